"""What triggers and reactions share: the event that they hear."""

from __future__ import annotations

from ...model import rules as r
from ...model import types as ty
from ...model.builtins import Effect
from ..reading.nodes import Mapping, Scalar
from .scope import Scope


def listen(outer: Scope, path: str, key: Scalar, node: Mapping) -> tuple[r.Listener, Scope]:
    """The listener, and a scope in which its event is known and its `when` holds."""
    unit = outer.unit
    event = unit.find(outer.rule, node.scalar("event"), "events")
    listener = r.Listener(outer.rule, key.text, path, key.span, node.text("summary"), "", "main", "")
    scope = outer.child()
    scope.part = unit.graph.part(path, "a trigger", Effect.CHANGES)
    scope.facts, scope.fact_hint = frozenset(), "a trigger starts afresh; read it from `event.cause`"
    scope.given("event", event.returns if isinstance(event, r.Event) else ty.ERROR)
    if isinstance(event, r.Event):
        listener.event = event.id
        creatures = [name for name, parameter in event.parameters.items() if parameter.type.present == ty.CREATURE]
        choices = ["self", "others", "anyone", *creatures]
        about = unit.among("choice for `about` called", node.scalars("about"), choices, f"{event.path}.params")
        listener.about = about[0] if about and about[0] != "self" else next(iter(event.parameters), "")
        phase = unit.among(f"phase of {event.id} called", node.scalars("phase"), event.phases, f"{event.path}.phases")
        listener.phase = phase[0] if phase else "main"
    listener.when = scope.limited("when", "a `when`").read_if(node.get("when"), ty.BOOL)
    return listener, scope.child(listener.when)


def attach_listeners(pack: r.Pack) -> None:
    """Gives each event its triggers and then its reactions, each in order of rule id."""
    triggers = [listener for rule in pack.all(r.Carrier) for listener in sorted(rule.triggers, key=lambda x: x.id)]
    for listener in triggers + [listener for action in pack.all(r.Action) for listener in action.reactions]:
        if event := pack.get(r.Event, f"events.{listener.event}"):
            event.listeners.append(listener)
