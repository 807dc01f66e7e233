"""Actions and maneuvers.

Written by Rulebinder from the pack definitions. Change the YAML, not this file.
"""

# The code follows the shape of the rules, which may test what a type checker or linter could have foreseen.
# mypy: disable-error-code="comparison-overlap"
# ruff: noqa: B018, B023, C409, F841, FURB110, FURB136, I001, PIE800, PLR0124, PLR0133, PLR1711, PLR1714, PLR1716
# ruff: noqa: PLR1730, PLW0127, RUF034, RUF100, SIM102, SIM103, SIM109, SIM114, SIM201, SIM202, SIM208, SIM210, SIM211
# ruff: noqa: SIM220, SIM221, SIM222, SIM223, UP034

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, cast

from .. import _runtime as rt
from . import conditions, data, events, formulas, procedures, questions, statistics
from .enums import (
    Action,
    ActionTime,
    Activation,
    Affliction,
    AttackOutcome,
    Condition,
    Cue,
    DamageType,
    Feature,
    GearSlot,
    Provocation,
    Recollection,
    Resource,
    Statistic,
    Trait,
)

if TYPE_CHECKING:
    from .game import Creature, Game

_1D20 = rt.Dice.of(1, 20)
_EVERY__GEAR_SLOT = tuple(GearSlot)
_TRAIT__ATTACK__MELEE__SET = frozenset({Trait.ATTACK, Trait.MELEE})
_TRAIT__OPPORTUNITY__SET = frozenset({Trait.OPPORTUNITY})
ACTIVATE_ITEM__TRAITS: frozenset[Trait] = frozenset()
APPLY_OIL__TRAITS: frozenset[Trait] = frozenset({Trait.PROVOKES})
ATTACK__TRAITS: frozenset[Trait] = frozenset({Trait.ATTACK, Trait.ATTACK_ACTION})
ATTACK_OF_OPPORTUNITY__TRAITS: frozenset[Trait] = frozenset({Trait.ATTACK, Trait.OPPORTUNITY})
CAST_SPELL__TRAITS: frozenset[Trait] = frozenset({Trait.SPELL})
CHARGE__TRAITS: frozenset[Trait] = frozenset({Trait.ATTACK, Trait.MOVEMENT, Trait.FULL_ROUND})
COUNTERSPELL__TRAITS: frozenset[Trait] = frozenset({Trait.COUNTERING})
COUP_DE_GRACE__TRAITS: frozenset[Trait] = frozenset({Trait.ATTACK, Trait.FULL_ROUND, Trait.PROVOKES})
DELAY__TRAITS: frozenset[Trait] = frozenset()
DISARM__TRAITS: frozenset[Trait] = frozenset({Trait.ATTACK, Trait.MELEE, Trait.MANEUVER, Trait.ATTACK_ACTION})
DRAW_WEAPON__TRAITS: frozenset[Trait] = frozenset({Trait.PROVOKES})
DRAW_WHILE_MOVING__TRAITS: frozenset[Trait] = frozenset({Trait.FREE})
DRINK_POTION__TRAITS: frozenset[Trait] = frozenset()
DROP_PRONE__TRAITS: frozenset[Trait] = frozenset({Trait.PROVOKES})
FEIGNED_STRIKE__TRAITS: frozenset[Trait] = frozenset({Trait.ATTACK, Trait.MELEE, Trait.MANEUVER})
FIVE_FOOT_STEP__TRAITS: frozenset[Trait] = frozenset({Trait.MOVEMENT})
FULL_ATTACK__TRAITS: frozenset[Trait] = frozenset({Trait.ATTACK})
GRAB_ITEM__TRAITS: frozenset[Trait] = frozenset({Trait.FREE})
GRAPPLE__TRAITS: frozenset[Trait] = frozenset({Trait.ATTACK, Trait.MELEE, Trait.MANEUVER})
GRAPPLE_BREAK__TRAITS: frozenset[Trait] = frozenset({Trait.MANEUVER})
GRAPPLE_EXPOSE__TRAITS: frozenset[Trait] = frozenset({Trait.MANEUVER})
GRAPPLE_MOVE__TRAITS: frozenset[Trait] = frozenset({Trait.MANEUVER})
GRAPPLE_PIN__TRAITS: frozenset[Trait] = frozenset({Trait.MANEUVER})
GRAPPLE_SUBMISSION__TRAITS: frozenset[Trait] = frozenset({Trait.MANEUVER})
HOLD_ACTION__TRAITS: frozenset[Trait] = frozenset()
LET_GO__TRAITS: frozenset[Trait] = frozenset({Trait.FREE})
MOVE__TRAITS: frozenset[Trait] = frozenset({Trait.MOVEMENT})
PICK_UP_WEAPON__TRAITS: frozenset[Trait] = frozenset({Trait.PROVOKES})
PULL_FREE__TRAITS: frozenset[Trait] = frozenset()
RECALL_KNOWLEDGE__TRAITS: frozenset[Trait] = frozenset()
RELEASE_HELD_ACTION__TRAITS: frozenset[Trait] = frozenset({Trait.IMMEDIATE})
RETRIEVE_ITEM__TRAITS: frozenset[Trait] = frozenset({Trait.PROVOKES})
RUN_DOWN__TRAITS: frozenset[Trait] = frozenset({Trait.ATTACK, Trait.MELEE, Trait.MANEUVER})
SHATTER__TRAITS: frozenset[Trait] = frozenset({Trait.ATTACK, Trait.MELEE, Trait.MANEUVER, Trait.ATTACK_ACTION})
SHIELD_BASH__TRAITS: frozenset[Trait] = frozenset({Trait.ATTACK, Trait.ATTACK_ACTION})
SHOVE__TRAITS: frozenset[Trait] = frozenset({Trait.ATTACK, Trait.MELEE, Trait.MANEUVER})
SPEAK__TRAITS: frozenset[Trait] = frozenset({Trait.FREE})
STAND_UP__TRAITS: frozenset[Trait] = frozenset({Trait.PROVOKES})
SWALLOW_WHOLE__TRAITS: frozenset[Trait] = frozenset({Trait.ATTACK, Trait.MELEE, Trait.MANEUVER})
TOTAL_DEFENSE__TRAITS: frozenset[Trait] = frozenset({Trait.FULL_ROUND})
TRAMPLE__TRAITS: frozenset[Trait] = frozenset({Trait.ATTACK, Trait.MOVEMENT, Trait.FULL_ROUND})
TRIP__TRAITS: frozenset[Trait] = frozenset({Trait.ATTACK, Trait.MELEE, Trait.MANEUVER, Trait.ATTACK_ACTION})

rt.quicken_enums(globals())


@rt.rule("actions.activate_item")
def activate_item(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    used: data.Item,
    target: Creature,
) -> rt.ActionResult[None, None]:
    """Set off an item, which provokes if that is done by motion.

    Rule actions.activate_item, from gear/items.yaml.
    """
    facts = facts._but(actor=actor, current_action=Action.ACTIVATE_ITEM, target=target)
    if used not in rt.searched(actor.items):
        raise rt.actions.refusal(actor, facts, "used", "that is not one of the choices for `used`")
    facts = facts._but(
        traits=rt.sized(
            facts.traits | formulas.traits_for(game, facts, used.time, used.activation is Activation.MOTION)
        )
    )
    time: ActionTime = used.time
    if game._trace:
        game._trace.let("time = used.time", time)
    conditions.refuse__forbidden(game, facts, actor)
    if formulas.kept_apart(game, facts, actor, target):
        raise rt.actions.refusal(actor, facts, "not_kept_apart", "`not_kept_apart` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(
        game,
        facts,
        actor,
        mode,
        {
            Resource.STANDARD_ACTION: formulas.share_of_turn(game, facts, time, ActionTime.STANDARD),
            Resource.MOVE_ACTION: formulas.share_of_turn(game, facts, time, ActionTime.MOVE),
            Resource.SWIFT_ACTION: formulas.share_of_turn(game, facts, time, ActionTime.SWIFT),
            Resource.IMMEDIATE_ACTION: formulas.share_of_turn(game, facts, time, ActionTime.IMMEDIATE)
        },
        result
    ):
        return result
    game._nested(used.effect.run, game, facts, actor, target)
    return rt.actions.finish(game, facts, actor, result)


def activate_item__candidates(
    game: Game,
    facts: data.Facts,
    actor: Creature,
) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of activate_item."""
    for used in game._each(actor.items):
        for target in game._each(game.creatures):
            yield {"used": used, "target": target}


@rt.rule("actions.apply_oil")
def apply_oil(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    oil: data.Consumable,
) -> rt.ActionResult[None, None]:
    """Spread an oil on your gear.

    Rule actions.apply_oil, from gear/items.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.APPLY_OIL,
        traits=facts.traits | APPLY_OIL__TRAITS if facts.traits else APPLY_OIL__TRAITS
    )
    if oil not in rt.searched(actor.oils):
        raise rt.actions.refusal(actor, facts, "oil", "that is not one of the choices for `oil`")
    conditions.refuse__forbidden(game, facts, actor)
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.MOVE_ACTION: 1}, result):
        return result
    procedures.anoint(game, facts, actor, oil)
    return rt.actions.finish(game, facts, actor, result)


def apply_oil__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of apply_oil."""
    for oil in game._each(actor.oils):
        yield {"oil": oil}


@rt.rule("actions.attack")
def attack(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    target: Creature,
    weapon: data.Weapon = rt.UNSET,
    defensively: bool = False,
    recklessly: bool = False,
) -> rt.ActionResult[AttackOutcome, data.AttackResult]:
    """Spend one attack action on an attack with a weapon.

    Rule actions.attack, from combat/attack_actions.yaml.
    """
    if weapon is rt.UNSET:
        weapon = actor.weapon
    facts = facts._but(
        actor=actor,
        current_action=Action.ATTACK,
        traits=facts.traits | ATTACK__TRAITS if facts.traits else ATTACK__TRAITS,
        target=target,
        weapon=weapon
    )
    facts = facts._but(traits=rt.sized(facts.traits | weapon.traits))
    facts = facts._but(attack_number=actor.attacks_made + 1)
    conditions.refuse__forbidden(game, facts, actor)
    if not formulas.can_attack(game, facts, actor, target, weapon):
        raise rt.actions.refusal(actor, facts, "valid_target", "`valid_target` is not met")
    if not formulas.has_weapon_ready(game, facts, actor, weapon):
        raise rt.actions.refusal(actor, facts, "weapon_at_hand", "`weapon_at_hand` is not met")
    if not formulas.stance_is_open(game, facts, actor, defensively, recklessly):
        raise rt.actions.refusal(actor, facts, "stance_in_time", "`stance_in_time` is not met")
    result: rt.ActionResult[AttackOutcome, data.AttackResult] = rt.ActionResult()
    if not rt.actions.begin(
        game,
        facts,
        actor,
        mode,
        {Resource.ATTACK_ACTION: 1, Resource.STANDARD_ACTION: formulas.standard_for_attack(game, facts, actor)},
        result
    ):
        return result
    # Stage: stance
    procedures.take_stance(game, facts, actor, defensively, recklessly)
    check = procedures.strike(
        game, facts, data.Blow(attacker=actor, defender=target, weapon=weapon, number=facts.attack_number)
    )
    outcome = check.outcome
    result.outcome, result.check = outcome, check
    return rt.actions.finish(game, facts, actor, result)


def attack__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of attack."""
    for target in game._each(game.creatures):
        for weapon in game._each(formulas.weapons_at_hand(game, facts, actor)):
            for defensively in game._each((False, True)):
                for recklessly in game._each((False, True)):
                    yield {"target": target, "weapon": weapon, "defensively": defensively, "recklessly": recklessly}


