"""Which values fit which types."""

from __future__ import annotations

from fractions import Fraction

from ...model import expressions as x
from ...model import rules as r
from ...model import types as ty


def _family(pack: r.Pack, kind: ty.Type) -> list[str]:
    return pack.rule(r.Grouping, f"families.{kind.name}").members


def is_subtype(pack: r.Pack, actual: ty.Type, wanted: ty.Type) -> bool:
    """Whether a value fits as it is."""
    if actual == wanted or actual.broken or wanted.broken:
        return True
    if wanted.kind == "optional":
        return actual == ty.NONE or is_subtype(pack, actual.present, wanted.item)
    if actual.kind == "family":
        within = wanted.kind == "family" and set(_family(pack, actual)) <= set(_family(pack, wanted))
        return within or wanted == ty.STATISTIC
    if actual.kind == wanted.kind and actual.args:
        return all(is_subtype(pack, a, w) for a, w in zip(actual.args, wanted.args, strict=True))
    return actual.kind == wanted.kind and actual.kind in ("application", "result") and not wanted.name


def convert(pack: r.Pack, value: x.Expression, wanted: ty.Type) -> x.Expression | None:
    actual, goal = value.type, wanted.present
    if is_subtype(pack, actual, wanted):
        return value
    if isinstance(value, x.Member) and actual == ty.STATISTIC and goal.kind == "family":
        return x.Member(goal, value.id) if value.id in _family(pack, goal) else None
    if isinstance(value, x.Literal) and actual == ty.INT and goal == ty.NUMBER:
        return x.Literal(goal, Fraction(value.value or 0))
    if actual == ty.INT and goal in (ty.NUMBER, ty.DICE):
        return x.Convert(goal, value)
    if {actual.kind, goal.kind} == {"list", "set"} and is_subtype(pack, actual.item, goal.item):
        return x.Convert(goal, value)
    return None


def common_type(pack: r.Pack, first: ty.Type, second: ty.Type) -> ty.Type | None:
    """The type that both fit, if there is one."""
    if first.broken or second.broken:
        return ty.ERROR
    if ty.NONE in (first, second):
        return ty.optional(second if first == ty.NONE else first)
    one, other = first.present, second.present
    candidates = [one, other, *([ty.STATISTIC] if one.enum == "statistic" else [])]
    for kind in candidates:
        kind = ty.optional(kind) if (one, other) != (first, second) else kind
        if all(convert(pack, x.Expression(side), kind) is not None for side in (first, second)):
            return kind
    return None


def mismatch_hint(pack: r.Pack, value: x.Expression, wanted: ty.Type) -> str | None:
    actual, goal = value.type.present, wanted.present
    if actual == ty.DICE and goal in (ty.INT, ty.NUMBER):
        return "dice are not a number until they are rolled: write `roll(...)`"
    if actual == ty.NUMBER and goal in (ty.INT, ty.DICE):
        return "say how to round: `a // b` and `floor(...)` round down, and `ceil(...)` rounds up"
    if actual == ty.INT and goal == ty.DURATION:
        return "give a unit, as in `3 rounds` or `count * 1 round`"
    if actual == ty.DURATION and goal == ty.MOMENT:
        return "write `after(...)`"
    if actual == ty.INT and goal == ty.BOOL:
        return "compare it with something, as in `... > 0`"
    if isinstance(value, x.Literal) and actual == ty.TEXT and goal.enum:
        return f"names need no quotes: write `{value.value}`"
    if isinstance(value, x.Literal) and actual == ty.TEXT:
        return "if the quotes are only for YAML, they must be straight ones around the whole value"
    if goal.kind == "family" and isinstance(value, x.Member):
        return f"the family holds {', '.join(_family(pack, goal))}"
    if goal.kind in ("list", "set") and is_subtype(pack, actual, goal.item):
        return "put it in square brackets"
    return None
