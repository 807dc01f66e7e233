"""The charts that rules ask for."""

from __future__ import annotations

import re

from ...diagnostics import Report
from ...model import rules as r
from ...model import steps as s
from ..overlays.changes import Merged
from ..reading.nodes import Mapping, Scalar, Sequence
from .examples import check_script
from .unit import Unit

MOST_NUMBERS = 41
_RANGE = re.compile(r"([+-]?[0-9]{1,9}) *\.\. *([+-]?[0-9]{1,9})")


def check_charts(unit: Unit, merged: Merged) -> None:
    """As with examples, what is wrong with an inherited chart is noted and not reported."""
    report = unit.report
    for path, rule in unit.pack.rules.items():
        record = unit.pack.get(r.Record, f"records.{rule.record}") if isinstance(rule, r.Entry) else None
        for key, node in () if record and "charts" in record.fields else unit.nodes[path].entries("charts"):
            chart = r.Chart(key.text, path, key.span, node.text("summary"))
            chart.inherited = not merged.is_own((*path.split("."), "charts", key.text), key.span)
            unit.report = Report() if chart.inherited else report
            try:
                _check(unit, chart, node)
                if chart.inherited and unit.report.failed:
                    chart.stale = unit.report.diagnostics[0].message
            finally:
                unit.report = report
            rule.charts.append(chart)


def _check(unit: Unit, chart: r.Chart, node: Mapping) -> None:
    if (text := node.scalar("script")) is None:
        return
    varied = list(node.child("vary").pairs())
    if len(varied) > 1:
        return unit.misuse("a chart varies one name", varied[1][0], "make a chart for each")
    for name, written in varied:
        chart.varies = name.text
        ends = _RANGE.fullmatch(written.text) if isinstance(written, Scalar) else None
        if ends and 0 <= int(ends[2]) - int(ends[1]) < MOST_NUMBERS:
            chart.numbers = range(int(ends[1]), int(ends[2]) + 1)
        elif isinstance(written, Scalar):
            hint = f"write it like 0..10, counting up through at most {MOST_NUMBERS} numbers"
            unit.report.error("wrong-value", "this is not a range that a chart can show", written.span, hint)
        if not re.search(rf"(?<![\w.]){name.text}\b", text.text):
            words = re.findall(r"(?<![\w.])[a-z]\w*", text.text)
            unit.report.spelling.unknown(
                "unknown-name", f"the script does not use `{name.text}`", name.text, name.span, words
            )
            return
    for _, answer in node.child("answers").pairs():
        if isinstance(answer, Sequence):
            unit.misuse("a chart takes one answer to each question", answer)
    chart.script = script_for(unit, chart, chart.numbers[0])
    if (last := chart.script.steps[-1:]) and not isinstance(last[0], s.Return) and not unit.report.failed:
        unit.report.error("no-effect", "this script has no value", last[0].span, "end it with the value to draw")


def script_for(unit: Unit, chart: r.Chart, number: int) -> r.Script:
    """The chart's script, with the name that it varies standing for `number`."""
    node = unit.nodes[chart.rule].child("charts").child(chart.id)
    text = node.scalar("script")
    assert text is not None
    return check_script(unit, text, node, {chart.varies: number} if chart.varies else {})
