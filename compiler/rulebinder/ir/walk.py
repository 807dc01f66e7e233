"""Goes through, and makes changed copies of, expressions and statements of any kind."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from operator import is_

from .expressions import Expression
from .statements import Block, Statement


def statements_in(block: Block) -> Iterator[Statement]:
    for statement in block:
        yield statement
        for inner in statement.blocks:
            yield from statements_in(inner)


def inside(values: Iterable[Expression]) -> list[Expression]:
    """These expressions and all that are in them, in no particular order."""
    found = list(values)
    for value in found:
        found += value.operands
    return found


def expressions_in(block: Block) -> list[Expression]:
    return inside(value for statement in statements_in(block) for value in statement.values)


def changed_expression(value: Expression, change: Callable[[Expression], Expression]) -> Expression:
    """The result of `change` on each expression, innermost first. What does not change stays the same object."""
    if old := value.operands:
        new = tuple([changed_expression(operand, change) for operand in old])
        if not all(map(is_, old, new)):
            value = replace(value, operands=new)
    return change(value)


def changed_block(block: Block, change: Callable[[Statement], Iterable[Statement]]) -> Block:
    """`change` gives the statements to put in place of each, innermost first."""
    result: Block = []
    for statement in block:
        if old := statement.blocks:
            new = tuple([changed_block(inner, change) for inner in old])
            if not all(map(is_, old, new)):
                statement = replace(statement, blocks=new)
        result += change(statement)
    return block if len(result) == len(block) and all(map(is_, block, result)) else result


def with_changed_expressions(block: Block, change: Callable[[Expression], Expression]) -> Block:
    def in_statement(statement: Statement) -> tuple[Statement]:
        new = tuple([changed_expression(value, change) for value in statement.values])
        return (statement if all(map(is_, statement.values, new)) else replace(statement, values=new),)

    return changed_block(block, in_statement)
