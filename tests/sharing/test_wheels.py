"""`package`, and the credits that go wherever a pack's rules go."""

import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from repositories import Repository

PLAY = """
import importlib.metadata, importlib.util
import skirmish, gritty

assert importlib.util.find_spec("rulebinder") is None
for pack in (skirmish, gritty):
    game = pack.Game(seed=1, explain=True)
    assert game.catalog.knight().strike(game.catalog.ogre()).explanation
    print(importlib.metadata.version(pack.__name__), pack.Game.restore(game.save()).options.critical_margin)
assert skirmish.Refused is not gritty.Refused
"""


def run(*command):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.slow
def test_two_wheels_install_and_play_without_rulebinder(project):
    wheels = [project.json("package", pack, "--out", "dist")["wheel"] for pack in ("skirmish", "gritty")]
    run(sys.executable, "-m", "venv", "--without-pip", "bare")
    (python,) = project.folder.glob("bare/[bS]*/python" + ".exe" * (sys.platform == "win32"))
    run(sys.executable, "-m", "pip", "--python", python, "install", "--no-index", *wheels)
    assert run(python, "-I", "-c", PLAY).split() == ["1.0.0", "4", "0.1.0", "3"]
    project.write("host.py", "import gritty\nmargin: int = gritty.Game().options.critical_margin\n")
    run(sys.executable, "-m", "mypy", "--strict", "--python-executable", python, "host.py")


def test_the_same_pack_gives_the_same_bytes(project):
    first, second = (Path(project.json("package", "skirmish", "--out", out)["wheel"]) for out in "ab")
    assert first.read_bytes() == second.read_bytes() and "skirmish/py.typed" in zipfile.ZipFile(first).namelist()


def test_names_and_versions_keep_wheels_apart(project):
    made = project.json("package", project.pack("random"), "--out", "dist", "--with", "gritty")
    assert (made["wheel"], made["package"]) == ("dist/random_rules-1.0+gritty-py3-none-any.whl", "random_")


def test_sources_and_notices_of_bases_reach_every_output(project):
    project.write("older/pack.yaml", "{format: 1, id: older, extends: skirmish, text: Shared by Old Hand.}")
    shelf = Repository(project, "shelf", None)
    shelf.pack("house", "house", source="Tome of Fens", license="Free to *share*. <script>")
    shelf.write("LICENSE", "Copyright © Fen Press\r\n<script>```".encode("cp1252"))
    shelf.write("house/NOTICE", "Maps by the miller.")
    shelf.commit()
    project.pack("mine", "formulas: {luck: {value: 1}}", ["older", f"{shelf.url}#subdirectory=house"])
    project.write("mine/NOTICE.txt", "With thanks to the table.")
    project.write("mine/notice.md", "The mayor did it.")
    project.run("fetch", "mine")
    wheel = zipfile.ZipFile(project.json("package", "mine", "--out", "dist")["wheel"])
    texts = [wheel.read(name).decode() for name in ("mine/CREDITS.md", "mine-1.0.dist-info/METADATA")]
    for number, handout in enumerate([[], ["--handout=game"], ["--handout=changes"]]):
        project.run("site", "mine", "--out", number, *handout)
        texts.append((project.folder / f"{number}/mine/index.html").read_text("utf-8"))
        assert "<script>" not in texts[-1]
    for text in texts:
        assert "mayor" not in text
        assert all(
            words in text for words in ("Tome of Fens", "Free to", "© Fen Press", "Old Hand", "miller", "With thanks")
        )
    assert any(name.endswith("/house/LICENSE") for name in wheel.namelist())
