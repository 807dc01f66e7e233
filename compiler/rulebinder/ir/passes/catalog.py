"""Turns catalog entries into data, which the runtime reads only when an entry is first used.

A field that has to be worked out stays code: a function for a creature, since it may read the game, and else a value.
"""

from __future__ import annotations

from dataclasses import replace
from fractions import Fraction

from ...model import rules as r
from .. import expressions as ir
from .. import primitives as p
from .. import statements as st
from ..program import Function, Program
from ..shorthand import NAMED_VALUES

_NOT_DATA = object()


def catalog_as_data(program: Program, pack: r.Pack) -> Program:
    functions, values, entries = dict(program.functions), dict(program.values), {}
    for entry in pack.all(r.Entry):
        operands = values.pop(entry.path).operands
        fields = {label.id: (label, value) for label, value in _pairs(operands) if isinstance(label, ir.Label)}
        entries[entry.path] = {id: data for id, (_, value) in fields.items() if (data := _data(value)) is not _NOT_DATA}
        rest = tuple(part for id, pair in fields.items() if id not in entries[entry.path] for part in pair)
        if rest and entry.record == "creature":
            body: st.Block = [st.Return((ir.Collection(NAMED_VALUES, rest),))]
            functions[entry.path] = Function(entry.path, entry.span, entry.summary, [], NAMED_VALUES, body)
        elif rest:
            values[entry.path] = ir.Collection(NAMED_VALUES, rest)
    return replace(program, functions=functions, values=values, entries=entries)


def _pairs(operands: tuple[ir.Expression, ...]) -> zip[tuple[ir.Expression, ir.Expression]]:
    return zip(operands[::2], operands[1::2], strict=True)


def _data(value: ir.Expression) -> object:
    """As a saved game would hold it, except that another entry goes by its id."""
    match value:
        case ir.Literal(value=Fraction() as number):
            return str(number) if max(abs(number.numerator), number.denominator) < 10**30 else _NOT_DATA
        case ir.Literal():
            return value.value
        case ir.Member():
            return value.id
        case ir.Constant() | ir.Use(primitive=p.WITHIN_EXTENT):
            return _data(value.operands[0])
        case ir.Named() if value.type.kind == "steps":
            return value.path
        case ir.Named() if value.path.startswith("catalog."):
            return value.path.rpartition(".")[2]
        case ir.Collection() | ir.New():
            parts = [_data(operand) for operand in value.operands]
            if any(part is _NOT_DATA for part in parts):
                return _NOT_DATA
            if isinstance(value, ir.New):
                return dict(zip(value.names, parts, strict=True))
            return list(zip(parts[::2], parts[1::2], strict=True)) if value.type.kind == "map" else parts
    return _NOT_DATA
