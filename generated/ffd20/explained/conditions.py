"""What conditions and features do.

Written by Rulebinder from the pack ffd20. Change the YAML, not this file.
"""

# The code follows the shape of the rules, which may test what a type checker or linter could have foreseen.
# mypy: disable-error-code="comparison-overlap"
# ruff: noqa: B018, B023, C409, F841, FURB110, FURB136, I001, PIE800, PLR0124, PLR0133, PLR1711, PLR1714, PLR1716
# ruff: noqa: PLR1730, PLW0127, RUF012, RUF034, RUF100, SIM102, SIM103, SIM109, SIM114, SIM201, SIM202, SIM208
# ruff: noqa: SIM210, SIM211, SIM220, SIM221, SIM222, SIM223, UP034

from __future__ import annotations

from fractions import Fraction
from typing import TYPE_CHECKING

from ... import _runtime as rt
from .. import catalog as _catalog
from .. import data
from .. import statistics as _statistics
from . import formulas, procedures
from ..enums import (
    Action,
    AttackOutcome,
    Component,
    Condition,
    OptionScope,
    Resource,
    Statistic,
    Trait,
)

if TYPE_CHECKING:
    from ..game import Creature, Game

Action_COUP_DE_GRACE = Action.COUP_DE_GRACE
Action_READY_COUNTERSPELL = Action.READY_COUNTERSPELL
AttackOutcome_MISS = AttackOutcome.MISS
Component_SOMATIC = Component.SOMATIC
Condition_CASTING = Condition.CASTING
Condition_COUNTERING = Condition.COUNTERING
Condition_EXHAUSTED = Condition.EXHAUSTED
Condition_FATIGUED = Condition.FATIGUED
Condition_FEINTED = Condition.FEINTED
Condition_FOOTING_SET = Condition.FOOTING_SET
Condition_HELPLESS = Condition.HELPLESS
Condition_HOLDING = Condition.HOLDING
Condition_IN_ANTIMAGIC = Condition.IN_ANTIMAGIC
Condition_MODIFIED = Condition.MODIFIED
Condition_NAUSEATED = Condition.NAUSEATED
Condition_PARALYZED = Condition.PARALYZED
Condition_PINNED = Condition.PINNED
Condition_RIGID = Condition.RIGID
Condition_UNABLE_TO_ACT = Condition.UNABLE_TO_ACT
Condition_USING_OPTION = Condition.USING_OPTION
OptionScope_ATTACK_ACTION = OptionScope.ATTACK_ACTION
OptionScope_FULL_ATTACK = OptionScope.FULL_ATTACK
OptionScope_NEXT_ATTACK = OptionScope.NEXT_ATTACK
OptionScope_WHOLE_ROUND = OptionScope.WHOLE_ROUND
Resource_MP = Resource.MP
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
Statistic_TOUCH_AC = Statistic.TOUCH_AC
Statistic_WILL = Statistic.WILL
Trait_ATTACK = Trait.ATTACK
Trait_ATTACK_ACTION = Trait.ATTACK_ACTION
Trait_ATTACK_SERIES = Trait.ATTACK_SERIES
Trait_FREE = Trait.FREE
Trait_MANEUVER = Trait.MANEUVER
Trait_MELEE = Trait.MELEE
Trait_MENTAL = Trait.MENTAL
Trait_MOVE_EQUIVALENT = Trait.MOVE_EQUIVALENT
Trait_NO_ROLL = Trait.NO_ROLL
Trait_NO_STEP = Trait.NO_STEP
Trait_PROVOKES = Trait.PROVOKES
Trait_TOUCH = Trait.TOUCH
Trait_TRIVIAL = Trait.TRIVIAL

_SET_SECONDARY: frozenset[Trait] = frozenset({Trait.SECONDARY})


@rt.explain.rule("features.bound_by_scores.triggers.review", "self", "event")
def bound_by_scores__triggers__review(
    game: Game, facts: data.Facts, self: Creature, event: data.TurnStartEvent
) -> None:
    with game._deeper:
        procedures.check_abilities(game, facts, self)


