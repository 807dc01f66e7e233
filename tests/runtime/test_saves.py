"""Saved games: whole, damaged, and older than their pack."""

import copy
import json
import random

import pytest
from packs import duel, imported


def busy_game(sampler):
    game = sampler.Game(seed=5, options=sampler.Options(strict=True))
    hero, rival = game.catalog.hero(position=sampler.Square(1, 2), bag={"cut": 1}), game.catalog.rival()
    game.scene.walls = frozenset({sampler.Square(0, 0)})
    game.start_encounter([hero, rival])
    hero.ready(game.legal_actions(hero)[0])
    hero.apply(sampler.Condition.HELD, fields={"source": rival}, until=game.end_of_next_turn(rival))
    venom = {"venom": sampler.catalog.venom.nettle, "stage": 1}
    rival.apply(sampler.Condition.POISONED, fields=venom, until=game.after(2))
    return game


def test_every_kind_of_state_survives_a_save(sampler):
    game = busy_game(sampler)
    twin = sampler.Game.restore(game.save())
    for each in (game, twin):
        each.next_turn()
        each.next_turn()
        each.perform(each.find("hero").readied)
        each.pass_time(2)
    assert twin.save() == game.save()
    assert twin.find("rival").has(sampler.Condition.SLOW)
    assert not twin.find("hero").has(sampler.Condition.HELD)


@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        (lambda text: text[:50], "not JSON"),
        (lambda text: "[]", "no format number"),
        (lambda text: text.replace('"format": 1', '"format": 2'), "newer"),
        (lambda text: text.replace('"skirmish"', '"other"'), "for the pack 'other'"),
        (lambda text: text.replace('"hp": 20', '"hp": "x"'), "hp: expected int"),
        (lambda text: text.replace('"large"', '"vast"'), "'vast' is not a Size"),
        (lambda text: text.replace('"creatures"', '"beasts"'), "'creatures' is missing"),
    ],
)
def test_a_damaged_save_is_refused_with_the_reason(skirmish, damage, reason):
    with pytest.raises(skirmish.SaveError, match=reason):
        skirmish.Game.restore(damage(duel(skirmish, seed=1)[0].save()))


def test_a_save_opens_after_the_pack_gains_rules(skirmish, project):
    game, knight, _ = duel(skirmish, seed=1)
    knight.apply(skirmish.Condition.SHAKEN, 2)
    rules = """
        conditions: {alert: {}}
        resources: {luck: {max: 3}}
        add:
          records.creature.fields: {vim: {type: int, default: self.hp + 1}}
    """
    project.pack("skirmish", rules)
    with imported(project.folder / "skirmish") as later:
        knight = later.Game.restore(game.save()).find("knight")
        assert (knight.vim, knight.remaining(later.Resource.LUCK), knight.value(later.Condition.SHAKEN)) == (21, 3, 2)


def test_a_new_fields_default_may_read_creatures_saved_after_its_own(skirmish, project):
    rules = """
        options: {harsh: {type: bool, default: true}}
        add:
          records.creature.fields:
            girth: {type: int, default: self.hp}
            crowd: {type: int, default: sum(each.girth for each in creatures())}
            seen_at: {type: duration, default: now()}
          records.weapon.fields: {edge: {type: int, default: 2}}
          conditions.shaken: {fields: {cause: optional creature}}
    """
    game, knight, _ = duel(skirmish, seed=1)
    game.pass_time(5)
    knight.apply(skirmish.Condition.SHAKEN)
    with imported(project.folder / project.pack("skirmish", rules)) as later:
        game = later.Game.restore(game.save())
        knight = game.find("knight")
        assert (knight.crowd, knight.seen_at, knight.weapon.edge, game.options.harsh) == (20 + 30, 5, 2, True)
        assert game.applications(knight)[0].fields.cause is None


def places(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ():
        yield data, key
        yield from places(value)


def test_any_damage_is_refused_or_leaves_a_game_that_plays(sampler):
    saved, chance, refused = busy_game(sampler).save(), random.Random(1), 0
    junk = [None, True, -1, 0, 7, 10**30, 1.5, "", "hero", "held", "1d0", [], [[]], ["hero", "hero"], {}, {"x": 1}]
    for _ in range(1500):
        data = json.loads(saved)
        holder, key = chance.choice(list(places(data)))
        if chance.random() < 0.2:
            del holder[key]
        else:
            holder[key] = chance.choice(junk)
        try:
            game = sampler.Game.restore(json.dumps(data))
        except sampler.SaveError:
            refused += 1
            continue
        assert sampler.Game.restore(game.save()).save() == game.save()
        try:
            game.next_turn()
            game.pass_time(2)
        except sampler.RulesError:
            pass
    assert refused > 1000


def rolls(game):
    return [game.dice.roll(1000) for _ in range(8)]


@pytest.mark.parametrize("settings", [lambda rules: {}, lambda rules: {"dice": rules.SeededDice()}])
def test_nothing_foretells_the_rolls_of_a_game_with_no_seed(skirmish, settings):
    game = skirmish.Game(**settings(skirmish))
    saved = game.save()
    games = [game, copy.deepcopy(game), skirmish.Game.restore(saved), skirmish.Game.restore(saved)]
    assert json.loads(saved)["dice"] == {"seed": None}
    assert len({tuple(rolls(each)) for each in games}) == len(games)


def test_a_seeded_game_and_its_copies_roll_alike(skirmish):
    game = skirmish.Game(seed=1)
    rolls(game)
    twin, restored = copy.deepcopy(game), skirmish.Game.restore(game.save())
    assert rolls(game) == rolls(twin) == rolls(restored)


def test_with_no_seed_a_failure_repeats_its_rolls_and_a_dropped_question_does_not(project):
    rules = """
        questions: {sure: {params: {total: int}, type: bool, default: true}}
        procedures:
          gamble: {returns: int, do: [let total = roll(1d1000000) * 1000000 + roll(1d1000000), ask sure(total), return total]}
    """
    with imported(project.folder / project.pack("casino", rules)) as casino:
        seen, answers = [], iter(["nonsense", casino.LATER, True])
        game = casino.Game(answers=lambda question: seen.append(question.details["total"]) or next(answers))
        with pytest.raises(casino.AnswerError):
            game.rules.gamble()
        with pytest.raises(casino.Pending) as pending:
            game.rules.gamble()
        assert game.rules.gamble() != seen[0] == seen[1] == game.resume(pending.value, True)
