"""The workflow that `new` writes, linted and run step by step in a scratch clone."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from conftest import ROOT
from repositories import Repository, git, luck
from ruamel.yaml import YAML

from rulebinder.project.starter import automation

WORKFLOW = ".github/workflows/rules.yml"
ODD_FOLDER = "it's: ${{ odd }} #1/mine"


def installed_as(monkeypatch, note):
    found = SimpleNamespace(read_text=lambda _: note and json.dumps(note))
    monkeypatch.setattr(automation, "distribution", lambda _: found)


def run_job(repository, job, runner, pull_request=None):
    """Runs a job's own steps on a new clone with an empty cache, and gives the clone and the job's summary."""
    git("clone", "--branch", pull_request or "main", repository, clone := runner / "clone")
    (summary := runner / "summary.md").touch()
    environment = os.environ | {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "XDG_CACHE_HOME": str(runner / "cache"),
        "RUNNER_TEMP": str(runner),
        "GITHUB_BASE_REF": "main",
        "GITHUB_STEP_SUMMARY": str(summary),
    }
    for step in YAML(typ="safe").load(clone / WORKFLOW)["jobs"][job]["steps"]:
        if "run" in step and step["name"] != "Install Rulebinder" and (pull_request or "if" not in step):
            command = ["bash", "-e", "-c", step["run"]]
            done = subprocess.run(command, cwd=clone, env=environment, capture_output=True, text=True, check=False)
            assert done.returncode == 0, done.stdout + done.stderr
    return clone, summary.read_text()


@pytest.mark.slow
@pytest.mark.parametrize("folder", [".", "games/my rules", ODD_FOLDER])
def test_every_job_works_on_the_first_push(project, tmp_path_factory, folder):
    house, top = Repository(project, "house", luck(1)), Repository(project, "mine", None)
    if folder == ODD_FOLDER:
        top.pack("rules/first", "first")  # Commands would find this one alone.
    project.run("new", top.folder / folder, "--extends", house.url)
    top.write(f"{folder}/rules.yaml", "patch: {options.critical_margin.default: 4}")
    top.commit()
    top.git("switch", "--create", "proposal")
    top.write(f"{folder}/rules.yaml", "patch: {options.critical_margin.default: 9}")
    top.commit()
    git("clone", "--bare", top.folder, origin := project.folder / "origin.git")

    _, summary = run_job(origin, "check", tmp_path_factory.mktemp("runner"), "proposal")
    assert "- 4\n+ 9" in summary and "### Examples with a new result" in summary
    run_job(origin, "regenerate", tmp_path_factory.mktemp("runner"))
    committed = git("ls-tree", "-r", "--name-only", "main", cwd=origin)
    assert "generated/py.typed" in committed and "__pycache__" not in committed
    assert "options.critical_margin.default" in git("show", f"main:{Path(folder, 'pack.lock')}", cwd=origin)
    clone, _ = run_job(origin, "publish", tmp_path_factory.mktemp("runner"))
    assert (clone / "public/index.html").exists()


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not on PATH")
def test_the_workflows_pass_actionlint(project, monkeypatch):
    project.run("new", "plain")
    installed_as(monkeypatch, {"url": "https://example.org/r.git", "vcs_info": {"commit_id": "abc"}})
    top = Repository(project, "mine")
    project.run("new", top.folder / ODD_FOLDER)
    files = [project.folder / "plain" / WORKFLOW, top.folder / WORKFLOW, *ROOT.glob(".github/workflows/*.yml")]
    done = subprocess.run(["actionlint", *files], capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout


def test_only_jobs_on_the_default_branch_can_write(project):
    project.run("new", "mine")
    workflow = YAML(typ="safe").load(project.folder / "mine" / WORKFLOW)
    assert workflow["permissions"] == {"contents": "read"} and "permissions" not in workflow["jobs"].pop("check")
    assert all("== 'push' &&" in job["if"] and "default_branch" in job["if"] for job in workflow["jobs"].values())


def test_it_goes_at_the_top_of_the_repository_and_overwrites_nothing(project):
    top = Repository(project, "mine", None)
    ours = top.write(".gitignore", "mine\n")
    assert "Kept your .gitignore" in project.run("new", top.folder / "deep/down").stdout
    assert ours.read_text() == "mine\n" and (top.folder / WORKFLOW).exists()
    assert (top.folder / ".pre-commit-config.yaml").exists() and not (top.folder / "deep/down/.github").exists()


@pytest.mark.parametrize(
    ("note", "source"),
    [
        (
            {"url": "https://a:b@example.org/r.git", "vcs_info": {"commit_id": "abc"}},
            "git+https://example.org/r.git@abc",
        ),
        ({"url": "ssh://git@example.org:22/r", "vcs_info": {"commit_id": "abc"}}, "git+https://example.org/r@abc"),
        ({"url": "https://example.org/r.whl", "archive_info": {}}, "https://example.org/r.whl"),
        ({"url": "https://example.org/r'}}.whl", "archive_info": {}}, ""),
        ({"url": "file:///downloads/r.whl", "archive_info": {}}, ""),
        (None, ""),
    ],
)
def test_it_says_where_rulebinder_came_from(project, monkeypatch, note, source):
    installed_as(monkeypatch, note)
    printed = project.run("new", "mine").stdout
    filled = YAML(typ="safe").load(project.folder / "mine" / WORKFLOW)["env"]["RULEBINDER_SOURCE"]
    assert filled == "${{ vars.RULEBINDER_SOURCE" + f" || '{source}'" * bool(source) + " }}"
    assert ("RULEBINDER_SOURCE" in printed) == (not source)


def test_an_install_from_a_clone_names_its_origin(project, monkeypatch):
    original = Repository(project, "tool")
    git("clone", original.folder, "clone")
    git("remote", "set-url", "origin", "git@example.org:ann/tool.git", cwd="clone")
    git("commit", "--allow-empty", "--message", "Not pushed", cwd="clone")
    installed_as(monkeypatch, {"url": (project.folder / "clone").as_uri(), "dir_info": {"editable": True}})
    assert automation.installed_from() == f"git+https://example.org/ann/tool.git@{original.git('rev-parse', 'HEAD')}"