@rt.rule("actions.attack_of_opportunity")
def attack_of_opportunity(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    event: data.OpeningEvent,
    target: Creature,
) -> rt.ActionResult[None, None]:
    """Make one melee attack at your best bonus against an enemy who gives you an opening.

    Rule actions.attack_of_opportunity, from opportunity.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.ATTACK_OF_OPPORTUNITY,
        traits=facts.traits | ATTACK_OF_OPPORTUNITY__TRAITS if facts.traits else ATTACK_OF_OPPORTUNITY__TRAITS,
        target=target
    )
    conditions.refuse__forbidden(game, facts, actor)
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.OPPORTUNITY_ATTACK: 1}, result):
        return result
    event.damage = rt.bounded(
        event.damage
        + procedures.strike(
            game,
            facts,
            data.Blow(
                attacker=actor,
                defender=target,
                weapon=actor.weapon,
                traits=_TRAIT__OPPORTUNITY__SET,
                provoked_by=event.reason
            )
        ).damage
    )
    return rt.actions.finish(game, facts, actor, result)


def attack_of_opportunity__trigger(
    game: Game,
    facts: data.Facts,
    actor: Creature,
    event: data.OpeningEvent,
) -> None:
    """Offers the reaction.

    Rule actions.attack_of_opportunity.trigger, from opportunity.yaml.
    """
    plan = rt.Plan(actor, Action.ATTACK_OF_OPPORTUNITY, rt.Map({"event": event, "target": event.provoker}), facts)
    rt.actions.offer(game, plan, True, "Use attack of opportunity?", actor)


@rt.rule("actions.cast_spell")
def cast_spell(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    magic: data.Spell,
    target: Creature,
    signless: bool = rt.UNSET,
) -> rt.ActionResult[None, None]:
    """Cast a spell that you know at a creature.

    Rule actions.cast_spell, from combat/spells.yaml.
    """
    game._spend(12)
    if signless is rt.UNSET:
        signless = Feature.SIGNLESS_SPELL in actor.features and Condition.GRAPPLING in actor._present
    facts = facts._but(
        actor=actor,
        current_action=Action.CAST_SPELL,
        traits=facts.traits | CAST_SPELL__TRAITS if facts.traits else CAST_SPELL__TRAITS,
        target=target
    )
    if magic not in rt.searched(actor.spells):
        raise rt.actions.refusal(actor, facts, "magic", "that is not one of the choices for `magic`")
    facts = facts._but(traits=rt.sized(facts.traits | formulas.spell_traits(game, facts, magic, signless)))
    time: ActionTime = magic.time
    if game._trace:
        game._trace.let("time = magic.time", time)
    conditions.refuse__forbidden(game, facts, actor)
    if not (
        not formulas.kept_apart(game, facts, actor, target)
        and (magic.attack is None or formulas.can_attack(game, facts, actor, target, rt.known(magic.attack)))
    ):
        raise rt.actions.refusal(actor, facts, "valid_target", "`valid_target` is not met")
    if not (not signless or Feature.SIGNLESS_SPELL in actor.features):
        raise rt.actions.refusal(actor, facts, "knows_how", "`knows_how` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(
        game,
        facts,
        actor,
        mode,
        {
            Resource.STANDARD_ACTION: formulas.share_of_turn(game, facts, time, ActionTime.STANDARD),
            Resource.MOVE_ACTION: formulas.share_of_turn(game, facts, time, ActionTime.MOVE),
            Resource.SWIFT_ACTION: formulas.share_of_turn(game, facts, time, ActionTime.SWIFT),
            Resource.IMMEDIATE_ACTION: formulas.share_of_turn(game, facts, time, ActionTime.IMMEDIATE)
        },
        result
    ):
        return result
    # Stage: components
    if not (Condition.GRAPPLING not in actor._present or questions.can_supply_components(game, facts, actor)):
        return rt.actions.finish(game, facts, actor, result, "components")
    # Stage: armor
    if formulas.armor_spoils_spell(game, facts, actor):
        return rt.actions.finish(game, facts, actor, result, "armor")
    procedures.resolve_spell(game, facts, actor, magic, target)
    return rt.actions.finish(game, facts, actor, result)


def cast_spell__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of cast_spell."""
    for magic in game._each(actor.spells):
        for target in game._each(game.creatures):
            signless: bool = Feature.SIGNLESS_SPELL in actor.features and Condition.GRAPPLING in actor._present
            yield {"magic": magic, "target": target, "signless": signless}


@rt.rule("maneuvers.charge")
def charge(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    target: Creature,
    feet: int | None = None,
    defensively: bool = False,
    recklessly: bool = False,
    attacks: tuple[rt.Plan, ...] = rt.UNSET,
    ending: rt.Square | None = None,
) -> rt.ActionResult[None, None]:
    """Run straight at a defender along a clear line, and make all your attacks if you then threaten them.

    Rule maneuvers.charge, from maneuvers/charge.yaml.
    """
    if attacks is rt.UNSET:
        attacks = ()
    facts = facts._but(
        actor=actor,
        current_action=Action.CHARGE,
        traits=facts.traits | CHARGE__TRAITS if facts.traits else CHARGE__TRAITS,
        target=target
    )
    within_a_run: bool = (
        formulas.distance_between(game, facts, actor, target) <= formulas.run_limit(game, facts, actor)
        + formulas.reach_with(game, facts, actor, actor.weapon)
    )
    farthest: int | None = (
        formulas.run_limit(game, facts, actor) if feet is None and ending is None and within_a_run else feet
    )
    if game._trace:
        game._trace.let(
            "farthest = if feet == none and ending == none and within_a_run then run_limit(actor) else feet", farthest
        )
    route: tuple[rt.Square, ...] = (
        tuple(
            [
                spot
                for spot in game._each(_items)
                if farthest is None or formulas.feet_between(game, facts, rt.known(actor.position), spot) <= farthest
            ]
        )
        if (_items := formulas.line_of_charge(game, facts, actor, target, ending))
        else ()
    )
    length: int = formulas.travel_length(
        game, facts, actor, route, feet if feet is not None else formulas.shortest_charge(game, facts)
    )
    if game._trace:
        game._trace.let("length = travel_length(actor, route, feet otherwise shortest_charge())", length)
    conditions.refuse__forbidden(game, facts, actor)
    if not (target is not actor and not formulas.kept_apart(game, facts, actor, target)):
        raise rt.actions.refusal(actor, facts, "valid_target", "`valid_target` is not met")
    if not (ending is None or formulas.can_end_charge(game, facts, actor, target, ending)):
        raise rt.actions.refusal(actor, facts, "heads_for_defender", "`heads_for_defender` is not met")
    if not (formulas.shortest_charge(game, facts) <= length <= formulas.run_limit(game, facts, actor)):
        raise rt.actions.refusal(actor, facts, "run_up", "`run_up` is not met")
    if not formulas.are_attack_actions(game, facts, actor, attacks):
        raise rt.actions.refusal(actor, facts, "attack_actions_only", "`attack_actions_only` is not met")
    if not formulas.is_clear_lane(game, facts, actor, route):
        raise rt.actions.refusal(actor, facts, "clear_line", "`clear_line` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(
        game,
        facts,
        actor,
        mode,
        {Resource.STANDARD_ACTION: 1, Resource.MOVE_ACTION: 1, Resource.SWIFT_ACTION: 1},
        result
    ):
        return result
    # Stage: commit
    rt.conditions.apply(
        game,
        facts,
        actor,
        Condition.CHARGING,
        1,
        data.ChargingFields(),
        until=rt.clock.turn_moment(game, actor, 1, False)
    )
    procedures.take_stance(game, facts, actor, defensively, recklessly)
    # Stage: swift_exception
    procedures.run_errand(game, facts, actor)
    # Stage: run
    procedures.travel(game, facts, actor, route, length)
    # Stage: arrive
    if not (formulas.can_threaten(game, facts, actor) and formulas.in_reach(game, facts, actor, target, actor.weapon)):
        return rt.actions.finish(game, facts, actor, result, "arrive")
    if len(attacks) == 0:
        procedures.attack_series(game, facts, actor, target, actor.weapon)
    else:
        procedures.carry_out(game, facts, attacks)
    return rt.actions.finish(game, facts, actor, result)


def charge__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of charge."""
    for target in game._each(game.creatures):
        feet: int | None = None
        defensively: bool = False
        for recklessly in game._each((False, True)):
            attacks: tuple[rt.Plan, ...] = ()
            for ending in game._each(formulas.suggested_endings(game, facts, actor, target)):
                yield {
                    "target": target,
                    "feet": feet,
                    "defensively": defensively,
                    "recklessly": recklessly,
                    "attacks": attacks,
                    "ending": ending
                }


@rt.rule("actions.counterspell")
def counterspell(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    event: data.ActionAnnouncedEvent,
) -> rt.ActionResult[None, None]:
    """Try to stop an enemy's spell as it is cast.

    Rule actions.counterspell, from combat/spells.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.COUNTERSPELL,
        traits=facts.traits | COUNTERSPELL__TRAITS if facts.traits else COUNTERSPELL__TRAITS
    )
    if Feature.COUNTERSPELLER not in actor.features:
        raise rt.actions.refusal(actor, facts, "needs_grant", "nothing grants it")
    conditions.refuse__forbidden(game, facts, actor)
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.COUNTER_ATTEMPT: 1}, result):
        return result
    if questions.counter_succeeds(game, facts, actor, event.actor):
        event.cancelled = True
    return rt.actions.finish(game, facts, actor, result)


def counterspell__trigger(
    game: Game,
    facts: data.Facts,
    actor: Creature,
    event: data.ActionAnnouncedEvent,
) -> None:
    """Offers the reaction.

    Rule actions.counterspell.trigger, from combat/spells.yaml.
    """
    if (
        Trait.SPELL in event.traits
        and formulas.is_enemy(game, facts, actor, event.actor)
        and not formulas.kept_apart(game, facts, actor, event.actor)
    ):
        plan = rt.Plan(actor, Action.COUNTERSPELL, rt.Map({"event": event}), facts)
        rt.actions.offer(game, plan, True, "Use counterspell?", actor)


