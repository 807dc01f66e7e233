"""Statistics.

Written by Rulebinder from the pack handbook. Change the YAML, not this file.
"""

# The code follows the shape of the rules, which may test what a type checker or linter could have foreseen.
# mypy: disable-error-code="comparison-overlap"
# ruff: noqa: B018, B023, C409, F841, FURB110, FURB136, I001, PIE800, PLR0124, PLR0133, PLR1711, PLR1714, PLR1716
# ruff: noqa: PLR1730, PLW0127, RUF012, RUF034, RUF100, SIM102, SIM103, SIM109, SIM114, SIM201, SIM202, SIM208
# ruff: noqa: SIM210, SIM211, SIM220, SIM221, SIM222, SIM223, UP034

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from .. import _runtime as rt
from . import data
from . import formulas
from .enums import ModifierType, Statistic

if TYPE_CHECKING:
    from .game import Creature, Game

ModifierType_ABILITY = ModifierType.ABILITY
ModifierType_ARMOR = ModifierType.ARMOR
ModifierType_CIRCUMSTANCE = ModifierType.CIRCUMSTANCE
ModifierType_DEFLECTION = ModifierType.DEFLECTION
ModifierType_DODGE = ModifierType.DODGE
ModifierType_ENHANCEMENT = ModifierType.ENHANCEMENT
ModifierType_INSIGHT = ModifierType.INSIGHT
ModifierType_LUCK = ModifierType.LUCK
ModifierType_NATURAL_ARMOR = ModifierType.NATURAL_ARMOR
ModifierType_SHIELD = ModifierType.SHIELD
ModifierType_UNTYPED = ModifierType.UNTYPED
Statistic_AC = Statistic.AC
Statistic_ATTACK_BONUS = Statistic.ATTACK_BONUS
Statistic_ATTACK_COUNT = Statistic.ATTACK_COUNT
Statistic_CHARISMA = Statistic.CHARISMA
Statistic_CHA_MOD = Statistic.CHA_MOD
Statistic_CHECK_BONUS = Statistic.CHECK_BONUS
Statistic_CONSTITUTION = Statistic.CONSTITUTION
Statistic_CON_MOD = Statistic.CON_MOD
Statistic_DAMAGE_BONUS = Statistic.DAMAGE_BONUS
Statistic_DEFENSIVE_BONUS = Statistic.DEFENSIVE_BONUS
Statistic_DEFENSIVE_PENALTY = Statistic.DEFENSIVE_PENALTY
Statistic_DEXTERITY = Statistic.DEXTERITY
Statistic_DEX_MOD = Statistic.DEX_MOD
Statistic_DODGE_AC = Statistic.DODGE_AC
Statistic_FORTITUDE = Statistic.FORTITUDE
Statistic_INTELLIGENCE = Statistic.INTELLIGENCE
Statistic_INT_MOD = Statistic.INT_MOD
Statistic_MAB = Statistic.MAB
Statistic_MAD = Statistic.MAD
Statistic_MAX_HP = Statistic.MAX_HP
Statistic_REACTION_LIMIT = Statistic.REACTION_LIMIT
Statistic_REFLEX = Statistic.REFLEX
Statistic_SPEED = Statistic.SPEED
Statistic_STRENGTH = Statistic.STRENGTH
Statistic_STR_MOD = Statistic.STR_MOD
Statistic_TOTAL_DEFENSE_BONUS = Statistic.TOTAL_DEFENSE_BONUS
Statistic_TOTAL_DEFENSE_PENALTY = Statistic.TOTAL_DEFENSE_PENALTY
Statistic_WILL = Statistic.WILL
Statistic_WISDOM = Statistic.WISDOM
Statistic_WIS_MOD = Statistic.WIS_MOD

