"""Checked steps."""

from __future__ import annotations

from dataclasses import dataclass

from ..diagnostics import Span
from .expressions import Expression, Variable


@dataclass(slots=True)
class Step:
    span: Span


@dataclass(slots=True)
class Let(Step):
    variable: Variable
    value: Expression
    written: str


@dataclass(slots=True)
class Assign(Step):
    """For `+=` and `-=`, `value` is the whole sum."""

    place: Expression
    value: Expression


@dataclass(slots=True)
class Do(Step):
    value: Expression


@dataclass(slots=True)
class Branch:
    test: Expression
    body: list[Step]
    span: Span


@dataclass(slots=True)
class If(Step):
    branches: list[Branch]
    otherwise: list[Step]


@dataclass(slots=True)
class For(Step):
    variable: Variable
    source: Expression
    body: list[Step]


@dataclass(slots=True)
class Repeat(Step):
    body: list[Step]
    until: Expression


@dataclass(slots=True)
class Return(Step):
    value: Expression | None


@dataclass(slots=True)
class Cancel(Step):
    pass


@dataclass(slots=True)
class Expect(Step):
    actual: Expression
    expected: Expression
    written: str


@dataclass(slots=True)
class ExpectRefusal(Step):
    body: list[Step]
    reason: str | None


def always_returns(steps: list[Step]) -> bool:
    last = steps[-1] if steps else None
    if isinstance(last, If):
        return always_returns(last.otherwise) and all(always_returns(branch.body) for branch in last.branches)
    return isinstance(last, Return)
