"""Events, each with its listeners in order.

Written by Rulebinder from the pack gritty. Change the YAML, not this file.
"""

# The code follows the shape of the rules, which may test what a type checker or linter could have foreseen.
# mypy: disable-error-code="comparison-overlap"
# ruff: noqa: B018, B023, FURB110, FURB136, I001, PLR0124, PLR0133, PLR1711, PLR1714, PLR1716, PLR1730, RUF034, RUF100
# ruff: noqa: SIM102, SIM103, SIM109, SIM114, SIM201, SIM202, SIM208, SIM210, SIM211, SIM220, SIM221, SIM222, SIM223

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import _runtime as rt
from . import actions, conditions, data
from .enums import Action, Condition, Feature, Resource, Trait

if TYPE_CHECKING:
    from .game import Creature, Game


@rt.rule("events.action_announced")
def action_announced(
    game: Game,
    facts: data.Facts,
    actor: Creature,
    action: Action,
    traits: frozenset[Trait],
    target: Creature | None = None,
) -> data.ActionAnnouncedEvent:
    """An action is paid for and about to happen. Cancelling it disrupts the action.

    Rule events.action_announced, built in.
    """
    if game._step():
        return game._explained(action_announced, game, facts, actor, action, traits, target)
    event = data.ActionAnnouncedEvent(actor=actor, action=action, traits=traits, target=target, cause=facts)
    return event


@rt.rule("events.action_finished")
def action_finished(
    game: Game,
    facts: data.Facts,
    actor: Creature,
    action: Action,
    traits: frozenset[Trait],
    target: Creature | None = None,
    completed: bool = rt.UNSET,
) -> data.ActionFinishedEvent:
    """An action is over, whether or not it was completed.

    Rule events.action_finished, built in.
    """
    if game._step():
        return game._explained(action_finished, game, facts, actor, action, traits, target, completed)
    event = data.ActionFinishedEvent(
        actor=actor, action=action, traits=traits, target=target, completed=completed, cause=facts
    )
    return event


@rt.rule("events.condition_applying")
def condition_applying(
    game: Game,
    facts: data.Facts,
    creature: Creature,
    condition: Condition,
    amount: int,
) -> data.ConditionApplyingEvent:
    """A condition is about to be applied. Listeners may change the amount, or cancel it.

    Rule events.condition_applying, built in.
    """
    if game._step():
        return game._explained(condition_applying, game, facts, creature, condition, amount)
    event = data.ConditionApplyingEvent(creature=creature, condition=condition, amount=amount, cause=facts)
    return event


@rt.rule("events.condition_changed")
def condition_changed(
    game: Game,
    facts: data.Facts,
    creature: Creature,
    condition: Condition,
    value: int,
    previous: int,
) -> data.ConditionChangedEvent:
    """A condition that is present has a new value. Gaining it counts.

    Rule events.condition_changed, built in.
    """
    if game._step():
        return game._explained(condition_changed, game, facts, creature, condition, value, previous)
    event = data.ConditionChangedEvent(
        creature=creature, condition=condition, value=value, previous=previous, cause=facts
    )
    return event


@rt.rule("events.condition_gained")
def condition_gained(
    game: Game,
    facts: data.Facts,
    creature: Creature,
    condition: Condition,
    value: int,
) -> data.ConditionGainedEvent:
    """A condition has become present.

    Rule events.condition_gained, built in.
    """
    if game._step():
        return game._explained(condition_gained, game, facts, creature, condition, value)
    event = data.ConditionGainedEvent(creature=creature, condition=condition, value=value, cause=facts)
    return event


@rt.rule("events.condition_lost")
def condition_lost(
    game: Game,
    facts: data.Facts,
    creature: Creature,
    condition: Condition,
) -> data.ConditionLostEvent:
    """A condition is no longer present.

    Rule events.condition_lost, built in.
    """
    if game._step():
        return game._explained(condition_lost, game, facts, creature, condition)
    event = data.ConditionLostEvent(creature=creature, condition=condition, cause=facts)
    return event


@rt.rule("events.encounter_end")
def encounter_end(game: Game, facts: data.Facts, creature: Creature) -> data.EncounterEndEvent:
    """An encounter is over. It happens once for each creature that was in the turn order.

    Rule events.encounter_end, built in.
    """
    if game._step():
        return game._explained(encounter_end, game, facts, creature)
    event = data.EncounterEndEvent(creature=creature, cause=facts)
    return event


