"""What an overlay changes, as the stat blocks and charts of its base beside its own."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from difflib import SequenceMatcher
from typing import NamedTuple

from ...pipeline import Compiled
from ..blocks.block import Block, WorkedExample
from ..blocks.contents import block_of
from ..wording.prose import Item, clean, unlinked
from .book import Book
from .charts import Figures, draw_charts
from .figures import Figure


class Row(NamedTuple):
    """`state` is `same`, `was` or `now`. Each run of words says whether it differs from the row that it pairs with."""

    state: str
    depth: int
    runs: list[tuple[str, bool]]


@dataclass
class Differences:
    changed: dict[str, list[Row]] = field(default_factory=dict)
    """By path. A change that the wording does not show has no rows."""
    added: list[Block] = field(default_factory=list)
    charts: list[tuple[Block, Figure, Figure]] = field(default_factory=list)
    """Each chart that has come out differently, before and after."""
    examples: list[tuple[Block | None, WorkedExample]] = field(default_factory=list)


def differences_of(book: Book, figures: Figures) -> Differences:
    found = Differences()
    direct = [layer for layer in book.beneath if not any(layer.key in other.ancestors for other in book.beneath)]
    bases = [base for layer in reversed(direct) if (base := book.compiled.base(layer.key))]
    for path, block in book.blocks.items():
        base = _holder(bases, path)
        if block.differs == ["added"]:
            found.added.append(block)
        elif block.differs:
            found.changed[path] = _compared(block_of(base.pack, base.pack.rules[path]), block) if base else []
        found.examples += [(block, example) for example in block.examples if example.changed]
    found.examples += [(None, example) for example in book.manual.examples if example.changed]
    for base in bases if figures else ():
        for (path, id), before in draw_charts(base)[0].items():
            after = figures.get((path, id))
            if after and base is _holder(bases, path) and replace(before, summary=after.summary) != after:
                found.charts.append((book.blocks[path], before, after))
    return found


def _holder(bases: list[Compiled], path: str) -> Compiled | None:
    """Of several bases that have the rule, the one that has done the most to it."""
    holders = [base for base in bases if path in base.pack.rules]
    return max(holders, key=lambda base: len(base.merged.changes.get(path, ())), default=None)


def _flat(items: list[Item], depth: int) -> Iterator[tuple[int, str]]:
    for item in items:
        yield depth, unlinked(item.text)
        yield from _flat(item.children, depth + 1)


def _lines(block: Block) -> list[tuple[int, str]]:
    items = [Item(clean(block.rule.summary))] * bool(block.rule.summary)
    items += [Item(f"{label}: {text}") for label, text in block.lines]
    items += [Item(f"{label}:", points) for label, points in block.parts]
    return list(_flat(items + [Item(": ".join(row)) for row in block.table[1:]], 0))


def _compared(before: Block, after: Block) -> list[Row]:
    """The lines that differ, under the lines that lead to them."""
    old, new = _lines(before), _lines(after)
    rows: list[Row] = []
    for verb, start, end, new_start, new_end in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        gone, come = old[start:end], new[new_start:new_end]
        if verb == "equal":
            rows += [Row("same", depth, [(text, False)]) for depth, text in come]
        elif len(gone) == len(come):
            for (depth, was), (new_depth, now) in zip(gone, come, strict=True):
                rows += [Row("was", depth, _marked(was, now)), Row("now", new_depth, _marked(now, was))]
        else:
            rows += [Row("was", depth, [(text, False)]) for depth, text in gone]
            rows += [Row("now", depth, [(text, False)]) for depth, text in come]
    kept, above = [], 0
    for row in reversed(rows):
        if row.state != "same" or row.depth < above:
            kept.append(row)
            above = row.depth
    return kept[::-1]


def _marked(text: str, other: str) -> list[tuple[str, bool]]:
    words, others = (re.findall(r"\w+|\W", each) for each in (text, other))
    matcher = SequenceMatcher(str.isspace, words, others, autojunk=False)
    if matcher.ratio() < 0.5:
        return [(text, False)]
    return [("".join(words[a:b]), verb != "equal") for verb, a, b, _, _ in matcher.get_opcodes() if b > a]
