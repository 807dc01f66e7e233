"""Actions and maneuvers.

Written by Rulebinder from the pack pf2e. Change the YAML, not this file.
"""

# The code follows the shape of the rules, which may test what a type checker or linter could have foreseen.
# mypy: disable-error-code="comparison-overlap"
# ruff: noqa: B018, B023, C409, F841, FURB110, FURB136, I001, PIE800, PLR0124, PLR0133, PLR1711, PLR1714, PLR1716
# ruff: noqa: PLR1730, PLW0127, RUF034, RUF100, SIM102, SIM103, SIM109, SIM114, SIM201, SIM202, SIM208, SIM210, SIM211
# ruff: noqa: SIM220, SIM221, SIM222, SIM223, UP034

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any, cast

from .. import _runtime as rt
from . import conditions, data, events, formulas, procedures, questions, statistics
from .enums import (
    Action,
    AttackScope,
    Attitude,
    ChoiceKind,
    Condition,
    Cue,
    DamageType,
    Degree,
    Detection,
    Feature,
    Gait,
    Misbehaviour,
    ModifierType,
    ProficiencyRank,
    Pursuit,
    Resource,
    Reversal,
    Shape,
    Size,
    Statistic,
    Surroundings,
    Terrain,
    Trait,
)

if TYPE_CHECKING:
    from .game import Creature, Game

_1D6 = rt.Dice.of(1, 6)
_1D8 = rt.Dice.of(1, 8)
_2D8 = rt.Dice.of(2, 8)
_4D8 = rt.Dice.of(4, 8)
_DAMAGE_GROUPS__PHYSICAL: frozenset[DamageType] = frozenset(
    (DamageType.BLEED, DamageType.BLUDGEONING, DamageType.PIERCING, DamageType.SLASHING)
)
_FAMILIES__CHECKS: frozenset[Statistic] = frozenset(
    (
        Statistic.ACROBATICS,
        Statistic.ARCANA,
        Statistic.ATHLETICS,
        Statistic.ATTACK,
        Statistic.CRAFTING,
        Statistic.DECEPTION,
        Statistic.DIPLOMACY,
        Statistic.FORTITUDE,
        Statistic.INTIMIDATION,
        Statistic.LORE,
        Statistic.MEDICINE,
        Statistic.NATURE,
        Statistic.OCCULTISM,
        Statistic.PERCEPTION,
        Statistic.PERFORMANCE,
        Statistic.REFLEX,
        Statistic.RELIGION,
        Statistic.SOCIETY,
        Statistic.SPELL_ATTACK,
        Statistic.STEALTH,
        Statistic.SURVIVAL,
        Statistic.THIEVERY,
        Statistic.WILL
    )
)
_FAMILIES__SKILLS: frozenset[Statistic] = frozenset(
    (
        Statistic.ACROBATICS,
        Statistic.ARCANA,
        Statistic.ATHLETICS,
        Statistic.CRAFTING,
        Statistic.DECEPTION,
        Statistic.DIPLOMACY,
        Statistic.INTIMIDATION,
        Statistic.LORE,
        Statistic.MEDICINE,
        Statistic.NATURE,
        Statistic.OCCULTISM,
        Statistic.PERFORMANCE,
        Statistic.RELIGION,
        Statistic.SOCIETY,
        Statistic.STEALTH,
        Statistic.SURVIVAL,
        Statistic.THIEVERY
    )
)
_STATISTIC__ATHLETICS__SET = frozenset({Statistic.ATHLETICS})
_TRAIT__ATTACK__SET = frozenset({Trait.ATTACK})
_TRAIT__AUDITORY__SET = frozenset({Trait.AUDITORY})
AID__TRAITS: frozenset[Trait] = frozenset()
ARREST_A_FALL__TRAITS: frozenset[Trait] = frozenset()
ASSIST_RECOVERY__TRAITS: frozenset[Trait] = frozenset({Trait.MANIPULATE})
ATTACK_OF_OPPORTUNITY__TRAITS: frozenset[Trait] = frozenset()
AVERT_GAZE__TRAITS: frozenset[Trait] = frozenset()
AVOID_NOTICE__TRAITS: frozenset[Trait] = frozenset({Trait.EXPLORATION})
BALANCE__TRAITS: frozenset[Trait] = frozenset({Trait.MOVE})
BREAK_OFF_DOWNTIME__TRAITS: frozenset[Trait] = frozenset()
BURROW__TRAITS: frozenset[Trait] = frozenset({Trait.MOVE})
CAST_A_SPELL__TRAITS: frozenset[Trait] = frozenset()
CAST_WILDLY__TRAITS: frozenset[Trait] = frozenset()
CLIMB__TRAITS: frozenset[Trait] = frozenset({Trait.MOVE})
COMMAND_AN_ANIMAL__TRAITS: frozenset[Trait] = frozenset({Trait.AUDITORY, Trait.CONCENTRATE})
CRAWL__TRAITS: frozenset[Trait] = frozenset({Trait.MOVE})
DEFEND__TRAITS: frozenset[Trait] = frozenset({Trait.EXPLORATION})
DELAY__TRAITS: frozenset[Trait] = frozenset()
DEMORALIZE__TRAITS: frozenset[Trait] = frozenset(
    {Trait.AUDITORY, Trait.CONCENTRATE, Trait.EMOTION, Trait.FEAR, Trait.MENTAL}
)
DETECT_MAGIC__TRAITS: frozenset[Trait] = frozenset({Trait.CONCENTRATE, Trait.EXPLORATION})
DISARM__TRAITS: frozenset[Trait] = frozenset({Trait.ATTACK})
DRAW_WEAPON__TRAITS: frozenset[Trait] = frozenset({Trait.MANIPULATE})
DRINK__TRAITS: frozenset[Trait] = frozenset({Trait.MANIPULATE})
DROP_PRONE__TRAITS: frozenset[Trait] = frozenset({Trait.MOVE})
ESCAPE__TRAITS: frozenset[Trait] = frozenset({Trait.ATTACK})
FEINT__TRAITS: frozenset[Trait] = frozenset({Trait.MENTAL})
FLY__TRAITS: frozenset[Trait] = frozenset({Trait.MOVE})
FOLLOW_THE_EXPERT__TRAITS: frozenset[Trait] = frozenset(
    {Trait.AUDITORY, Trait.CONCENTRATE, Trait.EXPLORATION, Trait.VISUAL}
)
FORCE_OPEN__TRAITS: frozenset[Trait] = frozenset({Trait.ATTACK})
GRAB_AN_EDGE__TRAITS: frozenset[Trait] = frozenset({Trait.MANIPULATE})
GRAPPLE__TRAITS: frozenset[Trait] = frozenset({Trait.ATTACK})
HIDE__TRAITS: frozenset[Trait] = frozenset({Trait.SECRET})
HUSTLE__TRAITS: frozenset[Trait] = frozenset({Trait.EXPLORATION, Trait.MOVE})
IMPROVISE__TRAITS: frozenset[Trait] = frozenset()
INTERACT__TRAITS: frozenset[Trait] = frozenset({Trait.MANIPULATE})
INVESTIGATE__TRAITS: frozenset[Trait] = frozenset({Trait.CONCENTRATE, Trait.EXPLORATION})
JUST_TRAVEL__TRAITS: frozenset[Trait] = frozenset()
LASH_OUT__TRAITS: frozenset[Trait] = frozenset()
LEAN_OUT__TRAITS: frozenset[Trait] = frozenset()
LEAP__TRAITS: frozenset[Trait] = frozenset({Trait.MOVE})
LEAVE_COVER__TRAITS: frozenset[Trait] = frozenset()
LONG_TERM_REST__TRAITS: frozenset[Trait] = frozenset({Trait.DOWNTIME})
MANEUVER_IN_FLIGHT__TRAITS: frozenset[Trait] = frozenset({Trait.MOVE})
MOUNT__TRAITS: frozenset[Trait] = frozenset({Trait.MOVE})
PICK_UP_WEAPON__TRAITS: frozenset[Trait] = frozenset({Trait.MANIPULATE})
POINT_OUT__TRAITS: frozenset[Trait] = frozenset({Trait.AUDITORY, Trait.MANIPULATE, Trait.VISUAL})
PREPARE_TO_AID__TRAITS: frozenset[Trait] = frozenset()
RAISE_A_SHIELD__TRAITS: frozenset[Trait] = frozenset()
READY__TRAITS: frozenset[Trait] = frozenset({Trait.CONCENTRATE})
REGRIP__TRAITS: frozenset[Trait] = frozenset({Trait.MANIPULATE})
REJOIN__TRAITS: frozenset[Trait] = frozenset()
RELEASE__TRAITS: frozenset[Trait] = frozenset({Trait.MANIPULATE})
REPEAT_A_SPELL__TRAITS: frozenset[Trait] = frozenset({Trait.CONCENTRATE, Trait.EXPLORATION})
REQUEST__TRAITS: frozenset[Trait] = frozenset({Trait.AUDITORY, Trait.CONCENTRATE, Trait.MENTAL})
RETCH__TRAITS: frozenset[Trait] = frozenset()
RETRAIN_CLASS_FEATURE__TRAITS: frozenset[Trait] = frozenset({Trait.DOWNTIME})
RETRAIN_FEAT__TRAITS: frozenset[Trait] = frozenset({Trait.DOWNTIME})
RETRAIN_SKILL__TRAITS: frozenset[Trait] = frozenset({Trait.DOWNTIME})
ROUSE__TRAITS: frozenset[Trait] = frozenset({Trait.MANIPULATE})
SCOUT__TRAITS: frozenset[Trait] = frozenset({Trait.CONCENTRATE, Trait.EXPLORATION})
SEARCH__TRAITS: frozenset[Trait] = frozenset({Trait.CONCENTRATE, Trait.EXPLORATION})
SEEK__TRAITS: frozenset[Trait] = frozenset({Trait.CONCENTRATE, Trait.SECRET})
SEEK_OBJECTS__TRAITS: frozenset[Trait] = frozenset({Trait.CONCENTRATE, Trait.SECRET})
SENSE_MOTIVE__TRAITS: frozenset[Trait] = frozenset({Trait.CONCENTRATE, Trait.SECRET})
SHIELD_BLOCK__TRAITS: frozenset[Trait] = frozenset()
SHOVE__TRAITS: frozenset[Trait] = frozenset({Trait.ATTACK})
SNEAK__TRAITS: frozenset[Trait] = frozenset({Trait.MOVE, Trait.SECRET})
SPEAK__TRAITS: frozenset[Trait] = frozenset({Trait.AUDITORY})
SPEND_DOWNTIME__TRAITS: frozenset[Trait] = frozenset({Trait.DOWNTIME})
STAND__TRAITS: frozenset[Trait] = frozenset({Trait.MOVE})
STEEL_YOURSELF__TRAITS: frozenset[Trait] = frozenset({Trait.CONCENTRATE})
STEP__TRAITS: frozenset[Trait] = frozenset({Trait.MOVE})
STOW_WEAPON__TRAITS: frozenset[Trait] = frozenset({Trait.MANIPULATE})
STRIDE__TRAITS: frozenset[Trait] = frozenset({Trait.MOVE})
STRIKE__TRAITS: frozenset[Trait] = frozenset({Trait.ATTACK})
SUDDEN_CHARGE__TRAITS: frozenset[Trait] = frozenset()
SUSTAIN_A_SPELL__TRAITS: frozenset[Trait] = frozenset({Trait.CONCENTRATE})
SUSTAIN_ON_THE_MOVE__TRAITS: frozenset[Trait] = frozenset({Trait.CONCENTRATE, Trait.EXPLORATION})
SWIM__TRAITS: frozenset[Trait] = frozenset({Trait.MOVE})
TAKE_COVER__TRAITS: frozenset[Trait] = frozenset()
TREAT_WOUNDS__TRAITS: frozenset[Trait] = frozenset({Trait.EXPLORATION, Trait.HEALING, Trait.MANIPULATE})
TRIP__TRAITS: frozenset[Trait] = frozenset({Trait.ATTACK})
TUMBLE_THROUGH__TRAITS: frozenset[Trait] = frozenset({Trait.MOVE})
USE_ABILITY__TRAITS: frozenset[Trait] = frozenset()
USE_READIED_ACTION__TRAITS: frozenset[Trait] = frozenset()
WORD_OF_COURAGE__TRAITS: frozenset[Trait] = frozenset({Trait.AUDITORY})

rt.quicken_enums(globals())


@rt.rule("actions.aid")
def aid(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    event: data.CheckDueEvent,
    ally: Creature,
    task: Statistic,
) -> rt.ActionResult[Degree, Degree]:
    """Roll to help the ally that you prepared for, just before that ally's check.

    Rule actions.aid, from turns/aid.yaml.
    """
    facts = facts._but(actor=actor, current_action=Action.AID)
    offer: rt.Application[data.ReadyToAidFields] = rt.known(
        rt.first(each for each in game._each(_items) if each.fields.ally is ally and each.fields.task is task)
        if (_items := rt.conditions.instances(actor, Condition.READY_TO_AID))
        else None
    )
    if Condition.READY_TO_AID not in actor._present:
        raise rt.actions.refusal(actor, facts, "needs_grant", "nothing grants it")
    conditions.refuse__forbidden(game, facts, actor)
    if actor in event.reactors:
        raise rt.actions.refusal(actor, facts, "first_response", "`first_response` is not met")
    result: rt.ActionResult[Degree, Degree] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.REACTION: 1}, result):
        return result
    check = procedures.check(game, facts, actor, offer.fields.using, offer.fields.dc)
    outcome = check
    result.outcome, result.check = outcome, check
    if outcome is Degree.CRITICAL_SUCCESS:
        procedures.lend_aid(
            game,
            facts,
            ally,
            task,
            data.CRITICAL_AID_BONUS__TABLE[formulas.aiding_rank(game, facts, actor, offer.fields.using)]
        )
    elif outcome is Degree.SUCCESS:
        procedures.lend_aid(game, facts, ally, task, 1)
    elif outcome is Degree.CRITICAL_FAILURE:
        procedures.lend_aid(game, facts, ally, task, -1)
    rt.conditions.end(game, facts, [offer])
    return rt.actions.finish(game, facts, actor, result)


def aid__trigger(game: Game, facts: data.Facts, actor: Creature, event: data.CheckDueEvent) -> None:
    """Offers the reaction.

    Rule actions.aid.trigger, from turns/aid.yaml.
    """
    if (
        Condition.READY_TO_AID in actor._present
        and rt.conditions.value_of(actor, Condition.READY_TO_AID, {"ally": event.roller, "task": event.statistic}) > 0
    ):
        plan = rt.Plan(
            actor, Action.AID, rt.Map({"event": event, "ally": event.roller, "task": event.statistic}), facts
        )
        rt.actions.offer(game, plan, True, "Use Aid?", formulas.decision_maker(game, facts, actor))


@rt.rule("actions.arrest_a_fall")
def arrest_a_fall(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    event: data.FallingEvent,
    dc: int = rt.UNSET,
) -> rt.ActionResult[Degree, Degree]:
    """Use your wings to come down unhurt.

    Rule actions.arrest_a_fall, from movement/catching_a_fall.yaml.
    """
    if dc is rt.UNSET:
        dc = _found if (_found := game.scene.rough_air_dc) is not None else 15
    facts = facts._but(actor=actor, current_action=Action.ARREST_A_FALL)
    conditions.refuse__forbidden(game, facts, actor)
    if actor in event.reactors:
        raise rt.actions.refusal(actor, facts, "first_response", "`first_response` is not met")
    if statistics.fly_speed(game, facts, actor) <= 0:
        raise rt.actions.refusal(actor, facts, "can_fly", "`can_fly` is not met")
    result: rt.ActionResult[Degree, Degree] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.REACTION: 1}, result):
        return result
    check = procedures.check(game, facts, actor, Statistic.ACROBATICS, dc)
    outcome = check
    result.outcome, result.check = outcome, check
    if outcome in (Degree.SUCCESS, Degree.CRITICAL_SUCCESS):
        event.gentle = True
    return rt.actions.finish(game, facts, actor, result)


def arrest_a_fall__trigger(game: Game, facts: data.Facts, actor: Creature, event: data.FallingEvent) -> None:
    """Offers the reaction.

    Rule actions.arrest_a_fall.trigger, from movement/catching_a_fall.yaml.
    """
    plan = rt.Plan(actor, Action.ARREST_A_FALL, rt.Map({"event": event}), facts)
    rt.actions.offer(game, plan, True, "Use Arrest a Fall?", formulas.decision_maker(game, facts, actor))


@rt.rule("actions.assist_recovery")
def assist_recovery(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    target: Creature,
    type: DamageType,
) -> rt.ActionResult[None, None]:
    """Give yourself or a creature beside you an extra flat check against persistent damage, once a round.

    Rule actions.assist_recovery, from damage/persistent.yaml.
    """
    game._spend(10)
    facts = facts._but(
        actor=actor,
        current_action=Action.ASSIST_RECOVERY,
        traits=facts.traits | ASSIST_RECOVERY__TRAITS if facts.traits else ASSIST_RECOVERY__TRAITS,
        target=target
    )
    if type not in rt.searched(
        tuple([each.fields.type for each in game._each(_items)])
        if (_items := rt.conditions.instances(target, Condition.PERSISTENT_DAMAGE))
        else ()
    ):
        raise rt.actions.refusal(actor, facts, "type", "that is not one of the choices for `type`")
    conditions.refuse__forbidden(game, facts, actor)
    if not (target is actor or formulas.is_in_reach(game, facts, actor, target, data.WEAPON__FIST)):
        raise rt.actions.refusal(actor, facts, "in_reach", "`in_reach` is not met")
    if target.helped_this_round:
        raise rt.actions.refusal(actor, facts, "not_yet_helped", "`not_yet_helped` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.ACTION: 2}, result):
        return result
    target.helped_this_round = True
    if procedures.flat_check(game, facts, target, questions.assisted_dc(game, facts, target, type)) >= Degree.SUCCESS:
        rt.conditions.remove(game, facts, target, Condition.PERSISTENT_DAMAGE, {"type": type})
    return rt.actions.finish(game, facts, actor, result)


def assist_recovery__candidates(
    game: Game,
    facts: data.Facts,
    actor: Creature,
) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of assist_recovery."""
    for target in game._each(game.creatures):
        for type in game._each(
            tuple([each.fields.type for each in game._each(_items)])
            if (_items := rt.conditions.instances(target, Condition.PERSISTENT_DAMAGE))
            else ()
        ):
            yield {"target": target, "type": type}


@rt.rule("actions.attack_of_opportunity")
def attack_of_opportunity(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    event: data.ActionAnnouncedEvent | data.OpeningGivenEvent,
    target: Creature,
    weapon: data.Weapon = rt.UNSET,
    distance: int | None = None,
    handling: bool = False,
) -> rt.ActionResult[None, None]:
    """Strike a foe in reach that moves, shoots or handles something, which a critical hit makes it fumble.

    Rule actions.attack_of_opportunity, from movement/reactions.yaml.
    """
    game._spend(22)
    if weapon is rt.UNSET:
        weapon = (
            _found
            if (_found := formulas.opportunity_weapon(game, facts, actor, target)) is not None
            else data.WEAPON__FIST
        )
    facts = facts._but(
        actor=actor, current_action=Action.ATTACK_OF_OPPORTUNITY, target=target, weapon=weapon, distance=distance
    )
    if Feature.OPPORTUNIST not in actor.features:
        raise rt.actions.refusal(actor, facts, "needs_grant", "nothing grants it")
    conditions.refuse__forbidden(game, facts, actor)
    if actor in event.reactors:
        raise rt.actions.refusal(actor, facts, "first_response", "`first_response` is not met")
    if formulas.detection_of(game, facts, target, actor) < Detection.HIDDEN:
        raise rt.actions.refusal(actor, facts, "can_tell_where", "`can_tell_where` is not met")
    if not bool(
        rt.actions.trial(
            game,
            rt.Plan(
                actor,
                Action.STRIKE,
                rt.Map({"target": target, "weapon": weapon}),
                data.NO_FACTS._but(distance=distance)
            ),
            rt.Mode.FREE
        )
    ):
        raise rt.actions.refusal(actor, facts, "can_strike", "`can_strike` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.REACTION: 1}, result):
        return result
    blow: rt.ActionResult[Degree, Degree] = strike(
        game, data.NO_FACTS._but(earlier_attacks=0, distance=distance), rt.Mode.FREE, actor, target, weapon
    )
    if handling and blow.outcome is Degree.CRITICAL_SUCCESS:
        event.cancelled = True
    return rt.actions.finish(game, facts, actor, result)


def attack_of_opportunity__triggers__movement(
    game: Game,
    facts: data.Facts,
    actor: Creature,
    event: data.OpeningGivenEvent,
) -> None:
    """Offers the reaction.

    Rule actions.attack_of_opportunity.triggers.movement, from movement/reactions.yaml.
    """
    if actor in event.watchers:
        plan = rt.Plan(
            actor,
            Action.ATTACK_OF_OPPORTUNITY,
            rt.Map({"event": event, "target": event.mover, "distance": event.cause.distance}),
            facts
        )
        rt.actions.offer(game, plan, True, "Use Attack of Opportunity?", formulas.decision_maker(game, facts, actor))


def attack_of_opportunity__triggers__handling_or_shooting(
    game: Game,
    facts: data.Facts,
    actor: Creature,
    event: data.ActionAnnouncedEvent,
) -> None:
    """Offers the reaction.

    Rule actions.attack_of_opportunity.triggers.handling_or_shooting, from movement/reactions.yaml.
    """
    if (
        formulas.drops_guard(
            game, facts._but(weapon=event.cause.weapon, effect=event.cause.effect), event.action, event.traits
        )
        and formulas.is_poised_against(
            game,
            facts._but(
                threatened_by=event.cause.threatened_by,
                distance=event.cause.distance
                if (event.target if event.target is not None else actor) is actor
                else None
            ),
            actor,
            event.actor
        )
    ):
        plan = rt.Plan(
            actor,
            Action.ATTACK_OF_OPPORTUNITY,
            rt.Map({"event": event, "target": event.actor, "handling": Trait.MANIPULATE in event.traits}),
            facts
        )
        rt.actions.offer(game, plan, True, "Use Attack of Opportunity?", formulas.decision_maker(game, facts, actor))


@rt.rule("actions.avert_gaze")
def avert_gaze(game: Game, facts: data.Facts, mode: rt.Mode, actor: Creature) -> rt.ActionResult[None, None]:
    """Look away from danger until your next turn.

    Rule actions.avert_gaze, from senses/impairments.yaml.
    """
    facts = facts._but(actor=actor, current_action=Action.AVERT_GAZE)
    conditions.refuse__forbidden(game, facts, actor)
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.ACTION: 1}, result):
        return result
    rt.conditions.apply(
        game, facts, actor, Condition.GAZE_AVERTED, 1, None, until=rt.clock.turn_moment(game, actor, 1, False)
    )
    return rt.actions.finish(game, facts, actor, result)


def avert_gaze__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of avert_gaze."""
    yield {}


@rt.rule("actions.avoid_notice")
def avoid_notice(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
) -> rt.ActionResult[None, None]:
    """Travel stealthily, so as to be unseen when a fight starts.

    Rule actions.avoid_notice, from senses/avoiding_notice.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.AVOID_NOTICE,
        traits=facts.traits | AVOID_NOTICE__TRAITS if facts.traits else AVOID_NOTICE__TRAITS
    )
    conditions.refuse__forbidden(game, facts, actor)
    if (game._timeline.round > 0):
        raise rt.actions.refusal(actor, facts, "at_peace", "`at_peace` is not met")
    if Condition.FATIGUED in actor._present:
        raise rt.actions.refusal(actor, facts, "not_fatigued", "`not_fatigued` is not met")
    if Condition.AVOIDING_NOTICE in actor._present:
        raise rt.actions.refusal(actor, facts, "not_already", "`not_already` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {}, result):
        return result
    # Stage: switch
    if not (Feature.LEGENDARY_SNEAK in actor.features):
        events.activity_changed(game, facts, actor)
    rt.conditions.apply(
        game,
        facts,
        actor,
        Condition.AVOIDING_NOTICE,
        1,
        data.AvoidingNoticeFields(usual_initiative=actor.initiative_statistic)
    )
    return rt.actions.finish(game, facts, actor, result)


def avoid_notice__candidates(
    game: Game,
    facts: data.Facts,
    actor: Creature,
) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of avoid_notice."""
    yield {}


@rt.rule("actions.balance")
def balance(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    route: tuple[rt.Square, ...] = rt.UNSET,
    feet: int = rt.UNSET,
) -> rt.ActionResult[Degree, Degree]:
    """Pick your way along narrow or uneven ground.

    Rule actions.balance, from movement/balancing.yaml.
    """
    game._spend(24)
    if route is rt.UNSET:
        route = ()
    if feet is rt.UNSET:
        feet = formulas.feet_within(game, facts, actor, statistics.speed(game, facts, actor))
    facts = facts._but(
        actor=actor,
        current_action=Action.BALANCE,
        traits=facts.traits | BALANCE__TRAITS if facts.traits else BALANCE__TRAITS,
        route=route
    )
    allowance: int = statistics.speed(game, facts, actor)
    if game._trace:
        game._trace.let("allowance = actor.speed", allowance)
    way: data.Course = data.Course(gait=Gait.BALANCING, route=route, feet=feet)
    conditions.refuse__forbidden(game, facts, actor)
    if not formulas.is_clear_way(game, facts, actor, way):
        raise rt.actions.refusal(actor, facts, "clear_way", "`clear_way` is not met")
    if formulas.course_cost(game, facts, actor, way) > allowance:
        raise rt.actions.refusal(actor, facts, "within_speed", "`within_speed` is not met")
    if not (actor._resources[Resource.ACTION] > 1 or formulas.ends_in_the_clear(game, facts, actor, way)):
        raise rt.actions.refusal(actor, facts, "room_to_stop", "`room_to_stop` is not met")
    if not formulas.is_balancing(game, facts, actor):
        raise rt.actions.refusal(actor, facts, "on_tricky_ground", "`on_tricky_ground` is not met")
    result: rt.ActionResult[Degree, Degree] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.ACTION: 1}, result):
        return result
    check = procedures.check(
        game, facts, actor, Statistic.ACROBATICS, rt.known(formulas.ground_under(game, facts, actor).balance_dc)
    )
    outcome = check
    result.outcome, result.check = outcome, check
    if outcome is Degree.CRITICAL_SUCCESS:
        procedures.make_move(game, facts, actor, way, allowance)
    elif outcome is Degree.SUCCESS:
        procedures.make_move(game, facts, actor, rt.changed(way, at_best=Terrain.DIFFICULT), allowance)
    elif outcome is Degree.FAILURE:
        if not questions.stays_put(game, facts, actor):
            procedures.topple(game, facts, actor)
    elif outcome is Degree.CRITICAL_FAILURE:
        procedures.topple(game, facts, actor)
    return rt.actions.finish(game, facts, actor, result)


