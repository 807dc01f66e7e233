"""What conditions and features do.

Written by Rulebinder from the pack definitions. Change the YAML, not this file.
"""

# The code follows the shape of the rules, which may test what a type checker or linter could have foreseen.
# mypy: disable-error-code="comparison-overlap"
# ruff: noqa: B018, B023, C409, F841, FURB110, FURB136, I001, PIE800, PLR0124, PLR0133, PLR1711, PLR1714, PLR1716
# ruff: noqa: PLR1730, PLW0127, RUF012, RUF034, RUF100, SIM102, SIM103, SIM109, SIM114, SIM201, SIM202, SIM208
# ruff: noqa: SIM210, SIM211, SIM220, SIM221, SIM222, SIM223, UP034

from __future__ import annotations

from fractions import Fraction
from typing import TYPE_CHECKING, cast

from .. import _runtime as rt
from . import data
from . import events, formulas, procedures, questions, statistics
from .enums import Action, Condition, Cue, DamageType, ModifierType, Statistic, Trait

if TYPE_CHECKING:
    from .game import Creature, Game

Action_CHARGE = Action.CHARGE
Action_SHOVE = Action.SHOVE
Condition_BEING_DIGESTED = Condition.BEING_DIGESTED
Condition_CHARGING = Condition.CHARGING
Condition_COMMITTED = Condition.COMMITTED
Condition_DEAD = Condition.DEAD
Condition_DELAYING = Condition.DELAYING
Condition_DYING = Condition.DYING
Condition_EXPOSED = Condition.EXPOSED
Condition_GRAPPLING = Condition.GRAPPLING
Condition_HOLDING_BREATH = Condition.HOLDING_BREATH
Condition_IN_CONTROL = Condition.IN_CONTROL
Condition_IN_SUBMISSION = Condition.IN_SUBMISSION
Condition_MODIFIED = Condition.MODIFIED
Condition_SMOTHERED = Condition.SMOTHERED
Condition_SWALLOWED = Condition.SWALLOWED
Condition_UNABLE_TO_ACT = Condition.UNABLE_TO_ACT
Cue_ACTS = Cue.ACTS
Cue_MOVES = Cue.MOVES
DamageType_PIERCING = DamageType.PIERCING
DamageType_SLASHING = DamageType.SLASHING
ModifierType_CIRCUMSTANCE = ModifierType.CIRCUMSTANCE
ModifierType_DODGE = ModifierType.DODGE
Statistic_AC = Statistic.AC
Statistic_ATTACK_BONUS = Statistic.ATTACK_BONUS
Statistic_CONSTITUTION = Statistic.CONSTITUTION
Statistic_DAMAGE_BONUS = Statistic.DAMAGE_BONUS
Statistic_DEXTERITY = Statistic.DEXTERITY
Statistic_FORTITUDE = Statistic.FORTITUDE
Statistic_INITIATIVE = Statistic.INITIATIVE
Statistic_MAX_HP = Statistic.MAX_HP
Statistic_REFLEX = Statistic.REFLEX
Statistic_SPEED = Statistic.SPEED
Statistic_STRENGTH = Statistic.STRENGTH
Statistic_TOUCH_AC = Statistic.TOUCH_AC
Statistic_WILL = Statistic.WILL
Trait_ATTACK = Trait.ATTACK
Trait_ATTACK_ACTION = Trait.ATTACK_ACTION
Trait_FREE = Trait.FREE
Trait_MELEE = Trait.MELEE
Trait_MOVEMENT = Trait.MOVEMENT
Trait_OPPORTUNITY = Trait.OPPORTUNITY
Trait_PROVOKES = Trait.PROVOKES
Trait_RANGED = Trait.RANGED
Trait_SOMATIC = Trait.SOMATIC
Trait_SPELL = Trait.SPELL
Trait_TOUCH = Trait.TOUCH
Trait_TWO_HANDED = Trait.TWO_HANDED
Trait_USABLE_PRONE = Trait.USABLE_PRONE

_SET_ATTACK_MOVEMENT: frozenset[Trait] = frozenset({Trait.ATTACK, Trait.MOVEMENT})
_SET_MOVEMENT_MANEUVER: frozenset[Trait] = frozenset({Trait.MOVEMENT, Trait.MANEUVER})
_SET_OPPORTUNITY: frozenset[Trait] = frozenset({Trait.OPPORTUNITY})
_STACKING_BEST_WORST: rt.Stacking = rt.Stacking("training", rt.StackingRule.BEST, rt.StackingRule.WORST)


