"""Defaults, resources, and what catalog creatures have to work out.

Written by Rulebinder from the pack definitions. Change the YAML, not this file.
"""

# The code follows the shape of the rules, which may test what a type checker or linter could have foreseen.
# mypy: disable-error-code="comparison-overlap"
# ruff: noqa: B018, B023, C409, F841, FURB110, FURB136, I001, PIE800, PLR0124, PLR0133, PLR1711, PLR1714, PLR1716
# ruff: noqa: PLR1730, PLW0127, RUF012, RUF034, RUF100, SIM102, SIM103, SIM109, SIM114, SIM201, SIM202, SIM208
# ruff: noqa: SIM210, SIM211, SIM220, SIM221, SIM222, SIM223, UP034

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any

from ... import _runtime as rt
from .. import catalog as _catalog
from .. import data
from . import formulas, statistics
from ..enums import Resource, Side, Size, Statistic

if TYPE_CHECKING:
    from ..game import Creature, Game

Resource_ATTACK_ACTION = Resource.ATTACK_ACTION
Resource_MOVE_ACTION = Resource.MOVE_ACTION
Resource_STANDARD_ACTION = Resource.STANDARD_ACTION
Resource_SWIFT_ACTION = Resource.SWIFT_ACTION
Side_PARTY = Side.PARTY
Size_MEDIUM = Size.MEDIUM
Statistic_GRAPPLE_MODIFIER = Statistic.GRAPPLE_MODIFIER

_DICE_1D2: rt.Dice = rt.Dice.parse("1d2")
_DICE_1D3: rt.Dice = rt.Dice.parse("1d3")


def attack_action__max(game: Game, facts: data.Facts, self: Creature) -> int:
    return statistics.attack_count(game, facts, self)


def attack_action__paid_with(game: Game, facts: data.Facts, self: Creature) -> Iterator[Resource]:
    if formulas.is_own_turn(game, facts, self):
        yield Resource_ATTACK_ACTION


def creature__fill(game: Game, facts: data.Facts, self: Creature, given: Mapping[str, Any]) -> None:
    game._spend(10)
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
    if "base_reach" not in given:
        self.base_reach = None
    if "threatened_by" not in given:
        self.threatened_by = rt.EMPTY_SET
    if "passed_enemies" not in given:
        self.passed_enemies = rt.EMPTY_SET
    if "position" not in given:
        self.position = None
    if "nonlethal_damage" not in given:
        self.nonlethal_damage = 0
    if "attacks_made" not in given:
        self.attacks_made = 0
    if "damage_reduction" not in given:
        self.damage_reduction = 0
    if "injuries" not in given:
        self.injuries = ()
    if "extra_opportunities" not in given:
        self.extra_opportunities = 0
    if "extra_counterspells" not in given:
        self.extra_counterspells = 0
    if "extra_immediates" not in given:
        self.extra_immediates = 0
    if "failed_death_saves" not in given:
        self.failed_death_saves = 0
    if "felling_damage" not in given:
        self.felling_damage = 0
    if "focus" not in given:
        self.focus = None
    if "spare_shield" not in given:
        self.spare_shield = None
    if "spare_focus" not in given:
        self.spare_focus = None
    if "free_actions_taken" not in given:
        self.free_actions_taken = rt.EMPTY_SET
    if "subjects_recalled" not in given:
        self.subjects_recalled = rt.EMPTY_SET
    if "held" not in given:
        self.held = None
    if "initiative_bonus" not in given:
        self.initiative_bonus = 0
    if "listed_grapple" not in given:
        self.listed_grapple = None
    if "long_bodied" not in given:
        self.long_bodied = False
    if "potions" not in given:
        self.potions = ()
    if "oils" not in given:
        self.oils = ()
    if "has_potion_belt" not in given:
        self.has_potion_belt = False
    if "items" not in given:
        self.items = ()
    if "pocketed_items" not in given:
        self.pocketed_items = ()
    if "bagged_items" not in given:
        self.bagged_items = ()
    if "preferred_ability" not in given:
        self.preferred_ability = None
    if "unarmed_fixation" not in given:
        self.unarmed_fixation = 0
    if "resisting_with" not in given:
        self.resisting_with = Statistic_GRAPPLE_MODIFIER
    if "skill_bonuses" not in given:
        self.skill_bonuses = rt.EMPTY_MAP
    if "spells" not in given:
        self.spells = ()
    if "stowed_weapons" not in given:
        self.stowed_weapons = ()
    if "dropped_weapons" not in given:
        self.dropped_weapons = ()
    if "on_the_move" not in given:
        self.on_the_move = False
    if "swallow_gap" not in given:
        self.swallow_gap = 3
    if "time_recovering" not in given:
        self.time_recovering = 0
    if "tried_submission" not in given:
        self.tried_submission = False
    if "prefers_both_hands" not in given:
        self.prefers_both_hands = False
    if "bonus_dice" not in given:
        self.bonus_dice = ()
    if "untrained_in" not in given:
        self.untrained_in = rt.EMPTY_SET
    if "features" not in given:
        self.features = rt.EMPTY_SET
    if "unarmed_die" not in given:
        self.unarmed_die = _DICE_1D2 if self.size < Size_MEDIUM else _DICE_1D3
    if "hp" not in given:
        self.hp = statistics.max_hp(game, facts, self)


def move_action__paid_with(game: Game, facts: data.Facts, self: Creature) -> Iterator[Resource]:
    if formulas.is_own_turn(game, facts, self):
        yield Resource_MOVE_ACTION
    if formulas.is_own_turn(game, facts, self):
        yield Resource_STANDARD_ACTION


def standard_action__paid_with(game: Game, facts: data.Facts, self: Creature) -> Iterator[Resource]:
    if formulas.is_own_turn(game, facts, self):
        yield Resource_STANDARD_ACTION


def swift_action__paid_with(game: Game, facts: data.Facts, self: Creature) -> Iterator[Resource]:
    if formulas.is_own_turn(game, facts, self):
        yield Resource_SWIFT_ACTION
