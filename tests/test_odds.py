import csv
import random
from collections import Counter
from fractions import Fraction
from xml.etree import ElementTree

import icepool
import pytest
from packs import SAMPLER, compiled

import rulebinder
from rulebinder.probability.distribution import odds_of
from rulebinder.running.runs import runner
from rulebinder.runtime import DiceError, ScriptedDice
from rulebinder.runtime.describe import describe
from rulebinder.scripts import compile_measurement


def chances(pack, *scripts):
    rules = compiled(pack)
    results = odds_of(rules.pack, [compile_measurement(rules.unit, script) for script in scripts])
    assert all(result.exact for result in results)
    return results


def test_known_answers_in_pf2e():
    recovery = "repeat (hero.start_turn(); hero.end_turn()) until not hero.has(dying); hero.has(dead)"
    duel = (
        "let foe = new(raider, weapons=[weapon(attack=9, damage=2d8 + 4, type=slashing)]);"
        "let hero = new(adventurer, hp=40, printed={ac: 18, max_hp: 40}, resistances=[defence(amount=5)]);"
    )
    results = chances(
        "pf2e",
        *(f"let hero = new(adventurer, hp=0); hero.apply(dying, {value}); {recovery}" for value in (1, 2)),
        f"{duel} foe.strike(hero); 40 - hero.hp",
        f"{duel} foe.strike(hero); foe.strike(hero); foe.strike(hero); hero.hp == 0",
    )
    assert [str(result.mean) for result in results] == ["1586/5143", "3054/5143", "61/10", "19007229/1048576000"]


def test_random_dice_agree_with_icepool():
    chance, cases = random.Random(6), {}
    for _ in range(60):
        text, die = "0", icepool.Die([0])
        for _ in range(chance.randint(1, 3)):
            number, sides, times = (
                chance.randint(1, 6),
                chance.choice([1, 2, 3, 4, 6, 8, 20]),
                chance.choice([1, 1, 2, -1]),
            )
            keep, kept = chance.choice(["", "kh", "kl"]), chance.randint(1, number)
            pool = icepool.d(sides).pool(number)
            die += times * (pool.highest(kept) if keep == "kh" else pool.lowest(kept) if keep else pool).sum()
            text += f" + {times} * {number}d{sides}{keep and keep + str(kept)}"
        cases[f"roll({text})"] = die
    for (script, die), result in zip(cases.items(), chances("skirmish", *cases), strict=True):
        assert {each.value: each.probability for each in result.outcomes} == {n: die.probability(n) for n in die}, (
            script
        )


def brute_force(pack, script):
    """Plays every sequence of faces through the ordinary game."""

    class Short(ScriptedDice):
        def roll(self, sides):
            if not self.unused:
                self.needed = sides
                raise DiceError("short")
            return super().roll(sides)

    rules, found, waiting = compiled(pack), Counter(), [((), Fraction(1))]
    with runner(rules.pack, [compile_measurement(rules.unit, script)]) as running:
        for faces, chance in waiting:
            run = running.run(0, dice := Short(faces))
            if run.problems:
                waiting += [((*faces, face + 1), chance / dice.needed) for face in range(dice.needed)]
            else:
                found[describe(run.value)] += chance
    return dict(found)


@pytest.mark.parametrize(
    ("pack", "script"),
    [
        ("gritty", "knight.strike(ogre); ogre.end_turn(); ogre.hp * 10 + ogre.defense"),
        ("skirmish", "ogre.resistances = {}; let blow = ogre.strike(knight); [ogre.hp, knight.hp, rank(blow.outcome)]"),
        (SAMPLER, "hero.apply(brittle); let trip = hero.walk(); scout.vigor; hero.topple(scout); [hero.hp, scout.hp]"),
        (
            SAMPLER,
            "let a = hero.apply(held, source=rival); hero.apply(slow, roll(1d3) - 1, linked_to=a); hero.swing(rival); end(a); rival.hp + hero.value(slow)",
        ),
        (SAMPLER, "let n = 0; let t = 0; repeat (n += 1; t += roll(1d4)) until n == 3 or t > 5; n * 100 + t"),
        (
            SAMPLER,
            "pass_time(roll(1d3) * 1 round); hero.apply(slow, until=after(2 rounds)); pass_time(roll(1d2) * 1 round); [now() // 1 round, hero.value(slow)]",
        ),
        (SAMPLER, "let made = new(hero, hp=roll(1d4)); hurt(made, roll(1d2)); made.hp"),
    ],
)
def test_odds_agree_with_brute_force_play(pack, script):
    assert {each.label: each.probability for each in chances(pack, script)[0].outcomes} == brute_force(pack, script)


def test_rerolled_ties():
    ours, theirs = 2 @ icepool.d6 + 2, 2 @ icepool.d6 + 1
    wins, ties = (ours > theirs).probability(True), (ours == theirs).probability(True)
    assert rulebinder.odds("skirmish", "knight.trip(ogre).outcome").chance("win") == wins / (1 - ties)


def test_a_loop_inside_a_rule_is_solved(project):
    rules = """
        procedures:
          ruin:
            returns: int
            do:
              - let purse = 3
              - repeat: purse += 2 * roll(1d2) - 3
                until: purse == 0 or purse == 10
              - return purse
          many:
            returns: int
            do:
              - let total = 0
              - for: pass in numbers(1, 30)
                do: total += roll(1d6)
              - return total
    """
    ruin, many = chances(project.folder / project.pack("mine", rules), "ruin()", "many()")
    assert (ruin.chance(10), many.mean, many.chance(30)) == (Fraction(3, 10), 105, Fraction(1, 6**30))


def test_past_the_budget_it_samples(project):
    script = "let n = 0; repeat (n += 1) until roll(1d2) == 1; n"
    arguments = ("odds", "skirmish", script, "--budget", "5000", "--samples", "2000", "--seed", "4")
    found = project.json(*arguments)
    assert (found["exact"], found["samples"], found["seed"]) == (False, 2000, 4)
    assert found["mean_interval"][0] < 2 < found["mean_interval"][1]
    assert found["outcomes"][0]["interval"][0] < 0.5 < found["outcomes"][0]["interval"][1]
    assert found == project.json(*arguments)
    assert "sampled" in project.run(*arguments).stderr


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("knight.strike(ogre); ogre.stand().completed", "ogre cannot stand"),
        ("6 // (roll(1d2) - 1)", "division by zero"),
        ("repeat (roll(1d6)) until false; 1", "go on forever"),
        ("knight.end_turn()", "has no value"),
    ],
)
def test_failures(project, script, message):
    assert message in project.run("odds", "skirmish", script, exit=1).stderr


def test_formats(project):
    found = project.json("odds", "skirmish", "roll(1d2) / 2")
    assert (found["exact"], found["mean"]) == (True, "3/4")
    assert found["outcomes"] == [
        {"value": "1/2", "probability": "1/2", "at_least": "1"},
        {"value": 1, "probability": "1/2", "at_least": "1/2"},
    ]
    script = "if roll(1d4) > edge then '=1+1' else '<b>'"
    rows = list(
        csv.reader(
            project.run("odds", "skirmish", script, "--vary", "edge=1..2", "--format", "csv").stdout.splitlines()
        )
    )
    assert [row[:3] for row in rows[1:3]] == [["edge=1", "<b>", "0.25"], ["edge=1", "'=1+1", "0.75"]]
    chart = ElementTree.fromstring(
        project.run("odds", "skirmish", script, "--vary", "edge=1..2", "--format", "svg").stdout
    )
    assert "<b>: 25.00%" in [title.text for title in chart.iter("{http://www.w3.org/2000/svg}title")]