@rt.rule("actions.coup_de_grace")
def coup_de_grace(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    target: Creature,
    weapon: data.Weapon = rt.UNSET,
) -> rt.ActionResult[None, None]:
    """Deal a sure critical hit to a helpless creature, which must then save or die.

    Rule actions.coup_de_grace, from coup_de_grace.yaml.
    """
    game._spend(17)
    if weapon is rt.UNSET:
        weapon = actor.weapon
    facts = facts._but(
        actor=actor,
        current_action=Action.COUP_DE_GRACE,
        traits=facts.traits | COUP_DE_GRACE__TRAITS if facts.traits else COUP_DE_GRACE__TRAITS,
        target=target,
        weapon=weapon
    )
    facts = facts._but(traits=rt.sized(facts.traits | weapon.traits))
    conditions.refuse__forbidden(game, facts, actor)
    if not formulas.open_to_coup(game, facts, target, actor):
        raise rt.actions.refusal(actor, facts, "at_mercy", "`at_mercy` is not met")
    if not (target is not actor and formulas.in_reach(game, facts, actor, target, weapon)):
        raise rt.actions.refusal(actor, facts, "close_enough", "`close_enough` is not met")
    if not formulas.has_weapon_ready(game, facts, actor, weapon):
        raise rt.actions.refusal(actor, facts, "weapon_at_hand", "`weapon_at_hand` is not met")
    if formulas.kept_apart(game, facts, actor, target):
        raise rt.actions.refusal(actor, facts, "not_kept_apart", "`not_kept_apart` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(
        game,
        facts,
        actor,
        mode,
        {Resource.STANDARD_ACTION: 1, Resource.MOVE_ACTION: 1, Resource.SWIFT_ACTION: 1},
        result
    ):
        return result
    finisher: data.Blow = data.Blow(attacker=actor, defender=target, weapon=weapon)
    dealt: int = 0
    if game._trace:
        game._trace.let("dealt = 0", dealt)
    dealt = procedures.deal_damage(
        game, facts, target, formulas.attack_damage(game, facts, finisher, AttackOutcome.CRITICAL_HIT), actor
    )
    if (
        dealt > 0
        and Trait.NONLETHAL not in facts.traits
        and Condition.DEAD not in target._present
        and not formulas.passes_save(game, facts, target, Statistic.FORTITUDE, 10 + dealt)
    ):
        procedures.die(game, facts, target)
    return rt.actions.finish(game, facts, actor, result)


def coup_de_grace__candidates(
    game: Game,
    facts: data.Facts,
    actor: Creature,
) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of coup_de_grace."""
    for target in game._each(game.creatures):
        weapon: data.Weapon = actor.weapon
        yield {"target": target, "weapon": weapon}


@rt.rule("actions.delay")
def delay(game: Game, facts: data.Facts, mode: rt.Mode, actor: Creature) -> rt.ActionResult[None, None]:
    """Do nothing for now, and take your turn later in the round.

    Rule actions.delay, from turns/initiative.yaml.
    """
    facts = facts._but(actor=actor, current_action=Action.DELAY)
    conditions.refuse__forbidden(game, facts, actor)
    if not (
        (game._timeline.round > 0)
        and game._timeline.current is actor
        and len(actor.free_actions_taken) == 0
        and all(
            actor._resources[part] > 0
            for part in game._each((Resource.STANDARD_ACTION, Resource.MOVE_ACTION, Resource.SWIFT_ACTION))
        )
    ):
        raise rt.actions.refusal(actor, facts, "turn_unused", "`turn_unused` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {}, result):
        return result
    rt.conditions.apply(
        game,
        facts,
        actor,
        Condition.DELAYING,
        1,
        data.DelayingFields(
            has_struggled=Condition.GRAPPLING in actor._present and Condition.IN_CONTROL not in actor._present
        )
    )
    procedures.put_off_turn(game, facts, actor)
    return rt.actions.finish(game, facts, actor, result)


def delay__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of delay."""
    yield {}


@rt.rule("maneuvers.disarm")
def disarm(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    target: Creature,
    defensively: bool = False,
    recklessly: bool = False,
) -> rt.ActionResult[rt.ContestOutcome, None]:
    """With a free hand or a disarming weapon, knock the defender's weapon to the floor.

    Rule maneuvers.disarm, from maneuvers/against_gear.yaml.
    """
    game._spend(10)
    facts = facts._but(
        actor=actor,
        current_action=Action.DISARM,
        traits=facts.traits | DISARM__TRAITS if facts.traits else DISARM__TRAITS,
        target=target
    )
    facts = facts._but(attack_number=actor.attacks_made + 1)
    facts = facts._but(
        weapon=formulas.touching_with(game, facts, actor, target, formulas.has_free_hand(game, facts, actor))
    )
    arm: data.Weapon = (
        actor.weapon
        if Trait.DISARMING in formulas.usable_weapon(game, facts, actor).traits
        else data.WEAPON__UNARMED_STRIKE
    )
    sized_roll: Statistic = Statistic.DEXTERITY_CONTEST
    if game._trace:
        game._trace.let("sized_roll = statistic.dexterity_contest", sized_roll)
    damage_hinders: bool = True
    conditions.refuse__forbidden(game, facts, actor)
    if not formulas.can_attack(game, facts, actor, target, arm):
        raise rt.actions.refusal(actor, facts, "valid_target", "`valid_target` is not met")
    if not formulas.stance_is_open(game, facts, actor, defensively, recklessly):
        raise rt.actions.refusal(actor, facts, "stance_in_time", "`stance_in_time` is not met")
    if not (formulas.has_free_hand(game, facts, actor) or Trait.DISARMING in arm.traits):
        raise rt.actions.refusal(actor, facts, "means", "`means` is not met")
    if not formulas.is_armed(game, facts, target):
        raise rt.actions.refusal(actor, facts, "defender_armed", "`defender_armed` is not met")
    result: rt.ActionResult[rt.ContestOutcome, None] = rt.ActionResult()
    if not rt.actions.begin(
        game,
        facts,
        actor,
        mode,
        {Resource.ATTACK_ACTION: 1, Resource.STANDARD_ACTION: formulas.standard_for_attack(game, facts, actor)},
        result
    ):
        return result
    # Stage: provoke
    procedures.take_stance(game, facts, actor, defensively, recklessly)
    procedures.provoke_defender(game, facts, actor, target, damage_hinders)
    if not formulas.can_act(game, facts, actor):
        return rt.actions.finish(game, facts, actor, result, "provoke")
    # Stage: touch
    if not formulas.lands_touch(game, facts, actor, target):
        return rt.actions.finish(game, facts, actor, result, "touch")
    outcome, margin = rt.actions.contest(
        game,
        lambda: game._roll(_1D20) + game._book.statistics[sized_roll](game, facts, actor),
        lambda: game._roll(_1D20) + game._book.statistics[sized_roll](game, facts, target),
        rt.TieRule.REROLL,
    )
    result.outcome, result.margin = outcome, margin
    if outcome is rt.ContestOutcome.WIN:
        procedures.drop_weapon(game, facts, target)
    return rt.actions.finish(game, facts, actor, result)


def disarm__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of disarm."""
    for target in game._each(game.creatures):
        defensively: bool = False
        recklessly: bool = False
        yield {"target": target, "defensively": defensively, "recklessly": recklessly}


@rt.rule("actions.draw_weapon")
def draw_weapon(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    drawn: data.Weapon,
) -> rt.ActionResult[None, None]:
    """Draw a weapon while standing still.

    Rule actions.draw_weapon, from gear/handling.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.DRAW_WEAPON,
        traits=facts.traits | DRAW_WEAPON__TRAITS if facts.traits else DRAW_WEAPON__TRAITS
    )
    if drawn not in rt.searched(formulas.drawable_weapons(game, facts, actor)):
        raise rt.actions.refusal(actor, facts, "drawn", "that is not one of the choices for `drawn`")
    conditions.refuse__forbidden(game, facts, actor)
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.MOVE_ACTION: 1}, result):
        return result
    procedures.unsheathe(game, facts, actor, drawn)
    return rt.actions.finish(game, facts, actor, result)


