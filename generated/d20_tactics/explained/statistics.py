"""Statistics.

Written by Rulebinder from the pack d20_tactics. Change the YAML, not this file.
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
from ..enums import Statistic, Trait

if TYPE_CHECKING:
    from ..game import Creature, Game

Statistic_AC = Statistic.AC
Statistic_ATTACK_BONUS = Statistic.ATTACK_BONUS
Statistic_CONSTITUTION = Statistic.CONSTITUTION
Statistic_DAMAGE_BONUS = Statistic.DAMAGE_BONUS
Statistic_DEXTERITY = Statistic.DEXTERITY
Statistic_FORTITUDE = Statistic.FORTITUDE
Statistic_INITIATIVE = Statistic.INITIATIVE
Statistic_REFLEX = Statistic.REFLEX
Statistic_SPEED = Statistic.SPEED
Statistic_STRENGTH = Statistic.STRENGTH
Statistic_WILL = Statistic.WILL
Trait_TOUCH = Trait.TOUCH

_SET_TOUCH: frozenset[Trait] = frozenset({Trait.TOUCH})
_STACKING_BEST_WORST: rt.Stacking = rt.Stacking("armor", rt.StackingRule.BEST, rt.StackingRule.WORST)
_STACKING_BEST_WORST_76A47AB5: rt.Stacking = rt.Stacking("natural_armor", rt.StackingRule.BEST, rt.StackingRule.WORST)
_STACKING_BEST_WORST_8CB33E70: rt.Stacking = rt.Stacking("shield", rt.StackingRule.BEST, rt.StackingRule.WORST)
_STACKING_BEST_WORST_9DB8EB48: rt.Stacking = rt.Stacking("enhancement", rt.StackingRule.BEST, rt.StackingRule.WORST)
_STACKING_BEST_WORST_FA9972E9: rt.Stacking = rt.Stacking("ability", rt.StackingRule.BEST, rt.StackingRule.WORST)
_SUPPRESSION_TRUE: rt.Suppression = rt.Suppression("armor", True)
_SUPPRESSION_TRUE_07F7BA62: rt.Suppression = rt.Suppression("ability", True)
_SUPPRESSION_TRUE_D7958A00: rt.Suppression = rt.Suppression("shield", True)
_SUPPRESSION_TRUE_DA5F3094: rt.Suppression = rt.Suppression("dodge", True)
_SUPPRESSION_TRUE_ECCFF843: rt.Suppression = rt.Suppression("natural_armor", True)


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
    terms.append(("statistics.ac.modifiers.size", rt.UNTYPED, data.tables.size_modifier[self.size]))
    if Trait_TOUCH in facts.traits:
        terms.append(("statistics.ac.modifiers.touched", _SUPPRESSION_TRUE, 0))
        terms.append(("statistics.ac.modifiers.touched", _SUPPRESSION_TRUE_D7958A00, 0))
        terms.append(("statistics.ac.modifiers.touched", _SUPPRESSION_TRUE_ECCFF843, 0))
    if formulas.loses_dex(game, facts, self):
        terms.append(("statistics.ac.modifiers.cannot_react", _SUPPRESSION_TRUE_07F7BA62, 0))
        terms.append(("statistics.ac.modifiers.cannot_react", _SUPPRESSION_TRUE_DA5F3094, 0))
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
    return rt.explain.stacked(game, base)


@rt.explain.rule("statistics.cha_mod", "self")
def cha_mod(game: Game, facts: data.Facts, self: Creature) -> int:
    base: int = formulas.ability_modifier(game, facts, charisma(game, facts, self))
    return rt.explain.stacked(game, base)


@rt.explain.rule("statistics.charisma", "self")
def charisma(game: Game, facts: data.Facts, self: Creature) -> int:
    base: int = self.cha
    total: int = rt.explain.stacked(game, base)
    return total if total > 0 else 0


@rt.explain.rule("statistics.check_bonus", "self")
def check_bonus(game: Game, facts: data.Facts, self: Creature) -> int:
    base: int = 0
    return rt.explain.stacked(game, base)


@rt.explain.rule("statistics.con_mod", "self")
def con_mod(game: Game, facts: data.Facts, self: Creature) -> int:
    base: int = formulas.ability_modifier(game, facts, constitution(game, facts, self))
    return rt.explain.stacked(game, base)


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


@rt.explain.rule("statistics.dex_mod", "self")
def dex_mod(game: Game, facts: data.Facts, self: Creature) -> int:
    base: int = formulas.ability_modifier(game, facts, dexterity(game, facts, self))
    return rt.explain.stacked(game, base)


@rt.explain.rule("statistics.dexterity", "self")
def dexterity(game: Game, facts: data.Facts, self: Creature) -> int:
    base: int = self.dex
    terms: list[rt.Term] = []
    rt.add_carried_terms(game, facts, self, Statistic_DEXTERITY, terms)
    total: int = rt.explain.stacked(game, base, terms)
    return total if total > 0 else 0


@rt.explain.rule("statistics.fortitude", "self")
def fortitude(game: Game, facts: data.Facts, self: Creature) -> int:
    base: int = self.base_fortitude + con_mod(game, facts, self)
    terms: list[rt.Term] = []
    rt.add_carried_terms(game, facts, self, Statistic_FORTITUDE, terms)
    return rt.explain.stacked(game, base, terms)


@rt.explain.rule("statistics.initiative", "self")
def initiative(game: Game, facts: data.Facts, self: Creature) -> int:
    base: int = dex_mod(game, facts, self)
    terms: list[rt.Term] = []
    rt.add_carried_terms(game, facts, self, Statistic_INITIATIVE, terms)
    return rt.explain.stacked(game, base, terms)


@rt.explain.rule("statistics.int_mod", "self")
def int_mod(game: Game, facts: data.Facts, self: Creature) -> int:
    base: int = formulas.ability_modifier(game, facts, intelligence(game, facts, self))
    return rt.explain.stacked(game, base)


@rt.explain.rule("statistics.intelligence", "self")
def intelligence(game: Game, facts: data.Facts, self: Creature) -> int:
    base: int = self.int_
    total: int = rt.explain.stacked(game, base)
    return total if total > 0 else 0


@rt.explain.rule("statistics.max_hp", "self")
def max_hp(game: Game, facts: data.Facts, self: Creature) -> int:
    base: int = self.base_hp
    return rt.explain.stacked(game, base)


@rt.explain.rule("statistics.reaction_limit", "self")
def reaction_limit(game: Game, facts: data.Facts, self: Creature) -> int:
    base: int = 1
    return rt.explain.stacked(game, base)


@rt.explain.rule("statistics.reflex", "self")
def reflex(game: Game, facts: data.Facts, self: Creature) -> int:
    base: int = self.base_reflex + dex_mod(game, facts, self)
    terms: list[rt.Term] = []
    rt.add_carried_terms(game, facts, self, Statistic_REFLEX, terms)
    return rt.explain.stacked(game, base, terms)


@rt.explain.rule("statistics.speed", "self")
def speed(game: Game, facts: data.Facts, self: Creature) -> int:
    base: int = self.base_speed
    terms: list[rt.Term] = []
    rt.add_carried_terms(game, facts, self, Statistic_SPEED, terms)
    total: int = rt.explain.stacked(game, base, terms)
    return total if total > 0 else 0


@rt.explain.rule("statistics.str_mod", "self")
def str_mod(game: Game, facts: data.Facts, self: Creature) -> int:
    base: int = formulas.ability_modifier(game, facts, strength(game, facts, self))
    return rt.explain.stacked(game, base)


@rt.explain.rule("statistics.strength", "self")
def strength(game: Game, facts: data.Facts, self: Creature) -> int:
    base: int = self.str_
    terms: list[rt.Term] = []
    rt.add_carried_terms(game, facts, self, Statistic_STRENGTH, terms)
    total: int = rt.explain.stacked(game, base, terms)
    return total if total > 0 else 0


@rt.explain.rule("statistics.touch_ac", "self")
def touch_ac(game: Game, facts: data.Facts, self: Creature) -> int:
    base: int = ac(game, rt.changed(facts, traits=rt.union(facts.traits, _SET_TOUCH)), self)
    return rt.explain.stacked(game, base)


@rt.explain.rule("statistics.will", "self")
def will(game: Game, facts: data.Facts, self: Creature) -> int:
    base: int = self.base_will + wis_mod(game, facts, self)
    terms: list[rt.Term] = []
    rt.add_carried_terms(game, facts, self, Statistic_WILL, terms)
    return rt.explain.stacked(game, base, terms)


@rt.explain.rule("statistics.wis_mod", "self")
def wis_mod(game: Game, facts: data.Facts, self: Creature) -> int:
    base: int = formulas.ability_modifier(game, facts, wisdom(game, facts, self))
    return rt.explain.stacked(game, base)


@rt.explain.rule("statistics.wisdom", "self")
def wisdom(game: Game, facts: data.Facts, self: Creature) -> int:
    base: int = self.wis
    total: int = rt.explain.stacked(game, base)
    return total if total > 0 else 0
