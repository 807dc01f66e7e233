import copy
import json

import pytest
from packs import duel, imported

from rulebinder.runtime import Dice, SeededDice


def test_seeds_give_the_published_splitmix64_stream():
    dice = SeededDice(1234567)
    words = [6457827717110365317, 3203168211198807973, 9817491932198370423, 4593380528125082431, 16408922859458223821]
    assert [dice.word() for _ in words] == words
    dice = SeededDice(1234567)
    assert [dice.roll(20) for _ in words] == [word % 20 + 1 for word in words]


@pytest.mark.parametrize("text", ["2d6 + 1", "-1d4 - 2", "2 * 1d8 + 4d6kh3", "2d20kl1", "0"])
def test_dice_survive_their_own_spelling(text):
    assert str(Dice.parse(text)) == text


def test_creatures_of_the_hosts_own_are_checked(skirmish):
    game = skirmish.Game(dice=skirmish.ScriptedDice([6, 6, 3]))
    whip = skirmish.Weapon(damage=skirmish.Dice.parse("1d4"), type=skirmish.DamageType.BLUNT)
    ann, ogre = game.creature("Ann", max_hp=9, weapon=whip), game.catalog.ogre(hp=10)
    assert ann.strike(ogre).outcome is skirmish.Result.CRITICAL_HIT
    assert (ann.hp, ogre.hp, ogre.value(skirmish.Condition.SHAKEN), game.find("Ann")) == (9, 4, 1, ann)
    with pytest.raises(ValueError, match="needs weapon"):
        game.creature(max_hp=9)
    with pytest.raises(ValueError, match="max_hp: expected int"):
        game.catalog.ogre(max_hp="many")
    with pytest.raises(ValueError, match="no 'speed'"):
        game.catalog.ogre(speed=3)
    assert game.creatures == (ann, ogre)


def test_a_command_that_fails_midway_changes_nothing(skirmish):
    game, knight, ogre = duel(skirmish, dice=skirmish.ScriptedDice([6, 6, 1, 1]))
    before = game.save()
    with pytest.raises(skirmish.DiceError) as failure:
        knight.trip(ogre)
    assert failure.value.rules == ("maneuvers.trip",)
    assert game.save() == before
    assert not ogre.has(skirmish.Condition.PRONE)


def test_a_hosts_own_dice_are_checked(skirmish):
    class Loaded:
        def roll(self, sides):
            return 7

    _, knight, ogre = duel(skirmish, dice=Loaded())
    with pytest.raises(skirmish.DiceError, match="gave 7 for a d6"):
        knight.strike(ogre)


def test_arguments_are_checked(skirmish):
    game, knight, ogre = duel(skirmish, seed=1)
    restored = skirmish.Game.restore(saved := game.save())
    for misuse in (
        lambda: restored.perform(game.legal_actions(knight)[0]),
        lambda: restored.start_encounter([ogre]),
        lambda: restored.legal_actions(knight),
    ):
        with pytest.raises(ValueError, match="belongs to another game"):
            misuse()
    with pytest.raises(ValueError, match="value: expected int"):
        knight.apply(skirmish.Condition.SHAKEN, 1.5)
    with pytest.raises(ValueError, match="not a Condition"):
        knight.has("prnoe")
    assert game.save() == restored.save() == saved


def test_a_question_may_read_the_game_but_not_change_it(skirmish):
    def answer(question):
        assert game.legal_actions(knight) and ogre.defense == 8
        with pytest.raises(skirmish.RulesError, match="during a question"):
            game.catalog.ogre()
        return True

    game, knight, ogre = duel(skirmish, dice=skirmish.ScriptedDice([1, 1]), answers=answer, explain=True)
    rules = [node.rule for node in ogre.strike(knight).explanation.walk()]
    assert (rules.count("actions.riposte"), rules.count("statistics.defense")) == (1, 1)