def draw_weapon__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of draw_weapon."""
    for drawn in game._each(formulas.drawable_weapons(game, facts, actor)):
        yield {"drawn": drawn}


@rt.rule("actions.draw_while_moving")
def draw_while_moving(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    drawn: data.Weapon,
) -> rt.ActionResult[None, None]:
    """Draw a weapon for free as part of the movement that you have just made.

    Rule actions.draw_while_moving, from gear/handling.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.DRAW_WHILE_MOVING,
        traits=facts.traits | DRAW_WHILE_MOVING__TRAITS if facts.traits else DRAW_WHILE_MOVING__TRAITS
    )
    if drawn not in rt.searched(formulas.drawable_weapons(game, facts, actor)):
        raise rt.actions.refusal(actor, facts, "drawn", "that is not one of the choices for `drawn`")
    conditions.refuse__forbidden(game, facts, actor)
    if not actor.on_the_move:
        raise rt.actions.refusal(actor, facts, "moving", "`moving` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {}, result):
        return result
    procedures.unsheathe(game, facts, actor, drawn)
    return rt.actions.finish(game, facts, actor, result)


def draw_while_moving__candidates(
    game: Game,
    facts: data.Facts,
    actor: Creature,
) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of draw_while_moving."""
    for drawn in game._each(formulas.drawable_weapons(game, facts, actor)):
        yield {"drawn": drawn}


@rt.rule("actions.drink_potion")
def drink_potion(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    potion: data.Consumable,
) -> rt.ActionResult[None, None]:
    """Drink a potion, which is quicker and safe if it hangs from a potion belt.

    Rule actions.drink_potion, from gear/items.yaml.
    """
    facts = facts._but(actor=actor, current_action=Action.DRINK_POTION)
    if potion not in rt.searched(actor.potions):
        raise rt.actions.refusal(actor, facts, "potion", "that is not one of the choices for `potion`")
    facts = facts._but(
        traits=rt.sized(
            facts.traits | formulas.traits_for(game, facts, formulas.drinking_time(game, facts, actor), True)
        )
    )
    time: ActionTime = formulas.drinking_time(game, facts, actor)
    if game._trace:
        game._trace.let("time = drinking_time(actor)", time)
    conditions.refuse__forbidden(game, facts, actor)
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(
        game,
        facts,
        actor,
        mode,
        {
            Resource.STANDARD_ACTION: formulas.share_of_turn(game, facts, time, ActionTime.STANDARD),
            Resource.MOVE_ACTION: formulas.share_of_turn(game, facts, time, ActionTime.MOVE),
            Resource.SWIFT_ACTION: formulas.share_of_turn(game, facts, time, ActionTime.SWIFT),
            Resource.IMMEDIATE_ACTION: formulas.share_of_turn(game, facts, time, ActionTime.IMMEDIATE)
        },
        result
    ):
        return result
    procedures.quaff(game, facts, actor, potion)
    return rt.actions.finish(game, facts, actor, result)


def drink_potion__candidates(
    game: Game,
    facts: data.Facts,
    actor: Creature,
) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of drink_potion."""
    for potion in game._each(actor.potions):
        yield {"potion": potion}


@rt.rule("actions.drop_prone")
def drop_prone(game: Game, facts: data.Facts, mode: rt.Mode, actor: Creature) -> rt.ActionResult[None, None]:
    """Throw yourself to the ground.

    Rule actions.drop_prone, from conditions.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.DROP_PRONE,
        traits=facts.traits | DROP_PRONE__TRAITS if facts.traits else DROP_PRONE__TRAITS
    )
    conditions.refuse__forbidden(game, facts, actor)
    if Condition.PRONE in actor._present:
        raise rt.actions.refusal(actor, facts, "standing", "`standing` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.MOVE_ACTION: 1}, result):
        return result
    rt.conditions.apply(game, facts, actor, Condition.PRONE, 1, None)
    return rt.actions.finish(game, facts, actor, result)


def drop_prone__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of drop_prone."""
    yield {}


@rt.rule("maneuvers.feigned_strike")
def feigned_strike(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    target: Creature,
) -> rt.ActionResult[rt.ContestOutcome, None]:
    """Trick a defender within reach into being flat-footed.

    Rule maneuvers.feigned_strike, from maneuvers/footing.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.FEIGNED_STRIKE,
        traits=facts.traits | FEIGNED_STRIKE__TRAITS if facts.traits else FEIGNED_STRIKE__TRAITS,
        target=target
    )
    arm: data.Weapon = formulas.melee_arm(game, facts, actor)
    sized_roll: Statistic = Statistic.STRENGTH_CONTEST
    if game._trace:
        game._trace.let("sized_roll = statistic.strength_contest", sized_roll)
    conditions.refuse__forbidden(game, facts, actor)
    if not formulas.can_attack(game, facts, actor, target, arm):
        raise rt.actions.refusal(actor, facts, "valid_target", "`valid_target` is not met")
    result: rt.ActionResult[rt.ContestOutcome, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.STANDARD_ACTION: 1}, result):
        return result
    # Stage: defense
    target.resisting_with = questions.resist_with(
        game, facts, target, (Statistic.LEVEL_CHECK, Statistic.DISCERN_INTENT)
    )
    outcome, margin = rt.actions.contest(
        game,
        lambda: game._roll(_1D20) + statistics.beguile(game, facts, actor),
        lambda: game._roll(_1D20) + game._book.statistics[target.resisting_with](game, facts, target),
        rt.TieRule.REROLL,
    )
    result.outcome, result.margin = outcome, margin
    if outcome is rt.ContestOutcome.WIN:
        rt.conditions.apply(
            game,
            facts,
            target,
            Condition.FLAT_FOOTED,
            1,
            None,
            until=rt.clock.turn_moment(game, actor, 1, True)
            if game._options.lasting_feints
            else rt.clock.after(game, 1)
        )
    return rt.actions.finish(game, facts, actor, result)


def feigned_strike__candidates(
    game: Game,
    facts: data.Facts,
    actor: Creature,
) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of feigned_strike."""
    for target in game._each(game.creatures):
        yield {"target": target}


@rt.rule("actions.five_foot_step")
def five_foot_step(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    route: tuple[rt.Square, ...] = rt.UNSET,
) -> rt.ActionResult[None, None]:
    """Shift one square without provoking.

    Rule actions.five_foot_step, from quick_actions.yaml.
    """
    if route is rt.UNSET:
        route = ()
    facts = facts._but(
        actor=actor,
        current_action=Action.FIVE_FOOT_STEP,
        traits=facts.traits | FIVE_FOOT_STEP__TRAITS if facts.traits else FIVE_FOOT_STEP__TRAITS
    )
    conditions.refuse__forbidden(game, facts, actor)
    if not formulas.route_is_open(game, facts, actor, route):
        raise rt.actions.refusal(actor, facts, "open_route", "`open_route` is not met")
    if not (formulas.travel_length(game, facts, actor, route, 5) == 5 and statistics.speed(game, facts, actor) >= 5):
        raise rt.actions.refusal(actor, facts, "one_square", "`one_square` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.MOVE_ACTION: 1}, result):
        return result
    procedures.travel(game, facts, actor, route, 5, True)
    return rt.actions.finish(game, facts, actor, result)


def five_foot_step__candidates(
    game: Game,
    facts: data.Facts,
    actor: Creature,
) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of five_foot_step."""
    for route in game._each(formulas.suggested_steps(game, facts, actor)):
        yield {"route": route}


@rt.rule("actions.full_attack")
def full_attack(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    target: Creature,
    weapon: data.Weapon = rt.UNSET,
    defensively: bool = False,
    recklessly: bool = False,
) -> rt.ActionResult[None, None]:
    """Spend your standard action on all your attacks at once, best first.

    Rule actions.full_attack, from combat/attack_actions.yaml.
    """
    if weapon is rt.UNSET:
        weapon = actor.weapon
    facts = facts._but(
        actor=actor,
        current_action=Action.FULL_ATTACK,
        traits=facts.traits | FULL_ATTACK__TRAITS if facts.traits else FULL_ATTACK__TRAITS,
        target=target,
        weapon=weapon
    )
    facts = facts._but(traits=rt.sized(facts.traits | weapon.traits))
    conditions.refuse__forbidden(game, facts, actor)
    if not formulas.can_attack(game, facts, actor, target, weapon):
        raise rt.actions.refusal(actor, facts, "valid_target", "`valid_target` is not met")
    if not formulas.has_weapon_ready(game, facts, actor, weapon):
        raise rt.actions.refusal(actor, facts, "weapon_at_hand", "`weapon_at_hand` is not met")
    if not formulas.stance_is_open(game, facts, actor, defensively, recklessly):
        raise rt.actions.refusal(actor, facts, "stance_in_time", "`stance_in_time` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.STANDARD_ACTION: 1}, result):
        return result
    # Stage: stance
    procedures.take_stance(game, facts, actor, defensively, recklessly)
    procedures.attack_series(game, facts, actor, target, weapon)
    return rt.actions.finish(game, facts, actor, result)


def full_attack__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of full_attack."""
    for target in game._each(game.creatures):
        for weapon in game._each(formulas.weapons_at_hand(game, facts, actor)):
            for defensively in game._each((False, True)):
                for recklessly in game._each((False, True)):
                    yield {"target": target, "weapon": weapon, "defensively": defensively, "recklessly": recklessly}


@rt.rule("actions.grab_item")
def grab_item(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    wanted: data.Item,
) -> rt.ActionResult[None, None]:
    """Take an item from a belt loop or an easy pocket.

    Rule actions.grab_item, from gear/items.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.GRAB_ITEM,
        traits=facts.traits | GRAB_ITEM__TRAITS if facts.traits else GRAB_ITEM__TRAITS
    )
    if wanted not in rt.searched(actor.pocketed_items):
        raise rt.actions.refusal(actor, facts, "wanted", "that is not one of the choices for `wanted`")
    conditions.refuse__forbidden(game, facts, actor)
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {}, result):
        return result
    actor.pocketed_items = rt.without_one(actor.pocketed_items, wanted)
    actor.items = rt.joined(actor.items, (wanted,))
    return rt.actions.finish(game, facts, actor, result)


def grab_item__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of grab_item."""
    for wanted in game._each(actor.pocketed_items):
        yield {"wanted": wanted}


@rt.rule("maneuvers.grapple")
def grapple(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    target: Creature,
) -> rt.ActionResult[rt.ContestOutcome, None]:
    """Seize a defender and take control of them.

    Rule maneuvers.grapple, from maneuvers/grapple.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.GRAPPLE,
        traits=facts.traits | GRAPPLE__TRAITS if facts.traits else GRAPPLE__TRAITS,
        target=target
    )
    arm: data.Weapon = data.WEAPON__UNARMED_STRIKE
    sized_roll: Statistic = Statistic.STRENGTH_CONTEST
    if game._trace:
        game._trace.let("sized_roll = statistic.strength_contest", sized_roll)
    damage_hinders: bool = True
    conditions.refuse__forbidden(game, facts, actor)
    if not formulas.can_attack(game, facts, actor, target, arm):
        raise rt.actions.refusal(actor, facts, "valid_target", "`valid_target` is not met")
    if not (
        not formulas.is_entangled(game, facts, actor)
        and not formulas.is_entangled(game, facts, target)
        and formulas.can_act(game, facts, target)
    ):
        raise rt.actions.refusal(actor, facts, "both_free", "`both_free` is not met")
    result: rt.ActionResult[rt.ContestOutcome, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.STANDARD_ACTION: 1}, result):
        return result
    # Stage: provoke
    procedures.provoke_defender(game, facts, actor, target, damage_hinders)
    if not formulas.can_act(game, facts, actor):
        return rt.actions.finish(game, facts, actor, result, "provoke")
    # Stage: touch
    if not formulas.lands_touch(game, facts, actor, target):
        return rt.actions.finish(game, facts, actor, result, "touch")
    # Stage: defense
    target.resisting_with = questions.resist_with(
        game, facts, target, (Statistic.GRAPPLE_MODIFIER, Statistic.ESCAPE_ARTIST)
    )
    outcome, margin = rt.actions.contest(
        game,
        lambda: game._roll(_1D20) + statistics.grapple_modifier(game, facts, actor),
        lambda: game._roll(_1D20) + game._book.statistics[target.resisting_with](game, facts, target),
        rt.TieRule.REROLL,
    )
    result.outcome, result.margin = outcome, margin
    if outcome is rt.ContestOutcome.WIN:
        procedures.begin_grapple(game, facts, actor, target)
    return rt.actions.finish(game, facts, actor, result)


def grapple__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of grapple."""
    for target in game._each(game.creatures):
        yield {"target": target}


@rt.rule("maneuvers.grapple_break")
def grapple_break(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    target: Creature,
) -> rt.ActionResult[rt.ContestOutcome, None]:
    """Break one of the defender's bones.

    Rule maneuvers.grapple_break, from maneuvers/grapple_options.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.GRAPPLE_BREAK,
        traits=facts.traits | GRAPPLE_BREAK__TRAITS if facts.traits else GRAPPLE_BREAK__TRAITS,
        target=target
    )
    facts = facts._but(
        traits=rt.sized(
            facts.traits | frozenset(
                label for label in game._each((Trait.ATTACK_ACTION,)) if game._options.grapple_options_are_attacks
            )
        )
    )
    arm: data.Weapon = data.WEAPON__UNARMED_STRIKE
    sized_roll: Statistic = Statistic.GRAPPLE_MODIFIER
    if game._trace:
        game._trace.let("sized_roll = statistic.grapple_modifier", sized_roll)
    conditions.refuse__forbidden(game, facts, actor)
    if not (Condition.IN_CONTROL in actor._present and formulas.partner_of(game, facts, actor) is target):
        raise rt.actions.refusal(actor, facts, "valid_target", "`valid_target` is not met")
    result: rt.ActionResult[rt.ContestOutcome, None] = rt.ActionResult()
    if not rt.actions.begin(
        game,
        facts,
        actor,
        mode,
        {
            Resource.STANDARD_ACTION: formulas.grapple_option_cost(game, facts, actor),
            Resource.ATTACK_ACTION: formulas.attacks_for_grapple_option(game, facts)
        },
        result
    ):
        return result
    outcome, margin = rt.actions.contest(
        game,
        lambda: game._roll(_1D20) + game._book.statistics[sized_roll](game, facts, actor),
        lambda: game._roll(_1D20) + game._book.statistics[sized_roll](game, facts, target),
        rt.TieRule.REROLL,
    )
    result.outcome, result.margin = outcome, margin
    if outcome is rt.ContestOutcome.WIN:
        target.injuries = rt.joined(target.injuries, (Affliction.BROKEN_BONE,))
    return rt.actions.finish(game, facts, actor, result)


def grapple_break__candidates(
    game: Game,
    facts: data.Facts,
    actor: Creature,
) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of grapple_break."""
    for target in game._each(game.creatures):
        yield {"target": target}


@rt.rule("maneuvers.grapple_expose")
def grapple_expose(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    target: Creature,
    ally: Creature,
) -> rt.ActionResult[rt.ContestOutcome, None]:
    """Hold a pinned defender helpless for one of your allies.

    Rule maneuvers.grapple_expose, from maneuvers/grapple_options.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.GRAPPLE_EXPOSE,
        traits=facts.traits | GRAPPLE_EXPOSE__TRAITS if facts.traits else GRAPPLE_EXPOSE__TRAITS,
        target=target
    )
    facts = facts._but(
        traits=rt.sized(
            facts.traits | frozenset(
                label for label in game._each((Trait.ATTACK_ACTION,)) if game._options.grapple_options_are_attacks
            )
        )
    )
    arm: data.Weapon = data.WEAPON__UNARMED_STRIKE
    sized_roll: Statistic = Statistic.GRAPPLE_MODIFIER
    if game._trace:
        game._trace.let("sized_roll = statistic.grapple_modifier", sized_roll)
    conditions.refuse__forbidden(game, facts, actor)
    if not (Condition.IN_CONTROL in actor._present and formulas.partner_of(game, facts, actor) is target):
        raise rt.actions.refusal(actor, facts, "valid_target", "`valid_target` is not met")
    if Condition.PINNED not in target._present:
        raise rt.actions.refusal(actor, facts, "defender_pinned", "`defender_pinned` is not met")
    if not (ally is not actor and ally is not target and not formulas.is_enemy(game, facts, actor, ally)):
        raise rt.actions.refusal(actor, facts, "an_ally", "`an_ally` is not met")
    result: rt.ActionResult[rt.ContestOutcome, None] = rt.ActionResult()
    if not rt.actions.begin(
        game,
        facts,
        actor,
        mode,
        {
            Resource.STANDARD_ACTION: formulas.grapple_option_cost(game, facts, actor),
            Resource.ATTACK_ACTION: formulas.attacks_for_grapple_option(game, facts)
        },
        result
    ):
        return result
    outcome, margin = rt.actions.contest(
        game,
        lambda: game._roll(_1D20) + game._book.statistics[sized_roll](game, facts, actor),
        lambda: game._roll(_1D20) + game._book.statistics[sized_roll](game, facts, target),
        rt.TieRule.REROLL,
    )
    result.outcome, result.margin = outcome, margin
    if outcome is rt.ContestOutcome.WIN:
        rt.conditions.apply(
            game,
            facts,
            target,
            Condition.EXPOSED,
            1,
            data.ExposedFields(ally=ally),
            until=rt.clock.turn_moment(game, actor, 1, False)
        )
    return rt.actions.finish(game, facts, actor, result)


def grapple_expose__candidates(
    game: Game,
    facts: data.Facts,
    actor: Creature,
) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of grapple_expose."""
    for target in game._each(game.creatures):
        for ally in game._each(game.creatures):
            yield {"target": target, "ally": ally}


@rt.rule("maneuvers.grapple_move")
def grapple_move(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    target: Creature,
    route: tuple[rt.Square, ...] = rt.UNSET,
    feet: int = rt.UNSET,
) -> rt.ActionResult[rt.ContestOutcome, None]:
    """Haul the defender a short way.

    Rule maneuvers.grapple_move, from maneuvers/grapple_options.yaml.
    """
    if route is rt.UNSET:
        route = ()
    if feet is rt.UNSET:
        feet = statistics.speed(game, facts, actor) // 2
    facts = facts._but(
        actor=actor,
        current_action=Action.GRAPPLE_MOVE,
        traits=facts.traits | GRAPPLE_MOVE__TRAITS if facts.traits else GRAPPLE_MOVE__TRAITS,
        target=target
    )
    facts = facts._but(
        traits=rt.sized(
            facts.traits | frozenset(
                label for label in game._each((Trait.ATTACK_ACTION,)) if game._options.grapple_options_are_attacks
            )
        )
    )
    arm: data.Weapon = data.WEAPON__UNARMED_STRIKE
    sized_roll: Statistic = Statistic.GRAPPLE_MODIFIER
    if game._trace:
        game._trace.let("sized_roll = statistic.grapple_modifier", sized_roll)
    conditions.refuse__forbidden(game, facts, actor)
    if not (Condition.IN_CONTROL in actor._present and formulas.partner_of(game, facts, actor) is target):
        raise rt.actions.refusal(actor, facts, "valid_target", "`valid_target` is not met")
    if not formulas.can_drag(game, facts, actor, target, route):
        raise rt.actions.refusal(actor, facts, "open_route", "`open_route` is not met")
    if not (0 < formulas.travel_length(game, facts, target, route, feet) <= statistics.speed(game, facts, actor) // 2):
        raise rt.actions.refusal(actor, facts, "half_speed", "`half_speed` is not met")
    result: rt.ActionResult[rt.ContestOutcome, None] = rt.ActionResult()
    if not rt.actions.begin(
        game,
        facts,
        actor,
        mode,
        {
            Resource.STANDARD_ACTION: formulas.grapple_option_cost(game, facts, actor),
            Resource.ATTACK_ACTION: formulas.attacks_for_grapple_option(game, facts)
        },
        result
    ):
        return result
    outcome, margin = rt.actions.contest(
        game,
        lambda: game._roll(_1D20) + game._book.statistics[sized_roll](game, facts, actor),
        lambda: game._roll(_1D20) + game._book.statistics[sized_roll](game, facts, target),
        rt.TieRule.REROLL,
    )
    result.outcome, result.margin = outcome, margin
    if outcome is rt.ContestOutcome.WIN:
        for next in game._each(route, 2):
            actor.position = formulas.in_step(game, facts, actor, target, next)
            target.position = next
    return rt.actions.finish(game, facts, actor, result)


def grapple_move__candidates(
    game: Game,
    facts: data.Facts,
    actor: Creature,
) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of grapple_move."""
    for target in game._each(game.creatures):
        for route in game._each(formulas.suggested_steps(game, facts, target)):
            feet: int = statistics.speed(game, facts, actor) // 2
            yield {"target": target, "route": route, "feet": feet}


@rt.rule("maneuvers.grapple_pin")
def grapple_pin(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    target: Creature,
) -> rt.ActionResult[rt.ContestOutcome, None]:
    """Hold the defender so that they cannot attack.

    Rule maneuvers.grapple_pin, from maneuvers/grapple_options.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.GRAPPLE_PIN,
        traits=facts.traits | GRAPPLE_PIN__TRAITS if facts.traits else GRAPPLE_PIN__TRAITS,
        target=target
    )
    facts = facts._but(
        traits=rt.sized(
            facts.traits | frozenset(
                label for label in game._each((Trait.ATTACK_ACTION,)) if game._options.grapple_options_are_attacks
            )
        )
    )
    arm: data.Weapon = data.WEAPON__UNARMED_STRIKE
    sized_roll: Statistic = Statistic.GRAPPLE_MODIFIER
    if game._trace:
        game._trace.let("sized_roll = statistic.grapple_modifier", sized_roll)
    conditions.refuse__forbidden(game, facts, actor)
    if not (Condition.IN_CONTROL in actor._present and formulas.partner_of(game, facts, actor) is target):
        raise rt.actions.refusal(actor, facts, "valid_target", "`valid_target` is not met")
    result: rt.ActionResult[rt.ContestOutcome, None] = rt.ActionResult()
    if not rt.actions.begin(
        game,
        facts,
        actor,
        mode,
        {
            Resource.STANDARD_ACTION: formulas.grapple_option_cost(game, facts, actor),
            Resource.ATTACK_ACTION: formulas.attacks_for_grapple_option(game, facts)
        },
        result
    ):
        return result
    # Stage: defense
    target.resisting_with = questions.resist_with(
        game, facts, target, (Statistic.GRAPPLE_MODIFIER, Statistic.ESCAPE_ARTIST)
    )
    outcome, margin = rt.actions.contest(
        game,
        lambda: game._roll(_1D20) + game._book.statistics[sized_roll](game, facts, actor),
        lambda: game._roll(_1D20) + game._book.statistics[target.resisting_with](game, facts, target),
        rt.TieRule.REROLL,
    )
    result.outcome, result.margin = outcome, margin
    if outcome is rt.ContestOutcome.WIN:
        rt.conditions.apply(game, facts, target, Condition.PINNED, 1, None)
    return rt.actions.finish(game, facts, actor, result)


def grapple_pin__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of grapple_pin."""
    for target in game._each(game.creatures):
        yield {"target": target}


@rt.rule("maneuvers.grapple_submission")
def grapple_submission(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    target: Creature,
) -> rt.ActionResult[rt.ContestOutcome, None]:
    """Choke the defender, round after round, until they faint.

    Rule maneuvers.grapple_submission, from maneuvers/submission.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.GRAPPLE_SUBMISSION,
        traits=facts.traits | GRAPPLE_SUBMISSION__TRAITS if facts.traits else GRAPPLE_SUBMISSION__TRAITS,
        target=target
    )
    facts = facts._but(
        traits=rt.sized(
            facts.traits | frozenset(
                label for label in game._each((Trait.ATTACK_ACTION,)) if game._options.grapple_options_are_attacks
            )
        )
    )
    arm: data.Weapon = data.WEAPON__UNARMED_STRIKE
    sized_roll: Statistic = Statistic.GRAPPLE_MODIFIER
    if game._trace:
        game._trace.let("sized_roll = statistic.grapple_modifier", sized_roll)
    conditions.refuse__forbidden(game, facts, actor)
    if not (Condition.IN_CONTROL in actor._present and formulas.partner_of(game, facts, actor) is target):
        raise rt.actions.refusal(actor, facts, "valid_target", "`valid_target` is not met")
    if actor.tried_submission:
        raise rt.actions.refusal(actor, facts, "once_a_turn", "`once_a_turn` is not met")
    result: rt.ActionResult[rt.ContestOutcome, None] = rt.ActionResult()
    if not rt.actions.begin(
        game,
        facts,
        actor,
        mode,
        {
            Resource.STANDARD_ACTION: formulas.grapple_option_cost(game, facts, actor),
            Resource.ATTACK_ACTION: formulas.attacks_for_grapple_option(game, facts)
        },
        result
    ):
        return result
    # Stage: defense
    target.resisting_with = questions.resist_with(
        game, facts, target, (Statistic.GRAPPLE_MODIFIER, Statistic.ESCAPE_ARTIST)
    )
    outcome, margin = rt.actions.contest(
        game,
        lambda: game._roll(_1D20) + game._book.statistics[sized_roll](game, facts, actor),
        lambda: game._roll(_1D20) + game._book.statistics[target.resisting_with](game, facts, target),
        rt.TieRule.REROLL,
    )
    result.outcome, result.margin = outcome, margin
    if outcome is rt.ContestOutcome.WIN:
        rt.conditions.apply(
            game, facts, target, Condition.IN_SUBMISSION, target._present.get(Condition.IN_SUBMISSION, 0) + 1, None
        )
        if target._present.get(Condition.IN_SUBMISSION, 0) >= formulas.rounds_to_faint(game, facts):
            procedures.take_nonlethal(game, facts, target, statistics.max_hp(game, facts, target))
    elif outcome is rt.ContestOutcome.LOSE:
        rt.conditions.remove(game, facts, target, Condition.IN_SUBMISSION)
    actor.tried_submission = True
    return rt.actions.finish(game, facts, actor, result)


def grapple_submission__candidates(
    game: Game,
    facts: data.Facts,
    actor: Creature,
) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of grapple_submission."""
    for target in game._each(game.creatures):
        yield {"target": target}


@rt.rule("actions.hold_action")
def hold_action(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    watched: Creature,
    first_step: rt.Plan,
    cue: Cue = Cue.ACTS,
    time: ActionTime = ActionTime.STANDARD,
    further: tuple[rt.Plan, ...] = rt.UNSET,
) -> rt.ActionResult[None, None]:
    """Give up an action now, naming what you will do with it and what will set it off.

    Rule actions.hold_action, from turns/held_actions.yaml.
    """
    game._spend(13)
    if further is rt.UNSET:
        further = ()
    facts = facts._but(actor=actor, current_action=Action.HOLD_ACTION)
    conditions.refuse__forbidden(game, facts, actor)
    if not (
        ActionTime.SWIFT <= time <= ActionTime.STANDARD
        and formulas.can_be_held(game, facts, actor, rt.joined((first_step,), further))
    ):
        raise rt.actions.refusal(actor, facts, "holdable", "`holdable` is not met")
    if actor.held is not None:
        raise rt.actions.refusal(actor, facts, "nothing_held", "`nothing_held` is not met")
    if not (
        (time is ActionTime.STANDARD or Trait.ATTACK not in game._traits_of(cast("Action", first_step.action)))
        and (
            not bool(rt.actions.trial(game, first_step, rt.Mode.FREE))
            or formulas.paid_for(game, facts, first_step, time)
        )
    ):
        raise rt.actions.refusal(actor, facts, "right_kind_of_action", "`right_kind_of_action` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(
        game,
        facts,
        actor,
        mode,
        {
            Resource.STANDARD_ACTION: formulas.share_of_turn(game, facts, time, ActionTime.STANDARD),
            Resource.MOVE_ACTION: formulas.share_of_turn(game, facts, time, ActionTime.MOVE),
            Resource.SWIFT_ACTION: formulas.share_of_turn(game, facts, time, ActionTime.SWIFT),
            Resource.IMMEDIATE_ACTION: formulas.share_of_turn(game, facts, time, ActionTime.IMMEDIATE)
        },
        result
    ):
        return result
    actor.held = data.HeldAction(steps=rt.joined((first_step,), further), time=time, watched=watched, cue=cue)
    return rt.actions.finish(game, facts, actor, result)


def hold_action__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of hold_action."""
    for watched in game._each(game.creatures):
        for first_step in game._each(formulas.suggested_holds(game, facts, actor, watched)):
            cue: Cue = Cue.ACTS
            for time in game._each((ActionTime.STANDARD,)):
                further: tuple[rt.Plan, ...] = ()
                yield {"watched": watched, "first_step": first_step, "cue": cue, "time": time, "further": further}


@rt.rule("actions.let_go")
def let_go(game: Game, facts: data.Facts, mode: rt.Mode, actor: Creature) -> rt.ActionResult[None, None]:
    """Release the defender of a grapple that you control.

    Rule actions.let_go, from maneuvers/grapple.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.LET_GO,
        traits=facts.traits | LET_GO__TRAITS if facts.traits else LET_GO__TRAITS
    )
    conditions.refuse__forbidden(game, facts, actor)
    if Condition.IN_CONTROL not in actor._present:
        raise rt.actions.refusal(actor, facts, "in_control", "`in_control` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {}, result):
        return result
    procedures.end_grapple(game, facts, actor)
    return rt.actions.finish(game, facts, actor, result)


def let_go__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of let_go."""
    yield {}


@rt.rule("actions.move")
def move(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    route: tuple[rt.Square, ...] = rt.UNSET,
    feet: int = rt.UNSET,
    tumbling: bool = False,
) -> rt.ActionResult[None, None]:
    """Travel as far as your speed, along a route of squares or, without a grid, a stated number of feet.

    Rule actions.move, from movement.yaml.
    """
    if route is rt.UNSET:
        route = ()
    if feet is rt.UNSET:
        feet = statistics.speed(game, facts, actor)
    facts = facts._but(
        actor=actor,
        current_action=Action.MOVE,
        traits=facts.traits | MOVE__TRAITS if facts.traits else MOVE__TRAITS,
        tumbling=tumbling
    )
    conditions.refuse__forbidden(game, facts, actor)
    if not formulas.route_is_open(game, facts, actor, route):
        raise rt.actions.refusal(actor, facts, "open_route", "`open_route` is not met")
    if not (0 < formulas.travel_length(game, facts, actor, route, feet) <= statistics.speed(game, facts, actor)):
        raise rt.actions.refusal(actor, facts, "within_speed", "`within_speed` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.MOVE_ACTION: 1}, result):
        return result
    procedures.travel(game, facts, actor, route, feet)
    return rt.actions.finish(game, facts, actor, result)


def move__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of move."""
    for route in game._each(formulas.suggested_routes(game, facts, actor, statistics.speed(game, facts, actor))):
        feet: int = statistics.speed(game, facts, actor)
        tumbling: bool = False
        yield {"route": route, "feet": feet, "tumbling": tumbling}


@rt.rule("actions.pick_up_weapon")
def pick_up_weapon(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    lying: data.Dropped,
) -> rt.ActionResult[None, None]:
    """Take back a weapon of yours that lies within a step.

    Rule actions.pick_up_weapon, from gear/handling.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.PICK_UP_WEAPON,
        traits=facts.traits | PICK_UP_WEAPON__TRAITS if facts.traits else PICK_UP_WEAPON__TRAITS
    )
    if lying not in rt.searched(actor.dropped_weapons):
        raise rt.actions.refusal(actor, facts, "lying", "that is not one of the choices for `lying`")
    conditions.refuse__forbidden(game, facts, actor)
    if not (
        formulas.can_wield(game, facts, actor, lying.weapon)
        and Condition.SWALLOWED not in actor._present
        and min(
            rt.searched(
                tuple(
                    [
                        formulas.steps_between(game, facts, mine, lying.place if lying.place is not None else mine)
                        for mine in game._each(rt.ordered(_items))
                    ]
                )
                if (_items := formulas.space_of(game, facts, actor))
                else ()
            ),
            default=0
        ) <= 1
    ):
        raise rt.actions.refusal(actor, facts, "at_hand", "`at_hand` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.MOVE_ACTION: 1}, result):
        return result
    actor.dropped_weapons = rt.without_one(actor.dropped_weapons, lying)
    procedures.ready_weapon(game, facts, actor, lying.weapon)
    return rt.actions.finish(game, facts, actor, result)


def pick_up_weapon__candidates(
    game: Game,
    facts: data.Facts,
    actor: Creature,
) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of pick_up_weapon."""
    for lying in game._each(actor.dropped_weapons):
        yield {"lying": lying}


@rt.rule("actions.pull_free")
def pull_free(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    victim: Creature,
) -> rt.ActionResult[None, None]:
    """Drag a victim out of a swallower that can no longer resist.

    Rule actions.pull_free, from maneuvers/swallow_whole.yaml.
    """
    facts = facts._but(actor=actor, current_action=Action.PULL_FREE)
    swallower: Creature | None = formulas.swallower_of(game, facts, victim)
    conditions.refuse__forbidden(game, facts, actor)
    if not (
        swallower is not None
        and not formulas.can_act(game, facts, swallower)
        and victim is not actor
        and formulas.can_attack(game, facts, actor, swallower, data.WEAPON__UNARMED_STRIKE)
    ):
        raise rt.actions.refusal(actor, facts, "within_reach", "`within_reach` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.STANDARD_ACTION: 1}, result):
        return result
    rt.conditions.remove(game, facts, victim, Condition.SWALLOWED)
    return rt.actions.finish(game, facts, actor, result)


def pull_free__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of pull_free."""
    for victim in game._each(game.creatures):
        yield {"victim": victim}


@rt.rule("actions.recall_knowledge")
def recall_knowledge(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    subject: str,
    dc: int,
) -> rt.ActionResult[Recollection, Recollection]:
    """Try once to recall something about a subject, at any time and for no action at all.

    Rule actions.recall_knowledge, from turns/budget.yaml.
    """
    facts = facts._but(actor=actor, current_action=Action.RECALL_KNOWLEDGE)
    conditions.refuse__forbidden(game, facts, actor)
    if subject in actor.subjects_recalled:
        raise rt.actions.refusal(actor, facts, "first_try", "`first_try` is not met")
    result: rt.ActionResult[Recollection, Recollection] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {}, result):
        return result
    check = (
        Recollection.RECALLED
        if formulas.passes_check(game, facts, statistics.knowledge(game, facts, actor), dc)
        else Recollection.FORGOTTEN
    )
    outcome = check
    result.outcome, result.check = outcome, check
    actor.subjects_recalled = rt.sized(actor.subjects_recalled | frozenset({subject}))
    return rt.actions.finish(game, facts, actor, result)


@rt.rule("actions.release_held_action")
def release_held_action(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    event: data.TriggerMetEvent,
) -> rt.ActionResult[None, None]:
    """Use your immediate action to take the action that you held, and move to just after its trigger.

    Rule actions.release_held_action, from turns/held_actions.yaml.
    """
    game._spend(10)
    facts = facts._but(
        actor=actor,
        current_action=Action.RELEASE_HELD_ACTION,
        traits=facts.traits | RELEASE_HELD_ACTION__TRAITS if facts.traits else RELEASE_HELD_ACTION__TRAITS
    )
    conditions.refuse__forbidden(game, facts, actor)
    if not (
        actor.held is not None
        and bool(rt.actions.trial(game, rt.item(rt.known(actor.held).steps, 1), rt.Mode.FREE))
        and formulas.paid_for(game, facts, rt.item(rt.known(actor.held).steps, 1), rt.known(actor.held).time)
    ):
        raise rt.actions.refusal(actor, facts, "possible", "`possible` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.IMMEDIATE_ACTION: 1}, result):
        return result
    # Stage: act
    steps: tuple[rt.Plan, ...] = rt.known(actor.held).steps
    actor.held = None
    procedures.carry_out(game, facts, steps)
    # Stage: change_place
    leader: Creature | None = (
        rt.first(other for other in game._each(_items) if other is event.cause_of_it and other is not actor)
        if (_items := game._timeline.order)
        else None
    )
    if (game._timeline.round > 0) and game._timeline.current is not actor:
        rt.clock.place(game, actor, leader if leader is not None else rt.known(game._timeline.current), True)
        rt.conditions.apply(game, facts, actor, Condition.TURN_SPENT, 1, None)
    return rt.actions.finish(game, facts, actor, result)


def release_held_action__trigger(
    game: Game,
    facts: data.Facts,
    actor: Creature,
    event: data.TriggerMetEvent,
) -> None:
    """Offers the reaction.

    Rule actions.release_held_action.trigger, from turns/held_actions.yaml.
    """
    plan = rt.Plan(actor, Action.RELEASE_HELD_ACTION, rt.Map({"event": event}), facts)
    rt.actions.offer(game, plan, True, "Use release held action?", actor)


@rt.rule("actions.retrieve_item")
def retrieve_item(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    wanted: data.Item,
) -> rt.ActionResult[None, None]:
    """Fetch an item from a tidy bag.

    Rule actions.retrieve_item, from gear/items.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.RETRIEVE_ITEM,
        traits=facts.traits | RETRIEVE_ITEM__TRAITS if facts.traits else RETRIEVE_ITEM__TRAITS
    )
    if wanted not in rt.searched(actor.bagged_items):
        raise rt.actions.refusal(actor, facts, "wanted", "that is not one of the choices for `wanted`")
    conditions.refuse__forbidden(game, facts, actor)
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.MOVE_ACTION: 1}, result):
        return result
    actor.bagged_items = rt.without_one(actor.bagged_items, wanted)
    actor.items = rt.joined(actor.items, (wanted,))
    return rt.actions.finish(game, facts, actor, result)


def retrieve_item__candidates(
    game: Game,
    facts: data.Facts,
    actor: Creature,
) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of retrieve_item."""
    for wanted in game._each(actor.bagged_items):
        yield {"wanted": wanted}


@rt.rule("maneuvers.run_down")
def run_down(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    target: Creature,
) -> rt.ActionResult[rt.ContestOutcome, None]:
    """As part of a trample, knock over and crush one enemy in your way.

    Rule maneuvers.run_down, from maneuvers/trample.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.RUN_DOWN,
        traits=facts.traits | RUN_DOWN__TRAITS if facts.traits else RUN_DOWN__TRAITS,
        target=target
    )
    arm: data.Weapon = data.WEAPON__UNARMED_STRIKE
    sized_roll: Statistic = Statistic.STRENGTH_CONTEST
    if game._trace:
        game._trace.let("sized_roll = statistic.strength_contest", sized_roll)
    damage_hinders: bool = game._options.damage_hinders_rushes
    if Condition.TRAMPLING not in actor._present:
        raise rt.actions.refusal(actor, facts, "needs_grant", "nothing grants it")
    conditions.refuse__forbidden(game, facts, actor)
    if formulas.kept_apart(game, facts, actor, target):
        raise rt.actions.refusal(actor, facts, "valid_target", "`valid_target` is not met")
    result: rt.ActionResult[rt.ContestOutcome, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {}, result):
        return result
    # Stage: provoke
    procedures.provoke_defender(game, facts, actor, target, damage_hinders)
    if not formulas.can_act(game, facts, actor):
        return rt.actions.finish(game, facts, actor, result, "provoke")
    # Stage: touch
    if not formulas.lands_touch(game, facts, actor, target):
        return rt.actions.finish(game, facts, actor, result, "touch")
    outcome, margin = rt.actions.contest(
        game,
        lambda: game._roll(_1D20) + game._book.statistics[sized_roll](game, facts, actor),
        lambda: game._roll(_1D20) + game._book.statistics[sized_roll](game, facts, target),
        rt.TieRule.REROLL,
    )
    result.outcome, result.margin = outcome, margin
    if outcome is rt.ContestOutcome.WIN:
        rt.conditions.apply(game, facts, target, Condition.PRONE, 1, None)
        procedures.hurt(game, facts, target, formulas.trample_damage(game, facts, actor), DamageType.CRUSHING, actor)
    return rt.actions.finish(game, facts, actor, result)


def run_down__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of run_down."""
    for target in game._each(game.creatures):
        yield {"target": target}


@rt.rule("maneuvers.shatter")
def shatter(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    target: Creature,
    slot: GearSlot,
    defensively: bool = False,
    recklessly: bool = False,
) -> rt.ActionResult[rt.ContestOutcome, None]:
    """Lower your guard to strike at the defender's weapon, shield or armor.

    Rule maneuvers.shatter, from maneuvers/against_gear.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.SHATTER,
        traits=facts.traits | SHATTER__TRAITS if facts.traits else SHATTER__TRAITS,
        target=target
    )
    facts = facts._but(attack_number=actor.attacks_made + 1)
    facts = facts._but(weapon=formulas.melee_arm(game, facts, actor))
    facts = facts._but(traits=rt.sized(facts.traits | formulas.melee_arm(game, facts, actor).traits))
    arm: data.Weapon = formulas.melee_arm(game, facts, actor)
    sized_roll: Statistic = Statistic.STRENGTH_CONTEST
    if game._trace:
        game._trace.let("sized_roll = statistic.strength_contest", sized_roll)
    conditions.refuse__forbidden(game, facts, actor)
    if not formulas.can_attack(game, facts, actor, target, arm):
        raise rt.actions.refusal(actor, facts, "valid_target", "`valid_target` is not met")
    if formulas.durability_of(game, facts, target, slot) is None:
        raise rt.actions.refusal(actor, facts, "has_item", "`has_item` is not met")
    if not formulas.stance_is_open(game, facts, actor, defensively, recklessly):
        raise rt.actions.refusal(actor, facts, "stance_in_time", "`stance_in_time` is not met")
    result: rt.ActionResult[rt.ContestOutcome, None] = rt.ActionResult()
    if not rt.actions.begin(
        game,
        facts,
        actor,
        mode,
        {Resource.ATTACK_ACTION: 1, Resource.STANDARD_ACTION: formulas.standard_for_attack(game, facts, actor)},
        result
    ):
        return result
    # Stage: stance
    procedures.take_stance(game, facts, actor, defensively, recklessly)
    # Stage: overreach
    rt.conditions.apply(
        game, facts, actor, Condition.OVERREACHING, 1, None, until=rt.clock.turn_moment(game, actor, 1, False)
    )
    # Stage: untrained
    if not formulas.is_trained(game, facts, actor, arm.kind):
        procedures.provoke(game, facts, actor, Provocation.ATTACKING)
    if not formulas.can_act(game, facts, actor):
        return rt.actions.finish(game, facts, actor, result, "untrained")
    outcome, margin = rt.actions.contest(
        game,
        lambda: game._roll(_1D20) + statistics.attack_bonus(game, facts, actor),
        lambda: game._roll(_1D20)
        + statistics.attack_bonus(
            game,
            facts._but(
                weapon=formulas.melee_arm(game, facts, target), traits=_TRAIT__ATTACK__MELEE__SET, attack_number=1
            ),
            target
        ),
        rt.TieRule.REROLL,
    )
    result.outcome, result.margin = outcome, margin
    if outcome is rt.ContestOutcome.WIN:
        procedures.damage_item(
            game,
            facts,
            target,
            slot,
            formulas.weapon_damage(
                game, facts, data.Blow(attacker=actor, defender=target, weapon=arm), AttackOutcome.HIT
            )
        )
    return rt.actions.finish(game, facts, actor, result)


def shatter__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of shatter."""
    for target in game._each(game.creatures):
        for slot in game._each(_EVERY__GEAR_SLOT):
            defensively: bool = False
            recklessly: bool = False
            yield {"target": target, "slot": slot, "defensively": defensively, "recklessly": recklessly}


@rt.rule("actions.shield_bash")
def shield_bash(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    target: Creature,
    weapon: data.Weapon = rt.UNSET,
    defensively: bool = False,
    recklessly: bool = False,
) -> rt.ActionResult[AttackOutcome, data.AttackResult]:
    """Spend one attack action on a blow with your shield.

    Rule actions.shield_bash, from combat/attack_actions.yaml.
    """
    if weapon is rt.UNSET:
        weapon = formulas.shield_as_weapon(game, facts, actor)
    facts = facts._but(
        actor=actor,
        current_action=Action.SHIELD_BASH,
        traits=facts.traits | SHIELD_BASH__TRAITS if facts.traits else SHIELD_BASH__TRAITS,
        target=target,
        weapon=weapon
    )
    facts = facts._but(traits=rt.sized(facts.traits | weapon.traits))
    facts = facts._but(attack_number=actor.attacks_made + 1)
    conditions.refuse__forbidden(game, facts, actor)
    if not formulas.can_attack(game, facts, actor, target, weapon):
        raise rt.actions.refusal(actor, facts, "valid_target", "`valid_target` is not met")
    if not formulas.has_weapon_ready(game, facts, actor, weapon):
        raise rt.actions.refusal(actor, facts, "weapon_at_hand", "`weapon_at_hand` is not met")
    if not formulas.stance_is_open(game, facts, actor, defensively, recklessly):
        raise rt.actions.refusal(actor, facts, "stance_in_time", "`stance_in_time` is not met")
    if not (actor.shield is not None and weapon == formulas.shield_as_weapon(game, facts, actor)):
        raise rt.actions.refusal(actor, facts, "has_shield", "`has_shield` is not met")
    result: rt.ActionResult[AttackOutcome, data.AttackResult] = rt.ActionResult()
    if not rt.actions.begin(
        game,
        facts,
        actor,
        mode,
        {Resource.ATTACK_ACTION: 1, Resource.STANDARD_ACTION: formulas.standard_for_attack(game, facts, actor)},
        result
    ):
        return result
    # Stage: stance
    procedures.take_stance(game, facts, actor, defensively, recklessly)
    check = procedures.strike(
        game, facts, data.Blow(attacker=actor, defender=target, weapon=weapon, number=facts.attack_number)
    )
    outcome = check.outcome
    result.outcome, result.check = outcome, check
    return rt.actions.finish(game, facts, actor, result)


def shield_bash__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of shield_bash."""
    for target in game._each(game.creatures):
        for weapon in game._each((formulas.shield_as_weapon(game, facts, actor),)):
            for defensively in game._each((False, True)):
                for recklessly in game._each((False, True)):
                    yield {"target": target, "weapon": weapon, "defensively": defensively, "recklessly": recklessly}


@rt.rule("maneuvers.shove")
def shove(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    target: Creature,
) -> rt.ActionResult[rt.ContestOutcome, None]:
    """Drive the defender straight back, the farther the better you roll.

    Rule maneuvers.shove, from maneuvers/footing.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.SHOVE,
        traits=facts.traits | SHOVE__TRAITS if facts.traits else SHOVE__TRAITS,
        target=target
    )
    arm: data.Weapon = data.WEAPON__UNARMED_STRIKE
    sized_roll: Statistic = Statistic.STRENGTH_CONTEST
    if game._trace:
        game._trace.let("sized_roll = statistic.strength_contest", sized_roll)
    damage_hinders: bool = game._options.damage_hinders_rushes
    conditions.refuse__forbidden(game, facts, actor)
    if not formulas.can_attack(game, facts, actor, target, arm):
        raise rt.actions.refusal(actor, facts, "valid_target", "`valid_target` is not met")
    result: rt.ActionResult[rt.ContestOutcome, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.STANDARD_ACTION: 1}, result):
        return result
    # Stage: provoke
    procedures.provoke_defender(game, facts, actor, target, damage_hinders)
    if not formulas.can_act(game, facts, actor):
        return rt.actions.finish(game, facts, actor, result, "provoke")
    # Stage: touch
    if not formulas.lands_touch(game, facts, actor, target):
        return rt.actions.finish(game, facts, actor, result, "touch")
    outcome, margin = rt.actions.contest(
        game,
        lambda: game._roll(_1D20) + game._book.statistics[sized_roll](game, facts, actor),
        lambda: game._roll(_1D20) + game._book.statistics[sized_roll](game, facts, target),
        rt.TieRule.REROLL,
    )
    result.outcome, result.margin = outcome, margin
    if outcome is rt.ContestOutcome.WIN:
        if procedures.push(game, facts, target, actor, formulas.shove_distance(game, facts, margin)) > 0:
            procedures.end_grapple(game, facts, target)
    return rt.actions.finish(game, facts, actor, result)


