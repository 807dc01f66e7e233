"""Statistics, each with the modifiers that can reach it.

Written by Rulebinder from the pack definitions. Change the YAML, not this file.
"""

# The code follows the shape of the rules, which may test what a type checker or linter could have foreseen.
# mypy: disable-error-code="comparison-overlap"
# ruff: noqa: B018, B023, C409, F841, FURB110, FURB136, I001, PIE800, PLR0124, PLR0133, PLR1711, PLR1714, PLR1716
# ruff: noqa: PLR1730, PLW0127, RUF034, RUF100, SIM102, SIM103, SIM109, SIM114, SIM201, SIM202, SIM208, SIM210, SIM211
# ruff: noqa: SIM220, SIM221, SIM222, SIM223, UP034

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import _runtime as rt
from . import data, formulas
from .enums import Action, Condition, Feature, ModifierType, Statistic, Trait

if TYPE_CHECKING:
    from .game import Creature, Game

_TRAIT__TOUCH__SET = frozenset({Trait.TOUCH})
ABILITY__STACKING = rt.Stacking("ability", rt.StackingRule.BEST, rt.StackingRule.WORST)
ARMOR__STACKING = rt.Stacking("armor", rt.StackingRule.BEST, rt.StackingRule.WORST)
DEFLECTION__STACKING = rt.Stacking("deflection", rt.StackingRule.BEST, rt.StackingRule.WORST)
ENHANCEMENT__STACKING = rt.Stacking("enhancement", rt.StackingRule.BEST, rt.StackingRule.WORST)
INSIGHT__STACKING = rt.Stacking("insight", rt.StackingRule.BEST, rt.StackingRule.WORST)
LUCK__STACKING = rt.Stacking("luck", rt.StackingRule.BEST, rt.StackingRule.WORST)
NATURAL_ARMOR__STACKING = rt.Stacking("natural_armor", rt.StackingRule.BEST, rt.StackingRule.WORST)
PARRY__STACKING = rt.Stacking("parry", rt.StackingRule.BEST, rt.StackingRule.WORST)
SHIELD__STACKING = rt.Stacking("shield", rt.StackingRule.BEST, rt.StackingRule.WORST)
TRAINING__STACKING = rt.Stacking("training", rt.StackingRule.BEST, rt.StackingRule.WORST)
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
    terms.append(("statistics.ac.modifiers.armor", ARMOR__STACKING, formulas.armor_bonus(game, facts, self)))
    terms.append(("statistics.ac.modifiers.shield", SHIELD__STACKING, formulas.shield_bonus(game, facts, self)))
    terms.append(("statistics.ac.modifiers.hide", NATURAL_ARMOR__STACKING, self.natural_armor))
    terms.append(
        (
            "statistics.ac.modifiers.dexterity",
            ABILITY__STACKING,
            formulas.dex_to_ac(game, facts, self, dex_mod(game, facts, self))
        )
    )
    terms.append(("statistics.ac.modifiers.size", rt.UNTYPED, data.SIZE_MODIFIER__TABLE[self.size]))
    if Trait.TOUCH in facts.traits:
        suppressions.append(("statistics.ac.modifiers.touched", "armor", True))
        suppressions.append(("statistics.ac.modifiers.touched", "shield", True))
        suppressions.append(("statistics.ac.modifiers.touched", "natural_armor", True))
        suppressions.append(("statistics.ac.modifiers.touched", "parry", True))
    if formulas.loses_dex(game, facts, self):
        suppressions.append(("statistics.ac.modifiers.cannot_react", "ability", True))
        suppressions.append(("statistics.ac.modifiers.cannot_react", "dodge", True))
    terms.append(("statistics.ac.modifiers.parry", PARRY__STACKING, self.weapon.parry))
    if present := self._present:
        if Condition.CHARGING in present:
            for this in rt.conditions.instances(self, Condition.CHARGING):
                terms.append(
                    ("conditions.charging.modifiers.open", stacking__of(game, facts, ModifierType.CIRCUMSTANCE), -2)
                )
        if Condition.DEFENDING in present:
            terms.append(("conditions.defending.modifiers.guarded", stacking__of(game, facts, ModifierType.DODGE), 4))
        if Condition.EXPOSED in present:
            for this in rt.conditions.instances(self, Condition.EXPOSED):
                if facts.actor is this.fields.ally:
                    terms.append(
                        ("conditions.exposed.modifiers.motionless", rt.UNTYPED, -5 - min(0, dex_mod(game, facts, self)))
                    )
                if facts.actor is this.fields.ally and Trait.MELEE in facts.traits:
                    terms.append(("conditions.exposed.modifiers.at_mercy", rt.UNTYPED, -4))
        if Condition.FIGHTING_DEFENSIVELY in present:
            terms.append(
                (
                    "conditions.fighting_defensively.modifiers.guarded",
                    stacking__of(game, facts, ModifierType.CIRCUMSTANCE),
                    2
                )
            )
        if Condition.FIGHTING_RECKLESSLY in present:
            terms.append(
                (
                    "conditions.fighting_recklessly.modifiers.unguarded",
                    stacking__of(game, facts, ModifierType.DODGE),
                    -4
                )
            )
        if Condition.HELPLESS in present:
            terms.append(
                ("conditions.helpless.modifiers.motionless", rt.UNTYPED, -5 - min(0, dex_mod(game, facts, self)))
            )
            if Trait.MELEE in facts.traits:
                terms.append(("conditions.helpless.modifiers.at_mercy", rt.UNTYPED, -4))
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if this.fields.statistic is Statistic.AC:
                    terms.append(
                        (
                            "conditions.modified.modifiers.ac",
                            stacking__of(game, facts, this.fields.type),
                            this.fields.amount
                        )
                    )
                if this.fields.statistic is Statistic.TOUCH_AC and Trait.TOUCH in facts.traits:
                    terms.append(
                        (
                            "conditions.modified.modifiers.touch_ac",
                            stacking__of(game, facts, this.fields.type),
                            this.fields.amount
                        )
                    )
        if Condition.OVERREACHING in present:
            terms.append(
                ("conditions.overreaching.modifiers.open", stacking__of(game, facts, ModifierType.CIRCUMSTANCE), -4)
            )
        if Condition.PRONE in present:
            if Trait.MELEE in facts.traits:
                terms.append(("conditions.prone.modifiers.exposed", rt.UNTYPED, -4))
            if Trait.RANGED in facts.traits:
                terms.append(("conditions.prone.modifiers.low_profile", rt.UNTYPED, 4))
    return rt.stacked(game, base, terms, suppressions) if terms or game._trace else base


