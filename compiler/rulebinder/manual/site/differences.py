"""What an overlay changes, as the stat blocks and charts of its base beside its own."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from difflib import SequenceMatcher
from typing import NamedTuple

from ...frontend.overlays.layers import outermost
from ...pipeline import Compiled
from ..blocks.block import Block, WorkedExample
from ..players.reading import readable_manual
from ..wording.prose import Item, clean, unlinked
from .book import Book
from .charts import Figures, draw_charts
from .figures import Figure
from .markup import plain_text


class Row(NamedTuple):
    """`state` is `same`, `was` or `now`. Each run of words says whether it differs from the row that it pairs with."""

    state: str
    depth: int
    runs: list[tuple[str, bool]]


@dataclass
class Differences:
    reworded: dict[str, list[Row]] = field(default_factory=dict)
    """What now reads differently in the first layer, by path."""
    changed: dict[str, list[Row]] = field(default_factory=dict)
    """The same for the exact wording. A change that it does not show has no rows."""
    unexplained: list[str] = field(default_factory=list)
    """The changed rules for which only the exact wording shows what has changed."""
    added: list[Block] = field(default_factory=list)
    charts: list[tuple[Block, Figure, Figure]] = field(default_factory=list)
    """Each chart that has come out differently, before and after."""
    examples: list[tuple[Block | None, WorkedExample]] = field(default_factory=list)


def differences_of(book: Book, figures: Figures) -> Differences:
    found = Differences()
    bases = [base for layer in reversed(outermost(book.beneath)) if (base := book.compiled.base(layer.key))]
    before = {id(base): _blocks_of(base, book) for base in bases}
    for path, block in book.blocks.items():
        if book.only is not None and path not in book.only:
            found.added += [block] * (block.differs == ["added"])
            continue
        old = before[id(base)].get(path) if (base := _holder(bases, path)) else None
        if block.differs == ["added"]:
            found.added.append(block)
        elif block.differs:
            found.changed[path] = _compared(_exact_lines(old), _exact_lines(block)) if old else []
        # A live part carries a change into the words of other rules. Chapters and stat blocks only repeat those.
        is_read = block.differs or not (block.rule.helper or block.rule.section in ("chapters", "catalog"))
        if old and is_read and (rows := _compared(_front_lines(old), _front_lines(block))):
            found.reworded[path] = rows
        found.examples += [(block, example) for example in block.examples if example.changed]
    drifted = {other.rule.path for block in book.blocks.values() for other in block.front.changed}
    found.unexplained = [path for path in found.changed if path in drifted or path not in found.reworded]
    found.examples += [(None, example) for example in book.manual.examples if example.changed]
    for base in bases if figures else ():
        for (path, name), drawn in draw_charts(base, book.only)[0].items():
            after = figures.get((path, name))
            if (
                after
                and path in book.blocks
                and base is _holder(bases, path)
                and replace(drawn, summary=after.summary) != after
            ):
                found.charts.append((book.blocks[path], drawn, after))
    return found


def _blocks_of(base: Compiled, book: Book) -> dict[str, Block]:
    manual = readable_manual(base, book.handout is not None, "none", book.only)
    return {block.rule.path: block for blocks in manual.sections.values() for block in blocks}


def _holder(bases: list[Compiled], path: str) -> Compiled | None:
    """Of several bases that have the rule, the one that has done the most to it."""
    holders = [base for base in bases if path in base.pack.rules]
    return max(holders, key=lambda base: len(base.merged.changes.get(path, ())), default=None)


def _flat(items: list[Item], depth: int) -> Iterator[tuple[int, str]]:
    for item in items:
        yield depth, unlinked(item.text)
        yield from _flat(item.children, depth + 1)


def _front_lines(block: Block) -> list[tuple[int, str]]:
    """Its prose goes sentence by sentence, so that only what has changed is shown."""
    front = block.front
    before, after = (
        [f"{each.label}: {plain_text(each.text)}" for each in lines] for lines in (front.before, front.after)
    )
    prose = re.split(r"(?<=[.!?]) (?=[A-Z])", plain_text(front.text))
    rows = [unlinked(": ".join(row)) for row in block.table[1:]]
    return [(0, text) for text in (clean(block.rule.summary), *before, *prose, *after, *rows) if text]


def _exact_lines(block: Block) -> list[tuple[int, str]]:
    items = [Item(f"{label}: {text}") for label, text in block.lines]
    items += [Item(f"{label}:", points) for label, points in block.parts]
    return list(_flat(items + [Item(": ".join(row)) for row in block.table[1:]], 0))


def _compared(old: list[tuple[int, str]], new: list[tuple[int, str]]) -> list[Row]:
    """The lines that differ, under the lines that lead to them. Each has its depth."""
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
