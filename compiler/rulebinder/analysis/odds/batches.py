"""Runs that have arrived in one shape, made into one run."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import repeat
from math import lcm
from typing import Any

from .columns import Column
from .parts import with_part
from .snapshots import RESULT, Arrival, Shapes, Spot, Write
from .worlds import Path, Worlds

Row = tuple[int, ...]
"""The world that the frame began in, and then the numbers that vary."""


@dataclass(eq=False, slots=True)
class Batch:
    """`writes` take the game from how the frame found it to how it stands in these worlds."""

    worlds: Worlds
    writes: Sequence[Write] = ()
    result: Any = None
    columns: list[Column] = field(default_factory=list)

    def go_on_from(self, outer: Worlds, path: Path) -> None:
        """Hands the batch to the run that began its frame, in the worlds `outer`."""
        own = self.worlds
        size = len(own.weights) * (1 if own.parent is outer else len(outer.weights))
        path.spend_on(size, 3 + len(self.columns), own.scale * outer.scale)
        if own.parent is outer:
            own.lift()
        else:
            self.worlds = outer.times(own.weights, own.scale)
            for column in self.columns:
                column.spread(self.worlds)


class Mould:
    """A shape, as its first arrival has it, and the spots where others have been seen to differ from that one."""

    def __init__(self, shapes: Shapes, first: Arrival) -> None:
        self.shapes, self.first = shapes, first
        self.varying = dict.fromkeys(spot for spot, number in first.numbers.items() if type(number) is list)

    def number(self, arrival: Arrival, spot: Spot) -> Any:
        return arrival.numbers[spot] if spot in arrival.numbers else self.shapes.numbers_before[spot]

    def widen(self, arrival: Arrival) -> Row:
        """Makes room for an arrival. Gives what the rows made so far must be lengthened by."""
        ours, theirs = self.first.numbers, arrival.numbers
        spots = [spot for spot, number in theirs.items() if ours.get(spot) != number]
        spots += [spot for spot in ours if spot not in theirs]
        added = [
            spot
            for spot in spots
            if spot not in self.varying and self.number(self.first, spot) != self.number(arrival, spot)
        ]
        self.varying.update(dict.fromkeys(added))
        return tuple(self.number(self.first, spot) for spot in added)

    def rows(self, arrival: Arrival, origins: list[int]) -> Iterator[Row]:
        self.shapes.path.spend_on(len(origins), 4 + len(self.varying), arrival.scale)
        numbers = (self.number(arrival, spot) for spot in self.varying)
        return zip(origins, *(each if type(each) is list else repeat(each) for each in numbers), strict=False)

    def batch(self, outer: Worlds, rows: Iterable[Row], weights: list[int], scale: int) -> Batch:
        origins, *columns = map(list, zip(*rows, strict=True))
        shapes, writes = self.shapes, dict(self.first.writes)
        shapes.path.spend_on(len(origins), 1 + len(columns), scale)
        batch = Batch(Worlds(outer, origins, origins, weights, scale, shapes.depth))
        for (place, route), values in zip(self.varying, columns, strict=True):
            thing, slot, whole = writes.get(place) or shapes.before[place][0]
            part: Any = values[0]
            if values.count(part) < len(values):
                batch.columns.append(part := Column(shapes.path, batch.worlds, values))
            writes[place] = (thing, slot, with_part(whole, route, part))
        batch.result = writes.pop(RESULT)[2]
        batch.writes = list(writes.values())
        return batch


def merged(shapes: Shapes, outer: Worlds, arrivals: Iterable[Arrival]) -> list[Batch]:
    """One batch for each shape, in which worlds that have come to be alike are one."""
    alike: dict[Hashable, list[Arrival]] = {}
    for arrival in arrivals:
        alike.setdefault(arrival.shape, []).append(arrival)
    batches = []
    for group in alike.values():
        mould, scale = Mould(shapes, group[0]), lcm(*(arrival.scale for arrival in group))
        for arrival in group[1:]:
            mould.widen(arrival)
        weights: dict[Row, int] = {}
        for arrival in group:
            factor = scale // arrival.scale
            for row, weight in zip(mould.rows(arrival, arrival.origins), arrival.weights, strict=True):
                weights[row] = weights.get(row, 0) + weight * factor
        batches.append(mould.batch(outer, weights, list(weights.values()), scale))
    return batches
