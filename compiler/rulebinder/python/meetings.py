"""Recasts generated functions so that the runs of an odds calculation can meet inside them.

Python cannot start a function in the middle. So each step of a script, and the body of each loop, becomes a closure: a
stage that the explorer can run by itself, with the local variables in cells that it can read and set.
The code added here calls no built-in function, since a pack's variable may have its name.
"""

from __future__ import annotations

import ast
from collections.abc import Iterable, Iterator

from .moments import with_moments_noted

MEET = "game._meet()"
"""Stands at the top of each loop, and before each step of a script."""


def prologue(name: str, arguments: list[str]) -> list[str]:
    """The first lines of a rule, which give it a frame once it has been seen to roll."""
    return [
        f'if "{name.removesuffix("__rule")}" in game._rolling and game._needs_frame():',
        f"    return game._call({name}, {', '.join(arguments)})",
    ]


def _code(text: str) -> list[ast.stmt]:
    return ast.parse(text).body


def _is_meeting(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Expr) and ast.unparse(statement) == MEET


def _is_loop(statement: ast.AST) -> bool:
    return isinstance(statement, ast.For | ast.While) and _is_meeting(statement.body[0])


def _names(nodes: Iterable[ast.AST]) -> set[str]:
    return {each.id for node in nodes for each in ast.walk(node) if isinstance(each, ast.Name)}


def _assigned(nodes: Iterable[ast.AST], in_loops: bool) -> Iterator[str]:
    for node in nodes:
        if isinstance(node, ast.Assign | ast.AnnAssign):
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            yield from (target.id for target in targets if isinstance(target, ast.Name))
        elif isinstance(node, ast.stmt) and (in_loops or not _is_loop(node)):
            yield from _assigned(ast.iter_child_nodes(node), in_loops)


def _closure(header: str, body: list[ast.stmt], outside: set[str]) -> ast.stmt:
    """`outside` is the variables of the functions around it."""
    (function,) = _code(f"def {header}: pass")
    assert isinstance(function, ast.FunctionDef)
    shared = sorted(outside.intersection(_assigned(body, True)))
    function.body = [ast.Nonlocal(shared)] * bool(shared) + body
    return _Loops(outside | set(_assigned(body, False)), function.name).generic_visit(function)  # type: ignore[return-value]


class _Loops(ast.NodeTransformer):
    """Within one function, which has the variables `known`."""

    def __init__(self, known: set[str], name: str) -> None:
        self.known, self.name = known, name

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        """Python will not have a `nonlocal` annotated."""
        return ast.Assign([node.target], node.value, lineno=node.lineno) if node.value else node

    def visit_Break(self, node: ast.Break) -> list[ast.stmt]:
        return _code("return game._Jump(1)")

    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if _is_meeting(node) else node

    def visit_For(self, node: ast.For | ast.While) -> ast.AST | list[ast.stmt]:
        if not _is_loop(node):
            return self.generic_visit(node)
        name = f"{self.name}__pass_{node.lineno}"
        item, items = (ast.unparse(node.target), ast.unparse(node.iter)) if isinstance(node, ast.For) else ("", "")
        body = node.body + _code(f"return game._Jump({1 if items else 0})")
        run = f"left__ = game._loop({name}, {items})\nif left__.__class__ is not game._Jump: return left__"
        return [_closure(f"{name}({item})", body, self.known), *_code(run)]

    visit_While = visit_For


def with_meetings(lines: list[str]) -> list[str]:
    lines = with_moments_noted(lines)
    if not any(line.strip() == MEET for line in lines):
        return lines
    (function,) = _code("\n".join(lines))
    assert isinstance(function, ast.FunctionDef)
    _Loops(set(_assigned(function.body, False)), function.name).generic_visit(function)
    return ast.unparse(function).split("\n")


def _stages(body: list[ast.stmt], stages: list[list[ast.stmt]], loops: list[range]) -> None:
    """Adds the steps in `body`. The test of a `repeat` is a stage too, which jumps back."""
    for statement in body:
        if _is_meeting(statement):
            stages.append([])
        elif isinstance(statement, ast.While):
            first, (*steps, until) = len(stages), statement.body[2:]
            assert isinstance(until, ast.If)
            _stages(steps, stages, loops)
            stages.append(_code(f"jump__ = 1 if ({ast.unparse(until.test)}) else {first - len(stages)}"))
            loops.append(range(first, len(stages)))
        else:
            stages[-1].append(statement)


def in_stages(lines: list[str]) -> list[str]:
    """A script's function, made to give its stages and their outermost loops. The last stage gives the value."""
    *others, function = _code("\n".join(with_moments_noted(lines)))
    assert isinstance(function, ast.FunctionDef)
    stages, loops = [list[ast.stmt]()], list[range]()
    _stages(function.body, stages, loops)
    variables = {name for stage in stages for name in _assigned(stage, False)} - {"jump__"}
    named = [_names(stage) for stage in stages]
    answering = _names(node for each in stages[0] for node in ast.walk(each) if isinstance(node, ast.Lambda))
    # Forgetting a variable as soon as nothing can read it lets more runs merge.
    for name in sorted(variables - answering):
        first, *_, last = 2 * [at for at, names in enumerate(named) if name in names]
        for loop in loops:
            last = loop.stop if first < loop.start <= last < loop.stop else last
        stages[last] += _code(f"{name} = None; del {name}")
    function.body = _code("\n".join(f"{name}: object" for name in sorted(variables)))
    for at, stage in enumerate(stages):
        jump = "jump__" if "jump__" in named[at] else 1
        function.body.append(_closure(f"_step_{at}()", stage + _code(f"return game._Jump({jump})"), variables))
    outermost = [
        (loop.start, loop.stop) for loop in loops if not any(loop != other and loop[-1] in other for other in loops)
    ]
    function.body += _code(f"return [{', '.join(f'_step_{at}' for at in range(len(stages)))}], {outermost}")
    return [line for node in (*others, function) for line in ast.unparse(node).split("\n")]
