"""What the records of a pack share, and the limit on how much a value can hold.

Values share their parts, so a few steps can make one that would take years to compare, print or save. Comparing
records therefore counts as work, and the whole extent of a value is checked where nothing else would count it.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cache
from operator import attrgetter
from typing import Any, TypeVar

from . import limits
from .errors import LimitExceeded
from .maps import Map
from .meter import FEW, spend

T = TypeVar("T")
_COLLECTIONS = frozenset((tuple, frozenset, Map))


@cache
def _reader(names: tuple[str, ...]) -> Callable[[Any], tuple[Any, ...]]:
    # attrgetter gives a tuple only for two names or more.
    return attrgetter("__class__", "__class__", *names)


class Record:
    __slots__: tuple[str, ...] = ()

    def __eq__(self, other: object) -> bool:
        if self is other or other.__class__ is not self.__class__:
            return self is other
        read = _reader(self.__slots__)
        mine = read(self)
        spend(1 + len(mine) // 20)
        for part in mine:
            if part.__class__ in _COLLECTIONS and part:
                compared(part)
        return mine == read(other)

    def __hash__(self) -> int:
        return hash(_reader(self.__slots__)(self))


@cache
def _setters(kind: Any) -> list[tuple[str, Callable[[Any, Any], None]]]:
    return [(name, getattr(kind, name).__set__) for name in kind.__slots__]


def changed(record: T, /, **changes: object) -> T:
    """As `dataclasses.replace`, in a quarter of the time."""
    kind: Any = type(record)
    copy: T = object.__new__(kind)
    for name, put in _setters(kind):
        put(copy, changes[name] if name in changes else getattr(record, name))
    return copy


def compared(items: T) -> T:
    """For a collection that is about to be compared, item by item and with the collections inside it."""
    whole: Any = items or ()
    spend(len(whole) // FEW)
    inside = whole.values() if whole.__class__ is Map else whole
    if next((item for item in inside if item is not None), None).__class__ in _COLLECTIONS:
        for item in filter(None, inside):
            spend(1)
            compared(item)
    return items


def within_extent(value: T) -> T:
    """The value, provided that it is not too large or too deep when all of its parts are counted."""
    level: list[Any] = [value]
    count = 0
    for _ in range(limits.NESTING + 1):
        inside: list[Any] = []
        for item in level:
            if isinstance(item, tuple | frozenset):
                inside += item
            elif isinstance(item, Mapping):
                inside += item.values()
            elif type(item) is int and abs(item) > limits.WRITTEN_NUMBER:
                raise LimitExceeded(f"a number grew past {limits.NUMBER:,}")
            elif names := getattr(item, "__dataclass_fields__", None):
                inside += [getattr(item, name) for name in names]
            if count + len(inside) > limits.EXTENT:
                raise LimitExceeded(f"a value holds more than {limits.EXTENT:,} items, counting those in its parts")
        if not inside:
            spend(count // 2)
            return value
        level, count = inside, count + len(inside)
    raise LimitExceeded(f"a value has parts more than {limits.NESTING} levels deep")