@rt.rule("features.attack_sequence.triggers.count_it")
def attack_sequence__triggers__count_it(
    game: Game, facts: data.Facts, self: Creature, event: data.ActionAnnouncedEvent
) -> None:
    """Each attack action that you use makes the next one less accurate.

    Rule features.attack_sequence.triggers.count_it, from combat/attack_actions.yaml.
    """
    if Trait_ATTACK_ACTION not in event.traits:
        return
    self.attacks_made = rt.bounded(self.attacks_made + 1)


@rt.rule("conditions.being_digested.on_loss")
def being_digested__on_loss(
    game: Game, facts: data.Facts, self: Creature, this: None, value: int, expired: bool
) -> None:
    """You have been swallowed, and die when this runs out.

    Rule conditions.being_digested.on_loss, from maneuvers/swallow_whole.yaml.
    """
    if expired:
        procedures.die(game, facts, self)


def charging__modifiers__open(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.charging.modifiers.open, from maneuvers/charge.yaml."""
    for this in game._each(rt.conditions.instances(self, Condition_CHARGING), 2):
        terms.append(
            ("conditions.charging.modifiers.open", statistics.stacking__of(game, facts, ModifierType_CIRCUMSTANCE), -2)
        )


def charging__modifiers__momentum(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.charging.modifiers.momentum, from maneuvers/charge.yaml."""
    for this in game._each(rt.conditions.instances(self, Condition_CHARGING), 2):
        if Trait_OPPORTUNITY not in facts.traits and Trait_SPELL not in facts.traits:
            terms.append(
                (
                    "conditions.charging.modifiers.momentum",
                    statistics.stacking__of(game, facts, ModifierType_CIRCUMSTANCE),
                    4 if Trait_TWO_HANDED in facts.traits else 2,
                ),
            )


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
    if event.action is not Action_CHARGE:
        return
    with game._deeper:
        this.fields = rt.changed(this.fields, over=True)


def charging__forbids(game: Game, facts: data.Facts, self: Creature) -> bool:
    """Rule conditions.charging.forbids, from maneuvers/charge.yaml."""
    for this in game._each(rt.conditions.instances(self, Condition_CHARGING)):
        if this.fields.over and Trait_ATTACK_ACTION in facts.traits:
            return True
    return False


def committed__forbids(game: Game, facts: data.Facts, self: Creature) -> bool:
    """Rule conditions.committed.forbids, from turns/immediate.yaml."""
    for this in game._each(rt.conditions.instances(self, Condition_COMMITTED)):
        if (
            (_found if (_found := formulas.immediate_kind(game, facts, facts.traits)) is not None else this.fields.kind)
            is not this.fields.kind
        ):
            return True
    return False


def defending__modifiers__guarded(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.defending.modifiers.guarded, from combat/stances.yaml."""
    terms.append(
        ("conditions.defending.modifiers.guarded", statistics.stacking__of(game, facts, ModifierType_DODGE), 4)
    )


def defending__forbids(game: Game, facts: data.Facts, self: Creature) -> bool:
    """Rule conditions.defending.forbids, from combat/stances.yaml."""
    if game._options.full_defense_bars_openings and Trait_OPPORTUNITY in facts.traits:
        return True
    return False


@rt.rule("conditions.delaying.triggers.carry_on")
def delaying__triggers__carry_on(
    game: Game, facts: data.Facts, self: Creature, event: data.TurnDueEvent, this: rt.Application[data.DelayingFields]
) -> None:
    """You are waiting to take your turn, and your place in the order moves to wherever you take it.

    Rule conditions.delaying.triggers.carry_on, from turns/initiative.yaml.
    """
    with game._deeper:
        may_struggle: bool = (
            Condition_GRAPPLING in self._present
            and Condition_IN_CONTROL not in self._present
            and not this.fields.has_struggled
        )
        rt.clock.resume_turn(game, self)
        rt.conditions.remove(game, facts, self, Condition_DELAYING)
        rt.conditions.remove(game, facts, self, Condition_COMMITTED)
        if may_struggle:
            procedures.struggle_against(game, facts, self, rt.known(formulas.partner_of(game, facts, self)))


@rt.rule("conditions.delaying.triggers.step_in")
def delaying__triggers__step_in(
    game: Game, facts: data.Facts, self: Creature, event: data.TurnEndEvent, this: rt.Application[data.DelayingFields]
) -> None:
    """You are waiting to take your turn, and your place in the order moves to wherever you take it.

    Rule conditions.delaying.triggers.step_in, from turns/initiative.yaml.
    """
    if not (formulas.can_act(game, facts, self) and not this.fields.stepping_in):
        return
    with game._deeper:
        if questions.stop_delaying(game, facts, self):
            ahead: Creature | None = rt.last(
                tuple([
                    other
                    for other in game._each(game._timeline.order)
                    if Condition_DELAYING in other._present
                    and rt.conditions.value_of(other, Condition_DELAYING, {"stepping_in": True}) > 0
                ])
                if game._timeline.order
                else (),
            )
            rt.clock.place_after(game, self, ahead if ahead is not None else event.creature)
            this.fields = rt.changed(this.fields, stepping_in=True)


@rt.rule("conditions.down.on_gain")
def down__on_gain(game: Game, facts: data.Facts, self: Creature, this: None, value: int) -> None:
    """With no HP left you lie unconscious, helpless and open to a kill-shot.

    Rule conditions.down.on_gain, from health/hit_points.yaml.
    """
    rt.conditions.apply(game, facts, self, Condition_DYING, 1, None)


@rt.rule("conditions.down.on_loss")
def down__on_loss(game: Game, facts: data.Facts, self: Creature, this: None, value: int, expired: bool) -> None:
    """With no HP left you lie unconscious, helpless and open to a kill-shot.

    Rule conditions.down.on_loss, from health/hit_points.yaml.
    """
    procedures.stop_dying(game, facts, self)


@rt.rule("conditions.dying.triggers.death_save")
def dying__triggers__death_save(game: Game, facts: data.Facts, self: Creature, event: data.TurnStartEvent) -> None:
    """You are bleeding out, and make a death save as each of your turns begins.

    Rule conditions.dying.triggers.death_save, from health/death_saves.yaml.
    """
    with game._deeper:
        procedures.make_death_save(game, facts, self)


def exposed__modifiers__motionless(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.exposed.modifiers.motionless, from maneuvers/grapple_options.yaml."""
    for this in game._each(rt.conditions.instances(self, Condition_EXPOSED), 2):
        if facts.actor is this.fields.ally:
            terms.append(
                (
                    "conditions.exposed.modifiers.motionless",
                    rt.UNTYPED,
                    -5 - min(0, statistics.dex_mod(game, facts, self)),
                ),
            )


def exposed__modifiers__at_mercy(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.exposed.modifiers.at_mercy, from maneuvers/grapple_options.yaml."""
    for this in game._each(rt.conditions.instances(self, Condition_EXPOSED)):
        if facts.actor is this.fields.ally and Trait_MELEE in facts.traits:
            terms.append(("conditions.exposed.modifiers.at_mercy", rt.UNTYPED, -4))


def fighting_defensively__modifiers__cautious(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.fighting_defensively.modifiers.cautious, from combat/stances.yaml."""
    terms.append(
        (
            "conditions.fighting_defensively.modifiers.cautious",
            statistics.stacking__of(game, facts, ModifierType_CIRCUMSTANCE),
            -4,
        ),
    )


def fighting_defensively__modifiers__guarded(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.fighting_defensively.modifiers.guarded, from combat/stances.yaml."""
    terms.append(
        (
            "conditions.fighting_defensively.modifiers.guarded",
            statistics.stacking__of(game, facts, ModifierType_CIRCUMSTANCE),
            2,
        ),
    )


def fighting_recklessly__modifiers__unguarded(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.fighting_recklessly.modifiers.unguarded, from combat/attack_actions.yaml."""
    terms.append(
        (
            "conditions.fighting_recklessly.modifiers.unguarded",
            statistics.stacking__of(game, facts, ModifierType_DODGE),
            -4,
        ),
    )


def fighting_recklessly__modifiers__forceful(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.fighting_recklessly.modifiers.forceful, from combat/attack_actions.yaml."""
    terms.append(
        (
            "conditions.fighting_recklessly.modifiers.forceful",
            statistics.stacking__of(game, facts, ModifierType_CIRCUMSTANCE),
            2,
        ),
    )


def flat_footed__forbids(game: Game, facts: data.Facts, self: Creature) -> bool:
    """Rule conditions.flat_footed.forbids, from conditions.yaml."""
    if rt.share_a_member(facts.traits, _SET_OPPORTUNITY):
        return True
    return False


@rt.rule("features.free_actions.triggers.note_it")
def free_actions__triggers__note_it(
    game: Game, facts: data.Facts, self: Creature, event: data.ActionAnnouncedEvent
) -> None:
    """On your turn you may take each free action once, for as many as the Definition Master allows.

    Rule features.free_actions.triggers.note_it, from turns/budget.yaml.
    """
    if Trait_FREE not in event.traits:
        return
    self.free_actions_taken = rt.union(self.free_actions_taken, frozenset({event.action}))
    if not questions.free_action_fits(game, facts, self, event.action):
        event.cancelled = True


def free_actions__forbids(game: Game, facts: data.Facts, self: Creature) -> bool:
    """Rule features.free_actions.forbids, from turns/budget.yaml."""
    if (
        Trait_FREE in facts.traits
        and (
            not formulas.is_own_turn(game, facts, self)
            or (
                any(taken is facts.current_action for taken in game._each(rt.ordered(self.free_actions_taken)))
                if self.free_actions_taken
                else False
            )
        )
    ):
        return True
    return False


@rt.rule("features.gear_in_hand.triggers.destroyed")
def gear_in_hand__triggers__destroyed(
    game: Game, facts: data.Facts, self: Creature, event: data.ItemDamagedEvent
) -> None:
    """Moving gives you the chance to draw a weapon, and gear with no hit points left is lost.

    Rule features.gear_in_hand.triggers.destroyed, from gear/handling.yaml.
    """
    if rt.known(formulas.durability_of(game, facts, self, event.slot)).hp > 0:
        return
    with game._deeper:
        procedures.lose_item(game, facts, self, event.slot)


@rt.rule("features.gear_in_hand.triggers.track_movement")
def gear_in_hand__triggers__track_movement(
    game: Game, facts: data.Facts, self: Creature, event: data.ActionFinishedEvent
) -> None:
    """Moving gives you the chance to draw a weapon, and gear with no hit points left is lost.

    Rule features.gear_in_hand.triggers.track_movement, from gear/handling.yaml.
    """
    if Trait_FREE in event.traits:
        return
    self.on_the_move = event.completed and Trait_MOVEMENT in event.traits and Trait_ATTACK not in event.traits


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
    if event.condition is not Condition_UNABLE_TO_ACT:
        return
    with game._deeper:
        procedures.end_grapple(game, facts, self)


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
        Condition_IN_CONTROL not in self._present
        and (not game._timeline.waiting or formulas.could_break_hold(game, facts, self, this.fields.partner))
    ):
        return
    with game._deeper:
        procedures.struggle_against(game, facts, self, this.fields.partner)


def grappling__forbids(game: Game, facts: data.Facts, self: Creature) -> bool:
    """Rule conditions.grappling.forbids, from maneuvers/grapple.yaml."""
    for this in game._each(rt.conditions.instances(self, Condition_GRAPPLING)):
        if (
            Trait_MOVEMENT in facts.traits
            or Trait_SOMATIC in facts.traits
            or facts.current_action is Action_SHOVE
            or (facts.weapon is not None and not formulas.fits_grapple(game, facts, rt.known(facts.weapon)))
        ):
            return True
    return False


def helpless__modifiers__motionless(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.helpless.modifiers.motionless, from conditions.yaml."""
    terms.append(
        ("conditions.helpless.modifiers.motionless", rt.UNTYPED, -5 - min(0, statistics.dex_mod(game, facts, self)))
    )


def helpless__modifiers__at_mercy(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.helpless.modifiers.at_mercy, from conditions.yaml."""
    if Trait_MELEE in facts.traits:
        terms.append(("conditions.helpless.modifiers.at_mercy", rt.UNTYPED, -4))


@rt.rule("conditions.holding_breath.on_loss")
def holding_breath__on_loss(
    game: Game, facts: data.Facts, self: Creature, this: None, value: int, expired: bool
) -> None:
    """You have been swallowed, and pass out when this runs out.

    Rule conditions.holding_breath.on_loss, from maneuvers/swallow_whole.yaml.
    """
    if expired:
        rt.conditions.apply(game, facts, self, Condition_SMOTHERED, 1, None)


@rt.rule("features.immediate_actions.triggers.commit")
def immediate_actions__triggers__commit(
    game: Game, facts: data.Facts, self: Creature, event: data.ActionAnnouncedEvent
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
            Condition_COMMITTED,
            1,
            data.CommittedFields(kind=rt.known(formulas.immediate_kind(game, facts, event.traits))),
            until=rt.clock.start_of_next_turn(game, self),
        )


@rt.rule("features.immediate_actions.triggers.new_round")
def immediate_actions__triggers__new_round(
    game: Game, facts: data.Facts, self: Creature, event: data.RoundStartEvent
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
    game: Game, facts: data.Facts, self: Creature, event: data.TurnStartEvent
) -> None:
    """Your immediate action returns each round, and using it commits you to that kind.

    Rule features.immediate_actions.triggers.new_turn, from turns/immediate.yaml.
    """
    if not (game._options.immediates_return_on_turn or game._timeline.round <= 0):
        return
    with game._deeper:
        procedures.renew_immediates(game, facts, self)


@rt.rule("features.immediate_actions.triggers.waiting")
def immediate_actions__triggers__waiting(
    game: Game, facts: data.Facts, self: Creature, event: data.TimePassedEvent
) -> None:
    """Your immediate action returns each round, and using it commits you to that kind.

    Rule features.immediate_actions.triggers.waiting, from turns/immediate.yaml.
    """
    if not (game._timeline.round > 0 and not game._options.immediates_return_on_turn):
        return
    with game._deeper:
        procedures.renew_immediates(game, facts, self)


@rt.rule("conditions.in_control.triggers.hold_never_released")
def in_control__triggers__hold_never_released(
    game: Game, facts: data.Facts, self: Creature, event: data.TurnStartEvent
) -> None:
    """You are the aggressor of your grapple, and may try its options.

    Rule conditions.in_control.triggers.hold_never_released, from maneuvers/submission.yaml.
    """
    if not formulas.holds_back_submission(game, facts, self):
        return
    with game._deeper:
        rt.conditions.remove(game, facts, rt.known(formulas.partner_of(game, facts, self)), Condition_IN_SUBMISSION)


@rt.rule("conditions.in_control.triggers.submission_lapses")
def in_control__triggers__submission_lapses(
    game: Game, facts: data.Facts, self: Creature, event: data.TurnEndEvent
) -> None:
    """You are the aggressor of your grapple, and may try its options.

    Rule conditions.in_control.triggers.submission_lapses, from maneuvers/submission.yaml.
    """
    if not (
        not self.tried_submission
        and Condition_DELAYING not in self._present
        and not formulas.holds_back_submission(game, facts, self)
    ):
        return
    with game._deeper:
        rt.conditions.remove(game, facts, rt.known(formulas.partner_of(game, facts, self)), Condition_IN_SUBMISSION)


@rt.rule("conditions.in_control.triggers.turn_never_taken")
def in_control__triggers__turn_never_taken(
    game: Game, facts: data.Facts, self: Creature, event: data.RoundEndEvent
) -> None:
    """You are the aggressor of your grapple, and may try its options.

    Rule conditions.in_control.triggers.turn_never_taken, from maneuvers/submission.yaml.
    """
    if not (not self.tried_submission and not formulas.holds_back_submission(game, facts, self)):
        return
    with game._deeper:
        rt.conditions.remove(game, facts, rt.known(formulas.partner_of(game, facts, self)), Condition_IN_SUBMISSION)


def modified__modifiers__ac(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.modified.modifiers.ac, from rolls/stacking.yaml."""
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED), 2):
        if this.fields.statistic is Statistic_AC:
            terms.append(
                (
                    "conditions.modified.modifiers.ac",
                    statistics.stacking__of(game, facts, this.fields.type),
                    this.fields.amount,
                ),
            )


def modified__modifiers__attack_bonus(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.modified.modifiers.attack_bonus, from rolls/stacking.yaml."""
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED), 2):
        if this.fields.statistic is Statistic_ATTACK_BONUS:
            terms.append(
                (
                    "conditions.modified.modifiers.attack_bonus",
                    statistics.stacking__of(game, facts, this.fields.type),
                    this.fields.amount,
                ),
            )


def modified__modifiers__damage_bonus(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.modified.modifiers.damage_bonus, from rolls/stacking.yaml."""
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED), 2):
        if this.fields.statistic is Statistic_DAMAGE_BONUS:
            terms.append(
                (
                    "conditions.modified.modifiers.damage_bonus",
                    statistics.stacking__of(game, facts, this.fields.type),
                    this.fields.amount,
                ),
            )


def modified__modifiers__fortitude(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.modified.modifiers.fortitude, from rolls/stacking.yaml."""
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED), 2):
        if this.fields.statistic is Statistic_FORTITUDE:
            terms.append(
                (
                    "conditions.modified.modifiers.fortitude",
                    statistics.stacking__of(game, facts, this.fields.type),
                    this.fields.amount,
                ),
            )


def modified__modifiers__reflex(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.modified.modifiers.reflex, from rolls/stacking.yaml."""
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED), 2):
        if this.fields.statistic is Statistic_REFLEX:
            terms.append(
                (
                    "conditions.modified.modifiers.reflex",
                    statistics.stacking__of(game, facts, this.fields.type),
                    this.fields.amount,
                ),
            )


def modified__modifiers__will(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.modified.modifiers.will, from rolls/stacking.yaml."""
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED), 2):
        if this.fields.statistic is Statistic_WILL:
            terms.append(
                (
                    "conditions.modified.modifiers.will",
                    statistics.stacking__of(game, facts, this.fields.type),
                    this.fields.amount,
                ),
            )


def modified__modifiers__initiative(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.modified.modifiers.initiative, from rolls/stacking.yaml."""
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED), 2):
        if this.fields.statistic is Statistic_INITIATIVE:
            terms.append(
                (
                    "conditions.modified.modifiers.initiative",
                    statistics.stacking__of(game, facts, this.fields.type),
                    this.fields.amount,
                ),
            )


def modified__modifiers__speed(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.modified.modifiers.speed, from rolls/stacking.yaml."""
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED), 2):
        if this.fields.statistic is Statistic_SPEED:
            terms.append(
                (
                    "conditions.modified.modifiers.speed",
                    statistics.stacking__of(game, facts, this.fields.type),
                    this.fields.amount,
                ),
            )


def modified__modifiers__strength(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.modified.modifiers.strength, from rolls/stacking.yaml."""
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED), 2):
        if this.fields.statistic is Statistic_STRENGTH:
            terms.append(
                (
                    "conditions.modified.modifiers.strength",
                    statistics.stacking__of(game, facts, this.fields.type),
                    this.fields.amount,
                ),
            )


