"""Expressions and one-line steps as written. Offsets count within the scalar's text."""

from __future__ import annotations

from dataclasses import dataclass

from ..reading.nodes import Node


@dataclass(slots=True)
class Syntax:
    start: int
    end: int


@dataclass(slots=True)
class Name(Syntax):
    id: str


@dataclass(slots=True)
class Number(Syntax):
    digits: str
    unit: Name | None = None


@dataclass(slots=True)
class DiceTerm(Syntax):
    notation: str
    count: Syntax | None = None


@dataclass(slots=True)
class Text(Syntax):
    value: str


@dataclass(slots=True)
class Group(Syntax):
    inner: Syntax


@dataclass(slots=True)
class Attribute(Syntax):
    owner: Syntax
    name: Name


@dataclass(slots=True)
class Index(Syntax):
    owner: Syntax
    key: Syntax


@dataclass(slots=True)
class Call(Syntax):
    """`verb` is `emit` or `ask` where one stands in front."""

    callee: Syntax
    arguments: list[tuple[Name | None, Syntax]]
    verb: str = ""


@dataclass(slots=True)
class Unary(Syntax):
    operator: str
    operand: Syntax


@dataclass(slots=True)
class Binary(Syntax):
    operator: str
    left: Syntax
    right: Syntax


@dataclass(slots=True)
class Compare(Syntax):
    operands: list[Syntax]
    operators: list[str]


@dataclass(slots=True)
class Choice(Syntax):
    test: Syntax
    then: Syntax
    otherwise: Syntax


@dataclass(slots=True)
class Collection(Syntax):
    items: list[Syntax]
    braces: bool = False


@dataclass(slots=True)
class Pairs(Syntax):
    pairs: list[tuple[Syntax, Syntax]]
    damaged: bool = False


@dataclass(slots=True)
class Clause(Syntax):
    variable: Name
    source: Syntax
    test: Syntax | None


@dataclass(slots=True)
class Generator(Syntax):
    item: Syntax
    clauses: list[Clause]
    order: list[Syntax]
    key: Syntax | None = None
    braces: bool = False


@dataclass(slots=True)
class Yaml(Syntax):
    """Part of a YAML list or mapping that stands where an expression is expected."""

    node: Node


@dataclass(slots=True)
class Let(Syntax):
    name: Name
    type: Syntax | None
    value: Syntax


@dataclass(slots=True)
class Assign(Syntax):
    place: Syntax
    operator: str
    value: Syntax


@dataclass(slots=True)
class Return(Syntax):
    value: Syntax | None


@dataclass(slots=True)
class Cancel(Syntax):
    pass


@dataclass(slots=True)
class Script(Syntax):
    steps: list[Syntax]


@dataclass(slots=True)
class Repeat(Syntax):
    body: Script
    until: Syntax
