import shutil

import pytest

from rulebinder import pipeline
from rulebinder.project.disk import cache_folder


@pytest.fixture
def compiles(project, monkeypatch):
    """The number of packs compiled so far, with an empty cache and `mine` laid over `gritty`."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(project.folder / "cache"))
    project.pack("mine", "formulas: {margin: {value: options.critical_margin}}", ["gritty"])
    project.run("show", "mine", "formulas")  # It writes the lock, which is one of the inputs.
    seen, analyse = [], pipeline.analyse
    monkeypatch.setattr(pipeline, "analyse", lambda *arguments: seen.append(1) or analyse(*arguments))
    return seen


def test_an_unchanged_pack_is_compiled_once(project, compiles):
    assert [project.value("mine", script) for script in ("margin()", "ogre.defense + margin()")] == [3, 11]
    assert "did you mean `margin`?" in project.run("eval", "mine", "margn()", exit=1).stderr
    assert len(compiles) == 1
    assert sorted(path.name for path in (project.folder / "mine").iterdir()) == ["pack.lock", "pack.yaml", "rules.yaml"]


def test_a_change_to_the_pack_or_to_what_it_extends_is_seen(project, compiles):
    assert project.value("mine", "margin()") == 3
    for number in (7, 8):
        project.pack("gritty", f"patch:\n  options.critical_margin.default: {number}")
        assert project.value("mine", "margin()") == number
    project.pack("mine", "formulas: {margin: {value: 1}}", ["gritty"])
    assert project.value("mine", "margin()") == 1


def test_a_damaged_entry_is_rebuilt(project, compiles):
    project.value("mine", "margin()")
    (entry,) = cache_folder().glob("?" * 64)
    entry.write_bytes(entry.read_bytes()[:-9])
    assert [project.value("mine", "margin()") for _ in range(2)] == [3, 3]
    assert len(compiles) == 2


def test_a_cache_that_cannot_be_written_is_done_without(project, compiles):
    shutil.rmtree("cache")
    project.write("cache", "a file, where the folder should be")
    assert project.value("mine", "margin()") == 3


def written(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.*") if path.is_file()}


def test_a_build_from_the_cache_gives_the_same_bytes(project, compiles):
    project.run("build", "mine", "--out", "cold")
    project.run("build", "mine", "--out", "warm")
    assert len(compiles) == 1
    (entry,) = cache_folder().glob("?" * 64)
    entry.write_bytes(entry.read_bytes().replace(b"margin", b"margim"))
    project.run("build", "mine", "--out", "mended")
    assert len(compiles) == 2
    cold, warm, mended = (written(project.folder / name) for name in ("cold", "warm", "mended"))
    assert cold == warm == mended and len(cold) > 50


def test_only_the_packs_that_an_edit_reaches_are_built_again(project, compiles):
    packs = project.pack("base", "formulas: {luck: {value: 101}}"), project.pack("top", extends=["base"]), "mine"
    project.run("build", *packs)
    project.pack("base", "formulas: {luck: {value: 202}}")
    project.run("build", *packs)
    assert len(compiles) == 3 + 2
    assert "202" in (project.folder / "generated/top/formulas.py").read_text()


def test_a_build_from_the_cache_still_warns_and_writes_the_lock(project, compiles):
    project.pack("base", "formulas: {fortune: {formerly: luck, value: 1}}")
    project.pack("top", "patch: {formulas.luck.value: 2}", ["base"])
    checked = project.json("build", "top", "--check", exit=1)
    assert not (project.folder / "top/pack.lock").exists()
    built = project.json("build", "top")
    assert len(compiles) == 1 and (project.folder / "top/pack.lock").exists()
    assert built["diagnostics"] == checked["diagnostics"] and built["diagnostics"][0]["code"] == "renamed"


@pytest.mark.parametrize("command", [("check", "mine"), ("build", "mine"), ("eval", "mine", "1")])
def test_laying_a_pack_on_top_writes_no_lock(project, command):
    project.pack("mine", "patch: {options.critical_margin.default: 9}")
    project.pack("ours", "patch: {options.critical_margin.default: 7}", ["mine"])
    project.run(*command, "--with", "ours")
    assert list(project.folder.rglob("pack.lock")) == []
    project.run(*command)
    assert [lock.parent.name for lock in project.folder.rglob("pack.lock")] == ["mine"]
