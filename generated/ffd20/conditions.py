"""What conditions and features do, besides their modifiers.

Written by Rulebinder from the pack ffd20. Change the YAML, not this file.
"""

# The code follows the shape of the rules, which may test what a type checker or linter could have foreseen.
# mypy: disable-error-code="comparison-overlap"
# ruff: noqa: B018, B023, C409, F841, FURB110, FURB136, I001, PIE800, PLR0124, PLR0133, PLR1711, PLR1714, PLR1716
# ruff: noqa: PLR1730, PLW0127, RUF034, RUF100, SIM102, SIM103, SIM109, SIM114, SIM201, SIM202, SIM208, SIM210, SIM211
# ruff: noqa: SIM220, SIM221, SIM222, SIM223, UP034

from __future__ import annotations

import math
from fractions import Fraction
from typing import TYPE_CHECKING

from .. import _runtime as rt
from . import data, formulas, procedures
from .enums import (
    Action,
    AttackOutcome,
    Component,
    Condition,
    OptionScope,
    Resource,
    Trait,
)

if TYPE_CHECKING:
    from .game import Creature, Game

rt.quicken_enums(globals())


@rt.rule("features.bound_by_scores.triggers.review")
def bound_by_scores__triggers__review(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.TurnStartEvent,
) -> None:
    """A score that was changed on the sheet has its effect by the start of your turn.

    Rule features.bound_by_scores.triggers.review, from creatures/abilities.yaml.
    """
    with game._deeper:
        procedures.check_abilities(game, facts, self)


@rt.rule("features.bruises_fade.triggers.fade")
def bruises_fade__triggers__fade(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.TimePassedEvent,
) -> None:
    """Nonlethal damage wears off by the hour, faster at higher levels.

    Rule features.bruises_fade.triggers.fade, from health/recovery.yaml.
    """
    if self.nonlethal_damage <= 0:
        return
    with game._deeper:
        waited: int = self.time_recovering + event.elapsed
        if game._trace:
            game._trace.let("waited = self.time_recovering + event.elapsed", waited)
        hours_passed: int = math.floor(Fraction(waited, 600))
        if game._trace:
            game._trace.let("hours_passed = floor(waited / 1 hour)", hours_passed)
        self.nonlethal_damage = rt.bounded(max(0, self.nonlethal_damage - rt.bounded(hours_passed * self.hit_dice)))
        self.time_recovering = rt.bounded(waited - hours_passed * 600 if self.nonlethal_damage > 0 else 0)
        procedures.check_health(game, facts, self)


@rt.rule("conditions.casting.triggers.hurt")
def casting__triggers__hurt(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.DamagedEvent,
    this: rt.Application[data.CastingFields],
) -> None:
    """You are in the middle of a power, and one that takes a round is finished as your next turn begins.

    Rule conditions.casting.triggers.hurt, from powers/concentration.yaml.
    """
    if not formulas.works_like_a_spell(game, facts, this.fields.power):
        return
    with game._deeper:
        if (
            not formulas.can_act(game, facts, self)
            or not formulas.concentrates(game, facts, self, this.fields.power, 10 + event.amount)
        ):
            rt.conditions.remove(game, facts, self, Condition.CASTING)


@rt.rule("conditions.casting.triggers.missed")
def casting__triggers__missed(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.AttackedEvent,
    this: rt.Application[data.CastingFields],
) -> None:
    """You are in the middle of a power, and one that takes a round is finished as your next turn begins.

    Rule conditions.casting.triggers.missed, from powers/concentration.yaml.
    """
    if not (
        formulas.is_tested_by_attacks(game, facts, this.fields.power)
        and (
            event.result.outcome is AttackOutcome.MISS
            or (
                event.cause.weapon if event.cause.weapon is not None else data.WEAPON__UNARMED_STRIKE
            ).damage.maximum <= 0
        )
    ):
        return
    with game._deeper:
        if not formulas.concentrates(game, facts, self, this.fields.power, 10):
            rt.conditions.remove(game, facts, self, Condition.CASTING)


@rt.rule("conditions.casting.triggers.jostled")
def casting__triggers__jostled(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.ManeuverTriedEvent,
    this: rt.Application[data.CastingFields],
) -> None:
    """You are in the middle of a power, and one that takes a round is finished as your next turn begins.

    Rule conditions.casting.triggers.jostled, from powers/concentration.yaml.
    """
    if not formulas.is_tested_by_attacks(game, facts, this.fields.power):
        return
    with game._deeper:
        if not formulas.concentrates(game, facts, self, this.fields.power, 10):
            rt.conditions.remove(game, facts, self, Condition.CASTING)


