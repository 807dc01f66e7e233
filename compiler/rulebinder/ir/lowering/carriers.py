"""Conditions and features: their modifiers, triggers, hooks and prohibitions."""

from __future__ import annotations

from ...model import rules as r
from ...model import types as ty
from .. import expressions as ir
from .. import primitives as p
from .. import statements as st
from ..program import Carrier, Function, Modifier, Parameter, Program
from ..shorthand import ANYTHING, GAME, joined, literal, member, negated, use, when
from .bearers import application_type, for_each_instance, has_fields, with_value
from .events import TRIGGERS, listener
from .statistics import carried_modifier, is_carried
from .steps import Body, can_raise_events

_HOOKS = {"on_gain": ("this", "value"), "on_change": ("value", "previous"), "on_loss": ("this", "value", "expired")}


def carrier_of(program: Program, rule: r.Rule) -> Carrier:
    return program.carriers.setdefault(rule.id if is_carried(rule) else "", Carrier())


def add_carrier(program: Program, pack: r.Pack, rule: r.Carrier) -> list[Function]:
    """Enters the rule in the program's tables, and gives its functions."""
    carrier, functions = carrier_of(program, rule), []
    carrier.grants += rule.grants
    for modifier in rule.modifiers if is_carried(rule) else ():
        functions.append(carried_modifier(pack, modifier))
        carrier.modifiers.append(Modifier(modifier.path, tuple(modifier.statistics)))
    for position, trigger in enumerate(sorted(rule.triggers, key=lambda each: each.id)):
        functions.append(_trigger(pack, rule, trigger))
        carrier.listeners.append(listener(pack, trigger, TRIGGERS, position, rule.id * has_fields(rule)))
    if rule.forbids is not None:
        functions.append(_forbids(pack, rule))
        carrier.forbids[rule.id] = functions[-1].key
    if isinstance(rule, r.Condition):
        functions += (_hook(pack, rule, hook) for hook in rule.hooks)
    return functions


def _trigger(pack: r.Pack, rule: r.Carrier, trigger: r.Listener) -> Function:
    body = Body(pack, rule.path)
    given = [body.supply("self", ty.CREATURE), body.supply("event", ty.Type("event", trigger.event))]
    given += [body.supply("this", application_type(rule))] if has_fields(rule) else []

    def lower() -> st.Block:
        guard = when(negated(body.value(trigger.when)), [st.Return()]) if trigger.when else []
        steps = body.branch(trigger.body, trigger.span, "this trigger")
        deeper = ir.Part(ANYTHING, (GAME,), "_deeper")
        return guard + ([st.Within((deeper,), (steps,))] if can_raise_events(trigger.body) else steps)

    parameters, summary = [Parameter(each.variable) for each in given], trigger.summary or rule.summary
    return Function(trigger.path, trigger.span, summary, parameters, ty.NOTHING, with_value(body, rule, lower), True)


def _hook(pack: r.Pack, rule: r.Condition, hook: str) -> Function:
    body, steps = Body(pack, rule.path), rule.hooks[hook]
    kinds = {"self": ty.CREATURE, "this": application_type(rule), "expired": ty.BOOL}
    parameters = [Parameter(body.supply(name, kinds.get(name, ty.INT)).variable) for name in ("self", *_HOOKS[hook])]
    block = body.branch(steps, steps[0].span if steps else rule.span, hook)
    return Function(f"{rule.path}.{hook}", rule.span, rule.summary, parameters, ty.NOTHING, block, True)


def _forbids(pack: r.Pack, rule: r.Carrier) -> Function:
    """Whether the rule forbids the action in the facts."""
    body = Body(pack, rule.path)
    creature = body.supply("self", ty.CREATURE)

    def lower() -> st.Block:
        traits = ir.Collection(ty.TRAITS, tuple(member("trait", trait) for trait in rule.forbids or ()))
        named = use(p.SHARE_A_MEMBER, ty.BOOL, ir.Fact(ty.TRAITS, (), "traits"), traits) if rule.forbids else None
        block = [*body.mark(rule.span, "what this forbids"), st.Return((literal(True),))]
        return when(joined("and", [named, body.optional(rule.forbids_when)]), block)

    block = for_each_instance(body, rule, lower)
    block += [] if st.always_leaves(block) else [st.Return((literal(False),))]
    return Function(f"{rule.path}.forbids", rule.span, "", [Parameter(creature.variable)], ty.BOOL, block)
