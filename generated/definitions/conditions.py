"""What conditions and features do, besides their modifiers.

Written by Rulebinder from the pack definitions. Change the YAML, not this file.
"""

# The code follows the shape of the rules, which may test what a type checker or linter could have foreseen.
# mypy: disable-error-code="comparison-overlap"
# ruff: noqa: B018, B023, C409, F841, FURB110, FURB136, I001, PIE800, PLR0124, PLR0133, PLR1711, PLR1714, PLR1716
# ruff: noqa: PLR1730, PLW0127, RUF034, RUF100, SIM102, SIM103, SIM109, SIM114, SIM201, SIM202, SIM208, SIM210, SIM211
# ruff: noqa: SIM220, SIM221, SIM222, SIM223, UP034

from __future__ import annotations

import math
from fractions import Fraction
from typing import TYPE_CHECKING, cast

from .. import _runtime as rt
from . import data, events, formulas, procedures, questions, statistics
from .enums import Action, Condition, Cue, DamageType, Statistic, Trait

if TYPE_CHECKING:
    from .game import Creature, Game

rt.quicken_enums(globals())


@rt.rule("features.attack_sequence.triggers.count_it")
def attack_sequence__triggers__count_it(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.ActionAnnouncedEvent,
) -> None:
    """Each attack action that you use makes the next one less accurate.

    Rule features.attack_sequence.triggers.count_it, from combat/attack_actions.yaml.
    """
    if Trait.ATTACK_ACTION not in event.traits:
        return
    self.attacks_made = rt.bounded(self.attacks_made + 1)


@rt.rule("conditions.being_digested.on_loss")
def being_digested__on_loss(
    game: Game,
    facts: data.Facts,
    self: Creature,
    this: None,
    value: int,
    expired: bool,
) -> None:
    """You have been swallowed, and die when this runs out.

    Rule conditions.being_digested.on_loss, from maneuvers/swallow_whole.yaml.
    """
    if expired:
        procedures.die(game, facts, self)


@rt.rule("conditions.charging.triggers.finish")
def charging__triggers__finish(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.ActionFinishedEvent,
    this: rt.Application[data.ChargingFields],
) -> None:
    """Your charge adds force to its own attacks, and leaves you open until your next turn.

    Rule conditions.charging.triggers.finish, from maneuvers/charge.yaml.
    """
    if event.action is not Action.CHARGE:
        return
    with game._deeper:
        this.fields = rt.changed(this.fields, over=True)


@rt.rule("conditions.delaying.triggers.step_in")
def delaying__triggers__step_in(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.TurnEndEvent,
    this: rt.Application[data.DelayingFields],
) -> None:
    """You are waiting to take your turn, and your place in the order moves to wherever you take it.

    Rule conditions.delaying.triggers.step_in, from turns/initiative.yaml.
    """
    if not (formulas.can_act(game, facts, self) and not this.fields.stepping_in):
        return
    with game._deeper:
        if questions.stop_delaying(game, facts, self):
            ahead: Creature | None = rt.first(
                reversed(
                    tuple(
                        [
                            other
                            for other in game._each(_items)
                            if Condition.DELAYING in other._present
                            and rt.conditions.value_of(other, Condition.DELAYING, {"stepping_in": True}) > 0
                        ]
                    )
                    if (_items := game._timeline.order)
                    else ()
                )
            )
            rt.clock.place(game, self, ahead if ahead is not None else event.creature, True)
            this.fields = rt.changed(this.fields, stepping_in=True)


@rt.rule("conditions.delaying.triggers.carry_on")
def delaying__triggers__carry_on(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.TurnDueEvent,
    this: rt.Application[data.DelayingFields],
) -> None:
    """You are waiting to take your turn, and your place in the order moves to wherever you take it.

    Rule conditions.delaying.triggers.carry_on, from turns/initiative.yaml.
    """
    with game._deeper:
        may_struggle: bool = (
            Condition.GRAPPLING in self._present
            and Condition.IN_CONTROL not in self._present
            and not this.fields.has_struggled
        )
        rt.clock.resume_turn(game, self)
        rt.conditions.remove(game, facts, self, Condition.DELAYING)
        rt.conditions.remove(game, facts, self, Condition.COMMITTED)
        if may_struggle:
            procedures.struggle_against(game, facts, self, rt.known(formulas.partner_of(game, facts, self)))


