"""Plays a session from its start."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from ... import runtime as rt
from ...diagnostics import Report, Source
from ...frontend.checking.examples import check_example
from ...frontend.overlays.spelling import as_yaml
from ...frontend.reading.nodes import Mapping
from ...frontend.reading.yaml_tree import read_yaml
from ...model import rules as r
from ...model import steps as s
from ...pipeline import Compiled
from ...runtime.account import LogLine, account_with_sources
from ...runtime.layout import split
from ...runtime.words import Speaker
from ..examples.runs import Run, runner
from .board import Json, changing_fields, choices_of, creatures_of, marked_squares
from .sessions import Session
from .spelling import Speller, Unspellable, differences

_MOVE = "move number"
"""Each move starts with an expectation of this text and its number, which tells the run where it is."""


class _Waiting(Exception):
    """A question has come up that has no answer yet."""


class _Dice(rt.SeededDice):
    """Notes each face by its position, so that rolls which are taken back do not count."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.chosen: dict[int, int] = {}
        self.faces: dict[int, int] = {}

    def roll(self, sides: int) -> int:
        at, rolled = self.position, super().roll(sides)
        face = self.faces[at] = self.chosen.get(at, rolled)
        if not 1 <= face <= sides:
            raise rt.DiceError(f"a d{sides} cannot show {face}")
        return face


@dataclass
class Played:
    """`moves` is how many could be played, and `failure` says what stopped the next."""

    moves: int = 0
    failure: str = ""
    board: Json = field(default_factory=dict)
    lines: list[tuple[LogLine, rt.Explanation]] = field(default_factory=list)
    question: Json | None = None
    choices: list[Json] = field(default_factory=list)
    faces: list[int] = field(default_factory=list)
    answers: dict[str, list[str]] = field(default_factory=dict)
    last_changes: dict[str, str] = field(default_factory=dict)
    all_changes: dict[str, str] = field(default_factory=dict)


class _Table(Run):
    """Hears the session's expectations, which are only there to tell it things."""

    def __init__(self, marks: list[s.Step], session: Session, look: Callable[[_Table], Json]) -> None:
        super().__init__(marks)
        self.session, self.look, self.played = session, look, Played()
        self.dice, self.names = _Dice(session.seed), dict[Any, str]()
        self.move, self.answered, self.told = 0, 0, 0
        self.states: dict[int, dict[str, str]] = {}
        self.out: list[bool] = []

    @property
    def speller(self) -> Speller:
        return Speller(self.game, self.names)

    def expect(self, actual: Any, expected: object) -> None:
        assert isinstance(self.step, s.Expect)
        if isinstance(actual, str):
            self._reach(int(actual.removeprefix(_MOVE)))
        elif isinstance(actual, tuple):
            self.out = list(actual)
        else:
            self.names[actual] = self.step.written

    def _reach(self, move: int) -> None:
        self._tell()
        moves, self.move, self.answered = self.session.moves, move, 0
        if move in (1, len(moves) - 1, len(moves)):
            self.states[move] = self.speller.state()
        faces = moves[move].faces if move < len(moves) else []
        self.dice.chosen = dict(enumerate(faces, self.dice.position))
        self.game._restart()  # Each move may do as much work as any command.

    def _tell(self) -> None:
        trace = self.game._trace
        trace.catch_up()
        nodes, self.told = trace.root.children[self.told :], len(trace.root.children)
        # Putting the creatures in their places is not worth telling.
        nodes = [node for node in nodes if self.move or node.kind != "change"]
        self.played.lines += zip(*account_with_sources(self.game, nodes), strict=True)

    def answer(self, question: rt.Question) -> object:
        given = self.session.moves[self.move].answers
        if self.answered == len(given):
            self._tell()
            self.played.question, self.played.board = _asking(self.game, question), self.look(self)
            raise _Waiting
        answer, self.answered = given[self.answered], self.answered + 1
        # What does not fit is reported by the game. What cannot be written shows when the example is tried.
        with suppress(ValueError, Unspellable):
            written = self.speller.value(self.game._codec().read(question.type, answer), question.type)
            self.played.answers.setdefault(question.id, []).append(written)
        return answer


