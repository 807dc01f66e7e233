"""Recasts generated functions so that an odds calculation hears of each moment that a rule gets hold of."""

from __future__ import annotations

import ast

from ..model.builtins import FUNCTIONS

_MAKERS = {each.python.partition("(")[0] for forms in FUNCTIONS.values() for each in forms if each.returns == "moment"}


def _told(method: str, value: ast.expr) -> ast.expr:
    return ast.Call(ast.parse(f"game._clock.{method}", mode="eval").body, [value], [])


def _has_call(node: ast.AST) -> bool:
    return any(isinstance(each, ast.Call) for each in ast.walk(node))


class _Moments(ast.NodeTransformer):
    """`used_up` has the expressions whose value goes straight to the runtime, or is only compared with none."""

    def __init__(self) -> None:
        self.used_up: set[ast.AST] = set()

    def _use_up(self, node: ast.expr) -> None:
        self.used_up.add(node)
        if isinstance(node, ast.IfExp):
            self._use_up(node.body)
            self._use_up(node.orelse)
        elif isinstance(node, ast.Call) and ast.unparse(node.func) == "rt.known":
            self._use_up(node.args[0])

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        return self.generic_visit(node) if any(each.arg == "game" for each in node.args.args) else node

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        if isinstance(node.ops[0], ast.Is | ast.IsNot):
            self._use_up(node.left)
        return self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        name = ast.unparse(node.func)
        if name == "rt.clock.time_left":
            self._use_up(node.args[1])
        elif name == "rt.conditions.apply":
            for at, keyword in enumerate(node.keywords):
                if keyword.arg == "until" and not any(map(_has_call, node.keywords[at + 1 :])):
                    self._use_up(keyword.value)
        self.generic_visit(node)
        return _told("kept", node) if name in _MAKERS and node not in self.used_up else node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        self.generic_visit(node)
        if node.attr != "until" or not isinstance(node.ctx, ast.Load):
            return node
        read = _told("until", node.value)
        return read if node in self.used_up else _told("kept", read)


def with_moments_noted(lines: list[str]) -> list[str]:
    text = "\n".join(lines)
    if not any(sign in text for sign in (*_MAKERS, ".until")):
        return lines
    return ast.unparse(_Moments().visit(ast.parse(text))).split("\n")