@rt.explain.rule("features.bruises_fade.triggers.fade", "self", "event")
def bruises_fade__triggers__fade(game: Game, facts: data.Facts, self: Creature, event: data.TimePassedEvent) -> None:
    if self.nonlethal_damage <= 0:
        return
    with game._deeper:
        waited: int = self.time_recovering + event.elapsed
        rt.explain.let(game, "waited = self.time_recovering + event.elapsed", waited)
        hours_passed: int = rt.floor(Fraction(waited, 600))
        rt.explain.let(game, "hours_passed = floor(waited / 1 hour)", hours_passed)
        self.nonlethal_damage = rt.bounded(max(0, self.nonlethal_damage - rt.bounded(hours_passed * self.hit_dice)))
        self.time_recovering = rt.bounded(waited - hours_passed * 600 if self.nonlethal_damage > 0 else 0)
        procedures.check_health(game, facts, self)


@rt.explain.rule("conditions.casting.triggers.finish", "self", "event", "this")
def casting__triggers__finish(
    game: Game, facts: data.Facts, self: Creature, event: data.TurnStartEvent, this: rt.Application[data.CastingFields]
) -> None:
    with game._deeper:
        finished: data.Power = this.fields.power
        aimed_at: Creature = this.fields.subject
        rt.conditions.remove(game, facts, self, Condition_CASTING)
        if formulas.power_reaches(game, facts, self, finished, aimed_at):
            procedures.take_effect(game, facts, self, finished, aimed_at)


@rt.explain.rule("conditions.casting.triggers.hurt", "self", "event", "this")
def casting__triggers__hurt(
    game: Game, facts: data.Facts, self: Creature, event: data.DamagedEvent, this: rt.Application[data.CastingFields]
) -> None:
    if not formulas.works_like_a_spell(game, facts, this.fields.power):
        return
    with game._deeper:
        if (
            not formulas.can_act(game, facts, self)
            or not formulas.concentrates(game, facts, self, this.fields.power, 10 + event.amount)
        ):
            rt.conditions.remove(game, facts, self, Condition_CASTING)


@rt.explain.rule("conditions.casting.triggers.jostled", "self", "event", "this")
def casting__triggers__jostled(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.ManeuverTriedEvent,
    this: rt.Application[data.CastingFields],
) -> None:
    if not formulas.is_tested_by_attacks(game, facts, this.fields.power):
        return
    with game._deeper:
        if not formulas.concentrates(game, facts, self, this.fields.power, 10):
            rt.conditions.remove(game, facts, self, Condition_CASTING)


@rt.explain.rule("conditions.casting.triggers.missed", "self", "event", "this")
def casting__triggers__missed(
    game: Game, facts: data.Facts, self: Creature, event: data.AttackedEvent, this: rt.Application[data.CastingFields]
) -> None:
    if not (
        formulas.is_tested_by_attacks(game, facts, this.fields.power)
        and (
            event.result.outcome is AttackOutcome_MISS
            or rt.maximum(
                (event.cause.weapon if event.cause.weapon is not None else _catalog.weapon.unarmed_strike).damage
            )
            <= 0
        )
    ):
        return
    with game._deeper:
        if not formulas.concentrates(game, facts, self, this.fields.power, 10):
            rt.conditions.remove(game, facts, self, Condition_CASTING)


@rt.explain.rule("conditions.casting.triggers.overcome", "self", "event", "this")
def casting__triggers__overcome(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.ConditionGainedEvent,
    this: rt.Application[data.CastingFields],
) -> None:
    if not (
        event.condition in (Condition_UNABLE_TO_ACT, Condition_NAUSEATED)
        or (event.condition is Condition_IN_ANTIMAGIC and formulas.is_magical(game, facts, this.fields.power))
        or (
            event.condition is Condition_PARALYZED
            and Trait_MENTAL not in formulas.power_traits(game, facts, this.fields.power)
        )
        or (
            event.condition in (Condition_PINNED, Condition_RIGID)
            and (
                formulas.needs_component(game, facts, this.fields.power, Component_SOMATIC)
                or this.fields.power.weapon_use is not None
            )
        )
    ):
        return
    with game._deeper:
        rt.conditions.remove(game, facts, self, Condition_CASTING)


