"""Writes small formulas out in place, inside a formula that is plain arithmetic throughout.

In such a formula the calls take longer than the sums. Elsewhere they are a small part of the time, and stay.
"""

from __future__ import annotations

from dataclasses import replace

from ...model.builtins import Effect
from .. import expressions as ir
from .. import primitives as p
from .. import statements as st
from ..program import Function, Program
from ..shorthand import FACTS
from ..walk import changed_expression, inside, with_changed_expressions
from .effects import Summaries

_LARGEST, _MOST_CALLS = 60, 8
_PLAIN = (ir.Literal, ir.Member, ir.Local)
_ARITHMETIC = (*_PLAIN, ir.Operation, ir.Comparison, ir.Choice, ir.Named, ir.Invoke)


def inline_arithmetic(program: Program, summaries: Summaries) -> Program:
    flat: dict[str, ir.Expression] = {}
    functions = dict(program.functions)
    for key, summary in summaries.items():
        is_arithmetic = key.startswith("formulas.") and summary.is_pure and not (summary.reads or summary.facts)
        if not is_arithmetic or len(summary.invokes) > _MOST_CALLS:
            continue
        if value := _written_out(functions[key], program, flat):
            flat[key] = value
            if summary.invokes:
                body = [st.Comment(text="The formulas that this calls are written out."), st.Return((value,))]
                functions[key] = replace(functions[key], body=body, work=len(inside([value])) // 2)
    for key in program.groups["statistics"]:
        functions[key] = replace(functions[key], body=with_changed_expressions(functions[key].body, _unmodified))
    return replace(program, functions=functions)


def _unmodified(value: ir.Expression) -> ir.Expression:
    """A statistic that has no modifiers is its base."""
    is_base = isinstance(value, ir.Use) and value.primitive is p.STACKED and len(value.operands) == 1
    return value.operands[0] if is_base else value


def _value_of(block: st.Block) -> ir.Expression | None:
    """The block as one expression, if it only chooses what to return."""
    match [statement for statement in block if not isinstance(statement, st.Mark)]:
        case [st.Return(values=(only,))]:
            return only
        case [st.If(values=tests, blocks=blocks)] if len(blocks) > len(tests):
            value = _value_of(blocks[-1])
            for test, inner in reversed(list(zip(tests, blocks, strict=False))):
                if value is None or (then := _value_of(inner)) is None:
                    return None
                value = ir.Choice(then.type, (test, then, value))
            return value
    return None


def _is_arithmetic(value: ir.Expression) -> bool:
    return value.primitive.effect == Effect.FIXED if isinstance(value, ir.Use) else isinstance(value, _ARITHMETIC)


def _written_out(function: Function, program: Program, flat: dict[str, ir.Expression]) -> ir.Expression | None:
    """The formula's value with no call left in it. `flat` has those of the formulas that it can call."""

    def in_place(call: ir.Expression) -> ir.Expression:
        if not isinstance(call, ir.Invoke) or call.key not in flat or call.names or call.operands[0] is not FACTS:
            return call
        parameters, arguments = program.functions[call.key].parameters, call.operands[1:]
        if len(parameters) != len(arguments) or not all(isinstance(each, _PLAIN) for each in arguments):
            return call
        given = {parameter.variable: argument for parameter, argument in zip(parameters, arguments, strict=True)}
        return changed_expression(flat[call.key], lambda n: given[n.variable] if isinstance(n, ir.Local) else n)

    value = _value_of(function.body)
    if value is None or not all(map(_is_arithmetic, inside([value]))):
        return None
    value = changed_expression(value, in_place)
    nodes = inside([value])
    return value if len(nodes) <= _LARGEST and not any(isinstance(node, ir.Invoke) for node in nodes) else None
