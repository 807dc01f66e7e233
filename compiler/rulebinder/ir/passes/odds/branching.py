"""Makes a program for the odds engine."""

from __future__ import annotations

from dataclasses import replace

from ....model import types as ty
from ... import statements as st
from ...program import Function, Program
from ...shorthand import literal, use
from ..effects import Summaries, summary_of
from .hooks import engine, through_the_engine
from .stages import in_stages, with_staged_loops


def branch(program: Program, summaries: Summaries) -> Program:
    def may_roll(block: st.Block) -> bool:
        summary = summary_of(block)
        return summary.may_roll or any(summaries[key].may_roll for key in summary.invokes)

    def branching(function: Function) -> Function:
        summary, body = summaries[function.key], through_the_engine(function.body)
        if function.key.startswith("scripts.script_"):
            return replace(function, body=in_stages(function.key, body, may_roll))
        if not summary.may_roll:
            return replace(function, body=body)
        # A rule that turns out to roll is explored once by itself, and its caller forks only over how it can end.
        wrapper = use(engine("framed"), ty.NOTHING, literal(function.rule)) if function.is_rule else None
        body = with_staged_loops(function.key, body, may_roll) if summary.has_loops else body
        return replace(function, body=body, wrapper=wrapper)

    return program.with_functions(map(branching, program.functions.values()))
