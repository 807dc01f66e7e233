"""Diagnostics for a terminal, for JSON and for GitHub."""

from __future__ import annotations

import json
import os
import re
import unicodedata
from collections.abc import Callable, Sequence
from typing import Any

import click

from ..diagnostics import Diagnostic, Span
from ..diagnostics.passwords import without_passwords

_COLOURS = {"error": "red", "warning": "yellow", "failed": "red", "changed": "yellow"}
STYLE, EMPTY_JSON = "rulebinder.style", "rulebinder.empty_json"
"""Where `--format` leaves its notes in click's context."""
_WINDOW = 120
_CI_COMMAND = re.compile(r"##(?=\w*\[)")
"""As GitHub Actions, Azure Pipelines and TeamCity find them, anywhere in a line."""


def format_option(*extra: str, **empty: object) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    """`empty` has the keys, besides `diagnostics`, that the command's JSON has when it fails."""

    def remember(context: click.Context, parameter: click.Parameter, style: str) -> str:
        context.meta.update({STYLE: style, EMPTY_JSON: empty})
        return style

    return click.option(
        "--format",
        "style",
        type=click.Choice(["text", "json", *extra]),
        default="text",
        show_default=True,
        is_eager=True,  # So that a mistake in another option is reported in this format.
        callback=remember,
        help="How to print the result.",
    )


def safe(text: str) -> str:
    """Text from a pack, with no password in a URL, and nothing that a terminal or a CI log would act on."""
    shown = "".join(
        c if c.isprintable() or c in "\n\xa0" else " " if c == "\t" else c.encode("unicode_escape").decode()
        for c in without_passwords(text)
    )
    lines = (line.replace("::", ": :", 1) if line.lstrip().startswith("::") else line for line in shown.split("\n"))
    return _CI_COMMAND.sub("## ", "\n".join(lines))


def say(text: str, err: bool = False, label: str = "") -> None:
    """Prints a pack's text safely. If it starts with `label`, that part is coloured."""
    text = safe(text)
    if label and not os.environ.get("NO_COLOR"):
        text = click.style(label, fg=_COLOURS[label], bold=True) + text.removeprefix(label)
    click.echo(text, err=err)


def print_json(**values: object) -> None:
    click.echo(_CI_COMMAND.sub(r"#\\u0023", json.dumps(values, indent=2)))


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def _width(text: str) -> int:
    return sum(0 if unicodedata.combining(c) else 1 + (unicodedata.east_asian_width(c) in "WF") for c in safe(text))


def excerpt(span: Span, mark: str = "^") -> list[str]:
    """The place, its line, and marks under the span. A long line is cut down to the part around it."""
    if not span.source.text:
        return [f"  --> {span}"]
    line, column = without_passwords(span.source.line(span.line)), span.column - 1
    first = max(0, column - _WINDOW // 2) if len(line) > _WINDOW else 0
    shown, lead = line[first : first + _WINDOW], "..." * bool(first)
    under = _width(shown[column - first : column - first + span.end - span.start].rstrip())
    gutter = " " * len(str(span.line))
    return [
        f"{gutter}--> {span}",
        f"{span.line} | {lead}{shown}{'...' * (first + _WINDOW < len(line))}",
        f"{gutter} | {' ' * _width(lead + shown[: column - first])}{mark * max(1, under)}",
    ]


def as_text(found: Diagnostic) -> str:
    lines = [f"{found.severity}[{found.code}]: {found.message}", *excerpt(found.span)]
    for label, span in found.related:
        lines += [f"note: {label}", *excerpt(span, "-")]
    return "\n".join([*lines, *([f"hint: {found.hint}"] if found.hint else [])])


def place(span: Span) -> dict[str, object]:
    return {"file": span.source.path, "line": span.line, "column": span.column}


def as_json(found: Diagnostic) -> dict[str, object]:
    related = [{"message": label, **place(span)} for label, span in found.related]
    about = {"severity": found.severity, "code": found.code, "message": without_passwords(found.message)}
    return {**about, **place(found.span), "hint": found.hint and without_passwords(found.hint), "related": related}


def annotate(level: str, title: str, message: str, span: Span | None = None, file: str = "") -> None:
    """Prints a GitHub workflow command."""

    def data(text: str) -> str:
        return safe(text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A"))

    where = {"file": span.source.path, "line": span.line, "col": span.column} if span else {}
    where |= {"file": file} if file else {}
    properties = {**where, "title": title}
    joined = ",".join(f"{k}={data(str(v)).replace(':', '%3A').replace(',', '%2C')}" for k, v in properties.items())
    click.echo(f"::{level} {joined}::{data(message)}")


def print_diagnostics(diagnostics: Sequence[Diagnostic], style: str, err: bool = True) -> None:
    """For every style but JSON, whose one object the command prints itself."""
    for found in diagnostics if style != "json" else ():
        if style == "github":
            notes = [f"{label}: {span}" for label, span in found.related] + ([found.hint] if found.hint else [])
            annotate(found.severity, found.code, "\n".join([found.message, *notes]), found.span)
        else:
            say(as_text(found) + "\n", err, found.severity)


def tally(diagnostics: Sequence[Diagnostic]) -> str:
    errors = sum(found.severity == "error" for found in diagnostics)
    return f"{counted(errors, 'error')}, {counted(len(diagnostics) - errors, 'warning')}"
