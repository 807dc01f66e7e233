"""Events. Each phase has three stages: what the language itself does, then the triggers, then the reactions."""

from __future__ import annotations

from collections.abc import Iterator

from ...model import expressions as x
from ...model import rules as r
from ...model import types as ty
from .. import expressions as ir
from .. import primitives as p
from .. import statements as st
from ..program import Carrier, Function, Listener, Parameter
from ..shorthand import FACTS, GAME, do, let, literal, local, member
from .routines import started
from .steps import Body

UPKEEP, TRIGGERS, REACTIONS = range(3)


def _stage(event: r.Event, phase: str, part: int) -> int:
    return 3 * event.phases.index(phase) + part


def listener(pack: r.Pack, rule: r.Listener, part: int, position: int, condition: str = "") -> Listener:
    """Who hears it can be settled beforehand only by the event's subject, and only if nothing can amend that."""
    event = pack.rule(r.Event, f"events.{rule.event}")
    subject, others = next(iter(event.parameters)), rule.about == "others"
    about = subject if others else "" if rule.about == "anyone" else rule.about
    of_subject = about == subject and subject not in event.amendable
    stage = _stage(event, rule.phase, part)
    return Listener(
        rule.path, event.id, stage, rule.owner.id, position, condition, about * (not of_subject), others, of_subject
    )


def event_function(pack: r.Pack, rule: r.Event) -> Function:
    function = started(Body(pack, rule.path), rule)
    given = [local(parameter.variable) for parameter in rule.parameters.values()]
    event = x.Variable("event", rule.returns)
    function.body += [
        let(event, ir.New(rule.returns, (*given, FACTS), ())),
        do(p.ANNOUNCE, GAME, literal(rule.id), local(event), given[0]),
        st.Return((local(event),)),
    ]
    return function


def add_upkeep(everyone: Carrier, pack: r.Pack) -> Iterator[Function]:
    """What the language does to an event's subject in the `expire` and `refresh` phases, as listeners."""
    ending = {event for condition in pack.all(r.Condition) for event in condition.ends_on}
    resources = pack.all(r.Resource)
    for rule, phase in ((each, phase) for each in pack.all(r.Event) for phase in each.phases):
        body = Body(pack)
        creature, block = body.supply("self", ty.CREATURE), st.Block()
        if phase == "expire" and rule.id in ("turn_start", "turn_end"):
            block.append(do(p.EXPIRE_AT_TURN, GAME, creature, literal(rule.id == "turn_end")))
        if rule.id in ending and phase == ("expire" if "expire" in rule.phases else "refresh"):
            block.append(do(p.END_ON, GAME, creature, literal(rule.id)))
        if phase == "refresh":
            block += _refresh(body, rule, resources)
        if block:
            key = f"{rule.path}.{phase}"
            everyone.listeners.append(Listener(key, rule.id, _stage(rule, phase, UPKEEP), "", of_subject=True))
            parameters = [Parameter(creature.variable), Parameter(x.Variable("event", rule.returns))]
            yield Function(key, rule.span, f"The start of the {phase} phase.", parameters, ty.NOTHING, block)


def _refresh(body: Body, rule: r.Event, resources: list[r.Resource]) -> Iterator[st.Statement]:
    creature = body.given("self")
    for id, field in body.pack.rule(r.Record, "records.creature").fields.items():
        if rule.id in field.reset and field.default:
            yield st.Write((creature, body.value(field.default)), slot=id)
    for resource in resources:
        if rule.id in resource.refresh:
            yield do(p.REFILL, GAME, creature, member("resource", resource.id))