@rt.explain.rule("conditions.countering.triggers.counter", "self", "event", "this")
def countering__triggers__counter(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.PowerBegunEvent,
    this: rt.Application[data.CounteringFields],
) -> None:
    if not (
        formulas.is_enemy(game, facts, self, event.user)
        and event.power == this.fields.power
        and Condition_CASTING in event.user._present
        and rt.actions.can(
            game, rt.Plan(self, Action_READY_COUNTERSPELL, rt.Map({"power": this.fields.power}), game._no_facts)
        )
    ):
        return
    with game._deeper:
        rt.resources.spend(game, facts, self, Resource_MP, this.fields.power.mp_cost)
        rt.conditions.remove(game, facts, event.user, Condition_CASTING)
        rt.conditions.remove(game, facts, self, Condition_COUNTERING)


@rt.explain.rule("conditions.disabled.triggers.strain", "self", "event")
def disabled__triggers__strain(game: Game, facts: data.Facts, self: Creature, event: data.ActionFinishedEvent) -> None:
    game._spend(10)
    if not (formulas.is_own_turn(game, facts, self) and formulas.is_strenuous(game, facts, event.traits)):
        return
    with game._deeper:
        procedures.lose_hp(game, facts, self, 1)


@rt.explain.rule("conditions.dying.triggers.cling_to_life", "self", "event")
def dying__triggers__cling_to_life(game: Game, facts: data.Facts, self: Creature, event: data.TurnStartEvent) -> None:
    game._spend(14)
    with game._deeper:
        if formulas.stabilizes(game, facts, self):
            procedures.stabilize(game, facts, self)
        else:
            procedures.lose_hp(game, facts, self, 1)


@rt.explain.rule("conditions.fatigued.triggers.worsen", "self", "event")
def fatigued__triggers__worsen(
    game: Game, facts: data.Facts, self: Creature, event: data.ConditionApplyingEvent
) -> None:
    if event.condition is not Condition_FATIGUED:
        return
    with game._deeper:
        event.cancelled = True
        rt.conditions.apply(game, facts, self, Condition_EXHAUSTED, 1, None)


@rt.explain.rule("conditions.feinted.triggers.sprung", "self", "event", "this")
def feinted__triggers__sprung(
    game: Game, facts: data.Facts, self: Creature, event: data.AttackedEvent, this: rt.Application[data.FeintedFields]
) -> None:
    if not (event.attacker is this.fields.feinter and Trait_MELEE in event.cause.traits):
        return
    with game._deeper:
        rt.conditions.remove(game, facts, self, Condition_FEINTED, {"feinter": this.fields.feinter})


@rt.explain.rule("conditions.feinted.triggers.sprung_by_a_maneuver", "self", "event", "this")
def feinted__triggers__sprung_by_a_maneuver(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.ManeuverTriedEvent,
    this: rt.Application[data.FeintedFields],
) -> None:
    if event.attacker is not this.fields.feinter:
        return
    with game._deeper:
        rt.conditions.remove(game, facts, self, Condition_FEINTED, {"feinter": this.fields.feinter})


def frightened__forbids(game: Game, facts: data.Facts, self: Creature) -> bool:
    if Trait_ATTACK in facts.traits and formulas.can_flee(game, facts, self):
        return True
    return False


@rt.explain.rule("conditions.holding.triggers.overcome", "self", "event", "this")
def holding__triggers__overcome(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.ConditionGainedEvent,
    this: rt.Application[data.HoldingFields],
) -> None:
    if event.condition not in (Condition_UNABLE_TO_ACT, Condition_HELPLESS, Condition_RIGID):
        return
    with game._deeper:
        rt.conditions.remove(game, facts, self, Condition_HOLDING)


