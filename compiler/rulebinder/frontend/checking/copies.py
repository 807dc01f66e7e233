"""Finds steps that change a copy of a record, list or map which nothing reads afterwards."""

from __future__ import annotations

from collections.abc import Iterable

from ...diagnostics import Report, Span
from ...model import expressions as x


class Copies:
    """Follows the `let` names of one rule or example. Time is the order in which the checker meets things."""

    def __init__(self, report: Report) -> None:
        self.report, self.errors_before = report, report.error_count
        self.time = 0
        self.read_at: dict[x.Variable, int] = {}
        self.changes: list[tuple[x.Variable, int, Span]] = []

    def read(self, variable: x.Variable) -> None:
        self.time += 1
        self.read_at[variable] = self.time

    def in_loop(self, names: Iterable[x.Expression], outer: dict[x.Variable, int]) -> dict[x.Variable, int]:
        """For each name made outside a loop, when the outermost such loop began. A later pass reads what follows."""
        return {each.variable: self.time for each in names if isinstance(each, x.Local)} | outer

    def changed(self, variable: x.Variable, loops: dict[x.Variable, int], span: Span) -> None:
        self.changes.append((variable, loops.get(variable, self.time), span))

    def report_unread(self) -> None:
        """A step with an error may have been the one to read it, so then nothing is said."""
        for variable, since, span in self.changes if self.report.error_count == self.errors_before else ():
            if self.read_at.get(variable, 0) <= since:
                message = f"`{variable.name}` is a copy, and nothing reads it after this change"
                hint = "change the original where it is kept, or assign the copy back to it"
                self.report.error("no-effect", message, span, hint)