def test_legal_actions(skirmish):
    game, knight, ogre = duel(skirmish, seed=1)
    ogre.apply(skirmish.Condition.PRONE)
    plans = game.legal_actions(knight)
    expected = [
        "knight.guard()",
        "knight.strike(target=knight)",
        "knight.strike(target=ogre)",
        "knight.trip(target=knight)",
    ]
    assert [str(plan) for plan in plans] == expected
    game.perform(plans[0])
    game.perform(plans[0])
    assert knight.defense == 11
    assert game.legal_actions(knight) == []
    with pytest.raises(skirmish.Refused) as refusal:
        knight.guard()
    assert refusal.value.reason == "action"


def test_explanations_name_what_was_applied_and_suppressed(sampler):
    game = sampler.Game(explain=True)
    hero = game.catalog.hero()
    hero.apply(sampler.Condition.BLESSED)
    assert hero.guard == 7
    (guard,) = game.explanation.children
    assert [(node.kind, node.value, node.rule) for node in guard.children] == [
        ("base", 5, None),
        ("suppressed", 1, "conditions.blessed.modifiers.small"),
        ("modifier", 2, "conditions.blessed.modifiers.large"),
    ]


def test_no_explanation_is_built_unless_asked_for(skirmish):
    game, knight, ogre = duel(skirmish, seed=1)
    assert knight.strike(ogre).explanation is None
    assert game.explanation is None


@pytest.mark.parametrize("answer", [True, False])
def test_a_pending_question_resumes_in_another_process(skirmish, answer):
    def play(answers):
        game, knight, ogre = duel(skirmish, seed=3, answers=answers)
        knight.agility, ogre.resistances = 20, {}
        return game, knight, ogre

    direct, knight, ogre = play(lambda question: answer)
    ogre.strike(knight)
    assert ogre.hp == 30 - answer

    game, knight, ogre = play(lambda question: skirmish.LATER)
    before = game.save()
    with pytest.raises(skirmish.Pending) as pending:
        ogre.strike(knight)
    assert (pending.value.question.id, pending.value.question.creature, game.save()) == ("riposte", knight, before)
    elsewhere = skirmish.Game.restore(before)
    assert elsewhere.resume(pending.value.to_json(), answer).outcome is skirmish.Result.MISS
    assert elsewhere.save() == direct.save()
    with pytest.raises(skirmish.SaveError, match="has changed since"):
        elsewhere.resume(pending.value, answer)


def test_several_questions_never_roll_a_hosts_dice_twice(sampler):
    class Table:
        faces = (1, 6)

        def roll(self, sides):
            face, *self.faces = self.faces
            return face

    game = sampler.Game(dice=Table(), answers=lambda question: sampler.LATER)
    hero, _ = game.catalog.hero(), game.catalog.scout()
    with pytest.raises(sampler.Pending) as first:
        game.perform(next(plan for plan in game.legal_actions(hero) if plan.action is sampler.Action.WALK))
    with pytest.raises(sampler.Pending) as second:
        game.resume(first.value.to_json(), True)
    assert json.loads(second.value.to_json())["question"]["choices"] == [1, 2, 3]
    with pytest.raises(sampler.AnswerError, match="not one of"):
        game.resume(second.value, 9)
    assert game.resume(second.value.to_json(), 3).completed
    assert (hero.log, game.dice.faces) == ((3,), [6])


def test_what_a_host_assigns_is_checked_and_made_immutable(skirmish):
    _, knight, _ = duel(skirmish)
    resistances = {"fire": 2}
    knight.resistances = resistances
    resistances["fire"] = 9
    assert knight.resistances == {skirmish.DamageType.FIRE: 2}
    with pytest.raises(ValueError, match="hp: expected int"):
        knight.hp = "3"
    with pytest.raises(AttributeError):
        knight.hit_points = 3


def test_fields_pick_among_applications(sampler):
    game, held = sampler.Game(), sampler.Condition.HELD
    hero, rival, other = game.catalog.hero(), game.catalog.rival(), game.catalog.rival()
    for source in (rival, other):
        hero.apply(held, fields={"source": source})
    hero.remove(held, fields={"source": rival})
    assert [hero.has(held, fields={"source": source}) for source in (rival, other)] == [False, True]
    with pytest.raises(ValueError, match="has no 'sorce'"):
        hero.reduce(held, fields={"sorce": other})


