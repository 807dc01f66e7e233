"""A second view of a generated package, in which every rule reports to the explanation.

Rules call each other through their modules' globals. The view runs the same code with other globals, where each rule
stands wrapped, so a game that explains nothing pays nothing.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import fields, is_dataclass, replace
from functools import cached_property, update_wrapper, wraps
from types import FunctionType, ModuleType, SimpleNamespace
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from .game import BaseGame
    from .rulebook import Rulebook

T = TypeVar("T")


def _reporting(function: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(function)
    def report(game: BaseGame[Any], /, *arguments: object, **named: object) -> object:
        if game._trace is None:
            return function(game, *arguments, **named)
        return game._trace.call(function, (game, *arguments), named)

    return report


class Watched:
    def __init__(self, plain: Rulebook) -> None:
        self.plain = plain
        self.modules: dict[str, SimpleNamespace] = {}
        self.functions: dict[FunctionType, Any] = {}

    @cached_property
    def book(self) -> Rulebook:
        return replace(self.plain, **{name: self._within(getattr(self.plain, name)) for name in self.plain.TABLES})

    def of(self, value: T) -> T:
        """The view's counterpart of a function or module of the package, and anything else unchanged."""
        view: Any = value
        if isinstance(value, ModuleType) and value.__package__ == self.plain.package:
            view = self._module(vars(value))
        elif isinstance(value, FunctionType) and value.__globals__["__package__"] == self.plain.package:
            names = vars(self._module(value.__globals__))
            view = self.functions.get(value) or self.functions.setdefault(value, self._function(value, names))
        counterpart: T = view
        return counterpart

    def _module(self, names: Mapping[str, Any]) -> SimpleNamespace:
        if names["__name__"] not in self.modules:
            view = self.modules[names["__name__"]] = SimpleNamespace(**names)
            vars(view).update({name: self.of(value) for name, value in names.items()})
        return self.modules[names["__name__"]]

    def _function(self, plain: FunctionType, names: dict[str, Any]) -> Callable[..., Any]:
        function = FunctionType(plain.__code__, names, plain.__name__, plain.__defaults__, plain.__closure__)
        function.__kwdefaults__ = plain.__kwdefaults__
        update_wrapper(function, plain)
        return _reporting(function) if "rule" in vars(plain) else function

    def _within(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {key: self._within(item) for key, item in value.items()}
        if is_dataclass(value) and not isinstance(value, type):
            return replace(value, **{part.name: self.of(getattr(value, part.name)) for part in fields(value)})
        return self.of(value)
