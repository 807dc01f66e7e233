"""Runs the examples, and keeps what happened in each step."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from .. import runtime as rt
from ..model import expressions as x
from ..model import rules as r
from ..model import steps as s
from ..model import types as ty
from ..pipeline import Compiled
from ..reference.blocks import WorkedExample
from ..reference.prose import Item
from ..reference.wording import Wording
from ..running.loading import compiled_code
from ..running.runs import Run, Runner, runner
from ..runtime.commands import Transaction
from .happenings import Teller


@dataclass
class Happened:
    """In one step. `instead` says how it now departs from what the example states."""

    items: list[Item]
    instead: str = ""


@dataclass
class _Naming(s.Expect):
    """Hands the run a creature that a step has just named."""


@dataclass
class _Watched(Run):
    """Notes how far the explanation has grown when each top-level step starts."""

    outermost: set[int] = field(default_factory=set)
    starts: list[tuple[s.Step, int]] = field(default_factory=list)
    names: dict[str, x.Variable] = field(default_factory=dict)
    surprises: dict[int, tuple[str, str | None]] = field(default_factory=dict)

    def at(self, mark: int) -> None:
        super().at(mark)
        if self.step and id(self.step) in self.outermost:
            self.game._trace.catch_up()
            self.starts.append((self.step, len(self.game._trace.root.children)))

    def expect(self, actual: object, expected: object) -> None:
        if isinstance(self.step, _Naming) and isinstance(self.step.actual, x.Local):
            self.names.setdefault(str(actual), self.step.actual.variable)
        else:
            super().expect(actual, expected)

    def fail(self, message: str, expected: str | None = None, actual: str | None = None) -> None:
        if self.starts:
            self.surprises.setdefault(id(self.starts[-1][0]), (message, actual))


def _with_namings(script: r.Script) -> r.Script:
    steps: list[s.Step] = []
    for step in script.given + script.steps:
        steps.append(step)
        if isinstance(step, s.Let) and step.variable.type == ty.CREATURE and isinstance(step.value, x.Construct):
            creature = x.Local(ty.CREATURE, step.variable)
            steps.append(_Naming(step.span, creature, creature, ""))
    return replace(script, given=[], steps=steps)


def _watch(running: Runner, number: int, example: r.Example) -> _Watched:
    """An example that a house rule has changed may stop short. What happened until then is still told."""
    run = _Watched(running.marks, outermost={id(step) for step in example.script.given + example.script.steps})
    package, dice = running.package, rt.ScriptedDice(face for _, faces in example.dice for face in faces)
    try:
        options = getattr(package.scripts, f"options_{number}")()
        run.game = package.Game(dice=dice, options=options, answers=run.answer, explain=True)
        with Transaction(run.game):
            getattr(package.scripts, f"script_{number}")(run.game, package.data.NO_FACTS, run)
    except (rt.RulesError, ZeroDivisionError) as error:
        run.fail(str(error))
    return run


def walk_through(compiled: Compiled) -> dict[int, Happened]:
    """By the identity of each top-level step that ran."""
    pack, code = compiled.pack, compiled_code(compiled.python)
    examples = [example for example in pack.every_example() if not example.stale]
    happened: dict[int, Happened] = {}
    with runner(pack, [_with_namings(example.script) for example in examples], code) as running:
        for number, example in enumerate(examples):
            run, words = _watch(running, number, example), Wording(pack)
            nodes = run.game.explanation.children if run.starts else []
            teller = Teller(words, {label: words.variable(variable) for label, variable in run.names.items()})
            ends = [start for _, start in run.starts[1:]] + [len(nodes)]
            for (step, start), end in zip(run.starts, ends, strict=False):
                happened[id(step)] = Happened(teller.tell(nodes[start:end], step))
                if surprise := run.surprises.get(id(step)):
                    happened[id(step)].instead = teller.instead(*surprise)
    return happened


def departures(happened: dict[int, Happened], worked: WorkedExample) -> list[tuple[Item, str]]:
    """The points of an example that no longer hold, each with what is so instead."""
    last = {id(step): item for step, item in worked.told if id(step) in happened}
    return [(item, happened[step].instead) for step, item in last.items() if happened[step].instead]