@rt.rule("conditions.down.on_gain")
def down__on_gain(game: Game, facts: data.Facts, self: Creature, this: None, value: int) -> None:
    """With no HP left you lie unconscious, helpless and open to a kill-shot.

    Rule conditions.down.on_gain, from health/hit_points.yaml.
    """
    rt.conditions.apply(game, facts, self, Condition.DYING, 1, None)


@rt.rule("conditions.down.on_loss")
def down__on_loss(
    game: Game,
    facts: data.Facts,
    self: Creature,
    this: None,
    value: int,
    expired: bool,
) -> None:
    """With no HP left you lie unconscious, helpless and open to a kill-shot.

    Rule conditions.down.on_loss, from health/hit_points.yaml.
    """
    procedures.stop_dying(game, facts, self)


@rt.rule("conditions.dying.triggers.death_save")
def dying__triggers__death_save(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.TurnStartEvent,
) -> None:
    """You are bleeding out, and make a death save as each of your turns begins.

    Rule conditions.dying.triggers.death_save, from health/death_saves.yaml.
    """
    with game._deeper:
        procedures.make_death_save(game, facts, self)


@rt.rule("features.free_actions.triggers.note_it")
def free_actions__triggers__note_it(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.ActionAnnouncedEvent,
) -> None:
    """On your turn you may take each free action once, for as many as the Definition Master allows.

    Rule features.free_actions.triggers.note_it, from turns/budget.yaml.
    """
    if Trait.FREE not in event.traits:
        return
    self.free_actions_taken = rt.sized(self.free_actions_taken | frozenset({event.action}))
    if not questions.free_action_fits(game, facts, self, event.action):
        event.cancelled = True


@rt.rule("features.gear_in_hand.triggers.track_movement")
def gear_in_hand__triggers__track_movement(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.ActionFinishedEvent,
) -> None:
    """Moving gives you the chance to draw a weapon, and gear with no hit points left is lost.

    Rule features.gear_in_hand.triggers.track_movement, from gear/handling.yaml.
    """
    if Trait.FREE in event.traits:
        return
    self.on_the_move = event.completed and Trait.MOVEMENT in event.traits and Trait.ATTACK not in event.traits


@rt.rule("features.gear_in_hand.triggers.destroyed")
def gear_in_hand__triggers__destroyed(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.ItemDamagedEvent,
) -> None:
    """Moving gives you the chance to draw a weapon, and gear with no hit points left is lost.

    Rule features.gear_in_hand.triggers.destroyed, from gear/handling.yaml.
    """
    if rt.known(formulas.durability_of(game, facts, self, event.slot)).hp > 0:
        return
    with game._deeper:
        procedures.lose_item(game, facts, self, event.slot)


@rt.rule("conditions.grappling.triggers.free_attempt")
def grappling__triggers__free_attempt(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.TurnStartEvent,
    this: rt.Application[data.GrapplingFields],
) -> None:
    """You cannot move, gesture or threaten, and are flat-footed to all but the other grappler.

    Rule conditions.grappling.triggers.free_attempt, from maneuvers/grapple.yaml.
    """
    if not (
        Condition.IN_CONTROL not in self._present
        and (not game._timeline.waiting or formulas.could_break_hold(game, facts, self, this.fields.partner))
    ):
        return
    with game._deeper:
        procedures.struggle_against(game, facts, self, this.fields.partner)


@rt.rule("conditions.grappling.triggers.collapse")
def grappling__triggers__collapse(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.ConditionGainedEvent,
    this: rt.Application[data.GrapplingFields],
) -> None:
    """You cannot move, gesture or threaten, and are flat-footed to all but the other grappler.

    Rule conditions.grappling.triggers.collapse, from maneuvers/grapple.yaml.
    """
    if event.condition is not Condition.UNABLE_TO_ACT:
        return
    with game._deeper:
        procedures.end_grapple(game, facts, self)


