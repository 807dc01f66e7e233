"""Runs the charts that rules ask for."""

from __future__ import annotations

from collections.abc import Collection

from ...analysis.odds.distribution import Odds, odds_of
from ...diagnostics import Diagnostic, Report
from ...frontend.checking.charts import script_for
from ...model import rules as r
from ...pipeline import Compiled
from ...runtime import RulesError
from .figures import Figure, TooLarge, figure_of

Figures = dict[tuple[str, str], Figure]
"""By the rule's path and the chart's id."""


def draw_charts(compiled: Compiled, only: Collection[str] | None = None) -> tuple[Figures, list[Diagnostic]]:
    """A chart that cannot be drawn is an error in the pack that wrote it, and a warning in one that inherits it."""
    return compiled.once(("charts", None if only is None else tuple(only)), lambda each: _draw(each, only))


def _draw(compiled: Compiled, only: Collection[str] | None) -> tuple[Figures, list[Diagnostic]]:
    unit, report = compiled.unit, compiled.unit.report
    failed: dict[r.Chart, str] = {}
    scripts: dict[r.Chart, list[r.Script]] = {}
    paths = sorted(path for path in compiled.pack.rules if only is None or path in only)
    for chart in (chart for path in paths for chart in compiled.pack.rules[path].charts):
        unit.report = Report()
        cases = [] if chart.stale else [chart.script, *(script_for(unit, chart, n) for n in chart.numbers[1:])]
        if chart.stale or unit.report.failed:
            failed[chart] = chart.stale or unit.report.diagnostics[0].message
        else:
            scripts[chart] = cases
    unit.report = report
    figures: Figures = {}
    for chart, results in _run(compiled, scripts, failed).items():
        try:
            figures[chart.rule, chart.id] = figure_of(compiled.pack, chart, results)
        except TooLarge as error:
            failed[chart] = str(error)
    return figures, [_problem(chart, reason) for chart, reason in failed.items()]


def _run(
    compiled: Compiled, scripts: dict[r.Chart, list[r.Script]], failed: dict[r.Chart, str]
) -> dict[r.Chart, list[Odds]]:
    """All at once, since loading the pack's code is much of the work. If that fails, each half in turn."""
    try:
        every = [script for cases in scripts.values() for script in cases]
        results = iter(odds_of(compiled.pack, every, code=compiled.odds_code) if scripts else ())
        return {chart: [next(results) for _ in cases] for chart, cases in scripts.items()}
    except RulesError as error:
        charts = list(scripts.items())
        if len(charts) == 1:
            failed[charts[0][0]] = f"some rolls end in this: {error}"
            return {}
        middle = len(charts) // 2
        return _run(compiled, dict(charts[:middle]), failed) | _run(compiled, dict(charts[middle:]), failed)


def _problem(chart: r.Chart, reason: str) -> Diagnostic:
    if chart.inherited:
        hint = f"patch or remove `{chart.rule}.charts.{chart.id}`"
        return Diagnostic("warning", "run-failed", f"this chart is left out: {reason}", chart.span, hint)
    return Diagnostic("error", "run-failed", f"this chart cannot be drawn: {reason}", chart.span)
