"""Notices when a base pack changes something that an overlay replaced.

`pack.lock` holds what stood at each replaced place when the author last looked.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ...diagnostics import Report, Span
from ...model.sections import WORDING, rule_depth
from ..reading.nodes import Node
from .changes import Change, Merged
from .equivalence import same
from .layers import Layer
from .lock import LOCK, Record, read_lock
from .paths import overlap
from .spelling import as_data, labelled


class _Replaced(NamedTuple):
    """Something from a base that a change replaces. `keys` are what the record may call it, the current one first."""

    change: Change
    keys: list[str]
    base: Node
    own: Node | None

    def data(self, node: Node | None) -> object:
        path = self.change.path
        return as_data(node, WORDING if len(path) == rule_depth(path[0]) else ())

    def key_in(self, record: Record) -> str | None:
        return next((key for key in self.keys if key in record), None)

    def differs_from(self, record: Record) -> bool:
        key = self.key_in(record)
        return key is not None and not same(record[key], self.data(self.base), self.change.path[-1])


def _replacements(layer: Layer, merged: Merged) -> Iterator[_Replaced]:
    """Each patch or redefinition of something from a base, and each side of a conflict that it settles."""
    for changes in merged.changes.values():
        own = [change for change in changes if change.layer is layer]
        for position, change in enumerate(own if changes[0].layer is not layer else ()):
            if any(other.kind == "patch" and overlap(other.path, change.path) for other in own[:position]):
                continue  # What this replaces is the author's own patch.
            again = [other.new for other in own if other.kind in ("define", "add") and other.path == change.path]
            if change.old and (change.kind == "patch" or again):
                version = change.new or again[0]
                keys = [".".join(path) for path in (change.path, *change.former_paths)]
                yield _Replaced(change, keys, change.old, version)
                for rival in change.settled:
                    if rival.new:
                        yield _Replaced(change, [f"{key}.{rival.layer.id}" for key in keys], rival.new, version)


def check_upstream(layer: Layer, merged: Merged, report: Report) -> None:
    if (lock := read_lock(layer.files.lock)) is None:
        hint = "restore it from version control, or write it afresh with `rulebinder accept`"
        message = "this file is damaged, so changes in the base packs would go unnoticed"
        report.warning("damaged-lock", message, Span(layer.files.source(LOCK), 0, 0), hint)
        return
    record = lock.replaced
    for replaced in _replacements(layer, merged):
        if replaced.differs_from(record):
            change, was = replaced.change, record[str(replaced.key_in(record))]
            sides = [
                *labelled("  was", was),
                *labelled("  now", replaced.data(replaced.base)),
                *labelled("  yours", replaced.data(replaced.own)),
            ]
            hint = "\n".join([f"to keep your version, run `{layer.files.command('accept')}`", *sides])
            message = f"a base pack has changed `{'.'.join(change.path)}`, which this pack replaces"
            report.warning("upstream-changed", message, change.span, hint, (("the base now has", replaced.base.span),))


def new_record(
    layer: Layer, merged: Merged, known: Record, accepted: tuple[str, ...] | None
) -> tuple[Record, list[str]]:
    """What the lock should hold in place of `known`, and the changed places that this accepts.

    Places not yet recorded are always added. `accepted` limits which changes are accepted; None accepts them all.
    """
    record, taken = Record(), []
    for replaced in _replacements(layer, merged):
        wanted = accepted is None or any(
            f"{key}.".startswith(f"{prefix}.") for prefix in accepted for key in replaced.keys
        )
        accepting, key = wanted and replaced.differs_from(known), replaced.key_in(known)
        record[replaced.keys[0]] = known[key] if key and not accepting else replaced.data(replaced.base)
        taken += [".".join(replaced.change.path)] * accepting
    return record, taken
