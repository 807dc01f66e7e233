"""Statistics.

Written by Rulebinder from the pack handbook. Change the YAML, not this file.
"""

# The code follows the shape of the rules, which may test what a type checker or linter could have foreseen.
# mypy: disable-error-code="comparison-overlap"
# ruff: noqa: B018, B023, C409, F841, FURB110, FURB136, I001, PIE800, PLR0124, PLR0133, PLR1711, PLR1714, PLR1716
# ruff: noqa: PLR1730, PLW0127, RUF012, RUF034, RUF100, SIM102, SIM103, SIM109, SIM114, SIM201, SIM202, SIM208
# ruff: noqa: SIM210, SIM211, SIM220, SIM221, SIM222, SIM223, UP034

from __future__ import annotations

from typing import TYPE_CHECKING

from ... import _runtime as rt
from .. import data
from . import formulas
from ..enums import Statistic

if TYPE_CHECKING:
    from ..game import Creature, Game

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
_STACKING_BEST_WORST_76A47AB5: rt.Stacking = rt.Stacking("natural_armor", rt.StackingRule.BEST, rt.StackingRule.WORST)
_STACKING_BEST_WORST_8CB33E70: rt.Stacking = rt.Stacking("shield", rt.StackingRule.BEST, rt.StackingRule.WORST)
_STACKING_BEST_WORST_9DB8EB48: rt.Stacking = rt.Stacking("enhancement", rt.StackingRule.BEST, rt.StackingRule.WORST)
_STACKING_BEST_WORST_FA9972E9: rt.Stacking = rt.Stacking("ability", rt.StackingRule.BEST, rt.StackingRule.WORST)
_STACKING_SUM_SUM: rt.Stacking = rt.Stacking("dodge", rt.StackingRule.SUM, rt.StackingRule.SUM)


@rt.explain.rule("statistics.ac", "self")
def ac(game: Game, facts: data.Facts, self: Creature) -> int:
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
    return rt.explain.stacked(game, base, terms)


@rt.explain.rule("statistics.attack_bonus", "self")
def attack_bonus(game: Game, facts: data.Facts, self: Creature) -> int:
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
    return rt.explain.stacked(game, base, terms)