def shove__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of shove."""
    for target in game._each(game.creatures):
        yield {"target": target}


@rt.rule("actions.speak")
def speak(game: Game, facts: data.Facts, mode: rt.Mode, actor: Creature) -> rt.ActionResult[None, None]:
    """Say as much as fits into a round.

    Rule actions.speak, from turns/budget.yaml.
    """
    facts = facts._but(
        actor=actor, current_action=Action.SPEAK, traits=facts.traits | SPEAK__TRAITS if facts.traits else SPEAK__TRAITS
    )
    conditions.refuse__forbidden(game, facts, actor)
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {}, result):
        return result
    return rt.actions.finish(game, facts, actor, result)


def speak__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of speak."""
    yield {}


@rt.rule("actions.stand_up")
def stand_up(game: Game, facts: data.Facts, mode: rt.Mode, actor: Creature) -> rt.ActionResult[None, None]:
    """Get back on your feet.

    Rule actions.stand_up, from conditions.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.STAND_UP,
        traits=facts.traits | STAND_UP__TRAITS if facts.traits else STAND_UP__TRAITS
    )
    conditions.refuse__forbidden(game, facts, actor)
    if Condition.PRONE not in actor._present:
        raise rt.actions.refusal(actor, facts, "lying_down", "`lying_down` is not met")
    if Condition.PINNED in actor._present:
        raise rt.actions.refusal(actor, facts, "not_pinned", "`not_pinned` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.MOVE_ACTION: 1}, result):
        return result
    rt.conditions.remove(game, facts, actor, Condition.PRONE)
    return rt.actions.finish(game, facts, actor, result)


def stand_up__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of stand_up."""
    yield {}


