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

from ... import _runtime as rt
from .. import data
from .. import statistics as _statistics
from . import events, formulas, procedures, questions, statistics
from ..enums import Action, Condition, Cue, DamageType, ModifierType, Statistic, Trait

if TYPE_CHECKING:
    from ..game import Creature, Game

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
Trait_MOVEMENT = Trait.MOVEMENT
Trait_OPPORTUNITY = Trait.OPPORTUNITY
Trait_PROVOKES = Trait.PROVOKES
Trait_SOMATIC = Trait.SOMATIC
Trait_SPELL = Trait.SPELL
Trait_TOUCH = Trait.TOUCH
Trait_TWO_HANDED = Trait.TWO_HANDED


@rt.explain.rule("features.attack_sequence.triggers.count_it", "self", "event")
def attack_sequence__triggers__count_it(
    game: Game, facts: data.Facts, self: Creature, event: data.ActionAnnouncedEvent
) -> None:
    if Trait_ATTACK_ACTION not in event.traits:
        return
    self.attacks_made = rt.bounded(self.attacks_made + 1)


@rt.explain.rule("conditions.being_digested.on_loss", "self", "this", "value", "expired")
def being_digested__on_loss(
    game: Game, facts: data.Facts, self: Creature, this: None, value: int, expired: bool
) -> None:
    if expired:
        procedures.die(game, facts, self)