@rt.rule("conditions.casting.triggers.overcome")
def casting__triggers__overcome(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.ConditionGainedEvent,
    this: rt.Application[data.CastingFields],
) -> None:
    """You are in the middle of a power, and one that takes a round is finished as your next turn begins.

    Rule conditions.casting.triggers.overcome, from powers/concentration.yaml.
    """
    if not (
        event.condition in (Condition.UNABLE_TO_ACT, Condition.NAUSEATED)
        or (event.condition is Condition.IN_ANTIMAGIC and formulas.is_magical(game, facts, this.fields.power))
        or (
            event.condition is Condition.PARALYZED
            and Trait.MENTAL not in formulas.power_traits(game, facts, this.fields.power)
        )
        or (
            event.condition in (Condition.PINNED, Condition.RIGID)
            and (
                formulas.needs_component(game, facts, this.fields.power, Component.SOMATIC)
                or this.fields.power.weapon_use is not None
            )
        )
    ):
        return
    with game._deeper:
        rt.conditions.remove(game, facts, self, Condition.CASTING)


@rt.rule("conditions.casting.triggers.finish")
def casting__triggers__finish(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.TurnStartEvent,
    this: rt.Application[data.CastingFields],
) -> None:
    """You are in the middle of a power, and one that takes a round is finished as your next turn begins.

    Rule conditions.casting.triggers.finish, from powers/concentration.yaml.
    """
    game._spend(11)
    with game._deeper:
        finished: data.Power = this.fields.power
        aimed_at: Creature = this.fields.subject
        rt.conditions.remove(game, facts, self, Condition.CASTING)
        if formulas.power_reaches(game, facts, self, finished, aimed_at):
            procedures.take_effect(game, facts, self, finished, aimed_at)


@rt.rule("conditions.countering.triggers.counter")
def countering__triggers__counter(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.PowerBegunEvent,
    this: rt.Application[data.CounteringFields],
) -> None:
    """You are ready to undo an enemy's casting with the same spell.

    Rule conditions.countering.triggers.counter, from powers/ending.yaml.
    """
    if not (
        formulas.is_enemy(game, facts, self, event.user)
        and event.power == this.fields.power
        and Condition.CASTING in event.user._present
        and bool(
            rt.actions.trial(
                game,
                rt.Plan(self, Action.READY_COUNTERSPELL, rt.Map({"power": this.fields.power}), data.NO_FACTS),
                rt.Mode.FREE
            )
        )
    ):
        return
    with game._deeper:
        rt.resources.spend(game, facts, self, Resource.MP, this.fields.power.mp_cost)
        rt.conditions.remove(game, facts, event.user, Condition.CASTING)
        rt.conditions.remove(game, facts, self, Condition.COUNTERING)


@rt.rule("conditions.disabled.triggers.strain")
def disabled__triggers__strain(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.ActionFinishedEvent,
) -> None:
    """With exactly no hit points you can barely act, and any real effort starts you dying.

    Rule conditions.disabled.triggers.strain, from health/dying.yaml.
    """
    if not (formulas.is_own_turn(game, facts, self) and formulas.is_strenuous(game, facts, event.traits)):
        return
    with game._deeper:
        procedures.lose_hp(game, facts, self, 1)


@rt.rule("conditions.dying.triggers.cling_to_life")
def dying__triggers__cling_to_life(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.TurnStartEvent,
) -> None:
    """You are unconscious, and each turn you either stabilize or bleed.

    Rule conditions.dying.triggers.cling_to_life, from health/dying.yaml.
    """
    game._spend(12)
    with game._deeper:
        if formulas.stabilizes(game, facts, self):
            procedures.stabilize(game, facts, self)
        else:
            procedures.lose_hp(game, facts, self, 1)


@rt.rule("conditions.fatigued.triggers.worsen")
def fatigued__triggers__worsen(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.ConditionApplyingEvent,
) -> None:
    """You are tired, and tiring again exhausts you.

    Rule conditions.fatigued.triggers.worsen, from conditions/hindrances.yaml.
    """
    if event.condition is not Condition.FATIGUED:
        return
    with game._deeper:
        event.cancelled = True
        rt.conditions.apply(game, facts, self, Condition.EXHAUSTED, 1, None)


