"""Statistics, each with the modifiers that can reach it.

Written by Rulebinder from the pack ffd20. Change the YAML, not this file.
"""

# The code follows the shape of the rules, which may test what a type checker or linter could have foreseen.
# mypy: disable-error-code="comparison-overlap"
# ruff: noqa: B018, B023, C409, F841, FURB110, FURB136, I001, PIE800, PLR0124, PLR0133, PLR1711, PLR1714, PLR1716
# ruff: noqa: PLR1730, PLW0127, RUF034, RUF100, SIM102, SIM103, SIM109, SIM114, SIM201, SIM202, SIM208, SIM210, SIM211
# ruff: noqa: SIM220, SIM221, SIM222, SIM223, UP034

from __future__ import annotations

import math
from fractions import Fraction
from typing import TYPE_CHECKING

from .. import _runtime as rt
from . import data, formulas
from .enums import (
    Action,
    Condition,
    GearSlot,
    ModifierType,
    OptionScope,
    Size,
    Skill,
    Statistic,
    Trait,
)

if TYPE_CHECKING:
    from .game import Creature, Game

_TRAIT__MANEUVER__MELEE__SET = frozenset({Trait.MANEUVER, Trait.MELEE})
_TRAIT__SECONDARY__SET = frozenset({Trait.SECONDARY})
_TRAIT__TOUCH__SET = frozenset({Trait.TOUCH})
ABILITY__STACKING = rt.Stacking("ability", rt.StackingRule.BEST, rt.StackingRule.WORST)
ARMOR__STACKING = rt.Stacking("armor", rt.StackingRule.BEST, rt.StackingRule.WORST)
CIRCUMSTANCE__STACKING = rt.Stacking("circumstance", rt.StackingRule.SUM, rt.StackingRule.SUM)
COMPETENCE__STACKING = rt.Stacking("competence", rt.StackingRule.BEST, rt.StackingRule.WORST)
DEFLECTION__STACKING = rt.Stacking("deflection", rt.StackingRule.BEST, rt.StackingRule.WORST)
DODGE__STACKING = rt.Stacking("dodge", rt.StackingRule.SUM, rt.StackingRule.SUM)
ENHANCEMENT__STACKING = rt.Stacking("enhancement", rt.StackingRule.BEST, rt.StackingRule.WORST)
INSIGHT__STACKING = rt.Stacking("insight", rt.StackingRule.BEST, rt.StackingRule.WORST)
LUCK__STACKING = rt.Stacking("luck", rt.StackingRule.BEST, rt.StackingRule.WORST)
MORALE__STACKING = rt.Stacking("morale", rt.StackingRule.BEST, rt.StackingRule.WORST)
NATURAL_ARMOR__STACKING = rt.Stacking("natural_armor", rt.StackingRule.BEST, rt.StackingRule.WORST)
PROFANE__STACKING = rt.Stacking("profane", rt.StackingRule.BEST, rt.StackingRule.WORST)
RACIAL__STACKING = rt.Stacking("racial", rt.StackingRule.SUM, rt.StackingRule.SUM)
RESISTANCE__STACKING = rt.Stacking("resistance", rt.StackingRule.BEST, rt.StackingRule.WORST)
SACRED__STACKING = rt.Stacking("sacred", rt.StackingRule.BEST, rt.StackingRule.WORST)
SHIELD__STACKING = rt.Stacking("shield", rt.StackingRule.BEST, rt.StackingRule.WORST)
UNTYPED__STACKING = rt.Stacking("untyped", rt.StackingRule.SUM, rt.StackingRule.SUM)

rt.quicken_enums(globals())


