"""Actions and maneuvers.

Written by Rulebinder from the pack handbook. Change the YAML, not this file.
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
from .enums import (
    Action,
    ActionCost,
    AttackOutcome,
    Condition,
    ContestedCheckOutcome,
    Feature,
    ManeuverOutcome,
    Resource,
    Statistic,
    Trait,
)

if TYPE_CHECKING:
    from .game import Creature, Game

_EVERY__ACTION_COST = tuple(ActionCost)
_TRAIT__OPPORTUNITY__SET = frozenset({Trait.OPPORTUNITY})
_TRAIT__PROVOKES__SET = frozenset({Trait.PROVOKES})
ATTACK__TRAITS: frozenset[Trait] = frozenset({Trait.ATTACK})
ATTACK_OF_OPPORTUNITY__TRAITS: frozenset[Trait] = frozenset({Trait.ATTACK, Trait.OPPORTUNITY})
ATTEMPT_MANEUVER__TRAITS: frozenset[Trait] = frozenset()
CAST_SPELL__TRAITS: frozenset[Trait] = frozenset()
DRIVE_BACK__TRAITS: frozenset[Trait] = frozenset()
FULL_ATTACK__TRAITS: frozenset[Trait] = frozenset({Trait.ATTACK, Trait.FULL_ROUND})
MOVE__TRAITS: frozenset[Trait] = frozenset({Trait.MOVEMENT})
OTHER_ACTION__TRAITS: frozenset[Trait] = frozenset()
START_CONTEST__TRAITS: frozenset[Trait] = frozenset()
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


@rt.rule("maneuvers.attempt_maneuver")
def attempt_maneuver(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    target: Creature,
    use_substitute: bool = True,
    defensively: bool = False,
) -> rt.ActionResult[ManeuverOutcome, ManeuverOutcome]:
    """Make a maneuver check, leaving what success does to the effect that called for it or to the GM.

    Rule maneuvers.attempt_maneuver, from maneuvers/checks.yaml.
    """
    facts = facts._but(
        actor=actor, current_action=Action.ATTEMPT_MANEUVER, target=target, use_substitute=use_substitute
    )
    conditions.refuse__forbidden(game, facts, actor)
    if not formulas.can_maneuver(game, facts, actor, target):
        raise rt.actions.refusal(actor, facts, "valid_target", "`valid_target` is not met")
    if not (game._options.stances_affect_maneuvers or not defensively):
        raise rt.actions.refusal(actor, facts, "stance_applies", "`stance_applies` is not met")
    result: rt.ActionResult[ManeuverOutcome, ManeuverOutcome] = rt.ActionResult()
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
    check = formulas.maneuver_check(game, facts, actor, target)
    outcome = check
    result.outcome, result.check = outcome, check
    return rt.actions.finish(game, facts, actor, result)


def attempt_maneuver__candidates(
    game: Game,
    facts: data.Facts,
    actor: Creature,
) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of attempt_maneuver."""
    for target in game._each(game.creatures):
        use_substitute: bool = True
        for defensively in game._each((False, True)):
            yield {"target": target, "use_substitute": use_substitute, "defensively": defensively}


@rt.rule("actions.cast_spell")
def cast_spell(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    spell: data.Effect,
    target: Creature,
    others: frozenset[Creature] = rt.UNSET,
    provoking: bool = rt.UNSET,
) -> rt.ActionResult[None, None]:
    """Aim one of your spells at its targets, giving an opening to enemies who threaten you.

    Rule actions.cast_spell, from combat/casting.yaml.
    """
    if others is rt.UNSET:
        others = frozenset()
    if provoking is rt.UNSET:
        provoking = spell.provokes
    facts = facts._but(actor=actor, current_action=Action.CAST_SPELL, target=target)
    if spell not in rt.searched(actor.spells):
        raise rt.actions.refusal(actor, facts, "spell", "that is not one of the choices for `spell`")
    facts = facts._but(traits=rt.sized(facts.traits | _TRAIT__PROVOKES__SET) if provoking else facts.traits)
    aimed_at: frozenset[Creature] = rt.sized(others | frozenset({target}))
    conditions.refuse__forbidden(game, facts, actor)
    if len(aimed_at) > spell.targets:
        raise rt.actions.refusal(actor, facts, "few_enough", "`few_enough` is not met")
    if not (
        all(
            each is actor or formulas.distance_between(game, facts, actor, each) <= spell.range
            for each in game._each(rt.ordered(aimed_at))
        )
        if aimed_at
        else True
    ):
        raise rt.actions.refusal(actor, facts, "in_range", "`in_range` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(
        game,
        facts,
        actor,
        mode,
        {
            Resource.STANDARD_ACTION: data.STANDARD_ACTIONS_FOR__TABLE[spell.cost],
            Resource.MOVE_ACTION: data.MOVE_ACTIONS_FOR__TABLE[spell.cost],
            Resource.FREE_ACTION: data.FREE_ACTIONS_FOR__TABLE[spell.cost]
        },
        result
    ):
        return result
    procedures.resolve_effect(game, facts, spell, aimed_at, actor)
    return rt.actions.finish(game, facts, actor, result)


