"""A creature's `has`, `value`, `apply`, `remove` and `reduce`."""

from __future__ import annotations

from dataclasses import replace

from ...diagnostics import listed
from ...model import expressions as x
from ...model import rules as r
from ...model import types as ty
from ...model.builtins import Effect
from ..syntax import tree as t
from .arguments import bind
from .names import current_name, needs_context
from .scope import Scope

APPLY = {"value": ty.INT, "until": ty.optional(ty.MOMENT), "linked_to": ty.optional(ty.Type("application"))}
_OWN = {"apply": APPLY, "reduce": {"value": ty.INT}}
_RETURNS = {"has": ty.BOOL, "value": ty.INT}


def _subject(verb: str, node: t.Syntax, scope: Scope) -> x.Expression:
    """The condition, or for `has` the feature, that the call is about."""
    if verb != "has":
        return scope.expect(node, ty.CONDITION)
    if isinstance(node, t.Name) and node.id not in scope.names and node.id not in scope.facts:
        rules, node = scope.unit.pack.rules, current_name(node, scope, "conditions", "features")
        if (
            f"conditions.{node.id}" not in rules
            and f"features.{node.id}" not in rules
            and node.id not in scope.unit.values
        ):
            scope.unit.unknown(
                "condition or feature", node.id, scope.at(node), scope.unit.ids("conditions", "features")
            )
            return x.INVALID
        return scope.expect(node, ty.FEATURE if f"features.{node.id}" in rules else ty.CONDITION)
    value = scope.value(node, ty.CONDITION if needs_context(node, scope) or isinstance(node, t.Binary) else None)
    return value if value.type == ty.FEATURE else scope.fit(value, ty.CONDITION, node)


def condition_call(verb: str, node: t.Call, creature: x.Expression, scope: Scope) -> x.Expression:
    scope.does(Effect.READS if verb in _RETURNS else Effect.CHANGES, node)
    if not node.arguments or node.arguments[0][0]:
        return scope.error("arguments", f"`{verb}` needs a condition first", node)
    subject = _subject(verb, node.arguments[0][1], scope)
    if subject.type.broken:
        return x.Expression(_RETURNS.get(verb, ty.ERROR))
    named = isinstance(subject, x.Member) and subject.type == ty.CONDITION
    condition = (
        scope.unit.pack.get(r.Condition, f"conditions.{subject.id}")
        if isinstance(subject, x.Member) and named
        else None
    )
    if subject.type == ty.FEATURE:
        scope.part.reads.add("records.creature.fields.features")
    fields = condition.record.fields if condition and condition.record else {}
    own = _OWN.get(verb, {})
    span = scope.at(node)
    parameters = {name: r.Parameter(x.Variable(name, kind), span, default=x.INVALID) for name, kind in own.items()}
    parameters |= (
        fields if verb == "apply" else {name: replace(field, default=x.INVALID) for name, field in fields.items()}
    )
    given, _ = bind(scope, replace(node, arguments=node.arguments[1:]), parameters, positional=list(own)[:1])
    if condition and not condition.valued and (verb in ("value", "reduce") or "value" in given):
        hint = f"give it `valued: true`, or use {listed(['has', 'remove'], 'or')}"
        scope.error("misuse", f"`{condition.id}` has no value", node.arguments[0][1], hint)
    kind = _RETURNS.get(verb, ty.NOTHING)
    if verb == "apply":
        kind = ty.optional(ty.Type("application", condition.id if condition else ""))
    arguments = {name: value for name, value in given.items() if name in own}
    return x.ConditionCall(kind, verb, creature, subject, arguments, {n: v for n, v in given.items() if n not in own})
