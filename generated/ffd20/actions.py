"""Actions and maneuvers.

Written by Rulebinder from the pack ffd20. Change the YAML, not this file.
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
    ActionTime,
    AttackOutcome,
    Condition,
    Feature,
    GearSlot,
    Handling,
    HoldOption,
    ItemKind,
    LoadLevel,
    ManeuverOutcome,
    OptionScope,
    Resource,
    Skill,
    Statistic,
    Stowage,
    Trait,
    Trick,
)

if TYPE_CHECKING:
    from .game import Creature, Game

_TRAIT__ATTACK_ACTION__SET = frozenset({Trait.ATTACK_ACTION})
_TRAIT__OPPORTUNITY__SET = frozenset({Trait.OPPORTUNITY})
_TRAIT__SPRINT__SET = frozenset({Trait.SPRINT})
ACTIVATE_OPTION__TRAITS: frozenset[Trait] = frozenset({Trait.QUICK})
ATTACK__TRAITS: frozenset[Trait] = frozenset({Trait.ATTACK, Trait.ATTACK_ACTION})
ATTACK_OF_OPPORTUNITY__TRAITS: frozenset[Trait] = frozenset({Trait.ATTACK, Trait.OPPORTUNITY})
BULL_RUSH__TRAITS: frozenset[Trait] = frozenset({Trait.ATTACK, Trait.MELEE, Trait.MANEUVER})
CHARGE__TRAITS: frozenset[Trait] = frozenset(
    {Trait.ATTACK, Trait.MELEE, Trait.MOVEMENT, Trait.FULL_ROUND, Trait.SPRINT}
)
CLEAVE__TRAITS: frozenset[Trait] = frozenset({Trait.ATTACK})
CLEAVING_FINISH__TRAITS: frozenset[Trait] = frozenset({Trait.ATTACK, Trait.FREE, Trait.QUICK})
COUP_DE_GRACE__TRAITS: frozenset[Trait] = frozenset({Trait.ATTACK, Trait.FULL_ROUND, Trait.PROVOKES})
DIG_OUT__TRAITS: frozenset[Trait] = frozenset({Trait.MOVE_EQUIVALENT, Trait.PROVOKES})
DIRTY_TRICK__TRAITS: frozenset[Trait] = frozenset({Trait.ATTACK, Trait.MELEE, Trait.MANEUVER})
DISARM__TRAITS: frozenset[Trait] = frozenset({Trait.ATTACK, Trait.MELEE, Trait.MANEUVER, Trait.ATTACK_ACTION})
DISMISS__TRAITS: frozenset[Trait] = frozenset()
DRAG__TRAITS: frozenset[Trait] = frozenset({Trait.ATTACK, Trait.MELEE, Trait.MANEUVER, Trait.MOVEMENT})
DRAW_WEAPON__TRAITS: frozenset[Trait] = frozenset({Trait.MOVE_EQUIVALENT})
DRINK_POTION__TRAITS: frozenset[Trait] = frozenset({Trait.PROVOKES})
DROP_ITEM__TRAITS: frozenset[Trait] = frozenset({Trait.FREE, Trait.QUICK})
DROP_PRONE__TRAITS: frozenset[Trait] = frozenset({Trait.FREE, Trait.QUICK})
ESCAPE_BONDS__TRAITS: frozenset[Trait] = frozenset()
ESCAPE_GRAPPLE__TRAITS: frozenset[Trait] = frozenset({Trait.GRAPPLING})
FEINT__TRAITS: frozenset[Trait] = frozenset()
FIRST_AID__TRAITS: frozenset[Trait] = frozenset({Trait.PROVOKES})
FIVE_FOOT_STEP__TRAITS: frozenset[Trait] = frozenset({Trait.MOVEMENT, Trait.QUICK, Trait.NO_STEP})
FULL_ATTACK__TRAITS: frozenset[Trait] = frozenset({Trait.ATTACK, Trait.FULL_ROUND, Trait.ATTACK_SERIES})
GRAPPLE__TRAITS: frozenset[Trait] = frozenset({Trait.ATTACK, Trait.MELEE, Trait.MANEUVER, Trait.GRAPPLING})
LET_GO__TRAITS: frozenset[Trait] = frozenset({Trait.FREE, Trait.QUICK})
MAINTAIN_GRAPPLE__TRAITS: frozenset[Trait] = frozenset({Trait.ATTACK, Trait.MELEE, Trait.MANEUVER, Trait.GRAPPLING})
MOVE__TRAITS: frozenset[Trait] = frozenset({Trait.MOVEMENT, Trait.MOVE_EQUIVALENT})
OVERRUN__TRAITS: frozenset[Trait] = frozenset({Trait.ATTACK, Trait.MELEE, Trait.MANEUVER, Trait.MOVEMENT})
PICK_UP__TRAITS: frozenset[Trait] = frozenset({Trait.MOVE_EQUIVALENT, Trait.PROVOKES})
READ_SCROLL__TRAITS: frozenset[Trait] = frozenset({Trait.MAGICAL})
READY__TRAITS: frozenset[Trait] = frozenset()
READY_COUNTERSPELL__TRAITS: frozenset[Trait] = frozenset({Trait.MAGICAL})
REPOSITION__TRAITS: frozenset[Trait] = frozenset({Trait.ATTACK, Trait.MELEE, Trait.MANEUVER})
RUN__TRAITS: frozenset[Trait] = frozenset({Trait.MOVEMENT, Trait.FULL_ROUND, Trait.SPRINT})
SHAKE_OFF_TRICK__TRAITS: frozenset[Trait] = frozenset({Trait.MOVE_EQUIVALENT})
SHEATHE_WEAPON__TRAITS: frozenset[Trait] = frozenset({Trait.MOVE_EQUIVALENT, Trait.PROVOKES})
SPEAK__TRAITS: frozenset[Trait] = frozenset({Trait.FREE, Trait.QUICK})
STAND_UP__TRAITS: frozenset[Trait] = frozenset({Trait.PROVOKES, Trait.MOVE_EQUIVALENT})
STEAL__TRAITS: frozenset[Trait] = frozenset({Trait.ATTACK, Trait.MELEE, Trait.MANEUVER})
SUNDER__TRAITS: frozenset[Trait] = frozenset({Trait.ATTACK, Trait.MELEE, Trait.MANEUVER, Trait.ATTACK_ACTION})
TAKE_READIED_ACTION__TRAITS: frozenset[Trait] = frozenset({Trait.QUICK})
TIE_UP__TRAITS: frozenset[Trait] = frozenset()
TOTAL_DEFENSE__TRAITS: frozenset[Trait] = frozenset()
TRIP__TRAITS: frozenset[Trait] = frozenset({Trait.ATTACK, Trait.MELEE, Trait.MANEUVER, Trait.ATTACK_ACTION})
USE_MAGIC_ITEM__TRAITS: frozenset[Trait] = frozenset({Trait.MAGICAL})
USE_POWER__TRAITS: frozenset[Trait] = frozenset()
WITHDRAW__TRAITS: frozenset[Trait] = frozenset({Trait.MOVEMENT, Trait.FULL_ROUND})
WORK_DOOR__TRAITS: frozenset[Trait] = frozenset({Trait.MOVE_EQUIVALENT})

rt.quicken_enums(globals())


@rt.rule("actions.activate_option")
def activate_option(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    option: data.AttackOption,
) -> rt.ActionResult[None, None]:
    """Switch on an option for your next attack, or for the round.

    Rule actions.activate_option, from actions/attack_options.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.ACTIVATE_OPTION,
        traits=facts.traits | ACTIVATE_OPTION__TRAITS if facts.traits else ACTIVATE_OPTION__TRAITS
    )
    if option not in rt.searched(
        tuple([each for each in game._each(actor.attack_options) if each.scope >= OptionScope.NEXT_ATTACK])
        if actor.attack_options
        else ()
    ):
        raise rt.actions.refusal(actor, facts, "option", "that is not one of the choices for `option`")
    conditions.refuse__forbidden(game, facts, actor)
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.SWIFT_ACTION: 1}, result):
        return result
    procedures.take_up(game, facts, actor, (option,))
    return rt.actions.finish(game, facts, actor, result)


def activate_option__candidates(
    game: Game,
    facts: data.Facts,
    actor: Creature,
) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of activate_option."""
    for option in game._each(
        tuple([each for each in game._each(actor.attack_options) if each.scope >= OptionScope.NEXT_ATTACK])
        if actor.attack_options
        else ()
    ):
        yield {"option": option}


@rt.rule("actions.attack")
def attack(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    target: Creature,
    weapon: data.Weapon = rt.UNSET,
    defensively: bool = False,
    handling: frozenset[Handling] = rt.UNSET,
    using: tuple[data.AttackOption, ...] = rt.UNSET,
) -> rt.ActionResult[AttackOutcome, data.AttackResult]:
    """Make one attack with a weapon.

    Rule actions.attack, from combat/attack_actions.yaml.
    """
    if weapon is rt.UNSET:
        weapon = actor.weapon
    if handling is rt.UNSET:
        handling = frozenset()
    if using is rt.UNSET:
        using = ()
    facts = facts._but(
        actor=actor,
        current_action=Action.ATTACK,
        traits=facts.traits | ATTACK__TRAITS if facts.traits else ATTACK__TRAITS,
        target=target,
        weapon=weapon
    )
    facts = facts._but(traits=rt.sized(facts.traits | formulas.as_handled(game, facts, weapon, handling).traits))
    conditions.refuse__forbidden(game, facts, actor)
    if not formulas.can_attack(game, facts, actor, target, weapon):
        raise rt.actions.refusal(actor, facts, "valid_target", "`valid_target` is not met")
    if not formulas.has_weapon_ready(game, facts, actor, weapon):
        raise rt.actions.refusal(actor, facts, "weapon_at_hand", "`weapon_at_hand` is not met")
    if not formulas.can_wield(game, facts, actor, weapon):
        raise rt.actions.refusal(actor, facts, "both_hands_free", "`both_hands_free` is not met")
    if not formulas.can_handle(game, facts, actor, weapon, handling):
        raise rt.actions.refusal(actor, facts, "suitable_handling", "`suitable_handling` is not met")
    if not formulas.options_fit(game, facts, actor, using):
        raise rt.actions.refusal(actor, facts, "suitable_options", "`suitable_options` is not met")
    result: rt.ActionResult[AttackOutcome, data.AttackResult] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.STANDARD_ACTION: 1}, result):
        return result
    # Stage: stance
    if defensively:
        rt.conditions.apply(
            game,
            facts,
            actor,
            Condition.FIGHTING_DEFENSIVELY,
            1,
            None,
            until=rt.clock.turn_moment(game, actor, 1, False)
        )
    # Stage: declare
    procedures.take_up(game, facts, actor, using)
    check = procedures.strike(
        game,
        facts,
        data.Blow(
            attacker=actor,
            defender=target,
            weapon=formulas.as_handled(game, facts, weapon, handling),
            traits=_TRAIT__ATTACK_ACTION__SET
        )
    )
    outcome = check.outcome
    result.outcome, result.check = outcome, check
    return rt.actions.finish(game, facts, actor, result)


def attack__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of attack."""
    for target in game._each(game.creatures):
        for weapon in game._each(rt.joined((actor.weapon,), actor.other_ready_weapons)):
            for defensively in game._each((False, True)):
                for handling in game._each(formulas.suggested_handling(game, facts, actor, weapon)):
                    for using in game._each(formulas.suggested_options(game, facts, actor)):
                        yield {
                            "target": target,
                            "weapon": weapon,
                            "defensively": defensively,
                            "handling": handling,
                            "using": using
                        }


