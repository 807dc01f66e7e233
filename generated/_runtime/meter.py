"""Counts the work of a command, and stops one that does too much.

Steps are counted only where work can multiply: in loops, events, large collections and rules that call many others.
Steps differ in length, so a command that has taken many is also held to a limit on processor time.
"""

from __future__ import annotations

import time
from collections.abc import Callable, Collection, Iterable, Iterator
from contextvars import ContextVar
from typing import TypeVar

from . import limits
from .errors import LimitExceeded

T = TypeVar("T")

FEW = 100
"""Up to this many items, making a collection is not counted."""
_UNTIMED, _BETWEEN_LOOKS = 2_000, 200
_processor_time = getattr(time, "thread_time", time.process_time)


class _Deeper:
    """Counts one level of triggers, hooks or stored actions setting each other off."""

    __slots__ = ("meter",)

    def __init__(self, meter: Meter) -> None:
        self.meter = meter

    def __enter__(self) -> None:
        meter = self.meter
        if meter._depth >= limits.EVENT_DEPTH:
            raise LimitExceeded(f"rules set each other off more than {limits.EVENT_DEPTH} levels deep")
        meter._depth += 1
        meter._steps += 1
        if meter._steps > meter._next_look:
            meter._look()

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        self.meter._depth -= 1


class Meter:
    def __init__(self) -> None:
        self._deeper = _Deeper(self)
        self._depth = 0
        self._restart()

    def _restart(self) -> None:
        self._steps, self._next_look, self._deadline = 0, _UNTIMED, 0.0

    def _spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > self._next_look:
            self._look()

    def _look(self) -> None:
        if self._steps > limits.STEPS:
            raise LimitExceeded(f"a command took more than {limits.STEPS:,} steps")
        now = _processor_time()
        self._next_look, self._deadline = self._steps + _BETWEEN_LOOKS, self._deadline or now + limits.SECONDS
        if now > self._deadline:
            raise LimitExceeded(f"a command took more than {limits.SECONDS} seconds")

    def _each(self, items: Collection[T]) -> Iterable[T]:
        """The items of a loop."""
        self._steps = steps = self._steps + len(items)
        return items if steps <= self._next_look else self._counted(items)

    def _counted(self, items: Collection[T]) -> Iterator[T]:
        self._steps -= len(items)
        for item in items:
            self._spend(1)
            yield item

    def _unmetered(self, work: Callable[[], T]) -> T:
        """For the host's own work during a command."""
        steps, next_look, deadline = self._steps, self._next_look, self._deadline
        left = deadline and deadline - _processor_time()
        self._restart()
        try:
            return work()
        finally:
            self._steps, self._next_look, self._deadline = steps, next_look, deadline and _processor_time() + left


RUNNING: ContextVar[Meter | None] = ContextVar("running", default=None)
"""The meter of the command under way, for operations on values, which are not given the game."""


def spend(steps: int) -> None:
    if meter := RUNNING.get():
        meter._spend(steps)


def check_size(size: int) -> None:
    """To be called for each collection that is made from others."""
    if size > FEW:
        if size > limits.COLLECTION:
            raise LimitExceeded(f"a collection grew past {limits.COLLECTION:,} items")
        spend(size // 2)
