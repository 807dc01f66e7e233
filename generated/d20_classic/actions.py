"""Actions and maneuvers.

Written by Rulebinder from the pack d20_classic. Change the YAML, not this file.
"""

# The code follows the shape of the rules, which may test what a type checker or linter could have foreseen.
# mypy: disable-error-code="comparison-overlap"
# ruff: noqa: B018, B023, C409, F841, FURB110, FURB136, I001, PIE800, PLR0124, PLR0133, PLR1711, PLR1714, PLR1716
# ruff: noqa: PLR1730, PLW0127, RUF034, RUF100, SIM102, SIM103, SIM109, SIM114, SIM201, SIM202, SIM208, SIM210, SIM211
# ruff: noqa: SIM220, SIM221, SIM222, SIM223, UP034

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from .. import _runtime as rt
from . import conditions, data, formulas, procedures, statistics
from .enums import Action, AttackOutcome, Condition, Resource, Statistic, Trait

if TYPE_CHECKING:
    from .game import Creature, Game

_TRAIT__OPPORTUNITY__SET = frozenset({Trait.OPPORTUNITY})
ATTACK__TRAITS: frozenset[Trait] = frozenset({Trait.ATTACK})
ATTACK_OF_OPPORTUNITY__TRAITS: frozenset[Trait] = frozenset({Trait.ATTACK, Trait.OPPORTUNITY})
COUP_DE_GRACE__TRAITS: frozenset[Trait] = frozenset({Trait.ATTACK, Trait.FULL_ROUND, Trait.PROVOKES})
DROP_PRONE__TRAITS: frozenset[Trait] = frozenset({Trait.PROVOKES})
FIVE_FOOT_STEP__TRAITS: frozenset[Trait] = frozenset({Trait.MOVEMENT})
FULL_ATTACK__TRAITS: frozenset[Trait] = frozenset({Trait.ATTACK, Trait.FULL_ROUND})
MOVE__TRAITS: frozenset[Trait] = frozenset({Trait.MOVEMENT})
STAND_UP__TRAITS: frozenset[Trait] = frozenset({Trait.PROVOKES})
TOTAL_DEFENSE__TRAITS: frozenset[Trait] = frozenset({Trait.FULL_ROUND})

rt.quicken_enums(globals())


@rt.rule("actions.attack")
def attack(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    target: Creature,
    weapon: data.Weapon = rt.UNSET,
    defensively: bool = False,
) -> rt.ActionResult[AttackOutcome, data.AttackResult]:
    """Make one attack with a weapon.

    Rule actions.attack, from combat/attack_actions.yaml.
    """
    if weapon is rt.UNSET:
        weapon = actor.weapon
    facts = facts._but(
        actor=actor,
        current_action=Action.ATTACK,
        traits=facts.traits | ATTACK__TRAITS if facts.traits else ATTACK__TRAITS,
        target=target,
        weapon=weapon
    )
    facts = facts._but(traits=rt.sized(facts.traits | weapon.traits))
    conditions.refuse__forbidden(game, facts, actor)
    if not formulas.can_attack(game, facts, actor, target, weapon):
        raise rt.actions.refusal(actor, facts, "valid_target", "`valid_target` is not met")
    if not formulas.has_weapon_ready(game, facts, actor, weapon):
        raise rt.actions.refusal(actor, facts, "weapon_at_hand", "`weapon_at_hand` is not met")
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
    check = procedures.strike(game, facts, data.Blow(attacker=actor, defender=target, weapon=weapon))
    outcome = check.outcome
    result.outcome, result.check = outcome, check
    return rt.actions.finish(game, facts, actor, result)


def attack__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of attack."""
    for target in game._each(game.creatures):
        weapon: data.Weapon = actor.weapon
        for defensively in game._each((False, True)):
            yield {"target": target, "weapon": weapon, "defensively": defensively}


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
        + procedures.strike(
            game,
            facts,
            data.Blow(
                attacker=actor,
                defender=target,
                weapon=actor.weapon,
                traits=_TRAIT__OPPORTUNITY__SET,
                provoked_by=event.reason
            )
        ).damage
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
    game._spend(12)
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
    conditions.refuse__forbidden(game, facts, actor)
    if not formulas.open_to_coup(game, facts, target, actor):
        raise rt.actions.refusal(actor, facts, "at_mercy", "`at_mercy` is not met")
    if not (target is not actor and formulas.in_reach(game, facts, actor, target, weapon)):
        raise rt.actions.refusal(actor, facts, "close_enough", "`close_enough` is not met")
    if not formulas.has_weapon_ready(game, facts, actor, weapon):
        raise rt.actions.refusal(actor, facts, "weapon_at_hand", "`weapon_at_hand` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.STANDARD_ACTION: 1, Resource.MOVE_ACTION: 1}, result):
        return result
    finisher: data.Blow = data.Blow(attacker=actor, defender=target, weapon=weapon)
    dealt: int = 0
    if game._trace:
        game._trace.let("dealt = 0", dealt)
    dealt = procedures.deal_damage(
        game, facts, target, formulas.attack_damage(game, facts, finisher, AttackOutcome.CRITICAL_HIT), actor
    )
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
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.MOVE_ACTION: 1}, result):
        return result
    rt.conditions.apply(game, facts, actor, Condition.PRONE, 1, None)
    return rt.actions.finish(game, facts, actor, result)


def drop_prone__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of drop_prone."""
    yield {}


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
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.MOVE_ACTION: 1}, result):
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
) -> rt.ActionResult[None, None]:
    """Spend the turn making your whole series of attacks, best first.

    Rule actions.full_attack, from combat/attack_actions.yaml.
    """
    if weapon is rt.UNSET:
        weapon = actor.weapon
    facts = facts._but(
        actor=actor,
        current_action=Action.FULL_ATTACK,
        traits=facts.traits | FULL_ATTACK__TRAITS if facts.traits else FULL_ATTACK__TRAITS,
        target=target,
        weapon=weapon
    )
    facts = facts._but(traits=rt.sized(facts.traits | weapon.traits))
    conditions.refuse__forbidden(game, facts, actor)
    if not formulas.can_attack(game, facts, actor, target, weapon):
        raise rt.actions.refusal(actor, facts, "valid_target", "`valid_target` is not met")
    if not formulas.has_weapon_ready(game, facts, actor, weapon):
        raise rt.actions.refusal(actor, facts, "weapon_at_hand", "`weapon_at_hand` is not met")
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
    procedures.attack_series(game, facts, actor, target, weapon)
    return rt.actions.finish(game, facts, actor, result)


def full_attack__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of full_attack."""
    for target in game._each(game.creatures):
        weapon: data.Weapon = actor.weapon
        for defensively in game._each((False, True)):
            yield {"target": target, "weapon": weapon, "defensively": defensively}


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
    facts = facts._but(
        actor=actor,
        current_action=Action.TOTAL_DEFENSE,
        traits=facts.traits | TOTAL_DEFENSE__TRAITS if facts.traits else TOTAL_DEFENSE__TRAITS
    )
    conditions.refuse__forbidden(game, facts, actor)
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.STANDARD_ACTION: 1, Resource.MOVE_ACTION: 1}, result):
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
