"""The generated rules in play."""

import subprocess
import venv
from itertools import product

import simpleeval
import zen
from packs import imported
from timing import Row, in_turns, timed

STEPS = "(total >= dc + 10) + (total >= dc) + (total > dc - 10) + (natural == 20) - (natural == 1)"
ZEN_STEPS = (
    "(total >= dc + 10 ? 3 : total >= dc ? 2 : total > dc - 10 ? 1 : 0) + (natural == 20 ? 1 : natural == 1 ? -1 : 0)"
)
D20 = """
import sys, time, d20
for line in sys.stdin:
    forget = d20.roll.__self__._parse_cache.clear if line.strip() == "cold" else int
    start = time.process_time()
    for _ in range(1000):
        forget()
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
    time, simple_time, engine_time = in_turns(
        lambda: timed(ours, 2000), lambda: timed(simple, 30), lambda: timed(engine, 200)
    )
    yield Row("Degree of success", time, "simpleeval, pre-parsed", simple_time, 1 / 40)
    yield Row("Degree of success", time, "zen-engine, compiled", engine_time, 1 / 6)


def strike_rows(pf2e, scratch):
    game = pf2e.Game(seed=1)
    attacker, target = (
        game.catalog.raider(),
        game.catalog.raider(side=pf2e.Side.HEROES, hp=10**9, printed={"ac": 16, "max_hp": 10**9}),
    )
    attacker.apply(pf2e.Condition.FRIGHTENED)
    target.apply(pf2e.Condition.PRONE)
    target.apply(pf2e.Condition.CLUMSY)
    actions = attacker._resources

    def strike():
        attacker._resources, attacker.attacks_made = actions, 0
        attacker.strike(target)

    # The d20 package installs an old Lark, so it gets an environment of its own.
    venv.create(scratch / "d20", with_pip=True)
    python = scratch / "d20/bin/python"
    subprocess.run([python, "-m", "pip", "install", "--quiet", "d20"], check=True, capture_output=True)
    with subprocess.Popen([python, "-c", D20], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as peer:

        def rolling(cache):
            print(cache, file=peer.stdin, flush=True)
            return float(peer.stdout.readline())

        ours, cold, warm = in_turns(lambda: timed(strike, 500), lambda: rolling("cold"), lambda: rolling("warm"))
    work = "A whole Strike, no grid, three conditions"
    yield Row(work, ours, "d20 rolling 1d20+7, its parse cache emptied", cold, 1)
    yield Row(work, ours, "d20 rolling 1d20+7 again and again", warm, 1)


def rows(scratch):
    with imported("pf2e") as pf2e:
        yield from degree_rows(pf2e)
        yield from strike_rows(pf2e, scratch)
