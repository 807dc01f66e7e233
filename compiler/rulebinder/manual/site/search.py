"""The index that static/search.js looks through."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator
from math import log2

from ...model import rules as r
from ..blocks.block import Block
from ..wording.prose import Item, capital, clean, spaced, unlinked
from .book import AT_THE_TABLE, Book, kind_of

_FIRST = ("actions", "maneuvers", "conditions")


def as_script(name: str, value: object) -> str:
    """A page opened from disk may load a script, but may not fetch data."""
    return f"rulebinder.loaded({json.dumps(name)}, {json.dumps(value, separators=(',', ':'))});\n"


def _texts(items: list[Item]) -> Iterator[str]:
    for item in items:
        yield item.text
        yield from _texts(item.children)


def _body(block: Block) -> str:
    """Each word of the stat block, once."""
    rule = block.rule
    texts = [rule.topic, rule.text, rule.assumed, *(text for _, text in block.lines)]
    texts += [text for _, items in block.parts for text in _texts(items)] + [" ".join(row) for row in block.table]
    return " ".join(sorted(set(re.findall(r"[^\W\d_]{3,}", unlinked(" ".join(texts)).lower()))))


def _weight(block: Block) -> float:
    """Between equal matches, what players look up comes first, and then what many rules use."""
    section = block.rule.section
    kind = 3 if section in _FIRST else 2 if section in AT_THE_TABLE else bool(block.rule.name) * 1.5
    return round(kind + min(1, log2(1 + len(block.used_by)) / 5), 2)


def search_index(book: Book, pages: Iterable[tuple[str, str, str]]) -> list[dict[str, object]]:
    """`pages` are the address, title and kind of each page that is not a rule's."""
    entries: list[dict[str, object]] = [
        {"href": address, "title": title, "kind": kind, "weight": 2} for address, title, kind in pages
    ]
    for path, block in book.blocks.items():
        rule = block.rule
        entry = {
            "href": book.addresses[path],
            "title": block.title,
            "kind": capital(kind_of(rule)),
            "weight": _weight(block),
            "summary": clean(rule.summary),
            "id": spaced(rule.id) * (spaced(rule.id) != block.title.lower()),
            "names": book.other_names(rule),
            "members": [spaced(id) for id in rule.members] if isinstance(rule, r.Enum) else [],
            "body": _body(block),
        }
        entries.append({key: value for key, value in entry.items() if value or key == "weight"})
    return entries
