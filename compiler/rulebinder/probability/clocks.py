"""How far the clock counts in telling two states apart. A loop of turns has no end of states unless it is left out."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from inspect import currentframe
from types import FrameType
from typing import Any

from .. import runtime as rt
from .parts import LOOSE, field_names, parts_of

CLOCK_SLOTS = ("time", "round", "_turns", "until")


class ClockMatters(Exception):
    """States that differ only by the clock were being merged, and a rule has just looked at it."""


def callers() -> Iterator[FrameType]:
    frame = currentframe()
    while frame := frame and frame.f_back:
        yield frame


class Clock:
    """`absolute` has the parts that count, out of `time`, `round` and `turns`."""

    def __init__(self) -> None:
        self.absolute: set[str] = set()

    def observe(self, *parts: str) -> None:
        if not self.absolute.issuperset(parts):
            self.absolute.update(parts)
            raise ClockMatters

    def heed(self, value: object) -> None:
        """A moment means nothing without the clock."""
        if isinstance(value, rt.Moment):
            self.observe("time", "turns")
        elif isinstance(value, LOOSE):
            self.heed(tuple(getattr(value, name) for name in field_names(value)))
        elif not isinstance(value, int):
            for part in parts_of(value):
                self.heed(part)

    def heed_all(self, game: rt.BaseGame[Any]) -> None:
        """Looks for moments in every field, and in the variables of the rules that are running."""
        self.heed(tuple(getattr(thing, name) for thing in (game.scene, *game.creatures) for name in thing._fields))
        for frame in callers():
            if frame.f_globals.get("__package__") == game._book.package:
                self.heed(tuple(frame.f_locals.values()))

    def reading(self, game: rt.BaseGame[Any]) -> Hashable:
        line, absolute = game._timeline, self.absolute
        return (
            "time" in absolute and int(line.time),
            int(line.round) if "round" in absolute else bool(line.round),
            "turns" in absolute and tuple(int(creature._turns) for creature in line.creatures),
            tuple(time_left(game, applied.until) for creature in line.creatures for applied in creature._applied),
        )


def time_left(game: rt.BaseGame[Any], until: rt.Moment | None) -> Hashable:
    if until is None:
        return None
    turns = until.creature and (until.creature._serial, int(until.turn - until.creature._turns))
    return int(until.time - game._timeline.time), turns, until.at_end
