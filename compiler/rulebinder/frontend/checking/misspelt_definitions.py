"""A slip in a definition shows as an error at each use. This finds the definition behind such errors."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from ...diagnostics import Diagnostic, Report, Span
from ...diagnostics.suggestions import one_slip_from
from ...model.sections import ABOUT
from ..overlays.changes import Merged
from ..overlays.listing import rules_in
from ..reading.nodes import Mapping, Node, Scalar, Sequence

_NAMING_KEYS = {"params", "fields", "let", "members", "requires", "stages", "modifiers", "triggers", "vary"}
_NAMING_VALUES = {"members", "phases", "aliases", "id"}
_LOCAL = re.compile(r"\b(?:let|for) (\w+)")
_LAST_WORD = re.compile(r"""(?:\w+\.)*["']?(\w+)["']?""")
_KIND = re.compile(r"there is no ([a-z ]+) `")
_IMPLICIT = {
    "enums.trait": "there is no trait ",
    "records.creature": "there is no field(, statistic| of creature )",
    "records.scene": "there is no field of scene ",
}
"""Rules that are empty unless a pack defines them, with the errors that their being empty causes."""
_ABOUT_A_NAME = ("unknown-name", "unknown-fact", "maybe-none", "type-mismatch", "missing-target", "still-used")
_MOST_NOTES, _MOST_WORDS = 5, 20


def _definitions(node: Node, key: str) -> Iterator[Span]:
    if isinstance(node, Mapping):
        for name, value in node.pairs():
            if key in _NAMING_KEYS:
                yield name.span
            elif key == "expect":
                yield from _definitions(name, "")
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
    times = f", which is used {len(uses):,} times" * (len(uses) > _MOST_NOTES)
    message = f"nothing uses `{typed}`, and nothing defines `{word}`{times}"
    report.error("unknown-name", message, definition, f"did you mean `{word}`?", related, fix=word)


class _Words:
    """How often a word is written in a pack's own files, prose included."""

    def __init__(self, merged: Merged) -> None:
        self.texts: dict[str, list[str]] = {}
        for source in {change.span.source for changes in merged.changes.values() for change in changes}:
            self.texts.setdefault(source.pack, []).append(source.text.lower())

    def repeated(self, word: str, pack: str) -> bool:
        whole = re.compile(rf"{re.escape(word)}\b(?<!\w{re.escape(word)})")
        places = (place for text in self.texts.get(pack, ()) for place in whole.finditer(text))
        return len(list(islice(places, 2))) > 1


def _find_implicit(merged: Merged, words: _Words, report: Report) -> None:
    for path, symptom in _IMPLICIT.items():
        section, _, id = path.partition(".")
        rules, uses = merged.tree.child(section), [found for found in report.errors if re.match(symptom, found.message)]
        if uses and id not in rules and (typed := one_slip_from(id, rules.keys)):
            span = rules.keys[typed].span
            if typed == f"{id}s" or not words.repeated(typed, span.source.pack):
                _move(report, span, id, uses)


def find_misspelt_definitions(merged: Merged, report: Report) -> None:
    """A defined name that its pack writes nowhere else is the slip, if the unknown name beside it is written more often.

    Where each is written once there is no telling, so the error stays at the use and gains a note.
    """
    by_word: dict[tuple[str, str], list[Diagnostic]] = {}
    for found in report.errors:
        if found.code in _ABOUT_A_NAME and (name := _LAST_WORD.fullmatch(found.span.text)):
            by_word.setdefault((name[1], found.span.source.pack), []).append(found)
            # Without a local called `item`, `item.power` reads as an entry of the record `item`.
            kind = _KIND.match(found.message)
            if kind and found.span.source.text.endswith(f"{kind[1].replace(' ', '_')}.", 0, found.span.start):
                by_word.setdefault((kind[1].replace(" ", "_"), found.span.source.pack), []).append(found)
    if not by_word:
        return
    words, defined = _Words(merged), _defined(merged)
    _find_implicit(merged, words, report)
    for (word, pack), uses in sorted(by_word.items(), key=lambda each: -len(each[1]))[:_MOST_WORDS]:
        near = (name for name, span in defined.items() if span.source.pack == pack and one_slip_from(word, [name]))
        typed = one_slip_from(word, [name for name in near if not words.repeated(name, pack)])
        if typed is None or not set(report.errors).issuperset(uses):
            continue
        # A single use that is also one slip from a name in ordinary use is more likely that.
        meant = (uses[0].replacement or "").rpartition(".")[2]
        if words.repeated(word, pack) and (len(uses) > 1 or meant == typed or not one_slip_from(word, [meant])):
            _move(report, defined[typed], word, uses)
        elif not report.halted:
            report.withdraw(uses)
            for found in uses:
                report.add(
                    replace(
                        found, related=(*found.related, (f"`{typed}` is defined here, and never used", defined[typed]))
                    )
                )