@rt.rule("actions.attack_of_opportunity")
def attack_of_opportunity(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    event: data.OpeningEvent,
    target: Creature,
) -> rt.ActionResult[None, None]:
    """Make one melee attack at your best bonus against an enemy who gives you an opening.

    Rule actions.attack_of_opportunity, from opportunity.yaml.
    """
    game._spend(10)
    facts = facts._but(
        actor=actor,
        current_action=Action.ATTACK_OF_OPPORTUNITY,
        traits=facts.traits | ATTACK_OF_OPPORTUNITY__TRAITS if facts.traits else ATTACK_OF_OPPORTUNITY__TRAITS,
        target=target
    )
    conditions.refuse__forbidden(game, facts, actor)
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.REACTION: 1}, result):
        return result
    event.damage = rt.bounded(
        event.damage
        + procedures.attack_or_maneuver(
            game,
            facts,
            data.Blow(
                attacker=actor,
                defender=target,
                weapon=formulas.weapon_against(game, facts, actor, target),
                traits=_TRAIT__OPPORTUNITY__SET,
                provoked_by=event.reason
            )
        )
    )
    return rt.actions.finish(game, facts, actor, result)


def attack_of_opportunity__trigger(
    game: Game,
    facts: data.Facts,
    actor: Creature,
    event: data.OpeningEvent,
) -> None:
    """Offers the reaction.

    Rule actions.attack_of_opportunity.trigger, from opportunity.yaml.
    """
    plan = rt.Plan(actor, Action.ATTACK_OF_OPPORTUNITY, rt.Map({"event": event, "target": event.provoker}), facts)
    rt.actions.offer(game, plan, True, "Use attack of opportunity?", actor)


@rt.rule("maneuvers.bull_rush")
def bull_rush(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    target: Creature,
) -> rt.ActionResult[ManeuverOutcome, data.ManeuverResult]:
    """Drive a creature straight back, as a standard action or at the end of a charge.

    Rule maneuvers.bull_rush, from maneuvers/shoving.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.BULL_RUSH,
        traits=facts.traits | BULL_RUSH__TRAITS if facts.traits else BULL_RUSH__TRAITS,
        target=target
    )
    conditions.refuse__forbidden(game, facts, actor)
    if not formulas.can_attack(game, facts, actor, target, data.WEAPON__UNARMED_STRIKE):
        raise rt.actions.refusal(actor, facts, "within_reach", "`within_reach` is not met")
    if not formulas.not_too_big(game, facts, actor, target):
        raise rt.actions.refusal(actor, facts, "small_enough", "`small_enough` is not met")
    result: rt.ActionResult[ManeuverOutcome, data.ManeuverResult] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.STANDARD_ACTION: 1}, result):
        return result
    check = procedures.attempt_maneuver(game, facts, actor, target)
    outcome = check.outcome
    result.outcome, result.check = outcome, check
    if outcome is ManeuverOutcome.SUCCESS:
        events.displaced(
            game,
            facts,
            target,
            actor,
            procedures.push(game, facts, target, actor, 5 * formulas.degrees(game, facts, check.margin))
        )
    return rt.actions.finish(game, facts, actor, result)


def bull_rush__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of bull_rush."""
    for target in game._each(game.creatures):
        yield {"target": target}


@rt.rule("actions.charge")
def charge(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    target: Creature,
    feet: int = rt.UNSET,
) -> rt.ActionResult[None, None]:
    """Rush at a creature and make one melee attack, more accurate but leaving you open.

    Rule actions.charge, from actions/movement.yaml.
    """
    game._spend(30)
    if feet is rt.UNSET:
        feet = statistics.speed(game, facts, actor)
    facts = facts._but(
        actor=actor,
        current_action=Action.CHARGE,
        traits=facts.traits | CHARGE__TRAITS if facts.traits else CHARGE__TRAITS,
        target=target
    )
    facts = facts._but(traits=rt.sized(facts.traits | actor.weapon.traits))
    route: tuple[rt.Square, ...] = formulas.charge_route(game, facts, actor, target)
    conditions.refuse__forbidden(game, facts, actor)
    if not (
        target is not actor
        and Trait.MELEE in actor.weapon.traits
        and 10 <= formulas.travel_length(game, facts, actor, route, feet) <= formulas.rush_distance(game, facts, actor)
        and formulas.route_is_open(game, facts, actor, route)
        and (all(formulas.has_room(game, facts, actor, spot) for spot in game._each(route)) if route else True)
    ):
        raise rt.actions.refusal(actor, facts, "clear_run", "`clear_run` is not met")
    if not formulas.can_wield(game, facts, actor, actor.weapon):
        raise rt.actions.refusal(actor, facts, "both_hands_free", "`both_hands_free` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(
        game,
        facts,
        actor,
        mode,
        {Resource.STANDARD_ACTION: 1, Resource.MOVE_ACTION: 0 if Condition.STAGGERED in actor._present else 1},
        result
    ):
        return result
    # Stage: rush
    rt.conditions.apply(
        game, facts, actor, Condition.OVEREXTENDED, 1, None, until=rt.clock.turn_moment(game, actor, 1, False)
    )
    procedures.travel(game, facts, actor, route, feet)
    if not (
        formulas.can_keep_moving(game, facts, actor)
        and formulas.can_go_on(game, facts, actor)
        and formulas.in_reach(game, facts._but(distance=5), actor, target, actor.weapon)
    ):
        return rt.actions.finish(game, facts, actor, result, "rush")
    rt.conditions.apply(game, facts, actor, Condition.CHARGING, 1, None)
    procedures.attack_or_maneuver(
        game,
        facts._but(distance=5),
        data.Blow(attacker=actor, defender=target, weapon=actor.weapon, traits=_TRAIT__SPRINT__SET)
    )
    rt.conditions.remove(game, facts, actor, Condition.CHARGING)
    return rt.actions.finish(game, facts, actor, result)


def charge__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of charge."""
    for target in game._each(game.creatures):
        feet: int = statistics.speed(game, facts, actor)
        yield {"target": target, "feet": feet}


@rt.rule("actions.cleave")
def cleave(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    target: Creature,
    weapon: data.Weapon = rt.UNSET,
    defensively: bool = False,
    handling: frozenset[Handling] = rt.UNSET,
    using: tuple[data.AttackOption, ...] = rt.UNSET,
) -> rt.ActionResult[None, None]:
    """Make a melee attack and, if it hits, another at a foe beside the first, leaving yourself open.

    Rule actions.cleave, from actions/cleaving.yaml.
    """
    game._spend(11)
    if weapon is rt.UNSET:
        weapon = actor.weapon
    if handling is rt.UNSET:
        handling = frozenset()
    if using is rt.UNSET:
        using = ()
    facts = facts._but(
        actor=actor,
        current_action=Action.CLEAVE,
        traits=facts.traits | CLEAVE__TRAITS if facts.traits else CLEAVE__TRAITS,
        target=target,
        weapon=weapon
    )
    facts = facts._but(traits=rt.sized(facts.traits | formulas.as_handled(game, facts, weapon, handling).traits))
    if Feature.CLEAVER not in actor.features:
        raise rt.actions.refusal(actor, facts, "needs_grant", "nothing grants it")
    conditions.refuse__forbidden(game, facts, actor)
    if not formulas.can_attack(game, facts, actor, target, weapon):
        raise rt.actions.refusal(actor, facts, "valid_target", "`valid_target` is not met")
    if not formulas.has_weapon_ready(game, facts, actor, weapon):
        raise rt.actions.refusal(actor, facts, "weapon_at_hand", "`weapon_at_hand` is not met")
    if not formulas.can_wield(game, facts, actor, weapon):
        raise rt.actions.refusal(actor, facts, "both_hands_free", "`both_hands_free` is not met")
    if not formulas.can_handle(game, facts, actor, weapon, handling):
        raise rt.actions.refusal(actor, facts, "suitable_handling", "`suitable_handling` is not met")
    if not formulas.options_fit(game, facts, actor, using):
        raise rt.actions.refusal(actor, facts, "suitable_options", "`suitable_options` is not met")
    if Trait.MELEE not in weapon.traits:
        raise rt.actions.refusal(actor, facts, "in_melee", "`in_melee` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.STANDARD_ACTION: 1}, result):
        return result
    # Stage: stance
    if defensively:
        rt.conditions.apply(
            game,
            facts,
            actor,
            Condition.FIGHTING_DEFENSIVELY,
            1,
            None,
            until=rt.clock.turn_moment(game, actor, 1, False)
        )
    # Stage: declare
    procedures.take_up(game, facts, actor, using)
    rt.conditions.apply(
        game, facts, actor, Condition.OVEREXTENDED, 1, None, until=rt.clock.turn_moment(game, actor, 1, False)
    )
    swing: data.Blow = data.Blow(
        attacker=actor, defender=target, weapon=formulas.as_handled(game, facts, weapon, handling)
    )
    landed: bool = procedures.strike(game, facts, swing).outcome is not AttackOutcome.MISS
    others: tuple[Creature, ...] = (
        tuple(
            [
                each
                for each in game._each(_items)
                if each is not target and formulas.distance_between(game, facts, target, each) <= 5
            ]
        )
        if (_items := formulas.enemies_in_reach(game, facts, actor, weapon))
        else ()
    )
    if landed and formulas.can_go_on(game, facts, actor) and len(others) > 0:
        procedures.strike(
            game,
            facts,
            rt.changed(swing, defender=questions.next_target(game, facts, actor, rt.item(others, 1), others))
        )
    return rt.actions.finish(game, facts, actor, result)


def cleave__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of cleave."""
    for target in game._each(game.creatures):
        for weapon in game._each(rt.joined((actor.weapon,), actor.other_ready_weapons)):
            for defensively in game._each((False, True)):
                for handling in game._each(formulas.suggested_handling(game, facts, actor, weapon)):
                    for using in game._each(formulas.suggested_options(game, facts, actor)):
                        yield {
                            "target": target,
                            "weapon": weapon,
                            "defensively": defensively,
                            "handling": handling,
                            "using": using
                        }