@rt.rule("maneuvers.swallow_whole")
def swallow_whole(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    target: Creature,
) -> rt.ActionResult[rt.ContestOutcome, None]:
    """Gulp down a defender much smaller than you.

    Rule maneuvers.swallow_whole, from maneuvers/swallow_whole.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.SWALLOW_WHOLE,
        traits=facts.traits | SWALLOW_WHOLE__TRAITS if facts.traits else SWALLOW_WHOLE__TRAITS,
        target=target
    )
    arm: data.Weapon = data.WEAPON__UNARMED_STRIKE
    sized_roll: Statistic = Statistic.STRENGTH_CONTEST
    if game._trace:
        game._trace.let("sized_roll = statistic.strength_contest", sized_roll)
    conditions.refuse__forbidden(game, facts, actor)
    if not formulas.can_attack(game, facts, actor, target, arm):
        raise rt.actions.refusal(actor, facts, "valid_target", "`valid_target` is not met")
    if int(actor.size) - int(target.size) < actor.swallow_gap:
        raise rt.actions.refusal(actor, facts, "small_enough", "`small_enough` is not met")
    result: rt.ActionResult[rt.ContestOutcome, None] = rt.ActionResult()
    if not rt.actions.begin(game, facts, actor, mode, {Resource.STANDARD_ACTION: 1}, result):
        return result
    # Stage: defense
    target.resisting_with = questions.resist_with(
        game, facts, target, (Statistic.GRAPPLE_MODIFIER, Statistic.ESCAPE_ARTIST)
    )
    outcome, margin = rt.actions.contest(
        game,
        lambda: game._roll(_1D20) + statistics.grapple_modifier(game, facts, actor),
        lambda: game._roll(_1D20) + game._book.statistics[target.resisting_with](game, facts, target),
        rt.TieRule.REROLL,
    )
    result.outcome, result.margin = outcome, margin
    if outcome is rt.ContestOutcome.WIN:
        procedures.end_grapple(game, facts, target)
        rt.conditions.apply(game, facts, target, Condition.SWALLOWED, 1, data.SwallowedFields(swallower=actor))
    return rt.actions.finish(game, facts, actor, result)


def swallow_whole__candidates(
    game: Game,
    facts: data.Facts,
    actor: Creature,
) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of swallow_whole."""
    for target in game._each(game.creatures):
        yield {"target": target}


