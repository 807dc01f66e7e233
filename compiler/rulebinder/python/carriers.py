"""The triggers, hooks and prohibitions of conditions and features."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from ..model import rules as r
from ..model import types as ty
from . import naming
from .effort import can_raise_events
from .function import Function
from .module import Module
from .precedence import NOT

SUPPLIED = ("self", "event", "this", "value", "previous", "expired", "present")
_HOOKS = {
    "on_gain": ["this", "value: int"],
    "on_change": ["value: int", "previous: int"],
    "on_loss": ["this", "value: int", "expired: bool"],
}


def has_fields(carrier: r.Rule) -> bool:
    return isinstance(carrier, r.Condition) and carrier.record is not None


def holds(carrier: r.Rule, creature: str = "self", present: str = "") -> str | None:
    """The test that a creature has this condition or feature, or None where every creature does."""
    if isinstance(carrier, r.Condition):
        return f"{naming.member('condition', carrier.id)} in {present or f'{creature}._present'}"
    if isinstance(carrier, r.Feature) and not carrier.everyone:
        return f"{naming.member('feature', carrier.id)} in {creature}.features"
    return None


def granted(action: r.Action, creature: str) -> str | None:
    """The test that a creature has an action, or None where every creature does."""
    if not action.needs_grant:
        return None
    tests = [holds(carrier, creature) for carrier in action.granted_by]
    return (" or ".join(filter(None, tests)) or "False") if all(tests) else None


@contextmanager
def supplying_value(function: Function, carrier: r.Rule) -> Iterator[None]:
    """Defines `value` ahead of the lines written inside, if they turn out to read it."""
    start, depth = len(function.lines), function.depth
    function.mentioned.discard("value")
    yield
    if isinstance(carrier, r.Condition) and carrier.valued and "value" in function.mentioned:
        value = (
            "rt.conditions.instance_value(this)"
            if carrier.record
            else f"self._present[{naming.member('condition', carrier.id)}]"
        )
        function.lines.insert(start, "    " * depth + f"value = {value}")


@contextmanager
def each_instance(function: Function, carrier: r.Rule, present: str = "", changing: bool = False) -> Iterator[None]:
    """Runs the lines written inside once for each instance of a carrier that `self` has."""
    test = holds(carrier, present=present)
    instances = (
        f"rt.conditions.{'lasting' if changing else 'instances'}(self, {naming.member('condition', carrier.id)})"
    )
    with (
        function.block(test and f"if {test}"),
        function.block(f"for this in {instances}" if has_fields(carrier) else None),
    ):
        yield


def _this(function: Function, carrier: r.Carrier) -> str:
    return f"this: {function.annotation(ty.Type('application', carrier.id)) if has_fields(carrier) else 'None'}"


def carrier_functions(module: Module, carrier: r.Carrier) -> Iterator[str]:
    for trigger in carrier.triggers:
        function = Function(module, carrier.path, SUPPLIED)
        parameters = ["self: Creature", f"event: {function.annotation(ty.Type('event', trigger.event))}"]
        parameters += [_this(function, carrier)] * has_fields(carrier)
        doc = naming.rule_docstring(carrier, trigger.path, trigger.summary or carrier.summary)
        function.start(naming.function(trigger.path)[1], parameters, "None", doc, trigger.path)
        function.pay_for(trigger.when)
        with supplying_value(function, carrier):
            if trigger.when:
                with function.block(f"if {function.negated(trigger.when)}"):
                    function.line("return")
            function.pay_for(trigger.body)
            with function.block("with game._deeper" if can_raise_events(trigger.body) else None):
                function.branch(trigger.body, trigger.span, "this trigger")
        yield str(function)
    for hook, steps in carrier.hooks.items() if isinstance(carrier, r.Condition) else ():
        function, path = Function(module, carrier.path, SUPPLIED), f"{carrier.path}.{hook}"
        parameters = ["self: Creature", *(_this(function, carrier) if p == "this" else p for p in _HOOKS[hook])]
        function.start(naming.function(path)[1], parameters, "None", naming.rule_docstring(carrier, path), path)
        function.pay_for(steps)
        function.branch(steps, steps[0].span if steps else carrier.span, hook)
        yield str(function)


def prohibitions(module: Module) -> str:
    """One function that refuses whatever the actor's conditions and features forbid."""
    function = Function(module, "", SUPPLIED)
    doc = naming.docstring("Refuses the action in `facts` if anything but the rules in `despite` forbids it.")
    function.start("refuse__forbidden", ["self: Creature", "despite: tuple[str, ...] = ()"], "None", doc)
    for carrier in module.pack.forbidders:
        function.rule = carrier.path
        with each_instance(function, carrier), supplying_value(function, carrier):
            function.pay_for(carrier.forbids_when)
            traits = ", ".join(naming.member("trait", trait) for trait in carrier.forbids or ())
            tests = [
                *([f"not facts.traits.isdisjoint(({traits},))"] if traits else []),
                f'"{carrier.id}" not in despite',
            ]
            tests += [function.code(carrier.forbids_when, NOT)] if carrier.forbids_when else []
            with function.block(f"if {' and '.join(tests)}"):
                function.line(function.probe(carrier.span, "what this forbids"))
                why = f"{carrier.id.replace('_', ' ')} forbids it"
                function.line(f'raise rt.actions.refusal(self, facts, "{carrier.id}", "{why}")')
    return str(function)
