"""Runs `simulate` for the page."""

from __future__ import annotations

from ...analysis.simulation import reports
from ...analysis.simulation.requests import Request
from ...analysis.simulation.simulating import Effort, simulate_packs
from ...manual.wording.prose import capital, name_of
from ...python.loading import Code
from ..refusals import Refusal
from .bench import Bench


def simulate(bench: Bench, encounter: str, teams: list[str], grid: bool, runs: int, compare: bool) -> dict[str, object]:
    """With `compare`, the same fights are also played without this pack's changes."""
    compiled, request = bench.sound(), Request(encounter, teams, grid=grid)
    sides = [bench.beneath(), compiled] if compare else [compiled]
    findings = simulate_packs([(each.unit, Code.of(each.lowered), request) for each in sides], Effort(runs))
    if not findings.packs[-1]:
        raise Refusal("Stopped before any fight was done.")
    title = capital(name_of(compiled.pack.rules[f"encounters.{encounter}"])) if encounter else " against ".join(teams)
    return {
        "html": reports.as_html(title, findings.packs[-1]),
        "comparison": reports.gaps_as_text(findings.packs[0], findings.packs[1], findings.gaps) if compare else "",
        "left_out": findings.left_out,
        "stopped": findings.interrupted,
    }