@rt.rule("statistics.ac")
def ac(game: Game, facts: data.Facts, self: Creature) -> int:
    """Armor Class is the number that an attack against you needs.

    Rule statistics.ac, from combat/armor_class.yaml.
    """
    base = (
        rt.known(self.listed_ac) - formulas.ac_already_listed(game, facts, self) if self.listed_ac is not None else 10
    )
    terms: list[rt.Term] = []
    suppressions: list[rt.Suppression] = []
    terms.append(
        (
            "statistics.ac.modifiers.armor",
            ARMOR__STACKING,
            formulas.armor_bonus(game, facts, self) // 2
            if formulas.is_broken(game, facts, formulas.durability_of(game, facts, self, GearSlot.ARMOR))
            else formulas.armor_bonus(game, facts, self)
        )
    )
    terms.append(
        (
            "statistics.ac.modifiers.shield",
            SHIELD__STACKING,
            formulas.shield_bonus(game, facts, self) // 2
            if formulas.is_broken(game, facts, formulas.durability_of(game, facts, self, GearSlot.SHIELD))
            else formulas.shield_bonus(game, facts, self)
        )
    )
    terms.append(("statistics.ac.modifiers.hide", NATURAL_ARMOR__STACKING, self.natural_armor))
    terms.append(
        (
            "statistics.ac.modifiers.dexterity",
            ABILITY__STACKING,
            dex_mod(game, facts, self)
            if Trait.MANEUVER in facts.traits
            else formulas.dex_under_load(
                game, facts, self, formulas.dex_to_ac(game, facts, self, dex_mod(game, facts, self))
            )
        )
    )
    terms.append(
        (
            "statistics.ac.modifiers.size",
            rt.UNTYPED,
            0 if Trait.MANEUVER in facts.traits else data.SIZE_MODIFIER__TABLE[self.size]
        )
    )
    if Trait.TOUCH in facts.traits:
        suppressions.append(("statistics.ac.modifiers.touched", "armor", True))
        suppressions.append(("statistics.ac.modifiers.touched", "shield", True))
        suppressions.append(("statistics.ac.modifiers.touched", "natural_armor", True))
    if formulas.loses_dex(game, facts, self):
        suppressions.append(("statistics.ac.modifiers.cannot_react", "ability", True))
        suppressions.append(("statistics.ac.modifiers.cannot_react", "dodge", True))
    if Trait.MANEUVER in facts.traits:
        suppressions.append(("statistics.ac.modifiers.against_maneuvers", "armor", True))
        suppressions.append(("statistics.ac.modifiers.against_maneuvers", "shield", True))
        suppressions.append(("statistics.ac.modifiers.against_maneuvers", "natural_armor", True))
        suppressions.append(("statistics.ac.modifiers.against_maneuvers", "enhancement", True))
        suppressions.append(("statistics.ac.modifiers.against_maneuvers", "racial", True))
        suppressions.append(("statistics.ac.modifiers.against_maneuvers", "competence", True))
        suppressions.append(("statistics.ac.modifiers.against_maneuvers", "resistance", True))
        suppressions.append(("statistics.ac.modifiers.against_maneuvers", "untyped", True))
    if present := self._present:
        if Condition.BLINDED in present:
            terms.append(("conditions.blinded.modifiers.unguarded", rt.UNTYPED, -2))
        if Condition.DEFENDING in present:
            terms.append(("conditions.defending.modifiers.guarded", DODGE__STACKING, 4))
        if Condition.FIGHTING_DEFENSIVELY in present:
            terms.append(("conditions.fighting_defensively.modifiers.guarded", DODGE__STACKING, 2))
        if Condition.HELPLESS in present:
            if Trait.MELEE in facts.traits:
                terms.append(("conditions.helpless.modifiers.at_mercy", rt.UNTYPED, -4))
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if (
                    this.fields.statistic is Statistic.AC
                    and formulas.in_force(game, facts, self, this.fields.only, this.fields.is_magic)
                ):
                    terms.append(
                        (
                            "conditions.modified.modifiers.ac",
                            stacking__of(game, facts, this.fields.type),
                            this.fields.amount
                        )
                    )
                if (
                    this.fields.statistic is Statistic.TOUCH_AC
                    and Trait.TOUCH in facts.traits
                    and formulas.in_force(game, facts, self, this.fields.only, this.fields.is_magic)
                ):
                    terms.append(
                        (
                            "conditions.modified.modifiers.against_touch",
                            stacking__of(game, facts, this.fields.type),
                            this.fields.amount
                        )
                    )
        if Condition.OVEREXTENDED in present:
            terms.append(("conditions.overextended.modifiers.open", rt.UNTYPED, -2))
        if Condition.PINNED in present:
            terms.append(("conditions.pinned.modifiers.exposed", rt.UNTYPED, -4))
        if Condition.PRONE in present:
            if Trait.MELEE in facts.traits:
                terms.append(("conditions.prone.modifiers.exposed", rt.UNTYPED, -4))
            if Trait.RANGED in facts.traits:
                terms.append(("conditions.prone.modifiers.low_profile", rt.UNTYPED, 4))
        if Condition.STUNNED in present:
            terms.append(("conditions.stunned.modifiers.senseless", rt.UNTYPED, -2))
    return rt.stacked(game, base, terms, suppressions) if terms or game._trace else base