@rt.rule("conditions.feinted.triggers.sprung")
def feinted__triggers__sprung(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.AttackedEvent,
    this: rt.Application[data.FeintedFields],
) -> None:
    """You cannot react to the next melee attack of the one who fooled you.

    Rule conditions.feinted.triggers.sprung, from maneuvers/tricks.yaml.
    """
    if not (event.attacker is this.fields.feinter and Trait.MELEE in event.cause.traits):
        return
    with game._deeper:
        rt.conditions.remove(game, facts, self, Condition.FEINTED, {"feinter": this.fields.feinter})


@rt.rule("conditions.feinted.triggers.sprung_by_a_maneuver")
def feinted__triggers__sprung_by_a_maneuver(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.ManeuverTriedEvent,
    this: rt.Application[data.FeintedFields],
) -> None:
    """You cannot react to the next melee attack of the one who fooled you.

    Rule conditions.feinted.triggers.sprung_by_a_maneuver, from maneuvers/tricks.yaml.
    """
    if event.attacker is not this.fields.feinter:
        return
    with game._deeper:
        rt.conditions.remove(game, facts, self, Condition.FEINTED, {"feinter": this.fields.feinter})


@rt.rule("conditions.holding.triggers.overcome")
def holding__triggers__overcome(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.ConditionGainedEvent,
    this: rt.Application[data.HoldingFields],
) -> None:
    """You have a creature in your grip, and must renew the hold each round.

    Rule conditions.holding.triggers.overcome, from maneuvers/grapple.yaml.
    """
    if event.condition not in (Condition.UNABLE_TO_ACT, Condition.HELPLESS, Condition.RIGID):
        return
    with game._deeper:
        rt.conditions.remove(game, facts, self, Condition.HOLDING)


@rt.rule("conditions.holding.triggers.torn_apart")
def holding__triggers__torn_apart(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.DisplacedEvent,
    this: rt.Application[data.HoldingFields],
) -> None:
    """You have a creature in your grip, and must renew the hold each round.

    Rule conditions.holding.triggers.torn_apart, from maneuvers/grapple.yaml.
    """
    if not (event.victim in (self, this.fields.victim) and event.feet > 0):
        return
    with game._deeper:
        rt.conditions.remove(game, facts, self, Condition.HOLDING)


@rt.rule("conditions.in_antimagic.on_gain")
def in_antimagic__on_gain(game: Game, facts: data.Facts, self: Creature, this: None, value: int) -> None:
    """Where you stand, only extraordinary abilities work.

    Rule conditions.in_antimagic.on_gain, from powers/types.yaml.
    """
    procedures.follow_modifiers(game, facts, self)


@rt.rule("conditions.in_antimagic.on_loss")
def in_antimagic__on_loss(
    game: Game,
    facts: data.Facts,
    self: Creature,
    this: None,
    value: int,
    expired: bool,
) -> None:
    """Where you stand, only extraordinary abilities work.

    Rule conditions.in_antimagic.on_loss, from powers/types.yaml.
    """
    procedures.follow_modifiers(game, facts, self)


@rt.rule("features.keeps_pace.triggers.tally")
def keeps_pace__triggers__tally(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.MovedEvent,
) -> None:
    """A 5-foot step is for a turn with no other movement in it.

    Rule features.keeps_pace.triggers.tally, from actions/movement.yaml.
    """
    self.feet_moved = rt.bounded(self.feet_moved + event.feet)


@rt.rule("features.keeps_pace.triggers.plant_feet")
def keeps_pace__triggers__plant_feet(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.ActionFinishedEvent,
) -> None:
    """A 5-foot step is for a turn with no other movement in it.

    Rule features.keeps_pace.triggers.plant_feet, from actions/movement.yaml.
    """
    if Trait.NO_STEP not in event.traits:
        return
    with game._deeper:
        rt.conditions.apply(game, facts, self, Condition.FOOTING_SET, 1, None)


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
    procedures.follow_modifiers(game, facts, self)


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
    procedures.follow_modifiers(game, facts, self)


