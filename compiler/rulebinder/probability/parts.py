"""The parts of the language's values, and of the things in a game that change."""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import replace
from operator import is_
from types import CellType
from typing import Any, Final

from .. import runtime as rt

Route = tuple[Any, ...]
"""The positions, keys and field names that lead to a part of a value."""

LOOSE = (rt.BaseEvent, rt.ActionResult)
"""What changes in place without the game's journal hearing of it, besides the cells that hold local variables."""

EMPTY: Final = object()


def field_names(record: Any) -> Collection[str]:
    names: Collection[str] = record.__dataclass_fields__
    return names


def is_record(value: Any) -> bool:
    kind = type(value)
    return hasattr(kind, "__dataclass_params__") and kind.__dataclass_params__.frozen and kind is not rt.Behaviour


def parts_of(value: Any) -> list[Any]:
    if isinstance(value, tuple | frozenset):
        return list(value)
    if isinstance(value, dict):
        return list(value.items())
    return [getattr(value, name) for name in field_names(value)] if is_record(value) else []


def mapped(value: Any, change: Callable[[Any], Any]) -> Any:
    """The value with `change` applied to each part that has no parts. What does not change stays the same object."""
    if not (old := parts_of(value)):
        return change(value)
    new = [mapped(part, change) for part in old]
    if all(map(is_, old, new)):
        return value
    if is_record(value):
        return replace(value, **dict(zip(field_names(value), new, strict=True)))
    return getattr(value, "_make", type(value))(new)


def step_to(key: object) -> Any:
    """A map's key in a route. Runs of one shape may each have made their own creature, so it goes by its number."""
    return key._serial if isinstance(key, rt.BaseCreature) else key


def with_part(value: Any, route: Route, part: object) -> Any:
    if not route:
        return part
    step, rest = route[0], route[1:]
    if isinstance(value, tuple):
        return (*value[:step], with_part(value[step], rest, part), *value[step + 1 :])
    if isinstance(value, dict):
        key = step if step in value else next(key for key in value if step_to(key) == step)
        return type(value)({**value, key: with_part(value[key], rest, part)})
    return replace(value, **{step: with_part(getattr(value, step), rest, part)})


def slots_of(thing: Any) -> Collection[str]:
    if isinstance(thing, rt.Mutable):
        return thing._slots
    return ("cell_contents",) if type(thing) is CellType else field_names(thing)


def read(thing: Any, slot: str) -> Any:
    try:
        return getattr(thing, slot)
    except ValueError:  # A variable that has no value yet.
        return EMPTY


def write(thing: Any, slot: str, value: object) -> None:
    if value is EMPTY:
        delattr(thing, slot)
    else:
        setattr(thing, slot, value)


def loose_in(value: Any) -> list[Any]:
    """Cells, and the loose things in them. No field can be declared to hold one, so records are not searched."""
    found, queue = {}, [value]
    for each in queue:
        if type(each) is CellType or isinstance(each, LOOSE):
            found[id(each)] = each
        if type(each) is CellType:
            queue.append(read(each, "cell_contents"))
        elif isinstance(each, tuple | dict):
            queue += each.values() if isinstance(each, dict) else each
    return list(found.values())