@rt.rule("statistics.attack_bonus")
def attack_bonus(game: Game, facts: data.Facts, self: Creature) -> int:
    """What you add to the d20 when you attack.

    Rule statistics.attack_bonus, from combat/attack_bonus.yaml.
    """
    base = (
        cmb(game, facts, self)
        if Trait.MANEUVER in facts.traits
        else self.listed_attack
        if self.listed_attack is not None
        else self.bab + formulas.attack_ability(game, facts, self) + formulas.size_to_attack(game, facts, self)
    )
    terms: list[rt.Term] = []
    terms.append(
        (
            "statistics.attack_bonus.modifiers.later_attack",
            rt.UNTYPED,
            formulas.iterative_penalty(game, facts, facts.attack_number)
        )
    )
    if facts.weapon is not None and (self.listed_attack is None or Trait.MANEUVER in facts.traits):
        terms.append(
            (
                "statistics.attack_bonus.modifiers.magic_weapon",
                ENHANCEMENT__STACKING,
                formulas.enhancement_of(game, facts, facts.weapon)
            )
        )
    if self.listed_attack is not None and Trait.MANEUVER not in facts.traits:
        terms.append(
            (
                "statistics.attack_bonus.modifiers.ability_since_listed",
                rt.UNTYPED,
                formulas.attack_ability(game, facts, self)
                - formulas.ability_modifier(game, facts, self.dex if Trait.RANGED in facts.traits else self.str_)
            )
        )
    if (
        facts.weapon is not None
        and (
            self.listed_attack is not None
            and Trait.MANEUVER not in facts.traits
            and formulas.is_bane(game, facts, facts.weapon)
        )
    ):
        terms.append(("statistics.attack_bonus.modifiers.bane_since_listed", rt.UNTYPED, 2))
    if facts.weapon is not None and formulas.is_broken(game, facts, facts.weapon.durability):
        terms.append(("statistics.attack_bonus.modifiers.broken_weapon", rt.UNTYPED, -2))
    if (
        facts.weapon is not None
        and (facts.weapon.masterwork and (self.listed_attack is None or Trait.MANEUVER in facts.traits))
    ):
        terms.append(("statistics.attack_bonus.modifiers.masterwork", ENHANCEMENT__STACKING, 1))
    if Trait.SUBDUING in facts.traits:
        terms.append(("statistics.attack_bonus.modifiers.subduing", rt.UNTYPED, -4))
    if facts.weapon is not None and facts.target is not None and Trait.RANGED in facts.traits:
        terms.append(
            (
                "statistics.attack_bonus.modifiers.range",
                rt.UNTYPED,
                formulas.range_penalty(
                    game, facts, facts.weapon, formulas.distance_between(game, facts, self, facts.target)
                )
            )
        )
    if facts.target is not None and (Trait.MELEE in facts.traits and formulas.flanks(game, facts, self, facts.target)):
        terms.append(("statistics.attack_bonus.modifiers.flanking", rt.UNTYPED, 2))
    if facts.target is not None and (Trait.MANEUVER in facts.traits and Condition.STUNNED in facts.target._present):
        terms.append(("statistics.attack_bonus.modifiers.stunned_target", rt.UNTYPED, 4))
    if present := self._present:
        if Condition.CHARGING in present:
            if Trait.SPRINT in facts.traits:
                terms.append(("conditions.charging.modifiers.momentum", rt.UNTYPED, 2))
        if Condition.DAZZLED in present:
            terms.append(("conditions.dazzled.modifiers.aim", rt.UNTYPED, -1))
        if Condition.ENTANGLED in present:
            terms.append(("conditions.entangled.modifiers.aim", rt.UNTYPED, -2))
        if Condition.FIGHTING_DEFENSIVELY in present:
            terms.append(("conditions.fighting_defensively.modifiers.cautious", UNTYPED__STACKING, -4))
        if Condition.GRAPPLED in present:
            if Trait.GRAPPLING not in facts.traits:
                terms.append(("conditions.grappled.modifiers.cramped", rt.UNTYPED, -2))
        if Condition.HOLDING in present:
            for this in rt.conditions.instances(self, Condition.HOLDING):
                if facts.current_action is Action.MAINTAIN_GRAPPLE:
                    terms.append(("conditions.holding.modifiers.firm_grip", CIRCUMSTANCE__STACKING, 5))
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if (
                    this.fields.statistic is Statistic.ATTACK_BONUS
                    and formulas.in_force(game, facts, self, this.fields.only, this.fields.is_magic)
                ):
                    terms.append(
                        (
                            "conditions.modified.modifiers.attack_bonus",
                            stacking__of(game, facts, this.fields.type),
                            this.fields.amount
                        )
                    )
        if Condition.PRONE in present:
            if Trait.MELEE in facts.traits:
                terms.append(("conditions.prone.modifiers.awkward", rt.UNTYPED, -4))
        if Condition.SHAKEN in present:
            terms.append(("conditions.shaken.modifiers.nerves", rt.UNTYPED, -2))
        if Condition.SICKENED in present:
            terms.append(("conditions.sickened.modifiers.queasy", rt.UNTYPED, -2))
        if Condition.USING_OPTION in present:
            for this in rt.conditions.instances(self, Condition.USING_OPTION):
                if formulas.option_applies(
                    game,
                    facts._but(
                        traits=rt.sized(rt.searched(facts.traits) - _TRAIT__SECONDARY__SET)
                        if this.fields.option.scope is OptionScope.WHOLE_ROUND
                        else facts.traits
                    ),
                    this.fields.option
                ):
                    terms.append(("conditions.using_option.modifiers.accuracy", rt.UNTYPED, this.fields.option.to_hit))
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.attack_count")
def attack_count(game: Game, facts: data.Facts, self: Creature) -> int:
    """A high base attack bonus gives further attacks.

    Rule statistics.attack_count, from combat/attack_bonus.yaml.
    """
    base = min(4, 1 + max(0, self.bab - 1) // 5)
    terms: list[rt.Term] = []
    measured = Statistic.ATTACK_COUNT
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if (
                    this.fields.statistic is measured
                    and formulas.in_force(game, facts, self, this.fields.only, this.fields.is_magic)
                ):
                    terms.append(
                        (
                            "conditions.modified.modifiers.others",
                            stacking__of(game, facts, this.fields.type),
                            this.fields.amount
                        )
                    )
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.cha_mod")
def cha_mod(game: Game, facts: data.Facts, self: Creature) -> int:
    """What Charisma adds to a roll.

    Rule statistics.cha_mod, from creatures/abilities.yaml.
    """
    base = formulas.modifier_from(game, facts, self, Statistic.CHARISMA)
    terms: list[rt.Term] = []
    measured = Statistic.CHA_MOD
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if (
                    this.fields.statistic is measured
                    and formulas.in_force(game, facts, self, this.fields.only, this.fields.is_magic)
                ):
                    terms.append(
                        (
                            "conditions.modified.modifiers.others",
                            stacking__of(game, facts, this.fields.type),
                            this.fields.amount
                        )
                    )
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.channel_dc")
def channel_dc(game: Game, facts: data.Facts, self: Creature) -> int:
    """Charisma makes a cleric's channeled energy harder for the undead to resist.

    Rule statistics.channel_dc, from powers/casters.yaml.
    """
    base = 10 + self.hit_dice // 2 + cha_mod(game, facts, self)
    terms: list[rt.Term] = []
    measured = Statistic.CHANNEL_DC
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if (
                    this.fields.statistic is measured
                    and formulas.in_force(game, facts, self, this.fields.only, this.fields.is_magic)
                ):
                    terms.append(
                        (
                            "conditions.modified.modifiers.others",
                            stacking__of(game, facts, this.fields.type),
                            this.fields.amount
                        )
                    )
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.charisma")
def charisma(game: Game, facts: data.Facts, self: Creature) -> int:
    """Force of personality.

    Rule statistics.charisma, from creatures/abilities.yaml.
    """
    base = self.cha
    terms: list[rt.Term] = []
    measured = Statistic.CHARISMA
    terms.append(("statistics.charisma.modifiers.drain", rt.UNTYPED, -self.ability_drain.get(Statistic.CHARISMA, 0)))
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if (
                    this.fields.statistic is measured
                    and formulas.in_force(game, facts, self, this.fields.only, this.fields.is_magic)
                ):
                    terms.append(
                        (
                            "conditions.modified.modifiers.others",
                            stacking__of(game, facts, this.fields.type),
                            this.fields.amount
                        )
                    )
    total = rt.stacked(game, base, terms) if terms or game._trace else base
    return total if total > 0 else 0


@rt.rule("statistics.check_bonus")
def check_bonus(game: Game, facts: data.Facts, self: Creature) -> int:
    """What effects add to every ability check and skill check.

    Rule statistics.check_bonus, from rolls/checks.yaml.
    """
    base = 0
    terms: list[rt.Term] = []
    measured = Statistic.CHECK_BONUS
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if (
                    this.fields.statistic is measured
                    and formulas.in_force(game, facts, self, this.fields.only, this.fields.is_magic)
                ):
                    terms.append(
                        (
                            "conditions.modified.modifiers.others",
                            stacking__of(game, facts, this.fields.type),
                            this.fields.amount
                        )
                    )
        if Condition.SHAKEN in present:
            terms.append(("conditions.shaken.modifiers.nerves", rt.UNTYPED, -2))
        if Condition.SICKENED in present:
            terms.append(("conditions.sickened.modifiers.queasy", rt.UNTYPED, -2))
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.cmb")
def cmb(game: Game, facts: data.Facts, self: Creature) -> int:
    """Your combat maneuver bonus, which favors the strong and the large.

    Rule statistics.cmb, from maneuvers/basics.yaml.
    """
    base = (
        self.bab
        + (dex_mod(game, facts, self) if self.size <= Size.TINY else str_mod(game, facts, self))
        - data.SIZE_MODIFIER__TABLE[self.size]
    )
    terms: list[rt.Term] = []
    measured = Statistic.CMB
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if (
                    this.fields.statistic is measured
                    and formulas.in_force(game, facts, self, this.fields.only, this.fields.is_magic)
                ):
                    terms.append(
                        (
                            "conditions.modified.modifiers.others",
                            stacking__of(game, facts, this.fields.type),
                            this.fields.amount
                        )
                    )
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.cmd")
def cmd(game: Game, facts: data.Facts, self: Creature) -> int:
    """Your combat maneuver defense adds skill, Strength and size to the parts of AC that are not armor.

    Rule statistics.cmd, from maneuvers/basics.yaml.
    """
    base = (
        ac(game, facts._but(traits=rt.sized(facts.traits | _TRAIT__MANEUVER__MELEE__SET)), self)
        + self.bab
        + str_mod(game, facts, self)
        - data.SIZE_MODIFIER__TABLE[self.size]
    )
    terms: list[rt.Term] = []
    measured = Statistic.CMD
    if facts.current_action is Action.TRIP or facts.current_action is Action.OVERRUN:
        terms.append(("statistics.cmd.modifiers.many_legs", rt.UNTYPED, 2 * max(0, self.legs - 2)))
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if (
                    this.fields.statistic is measured
                    and formulas.in_force(game, facts, self, this.fields.only, this.fields.is_magic)
                ):
                    terms.append(
                        (
                            "conditions.modified.modifiers.others",
                            stacking__of(game, facts, this.fields.type),
                            this.fields.amount
                        )
                    )
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.con_hp_shift")
def con_hp_shift(game: Game, facts: data.Facts, self: Creature) -> int:
    """A change in your Constitution modifier counts once for each Hit Die.

    Rule statistics.con_hp_shift, from creatures/constitution.yaml.
    """
    base = formulas.hp_change_at(game, facts, self, con_mod(game, facts, self))
    terms: list[rt.Term] = []
    measured = Statistic.CON_HP_SHIFT
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if (
                    this.fields.statistic is measured
                    and formulas.in_force(game, facts, self, this.fields.only, this.fields.is_magic)
                ):
                    terms.append(
                        (
                            "conditions.modified.modifiers.others",
                            stacking__of(game, facts, this.fields.type),
                            this.fields.amount
                        )
                    )
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.con_mod")
def con_mod(game: Game, facts: data.Facts, self: Creature) -> int:
    """What Constitution adds to a roll.

    Rule statistics.con_mod, from creatures/abilities.yaml.
    """
    base = formulas.modifier_from(game, facts, self, Statistic.CONSTITUTION)
    terms: list[rt.Term] = []
    measured = Statistic.CON_MOD
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if (
                    this.fields.statistic is measured
                    and formulas.in_force(game, facts, self, this.fields.only, this.fields.is_magic)
                ):
                    terms.append(
                        (
                            "conditions.modified.modifiers.others",
                            stacking__of(game, facts, this.fields.type),
                            this.fields.amount
                        )
                    )
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.concentration")
def concentration(game: Game, facts: data.Facts, self: Creature) -> int:
    """What you add, besides your caster level, to keep hold of a spell.

    Rule statistics.concentration, from powers/concentration.yaml.
    """
    base = formulas.modifier_from(game, facts, self, formulas.casting_ability(game, facts, self))
    terms: list[rt.Term] = []
    measured = Statistic.CONCENTRATION
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if (
                    this.fields.statistic is measured
                    and formulas.in_force(game, facts, self, this.fields.only, this.fields.is_magic)
                ):
                    terms.append(
                        (
                            "conditions.modified.modifiers.others",
                            stacking__of(game, facts, this.fields.type),
                            this.fields.amount
                        )
                    )
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.constitution")
def constitution(game: Game, facts: data.Facts, self: Creature) -> int:
    """Health and stamina.

    Rule statistics.constitution, from creatures/abilities.yaml.
    """
    base = self.con
    terms: list[rt.Term] = []
    terms.append(
        ("statistics.constitution.modifiers.drain", rt.UNTYPED, -self.ability_drain.get(Statistic.CONSTITUTION, 0))
    )
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if (
                    this.fields.statistic is Statistic.CONSTITUTION
                    and formulas.in_force(game, facts, self, this.fields.only, this.fields.is_magic)
                ):
                    terms.append(
                        (
                            "conditions.modified.modifiers.constitution",
                            stacking__of(game, facts, this.fields.type),
                            this.fields.amount
                        )
                    )
    total = rt.stacked(game, base, terms) if terms or game._trace else base
    return total if total > 0 else 0


@rt.rule("statistics.damage_bonus")
def damage_bonus(game: Game, facts: data.Facts, self: Creature) -> int:
    """What you add to a weapon's dice on a hit.

    Rule statistics.damage_bonus, from combat/weapon_damage.yaml.
    """
    base = formulas.strength_to_damage(game, facts, self)
    terms: list[rt.Term] = []
    if facts.weapon is not None:
        terms.append(
            (
                "statistics.damage_bonus.modifiers.magic_weapon",
                ENHANCEMENT__STACKING,
                formulas.enhancement_of(game, facts, facts.weapon)
            )
        )
    if facts.weapon is not None and formulas.is_broken(game, facts, facts.weapon.durability):
        terms.append(("statistics.damage_bonus.modifiers.broken_weapon", rt.UNTYPED, -2))
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if (
                    this.fields.statistic is Statistic.DAMAGE_BONUS
                    and formulas.in_force(game, facts, self, this.fields.only, this.fields.is_magic)
                ):
                    terms.append(
                        (
                            "conditions.modified.modifiers.damage_bonus",
                            stacking__of(game, facts, this.fields.type),
                            this.fields.amount
                        )
                    )
        if Condition.SICKENED in present:
            if Trait.SPELL not in facts.traits:
                terms.append(("conditions.sickened.modifiers.weak_blows", rt.UNTYPED, -2))
        if Condition.USING_OPTION in present:
            for this in rt.conditions.instances(self, Condition.USING_OPTION):
                if (
                    formulas.option_applies(game, facts, this.fields.option)
                    or (
                        Trait.NO_ROLL in facts.traits
                        and this.fields.option.scope is OptionScope.WHOLE_ROUND
                        and this.fields.option.only is None
                    )
                ):
                    terms.append(("conditions.using_option.modifiers.force", rt.UNTYPED, this.fields.option.to_damage))
    total = rt.stacked(game, base, terms) if terms or game._trace else base
    return (total if total < 0 else 0) if Trait.SECONDARY in facts.traits else total


@rt.rule("statistics.death_threshold")
def death_threshold(game: Game, facts: data.Facts, self: Creature) -> int:
    """You die when your hit points are as far below zero as your Constitution is above it.

    Rule statistics.death_threshold, from health/dying.yaml.
    """
    base = -constitution(game, facts, self) if formulas.has_score(game, facts, self, Statistic.CONSTITUTION) else 0
    terms: list[rt.Term] = []
    measured = Statistic.DEATH_THRESHOLD
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if (
                    this.fields.statistic is measured
                    and formulas.in_force(game, facts, self, this.fields.only, this.fields.is_magic)
                ):
                    terms.append(
                        (
                            "conditions.modified.modifiers.others",
                            stacking__of(game, facts, this.fields.type),
                            this.fields.amount
                        )
                    )
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.dex_mod")
def dex_mod(game: Game, facts: data.Facts, self: Creature) -> int:
    """What Dexterity adds to a roll.

    Rule statistics.dex_mod, from creatures/abilities.yaml.
    """
    base = formulas.modifier_from(game, facts, self, Statistic.DEXTERITY)
    terms: list[rt.Term] = []
    measured = Statistic.DEX_MOD
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if (
                    this.fields.statistic is measured
                    and formulas.in_force(game, facts, self, this.fields.only, this.fields.is_magic)
                ):
                    terms.append(
                        (
                            "conditions.modified.modifiers.others",
                            stacking__of(game, facts, this.fields.type),
                            this.fields.amount
                        )
                    )
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.dexterity")
def dexterity(game: Game, facts: data.Facts, self: Creature) -> int:
    """Agility, balance and aim.

    Rule statistics.dexterity, from creatures/abilities.yaml.
    """
    base = self.dex
    terms: list[rt.Term] = []
    terms.append(("statistics.dexterity.modifiers.drain", rt.UNTYPED, -self.ability_drain.get(Statistic.DEXTERITY, 0)))
    if present := self._present:
        if Condition.ENTANGLED in present:
            terms.append(("conditions.entangled.modifiers.snared", rt.UNTYPED, -4))
        if Condition.EXHAUSTED in present:
            terms.append(("conditions.exhausted.modifiers.spent", rt.UNTYPED, -6))
        if Condition.FATIGUED in present:
            terms.append(("conditions.fatigued.modifiers.tired", rt.UNTYPED, -2))
        if Condition.GRAPPLED in present:
            terms.append(("conditions.grappled.modifiers.hampered", rt.UNTYPED, -4))
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if (
                    this.fields.statistic is Statistic.DEXTERITY
                    and formulas.in_force(game, facts, self, this.fields.only, this.fields.is_magic)
                ):
                    terms.append(
                        (
                            "conditions.modified.modifiers.dexterity",
                            stacking__of(game, facts, this.fields.type),
                            this.fields.amount
                        )
                    )
    total = rt.stacked(game, base, terms) if terms or game._trace else base
    return 0 if Condition.HELPLESS in self._present else total if total > 0 else 0


@rt.rule("statistics.fortitude")
def fortitude(game: Game, facts: data.Facts, self: Creature) -> int:
    """Resists poison, disease and shock.

    Rule statistics.fortitude, from rolls/saves.yaml.
    """
    base = self.base_fortitude + con_mod(game, facts, self)
    terms: list[rt.Term] = []
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if (
                    this.fields.statistic is Statistic.FORTITUDE
                    and formulas.in_force(game, facts, self, this.fields.only, this.fields.is_magic)
                ):
                    terms.append(
                        (
                            "conditions.modified.modifiers.fortitude",
                            stacking__of(game, facts, this.fields.type),
                            this.fields.amount
                        )
                    )
        if Condition.SHAKEN in present:
            terms.append(("conditions.shaken.modifiers.nerves", rt.UNTYPED, -2))
        if Condition.SICKENED in present:
            terms.append(("conditions.sickened.modifiers.queasy", rt.UNTYPED, -2))
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.heavy_load")
def heavy_load(game: Game, facts: data.Facts, self: Creature) -> int:
    """The most pounds that you can carry.

    Rule statistics.heavy_load, from creatures/load.yaml.
    """
    base = math.floor(
        rt.bounded_fraction(
            rt.bounded_fraction(
                formulas.load_for(game, facts, strength(game, facts, self)) * data.LOAD_BY_SIZE__TABLE[self.size]
            ) * (data.LOAD_ON_FOUR_LEGS__TABLE.get(self.size, Fraction(3, 2)) if self.legs >= 4 else Fraction(1))
        )
    )
    terms: list[rt.Term] = []
    measured = Statistic.HEAVY_LOAD
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if (
                    this.fields.statistic is measured
                    and formulas.in_force(game, facts, self, this.fields.only, this.fields.is_magic)
                ):
                    terms.append(
                        (
                            "conditions.modified.modifiers.others",
                            stacking__of(game, facts, this.fields.type),
                            this.fields.amount
                        )
                    )
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.initiative")
def initiative(game: Game, facts: data.Facts, self: Creature) -> int:
    """What you add to the roll for your place in the order.

    Rule statistics.initiative, from turns/initiative.yaml.
    """
    base = dex_mod(game, facts, self)
    terms: list[rt.Term] = []
    if present := self._present:
        if Condition.DEAFENED in present:
            terms.append(("conditions.deafened.modifiers.unaware", rt.UNTYPED, -4))
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if (
                    this.fields.statistic is Statistic.INITIATIVE
                    and formulas.in_force(game, facts, self, this.fields.only, this.fields.is_magic)
                ):
                    terms.append(
                        (
                            "conditions.modified.modifiers.initiative",
                            stacking__of(game, facts, this.fields.type),
                            this.fields.amount
                        )
                    )
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.int_mod")
def int_mod(game: Game, facts: data.Facts, self: Creature) -> int:
    """What Intelligence adds to a roll.

    Rule statistics.int_mod, from creatures/abilities.yaml.
    """
    base = formulas.modifier_from(game, facts, self, Statistic.INTELLIGENCE)
    terms: list[rt.Term] = []
    measured = Statistic.INT_MOD
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if (
                    this.fields.statistic is measured
                    and formulas.in_force(game, facts, self, this.fields.only, this.fields.is_magic)
                ):
                    terms.append(
                        (
                            "conditions.modified.modifiers.others",
                            stacking__of(game, facts, this.fields.type),
                            this.fields.amount
                        )
                    )
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.intelligence")
def intelligence(game: Game, facts: data.Facts, self: Creature) -> int:
    """Learning and reasoning.

    Rule statistics.intelligence, from creatures/abilities.yaml.
    """
    base = self.int_
    terms: list[rt.Term] = []
    measured = Statistic.INTELLIGENCE
    terms.append(
        ("statistics.intelligence.modifiers.drain", rt.UNTYPED, -self.ability_drain.get(Statistic.INTELLIGENCE, 0))
    )
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if (
                    this.fields.statistic is measured
                    and formulas.in_force(game, facts, self, this.fields.only, this.fields.is_magic)
                ):
                    terms.append(
                        (
                            "conditions.modified.modifiers.others",
                            stacking__of(game, facts, this.fields.type),
                            this.fields.amount
                        )
                    )
    total = rt.stacked(game, base, terms) if terms or game._trace else base
    return total if total > 0 else 0


@rt.rule("statistics.light_load")
def light_load(game: Game, facts: data.Facts, self: Creature) -> int:
    """The most pounds that count as a light load.

    Rule statistics.light_load, from creatures/load.yaml.
    """
    base = heavy_load(game, facts, self) // 3
    terms: list[rt.Term] = []
    measured = Statistic.LIGHT_LOAD
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if (
                    this.fields.statistic is measured
                    and formulas.in_force(game, facts, self, this.fields.only, this.fields.is_magic)
                ):
                    terms.append(
                        (
                            "conditions.modified.modifiers.others",
                            stacking__of(game, facts, this.fields.type),
                            this.fields.amount
                        )
                    )
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.max_hp")
def max_hp(game: Game, facts: data.Facts, self: Creature) -> int:
    """The hit points that you have when unhurt.

    Rule statistics.max_hp, from health/hit_points.yaml.
    """
    base = self.base_hp
    terms: list[rt.Term] = []
    measured = Statistic.MAX_HP
    terms.append(("statistics.max_hp.modifiers.constitution", rt.UNTYPED, con_hp_shift(game, facts, self)))
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if (
                    this.fields.statistic is measured
                    and formulas.in_force(game, facts, self, this.fields.only, this.fields.is_magic)
                ):
                    terms.append(
                        (
                            "conditions.modified.modifiers.others",
                            stacking__of(game, facts, this.fields.type),
                            this.fields.amount
                        )
                    )
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.medium_load")
def medium_load(game: Game, facts: data.Facts, self: Creature) -> int:
    """The most pounds that count as a medium load.

    Rule statistics.medium_load, from creatures/load.yaml.
    """
    base = heavy_load(game, facts, self) * 2 // 3
    terms: list[rt.Term] = []
    measured = Statistic.MEDIUM_LOAD
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if (
                    this.fields.statistic is measured
                    and formulas.in_force(game, facts, self, this.fields.only, this.fields.is_magic)
                ):
                    terms.append(
                        (
                            "conditions.modified.modifiers.others",
                            stacking__of(game, facts, this.fields.type),
                            this.fields.amount
                        )
                    )
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.reaction_limit")
def reaction_limit(game: Game, facts: data.Facts, self: Creature) -> int:
    """How many reactions you have between one turn and the next.

    Rule statistics.reaction_limit, from opportunity.yaml.
    """
    base = 1
    terms: list[rt.Term] = []
    measured = Statistic.REACTION_LIMIT
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if (
                    this.fields.statistic is measured
                    and formulas.in_force(game, facts, self, this.fields.only, this.fields.is_magic)
                ):
                    terms.append(
                        (
                            "conditions.modified.modifiers.others",
                            stacking__of(game, facts, this.fields.type),
                            this.fields.amount
                        )
                    )
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.reflex")
def reflex(game: Game, facts: data.Facts, self: Creature) -> int:
    """Gets you out of the way.

    Rule statistics.reflex, from rolls/saves.yaml.
    """
    base = self.base_reflex + dex_mod(game, facts, self)
    terms: list[rt.Term] = []
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if (
                    this.fields.statistic is Statistic.REFLEX
                    and formulas.in_force(game, facts, self, this.fields.only, this.fields.is_magic)
                ):
                    terms.append(
                        (
                            "conditions.modified.modifiers.reflex",
                            stacking__of(game, facts, this.fields.type),
                            this.fields.amount
                        )
                    )
        if Condition.SHAKEN in present:
            terms.append(("conditions.shaken.modifiers.nerves", rt.UNTYPED, -2))
        if Condition.SICKENED in present:
            terms.append(("conditions.sickened.modifiers.queasy", rt.UNTYPED, -2))
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.skill_bonus")
def skill_bonus(game: Game, facts: data.Facts, self: Creature) -> int:
    """What you add to the d20 when you use a skill.

    Rule statistics.skill_bonus, from rolls/skills.yaml.
    """
    base = check_bonus(game, facts, self)
    terms: list[rt.Term] = []
    measured = Statistic.SKILL_BONUS
    if facts.skill is not None:
        terms.append(("statistics.skill_bonus.modifiers.training", rt.UNTYPED, self.skills.get(facts.skill, 0)))
    if facts.skill is not None:
        terms.append(
            (
                "statistics.skill_bonus.modifiers.ability",
                rt.UNTYPED,
                game._book.statistics[data.SKILL_ABILITY__TABLE[facts.skill]](game, facts, self)
            )
        )
    if (
        facts.skill is not None
        and (
            self.pounds_carried > 0 and data.SKILL_ABILITY__TABLE[facts.skill] in (Statistic.STR_MOD, Statistic.DEX_MOD)
        )
    ):
        terms.append(
            (
                "statistics.skill_bonus.modifiers.load",
                rt.UNTYPED,
                data.LOAD_CHECK_PENALTY__TABLE[formulas.load_of(game, facts, self)]
            )
        )
    if present := self._present:
        if Condition.BLINDED in present:
            if (
                facts.skill is not None
                and data.SKILL_ABILITY__TABLE[facts.skill] in (Statistic.STR_MOD, Statistic.DEX_MOD)
            ):
                terms.append(("conditions.blinded.modifiers.groping", rt.UNTYPED, -4))
        if Condition.DAZZLED in present:
            if facts.skill is Skill.PERCEPTION and facts.by_sight:
                terms.append(("conditions.dazzled.modifiers.sight", rt.UNTYPED, -1))
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if (
                    this.fields.statistic is measured
                    and formulas.in_force(game, facts, self, this.fields.only, this.fields.is_magic)
                ):
                    terms.append(
                        (
                            "conditions.modified.modifiers.others",
                            stacking__of(game, facts, this.fields.type),
                            this.fields.amount
                        )
                    )
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.speed")
def speed(game: Game, facts: data.Facts, self: Creature) -> int:
    """How many feet one move covers.

    Rule statistics.speed, from creatures/creature.yaml.
    """
    base = self.base_speed
    terms: list[rt.Term] = []
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if (
                    this.fields.statistic is Statistic.SPEED
                    and formulas.in_force(game, facts, self, this.fields.only, this.fields.is_magic)
                ):
                    terms.append(
                        (
                            "conditions.modified.modifiers.speed",
                            stacking__of(game, facts, this.fields.type),
                            this.fields.amount
                        )
                    )
    total = rt.stacked(game, base, terms) if terms or game._trace else base
    return formulas.speed_under_load(
        game, facts, self, total if total > 0 else 0
    ) // formulas.speed_divisor(game, facts, self)


@rt.rule("statistics.str_mod")
def str_mod(game: Game, facts: data.Facts, self: Creature) -> int:
    """What Strength adds to a roll.

    Rule statistics.str_mod, from creatures/abilities.yaml.
    """
    base = formulas.modifier_from(game, facts, self, Statistic.STRENGTH)
    terms: list[rt.Term] = []
    measured = Statistic.STR_MOD
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if (
                    this.fields.statistic is measured
                    and formulas.in_force(game, facts, self, this.fields.only, this.fields.is_magic)
                ):
                    terms.append(
                        (
                            "conditions.modified.modifiers.others",
                            stacking__of(game, facts, this.fields.type),
                            this.fields.amount
                        )
                    )
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.strength")
def strength(game: Game, facts: data.Facts, self: Creature) -> int:
    """Muscle and physical power.

    Rule statistics.strength, from creatures/abilities.yaml.
    """
    base = self.str_
    terms: list[rt.Term] = []
    terms.append(("statistics.strength.modifiers.drain", rt.UNTYPED, -self.ability_drain.get(Statistic.STRENGTH, 0)))
    if present := self._present:
        if Condition.EXHAUSTED in present:
            terms.append(("conditions.exhausted.modifiers.spent", rt.UNTYPED, -6))
        if Condition.FATIGUED in present:
            terms.append(("conditions.fatigued.modifiers.tired", rt.UNTYPED, -2))
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if (
                    this.fields.statistic is Statistic.STRENGTH
                    and formulas.in_force(game, facts, self, this.fields.only, this.fields.is_magic)
                ):
                    terms.append(
                        (
                            "conditions.modified.modifiers.strength",
                            stacking__of(game, facts, this.fields.type),
                            this.fields.amount
                        )
                    )
    total = rt.stacked(game, base, terms) if terms or game._trace else base
    return 0 if Condition.PARALYZED in self._present else total if total > 0 else 0


@rt.rule("statistics.touch_ac")
def touch_ac(game: Game, facts: data.Facts, self: Creature) -> int:
    """Your AC against an attack that only has to make contact.

    Rule statistics.touch_ac, from combat/armor_class.yaml.
    """
    base = ac(game, facts._but(traits=rt.sized(facts.traits | _TRAIT__TOUCH__SET)), self)
    return rt.stacked(game, base, ()) if game._trace else base


@rt.rule("statistics.will")
def will(game: Game, facts: data.Facts, self: Creature) -> int:
    """Resists attacks on the mind.

    Rule statistics.will, from rolls/saves.yaml.
    """
    base = self.base_will + wis_mod(game, facts, self)
    terms: list[rt.Term] = []
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if (
                    this.fields.statistic is Statistic.WILL
                    and formulas.in_force(game, facts, self, this.fields.only, this.fields.is_magic)
                ):
                    terms.append(
                        (
                            "conditions.modified.modifiers.will",
                            stacking__of(game, facts, this.fields.type),
                            this.fields.amount
                        )
                    )
        if Condition.SHAKEN in present:
            terms.append(("conditions.shaken.modifiers.nerves", rt.UNTYPED, -2))
        if Condition.SICKENED in present:
            terms.append(("conditions.sickened.modifiers.queasy", rt.UNTYPED, -2))
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.wis_mod")
def wis_mod(game: Game, facts: data.Facts, self: Creature) -> int:
    """What Wisdom adds to a roll.

    Rule statistics.wis_mod, from creatures/abilities.yaml.
    """
    base = formulas.modifier_from(game, facts, self, Statistic.WISDOM)
    terms: list[rt.Term] = []
    measured = Statistic.WIS_MOD
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if (
                    this.fields.statistic is measured
                    and formulas.in_force(game, facts, self, this.fields.only, this.fields.is_magic)
                ):
                    terms.append(
                        (
                            "conditions.modified.modifiers.others",
                            stacking__of(game, facts, this.fields.type),
                            this.fields.amount
                        )
                    )
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.wisdom")
def wisdom(game: Game, facts: data.Facts, self: Creature) -> int:
    """Awareness and strength of mind.

    Rule statistics.wisdom, from creatures/abilities.yaml.
    """
    base = self.wis
    terms: list[rt.Term] = []
    measured = Statistic.WISDOM
    terms.append(("statistics.wisdom.modifiers.drain", rt.UNTYPED, -self.ability_drain.get(Statistic.WISDOM, 0)))
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if (
                    this.fields.statistic is measured
                    and formulas.in_force(game, facts, self, this.fields.only, this.fields.is_magic)
                ):
                    terms.append(
                        (
                            "conditions.modified.modifiers.others",
                            stacking__of(game, facts, this.fields.type),
                            this.fields.amount
                        )
                    )
    total = rt.stacked(game, base, terms) if terms or game._trace else base
    return total if total > 0 else 0


def stacking__of(game: Game, facts: data.Facts, kind: ModifierType) -> rt.Stacking:
    """How one type of modifier stacks."""
    if kind is ModifierType.ABILITY:
        return ABILITY__STACKING
    if kind is ModifierType.ARMOR:
        return ARMOR__STACKING
    if kind is ModifierType.CIRCUMSTANCE:
        return CIRCUMSTANCE__STACKING
    if kind is ModifierType.COMPETENCE:
        return COMPETENCE__STACKING
    if kind is ModifierType.DEFLECTION:
        return DEFLECTION__STACKING
    if kind is ModifierType.DODGE:
        return DODGE__STACKING
    if kind is ModifierType.ENHANCEMENT:
        return ENHANCEMENT__STACKING
    if kind is ModifierType.INSIGHT:
        return INSIGHT__STACKING
    if kind is ModifierType.LUCK:
        return LUCK__STACKING
    if kind is ModifierType.MORALE:
        return MORALE__STACKING
    if kind is ModifierType.NATURAL_ARMOR:
        return NATURAL_ARMOR__STACKING
    if kind is ModifierType.PROFANE:
        return PROFANE__STACKING
    if kind is ModifierType.RACIAL:
        return RACIAL__STACKING
    if kind is ModifierType.RESISTANCE:
        return RESISTANCE__STACKING
    if kind is ModifierType.SACRED:
        return SACRED__STACKING
    if kind is ModifierType.SHIELD:
        return SHIELD__STACKING
    if kind is ModifierType.UNTYPED:
        return UNTYPED__STACKING
    return rt.UNTYPED
