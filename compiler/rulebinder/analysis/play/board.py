"""What stands on the table, and what a creature can do, worded for people."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from ... import runtime as rt
from ...ir import statements as st
from ...ir.walk import statements_in
from ...model import expressions as x
from ...model import rules as r
from ...pipeline import Compiled
from ...runtime import actions, grid
from ...runtime.layout import split
from ...runtime.maps import Map
from ...runtime.words import Speaker, capital
from .spelling import Speller, Unspellable

Json = dict[str, object]


def changing_fields(compiled: Compiled) -> set[str]:
    """Those that some rule sets. The others only repeat a creature's stat block."""
    functions = [each for key, each in compiled.lowered.common.functions.items() if not key.endswith(".fill")]
    return {each.slot for function in functions for each in statements_in(function.body) if isinstance(each, st.Write)}


def _numbers(game: Any, creature: Any, pack: r.Pack, changing: set[str]) -> Iterator[str]:
    """A count that starts at 0 is left out while it is 0."""
    words = game._book.words
    for id, field in pack.rule(r.Record, "records.creature").fields.items():
        value = getattr(creature, id, None)
        starts_at_0 = isinstance(field.default, x.Literal) and not field.default.value
        if field.type.kind == "int" and id in changing and not field.reset and (value or not starts_at_0):
            yield f"{words.name(f'fields.{id}')} {value}"
    for resource, left in creature._resources.items():
        if left:
            yield f"{words.name(f'resources.{resource}')} {left}"


def creatures_of(speller: Speller, pack: r.Pack, changing: set[str], position: str) -> list[Json]:
    """In turn order."""
    game, speaker = speller.game, Speaker(speller.game)
    return [
        {
            "name": speller.creature(each),
            "title": speaker.say(each),
            "numbers": list(_numbers(game, each, pack, changing)),
            "conditions": [
                speaker.member(condition) + f" {value}" * game._book.conditions[condition].valued
                for condition, value in sorted(each._present.items())
                if f"conditions.{condition}" not in game._book.words.helpers
            ],
            "square": [square.x, square.y] if position and (square := getattr(each, position, None)) else None,
        }
        for each in dict.fromkeys((*game.order, *game.creatures))
    ]


def marked_squares(game: Any) -> dict[rt.Square, list[str]]:
    """What the scene says of each square: the fields that list it, with any value that they give it."""
    marks: dict[rt.Square, list[str]] = {}
    for field, kind in game._book.layout.fields["scene"].items():
        for square in (held := getattr(game.scene, field)) or () if split(kind)[1][:1] == ("square",) else ():
            value = f": {Speaker(game).say(held[square])}" if isinstance(held, Mapping) else ""
            marks.setdefault(square, []).append(field.replace("_", " ").strip() + value)
    return marks


def _aimed(value: object, kind: str, goal: rt.Square, routes: list[tuple[rt.Square, ...]]) -> list[object]:
    """What an argument could be, if it were about `goal` in place of the square that it is about."""
    head, items = split(kind)
    if value and (head, *items) == ("list", "square"):
        return list(routes)
    if isinstance(value, rt.Record):
        fields = [name for name, held in vars(value).items() if isinstance(held, rt.Square)]
        return [replace(value, **{fields[0]: goal})] if len(fields) == 1 else []  # type: ignore[type-var]
    return [goal] if isinstance(value, rt.Square) else []


def _toward(game: Any, plans: list[rt.Plan], position: str, goal: rt.Square) -> list[rt.Plan]:
    """The rules suggest only a few squares, so each plan that has one is tried again with the square that was picked."""
    start = getattr(plans[0].actor, position) if plans else None
    others = [getattr(each, position) for each in game.creatures]
    blocked = tuple(each for each in (*marked_squares(game), *others) if each not in (None, start, goal))
    routes = list(filter(None, [grid.path(start, goal), grid.detour(start, goal, blocked)])) if start else []
    found, layout = [], game._book.layout
    for plan in plans:
        for name, value in plan.arguments.items():
            for aimed in _aimed(value, layout.fields[f"actions.{plan.action}"][name], goal, routes):
                tried = replace(plan, arguments=Map({**plan.arguments, name: aimed}))
                with suppress(rt.RulesError):
                    if tried in found or actions.can_afford(game, tried):
                        found += [tried] * (tried not in found)
                        break
    return found


def choices_of(speller: Speller, actor: Any, position: str, goal: rt.Square | None) -> list[Json]:
    """The legal actions, each with the step that takes it. With a `goal`, those that can lead to or aim at that square."""
    game, choices = speller.game, list[Json]()
    plans = game.legal_actions(actor)
    if goal and position:
        with game._reading(explained=False):
            plans = _toward(game, plans, position, goal)
    for plan in sorted(plans, key=lambda each: actor in each.arguments.values()):  # It seldom means itself.
        with suppress(Unspellable):
            action = capital(Speaker(game).say(plan.action))
            choices.append({"action": action, "title": plan.title, "step": speller.plan(plan)})
    return choices