def cast_spell__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of cast_spell."""
    for spell in game._each(actor.spells):
        for target in game._each(game.creatures):
            others: frozenset[Creature] = frozenset()
            provoking: bool = spell.provokes
            yield {"spell": spell, "target": target, "others": others, "provoking": provoking}


@rt.rule("maneuvers.drive_back")
def drive_back(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    target: Creature,
    use_substitute: bool = True,
    defensively: bool = False,
) -> rt.ActionResult[ManeuverOutcome, ManeuverOutcome]:
    """Force a creature a step away from you.

    Rule maneuvers.drive_back, from catalog/abilities.yaml.
    """
    facts = facts._but(actor=actor, current_action=Action.DRIVE_BACK, target=target, use_substitute=use_substitute)
    if Feature.BULWARK not in actor.features:
        raise rt.actions.refusal(actor, facts, "needs_grant", "nothing grants it")
    conditions.refuse__forbidden(game, facts, actor)
    if not formulas.can_maneuver(game, facts, actor, target):
        raise rt.actions.refusal(actor, facts, "valid_target", "`valid_target` is not met")
    if not (game._options.stances_affect_maneuvers or not defensively):
        raise rt.actions.refusal(actor, facts, "stance_applies", "`stance_applies` is not met")
    result: rt.ActionResult[ManeuverOutcome, ManeuverOutcome] = rt.ActionResult()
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
    check = formulas.maneuver_check(game, facts, actor, target)
    outcome = check
    result.outcome, result.check = outcome, check
    if outcome is ManeuverOutcome.SUCCESS:
        procedures.push(game, facts, target, actor, 5)
    return rt.actions.finish(game, facts, actor, result)


def drive_back__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of drive_back."""
    for target in game._each(game.creatures):
        use_substitute: bool = True
        for defensively in game._each((False, True)):
            yield {"target": target, "use_substitute": use_substitute, "defensively": defensively}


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
    if not rt.actions.begin(
        game,
        facts,
        actor,
        mode,
        {
            Resource.STANDARD_ACTION: data.STANDARD_ACTIONS_FOR__TABLE[actor.full_attack_cost],
            Resource.MOVE_ACTION: data.MOVE_ACTIONS_FOR__TABLE[actor.full_attack_cost],
            Resource.FREE_ACTION: data.FREE_ACTIONS_FOR__TABLE[actor.full_attack_cost]
        },
        result
    ):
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


@rt.rule("actions.other_action")
def other_action(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    kind: ActionCost,
) -> rt.ActionResult[None, None]:
    """Spend an action on something that these rules do not describe, such as opening a door.

    Rule actions.other_action, from turns/actions.yaml.
    """
    facts = facts._but(actor=actor, current_action=Action.OTHER_ACTION)
    conditions.refuse__forbidden(game, facts, actor)
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(
        game,
        facts,
        actor,
        mode,
        {
            Resource.STANDARD_ACTION: data.STANDARD_ACTIONS_FOR__TABLE[kind],
            Resource.MOVE_ACTION: data.MOVE_ACTIONS_FOR__TABLE[kind],
            Resource.FREE_ACTION: data.FREE_ACTIONS_FOR__TABLE[kind]
        },
        result
    ):
        return result
    return rt.actions.finish(game, facts, actor, result)


def other_action__candidates(
    game: Game,
    facts: data.Facts,
    actor: Creature,
) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of other_action."""
    for kind in game._each(_EVERY__ACTION_COST):
        yield {"kind": kind}


@rt.rule("actions.start_contest")
def start_contest(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    target: Creature,
    ability: Statistic,
    opposing_ability: Statistic = rt.UNSET,
    skill: int = 0,
    opposing_skill: int = 0,
    defended: bool = True,
    kind: ActionCost = ActionCost.STANDARD,
) -> rt.ActionResult[ContestedCheckOutcome, ContestedCheckOutcome]:
    """Pit one of your abilities against another creature's, as when you force a door that it holds shut.

    Rule actions.start_contest, from rolls/contests.yaml.
    """
    if opposing_ability is rt.UNSET:
        opposing_ability = ability
    facts = facts._but(actor=actor, current_action=Action.START_CONTEST, target=target)
    conditions.refuse__forbidden(game, facts, actor)
    if target is actor:
        raise rt.actions.refusal(actor, facts, "valid_target", "`valid_target` is not met")
    result: rt.ActionResult[ContestedCheckOutcome, ContestedCheckOutcome] = rt.ActionResult()
    if not rt.actions.begin(
        game,
        facts,
        actor,
        mode,
        {
            Resource.STANDARD_ACTION: data.STANDARD_ACTIONS_FOR__TABLE[kind],
            Resource.MOVE_ACTION: data.MOVE_ACTIONS_FOR__TABLE[kind],
            Resource.FREE_ACTION: data.FREE_ACTIONS_FOR__TABLE[kind]
        },
        result
    ):
        return result
    check = procedures.settle_contest(
        game,
        facts,
        actor,
        game._book.statistics[ability](game, facts, actor) + statistics.check_bonus(game, facts, actor) + skill,
        target,
        game._book.statistics[opposing_ability](game, facts, target)
        + statistics.check_bonus(game, facts, target)
        + opposing_skill,
        defended
    )
    outcome = check
    result.outcome, result.check = outcome, check
    return rt.actions.finish(game, facts, actor, result)


def start_contest__candidates(
    game: Game,
    facts: data.Facts,
    actor: Creature,
) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of start_contest."""
    for target in game._each(game.creatures):
        for ability in game._each((Statistic.STR_MOD,)):
            opposing_ability: Statistic = ability
            skill: int = 0
            opposing_skill: int = 0
            defended: bool = True
            kind: ActionCost = ActionCost.STANDARD
            yield {
                "target": target,
                "ability": ability,
                "opposing_ability": opposing_ability,
                "skill": skill,
                "opposing_skill": opposing_skill,
                "defended": defended,
                "kind": kind
            }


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
    if actor.attacked_on_turn:
        raise rt.actions.refusal(actor, facts, "no_attacks_yet", "`no_attacks_yet` is not met")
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