def balance__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of balance."""
    for route in game._each(
        formulas.routes_within(game, facts, actor, statistics.speed(game, facts, actor), Gait.BALANCING)
    ):
        feet: int = formulas.feet_within(game, facts, actor, statistics.speed(game, facts, actor))
        yield {"route": route, "feet": feet}


@rt.rule("actions.break_off_downtime")
def break_off_downtime(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
) -> rt.ActionResult[None, None]:
    """Give up your pursuit, losing the day in hand and any unfinished retraining.

    Rule actions.break_off_downtime, from downtime/downtime.yaml.
    """
    facts = facts._but(actor=actor, current_action=Action.BREAK_OFF_DOWNTIME)
    conditions.refuse__forbidden(game, facts, actor)
    if Condition.IN_DOWNTIME not in actor._present:
        raise rt.actions.refusal(actor, facts, "busy", "`busy` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {}, result):
        return result
    rt.conditions.remove(game, facts, actor, Condition.IN_DOWNTIME)
    return rt.actions.finish(game, facts, actor, result)


def break_off_downtime__candidates(
    game: Game,
    facts: data.Facts,
    actor: Creature,
) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of break_off_downtime."""
    yield {}


@rt.rule("actions.burrow")
def burrow(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    route: tuple[rt.Square, ...] = rt.UNSET,
    feet: int = rt.UNSET,
    rise: int = 0,
) -> rt.ActionResult[None, None]:
    """Dig through loose earth, leaving no tunnel, as far as your burrow Speed.

    Rule actions.burrow, from movement/climbing.yaml.
    """
    game._spend(14)
    if route is rt.UNSET:
        route = ()
    if feet is rt.UNSET:
        feet = formulas.feet_within(game, facts, actor, statistics.burrow_speed(game, facts, actor), Gait.BURROWING)
    facts = facts._but(
        actor=actor,
        current_action=Action.BURROW,
        traits=facts.traits | BURROW__TRAITS if facts.traits else BURROW__TRAITS,
        route=route
    )
    allowance: int = statistics.burrow_speed(game, facts, actor)
    if game._trace:
        game._trace.let("allowance = actor.burrow_speed", allowance)
    way: data.Course = data.Course(gait=Gait.BURROWING, route=route, feet=feet, rise=rise)
    conditions.refuse__forbidden(game, facts, actor)
    if not formulas.is_clear_way(game, facts, actor, way):
        raise rt.actions.refusal(actor, facts, "clear_way", "`clear_way` is not met")
    if formulas.course_cost(game, facts, actor, way) > allowance:
        raise rt.actions.refusal(actor, facts, "within_speed", "`within_speed` is not met")
    if not (actor._resources[Resource.ACTION] > 1 or formulas.ends_in_the_clear(game, facts, actor, way)):
        raise rt.actions.refusal(actor, facts, "room_to_stop", "`room_to_stop` is not met")
    if allowance <= 0:
        raise rt.actions.refusal(actor, facts, "has_speed", "`has_speed` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.ACTION: 1}, result):
        return result
    # Stage: go
    if not procedures.make_move(game, facts, actor, way, allowance):
        return rt.actions.finish(game, facts, actor, result, "go")
    return rt.actions.finish(game, facts, actor, result)


def burrow__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of burrow."""
    for route in game._each(
        formulas.routes_within(game, facts, actor, statistics.burrow_speed(game, facts, actor), Gait.BURROWING)
    ):
        feet: int = formulas.feet_within(
            game, facts, actor, statistics.burrow_speed(game, facts, actor), Gait.BURROWING
        )
        rise: int = 0
        yield {"route": route, "feet": feet, "rise": rise}


@rt.rule("actions.cast_a_spell")
def cast_a_spell(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    spell: data.Effect,
    target: Creature | None = None,
    aim: data.Aim | None = None,
    slot: int = rt.UNSET,
) -> rt.ActionResult[None, None]:
    """Spend a spell's actions and its slot to turn it on a creature or an area.

    Rule actions.cast_a_spell, from spells/casting.yaml.
    """
    game._spend(22)
    if slot is rt.UNSET:
        slot = formulas.cheapest_level(game, facts, actor, spell)
    facts = facts._but(actor=actor, current_action=Action.CAST_A_SPELL, target=target)
    if spell not in rt.searched(actor.spells):
        raise rt.actions.refusal(actor, facts, "spell", "that is not one of the choices for `spell`")
    if slot not in rt.searched(formulas.casting_levels(game, facts, actor, spell)):
        raise rt.actions.refusal(actor, facts, "slot", "that is not one of the choices for `slot`")
    facts = facts._but(traits=rt.sized(spell.traits | spell.components))
    facts = facts._but(spell_source=spell.source)
    facts = facts._but(effect=formulas.heightened(game, facts, spell, slot))
    effect: data.Effect = formulas.heightened(game, facts, spell, slot)
    conditions.refuse__forbidden(game, facts, actor)
    if not (effect.actions > 0 or formulas.is_own_turn(game, facts, actor)):
        raise rt.actions.refusal(actor, facts, "own_turn", "`own_turn` is not met")
    if not (
        target is None
        if effect.template is not None
        else target is not None and (target is actor or formulas.can_be_targeted(game, facts, target, actor))
    ):
        raise rt.actions.refusal(actor, facts, "valid_target", "`valid_target` is not met")
    if not (target is None or target is actor or formulas.distance_between(game, facts, actor, target) <= effect.range):
        raise rt.actions.refusal(actor, facts, "in_range", "`in_range` is not met")
    if not (
        effect.template is None
        or (aim is not None and formulas.is_valid_aim(game, facts, actor, rt.known(effect.template), aim, effect.range))
    ):
        raise rt.actions.refusal(actor, facts, "valid_aim", "`valid_aim` is not met")
    if not formulas.can_pay_for(game, facts, actor, spell, slot):
        raise rt.actions.refusal(actor, facts, "spell_available", "`spell_available` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.ACTION: effect.actions}, result):
        return result
    # Stage: targeting
    if not (
        effect.area or target is None or target is actor or procedures.manages_to_target(game, facts, actor, target)
    ):
        return rt.actions.finish(game, facts, actor, result, "targeting")
    procedures.unleash(game, facts, actor, effect, target, aim)
    return rt.actions.finish(game, facts, actor, result)


def cast_a_spell__candidates(
    game: Game,
    facts: data.Facts,
    actor: Creature,
) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of cast_a_spell."""
    for spell in game._each(actor.spells):
        for target in game._each(formulas.likely_targets(game, facts, actor, spell)):
            for aim in game._each(formulas.likely_aims(game, facts, actor, spell)):
                for slot in game._each(formulas.casting_levels(game, facts, actor, spell)):
                    yield {"spell": spell, "target": target, "aim": aim, "slot": slot}


@rt.rule("actions.cast_wildly")
def cast_wildly(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    spell: data.Effect,
) -> rt.ActionResult[None, None]:
    """Cast an offensive cantrip at a random creature.

    Rule actions.cast_wildly, from conditions/confusion.yaml.
    """
    facts = facts._but(actor=actor, current_action=Action.CAST_WILDLY)
    if spell not in rt.searched(formulas.offensive_cantrips(game, facts, actor)):
        raise rt.actions.refusal(actor, facts, "spell", "that is not one of the choices for `spell`")
    candidates: tuple[Creature, ...] = (
        tuple(
            [
                other
                for other in game._each(_items, 4)
                if other is not actor
                and bool(
                    rt.actions.trial(
                        game,
                        rt.Plan(
                            actor,
                            Action.CAST_A_SPELL,
                            rt.Map({"spell": spell, "target": other}),
                            data.NO_FACTS._but(at_random=True)
                        ),
                        rt.Mode.FREE
                    )
                )
            ]
        )
        if (_items := game._timeline.creatures)
        else ()
    )
    if Condition.CONFUSED not in actor._present:
        raise rt.actions.refusal(actor, facts, "needs_grant", "nothing grants it")
    conditions.refuse__forbidden(game, facts, actor)
    if len(candidates) <= 0:
        raise rt.actions.refusal(actor, facts, "someone_in_range", "`someone_in_range` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.ACTION: spell.actions}, result):
        return result
    cast_a_spell(
        game,
        data.NO_FACTS._but(at_random=True),
        rt.Mode.FREE,
        actor,
        spell,
        formulas.random_creature(game, facts, candidates)
    )
    return rt.actions.finish(game, facts, actor, result)


def cast_wildly__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of cast_wildly."""
    for spell in game._each(formulas.offensive_cantrips(game, facts, actor)):
        yield {"spell": spell}


@rt.rule("actions.climb")
def climb(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    route: tuple[rt.Square, ...] = rt.UNSET,
    feet: int = 0,
    rise: int = rt.UNSET,
    dc: int | None = rt.UNSET,
    rolled: bool = False,
) -> rt.ActionResult[Degree, Degree]:
    """Work your way up, down or along a wall or a steep slope, as far as your check allows.

    Rule actions.climb, from movement/climbing.yaml.
    """
    game._spend(21)
    if route is rt.UNSET:
        route = ()
    if rise is rt.UNSET:
        rise = formulas.climb_distance(game, facts, actor, Degree.CRITICAL_SUCCESS) if len(route) + feet == 0 else 0
    if dc is rt.UNSET:
        dc = formulas.ground_under(game, facts, actor).climb_dc
    facts = facts._but(
        actor=actor,
        current_action=Action.CLIMB,
        traits=facts.traits | CLIMB__TRAITS if facts.traits else CLIMB__TRAITS,
        route=route
    )
    allowance: int = formulas.climb_distance(game, facts, actor, Degree.CRITICAL_SUCCESS)
    if game._trace:
        game._trace.let("allowance = climb_distance(actor, critical_success)", allowance)
    way: data.Course = data.Course(gait=Gait.CLIMBING, route=route, feet=feet, rise=rise)
    conditions.refuse__forbidden(game, facts, actor)
    if not formulas.is_clear_way(game, facts, actor, way):
        raise rt.actions.refusal(actor, facts, "clear_way", "`clear_way` is not met")
    if formulas.course_cost(game, facts, actor, way) > allowance:
        raise rt.actions.refusal(actor, facts, "within_speed", "`within_speed` is not met")
    if not (actor._resources[Resource.ACTION] > 1 or formulas.ends_in_the_clear(game, facts, actor, way)):
        raise rt.actions.refusal(actor, facts, "room_to_stop", "`room_to_stop` is not met")
    if not (dc is not None and not formulas.is_aloft(game, facts, actor)):
        raise rt.actions.refusal(actor, facts, "something_to_climb", "`something_to_climb` is not met")
    if not (statistics.climb_speed(game, facts, actor) > 0 or formulas.free_hands(game, facts, actor) >= 2):
        raise rt.actions.refusal(actor, facts, "hands_free", "`hands_free` is not met")
    result: rt.ActionResult[Degree, Degree] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.ACTION: 1}, result):
        return result
    check = (
        procedures.check(game, facts, actor, Statistic.ATHLETICS, dc)
        if rolled or statistics.climb_speed(game, facts, actor) == 0
        else Degree.SUCCESS
    )
    outcome = check
    result.outcome, result.check = outcome, check
    if outcome is Degree.CRITICAL_SUCCESS:
        procedures.make_move(game, facts, actor, way, allowance)
    elif outcome is Degree.SUCCESS:
        procedures.make_move(game, facts, actor, way, formulas.climb_distance(game, facts, actor, Degree.SUCCESS))
    elif outcome is Degree.CRITICAL_FAILURE:
        procedures.fall(game, facts, actor)
    return rt.actions.finish(game, facts, actor, result)


def climb__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of climb."""
    for route in game._each(((),)):
        feet: int = 0
        rise: int = (
            formulas.climb_distance(game, facts, actor, Degree.CRITICAL_SUCCESS) if len(route) + feet == 0 else 0
        )
        dc: int | None = formulas.ground_under(game, facts, actor).climb_dc
        rolled: bool = False
        yield {"route": route, "feet": feet, "rise": rise, "dc": dc, "rolled": rolled}


@rt.rule("actions.command_an_animal")
def command_an_animal(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    target: Creature,
    order: rt.Plan,
) -> rt.ActionResult[Degree, Degree]:
    """Spend your action to have an animal take one of its own.

    Rule actions.command_an_animal, from movement/commanding.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.COMMAND_AN_ANIMAL,
        traits=facts.traits | COMMAND_AN_ANIMAL__TRAITS if facts.traits else COMMAND_AN_ANIMAL__TRAITS,
        target=target
    )
    conditions.refuse__forbidden(game, facts, actor)
    if not (target is not actor and (Trait.ANIMAL in target.traits or actor.steed is target)):
        raise rt.actions.refusal(actor, facts, "an_animal", "`an_animal` is not met")
    if not (
        cast("Creature", order.actor) is target
        and cast("Action", order.action) is not Action.COMMAND_AN_ANIMAL
        and bool(rt.actions.trial(game, order, rt.Mode.FREE))
    ):
        raise rt.actions.refusal(actor, facts, "possible_order", "`possible_order` is not met")
    if not formulas.can_take_a_command(game, facts, target):
        raise rt.actions.refusal(actor, facts, "action_to_spare", "`action_to_spare` is not met")
    result: rt.ActionResult[Degree, Degree] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.ACTION: 1}, result):
        return result
    check = procedures.command_result(game, facts, actor, target, order)
    outcome = check
    result.outcome, result.check = outcome, check
    if outcome in (Degree.SUCCESS, Degree.CRITICAL_SUCCESS):
        procedures.heed(game, facts, target, actor, order)
    elif outcome is Degree.CRITICAL_FAILURE:
        if questions.misunderstood_as(game, facts, target) is Misbehaviour.LIES_DOWN:
            rt.conditions.apply(game, facts, target, Condition.PRONE, 1, None)
    return rt.actions.finish(game, facts, actor, result)


def command_an_animal__candidates(
    game: Game,
    facts: data.Facts,
    actor: Creature,
) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of command_an_animal."""
    for target in game._each(
        tuple([beast for beast in game._each(_items) if Trait.ANIMAL in beast.traits and beast.side is actor.side])
        if (_items := game._timeline.creatures)
        else ()
    ):
        for order in game._each(formulas.likely_orders(game, facts, target)):
            yield {"target": target, "order": order}


@rt.rule("actions.crawl")
def crawl(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    route: tuple[rt.Square, ...] = rt.UNSET,
    feet: int = rt.UNSET,
) -> rt.ActionResult[None, None]:
    """Drag yourself one square without getting up.

    Rule actions.crawl, from movement/on_foot.yaml.
    """
    game._spend(12)
    if route is rt.UNSET:
        route = ()
    if feet is rt.UNSET:
        feet = 5 if actor.position is None else 0
    facts = facts._but(
        actor=actor,
        current_action=Action.CRAWL,
        traits=facts.traits | CRAWL__TRAITS if facts.traits else CRAWL__TRAITS,
        route=route
    )
    allowance: int = formulas.one_square_allowance(game, facts, actor)
    if game._trace:
        game._trace.let("allowance = one_square_allowance(actor)", allowance)
    way: data.Course = data.Course(route=route, feet=feet)
    conditions.refuse__forbidden(game, facts, actor, ("prone",))
    if not formulas.is_clear_way(game, facts, actor, way):
        raise rt.actions.refusal(actor, facts, "clear_way", "`clear_way` is not met")
    if formulas.course_cost(game, facts, actor, way) > allowance:
        raise rt.actions.refusal(actor, facts, "within_speed", "`within_speed` is not met")
    if not (actor._resources[Resource.ACTION] > 1 or formulas.ends_in_the_clear(game, facts, actor, way)):
        raise rt.actions.refusal(actor, facts, "room_to_stop", "`room_to_stop` is not met")
    if statistics.speed(game, facts, actor) < 10:
        raise rt.actions.refusal(actor, facts, "has_speed", "`has_speed` is not met")
    if formulas.squares_across(game, facts, way) != 1:
        raise rt.actions.refusal(actor, facts, "one_square", "`one_square` is not met")
    if Condition.PRONE not in actor._present:
        raise rt.actions.refusal(actor, facts, "lying_down", "`lying_down` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.ACTION: 1}, result):
        return result
    # Stage: go
    if not procedures.make_move(game, facts, actor, way, allowance):
        return rt.actions.finish(game, facts, actor, result, "go")
    return rt.actions.finish(game, facts, actor, result)


def crawl__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of crawl."""
    for route in game._each(formulas.neighbouring_routes(game, facts, actor)):
        feet: int = 5 if actor.position is None else 0
        yield {"route": route, "feet": feet}


@rt.rule("actions.defend")
def defend(game: Game, facts: data.Facts, mode: rt.Mode, actor: Creature) -> rt.ActionResult[None, None]:
    """Travel slowly with your shield up.

    Rule actions.defend, from exploration/activities.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.DEFEND,
        traits=facts.traits | DEFEND__TRAITS if facts.traits else DEFEND__TRAITS
    )
    conditions.refuse__forbidden(game, facts, actor)
    if (game._timeline.round > 0):
        raise rt.actions.refusal(actor, facts, "at_peace", "`at_peace` is not met")
    if Condition.FATIGUED in actor._present:
        raise rt.actions.refusal(actor, facts, "not_fatigued", "`not_fatigued` is not met")
    if not formulas.has_usable_shield(game, facts, actor):
        raise rt.actions.refusal(actor, facts, "wielding_a_shield", "`wielding_a_shield` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {}, result):
        return result
    # Stage: switch
    events.activity_changed(game, facts, actor)
    rt.conditions.apply(game, facts, actor, Condition.DEFENDING, 1, None)
    return rt.actions.finish(game, facts, actor, result)


def defend__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of defend."""
    yield {}


@rt.rule("actions.delay")
def delay(game: Game, facts: data.Facts, mode: rt.Mode, actor: Creature) -> rt.ActionResult[None, None]:
    """As your turn begins, put it off until after someone else's.

    Rule actions.delay, from turns/delay.yaml.
    """
    facts = facts._but(actor=actor, current_action=Action.DELAY)
    conditions.refuse__forbidden(game, facts, actor)
    if not ((game._timeline.round > 0) and game._timeline.current is actor):
        raise rt.actions.refusal(actor, facts, "own_turn", "`own_turn` is not met")
    if Condition.RIDDEN in actor._present:
        raise rt.actions.refusal(actor, facts, "own_master", "`own_master` is not met")
    if not (actor.actions_taken == 0 and Condition.RESUMED_TURN not in actor._present):
        raise rt.actions.refusal(actor, facts, "turn_just_begun", "`turn_just_begun` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {}, result):
        return result
    rt.conditions.apply(
        game,
        facts,
        actor,
        Condition.DELAYING,
        1,
        data.DelayingFields(
            actions_saved=actor._resources[Resource.ACTION], extra_saved=actor._resources[Resource.EXTRA_ACTION]
        )
    )
    procedures.put_off_turn(game, facts, actor)
    return rt.actions.finish(game, facts, actor, result)


def delay__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of delay."""
    yield {}


@rt.rule("actions.demoralize")
def demoralize(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    target: Creature,
) -> rt.ActionResult[Degree, Degree]:
    """Frighten a creature with a threat, which you cannot try on it again for a while.

    Rule actions.demoralize, from social/pressure.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.DEMORALIZE,
        traits=facts.traits | DEMORALIZE__TRAITS if facts.traits else DEMORALIZE__TRAITS,
        target=target
    )
    conditions.refuse__forbidden(game, facts, actor)
    if not formulas.can_be_targeted(game, facts, target, actor):
        raise rt.actions.refusal(actor, facts, "valid_target", "`valid_target` is not met")
    if formulas.detection_of(game, facts, target, actor) <= Detection.UNNOTICED:
        raise rt.actions.refusal(actor, facts, "aware", "`aware` is not met")
    if formulas.distance_between(game, facts, actor, target) > 30:
        raise rt.actions.refusal(actor, facts, "in_range", "`in_range` is not met")
    result: rt.ActionResult[Degree, Degree] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.ACTION: 1}, result):
        return result
    # Stage: immunity
    if not (
        not formulas.is_proof_against(game, facts, target, rt.sized(rt.searched(facts.traits) - _TRAIT__AUDITORY__SET))
        and not formulas.is_temporarily_immune(game, facts, target, "demoralize", actor)
    ):
        return rt.actions.finish(game, facts, actor, result, "immunity")
    # Stage: targeting
    if not procedures.manages_to_target(game, facts, actor, target):
        return rt.actions.finish(game, facts, actor, result, "targeting")
    check = procedures.check(
        game, facts, actor, Statistic.INTIMIDATION, formulas.dc_of(game, facts, target, Statistic.WILL)
    )
    outcome = check
    result.outcome, result.check = outcome, check
    if outcome is Degree.CRITICAL_SUCCESS:
        rt.conditions.apply(game, facts, target, Condition.FRIGHTENED, 2, None)
    elif outcome is Degree.SUCCESS:
        rt.conditions.apply(game, facts, target, Condition.FRIGHTENED, 1, None)
    rt.conditions.apply(
        game,
        facts,
        target,
        Condition.TEMPORARILY_IMMUNE,
        1,
        data.TemporarilyImmuneFields(label="demoralize", user=actor),
        until=rt.clock.after(game, 100)
    )
    return rt.actions.finish(game, facts, actor, result)


def demoralize__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of demoralize."""
    for target in game._each(formulas.foes_of(game, facts, actor)):
        yield {"target": target}


@rt.rule("actions.detect_magic")
def detect_magic(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
) -> rt.ActionResult[None, None]:
    """Travel slowly while casting the spell that senses magic.

    Rule actions.detect_magic, from exploration/searching.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.DETECT_MAGIC,
        traits=facts.traits | DETECT_MAGIC__TRAITS if facts.traits else DETECT_MAGIC__TRAITS
    )
    conditions.refuse__forbidden(game, facts, actor)
    if (game._timeline.round > 0):
        raise rt.actions.refusal(actor, facts, "at_peace", "`at_peace` is not met")
    if Condition.FATIGUED in actor._present:
        raise rt.actions.refusal(actor, facts, "not_fatigued", "`not_fatigued` is not met")
    if not (
        any(each.label == "detect magic" for each in game._each(_items))
        if (_items := rt.joined(actor.spells, actor.abilities))
        else False
    ):
        raise rt.actions.refusal(actor, facts, "knows_the_spell", "`knows_the_spell` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {}, result):
        return result
    # Stage: switch
    events.activity_changed(game, facts, actor)
    rt.conditions.apply(game, facts, actor, Condition.DETECTING_MAGIC, 1, None)
    return rt.actions.finish(game, facts, actor, result)


def detect_magic__candidates(
    game: Game,
    facts: data.Facts,
    actor: Creature,
) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of detect_magic."""
    yield {}


@rt.rule("maneuvers.disarm")
def disarm(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    target: Creature,
    weapon: data.Weapon = rt.UNSET,
) -> rt.ActionResult[Degree, Degree]:
    """Try to knock a weapon out of a creature's hand.

    Rule maneuvers.disarm, from attacks/disarm.yaml.
    """
    if weapon is rt.UNSET:
        weapon = (
            _found
            if (_found := rt.first(formulas.held_weapons(game, facts, target))) is not None
            else data.WEAPON__FIST
        )
    facts = facts._but(
        actor=actor,
        current_action=Action.DISARM,
        traits=facts.traits | DISARM__TRAITS if facts.traits else DISARM__TRAITS,
        target=target,
        weapon=weapon
    )
    if weapon not in rt.searched(formulas.held_weapons(game, facts, target)):
        raise rt.actions.refusal(actor, facts, "weapon", "that is not one of the choices for `weapon`")
    conditions.refuse__forbidden(game, facts, actor)
    if not formulas.can_be_targeted(game, facts, target, actor):
        raise rt.actions.refusal(actor, facts, "valid_target", "`valid_target` is not met")
    if formulas.free_hands(game, facts, actor) <= 0:
        raise rt.actions.refusal(actor, facts, "free_hand", "`free_hand` is not met")
    if int(target.size) > int(actor.size) + 1:
        raise rt.actions.refusal(actor, facts, "not_too_big", "`not_too_big` is not met")
    if not formulas.is_in_reach(game, facts, actor, target, formulas.unarmed_attack(game, facts, actor)):
        raise rt.actions.refusal(actor, facts, "in_reach", "`in_reach` is not met")
    if formulas.rank_in(game, facts, actor, Statistic.ATHLETICS) < ProficiencyRank.TRAINED:
        raise rt.actions.refusal(actor, facts, "trained", "`trained` is not met")
    result: rt.ActionResult[Degree, Degree] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.ACTION: 1}, result):
        return result
    # Stage: targeting
    if not procedures.manages_to_target(game, facts, actor, target):
        return rt.actions.finish(game, facts, actor, result, "targeting")
    check = procedures.check(
        game, facts, actor, Statistic.ATHLETICS, formulas.dc_of(game, facts, target, Statistic.REFLEX)
    )
    outcome = check
    result.outcome, result.check = outcome, check
    if outcome is Degree.CRITICAL_SUCCESS:
        procedures.drop_weapon(game, facts, target, weapon)
    elif outcome is Degree.SUCCESS:
        slot: int = len(rt.conditions.instances(target, Condition.LOOSE_GRIP))
        if game._trace:
            game._trace.let("slot = count(instances(target, loose_grip))", slot)
        rt.conditions.apply(
            game,
            facts,
            target,
            Condition.LOOSE_GRIP,
            1,
            data.LooseGripFields(gear=weapon, slot=slot),
            until=rt.clock.turn_moment(game, target, 1, False)
        )
    elif outcome is Degree.CRITICAL_FAILURE:
        rt.conditions.apply(
            game, facts, actor, Condition.FLAT_FOOTED, 1, None, until=rt.clock.turn_moment(game, actor, 1, False)
        )
    return rt.actions.finish(game, facts, actor, result)


def disarm__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of disarm."""
    for target in game._each(game.creatures):
        for weapon in game._each(formulas.held_weapons(game, facts, target)):
            yield {"target": target, "weapon": weapon}


@rt.rule("actions.draw_weapon")
def draw_weapon(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    gear: data.Weapon,
) -> rt.ActionResult[None, None]:
    """Interact to take out a weapon that you have stowed.

    Rule actions.draw_weapon, from turns/handling.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.DRAW_WEAPON,
        traits=facts.traits | DRAW_WEAPON__TRAITS if facts.traits else DRAW_WEAPON__TRAITS
    )
    if gear not in rt.searched(actor.stowed):
        raise rt.actions.refusal(actor, facts, "gear", "that is not one of the choices for `gear`")
    conditions.refuse__forbidden(game, facts, actor)
    if formulas.free_hands(game, facts, actor) < gear.hands:
        raise rt.actions.refusal(actor, facts, "hands_free", "`hands_free` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.ACTION: 1}, result):
        return result
    actor.stowed = formulas.without_one(game, facts, actor.stowed, gear)
    actor.weapons = rt.joined(actor.weapons, (gear,))
    return rt.actions.finish(game, facts, actor, result)


def draw_weapon__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of draw_weapon."""
    for gear in game._each(actor.stowed):
        yield {"gear": gear}


@rt.rule("actions.drink")
def drink(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    potion: data.Effect,
) -> rt.ActionResult[None, None]:
    """Swallow a potion that you have to hand.

    Rule actions.drink, from effects/abilities.yaml.
    """
    facts = facts._but(
        actor=actor, current_action=Action.DRINK, traits=facts.traits | DRINK__TRAITS if facts.traits else DRINK__TRAITS
    )
    if potion not in rt.searched(actor.potions):
        raise rt.actions.refusal(actor, facts, "potion", "that is not one of the choices for `potion`")
    conditions.refuse__forbidden(game, facts, actor)
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.ACTION: 1}, result):
        return result
    carried: tuple[data.Effect, ...] = actor.potions
    drunk: int | None = (
        rt.first(place for place in game._each(_items) if rt.item(carried, place) == potion)
        if (_items := rt.numbers(1, len(carried)))
        else None
    )
    if game._trace:
        game._trace.let(
            "drunk = first(place for place in numbers(1, count(carried)) if carried[place] == potion)", drunk
        )
    actor.potions = (
        tuple([rt.item(carried, place__2) for place__2 in game._each(_items_2) if place__2 != drunk])
        if (_items_2 := rt.numbers(1, len(carried)))
        else ()
    )
    procedures.resolve_effect(game, facts, potion, (actor,))
    return rt.actions.finish(game, facts, actor, result)


def drink__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of drink."""
    for potion in game._each(actor.potions):
        yield {"potion": potion}


@rt.rule("actions.drop_prone")
def drop_prone(game: Game, facts: data.Facts, mode: rt.Mode, actor: Creature) -> rt.ActionResult[None, None]:
    """Throw yourself to the ground.

    Rule actions.drop_prone, from conditions/exposure.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.DROP_PRONE,
        traits=facts.traits | DROP_PRONE__TRAITS if facts.traits else DROP_PRONE__TRAITS
    )
    conditions.refuse__forbidden(game, facts, actor)
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.ACTION: 1}, result):
        return result
    rt.conditions.apply(game, facts, actor, Condition.PRONE, 1, None)
    return rt.actions.finish(game, facts, actor, result)


def drop_prone__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of drop_prone."""
    yield {}


@rt.rule("actions.escape")
def escape(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    holder: Creature | None = rt.UNSET,
    using: Statistic = Statistic.ATHLETICS,
    snare: str | None = None,
) -> rt.ActionResult[Degree, Degree]:
    """Try to break or slip one hold, with an unarmed attack, Acrobatics or Athletics.

    Rule actions.escape, from conditions/holds.yaml.
    """
    if holder is rt.UNSET:
        holder = (
            rt.first(grip.fields.holder for grip in game._each(_items))
            if (_items := rt.conditions.instances(actor, Condition.HELD))
            else None
        )
    facts = facts._but(
        actor=actor,
        current_action=Action.ESCAPE,
        traits=facts.traits | ESCAPE__TRAITS if facts.traits else ESCAPE__TRAITS
    )
    if holder not in rt.searched(formulas.holders_of(game, facts, actor)):
        raise rt.actions.refusal(actor, facts, "holder", "that is not one of the choices for `holder`")
    if using not in (Statistic.ATHLETICS, Statistic.ACROBATICS, Statistic.ATTACK):
        raise rt.actions.refusal(actor, facts, "using", "that is not one of the choices for `using`")
    facts = facts._but(weapon=formulas.unarmed_attack(game, facts, actor))
    chosen: rt.Application[data.HeldFields] | None = rt.first(
        rt.sorted_by(
            ((0 if grip__2.fields.snare is None else 1,), grip__2)
            for grip__2 in game._each(_items_2)
            if grip__2.fields.holder is holder and (snare is None or grip__2.fields.snare == snare)
        )
        if (_items_2 := rt.conditions.instances(actor, Condition.HELD))
        else ()
    )
    own_dc: int | None = chosen.fields.dc if chosen is not None else None
    if game._trace:
        game._trace.let("own_dc = if chosen != none then chosen.dc else none", own_dc)
    conditions.refuse__forbidden(game, facts, actor, ("restrained",))
    if chosen is None:
        raise rt.actions.refusal(actor, facts, "held_by_it", "`held_by_it` is not met")
    result: rt.ActionResult[Degree, Degree] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.ACTION: 1}, result):
        return result
    check = procedures.check(
        game, facts, actor, using, formulas.hold_dc(game, facts, holder, own_dc, Statistic.ATHLETICS)
    )
    outcome = check
    result.outcome, result.check = outcome, check
    if outcome is Degree.CRITICAL_SUCCESS:
        rt.conditions.remove(game, facts, actor, Condition.HELD, {"holder": holder, "snare": chosen.fields.snare})
        events.stride_offered(game, facts, actor, 5, None)
    elif outcome is Degree.SUCCESS:
        rt.conditions.remove(game, facts, actor, Condition.HELD, {"holder": holder, "snare": chosen.fields.snare})
    elif outcome is Degree.CRITICAL_FAILURE:
        rt.conditions.apply(
            game, facts, actor, Condition.EXHAUSTED_STRUGGLE, 1, None, until=rt.clock.turn_moment(game, actor, 1, False)
        )
    return rt.actions.finish(game, facts, actor, result)


