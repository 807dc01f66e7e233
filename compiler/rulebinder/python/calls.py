"""Calls of rules, built-ins and constructors as Python."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from ..model import expressions as x
from ..model import rules as r
from ..model import types as ty
from ..model.walk import is_plain
from . import naming
from .collections import before_ordering, comprehension
from .precedence import AND, ATOM, CHOICE, COMPARISON, UNION, Code

if TYPE_CHECKING:
    from .expressions import Expressions

_SLOT = re.compile(r"\{(\d|all|facts|given)(!s)?\}")
_LAZY = {
    "sum(rt.searched({0}))": ("sum({})", "0"),
    "any(rt.searched({0}))": ("any({})", "False"),
    "all(rt.searched({0}))": ("all({})", "True"),
    "rt.first({0})": ("rt.first({})", "None"),
}
_EXTREMES = {"max({all})": ">", "min({all})": "<"}


def construction(out: Expressions, value: x.Construct) -> str:
    if value.type == ty.CREATURE:
        fields = out.mapping(value.fields)
        if value.entry:
            entry = f"{out.refer(f'catalog.creature.{value.entry}')}(game, facts)"
            fields = f"{{**{entry}, {fields[1:]}" if value.fields else entry
        return f'game._create("{value.entry or "creature"}", {fields})'
    if value.base:
        return f"rt.changed({', '.join([out.code(value.base), *out.named(value.fields)])})"
    return f"{out.annotation(value.type)}({', '.join(out.named(value.fields))})"


def builtin_call(out: Expressions, value: x.BuiltinCall) -> Code:
    python, arguments = value.builtin.python, value.arguments
    only = arguments[0] if arguments else None
    if python in _LAZY and isinstance(only, x.Comprehension) and only.type.kind == "list" and not only.order:
        return comprehension(out, only, _LAZY[python])
    if python == "len({0})" and only and (unordered := before_ordering(only)):
        arguments = [unordered]
    if python in _EXTREMES and len(arguments) == 2 and all(map(is_plain, arguments)) and not out.module.meeting:
        first, second = (out.code(argument, UNION) for argument in arguments)
        return f"{second} if {second} {_EXTREMES[python]} {first} else {first}", CHOICE

    def fill(slot: re.Match[str]) -> str:
        if slot[1] == "facts":
            return out.facts(value.facts)
        if slot[1] == "given":
            return "".join(f", {fact}" for fact in out.named(value.facts))
        if slot[1] == "all":
            return ", ".join(out.code(argument) for argument in arguments)
        return out.code(arguments[int(slot[1])], ATOM if slot[2] else CHOICE)

    return _SLOT.sub(fill, python), ATOM


def condition_call(out: Expressions, value: x.ConditionCall) -> Code:
    creature, condition = out.code(value.creature, ATOM), out.code(value.condition, UNION)
    match = [out.mapping(value.fields)] if value.fields else []
    if value.condition.type == ty.FEATURE:
        shared = (
            isinstance(value.condition, x.Member)
            and out.pack.rule(r.Feature, f"features.{value.condition.id}").everyone
        )
        return ("True", ATOM) if shared else (f"{condition} in {creature}.features", COMPARISON)
    if value.verb in ("has", "value") and match:
        text = f"rt.conditions.value_of({creature}, {condition}, {match[0]})"
        if value.verb == "has" and all(map(is_plain, (value.creature, value.condition, *value.fields.values()))):
            return f"{condition} in {creature}._present and {text} > 0", AND
        return (f"{text} > 0", COMPARISON) if value.verb == "has" else (text, ATOM)
    if value.verb in ("has", "value"):
        has = value.verb == "has"
        return (
            (f"{condition} in {creature}._present", COMPARISON)
            if has
            else (f"{creature}._present.get({condition}, 0)", ATOM)
        )
    rest = dict(value.arguments)
    amount = [out.code(rest.pop("value", x.Literal(ty.INT, 1)))] if value.verb != "remove" else []
    if value.verb == "apply":
        record = out.pack.record_of(value.type.item)
        fields = f"data.{naming.record_class(record)}({', '.join(out.named(value.fields))})" if record else "None"
        match = [fields, *out.named(rest), *["named=True"] * (value is not out.discarded)]
    return f"rt.conditions.{value.verb}({', '.join(['game', 'facts', creature, condition, *amount, *match])})", ATOM


def rule_call(out: Expressions, value: x.Expression) -> str:
    if isinstance(value, x.StepsCall):
        order = out.pack.step_fields[value.steps.type.name].parameters
        parts = [
            f"{out.code(value.steps, ATOM)}.run",
            "game",
            "facts",
            *(out.code(value.arguments[n]) for n in order),
        ]
        return f"game._nested({', '.join(parts)})"
    assert isinstance(value, x.Call | x.ActionCall), value
    rule = out.pack.rules[value.path]
    parameters = list(rule.parameters) if isinstance(rule, r.Callable) else ["self"]
    if isinstance(value, x.Call):
        parts = [out.facts(value.facts)]
    elif value.mode == "plan":
        actor, arguments = out.code(value.actor), out.mapping(value.arguments, naming.variable)
        return f"rt.Plan({actor}, {naming.member('action', rule.id)}, rt.Map({arguments}), {out.facts(value.facts, 'data.NO_FACTS')})"
    else:
        parts = [out.facts(value.facts, "data.NO_FACTS"), f"rt.Mode.{value.mode.upper()}", out.code(value.actor)]
    return f"{out.refer(value.path)}({', '.join(['game', *parts, *out.arguments(value.arguments, parameters)])})"
