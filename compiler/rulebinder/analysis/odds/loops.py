"""A `repeat`, solved as an absorbing chain. Each state that it can be in is a node, and is run once."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from math import lcm

from .batches import Batch, Mould, Row
from .chain import Node, count_visits
from .snapshots import Arrival, Shapes
from .worlds import Worlds


class _States:
    """The states of one shape, of which those `waiting` have yet to be run."""

    def __init__(self, mould: Mould) -> None:
        self.mould = mould
        self.nodes: dict[Row, Node] = {}
        self.waiting: list[Row] = []

    def reached(self, arrival: Arrival, origins: list[int]) -> list[Node]:
        if more := self.mould.widen(arrival):
            self.nodes = {row + more: node for row, node in self.nodes.items()}
            self.waiting = [row + more for row in self.waiting]
        nodes, rows, known = self.nodes, list(self.mould.rows(arrival, origins)), len(self.nodes)
        for row in rows:
            if row not in nodes:
                nodes[row] = Node()
                self.waiting.append(row)
        self.mould.shapes.path.spend(4 * (len(nodes) - known) + len(rows) // 3)
        return [nodes[row] for row in rows]


def solved(
    shapes: Shapes, outer: Worlds, entering: list[Arrival], stages: range, run: Callable[[Batch, int], list[Arrival]]
) -> list[Arrival]:
    """Where what enters the loop made of `stages` leaves it."""
    states: dict[Hashable, _States] = {}
    due: dict[int | None, dict[_States, None]] = {stage: {} for stage in stages}
    leaving: list[tuple[Arrival, list[Node], list[int]]] = []

    def reach(arrival: Arrival, origins: list[int]) -> list[Node]:
        if arrival.shape not in states:
            states[arrival.shape] = _States(Mould(shapes, arrival))
        nodes = (alike := states[arrival.shape]).reached(arrival, origins)
        if alike.waiting:
            due[arrival.stage][alike] = None
        return nodes

    def advance(alike: _States, stage: int) -> None:
        if not (rows := alike.waiting):
            return
        nodes, alike.waiting = [alike.nodes[row] for row in rows], []
        batch = alike.mould.batch(outer, rows, [1] * len(rows), 1)
        batch.worlds.origins = list(range(len(rows)))
        arrivals = run(batch, stage)
        scale = lcm(*(arrival.scale for arrival in arrivals))
        for node in nodes:
            node.scale = scale
        for arrival in arrivals:
            sources, origins = [nodes[i] for i in arrival.origins], [rows[i][0] for i in arrival.origins]
            if arrival.stage not in due:
                leaving.append((arrival, sources, origins))
                continue
            factor = scale // arrival.scale
            for source, target, weight in zip(sources, reach(arrival, origins), arrival.weights, strict=True):
                source.edges[target] = source.edges.get(target, 0) + weight * factor

    for arrival in entering:
        for node, weight in zip(reach(arrival, arrival.origins), arrival.weights, strict=True):
            node.arriving.append((weight, arrival.scale))
    while any(due.values()):
        for stage in stages:
            ready, due[stage] = due[stage], {}
            for alike in ready:
                advance(alike, stage)
    count_visits([node for alike in states.values() for node in alike.nodes.values()], shapes.path.spend)
    for arrival, sources, origins in leaving:
        scale = lcm(*{source.visits.denominator for source in sources})
        shapes.path.spend_on(len(sources), 16, scale)
        arrival.weights = [
            weight * source.visits.numerator * (scale // source.visits.denominator)
            for source, weight in zip(sources, arrival.weights, strict=True)
        ]
        arrival.origins, arrival.scale = origins, arrival.scale * scale
    return [arrival for arrival, _, _ in leaving]
