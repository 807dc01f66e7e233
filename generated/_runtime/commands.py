"""All-or-nothing commands, and resuming one that stopped for an answer."""

from __future__ import annotations

import hashlib
import inspect
import json
from collections.abc import Callable, Mapping
from functools import wraps
from typing import TYPE_CHECKING, Any, TypeVar, cast

from . import saves
from .errors import LimitExceeded, RulesError, SaveError
from .explain import Trace
from .questions import Pending, Question
from .registry import chain_of
from .rollers import ReplayedDice, Rewindable
from .state import BaseCreature, roll_back, snapshot

if TYPE_CHECKING:
    from .game import BaseGame

F = TypeVar("F", bound=Callable[..., Any])


class Transaction:
    """Leaves the game as it was if anything inside goes wrong. Work that only reads needs no snapshot."""

    __slots__ = ("dice", "game", "outermost", "position", "saved")

    def __init__(self, game: BaseGame[Any], changes: bool = True) -> None:
        self.game, self.outermost = game, not game._busy
        self.saved = snapshot(game._timeline, game.scene) if changes else []
        self.dice = game.dice.source if isinstance(game.dice, ReplayedDice) else game.dice
        self.position = self.dice.position if isinstance(self.dice, Rewindable) else 0

    def __enter__(self) -> None:
        if self.outermost:
            game = self.game
            game._busy, game._steps, game._depth, game._rolled, game._answered = True, 0, 0, [], []
            game._trace = Trace(game, changes=bool(self.saved)) if game.explain else None

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        game = self.game
        if error:
            roll_back(self.saved)
            if isinstance(self.dice, Rewindable):
                self.dice.position = self.position
        if self.outermost:
            if game._trace:
                if not error:
                    game._trace.catch_up()
                game.explanation = game._trace.root
            game._busy, game._trace = False, None
        if isinstance(error, RulesError):
            error.rules = error.rules or chain_of(error)
        elif isinstance(error, ZeroDivisionError | RecursionError) and (chain := chain_of(error)):
            deep = isinstance(error, RecursionError)
            failure = LimitExceeded("rules call each other too deeply") if deep else RulesError("division by zero")
            failure.rules = chain
            raise failure from None


def _fingerprint(game: BaseGame[Any]) -> str:
    return hashlib.sha256(json.dumps(saves.state_of(game)).encode()).hexdigest()


def command(method: F) -> F:
    """Makes a host-facing method all or nothing, with checked arguments, and able to wait for an answer."""

    @wraps(method)
    def run(receiver: Any, /, *arguments: object, **named: object) -> object:
        game = receiver._game
        game._require_idle()
        codec, names = game._codec(), method.__code__.co_varnames[1 : method.__code__.co_argcount]
        if len(arguments) > len(names) or not named.keys().isdisjoint(names[: len(arguments)]):
            inspect.signature(method).bind(receiver, *arguments, **named)  # Raises Python's usual TypeError.
        given = codec.read_fields(method, {**dict(zip(names, arguments, strict=False)), **named})
        try:
            with Transaction(game):
                return method(receiver, **given)
        except Pending as pending:
            pending._record.update(
                format=saves.FORMAT,
                pack=game._book.id,
                state=_fingerprint(game),
                receiver=["creature", str(receiver)] if isinstance(receiver, BaseCreature) else [receiver._role],
                command=method.__name__,
                arguments=codec.write_fields(given),
                dice=game._rolled,
                answers=[[id, codec.write(answer)] for id, _, answer in game._answered],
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


def _portable(answer: object) -> object:
    """A creature goes by its label, since one that the command made is made again when it is replayed."""
    if isinstance(answer, list | tuple):
        return [_portable(item) for item in answer]
    return str(answer) if isinstance(answer, BaseCreature) else answer


def resume(game: BaseGame[Any], pending: Pending | str, answer: object) -> Any:
    """Runs the command again from its start, with the same dice and answers and then the new one."""
    record = saves.opened(pending.to_json() if isinstance(pending, Pending) else pending, game._book.id, "question")
    try:
        if record["state"] != _fingerprint(game):
            raise SaveError("the game has changed since this question was asked")
        call = _recorded_call(game, record)
        faces = game._codec().read(tuple[int, ...], record["dice"])
        earlier = [(id, given) for id, given in record["answers"]] + [(record["question"]["id"], _portable(answer))]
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