@rt.explain.rule("conditions.holding.triggers.torn_apart", "self", "event", "this")
def holding__triggers__torn_apart(
    game: Game, facts: data.Facts, self: Creature, event: data.DisplacedEvent, this: rt.Application[data.HoldingFields]
) -> None:
    if not (event.victim in (self, this.fields.victim) and event.feet > 0):
        return
    with game._deeper:
        rt.conditions.remove(game, facts, self, Condition_HOLDING)


@rt.explain.rule("conditions.in_antimagic.on_gain", "self", "this", "value")
def in_antimagic__on_gain(game: Game, facts: data.Facts, self: Creature, this: None, value: int) -> None:
    procedures.follow_modifiers(game, facts, self)


@rt.explain.rule("conditions.in_antimagic.on_loss", "self", "this", "value", "expired")
def in_antimagic__on_loss(game: Game, facts: data.Facts, self: Creature, this: None, value: int, expired: bool) -> None:
    procedures.follow_modifiers(game, facts, self)


@rt.explain.rule("features.keeps_pace.triggers.plant_feet", "self", "event")
def keeps_pace__triggers__plant_feet(
    game: Game, facts: data.Facts, self: Creature, event: data.ActionFinishedEvent
) -> None:
    if Trait_NO_STEP not in event.traits:
        return
    with game._deeper:
        rt.conditions.apply(game, facts, self, Condition_FOOTING_SET, 1, None)


@rt.explain.rule("features.keeps_pace.triggers.tally", "self", "event")
def keeps_pace__triggers__tally(game: Game, facts: data.Facts, self: Creature, event: data.MovedEvent) -> None:
    self.feet_moved = rt.bounded(self.feet_moved + event.feet)


def modified__modifiers__ac(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED), 2):
        if (
            this.fields.statistic is Statistic_AC
            and formulas.in_force(game, facts, self, this.fields.only, this.fields.is_magic)
        ):
            terms.append(
                (
                    "conditions.modified.modifiers.ac",
                    _statistics.stacking__of(game, facts, this.fields.type),
                    this.fields.amount,
                ),
            )


def modified__modifiers__attack_bonus(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED), 2):
        if (
            this.fields.statistic is Statistic_ATTACK_BONUS
            and formulas.in_force(game, facts, self, this.fields.only, this.fields.is_magic)
        ):
            terms.append(
                (
                    "conditions.modified.modifiers.attack_bonus",
                    _statistics.stacking__of(game, facts, this.fields.type),
                    this.fields.amount,
                ),
            )


def modified__modifiers__damage_bonus(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED), 2):
        if (
            this.fields.statistic is Statistic_DAMAGE_BONUS
            and formulas.in_force(game, facts, self, this.fields.only, this.fields.is_magic)
        ):
            terms.append(
                (
                    "conditions.modified.modifiers.damage_bonus",
                    _statistics.stacking__of(game, facts, this.fields.type),
                    this.fields.amount,
                ),
            )


def modified__modifiers__fortitude(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED), 2):
        if (
            this.fields.statistic is Statistic_FORTITUDE
            and formulas.in_force(game, facts, self, this.fields.only, this.fields.is_magic)
        ):
            terms.append(
                (
                    "conditions.modified.modifiers.fortitude",
                    _statistics.stacking__of(game, facts, this.fields.type),
                    this.fields.amount,
                ),
            )


def modified__modifiers__reflex(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED), 2):
        if (
            this.fields.statistic is Statistic_REFLEX
            and formulas.in_force(game, facts, self, this.fields.only, this.fields.is_magic)
        ):
            terms.append(
                (
                    "conditions.modified.modifiers.reflex",
                    _statistics.stacking__of(game, facts, this.fields.type),
                    this.fields.amount,
                ),
            )


