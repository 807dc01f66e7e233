"""Questions to the people at the table, and commands that wait for an answer."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import TYPE_CHECKING, Any, Final, TypeVar

from .describe import describe, plain
from .errors import AnswerError, RulesError
from .records import within_extent

if TYPE_CHECKING:
    from .game import BaseGame

T = TypeVar("T")


class _Later(Enum):
    LATER = 1


LATER: Final = _Later.LATER
"""The answer of a host that cannot answer yet. The command is rolled back and raises `Pending`."""


@dataclass(frozen=True, slots=True)
class Question:
    """`creature` is whose player decides, or None for whoever runs the game."""

    id: str
    prompt: str
    creature: Any
    details: Mapping[str, Any]
    type: str
    default: Any
    choices: tuple[Any, ...] | None


Answerer = Callable[[Question], Any]


class Pending(RulesError):
    """A command stopped for an answer. Pass this, or its `to_json()` text, to `Game.resume`."""

    def __init__(self, question: Question, default: object = None, choices: object = None) -> None:
        """`default` and `choices` are the question's, in the JSON form that an answer may take."""
        super().__init__(f"waiting for an answer: {question.prompt}")
        self.question = question
        # Put in plain form now: after the rollback the details may no longer read as they did.
        self._record: dict[str, Any] = {
            "question": {
                "id": question.id,
                "prompt": question.prompt,
                "creature": plain(question.creature),
                "details": plain(question.details),
                "type": question.type,
                "default": default,
                "choices": choices,
            }
        }

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.question,), self.__dict__

    def to_json(self) -> str:
        return json.dumps(self._record)


def ask(
    game: BaseGame[Any],
    id: str,
    prompt: str,
    kind: str,
    creature: object,
    details: Mapping[str, object],
    default: T,
    choices: Sequence[T] | None = None,
) -> T:
    """`kind` is the answer's type as the language spells it."""
    if game._asking:
        raise RulesError("a question cannot be asked during another")
    if choices and default not in choices:
        default = choices[0]
    answer = default
    if game.answers is not None and (choices is None or choices):
        game._note_eventful()
        question = Question(id, prompt, creature, details, kind, default, None if choices is None else tuple(choices))
        given = game._answer(game.answers, question)
        if given is LATER:
            within_extent((details, default, choices))
            raise Pending(question, game._codec().write(default), game._codec().write(choices))
        try:
            answer = game._codec().read(kind, given)
        except ValueError as problem:
            raise AnswerError(f"the answer to {id} does not fit: {problem}") from None
        if choices is not None and answer not in choices:
            raise AnswerError(f"the answer to {id} is {describe(answer)}, which is not one of {describe(choices)}")
    game._answered.append((id, answer))
    if game._trace:
        game._trace.note("question", f"{prompt} ({creature or 'the table'})", within_extent(answer))
    return answer
