"""What conditions and features do.

Written by Rulebinder from the pack ffd20. Change the YAML, not this file.
"""

# The code follows the shape of the rules, which may test what a type checker or linter could have foreseen.
# mypy: disable-error-code="comparison-overlap"
# ruff: noqa: B018, B023, C409, F841, FURB110, FURB136, I001, PIE800, PLR0124, PLR0133, PLR1711, PLR1714, PLR1716
# ruff: noqa: PLR1730, PLW0127, RUF012, RUF034, RUF100, SIM102, SIM103, SIM109, SIM114, SIM201, SIM202, SIM208
# ruff: noqa: SIM210, SIM211, SIM220, SIM221, SIM222, SIM223, UP034

from __future__ import annotations

from fractions import Fraction
from typing import TYPE_CHECKING

from .. import _runtime as rt
from . import catalog as _catalog
from . import data
from . import formulas, procedures, statistics
from .enums import (
    Action,
    AttackOutcome,
    Component,
    Condition,
    OptionScope,
    Resource,
    Skill,
    Statistic,
    Trait,
)

if TYPE_CHECKING:
    from .game import Creature, Game

Action_COUP_DE_GRACE = Action.COUP_DE_GRACE
Action_ESCAPE_BONDS = Action.ESCAPE_BONDS
Action_ESCAPE_GRAPPLE = Action.ESCAPE_GRAPPLE
Action_MAINTAIN_GRAPPLE = Action.MAINTAIN_GRAPPLE
Action_READY_COUNTERSPELL = Action.READY_COUNTERSPELL
Action_SPEAK = Action.SPEAK
Action_USE_POWER = Action.USE_POWER
AttackOutcome_MISS = AttackOutcome.MISS
Component_SOMATIC = Component.SOMATIC
Condition_CASTING = Condition.CASTING
Condition_COUNTERING = Condition.COUNTERING
Condition_EXHAUSTED = Condition.EXHAUSTED
Condition_FATIGUED = Condition.FATIGUED
Condition_FEINTED = Condition.FEINTED
Condition_FOOTING_SET = Condition.FOOTING_SET
Condition_HELPLESS = Condition.HELPLESS
Condition_HOLDING = Condition.HOLDING
Condition_IN_ANTIMAGIC = Condition.IN_ANTIMAGIC
Condition_MODIFIED = Condition.MODIFIED
Condition_NAUSEATED = Condition.NAUSEATED
Condition_PARALYZED = Condition.PARALYZED
Condition_PINNED = Condition.PINNED
Condition_RIGID = Condition.RIGID
Condition_UNABLE_TO_ACT = Condition.UNABLE_TO_ACT
Condition_USING_OPTION = Condition.USING_OPTION
OptionScope_ATTACK_ACTION = OptionScope.ATTACK_ACTION
OptionScope_FULL_ATTACK = OptionScope.FULL_ATTACK
OptionScope_NEXT_ATTACK = OptionScope.NEXT_ATTACK
OptionScope_WHOLE_ROUND = OptionScope.WHOLE_ROUND
Resource_MP = Resource.MP
Skill_PERCEPTION = Skill.PERCEPTION
Statistic_AC = Statistic.AC
Statistic_ATTACK_BONUS = Statistic.ATTACK_BONUS
Statistic_CONSTITUTION = Statistic.CONSTITUTION
Statistic_DAMAGE_BONUS = Statistic.DAMAGE_BONUS
Statistic_DEXTERITY = Statistic.DEXTERITY
Statistic_DEX_MOD = Statistic.DEX_MOD
Statistic_FORTITUDE = Statistic.FORTITUDE
Statistic_INITIATIVE = Statistic.INITIATIVE
Statistic_REFLEX = Statistic.REFLEX
Statistic_SPEED = Statistic.SPEED
Statistic_STRENGTH = Statistic.STRENGTH
Statistic_STR_MOD = Statistic.STR_MOD
Statistic_TOUCH_AC = Statistic.TOUCH_AC
Statistic_WILL = Statistic.WILL
Trait_ATTACK = Trait.ATTACK
Trait_ATTACK_ACTION = Trait.ATTACK_ACTION
Trait_ATTACK_SERIES = Trait.ATTACK_SERIES
Trait_FREE = Trait.FREE
Trait_GESTURES = Trait.GESTURES
Trait_GRAPPLING = Trait.GRAPPLING
Trait_MAGICAL = Trait.MAGICAL
Trait_MANEUVER = Trait.MANEUVER
Trait_MELEE = Trait.MELEE
Trait_MENTAL = Trait.MENTAL
Trait_MOVEMENT = Trait.MOVEMENT
Trait_MOVE_EQUIVALENT = Trait.MOVE_EQUIVALENT
Trait_NO_ROLL = Trait.NO_ROLL
Trait_NO_STEP = Trait.NO_STEP
Trait_PROVOKES = Trait.PROVOKES
Trait_RANGED = Trait.RANGED
Trait_SPELL = Trait.SPELL
Trait_SPRINT = Trait.SPRINT
Trait_TOUCH = Trait.TOUCH
Trait_TRIVIAL = Trait.TRIVIAL
Trait_USABLE_PRONE = Trait.USABLE_PRONE
Trait_WEAPON_ABILITY = Trait.WEAPON_ABILITY