def modified__modifiers__will(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED), 2):
        if (
            this.fields.statistic is Statistic_WILL
            and formulas.in_force(game, facts, self, this.fields.only, this.fields.is_magic)
        ):
            terms.append(
                (
                    "conditions.modified.modifiers.will",
                    _statistics.stacking__of(game, facts, this.fields.type),
                    this.fields.amount,
                ),
            )


def modified__modifiers__initiative(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED), 2):
        if (
            this.fields.statistic is Statistic_INITIATIVE
            and formulas.in_force(game, facts, self, this.fields.only, this.fields.is_magic)
        ):
            terms.append(
                (
                    "conditions.modified.modifiers.initiative",
                    _statistics.stacking__of(game, facts, this.fields.type),
                    this.fields.amount,
                ),
            )


def modified__modifiers__speed(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED), 2):
        if (
            this.fields.statistic is Statistic_SPEED
            and formulas.in_force(game, facts, self, this.fields.only, this.fields.is_magic)
        ):
            terms.append(
                (
                    "conditions.modified.modifiers.speed",
                    _statistics.stacking__of(game, facts, this.fields.type),
                    this.fields.amount,
                ),
            )


def modified__modifiers__strength(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED), 2):
        if (
            this.fields.statistic is Statistic_STRENGTH
            and formulas.in_force(game, facts, self, this.fields.only, this.fields.is_magic)
        ):
            terms.append(
                (
                    "conditions.modified.modifiers.strength",
                    _statistics.stacking__of(game, facts, this.fields.type),
                    this.fields.amount,
                ),
            )


def modified__modifiers__dexterity(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED), 2):
        if (
            this.fields.statistic is Statistic_DEXTERITY
            and formulas.in_force(game, facts, self, this.fields.only, this.fields.is_magic)
        ):
            terms.append(
                (
                    "conditions.modified.modifiers.dexterity",
                    _statistics.stacking__of(game, facts, this.fields.type),
                    this.fields.amount,
                ),
            )


def modified__modifiers__constitution(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED), 2):
        if (
            this.fields.statistic is Statistic_CONSTITUTION
            and formulas.in_force(game, facts, self, this.fields.only, this.fields.is_magic)
        ):
            terms.append(
                (
                    "conditions.modified.modifiers.constitution",
                    _statistics.stacking__of(game, facts, this.fields.type),
                    this.fields.amount,
                ),
            )


def modified__modifiers__others(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED), 2):
        if (
            this.fields.statistic is measured
            and formulas.in_force(game, facts, self, this.fields.only, this.fields.is_magic)
        ):
            terms.append(
                (
                    "conditions.modified.modifiers.others",
                    _statistics.stacking__of(game, facts, this.fields.type),
                    this.fields.amount,
                ),
            )


def modified__modifiers__against_touch(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED), 2):
        if (
            this.fields.statistic is Statistic_TOUCH_AC
            and Trait_TOUCH in facts.traits
            and formulas.in_force(game, facts, self, this.fields.only, this.fields.is_magic)
        ):
            terms.append(
                (
                    "conditions.modified.modifiers.against_touch",
                    _statistics.stacking__of(game, facts, this.fields.type),
                    this.fields.amount,
                ),
            )


@rt.explain.rule("conditions.modified.on_gain", "self", "this", "value")
def modified__on_gain(
    game: Game, facts: data.Facts, self: Creature, this: rt.Application[data.ModifiedFields], value: int
) -> None:
    procedures.follow_modifiers(game, facts, self)


@rt.explain.rule("conditions.modified.on_loss", "self", "this", "value", "expired")
def modified__on_loss(
    game: Game, facts: data.Facts, self: Creature, this: rt.Application[data.ModifiedFields], value: int, expired: bool
) -> None:
    procedures.follow_modifiers(game, facts, self)


