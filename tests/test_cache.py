import pytest

from rulebinder import cache
from rulebinder.cli import packs


@pytest.fixture
def compiles(project, monkeypatch):
    """The number of packs compiled so far, with an empty cache and `mine` laid over `gritty`."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(project.folder / "cache"))
    project.pack("mine", "formulas: {margin: {value: options.critical_margin}}", ["gritty"])
    seen, compile_pack = [], packs.compile_pack
    monkeypatch.setattr(packs, "compile_pack", lambda *arguments: seen.append(1) or compile_pack(*arguments))
    return seen


def test_an_unchanged_pack_is_compiled_once(project, compiles):
    assert [project.value("mine", script) for script in ("margin()", "ogre.defense + margin()")] == [3, 11]
    assert "did you mean `margin`?" in project.run("eval", "mine", "margn()", exit=1).stderr
    assert len(compiles) == 1
    assert sorted(path.name for path in (project.folder / "mine").iterdir()) == ["pack.yaml", "rules.yaml"]


def test_a_change_to_the_pack_or_to_what_it_extends_is_seen(project, compiles):
    assert project.value("mine", "margin()") == 3
    for number in (7, 8):
        project.pack("gritty", f"patch:\n  options.critical_margin.default: {number}")
        assert project.value("mine", "margin()") == number
    project.pack("mine", "formulas: {margin: {value: 1}}", ["gritty"])
    assert project.value("mine", "margin()") == 1


def test_a_damaged_entry_is_rebuilt(project, compiles):
    project.value("mine", "margin()")
    (entry,) = cache.folder().iterdir()
    entry.write_bytes(entry.read_bytes()[:-9])
    assert [project.value("mine", "margin()") for _ in range(2)] == [3, 3]
    assert len(compiles) == 2


def test_a_cache_that_cannot_be_written_is_done_without(project, compiles):
    project.write("cache", "a file, where the folder should be")
    assert project.value("mine", "margin()") == 3
