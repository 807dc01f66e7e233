"""What `for` steps and comprehensions share."""

from __future__ import annotations

from collections.abc import Iterator

from ...model import expressions as x
from ...model import types as ty
from ..reading.nodes import ID, Mapping, Node, Scalar, Sequence
from ..schema.errors import snake_case
from ..syntax import tree as t
from ..syntax.parser import parse
from .scope import Scope


def declare(scope: Scope, name: t.Name, kind: ty.Type, assignable: bool = False) -> x.Variable:
    if not ID.fullmatch(name.id):
        scope.error("bad-id", f"`{name.id}` is not an id", name, f"write `{snake_case(name.id) or 'each'}`")
    return scope.bind(x.Variable(name.id, kind, assignable), scope.at(name))


def bind_loop(scope: Scope, clause: t.Clause) -> tuple[x.Variable, x.Expression]:
    """The loop's variable, now in `scope`, and the list that it runs through."""
    source = scope.value(clause.source)
    if source.type.kind in ("set", "map"):
        source = x.Convert(ty.list_of(source.type.item), source)
    elif source.type.kind not in ("list", "error"):
        hint = "to count, write `numbers(1, ...)`" if source.type == ty.INT else None
        source = scope.error("type-mismatch", f"`for` needs a list, set or map, not {source.type}", clause.source, hint)
    return declare(scope, clause.variable, source.type.item if source.type.args else ty.ERROR), source


def assigned_in(body: Node | t.Syntax) -> Iterator[str]:
    """The names and fields to which steps give a new value."""
    inside: list[Node | t.Syntax] = []
    match body:
        case t.Assign(place=t.Name(id=id) | t.Attribute(name=t.Name(id=id)), operator=""):
            yield id
        case t.Repeat():
            inside += body.body.steps
        case Scalar() if "=" in body.text and isinstance(step := parse(body.text, "step"), t.Syntax):
            inside = [step]
        case Sequence():
            inside += body.items
        case Mapping():
            inside += body.values.values()
    for each in inside:
        yield from assigned_in(each)
