"""One function for each event, which calls just the listeners that can hear it, in their order."""

from __future__ import annotations

from ..model import rules as r
from . import naming
from .carriers import each_instance, granted, has_fields
from .function import Function
from .module import Module
from .routines import begin


def event_function(module: Module, event: r.Event) -> str:
    function = begin(module, event)
    names = {id: function.names[parameter.variable] for id, parameter in event.parameters.items()}
    fields = ", ".join(f"{naming.attribute(id)}={name}" for id, name in names.items())
    function.line(f"event = {function.annotation(event.returns)}({fields}, cause=facts)")
    if event.id == "condition_gained" and module.probes is not None:
        function.line('__hit__(f"conditions.{condition}")')
    function.taken |= {"self", "this", "event"}
    start = len(function.lines)
    with function.block("with game._deeper()"):
        function.line(f"facts, self = data.NO_FACTS, {next(iter(names.values()))}")
        for phase in event.phases:
            _phase(function, event, phase)
    if len(function.lines) == start + 2:
        del function.lines[start:]
    function.line("return event")
    return str(function)


def _phase(function: Function, event: r.Event, phase: str) -> None:
    start = len(function.lines)
    _upkeep(function, event, phase)
    for reacting in (False, True):
        listeners = [
            each for each in event.listeners if each.phase == phase and isinstance(each.owner, r.Action) == reacting
        ]
        _listeners(function, event, listeners)
    if len(function.lines) > start:
        function.lines.insert(start, "    " * function.depth + f"# Phase: {phase}")


def _upkeep(function: Function, event: r.Event, phase: str) -> None:
    """What the language itself does in the `expire` and `refresh` phases, ahead of their listeners."""
    pack = function.pack
    if phase == "expire" and event.id in ("turn_start", "turn_end"):
        function.line(f"rt.clock.expire_at_turn(game, self, {event.id == 'turn_end'})")
    if phase == ("expire" if "expire" in event.phases else "refresh"):
        for condition in pack.all(r.Condition):
            if event.id in condition.ends_on:
                function.line(f"rt.conditions.remove(game, facts, self, {naming.member('condition', condition.id)})")
    if phase == "refresh":
        for id, field in pack.rule(r.Record, "records.creature").fields.items():
            if event.id in field.reset and field.default:
                function.line(f"self.{naming.attribute(id)} = {function.code(field.default)}")
        for resource in pack.all(r.Resource):
            if event.id in resource.refresh:
                function.line(f"rt.resources.refill(game, self, {naming.member('resource', resource.id)})")


def _listeners(function: Function, event: r.Event, listeners: list[r.Listener]) -> None:
    """Where all of them hear only the event's subject, no other creature is looked at."""
    subject = next(iter(event.parameters))
    broadcast = any(listener.about != subject for listener in listeners)
    with function.block("for self in game._each(game.creatures)" if broadcast else None):
        for listener in listeners:
            test = None
            if broadcast and listener.about != "anyone":
                about = naming.attribute(subject if listener.about == "others" else listener.about)
                test = f"if event.{about} {'is not' if listener.about == 'others' else 'is'} self"
            this = ", this" * has_fields(listener.owner)
            with (
                function.block(test),
                function.block(_granted(function, listener.owner)),
                each_instance(function, listener.owner, changing=True),
            ):
                function.line(f"{function.refer(listener.path)}(game, facts, self, event{this})")
                if event.cancellable:
                    with function.block("if event.cancelled"):
                        function.line("return event")
    if broadcast:
        function.line(f"self = event.{naming.attribute(subject)}")


def _granted(function: Function, owner: r.Rule) -> str | None:
    """A reaction is not tried for a creature that does not have it."""
    test = granted(owner, "self") if isinstance(owner, r.Action) else None
    return test and f"if {test}"
