"""The generated rules in play."""

import random
import statistics
import subprocess
import time
import venv
from functools import partial
from itertools import product

import simpleeval
import zen
from packs import imported
from synthetic import write_library
from timing import Row, in_turns, timed

STEPS = "(total >= dc + 10) + (total >= dc) + (total > dc - 10) + (natural == 20) - (natural == 1)"
ZEN_STEPS = (
    "(total >= dc + 10 ? 3 : total >= dc ? 2 : total > dc - 10 ? 1 : 0) + (natural == 20 ? 1 : natural == 1 ? -1 : 0)"
)
TEAMS = (
    ["shield_bearer", "hedge_mage", "adventurer", "shield_bearer"],
    ["raider", "raider", "pike_guard", "marsh_brute"],
)
D20 = """
import sys, time, d20
for line in sys.stdin:
    start = time.process_time()
    for _ in range(1000):
        d20.roll("1d20+7")
    print((time.process_time() - start) / 1000, flush=True)
"""


def degree_rows(pf2e):
    game, facts, degree_of = pf2e.Game(), pf2e.Facts(), pf2e.formulas.degree_of
    cases = [(face, face + 7, dc) for face, dc in product(range(1, 21), (5, 18, 30))]
    names = [{"natural": natural, "total": total, "dc": dc} for natural, total, dc in cases]
    evaluator = simpleeval.SimpleEval(functions={"max": max, "min": min})
    parsed = evaluator.parse(f"max(0, min(3, {STEPS}))")
    compiled = zen.compile_expression(f"max([0, min([3, {ZEN_STEPS}])])")

    def ours():
        return [degree_of(game, facts, natural, total, dc) for natural, total, dc in cases]

    def simple():
        return [evaluator.eval("", parsed) for evaluator.names in names]

    def engine():
        return [compiled.evaluate(each) for each in names]

    assert [degree - 1 for degree in ours()] == simple() == engine()
    our_time, simple_time, engine_time = in_turns(
        lambda: timed(ours, 2000), lambda: timed(simple, 30), lambda: timed(engine, 200)
    )
    yield Row("Degree of success", our_time, "simpleeval, pre-parsed", simple_time, 1 / 40)
    yield Row("Degree of success", our_time, "zen-engine, compiled", engine_time, 1 / 6)


def striking(pf2e):
    """A function that makes one Strike, with no grid and three conditions."""
    game = pf2e.Game(seed=1)
    attacker = game.catalog.raider()
    target = game.catalog.raider(side=pf2e.Side.HEROES, hp=10**9, printed={"ac": 16, "max_hp": 10**9})
    attacker.apply(pf2e.Condition.FRIGHTENED)
    target.apply(pf2e.Condition.PRONE)
    target.apply(pf2e.Condition.CLUMSY)
    actions = attacker._resources

    def strike():
        attacker._resources, attacker.attacks_made = actions, 0
        attacker.strike(target)

    strike()
    return strike


def listing_time(pf2e, on_grid):
    """The mean time of `legal_actions` before each move of a four-on-four fight. The moves are random, and untimed."""
    game, chance, times = pf2e.Game(seed=1), random.Random(1), []
    for column, team in enumerate(TEAMS):
        for row, entry in enumerate(team):
            getattr(game.catalog, entry)(position=pf2e.Square(3 * column, 2 * row) if on_grid else None)
    game.rules.start_fight(game.creatures)
    while game.round <= 3:
        actor = game.current
        for _ in range(3):
            start = time.process_time()
            plans = game.legal_actions(actor)
            times.append(time.process_time() - start)
            moves = [plan for plan in plans if plan.action.id in ("strike", "stride", "cast_a_spell")]
            if not moves or game.perform(chance.choice(moves)) and game.current is not actor:
                break
        game.next_turn()
    return statistics.mean(times)


def strike_rows(pf2e, scratch):
    strike = striking(pf2e)
    # The d20 package installs an old Lark, so it gets an environment of its own.
    venv.create(scratch / "d20", with_pip=True)
    python = scratch / "d20/bin/python"
    subprocess.run([python, "-m", "pip", "install", "--quiet", "d20"], check=True, capture_output=True)
    with subprocess.Popen([python, "-c", D20], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as peer:

        def rolling():
            print(file=peer.stdin, flush=True)
            return float(peer.stdout.readline())

        ours, theirs = in_turns(lambda: timed(strike, 500), rolling)
    yield Row("A whole Strike", ours, "d20 rolling 1d20+7 again and again", theirs, 3)
    with imported(write_library(scratch / "unused", 3000)) as library:
        crowded = striking(library)
        ours, theirs = in_turns(lambda: timed(crowded, 500), lambda: timed(strike, 500), runs=25)
    yield Row("That Strike with 3,000 unused feats and creatures", ours, "without", theirs, 1.1)
    for where, on_grid in (("with no grid", False), ("on a grid", True)):
        ours, theirs = in_turns(partial(listing_time, pf2e, on_grid), lambda: timed(strike, 500), runs=5)
        yield Row(f"`legal_actions`, four on four, {where}", ours, "that Strike", theirs, 30)


def rows(scratch):
    with imported("pf2e") as pf2e:
        yield from degree_rows(pf2e)
        yield from strike_rows(pf2e, scratch)
