"""Runs a pack's examples."""

from __future__ import annotations

from dataclasses import dataclass, field

from ... import runtime as rt
from ...diagnostics.progress import tracked
from ...model import rules as r
from ...pipeline import Compiled
from ...python.loading import Code
from .coverage import Coverage, measure, reporting_to
from .runs import Problem, runner


@dataclass
class Result:
    """`status` is `passed`, `failed`, or `changed` for an inherited example whose result the overlay alters."""

    example: r.Example
    status: str
    problems: list[Problem] = field(default_factory=list)
    observed: list[tuple[str, str]] = field(default_factory=list)
    explanation: rt.Explanation | None = None

    @property
    def key(self) -> tuple[str, str]:
        return self.example.rule, self.example.id


def dice_of(example: r.Example) -> rt.ScriptedDice:
    return rt.ScriptedDice(face for _, faces in example.dice for face in faces)


def run_examples(
    compiled: Compiled, only: set[tuple[str, str]] | None = None, cover: bool = False, excuse: bool = True
) -> tuple[list[Result], Coverage | None]:
    """`only` picks examples by rule and name. Without `excuse`, none is marked as changed, or explained."""
    examples = [each for each in compiled.pack.every_example() if only is None or (each.rule, each.id) in only]
    hits: set[int | str] = set()
    results = []
    code = Code.of(compiled.lowered, "coverage", "in parts") if cover else compiled.code
    with runner(compiled.pack, [each.script for each in examples], code) as running:
        if cover:
            running.game_class = reporting_to(hits, running.game_class)
        for number, example in enumerate(tracked("Running examples", examples)):
            if example.stale:
                results.append(
                    Result(example, "failed", [Problem(f"it no longer fits the rules: {example.stale}", None)])
                )
                continue
            run = running.run(number, dice_of(example))
            results.append(Result(example, "failed" if run.problems else "passed", run.problems, run.observed))
            if excuse and run.problems and (game := running.run(number, dice_of(example), explain=True).game):
                results[-1].explanation = game.explanation
    if excuse:
        _excuse_inherited(compiled, results)
    return results, measure(compiled.pack, compiled.lowered.probes, hits) if cover else None


def _excuse_inherited(compiled: Compiled, results: list[Result]) -> None:
    """An inherited example that fails here has changed, provided that it passes in the pack that wrote it."""
    suspects = [
        result
        for result in results
        if result.status == "failed" and result.example.inherited and not any(each.crash for each in result.problems)
    ]
    for key in {result.example.span.source.pack for result in suspects}:
        theirs = {result.key: result for result in suspects if result.example.span.source.pack == key}
        if base := compiled.base(key):
            for original in run_examples(base, set(theirs))[0]:
                if original.status == "passed":
                    theirs[original.key].status = "changed"
