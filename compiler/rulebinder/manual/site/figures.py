"""Turns what a chart's script gives into bars or grids, by the type of its value."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from fractions import Fraction
from math import ceil
from typing import Any, NamedTuple

from ...analysis.odds.distribution import Odds
from ...model import rules as r
from ...model import steps as s
from ...model import types as ty
from ..wording.prose import capital, clean, spaced
from ..wording.wording import Wording

WIDEST_GRID = 61
COLOURS = 6
_FEW, _MOST_COLUMNS = 8, 60
Cell = tuple[int, int]


class TooLarge(Exception):
    pass


class Bar(NamedTuple):
    """`size` is from 0 to 100, and `shown` is the figure printed beside it."""

    label: str
    size: float
    shown: str
    at_least: str = ""


@dataclass
class Grid:
    """Cells count from the top left. `layers` are drawn in order."""

    caption: str
    columns: int
    rows: int
    layers: list[tuple[str, list[Cell]]]
    labels: list[tuple[Cell, str]]


@dataclass
class Figure:
    """`shape` is `bars`, `columns`, `divided` or `grids`, and says which of the lists is filled."""

    title: str
    summary: str
    shape: str
    headings: tuple[str, str] = ("", "")
    note: str = ""
    bars: list[Bar] = field(default_factory=list)
    divided: list[tuple[str, list[Bar]]] = field(default_factory=list)
    grids: list[Grid] = field(default_factory=list)
    legend: list[str] = field(default_factory=list)


def percent(chance: Fraction | None) -> str:
    """Never rounds what can happen to 0%, nor what can fail to 100%."""
    text = "" if chance is None else f"{100 * float(chance):.1f}".removesuffix(".0") + "%"
    return "<0.1%" if text == "0%" and chance else ">99.9%" if text == "100%" and chance != 1 else text


def _decimal(number: Fraction) -> str:
    return f"{float(number):.2f}".rstrip("0").rstrip(".") if abs(number) < 10**15 else str(round(number))


def figure_of(pack: r.Pack, chart: r.Chart, results: list[Odds]) -> Figure:
    last, words = chart.script.steps[-1], Wording(pack)
    assert isinstance(last, s.Return) and last.value
    kind, varies = last.value.type, capital(words.term(chart.varies))
    figure = Figure(capital(words.term(chart.id)), clean(chart.summary), "bars", (varies, ""))
    cases = [(str(number), odds) for number, odds in zip(chart.numbers, results, strict=True)]
    if _is_area(kind) or (kind.kind == "map" and (kind.item == ty.SQUARE or _is_area(kind.args[1]))):
        figure.shape = "grids"
        figure.grids = [_grid(kind, odds, f"{varies}: {number}" * bool(varies)) for number, odds in cases]
        names = list(dict.fromkeys(name for grid in figure.grids for name, _ in grid.layers))
        figure.legend = names[:1] + sorted(names[1:])
        figure.note = "Dice decide these squares; this is the likeliest result." * any(o.outcomes[1:] for o in results)
    elif not varies:
        _spread(figure, kind, results[0])
    elif kind in (ty.BOOL, ty.INT, ty.NUMBER):
        means = [odds.mean or Fraction() for odds in results]
        most = 1 if kind == ty.BOOL else max(map(abs, means)) or 1
        shown = percent if kind == ty.BOOL else _decimal
        figure.headings = varies, "Chance" if kind == ty.BOOL else "Average" * any(o.outcomes[1:] for o in results)
        figure.bars = [Bar(n, _size(abs(m) / most), shown(m)) for (n, _), m in zip(cases, means, strict=True)]
    else:
        _divide(figure, list(pack.rule(r.Enum, f"enums.{kind.enum}").members) if kind.enum else [], cases)
    if samples := next((odds.samples for odds in results if not odds.exact), None):
        figure.note = f"{figure.note} Estimated from {samples:,} plays.".strip()
    for asked in {each.id: each for odds in results for each in odds.questions if each.labels}.values():
        labels = (label for odds in results for each in odds.questions if each.id == asked.id for label in each.labels)
        taken = " or ".join(dict.fromkeys(_label(label).lower() for label in labels))
        figure.note = f"{figure.note} “{clean(asked.prompt)}” is answered: {taken}.".strip()
    return figure


def _size(share: Fraction) -> float:
    return round(100 * float(share), 2)


def _label(value: str) -> str:
    return {"true": "Yes", "false": "No"}.get(value) or capital(spaced(clean(value)))


def _spread(figure: Figure, kind: ty.Type, odds: Odds) -> None:
    """One distribution. Many whole numbers stand side by side, in equal groups if there are too many."""
    rows = [(_label(each.label), each.probability, each.at_least) for each in odds.outcomes]
    if kind == ty.INT and len(rows) > _FEW:
        low, high = odds.outcomes[0].value, odds.outcomes[-1].value
        step, left = ceil(Fraction(high - low + 1, _MOST_COLUMNS)), Fraction(1)
        figure.shape, rows = "columns", []
        for start in range(low, high + 1, step):
            chance = sum((each.probability for each in odds.outcomes if 0 <= each.value - start < step), Fraction())
            rows.append((str(start) + f"\N{EN DASH}{start + step - 1}" * (step > 1), chance, left))
            left -= chance
    elif len(rows) > _MOST_COLUMNS:
        raise TooLarge(f"it has {len(rows):,} different results, and a chart holds {_MOST_COLUMNS}")
    tallest = max(chance for _, chance, _ in rows)
    figure.headings = "Result", "Chance"
    figure.bars = [Bar(label, _size(chance / tallest), percent(chance), percent(rest)) for label, chance, rest in rows]
    if odds.mean is not None and kind != ty.BOOL:
        figure.note = f"The average is {_decimal(odds.mean)}."


def _divide(figure: Figure, members: list[str], cases: list[tuple[str, Odds]]) -> None:
    seen = {each.label: _label(each.label) for _, odds in cases for each in odds.outcomes}
    if len(seen) > _MOST_COLUMNS:
        raise TooLarge(f"it has {len(seen):,} different results, and a chart holds {_MOST_COLUMNS}")
    figure.shape = "divided"
    figure.legend = [seen[label] for label in dict.fromkeys((*members, *seen)) if label in seen]
    for number, odds in cases:
        parts = [Bar(_label(each.label), _size(each.probability), percent(each.probability)) for each in odds.outcomes]
        figure.divided.append((number, parts))


def _is_area(kind: ty.Type) -> bool:
    return kind.kind in ("list", "set") and kind.item == ty.SQUARE


def _grid(kind: ty.Type, odds: Odds, caption: str) -> Grid:
    value: Any = max(odds.outcomes, key=lambda each: each.probability).value
    labels: dict[Cell, str] = {}
    if kind.kind == "map" and kind.item == ty.SQUARE:
        for key, held in value.items():
            x, y = map(int, re.findall(r"-?\d+", key))
            labels[x, y] = {"True": "\N{CHECK MARK}", "False": "", "None": ""}.get(str(held), clean(str(held))[:4])
        layers = {"": list(labels)}
    else:
        areas = value if kind.kind == "map" else {"": value}
        layers = {capital(spaced(clean(name))): [(s["x"], s["y"]) for s in area] for name, area in areas.items()}
    xs, ys = zip(*([cell for cells in layers.values() for cell in cells] or [(0, 0)]), strict=True)
    left, top, columns, rows = min(xs) - 1, max(ys) + 1, max(xs) - min(xs) + 3, max(ys) - min(ys) + 3
    if max(columns, rows) - 2 > WIDEST_GRID:
        raise TooLarge(f"it is {max(columns, rows) - 2:,} squares across, and a grid holds {WIDEST_GRID}")
    # The largest goes underneath, so that it hides none of the others.
    ordered = sorted(layers.items(), key=lambda layer: -len(layer[1]))
    drawn = [(name, sorted({(x - left, top - y) for x, y in cells})) for name, cells in ordered]
    return Grid(caption, columns, rows, drawn, [((x - left, top - y), text) for (x, y), text in labels.items()])
