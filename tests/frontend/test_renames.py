"""An overlay goes on working when its base renames something and says `formerly`."""

import re

import pytest

from rulebinder.pipeline import compile_pack
from rulebinder.project.folders import read_pack
from rulebinder.project.library import Folders

BASE = """
enums:
  mood: {@mood members: {calm: At ease., cross: {@cross summary: Vexed.}}}
options: {harsh: {@harsh type: int, default: 1}}
facts: {windy: {@windy type: int, default: 0}}
time_units: {spell: {@spell length: 3 rounds}}
damage_groups: {chilly: {@chilly}}
damage_types: {frost: {@frost groups: chilly}}
resources: {luck: {@luck max: 3}}
statistics: {poise: {@poise context: windy, base: 2 + windy}}
conditions:
  hexed: {@hexed fields: {power: {@power type: int, default: 1}}}
events:
  jolted: {@jolted params: {who: creature, force: {@force type: int}}}
tables:
  sting: {@sting key: mood, value: int, rows: {calm: 1, cross: 2}}
formulas:
  twice: {@twice params: {number: {@number type: int}}, value: 2 * number}
actions:
  shout: {@shout do: actor.hp += 1}
records:
  charm:
    {@charm fields: {glow: {@glow type: int, default: 1}, wards: {@wards type: map of mood to int, default: {}}}}
catalog:
  charm:
    clover: {@clover glow: 2, wards: {calm: 1, cross: 2}}
  creature:
    imp: {@imp like: knight}
add:
  records.creature.fields:
    temper: {@temper type: mood, default: calm}
"""
OVERLAY = """
patch:
  tables.sting.rows.cross: 5
  catalog.charm.clover.glow: 4
  records.creature.fields.temper.default: cross
  formulas.twice.value: 3 * number
add:
  enums.mood.members before cross: [wary]
  tables.sting.rows: {wary: 0}
catalog:
  charm:
    acorn: {like: clover, wards: {cross: 7}}
    pebble: {glow: 6}
conditions:
  cursed:
    text: See [hexed](conditions.hexed) and [clover](catalog.charm.clover).
    also_applies: hexed
    modifiers: {low: {to: poise, amount: 10}}
    triggers: {jump: {event: jolted, do: self.hp += event.force}}
actions:
  lean: {params: {windy: int}, cost: {luck: 1}, do: actor.hp = actor.poise + windy}
  brood:
    facts: {windy: 5}
    check: actor.temper
    outcomes: {cross: actor.hp += actor.poise, calm: {same_as: cross}, wary: actor.hp = 0}
formulas:
  glow_of: {params: {held: charm}, value: held.glow}
examples:
  everything:
    do:
      - let other = new(imp, temper=mood.cross)
      - imp.apply(cursed)
      - imp.lean(windy=3)
      - imp.shout()
      - imp.brood()
      - set_remaining(other, luck, 0)
      - refused: other.lean(1)
        because: luck
      - emit jolted(imp, force=100)
    expect:
      imp.hp: 136
      imp.temper: cross
      imp.remaining(luck): 2
      imp.has(hexed, power=1): true
      imp.poise(windy=1): 13
      "[sting[cross], twice(number=2), options.harsh]": [5, 6, 1]
      "[glow_of(acorn), glow_of(charm.clover), glow_of(pebble), glow_of(charm(glow=8))]": [4, 4, 6, 8]
      acorn.wards: {calm: 1, cross: 7}
      2 spells: 6 rounds
      frost in chilly: true
"""
IDS = re.findall(r"@(\w+)", BASE)


def base(project, renamed, more=""):
    text = BASE
    for id in IDS:
        text = re.sub(rf"(?<!@)\b{id}\b", f"{id}_now", text) if id in renamed else text
    text = re.sub(r"@(\w+)", lambda id: f"formerly: {id[1]}," * (id[1] in renamed), text)
    project.pack("base", text + more)


@pytest.mark.parametrize("renamed", [[], IDS])
def test_an_overlay_means_the_same_after_its_base_renames(project, renamed):
    base(project, renamed)
    project.pack("mine", OVERLAY, extends=["base"])
    problems = project.problems("mine", exit=None)
    assert {each["message"] for each in problems} == {f"`{id}` has been renamed `{id}_now`" for id in renamed}
    assert {each["code"] for each in problems} <= {"renamed"}
    statuses = [each["status"] for each in project.json("test", "mine")["examples"] if "everything" in str(each)]
    assert statuses == ["passed"]


def test_the_fixes_leave_nothing_to_warn_of(project):
    base(project, IDS)
    project.pack("mine", OVERLAY, extends=["base"])
    text = (project.folder / "mine/rules.yaml").read_text()
    warnings = compile_pack(read_pack(project.folder / "mine"), Folders())[1]
    for each in sorted(warnings, key=lambda each: -each.span.start):
        text = text[: each.span.start] + each.replacement + text[each.span.end :]
    project.write("mine/rules.yaml", text)
    assert project.problems("mine", exit=0) == []


def test_links_lead_to_the_renamed_rule(project):
    base(project, IDS)
    project.pack("mine", OVERLAY, extends=["base"])
    project.run("build", "mine", "--out", "out")
    project.run("site", "mine", "--out", "site")
    manual = "".join(path.read_text() for path in project.folder.glob("out/**/*.md"))
    assert re.search(r"See \[hexed\]\([^)]*hexed.now\) and \[clover\]\([^)]*clover.now\)", manual)
    site = "".join(path.read_text() for path in project.folder.glob("site/**/*.html"))
    assert re.search(r'See <a href="[^"]*hexed.now[^>]*>hexed</a>', site)


@pytest.mark.parametrize("use", ["clover.glow", "cross", "twice(1)", "twice_now(number=1)", "options.harsh"])
def test_the_pack_that_renames_must_use_the_new_id(project, use):
    base(project, IDS, f"examples: {{old: {{expect: {{'{use} == {use}': true}}}}}}")
    problems = project.problems("base")
    assert {each["code"] for each in problems} == {"unknown-name"}
    assert all("has been renamed" in each["message"] for each in problems)


def test_a_field_is_not_renamed_in_another_record(project):
    base(project, ["glow"])
    rules = "records: {lamp: {fields: {glow_now: int}}}\ncatalog: {lamp: {torch: {glow: 1}}}"
    project.pack("mine", rules, extends=["base"])
    assert [each["code"] for each in project.problems("mine")] == ["unknown-name"]


@pytest.mark.parametrize(
    "rules",
    [
        "records: {lamp: {fields: {a: int, b: {type: int, formerly: a}}}}",
        "records: {lamp: {fields: {b: {type: int, formerly: a}, c: {type: int, formerly: a}}}}",
        "enums: {hue: {members: {red: {}, rose: {formerly: red}}}}",
        "conditions: {sad: {formerly: glum}, low: {formerly: glum}}",
    ],
)
def test_a_former_id_means_one_thing(project, rules):
    assert [each["code"] for each in project.problems(project.pack("mine", rules))] == ["name-clash"]


def test_a_patch_of_a_renamed_field_is_still_watched(project):
    base(project, [])
    project.pack("mine", "patch: {records.charm.fields.glow.default: 5}", extends=["base"])
    project.problems("mine", exit=0)
    base(project, ["glow"])
    path = project.folder / "base/rules.yaml"
    path.write_text(path.read_text().replace("type: int, default: 1}, wards", "type: int, default: 2}, wards"))
    assert sorted(each["code"] for each in project.problems("mine", exit=0)) == ["renamed", "upstream-changed"]
