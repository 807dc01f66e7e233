"""Statistics, each with the modifiers that can reach it.

Written by Rulebinder from the pack pf2e. Change the YAML, not this file.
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
from .enums import (
    Ability,
    Action,
    AttackScope,
    Condition,
    Cover,
    Feature,
    ModifierType,
    ProficiencyRank,
    Statistic,
    Trait,
)

if TYPE_CHECKING:
    from .game import Creature, Game

CIRCUMSTANCE__STACKING = rt.Stacking("circumstance", rt.StackingRule.BEST, rt.StackingRule.WORST)
FLAT_DC__STACKING = rt.Stacking("flat_dc", rt.StackingRule.BEST, rt.StackingRule.SUM)
ITEM__STACKING = rt.Stacking("item", rt.StackingRule.BEST, rt.StackingRule.WORST)
PACE__STACKING = rt.Stacking("pace", rt.StackingRule.BEST, rt.StackingRule.WORST)
PROFICIENCY__STACKING = rt.Stacking("proficiency", rt.StackingRule.BEST, rt.StackingRule.WORST)
STATUS__STACKING = rt.Stacking("status", rt.StackingRule.BEST, rt.StackingRule.WORST)
UNTYPED__STACKING = rt.Stacking("untyped", rt.StackingRule.IGNORED, rt.StackingRule.SUM)

rt.quicken_enums(globals())


@rt.rule("statistics.ac")
def ac(game: Game, facts: data.Facts, self: Creature) -> int:
    """The DC of attacks against you.

    Rule statistics.ac, from attacks/armor_class.yaml.
    """
    base = (
        _found
        if (_found := self.printed.get(Statistic.AC)) is not None
        else 10
        + min(self.dexterity, self.armor.dexterity_cap if self.armor.dexterity_cap is not None else self.dexterity)
        + formulas.proficiency_bonus(
            game, facts, self, self.armor_ranks.get(self.armor.category, ProficiencyRank.UNTRAINED)
        )
    )
    terms: list[rt.Term] = []
    measured = Statistic.AC
    if Statistic.AC not in self.printed:
        terms.append(("statistics.ac.modifiers.armor", ITEM__STACKING, self.armor.bonus + self.armor.potency))
    if self.armor.shoddy:
        terms.append(("statistics.ac.modifiers.shoddy", ITEM__STACKING, -2))
    if formulas.is_broken(game, facts, self.armor.body):
        terms.append(
            ("statistics.ac.modifiers.broken", STATUS__STACKING, data.BROKEN_ARMOR_PENALTY__TABLE[self.armor.category])
        )
    if (
        facts.actor is not None
        and (
            formulas.is_melee_attack(game, facts)
            and formulas.is_flanking(game, facts, facts.actor, self)
            and formulas.can_be_caught_out(game, facts, self)
        )
    ):
        terms.append(
            ("features.flanking.modifiers.flanked", CIRCUMSTANCE__STACKING, formulas.flat_footed_penalty(game, facts))
        )
    if formulas.has_poor_footing(game, facts, self) and formulas.can_be_caught_out(game, facts, self):
        terms.append(
            (
                "features.poor_footing.modifiers.off_guard",
                CIRCUMSTANCE__STACKING,
                formulas.flat_footed_penalty(game, facts)
            )
        )
    terms.append(
        (
            "features.taking_shelter.modifiers.ac",
            CIRCUMSTANCE__STACKING,
            data.COVER_BONUS__TABLE[formulas.cover_against(game, facts, self, facts.actor)]
        )
    )
    if (
        facts.actor is not None
        and (formulas.is_hidden_from(game, facts, facts.actor, self) and formulas.can_be_caught_out(game, facts, self))
    ):
        terms.append(
            (
                "features.unseen_attackers.modifiers.caught_unawares",
                CIRCUMSTANCE__STACKING,
                formulas.flat_footed_penalty(game, facts)
            )
        )
    if present := self._present:
        if Condition.CLUMSY in present:
            value = self._present[Condition.CLUMSY]
            terms.append(("conditions.clumsy.modifiers.unsteady", STATUS__STACKING, -value))
        if Condition.FATIGUED in present:
            terms.append(("conditions.fatigued.modifiers.weary", STATUS__STACKING, -1))
        if Condition.FLAT_FOOTED in present:
            terms.append(
                (
                    "conditions.flat_footed.modifiers.off_guard",
                    CIRCUMSTANCE__STACKING,
                    formulas.flat_footed_penalty(game, facts)
                )
            )
        if Condition.FLAT_FOOTED_TO in present:
            for this in rt.conditions.instances(self, Condition.FLAT_FOOTED_TO):
                if (
                    facts.actor is this.fields.foe
                    and (
                        this.fields.scope is AttackScope.ALL_ATTACKS
                        or (facts.weapon is not None and rt.known(facts.weapon).range == 0)
                    )
                    and formulas.can_be_caught_out(game, facts, self)
                ):
                    terms.append(
                        (
                            "conditions.flat_footed_to.modifiers.off_guard",
                            CIRCUMSTANCE__STACKING,
                            formulas.flat_footed_penalty(game, facts)
                        )
                    )
        if Condition.FRIGHTENED in present:
            value = self._present[Condition.FRIGHTENED]
            terms.append(("conditions.frightened.modifiers.fear", STATUS__STACKING, -value))
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if measured in this.fields.affects:
                    terms.append(
                        (
                            "conditions.modified.modifiers.modifier",
                            stacking__of(game, facts, this.fields.kind),
                            this.fields.amount
                        )
                    )
        if Condition.SHIELD_RAISED in present:
            if formulas.has_usable_shield(game, facts, self):
                terms.append(
                    ("conditions.shield_raised.modifiers.shield", CIRCUMSTANCE__STACKING, rt.known(self.shield).bonus)
                )
        if Condition.SICKENED in present:
            for this in rt.conditions.instances(self, Condition.SICKENED):
                value = rt.conditions.instance_value(this)
                terms.append(("conditions.sickened.modifiers.nausea", STATUS__STACKING, -value))
        if Condition.TAKING_COVER in present:
            for this in rt.conditions.instances(self, Condition.TAKING_COVER):
                if (
                    Condition.PRONE in self._present
                    and (facts.weapon is not None or facts.effect is not None)
                    and not formulas.is_melee_attack(game, facts)
                ):
                    terms.append(
                        (
                            "conditions.taking_cover.modifiers.lying_low",
                            CIRCUMSTANCE__STACKING,
                            data.COVER_BONUS__TABLE[Cover.GREATER]
                        )
                    )
        if Condition.UNCONSCIOUS in present:
            terms.append(("conditions.unconscious.modifiers.senseless", STATUS__STACKING, -4))
    total = rt.stacked(game, base, terms) if terms or game._trace else base
    return formulas.statue_ac(game, facts) if Condition.PETRIFIED in self._present else total


@rt.rule("statistics.acrobatics")
def acrobatics(game: Game, facts: data.Facts, self: Creature) -> int:
    """Balance and nimble movement.

    Rule statistics.acrobatics, from checks/skills.yaml.
    """
    base = formulas.sheet_modifier(game, facts, self, Statistic.ACROBATICS, self.dexterity)
    terms: list[rt.Term] = []
    measured = Statistic.ACROBATICS
    if (
        facts.rolling_initiative
        and (
            any(each.side is self.side and Condition.SCOUTING in each._present for each in game._each(_items))
            if (_items := game._timeline.creatures)
            else False
        )
    ):
        terms.append(("features.forewarned.modifiers.warning", CIRCUMSTANCE__STACKING, 1))
    if Trait.ATTACK in facts.traits and facts.actor is self:
        terms.append(
            (
                "features.repeated_attacks.modifiers.skills",
                rt.UNTYPED,
                formulas.multiple_attack_penalty(game, facts, self)
            )
        )
    if present := self._present:
        if Condition.CLUMSY in present:
            value = self._present[Condition.CLUMSY]
            terms.append(("conditions.clumsy.modifiers.unsteady", STATUS__STACKING, -value))
        if Condition.FASCINATED in present:
            for this in rt.conditions.instances(self, Condition.FASCINATED):
                terms.append(("conditions.fascinated.modifiers.distracted", STATUS__STACKING, -2))
        if Condition.FRIGHTENED in present:
            value = self._present[Condition.FRIGHTENED]
            terms.append(("conditions.frightened.modifiers.fear", STATUS__STACKING, -value))
        if Condition.LOOSE_GRIP in present:
            for this in rt.conditions.instances(self, Condition.LOOSE_GRIP):
                if (
                    facts.actor is self
                    and facts.weapon == this.fields.gear
                    and facts.current_action is not Action.DISARM
                ):
                    terms.append(("conditions.loose_grip.modifiers.skills", CIRCUMSTANCE__STACKING, -2))
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if measured in this.fields.affects:
                    terms.append(
                        (
                            "conditions.modified.modifiers.modifier",
                            stacking__of(game, facts, this.fields.kind),
                            this.fields.amount
                        )
                    )
        if Condition.SICKENED in present:
            for this in rt.conditions.instances(self, Condition.SICKENED):
                value = rt.conditions.instance_value(this)
                terms.append(("conditions.sickened.modifiers.nausea", STATUS__STACKING, -value))
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.action_loss_dc")
def action_loss_dc(game: Game, facts: data.Facts, self: Creature) -> int:
    """The flat check that you must pass or lose the action that you have begun.

    Rule statistics.action_loss_dc, from checks/flat_checks.yaml.
    """
    base = 0
    terms: list[rt.Term] = []
    measured = Statistic.ACTION_LOSS_DC
    if present := self._present:
        if Condition.DEAFENED in present:
            if Trait.AUDITORY in facts.traits:
                terms.append(("conditions.deafened.modifiers.garbled", FLAT_DC__STACKING, 5))
        if Condition.GRABBED in present:
            if Trait.MANIPULATE in facts.traits:
                terms.append(("conditions.grabbed.modifiers.fumbling", FLAT_DC__STACKING, 5))
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if measured in this.fields.affects:
                    terms.append(
                        (
                            "conditions.modified.modifiers.modifier",
                            stacking__of(game, facts, this.fields.kind),
                            this.fields.amount
                        )
                    )
        if Condition.STUPEFIED in present:
            value = self._present[Condition.STUPEFIED]
            if facts.current_action is Action.CAST_A_SPELL:
                terms.append(("conditions.stupefied.modifiers.miscasting", FLAT_DC__STACKING, 5 + value))
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.actions_regained")
def actions_regained(game: Game, facts: data.Facts, self: Creature) -> int:
    """The actions that you get as your turn starts.

    Rule statistics.actions_regained, from turns/turns.yaml.
    """
    base = 3
    terms: list[rt.Term] = []
    measured = Statistic.ACTIONS_REGAINED
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if measured in this.fields.affects:
                    terms.append(
                        (
                            "conditions.modified.modifiers.modifier",
                            stacking__of(game, facts, this.fields.kind),
                            this.fields.amount
                        )
                    )
    total = rt.stacked(game, base, terms) if terms or game._trace else base
    return 0 if Condition.DEAD in self._present else total if total > 0 else 0


@rt.rule("statistics.arcana")
def arcana(game: Game, facts: data.Facts, self: Creature) -> int:
    """Knowledge of arcane magic.

    Rule statistics.arcana, from checks/skills.yaml.
    """
    base = formulas.sheet_modifier(game, facts, self, Statistic.ARCANA, self.intelligence)
    terms: list[rt.Term] = []
    measured = Statistic.ARCANA
    if (
        facts.rolling_initiative
        and (
            any(each.side is self.side and Condition.SCOUTING in each._present for each in game._each(_items))
            if (_items := game._timeline.creatures)
            else False
        )
    ):
        terms.append(("features.forewarned.modifiers.warning", CIRCUMSTANCE__STACKING, 1))
    if Trait.ATTACK in facts.traits and facts.actor is self:
        terms.append(
            (
                "features.repeated_attacks.modifiers.skills",
                rt.UNTYPED,
                formulas.multiple_attack_penalty(game, facts, self)
            )
        )
    if present := self._present:
        if Condition.FASCINATED in present:
            for this in rt.conditions.instances(self, Condition.FASCINATED):
                terms.append(("conditions.fascinated.modifiers.distracted", STATUS__STACKING, -2))
        if Condition.FRIGHTENED in present:
            value = self._present[Condition.FRIGHTENED]
            terms.append(("conditions.frightened.modifiers.fear", STATUS__STACKING, -value))
        if Condition.LOOSE_GRIP in present:
            for this in rt.conditions.instances(self, Condition.LOOSE_GRIP):
                if (
                    facts.actor is self
                    and facts.weapon == this.fields.gear
                    and facts.current_action is not Action.DISARM
                ):
                    terms.append(("conditions.loose_grip.modifiers.skills", CIRCUMSTANCE__STACKING, -2))
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if measured in this.fields.affects:
                    terms.append(
                        (
                            "conditions.modified.modifiers.modifier",
                            stacking__of(game, facts, this.fields.kind),
                            this.fields.amount
                        )
                    )
        if Condition.SICKENED in present:
            for this in rt.conditions.instances(self, Condition.SICKENED):
                value = rt.conditions.instance_value(this)
                terms.append(("conditions.sickened.modifiers.nausea", STATUS__STACKING, -value))
        if Condition.STUPEFIED in present:
            value = self._present[Condition.STUPEFIED]
            terms.append(("conditions.stupefied.modifiers.muddled", STATUS__STACKING, -value))
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.athletics")
def athletics(game: Game, facts: data.Facts, self: Creature) -> int:
    """Climbing, swimming and wrestling.

    Rule statistics.athletics, from checks/skills.yaml.
    """
    base = formulas.sheet_modifier(game, facts, self, Statistic.ATHLETICS, self.strength)
    terms: list[rt.Term] = []
    measured = Statistic.ATHLETICS
    if (
        facts.target is not None
        and facts.weapon is not None
        and (
            facts.current_action is Action.DISARM
            and facts.actor is self
            and rt.conditions.value_of(facts.target, Condition.LOOSE_GRIP, {"gear": facts.weapon}) > 0
        )
    ):
        terms.append(("features.exploiting_a_loose_grip.modifiers.leverage", CIRCUMSTANCE__STACKING, 2))
    if (
        facts.rolling_initiative
        and (
            any(each.side is self.side and Condition.SCOUTING in each._present for each in game._each(_items))
            if (_items := game._timeline.creatures)
            else False
        )
    ):
        terms.append(("features.forewarned.modifiers.warning", CIRCUMSTANCE__STACKING, 1))
    if (
        facts.actor is self
        and (
            (facts.current_action is Action.CLIMB and climb_speed(game, facts, self) > 0)
            or (facts.current_action is Action.SWIM and swim_speed(game, facts, self) > 0)
        )
    ):
        terms.append(("features.natural_athlete.modifiers.at_home", CIRCUMSTANCE__STACKING, 4))
    if Trait.ATTACK in facts.traits and facts.actor is self:
        terms.append(
            (
                "features.repeated_attacks.modifiers.skills",
                rt.UNTYPED,
                formulas.multiple_attack_penalty(game, facts, self)
            )
        )
    if present := self._present:
        if Condition.ENFEEBLED in present:
            value = self._present[Condition.ENFEEBLED]
            terms.append(("conditions.enfeebled.modifiers.weak", STATUS__STACKING, -value))
        if Condition.FASCINATED in present:
            for this in rt.conditions.instances(self, Condition.FASCINATED):
                terms.append(("conditions.fascinated.modifiers.distracted", STATUS__STACKING, -2))
        if Condition.FRIGHTENED in present:
            value = self._present[Condition.FRIGHTENED]
            terms.append(("conditions.frightened.modifiers.fear", STATUS__STACKING, -value))
        if Condition.JAMMED_BONDS in present:
            if facts.current_action is Action.FORCE_OPEN:
                terms.append(("conditions.jammed_bonds.modifiers.jammed", CIRCUMSTANCE__STACKING, -2))
        if Condition.LOOSE_GRIP in present:
            for this in rt.conditions.instances(self, Condition.LOOSE_GRIP):
                if (
                    facts.actor is self
                    and facts.weapon == this.fields.gear
                    and facts.current_action is not Action.DISARM
                ):
                    terms.append(("conditions.loose_grip.modifiers.skills", CIRCUMSTANCE__STACKING, -2))
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if measured in this.fields.affects:
                    terms.append(
                        (
                            "conditions.modified.modifiers.modifier",
                            stacking__of(game, facts, this.fields.kind),
                            this.fields.amount
                        )
                    )
        if Condition.SICKENED in present:
            for this in rt.conditions.instances(self, Condition.SICKENED):
                value = rt.conditions.instance_value(this)
                terms.append(("conditions.sickened.modifiers.nausea", STATUS__STACKING, -value))
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.attack")
def attack(game: Game, facts: data.Facts, self: Creature) -> int:
    """What you add to the die when attacking with a weapon or unarmed.

    Rule statistics.attack, from attacks/attack_roll.yaml.
    """
    used: data.Weapon = facts.weapon if facts.weapon is not None else formulas.main_weapon(game, facts, self)
    base = (
        _found
        if (_found := used.attack if used.attack is not None else self.printed.get(Statistic.ATTACK)) is not None
        else formulas.ability_modifier(game, facts, self, formulas.attack_ability(game, facts, self, used))
        + formulas.proficiency_bonus(game, facts, self, self.weapon_ranks.get(used.category, ProficiencyRank.UNTRAINED))
    )
    terms: list[rt.Term] = []
    measured = Statistic.ATTACK
    if used.attack is None and Statistic.ATTACK not in self.printed:
        terms.append(("statistics.attack.modifiers.potency", ITEM__STACKING, used.potency))
    if used.shoddy:
        terms.append(("statistics.attack.modifiers.shoddy", ITEM__STACKING, -2))
    if facts.target is not None and used.range > 0:
        terms.append(
            (
                "statistics.attack.modifiers.range",
                rt.UNTYPED,
                -2 * (formulas.increments_to(game, facts, self, facts.target, used) - 1)
            )
        )
    if facts.lethal == (Trait.NONLETHAL in used.traits):
        terms.append(("statistics.attack.modifiers.against_its_nature", CIRCUMSTANCE__STACKING, -2))
    if (
        facts.weapon is not None
        and facts.target is not None
        and (facts.weapon.range == 0 and formulas.is_dragged_by_water(game, facts, self, facts.target, facts.weapon))
    ):
        terms.append(("features.aquatic_combat.modifiers.drag", CIRCUMSTANCE__STACKING, -2))
    if (
        facts.rolling_initiative
        and (
            any(each.side is self.side and Condition.SCOUTING in each._present for each in game._each(_items_2))
            if (_items_2 := game._timeline.creatures)
            else False
        )
    ):
        terms.append(("features.forewarned.modifiers.warning", CIRCUMSTANCE__STACKING, 1))
    terms.append(
        (
            "features.repeated_attacks.modifiers.weapons",
            rt.UNTYPED,
            formulas.multiple_attack_penalty(
                game, facts, self, facts.weapon if facts.weapon is not None else formulas.main_weapon(game, facts, self)
            )
        )
    )
    if present := self._present:
        if Condition.CLUMSY in present:
            value = self._present[Condition.CLUMSY]
            if formulas.attack_ability(
                game, facts, self, facts.weapon if facts.weapon is not None else formulas.main_weapon(game, facts, self)
            ) is Ability.DEXTERITY:
                terms.append(("conditions.clumsy.modifiers.poor_aim", STATUS__STACKING, -value))
        if Condition.ENFEEBLED in present:
            value = self._present[Condition.ENFEEBLED]
            if formulas.attack_ability(
                game, facts, self, facts.weapon if facts.weapon is not None else formulas.main_weapon(game, facts, self)
            ) is Ability.STRENGTH:
                terms.append(("conditions.enfeebled.modifiers.feeble_swing", STATUS__STACKING, -value))
        if Condition.FRIGHTENED in present:
            value = self._present[Condition.FRIGHTENED]
            terms.append(("conditions.frightened.modifiers.fear", STATUS__STACKING, -value))
        if Condition.LOOSE_GRIP in present:
            for this in rt.conditions.instances(self, Condition.LOOSE_GRIP):
                if (
                    facts.weapon if facts.weapon is not None else formulas.main_weapon(game, facts, self)
                ) == this.fields.gear:
                    terms.append(("conditions.loose_grip.modifiers.attacks", CIRCUMSTANCE__STACKING, -2))
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if measured in this.fields.affects:
                    terms.append(
                        (
                            "conditions.modified.modifiers.modifier",
                            stacking__of(game, facts, this.fields.kind),
                            this.fields.amount
                        )
                    )
        if Condition.PRONE in present:
            terms.append(("conditions.prone.modifiers.awkward", CIRCUMSTANCE__STACKING, -2))
        if Condition.SICKENED in present:
            for this in rt.conditions.instances(self, Condition.SICKENED):
                value = rt.conditions.instance_value(this)
                terms.append(("conditions.sickened.modifiers.nausea", STATUS__STACKING, -value))
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.breath")
def breath(game: Game, facts: data.Facts, self: Creature) -> int:
    """The rounds for which you can hold your breath.

    Rule statistics.breath, from movement/breath.yaml.
    """
    base = 5 + self.constitution
    terms: list[rt.Term] = []
    measured = Statistic.BREATH
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if measured in this.fields.affects:
                    terms.append(
                        (
                            "conditions.modified.modifiers.modifier",
                            stacking__of(game, facts, this.fields.kind),
                            this.fields.amount
                        )
                    )
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.broken_threshold")
def broken_threshold(game: Game, facts: data.Facts, self: Creature) -> int:
    """The Hit Points at which an unattended object breaks.

    Rule statistics.broken_threshold, from damage/objects.yaml.
    """
    base = (
        _found
        if (_found := self.printed.get(Statistic.BROKEN_THRESHOLD)) is not None
        else max_hp(game, facts, self) // 2
    )
    terms: list[rt.Term] = []
    measured = Statistic.BROKEN_THRESHOLD
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if measured in this.fields.affects:
                    terms.append(
                        (
                            "conditions.modified.modifiers.modifier",
                            stacking__of(game, facts, this.fields.kind),
                            this.fields.amount
                        )
                    )
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.burrow_speed")
def burrow_speed(game: Game, facts: data.Facts, self: Creature) -> int:
    """How many feet you dig with one action, if you can dig at all.

    Rule statistics.burrow_speed, from movement/speeds.yaml.
    """
    listed: int = self.printed.get(Statistic.BURROW_SPEED, 0)
    if game._trace:
        game._trace.let("listed = self.printed.get(burrow_speed, 0)", listed)
    base = listed
    terms: list[rt.Term] = []
    measured = Statistic.BURROW_SPEED
    if present := self._present:
        if Condition.ENCUMBERED in present:
            terms.append(("conditions.encumbered.modifiers.burden", rt.UNTYPED, -10))
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if measured in this.fields.affects:
                    terms.append(
                        (
                            "conditions.modified.modifiers.modifier",
                            stacking__of(game, facts, this.fields.kind),
                            this.fields.amount
                        )
                    )
    total = rt.stacked(game, base, terms) if terms or game._trace else base
    return 0 if listed == 0 else max(formulas.slowest_speed(game, facts), total)


@rt.rule("statistics.careful_search_speed")
def careful_search_speed(game: Game, facts: data.Facts, self: Creature) -> int:
    """The most feet per minute at which you can Search each spot before reaching it.

    Rule statistics.careful_search_speed, from exploration/searching.yaml.
    """
    base = 150
    terms: list[rt.Term] = []
    measured = Statistic.CAREFUL_SEARCH_SPEED
    if Feature.EXPEDITIOUS_SEARCH in self.features:
        terms.append(
            (
                "features.expeditious_search.modifiers.practised",
                rt.UNTYPED,
                450 if formulas.rank_in(game, facts, self, Statistic.PERCEPTION) is ProficiencyRank.LEGENDARY else 150
            )
        )
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if measured in this.fields.affects:
                    terms.append(
                        (
                            "conditions.modified.modifiers.modifier",
                            stacking__of(game, facts, this.fields.kind),
                            this.fields.amount
                        )
                    )
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.climb_speed")
def climb_speed(game: Game, facts: data.Facts, self: Creature) -> int:
    """How many feet you climb with one action and no check, if you are a natural climber.

    Rule statistics.climb_speed, from movement/speeds.yaml.
    """
    listed: int = self.printed.get(Statistic.CLIMB_SPEED, 0)
    if game._trace:
        game._trace.let("listed = self.printed.get(climb_speed, 0)", listed)
    base = listed
    terms: list[rt.Term] = []
    measured = Statistic.CLIMB_SPEED
    if present := self._present:
        if Condition.ENCUMBERED in present:
            terms.append(("conditions.encumbered.modifiers.burden", rt.UNTYPED, -10))
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if measured in this.fields.affects:
                    terms.append(
                        (
                            "conditions.modified.modifiers.modifier",
                            stacking__of(game, facts, this.fields.kind),
                            this.fields.amount
                        )
                    )
    total = rt.stacked(game, base, terms) if terms or game._trace else base
    return 0 if listed == 0 else max(formulas.slowest_speed(game, facts), total)


@rt.rule("statistics.counteract_modifier")
def counteract_modifier(game: Game, facts: data.Facts, self: Creature) -> int:
    """A spell counteracts with your casting ability and proficiency, and only such modifiers as name this check.

    Rule statistics.counteract_modifier, from effects/counteracting.yaml.
    """
    base = (
        rt.lookup(self.printed, Statistic.SPELL_DC) - 10
        if Statistic.SPELL_DC in self.printed
        else formulas.casting_modifier(game, facts, self, facts.spell_source)
    )
    terms: list[rt.Term] = []
    measured = Statistic.COUNTERACT_MODIFIER
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if measured in this.fields.affects:
                    terms.append(
                        (
                            "conditions.modified.modifiers.modifier",
                            stacking__of(game, facts, this.fields.kind),
                            this.fields.amount
                        )
                    )
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.crafting")
def crafting(game: Game, facts: data.Facts, self: Creature) -> int:
    """Making and mending things.

    Rule statistics.crafting, from checks/skills.yaml.
    """
    base = formulas.sheet_modifier(game, facts, self, Statistic.CRAFTING, self.intelligence)
    terms: list[rt.Term] = []
    measured = Statistic.CRAFTING
    if (
        facts.rolling_initiative
        and (
            any(each.side is self.side and Condition.SCOUTING in each._present for each in game._each(_items))
            if (_items := game._timeline.creatures)
            else False
        )
    ):
        terms.append(("features.forewarned.modifiers.warning", CIRCUMSTANCE__STACKING, 1))
    if Trait.ATTACK in facts.traits and facts.actor is self:
        terms.append(
            (
                "features.repeated_attacks.modifiers.skills",
                rt.UNTYPED,
                formulas.multiple_attack_penalty(game, facts, self)
            )
        )
    if present := self._present:
        if Condition.FASCINATED in present:
            for this in rt.conditions.instances(self, Condition.FASCINATED):
                terms.append(("conditions.fascinated.modifiers.distracted", STATUS__STACKING, -2))
        if Condition.FRIGHTENED in present:
            value = self._present[Condition.FRIGHTENED]
            terms.append(("conditions.frightened.modifiers.fear", STATUS__STACKING, -value))
        if Condition.LOOSE_GRIP in present:
            for this in rt.conditions.instances(self, Condition.LOOSE_GRIP):
                if (
                    facts.actor is self
                    and facts.weapon == this.fields.gear
                    and facts.current_action is not Action.DISARM
                ):
                    terms.append(("conditions.loose_grip.modifiers.skills", CIRCUMSTANCE__STACKING, -2))
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if measured in this.fields.affects:
                    terms.append(
                        (
                            "conditions.modified.modifiers.modifier",
                            stacking__of(game, facts, this.fields.kind),
                            this.fields.amount
                        )
                    )
        if Condition.SICKENED in present:
            for this in rt.conditions.instances(self, Condition.SICKENED):
                value = rt.conditions.instance_value(this)
                terms.append(("conditions.sickened.modifiers.nausea", STATUS__STACKING, -value))
        if Condition.STUPEFIED in present:
            value = self._present[Condition.STUPEFIED]
            terms.append(("conditions.stupefied.modifiers.muddled", STATUS__STACKING, -value))
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.damage_bonus")
def damage_bonus(game: Game, facts: data.Facts, self: Creature) -> int:
    """What you add to the damage of a Strike or spell.

    Rule statistics.damage_bonus, from damage/rolling.yaml.
    """
    base = (
        formulas.strength_damage(game, facts, self, rt.known(facts.weapon))
        if facts.weapon is not None
        and rt.known(facts.weapon).attack is None
        and (Statistic.ATTACK not in self.printed or rt.known(facts.weapon).damage.flat == 0)
        else 0
    )
    terms: list[rt.Term] = []
    measured = Statistic.DAMAGE_BONUS
    if present := self._present:
        if Condition.ENFEEBLED in present:
            value = self._present[Condition.ENFEEBLED]
            if facts.weapon is not None and formulas.is_muscle_powered(game, facts, facts.weapon):
                terms.append(("conditions.enfeebled.modifiers.soft_blow", STATUS__STACKING, -value))
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if measured in this.fields.affects:
                    terms.append(
                        (
                            "conditions.modified.modifiers.modifier",
                            stacking__of(game, facts, this.fields.kind),
                            this.fields.amount
                        )
                    )
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.deception")
def deception(game: Game, facts: data.Facts, self: Creature) -> int:
    """Misleading others.

    Rule statistics.deception, from checks/skills.yaml.
    """
    base = formulas.sheet_modifier(game, facts, self, Statistic.DECEPTION, self.charisma)
    terms: list[rt.Term] = []
    measured = Statistic.DECEPTION
    if (
        facts.rolling_initiative
        and (
            any(each.side is self.side and Condition.SCOUTING in each._present for each in game._each(_items))
            if (_items := game._timeline.creatures)
            else False
        )
    ):
        terms.append(("features.forewarned.modifiers.warning", CIRCUMSTANCE__STACKING, 1))
    if Trait.ATTACK in facts.traits and facts.actor is self:
        terms.append(
            (
                "features.repeated_attacks.modifiers.skills",
                rt.UNTYPED,
                formulas.multiple_attack_penalty(game, facts, self)
            )
        )
    if present := self._present:
        if Condition.FASCINATED in present:
            for this in rt.conditions.instances(self, Condition.FASCINATED):
                terms.append(("conditions.fascinated.modifiers.distracted", STATUS__STACKING, -2))
        if Condition.FRIGHTENED in present:
            value = self._present[Condition.FRIGHTENED]
            terms.append(("conditions.frightened.modifiers.fear", STATUS__STACKING, -value))
        if Condition.LOOSE_GRIP in present:
            for this in rt.conditions.instances(self, Condition.LOOSE_GRIP):
                if (
                    facts.actor is self
                    and facts.weapon == this.fields.gear
                    and facts.current_action is not Action.DISARM
                ):
                    terms.append(("conditions.loose_grip.modifiers.skills", CIRCUMSTANCE__STACKING, -2))
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if measured in this.fields.affects:
                    terms.append(
                        (
                            "conditions.modified.modifiers.modifier",
                            stacking__of(game, facts, this.fields.kind),
                            this.fields.amount
                        )
                    )
        if Condition.SICKENED in present:
            for this in rt.conditions.instances(self, Condition.SICKENED):
                value = rt.conditions.instance_value(this)
                terms.append(("conditions.sickened.modifiers.nausea", STATUS__STACKING, -value))
        if Condition.STUPEFIED in present:
            value = self._present[Condition.STUPEFIED]
            terms.append(("conditions.stupefied.modifiers.muddled", STATUS__STACKING, -value))
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.diplomacy")
def diplomacy(game: Game, facts: data.Facts, self: Creature) -> int:
    """Winning others over.

    Rule statistics.diplomacy, from checks/skills.yaml.
    """
    base = formulas.sheet_modifier(game, facts, self, Statistic.DIPLOMACY, self.charisma)
    terms: list[rt.Term] = []
    measured = Statistic.DIPLOMACY
    if (
        facts.rolling_initiative
        and (
            any(each.side is self.side and Condition.SCOUTING in each._present for each in game._each(_items))
            if (_items := game._timeline.creatures)
            else False
        )
    ):
        terms.append(("features.forewarned.modifiers.warning", CIRCUMSTANCE__STACKING, 1))
    if Trait.ATTACK in facts.traits and facts.actor is self:
        terms.append(
            (
                "features.repeated_attacks.modifiers.skills",
                rt.UNTYPED,
                formulas.multiple_attack_penalty(game, facts, self)
            )
        )
    if present := self._present:
        if Condition.FASCINATED in present:
            for this in rt.conditions.instances(self, Condition.FASCINATED):
                terms.append(("conditions.fascinated.modifiers.distracted", STATUS__STACKING, -2))
        if Condition.FRIGHTENED in present:
            value = self._present[Condition.FRIGHTENED]
            terms.append(("conditions.frightened.modifiers.fear", STATUS__STACKING, -value))
        if Condition.LOOSE_GRIP in present:
            for this in rt.conditions.instances(self, Condition.LOOSE_GRIP):
                if (
                    facts.actor is self
                    and facts.weapon == this.fields.gear
                    and facts.current_action is not Action.DISARM
                ):
                    terms.append(("conditions.loose_grip.modifiers.skills", CIRCUMSTANCE__STACKING, -2))
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if measured in this.fields.affects:
                    terms.append(
                        (
                            "conditions.modified.modifiers.modifier",
                            stacking__of(game, facts, this.fields.kind),
                            this.fields.amount
                        )
                    )
        if Condition.SICKENED in present:
            for this in rt.conditions.instances(self, Condition.SICKENED):
                value = rt.conditions.instance_value(this)
                terms.append(("conditions.sickened.modifiers.nausea", STATUS__STACKING, -value))
        if Condition.STUPEFIED in present:
            value = self._present[Condition.STUPEFIED]
            terms.append(("conditions.stupefied.modifiers.muddled", STATUS__STACKING, -value))
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.fatal_dying")
def fatal_dying(game: Game, facts: data.Facts, self: Creature) -> int:
    """The dying value at which you die.

    Rule statistics.fatal_dying, from health/dying.yaml.
    """
    base = 4
    terms: list[rt.Term] = []
    measured = Statistic.FATAL_DYING
    if present := self._present:
        if Condition.DOOMED in present:
            value = self._present[Condition.DOOMED]
            terms.append(("conditions.doomed.modifiers.shortened_thread", rt.UNTYPED, -value))
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if measured in this.fields.affects:
                    terms.append(
                        (
                            "conditions.modified.modifiers.modifier",
                            stacking__of(game, facts, this.fields.kind),
                            this.fields.amount
                        )
                    )
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.fly_speed")
def fly_speed(game: Game, facts: data.Facts, self: Creature) -> int:
    """How many feet you fly with one action, if you can fly at all.

    Rule statistics.fly_speed, from movement/speeds.yaml.
    """
    listed: int = self.printed.get(Statistic.FLY_SPEED, 0)
    if game._trace:
        game._trace.let("listed = self.printed.get(fly_speed, 0)", listed)
    base = listed
    terms: list[rt.Term] = []
    measured = Statistic.FLY_SPEED
    if present := self._present:
        if Condition.ENCUMBERED in present:
            terms.append(("conditions.encumbered.modifiers.burden", rt.UNTYPED, -10))
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if measured in this.fields.affects:
                    terms.append(
                        (
                            "conditions.modified.modifiers.modifier",
                            stacking__of(game, facts, this.fields.kind),
                            this.fields.amount
                        )
                    )
    total = rt.stacked(game, base, terms) if terms or game._trace else base
    return 0 if listed == 0 else max(formulas.slowest_speed(game, facts), total)


@rt.rule("statistics.fortitude")
def fortitude(game: Game, facts: data.Facts, self: Creature) -> int:
    """The save against what saps the body.

    Rule statistics.fortitude, from checks/perception_and_saves.yaml.
    """
    base = formulas.sheet_modifier(game, facts, self, Statistic.FORTITUDE, self.constitution)
    terms: list[rt.Term] = []
    measured = Statistic.FORTITUDE
    if (
        facts.rolling_initiative
        and (
            any(each.side is self.side and Condition.SCOUTING in each._present for each in game._each(_items))
            if (_items := game._timeline.creatures)
            else False
        )
    ):
        terms.append(("features.forewarned.modifiers.warning", CIRCUMSTANCE__STACKING, 1))
    if present := self._present:
        if Condition.DRAINED in present:
            value = self._present[Condition.DRAINED]
            terms.append(("conditions.drained.modifiers.frail", STATUS__STACKING, -value))
        if Condition.FATIGUED in present:
            terms.append(("conditions.fatigued.modifiers.weary", STATUS__STACKING, -1))
        if Condition.FRIGHTENED in present:
            value = self._present[Condition.FRIGHTENED]
            terms.append(("conditions.frightened.modifiers.fear", STATUS__STACKING, -value))
        if Condition.GAZE_AVERTED in present:
            if Trait.VISUAL in facts.traits:
                terms.append(("conditions.gaze_averted.modifiers.looking_away", CIRCUMSTANCE__STACKING, 2))
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if measured in this.fields.affects:
                    terms.append(
                        (
                            "conditions.modified.modifiers.modifier",
                            stacking__of(game, facts, this.fields.kind),
                            this.fields.amount
                        )
                    )
        if Condition.SICKENED in present:
            for this in rt.conditions.instances(self, Condition.SICKENED):
                value = rt.conditions.instance_value(this)
                terms.append(("conditions.sickened.modifiers.nausea", STATUS__STACKING, -value))
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.fortune_effects")
def fortune_effects(game: Game, facts: data.Facts, self: Creature) -> int:
    """How many effects let you roll this check twice and keep the better die.

    Rule statistics.fortune_effects, from checks/fortune.yaml.
    """
    base = 0
    terms: list[rt.Term] = []
    measured = Statistic.FORTUNE_EFFECTS
    if present := self._present:
        if Condition.FORTUNATE in present:
            for this in rt.conditions.instances(self, Condition.FORTUNATE):
                if this.fields.only is None or rt.known(this.fields.only) is facts.check_made:
                    terms.append(("conditions.fortunate.modifiers.luck", rt.UNTYPED, 1))
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if measured in this.fields.affects:
                    terms.append(
                        (
                            "conditions.modified.modifiers.modifier",
                            stacking__of(game, facts, this.fields.kind),
                            this.fields.amount
                        )
                    )
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.hardness")
def hardness(game: Game, facts: data.Facts, self: Creature) -> int:
    """What comes off each blow against a creature that is also an object, such as a statue.

    Rule statistics.hardness, from damage/items.yaml.
    """
    base = self.printed.get(Statistic.HARDNESS, 0)
    terms: list[rt.Term] = []
    measured = Statistic.HARDNESS
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if measured in this.fields.affects:
                    terms.append(
                        (
                            "conditions.modified.modifiers.modifier",
                            stacking__of(game, facts, this.fields.kind),
                            this.fields.amount
                        )
                    )
        if Condition.PETRIFIED in present:
            terms.append(("conditions.petrified.modifiers.stone", rt.UNTYPED, 8))
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.intimidation")
def intimidation(game: Game, facts: data.Facts, self: Creature) -> int:
    """Cowing others.

    Rule statistics.intimidation, from checks/skills.yaml.
    """
    base = formulas.sheet_modifier(game, facts, self, Statistic.INTIMIDATION, self.charisma)
    terms: list[rt.Term] = []
    measured = Statistic.INTIMIDATION
    if (
        facts.rolling_initiative
        and (
            any(each.side is self.side and Condition.SCOUTING in each._present for each in game._each(_items))
            if (_items := game._timeline.creatures)
            else False
        )
    ):
        terms.append(("features.forewarned.modifiers.warning", CIRCUMSTANCE__STACKING, 1))
    if Trait.ATTACK in facts.traits and facts.actor is self:
        terms.append(
            (
                "features.repeated_attacks.modifiers.skills",
                rt.UNTYPED,
                formulas.multiple_attack_penalty(game, facts, self)
            )
        )
    if (
        facts.target is not None
        and (
            facts.current_action is Action.DEMORALIZE
            and facts.actor is self
            and (not facts.understood or Condition.DEAFENED in facts.target._present)
        )
    ):
        terms.append(("features.wordless_threats.modifiers.not_understood", CIRCUMSTANCE__STACKING, -4))
    if present := self._present:
        if Condition.FASCINATED in present:
            for this in rt.conditions.instances(self, Condition.FASCINATED):
                terms.append(("conditions.fascinated.modifiers.distracted", STATUS__STACKING, -2))
        if Condition.FRIGHTENED in present:
            value = self._present[Condition.FRIGHTENED]
            terms.append(("conditions.frightened.modifiers.fear", STATUS__STACKING, -value))
        if Condition.LOOSE_GRIP in present:
            for this in rt.conditions.instances(self, Condition.LOOSE_GRIP):
                if (
                    facts.actor is self
                    and facts.weapon == this.fields.gear
                    and facts.current_action is not Action.DISARM
                ):
                    terms.append(("conditions.loose_grip.modifiers.skills", CIRCUMSTANCE__STACKING, -2))
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if measured in this.fields.affects:
                    terms.append(
                        (
                            "conditions.modified.modifiers.modifier",
                            stacking__of(game, facts, this.fields.kind),
                            this.fields.amount
                        )
                    )
        if Condition.SICKENED in present:
            for this in rt.conditions.instances(self, Condition.SICKENED):
                value = rt.conditions.instance_value(this)
                terms.append(("conditions.sickened.modifiers.nausea", STATUS__STACKING, -value))
        if Condition.STUPEFIED in present:
            value = self._present[Condition.STUPEFIED]
            terms.append(("conditions.stupefied.modifiers.muddled", STATUS__STACKING, -value))
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.lore")
def lore(game: Game, facts: data.Facts, self: Creature) -> int:
    """Knowledge of one narrow subject.

    Rule statistics.lore, from checks/skills.yaml.
    """
    base = formulas.sheet_modifier(game, facts, self, Statistic.LORE, self.intelligence)
    terms: list[rt.Term] = []
    measured = Statistic.LORE
    if (
        facts.rolling_initiative
        and (
            any(each.side is self.side and Condition.SCOUTING in each._present for each in game._each(_items))
            if (_items := game._timeline.creatures)
            else False
        )
    ):
        terms.append(("features.forewarned.modifiers.warning", CIRCUMSTANCE__STACKING, 1))
    if Trait.ATTACK in facts.traits and facts.actor is self:
        terms.append(
            (
                "features.repeated_attacks.modifiers.skills",
                rt.UNTYPED,
                formulas.multiple_attack_penalty(game, facts, self)
            )
        )
    if present := self._present:
        if Condition.FASCINATED in present:
            for this in rt.conditions.instances(self, Condition.FASCINATED):
                terms.append(("conditions.fascinated.modifiers.distracted", STATUS__STACKING, -2))
        if Condition.FRIGHTENED in present:
            value = self._present[Condition.FRIGHTENED]
            terms.append(("conditions.frightened.modifiers.fear", STATUS__STACKING, -value))
        if Condition.LOOSE_GRIP in present:
            for this in rt.conditions.instances(self, Condition.LOOSE_GRIP):
                if (
                    facts.actor is self
                    and facts.weapon == this.fields.gear
                    and facts.current_action is not Action.DISARM
                ):
                    terms.append(("conditions.loose_grip.modifiers.skills", CIRCUMSTANCE__STACKING, -2))
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if measured in this.fields.affects:
                    terms.append(
                        (
                            "conditions.modified.modifiers.modifier",
                            stacking__of(game, facts, this.fields.kind),
                            this.fields.amount
                        )
                    )
        if Condition.SICKENED in present:
            for this in rt.conditions.instances(self, Condition.SICKENED):
                value = rt.conditions.instance_value(this)
                terms.append(("conditions.sickened.modifiers.nausea", STATUS__STACKING, -value))
        if Condition.STUPEFIED in present:
            value = self._present[Condition.STUPEFIED]
            terms.append(("conditions.stupefied.modifiers.muddled", STATUS__STACKING, -value))
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.max_hp")
def max_hp(game: Game, facts: data.Facts, self: Creature) -> int:
    """Your Hit Points when unhurt.

    Rule statistics.max_hp, from health/hit_points.yaml.
    """
    base = (
        _found
        if (_found := self.printed.get(Statistic.MAX_HP)) is not None
        else self.ancestry_hp + rt.bounded(self.level * (self.class_hp + self.constitution))
    )
    terms: list[rt.Term] = []
    measured = Statistic.MAX_HP
    if Feature.TOUGHNESS in self.features:
        terms.append(("features.toughness.modifiers.hardy", rt.UNTYPED, self.level))
    if present := self._present:
        if Condition.DRAINED in present:
            value = self._present[Condition.DRAINED]
            terms.append(
                ("conditions.drained.modifiers.sapped", rt.UNTYPED, -formulas.drained_hp(game, facts, self, value))
            )
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if measured in this.fields.affects:
                    terms.append(
                        (
                            "conditions.modified.modifiers.modifier",
                            stacking__of(game, facts, this.fields.kind),
                            this.fields.amount
                        )
                    )
    total = rt.stacked(game, base, terms) if terms or game._trace else base
    return total if total > 1 else 1


@rt.rule("statistics.medicine")
def medicine(game: Game, facts: data.Facts, self: Creature) -> int:
    """Tending the hurt and the sick.

    Rule statistics.medicine, from checks/skills.yaml.
    """
    base = formulas.sheet_modifier(game, facts, self, Statistic.MEDICINE, self.wisdom)
    terms: list[rt.Term] = []
    measured = Statistic.MEDICINE
    if (
        facts.rolling_initiative
        and (
            any(each.side is self.side and Condition.SCOUTING in each._present for each in game._each(_items))
            if (_items := game._timeline.creatures)
            else False
        )
    ):
        terms.append(("features.forewarned.modifiers.warning", CIRCUMSTANCE__STACKING, 1))
    if Trait.ATTACK in facts.traits and facts.actor is self:
        terms.append(
            (
                "features.repeated_attacks.modifiers.skills",
                rt.UNTYPED,
                formulas.multiple_attack_penalty(game, facts, self)
            )
        )
    if present := self._present:
        if Condition.FASCINATED in present:
            for this in rt.conditions.instances(self, Condition.FASCINATED):
                terms.append(("conditions.fascinated.modifiers.distracted", STATUS__STACKING, -2))
        if Condition.FRIGHTENED in present:
            value = self._present[Condition.FRIGHTENED]
            terms.append(("conditions.frightened.modifiers.fear", STATUS__STACKING, -value))
        if Condition.LOOSE_GRIP in present:
            for this in rt.conditions.instances(self, Condition.LOOSE_GRIP):
                if (
                    facts.actor is self
                    and facts.weapon == this.fields.gear
                    and facts.current_action is not Action.DISARM
                ):
                    terms.append(("conditions.loose_grip.modifiers.skills", CIRCUMSTANCE__STACKING, -2))
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if measured in this.fields.affects:
                    terms.append(
                        (
                            "conditions.modified.modifiers.modifier",
                            stacking__of(game, facts, this.fields.kind),
                            this.fields.amount
                        )
                    )
        if Condition.SICKENED in present:
            for this in rt.conditions.instances(self, Condition.SICKENED):
                value = rt.conditions.instance_value(this)
                terms.append(("conditions.sickened.modifiers.nausea", STATUS__STACKING, -value))
        if Condition.STUPEFIED in present:
            value = self._present[Condition.STUPEFIED]
            terms.append(("conditions.stupefied.modifiers.muddled", STATUS__STACKING, -value))
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.misfortune_effects")
def misfortune_effects(game: Game, facts: data.Facts, self: Creature) -> int:
    """How many effects make you roll this check twice and keep the worse die.

    Rule statistics.misfortune_effects, from checks/fortune.yaml.
    """
    base = 0
    terms: list[rt.Term] = []
    measured = Statistic.MISFORTUNE_EFFECTS
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if measured in this.fields.affects:
                    terms.append(
                        (
                            "conditions.modified.modifiers.modifier",
                            stacking__of(game, facts, this.fields.kind),
                            this.fields.amount
                        )
                    )
        if Condition.UNFORTUNATE in present:
            for this in rt.conditions.instances(self, Condition.UNFORTUNATE):
                if this.fields.only is None or rt.known(this.fields.only) is facts.check_made:
                    terms.append(("conditions.unfortunate.modifiers.bad_luck", rt.UNTYPED, 1))
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.nature")
def nature(game: Game, facts: data.Facts, self: Creature) -> int:
    """Knowledge of animals and the wild.

    Rule statistics.nature, from checks/skills.yaml.
    """
    base = formulas.sheet_modifier(game, facts, self, Statistic.NATURE, self.wisdom)
    terms: list[rt.Term] = []
    measured = Statistic.NATURE
    if (
        facts.rolling_initiative
        and (
            any(each.side is self.side and Condition.SCOUTING in each._present for each in game._each(_items))
            if (_items := game._timeline.creatures)
            else False
        )
    ):
        terms.append(("features.forewarned.modifiers.warning", CIRCUMSTANCE__STACKING, 1))
    if Trait.ATTACK in facts.traits and facts.actor is self:
        terms.append(
            (
                "features.repeated_attacks.modifiers.skills",
                rt.UNTYPED,
                formulas.multiple_attack_penalty(game, facts, self)
            )
        )
    if present := self._present:
        if Condition.FASCINATED in present:
            for this in rt.conditions.instances(self, Condition.FASCINATED):
                terms.append(("conditions.fascinated.modifiers.distracted", STATUS__STACKING, -2))
        if Condition.FRIGHTENED in present:
            value = self._present[Condition.FRIGHTENED]
            terms.append(("conditions.frightened.modifiers.fear", STATUS__STACKING, -value))
        if Condition.LOOSE_GRIP in present:
            for this in rt.conditions.instances(self, Condition.LOOSE_GRIP):
                if (
                    facts.actor is self
                    and facts.weapon == this.fields.gear
                    and facts.current_action is not Action.DISARM
                ):
                    terms.append(("conditions.loose_grip.modifiers.skills", CIRCUMSTANCE__STACKING, -2))
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if measured in this.fields.affects:
                    terms.append(
                        (
                            "conditions.modified.modifiers.modifier",
                            stacking__of(game, facts, this.fields.kind),
                            this.fields.amount
                        )
                    )
        if Condition.SICKENED in present:
            for this in rt.conditions.instances(self, Condition.SICKENED):
                value = rt.conditions.instance_value(this)
                terms.append(("conditions.sickened.modifiers.nausea", STATUS__STACKING, -value))
        if Condition.STUPEFIED in present:
            value = self._present[Condition.STUPEFIED]
            terms.append(("conditions.stupefied.modifiers.muddled", STATUS__STACKING, -value))
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.occultism")
def occultism(game: Game, facts: data.Facts, self: Creature) -> int:
    """Knowledge of the mysterious.

    Rule statistics.occultism, from checks/skills.yaml.
    """
    base = formulas.sheet_modifier(game, facts, self, Statistic.OCCULTISM, self.intelligence)
    terms: list[rt.Term] = []
    measured = Statistic.OCCULTISM
    if (
        facts.rolling_initiative
        and (
            any(each.side is self.side and Condition.SCOUTING in each._present for each in game._each(_items))
            if (_items := game._timeline.creatures)
            else False
        )
    ):
        terms.append(("features.forewarned.modifiers.warning", CIRCUMSTANCE__STACKING, 1))
    if Trait.ATTACK in facts.traits and facts.actor is self:
        terms.append(
            (
                "features.repeated_attacks.modifiers.skills",
                rt.UNTYPED,
                formulas.multiple_attack_penalty(game, facts, self)
            )
        )
    if present := self._present:
        if Condition.FASCINATED in present:
            for this in rt.conditions.instances(self, Condition.FASCINATED):
                terms.append(("conditions.fascinated.modifiers.distracted", STATUS__STACKING, -2))
        if Condition.FRIGHTENED in present:
            value = self._present[Condition.FRIGHTENED]
            terms.append(("conditions.frightened.modifiers.fear", STATUS__STACKING, -value))
        if Condition.LOOSE_GRIP in present:
            for this in rt.conditions.instances(self, Condition.LOOSE_GRIP):
                if (
                    facts.actor is self
                    and facts.weapon == this.fields.gear
                    and facts.current_action is not Action.DISARM
                ):
                    terms.append(("conditions.loose_grip.modifiers.skills", CIRCUMSTANCE__STACKING, -2))
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if measured in this.fields.affects:
                    terms.append(
                        (
                            "conditions.modified.modifiers.modifier",
                            stacking__of(game, facts, this.fields.kind),
                            this.fields.amount
                        )
                    )
        if Condition.SICKENED in present:
            for this in rt.conditions.instances(self, Condition.SICKENED):
                value = rt.conditions.instance_value(this)
                terms.append(("conditions.sickened.modifiers.nausea", STATUS__STACKING, -value))
        if Condition.STUPEFIED in present:
            value = self._present[Condition.STUPEFIED]
            terms.append(("conditions.stupefied.modifiers.muddled", STATUS__STACKING, -value))
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.perception")
def perception(game: Game, facts: data.Facts, self: Creature) -> int:
    """How well you notice what your senses can reach.

    Rule statistics.perception, from checks/perception_and_saves.yaml.
    """
    base = formulas.sheet_modifier(game, facts, self, Statistic.PERCEPTION, self.wisdom)
    terms: list[rt.Term] = []
    measured = Statistic.PERCEPTION
    if facts.search_penalty is not None and facts.actor is self:
        terms.append(("statistics.perception.modifiers.far_off", rt.UNTYPED, facts.search_penalty))
    if (
        facts.rolling_initiative
        and (
            any(each.side is self.side and Condition.SCOUTING in each._present for each in game._each(_items))
            if (_items := game._timeline.creatures)
            else False
        )
    ):
        terms.append(("features.forewarned.modifiers.warning", CIRCUMSTANCE__STACKING, 1))
    if formulas.is_blind(game, facts, self) and formulas.relies_on_sight(game, facts, self):
        terms.append(("features.sightlessness.modifiers.sightless", STATUS__STACKING, -4))
    if present := self._present:
        if Condition.DEAFENED in present:
            if facts.rolling_initiative or facts.involves_sound:
                terms.append(("conditions.deafened.modifiers.missed_cues", STATUS__STACKING, -2))
        if Condition.FASCINATED in present:
            for this in rt.conditions.instances(self, Condition.FASCINATED):
                terms.append(("conditions.fascinated.modifiers.distracted", STATUS__STACKING, -2))
        if Condition.FRIGHTENED in present:
            value = self._present[Condition.FRIGHTENED]
            terms.append(("conditions.frightened.modifiers.fear", STATUS__STACKING, -value))
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if measured in this.fields.affects:
                    terms.append(
                        (
                            "conditions.modified.modifiers.modifier",
                            stacking__of(game, facts, this.fields.kind),
                            this.fields.amount
                        )
                    )
        if Condition.SICKENED in present:
            for this in rt.conditions.instances(self, Condition.SICKENED):
                value = rt.conditions.instance_value(this)
                terms.append(("conditions.sickened.modifiers.nausea", STATUS__STACKING, -value))
        if Condition.STUPEFIED in present:
            value = self._present[Condition.STUPEFIED]
            terms.append(("conditions.stupefied.modifiers.muddled", STATUS__STACKING, -value))
        if Condition.UNCONSCIOUS in present:
            terms.append(("conditions.unconscious.modifiers.senseless", STATUS__STACKING, -4))
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.performance")
def performance(game: Game, facts: data.Facts, self: Creature) -> int:
    """Holding an audience.

    Rule statistics.performance, from checks/skills.yaml.
    """
    base = formulas.sheet_modifier(game, facts, self, Statistic.PERFORMANCE, self.charisma)
    terms: list[rt.Term] = []
    measured = Statistic.PERFORMANCE
    if (
        facts.rolling_initiative
        and (
            any(each.side is self.side and Condition.SCOUTING in each._present for each in game._each(_items))
            if (_items := game._timeline.creatures)
            else False
        )
    ):
        terms.append(("features.forewarned.modifiers.warning", CIRCUMSTANCE__STACKING, 1))
    if Trait.ATTACK in facts.traits and facts.actor is self:
        terms.append(
            (
                "features.repeated_attacks.modifiers.skills",
                rt.UNTYPED,
                formulas.multiple_attack_penalty(game, facts, self)
            )
        )
    if present := self._present:
        if Condition.FASCINATED in present:
            for this in rt.conditions.instances(self, Condition.FASCINATED):
                terms.append(("conditions.fascinated.modifiers.distracted", STATUS__STACKING, -2))
        if Condition.FRIGHTENED in present:
            value = self._present[Condition.FRIGHTENED]
            terms.append(("conditions.frightened.modifiers.fear", STATUS__STACKING, -value))
        if Condition.LOOSE_GRIP in present:
            for this in rt.conditions.instances(self, Condition.LOOSE_GRIP):
                if (
                    facts.actor is self
                    and facts.weapon == this.fields.gear
                    and facts.current_action is not Action.DISARM
                ):
                    terms.append(("conditions.loose_grip.modifiers.skills", CIRCUMSTANCE__STACKING, -2))
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if measured in this.fields.affects:
                    terms.append(
                        (
                            "conditions.modified.modifiers.modifier",
                            stacking__of(game, facts, this.fields.kind),
                            this.fields.amount
                        )
                    )
        if Condition.SICKENED in present:
            for this in rt.conditions.instances(self, Condition.SICKENED):
                value = rt.conditions.instance_value(this)
                terms.append(("conditions.sickened.modifiers.nausea", STATUS__STACKING, -value))
        if Condition.STUPEFIED in present:
            value = self._present[Condition.STUPEFIED]
            terms.append(("conditions.stupefied.modifiers.muddled", STATUS__STACKING, -value))
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.reactions_regained")
def reactions_regained(game: Game, facts: data.Facts, self: Creature) -> int:
    """The reactions that you get as your turn starts.

    Rule statistics.reactions_regained, from turns/turns.yaml.
    """
    base = 1
    terms: list[rt.Term] = []
    measured = Statistic.REACTIONS_REGAINED
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if measured in this.fields.affects:
                    terms.append(
                        (
                            "conditions.modified.modifiers.modifier",
                            stacking__of(game, facts, this.fields.kind),
                            this.fields.amount
                        )
                    )
    total = rt.stacked(game, base, terms) if terms or game._trace else base
    return 0 if Condition.DEAD in self._present else total if total > 0 else 0


@rt.rule("statistics.recovery_dc")
def recovery_dc(game: Game, facts: data.Facts, self: Creature) -> int:
    """The flat check to cling to life, which gets harder as you slip away.

    Rule statistics.recovery_dc, from health/dying.yaml.
    """
    base = 10 + self._present.get(Condition.DYING, 0)
    terms: list[rt.Term] = []
    measured = Statistic.RECOVERY_DC
    if Feature.TOUGHNESS in self.features:
        terms.append(("features.toughness.modifiers.clinging_on", rt.UNTYPED, -1))
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if measured in this.fields.affects:
                    terms.append(
                        (
                            "conditions.modified.modifiers.modifier",
                            stacking__of(game, facts, this.fields.kind),
                            this.fields.amount
                        )
                    )
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.reflex")
def reflex(game: Game, facts: data.Facts, self: Creature) -> int:
    """The save for getting out of the way.

    Rule statistics.reflex, from checks/perception_and_saves.yaml.
    """
    base = formulas.sheet_modifier(game, facts, self, Statistic.REFLEX, self.dexterity)
    terms: list[rt.Term] = []
    measured = Statistic.REFLEX
    if (
        facts.rolling_initiative
        and (
            any(each.side is self.side and Condition.SCOUTING in each._present for each in game._each(_items))
            if (_items := game._timeline.creatures)
            else False
        )
    ):
        terms.append(("features.forewarned.modifiers.warning", CIRCUMSTANCE__STACKING, 1))
    if facts.effect is not None and facts.effect.area:
        terms.append(
            (
                "features.taking_shelter.modifiers.reflex",
                CIRCUMSTANCE__STACKING,
                formulas.solid_cover_bonus(game, facts, formulas.cover_against(game, facts, self, facts.actor))
            )
        )
    if present := self._present:
        if Condition.CLUMSY in present:
            value = self._present[Condition.CLUMSY]
            terms.append(("conditions.clumsy.modifiers.unsteady", STATUS__STACKING, -value))
        if Condition.FATIGUED in present:
            terms.append(("conditions.fatigued.modifiers.weary", STATUS__STACKING, -1))
        if Condition.FRIGHTENED in present:
            value = self._present[Condition.FRIGHTENED]
            terms.append(("conditions.frightened.modifiers.fear", STATUS__STACKING, -value))
        if Condition.GAZE_AVERTED in present:
            if Trait.VISUAL in facts.traits:
                terms.append(("conditions.gaze_averted.modifiers.looking_away", CIRCUMSTANCE__STACKING, 2))
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if measured in this.fields.affects:
                    terms.append(
                        (
                            "conditions.modified.modifiers.modifier",
                            stacking__of(game, facts, this.fields.kind),
                            this.fields.amount
                        )
                    )
        if Condition.MOUNTED in present:
            terms.append(("conditions.mounted.modifiers.in_the_saddle", CIRCUMSTANCE__STACKING, -2))
        if Condition.SICKENED in present:
            for this in rt.conditions.instances(self, Condition.SICKENED):
                value = rt.conditions.instance_value(this)
                terms.append(("conditions.sickened.modifiers.nausea", STATUS__STACKING, -value))
        if Condition.UNCONSCIOUS in present:
            terms.append(("conditions.unconscious.modifiers.senseless", STATUS__STACKING, -4))
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.religion")
def religion(game: Game, facts: data.Facts, self: Creature) -> int:
    """Knowledge of gods and faiths.

    Rule statistics.religion, from checks/skills.yaml.
    """
    base = formulas.sheet_modifier(game, facts, self, Statistic.RELIGION, self.wisdom)
    terms: list[rt.Term] = []
    measured = Statistic.RELIGION
    if (
        facts.rolling_initiative
        and (
            any(each.side is self.side and Condition.SCOUTING in each._present for each in game._each(_items))
            if (_items := game._timeline.creatures)
            else False
        )
    ):
        terms.append(("features.forewarned.modifiers.warning", CIRCUMSTANCE__STACKING, 1))
    if Trait.ATTACK in facts.traits and facts.actor is self:
        terms.append(
            (
                "features.repeated_attacks.modifiers.skills",
                rt.UNTYPED,
                formulas.multiple_attack_penalty(game, facts, self)
            )
        )
    if present := self._present:
        if Condition.FASCINATED in present:
            for this in rt.conditions.instances(self, Condition.FASCINATED):
                terms.append(("conditions.fascinated.modifiers.distracted", STATUS__STACKING, -2))
        if Condition.FRIGHTENED in present:
            value = self._present[Condition.FRIGHTENED]
            terms.append(("conditions.frightened.modifiers.fear", STATUS__STACKING, -value))
        if Condition.LOOSE_GRIP in present:
            for this in rt.conditions.instances(self, Condition.LOOSE_GRIP):
                if (
                    facts.actor is self
                    and facts.weapon == this.fields.gear
                    and facts.current_action is not Action.DISARM
                ):
                    terms.append(("conditions.loose_grip.modifiers.skills", CIRCUMSTANCE__STACKING, -2))
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if measured in this.fields.affects:
                    terms.append(
                        (
                            "conditions.modified.modifiers.modifier",
                            stacking__of(game, facts, this.fields.kind),
                            this.fields.amount
                        )
                    )
        if Condition.SICKENED in present:
            for this in rt.conditions.instances(self, Condition.SICKENED):
                value = rt.conditions.instance_value(this)
                terms.append(("conditions.sickened.modifiers.nausea", STATUS__STACKING, -value))
        if Condition.STUPEFIED in present:
            value = self._present[Condition.STUPEFIED]
            terms.append(("conditions.stupefied.modifiers.muddled", STATUS__STACKING, -value))
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.society")
def society(game: Game, facts: data.Facts, self: Creature) -> int:
    """Knowledge of peoples and their ways.

    Rule statistics.society, from checks/skills.yaml.
    """
    base = formulas.sheet_modifier(game, facts, self, Statistic.SOCIETY, self.intelligence)
    terms: list[rt.Term] = []
    measured = Statistic.SOCIETY
    if (
        facts.rolling_initiative
        and (
            any(each.side is self.side and Condition.SCOUTING in each._present for each in game._each(_items))
            if (_items := game._timeline.creatures)
            else False
        )
    ):
        terms.append(("features.forewarned.modifiers.warning", CIRCUMSTANCE__STACKING, 1))
    if Trait.ATTACK in facts.traits and facts.actor is self:
        terms.append(
            (
                "features.repeated_attacks.modifiers.skills",
                rt.UNTYPED,
                formulas.multiple_attack_penalty(game, facts, self)
            )
        )
    if present := self._present:
        if Condition.FASCINATED in present:
            for this in rt.conditions.instances(self, Condition.FASCINATED):
                terms.append(("conditions.fascinated.modifiers.distracted", STATUS__STACKING, -2))
        if Condition.FRIGHTENED in present:
            value = self._present[Condition.FRIGHTENED]
            terms.append(("conditions.frightened.modifiers.fear", STATUS__STACKING, -value))
        if Condition.LOOSE_GRIP in present:
            for this in rt.conditions.instances(self, Condition.LOOSE_GRIP):
                if (
                    facts.actor is self
                    and facts.weapon == this.fields.gear
                    and facts.current_action is not Action.DISARM
                ):
                    terms.append(("conditions.loose_grip.modifiers.skills", CIRCUMSTANCE__STACKING, -2))
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if measured in this.fields.affects:
                    terms.append(
                        (
                            "conditions.modified.modifiers.modifier",
                            stacking__of(game, facts, this.fields.kind),
                            this.fields.amount
                        )
                    )
        if Condition.SICKENED in present:
            for this in rt.conditions.instances(self, Condition.SICKENED):
                value = rt.conditions.instance_value(this)
                terms.append(("conditions.sickened.modifiers.nausea", STATUS__STACKING, -value))
        if Condition.STUPEFIED in present:
            value = self._present[Condition.STUPEFIED]
            terms.append(("conditions.stupefied.modifiers.muddled", STATUS__STACKING, -value))
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.speed")
def speed(game: Game, facts: data.Facts, self: Creature) -> int:
    """How many feet you cover on land with one action.

    Rule statistics.speed, from movement/speeds.yaml.
    """
    listed: int = self.printed.get(Statistic.SPEED, 25)
    if game._trace:
        game._trace.let("listed = self.printed.get(speed, 25)", listed)
    base = listed
    terms: list[rt.Term] = []
    measured = Statistic.SPEED
    if present := self._present:
        if Condition.ENCUMBERED in present:
            terms.append(("conditions.encumbered.modifiers.burden", rt.UNTYPED, -10))
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if measured in this.fields.affects:
                    terms.append(
                        (
                            "conditions.modified.modifiers.modifier",
                            stacking__of(game, facts, this.fields.kind),
                            this.fields.amount
                        )
                    )
    total = rt.stacked(game, base, terms) if terms or game._trace else base
    return 0 if listed == 0 else max(formulas.slowest_speed(game, facts), total)


@rt.rule("statistics.spell_attack")
def spell_attack(game: Game, facts: data.Facts, self: Creature) -> int:
    """What you add to the die when a spell attacks AC.

    Rule statistics.spell_attack, from attacks/spellcasting.yaml.
    """
    base = (
        _found
        if (_found := self.printed.get(Statistic.SPELL_ATTACK)) is not None
        else formulas.casting_modifier(game, facts, self, facts.spell_source)
    )
    terms: list[rt.Term] = []
    measured = Statistic.SPELL_ATTACK
    if (
        facts.target is not None
        and facts.effect is not None
        and (
            formulas.water_drags_at_spell(game, facts, self, facts.target, facts.effect)
            and formulas.is_melee_attack(game, facts._but(weapon=None))
        )
    ):
        terms.append(("features.aquatic_combat.modifiers.spell_drag", CIRCUMSTANCE__STACKING, -2))
    if (
        facts.rolling_initiative
        and (
            any(each.side is self.side and Condition.SCOUTING in each._present for each in game._each(_items_2))
            if (_items_2 := game._timeline.creatures)
            else False
        )
    ):
        terms.append(("features.forewarned.modifiers.warning", CIRCUMSTANCE__STACKING, 1))
    terms.append(
        ("features.repeated_attacks.modifiers.spells", rt.UNTYPED, formulas.multiple_attack_penalty(game, facts, self))
    )
    if present := self._present:
        if Condition.FRIGHTENED in present:
            value = self._present[Condition.FRIGHTENED]
            terms.append(("conditions.frightened.modifiers.fear", STATUS__STACKING, -value))
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if measured in this.fields.affects:
                    terms.append(
                        (
                            "conditions.modified.modifiers.modifier",
                            stacking__of(game, facts, this.fields.kind),
                            this.fields.amount
                        )
                    )
        if Condition.PRONE in present:
            terms.append(("conditions.prone.modifiers.awkward", CIRCUMSTANCE__STACKING, -2))
        if Condition.SICKENED in present:
            for this in rt.conditions.instances(self, Condition.SICKENED):
                value = rt.conditions.instance_value(this)
                terms.append(("conditions.sickened.modifiers.nausea", STATUS__STACKING, -value))
        if Condition.STUPEFIED in present:
            value = self._present[Condition.STUPEFIED]
            terms.append(("conditions.stupefied.modifiers.muddled", STATUS__STACKING, -value))
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.spell_dc")
def spell_dc(game: Game, facts: data.Facts, self: Creature) -> int:
    """What the targets of your spells save against.

    Rule statistics.spell_dc, from attacks/spellcasting.yaml.
    """
    base = (
        _found
        if (_found := self.printed.get(Statistic.SPELL_DC)) is not None
        else 10 + formulas.casting_modifier(game, facts, self, facts.spell_source)
    )
    terms: list[rt.Term] = []
    measured = Statistic.SPELL_DC
    if present := self._present:
        if Condition.FRIGHTENED in present:
            value = self._present[Condition.FRIGHTENED]
            terms.append(("conditions.frightened.modifiers.fear", STATUS__STACKING, -value))
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if measured in this.fields.affects:
                    terms.append(
                        (
                            "conditions.modified.modifiers.modifier",
                            stacking__of(game, facts, this.fields.kind),
                            this.fields.amount
                        )
                    )
        if Condition.SICKENED in present:
            for this in rt.conditions.instances(self, Condition.SICKENED):
                value = rt.conditions.instance_value(this)
                terms.append(("conditions.sickened.modifiers.nausea", STATUS__STACKING, -value))
        if Condition.STUPEFIED in present:
            value = self._present[Condition.STUPEFIED]
            terms.append(("conditions.stupefied.modifiers.muddled", STATUS__STACKING, -value))
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.stealth")
def stealth(game: Game, facts: data.Facts, self: Creature) -> int:
    """Going unseen and unheard.

    Rule statistics.stealth, from checks/skills.yaml.
    """
    base = formulas.sheet_modifier(game, facts, self, Statistic.STEALTH, self.dexterity)
    terms: list[rt.Term] = []
    measured = Statistic.STEALTH
    if (
        facts.rolling_initiative
        and (
            any(each.side is self.side and Condition.SCOUTING in each._present for each in game._each(_items))
            if (_items := game._timeline.creatures)
            else False
        )
    ):
        terms.append(("features.forewarned.modifiers.warning", CIRCUMSTANCE__STACKING, 1))
    if Trait.ATTACK in facts.traits and facts.actor is self:
        terms.append(
            (
                "features.repeated_attacks.modifiers.skills",
                rt.UNTYPED,
                formulas.multiple_attack_penalty(game, facts, self)
            )
        )
    if facts.observer is not None or facts.cover is not None:
        terms.append(
            (
                "features.taking_shelter.modifiers.stealth",
                CIRCUMSTANCE__STACKING,
                formulas.solid_cover_bonus(game, facts, formulas.cover_against(game, facts, self, facts.observer))
            )
        )
    if present := self._present:
        if Condition.CLUMSY in present:
            value = self._present[Condition.CLUMSY]
            terms.append(("conditions.clumsy.modifiers.unsteady", STATUS__STACKING, -value))
        if Condition.FASCINATED in present:
            for this in rt.conditions.instances(self, Condition.FASCINATED):
                terms.append(("conditions.fascinated.modifiers.distracted", STATUS__STACKING, -2))
        if Condition.FRIGHTENED in present:
            value = self._present[Condition.FRIGHTENED]
            terms.append(("conditions.frightened.modifiers.fear", STATUS__STACKING, -value))
        if Condition.LOOSE_GRIP in present:
            for this in rt.conditions.instances(self, Condition.LOOSE_GRIP):
                if (
                    facts.actor is self
                    and facts.weapon == this.fields.gear
                    and facts.current_action is not Action.DISARM
                ):
                    terms.append(("conditions.loose_grip.modifiers.skills", CIRCUMSTANCE__STACKING, -2))
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if measured in this.fields.affects:
                    terms.append(
                        (
                            "conditions.modified.modifiers.modifier",
                            stacking__of(game, facts, this.fields.kind),
                            this.fields.amount
                        )
                    )
        if Condition.SICKENED in present:
            for this in rt.conditions.instances(self, Condition.SICKENED):
                value = rt.conditions.instance_value(this)
                terms.append(("conditions.sickened.modifiers.nausea", STATUS__STACKING, -value))
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.survival")
def survival(game: Game, facts: data.Facts, self: Creature) -> int:
    """Tracking and living off the land.

    Rule statistics.survival, from checks/skills.yaml.
    """
    base = formulas.sheet_modifier(game, facts, self, Statistic.SURVIVAL, self.wisdom)
    terms: list[rt.Term] = []
    measured = Statistic.SURVIVAL
    if (
        facts.rolling_initiative
        and (
            any(each.side is self.side and Condition.SCOUTING in each._present for each in game._each(_items))
            if (_items := game._timeline.creatures)
            else False
        )
    ):
        terms.append(("features.forewarned.modifiers.warning", CIRCUMSTANCE__STACKING, 1))
    if Trait.ATTACK in facts.traits and facts.actor is self:
        terms.append(
            (
                "features.repeated_attacks.modifiers.skills",
                rt.UNTYPED,
                formulas.multiple_attack_penalty(game, facts, self)
            )
        )
    if present := self._present:
        if Condition.FASCINATED in present:
            for this in rt.conditions.instances(self, Condition.FASCINATED):
                terms.append(("conditions.fascinated.modifiers.distracted", STATUS__STACKING, -2))
        if Condition.FRIGHTENED in present:
            value = self._present[Condition.FRIGHTENED]
            terms.append(("conditions.frightened.modifiers.fear", STATUS__STACKING, -value))
        if Condition.LOOSE_GRIP in present:
            for this in rt.conditions.instances(self, Condition.LOOSE_GRIP):
                if (
                    facts.actor is self
                    and facts.weapon == this.fields.gear
                    and facts.current_action is not Action.DISARM
                ):
                    terms.append(("conditions.loose_grip.modifiers.skills", CIRCUMSTANCE__STACKING, -2))
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if measured in this.fields.affects:
                    terms.append(
                        (
                            "conditions.modified.modifiers.modifier",
                            stacking__of(game, facts, this.fields.kind),
                            this.fields.amount
                        )
                    )
        if Condition.SICKENED in present:
            for this in rt.conditions.instances(self, Condition.SICKENED):
                value = rt.conditions.instance_value(this)
                terms.append(("conditions.sickened.modifiers.nausea", STATUS__STACKING, -value))
        if Condition.STUPEFIED in present:
            value = self._present[Condition.STUPEFIED]
            terms.append(("conditions.stupefied.modifiers.muddled", STATUS__STACKING, -value))
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.swim_speed")
def swim_speed(game: Game, facts: data.Facts, self: Creature) -> int:
    """How many feet you swim with one action and no check, if you are a natural swimmer.

    Rule statistics.swim_speed, from movement/speeds.yaml.
    """
    listed: int = self.printed.get(Statistic.SWIM_SPEED, 0)
    if game._trace:
        game._trace.let("listed = self.printed.get(swim_speed, 0)", listed)
    base = listed
    terms: list[rt.Term] = []
    measured = Statistic.SWIM_SPEED
    if present := self._present:
        if Condition.ENCUMBERED in present:
            terms.append(("conditions.encumbered.modifiers.burden", rt.UNTYPED, -10))
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if measured in this.fields.affects:
                    terms.append(
                        (
                            "conditions.modified.modifiers.modifier",
                            stacking__of(game, facts, this.fields.kind),
                            this.fields.amount
                        )
                    )
    total = rt.stacked(game, base, terms) if terms or game._trace else base
    return 0 if listed == 0 else max(formulas.slowest_speed(game, facts), total)


@rt.rule("statistics.targeting_dc")
def targeting_dc(game: Game, facts: data.Facts, self: Creature) -> int:
    """The flat check that others must pass to target you.

    Rule statistics.targeting_dc, from checks/flat_checks.yaml.
    """
    base = 0
    terms: list[rt.Term] = []
    measured = Statistic.TARGETING_DC
    if facts.actor is not None and formulas.is_concealed_from(game, facts, self, facts.actor):
        terms.append(("statistics.targeting_dc.modifiers.concealed", FLAT_DC__STACKING, 5))
    if facts.actor is not None and formulas.is_hidden_from(game, facts, self, facts.actor):
        terms.append(("statistics.targeting_dc.modifiers.hidden", FLAT_DC__STACKING, 11))
    if present := self._present:
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if measured in this.fields.affects:
                    terms.append(
                        (
                            "conditions.modified.modifiers.modifier",
                            stacking__of(game, facts, this.fields.kind),
                            this.fields.amount
                        )
                    )
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.thievery")
def thievery(game: Game, facts: data.Facts, self: Creature) -> int:
    """Locks, traps and pockets.

    Rule statistics.thievery, from checks/skills.yaml.
    """
    base = formulas.sheet_modifier(game, facts, self, Statistic.THIEVERY, self.dexterity)
    terms: list[rt.Term] = []
    measured = Statistic.THIEVERY
    if (
        facts.rolling_initiative
        and (
            any(each.side is self.side and Condition.SCOUTING in each._present for each in game._each(_items))
            if (_items := game._timeline.creatures)
            else False
        )
    ):
        terms.append(("features.forewarned.modifiers.warning", CIRCUMSTANCE__STACKING, 1))
    if Trait.ATTACK in facts.traits and facts.actor is self:
        terms.append(
            (
                "features.repeated_attacks.modifiers.skills",
                rt.UNTYPED,
                formulas.multiple_attack_penalty(game, facts, self)
            )
        )
    if present := self._present:
        if Condition.CLUMSY in present:
            value = self._present[Condition.CLUMSY]
            terms.append(("conditions.clumsy.modifiers.unsteady", STATUS__STACKING, -value))
        if Condition.FASCINATED in present:
            for this in rt.conditions.instances(self, Condition.FASCINATED):
                terms.append(("conditions.fascinated.modifiers.distracted", STATUS__STACKING, -2))
        if Condition.FRIGHTENED in present:
            value = self._present[Condition.FRIGHTENED]
            terms.append(("conditions.frightened.modifiers.fear", STATUS__STACKING, -value))
        if Condition.LOOSE_GRIP in present:
            for this in rt.conditions.instances(self, Condition.LOOSE_GRIP):
                if (
                    facts.actor is self
                    and facts.weapon == this.fields.gear
                    and facts.current_action is not Action.DISARM
                ):
                    terms.append(("conditions.loose_grip.modifiers.skills", CIRCUMSTANCE__STACKING, -2))
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if measured in this.fields.affects:
                    terms.append(
                        (
                            "conditions.modified.modifiers.modifier",
                            stacking__of(game, facts, this.fields.kind),
                            this.fields.amount
                        )
                    )
        if Condition.SICKENED in present:
            for this in rt.conditions.instances(self, Condition.SICKENED):
                value = rt.conditions.instance_value(this)
                terms.append(("conditions.sickened.modifiers.nausea", STATUS__STACKING, -value))
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.travel_pace")
def travel_pace(game: Game, facts: data.Facts, self: Creature) -> int:
    """The percentage of your full travel speed that your activity leaves you.

    Rule statistics.travel_pace, from exploration/travel.yaml.
    """
    base = 100
    terms: list[rt.Term] = []
    measured = Statistic.TRAVEL_PACE
    if present := self._present:
        if Condition.AVOIDING_NOTICE in present:
            for this in rt.conditions.instances(self, Condition.AVOIDING_NOTICE):
                if not (Feature.SWIFT_SNEAK in self.features) and not (Feature.LEGENDARY_SNEAK in self.features):
                    terms.append(("conditions.avoiding_notice.modifiers.slow_going", PACE__STACKING, -50))
        if Condition.DEFENDING in present:
            terms.append(("conditions.defending.modifiers.slow_going", PACE__STACKING, -50))
        if Condition.DETECTING_MAGIC in present:
            terms.append(("conditions.detecting_magic.modifiers.slow_going", PACE__STACKING, -50))
        if Condition.HUSTLING in present:
            terms.append(("conditions.hustling.modifiers.hurry", PACE__STACKING, 100))
        if Condition.INVESTIGATING in present:
            for this in rt.conditions.instances(self, Condition.INVESTIGATING):
                terms.append(("conditions.investigating.modifiers.slow_going", PACE__STACKING, -50))
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if measured in this.fields.affects:
                    terms.append(
                        (
                            "conditions.modified.modifiers.modifier",
                            stacking__of(game, facts, this.fields.kind),
                            this.fields.amount
                        )
                    )
        if Condition.REPEATING_A_SPELL in present:
            for this in rt.conditions.instances(self, Condition.REPEATING_A_SPELL):
                terms.append(("conditions.repeating_a_spell.modifiers.slow_going", PACE__STACKING, -50))
        if Condition.SCOUTING in present:
            terms.append(("conditions.scouting.modifiers.slow_going", PACE__STACKING, -50))
        if Condition.SEARCHING in present:
            terms.append(("conditions.searching.modifiers.slow_going", PACE__STACKING, -50))
        if Condition.SUSTAINING_ON_THE_MOVE in present:
            for this in rt.conditions.instances(self, Condition.SUSTAINING_ON_THE_MOVE):
                terms.append(("conditions.sustaining_on_the_move.modifiers.slow_going", PACE__STACKING, -50))
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.will")
def will(game: Game, facts: data.Facts, self: Creature) -> int:
    """The save against what assails the mind.

    Rule statistics.will, from checks/perception_and_saves.yaml.
    """
    base = formulas.sheet_modifier(game, facts, self, Statistic.WILL, self.wisdom)
    terms: list[rt.Term] = []
    measured = Statistic.WILL
    if (
        facts.rolling_initiative
        and (
            any(each.side is self.side and Condition.SCOUTING in each._present for each in game._each(_items))
            if (_items := game._timeline.creatures)
            else False
        )
    ):
        terms.append(("features.forewarned.modifiers.warning", CIRCUMSTANCE__STACKING, 1))
    if present := self._present:
        if Condition.FATIGUED in present:
            terms.append(("conditions.fatigued.modifiers.weary", STATUS__STACKING, -1))
        if Condition.FRIGHTENED in present:
            value = self._present[Condition.FRIGHTENED]
            terms.append(("conditions.frightened.modifiers.fear", STATUS__STACKING, -value))
        if Condition.GAZE_AVERTED in present:
            if Trait.VISUAL in facts.traits:
                terms.append(("conditions.gaze_averted.modifiers.looking_away", CIRCUMSTANCE__STACKING, 2))
        if Condition.MODIFIED in present:
            for this in rt.conditions.instances(self, Condition.MODIFIED):
                if measured in this.fields.affects:
                    terms.append(
                        (
                            "conditions.modified.modifiers.modifier",
                            stacking__of(game, facts, this.fields.kind),
                            this.fields.amount
                        )
                    )
        if Condition.SICKENED in present:
            for this in rt.conditions.instances(self, Condition.SICKENED):
                value = rt.conditions.instance_value(this)
                terms.append(("conditions.sickened.modifiers.nausea", STATUS__STACKING, -value))
        if Condition.STUPEFIED in present:
            value = self._present[Condition.STUPEFIED]
            terms.append(("conditions.stupefied.modifiers.muddled", STATUS__STACKING, -value))
    return rt.stacked(game, base, terms) if terms or game._trace else base


def stacking__of(game: Game, facts: data.Facts, kind: ModifierType) -> rt.Stacking:
    """How one type of modifier stacks."""
    if kind is ModifierType.CIRCUMSTANCE:
        return CIRCUMSTANCE__STACKING
    if kind is ModifierType.FLAT_DC:
        return FLAT_DC__STACKING
    if kind is ModifierType.ITEM:
        return ITEM__STACKING
    if kind is ModifierType.PACE:
        return PACE__STACKING
    if kind is ModifierType.PROFICIENCY:
        return PROFICIENCY__STACKING
    if kind is ModifierType.STATUS:
        return STATUS__STACKING
    if kind is ModifierType.UNTYPED:
        return UNTYPED__STACKING
    return rt.UNTYPED