def _asking(game: Any, question: rt.Question) -> Json:
    """With no `choices`, the answer has to be typed."""
    say, codec, kind = Speaker(game).say, game._codec(), split(question.type)[0]
    listed = {"bool": (True, False), "creature": game.creatures}.get(kind) or game._book.layout.enums.get(kind, ())
    options = question.choices or (*listed, *[None] * (bool(listed) and question.type.startswith("optional ")))
    details = {
        name: say(value)
        for name, value in question.details.items()
        if not isinstance(value, rt.BaseEvent) and value is not question.creature
    }
    return {
        "id": question.id,
        "prompt": question.prompt,
        "asked": say(question.creature),
        "details": [f"{name.strip('_').replace('_', ' ')}: {words}" for name, words in details.items() if words],
        "choices": [{"title": say(each) or "none", "value": codec.write(each)} for each in options],
        "default": codec.write(question.default),
        "type": question.type,
    }


def checked_example(compiled: Compiled, data: dict[str, object]) -> tuple[r.Example | None, Report]:
    unit, report = compiled.unit, Report()
    source = Source("<play>", "\n".join(as_yaml({"played": data})))
    kept, unit.report, example = unit.report, report, None
    try:
        for document in read_yaml(source, report) or ():
            if isinstance(document, Mapping) and not report.failed:
                example = check_example(unit, "", document.keys["played"], document.child("played"), False)
    finally:
        unit.report = kept
    return None if report.failed else example, report


def _script(session: Session) -> dict[str, object]:
    def probe(expression: str) -> object:
        return {"expect": {expression: expression}}

    steps = [*session.lets, *(probe(each.name) for each in session.cast)]
    for number, move in enumerate(session.moves):
        steps += [probe(f"text('{_MOVE} {number}')"), *move.steps]
    steps.append(probe(f"text('{_MOVE} {len(session.moves)}')"))
    steps += [probe(f"[{session.out} for creature in creatures()]")] * bool(session.out)
    return {"options": session.options, "do": steps}


def _attempt(compiled: Compiled, session: Session, actor: str, goal: rt.Square | None) -> Played:
    example, report = checked_example(compiled, _script(session))
    if example is None:
        found = report.errors[0]
        move = found.span.source.text.count(f"text('{_MOVE} ", 0, found.span.start) // 2 - 1
        return Played(min(max(move, 0), len(session.moves) - 1), found.with_hint)
    changing = compiled.once("changing fields", changing_fields)

    def look(table: _Table) -> Json:
        game, speller = table.game, table.speller
        return {
            "round": game.round,
            "current": speller.creature(game.current) if game.current else None,
            "creatures": creatures_of(speller, compiled.pack, changing, session.position),
            "out": [speller.creature(each) for each, is_out in zip(game.creatures, table.out, strict=False) if is_out],
            "things": [Speaker(game).say(each) for each in game.things],
            "marks": [
                {"square": [at.x, at.y], "title": ", ".join(words)} for at, words in marked_squares(game).items()
            ],
        }

    with runner(compiled.pack, [example.script], compiled.code) as running:
        table = _Table(running.marks, session, look)
        with suppress(_Waiting):
            running.run(0, table.dice, explain=True, strict_answers=False, run=table)
        played, game, last = table.played, table.game, len(session.moves)
        if table.problems:
            return Played(min(table.move, last - 1), table.problems[0].message.removeprefix("refused: "))
        if played.question:
            return replace(played, moves=table.move + 1)
        acting = next((each for each in game.creatures if table.speller.creature(each) == actor), game.current)
        try:
            played.choices = choices_of(table.speller, acting, session.position, goal) if acting else []
        except rt.RulesError as error:
            played.failure = f"the legal actions cannot be listed: {error}"
        played.faces = [face for at, face in sorted(table.dice.faces.items()) if at < table.dice.position]
        played.last_changes = differences(table.states[max(last - 1, 1)], table.states[last])
        played.all_changes = differences(table.states[1], table.states[last]) | played.last_changes
        return replace(played, moves=last, board=look(table))


def play(compiled: Compiled, session: Session, actor: str = "", goal: rt.Square | None = None) -> Played:
    """As far as the moves go under these rules. The choices are `actor`'s, or else those of whoever's turn it is."""
    played = _attempt(compiled, session, actor, goal)
    if played.board or not played.moves:
        return played
    return replace(
        play(compiled, replace(session, moves=session.moves[: played.moves]), actor, goal), failure=played.failure
    )


def as_example(session: Session, played: Played, expected: dict[str, str]) -> dict[str, object]:
    given, *moves = session.moves[: played.moves]
    answers = {
        id: each[0] if len(set(each)) == 1 and each[0][0] != "[" else each for id, each in played.answers.items()
    }
    parts: dict[str, object] = {
        "options": session.options,
        "answers": answers,
        "dice": [str(face) for face in played.faces],
        "given": [*session.lets, *given.steps],
        "do": [step for move in moves for step in move.steps],
        "expect": expected,
    }
    return {key: part for key, part in parts.items() if part}
