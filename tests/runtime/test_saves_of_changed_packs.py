"""A saved game or a pending question, opened after its pack has been edited."""

import json
from contextlib import ExitStack
from pathlib import Path

import pytest
from packs import imported
from potions import BELTS, HEALING, TONIC, VENOM, potion, rules

from rulebinder.runtime import LATER, Pending, SaveError, ScriptedDice

RELEASED = Path(__file__).parent / "release_saves"
REFUSED = None


@pytest.fixture
def build(project):
    """Writes the pack `belt` anew, and gives its package."""
    with ExitStack() as stack:

        def build(text, extends=("skirmish",), extras=()):
            folder = project.folder / project.pack("belt", text, extends)
            return stack.enter_context(imported(folder, [project.folder / each for each in extras]))

        yield build


def gains(game):
    """What each potion on the belt does."""
    drinker, found = game.creatures[0], []
    for each in drinker.belt:
        drinker.hp, drinker.belt = 0, (each,)
        game.rules.drink_all(drinker)
        found.append(drinker.hp)
    return found


def started(package, **settings):
    game = package.Game(**settings)
    return game, game.catalog.alchemist()


# The belt at the save, the belt now, and what the saved potions do: from a new save, and from one of the first release.
EDITS = {
    "unchanged": ("alike", BELTS["alike"], [1, 20], [1, 20]),
    "inserted": ("labelled", [VENOM, HEALING, TONIC], [1, 20], [1, 20]),
    "reordered": ("labelled", [TONIC, HEALING], [1, 20], [1, 20]),
    "removed": ("labelled", [TONIC], REFUSED, REFUSED),
    "replaced": ("labelled", [VENOM, TONIC], REFUSED, REFUSED),
    "relabelled": ("labelled", [potion(1, label="cure"), TONIC], [1, 20], REFUSED),
    "fixed and moved": ("labelled", [VENOM, TONIC, potion(2, label="healing", price=5)], [2, 20], [2, 20]),
    "swap undone": ("labelled", [potion(20, label="healing"), potion(1, label="tonic")], [20, 1], [20, 1]),
    "fixed, told by price": (
        "priced",
        [potion(-300, price=9), potion(2, price=1), potion(20, price=2)],
        [2, 20],
        [2, 20],
    ),
    "inserted among alike": ("alike", [potion(-300), potion(1), potion(20)], [1, 20], REFUSED),
    "removed among alike": ("alike", [potion(20)], REFUSED, REFUSED),
    "fixed among alike": ("alike", [potion(2), potion(30)], [2, 30], [2, 30]),
}


@pytest.mark.parametrize("edit", EDITS)
def test_a_saved_potion_never_runs_anothers_steps(build, edit):
    before, after, *expected = EDITS[edit]
    saves = [started(build(rules(*BELTS[before])))[0].save(), (RELEASED / f"{before}.json").read_text()]
    later = build(rules(*after))
    for saved, wanted in zip(saves, expected, strict=True):
        if wanted is REFUSED:
            with pytest.raises(SaveError, match=r"does not fit.*potion\.effect.*catalog\.creature\.alchemist"):
                later.Game.restore(saved)
        else:
            assert gains(later.Game.restore(later.Game.restore(saved).save())) == wanted


def test_items_that_look_alike_are_known_by_their_steps(build):
    saved = started(build(rules(potion(1), potion(20))))[0].save()
    assert gains(build(rules(potion(20), potion(1))).Game.restore(saved)) == [1, 20]
    with pytest.raises(SaveError, match="potion.effect"):
        build(rules(potion(-300), potion(1))).Game.restore(saved)


def test_a_host_can_accept_steps_by_position(build):
    later, saved = build(rules(potion(1), potion(20), potion(-300))), (RELEASED / "alike.json").read_text()
    with pytest.raises(SaveError, match=r"accept=\['catalog.creature.alchemist'\]"):
        later.Game.restore(saved)
    assert gains(later.Game.restore(saved, accept=["catalog.creature.alchemist"])) == [1, 20]


def waiting(package):
    game, drinker = started(package, answers=lambda question: LATER)
    with pytest.raises(Pending) as pending:
        game.rules.drink_one(drinker)
    return game.save(), pending.value.to_json()


