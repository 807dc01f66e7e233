"""Checked rules, and the pack that holds them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import TypeVar

from ..diagnostics import Span
from .expressions import INVALID, Arguments, Expression, Steps, Variable
from .sentences import Layout, Log
from .steps import Let, Step
from .types import DICE, ERROR, INT, NOTHING, Type, list_of


@dataclass(eq=False)
class Script:
    """Steps run from outside the rules. `cast` holds the catalog creatures that they name."""

    cast: list[Variable] = field(default_factory=list)
    options: Arguments = field(default_factory=dict)
    answers: dict[str, Expression | list[Expression]] = field(default_factory=dict)
    given: list[Step] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    uses: set[str] = field(default_factory=set)
    tactic_answers: dict[str, tuple[list[Variable], list[Step]]] = field(default_factory=dict)
    """For a question that has no answer above, the parameters and steps of a tactic's."""


@dataclass(eq=False)
class Example:
    """An `inherited` one comes unchanged from a base pack, and is `stale` if it no longer fits the rules."""

    id: str
    rule: str
    span: Span
    summary: str
    dice: list[tuple[str, list[int]]]
    script: Script
    inherited: bool = False
    stale: str = ""
    name: str = ""


@dataclass(eq=False)
class Chart:
    """`script` is for the first of `numbers`, which the name `varies` runs through. The rest is as for an example."""

    id: str
    rule: str
    span: Span
    summary: str
    script: Script = field(default_factory=Script)
    varies: str = ""
    numbers: range = range(1)
    inherited: bool = False
    stale: str = ""


@dataclass(eq=False)
class Rule:
    """`uses` holds the paths of the rules that this one names."""

    path: str
    span: Span
    name: str = ""
    summary: str = ""
    text: str = ""
    source: str = ""
    topic: str = ""
    assumed: str = ""
    helper: bool = False
    """It serves other rules, and players need not know of it."""
    secret: bool | None = None
    aliases: list[str] = field(default_factory=list)
    """What else people may search for it by."""
    built_in: bool = False
    formerly: list[str] = field(default_factory=list)
    examples: list[Example] = field(default_factory=list)
    charts: list[Chart] = field(default_factory=list)
    uses: set[str] = field(default_factory=set)

    @cached_property
    def id(self) -> str:
        return self.path.rpartition(".")[2]

    @cached_property
    def section(self) -> str:
        return self.path.partition(".")[0]


@dataclass(eq=False)
class Form:
    """A line with fields in braces. `values` are those that it gives to other fields, as they would be written."""

    text: str
    values: dict[str, str] = field(default_factory=dict)


@dataclass(eq=False)
class Written:
    """The short forms in which YAML may give a record or one of its fields. docs/language/short-forms.md has each."""

    forms: list[Form] = field(default_factory=list)
    joined_by: tuple[str, ...] = ()
    key: str = ""
    value: str = ""
    by_name: dict[str, str] | None = None
    """If a map's keys may stand beside the fields, the other names that they may then go by."""
    others_to: list[str] = field(default_factory=list)
    also_under: dict[str, dict[str, str]] = field(default_factory=dict)
    variants: bool = False

    @property
    def is_empty(self) -> bool:
        return not (self.forms or self.others_to or self.also_under) and self.by_name is None


@dataclass(eq=False)
class Parameter:
    """A parameter or a field."""

    variable: Variable
    span: Span
    summary: str = ""
    default: Expression | None = None
    choices: Expression | None = None
    suggestions: Expression | None = None
    reset: list[str] = field(default_factory=list)
    name: str = ""
    formerly: list[str] = field(default_factory=list)
    written: Written = field(default_factory=Written)
    helper: bool = False

    @property
    def type(self) -> Type:
        return self.variable.type


Parameters = dict[str, Parameter]


@dataclass(eq=False)
class Enum(Rule):
    members: dict[str, str] = field(default_factory=dict)
    """Each member's summary."""
    member_aliases: dict[str, str] = field(default_factory=dict)
    former_members: dict[str, str] = field(default_factory=dict)
    """Today's id for each id that a member used to have."""


