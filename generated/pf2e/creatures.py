"""Defaults, resources and catalog creatures.

Written by Rulebinder from the pack pf2e. Change the YAML, not this file.
"""

# The code follows the shape of the rules, which may test what a type checker or linter could have foreseen.
# mypy: disable-error-code="comparison-overlap"
# ruff: noqa: B018, B023, C409, F841, FURB110, FURB136, I001, PIE800, PLR0124, PLR0133, PLR1711, PLR1714, PLR1716
# ruff: noqa: PLR1730, PLW0127, RUF034, RUF100, SIM102, SIM103, SIM109, SIM114, SIM201, SIM202, SIM208, SIM210, SIM211
# ruff: noqa: SIM220, SIM221, SIM222, SIM223, UP034

from __future__ import annotations

from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from .. import _runtime as rt
from . import data, formulas, statistics
from .enums import (
    Ability,
    ArmorCategory,
    Build,
    Condition,
    DamageType,
    Feature,
    LightLevel,
    LightWeakness,
    ProficiencyRank,
    Resource,
    Side,
    Size,
    Statistic,
    Surroundings,
    Trait,
    Vision,
    WeaponCategory,
)

if TYPE_CHECKING:
    from .game import Creature, Game, Scene

_1D4 = rt.Dice.of(1, 4)
_1D6 = rt.Dice.of(1, 6)
_1D8 = rt.Dice.of(1, 8)
_2D6 = rt.Dice.of(2, 6)
_2D8 = rt.Dice.of(2, 8)
_CONDITION__UNCONSCIOUS__SET = frozenset({Condition.UNCONSCIOUS})
_DAMAGE_GROUPS__PHYSICAL: frozenset[DamageType] = frozenset(
    (DamageType.BLEED, DamageType.BLUDGEONING, DamageType.PIERCING, DamageType.SLASHING)
)
_DAMAGE_TYPE__ACID__FIRE__SET = frozenset({DamageType.ACID, DamageType.FIRE})
_DAMAGE_TYPE__BLUDGEONING__SET = frozenset({DamageType.BLUDGEONING})
_DAMAGE_TYPE__FORCE__POSITIVE__SET = frozenset({DamageType.FORCE, DamageType.POSITIVE})
_DAMAGE_TYPE__MENTAL__POISON__SET = frozenset({DamageType.MENTAL, DamageType.POISON})
_DAMAGE_TYPE__POISON__SET = frozenset({DamageType.POISON})
_DAMAGE_TYPE__SONIC__SET = frozenset({DamageType.SONIC})
_FEATURE__OPPORTUNIST__CHARGER__SET = frozenset({Feature.OPPORTUNIST, Feature.CHARGER})
_FEATURE__SHIELD_TRAINING__SET = frozenset({Feature.SHIELD_TRAINING})
_SURROUNDINGS__IN_WATER__UNDERGROUND__SET = frozenset({Surroundings.IN_WATER, Surroundings.UNDERGROUND})
_TRAIT__ADAMANTINE__SET = frozenset({Trait.ADAMANTINE})
_TRAIT__AGILE__SET = frozenset({Trait.AGILE})
_TRAIT__ANIMAL__SET = frozenset({Trait.ANIMAL})
_TRAIT__CONSTRUCT__SET = frozenset({Trait.CONSTRUCT})
_TRAIT__DEATH__DISEASE__PRECISION__SET = frozenset({Trait.DEATH, Trait.DISEASE, Trait.PRECISION})
_TRAIT__FINESSE__MAGICAL__UNARMED__SET = frozenset({Trait.FINESSE, Trait.MAGICAL, Trait.UNARMED})
_TRAIT__FINESSE__UNARMED__SET = frozenset({Trait.FINESSE, Trait.UNARMED})
_TRAIT__GHOST_TOUCH__SET = frozenset({Trait.GHOST_TOUCH})
_TRAIT__REACH__SET = frozenset({Trait.REACH})
_TRAIT__UNARMED__SET = frozenset({Trait.UNARMED})
_TRAIT__UNDEAD__EVIL__SET = frozenset({Trait.UNDEAD, Trait.EVIL})

rt.quicken_enums(globals())


