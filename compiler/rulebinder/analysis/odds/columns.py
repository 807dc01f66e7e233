"""A whole number that has a value of its own in each world.

Arithmetic is done for all the worlds at once. Whatever needs a plain answer, such as a comparison, a hash or an index,
forks the run wherever the worlds disagree. So generated code and the runtime can use a column as they would an `int`.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import reduce
from itertools import repeat
from numbers import Integral
from typing import Any

from .worlds import Entangled, Path, Worlds

Operation = Callable[[Any, Any], Any]


def _arithmetic(operation: Operation) -> tuple[Operation, Operation]:
    def work(left: Any, right: Any) -> Any:
        if isinstance(left, Fraction) or isinstance(right, Fraction):
            return operation(pinned(left), pinned(right))
        return _each(operation, left, right, False)

    return work, lambda column, other: work(other, column)


def _comparison(operation: Operation) -> Operation:
    return lambda column, other: _each(operation, column, other, True)


class Column:
    __slots__ = ("path", "serial", "values", "worlds")

    def __init__(self, path: Path, worlds: Worlds, values: list[int]) -> None:
        self.path, self.worlds, self.values, self.serial = path, worlds, values, next(path.serials)

    def now(self) -> list[int]:
        """Its values in the worlds of the run under way, which all go on from the worlds that it was made in."""
        worlds, between = self.path.worlds, []
        while worlds is not self.worlds and self.serial not in worlds.known:
            assert worlds.parent, "a column has outlived its worlds"
            between.append(worlds)
            worlds = worlds.parent
        values: list[int] = self.values if worlds is self.worlds else worlds.known[self.serial]
        for worlds in reversed(between):
            if not worlds.index:
                raise Entangled(worlds)
            self.path.spend_on(len(worlds.index))
            values = worlds.known[self.serial] = [values[i] for i in worlds.index]
        return values

    def spread(self, worlds: Worlds) -> None:
        """Moves it to worlds that come from `Worlds.times`, with one of its values for each outcome."""
        each = range(len(worlds.weights) // len(self.values))
        self.worlds, self.values = worlds, [value for value in self.values for _ in each]

    def __index__(self) -> int:
        path, key = self.path, (int, self.serial)
        if (ways := path.worlds.known.get(key)) is None:
            path.spend_on(len(path.worlds.weights), 6)
            ways = path.worlds.known[key] = path.worlds.split(self.now())
        path.spend(1)
        value: int = path.choose(ways)
        return value

    __int__ = __index__
    __add__, __radd__ = _arithmetic(operator.add)
    __sub__, __rsub__ = _arithmetic(operator.sub)
    __mul__, __rmul__ = _arithmetic(operator.mul)
    __floordiv__, __rfloordiv__ = _arithmetic(operator.floordiv)
    __mod__, __rmod__ = _arithmetic(operator.mod)
    __lt__, __le__ = _comparison(operator.lt), _comparison(operator.le)
    __gt__, __ge__ = _comparison(operator.gt), _comparison(operator.ge)
    __eq__, __ne__ = _comparison(operator.eq), _comparison(operator.ne)
    numerator = property(__index__)
    denominator = 1

    def __truediv__(self, other: Fraction) -> Fraction:
        return int(self) / other

    def __rtruediv__(self, other: Fraction) -> Fraction:
        return other / int(self)

    def __pow__(self, other: Any) -> Any:
        return int(self) ** pinned(other)

    def __rpow__(self, other: Any) -> Any:
        return other ** int(self)

    def __neg__(self) -> Any:
        return _each(operator.sub, 0, self, False)

    def __abs__(self) -> Any:
        return highest(self, -self)

    def __floor__(self) -> Column:
        return self

    __ceil__ = __floor__

    def __bool__(self) -> bool:
        return bool(self != 0)

    def __hash__(self) -> int:
        return hash(int(self))

    def __repr__(self) -> str:
        return repr(int(self))

    def __format__(self, spec: str) -> str:
        return format(int(self), spec)


Integral.register(Column)


def pinned(value: Any) -> Any:
    return int(value) if type(value) is Column else value


def _each(operation: Operation, left: Any, right: Any, is_test: bool) -> Any:
    """One side at least is a column. A replay finds the answer waiting in the worlds."""
    on_left, on_right = type(left) is Column, type(right) is Column
    if not (on_left and on_right or isinstance(right if on_left else left, int | Fraction)):
        return NotImplemented
    path: Path = left.path if on_left else right.path
    worlds = path.worlds
    key = (operation, (left.serial,) if on_left else left, (right.serial,) if on_right else right)
    found: Any = worlds.known.get(key)
    if found is None:
        values = list(
            map(operation, left.now() if on_left else repeat(left), right.now() if on_right else repeat(right))
        )
        if is_test:
            found = worlds.split(values)
        else:
            found = values[0] if values.count(values[0]) == len(values) else Column(path, worlds, values)
        path.spend_on(len(values), 3 if not is_test or len(found) > 1 else 1)
        worlds.known[key] = found
    path.spend(1)
    return path.choose(found) if is_test else found


def _extreme(plain: Callable[..., Any], better: Operation) -> Callable[..., Any]:
    """`max` or `min`, which would otherwise fork to pick one of its arguments."""

    def of_two(left: Any, right: Any) -> Any:
        return _each(better, left, right, False) if Column in (type(left), type(right)) else plain(left, right)

    def extreme(*values: Any, **named: Any) -> Any:
        items: Iterable[Any] = values if len(values) > 1 else tuple(values[0])
        kinds = set(map(type, items))
        return reduce(of_two, items) if Column in kinds and kinds <= {Column, int} else plain(items, **named)

    return extreme


highest = _extreme(max, lambda left, right: right if right > left else left)  # noqa: FURB136
lowest = _extreme(min, lambda left, right: right if right < left else left)  # noqa: FURB136
