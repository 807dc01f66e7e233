"""The ways that the dice have fallen, many at a time, and the path that one run takes through them."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from itertools import compress, count
from operator import not_
from typing import Any, TypeVar

T = TypeVar("T")
_MOST_WORLDS = 1_000_000
_WORLDS_PER_UNIT = 16
Spend = Callable[[int], None]
"""Takes units of work from the budget. A unit is meant to be a microsecond or two, and to keep at most 200 bytes."""


class TooMuchWork(Exception):
    """An exact answer is past the budget."""


@dataclass(eq=False, slots=True)
class Worlds:
    """Ways for the dice to have fallen that have all led the rules down the same path.

    World `i` goes on from world `index[i]` of `parent`. Its chance is `weights[i] / scale`, given that the frame being
    explored began at `origins[i]`. `depth` is that frame's, and `known` is what has been worked out here already.
    """

    parent: Worlds | None
    index: Sequence[int]
    origins: list[int]
    weights: list[int]
    scale: int
    depth: int
    known: dict[Hashable, Any] = field(default_factory=dict)

    def some(self, index: list[int]) -> Worlds:
        origins, weights = self.origins, self.weights
        return Worlds(self, index, [origins[i] for i in index], [weights[i] for i in index], self.scale, self.depth)

    def split(self, values: list[T]) -> list[tuple[T, Worlds]]:
        """Each of the values, with the worlds that have it."""
        if values.count(values[0]) == len(values):
            return [(values[0], self)]
        if type(values[0]) is bool:
            sides = (list(compress(count(), side)) for side in (values, map(not_, values)))
            return [(values[index[0]], self.some(index)) for index in sides]
        groups: dict[T, list[int]] = {}
        for position, value in enumerate(values):
            groups.setdefault(value, []).append(position)
        return [(value, self.some(index)) for value, index in groups.items()]

    def times(self, counts: list[int], scale: int) -> Worlds:
        """These worlds over again for each of some outcomes, whose chances are `counts` out of `scale` in them all."""
        weights = [weight * ways for ways in counts for weight in self.weights]
        index = list(range(len(self.weights))) * len(counts)
        return Worlds(self, index, self.origins * len(counts), weights, self.scale * scale, self.depth)

    def as_one(self) -> Worlds:
        """A stand-in for them all, good until a column that tells them apart is read."""
        return Worlds(self, (), [0], [1], 1, self.depth)

    def lift(self) -> None:
        """Makes the worlds that a frame ends in into worlds of the frame around it."""
        outer = self.parent
        assert outer
        self.origins = [outer.origins[i] for i in self.index]
        self.weights = [outer.weights[i] * weight for i, weight in zip(self.index, self.weights, strict=True)]
        self.scale, self.depth = self.scale * outer.scale, outer.depth


class Entangled(BaseException):
    """A column has been read that `stand_in` has no single value for."""

    def __init__(self, stand_in: Worlds) -> None:
        self.stand_in = stand_in


@dataclass(eq=False, slots=True)
class Fork:
    """A place where a run could go on in several ways, each with its worlds. `note` is for whoever replays it."""

    ways: Sequence[tuple[Any, Worlds]]
    note: Any = None
    taken: int = 0


class Path:
    """Where the run under way stands. It follows `log` as far as that goes, and adds to it from there."""

    def __init__(self, budget: int) -> None:
        self.budget = budget
        self.worlds = Worlds(None, (), [0], [1], 1, 0)
        self.log: list[Fork] = []
        self.at = 0
        self.serials = count()

    def spend(self, units: int) -> None:
        self.budget -= units
        if self.budget < 0:
            raise TooMuchWork

    def spend_on(self, worlds: int, passes: int = 1, scale: int = 1) -> None:
        """Pays for going over some worlds, with weights as large as `scale`."""
        size = worlds * (1 + scale.bit_length() // 256)
        if size > _MOST_WORLDS:
            raise TooMuchWork
        self.spend(2 + size * passes // _WORLDS_PER_UNIT)

    def logged(self) -> Fork | None:
        """The next fork, unless this run has gone past the end of the log."""
        return self.log[self.at] if self.at < len(self.log) else None

    def take(self, fork: Fork) -> Any:
        if self.at == len(self.log):
            self.log.append(fork)
        self.at += 1
        value, self.worlds = fork.ways[fork.taken]
        return value

    def choose(self, ways: Sequence[tuple[T, Worlds]]) -> T:
        chosen: T = ways[0][0] if len(ways) == 1 else self.take(self.logged() or Fork(ways))
        return chosen

    def turn(self) -> bool:
        """Points the log at the next path, if one is left."""
        while self.log:
            fork = self.log[-1]
            if len(fork.ways) > 1:
                fork.ways[fork.taken][1].known.clear()
            fork.taken += 1
            if fork.taken < len(fork.ways):
                return True
            self.log.pop()
        return False
