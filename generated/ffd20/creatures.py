"""Defaults, resources and catalog creatures.

Written by Rulebinder from the pack ffd20. Change the YAML, not this file.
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
    Action,
    CastingClass,
    Concealment,
    Condition,
    CreatureKind,
    DamageType,
    Feature,
    Resource,
    Side,
    Size,
    Skill,
    Statistic,
    Trait,
)

if TYPE_CHECKING:
    from .game import Creature, Game, Scene

_1D6 = rt.Dice.of(1, 6)
_2D6 = rt.Dice.of(2, 6)
_ACTION__STEAL__DIRTY_TRICK__SET = frozenset({Action.STEAL, Action.DIRTY_TRICK})
_CREATURE_KIND__ANIMAL__SET = frozenset({CreatureKind.ANIMAL})
_CREATURE_KIND__HUMANOID__SET = frozenset({CreatureKind.HUMANOID})
_CREATURE_KIND__OOZE__SET = frozenset({CreatureKind.OOZE})
_DAMAGE_TYPE__BLUDGEONING__SET = frozenset({DamageType.BLUDGEONING})
_DAMAGE_TYPE__SLASHING__SET = frozenset({DamageType.SLASHING})
_FEATURE__CLEAVER__FINISHER__SET = frozenset({Feature.CLEAVER, Feature.FINISHER})
_STATISTIC__INTELLIGENCE__SET = frozenset({Statistic.INTELLIGENCE})
_TRAIT__MELEE__UNARMED__NATURAL__SET = frozenset({Trait.MELEE, Trait.UNARMED, Trait.NATURAL})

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
        self.kinds = _CREATURE_KIND__HUMANOID__SET
    if "lacks" not in given:
        self.lacks = frozenset()
    if "ability_damage" not in given:
        self.ability_damage = rt.EMPTY_MAP
    if "ability_drain" not in given:
        self.ability_drain = rt.EMPTY_MAP
    if "natural_armor" not in given:
        self.natural_armor = 0
    if "listed_ac" not in given:
        self.listed_ac = None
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
    if "nonlethal_damage" not in given:
        self.nonlethal_damage = 0
    if "attack_options" not in given:
        self.attack_options = ()
    if "racial_languages" not in given:
        self.racial_languages = frozenset()
    if "casting_class" not in given:
        self.casting_class = None
    if "own_casting_ability" not in given:
        self.own_casting_ability = Statistic.CHARISMA
    if "caster_level" not in given:
        self.caster_level = 0
    if "highest_spell_level" not in given:
        self.highest_spell_level = 0
    if "base_mp" not in given:
        self.base_mp = 0
    if "bonus_mp" not in given:
        self.bonus_mp = rt.EMPTY_MAP
    if "concealment" not in given:
        self.concealment = Concealment.IN_PLAIN_SIGHT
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
        self.improved_maneuvers = frozenset()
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
        self.features = frozenset()
    if "bab" not in given:
        self.bab = sum(rt.searched(self.bab_shares))
    if "hp" not in given:
        self.hp = statistics.max_hp(game, facts, self)
    if "con_hp_counted" not in given:
        self.con_hp_counted = statistics.con_hp_shift(game, facts, self)


def fill__scene(game: Game, facts: data.Facts, self: Scene, given: Mapping[str, Any]) -> None:
    """Sets the fields of a new scene: those given, and then the defaults."""
    self._fill(given, ())
    if "free_action_limit" not in given:
        self.free_action_limit = None
    if "trivial_step_limit" not in given:
        self.trivial_step_limit = None
    if "hazards" not in given:
        self.hazards = frozenset()


def finishing_blow__max(game: Game, facts: data.Facts, self: Creature) -> int:
    """Your chance each round to follow up on a felled foe.

    Rule resources.finishing_blow.max, from actions/further_attacks.yaml.
    """
    return 1


def immediate_action__max(game: Game, facts: data.Facts, self: Creature) -> int:
    """A moment's effort that you can make on anyone's turn.

    Rule resources.immediate_action.max, from quick_actions.yaml.
    """
    return 1


def move_action__max(game: Game, facts: data.Facts, self: Creature) -> int:
    """A move or a short task on your turn, which your standard action can also pay for.

    Rule resources.move_action.max, from turns/budget.yaml.
    """
    return 1


def move_action__paid_with(game: Game, facts: data.Facts, self: Creature) -> Iterator[Resource]:
    """A move or a short task on your turn, which your standard action can also pay for.

    Rule resources.move_action.paid_with, from turns/budget.yaml.
    """
    if formulas.is_own_turn(game, facts, self) and Condition.STAGGERED not in self._present:
        yield Resource.MOVE_ACTION
    if (
        formulas.keeps_standard_action(game, facts, self)
        and (Condition.STAGGERED in self._present or Condition.NAUSEATED not in self._present)
    ):
        yield Resource.STANDARD_ACTION


def mp__max(game: Game, facts: data.Facts, self: Creature) -> int:
    """The magic points that pay for spells, with a bonus from your casting ability.

    Rule resources.mp.max, from powers/casters.yaml.
    """
    return (
        self.base_mp
        + (
            _found
            if (
                _found := rt.first(
                    reversed(
                        tuple(
                            [
                                rt.lookup(self.bonus_mp, step)
                                for step in game._each(rt.ordered(self.bonus_mp), 4)
                                if step <= formulas.modifier_from(
                                    game, facts, self, formulas.casting_ability(game, facts, self)
                                )
                            ]
                        )
                        if self.bonus_mp
                        else ()
                    )
                )
            ) is not None
            else 0
        )
    )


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
    if formulas.keeps_standard_action(game, facts, self):
        yield Resource.STANDARD_ACTION


def swift_action__max(game: Game, facts: data.Facts, self: Creature) -> int:
    """A moment's effort on your turn, beside your other actions.

    Rule resources.swift_action.max, from quick_actions.yaml.
    """
    return 1 + self.extra_swift_actions


def swift_action__paid_with(game: Game, facts: data.Facts, self: Creature) -> Iterator[Resource]:
    """A moment's effort on your turn, beside your other actions.

    Rule resources.swift_action.paid_with, from quick_actions.yaml.
    """
    if formulas.is_own_turn(game, facts, self) or Trait.IMMEDIATE in facts.traits:
        yield Resource.SWIFT_ACTION


def axe_captain(game: Game, facts: data.Facts) -> Mapping[str, object]:
    """A veteran who carves through a crowd.

    Rule catalog.creature.axe_captain, from catalog/creatures.yaml.
    """
    return {
        "hit_dice": 6,
        "base_hp": 52,
        "bab": 6,
        "str_": 18,
        "con": 14,
        "weapon": data.WEAPON__GANDASA,
        "armor": data.ARMOR__PLAIN_MAIL,
        "shield": data.SHIELD__PLAIN_SHIELD,
        "features": _FEATURE__CLEAVER__FINISHER__SET,
        "attack_options": (data.ATTACK_OPTION__VITAL_STRIKE, data.ATTACK_OPTION__CHANNEL_SMITE),
        "items": (data.ITEM__HEALING_POTION,),
    }


def bruiser(game: Game, facts: data.Facts) -> Mapping[str, object]:
    """An untrained brawler who can take a great deal of punishment.

    Rule catalog.creature.bruiser, from catalog/creatures.yaml.
    """
    return {
        "side": Side.FOES,
        "base_hp": 100,
        "weapon": data.WEAPON__PLAIN_SWORD,
    }


def cave_slime(game: Game, facts: data.Facts) -> Mapping[str, object]:
    """A mindless mass that only an edge can easily part.

    Rule catalog.creature.cave_slime, from catalog/creatures.yaml.
    """
    return {
        "side": Side.FOES,
        "kinds": _CREATURE_KIND__OOZE__SET,
        "hit_dice": 4,
        "base_hp": 30,
        "base_speed": 10,
        "bab": 3,
        "lacks": _STATISTIC__INTELLIGENCE__SET,
        "legs": 0,
        "weapon": data.Weapon(
            damage=_1D6,
            types=_DAMAGE_TYPE__BLUDGEONING__SET,
            traits=_TRAIT__MELEE__UNARMED__NATURAL__SET,
            riders=(data.RIDER__NUMBING_VENOM,)
        ),
        "reductions": (data.DamageReduction(amount=5, unless_type=_DAMAGE_TYPE__SLASHING__SET),),
    }


def cutpurse(game: Game, facts: data.Facts) -> Mapping[str, object]:
    """A thief who waits for an opening.

    Rule catalog.creature.cutpurse, from catalog/creatures.yaml.
    """
    return {
        "hit_dice": 3,
        "base_hp": 20,
        "bab": 2,
        "dex": 16,
        "weapon": data.WEAPON__DAGGER,
        "skills": rt.Map({Skill.BLUFF: 6, Skill.ESCAPE_ARTIST: 6, Skill.STEALTH: 6}),
        "precision": (data.PrecisionDamage(amount=_2D6),),
        "improved_maneuvers": _ACTION__STEAL__DIRTY_TRICK__SET,
        "items": (data.ITEM__ROPE,),
    }


def hedge_mage(game: Game, facts: data.Facts) -> Mapping[str, object]:
    """A self-taught black mage.

    Rule catalog.creature.hedge_mage, from catalog/creatures.yaml.
    """
    return {
        "hit_dice": 5,
        "base_hp": 22,
        "int_": 16,
        "weapon": data.WEAPON__DAGGER,
        "casting_class": CastingClass.BLACK_MAGE,
        "caster_level": 5,
        "highest_spell_level": 3,
        "base_mp": 20,
        "powers": (
            data.POWER__FLAME_BOLT,
            data.POWER__TWIN_SPARKS,
            data.POWER__WITHERING_TOUCH,
            data.POWER__CINDER_STORM,
            data.POWER__WARD,
            data.POWER__UNRAVEL
        ),
    }


def recruit(game: Game, facts: data.Facts) -> Mapping[str, object]:
    """An average person with a sword and no armor.

    Rule catalog.creature.recruit, from creatures/creature.yaml.
    """
    return {
        "base_hp": 20,
        "weapon": data.WEAPON__PLAIN_SWORD,
    }


def ridge_wolf(game: Game, facts: data.Facts) -> Mapping[str, object]:
    """A lean hunter of the high passes.

    Rule catalog.creature.ridge_wolf, from catalog/creatures.yaml.
    """
    return {
        "side": Side.FOES,
        "kinds": _CREATURE_KIND__ANIMAL__SET,
        "hit_dice": 3,
        "base_hp": 19,
        "base_speed": 50,
        "bab": 3,
        "str_": 14,
        "dex": 14,
        "int_": 2,
        "legs": 4,
        "weapon": data.WEAPON__FANGS,
    }


def sword_saint(game: Game, facts: data.Facts) -> Mapping[str, object]:
    """A duelist whose will does the cutting.

    Rule catalog.creature.sword_saint, from catalog/creatures.yaml.
    """
    return {
        "hit_dice": 4,
        "base_hp": 34,
        "bab": 4,
        "str_": 14,
        "cha": 18,
        "weapon": data.WEAPON__FLAMING_SHORTSWORD,
        "armor": data.ARMOR__PLAIN_MAIL,
        "powers": (data.POWER__SHINING_EDGE, data.POWER__DISTANT_EDGE, data.POWER__SUDDEN_WARD),
    }


def temple_healer(game: Game, facts: data.Facts) -> Mapping[str, object]:
    """A white mage who can raise the fallen.

    Rule catalog.creature.temple_healer, from catalog/creatures.yaml.
    """
    return {
        "hit_dice": 9,
        "base_hp": 40,
        "bab": 4,
        "wis": 16,
        "weapon": data.WEAPON__MACE,
        "casting_class": CastingClass.WHITE_MAGE,
        "caster_level": 9,
        "highest_spell_level": 5,
        "base_mp": 25,
        "powers": (data.POWER__MEND, data.POWER__ARISE, data.POWER__WARD),
        "items": (data.ITEM__MENDING_SCROLL,),
    }
