"""What generated rules run on. It imports only the standard library, and knows no game."""

# ruff: noqa: I001, RUF100

from . import actions, clock, conditions, grid, passing_time, resources
from .actions import ActionResult, BaseEvent, ContestOutcome, Mode, Plan, TieRule
from .commands import command, formula
from .dice import Dice
from .errors import AnswerError, DiceError, LimitExceeded, Refused, RulesError, SaveError
from .explain import Explanation
from .game import BaseGame
from .grid import Edge, Point, Square
from .maps import EMPTY_MAP, Map
from .layout import Layout, Place
from .meter import spend
from .questions import LATER, Answerer, Pending, Question, ask
from .records import Record, changed, compared, within_extent
from .registry import rule
from .rollers import DiceSource, ScriptedDice, SeededDice
from .rulebook import ActionRule, BaseFacts, Behaviour, ConditionRule, ResourceRule, Rulebook
from .stacking import UNTYPED, Stacking, StackingRule, Suppression, Term, stacked
from .state import Application, BaseCreature, Moment, Mutable
from .values import (
    UNSET,
    Member,
    bounded,
    bounded_fraction,
    filled,
    first,
    first_known,
    item,
    joined,
    known,
    lookup,
    numbers,
    or_else,
    ordered,
    otherwise,
    quicken_enums,
    searched,
    shift,
    sized,
    sorted_by,
    values_of,
    with_item,
    without,
    without_keys,
    without_one,
)

__all__ = [
    "EMPTY_MAP",
    "LATER",
    "UNSET",
    "UNTYPED",
    "ActionResult",
    "ActionRule",
    "AnswerError",
    "Answerer",
    "Application",
    "BaseCreature",
    "BaseEvent",
    "BaseFacts",
    "BaseGame",
    "Behaviour",
    "ConditionRule",
    "ContestOutcome",
    "Dice",
    "DiceError",
    "DiceSource",
    "Edge",
    "Explanation",
    "Layout",
    "LimitExceeded",
    "Map",
    "Member",
    "Mode",
    "Moment",
    "Mutable",
    "Pending",
    "Place",
    "Plan",
    "Point",
    "Question",
    "Record",
    "Refused",
    "ResourceRule",
    "Rulebook",
    "RulesError",
    "SaveError",
    "ScriptedDice",
    "SeededDice",
    "Square",
    "Stacking",
    "StackingRule",
    "Suppression",
    "Term",
    "TieRule",
    "actions",
    "ask",
    "bounded",
    "bounded_fraction",
    "changed",
    "clock",
    "command",
    "compared",
    "conditions",
    "filled",
    "first",
    "first_known",
    "formula",
    "grid",
    "item",
    "joined",
    "known",
    "lookup",
    "numbers",
    "or_else",
    "ordered",
    "otherwise",
    "passing_time",
    "quicken_enums",
    "resources",
    "rule",
    "searched",
    "shift",
    "sized",
    "sorted_by",
    "spend",
    "stacked",
    "values_of",
    "with_item",
    "within_extent",
    "without",
    "without_keys",
    "without_one",
]
