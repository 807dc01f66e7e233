"""The expressions of the lowered form.

Every expression keeps all the expressions inside it in `operands`, in the order that they are evaluated, so that a pass
can go through any of them without knowing its kind. Nodes are shared, and never changed once made.
"""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction

from ..diagnostics import Span
from ..model.builtins import Effect
from ..model.expressions import Variable
from ..model.types import Type


@dataclass(slots=True, eq=False)
class Expression:
    type: Type
    operands: tuple[Expression, ...]


@dataclass(slots=True, eq=False)
class Literal(Expression):
    value: int | Fraction | bool | str | None


@dataclass(slots=True, eq=False)
class Member(Expression):
    id: str


@dataclass(slots=True, eq=False)
class Label(Expression):
    """The id of a field, or of a parameter, as the text by which the runtime knows it."""

    id: str
    of_parameter: bool = False


@dataclass(slots=True, eq=False)
class Local(Expression):
    variable: Variable


@dataclass(slots=True, eq=False)
class Fact(Expression):
    """One of the facts that the function was given."""

    id: str


@dataclass(slots=True, eq=False)
class Named(Expression):
    """The table, catalog value or stored steps at a path."""

    path: str


@dataclass(slots=True, eq=False)
class Constant(Expression):
    """Its one operand is always the same and cannot fail, so it is made only once."""


@dataclass(slots=True, eq=False)
class Part(Expression):
    """A part of its operand that is not the state of the game: a field of a record, an event or a result."""

    id: str


@dataclass(slots=True, eq=False)
class Read(Expression):
    """Reads the state of the game: a slot of a creature, the scene, an application or the timeline."""

    slot: str


@dataclass(slots=True, eq=False)
class Roll(Expression):
    """The total of its operand, which is dice."""


@dataclass(slots=True, eq=False)
class Ask(Expression):
    """Puts a question. The operands are who decides, the details, the default, and the choices if it has any."""

    id: str
    prompt: str


@dataclass(slots=True, eq=False)
class Operation(Expression):
    """`operator` is `not`, `negate`, `and`, `or`, `otherwise`, `item`, `union` or a sign of arithmetic."""

    operator: str


@dataclass(slots=True, eq=False)
class Comparison(Expression):
    operators: tuple[str, ...]


@dataclass(slots=True, eq=False)
class Choice(Expression):
    """The operands are the test and the two values. For coverage, `places` has its rule and where the values stand."""

    places: tuple[str, Span, Span] | None = None


@dataclass(slots=True, eq=False)
class Collection(Expression):
    """A list or a set of its operands, or a map whose operands are keys and values in turn."""


@dataclass(slots=True, eq=False)
class Each(Expression):
    """For each item of the first operand, what the second yields. Only `Gather` can hold it, at any depth."""

    variable: Variable
    steps: int = 1
    """What each pass counts toward the limit on work."""


@dataclass(slots=True, eq=False)
class Where(Expression):
    """Yields the second operand if the first holds."""


@dataclass(slots=True, eq=False)
class Gather(Expression):
    """What an `Each` yields, put together.

    `into` is `list`, `set`, `sum`, `any`, `all` or `first`; or, where it yields pairs, `map` or `sorted`.
    """

    into: str


@dataclass(slots=True, eq=False)
class Later(Expression):
    """A function of no arguments that evaluates its operand."""


@dataclass(slots=True, eq=False)
class Call(Expression):
    """The last operands are passed by these `names`."""

    names: tuple[str, ...]


@dataclass(slots=True, eq=False)
class New(Call):
    """A record, event or result of its type."""


@dataclass(slots=True, eq=False)
class Invoke(Call):
    """Calls another lowered function. The first operand is the facts to give it."""

    key: str


@dataclass(frozen=True, slots=True)
class Primitive:
    """Something that the runtime provides.

    `home` is `runtime`, `odds` for the odds engine, `python` for what Python has itself, or `operand` for a method of
    the first operand. `reads` are the slots that it reads, and `runs` the functions or groups of them that it can call.
    """

    name: str
    effect: Effect = Effect.FIXED
    reads: tuple[str, ...] = ()
    runs: tuple[str, ...] = ()
    cost: int = 3
    home: str = "runtime"


@dataclass(slots=True, eq=False)
class Use(Call):
    """Calls a primitive."""

    primitive: Primitive


@dataclass(slots=True, eq=False)
class Provided(Expression):
    """A value that the runtime provides, such as the mode of an action."""

    name: str
