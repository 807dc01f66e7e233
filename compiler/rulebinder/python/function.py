"""One generated function: its header, and checked steps as Python statements."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from ..diagnostics import Span
from ..model import expressions as x
from ..model import rules as r
from ..model import steps as s
from ..model import types as ty
from . import naming
from .collections import is_nested
from .effort import can_raise_events
from .expressions import Expressions
from .meetings import MEET, prologue, with_meetings
from .module import Module
from .operators import bounded
from .precedence import ATOM, SIGN, UNION

_EXPLAINED = ("int", "number", "duration", "enum", "family")
COMMON = ("game: Game", "facts: data.Facts")


def signature(name: str, parameters: list[str], returns: str) -> list[str]:
    line = f"def {name}({', '.join(parameters)}) -> {returns}:"
    return [line] if len(line) <= 110 else [f"def {name}(", *(f"    {p}," for p in parameters), f") -> {returns}:"]


def is_simple(value: x.Expression | None) -> bool:
    """Whether a default can stand in a signature."""
    return isinstance(value, x.Member) or (isinstance(value, x.Literal) and value.type != ty.NUMBER)


class Function(Expressions):
    def __init__(self, module: Module, rule: str, taken: tuple[str, ...] = ()) -> None:
        super().__init__(module, rule, taken)
        self.lines: list[str] = []
        self.depth = 0
        self.loops = 0
        self.plain_return = "return"

    def __str__(self) -> str:
        return "\n".join(with_meetings(self.lines) if self.module.meeting else self.lines)

    def meet(self) -> None:
        self.line(MEET if self.module.meeting else None)

    def line(self, *lines: str | None) -> None:
        self.lines += ["    " * self.depth + line if line else "" for line in lines if line is not None]

    @contextmanager
    def block(self, header: str | None) -> Iterator[None]:
        """With no header, the lines stand where they are."""
        self.line(header and f"{header}:")
        self.depth += bool(header)
        start = len(self.lines)
        yield
        if header and all(line.lstrip().startswith("#") for line in self.lines[start:]):
            self.line("pass")
        self.depth -= bool(header)

    def parameter(self, variable: x.Variable) -> str:
        """Callers may name it, so it keeps its name even where that hides a function of the module."""
        name = self.names[variable] = naming.variable(variable.name)
        self.taken.add(name)
        return f"{name}: {self.annotation(variable.type)}"

    def parameters(self, parameters: r.Parameters) -> list[str]:
        texts, defaults = [], False
        for parameter in parameters.values():
            default = parameter.default
            defaults = defaults or default is not None
            value = self.code(default) if default and is_simple(default) else "rt.UNSET"
            texts.append(self.parameter(parameter.variable) + f" = {value}" * defaults)
        return texts

    def start(self, name: str, parameters: list[str], returns: str, doc: list[str], path: str | None = None) -> None:
        """With a `path`, the function is a rule: it is explained, and named in errors."""
        self.line(path and f'@rt.rule("{path}")', *signature(name, [*COMMON, *parameters], returns))
        self.depth += 1
        self.line(*doc)
        self.in_body = True
        if path and self.module.meeting:
            self.line(*prologue(self.visible(name), [each.partition(":")[0] for each in (*COMMON, *parameters)]))
        if path in self.pack.rules and (steps := self.module.effort.on_entering(self.pack.rules[path])):
            self.line(f"game._spend({steps})")

    def pay_for(self, *parts: object) -> None:
        """For a function that is not a whole rule, and so is not paid for as it starts."""
        if steps := self.module.effort.on_entry(*parts):
            self.line(f"game._spend({steps})")

    def defaults(self, parameters: r.Parameters) -> None:
        for parameter in parameters.values():
            if parameter.default and not is_simple(parameter.default):
                name = self.names[parameter.variable]
                with self.block(f"if {name} is rt.UNSET"):
                    self.line(f"{name} = {self.code(parameter.default)}")

    def negated(self, test: x.Expression) -> str:
        if isinstance(test, x.Unary):
            return self.code(test.operand)
        opposites = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">", "in": "not in", "not in": "in"}
        if isinstance(test, x.Compare) and len(test.operators) == 1:
            return self.code(x.Compare(test.type, test.operands, [opposites[test.operators[0]]]))
        return self.code(x.Unary(ty.BOOL, "not", test))

    def steps(self, steps: list[s.Step] | list[s.Let]) -> None:
        for step in steps:
            self.step(step)

    def branch(self, steps: list[s.Step], span: Span, label: str) -> None:
        self.line(self.probe(span, label))
        self.steps(steps)

    def step(self, step: s.Step) -> None:
        match step:
            case s.Let():
                value = self.code(step.value)
                name = self.declare(step.variable)
                self.line(f"{name}: {self.annotation(step.variable.type)} = {value}")
                if step.written and step.variable.type.present.kind in _EXPLAINED:
                    with self.block("if game._trace"):
                        self.line(f"game._trace.let({naming.string(f'{step.variable.name} = {step.written}')}, {name})")
            case s.Assign():
                self.assign(step.place, self._assigned(step))
            case s.Do():
                self.discarded = step.value
                self.line(self.code(step.value))
            case s.If():
                self._if(step)
            case s.For():
                with self.looping(self.loop(step.variable, self.code(step.source), step.body)):
                    self.branch(step.body, step.span, "this loop's steps")
            case s.Repeat():
                with self.looping("while True"):
                    self.line(f"game._spend({self.module.effort.each_pass(step.body, step.until)})")
                    self.steps(step.body)
                    with self.block(f"if {self.code(step.until)}"):
                        self.line("break")
            case s.Return():
                self.line(f"return {self.code(step.value)}" if step.value else self.plain_return)
            case s.Cancel():
                self.line("event.cancelled = True")
            case _:
                raise AssertionError(step)

    @contextmanager
    def looping(self, header: str) -> Iterator[None]:
        self.loops += 1
        with self.block(header):
            self.meet()
            yield
        self.loops -= 1

    def _if(self, step: s.If) -> None:
        returns = all(s.always_returns(branch.body) for branch in step.branches)
        for position, branch in enumerate(step.branches):
            with self.block(f"{'elif' if position and not returns else 'if'} {self.code(branch.test)}"):
                self.branch(branch.body, branch.span, "this holding")
        if step.otherwise or self.module.probes is not None:
            with self.block(None if returns else "else"):
                self.branch(step.otherwise, step.branches[-1].span if step.branches else step.span, "this not holding")

    def _assigned(self, step: s.Assign) -> str:
        value, kind, place = self.code(step.value), step.value.type, step.place
        grows = kind in (ty.INT, ty.NUMBER, ty.DURATION) and not isinstance(step.value, x.Literal | x.Field)
        if grows and (self.loops or not isinstance(place, x.Local)):
            value = bounded(kind, value)
        is_part = isinstance(place, x.Lookup | x.Known) or (
            isinstance(place, x.Field) and place.owner.type.kind in ("record", "application")
        )
        if not (is_part and can_raise_events(step.value)):
            return value
        # Working out the value may change other parts of the whole, which must be read afterwards.
        name = self.declare(x.Variable("new_value", kind))
        self.line(f"{name}: {self.annotation(place.type)} = {value}")
        return name

    def assign(self, place: x.Expression, value: str) -> None:
        """Part of a value is changed by replacing the whole of it."""
        if isinstance(place, x.Known):
            self.assign(place.value, value)
        elif isinstance(place, x.Lookup):
            owner, key = self.code(place.owner, UNION), self.code(place.key, SIGN)
            is_list = place.owner.type.kind == "list"
            whole = (
                f"rt.with_item({owner}, {key}, {value})"
                if is_list
                else f"rt.sized(rt.Map({{**{owner}, {key}: {value}}}))"
            )
            self.assign(place.owner, f"rt.within_extent({whole})" if is_nested(place.owner.type) else whole)
        elif isinstance(place, x.Field) and place.owner.type.kind == "record":
            self.assign(place.owner, f"rt.changed({self.code(place.owner)}, {naming.attribute(place.id)}={value})")
        elif isinstance(place, x.Field) and place.owner.type.kind == "application" and place.id != "until":
            fields = f"{self._target(place.owner)}.fields"
            self.line(f"{fields} = rt.changed({fields}, {naming.attribute(place.id)}={value})")
            condition = self.pack.rule(r.Condition, f"conditions.{place.owner.type.name}")
            if place.id in condition.overriding_fields:
                self.line(f"rt.conditions.settle(game, facts, {self.code(place.owner, ATOM)}.bearer)")
        else:
            self.line(f"{self._target(place)} = {value}")

    def _target(self, place: x.Expression) -> str:
        """With no `:=`, which a type checker does not follow to the left of an `=`."""
        self.nested += 1
        text = self.code(place, ATOM)
        self.nested -= 1
        return text
