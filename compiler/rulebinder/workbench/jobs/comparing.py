"""What the pack changes in its bases: in words, in odds, and as a page to hand out."""

from __future__ import annotations

import re

from ...analysis.odds import charts
from ...analysis.odds.distribution import Odds, odds_of
from ...frontend.scripts import PackError, compile_measurement
from ...manual.blocks.contents import base_layers
from ...manual.site.book import Book
from ...manual.site.pages import PackSite, static_file
from ...pipeline import Compiled
from ..refusals import Refusal
from .bench import Bench


def changes(bench: Bench) -> dict[str, object]:
    """A game of its own has no such page."""

    def render(compiled: Compiled) -> dict[str, object]:
        site = PackSite(Book(compiled, worked=False)) if base_layers(compiled) else None
        html = site.content() if site else ""
        return {"html": html if site and "changes" in site.guides() else "", "is_overlay": bool(site)}

    return {**bench.compiled().once("changes", render), "stale": bench.is_stale}


def odds(bench: Bench, script: str) -> dict[str, str]:
    """As `diff --odds` gives them. A script that uses what the pack adds has no odds before."""
    after = bench.sound()
    sides = {"before": bench.beneath()} if after.layers[:-1] else {}
    series: list[tuple[str, Odds]] = []
    for name, compiled in {"after": after, **sides}.items():
        try:
            measurement = compile_measurement(compiled.unit, script)
        except PackError:
            if compiled is after:
                raise
        else:
            series.insert(0, (name, odds_of(compiled.pack, [measurement], code=compiled.odds_code)[0]))
    return {"svg": charts.as_svg(script, series), "table": charts.side_by_side(series)}


def handout(bench: Bench) -> str:
    """The page of `site --handout changes`, as one file."""
    if not base_layers(compiled := bench.sound()):
        raise Refusal("This pack is a whole game, so it has no house rules to hand out.")
    (page,) = PackSite(Book(compiled, "changes")).files().values()
    links = r'<link rel="stylesheet"[^>]*>\s*<script src[^>]*></script>'
    return re.sub(links, lambda _: f"<style>{static_file('css')}</style>", page, count=1)
