"""Hit points stay within their bounds."""


def test_hit_points_stay_within_bounds(fights):
    for fight in fights:
        for step in fight.steps:
            for creature in step.game.creatures:
                assert creature.hp <= creature.max_hp, (step, creature)
                assert creature.hp >= 0 or fight.traits.hp_below_zero, (step, creature)
                assert all(creature.remaining(resource) >= 0 for resource in fight.rules.Resource), (step, creature)


def test_healing_never_harms_or_overfills(fights):
    for fight in fights:
        for step in fight.sample(5):
            game = step.branch()
            for creature in game.creatures:
                for amount in (0, 1, 1000):
                    before = creature.hp
                    game.rules.heal(creature, amount)
                    assert before <= creature.hp <= min(before + amount, creature.max_hp), (step, creature, amount)