@rt.rule("maneuvers.total_defense")
def total_defense(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    target: Creature = rt.UNSET,
) -> rt.ActionResult[None, None]:
    """Give your whole turn to avoiding blows.

    Rule maneuvers.total_defense, from maneuvers/footing.yaml.
    """
    if target is rt.UNSET:
        target = actor
    facts = facts._but(
        actor=actor,
        current_action=Action.TOTAL_DEFENSE,
        traits=facts.traits | TOTAL_DEFENSE__TRAITS if facts.traits else TOTAL_DEFENSE__TRAITS,
        target=target
    )
    if target not in (actor,):
        raise rt.actions.refusal(actor, facts, "target", "that is not one of the choices for `target`")
    conditions.refuse__forbidden(game, facts, actor)
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(
        game,
        facts,
        actor,
        mode,
        {Resource.STANDARD_ACTION: 1, Resource.MOVE_ACTION: 1, Resource.SWIFT_ACTION: 1},
        result
    ):
        return result
    # Stage: guard
    rt.conditions.apply(
        game, facts, actor, Condition.DEFENDING, 1, None, until=rt.clock.turn_moment(game, actor, 1, False)
    )
    return rt.actions.finish(game, facts, actor, result)


def total_defense__candidates(
    game: Game,
    facts: data.Facts,
    actor: Creature,
) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of total_defense."""
    for target in game._each((actor,)):
        yield {"target": target}


@rt.rule("maneuvers.trample")
def trample(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    target: Creature,
    route: tuple[rt.Square, ...] = rt.UNSET,
    others: tuple[Creature, ...] = rt.UNSET,
) -> rt.ActionResult[None, None]:
    """Run through the squares of your enemies, trying to flatten each one on the way.

    Rule maneuvers.trample, from maneuvers/trample.yaml.
    """
    if route is rt.UNSET:
        route = formulas.trample_route(game, facts, actor, target)
    if others is rt.UNSET:
        others = ()
    facts = facts._but(
        actor=actor,
        current_action=Action.TRAMPLE,
        traits=facts.traits | TRAMPLE__TRAITS if facts.traits else TRAMPLE__TRAITS,
        target=target
    )
    conditions.refuse__forbidden(game, facts, actor)
    if not (
        formulas.is_enemy(game, facts, actor, target)
        and not formulas.kept_apart(game, facts, actor, target)
        and (
            actor.position is None
            or (
                any(
                    target in rt.searched(formulas.enemies_underfoot(game, facts, actor, spot))
                    for spot in game._each(route)
                )
                if route
                else False
            )
        )
    ):
        raise rt.actions.refusal(actor, facts, "valid_target", "`valid_target` is not met")
    if not (
        formulas.route_is_open(game, facts._but(tumbling=True), actor, route)
        and formulas.travel_length(game, facts, actor, route, facts.distance) <= formulas.run_limit(game, facts, actor)
    ):
        raise rt.actions.refusal(actor, facts, "open_route", "`open_route` is not met")
    if not (
        len(
            frozenset(enemy for enemy in game._each(_items))
            if (_items := rt.joined(others, (target,)))
            else frozenset()
        ) == len(others)
        + 1
        and (
            all(
                actor.position is None and formulas.is_enemy(game, facts, actor, enemy__2)
                for enemy__2 in game._each(others)
            )
            if others
            else True
        )
    ):
        raise rt.actions.refusal(actor, facts, "distinct_enemies", "`distinct_enemies` is not met")
    result: rt.ActionResult[None, None] = rt.ActionResult()
    if not rt.actions.begin(
        game,
        facts,
        actor,
        mode,
        {Resource.STANDARD_ACTION: 1, Resource.MOVE_ACTION: 1, Resource.SWIFT_ACTION: 1},
        result
    ):
        return result
    # Stage: set_off
    rt.conditions.apply(game, facts, actor, Condition.TRAMPLING, 1, None)
    # Stage: run
    if actor.position is not None:
        procedures.trample_along(game, facts, actor, route)
    else:
        procedures.provoke(
            game,
            facts,
            actor,
            Provocation.MOVING,
            rt.without(rt.without(formulas.threats_to(game, facts, actor), (target,)), others)
        )
        procedures.runs_down_all(game, facts, actor, rt.joined((target,), others))
        events.moved(game, facts, actor, facts.distance)
    # Stage: pull_up
    rt.conditions.remove(game, facts, actor, Condition.TRAMPLING)
    return rt.actions.finish(game, facts, actor, result)


def trample__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of trample."""
    for target in game._each(game.creatures):
        route: tuple[rt.Square, ...] = formulas.trample_route(game, facts, actor, target)
        others: tuple[Creature, ...] = ()
        yield {"target": target, "route": route, "others": others}