@dataclass(eq=False)
class Constraint:
    """What must hold of each catalog entry of the `record` at that path."""

    record: str
    id: str
    span: Span
    test: Expression
    message: str


@dataclass(eq=False)
class Record(Rule):
    fields: Parameters = field(default_factory=dict)
    constraints: list[Constraint] = field(default_factory=list)
    written: Written = field(default_factory=Written)
    fill_order: list[str] = field(default_factory=list)
    """The fields, each after those that its default reads."""
    layout: Layout | None = None
    is_thing: bool = False
    """Its values are in play, and change in place, as creatures do."""

    @property
    def type(self) -> Type:
        return Type(self.id) if self.id == "creature" else Type("thing" if self.is_thing else "record", self.id)

    @property
    def is_named_by_its_key(self) -> bool:
        return self.written.key in self.fields and self.fields[self.written.key].type.present.kind == "text"


@dataclass(eq=False)
class Chapter(Rule):
    """Part of a game's rules told in order, for someone who is learning it. It lists the rules of its `topics`."""

    order: int = 0
    topics: list[str] = field(default_factory=list)


@dataclass(eq=False)
class Setting(Rule):
    """An option, a fact or a unit of time: a type and a value."""

    type: Type = ERROR
    value: Expression = field(default_factory=lambda: INVALID)


@dataclass(eq=False)
class Table(Rule):
    type: Type = ERROR
    heading: str = ""
    rows: list[tuple[Expression, Expression]] = field(default_factory=list)
    default: Expression | None = None
    lowest: int | None = None
    highest: int | None = None
    """The keys of rows with open ends, which stand for every number beyond them too."""


@dataclass(eq=False)
class Lot(Rule):
    """A die of the pack's own with its faces, or a deck with its cards."""

    item: Type = ERROR
    items: Expression = field(default_factory=lambda: INVALID)
    reshuffles: bool = False

    @property
    def type(self) -> Type:
        return DICE if self.section == "dice" and self.item == INT else list_of(self.item)

    @property
    def discards(self) -> str:
        """The scene's field for a deck's discards. That for the cards left has the deck's own id."""
        return f"{self.id}_discards"


@dataclass(eq=False)
class Entry(Rule):
    fields: Arguments = field(default_factory=dict)
    not_automated: dict[str, str] = field(default_factory=dict)
    """What it can do that no rule plays, in plain text by name."""

    @property
    def record(self) -> str:
        return self.path.split(".")[1]


@dataclass(eq=False)
class Grouping(Rule):
    """A damage group or a family of statistics."""

    members: list[str] = field(default_factory=list)
    context: set[str] = field(default_factory=set)


@dataclass(eq=False)
class ModifierType(Rule):
    bonuses: Expression = field(default_factory=lambda: INVALID)
    penalties: Expression = field(default_factory=lambda: INVALID)


@dataclass(eq=False)
class Modifier:
    """`targets` are paths as written, and `statistics` the ids that they come to."""

    owner: Rule
    id: str
    span: Span
    summary: str
    targets: list[str]
    statistics: list[str]
    type: Expression | None = None
    amount: Expression | None = None
    when: Expression | None = None
    needs: list[str] = field(default_factory=list)
    """Optional facts without which it does not apply."""
    suppresses: list[tuple[str, bool]] = field(default_factory=list)

    @property
    def path(self) -> str:
        return f"{self.owner.path}.modifiers.{self.id}"

    @property
    def has_dice(self) -> bool:
        return self.amount is not None and self.amount.type == DICE


@dataclass(eq=False)
class Statistic(Rule):
    context: set[str] = field(default_factory=set)
    lets: list[Let] = field(default_factory=list)
    base: Expression = field(default_factory=lambda: INVALID)
    modifiers: list[Modifier] = field(default_factory=list)
    """Every modifier that can apply, whichever rule holds it."""
    final: Expression | None = None

    @property
    def has_dice(self) -> bool:
        return any(each.has_dice for each in self.modifiers)


