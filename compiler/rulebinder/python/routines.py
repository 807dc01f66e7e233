"""Formulas, procedures and questions."""

from __future__ import annotations

from ..model import rules as r
from . import naming
from .flattening import flattened
from .function import Function
from .module import Module


def begin(module: Module, rule: r.Callable) -> Function:
    function = Function(module, rule.path)
    name, returns = naming.function(rule.path)[1], function.annotation(rule.returns)
    function.start(name, function.parameters(rule.parameters), returns, naming.rule_docstring(rule), rule.path)
    function.line(function.probe(rule.span))
    function.defaults(rule.parameters)
    return function


def routine(module: Module, rule: r.Routine) -> str:
    function = begin(module, rule)
    for requirement in rule.requires:
        with function.block(f"if {function.negated(requirement.test)}"):
            function.line(function.probe(requirement.span, "this refusal"))
            why = f"{rule.id.replace('_', ' ')} is refused: `{requirement.id}` is not met"
            function.line(f'raise rt.Refused("{requirement.id}", "{why}")')
    if module.probes is None and (flat := flattened(module.pack, rule)):
        with function.block("if game._trace"):
            function.steps(rule.body)
        function.line("# The same, with the formulas that it calls written out.")
        function.steps(flat)
    else:
        function.steps(rule.body)
    return str(function)


def question(module: Module, rule: r.Question) -> str:
    function = begin(module, rule)
    details = ", ".join(f'"{id}": {function.names[parameter.variable]}' for id, parameter in rule.parameters.items())
    arguments = [
        "game",
        f'"{rule.id}"',
        naming.string(rule.summary or rule.id.replace("_", " ")),
        function.code(rule.asks) if rule.asks else "None",
        f"{{{details}}}",
        f'"{rule.returns}"',
        f'"{function.annotation(rule.returns)}"',
        function.code(rule.default),
        *([function.code(rule.choices)] if rule.choices else []),
    ]
    function.line("return rt.ask(", *(f"    {argument}," for argument in arguments), ")")
    return str(function)