@rt.rule("features.open_to_attack.triggers.provoking_action")
def open_to_attack__triggers__provoking_action(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.ActionAnnouncedEvent,
) -> None:
    """An action that provokes is answered first, and is lost if you can then not go on.

    Rule features.open_to_attack.triggers.provoking_action, from opportunity.yaml.
    """
    if Trait.PROVOKES not in event.traits:
        return
    with game._deeper:
        procedures.provoke(game, facts, self)
        if not formulas.can_go_on(game, facts, self, Trait.MOVE_EQUIVALENT in event.traits):
            event.cancelled = True


@rt.rule("conditions.stunned.on_gain")
def stunned__on_gain(game: Game, facts: data.Facts, self: Creature, this: None, value: int) -> None:
    """You drop what you hold, and can neither act nor defend yourself properly.

    Rule conditions.stunned.on_gain, from conditions/incapacity.yaml.
    """
    procedures.drop_everything(game, facts, self)


@rt.rule("conditions.using_option.triggers.attack_made")
def using_option__triggers__attack_made(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.AttackedEvent,
    this: rt.Application[data.UsingOptionFields],
) -> None:
    """An attack option is changing your attacks.

    Rule conditions.using_option.triggers.attack_made, from actions/attack_options.yaml.
    """
    if not (
        this.fields.option.scope is OptionScope.NEXT_ATTACK
        and formulas.option_applies(game, facts._but(traits=event.cause.traits), this.fields.option)
    ):
        return
    with game._deeper:
        rt.conditions.remove(game, facts, self, Condition.USING_OPTION, {"label": this.fields.label})


@rt.rule("conditions.using_option.triggers.action_over")
def using_option__triggers__action_over(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.ActionFinishedEvent,
    this: rt.Application[data.UsingOptionFields],
) -> None:
    """An attack option is changing your attacks.

    Rule conditions.using_option.triggers.action_over, from actions/attack_options.yaml.
    """
    if not (
        (this.fields.option.scope is OptionScope.ATTACK_ACTION and Trait.ATTACK_ACTION in event.traits)
        or (
            this.fields.option.scope is OptionScope.FULL_ATTACK
            and Trait.ATTACK_SERIES in event.traits
            and Trait.MANEUVER not in event.traits
        )
        or (
            this.fields.option.scope is OptionScope.NEXT_ATTACK
            and (Trait.MANEUVER in event.traits or event.action is Action.COUP_DE_GRACE)
            and formulas.option_applies(game, facts._but(traits=event.traits), this.fields.option)
        )
    ):
        return
    with game._deeper:
        rt.conditions.remove(game, facts, self, Condition.USING_OPTION, {"label": this.fields.label})


@rt.rule("features.within_reason.triggers.count_free")
def within_reason__triggers__count_free(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.ActionFinishedEvent,
) -> None:
    """Free actions and non-actions are unlimited until the GM draws a line.

    Rule features.within_reason.triggers.count_free, from actions/budget.yaml.
    """
    if Trait.FREE not in event.traits:
        return
    self.free_actions_taken = rt.bounded(self.free_actions_taken + 1)


@rt.rule("features.within_reason.triggers.count_trivial")
def within_reason__triggers__count_trivial(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.ActionFinishedEvent,
) -> None:
    """Free actions and non-actions are unlimited until the GM draws a line.

    Rule features.within_reason.triggers.count_trivial, from actions/budget.yaml.
    """
    if Trait.TRIVIAL not in event.traits:
        return
    self.trivial_steps_taken = rt.bounded(self.trivial_steps_taken + 1)


