"""What `for` steps and comprehensions share."""

from __future__ import annotations

from ..model import expressions as x
from ..model import types as ty
from ..reading.nodes import ID
from ..syntax import tree as t
from ..validation import snake_case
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
