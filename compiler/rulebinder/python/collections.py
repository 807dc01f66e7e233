"""Comprehensions and other collections as Python."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..model import expressions as x
from ..model import types as ty
from .precedence import ATOM, CHOICE, OR, Code

if TYPE_CHECKING:
    from .expressions import Expressions

_COLLECTED = {"list": ("tuple([{}])", "()"), "set": ("frozenset({})", "frozenset()"), "map": ("", "rt.EMPTY_MAP")}


def set_literal(out: Expressions, value: x.Collection, items: str) -> str:
    text = f"frozenset({{{items}}})" if items else "frozenset()"
    members = [item.id for item in value.items if isinstance(item, x.Member)]
    if not out.in_body or out.module.name == "data" or not 0 < len(members) == len(value.items) <= 3:
        return text
    name = f"_{'__'.join([value.type.item.enum or '', *members]).upper()}__SET"
    out.module.constants[name] = text
    return name


def comprehension(out: Expressions, value: x.Comprehension, used_by: tuple[str, str] | None = None) -> Code:
    """`used_by` is what takes the items as they come, and its value for none.

    Starting a comprehension takes longer than many a whole rule, and most have nothing to go through.
    """
    source = value.clauses[0].source
    unordered = before_ordering(source)
    once = None if isinstance(source, x.Collection | x.Group) else out.once(unordered or source)
    out.nested += 1
    loops = ""
    insides = [*(clause.source for clause in value.clauses[1:]), (value.key, value.item, value.order)]
    for clause, inside in zip(value.clauses, insides, strict=True):
        if once and not loops:
            items = f"rt.ordered({once[1]})" if unordered else once[1]
        else:
            items = out.code(clause.source)
        loops += f" {out.loop(clause.variable, items, clause.test, inside)}"
        loops += f" if {out.code(clause.test, OR)}" if clause.test else ""
    form, empty = used_by or _COLLECTED[value.type.kind]
    if value.key:
        text = f"rt.Map({{{out.code(value.key, OR)}: {out.code(value.item)}{loops}}})"
    elif value.order:
        keys = "".join(f"{out.code(key)}, " for key in value.order).rstrip()
        text = f"rt.sorted_by((({keys}), {out.code(value.item)}){loops})"
        text = f"frozenset({text})" if value.type.kind == "set" else text
    else:
        text = form.format(out.code(value.item) + loops)
    out.nested -= 1
    text = f"rt.sized({text})" if len(value.clauses) > 1 and not used_by else text
    return (f"{text} if {once[0]} else {empty}", CHOICE) if once else (text, ATOM)


def is_nested(kind: ty.Type) -> bool:
    """Whether it is a collection of collections."""
    return kind.kind in _COLLECTED and kind.args[-1].present.kind in _COLLECTED


def gathers(value: x.Expression) -> bool:
    """Whether it puts several values together in a new collection."""
    if isinstance(value, x.Collection | x.Pairs):
        return len(value.items if isinstance(value, x.Collection) else value.pairs) > 1
    return isinstance(value, x.Comprehension) or (isinstance(value, x.Binary) and value.operator == "+")


def before_ordering(value: x.Expression) -> x.Expression | None:
    """The set or map that a list is made from, where that is all that the list is."""
    if isinstance(value, x.Convert) and value.type.kind == "list":
        return value.value
    return value.arguments[0] if isinstance(value, x.BuiltinCall) and value.builtin.name == "keys" else None
