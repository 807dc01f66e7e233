"""Counts the work of a command, and stops one that does too much. No clock is read, so any machine gives the same result.

A step is a few microseconds. They are counted only where work can multiply: in loops, events, large collections and
long rules.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator
from contextvars import ContextVar
from typing import NoReturn, TypeVar

from . import limits
from .errors import LimitExceeded

T = TypeVar("T")

FEW = 100
"""Up to this many items, making or searching a collection is not counted."""
_PAID_AHEAD = 2_000
"""A loop that may stop early pays for all of its passes at the start only if they come to no more than this."""
_STEPS = limits.STEPS


def _too_many_steps() -> NoReturn:
    raise LimitExceeded(f"a command took more than {limits.STEPS:,} steps")


class _Deeper:
    """Counts one level of triggers, hooks or stored actions setting each other off."""

    __slots__ = ("meter",)

    def __init__(self, meter: Meter) -> None:
        self.meter = meter

    def __enter__(self) -> None:
        meter = self.meter
        if meter._depth >= limits.EVENT_DEPTH:
            raise LimitExceeded(f"rules set each other off more than {limits.EVENT_DEPTH} levels deep")
        meter._steps += 2
        if meter._steps > _STEPS:
            _too_many_steps()
        meter._depth += 1

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        self.meter._depth -= 1


class Meter:
    def __init__(self) -> None:
        self._deeper = _Deeper(self)
        self._depth = self._steps = 0

    def _restart(self) -> None:
        self._steps = 0

    def _spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > _STEPS:
            _too_many_steps()

    def _each(self, items: Collection[T], steps: int = 1) -> Iterable[T]:
        """The items of a loop, each of whose passes takes `steps`."""
        if (ahead := len(items) * steps) > _PAID_AHEAD:
            return self._counted(items, steps)
        self._steps += ahead
        if self._steps > _STEPS:
            _too_many_steps()
        return items

    def _counted(self, items: Collection[T], steps: int) -> Iterator[T]:
        for item in items:
            self._spend(steps)
            yield item

    def _unmetered(self, work: Callable[[], T]) -> T:
        """For the host's own work during a command."""
        steps, self._steps = self._steps, 0
        try:
            return work()
        finally:
            self._steps = steps


RUNNING: ContextVar[Meter | None] = ContextVar("running", default=None)
"""The meter of the command under way, for operations on values, which are not given the game."""


def spend(steps: int) -> None:
    if meter := RUNNING.get():
        meter._spend(int(steps))  # For odds, a number in the rules may stand for several.


def check_size(size: int) -> None:
    """To be called for each collection that is made from others."""
    if size > FEW:
        if size > limits.COLLECTION:
            raise LimitExceeded(f"a collection grew past {limits.COLLECTION:,} items")
        spend(size // 2)
