"""The language's maps. Games and catalog entries share them, so nothing may change one in place."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NoReturn, TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Map(dict[K, V]):
    """A `dict` that is read-only. Being one, it is as quick to read, and can be copied and written as JSON."""

    __slots__ = ()

    def __reduce__(self) -> tuple[object, ...]:
        return Map, (dict(self),)

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def _refuse(self, *arguments: object, **named: object) -> NoReturn:
        raise TypeError("a map cannot be changed in place; assign a new one, such as {**old, key: value}")

    if not TYPE_CHECKING:
        __setitem__ = __delitem__ = clear = pop = popitem = setdefault = update = _refuse

        def __ior__(self, other):
            return Map(self | other)


EMPTY_MAP: Mapping[Any, Any] = Map()