@rt.rule("actions.cleaving_finish")
def cleaving_finish(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    event: data.AttackedEvent,
) -> rt.ActionResult[None, None]:
    """When your melee attack fells a foe, attack another as a free action.

    Rule actions.cleaving_finish, from actions/cleaving.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.CLEAVING_FINISH,
        traits=facts.traits | CLEAVING_FINISH__TRAITS if facts.traits else CLEAVING_FINISH__TRAITS
    )
    arm: data.Weapon = formulas.melee_weapon_of(game, facts, actor)
    others: tuple[Creature, ...] = formulas.enemies_in_reach(game, facts, actor, arm)
    if Feature.FINISHER not in actor.features:
        raise rt.actions.refusal(actor, facts, "needs_grant", "nothing grants it")
    conditions.refuse__forbidden(game, facts, actor)
    if len(others) <= 0:
        raise rt.actions.refusal(actor, facts, "another_foe", "`another_foe` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.FINISHING_BLOW: 1}, result):
        return result
    procedures.strike(
        game,
        facts,
        data.Blow(
            attacker=actor, defender=questions.next_target(game, facts, actor, rt.item(others, 1), others), weapon=arm
        )
    )
    return rt.actions.finish(game, facts, actor, result)


def cleaving_finish__trigger(
    game: Game,
    facts: data.Facts,
    actor: Creature,
    event: data.AttackedEvent,
) -> None:
    """Offers the reaction.

    Rule actions.cleaving_finish.trigger, from actions/cleaving.yaml.
    """
    if (
        event.result.felled
        and Trait.MELEE in event.cause.traits
        and formulas.is_enemy(game, facts, actor, event.defender)
    ):
        plan = rt.Plan(actor, Action.CLEAVING_FINISH, rt.Map({"event": event}), facts)
        rt.actions.offer(game, plan, True, "Use cleaving finish?", actor)


@rt.rule("actions.coup_de_grace")
def coup_de_grace(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    target: Creature,
    weapon: data.Weapon = rt.UNSET,
) -> rt.ActionResult[None, None]:
    """Deal a sure critical hit to a helpless creature, which must then save or die.

    Rule actions.coup_de_grace, from coup_de_grace.yaml.
    """
    game._spend(10)
    if weapon is rt.UNSET:
        weapon = actor.weapon
    facts = facts._but(
        actor=actor,
        current_action=Action.COUP_DE_GRACE,
        traits=facts.traits | COUP_DE_GRACE__TRAITS if facts.traits else COUP_DE_GRACE__TRAITS,
        target=target,
        weapon=weapon
    )
    facts = facts._but(traits=rt.sized(facts.traits | weapon.traits))
    held: data.Weapon = actor.weapon
    conditions.refuse__forbidden(game, facts, actor)
    if not formulas.open_to_coup(game, facts, target, actor):
        raise rt.actions.refusal(actor, facts, "at_mercy", "`at_mercy` is not met")
    if not (target is not actor and formulas.in_reach(game, facts, actor, target, weapon)):
        raise rt.actions.refusal(actor, facts, "close_enough", "`close_enough` is not met")
    if not formulas.has_weapon_ready(game, facts, actor, weapon):
        raise rt.actions.refusal(actor, facts, "weapon_at_hand", "`weapon_at_hand` is not met")
    if not formulas.can_wield(game, facts, actor, weapon):
        raise rt.actions.refusal(actor, facts, "both_hands_free", "`both_hands_free` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.STANDARD_ACTION: 1, Resource.MOVE_ACTION: 1}, result):
        return result
    # Stage: still_armed
    if not formulas.can_follow_through(game, facts, data.Blow(attacker=actor, defender=target, weapon=weapon), held):
        return rt.actions.finish(game, facts, actor, result, "still_armed")
    finisher: data.Blow = data.Blow(attacker=actor, defender=target, weapon=weapon)
    dealt: int = 0
    if game._trace:
        game._trace.let("dealt = 0", dealt)
    dealt = procedures.land_hit(game, facts, finisher, AttackOutcome.CRITICAL_HIT)
    if (
        dealt > 0
        and Trait.NONLETHAL not in facts.traits
        and Condition.DEAD not in target._present
        and not formulas.passes_save(game, facts, target, Statistic.FORTITUDE, 10 + dealt)
    ):
        procedures.die(game, facts, target)
    return rt.actions.finish(game, facts, actor, result)


def coup_de_grace__candidates(
    game: Game,
    facts: data.Facts,
    actor: Creature,
) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of coup_de_grace."""
    for target in game._each(game.creatures):
        weapon: data.Weapon = actor.weapon
        yield {"target": target, "weapon": weapon}


@rt.rule("actions.dig_out")
def dig_out(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    item: data.Item,
) -> rt.ActionResult[None, None]:
    """Fetch an item from your pack.

    Rule actions.dig_out, from actions/items.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.DIG_OUT,
        traits=facts.traits | DIG_OUT__TRAITS if facts.traits else DIG_OUT__TRAITS
    )
    if item not in rt.searched(
        tuple([each for each in game._each(actor.items) if each.carried is Stowage.PACKED]) if actor.items else ()
    ):
        raise rt.actions.refusal(actor, facts, "item", "that is not one of the choices for `item`")
    conditions.refuse__forbidden(game, facts, actor)
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.MOVE_ACTION: 1}, result):
        return result
    procedures.give_up_item(game, facts, actor, item)
    actor.items = rt.joined(actor.items, (rt.changed(item, carried=Stowage.LOOSE),))
    return rt.actions.finish(game, facts, actor, result)


def dig_out__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of dig_out."""
    for item in game._each(
        tuple([each for each in game._each(actor.items) if each.carried is Stowage.PACKED]) if actor.items else ()
    ):
        yield {"item": item}


@rt.rule("maneuvers.dirty_trick")
def dirty_trick(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    target: Creature,
) -> rt.ActionResult[ManeuverOutcome, data.ManeuverResult]:
    """Hamper a creature for a short while by underhand means.

    Rule maneuvers.dirty_trick, from maneuvers/tricks.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.DIRTY_TRICK,
        traits=facts.traits | DIRTY_TRICK__TRAITS if facts.traits else DIRTY_TRICK__TRAITS,
        target=target
    )
    conditions.refuse__forbidden(game, facts, actor)
    if not formulas.can_attack(game, facts, actor, target, data.WEAPON__UNARMED_STRIKE):
        raise rt.actions.refusal(actor, facts, "within_reach", "`within_reach` is not met")
    result: rt.ActionResult[ManeuverOutcome, data.ManeuverResult] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.STANDARD_ACTION: 1}, result):
        return result
    check = procedures.attempt_maneuver(game, facts, actor, target)
    outcome = check.outcome
    result.outcome, result.check = outcome, check
    if outcome is ManeuverOutcome.SUCCESS:
        chosen: Trick = questions.which_trick(game, facts, actor)
        if game._trace:
            game._trace.let("chosen = ask which_trick(actor)", chosen)
        prank: rt.Application[Any] | None = rt.conditions.apply(
            game,
            facts,
            target,
            Condition.TRICKED,
            1,
            None,
            until=rt.clock.turn_moment(game, actor, formulas.degrees(game, facts, check.margin), False),
            named=True
        )
        if chosen is Trick.SICKENED:
            rt.conditions.apply(game, facts, target, Condition.SICKENED, 1, None, linked_to=prank)
        elif chosen is Trick.SHAKEN:
            rt.conditions.apply(game, facts, target, Condition.SHAKEN, 1, None, linked_to=prank)
        elif chosen is Trick.ENTANGLED:
            rt.conditions.apply(game, facts, target, Condition.ENTANGLED, 1, None, linked_to=prank)
        elif chosen is Trick.DEAFENED:
            rt.conditions.apply(game, facts, target, Condition.DEAFENED, 1, None, linked_to=prank)
        elif chosen is Trick.DAZZLED:
            rt.conditions.apply(game, facts, target, Condition.DAZZLED, 1, None, linked_to=prank)
        else:
            rt.conditions.apply(game, facts, target, Condition.BLINDED, 1, None, linked_to=prank)
    return rt.actions.finish(game, facts, actor, result)


def dirty_trick__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of dirty_trick."""
    for target in game._each(game.creatures):
        yield {"target": target}


@rt.rule("maneuvers.disarm")
def disarm(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    target: Creature,
    using: tuple[data.AttackOption, ...] = rt.UNSET,
) -> rt.ActionResult[ManeuverOutcome, data.ManeuverResult]:
    """Knock something from a creature's hands in place of a melee attack.

    Rule maneuvers.disarm, from maneuvers/with_weapons.yaml.
    """
    if using is rt.UNSET:
        using = ()
    facts = facts._but(
        actor=actor,
        current_action=Action.DISARM,
        traits=facts.traits | DISARM__TRAITS if facts.traits else DISARM__TRAITS,
        target=target
    )
    facts = facts._but(
        weapon=facts.weapon if facts.weapon is not None else formulas.melee_weapon_of(game, facts, actor)
    )
    arm: data.Weapon = rt.known(facts.weapon)
    conditions.refuse__forbidden(game, facts, actor)
    if not formulas.can_attack(game, facts, actor, target, arm):
        raise rt.actions.refusal(actor, facts, "within_reach", "`within_reach` is not met")
    if not formulas.can_maneuver_with(game, facts, actor, arm):
        raise rt.actions.refusal(actor, facts, "weapon_at_hand", "`weapon_at_hand` is not met")
    if not formulas.options_fit(game, facts, actor, using):
        raise rt.actions.refusal(actor, facts, "suitable_options", "`suitable_options` is not met")
    if len(formulas.held_gear(game, facts, target)) <= 0:
        raise rt.actions.refusal(actor, facts, "holding_something", "`holding_something` is not met")
    result: rt.ActionResult[ManeuverOutcome, data.ManeuverResult] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.STANDARD_ACTION: 1}, result):
        return result
    # Stage: declare
    procedures.take_up(game, facts, actor, using)
    check = procedures.attempt_maneuver(game, facts, actor, target, -4 if Trait.UNARMED in arm.traits else 0)
    outcome = check.outcome
    result.outcome, result.check = outcome, check
    if outcome is ManeuverOutcome.SUCCESS:
        if check.margin >= 10:
            procedures.drop_everything(game, facts, target)
        elif len(formulas.held_gear(game, facts, target)) < 2:
            procedures.let_fall(game, facts, target, GearSlot.WEAPON)
            procedures.let_fall(game, facts, target, GearSlot.SHIELD)
        else:
            procedures.let_fall(
                game, facts, target, questions.which_gear(game, facts, actor, formulas.held_gear(game, facts, target))
            )
    elif outcome is ManeuverOutcome.FAILURE:
        if formulas.is_botched(game, facts, check.margin):
            procedures.let_fall(game, facts, actor, GearSlot.WEAPON)
    return rt.actions.finish(game, facts, actor, result)


def disarm__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of disarm."""
    for target in game._each(game.creatures):
        using: tuple[data.AttackOption, ...] = ()
        yield {"target": target, "using": using}


@rt.rule("actions.dismiss")
def dismiss(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    target: Creature,
    power: data.Power,
) -> rt.ActionResult[None, None]:
    """End one of your own spells early.

    Rule actions.dismiss, from powers/ending.yaml.
    """
    facts = facts._but(actor=actor, current_action=Action.DISMISS, target=target)
    if power not in rt.searched(formulas.spells_on(game, facts, target, actor)):
        raise rt.actions.refusal(actor, facts, "power", "that is not one of the choices for `power`")
    conditions.refuse__forbidden(game, facts, actor)
    if not (target is actor or formulas.distance_between(game, facts, actor, target) <= power.range):
        raise rt.actions.refusal(actor, facts, "in_range", "`in_range` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.STANDARD_ACTION: 1}, result):
        return result
    rt.conditions.remove(
        game, facts, target, Condition.UNDER_POWER, {"user": actor, "label": rt.known(power.boost).label}
    )
    return rt.actions.finish(game, facts, actor, result)


def dismiss__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of dismiss."""
    for target in game._each(game.creatures):
        for power in game._each(formulas.spells_on(game, facts, target, actor)):
            yield {"target": target, "power": power}