@rt.rule("maneuvers.trip")
def trip(
    game: Game,
    facts: data.Facts,
    mode: rt.Mode,
    actor: Creature,
    target: Creature,
    defensively: bool = False,
    recklessly: bool = False,
) -> rt.ActionResult[rt.ContestOutcome, None]:
    """Sweep the defender off their feet.

    Rule maneuvers.trip, from maneuvers/footing.yaml.
    """
    facts = facts._but(
        actor=actor,
        current_action=Action.TRIP,
        traits=facts.traits | TRIP__TRAITS if facts.traits else TRIP__TRAITS,
        target=target
    )
    facts = facts._but(attack_number=actor.attacks_made + 1)
    facts = facts._but(weapon=formulas.touching_with(game, facts, actor, target, True))
    arm: data.Weapon = (
        formulas.usable_weapon(game, facts, actor)
        if Condition.GRAPPLING in actor._present
        else formulas.melee_arm(game, facts, actor)
    )
    sized_roll: Statistic = Statistic.STRENGTH_CONTEST
    if game._trace:
        game._trace.let("sized_roll = statistic.strength_contest", sized_roll)
    damage_hinders: bool = True
    conditions.refuse__forbidden(game, facts, actor)
    if not formulas.can_attack(game, facts, actor, target, arm):
        raise rt.actions.refusal(actor, facts, "valid_target", "`valid_target` is not met")
    if not formulas.stance_is_open(game, facts, actor, defensively, recklessly):
        raise rt.actions.refusal(actor, facts, "stance_in_time", "`stance_in_time` is not met")
    if Condition.PRONE in target._present:
        raise rt.actions.refusal(actor, facts, "defender_standing", "`defender_standing` is not met")
    result: rt.ActionResult[rt.ContestOutcome, None] = rt.ActionResult()
    if not rt.actions.begin(
        game,
        facts,
        actor,
        mode,
        {Resource.ATTACK_ACTION: 1, Resource.STANDARD_ACTION: formulas.standard_for_attack(game, facts, actor)},
        result
    ):
        return result
    # Stage: provoke
    procedures.take_stance(game, facts, actor, defensively, recklessly)
    procedures.provoke_defender(game, facts, actor, target, damage_hinders)
    if not formulas.can_act(game, facts, actor):
        return rt.actions.finish(game, facts, actor, result, "provoke")
    # Stage: touch
    if not formulas.lands_touch(game, facts, actor, target):
        return rt.actions.finish(game, facts, actor, result, "touch")
    outcome, margin = rt.actions.contest(
        game,
        lambda: game._roll(_1D20) + game._book.statistics[sized_roll](game, facts, actor),
        lambda: game._roll(_1D20) + game._book.statistics[sized_roll](game, facts, target),
        rt.TieRule.REROLL,
    )
    result.outcome, result.margin = outcome, margin
    if outcome is rt.ContestOutcome.WIN:
        rt.conditions.apply(game, facts, target, Condition.PRONE, 1, None)
    return rt.actions.finish(game, facts, actor, result)


def trip__candidates(game: Game, facts: data.Facts, actor: Creature) -> Iterator[Mapping[str, object]]:
    """The arguments to try when listing the legal uses of trip."""
    for target in game._each(game.creatures):
        defensively: bool = False
        recklessly: bool = False
        yield {"target": target, "defensively": defensively, "recklessly": recklessly}