def fill__creature(game: Game, facts: data.Facts, self: Creature, given: Mapping[str, Any]) -> None:
    """Sets the fields of a new creature: those given, and then the defaults."""
    self._fill(given, ())
    if "level" not in given:
        self.level = 1
    if "side" not in given:
        self.side = Side.FOES
    if "size" not in given:
        self.size = Size.MEDIUM
    if "traits" not in given:
        self.traits = frozenset()
    if "player_character" not in given:
        self.player_character = False
    if "strength" not in given:
        self.strength = 0
    if "dexterity" not in given:
        self.dexterity = 0
    if "constitution" not in given:
        self.constitution = 0
    if "intelligence" not in given:
        self.intelligence = 0
    if "wisdom" not in given:
        self.wisdom = 0
    if "charisma" not in given:
        self.charisma = 0
    if "printed" not in given:
        self.printed = rt.EMPTY_MAP
    if "ranks" not in given:
        self.ranks = rt.EMPTY_MAP
    if "abilities" not in given:
        self.abilities = ()
    if "actions_lost" not in given:
        self.actions_lost = 0
    if "actions_taken" not in given:
        self.actions_taken = 0
    if "ancestry_hp" not in given:
        self.ancestry_hp = 8
    if "class_hp" not in given:
        self.class_hp = 8
    if "features" not in given:
        self.features = frozenset()
    if "attacks_made" not in given:
        self.attacks_made = 0
    if "air_cut_off" not in given:
        self.air_cut_off = False
    if "air_left" not in given:
        self.air_left = 0
    if "exerted" not in given:
        self.exerted = False
    if "build" not in given:
        self.build = Build.TALL
    if "commands_heeded" not in given:
        self.commands_heeded = 0
    if "actions_commanded" not in given:
        self.actions_commanded = 0
    if "diagonals_moved" not in given:
        self.diagonals_moved = 0
    if "digs_through_rock" not in given:
        self.digs_through_rock = False
    if "dropped" not in given:
        self.dropped = ()
    if "resting_places" not in given:
        self.resting_places = ()
    if "fast_healing" not in given:
        self.fast_healing = 0
    if "regeneration" not in given:
        self.regeneration = 0
    if "regeneration_stopped_by" not in given:
        self.regeneration_stopped_by = frozenset()
    if "feats" not in given:
        self.feats = ()
    if "skill_increases" not in given:
        self.skill_increases = ()
    if "character_choices" not in given:
        self.character_choices = ()
    if "feet_moved" not in given:
        self.feet_moved = 0
    if "feet_pushed" not in given:
        self.feet_pushed = 0
    if "footing" not in given:
        self.footing = data.Ground()
    if "ignores_difficult_terrain" not in given:
        self.ignores_difficult_terrain = False
    if "has_charged" not in given:
        self.has_charged = False
    if "has_flown" not in given:
        self.has_flown = False
    if "has_swum" not in given:
        self.has_swum = False
    if "just_entered_water" not in given:
        self.just_entered_water = False
    if "water_has_stung" not in given:
        self.water_has_stung = False
    if "healers_tools" not in given:
        self.healers_tools = False
    if "helped_this_round" not in given:
        self.helped_this_round = False
    if "immunities" not in given:
        self.immunities = frozenset()
    if "trait_immunities" not in given:
        self.trait_immunities = frozenset()
    if "condition_immunities" not in given:
        self.condition_immunities = frozenset()
    if "immune_to_critical_hits" not in given:
        self.immune_to_critical_hits = False
    if "impressions" not in given:
        self.impressions = rt.EMPTY_MAP
    if "initiative_statistic" not in given:
        self.initiative_statistic = Statistic.PERCEPTION
    if "initiative" not in given:
        self.initiative = 0
    if "shares_initiative_with" not in given:
        self.shares_initiative_with = None
    if "key_ability" not in given:
        self.key_ability = Ability.CHARISMA
    if "casting_abilities" not in given:
        self.casting_abilities = rt.EMPTY_MAP
    if "casting_ranks" not in given:
        self.casting_ranks = rt.EMPTY_MAP
    if "last_completed" not in given:
        self.last_completed = None
    if "last_known_position" not in given:
        self.last_known_position = None
    if "last_rest" not in given:
        self.last_rest = None
    if "makes_way_for" not in given:
        self.makes_way_for = rt.EMPTY_MAP
    if "can_be_stood_on" not in given:
        self.can_be_stood_on = False
    if "master" not in given:
        self.master = None
    if "objects_found" not in given:
        self.objects_found = frozenset()
    if "objects_suspected" not in given:
        self.objects_suspected = frozenset()
    if "openings_given" not in given:
        self.openings_given = frozenset()
    if "position" not in given:
        self.position = None
    if "elevation" not in given:
        self.elevation = 0
    if "potions" not in given:
        self.potions = ()
    if "propped_up" not in given:
        self.propped_up = False
    if "purse" not in given:
        self.purse = 0
    if "recovers_before_healing" not in given:
        self.recovers_before_healing = False
    if "senses" not in given:
        self.senses = ()
    if "silent" not in given:
        self.silent = False
    if "aroma" not in given:
        self.aroma = Fraction(1)
    if "stirring" not in given:
        self.stirring = False
    if "sneak_damage" not in given:
        self.sneak_damage = None
    if "spell_slots" not in given:
        self.spell_slots = rt.EMPTY_MAP
    if "slots_spent" not in given:
        self.slots_spent = rt.EMPTY_MAP
    if "innate_spells_spent" not in given:
        self.innate_spells_spent = frozenset()
    if "focus_pool" not in given:
        self.focus_pool = 0
    if "spells" not in given:
        self.spells = ()
    if "steed" not in given:
        self.steed = None
    if "time_awake" not in given:
        self.time_awake = 0
    if "travel_mode" not in given:
        self.travel_mode = Statistic.SPEED
    if "dawdles_at" not in given:
        self.dawdles_at = None
    if "true_side" not in given:
        self.true_side = None
    if "vision" not in given:
        self.vision = Vision.NORMAL_VISION
    if "light_weakness" not in given:
        self.light_weakness = LightWeakness.UNBOTHERED
    if "light_radius" not in given:
        self.light_radius = 0
    if "lighting" not in given:
        self.lighting = None
    if "weaknesses" not in given:
        self.weaknesses = ()
    if "resistances" not in given:
        self.resistances = ()
    if "weapons" not in given:
        self.weapons = ()
    if "stowed" not in given:
        self.stowed = ()
    if "armor" not in given:
        self.armor = data.ARMOR__NO_ARMOR
    if "shield" not in given:
        self.shield = None
    if "hands" not in given:
        self.hands = 2
    if "weapon_ranks" not in given:
        self.weapon_ranks = rt.Map(
            {WeaponCategory.UNARMED: ProficiencyRank.TRAINED, WeaponCategory.SIMPLE: ProficiencyRank.TRAINED}
        )
    if "armor_ranks" not in given:
        self.armor_ranks = rt.Map({ArmorCategory.UNARMORED: ProficiencyRank.TRAINED})
    if "worn_items" not in given:
        self.worn_items = ()
    if "spellbook" not in given:
        self.spellbook = ()
    if "last_prepared" not in given:
        self.last_prepared = None
    if "hp" not in given:
        self.hp = statistics.max_hp(game, facts, self)
    if "breathes_in" not in given:
        self.breathes_in = (
            frozenset() if formulas.is_living(game, facts, self) else _SURROUNDINGS__IN_WATER__UNDERGROUND__SET
        )
    if "uses_dying_rules" not in given:
        self.uses_dying_rules = self.player_character or self.master is not None or self.regeneration > 0
    if "knockout_time" not in given:
        self.knockout_time = 100 if self.uses_dying_rules else 10


