"""Moves an error that an overlay causes in a base pack to the overlay's own line."""

from __future__ import annotations

import re
from dataclasses import replace

from ...diagnostics import Diagnostic
from ...model.rules import Pack
from .changes import Change, Merged
from .listing import rules_in


def blamed(error: Diagnostic, merged: Merged, pack: Pack) -> Diagnostic:
    """`error` stands in a base pack that is sound by itself, so some later change is its cause."""
    source, at = error.span.source, error.span.start
    inside = (
        path
        for path, key, node in rules_in(merged.tree)
        if key.span.source is source and key.span.start <= at <= node.span.end
    )
    host = next(inside, "")
    near = [host]
    for path in near:
        near += sorted(pack.rules[path].uses - set(near)) if path in pack.rules else []
    words = set(re.findall(r"\w+", f"{error.message} {source.line(error.span.line)}"))

    def distance(change: Change) -> tuple[bool, bool, int]:
        named = change.path[-1] in words or change.rule.rpartition(".")[2] in words
        return not named, change.kind == "define", near.index(change.rule) if change.rule in near else len(near)

    later = [c for changes in merged.changes.values() for c in changes if source.pack in c.layer.ancestors]
    if not later:
        return error
    cause = min(later, key=distance)
    message = f"this breaks {f'`{host}`' if host else 'a base pack'}: {error.message}"
    return replace(
        error,
        message=message,
        span=cause.span,
        related=(("it fails here", error.span), *error.related),
        replacement=None,
    )
