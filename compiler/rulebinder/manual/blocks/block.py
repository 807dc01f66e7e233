"""Each rule as a stat block, ready for any format."""

from __future__ import annotations

from dataclasses import dataclass, field

from ...model import rules as r
from ..wording.prose import Item, capital, name_of


@dataclass
class WorkedExample:
    example: r.Example
    title: str
    summary: str
    items: list[Item]
    changed: list[str]
    """What it gives now, where an overlay has altered that."""


@dataclass
class Block:
    """`lines` are short labelled facts, and `parts` labelled lists."""

    rule: r.Rule
    lines: list[tuple[str, str]] = field(default_factory=list)
    parts: list[tuple[str, list[Item]]] = field(default_factory=list)
    table: list[list[str]] = field(default_factory=list)
    differs: list[str] = field(default_factory=list)
    used_by: list[str] = field(default_factory=list)
    examples: list[WorkedExample] = field(default_factory=list)

    @property
    def title(self) -> str:
        return capital(name_of(self.rule))

    def line(self, label: str, text: str) -> None:
        self.lines += [(label, text)] * bool(text)

    def part(self, label: str, items: list[Item]) -> None:
        self.parts += [(label, items)] * bool(items)

    def brief(self, label: str, items: list[Item]) -> None:
        """A line if it fits on one, and otherwise a part."""
        if len(items) == 1 and not items[0].children:
            self.line(label, items[0].text)
        else:
            self.part(label, items)
