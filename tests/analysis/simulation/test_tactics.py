"""The language of encounters and tactics, and the default tactics of the bundled games."""

import re
from fractions import Fraction

import pytest

import rulebinder

PARTY = "ready_fighter, ready_rogue, ready_cleric, ready_wizard"


def account(project, pack, *arguments, number=1):
    return project.run("simulate", pack, *arguments, "--replay", number).stdout


def teams(*typed):
    return [word for each in typed for word in ("--team", each)]


def test_the_first_move_that_can_be_made_is_made_on_its_best_choice(project):
    pack = project.pack(
        "mine",
        """
        tactics:
          giant_killer:
            moves:
              never: {when: actor.hp > 100, for: foe in foes, do: actor.trip(foe)}
              biggest: {for: foe in foes, best: foe.max_hp, do: actor.strike(foe), once: true}
            then: plain
        encounters:
          bridge:
            teams:
              hero: {members: [{creature: knight, label: hero}], tactic: giant_killer}
              others: knight, ogre
        """,
    )
    assert re.findall(r"Hero strikes (\w+)", account(project, pack, "bridge"))[:2] == ["Ogre", "Knight"]


def test_a_team_can_win_by_a_test_of_its_own(project):
    rules = "encounters:\n  hold: {teams: {wall: {members: 5 ogre, wins_when: round_number() > 1}, mob: 5 ogre}}\n"
    found = project.json("simulate", project.pack("mine", rules), "hold", "--runs", 10)
    assert (found["teams"][0]["wins"], found["rounds"]["mean"]) == (10, 2)


def test_a_tactic_answers_reactions_in_fights_and_in_odds(project):
    pack = project.pack("mine", "tactics:\n  wary: {answers: {riposte: actor.hp > 100}, then: plain}\n")
    for tactic, ripostes in (("plain", True), ("wary", False)):
        told = "".join(
            account(project, pack, *teams("ogre", "knight"), "--tactic", tactic, number=n) for n in (1, 2, 3)
        )
        assert ("iposte" in told) is ripostes
        found = project.json(
            "diff",
            pack,
            pack,
            "--odds",
            "let rival = new(knight); rival.strike(knight); rival.hp < 20",
            "--tactic",
            tactic,
        )
        assert len(found["odds"]["after"]["outcomes"]) == 1 + ripostes


def test_odds_follow_an_answer_that_depends_on_the_roll():
    """Only a 1 is a critical failure here, and it is rerolled, so it takes two in a row."""
    script = "award_hero_point(shield_bearer, 2); shield_bearer.strike(raider).outcome"
    assert rulebinder.odds("pf2e", script).outcomes[0].probability == Fraction(1, 20)
    assert rulebinder.odds("pf2e", script, tactic="sensible").outcomes[0].probability == Fraction(1, 400)
    given = rulebinder.odds("pf2e", script, tactic="sensible", answers={"spend_hero_point": False})
    assert given.outcomes[0].probability == Fraction(1, 20)


@pytest.mark.parametrize(
    ("rules", "code"),
    [
        ("tactics: {a: {moves: {b: {for: foe in foes, do: actor.strik(foe)}}}}", "unknown-name"),
        ("tactics: {a: {moves: {b: {when: 'roll(1d6) > 3', for: foe in foes, do: actor.strike(foe)}}}}", "effect"),
        ("tactics: {a: {answers: {riposte: 3}}}", "type-mismatch"),
        ("tactics: {a: {then: b}, b: {then: a}}", "cycle"),
        ("encounters: {a: {teams: {alone: knight}}}", "missing-key"),
        ("encounters: {a: {teams: {b: knight, c: 2 orge}}}", "unknown-name"),
        ("measures: {a: {value: self.weapon}}", "type-mismatch"),
    ],
)
def test_a_mistake_is_found_by_check(project, rules, code):
    assert [each["code"] for each in project.problems(project.pack("mine", rules))] == [code]