def fill__scene(game: Game, facts: data.Facts, self: Scene, given: Mapping[str, Any]) -> None:
    """Sets the fields of a new scene: those given, and then the defaults."""
    self._fill(given, ())
    if "noise_dcs" not in given:
        self.noise_dcs = ()
    if "extra_tiny_creatures" not in given:
        self.extra_tiny_creatures = 0
    if "foggy" not in given:
        self.foggy = False
    if "mist" not in given:
        self.mist = frozenset()
    if "hidden_objects" not in given:
        self.hidden_objects = ()
    if "light" not in given:
        self.light = LightLevel.BRIGHT_LIGHT
    if "lamps" not in given:
        self.lamps = rt.EMPTY_MAP
    if "deep_darkness" not in given:
        self.deep_darkness = frozenset()
    if "noisy" not in given:
        self.noisy = False
    if "obstacles" not in given:
        self.obstacles = rt.EMPTY_MAP
    if "rough_air_dc" not in given:
        self.rough_air_dc = None
    if "terrain" not in given:
        self.terrain = rt.EMPTY_MAP
    if "impassable" not in given:
        self.impassable = frozenset()
    if "walls" not in given:
        self.walls = frozenset()
    if "wind_toward" not in given:
        self.wind_toward = rt.Square(x=0, y=0)
    if "gravity" not in given:
        self.gravity = True


