"""Notices when a base pack changes something that an overlay replaced.

`pack.lock` holds what stood at each replaced place when the author last looked.
"""

from __future__ import annotations

import json
from collections.abc import Iterator

from ..diagnostics import Report, Span
from ..reading.nodes import Node
from ..sections import ABOUT, rule_depth
from .equivalence import same
from .layers import LOCK, Layer
from .merge import Change, Merged
from .paths import overlap
from .spelling import as_data, labelled

Record = dict[str, object]
_NO_EFFECT = (*ABOUT, "examples", "formerly")


def _replacements(layer: Layer, merged: Merged) -> Iterator[tuple[Change, Node | None]]:
    """Each patch or redefinition of something from a base, with the author's version."""
    for changes in merged.changes.values():
        own = [change for change in changes if change.layer is layer]
        for change in own if changes[0].layer is not layer else ():
            if any(other.kind == "patch" and overlap(other.path, change.path) for other in own[: own.index(change)]):
                continue  # What this replaces is the author's own patch.
            again = [other for other in own if other.kind in ("define", "add") and other.path == change.path]
            if change.kind == "patch" or (change.kind == "remove" and again):
                yield change, change.new if change.kind == "patch" else again[0].new


def _data(change: Change, node: Node | None) -> object:
    return as_data(node, _NO_EFFECT if len(change.path) == rule_depth(change.path[0]) else ())


def _recorded_as(change: Change, record: Record) -> str | None:
    """The key of a change in the record, which may still use a former id of its rule."""
    at = rule_depth(change.path[0]) - 1
    keys = (".".join((*change.path[:at], id, *change.path[at + 1 :])) for id in (change.path[at], *change.former_ids))
    return next((key for key in keys if key in record), None)


def read_record(layer: Layer, report: Report) -> Record | None:
    if layer.files.lock is None:
        return {}
    try:
        record = json.loads(layer.files.lock)["replaced"]
    except (ValueError, LookupError, TypeError, RecursionError):
        record = None
    if isinstance(record, dict):
        return record
    hint = "restore it from version control, or write it afresh with `rulebinder accept`"
    message = "this file is damaged, so changes in the base packs would go unnoticed"
    report.warning("damaged-lock", message, Span(layer.files.source(LOCK), 0, 0), hint)
    return None


def record_text(record: Record) -> str:
    return json.dumps({"format": 1, "replaced": dict(sorted(record.items()))}, indent=1, ensure_ascii=False) + "\n"


def check_upstream(layer: Layer, merged: Merged, report: Report) -> None:
    record = read_record(layer, report) or {}
    for change, own in _replacements(layer, merged):
        key, now = _recorded_as(change, record), _data(change, change.old)
        if key is not None and change.old and not same(record[key], now):
            sides = [*labelled("  was", record[key]), *labelled("  now", now), *labelled("  yours", _data(change, own))]
            hint = "\n".join([f"to keep your version, run `rulebinder accept {layer.files.folder}`", *sides])
            message = f"a base pack has changed `{'.'.join(change.path)}`, which this pack replaces"
            report.warning("upstream-changed", message, change.span, hint, (("the base now has", change.old.span),))


def new_record(layer: Layer, merged: Merged, accepted: tuple[str, ...] | None) -> tuple[str | None, list[str]]:
    """The text that `pack.lock` should have, or None to leave it, and the changed places that this accepts.

    Places not yet recorded are always added. `accepted` limits which changes are accepted; None accepts them all.
    """
    old = read_record(layer, Report())
    if old is None and accepted is not None:
        return None, []
    record, taken = Record(), []
    for change, _ in _replacements(layer, merged):
        path, key, now = ".".join(change.path), _recorded_as(change, old or {}), _data(change, change.old)
        differs = old is not None and key is not None and not same(old[key], now)
        wanted = accepted is None or any(
            f"{each}.".startswith(f"{prefix}.") for prefix in accepted for each in (path, key)
        )
        record[path] = old[key] if old and key and not (differs and wanted) else now
        taken += [path] * (differs and wanted)
    return (None if record == old else record_text(record)), taken
