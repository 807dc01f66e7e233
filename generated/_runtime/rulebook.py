"""The tables through which the runtime reaches a pack's generated rules."""

from __future__ import annotations

import inspect
import sys
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import Any, ClassVar, Generic, Self, TypeVar

from .layout import Layout
from .values import Member
from .watching import Watched

F = TypeVar("F", bound=Callable[..., Any])
_new, _put = object.__new__, object.__setattr__


class BaseFacts:
    """What statistics can see of the action in progress."""

    def _but(self, **changes: object) -> Self:
        changed = _new(type(self))
        _put(changed, "__dict__", self.__dict__ | changes)
        return changed


@dataclass(frozen=True, slots=True)
class Behaviour(Generic[F]):
    """Steps held in a field of a catalog entry."""

    path: str
    run: F

    def __str__(self) -> str:
        return self.path


@dataclass(frozen=True, slots=True)
class ConditionRule:
    valued: bool = False
    reapply: str = "highest"
    fields: type | None = None
    instances: tuple[str, ...] = ()
    implies: Mapping[Member, int] = field(default_factory=dict)
    also_applies: tuple[Member, ...] = ()
    overrides: tuple[Member, ...] = ()
    overriding_fields: tuple[str, ...] = ()
    on_gain: Callable[..., None] | None = None
    on_change: Callable[..., None] | None = None
    on_loss: Callable[..., None] | None = None


@dataclass(frozen=True, slots=True)
class ResourceRule:
    maximum: Callable[..., int]
    start: Callable[..., int] | None = None
    payers: Callable[..., Iterable[Member]] | None = None


@dataclass(frozen=True, slots=True)
class ActionRule:
    run: Callable[..., Any]
    traits: frozenset[Any] = frozenset()
    candidates: Callable[..., Iterable[Mapping[str, object]]] | None = None


@dataclass(frozen=True)
class Rulebook:
    TABLES: ClassVar = ("conditions", "resources", "statistics", "actions", "events")

    id: str
    version: str
    package: str
    creature: Any
    scene: Any
    options: type
    no_facts: Any
    fill_creature: Callable[..., None]
    fill_scene: Callable[..., None]
    reset_fields: tuple[str, ...]
    conditions: Mapping[Member, ConditionRule]
    resources: Mapping[Member, ResourceRule]
    statistics: Mapping[Member, Callable[..., int]]
    actions: Mapping[Member, ActionRule]
    events: Mapping[str, Callable[..., Any]]
    behaviours: Mapping[str, Behaviour[Any]]
    layout: Layout
    _hints: dict[Any, dict[str, tuple[str, Any]]] = field(default_factory=dict)

    @cached_property
    def names(self) -> Mapping[str, Any]:
        """What the annotations of the generated code refer to."""
        names: dict[str, Any] = {"Fraction": Fraction, "Mapping": Mapping, "Callable": Callable}
        for module in ("enums", "data", "game"):
            names[module] = sys.modules[f"{self.package}.{module}"]
            names.update(vars(names[module]))
        return names

    @cached_property
    def watched(self) -> Watched:
        return Watched(self)

    def resolve(self, annotation: str, module: str = __name__) -> Any:
        """Annotations are written by the generator and the runtime, and never hold a pack's or a player's text."""
        own = {} if module.startswith(f"{self.package}.") else vars(sys.modules[module])
        return eval(annotation, {**self.names, **own})

    def hints(self, owner: Any) -> dict[str, tuple[str, Any]]:
        """The Python name and the type of each field of a class, or parameter of a function, by its id."""
        if owner not in self._hints:
            annotations = inspect.get_annotations(owner).items()
            self._hints[owner] = {
                name.rstrip("_"): (name, self.resolve(text, owner.__module__)) for name, text in annotations
            }
        return self._hints[owner]
