"""Leads the program through the odds engine wherever it picks between numbers, or gets hold of the clock.

The engine merges states that differ only by the clock, unless a rule could tell them apart. So it is told of each
moment that a rule keeps, and of each runtime function that holds a reading of the clock while other rules run.
"""

from __future__ import annotations

from dataclasses import replace

from ....model import types as ty
from ... import expressions as ir
from ... import primitives as p
from ... import statements as st
from ...shorthand import GAME, use
from ...walk import expressions_in, inside

_REPLACED = {
    "max", "min", "highest", "highest_or", "lowest", "lowest_or",
    "pass_time", "clock.next_turn", "clock.start_encounter", "conditions.apply",
}  # fmt: skip


def engine(name: str) -> ir.Primitive:
    return ir.Primitive(name, home="odds")


def through_the_engine(block: st.Block) -> st.Block:
    used_up = _used_up(block)

    def led(value: ir.Expression) -> ir.Expression:
        new = replace(value, operands=tuple(map(led, value.operands))) if value.operands else value
        if isinstance(new, ir.Use) and new.primitive.name in _REPLACED:
            name = new.primitive.name.rpartition(".")[2]
            return replace(new, primitive=replace(new.primitive, name=name, home="odds"))
        if isinstance(new, ir.Read) and new.slot == "until" and new.operands[0].type.kind == "application":
            new = use(engine("until"), new.type, GAME, *new.operands)
        elif not (isinstance(new, ir.Use) and new.type == ty.MOMENT and new.primitive.name.startswith("clock.")):
            return new
        return new if value in used_up else use(engine("kept"), new.type, GAME, new)

    def in_block(inner: st.Block) -> st.Block:
        return [
            replace(each, values=tuple(map(led, each.values)), blocks=tuple(map(in_block, each.blocks)))
            for each in inner
        ]

    return in_block(block)


def _used_up(block: st.Block) -> set[ir.Expression]:
    """The expressions whose value goes straight to the runtime, or is only compared with none."""
    found: list[ir.Expression] = []
    for value in expressions_in(block):
        if isinstance(value, ir.Comparison) and value.operands[-1].type == ty.NONE:
            found.append(value.operands[0])
        elif isinstance(value, ir.Use) and value.primitive.name == "clock.time_left":
            found.append(value.operands[1])
        elif isinstance(value, ir.Use) and value.primitive is p.CONDITION_VERBS["apply"] and "until" in value.names:
            until, *later = value.operands[value.names.index("until") - len(value.names) :]
            found += [until] * (not any(isinstance(each, ir.Call | ir.Roll) for each in inside(later)))
    for value in found:
        if isinstance(value, ir.Choice):
            found += value.operands[1:]
        elif isinstance(value, ir.Use) and value.primitive is p.KNOWN:
            found += value.operands
    return set(found)
