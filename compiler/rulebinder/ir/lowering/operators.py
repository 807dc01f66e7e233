"""What each operator means for each type, with the checks that keep its result within the limits."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...model import expressions as x
from ...model import types as ty
from ...model.walk import is_plain
from .. import expressions as ir
from .. import primitives as p
from ..shorthand import NONE, compare, use

if TYPE_CHECKING:
    from .expressions import Scope

_COLLECTIONS = ("list", "set", "map")


def bounded(value: ir.Expression) -> ir.Expression:
    return use(p.BOUNDED_FRACTION if value.type == ty.NUMBER else p.BOUNDED, value.type, value)


def binary(scope: Scope, value: x.Binary) -> ir.Expression:
    operator, kind, left = value.operator, value.type, scope.value(value.left)
    if operator == "otherwise":
        # The right may have to be put off, as a function, until the left has turned out to be none.
        right = scope.value(value.right) if is_plain(value.right) else scope.later(value.right).operands[0]
        return ir.Operation(kind, (left, right), operator)
    if (kind.kind, operator) == ("dice", "+") and isinstance(value.right, x.Convert):
        return use(p.PLUS, kind, left, scope.value(value.right.value))
    right = scope.value(value.right)
    if primitive := p.COLLECTION_OPERATORS.get((kind.kind, operator)):
        return use(primitive, kind, left, right)
    if operator == "/" and ty.NUMBER not in (left.type, right.type):
        return use(p.FRACTION, kind, left, right)
    result = ir.Operation(kind, (left, right), operator)
    grows = kind == ty.NUMBER or (operator == "*" and kind != ty.DICE)
    return bounded(result) if grows and ir.Literal not in (type(left), type(right)) else result


def comparison(scope: Scope, value: x.Compare) -> ir.Expression:
    if len(value.operands) == 2 and any(operand.type == ty.NONE for operand in value.operands):
        subject = next((operand for operand in value.operands if operand.type != ty.NONE), value.operands[0])
        subject = subject.value if isinstance(subject, x.Known) and subject.proved else subject
        return compare(scope.value(subject), value.operators[0], NONE)
    operands = [scope.value(value.operands[0])]
    for operator, operand in zip(value.operators, value.operands[1:], strict=True):
        operands.append(_counted(operator, scope.value(operand)))
    return ir.Comparison(ty.BOOL, tuple(operands), tuple(value.operators))


def _counted(operator: str, right: ir.Expression) -> ir.Expression:
    """The right of a comparison, made to count the work where that grows with its size."""
    kind, searching = right.type, operator.endswith("in")
    if isinstance(right, ir.Collection):
        is_short_set = searching and kind.kind == "set" and len(right.operands) <= 3
        return ir.Collection(ty.list_of(kind.item), right.operands) if is_short_set else right
    if kind.kind == "list" and searching:
        return use(p.COMPARED if kind.item.present.kind in _COLLECTIONS else p.SEARCHED, kind, right)
    return use(p.COMPARED, kind, right) if kind.present.kind in _COLLECTIONS and not searching else right