@rt.rule("conditions.holding_breath.on_loss")
def holding_breath__on_loss(
    game: Game,
    facts: data.Facts,
    self: Creature,
    this: None,
    value: int,
    expired: bool,
) -> None:
    """You have been swallowed, and pass out when this runs out.

    Rule conditions.holding_breath.on_loss, from maneuvers/swallow_whole.yaml.
    """
    if expired:
        rt.conditions.apply(game, facts, self, Condition.SMOTHERED, 1, None)


@rt.rule("features.immediate_actions.triggers.new_round")
def immediate_actions__triggers__new_round(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.RoundStartEvent,
) -> None:
    """Your immediate action returns each round, and using it commits you to that kind.

    Rule features.immediate_actions.triggers.new_round, from turns/immediate.yaml.
    """
    if game._options.immediates_return_on_turn:
        return
    with game._deeper:
        procedures.renew_immediates(game, facts, self)


@rt.rule("features.immediate_actions.triggers.new_turn")
def immediate_actions__triggers__new_turn(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.TurnStartEvent,
) -> None:
    """Your immediate action returns each round, and using it commits you to that kind.

    Rule features.immediate_actions.triggers.new_turn, from turns/immediate.yaml.
    """
    if not (game._options.immediates_return_on_turn or not (game._timeline.round > 0)):
        return
    with game._deeper:
        procedures.renew_immediates(game, facts, self)


@rt.rule("features.immediate_actions.triggers.waiting")
def immediate_actions__triggers__waiting(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.TimePassedEvent,
) -> None:
    """Your immediate action returns each round, and using it commits you to that kind.

    Rule features.immediate_actions.triggers.waiting, from turns/immediate.yaml.
    """
    if not ((game._timeline.round > 0) and not game._options.immediates_return_on_turn):
        return
    with game._deeper:
        procedures.renew_immediates(game, facts, self)


@rt.rule("features.immediate_actions.triggers.commit")
def immediate_actions__triggers__commit(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.ActionAnnouncedEvent,
) -> None:
    """Your immediate action returns each round, and using it commits you to that kind.

    Rule features.immediate_actions.triggers.commit, from turns/immediate.yaml.
    """
    if formulas.immediate_kind(game, facts, event.traits) is None:
        return
    with game._deeper:
        rt.conditions.apply(
            game,
            facts,
            self,
            Condition.COMMITTED,
            1,
            data.CommittedFields(kind=rt.known(formulas.immediate_kind(game, facts, event.traits))),
            until=rt.clock.turn_moment(game, self, 1, False)
        )


@rt.rule("conditions.in_control.triggers.submission_lapses")
def in_control__triggers__submission_lapses(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.TurnEndEvent,
) -> None:
    """You are the aggressor of your grapple, and may try its options.

    Rule conditions.in_control.triggers.submission_lapses, from maneuvers/grapple.yaml.
    """
    if not (
        not self.tried_submission
        and Condition.DELAYING not in self._present
        and not formulas.holds_back_submission(game, facts, self)
    ):
        return
    with game._deeper:
        rt.conditions.remove(game, facts, rt.known(formulas.partner_of(game, facts, self)), Condition.IN_SUBMISSION)


@rt.rule("conditions.in_control.triggers.turn_never_taken")
def in_control__triggers__turn_never_taken(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.RoundEndEvent,
) -> None:
    """You are the aggressor of your grapple, and may try its options.

    Rule conditions.in_control.triggers.turn_never_taken, from maneuvers/grapple.yaml.
    """
    if not (not self.tried_submission and not formulas.holds_back_submission(game, facts, self)):
        return
    with game._deeper:
        rt.conditions.remove(game, facts, rt.known(formulas.partner_of(game, facts, self)), Condition.IN_SUBMISSION)


