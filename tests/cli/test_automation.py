"""What CI and commit hooks rely on: every failure in every format, and the files that `new` writes for them."""

import os
import shlex
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from conftest import ROOT
from repositories import git
from ruamel.yaml import YAML

BROKEN = "statistics: {speed: {base: oops}}"
COMMANDS = [["check"], ["build"], ["test"], ["site", "--out=o"], ["show"], ["diff", "skirmish"]]


@pytest.mark.parametrize(("pack", "exit", "code"), [("mine", 1, "unknown-name"), ("absent", 2, "command-failed")])
def test_every_format_reports_a_failure(project, pack, exit, code):
    project.pack("mine", BROKEN)
    for command in [*([*each, pack] for each in COMMANDS), ["eval", pack, "1"], ["odds", pack, "1"]]:
        assert [each["code"] for each in project.json(*command, exit=exit)["diagnostics"]] == [code]
    report = ElementTree.fromstring(project.run("test", pack, "--format=junit", exit=exit).stdout)
    assert report[0].get("errors") == "1" and report.find(".//testcase[error]").get("classname") == code
    assert project.run("build", pack, "--format=github", exit=exit).stdout.startswith("::error ")
    assert pack in project.run("diff", "skirmish", pack, "--format=markdown", exit=exit).stdout


def test_a_bad_option_and_a_blocked_output_are_reported_in_json(project):
    project.write("generated/skirmish/game.py", "mine")
    assert "was not written" in project.json("build", "skirmish", exit=1)["diagnostics"][0]["message"]
    assert "--dice" in project.json("eval", "skirmish", "1", "--dice=x", exit=2)["diagnostics"][0]["message"]


def test_a_floor_on_coverage_fails_with_nothing_to_measure(project):
    arguments = "test", project.pack("mine", extends=[]), "--fail-under=95"
    assert "no branches to measure" in project.run(*arguments, exit=1).stderr
    assert "no branches to measure" in project.json(*arguments, exit=1)["diagnostics"][0]["message"]
    assert 'failures="1"' in project.run(*arguments, "--format=junit", exit=1).stdout
    assert "::error title=coverage" in project.run(*arguments, "--format=github", exit=1).stdout


@pytest.mark.parametrize("arguments", [["check", "mine"], ["check", "mine", "--format=github"], ["check", "火"]])
def test_piped_output_is_utf_8(project, arguments):
    project.pack("mine", "火: 1\nenums: {}")
    environment = {**os.environ, "PYTHONIOENCODING": "cp1252"}
    done = subprocess.run(
        [sys.executable, "-m", "rulebinder", *arguments], env=environment, capture_output=True, check=False
    )
    printed = (done.stdout + done.stderr).decode()
    assert "火" in printed and "Traceback" not in printed


@pytest.mark.parametrize("ours", [True, False])
def test_the_hooks_fail_until_the_commit_is_whole(project, ours):
    project.run("new", ".", "--extends", "skirmish")
    read = YAML(typ="safe").load
    config = read(project.folder / ".pre-commit-config.yaml")
    hooks = read(ROOT / ".pre-commit-hooks.yaml") if ours else config["repos"][0]["hooks"]
    assert [hook["always_run"] for hook in hooks] == [True, True]  # A deleted file matches no pattern.
    build = shlex.split(hooks[1]["entry"])[1:]
    git("init")
    git("add", "--all")
    for _ in range(2):
        assert "generated/" in project.run(*build, exit=1).stderr
    project.write("more.yaml", "formulas: {luck: {value: 1}}")
    project.run("build")
    git("add", "generated")
    assert project.run(*build, exit=1).stderr.endswith("these:\n  more.yaml\n")
    git("add", "more.yaml")
    project.write("generated/notes.txt", "mine")
    project.run(*build)
