"""Which packs and files a command takes."""

import os
import shutil
from pathlib import PureWindowsPath

import pytest

from rulebinder.assets import bundled
from rulebinder.project.library import may_follow

BROKEN = "statistics: {speed: {base: oops}}"
LUCK = "formulas: {luck: {value: 7}}"


def pack(project, folder, id, rules=LUCK, extends="[]"):
    project.write(f"{folder}/pack.yaml", f"format: 1\nid: {id}\nextends: {extends}\n")
    project.write(f"{folder}/parts/rules.yaml", rules)


@pytest.mark.parametrize("command", [["check"], ["test"], ["build"], ["accept"], ["site", "--out", "public"]])
def test_with_no_pack_nothing_passes_and_nothing_is_written(project, command):
    assert "there is no pack.yaml" in project.run(*command, exit=2).stderr
    assert list(project.folder.iterdir()) == []


@pytest.mark.parametrize("start", [".", "packs", "packs/mine", "packs/mine/parts"])
def test_a_broken_pack_is_found_from_above_and_below(project, monkeypatch, start):
    pack(project, "packs/mine", "mine", BROKEN)
    monkeypatch.chdir(start)
    assert [each["code"] for each in project.problems()] == ["unknown-name"]


@pytest.mark.parametrize(("start", "out"), [("rules", "generated"), ("rules/mine/parts", "rules/mine/generated")])
def test_a_build_from_a_subfolder_writes_where_one_from_the_top_would(project, monkeypatch, start, out):
    pack(project, "rules/mine", "mine")
    monkeypatch.chdir(start)
    project.run("build")
    assert list(project.folder.rglob("generated")) == [project.folder / out]
    monkeypatch.chdir((project.folder / out).parent)
    project.run("build", "--check")


def test_installed_software_is_not_searched(project):
    pack(project, "packs/mine", "mine")
    for folder in ("venv/lib", "node_modules/x", ".cache"):
        pack(project, f"{folder}/other", "other", BROKEN)
    project.write("venv/pyvenv.cfg", "")
    assert "Checked 1 pack" in project.run("check").stdout


def test_rules_that_lost_their_manifest_are_not_passed_over(project):
    pack(project, "rules/one", "one")
    project.write("rules/two/rules.yaml", BROKEN)
    project.write("skirmish/rules.yaml", BROKEN)
    assert "two holds rules and has no pack.yaml" in project.run("check", exit=2).stderr
    assert "has no pack.yaml" in project.run("check", "skirmish", exit=2).stderr


@pytest.mark.parametrize("name", ["Pack.yaml", "PACK.YML"])
def test_capitals_in_file_names_make_no_difference(project, name):
    project.write(f"rules/mine/{name}", "{format: 1, id: mine}")
    project.write("rules/mine/RULES.YAML", LUCK)
    assert project.value("mine", "luck()") == 7
    project.run("new", "copy", "--copy", "mine")
    assert project.value("copy", "luck()") == 7


@pytest.mark.parametrize("name", ["more.yaml.txt", "more.YML.TXT", "more.yaml.rtf", "more.ymal", "more,yaml"])
def test_a_misnamed_file_is_an_error(project, name):
    pack(project, "mine", "mine")
    project.write(f"mine/{name}", "formulas: {more: {value: 1}}")
    (found,) = project.problems("mine")
    assert (found["file"], found["message"].endswith("rename it to `more.yaml`")) == (f"mine/{name}", True)


@pytest.mark.parametrize("name", ["pack.yaml.txt", "pack.yaml.yaml"])
def test_a_misnamed_manifest_is_an_error_even_beside_a_sound_pack(project, name):
    pack(project, "rules/one", "one")
    project.write(f"rules/two/{name}", "{format: 1, id: two}")
    assert "rename it to `pack.yaml`" in project.problems()[0]["message"]


def test_backups_are_passed_over(project):
    pack(project, "mine", "mine")
    for name in ("rules.yaml.bak", "rules.yaml~", "rules.yaml.orig", "rules~", "~$rules.yaml.docx"):
        project.write(f"mine/{name}", BROKEN)
    project.run("check", "mine")


