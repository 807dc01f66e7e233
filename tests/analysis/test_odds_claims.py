"""What odds say about themselves: how sure a sample is, and which answers they took."""

import csv
from fractions import Fraction
from xml.etree import ElementTree

import pytest

import rulebinder

PLAIN = "procedures: {gamble: {returns: int, do: return roll(1d2)}}"
LUCKY = """
    options: {prize: {type: int, default: 0}}
    questions:
      push_luck: {summary: "Roll again?", type: bool, default: false}
      stake: {summary: "How much?", params: {seen: int}, type: int, default: seen}
    procedures:
      gamble:
        returns: int
        do: return options.prize + (if ask push_luck() then max(roll(1d2), roll(1d2)) else roll(1d2))
        charts: {winnings: {script: gamble()}}
"""


def sampled(script, samples=1000):
    return rulebinder.odds("skirmish", script, budget=1, samples=samples)


def test_heavy_sampling_stops_by_its_count_of_steps(monkeypatch):
    monkeypatch.setattr("rulebinder.analysis.odds.distribution._LEAST_STEPS", 0)
    heavy = "roll(1d6) + sum(n for n in numbers(1, 20000))"
    assert sampled("roll(1d6)", 100).samples == 100
    # Each play takes at least 20,000 steps, of the 200,000 that 100 samples may have.
    assert 1 <= sampled(heavy, 100).samples <= 11
    assert sampled(heavy, 100) == sampled(heavy, 100)


@pytest.mark.parametrize(
    ("script", "samples", "values"),
    [
        ("if roll(1d100000) == 1 then 1000000 else 0", 1000, 1),
        ("if roll(1d300) == 1 then 1000000 else 0", 1000, 2),
        ("roll(1d2)", 10, 2),
    ],
)
def test_no_interval_is_claimed_for_a_mean_that_the_samples_cannot_support(project, script, samples, values):
    odds = sampled(script, samples)
    assert (len(odds.outcomes), odds.mean_interval) == (values, None)
    assert "support no interval" in project.run("odds", "skirmish", script, "--budget=1", "--samples", samples).stdout


def test_a_test_that_never_passed_still_has_room_in_its_interval():
    odds = sampled("roll(1d100000) == 1")
    assert odds.mean == odds.mean_interval[0] == 0 and 1 / 100_000 < odds.mean_interval[1] < 0.004


@pytest.mark.parametrize("budget", [1, 100_000])
def test_the_answers_taken_are_named(project, budget):
    project.pack("lucky", LUCKY)
    odds = rulebinder.odds("lucky", "gamble() + ask stake(roll(1d3))", budget=budget, samples=100)
    assert odds.exact == (budget > 1)
    assert [(each.id, each.prompt, each.answers, each.given) for each in odds.questions] == [
        ("push_luck", "Roll again?", (False,), False),
        ("stake", "How much?", (1, 2, 3), False),
    ]


def test_every_format_names_them(project):
    arguments = "odds", project.pack("lucky", LUCKY), "gamble()", "--answer=stake=2"
    line = "asked push_luck (Roll again?): false, by default"
    assert project.run(*arguments).stdout.endswith(f"{line}\nnever asked stake, so its answer changed nothing\n")
    assert line in ElementTree.fromstring(project.run(*arguments, "--format=svg").stdout).itertext()
    rows = csv.DictReader(project.run(*arguments, "--format=csv").stdout.splitlines())
    assert [row["answers"] for row in rows] == ["push_luck=false"] * 2
    assert project.json(*arguments)["questions"] == [
        {"id": "push_luck", "prompt": "Roll again?", "answers": [False], "given": False},
        {"id": "stake", "prompt": "", "answers": [], "given": True},
    ]
    project.run("site", "lucky", "--out", "public")
    assert "“Roll again?” is answered: no." in (project.folder / "public/lucky/charts.html").read_text("utf-8")


def test_diff_sets_what_only_the_house_rule_has(project):
    packs = "diff", project.pack("plain", PLAIN), project.pack("lucky", LUCKY)
    for style in ("text", "markdown"):
        assert "after: asked push_luck" in project.run(*packs, "--odds=gamble()", "--format", style).stdout
    settings = "--odds=gamble() + n", "--answer=push_luck=true", "--option=prize=10", "--vary=n=0..1"
    odds = project.json(*packs, *settings)["odds"]
    means = [[Fraction(case["mean"]) for case in odds[side]["cases"]] for side in ("before", "after")]
    assert means == [[1.5, 2.5], [11.75, 12.75]]
    assert "after n=1,13,0.75" in project.run(*packs, *settings, "--format=csv").stdout
    assert project.json(*packs, "--odds=gamble()", "--budget=1", "--samples=9")["odds"]["after"]["samples"] == 9
    assert "push_luk" in project.run(*packs, "--odds=gamble()", "--answer=push_luk=true", exit=1).stderr
    assert "--seed needs --odds" in project.run(*packs, "--seed=0", exit=2).stderr
