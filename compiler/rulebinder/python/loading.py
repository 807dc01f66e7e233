"""Imports generated code straight from memory."""

from __future__ import annotations

import importlib
import importlib.abc
import importlib.util
import itertools
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache, lru_cache
from importlib.machinery import ModuleSpec
from types import CodeType, ModuleType
from typing import Any

from .. import runtime
from ..ir.variants import Callees, Lowered, Variant
from .package import Form, package_files

_NUMBERS = itertools.count()


@dataclass
class Code:
    """A pack's generated package. Each of its `files` is printed and compiled when it is first imported."""

    variant: Variant
    callees: Callees
    files: Mapping[str, Callable[[], str]]
    compiled: dict[str, CodeType] = field(default_factory=dict)

    @staticmethod
    def of(lowered: Lowered, variant: Variant = "play", form: Form = "bare") -> Code:
        return Code(variant, lowered.callees, package_files(lowered, variant, form))

    def file(self, name: str) -> CodeType:
        if name not in self.compiled:
            self.compiled[name] = _compile(name, self.files[name]())
        return self.compiled[name]


@lru_cache(512)
def _compile(name: str, text: str) -> CodeType:
    """After an edit, most files are printed just as before."""
    return compile(text, f"<generated {name}>", "exec")


def _on_first_call(home: dict[str, Any], parts: Mapping[str, str]) -> Callable[[str], object]:
    """A `__getattr__` for a module in parts. `parts` names the module that has each function."""

    @cache
    def stand_in(name: str) -> Callable[..., object]:
        if name not in parts:
            raise AttributeError(name)

        def call(*arguments: object, **named: object) -> object:
            if name not in home:
                home[name] = getattr(importlib.import_module(f".{parts[name]}", home["__package__"]), name)
            return home[name](*arguments, **named)

        return call

    return stand_in


class _Finder(importlib.abc.MetaPathFinder, importlib.abc.Loader):
    def __init__(self, root: str, code: Code, extra: Mapping[str, Callable[[], str]]) -> None:
        self.code, self.extra = code, extra
        paths = (*code.files, *code.compiled, *extra)
        self.paths = {
            f"{root}.pack.{p.removesuffix('.py')}".replace("/", ".").removesuffix(".__init__"): p for p in paths
        }

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if name not in self.paths:
            return None
        return importlib.util.spec_from_loader(name, self, is_package=self.paths[name].endswith("__init__.py"))

    def exec_module(self, module: ModuleType) -> None:
        path = self.paths[module.__name__]
        exec(_compile(path, self.extra[path]()) if path in self.extra else self.code.file(path), vars(module))  # noqa: S102


@contextmanager
def loaded(
    code: Code, extra: Mapping[str, Callable[[], str]] = {}, odds: ModuleType | None = None
) -> Iterator[ModuleType]:
    """The package, running on the compiler's own copy of the runtime. `extra` files add to it, or replace its own."""
    root = ModuleType(f"_rulebinder_{next(_NUMBERS)}")
    vars(root).update(__path__=[], _runtime=runtime, _odds=odds, _on_first_call=_on_first_call)
    finder = _Finder(root.__name__, code, extra)
    beside = {root.__name__: root, f"{root.__name__}._runtime": runtime}
    sys.meta_path.insert(0, finder)
    sys.modules.update(beside)
    try:
        yield importlib.import_module(f"{root.__name__}.pack")
    finally:
        sys.meta_path.remove(finder)
        for name in (*beside, *finder.paths):
            sys.modules.pop(name, None)


def module_of(package: ModuleType, name: str) -> ModuleType:
    return importlib.import_module(f"{package.__name__}.{name}")