def test_rules_saved_as_pack_yaml_do_not_hide_their_folder(project):
    pack(project, "mine", "mine")
    project.write("mine/wolves/pack.yaml", "formulas: {howl: {value: 1}}")
    assert [each["file"] for each in project.problems("mine")] == ["mine/wolves/pack.yaml"]


def test_a_pack_is_found_by_its_id_whatever_its_folder_is_called(project):
    pack(project, "table-main", "table")
    pack(project, "mine", "mine", "", "[table]")
    assert project.value("mine", "luck()") == project.value("table", "luck()") == 7
    pack(project, "table-old", "table")
    assert [each["code"] for each in project.problems("mine")] == ["ambiguous-name"]
    assert "Name the folder" in project.run("check", "table", exit=2).stderr


def test_an_old_copy_does_not_take_the_place_of_a_bundled_base(project):
    pack(project, "skirmish-old", "skirmish")
    assert project.value(project.pack("mine"), "ogre.hp") == 30


def test_new_works_beside_other_programs_files(project):
    project.write("docker-compose.yml", "services:\n  web: {image: nginx}\n")
    project.write("deploy/chart.yaml", "name: {{ .Name }}\n")
    project.write("early.yaml", LUCK)
    hooks = project.write(".pre-commit-config.yaml", "repos: []")
    project.run("new", ".")
    project.run("test")
    assert (project.value(".", "luck()"), hooks.read_text()) == (7, "repos: []")
    project.write("mkdocs.yml", "site_name: Mine\nnav: [index.md]\n")
    (found,) = project.problems()
    assert (found["file"], ".rulebinderignore" in found["hint"]) == ("mkdocs.yml", True)


def test_new_reaches_a_base_on_another_drive(project, monkeypatch):
    def across_drives(*_):
        raise ValueError("path is on mount 'C:', start on mount 'D:'")

    pack(project, "c/base", "base")
    with monkeypatch.context() as patch:
        patch.setattr(os.path, "relpath", across_drives)
        project.run("new", "d/mine", "--extends", "c/base")
    assert (project.folder / "c/base").as_posix() in (project.folder / "d/mine/pack.yaml").read_text()
    paths = ["../base", "C:/base", "d:/base", "//server/share/base"]
    assert [may_follow(PureWindowsPath(path), PureWindowsPath("D:/mine")) for path in paths] == [
        True,
        True,
        False,
        False,
    ]


def test_a_pack_made_among_the_bundled_ones_gets_a_lock_and_they_do_not(project, monkeypatch):
    for name in ("skirmish", "gritty"):
        shutil.copytree(bundled.RULES / name, project.folder / "rules" / name)
    shutil.copy(bundled.RULES / "bundled.txt", project.folder / "rules")
    monkeypatch.setattr(bundled, "RULES", project.folder / "rules")
    pack(project, "rules/mine", "mine", "patch: {options.critical_margin.default: 9}", "[skirmish]")
    project.run("check")
    assert [lock.parent.name for lock in project.folder.rglob("pack.lock")] == ["mine"]


@pytest.mark.parametrize("name", ["more.txt", "more", "More.TXT"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_rules_saved_as_plain_text_are_an_error(project, name, encoding):
    project.pack("mine")
    project.write(f"mine/{name}", "# Mine\r\n\r\npatch:\r\n  options.critical_margin.default: 3\r\n".encode(encoding))
    (problem,) = project.problems("mine")
    assert f"rename it to `{name[:4]}.yaml`" in problem["message"]
    project.write("mine/.rulebinderignore", name)
    assert project.problems("mine", exit=0) == []


@pytest.mark.parametrize(
    "text", ["examples:\n  think of some more\n", "actions: none yet\n", "To do\nactions:\n  trip: x\n"]
)
def test_notes_that_name_a_section_are_passed_over(project, text):
    project.write("mine/notes.txt", text)
    assert project.problems(project.pack("mine"), exit=0) == []


def test_new_says_when_its_workflow_is_where_it_would_never_run(project):
    assert "top of the repository" not in project.run("new", "alone").output
    (project.folder / ".git").mkdir()
    assert "top of the repository" in project.run("new", "packs/mine").output
