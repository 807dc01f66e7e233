"""One function for each event, which calls just the listeners that can hear it, in their order."""

from __future__ import annotations

from itertools import groupby

from ..model import rules as r
from . import naming
from .carriers import each_instance, granted, has_fields
from .function import Function
from .module import Module
from .routines import begin


def event_function(module: Module, event: r.Event) -> str:
    function = begin(module, event)
    names = {id: function.names[parameter.variable] for id, parameter in event.parameters.items()}
    function.line(f"event = {function.annotation(event.returns)}({', '.join(names.values())}, facts)")
    if event.id == "condition_gained" and module.probes is not None:
        function.line('__hit__(f"conditions.{condition}")')
    function.taken |= {"self", "this", "event"}
    start = len(function.lines)
    function.line(f"facts, self = data.NO_FACTS, {next(iter(names.values()))}")
    for phase in event.phases:
        _phase(function, event, phase)
    if len(function.lines) == start + 1:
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
    with function.block("for self in game._each(game._timeline.creatures)" if broadcast else None):
        # A listener may amend the very parameter that says who hears the next, so then each makes its own test.
        for (about, _), group in groupby(listeners, lambda each: (each.about, each.about in event.amendable and each)):
            test = None
            if broadcast and about != "anyone":
                hearer = naming.attribute(subject if about == "others" else about)
                test = f"if event.{hearer} {'is not' if about == 'others' else 'is'} self"
            with function.block(test):
                for listener in group:
                    _listener(function, event, listener)
    if broadcast:
        function.line(f"self = event.{naming.attribute(subject)}")


def _listener(function: Function, event: r.Event, listener: r.Listener) -> None:
    """A reaction is not tried for a creature that does not have it."""
    owner = listener.owner
    test = granted(owner, "self") if isinstance(owner, r.Action) else None
    with function.block(test and f"if {test}"), each_instance(function, owner, changing=True):
        function.line(f"{function.refer(listener.path)}(game, facts, self, event{', this' * has_fields(owner)})")
        if event.cancellable:
            with function.block("if event.cancelled"):
                function.line("return event")
