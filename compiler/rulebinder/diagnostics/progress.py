"""Long loops say how far they have come. Whether anyone is shown that is up to the command line."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable
from contextvars import ContextVar
from typing import Any, TypeVar

T = TypeVar("T")
Tracker = Callable[[str, Collection[Any]], Iterable[Any]]
TRACKER: ContextVar[Tracker | None] = ContextVar("tracker", default=None)


def tracked(label: str, items: Collection[T]) -> Iterable[T]:
    tracker = TRACKER.get()
    return tracker(label, items) if tracker else items
