"""Plays four against four with random legal actions and answers, and keeps a copy of the game at each step."""

import copy
import inspect
import random
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

ACTIONS_IN_A_TURN = 5


def answering(seed):
    chance = random.Random(seed)

    def answer(question):
        if question.choices:
            return chance.choice(question.choices)
        return chance.random() < 0.7 if isinstance(question.default, bool) else question.default

    return answer


def by_action(plans):
    groups = defaultdict(list)
    for plan in plans:
        groups[plan.action.id].append(plan)
    return groups


@dataclass
class Step:
    """A point at which a creature chooses what to do. `game` is a copy that nothing changes afterwards."""

    place: str
    game: Any
    offered: list
    earlier: list  # The ids of the actions already taken this turn.
    result: Any = None  # That of the action taken next, unless the turn ended here.

    def __repr__(self):
        return self.place

    def branch(self):
        """A game to experiment on. Every branch of a step gets the same dice and answers."""
        game = copy.deepcopy(self.game)
        game.answers, game.explain = answering(self.place), False
        return game


@dataclass
class Fight:
    rules: Any
    traits: Any
    seed: int
    steps: list[Step] = field(default_factory=list)

    def conditions(self, creature, ids):
        """Those of the conditions that the creature has."""
        return [id for id in ids.split() if creature.has(self.rules.Condition.parse(id))]

    def translate(self, game, value):
        """The same argument for another copy of the game."""
        if isinstance(value, self.rules.Creature):
            return game.find(str(value))
        if type(value) is tuple:
            return tuple(self.translate(game, each) for each in value)
        return value

    def is_portable(self, plan):
        """Whether `call` can take it: an area's aim, or a plan inside it, names creatures of its own game."""
        inner = any(isinstance(each, self.rules.Plan) for each in plan.arguments.values())
        return not inner and not plan.arguments.get("aim")

    def call(self, game, plan, **changes):
        """Takes a plan from any copy of the game by calling the action's method."""
        arguments = {name: self.translate(game, each) for name, each in {**plan.arguments, **changes}.items()}
        return getattr(game.find(str(plan.actor)), plan.action.id)(**arguments)

    def sample(self, count, wanted=lambda step: True):
        steps = [step for step in self.steps if wanted(step)]
        return random.Random(self.seed).sample(steps, min(count, len(steps)))


def set_up(rules, traits, seed, chance):
    game = rules.Game(seed=seed, answers=answering(seed), explain=True)
    entries = [make for name, make in inspect.getmembers(game.catalog, inspect.ismethod) if name[0] != "_"]
    chance.shuffle(entries)
    for number in range(8):
        side, row = divmod(number, 4)
        position = rules.Square(3 * side, 3 * row) if seed % 2 else None
        creature = entries[number % len(entries)](side=list(rules.Side)[side], position=position)
        traits.equip(rules, creature)
    game.rules.start_fight(game.creatures)
    return game


def choose(plans, chance):
    groups = by_action(plans)
    # Most actions are harmless, so attacks are favoured to make the fight go somewhere.
    attacks = [action for action, plans in groups.items() if "target" in plans[0].arguments]
    return chance.choice(groups[chance.choice(attacks if attacks and chance.random() < 0.6 else list(groups))])


def meddle(fight, game, chance):
    """Brings about, in a few rounds, the states that a fight left alone takes many to reach."""
    victim, luck = chance.choice(game.creatures), chance.random()
    if luck < 0.15:
        fight.traits.hurt(fight.rules, game, victim, max(1, victim.hp + chance.randint(-3, 3)))
    elif luck < 0.25:
        fight.traits.mishap(fight.rules, game, victim)
    elif luck < 0.3 and fight.traits.ignite:
        fight.traits.ignite(fight.rules, game, victim)


def play(rules, traits, seed, rounds):
    fight, chance = Fight(rules, traits, seed), random.Random(seed)
    game = set_up(rules, traits, seed, chance)
    while 0 < game.round <= rounds and game.current:
        actor, earlier = game.current, []
        while game.current is actor:
            place = f"seed {seed}, round {game.round}, {actor} after {earlier}"
            step = Step(place, copy.deepcopy(game), game.legal_actions(actor), list(earlier))
            fight.steps.append(step)
            if not step.offered or len(earlier) == ACTIONS_IN_A_TURN or is_spent(fight, actor, step):
                break
            plan = choose(step.offered, chance)
            step.result = game.perform(plan)
            earlier.append(plan.action.id)
        meddle(fight, game, chance)
        if game.round:
            game.next_turn()
    return fight


def is_spent(fight, actor, step):
    return bool(step.earlier) and by_action(step.offered).keys() <= set(fight.traits.free.split())
