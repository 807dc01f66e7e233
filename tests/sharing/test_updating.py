"""`update`, for a base from git and for one that changed with Rulebinder."""

import shutil

import pytest
from repositories import Repository

from rulebinder.assets import bundled

HOUSE = """
formulas:
  luck: {value: %d}
  fate:
    value: %d
    examples: {fate_is_kind: {expect: {fate(): 1}}}
"""


@pytest.fixture
def house(project, cache):
    house = Repository(project, "house")
    house.commit(HOUSE % (1, 1), tag="v1")
    project.run("new", "mine", "--extends", f"{house.url}@main")
    project.write("mine/rules.yaml", "patch: {formulas.luck.value: 7}")
    return house


def summary(report):
    return (
        [(each["path"], each["before"], each["after"]) for each in report["changes"]],
        [(each["path"], each["file"]) for each in report["touched"]],
        [each["name"] for each in report["examples"]],
    )


EXPECTED = (
    [("formulas.fate.value", "1", "3"), ("formulas.luck.value", "1", "2")],
    [("formulas.luck.value", "mine/rules.yaml")],
    ["fate_is_kind"],
)


@pytest.mark.parametrize("has_cache", [True, False])
def test_it_shows_changes_patches_and_examples(project, house, cache, has_cache):
    commit = house.commit(HOUSE % (2, 3))
    if not has_cache:
        shutil.rmtree(cache)
    report = project.json("update", "mine")
    assert summary(report) == EXPECTED and report["bases"][0]["after"]["commit"] == commit
    assert project.value("mine", "[luck(), fate()]") == [7, 3]
    assert [each["code"] for each in project.problems("mine", exit=0)] == ["upstream-changed"]
    project.run("accept", "mine")
    assert project.run("update", "mine").stdout == "mine is up to date.\n"


def test_a_new_ref_is_compared_with_the_old_one(project, house):
    house.commit(HOUSE % (2, 3), tag="v2")
    manifest = project.folder / "mine/pack.yaml"
    manifest.write_text(manifest.read_text().replace("@main", "@v2"))
    assert "rulebinder update mine" in project.problems("mine")[0]["hint"]
    assert summary(project.json("update", "mine")) == EXPECTED
    assert "@main" not in (project.folder / "mine/pack.lock").read_text()


@pytest.mark.parametrize("rules", ["formulas: {fate: {value: 1}}", "formulas: [", None])
def test_the_lock_stays_if_the_pack_would_not_build(project, house, rules):
    lock = (project.folder / "mine/pack.lock").read_bytes()
    house.commit(rules) if rules else shutil.rmtree(house.folder)
    printed = project.run("update", "mine", exit=1).stdout
    assert "error[" in printed and "its pack.lock is as it was" in printed
    assert (project.folder / "mine/pack.lock").read_bytes() == lock
    assert project.value("mine", "luck()") == 7


@pytest.fixture
def upgrade(project, cache, monkeypatch):
    """A Rulebinder whose only bundled pack is `house`, and a way to change that pack."""
    monkeypatch.setattr(bundled, "RULES", project.folder / ".bundled")
    project.write(".bundled/bundled.txt", "house\n")
    project.write(".bundled/house/pack.yaml", "{format: 1, id: house}")
    project.write(".bundled/house/rules.yaml", HOUSE % (1, 1))
    project.pack("mine", "patch: {formulas.luck.value: 7}", ["house"])
    assert project.problems("mine", exit=0) == []
    return lambda rules: project.write(".bundled/house/rules.yaml", rules)


def test_an_upgrade_of_a_bundled_base_gets_the_same_report(project, upgrade):
    upgrade(HOUSE % (2, 3))
    project.run("fetch", "mine")
    assert {each["code"] for each in project.problems("mine", exit=0)} == {"base-upgraded", "upstream-changed"}
    assert summary(project.json("update", "mine")) == EXPECTED
    assert [each["code"] for each in project.problems("mine", exit=0)] == ["upstream-changed"]


def test_without_the_earlier_version_it_says_so_and_still_names_the_patches(project, upgrade, cache):
    upgrade(HOUSE % (2, 3))
    shutil.rmtree(cache)
    printed = project.run("update", "mine").stdout
    assert "the earlier version of house is no longer to be had" in printed and "  was: 1\n  now: 2" in printed
    assert "0 rules" not in printed


def test_an_upgrade_that_breaks_the_pack_shows_what_changed(project, upgrade):
    upgrade("formulas: {fate: {value: 1}}")
    report = project.json("update", "mine", exit=1)
    assert ("formulas.luck", "removed") in [(each["path"], each["kind"]) for each in report["changes"]]
    assert [each["path"] for each in report["touched"]] == ["formulas.luck.value"]


def test_a_new_url_is_compared_with_the_old_one(project, house):
    project.pack("mine", "patch: {formulas.luck.value: 7}", [Repository(project, "fork", HOUSE % (2, 3)).url])
    assert summary(project.json("update", "mine")) == EXPECTED
    project.pack("mine")
    printed = project.run("update", "mine").stdout
    assert "names other bases" in printed and "0 rules" not in printed


def test_a_new_licence_is_shown_and_a_renamed_rule_touches_its_patch_once(project, house):
    house.pack("", "house", version="2.0", licence="All rights reserved.")
    house.write("LICENSE", "Ask first.")
    house.commit("formulas: {fortune: {formerly: luck, value: 1}}")
    report = project.json("update", "mine")
    assert [each["path"] for each in report["credits"]] == ["house.version", "house.licence", "house.LICENSE"]
    assert [each["path"] for each in report["touched"]] == ["formulas.fortune.value"]