def charging__modifiers__open(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    for this in game._each(rt.conditions.instances(self, Condition_CHARGING), 2):
        terms.append(
            ("conditions.charging.modifiers.open", _statistics.stacking__of(game, facts, ModifierType_CIRCUMSTANCE), -2)
        )


def charging__modifiers__momentum(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    for this in game._each(rt.conditions.instances(self, Condition_CHARGING), 2):
        if Trait_OPPORTUNITY not in facts.traits and Trait_SPELL not in facts.traits:
            terms.append(
                (
                    "conditions.charging.modifiers.momentum",
                    _statistics.stacking__of(game, facts, ModifierType_CIRCUMSTANCE),
                    4 if Trait_TWO_HANDED in facts.traits else 2,
                ),
            )


@rt.explain.rule("conditions.charging.triggers.finish", "self", "event", "this")
def charging__triggers__finish(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.ActionFinishedEvent,
    this: rt.Application[data.ChargingFields],
) -> None:
    if event.action is not Action_CHARGE:
        return
    with game._deeper:
        this.fields = rt.changed(this.fields, over=True)


def committed__forbids(game: Game, facts: data.Facts, self: Creature) -> bool:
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
    terms.append(
        ("conditions.defending.modifiers.guarded", _statistics.stacking__of(game, facts, ModifierType_DODGE), 4)
    )


@rt.explain.rule("conditions.delaying.triggers.carry_on", "self", "event", "this")
def delaying__triggers__carry_on(
    game: Game, facts: data.Facts, self: Creature, event: data.TurnDueEvent, this: rt.Application[data.DelayingFields]
) -> None:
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


@rt.explain.rule("conditions.delaying.triggers.step_in", "self", "event", "this")
def delaying__triggers__step_in(
    game: Game, facts: data.Facts, self: Creature, event: data.TurnEndEvent, this: rt.Application[data.DelayingFields]
) -> None:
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


@rt.explain.rule("conditions.down.on_gain", "self", "this", "value")
def down__on_gain(game: Game, facts: data.Facts, self: Creature, this: None, value: int) -> None:
    rt.conditions.apply(game, facts, self, Condition_DYING, 1, None)


@rt.explain.rule("conditions.down.on_loss", "self", "this", "value", "expired")
def down__on_loss(game: Game, facts: data.Facts, self: Creature, this: None, value: int, expired: bool) -> None:
    procedures.stop_dying(game, facts, self)


@rt.explain.rule("conditions.dying.triggers.death_save", "self", "event")
def dying__triggers__death_save(game: Game, facts: data.Facts, self: Creature, event: data.TurnStartEvent) -> None:
    with game._deeper:
        procedures.make_death_save(game, facts, self)


def exposed__modifiers__motionless(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    for this in game._each(rt.conditions.instances(self, Condition_EXPOSED), 2):
        if facts.actor is this.fields.ally:
            terms.append(
                (
                    "conditions.exposed.modifiers.motionless",
                    rt.UNTYPED,
                    -5 - min(0, statistics.dex_mod(game, facts, self)),
                ),
            )


def fighting_defensively__modifiers__cautious(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    terms.append(
        (
            "conditions.fighting_defensively.modifiers.cautious",
            _statistics.stacking__of(game, facts, ModifierType_CIRCUMSTANCE),
            -4,
        ),
    )


def fighting_defensively__modifiers__guarded(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    terms.append(
        (
            "conditions.fighting_defensively.modifiers.guarded",
            _statistics.stacking__of(game, facts, ModifierType_CIRCUMSTANCE),
            2,
        ),
    )


def fighting_recklessly__modifiers__unguarded(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    terms.append(
        (
            "conditions.fighting_recklessly.modifiers.unguarded",
            _statistics.stacking__of(game, facts, ModifierType_DODGE),
            -4,
        ),
    )


def fighting_recklessly__modifiers__forceful(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    terms.append(
        (
            "conditions.fighting_recklessly.modifiers.forceful",
            _statistics.stacking__of(game, facts, ModifierType_CIRCUMSTANCE),
            2,
        ),
    )


@rt.explain.rule("features.free_actions.triggers.note_it", "self", "event")
def free_actions__triggers__note_it(
    game: Game, facts: data.Facts, self: Creature, event: data.ActionAnnouncedEvent
) -> None:
    if Trait_FREE not in event.traits:
        return
    self.free_actions_taken = rt.union(self.free_actions_taken, frozenset({event.action}))
    if not questions.free_action_fits(game, facts, self, event.action):
        event.cancelled = True


def free_actions__forbids(game: Game, facts: data.Facts, self: Creature) -> bool:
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


@rt.explain.rule("features.gear_in_hand.triggers.destroyed", "self", "event")
def gear_in_hand__triggers__destroyed(
    game: Game, facts: data.Facts, self: Creature, event: data.ItemDamagedEvent
) -> None:
    if rt.known(formulas.durability_of(game, facts, self, event.slot)).hp > 0:
        return
    with game._deeper:
        procedures.lose_item(game, facts, self, event.slot)


@rt.explain.rule("features.gear_in_hand.triggers.track_movement", "self", "event")
def gear_in_hand__triggers__track_movement(
    game: Game, facts: data.Facts, self: Creature, event: data.ActionFinishedEvent
) -> None:
    if Trait_FREE in event.traits:
        return
    self.on_the_move = event.completed and Trait_MOVEMENT in event.traits and Trait_ATTACK not in event.traits


@rt.explain.rule("conditions.grappling.triggers.collapse", "self", "event", "this")
def grappling__triggers__collapse(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.ConditionGainedEvent,
    this: rt.Application[data.GrapplingFields],
) -> None:
    if event.condition is not Condition_UNABLE_TO_ACT:
        return
    with game._deeper:
        procedures.end_grapple(game, facts, self)


@rt.explain.rule("conditions.grappling.triggers.free_attempt", "self", "event", "this")
def grappling__triggers__free_attempt(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.TurnStartEvent,
    this: rt.Application[data.GrapplingFields],
) -> None:
    if not (
        Condition_IN_CONTROL not in self._present
        and (not game._timeline.waiting or formulas.could_break_hold(game, facts, self, this.fields.partner))
    ):
        return
    with game._deeper:
        procedures.struggle_against(game, facts, self, this.fields.partner)


def grappling__forbids(game: Game, facts: data.Facts, self: Creature) -> bool:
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
    terms.append(
        ("conditions.helpless.modifiers.motionless", rt.UNTYPED, -5 - min(0, statistics.dex_mod(game, facts, self)))
    )


@rt.explain.rule("conditions.holding_breath.on_loss", "self", "this", "value", "expired")
def holding_breath__on_loss(
    game: Game, facts: data.Facts, self: Creature, this: None, value: int, expired: bool
) -> None:
    if expired:
        rt.conditions.apply(game, facts, self, Condition_SMOTHERED, 1, None)


@rt.explain.rule("features.immediate_actions.triggers.commit", "self", "event")
def immediate_actions__triggers__commit(
    game: Game, facts: data.Facts, self: Creature, event: data.ActionAnnouncedEvent
) -> None:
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


@rt.explain.rule("features.immediate_actions.triggers.new_round", "self", "event")
def immediate_actions__triggers__new_round(
    game: Game, facts: data.Facts, self: Creature, event: data.RoundStartEvent
) -> None:
    if game._options.immediates_return_on_turn:
        return
    with game._deeper:
        procedures.renew_immediates(game, facts, self)


@rt.explain.rule("features.immediate_actions.triggers.new_turn", "self", "event")
def immediate_actions__triggers__new_turn(
    game: Game, facts: data.Facts, self: Creature, event: data.TurnStartEvent
) -> None:
    if not (game._options.immediates_return_on_turn or game._timeline.round <= 0):
        return
    with game._deeper:
        procedures.renew_immediates(game, facts, self)


@rt.explain.rule("features.immediate_actions.triggers.waiting", "self", "event")
def immediate_actions__triggers__waiting(
    game: Game, facts: data.Facts, self: Creature, event: data.TimePassedEvent
) -> None:
    if not (game._timeline.round > 0 and not game._options.immediates_return_on_turn):
        return
    with game._deeper:
        procedures.renew_immediates(game, facts, self)


@rt.explain.rule("conditions.in_control.triggers.hold_never_released", "self", "event")
def in_control__triggers__hold_never_released(
    game: Game, facts: data.Facts, self: Creature, event: data.TurnStartEvent
) -> None:
    if not formulas.holds_back_submission(game, facts, self):
        return
    with game._deeper:
        rt.conditions.remove(game, facts, rt.known(formulas.partner_of(game, facts, self)), Condition_IN_SUBMISSION)


@rt.explain.rule("conditions.in_control.triggers.submission_lapses", "self", "event")
def in_control__triggers__submission_lapses(
    game: Game, facts: data.Facts, self: Creature, event: data.TurnEndEvent
) -> None:
    if not (
        not self.tried_submission
        and Condition_DELAYING not in self._present
        and not formulas.holds_back_submission(game, facts, self)
    ):
        return
    with game._deeper:
        rt.conditions.remove(game, facts, rt.known(formulas.partner_of(game, facts, self)), Condition_IN_SUBMISSION)


@rt.explain.rule("conditions.in_control.triggers.turn_never_taken", "self", "event")
def in_control__triggers__turn_never_taken(
    game: Game, facts: data.Facts, self: Creature, event: data.RoundEndEvent
) -> None:
    if not (not self.tried_submission and not formulas.holds_back_submission(game, facts, self)):
        return
    with game._deeper:
        rt.conditions.remove(game, facts, rt.known(formulas.partner_of(game, facts, self)), Condition_IN_SUBMISSION)


def modified__modifiers__ac(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED), 2):
        if this.fields.statistic is Statistic_AC:
            terms.append(
                (
                    "conditions.modified.modifiers.ac",
                    _statistics.stacking__of(game, facts, this.fields.type),
                    this.fields.amount,
                ),
            )


def modified__modifiers__attack_bonus(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED), 2):
        if this.fields.statistic is Statistic_ATTACK_BONUS:
            terms.append(
                (
                    "conditions.modified.modifiers.attack_bonus",
                    _statistics.stacking__of(game, facts, this.fields.type),
                    this.fields.amount,
                ),
            )


def modified__modifiers__damage_bonus(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED), 2):
        if this.fields.statistic is Statistic_DAMAGE_BONUS:
            terms.append(
                (
                    "conditions.modified.modifiers.damage_bonus",
                    _statistics.stacking__of(game, facts, this.fields.type),
                    this.fields.amount,
                ),
            )


def modified__modifiers__fortitude(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED), 2):
        if this.fields.statistic is Statistic_FORTITUDE:
            terms.append(
                (
                    "conditions.modified.modifiers.fortitude",
                    _statistics.stacking__of(game, facts, this.fields.type),
                    this.fields.amount,
                ),
            )


def modified__modifiers__reflex(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED), 2):
        if this.fields.statistic is Statistic_REFLEX:
            terms.append(
                (
                    "conditions.modified.modifiers.reflex",
                    _statistics.stacking__of(game, facts, this.fields.type),
                    this.fields.amount,
                ),
            )


def modified__modifiers__will(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED), 2):
        if this.fields.statistic is Statistic_WILL:
            terms.append(
                (
                    "conditions.modified.modifiers.will",
                    _statistics.stacking__of(game, facts, this.fields.type),
                    this.fields.amount,
                ),
            )


def modified__modifiers__initiative(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED), 2):
        if this.fields.statistic is Statistic_INITIATIVE:
            terms.append(
                (
                    "conditions.modified.modifiers.initiative",
                    _statistics.stacking__of(game, facts, this.fields.type),
                    this.fields.amount,
                ),
            )


