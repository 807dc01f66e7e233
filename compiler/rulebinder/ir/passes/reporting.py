"""Makes a script say which of its steps it is at, so that a failure can be shown at its line."""

from __future__ import annotations

from dataclasses import replace

from .. import primitives as p
from .. import statements as st
from ..program import Program
from ..shorthand import RUN, do, literal
from ..walk import changed_block


def report_steps(program: Program) -> Program:
    def reported(statement: st.Statement) -> tuple[st.Statement]:
        return (do(p.AT_STEP, RUN, literal(statement.number)) if isinstance(statement, st.Step) else statement,)

    functions = program.functions.values()
    return program.with_functions(replace(each, body=changed_block(each.body, reported)) for each in functions)
