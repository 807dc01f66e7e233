"""Nothing that belongs to one action or one turn outlives it."""

from .host import by_action


class FixedDice:
    """Every d20 shows 15 and every other die 1, so that an extra roll changes no later one."""

    def roll(self, sides):
        return 15 if sides == 20 else 1


def starts_a_turn(fight, step):
    """A delayed turn is resumed, and does not start again."""
    turns = [
        each for each in fight.steps[: fight.steps.index(step)] if str(each.game.current) == str(step.game.current)
    ]
    return not step.earlier and not (turns and "delay" in turns[-1].earlier)


def test_no_bookkeeping_outlives_its_action(fights):
    for fight in fights:
        for step in fight.steps:
            for creature in step.game.creatures:
                assert not fight.conditions(creature, fight.traits.within_action), (step, creature)


def test_a_turn_starts_clean(fights):
    for fight in fights:
        for step in fight.steps:
            if starts_a_turn(fight, step):
                actor = step.game.current
                assert not fight.conditions(actor, fight.traits.until_next_turn), step
                assert not [name for name in fight.traits.counters.split() if getattr(actor, name)], step


def test_no_stance_outlives_the_fight(fights):
    for fight in fights:
        for step in fight.sample(5):
            game = step.branch()
            game.end_encounter()
            game.pass_time(2)
            for creature in game.creatures:
                assert not fight.conditions(creature, fight.traits.until_next_turn), (step, creature)


def test_an_option_declared_for_one_attack_changes_no_other(fights):
    """The target is about to fall either way, which may earn its attacker a free attack on someone else."""
    for fight in fights:
        for step in fight.sample(4, lambda step: any(plan.arguments.get("using") for plan in step.offered)):
            for plan in [each for each in by_action(step.offered)["attack"] if each.arguments["using"]][::5]:
                others = []
                for using in (plan.arguments["using"], ()):
                    game = step.branch()
                    game.dice = FixedDice()
                    target = fight.translate(game, plan.arguments["target"])
                    target.hp = min(target.hp, 1)
                    fight.call(game, plan, using=using)
                    others.append({str(each): each.hp for each in game.creatures if each is not target})
                assert others[0] == others[1], (step, str(plan))
