"""Defaults, resources, and what catalog creatures have to work out.

Written by Rulebinder from the pack d20. Change the YAML, not this file.
"""

# The code follows the shape of the rules, which may test what a type checker or linter could have foreseen.
# mypy: disable-error-code="comparison-overlap"
# ruff: noqa: B018, B023, C409, F841, FURB110, FURB136, I001, PIE800, PLR0124, PLR0133, PLR1711, PLR1714, PLR1716
# ruff: noqa: PLR1730, PLW0127, RUF012, RUF034, RUF100, SIM102, SIM103, SIM109, SIM114, SIM201, SIM202, SIM208
# ruff: noqa: SIM210, SIM211, SIM220, SIM221, SIM222, SIM223, UP034

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any

from .. import _runtime as rt
from . import catalog as _catalog
from . import data
from . import formulas, statistics
from .enums import Resource, Side, Size

if TYPE_CHECKING:
    from .game import Creature, Game, Scene

Resource_MOVE_ACTION = Resource.MOVE_ACTION
Resource_STANDARD_ACTION = Resource.STANDARD_ACTION
Side_PARTY = Side.PARTY
Size_MEDIUM = Size.MEDIUM


def creature__fill(game: Game, facts: data.Facts, self: Creature, given: Mapping[str, Any]) -> None:
    """Sets the fields of a new creature: those given, and then the defaults.

    Rule records.creature.fill, from creatures/creature.yaml.
    """
    self._fill(given, ("base_hp",))
    if "side" not in given:
        self.side = Side_PARTY
    if "size" not in given:
        self.size = Size_MEDIUM
    if "hit_dice" not in given:
        self.hit_dice = 1
    if "base_speed" not in given:
        self.base_speed = 30
    if "bab" not in given:
        self.bab = 0
    if "listed_attack" not in given:
        self.listed_attack = None
    if "base_fortitude" not in given:
        self.base_fortitude = 0
    if "base_reflex" not in given:
        self.base_reflex = 0
    if "base_will" not in given:
        self.base_will = 0
    if "natural_armor" not in given:
        self.natural_armor = 0
    if "listed_ac" not in given:
        self.listed_ac = None
    if "str_" not in given:
        self.str_ = 10
    if "dex" not in given:
        self.dex = 10
    if "con" not in given:
        self.con = 10
    if "int_" not in given:
        self.int_ = 10
    if "wis" not in given:
        self.wis = 10
    if "cha" not in given:
        self.cha = 10
    if "weapon" not in given:
        self.weapon = _catalog.weapon.unarmed_strike
    if "armor" not in given:
        self.armor = None
    if "shield" not in given:
        self.shield = None
    if "other_ready_weapons" not in given:
        self.other_ready_weapons = ()
    if "features" not in given:
        self.features = rt.EMPTY_SET
    if "hp" not in given:
        self.hp = statistics.max_hp(game, facts, self)


def move_action__max(game: Game, facts: data.Facts, self: Creature) -> int:
    """A move or a short task on your turn, which your standard action can also pay for.

    Rule resources.move_action.max, from turns/budget.yaml.
    """
    return 1


def move_action__paid_with(game: Game, facts: data.Facts, self: Creature) -> Iterator[Resource]:
    """A move or a short task on your turn, which your standard action can also pay for.

    Rule resources.move_action.paid_with, from turns/budget.yaml.
    """
    if formulas.is_own_turn(game, facts, self):
        yield Resource_MOVE_ACTION
    if formulas.is_own_turn(game, facts, self):
        yield Resource_STANDARD_ACTION


def scene__fill(game: Game, facts: data.Facts, self: Scene, given: Mapping[str, Any]) -> None:
    """Sets the fields of a new scene: those given, and then the defaults.

    Rule records.scene.fill, from pack.yaml.
    """
    self._fill(given, ())


def standard_action__max(game: Game, facts: data.Facts, self: Creature) -> int:
    """The main thing that you do on your turn.

    Rule resources.standard_action.max, from turns/budget.yaml.
    """
    return 1


def standard_action__paid_with(game: Game, facts: data.Facts, self: Creature) -> Iterator[Resource]:
    """The main thing that you do on your turn.

    Rule resources.standard_action.paid_with, from turns/budget.yaml.
    """
    if formulas.is_own_turn(game, facts, self):
        yield Resource_STANDARD_ACTION