def refuse__forbidden(game: Game, facts: data.Facts, self: Creature, despite: tuple[str, ...] = ()) -> None:
    """Refuses the action in `facts` if anything but the rules in `despite` forbids it."""
    if Condition.DEFENDING in self._present:
        if not facts.traits.isdisjoint((Trait.OPPORTUNITY,)) and "defending" not in despite:
            raise rt.actions.refusal(self, facts, "defending", "defending forbids it")
    if Condition.ENTANGLED in self._present:
        if not facts.traits.isdisjoint((Trait.SPRINT,)) and "entangled" not in despite:
            raise rt.actions.refusal(self, facts, "entangled", "entangled forbids it")
    if Condition.EXHAUSTED in self._present:
        if not facts.traits.isdisjoint((Trait.SPRINT,)) and "exhausted" not in despite:
            raise rt.actions.refusal(self, facts, "exhausted", "exhausted forbids it")
    if Condition.FATIGUED in self._present:
        if not facts.traits.isdisjoint((Trait.SPRINT,)) and "fatigued" not in despite:
            raise rt.actions.refusal(self, facts, "fatigued", "fatigued forbids it")
    if Condition.FLAT_FOOTED in self._present:
        if not facts.traits.isdisjoint((Trait.OPPORTUNITY, Trait.IMMEDIATE,)) and "flat_footed" not in despite:
            raise rt.actions.refusal(self, facts, "flat_footed", "flat footed forbids it")
    if Condition.FOOTING_SET in self._present:
        if not facts.traits.isdisjoint((Trait.MOVEMENT, Trait.NO_STEP,)) and "footing_set" not in despite:
            raise rt.actions.refusal(self, facts, "footing_set", "footing set forbids it")
    if Condition.FRIGHTENED in self._present:
        if "frightened" not in despite and (Trait.ATTACK in facts.traits and formulas.can_flee(game, facts, self)):
            raise rt.actions.refusal(self, facts, "frightened", "frightened forbids it")
    if Condition.GRAPPLED in self._present:
        if not facts.traits.isdisjoint((Trait.TWO_HANDED, Trait.OPPORTUNITY,)) and "grappled" not in despite:
            raise rt.actions.refusal(self, facts, "grappled", "grappled forbids it")
    if Condition.IMMOBILE in self._present:
        if not facts.traits.isdisjoint((Trait.MOVEMENT,)) and "immobile" not in despite:
            raise rt.actions.refusal(self, facts, "immobile", "immobile forbids it")
    if Condition.IN_ANTIMAGIC in self._present:
        if not facts.traits.isdisjoint((Trait.MAGICAL,)) and "in_antimagic" not in despite:
            raise rt.actions.refusal(self, facts, "in_antimagic", "in antimagic forbids it")
    if Condition.NAUSEATED in self._present:
        if "nauseated" not in despite and Trait.MOVE_EQUIVALENT not in facts.traits:
            raise rt.actions.refusal(self, facts, "nauseated", "nauseated forbids it")
    if Condition.PARALYZED in self._present:
        if "paralyzed" not in despite and Trait.MENTAL not in facts.traits:
            raise rt.actions.refusal(self, facts, "paralyzed", "paralyzed forbids it")
    if Condition.PINNED in self._present:
        if (
            "pinned" not in despite
            and not (
                Trait.MENTAL in facts.traits
                or (
                    Trait.MAGICAL in facts.traits
                    and Trait.GESTURES not in facts.traits
                    and Trait.ATTACK not in facts.traits
                    and facts.current_action is Action.USE_POWER
                )
                or facts.current_action is Action.SPEAK
                or facts.current_action is Action.ESCAPE_GRAPPLE
                or facts.current_action is Action.ESCAPE_BONDS
            )
        ):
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
    if Condition.RIGID in self._present:
        if (
            "rigid" not in despite
            and (
                Trait.GESTURES in facts.traits
                or Trait.WEAPON_ABILITY in facts.traits
                or (Trait.ATTACK in facts.traits and Trait.MAGICAL not in facts.traits)
                or (
                    facts.current_action is not None
                    and rt.known(facts.current_action) not in (
                        Action.SPEAK,
                        Action.USE_POWER,
                        Action.DISMISS,
                        Action.READY_COUNTERSPELL,
                        Action.READY,
                        Action.TAKE_READIED_ACTION,
                        Action.DROP_ITEM,
                        Action.ACTIVATE_OPTION
                    )
                )
            )
        ):
            raise rt.actions.refusal(self, facts, "rigid", "rigid forbids it")
    if Condition.UNABLE_TO_ACT in self._present:
        if "unable_to_act" not in despite:
            raise rt.actions.refusal(self, facts, "unable_to_act", "unable to act forbids it")
    if (
        "within_reason" not in despite
        and (
            (
                Trait.FREE in facts.traits
                and game.scene.free_action_limit is not None
                and self.free_actions_taken >= rt.known(game.scene.free_action_limit)
            )
            or (
                Trait.TRIVIAL in facts.traits
                and game.scene.trivial_step_limit is not None
                and self.trivial_steps_taken >= rt.known(game.scene.trivial_step_limit)
            )
        )
    ):
        raise rt.actions.refusal(self, facts, "within_reason", "within reason forbids it")
