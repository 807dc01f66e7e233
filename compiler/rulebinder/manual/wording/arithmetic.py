"""Sums, limits, fallbacks and steps along a scale, in words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...model import expressions as x
from .geometry import on_one_axis
from .patterns import bare, given_to, number, same, sides, terms
from .prose import bracketed, is_simple, series

if TYPE_CHECKING:
    from .wording import Wording

SIGNS = {"+": ("+", 1), "-": ("-", 1), "*": ("\xd7", 2), "/": ("\xf7", 2), "//": ("\xf7", 2), "%": ("", 0)}


def steps(count: str) -> str:
    return f"{count} step{'s' * (count != '1')}"


def _optional(value: x.Expression, neutral: int) -> tuple[x.Expression, x.Expression, bool] | None:
    """For a term that sometimes changes nothing: what it is the rest of the time, and the test for that."""
    value = bare(value)
    if isinstance(value, x.Choice) and number(value.otherwise) == neutral:
        return value.then, value.test, True
    if isinstance(value, x.Choice) and number(value.then) == neutral and not isinstance(value.otherwise, x.Choice):
        return value.otherwise, value.test, False
    return None


def _operand(words: Wording, value: x.Expression, level: int) -> str:
    dice = given_to("roll", value)
    return words.tight(dice[0] if dice and isinstance(dice[0], x.DiceLiteral) else value, level)


def binary(words: Wording, value: x.Binary) -> str:
    left, operator, right = value.left, value.operator, value.right
    if operator == "otherwise":
        first = words.noun(left) if sides("otherwise", left) else words.part(left)
        rest = words.noun(right) if sides("otherwise", right) else words.part(right)
        return f"{first}, or failing that {rest}"
    if value.type.args:
        if operator != "+":
            return f"{words.tight(left, 0)} without {words.part(right)}"
        parts = [words.tight(each, 0) for each in terms(value)]
        first, *others = (text if is_simple(text) else bracketed(text) for text in parts)
        return f"{first} together with {series(others)}"
    if operator == "%":
        return f"the remainder of {_operand(words, left, 2)} \xf7 {words.tight(right)}"
    if operator in "+-*" and (optional := _optional(right, int(operator == "*"))):
        amount, test, truth = optional
        change = {"+": "plus", "-": "less", "*": "multiplied by"}[operator] + f" {words.tight(amount, 2)}"
        chained = isinstance(left, x.Binary) and operator != "*" and left.operator in "+-" and _optional(left.right, 0)
        start = words.noun(left) if chained else _operand(words, left, 1 + (operator == "*"))
        return f"{start}, {'doubled' if change == 'multiplied by 2' else change} if {words.clause(test, truth)}"
    sign, level = SIGNS[operator]
    rounded = ", rounded down" * (operator == "//")
    if operator == "/" and number(left) is not None and number(right) is not None:
        return f"{number(left)}/{number(right)}"
    if sign == "\xf7" and number(right) == 2:
        return f"half of {words.tight(left)}{rounded}"
    return f"{_operand(words, left, level)} {sign} {_operand(words, right, level + 1)}{rounded}"


def extreme(words: Wording, highest: bool, values: list[x.Expression]) -> str:
    """The higher or lower of some values, or one value with a limit."""
    bound = "least" if highest else "most"
    if len(values) == 2:
        for value, limit in (values, values[::-1]):
            if isinstance(limit, x.Literal):
                inner = given_to("min" if highest else "max", value)
                text = words.tight(value, 0) if inner or isinstance(value, x.Choice) else words.part(value)
                return f"{text}, but at {bound} {words.noun(limit)}"
            if (fallback := sides("otherwise", limit)) and (same(fallback[1], value) or _is_read(fallback[1], value)):
                return f"{words.part(value)}, but at {bound} {words.part(fallback[0])} if there is one"
    word = "higher" if highest else "lower"
    return f"the {word[:-1] + 'st' if len(values) > 2 else word} of {series(map(words.tight, values))}"


def _is_read(one: x.Expression, other: x.Expression) -> bool:
    return isinstance(one, x.Call) and one.path.startswith("statistics.") and one == other


def magnitude(words: Wording, value: x.Expression) -> str:
    if not (pair := sides("-", value)):
        return f"{words.argument(value)} without its sign"
    if found := on_one_axis(*pair):
        return f"the distance in {found[0]}s between {words.part(found[1])} and {words.part(found[2])}"
    if all(ranks := [given_to("rank", each) for each in pair]) and ranks[0][0].type == ranks[1][0].type:
        return f"the distance in steps between {words.part(ranks[0][0])} and {words.part(ranks[1][0])}"
    return f"the difference between {words.argument(pair[0])} and {words.argument(pair[1])}"


def shifted(words: Wording, member: x.Expression, by: x.Expression) -> str:
    start, count, by = words.argument(member), number(by), bare(by)
    if count:
        return f"{steps(str(abs(count)))} {'above' if count > 0 else 'below'} {start}"
    if isinstance(by, x.Unary):
        return f"{start}, lowered by as many steps as {words.argument(by.operand)}"
    return f"{start}, raised by as many steps as {words.argument(by)}"
