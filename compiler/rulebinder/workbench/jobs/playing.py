"""The page's side of a game played by hand. The page holds the session, and sends it with each request."""

from __future__ import annotations

import secrets
from dataclasses import asdict
from typing import Any

from anyascii import anyascii

from ...analysis.examples.results import dice_of
from ...analysis.examples.runs import runner
from ...analysis.play import playing
from ...analysis.play.sessions import Session
from ...analysis.play.starting import start_session
from ...analysis.simulation.requests import Request
from ...frontend.reading.nodes import ID
from ...frontend.schema.errors import snake_case
from ...runtime import Square
from ..refusals import Refusal
from .bench import Bench
from .inserting import edit, file_for

Json = dict[str, Any]


def start_play(bench: Bench, encounter: str, teams: list[str], grid: bool) -> Json:
    compiled = bench.compiled()
    return asdict(
        start_session(compiled.unit, compiled.code, Request(encounter, teams, grid=grid), secrets.randbits(32))
    )


def _played(bench: Bench, session: Json) -> playing.Played:
    """The latest is kept, for opening its lines."""
    compiled = bench.compiled()
    if compiled.kept.get("session") != session:
        compiled.kept |= {"session": session, "played": playing.play(compiled, Session.of(session))}
    played: playing.Played = compiled.kept["played"]
    return played


def play(bench: Bench, session: Json, actor: str = "", square: list[int] | None = None) -> Json:
    if actor or square:
        played = playing.play(bench.compiled(), Session.of(session), actor, Square(*square) if square else None)
    else:
        played = _played(bench, session)
    shown = ("moves", "failure", "question", "choices", "last_changes", "all_changes")
    lines = [line.to_dict() for line, _ in played.lines]
    return {
        **{key: getattr(played, key) for key in shown},
        "board": played.board or None,
        "lines": lines,
        "stale": bench.is_stale,
    }


def explain(bench: Bench, session: Json, line: int) -> Json:
    """As `eval --explain` and `--explain-all` give it."""
    if line >= len(lines := _played(bench, session).lines):
        raise Refusal("The rules have changed since that line was told.")
    node = lines[line][1]
    brief = node.brief()
    return {"brief": str(brief if brief.children else node), "whole": str(node)}


def keep(bench: Bench, session: Json, name: str, expected: dict[str, str]) -> Json:
    """The edit that adds the example. Where an expected value is not what the rules gave, it says so and still adds it."""
    compiled, id = bench.sound(), snake_case(anyascii(name))
    if not ID.fullmatch(id) or any(each.id == id for each in compiled.pack.examples):
        raise Refusal("Give it a name that starts with a letter, and that no other example has.")
    if not expected:
        raise Refusal("Tick at least one value, or the example could never fail.")
    data = playing.as_example(Session.of(session), _played(bench, session), expected)
    example, report = playing.checked_example(compiled, data)
    if example is None:
        raise Refusal(report.errors[0].with_hint)
    with runner(compiled.pack, [example.script], compiled.code) as running:
        problems = running.run(0, dice_of(example)).problems
    if failures := [each.message for each in problems if each.expected is None]:
        raise Refusal(f"This game cannot be kept as one example: {failures[0]}")
    made = edit(*file_for(bench, ["examples"], "examples.yaml"), ["examples", id], data)
    return {**made, "problems": [each.message for each in problems]}
