"""`rulebinder eval`."""

from __future__ import annotations

import re
import sys

import click

from .. import runtime as rt
from ..checking.examples import check_script
from ..diagnostics import Diagnostic, Report, Source, Span
from ..model import rules as r
from ..pipeline import Compiled
from ..reading.nodes import Mapping, Scalar, Sequence
from ..running.runs import Run, runner
from ..runtime.describe import describe, plain
from .packs import compile_sound, locate, with_option
from .reporting import as_json, finish_with, format_option, print_diagnostics, print_json, say


def _scalar(origin: str, text: str, start: int = 0, end: int | None = None) -> Scalar:
    return Scalar(text[start:end], Span(Source(origin, text), start, len(text) if end is None else end))


def _settings(flag: str, pairs: tuple[str, ...], repeatable: bool) -> Mapping:
    """`NAME=VALUE` arguments as the mapping that an example would have. A repeated answer is a list."""
    settings = Mapping(_scalar(flag, "").span)
    for pair in pairs:
        if "=" not in pair:
            raise click.UsageError(f"{flag} takes NAME=VALUE, not {pair}")
        origin, at = f"<{flag} {pair.partition('=')[0]}>", pair.index("=")
        name, value = _scalar(origin, pair, 0, at), _scalar(origin, pair, at + 1)
        earlier = settings.get(name.text) if repeatable else None
        items = earlier.items if isinstance(earlier, Sequence) else [earlier] if earlier else []
        settings.put(name, Sequence([*items, value], value.span) if items else value)
    return settings


def compile_script(
    compiled: Compiled, text: str, options: tuple[str, ...], answers: tuple[str, ...], style: str
) -> r.Script:
    settings = Mapping(_scalar("<script>", text).span)
    settings.put(_scalar("", "options"), _settings("--option", options, False))
    settings.put(_scalar("", "answers"), _settings("--answer", answers, True))
    report = compiled.unit.report = Report()
    script = check_script(compiled.unit, _scalar("<script>", text), settings)
    if report.failed:
        finish_with(report.diagnostics, style, value=None)
    return script


def _faces(context: click.Context, parameter: click.Parameter, text: str | None) -> list[int] | None:
    if text is not None and not re.fullmatch(r"[\s,]*([0-9]{1,9}([\s,]+|$))*", text):
        raise click.BadParameter("list the faces like 4,3,6")
    return None if text is None else [int(face) for face in re.findall(r"\d+", text)]


@click.command("eval")
@click.argument("pack")
@click.argument("script")
@click.option("--dice", "faces", metavar="FACES", callback=_faces, help="The faces to roll, in order, such as 4,3,6.")
@click.option("--seed", type=int, help="Roll dice from this seed.")
@click.option("--explain", is_flag=True, help="Show the dice, modifiers and rules behind the result.")
@click.option("--option", "options", multiple=True, metavar="NAME=VALUE", help="Set one of the pack's options.")
@click.option("--answer", "answers", multiple=True, metavar="QUESTION=VALUE", help="Answer a question or a reaction.")
@with_option
@format_option()
def evaluate(
    pack: str,
    script: str,
    faces: list[int] | None,
    seed: int | None,
    explain: bool,
    options: tuple[str, ...],
    answers: tuple[str, ...],
    extras: tuple[str, ...],
    style: str,
) -> None:
    """Run SCRIPT, one-line steps joined by `;`, and print the value of the last."""
    if faces is not None and seed is not None:
        raise click.UsageError("give --dice or --seed, not both")
    (compiled,), warnings = compile_sound([locate(pack)], style, extras, value=None)
    checked = compile_script(compiled, script, options, answers, style)
    dice = rt.SeededDice(seed) if faces is None else rt.ScriptedDice(faces)
    with runner(compiled.pack, [checked]) as running:
        run = running.run(0, dice, explain, strict_answers=False)
    whole = _scalar("<script>", script).span
    failures = [Diagnostic("error", "run-failed", each.message, each.span or whole) for each in run.problems]
    value = None if run.value is Run.NO_VALUE or failures else run.value
    explanation = run.game.explanation if run.game else None
    if style == "json":
        extra = {"explanation": explanation.to_dict()} if explanation else {}
        extra |= {"seed": dice.seed} if isinstance(dice, rt.SeededDice) and dice.position else {}
        print_json(value=plain(value), diagnostics=[as_json(found) for found in warnings + failures], **extra)
    else:
        if explanation and explanation.children:
            say(str(explanation))
        print_diagnostics(warnings + failures, style)
        if not failures and run.value is not Run.NO_VALUE:
            say(describe(value))
    sys.exit(1 if failures else 0)
