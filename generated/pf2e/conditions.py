"""What conditions and features do, besides their modifiers.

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
from . import actions, data, events, formulas, procedures, questions, statistics
from .enums import (
    Action,
    AttackScope,
    Attitude,
    Condition,
    DamageType,
    Degree,
    Detection,
    Feature,
    HarmKind,
    ProficiencyRank,
    Pursuit,
    Resource,
    Statistic,
    Surroundings,
    TargetKind,
    Trait,
)

if TYPE_CHECKING:
    from .game import Creature, Game

_FAMILIES__SAVES: frozenset[Statistic] = frozenset((Statistic.FORTITUDE, Statistic.REFLEX, Statistic.WILL))
_TRAIT__WATER__SET = frozenset({Trait.WATER})

rt.quicken_enums(globals())


@rt.rule("conditions.at_stage.on_loss")
def at_stage__on_loss(
    game: Game,
    facts: data.Facts,
    self: Creature,
    this: rt.Application[data.AtStageFields],
    value: int,
    expired: bool,
) -> None:
    """This value is the stage of an affliction, and you save again when its interval is over.

    Rule conditions.at_stage.on_loss, from afflictions/stages.yaml.
    """
    if expired:
        procedures.save_against_stage(game, facts, self, this.fields.label, value)


@rt.rule("conditions.avoiding_notice.triggers.another_activity")
def avoiding_notice__triggers__another_activity(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.ActivityChangedEvent,
    this: rt.Application[data.AvoidingNoticeFields],
) -> None:
    """You go slowly and quietly, and if a fight starts one Stealth roll is both your initiative and a Sneak.

    Rule conditions.avoiding_notice.triggers.another_activity, from senses/avoiding_notice.yaml.
    """
    if Feature.LEGENDARY_SNEAK in self.features:
        return
    with game._deeper:
        rt.conditions.end(game, facts, [this])


@rt.rule("conditions.avoiding_notice.triggers.giving_up")
def avoiding_notice__triggers__giving_up(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.ActionFinishedEvent,
    this: rt.Application[data.AvoidingNoticeFields],
) -> None:
    """You go slowly and quietly, and if a fight starts one Stealth roll is both your initiative and a Sneak.

    Rule conditions.avoiding_notice.triggers.giving_up, from senses/avoiding_notice.yaml.
    """
    if event.action is not Action.JUST_TRAVEL:
        return
    with game._deeper:
        rt.conditions.end(game, facts, [this])


@rt.rule("conditions.avoiding_notice.triggers.stealing_up")
def avoiding_notice__triggers__stealing_up(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.InitiativeRolledEvent,
    this: rt.Application[data.AvoidingNoticeFields],
) -> None:
    """You go slowly and quietly, and if a fight starts one Stealth roll is both your initiative and a Sneak.

    Rule conditions.avoiding_notice.triggers.stealing_up, from senses/avoiding_notice.yaml.
    """
    if self.initiative_statistic is not Statistic.STEALTH:
        return
    with game._deeper:
        procedures.steal_up(game, facts._but(cover=event.cause.cover), self, event.rolled)


@rt.rule("conditions.avoiding_notice.on_gain")
def avoiding_notice__on_gain(
    game: Game,
    facts: data.Facts,
    self: Creature,
    this: rt.Application[data.AvoidingNoticeFields],
    value: int,
) -> None:
    """You go slowly and quietly, and if a fight starts one Stealth roll is both your initiative and a Sneak.

    Rule conditions.avoiding_notice.on_gain, from senses/avoiding_notice.yaml.
    """
    self.initiative_statistic = Statistic.STEALTH


@rt.rule("conditions.avoiding_notice.on_loss")
def avoiding_notice__on_loss(
    game: Game,
    facts: data.Facts,
    self: Creature,
    this: rt.Application[data.AvoidingNoticeFields],
    value: int,
    expired: bool,
) -> None:
    """You go slowly and quietly, and if a fight starts one Stealth roll is both your initiative and a Sneak.

    Rule conditions.avoiding_notice.on_loss, from senses/avoiding_notice.yaml.
    """
    self.initiative_statistic = this.fields.usual_initiative


@rt.rule("conditions.awake.on_loss")
def awake__on_loss(
    game: Game,
    facts: data.Facts,
    self: Creature,
    this: None,
    value: int,
    expired: bool,
) -> None:
    """You have been up since your last sleep, and will tire if that goes on too long.

    Rule conditions.awake.on_loss, from exploration/fatigue.yaml.
    """
    if expired and formulas.can_grow_sleepy(game, facts, self):
        rt.conditions.apply(game, facts, self, Condition.SHORT_OF_SLEEP, 1, None)


@rt.rule("features.breathing.triggers.on_moving")
def breathing__triggers__on_moving(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.MovedEvent,
) -> None:
    """Whether you can breathe is looked at whenever you move, and as each of your turns starts and ends.

    Rule features.breathing.triggers.on_moving, from movement/breath.yaml.
    """
    game._spend(10)
    with game._deeper:
        procedures.take_breath(game, facts, self)


@rt.rule("features.breathing.triggers.each_turn")
def breathing__triggers__each_turn(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.TurnStartEvent,
) -> None:
    """Whether you can breathe is looked at whenever you move, and as each of your turns starts and ends.

    Rule features.breathing.triggers.each_turn, from movement/breath.yaml.
    """
    game._spend(10)
    with game._deeper:
        procedures.take_breath(game, facts, self)


@rt.rule("features.breathing.triggers.as_the_turn_ends")
def breathing__triggers__as_the_turn_ends(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.TurnEndEvent,
) -> None:
    """Whether you can breathe is looked at whenever you move, and as each of your turns starts and ends.

    Rule features.breathing.triggers.as_the_turn_ends, from movement/breath.yaml.
    """
    game._spend(10)
    with game._deeper:
        procedures.take_breath(game, facts, self)


@rt.rule("features.breathing.triggers.casting")
def breathing__triggers__casting(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.ActionAnnouncedEvent,
) -> None:
    """Whether you can breathe is looked at whenever you move, and as each of your turns starts and ends.

    Rule features.breathing.triggers.casting, from movement/breath.yaml.
    """
    if event.action is not Action.CAST_A_SPELL:
        return
    self.exerted = True


@rt.rule("conditions.broken.on_gain")
def broken__on_gain(game: Game, facts: data.Facts, self: Creature, this: None, value: int) -> None:
    """You are an object too damaged to serve its purpose, until repaired past your Broken Threshold.

    Rule conditions.broken.on_gain, from damage/objects.yaml.
    """
    self.hp = rt.bounded(min(self.hp, statistics.broken_threshold(game, facts, self)))


@rt.rule("features.buoyancy.triggers.afloat")
def buoyancy__triggers__afloat(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.ConditionApplyingEvent,
) -> None:
    """You cannot be knocked prone while swimming.

    Rule features.buoyancy.triggers.afloat, from conditions/exposure.yaml.
    """
    if not (
        event.condition is Condition.PRONE and formulas.surroundings_of(game, facts, self) is Surroundings.IN_WATER
    ):
        return
    event.cancelled = True


@rt.rule("features.choosing_targets.triggers.consent")
def choosing_targets__triggers__consent(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.ActionAnnouncedEvent,
) -> None:
    """You cannot aim an effect at the wrong kind of creature, and one that needs consent is wasted without it.

    Rule features.choosing_targets.triggers.consent, from space/targets.yaml.
    """
    if not (
        event.cause.effect is not None and rt.known(event.cause.effect).restricted_to is TargetKind.WILLING_CREATURE
    ):
        return
    subject: Creature = event.target if event.target is not None else self
    if (
        subject is not self
        and not questions.accepts_effect(game, facts, subject, self, rt.known(event.cause.effect).label)
    ):
        event.cancelled = True


@rt.rule("conditions.commanded.on_loss")
def commanded__on_loss(
    game: Game,
    facts: data.Facts,
    self: Creature,
    this: rt.Application[data.CommandedFields],
    value: int,
    expired: bool,
) -> None:
    """You are acting on a handler's turn, and each successful command buys one of your actions.

    Rule conditions.commanded.on_loss, from movement/commanding.yaml.
    """
    self.attacks_made = 0
    self.diagonals_moved = 0
    self.commands_heeded = 0


@rt.rule("features.condition_immunity.triggers.unaffected")
def condition_immunity__triggers__unaffected(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.ConditionApplyingEvent,
) -> None:
    """You cannot gain a condition that you are immune to, whether alone or as part of another.

    Rule features.condition_immunity.triggers.unaffected, from defences/condition_immunity.yaml.
    """
    if not (
        any(
            each is event.condition or each is data.COUNTS_AS__TABLE.get(event.condition)
            for each in game._each(rt.ordered(self.condition_immunities))
        )
        if self.condition_immunities
        else False
    ):
        return
    event.cancelled = True


@rt.rule("features.condition_immunity.triggers.unaffected_by_parts")
def condition_immunity__triggers__unaffected_by_parts(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.ConditionApplyingEvent,
) -> None:
    """You cannot gain a condition that you are immune to, whether alone or as part of another.

    Rule features.condition_immunity.triggers.unaffected_by_parts, from defences/condition_immunity.yaml.
    """
    if not (
        len(self.condition_immunities) > 0
        and event.condition is not Condition.SHRUGGING_OFF
        and not (
            Condition.SHRUGGING_OFF in self._present
            and rt.conditions.value_of(self, Condition.SHRUGGING_OFF, {"immunities": self.condition_immunities}) > 0
        )
    ):
        return
    with game._deeper:
        rt.conditions.apply(
            game, facts, self, Condition.SHRUGGING_OFF, 1, data.ShruggingOffFields(immunities=self.condition_immunities)
        )


@rt.rule("conditions.confused.triggers.jolt")
def confused__triggers__jolt(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.DamageTakenEvent,
) -> None:
    """You know no friends and attack at random, until a blow jolts you out of it.

    Rule conditions.confused.triggers.jolt, from conditions/confusion.yaml.
    """
    if not (
        Trait.ATTACK in event.blow.traits
        or (event.cause.effect is not None and rt.known(event.cause.effect).spell_level is not None)
    ):
        return
    with game._deeper:
        if procedures.flat_check(game, facts, self, 11) >= Degree.SUCCESS:
            rt.conditions.remove(game, facts, self, Condition.CONFUSED)


@rt.rule("conditions.controlled.on_change")
def controlled__on_change(game: Game, facts: data.Facts, self: Creature, value: int, previous: int) -> None:
    """Another creature makes all your choices, at no cost in actions to itself.

    Rule conditions.controlled.on_change, from conditions/compulsions.yaml.
    """
    self.true_side = self.true_side if self.true_side is not None else self.side
    self.side = formulas.decision_maker(game, facts, self).side


@rt.rule("conditions.controlled.on_loss")
def controlled__on_loss(
    game: Game,
    facts: data.Facts,
    self: Creature,
    this: rt.Application[data.ControlledFields],
    value: int,
    expired: bool,
) -> None:
    """Another creature makes all your choices, at no cost in actions to itself.

    Rule conditions.controlled.on_loss, from conditions/compulsions.yaml.
    """
    self.side = self.true_side if self.true_side is not None else self.side
    self.true_side = None


@rt.rule("conditions.dead.triggers.no_turn")
def dead__triggers__no_turn(game: Game, facts: data.Facts, self: Creature, event: data.TurnDueEvent) -> None:
    """You are an object that cannot act or be healed, short of magic that raises the dead.

    Rule conditions.dead.triggers.no_turn, from health/dying.yaml.
    """
    if not (
        any(Condition.DEAD not in other._present for other in game._each(_items))
        if (_items := game._timeline.order)
        else False
    ):
        return
    event.cancelled = True


@rt.rule("conditions.dead.on_gain")
def dead__on_gain(game: Game, facts: data.Facts, self: Creature, this: None, value: int) -> None:
    """You are an object that cannot act or be healed, short of magic that raises the dead.

    Rule conditions.dead.on_gain, from health/dying.yaml.
    """
    self.hp = 0
    procedures.drop_everything(game, facts, self)
    for ended in game._each(
        (
            Condition.DYING,
            Condition.DOOMED,
            Condition.STABLE,
            Condition.UNCONSCIOUS,
            Condition.PERSISTENT_DAMAGE,
            Condition.TEMPORARY_HP,
            Condition.AFFLICTED,
            Condition.SUSTAINING
        )
    ):
        rt.conditions.remove(game, facts, self, ended)
    events.activity_changed(game, facts, self)


@rt.rule("conditions.deafened.triggers.nothing_to_hear")
def deafened__triggers__nothing_to_hear(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.CheckRolledEvent,
) -> None:
    """You cannot hear, you may botch anything that you say, and auditory effects pass you by.

    Rule conditions.deafened.triggers.nothing_to_hear, from senses/impairments.yaml.
    """
    if not (event.statistic is Statistic.PERCEPTION and event.cause.needs_hearing):
        return
    event.outcome = Degree.CRITICAL_FAILURE


@rt.rule("conditions.defending.triggers.shield_up")
def defending__triggers__shield_up(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.EncounterStartEvent,
) -> None:
    """You go slowly behind your shield, which is already raised if a fight starts.

    Rule conditions.defending.triggers.shield_up, from exploration/activities.yaml.
    """
    with game._deeper:
        rt.conditions.apply(
            game, facts, self, Condition.SHIELD_RAISED, 1, None, until=rt.clock.turn_moment(game, self, 1, False)
        )


@rt.rule("conditions.delaying.triggers.turn_lost")
def delaying__triggers__turn_lost(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.TurnDueEvent,
    this: rt.Application[data.DelayingFields],
) -> None:
    """You have put off the rest of your turn, and have no reactions until you take it.

    Rule conditions.delaying.triggers.turn_lost, from turns/delay.yaml.
    """
    if Condition.RIDDEN in self._present:
        return
    with game._deeper:
        carrier: Creature = formulas.footing_of(game, facts, self)
        if formulas.is_aloft(game, facts, carrier) and Condition.PLUMMETING not in carrier._present:
            procedures.fall(game, facts, carrier)
        else:
            procedures.drift(game, facts, carrier)


@rt.rule("conditions.doomed.triggers.ease")
def doomed__triggers__ease(game: Game, facts: data.Facts, self: Creature, event: data.RestedEvent) -> None:
    """Death comes for you sooner, and only nights of rest loosen its grip.

    Rule conditions.doomed.triggers.ease, from health/dying.yaml.
    """
    with game._deeper:
        rt.conditions.reduce(game, facts, self, Condition.DOOMED, 1)


@rt.rule("conditions.doomed.on_change")
def doomed__on_change(game: Game, facts: data.Facts, self: Creature, value: int, previous: int) -> None:
    """Death comes for you sooner, and only nights of rest loosen its grip.

    Rule conditions.doomed.on_change, from health/dying.yaml.
    """
    procedures.die_if_past_saving(game, facts, self)


@rt.rule("conditions.drained.triggers.ease")
def drained__triggers__ease(game: Game, facts: data.Facts, self: Creature, event: data.RestedEvent) -> None:
    """Lost vitality costs you Hit Points and hardiness, and returns only with nights of rest.

    Rule conditions.drained.triggers.ease, from conditions/weakened.yaml.
    """
    with game._deeper:
        rt.conditions.reduce(game, facts, self, Condition.DRAINED, 1)


@rt.rule("conditions.drained.on_change")
def drained__on_change(game: Game, facts: data.Facts, self: Creature, value: int, previous: int) -> None:
    """Lost vitality costs you Hit Points and hardiness, and returns only with nights of rest.

    Rule conditions.drained.on_change, from conditions/weakened.yaml.
    """
    game._spend(10)
    if value > previous and self.hp > 0:
        self.hp = rt.bounded(max(0, self.hp - formulas.drained_hp(game, facts, self, value - previous)))
        if self.hp == 0:
            procedures.injure(game, facts, self, 0, data.Blow(amounts=rt.EMPTY_MAP))


@rt.rule("conditions.dying.triggers.recovery")
def dying__triggers__recovery(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.TurnStartEvent,
) -> None:
    """You are unconscious and close to death, and losing this condition leaves you more wounded.

    Rule conditions.dying.triggers.recovery, from health/dying.yaml.
    """
    if not (not self.recovers_before_healing and Condition.PETRIFIED not in self._present):
        return
    with game._deeper:
        if not procedures.recovers_heroically(game, facts, self, False):
            procedures.recovery_check(game, facts, self)


@rt.rule("conditions.dying.on_gain")
def dying__on_gain(game: Game, facts: data.Facts, self: Creature, this: None, value: int) -> None:
    """You are unconscious and close to death, and losing this condition leaves you more wounded.

    Rule conditions.dying.on_gain, from health/dying.yaml.
    """
    rt.conditions.remove(game, facts, self, Condition.STABLE)


@rt.rule("conditions.dying.on_change")
def dying__on_change(game: Game, facts: data.Facts, self: Creature, value: int, previous: int) -> None:
    """You are unconscious and close to death, and losing this condition leaves you more wounded.

    Rule conditions.dying.on_change, from health/dying.yaml.
    """
    procedures.die_if_past_saving(game, facts, self)


@rt.rule("conditions.dying.on_loss")
def dying__on_loss(
    game: Game,
    facts: data.Facts,
    self: Creature,
    this: None,
    value: int,
    expired: bool,
) -> None:
    """You are unconscious and close to death, and losing this condition leaves you more wounded.

    Rule conditions.dying.on_loss, from health/dying.yaml.
    """
    if Condition.DEAD not in self._present:
        rt.conditions.apply(
            game, facts, self, Condition.WOUNDED, self._present.get(Condition.WOUNDED, 0) + 1, data.WoundedFields()
        )
        if self.hp == 0:
            procedures.stabilize(game, facts, self)


@rt.rule("features.envenomed_attacks.triggers.exposure")
def envenomed_attacks__triggers__exposure(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.AttackHitEvent,
) -> None:
    """A hit with a weapon that bears an affliction exposes you to it.

    Rule features.envenomed_attacks.triggers.exposure, from afflictions/afflictions.yaml.
    """
    if not (event.cause.weapon is not None and rt.known(event.cause.weapon).affliction is not None):
        return
    with game._deeper:
        procedures.expose_to_affliction(
            game, facts, self, rt.known(rt.known(event.cause.weapon).affliction), event.attacker
        )


@rt.rule("conditions.fascinated.triggers.threatened")
def fascinated__triggers__threatened(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.ActionAnnouncedEvent,
    this: rt.Application[data.FascinatedFields],
) -> None:
    """Something holds your attention until you or an ally comes under attack.

    Rule conditions.fascinated.triggers.threatened, from conditions/compulsions.yaml.
    """
    if not (
        event.target is not None
        and rt.known(event.target).side is self.side
        and formulas.is_hostile_act(game, facts, event.actor, rt.known(event.target), event.traits, event.cause.effect)
    ):
        return
    with game._deeper:
        rt.conditions.remove(game, facts, self, Condition.FASCINATED)


@rt.rule("conditions.fascinated.triggers.hurt")
def fascinated__triggers__hurt(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.DamageTakenEvent,
    this: rt.Application[data.FascinatedFields],
) -> None:
    """Something holds your attention until you or an ally comes under attack.

    Rule conditions.fascinated.triggers.hurt, from conditions/compulsions.yaml.
    """
    if not (event.victim.side is self.side and event.blow.source is not None):
        return
    with game._deeper:
        rt.conditions.remove(game, facts, self, Condition.FASCINATED)


@rt.rule("conditions.fatigued.on_gain")
def fatigued__on_gain(game: Game, facts: data.Facts, self: Creature, this: None, value: int) -> None:
    """You are too tired to defend yourself well or to do more on a journey than keep walking.

    Rule conditions.fatigued.on_gain, from exploration/fatigue.yaml.
    """
    events.activity_changed(game, facts, self)


@rt.rule("features.footfalls.triggers.tremor")
def footfalls__triggers__tremor(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.MovedEvent,
) -> None:
    """Moving makes tremors.

    Rule features.footfalls.triggers.tremor, from senses/senses.yaml.
    """
    self.stirring = True


@rt.rule("features.free_strides.triggers.offer")
def free_strides__triggers__offer(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.StrideOfferedEvent,
) -> None:
    """Some results let you Stride a short way at no cost.

    Rule features.free_strides.triggers.offer, from space/forced_movement.yaml.
    """
    with game._deeper:
        feet: int = event.feet if self.position is None else 0
        if game._trace:
            game._trace.let("feet = if self.position == none then event.feet else 0", feet)
        routes: tuple[tuple[rt.Square, ...], ...] = rt.within_extent(
            tuple(
                [
                    route
                    for route in game._each(_items, 9)
                    if bool(
                        rt.actions.trial(
                            game,
                            rt.Plan(self, Action.STRIDE, rt.Map({"route": route, "feet": feet}), data.NO_FACTS),
                            rt.Mode.FREE
                        )
                    )
                    and formulas.ends_in_the_clear(game, facts, self, data.Course(route=route))
                ]
            )
            if (_items := formulas.free_stride_routes(game, facts, self, event.feet, event.following))
            else ()
        )
        if len(routes) > 0 and questions.takes_free_stride(game, facts, self):
            actions.stride(
                game,
                data.NO_FACTS,
                rt.Mode.FREE,
                self,
                rt.item(routes, 1) if len(routes) == 1 else questions.free_stride_route(game, facts, self, routes),
                feet
            )


@rt.rule("conditions.friendly.triggers.attacked")
def friendly__triggers__attacked(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.ActionAnnouncedEvent,
    this: rt.Application[data.FriendlyFields],
) -> None:
    """You like one character, and will probably do it a small, safe favour.

    Rule conditions.friendly.triggers.attacked, from social/attitudes.yaml.
    """
    if not (
        event.actor is this.fields.toward
        and event.action is not Action.REQUEST
        and (
            Trait.ATTACK in event.traits
            or formulas.is_hostile_act(game, facts, this.fields.toward, self, event.traits, event.cause.effect)
        )
    ):
        return
    with game._deeper:
        procedures.take_offence(game, facts, self, this.fields.toward)


@rt.rule("conditions.friendly.on_gain")
def friendly__on_gain(
    game: Game,
    facts: data.Facts,
    self: Creature,
    this: rt.Application[data.FriendlyFields],
    value: int,
) -> None:
    """You like one character, and will probably do it a small, safe favour.

    Rule conditions.friendly.on_gain, from social/attitudes.yaml.
    """
    procedures.drop_other_attitudes(game, facts, self, this.fields.toward, Attitude.FRIENDLY)


@rt.rule("conditions.frightened.triggers.fade")
def frightened__triggers__fade(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.TurnEndEvent,
) -> None:
    """Fear weighs on all your checks and DCs, and fades as your turns end.

    Rule conditions.frightened.triggers.fade, from conditions/exposure.yaml.
    """
    if Condition.DELAYING in self._present:
        return
    with game._deeper:
        rt.conditions.reduce(game, facts, self, Condition.FRIGHTENED, 1)


@rt.rule("features.hazardous_terrain.triggers.harm")
def hazardous_terrain__triggers__harm(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.MovedEvent,
) -> None:
    """Some ground hurts whoever enters it, willingly or not.

    Rule features.hazardous_terrain.triggers.harm, from movement/ground.yaml.
    """
    if not (
        formulas.ground_under(game, facts, self).hazard is not None
        and not event.leaping
        and self.steed is None
        and formulas.surroundings_of(game, facts, self) in (Surroundings.ON_LAND, Surroundings.IN_WATER)
    ):
        return
    with game._deeper:
        for hazard in game._each(formulas.hazards_under(game, facts, self), 4):
            if hazard.kind is HarmKind.PERSISTENT:
                procedures.inflict_persistent(
                    game, facts, self, hazard.dice, hazard.type if hazard.type is not None else DamageType.TYPELESS
                )
            else:
                procedures.deal_damage(
                    game,
                    facts,
                    self,
                    game._roll(hazard.dice),
                    hazard.type if hazard.type is not None else DamageType.TYPELESS
                )


@rt.rule("features.healing_over_time.triggers.fast_healing")
def healing_over_time__triggers__fast_healing(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.TurnStartEvent,
) -> None:
    """Fast healing and regeneration restore Hit Points as your turn starts.

    Rule features.healing_over_time.triggers.fast_healing, from health/regeneration.yaml.
    """
    if not (self.fast_healing > 0 and self.hp < statistics.max_hp(game, facts, self)):
        return
    with game._deeper:
        procedures.heal(game, facts, self, self.fast_healing)


@rt.rule("features.healing_over_time.triggers.regeneration")
def healing_over_time__triggers__regeneration(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.TurnStartEvent,
) -> None:
    """Fast healing and regeneration restore Hit Points as your turn starts.

    Rule features.healing_over_time.triggers.regeneration, from health/regeneration.yaml.
    """
    if not (formulas.is_regenerating(game, facts, self) and self.hp < statistics.max_hp(game, facts, self)):
        return
    with game._deeper:
        procedures.heal(game, facts, self, self.regeneration)


@rt.rule("conditions.held.triggers.holder_moves")
def held__triggers__holder_moves(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.MovedEvent,
    this: rt.Application[data.HeldFields],
) -> None:
    """A creature, a bond or a spell keeps you grabbed, restrained or immobilized until you Escape.

    Rule conditions.held.triggers.holder_moves, from conditions/holds.yaml.
    """
    if not (event.mover is this.fields.holder and this.fields.dc is None):
        return
    with game._deeper:
        rt.conditions.end(game, facts, [this])


@rt.rule("conditions.held.triggers.torn_free")
def held__triggers__torn_free(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.MovedEvent,
    this: rt.Application[data.HeldFields],
) -> None:
    """A creature, a bond or a spell keeps you grabbed, restrained or immobilized until you Escape.

    Rule conditions.held.triggers.torn_free, from conditions/holds.yaml.
    """
    if not (
        this.fields.dc is None
        and not formulas.is_in_reach(
            game,
            facts,
            rt.known(this.fields.holder),
            self,
            formulas.unarmed_attack(game, facts, rt.known(this.fields.holder))
        )
    ):
        return
    with game._deeper:
        rt.conditions.end(game, facts, [this])


@rt.rule("conditions.held.triggers.holder_falls")
def held__triggers__holder_falls(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.ConditionGainedEvent,
    this: rt.Application[data.HeldFields],
) -> None:
    """A creature, a bond or a spell keeps you grabbed, restrained or immobilized until you Escape.

    Rule conditions.held.triggers.holder_falls, from conditions/holds.yaml.
    """
    if not (
        event.creature is this.fields.holder
        and this.fields.dc is None
        and event.condition in (Condition.UNCONSCIOUS, Condition.DEAD)
    ):
        return
    with game._deeper:
        rt.conditions.end(game, facts, [this])


@rt.rule("conditions.helpful.triggers.attacked")
def helpful__triggers__attacked(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.ActionAnnouncedEvent,
    this: rt.Application[data.HelpfulFields],
) -> None:
    """You want to assist one character, and grant any reasonable Request that does not work against you.

    Rule conditions.helpful.triggers.attacked, from social/attitudes.yaml.
    """
    if not (
        event.actor is this.fields.toward
        and event.action is not Action.REQUEST
        and (
            Trait.ATTACK in event.traits
            or formulas.is_hostile_act(game, facts, this.fields.toward, self, event.traits, event.cause.effect)
        )
    ):
        return
    with game._deeper:
        procedures.take_offence(game, facts, self, this.fields.toward)


@rt.rule("conditions.helpful.on_gain")
def helpful__on_gain(
    game: Game,
    facts: data.Facts,
    self: Creature,
    this: rt.Application[data.HelpfulFields],
    value: int,
) -> None:
    """You want to assist one character, and grant any reasonable Request that does not work against you.

    Rule conditions.helpful.on_gain, from social/attitudes.yaml.
    """
    procedures.drop_other_attitudes(game, facts, self, this.fields.toward, Attitude.HELPFUL)


@rt.rule("conditions.hidden.on_gain")
def hidden__on_gain(
    game: Game,
    facts: data.Facts,
    self: Creature,
    this: rt.Application[data.HiddenFields],
    value: int,
) -> None:
    """A viewer knows only which space you are in, is flat-footed to you and needs a flat check to target you.

    Rule conditions.hidden.on_gain, from senses/detection.yaml.
    """
    if this.fields.viewer is None:
        rt.conditions.remove(game, facts, self, Condition.OBSERVED)


@rt.rule("conditions.holding_breath.triggers.exertion")
def holding_breath__triggers__exertion(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.ActionFinishedEvent,
) -> None:
    """Your air runs down each turn, faster if you fight, cast or are badly hurt, and all at once if you speak.

    Rule conditions.holding_breath.triggers.exertion, from movement/breath.yaml.
    """
    if Trait.ATTACK not in event.traits:
        return
    self.exerted = True


@rt.rule("conditions.holding_breath.triggers.each_turn")
def holding_breath__triggers__each_turn(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.TurnEndEvent,
) -> None:
    """Your air runs down each turn, faster if you fight, cast or are badly hurt, and all at once if you speak.

    Rule conditions.holding_breath.triggers.each_turn, from movement/breath.yaml.
    """
    if not (Condition.RESUMED_TURN not in self._present or self.exerted):
        return
    with game._deeper:
        procedures.lose_air(
            game,
            facts,
            self,
            2 if (self.exerted or self.attacks_made > 0) and Condition.RESUMED_TURN not in self._present else 1
        )


@rt.rule("conditions.holding_breath.triggers.critical_hit")
def holding_breath__triggers__critical_hit(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.AttackHitEvent,
) -> None:
    """Your air runs down each turn, faster if you fight, cast or are badly hurt, and all at once if you speak.

    Rule conditions.holding_breath.triggers.critical_hit, from movement/breath.yaml.
    """
    if not event.critical:
        return
    with game._deeper:
        procedures.lose_air(game, facts, self, 1)


@rt.rule("conditions.holding_breath.triggers.botched_save")
def holding_breath__triggers__botched_save(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.DamageTakenEvent,
) -> None:
    """Your air runs down each turn, faster if you fight, cast or are badly hurt, and all at once if you speak.

    Rule conditions.holding_breath.triggers.botched_save, from movement/breath.yaml.
    """
    if not (event.blow.critical and Trait.ATTACK not in event.blow.traits):
        return
    with game._deeper:
        procedures.lose_air(game, facts, self, 1)


@rt.rule("conditions.holding_breath.triggers.speech")
def holding_breath__triggers__speech(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.ActionFinishedEvent,
) -> None:
    """Your air runs down each turn, faster if you fight, cast or are badly hurt, and all at once if you speak.

    Rule conditions.holding_breath.triggers.speech, from movement/breath.yaml.
    """
    if not (Trait.AUDITORY in event.traits or Trait.VERBAL in event.traits):
        return
    with game._deeper:
        procedures.lose_air(game, facts, self, self.air_left)


@rt.rule("conditions.hostile.on_gain")
def hostile__on_gain(
    game: Game,
    facts: data.Facts,
    self: Creature,
    this: rt.Application[data.HostileFields],
    value: int,
) -> None:
    """You mean one character harm, by violence or otherwise, and turn down its Requests.

    Rule conditions.hostile.on_gain, from social/attitudes.yaml.
    """
    procedures.drop_other_attitudes(game, facts, self, this.fields.toward, Attitude.HOSTILE)


@rt.rule("conditions.in_downtime.triggers.called_to_arms")
def in_downtime__triggers__called_to_arms(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.EncounterStartEvent,
    this: rt.Application[data.InDowntimeFields],
) -> None:
    """Your days go to a single pursuit, with a night's rest and a reckoning of money at the end of each.

    Rule conditions.in_downtime.triggers.called_to_arms, from downtime/downtime.yaml.
    """
    with game._deeper:
        this.fields = rt.changed(this.fields, disturbed=True)


@rt.rule("conditions.in_downtime.on_gain")
def in_downtime__on_gain(
    game: Game,
    facts: data.Facts,
    self: Creature,
    this: rt.Application[data.InDowntimeFields],
    value: int,
) -> None:
    """Your days go to a single pursuit, with a night's rest and a reckoning of money at the end of each.

    Rule conditions.in_downtime.on_gain, from downtime/downtime.yaml.
    """
    for day in game._each(
        tuple([each for each in game._each(_items) if each.until is not None])
        if (_items := rt.conditions.instances(self, Condition.AWAKE))
        else ()
    ):
        self.time_awake = rt.bounded(
            formulas.waking_limit(game, facts) + 1 - rt.clock.time_left(game, rt.known(day.until))
        )
    rt.conditions.remove(game, facts, self, Condition.AWAKE)


@rt.rule("conditions.in_downtime.on_loss")
def in_downtime__on_loss(
    game: Game,
    facts: data.Facts,
    self: Creature,
    this: rt.Application[data.InDowntimeFields],
    value: int,
    expired: bool,
) -> None:
    """Your days go to a single pursuit, with a night's rest and a reckoning of money at the end of each.

    Rule conditions.in_downtime.on_loss, from downtime/downtime.yaml.
    """
    if not expired or Condition.DEAD in self._present:
        events.downtime_abandoned(game, facts, self)
        return
    self.purse = rt.bounded(self.purse + this.fields.daily_balance)
    self.time_awake = 0
    rt.conditions.remove(game, facts, self, Condition.SHORT_OF_SLEEP)
    abed: bool = this.fields.pursuit is Pursuit.RESTING and not this.fields.disturbed
    procedures.recover_overnight(
        game,
        facts,
        self,
        formulas.long_rest_healing(game, facts, self) if abed else formulas.rest_healing(game, facts, self)
    )
    if this.fields.days_left > 1:
        procedures.begin_downtime(
            game, facts, self, this.fields.pursuit, this.fields.days_left - 1, this.fields.daily_balance
        )
    else:
        events.downtime_finished(game, facts, self, this.fields.pursuit)


@rt.rule("conditions.in_hiding.triggers.acting_openly")
def in_hiding__triggers__acting_openly(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.ActionAnnouncedEvent,
    this: rt.Application[data.InHidingFields],
) -> None:
    """You have escaped a viewer's notice by Stealth, until you act openly or lose what screens you.

    Rule conditions.in_hiding.triggers.acting_openly, from senses/hiding.yaml.
    """
    if not (
        event.action is not Action.STRIKE
        and formulas.gives_you_away(game, facts._but(unobtrusive=event.cause.unobtrusive), event.action)
    ):
        return
    with game._deeper:
        procedures.find(game, facts, self, this.fields.viewer, Detection.OBSERVED)


@rt.rule("conditions.in_hiding.triggers.striking")
def in_hiding__triggers__striking(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.ActionFinishedEvent,
    this: rt.Application[data.InHidingFields],
) -> None:
    """You have escaped a viewer's notice by Stealth, until you act openly or lose what screens you.

    Rule conditions.in_hiding.triggers.striking, from senses/hiding.yaml.
    """
    if event.action is not Action.STRIKE:
        return
    with game._deeper:
        procedures.find(game, facts, self, this.fields.viewer, Detection.OBSERVED)


@rt.rule("conditions.in_hiding.triggers.leaving_cover")
def in_hiding__triggers__leaving_cover(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.MovedEvent,
    this: rt.Application[data.InHidingFields],
) -> None:
    """You have escaped a viewer's notice by Stealth, until you act openly or lose what screens you.

    Rule conditions.in_hiding.triggers.leaving_cover, from senses/hiding.yaml.
    """
    with game._deeper:
        this.fields = rt.changed(this.fields, stated_cover=event.cause.cover)


@rt.rule("conditions.in_hiding.triggers.after_any_action")
def in_hiding__triggers__after_any_action(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.ActionFinishedEvent,
    this: rt.Application[data.InHidingFields],
) -> None:
    """You have escaped a viewer's notice by Stealth, until you act openly or lose what screens you.

    Rule conditions.in_hiding.triggers.after_any_action, from senses/hiding.yaml.
    """
    with game._deeper:
        procedures.review_hiding(game, facts, self)


@rt.rule("conditions.in_hiding.triggers.as_turns_start")
def in_hiding__triggers__as_turns_start(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.TurnStartEvent,
    this: rt.Application[data.InHidingFields],
) -> None:
    """You have escaped a viewer's notice by Stealth, until you act openly or lose what screens you.

    Rule conditions.in_hiding.triggers.as_turns_start, from senses/hiding.yaml.
    """
    with game._deeper:
        procedures.review_hiding(game, facts, self)


@rt.rule("conditions.in_hiding.triggers.losing_a_screen")
def in_hiding__triggers__losing_a_screen(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.ConditionLostEvent,
    this: rt.Application[data.InHidingFields],
) -> None:
    """You have escaped a viewer's notice by Stealth, until you act openly or lose what screens you.

    Rule conditions.in_hiding.triggers.losing_a_screen, from senses/hiding.yaml.
    """
    if event.condition not in (Condition.CONCEALED, Condition.INVISIBLE, Condition.TAKING_COVER):
        return
    with game._deeper:
        procedures.review_hiding(game, facts, self)


@rt.rule("features.inanimate.triggers.breaks")
def inanimate__triggers__breaks(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.DamageTakenEvent,
) -> None:
    """You are a door, a statue or the like, which does nothing but can be attacked, broken and destroyed.

    Rule features.inanimate.triggers.breaks, from damage/objects.yaml.
    """
    if not (0 < self.hp <= statistics.broken_threshold(game, facts, self) and Condition.BROKEN not in self._present):
        return
    with game._deeper:
        rt.conditions.apply(game, facts, self, Condition.BROKEN, 1, None)


@rt.rule("conditions.incubating.on_loss")
def incubating__on_loss(
    game: Game,
    facts: data.Facts,
    self: Creature,
    this: rt.Application[data.IncubatingFields],
    value: int,
    expired: bool,
) -> None:
    """An affliction has yet to show itself, and this value is the stage at which it will begin.

    Rule conditions.incubating.on_loss, from afflictions/afflictions.yaml.
    """
    if expired:
        procedures.enter_stage(game, facts, self, this.fields.label, value)


@rt.rule("conditions.indifferent.on_gain")
def indifferent__on_gain(
    game: Game,
    facts: data.Facts,
    self: Creature,
    this: rt.Application[data.IndifferentFields],
    value: int,
) -> None:
    """You do not care about one character either way.

    Rule conditions.indifferent.on_gain, from social/attitudes.yaml.
    """
    procedures.drop_other_attitudes(game, facts, self, this.fields.toward, Attitude.INDIFFERENT)


@rt.rule("conditions.invisible.on_gain")
def invisible__on_gain(game: Game, facts: data.Facts, self: Creature, this: None, value: int) -> None:
    """You cannot be seen, so those who rely on sight must work out where you are.

    Rule conditions.invisible.on_gain, from senses/concealment.yaml.
    """
    self.last_known_position = self.position
    for watcher in game._each(
        tuple(
            [
                each
                for each in game._each(_items, 4)
                if each is not self and formulas.has_clear_view(game, facts, each, self)
            ]
        )
        if (_items := game._timeline.creatures)
        else (),
        2
    ):
        if formulas.settled_detection(game, facts, self, watcher) is Detection.OBSERVED:
            rt.conditions.apply(game, facts, self, Condition.LOCATED, 1, data.LocatedFields(viewer=watcher))


@rt.rule("conditions.invisible.on_loss")
def invisible__on_loss(
    game: Game,
    facts: data.Facts,
    self: Creature,
    this: None,
    value: int,
    expired: bool,
) -> None:
    """You cannot be seen, so those who rely on sight must work out where you are.

    Rule conditions.invisible.on_loss, from senses/concealment.yaml.
    """
    rt.conditions.remove(game, facts, self, Condition.LOCATED)


@rt.rule("conditions.kept_up.on_loss")
def kept_up__on_loss(
    game: Game,
    facts: data.Facts,
    self: Creature,
    this: rt.Application[data.KeptUpFields],
    value: int,
    expired: bool,
) -> None:
    """A sustained spell has been seen to for now, and ends when this runs out.

    Rule conditions.kept_up.on_loss, from spells/sustaining.yaml.
    """
    rt.conditions.remove(game, facts, self, Condition.SUSTAINING, {"label": this.fields.label})


@rt.rule("features.lingering_harm.triggers.burn")
def lingering_harm__triggers__burn(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.TurnEndEvent,
) -> None:
    """Persistent damage is the first thing to happen as your turn ends.

    Rule features.lingering_harm.triggers.burn, from damage/persistent.yaml.
    """
    if not (Condition.PERSISTENT_DAMAGE in self._present and Condition.RESUMED_TURN not in self._present):
        return
    with game._deeper:
        procedures.suffer_persistent_damage(game, facts, self)


@rt.rule("conditions.magical_sleep.on_loss")
def magical_sleep__on_loss(
    game: Game,
    facts: data.Facts,
    self: Creature,
    this: None,
    value: int,
    expired: bool,
) -> None:
    """You sleep so deeply that noise cannot wake you.

    Rule conditions.magical_sleep.on_loss, from health/unconscious.yaml.
    """
    if expired:
        procedures.wake(game, facts, self)


@rt.rule("conditions.modified.triggers.used_up")
def modified__triggers__used_up(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.CheckRolledEvent,
    this: rt.Application[data.ModifiedFields],
) -> None:
    """A passing bonus or penalty to some of your statistics.

    Rule conditions.modified.triggers.used_up, from checks/temporary_modifiers.yaml.
    """
    if not (this.fields.single_use and event.statistic in this.fields.affects):
        return
    with game._deeper:
        rt.conditions.end(game, facts, [this])


@rt.rule("conditions.modified.on_gain")
def modified__on_gain(
    game: Game,
    facts: data.Facts,
    self: Creature,
    this: rt.Application[data.ModifiedFields],
    value: int,
) -> None:
    """A passing bonus or penalty to some of your statistics.

    Rule conditions.modified.on_gain, from checks/temporary_modifiers.yaml.
    """
    if Statistic.MAX_HP in this.fields.affects:
        self.hp = rt.bounded(min(self.hp, statistics.max_hp(game, facts, self)))


@rt.rule("conditions.modified.on_loss")
def modified__on_loss(
    game: Game,
    facts: data.Facts,
    self: Creature,
    this: rt.Application[data.ModifiedFields],
    value: int,
    expired: bool,
) -> None:
    """A passing bonus or penalty to some of your statistics.

    Rule conditions.modified.on_loss, from checks/temporary_modifiers.yaml.
    """
    if Statistic.MAX_HP in this.fields.affects:
        self.hp = rt.bounded(min(self.hp, statistics.max_hp(game, facts, self)))


@rt.rule("conditions.mounted.triggers.thrown")
def mounted__triggers__thrown(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.ConditionGainedEvent,
) -> None:
    """You go where your mount goes, dodge less well, and have no move action but getting off.

    Rule conditions.mounted.triggers.thrown, from movement/riding.yaml.
    """
    if not (
        event.condition in (Condition.PRONE, Condition.DEAD)
        and (event.creature is self or event.creature is self.steed)
    ):
        return
    with game._deeper:
        procedures.dismount(game, facts, self)


@rt.rule("features.moving_on_the_spot.triggers.afterward")
def moving_on_the_spot__triggers__afterward(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.ActionFinishedEvent,
) -> None:
    """A move action that leaves no square lets others react as it finishes.

    Rule features.moving_on_the_spot.triggers.afterward, from movement/reactions.yaml.
    """
    if not (Trait.MOVE in event.traits and event.completed and self.feet_moved == 0):
        return
    with game._deeper:
        procedures.give_opening(
            game,
            facts._but(
                provokes=event.cause.provokes, distance=event.cause.distance, threatened_by=event.cause.threatened_by
            ),
            self
        )


@rt.rule("features.needing_sleep.triggers.hours_go_by")
def needing_sleep__triggers__hours_go_by(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.TimePassedEvent,
) -> None:
    """Player characters and their companions tire from the moment that they enter play.

    Rule features.needing_sleep.triggers.hours_go_by, from exploration/fatigue.yaml.
    """
    if not (
        (self.player_character or self.master is not None)
        and Condition.AWAKE not in self._present
        and formulas.can_grow_sleepy(game, facts, self)
    ):
        return
    with game._deeper:
        self.time_awake = rt.bounded(self.time_awake + event.elapsed)
        if self.time_awake > formulas.waking_limit(game, facts) and Condition.IN_DOWNTIME not in self._present:
            rt.conditions.apply(game, facts, self, Condition.SHORT_OF_SLEEP, 1, None)


@rt.rule("features.obeying_commands.triggers.already_spent")
def obeying_commands__triggers__already_spent(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.TurnStartEvent,
) -> None:
    """The actions that an animal has spent on commands come out of its next turn.

    Rule features.obeying_commands.triggers.already_spent, from movement/commanding.yaml.
    """
    if self.actions_commanded <= 0:
        return
    with game._deeper:
        extra: int = min(self.actions_commanded, self._resources[Resource.EXTRA_ACTION])
        if game._trace:
            game._trace.let("extra = min(self.actions_commanded, self.remaining(extra_action))", extra)
        rt.resources.set_remaining(game, self, Resource.EXTRA_ACTION, self._resources[Resource.EXTRA_ACTION] - extra)
        rt.resources.set_remaining(
            game, self, Resource.ACTION, max(0, self._resources[Resource.ACTION] - (self.actions_commanded - extra))
        )


@rt.rule("conditions.observed.on_gain")
def observed__on_gain(
    game: Game,
    facts: data.Facts,
    self: Creature,
    this: rt.Application[data.ObservedFields],
    value: int,
) -> None:
    """A precise sense has you plainly, so you are targeted as normal.

    Rule conditions.observed.on_gain, from senses/detection.yaml.
    """
    rt.conditions.remove(game, facts, self, Condition.UNNOTICED, {"viewer": this.fields.viewer})
    rt.conditions.remove(game, facts, self, Condition.UNDETECTED, {"viewer": this.fields.viewer})
    rt.conditions.remove(game, facts, self, Condition.HIDDEN, {"viewer": this.fields.viewer})


@rt.rule("conditions.occupied.triggers.passed_out")
def occupied__triggers__passed_out(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.ConditionGainedEvent,
    this: rt.Application[data.OccupiedFields],
) -> None:
    """You are busy with a long activity, and an interruption costs you the time spent on it.

    Rule conditions.occupied.triggers.passed_out, from turns/activities.yaml.
    """
    if event.condition not in (Condition.UNCONSCIOUS, Condition.PETRIFIED, Condition.DEAD):
        return
    with game._deeper:
        rt.conditions.end(game, facts, [this])


@rt.rule("conditions.occupied.on_loss")
def occupied__on_loss(
    game: Game,
    facts: data.Facts,
    self: Creature,
    this: rt.Application[data.OccupiedFields],
    value: int,
    expired: bool,
) -> None:
    """You are busy with a long activity, and an interruption costs you the time spent on it.

    Rule conditions.occupied.on_loss, from turns/activities.yaml.
    """
    if expired:
        self.last_completed = this.fields.label
        events.long_activity_completed(game, facts, self, this.fields.label)


@rt.rule("features.only_objects_break.triggers.unbreakable")
def only_objects_break__triggers__unbreakable(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.ConditionApplyingEvent,
) -> None:
    """A creature cannot be broken, even while it is petrified.

    Rule features.only_objects_break.triggers.unbreakable, from damage/objects.yaml.
    """
    if not (event.condition is Condition.BROKEN and not (Feature.INANIMATE in self.features)):
        return
    event.cancelled = True


@rt.rule("conditions.outlined.on_gain")
def outlined__on_gain(game: Game, facts: data.Facts, self: Creature, this: None, value: int) -> None:
    """A net, flour or the like shows your shape, so that while invisible you are merely concealed.

    Rule conditions.outlined.on_gain, from senses/concealment.yaml.
    """
    for watcher in game._each(
        tuple(
            [
                each
                for each in game._each(_items, 4)
                if Condition.INVISIBLE in self._present and formulas.has_clear_view(game, facts, each, self)
            ]
        )
        if (_items := game._timeline.creatures)
        else ()
    ):
        procedures.find(game, facts, self, watcher, Detection.OBSERVED)


@rt.rule("conditions.passing_through.triggers.squeezed_out")
def passing_through__triggers__squeezed_out(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.TurnEndEvent,
) -> None:
    """You have paused in another creature's space, and must move on with your very next action.

    Rule conditions.passing_through.triggers.squeezed_out, from movement/sharing_space.yaml.
    """
    with game._deeper:
        procedures.make_room(game, facts, self)
        rt.conditions.remove(game, facts, self, Condition.PASSING_THROUGH)


@rt.rule("conditions.petrified.on_gain")
def petrified__on_gain(game: Game, facts: data.Facts, self: Creature, this: None, value: int) -> None:
    """You are a senseless statue, which keeps your Hit Points and whose destruction is your death.

    Rule conditions.petrified.on_gain, from conditions/frozen.yaml.
    """
    rt.conditions.remove(game, facts, self, Condition.SHIELD_RAISED)
    procedures.suspend_afflictions(game, facts, self)


@rt.rule("conditions.petrified.on_loss")
def petrified__on_loss(
    game: Game,
    facts: data.Facts,
    self: Creature,
    this: None,
    value: int,
    expired: bool,
) -> None:
    """You are a senseless statue, which keeps your Hit Points and whose destruction is your death.

    Rule conditions.petrified.on_loss, from conditions/frozen.yaml.
    """
    procedures.resume_afflictions(game, facts, self)
    if (
        self.hp == 0
        and not any(each in self._present for each in game._each((Condition.DEAD, Condition.DYING, Condition.STABLE)))
    ):
        procedures.stabilize(game, facts, self)


@rt.rule("conditions.plummeting.on_loss")
def plummeting__on_loss(
    game: Game,
    facts: data.Facts,
    self: Creature,
    this: rt.Application[data.PlummetingFields],
    value: int,
    expired: bool,
) -> None:
    """You are part of the way through a fall that takes more than a round.

    Rule conditions.plummeting.on_loss, from movement/falling.yaml.
    """
    if expired:
        procedures.keep_falling(game, facts, self, this.fields.feet, this.fields.left, this.fields.diving, 2)


@rt.rule("features.poor_footing.triggers.hit")
def poor_footing__triggers__hit(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.AttackHitEvent,
) -> None:
    """Poor footing leaves you flat-footed, and when balancing any hit or failed save may topple you.

    Rule features.poor_footing.triggers.hit, from movement/balancing.yaml.
    """
    if not formulas.is_balancing(game, facts, self):
        return
    with game._deeper:
        procedures.keep_footing(game, facts, self)


@rt.rule("features.poor_footing.triggers.failed_save")
def poor_footing__triggers__failed_save(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.CheckRolledEvent,
) -> None:
    """Poor footing leaves you flat-footed, and when balancing any hit or failed save may topple you.

    Rule features.poor_footing.triggers.failed_save, from movement/balancing.yaml.
    """
    if not (
        event.statistic in _FAMILIES__SAVES
        and event.outcome < Degree.SUCCESS
        and not event.cause.steadying
        and formulas.is_balancing(game, facts, self)
    ):
        return
    with game._deeper:
        procedures.keep_footing(game, facts, self)


@rt.rule("conditions.prone.on_gain")
def prone__on_gain(game: Game, facts: data.Facts, self: Creature, this: None, value: int) -> None:
    """You are lying down, which hampers your attacks, your defence and your movement.

    Rule conditions.prone.on_gain, from conditions/exposure.yaml.
    """
    if self.steed is None and Condition.PLUMMETING not in self._present:
        procedures.fall(game, facts, self)


@rt.rule("features.repeated_attacks.triggers.count")
def repeated_attacks__triggers__count(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.ActionFinishedEvent,
) -> None:
    """Every attack action on your own turn makes the next one harder.

    Rule features.repeated_attacks.triggers.count, from attacks/multiple_attacks.yaml.
    """
    if not (
        Trait.ATTACK in event.traits
        and (formulas.is_own_turn(game, facts, self) or Condition.COMMANDED in self._present)
        and event.cause.earlier_attacks is None
    ):
        return
    self.attacks_made = rt.bounded(self.attacks_made + 1)


@rt.rule("conditions.repeating_a_spell.triggers.in_effect")
def repeating_a_spell__triggers__in_effect(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.EncounterStartEvent,
    this: rt.Application[data.RepeatingASpellFields],
) -> None:
    """You go slowly, casting one spell again and again so that it is in effect if a fight starts.

    Rule conditions.repeating_a_spell.triggers.in_effect, from exploration/activities.yaml.
    """
    if not (
        len(this.fields.spell.damage) == 0
        and this.fields.spell.save is None
        and Trait.ATTACK not in this.fields.spell.traits
    ):
        return
    game._spend(10)
    with game._deeper:
        cast_: data.Effect = (
            formulas.heightened(
                game, facts, this.fields.spell, formulas.cheapest_level(game, facts, self, this.fields.spell)
            )
            if this.fields.spell in rt.searched(self.spells)
            else this.fields.spell
        )
        procedures.resolve_effect(game, facts, cast_, (self,), self)


@rt.rule("conditions.repeating_a_spell.on_loss")
def repeating_a_spell__on_loss(
    game: Game,
    facts: data.Facts,
    self: Creature,
    this: rt.Application[data.RepeatingASpellFields],
    value: int,
    expired: bool,
) -> None:
    """You go slowly, casting one spell again and again so that it is in effect if a fight starts.

    Rule conditions.repeating_a_spell.on_loss, from exploration/activities.yaml.
    """
    if expired:
        rt.conditions.apply(game, facts, self, Condition.FATIGUED, 1, None)


@rt.rule("conditions.resumed_turn.triggers.carry_on")
def resumed_turn__triggers__carry_on(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.TurnDueEvent,
    this: rt.Application[data.ResumedTurnFields],
) -> None:
    """You are finishing a turn that you put off, so what happened as you Delayed does not happen again.

    Rule conditions.resumed_turn.triggers.carry_on, from turns/delay.yaml.
    """
    with game._deeper:
        rt.clock.resume_turn(game, self)
        rt.resources.set_remaining(game, self, Resource.ACTION, this.fields.actions_saved)
        rt.resources.set_remaining(game, self, Resource.EXTRA_ACTION, this.fields.extra_saved)


@rt.rule("conditions.retraining_a_class_feature.triggers.learned")
def retraining_a_class_feature__triggers__learned(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.DowntimeFinishedEvent,
    this: rt.Application[data.RetrainingAClassFeatureFields],
) -> None:
    """You are on your way to remaking a class choice.

    Rule conditions.retraining_a_class_feature.triggers.learned, from downtime/retraining.yaml.
    """
    with game._deeper:
        self.character_choices = rt.joined(
            rt.without(self.character_choices, (this.fields.old,)),
            (rt.changed(this.fields.replacement, taken_at=this.fields.old.taken_at),)
        )
        self.features = rt.sized(
            rt.sized(rt.searched(self.features) - this.fields.old.gives) | this.fields.replacement.gives
        )
        procedures.review_feats(game, facts, self)


@rt.rule("conditions.retraining_a_feat.triggers.learned")
def retraining_a_feat__triggers__learned(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.DowntimeFinishedEvent,
    this: rt.Application[data.RetrainingAFeatFields],
) -> None:
    """You are on your way to trading one feat for another.

    Rule conditions.retraining_a_feat.triggers.learned, from downtime/retraining.yaml.
    """
    with game._deeper:
        self.features = rt.sized(rt.searched(self.features) - this.fields.old.gives)
        self.feats = rt.joined(
            rt.without(self.feats, (this.fields.old,)),
            (rt.changed(this.fields.replacement, taken_at=this.fields.old.taken_at),)
        )
        procedures.review_feats(game, facts, self)


@rt.rule("conditions.retraining_a_skill.triggers.learned")
def retraining_a_skill__triggers__learned(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.DowntimeFinishedEvent,
    this: rt.Application[data.RetrainingASkillFields],
) -> None:
    """You are on your way to moving a rank from one skill to another, which keeps the level that granted it.

    Rule conditions.retraining_a_skill.triggers.learned, from downtime/retraining.yaml.
    """
    with game._deeper:
        given_up: ProficiencyRank = formulas.rank_in(game, facts, self, this.fields.lowered)
        if game._trace:
            game._trace.let("given_up = rank_in(self, lowered)", given_up)
        self.ranks = rt.sized(rt.Map({**self.ranks, this.fields.lowered: rt.shift(given_up, -1)}))
        self.ranks = rt.sized(
            rt.Map(
                {**self.ranks, this.fields.raised: rt.shift(formulas.rank_in(game, facts, self, this.fields.raised), 1)}
            )
        )
        self.skill_increases = (
            tuple(
                [
                    rt.changed(step, skill=this.fields.raised, reached=rt.lookup(self.ranks, this.fields.raised))
                    if step.skill is this.fields.lowered and step.reached is given_up else step
                    for step in game._each(self.skill_increases)
                ]
            )
            if self.skill_increases
            else ()
        )
        procedures.review_feats(game, facts, self)


@rt.rule("conditions.ridden.triggers.keep_together")
def ridden__triggers__keep_together(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.EncounterStartEvent,
) -> None:
    """You share your rider's initiative, and act only when commanded.

    Rule conditions.ridden.triggers.keep_together, from movement/riding.yaml.
    """
    with game._deeper:
        for rider in game._each(
            tuple([each for each in game._each(_items) if each in rt.searched(game._timeline.order)])
            if (_items := formulas.riders_of(game, facts, self))
            else ()
        ):
            rt.clock.place(game, self, rider, True)


@rt.rule("conditions.ridden.triggers.idle")
def ridden__triggers__idle(game: Game, facts: data.Facts, self: Creature, event: data.TurnStartEvent) -> None:
    """You share your rider's initiative, and act only when commanded.

    Rule conditions.ridden.triggers.idle, from movement/riding.yaml.
    """
    with game._deeper:
        rt.resources.set_remaining(game, self, Resource.ACTION, 0)
        rt.resources.set_remaining(game, self, Resource.EXTRA_ACTION, 0)


@rt.rule("conditions.ridden.triggers.stun_costs_commands")
def ridden__triggers__stun_costs_commands(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.TurnStartEvent,
) -> None:
    """You share your rider's initiative, and act only when commanded.

    Rule conditions.ridden.triggers.stun_costs_commands, from movement/riding.yaml.
    """
    if not (
        event.creature is rt.first(formulas.riders_of(game, facts, self))
        and Condition.STUNNED in self._present
        and self in rt.searched(game._timeline.order)
    ):
        return
    with game._deeper:
        paid: int = min(
            self._present.get(Condition.STUNNED, 0),
            statistics.actions_regained(game, facts, self) + rt.resources.capacity(game, self, Resource.EXTRA_ACTION)
        )
        if game._trace:
            game._trace.let(
                "paid = min(self.value(stunned), self.actions_regained + capacity(self, extra_action))", paid
            )
        rt.conditions.reduce(game, facts, self, Condition.STUNNED, paid)
        self.actions_commanded = rt.bounded(
            self.actions_commanded + max(0, paid - self._present.get(Condition.SLOWED, 0))
        )


@rt.rule("conditions.ridden.triggers.stun_is_not_paid_twice")
def ridden__triggers__stun_is_not_paid_twice(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.TurnStartEvent,
) -> None:
    """You share your rider's initiative, and act only when commanded.

    Rule conditions.ridden.triggers.stun_is_not_paid_twice, from movement/riding.yaml.
    """
    if not (
        Condition.STUNNED in self._present
        and (
            any(rider in rt.searched(game._timeline.order) for rider in game._each(_items))
            if (_items := formulas.riders_of(game, facts, self))
            else False
        )
    ):
        return
    with game._deeper:
        rt.resources.set_remaining(game, self, Resource.ACTION, 0)
        rt.resources.set_remaining(game, self, Resource.EXTRA_ACTION, 0)


@rt.rule("conditions.ridden.triggers.waiting")
def ridden__triggers__waiting(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.TurnStartEvent,
) -> None:
    """You share your rider's initiative, and act only when commanded.

    Rule conditions.ridden.triggers.waiting, from movement/riding.yaml.
    """
    if not (
        any(Condition.DELAYING in rider._present for rider in game._each(_items))
        if (_items := formulas.riders_of(game, facts, self))
        else False
    ):
        return
    with game._deeper:
        rt.conditions.apply(
            game, facts, self, Condition.DELAYING, 1, data.DelayingFields(actions_saved=0, extra_saved=0)
        )


@rt.rule("features.risk_of_losing_actions.triggers.fumble")
def risk_of_losing_actions__triggers__fumble(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.ActionAnnouncedEvent,
) -> None:
    """One flat check covers everything that might spoil an action.

    Rule features.risk_of_losing_actions.triggers.fumble, from checks/flat_checks.yaml.
    """
    with game._deeper:
        dc: int = statistics.action_loss_dc(
            game, facts._but(actor=self, traits=event.traits, current_action=event.action), self
        )
        if game._trace:
            game._trace.let(
                "dc = self.action_loss_dc(actor=self, traits=event.traits, current_action=event.action)", dc
            )
        if dc > 0 and procedures.flat_check(game, facts, self, dc) < Degree.SUCCESS:
            event.cancelled = True


@rt.rule("features.running_its_course.triggers.saves")
def running_its_course__triggers__saves(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.TurnEndEvent,
) -> None:
    """Saves against afflictions come after persistent damage as your turn ends, and before conditions ease.

    Rule features.running_its_course.triggers.saves, from afflictions/stages.yaml.
    """
    if not (Condition.AT_STAGE in self._present and Condition.RESUMED_TURN not in self._present):
        return
    with game._deeper:
        procedures.make_due_affliction_saves(game, facts, self)


@rt.rule("conditions.shrugging_off.triggers.keeps_up")
def shrugging_off__triggers__keeps_up(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.TurnStartEvent,
    this: rt.Application[data.ShruggingOffFields],
) -> None:
    """Your immunities hold against conditions that come as part of another.

    Rule conditions.shrugging_off.triggers.keeps_up, from defences/condition_immunity.yaml.
    """
    with game._deeper:
        this.fields = rt.changed(this.fields, immunities=self.condition_immunities)
        rt.conditions.settle(game, facts, this.bearer)


@rt.rule("features.sightlessness.triggers.nothing_to_see")
def sightlessness__triggers__nothing_to_see(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.CheckRolledEvent,
) -> None:
    """While you cannot see, you notice less, and nothing at all that has to be seen.

    Rule features.sightlessness.triggers.nothing_to_see, from senses/impairments.yaml.
    """
    if not (
        event.statistic is Statistic.PERCEPTION and event.cause.needs_sight and formulas.is_blind(game, facts, self)
    ):
        return
    event.outcome = Degree.CRITICAL_FAILURE


@rt.rule("conditions.slowed.triggers.lag")
def slowed__triggers__lag(game: Game, facts: data.Facts, self: Creature, event: data.TurnStartEvent) -> None:
    """You regain fewer actions as your turn starts.

    Rule conditions.slowed.triggers.lag, from turns/gaining_and_losing.yaml.
    """
    value = self._present[Condition.SLOWED]
    with game._deeper:
        procedures.lose_actions(game, facts, self, value - self.actions_lost)


@rt.rule("conditions.sneaking.triggers.each_square")
def sneaking__triggers__each_square(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.MovedEvent,
    this: rt.Application[data.SneakingFields],
) -> None:
    """You are part-way through a Sneak past a viewer, and only cover that you keep all the way counts.

    Rule conditions.sneaking.triggers.each_square, from senses/sneaking.yaml.
    """
    with game._deeper:
        this.fields = rt.changed(
            this.fields,
            cover_kept=min(
                this.fields.cover_kept,
                formulas.cover_in_place(game, facts._but(cover=event.cause.cover), self, this.fields.viewer)
            )
        )


@rt.rule("conditions.sneaking.triggers.done")
def sneaking__triggers__done(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.ActionFinishedEvent,
    this: rt.Application[data.SneakingFields],
) -> None:
    """You are part-way through a Sneak past a viewer, and only cover that you keep all the way counts.

    Rule conditions.sneaking.triggers.done, from senses/sneaking.yaml.
    """
    if event.action is not Action.SNEAK:
        return
    with game._deeper:
        rt.conditions.end(game, facts, [this])


@rt.rule("features.spending_spells.triggers.expend")
def spending_spells__triggers__expend(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.ActionFinishedEvent,
) -> None:
    """A spell is used up whether or not it comes off.

    Rule features.spending_spells.triggers.expend, from spells/slots.yaml.
    """
    if event.action is not Action.CAST_A_SPELL:
        return
    with game._deeper:
        procedures.expend(game, facts, self, rt.known(event.cause.effect))


@rt.rule("features.splashing.triggers.spatter")
def splashing__triggers__spatter(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.CheckRolledEvent,
) -> None:
    """Unless your Strike fails critically, a splash weapon also spatters those around your target.

    Rule features.splashing.triggers.spatter, from space/splash.yaml.
    """
    if not (
        event.cause.current_action is Action.STRIKE
        and event.statistic is Statistic.ATTACK
        and event.outcome is not Degree.CRITICAL_FAILURE
    ):
        return
    with game._deeper:
        thrown_weapon: data.Weapon = rt.known(event.cause.weapon)
        for part in game._each(
            tuple([each for each in game._each(thrown_weapon.extra) if each.kind is HarmKind.SPLASH])
            if thrown_weapon.extra
            else ()
        ):
            type: DamageType = part.type if part.type is not None else thrown_weapon.type
            if game._trace:
                game._trace.let("type = part.type otherwise thrown_weapon.type", type)
            for bystander in game._each(formulas.splashed_with(game, facts, rt.known(event.cause.target))):
                procedures.deal_damage(
                    game, facts, bystander, game._roll(part.dice), type, thrown_weapon.traits, source=self
                )


@rt.rule("conditions.stable.on_loss")
def stable__on_loss(
    game: Game,
    facts: data.Facts,
    self: Creature,
    this: None,
    value: int,
    expired: bool,
) -> None:
    """You have no Hit Points but are not dying, and will come round in time.

    Rule conditions.stable.on_loss, from health/unconscious.yaml.
    """
    if expired:
        procedures.heal(game, facts, self, 1)


@rt.rule("features.staying_aloft.triggers.stall")
def staying_aloft__triggers__stall(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.TurnEndEvent,
) -> None:
    """You fall if your turn ends in the air and you have not flown since the end of your last.

    Rule features.staying_aloft.triggers.stall, from movement/flying.yaml.
    """
    if not (
        formulas.is_aloft(game, facts, self)
        and not (self.has_flown or Condition.PLUMMETING in self._present or Condition.DELAYING in self._present)
        and not (
            formulas.is_biding_time(game, facts, self)
            and bool(
                rt.actions.trial(
                    game, rt.Plan(self, Action.FLY, rt.Map({"route": (), "feet": 0}), data.NO_FACTS), rt.Mode.FREE
                )
            )
        )
    ):
        return
    with game._deeper:
        procedures.fall(game, facts, self)


@rt.rule("features.staying_aloft.triggers.slain")
def staying_aloft__triggers__slain(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.ConditionGainedEvent,
) -> None:
    """You fall if your turn ends in the air and you have not flown since the end of your last.

    Rule features.staying_aloft.triggers.slain, from movement/flying.yaml.
    """
    if not (event.condition is Condition.DEAD and self.steed is None and Condition.PLUMMETING not in self._present):
        return
    with game._deeper:
        procedures.fall(game, facts, self)


@rt.rule("conditions.stunned.triggers.pay_off")
def stunned__triggers__pay_off(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.TurnStartEvent,
) -> None:
    """You cannot act, and pay the condition off with actions as you regain them.

    Rule conditions.stunned.triggers.pay_off, from turns/gaining_and_losing.yaml.
    """
    with game._deeper:
        procedures.pay_off_stun(game, facts, self)


@rt.rule("conditions.stunned.on_gain")
def stunned__on_gain(game: Game, facts: data.Facts, self: Creature, this: None, value: int) -> None:
    """You cannot act, and pay the condition off with actions as you regain them.

    Rule conditions.stunned.on_gain, from turns/gaining_and_losing.yaml.
    """
    if game._options.stun_is_paid_at_once and game._timeline.current is self:
        procedures.pay_off_stun(game, facts, self)


@rt.rule("conditions.stunned_for_a_time.triggers.lose_all")
def stunned_for_a_time__triggers__lose_all(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.TurnStartEvent,
) -> None:
    """A stun that has a duration in place of a value takes all your actions while it lasts.

    Rule conditions.stunned_for_a_time.triggers.lose_all, from turns/gaining_and_losing.yaml.
    """
    with game._deeper:
        procedures.lose_actions(game, facts, self, formulas.actions_left(game, facts, self))


@rt.rule("conditions.suffocating.triggers.choke")
def suffocating__triggers__choke(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.TurnEndEvent,
    this: rt.Application[data.SuffocatingFields],
) -> None:
    """You are senseless for want of air, and each turn brings a harder save against worse damage or death.

    Rule conditions.suffocating.triggers.choke, from movement/breath.yaml.
    """
    if not (Condition.DEAD not in self._present and Condition.RESUMED_TURN not in self._present):
        return
    with game._deeper:
        result: Degree = procedures.check(game, facts, self, Statistic.FORTITUDE, 20 + 5 * this.fields.saves_made)
        if game._trace:
            game._trace.let("result = check(self, fortitude, 20 + 5 * saves_made)", result)
        this.fields = rt.changed(this.fields, saves_made=rt.bounded(this.fields.saves_made + 1))
        if result is Degree.CRITICAL_FAILURE:
            rt.conditions.apply(game, facts, self, Condition.DEAD, 1, None)
        elif result is Degree.FAILURE:
            procedures.deal_damage(
                game, facts, self, game._roll(rt.Dice.of(this.fields.saves_made, 10)), DamageType.TYPELESS
            )


@rt.rule("conditions.sustaining.triggers.disrupted")
def sustaining__triggers__disrupted(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.ActionFinishedEvent,
    this: rt.Application[data.SustainingFields],
) -> None:
    """You are keeping up a spell, which ends with any later turn on which you do not Sustain it.

    Rule conditions.sustaining.triggers.disrupted, from spells/sustaining.yaml.
    """
    if not (
        event.action is Action.SUSTAIN_A_SPELL and not event.completed and event.cause.effect == this.fields.effect
    ):
        return
    with game._deeper:
        rt.conditions.end(game, facts, [this])


@rt.rule("conditions.sustaining_on_the_move.triggers.still_up")
def sustaining_on_the_move__triggers__still_up(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.EncounterStartEvent,
    this: rt.Application[data.SustainingOnTheMoveFields],
) -> None:
    """You go slowly, keeping up a sustained spell for as long as it can last.

    Rule conditions.sustaining_on_the_move.triggers.still_up, from exploration/repeating.yaml.
    """
    with game._deeper:
        rt.conditions.apply(
            game,
            facts,
            self,
            Condition.KEPT_UP,
            1,
            data.KeptUpFields(label=this.fields.spell.label),
            until=rt.clock.turn_moment(game, self, 1, True)
        )


@rt.rule("conditions.sustaining_on_the_move.on_loss")
def sustaining_on_the_move__on_loss(
    game: Game,
    facts: data.Facts,
    self: Creature,
    this: rt.Application[data.SustainingOnTheMoveFields],
    value: int,
    expired: bool,
) -> None:
    """You go slowly, keeping up a sustained spell for as long as it can last.

    Rule conditions.sustaining_on_the_move.on_loss, from exploration/repeating.yaml.
    """
    if expired and this.fields.spell.duration is None:
        rt.conditions.apply(game, facts, self, Condition.FATIGUED, 1, None)


@rt.rule("conditions.taking_cover.triggers.attacked")
def taking_cover__triggers__attacked(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.ActionFinishedEvent,
    this: rt.Application[data.TakingCoverFields],
) -> None:
    """You are tucked in behind cover, or pressed to the ground, until you move, attack or pass out.

    Rule conditions.taking_cover.triggers.attacked, from space/taking_cover.yaml.
    """
    if Trait.ATTACK not in event.traits:
        return
    with game._deeper:
        rt.conditions.remove(game, facts, self, Condition.TAKING_COVER)


@rt.rule("conditions.taking_cover.triggers.passed_out")
def taking_cover__triggers__passed_out(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.ConditionGainedEvent,
    this: rt.Application[data.TakingCoverFields],
) -> None:
    """You are tucked in behind cover, or pressed to the ground, until you move, attack or pass out.

    Rule conditions.taking_cover.triggers.passed_out, from space/taking_cover.yaml.
    """
    if event.condition is not Condition.UNCONSCIOUS:
        return
    with game._deeper:
        rt.conditions.remove(game, facts, self, Condition.TAKING_COVER)


@rt.rule("features.taking_turns.triggers.count")
def taking_turns__triggers__count(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.ActionAnnouncedEvent,
) -> None:
    """Actions left over when your turn ends are lost, though your reaction is not.

    Rule features.taking_turns.triggers.count, from turns/turns.yaml.
    """
    if not ((game._timeline.round > 0) and game._timeline.current is self):
        return
    self.actions_taken = rt.bounded(self.actions_taken + 1)


@rt.rule("features.taking_turns.triggers.cut_down")
def taking_turns__triggers__cut_down(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.ActionAnnouncedEvent,
) -> None:
    """Actions left over when your turn ends are lost, though your reaction is not.

    Rule features.taking_turns.triggers.cut_down, from turns/turns.yaml.
    """
    if not (
        len(event.reactors) > 0
        and any(
            each in self._present
            for each in game._each(
                (Condition.DEAD, Condition.UNCONSCIOUS, Condition.PARALYZED, Condition.PETRIFIED, Condition.STUNNED)
            )
        )
    ):
        return
    event.cancelled = True


@rt.rule("features.taking_turns.triggers.early_recovery")
def taking_turns__triggers__early_recovery(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.TurnStartEvent,
) -> None:
    """Actions left over when your turn ends are lost, though your reaction is not.

    Rule features.taking_turns.triggers.early_recovery, from turns/turns.yaml.
    """
    if not (
        self.recovers_before_healing and Condition.DYING in self._present and Condition.PETRIFIED not in self._present
    ):
        return
    with game._deeper:
        if not procedures.recovers_heroically(game, facts, self, False):
            procedures.recovery_check(game, facts, self)


@rt.rule("features.taking_turns.triggers.leftovers")
def taking_turns__triggers__leftovers(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.TurnEndEvent,
) -> None:
    """Actions left over when your turn ends are lost, though your reaction is not.

    Rule features.taking_turns.triggers.leftovers, from turns/turns.yaml.
    """
    if not (game._timeline.round > 0):
        return
    with game._deeper:
        rt.resources.set_remaining(game, self, Resource.ACTION, 0)
        rt.resources.set_remaining(game, self, Resource.EXTRA_ACTION, 0)


@rt.rule("features.taking_turns.triggers.stun_waited_out")
def taking_turns__triggers__stun_waited_out(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.TurnEndEvent,
) -> None:
    """Actions left over when your turn ends are lost, though your reaction is not.

    Rule features.taking_turns.triggers.stun_waited_out, from turns/turns.yaml.
    """
    if not (
        game._timeline.waiting
        and not (game._timeline.round > 0)
        and self.actions_lost > self._present.get(Condition.SLOWED, 0)
    ):
        return
    with game._deeper:
        rt.resources.regain(game, self, Resource.ACTION, self.actions_lost - self._present.get(Condition.SLOWED, 0))


@rt.rule("features.taking_turns.triggers.first_reaction")
def taking_turns__triggers__first_reaction(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.EncounterStartEvent,
) -> None:
    """Actions left over when your turn ends are lost, though your reaction is not.

    Rule features.taking_turns.triggers.first_reaction, from turns/turns.yaml.
    """
    with game._deeper:
        rt.resources.set_remaining(
            game,
            self,
            Resource.REACTION,
            statistics.reactions_regained(game, facts, self) if game._options.reactions_before_first_turn else 0
        )


@rt.rule("features.throwing_things.triggers.landing")
def throwing_things__triggers__landing(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.ActionFinishedEvent,
) -> None:
    """A thrown weapon comes to rest where its target is.

    Rule features.throwing_things.triggers.landing, from creatures/dropped_gear.yaml.
    """
    if not (
        Trait.THROWN in event.traits
        and self.position is not None
        and not formulas.is_melee_attack(game, facts._but(weapon=event.cause.weapon))
    ):
        return
    flown: data.RestingPlace | None = rt.first(reversed(self.resting_places))
    mark: rt.Square | None = (event.target if event.target is not None else self).position
    if (
        flown is not None
        and mark is not None
        and event.cause.weapon in (flown.gear, formulas.as_thrown(game, facts, flown.gear))
    ):
        self.resting_places = rt.joined(
            tuple([rt.item(self.resting_places, place) for place in game._each(_items)])
            if (_items := rt.numbers(1, len(self.resting_places) - 1))
            else (),
            (rt.changed(flown, place=mark),)
        )


@rt.rule("features.touch_of_water.triggers.getting_in")
def touch_of_water__triggers__getting_in(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.MovedEvent,
) -> None:
    """Getting into water sets off a weakness to it.

    Rule features.touch_of_water.triggers.getting_in, from movement/aquatic_combat.yaml.
    """
    if not (len(self.weaknesses) > 0 and not event.leaping):
        return
    with game._deeper:
        was_in: bool = self.water_has_stung
        self.water_has_stung = formulas.surroundings_of(game, facts, self) is Surroundings.IN_WATER
        if self.water_has_stung and not was_in:
            procedures.expose_to(game, facts, self, _TRAIT__WATER__SET)


@rt.rule("features.touch_of_water.triggers.staying_in")
def touch_of_water__triggers__staying_in(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.TurnStartEvent,
) -> None:
    """Getting into water sets off a weakness to it.

    Rule features.touch_of_water.triggers.staying_in, from movement/aquatic_combat.yaml.
    """
    if not (len(self.weaknesses) > 0 and formulas.surroundings_of(game, facts, self) is Surroundings.IN_WATER):
        return
    with game._deeper:
        self.water_has_stung = True
        procedures.expose_to(game, facts, self, _TRAIT__WATER__SET)


@rt.rule("features.treading_water.triggers.drift")
def treading_water__triggers__drift(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.TurnEndEvent,
) -> None:
    """If your turn ends in water and you have neither swum nor just got in, you drift with any current or sink.

    Rule features.treading_water.triggers.drift, from movement/water.yaml.
    """
    if not (
        formulas.surroundings_of(game, facts, self) is Surroundings.IN_WATER
        and not (self.has_swum or self.just_entered_water or Condition.DELAYING in self._present)
        and not (
            formulas.is_biding_time(game, facts, self)
            and formulas.ground_under(game, facts, self).swim_dc is None
            and bool(
                rt.actions.trial(
                    game, rt.Plan(self, Action.SWIM, rt.Map({"route": (), "feet": 0}), data.NO_FACTS), rt.Mode.FREE
                )
            )
        )
    ):
        return
    with game._deeper:
        procedures.drift(game, facts, self)


@rt.rule("conditions.unconscious.triggers.pain")
def unconscious__triggers__pain(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.DamageTakenEvent,
) -> None:
    """You are senseless and cannot act, and you fall and drop what you hold.

    Rule conditions.unconscious.triggers.pain, from health/unconscious.yaml.
    """
    with game._deeper:
        procedures.wake(game, facts, self)


@rt.rule("conditions.unconscious.triggers.noise")
def unconscious__triggers__noise(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.TurnStartEvent,
) -> None:
    """You are senseless and cannot act, and you fall and drop what you hold.

    Rule conditions.unconscious.triggers.noise, from health/unconscious.yaml.
    """
    if not (
        formulas.noise_dc(game, facts) is not None
        and formulas.could_be_woken_by_noise(game, facts, self, rt.known(formulas.noise_dc(game, facts)))
    ):
        return
    with game._deeper:
        if procedures.check(
            game, facts._but(needs_hearing=True), self, Statistic.PERCEPTION, rt.known(formulas.noise_dc(game, facts))
        ) >= Degree.SUCCESS:
            procedures.wake(game, facts, self)


@rt.rule("conditions.unconscious.on_gain")
def unconscious__on_gain(game: Game, facts: data.Facts, self: Creature, this: None, value: int) -> None:
    """You are senseless and cannot act, and you fall and drop what you hold.

    Rule conditions.unconscious.on_gain, from health/unconscious.yaml.
    """
    rt.conditions.remove(game, facts, self, Condition.SHIELD_RAISED)
    events.activity_changed(game, facts, self)
    if not self.propped_up:
        rt.conditions.apply(game, facts, self, Condition.PRONE, 1, None)
        procedures.drop_everything(game, facts, self)


@rt.rule("conditions.unconscious.on_loss")
def unconscious__on_loss(
    game: Game,
    facts: data.Facts,
    self: Creature,
    this: None,
    value: int,
    expired: bool,
) -> None:
    """You are senseless and cannot act, and you fall and drop what you hold.

    Rule conditions.unconscious.on_loss, from health/unconscious.yaml.
    """
    rt.conditions.remove(game, facts, self, Condition.MAGICAL_SLEEP)


@rt.rule("conditions.under_effect.triggers.broken_by_action")
def under_effect__triggers__broken_by_action(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.ActionFinishedEvent,
    this: rt.Application[data.UnderEffectFields],
) -> None:
    """A spell or other effect is on you until its time is up, its terms end it or something removes it.

    Rule conditions.under_effect.triggers.broken_by_action, from effects/durations.yaml.
    """
    if not (
        (
            any(mark in event.traits for mark in game._each(rt.ordered(this.fields.effect.ended_by)))
            if this.fields.effect.ended_by
            else False
        )
        and event.cause.effect != this.fields.effect
    ):
        return
    with game._deeper:
        rt.conditions.end(game, facts, [this])


@rt.rule("conditions.under_effect.on_loss")
def under_effect__on_loss(
    game: Game,
    facts: data.Facts,
    self: Creature,
    this: rt.Application[data.UnderEffectFields],
    value: int,
    expired: bool,
) -> None:
    """A spell or other effect is on you until its time is up, its terms end it or something removes it.

    Rule conditions.under_effect.on_loss, from effects/durations.yaml.
    """
    procedures.settle_duplicates(game, facts, self, this.fields.label)


@rt.rule("conditions.undetected.triggers.noise")
def undetected__triggers__noise(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.ActionAnnouncedEvent,
    this: rt.Application[data.UndetectedFields],
) -> None:
    """A viewer does not know where you are, is flat-footed to you and must guess your square to attack.

    Rule conditions.undetected.triggers.noise, from senses/detection.yaml.
    """
    if Trait.AUDITORY not in event.traits:
        return
    with game._deeper:
        procedures.make_noise(game, facts, self)


@rt.rule("conditions.undetected.on_gain")
def undetected__on_gain(
    game: Game,
    facts: data.Facts,
    self: Creature,
    this: rt.Application[data.UndetectedFields],
    value: int,
) -> None:
    """A viewer does not know where you are, is flat-footed to you and must guess your square to attack.

    Rule conditions.undetected.on_gain, from senses/detection.yaml.
    """
    if this.fields.viewer is None:
        rt.conditions.remove(game, facts, self, Condition.OBSERVED)


@rt.rule("conditions.unfriendly.on_gain")
def unfriendly__on_gain(
    game: Game,
    facts: data.Facts,
    self: Creature,
    this: rt.Application[data.UnfriendlyFields],
    value: int,
) -> None:
    """You neither like nor trust one character, and turn down its Requests.

    Rule conditions.unfriendly.on_gain, from social/attitudes.yaml.
    """
    procedures.drop_other_attitudes(game, facts, self, this.fields.toward, Attitude.UNFRIENDLY)


@rt.rule("conditions.unnoticed.triggers.ambush")
def unnoticed__triggers__ambush(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.ActionFinishedEvent,
    this: rt.Application[data.UnnoticedFields],
) -> None:
    """You are undetected, and the viewer does not even suspect that you are there.

    Rule conditions.unnoticed.triggers.ambush, from senses/detection.yaml.
    """
    if not (Trait.ATTACK in event.traits and event.target is not None):
        return
    with game._deeper:
        procedures.find(game, facts, self, rt.known(event.target), Detection.UNDETECTED)


@rt.rule("conditions.unnoticed.on_gain")
def unnoticed__on_gain(
    game: Game,
    facts: data.Facts,
    self: Creature,
    this: rt.Application[data.UnnoticedFields],
    value: int,
) -> None:
    """You are undetected, and the viewer does not even suspect that you are there.

    Rule conditions.unnoticed.on_gain, from senses/detection.yaml.
    """
    rt.conditions.apply(game, facts, self, Condition.UNDETECTED, 1, data.UndetectedFields(viewer=this.fields.viewer))


@rt.rule("conditions.wounded.triggers.mend")
def wounded__triggers__mend(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.TimePassedEvent,
    this: rt.Application[data.WoundedFields],
) -> None:
    """You have been near death, and will be nearer next time, until treated or rested at full health.

    Rule conditions.wounded.triggers.mend, from health/dying.yaml.
    """
    with game._deeper:
        mending: bool = (
            self.hp >= statistics.max_hp(game, facts, self) and formulas.is_taking_it_easy(game, facts, self)
        )
        this.fields = rt.changed(
            this.fields, rest_taken=rt.bounded(this.fields.rest_taken + event.elapsed if mending else 0)
        )
        if this.fields.rest_taken >= 100:
            rt.conditions.remove(game, facts, self, Condition.WOUNDED)


@rt.rule("conditions.wounded.triggers.hurt_again")
def wounded__triggers__hurt_again(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.DamageTakenEvent,
    this: rt.Application[data.WoundedFields],
) -> None:
    """You have been near death, and will be nearer next time, until treated or rested at full health.

    Rule conditions.wounded.triggers.hurt_again, from health/dying.yaml.
    """
    with game._deeper:
        this.fields = rt.changed(this.fields, rest_taken=0)


@rt.rule("conditions.wounded.triggers.called_to_arms")
def wounded__triggers__called_to_arms(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.EncounterStartEvent,
    this: rt.Application[data.WoundedFields],
) -> None:
    """You have been near death, and will be nearer next time, until treated or rested at full health.

    Rule conditions.wounded.triggers.called_to_arms, from health/dying.yaml.
    """
    with game._deeper:
        this.fields = rt.changed(this.fields, rest_taken=0)


@rt.rule("conditions.wrong_footed.triggers.used_up")
def wrong_footed__triggers__used_up(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.ActionFinishedEvent,
    this: rt.Application[data.WrongFootedFields],
) -> None:
    """A Feint has left you open to one foe's next melee attack.

    Rule conditions.wrong_footed.triggers.used_up, from social/pressure.yaml.
    """
    if not (
        event.actor is this.fields.foe
        and Trait.ATTACK in event.traits
        and event.action is not Action.DISARM
        and formulas.is_melee_attack(game, facts._but(weapon=event.cause.weapon, effect=event.cause.effect))
    ):
        return
    with game._deeper:
        rt.conditions.end(game, facts, [this])


@rt.rule("conditions.wrong_footed.on_gain")
def wrong_footed__on_gain(
    game: Game,
    facts: data.Facts,
    self: Creature,
    this: rt.Application[data.WrongFootedFields],
    value: int,
) -> None:
    """A Feint has left you open to one foe's next melee attack.

    Rule conditions.wrong_footed.on_gain, from social/pressure.yaml.
    """
    rt.conditions.apply(
        game,
        facts,
        self,
        Condition.FLAT_FOOTED_TO,
        1,
        data.FlatFootedToFields(foe=this.fields.foe, scope=AttackScope.MELEE_ATTACKS),
        linked_to=this
    )


def refuse__forbidden(game: Game, facts: data.Facts, self: Creature, despite: tuple[str, ...] = ()) -> None:
    """Refuses the action in `facts` if anything but the rules in `despite` forbids it."""
    if "aquatic_combat" not in despite and (Trait.FIRE in facts.traits and formulas.is_submerged(game, facts, self)):
        raise rt.actions.refusal(self, facts, "aquatic_combat", "aquatic combat forbids it")
    if (
        "choosing_targets" not in despite
        and (
            facts.effect is not None
            and facts.target is not None
            and not formulas.meets_restriction(
                game, facts, rt.known(facts.target), rt.known(facts.effect).restricted_to, self
            )
        )
    ):
        raise rt.actions.refusal(self, facts, "choosing_targets", "choosing targets forbids it")
    if Condition.CONFUSED in self._present:
        if (
            "confused" not in despite
            and (
                not facts.at_random
                and facts.current_action not in (Action.LASH_OUT, Action.CAST_WILDLY)
                and not (
                    facts.enables_attack
                    if facts.enables_attack is not None
                    else Trait.MOVE in facts.traits
                    or facts.current_action in (Action.ESCAPE, Action.DRAW_WEAPON, Action.PICK_UP_WEAPON)
                )
            )
        ):
            raise rt.actions.refusal(self, facts, "confused", "confused forbids it")
    if Condition.DEAD in self._present:
        if "dead" not in despite:
            raise rt.actions.refusal(self, facts, "dead", "dead forbids it")
    if Condition.EXHAUSTED_STRUGGLE in self._present:
        if "exhausted_struggle" not in despite and facts.current_action is Action.ESCAPE:
            raise rt.actions.refusal(self, facts, "exhausted_struggle", "exhausted struggle forbids it")
    if Condition.FASCINATED in self._present:
        for this in rt.conditions.instances(self, Condition.FASCINATED):
            if (
                "fascinated" not in despite
                and (
                    Trait.CONCENTRATE in facts.traits
                    and not (
                        facts.about_fascination
                        if facts.about_fascination is not None
                        else this.fields.subject is not None and facts.target is rt.known(this.fields.subject)
                    )
                )
            ):
                raise rt.actions.refusal(self, facts, "fascinated", "fascinated forbids it")
    if Condition.FLEEING in self._present:
        for this in rt.conditions.instances(self, Condition.FLEEING):
            if (
                "fleeing" not in despite
                and (
                    formulas.is_own_turn(game, facts, self)
                    and not formulas.is_flight(game, facts, self, this.fields.source)
                )
            ):
                raise rt.actions.refusal(self, facts, "fleeing", "fleeing forbids it")
    if Condition.IMMOBILIZED in self._present:
        if not facts.traits.isdisjoint((Trait.MOVE,)) and "immobilized" not in despite:
            raise rt.actions.refusal(self, facts, "immobilized", "immobilized forbids it")
    if Condition.IN_DOWNTIME in self._present:
        for this in rt.conditions.instances(self, Condition.IN_DOWNTIME):
            if not facts.traits.isdisjoint((Trait.DOWNTIME,)) and "in_downtime" not in despite:
                raise rt.actions.refusal(self, facts, "in_downtime", "in downtime forbids it")
    if Feature.INANIMATE in self.features:
        if "inanimate" not in despite:
            raise rt.actions.refusal(self, facts, "inanimate", "inanimate forbids it")
    if Condition.MOUNTED in self._present:
        if not facts.traits.isdisjoint((Trait.MOVE,)) and "mounted" not in despite:
            raise rt.actions.refusal(self, facts, "mounted", "mounted forbids it")
    if Condition.OCCUPIED in self._present:
        for this in rt.conditions.instances(self, Condition.OCCUPIED):
            if not facts.traits.isdisjoint((Trait.DOWNTIME, Trait.EXPLORATION,)) and "occupied" not in despite:
                raise rt.actions.refusal(self, facts, "occupied", "occupied forbids it")
    if Condition.PARALYZED in self._present:
        if (
            "paralyzed" not in despite
            and (facts.current_action is Action.SEEK or not formulas.needs_only_the_mind(game, facts))
        ):
            raise rt.actions.refusal(self, facts, "paralyzed", "paralyzed forbids it")
    if Condition.PASSING_THROUGH in self._present:
        if (
            "passing_through" not in despite
            and (
                Trait.MOVE not in facts.traits
                and formulas.is_own_turn(game, facts, self)
                and not formulas.has_room(game, facts, self, self.position, self.elevation)
            )
        ):
            raise rt.actions.refusal(self, facts, "passing_through", "passing through forbids it")
    if Condition.PETRIFIED in self._present:
        if "petrified" not in despite:
            raise rt.actions.refusal(self, facts, "petrified", "petrified forbids it")
    if Condition.PRONE in self._present:
        if not facts.traits.isdisjoint((Trait.MOVE,)) and "prone" not in despite:
            raise rt.actions.refusal(self, facts, "prone", "prone forbids it")
    if Condition.RESTRAINED in self._present:
        if not facts.traits.isdisjoint((Trait.ATTACK, Trait.MANIPULATE,)) and "restrained" not in despite:
            raise rt.actions.refusal(self, facts, "restrained", "restrained forbids it")
    if Condition.RIDDEN in self._present:
        if "ridden" not in despite and facts.current_action is Action.MOUNT:
            raise rt.actions.refusal(self, facts, "ridden", "ridden forbids it")
    if Condition.SICKENED in self._present:
        for this in rt.conditions.instances(self, Condition.SICKENED):
            if "sickened" not in despite and facts.current_action is Action.DRINK:
                raise rt.actions.refusal(self, facts, "sickened", "sickened forbids it")
    if Condition.STUNNED in self._present:
        if "stunned" not in despite:
            raise rt.actions.refusal(self, facts, "stunned", "stunned forbids it")
    if Condition.UNCONSCIOUS in self._present:
        if "unconscious" not in despite:
            raise rt.actions.refusal(self, facts, "unconscious", "unconscious forbids it")
    if (
        "unseen_attackers" not in despite
        and (
            Trait.ATTACK in facts.traits
            and facts.target is not None
            and formulas.detection_of(game, facts, rt.known(facts.target), self) is Detection.UNNOTICED
        )
    ):
        raise rt.actions.refusal(self, facts, "unseen_attackers", "unseen attackers forbids it")
