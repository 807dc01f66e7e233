"""Makes functions count their work, so that the limit on steps bounds a command's time on any machine.

Work is estimated in operations, about one for each node. A loop spends steps on each pass, in proportion to its body. A
function that is much work spends steps as it starts, and is then a single operation to its callers. All other code
counts nothing as it runs, since whatever calls it has paid for it.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from .. import expressions as ir
from .. import primitives as p
from .. import statements as st
from ..program import Function, Program
from ..shorthand import GAME, do, literal
from ..walk import changed_block, with_changed_expressions
from .effects import Summaries

_STEP = 100
"""Operations in a step."""
_MUCH = 1_000
_CALL = 3
_SLOW_VALUES = {"number": 30, "dice": 40, "set": 10, "map": 10}
"""What it costs to make or compare a value of each of these kinds."""
_OWN_COSTS: dict[type, int] = {ir.Roll: 30, ir.Ask: 50, ir.New: 20, st.Write: 10, st.Within: 10}


def count_steps(program: Program, summaries: Summaries, known: Mapping[str, int] = {}) -> Program:
    """`known` has the work of each function of a program that this one calls into."""
    counter, functions = _Counter(dict(known)), {}
    for key, summary in summaries.items():
        if key in program.functions:
            functions[key] = counter.counted(program.functions[key], summary.has_loops)
            counter.work[key] = functions[key].work
    return program.with_functions(functions[key] for key in program.functions)


class _Counter:
    def __init__(self, work: dict[str, int]) -> None:
        self.work = work

    def counted(self, function: Function, has_loops: bool) -> Function:
        body, work = function.body, self.block(function.body)
        if has_loops:
            body = changed_block(with_changed_expressions(body, self._weighed_each), self._weighed_loop)
        if work >= _MUCH:
            body = [do(p.SPEND, GAME, literal(work // _STEP)), *body]
        return replace(function, body=body, work=work)

    def _weighed_each(self, value: ir.Expression) -> ir.Expression:
        if type(value) is ir.Each and (more := self.value(value.operands[1]) // _STEP):
            return replace(value, steps=1 + more)
        return value

    def _weighed_loop(self, loop: st.Statement) -> tuple[st.Statement]:
        if not isinstance(loop, st.For | st.Repeat):
            return (loop,)
        test = self.value(loop.values[0]) if isinstance(loop, st.Repeat) else 0
        return (replace(loop, steps=1 + (self.block(loop.blocks[0]) + test) // _STEP),)

    def block(self, block: st.Block) -> int:
        work = 0
        for statement in block:
            if type(statement) is not st.Repeat:
                work += _OWN_COSTS.get(type(statement), 0) + sum(map(self.value, statement.values))
            if statement.blocks and not isinstance(statement, st.For | st.Repeat):
                work += max(map(self.block, statement.blocks))
        return work

    def value(self, value: ir.Expression) -> int:
        operands = value.operands
        if not operands or type(value) is ir.Constant:
            return 1
        if type(value) is ir.Each:
            return 2 * _CALL + self.value(operands[0])
        if type(value) is ir.Choice:
            return self.value(operands[0]) + max(self.value(operands[1]), self.value(operands[2]))
        if type(value) is ir.Use:
            own = value.primitive.cost
        elif type(value) is ir.Invoke:
            work = self.work[value.key]
            own = _CALL + (work if work < _MUCH else _STEP)
        elif type(value) in (ir.Operation, ir.Comparison):
            own = _SLOW_VALUES.get(operands[0].type.kind, 1)
        else:
            own = _OWN_COSTS.get(type(value), 1)
        return own + sum(map(self.value, operands))
