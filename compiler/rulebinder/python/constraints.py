"""The constraints of records as Python. It is run on the catalog by `check`, and never written out."""

from __future__ import annotations

from ..model import rules as r
from .function import Function
from .module import Module


def constraint_module(pack: r.Pack, constraints: list[r.Constraint]) -> str:
    """`holds_N(game, facts, self)` tests constraint N."""
    module, functions = Module(pack, "constraints"), []
    for number, constraint in enumerate(constraints):
        function = Function(module, constraint.record, ("self",))
        function.start(f"holds_{number}", ["self: Any"], "bool", [])
        function.line(f"return {function.code(constraint.test)}")
        functions.append(str(function))
    return module.text("Constraints.", "\n\n\n".join(functions))