@rt.rule("maneuvers.drag")
def drag(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    target: Creature,
) -> rt.ActionResult[ManeuverOutcome, data.ManeuverResult]:
    """Pull a creature along as you back away, as far as your movement allows.

    Rule maneuvers.drag, from maneuvers/shoving.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.DRAG,
        traits=facts.traits | DRAG__TRAITS if facts.traits else DRAG__TRAITS,
        target=target
    )
    conditions.refuse__forbidden(game, facts, actor)
    if not formulas.can_attack(game, facts, actor, target, data.WEAPON__UNARMED_STRIKE):
        raise rt.actions.refusal(actor, facts, "within_reach", "`within_reach` is not met")
    if not formulas.not_too_big(game, facts, actor, target):
        raise rt.actions.refusal(actor, facts, "small_enough", "`small_enough` is not met")
    result: rt.ActionResult[ManeuverOutcome, data.ManeuverResult] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.STANDARD_ACTION: 1}, result):
        return result
    check = procedures.attempt_maneuver(game, facts, actor, target)
    outcome = check.outcome
    result.outcome, result.check = outcome, check
    if outcome is ManeuverOutcome.SUCCESS:
        feet: int = min(5 * formulas.degrees(game, facts, check.margin), formulas.movement_left(game, facts, actor))
        if game._trace:
            game._trace.let("feet = min(5 * degrees(check.margin), movement_left(actor))", feet)
        route: tuple[rt.Square, ...] = (
            formulas.line_away(game, facts, actor, target, feet // 5)
            if formulas.on_grid(game, facts, actor, target)
            else ()
        )
        covered: int = procedures.move_together(game, facts, actor, target, route, feet)
        if game._trace:
            game._trace.let("covered = move_together(actor, target, route, feet)", covered)
        if covered > 0:
            rt.resources.set_remaining(game, actor, Resource.MOVE_ACTION, 0)
            events.moved(game, facts, actor, covered)
        events.displaced(game, facts, target, actor, covered)
    return rt.actions.finish(game, facts, actor, result)


def drag__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of drag."""
    for target in game._each(game.creatures):
        yield {"target": target}


@rt.rule("actions.draw_weapon")
def draw_weapon(game: Game, facts: data.Facts, mode: rt.Mode, actor: Creature) -> rt.ActionResult[None, None]:
    """Take your weapon from its sheath.

    Rule actions.draw_weapon, from actions/gear.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.DRAW_WEAPON,
        traits=facts.traits | DRAW_WEAPON__TRAITS if facts.traits else DRAW_WEAPON__TRAITS
    )
    conditions.refuse__forbidden(game, facts, actor)
    if not (actor.stowed_weapon is not None and Trait.UNARMED in actor.weapon.traits):
        raise rt.actions.refusal(actor, facts, "one_to_draw", "`one_to_draw` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.MOVE_ACTION: 1}, result):
        return result
    procedures.take_in_hand(game, facts, actor, rt.known(actor.stowed_weapon))
    actor.stowed_weapon = None
    return rt.actions.finish(game, facts, actor, result)


def draw_weapon__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of draw_weapon."""
    yield {}


@rt.rule("actions.drink_potion")
def drink_potion(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    item: data.Item,
) -> rt.ActionResult[None, None]:
    """Swallow a potion and gain its effect.

    Rule actions.drink_potion, from actions/items.yaml.
    """
    game._spend(10)
    facts = facts._but(
        actor=actor,
        current_action=Action.DRINK_POTION,
        traits=facts.traits | DRINK_POTION__TRAITS if facts.traits else DRINK_POTION__TRAITS
    )
    if item not in rt.searched(formulas.items_to_hand(game, facts, actor, ItemKind.POTION)):
        raise rt.actions.refusal(actor, facts, "item", "that is not one of the choices for `item`")
    conditions.refuse__forbidden(game, facts, actor)
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.STANDARD_ACTION: 1}, result):
        return result
    procedures.give_up_item(game, facts, actor, item)
    procedures.take_effect(game, facts, actor, rt.known(item.power), actor)
    return rt.actions.finish(game, facts, actor, result)