_STACKING_BEST_WORST: rt.Stacking = rt.Stacking("armor", rt.StackingRule.BEST, rt.StackingRule.WORST)
_STACKING_BEST_WORST_279D40FD: rt.Stacking = rt.Stacking("insight", rt.StackingRule.BEST, rt.StackingRule.WORST)
_STACKING_BEST_WORST_459FE45D: rt.Stacking = rt.Stacking("luck", rt.StackingRule.BEST, rt.StackingRule.WORST)
_STACKING_BEST_WORST_76A47AB5: rt.Stacking = rt.Stacking("natural_armor", rt.StackingRule.BEST, rt.StackingRule.WORST)
_STACKING_BEST_WORST_8CB33E70: rt.Stacking = rt.Stacking("shield", rt.StackingRule.BEST, rt.StackingRule.WORST)
_STACKING_BEST_WORST_9DB8EB48: rt.Stacking = rt.Stacking("enhancement", rt.StackingRule.BEST, rt.StackingRule.WORST)
_STACKING_BEST_WORST_F93BDA8E: rt.Stacking = rt.Stacking("deflection", rt.StackingRule.BEST, rt.StackingRule.WORST)
_STACKING_BEST_WORST_FA9972E9: rt.Stacking = rt.Stacking("ability", rt.StackingRule.BEST, rt.StackingRule.WORST)
_STACKING_SUM_SUM: rt.Stacking = rt.Stacking("dodge", rt.StackingRule.SUM, rt.StackingRule.SUM)
_STACKING_SUM_SUM_0866E84F: rt.Stacking = rt.Stacking("untyped", rt.StackingRule.SUM, rt.StackingRule.SUM)
_STACKING_SUM_SUM_BC6B985A: rt.Stacking = rt.Stacking("circumstance", rt.StackingRule.SUM, rt.StackingRule.SUM)


@rt.rule("statistics.ac")
def ac(game: Game, facts: data.Facts, self: Creature) -> int:
    """Armor Class is the number that an attack against you has to beat.

    Rule statistics.ac, from combat/armor_class.yaml.
    """
    kept: Any = game._kept["statistics.ac"]
    key: tuple[object, ...] = (self, facts.traits)
    known: int = kept.get(key, rt.UNSET)
    if known is not rt.UNSET:
        return known
    base: int = (
        rt.known(self.listed_ac) - formulas.ac_already_listed(game, facts, self) if self.listed_ac is not None else 10
    )
    terms: list[rt.Term] = []
    terms.append(("statistics.ac.modifiers.armor", _STACKING_BEST_WORST, formulas.armor_bonus(game, facts, self)))
    terms.append(
        ("statistics.ac.modifiers.shield", _STACKING_BEST_WORST_8CB33E70, formulas.shield_bonus(game, facts, self))
    )
    terms.append(("statistics.ac.modifiers.hide", _STACKING_BEST_WORST_76A47AB5, self.natural_armor))
    terms.append(
        (
            "statistics.ac.modifiers.dexterity",
            _STACKING_BEST_WORST_FA9972E9,
            formulas.dex_to_ac(game, facts, self, dex_mod(game, facts, self)),
        ),
    )
    terms.append(("statistics.ac.modifiers.size", rt.UNTYPED, -data.tables.combat_scaling[self.size]))
    terms.append(("statistics.ac.modifiers.dodging", _STACKING_SUM_SUM, dodge_ac(game, facts, self)))
    rt.add_carried_terms(game, facts, self, Statistic_AC, terms)
    return rt.keep(kept, key, rt.stacked(base, terms))


@rt.rule("statistics.attack_bonus")
def attack_bonus(game: Game, facts: data.Facts, self: Creature) -> int:
    """What you add to the d20 when you attack.

    Rule statistics.attack_bonus, from combat/attack_bonus.yaml.
    """
    kept: Any = game._kept["statistics.attack_bonus"]
    key: tuple[object, ...] = (self, facts.attack_number, facts.traits, rt.identity(facts.weapon))
    known: int = kept.get(key, rt.UNSET)
    if known is not rt.UNSET:
        return known
    base: int = (
        self.listed_attack
        if self.listed_attack is not None
        else self.bab + formulas.attack_ability(game, facts, self) + formulas.size_to_attack(game, facts, self)
    )
    terms: list[rt.Term] = []
    terms.append(
        (
            "statistics.attack_bonus.modifiers.later_attack",
            rt.UNTYPED,
            formulas.iterative_penalty(game, facts, facts.attack_number),
        ),
    )
    if facts.weapon is not None and self.listed_attack is None:
        terms.append(
            ("statistics.attack_bonus.modifiers.magic_weapon", _STACKING_BEST_WORST_9DB8EB48, facts.weapon.enhancement)
        )
    rt.add_carried_terms(game, facts, self, Statistic_ATTACK_BONUS, terms)
    return rt.keep(kept, key, rt.stacked(base, terms), facts.weapon)


