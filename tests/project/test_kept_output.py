"""What a build keeps in an output folder, and what it removes."""

import json
import shutil
import subprocess
import sys

import pytest

from rulebinder.project import output

HERO = "records: {creature: {fields: {hp: {type: int, default: 3}}}}\ncatalog: {creature: {hero: {}}}"


def packs(project, *folders):
    for folder in folders:
        project.write(f"{folder}/pack.yaml", f"{{format: 1, id: {folder.split('/')[-1]}}}")
        project.write(f"{folder}/rules.yaml", HERO)


def python(*arguments):
    done = subprocess.run([sys.executable, "-B", *arguments], capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.parametrize("first", [["a", "b"], []])
@pytest.mark.parametrize("out", ["o", "a/generated"])
def test_a_build_in_one_pack_keeps_the_output_of_another(project, monkeypatch, first, out):
    packs(project, "a", "b")
    project.run("build", *first, "--out", out)
    monkeypatch.chdir("a")
    project.run("build", "--out", project.folder / out)
    monkeypatch.chdir("..")
    project.run("build", "a", "b", "--out", out, "--check")


def test_a_bare_build_keeps_a_bundled_pack_that_was_built_by_name(project):
    packs(project, "rules/mine")
    project.run("build", "skirmish")
    project.run("build")
    project.run("build", "skirmish", "--check")


def test_output_goes_with_its_pack_or_its_id(project):
    packs(project, "rules/a", "rules/b", "rules/c")
    project.run("build", "a", "b", "c")
    project.run("build", "--check")
    shutil.rmtree("rules/b")
    project.write("rules/c/pack.yaml", "{format: 1, id: d}")
    project.run("build")
    assert sorted(path.name for path in (project.folder / "generated/docs").iterdir()) == ["a", "d"]


def test_an_edited_init_becomes_the_users(project):
    packs(project, "a")
    project.run("build")
    init = project.write("generated/__init__.py", "from . import a\n")
    project.run("build")
    project.run("build", "--check")
    assert init.read_text() == "from . import a\n"


@pytest.mark.parametrize("digest_noted", [True, False])
def test_packs_that_are_not_rebuilt_keep_the_runtime_that_they_fit(project, monkeypatch, digest_noted):
    packs(project, "a", "b")
    old = output.runtime_files()
    old["_runtime/__init__.py"] += "\nOLDER = True\n"
    with monkeypatch.context() as patch:
        patch.setattr(output, "runtime_files", lambda: old)
        project.run("build", "a", "b")
    ledger = project.folder / "generated/.rulebinder.json"
    if not digest_noted:
        ledger.write_text(json.dumps({"format": 1, "files": json.loads(ledger.read_text())["files"]}))
    program = "from generated import a, b\nfor p in a, b: print(p.Game().catalog.hero().hp, 'OLDER' in vars(p.game.rt))"
    project.run("build", "a")
    project.run("build", "a", "--check")
    assert python("-c", program) == "3 False\n3 True\n"
    project.run("build", "b")
    assert python("-c", program) == "3 False\n3 False\n"
    assert [path.name for path in ledger.parent.glob("_runtime*")] == ["_runtime"]


def test_a_damaged_runtime_is_mended_for_every_pack(project):
    packs(project, "a", "b")
    project.run("build", "a", "b")
    project.write("generated/_runtime/dice.py", "damaged")
    project.run("build", "a")
    project.run("build", "a", "b", "--check")


def test_no_file_is_named_after_a_windows_device(project):
    project.pack("con_folder", "conditions: {nul: {topic: Aux}}\ncatalog: {creature: {com1: {like: ogre}}}")
    project.write("con_folder/pack.yaml", "{format: 1, id: con, extends: skirmish}")
    project.run("build")
    project.run("site", "--out", "public")
    stems = {path.name.partition(".")[0].lower() for path in project.folder.rglob("*")}
    assert {"con_", "nul_", "com1_"} <= stems and stems.isdisjoint({"con", "nul", "aux", "com1"})


SMALLEST = {
    "nothing": "",
    "one_action": "actions: {wait: {}}",
    "one_condition": "conditions: {dazed: {}}",
    "one_feature": "features: {keen: {}}",
    "one_formula": "formulas: {luck: {value: 1}}",
    "one_statistic": "statistics: {speed: {base: 1}}",
    "one_event": "events: {dawn: {params: {who: creature}}}",
    "one_enum": "enums: {mood: [calm]}",
    "one_option": "options: {hard: {type: bool, default: false}}",
    "one_question": "questions: {flee: {type: bool, default: false}}",
    "one_record": "records: {coin: {fields: {worth: int}}}",
    "one_creature": "catalog: {creature: {hero: {}}}",
    "one_damage_type": "damage_types: {fire: {}}",
    "one_procedure": "procedures: {toss: {returns: int, do: return roll(1d2)}}",
}


def test_the_smallest_packs_give_typed_clean_python(project):
    project.run("new", "fresh")
    for id, rules in SMALLEST.items():
        project.pack(id, rules, extends=[])
    project.run("build")
    assert (project.folder / "generated/py.typed").is_file()
    python("-m", "mypy", "--strict", "generated")
    python("-m", "ruff", "check", "--no-cache", "generated")