def modified__modifiers__dexterity(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.modified.modifiers.dexterity, from rolls/stacking.yaml."""
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED), 2):
        if this.fields.statistic is Statistic_DEXTERITY:
            terms.append(
                (
                    "conditions.modified.modifiers.dexterity",
                    statistics.stacking__of(game, facts, this.fields.type),
                    this.fields.amount,
                ),
            )


def modified__modifiers__constitution(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.modified.modifiers.constitution, from rolls/stacking.yaml."""
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED), 2):
        if this.fields.statistic is Statistic_CONSTITUTION:
            terms.append(
                (
                    "conditions.modified.modifiers.constitution",
                    statistics.stacking__of(game, facts, this.fields.type),
                    this.fields.amount,
                ),
            )


def modified__modifiers__other_statistics(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.modified.modifiers.other_statistics, from creatures/effects.yaml."""
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED), 2):
        if this.fields.statistic is measured:
            terms.append(
                (
                    "conditions.modified.modifiers.other_statistics",
                    statistics.stacking__of(game, facts, this.fields.type),
                    this.fields.amount,
                ),
            )


def modified__modifiers__touch_ac(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.modified.modifiers.touch_ac, from creatures/effects.yaml."""
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED), 2):
        if this.fields.statistic is Statistic_TOUCH_AC and Trait_TOUCH in facts.traits:
            terms.append(
                (
                    "conditions.modified.modifiers.touch_ac",
                    statistics.stacking__of(game, facts, this.fields.type),
                    this.fields.amount,
                ),
            )


