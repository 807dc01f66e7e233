import ast
import os
import subprocess
import sys

import pytest
from conftest import ROOT
from packs import SAMPLER, compiled

from rulebinder.project.folders import bundled_packs
from rulebinder.python import lines
from rulebinder.python.package import package_files


def contents(folder):
    return {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in folder.rglob("*") if path.is_file()}


def python(*arguments, **settings):
    done = subprocess.run([sys.executable, *arguments], capture_output=True, text=True, check=False, **settings)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_a_pack_with_errors_leaves_the_output_untouched(project):
    project.run("build", project.pack("mine"))
    before = contents(project.folder / "generated")
    project.pack("mine", "statistics: {speed: {base: oops}}")
    project.run("build", "skirmish", "mine", exit=1)
    assert contents(project.folder / "generated") == before


def test_only_what_changed_is_written(project):
    project.run("build", project.pack("mine", "formulas: {luck: {value: 1}}"))
    before = contents(project.folder / "generated")
    project.run("build", project.pack("mine", "formulas: {luck: {value: 2}}"))
    touched = [path.name for path, state in contents(project.folder / "generated").items() if state != before[path]]
    assert sorted(touched) == ["formulas.md", "formulas.py", "formulas.py"]  # It is also under `explained`.


def test_check_lists_what_is_stale_missing_and_left_over(project):
    project.write("rules/kept/pack.yaml", "{format: 1, id: kept, extends: skirmish}")
    gone = project.write("rules/gone/pack.yaml", "{format: 1, id: gone}")
    project.run("build")
    out = project.folder / "generated"
    gone.unlink()
    (out / "kept/actions.py").write_text("edited")
    (out / "docs/kept/README.md").unlink()
    notes = project.write("generated/gone/notes.py", "mine")
    before = contents(out)
    lines = project.run("build", "--check", exit=1).stdout.splitlines()
    assert {"stale: generated/kept/actions.py", "missing: generated/docs/kept/README.md"} <= set(lines)
    assert "left over: generated/gone/game.py" in lines
    assert contents(out) == before
    project.run("build")
    project.run("build", "--check")
    assert list((out / "gone").iterdir()) == [notes]


def test_building_one_pack_keeps_the_others(project):
    project.run("build", "skirmish")
    project.run("build", "gritty")
    project.run("build", "skirmish", "--check")


def test_files_that_a_build_did_not_write_are_safe(project):
    own = project.write("generated/__init__.py", "VERSION = 2")
    precious = project.write("precious.py", "mine")
    project.write("generated/.rulebinder.json", '{"files": {"skirmish": ["../precious.py"]}}')
    project.run("build", "skirmish")
    clash = project.write("generated/gritty/actions.py", "mine")
    assert "was not written by a build" in project.run("build", "gritty", exit=1).stderr
    assert [path.read_text() for path in (own, precious, clash)] == ["VERSION = 2", "mine", "mine"]


def test_a_link_cannot_lead_out_of_a_pack_or_the_output(project):
    secret = project.write("elsewhere/secret.yaml", "enums: {secret: [a]}")
    project.run("build", project.pack("mine"))
    (project.folder / "generated/skirmish").symlink_to(secret.parent)
    assert "leads out" in project.run("build", "skirmish", exit=1).stderr
    (project.folder / "mine/link.yaml").symlink_to(secret)
    assert [each["code"] for each in project.problems("mine")] == ["unreadable"]


def test_the_same_input_gives_the_same_bytes(project):
    for seed in "12":
        python(
            "-m", "rulebinder", "build", SAMPLER, "gritty", "--out", seed, env={**os.environ, "PYTHONHASHSEED": seed}
        )
    first, second = (
        {p.relative_to(out): p.read_bytes() for p in contents(out)} for out in map(project.folder.joinpath, "12")
    )
    assert first == second


@pytest.mark.parametrize("pack", ["pf2e", SAMPLER], ids=str)
def test_breaking_long_lines_changes_no_meaning(pack, monkeypatch):
    broken = compiled(pack).python
    monkeypatch.setattr(lines, "WIDTH", 100_000)
    whole = {name: text() for name, text in package_files(compiled(pack).lowered).items()}
    assert whole != broken
    for name, text in whole.items():
        assert ast.dump(ast.parse(broken[name])) == ast.dump(ast.parse(text))


AWKWARD = r'''
    enums:
      game: [name, value, class, real]
      a: [b]
    records:
      facts: {fields: {str: int, data: text, lambda: {type: dice, default: 1d4}}}
    catalog:
      facts: {import: {str: 1, data: "\"\"\" \\U {x} \U0001F409 data.x \e"}}
    formulas:
      def:
        summary: 'Ends with a quote, after """ and \U: "'
        params: {game: game, facts: facts, tuple: int, formulas: {type: int, default: tuple}, test: int}
        value: formulas + facts.str + test + rank(game)
    actions:
      class: {name: "\"); print(\"", params: {mode: bool, self: int}, do: actor.hp = self}
    examples:
      awkward:
        do: ogre.class(true, 3)
        expect: {"def(class, import, 2, test=3)": 9, ogre.hp: 3}
'''


def test_generated_code_is_clean_standalone_python_whatever_the_names(project):
    project.run("test", project.pack("awkward", AWKWARD))
    project.run("build", "awkward", project.pack("class", extends=[]), SAMPLER, "--out", "app/rules")
    project.write("app/__init__.py", "")
    program = "from app.rules import awkward, class_; print(ascii(awkward.catalog.facts.import_.data_))"
    assert python("-S", "-c", program) == ascii('""" \\U {x} \U0001f409 data.x \x1b') + "\n"
    python("-m", "mypy", "--strict", "app", "--cache-dir", ROOT / ".mypy_cache/generated")
    python("-m", "ruff", "check", "--no-cache", "app")


@pytest.mark.parametrize(
    "word", ["dying", "flat_footed", "critical", "strike", "flank", "hit point", "initiative", "armor"]
)
def test_the_compiler_knows_no_game(word):
    names = [word, *(pack for pack in bundled_packs() if pack in ("pf2e", "ffd20", "skirmish"))]
    sources = [*(ROOT / "compiler").rglob("*.*"), *(ROOT / "web/src").rglob("*.*")]
    files = [path for path in sources if path.suffix != ".pyc" and path.name != "app.js"]  # That has others' code too.
    assert [
        path.name for path in files if any(name in path.read_text(encoding="utf-8").lower() for name in names)
    ] == []
