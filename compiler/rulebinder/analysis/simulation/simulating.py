"""The stages of a simulation, in order."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from typing import NamedTuple

from ...frontend.checking.unit import Unit
from ...python.loading import Code
from ...runtime.account import Log
from .arena import Arena, FightError
from .batches import play_all
from .compiling import compile_fights
from .requests import Request, RequestError, cases_of
from .results import Gap, Simulation, rounds_gap, simulation_of, win_gap
from .tallies import Tallies

RUNS = 1_000


class Effort(NamedTuple):
    """With no `jobs`, every core is used."""

    runs: int = RUNS
    seed: int = 0
    jobs: int | None = None
    scheduler: str = ""


@dataclass
class Findings:
    """`packs` has, for each pack, a simulation of each case. `gaps` has each case's differences, if there are two packs."""

    packs: list[list[Simulation]]
    gaps: list[list[Gap]]
    left_out: list[str]
    interrupted: bool


class Replay(NamedTuple):
    """`failure` says why the account stops short, if it does."""

    log: Log
    winner: str | None
    rounds: int
    failure: str = ""


def _cores() -> int:
    import loky

    return int(loky.cpu_count())


def simulate_packs(packs: Sequence[tuple[Unit, Code, Request]], effort: Effort) -> Findings:
    """Plays the same fights in each pack. After Ctrl-C it gives those that had finished."""
    if effort.runs < 1 or (effort.jobs is not None and effort.jobs < 1):
        raise RequestError("runs and jobs must be at least 1")
    cases = cases_of(packs[0][0], packs[0][1], packs[0][2].vary)
    compiled = [compile_fights(*each, cases, told=False) for each in packs]
    rules, done, interrupted = [each for each, _ in compiled], list[Tallies](), False
    if len({tuple(team.name for team in each.setups[0].teams) for each in rules}) > 1:
        raise RequestError("the encounter has different teams in the two packs, so their wins cannot be compared")
    try:
        play_all(rules, effort.runs, effort.seed, effort.jobs or _cores(), effort.scheduler, done)
    except KeyboardInterrupt:
        interrupted = True
    results = [
        [simulation_of(unit.pack, own, at, cases[at], effort.seed, each.packs[place]) for at, each in enumerate(done)]
        for place, ((unit, _, _), own) in enumerate(zip(packs, rules, strict=True))
    ]
    gaps = [
        [*(win_gap(tallies, team, each.name) for team, each in enumerate(result.teams)), rounds_gap(tallies)]
        for tallies, result in zip(done, results[0], strict=True)
        if len(packs) == 2
    ]
    return Findings(results, gaps, list(dict.fromkeys(each for _, unfit in compiled for each in unfit)), interrupted)


def replay(unit: Unit, code: Code, request: Request, seed: int, number: int) -> Replay:
    if len(cases := cases_of(unit, code, request.vary)) > 1:
        raise RequestError("a replay is of one fight, so vary through only one value, as in `n=3..3`")
    rules, _ = compile_fights(unit, code, request, cases, told=True)
    with closing(Arena(rules)) as arena:
        try:
            fight = arena.play(0, seed, number, told=True)
        except FightError as error:
            return Replay(Log(error.lines or ()), None, 0, str(error))
    return Replay(
        Log(fight.lines), None if fight.winner is None else rules.setups[0].teams[fight.winner].name, fight.rounds
    )
