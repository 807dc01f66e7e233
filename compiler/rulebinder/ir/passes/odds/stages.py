"""Cuts functions into stages, so that runs which have come to be alike can be merged in the middle of them.

Python cannot start a function half way. So each step of a script, and the body of each loop that can roll, becomes a
function of its own. A variable that outlives its stage is kept in a box, which the engine can read and set.
A stage gives a jump, counted from itself, to go on; anything else is what its rule returns.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from itertools import count

from ....model import types as ty
from ....model.expressions import Variable
from ... import expressions as ir
from ... import primitives as p
from ... import statements as st
from ...shorthand import ANYTHING, FACTS, GAME, NONE, RUN, do, let, literal, local, negated, row, use, when
from ...walk import changed_block, expressions_in, statements_in, with_changed_expressions
from .hooks import engine

MayRoll = Callable[[st.Block], bool]
_EACH = ir.Primitive("_each", home="operand")


def _jump(by: int) -> ir.Expression:
    return use(engine("Jump"), ANYTHING, literal(by))


def _declared(block: st.Block) -> set[Variable]:
    found = {each.variable for each in statements_in(block) if isinstance(each, st.Let | st.For | st.Closure)}
    found.update(name for each in statements_in(block) if isinstance(each, st.Closure) for name in each.parameters)
    return found | {each.variable for each in expressions_in(block) if isinstance(each, ir.Each)}


def _used(block: st.Block) -> list[Variable]:
    return list(dict.fromkeys(each.variable for each in expressions_in(block) if isinstance(each, ir.Local)))


def _in_boxes(block: st.Block, variables: Collection[Variable], made_already: bool) -> st.Block:
    def unboxed(value: ir.Expression) -> ir.Expression:
        is_boxed = isinstance(value, ir.Local) and value.variable in variables
        return ir.Part(value.type, (value,), "value") if is_boxed else value

    def boxed(statement: st.Statement) -> tuple[st.Statement]:
        if not (isinstance(statement, st.Let) and statement.variable in variables):
            return (statement,)
        if made_already:
            return (st.Assign((unboxed(local(statement.variable)), *statement.values)),)
        return (let(statement.variable, use(engine("Box"), ANYTHING, *statement.values)),)

    return changed_block(with_changed_expressions(block, unboxed), boxed)


def with_staged_loops(key: str, block: st.Block, may_roll: MayRoll) -> st.Block:
    def is_staged(statement: st.Statement) -> bool:
        if isinstance(statement, st.For):
            return may_roll(statement.blocks[0])
        return isinstance(statement, st.Repeat) and may_roll([statement])

    outliving: set[Variable] = set()
    for loop in filter(is_staged, statements_in(block)):
        places = (each.values[0] for each in statements_in([loop]) if isinstance(each, st.Assign))
        outliving |= {place.variable for place in places if isinstance(place, ir.Local)} - _declared([loop])
    numbers = count(1)

    def staged(loop: st.Statement) -> st.Block:
        if not is_staged(loop):
            return [loop]
        assert isinstance(loop, st.For | st.Repeat)
        if isinstance(loop, st.For):
            body, parameters = [*loop.blocks[0], st.Return((_jump(1),))], (loop.variable,)
            items: ir.Expression = use(_EACH, ANYTHING, GAME, loop.values[0], literal(loop.steps))
        else:
            end = st.Return((ir.Choice(ANYTHING, (loop.values[0], _jump(1), _jump(0))),))
            body, parameters, items = [do(p.SPEND, GAME, literal(loop.steps)), *loop.blocks[0], end], (), NONE  # type: ignore[assignment]
        stage = st.Closure((), (body,), variable=Variable("one_pass", ANYTHING), parameters=parameters)
        own = _declared([stage]) | {GAME.variable, FACTS.variable, RUN.variable}
        held = row(local(variable) for variable in _used(body) if variable not in own)
        name, left = literal(f"{key} loop {next(numbers)}"), Variable("left", ANYTHING)
        run = let(left, use(_LOOP, ANYTHING, GAME, name, local(stage.variable), items, held))
        return [stage, run, *when(negated(use(engine("is_jump"), ty.BOOL, local(left))), [st.Return((local(left),))])]

    return changed_block(_in_boxes(block, outliving, made_already=False) if outliving else block, staged)


_LOOP = replace(engine("loop"), effect=p.BEGIN.effect)


def _cut(block: st.Block, stages: list[st.Block], loops: list[range]) -> None:
    """Adds the steps in `block`. The test of a `repeat` is a stage too, which jumps back."""
    for statement in block:
        if isinstance(statement, st.Step):
            stages.append([])
        elif isinstance(statement, st.Repeat):
            first = len(stages)
            _cut(statement.blocks[0], stages, loops)
            jump = ir.Choice(ANYTHING, (statement.values[0], _jump(1), _jump(first - len(stages))))
            stages.append([let(Variable("jump", ANYTHING), jump)])
            loops.append(range(first, len(stages)))
        else:
            stages[-1].append(statement)


def _last_uses(stages: list[st.Block], loops: list[range], variables: list[Variable]) -> Iterator[tuple[int, Variable]]:
    """The stage after which nothing can read each variable. Emptying its box there lets more runs merge."""
    used = [set(_used(stage)) for stage in stages]
    answering = set(_used([st.Do((each,)) for each in expressions_in(stages[0]) if isinstance(each, ir.Later)]))
    for variable in variables:
        if variable not in answering:
            places = [at for at, names in enumerate(used) if variable in names]
            last = places[-1]
            for loop in loops:
                last = loop.stop if places[0] < loop.start <= last < loop.stop else last
            yield last, variable


def in_stages(key: str, block: st.Block, may_roll: MayRoll) -> st.Block:
    """A script's body, made to give its stages, their outermost loops and its boxes. The last stage gives the value."""
    stages, loops = [st.Block()], list[range]()
    _cut(block, stages, loops)
    tests = {loop[-1] for loop in loops}
    lets = (each for at, stage in enumerate(stages) if at not in tests for each in stage if isinstance(each, st.Let))
    variables = [each.variable for each in lets]
    stages = [_in_boxes(stage, set(variables), made_already=True) for stage in stages]
    for at, variable in list(_last_uses(stages, loops, variables)):
        stages[at] = [*stages[at], do(engine("empty"), local(variable))]
    closures = []
    for at, stage in enumerate(stages):
        jump = local(stage[0].variable) if at in tests and isinstance(stage[0], st.Let) else _jump(1)
        body = [*with_staged_loops(f"{key} stage {at}", stage, may_roll), st.Return((jump,))]
        closures.append(st.Closure((), (body,), variable=Variable("stage", ANYTHING)))
    outermost = [loop for loop in loops if not any(loop != other and loop[-1] in other for other in loops)]
    bounds = row(row((literal(loop.start), literal(loop.stop))) for loop in outermost)
    result = row((row(local(each.variable) for each in closures), bounds, row(map(local, variables))))
    return [*(let(variable, use(engine("Box"), ANYTHING)) for variable in variables), *closures, st.Return((result,))]
