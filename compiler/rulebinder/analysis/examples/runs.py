"""One run of an example or a script."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from types import ModuleType
from typing import Any

from ... import runtime as rt
from ...diagnostics import Span
from ...ir.lowering.scripts import script_functions
from ...ir.variants import Outside
from ...model import rules as r
from ...model import steps as s
from ...python.loading import Code, loaded, module_of
from ...python.package import function_files
from ...runtime.commands import Transaction
from ...runtime.describe import describe

Answer = Callable[[], object]


def names_for_answer(question: rt.Question) -> dict[str, object]:
    """What a tactic's answer can name."""
    return {"actor": question.creature, "default": question.default, **question.details}


@dataclass
class Problem:
    """Why a run fell short. For an expectation, `actual` and `expected` are in the language's spelling."""

    message: str
    span: Span | None
    expected: str | None = None
    actual: str | None = None
    crash: bool = False
    """A rule could not be carried out at all."""


@dataclass
class Run:
    marks: list[s.Step]
    game: Any = None
    step: s.Step | None = None
    answers: dict[str, Answer | list[Answer]] = field(default_factory=dict)
    tactic: dict[str, Callable[[Any, rt.Question], object]] = field(default_factory=dict)
    """How to answer what `answers` does not. Each takes the game and the question."""
    asked: set[str] = field(default_factory=set)
    problems: list[Problem] = field(default_factory=list)
    observed: list[tuple[str, str]] = field(default_factory=list)
    """What each expectation found, whether or not it was as expected."""
    value: object = None
    NO_VALUE = object()

    def at(self, mark: int) -> None:
        self.step = self.marks[mark]

    def give_answers(self, id: str, given: Answer | tuple[Answer, ...]) -> None:
        self.answers[id] = list(given) if isinstance(given, tuple) else given

    def fail(self, message: str, expected: str | None = None, actual: str | None = None) -> None:
        self.problems.append(Problem(message, self.step.span if self.step else None, expected, actual))

    def expect(self, actual: object, expected: object) -> None:
        assert isinstance(self.step, s.Expect)
        written, found, wanted = (
            self.step.written,
            describe(rt.within_extent(actual)),
            describe(rt.within_extent(expected)),
        )
        self.observed.append((written, found))
        if actual != expected and not (isinstance(actual, rt.Dice) and found == wanted):
            self.fail(f"expected {written} to be {wanted}, but it is {found}", wanted, found)

    @contextmanager
    def refusal(self) -> Iterator[None]:
        step = self.step
        assert isinstance(step, s.ExpectRefusal)
        wanted = f"refused because of {step.reason}" if step.reason else "refused"
        try:
            with Transaction(self.game):
                yield
        except rt.Refused as refused:
            found = f"refused because of {refused.reason}"
        else:
            found = "allowed"
        self.observed.append((step.body[0].span.text if step.body else "", found))
        if not found.startswith("refused") or (step.reason and found != wanted):
            self.fail(f"expected this to be {wanted}, but it is {found}", wanted, found)

    def answer(self, question: rt.Question) -> object:
        self.asked.add(question.id)
        if question.id in self.tactic:
            return self.tactic[question.id](self.game, question)
        given = self.answers.get(question.id, lambda: question.default)
        if isinstance(given, list) and not given:
            raise rt.AnswerError(f"{question.id} was asked, and no answer to it is left")
        try:
            return (given.pop(0) if isinstance(given, list) else given)()
        except NameError:
            raise rt.AnswerError(f"the answer to {question.id} names something that no step has made yet") from None

    def check_used_up(self, strict_answers: bool) -> None:
        self.step = None
        if isinstance(self.game.dice, rt.ScriptedDice) and (unused := self.game.dice.unused):
            self.fail(f"these scripted dice were never rolled: {', '.join(map(str, unused))}")
        for id, given in self.answers.items() if strict_answers else ():
            if given and (isinstance(given, list) or id not in self.asked):
                self.fail(f"{id} was asked less often than it is answered")


class Runner:
    """Runs scripts on a pack's generated code."""

    def __init__(self, package: ModuleType, marks: list[s.Step], scripts: list[r.Script]) -> None:
        self.package, self.marks, self.game_class, self._scripts = package, marks, package.Game, scripts

    def tactic(self, number: int) -> dict[str, Callable[[Any, rt.Question], object]]:
        def answer(game: Any, question: rt.Question) -> object:
            parameters, _ = self._scripts[number].tactic_answers[question.id]
            known = names_for_answer(question)
            function = getattr(module_of(self.package, "scripts"), f"answer_{number}_{question.id}")
            return function(game, game._no_facts, *[known[each.name] for each in parameters])

        return dict.fromkeys(self._scripts[number].tactic_answers, answer)

    def script(self, number: int, explained: bool = False) -> Any:
        return getattr(module_of(self.package, "explained." * explained + "scripts"), f"script_{number}")

    def new_run(self) -> Run:
        return Run(self.marks)

    def options(self, number: int) -> object:
        return getattr(module_of(self.package, "scripts"), f"options_{number}")(None, None)

    def run(
        self,
        number: int,
        dice: rt.DiceSource,
        explain: bool = False,
        strict_answers: bool = True,
        run: Run | None = None,
    ) -> Run:
        """`run` is one to fill in place of a new one."""
        run = run or Run(self.marks)
        try:
            game = run.game = self.game_class(
                dice=dice, options=self.options(number), answers=run.answer, explain=explain
            )
            game._has_host, script = False, self.script(number, explain)
            with Transaction(game):
                run.value = rt.within_extent(script(game, game._no_facts, run))
            run.check_used_up(strict_answers)
        except rt.Refused as refused:
            run.fail(f"refused: {refused}")
        except rt.RulesError as error:
            run.fail(str(error))
            run.problems[-1].crash = bool(error.rules) and not isinstance(error, rt.DiceError | rt.AnswerError)
        except ZeroDivisionError:
            run.fail("division by zero")
        return run


@contextmanager
def runner(pack: r.Pack, scripts: list[r.Script], code: Code, odds: ModuleType | None = None) -> Iterator[Runner]:
    """`odds` is the module that a package printed for odds calls."""
    marks: list[s.Step] = []
    functions = [each for at, script in enumerate(scripts) for each in script_functions(pack, at, script, marks)]
    outside, keys = Outside(functions, code.callees), ["scripts.all"]
    files = function_files(pack, keys, partial(outside.variant, code.variant), "", typed=False)
    files |= function_files(pack, keys, partial(outside.variant, "explained"), "explained/", typed=False)
    with loaded(code, files, odds) as package:
        yield Runner(package, marks, scripts)
