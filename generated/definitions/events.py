"""Events, each with its listeners in order.

Written by Rulebinder from the pack definitions. Change the YAML, not this file.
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
from .enums import Action, Condition, Feature, GearSlot, Provocation, Resource, Trait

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
    conditions.attack_sequence__triggers__count_it(game, facts, self, event)
    if event.cancelled:
        return event
    conditions.free_actions__triggers__note_it(game, facts, self, event)
    if event.cancelled:
        return event
    conditions.immediate_actions__triggers__commit(game, facts, self, event)
    if event.cancelled:
        return event
    conditions.open_to_attack__triggers__provoking_action(game, facts, self, event)
    if event.cancelled:
        return event
    for self in game._each(game._timeline.creatures):
        if event.actor is not self:
            if Feature.COUNTERSPELLER in self.features:
                actions.counterspell__trigger(game, facts, self, event)
                if event.cancelled:
                    return event
    self = event.actor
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
    facts, self = data.NO_FACTS, actor
    # Phase: main
    for self in game._each(game._timeline.creatures):
        if event.actor is self:
            if Condition.CHARGING in self._present:
                for this in rt.conditions.lasting(self, Condition.CHARGING):
                    conditions.charging__triggers__finish(game, facts, self, event, this)
            conditions.gear_in_hand__triggers__track_movement(game, facts, self, event)
        if event.actor is not self:
            conditions.watching_for_triggers__triggers__watch(game, facts, self, event)
    self = event.actor
    # Phase: refresh
    rt.conditions.remove(game, facts, self, Condition.OFF_BALANCE)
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
    facts, self = data.NO_FACTS, creature
    # Phase: main
    if Condition.GRAPPLING in self._present:
        for this in rt.conditions.lasting(self, Condition.GRAPPLING):
            conditions.grappling__triggers__collapse(game, facts, self, event, this)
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
    facts, self = data.NO_FACTS, victim
    # Phase: main
    for self in game._each(game._timeline.creatures):
        if event.victim is not self:
            if Condition.SWALLOWED in self._present:
                for this in rt.conditions.lasting(self, Condition.SWALLOWED):
                    conditions.swallowed__triggers__cut_free(game, facts, self, event, this)
    self = event.victim
    return event


@rt.rule("events.encounter_end")
def encounter_end(game: Game, facts: data.Facts, creature: Creature) -> data.EncounterEndEvent:
    """An encounter is over. It happens once for each creature that was in the turn order.

    Rule events.encounter_end, built in.
    """
    event = data.EncounterEndEvent(creature, facts)
    facts, self = data.NO_FACTS, creature
    # Phase: refresh
    rt.conditions.remove(game, facts, self, Condition.COMMITTED)
    rt.conditions.remove(game, facts, self, Condition.DELAYING)
    rt.conditions.remove(game, facts, self, Condition.TURN_SPENT)
    return event


@rt.rule("events.encounter_start")
def encounter_start(game: Game, facts: data.Facts, creature: Creature) -> data.EncounterStartEvent:
    """An encounter begins. It happens once for each creature in the turn order.

    Rule events.encounter_start, built in.
    """
    event = data.EncounterStartEvent(creature, facts)
    facts, self = data.NO_FACTS, creature
    # Phase: refresh
    rt.resources.refill(game, self, Resource.COUNTER_ATTEMPT)
    rt.resources.refill(game, self, Resource.IMMEDIATE_ACTION)
    rt.resources.refill(game, self, Resource.OPPORTUNITY_ATTACK)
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
    facts, self = data.NO_FACTS, owner
    # Phase: main
    conditions.gear_in_hand__triggers__destroyed(game, facts, self, event)
    return event


@rt.rule("events.moved")
def moved(game: Game, facts: data.Facts, mover: Creature, feet: int) -> data.MovedEvent:
    """A creature has finished a movement of its own.

    Rule events.moved, from movement.yaml.
    """
    event = data.MovedEvent(mover, feet, facts)
    facts, self = data.NO_FACTS, mover
    # Phase: main
    for self in game._each(game._timeline.creatures):
        if event.mover is not self:
            conditions.watching_for_triggers__triggers__watch_movement(game, facts, self, event)
    self = event.mover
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
    facts, self = data.NO_FACTS, mover
    # Phase: main
    for self in game._each(game._timeline.creatures):
        if event.mover is not self:
            conditions.watching_for_triggers__triggers__watch_passing(game, facts, self, event)
    self = event.mover
    return event


@rt.rule("events.round_end")
def round_end(game: Game, facts: data.Facts, creature: Creature) -> data.RoundEndEvent:
    """A round is over. It happens once for each creature in the turn order.

    Rule events.round_end, built in.
    """
    event = data.RoundEndEvent(creature, facts)
    facts, self = data.NO_FACTS, creature
    # Phase: main
    if Condition.IN_CONTROL in self._present:
        conditions.in_control__triggers__turn_never_taken(game, facts, self, event)
    # Phase: refresh
    rt.conditions.remove(game, facts, self, Condition.DELAYING)
    rt.conditions.remove(game, facts, self, Condition.TURN_SPENT)
    return event


@rt.rule("events.round_start")
def round_start(game: Game, facts: data.Facts, creature: Creature) -> data.RoundStartEvent:
    """A round begins. It happens once for each creature in the turn order.

    Rule events.round_start, built in.
    """
    event = data.RoundStartEvent(creature, facts)
    facts, self = data.NO_FACTS, creature
    # Phase: main
    conditions.immediate_actions__triggers__new_round(game, facts, self, event)
    return event


@rt.rule("events.time_passed")
def time_passed(game: Game, facts: data.Facts, creature: Creature, elapsed: int) -> data.TimePassedEvent:
    """The clock has moved. It happens once for each creature.

    Rule events.time_passed, built in.
    """
    event = data.TimePassedEvent(creature, elapsed, facts)
    facts, self = data.NO_FACTS, creature
    # Phase: main
    conditions.immediate_actions__triggers__waiting(game, facts, self, event)
    conditions.natural_recovery__triggers__time_heals(game, facts, self, event)
    return event


@rt.rule("events.trigger_met")
def trigger_met(
    game: Game,
    facts: data.Facts,
    holder: Creature,
    cause_of_it: Creature,
) -> data.TriggerMetEvent:
    """The trigger of a held action has come about.

    Rule events.trigger_met, from turns/held_actions.yaml.
    """
    event = data.TriggerMetEvent(holder, cause_of_it, facts)
    facts, self = data.NO_FACTS, holder
    # Phase: main
    actions.release_held_action__trigger(game, facts, self, event)
    return event


@rt.rule("events.turn_due")
def turn_due(game: Game, facts: data.Facts, creature: Creature, counts: bool = True) -> data.TurnDueEvent:
    """A creature's place in the turn order has come up. Cancelling it skips the turn.

    Rule events.turn_due, built in.
    """
    event = data.TurnDueEvent(creature, counts, facts)
    facts, self = data.NO_FACTS, creature
    # Phase: main
    if Condition.DELAYING in self._present:
        for this in rt.conditions.lasting(self, Condition.DELAYING):
            conditions.delaying__triggers__carry_on(game, facts, self, event, this)
            if event.cancelled:
                return event
    if Condition.TURN_SPENT in self._present:
        conditions.turn_spent__triggers__skip(game, facts, self, event)
        if event.cancelled:
            return event
    return event


@rt.rule("events.turn_end")
def turn_end(game: Game, facts: data.Facts, creature: Creature) -> data.TurnEndEvent:
    """A creature's turn is ending.

    Rule events.turn_end, built in.
    """
    event = data.TurnEndEvent(creature, facts)
    facts, self = data.NO_FACTS, creature
    # Phase: main
    for self in game._each(game._timeline.creatures):
        if event.creature is not self:
            if Condition.DELAYING in self._present:
                for this in rt.conditions.lasting(self, Condition.DELAYING):
                    conditions.delaying__triggers__step_in(game, facts, self, event, this)
        if event.creature is self:
            if Condition.IN_CONTROL in self._present:
                conditions.in_control__triggers__submission_lapses(game, facts, self, event)
    self = event.creature
    # Phase: expire
    rt.clock.expire_at_turn(game, self, True)
    # Phase: refresh
    self.on_the_move = False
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
    # Phase: main
    if Condition.DYING in self._present:
        conditions.dying__triggers__death_save(game, facts, self, event)
    if Condition.GRAPPLING in self._present:
        for this in rt.conditions.lasting(self, Condition.GRAPPLING):
            conditions.grappling__triggers__free_attempt(game, facts, self, event, this)
    conditions.immediate_actions__triggers__new_turn(game, facts, self, event)
    if Condition.IN_CONTROL in self._present:
        conditions.in_control__triggers__hold_never_released(game, facts, self, event)
    # Phase: refresh
    self.attacks_made = 0
    self.free_actions_taken = frozenset()
    self.held = None
    self.on_the_move = False
    self.tried_submission = False
    rt.resources.refill(game, self, Resource.ATTACK_ACTION)
    rt.resources.refill(game, self, Resource.MOVE_ACTION)
    rt.resources.refill(game, self, Resource.STANDARD_ACTION)
    rt.resources.refill(game, self, Resource.SWIFT_ACTION)
    return event
