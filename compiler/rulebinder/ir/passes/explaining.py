"""Makes a program that reports to the explanation: each rule that it enters, each named number, and each modifier."""

from __future__ import annotations

from dataclasses import replace

from ...model import types as ty
from .. import expressions as ir
from .. import primitives as p
from .. import statements as st
from ..program import Function, Program
from ..shorthand import GAME, do, literal, local, use
from ..walk import changed_block, with_changed_expressions
from .effects import Summaries

_SHOWN = ("int", "number", "duration", "enum", "family")
_EXPLAINED, _NOTE_LET, _STACKED = (ir.Primitive(f"explain.{name}") for name in ("rule", "let", "stacked"))


def explain(program: Program, summaries: Summaries) -> Program:
    functions = [_explained(function) for function in program.functions.values()]
    same = (each.key for each in functions if each is program.functions[each.key])
    shared = {key for key in same if not summaries[key].invokes and not key.startswith("scripts.")}
    return replace(program.with_functions(functions), shared=shared)


def _explained(function: Function) -> Function:
    body = changed_block(function.body, _noting_lets)
    if function.key.startswith("statistics."):
        body = with_changed_expressions(body, _noting_terms)
    if not function.is_rule:
        return function if body is function.body else replace(function, body=body)
    names = map(literal, [function.rule, *(parameter.variable.name for parameter in function.parameters)])
    return replace(function, body=body, wrapper=use(_EXPLAINED, ty.NOTHING, *names))


def _noting_lets(statement: st.Statement) -> tuple[st.Statement, ...]:
    if isinstance(statement, st.Let) and statement.written and statement.variable.type.present.kind in _SHOWN:
        text = literal(f"{statement.variable.name} = {statement.written}")
        return statement, do(_NOTE_LET, GAME, text, local(statement.variable))
    return (statement,)


def _noting_terms(value: ir.Expression) -> ir.Expression:
    is_total = isinstance(value, ir.Use) and value.primitive is p.STACKED
    return use(_STACKED, value.type, GAME, *value.operands) if is_total else value