def escape__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of escape."""
    for holder in game._each(formulas.holders_of(game, facts, actor)):
        for using in game._each((Statistic.ATHLETICS, Statistic.ACROBATICS, Statistic.ATTACK)):
            for snare in game._each(
                tuple([grip.fields.snare for grip in game._each(_items) if grip.fields.holder is holder])
                if (_items := rt.conditions.instances(actor, Condition.HELD))
                else ()
            ):
                yield {"holder": holder, "using": using, "snare": snare}


@rt.rule("actions.feint")
def feint(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    target: Creature,
) -> rt.ActionResult[Degree, Degree]:
    """Mislead a nearby foe so that it is open to your melee attacks.

    Rule actions.feint, from social/pressure.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.FEINT,
        traits=facts.traits | FEINT__TRAITS if facts.traits else FEINT__TRAITS,
        target=target
    )
    conditions.refuse__forbidden(game, facts, actor)
    if formulas.rank_in(game, facts, actor, Statistic.DECEPTION) < ProficiencyRank.TRAINED:
        raise rt.actions.refusal(actor, facts, "trained", "`trained` is not met")
    if not (
        formulas.can_be_targeted(game, facts, target, actor)
        and formulas.detection_of(game, facts, target, actor) >= Detection.HIDDEN
    ):
        raise rt.actions.refusal(actor, facts, "valid_target", "`valid_target` is not met")
    if not (
        any(
            held.range == 0 and formulas.is_in_reach(game, facts, actor, target, held) for held in game._each(_items, 3)
        )
        if (_items := formulas.attack_options(game, facts, actor))
        else False
    ):
        raise rt.actions.refusal(actor, facts, "in_reach", "`in_reach` is not met")
    result: rt.ActionResult[Degree, Degree] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.ACTION: 1}, result):
        return result
    # Stage: targeting
    if not procedures.manages_to_target(game, facts, actor, target):
        return rt.actions.finish(game, facts, actor, result, "targeting")
    # Stage: immunity
    if formulas.is_proof_against(game, facts, target, facts.traits):
        return rt.actions.finish(game, facts, actor, result, "immunity")
    check = procedures.check(
        game, facts, actor, Statistic.DECEPTION, formulas.dc_of(game, facts, target, Statistic.PERCEPTION)
    )
    outcome = check
    result.outcome, result.check = outcome, check
    if outcome is Degree.CRITICAL_SUCCESS:
        rt.conditions.apply(
            game,
            facts,
            target,
            Condition.FLAT_FOOTED_TO,
            1,
            data.FlatFootedToFields(foe=actor, scope=AttackScope.MELEE_ATTACKS),
            until=rt.clock.turn_moment(game, actor, 1, True)
        )
    elif outcome is Degree.SUCCESS:
        rt.conditions.apply(
            game,
            facts,
            target,
            Condition.WRONG_FOOTED,
            1,
            data.WrongFootedFields(foe=actor),
            until=rt.clock.end_of_turn(game, actor)
        )
    elif outcome is Degree.CRITICAL_FAILURE:
        rt.conditions.apply(
            game,
            facts,
            actor,
            Condition.FLAT_FOOTED_TO,
            1,
            data.FlatFootedToFields(foe=target, scope=AttackScope.MELEE_ATTACKS),
            until=rt.clock.turn_moment(game, actor, 1, True)
        )
    return rt.actions.finish(game, facts, actor, result)


def feint__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of feint."""
    for target in game._each(formulas.foes_of(game, facts, actor)):
        yield {"target": target}


@rt.rule("actions.fly")
def fly(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    route: tuple[rt.Square, ...] = rt.UNSET,
    feet: int = rt.UNSET,
    rise: int = 0,
) -> rt.ActionResult[None, None]:
    """Move through the air as far as your fly Speed, or hover where you are.

    Rule actions.fly, from movement/flying.yaml.
    """
    game._spend(19)
    if route is rt.UNSET:
        route = ()
    if feet is rt.UNSET:
        feet = formulas.feet_within(game, facts, actor, statistics.fly_speed(game, facts, actor), Gait.FLYING)
    facts = facts._but(
        actor=actor,
        current_action=Action.FLY,
        traits=facts.traits | FLY__TRAITS if facts.traits else FLY__TRAITS,
        route=route
    )
    allowance: int = statistics.fly_speed(game, facts, actor)
    if game._trace:
        game._trace.let("allowance = actor.fly_speed", allowance)
    way: data.Course = data.Course(gait=Gait.FLYING, route=route, feet=feet, rise=rise)
    conditions.refuse__forbidden(game, facts, actor)
    if not formulas.is_clear_way(game, facts, actor, way):
        raise rt.actions.refusal(actor, facts, "clear_way", "`clear_way` is not met")
    if formulas.course_cost(game, facts, actor, way) > allowance:
        raise rt.actions.refusal(actor, facts, "within_speed", "`within_speed` is not met")
    if not (actor._resources[Resource.ACTION] > 1 or formulas.ends_in_the_clear(game, facts, actor, way)):
        raise rt.actions.refusal(actor, facts, "room_to_stop", "`room_to_stop` is not met")
    if allowance <= 0:
        raise rt.actions.refusal(actor, facts, "has_speed", "`has_speed` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.ACTION: 1}, result):
        return result
    # Stage: take_wing
    actor.has_flown = True
    rt.conditions.remove(game, facts, actor, Condition.PLUMMETING)
    procedures.make_move(game, facts, actor, way, allowance)
    return rt.actions.finish(game, facts, actor, result)


def fly__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of fly."""
    for route in game._each(
        formulas.routes_within(game, facts, actor, statistics.fly_speed(game, facts, actor), Gait.FLYING)
    ):
        feet: int = formulas.feet_within(game, facts, actor, statistics.fly_speed(game, facts, actor), Gait.FLYING)
        rise: int = 0
        yield {"route": route, "feet": feet, "rise": rise}


@rt.rule("actions.follow_the_expert")
def follow_the_expert(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    leader: Creature,
    skill: Statistic,
) -> rt.ActionResult[None, None]:
    """Copy an ally's use of a skill, counting your level even if untrained and gaining a bonus for their rank.

    Rule actions.follow_the_expert, from exploration/following.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.FOLLOW_THE_EXPERT,
        traits=facts.traits | FOLLOW_THE_EXPERT__TRAITS if facts.traits else FOLLOW_THE_EXPERT__TRAITS
    )
    conditions.refuse__forbidden(game, facts, actor)
    if (game._timeline.round > 0):
        raise rt.actions.refusal(actor, facts, "at_peace", "`at_peace` is not met")
    if Condition.FATIGUED in actor._present:
        raise rt.actions.refusal(actor, facts, "not_fatigued", "`not_fatigued` is not met")
    if not formulas.is_ally(game, facts, leader, actor):
        raise rt.actions.refusal(actor, facts, "an_ally", "`an_ally` is not met")
    if formulas.rank_in(game, facts, leader, skill) < ProficiencyRank.EXPERT:
        raise rt.actions.refusal(actor, facts, "an_expert", "`an_expert` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {}, result):
        return result
    # Stage: switch
    events.activity_changed(game, facts, actor)
    # Stage: consent
    if not questions.accepts_effect(game, facts, leader, actor, "being followed"):
        return rt.actions.finish(game, facts, actor, result, "consent")
    lesson: rt.Application[Any] | None = rt.conditions.apply(
        game, facts, actor, Condition.FOLLOWING_THE_EXPERT, 1, None, named=True
    )
    shortfall: int = max(
        0,
        formulas.level_bonus(game, facts, actor)
        - formulas.proficiency_bonus(game, facts, actor, formulas.rank_in(game, facts, actor, skill))
    )
    if game._trace:
        game._trace.let(
            "shortfall = max(0, level_bonus(actor) - proficiency_bonus(actor, rank_in(actor, skill)))", shortfall
        )
    gains: Mapping[ModifierType, int] = rt.Map(
        {
            ModifierType.PROFICIENCY: shortfall,
            ModifierType.CIRCUMSTANCE: data.EXPERT_GUIDANCE__TABLE.get(formulas.rank_in(game, facts, leader, skill), 0)
        }
    )
    for kind in game._each(rt.ordered(gains)):
        serial: int = (
            1
            + max(
                rt.searched(
                    tuple([each.fields.serial for each in game._each(_items)])
                    if (_items := rt.conditions.instances(actor, Condition.MODIFIED))
                    else ()
                ),
                default=0
            )
        )
        if game._trace:
            game._trace.let("serial = 1 + max([each.serial for each in instances(actor, modified)], default=0)", serial)
        rt.conditions.apply(
            game,
            facts,
            actor,
            Condition.MODIFIED,
            1,
            data.ModifiedFields(
                amount=rt.lookup(gains, kind), kind=kind, affects=frozenset({skill}), single_use=False, serial=serial
            ),
            linked_to=lesson
        )
    if (
        skill is Statistic.STEALTH
        and Condition.AVOIDING_NOTICE in leader._present
        and Condition.AVOIDING_NOTICE not in actor._present
    ):
        rt.conditions.apply(
            game,
            facts,
            actor,
            Condition.AVOIDING_NOTICE,
            1,
            data.AvoidingNoticeFields(usual_initiative=actor.initiative_statistic),
            linked_to=lesson
        )
    return rt.actions.finish(game, facts, actor, result)


def follow_the_expert__candidates(
    game: Game,
    facts: data.Facts,
    actor: Creature,
) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of follow_the_expert."""
    for leader in game._each(
        tuple([each for each in game._each(_items) if formulas.is_ally(game, facts, each, actor)])
        if (_items := game._timeline.creatures)
        else ()
    ):
        for skill in game._each(
            tuple(
                [
                    each__2
                    for each__2 in game._each(rt.ordered(_items_2))
                    if formulas.rank_in(game, facts, leader, each__2) >= ProficiencyRank.EXPERT
                ]
            )
            if (_items_2 := _FAMILIES__SKILLS)
            else ()
        ):
            yield {"leader": leader, "skill": skill}


