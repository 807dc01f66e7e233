"""Imports generated code straight from memory."""

from __future__ import annotations

import importlib
import importlib.abc
import importlib.util
import itertools
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from importlib.machinery import ModuleSpec
from types import CodeType, ModuleType

from .. import runtime

_NUMBERS = itertools.count()
Code = dict[str, CodeType]


def compiled_code(files: dict[str, str]) -> Code:
    return {name: compile(text, f"<generated {name}>", "exec") for name, text in files.items()}


class _Finder(importlib.abc.MetaPathFinder, importlib.abc.Loader):
    def __init__(self, sources: Code, packages: set[str], hit: Callable[[int], None] | None) -> None:
        self.sources, self.packages, self.hit = sources, packages, hit

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        return (
            importlib.util.spec_from_loader(name, self, is_package=name in self.packages)
            if name in self.sources
            else None
        )

    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__hit__"] = self.hit
        exec(self.sources[module.__name__], vars(module))  # noqa: S102


@contextmanager
def loaded(files: Code, hit: Callable[[int], None] | None = None) -> Iterator[ModuleType]:
    """The package made of `files`, with every module imported, running on the compiler's own copy of the runtime."""
    root = f"_rulebinder_{next(_NUMBERS)}"
    names = {f"{root}.pack.{name.removesuffix('.py')}".removesuffix(".__init__"): text for name, text in files.items()}
    finder = _Finder({root: compile("", root, "exec"), **names}, {root, f"{root}.pack"}, hit)
    sys.meta_path.insert(0, finder)
    try:
        vars(importlib.import_module(root))["_runtime"] = sys.modules[f"{root}._runtime"] = runtime
        for name in names:
            importlib.import_module(name)
        yield sys.modules[f"{root}.pack"]
    finally:
        sys.meta_path.remove(finder)
        for name in (root, f"{root}._runtime", *names):
            sys.modules.pop(name, None)
