"""Turns an encounter, or teams as they are typed, into the first move of a session."""

from __future__ import annotations

import re
from collections import Counter
from contextlib import closing
from dataclasses import replace
from typing import Any

from ...frontend.checking.unit import Unit
from ...frontend.overlays.spelling import as_data
from ...frontend.reading.nodes import Mapping, Node, as_items
from ...model.fights import Encounter
from ...python.loading import Code
from ...runtime.grid import Square
from ..simulation.arena import Arena, Fight
from ..simulation.compiling import Compiler
from ..simulation.requests import Request, RequestError, encounter_for
from ..simulation.setups import Rules, Setup
from .sessions import Move, Player, Session
from .spelling import Speller, Unspellable


def _filled(data: object, names: dict[str, str]) -> Any:
    """An encounter's steps, with what its names stand for written in."""
    if isinstance(data, dict):
        return {key: _filled(value, names) for key, value in data.items()}
    if isinstance(data, list):
        return [_filled(each, names) for each in data]
    return re.sub(r"""(["']).*?\1|(?<![\w.])\w+\b(?!=[^=])""", lambda word: names.get(word[0], word[0]), str(data))


def _cast(fight: Fight) -> list[Player]:
    totals, seen = Counter(each.entry for each in fight.fighters.values()), Counter[str]()
    cast = []
    for each in fight.fighters.values():
        seen[each.entry] += 1
        name = f"{each.entry}_{seen[each.entry]}" if totals[each.entry] > 1 else each.entry
        cast.append(Player(name, each.entry, each.team))
    return cast


def _placing(joined: Fight, fresh: Fight, called: dict[Any, str]) -> tuple[list[object], str]:
    """What `join` came to, as plain steps, and the field in which it put a square."""
    speller = Speller(joined.game, called)
    codecs, steps, position = (joined.game._codec(), fresh.game._codec()), list[object](), ""
    for (creature, name), blank in zip(called.items(), fresh.fighters, strict=True):
        for field, kind in speller.layout.fields["creature"].items():
            if codecs[0].write(value := getattr(creature, field)) != codecs[1].write(getattr(blank, field)):
                steps.append(f"{name}.{field.rstrip('_')} = {speller.value(value, kind)}")
                position = position or field * isinstance(value, Square)
        for applied in creature._applied[len(blank._applied) :]:
            if applied.until or applied.fields:
                raise Unspellable
            steps.append(f"{name}.apply({applied.condition}{f', {applied.value}' * (applied.value != 1)})")
        changed = (pair for pair in creature._resources.items() if pair[1] != blank._resources[pair[0]])
        steps += [f"set_remaining({name}, {resource}, {left})" for resource, left in changed]
    return steps, position


def _without(setup: Setup, *parts: str) -> Setup:
    """With no `prepare` either, since those steps are copied as they are written."""
    teams = [team._replace(groups=[each._replace(prepare=None) for each in team.groups]) for team in setup.teams]
    return replace(setup, teams=teams, parts={id: call for id, call in setup.parts.items() if id not in parts})


def _preparing(unit: Unit, encounter: Encounter, setup: Setup, fight: Fight) -> list[tuple[Any, Node]]:
    """Each creature that has steps of its own to `prepare` it, with those steps."""
    teams = unit.nodes[encounter.path].child("teams").values.values() if encounter.path in unit.nodes else ()
    written = (as_items(team.get("members") if isinstance(team, Mapping) else team) for team in teams)
    steps = iter(
        [each.values["prepare"] for team in written for each in team if isinstance(each, Mapping) and "prepare" in each]
    )
    by_group = {id(group): next(steps) for team in setup.teams for group in team.groups if group.prepare}
    groups = [group for team in setup.teams for group in team.groups]
    sizes = [len(fight.run(each.places)) if each.size is None and each.places else each.size or 0 for each in groups]
    each_one = [group for group, size in zip(groups, sizes, strict=True) for _ in range(size)]
    return [(who, by_group[id(group)]) for who, group in zip(fight.fighters, each_one, strict=True) if group.prepare]


def start_session(unit: Unit, code: Code, request: Request, seed: int) -> Session:
    """Raises what `simulate` does for a fight that cannot be set up."""
    compiler, (own, usual) = Compiler(unit, has_tactics=False), encounter_for(unit, request, {})
    (setup,) = compiler.setups(request, [{}])
    rules = Rules(b"", compiler.tactics, [], [_without(setup, "setup"), _without(setup, "setup", "join")], [])
    with closing(Arena(rules, compiler.code_with_parts(code, told=False))) as arena:
        joined = arena.gathered(0)
        cast = _cast(joined)
        called = {creature: each.name for creature, each in zip(joined.fighters, cast, strict=True)}
        try:
            steps, position = _placing(joined, arena.gathered(1), called)
        except Unspellable:
            raise RequestError("the encounter's `join` does something that cannot be written as plain steps") from None
        preparing = _preparing(unit, own, setup, joined)
    nodes = [unit.nodes[each.path] for each in (usual, own) if each.path in unit.nodes]
    written = {key: value for node in nodes for key, value in node.values.items()}
    names = {name: str(number) for name, number in setup.numbers.items()}
    for creature, node in preparing:
        steps += _filled([as_data(each) for each in as_items(node)], names | {"creature": called[creature]})
    teams = {team.name: [each for each in cast if each.team == at] for at, team in enumerate(setup.teams)}
    teams = ({} if request.teams else teams) | {"fighters": cast}
    names |= {name: f"[{', '.join(each.name for each in members)}]" for name, members in teams.items()}
    steps += _filled([as_data(each) for key in ("setup", "start") for each in as_items(written.get(key))], names)
    steps += [f"start_encounter({names['fighters']})"] * ("start" not in written)
    options = {id: as_data(value) for node in nodes for id, value in node.child("options").values.items()}
    out = _filled(as_data(written["out"]), names) if "out" in written else ""
    return Session(cast, [Move(steps)], seed, options, position, out)
