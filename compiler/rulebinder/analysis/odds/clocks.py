"""How far the clock counts in telling two states apart. A loop of turns has no end of states unless it is left out.

The `until` of an application in force is compared by the time that it has left. Any other moment makes the clock count.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator
from typing import Any

from ... import runtime as rt
from .parts import LOOSE, field_names, parts_of

CLOCK_SLOTS = ("time", "round", "_turns", "until")


class ClockMatters(Exception):
    """States that differ only by the clock were being merged, and a rule has just looked at it."""


def holds_moment(values: Iterable[object]) -> bool:
    """An application's `until` does not count, since a rule cannot get at it unnoticed."""
    queue, seen = list(values), dict[int, object]()
    for value in queue:
        if isinstance(value, rt.Moment):
            return True
        if isinstance(value, int) or id(value) in seen:
            continue
        seen[id(value)] = value
        if isinstance(value, rt.Application):
            queue.append(value.fields)
        elif isinstance(value, LOOSE):
            queue += (getattr(value, name) for name in field_names(value))
        else:
            queue += parts_of(value)
    return False


def game_values(game: rt.BaseGame[Any]) -> Iterator[object]:
    yield from (getattr(thing, name) for thing in (game.scene, *game.creatures) for name in thing._fields)
    yield from (creature._applied for creature in game.creatures)


def pin_clock(game: rt.BaseGame[Any]) -> None:
    """Forks the run until its worlds agree on the clock, so that one of them can stand for the others."""
    int(game._timeline.time)
    for creature in game._timeline.creatures:
        int(creature._turns)
        for applied in creature._applied:
            if applied.until:
                int(applied.until.time), int(applied.until.turn)


class Clock:
    """`absolute` has the parts that count, out of `time`, `round` and `turns`.

    `at_large` says that rules may be holding a moment. Half way through an expression there is no way to look.
    """

    def __init__(self, absolute: set[str]) -> None:
        self.absolute, self.at_large = absolute, False
        self.held: list[tuple[str, ...]] = []
        """The parts that functions of the runtime, now under way, have taken a reading of."""

    def observe(self, *parts: str) -> None:
        if not self.absolute.issuperset(parts):
            self.absolute.update(parts)
            raise ClockMatters

    def observe_moment(self) -> None:
        self.observe("time", "turns")

    def kept(self, value: object) -> object:
        """Told of each moment that a rule gets and does not use up at once."""
        self.at_large |= isinstance(value, rt.Moment)
        return value

    def until(self, owner: Any) -> object:
        if isinstance(owner, rt.Application) and owner.until and owner not in owner.bearer._applied:
            self.observe_moment()
        return owner.until

    def heed_runtime(self) -> None:
        self.observe(*(part for parts in self.held for part in parts))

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
