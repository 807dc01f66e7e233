import json
import textwrap
from pathlib import Path

import pytest
from click.testing import CliRunner
from packs import SAMPLER, imported

from rulebinder.cli import main

ROOT = Path(__file__).resolve().parents[1]


class Project:
    """A scratch folder to run the command line in."""

    def __init__(self, folder):
        self.folder = folder

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else textwrap.dedent(text).lstrip("\n").encode())
        return path

    def pack(self, id, rules="", extends=("skirmish",), version="1.0"):
        self.write(
            f"{id}/pack.yaml", f"format: 1\nid: {id}\nversion: {version}\nextends: {json.dumps(list(extends))}\n"
        )
        self.write(f"{id}/rules.yaml", rules)
        return id

    def run(self, *arguments, exit=0):
        result = CliRunner().invoke(main, [str(each) for each in arguments], catch_exceptions=False)
        assert exit in (None, result.exit_code), result.output
        return result

    def json(self, *arguments, exit=0):
        return json.loads(self.run(*arguments, "--format", "json", exit=exit).stdout)

    def value(self, pack, script, *arguments):
        return self.json("eval", pack, script, *arguments)["value"]

    def problems(self, *packs, exit=1):
        return self.json("check", *packs, exit=exit)["diagnostics"]


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="Count a skipped test as a failure.")


def pytest_sessionfinish(session):
    skipped = session.config.pluginmanager.get_plugin("terminalreporter").stats.get("skipped")
    if skipped and session.config.getoption("--no-skips") and session.exitstatus == pytest.ExitCode.OK:
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.fixture(scope="session")
def bundled_site(tmp_path_factory):
    """The site of every bundled game, and in `house/` that of pf2e under all the house rules."""
    out = tmp_path_factory.mktemp("the site")
    games = [folder.parent for folder in sorted(ROOT.glob("rules/*/pack.yaml"))]
    house = [f"--with={folder}" for folder in sorted(ROOT.glob("rules/house/*/"))]
    for arguments in ([*games, "--out", out], ["pf2e", *house, "--out", out / "house"]):
        assert Project(out).json("site", *arguments)["diagnostics"] == []
    return out


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture
def cache(tmp_path_factory, monkeypatch):
    """A cache for one test, which it may damage or delete."""
    folder = tmp_path_factory.mktemp("cache")
    monkeypatch.setenv("XDG_CACHE_HOME", str(folder))
    return folder / "rulebinder"


@pytest.fixture
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Project(tmp_path)


@pytest.fixture(scope="module")
def skirmish():
    with imported("skirmish") as package:
        yield package


@pytest.fixture(scope="module")
def sampler():
    with imported(SAMPLER) as package:
        yield package
