"""Questions about the shape of a checked expression."""

from __future__ import annotations

from collections.abc import Iterator

from ...model import expressions as x
from ...model import types as ty
from ...model.walk import walk

Test = tuple[x.Expression, bool]
"""A test, and whether it is asserted or denied."""


def bare(value: x.Expression) -> x.Expression:
    while isinstance(value, (x.Known, x.Convert)):
        value = value.value
    return value


def within(node: object) -> Iterator[object]:
    """Every expression and step that the reference words as part of `node`, in the order written."""
    return walk(node, held=True)


def mentions(node: object, variable: x.Variable) -> bool:
    return any(isinstance(each, x.Local) and each.variable is variable for each in within(node))


def is_local(value: x.Expression | None, variable: x.Variable) -> bool:
    return value is not None and isinstance(local := bare(value), x.Local) and local.variable is variable


def is_place(value: x.Expression) -> bool:
    """Whether it only names something, and so is the same each time that it is read."""
    value = bare(value)
    return is_place(value.owner) if isinstance(value, x.Field) else isinstance(value, (x.Local, x.Fact, x.Named))


def same(one: x.Expression, other: x.Expression) -> bool:
    one, other = bare(one), bare(other)
    if isinstance(one, x.Field) and isinstance(other, x.Field):
        return one.id == other.id and same(one.owner, other.owner)
    if isinstance(one, x.Local):
        return is_local(other, one.variable)
    return is_place(one) and one == other


def number(value: x.Expression | None) -> int | None:
    """The whole number that it is written as, if it is one."""
    value = value and bare(value)
    written = isinstance(value, x.Literal) and value.type in (ty.INT, ty.NUMBER)
    return value.value if written and isinstance(value, x.Literal) and isinstance(value.value, int) else None


def given_to(name: str, value: x.Expression) -> list[x.Expression]:
    """The arguments, if it is a call of that built-in function."""
    value = bare(value)
    return value.arguments if isinstance(value, x.BuiltinCall) and value.builtin.name == name else []


def sides(operator: str, value: x.Expression) -> list[x.Expression]:
    value = bare(value)
    return [value.left, value.right] if isinstance(value, x.Binary) and value.operator == operator else []


def terms(value: x.Expression) -> list[x.Expression]:
    found = sides("+", value)
    return [*terms(found[0]), found[1]] if found else [value]


def junction(value: x.Expression, truth: bool = True) -> tuple[str, list[Test]]:
    """The tests that `and` or `or` joins, with each `not` moved inside. A lone test has no joint."""
    value = bare(value)
    if isinstance(value, x.Unary):
        return junction(value.operand, not truth)
    parts: list[Test]
    if isinstance(value, x.Binary) and value.operator in ("and", "or"):
        both, parts = value.operator == "and", [(value.left, True), (value.right, True)]
    elif isinstance(value, x.Compare) and len(value.operators) > 1:
        both = True
        parts = [(x.Compare(ty.BOOL, value.operands[n : n + 2], [s]), True) for n, s in enumerate(value.operators)]
    elif isinstance(value, x.Choice) and value.type == ty.BOOL and isinstance(value.then, x.Literal):
        both, parts = not value.then.value, [(value.test, bool(value.then.value)), (value.otherwise, True)]
    elif isinstance(value, x.Choice) and value.type == ty.BOOL and isinstance(value.otherwise, x.Literal):
        both, parts = not value.otherwise.value, [(value.test, not value.otherwise.value), (value.then, True)]
    else:
        return "", [(value, truth)]
    joint = "and" if both == truth else "or"
    kept = [(part, truth == holds) for part, holds in parts if not (isinstance(part, x.Literal) and part.value is both)]
    if len(kept) < 2:
        return junction(*kept[0]) if kept else ("", [(x.Literal(ty.BOOL, both), truth)])
    tests = []
    for test in kept:
        inner, found = junction(*test)
        tests += found if inner in ("", joint) else [test]
    return joint, tests
