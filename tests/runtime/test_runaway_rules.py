"""Rules that would run, or grow, without end are stopped, named and rolled back."""

import itertools
import resource
import subprocess
import sys
import time

import pytest
from packs import imported

pytestmark = pytest.mark.slow

FAN_OUT = "".join(
    f"  twice_{n}: {{params: {{k: int}}, value: twice_{n + 1}(2 * k) + twice_{n + 1}(2 * k + 1)}}\n" for n in range(50)
)
RULES = f"""
records:
  knot:
    fields: {{left: optional knot, right: optional knot, rope: {{type: list of int, default: []}}}}
events:
  ping: {{params: {{who: creature}}}}
  pong: {{params: {{who: creature}}}}
features:
  echo:
    everyone: true
    triggers:
      there: {{event: ping, do: ["self.hp -= 1", "emit pong(self)"]}}
      back: {{event: pong, do: "emit ping(self)"}}
conditions:
  flicker: {{on_gain: self.remove(flicker), on_loss: self.apply(flicker)}}
maneuvers:
  stare:
    stages: {{glare: {{do: actor.hp -= 1}}}}
    contest: {{actor: roll(1d1), target: roll(1d1), ties: reroll}}
    outcomes: {{win: target.apply(prone)}}
procedures:
  shout: {{params: {{who: creature}}, do: "emit ping(who)"}}
  tangle:
    params: {{turns: int, strands: int}}
    returns: knot
    do:
      - let made = knot()
      - for: turn in numbers(1, turns)
        do: made = knot(left=made, right=if strands == 2 then made else none)
      - return made
formulas:
  twice_50: {{params: {{k: int}}, value: 1}}
{FAN_OUT}"""
WORK = "a command took more than"
RUNAWAYS = {
    "loop": ("repeat (ogre.hp += 1) until false", WORK),
    "slow_loop": ("let x = 1 / 3; repeat (x = (x * 3 + 1 / 7 - 1 / 7) / 3) until false", WORK),
    "calls": ("twice_0(0)", WORK),
    "calls_in_a_loop": ("repeat (ogre.hp = twice_43(ogre.hp)) until false", WORK),
    "searching": ("let items = numbers(1, 99999); repeat (ogre.hp = 1) until 0 in items", WORK),
    "summing": ("let items = numbers(1, 99999); repeat (ogre.hp = sum(items) + max(items)) until false", WORK),
    "comparing": ("let a = numbers(1, 99999); let b = numbers(1, 99999); repeat (ogre.hp = 1) until a != b", WORK),
    "comparing_records": (
        "let a = knot(rope=numbers(1, 99999)); let b = knot(rope=numbers(1, 99999)); repeat (ogre.hp = 1) until a != b",
        WORK,
    ),
    "averaging": ("repeat (ogre.hp = floor(average(90d100kh9))) until false", WORK),
    "many_pools": ("let d = multiply_dice(2d6kh1, 4000); repeat (ogre.hp = dice_count(d)) until false", WORK),
    "lines": ("repeat (ogre.hp = count(squares_crossed([0, 0], [40, 55]))) until false", WORK),
    "growing_list": ("let items = [1]; repeat (items += [1]) until false", "1,000,000 steps"),
    "doubling_list": ("let items = [1]; repeat (items += items) until false", "grew past 100,000 items"),
    "range": ("count(numbers(1, 100001))", "grew past 100,000 items"),
    "nested_loops": ("sum(a * b for a in numbers(1, 99999) for b in numbers(1, 99999))", WORK),
    "many_areas": ("count([block(square(0, n), 300) for n in numbers(1, 99999)])", WORK),
    "shared_lists": (
        "let row = numbers(1, 99999); [row for n in row] == [row for n in row]",
        "more than 500,000 items",
    ),
    "shared_records_printed": ("tangle(80, 2)", "more than 500,000 items"),
    "shared_records_compared": ("tangle(80, 2) == tangle(80, 2)", WORK),
    "deep_records": ("tangle(5000, 1)", "more than 100 levels deep"),
    "dice": ("roll(dice(10001, 6))", "more than 10,000 dice"),
    "sides": ("roll(dice(1, 1000001))", "more than 1,000,000 sides"),
    "many_rolls": ("repeat (ogre.hp = roll(10000d6)) until false", WORK),
    "number": ("let n = 2; repeat (n = n * n) until false", "a number grew past"),
    "duration": ("let wait = 1 round; repeat (wait = wait * 2) until false", "a number grew past"),
    "creatures": ("repeat (let another = new(ogre)) until false", WORK),
    "conditions": ("repeat (let kept = ogre.apply(shaken)) until false", WORK),
    "hooks": (
        "ogre.apply(flicker)",
        "more than 32 levels deep (in conditions.flicker.on_gain > conditions.flicker.on_loss",
    ),
}


def one_gigabyte():
    resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))


def refusal(project, *arguments):
    command = [sys.executable, "-m", "rulebinder", "eval", project.pack("runaway", RULES), *arguments]
    done = subprocess.run(command, capture_output=True, text=True, check=False, preexec_fn=one_gigabyte)
    assert (done.returncode, "Traceback" in done.stderr) == (1, False), done.stderr
    return done.stderr


@pytest.mark.parametrize("name", RUNAWAYS)
def test_a_runaway_is_refused_within_a_gigabyte(project, name):
    script, reason = RUNAWAYS[name]
    assert reason in refusal(project, script)


def test_a_slow_machine_gives_the_same_result(project, monkeypatch):
    for clock in ("thread_time", "process_time", "monotonic", "perf_counter"):
        monkeypatch.setattr(time, clock, itertools.count(step=60).__next__)
    assert project.value("skirmish", "let n = 0; repeat (n += 1) until n == 200000; n") == 200000


def test_a_runaway_is_refused_while_it_is_explained(project):
    assert WORK in refusal(project, "repeat (ogre.hp += roll(1d6)) until false", "--explain")


@pytest.mark.parametrize(
    ("command", "rules"),
    [
        (
            lambda game, ogre, knight: game.rules.shout(ogre),
            {"features.echo.triggers.there", "features.echo.triggers.back"},
        ),
        (lambda game, ogre, knight: ogre.stare(knight), {"maneuvers.stare"}),
    ],
)
@pytest.mark.parametrize("explain", [False, True])
def test_endless_triggers_and_ties_roll_back_and_name_their_rules(project, command, rules, explain):
    with imported(project.folder / project.pack("runaway", RULES)) as pack:
        game = pack.Game(seed=1, explain=explain)
        ogre, knight = game.catalog.ogre(), game.catalog.knight()
        before = game.save()
        with pytest.raises(pack.LimitExceeded) as failure:
            command(game, ogre, knight)
        assert rules <= set(failure.value.rules)
        assert game.save() == before
