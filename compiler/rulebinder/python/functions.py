"""Prints the functions of the lowered form, and the statements in them."""

from __future__ import annotations

from collections.abc import Sequence

from ..ir import expressions as ir
from ..ir import statements as st
from ..ir.program import Function, Parameter
from ..ir.shorthand import FACTS, GAME
from . import naming
from .expressions import ATOM, Expressions
from .lines import around, listed, statement
from .module import Module

_INDENT = "    "
_WORDS: dict[type, str] = {st.Do: "", st.Return: "return ", st.Raise: "raise ", st.Yield: "yield "}


def function_text(module: Module, function: Function) -> str:
    printer, lines = _Statements(module), []
    if function.wrapper:
        lines.append(statement("", "@", printer.code(function.wrapper)))
    elif function.is_rule:
        lines.append(f"@{module.runtime('rule')}({naming.string(function.rule)})")
    parameters = printer.parameters([Parameter(GAME.variable), Parameter(FACTS.variable), *function.parameters])
    end = f") -> {module.annotation(function.returns)}:" if module.typed else "):"
    lines.append(statement("", "def ", listed(f"{naming.function(function.key)[1]}(", parameters, end)))
    if module.documented:
        doc = naming.rule_docstring(function.summary, function.rule, function.span)
        printer.lines += (line and _INDENT + line for line in doc)
    printer.may_name = True
    printer.block(function.body, _INDENT, may_be_empty=module.documented)
    return "\n".join(lines + printer.lines)


def _does_nothing(block: st.Block) -> bool:
    return all(isinstance(each, st.Mark | st.Step | st.TrialEnds | st.Comment) for each in block)


class _Statements(Expressions):
    def __init__(self, module: Module) -> None:
        super().__init__(module)
        self.lines: list[str] = []

    def parameters(self, parameters: Sequence[Parameter]) -> list[str]:
        """Python will not have a parameter with no default follow one that has one."""
        texts, after_default = [], False
        for variable, default in parameters:
            after_default = after_default or default is not None
            text = self.name(variable, is_parameter=True)
            text += f": {self.module.annotation(variable.type)}" if self.module.typed else ""
            if after_default:
                text += f" = {self.code(default) if default else self.module.runtime('UNSET')}"
            texts.append(text)
        return texts

    def line(self, indent: str, before: str, code: str, after: str = "") -> None:
        self.lines.append(
            statement(indent, before, code, after) if self.module.typed else indent + before + code + after
        )

    def block(self, block: st.Block, indent: str, may_be_empty: bool = False) -> None:
        for each in block:
            self._statement(each, indent)
        if not may_be_empty and _does_nothing(block):
            self.lines.append(f"{indent}pass")

    def _statement(self, step: st.Statement, indent: str) -> None:
        values, inner = step.values, indent + _INDENT
        if (word := _WORDS.get(type(step))) is not None:
            self.line(indent, word if values else word.strip(), self.code(values[0]) if values else "")
            return
        match step:
            case st.If():
                self._if(step, indent)
            case st.Let():
                value = self.code(values[0])
                kind = f": {self.module.annotation(step.variable.type)}" if self.module.typed else ""
                self.line(indent, f"{self.name(step.variable)}{kind} = ", value)
            case st.Assign():
                self.line(indent, f"{self.without_naming(values[0])} = ", self.code(values[1]))
            case st.Write():
                place = f"{self.without_naming(values[0], ATOM)}.{naming.attribute(step.slot)}"
                self.line(indent, f"{place} = ", self.code(values[1]))
            case st.SetFact():
                self.line(indent, f'facts.__dict__["{naming.attribute(step.id)}"] = ', self.code(values[0]))
            case st.For():
                self.line(indent, "", self.loop(step.variable, self.code(values[0]), step.steps), ":")
                self.block(step.blocks[0], inner)
            case st.Repeat():
                self.lines += [f"{indent}while True:", f"{inner}game._spend({step.steps})"]
                self.block(step.blocks[0], inner, may_be_empty=True)
                self.line(inner, "if ", self.code(values[0]), ":")
                self.lines.append(f"{inner}{_INDENT}break")
            case st.Within():
                self.line(indent, "with ", self.code(values[0]), ":")
                self.block(step.blocks[0], inner)
            case st.Closure():
                parameters = [self.name(variable) for variable in step.parameters]
                self.line(indent, "def ", listed(f"{self.name(step.variable)}(", parameters, "):"))
                self.block(step.blocks[0], inner)
            case st.Comment():
                self.lines.append(f"{indent}# {step.text}")

    def _if(self, step: st.If, indent: str) -> None:
        """Where every branch returns, each stands by itself, with no `elif` or `else`."""
        tests, inner = step.values, indent + _INDENT
        leaves = all(map(st.always_leaves, step.blocks[: len(tests)]))
        for at, test in enumerate(tests):
            self.line(indent, "elif " if at and not leaves else "if ", self.code(test), ":")
            self.block(step.blocks[at], inner)
        for otherwise in step.blocks[len(tests) :]:
            if not _does_nothing(otherwise):
                self.lines += [] if leaves else [f"{indent}else:"]
                self.block(otherwise, indent if leaves else inner)


def value_text(module: Module, value: ir.Expression) -> str:
    """An expression that stands outside any function."""
    return Expressions(module).code(value)


def lazily(module: Module, value: ir.Expression) -> str:
    return around("lambda: ", value_text(module, value))
