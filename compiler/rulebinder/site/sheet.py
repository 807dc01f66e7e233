"""The conditions and actions of a pack, cut down to one printed page."""

from __future__ import annotations

from dataclasses import dataclass, replace
from math import ceil

from ..model import rules as r
from ..reference import mechanics
from ..reference.blocks import Block
from ..reference.prose import clean, series, spaced, unlinked
from .book import Book, by_topic, cost_of

_LINES, _LETTERS = 330, 50
"""What a page holds in the smallest type that is still easy to read: lines, and letters to a line."""
_SHORT, _MOST_MODIFIERS = 100, 3


@dataclass
class Entry:
    block: Block
    tag: str
    text: str
    numbers: str

    @property
    def lines(self) -> float:
        return 0.25 + ceil(len(f"{self.block.title} {self.tag} {self.text} {self.numbers}") / _LETTERS)


@dataclass
class Group:
    """The entries of one topic. One that is not `shown` starts off the page, for want of room."""

    title: str
    entries: list[Entry]
    shown: bool = True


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
        return Entry(block, "X" * rule.valued, clean(rule.summary), _numbers(book, rule))
    assert isinstance(rule, r.Action)
    cost = unlinked(cost_of(block))
    tags = [cost.lower() if 0 < len(cost) < 30 else "cost varies", *map(spaced, rule.traits[:2])]
    return Entry(block, ", ".join(tags), clean(rule.summary), "")


def sheet_of(book: Book) -> dict[str, list[Group]]:
    """Where not everything fits, the topics that other topics lean on most are kept."""
    kinds = {"Conditions": ["conditions"], "Actions": ["actions", "maneuvers"]}
    sheet = {}
    for title, sections in kinds.items():
        blocks = [block for section in sections for block in book.kinds.get(section, ())]
        topics = by_topic(sorted(blocks, key=lambda block: block.title.casefold()))
        sheet[title] = [Group(topic.title or "Other", [_entry(book, b) for b in topic.blocks]) for topic in topics]
    users: dict[str, int] = {}
    for rule in book.pack.rules.values():
        for path in rule.uses:
            users[path] = users.get(path, 0) + (path in book.blocks and book.blocks[path].rule.topic != rule.topic)
    topics_of: dict[str, list[Group]] = {}
    for group in (group for groups in sheet.values() for group in groups):
        topics_of.setdefault(group.title, []).append(group)

    def lines(groups: list[Group]) -> float:
        return sum(1.5 + sum(entry.lines for entry in group.entries) for group in groups)

    def worth(groups: list[Group]) -> float:
        rules = [entry.block.rule for group in groups for entry in group.entries]
        priced = sum(isinstance(rule, r.Action) and bool(rule.cost) and not rule.needs_grant for rule in rules)
        return (sum(users.get(rule.path, 0) for rule in rules) + 3 * priced) / lines(groups)

    room = float(_LINES)
    for groups in sorted(topics_of.values(), key=worth, reverse=True):
        fits = lines(groups) <= room or room == _LINES
        room -= lines(groups) * fits
        for group in groups:
            group.shown = fits
    return {title: groups for title, groups in sheet.items() if groups}
