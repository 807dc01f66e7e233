"""Runs `import` on files that were dropped on the page."""

from __future__ import annotations

import base64
from functools import partial

from ...diagnostics import limits
from ...frontend.scripts import PackError
from ...importing.containers import Unreadable
from ...importing.importer import File
from ...importing.summaries import summary
from ...importing.writing import FILE
from ...project.imports import import_into
from ..refusals import Refusal
from .bench import Bench


def _content(encoded: str) -> bytes:
    if len(data := base64.b64decode(encoded)) > limits.IMPORTED_FILE_BYTES:
        raise Unreadable(f"it is over {limits.IMPORTED_FILE_BYTES:,} bytes")
    return data


def import_files(bench: Bench, files: list[dict[str, str]], wanted: str = "") -> dict[str, object]:
    """Each file has a `name`, and its `content` in base 64. As the command does, it works on what is saved."""
    if bench.workspace.texts:
        raise Refusal("Save or discard your edits first, since an import is checked against the saved pack.")
    try:
        outcome = import_into(
            bench.root, [File(each["name"], partial(_content, each["content"])) for each in files], wanted
        )
    except LookupError as error:
        raise Refusal(str(error)) from None
    if errors := [each for each in outcome.diagnostics if each.severity == "error"]:
        raise Refusal(f"Nothing was imported, since the pack would have errors.\n{PackError(errors)}")
    entries = [f"catalog.{each.draft.record}.{each.id}" for each in outcome.arrivals]
    return {"lines": list(summary(outcome, FILE)), "entries": entries, "file": FILE if outcome.text else None}