def action__max(game: Game, facts: data.Facts, self: Creature) -> int:
    """What you spend to do things on your own turn.

    Rule resources.action.max, from turns/turns.yaml.
    """
    return statistics.actions_regained(game, facts, self)


def action__paid_with(game: Game, facts: data.Facts, self: Creature) -> Iterator[Resource]:
    """What you spend to do things on your own turn.

    Rule resources.action.paid_with, from turns/turns.yaml.
    """
    if formulas.is_own_turn(game, facts, self) and formulas.quickened_for(game, facts, self, facts.current_action):
        yield Resource.EXTRA_ACTION
    if formulas.is_own_turn(game, facts, self):
        yield Resource.ACTION


def extra_action__max(game: Game, facts: data.Facts, self: Creature) -> int:
    """The action that being quickened gives, which is spent first on anything that it allows.

    Rule resources.extra_action.max, from turns/gaining_and_losing.yaml.
    """
    return 1 if Condition.QUICKENED in self._present and Condition.DEAD not in self._present else 0


def extra_action__start(game: Game, facts: data.Facts, self: Creature) -> int:
    """The action that being quickened gives, which is spent first on anything that it allows.

    Rule resources.extra_action.start, from turns/gaining_and_losing.yaml.
    """
    return 0


def focus_point__max(game: Game, facts: data.Facts, self: Creature) -> int:
    """What you spend to cast a focus spell.

    Rule resources.focus_point.max, from spells/slots.yaml.
    """
    return self.focus_pool


def hero_point__max(game: Game, facts: data.Facts, self: Creature) -> int:
    """A reward for heroism, spent without an action and even while unable to act.

    Rule resources.hero_point.max, from checks/hero_points.yaml.
    """
    return 3


def hero_point__start(game: Game, facts: data.Facts, self: Creature) -> int:
    """A reward for heroism, spent without an action and even while unable to act.

    Rule resources.hero_point.start, from checks/hero_points.yaml.
    """
    return 0


def reaction__max(game: Game, facts: data.Facts, self: Creature) -> int:
    """What you spend to answer a trigger, on anyone's turn.

    Rule resources.reaction.max, from turns/turns.yaml.
    """
    return statistics.reactions_regained(game, facts, self)


def reaction__paid_with(game: Game, facts: data.Facts, self: Creature) -> Iterator[Resource]:
    """What you spend to answer a trigger, on anyone's turn.

    Rule resources.reaction.paid_with, from turns/turns.yaml.
    """
    if Condition.UNABLE_TO_REACT not in self._present:
        yield Resource.REACTION


def adventurer(game: Game, facts: data.Facts) -> Mapping[str, object]:
    """A player character with no talents or gear, to build on.

    Rule catalog.creature.adventurer, from catalog/creatures.yaml.
    """
    return {
        "level": 2,
        "side": Side.HEROES,
        "player_character": True,
        "ancestry_hp": 10,
        "class_hp": 10,
    }


def barrow_shade(game: Game, facts: data.Facts) -> Mapping[str, object]:
    """A restless spirit that common steel barely troubles.

    Rule catalog.creature.barrow_shade, from catalog/creatures.yaml.
    """
    return {
        "level": 3,
        "traits": _TRAIT__UNDEAD__EVIL__SET,
        "vision": Vision.DARKVISION,
        "printed": rt.Map(
            {
                Statistic.AC: 18,
                Statistic.MAX_HP: 25,
                Statistic.PERCEPTION: 9,
                Statistic.FORTITUDE: 6,
                Statistic.REFLEX: 10,
                Statistic.WILL: 9,
                Statistic.STEALTH: 10
            }
        ),
        "weapons": (
            data.Weapon(
                attack=10, damage=_2D6.plus(2), type=DamageType.NEGATIVE, traits=_TRAIT__FINESSE__MAGICAL__UNARMED__SET
            ),
        ),
        "immunities": _DAMAGE_TYPE__POISON__SET,
        "trait_immunities": _TRAIT__DEATH__DISEASE__PRECISION__SET,
        "condition_immunities": _CONDITION__UNCONSCIOUS__SET,
        "resistances": (
            data.Defence(
                amount=3,
                doubled_if_mundane=True,
                unless=(
                    data.Bypass(types=_DAMAGE_TYPE__FORCE__POSITIVE__SET), data.Bypass(traits=_TRAIT__GHOST_TOUCH__SET)
                )
            ),
        ),
    }


