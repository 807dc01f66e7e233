"""Problems found in a pack, as data."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from . import limits
from .observer import Observer
from .suggestions import closest, one_slip_from

_ADVISED = 200
"""After this many errors, nothing is suggested."""
_COMPARISONS = 25_000
"""After this many words have been compared in one compile, only a word one slip away is suggested."""
_TOO_MANY = f"there are more than {limits.ERRORS:,} errors, so checking stopped here"


@dataclass(frozen=True, eq=False)
class Source:
    """A file's text. `path` is how the user would name the file, and `within` is its place in its pack."""

    path: str
    text: str = field(repr=False)
    pack: str = ""
    within: str = ""

    @cached_property
    def line_starts(self) -> list[int]:
        starts = [0]
        for line in self.text.split("\n")[:-1]:
            starts.append(starts[-1] + len(line) + 1)
        return starts

    def line(self, number: int) -> str:
        start = self.line_starts[number - 1]
        end = self.text.find("\n", start)
        return self.text[start : end if end >= 0 else None]


class Span(NamedTuple):
    source: Source
    start: int
    end: int

    @property
    def line(self) -> int:
        return bisect_right(self.source.line_starts, self.start)

    @property
    def column(self) -> int:
        return self.start - self.source.line_starts[self.line - 1] + 1

    @property
    def text(self) -> str:
        return self.source.text[self.start : self.end]

    def __str__(self) -> str:
        return f"{self.source.path}:{self.line}:{self.column}"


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


def _place(found: Diagnostic) -> tuple[str, int, str]:
    return found.span.source.path, found.span.start, found.message if found.severity == "warning" else ""


class Report:
    """Collects diagnostics, at most one for any place."""

    def __init__(self, observer: Observer | None = None) -> None:
        self.observer = observer
        self._found: dict[tuple[str, int, str], Diagnostic] = {}
        self.unread_words: set[str] = set()
        """Words in text that could not be read. Any may be a definition, so none is reported as unknown."""
        self.error_count = self._compared = 0
        self.expanded = 0
        """How many values have been copied to write the pack out in full."""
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

    def expand(self, values: int, span: Span) -> bool:
        """Counts values that are about to be copied, and says whether they may be."""
        self.expanded += values
        if self.expanded > limits.EXPANDED_VALUES:
            message = f"with this, the rules expand by more than {limits.EXPANDED_VALUES:,} values"
            self.halt(message, span, "aliases, `like`, `inherited`, `*`, ranges and groups are all written out in full")
        return not self.halted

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

    def unknown(
        self,
        code: str,
        message: str,
        word: str,
        span: Span,
        known: Iterable[str],
        hint: str | None = None,
        likely: Iterable[str] = (),
        if_new: str = "",
    ) -> str | None:
        """Reports a word that is none of `known`, and returns the one that was probably meant.

        One of `likely` is preferred to any other that is as near. `if_new` says how to make the word exist.
        """
        if self.halted:
            return None
        choices = sorted(set(known)) if self.error_count < _ADVISED else []
        if self.observer:
            self.observer.unknown(word, choices)
        if word in self.unread_words:
            return None
        meant = one_slip_from(word, sorted(likely)) or self.suggest(word, choices)
        if meant:
            hint = f"did you mean `{meant}`?"
        elif hint is None and choices and len(choices) <= 16:
            hint = f"the choices here are {listed(choices)}"
        if if_new:
            hint = (
                f"{hint} If it is new, {if_new}"
                if meant
                else "; ".join(filter(None, [hint, f"if it is new, {if_new}"]))
            )
        self.error(code, message, span, hint, fix=meant)
        return meant

    def suggest(self, word: str, choices: Collection[str]) -> str | None:
        if (meant := one_slip_from(word, choices)) and word.islower() or self._compared > _COMPARISONS:
            return meant
        self._compared += len(choices)
        return closest(word, choices)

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
