"""Links from a rule's Markdown to other rules."""

from __future__ import annotations

import re

from ..reading.nodes import Scalar
from .unit import Unit

_LINK = re.compile(r"\]\(([^)\s]{0,2000})\)")
_CODE = re.compile(r"`[^`]*`")
OUTSIDE = ("http://", "https://", "mailto:")


def check_links(unit: Unit, text: Scalar | None) -> None:
    for link in _LINK.finditer(_CODE.sub(lambda code: " " * len(code[0]), text.text)) if text else ():
        assert text
        if unit.observer:
            unit.named(text.part(*link.span(1)), link[1], "")
        if link[1] in unit.pack.rules:
            continue
        if not link[1].lower().startswith(OUTSIDE):
            same_id = [path for path in unit.pack.rules if path.endswith(f".{link[1]}")]
            hint = f"write `{same_id[0]}`" if same_id else "link to a rule by its path, as in section.id"
            id = link[1].rpartition(".")[2]
            word = id if id in unit.removed else link[1]
            unit.unknown("rule at", word, text.part(*link.span(1)), [] if same_id else unit.pack.rules, hint)
