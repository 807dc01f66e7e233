"""Bases from git: what the lock pins, and what works offline."""

import json
import shutil
from pathlib import Path

import pytest
from repositories import Repository, luck

from rulebinder.frontend.overlays.lock import content_hash
from rulebinder.frontend.overlays.references import parse_address


def pins(project, pack="mine"):
    return json.loads((project.folder / pack / "pack.lock").read_text())["bases"]


@pytest.mark.parametrize(
    ("typed", "parts"),
    [
        ("git+https://example.org/a/b.git@v1.0#subdirectory=x/y", ("https://example.org/a/b.git", "v1.0", "x/y")),
        ("git+ssh://git@example.org:22/a/b@fix/dying", ("ssh://git@example.org:22/a/b", "fix/dying", "")),
        ("GIT+HTTPS://Example.org/a/b/#egg=b&subdirectory=./x/", ("https://example.org/a/b", "", "x")),
        ("git+file://localhost/my packs/b#subdirectory=x%20y", ("file:///my%20packs/b", "", "x y")),
    ],
)
def test_urls_are_read_as_pip_reads_them(typed, parts):
    address = parse_address(typed)
    assert (address.url, address.ref, address.subdirectory) == parts
    assert parse_address(str(address)) == address


def test_the_hash_of_content_never_changes():
    """As `sha256sum` gives it for `[["a.yaml", "HASH"]]`, where HASH is that of the file."""
    assert content_hash({"a.yaml": b"x"}) == "sha256:12c5234f2b9b3630785884ee13bf83c5a1f5026ec42121af3d8a96de7f24d9f0"


@pytest.mark.parametrize("ref", ["", "@main", "@v1", "@{commit}", "@{short}"])
def test_a_fork_stays_at_its_commit_and_needs_no_network(project, cache, ref):
    house = Repository(project, "house")
    commit = house.commit(luck(1), tag="v1")
    url = house.url + ref.format(commit=commit, short=commit[:9])
    project.run("new", "mine", "--extends", url)
    assert pins(project)[url]["commit"] == commit
    house.commit(luck(2))
    shutil.rmtree(cache)
    (missing,) = project.problems("mine")
    assert (missing["code"], missing["hint"]) == ("not-fetched", "run `rulebinder fetch mine`")
    project.run("fetch", "mine")
    shutil.rmtree(house.folder)
    assert project.value("mine", "luck()") == 1
    assert [base["downloaded"] for base in project.json("fetch", "mine")["bases"]] == [False]


def test_output_does_not_depend_on_where_the_cache_is(project, monkeypatch):
    project.run("new", "mine", "--extends", Repository(project, "house", luck(1)).url)
    project.run("build", "mine")
    monkeypatch.setenv("XDG_CACHE_HOME", str(project.folder / ".elsewhere"))
    project.run("fetch", "mine")
    project.run("build", "mine", "--check")


def test_bases_of_bases_start_where_their_author_left_them(project):
    core = Repository(project, "core", luck(1))
    house = Repository(project, "house", "patch: {formulas.luck.value: inherited + 10}", [f"{core.url} >=1 <2"])
    project.run("fetch", house.folder)
    house.commit()
    core.commit(luck(2))
    project.run("new", "mine", "--extends", house.url)
    assert project.value("mine", "luck()") == 11
    project.run("update", "mine")
    assert project.value("mine", "luck()") == 12
    assert "luck" not in project.run("diff", "mine", "mine").stdout
    project.run("site", "mine", "--out", "public")


def test_a_local_base_brings_its_own_lock(project):
    project.run("new", "house", "--extends", Repository(project, "core", luck(1)).url)
    assert project.value(project.pack("mine", extends=["house"]), "luck()") == 1
    assert project.value("skirmish", "luck()", "--with", "house") == 1


@pytest.mark.parametrize("reference", ["core", "../core"])
def test_a_pack_finds_its_neighbours_in_its_repository(project, reference):
    shelf = Repository(project, "shelf", None)
    shelf.pack("packs/core", "core")
    shelf.write("packs/core/rules.yaml", luck(3))
    shelf.pack("packs/house", "house", [reference])
    shelf.commit()
    refusal = project.run("new", "mine", "--extends", shelf.url, exit=1).stderr
    assert "`#subdirectory=packs/core` or `#subdirectory=packs/house`" in refusal
    assert not (project.folder / "mine").exists()
    project.run("new", "mine", "--extends", f"{shelf.url}#subdirectory=packs/house")
    assert project.value("mine", "luck()") == 3


def test_two_versions_of_one_pack_show_both_chains(project):
    core = Repository(project, "core")
    core.commit(luck(1), tag="v1")
    core.commit(tag="same")
    core.commit(luck(2), tag="v2")
    left, right = (Repository(project, id, "", [f"{core.url}@{tag}"]) for id, tag in (("left", "v1"), ("right", "v2")))
    project.pack("mine", extends=[left.url, right.url])
    (found,) = project.json("fetch", "mine", exit=1)["diagnostics"]
    assert found["hint"].splitlines()[1:] == [
        f"  mine -> left -> core 1.0 from {core.url}@v1",
        f"  mine -> right -> core 1.0 from {core.url}@v2",
    ]
    right.pack("", "right", [f"{core.url}@same"])
    right.commit()
    project.run("fetch", "mine")
    assert project.value("mine", "luck()") == 1


