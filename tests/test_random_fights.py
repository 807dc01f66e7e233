"""One host plays every game: four against four, at random, with and without a grid."""

import inspect
import os
import random
from collections import defaultdict

import pytest
from packs import imported

# Each game, and whether its hit points go below 0.
GAMES = {"pf2e": False, "ffd20": True, "handbook": False, "definitions": False}
FIGHTS = int(os.environ.get("FIGHTS", "3"))
ROUNDS = int(os.environ.get("ROUNDS", "3"))


@pytest.fixture(scope="module", params=GAMES)
def pack(request):
    with imported(request.param) as package:
        yield package, GAMES[request.param]


def answering(chance):
    def answer(question):
        if question.choices:
            return chance.choice(question.choices)
        return chance.random() < 0.7 if isinstance(question.default, bool) else question.default

    return answer


def set_up(rules, seed, chance):
    game = rules.Game(seed=seed, answers=answering(chance), explain=True)
    entries = [make for name, make in inspect.getmembers(game.catalog, inspect.ismethod) if name[0] != "_"]
    for number in range(8):
        side, row = divmod(number, 4)
        position = rules.Square(3 * side, 3 * row) if seed % 4 else None
        chance.choice(entries)(side=list(rules.Side)[side], position=position)
    game.rules.start_fight(game.creatures)
    return game


def check_invariants(rules, below_zero, game):
    for creature in game.creatures:
        assert creature.hp <= creature.max_hp
        assert creature.hp >= 0 or below_zero
        assert all(creature.remaining(resource) >= 0 for resource in rules.Resource)


def check_explanation(explanation):
    for node in explanation.walk():
        if node.kind == "statistic":
            terms = [child for child in node.children if child.kind in ("base", "modifier", "adjustment")]
            assert sum(term.value for term in terms) == node.value


@pytest.mark.parametrize("seed", range(FIGHTS))
def test_random_legal_actions_keep_the_invariants(pack, seed):
    rules, below_zero = pack
    chance = random.Random(seed)
    game, taken = set_up(rules, seed, chance), 0
    while 0 < game.round <= ROUNDS and game.current:
        actor = game.current
        for _ in range(4):
            by_action = defaultdict(list)
            for plan in game.legal_actions(actor) if game.current is actor else ():
                by_action[plan.action].append(plan)
            # Most actions are harmless, so attacks are favoured to make the fight go somewhere.
            attacks = [action for action, plans in by_action.items() if "target" in plans[0].arguments]
            if not by_action:
                break
            plan = chance.choice(
                by_action[chance.choice(attacks if attacks and chance.random() < 0.6 else list(by_action))]
            )
            check_explanation(game.perform(plan).explanation)
            check_invariants(rules, below_zero, game)
            taken += 1
        saved = game.save()
        game = rules.Game.restore(saved, answers=game.answers, explain=True)
        assert game.save() == saved
        if game.round:
            game.next_turn()
        check_invariants(rules, below_zero, game)
    assert taken >= 8