@rt.rule("conditions.in_control.triggers.hold_never_released")
def in_control__triggers__hold_never_released(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.TurnStartEvent,
) -> None:
    """You are the aggressor of your grapple, and may try its options.

    Rule conditions.in_control.triggers.hold_never_released, from maneuvers/grapple.yaml.
    """
    if not formulas.holds_back_submission(game, facts, self):
        return
    with game._deeper:
        rt.conditions.remove(game, facts, rt.known(formulas.partner_of(game, facts, self)), Condition.IN_SUBMISSION)


@rt.rule("conditions.modified.on_gain")
def modified__on_gain(
    game: Game,
    facts: data.Facts,
    self: Creature,
    this: rt.Application[data.ModifiedFields],
    value: int,
) -> None:
    """A spell, feat or item from outside these rules changes one of your numbers.

    Rule conditions.modified.on_gain, from rolls/stacking.yaml.
    """
    if this.fields.statistic is Statistic.MAX_HP and self.hp > statistics.max_hp(game, facts, self):
        procedures.lose_hp(game, facts, self, self.hp - statistics.max_hp(game, facts, self))


@rt.rule("conditions.modified.on_loss")
def modified__on_loss(
    game: Game,
    facts: data.Facts,
    self: Creature,
    this: rt.Application[data.ModifiedFields],
    value: int,
    expired: bool,
) -> None:
    """A spell, feat or item from outside these rules changes one of your numbers.

    Rule conditions.modified.on_loss, from rolls/stacking.yaml.
    """
    if this.fields.statistic is Statistic.MAX_HP and self.hp > statistics.max_hp(game, facts, self):
        procedures.lose_hp(game, facts, self, self.hp - statistics.max_hp(game, facts, self))


@rt.rule("features.natural_recovery.triggers.time_heals")
def natural_recovery__triggers__time_heals(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.TimePassedEvent,
) -> None:
    """Time mends you a point at a time, at your daily rates, unless you are dying or dead.

    Rule features.natural_recovery.triggers.time_heals, from health/recovery.yaml.
    """
    if not (not formulas.is_unhurt(game, facts, self) and Condition.DEAD not in self._present):
        return
    with game._deeper:
        since: int = self.time_recovering
        if game._trace:
            game._trace.let("since = self.time_recovering", since)
        self.time_recovering = rt.bounded(self.time_recovering + event.elapsed)
        self.time_recovering = rt.bounded(
            self.time_recovering - math.floor(Fraction(self.time_recovering, 14400)) * 14400
        )
        if Condition.DYING not in self._present:
            procedures.recover(game, facts, self, Fraction(event.elapsed, 14400), Fraction(since, 14400))


@rt.rule("features.open_to_attack.triggers.provoking_action")
def open_to_attack__triggers__provoking_action(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.ActionAnnouncedEvent,
) -> None:
    """An action that provokes is answered first, and is lost if that leaves you unable to act.

    Rule features.open_to_attack.triggers.provoking_action, from opportunity.yaml.
    """
    if Trait.PROVOKES not in event.traits:
        return
    with game._deeper:
        procedures.provoke(game, facts, self)
        if not formulas.can_act(game, facts, self):
            event.cancelled = True


@rt.rule("conditions.swallowed.triggers.cut_free")
def swallowed__triggers__cut_free(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.DamagedEvent,
    this: rt.Application[data.SwallowedFields],
) -> None:
    """You are inside another creature, and must cut your way out before your air fails.

    Rule conditions.swallowed.triggers.cut_free, from maneuvers/swallow_whole.yaml.
    """
    if not (event.victim is this.fields.swallower and event.source is self):
        return
    with game._deeper:
        this.fields = rt.changed(
            this.fields,
            cut=rt.bounded(
                this.fields.cut
                + (
                    sum(
                        part.amount
                        for part in game._each(event.parts)
                        if DamageType.SLASHING in part.types or DamageType.PIERCING in part.types
                    )
                    if event.parts
                    else 0
                )
            )
        )
        if this.fields.cut >= formulas.damage_to_cut_free(game, facts, this.fields.swallower):
            rt.conditions.remove(game, facts, self, Condition.SWALLOWED)