def test_bounds_that_another_chain_does_not_meet_show_both_chains(project):
    project.pack("core")
    project.pack("left", extends=["core <2"])
    project.pack("right", extends=["core >=2"])
    (found,) = project.problems(project.pack("mine", extends=["left", "right"]))
    assert found["hint"].splitlines()[1:] == ["  mine -> left -> core <2", "  mine -> right -> core >=2"]


def test_packs_that_extend_each_other_by_url_are_an_error(project):
    first = Repository(project, "first")
    first.pack("", "first", [Repository(project, "second", "", [first.url]).url])
    first.commit()
    assert "extend each other" in project.run("new", "mine", "--extends", first.url, exit=1).stderr


def test_an_edited_cache_is_not_used_and_fetch_mends_it(project, cache):
    project.run("new", "mine", "--extends", Repository(project, "house", luck(1)).url)
    assert project.value("mine", "luck()") == 1
    (copy,) = (path for path in cache.rglob("rules.yaml") if "luck" in path.read_text())
    copy.write_text(luck(99))
    assert project.json("eval", "mine", "luck()", exit=1)["diagnostics"][0]["code"] == "not-fetched"
    project.run("fetch", "mine")
    assert project.value("mine", "luck()") == 1


def test_a_commit_must_have_the_content_that_the_lock_names(project):
    house = Repository(project, "house", luck(1))
    project.run("new", "mine", "--extends", house.url)
    lock = project.folder / "mine/pack.lock"
    lock.write_text(forged := lock.read_text().replace(pins(project)[house.url]["commit"], house.commit(luck(2))))
    assert "does not have the content" in project.run("fetch", "mine", exit=1).stderr
    assert lock.read_text() == forged


@pytest.mark.parametrize("command", ["fetch", "update", "check"])
def test_a_damaged_lock_is_never_overwritten(project, command):
    project.pack("mine", extends=[Repository(project, "house").url])
    lock = project.write("mine/pack.lock", "<<<<<<< ours")
    assert project.json(command, "mine", exit=1)["diagnostics"][0]["code"] == "damaged-lock"
    assert lock.read_text() == "<<<<<<< ours"


def test_an_interrupted_fetch_leaves_nothing_half_done(project, cache, monkeypatch):
    project.pack("mine", extends=[Repository(project, "house", luck(1)).url])

    def interrupt(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(Path, "rename", interrupt)
        project.run("fetch", "mine", exit=1)
    assert list((cache / "bases").iterdir()) == [] and not (project.folder / "mine/pack.lock").exists()
    project.write(cache / "bases/.draft-of-a-killed-fetch/new/pack.yaml", "format:")
    project.run("fetch", "mine")
    assert project.value("mine", "luck()") == 1 and not list(cache.glob("bases/.draft*"))


def test_a_copy_keeps_the_url_and_the_pin(project):
    house = Repository(project, "house", luck(1))
    project.pack("mine", extends=[f"{house.url}@main#subdirectory=. >=1"])
    project.run("fetch", "mine")
    house.commit(luck(2))
    project.run("new", "elsewhere/copy", "--copy", "mine")
    assert project.value("elsewhere/copy", "luck()") == 1


def test_fetch_leaves_a_local_base_in_charge_of_its_pins(project):
    core = Repository(project, "core", luck(1))
    project.run("new", "house", "--extends", f"{core.url} >=1")
    project.run("fetch", project.pack("mine", extends=["house"]))
    core.commit(luck(2))
    project.run("update", "house")
    assert project.value("mine", "luck()") == 2
    core.commit(luck(3))
    assert [(each["before"], each["after"]) for each in project.json("update", "mine")["changes"]] == [("2", "3")]


def test_bases_that_lock_one_ref_differently_get_its_newest(project):
    core = Repository(project, "core", luck(1))
    project.run("new", "left", "--extends", core.url)
    core.commit(luck(2))
    project.run("new", "right", "--extends", core.url)
    assert project.problems(project.pack("mine", extends=["left", "right"]))[0]["code"] == "version"
    project.run("fetch", "mine")
    assert project.value("mine", "luck()") == 2


def test_rewritten_history_is_explained(project, cache):
    core = Repository(project, "core", luck(1))
    house = Repository(project, "house", "", [core.url])
    project.run("fetch", house.folder)
    house.commit()
    shutil.rmtree(core.folder)
    shutil.rmtree(cache)
    Repository(project, "core", luck(2))
    assert "history has been rewritten; run `rulebinder update" in project.run("fetch", house.folder, exit=1).stderr
    assert "no longer has the commit" in project.run("new", "mine", "--extends", house.url).stdout


def test_a_repository_with_no_commit_is_explained(project):
    assert "has no commit" in project.run("new", "mine", "--extends", Repository(project, "a", None).url, exit=1).stderr
