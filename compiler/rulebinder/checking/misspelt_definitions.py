"""A slip in a definition shows as an error at each use. This finds the definition behind such errors."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from ..diagnostics import Diagnostic, Report, Span, one_slip_from
from ..overlays.changes import Merged
from ..reading.nodes import Mapping, Node, Scalar, Sequence
from ..sections import ABOUT, rules_in

_NAMING_KEYS = {"params", "fields", "let", "members", "requires", "stages", "modifiers", "triggers", "vary"}
_NAMING_VALUES = {"members", "phases", "aliases", "id"}
_LOCAL = re.compile(r"\b(?:let|for) (\w+)")
_LAST_WORD = re.compile(r"""(?:\w+\.)*["']?(\w+)["']?""")
_IMPLICIT = {
    "enums.trait": "there is no trait ",
    "records.creature": "there is no field(, statistic| of creature )",
    "records.scene": "there is no field of scene ",
}
"""Rules that are empty unless a pack defines them, with the errors that their being empty causes."""
_MOST_NOTES = 3


def _definitions(node: Node, key: str) -> Iterator[Span]:
    if isinstance(node, Mapping):
        for name, value in node.pairs():
            if key in _NAMING_KEYS:
                yield name.span
            if key in _NAMING_KEYS or name.text not in ABOUT:
                yield from _definitions(value, "" if key in _NAMING_KEYS else name.text)
    elif isinstance(node, Sequence):
        for item in node.items:
            yield from _definitions(item, key)
    elif isinstance(node, Scalar):
        if key in _NAMING_VALUES or key == "for":
            yield node.part(0, len(node.text.partition(" ")[0]))
        yield from (node.part(*local.span(1)) for local in _LOCAL.finditer(node.text))


def _defined(merged: Merged) -> dict[str, Span]:
    found: dict[str, Span] = {}
    for path, key, node in rules_in(merged.tree):
        inside = _definitions(node, "members" if path.startswith("enums.") and isinstance(node, Sequence) else "")
        found |= {span.text: span for span in (key.span, *inside)}
    return found


def _move(report: Report, definition: Span, word: str, uses: list[Diagnostic]) -> None:
    """Errors that ask for the misspelt name, as a missing field does, go too."""
    typed = definition.text
    report.withdraw([*uses, *(found for found in report.errors if f"`{typed}`" in found.message)])
    related = tuple(("used here", found.span) for found in uses[:_MOST_NOTES])
    message = f"nothing uses `{typed}`, and nothing defines `{word}`"
    report.error("unknown-name", message, definition, f"did you mean `{word}`?", related, fix=word)


def find_misspelt_definitions(merged: Merged, report: Report) -> None:
    """A defined name that is written nowhere else is the slip if the unknown name beside it is written more often.

    Where each is written once there is no telling, so the error stays at the use and gains a note.
    """
    by_word: dict[str, list[Diagnostic]] = {}
    for found in report.errors:
        about_a_name = found.code in ("unknown-name", "unknown-fact", "maybe-none", "type-mismatch", "missing-target")
        if about_a_name and (name := _LAST_WORD.fullmatch(found.span.text)):
            by_word.setdefault(name[1], []).append(found)
    if not by_word:
        return
    sources = {change.span.source for changes in merged.changes.values() for change in changes}
    text = "\n".join(source.text for source in sources).lower()
    rarity: dict[str, int] = {}

    def times(word: str) -> int:
        """How often it is written, counting no further than two."""
        if word not in rarity:
            places = re.compile(rf"{re.escape(word)}\b(?<!\w{re.escape(word)})").finditer(text)
            rarity[word] = bool(next(places, None)) + bool(next(places, None))
        return rarity[word]

    for path, symptom in _IMPLICIT.items():
        section, _, id = path.partition(".")
        rules, uses = merged.tree.child(section), [found for found in report.errors if re.match(symptom, found.message)]
        typed = one_slip_from(id, rules.keys) if uses and id not in rules else None
        if typed and (times(typed) == 1 or typed == f"{id}s"):
            _move(report, rules.keys[typed].span, id, uses)
    defined = _defined(merged)
    for word, uses in sorted(by_word.items(), key=lambda each: -len(each[1]))[:20]:
        near = (name for name in defined if one_slip_from(word, [name]) and times(name) == 1)
        packs, standing = {found.span.source.pack for found in uses}, set(report.errors)
        typed = one_slip_from(word, [name for name in near if defined[name].source.pack in packs])
        if typed is None or not standing.issuperset(uses):
            continue
        # A use that is one slip from a name in ordinary use is more likely that.
        meant = (uses[0].replacement or "").rpartition(".")[2]
        if times(word) > 1 and (len(uses) > 1 or meant in ("", typed) or not one_slip_from(word, [meant])):
            _move(report, defined[typed], word, uses)
        elif meant == typed:
            for found in uses:
                report.withdraw([found])
                report.add(replace(found, related=((f"`{typed}` is defined here, and never used", defined[typed]),)))
