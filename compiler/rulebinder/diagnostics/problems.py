"""The errors and warnings found in a pack, as data."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from . import limits
from .spans import Span

_TOO_MANY = f"there are more than {limits.ERRORS:,} errors, so checking stopped here"
Related = tuple[tuple[str, Span], ...]


@dataclass(frozen=True)
class Diagnostic:
    severity: Literal["error", "warning"]
    code: str
    message: str
    span: Span
    hint: str | None = None
    related: Related = ()
    replacement: str | None = None
    """Text that would mend the problem if it stood in place of the span."""

    @property
    def with_hint(self) -> str:
        return f"{self.message}; {self.hint}" if self.hint else self.message


def _place(found: Diagnostic) -> tuple[str, int, str]:
    return found.span.source.path, found.span.start, found.message if found.severity == "warning" else ""


class Problems:
    """Collects diagnostics, at most one for any place."""

    def __init__(self) -> None:
        self._found: dict[tuple[str, int, str], Diagnostic] = {}
        self.error_count = 0
        self.halted = False
        """A limit is passed that makes going on too slow. Every stage then does as little as it can."""

    def add(self, diagnostic: Diagnostic) -> None:
        if self.halted or _place(diagnostic) in self._found:
            return
        self.error_count += diagnostic.severity == "error"
        if self.error_count > limits.ERRORS:
            diagnostic = Diagnostic("error", "too-large", _TOO_MANY, diagnostic.span, "mend these, and check again")
            self.halted = True
        self._found[_place(diagnostic)] = diagnostic

    def halt(self, message: str, span: Span, hint: str | None = None) -> None:
        if not self.halted:
            self.error_count += 1
            self._found[span.source.path, span.start, message] = Diagnostic("error", "too-large", message, span, hint)
        self.halted = True

    def withdraw(self, diagnostics: Iterable[Diagnostic]) -> None:
        """Takes back errors that are about to be put better, and so makes room for more."""
        for found in [*diagnostics, *(found for found in self.errors if found.message == _TOO_MANY)]:
            self.error_count -= self._found.pop(_place(found), None) is not None
            self.halted &= found.message != _TOO_MANY

    def error(
        self,
        code: str,
        message: str,
        span: Span,
        hint: str | None = None,
        related: Related = (),
        fix: str | None = None,
    ) -> None:
        self.add(Diagnostic("error", code, message, span, hint, related, fix))

    def warning(self, code: str, message: str, span: Span, hint: str | None = None, related: Related = ()) -> None:
        self.add(Diagnostic("warning", code, message, span, hint, related))

    @property
    def diagnostics(self) -> list[Diagnostic]:
        return [self._found[place] for place in sorted(self._found)]

    @property
    def errors(self) -> list[Diagnostic]:
        return [found for found in self.diagnostics if found.severity == "error"]

    @property
    def failed(self) -> bool:
        return self.error_count > 0


def listed(words: Iterable[str], joint: str = "and") -> str:
    quoted = [f"`{word}`" for word in words]
    return f"{', '.join(quoted[:-1])} {joint} {quoted[-1]}" if len(quoted) > 1 else "".join(quoted)
