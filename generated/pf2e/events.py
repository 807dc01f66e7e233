"""Events, each with its listeners in order.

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
from . import actions, conditions, data
from .enums import (
    Action,
    Condition,
    Degree,
    Feature,
    Pursuit,
    Resource,
    Statistic,
    Trait,
)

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
    """An action has been paid for, and can be answered or disrupted before it takes effect.

    Rule events.action_announced, from turns/turns.yaml.
    """
    event = data.ActionAnnouncedEvent(actor, action, traits, target, facts)
    facts, self = data.NO_FACTS, actor
    # Phase: main
    for self in game._each(game._timeline.creatures):
        if event.actor is self:
            conditions.breathing__triggers__casting(game, facts, self, event)
            if event.cancelled:
                return event
            conditions.choosing_targets__triggers__consent(game, facts, self, event)
            if event.cancelled:
                return event
        if event.actor is not self:
            if Condition.FASCINATED in self._present:
                for this in rt.conditions.lasting(self, Condition.FASCINATED):
                    conditions.fascinated__triggers__threatened(game, facts, self, event, this)
                    if event.cancelled:
                        return event
        if event.target is self:
            if Condition.FRIENDLY in self._present:
                for this in rt.conditions.lasting(self, Condition.FRIENDLY):
                    conditions.friendly__triggers__attacked(game, facts, self, event, this)
                    if event.cancelled:
                        return event
            if Condition.HELPFUL in self._present:
                for this in rt.conditions.lasting(self, Condition.HELPFUL):
                    conditions.helpful__triggers__attacked(game, facts, self, event, this)
                    if event.cancelled:
                        return event
        if event.actor is self:
            if Condition.IN_HIDING in self._present:
                for this in rt.conditions.lasting(self, Condition.IN_HIDING):
                    conditions.in_hiding__triggers__acting_openly(game, facts, self, event, this)
                    if event.cancelled:
                        return event
            conditions.risk_of_losing_actions__triggers__fumble(game, facts, self, event)
            if event.cancelled:
                return event
            conditions.taking_turns__triggers__count(game, facts, self, event)
            if event.cancelled:
                return event
            if Condition.UNDETECTED in self._present:
                for this in rt.conditions.lasting(self, Condition.UNDETECTED):
                    conditions.undetected__triggers__noise(game, facts, self, event, this)
                    if event.cancelled:
                        return event
    self = event.actor
    for self in game._each(game._timeline.creatures):
        if event.actor is not self:
            if Feature.OPPORTUNIST in self.features:
                actions.attack_of_opportunity__triggers__handling_or_shooting(game, facts, self, event)
                if event.cancelled:
                    return event
    self = event.actor
    # Phase: after_reactions
    conditions.taking_turns__triggers__cut_down(game, facts, self, event)
    if event.cancelled:
        return event
    # Phase: refresh
    self.feet_moved = 0
    self.just_entered_water = False
    self.openings_given = frozenset()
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
            if Condition.AVOIDING_NOTICE in self._present:
                for this in rt.conditions.lasting(self, Condition.AVOIDING_NOTICE):
                    conditions.avoiding_notice__triggers__giving_up(game, facts, self, event, this)
            if Condition.HOLDING_BREATH in self._present:
                conditions.holding_breath__triggers__exertion(game, facts, self, event)
            if Condition.HOLDING_BREATH in self._present:
                conditions.holding_breath__triggers__speech(game, facts, self, event)
        if Condition.IN_HIDING in self._present:
            for this in rt.conditions.lasting(self, Condition.IN_HIDING):
                conditions.in_hiding__triggers__after_any_action(game, facts, self, event, this)
        if event.actor is self:
            if Condition.IN_HIDING in self._present:
                for this in rt.conditions.lasting(self, Condition.IN_HIDING):
                    conditions.in_hiding__triggers__striking(game, facts, self, event, this)
            conditions.moving_on_the_spot__triggers__afterward(game, facts, self, event)
            conditions.repeated_attacks__triggers__count(game, facts, self, event)
            if Condition.SNEAKING in self._present:
                for this in rt.conditions.lasting(self, Condition.SNEAKING):
                    conditions.sneaking__triggers__done(game, facts, self, event, this)
            conditions.spending_spells__triggers__expend(game, facts, self, event)
            if Condition.SUSTAINING in self._present:
                for this in rt.conditions.lasting(self, Condition.SUSTAINING):
                    conditions.sustaining__triggers__disrupted(game, facts, self, event, this)
            if Condition.TAKING_COVER in self._present:
                for this in rt.conditions.lasting(self, Condition.TAKING_COVER):
                    conditions.taking_cover__triggers__attacked(game, facts, self, event, this)
            conditions.throwing_things__triggers__landing(game, facts, self, event)
            if Condition.UNDER_EFFECT in self._present:
                for this in rt.conditions.lasting(self, Condition.UNDER_EFFECT):
                    conditions.under_effect__triggers__broken_by_action(game, facts, self, event, this)
            if Condition.UNNOTICED in self._present:
                for this in rt.conditions.lasting(self, Condition.UNNOTICED):
                    conditions.unnoticed__triggers__ambush(game, facts, self, event, this)
        if event.target is self:
            if Condition.WRONG_FOOTED in self._present:
                for this in rt.conditions.lasting(self, Condition.WRONG_FOOTED):
                    conditions.wrong_footed__triggers__used_up(game, facts, self, event, this)
    self = event.actor
    for self in game._each(game._timeline.creatures):
        if event.actor is not self:
            if Condition.READIED in self._present:
                actions.use_readied_action__triggers__action(game, facts, self, event)
    self = event.actor
    return event


@rt.rule("events.activity_changed")
def activity_changed(game: Game, facts: data.Facts, explorer: Creature) -> data.ActivityChangedEvent:
    """A creature has given up whatever it was doing as it explored.

    Rule events.activity_changed, from exploration/activities.yaml.
    """
    event = data.ActivityChangedEvent(explorer, facts)
    facts, self = data.NO_FACTS, explorer
    # Phase: main
    if Condition.AVOIDING_NOTICE in self._present:
        for this in rt.conditions.lasting(self, Condition.AVOIDING_NOTICE):
            conditions.avoiding_notice__triggers__another_activity(game, facts, self, event, this)
    # Phase: refresh
    rt.conditions.remove(game, facts, self, Condition.DEFENDING)
    rt.conditions.remove(game, facts, self, Condition.DETECTING_MAGIC)
    rt.conditions.remove(game, facts, self, Condition.FOLLOWING_THE_EXPERT)
    rt.conditions.remove(game, facts, self, Condition.HUSTLING)
    rt.conditions.remove(game, facts, self, Condition.INVESTIGATING)
    rt.conditions.remove(game, facts, self, Condition.REPEATING_A_SPELL)
    rt.conditions.remove(game, facts, self, Condition.SCOUTING)
    rt.conditions.remove(game, facts, self, Condition.SEARCHING)
    rt.conditions.remove(game, facts, self, Condition.SUSTAINING_ON_THE_MOVE)
    return event


@rt.rule("events.attack_hit")
def attack_hit(
    game: Game,
    facts: data.Facts,
    victim: Creature,
    attacker: Creature,
    critical: bool,
) -> data.AttackHitEvent:
    """An attack roll has hit, and its damage has been dealt.

    Rule events.attack_hit, from attacks/strike.yaml.
    """
    event = data.AttackHitEvent(victim, attacker, critical, facts)
    facts, self = data.NO_FACTS, victim
    # Phase: main
    conditions.envenomed_attacks__triggers__exposure(game, facts, self, event)
    if Condition.HOLDING_BREATH in self._present:
        conditions.holding_breath__triggers__critical_hit(game, facts, self, event)
    conditions.poor_footing__triggers__hit(game, facts, self, event)
    return event


@rt.rule("events.check_due")
def check_due(game: Game, facts: data.Facts, roller: Creature, statistic: Statistic) -> data.CheckDueEvent:
    """A creature is about to roll a check.

    Rule events.check_due, from checks/rolling.yaml.
    """
    event = data.CheckDueEvent(roller, statistic, facts)
    facts, self = data.NO_FACTS, roller
    # Phase: main
    for self in game._each(game._timeline.creatures):
        if event.roller is not self:
            if Condition.READY_TO_AID in self._present:
                actions.aid__trigger(game, facts, self, event)
    self = event.roller
    return event


@rt.rule("events.check_rolled")
def check_rolled(
    game: Game,
    facts: data.Facts,
    roller: Creature,
    statistic: Statistic,
    outcome: Degree,
    withheld: bool,
) -> data.CheckRolledEvent:
    """A check has been rolled, and abilities may now adjust its degree.

    Rule events.check_rolled, from checks/rolling.yaml.
    """
    event = data.CheckRolledEvent(roller, statistic, outcome, withheld, facts)
    facts, self = data.NO_FACTS, roller
    # Phase: adjust
    if Condition.DEAFENED in self._present:
        conditions.deafened__triggers__nothing_to_hear(game, facts, self, event)
    conditions.sightlessness__triggers__nothing_to_see(game, facts, self, event)
    # Phase: main
    if Condition.MODIFIED in self._present:
        for this in rt.conditions.lasting(self, Condition.MODIFIED):
            conditions.modified__triggers__used_up(game, facts, self, event, this)
    conditions.poor_footing__triggers__failed_save(game, facts, self, event)
    conditions.splashing__triggers__spatter(game, facts, self, event)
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
    facts, self = data.NO_FACTS, creature
    # Phase: main
    conditions.buoyancy__triggers__afloat(game, facts, self, event)
    if event.cancelled:
        return event
    conditions.condition_immunity__triggers__unaffected(game, facts, self, event)
    if event.cancelled:
        return event
    conditions.condition_immunity__triggers__unaffected_by_parts(game, facts, self, event)
    if event.cancelled:
        return event
    conditions.only_objects_break__triggers__unbreakable(game, facts, self, event)
    if event.cancelled:
        return event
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
    for self in game._each(game._timeline.creatures):
        if event.creature is not self:
            if Condition.HELD in self._present:
                for this in rt.conditions.lasting(self, Condition.HELD):
                    conditions.held__triggers__holder_falls(game, facts, self, event, this)
        if Condition.MOUNTED in self._present:
            conditions.mounted__triggers__thrown(game, facts, self, event)
        if event.creature is self:
            if Condition.OCCUPIED in self._present:
                for this in rt.conditions.lasting(self, Condition.OCCUPIED):
                    conditions.occupied__triggers__passed_out(game, facts, self, event, this)
            conditions.staying_aloft__triggers__slain(game, facts, self, event)
            if Condition.TAKING_COVER in self._present:
                for this in rt.conditions.lasting(self, Condition.TAKING_COVER):
                    conditions.taking_cover__triggers__passed_out(game, facts, self, event, this)
    self = event.creature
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
    facts, self = data.NO_FACTS, creature
    # Phase: main
    if Condition.IN_HIDING in self._present:
        for this in rt.conditions.lasting(self, Condition.IN_HIDING):
            conditions.in_hiding__triggers__losing_a_screen(game, facts, self, event, this)
    return event


@rt.rule("events.cue_called")
def cue_called(game: Game, facts: data.Facts, waiter: Creature) -> data.CueCalledEvent:
    """The GM declares that what a creature was waiting for has happened.

    Rule events.cue_called, from turns/ready.yaml.
    """
    event = data.CueCalledEvent(waiter, facts)
    facts, self = data.NO_FACTS, waiter
    # Phase: main
    if Condition.READIED in self._present:
        actions.use_readied_action__triggers__called(game, facts, self, event)
    return event


@rt.rule("events.damage_incoming")
def damage_incoming(
    game: Game,
    facts: data.Facts,
    victim: Creature,
    blow: data.Blow,
) -> data.DamageIncomingEvent:
    """Damage is about to land, and can still be lessened.

    Rule events.damage_incoming, from damage/dealing.yaml.
    """
    event = data.DamageIncomingEvent(victim, blow, facts)
    facts, self = data.NO_FACTS, victim
    # Phase: main
    if Feature.SHIELD_TRAINING in self.features:
        actions.shield_block__trigger(game, facts, self, event)
    return event


@rt.rule("events.damage_taken")
def damage_taken(
    game: Game,
    facts: data.Facts,
    victim: Creature,
    amount: int,
    blow: data.Blow,
) -> data.DamageTakenEvent:
    """A creature has taken damage.

    Rule events.damage_taken, from damage/dealing.yaml.
    """
    event = data.DamageTakenEvent(victim, amount, blow, facts)
    facts, self = data.NO_FACTS, victim
    # Phase: main
    for self in game._each(game._timeline.creatures):
        if event.victim is self:
            if Condition.CONFUSED in self._present:
                conditions.confused__triggers__jolt(game, facts, self, event)
        if Condition.FASCINATED in self._present:
            for this in rt.conditions.lasting(self, Condition.FASCINATED):
                conditions.fascinated__triggers__hurt(game, facts, self, event, this)
        if event.victim is self:
            if Condition.HOLDING_BREATH in self._present:
                conditions.holding_breath__triggers__botched_save(game, facts, self, event)
            if Feature.INANIMATE in self.features:
                conditions.inanimate__triggers__breaks(game, facts, self, event)
            if Condition.UNCONSCIOUS in self._present:
                conditions.unconscious__triggers__pain(game, facts, self, event)
            if Condition.WOUNDED in self._present:
                for this in rt.conditions.lasting(self, Condition.WOUNDED):
                    conditions.wounded__triggers__hurt_again(game, facts, self, event, this)
    self = event.victim
    return event


@rt.rule("events.downtime_abandoned")
def downtime_abandoned(game: Game, facts: data.Facts, creature: Creature) -> data.DowntimeAbandonedEvent:
    """A creature has given up its pursuit before the end.

    Rule events.downtime_abandoned, from downtime/downtime.yaml.
    """
    event = data.DowntimeAbandonedEvent(creature, facts)
    facts, self = data.NO_FACTS, creature
    # Phase: refresh
    rt.conditions.remove(game, facts, self, Condition.RETRAINING_A_CLASS_FEATURE)
    rt.conditions.remove(game, facts, self, Condition.RETRAINING_A_FEAT)
    rt.conditions.remove(game, facts, self, Condition.RETRAINING_A_SKILL)
    return event


@rt.rule("events.downtime_finished")
def downtime_finished(
    game: Game,
    facts: data.Facts,
    creature: Creature,
    pursuit: Pursuit,
) -> data.DowntimeFinishedEvent:
    """A creature has put in all the days that its pursuit needed.

    Rule events.downtime_finished, from downtime/downtime.yaml.
    """
    event = data.DowntimeFinishedEvent(creature, pursuit, facts)
    facts, self = data.NO_FACTS, creature
    # Phase: main
    if Condition.RETRAINING_A_CLASS_FEATURE in self._present:
        for this in rt.conditions.lasting(self, Condition.RETRAINING_A_CLASS_FEATURE):
            conditions.retraining_a_class_feature__triggers__learned(game, facts, self, event, this)
    if Condition.RETRAINING_A_FEAT in self._present:
        for this in rt.conditions.lasting(self, Condition.RETRAINING_A_FEAT):
            conditions.retraining_a_feat__triggers__learned(game, facts, self, event, this)
    if Condition.RETRAINING_A_SKILL in self._present:
        for this in rt.conditions.lasting(self, Condition.RETRAINING_A_SKILL):
            conditions.retraining_a_skill__triggers__learned(game, facts, self, event, this)
    # Phase: refresh
    rt.conditions.remove(game, facts, self, Condition.RETRAINING_A_CLASS_FEATURE)
    rt.conditions.remove(game, facts, self, Condition.RETRAINING_A_FEAT)
    rt.conditions.remove(game, facts, self, Condition.RETRAINING_A_SKILL)
    return event


@rt.rule("events.encounter_end")
def encounter_end(game: Game, facts: data.Facts, creature: Creature) -> data.EncounterEndEvent:
    """An encounter is over. It happens once for each creature that was in the turn order.

    Rule events.encounter_end, built in.
    """
    event = data.EncounterEndEvent(creature, facts)
    facts, self = data.NO_FACTS, creature
    # Phase: refresh
    rt.conditions.remove(game, facts, self, Condition.DELAYING)
    rt.conditions.remove(game, facts, self, Condition.READIED)
    rt.conditions.remove(game, facts, self, Condition.RESUMED_TURN)
    self.attacks_made = 0
    self.actions_commanded = 0
    self.diagonals_moved = 0
    self.has_charged = False
    rt.resources.refill(game, self, Resource.ACTION)
    return event


@rt.rule("events.encounter_start")
def encounter_start(game: Game, facts: data.Facts, creature: Creature) -> data.EncounterStartEvent:
    """An encounter begins. It happens once for each creature in the turn order.

    Rule events.encounter_start, built in.
    """
    event = data.EncounterStartEvent(creature, facts)
    facts, self = data.NO_FACTS, creature
    # Phase: main
    if Condition.DEFENDING in self._present:
        conditions.defending__triggers__shield_up(game, facts, self, event)
    if Condition.IN_DOWNTIME in self._present:
        for this in rt.conditions.lasting(self, Condition.IN_DOWNTIME):
            conditions.in_downtime__triggers__called_to_arms(game, facts, self, event, this)
    if Condition.REPEATING_A_SPELL in self._present:
        for this in rt.conditions.lasting(self, Condition.REPEATING_A_SPELL):
            conditions.repeating_a_spell__triggers__in_effect(game, facts, self, event, this)
    if Condition.RIDDEN in self._present:
        conditions.ridden__triggers__keep_together(game, facts, self, event)
    if Condition.SUSTAINING_ON_THE_MOVE in self._present:
        for this in rt.conditions.lasting(self, Condition.SUSTAINING_ON_THE_MOVE):
            conditions.sustaining_on_the_move__triggers__still_up(game, facts, self, event, this)
    conditions.taking_turns__triggers__first_reaction(game, facts, self, event)
    if Condition.WOUNDED in self._present:
        for this in rt.conditions.lasting(self, Condition.WOUNDED):
            conditions.wounded__triggers__called_to_arms(game, facts, self, event, this)
    # Phase: refresh
    rt.conditions.remove(game, facts, self, Condition.AVOIDING_NOTICE)
    rt.conditions.remove(game, facts, self, Condition.DEFENDING)
    rt.conditions.remove(game, facts, self, Condition.DETECTING_MAGIC)
    rt.conditions.remove(game, facts, self, Condition.FOLLOWING_THE_EXPERT)
    rt.conditions.remove(game, facts, self, Condition.HUSTLING)
    rt.conditions.remove(game, facts, self, Condition.INVESTIGATING)
    rt.conditions.remove(game, facts, self, Condition.OCCUPIED)
    rt.conditions.remove(game, facts, self, Condition.REPEATING_A_SPELL)
    rt.conditions.remove(game, facts, self, Condition.SCOUTING)
    rt.conditions.remove(game, facts, self, Condition.SEARCHING)
    rt.conditions.remove(game, facts, self, Condition.SUSTAINING_ON_THE_MOVE)
    self.actions_taken = 0
    self.attacks_made = 0
    self.has_flown = False
    self.just_entered_water = False
    return event


@rt.rule("events.falling")
def falling(
    game: Game,
    facts: data.Facts,
    faller: Creature,
    feet: int,
    edge: data.Handhold | None = None,
    gentle: bool = rt.UNSET,
) -> data.FallingEvent:
    """A creature has begun to fall, and may yet catch hold of something or slow itself.

    Rule events.falling, from movement/falling.yaml.
    """
    event = data.FallingEvent(faller, feet, edge, gentle, facts)
    facts, self = data.NO_FACTS, faller
    # Phase: main
    actions.arrest_a_fall__trigger(game, facts, self, event)
    if event.cancelled:
        return event
    actions.grab_an_edge__trigger(game, facts, self, event)
    if event.cancelled:
        return event
    return event


@rt.rule("events.healed")
def healed(game: Game, facts: data.Facts, patient: Creature, amount: int) -> data.HealedEvent:
    """A creature has been healed.

    Rule events.healed, from health/hit_points.yaml.
    """
    event = data.HealedEvent(patient, amount, facts)
    return event


@rt.rule("events.initiative_rolled")
def initiative_rolled(
    game: Game,
    facts: data.Facts,
    roller: Creature,
    rolled: data.CheckRoll,
) -> data.InitiativeRolledEvent:
    """A creature has rolled initiative.

    Rule events.initiative_rolled, from turns/initiative.yaml.
    """
    event = data.InitiativeRolledEvent(roller, rolled, facts)
    facts, self = data.NO_FACTS, roller
    # Phase: main
    if Condition.AVOIDING_NOTICE in self._present:
        for this in rt.conditions.lasting(self, Condition.AVOIDING_NOTICE):
            conditions.avoiding_notice__triggers__stealing_up(game, facts, self, event, this)
    return event


@rt.rule("events.long_activity_completed")
def long_activity_completed(
    game: Game,
    facts: data.Facts,
    worker: Creature,
    label: str,
) -> data.LongActivityCompletedEvent:
    """A creature has put in all the time that an activity needs.

    Rule events.long_activity_completed, from turns/activities.yaml.
    """
    event = data.LongActivityCompletedEvent(worker, label, facts)
    return event


@rt.rule("events.moved")
def moved(game: Game, facts: data.Facts, mover: Creature, leaping: bool = False) -> data.MovedEvent:
    """A creature has entered a new square, willingly or not.

    Rule events.moved, from movement/moving.yaml.
    """
    event = data.MovedEvent(mover, leaping, facts)
    facts, self = data.NO_FACTS, mover
    # Phase: main
    for self in game._each(game._timeline.creatures):
        if event.mover is self:
            conditions.breathing__triggers__on_moving(game, facts, self, event)
            conditions.footfalls__triggers__tremor(game, facts, self, event)
            conditions.hazardous_terrain__triggers__harm(game, facts, self, event)
        if event.mover is not self:
            if Condition.HELD in self._present:
                for this in rt.conditions.lasting(self, Condition.HELD):
                    conditions.held__triggers__holder_moves(game, facts, self, event, this)
        if event.mover is self:
            if Condition.HELD in self._present:
                for this in rt.conditions.lasting(self, Condition.HELD):
                    conditions.held__triggers__torn_free(game, facts, self, event, this)
            if Condition.IN_HIDING in self._present:
                for this in rt.conditions.lasting(self, Condition.IN_HIDING):
                    conditions.in_hiding__triggers__leaving_cover(game, facts, self, event, this)
            if Condition.SNEAKING in self._present:
                for this in rt.conditions.lasting(self, Condition.SNEAKING):
                    conditions.sneaking__triggers__each_square(game, facts, self, event, this)
            conditions.touch_of_water__triggers__getting_in(game, facts, self, event)
    self = event.mover
    for self in game._each(game._timeline.creatures):
        if event.mover is not self:
            if Condition.READIED in self._present:
                actions.use_readied_action__triggers__movement(game, facts, self, event)
    self = event.mover
    # Phase: refresh
    rt.conditions.remove(game, facts, self, Condition.LEANING_OUT)
    rt.conditions.remove(game, facts, self, Condition.TAKING_COVER)
    return event


@rt.rule("events.opening_given")
def opening_given(
    game: Game,
    facts: data.Facts,
    mover: Creature,
    watchers: frozenset[Creature],
) -> data.OpeningGivenEvent:
    """A creature's movement lets those who have it in reach react.

    Rule events.opening_given, from movement/reactions.yaml.
    """
    event = data.OpeningGivenEvent(mover, watchers, facts)
    facts, self = data.NO_FACTS, mover
    # Phase: main
    for self in game._each(game._timeline.creatures):
        if event.mover is not self:
            if Feature.OPPORTUNIST in self.features:
                actions.attack_of_opportunity__triggers__movement(game, facts, self, event)
                if event.cancelled:
                    return event
    self = event.mover
    return event


@rt.rule("events.prepared")
def prepared(game: Game, facts: data.Facts, creature: Creature) -> data.PreparedEvent:
    """A creature has made its daily preparations, which refreshes anything limited by the day.

    Rule events.prepared, from exploration/preparations.yaml.
    """
    event = data.PreparedEvent(creature, facts)
    return event


@rt.rule("events.rested")
def rested(game: Game, facts: data.Facts, sleeper: Creature) -> data.RestedEvent:
    """A creature has had a full night's rest.

    Rule events.rested, from health/hit_points.yaml.
    """
    event = data.RestedEvent(sleeper, facts)
    facts, self = data.NO_FACTS, sleeper
    # Phase: main
    if Condition.DOOMED in self._present:
        conditions.doomed__triggers__ease(game, facts, self, event)
    if Condition.DRAINED in self._present:
        conditions.drained__triggers__ease(game, facts, self, event)
    # Phase: refresh
    rt.conditions.remove(game, facts, self, Condition.FATIGUED)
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


@rt.rule("events.stride_offered")
def stride_offered(
    game: Game,
    facts: data.Facts,
    mover: Creature,
    feet: int,
    following: Creature | None = None,
) -> data.StrideOfferedEvent:
    """A creature may Stride a short way for free, perhaps only after another creature.

    Rule events.stride_offered, from space/forced_movement.yaml.
    """
    event = data.StrideOfferedEvent(mover, feet, following, facts)
    facts, self = data.NO_FACTS, mover
    # Phase: main
    conditions.free_strides__triggers__offer(game, facts, self, event)
    return event


@rt.rule("events.time_passed")
def time_passed(game: Game, facts: data.Facts, creature: Creature, elapsed: int) -> data.TimePassedEvent:
    """The clock has moved. It happens once for each creature.

    Rule events.time_passed, built in.
    """
    event = data.TimePassedEvent(creature, elapsed, facts)
    facts, self = data.NO_FACTS, creature
    # Phase: main
    conditions.needing_sleep__triggers__hours_go_by(game, facts, self, event)
    if Condition.WOUNDED in self._present:
        for this in rt.conditions.lasting(self, Condition.WOUNDED):
            conditions.wounded__triggers__mend(game, facts, self, event, this)
    return event


@rt.rule("events.turn_due")
def turn_due(game: Game, facts: data.Facts, creature: Creature, counts: bool = True) -> data.TurnDueEvent:
    """A creature's place in the turn order has come up. Cancelling it skips the turn.

    Rule events.turn_due, built in.
    """
    event = data.TurnDueEvent(creature, counts, facts)
    facts, self = data.NO_FACTS, creature
    # Phase: main
    if Condition.DEAD in self._present:
        conditions.dead__triggers__no_turn(game, facts, self, event)
        if event.cancelled:
            return event
    if Condition.DELAYING in self._present:
        for this in rt.conditions.lasting(self, Condition.DELAYING):
            conditions.delaying__triggers__turn_lost(game, facts, self, event, this)
            if event.cancelled:
                return event
    if Condition.RESUMED_TURN in self._present:
        for this in rt.conditions.lasting(self, Condition.RESUMED_TURN):
            conditions.resumed_turn__triggers__carry_on(game, facts, self, event, this)
            if event.cancelled:
                return event
    return event


@rt.rule("events.turn_end")
def turn_end(game: Game, facts: data.Facts, creature: Creature) -> data.TurnEndEvent:
    """Persistent damage, afflictions and easing conditions come first, then triggered actions, breath and expiry.

    Rule events.turn_end, from turns/turns.yaml.
    """
    event = data.TurnEndEvent(creature, facts)
    facts, self = data.NO_FACTS, creature
    # Phase: persistent_damage
    conditions.lingering_harm__triggers__burn(game, facts, self, event)
    # Phase: afflictions
    conditions.running_its_course__triggers__saves(game, facts, self, event)
    # Phase: easing
    conditions.breathing__triggers__as_the_turn_ends(game, facts, self, event)
    if Condition.FRIGHTENED in self._present:
        conditions.frightened__triggers__fade(game, facts, self, event)
    # Phase: main
    if Condition.PASSING_THROUGH in self._present:
        conditions.passing_through__triggers__squeezed_out(game, facts, self, event)
    conditions.staying_aloft__triggers__stall(game, facts, self, event)
    if Condition.SUFFOCATING in self._present:
        for this in rt.conditions.lasting(self, Condition.SUFFOCATING):
            conditions.suffocating__triggers__choke(game, facts, self, event, this)
    conditions.treading_water__triggers__drift(game, facts, self, event)
    for self in game._each(game._timeline.creatures):
        if event.creature is not self:
            if Condition.READIED in self._present:
                actions.use_readied_action__triggers__end_of_turn(game, facts, self, event)
    self = event.creature
    # Phase: breath
    if Condition.HOLDING_BREATH in self._present:
        conditions.holding_breath__triggers__each_turn(game, facts, self, event)
    # Phase: expire
    rt.clock.expire_at_turn(game, self, True)
    rt.conditions.remove(game, facts, self, Condition.LEANING_OUT)
    rt.conditions.remove(game, facts, self, Condition.RESUMED_TURN)
    conditions.taking_turns__triggers__leftovers(game, facts, self, event)
    conditions.taking_turns__triggers__stun_waited_out(game, facts, self, event)
    # Phase: refresh
    self.actions_taken = 0
    self.attacks_made = 0
    self.exerted = False
    self.actions_commanded = 0
    self.diagonals_moved = 0
    self.has_flown = False
    self.has_swum = False
    self.just_entered_water = False
    self.helped_this_round = False
    # Phase: over
    for self in game._each(game._timeline.creatures):
        if event.creature is not self:
            if Condition.DELAYING in self._present:
                actions.rejoin__trigger(game, facts, self, event)
    self = event.creature
    return event


@rt.rule("events.turn_start")
def turn_start(game: Game, facts: data.Facts, creature: Creature) -> data.TurnStartEvent:
    """Durations run down, then come healing, triggered actions, recovery and waking, and last of all new actions.

    Rule events.turn_start, from turns/turns.yaml.
    """
    game._spend(12)
    event = data.TurnStartEvent(creature, facts)
    facts, self = data.NO_FACTS, creature
    # Phase: expire
    rt.clock.expire_at_turn(game, self, False)
    rt.conditions.remove(game, facts, self, Condition.DELAYING)
    rt.conditions.remove(game, facts, self, Condition.READIED)
    rt.conditions.remove(game, facts, self, Condition.READY_TO_AID)
    # Phase: early_recovery
    conditions.taking_turns__triggers__early_recovery(game, facts, self, event)
    # Phase: healing
    conditions.breathing__triggers__each_turn(game, facts, self, event)
    conditions.healing_over_time__triggers__fast_healing(game, facts, self, event)
    conditions.healing_over_time__triggers__regeneration(game, facts, self, event)
    # Phase: main
    for self in game._each(game._timeline.creatures):
        if Condition.IN_HIDING in self._present:
            for this in rt.conditions.lasting(self, Condition.IN_HIDING):
                conditions.in_hiding__triggers__as_turns_start(game, facts, self, event, this)
        if event.creature is self:
            if Condition.SHRUGGING_OFF in self._present:
                for this in rt.conditions.lasting(self, Condition.SHRUGGING_OFF):
                    conditions.shrugging_off__triggers__keeps_up(game, facts, self, event, this)
            conditions.touch_of_water__triggers__staying_in(game, facts, self, event)
    self = event.creature
    for self in game._each(game._timeline.creatures):
        if event.creature is self:
            if Feature.IRON_NERVES in self.features:
                actions.steel_yourself__trigger(game, facts, self, event)
        if event.creature is not self:
            if Condition.READIED in self._present:
                actions.use_readied_action__triggers__start_of_turn(game, facts, self, event)
        if Feature.BORN_LEADER in self.features:
            actions.word_of_courage__trigger(game, facts, self, event)
    self = event.creature
    # Phase: recovery
    if Condition.DYING in self._present:
        conditions.dying__triggers__recovery(game, facts, self, event)
    # Phase: waking
    if Condition.UNCONSCIOUS in self._present:
        conditions.unconscious__triggers__noise(game, facts, self, event)
    # Phase: refresh
    self.actions_lost = 0
    self.attacks_made = 0
    self.exerted = False
    self.diagonals_moved = 0
    self.feet_pushed = 0
    self.has_charged = False
    self.has_swum = False
    self.stirring = False
    rt.resources.refill(game, self, Resource.ACTION)
    rt.resources.refill(game, self, Resource.EXTRA_ACTION)
    rt.resources.refill(game, self, Resource.REACTION)
    # Phase: stun
    for self in game._each(game._timeline.creatures):
        if event.creature is not self:
            if Condition.RIDDEN in self._present:
                conditions.ridden__triggers__stun_costs_commands(game, facts, self, event)
        if event.creature is self:
            if Condition.RIDDEN in self._present:
                conditions.ridden__triggers__stun_is_not_paid_twice(game, facts, self, event)
            if Condition.STUNNED in self._present:
                conditions.stunned__triggers__pay_off(game, facts, self, event)
    self = event.creature
    # Phase: actions_regained
    conditions.obeying_commands__triggers__already_spent(game, facts, self, event)
    if Condition.RIDDEN in self._present:
        conditions.ridden__triggers__idle(game, facts, self, event)
    if Condition.RIDDEN in self._present:
        conditions.ridden__triggers__waiting(game, facts, self, event)
    if Condition.SLOWED in self._present:
        conditions.slowed__triggers__lag(game, facts, self, event)
    if Condition.STUNNED_FOR_A_TIME in self._present:
        conditions.stunned_for_a_time__triggers__lose_all(game, facts, self, event)
    return event