def test_a_copy_of_a_game_plays_on_by_itself(skirmish):
    game, _, ogre = duel(skirmish, dice=skirmish.ScriptedDice([4, 3, 6]), explain=True)
    twin = copy.deepcopy(game)
    twin.find("knight").strike(twin.find("ogre"))
    assert (twin.find("ogre").hp, ogre.hp, game.dice.unused) == (26, 30, (4, 3, 6))


@pytest.mark.parametrize(
    "mistake",
    [
        lambda rules, game: game.catalog.ogre(5),
        lambda rules, game: setattr(game, "options", rules.Options(critical_margin="x")),
        lambda rules, game: setattr(game.find("knight"), "hp", 10**5000),
        lambda rules, game: game.total(game.find("knight"), rules.Statistic.DEFENSE, facts={"targt": None}),
        lambda rules, game: game.applications(rules.Game().catalog.ogre()),
        lambda rules, game: game.after("soon"),
        lambda rules, game: rules.Game(dice=[1, 2]),
        lambda rules, game: rules.Game(answers={}),
        lambda rules, game: rules.Game.restore(None),
        lambda rules, game: rules.ScriptedDice("12"),
        lambda rules, game: rules.Dice.parse("d0"),
        lambda rules, game: rules.Dice.parse("2d6kh0"),
    ],
)
def test_a_hosts_mistake_is_a_value_error(skirmish, mistake):
    game = duel(skirmish, seed=1)[0]
    before = game.save()
    with pytest.raises(ValueError, match="."):
        mistake(skirmish, game)
    assert game.save() == before


def test_an_application_is_read_only(skirmish):
    game, knight, _ = duel(skirmish)
    knight.apply(skirmish.Condition.SHAKEN)
    with pytest.raises(AttributeError, match="cannot be changed"):
        game.applications(knight)[0].value = 5


@pytest.mark.parametrize(
    ("meddle", "error"),
    [
        (lambda game: setattr(game.find("knight"), "hp", 1), "during a question"),
        (copy.deepcopy, "during a question"),
        (lambda game: game.rules.test(0, 8), "dice cannot be rolled"),
    ],
)
def test_an_answer_cannot_meddle(skirmish, meddle, error):
    game, knight, ogre = duel(skirmish, dice=skirmish.ScriptedDice([1, 1, 1, 1]), answers=lambda _: meddle(game))
    with pytest.raises(skirmish.RulesError, match=error):
        ogre.strike(knight)
    assert knight.hp == 20


def test_an_answer_may_use_a_formula_and_keeps_its_own_errors(skirmish):
    def answer(question):
        assert (question.type, game.rules.grade(8, 8).id) == ("bool", "hit")
        return 1 // 0

    game, knight, ogre = duel(skirmish, dice=skirmish.ScriptedDice([1, 1]), answers=answer)
    with pytest.raises(ZeroDivisionError):
        ogre.strike(knight)


@pytest.mark.parametrize(
    ("kind", "default"),
    [("plan", "who.guard()"), ("moment", "end_of_next_turn(who)"), ("set of creature", "[who]"), ("dice", "1d6 * 2")],
)
def test_a_pending_questions_default_answers_it(project, kind, default):
    rules = f"""
        questions:
          which: {{params: {{who: creature}}, type: {kind}, default: "{default}"}}
        procedures:
          summon: {{do: ["let chosen = ask which(new(ogre))"]}}
    """
    with imported(project.folder / project.pack("quiz", rules)) as quiz:
        for pick in (lambda p: p.question.default, lambda p: json.loads(p.to_json())["question"]["default"]):
            game = quiz.Game(answers=lambda question: quiz.LATER)
            with pytest.raises(quiz.Pending) as pending:
                game.rules.summon()
            assert pending.value.question.type == kind
            game.resume(copy.copy(pending.value), pick(pending.value))
            assert len(game.creatures) == 1
