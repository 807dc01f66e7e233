"""Defaults, resources, and what catalog creatures have to work out.

Written by Rulebinder from the pack ffd20. Change the YAML, not this file.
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
from ..enums import (
    Concealment,
    Condition,
    CreatureKind,
    Resource,
    Side,
    Size,
    Statistic,
    Trait,
)

if TYPE_CHECKING:
    from ..game import Creature, Game

Concealment_IN_PLAIN_SIGHT = Concealment.IN_PLAIN_SIGHT
Condition_NAUSEATED = Condition.NAUSEATED
Condition_STAGGERED = Condition.STAGGERED
Resource_MOVE_ACTION = Resource.MOVE_ACTION
Resource_STANDARD_ACTION = Resource.STANDARD_ACTION
Resource_SWIFT_ACTION = Resource.SWIFT_ACTION
Side_PARTY = Side.PARTY
Size_MEDIUM = Size.MEDIUM
Statistic_CHARISMA = Statistic.CHARISMA
Trait_IMMEDIATE = Trait.IMMEDIATE

_SET_HUMANOID: frozenset[CreatureKind] = frozenset({CreatureKind.HUMANOID})


def creature__fill(game: Game, facts: data.Facts, self: Creature, given: Mapping[str, Any]) -> None:
    game._spend(22)
    self._fill(given, ("base_hp",))
    if "side" not in given:
        self.side = Side_PARTY
    if "size" not in given:
        self.size = Size_MEDIUM
    if "hit_dice" not in given:
        self.hit_dice = 1
    if "base_speed" not in given:
        self.base_speed = 30
    if "bab_shares" not in given:
        self.bab_shares = ()
    if "listed_attack" not in given:
        self.listed_attack = None
    if "base_fortitude" not in given:
        self.base_fortitude = 0
    if "base_reflex" not in given:
        self.base_reflex = 0
    if "base_will" not in given:
        self.base_will = 0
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
    if "hit_die_faces" not in given:
        self.hit_die_faces = ()
    if "kinds" not in given:
        self.kinds = _SET_HUMANOID
    if "lacks" not in given:
        self.lacks = rt.EMPTY_SET
    if "ability_damage" not in given:
        self.ability_damage = rt.EMPTY_MAP
    if "ability_drain" not in given:
        self.ability_drain = rt.EMPTY_MAP
    if "natural_armor" not in given:
        self.natural_armor = 0
    if "listed_ac" not in given:
        self.listed_ac = None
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
    if "flanked_by" not in given:
        self.flanked_by = rt.EMPTY_SET
    if "passed_enemies" not in given:
        self.passed_enemies = rt.EMPTY_SET
    if "position" not in given:
        self.position = None
    if "nonlethal_damage" not in given:
        self.nonlethal_damage = 0
    if "attack_options" not in given:
        self.attack_options = ()
    if "racial_languages" not in given:
        self.racial_languages = rt.EMPTY_SET
    if "casting_class" not in given:
        self.casting_class = None
    if "own_casting_ability" not in given:
        self.own_casting_ability = Statistic_CHARISMA
    if "caster_level" not in given:
        self.caster_level = 0
    if "highest_spell_level" not in given:
        self.highest_spell_level = 0
    if "base_mp" not in given:
        self.base_mp = 0
    if "bonus_mp" not in given:
        self.bonus_mp = rt.EMPTY_MAP
    if "concealment" not in given:
        self.concealment = Concealment_IN_PLAIN_SIGHT
    if "cornered" not in given:
        self.cornered = False
    if "extra_swift_actions" not in given:
        self.extra_swift_actions = 0
    if "free_actions_taken" not in given:
        self.free_actions_taken = 0
    if "trivial_steps_taken" not in given:
        self.trivial_steps_taken = 0
    if "feet_moved" not in given:
        self.feet_moved = 0
    if "improved_maneuvers" not in given:
        self.improved_maneuvers = rt.EMPTY_SET
    if "items" not in given:
        self.items = ()
    if "critical_protection" not in given:
        self.critical_protection = None
    if "precision_protection" not in given:
        self.precision_protection = None
    if "legs" not in given:
        self.legs = 2
    if "flying" not in given:
        self.flying = False
    if "other_weapons_dropped" not in given:
        self.other_weapons_dropped = ()
    if "pounds_carried" not in given:
        self.pounds_carried = 0
    if "powers" not in given:
        self.powers = ()
    if "spell_resistance" not in given:
        self.spell_resistance = None
    if "precision" not in given:
        self.precision = ()
    if "reductions" not in given:
        self.reductions = ()
    if "skills" not in given:
        self.skills = rt.EMPTY_MAP
    if "stowed_weapon" not in given:
        self.stowed_weapon = None
    if "dropped_weapon" not in given:
        self.dropped_weapon = None
    if "dropped_shield" not in given:
        self.dropped_shield = None
    if "dropped_at" not in given:
        self.dropped_at = rt.EMPTY_MAP
    if "weapons_dropped_earlier" not in given:
        self.weapons_dropped_earlier = ()
    if "temporary_hp" not in given:
        self.temporary_hp = 0
    if "time_recovering" not in given:
        self.time_recovering = 0
    if "trained_unarmed" not in given:
        self.trained_unarmed = False
    if "features" not in given:
        self.features = rt.EMPTY_SET
    if "bab" not in given:
        self.bab = rt.sum_of(self.bab_shares)
    if "hp" not in given:
        self.hp = statistics.max_hp(game, facts, self)
    if "con_hp_counted" not in given:
        self.con_hp_counted = statistics.con_hp_shift(game, facts, self)


def move_action__paid_with(game: Game, facts: data.Facts, self: Creature) -> Iterator[Resource]:
    if formulas.is_own_turn(game, facts, self) and Condition_STAGGERED not in self._present:
        yield Resource_MOVE_ACTION
    if (
        formulas.keeps_standard_action(game, facts, self)
        and (Condition_STAGGERED in self._present or Condition_NAUSEATED not in self._present)
    ):
        yield Resource_STANDARD_ACTION


def mp__max(game: Game, facts: data.Facts, self: Creature) -> int:
    return (
        self.base_mp
        + (
            _found
            if (
                _found := rt.last(
                    tuple([
                        rt.lookup(self.bonus_mp, step)
                        for step in game._each(rt.ordered(self.bonus_mp), 4)
                        if step
                        <= formulas.modifier_from(game, facts, self, formulas.casting_ability(game, facts, self))
                    ])
                    if self.bonus_mp
                    else (),
                )
            ) is not None
            else 0
        )
    )


def reaction__max(game: Game, facts: data.Facts, self: Creature) -> int:
    return statistics.reaction_limit(game, facts, self)


def standard_action__paid_with(game: Game, facts: data.Facts, self: Creature) -> Iterator[Resource]:
    if formulas.keeps_standard_action(game, facts, self):
        yield Resource_STANDARD_ACTION


def swift_action__paid_with(game: Game, facts: data.Facts, self: Creature) -> Iterator[Resource]:
    if formulas.is_own_turn(game, facts, self) or Trait_IMMEDIATE in facts.traits:
        yield Resource_SWIFT_ACTION
