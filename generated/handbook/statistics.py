"""Statistics, each with the modifiers that can reach it.

Written by Rulebinder from the pack handbook. Change the YAML, not this file.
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
from .enums import Condition, Feature, ModifierType, Statistic, Trait

if TYPE_CHECKING:
    from .game import Creature, Game

ABILITY__STACKING = rt.Stacking("ability", rt.StackingRule.BEST, rt.StackingRule.WORST)
ARMOR__STACKING = rt.Stacking("armor", rt.StackingRule.BEST, rt.StackingRule.WORST)
CIRCUMSTANCE__STACKING = rt.Stacking("circumstance", rt.StackingRule.SUM, rt.StackingRule.SUM)
DEFLECTION__STACKING = rt.Stacking("deflection", rt.StackingRule.BEST, rt.StackingRule.WORST)
DODGE__STACKING = rt.Stacking("dodge", rt.StackingRule.SUM, rt.StackingRule.SUM)
ENHANCEMENT__STACKING = rt.Stacking("enhancement", rt.StackingRule.BEST, rt.StackingRule.WORST)
INSIGHT__STACKING = rt.Stacking("insight", rt.StackingRule.BEST, rt.StackingRule.WORST)
LUCK__STACKING = rt.Stacking("luck", rt.StackingRule.BEST, rt.StackingRule.WORST)
NATURAL_ARMOR__STACKING = rt.Stacking("natural_armor", rt.StackingRule.BEST, rt.StackingRule.WORST)
SHIELD__STACKING = rt.Stacking("shield", rt.StackingRule.BEST, rt.StackingRule.WORST)
UNTYPED__STACKING = rt.Stacking("untyped", rt.StackingRule.SUM, rt.StackingRule.SUM)

rt.quicken_enums(globals())


@rt.rule("statistics.ac")
def ac(game: Game, facts: data.Facts, self: Creature) -> int:
    """Armor Class is the number that an attack against you has to beat.

    Rule statistics.ac, from combat/armor_class.yaml.
    """
    base = (
        rt.known(self.listed_ac) - formulas.ac_already_listed(game, facts, self) if self.listed_ac is not None else 10
    )
    terms: list[rt.Term] = []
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
    terms.append(("statistics.ac.modifiers.size", rt.UNTYPED, -data.COMBAT_SCALING__TABLE[self.size]))
    terms.append(("statistics.ac.modifiers.dodging", DODGE__STACKING, dodge_ac(game, facts, self)))
    if present := self._present:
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
    if present := self._present:
        if Condition.DEFENDING in present:
            terms.append(
                ("conditions.defending.modifiers.cautious", rt.UNTYPED, -total_defense_penalty(game, facts, self))
            )
        if Condition.FIGHTING_DEFENSIVELY in present:
            terms.append(
                (
                    "conditions.fighting_defensively.modifiers.cautious",
                    rt.UNTYPED,
                    -defensive_penalty(game, facts, self)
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
    if Feature.PINCER in self.features:
        if facts.target is not None and formulas.flanks(game, facts, self, facts.target):
            terms.append(("features.pincer.modifiers.from_behind", rt.UNTYPED, 2))
    if present := self._present:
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


@rt.rule("statistics.defensive_bonus")
def defensive_bonus(game: Game, facts: data.Facts, self: Creature) -> int:
    """What fighting defensively adds to your Dodge AC.

    Rule statistics.defensive_bonus, from combat/expertise.yaml.
    """
    base = self.expertise.defensive_bonus if self.expertise.defensive_bonus is not None else 2
    terms: list[rt.Term] = []
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if this.fields.statistic is Statistic.DEFENSIVE_BONUS:
                    terms.append(
                        (
                            "conditions.modified.modifiers.defensive_bonus",
                            stacking__of(game, facts, this.fields.type),
                            this.fields.amount
                        )
                    )
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.defensive_penalty")
def defensive_penalty(game: Game, facts: data.Facts, self: Creature) -> int:
    """What fighting defensively takes off your attack rolls.

    Rule statistics.defensive_penalty, from combat/expertise.yaml.
    """
    base = abs(self.expertise.defensive_penalty if self.expertise.defensive_penalty is not None else 4)
    terms: list[rt.Term] = []
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if this.fields.statistic is Statistic.DEFENSIVE_PENALTY:
                    terms.append(
                        (
                            "conditions.modified.modifiers.defensive_penalty",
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


@rt.rule("statistics.dodge_ac")
def dodge_ac(game: Game, facts: data.Facts, self: Creature) -> int:
    """The part of your AC that comes from getting out of the way.

    Rule statistics.dodge_ac, from combat/attacks.yaml.
    """
    base = 0
    terms: list[rt.Term] = []
    if Feature.MOBILITY in self.features:
        if Trait.AGAINST_MOVEMENT in facts.traits:
            terms.append(("features.mobility.modifiers.elusive", DODGE__STACKING, self.mobility_bonus))
    if present := self._present:
        if Condition.DEFENDING in present:
            terms.append(
                (
                    "conditions.defending.modifiers.guarded",
                    CIRCUMSTANCE__STACKING,
                    total_defense_bonus(game, facts, self)
                )
            )
        if Condition.FIGHTING_DEFENSIVELY in present:
            terms.append(
                (
                    "conditions.fighting_defensively.modifiers.guarded",
                    CIRCUMSTANCE__STACKING,
                    defensive_bonus(game, facts, self)
                )
            )
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if this.fields.statistic is Statistic.DODGE_AC:
                    terms.append(
                        (
                            "conditions.modified.modifiers.dodge_ac",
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


@rt.rule("statistics.mab")
def mab(game: Game, facts: data.Facts, self: Creature) -> int:
    """Your Martial Ability Bonus is what you add to the d20 for a maneuver.

    Rule statistics.mab, from maneuvers/scores.yaml.
    """
    base = self.bab + formulas.maneuver_ability(game, facts, self) + data.COMBAT_SCALING__TABLE[self.size]
    terms: list[rt.Term] = []
    if present := self._present:
        if Condition.DEFENDING in present:
            if game._options.stances_affect_maneuvers:
                terms.append(
                    (
                        "conditions.defending.modifiers.cautious_maneuvers",
                        rt.UNTYPED,
                        -total_defense_penalty(game, facts, self)
                    )
                )
        if Condition.FIGHTING_DEFENSIVELY in present:
            if game._options.stances_affect_maneuvers:
                terms.append(
                    (
                        "conditions.fighting_defensively.modifiers.cautious_maneuvers",
                        rt.UNTYPED,
                        -defensive_penalty(game, facts, self)
                    )
                )
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if this.fields.statistic is Statistic.MAB:
                    terms.append(
                        (
                            "conditions.modified.modifiers.mab",
                            stacking__of(game, facts, this.fields.type),
                            this.fields.amount
                        )
                    )
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.mad")
def mad(game: Game, facts: data.Facts, self: Creature) -> int:
    """Your Martial Ability Defense is the number that a maneuver against you needs.

    Rule statistics.mad, from maneuvers/scores.yaml.
    """
    base = (
        10 + self.bab + str_mod(game, facts, self) + dex_mod(game, facts, self) + data.COMBAT_SCALING__TABLE[self.size]
    )
    terms: list[rt.Term] = []
    if present := self._present:
        if Condition.DEFENDING in present:
            if game._options.stances_affect_maneuvers:
                terms.append(
                    (
                        "conditions.defending.modifiers.guarded_maneuvers",
                        CIRCUMSTANCE__STACKING,
                        total_defense_bonus(game, facts, self)
                    )
                )
        if Condition.FIGHTING_DEFENSIVELY in present:
            if game._options.stances_affect_maneuvers:
                terms.append(
                    (
                        "conditions.fighting_defensively.modifiers.guarded_maneuvers",
                        CIRCUMSTANCE__STACKING,
                        defensive_bonus(game, facts, self)
                    )
                )
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if this.fields.statistic is Statistic.MAD:
                    terms.append(
                        (
                            "conditions.modified.modifiers.mad",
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


@rt.rule("statistics.reaction_limit")
def reaction_limit(game: Game, facts: data.Facts, self: Creature) -> int:
    """How many reactions you have between one turn and the next.

    Rule statistics.reaction_limit, from opportunity.yaml.
    """
    base = 1
    terms: list[rt.Term] = []
    measured = Statistic.REACTION_LIMIT
    terms.append(("statistics.reaction_limit.modifiers.feats", rt.UNTYPED, self.bonus_reactions))
    if present := self._present:
        if Condition.EXTRA_REACTIONS in present:
            value = self._present[Condition.EXTRA_REACTIONS]
            terms.append(("conditions.extra_reactions.modifiers.raised", rt.UNTYPED, value))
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


@rt.rule("statistics.speed")
def speed(game: Game, facts: data.Facts, self: Creature) -> int:
    """How many feet one move covers.

    Rule statistics.speed, from creatures/creature.yaml.
    """
    base = formulas.base_speed(game, facts, self)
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
    return formulas.speed_under_load(
        game, facts, self, formulas.speed_in_armor(game, facts, self, total if total > 0 else 0)
    )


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


@rt.rule("statistics.total_defense_bonus")
def total_defense_bonus(game: Game, facts: data.Facts, self: Creature) -> int:
    """What Total Defense adds to your Dodge AC.

    Rule statistics.total_defense_bonus, from combat/expertise.yaml.
    """
    base = self.expertise.total_defense_bonus if self.expertise.total_defense_bonus is not None else 4
    terms: list[rt.Term] = []
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if this.fields.statistic is Statistic.TOTAL_DEFENSE_BONUS:
                    terms.append(
                        (
                            "conditions.modified.modifiers.total_defense_bonus",
                            stacking__of(game, facts, this.fields.type),
                            this.fields.amount
                        )
                    )
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.total_defense_penalty")
def total_defense_penalty(game: Game, facts: data.Facts, self: Creature) -> int:
    """What Total Defense takes off your attack rolls.

    Rule statistics.total_defense_penalty, from combat/expertise.yaml.
    """
    base = abs(self.expertise.total_defense_penalty if self.expertise.total_defense_penalty is not None else 8)
    terms: list[rt.Term] = []
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if this.fields.statistic is Statistic.TOTAL_DEFENSE_PENALTY:
                    terms.append(
                        (
                            "conditions.modified.modifiers.total_defense_penalty",
                            stacking__of(game, facts, this.fields.type),
                            this.fields.amount
                        )
                    )
    return rt.stacked(game, base, terms) if terms or game._trace else base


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
        return CIRCUMSTANCE__STACKING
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
    if kind is ModifierType.NATURAL_ARMOR:
        return NATURAL_ARMOR__STACKING
    if kind is ModifierType.SHIELD:
        return SHIELD__STACKING
    if kind is ModifierType.UNTYPED:
        return UNTYPED__STACKING
    return rt.UNTYPED
