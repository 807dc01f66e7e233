"""How an editor looks on while a pack is compiled. The command line has no observer."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from ...diagnostics import Report, Span
    from ...model import expressions as x
    from ...model import rules as r
    from ...model.types import Type
    from ..overlays.layers import PackFiles
    from ..reading.nodes import Mapping, Scalar
    from ..syntax.tree import Syntax
    from .scope import Scope
    from .unit import Unit


class Observer(Protocol):
    def read_file(self, files: PackFiles, name: str, is_manifest: bool, report: Report) -> list[Mapping] | None:
        """Stands in for `layers.read_file`, and may give what it read earlier. Later stages do not change it."""

    def declared(self, unit: Unit) -> None:
        """Every rule has its signature, and no body has been checked."""

    def check_body(self, unit: Unit, rule: r.Rule, node: Mapping) -> None:
        """Stands in for `pack.check_body`, and may restore what it checked earlier. A body changes only its own rule."""

    def needs(self, rule: r.Rule) -> None:
        """What is being checked depends on what is inferred from this rule's body."""

    def check_example(self, unit: Unit, rule: str, key: Scalar, node: Mapping, inherited: bool) -> r.Example:
        """Stands in for `examples.check_example`, and may give what it checked earlier."""

    def inferred(self, scope: Scope, node: Syntax, expected: Type | None, value: x.Expression) -> None:
        """Part of an expression has been checked."""

    def named(self, span: Span, id: str, homes: Sequence[str]) -> None:
        """A name is looked up under these paths, such as `conditions` or `events.turn_end.phases`."""

    def bound(self, variable: x.Variable, span: Span) -> None:
        """A local name is defined."""

    def unknown(self, word: str, choices: Sequence[str]) -> None:
        """A word is none of those that could stand in its place."""