@rt.rule("conditions.modified.on_gain")
def modified__on_gain(
    game: Game, facts: data.Facts, self: Creature, this: rt.Application[data.ModifiedFields], value: int
) -> None:
    """A spell, feat or item from outside these rules changes one of your numbers.

    Rule conditions.modified.on_gain, from rolls/stacking.yaml.
    """
    if this.fields.statistic is Statistic_MAX_HP and self.hp > statistics.max_hp(game, facts, self):
        procedures.lose_hp(game, facts, self, self.hp - statistics.max_hp(game, facts, self))


@rt.rule("conditions.modified.on_loss")
def modified__on_loss(
    game: Game, facts: data.Facts, self: Creature, this: rt.Application[data.ModifiedFields], value: int, expired: bool
) -> None:
    """A spell, feat or item from outside these rules changes one of your numbers.

    Rule conditions.modified.on_loss, from rolls/stacking.yaml.
    """
    if this.fields.statistic is Statistic_MAX_HP and self.hp > statistics.max_hp(game, facts, self):
        procedures.lose_hp(game, facts, self, self.hp - statistics.max_hp(game, facts, self))


@rt.rule("features.natural_recovery.triggers.time_heals")
def natural_recovery__triggers__time_heals(
    game: Game, facts: data.Facts, self: Creature, event: data.TimePassedEvent
) -> None:
    """Time mends you a point at a time, at your daily rates, unless you are dying or dead.

    Rule features.natural_recovery.triggers.time_heals, from health/recovery.yaml.
    """
    if not (not formulas.is_unhurt(game, facts, self) and Condition_DEAD not in self._present):
        return
    with game._deeper:
        since: int = self.time_recovering
        self.time_recovering = rt.bounded(self.time_recovering + event.elapsed)
        self.time_recovering = rt.bounded(
            self.time_recovering - rt.floor(Fraction(self.time_recovering, 14400)) * 14400
        )
        if Condition_DYING not in self._present:
            procedures.recover(game, facts, self, Fraction(event.elapsed, 14400), Fraction(since, 14400))