@rt.rule("actions.force_open")
def force_open(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    crowbar: bool = False,
) -> rt.ActionResult[Degree, Degree]:
    """Try to burst the bonds that hold you, which is harder without a crowbar.

    Rule actions.force_open, from conditions/bonds.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.FORCE_OPEN,
        traits=facts.traits | FORCE_OPEN__TRAITS if facts.traits else FORCE_OPEN__TRAITS
    )
    bonds: rt.Application[data.HeldFields] | None = (
        rt.first(grip for grip in game._each(_items) if grip.fields.holder is None and grip.fields.snare is None)
        if (_items := rt.conditions.instances(actor, Condition.HELD))
        else None
    )
    conditions.refuse__forbidden(game, facts, actor, ("restrained",))
    if bonds is None:
        raise rt.actions.refusal(actor, facts, "bound", "`bound` is not met")
    result: rt.ActionResult[Degree, Degree] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.ACTION: 1}, result):
        return result
    # Stage: leverage
    if not crowbar:
        procedures.grant_modifier(
            game, facts, actor, -2, ModifierType.ITEM, _STATISTIC__ATHLETICS__SET, single_use=True
        )
    check = procedures.check(game, facts, actor, Statistic.ATHLETICS, rt.known(bonds.fields.dc))
    outcome = check
    result.outcome, result.check = outcome, check
    if outcome in (Degree.SUCCESS, Degree.CRITICAL_SUCCESS):
        rt.conditions.remove(game, facts, actor, Condition.HELD, {"holder": None, "snare": None})
    elif outcome is Degree.CRITICAL_FAILURE:
        rt.conditions.apply(game, facts, actor, Condition.JAMMED_BONDS, 1, None, linked_to=bonds)
    return rt.actions.finish(game, facts, actor, result)


def force_open__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of force_open."""
    crowbar: bool = False
    yield {"crowbar": crowbar}


@rt.rule("actions.grab_an_edge")
def grab_an_edge(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    event: data.FallingEvent,
    edge: data.Handhold,
) -> rt.ActionResult[Degree, Degree]:
    """Snatch at a handhold as you fall from it or past it.

    Rule actions.grab_an_edge, from movement/catching_a_fall.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.GRAB_AN_EDGE,
        traits=facts.traits | GRAB_AN_EDGE__TRAITS if facts.traits else GRAB_AN_EDGE__TRAITS
    )
    conditions.refuse__forbidden(game, facts, actor)
    if actor in event.reactors:
        raise rt.actions.refusal(actor, facts, "first_response", "`first_response` is not met")
    result: rt.ActionResult[Degree, Degree] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.REACTION: 1}, result):
        return result
    check = procedures.check(game, facts._but(steadying=True), actor, Statistic.REFLEX, edge.dc)
    outcome = check
    result.outcome, result.check = outcome, check
    if outcome is Degree.CRITICAL_SUCCESS:
        procedures.catch_hold(game, facts, actor, edge, 30)
        event.cancelled = True
    elif outcome is Degree.SUCCESS:
        if formulas.free_hands(game, facts, actor) > 0:
            procedures.catch_hold(game, facts, actor, edge, 20)
            event.cancelled = True
    elif outcome is Degree.CRITICAL_FAILURE:
        procedures.deal_damage(game, facts, actor, 10 * (edge.after // 20), DamageType.BLUDGEONING, critical=True)
    return rt.actions.finish(game, facts, actor, result)


def grab_an_edge__trigger(game: Game, facts: data.Facts, actor: Creature, event: data.FallingEvent) -> None:
    """Offers the reaction.

    Rule actions.grab_an_edge.trigger, from movement/catching_a_fall.yaml.
    """
    if event.edge is not None and not event.gentle and actor.hands > 0:
        plan = rt.Plan(actor, Action.GRAB_AN_EDGE, rt.Map({"event": event, "edge": rt.known(event.edge)}), facts)
        rt.actions.offer(game, plan, True, "Use Grab an Edge?", formulas.decision_maker(game, facts, actor))


@rt.rule("maneuvers.grapple")
def grapple(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    target: Creature,
) -> rt.ActionResult[Degree, Degree]:
    """Try to get or keep a hold on a creature.

    Rule maneuvers.grapple, from attacks/maneuvers.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.GRAPPLE,
        traits=facts.traits | GRAPPLE__TRAITS if facts.traits else GRAPPLE__TRAITS,
        target=target
    )
    conditions.refuse__forbidden(game, facts, actor)
    if not formulas.can_be_targeted(game, facts, target, actor):
        raise rt.actions.refusal(actor, facts, "valid_target", "`valid_target` is not met")
    if not (
        formulas.free_hands(game, facts, actor) > 0
        or (
            Condition.HELD in target._present
            and rt.conditions.value_of(target, Condition.HELD, {"holder": actor, "snare": None}) > 0
        )
    ):
        raise rt.actions.refusal(actor, facts, "free_hand", "`free_hand` is not met")
    if int(target.size) > int(actor.size) + 1:
        raise rt.actions.refusal(actor, facts, "not_too_big", "`not_too_big` is not met")
    if not formulas.is_in_reach(game, facts, actor, target, formulas.unarmed_attack(game, facts, actor)):
        raise rt.actions.refusal(actor, facts, "in_reach", "`in_reach` is not met")
    result: rt.ActionResult[Degree, Degree] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.ACTION: 1}, result):
        return result
    # Stage: targeting
    if not procedures.manages_to_target(game, facts, actor, target):
        return rt.actions.finish(game, facts, actor, result, "targeting")
    check = procedures.check(
        game, facts, actor, Statistic.ATHLETICS, formulas.dc_of(game, facts, target, Statistic.FORTITUDE)
    )
    outcome = check
    result.outcome, result.check = outcome, check
    if outcome is Degree.CRITICAL_SUCCESS:
        procedures.seize(
            game, facts, target, Condition.RESTRAINED, actor, ends=rt.clock.turn_moment(game, actor, 1, True)
        )
    elif outcome is Degree.SUCCESS:
        procedures.seize(game, facts, target, Condition.GRABBED, actor, ends=rt.clock.turn_moment(game, actor, 1, True))
    elif outcome is Degree.FAILURE:
        rt.conditions.remove(game, facts, target, Condition.HELD, {"holder": actor, "snare": None})
    elif outcome is Degree.CRITICAL_FAILURE:
        rt.conditions.remove(game, facts, target, Condition.HELD, {"holder": actor, "snare": None})
        if (
            Condition.UNCONSCIOUS not in target._present
            and questions.grapple_reversal(game, facts, target) is Reversal.GRAB_BACK
        ):
            procedures.seize(
                game, facts, actor, Condition.GRABBED, target, ends=rt.clock.turn_moment(game, target, 1, True)
            )
        else:
            rt.conditions.apply(game, facts, actor, Condition.PRONE, 1, None)
    return rt.actions.finish(game, facts, actor, result)


def grapple__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of grapple."""
    for target in game._each(game.creatures):
        yield {"target": target}


@rt.rule("actions.hide")
def hide(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    viewers: tuple[Creature, ...] = rt.UNSET,
) -> rt.ActionResult[None, None]:
    """Use cover or concealment to become hidden from those who observe you.

    Rule actions.hide, from senses/hiding.yaml.
    """
    if viewers is rt.UNSET:
        viewers = formulas.foes_of(game, facts, actor)
    facts = facts._but(
        actor=actor, current_action=Action.HIDE, traits=facts.traits | HIDE__TRAITS if facts.traits else HIDE__TRAITS
    )
    screened: tuple[Creature, ...] = (
        tuple([viewer for viewer in game._each(viewers, 9) if formulas.is_screened_from(game, facts, actor, viewer)])
        if viewers
        else ()
    )
    conditions.refuse__forbidden(game, facts, actor)
    if len(screened) <= 0:
        raise rt.actions.refusal(actor, facts, "something_to_hide_behind", "`something_to_hide_behind` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.ACTION: 1}, result):
        return result
    rolled: data.CheckRoll = procedures.roll_check(game, facts._but(cover=None), actor, Statistic.STEALTH)
    for viewer__2 in game._each(
        tuple(
            [
                each
                for each in game._each(screened)
                if formulas.detection_of(game, facts, actor, each) is Detection.OBSERVED
            ]
        )
        if screened
        else (),
        19
    ):
        if formulas.stealth_degree(
            game, facts, actor, rolled, viewer__2, formulas.cover_in_place(game, facts, actor, viewer__2)
        ) >= Degree.SUCCESS:
            procedures.slip_from(game, facts, actor, viewer__2, Detection.HIDDEN)
    return rt.actions.finish(game, facts, actor, result)


def hide__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of hide."""
    viewers: tuple[Creature, ...] = formulas.foes_of(game, facts, actor)
    yield {"viewers": viewers}