@rt.explain.rule("statistics.attack_count", "self")
def attack_count(game: Game, facts: data.Facts, self: Creature) -> int:
    base: int = min(4, 1 + max(0, self.bab - 1) // 5)
    terms: list[rt.Term] = []
    rt.add_carried_terms(game, facts, self, Statistic_ATTACK_COUNT, terms)
    return rt.explain.stacked(game, base, terms)


@rt.explain.rule("statistics.cha_mod", "self")
def cha_mod(game: Game, facts: data.Facts, self: Creature) -> int:
    base: int = formulas.ability_modifier(game, facts, charisma(game, facts, self))
    terms: list[rt.Term] = []
    rt.add_carried_terms(game, facts, self, Statistic_CHA_MOD, terms)
    return rt.explain.stacked(game, base, terms)


@rt.explain.rule("statistics.charisma", "self")
def charisma(game: Game, facts: data.Facts, self: Creature) -> int:
    base: int = self.cha
    terms: list[rt.Term] = []
    rt.add_carried_terms(game, facts, self, Statistic_CHARISMA, terms)
    total: int = rt.explain.stacked(game, base, terms)
    return total if total > 0 else 0


@rt.explain.rule("statistics.check_bonus", "self")
def check_bonus(game: Game, facts: data.Facts, self: Creature) -> int:
    base: int = 0
    terms: list[rt.Term] = []
    rt.add_carried_terms(game, facts, self, Statistic_CHECK_BONUS, terms)
    return rt.explain.stacked(game, base, terms)


@rt.explain.rule("statistics.con_mod", "self")
def con_mod(game: Game, facts: data.Facts, self: Creature) -> int:
    base: int = formulas.ability_modifier(game, facts, constitution(game, facts, self))
    terms: list[rt.Term] = []
    rt.add_carried_terms(game, facts, self, Statistic_CON_MOD, terms)
    return rt.explain.stacked(game, base, terms)


@rt.explain.rule("statistics.constitution", "self")
def constitution(game: Game, facts: data.Facts, self: Creature) -> int:
    base: int = self.con
    terms: list[rt.Term] = []
    rt.add_carried_terms(game, facts, self, Statistic_CONSTITUTION, terms)
    total: int = rt.explain.stacked(game, base, terms)
    return total if total > 0 else 0


@rt.explain.rule("statistics.damage_bonus", "self")
def damage_bonus(game: Game, facts: data.Facts, self: Creature) -> int:
    base: int = formulas.strength_to_damage(game, facts, self)
    terms: list[rt.Term] = []
    if facts.weapon is not None:
        terms.append(
            ("statistics.damage_bonus.modifiers.magic_weapon", _STACKING_BEST_WORST_9DB8EB48, facts.weapon.enhancement)
        )
    rt.add_carried_terms(game, facts, self, Statistic_DAMAGE_BONUS, terms)
    return rt.explain.stacked(game, base, terms)


@rt.explain.rule("statistics.defensive_bonus", "self")
def defensive_bonus(game: Game, facts: data.Facts, self: Creature) -> int:
    base: int = self.expertise.defensive_bonus if self.expertise.defensive_bonus is not None else 2
    terms: list[rt.Term] = []
    rt.add_carried_terms(game, facts, self, Statistic_DEFENSIVE_BONUS, terms)
    return rt.explain.stacked(game, base, terms)


@rt.explain.rule("statistics.defensive_penalty", "self")
def defensive_penalty(game: Game, facts: data.Facts, self: Creature) -> int:
    base: int = abs(self.expertise.defensive_penalty if self.expertise.defensive_penalty is not None else 4)
    terms: list[rt.Term] = []
    rt.add_carried_terms(game, facts, self, Statistic_DEFENSIVE_PENALTY, terms)
    return rt.explain.stacked(game, base, terms)


@rt.explain.rule("statistics.dex_mod", "self")
def dex_mod(game: Game, facts: data.Facts, self: Creature) -> int:
    base: int = formulas.ability_modifier(game, facts, dexterity(game, facts, self))
    terms: list[rt.Term] = []
    rt.add_carried_terms(game, facts, self, Statistic_DEX_MOD, terms)
    return rt.explain.stacked(game, base, terms)


@rt.explain.rule("statistics.dexterity", "self")
def dexterity(game: Game, facts: data.Facts, self: Creature) -> int:
    base: int = self.dex
    terms: list[rt.Term] = []
    rt.add_carried_terms(game, facts, self, Statistic_DEXTERITY, terms)
    total: int = rt.explain.stacked(game, base, terms)
    return total if total > 0 else 0


@rt.explain.rule("statistics.dodge_ac", "self")
def dodge_ac(game: Game, facts: data.Facts, self: Creature) -> int:
    base: int = 0
    terms: list[rt.Term] = []
    rt.add_carried_terms(game, facts, self, Statistic_DODGE_AC, terms)
    return rt.explain.stacked(game, base, terms)


@rt.explain.rule("statistics.fortitude", "self")
def fortitude(game: Game, facts: data.Facts, self: Creature) -> int:
    base: int = self.base_fortitude + con_mod(game, facts, self)
    terms: list[rt.Term] = []
    rt.add_carried_terms(game, facts, self, Statistic_FORTITUDE, terms)
    return rt.explain.stacked(game, base, terms)


@rt.explain.rule("statistics.int_mod", "self")
def int_mod(game: Game, facts: data.Facts, self: Creature) -> int:
    base: int = formulas.ability_modifier(game, facts, intelligence(game, facts, self))
    terms: list[rt.Term] = []
    rt.add_carried_terms(game, facts, self, Statistic_INT_MOD, terms)
    return rt.explain.stacked(game, base, terms)


@rt.explain.rule("statistics.intelligence", "self")
def intelligence(game: Game, facts: data.Facts, self: Creature) -> int:
    base: int = self.int_
    terms: list[rt.Term] = []
    rt.add_carried_terms(game, facts, self, Statistic_INTELLIGENCE, terms)
    total: int = rt.explain.stacked(game, base, terms)
    return total if total > 0 else 0


@rt.explain.rule("statistics.mab", "self")
def mab(game: Game, facts: data.Facts, self: Creature) -> int:
    base: int = self.bab + formulas.maneuver_ability(game, facts, self) + data.tables.combat_scaling[self.size]
    terms: list[rt.Term] = []
    rt.add_carried_terms(game, facts, self, Statistic_MAB, terms)
    return rt.explain.stacked(game, base, terms)


@rt.explain.rule("statistics.mad", "self")
def mad(game: Game, facts: data.Facts, self: Creature) -> int:
    base: int = (
        10 + self.bab + str_mod(game, facts, self) + dex_mod(game, facts, self) + data.tables.combat_scaling[self.size]
    )
    terms: list[rt.Term] = []
    rt.add_carried_terms(game, facts, self, Statistic_MAD, terms)
    return rt.explain.stacked(game, base, terms)


@rt.explain.rule("statistics.max_hp", "self")
def max_hp(game: Game, facts: data.Facts, self: Creature) -> int:
    base: int = self.base_hp
    terms: list[rt.Term] = []
    rt.add_carried_terms(game, facts, self, Statistic_MAX_HP, terms)
    return rt.explain.stacked(game, base, terms)


@rt.explain.rule("statistics.reaction_limit", "self")
def reaction_limit(game: Game, facts: data.Facts, self: Creature) -> int:
    base: int = 1
    terms: list[rt.Term] = []
    terms.append(("statistics.reaction_limit.modifiers.feats", rt.UNTYPED, self.bonus_reactions))
    rt.add_carried_terms(game, facts, self, Statistic_REACTION_LIMIT, terms)
    return rt.explain.stacked(game, base, terms)


@rt.explain.rule("statistics.reflex", "self")
def reflex(game: Game, facts: data.Facts, self: Creature) -> int:
    base: int = self.base_reflex + dex_mod(game, facts, self)
    terms: list[rt.Term] = []
    rt.add_carried_terms(game, facts, self, Statistic_REFLEX, terms)
    return rt.explain.stacked(game, base, terms)


@rt.explain.rule("statistics.speed", "self")
def speed(game: Game, facts: data.Facts, self: Creature) -> int:
    base: int = formulas.base_speed(game, facts, self)
    terms: list[rt.Term] = []
    rt.add_carried_terms(game, facts, self, Statistic_SPEED, terms)
    total: int = rt.explain.stacked(game, base, terms)
    return formulas.speed_under_load(
        game, facts, self, formulas.speed_in_armor(game, facts, self, total if total > 0 else 0)
    )


@rt.explain.rule("statistics.str_mod", "self")
def str_mod(game: Game, facts: data.Facts, self: Creature) -> int:
    base: int = formulas.ability_modifier(game, facts, strength(game, facts, self))
    terms: list[rt.Term] = []
    rt.add_carried_terms(game, facts, self, Statistic_STR_MOD, terms)
    return rt.explain.stacked(game, base, terms)


@rt.explain.rule("statistics.strength", "self")
def strength(game: Game, facts: data.Facts, self: Creature) -> int:
    base: int = self.str_
    terms: list[rt.Term] = []
    rt.add_carried_terms(game, facts, self, Statistic_STRENGTH, terms)
    total: int = rt.explain.stacked(game, base, terms)
    return total if total > 0 else 0


@rt.explain.rule("statistics.total_defense_bonus", "self")
def total_defense_bonus(game: Game, facts: data.Facts, self: Creature) -> int:
    base: int = self.expertise.total_defense_bonus if self.expertise.total_defense_bonus is not None else 4
    terms: list[rt.Term] = []
    rt.add_carried_terms(game, facts, self, Statistic_TOTAL_DEFENSE_BONUS, terms)
    return rt.explain.stacked(game, base, terms)


@rt.explain.rule("statistics.total_defense_penalty", "self")
def total_defense_penalty(game: Game, facts: data.Facts, self: Creature) -> int:
    base: int = abs(self.expertise.total_defense_penalty if self.expertise.total_defense_penalty is not None else 8)
    terms: list[rt.Term] = []
    rt.add_carried_terms(game, facts, self, Statistic_TOTAL_DEFENSE_PENALTY, terms)
    return rt.explain.stacked(game, base, terms)


@rt.explain.rule("statistics.will", "self")
def will(game: Game, facts: data.Facts, self: Creature) -> int:
    base: int = self.base_will + wis_mod(game, facts, self)
    terms: list[rt.Term] = []
    rt.add_carried_terms(game, facts, self, Statistic_WILL, terms)
    return rt.explain.stacked(game, base, terms)


@rt.explain.rule("statistics.wis_mod", "self")
def wis_mod(game: Game, facts: data.Facts, self: Creature) -> int:
    base: int = formulas.ability_modifier(game, facts, wisdom(game, facts, self))
    terms: list[rt.Term] = []
    rt.add_carried_terms(game, facts, self, Statistic_WIS_MOD, terms)
    return rt.explain.stacked(game, base, terms)


@rt.explain.rule("statistics.wisdom", "self")
def wisdom(game: Game, facts: data.Facts, self: Creature) -> int:
    base: int = self.wis
    terms: list[rt.Term] = []
    rt.add_carried_terms(game, facts, self, Statistic_WISDOM, terms)
    total: int = rt.explain.stacked(game, base, terms)
    return total if total > 0 else 0