def test_a_pending_question_outlasts_an_edit(build):
    released = [(RELEASED / name).read_text() for name in ("labelled.json", "question.json")]
    pairs = [waiting(build(rules(HEALING, TONIC))), released]
    edited = rules(VENOM, HEALING, TONIC).replace("    belt: {", "    vim: {type: int, default: 1}\n    belt: {")
    later = build(edited.replace("which", "pick").replace("pick: {", "pick: {formerly: which, "))
    for saved, text in pairs:
        game, record = later.Game.restore(saved), json.loads(text)
        game.resume(text, record["question"]["choices"][1])
        assert game.creatures[0].hp == 10 - record["dice"][0] + 20
        with pytest.raises(SaveError, match="has changed since"):
            game.resume(text, record["question"]["choices"][1])


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("roll(1d4)", "roll(1d6)", "other dice"),
        ("roll(1d4)", "roll(2d4)", "other dice"),
        ("roll(1d4)", "1", "other dice"),
        ("ask which(drinker.belt)", "drinker.belt[1]", "no longer ask"),
        ("which: {", 'which: {asks: "first(creatures())", ', "who was not asked"),
    ],
)
def test_an_answer_is_refused_if_the_command_now_goes_another_way(build, old, new, reason):
    saved, text = waiting(build(rules(HEALING)))
    game = build(rules(HEALING).replace(old, new)).Game.restore(saved)
    before = game.save()
    with pytest.raises(SaveError, match=reason):
        game.resume(text, json.loads(text)["question"]["default"])
    assert game.save() == before


def test_house_rules_can_be_gained_but_not_lost_in_silence(build, project):
    project.pack("lucky", "resources: {luck: {max: 3}}")
    plain, housed = build(rules(HEALING)), build(rules(HEALING), extras=["lucky"])
    saved = housed.Game.restore(started(plain)[0].save()).save()
    with pytest.raises(SaveError, match=r"played with the pack 'lucky'.*accept=\['lucky', 'resources.luck'\]"):
        plain.Game.restore(saved)
    assert gains(plain.Game.restore(saved, accept=["lucky", "resources.luck"])) == [1]
    based = build(rules(HEALING), extends=["skirmish", "lucky"])
    with pytest.raises(SaveError, match="'lucky'"):
        plain.Game.restore(based.Game.restore(saved).save())
    with pytest.raises(SaveError, match="'lucky'"):
        plain.Game.restore(started(plain)[0].save()).resume(waiting(housed)[1], None)


def test_an_overlay_with_its_bases_id_is_not_taken_for_the_base(project, skirmish):
    with imported(project.folder / project.pack("skirmish", "formulas: {one: {value: 1}}")) as same_id:
        saved = same_id.Game().save()
    with pytest.raises(SaveError, match="played with the pack 'skirmish'"):
        skirmish.Game.restore(saved)


NAMES = """
enums:
  mood: {@mood members: {calm: {}, cross: {@cross}}}
options: {harsh: {@harsh type: bool, default: false}}
facts: {windy: {@windy type: bool, default: false}}
resources: {luck: {@luck max: 3}}
damage_types: {frost: {@frost}}
features: {keen: {@keen}}
conditions:
  hexed: {@hexed valued: true, instances: caster, fields: {caster: {@caster type: creature}}}
actions:
  shout: {@shout params: {volume: {@volume type: int}}, do: actor.hp += volume}
records:
  charm: {@charm fields: {spark: {@spark type: steps, params: {who: creature}}}}
catalog:
  charm: {clover: {@clover spark: who.hp += 7}}
add:
  records.creature.fields:
    temper: {@temper type: map of damage_type to mood, default: {}}
    worn: optional charm
    readied: optional plan
procedures:
  prepare:
    params: {who: creature}
    do:
      - who.temper[frost] = cross
      - who.worn = clover
      - who.features += [keen]
      - who.readied = plan(who.shout(4, windy=true))
      - who.apply(hexed, 2, caster=who)
      - set_remaining(who, luck, 1)
"""
RENAMED = [
    "mood",
    "cross",
    "harsh",
    "windy",
    "luck",
    "frost",
    "keen",
    "hexed",
    "caster",
    "shout",
    "volume",
    "charm",
    "spark",
    "clover",
    "temper",
]


