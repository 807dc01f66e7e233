"""A game played by hand, and kept as an example."""

import random
from dataclasses import asdict, replace

import pytest
from packs import compiled

from rulebinder.analysis.examples.results import run_examples
from rulebinder.analysis.play.playing import as_example, play
from rulebinder.analysis.play.sessions import Move, Session
from rulebinder.analysis.play.starting import start_session
from rulebinder.analysis.simulation.requests import Request
from rulebinder.frontend.overlays.spelling import as_yaml
from rulebinder.runtime import Square

GAMES = [
    ("skirmish", Request(teams=["2 knight", "ogre"])),
    ("lowtide", Request(teams=["lockpick", "hauler"])),
    ("ffd20", Request(teams=["recruit", "2 recruit"], grid=True)),
    pytest.param("pf2e", Request("ambush"), marks=pytest.mark.slow),
    pytest.param("pf2e_library", Request(teams=["ready_wizard, ready_cleric", "kiln_toad"]), marks=pytest.mark.slow),
]


def started(pack, request, seed=1):
    return start_session(pack.unit, pack.code, request, seed)


def then(session, step, faces=()):
    return replace(session, moves=[*session.moves, Move([step], [], list(faces))])


@pytest.mark.parametrize(("id", "asked"), GAMES)
def test_any_game_played_by_buttons_is_an_example_that_passes(project, id, asked):
    pack, chance = compiled(id), random.Random(id)
    session = started(pack, asked)
    for _ in range(25):
        played = play(pack, Session.of(asdict(session)))
        assert played.failure == "", session.moves[-1]
        if question := played.question:
            session.moves[-1].answers.append(
                chance.choice([each["value"] for each in question["choices"]] or [question["default"]])
            )
        else:
            kept = as_example(session, played, played.all_changes)
            steps = [each["step"] for each in played.choices]
            session = then(session, chance.choice(steps) if steps and chance.random() < 0.8 else "next_turn()")
    assert len(kept["do"]) > 10 and kept["expect"] and kept["dice"]
    project.pack("mine", "\n".join(as_yaml({"examples": {"played": kept}})), [id])
    results, _ = run_examples(compiled(project.folder / "mine"), {("examples", "played")})
    assert [each.status for each in results] == ["passed"]


def test_a_question_waits_and_the_account_explains_each_line():
    pack = compiled("skirmish")
    session = then(started(pack, Request(teams=["ogre", "knight"])), "ogre.strike(knight)", [1, 1])
    waiting = play(pack, session)
    assert (waiting.question["asked"], waiting.choices) == ("Knight", [])
    session.moves[-1].answers.append(True)
    played = play(pack, session)
    assert played.answers == {"riposte": ["true"]} and played.last_changes["knight.remaining(reaction)"] == "0"
    explained = {line.kind: str(source) for line, source in played.lines}
    assert explained["action"].startswith("ogre.strike(") and explained["reaction"].startswith("knight.riposte(")


@pytest.mark.parametrize(
    ("step", "faces", "failure"),
    [
        ("knight.stand()", [], "Knight"),
        ("knight.strik(ogre)", [], "`strike`"),
        ("knight.strike(ogre)", [7], "d6 cannot show 7"),
        ("a: [", [], ""),
    ],
)
def test_play_stops_before_a_move_that_the_rules_refuse(step, faces, failure):
    pack = compiled("skirmish")
    session = then(started(pack, Request(teams=["knight", "ogre"])), "ogre.apply(prone)")
    played = play(pack, then(then(session, step, faces), "next_turn()"))
    assert played.moves == 2 and played.failure and failure in played.failure
    assert played.all_changes == {"ogre.has(prone)": "true", "ogre.has(exposed)": "true"}


def test_a_square_that_is_picked_gives_the_moves_that_reach_it():
    pack = compiled("ffd20")
    session = started(pack, Request(teams=["recruit", "recruit"], grid=True))
    board = play(pack, session).board
    x, y = next(each["square"] for each in board["creatures"] if each["name"] == board["current"])
    (step,) = (each["step"] for each in play(pack, session, goal=Square(x, y + 3)).choices if each["action"] == "Move")
    assert play(pack, then(session, step)).last_changes[f"{board['current']}.position"] == f"square({x}, {y + 3})"
    assert play(pack, session, goal=Square(x, y + 60)).choices == []


def test_an_encounter_is_set_up_as_it_says(project):
    rules = """
        encounters:
          toll:
            numbers: {wounds: 4}
            options: {critical_margin: 1}
            teams:
              guards: [{creature: knight, count: 2, prepare: creature.hp -= wounds}]
              raiders: ogre
            setup: [{for: each in raiders, do: each.apply(prone)}]
    """
    pack = compiled(project.folder / project.pack("mine", rules))
    session = started(pack, Request("toll"))
    creatures = play(pack, session).board["creatures"]
    assert [(each["title"], each["numbers"][0], each["conditions"]) for each in creatures] == [
        ("Knight", "hp 16", []),
        ("Knight 2", "hp 16", []),
        ("Ogre", "hp 30", ["exposed", "prone"]),
    ]
    assert session.options == {"critical_margin": "1"}


def test_a_new_game_can_be_simulated_and_needs_no_tactics_to_be_played(project):
    project.run("new", "mine")
    assert project.json("simulate", "mine", "--team=hero", "--team=rival", "--runs=5")["undecided"] == 0
    rules = project.folder / "mine/rules.yaml"
    rules.write_text(rules.read_text().partition("encounters:")[0])
    pack = compiled(project.folder / "mine")
    session = then(started(pack, Request(teams=["hero", "rival"])), "hero.challenge(rival)", [6])
    assert play(pack, session).board["creatures"][1]["numbers"] == ["points 0"]
