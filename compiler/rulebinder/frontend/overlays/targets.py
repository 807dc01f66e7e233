"""Finds the places that an overlay's paths name, and explains a path that leads nowhere."""

from __future__ import annotations

from ...diagnostics import Diagnostic, Related, Report, Span, listed
from ...model.sections import SECTIONS, rule_depth
from ..reading.nodes import Invalid, Mapping, Scalar
from .changes import DONE, Change, History
from .layers import Layer
from .paths import Missing, Place, overlap, resolve


def places(history: History, layer: Layer, kind: str, target: Scalar, text: str) -> list[Place]:
    """Where a pack's `remove`, `patch` or `add` leads. `text` is the path that `target` starts with."""
    if history.report.halted:
        return []
    found = resolve(history.merged.tree, text, lambda visited: history.report.expansion.add(visited, target.span))
    if history.report.halted:
        return []
    if isinstance(found, Missing):
        _missing(history, layer, kind, target, text, found)
        return []
    if len(found[0].path) < rule_depth(found[0].path[0]):
        hint = "name a rule, or use `*` for all of them; to add a rule, define it in its section"
        history.report.error("missing-target", f"`{text}` is a whole section", target.span, hint)
        return []
    if "*" in text.split("."):
        found = [place for place in found if not history.by_strangers(layer, place.path, "define", "add")]
    for place in found:
        for start, old, new in place.renames:
            warn_of_rename(history.report, target.part(start, start + len(old)), old, new)
    return found


def warn_of_rename(report: Report, span: Span, old: str, new: str) -> None:
    report.add(Diagnostic("warning", "renamed", f"`{old}` has been renamed `{new}`", span, f"write `{new}`", (), new))


def _missing(history: History, layer: Layer, kind: str, target: Scalar, text: str, miss: Missing) -> None:
    path, span = tuple(text.split(".")), target.part(miss.start, miss.start + len(miss.part))
    probe = Change(layer, kind, path, target.span)
    earlier = [c for c in history.of(path) if c.kind in ("remove", "patch") and overlap(c.path, path)]
    rival = earlier and not layer.knows(earlier[-1].layer.key)
    if rival or (kind == "remove" and history.settles(probe)):
        history.record(probe)
        return
    if isinstance(miss.node, Invalid) or miss.part in history.report.spelling.unread_words:
        return
    where = ".".join(miss.found)
    related: Related = tuple((f"`{c.layer.id}` {DONE[c.kind]} it here", c.span) for c in earlier[-1:])
    if not related and miss.found and len(miss.found) >= rule_depth(miss.found[0]):
        related = ((f"`{where}` is here", miss.node.span),)
    if meant := history.report.spelling.suggest(miss.part, miss.choices):
        hint = f"did you mean `{meant}`?"
    elif isinstance(miss.node, Mapping) and "like" in miss.node:
        hint = f"what it does not say comes from `{miss.node.text('like')}`; patch that, or `add` the key to `{where}`"
    elif miss.part.isdigit():
        hint = "paths do not count positions; patch the whole list, with `inherited` for its old items"
    elif related and not earlier and isinstance(miss.node, Mapping):
        hint = f"it has {listed(miss.choices)}; to give it a new key, use `add` on `{where}`"
    else:
        hint = (
            f"`rulebinder show PACK {where}` lists what can be changed"
            if where
            else f"paths start with {listed(SECTIONS, 'or')}"
        )
    message = f"there is no `{miss.part}` {f'in `{where}` ' if where else ''}to {kind if kind != 'add' else 'add to'}"
    history.report.add(Diagnostic("error", "missing-target", message, span, hint, related, meant))