@dataclass(eq=False)
class Resource(Rule):
    maximum: Expression = field(default_factory=lambda: INVALID)
    start: Expression | None = None
    refresh: list[str] = field(default_factory=list)
    payers: list[tuple[str, Expression | None]] = field(default_factory=list)


@dataclass(eq=False)
class Listener:
    """A trigger, which has a `body`, or what a reaction answers. `about` is a parameter, `others` or `anyone`."""

    owner: Rule
    id: str
    path: str
    span: Span
    summary: str
    event: str
    phase: str
    about: str
    when: Expression | None = None
    body: list[Step] = field(default_factory=list)
    arguments: Arguments = field(default_factory=dict)
    asks: Expression | None = None
    default: Expression | None = None


@dataclass(eq=False)
class Carrier(Rule):
    """What conditions and features share. `forbids` lists traits, and is empty when it forbids everything."""

    modifiers: list[Modifier] = field(default_factory=list)
    triggers: list[Listener] = field(default_factory=list)
    grants: list[str] = field(default_factory=list)
    forbids: list[str] | None = None
    forbids_when: Expression | None = None


@dataclass(eq=False)
class Feature(Carrier):
    everyone: bool = False


@dataclass(eq=False)
class Condition(Carrier):
    valued: bool = False
    reapply: str = "highest"
    record: Record | None = None
    instances: list[str] = field(default_factory=list)
    implies: dict[str, int] = field(default_factory=dict)
    also_applies: list[str] = field(default_factory=list)
    overrides: list[str] = field(default_factory=list)
    overriding_fields: list[str] = field(default_factory=list)
    """Fields that hold more conditions to override."""
    ends_on: list[str] = field(default_factory=list)
    hooks: dict[str, list[Step]] = field(default_factory=dict)
    log: dict[str, str] = field(default_factory=dict)
    """What the account of play says as a creature `gains` or `loses` it."""


@dataclass(eq=False)
class Requirement:
    id: str
    test: Expression
    span: Span


@dataclass(eq=False)
class Callable(Rule):
    phrase: str = ""
    parameters: Parameters = field(default_factory=dict)
    returns: Type = NOTHING
    log: Log | None = None


@dataclass(eq=False)
class StoredCode(Callable):
    """What a field of type `steps` or `formula` is given, and what it returns."""

    only_reads: bool = False


@dataclass(eq=False)
class Routine(Callable):
    """A formula or a procedure."""

    requires: list[Requirement] = field(default_factory=list)
    body: list[Step] = field(default_factory=list)


@dataclass(eq=False)
class Row:
    """An open end is None."""

    low: int | None
    high: int | None
    value: Expression
    span: Span
    chance: Fraction = Fraction(0)


@dataclass(eq=False)
class RandomTable(Routine):
    """A table to roll on. It runs as a procedure, whose one parameter is a `result` to use in place of a roll."""

    heading: str = ""
    die: str = ""
    rows: list[Row] = field(default_factory=list)
    is_weighted: bool = False


@dataclass(eq=False)
class Event(Callable):
    phases: list[str] = field(default_factory=list)
    amendable: list[str] = field(default_factory=list)
    cancellable: bool = False
    listeners: list[Listener] = field(default_factory=list)


@dataclass(eq=False)
class Question(Callable):
    asks: Expression | None = None
    choices: Expression | None = None
    default: Expression = field(default_factory=lambda: INVALID)


@dataclass(eq=False)
class Stage:
    id: str
    span: Span
    summary: str
    body: list[Step]
    must: Expression | None
    otherwise: list[Step]


@dataclass(eq=False)
class Contest:
    actor: Expression
    target: Expression
    ties: Expression


@dataclass(eq=False)
class Outcome:
    members: list[str]
    body: list[Step]
    span: Span


