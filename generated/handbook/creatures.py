"""Defaults, resources and catalog creatures.

Written by Rulebinder from the pack handbook. Change the YAML, not this file.
"""

# The code follows the shape of the rules, which may test what a type checker or linter could have foreseen.
# mypy: disable-error-code="comparison-overlap"
# ruff: noqa: B018, B023, C409, F841, FURB110, FURB136, I001, PIE800, PLR0124, PLR0133, PLR1711, PLR1714, PLR1716
# ruff: noqa: PLR1730, PLW0127, RUF034, RUF100, SIM102, SIM103, SIM109, SIM114, SIM201, SIM202, SIM208, SIM210, SIM211
# ruff: noqa: SIM220, SIM221, SIM222, SIM223, UP034

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any

from .. import _runtime as rt
from . import data, formulas, statistics
from .enums import (
    ActionCost,
    DamageType,
    Encumbrance,
    Feature,
    Resource,
    Side,
    Size,
    Statistic,
    Vitality,
)

if TYPE_CHECKING:
    from .game import Creature, Game, Scene

_DAMAGE_TYPE__HOLY__SET = frozenset({DamageType.HOLY})
_DAMAGE_TYPE__POISON__SET = frozenset({DamageType.POISON})
_DAMAGE_TYPE__SONIC__SET = frozenset({DamageType.SONIC})
_FEATURE__BULWARK__SET = frozenset({Feature.BULWARK})
_FEATURE__PINCER__SET = frozenset({Feature.PINCER})
_FEATURE__POINT_BLANK_SHOT__MOBILITY__SET = frozenset({Feature.POINT_BLANK_SHOT, Feature.MOBILITY})

rt.quicken_enums(globals())


def fill__creature(game: Game, facts: data.Facts, self: Creature, given: Mapping[str, Any]) -> None:
    """Sets the fields of a new creature: those given, and then the defaults."""
    self._fill(given, ("base_hp",))
    if "side" not in given:
        self.side = Side.PARTY
    if "size" not in given:
        self.size = Size.MEDIUM
    if "hit_dice" not in given:
        self.hit_dice = 1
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
        self.weapon = data.WEAPON__UNARMED_STRIKE
    if "armor" not in given:
        self.armor = None
    if "shield" not in given:
        self.shield = None
    if "other_ready_weapons" not in given:
        self.other_ready_weapons = ()
    if "base_reach" not in given:
        self.base_reach = None
    if "threatened_by" not in given:
        self.threatened_by = frozenset()
    if "flanked_by" not in given:
        self.flanked_by = frozenset()
    if "passed_enemies" not in given:
        self.passed_enemies = frozenset()
    if "position" not in given:
        self.position = None
    if "ancestry_speed" not in given:
        self.ancestry_speed = None
    if "attacked_on_turn" not in given:
        self.attacked_on_turn = False
    if "bonus_reactions" not in given:
        self.bonus_reactions = 0
    if "encumbrance" not in given:
        self.encumbrance = Encumbrance.UNENCUMBERED
    if "environment" not in given:
        self.environment = None
    if "expertise" not in given:
        self.expertise = data.Expertise()
    if "full_attack_cost" not in given:
        self.full_attack_cost = ActionCost.FULL_ROUND
    if "mab_substitute" not in given:
        self.mab_substitute = None
    if "mab_keeps_strength" not in given:
        self.mab_keeps_strength = False
    if "mobility_bonus" not in given:
        self.mobility_bonus = 4
    if "resistances" not in given:
        self.resistances = rt.EMPTY_MAP
    if "vulnerabilities" not in given:
        self.vulnerabilities = frozenset()
    if "immunities" not in given:
        self.immunities = frozenset()
    if "spells" not in given:
        self.spells = ()
    if "vitality" not in given:
        self.vitality = Vitality.LIVING
    if "features" not in given:
        self.features = frozenset()
    if "hp" not in given:
        self.hp = statistics.max_hp(game, facts, self)


def fill__scene(game: Game, facts: data.Facts, self: Scene, given: Mapping[str, Any]) -> None:
    """Sets the fields of a new scene: those given, and then the defaults."""
    self._fill(given, ())
    if "size_speeds" not in given:
        self.size_speeds = rt.EMPTY_MAP


def free_action__max(game: Game, facts: data.Facts, self: Creature) -> int:
    """One quick thing on your turn, which either of your greater actions can also pay for.

    Rule resources.free_action.max, from turns/actions.yaml.
    """
    return 1


