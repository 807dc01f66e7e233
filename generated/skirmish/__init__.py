"""Skirmish

A tiny 2d6 duelling game, small enough to read in one sitting.

Written by Rulebinder. Change the YAML, not this package.
"""

# ruff: noqa: I001, RUF022, RUF100

from .._runtime import (
    LATER,
    ActionResult,
    AnswerError,
    Application,
    ContestOutcome,
    Dice,
    DiceError,
    DiceSource,
    Edge,
    Explanation,
    LimitExceeded,
    Moment,
    Pending,
    Plan,
    Point,
    Question,
    Refused,
    RulesError,
    SaveError,
    ScriptedDice,
    SeededDice,
    Square,
)
from . import catalog
from .data import Facts, Options, Weapon
from .enums import (
    Action,
    Condition,
    DamageType,
    Feature,
    ModifierType,
    Resource,
    Result,
    Size,
    Statistic,
    Trait,
)
from .game import Creature, Game, Scene

__all__ = [
    "Action",
    "ActionResult",
    "AnswerError",
    "Application",
    "Condition",
    "ContestOutcome",
    "Creature",
    "DamageType",
    "Dice",
    "DiceError",
    "DiceSource",
    "Edge",
    "Explanation",
    "Facts",
    "Feature",
    "Game",
    "LATER",
    "LimitExceeded",
    "ModifierType",
    "Moment",
    "Options",
    "Pending",
    "Plan",
    "Point",
    "Question",
    "Refused",
    "Resource",
    "Result",
    "RulesError",
    "SaveError",
    "Scene",
    "ScriptedDice",
    "SeededDice",
    "Size",
    "Square",
    "Statistic",
    "Trait",
    "Weapon",
    "catalog",
]