def clay_sentinel(game: Game, facts: data.Facts) -> Mapping[str, object]:
    """A mindless guardian of fired earth.

    Rule catalog.creature.clay_sentinel, from catalog/creatures.yaml.
    """
    return {
        "level": 4,
        "traits": _TRAIT__CONSTRUCT__SET,
        "printed": rt.Map(
            {
                Statistic.AC: 19,
                Statistic.MAX_HP: 45,
                Statistic.PERCEPTION: 8,
                Statistic.FORTITUDE: 12,
                Statistic.REFLEX: 6,
                Statistic.WILL: 8,
                Statistic.ATHLETICS: 12
            }
        ),
        "weapons": (
            data.Weapon(attack=12, damage=_2D6.plus(5), type=DamageType.BLUDGEONING, traits=_TRAIT__UNARMED__SET),
        ),
        "immunities": _DAMAGE_TYPE__MENTAL__POISON__SET,
        "trait_immunities": frozenset({Trait.DEATH, Trait.DISEASE, Trait.MENTAL, Trait.NONLETHAL}),
        "weaknesses": (data.Defence(types=_DAMAGE_TYPE__SONIC__SET, amount=5),),
        "resistances": (
            data.Defence(
                types=_DAMAGE_GROUPS__PHYSICAL,
                amount=3,
                unless=(data.Bypass(types=_DAMAGE_TYPE__BLUDGEONING__SET), data.Bypass(traits=_TRAIT__ADAMANTINE__SET))
            ),
        ),
    }


def fen_adder(game: Game, facts: data.Facts) -> Mapping[str, object]:
    """A venomous snake that hunts by smell.

    Rule catalog.creature.fen_adder, from catalog/creatures.yaml.
    """
    return {
        "level": 1,
        "size": Size.SMALL,
        "traits": _TRAIT__ANIMAL__SET,
        "hands": 0,
        "senses": (data.SENSE__KEEN_SCENT,),
        "printed": rt.Map(
            {
                Statistic.AC: 16,
                Statistic.MAX_HP: 16,
                Statistic.PERCEPTION: 7,
                Statistic.FORTITUDE: 5,
                Statistic.REFLEX: 9,
                Statistic.WILL: 4,
                Statistic.STEALTH: 7
            }
        ),
        "weapons": (
            data.Weapon(
                attack=8,
                damage=_1D6,
                type=DamageType.PIERCING,
                traits=_TRAIT__FINESSE__UNARMED__SET,
                affliction=data.AFFLICTION__FEN_ADDER_VENOM
            ),
        ),
    }


def hedge_mage(game: Game, facts: data.Facts) -> Mapping[str, object]:
    """A player character who throws fire.

    Rule catalog.creature.hedge_mage, from catalog/creatures.yaml.
    """
    return {
        "level": 3,
        "side": Side.HEROES,
        "player_character": True,
        "ancestry_hp": 10,
        "class_hp": 6,
        "dexterity": 2,
        "intelligence": 4,
        "key_ability": Ability.INTELLIGENCE,
        "ranks": rt.Map({Statistic.WILL: ProficiencyRank.EXPERT, Statistic.ARCANA: ProficiencyRank.TRAINED}),
        "weapons": (data.WEAPON__DAGGER,),
        "abilities": (data.EFFECT__EMBER_DART,),
        "spells": (
            data.EFFECT__SPARK,
            data.EFFECT__SEARING_RAY,
            data.EFFECT__CINDER_BURST,
            data.EFFECT__HEARTEN,
            data.EFFECT__BINDING_WORD,
            data.EFFECT__UNRAVEL
        ),
        "spell_slots": rt.Map({1: 3, 2: 2}),
    }


def marsh_brute(game: Game, facts: data.Facts) -> Mapping[str, object]:
    """A roaring giant whose wounds close unless they are seared.

    Rule catalog.creature.marsh_brute, from catalog/creatures.yaml.
    """
    return {
        "level": 5,
        "size": Size.LARGE,
        "vision": Vision.LOW_LIGHT_VISION,
        "printed": rt.Map(
            {
                Statistic.AC: 19,
                Statistic.MAX_HP: 100,
                Statistic.PERCEPTION: 9,
                Statistic.FORTITUDE: 15,
                Statistic.REFLEX: 9,
                Statistic.WILL: 7,
                Statistic.ATHLETICS: 13
            }
        ),
        "weapons": (
            data.Weapon(attack=13, damage=_2D8.plus(5), type=DamageType.BLUDGEONING, traits=_TRAIT__UNARMED__SET),
        ),
        "abilities": (data.EFFECT__DREAD_ROAR,),
        "regeneration": 10,
        "regeneration_stopped_by": _DAMAGE_TYPE__ACID__FIRE__SET,
    }


