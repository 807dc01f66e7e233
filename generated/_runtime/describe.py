"""Values as people read them, in text or JSON."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from fractions import Fraction
from typing import Any

from .grid import Point, Square
from .values import Member, ordered


def _parts(value: Any) -> dict[str, Any] | None:
    """The fields of a record, or None for a value with a spelling of its own."""
    if not is_dataclass(value) or (type(value).__str__ is not object.__str__ and not isinstance(value, Square | Point)):
        return None
    shown = (field.name for field in fields(value) if field.repr)
    return {name.rstrip("_"): getattr(value, name) for name in shown}


def plain(value: Any) -> Any:
    """Members become ids, creatures their labels, and fractions strings in lowest terms."""
    if isinstance(value, Member):
        return value.id
    if value is None or isinstance(value, bool | int | str):
        return value
    if isinstance(value, Fraction):
        return str(value) if value.denominator > 1 else value.numerator
    if isinstance(value, Mapping):
        return {describe(key): plain(value[key]) for key in ordered(value)}
    if isinstance(value, frozenset | set | tuple | list):
        return [plain(item) for item in (ordered(value) if isinstance(value, frozenset | set) else value)]
    if (parts := _parts(value)) is not None:
        return {name: plain(part) for name, part in parts.items()}
    return str(value)


def describe(value: Any) -> str:
    """A value in the spelling of the rules language."""
    if value is None or isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{describe(key)}: {describe(value[key])}" for key in ordered(value)) + "}"
    if isinstance(value, frozenset | set | tuple | list):
        return "[" + ", ".join(map(describe, ordered(value) if isinstance(value, frozenset | set) else value)) + "]"
    if not isinstance(value, Square | Point) and (parts := _parts(value)) is not None:
        return "{" + ", ".join(f"{name}: {describe(part)}" for name, part in parts.items()) + "}"
    return str(value)
