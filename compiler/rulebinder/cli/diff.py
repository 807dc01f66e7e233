"""`rulebinder diff`."""

from __future__ import annotations

import sys
from collections.abc import Callable
from dataclasses import asdict
from typing import Any

import click
from click.core import ParameterSource

from ..analysis.comparison import compare
from ..analysis.odds import charts
from ..analysis.odds.distribution import Odds
from ..analysis.simulation import reports
from ..analysis.simulation.simulating import Findings, simulate_packs
from ..frontend.checking.unit import Unit
from ..frontend.scripts import Settings
from ..ir.variants import Lowered
from ..manual.wording.markup import code_block
from ..python.loading import Code
from .differences import as_markdown, as_text
from .odds import case_name, measure, odds_options, print_chart, results_json, sweep_of
from .packs import compile_sound, locate, with_option
from .reporting import as_json, format_option, print_diagnostics, print_json, say
from .simulate import INTERRUPTED, effort_of, fight_options, reporting_failures, request_of, say_what_is_missing

_FOR_BOTH = {"vary", "seed", "options", "tactics"}
_FOR_ODDS = _FOR_BOTH | {"budget", "samples", "answers"}
_FOR_FIGHTS = _FOR_BOTH | {"teams", "runs", "grid", "round_limit", "jobs", "scheduler"}


def _fitting(
    settings: Settings, unit: Unit, sides: dict[str, Unit], has: Callable[[Unit, str], bool]
) -> list[tuple[str, str]]:
    """A house rule's own option or question is set only in the pack that has it. One that neither has is an error."""
    return [(id, v) for id, v in settings if has(unit, id) or not any(has(other, id) for other in sides.values())]


def _has_option(unit: Unit, id: str) -> bool:
    return f"options.{id}" in unit.pack.rules


def _odds(sides: dict[str, Unit], script: str, style: str, asked: dict[str, Any]) -> dict[str, list[Odds]]:
    if len(tactics := asked["tactics"]) > 1:
        raise click.UsageError("odds take one --tactic")
    results, effort = {}, {key: asked[key] for key in ("budget", "samples", "seed")}
    for name, unit in sides.items():
        options = _fitting(asked["options"], unit, sides, _has_option)
        answers = _fitting(asked["answers"], unit, sides, lambda pack, id: id in pack.answer_types)
        cases = sweep_of(asked["vary"])
        results[name] = measure(unit, script, style, cases, options, answers, None, "".join(tactics), **effort)
    return results


def _fights(sides: dict[str, Unit], encounter: str, style: str, asked: dict[str, Any]) -> Findings:
    packs = [
        (unit, Code.of(Lowered(unit.pack), "play"), request_of(encounter, options, asked))
        for unit in sides.values()
        for options in [_fitting(asked["options"], unit, sides, _has_option)]
    ]
    with reporting_failures(style):
        findings = simulate_packs(packs, effort_of(asked))
    say_what_is_missing(findings)
    return findings


def _check_flags(context: click.Context, script: str | None, encounter: str | None, style: str) -> None:
    if script is not None and encounter is not None:
        raise click.UsageError("give --odds or --simulate, not both")
    if script is None and style in ("csv", "svg"):
        raise click.UsageError(f"--format {style} needs --odds SCRIPT")
    for option in context.command.params:
        uses = {"--odds SCRIPT": script} if option.name in _FOR_ODDS else {}
        uses |= {"--simulate": encounter} if option.name in _FOR_FIGHTS else {}
        is_given = context.get_parameter_source(option.name or "") != ParameterSource.DEFAULT
        if uses and is_given and all(each is None for each in uses.values()):
            raise click.UsageError(f"{option.opts[0]} needs {' or '.join(uses)}")


def _print_table(table: str, style: str) -> None:
    say(f"\n{code_block(table, 'text')}\n" if style == "markdown" else f"\n{table}")


@click.command()
@click.argument("old")
@click.argument("new")
@click.option("--odds", "script", metavar="SCRIPT", help="Set the odds of a script in the two packs side by side.")
@click.option(
    "--simulate",
    "encounter",
    is_flag=False,
    flag_value="",
    metavar="[ENCOUNTER]",
    help="Play an encounter, or each --team, in both packs with the same dice.",
)
@odds_options
@fight_options
@with_option
@format_option("markdown", "csv", "svg", changes=[], examples=[])
@click.pass_context
def diff(
    context: click.Context,
    /,
    old: str,
    new: str,
    script: str | None,
    encounter: str | None,
    extras: tuple[str, ...],
    style: str,
    **asked: Any,
) -> None:
    """Show what changed between two packs, in rules and in results.

    --with applies to NEW. The formats csv and svg hold the odds alone.
    """
    _check_flags(context, script, encounter, style)
    cases = [] if script is None else sweep_of(asked["vary"])
    (before,), _ = compile_sound([locate(old)], style)
    (after,), warnings = compile_sound([locate(new)], style, extras)
    comparison, sides = compare(before, after), {"before": before.unit, "after": after.unit}
    print_diagnostics(warnings, style)
    odds = {} if script is None else _odds(sides, script, style, asked)
    fights = None if encounter is None else _fights(sides, encounter, style, asked)
    series = [
        (f"{name} {case_name(case)}".strip(), results[number])
        for number, case in enumerate(cases)
        for name, results in odds.items()
    ]
    if style == "json":
        print_json(
            changes=[asdict(change) for change in comparison.changes],
            affected=[{"path": path, "through": via} for path, via in comparison.affected.items()],
            examples=[{**asdict(example), "status": "changed"} for example in comparison.examples],
            diagnostics=[as_json(found) for found in warnings],
            **({"odds": {name: results_json(cases, each) for name, each in odds.items()}} if odds else {}),
            **({"simulation": reports.gaps_as_json(fights)} if fights else {}),
        )
    elif script and style in ("csv", "svg"):
        print_chart(script, series, style)
    else:
        has_differences = comparison.changes or comparison.examples
        say(
            "\n".join((as_markdown if style == "markdown" else as_text)(comparison))
            if has_differences
            else "No differences."
        )
        if series:
            _print_table(f"Odds of {script}\n{charts.side_by_side(series)}", style)
        if fights:
            _print_table(reports.gaps_as_text(fights.packs[0], fights.packs[1], fights.gaps), style)
    if fights and fights.interrupted:
        sys.exit(INTERRUPTED)