def pike_guard(game: Game, facts: data.Facts) -> Mapping[str, object]:
    """A drilled soldier who charges in and lets nobody slip past.

    Rule catalog.creature.pike_guard, from catalog/creatures.yaml.
    """
    return {
        "level": 2,
        "printed": rt.Map(
            {
                Statistic.AC: 17,
                Statistic.MAX_HP: 30,
                Statistic.PERCEPTION: 7,
                Statistic.FORTITUDE: 8,
                Statistic.REFLEX: 6,
                Statistic.WILL: 6,
                Statistic.ATHLETICS: 8
            }
        ),
        "weapons": (
            data.Weapon(attack=9, damage=_1D8.plus(3), type=DamageType.PIERCING, traits=_TRAIT__REACH__SET, hands=2),
        ),
        "stowed": (data.Weapon(attack=8, damage=_1D4.plus(3), type=DamageType.PIERCING, traits=_TRAIT__AGILE__SET),),
        "features": _FEATURE__OPPORTUNIST__CHARGER__SET,
    }


def raider(game: Game, facts: data.Facts) -> Mapping[str, object]:
    """A bandit with a notched blade.

    Rule catalog.creature.raider, from catalog/creatures.yaml.
    """
    return {
        "level": 2,
        "printed": rt.Map(
            {
                Statistic.AC: 16,
                Statistic.MAX_HP: 30,
                Statistic.PERCEPTION: 6,
                Statistic.FORTITUDE: 8,
                Statistic.REFLEX: 6,
                Statistic.WILL: 5,
                Statistic.ATHLETICS: 9
            }
        ),
        "weapons": (data.Weapon(attack=9, damage=_1D8.plus(4), type=DamageType.SLASHING),),
    }


def riding_horse(game: Game, facts: data.Facts) -> Mapping[str, object]:
    """A steady horse that will carry a rider into a fight.

    Rule catalog.creature.riding_horse, from movement/riding.yaml.
    """
    return {
        "size": Size.LARGE,
        "traits": _TRAIT__ANIMAL__SET,
        "hands": 0,
        "printed": rt.Map(
            {
                Statistic.AC: 15,
                Statistic.MAX_HP: 22,
                Statistic.PERCEPTION: 5,
                Statistic.FORTITUDE: 8,
                Statistic.REFLEX: 9,
                Statistic.WILL: 4,
                Statistic.ATHLETICS: 7,
                Statistic.SPEED: 40
            }
        ),
        "weapons": (
            data.Weapon(attack=7, damage=_1D6.plus(3), type=DamageType.BLUDGEONING, traits=_TRAIT__UNARMED__SET),
        ),
    }


def shield_bearer(game: Game, facts: data.Facts) -> Mapping[str, object]:
    """A player character who fights with sword and shield.

    Rule catalog.creature.shield_bearer, from catalog/creatures.yaml.
    """
    return {
        "level": 3,
        "side": Side.HEROES,
        "player_character": True,
        "ancestry_hp": 10,
        "class_hp": 10,
        "strength": 4,
        "dexterity": 1,
        "constitution": 2,
        "ranks": rt.Map(
            {
                Statistic.PERCEPTION: ProficiencyRank.EXPERT,
                Statistic.FORTITUDE: ProficiencyRank.EXPERT,
                Statistic.ATHLETICS: ProficiencyRank.TRAINED,
                Statistic.INTIMIDATION: ProficiencyRank.TRAINED
            }
        ),
        "weapon_ranks": rt.Map(
            {
                WeaponCategory.UNARMED: ProficiencyRank.TRAINED,
                WeaponCategory.SIMPLE: ProficiencyRank.TRAINED,
                WeaponCategory.MARTIAL: ProficiencyRank.TRAINED
            }
        ),
        "armor_ranks": rt.Map(
            {
                ArmorCategory.UNARMORED: ProficiencyRank.TRAINED,
                ArmorCategory.LIGHT: ProficiencyRank.TRAINED,
                ArmorCategory.MEDIUM: ProficiencyRank.TRAINED
            }
        ),
        "weapons": (data.WEAPON__LONGSWORD,),
        "armor": data.ARMOR__CHAIN_MAIL,
        "shield": data.SHIELD__STEEL_SHIELD,
        "features": _FEATURE__SHIELD_TRAINING__SET,
        "potions": (data.EFFECT__MENDING_DRAUGHT,),
    }
