"""Matches the arguments of a call to its parameters."""

from __future__ import annotations

from collections.abc import Collection, Iterable

from ...diagnostics import listed
from ...model import expressions as x
from ...model import rules as r
from ..syntax import tree as t
from .collections import Written
from .scope import Scope


def name_arguments(scope: Scope, call: t.Call, names: Iterable[str]) -> Written | None:
    """Every argument with the name that it goes by, or None once a mistake in their order is reported."""
    free, written = list(names), Written()
    for position, (name, node) in enumerate(call.arguments):
        if name:
            written.append((name.id, scope.at(name), node))
        elif any(earlier for earlier, _ in call.arguments[:position]):
            scope.error("arguments", "an argument without a name cannot follow a named one", node)
            return None
        elif position >= len(free):
            takes = f"takes {listed(free)}" if free else "takes nothing without a name"
            scope.error("arguments", f"this is one argument too many: `{callee_name(call)}` {takes}", node)
            return None
        else:
            written.append((free[position], scope.at(node), node))
    return written


def callee_name(call: t.Call) -> str:
    callee = call.callee
    return callee.name.id if isinstance(callee, t.Attribute) else callee.id if isinstance(callee, t.Name) else "this"


def bind(
    scope: Scope,
    call: t.Call,
    parameters: r.Parameters,
    facts: Collection[str] = (),
    positional: Iterable[str] | None = None,
) -> tuple[x.Arguments, x.Arguments]:
    """The values of the parameters, and of those `facts` that the call sets by name."""
    arguments: x.Arguments = {}
    given: x.Arguments = {}
    written = name_arguments(scope, call, parameters if positional is None else positional)
    sound = written is not None
    for name, span, node in written or ():
        if renames := scope.unit.renamed.get(name):
            owners = [
                each.owner for each in renames if each.new in parameters and name in parameters[each.new].formerly
            ]
            name = scope.unit.current(name, span, [*parameters, *facts], *owners)
        if name in arguments or name in given:
            scope.unit.report.error("arguments", f"`{name}` is given twice", span)
        elif name in parameters:
            arguments[name] = scope.expect(node, parameters[name].type)
        elif name in facts:
            scope.rule.uses.add(f"facts.{name}")
            given[name] = scope.expect(node, scope.unit.pack.rule(r.Setting, f"facts.{name}").type)
        elif facts and f"facts.{name}" in scope.unit.pack.rules:
            message = f"`{callee_name(call)}` never reads the fact `{name}`"
            scope.unit.report.error("unknown-fact", message, span, "add it to that rule's `context`, or leave it out")
        else:
            scope.unit.unknown(f"parameter of `{callee_name(call)}` called", name, span, [*parameters, *facts])
            sound = False
    missing = [name for name, parameter in parameters.items() if name not in arguments and parameter.default is None]
    if missing and sound:
        hint = f"it takes {', '.join(f'{name} ({parameter.type})' for name, parameter in parameters.items())}"
        scope.error("arguments", f"`{callee_name(call)}` needs {listed(missing)}", call, hint)
    return arguments, given
