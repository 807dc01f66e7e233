"""Says why a command could not go on, in the format that was asked for."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from typing import NoReturn

import click

from ..diagnostics import Diagnostic
from ..diagnostics.passwords import without_passwords
from .junit import Case, print_junit
from .reporting import EMPTY_JSON, annotate, as_json, as_text, print_diagnostics, print_json, say, tally

_COMMAND_FAILED = "command-failed"


def finish_with(diagnostics: Sequence[Diagnostic], style: str) -> NoReturn:
    """Ends a command that errors keep from going on."""
    print_diagnostics(diagnostics, style)
    errors = [found for found in diagnostics if found.severity == "error"]
    if style == "json":
        empty = click.get_current_context().meta[EMPTY_JSON]
        print_json(diagnostics=[as_json(found) for found in diagnostics], **empty)
    else:
        say(tally(diagnostics), err=True)
    if style == "junit":
        print_junit([Case("check", e.code, str(e.span), e.span, "error", e.message, as_text(e)) for e in errors])
    elif style == "markdown":
        _print_markdown("\n\n".join(map(as_text, errors)))
    sys.exit(1)


def without_place(message: str) -> dict[str, object]:
    """The JSON of an error that belongs to no line of a pack."""
    about = {"severity": "error", "code": _COMMAND_FAILED, "message": without_passwords(message)}
    return {**about, "file": None, "line": None, "column": None, "hint": None, "related": []}


def print_failure(message: str, style: str, empty: dict[str, object]) -> None:
    """For an error that belongs to no line of a pack. People are told of it on standard error as well."""
    if style == "json":
        print_json(diagnostics=[without_place(message)], **empty)
    elif style == "github":
        annotate("error", _COMMAND_FAILED, message)
    elif style == "junit":
        print_junit([Case("check", _COMMAND_FAILED, "command", None, "error", message, message)])
    elif style == "markdown":
        _print_markdown(message)


def _print_markdown(text: str) -> None:
    from ..manual.wording.markup import code_block  # Slow to import, and only `diff` needs it.

    say(f"## The rules could not be compared\n\n{code_block(text, 'text')}")