@rt.rule("conditions.swallowed.on_gain")
def swallowed__on_gain(
    game: Game,
    facts: data.Facts,
    self: Creature,
    this: rt.Application[data.SwallowedFields],
    value: int,
) -> None:
    """You are inside another creature, and must cut your way out before your air fails.

    Rule conditions.swallowed.on_gain, from maneuvers/swallow_whole.yaml.
    """
    self.position = None
    rt.conditions.apply(
        game,
        facts,
        self,
        Condition.HOLDING_BREATH,
        1,
        None,
        until=rt.clock.turn_moment(game, this.fields.swallower, 3, False)
    )
    rt.conditions.apply(
        game,
        facts,
        self,
        Condition.BEING_DIGESTED,
        1,
        None,
        until=rt.clock.turn_moment(game, this.fields.swallower, 20, False)
    )


@rt.rule("conditions.swallowed.on_loss")
def swallowed__on_loss(
    game: Game,
    facts: data.Facts,
    self: Creature,
    this: rt.Application[data.SwallowedFields],
    value: int,
    expired: bool,
) -> None:
    """You are inside another creature, and must cut your way out before your air fails.

    Rule conditions.swallowed.on_loss, from maneuvers/swallow_whole.yaml.
    """
    for peril in game._each((Condition.HOLDING_BREATH, Condition.SMOTHERED, Condition.BEING_DIGESTED)):
        rt.conditions.remove(game, facts, self, peril)
    self.position = (
        rt.first(
            spot
            for steps in game._each(_items)
            if this.fields.swallower.position is not None
            for spot in game._each(
                rt.grid.around(rt.ordered(formulas.space_of(game, facts, this.fields.swallower)), steps)
            )
            if len(formulas.occupants(game, facts, self, spot)) == 0
        )
        if (_items := rt.numbers(1, 6))
        else None
    )


@rt.rule("conditions.turn_spent.triggers.skip")
def turn_spent__triggers__skip(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.TurnDueEvent,
) -> None:
    """Your held action was your turn for this round, so your new place first comes up in the next.

    Rule conditions.turn_spent.triggers.skip, from turns/held_actions.yaml.
    """
    event.counts = False
    event.cancelled = True


@rt.rule("features.watching_for_triggers.triggers.watch")
def watching_for_triggers__triggers__watch(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.ActionFinishedEvent,
) -> None:
    """A held action is offered to you as soon as its trigger has happened.

    Rule features.watching_for_triggers.triggers.watch, from turns/held_actions.yaml.
    """
    if not (
        self.held is not None
        and rt.known(self.held).watched is event.actor
        and formulas.meets_cue(game, facts, rt.known(self.held).cue, event.traits, event.completed)
    ):
        return
    with game._deeper:
        events.trigger_met(game, facts, self, event.actor)


@rt.rule("features.watching_for_triggers.triggers.watch_movement")
def watching_for_triggers__triggers__watch_movement(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.MovedEvent,
) -> None:
    """A held action is offered to you as soon as its trigger has happened.

    Rule features.watching_for_triggers.triggers.watch_movement, from turns/held_actions.yaml.
    """
    if not (
        self.held is not None
        and rt.known(self.held).watched is event.mover
        and data.CUE_TRAIT__TABLE.get(rt.known(self.held).cue) is Trait.MOVEMENT
    ):
        return
    with game._deeper:
        events.trigger_met(game, facts, self, event.mover)


@rt.rule("features.watching_for_triggers.triggers.watch_passing")
def watching_for_triggers__triggers__watch_passing(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.PassingEvent,
) -> None:
    """A held action is offered to you as soon as its trigger has happened.

    Rule features.watching_for_triggers.triggers.watch_passing, from turns/held_actions.yaml.
    """
    if not (
        self.held is not None
        and rt.known(self.held).watched is event.mover
        and rt.known(self.held).cue in (Cue.ACTS, Cue.MOVES)
        and Trait.ATTACK in game._traits_of(cast("Action", rt.item(rt.known(self.held).steps, 1).action))
    ):
        return
    with game._deeper:
        events.trigger_met(game, facts, self, event.mover)


