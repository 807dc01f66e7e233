"""Catalog entries and tables, each of which is made only when it is first used."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from threading import RLock
from types import MethodType
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from .codec import Codec
from .layout import Layout
from .meter import RUNNING, Meter
from .values import UNSET

if TYPE_CHECKING:
    from .game import BaseGame

T = TypeVar("T")
_DEEPEST = 10


class _TooDeep(Exception):
    def __init__(self, wanted: Lazy[Any]) -> None:
        self.wanted = wanted


class Lazy(Generic[T]):
    """An attribute of a class. Once it is made, the value takes its place."""

    _lock: ClassVar = RLock()
    _depth: ClassVar[int] = 0

    def __init__(self, make: Callable[[], T]) -> None:
        self.make, self.made = make, UNSET

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, instance: object, owner: type) -> T:
        setattr(owner, self.name, value := self.value())
        return value

    def value(self, meter: Meter | None = None) -> T:
        """The work is not counted against the command that happens to come first."""
        if self.made is UNSET:
            with Lazy._lock:
                if Lazy._depth:
                    self._make()
                else:
                    self._make_outermost(meter or Meter())
        made: T = self.made
        return made

    def _make_outermost(self, meter: Meter) -> None:
        """Values may rest on each other in a chain too long for Python's stack. Then the far end is made first."""
        token, waiting = RUNNING.set(meter), list[Lazy[Any]]([self])
        try:
            while waiting:
                try:
                    waiting[-1]._make()
                    waiting.pop()
                except _TooDeep as deep:
                    waiting.append(deep.wanted)
        finally:
            RUNNING.reset(token)

    def _make(self) -> None:
        if Lazy._depth > _DEEPEST:
            raise _TooDeep(self)
        Lazy._depth += 1
        try:
            if self.made is UNSET:
                self.made = self.make()
        finally:
            Lazy._depth -= 1


class Entry(Lazy[T]):
    """`text` has the fields as JSON, in the form of a saved game, except that another entry goes by its id."""

    def __init__(self, catalog: Catalog, record: str, text: str) -> None:
        super().__init__(lambda: catalog.made(record, self.name.rstrip("_"), text))
        self.catalog, self.record = catalog, record

    def __set_name__(self, owner: type, name: str) -> None:
        super().__set_name__(owner, name)
        self.catalog.entries[self.record, name.rstrip("_")] = self


class CreatureEntry(Entry[T]):
    """A method of `game.catalog`, which adds the creature to the game."""

    def __get__(self, instance: Any, owner: type) -> T:
        id = self.name.rstrip("_")

        def add(catalog: Any, label: str = id, /, **fields: object) -> object:
            game: BaseGame[Any] = catalog._game
            return game._host_create(label, id, fields)

        setattr(owner, self.name, add)
        method: Any = add if instance is None else MethodType(add, instance)
        return method  # type: ignore[no-any-return]


class Catalog(Codec):
    """`computed` gives the fields that are not plain data, by an entry's path."""

    def __init__(self, layout: Layout, computed: Mapping[str, Callable[[], Mapping[str, object]]]) -> None:
        super().__init__(layout)
        self.computed = computed
        self.entries: dict[tuple[str, str], Entry[Any]] = {}
        self.names: dict[int, str] = {}
        """The id of each value made so far, by its identity."""

    def of(self, record: str, kind: type[T]) -> Callable[[str], Entry[T]]:
        return lambda text: Entry(self, record, text)

    def creature(self, text: str) -> CreatureEntry[Any]:
        return CreatureEntry(self, "creature", text)

    def made(self, record: str, entry: str, text: str) -> Any:
        """A value, or for a creature its fields."""
        fields = self.read_fields(record, json.loads(text))
        if record == "creature":
            return fields
        computed = self.computed.get(f"catalog.{record}.{entry}")
        value = self.layout.classes[record](**fields, **(computed() if computed else {}))
        self.names[id(value)] = entry
        return value

    def _record(self, owner: str, data: Any) -> Any:
        return self.entries[owner, data].value() if isinstance(data, str) else super()._record(owner, data)
