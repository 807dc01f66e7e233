"""Operators and comparisons as Python."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..model import expressions as x
from ..model import types as ty
from ..model.walk import is_plain
from .collections import is_nested
from .precedence import AND, ATOM, CHOICE, OR, PRODUCT, SUM, UNION, Code

if TYPE_CHECKING:
    from .expressions import Expressions

_LEVELS = {"or": OR, "and": AND, "+": SUM, "-": SUM, "*": PRODUCT, "/": PRODUCT, "//": PRODUCT, "%": PRODUCT}
_COLLECTION_OPERATORS = {
    ("list", "+"): "rt.joined({}, {})",
    ("list", "-"): "rt.without({}, {})",
    ("set", "+"): "rt.sized({} | {})",
    ("set", "-"): "rt.sized(rt.searched({}) - {})",
    ("map", "+"): "rt.sized(rt.Map({{**{}, **{}}}))",
    ("map", "-"): "rt.without_keys({}, {})",
}
_COLLECTIONS = ("list", "set", "map")
_IDENTITY = {"==": "is", "!=": "is not"}


def binary(out: Expressions, value: x.Binary) -> Code:
    operator, kind, left, right = value.operator, value.type.kind, value.left, value.right
    if operator == "otherwise":
        return _otherwise(out, value)
    if form := _COLLECTION_OPERATORS.get((kind, operator)):
        level = CHOICE if kind == "list" else PRODUCT
        return form.format(out.code(left, level), out.code(right, level)), ATOM
    if operator == "/" and ty.NUMBER not in (left.type, right.type):
        return f"Fraction({out.code(left)}, {out.code(right)})", ATOM
    if (kind, operator) == ("dice", "+") and isinstance(right, x.Convert):
        return f"{out.code(left, ATOM)}.plus({out.code(right.value)})", ATOM
    level = _LEVELS[operator]
    # `and` inside `or` gets brackets too, for the reader's sake.
    sides = [level + (level == OR and _is_and(left)) * 2, level + 1 + (level == OR)]
    text = f"{out.code(left, sides[0])} {operator} {out.code(right, sides[1])}"
    grows = kind == "number" or (operator == "*" and kind != "dice")
    if grows and not any(isinstance(side, x.Literal) for side in (left, right)):
        return bounded(value.type, text), ATOM
    return text, level


def _otherwise(out: Expressions, value: x.Binary) -> Code:
    if not isinstance(value.left, x.Literal) and (left := out.once(value.left)):
        return f"{left[1]} if {left[0]} is not None else {out.code(value.right)}", CHOICE
    if value.type.kind == "optional":
        return f"rt.first_known({out.code(value.left)}, {out.later(value.right)})", ATOM
    if is_plain(value.right):
        return f"rt.otherwise({out.code(value.left)}, {out.code(value.right)})", ATOM
    return f"rt.or_else({out.code(value.left)}, {out.later(value.right)})", ATOM


def comparison(out: Expressions, value: x.Compare) -> str:
    with_none = any(operand.type == ty.NONE for operand in value.operands) and len(value.operands) == 2
    if with_none:
        subject = next((operand for operand in value.operands if operand.type != ty.NONE), value.operands[0])
        subject = subject.value if isinstance(subject, x.Known) and subject.proved else subject
        return f"{out.code(subject, UNION)} {'is' if value.operators == ['=='] else 'is not'} None"
    text = out.code(value.operands[0], UNION)
    unique = all(operand.type.present.kind in ("enum", "family", "creature") for operand in value.operands)
    for operator, operand in zip(value.operators, value.operands[1:], strict=True):
        if operator.endswith("in") and isinstance(operand, x.Collection):
            operand = x.Collection(ty.list_of(operand.type.item), operand.items)
        text += f" {_IDENTITY.get(operator, operator) if unique else operator} {_counted(out, operator, operand)}"
    return text


def _counted(out: Expressions, operator: str, right: x.Expression) -> str:
    """The right of a comparison, made to count the work where that grows with its size."""
    kind = right.type
    if isinstance(right, x.Collection | x.Pairs | x.Group):
        return out.code(right, UNION)
    if (kind.kind == "list" and is_nested(kind)) or (kind.present.kind in _COLLECTIONS and "in" not in operator):
        return f"rt.compared({out.code(right)})"
    return f"rt.searched({out.code(right)})" if kind.kind == "list" else out.code(right, UNION)


def bounded(kind: ty.Type, text: str) -> str:
    return f"rt.bounded{'_fraction' * (kind == ty.NUMBER)}({text})"


def _is_and(value: x.Expression) -> bool:
    return isinstance(value, x.Binary) and value.operator == "and"
