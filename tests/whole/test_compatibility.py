"""What was made with format 1 still opens and runs."""

import enum
import inspect
import json
import shutil
import subprocess
import sys
from dataclasses import is_dataclass
from importlib import import_module
from pathlib import Path

import pytest

import rulebinder
from rulebinder.cli import main

RELEASED = Path(__file__).parents[1] / "format_1"
NAMES = {path.stem: json.loads(path.read_text()) for path in sorted(RELEASED.glob("names/*.json"))}
FLAGS = {
    "accept": "",
    "build": "--out --check --watch --with --format text json github",
    "check": "--with --format text json github",
    "diff": "--odds --with --format text json markdown",
    "eval": "--dice --seed --explain --option --answer --with --format text json",
    "lsp": "",
    "new": "--extends --copy",
    "odds": "--vary --budget --samples --seed --option --answer --with --format text json csv svg",
    "show": "--with --format text json",
    "site": "--out --with --format text json github",
    "test": "--coverage --fail-under --with --format text json github junit",
}


@pytest.fixture
def released(project):
    shutil.copytree(RELEASED, project.folder, dirs_exist_ok=True)
    return project


def test_packs_check_cleanly_and_their_examples_hold(released):
    assert released.problems("sampler", "variant", exit=0) == []
    own = released.json("test", "sampler")["examples"]
    assert {example["status"] for example in own} == {"passed"}
    overlaid = [example["status"] for example in released.json("test", "variant")["examples"]]
    assert (overlaid.count("changed"), overlaid.count("passed")) == (9, len(own) - 9 + 5)


def test_a_lock_file_still_notices_a_change_in_the_base(released):
    base = released.folder / "sampler/statistics.yaml"
    base.write_text(base.read_text().replace("base: 5,", "base: 7,"))
    assert [problem["code"] for problem in released.problems("variant", exit=0)] == ["upstream-changed"]


def test_the_host_program_runs(released):
    released.run("build", "sampler", "--out", "app/rules")
    done = subprocess.run([sys.executable, "-S", "host.py"], capture_output=True, text=True, check=False)
    assert done.stdout == "works\n", done.stderr


def holds(newer, older):
    """Whether JSON data has all that it had, allowing for new keys."""
    if isinstance(older, dict):
        return all(key in newer and holds(newer[key], value) for key, value in older.items())
    if isinstance(older, list):
        return len(newer) == len(older) and all(map(holds, newer, older))
    return newer == older


@pytest.mark.parametrize("pack", ["pf2e", "ffd20", "handbook", "definitions"])
def test_a_saved_fight_opens_whole_and_goes_on(pack):
    saved = (RELEASED / f"saves/{pack}.json").read_text()
    game = import_module(f"generated.{pack}").Game.restore(saved)
    older = {key: value for key, value in json.loads(saved).items() if key not in ("format", "version")}
    assert holds(json.loads(game.save()), older)
    first = game.current
    game.next_turn()
    assert game.current not in (None, first)


def names_of(package):
    """Each public class's members, and each method's parameters in order."""
    game, names = package.Game(), {}
    classes = [getattr(package, name) for name in package.__all__] + [type(game.rules), type(game.catalog)]
    for kind in (*classes, *vars(package.catalog).values()):
        if not isinstance(kind, type) or not kind.__module__.startswith(package.__name__):
            continue
        if issubclass(kind, enum.Enum) or is_dataclass(kind):
            names[kind.__name__] = list(getattr(kind, "__members__", None) or getattr(kind, "__dataclass_fields__", ()))
            continue
        members = {name: getattr(kind, name) for name in list(vars(kind)) if name[0] != "_"}
        names[kind.__name__] = [name for name, value in members.items() if not inspect.isfunction(value)]
        for name, method in members.items():
            if inspect.isfunction(method):
                parameters = inspect.signature(method).parameters.values()
                names[f"{kind.__name__}.{name}()"] = [p.name for p in parameters if p.kind is p.POSITIONAL_OR_KEYWORD][
                    1:
                ]
    return names


@pytest.mark.parametrize("pack", NAMES)
def test_bundled_packs_keep_the_names_that_hosts_use(pack):
    now = names_of(import_module(f"generated.{pack}"))
    for owner, written in NAMES[pack].items():
        names = written.split()
        assert now[owner][: len(names)] == names if owner.endswith("()") else set(now[owner]) >= set(names), owner


@pytest.mark.parametrize("name", FLAGS)
def test_commands_keep_their_flags(name):
    parameters = main.get_command(None, name).params
    offered = {word for each in parameters for word in (*each.opts, *getattr(each.type, "choices", ()))}
    assert offered >= set(FLAGS[name].split())


def test_the_odds_function(released):
    script = "hero.topple(rival).outcome"
    result = rulebinder.odds("sampler", script, options={"strict": True}, answers={}, overlays=[], budget=10**6, seed=0)
    # A d6 + 2 beats a d6 in all but 10 of 36 ways.
    assert isinstance(result, rulebinder.Odds) and (result.exact, result.mean) == (True, None)
    assert [(each.value, each.probability * 36, each.at_least * 36) for each in result.outcomes] == [
        ("lose", 10, 36),
        ("win", 26, 26),
    ]
    assert isinstance(result.outcomes[0], rulebinder.Outcome) and result.chance("win") * 36 == 26
    with pytest.raises(rulebinder.PackError):
        rulebinder.odds("sampler", "nobody", samples=1)
    with pytest.raises(rulebinder.RulesError):
        rulebinder.odds("sampler", "hero.swing(hero).completed")
