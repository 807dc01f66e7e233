"""The value that a script ends with, in each of the worlds of a run."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ... import runtime as rt
from .columns import Column
from .parts import LOOSE, field_names, mapped
from .worlds import Path

Ways = list[tuple[Any, int]]
"""Values, each with a weight in proportion to its chance."""


def _fixed(value: Any, number: Callable[[Column], Any]) -> Any:
    """A copy that later runs cannot change, with `number` in place of each column."""

    def fix(part: Any) -> Any:
        if isinstance(part, LOOSE):
            return replace(part, **{name: mapped(getattr(part, name), fix) for name in field_names(part)})
        return number(part) if type(part) is Column else str(part) if isinstance(part, rt.Application) else part

    return mapped(value, fix)


def ways_of_ending(path: Path, value: Any) -> tuple[Ways, int]:
    """The values, and what their weights are out of."""
    columns: dict[int, Column] = {}
    value = _fixed(value, lambda column: columns.setdefault(column.serial, column))
    worlds, weights = path.worlds, dict[Any, int]()
    path.spend_on(len(worlds.weights), 4 + len(columns), worlds.scale)
    if not columns:
        return [(value, sum(worlds.weights))], worlds.scale
    rows = value.now() if type(value) is Column else zip(*(each.now() for each in columns.values()), strict=True)
    for row, weight in zip(rows, worlds.weights, strict=True):
        weights[row] = weights.get(row, 0) + weight
    path.spend(len(weights) * (8 if type(value) is Column else 30))
    if type(value) is Column:
        return list(weights.items()), worlds.scale

    def in_row(row: tuple[int, ...]) -> Any:
        numbers = dict(zip(columns, row, strict=True))
        return _fixed(value, lambda column: numbers[column.serial])

    return [(in_row(row), weight) for row, weight in weights.items()], worlds.scale
