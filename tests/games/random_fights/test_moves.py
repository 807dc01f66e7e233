"""What `legal_actions` offers can be done, and what the rules forbid cannot."""

import random

import pytest

from .host import by_action


def assert_refused(fight, step, plans):
    game = step.branch()
    before = game.save()
    for plan in plans:
        with pytest.raises(fight.rules.Refused):
            fight.call(game, plan)
            pytest.fail(f"{step}: {plan} was allowed")
    assert game.save() == before, step


def one_of_each(plans, step):
    chance = random.Random(step.place)
    return [chance.choice(group) for group in by_action(plans).values()]


def offered_so_far(fight, step, creature):
    """The creature's plans from the start of each of its turns, up to this step."""
    steps = fight.steps[: fight.steps.index(step) + 1]
    starts = [each for each in steps if not each.earlier and str(each.game.current) == str(creature)]
    return [plan for each in starts for plan in each.offered if fight.is_portable(plan)]


def is_immediate(plan):
    return any(hasattr(each, "time") and each.time.id == "immediate" for each in plan.arguments.values())


def needing_a_turn(fight, plans):
    return [plan for plan in plans if plan.action.id not in fight.traits.any_turn.split() and not is_immediate(plan)]


def test_whatever_is_offered_can_be_done(fights):
    for fight in fights:
        untried = {plan.action.id for step in fight.steps for plan in step.offered}
        assert len(untried) >= 5
        for step in fight.sample(len(fight.steps)):
            for plan in one_of_each([plan for plan in step.offered if plan.action.id in untried], step):
                game = step.branch()
                if fight.is_portable(plan):
                    fight.call(game, plan)
                else:
                    game.perform(game.legal_actions(game.current)[step.offered.index(plan)])
                untried.remove(plan.action.id)


def test_an_action_that_is_no_longer_offered_is_refused(fights):
    for fight in fights:
        for step in fight.sample(8, lambda step: step.earlier):
            offered = by_action(step.offered)
            gone = [plan for plan in offered_so_far(fight, step, step.game.current) if plan.action.id not in offered]
            assert_refused(fight, step, one_of_each(gone, step))


def test_nobody_acts_on_the_turn_of_another(fights):
    for fight in fights:
        for step in fight.sample(6):
            game = step.branch()
            other = random.Random(step.place).choice([each for each in game.creatures if each is not game.current])
            assert not by_action(needing_a_turn(fight, game.legal_actions(other))).keys(), (step, other)
            plans = needing_a_turn(fight, offered_so_far(fight, step, other))
            assert_refused(fight, step, one_of_each(plans, step))


def test_a_spent_turn_leaves_only_free_actions(fights):
    for fight in fights:
        budget = [fight.rules.Resource.parse(id) for id in fight.traits.budget.split()]
        free = set(fight.traits.free.split())
        for step in fight.steps:
            left = [step.game.current.remaining(resource) for resource in budget]
            assert min(left) >= 0, step
            assert any(left) or by_action(needing_a_turn(fight, step.offered)).keys() <= free, step


def test_the_helpless_do_nothing(fights):
    for fight in fights:
        for step in fight.steps:
            if fight.conditions(step.game.current, fight.traits.helpless):
                assert not by_action(step.offered), step


def test_no_attack_follows_one_that_takes_the_turn(fights):
    for fight in fights:
        attacks, last = set(fight.traits.attacks.split()), set(fight.traits.last_attacks.split())
        for step in fight.steps:
            if last.intersection(step.earlier):
                assert not attacks.intersection(by_action(step.offered)), step


def test_no_attack_follows_a_charge_made_of_single_attacks(fights):
    for fight in fights:
        for step in fight.sample(3, lambda step: any("attacks" in plan.arguments for plan in step.offered)):
            game = step.branch()
            game.current.bab = 6
            game.current.start_turn()
            offered = by_action(game.legal_actions(game.current))
            for charge in offered["charge"][:1]:
                blows = [plan for plan in offered["attack"] if plan.arguments["target"] is charge.arguments["target"]]
                actor = game.current
                fight.call(game, charge, attacks=blows[:1] * 2)
                assert not set(fight.traits.attacks.split()) & by_action(game.legal_actions(actor)).keys(), step


def test_a_weapon_that_has_left_the_hand_cannot_be_named(fights):
    for fight in fights:
        for step in fight.sample(4, lambda step: not step.earlier and step.offered):
            armed = [plan for plan in step.offered if plan.arguments.get("weapon")]
            game = step.branch()
            fight.traits.disarm(fight.rules, game, game.current)
            kept = [plan.arguments.get("weapon") for plan in game.legal_actions(game.current)]
            for plan in one_of_each([plan for plan in armed if plan.arguments["weapon"] not in kept], step):
                with pytest.raises(fight.rules.Refused):
                    fight.call(game, plan)
                    pytest.fail(f"{step}: {plan.action} was allowed with a weapon that is gone")
