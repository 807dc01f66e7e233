"""Makes a program that tells the game of each place that it reaches."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from ...diagnostics import Span
from .. import expressions as ir
from .. import statements as st
from ..program import Function, Program
from ..shorthand import GAME, do, literal, local, use
from ..walk import changed_block, with_changed_expressions

_REACHED = ir.Primitive("_reached", home="operand")


class Probe(NamedTuple):
    """A place that coverage watches. With no `label`, it is the start of the rule."""

    rule: str
    span: Span
    label: str


def add_probes(program: Program, probes: list[Probe]) -> Program:
    """Fills `probes`. The program reports a place by its position in that list, and a condition gained as itself."""

    def number(rule: str, span: Span, label: str) -> ir.Expression:
        probes.append(Probe(rule, span, label))
        return literal(len(probes) - 1)

    def at_marks(statement: st.Statement) -> tuple[st.Statement]:
        if isinstance(statement, st.Mark):
            return (do(_REACHED, GAME, number(statement.rule, statement.span, statement.label)),)
        return (statement,)

    def in_choices(value: ir.Expression) -> ir.Expression:
        if not (isinstance(value, ir.Choice) and value.places):
            return value
        (rule, *spans), (test, *results) = value.places, value.operands
        numbers = (number(rule, span, "this choice") for span in spans)
        watched = (use(_REACHED, each.type, GAME, at, each) for at, each in zip(numbers, results, strict=True))
        return replace(value, operands=(test, *watched))

    def probed(function: Function) -> Function:
        body = changed_block(with_changed_expressions(function.body, in_choices), at_marks)
        if function.key == "events.condition_gained":
            body = [do(_REACHED, GAME, local(function.parameters[1].variable)), *body]
        return replace(function, body=body)

    return program.with_functions(map(probed, program.functions.values()))
