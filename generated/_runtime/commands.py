"""All-or-nothing commands, and resuming one that stopped for an answer."""

from __future__ import annotations

import hashlib
import inspect
import json
from collections.abc import Callable, Mapping
from dataclasses import is_dataclass
from functools import wraps
from typing import TYPE_CHECKING, Any, TypeVar, cast

from . import limits, saves
from .codec import is_atomic
from .errors import LimitExceeded, RulesError, SaveError
from .explain import Trace
from .meter import RUNNING
from .questions import Pending, Question
from .registry import chain_of
from .rollers import ReplayedDice, Rewindable
from .state import BaseCreature, undo

if TYPE_CHECKING:
    from .game import BaseGame

F = TypeVar("F", bound=Callable[..., Any])
_FAILURES: dict[type, tuple[type[RulesError], str]] = {
    ZeroDivisionError: (RulesError, "division by zero"),
    RecursionError: (LimitExceeded, "rules call each other too deeply"),
    MemoryError: (LimitExceeded, "a command ran out of memory"),
}


class Transaction:
    """Leaves the game as it was if anything inside goes wrong. `changes` is false for work that only reads."""

    __slots__ = ("dice", "game", "noted", "position", "token")

    def __init__(self, game: BaseGame[Any], changes: bool = True, explained: bool = True) -> None:
        dice = game.dice
        self.game, self.dice = game, dice.source if type(dice) is ReplayedDice else dice
        self.position = self.dice.position if isinstance(self.dice, Rewindable) else 0
        self.noted, self.token = len(game._journal), None
        if not game._busy:
            if game.explain and explained:
                game._trace, game._book = Trace(game, changes), game._plain_book.watched.book
            game._busy, game._rolled, game._answered = True, [], []
            game._restart()
            self.token = RUNNING.set(game)

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        game = self.game
        if self.token and game._trace and not error:
            try:
                game._trace.catch_up()
            except LimitExceeded as late:
                self.__exit__(kind, late, traceback)
                raise
        if error:
            undo(game._journal, self.noted)
            if isinstance(self.dice, Rewindable):
                self.dice.position = self.position
        if self.token:
            RUNNING.reset(self.token)
            game._busy, game._journal = False, []
            if trace := game._trace:
                game._trace, game._book, game.explanation = None, game._plain_book, trace.root
        if error:
            _name_the_rules(error)


def _name_the_rules(error: BaseException) -> None:
    """Says which rules were running. One of Python's own errors that they caused is raised again as theirs."""
    if isinstance(error, RulesError):
        error.rules = error.rules or chain_of(error)
    elif type(error) in _FAILURES and "_by_host" not in vars(error) and (chain := chain_of(error)):
        kind, message = _FAILURES[type(error)]
        failure = kind(message)
        failure.rules = chain
        raise failure from None


def _fingerprint(game: BaseGame[Any]) -> str:
    return hashlib.sha256(json.dumps(saves.state_of(game)).encode()).hexdigest()


def _fit(game: BaseGame[Any], arguments: tuple[object, ...], kinds: list[object]) -> bool:
    """Whether the arguments are plainly right as they are, as most are."""
    if len(arguments) > len(kinds):
        return False
    for position, argument in enumerate(arguments):
        if type(argument) is not kinds[position]:
            return False
        if isinstance(argument, BaseCreature) and argument not in game._timeline.creatures:
            return False
        if type(argument) is int and abs(argument) > limits.NUMBER:
            return False
    return True


def formula(method: F) -> F:
    """A command that changes nothing, and so may be used during a question unless it rolls or asks."""
    return command(method, changes=False)


def command(method: F, changes: bool = True) -> F:
    """Makes a host-facing method all or nothing, with checked arguments, and able to wait for an answer."""

    names = method.__code__.co_varnames[1 : method.__code__.co_argcount]
    kinds: list[object] = []

    def checked(game: BaseGame[Any], arguments: tuple[object, ...], named: Mapping[str, object]) -> dict[str, Any]:
        if len(arguments) > len(names) or not named.keys().isdisjoint(names[: len(arguments)]):
            inspect.signature(method).bind(game, *arguments, **named)  # Raises Python's usual TypeError.
        hints = dict(game._book.hints(method).values())
        kinds[:] = [hints[name] if is_atomic(hints[name]) else None for name in names]
        return game._codec().read_fields(method, {**dict(zip(names, arguments, strict=False)), **named})

    @wraps(method)
    def run(receiver: Any, /, *arguments: object, **named: object) -> object:
        game = receiver._game
        if game._busy:
            if changes:
                game._require_idle()
            with game._reading():
                return method(receiver, **checked(game, arguments, named))
        if named or not _fit(game, arguments, kinds):
            arguments, named = (), checked(game, arguments, named)
        try:
            with Transaction(game):
                return (game._watched(method) if game._trace else method)(receiver, *arguments, **named)
        except Pending as pending:
            codec = game._codec()
            pending._record.update(
                format=saves.FORMAT,
                pack=game._book.id,
                state=_fingerprint(game),
                receiver=["creature", str(receiver)] if isinstance(receiver, BaseCreature) else [receiver._role],
                command=method.__name__,
                arguments=codec.write_fields(checked(game, arguments, named)),
                dice=game._rolled,
                answers=[[id, codec.write(answer)] for id, answer in game._answered],
            )
            raise

    run.__dict__["is_command"] = True
    return cast(F, run)


def _recorded_call(game: BaseGame[Any], record: Mapping[str, Any]) -> Callable[[], object]:
    role = record["receiver"][0]
    receiver = game.find(record["receiver"][1]) if role == "creature" else {"game": game, "rules": game.rules}[role]
    method = getattr(type(receiver), record["command"], None)
    if method is None or not getattr(method, "is_command", False):
        raise ValueError(f"{record['command']!r} is not a command")
    arguments = game._codec().read_fields(inspect.unwrap(method), record["arguments"])
    inspect.signature(method).bind(receiver, **arguments)
    return lambda: method(receiver, **arguments)


def _portable(game: BaseGame[Any], answer: object) -> object:
    """A creature goes by its label, since one that the command made is made again when it is replayed."""
    if isinstance(answer, list | tuple | set | frozenset):
        return [_portable(game, item) for item in answer]
    if isinstance(answer, Mapping):
        return {str(key) if isinstance(key, BaseCreature) else key: _portable(game, answer[key]) for key in answer}
    return game._codec().write(answer) if isinstance(answer, BaseCreature) or is_dataclass(answer) else answer


def resume(game: BaseGame[Any], pending: Pending | str, answer: object) -> Any:
    """Runs the command again from its start, with the same dice and answers and then the new one."""
    record = saves.opened(pending.to_json() if isinstance(pending, Pending) else pending, game._book.id, "question")
    try:
        if record["state"] != _fingerprint(game):
            raise SaveError("the game has changed since this question was asked")
        call = _recorded_call(game, record)
        faces = game._codec().read(tuple[int, ...], record["dice"])
        earlier = [(id, given) for id, given in record["answers"]] + [
            (record["question"]["id"], _portable(game, answer))
        ]
    except (LookupError, ValueError, TypeError) as problem:
        raise SaveError(f"the pending question is damaged: {problem}") from None
    dice, answers = game.dice, game.answers

    def replay(question: Question) -> object:
        if not earlier:
            return answers(question) if answers else question.default
        id, given = earlier.pop(0)
        if id != question.id:
            raise SaveError(f"the rules now ask {question.id} where they asked {id}")
        return given

    game.dice, game.answers = ReplayedDice(faces, dice), replay
    try:
        return call()
    finally:
        game.dice, game.answers = dice, answers