@dataclass(eq=False)
class Action(Callable):
    """An action or a maneuver. `despite` holds `all` or the paths of conditions and features."""

    traits: list[str] = field(default_factory=list)
    facts: Arguments = field(default_factory=dict)
    lets: list[Let] = field(default_factory=list)
    cost: Arguments = field(default_factory=dict)
    chosen_cost: list[tuple[Expression, Expression]] = field(default_factory=list)
    """Each resource that a parameter or a `let` names, with its amount."""
    requires: list[Requirement] = field(default_factory=list)
    needs_grant: bool = False
    granted_by: list[Carrier] = field(default_factory=list)
    despite: list[str] = field(default_factory=list)
    reactions: list[Listener] = field(default_factory=list)
    is_reaction: bool = False
    stages: list[Stage] = field(default_factory=list)
    check: Expression | None = None
    contest: Contest | None = None
    outcome_type: Type | None = None
    outcomes: list[Outcome] = field(default_factory=list)
    says: dict[str, str] = field(default_factory=dict)
    """Its author's words for its cost, trigger, requirements, roll and outcomes."""
    body: list[Step] = field(default_factory=list)


R = TypeVar("R", bound=Rule)


@dataclass
class Credit:
    """A pack with no `licence` may have its notice in its `text`. `files` are its licence files, by name."""

    id: str
    name: str
    version: str
    source: str
    licence: str
    text: str
    files: dict[str, str]


@dataclass(eq=False)
class Pack:
    """`rules` holds every rule by path. The enums made from sections, such as `condition`, are among them."""

    id: str
    name: str
    version: str
    summary: str
    text: str
    source: str
    standalone: bool = False
    """It is a game of its own, and not house rules for its bases."""
    built_with: list[str] = field(default_factory=list)
    """The ids of all its bases, and of the house rules laid on top."""
    credits: list[Credit] = field(default_factory=list)
    """Its own first, then those of the packs that it is built with."""
    rules: dict[str, Rule] = field(default_factory=dict)
    examples: list[Example] = field(default_factory=list)
    """Those that stand outside any rule."""
    steps: dict[str, Steps] = field(default_factory=dict)
    step_fields: dict[str, StoredCode] = field(default_factory=dict)
    constants: list[str] = field(default_factory=list)
    """Tables and catalog values, each after those that it uses."""

    def all(self, kind: type[R], section: str | None = None) -> list[R]:
        found = [rule for rule in self.rules.values() if isinstance(rule, kind) and section in (None, rule.section)]
        return sorted(found, key=lambda rule: (rule.id, rule.path))

    @cached_property
    def forbidders(self) -> list[Carrier]:
        return [carrier for carrier in self.all(Carrier) if carrier.forbids is not None]

    def get(self, kind: type[R], path: str) -> R | None:
        rule = self.rules.get(path)
        return rule if isinstance(rule, kind) else None

    def rule(self, kind: type[R], path: str) -> R:
        rule = self.rules[path]
        assert isinstance(rule, kind)
        return rule

    def action(self, id: str) -> Action | None:
        return self.get(Action, f"actions.{id}") or self.get(Action, f"maneuvers.{id}")

    def member_rule(self, enum: str, id: str) -> Rule:
        """The rule that a member stands for: a condition, say, or else the enum that lists it."""
        enumeration = self.rule(Enum, f"enums.{enum}")
        own = self.action(id) if enum == "action" else self.rules.get(f"{enum}s.{id}")
        return own if own and enumeration.built_in else enumeration

    def record_of(self, kind: Type) -> Record | None:
        if kind.kind == "application":
            condition = self.get(Condition, f"conditions.{kind.name}")
            return condition.record if condition else None
        return self.get(Record, f"records.{kind}") if kind.kind in ("record", "thing", "creature", "scene") else None

    def every_example(self) -> Iterator[Example]:
        for path in sorted(self.rules):
            yield from self.rules[path].examples
        yield from self.examples
