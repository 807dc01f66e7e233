"""Paths into the tree of rules, such as `actions.jump.cost`."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from ..reading.nodes import ID, Invalid, Mapping, Node, Scalar, Sequence
from ..sections import rule_depth
from ..suggestions import closest, one_slip_from

Path = tuple[str, ...]
_MOST_MISSES = 200


@dataclass
class Place:
    """`former` is the id that the path used, where that is one which the rule has given up."""

    parent: Mapping | Sequence
    path: Path
    node: Node
    former: str | None = None

    def replace(self, node: Node | None) -> None:
        if isinstance(self.parent, Sequence):
            at = self.parent.items.index(self.node)
            self.parent.items[at : at + 1] = [node] if node else []
        elif node:
            self.parent.values[self.path[-1]] = node
        else:
            self.parent.drop(self.path[-1])


@dataclass
class Missing:
    """The path leads as far as `found`, where there is no `part`. `start` is where the part stands in the text."""

    found: Path
    part: str
    start: int
    node: Node

    @property
    def choices(self) -> list[str]:
        return list(named_children(self.node))

    @property
    def meant(self) -> str | None:
        return closest(self.part, self.choices)


def name_of(item: Node) -> str | None:
    """What a list's member goes by in a path: its `id`, or itself if it is a bare name."""
    name = item.text("id") if isinstance(item, Mapping) else item.text if isinstance(item, Scalar) else ""
    return name if ID.fullmatch(name) else None


def named_children(node: Node) -> dict[str, Node]:
    if isinstance(node, Sequence):
        return {name: item for item in node.items if (name := name_of(item))}
    return node.values if isinstance(node, Mapping) else {}


def _renamed(node: Node, part: str) -> str | None:
    rules = ((id, rule) for id, rule in named_children(node).items() if isinstance(rule, Mapping))
    return next((id for id, rule in rules if any(old.text == part for old in rule.scalars("formerly"))), None)


def resolve(tree: Mapping, text: str, may_visit: Callable[[int], bool] = lambda _: True) -> list[Place] | Missing:
    """The places that a path names. Under a `*`, rules that lack the rest of the path are passed over.

    `may_visit` is told how many members each `*` matches, and can stop the search.
    """
    misses: list[Missing] = []

    def walk(parent: Node, path: Path, start: int, former: str | None) -> Iterator[Place]:
        rest, children = text[start:], named_children(parent)
        part = rest.partition(".")[0]
        # A key may hold dots of its own, as those under `expect` do.
        dotted = (name for name in children if "." in name and f"{rest}.".startswith(f"{name}."))
        part = max(dotted if len(path) > 1 else (), key=len, default=part)
        names = list(children) if part == "*" and may_visit(len(children)) else [part] if part in children else []
        if not names and path and len(path) + 1 == rule_depth(path[0]) and (new := _renamed(parent, part)):
            names, former = [new], part
        if not names:
            misses.append(Missing(path, part, start, parent))
        for name in names:
            assert isinstance(parent, Mapping | Sequence)
            if part == rest:
                yield Place(parent, (*path, name), children[name], former)
            else:
                yield from walk(children[name], (*path, name), start + len(part) + 1, former)

    if found := list(walk(tree, (), 0, None)):
        return found
    furthest = max(miss.start for miss in misses)
    likely = [miss for miss in misses if miss.start == furthest][:_MOST_MISSES]
    return next((miss for miss in likely if one_slip_from(miss.part, miss.choices)), likely[0])


def every_path(node: Node, path: Path) -> Iterator[tuple[Path, Node]]:
    yield path, node
    for name, child in named_children(node).items():
        if not isinstance(child, Invalid):
            yield from every_path(child, (*path, name))


def overlap(first: Path, second: Path) -> bool:
    return first[: len(second)] == second[: len(first)]
