"""Keeps the results of formulas and statistics, until something that they read changes.

The compiler lists the slots that each function reads, such as `hp` or `_present`. Changing a slot of any creature
empties the results of every function that reads it. Which modifiers a statistic runs depends on the creature, so it
reads their group, such as `modifiers.ac`. A group comes to stand for the slots of each modifier that the game meets.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

T = TypeVar("T")
Results = dict[Any, Any]
_MOST_RESULTS = 2_000


class Memory(dict[str, Results]):
    """The results of each function, by its key."""

    def __init__(self, reads: Mapping[str, Iterable[str]]) -> None:
        self.reads = reads
        self.readers: dict[str, dict[str, Results]] = {}
        """By slot or group."""
        self.groups: dict[str, set[str]] = {}

    def __missing__(self, function: str) -> Results:
        return self.open(function, self.reads[function])

    def open(self, name: str, slots: Iterable[str]) -> Results:
        """A new place for results that depend on these slots."""
        self[name] = {}
        self._watch(name, slots)
        return self[name]

    def _watch(self, function: str, slots: Iterable[str]) -> None:
        waiting = list(slots)
        for slot in waiting:
            readers = self.readers.setdefault(slot, {})
            if function not in readers:
                readers[function] = self[function]
                waiting += self.groups.get(slot, ())

    def widen(self, group: str, slots: Iterable[str]) -> None:
        """Notes that a function which reads these slots may now run as one of a group."""
        known = self.groups.setdefault(group, set())
        if new := set(slots) - known:
            known |= new
            for function in list(self.readers.get(group, ())):
                self._watch(function, new)

    def forget(self, slot: str) -> None:
        for results in self.readers[slot].values():
            if results:
                results.clear()

    def forget_all(self) -> None:
        for results in self.values():
            results.clear()


def keep(results: Results, key: object, value: T, *held: object) -> T:
    """`held` are the objects that the key knows by `identity`, which must stay alive for as long as it does."""
    if len(results) > _MOST_RESULTS:
        results.clear()
    results[key] = value
    if held:
        results[keep, key] = held
    return value


identity = id