def test_a_house_rule_that_removes_what_a_tactic_uses_still_builds_and_the_move_is_reported(project):
    project.pack("base", "tactics:\n  low: {moves: {trip: {for: foe in foes, do: actor.trip(foe)}}, then: plain}\n")
    pack = project.pack("mine", "remove: [maneuvers.trip]\n", ["../base"])
    found = project.json("simulate", pack, *teams("knight", "ogre"), "--tactic", "low", "--runs", 2)
    assert [each.partition(":")[0] for each in found["left_out"]] == ["tactics.low.moves.trip"]


def test_a_move_that_never_runs_out_is_stopped(project):
    pack = project.pack("mine", "actions: {fidget: {}}\ntactics: {idle: {moves: {again: {do: actor.fidget()}}}}\n")
    done = project.run("simulate", pack, *teams("knight", "ogre"), "--tactic", "idle", "--jobs", 1, exit=1)
    assert "fight 1 failed" in done.output and "tactics.idle.moves.again" in done.output


@pytest.mark.slow
@pytest.mark.parametrize("grid", ["--grid", "--no-grid"])
@pytest.mark.parametrize(
    ("pack", "party"),
    [("pf2e_library", PARTY), ("ffd20", "sword_saint, temple_healer"), ("definitions", "gate_warden, hedge_mage"),
     ("handbook", "gate_warden, lantern_keeper"), ("d20", "recruit"), ("d20_classic", "recruit"), ("gritty", "knight")],
)  # fmt: skip
def test_every_bundled_creature_fights_to_a_finish(project, pack, party, grid):
    found = project.json("simulate", pack, *teams(party, "foe"), "--vary", "foe=every creature", "--runs", 2, grid)
    assert found["left_out"] == []
    assert [each["case"] for each in found["cases"] if each["undecided"]] == []


@pytest.mark.slow
@pytest.mark.parametrize("grid", ["--grid", "--no-grid"])
def test_the_default_tactic_heals_reacts_and_spares_its_friends(project, grid):
    fight = [*teams(PARTY, "2 bristle_tusker, 2 pike_guard, 2 thistle_hound"), grid]
    told = "\n".join(account(project, "pf2e_library", *fight, number=number) for number in range(1, 7))
    for wanted in ("casts heal on", "Attack of Opportunity|attack of opportunity", "raises a shield", "uses Knockdown"):
        assert re.search(wanted, told), wanted
    areas = re.findall(r"(?m)^Ready \w+ casts (?:burning hands|color spray|sound burst).*\n((?:  .*\n)*)", told)
    assert areas and not re.search("(Hedda|Corin|Ready).* rolls a .* save", "".join(areas))


@pytest.mark.slow
def test_on_a_grid_creatures_go_round_walls_and_flank(project):
    told = "\n".join(account(project, "pf2e", "ambush", number=number) for number in range(1, 4))
    assert "undecided" not in told and "Strides" in told
    pair = account(project, "pf2e", *teams("2 shield_bearer", "raider"), "--grid", number=1)
    assert "against AC 16" in pair and "against AC 14" in pair


@pytest.mark.parametrize(
    ("blocked", "way"),
    [
        ("[]", [[1, 0], [2, 0]]),
        ("[[1, 0], [1, -1]]", [[0, 1], [1, 1], [2, 1], [2, 0]]),
        ("[[2, 0]]", []),
        ("[tile for tile in around([square(2, 0)], 1) if tile != square(2, 0)]", []),
    ],
)
def test_a_detour_cuts_no_corner_and_is_empty_if_there_is_no_way(project, blocked, way):
    assert project.value("skirmish", f"[[tile.x, tile.y] for tile in detour([0, 0], [2, 0], {blocked})]") == way


def test_a_creature_stored_after_it_is_taken_out_is_gone_by_the_next_move(project):
    rules = """
        add: {records.creature.fields: {trophy: optional creature}}
        actions:
          banish: {params: {target: creature}, do: [take_out(target), actor.trophy = target]}
        tactics:
          banishing: {moves: {away: {for: foe in foes, do: actor.banish(foe)}}}
        measures:
          has_trophy: {value: self.trophy != none}
    """
    report = project.json(
        "simulate", project.pack("mine", rules), "--team=knight", "--team=ogre", "--tactic=banishing", "--runs=2"
    )
    assert report["teams"][0]["wins"] == 2 and report["creatures"][0]["measures"]["has_trophy"] == 0
