"""Runs the examples, and keeps what happened in each step."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from itertools import pairwise

from ...analysis.examples.results import dice_of
from ...analysis.examples.runs import Run, Runner, runner
from ...diagnostics.progress import tracked
from ...model import expressions as x
from ...model import rules as r
from ...model import steps as s
from ...model import types as ty
from ...pipeline import Compiled
from ..blocks.block import WorkedExample
from ..wording.narration import christen
from ..wording.prose import Item
from ..wording.wording import Wording
from .happenings import Teller


@dataclass
class Point:
    """A step as the example tells it, what happened in it, and what an overlay makes of it instead."""

    item: Item
    happened: list[Item]
    instead: str


@dataclass
class _Naming(s.Expect):
    """Hands the run a creature that a step has just named."""

    let: s.Let


@dataclass
class _Watched(Run):
    """Notes how far the explanation has grown when each top-level step starts."""

    outermost: set[int] = field(default_factory=set)
    starts: list[tuple[s.Step, int]] = field(default_factory=list)
    names: dict[str, s.Let] = field(default_factory=dict)
    surprises: dict[int, tuple[str, str | None]] = field(default_factory=dict)

    def at(self, mark: int) -> None:
        super().at(mark)
        if self.step and id(self.step) in self.outermost:
            self.game._trace.catch_up()
            self.starts.append((self.step, len(self.game._trace.root.children)))

    def expect(self, actual: object, expected: object) -> None:
        if isinstance(self.step, _Naming):
            self.names.setdefault(str(actual), self.step.let)
        else:
            super().expect(actual, expected)

    def fail(self, message: str, expected: str | None = None, actual: str | None = None) -> None:
        super().fail(message, expected, actual)
        if self.step and self.starts:
            self.surprises.setdefault(id(self.starts[-1][0]), (message, actual))


def _with_namings(script: r.Script) -> r.Script:
    steps: list[s.Step] = []
    for step in script.given + script.steps:
        steps.append(step)
        if isinstance(step, s.Let) and step.variable.type == ty.CREATURE and isinstance(step.value, x.Construct):
            creature = x.Local(ty.CREATURE, step.variable)
            steps.append(_Naming(step.span, creature, creature, "", step))
    return replace(script, given=[], steps=steps)


def _watch(running: Runner, number: int, example: r.Example) -> _Watched:
    """An example that a house rule has changed may stop short. What happened until then is still told."""
    run = _Watched(running.marks, outermost={id(step) for step in example.script.given + example.script.steps})
    running.run(number, dice_of(example), explain=True, run=run)
    return run


def walk_through(compiled: Compiled, worked: list[WorkedExample]) -> dict[r.Example, list[Point]]:
    scripts = [_with_namings(each.example.script) for each in worked]
    with runner(compiled.pack, scripts, compiled.code) as running:
        return {
            each.example: _points(compiled.pack, each, _watch(running, number, each.example))
            for number, each in enumerate(tracked("Running examples", worked))
        }


def _points(pack: r.Pack, worked: WorkedExample, run: _Watched) -> list[Point]:
    """A step that several points tell has its happenings under the last of them."""
    words = Wording(pack)
    teller = Teller(words, {label: christen(words, step, ()) for label, step in run.names.items()})
    nodes = run.game.explanation.children if run.starts else []
    bounds = pairwise([*(start for _, start in run.starts), len(nodes)])
    during = {id(step): nodes[start:end] for (step, _), (start, end) in zip(run.starts, bounds, strict=True)}
    points = []
    for item in reversed(worked.items):
        steps = [(step, during.pop(id(step))) for step in item.steps if id(step) in during]
        surprises = [(step, run.surprises[id(step)]) for step, _ in steps if id(step) in run.surprises]
        instead = teller.instead([(step, *surprise) for step, surprise in surprises]) if worked.changed else ""
        points += [Point(item, teller.tell(steps), instead)] if item.steps else []
    return points[::-1]