@rt.rule("conditions.wounded.on_loss")
def wounded__on_loss(
    game: Game,
    facts: data.Facts,
    self: Creature,
    this: rt.Application[data.WoundedFields],
    value: int,
    expired: bool,
) -> None:
    """You bear a wound, which may become an injury if nobody treats it in time.

    Rule conditions.wounded.on_loss, from health/wounds.yaml.
    """
    if expired and Condition.DEAD not in self._present:
        procedures.neglect_wound(game, facts, self, this.fields.kind)


def refuse__forbidden(game: Game, facts: data.Facts, self: Creature, despite: tuple[str, ...] = ()) -> None:
    """Refuses the action in `facts` if anything but the rules in `despite` forbids it."""
    if Condition.CHARGING in self._present:
        for this in rt.conditions.instances(self, Condition.CHARGING):
            if "charging" not in despite and (this.fields.over and Trait.ATTACK_ACTION in facts.traits):
                raise rt.actions.refusal(self, facts, "charging", "charging forbids it")
    if Condition.COMMITTED in self._present:
        for this in rt.conditions.instances(self, Condition.COMMITTED):
            if (
                "committed" not in despite
                and (
                    _found
                    if (_found := formulas.immediate_kind(game, facts, facts.traits)) is not None
                    else this.fields.kind
                ) is not this.fields.kind
            ):
                raise rt.actions.refusal(self, facts, "committed", "committed forbids it")
    if Condition.DEFENDING in self._present:
        if (
            "defending" not in despite
            and (game._options.full_defense_bars_openings and Trait.OPPORTUNITY in facts.traits)
        ):
            raise rt.actions.refusal(self, facts, "defending", "defending forbids it")
    if Condition.FLAT_FOOTED in self._present:
        if not facts.traits.isdisjoint((Trait.OPPORTUNITY,)) and "flat_footed" not in despite:
            raise rt.actions.refusal(self, facts, "flat_footed", "flat footed forbids it")
    if (
        "free_actions" not in despite
        and (
            Trait.FREE in facts.traits
            and (
                not formulas.is_own_turn(game, facts, self)
                or (
                    any(taken is facts.current_action for taken in game._each(rt.ordered(self.free_actions_taken)))
                    if self.free_actions_taken
                    else False
                )
            )
        )
    ):
        raise rt.actions.refusal(self, facts, "free_actions", "free actions forbids it")
    if Condition.GRAPPLING in self._present:
        for this in rt.conditions.instances(self, Condition.GRAPPLING):
            if (
                "grappling" not in despite
                and (
                    Trait.MOVEMENT in facts.traits
                    or Trait.SOMATIC in facts.traits
                    or facts.current_action is Action.SHOVE
                    or (facts.weapon is not None and not formulas.fits_grapple(game, facts, rt.known(facts.weapon)))
                )
            ):
                raise rt.actions.refusal(self, facts, "grappling", "grappling forbids it")
    if Condition.PINNED in self._present:
        if not facts.traits.isdisjoint((Trait.ATTACK, Trait.MOVEMENT,)) and "pinned" not in despite:
            raise rt.actions.refusal(self, facts, "pinned", "pinned forbids it")
    if Condition.PRONE in self._present:
        if (
            "prone" not in despite
            and (
                Trait.MOVEMENT in facts.traits
                or (Trait.RANGED in facts.traits and Trait.USABLE_PRONE not in facts.traits)
            )
        ):
            raise rt.actions.refusal(self, facts, "prone", "prone forbids it")
    if Condition.SWALLOWED in self._present:
        for this in rt.conditions.instances(self, Condition.SWALLOWED):
            if not facts.traits.isdisjoint((Trait.MOVEMENT, Trait.MANEUVER,)) and "swallowed" not in despite:
                raise rt.actions.refusal(self, facts, "swallowed", "swallowed forbids it")
    if Condition.UNABLE_TO_ACT in self._present:
        if "unable_to_act" not in despite:
            raise rt.actions.refusal(self, facts, "unable_to_act", "unable to act forbids it")