def modified__modifiers__speed(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED), 2):
        if this.fields.statistic is Statistic_SPEED:
            terms.append(
                (
                    "conditions.modified.modifiers.speed",
                    _statistics.stacking__of(game, facts, this.fields.type),
                    this.fields.amount,
                ),
            )


def modified__modifiers__strength(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED), 2):
        if this.fields.statistic is Statistic_STRENGTH:
            terms.append(
                (
                    "conditions.modified.modifiers.strength",
                    _statistics.stacking__of(game, facts, this.fields.type),
                    this.fields.amount,
                ),
            )


def modified__modifiers__dexterity(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED), 2):
        if this.fields.statistic is Statistic_DEXTERITY:
            terms.append(
                (
                    "conditions.modified.modifiers.dexterity",
                    _statistics.stacking__of(game, facts, this.fields.type),
                    this.fields.amount,
                ),
            )


def modified__modifiers__constitution(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED), 2):
        if this.fields.statistic is Statistic_CONSTITUTION:
            terms.append(
                (
                    "conditions.modified.modifiers.constitution",
                    _statistics.stacking__of(game, facts, this.fields.type),
                    this.fields.amount,
                ),
            )


def modified__modifiers__other_statistics(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED), 2):
        if this.fields.statistic is measured:
            terms.append(
                (
                    "conditions.modified.modifiers.other_statistics",
                    _statistics.stacking__of(game, facts, this.fields.type),
                    this.fields.amount,
                ),
            )