@rt.explain.rule("features.open_to_attack.triggers.provoking_action", "self", "event")
def open_to_attack__triggers__provoking_action(
    game: Game, facts: data.Facts, self: Creature, event: data.ActionAnnouncedEvent
) -> None:
    if Trait_PROVOKES not in event.traits:
        return
    with game._deeper:
        procedures.provoke(game, facts, self)
        if not formulas.can_go_on(game, facts, self, Trait_MOVE_EQUIVALENT in event.traits):
            event.cancelled = True


@rt.explain.rule("conditions.stunned.on_gain", "self", "this", "value")
def stunned__on_gain(game: Game, facts: data.Facts, self: Creature, this: None, value: int) -> None:
    procedures.drop_everything(game, facts, self)


def using_option__modifiers__accuracy(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    for this in game._each(rt.conditions.instances(self, Condition_USING_OPTION)):
        if formulas.option_applies(
            game,
            rt.changed(
                facts,
                traits=rt.difference(facts.traits, _SET_SECONDARY)
                if this.fields.option.scope is OptionScope_WHOLE_ROUND
                else facts.traits,
            ),
            this.fields.option,
        ):
            terms.append(("conditions.using_option.modifiers.accuracy", rt.UNTYPED, this.fields.option.to_hit))


def using_option__modifiers__force(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    for this in game._each(rt.conditions.instances(self, Condition_USING_OPTION)):
        if (
            formulas.option_applies(game, facts, this.fields.option)
            or (
                Trait_NO_ROLL in facts.traits
                and this.fields.option.scope is OptionScope_WHOLE_ROUND
                and this.fields.option.only is None
            )
        ):
            terms.append(("conditions.using_option.modifiers.force", rt.UNTYPED, this.fields.option.to_damage))


@rt.explain.rule("conditions.using_option.triggers.action_over", "self", "event", "this")
def using_option__triggers__action_over(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.ActionFinishedEvent,
    this: rt.Application[data.UsingOptionFields],
) -> None:
    if not (
        (this.fields.option.scope is OptionScope_ATTACK_ACTION and Trait_ATTACK_ACTION in event.traits)
        or (
            this.fields.option.scope is OptionScope_FULL_ATTACK
            and Trait_ATTACK_SERIES in event.traits
            and Trait_MANEUVER not in event.traits
        )
        or (
            this.fields.option.scope is OptionScope_NEXT_ATTACK
            and (Trait_MANEUVER in event.traits or event.action is Action_COUP_DE_GRACE)
            and formulas.option_applies(game, rt.changed(facts, traits=event.traits), this.fields.option)
        )
    ):
        return
    with game._deeper:
        rt.conditions.remove(game, facts, self, Condition_USING_OPTION, {"label": this.fields.label})


@rt.explain.rule("conditions.using_option.triggers.attack_made", "self", "event", "this")
def using_option__triggers__attack_made(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.AttackedEvent,
    this: rt.Application[data.UsingOptionFields],
) -> None:
    if not (
        this.fields.option.scope is OptionScope_NEXT_ATTACK
        and formulas.option_applies(game, rt.changed(facts, traits=event.cause.traits), this.fields.option)
    ):
        return
    with game._deeper:
        rt.conditions.remove(game, facts, self, Condition_USING_OPTION, {"label": this.fields.label})


@rt.explain.rule("features.within_reason.triggers.count_free", "self", "event")
def within_reason__triggers__count_free(
    game: Game, facts: data.Facts, self: Creature, event: data.ActionFinishedEvent
) -> None:
    if Trait_FREE not in event.traits:
        return
    self.free_actions_taken = rt.bounded(self.free_actions_taken + 1)


@rt.explain.rule("features.within_reason.triggers.count_trivial", "self", "event")
def within_reason__triggers__count_trivial(
    game: Game, facts: data.Facts, self: Creature, event: data.ActionFinishedEvent
) -> None:
    if Trait_TRIVIAL not in event.traits:
        return
    self.trivial_steps_taken = rt.bounded(self.trivial_steps_taken + 1)
