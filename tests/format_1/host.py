"""A program written against the first release. It uses all of the host API, on the sampler built into `app/rules`."""

import json
from fractions import Fraction
from pathlib import Path

from app.rules import sampler as rules
from app.rules.sampler import Action, Condition, DamageType, Feature, Grade, Resource, Statistic

HERE = Path(__file__).parent


def failure(kind, command, *arguments, **named):
    try:
        command(*arguments, **named)
    except kind as error:
        return error
    raise AssertionError(f"{command} did not raise {kind}")


def values():
    assert (Grade.HIGH.id, Grade.parse("low"), DamageType.parse("slash")) == ("high", Grade.LOW, DamageType.CUT)
    assert Grade.LOW < Grade.HIGH and rules.ContestOutcome.WIN.id == "win" and rules.Edge.LOW_X.id == "low_x"
    assert rules.ModifierType.LUCK.id == "luck" and rules.Point(Fraction(1, 2), Fraction(0)).x == Fraction(1, 2)
    assert rules.Weapon(damage=rules.Dice.parse("1d8")) == rules.catalog.weapon.sword
    assert str(rules.Dice.parse("2D6+1")) == "2d6 + 1"


def creatures():
    game = rules.Game(seed=0, options=rules.Options(strict=True))
    hero = game.catalog.hero("Hero", vigor=4, position=rules.Square(1, 2))
    other = game.creature("Hero", features={Feature.WATCHFUL}, bag={DamageType.CUT: 1}, class_=3)
    assert (game.creatures, game.find("Hero 2"), str(hero), other.class_) == ((hero, other), other, "Hero", 3)
    assert (hero.hp, hero.max_hp, hero.remaining(Resource.MAJOR), other.has(Feature.WATCHFUL)) == (20, 20, 1, True)
    far = rules.Facts(weapon=rules.catalog.weapon.pike, distance=5)
    assert (hero.attack, game.total(hero, Statistic.ATTACK, facts=far)) == (1, -2)
    hero.hp, game.scene.walls = 9, frozenset({rules.Square(0, 0)})
    game.rules.hurt(hero, amount=2)
    assert hero.hp == 7 and game.options.strict and isinstance(game.scene, rules.Scene)
    assert isinstance(failure(ValueError, game.rules.hurt, hero, "2"), ValueError)


def conditions_and_time():
    game = rules.Game()
    hero, rival = game.catalog.hero(), game.catalog.rival()
    game.start_encounter([hero, rival])
    assert (game.order, game.current, game.round, game.time) == ((hero, rival), hero, 1, 0)
    hero.apply(Condition.SLOW, 3, until=game.start_of_next_turn(hero))
    hero.apply(Condition.HELD, fields={"source": rival}, until=game.end_of_next_turn(rival))
    hero.reduce(Condition.SLOW, 1)
    slow, held = game.applications(hero)
    assert (slow.condition, slow.value, held.fields.source) == (Condition.SLOW, 2, rival)
    assert isinstance(slow, rules.Application) and isinstance(slow.until, rules.Moment)
    assert hero.has(Condition.HELD, fields={"source": rival}) and hero.value(Condition.SLOW) == 2
    refused = failure(rules.Refused, hero.walk)
    assert (refused.reason, refused.rules) == ("held", ("actions.walk",))
    game.next_turn()
    game.next_turn()
    assert (game.applications(hero), game.round, game.time) == ((), 2, 1)
    game.end_encounter()
    hero.apply(Condition.WEAK, until=game.after(3))
    game.pass_time(2)
    hero.start_turn()
    hero.end_turn()
    assert hero.has(Condition.WEAK)
    hero.remove(Condition.WEAK)
    assert not hero.has(Condition.WEAK)


def actions_and_dice():
    game = rules.Game(dice=rules.ScriptedDice([4, 5]), explain=True)
    hero, rival = game.catalog.hero(), game.catalog.rival()
    plan = next(plan for plan in game.legal_actions(hero) if plan.action is Action.SWING)
    assert isinstance(plan, rules.Plan) and (plan.actor, plan.arguments["target"]) == (hero, rival)
    result = game.perform(plan)
    assert isinstance(result, rules.ActionResult) and isinstance(game.explanation, rules.Explanation)
    assert (result.completed, result.stopped_at, result.outcome, result.check) == (True, None, Grade.HIGH, Grade.HIGH)
    assert [node.value for node in result.explanation.walk() if node.kind == "dice"] == [4, 5]
    assert result.explanation.to_dict().keys() >= {"kind", "label", "value", "rule", "children"}
    assert (result.explanation.rule, rival.hp) == ("actions.swing", 10) and "swing" in str(result.explanation)
    assert isinstance(failure(rules.DiceError, rival.topple, hero), rules.RulesError)

    class Sixes:
        def roll(self, sides):
            return 6

    game.dice = Sixes()
    assert rival.topple(hero, facts=rules.Facts(distance=1)).margin == 2
    # SplitMix64's published words from seed 0 are 0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4 and 0x06C45D188009454F.
    dice = rules.SeededDice(0)
    assert [dice.roll(256) for _ in range(3)] == [0xAF + 1, 0xF4 + 1, 0x4F + 1]


def questions():
    asked = []
    game = rules.Game(answers=lambda question: asked.append(question) or rules.LATER)
    hero = game.catalog.hero()
    pending = failure(rules.Pending, hero.walk)
    question = pending.question
    assert isinstance(question, rules.Question) and asked == [question]
    assert (question.id, question.prompt, question.creature, question.type) == ("how_far", "How far?", hero, "int")
    assert (dict(question.details), question.default, question.choices) == ({"mover": hero}, 1, (1, 2, 3))
    failure(rules.AnswerError, game.resume, pending, 4)
    assert game.resume(pending.to_json(), 2).completed and hero.log == (2,)
    failure(rules.SaveError, game.resume, pending, 2)


def saved_files():
    game = rules.Game.restore((HERE / "saves/sampler.json").read_text(), dice=None, answers=None, explain=False)
    hero, rival = game.find("hero"), game.find("rival")
    assert (game.current, hero.position, hero.readied.action) == (hero, rules.Square(1, 2), Action.SWING)
    assert hero.has(Condition.HELD, fields={"source": rival}) and game.scene.walls == {rules.Square(0, 0)}
    assert game.resume((HERE / "saves/question.json").read_text(), 3).completed and rival.log == (3,)
    game.end_encounter()
    game.pass_time(2)
    assert (rival.hp, rival.has(Condition.SLOW)) == (15 - 1 - 2, True)
    assert json.loads(game.save())["pack"] == "sampler"


for part in (values, creatures, conditions_and_time, actions_and_dice, questions, saved_files):
    part()
assert issubclass(rules.LimitExceeded, rules.RulesError) and rules.DiceSource and rules.Creature
print("works")