@rt.rule("events.encounter_start")
def encounter_start(game: Game, facts: data.Facts, creature: Creature) -> data.EncounterStartEvent:
    """An encounter begins. It happens once for each creature in the turn order.

    Rule events.encounter_start, built in.
    """
    if game._step():
        return game._explained(encounter_start, game, facts, creature)
    event = data.EncounterStartEvent(creature=creature, cause=facts)
    return event


@rt.rule("events.missed")
def missed(game: Game, facts: data.Facts, defender: Creature, attacker: Creature) -> data.MissedEvent:
    """A strike has failed to land.

    Rule events.missed, from actions.yaml.
    """
    if game._step():
        return game._explained(missed, game, facts, defender, attacker)
    event = data.MissedEvent(defender=defender, attacker=attacker, cause=facts)
    with game._deeper():
        facts, self = data.NO_FACTS, defender
        # Phase: main
        if Feature.DUELIST in self.features:
            actions.riposte__trigger(game, facts, self, event)
    return event


@rt.rule("events.round_end")
def round_end(game: Game, facts: data.Facts, creature: Creature) -> data.RoundEndEvent:
    """A round is over. It happens once for each creature in the turn order.

    Rule events.round_end, built in.
    """
    if game._step():
        return game._explained(round_end, game, facts, creature)
    event = data.RoundEndEvent(creature=creature, cause=facts)
    return event


@rt.rule("events.round_start")
def round_start(game: Game, facts: data.Facts, creature: Creature) -> data.RoundStartEvent:
    """A round begins. It happens once for each creature in the turn order.

    Rule events.round_start, built in.
    """
    if game._step():
        return game._explained(round_start, game, facts, creature)
    event = data.RoundStartEvent(creature=creature, cause=facts)
    return event


@rt.rule("events.time_passed")
def time_passed(game: Game, facts: data.Facts, creature: Creature, elapsed: int) -> data.TimePassedEvent:
    """The clock has moved. It happens once for each creature.

    Rule events.time_passed, built in.
    """
    if game._step():
        return game._explained(time_passed, game, facts, creature, elapsed)
    event = data.TimePassedEvent(creature=creature, elapsed=elapsed, cause=facts)
    return event


@rt.rule("events.turn_due")
def turn_due(game: Game, facts: data.Facts, creature: Creature) -> data.TurnDueEvent:
    """A creature's place in the turn order has come up. Cancelling it skips the turn.

    Rule events.turn_due, built in.
    """
    if game._step():
        return game._explained(turn_due, game, facts, creature)
    event = data.TurnDueEvent(creature=creature, cause=facts)
    return event


@rt.rule("events.turn_end")
def turn_end(game: Game, facts: data.Facts, creature: Creature) -> data.TurnEndEvent:
    """A creature's turn is ending.

    Rule events.turn_end, built in.
    """
    if game._step():
        return game._explained(turn_end, game, facts, creature)
    event = data.TurnEndEvent(creature=creature, cause=facts)
    with game._deeper():
        facts, self = data.NO_FACTS, creature
        # Phase: main
        if Condition.BLEEDING in self._present:
            conditions.bleeding__triggers__drip(game, facts, self, event)
        if Condition.SHAKEN in self._present:
            conditions.shaken__triggers__fade(game, facts, self, event)
        # Phase: expire
        rt.clock.expire_at_turn(game, self, True)
    return event


@rt.rule("events.turn_start")
def turn_start(game: Game, facts: data.Facts, creature: Creature) -> data.TurnStartEvent:
    """A creature's turn begins.

    Rule events.turn_start, built in.
    """
    if game._step():
        return game._explained(turn_start, game, facts, creature)
    event = data.TurnStartEvent(creature=creature, cause=facts)
    with game._deeper():
        facts, self = data.NO_FACTS, creature
        # Phase: expire
        rt.clock.expire_at_turn(game, self, False)
        # Phase: refresh
        rt.resources.refill(game, self, Resource.ACTION)
        rt.resources.refill(game, self, Resource.REACTION)
    return event
