"""The conditions and actions of a pack, cut down to one printed page."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, replace
from math import ceil

from ...model import rules as r
from ..blocks import mechanics
from ..blocks.block import Block
from ..wording.prose import clean, name_of, series, spaced, unlinked
from .book import Book, cost_of

_LINES, _LETTERS = 375, 46
"""What a page holds in the smallest type that is still easy to read: lines, and letters to a line."""
_SHORT, _MOST_MODIFIERS = 100, 3


@dataclass
class Entry:
    """One that is not `shown` starts off the page, for want of room."""

    block: Block
    tag: str
    text: str
    numbers: str
    shown: bool = False

    @property
    def lines(self) -> float:
        return 0.25 + ceil(len(f"{self.block.title} {self.tag} {self.text} {self.numbers}") / _LETTERS)


def _numbers(book: Book, rule: r.Condition) -> str:
    """What a summary leaves out, as far as a few words can say it."""
    items = [mechanics.modifier(book.pack, replace(each, summary="")) for each in rule.modifiers]
    notes = [text for item in items if not item.children and len(text := unlinked(item.text)) < _SHORT]
    notes = notes[:_MOST_MODIFIERS]
    for lead, ids in (("Includes", list(rule.implies)), ("Also gives", rule.also_applies)):
        notes += [unlinked(f"{lead} {series(book.words.member('condition', id) for id in ids)}.")] if ids else []
    return " ".join(notes)


def _entry(book: Book, block: Block) -> Entry:
    rule = block.rule
    if isinstance(rule, r.Condition):
        return Entry(block, "value" * rule.valued, clean(rule.summary), _numbers(book, rule))
    assert isinstance(rule, r.Action)
    cost = unlinked(cost_of(block))
    tags = [cost.lower() if 0 < len(cost) < 25 else "cost varies", *map(spaced, rule.traits)]
    return Entry(block, ", ".join(tags), clean(rule.summary), "")


def _worth(rule: r.Rule, users: Counter[str]) -> float:
    """A guess at how often a rule comes up. What players say often has a short name, and other rules lean on it."""
    known = 1.5 * (" " not in name_of(rule)) + min(3, users[rule.path] / 2)
    if isinstance(rule, r.Action):
        return known / 2 + 2 * bool(rule.cost) + (not rule.needs_grant) + bool(rule.outcomes) + 2 * rule.is_reaction
    assert isinstance(rule, r.Condition)
    does = [rule.valued, rule.modifiers, rule.implies, rule.forbids is not None]
    return known + 2.5 * (rule.topic.lower() == rule.section) + sum(map(bool, does)) / 2


def sheet_of(book: Book) -> dict[str, list[Entry]]:
    """Each kind from A to Z. Where not everything fits, what comes up least is left off."""
    sheet = {}
    for title, sections in {"Conditions": ["conditions"], "Actions": ["actions", "maneuvers"]}.items():
        blocks = [block for section in sections for block in book.kinds.get(section, ())]
        sheet[title] = [_entry(book, block) for block in sorted(blocks, key=lambda block: block.title.casefold())]
    users = Counter(path for block in book.blocks.values() for path in block.rule.uses - {block.rule.path})
    room = float(_LINES)
    for entry in sorted(sheet["Conditions"] + sheet["Actions"], key=lambda entry: -_worth(entry.block.rule, users)):
        entry.shown = entry.lines <= room
        room -= entry.lines * entry.shown
    return {title: entries for title, entries in sheet.items() if entries}