@rt.rule("statistics.acrobatics")
def acrobatics(game: Game, facts: data.Facts, self: Creature) -> int:
    """Gets you through an enemy's square.

    Rule statistics.acrobatics, from creatures/rolls.yaml.
    """
    base = formulas.skill_bonus(game, facts, self, Statistic.ACROBATICS)
    terms: list[rt.Term] = []
    measured = Statistic.ACROBATICS
    if formulas.wears_untrained_armor(game, facts, self):
        terms.append(
            ("features.untrained_armor.modifiers.check_penalty", rt.UNTYPED, -abs(rt.known(self.armor).check_penalty))
        )
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if this.fields.statistic is measured:
                    terms.append(
                        (
                            "conditions.modified.modifiers.other_statistics",
                            stacking__of(game, facts, this.fields.type),
                            this.fields.amount
                        )
                    )
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.attack_bonus")
def attack_bonus(game: Game, facts: data.Facts, self: Creature) -> int:
    """What you add to the d20 when you attack.

    Rule statistics.attack_bonus, from combat/attack_bonus.yaml.
    """
    base = (
        self.listed_attack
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
    if facts.weapon is not None and self.listed_attack is None:
        terms.append(
            ("statistics.attack_bonus.modifiers.magic_weapon", ENHANCEMENT__STACKING, facts.weapon.enhancement)
        )
    if Trait.UNARMED in facts.traits or (Trait.MELEE in facts.traits and Trait.TOUCH in facts.traits):
        terms.append(("statistics.attack_bonus.modifiers.weapon_fixation", rt.UNTYPED, self.unarmed_fixation))
    if formulas.wears_untrained_armor(game, facts, self):
        terms.append(
            ("features.untrained_armor.modifiers.check_penalty", rt.UNTYPED, -abs(rt.known(self.armor).check_penalty))
        )
    if facts.weapon is not None and not formulas.is_trained(game, facts, self, facts.weapon.kind):
        terms.append(
            ("features.untrained_weapon.modifiers.clumsy", stacking__of(game, facts, ModifierType.CIRCUMSTANCE), -5)
        )
    if present := self._present:
        if Condition.FIGHTING_DEFENSIVELY in present:
            terms.append(
                (
                    "conditions.fighting_defensively.modifiers.cautious",
                    stacking__of(game, facts, ModifierType.CIRCUMSTANCE),
                    -4
                )
            )
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if this.fields.statistic is Statistic.ATTACK_BONUS:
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
                if this.fields.statistic is measured:
                    terms.append(
                        (
                            "conditions.modified.modifiers.other_statistics",
                            stacking__of(game, facts, this.fields.type),
                            this.fields.amount
                        )
                    )
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.beguile")
def beguile(game: Game, facts: data.Facts, self: Creature) -> int:
    """Misleads an opponent.

    Rule statistics.beguile, from creatures/rolls.yaml.
    """
    base = formulas.skill_bonus(game, facts, self, Statistic.BEGUILE)
    terms: list[rt.Term] = []
    measured = Statistic.BEGUILE
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if this.fields.statistic is measured:
                    terms.append(
                        (
                            "conditions.modified.modifiers.other_statistics",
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
    base = formulas.ability_modifier(game, facts, charisma(game, facts, self))
    terms: list[rt.Term] = []
    measured = Statistic.CHA_MOD
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if this.fields.statistic is measured:
                    terms.append(
                        (
                            "conditions.modified.modifiers.other_statistics",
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
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if this.fields.statistic is measured:
                    terms.append(
                        (
                            "conditions.modified.modifiers.other_statistics",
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
                if this.fields.statistic is measured:
                    terms.append(
                        (
                            "conditions.modified.modifiers.other_statistics",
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
    base = formulas.ability_modifier(game, facts, constitution(game, facts, self))
    terms: list[rt.Term] = []
    measured = Statistic.CON_MOD
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if this.fields.statistic is measured:
                    terms.append(
                        (
                            "conditions.modified.modifiers.other_statistics",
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
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if this.fields.statistic is Statistic.CONSTITUTION:
                    terms.append(
                        (
                            "conditions.modified.modifiers.constitution",
                            stacking__of(game, facts, this.fields.type),
                            this.fields.amount
                        )
                    )
    total = rt.stacked(game, base, terms) if terms or game._trace else base
    return total if total > 0 else 0


@rt.rule("statistics.daily_hp_recovery")
def daily_hp_recovery(game: Game, facts: data.Facts, self: Creature) -> int:
    """The HP that come back each day without treatment, however poor your Constitution.

    Rule statistics.daily_hp_recovery, from health/recovery.yaml.
    """
    base = rt.bounded(self.hit_dice * max(1, con_mod(game, facts, self)))
    terms: list[rt.Term] = []
    measured = Statistic.DAILY_HP_RECOVERY
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if this.fields.statistic is measured:
                    terms.append(
                        (
                            "conditions.modified.modifiers.other_statistics",
                            stacking__of(game, facts, this.fields.type),
                            this.fields.amount
                        )
                    )
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.daily_nld_recovery")
def daily_nld_recovery(game: Game, facts: data.Facts, self: Creature) -> int:
    """Non-lethal damage fades much faster than HP return.

    Rule statistics.daily_nld_recovery, from health/recovery.yaml.
    """
    base = 5 * daily_hp_recovery(game, facts, self)
    terms: list[rt.Term] = []
    measured = Statistic.DAILY_NLD_RECOVERY
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if this.fields.statistic is measured:
                    terms.append(
                        (
                            "conditions.modified.modifiers.other_statistics",
                            stacking__of(game, facts, this.fields.type),
                            this.fields.amount
                        )
                    )
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.damage_bonus")
def damage_bonus(game: Game, facts: data.Facts, self: Creature) -> int:
    """What you add to a weapon's dice on a hit.

    Rule statistics.damage_bonus, from combat/weapon_damage.yaml.
    """
    base = formulas.strength_to_damage(game, facts, self)
    terms: list[rt.Term] = []
    if facts.weapon is not None:
        terms.append(
            ("statistics.damage_bonus.modifiers.magic_weapon", ENHANCEMENT__STACKING, facts.weapon.enhancement)
        )
    if facts.weapon is not None and not formulas.is_trained(game, facts, self, facts.weapon.kind):
        terms.append(
            ("features.untrained_weapon.modifiers.clumsy", stacking__of(game, facts, ModifierType.CIRCUMSTANCE), -5)
        )
    if Feature.WEAPON_OFFENSIVE_TRAINING in self.features:
        if Trait.SPELL not in facts.traits:
            terms.append(("features.weapon_offensive_training.modifiers.practiced", TRAINING__STACKING, 2))
    if present := self._present:
        if Condition.CHARGING in present:
            for this in rt.conditions.instances(self, Condition.CHARGING):
                if Trait.OPPORTUNITY not in facts.traits and Trait.SPELL not in facts.traits:
                    terms.append(
                        (
                            "conditions.charging.modifiers.momentum",
                            stacking__of(game, facts, ModifierType.CIRCUMSTANCE),
                            4 if Trait.TWO_HANDED in facts.traits else 2
                        )
                    )
        if Condition.FIGHTING_RECKLESSLY in present:
            terms.append(
                (
                    "conditions.fighting_recklessly.modifiers.forceful",
                    stacking__of(game, facts, ModifierType.CIRCUMSTANCE),
                    2
                )
            )
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if this.fields.statistic is Statistic.DAMAGE_BONUS:
                    terms.append(
                        (
                            "conditions.modified.modifiers.damage_bonus",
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
    base = formulas.ability_modifier(game, facts, dexterity(game, facts, self))
    terms: list[rt.Term] = []
    measured = Statistic.DEX_MOD
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if this.fields.statistic is measured:
                    terms.append(
                        (
                            "conditions.modified.modifiers.other_statistics",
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
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if this.fields.statistic is Statistic.DEXTERITY:
                    terms.append(
                        (
                            "conditions.modified.modifiers.dexterity",
                            stacking__of(game, facts, this.fields.type),
                            this.fields.amount
                        )
                    )
    total = rt.stacked(game, base, terms) if terms or game._trace else base
    return total if total > 0 else 0


@rt.rule("statistics.dexterity_contest")
def dexterity_contest(game: Game, facts: data.Facts, self: Creature) -> int:
    """What you add to an opposed Dexterity roll.

    Rule statistics.dexterity_contest, from maneuvers/template.yaml.
    """
    base = (
        dex_mod(game, facts, self)
        + check_bonus(game, facts, self)
        + formulas.size_in_maneuver(game, facts, self, facts.current_action)
    )
    terms: list[rt.Term] = []
    measured = Statistic.DEXTERITY_CONTEST
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if this.fields.statistic is measured:
                    terms.append(
                        (
                            "conditions.modified.modifiers.other_statistics",
                            stacking__of(game, facts, this.fields.type),
                            this.fields.amount
                        )
                    )
        if Condition.OFF_BALANCE in present:
            terms.append(("conditions.off_balance.modifiers.hurt", rt.UNTYPED, -4))
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.discern_intent")
def discern_intent(game: Game, facts: data.Facts, self: Creature) -> int:
    """Sees through a trick.

    Rule statistics.discern_intent, from creatures/rolls.yaml.
    """
    base = formulas.skill_bonus(game, facts, self, Statistic.DISCERN_INTENT)
    terms: list[rt.Term] = []
    measured = Statistic.DISCERN_INTENT
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if this.fields.statistic is measured:
                    terms.append(
                        (
                            "conditions.modified.modifiers.other_statistics",
                            stacking__of(game, facts, this.fields.type),
                            this.fields.amount
                        )
                    )
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.escape_artist")
def escape_artist(game: Game, facts: data.Facts, self: Creature) -> int:
    """Slips you out of a hold.

    Rule statistics.escape_artist, from creatures/rolls.yaml.
    """
    base = formulas.skill_bonus(game, facts, self, Statistic.ESCAPE_ARTIST)
    terms: list[rt.Term] = []
    measured = Statistic.ESCAPE_ARTIST
    if formulas.wears_untrained_armor(game, facts, self):
        terms.append(
            ("features.untrained_armor.modifiers.check_penalty", rt.UNTYPED, -abs(rt.known(self.armor).check_penalty))
        )
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if this.fields.statistic is measured:
                    terms.append(
                        (
                            "conditions.modified.modifiers.other_statistics",
                            stacking__of(game, facts, this.fields.type),
                            this.fields.amount
                        )
                    )
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.fatal_failures")
def fatal_failures(game: Game, facts: data.Facts, self: Creature) -> int:
    """How many failed death saves kill you, whether or not they come in a row.

    Rule statistics.fatal_failures, from health/death_saves.yaml.
    """
    base = 3
    terms: list[rt.Term] = []
    measured = Statistic.FATAL_FAILURES
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if this.fields.statistic is measured:
                    terms.append(
                        (
                            "conditions.modified.modifiers.other_statistics",
                            stacking__of(game, facts, this.fields.type),
                            this.fields.amount
                        )
                    )
    return rt.stacked(game, base, terms) if terms or game._trace else base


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
                if this.fields.statistic is Statistic.FORTITUDE:
                    terms.append(
                        (
                            "conditions.modified.modifiers.fortitude",
                            stacking__of(game, facts, this.fields.type),
                            this.fields.amount
                        )
                    )
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.grapple_modifier")
def grapple_modifier(game: Game, facts: data.Facts, self: Creature) -> int:
    """What you add to a grapple check.

    Rule statistics.grapple_modifier, from maneuvers/grapple.yaml.
    """
    base = (
        self.listed_grapple
        if self.listed_grapple is not None
        else self.bab
        + str_mod(game, facts, self)
        + formulas.size_in_maneuver(
            game, facts, self, Action.SWALLOW_WHOLE if facts.current_action is Action.SWALLOW_WHOLE else Action.GRAPPLE
        )
    )
    terms: list[rt.Term] = []
    measured = Statistic.GRAPPLE_MODIFIER
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if this.fields.statistic is measured:
                    terms.append(
                        (
                            "conditions.modified.modifiers.other_statistics",
                            stacking__of(game, facts, this.fields.type),
                            this.fields.amount
                        )
                    )
        if Condition.OFF_BALANCE in present:
            terms.append(("conditions.off_balance.modifiers.hurt", rt.UNTYPED, -4))
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.initiative")
def initiative(game: Game, facts: data.Facts, self: Creature) -> int:
    """What you add to the roll for your place in the order.

    Rule statistics.initiative, from turns/initiative.yaml.
    """
    base = dex_mod(game, facts, self)
    terms: list[rt.Term] = []
    terms.append(("statistics.initiative.modifiers.listed", rt.UNTYPED, self.initiative_bonus))
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if this.fields.statistic is Statistic.INITIATIVE:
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
    base = formulas.ability_modifier(game, facts, intelligence(game, facts, self))
    terms: list[rt.Term] = []
    measured = Statistic.INT_MOD
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if this.fields.statistic is measured:
                    terms.append(
                        (
                            "conditions.modified.modifiers.other_statistics",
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
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if this.fields.statistic is measured:
                    terms.append(
                        (
                            "conditions.modified.modifiers.other_statistics",
                            stacking__of(game, facts, this.fields.type),
                            this.fields.amount
                        )
                    )
    total = rt.stacked(game, base, terms) if terms or game._trace else base
    return total if total > 0 else 0


@rt.rule("statistics.knowledge")
def knowledge(game: Game, facts: data.Facts, self: Creature) -> int:
    """Recalls what you have learned.

    Rule statistics.knowledge, from creatures/rolls.yaml.
    """
    base = formulas.skill_bonus(game, facts, self, Statistic.KNOWLEDGE)
    terms: list[rt.Term] = []
    measured = Statistic.KNOWLEDGE
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if this.fields.statistic is measured:
                    terms.append(
                        (
                            "conditions.modified.modifiers.other_statistics",
                            stacking__of(game, facts, this.fields.type),
                            this.fields.amount
                        )
                    )
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.level_check")
def level_check(game: Game, facts: data.Facts, self: Creature) -> int:
    """Experience and Wisdom, pitted against a trick.

    Rule statistics.level_check, from maneuvers/footing.yaml.
    """
    base = self.hit_dice + wis_mod(game, facts, self)
    terms: list[rt.Term] = []
    measured = Statistic.LEVEL_CHECK
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if this.fields.statistic is measured:
                    terms.append(
                        (
                            "conditions.modified.modifiers.other_statistics",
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
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if this.fields.statistic is measured:
                    terms.append(
                        (
                            "conditions.modified.modifiers.other_statistics",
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
                if this.fields.statistic is Statistic.REFLEX:
                    terms.append(
                        (
                            "conditions.modified.modifiers.reflex",
                            stacking__of(game, facts, this.fields.type),
                            this.fields.amount
                        )
                    )
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.riding")
def riding(game: Game, facts: data.Facts, self: Creature) -> int:
    """Keeps you in the saddle.

    Rule statistics.riding, from creatures/rolls.yaml.
    """
    base = formulas.skill_bonus(game, facts, self, Statistic.RIDING)
    terms: list[rt.Term] = []
    measured = Statistic.RIDING
    if formulas.wears_untrained_armor(game, facts, self):
        terms.append(
            ("features.untrained_armor.modifiers.check_penalty", rt.UNTYPED, -abs(rt.known(self.armor).check_penalty))
        )
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if this.fields.statistic is measured:
                    terms.append(
                        (
                            "conditions.modified.modifiers.other_statistics",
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
                if this.fields.statistic is Statistic.SPEED:
                    terms.append(
                        (
                            "conditions.modified.modifiers.speed",
                            stacking__of(game, facts, this.fields.type),
                            this.fields.amount
                        )
                    )
    total = rt.stacked(game, base, terms) if terms or game._trace else base
    return total if total > 0 else 0


@rt.rule("statistics.str_mod")
def str_mod(game: Game, facts: data.Facts, self: Creature) -> int:
    """What Strength adds to a roll.

    Rule statistics.str_mod, from creatures/abilities.yaml.
    """
    base = formulas.ability_modifier(game, facts, strength(game, facts, self))
    terms: list[rt.Term] = []
    measured = Statistic.STR_MOD
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if this.fields.statistic is measured:
                    terms.append(
                        (
                            "conditions.modified.modifiers.other_statistics",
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
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if this.fields.statistic is Statistic.STRENGTH:
                    terms.append(
                        (
                            "conditions.modified.modifiers.strength",
                            stacking__of(game, facts, this.fields.type),
                            this.fields.amount
                        )
                    )
    total = rt.stacked(game, base, terms) if terms or game._trace else base
    return total if total > 0 else 0


@rt.rule("statistics.strength_contest")
def strength_contest(game: Game, facts: data.Facts, self: Creature) -> int:
    """What you add to an opposed Strength roll.

    Rule statistics.strength_contest, from maneuvers/template.yaml.
    """
    base = (
        str_mod(game, facts, self)
        + check_bonus(game, facts, self)
        + formulas.size_in_maneuver(game, facts, self, facts.current_action)
    )
    terms: list[rt.Term] = []
    measured = Statistic.STRENGTH_CONTEST
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if this.fields.statistic is measured:
                    terms.append(
                        (
                            "conditions.modified.modifiers.other_statistics",
                            stacking__of(game, facts, this.fields.type),
                            this.fields.amount
                        )
                    )
        if Condition.OFF_BALANCE in present:
            terms.append(("conditions.off_balance.modifiers.hurt", rt.UNTYPED, -4))
    return rt.stacked(game, base, terms) if terms or game._trace else base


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
                if this.fields.statistic is Statistic.WILL:
                    terms.append(
                        (
                            "conditions.modified.modifiers.will",
                            stacking__of(game, facts, this.fields.type),
                            this.fields.amount
                        )
                    )
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.wis_mod")
def wis_mod(game: Game, facts: data.Facts, self: Creature) -> int:
    """What Wisdom adds to a roll.

    Rule statistics.wis_mod, from creatures/abilities.yaml.
    """
    base = formulas.ability_modifier(game, facts, wisdom(game, facts, self))
    terms: list[rt.Term] = []
    measured = Statistic.WIS_MOD
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if this.fields.statistic is measured:
                    terms.append(
                        (
                            "conditions.modified.modifiers.other_statistics",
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
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if this.fields.statistic is measured:
                    terms.append(
                        (
                            "conditions.modified.modifiers.other_statistics",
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
        return rt.Stacking(
            "circumstance",
            rt.StackingRule.BEST if game._options.strict_stacking else rt.StackingRule.SUM,
            rt.StackingRule.WORST if game._options.strict_stacking else rt.StackingRule.SUM
        )
    if kind is ModifierType.DEFLECTION:
        return DEFLECTION__STACKING
    if kind is ModifierType.DODGE:
        return rt.Stacking(
            "dodge",
            rt.StackingRule.BEST if game._options.strict_stacking else rt.StackingRule.SUM,
            rt.StackingRule.WORST if game._options.strict_stacking else rt.StackingRule.SUM
        )
    if kind is ModifierType.ENHANCEMENT:
        return ENHANCEMENT__STACKING
    if kind is ModifierType.INSIGHT:
        return INSIGHT__STACKING
    if kind is ModifierType.LUCK:
        return LUCK__STACKING
    if kind is ModifierType.NATURAL_ARMOR:
        return NATURAL_ARMOR__STACKING
    if kind is ModifierType.PARRY:
        return PARRY__STACKING
    if kind is ModifierType.SHIELD:
        return SHIELD__STACKING
    if kind is ModifierType.TRAINING:
        return TRAINING__STACKING
    if kind is ModifierType.UNTYPED:
        return UNTYPED__STACKING
    return rt.UNTYPED
