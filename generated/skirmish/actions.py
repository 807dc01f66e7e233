"""Actions and maneuvers.

Written by Rulebinder from the pack skirmish. Change the YAML, not this file.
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
from . import conditions, data, events, formulas, procedures, statistics
from .enums import Action, Condition, DamageType, Feature, Resource, Result, Trait

if TYPE_CHECKING:
    from .game import Creature, Game

_1D4 = rt.Dice.of(1, 4)
_2D6 = rt.Dice.of(2, 6)
GUARD__TRAITS: frozenset[Trait] = frozenset()
RIPOSTE__TRAITS: frozenset[Trait] = frozenset()
STAND__TRAITS: frozenset[Trait] = frozenset({Trait.MOVE})
STRIKE__TRAITS: frozenset[Trait] = frozenset({Trait.ATTACK})
TRIP__TRAITS: frozenset[Trait] = frozenset({Trait.ATTACK})

rt.quicken_enums(globals())


@rt.rule("actions.guard")
def guard(game: Game, facts: data.Facts, mode: rt.Mode, actor: Creature) -> rt.ActionResult[None, None]:
    """Raise your guard until your next turn.

    Rule actions.guard, from actions.yaml.
    """
    facts = facts._but(actor=actor, current_action=Action.GUARD)
    conditions.refuse__forbidden(game, facts, actor)
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.ACTION: 1}, result):
        return result
    rt.conditions.apply(
        game, facts, actor, Condition.GUARDED, 1, None, until=rt.clock.turn_moment(game, actor, 1, False)
    )
    return rt.actions.finish(game, facts, actor, result)


def guard__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of guard."""
    yield {}


@rt.rule("actions.riposte")
def riposte(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    event: data.MissedEvent,
) -> rt.ActionResult[None, None]:
    """Nick a creature that has just missed you.

    Rule actions.riposte, from actions.yaml.
    """
    facts = facts._but(actor=actor, current_action=Action.RIPOSTE)
    if Feature.DUELIST not in actor.features:
        raise rt.actions.refusal(actor, facts, "needs_grant", "nothing grants it")
    conditions.refuse__forbidden(game, facts, actor)
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.REACTION: 1}, result):
        return result
    procedures.deal_damage(game, facts, event.attacker, 1, actor.weapon.type)
    return rt.actions.finish(game, facts, actor, result)


def riposte__trigger(game: Game, facts: data.Facts, actor: Creature, event: data.MissedEvent) -> None:
    """Offers the reaction.

    Rule actions.riposte.trigger, from actions.yaml.
    """
    plan = rt.Plan(actor, Action.RIPOSTE, rt.Map({"event": event}), facts)
    rt.actions.offer(game, plan, True, "Use riposte?", actor)


@rt.rule("actions.stand")
def stand(game: Game, facts: data.Facts, mode: rt.Mode, actor: Creature) -> rt.ActionResult[None, None]:
    """Get back on your feet.

    Rule actions.stand, from actions.yaml.
    """
    facts = facts._but(
        actor=actor, current_action=Action.STAND, traits=facts.traits | STAND__TRAITS if facts.traits else STAND__TRAITS
    )
    conditions.refuse__forbidden(game, facts, actor)
    if Condition.PRONE not in actor._present:
        raise rt.actions.refusal(actor, facts, "lying_down", "`lying_down` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.ACTION: 1}, result):
        return result
    rt.conditions.remove(game, facts, actor, Condition.PRONE)
    return rt.actions.finish(game, facts, actor, result)


def stand__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of stand."""
    yield {}


@rt.rule("actions.strike")
def strike(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    target: Creature,
) -> rt.ActionResult[Result, Result]:
    """Attack one creature with your weapon.

    Rule actions.strike, from actions.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.STRIKE,
        traits=facts.traits | STRIKE__TRAITS if facts.traits else STRIKE__TRAITS,
        target=target
    )
    conditions.refuse__forbidden(game, facts, actor)
    result: rt.ActionResult[Result, Result] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.ACTION: 1}, result):
        return result
    check = formulas.test(game, facts, statistics.attack(game, facts, actor), statistics.defense(game, facts, target))
    outcome = check
    result.outcome, result.check = outcome, check
    if outcome is Result.CRITICAL_HIT:
        procedures.deal_damage(
            game, facts, target, formulas.critical_damage(game, facts, actor.weapon.damage), actor.weapon.type
        )
        rt.conditions.apply(game, facts, target, Condition.SHAKEN, 1, None)
    elif outcome is Result.HIT:
        procedures.deal_damage(game, facts, target, game._roll(actor.weapon.damage), actor.weapon.type)
    elif outcome is Result.MISS:
        events.missed(game, facts, target, actor)
    return rt.actions.finish(game, facts, actor, result)


def strike__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of strike."""
    for target in game._each(game.creatures):
        yield {"target": target}


@rt.rule("maneuvers.trip")
def trip(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    target: Creature,
) -> rt.ActionResult[rt.ContestOutcome, None]:
    """Knock a creature over.

    Rule maneuvers.trip, from actions.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.TRIP,
        traits=facts.traits | TRIP__TRAITS if facts.traits else TRIP__TRAITS,
        target=target
    )
    conditions.refuse__forbidden(game, facts, actor)
    if Condition.PRONE in target._present:
        raise rt.actions.refusal(actor, facts, "target_standing", "`target_standing` is not met")
    result: rt.ActionResult[rt.ContestOutcome, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.ACTION: 1}, result):
        return result
    outcome, margin = rt.actions.contest(
        game,
        lambda: game._roll(_2D6) + actor.might + data.SIZE_BONUS__TABLE[actor.size],
        lambda: game._roll(_2D6) + target.agility + data.SIZE_BONUS__TABLE[target.size],
        rt.TieRule.REROLL,
    )
    result.outcome, result.margin = outcome, margin
    if outcome is rt.ContestOutcome.WIN:
        rt.conditions.apply(game, facts, target, Condition.PRONE, 1, None)
        if margin >= 5:
            procedures.deal_damage(game, facts, target, game._roll(_1D4), DamageType.CRUSHING)
    return rt.actions.finish(game, facts, actor, result)


def trip__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of trip."""
    for target in game._each(game.creatures):
        yield {"target": target}
