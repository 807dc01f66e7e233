"""What the checker said of each name as it went. It is only written down here; `index.py` makes sense of it on demand."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ..diagnostics import Span
from ..frontend.reading.nodes import Scalar
from ..frontend.syntax import tree as t
from ..model import expressions as x


class Inferred(NamedTuple):
    """`scalar` is the text that the node's offsets count in, and `rule` the path of the rule being checked."""

    scalar: Scalar | None
    node: t.Syntax
    value: x.Expression
    rule: str


class Named(NamedTuple):
    span: Span
    id: str
    homes: Sequence[str]


class Bound(NamedTuple):
    variable: x.Variable
    span: Span


Note = Inferred | Named | Bound
WITH_NAMES = frozenset({t.Name, t.Attribute, t.Call, t.Pairs, t.Number})
"""The syntax that can hold a name of its own."""
