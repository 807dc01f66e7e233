"""Works out the values that live parts and stat blocks print, by running the pack's own code."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from ... import runtime as rt
from ...diagnostics import Report
from ...frontend.checking.passages import LIVE, live_value, passages_of
from ...ir.lowering.scripts import layout_functions, value_function
from ...ir.variants import Outside
from ...model import expressions as x
from ...model import rules as r
from ...model import types as ty
from ...pipeline import Compiled
from ...python.loading import loaded, module_of
from ...python.package import function_files
from ...runtime.commands import Transaction

FAILED = object()
"""Stands for a value that an overlay has left no way to work out."""
Live = dict[tuple[str, str], tuple[r.Script, x.Expression]]


@dataclass
class Values:
    """`live` has each live part that checks, by its rule's path and its text."""

    load: Callable[[], Any]
    live: Live

    @cached_property
    def package(self) -> Any:
        """Many a rule's words need no code to be run, and so no code to be made."""
        return self.load()

    def run(self, function: str, *arguments: object, game: Any = None) -> Any:
        game = game or self.package.Game(seed=0)
        try:
            with Transaction(game):
                found = getattr(module_of(self.package, "scripts"), function)(game, game._no_facts, *arguments)
                return rt.within_extent(tuple(found) if isinstance(found, Iterator) else found)
        except rt.RulesError:
            return FAILED

    @cached_property
    def _numbers(self) -> dict[tuple[str, str], int]:
        return {key: number for number, key in enumerate(self.live)}

    def of_part(self, path: str, text: str) -> tuple[Any, str]:
        """The value of a live part, and the style to word it in."""
        if (path, text) not in self.live:
            return FAILED, ""
        value = self.live[path, text][1]
        style = "+" if text.startswith("{=+") else "t" * (value.type.present == ty.DURATION)
        return value.value if isinstance(value, x.Literal) else self.run(f"live_{self._numbers[path, text]}"), style

    def of_entry(self, entry: r.Entry) -> tuple[Any, Any]:
        """Its value, and the game that holds it. A creature is alone in a new one."""
        game = self.package.Game(seed=0)
        try:
            with Transaction(game):
                if entry.record == "creature":
                    return game._create(entry.id, entry.id, {}), game
                return game._book.catalog.entries[entry.record, entry.id].value(), game
        except rt.RulesError:
            return FAILED, game


def _live_parts(compiled: Compiled, only: Container[str] | None) -> Live:
    unit, found = compiled.unit, Live()
    report = unit.report
    for rule in [each for each in unit.pack.rules.values() if only is None or each.path in only]:
        for text in passages_of(unit, rule):
            for part in (each for each in LIVE.finditer(text.text) if each["mark"] in ("=", "=+")):
                unit.report = Report()
                checked = live_value(unit, rule, text, part)
                found |= {} if unit.report.failed else {(rule.path, part[0]): checked}
    unit.report = report
    return found


def _loaded(compiled: Compiled, live: Live) -> AbstractContextManager[Any]:
    pack, code = compiled.pack, compiled.code
    worked_out = ((at, each) for at, each in enumerate(live.values()) if not isinstance(each[1], x.Literal))
    functions = [value_function(pack, f"live_{at}", *each) for at, each in worked_out]
    functions += [each for record in pack.all(r.Record) for each in layout_functions(pack, record)]
    program = Outside(functions, code.callees).common
    return loaded(code, function_files(pack, ["scripts.all"], lambda: program, "", typed=False))


@contextmanager
def values_of(compiled: Compiled, only: Container[str] | None = None) -> Iterator[Values]:
    live = _live_parts(compiled, only)
    with ExitStack() as closing:
        yield Values(lambda: closing.enter_context(_loaded(compiled, live)), live)
