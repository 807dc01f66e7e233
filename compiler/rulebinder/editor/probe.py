"""Compiles a pack with a mark at the cursor, and notes what the checker does there."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

from ..diagnostics import Span
from ..frontend.checking.scope import Scope
from ..frontend.checking.unit import Unit
from ..frontend.overlays.layers import Library, PackFiles
from ..frontend.reading.nodes import Mapping, Scalar
from ..frontend.syntax import tree as t
from ..model import expressions as x
from ..model import rules as r
from ..model import types as ty
from .incremental import Run
from .memory import Memory
from .mending import MARK


class _Answered(Exception):
    pass


class Probe(Run):
    """`choices` are the names that the checker would have taken, and `homes` the paths where it looked.

    In an expression, `found` holds the scope, the node and the type expected, and `owner` the type before a dot.
    `around` is the call or record in which the mark names an argument or a field.
    """

    def __init__(self, memory: Memory) -> None:
        super().__init__(memory, remember=False)
        self.choices: Sequence[str] | None = None
        self.homes: Sequence[str] = ()
        self.found: tuple[Scope, t.Syntax, ty.Type | None] | None = None
        self.owner = ty.ERROR
        self.around: x.Expression | None = None
        self._last: tuple[t.Syntax | None, ty.Type] = (None, ty.ERROR)

    def ask(self, files: PackFiles, library: Library) -> None:
        """Stops at the first rule after the mark."""
        with suppress(_Answered):
            self.compile(files, library)

    def unknown(self, word: str, choices: Sequence[str]) -> None:
        if MARK in word and self.choices is None:
            self.choices = choices

    def named(self, span: Span, id: str, homes: Sequence[str]) -> None:
        self.homes = homes if MARK in id else self.homes

    def inferred(self, scope: Scope, node: t.Syntax, expected: ty.Type | None, value: x.Expression) -> None:
        name = node.name if isinstance(node, t.Attribute) else node
        if isinstance(name, t.Name) and name.id == MARK and not self.found:
            self.found = scope.child(), node, expected
            if isinstance(node, t.Attribute) and self._last[0] is node.owner:
                self.owner = self._last[1]
        elif self.choices is not None and self.around is None and isinstance(node, t.Call | t.Pairs):
            self.around = value if MARK in scope.at(node).text or isinstance(node, t.Pairs) else None
        self._last = node, value.type.present

    def _stop_if_answered(self) -> None:
        if self.found or self.choices is not None:
            raise _Answered

    def check_body(self, unit: Unit, rule: r.Rule, node: Mapping) -> None:
        self._stop_if_answered()
        super().check_body(unit, rule, node)

    def check_example(self, unit: Unit, rule: str, key: Scalar, node: Mapping, inherited: bool) -> r.Example:
        self._stop_if_answered()
        return super().check_example(unit, rule, key, node, inherited)
