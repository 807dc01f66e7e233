"""Hashable stand-ins for values and for the state of a game, equal when play would go on alike."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from dataclasses import fields, is_dataclass
from typing import Any

from .. import runtime as rt

_DERIVED = ("_active", "_applied", "_game", "_present", "_turns")


class ClockMatters(Exception):
    """States that differ only by the clock were being merged, and a rule has just looked at it."""


class Keys:
    """`absolute` holds the parts of the clock that count: `time`, `round` and `turns`."""

    def __init__(self, absolute: set[str]) -> None:
        self.absolute = absolute
        self.numbers: dict[Hashable, int] = {}
        self.known: dict[int, tuple[object, Hashable]] = {}
        self.first: dict[object, tuple[Any, ...]] = {}

    def observe(self, *parts: str) -> None:
        if not self.absolute.issuperset(parts):
            self.absolute.update(parts)
            raise ClockMatters

    def of(self, value: Any) -> Hashable:
        if value is None or isinstance(value, int | str):
            return value
        if id(value) in self.known:
            return self.known[id(value)][1]
        if isinstance(value, rt.BaseCreature):
            return ("creature", value._serial)
        if isinstance(value, rt.Application):
            held = value.bearer._applied
            return (value.bearer._serial, held.index(value)) if value in held else self._application(value)
        if isinstance(value, rt.Moment):
            self.observe("time", "turns")
        if isinstance(value, Mapping):
            key: Hashable = frozenset((self.of(name), self.of(item)) for name, item in value.items())
        elif isinstance(value, tuple | frozenset):
            key = (frozenset if isinstance(value, frozenset) else tuple)(map(self.of, value))
        elif is_dataclass(value):
            key = (
                type(value).__name__,
                *(self.of(getattr(value, part.name)) for part in fields(value) if part.compare),
            )
        else:
            key = value
        if _can_change(value):
            return key
        # A large value is hashed once, and after that goes by a number.
        self.known[id(value)] = (value, short := ("value", self.numbers.setdefault(key, len(self.numbers))))
        return short

    def _application(self, applied: rt.Application[Any]) -> Hashable:
        until, ends = applied.until, None
        if until:
            turns = until.creature and until.turn - until.creature._turns
            ends = (until.time - applied.bearer._game._timeline.time, self.of(until.creature), turns, until.at_end)
        return (
            applied.condition,
            applied.value,
            applied.named,
            ends,
            self.of(applied.linked_to),
            self.of(applied.fields),
        )

    def _changes(self, name: object, thing: rt.Mutable) -> Hashable:
        """Only the fields that differ from when the thing was first seen, which are few."""
        now = type(thing)._read(thing)
        first = self.first.setdefault(name, now)
        return tuple(
            (slot, key)
            for slot, old, new in zip(thing._slots, first, now, strict=False)
            if old is not new and slot not in _DERIVED and (key := self.of(new)) != self.of(old)
        )

    def state(self, game: rt.BaseGame[Any]) -> Hashable:
        line, absolute = game._timeline, self.absolute
        clock = (line.time * ("time" in absolute), line.round if "round" in absolute else bool(line.round))
        creatures = (
            (self._changes(c._serial, c), tuple(map(self._application, c._applied)), c._turns * ("turns" in absolute))
            for c in line.creatures
        )
        return (
            clock,
            self.of(line.order),
            line.cursor,
            self.of(line.current),
            self._changes("scene", game.scene),
            *creatures,
        )


def _can_change(value: object) -> bool:
    if isinstance(value, tuple):
        return any(map(_can_change, value))
    return isinstance(value, rt.BaseEvent | rt.ActionResult | rt.Application)
