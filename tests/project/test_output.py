"""A build that is killed, runs out of disk or races another, and links in the output folder."""

import errno
import json
import os
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from rulebinder.project.disk import locked
from rulebinder.project.output import Output, OutputError

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs fork, resource limits or links")

OLD = {"a": {"a/kept.html": "same", "a/changed.html": "old"}, "b": {"b/deep/gone.html": "gone"}}
NEW = {"a": {"a/kept.html": "same", "a/changed.html": "new", "a/added.html": "added"}, "c": {"c/d/e.html": "e"}}
OTHER = {"a": {"a/changed.html": "other"}}
CHANGES = {"open", "os.rename", "os.remove", "os.rmdir", "os.mkdir"}


def write(folder, groups):
    return Output(folder, groups, complete=True, package=False).write()


def texts(folder):
    return {path.relative_to(folder).as_posix(): path.read_text() for path in folder.rglob("*") if path.is_file()}


def flat(groups):
    return {name: text for files in groups.values() for name, text in files.items()}


def cut_short(folder, groups, step):
    """Writes in a process that dies at its `step`th use of the disk. Returns whether it got to the end."""
    if (child := os.fork()) == 0:
        steps = iter(range(step))
        sys.addaudithook(lambda event, _: event in CHANGES and next(steps, None) is None and os._exit(9))
        try:
            write(folder, groups)
            os._exit(0)
        finally:
            os._exit(1)
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    assert status in (0, 9)
    return status == 0


@posix
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_build_killed_at_any_point_leaves_whole_files_and_the_next_mends_the_rest(tmp_path):
    write(tmp_path / "clean", OTHER)
    mixed = 0
    for step in range(200):
        out = tmp_path / str(step)
        write(out, OLD)
        finished = cut_short(out, NEW, step)
        left = {name: text for name, text in texts(out).items() if not name.startswith(".")}
        assert all(text in (flat(OLD).get(name), flat(NEW).get(name)) for name, text in left.items())
        mixed += left not in (flat(OLD), flat(NEW))
        # A name that the dead build claimed but never wrote is still free for the user.
        own = {name: "mine" for name in ["a/added.html"] if name not in left}
        for name in own:
            (out / name).write_text("mine")
        write(out, OTHER)
        assert texts(out) == texts(tmp_path / "clean") | own
        if finished:
            break
    assert finished and mixed


def test_a_disk_that_fills_at_any_file_changes_nothing(tmp_path, monkeypatch):
    write(tmp_path, OLD)
    before, write_bytes = texts(tmp_path), Path.write_bytes
    for room in range(3):
        left = iter(range(room))

        def filling(path, data, left=left):
            write_bytes(path, data[:1])
            if next(left, None) is None:
                raise OSError(errno.ENOSPC, "No space left on device")
            write_bytes(path, data)

        monkeypatch.setattr(Path, "write_bytes", filling)
        with pytest.raises(OSError, match="No space"):
            write(tmp_path, NEW)
        assert texts(tmp_path) == before


@posix
def test_a_build_that_cannot_write_says_so_and_keeps_the_last_output(project):
    import resource

    project.run("build", project.pack("mine"))
    before = texts(project.folder / "generated")
    project.pack("mine", "statistics: {luck: {base: 1}}")
    done = subprocess.run(
        [sys.executable, "-B", "-m", "rulebinder", "build", "mine"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (3000, 3000)),
        capture_output=True,
        text=True,
        check=False,
    )
    assert (done.returncode, done.stderr.split(":")[:2]) == (1, ["Error", " cannot write the output"])
    assert texts(project.folder / "generated") == before


def test_a_build_waits_for_another_and_then_sees_what_it_wrote(tmp_path):
    out = tmp_path / "out"
    out.mkdir()
    write(tmp_path / "other", OLD)
    waiting = threading.Thread(target=Output(out, NEW, complete=True, package=False).write)
    with locked(out):
        waiting.start()
        waiting.join(0.3)
        assert texts(out) == {}
        shutil.copytree(tmp_path / "other", out, dirs_exist_ok=True)
    waiting.join()
    assert {name: text for name, text in texts(out).items() if name[0] != "."} == flat(NEW)


def test_builds_of_different_packs_at_once_all_count(project):
    ids = [project.pack(id, extends=[]) for id in ("one", "two", "three")]
    builds = [subprocess.Popen([sys.executable, "-m", "rulebinder", "build", id]) for id in ids]
    assert [build.wait() for build in builds] == [0, 0, 0]
    ledger = json.loads((project.folder / "generated/.rulebinder.json").read_text())
    assert set(ledger["files"]) == {*ids, "_runtime"}
    project.run("build", *ids, "--check")


@posix
@pytest.mark.parametrize(
    "link", ["a", "a/changed.html", "a/added.html", "b/deep", "c", ".rulebinder-site.json", ".rulebinder-site-drafts"]
)
def test_no_link_is_followed_or_replaced(tmp_path, link):
    out, elsewhere = tmp_path / "out", tmp_path / "elsewhere"
    write(out, OLD)
    elsewhere.mkdir()
    if (out / link).exists():
        (out / link).rename(elsewhere / "it")
    elif "html" not in link:
        (elsewhere / "it").mkdir()
    (out / link).symlink_to(elsewhere / "it")
    before = texts(tmp_path)
    with pytest.raises(OutputError, match="is a link"):
        write(out, NEW)
    assert texts(tmp_path) == before and (out / link).is_symlink()


@posix
def test_the_output_folder_itself_may_be_a_link(tmp_path):
    (tmp_path / "real").mkdir()
    (tmp_path / "out").symlink_to(tmp_path / "real")
    write(tmp_path / "out", OTHER)
    assert (tmp_path / "real/a/changed.html").read_text() == "other"


@pytest.mark.parametrize("id", ["../up", "/root", "a/b", "a\\b", "..", "c:", "_runtime"])
def test_no_id_leads_out_of_the_output(project, id):
    project.write("mine/pack.yaml", json.dumps({"format": 1, "id": id}))
    assert "bad-id" in project.run("build", "mine", "--out", "deep/out", exit=1).stderr
    assert list(texts(project.folder)) == ["mine/pack.yaml"]


@pytest.mark.parametrize("name", ["../up.html", "/root.html", "a/../../up.html", "a\\..\\up.html", ".git/hook.js"])
def test_no_file_name_leads_out_of_the_output(tmp_path, name):
    with pytest.raises(OutputError, match="not a name"):
        write(tmp_path, {"a": {name: ""}})


def test_a_damaged_ledger_is_named_and_nothing_is_overwritten(tmp_path):
    write(tmp_path, OLD)
    (tmp_path / ".rulebinder-site.json").write_text("<<<<<<< HEAD")
    with pytest.raises(OutputError, match="is damaged"):
        write(tmp_path, NEW)
    assert (tmp_path / "a/changed.html").read_text() == "old"


def test_a_rebuilt_module_is_not_hidden_by_its_old_bytecode(project):
    project.run("build", project.pack("mine", "formulas: {luck: {value: 1}}"))
    cached = project.write("generated/mine/__pycache__/formulas.cpython-311.pyc", "old")
    project.run("build", project.pack("mine", "formulas: {luck: {value: 2}}"))
    assert not cached.exists()