@rt.rule("actions.hustle")
def hustle(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    companions: tuple[Creature, ...] = rt.UNSET,
) -> rt.ActionResult[None, None]:
    """Travel faster for a short while, alone or with companions.

    Rule actions.hustle, from exploration/activities.yaml.
    """
    if companions is rt.UNSET:
        companions = ()
    facts = facts._but(
        actor=actor,
        current_action=Action.HUSTLE,
        traits=facts.traits | HUSTLE__TRAITS if facts.traits else HUSTLE__TRAITS
    )
    conditions.refuse__forbidden(game, facts, actor)
    if (game._timeline.round > 0):
        raise rt.actions.refusal(actor, facts, "at_peace", "`at_peace` is not met")
    if Condition.FATIGUED in actor._present:
        raise rt.actions.refusal(actor, facts, "not_fatigued", "`not_fatigued` is not met")
    if any(Condition.FATIGUED in each._present for each in game._each(companions)) if companions else False:
        raise rt.actions.refusal(actor, facts, "all_fresh", "`all_fresh` is not met")
    if not (
        all(
            each__2 is actor
            or (formulas.is_ally(game, facts, each__2, actor) and not formulas.is_being_carried(game, facts, each__2))
            for each__2 in game._each(companions)
        )
        if companions
        else True
    ):
        raise rt.actions.refusal(actor, facts, "all_able", "`all_able` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {}, result):
        return result
    # Stage: switch
    events.activity_changed(game, facts, actor)
    for runner in game._each(rt.joined((actor,), companions), 2):
        events.activity_changed(game, facts, runner)
        rt.conditions.apply(
            game,
            facts,
            runner,
            Condition.HUSTLING,
            1,
            None,
            until=rt.clock.after(game, formulas.hustle_limit(game, facts, rt.joined((actor,), companions)))
        )
    return rt.actions.finish(game, facts, actor, result)


def hustle__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of hustle."""
    companions: tuple[Creature, ...] = ()
    yield {"companions": companions}


@rt.rule("actions.improvise")
def improvise(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    actions_: int = 1,
    marks: frozenset[Trait] = rt.UNSET,
) -> rt.ActionResult[None, None]:
    """Do something that no action covers, at the cost and with the traits that its rule or the GM gives.

    Rule actions.improvise, from turns/activities.yaml.
    """
    if marks is rt.UNSET:
        marks = frozenset()
    facts = facts._but(actor=actor, current_action=Action.IMPROVISE)
    if actions_ not in (0, 1, 2, 3):
        raise rt.actions.refusal(actor, facts, "actions", "that is not one of the choices for `actions`")
    facts = facts._but(traits=marks)
    conditions.refuse__forbidden(game, facts, actor)
    if not formulas.is_own_turn(game, facts, actor):
        raise rt.actions.refusal(actor, facts, "own_turn", "`own_turn` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.ACTION: actions_}, result):
        return result
    return rt.actions.finish(game, facts, actor, result)


def improvise__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of improvise."""
    for actions_ in game._each((1,)):
        marks: frozenset[Trait] = frozenset()
        yield {"actions_": actions_, "marks": marks}


@rt.rule("actions.interact")
def interact(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    skill: Statistic | None = None,
    dc: int = 10,
) -> rt.ActionResult[None, None]:
    """Use your hands on an object or the terrain, with a skill check if the GM calls for one.

    Rule actions.interact, from turns/handling.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.INTERACT,
        traits=facts.traits | INTERACT__TRAITS if facts.traits else INTERACT__TRAITS
    )
    conditions.refuse__forbidden(game, facts, actor)
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.ACTION: 1}, result):
        return result
    # Stage: skill_check
    if not (skill is None or procedures.check(game, facts, actor, skill, dc) >= Degree.SUCCESS):
        return rt.actions.finish(game, facts, actor, result, "skill_check")
    return rt.actions.finish(game, facts, actor, result)


def interact__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of interact."""
    skill: Statistic | None = None
    dc: int = 10
    yield {"skill": skill, "dc": dc}


@rt.rule("actions.investigate")
def investigate(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    skill: Statistic,
) -> rt.ActionResult[None, None]:
    """Travel slowly, drawing on one field of knowledge for clues.

    Rule actions.investigate, from exploration/searching.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.INVESTIGATE,
        traits=facts.traits | INVESTIGATE__TRAITS if facts.traits else INVESTIGATE__TRAITS
    )
    if skill not in rt.searched(formulas.knowledge_skills(game, facts)):
        raise rt.actions.refusal(actor, facts, "skill", "that is not one of the choices for `skill`")
    conditions.refuse__forbidden(game, facts, actor)
    if (game._timeline.round > 0):
        raise rt.actions.refusal(actor, facts, "at_peace", "`at_peace` is not met")
    if Condition.FATIGUED in actor._present:
        raise rt.actions.refusal(actor, facts, "not_fatigued", "`not_fatigued` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {}, result):
        return result
    # Stage: switch
    events.activity_changed(game, facts, actor)
    rt.conditions.apply(game, facts, actor, Condition.INVESTIGATING, 1, data.InvestigatingFields(skill=skill))
    return rt.actions.finish(game, facts, actor, result)


def investigate__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of investigate."""
    for skill in game._each(formulas.knowledge_skills(game, facts)):
        yield {"skill": skill}


@rt.rule("actions.just_travel")
def just_travel(game: Game, facts: data.Facts, mode: rt.Mode, actor: Creature) -> rt.ActionResult[None, None]:
    """Give up your exploration activity and go at full speed.

    Rule actions.just_travel, from exploration/activities.yaml.
    """
    facts = facts._but(actor=actor, current_action=Action.JUST_TRAVEL)
    conditions.refuse__forbidden(game, facts, actor)
    if (game._timeline.round > 0):
        raise rt.actions.refusal(actor, facts, "at_peace", "`at_peace` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {}, result):
        return result
    events.activity_changed(game, facts, actor)
    return rt.actions.finish(game, facts, actor, result)


def just_travel__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of just_travel."""
    yield {}


@rt.rule("actions.lash_out")
def lash_out(game: Game, facts: data.Facts, mode: rt.Mode, actor: Creature) -> rt.ActionResult[None, None]:
    """Strike a random creature, or yourself if there is nobody else, or babble if you cannot attack.

    Rule actions.lash_out, from conditions/confusion.yaml.
    """
    game._spend(10)
    facts = facts._but(actor=actor, current_action=Action.LASH_OUT)
    weapon: data.Weapon = formulas.main_weapon(game, facts, actor)
    if Condition.CONFUSED not in actor._present:
        raise rt.actions.refusal(actor, facts, "needs_grant", "nothing grants it")
    conditions.refuse__forbidden(game, facts, actor)
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.ACTION: 1}, result):
        return result
    candidates: tuple[Creature, ...] = (
        tuple(
            [
                other
                for other in game._each(_items, 12)
                if bool(
                    rt.actions.trial(
                        game,
                        rt.Plan(
                            actor,
                            Action.STRIKE,
                            rt.Map({"target": other, "weapon": weapon}),
                            data.NO_FACTS._but(at_random=True)
                        ),
                        rt.Mode.FREE
                    )
                )
            ]
        )
        if (_items := game._timeline.creatures)
        else ()
    )
    if len(candidates) > 0:
        strike(
            game,
            data.NO_FACTS._but(at_random=True),
            rt.Mode.FREE,
            actor,
            formulas.random_creature(game, facts, candidates),
            weapon
        )
    elif Condition.RESTRAINED not in actor._present:
        procedures.land_strike(
            game,
            facts._but(traits=rt.sized(weapon.traits | _TRAIT__ATTACK__SET), target=actor),
            actor,
            actor,
            weapon,
            False
        )
    return rt.actions.finish(game, facts, actor, result)


def lash_out__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of lash_out."""
    yield {}


@rt.rule("actions.lean_out")
def lean_out(game: Game, facts: data.Facts, mode: rt.Mode, actor: Creature) -> rt.ActionResult[None, None]:
    """Lean round a corner for a clearer line to your targets.

    Rule actions.lean_out, from space/taking_cover.yaml.
    """
    facts = facts._but(actor=actor, current_action=Action.LEAN_OUT)
    conditions.refuse__forbidden(game, facts, actor)
    if not game._options.leaning_out:
        raise rt.actions.refusal(actor, facts, "allowed", "`allowed` is not met")
    if actor.position is None:
        raise rt.actions.refusal(actor, facts, "on_the_grid", "`on_the_grid` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.ACTION: 1}, result):
        return result
    rt.conditions.apply(game, facts, actor, Condition.LEANING_OUT, 1, None)
    return rt.actions.finish(game, facts, actor, result)


def lean_out__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of lean_out."""
    yield {}


@rt.rule("actions.leap")
def leap(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    route: tuple[rt.Square, ...] = rt.UNSET,
    feet: int = rt.UNSET,
    rise: int = 0,
) -> rt.ActionResult[None, None]:
    """Jump a short way across, or a shorter way up, clearing whatever lies between.

    Rule actions.leap, from movement/on_foot.yaml.
    """
    game._spend(15)
    if route is rt.UNSET:
        route = ()
    if feet is rt.UNSET:
        feet = formulas.leap_length(game, facts, actor) if actor.position is None else 0
    facts = facts._but(
        actor=actor,
        current_action=Action.LEAP,
        traits=facts.traits | LEAP__TRAITS if facts.traits else LEAP__TRAITS,
        route=route
    )
    allowance: int = 5 if rise > 0 else formulas.leap_length(game, facts, actor)
    if game._trace:
        game._trace.let("allowance = if rise > 0 then 5 else leap_length(actor)", allowance)
    way: data.Course = data.Course(gait=Gait.LEAPING, route=route, feet=feet, rise=rise)
    conditions.refuse__forbidden(game, facts, actor)
    if not formulas.is_clear_way(game, facts, actor, way):
        raise rt.actions.refusal(actor, facts, "clear_way", "`clear_way` is not met")
    if formulas.course_cost(game, facts, actor, way) > allowance:
        raise rt.actions.refusal(actor, facts, "within_speed", "`within_speed` is not met")
    if not (actor._resources[Resource.ACTION] > 1 or formulas.ends_in_the_clear(game, facts, actor, way)):
        raise rt.actions.refusal(actor, facts, "room_to_stop", "`room_to_stop` is not met")
    if allowance <= 0:
        raise rt.actions.refusal(actor, facts, "has_speed", "`has_speed` is not met")
    if formulas.surroundings_of(game, facts, actor) is not Surroundings.ON_LAND:
        raise rt.actions.refusal(actor, facts, "firm_ground", "`firm_ground` is not met")
    if not (0 <= rise <= 3):
        raise rt.actions.refusal(actor, facts, "low_enough", "`low_enough` is not met")
    if not (len(route) == 0 or len(route) == len(rt.grid.path(rt.known(actor.position), rt.item(route, len(route))))):
        raise rt.actions.refusal(actor, facts, "direct", "`direct` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.ACTION: 1}, result):
        return result
    # Stage: go
    if not procedures.make_move(game, facts, actor, way, allowance):
        return rt.actions.finish(game, facts, actor, result, "go")
    return rt.actions.finish(game, facts, actor, result)


def leap__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of leap."""
    for route in game._each(
        formulas.routes_within(game, facts, actor, formulas.leap_length(game, facts, actor), Gait.LEAPING)
    ):
        feet: int = formulas.leap_length(game, facts, actor) if actor.position is None else 0
        rise: int = 0
        yield {"route": route, "feet": feet, "rise": rise}


@rt.rule("actions.leave_cover")
def leave_cover(game: Game, facts: data.Facts, mode: rt.Mode, actor: Creature) -> rt.ActionResult[None, None]:
    """Stop Taking Cover.

    Rule actions.leave_cover, from space/taking_cover.yaml.
    """
    facts = facts._but(actor=actor, current_action=Action.LEAVE_COVER)
    if Condition.TAKING_COVER not in actor._present:
        raise rt.actions.refusal(actor, facts, "needs_grant", "nothing grants it")
    conditions.refuse__forbidden(game, facts, actor)
    if not formulas.is_own_turn(game, facts, actor):
        raise rt.actions.refusal(actor, facts, "own_turn", "`own_turn` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {}, result):
        return result
    rt.conditions.remove(game, facts, actor, Condition.TAKING_COVER)
    return rt.actions.finish(game, facts, actor, result)


def leave_cover__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of leave_cover."""
    yield {}


@rt.rule("actions.long_term_rest")
def long_term_rest(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    days: int = 1,
) -> rt.ActionResult[None, None]:
    """Do nothing but rest for whole days and nights.

    Rule actions.long_term_rest, from downtime/downtime.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.LONG_TERM_REST,
        traits=facts.traits | LONG_TERM_REST__TRAITS if facts.traits else LONG_TERM_REST__TRAITS
    )
    conditions.refuse__forbidden(game, facts, actor)
    if (game._timeline.round > 0):
        raise rt.actions.refusal(actor, facts, "at_peace", "`at_peace` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {}, result):
        return result
    procedures.begin_downtime(game, facts, actor, Pursuit.RESTING, days)
    return rt.actions.finish(game, facts, actor, result)


def long_term_rest__candidates(
    game: Game,
    facts: data.Facts,
    actor: Creature,
) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of long_term_rest."""
    days: int = 1
    yield {"days": days}


@rt.rule("actions.maneuver_in_flight")
def maneuver_in_flight(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    route: tuple[rt.Square, ...] = rt.UNSET,
    feet: int = rt.UNSET,
    rise: int = 0,
    dc: int = 20,
) -> rt.ActionResult[Degree, Degree]:
    """Try a feat of flying for which the GM asks a check, such as a sharp reversal or a narrow gap.

    Rule actions.maneuver_in_flight, from movement/flying.yaml.
    """
    game._spend(18)
    if route is rt.UNSET:
        route = ()
    if feet is rt.UNSET:
        feet = formulas.feet_within(game, facts, actor, statistics.fly_speed(game, facts, actor), Gait.FLYING)
    facts = facts._but(
        actor=actor,
        current_action=Action.MANEUVER_IN_FLIGHT,
        traits=facts.traits | MANEUVER_IN_FLIGHT__TRAITS if facts.traits else MANEUVER_IN_FLIGHT__TRAITS,
        route=route
    )
    allowance: int = statistics.fly_speed(game, facts, actor)
    if game._trace:
        game._trace.let("allowance = actor.fly_speed", allowance)
    way: data.Course = data.Course(gait=Gait.FLYING, route=route, feet=feet, rise=rise)
    conditions.refuse__forbidden(game, facts, actor)
    if not formulas.is_clear_way(game, facts, actor, way):
        raise rt.actions.refusal(actor, facts, "clear_way", "`clear_way` is not met")
    if formulas.course_cost(game, facts, actor, way) > allowance:
        raise rt.actions.refusal(actor, facts, "within_speed", "`within_speed` is not met")
    if not (actor._resources[Resource.ACTION] > 1 or formulas.ends_in_the_clear(game, facts, actor, way)):
        raise rt.actions.refusal(actor, facts, "room_to_stop", "`room_to_stop` is not met")
    if allowance <= 0:
        raise rt.actions.refusal(actor, facts, "has_speed", "`has_speed` is not met")
    if formulas.rank_in(game, facts, actor, Statistic.ACROBATICS) < ProficiencyRank.TRAINED:
        raise rt.actions.refusal(actor, facts, "trained", "`trained` is not met")
    if not formulas.is_aloft(game, facts, actor):
        raise rt.actions.refusal(actor, facts, "in_the_air", "`in_the_air` is not met")
    result: rt.ActionResult[Degree, Degree] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.ACTION: 1}, result):
        return result
    # Stage: take_wing
    actor.has_flown = True
    rt.conditions.remove(game, facts, actor, Condition.PLUMMETING)
    check = procedures.check(game, facts, actor, Statistic.ACROBATICS, dc)
    outcome = check
    result.outcome, result.check = outcome, check
    if outcome in (Degree.SUCCESS, Degree.CRITICAL_SUCCESS):
        procedures.make_move(game, facts, actor, way, allowance)
    elif outcome is Degree.CRITICAL_FAILURE:
        procedures.fall(game, facts, actor)
    return rt.actions.finish(game, facts, actor, result)


def maneuver_in_flight__candidates(
    game: Game,
    facts: data.Facts,
    actor: Creature,
) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of maneuver_in_flight."""
    for route in game._each(
        formulas.routes_within(game, facts, actor, statistics.fly_speed(game, facts, actor), Gait.FLYING)
    ):
        feet: int = formulas.feet_within(game, facts, actor, statistics.fly_speed(game, facts, actor), Gait.FLYING)
        rise: int = 0
        dc: int = 20
        yield {"route": route, "feet": feet, "rise": rise, "dc": dc}


@rt.rule("actions.mount")
def mount(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    target: Creature,
    landing: rt.Square | None = rt.UNSET,
) -> rt.ActionResult[None, None]:
    """Get onto a willing, larger creature next to you, or get off the one that you are riding.

    Rule actions.mount, from movement/riding.yaml.
    """
    if landing is rt.UNSET:
        landing = rt.first(formulas.dismounting_spaces(game, facts, actor))
    facts = facts._but(
        actor=actor,
        current_action=Action.MOUNT,
        traits=facts.traits | MOUNT__TRAITS if facts.traits else MOUNT__TRAITS,
        target=target
    )
    getting_off: bool = actor.steed is target
    conditions.refuse__forbidden(game, facts, actor, ("mounted",))
    if not (getting_off or (actor.steed is None and target.steed is None)):
        raise rt.actions.refusal(actor, facts, "one_mount", "`one_mount` is not met")
    if not (getting_off or target.size > actor.size):
        raise rt.actions.refusal(actor, facts, "bigger", "`bigger` is not met")
    if not (
        getting_off
        or (
            target.side is actor.side
            and Condition.PRONE not in target._present
            and Condition.DEAD not in target._present
        )
    ):
        raise rt.actions.refusal(actor, facts, "willing", "`willing` is not met")
    if not (
        getting_off
        or (
            formulas.distance_between(game, facts, actor, target) <= 5
            and formulas.has_line_of_effect(game, facts, actor, target)
        )
    ):
        raise rt.actions.refusal(actor, facts, "adjacent", "`adjacent` is not met")
    if not (
        not getting_off
        or actor.position is None
        or (
            any(tile == landing for tile in game._each(_items))
            if (_items := formulas.dismounting_spaces(game, facts, actor))
            else False
        )
    ):
        raise rt.actions.refusal(actor, facts, "room_to_land", "`room_to_land` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.ACTION: 1}, result):
        return result
    # Stage: leave_the_square
    procedures.give_opening(game, facts, actor)
    # Stage: still_able
    if not (formulas.can_keep_moving(game, facts, actor, False) and (actor.steed is target) == getting_off):
        return rt.actions.finish(game, facts, actor, result, "still_able")
    actor.feet_moved = 5
    if getting_off:
        procedures.dismount(game, facts, actor, landing)
    else:
        procedures.climb_into_saddle(game, facts, actor, target)
    return rt.actions.finish(game, facts, actor, result)


def mount__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of mount."""
    for target in game._each(game.creatures):
        landing: rt.Square | None = rt.first(formulas.dismounting_spaces(game, facts, actor))
        yield {"target": target, "landing": landing}


@rt.rule("actions.pick_up_weapon")
def pick_up_weapon(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    owner: Creature,
    gear: data.Weapon,
) -> rt.ActionResult[None, None]:
    """Interact to take up a weapon that you, or someone else, let fall.

    Rule actions.pick_up_weapon, from turns/handling.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.PICK_UP_WEAPON,
        traits=facts.traits | PICK_UP_WEAPON__TRAITS if facts.traits else PICK_UP_WEAPON__TRAITS
    )
    if gear not in rt.searched(owner.dropped):
        raise rt.actions.refusal(actor, facts, "gear", "that is not one of the choices for `gear`")
    spot: data.RestingPlace | None = (
        rt.first(
            each
            for each in game._each(owner.resting_places)
            if each.gear == gear and formulas.is_at_hand(game, facts, actor, each.place)
        )
        if owner.resting_places
        else None
    )
    conditions.refuse__forbidden(game, facts, actor)
    if formulas.free_hands(game, facts, actor) < gear.hands:
        raise rt.actions.refusal(actor, facts, "hands_free", "`hands_free` is not met")
    if not (
        spot is not None
        or not (
            any(each__2.gear == gear for each__2 in game._each(owner.resting_places)) if owner.resting_places else False
        )
    ):
        raise rt.actions.refusal(actor, facts, "in_reach", "`in_reach` is not met")
    if not (
        not formulas.is_aloft(game, facts, formulas.footing_of(game, facts, actor))
        or actor.elevation
        - formulas.ground_under(game, facts, actor).height <= formulas.natural_reach(game, facts, actor)
    ):
        raise rt.actions.refusal(actor, facts, "near_the_ground", "`near_the_ground` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.ACTION: 1}, result):
        return result
    owner.dropped = formulas.without_one(game, facts, owner.dropped, gear)
    owner.resting_places = (
        tuple(
            [
                each__3
                for each__3 in game._each(owner.resting_places)
                if each__3 != spot or gear in rt.searched(owner.dropped)
            ]
        )
        if owner.resting_places
        else ()
    )
    actor.weapons = rt.joined(actor.weapons, (gear,))
    return rt.actions.finish(game, facts, actor, result)


def pick_up_weapon__candidates(
    game: Game,
    facts: data.Facts,
    actor: Creature,
) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of pick_up_weapon."""
    for owner in game._each((actor,)):
        for gear in game._each(owner.dropped):
            yield {"owner": owner, "gear": gear}


@rt.rule("actions.point_out")
def point_out(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    target: Creature,
) -> rt.ActionResult[None, None]:
    """Show your allies where a creature is that you have detected and they have not.

    Rule actions.point_out, from senses/pointing_out.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.POINT_OUT,
        traits=facts.traits | POINT_OUT__TRAITS if facts.traits else POINT_OUT__TRAITS,
        target=target
    )
    conditions.refuse__forbidden(game, facts, actor)
    if formulas.detection_of(game, facts, target, actor) < Detection.HIDDEN:
        raise rt.actions.refusal(actor, facts, "detected", "`detected` is not met")
    if len(formulas.allies_unaware_of(game, facts, actor, target)) <= 0:
        raise rt.actions.refusal(actor, facts, "news_to_someone", "`news_to_someone` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.ACTION: 1}, result):
        return result
    for ally in game._each(formulas.allies_unaware_of(game, facts, actor, target), 8):
        if formulas.can_see(game, facts, ally, actor) and questions.placed_to_detect(game, facts, ally, target):
            procedures.show_where(game, facts, ally, target)
    return rt.actions.finish(game, facts, actor, result)


def point_out__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of point_out."""
    for target in game._each(formulas.foes_of(game, facts, actor)):
        yield {"target": target}


@rt.rule("actions.prepare_to_aid")
def prepare_to_aid(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    ally: Creature,
    task: Statistic,
    using: Statistic = rt.UNSET,
    dc: int = rt.UNSET,
) -> rt.ActionResult[None, None]:
    """Get set to help a willing ally with a skill check or attack roll.

    Rule actions.prepare_to_aid, from turns/aid.yaml.
    """
    if using is rt.UNSET:
        using = task
    if dc is rt.UNSET:
        dc = formulas.aid_dc(game, facts)
    facts = facts._but(actor=actor, current_action=Action.PREPARE_TO_AID)
    conditions.refuse__forbidden(game, facts, actor)
    if not (ally is not actor and Condition.DEAD not in ally._present):
        raise rt.actions.refusal(actor, facts, "someone_else", "`someone_else` is not met")
    if not formulas.is_ally(game, facts, ally, actor):
        raise rt.actions.refusal(actor, facts, "an_ally", "`an_ally` is not met")
    if not (task in _FAMILIES__CHECKS and using in _FAMILIES__CHECKS):
        raise rt.actions.refusal(actor, facts, "both_checks", "`both_checks` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.ACTION: 1}, result):
        return result
    # Stage: consent
    if not questions.accepts_aid(game, facts, ally, actor):
        return rt.actions.finish(game, facts, actor, result, "consent")
    rt.conditions.apply(
        game, facts, actor, Condition.READY_TO_AID, 1, data.ReadyToAidFields(ally=ally, task=task, using=using, dc=dc)
    )
    return rt.actions.finish(game, facts, actor, result)


def prepare_to_aid__candidates(
    game: Game,
    facts: data.Facts,
    actor: Creature,
) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of prepare_to_aid."""
    for ally in game._each(
        tuple([other for other in game._each(_items) if other.side is actor.side])
        if (_items := game._timeline.creatures)
        else ()
    ):
        for task in game._each((Statistic.ATTACK, Statistic.ATHLETICS)):
            using: Statistic = task
            dc: int = formulas.aid_dc(game, facts)
            yield {"ally": ally, "task": task, "using": using, "dc": dc}


@rt.rule("actions.raise_a_shield")
def raise_a_shield(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
) -> rt.ActionResult[None, None]:
    """Put your shield to use until your next turn starts.

    Rule actions.raise_a_shield, from defences/shields.yaml.
    """
    facts = facts._but(actor=actor, current_action=Action.RAISE_A_SHIELD)
    conditions.refuse__forbidden(game, facts, actor)
    if not formulas.has_usable_shield(game, facts, actor):
        raise rt.actions.refusal(actor, facts, "wielding_a_shield", "`wielding_a_shield` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.ACTION: 1}, result):
        return result
    rt.conditions.apply(
        game, facts, actor, Condition.SHIELD_RAISED, 1, None, until=rt.clock.turn_moment(game, actor, 1, False)
    )
    return rt.actions.finish(game, facts, actor, result)


def raise_a_shield__candidates(
    game: Game,
    facts: data.Facts,
    actor: Creature,
) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of raise_a_shield."""
    yield {}


@rt.rule("actions.ready")
def ready(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    deed: rt.Plan,
    cue: Cue = Cue.MOVEMENT,
    watched: Creature | None = None,
) -> rt.ActionResult[None, None]:
    """End your turn with a single action or free action prepared, to be used as a reaction on a cue.

    Rule actions.ready, from turns/ready.yaml.
    """
    facts = facts._but(
        actor=actor, current_action=Action.READY, traits=facts.traits | READY__TRAITS if facts.traits else READY__TRAITS
    )
    conditions.refuse__forbidden(game, facts, actor)
    if not formulas.is_own_turn(game, facts, actor):
        raise rt.actions.refusal(actor, facts, "own_turn", "`own_turn` is not met")
    if not (cast("Creature", deed.actor) is actor and cast("Action", deed.action) not in (Action.READY, Action.DELAY)):
        raise rt.actions.refusal(actor, facts, "own_action", "`own_action` is not met")
    if not (
        not bool(rt.actions.trial(game, deed, rt.Mode.FREE, distance=0, walled_off=False))
        or rt.actions.cost_of(game, deed, Resource.ACTION, distance=0, walled_off=False) <= 1
    ):
        raise rt.actions.refusal(actor, facts, "single_action", "`single_action` is not met")
    if not (
        cast("Action", deed.action) not in (Action.STRIKE, Action.USE_ABILITY, Action.CAST_A_SPELL)
        or bool(rt.actions.trial(game, deed, rt.Mode.FREE, distance=0, walled_off=False))
    ):
        raise rt.actions.refusal(actor, facts, "has_the_means", "`has_the_means` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.ACTION: 2}, result):
        return result
    rt.conditions.apply(
        game,
        facts,
        actor,
        Condition.READIED,
        1,
        data.ReadiedFields(
            deed=deed, cue=cue, watched=watched, attacks_before=formulas.attacks_so_far(game, facts, actor)
        )
    )
    rt.clock.end_turn(game, actor)
    return rt.actions.finish(game, facts, actor, result)


def ready__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of ready."""
    for deed in game._each(
        tuple([rt.Plan(actor, Action.STRIKE, rt.Map({"target": foe}), data.NO_FACTS) for foe in game._each(_items, 9)])
        if (_items := formulas.foes_of(game, facts, actor))
        else ()
    ):
        cue: Cue = Cue.MOVEMENT
        watched: Creature | None = None
        yield {"deed": deed, "cue": cue, "watched": watched}


@rt.rule("actions.regrip")
def regrip(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    gear: data.Weapon,
) -> rt.ActionResult[None, None]:
    """Interact to put your second hand back on a weapon.

    Rule actions.regrip, from turns/handling.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.REGRIP,
        traits=facts.traits | REGRIP__TRAITS if facts.traits else REGRIP__TRAITS
    )
    if gear not in rt.searched(
        tuple([held for held in game._each(actor.weapons) if held.half_held]) if actor.weapons else ()
    ):
        raise rt.actions.refusal(actor, facts, "gear", "that is not one of the choices for `gear`")
    conditions.refuse__forbidden(game, facts, actor)
    if formulas.free_hands(game, facts, actor) <= 0:
        raise rt.actions.refusal(actor, facts, "hands_free", "`hands_free` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.ACTION: 1}, result):
        return result
    actor.weapons = rt.joined(
        (rt.changed(gear, half_held=False),), formulas.without_one(game, facts, actor.weapons, gear)
    )
    return rt.actions.finish(game, facts, actor, result)


def regrip__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of regrip."""
    for gear in game._each(
        tuple([held for held in game._each(actor.weapons) if held.half_held]) if actor.weapons else ()
    ):
        yield {"gear": gear}


@rt.rule("actions.rejoin")
def rejoin(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    event: data.TurnEndEvent,
) -> rt.ActionResult[None, None]:
    """Take your Delayed turn as another ends, and keep that place in the order from then on.

    Rule actions.rejoin, from turns/delay.yaml.
    """
    facts = facts._but(actor=actor, current_action=Action.REJOIN)
    if Condition.DELAYING not in actor._present:
        raise rt.actions.refusal(actor, facts, "needs_grant", "nothing grants it")
    conditions.refuse__forbidden(game, facts, actor)
    if actor in event.reactors:
        raise rt.actions.refusal(actor, facts, "first_response", "`first_response` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {}, result):
        return result
    for wait in game._each(rt.conditions.instances(actor, Condition.DELAYING)):
        rt.conditions.apply(
            game,
            facts,
            actor,
            Condition.RESUMED_TURN,
            1,
            data.ResumedTurnFields(actions_saved=wait.fields.actions_saved, extra_saved=wait.fields.extra_saved)
        )
    rt.conditions.remove(game, facts, actor, Condition.DELAYING)
    actor.initiative = event.creature.initiative
    rt.clock.place(game, actor, event.creature, True)
    if actor.steed is not None and Condition.DELAYING in rt.known(actor.steed)._present:
        steed: Creature = rt.known(actor.steed)
        rt.conditions.apply(
            game, facts, steed, Condition.RESUMED_TURN, 1, data.ResumedTurnFields(actions_saved=0, extra_saved=0)
        )
        rt.conditions.remove(game, facts, steed, Condition.DELAYING)
        rt.clock.place(game, steed, actor, True)
    return rt.actions.finish(game, facts, actor, result)


def rejoin__trigger(game: Game, facts: data.Facts, actor: Creature, event: data.TurnEndEvent) -> None:
    """Offers the reaction.

    Rule actions.rejoin.trigger, from turns/delay.yaml.
    """
    if Condition.DELAYING not in event.creature._present and Condition.RIDDEN not in actor._present:
        plan = rt.Plan(actor, Action.REJOIN, rt.Map({"event": event}), facts)
        rt.actions.offer(game, plan, True, "Use Rejoin?", formulas.decision_maker(game, facts, actor))


@rt.rule("actions.release")
def release(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    gear: data.Weapon | None = rt.UNSET,
    one_hand: bool = False,
) -> rt.ActionResult[None, None]:
    """Let go of something, or take one hand off it, without setting off reactions to manipulate actions.

    Rule actions.release, from turns/handling.yaml.
    """
    if gear is rt.UNSET:
        gear = rt.first(formulas.held_weapons(game, facts, actor))
    facts = facts._but(
        actor=actor,
        current_action=Action.RELEASE,
        traits=facts.traits | RELEASE__TRAITS if facts.traits else RELEASE__TRAITS
    )
    conditions.refuse__forbidden(game, facts, actor)
    if not formulas.is_own_turn(game, facts, actor):
        raise rt.actions.refusal(actor, facts, "own_turn", "`own_turn` is not met")
    if not (gear is None or gear in rt.searched(formulas.held_weapons(game, facts, actor))):
        raise rt.actions.refusal(actor, facts, "in_hand", "`in_hand` is not met")
    if not (not one_hand or (gear is not None and formulas.hands_on(game, facts, gear) > 1)):
        raise rt.actions.refusal(actor, facts, "two_hands_on_it", "`two_hands_on_it` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {}, result):
        return result
    if gear is None:
        for captive in game._each(formulas.captives_of(game, facts, actor)):
            rt.conditions.remove(game, facts, captive, Condition.HELD, {"holder": actor, "snare": None})
    elif one_hand:
        actor.weapons = rt.joined(
            formulas.without_one(game, facts, actor.weapons, gear), (rt.changed(gear, half_held=True),)
        )
    else:
        procedures.drop_weapon(game, facts, actor, gear)
    return rt.actions.finish(game, facts, actor, result)


def release__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of release."""
    for gear in game._each(formulas.held_weapons(game, facts, actor)):
        for one_hand in game._each((False, True)):
            yield {"gear": gear, "one_hand": one_hand}


@rt.rule("actions.repeat_a_spell")
def repeat_a_spell(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    spell: data.Effect,
    tiring_after: int | None = None,
) -> rt.ActionResult[None, None]:
    """Travel slowly while casting a quick spell over and over.

    Rule actions.repeat_a_spell, from exploration/activities.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.REPEAT_A_SPELL,
        traits=facts.traits | REPEAT_A_SPELL__TRAITS if facts.traits else REPEAT_A_SPELL__TRAITS
    )
    if spell not in rt.searched(
        rt.joined(
            actor.abilities,
            tuple([each for each in game._each(actor.spells) if Trait.CANTRIP in each.traits]) if actor.spells else ()
        )
    ):
        raise rt.actions.refusal(actor, facts, "spell", "that is not one of the choices for `spell`")
    conditions.refuse__forbidden(game, facts, actor)
    if (game._timeline.round > 0):
        raise rt.actions.refusal(actor, facts, "at_peace", "`at_peace` is not met")
    if Condition.FATIGUED in actor._present:
        raise rt.actions.refusal(actor, facts, "not_fatigued", "`not_fatigued` is not met")
    if spell.actions > 2:
        raise rt.actions.refusal(actor, facts, "quick_to_cast", "`quick_to_cast` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {}, result):
        return result
    # Stage: switch
    events.activity_changed(game, facts, actor)
    rt.conditions.apply(
        game,
        facts,
        actor,
        Condition.REPEATING_A_SPELL,
        1,
        data.RepeatingASpellFields(spell=spell),
        until=rt.clock.after(game, tiring_after) if tiring_after is not None else None
    )
    return rt.actions.finish(game, facts, actor, result)


def repeat_a_spell__candidates(
    game: Game,
    facts: data.Facts,
    actor: Creature,
) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of repeat_a_spell."""
    for spell in game._each(
        rt.joined(
            actor.abilities,
            tuple([each for each in game._each(actor.spells) if Trait.CANTRIP in each.traits]) if actor.spells else ()
        )
    ):
        tiring_after: int | None = None
        yield {"spell": spell, "tiring_after": tiring_after}


@rt.rule("actions.request")
def request(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    target: Creature,
    demanding: bool = False,
    dc: int = rt.UNSET,
) -> rt.ActionResult[Degree, Degree]:
    """Ask a favour of a creature that thinks well of you.

    Rule actions.request, from social/attitudes.yaml.
    """
    if dc is rt.UNSET:
        dc = formulas.dc_of(game, facts, target, Statistic.WILL)
    facts = facts._but(
        actor=actor,
        current_action=Action.REQUEST,
        traits=facts.traits | REQUEST__TRAITS if facts.traits else REQUEST__TRAITS,
        target=target
    )
    conditions.refuse__forbidden(game, facts, actor)
    if not (
        target is not actor
        and not any(
            each in target._present for each in game._each((Condition.DEAD, Condition.UNCONSCIOUS, Condition.PETRIFIED))
        )
    ):
        raise rt.actions.refusal(actor, facts, "able_to_listen", "`able_to_listen` is not met")
    if formulas.attitude_of(game, facts, target, actor) < Attitude.FRIENDLY:
        raise rt.actions.refusal(actor, facts, "well_disposed", "`well_disposed` is not met")
    if not (not demanding or formulas.attitude_of(game, facts, target, actor) is Attitude.HELPFUL):
        raise rt.actions.refusal(actor, facts, "modest_enough", "`modest_enough` is not met")
    result: rt.ActionResult[Degree, Degree] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.ACTION: 1}, result):
        return result
    check = procedures.check(game, facts, actor, Statistic.DIPLOMACY, dc)
    outcome = check
    result.outcome, result.check = outcome, check
    return rt.actions.finish(game, facts, actor, result)


def request__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of request."""
    for target in game._each(game.creatures):
        demanding: bool = False
        dc: int = formulas.dc_of(game, facts, target, Statistic.WILL)
        yield {"target": target, "demanding": demanding, "dc": dc}


@rt.rule("actions.retch")
def retch(game: Game, facts: data.Facts, mode: rt.Mode, actor: Creature) -> rt.ActionResult[Degree, Degree]:
    """Try to throw off your nausea with a Fortitude save against whatever caused it.

    Rule actions.retch, from conditions/weakened.yaml.
    """
    facts = facts._but(actor=actor, current_action=Action.RETCH)
    source_dc: int | None = (
        rt.first(bout.fields.dc for bout in game._each(_items))
        if (_items := rt.conditions.instances(actor, Condition.SICKENED))
        else None
    )
    if game._trace:
        game._trace.let("source_dc = first(bout.dc for bout in instances(actor, sickened))", source_dc)
    if Condition.SICKENED not in actor._present:
        raise rt.actions.refusal(actor, facts, "needs_grant", "nothing grants it")
    conditions.refuse__forbidden(game, facts, actor)
    result: rt.ActionResult[Degree, Degree] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.ACTION: 1}, result):
        return result
    check = procedures.check(
        game,
        facts,
        actor,
        Statistic.FORTITUDE,
        source_dc if source_dc is not None else questions.unlisted_dc(game, facts, actor.level)
    )
    outcome = check
    result.outcome, result.check = outcome, check
    if outcome is Degree.CRITICAL_SUCCESS:
        rt.conditions.reduce(game, facts, actor, Condition.SICKENED, 2)
    elif outcome is Degree.SUCCESS:
        rt.conditions.reduce(game, facts, actor, Condition.SICKENED, 1)
    return rt.actions.finish(game, facts, actor, result)


def retch__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of retch."""
    yield {}


@rt.rule("actions.retrain_class_feature")
def retrain_class_feature(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    old: data.CharacterChoice,
    replacement: data.CharacterChoice,
    days: int = rt.UNSET,
    fee: int = 0,
    extraordinary: bool = False,
) -> rt.ActionResult[None, None]:
    """Remake a class choice, which takes longer for a large one.

    Rule actions.retrain_class_feature, from downtime/retraining.yaml.
    """
    if days is rt.UNSET:
        days = data.RETRAINING_DAYS__TABLE.get(old.kind, 30)
    facts = facts._but(
        actor=actor,
        current_action=Action.RETRAIN_CLASS_FEATURE,
        traits=facts.traits | RETRAIN_CLASS_FEATURE__TRAITS if facts.traits else RETRAIN_CLASS_FEATURE__TRAITS
    )
    if old not in rt.searched(actor.character_choices):
        raise rt.actions.refusal(actor, facts, "old", "that is not one of the choices for `old`")
    conditions.refuse__forbidden(game, facts, actor)
    if (game._timeline.round > 0):
        raise rt.actions.refusal(actor, facts, "at_peace", "`at_peace` is not met")
    if not (0 <= fee <= actor.purse):
        raise rt.actions.refusal(actor, facts, "affordable", "`affordable` is not met")
    if not (old.kind <= ChoiceKind.MAJOR_OPTION or (old.kind is ChoiceKind.INBORN_OPTION and extraordinary)):
        raise rt.actions.refusal(actor, facts, "changeable", "`changeable` is not met")
    if replacement.kind is not old.kind:
        raise rt.actions.refusal(actor, facts, "same_sort", "`same_sort` is not met")
    if replacement.level > old.taken_at:
        raise rt.actions.refusal(actor, facts, "legal_back_then", "`legal_back_then` is not met")
    if days < data.RETRAINING_DAYS__TABLE.get(old.kind, 30):
        raise rt.actions.refusal(actor, facts, "long_enough", "`long_enough` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {}, result):
        return result
    procedures.begin_retraining(game, facts, actor, days, fee)
    rt.conditions.apply(
        game,
        facts,
        actor,
        Condition.RETRAINING_A_CLASS_FEATURE,
        1,
        data.RetrainingAClassFeatureFields(old=old, replacement=replacement)
    )
    return rt.actions.finish(game, facts, actor, result)


@rt.rule("actions.retrain_feat")
def retrain_feat(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    old: data.Feat,
    replacement: data.Feat,
    fee: int = 0,
) -> rt.ActionResult[None, None]:
    """Trade a feat for another of its sort that you could have taken in its place at the time.

    Rule actions.retrain_feat, from downtime/retraining.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.RETRAIN_FEAT,
        traits=facts.traits | RETRAIN_FEAT__TRAITS if facts.traits else RETRAIN_FEAT__TRAITS
    )
    if old not in rt.searched(actor.feats):
        raise rt.actions.refusal(actor, facts, "old", "that is not one of the choices for `old`")
    conditions.refuse__forbidden(game, facts, actor)
    if (game._timeline.round > 0):
        raise rt.actions.refusal(actor, facts, "at_peace", "`at_peace` is not met")
    if not (0 <= fee <= actor.purse):
        raise rt.actions.refusal(actor, facts, "affordable", "`affordable` is not met")
    if replacement.kind is not old.kind:
        raise rt.actions.refusal(actor, facts, "same_sort", "`same_sort` is not met")
    if not formulas.qualifies_for(game, facts, actor, replacement, old.taken_at, rt.without(actor.feats, (old,))):
        raise rt.actions.refusal(actor, facts, "legal_back_then", "`legal_back_then` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {}, result):
        return result
    procedures.begin_retraining(game, facts, actor, 7, fee)
    rt.conditions.apply(
        game, facts, actor, Condition.RETRAINING_A_FEAT, 1, data.RetrainingAFeatFields(old=old, replacement=replacement)
    )
    return rt.actions.finish(game, facts, actor, result)


@rt.rule("actions.retrain_skill")
def retrain_skill(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    lowered: Statistic,
    raised: Statistic,
    fee: int = 0,
) -> rt.ActionResult[None, None]:
    """Lower one skill by a rank to raise another, to no higher than the rank that you give up.

    Rule actions.retrain_skill, from downtime/retraining.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.RETRAIN_SKILL,
        traits=facts.traits | RETRAIN_SKILL__TRAITS if facts.traits else RETRAIN_SKILL__TRAITS
    )
    conditions.refuse__forbidden(game, facts, actor)
    if (game._timeline.round > 0):
        raise rt.actions.refusal(actor, facts, "at_peace", "`at_peace` is not met")
    if not (0 <= fee <= actor.purse):
        raise rt.actions.refusal(actor, facts, "affordable", "`affordable` is not met")
    if formulas.rank_in(game, facts, actor, raised) >= formulas.rank_in(game, facts, actor, lowered):
        raise rt.actions.refusal(actor, facts, "no_higher", "`no_higher` is not met")
    if not (lowered not in actor.printed and raised not in actor.printed):
        raise rt.actions.refusal(actor, facts, "built_from_ranks", "`built_from_ranks` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {}, result):
        return result
    procedures.begin_retraining(game, facts, actor, 7, fee)
    rt.conditions.apply(
        game, facts, actor, Condition.RETRAINING_A_SKILL, 1, data.RetrainingASkillFields(lowered=lowered, raised=raised)
    )
    return rt.actions.finish(game, facts, actor, result)


def retrain_skill__candidates(
    game: Game,
    facts: data.Facts,
    actor: Creature,
) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of retrain_skill."""
    for lowered in game._each(
        (
            Statistic.ACROBATICS,
            Statistic.ARCANA,
            Statistic.ATHLETICS,
            Statistic.CRAFTING,
            Statistic.DECEPTION,
            Statistic.DIPLOMACY,
            Statistic.INTIMIDATION,
            Statistic.LORE,
            Statistic.MEDICINE,
            Statistic.NATURE,
            Statistic.OCCULTISM,
            Statistic.PERFORMANCE,
            Statistic.RELIGION,
            Statistic.SOCIETY,
            Statistic.STEALTH,
            Statistic.SURVIVAL,
            Statistic.THIEVERY
        )
    ):
        for raised in game._each(
            (
                Statistic.ACROBATICS,
                Statistic.ARCANA,
                Statistic.ATHLETICS,
                Statistic.CRAFTING,
                Statistic.DECEPTION,
                Statistic.DIPLOMACY,
                Statistic.INTIMIDATION,
                Statistic.LORE,
                Statistic.MEDICINE,
                Statistic.NATURE,
                Statistic.OCCULTISM,
                Statistic.PERFORMANCE,
                Statistic.RELIGION,
                Statistic.SOCIETY,
                Statistic.STEALTH,
                Statistic.SURVIVAL,
                Statistic.THIEVERY
            )
        ):
            fee: int = 0
            yield {"lowered": lowered, "raised": raised, "fee": fee}


@rt.rule("actions.rouse")
def rouse(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    target: Creature,
) -> rt.ActionResult[None, None]:
    """Interact with a sleeper to shake it awake.

    Rule actions.rouse, from health/unconscious.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.ROUSE,
        traits=facts.traits | ROUSE__TRAITS if facts.traits else ROUSE__TRAITS,
        target=target
    )
    conditions.refuse__forbidden(game, facts, actor)
    if not (Condition.UNCONSCIOUS in target._present and target.hp > 0):
        raise rt.actions.refusal(actor, facts, "only_asleep", "`only_asleep` is not met")
    if not formulas.is_in_reach(game, facts, actor, target, data.WEAPON__FIST):
        raise rt.actions.refusal(actor, facts, "in_reach", "`in_reach` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.ACTION: 1}, result):
        return result
    procedures.wake(game, facts, target)
    return rt.actions.finish(game, facts, actor, result)


def rouse__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of rouse."""
    for target in game._each(game.creatures):
        yield {"target": target}


@rt.rule("actions.scout")
def scout(game: Game, facts: data.Facts, mode: rt.Mode, actor: Creature) -> rt.ActionResult[None, None]:
    """Travel slowly, keeping watch so that your party is quicker to act.

    Rule actions.scout, from exploration/activities.yaml.
    """
    facts = facts._but(
        actor=actor, current_action=Action.SCOUT, traits=facts.traits | SCOUT__TRAITS if facts.traits else SCOUT__TRAITS
    )
    conditions.refuse__forbidden(game, facts, actor)
    if (game._timeline.round > 0):
        raise rt.actions.refusal(actor, facts, "at_peace", "`at_peace` is not met")
    if Condition.FATIGUED in actor._present:
        raise rt.actions.refusal(actor, facts, "not_fatigued", "`not_fatigued` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {}, result):
        return result
    # Stage: switch
    events.activity_changed(game, facts, actor)
    rt.conditions.apply(game, facts, actor, Condition.SCOUTING, 1, None)
    return rt.actions.finish(game, facts, actor, result)


def scout__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of scout."""
    yield {}


@rt.rule("actions.search")
def search(game: Game, facts: data.Facts, mode: rt.Mode, actor: Creature) -> rt.ActionResult[None, None]:
    """Travel slowly, looking for what is hidden.

    Rule actions.search, from exploration/searching.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.SEARCH,
        traits=facts.traits | SEARCH__TRAITS if facts.traits else SEARCH__TRAITS
    )
    conditions.refuse__forbidden(game, facts, actor)
    if (game._timeline.round > 0):
        raise rt.actions.refusal(actor, facts, "at_peace", "`at_peace` is not met")
    if Condition.FATIGUED in actor._present:
        raise rt.actions.refusal(actor, facts, "not_fatigued", "`not_fatigued` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {}, result):
        return result
    # Stage: switch
    events.activity_changed(game, facts, actor)
    rt.conditions.apply(game, facts, actor, Condition.SEARCHING, 1, None)
    return rt.actions.finish(game, facts, actor, result)


def search__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of search."""
    yield {}


@rt.rule("actions.seek")
def seek(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    toward: rt.Square | None = None,
    shape: Shape = Shape.CONE,
) -> rt.ActionResult[None, None]:
    """Scan your surroundings for creatures that you do not observe.

    Rule actions.seek, from senses/seeking.yaml.
    """
    game._spend(16)
    facts = facts._but(
        actor=actor, current_action=Action.SEEK, traits=facts.traits | SEEK__TRAITS if facts.traits else SEEK__TRAITS
    )
    if shape not in (Shape.CONE, Shape.BURST):
        raise rt.actions.refusal(actor, facts, "shape", "that is not one of the choices for `shape`")
    scanned: data.Area = data.Area(shape=shape, feet=30 if shape is Shape.CONE else 15)
    conditions.refuse__forbidden(game, facts, actor)
    if not (toward is None or actor.position is not None):
        raise rt.actions.refusal(actor, facts, "on_the_grid", "`on_the_grid` is not met")
    if not (
        toward is None
        or formulas.is_unwalled(game, facts, (rt.grid.center((toward,)),), formulas.space_of(game, facts, actor))
    ):
        raise rt.actions.refusal(actor, facts, "in_sight", "`in_sight` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.ACTION: 1}, result):
        return result
    procedures.look_for_creatures(
        game,
        facts,
        actor,
        game._timeline.creatures
        if toward is None
        else formulas.caught_in(game, facts, actor, scanned, data.Aim(toward=toward))
    )
    return rt.actions.finish(game, facts, actor, result)


def seek__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of seek."""
    toward: rt.Square | None = None
    for shape in game._each((Shape.CONE,)):
        yield {"toward": toward, "shape": shape}


@rt.rule("actions.seek_objects")
def seek_objects(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    corner: rt.Square | None = rt.UNSET,
) -> rt.ActionResult[None, None]:
    """Search a small patch next to you for secret doors, hazards and other hidden things.

    Rule actions.seek_objects, from senses/seeking.yaml.
    """
    if corner is rt.UNSET:
        corner = actor.position
    facts = facts._but(
        actor=actor,
        current_action=Action.SEEK_OBJECTS,
        traits=facts.traits | SEEK_OBJECTS__TRAITS if facts.traits else SEEK_OBJECTS__TRAITS
    )
    patch: tuple[rt.Square, ...] = rt.grid.block(corner, 2) if corner is not None else ()
    conditions.refuse__forbidden(game, facts, actor)
    if not (
        corner is None
        or actor.position is None
        or (
            any(part in rt.searched(patch) for part in game._each(_items))
            if (_items := rt.grid.around(formulas.space_of(game, facts, actor), 1))
            else False
        )
    ):
        raise rt.actions.refusal(actor, facts, "adjacent", "`adjacent` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.ACTION: 1}, result):
        return result
    procedures.look_for(
        game,
        facts,
        actor,
        tuple(
            [
                each
                for each in game._each(_items_2)
                if each.position is None
                or (actor.position is None and corner is None)
                or rt.known(each.position) in rt.searched(patch)
            ]
        )
        if (_items_2 := game.scene.hidden_objects)
        else ()
    )
    return rt.actions.finish(game, facts, actor, result)


def seek_objects__candidates(
    game: Game,
    facts: data.Facts,
    actor: Creature,
) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of seek_objects."""
    corner: rt.Square | None = actor.position
    yield {"corner": corner}


@rt.rule("actions.sense_motive")
def sense_motive(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    target: Creature,
    dc: int = rt.UNSET,
) -> rt.ActionResult[Degree, Degree]:
    """Judge whether a creature is behaving as it should, once until the situation changes.

    Rule actions.sense_motive, from social/sense_motive.yaml.
    """
    if dc is rt.UNSET:
        dc = formulas.dc_of(game, facts, target, Statistic.DECEPTION)
    facts = facts._but(
        actor=actor,
        current_action=Action.SENSE_MOTIVE,
        traits=facts.traits | SENSE_MOTIVE__TRAITS if facts.traits else SENSE_MOTIVE__TRAITS,
        target=target
    )
    conditions.refuse__forbidden(game, facts, actor)
    if not (
        target is not actor
        and Condition.DEAD not in target._present
        and formulas.detection_of(game, facts, target, actor) >= Detection.HIDDEN
    ):
        raise rt.actions.refusal(actor, facts, "perceived", "`perceived` is not met")
    if target in actor.impressions:
        raise rt.actions.refusal(actor, facts, "first_try", "`first_try` is not met")
    result: rt.ActionResult[Degree, Degree] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.ACTION: 1}, result):
        return result
    check = procedures.check(game, facts._but(involves_sound=True), actor, Statistic.PERCEPTION, dc)
    outcome = check
    result.outcome, result.check = outcome, check
    actor.impressions = rt.sized(
        rt.Map({**actor.impressions, target: formulas.impression_from(game, facts, target, outcome)})
    )
    return rt.actions.finish(game, facts, actor, result)


def sense_motive__candidates(
    game: Game,
    facts: data.Facts,
    actor: Creature,
) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of sense_motive."""
    for target in game._each(formulas.foes_of(game, facts, actor)):
        dc: int = formulas.dc_of(game, facts, target, Statistic.DECEPTION)
        yield {"target": target, "dc": dc}


@rt.rule("actions.shield_block")
def shield_block(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    event: data.DamageIncomingEvent,
) -> rt.ActionResult[None, None]:
    """Your raised shield's Hardness comes off a physical attack, and you and the shield both take the rest.

    Rule actions.shield_block, from defences/shields.yaml.
    """
    facts = facts._but(actor=actor, current_action=Action.SHIELD_BLOCK)
    if Feature.SHIELD_TRAINING not in actor.features:
        raise rt.actions.refusal(actor, facts, "needs_grant", "nothing grants it")
    conditions.refuse__forbidden(game, facts, actor)
    if actor in event.reactors:
        raise rt.actions.refusal(actor, facts, "first_response", "`first_response` is not met")
    if not (Condition.SHIELD_RAISED in actor._present and formulas.has_usable_shield(game, facts, actor)):
        raise rt.actions.refusal(actor, facts, "shield_up", "`shield_up` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.REACTION: 1}, result):
        return result
    guard: data.Shield = rt.known(actor.shield)
    actor.shield = rt.changed(
        guard, body=formulas.damaged(game, facts, guard.body, formulas.total_of(game, facts, event.blow))
    )
    event.blow = formulas.lessened(game, facts, event.blow, guard.body.hardness)
    return rt.actions.finish(game, facts, actor, result)


def shield_block__trigger(
    game: Game,
    facts: data.Facts,
    actor: Creature,
    event: data.DamageIncomingEvent,
) -> None:
    """Offers the reaction.

    Rule actions.shield_block.trigger, from defences/shields.yaml.
    """
    if (
        Trait.ATTACK in event.blow.traits
        and (
            any(
                type in _DAMAGE_GROUPS__PHYSICAL and rt.lookup(event.blow.amounts, type) > 0
                for type in game._each(rt.ordered(event.blow.amounts))
            )
            if event.blow.amounts
            else False
        )
    ):
        plan = rt.Plan(actor, Action.SHIELD_BLOCK, rt.Map({"event": event}), facts)
        rt.actions.offer(game, plan, True, "Use Shield Block?", formulas.decision_maker(game, facts, actor))


@rt.rule("maneuvers.shove")
def shove(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    target: Creature,
) -> rt.ActionResult[Degree, Degree]:
    """Try to push a creature away from you.

    Rule maneuvers.shove, from attacks/maneuvers.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.SHOVE,
        traits=facts.traits | SHOVE__TRAITS if facts.traits else SHOVE__TRAITS,
        target=target
    )
    conditions.refuse__forbidden(game, facts, actor)
    if not formulas.can_be_targeted(game, facts, target, actor):
        raise rt.actions.refusal(actor, facts, "valid_target", "`valid_target` is not met")
    if formulas.free_hands(game, facts, actor) <= 0:
        raise rt.actions.refusal(actor, facts, "free_hand", "`free_hand` is not met")
    if int(target.size) > int(actor.size) + 1:
        raise rt.actions.refusal(actor, facts, "not_too_big", "`not_too_big` is not met")
    if not formulas.is_in_reach(game, facts, actor, target, formulas.unarmed_attack(game, facts, actor)):
        raise rt.actions.refusal(actor, facts, "in_reach", "`in_reach` is not met")
    result: rt.ActionResult[Degree, Degree] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.ACTION: 1}, result):
        return result
    # Stage: targeting
    if not procedures.manages_to_target(game, facts, actor, target):
        return rt.actions.finish(game, facts, actor, result, "targeting")
    check = procedures.check(
        game, facts, actor, Statistic.ATHLETICS, formulas.dc_of(game, facts, target, Statistic.FORTITUDE)
    )
    outcome = check
    result.outcome, result.check = outcome, check
    if outcome is Degree.CRITICAL_SUCCESS:
        procedures.shove_back(game, facts, actor, target, questions.shove_distance(game, facts, actor))
    elif outcome is Degree.SUCCESS:
        procedures.shove_back(game, facts, actor, target, 5)
    elif outcome is Degree.CRITICAL_FAILURE:
        rt.conditions.apply(game, facts, actor, Condition.PRONE, 1, None)
    return rt.actions.finish(game, facts, actor, result)


def shove__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of shove."""
    for target in game._each(game.creatures):
        yield {"target": target}


@rt.rule("actions.sneak")
def sneak(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    route: tuple[rt.Square, ...] = rt.UNSET,
    feet: int = rt.UNSET,
    viewers: tuple[Creature, ...] = rt.UNSET,
) -> rt.ActionResult[None, None]:
    """Move quietly at a reduced pace, so that those from whom you are hidden lose track of you.

    Rule actions.sneak, from senses/sneaking.yaml.
    """
    game._spend(24)
    if route is rt.UNSET:
        route = ()
    if feet is rt.UNSET:
        feet = formulas.feet_within(game, facts, actor, statistics.speed(game, facts, actor) // 2)
    if viewers is rt.UNSET:
        viewers = formulas.foes_of(game, facts, actor)
    facts = facts._but(
        actor=actor,
        current_action=Action.SNEAK,
        traits=facts.traits | SNEAK__TRAITS if facts.traits else SNEAK__TRAITS,
        route=route
    )
    allowance: int = statistics.speed(game, facts, actor) // 2
    if game._trace:
        game._trace.let("allowance = actor.speed // 2", allowance)
    way: data.Course = data.Course(route=route, feet=feet)
    conditions.refuse__forbidden(game, facts, actor)
    if not formulas.is_clear_way(game, facts, actor, way):
        raise rt.actions.refusal(actor, facts, "clear_way", "`clear_way` is not met")
    if formulas.course_cost(game, facts, actor, way) > allowance:
        raise rt.actions.refusal(actor, facts, "within_speed", "`within_speed` is not met")
    if not (actor._resources[Resource.ACTION] > 1 or formulas.ends_in_the_clear(game, facts, actor, way)):
        raise rt.actions.refusal(actor, facts, "room_to_stop", "`room_to_stop` is not met")
    if allowance <= 0:
        raise rt.actions.refusal(actor, facts, "has_speed", "`has_speed` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.ACTION: 1}, result):
        return result
    # Stage: go
    if not procedures.sneak_along(game, facts, actor, viewers, way, allowance):
        return rt.actions.finish(game, facts, actor, result, "go")
    rolled: data.CheckRoll = procedures.roll_check(game, facts._but(cover=None), actor, Statistic.STEALTH)
    for attempt in game._each(rt.conditions.instances(actor, Condition.SNEAKING), 15):
        procedures.sneak_past(
            game,
            facts,
            actor,
            attempt.fields.viewer,
            formulas.stealth_degree(game, facts, actor, rolled, attempt.fields.viewer, attempt.fields.cover_kept),
            attempt.fields.began
        )
    return rt.actions.finish(game, facts, actor, result)


def sneak__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of sneak."""
    for route in game._each(formulas.routes_within(game, facts, actor, statistics.speed(game, facts, actor) // 2)):
        feet: int = formulas.feet_within(game, facts, actor, statistics.speed(game, facts, actor) // 2)
        viewers: tuple[Creature, ...] = formulas.foes_of(game, facts, actor)
        yield {"route": route, "feet": feet, "viewers": viewers}


@rt.rule("actions.speak")
def speak(game: Game, facts: data.Facts, mode: rt.Mode, actor: Creature) -> rt.ActionResult[None, None]:
    """Say a few words, which takes no action but needs you able to act.

    Rule actions.speak, from movement/breath.yaml.
    """
    facts = facts._but(
        actor=actor, current_action=Action.SPEAK, traits=facts.traits | SPEAK__TRAITS if facts.traits else SPEAK__TRAITS
    )
    conditions.refuse__forbidden(game, facts, actor)
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {}, result):
        return result
    return rt.actions.finish(game, facts, actor, result)


def speak__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of speak."""
    yield {}


@rt.rule("actions.spend_downtime")
def spend_downtime(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    pursuit: Pursuit,
    days: int,
    daily_income: int = 0,
    daily_cost: int = 0,
) -> rt.ActionResult[None, None]:
    """Give some days to a pursuit, at whatever income and cost of living the GM sets.

    Rule actions.spend_downtime, from downtime/downtime.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.SPEND_DOWNTIME,
        traits=facts.traits | SPEND_DOWNTIME__TRAITS if facts.traits else SPEND_DOWNTIME__TRAITS
    )
    conditions.refuse__forbidden(game, facts, actor)
    if (game._timeline.round > 0):
        raise rt.actions.refusal(actor, facts, "at_peace", "`at_peace` is not met")
    if actor.purse + rt.bounded(days * (daily_income - daily_cost)) < 0:
        raise rt.actions.refusal(actor, facts, "affordable", "`affordable` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {}, result):
        return result
    procedures.begin_downtime(game, facts, actor, pursuit, days, daily_income - daily_cost)
    return rt.actions.finish(game, facts, actor, result)


@rt.rule("actions.stand")
def stand(game: Game, facts: data.Facts, mode: rt.Mode, actor: Creature) -> rt.ActionResult[None, None]:
    """Get up from the ground.

    Rule actions.stand, from conditions/exposure.yaml.
    """
    facts = facts._but(
        actor=actor, current_action=Action.STAND, traits=facts.traits | STAND__TRAITS if facts.traits else STAND__TRAITS
    )
    conditions.refuse__forbidden(game, facts, actor, ("prone",))
    if Condition.PRONE not in actor._present:
        raise rt.actions.refusal(actor, facts, "lying_down", "`lying_down` is not met")
    if not (
        all(
            Condition.PRONE in other._present
            or Condition.DEAD in other._present
            or Size.TINY in (actor.size, other.size)
            for other in game._each(_items)
        )
        if (_items := formulas.occupants(game, facts, actor, actor.position, actor.elevation))
        else True
    ):
        raise rt.actions.refusal(actor, facts, "room_to_stand", "`room_to_stand` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.ACTION: 1}, result):
        return result
    rt.conditions.remove(game, facts, actor, Condition.PRONE)
    return rt.actions.finish(game, facts, actor, result)


def stand__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of stand."""
    yield {}


@rt.rule("actions.steel_yourself")
def steel_yourself(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    event: data.TurnStartEvent,
) -> rt.ActionResult[None, None]:
    """Become less frightened as your turn begins, without using your reaction.

    Rule actions.steel_yourself, from turns/triggers.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.STEEL_YOURSELF,
        traits=facts.traits | STEEL_YOURSELF__TRAITS if facts.traits else STEEL_YOURSELF__TRAITS
    )
    if Feature.IRON_NERVES not in actor.features:
        raise rt.actions.refusal(actor, facts, "needs_grant", "nothing grants it")
    conditions.refuse__forbidden(game, facts, actor)
    if actor in event.reactors:
        raise rt.actions.refusal(actor, facts, "first_response", "`first_response` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {}, result):
        return result
    rt.conditions.reduce(game, facts, actor, Condition.FRIGHTENED, 1)
    return rt.actions.finish(game, facts, actor, result)


def steel_yourself__trigger(
    game: Game,
    facts: data.Facts,
    actor: Creature,
    event: data.TurnStartEvent,
) -> None:
    """Offers the reaction.

    Rule actions.steel_yourself.trigger, from turns/triggers.yaml.
    """
    if Condition.FRIGHTENED in actor._present:
        plan = rt.Plan(actor, Action.STEEL_YOURSELF, rt.Map({"event": event}), facts)
        rt.actions.offer(game, plan, True, "Use Steel Yourself?", formulas.decision_maker(game, facts, actor))


@rt.rule("actions.step")
def step(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    route: tuple[rt.Square, ...] = rt.UNSET,
    feet: int = rt.UNSET,
) -> rt.ActionResult[None, None]:
    """Shift one square so carefully that nobody can react.

    Rule actions.step, from movement/on_foot.yaml.
    """
    game._spend(13)
    if route is rt.UNSET:
        route = ()
    if feet is rt.UNSET:
        feet = 5 if actor.position is None else 0
    facts = facts._but(
        actor=actor,
        current_action=Action.STEP,
        traits=facts.traits | STEP__TRAITS if facts.traits else STEP__TRAITS,
        route=route
    )
    facts = facts._but(provokes=False)
    allowance: int = formulas.one_square_allowance(game, facts, actor)
    if game._trace:
        game._trace.let("allowance = one_square_allowance(actor)", allowance)
    way: data.Course = data.Course(route=route, feet=feet)
    rough: bool = (
        any(formulas.terrain_felt(game, facts, actor, way, pace) > Terrain.NORMAL for pace in game._each(_items, 7))
        if (_items := formulas.paces_of(game, facts, actor, way))
        else False
    )
    conditions.refuse__forbidden(game, facts, actor)
    if not formulas.is_clear_way(game, facts, actor, way):
        raise rt.actions.refusal(actor, facts, "clear_way", "`clear_way` is not met")
    if not (rough or formulas.course_cost(game, facts, actor, way) <= allowance):
        raise rt.actions.refusal(actor, facts, "within_speed", "`within_speed` is not met")
    if not formulas.ends_in_the_clear(game, facts, actor, way):
        raise rt.actions.refusal(actor, facts, "room_to_stop", "`room_to_stop` is not met")
    if statistics.speed(game, facts, actor) < 10:
        raise rt.actions.refusal(actor, facts, "has_speed", "`has_speed` is not met")
    if formulas.squares_across(game, facts, way) != 1:
        raise rt.actions.refusal(actor, facts, "one_square", "`one_square` is not met")
    if rough:
        raise rt.actions.refusal(actor, facts, "easy_ground", "`easy_ground` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.ACTION: 1}, result):
        return result
    # Stage: go
    if not procedures.make_move(game, facts, actor, way, allowance):
        return rt.actions.finish(game, facts, actor, result, "go")
    return rt.actions.finish(game, facts, actor, result)


def step__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of step."""
    for route in game._each(formulas.neighbouring_routes(game, facts, actor)):
        feet: int = 5 if actor.position is None else 0
        yield {"route": route, "feet": feet}


@rt.rule("actions.stow_weapon")
def stow_weapon(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    gear: data.Weapon,
) -> rt.ActionResult[None, None]:
    """Interact to put away a weapon that you hold.

    Rule actions.stow_weapon, from turns/handling.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.STOW_WEAPON,
        traits=facts.traits | STOW_WEAPON__TRAITS if facts.traits else STOW_WEAPON__TRAITS
    )
    if gear not in rt.searched(formulas.held_weapons(game, facts, actor)):
        raise rt.actions.refusal(actor, facts, "gear", "that is not one of the choices for `gear`")
    conditions.refuse__forbidden(game, facts, actor)
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.ACTION: 1}, result):
        return result
    actor.weapons = formulas.without_one(game, facts, actor.weapons, gear)
    actor.stowed = rt.joined(actor.stowed, (rt.changed(gear, half_held=False),))
    return rt.actions.finish(game, facts, actor, result)


def stow_weapon__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of stow_weapon."""
    for gear in game._each(formulas.held_weapons(game, facts, actor)):
        yield {"gear": gear}


@rt.rule("actions.stride")
def stride(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    route: tuple[rt.Square, ...] = rt.UNSET,
    feet: int = rt.UNSET,
) -> rt.ActionResult[None, None]:
    """Walk or run as far as your Speed.

    Rule actions.stride, from movement/on_foot.yaml.
    """
    game._spend(14)
    if route is rt.UNSET:
        route = ()
    if feet is rt.UNSET:
        feet = formulas.feet_within(game, facts, actor, statistics.speed(game, facts, actor))
    facts = facts._but(
        actor=actor,
        current_action=Action.STRIDE,
        traits=facts.traits | STRIDE__TRAITS if facts.traits else STRIDE__TRAITS,
        route=route
    )
    allowance: int = statistics.speed(game, facts, actor)
    if game._trace:
        game._trace.let("allowance = actor.speed", allowance)
    way: data.Course = data.Course(route=route, feet=feet)
    conditions.refuse__forbidden(game, facts, actor)
    if not formulas.is_clear_way(game, facts, actor, way):
        raise rt.actions.refusal(actor, facts, "clear_way", "`clear_way` is not met")
    if formulas.course_cost(game, facts, actor, way) > allowance:
        raise rt.actions.refusal(actor, facts, "within_speed", "`within_speed` is not met")
    if not (actor._resources[Resource.ACTION] > 1 or formulas.ends_in_the_clear(game, facts, actor, way)):
        raise rt.actions.refusal(actor, facts, "room_to_stop", "`room_to_stop` is not met")
    if allowance <= 0:
        raise rt.actions.refusal(actor, facts, "has_speed", "`has_speed` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.ACTION: 1}, result):
        return result
    # Stage: go
    if not procedures.make_move(game, facts, actor, way, allowance):
        return rt.actions.finish(game, facts, actor, result, "go")
    return rt.actions.finish(game, facts, actor, result)


def stride__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of stride."""
    for route in game._each(formulas.routes_within(game, facts, actor, statistics.speed(game, facts, actor))):
        feet: int = formulas.feet_within(game, facts, actor, statistics.speed(game, facts, actor))
        yield {"route": route, "feet": feet}


@rt.rule("actions.strike")
def strike(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    target: Creature,
    weapon: data.Weapon = rt.UNSET,
    lethal: bool = rt.UNSET,
) -> rt.ActionResult[Degree, Degree]:
    """Attack one creature with a weapon that you wield or an unarmed attack.

    Rule actions.strike, from attacks/strike.yaml.
    """
    if weapon is rt.UNSET:
        weapon = formulas.main_weapon(game, facts, actor)
    if lethal is rt.UNSET:
        lethal = Trait.NONLETHAL not in weapon.traits
    facts = facts._but(
        actor=actor,
        current_action=Action.STRIKE,
        traits=facts.traits | STRIKE__TRAITS if facts.traits else STRIKE__TRAITS,
        target=target,
        weapon=weapon,
        lethal=lethal
    )
    if weapon not in rt.searched(formulas.attack_options(game, facts, actor)):
        raise rt.actions.refusal(actor, facts, "weapon", "that is not one of the choices for `weapon`")
    facts = facts._but(traits=formulas.strike_traits(game, facts, weapon, lethal))
    conditions.refuse__forbidden(game, facts, actor)
    if not formulas.can_be_targeted(game, facts, target, actor):
        raise rt.actions.refusal(actor, facts, "valid_target", "`valid_target` is not met")
    if formulas.is_broken(game, facts, weapon.body):
        raise rt.actions.refusal(actor, facts, "weapon_intact", "`weapon_intact` is not met")
    if not formulas.is_in_range(game, facts, actor, target, weapon):
        raise rt.actions.refusal(actor, facts, "in_range", "`in_range` is not met")
    result: rt.ActionResult[Degree, Degree] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.ACTION: 1}, result):
        return result
    # Stage: throw
    if Trait.THROWN in weapon.traits and weapon.range > 0:
        procedures.release_thrown(game, facts, actor, weapon)
    # Stage: water
    if not (weapon.range == 0 or not formulas.is_dragged_by_water(game, facts, actor, target, weapon)):
        return rt.actions.finish(game, facts, actor, result, "water")
    # Stage: targeting
    if not procedures.manages_to_target(game, facts, actor, target):
        return rt.actions.finish(game, facts, actor, result, "targeting")
    check = procedures.check(game, facts, actor, Statistic.ATTACK, statistics.ac(game, facts, target))
    outcome = check
    result.outcome, result.check = outcome, check
    if outcome is Degree.CRITICAL_SUCCESS:
        procedures.land_strike(game, facts, actor, target, weapon, True)
    elif outcome is Degree.SUCCESS:
        procedures.land_strike(game, facts, actor, target, weapon, False)
    elif outcome is Degree.FAILURE:
        procedures.splash_only(game, facts, actor, target, weapon)
    return rt.actions.finish(game, facts, actor, result)


def strike__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of strike."""
    for target in game._each(formulas.foes_of(game, facts, actor)):
        for weapon in game._each(formulas.attack_options(game, facts, actor)):
            lethal: bool = Trait.NONLETHAL not in weapon.traits
            yield {"target": target, "weapon": weapon, "lethal": lethal}


@rt.rule("actions.sudden_charge")
def sudden_charge(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    target: Creature,
    first_route: tuple[rt.Square, ...] = rt.UNSET,
    second_route: tuple[rt.Square, ...] | None = None,
) -> rt.ActionResult[None, None]:
    """As your turn's first attack, Stride twice and then make a melee Strike if your foe is in reach.

    Rule actions.sudden_charge, from turns/sudden_charge.yaml.
    """
    game._spend(28)
    if first_route is rt.UNSET:
        first_route = formulas.route_toward(game, facts, actor, target)
    facts = facts._but(actor=actor, current_action=Action.SUDDEN_CHARGE, target=target)
    if Feature.CHARGER not in actor.features:
        raise rt.actions.refusal(actor, facts, "needs_grant", "nothing grants it")
    conditions.refuse__forbidden(game, facts, actor)
    if actor.has_charged:
        raise rt.actions.refusal(actor, facts, "once_a_turn", "`once_a_turn` is not met")
    if formulas.attacks_so_far(game, facts, actor) != 0:
        raise rt.actions.refusal(actor, facts, "opening_attack", "`opening_attack` is not met")
    if not bool(
        rt.actions.trial(
            game, rt.Plan(actor, Action.STRIDE, rt.Map({"route": first_route}), data.NO_FACTS), rt.Mode.FREE
        )
    ):
        raise rt.actions.refusal(actor, facts, "free_to_move", "`free_to_move` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.ACTION: 2}, result):
        return result
    # Stage: commit
    actor.has_charged = True
    # Stage: first_stride
    if not stride(game, data.NO_FACTS, rt.Mode.FREE, actor, first_route).completed:
        return rt.actions.finish(game, facts, actor, result, "first_stride")
    # Stage: second_stride
    onward: tuple[rt.Square, ...] = (
        second_route if second_route is not None else formulas.route_toward(game, facts, actor, target)
    )
    if bool(
        rt.actions.trial(game, rt.Plan(actor, Action.STRIDE, rt.Map({"route": onward}), data.NO_FACTS), rt.Mode.FREE)
    ):
        stride(game, data.NO_FACTS, rt.Mode.FREE, actor, onward)
    arm: data.Weapon | None = formulas.opportunity_weapon(game, facts, actor, target)
    if (
        arm is not None
        and bool(
            rt.actions.trial(
                game,
                rt.Plan(actor, Action.STRIKE, rt.Map({"target": target, "weapon": arm}), data.NO_FACTS),
                rt.Mode.FREE
            )
        )
    ):
        strike(game, data.NO_FACTS, rt.Mode.FREE, actor, target, arm)
    return rt.actions.finish(game, facts, actor, result)


def sudden_charge__candidates(
    game: Game,
    facts: data.Facts,
    actor: Creature,
) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of sudden_charge."""
    for target in game._each(formulas.foes_of(game, facts, actor)):
        first_route: tuple[rt.Square, ...] = formulas.route_toward(game, facts, actor, target)
        second_route: tuple[rt.Square, ...] | None = None
        yield {"target": target, "first_route": first_route, "second_route": second_route}


@rt.rule("actions.sustain_a_spell")
def sustain_a_spell(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    effect: data.Effect | None = rt.UNSET,
) -> rt.ActionResult[None, None]:
    """Keep one spell going until the end of your next turn, though keeping it too long ends it and tires you.

    Rule actions.sustain_a_spell, from spells/sustaining.yaml.
    """
    if effect is rt.UNSET:
        effect = rt.first(formulas.sustained_by(game, facts, actor))
    facts = facts._but(
        actor=actor,
        current_action=Action.SUSTAIN_A_SPELL,
        traits=facts.traits | SUSTAIN_A_SPELL__TRAITS if facts.traits else SUSTAIN_A_SPELL__TRAITS,
        effect=effect
    )
    if effect not in rt.searched(formulas.sustained_by(game, facts, actor)):
        raise rt.actions.refusal(actor, facts, "effect", "that is not one of the choices for `effect`")
    conditions.refuse__forbidden(game, facts, actor)
    if Condition.FATIGUED in actor._present:
        raise rt.actions.refusal(actor, facts, "not_fatigued", "`not_fatigued` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.ACTION: 1}, result):
        return result
    for upkeep in game._each(
        tuple([each for each in game._each(_items) if each.fields.effect == effect])
        if (_items := rt.conditions.instances(actor, Condition.SUSTAINING))
        else (),
        2
    ):
        elapsed: int = game.time - upkeep.fields.begun
        if game._trace:
            game._trace.let("elapsed = now() - upkeep.begun", elapsed)
        if elapsed < (
            upkeep.fields.effect.duration
            if upkeep.fields.effect.duration is not None
            else formulas.sustain_limit(game, facts)
        ):
            rt.conditions.apply(
                game,
                facts,
                actor,
                Condition.KEPT_UP,
                1,
                data.KeptUpFields(label=upkeep.fields.label),
                until=rt.clock.turn_moment(game, actor, 1, True),
                linked_to=upkeep
            )
        elif upkeep.fields.effect.duration is not None:
            rt.conditions.end(game, facts, [upkeep])
        else:
            rt.conditions.end(game, facts, [upkeep])
            rt.conditions.apply(game, facts, actor, Condition.FATIGUED, 1, None)
    return rt.actions.finish(game, facts, actor, result)


def sustain_a_spell__candidates(
    game: Game,
    facts: data.Facts,
    actor: Creature,
) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of sustain_a_spell."""
    for effect in game._each(formulas.sustained_by(game, facts, actor)):
        yield {"effect": effect}


@rt.rule("actions.sustain_on_the_move")
def sustain_on_the_move(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    spell: data.Effect,
) -> rt.ActionResult[None, None]:
    """Travel slowly while Sustaining a spell, which ends if you turn to another activity.

    Rule actions.sustain_on_the_move, from exploration/repeating.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.SUSTAIN_ON_THE_MOVE,
        traits=facts.traits | SUSTAIN_ON_THE_MOVE__TRAITS if facts.traits else SUSTAIN_ON_THE_MOVE__TRAITS
    )
    if spell not in rt.searched(formulas.sustained_by(game, facts, actor)):
        raise rt.actions.refusal(actor, facts, "spell", "that is not one of the choices for `spell`")
    conditions.refuse__forbidden(game, facts, actor)
    if (game._timeline.round > 0):
        raise rt.actions.refusal(actor, facts, "at_peace", "`at_peace` is not met")
    if Condition.FATIGUED in actor._present:
        raise rt.actions.refusal(actor, facts, "not_fatigued", "`not_fatigued` is not met")
    if (
        Condition.SUSTAINING_ON_THE_MOVE in actor._present
        and rt.conditions.value_of(actor, Condition.SUSTAINING_ON_THE_MOVE, {"spell": spell}) > 0
    ):
        raise rt.actions.refusal(actor, facts, "not_already", "`not_already` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {}, result):
        return result
    # Stage: switch
    events.activity_changed(game, facts, actor)
    for upkeep in game._each(
        tuple([each for each in game._each(_items) if each.fields.effect == spell])
        if (_items := rt.conditions.instances(actor, Condition.SUSTAINING))
        else (),
        2
    ):
        remaining: int = (
            (spell.duration if spell.duration is not None else formulas.sustain_limit(game, facts))
            - (game.time - upkeep.fields.begun)
        )
        if game._trace:
            game._trace.let(
                "remaining = (spell.duration otherwise sustain_limit()) - (now() - upkeep.begun)", remaining
            )
        effort: rt.Application[data.SustainingOnTheMoveFields] | None = rt.conditions.apply(
            game,
            facts,
            actor,
            Condition.SUSTAINING_ON_THE_MOVE,
            1,
            data.SustainingOnTheMoveFields(spell=spell),
            until=rt.clock.after(game, remaining),
            named=True
        )
        rt.conditions.apply(
            game, facts, actor, Condition.KEPT_UP, 1, data.KeptUpFields(label=spell.label), linked_to=effort
        )
    return rt.actions.finish(game, facts, actor, result)


def sustain_on_the_move__candidates(
    game: Game,
    facts: data.Facts,
    actor: Creature,
) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of sustain_on_the_move."""
    for spell in game._each(formulas.sustained_by(game, facts, actor)):
        yield {"spell": spell}


@rt.rule("actions.swim")
def swim(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    route: tuple[rt.Square, ...] = rt.UNSET,
    feet: int = rt.UNSET,
    rise: int = 0,
    dc: int | None = rt.UNSET,
    rolled: bool = False,
) -> rt.ActionResult[Degree, Degree]:
    """Move through water as far as your check allows, with no check if it is calm.

    Rule actions.swim, from movement/water.yaml.
    """
    game._spend(23)
    if route is rt.UNSET:
        route = ()
    if feet is rt.UNSET:
        feet = formulas.feet_within(
            game, facts, actor, formulas.swim_distance(game, facts, actor, Degree.SUCCESS), Gait.SWIMMING
        )
    if dc is rt.UNSET:
        dc = formulas.ground_under(game, facts, actor).swim_dc
    facts = facts._but(
        actor=actor,
        current_action=Action.SWIM,
        traits=facts.traits | SWIM__TRAITS if facts.traits else SWIM__TRAITS,
        route=route
    )
    allowance: int = formulas.swim_distance(game, facts, actor, Degree.CRITICAL_SUCCESS)
    if game._trace:
        game._trace.let("allowance = swim_distance(actor, critical_success)", allowance)
    way: data.Course = data.Course(gait=Gait.SWIMMING, route=route, feet=feet, rise=rise)
    conditions.refuse__forbidden(game, facts, actor)
    if not formulas.is_clear_way(game, facts, actor, way):
        raise rt.actions.refusal(actor, facts, "clear_way", "`clear_way` is not met")
    if formulas.course_cost(game, facts, actor, way) > allowance:
        raise rt.actions.refusal(actor, facts, "within_speed", "`within_speed` is not met")
    if not (actor._resources[Resource.ACTION] > 1 or formulas.ends_in_the_clear(game, facts, actor, way)):
        raise rt.actions.refusal(actor, facts, "room_to_stop", "`room_to_stop` is not met")
    if formulas.surroundings_of(game, facts, actor) is not Surroundings.IN_WATER:
        raise rt.actions.refusal(actor, facts, "in_water", "`in_water` is not met")
    result: rt.ActionResult[Degree, Degree] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.ACTION: 1}, result):
        return result
    check = (
        procedures.check(game, facts, actor, Statistic.ATHLETICS, dc)
        if dc is not None and (rolled or statistics.swim_speed(game, facts, actor) == 0)
        else Degree.SUCCESS
    )
    outcome = check
    result.outcome, result.check = outcome, check
    if outcome is Degree.CRITICAL_SUCCESS:
        actor.has_swum = True
        procedures.make_move(game, facts, actor, way, allowance)
    elif outcome is Degree.SUCCESS:
        actor.has_swum = True
        procedures.make_move(game, facts, actor, way, formulas.swim_distance(game, facts, actor, Degree.SUCCESS))
    elif outcome is Degree.CRITICAL_FAILURE:
        procedures.lose_air(game, facts, actor, 1)
    return rt.actions.finish(game, facts, actor, result)


def swim__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of swim."""
    for route in game._each(
        formulas.routes_within(
            game, facts, actor, formulas.swim_distance(game, facts, actor, Degree.SUCCESS), Gait.SWIMMING
        )
    ):
        feet: int = formulas.feet_within(
            game, facts, actor, formulas.swim_distance(game, facts, actor, Degree.SUCCESS), Gait.SWIMMING
        )
        rise: int = 0
        dc: int | None = formulas.ground_under(game, facts, actor).swim_dc
        rolled: bool = False
        yield {"route": route, "feet": feet, "rise": rise, "dc": dc, "rolled": rolled}


@rt.rule("actions.take_cover")
def take_cover(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    sheltered: bool | None = None,
) -> rt.ActionResult[None, None]:
    """Make the most of the cover that you have, duck behind something nearby, or hug the ground.

    Rule actions.take_cover, from space/taking_cover.yaml.
    """
    facts = facts._but(actor=actor, current_action=Action.TAKE_COVER)
    in_shelter: bool = sheltered if sheltered is not None else formulas.has_shelter(game, facts, actor)
    conditions.refuse__forbidden(game, facts, actor)
    if not (in_shelter or Condition.PRONE in actor._present):
        raise rt.actions.refusal(actor, facts, "something_to_use", "`something_to_use` is not met")
    if Condition.TAKING_COVER in actor._present:
        raise rt.actions.refusal(actor, facts, "not_already", "`not_already` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.ACTION: 1}, result):
        return result
    rt.conditions.apply(game, facts, actor, Condition.TAKING_COVER, 1, data.TakingCoverFields(sheltered=in_shelter))
    return rt.actions.finish(game, facts, actor, result)


def take_cover__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of take_cover."""
    for sheltered in game._each((None,)):
        yield {"sheltered": sheltered}


@rt.rule("actions.treat_wounds")
def treat_wounds(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    target: Creature,
    tier: ProficiencyRank = ProficiencyRank.TRAINED,
    dc_adjustment: int = 0,
) -> rt.ActionResult[Degree, Degree]:
    """Spend some minutes patching up a living creature, which then cannot be treated again for a while.

    Rule actions.treat_wounds, from health/treat_wounds.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.TREAT_WOUNDS,
        traits=facts.traits | TREAT_WOUNDS__TRAITS if facts.traits else TREAT_WOUNDS__TRAITS,
        target=target
    )
    conditions.refuse__forbidden(game, facts, actor)
    if (game._timeline.round > 0):
        raise rt.actions.refusal(actor, facts, "at_peace", "`at_peace` is not met")
    if formulas.rank_in(game, facts, actor, Statistic.MEDICINE) < (
        ProficiencyRank.TRAINED if ProficiencyRank.TRAINED > tier else tier
    ):
        raise rt.actions.refusal(actor, facts, "skilled_enough", "`skilled_enough` is not met")
    if not actor.healers_tools:
        raise rt.actions.refusal(actor, facts, "equipped", "`equipped` is not met")
    if not (
        formulas.is_living(game, facts, target)
        and not formulas.is_object(game, facts, target)
        and Condition.DEAD not in target._present
    ):
        raise rt.actions.refusal(actor, facts, "living_patient", "`living_patient` is not met")
    if not (target.hp < statistics.max_hp(game, facts, target) or Condition.WOUNDED in target._present):
        raise rt.actions.refusal(actor, facts, "injured", "`injured` is not met")
    if formulas.is_temporarily_immune(game, facts, target, "Treat Wounds"):
        raise rt.actions.refusal(actor, facts, "not_treated_lately", "`not_treated_lately` is not met")
    result: rt.ActionResult[Degree, Degree] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {}, result):
        return result
    # Stage: treat
    rt.conditions.apply(
        game,
        facts,
        target,
        Condition.TEMPORARILY_IMMUNE,
        1,
        data.TemporarilyImmuneFields(label="Treat Wounds"),
        until=rt.clock.after(game, 600)
    )
    rt.passing_time.pass_time(game, 100)
    # Stage: see_it_through
    if not (
        not any(each in actor._present for each in game._each((Condition.DEAD, Condition.UNCONSCIOUS)))
        and Condition.DEAD not in target._present
    ):
        return rt.actions.finish(game, facts, actor, result, "see_it_through")
    check = procedures.check(
        game, facts, actor, Statistic.MEDICINE, data.TREATMENT_DC__TABLE.get(tier, 15) + dc_adjustment
    )
    outcome = check
    result.outcome, result.check = outcome, check
    if outcome is Degree.CRITICAL_SUCCESS:
        procedures.bind_wounds(game, facts, actor, target, _4D8.plus(data.TREATMENT_BONUS__TABLE.get(tier, 0)))
    elif outcome is Degree.SUCCESS:
        procedures.bind_wounds(game, facts, actor, target, _2D8.plus(data.TREATMENT_BONUS__TABLE.get(tier, 0)))
    elif outcome is Degree.CRITICAL_FAILURE:
        procedures.deal_damage(
            game, facts, target, game._roll(_1D8), DamageType.TYPELESS, critical=target is actor, source=actor
        )
    return rt.actions.finish(game, facts, actor, result)


def treat_wounds__candidates(
    game: Game,
    facts: data.Facts,
    actor: Creature,
) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of treat_wounds."""
    for target in game._each(
        tuple([each for each in game._each(_items) if each.side is actor.side])
        if (_items := game._timeline.creatures)
        else ()
    ):
        tier: ProficiencyRank = ProficiencyRank.TRAINED
        dc_adjustment: int = 0
        yield {"target": target, "tier": tier, "dc_adjustment": dc_adjustment}


@rt.rule("maneuvers.trip")
def trip(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    target: Creature,
) -> rt.ActionResult[Degree, Degree]:
    """Try to knock a creature off its feet.

    Rule maneuvers.trip, from attacks/maneuvers.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.TRIP,
        traits=facts.traits | TRIP__TRAITS if facts.traits else TRIP__TRAITS,
        target=target
    )
    conditions.refuse__forbidden(game, facts, actor)
    if not formulas.can_be_targeted(game, facts, target, actor):
        raise rt.actions.refusal(actor, facts, "valid_target", "`valid_target` is not met")
    if formulas.free_hands(game, facts, actor) <= 0:
        raise rt.actions.refusal(actor, facts, "free_hand", "`free_hand` is not met")
    if int(target.size) > int(actor.size) + 1:
        raise rt.actions.refusal(actor, facts, "not_too_big", "`not_too_big` is not met")
    if not formulas.is_in_reach(game, facts, actor, target, formulas.unarmed_attack(game, facts, actor)):
        raise rt.actions.refusal(actor, facts, "in_reach", "`in_reach` is not met")
    result: rt.ActionResult[Degree, Degree] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.ACTION: 1}, result):
        return result
    # Stage: targeting
    if not procedures.manages_to_target(game, facts, actor, target):
        return rt.actions.finish(game, facts, actor, result, "targeting")
    check = procedures.check(
        game, facts, actor, Statistic.ATHLETICS, formulas.dc_of(game, facts, target, Statistic.REFLEX)
    )
    outcome = check
    result.outcome, result.check = outcome, check
    if outcome is Degree.CRITICAL_SUCCESS:
        rt.conditions.apply(game, facts, target, Condition.PRONE, 1, None)
        procedures.deal_damage(
            game, facts, target, game._roll(_1D6), DamageType.BLUDGEONING, _TRAIT__ATTACK__SET, True, actor
        )
    elif outcome is Degree.SUCCESS:
        rt.conditions.apply(game, facts, target, Condition.PRONE, 1, None)
    elif outcome is Degree.CRITICAL_FAILURE:
        rt.conditions.apply(game, facts, actor, Condition.PRONE, 1, None)
    return rt.actions.finish(game, facts, actor, result)


def trip__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of trip."""
    for target in game._each(game.creatures):
        yield {"target": target}


@rt.rule("actions.tumble_through")
def tumble_through(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    target: Creature,
    route: tuple[rt.Square, ...] = rt.UNSET,
    feet: int = rt.UNSET,
    gait: Gait = Gait.WALKING,
) -> rt.ActionResult[None, None]:
    """Stride, fly or swim through the space of one foe.

    Rule actions.tumble_through, from movement/tumbling.yaml.
    """
    game._spend(27)
    if route is rt.UNSET:
        route = ()
    if feet is rt.UNSET:
        feet = 5 * formulas.width_of(game, facts, target) + 5 if actor.position is None else 0
    facts = facts._but(
        actor=actor,
        current_action=Action.TUMBLE_THROUGH,
        traits=facts.traits | TUMBLE_THROUGH__TRAITS if facts.traits else TUMBLE_THROUGH__TRAITS,
        target=target,
        route=route
    )
    if gait not in (Gait.WALKING, Gait.FLYING, Gait.SWIMMING):
        raise rt.actions.refusal(actor, facts, "gait", "that is not one of the choices for `gait`")
    allowance: int = formulas.speed_for(game, facts, actor, gait)
    if game._trace:
        game._trace.let("allowance = speed_for(actor, gait)", allowance)
    way: data.Course = data.Course(gait=gait, route=route, feet=feet, through=target)
    approach: data.Course = formulas.approach_to(game, facts, actor, way)
    beyond: data.Course = rt.changed(
        way,
        route=tuple([rt.item(route, place) for place in game._each(_items)])
        if (_items := rt.numbers(len(approach.route) + 1, len(route)))
        else ()
    )
    far_enough: bool = formulas.course_cost(game, facts, actor, way) <= allowance
    conditions.refuse__forbidden(game, facts, actor)
    if formulas.course_cost(game, facts, actor, approach) >= allowance:
        raise rt.actions.refusal(actor, facts, "within_speed", "`within_speed` is not met")
    if not formulas.is_clear_way(game, facts, actor, way):
        raise rt.actions.refusal(actor, facts, "clear_way", "`clear_way` is not met")
    if not (
        target is not actor
        and (
            any(formulas.is_inside(game, facts, actor, pace.finish, target) for pace in game._each(_items_2, 2))
            if (_items_2 := formulas.paces_of(game, facts, actor, way))
            else False
        )
    ):
        raise rt.actions.refusal(actor, facts, "crosses_the_foe", "`crosses_the_foe` is not met")
    if not formulas.ends_in_the_clear(game, facts, actor, way):
        raise rt.actions.refusal(actor, facts, "room_to_stop", "`room_to_stop` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.ACTION: 1}, result):
        return result
    # Stage: approach
    if not procedures.make_move(game, facts, actor, approach, allowance):
        return rt.actions.finish(game, facts, actor, result, "approach")
    # Stage: tumble
    if not (
        far_enough
        and procedures.check(
            game, facts, actor, Statistic.ACROBATICS, formulas.dc_of(game, facts, target, Statistic.REFLEX)
        ) >= Degree.SUCCESS
    ):
        procedures.give_opening(game, facts, actor)
        return rt.actions.finish(game, facts, actor, result, "tumble")
    procedures.make_move(game, facts, actor, beyond, allowance)
    return rt.actions.finish(game, facts, actor, result)


def tumble_through__candidates(
    game: Game,
    facts: data.Facts,
    actor: Creature,
) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of tumble_through."""
    for target in game._each(
        tuple([foe for foe in game._each(_items, 2) if formulas.distance_between(game, facts, actor, foe) <= 10])
        if (_items := formulas.foes_of(game, facts, actor))
        else ()
    ):
        for route in game._each(formulas.routes_through(game, facts, actor, target)):
            feet: int = 5 * formulas.width_of(game, facts, target) + 5 if actor.position is None else 0
            for gait in game._each((Gait.WALKING, Gait.FLYING, Gait.SWIMMING)):
                yield {"target": target, "route": route, "feet": feet, "gait": gait}


@rt.rule("actions.use_ability")
def use_ability(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    effect: data.Effect,
    target: Creature | None = None,
    aim: data.Aim | None = None,
) -> rt.ActionResult[None, None]:
    """Turn one of your special abilities on a creature or an area.

    Rule actions.use_ability, from effects/abilities.yaml.
    """
    game._spend(13)
    facts = facts._but(actor=actor, current_action=Action.USE_ABILITY, effect=effect, target=target)
    if effect not in rt.searched(actor.abilities):
        raise rt.actions.refusal(actor, facts, "effect", "that is not one of the choices for `effect`")
    facts = facts._but(traits=effect.traits)
    conditions.refuse__forbidden(game, facts, actor)
    if not (effect.actions > 0 or formulas.is_own_turn(game, facts, actor)):
        raise rt.actions.refusal(actor, facts, "own_turn", "`own_turn` is not met")
    if not (
        target is None
        if effect.template is not None
        else target is not None and (target is actor or formulas.can_be_targeted(game, facts, target, actor))
    ):
        raise rt.actions.refusal(actor, facts, "valid_target", "`valid_target` is not met")
    if not (target is None or target is actor or formulas.distance_between(game, facts, actor, target) <= effect.range):
        raise rt.actions.refusal(actor, facts, "in_range", "`in_range` is not met")
    if not (
        effect.template is None
        or (aim is not None and formulas.is_valid_aim(game, facts, actor, rt.known(effect.template), aim, effect.range))
    ):
        raise rt.actions.refusal(actor, facts, "valid_aim", "`valid_aim` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.ACTION: effect.actions}, result):
        return result
    # Stage: targeting
    if not (
        effect.area or target is None or target is actor or procedures.manages_to_target(game, facts, actor, target)
    ):
        return rt.actions.finish(game, facts, actor, result, "targeting")
    procedures.unleash(game, facts, actor, effect, target, aim)
    return rt.actions.finish(game, facts, actor, result)


def use_ability__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of use_ability."""
    for effect in game._each(actor.abilities):
        for target in game._each(formulas.likely_targets(game, facts, actor, effect)):
            for aim in game._each(formulas.likely_aims(game, facts, actor, effect)):
                yield {"effect": effect, "target": target, "aim": aim}


@rt.rule("actions.use_readied_action")
def use_readied_action(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    event: data.ActionFinishedEvent | data.CueCalledEvent | data.MovedEvent | data.TurnEndEvent | data.TurnStartEvent,
) -> rt.ActionResult[None, None]:
    """Take the action that you prepared, if it is possible, with the multiple attack penalty that you had then.

    Rule actions.use_readied_action, from turns/ready.yaml.
    """
    facts = facts._but(actor=actor, current_action=Action.USE_READIED_ACTION)
    wait: rt.Application[data.ReadiedFields] = rt.known(rt.first(rt.conditions.instances(actor, Condition.READIED)))
    if Condition.READIED not in actor._present:
        raise rt.actions.refusal(actor, facts, "needs_grant", "nothing grants it")
    conditions.refuse__forbidden(game, facts, actor)
    if actor in event.reactors:
        raise rt.actions.refusal(actor, facts, "first_response", "`first_response` is not met")
    if not (
        bool(rt.actions.trial(game, wait.fields.deed, rt.Mode.FREE, on_cue=actor))
        and rt.actions.cost_of(game, wait.fields.deed, Resource.ACTION, on_cue=actor) <= 1
    ):
        raise rt.actions.refusal(actor, facts, "still_possible", "`still_possible` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.REACTION: 1}, result):
        return result
    rt.conditions.remove(game, facts, actor, Condition.READIED)
    rt.actions.perform(game, wait.fields.deed, rt.Mode.FREE, on_cue=actor, earlier_attacks=wait.fields.attacks_before)
    return rt.actions.finish(game, facts, actor, result)


def use_readied_action__triggers__movement(
    game: Game,
    facts: data.Facts,
    actor: Creature,
    event: data.MovedEvent,
) -> None:
    """Offers the reaction.

    Rule actions.use_readied_action.triggers.movement, from turns/ready.yaml.
    """
    if (
        event.cause.provokes
        and event.cause.actor is event.mover
        and formulas.is_waiting_for(game, facts, actor, Cue.MOVEMENT, event.mover)
    ):
        plan = rt.Plan(actor, Action.USE_READIED_ACTION, rt.Map({"event": event}), facts)
        rt.actions.offer(game, plan, True, "Use Use a Readied Action?", formulas.decision_maker(game, facts, actor))


def use_readied_action__triggers__action(
    game: Game,
    facts: data.Facts,
    actor: Creature,
    event: data.ActionFinishedEvent,
) -> None:
    """Offers the reaction.

    Rule actions.use_readied_action.triggers.action, from turns/ready.yaml.
    """
    if (
        formulas.is_waiting_for(game, facts, actor, Cue.ANY_ACTION, event.actor)
        or (Trait.ATTACK in event.traits and formulas.is_waiting_for(game, facts, actor, Cue.AN_ATTACK, event.actor))
    ):
        plan = rt.Plan(actor, Action.USE_READIED_ACTION, rt.Map({"event": event}), facts)
        rt.actions.offer(game, plan, True, "Use Use a Readied Action?", formulas.decision_maker(game, facts, actor))


def use_readied_action__triggers__start_of_turn(
    game: Game,
    facts: data.Facts,
    actor: Creature,
    event: data.TurnStartEvent,
) -> None:
    """Offers the reaction.

    Rule actions.use_readied_action.triggers.start_of_turn, from turns/ready.yaml.
    """
    if formulas.is_waiting_for(game, facts, actor, Cue.START_OF_TURN, event.creature):
        plan = rt.Plan(actor, Action.USE_READIED_ACTION, rt.Map({"event": event}), facts)
        rt.actions.offer(game, plan, True, "Use Use a Readied Action?", formulas.decision_maker(game, facts, actor))


def use_readied_action__triggers__end_of_turn(
    game: Game,
    facts: data.Facts,
    actor: Creature,
    event: data.TurnEndEvent,
) -> None:
    """Offers the reaction.

    Rule actions.use_readied_action.triggers.end_of_turn, from turns/ready.yaml.
    """
    if (
        formulas.is_waiting_for(game, facts, actor, Cue.END_OF_TURN, event.creature)
        and Condition.DELAYING not in event.creature._present
    ):
        plan = rt.Plan(actor, Action.USE_READIED_ACTION, rt.Map({"event": event}), facts)
        rt.actions.offer(game, plan, True, "Use Use a Readied Action?", formulas.decision_maker(game, facts, actor))


def use_readied_action__triggers__called(
    game: Game,
    facts: data.Facts,
    actor: Creature,
    event: data.CueCalledEvent,
) -> None:
    """Offers the reaction.

    Rule actions.use_readied_action.triggers.called, from turns/ready.yaml.
    """
    plan = rt.Plan(actor, Action.USE_READIED_ACTION, rt.Map({"event": event}), facts)
    rt.actions.offer(game, plan, True, "Use Use a Readied Action?", formulas.decision_maker(game, facts, actor))


@rt.rule("actions.word_of_courage")
def word_of_courage(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    event: data.TurnStartEvent,
) -> rt.ActionResult[None, None]:
    """Make yourself or an ally less frightened as that creature's turn begins.

    Rule actions.word_of_courage, from turns/triggers.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.WORD_OF_COURAGE,
        traits=facts.traits | WORD_OF_COURAGE__TRAITS if facts.traits else WORD_OF_COURAGE__TRAITS
    )
    if Feature.BORN_LEADER not in actor.features:
        raise rt.actions.refusal(actor, facts, "needs_grant", "nothing grants it")
    conditions.refuse__forbidden(game, facts, actor)
    if actor in event.reactors:
        raise rt.actions.refusal(actor, facts, "first_response", "`first_response` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.REACTION: 1}, result):
        return result
    rt.conditions.reduce(game, facts, event.creature, Condition.FRIGHTENED, 1)
    return rt.actions.finish(game, facts, actor, result)


def word_of_courage__trigger(
    game: Game,
    facts: data.Facts,
    actor: Creature,
    event: data.TurnStartEvent,
) -> None:
    """Offers the reaction.

    Rule actions.word_of_courage.trigger, from turns/triggers.yaml.
    """
    if event.creature.side is actor.side and Condition.FRIGHTENED in event.creature._present:
        plan = rt.Plan(actor, Action.WORD_OF_COURAGE, rt.Map({"event": event}), facts)
        rt.actions.offer(game, plan, True, "Use Word of Courage?", formulas.decision_maker(game, facts, actor))
