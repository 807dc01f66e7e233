"""The chance of reaching each end of a graph of choices, loops included."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction

from ..runtime import RulesError
from .totals import MAX_WORK, TooMuchWork


@dataclass(eq=False, slots=True)
class Node:
    """Each edge is taken in proportion to its weight. A node with none is an end, and has a `value`."""

    edges: dict[Node, int] = field(default_factory=dict)
    value: object = None

    def chances(self) -> dict[Node, Fraction]:
        total = sum(self.edges.values())
        return {node: Fraction(weight, total) for node, weight in self.edges.items()}


def _components(root: Node) -> list[list[Node]]:
    """Tarjan's strongly connected components, each listed after those that it leads to."""
    number, low, found = {root: 0}, {root: 0}, []
    waiting = {root: None}
    path: list[tuple[Node, Iterator[Node]]] = [(root, iter(root.edges))]
    while path:
        node, targets = path[-1]
        for target in targets:
            if target not in number:
                number[target] = low[target] = len(number)
                waiting[target] = None
                path.append((target, iter(target.edges)))
                break
            if target in waiting:
                low[node] = min(low[node], number[target])
        else:
            path.pop()
            if path:
                low[path[-1][0]] = min(low[path[-1][0]], low[node])
            if low[node] == number[node]:
                component = [waiting.popitem()[0]]
                while component[-1] is not node:
                    component.append(waiting.popitem()[0])
                found.append(component)
    return found


def _exits(loop: list[Node], arriving: dict[Node, Fraction]) -> dict[Node, Fraction]:
    """Where what arrives in a loop leaves it. Each node in turn is cut out, and its callers joined to its targets."""
    source, work = Node(), 0
    edges = {source: arriving, **{node: node.chances() for node in loop}}
    callers: dict[Node, dict[Node, None]] = defaultdict(dict)
    for node, targets in edges.items():
        for target in targets:
            callers[target][node] = None
    for node in sorted(loop, key=lambda node: len(callers[node]) > 1):
        onward = edges.pop(node)
        leaving = 1 - onward.pop(node, Fraction())
        if not leaving:
            raise RulesError("this can go on forever: there is a loop that no roll leads out of")
        for caller in (caller for caller in callers[node] if caller in edges):
            share, work = edges[caller].pop(node) / leaving, work + 20 * len(onward)
            for target, chance in onward.items():
                edges[caller][target] = edges[caller].get(target, 0) + share * chance
                callers[target][caller] = None
        if work > MAX_WORK:
            raise TooMuchWork
    return edges[source]


def ends(root: Node) -> dict[Node, Fraction]:
    reached = {root: Fraction(1)}
    for component in reversed(_components(root)):
        node = component[0]
        if len(component) > 1 or node in node.edges:
            onward = _exits(component, {each: reached.pop(each) for each in component if each in reached})
        elif len(node.edges) > 1:
            share = reached.pop(node) / sum(node.edges.values())
            onward = {target: share * weight for target, weight in node.edges.items()}
        else:
            onward = {target: reached.pop(node) for target in node.edges}
        for target, chance in onward.items():
            reached[target] = reached[target] + chance if target in reached else chance
    return reached
