"""Goes through checked expressions and steps, whatever their kind."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import fields, replace
from typing import Any

from . import expressions as x
from . import steps as s

_HOLDS_MORE = ("Expression", "Arguments", "Clause", "Step", "Branch")
_KINDS: list[Any] = [x.Expression, *x.Expression.__subclasses__(), *s.Step.__subclasses__(), x.Clause, s.Branch]
_PARTS: dict[type, tuple[str, ...]] = {
    kind: tuple(part.name for part in fields(kind) if any(word in str(part.type) for word in _HOLDS_MORE))
    for kind in _KINDS
} | {x.Steps: ()}
"""The fields that hold what is run as part of each kind of node. Steps held as a value are run later."""


def walk(*roots: object, held: bool = False) -> Iterator[x.Expression | s.Step | x.Clause | s.Branch]:
    """Every node in these nodes and collections of them, in the order written. `held` takes in steps held as values."""
    stack: list[Any] = list(reversed(roots))
    while stack:
        node = stack.pop()
        if (parts := _PARTS.get(type(node))) is not None:
            yield node
            for name in ("body",) if held and type(node) is x.Steps else reversed(parts):
                stack.append(getattr(node, name))
        elif isinstance(node, (list, tuple, dict)):
            stack += reversed(node.values() if isinstance(node, dict) else node)


def children(node: object) -> list[object]:
    """The nodes, and collections of them, that are run as part of this one."""
    return [getattr(node, name) for name in _PARTS[type(node)]]


def rewritten(value: x.Expression, change: Callable[[x.Expression], x.Expression]) -> x.Expression:
    """A copy in which `change` has had its way with each expression, innermost first."""

    def copy(node: Any) -> Any:
        if isinstance(node, list | tuple):
            return type(node)(map(copy, node))
        if isinstance(node, dict):
            return {name: copy(part) for name, part in node.items()}
        if node is None:
            return None
        node = replace(node, **{name: copy(getattr(node, name)) for name in _PARTS[type(node)]})
        return change(node) if isinstance(node, x.Expression) else node

    result: x.Expression = copy(value)
    return result


def is_plain(value: x.Expression) -> bool:
    """Whether it can be evaluated early, or twice, with no difference."""
    if isinstance(value, x.Field):
        return value.owner.type.kind != "plan" and is_plain(value.owner)
    return isinstance(value, x.Local | x.Fact | x.Named | x.Literal | x.Member)
