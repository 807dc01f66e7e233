"""Squares and points in words: `x` counts columns and `y` counts rows."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...model import expressions as x
from ...model import types as ty
from .patterns import bare, number, same, terms

if TYPE_CHECKING:
    from .wording import Wording

_AXES = {"x": "column", "y": "row"}


def axis(kind: ty.Type, id: str) -> str:
    return _AXES[id] if kind == ty.SQUARE else f"{id} coordinate"


def _whose(value: x.Expression, id: str) -> x.Expression | None:
    """The square or point of which this is that coordinate."""
    value = bare(value)
    if isinstance(value, x.Field) and value.id == id and value.owner.type.present in (ty.SQUARE, ty.POINT):
        return value.owner
    return None


def on_one_axis(left: x.Expression, right: x.Expression) -> tuple[str, x.Expression, x.Expression] | None:
    """`column` or `row`, and the two squares, if these are the same coordinate of each."""
    for id, word in _AXES.items():
        one, other = _whose(left, id), _whose(right, id)
        if one and other and one.type.present == other.type.present == ty.SQUARE:
            return word, one, other
    return None


def _both(across: x.Expression, down: x.Expression) -> x.Expression | None:
    one, other = _whose(across, "x"), _whose(down, "y")
    return one if one and other and same(one, other) else None


def _sum(parts: list[x.Expression]) -> x.Expression:
    return parts[0] if len(parts) == 1 else x.Binary(parts[0].type, "+", _sum(parts[:-1]), parts[-1])


def place(words: Wording, value: x.Construct) -> str:
    across, down = terms(value.fields["x"]), terms(value.fields["y"])
    start = _both(across[0], down[0])
    if not start:
        pair = [words.tight(value.fields[id], 0) for id in _AXES]
        if not any(text[0].isalpha() or text[0] in "(\x01" for text in pair):
            return f"({', '.join(pair)})"
        return f"the {value.type} at ({', '.join(pair)})"
    origin = words.part(start)
    if start.type.present != value.type:
        origin = f"the lowest corner of {origin}" if value.type == ty.POINT else f"the square at {origin}"
    if len(across) == len(down) == 2 and (step := _both(across[1], down[1])):
        return f"{origin} shifted by {words.part(step)}"
    moves = [_move(words, _sum(parts[1:]), word) for parts, word in ((across, "column"), (down, "row")) if parts[1:]]
    return f"{origin} shifted by {' and '.join(moves)}" if moves else origin


def _move(words: Wording, amount: x.Expression, unit: str) -> str:
    count = number(amount)
    return f"{words.argument(amount)} in {unit}s" if count is None else f"{count} {unit}{'s' * (count != 1)}"
