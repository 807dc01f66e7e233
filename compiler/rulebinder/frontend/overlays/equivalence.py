"""Whether two pieces of YAML say the same thing, however they are laid out."""

from __future__ import annotations

from dataclasses import fields

from ..syntax import tree as t
from ..syntax.mistakes import Mistake
from ..syntax.parser import parse

ORDERED = ("params", "let", "stages", "members", "facts", "cost", "requires")
"""Keys under which the order of a mapping matters."""


def _shape(part: object, text: str) -> object:
    if isinstance(part, t.Group):
        return _shape(part.inner, text)
    if isinstance(part, t.Unary) and part.operator == "+":
        return _shape(part.operand, text)
    if isinstance(part, t.Name):
        return {"yes": "true", "no": "false"}.get(part.id, part.id)
    if isinstance(part, t.DiceTerm):
        return (
            "dice",
            part.notation.removeprefix("1") if part.notation.startswith("1d") else part.notation,
            _shape(part.count, text),
        )
    if isinstance(part, t.Syntax):
        parts = [_shape(getattr(part, field.name), text) for field in fields(part)[2:]]
        return (type(part).__name__, *parts) if type(part) is not t.Syntax else text[part.start : part.end].split()
    return [_shape(item, text) for item in part] if isinstance(part, list | tuple) else part


def unwrapped(data: object) -> object:
    """The short form of what has one: an item for a list of one, a type for `{type: ...}`, and so on."""
    if isinstance(data, list) and len(data) == 1:
        return unwrapped(data[0])
    if isinstance(data, dict) and len(data) == 1 and data.keys() <= {"type", "members", "length"}:
        return unwrapped(next(iter(data.values())))
    return data or ""


def same(first: object, second: object, key: str = "") -> bool:
    first, second = unwrapped(first), unwrapped(second)
    if isinstance(first, dict) and isinstance(second, dict):
        alike = list(first) == list(second) if key in ORDERED else first.keys() == second.keys()
        return alike and all(same(value, second[name], name) for name, value in first.items())
    if isinstance(first, list) and isinstance(second, list):
        return len(first) == len(second) and all(map(same, first, second))
    if first == second or not (isinstance(first, str) and isinstance(second, str)):
        return first == second
    one, other = parse(first, "step"), parse(second, "step")
    return (
        not isinstance(one, Mistake) and not isinstance(other, Mistake) and _shape(one, first) == _shape(other, second)
    )