@rt.rule("statistics.attack_count")
def attack_count(game: Game, facts: data.Facts, self: Creature) -> int:
    """A high base attack bonus gives further attacks.

    Rule statistics.attack_count, from combat/attack_bonus.yaml.
    """
    kept: Any = game._kept["statistics.attack_count"]
    known: int = kept.get(self, rt.UNSET)
    if known is not rt.UNSET:
        return known
    base: int = min(4, 1 + max(0, self.bab - 1) // 5)
    terms: list[rt.Term] = []
    rt.add_carried_terms(game, facts, self, Statistic_ATTACK_COUNT, terms)
    return rt.keep(kept, self, rt.stacked(base, terms))


@rt.rule("statistics.cha_mod")
def cha_mod(game: Game, facts: data.Facts, self: Creature) -> int:
    """What Charisma adds to a roll.

    Rule statistics.cha_mod, from creatures/abilities.yaml.
    """
    kept: Any = game._kept["statistics.cha_mod"]
    known: int = kept.get(self, rt.UNSET)
    if known is not rt.UNSET:
        return known
    base: int = formulas.ability_modifier(game, facts, charisma(game, facts, self))
    terms: list[rt.Term] = []
    rt.add_carried_terms(game, facts, self, Statistic_CHA_MOD, terms)
    return rt.keep(kept, self, rt.stacked(base, terms))


@rt.rule("statistics.charisma")
def charisma(game: Game, facts: data.Facts, self: Creature) -> int:
    """Force of personality.

    Rule statistics.charisma, from creatures/abilities.yaml.
    """
    kept: Any = game._kept["statistics.charisma"]
    known: int = kept.get(self, rt.UNSET)
    if known is not rt.UNSET:
        return known
    base: int = self.cha
    terms: list[rt.Term] = []
    rt.add_carried_terms(game, facts, self, Statistic_CHARISMA, terms)
    total: int = rt.stacked(base, terms)
    return rt.keep(kept, self, total if total > 0 else 0)


@rt.rule("statistics.check_bonus")
def check_bonus(game: Game, facts: data.Facts, self: Creature) -> int:
    """What effects add to every ability check and skill check.

    Rule statistics.check_bonus, from rolls/checks.yaml.
    """
    kept: Any = game._kept["statistics.check_bonus"]
    known: int = kept.get(self, rt.UNSET)
    if known is not rt.UNSET:
        return known
    base: int = 0
    terms: list[rt.Term] = []
    rt.add_carried_terms(game, facts, self, Statistic_CHECK_BONUS, terms)
    return rt.keep(kept, self, rt.stacked(base, terms))


@rt.rule("statistics.con_mod")
def con_mod(game: Game, facts: data.Facts, self: Creature) -> int:
    """What Constitution adds to a roll.

    Rule statistics.con_mod, from creatures/abilities.yaml.
    """
    kept: Any = game._kept["statistics.con_mod"]
    known: int = kept.get(self, rt.UNSET)
    if known is not rt.UNSET:
        return known
    base: int = formulas.ability_modifier(game, facts, constitution(game, facts, self))
    terms: list[rt.Term] = []
    rt.add_carried_terms(game, facts, self, Statistic_CON_MOD, terms)
    return rt.keep(kept, self, rt.stacked(base, terms))


@rt.rule("statistics.constitution")
def constitution(game: Game, facts: data.Facts, self: Creature) -> int:
    """Health and stamina.

    Rule statistics.constitution, from creatures/abilities.yaml.
    """
    kept: Any = game._kept["statistics.constitution"]
    known: int = kept.get(self, rt.UNSET)
    if known is not rt.UNSET:
        return known
    base: int = self.con
    terms: list[rt.Term] = []
    rt.add_carried_terms(game, facts, self, Statistic_CONSTITUTION, terms)
    total: int = rt.stacked(base, terms)
    return rt.keep(kept, self, total if total > 0 else 0)


@rt.rule("statistics.damage_bonus")
def damage_bonus(game: Game, facts: data.Facts, self: Creature) -> int:
    """What you add to a weapon's dice on a hit.

    Rule statistics.damage_bonus, from combat/weapon_damage.yaml.
    """
    kept: Any = game._kept["statistics.damage_bonus"]
    key: tuple[object, ...] = (self, facts.distance, facts.target, facts.traits, rt.identity(facts.weapon))
    known: int = kept.get(key, rt.UNSET)
    if known is not rt.UNSET:
        return known
    base: int = formulas.strength_to_damage(game, facts, self)
    terms: list[rt.Term] = []
    if facts.weapon is not None:
        terms.append(
            ("statistics.damage_bonus.modifiers.magic_weapon", _STACKING_BEST_WORST_9DB8EB48, facts.weapon.enhancement)
        )
    rt.add_carried_terms(game, facts, self, Statistic_DAMAGE_BONUS, terms)
    return rt.keep(kept, key, rt.stacked(base, terms), facts.weapon)


@rt.rule("statistics.defensive_bonus")
def defensive_bonus(game: Game, facts: data.Facts, self: Creature) -> int:
    """What fighting defensively adds to your Dodge AC.

    Rule statistics.defensive_bonus, from combat/expertise.yaml.
    """
    kept: Any = game._kept["statistics.defensive_bonus"]
    known: int = kept.get(self, rt.UNSET)
    if known is not rt.UNSET:
        return known
    base: int = self.expertise.defensive_bonus if self.expertise.defensive_bonus is not None else 2
    terms: list[rt.Term] = []
    rt.add_carried_terms(game, facts, self, Statistic_DEFENSIVE_BONUS, terms)
    return rt.keep(kept, self, rt.stacked(base, terms))


@rt.rule("statistics.defensive_penalty")
def defensive_penalty(game: Game, facts: data.Facts, self: Creature) -> int:
    """What fighting defensively takes off your attack rolls.

    Rule statistics.defensive_penalty, from combat/expertise.yaml.
    """
    kept: Any = game._kept["statistics.defensive_penalty"]
    known: int = kept.get(self, rt.UNSET)
    if known is not rt.UNSET:
        return known
    base: int = abs(self.expertise.defensive_penalty if self.expertise.defensive_penalty is not None else 4)
    terms: list[rt.Term] = []
    rt.add_carried_terms(game, facts, self, Statistic_DEFENSIVE_PENALTY, terms)
    return rt.keep(kept, self, rt.stacked(base, terms))


@rt.rule("statistics.dex_mod")
def dex_mod(game: Game, facts: data.Facts, self: Creature) -> int:
    """What Dexterity adds to a roll.

    Rule statistics.dex_mod, from creatures/abilities.yaml.
    """
    kept: Any = game._kept["statistics.dex_mod"]
    known: int = kept.get(self, rt.UNSET)
    if known is not rt.UNSET:
        return known
    base: int = formulas.ability_modifier(game, facts, dexterity(game, facts, self))
    terms: list[rt.Term] = []
    rt.add_carried_terms(game, facts, self, Statistic_DEX_MOD, terms)
    return rt.keep(kept, self, rt.stacked(base, terms))


@rt.rule("statistics.dexterity")
def dexterity(game: Game, facts: data.Facts, self: Creature) -> int:
    """Agility, balance and aim.

    Rule statistics.dexterity, from creatures/abilities.yaml.
    """
    kept: Any = game._kept["statistics.dexterity"]
    known: int = kept.get(self, rt.UNSET)
    if known is not rt.UNSET:
        return known
    base: int = self.dex
    terms: list[rt.Term] = []
    rt.add_carried_terms(game, facts, self, Statistic_DEXTERITY, terms)
    total: int = rt.stacked(base, terms)
    return rt.keep(kept, self, total if total > 0 else 0)


@rt.rule("statistics.dodge_ac")
def dodge_ac(game: Game, facts: data.Facts, self: Creature) -> int:
    """The part of your AC that comes from getting out of the way.

    Rule statistics.dodge_ac, from combat/attacks.yaml.
    """
    kept: Any = game._kept["statistics.dodge_ac"]
    key: tuple[object, ...] = (self, facts.traits)
    known: int = kept.get(key, rt.UNSET)
    if known is not rt.UNSET:
        return known
    base: int = 0
    terms: list[rt.Term] = []
    rt.add_carried_terms(game, facts, self, Statistic_DODGE_AC, terms)
    return rt.keep(kept, key, rt.stacked(base, terms))


@rt.rule("statistics.fortitude")
def fortitude(game: Game, facts: data.Facts, self: Creature) -> int:
    """Resists poison, disease and shock.

    Rule statistics.fortitude, from rolls/saves.yaml.
    """
    kept: Any = game._kept["statistics.fortitude"]
    known: int = kept.get(self, rt.UNSET)
    if known is not rt.UNSET:
        return known
    base: int = self.base_fortitude + con_mod(game, facts, self)
    terms: list[rt.Term] = []
    rt.add_carried_terms(game, facts, self, Statistic_FORTITUDE, terms)
    return rt.keep(kept, self, rt.stacked(base, terms))


@rt.rule("statistics.int_mod")
def int_mod(game: Game, facts: data.Facts, self: Creature) -> int:
    """What Intelligence adds to a roll.

    Rule statistics.int_mod, from creatures/abilities.yaml.
    """
    kept: Any = game._kept["statistics.int_mod"]
    known: int = kept.get(self, rt.UNSET)
    if known is not rt.UNSET:
        return known
    base: int = formulas.ability_modifier(game, facts, intelligence(game, facts, self))
    terms: list[rt.Term] = []
    rt.add_carried_terms(game, facts, self, Statistic_INT_MOD, terms)
    return rt.keep(kept, self, rt.stacked(base, terms))


@rt.rule("statistics.intelligence")
def intelligence(game: Game, facts: data.Facts, self: Creature) -> int:
    """Learning and reasoning.

    Rule statistics.intelligence, from creatures/abilities.yaml.
    """
    kept: Any = game._kept["statistics.intelligence"]
    known: int = kept.get(self, rt.UNSET)
    if known is not rt.UNSET:
        return known
    base: int = self.int_
    terms: list[rt.Term] = []
    rt.add_carried_terms(game, facts, self, Statistic_INTELLIGENCE, terms)
    total: int = rt.stacked(base, terms)
    return rt.keep(kept, self, total if total > 0 else 0)


@rt.rule("statistics.mab")
def mab(game: Game, facts: data.Facts, self: Creature) -> int:
    """Your Martial Ability Bonus is what you add to the d20 for a maneuver.

    Rule statistics.mab, from maneuvers/scores.yaml.
    """
    kept: Any = game._kept["statistics.mab"]
    key: tuple[object, ...] = (self, facts.use_substitute)
    known: int = kept.get(key, rt.UNSET)
    if known is not rt.UNSET:
        return known
    base: int = self.bab + formulas.maneuver_ability(game, facts, self) + data.tables.combat_scaling[self.size]
    terms: list[rt.Term] = []
    rt.add_carried_terms(game, facts, self, Statistic_MAB, terms)
    return rt.keep(kept, key, rt.stacked(base, terms))


@rt.rule("statistics.mad")
def mad(game: Game, facts: data.Facts, self: Creature) -> int:
    """Your Martial Ability Defense is the number that a maneuver against you needs.

    Rule statistics.mad, from maneuvers/scores.yaml.
    """
    kept: Any = game._kept["statistics.mad"]
    known: int = kept.get(self, rt.UNSET)
    if known is not rt.UNSET:
        return known
    base: int = (
        10 + self.bab + str_mod(game, facts, self) + dex_mod(game, facts, self) + data.tables.combat_scaling[self.size]
    )
    terms: list[rt.Term] = []
    rt.add_carried_terms(game, facts, self, Statistic_MAD, terms)
    return rt.keep(kept, self, rt.stacked(base, terms))


@rt.rule("statistics.max_hp")
def max_hp(game: Game, facts: data.Facts, self: Creature) -> int:
    """The hit points that you have when unhurt.

    Rule statistics.max_hp, from health/hit_points.yaml.
    """
    kept: Any = game._kept["statistics.max_hp"]
    known: int = kept.get(self, rt.UNSET)
    if known is not rt.UNSET:
        return known
    base: int = self.base_hp
    terms: list[rt.Term] = []
    rt.add_carried_terms(game, facts, self, Statistic_MAX_HP, terms)
    return rt.keep(kept, self, rt.stacked(base, terms))


@rt.rule("statistics.reaction_limit")
def reaction_limit(game: Game, facts: data.Facts, self: Creature) -> int:
    """How many reactions you have between one turn and the next.

    Rule statistics.reaction_limit, from opportunity.yaml.
    """
    kept: Any = game._kept["statistics.reaction_limit"]
    known: int = kept.get(self, rt.UNSET)
    if known is not rt.UNSET:
        return known
    base: int = 1
    terms: list[rt.Term] = []
    terms.append(("statistics.reaction_limit.modifiers.feats", rt.UNTYPED, self.bonus_reactions))
    rt.add_carried_terms(game, facts, self, Statistic_REACTION_LIMIT, terms)
    return rt.keep(kept, self, rt.stacked(base, terms))


@rt.rule("statistics.reflex")
def reflex(game: Game, facts: data.Facts, self: Creature) -> int:
    """Gets you out of the way.

    Rule statistics.reflex, from rolls/saves.yaml.
    """
    kept: Any = game._kept["statistics.reflex"]
    known: int = kept.get(self, rt.UNSET)
    if known is not rt.UNSET:
        return known
    base: int = self.base_reflex + dex_mod(game, facts, self)
    terms: list[rt.Term] = []
    rt.add_carried_terms(game, facts, self, Statistic_REFLEX, terms)
    return rt.keep(kept, self, rt.stacked(base, terms))


@rt.rule("statistics.speed")
def speed(game: Game, facts: data.Facts, self: Creature) -> int:
    """How many feet one move covers.

    Rule statistics.speed, from creatures/creature.yaml.
    """
    kept: Any = game._kept["statistics.speed"]
    known: int = kept.get(self, rt.UNSET)
    if known is not rt.UNSET:
        return known
    base: int = formulas.base_speed(game, facts, self)
    terms: list[rt.Term] = []
    rt.add_carried_terms(game, facts, self, Statistic_SPEED, terms)
    total: int = rt.stacked(base, terms)
    return rt.keep(
        kept,
        self,
        formulas.speed_under_load(
            game, facts, self, formulas.speed_in_armor(game, facts, self, total if total > 0 else 0)
        ),
    )


@rt.rule("statistics.str_mod")
def str_mod(game: Game, facts: data.Facts, self: Creature) -> int:
    """What Strength adds to a roll.

    Rule statistics.str_mod, from creatures/abilities.yaml.
    """
    kept: Any = game._kept["statistics.str_mod"]
    known: int = kept.get(self, rt.UNSET)
    if known is not rt.UNSET:
        return known
    base: int = formulas.ability_modifier(game, facts, strength(game, facts, self))
    terms: list[rt.Term] = []
    rt.add_carried_terms(game, facts, self, Statistic_STR_MOD, terms)
    return rt.keep(kept, self, rt.stacked(base, terms))


@rt.rule("statistics.strength")
def strength(game: Game, facts: data.Facts, self: Creature) -> int:
    """Muscle and physical power.

    Rule statistics.strength, from creatures/abilities.yaml.
    """
    kept: Any = game._kept["statistics.strength"]
    known: int = kept.get(self, rt.UNSET)
    if known is not rt.UNSET:
        return known
    base: int = self.str_
    terms: list[rt.Term] = []
    rt.add_carried_terms(game, facts, self, Statistic_STRENGTH, terms)
    total: int = rt.stacked(base, terms)
    return rt.keep(kept, self, total if total > 0 else 0)


@rt.rule("statistics.total_defense_bonus")
def total_defense_bonus(game: Game, facts: data.Facts, self: Creature) -> int:
    """What Total Defense adds to your Dodge AC.

    Rule statistics.total_defense_bonus, from combat/expertise.yaml.
    """
    kept: Any = game._kept["statistics.total_defense_bonus"]
    known: int = kept.get(self, rt.UNSET)
    if known is not rt.UNSET:
        return known
    base: int = self.expertise.total_defense_bonus if self.expertise.total_defense_bonus is not None else 4
    terms: list[rt.Term] = []
    rt.add_carried_terms(game, facts, self, Statistic_TOTAL_DEFENSE_BONUS, terms)
    return rt.keep(kept, self, rt.stacked(base, terms))


@rt.rule("statistics.total_defense_penalty")
def total_defense_penalty(game: Game, facts: data.Facts, self: Creature) -> int:
    """What Total Defense takes off your attack rolls.

    Rule statistics.total_defense_penalty, from combat/expertise.yaml.
    """
    kept: Any = game._kept["statistics.total_defense_penalty"]
    known: int = kept.get(self, rt.UNSET)
    if known is not rt.UNSET:
        return known
    base: int = abs(self.expertise.total_defense_penalty if self.expertise.total_defense_penalty is not None else 8)
    terms: list[rt.Term] = []
    rt.add_carried_terms(game, facts, self, Statistic_TOTAL_DEFENSE_PENALTY, terms)
    return rt.keep(kept, self, rt.stacked(base, terms))


@rt.rule("statistics.will")
def will(game: Game, facts: data.Facts, self: Creature) -> int:
    """Resists attacks on the mind.

    Rule statistics.will, from rolls/saves.yaml.
    """
    kept: Any = game._kept["statistics.will"]
    known: int = kept.get(self, rt.UNSET)
    if known is not rt.UNSET:
        return known
    base: int = self.base_will + wis_mod(game, facts, self)
    terms: list[rt.Term] = []
    rt.add_carried_terms(game, facts, self, Statistic_WILL, terms)
    return rt.keep(kept, self, rt.stacked(base, terms))


@rt.rule("statistics.wis_mod")
def wis_mod(game: Game, facts: data.Facts, self: Creature) -> int:
    """What Wisdom adds to a roll.

    Rule statistics.wis_mod, from creatures/abilities.yaml.
    """
    kept: Any = game._kept["statistics.wis_mod"]
    known: int = kept.get(self, rt.UNSET)
    if known is not rt.UNSET:
        return known
    base: int = formulas.ability_modifier(game, facts, wisdom(game, facts, self))
    terms: list[rt.Term] = []
    rt.add_carried_terms(game, facts, self, Statistic_WIS_MOD, terms)
    return rt.keep(kept, self, rt.stacked(base, terms))


@rt.rule("statistics.wisdom")
def wisdom(game: Game, facts: data.Facts, self: Creature) -> int:
    """Awareness and strength of mind.

    Rule statistics.wisdom, from creatures/abilities.yaml.
    """
    kept: Any = game._kept["statistics.wisdom"]
    known: int = kept.get(self, rt.UNSET)
    if known is not rt.UNSET:
        return known
    base: int = self.wis
    terms: list[rt.Term] = []
    rt.add_carried_terms(game, facts, self, Statistic_WISDOM, terms)
    total: int = rt.stacked(base, terms)
    return rt.keep(kept, self, total if total > 0 else 0)


def stacking__of(game: Game, facts: data.Facts, kind: ModifierType) -> rt.Stacking:
    """How one type of modifier stacks.

    Rule statistics.stacking.of, built in.
    """
    if kind is ModifierType_ABILITY:
        return _STACKING_BEST_WORST_FA9972E9
    if kind is ModifierType_ARMOR:
        return _STACKING_BEST_WORST
    if kind is ModifierType_CIRCUMSTANCE:
        return _STACKING_SUM_SUM_BC6B985A
    if kind is ModifierType_DEFLECTION:
        return _STACKING_BEST_WORST_F93BDA8E
    if kind is ModifierType_DODGE:
        return _STACKING_SUM_SUM
    if kind is ModifierType_ENHANCEMENT:
        return _STACKING_BEST_WORST_9DB8EB48
    if kind is ModifierType_INSIGHT:
        return _STACKING_BEST_WORST_279D40FD
    if kind is ModifierType_LUCK:
        return _STACKING_BEST_WORST_459FE45D
    if kind is ModifierType_NATURAL_ARMOR:
        return _STACKING_BEST_WORST_76A47AB5
    if kind is ModifierType_SHIELD:
        return _STACKING_BEST_WORST_8CB33E70
    if kind is ModifierType_UNTYPED:
        return _STACKING_SUM_SUM_0866E84F
    return rt.UNTYPED
