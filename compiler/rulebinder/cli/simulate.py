"""`rulebinder simulate`, and what `diff --simulate` shares with it."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import click

from ..analysis.simulation import reports
from ..analysis.simulation.arena import FightError
from ..analysis.simulation.batches import ClusterError
from ..analysis.simulation.requests import Request, RequestError
from ..analysis.simulation.simulating import RUNS, Effort, Findings, Replay, replay, simulate_packs
from ..frontend.checking.encounters import MOST_ROUNDS
from ..frontend.scripts import PackError, Settings
from ..runtime import RulesError
from .failures import finish_with
from .packs import option_option, prepare, with_option
from .reporting import as_json, counted, format_option, print_diagnostics, print_json, say

INTERRUPTED = 130
_FIGHT_OPTIONS: list[Callable[[Callable[..., None]], Callable[..., None]]] = [
    click.option("--team", "teams", multiple=True, metavar="LIST", help='A team, such as "knight, 2 ogre".'),
    click.option("--tactic", "tactics", multiple=True, metavar="NAME", help="One for all the teams, or one for each."),
    click.option("--runs", type=click.IntRange(1), default=RUNS, show_default=True, help="Fights to play."),
    click.option("--grid/--no-grid", default=None, help="Whether to play on a grid, if the game has one."),
    click.option("--round-limit", type=click.IntRange(1, MOST_ROUNDS), help="Rounds after which a fight is undecided."),
    click.option("--jobs", type=click.IntRange(1, 1024), help="Processes to use.  [default: every core]"),
    click.option("--scheduler", default="", metavar="ADDRESS", help="Play on the Dask cluster at this address."),
]


def fight_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in reversed(_FIGHT_OPTIONS):
        command = option(command)
    return command


def request_of(encounter: str, options: Settings, asked: dict[str, Any]) -> Request:
    return Request(
        encounter, asked["teams"], asked["tactics"], asked["vary"], asked["grid"], asked["round_limit"], options
    )


def effort_of(asked: dict[str, Any]) -> Effort:
    return Effort(*(asked[key] for key in Effort._fields))


@contextmanager
def reporting_failures(style: str) -> Iterator[None]:
    try:
        yield
    except PackError as error:
        finish_with(error.diagnostics, style)
    except RequestError as error:
        raise click.UsageError(str(error)) from None
    except FightError as error:
        raise click.ClickException(
            str(error) + "; `simulate --replay` with its number tells what led to that" * (error.lines is not None)
        ) from None
    except (ClusterError, RulesError) as error:
        raise click.ClickException(str(error)) from None


def say_what_is_missing(findings: Findings) -> None:
    for problem in findings.left_out:
        say(f"Left out, since it no longer fits the rules: {problem}", err=True)
    if findings.interrupted:
        done = sum(each.runs for each in findings.packs[0])
        say(
            f"Interrupted, after {counted(done, 'fight')}." if done else "Interrupted before any fight was done.",
            err=True,
        )
        if not done:
            sys.exit(INTERRUPTED)


def _print_replay(found: Replay, number: int, style: str, diagnostics: list[dict[str, object]]) -> None:
    if found.failure and style != "json":
        say(str(found.log))
    if found.failure:
        raise click.ClickException(found.failure)
    if style == "json":
        lines = [line.to_dict() for line in found.log]
        print_json(fight=number, winner=found.winner, rounds=found.rounds, log=lines, diagnostics=diagnostics)
    else:
        ending = f"is won by {found.winner}" if found.winner else "is undecided"
        say(f"{found.log}\n\nFight {number} {ending} after {counted(found.rounds, 'round')}.")


@click.command()
@click.argument("pack")
@click.argument("encounter", default="")
@fight_options
@click.option("--seed", type=int, default=0, show_default=True, help="Each fight's dice come from this and its number.")
@click.option(
    "--vary", default="", metavar="NAME=VALUES", help="Sweep `1..6`, `wolf,bear` or `every creature where TEST`."
)
@click.option("--replay", "number", type=click.IntRange(1), metavar="N", help="Tell fight N, and play no other.")
@option_option
@with_option
@format_option("csv", "html", teams=[], creatures=[])
def simulate(
    pack: str, encounter: str, options: Settings, extras: tuple[str, ...], style: str, number: int | None, **asked: Any
) -> None:
    """Play a fight many times, and say how it tends to go."""
    if number and style in ("csv", "html"):
        raise click.UsageError("a replay is text or JSON")
    unit, warnings, code = prepare(pack, style, extras, "explained" if number else "play")
    print_diagnostics(warnings, style)
    request = request_of(encounter, options, asked)
    diagnostics = [as_json(each) for each in warnings]
    with reporting_failures(style):
        if number:
            return _print_replay(replay(unit, code, request, asked["seed"], number), number, style, diagnostics)
        findings = simulate_packs([(unit, code, request)], effort_of(asked))
    say_what_is_missing(findings)
    (results,) = findings.packs
    if style == "json":
        more = {"interrupted": findings.interrupted, "left_out": findings.left_out}
        print_json(**reports.as_json(results), **more, diagnostics=diagnostics)
    elif style == "html":
        rule = unit.pack.rules.get(f"encounters.{encounter}")
        title = (rule.name or encounter.replace("_", " ").capitalize()) if rule else " against ".join(asked["teams"])
        # A CI log would take `##[...]` in a pack's text for a command.
        click.echo(reports.as_html(title, results).replace("##", "#&#35;").encode("ascii", "xmlcharrefreplace"))
    else:
        say(reports.as_csv(results) if style == "csv" else reports.as_text(results))
    sys.exit(INTERRUPTED if findings.interrupted else 0)
