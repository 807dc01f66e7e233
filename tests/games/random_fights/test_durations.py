"""A timed condition ends when it should, neither sooner nor later."""

import random

from .games import HOUR


class Penalty:
    """One application of the game's plain harmful condition."""

    def __init__(self, fight, game, bearer, until):
        self.game, self.bearer = game, bearer
        self.condition = fight.rules.Condition.parse(fight.traits.penalty)
        bearer.remove(self.condition)
        bearer.apply(self.condition, until=until)

    def lasts(self):
        return any(each.condition is self.condition for each in self.game.applications(self.bearer))


def waiting_for_their_turn(fight, game):
    """A delayed turn has already begun, so those who have one are left out."""
    delayed = {"delaying", "resumed_turn"}
    return [
        creature
        for creature in game.order
        if creature is not game.current and not delayed & {each.condition.id for each in game.applications(creature)}
    ]


def last_of_a_turn(step):
    return step.result is None


def test_a_condition_on_the_clock(fights):
    for fight in fights:
        for step, rounds in zip(fight.sample(3), (1, 4, HOUR), strict=True):
            game = step.branch()
            game.end_encounter()
            penalty = Penalty(fight, game, getattr(game.catalog, fight.traits.commoner)(), game.after(rounds))
            game.pass_time(rounds - 1)
            assert penalty.lasts(), (step, rounds)
            game.pass_time(1)
            assert not penalty.lasts(), (step, rounds)


def test_a_condition_until_a_turn_starts(fights):
    """A turn that is skipped does not start."""
    for fight in fights:
        for step in filter(last_of_a_turn, fight.steps):
            game = step.branch()
            waiting = {
                creature: Penalty(fight, game, creature, game.start_of_next_turn(creature))
                for creature in waiting_for_their_turn(fight, game)
            }
            for _ in range(2 * len(game.order)):
                game.next_turn()
                if game.current in waiting:
                    assert not waiting.pop(game.current).lasts(), (step, game.current)
                for creature, penalty in waiting.items():
                    assert penalty.lasts() or fight.conditions(creature, fight.traits.helpless), (step, creature)


def test_a_penalty_until_a_turn_ends(fights):
    """Putting the turn off is no way to be rid of it."""
    for fight in fights:
        for step in fight.sample(8, last_of_a_turn):
            game, chance = step.branch(), random.Random(step.place)
            waiting = {
                creature: Penalty(fight, game, creature, game.end_of_next_turn(creature))
                for creature in waiting_for_their_turn(fight, game)
            }
            last_round = game.round + 1
            delayed = {}
            while game.round <= last_round:
                game.next_turn()
                actor = game.current
                if actor in delayed and delayed.pop(actor) != game.round:
                    del waiting[actor]  # It let the round go by, and lost that turn.
                if actor not in waiting or fight.conditions(actor, fight.traits.helpless):
                    continue
                assert waiting[actor].lasts(), (step, actor)
                if chance.random() < 0.4 and delays(fight, actor):
                    delayed[actor] = game.round
                else:
                    penalty = waiting.pop(actor)
                    actor.end_turn()
                    assert not penalty.lasts(), (step, actor)


def delays(fight, actor):
    if not hasattr(actor, "delay"):
        return False
    try:
        return actor.delay().completed
    except fight.rules.Refused:
        return False
