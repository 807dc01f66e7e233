"""Writes small formulas out in place, inside a formula that is plain arithmetic throughout.

In such a formula the calls take longer than the sums. Elsewhere they are a small part of the time, and stay.
"""

from __future__ import annotations

from ..model import expressions as x
from ..model import rules as r
from ..model import steps as s
from ..model import types as ty
from ..model.builtins import Effect
from ..model.walk import rewritten, walk

_LARGEST, _DEEPEST = 60, 3
_PLAIN = (x.Literal, x.Member, x.Local)
_ARITHMETIC = (*_PLAIN, x.Unary, x.Binary, x.Compare, x.Choice, x.Convert, x.Lookup, x.Named, x.Call)


def _value_of(steps: list[s.Step]) -> x.Expression | None:
    """The steps as one expression, if they only choose what to return."""
    if len(steps) != 1:
        return None
    step = steps[0]
    if not isinstance(step, s.If):
        return step.value if isinstance(step, s.Return) else None
    value = _value_of(step.otherwise)
    for branch in reversed(step.branches):
        if value is None or (then := _value_of(branch.body)) is None:
            return None
        value = x.Choice(then.type, branch.test, then, value, (branch.span, step.span))
    return value


def _is_arithmetic(node: object) -> bool:
    if isinstance(node, x.BuiltinCall):
        return node.builtin.effect == Effect.FIXED
    return isinstance(node, _ARITHMETIC) and node.type.kind in ("int", "bool", "enum", "number", "duration", "map")


def _written_out(pack: r.Pack, formula: r.Rule, depth: int) -> x.Expression | None:
    """The formula's value with no call left in it."""
    value = _value_of(formula.body) if isinstance(formula, r.Routine) and formula.section == "formulas" else None
    if value is None or depth > _DEEPEST or not all(map(_is_arithmetic, walk(value))):
        return None

    def in_place(call: x.Expression) -> x.Expression:
        if not isinstance(call, x.Call) or not all(isinstance(each, _PLAIN) for each in call.arguments.values()):
            return call
        callee = pack.rules[call.path]
        if not isinstance(callee, r.Callable) or callee.parameters.keys() != call.arguments.keys():
            return call
        given = {callee.parameters[id].variable: argument for id, argument in call.arguments.items()}
        inner = _written_out(pack, callee, depth + 1)
        if inner is None:
            return call
        return rewritten(inner, lambda node: given[node.variable] if isinstance(node, x.Local) else node)

    calls = sum(isinstance(node, x.Call) for node in walk(value))
    if calls > 8 or (depth == 0 and calls == 0):
        return None
    value = rewritten(value, in_place) if calls else value
    nodes = list(walk(value))
    return value if len(nodes) <= _LARGEST and not any(isinstance(node, x.Call) for node in nodes) else None


def flattened(pack: r.Pack, formula: r.Routine) -> list[s.Step] | None:
    """Steps that give the same value without calling a rule, or None where there are none or no call to save."""
    if (value := _written_out(pack, formula, 0)) is None:
        return None
    if not (isinstance(value, x.BuiltinCall) and value.builtin.name == "shift"):
        return [s.Return(formula.span, value)]
    # A shift is mostly by nothing, and then needs no call either.
    start, by = (x.Variable(name, part.type) for name, part in zip(("start", "by"), value.arguments, strict=True))
    member, steps = x.Local(start.type, start), x.Local(ty.INT, by)
    moved = x.BuiltinCall(value.type, value.builtin, [member, steps])
    return [
        s.Let(formula.span, start, value.arguments[0], ""),
        s.Let(formula.span, by, value.arguments[1], ""),
        s.Return(formula.span, x.Choice(value.type, steps, moved, member, (formula.span, formula.span))),
    ]