def off_balance__modifiers__hurt(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.off_balance.modifiers.hurt, from maneuvers/template.yaml."""
    terms.append(("conditions.off_balance.modifiers.hurt", rt.UNTYPED, -4))


@rt.rule("features.open_to_attack.triggers.provoking_action")
def open_to_attack__triggers__provoking_action(
    game: Game, facts: data.Facts, self: Creature, event: data.ActionAnnouncedEvent
) -> None:
    """An action that provokes is answered first, and is lost if that leaves you unable to act.

    Rule features.open_to_attack.triggers.provoking_action, from opportunity.yaml.
    """
    if Trait_PROVOKES not in event.traits:
        return
    with game._deeper:
        procedures.provoke(game, facts, self)
        if not formulas.can_act(game, facts, self):
            event.cancelled = True


def overreaching__modifiers__open(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.overreaching.modifiers.open, from maneuvers/against_gear.yaml."""
    terms.append(
        ("conditions.overreaching.modifiers.open", statistics.stacking__of(game, facts, ModifierType_CIRCUMSTANCE), -4)
    )


def pinned__forbids(game: Game, facts: data.Facts, self: Creature) -> bool:
    """Rule conditions.pinned.forbids, from maneuvers/grapple_options.yaml."""
    if rt.share_a_member(facts.traits, _SET_ATTACK_MOVEMENT):
        return True
    return False


def prone__modifiers__awkward(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.prone.modifiers.awkward, from conditions.yaml."""
    if Trait_MELEE in facts.traits:
        terms.append(("conditions.prone.modifiers.awkward", rt.UNTYPED, -4))


def prone__modifiers__exposed(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.prone.modifiers.exposed, from conditions.yaml."""
    if Trait_MELEE in facts.traits:
        terms.append(("conditions.prone.modifiers.exposed", rt.UNTYPED, -4))


def prone__modifiers__low_profile(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.prone.modifiers.low_profile, from conditions.yaml."""
    if Trait_RANGED in facts.traits:
        terms.append(("conditions.prone.modifiers.low_profile", rt.UNTYPED, 4))


def prone__forbids(game: Game, facts: data.Facts, self: Creature) -> bool:
    """Rule conditions.prone.forbids, from conditions.yaml."""
    if Trait_MOVEMENT in facts.traits or (Trait_RANGED in facts.traits and Trait_USABLE_PRONE not in facts.traits):
        return True
    return False


@rt.rule("conditions.swallowed.triggers.cut_free")
def swallowed__triggers__cut_free(
    game: Game, facts: data.Facts, self: Creature, event: data.DamagedEvent, this: rt.Application[data.SwallowedFields]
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
                        if DamageType_SLASHING in part.types or DamageType_PIERCING in part.types
                    )
                    if event.parts
                    else 0
                ),
            ),
        )
        if this.fields.cut >= formulas.damage_to_cut_free(game, facts, this.fields.swallower):
            rt.conditions.remove(game, facts, self, Condition_SWALLOWED)


def swallowed__forbids(game: Game, facts: data.Facts, self: Creature) -> bool:
    """Rule conditions.swallowed.forbids, from maneuvers/swallow_whole.yaml."""
    for this in game._each(rt.conditions.instances(self, Condition_SWALLOWED)):
        if rt.share_a_member(facts.traits, _SET_MOVEMENT_MANEUVER):
            return True
    return False


@rt.rule("conditions.swallowed.on_gain")
def swallowed__on_gain(
    game: Game, facts: data.Facts, self: Creature, this: rt.Application[data.SwallowedFields], value: int
) -> None:
    """You are inside another creature, and must cut your way out before your air fails.

    Rule conditions.swallowed.on_gain, from maneuvers/swallow_whole.yaml.
    """
    self.position = None
    rt.conditions.apply(
        game,
        facts,
        self,
        Condition_HOLDING_BREATH,
        1,
        None,
        until=rt.clock.start_of_next_turn(game, this.fields.swallower, 3),
    )
    rt.conditions.apply(
        game,
        facts,
        self,
        Condition_BEING_DIGESTED,
        1,
        None,
        until=rt.clock.start_of_next_turn(game, this.fields.swallower, 20),
    )


@rt.rule("conditions.swallowed.on_loss")
def swallowed__on_loss(
    game: Game, facts: data.Facts, self: Creature, this: rt.Application[data.SwallowedFields], value: int, expired: bool
) -> None:
    """You are inside another creature, and must cut your way out before your air fails.

    Rule conditions.swallowed.on_loss, from maneuvers/swallow_whole.yaml.
    """
    for peril in game._each((Condition_HOLDING_BREATH, Condition_SMOTHERED, Condition_BEING_DIGESTED)):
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
def turn_spent__triggers__skip(game: Game, facts: data.Facts, self: Creature, event: data.TurnDueEvent) -> None:
    """Your held action was your turn for this round, so your new place first comes up in the next.

    Rule conditions.turn_spent.triggers.skip, from turns/held_actions.yaml.
    """
    event.counts = False
    event.cancelled = True


def unable_to_act__forbids(game: Game, facts: data.Facts, self: Creature) -> bool:
    """Rule conditions.unable_to_act.forbids, from turns/budget.yaml."""
    return True


@rt.rule("features.watching_for_triggers.triggers.watch")
def watching_for_triggers__triggers__watch(
    game: Game, facts: data.Facts, self: Creature, event: data.ActionFinishedEvent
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
    game: Game, facts: data.Facts, self: Creature, event: data.MovedEvent
) -> None:
    """A held action is offered to you as soon as its trigger has happened.

    Rule features.watching_for_triggers.triggers.watch_movement, from turns/held_actions.yaml.
    """
    if not (
        self.held is not None
        and rt.known(self.held).watched is event.mover
        and data.tables.cue_trait.get(rt.known(self.held).cue) is Trait_MOVEMENT
    ):
        return
    with game._deeper:
        events.trigger_met(game, facts, self, event.mover)


@rt.rule("features.watching_for_triggers.triggers.watch_passing")
def watching_for_triggers__triggers__watch_passing(
    game: Game, facts: data.Facts, self: Creature, event: data.PassingEvent
) -> None:
    """A held action is offered to you as soon as its trigger has happened.

    Rule features.watching_for_triggers.triggers.watch_passing, from turns/held_actions.yaml.
    """
    if not (
        self.held is not None
        and rt.known(self.held).watched is event.mover
        and rt.known(self.held).cue in (Cue_ACTS, Cue_MOVES)
        and Trait_ATTACK in rt.actions.traits_of(game, cast("Action", rt.item(rt.known(self.held).steps, 1).action))
    ):
        return
    with game._deeper:
        events.trigger_met(game, facts, self, event.mover)


def weapon_offensive_training__modifiers__practiced(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule features.weapon_offensive_training.modifiers.practiced, from gear/training.yaml."""
    if Trait_SPELL not in facts.traits:
        terms.append(("features.weapon_offensive_training.modifiers.practiced", _STACKING_BEST_WORST, 2))


@rt.rule("conditions.wounded.on_loss")
def wounded__on_loss(
    game: Game, facts: data.Facts, self: Creature, this: rt.Application[data.WoundedFields], value: int, expired: bool
) -> None:
    """You bear a wound, which may become an injury if nobody treats it in time.

    Rule conditions.wounded.on_loss, from health/wounds.yaml.
    """
    if expired and Condition_DEAD not in self._present:
        procedures.neglect_wound(game, facts, self, this.fields.kind)
