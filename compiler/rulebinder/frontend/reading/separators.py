"""Finds the commas in `2,500`, which YAML and expressions would otherwise take to stand between two numbers."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

MESSAGE = "numbers have no separators"
_RUN = re.compile(r"(?<![\w.])[0-9]+(?:,[0-9]+(?!\w))+")
_GROUPED = re.compile(r"[1-9][0-9]{0,2}(?:,[0-9]{3})+")
_PADDED_GROUP = re.compile(r",0[0-9]{2}\b")


class Grouped(NamedTuple):
    """Digits and commas with no space between them, which may be one number."""

    start: int
    end: int
    text: str

    @property
    def joined(self) -> str:
        return self.text.replace(",", "")

    @property
    def fix(self) -> str | None:
        """`1,000` can only be one number, since nobody writes `000` by itself."""
        return self.joined if _GROUPED.fullmatch(self.text) and _PADDED_GROUP.search(self.text) else None

    @property
    def hint(self) -> str:
        if self.fix:
            return f"write `{self.fix}`"
        return f"write `{self.joined}` for one number, or `{self.text.replace(',', ', ')}` for several"


def grouped_numbers(text: str) -> Iterator[Grouped]:
    """`1,2,3` and `5,10,100` are left alone, because no number is written like that."""
    for run in _RUN.finditer(text):
        if _GROUPED.fullmatch(run[0]) or _PADDED_GROUP.search(run[0]):
            yield Grouped(*run.span(), run[0])