def modified__modifiers__touch_ac(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED), 2):
        if this.fields.statistic is Statistic_TOUCH_AC and Trait_TOUCH in facts.traits:
            terms.append(
                (
                    "conditions.modified.modifiers.touch_ac",
                    _statistics.stacking__of(game, facts, this.fields.type),
                    this.fields.amount,
                ),
            )


@rt.explain.rule("conditions.modified.on_gain", "self", "this", "value")
def modified__on_gain(
    game: Game, facts: data.Facts, self: Creature, this: rt.Application[data.ModifiedFields], value: int
) -> None:
    if this.fields.statistic is Statistic_MAX_HP and self.hp > statistics.max_hp(game, facts, self):
        procedures.lose_hp(game, facts, self, self.hp - statistics.max_hp(game, facts, self))


@rt.explain.rule("conditions.modified.on_loss", "self", "this", "value", "expired")
def modified__on_loss(
    game: Game, facts: data.Facts, self: Creature, this: rt.Application[data.ModifiedFields], value: int, expired: bool
) -> None:
    if this.fields.statistic is Statistic_MAX_HP and self.hp > statistics.max_hp(game, facts, self):
        procedures.lose_hp(game, facts, self, self.hp - statistics.max_hp(game, facts, self))


@rt.explain.rule("features.natural_recovery.triggers.time_heals", "self", "event")
def natural_recovery__triggers__time_heals(
    game: Game, facts: data.Facts, self: Creature, event: data.TimePassedEvent
) -> None:
    if not (not formulas.is_unhurt(game, facts, self) and Condition_DEAD not in self._present):
        return
    with game._deeper:
        since: int = self.time_recovering
        rt.explain.let(game, "since = self.time_recovering", since)
        self.time_recovering = rt.bounded(self.time_recovering + event.elapsed)
        self.time_recovering = rt.bounded(
            self.time_recovering - rt.floor(Fraction(self.time_recovering, 14400)) * 14400
        )
        if Condition_DYING not in self._present:
            procedures.recover(game, facts, self, Fraction(event.elapsed, 14400), Fraction(since, 14400))


