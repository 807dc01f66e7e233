"""Time runs the same rules in and out of an encounter."""

import pytest

from .games import HOUR, MINUTE


def after_the_fight(step):
    game = step.branch()
    game.end_encounter()
    return game


def troubled_steps(fight):
    return fight.sample(
        2, lambda step: any(fight.conditions(each, fight.traits.urgent) for each in step.game.creatures)
    )


@pytest.mark.parametrize("wait", ["pass_time", "rest"])
def test_nobody_is_left_dying_or_burning(fights, wait):
    for fight in fights:
        for step in [fight.steps[-1], *troubled_steps(fight)]:
            game = after_the_fight(step)
            game.answers = None  # At random, a creature may choose for hours not to escape a hold.
            if wait == "rest":
                fight.traits.rest(game)
            else:
                game.pass_time(10 * MINUTE)
            for creature in game.creatures:
                assert creature.hp <= creature.max_hp, (step, creature)
                troubles = fight.conditions(creature, fight.traits.urgent)
                assert not troubles or fight.conditions(creature, "dead"), (step, creature)


def test_passing_time_in_parts_changes_nothing(fights):
    for fight in fights:
        for step, parts in zip(fight.sample(3), ([1, 1, 1], [2, 7, 3 * MINUTE], [1, HOUR, 25 * HOUR]), strict=True):
            whole, split = after_the_fight(step), after_the_fight(step)
            whole.pass_time(sum(parts))
            for rounds in parts:
                split.pass_time(rounds)
            assert split.save().splitlines() == whole.save().splitlines(), (step, parts)


def test_a_round_of_waiting_burns(fights):
    for fight in fights:
        for step in fight.sample(2 if fight.traits.ignite else 0):
            game = after_the_fight(step)
            victim = getattr(game.catalog, fight.traits.commoner)()
            fight.traits.ignite(fight.rules, game, victim)
            game.pass_time(1)
            assert victim.hp < victim.max_hp, step