def drink_potion__candidates(
    game: Game,
    facts: data.Facts,
    actor: Creature,
) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of drink_potion."""
    for item in game._each(formulas.items_to_hand(game, facts, actor, ItemKind.POTION)):
        yield {"item": item}


@rt.rule("actions.drop_item")
def drop_item(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    slot: GearSlot,
) -> rt.ActionResult[None, None]:
    """Let go of something that you hold.

    Rule actions.drop_item, from actions/gear.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.DROP_ITEM,
        traits=facts.traits | DROP_ITEM__TRAITS if facts.traits else DROP_ITEM__TRAITS
    )
    if slot not in rt.searched(formulas.held_gear(game, facts, actor)):
        raise rt.actions.refusal(actor, facts, "slot", "that is not one of the choices for `slot`")
    conditions.refuse__forbidden(game, facts, actor)
    if not formulas.is_own_turn(game, facts, actor):
        raise rt.actions.refusal(actor, facts, "own_turn", "`own_turn` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {}, result):
        return result
    procedures.let_fall(game, facts, actor, slot)
    return rt.actions.finish(game, facts, actor, result)


def drop_item__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of drop_item."""
    for slot in game._each(formulas.held_gear(game, facts, actor)):
        yield {"slot": slot}


@rt.rule("actions.drop_prone")
def drop_prone(game: Game, facts: data.Facts, mode: rt.Mode, actor: Creature) -> rt.ActionResult[None, None]:
    """Throw yourself to the ground.

    Rule actions.drop_prone, from conditions.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.DROP_PRONE,
        traits=facts.traits | DROP_PRONE__TRAITS if facts.traits else DROP_PRONE__TRAITS
    )
    conditions.refuse__forbidden(game, facts, actor)
    if Condition.PRONE in actor._present:
        raise rt.actions.refusal(actor, facts, "standing", "`standing` is not met")
    if not formulas.is_own_turn(game, facts, actor):
        raise rt.actions.refusal(actor, facts, "own_turn", "`own_turn` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {}, result):
        return result
    rt.conditions.apply(game, facts, actor, Condition.PRONE, 1, None)
    return rt.actions.finish(game, facts, actor, result)


def drop_prone__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of drop_prone."""
    yield {}


@rt.rule("actions.escape_bonds")
def escape_bonds(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
) -> rt.ActionResult[None, None]:
    """Work free of the rope that binds you.

    Rule actions.escape_bonds, from maneuvers/holds.yaml.
    """
    facts = facts._but(actor=actor, current_action=Action.ESCAPE_BONDS)
    conditions.refuse__forbidden(game, facts, actor)
    if Condition.TIED_UP not in actor._present:
        raise rt.actions.refusal(actor, facts, "bound", "`bound` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.STANDARD_ACTION: 1}, result):
        return result
    if formulas.breaks_out(
        game,
        facts,
        actor,
        max(
            rt.filled(
                rt.searched(
                    tuple([each.fields.dc for each in game._each(_items)])
                    if (_items := rt.conditions.instances(actor, Condition.TIED_UP))
                    else ()
                )
            )
        )
    ):
        rt.conditions.remove(game, facts, actor, Condition.TIED_UP)
    return rt.actions.finish(game, facts, actor, result)


def escape_bonds__candidates(
    game: Game,
    facts: data.Facts,
    actor: Creature,
) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of escape_bonds."""
    yield {}


@rt.rule("maneuvers.escape_grapple")
def escape_grapple(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    target: Creature,
) -> rt.ActionResult[None, None]:
    """Break a hold on you, and either get free or become the holder.

    Rule maneuvers.escape_grapple, from maneuvers/grapple.yaml.
    """
    game._spend(18)
    facts = facts._but(
        actor=actor,
        current_action=Action.ESCAPE_GRAPPLE,
        traits=facts.traits | ESCAPE_GRAPPLE__TRAITS if facts.traits else ESCAPE_GRAPPLE__TRAITS,
        target=target
    )
    conditions.refuse__forbidden(game, facts, actor)
    if not (Condition.HELD in actor._present and rt.conditions.value_of(actor, Condition.HELD, {"holder": target}) > 0):
        raise rt.actions.refusal(actor, facts, "in_its_grip", "`in_its_grip` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.STANDARD_ACTION: 1}, result):
        return result
    if formulas.breaks_out(game, facts, actor, statistics.cmd(game, facts, target)):
        rt.conditions.remove(game, facts, target, Condition.HOLDING)
        if Condition.TIED_UP not in actor._present and questions.takes_over(game, facts, actor):
            procedures.take_hold(game, facts, actor, target)
    return rt.actions.finish(game, facts, actor, result)


def escape_grapple__candidates(
    game: Game,
    facts: data.Facts,
    actor: Creature,
) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of escape_grapple."""
    for target in game._each(game.creatures):
        yield {"target": target}


@rt.rule("actions.feint")
def feint(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    target: Creature,
) -> rt.ActionResult[None, None]:
    """Bluff a creature into dropping its guard against your next melee attack.

    Rule actions.feint, from maneuvers/tricks.yaml.
    """
    game._spend(11)
    facts = facts._but(actor=actor, current_action=Action.FEINT, target=target)
    conditions.refuse__forbidden(game, facts, actor)
    if not (target is not actor and formulas.has_score(game, facts, target, Statistic.INTELLIGENCE)):
        raise rt.actions.refusal(actor, facts, "has_a_mind", "`has_a_mind` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.STANDARD_ACTION: 1}, result):
        return result
    if formulas.passes_check(
        game,
        facts,
        statistics.skill_bonus(game, facts._but(skill=Skill.BLUFF), actor)
        + formulas.feint_penalty(game, facts, target),
        formulas.feint_dc(game, facts, target)
    ):
        rt.conditions.apply(
            game,
            facts,
            target,
            Condition.FEINTED,
            1,
            data.FeintedFields(feinter=actor),
            until=rt.clock.turn_moment(game, actor, 1, True)
        )
    return rt.actions.finish(game, facts, actor, result)


def feint__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of feint."""
    for target in game._each(game.creatures):
        yield {"target": target}


@rt.rule("actions.first_aid")
def first_aid(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    target: Creature,
) -> rt.ActionResult[None, None]:
    """Stabilize a dying creature with a Heal check.

    Rule actions.first_aid, from health/dying.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.FIRST_AID,
        traits=facts.traits | FIRST_AID__TRAITS if facts.traits else FIRST_AID__TRAITS,
        target=target
    )
    conditions.refuse__forbidden(game, facts, actor)
    if not (
        Condition.DYING in target._present
        and formulas.in_reach(game, facts, actor, target, data.WEAPON__UNARMED_STRIKE)
    ):
        raise rt.actions.refusal(actor, facts, "patient_at_hand", "`patient_at_hand` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.STANDARD_ACTION: 1}, result):
        return result
    if formulas.passes_skill_check(game, facts, actor, Skill.HEAL, 15):
        procedures.stabilize(game, facts, target)
    return rt.actions.finish(game, facts, actor, result)


def first_aid__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of first_aid."""
    for target in game._each(game.creatures):
        yield {"target": target}


@rt.rule("actions.five_foot_step")
def five_foot_step(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    route: tuple[rt.Square, ...] = rt.UNSET,
) -> rt.ActionResult[None, None]:
    """Shift one square without provoking.

    Rule actions.five_foot_step, from quick_actions.yaml.
    """
    game._spend(16)
    if route is rt.UNSET:
        route = ()
    facts = facts._but(
        actor=actor,
        current_action=Action.FIVE_FOOT_STEP,
        traits=facts.traits | FIVE_FOOT_STEP__TRAITS if facts.traits else FIVE_FOOT_STEP__TRAITS
    )
    conditions.refuse__forbidden(game, facts, actor)
    if not formulas.route_is_open(game, facts, actor, route):
        raise rt.actions.refusal(actor, facts, "open_route", "`open_route` is not met")
    if not (formulas.travel_length(game, facts, actor, route, 5) == 5 and statistics.speed(game, facts, actor) >= 5):
        raise rt.actions.refusal(actor, facts, "one_square", "`one_square` is not met")
    if not (formulas.is_own_turn(game, facts, actor) and actor.feet_moved == 0):
        raise rt.actions.refusal(actor, facts, "stood_still", "`stood_still` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {}, result):
        return result
    procedures.travel(game, facts, actor, route, 5, True)
    return rt.actions.finish(game, facts, actor, result)


def five_foot_step__candidates(
    game: Game,
    facts: data.Facts,
    actor: Creature,
) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of five_foot_step."""
    for route in game._each(formulas.suggested_steps(game, facts, actor)):
        yield {"route": route}


@rt.rule("actions.full_attack")
def full_attack(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    target: Creature,
    weapon: data.Weapon = rt.UNSET,
    defensively: bool = False,
    handling: frozenset[Handling] = rt.UNSET,
    using: tuple[data.AttackOption, ...] = rt.UNSET,
) -> rt.ActionResult[None, None]:
    """Spend the turn making your whole series of attacks, best first.

    Rule actions.full_attack, from combat/attack_actions.yaml.
    """
    game._spend(10)
    if weapon is rt.UNSET:
        weapon = actor.weapon
    if handling is rt.UNSET:
        handling = frozenset()
    if using is rt.UNSET:
        using = ()
    facts = facts._but(
        actor=actor,
        current_action=Action.FULL_ATTACK,
        traits=facts.traits | FULL_ATTACK__TRAITS if facts.traits else FULL_ATTACK__TRAITS,
        target=target,
        weapon=weapon
    )
    facts = facts._but(traits=rt.sized(facts.traits | formulas.as_handled(game, facts, weapon, handling).traits))
    conditions.refuse__forbidden(game, facts, actor)
    if not formulas.can_attack(game, facts, actor, target, weapon):
        raise rt.actions.refusal(actor, facts, "valid_target", "`valid_target` is not met")
    if not formulas.has_weapon_ready(game, facts, actor, weapon):
        raise rt.actions.refusal(actor, facts, "weapon_at_hand", "`weapon_at_hand` is not met")
    if not formulas.can_wield(game, facts, actor, weapon):
        raise rt.actions.refusal(actor, facts, "both_hands_free", "`both_hands_free` is not met")
    if not formulas.can_handle(game, facts, actor, weapon, handling):
        raise rt.actions.refusal(actor, facts, "suitable_handling", "`suitable_handling` is not met")
    if not formulas.options_fit(game, facts, actor, using):
        raise rt.actions.refusal(actor, facts, "suitable_options", "`suitable_options` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.STANDARD_ACTION: 1, Resource.MOVE_ACTION: 1}, result):
        return result
    # Stage: stance
    if defensively:
        rt.conditions.apply(
            game,
            facts,
            actor,
            Condition.FIGHTING_DEFENSIVELY,
            1,
            None,
            until=rt.clock.turn_moment(game, actor, 1, False)
        )
    # Stage: declare
    procedures.take_up(game, facts, actor, using)
    procedures.attack_series(game, facts, actor, target, formulas.as_handled(game, facts, weapon, handling))
    return rt.actions.finish(game, facts, actor, result)


def full_attack__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of full_attack."""
    for target in game._each(game.creatures):
        for weapon in game._each(rt.joined((actor.weapon,), actor.other_ready_weapons)):
            for defensively in game._each((False, True)):
                for handling in game._each(formulas.suggested_handling(game, facts, actor, weapon)):
                    for using in game._each(formulas.suggested_options(game, facts, actor)):
                        yield {
                            "target": target,
                            "weapon": weapon,
                            "defensively": defensively,
                            "handling": handling,
                            "using": using
                        }


@rt.rule("maneuvers.grapple")
def grapple(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    target: Creature,
) -> rt.ActionResult[ManeuverOutcome, data.ManeuverResult]:
    """Seize a creature, leaving you both grappled.

    Rule maneuvers.grapple, from maneuvers/grapple.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.GRAPPLE,
        traits=facts.traits | GRAPPLE__TRAITS if facts.traits else GRAPPLE__TRAITS,
        target=target
    )
    conditions.refuse__forbidden(game, facts, actor)
    if not formulas.can_attack(game, facts, actor, target, data.WEAPON__UNARMED_STRIKE):
        raise rt.actions.refusal(actor, facts, "within_reach", "`within_reach` is not met")
    if len(rt.joined(formulas.grappling_with(game, facts, actor), formulas.grappling_with(game, facts, target))) != 0:
        raise rt.actions.refusal(actor, facts, "not_in_a_hold", "`not_in_a_hold` is not met")
    result: rt.ActionResult[ManeuverOutcome, data.ManeuverResult] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.STANDARD_ACTION: 1}, result):
        return result
    check = procedures.attempt_maneuver(game, facts, actor, target, formulas.grip_penalty(game, facts, actor))
    outcome = check.outcome
    result.outcome, result.check = outcome, check
    if outcome is ManeuverOutcome.SUCCESS:
        procedures.take_hold(game, facts, actor, target)
    return rt.actions.finish(game, facts, actor, result)


def grapple__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of grapple."""
    for target in game._each(game.creatures):
        yield {"target": target}


@rt.rule("actions.let_go")
def let_go(game: Game, facts: data.Facts, mode: rt.Mode, actor: Creature) -> rt.ActionResult[None, None]:
    """Release the creature that you hold.

    Rule actions.let_go, from maneuvers/grapple.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.LET_GO,
        traits=facts.traits | LET_GO__TRAITS if facts.traits else LET_GO__TRAITS
    )
    conditions.refuse__forbidden(game, facts, actor)
    if not (Condition.HOLDING in actor._present and formulas.is_own_turn(game, facts, actor)):
        raise rt.actions.refusal(actor, facts, "has_a_hold", "`has_a_hold` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {}, result):
        return result
    rt.conditions.remove(game, facts, actor, Condition.HOLDING)
    return rt.actions.finish(game, facts, actor, result)


def let_go__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of let_go."""
    yield {}


@rt.rule("maneuvers.maintain_grapple")
def maintain_grapple(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    target: Creature,
) -> rt.ActionResult[ManeuverOutcome, data.ManeuverResult]:
    """Keep your hold for another round, and move, hurt, pin or tie up your victim.

    Rule maneuvers.maintain_grapple, from maneuvers/holds.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.MAINTAIN_GRAPPLE,
        traits=facts.traits | MAINTAIN_GRAPPLE__TRAITS if facts.traits else MAINTAIN_GRAPPLE__TRAITS,
        target=target
    )
    conditions.refuse__forbidden(game, facts, actor)
    if not (
        Condition.HOLDING in actor._present and rt.conditions.value_of(actor, Condition.HOLDING, {"victim": target}) > 0
    ):
        raise rt.actions.refusal(actor, facts, "has_a_hold", "`has_a_hold` is not met")
    result: rt.ActionResult[ManeuverOutcome, data.ManeuverResult] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.STANDARD_ACTION: 1}, result):
        return result
    check = formulas.maneuver_roll(game, facts, actor, target, formulas.grip_penalty(game, facts, actor))
    outcome = check.outcome
    result.outcome, result.check = outcome, check
    if outcome is ManeuverOutcome.FAILURE:
        rt.conditions.remove(game, facts, actor, Condition.HOLDING)
        events.maneuver_tried(game, facts, target, actor)
    elif outcome is ManeuverOutcome.SUCCESS:
        hold: rt.Application[data.HoldingFields] = rt.known(rt.first(rt.conditions.instances(actor, Condition.HOLDING)))
        hold.until = rt.clock.turn_moment(game, actor, 1, True)
        chosen: HoldOption = questions.hold_option(game, facts, actor)
        if game._trace:
            game._trace.let("chosen = ask hold_option(actor)", chosen)
        if chosen is not HoldOption.DAMAGE:
            events.maneuver_tried(game, facts, target, actor)
        if chosen is HoldOption.DAMAGE:
            procedures.squeeze(game, facts, actor, target)
        elif chosen is HoldOption.MOVE:
            procedures.haul(game, facts, actor, target)
        elif chosen is HoldOption.PIN:
            rt.conditions.apply(game, facts, target, Condition.PINNED, 1, None, linked_to=hold)
            rt.conditions.apply(game, facts, actor, Condition.DENIED_DEX, 1, None, linked_to=hold)
        elif (
            Condition.PINNED in target._present
            or formulas.maneuver_roll(
                game, facts, actor, target, formulas.grip_penalty(game, facts, actor) - 10
            ).outcome is ManeuverOutcome.SUCCESS
        ):
            procedures.bind(game, facts, actor, target)
    return rt.actions.finish(game, facts, actor, result)


def maintain_grapple__candidates(
    game: Game,
    facts: data.Facts,
    actor: Creature,
) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of maintain_grapple."""
    for target in game._each(game.creatures):
        yield {"target": target}


@rt.rule("actions.move")
def move(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    route: tuple[rt.Square, ...] = rt.UNSET,
    feet: int = rt.UNSET,
) -> rt.ActionResult[None, None]:
    """Travel as far as your speed, along a route of squares or, without a grid, a stated number of feet.

    Rule actions.move, from movement.yaml.
    """
    game._spend(21)
    if route is rt.UNSET:
        route = ()
    if feet is rt.UNSET:
        feet = statistics.speed(game, facts, actor)
    facts = facts._but(
        actor=actor, current_action=Action.MOVE, traits=facts.traits | MOVE__TRAITS if facts.traits else MOVE__TRAITS
    )
    conditions.refuse__forbidden(game, facts, actor)
    if not formulas.route_is_open(game, facts, actor, route):
        raise rt.actions.refusal(actor, facts, "open_route", "`open_route` is not met")
    if not (0 < formulas.travel_length(game, facts, actor, route, feet) <= statistics.speed(game, facts, actor)):
        raise rt.actions.refusal(actor, facts, "within_speed", "`within_speed` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.MOVE_ACTION: 1}, result):
        return result
    procedures.travel(game, facts, actor, route, feet)
    return rt.actions.finish(game, facts, actor, result)


def move__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of move."""
    for route in game._each(formulas.suggested_routes(game, facts, actor, statistics.speed(game, facts, actor))):
        feet: int = statistics.speed(game, facts, actor)
        yield {"route": route, "feet": feet}


@rt.rule("maneuvers.overrun")
def overrun(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    target: Creature,
) -> rt.ActionResult[ManeuverOutcome, data.ManeuverResult]:
    """Push through a creature's space as you move or charge, and perhaps knock it down.

    Rule maneuvers.overrun, from maneuvers/overrun.yaml.
    """
    game._spend(16)
    facts = facts._but(
        actor=actor,
        current_action=Action.OVERRUN,
        traits=facts.traits | OVERRUN__TRAITS if facts.traits else OVERRUN__TRAITS,
        target=target
    )
    conditions.refuse__forbidden(game, facts, actor)
    if not formulas.can_attack(game, facts, actor, target, data.WEAPON__UNARMED_STRIKE):
        raise rt.actions.refusal(actor, facts, "within_reach", "`within_reach` is not met")
    if not formulas.not_too_big(game, facts, actor, target):
        raise rt.actions.refusal(actor, facts, "small_enough", "`small_enough` is not met")
    if not (0 < formulas.overrun_length(game, facts, actor, target) <= formulas.movement_left(game, facts, actor)):
        raise rt.actions.refusal(actor, facts, "enough_movement", "`enough_movement` is not met")
    result: rt.ActionResult[ManeuverOutcome, data.ManeuverResult] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.STANDARD_ACTION: 1}, result):
        return result
    # Stage: stands_firm
    if (
        formulas.can_act(game, facts, target)
        and Condition.IMMOBILE not in target._present
        and questions.steps_aside(game, facts, target, actor)
    ):
        procedures.pass_through(game, facts, actor, target)
        return rt.actions.finish(game, facts, actor, result, "stands_firm")
    check = procedures.attempt_maneuver(game, facts, actor, target)
    outcome = check.outcome
    result.outcome, result.check = outcome, check
    if outcome is ManeuverOutcome.FAILURE:
        rt.resources.set_remaining(game, actor, Resource.MOVE_ACTION, 0)
    elif outcome is ManeuverOutcome.SUCCESS:
        procedures.pass_through(game, facts, actor, target)
        if formulas.degrees(game, facts, check.margin) > 1:
            rt.conditions.apply(game, facts, target, Condition.PRONE, 1, None)
    return rt.actions.finish(game, facts, actor, result)


def overrun__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of overrun."""
    for target in game._each(game.creatures):
        yield {"target": target}


@rt.rule("actions.pick_up")
def pick_up(game: Game, facts: data.Facts, mode: rt.Mode, actor: Creature) -> rt.ActionResult[None, None]:
    """Take up the weapon that you dropped, or else the shield, or else another of your ready weapons.

    Rule actions.pick_up, from actions/gear.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.PICK_UP,
        traits=facts.traits | PICK_UP__TRAITS if facts.traits else PICK_UP__TRAITS
    )
    wants_weapon: bool = (
        actor.dropped_weapon is not None
        and Trait.UNARMED in actor.weapon.traits
        and formulas.is_near_dropped(game, facts, actor, GearSlot.WEAPON)
    )
    wants_shield: bool = (
        actor.dropped_shield is not None
        and actor.shield is None
        and formulas.is_near_dropped(game, facts, actor, GearSlot.SHIELD)
    )
    spare: data.WeaponOnTheGround | None = formulas.other_weapon_nearby(game, facts, actor)
    conditions.refuse__forbidden(game, facts, actor)
    if not (wants_weapon or wants_shield or spare is not None):
        raise rt.actions.refusal(actor, facts, "something_dropped", "`something_dropped` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.MOVE_ACTION: 1}, result):
        return result
    if wants_weapon:
        procedures.recover_weapon(game, facts, actor)
    elif wants_shield:
        actor.shield = actor.dropped_shield
        actor.dropped_shield = None
    else:
        actor.other_weapons_dropped = rt.without_one(actor.other_weapons_dropped, rt.known(spare))
        actor.other_ready_weapons = rt.joined(actor.other_ready_weapons, (rt.known(spare).weapon,))
    return rt.actions.finish(game, facts, actor, result)


def pick_up__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of pick_up."""
    yield {}


@rt.rule("actions.read_scroll")
def read_scroll(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    item: data.Item,
    target: Creature,
) -> rt.ActionResult[None, None]:
    """Cast the spell written on a scroll, which is used up even if the casting is spoiled.

    Rule actions.read_scroll, from actions/items.yaml.
    """
    game._spend(15)
    facts = facts._but(
        actor=actor,
        current_action=Action.READ_SCROLL,
        traits=facts.traits | READ_SCROLL__TRAITS if facts.traits else READ_SCROLL__TRAITS,
        target=target
    )
    if item not in rt.searched(formulas.items_to_hand(game, facts, actor, ItemKind.SCROLL)):
        raise rt.actions.refusal(actor, facts, "item", "that is not one of the choices for `item`")
    conditions.refuse__forbidden(game, facts, actor)
    if not formulas.power_reaches(game, facts, actor, rt.known(item.power), target):
        raise rt.actions.refusal(actor, facts, "in_range", "`in_range` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(
        game,
        facts,
        actor,
        mode,
        {
            Resource.STANDARD_ACTION: 1,
            Resource.MOVE_ACTION: 1 if rt.known(item.power).time >= ActionTime.FULL_ROUND else 0
        },
        result
    ):
        return result
    # Stage: begin
    procedures.give_up_item(game, facts, actor, item)
    rt.conditions.apply(
        game, facts, actor, Condition.CASTING, 1, data.CastingFields(power=rt.known(item.power), subject=target)
    )
    events.power_begun(game, facts, actor, rt.known(item.power))
    procedures.provoke(game, facts, actor)
    if not (Condition.CASTING in actor._present and not formulas.miscasts(game, facts, actor, rt.known(item.power))):
        rt.conditions.remove(game, facts, actor, Condition.CASTING)
        return rt.actions.finish(game, facts, actor, result, "begin")
    if rt.known(item.power).time is not ActionTime.ONE_ROUND:
        rt.conditions.remove(game, facts, actor, Condition.CASTING)
        procedures.take_effect(game, facts, actor, rt.known(item.power), target)
    return rt.actions.finish(game, facts, actor, result)


def read_scroll__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of read_scroll."""
    for item in game._each(formulas.items_to_hand(game, facts, actor, ItemKind.SCROLL)):
        for target in game._each(game.creatures):
            yield {"item": item, "target": target}


@rt.rule("actions.ready")
def ready(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    waiting: rt.Plan,
) -> rt.ActionResult[None, None]:
    """Name an action to take before your next turn, when something that you describe happens.

    Rule actions.ready, from actions/readying.yaml.
    """
    facts = facts._but(actor=actor, current_action=Action.READY)
    conditions.refuse__forbidden(game, facts, actor)
    if not (
        cast("Creature", waiting.actor) is actor
        and cast("Action", waiting.action) not in (Action.READY, Action.TAKE_READIED_ACTION)
    ):
        raise rt.actions.refusal(actor, facts, "own_action", "`own_action` is not met")
    if not (
        Trait.FULL_ROUND not in game._traits_of(cast("Action", waiting.action))
        and (
            not bool(rt.actions.trial(game, waiting, rt.Mode.FREE))
            or rt.actions.cost_of(game, waiting, Resource.STANDARD_ACTION)
            + rt.actions.cost_of(game, waiting, Resource.MOVE_ACTION) <= 1
        )
    ):
        raise rt.actions.refusal(actor, facts, "short_enough", "`short_enough` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.STANDARD_ACTION: 1}, result):
        return result
    rt.conditions.apply(
        game,
        facts,
        actor,
        Condition.READIED,
        1,
        data.ReadiedFields(waiting=waiting),
        until=rt.clock.turn_moment(game, actor, 1, False)
    )
    return rt.actions.finish(game, facts, actor, result)


def ready__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of ready."""
    for waiting in game._each(
        tuple(
            [rt.Plan(actor, Action.ATTACK, rt.Map({"target": enemy}), data.NO_FACTS) for enemy in game._each(_items, 8)]
        )
        if (_items := formulas.enemies_in_reach(game, facts, actor))
        else ()
    ):
        yield {"waiting": waiting}


@rt.rule("actions.ready_counterspell")
def ready_counterspell(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    power: data.Power,
) -> rt.ActionResult[None, None]:
    """Hold a spell ready, to spend on cancelling the next enemy casting of the same one before your next turn.

    Rule actions.ready_counterspell, from powers/ending.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.READY_COUNTERSPELL,
        traits=facts.traits | READY_COUNTERSPELL__TRAITS if facts.traits else READY_COUNTERSPELL__TRAITS
    )
    if power not in rt.searched(actor.powers):
        raise rt.actions.refusal(actor, facts, "power", "that is not one of the choices for `power`")
    conditions.refuse__forbidden(game, facts, actor)
    if not (
        formulas.is_cast(game, facts, power)
        and formulas.is_able_to_cast(game, facts, actor, formulas.spell_level_of(game, facts, actor, power))
    ):
        raise rt.actions.refusal(actor, facts, "true_spell", "`true_spell` is not met")
    if actor._resources[Resource.MP] < power.mp_cost:
        raise rt.actions.refusal(actor, facts, "enough_mp", "`enough_mp` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.STANDARD_ACTION: 1}, result):
        return result
    rt.conditions.apply(
        game,
        facts,
        actor,
        Condition.COUNTERING,
        1,
        data.CounteringFields(power=power),
        until=rt.clock.turn_moment(game, actor, 1, False)
    )
    return rt.actions.finish(game, facts, actor, result)


def ready_counterspell__candidates(
    game: Game,
    facts: data.Facts,
    actor: Creature,
) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of ready_counterspell."""
    for power in game._each(actor.powers):
        yield {"power": power}


@rt.rule("maneuvers.reposition")
def reposition(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    target: Creature,
) -> rt.ActionResult[ManeuverOutcome, data.ManeuverResult]:
    """Steer a creature to another spot near you.

    Rule maneuvers.reposition, from maneuvers/shoving.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.REPOSITION,
        traits=facts.traits | REPOSITION__TRAITS if facts.traits else REPOSITION__TRAITS,
        target=target
    )
    conditions.refuse__forbidden(game, facts, actor)
    if not formulas.can_attack(game, facts, actor, target, data.WEAPON__UNARMED_STRIKE):
        raise rt.actions.refusal(actor, facts, "within_reach", "`within_reach` is not met")
    if not formulas.not_too_big(game, facts, actor, target):
        raise rt.actions.refusal(actor, facts, "small_enough", "`small_enough` is not met")
    result: rt.ActionResult[ManeuverOutcome, data.ManeuverResult] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.STANDARD_ACTION: 1}, result):
        return result
    check = procedures.attempt_maneuver(game, facts, actor, target)
    outcome = check.outcome
    result.outcome, result.check = outcome, check
    if outcome is ManeuverOutcome.SUCCESS:
        feet: int = 5 * formulas.degrees(game, facts, check.margin)
        if game._trace:
            game._trace.let("feet = 5 * degrees(check.margin)", feet)
        if formulas.on_grid(game, facts, actor, target):
            start: rt.Square = rt.known(target.position)
            spot: rt.Square = questions.destination(
                game,
                facts,
                actor,
                rt.joined((start,), rt.without(formulas.safe_spots(game, facts, actor, target, feet), (start,)))
            )
            target.position = spot
            feet = formulas.feet_between(game, facts, start, spot)
        events.displaced(game, facts, target, actor, feet)
    return rt.actions.finish(game, facts, actor, result)


def reposition__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of reposition."""
    for target in game._each(game.creatures):
        yield {"target": target}


@rt.rule("actions.run")
def run(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    route: tuple[rt.Square, ...] = rt.UNSET,
    feet: int = rt.UNSET,
) -> rt.ActionResult[None, None]:
    """Cover a great distance by the direct way, with no thought for defense.

    Rule actions.run, from actions/movement.yaml.
    """
    game._spend(27)
    if route is rt.UNSET:
        route = ()
    if feet is rt.UNSET:
        feet = statistics.speed(game, facts, actor)
    facts = facts._but(
        actor=actor, current_action=Action.RUN, traits=facts.traits | RUN__TRAITS if facts.traits else RUN__TRAITS
    )
    limit: int = rt.bounded(
        (
            3 if formulas.load_of(game, facts, actor) >= LoadLevel.HEAVILY_BURDENED else 4
        ) * statistics.speed(game, facts, actor)
    )
    if game._trace:
        game._trace.let("limit = (if load_of(actor) >= heavily_burdened then 3 else 4) * actor.speed", limit)
    conditions.refuse__forbidden(game, facts, actor)
    if not (
        formulas.route_is_open(game, facts, actor, route)
        and 0 < formulas.travel_length(game, facts, actor, route, feet) <= limit
    ):
        raise rt.actions.refusal(actor, facts, "good_route", "`good_route` is not met")
    if not (
        len(route) == 0
        or len(route) == formulas.steps_between(game, facts, rt.known(actor.position), rt.item(route, len(route)))
    ):
        raise rt.actions.refusal(actor, facts, "direct", "`direct` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.STANDARD_ACTION: 1, Resource.MOVE_ACTION: 1}, result):
        return result
    rt.conditions.apply(
        game, facts, actor, Condition.DENIED_DEX, 1, None, until=rt.clock.turn_moment(game, actor, 1, False)
    )
    procedures.travel(game, facts, actor, route, feet)
    return rt.actions.finish(game, facts, actor, result)


def run__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of run."""
    for route in game._each(formulas.suggested_routes(game, facts, actor, 2 * statistics.speed(game, facts, actor))):
        feet: int = statistics.speed(game, facts, actor)
        yield {"route": route, "feet": feet}


@rt.rule("actions.shake_off_trick")
def shake_off_trick(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
) -> rt.ActionResult[None, None]:
    """Rid yourself of what a dirty trick did.

    Rule actions.shake_off_trick, from maneuvers/tricks.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.SHAKE_OFF_TRICK,
        traits=facts.traits | SHAKE_OFF_TRICK__TRAITS if facts.traits else SHAKE_OFF_TRICK__TRAITS
    )
    conditions.refuse__forbidden(game, facts, actor)
    if Condition.TRICKED not in actor._present:
        raise rt.actions.refusal(actor, facts, "hampered", "`hampered` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.MOVE_ACTION: 1}, result):
        return result
    rt.conditions.remove(game, facts, actor, Condition.TRICKED)
    return rt.actions.finish(game, facts, actor, result)


def shake_off_trick__candidates(
    game: Game,
    facts: data.Facts,
    actor: Creature,
) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of shake_off_trick."""
    yield {}


@rt.rule("actions.sheathe_weapon")
def sheathe_weapon(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
) -> rt.ActionResult[None, None]:
    """Put your weapon away.

    Rule actions.sheathe_weapon, from actions/gear.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.SHEATHE_WEAPON,
        traits=facts.traits | SHEATHE_WEAPON__TRAITS if facts.traits else SHEATHE_WEAPON__TRAITS
    )
    conditions.refuse__forbidden(game, facts, actor)
    if not (actor.stowed_weapon is None and Trait.UNARMED not in actor.weapon.traits):
        raise rt.actions.refusal(actor, facts, "one_to_sheathe", "`one_to_sheathe` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.MOVE_ACTION: 1}, result):
        return result
    if Trait.UNARMED not in actor.weapon.traits:
        actor.stowed_weapon = actor.weapon
        actor.weapon = data.WEAPON__UNARMED_STRIKE
    return rt.actions.finish(game, facts, actor, result)


def sheathe_weapon__candidates(
    game: Game,
    facts: data.Facts,
    actor: Creature,
) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of sheathe_weapon."""
    yield {}


@rt.rule("actions.speak")
def speak(game: Game, facts: data.Facts, mode: rt.Mode, actor: Creature) -> rt.ActionResult[None, None]:
    """Say a few words, on anyone's turn.

    Rule actions.speak, from actions/gear.yaml.
    """
    facts = facts._but(
        actor=actor, current_action=Action.SPEAK, traits=facts.traits | SPEAK__TRAITS if facts.traits else SPEAK__TRAITS
    )
    conditions.refuse__forbidden(game, facts, actor)
    if not formulas.understands_speech(game, facts, actor):
        raise rt.actions.refusal(actor, facts, "has_language", "`has_language` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {}, result):
        return result
    return rt.actions.finish(game, facts, actor, result)


def speak__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of speak."""
    yield {}


@rt.rule("actions.stand_up")
def stand_up(game: Game, facts: data.Facts, mode: rt.Mode, actor: Creature) -> rt.ActionResult[None, None]:
    """Get back on your feet.

    Rule actions.stand_up, from conditions.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.STAND_UP,
        traits=facts.traits | STAND_UP__TRAITS if facts.traits else STAND_UP__TRAITS
    )
    conditions.refuse__forbidden(game, facts, actor)
    if Condition.PRONE not in actor._present:
        raise rt.actions.refusal(actor, facts, "lying_down", "`lying_down` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.MOVE_ACTION: 1}, result):
        return result
    rt.conditions.remove(game, facts, actor, Condition.PRONE)
    return rt.actions.finish(game, facts, actor, result)


def stand_up__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of stand_up."""
    yield {}


@rt.rule("maneuvers.steal")
def steal(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    target: Creature,
    item: data.Item,
) -> rt.ActionResult[ManeuverOutcome, data.ManeuverResult]:
    """Snatch something that a creature is not holding, has not packed and does not wear closely.

    Rule maneuvers.steal, from maneuvers/tricks.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.STEAL,
        traits=facts.traits | STEAL__TRAITS if facts.traits else STEAL__TRAITS,
        target=target
    )
    if item not in rt.searched(
        tuple([each for each in game._each(target.items) if each.carried <= Stowage.FASTENED]) if target.items else ()
    ):
        raise rt.actions.refusal(actor, facts, "item", "that is not one of the choices for `item`")
    conditions.refuse__forbidden(game, facts, actor)
    if not formulas.can_attack(game, facts, actor, target, data.WEAPON__UNARMED_STRIKE):
        raise rt.actions.refusal(actor, facts, "within_reach", "`within_reach` is not met")
    if not formulas.has_free_hand(game, facts, actor):
        raise rt.actions.refusal(actor, facts, "free_hand", "`free_hand` is not met")
    result: rt.ActionResult[ManeuverOutcome, data.ManeuverResult] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.STANDARD_ACTION: 1}, result):
        return result
    check = procedures.attempt_maneuver(
        game,
        facts,
        actor,
        target,
        -max(5, questions.fastening(game, facts, item)) if item.carried is Stowage.FASTENED else 0
    )
    outcome = check.outcome
    result.outcome, result.check = outcome, check
    if outcome is ManeuverOutcome.SUCCESS:
        procedures.give_up_item(game, facts, target, item)
        actor.items = rt.joined(actor.items, (rt.changed(item, carried=Stowage.LOOSE),))
    return rt.actions.finish(game, facts, actor, result)


def steal__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of steal."""
    for target in game._each(game.creatures):
        for item in game._each(
            tuple([each for each in game._each(target.items) if each.carried <= Stowage.FASTENED])
            if target.items
            else ()
        ):
            yield {"target": target, "item": item}


@rt.rule("maneuvers.sunder")
def sunder(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    target: Creature,
    using: tuple[data.AttackOption, ...] = rt.UNSET,
) -> rt.ActionResult[ManeuverOutcome, data.ManeuverResult]:
    """Strike a creature's gear in place of a melee attack.

    Rule maneuvers.sunder, from maneuvers/with_weapons.yaml.
    """
    if using is rt.UNSET:
        using = ()
    facts = facts._but(
        actor=actor,
        current_action=Action.SUNDER,
        traits=facts.traits | SUNDER__TRAITS if facts.traits else SUNDER__TRAITS,
        target=target
    )
    facts = facts._but(
        weapon=facts.weapon if facts.weapon is not None else formulas.melee_weapon_of(game, facts, actor)
    )
    arm: data.Weapon = rt.known(facts.weapon)
    conditions.refuse__forbidden(game, facts, actor)
    if not formulas.can_attack(game, facts, actor, target, arm):
        raise rt.actions.refusal(actor, facts, "within_reach", "`within_reach` is not met")
    if not formulas.can_maneuver_with(game, facts, actor, arm):
        raise rt.actions.refusal(actor, facts, "weapon_at_hand", "`weapon_at_hand` is not met")
    if not formulas.options_fit(game, facts, actor, using):
        raise rt.actions.refusal(actor, facts, "suitable_options", "`suitable_options` is not met")
    if len(formulas.gear_of(game, facts, target)) <= 0:
        raise rt.actions.refusal(actor, facts, "has_gear", "`has_gear` is not met")
    result: rt.ActionResult[ManeuverOutcome, data.ManeuverResult] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.STANDARD_ACTION: 1}, result):
        return result
    # Stage: declare
    procedures.take_up(game, facts, actor, using)
    check = procedures.attempt_maneuver(game, facts, actor, target)
    outcome = check.outcome
    result.outcome, result.check = outcome, check
    if outcome is ManeuverOutcome.SUCCESS:
        swing: data.Blow = data.Blow(attacker=actor, defender=target, weapon=arm, traits=facts.traits)
        if len(formulas.gear_of(game, facts, target)) > 0:
            procedures.smash(
                game,
                facts._but(traits=formulas.blow_traits(game, facts, swing)),
                swing,
                questions.which_gear(game, facts, actor, formulas.gear_of(game, facts, target))
            )
    return rt.actions.finish(game, facts, actor, result)


def sunder__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of sunder."""
    for target in game._each(game.creatures):
        using: tuple[data.AttackOption, ...] = ()
        yield {"target": target, "using": using}


@rt.rule("actions.take_readied_action")
def take_readied_action(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
) -> rt.ActionResult[None, None]:
    """Take the action that you readied, and from now on go just ahead of whoever set it off.

    Rule actions.take_readied_action, from actions/readying.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.TAKE_READIED_ACTION,
        traits=facts.traits | TAKE_READIED_ACTION__TRAITS if facts.traits else TAKE_READIED_ACTION__TRAITS
    )
    conditions.refuse__forbidden(game, facts, actor)
    if not (
        any(formulas.can_spring(game, facts, each.fields.waiting) for each in game._each(_items))
        if (_items := rt.conditions.instances(actor, Condition.READIED))
        else False
    ):
        raise rt.actions.refusal(actor, facts, "still_possible", "`still_possible` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {}, result):
        return result
    waiting: rt.Plan = rt.known(rt.first(rt.conditions.instances(actor, Condition.READIED))).fields.waiting
    rt.conditions.remove(game, facts, actor, Condition.READIED)
    rt.resources.spend(game, facts, actor, Resource.MP, rt.actions.cost_of(game, waiting, Resource.MP))
    rt.actions.perform(game, waiting, rt.Mode.FREE)
    if not formulas.is_own_turn(game, facts, actor) and game._timeline.current is not None:
        rt.clock.place(game, actor, rt.known(game._timeline.current), False)
    return rt.actions.finish(game, facts, actor, result)


def take_readied_action__candidates(
    game: Game,
    facts: data.Facts,
    actor: Creature,
) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of take_readied_action."""
    yield {}


@rt.rule("maneuvers.tie_up")
def tie_up(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    target: Creature,
) -> rt.ActionResult[None, None]:
    """Bind a creature that is pinned or helpless.

    Rule maneuvers.tie_up, from maneuvers/holds.yaml.
    """
    facts = facts._but(actor=actor, current_action=Action.TIE_UP, target=target)
    conditions.refuse__forbidden(game, facts, actor)
    if not (
        formulas.rope_at_hand(game, facts, actor) is not None
        and (Condition.PINNED in target._present or Condition.HELPLESS in target._present)
        and Condition.TIED_UP not in target._present
        and formulas.can_attack(game, facts, actor, target, data.WEAPON__UNARMED_STRIKE)
    ):
        raise rt.actions.refusal(actor, facts, "at_mercy", "`at_mercy` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.STANDARD_ACTION: 1}, result):
        return result
    procedures.bind(game, facts, actor, target)
    return rt.actions.finish(game, facts, actor, result)


def tie_up__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of tie_up."""
    for target in game._each(game.creatures):
        yield {"target": target}


@rt.rule("actions.total_defense")
def total_defense(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
) -> rt.ActionResult[None, None]:
    """Do nothing but defend yourself until your next turn.

    Rule actions.total_defense, from combat/stances.yaml.
    """
    facts = facts._but(actor=actor, current_action=Action.TOTAL_DEFENSE)
    conditions.refuse__forbidden(game, facts, actor)
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.STANDARD_ACTION: 1}, result):
        return result
    rt.conditions.apply(
        game, facts, actor, Condition.DEFENDING, 1, None, until=rt.clock.turn_moment(game, actor, 1, False)
    )
    return rt.actions.finish(game, facts, actor, result)


def total_defense__candidates(
    game: Game,
    facts: data.Facts,
    actor: Creature,
) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of total_defense."""
    yield {}


@rt.rule("maneuvers.trip")
def trip(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    target: Creature,
    using: tuple[data.AttackOption, ...] = rt.UNSET,
) -> rt.ActionResult[ManeuverOutcome, data.ManeuverResult]:
    """Knock a creature down in place of a melee attack.

    Rule maneuvers.trip, from maneuvers/with_weapons.yaml.
    """
    if using is rt.UNSET:
        using = ()
    facts = facts._but(
        actor=actor,
        current_action=Action.TRIP,
        traits=facts.traits | TRIP__TRAITS if facts.traits else TRIP__TRAITS,
        target=target
    )
    facts = facts._but(
        weapon=facts.weapon if facts.weapon is not None else formulas.melee_weapon_of(game, facts, actor)
    )
    arm: data.Weapon = rt.known(facts.weapon)
    conditions.refuse__forbidden(game, facts, actor)
    if not formulas.can_attack(game, facts, actor, target, arm):
        raise rt.actions.refusal(actor, facts, "within_reach", "`within_reach` is not met")
    if not formulas.can_maneuver_with(game, facts, actor, arm):
        raise rt.actions.refusal(actor, facts, "weapon_at_hand", "`weapon_at_hand` is not met")
    if not formulas.options_fit(game, facts, actor, using):
        raise rt.actions.refusal(actor, facts, "suitable_options", "`suitable_options` is not met")
    if not formulas.not_too_big(game, facts, actor, target):
        raise rt.actions.refusal(actor, facts, "small_enough", "`small_enough` is not met")
    if not formulas.can_be_tripped(game, facts, target):
        raise rt.actions.refusal(actor, facts, "on_its_feet", "`on_its_feet` is not met")
    result: rt.ActionResult[ManeuverOutcome, data.ManeuverResult] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.STANDARD_ACTION: 1}, result):
        return result
    # Stage: declare
    procedures.take_up(game, facts, actor, using)
    check = procedures.attempt_maneuver(game, facts, actor, target)
    outcome = check.outcome
    result.outcome, result.check = outcome, check
    if outcome is ManeuverOutcome.SUCCESS:
        rt.conditions.apply(game, facts, target, Condition.PRONE, 1, None)
    elif outcome is ManeuverOutcome.FAILURE:
        if formulas.is_botched(game, facts, check.margin):
            rt.conditions.apply(game, facts, actor, Condition.PRONE, 1, None)
    return rt.actions.finish(game, facts, actor, result)


def trip__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of trip."""
    for target in game._each(game.creatures):
        using: tuple[data.AttackOption, ...] = ()
        yield {"target": target, "using": using}


@rt.rule("actions.use_magic_item")
def use_magic_item(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    item: data.Item,
    target: Creature,
) -> rt.ActionResult[None, None]:
    """Activate a wand or another device.

    Rule actions.use_magic_item, from actions/items.yaml.
    """
    game._spend(11)
    facts = facts._but(
        actor=actor,
        current_action=Action.USE_MAGIC_ITEM,
        traits=facts.traits | USE_MAGIC_ITEM__TRAITS if facts.traits else USE_MAGIC_ITEM__TRAITS,
        target=target
    )
    if item not in rt.searched(formulas.items_to_hand(game, facts, actor, ItemKind.DEVICE)):
        raise rt.actions.refusal(actor, facts, "item", "that is not one of the choices for `item`")
    conditions.refuse__forbidden(game, facts, actor)
    if not formulas.power_reaches(game, facts, actor, rt.known(item.power), target):
        raise rt.actions.refusal(actor, facts, "in_range", "`in_range` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(
        game,
        facts,
        actor,
        mode,
        {
            Resource.STANDARD_ACTION: 1,
            Resource.MOVE_ACTION: 1 if rt.known(item.power).time >= ActionTime.FULL_ROUND else 0
        },
        result
    ):
        return result
    if rt.known(item.power).time is ActionTime.ONE_ROUND:
        rt.conditions.apply(
            game, facts, actor, Condition.CASTING, 1, data.CastingFields(power=rt.known(item.power), subject=target)
        )
    else:
        procedures.take_effect(game, facts, actor, rt.known(item.power), target)
    return rt.actions.finish(game, facts, actor, result)


def use_magic_item__candidates(
    game: Game,
    facts: data.Facts,
    actor: Creature,
) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of use_magic_item."""
    for item in game._each(formulas.items_to_hand(game, facts, actor, ItemKind.DEVICE)):
        for target in game._each(game.creatures):
            yield {"item": item, "target": target}


@rt.rule("actions.use_power")
def use_power(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    power: data.Power,
    target: Creature,
) -> rt.ActionResult[None, None]:
    """Cast a spell, perform a song or use a special ability.

    Rule actions.use_power, from powers/using.yaml.
    """
    game._spend(23)
    facts = facts._but(actor=actor, current_action=Action.USE_POWER, target=target)
    if power not in rt.searched(actor.powers):
        raise rt.actions.refusal(actor, facts, "power", "that is not one of the choices for `power`")
    facts = facts._but(
        traits=rt.sized(
            rt.sized(facts.traits | formulas.power_traits(game, facts, power)) | (
                frozenset(
                    each
                    for each in game._each(rt.ordered(actor.weapon.traits))
                    if each in (Trait.TWO_HANDED, Trait.RANGED, Trait.USABLE_PRONE) and power.weapon_use is not None
                )
                if actor.weapon.traits
                else frozenset()
            )
        )
    )
    shortened: bool = (
        power.time is ActionTime.FULL_ROUND and power.can_be_shortened and Condition.STAGGERED in actor._present
    )
    conditions.refuse__forbidden(game, facts, actor)
    if not formulas.power_reaches(game, facts, actor, power, target):
        raise rt.actions.refusal(actor, facts, "in_range", "`in_range` is not met")
    if not (
        not formulas.is_cast(game, facts, power)
        or formulas.is_able_to_cast(game, facts, actor, formulas.spell_level_of(game, facts, actor, power))
    ):
        raise rt.actions.refusal(actor, facts, "able_enough", "`able_enough` is not met")
    if not (power.weapon_use is None or formulas.can_wield(game, facts, actor, actor.weapon)):
        raise rt.actions.refusal(actor, facts, "both_hands_free", "`both_hands_free` is not met")
    if not (
        Condition.CASTING not in actor._present
        and (power.time is not ActionTime.FREE or formulas.is_own_turn(game, facts, actor))
    ):
        raise rt.actions.refusal(actor, facts, "right_moment", "`right_moment` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(
        game,
        facts,
        actor,
        mode,
        {
            Resource.STANDARD_ACTION: 1 if power.time >= ActionTime.STANDARD else 0,
            Resource.MOVE_ACTION: 1
            if power.time in (ActionTime.MOVE, ActionTime.FULL_ROUND, ActionTime.ONE_ROUND) and not shortened
            else 0,
            Resource.SWIFT_ACTION: 1 if power.time in (ActionTime.SWIFT, ActionTime.IMMEDIATE) else 0,
            Resource.IMMEDIATE_ACTION: 1 if power.time is ActionTime.IMMEDIATE else 0,
            Resource.MP: power.mp_cost if formulas.is_cast(game, facts, power) else 0
        },
        result
    ):
        return result
    # Stage: begin
    rt.conditions.apply(game, facts, actor, Condition.CASTING, 1, data.CastingFields(power=power, subject=target))
    events.power_begun(game, facts, actor, power)
    if formulas.power_provokes(game, facts, power):
        procedures.provoke(game, facts, actor)
    if Condition.CASTING not in actor._present:
        return rt.actions.finish(game, facts, actor, result, "begin")
    # Stage: keep_focus
    if formulas.miscasts(game, facts, actor, power):
        rt.conditions.remove(game, facts, actor, Condition.CASTING)
        return rt.actions.finish(game, facts, actor, result, "keep_focus")
    if power.time is not ActionTime.ONE_ROUND:
        rt.conditions.remove(game, facts, actor, Condition.CASTING)
        procedures.take_effect(game, facts, actor, power, target)
    return rt.actions.finish(game, facts, actor, result)


def use_power__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of use_power."""
    for power in game._each(actor.powers):
        for target in game._each(game.creatures):
            yield {"power": power, "target": target}


@rt.rule("actions.withdraw")
def withdraw(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    route: tuple[rt.Square, ...] = rt.UNSET,
    feet: int = rt.UNSET,
) -> rt.ActionResult[None, None]:
    """Back away, without provoking as you leave your first square.

    Rule actions.withdraw, from actions/movement.yaml.
    """
    game._spend(30)
    if route is rt.UNSET:
        route = ()
    if feet is rt.UNSET:
        feet = statistics.speed(game, facts, actor)
    facts = facts._but(
        actor=actor,
        current_action=Action.WITHDRAW,
        traits=facts.traits | WITHDRAW__TRAITS if facts.traits else WITHDRAW__TRAITS
    )
    limit: int = formulas.rush_distance(game, facts, actor)
    if game._trace:
        game._trace.let("limit = rush_distance(actor)", limit)
    conditions.refuse__forbidden(game, facts, actor)
    if not (
        formulas.route_is_open(game, facts, actor, route)
        and 0 < formulas.travel_length(game, facts, actor, route, feet) <= limit
    ):
        raise rt.actions.refusal(actor, facts, "good_route", "`good_route` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(
        game,
        facts,
        actor,
        mode,
        {Resource.STANDARD_ACTION: 1, Resource.MOVE_ACTION: 0 if Condition.STAGGERED in actor._present else 1},
        result
    ):
        return result
    procedures.travel(
        game,
        facts,
        actor,
        tuple([rt.item(route, place) for place in game._each(_items)])
        if (_items := rt.numbers(1, min(1, len(route))))
        else (),
        feet,
        True
    )
    if len(route) > 1:
        procedures.travel(
            game,
            facts,
            actor,
            tuple([rt.item(route, place__2) for place__2 in game._each(_items_2)])
            if (_items_2 := rt.numbers(2, len(route)))
            else ()
        )
    return rt.actions.finish(game, facts, actor, result)


def withdraw__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of withdraw."""
    for route in game._each(formulas.suggested_routes(game, facts, actor, 2 * statistics.speed(game, facts, actor))):
        feet: int = statistics.speed(game, facts, actor)
        yield {"route": route, "feet": feet}


@rt.rule("actions.work_door")
def work_door(game: Game, facts: data.Facts, mode: rt.Mode, actor: Creature) -> rt.ActionResult[None, None]:
    """Open or shut a door.

    Rule actions.work_door, from actions/gear.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.WORK_DOOR,
        traits=facts.traits | WORK_DOOR__TRAITS if facts.traits else WORK_DOOR__TRAITS
    )
    conditions.refuse__forbidden(game, facts, actor)
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.MOVE_ACTION: 1}, result):
        return result
    events.door_worked(game, facts, actor)
    return rt.actions.finish(game, facts, actor, result)


def work_door__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of work_door."""
    yield {}
