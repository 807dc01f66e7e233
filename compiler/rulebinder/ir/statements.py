"""The statements of the lowered form. Each keeps its expressions in `values`, and the statements inside it in `blocks`."""

from __future__ import annotations

from dataclasses import dataclass

from ..diagnostics import Span
from ..model.expressions import Variable
from .expressions import Expression


@dataclass(slots=True, eq=False)
class Statement:
    values: tuple[Expression, ...] = ()
    blocks: tuple[Block, ...] = ()


Block = list[Statement]


@dataclass(slots=True, eq=False, kw_only=True)
class Let(Statement):
    """`written` is the expression as the author gave it, where an explanation may show it."""

    variable: Variable
    written: str = ""


@dataclass(slots=True, eq=False)
class Assign(Statement):
    """Gives the second value to the first, which is a local or a part of an event or result."""


@dataclass(slots=True, eq=False, kw_only=True)
class Write(Statement):
    """Changes the state of the game: gives the second value to a slot of the first."""

    slot: str


@dataclass(slots=True, eq=False, kw_only=True)
class SetFact(Statement):
    """Sets one of the facts, which the function must already have made its own copy of."""

    id: str


@dataclass(slots=True, eq=False)
class Do(Statement):
    pass


@dataclass(slots=True, eq=False)
class If(Statement):
    """Runs the block of the first value that holds. A last block with no value of its own runs if none does."""


@dataclass(slots=True, eq=False, kw_only=True)
class For(Statement):
    """`steps` is what each pass counts toward the limit on work. With 0, the runtime has counted them already."""

    variable: Variable
    steps: int = 1


@dataclass(slots=True, eq=False, kw_only=True)
class Repeat(Statement):
    """Runs its block, and again until its value holds."""

    steps: int = 1


@dataclass(slots=True, eq=False)
class Within(Statement):
    """Runs its block inside a context of the runtime's, such as one more level of triggers."""


@dataclass(slots=True, eq=False)
class Return(Statement):
    pass


@dataclass(slots=True, eq=False)
class Raise(Statement):
    pass


@dataclass(slots=True, eq=False)
class Yield(Statement):
    pass


@dataclass(slots=True, eq=False, kw_only=True)
class Closure(Statement):
    """Defines `variable` as a function that runs its block, and can see the locals around it."""

    variable: Variable
    parameters: tuple[Variable, ...] = ()


@dataclass(slots=True, eq=False, kw_only=True)
class Mark(Statement):
    """A place in the rule at `rule` that coverage watches. It does nothing. With no `label`, it is the rule's start."""

    rule: str
    span: Span
    label: str = ""


@dataclass(slots=True, eq=False, kw_only=True)
class Step(Statement):
    """Where one of a script's steps starts. `number` is its place among those that the script reports."""

    number: int


@dataclass(slots=True, eq=False)
class TrialEnds(Statement):
    """In an action, what comes before this decides whether it can be taken. A trial runs only that much."""


@dataclass(slots=True, eq=False, kw_only=True)
class Comment(Statement):
    text: str


def always_leaves(block: Block) -> bool:
    """Whether nothing after the block can run."""
    last = block[-1] if block else None
    if isinstance(last, If):
        return len(last.blocks) > len(last.values) and all(map(always_leaves, last.blocks))
    return isinstance(last, Return | Raise)
