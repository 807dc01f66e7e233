"""`pass_time` gives every creature its turns, and skips the rounds in which nothing can happen."""

import random
from fractions import Fraction

import pytest
from packs import imported

import rulebinder

RULES = """
time_units: {minute: 10 rounds, week: 100800 rounds}
add:
  records.creature.fields:
    stretches: {type: list of int, default: []}
    turns: {type: int, default: 0}
    swings: {type: int, default: 0, reset: turn_end}
conditions:
  burning:
    triggers:
      burn:
        event: turn_end
        do:
          - self.hp -= 1
          - {if: roll(1d2) == 2, then: self.remove(burning)}
  cursed:
    triggers:
      lift: {event: turn_end, do: {if: roll(1d2) == 2, then: self.remove(cursed)}}
  mending:
    triggers:
      mend: {event: turn_start, when: not self.has(seared), do: "self.hp = min(self.max_hp, self.hp + 1)"}
  seared: {}
  bleeding:
    triggers:
      bleed: {event: turn_end, do: self.hp -= 1}
  doomed:
    triggers:
      strike: {event: turn_start, when: now() == 5 rounds, do: self.hp = 1}
  timed:
    triggers:
      note: {event: time_passed, do: "self.stretches += [event.elapsed // (1 round)]"}
  counting:
    triggers:
      count: {event: turn_start, do: self.turns += 1}
  ticking:
    triggers:
      tick: {event: turn_end, do: pass_time(1 round)}
  idle:
    triggers:
      count: {event: turn_end, when: not time_is_passing(), do: self.turns += 1}
  late:
    triggers:
      skip: {event: turn_due, do: [event.counts = false, self.remove(late), cancel]}
  absent:
    triggers:
      skip: {event: turn_due, do: [self.remove(absent), cancel]}
"""
MENDING = "ogre.hp = 1; ogre.apply(mending)"


@pytest.fixture
def pack(project):
    return project.pack("waiting", RULES)


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("ogre.apply(shaken, 3); pass_time(2 rounds); ogre.value(shaken)", 1),
        ("ogre.hp = 10; ogre.apply(mending); pass_time(1 week); ogre.hp", 30),
        ("ogre.apply(bleeding, until=after(4 rounds)); pass_time(1 week); ogre.hp", 26),
        ("ogre.apply(bleeding, until=end_of_next_turn(ogre, 3)); pass_time(1 week); ogre.hp", 27),
        ("ogre.apply(bleeding, until=start_of_next_turn(ogre, 3)); pass_time(1 week); ogre.hp", 28),
        ("ogre.start_turn(); ogre.apply(bleeding); pass_time(3 rounds); ogre.hp", 27),
        ("ogre.start_turn(); ogre.apply(bleeding, until=end_of_next_turn(ogre)); pass_time(1 week); ogre.hp", 28),
        (
            f"{MENDING}; ogre.apply(seared, until=after(6 rounds)); pass_time(1 minute); ogre.hp",
            5,
        ),
        (
            f"{MENDING}; ogre.apply(seared, until=start_of_next_turn(ogre, 6)); pass_time(1 minute); ogre.hp",
            6,
        ),
        ("ogre.apply(doomed); pass_time(1 minute); ogre.hp", 1),
        ("ogre.apply(timed); spend(ogre, reaction, 1); ogre.swings = 2; pass_time(1 week); ogre.stretches", [100800]),
        ("ogre.apply(idle); ogre.end_turn(); pass_time(1 week); ogre.end_turn(); ogre.turns", 2),
        ("ogre.apply(ticking); ogre.end_turn(); now()", 1),
        ("start_encounter([knight, ogre]); ogre.apply(bleeding); pass_time(2 rounds); [ogre.hp]", [28]),
        ("start_encounter([knight, ogre]); pass_time(2 rounds); current_turn()", "knight"),
    ],
)
def test_turn_rules_run_as_time_passes(project, pack, script, expected):
    assert project.value(pack, script) == expected


def test_a_roll_that_changes_nothing_is_made_again(project, pack):
    assert project.value(pack, "ogre.apply(cursed); pass_time(1 week); ogre.has(cursed)", "--dice", "1,1,1,2") is False


def test_the_odds_of_passing_time_are_exact(pack):
    burnt = rulebinder.odds(pack, "ogre.apply(burning); pass_time(3 rounds); ogre.hp")
    assert burnt.exact
    assert [burnt.chance(hp) * 4 for hp in (29, 28, 27)] == [2, 1, 1]
    cursed = rulebinder.odds(pack, "ogre.apply(cursed); pass_time(4 minutes); ogre.has(cursed)")
    assert (cursed.exact, cursed.chance(True)) == (True, Fraction(1, 2**40))
    rolled = rulebinder.odds(pack, "ogre.apply(cursed); pass_time(roll(1d2) * 1 round); ogre.has(cursed)")
    assert (rolled.exact, rolled.chance(True)) == (True, Fraction(3, 8))
    assert (
        rulebinder.odds(pack, "ogre.hp -= roll(1d6); ogre.apply(mending); pass_time(1 week); ogre.hp").chance(30) == 1
    )


def test_a_turn_rule_that_never_settles_is_named_as_the_cause(project, pack):
    output = project.run("eval", pack, "ogre.apply(counting); pass_time(100 weeks)", exit=1).output
    assert "rounds had passed" in output and "in_encounter()" in output


@pytest.mark.parametrize(("skipper", "lasts"), [("late", True), ("absent", False)])
def test_a_skipped_turn_counts_unless_its_rule_says_not(project, pack, skipper, lasts):
    script = (
        f"start_encounter([knight, ogre]); ogre.apply({skipper}); ogre.apply(seared, until=start_of_next_turn(ogre));"
        " next_turn(); ogre.has(seared)"
    )
    assert project.value(pack, script) is lasts


def test_skipping_quiet_rounds_gives_what_playing_every_turn_does(project, pack):
    with imported(project.folder / pack) as rules:
        names = ["burning", "cursed", "mending", "seared", "bleeding", "shaken"]
        for seed in range(60):
            games = []
            for at_once in (True, False):
                chance, game = random.Random(seed), rules.Game(seed=seed)
                creatures = [game.catalog.ogre(hp=15), game.catalog.knight(hp=5)]
                for name in chance.sample(names, 4):
                    ends = chance.choice([game.start_of_next_turn, game.end_of_next_turn])
                    until = ends(chance.choice(creatures), chance.randint(1, 25))
                    chance.choice(creatures).apply(rules.Condition.parse(name), until=until)
                if at_once:
                    game.pass_time(30)
                for creature in creatures * 30 * (not at_once):
                    creature.start_turn()
                    creature.end_turn()
                games.append([(each.hp, len(game.applications(each))) for each in creatures] + [game.dice.roll(1000)])
            assert games[0] == games[1], seed