@rt.explain.rule("features.open_to_attack.triggers.provoking_action", "self", "event")
def open_to_attack__triggers__provoking_action(
    game: Game, facts: data.Facts, self: Creature, event: data.ActionAnnouncedEvent
) -> None:
    if Trait_PROVOKES not in event.traits:
        return
    with game._deeper:
        procedures.provoke(game, facts, self)
        if not formulas.can_act(game, facts, self):
            event.cancelled = True


def overreaching__modifiers__open(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    terms.append(
        ("conditions.overreaching.modifiers.open", _statistics.stacking__of(game, facts, ModifierType_CIRCUMSTANCE), -4)
    )


@rt.explain.rule("conditions.swallowed.triggers.cut_free", "self", "event", "this")
def swallowed__triggers__cut_free(
    game: Game, facts: data.Facts, self: Creature, event: data.DamagedEvent, this: rt.Application[data.SwallowedFields]
) -> None:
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


@rt.explain.rule("conditions.swallowed.on_gain", "self", "this", "value")
def swallowed__on_gain(
    game: Game, facts: data.Facts, self: Creature, this: rt.Application[data.SwallowedFields], value: int
) -> None:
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


@rt.explain.rule("conditions.swallowed.on_loss", "self", "this", "value", "expired")
def swallowed__on_loss(
    game: Game, facts: data.Facts, self: Creature, this: rt.Application[data.SwallowedFields], value: int, expired: bool
) -> None:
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


@rt.explain.rule("conditions.turn_spent.triggers.skip", "self", "event")
def turn_spent__triggers__skip(game: Game, facts: data.Facts, self: Creature, event: data.TurnDueEvent) -> None:
    event.counts = False
    event.cancelled = True


@rt.explain.rule("features.watching_for_triggers.triggers.watch", "self", "event")
def watching_for_triggers__triggers__watch(
    game: Game, facts: data.Facts, self: Creature, event: data.ActionFinishedEvent
) -> None:
    if not (
        self.held is not None
        and rt.known(self.held).watched is event.actor
        and formulas.meets_cue(game, facts, rt.known(self.held).cue, event.traits, event.completed)
    ):
        return
    with game._deeper:
        events.trigger_met(game, facts, self, event.actor)


@rt.explain.rule("features.watching_for_triggers.triggers.watch_movement", "self", "event")
def watching_for_triggers__triggers__watch_movement(
    game: Game, facts: data.Facts, self: Creature, event: data.MovedEvent
) -> None:
    if not (
        self.held is not None
        and rt.known(self.held).watched is event.mover
        and data.tables.cue_trait.get(rt.known(self.held).cue) is Trait_MOVEMENT
    ):
        return
    with game._deeper:
        events.trigger_met(game, facts, self, event.mover)


@rt.explain.rule("features.watching_for_triggers.triggers.watch_passing", "self", "event")
def watching_for_triggers__triggers__watch_passing(
    game: Game, facts: data.Facts, self: Creature, event: data.PassingEvent
) -> None:
    if not (
        self.held is not None
        and rt.known(self.held).watched is event.mover
        and rt.known(self.held).cue in (Cue_ACTS, Cue_MOVES)
        and Trait_ATTACK in rt.actions.traits_of(game, cast("Action", rt.item(rt.known(self.held).steps, 1).action))
    ):
        return
    with game._deeper:
        events.trigger_met(game, facts, self, event.mover)


@rt.explain.rule("conditions.wounded.on_loss", "self", "this", "value", "expired")
def wounded__on_loss(
    game: Game, facts: data.Facts, self: Creature, this: rt.Application[data.WoundedFields], value: int, expired: bool
) -> None:
    if expired and Condition_DEAD not in self._present:
        procedures.neglect_wound(game, facts, self, this.fields.kind)
