"""Writes the values of a running game as expressions that give them again."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from ... import runtime as rt
from ...runtime.describe import describe
from ...runtime.layout import split
from ...runtime.values import ordered

_SIMPLE = ("int", "bool", "duration", "number", "square", "creature")


class Unspellable(Exception):
    """The language has no way to write this value."""


class Speller:
    """`names` are what the steps call the creatures. Each `kind` is a type as the language spells it."""

    def __init__(self, game: Any, names: Mapping[Any, str]) -> None:
        self.game, self.names, self.layout = game, names, game._book.layout

    def creature(self, creature: Any) -> str:
        if creature not in self.game.creatures:
            raise Unspellable
        return self.names.get(creature) or f"creatures()[{self.game.creatures.index(creature) + 1}]"

    def plan(self, plan: rt.Plan) -> str:
        types, implied = self.layout.fields[f"actions.{plan.action}"], self.game._book.actions[plan.action].implied
        given = ((name, value) for name, value in plan.arguments.items() if name not in implied)
        arguments = ", ".join(f"{name.rstrip('_')}={self.value(value, types[name])}" for name, value in given)
        return f"{self.creature(plan.actor)}.{plan.action}({arguments})"

    def value(self, value: Any, kind: str) -> str:
        head, items = split(kind)
        if value is None or head in ("int", "bool", "number", "dice", "square", "point") or head in self.layout.enums:
            return describe(value)
        if head in ("list", "set"):
            return (
                f"[{', '.join(self.value(each, items[0]) for each in (value if head == 'list' else ordered(value)))}]"
            )
        if head == "map":
            pairs = (f"{self.value(key, items[0])}: {self.value(value[key], items[1])}" for key in ordered(value))
            return f"{{{', '.join(pairs)}}}"
        if head in self.layout.things:
            return f"things({head})[{[each for each in self.game.things if each._kind == head].index(value) + 1}]"
        if head == "text":
            return json.dumps(value, ensure_ascii=False)
        if head == "duration":
            return f"{value} rounds"
        if head == "creature":
            return self.creature(value)
        if head == "plan":
            return f"plan({self.plan(value)})"
        if isinstance(value, rt.Record):
            return self._record(value, head)
        raise Unspellable

    def _held(self, kind: type) -> Iterator[tuple[str, Any]]:
        """The records of a kind that the creatures have, each with the way to it."""
        for creature in self.game.creatures:
            for name in creature._fields:
                field, way = getattr(creature, name), f"{self.creature(creature)}.{name.rstrip('_')}"
                if type(field) is kind:
                    yield way, field
                elif isinstance(field, tuple):
                    yield from ((f"{way}[{at}]", each) for at, each in enumerate(field, 1) if type(each) is kind)

    def _record(self, record: rt.Record, kind: str) -> str:
        """By its name in the catalog, else by where it is held, else in the fewest words."""
        if name := self.game._book.catalog.names.get(id(record)):
            return f"{kind}.{name}" if name in self.names.values() else str(name)
        held = sorted(self._held(type(record)), key=lambda each: each[1] is not record)
        if same := next((way for way, each in held if each == record), None):
            return same
        ways = []
        for opening, usual in [(f"{kind}(", record._defaults), *((f"copy({way}, ", vars(each)) for way, each in held)]:
            changed = {name: value for name, value in vars(record).items() if name not in usual or value != usual[name]}
            with suppress(Unspellable):
                types = self.layout.fields[kind]
                parts = (f"{name.rstrip('_')}={self.value(value, types[name])}" for name, value in changed.items())
                ways.append(f"{opening}{', '.join(parts)})")
        if not ways:
            raise Unspellable
        return min(ways, key=len)

    def state(self) -> dict[str, str]:
        """Expressions for the plain parts of the game, with their values. Conditions that are absent are left out."""
        book, found = self.game._book, dict[str, str]()
        owners = [("scene", "scene", self.game.scene)]
        for name, owner, each in owners + [(self.creature(each), "creature", each) for each in self.game.creatures]:
            for field, kind in self.layout.fields[owner].items():
                if (
                    split(kind)[0] in _SIMPLE or split(kind)[0] in self.layout.enums
                ) and field not in book.reset_fields:
                    found[f"{name}.{field.rstrip('_')}"] = self.value(getattr(each, field), kind)
            for condition, value in each._present.items() if owner == "creature" else ():
                if f"conditions.{condition}" not in book.words.helpers:
                    is_valued = book.conditions[condition].valued
                    found[f"{name}.{'value' if is_valued else 'has'}({condition})"] = (
                        str(value) if is_valued else "true"
                    )
            for resource, left in each._resources.items() if owner == "creature" else ():
                found[f"{name}.remaining({resource})"] = str(left)
        for thing in self.game.things:
            for field, kind in self.layout.fields[thing._kind].items():
                if kind in ("int", "bool"):
                    found[f"{self.value(thing, thing._kind)}.{field.rstrip('_')}"] = describe(vars(thing.state)[field])
        return found


def differences(before: dict[str, str], after: dict[str, str]) -> dict[str, str]:
    """Of two results of `state`, with the later values."""
    present = {expression.rpartition(".")[0] for expression in after}
    ended = {each: "false" if ".has(" in each else "0" for each in before if each.rpartition(".")[0] in present}
    return {expression: value for expression, value in (ended | after).items() if before.get(expression) != value}
