"""Events, each with its listeners in order.

Written by Rulebinder from the pack d20_classic. Change the YAML, not this file.
"""

# The code follows the shape of the rules, which may test what a type checker or linter could have foreseen.
# mypy: disable-error-code="comparison-overlap"
# ruff: noqa: B018, B023, C409, F841, FURB110, FURB136, I001, PIE800, PLR0124, PLR0133, PLR1711, PLR1714, PLR1716
# ruff: noqa: PLR1730, PLW0127, RUF034, RUF100, SIM102, SIM103, SIM109, SIM114, SIM201, SIM202, SIM208, SIM210, SIM211
# ruff: noqa: SIM220, SIM221, SIM222, SIM223, UP034

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import _runtime as rt
from . import actions, conditions, data
from .enums import Action, Condition, GearSlot, Provocation, Resource, Trait

if TYPE_CHECKING:
    from .game import Creature, Game

rt.quicken_enums(globals())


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
    event = data.ActionAnnouncedEvent(actor, action, traits, target, facts)
    facts, self = data.NO_FACTS, actor
    # Phase: main
    conditions.open_to_attack__triggers__provoking_action(game, facts, self, event)
    if event.cancelled:
        return event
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
    event = data.ActionFinishedEvent(actor, action, traits, target, completed, facts)
    return event


@rt.rule("events.attacked")
def attacked(
    game: Game,
    facts: data.Facts,
    defender: Creature,
    attacker: Creature,
    result: data.AttackResult,
) -> data.AttackedEvent:
    """An attack has been settled, whether it hit or not.

    Rule events.attacked, from combat/attack_roll.yaml.
    """
    event = data.AttackedEvent(defender, attacker, result, facts)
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
    event = data.ConditionApplyingEvent(creature, condition, amount, facts)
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
    event = data.ConditionChangedEvent(creature, condition, value, previous, facts)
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
    event = data.ConditionGainedEvent(creature, condition, value, facts)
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
    event = data.ConditionLostEvent(creature, condition, facts)
    return event


@rt.rule("events.damaged")
def damaged(
    game: Game,
    facts: data.Facts,
    victim: Creature,
    amount: int,
    parts: tuple[data.DamagePart, ...],
    source: Creature | None = None,
) -> data.DamagedEvent:
    """Damage has got through a creature's defenses.

    Rule events.damaged, from health/damage.yaml.
    """
    event = data.DamagedEvent(victim, amount, parts, source, facts)
    return event


@rt.rule("events.encounter_end")
def encounter_end(game: Game, facts: data.Facts, creature: Creature) -> data.EncounterEndEvent:
    """An encounter is over. It happens once for each creature that was in the turn order.

    Rule events.encounter_end, built in.
    """
    event = data.EncounterEndEvent(creature, facts)
    return event


@rt.rule("events.encounter_start")
def encounter_start(game: Game, facts: data.Facts, creature: Creature) -> data.EncounterStartEvent:
    """An encounter begins. It happens once for each creature in the turn order.

    Rule events.encounter_start, built in.
    """
    event = data.EncounterStartEvent(creature, facts)
    return event


@rt.rule("events.healed")
def healed(game: Game, facts: data.Facts, patient: Creature, amount: int) -> data.HealedEvent:
    """A creature has received healing.

    Rule events.healed, from health/hit_points.yaml.
    """
    event = data.HealedEvent(patient, amount, facts)
    return event


@rt.rule("events.item_damaged")
def item_damaged(
    game: Game,
    facts: data.Facts,
    owner: Creature,
    slot: GearSlot,
    amount: int,
) -> data.ItemDamagedEvent:
    """A piece of a creature's gear has lost hit points.

    Rule events.item_damaged, from items.yaml.
    """
    event = data.ItemDamagedEvent(owner, slot, amount, facts)
    return event


@rt.rule("events.moved")
def moved(game: Game, facts: data.Facts, mover: Creature, feet: int) -> data.MovedEvent:
    """A creature has finished a movement of its own.

    Rule events.moved, from movement.yaml.
    """
    event = data.MovedEvent(mover, feet, facts)
    return event


@rt.rule("events.opening")
def opening(
    game: Game,
    facts: data.Facts,
    enemy: Creature,
    provoker: Creature,
    reason: Provocation,
    damage: int,
) -> data.OpeningEvent:
    """A threatened creature has dropped its guard; an attack that answers it records its damage here.

    Rule events.opening, from opportunity.yaml.
    """
    event = data.OpeningEvent(enemy, provoker, reason, damage, facts)
    facts, self = data.NO_FACTS, enemy
    # Phase: main
    actions.attack_of_opportunity__trigger(game, facts, self, event)
    return event


@rt.rule("events.passing")
def passing(game: Game, facts: data.Facts, mover: Creature) -> data.PassingEvent:
    """A creature is in a square that it is about to leave, part of the way along its route.

    Rule events.passing, from movement.yaml.
    """
    event = data.PassingEvent(mover, facts)
    return event


@rt.rule("events.round_end")
def round_end(game: Game, facts: data.Facts, creature: Creature) -> data.RoundEndEvent:
    """A round is over. It happens once for each creature in the turn order.

    Rule events.round_end, built in.
    """
    event = data.RoundEndEvent(creature, facts)
    return event


@rt.rule("events.round_start")
def round_start(game: Game, facts: data.Facts, creature: Creature) -> data.RoundStartEvent:
    """A round begins. It happens once for each creature in the turn order.

    Rule events.round_start, built in.
    """
    event = data.RoundStartEvent(creature, facts)
    return event


@rt.rule("events.time_passed")
def time_passed(game: Game, facts: data.Facts, creature: Creature, elapsed: int) -> data.TimePassedEvent:
    """The clock has moved. It happens once for each creature.

    Rule events.time_passed, built in.
    """
    event = data.TimePassedEvent(creature, elapsed, facts)
    return event


@rt.rule("events.turn_due")
def turn_due(game: Game, facts: data.Facts, creature: Creature, counts: bool = True) -> data.TurnDueEvent:
    """A creature's place in the turn order has come up. Cancelling it skips the turn.

    Rule events.turn_due, built in.
    """
    event = data.TurnDueEvent(creature, counts, facts)
    return event


@rt.rule("events.turn_end")
def turn_end(game: Game, facts: data.Facts, creature: Creature) -> data.TurnEndEvent:
    """A creature's turn is ending.

    Rule events.turn_end, built in.
    """
    event = data.TurnEndEvent(creature, facts)
    facts, self = data.NO_FACTS, creature
    # Phase: expire
    rt.clock.expire_at_turn(game, self, True)
    return event


@rt.rule("events.turn_start")
def turn_start(game: Game, facts: data.Facts, creature: Creature) -> data.TurnStartEvent:
    """A creature's turn begins.

    Rule events.turn_start, built in.
    """
    event = data.TurnStartEvent(creature, facts)
    facts, self = data.NO_FACTS, creature
    # Phase: expire
    rt.clock.expire_at_turn(game, self, False)
    # Phase: refresh
    rt.resources.refill(game, self, Resource.IMMEDIATE_ACTION)
    rt.resources.refill(game, self, Resource.MOVE_ACTION)
    rt.resources.refill(game, self, Resource.REACTION)
    rt.resources.refill(game, self, Resource.STANDARD_ACTION)
    rt.resources.refill(game, self, Resource.SWIFT_ACTION)
    return event