def free_action__paid_with(game: Game, facts: data.Facts, self: Creature) -> Iterator[Resource]:
    """One quick thing on your turn, which either of your greater actions can also pay for.

    Rule resources.free_action.paid_with, from turns/actions.yaml.
    """
    if formulas.is_own_turn(game, facts, self):
        yield Resource.FREE_ACTION
    if formulas.is_own_turn(game, facts, self):
        yield Resource.MOVE_ACTION
    if formulas.is_own_turn(game, facts, self):
        yield Resource.STANDARD_ACTION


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
        yield Resource.MOVE_ACTION
    if formulas.is_own_turn(game, facts, self):
        yield Resource.STANDARD_ACTION


def reaction__max(game: Game, facts: data.Facts, self: Creature) -> int:
    """Your chance to answer something out of turn.

    Rule resources.reaction.max, from opportunity.yaml.
    """
    return statistics.reaction_limit(game, facts, self)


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
        yield Resource.STANDARD_ACTION


def barrow_shade(game: Game, facts: data.Facts) -> Mapping[str, object]:
    """A dead sentry that still hunts with its fellows.

    Rule catalog.creature.barrow_shade, from catalog/creatures.yaml.
    """
    return {
        "vitality": Vitality.UNDEAD,
        "hit_dice": 3,
        "base_hp": 22,
        "bab": 2,
        "dex": 14,
        "weapon": data.WEAPON__PLAIN_SWORD,
        "resistances": rt.Map({DamageType.COLD: 5}),
        "vulnerabilities": _DAMAGE_TYPE__HOLY__SET,
        "immunities": _DAMAGE_TYPE__POISON__SET,
        "spells": (data.EFFECT__GRAVE_CHILL,),
        "features": _FEATURE__PINCER__SET,
    }


def gate_warden(game: Game, facts: data.Facts) -> Mapping[str, object]:
    """A veteran in plate who holds a doorway.

    Rule catalog.creature.gate_warden, from catalog/creatures.yaml.
    """
    return {
        "hit_dice": 6,
        "base_hp": 45,
        "bab": 6,
        "str_": 16,
        "base_fortitude": 5,
        "weapon": data.WEAPON__EMBER_BLADE,
        "armor": data.ARMOR__PLATE_HARNESS,
        "bonus_reactions": 1,
        "features": _FEATURE__BULWARK__SET,
    }


def hedge_runner(game: Game, facts: data.Facts) -> Mapping[str, object]:
    """A small, quick archer who is happy at close quarters.

    Rule catalog.creature.hedge_runner, from catalog/creatures.yaml.
    """
    return {
        "size": Size.SMALL,
        "ancestry_speed": 30,
        "hit_dice": 3,
        "base_hp": 20,
        "bab": 3,
        "dex": 17,
        "base_reflex": 3,
        "weapon": data.WEAPON__PLAIN_BOW,
        "mab_substitute": Statistic.DEX_MOD,
        "features": _FEATURE__POINT_BLANK_SHOT__MOBILITY__SET,
    }


def kiln_porter(game: Game, facts: data.Facts) -> Mapping[str, object]:
    """A walking oven of fired clay, bent under its load.

    Rule catalog.creature.kiln_porter, from catalog/creatures.yaml.
    """
    return {
        "vitality": Vitality.LIFELESS,
        "size": Size.LARGE,
        "hit_dice": 4,
        "base_hp": 40,
        "bab": 4,
        "str_": 18,
        "dex": 8,
        "natural_armor": 5,
        "weapon": data.WEAPON__PLAIN_MAUL,
        "encumbrance": Encumbrance.ENCUMBERED,
        "resistances": rt.Map({DamageType.FIRE: 10}),
        "vulnerabilities": _DAMAGE_TYPE__SONIC__SET,
    }


def lantern_keeper(game: Game, facts: data.Facts) -> Mapping[str, object]:
    """A wandering healer with a storm up one sleeve.

    Rule catalog.creature.lantern_keeper, from catalog/creatures.yaml.
    """
    return {
        "hit_dice": 3,
        "base_hp": 18,
        "bab": 1,
        "wis": 16,
        "base_will": 3,
        "weapon": data.WEAPON__SPIKED_CLUB,
        "spells": (data.EFFECT__DAWN_PULSE, data.EFFECT__SLEET_SPARK),
    }


def recruit(game: Game, facts: data.Facts) -> Mapping[str, object]:
    """An average person with a sword and no armor.

    Rule catalog.creature.recruit, from creatures/creature.yaml.
    """
    return {
        "base_hp": 20,
        "weapon": data.WEAPON__PLAIN_SWORD,
    }
