"""Short ways to make the commonest nodes, and the variables and types that only the lowered form has."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from fractions import Fraction

from ..model import types as ty
from ..model.expressions import Variable
from . import expressions as ir
from . import statements as st


class Supplied(Variable):
    """One that the language supplies, such as `self`. Its name is kept even where an author's would be changed."""


ANYTHING = ty.Type("anything")
ROW = ty.Type("row")
"""A few values of any types."""
NAMED_VALUES = ty.Type("named values")
"""Fields or arguments by name, for the runtime to look into."""
TERMS = ty.Type("terms")
"""The modifiers that have been found to apply to a statistic."""

GAME = ir.Local(ty.Type("game"), (), Supplied("game", ty.Type("game")))
FACTS = ir.Local(ty.FACTS, (), Supplied("facts", ty.FACTS))
MODE = ir.Local(ty.Type("mode"), (), Supplied("mode", ty.Type("mode")))
RUN = ir.Local(ANYTHING, (), Supplied("run__", ANYTHING))
"""What a script reports to."""
NO_FACTS = ir.Named(ty.FACTS, (), "facts")
TIMELINE = ir.Part(ty.Type("timeline"), (GAME,), "_timeline")
UNSET = ir.Provided(ANYTHING, (), "UNSET")
"""Stands for an argument whose default has yet to be worked out."""
NONE = ir.Literal(ty.NONE, (), None)

_LITERAL_TYPES = {bool: ty.BOOL, int: ty.INT, str: ty.TEXT, Fraction: ty.NUMBER}
_OPPOSITES = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">", "in": "not in", "not in": "in"}


def literal(value: int | Fraction | str) -> ir.Literal:
    return ir.Literal(_LITERAL_TYPES[type(value)], (), value)


def is_simple(value: ir.Expression) -> bool:
    """Whether it can stand as a default in a signature or a class."""
    if isinstance(value, ir.Literal):
        return value.type.kind != "number"
    return isinstance(value, ir.Member | ir.Constant) or (
        value.type.kind == "list" and isinstance(value, ir.Collection) and not value.operands
    )


def member(enum: str, id: str) -> ir.Member:
    return ir.Member(ty.enum(enum), (), id)


def local(variable: Variable) -> ir.Local:
    return ir.Local(variable.type, (), variable)


def row(values: Iterable[ir.Expression]) -> ir.Expression:
    return ir.Collection(ROW, tuple(values))


def named_values(values: Mapping[str, ir.Expression], of_parameters: bool = False) -> ir.Expression:
    pairs = ((ir.Label(ty.TEXT, (), id, of_parameters), value) for id, value in values.items())
    return ir.Collection(NAMED_VALUES, tuple(part for pair in pairs for part in pair))


def use(primitive: ir.Primitive, kind: ty.Type, /, *operands: ir.Expression, **named: ir.Expression) -> ir.Use:
    return ir.Use(kind, (*operands, *named.values()), tuple(named), primitive)


def do(primitive: ir.Primitive, /, *operands: ir.Expression) -> st.Statement:
    return st.Do((ir.Use(ty.NOTHING, operands, (), primitive),))


def compare(left: ir.Expression, operator: str, right: ir.Expression) -> ir.Expression:
    return ir.Comparison(ty.BOOL, (left, right), (operator,))


def negated(test: ir.Expression) -> ir.Expression:
    if type(test) is ir.Operation and test.operator == "not":
        return test.operands[0]
    if type(test) is ir.Comparison and len(test.operators) == 1:
        return ir.Comparison(ty.BOOL, test.operands, (_OPPOSITES[test.operators[0]],))
    return ir.Operation(ty.BOOL, (test,), "not")


def joined(operator: str, tests: Iterable[ir.Expression | None]) -> ir.Expression | None:
    """The tests that are there, joined by `and` or `or`."""
    given = tuple(test for test in tests if test)
    return ir.Operation(ty.BOOL, given, operator) if len(given) > 1 else given[0] if given else None


def when(test: ir.Expression | None, block: st.Block) -> st.Block:
    """With no test, the block stands where it is."""
    return [st.If((test,), (block,))] if test else block


def let(variable: Variable, value: ir.Expression) -> st.Statement:
    return st.Let((value,), variable=variable)