_SET_MAGICAL: frozenset[Trait] = frozenset({Trait.MAGICAL})
_SET_MOVEMENT: frozenset[Trait] = frozenset({Trait.MOVEMENT})
_SET_MOVEMENT_NO_STEP: frozenset[Trait] = frozenset({Trait.MOVEMENT, Trait.NO_STEP})
_SET_OPPORTUNITY: frozenset[Trait] = frozenset({Trait.OPPORTUNITY})
_SET_OPPORTUNITY_IMMEDIATE: frozenset[Trait] = frozenset({Trait.OPPORTUNITY, Trait.IMMEDIATE})
_SET_SECONDARY: frozenset[Trait] = frozenset({Trait.SECONDARY})
_SET_SPEAK_USE_POWER_DISMISS_READY_COUN_CCEF5E60: frozenset[Action] = frozenset({
    Action.SPEAK,
    Action.USE_POWER,
    Action.DISMISS,
    Action.READY_COUNTERSPELL,
    Action.READY,
    Action.TAKE_READIED_ACTION,
    Action.DROP_ITEM,
    Action.ACTIVATE_OPTION,
})
_SET_SPRINT: frozenset[Trait] = frozenset({Trait.SPRINT})
_SET_TWO_HANDED_OPPORTUNITY: frozenset[Trait] = frozenset({Trait.TWO_HANDED, Trait.OPPORTUNITY})
_STACKING_SUM_SUM: rt.Stacking = rt.Stacking("dodge", rt.StackingRule.SUM, rt.StackingRule.SUM)
_STACKING_SUM_SUM_0866E84F: rt.Stacking = rt.Stacking("untyped", rt.StackingRule.SUM, rt.StackingRule.SUM)
_STACKING_SUM_SUM_BC6B985A: rt.Stacking = rt.Stacking("circumstance", rt.StackingRule.SUM, rt.StackingRule.SUM)


