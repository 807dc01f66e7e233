"""How often each node of a graph of choices is visited, loops included."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from math import lcm

from ...runtime import RulesError
from .worlds import Spend


@dataclass(eq=False, slots=True)
class Node:
    """An edge is taken with the chance `weight / scale`. What the edges leave over goes out of the graph."""

    edges: dict[Node, int] = field(default_factory=dict)
    scale: int = 1
    arriving: list[tuple[int, int]] = field(default_factory=list)
    """Fractions, not yet added up, of what comes in from outside the node's own loop."""
    visits: Fraction = Fraction()


def _components(nodes: list[Node]) -> list[list[Node]]:
    """Tarjan's strongly connected components, each listed before those that it leads to."""
    root = Node(dict.fromkeys(nodes, 0))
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
    return found[-2::-1]


def _cost(number: int) -> int:
    """Of bringing a fraction of this size to its lowest terms."""
    return 2 + number.bit_length() // 150 + (number.bit_length() // 1000) ** 2


def _go_round(loop: list[Node], spend: Spend) -> None:
    """Each node in turn is cut out, and its callers joined to its targets. Then they are put back, last first."""
    source, inside = Node(visits=Fraction(1)), set(loop)
    edges = {source: {node: node.visits for node in loop if node.visits}}
    for node in loop:
        edges[node] = {target: Fraction(ways, node.scale) for target, ways in node.edges.items() if target in inside}
    callers: dict[Node, dict[Node, None]] = defaultdict(dict)
    for node, targets in edges.items():
        for target in targets:
            callers[target][node] = None
    cut = []
    for node in sorted(loop, key=lambda node: len(callers[node]) > 1):
        onward = edges.pop(node)
        leaving = 1 - onward.pop(node, Fraction())
        if not leaving:
            raise RulesError("this can go on forever: there is a loop that no roll leads out of")
        shares = {caller: edges[caller].pop(node) / leaving for caller in callers[node] if caller in edges}
        for caller, share in shares.items():
            spend(2 * (1 + len(onward)) * _cost(share.denominator))
            for target, chance in onward.items():
                edges[caller][target] = edges[caller].get(target, 0) + share * chance
                callers[target][caller] = None
        cut.append((node, shares))
    for node, shares in reversed(cut):
        node.visits = sum((caller.visits * share for caller, share in shares.items()), Fraction())


def count_visits(nodes: list[Node], spend: Spend) -> None:
    """Sets each node's `visits` to how many it can expect."""
    for component in _components(nodes):
        for node in component:
            scale = lcm(*(below for _, below in node.arriving))
            spend((3 + len(node.arriving)) * _cost(scale) // 2)
            node.visits = Fraction(sum(above * (scale // below) for above, below in node.arriving), scale)
        if len(component) > 1 or component[0] in component[0].edges:
            _go_round(component, spend)
        for node in component:
            above, below = node.visits.numerator, node.visits.denominator * node.scale
            for target, ways in node.edges.items():
                target.arriving.append((above * ways, below))
        for node in component:
            node.arriving.clear()
