"""Turns values into JSON data and back, guided by the annotations of the generated code.

Reading also accepts the values themselves, so it doubles as the check on what a host passes in.
"""

from __future__ import annotations

import inspect
import re
from collections.abc import Mapping, Sequence
from collections.abc import Set as AbstractSet
from dataclasses import MISSING, fields, is_dataclass
from fractions import Fraction
from types import NoneType, UnionType
from typing import TYPE_CHECKING, Any, Union, get_args, get_origin

from . import limits
from .actions import Plan
from .dice import Dice
from .maps import Map
from .meter import spend
from .rulebook import Behaviour
from .state import BaseCreature
from .values import UNSET, Member, ordered

if TYPE_CHECKING:
    from .game import BaseGame

_FRACTION = re.compile(r"-?\d{1,40}(/0*[1-9]\d{0,39})?")


def _present(hint: Any) -> Any:
    """What an optional holds, or None if `hint` is not an optional."""
    if get_origin(hint) in (Union, UnionType):
        return next(option for option in get_args(hint) if option is not NoneType)
    return None


def is_atomic(hint: Any) -> bool:
    """Whether a value of just this class has no parts to check."""
    return hint in (int, bool, str, Dice) or (isinstance(hint, type) and issubclass(hint, Member | BaseCreature))


class Codec:
    def __init__(self, game: BaseGame[Any]) -> None:
        self.game = game

    def write(self, value: Any) -> Any:
        if isinstance(value, Member):
            return value.id
        if value is None or isinstance(value, bool | int | str):
            return value
        if isinstance(value, Fraction | Dice | BaseCreature | Behaviour):
            return str(value)
        if isinstance(value, Mapping):
            return [[self.write(key), self.write(value[key])] for key in ordered(value)]
        if isinstance(value, AbstractSet | Sequence):
            return [self.write(item) for item in (ordered(value) if isinstance(value, AbstractSet) else value)]
        if isinstance(value, Plan):
            parts = {name: self.write(getattr(value, name)) for name in ("actor", "action", "facts")}
            return {**parts, "arguments": self.write_fields(value.arguments)}
        return self.write_fields({part.name: getattr(value, part.name) for part in fields(value)})

    def write_fields(self, values: Mapping[str, Any]) -> dict[str, Any]:
        return {name.rstrip("_"): self.write(value) for name, value in values.items() if value is not UNSET}

    def read_fields(self, owner: Any, data: Any) -> dict[str, Any]:
        """The named values in `data`, as the fields of a class or the parameters of a function."""
        if not isinstance(data, Mapping):
            raise ValueError(f"expected named fields, found {data!r}")  # noqa: TRY004
        hints = self.game._book.hints(owner)
        values = {}
        for key, value in data.items():
            if (found := hints.get(str(key).rstrip("_"))) is None:
                raise ValueError(f"{owner.__name__} has no {key!r}")
            try:
                values[found[0]] = self.read(found[1], value)
            except ValueError as problem:
                raise ValueError(f"{key}: {problem}") from None
        return values

    def read(self, hint: Any, data: Any) -> Any:
        """Raises ValueError, saying what is wrong, if `data` is not a value of this type."""
        if isinstance(hint, str):
            hint = self.game._book.resolve(hint)
        if type(data) is int and abs(data) > limits.WRITTEN_NUMBER:
            raise ValueError("the number is too large")
        if hint is Any or (type(data) is hint and hint in (int, bool, str)):
            return data
        if inner := _present(hint):
            return None if data is None else self.read(inner, data)
        kind, arguments = get_origin(hint) or hint, get_args(hint)
        if kind is Mapping and isinstance(data, Mapping | list):
            pairs = list(data.items()) if isinstance(data, Mapping) else data
            if all(isinstance(pair, list | tuple) and len(pair) == 2 for pair in pairs):
                return Map({self.read(arguments[0], key): self.read(arguments[1], value) for key, value in pairs})
        elif kind in (tuple, Sequence, frozenset, AbstractSet):
            if isinstance(data, list | tuple | AbstractSet):
                items = (self.read(arguments[0], item) for item in data)
                return tuple(items) if kind in (tuple, Sequence) else frozenset(items)
        elif (value := self._single(kind, data)) is not None:
            return value
        raise ValueError(f"expected {kind.__name__.removeprefix('Base')}, found {data!r}")

    def _single(self, kind: Any, data: Any) -> Any:
        book = self.game._book
        if kind in (int, bool, str):
            return data if type(data) is kind else None
        if kind is Fraction:
            return Fraction(data) if _FRACTION.fullmatch(str(data)) else None
        if issubclass(kind, BaseCreature):
            if isinstance(data, BaseCreature) and data not in self.game._timeline.creatures:
                raise ValueError(f"{data} belongs to another game")
            return next((c for c in self.game._timeline.creatures if c is data or c._label == data), None)
        if issubclass(kind, Member):
            return kind.parse(data) if isinstance(data, str) else data if isinstance(data, kind) else None
        if kind is Dice and type(data) in (str, int):
            return Dice.parse(str(data))
        if kind is Behaviour and isinstance(data, str):
            return book.behaviours.get(data)
        if kind in (Dice, Behaviour) and isinstance(data, kind):
            return data
        if kind is Plan and isinstance(data, Plan):
            data = {part.name: getattr(data, part.name) for part in fields(data)}
        if kind is Plan and isinstance(data, Mapping):
            action = self.read(book.names["Action"], data.get("action"))
            run, actor = book.actions[action].run, self.read(BaseCreature, data.get("actor"))
            arguments = self.read_fields(run, data.get("arguments"))
            try:
                inspect.signature(run).bind(None, None, None, actor, **arguments)
            except TypeError as problem:
                raise ValueError(f"{action}: {problem}") from None
            return Plan(actor, action, Map(arguments), self.read(type(book.no_facts), data.get("facts")))
        if isinstance(kind, type) and is_dataclass(kind) and kind not in (Dice, Behaviour, Plan):
            return self._record(kind, data)
        return None

    def _record(self, kind: Any, data: Any) -> Any:
        if isinstance(data, kind):
            spend(1)
        given = {part.name: getattr(data, part.name) for part in fields(kind)} if isinstance(data, kind) else data
        values = self.read_fields(kind, given)
        for part in fields(kind):
            if part.name not in values and part.default is MISSING and part.default_factory is MISSING:
                raise ValueError(f"{part.name} is missing")
        record = kind(**values)
        return data if record == data else record
