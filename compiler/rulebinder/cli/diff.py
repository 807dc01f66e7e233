"""`rulebinder diff`."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import asdict
from difflib import unified_diff

import click

from ..comparison import Comparison, Difference, compare
from ..overlays.spelling import as_yaml
from ..probability import charts
from ..reference.markdown import code_block, escape
from .odds import measure
from .packs import compile_sound, locate, with_option
from .reporting import as_json, counted, format_option, print_diagnostics, print_json, say

_MOST_GROUPS = 8


def _through(comparison: Comparison) -> dict[str, list[str]]:
    groups: dict[str, list[str]] = {}
    for path, via in comparison.affected.items():
        groups.setdefault(via, []).append(path)
    return groups


def _shows_values(change: Difference) -> bool:
    return change.kind != "renamed" and change.path != change.rule or change.kind == "changed"


def _title(change: Difference) -> str:
    return f"{change.before} to {change.after}" if change.kind == "renamed" else change.path


def _totals(comparison: Comparison) -> str:
    rules = counted(len({change.rule for change in comparison.changes}), "rule")
    return f"{rules} changed, {len(comparison.affected)} affected, {counted(len(comparison.examples), 'example')} with a new result"


def _sides(change: Difference) -> list[list[str]]:
    return [as_yaml(data) if data is not None else [] for data in (change.before, change.after)]


def _changed_lines(before: list[str], after: list[str]) -> list[str]:
    lines = list(unified_diff(before, after, lineterm="", n=2))[3:]
    return ["  ..." if line.startswith("@@") else f"{line[0]} {line[1:]}" for line in lines]


def _text(comparison: Comparison) -> Iterator[str]:
    for change in comparison.changes:
        yield f"{change.kind}: {_title(change)}"
        if _shows_values(change):
            yield from (f"  {line}" for line in _changed_lines(*_sides(change)))
    if comparison.affected:
        yield "\nAffected:"
        groups = list(_through(comparison).items())
        yield from (f"  through {via}: {', '.join(paths)}" for via, paths in groups[:_MOST_GROUPS])
        if further := sum(len(paths) for _, paths in groups[_MOST_GROUPS:]):
            yield f"  and {counted(further, 'rule')} further removed, which --format json or markdown lists"
    for example in comparison.examples:
        yield f"\nexample {example.name} ({example.rule})"
        yield from (f"  before: {line}" for line in example.before)
        yield from (f"  after:  {line}" for line in example.after)
    yield f"\n{_totals(comparison)}"


def _fenced(before: list[str], after: list[str]) -> str:
    return code_block("\n".join(_changed_lines(before, after)), "diff") + "\n"


def _markdown(comparison: Comparison) -> Iterator[str]:
    yield f"## Rule changes\n\n{_totals(comparison)}.\n"
    for change in comparison.changes:
        yield f"**{change.kind.title()}** {escape(_title(change)).replace('@', '@&#8203;')}\n"
        if _shows_values(change):
            yield _fenced(*_sides(change))
    if comparison.examples:
        yield "### Examples with a new result\n"
    for example in comparison.examples:
        yield f"`{example.name}` in `{example.rule}`\n\n{_fenced(example.before, example.after)}"
    if comparison.affected:
        yield f"<details><summary>{counted(len(comparison.affected), 'rule')} affected</summary>\n"
        yield from (f"- Through `{via}`: `{'`, `'.join(paths)}`" for via, paths in _through(comparison).items())
        yield "\n</details>"


@click.command()
@click.argument("old")
@click.argument("new")
@click.option("--odds", "script", metavar="SCRIPT", help="Set the odds of a script in the two packs side by side.")
@with_option
@format_option("markdown")
def diff(old: str, new: str, script: str | None, extras: tuple[str, ...], style: str) -> None:
    """Show what changed between two packs, in rules and in results. --with applies to NEW."""
    (before,), _ = compile_sound([locate(old)], style, changes=[], examples=[])
    (after,), warnings = compile_sound([locate(new)], style, extras, changes=[], examples=[])
    comparison = compare(before, after)
    print_diagnostics(warnings, style)
    sides = (("before", before), ("after", after))
    series = [(name, measure(pack.unit, script, style, [{}])[0]) for name, pack in sides] if script else []
    if style == "json":
        print_json(
            changes=[asdict(change) for change in comparison.changes],
            affected=[{"path": path, "through": via} for path, via in comparison.affected.items()],
            examples=[{**asdict(example), "status": "changed"} for example in comparison.examples],
            diagnostics=[as_json(found) for found in warnings],
            **({"odds": {name: charts.as_json(each) for name, each in series}} if series else {}),
        )
        return
    if comparison.changes or comparison.examples:
        say("\n".join((_markdown if style == "markdown" else _text)(comparison)))
    else:
        say("No differences.")
    if series:
        table = f"Odds of {script}\n{charts.side_by_side(series)}"
        say(f"\n{code_block(table, 'text')}\n" if style == "markdown" else f"\n{table}")