def blinded__modifiers__unguarded(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.blinded.modifiers.unguarded, from conditions/hindrances.yaml."""
    terms.append(("conditions.blinded.modifiers.unguarded", rt.UNTYPED, -2))


def blinded__modifiers__groping(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.blinded.modifiers.groping, from conditions/hindrances.yaml."""
    if facts.skill is not None and data.tables.skill_ability[facts.skill] in (Statistic_STR_MOD, Statistic_DEX_MOD):
        terms.append(("conditions.blinded.modifiers.groping", rt.UNTYPED, -4))


@rt.rule("features.bound_by_scores.triggers.review")
def bound_by_scores__triggers__review(
    game: Game, facts: data.Facts, self: Creature, event: data.TurnStartEvent
) -> None:
    """A score that was changed on the sheet has its effect by the start of your turn.

    Rule features.bound_by_scores.triggers.review, from creatures/abilities.yaml.
    """
    with game._deeper:
        procedures.check_abilities(game, facts, self)


@rt.rule("features.bruises_fade.triggers.fade")
def bruises_fade__triggers__fade(game: Game, facts: data.Facts, self: Creature, event: data.TimePassedEvent) -> None:
    """Nonlethal damage wears off by the hour, faster at higher levels.

    Rule features.bruises_fade.triggers.fade, from health/recovery.yaml.
    """
    if self.nonlethal_damage <= 0:
        return
    with game._deeper:
        waited: int = self.time_recovering + event.elapsed
        hours_passed: int = rt.floor(Fraction(waited, 600))
        self.nonlethal_damage = rt.bounded(max(0, self.nonlethal_damage - rt.bounded(hours_passed * self.hit_dice)))
        self.time_recovering = rt.bounded(waited - hours_passed * 600 if self.nonlethal_damage > 0 else 0)
        procedures.check_health(game, facts, self)


@rt.rule("conditions.casting.triggers.finish")
def casting__triggers__finish(
    game: Game, facts: data.Facts, self: Creature, event: data.TurnStartEvent, this: rt.Application[data.CastingFields]
) -> None:
    """You are in the middle of a power, and one that takes a round is finished as your next turn begins.

    Rule conditions.casting.triggers.finish, from powers/concentration.yaml.
    """
    with game._deeper:
        finished: data.Power = this.fields.power
        aimed_at: Creature = this.fields.subject
        rt.conditions.remove(game, facts, self, Condition_CASTING)
        if formulas.power_reaches(game, facts, self, finished, aimed_at):
            procedures.take_effect(game, facts, self, finished, aimed_at)


@rt.rule("conditions.casting.triggers.hurt")
def casting__triggers__hurt(
    game: Game, facts: data.Facts, self: Creature, event: data.DamagedEvent, this: rt.Application[data.CastingFields]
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
            rt.conditions.remove(game, facts, self, Condition_CASTING)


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
            rt.conditions.remove(game, facts, self, Condition_CASTING)


@rt.rule("conditions.casting.triggers.missed")
def casting__triggers__missed(
    game: Game, facts: data.Facts, self: Creature, event: data.AttackedEvent, this: rt.Application[data.CastingFields]
) -> None:
    """You are in the middle of a power, and one that takes a round is finished as your next turn begins.

    Rule conditions.casting.triggers.missed, from powers/concentration.yaml.
    """
    if not (
        formulas.is_tested_by_attacks(game, facts, this.fields.power)
        and (
            event.result.outcome is AttackOutcome_MISS
            or rt.maximum(
                (event.cause.weapon if event.cause.weapon is not None else _catalog.weapon.unarmed_strike).damage
            )
            <= 0
        )
    ):
        return
    with game._deeper:
        if not formulas.concentrates(game, facts, self, this.fields.power, 10):
            rt.conditions.remove(game, facts, self, Condition_CASTING)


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
        event.condition in (Condition_UNABLE_TO_ACT, Condition_NAUSEATED)
        or (event.condition is Condition_IN_ANTIMAGIC and formulas.is_magical(game, facts, this.fields.power))
        or (
            event.condition is Condition_PARALYZED
            and Trait_MENTAL not in formulas.power_traits(game, facts, this.fields.power)
        )
        or (
            event.condition in (Condition_PINNED, Condition_RIGID)
            and (
                formulas.needs_component(game, facts, this.fields.power, Component_SOMATIC)
                or this.fields.power.weapon_use is not None
            )
        )
    ):
        return
    with game._deeper:
        rt.conditions.remove(game, facts, self, Condition_CASTING)


def charging__modifiers__momentum(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.charging.modifiers.momentum, from actions/movement.yaml."""
    if Trait_SPRINT in facts.traits:
        terms.append(("conditions.charging.modifiers.momentum", rt.UNTYPED, 2))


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
        and Condition_CASTING in event.user._present
        and rt.actions.can(
            game, rt.Plan(self, Action_READY_COUNTERSPELL, rt.Map({"power": this.fields.power}), game._no_facts)
        )
    ):
        return
    with game._deeper:
        rt.resources.spend(game, facts, self, Resource_MP, this.fields.power.mp_cost)
        rt.conditions.remove(game, facts, event.user, Condition_CASTING)
        rt.conditions.remove(game, facts, self, Condition_COUNTERING)


def dazzled__modifiers__aim(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.dazzled.modifiers.aim, from conditions/hindrances.yaml."""
    terms.append(("conditions.dazzled.modifiers.aim", rt.UNTYPED, -1))


def dazzled__modifiers__sight(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.dazzled.modifiers.sight, from conditions/hindrances.yaml."""
    if facts.skill is Skill_PERCEPTION and facts.by_sight:
        terms.append(("conditions.dazzled.modifiers.sight", rt.UNTYPED, -1))


def deafened__modifiers__unaware(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.deafened.modifiers.unaware, from conditions/hindrances.yaml."""
    terms.append(("conditions.deafened.modifiers.unaware", rt.UNTYPED, -4))


def defending__modifiers__guarded(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.defending.modifiers.guarded, from combat/stances.yaml."""
    terms.append(("conditions.defending.modifiers.guarded", _STACKING_SUM_SUM, 4))


def defending__forbids(game: Game, facts: data.Facts, self: Creature) -> bool:
    """Rule conditions.defending.forbids, from combat/stances.yaml."""
    if rt.share_a_member(facts.traits, _SET_OPPORTUNITY):
        return True
    return False


@rt.rule("conditions.disabled.triggers.strain")
def disabled__triggers__strain(game: Game, facts: data.Facts, self: Creature, event: data.ActionFinishedEvent) -> None:
    """With exactly no hit points you can barely act, and any real effort starts you dying.

    Rule conditions.disabled.triggers.strain, from health/dying.yaml.
    """
    game._spend(10)
    if not (formulas.is_own_turn(game, facts, self) and formulas.is_strenuous(game, facts, event.traits)):
        return
    with game._deeper:
        procedures.lose_hp(game, facts, self, 1)


@rt.rule("conditions.dying.triggers.cling_to_life")
def dying__triggers__cling_to_life(game: Game, facts: data.Facts, self: Creature, event: data.TurnStartEvent) -> None:
    """You are unconscious, and each turn you either stabilize or bleed.

    Rule conditions.dying.triggers.cling_to_life, from health/dying.yaml.
    """
    game._spend(14)
    with game._deeper:
        if formulas.stabilizes(game, facts, self):
            procedures.stabilize(game, facts, self)
        else:
            procedures.lose_hp(game, facts, self, 1)


def entangled__modifiers__aim(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.entangled.modifiers.aim, from conditions/hindrances.yaml."""
    terms.append(("conditions.entangled.modifiers.aim", rt.UNTYPED, -2))


def entangled__modifiers__snared(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.entangled.modifiers.snared, from conditions/hindrances.yaml."""
    terms.append(("conditions.entangled.modifiers.snared", rt.UNTYPED, -4))


def entangled__forbids(game: Game, facts: data.Facts, self: Creature) -> bool:
    """Rule conditions.entangled.forbids, from conditions/hindrances.yaml."""
    if rt.share_a_member(facts.traits, _SET_SPRINT):
        return True
    return False


def exhausted__modifiers__spent(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.exhausted.modifiers.spent, from conditions/hindrances.yaml."""
    terms.append(("conditions.exhausted.modifiers.spent", rt.UNTYPED, -6))


def exhausted__forbids(game: Game, facts: data.Facts, self: Creature) -> bool:
    """Rule conditions.exhausted.forbids, from conditions/hindrances.yaml."""
    if rt.share_a_member(facts.traits, _SET_SPRINT):
        return True
    return False


def fatigued__modifiers__tired(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.fatigued.modifiers.tired, from conditions/hindrances.yaml."""
    terms.append(("conditions.fatigued.modifiers.tired", rt.UNTYPED, -2))


@rt.rule("conditions.fatigued.triggers.worsen")
def fatigued__triggers__worsen(
    game: Game, facts: data.Facts, self: Creature, event: data.ConditionApplyingEvent
) -> None:
    """You are tired, and tiring again exhausts you.

    Rule conditions.fatigued.triggers.worsen, from conditions/hindrances.yaml.
    """
    if event.condition is not Condition_FATIGUED:
        return
    with game._deeper:
        event.cancelled = True
        rt.conditions.apply(game, facts, self, Condition_EXHAUSTED, 1, None)


def fatigued__forbids(game: Game, facts: data.Facts, self: Creature) -> bool:
    """Rule conditions.fatigued.forbids, from conditions/hindrances.yaml."""
    if rt.share_a_member(facts.traits, _SET_SPRINT):
        return True
    return False


@rt.rule("conditions.feinted.triggers.sprung")
def feinted__triggers__sprung(
    game: Game, facts: data.Facts, self: Creature, event: data.AttackedEvent, this: rt.Application[data.FeintedFields]
) -> None:
    """You cannot react to the next melee attack of the one who fooled you.

    Rule conditions.feinted.triggers.sprung, from maneuvers/tricks.yaml.
    """
    if not (event.attacker is this.fields.feinter and Trait_MELEE in event.cause.traits):
        return
    with game._deeper:
        rt.conditions.remove(game, facts, self, Condition_FEINTED, {"feinter": this.fields.feinter})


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
        rt.conditions.remove(game, facts, self, Condition_FEINTED, {"feinter": this.fields.feinter})


def fighting_defensively__modifiers__cautious(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.fighting_defensively.modifiers.cautious, from combat/stances.yaml."""
    terms.append(("conditions.fighting_defensively.modifiers.cautious", _STACKING_SUM_SUM_0866E84F, -4))


def fighting_defensively__modifiers__guarded(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.fighting_defensively.modifiers.guarded, from combat/stances.yaml."""
    terms.append(("conditions.fighting_defensively.modifiers.guarded", _STACKING_SUM_SUM, 2))


def flat_footed__forbids(game: Game, facts: data.Facts, self: Creature) -> bool:
    """Rule conditions.flat_footed.forbids, from conditions.yaml."""
    if rt.share_a_member(facts.traits, _SET_OPPORTUNITY_IMMEDIATE):
        return True
    return False


def footing_set__forbids(game: Game, facts: data.Facts, self: Creature) -> bool:
    """Rule conditions.footing_set.forbids, from actions/movement.yaml."""
    if rt.share_a_member(facts.traits, _SET_MOVEMENT_NO_STEP):
        return True
    return False


def frightened__forbids(game: Game, facts: data.Facts, self: Creature) -> bool:
    """Rule conditions.frightened.forbids, from conditions/hindrances.yaml."""
    if Trait_ATTACK in facts.traits and formulas.can_flee(game, facts, self):
        return True
    return False


def grappled__modifiers__hampered(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.grappled.modifiers.hampered, from maneuvers/grapple.yaml."""
    terms.append(("conditions.grappled.modifiers.hampered", rt.UNTYPED, -4))


def grappled__modifiers__cramped(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.grappled.modifiers.cramped, from maneuvers/grapple.yaml."""
    if Trait_GRAPPLING not in facts.traits:
        terms.append(("conditions.grappled.modifiers.cramped", rt.UNTYPED, -2))


def grappled__forbids(game: Game, facts: data.Facts, self: Creature) -> bool:
    """Rule conditions.grappled.forbids, from maneuvers/grapple.yaml."""
    if rt.share_a_member(facts.traits, _SET_TWO_HANDED_OPPORTUNITY):
        return True
    return False


def helpless__modifiers__at_mercy(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.helpless.modifiers.at_mercy, from conditions.yaml."""
    if Trait_MELEE in facts.traits:
        terms.append(("conditions.helpless.modifiers.at_mercy", rt.UNTYPED, -4))


def holding__modifiers__firm_grip(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.holding.modifiers.firm_grip, from maneuvers/grapple.yaml."""
    for this in game._each(rt.conditions.instances(self, Condition_HOLDING)):
        if facts.current_action is Action_MAINTAIN_GRAPPLE:
            terms.append(("conditions.holding.modifiers.firm_grip", _STACKING_SUM_SUM_BC6B985A, 5))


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
    if event.condition not in (Condition_UNABLE_TO_ACT, Condition_HELPLESS, Condition_RIGID):
        return
    with game._deeper:
        rt.conditions.remove(game, facts, self, Condition_HOLDING)


@rt.rule("conditions.holding.triggers.torn_apart")
def holding__triggers__torn_apart(
    game: Game, facts: data.Facts, self: Creature, event: data.DisplacedEvent, this: rt.Application[data.HoldingFields]
) -> None:
    """You have a creature in your grip, and must renew the hold each round.

    Rule conditions.holding.triggers.torn_apart, from maneuvers/grapple.yaml.
    """
    if not (event.victim in (self, this.fields.victim) and event.feet > 0):
        return
    with game._deeper:
        rt.conditions.remove(game, facts, self, Condition_HOLDING)


def immobile__forbids(game: Game, facts: data.Facts, self: Creature) -> bool:
    """Rule conditions.immobile.forbids, from conditions/incapacity.yaml."""
    if rt.share_a_member(facts.traits, _SET_MOVEMENT):
        return True
    return False


def in_antimagic__forbids(game: Game, facts: data.Facts, self: Creature) -> bool:
    """Rule conditions.in_antimagic.forbids, from powers/types.yaml."""
    if rt.share_a_member(facts.traits, _SET_MAGICAL):
        return True
    return False


@rt.rule("conditions.in_antimagic.on_gain")
def in_antimagic__on_gain(game: Game, facts: data.Facts, self: Creature, this: None, value: int) -> None:
    """Where you stand, only extraordinary abilities work.

    Rule conditions.in_antimagic.on_gain, from powers/types.yaml.
    """
    procedures.follow_modifiers(game, facts, self)


@rt.rule("conditions.in_antimagic.on_loss")
def in_antimagic__on_loss(game: Game, facts: data.Facts, self: Creature, this: None, value: int, expired: bool) -> None:
    """Where you stand, only extraordinary abilities work.

    Rule conditions.in_antimagic.on_loss, from powers/types.yaml.
    """
    procedures.follow_modifiers(game, facts, self)


@rt.rule("features.keeps_pace.triggers.plant_feet")
def keeps_pace__triggers__plant_feet(
    game: Game, facts: data.Facts, self: Creature, event: data.ActionFinishedEvent
) -> None:
    """A 5-foot step is for a turn with no other movement in it.

    Rule features.keeps_pace.triggers.plant_feet, from actions/movement.yaml.
    """
    if Trait_NO_STEP not in event.traits:
        return
    with game._deeper:
        rt.conditions.apply(game, facts, self, Condition_FOOTING_SET, 1, None)


@rt.rule("features.keeps_pace.triggers.tally")
def keeps_pace__triggers__tally(game: Game, facts: data.Facts, self: Creature, event: data.MovedEvent) -> None:
    """A 5-foot step is for a turn with no other movement in it.

    Rule features.keeps_pace.triggers.tally, from actions/movement.yaml.
    """
    self.feet_moved = rt.bounded(self.feet_moved + event.feet)


def modified__modifiers__ac(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.modified.modifiers.ac, from rolls/stacking.yaml."""
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED), 2):
        if (
            this.fields.statistic is Statistic_AC
            and formulas.in_force(game, facts, self, this.fields.only, this.fields.is_magic)
        ):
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
        if (
            this.fields.statistic is Statistic_ATTACK_BONUS
            and formulas.in_force(game, facts, self, this.fields.only, this.fields.is_magic)
        ):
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
        if (
            this.fields.statistic is Statistic_DAMAGE_BONUS
            and formulas.in_force(game, facts, self, this.fields.only, this.fields.is_magic)
        ):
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
        if (
            this.fields.statistic is Statistic_FORTITUDE
            and formulas.in_force(game, facts, self, this.fields.only, this.fields.is_magic)
        ):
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
        if (
            this.fields.statistic is Statistic_REFLEX
            and formulas.in_force(game, facts, self, this.fields.only, this.fields.is_magic)
        ):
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
        if (
            this.fields.statistic is Statistic_WILL
            and formulas.in_force(game, facts, self, this.fields.only, this.fields.is_magic)
        ):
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
        if (
            this.fields.statistic is Statistic_INITIATIVE
            and formulas.in_force(game, facts, self, this.fields.only, this.fields.is_magic)
        ):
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
        if (
            this.fields.statistic is Statistic_SPEED
            and formulas.in_force(game, facts, self, this.fields.only, this.fields.is_magic)
        ):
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
        if (
            this.fields.statistic is Statistic_STRENGTH
            and formulas.in_force(game, facts, self, this.fields.only, this.fields.is_magic)
        ):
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
        if (
            this.fields.statistic is Statistic_DEXTERITY
            and formulas.in_force(game, facts, self, this.fields.only, this.fields.is_magic)
        ):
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
        if (
            this.fields.statistic is Statistic_CONSTITUTION
            and formulas.in_force(game, facts, self, this.fields.only, this.fields.is_magic)
        ):
            terms.append(
                (
                    "conditions.modified.modifiers.constitution",
                    statistics.stacking__of(game, facts, this.fields.type),
                    this.fields.amount,
                ),
            )


def modified__modifiers__others(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.modified.modifiers.others, from rolls/stacking.yaml."""
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED), 2):
        if (
            this.fields.statistic is measured
            and formulas.in_force(game, facts, self, this.fields.only, this.fields.is_magic)
        ):
            terms.append(
                (
                    "conditions.modified.modifiers.others",
                    statistics.stacking__of(game, facts, this.fields.type),
                    this.fields.amount,
                ),
            )


def modified__modifiers__against_touch(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.modified.modifiers.against_touch, from rolls/stacking.yaml."""
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED), 2):
        if (
            this.fields.statistic is Statistic_TOUCH_AC
            and Trait_TOUCH in facts.traits
            and formulas.in_force(game, facts, self, this.fields.only, this.fields.is_magic)
        ):
            terms.append(
                (
                    "conditions.modified.modifiers.against_touch",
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
    procedures.follow_modifiers(game, facts, self)


@rt.rule("conditions.modified.on_loss")
def modified__on_loss(
    game: Game, facts: data.Facts, self: Creature, this: rt.Application[data.ModifiedFields], value: int, expired: bool
) -> None:
    """A spell, feat or item from outside these rules changes one of your numbers.

    Rule conditions.modified.on_loss, from rolls/stacking.yaml.
    """
    procedures.follow_modifiers(game, facts, self)


def nauseated__forbids(game: Game, facts: data.Facts, self: Creature) -> bool:
    """Rule conditions.nauseated.forbids, from conditions/incapacity.yaml."""
    if Trait_MOVE_EQUIVALENT not in facts.traits:
        return True
    return False


@rt.rule("features.open_to_attack.triggers.provoking_action")
def open_to_attack__triggers__provoking_action(
    game: Game, facts: data.Facts, self: Creature, event: data.ActionAnnouncedEvent
) -> None:
    """An action that provokes is answered first, and is lost if you can then not go on.

    Rule features.open_to_attack.triggers.provoking_action, from opportunity.yaml.
    """
    if Trait_PROVOKES not in event.traits:
        return
    with game._deeper:
        procedures.provoke(game, facts, self)
        if not formulas.can_go_on(game, facts, self, Trait_MOVE_EQUIVALENT in event.traits):
            event.cancelled = True


def overextended__modifiers__open(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.overextended.modifiers.open, from actions/movement.yaml."""
    terms.append(("conditions.overextended.modifiers.open", rt.UNTYPED, -2))


def paralyzed__forbids(game: Game, facts: data.Facts, self: Creature) -> bool:
    """Rule conditions.paralyzed.forbids, from conditions/incapacity.yaml."""
    if Trait_MENTAL not in facts.traits:
        return True
    return False


def pinned__modifiers__exposed(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.pinned.modifiers.exposed, from maneuvers/grapple.yaml."""
    terms.append(("conditions.pinned.modifiers.exposed", rt.UNTYPED, -4))


def pinned__forbids(game: Game, facts: data.Facts, self: Creature) -> bool:
    """Rule conditions.pinned.forbids, from maneuvers/grapple.yaml."""
    if not (
        Trait_MENTAL in facts.traits
        or (
            Trait_MAGICAL in facts.traits
            and Trait_GESTURES not in facts.traits
            and Trait_ATTACK not in facts.traits
            and facts.current_action is Action_USE_POWER
        )
        or facts.current_action is Action_SPEAK
        or facts.current_action is Action_ESCAPE_GRAPPLE
        or facts.current_action is Action_ESCAPE_BONDS
    ):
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


def rigid__forbids(game: Game, facts: data.Facts, self: Creature) -> bool:
    """Rule conditions.rigid.forbids, from creatures/abilities.yaml."""
    if (
        Trait_GESTURES in facts.traits
        or Trait_WEAPON_ABILITY in facts.traits
        or (Trait_ATTACK in facts.traits and Trait_MAGICAL not in facts.traits)
        or (
            facts.current_action is not None
            and rt.known(facts.current_action) not in _SET_SPEAK_USE_POWER_DISMISS_READY_COUN_CCEF5E60
        )
    ):
        return True
    return False


def shaken__modifiers__nerves(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.shaken.modifiers.nerves, from conditions/hindrances.yaml."""
    terms.append(("conditions.shaken.modifiers.nerves", rt.UNTYPED, -2))


def sickened__modifiers__queasy(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.sickened.modifiers.queasy, from conditions/hindrances.yaml."""
    terms.append(("conditions.sickened.modifiers.queasy", rt.UNTYPED, -2))


def sickened__modifiers__weak_blows(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.sickened.modifiers.weak_blows, from conditions/hindrances.yaml."""
    if Trait_SPELL not in facts.traits:
        terms.append(("conditions.sickened.modifiers.weak_blows", rt.UNTYPED, -2))


def stunned__modifiers__senseless(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.stunned.modifiers.senseless, from conditions/incapacity.yaml."""
    terms.append(("conditions.stunned.modifiers.senseless", rt.UNTYPED, -2))


@rt.rule("conditions.stunned.on_gain")
def stunned__on_gain(game: Game, facts: data.Facts, self: Creature, this: None, value: int) -> None:
    """You drop what you hold, and can neither act nor defend yourself properly.

    Rule conditions.stunned.on_gain, from conditions/incapacity.yaml.
    """
    procedures.drop_everything(game, facts, self)


def unable_to_act__forbids(game: Game, facts: data.Facts, self: Creature) -> bool:
    """Rule conditions.unable_to_act.forbids, from turns/budget.yaml."""
    return True


def using_option__modifiers__accuracy(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.using_option.modifiers.accuracy, from actions/attack_options.yaml."""
    for this in game._each(rt.conditions.instances(self, Condition_USING_OPTION)):
        if formulas.option_applies(
            game,
            rt.changed(
                facts,
                traits=rt.difference(facts.traits, _SET_SECONDARY)
                if this.fields.option.scope is OptionScope_WHOLE_ROUND
                else facts.traits,
            ),
            this.fields.option,
        ):
            terms.append(("conditions.using_option.modifiers.accuracy", rt.UNTYPED, this.fields.option.to_hit))


def using_option__modifiers__force(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.using_option.modifiers.force, from actions/attack_options.yaml."""
    for this in game._each(rt.conditions.instances(self, Condition_USING_OPTION)):
        if (
            formulas.option_applies(game, facts, this.fields.option)
            or (
                Trait_NO_ROLL in facts.traits
                and this.fields.option.scope is OptionScope_WHOLE_ROUND
                and this.fields.option.only is None
            )
        ):
            terms.append(("conditions.using_option.modifiers.force", rt.UNTYPED, this.fields.option.to_damage))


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
        (this.fields.option.scope is OptionScope_ATTACK_ACTION and Trait_ATTACK_ACTION in event.traits)
        or (
            this.fields.option.scope is OptionScope_FULL_ATTACK
            and Trait_ATTACK_SERIES in event.traits
            and Trait_MANEUVER not in event.traits
        )
        or (
            this.fields.option.scope is OptionScope_NEXT_ATTACK
            and (Trait_MANEUVER in event.traits or event.action is Action_COUP_DE_GRACE)
            and formulas.option_applies(game, rt.changed(facts, traits=event.traits), this.fields.option)
        )
    ):
        return
    with game._deeper:
        rt.conditions.remove(game, facts, self, Condition_USING_OPTION, {"label": this.fields.label})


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
        this.fields.option.scope is OptionScope_NEXT_ATTACK
        and formulas.option_applies(game, rt.changed(facts, traits=event.cause.traits), this.fields.option)
    ):
        return
    with game._deeper:
        rt.conditions.remove(game, facts, self, Condition_USING_OPTION, {"label": this.fields.label})


@rt.rule("features.within_reason.triggers.count_free")
def within_reason__triggers__count_free(
    game: Game, facts: data.Facts, self: Creature, event: data.ActionFinishedEvent
) -> None:
    """Free actions and non-actions are unlimited until the GM draws a line.

    Rule features.within_reason.triggers.count_free, from actions/budget.yaml.
    """
    if Trait_FREE not in event.traits:
        return
    self.free_actions_taken = rt.bounded(self.free_actions_taken + 1)


@rt.rule("features.within_reason.triggers.count_trivial")
def within_reason__triggers__count_trivial(
    game: Game, facts: data.Facts, self: Creature, event: data.ActionFinishedEvent
) -> None:
    """Free actions and non-actions are unlimited until the GM draws a line.

    Rule features.within_reason.triggers.count_trivial, from actions/budget.yaml.
    """
    if Trait_TRIVIAL not in event.traits:
        return
    self.trivial_steps_taken = rt.bounded(self.trivial_steps_taken + 1)


def within_reason__forbids(game: Game, facts: data.Facts, self: Creature) -> bool:
    """Rule features.within_reason.forbids, from actions/budget.yaml."""
    if (
        (
            Trait_FREE in facts.traits
            and game.scene.free_action_limit is not None
            and self.free_actions_taken >= rt.known(game.scene.free_action_limit)
        )
        or (
            Trait_TRIVIAL in facts.traits
            and game.scene.trivial_step_limit is not None
            and self.trivial_steps_taken >= rt.known(game.scene.trivial_step_limit)
        )
    ):
        return True
    return False