def named(renamed=(), formerly=True):
    text = NAMES
    for id in RENAMED:
        text = text.replace(f"@{id}", "@@," if id in renamed and formerly else "")
        text = (text.replace(id, f"{id}_now") if id in renamed else text).replace("@@", f"formerly: {id}")
    return text


def prepared(package, harsh="harsh"):
    game = package.Game(seed=1, options=package.Options(**{harsh: True}))
    game.rules.prepare(game.catalog.knight())
    return game.save()


def test_a_save_follows_formerly(build):
    saved, later = prepared(build(named())), build(named(RENAMED))
    undescribed = json.dumps({key: value for key, value in json.loads(saved).items() if key != "rules"})
    for each in (saved, undescribed):
        assert later.Game.restore(each).save() == prepared(later, "harsh_now")


@pytest.mark.parametrize("id", ["cross", "harsh", "luck", "hexed", "caster", "shout", "volume", "temper"])
def test_a_rename_without_formerly_is_refused_with_the_remedy(build, id):
    saved = prepared(build(named()))
    with pytest.raises(SaveError, match=f"does not fit these rules.*`formerly: {id}`"):
        build(named([id], formerly=False)).Game.restore(saved)


def with_field(kind, default):
    more = "enums: {hue: [red], wine: [red]}\n"
    return more + f"add: {{records.creature.fields: {{thing: {{type: {kind}, default: {default}}}}}}}"


@pytest.mark.parametrize(
    ("old", "value", "new", "default", "fits"),
    [
        ("int", "3", "duration", "1 round", False),
        ("text", "knight", "optional creature", "none", False),
        ("hue", "red", "wine", "red", False),
        ("list of int", "[1, 1]", "set of int", "[]", False),
        ("list of int", "[1, 2]", "set of int", "[]", True),
        ("int", "3", "optional number", "none", True),
        ("list of hue", "[]", "list of wine", "[]", True),
    ],
)
def test_a_value_is_not_read_as_another_type(build, old, value, new, default, fits):
    game = build(with_field(old, value)).Game()
    before, later = game.catalog.knight().thing, build(with_field(new, default))
    if fits:
        after = later.Game.restore(game.save()).find("knight").thing
        assert after == before or sorted(after) == list(before)
    else:
        with pytest.raises(SaveError, match=f"creature.thing was {old} and is now {new}"):
            later.Game.restore(game.save())


HEX = "conditions: {hexed: {valued: true, reapply: highest, fields: {tag: {type: int, default: 0}}}}"


def hexed(package, *values):
    game = package.Game()
    knight = game.catalog.knight()
    for value in values:
        knight.apply(package.Condition.HEXED, value, until=game.after(value), fields={"tag": value})
    return game.save()


def test_a_condition_that_is_no_longer_valued_loses_its_value(build):
    saved, later = hexed(build(HEX), 3), build(HEX.replace("true", "false"))
    assert later.Game.restore(saved).find("knight").value(later.Condition.HEXED) == 1


@pytest.mark.parametrize(
    ("new", "value"), [("reapply: add", 5), ("reapply: replace", 2), ("reapply: highest, instances: tag", 3)]
)
def test_applications_are_not_combined_anew_in_silence(build, new, value):
    earlier, later = build(HEX), build(HEX.replace("reapply: highest", new))
    assert later.Game.restore(hexed(earlier, 3)).find("knight").value(later.Condition.HEXED) == 3
    with pytest.raises(SaveError, match="knight has hexed 2 times"):
        later.Game.restore(hexed(earlier, 3, 2))
    game = later.Game.restore(hexed(earlier, 3, 2), accept=["conditions.hexed"])
    assert game.find("knight").value(later.Condition.HEXED) == value


def test_a_conditions_last_field_is_not_dropped_in_silence(build):
    saved = hexed(build(HEX), 3)
    with pytest.raises(SaveError, match="no longer have conditions.hexed.tag"):
        build("conditions: {hexed: {valued: true}}").Game.restore(saved)


def test_a_game_keeps_its_options_when_a_default_changes(build):
    saved = build("options: {harsh: {type: bool, default: false}}").Game(dice=ScriptedDice([])).save()
    assert build("options: {harsh: {type: bool, default: true}}").Game.restore(saved).options.harsh is False
