"""Operations on the language's values that Python has no safe spelling for."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import IntEnum
from fractions import Fraction
from typing import Any, Final, Self, TypeVar

from . import limits
from .errors import LimitExceeded, RulesError

T = TypeVar("T")
K = TypeVar("K")
V = TypeVar("V")
N = TypeVar("N", int, Fraction)

UNSET: Final[Any] = object()
"""Stands for an argument or field whose default has yet to be worked out."""


class Member(IntEnum):
    """A member of one of a pack's enums. Members compare in the order the pack lists them."""

    @property
    def id(self) -> str:
        return self.name.lower()

    @classmethod
    def parse(cls, text: str) -> Self:
        """The member with this id or alias."""
        try:
            return cls[text.upper()]
        except KeyError:
            raise ValueError(f"{text!r} is not a {cls.__name__}") from None

    def __str__(self) -> str:
        return self.id

    def __repr__(self) -> str:
        return f"{type(self).__name__}.{self.name}"

    def __format__(self, spec: str) -> str:
        return format(self.id, spec)


M = TypeVar("M", bound=Member)


def shift(member: M, steps: int) -> M:
    kind = type(member)
    return kind(max(1, min(len(kind), member.value + steps)))


def known(value: T | None) -> T:
    if value is None:
        raise RulesError("a value that was needed is none")
    return value


def otherwise(value: T | None, fallback: T) -> T:
    return fallback if value is None else value


def or_else(value: T | None, fallback: Callable[[], T]) -> T:
    return fallback() if value is None else value


def first_known(value: T | None, fallback: Callable[[], T | None]) -> T | None:
    return fallback() if value is None else value


def bounded(number: N) -> N:
    if -limits.NUMBER <= number.numerator <= limits.NUMBER and number.denominator <= limits.NUMBER:
        return number
    raise LimitExceeded(f"a number grew past {limits.NUMBER:,}")


def check_size(size: int) -> None:
    if size > limits.COLLECTION:
        raise LimitExceeded(f"a collection grew past {limits.COLLECTION:,} items")


def joined(first: tuple[T, ...], second: tuple[T, ...]) -> tuple[T, ...]:
    check_size(len(first) + len(second))
    return first + second


def without(items: tuple[T, ...], unwanted: tuple[T, ...]) -> tuple[T, ...]:
    check_size(len(items) * len(unwanted) // 100)
    return tuple(item for item in items if item not in unwanted)


def without_one(items: tuple[T, ...], unwanted: T) -> tuple[T, ...]:
    at = items.index(unwanted) if unwanted in items else len(items)
    return items[:at] + items[at + 1 :]


def without_keys(mapping: Mapping[K, V], unwanted: frozenset[K]) -> Mapping[K, V]:
    return {key: value for key, value in mapping.items() if key not in unwanted}


def numbers(low: int, high: int) -> tuple[int, ...]:
    check_size(high - low)
    return tuple(range(low, high + 1))


def first(items: Iterable[T]) -> T | None:
    return next(iter(items), None)


def item(items: Sequence[T], position: int) -> T:
    """Lists count from 1."""
    if 1 <= position <= len(items):
        return items[position - 1]
    raise RulesError(f"a list of {len(items)} has no item {position}")


def with_item(items: tuple[T, ...], position: int, value: T) -> tuple[T, ...]:
    item(items, position)
    return (*items[: position - 1], value, *items[position:])


def lookup(mapping: Mapping[K, V], key: K) -> V:
    try:
        return mapping[key]
    except KeyError:
        raise RulesError(f"there is no entry for {key}") from None


def ordered(items: Iterable[T]) -> tuple[T, ...]:
    """The members of a set, or the keys of a map, in the language's order."""
    unordered: Any = items
    return tuple(sorted(unordered))


def values_of(mapping: Mapping[K, V]) -> tuple[V, ...]:
    return tuple(mapping[key] for key in ordered(mapping))


def sorted_by(keyed: Iterable[tuple[Any, T]]) -> tuple[T, ...]:
    return tuple(value for _, value in sorted(keyed, key=lambda pair: pair[0]))


def filled(items: tuple[T, ...]) -> tuple[T, ...]:
    if not items:
        raise RulesError("an empty list has no highest or lowest item; give a default")
    return items
