"""What conditions and features do.

Written by Rulebinder from the pack handbook. Change the YAML, not this file.
"""

# The code follows the shape of the rules, which may test what a type checker or linter could have foreseen.
# mypy: disable-error-code="comparison-overlap"
# ruff: noqa: B018, B023, C409, F841, FURB110, FURB136, I001, PIE800, PLR0124, PLR0133, PLR1711, PLR1714, PLR1716
# ruff: noqa: PLR1730, PLW0127, RUF012, RUF034, RUF100, SIM102, SIM103, SIM109, SIM114, SIM201, SIM202, SIM208
# ruff: noqa: SIM210, SIM211, SIM220, SIM221, SIM222, SIM223, UP034

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import _runtime as rt
from . import data
from . import formulas, procedures, statistics
from .enums import Condition, Resource, Statistic, Trait

if TYPE_CHECKING:
    from .game import Creature, Game

Condition_EXTRA_REACTIONS = Condition.EXTRA_REACTIONS
Condition_MODIFIED = Condition.MODIFIED
Resource_REACTION = Resource.REACTION
Statistic_AC = Statistic.AC
Statistic_ATTACK_BONUS = Statistic.ATTACK_BONUS
Statistic_CONSTITUTION = Statistic.CONSTITUTION
Statistic_DAMAGE_BONUS = Statistic.DAMAGE_BONUS
Statistic_DEFENSIVE_BONUS = Statistic.DEFENSIVE_BONUS
Statistic_DEFENSIVE_PENALTY = Statistic.DEFENSIVE_PENALTY
Statistic_DEXTERITY = Statistic.DEXTERITY
Statistic_DODGE_AC = Statistic.DODGE_AC
Statistic_FORTITUDE = Statistic.FORTITUDE
Statistic_MAB = Statistic.MAB
Statistic_MAD = Statistic.MAD
Statistic_MAX_HP = Statistic.MAX_HP
Statistic_REACTION_LIMIT = Statistic.REACTION_LIMIT
Statistic_REFLEX = Statistic.REFLEX
Statistic_SPEED = Statistic.SPEED
Statistic_STRENGTH = Statistic.STRENGTH
Statistic_TOTAL_DEFENSE_BONUS = Statistic.TOTAL_DEFENSE_BONUS
Statistic_TOTAL_DEFENSE_PENALTY = Statistic.TOTAL_DEFENSE_PENALTY
Statistic_WILL = Statistic.WILL
Trait_AGAINST_MOVEMENT = Trait.AGAINST_MOVEMENT
Trait_PROVOKES = Trait.PROVOKES

_SET_ATTACK: frozenset[Trait] = frozenset({Trait.ATTACK})
_STACKING_SUM_SUM: rt.Stacking = rt.Stacking("circumstance", rt.StackingRule.SUM, rt.StackingRule.SUM)
_STACKING_SUM_SUM_E7961BEF: rt.Stacking = rt.Stacking("dodge", rt.StackingRule.SUM, rt.StackingRule.SUM)


def defending__modifiers__cautious(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.defending.modifiers.cautious, from combat/defensive_options.yaml."""
    terms.append(
        ("conditions.defending.modifiers.cautious", rt.UNTYPED, -statistics.total_defense_penalty(game, facts, self))
    )


def defending__modifiers__guarded(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.defending.modifiers.guarded, from combat/defensive_options.yaml."""
    terms.append(
        ("conditions.defending.modifiers.guarded", _STACKING_SUM_SUM, statistics.total_defense_bonus(game, facts, self))
    )


def defending__modifiers__cautious_maneuvers(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.defending.modifiers.cautious_maneuvers, from combat/defensive_options.yaml."""
    if game._options.stances_affect_maneuvers:
        terms.append(
            (
                "conditions.defending.modifiers.cautious_maneuvers",
                rt.UNTYPED,
                -statistics.total_defense_penalty(game, facts, self),
            ),
        )


def defending__modifiers__guarded_maneuvers(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.defending.modifiers.guarded_maneuvers, from combat/defensive_options.yaml."""
    if game._options.stances_affect_maneuvers:
        terms.append(
            (
                "conditions.defending.modifiers.guarded_maneuvers",
                _STACKING_SUM_SUM,
                statistics.total_defense_bonus(game, facts, self),
            ),
        )


def defending__forbids(game: Game, facts: data.Facts, self: Creature) -> bool:
    """Rule conditions.defending.forbids, from combat/defensive_options.yaml."""
    if rt.share_a_member(facts.traits, _SET_ATTACK) and game._timeline.current is self:
        return True
    return False


@rt.rule("features.exposure.triggers.hazard")
def exposure__triggers__hazard(game: Game, facts: data.Facts, self: Creature, event: data.TurnStartEvent) -> None:
    """You endure your surroundings as each of your turns begins.

    Rule features.exposure.triggers.hazard, from damage/environment.yaml.
    """
    if not (
        self.environment is not None and formulas.feels_surroundings(game, facts, self, rt.known(self.environment).type)
    ):
        return
    with game._deeper:
        procedures.endure(game, facts, self, rt.known(self.environment))


def extra_reactions__modifiers__raised(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.extra_reactions.modifiers.raised, from turns/reactions.yaml."""
    value: int = self._present.get(Condition_EXTRA_REACTIONS, 0)
    terms.append(("conditions.extra_reactions.modifiers.raised", rt.UNTYPED, value))


@rt.rule("conditions.extra_reactions.on_change")
def extra_reactions__on_change(game: Game, facts: data.Facts, self: Creature, value: int, previous: int) -> None:
    """An effect has raised your limit on Reactions by this condition's value.

    Rule conditions.extra_reactions.on_change, from turns/reactions.yaml.
    """
    rt.resources.regain(game, self, Resource_REACTION, max(0, value - previous))
    procedures.keep_to_reaction_limit(game, facts, self)


@rt.rule("conditions.extra_reactions.on_loss")
def extra_reactions__on_loss(
    game: Game, facts: data.Facts, self: Creature, this: None, value: int, expired: bool
) -> None:
    """An effect has raised your limit on Reactions by this condition's value.

    Rule conditions.extra_reactions.on_loss, from turns/reactions.yaml.
    """
    procedures.keep_to_reaction_limit(game, facts, self)


def fighting_defensively__modifiers__cautious(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.fighting_defensively.modifiers.cautious, from combat/defensive_options.yaml."""
    terms.append(
        (
            "conditions.fighting_defensively.modifiers.cautious",
            rt.UNTYPED,
            -statistics.defensive_penalty(game, facts, self),
        ),
    )


def fighting_defensively__modifiers__guarded(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.fighting_defensively.modifiers.guarded, from combat/defensive_options.yaml."""
    terms.append(
        (
            "conditions.fighting_defensively.modifiers.guarded",
            _STACKING_SUM_SUM,
            statistics.defensive_bonus(game, facts, self),
        ),
    )


def fighting_defensively__modifiers__cautious_maneuvers(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.fighting_defensively.modifiers.cautious_maneuvers, from combat/defensive_options.yaml."""
    if game._options.stances_affect_maneuvers:
        terms.append(
            (
                "conditions.fighting_defensively.modifiers.cautious_maneuvers",
                rt.UNTYPED,
                -statistics.defensive_penalty(game, facts, self),
            ),
        )


def fighting_defensively__modifiers__guarded_maneuvers(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.fighting_defensively.modifiers.guarded_maneuvers, from combat/defensive_options.yaml."""
    if game._options.stances_affect_maneuvers:
        terms.append(
            (
                "conditions.fighting_defensively.modifiers.guarded_maneuvers",
                _STACKING_SUM_SUM,
                statistics.defensive_bonus(game, facts, self),
            ),
        )


def mobility__modifiers__elusive(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule features.mobility.modifiers.elusive, from combat/feats.yaml."""
    if Trait_AGAINST_MOVEMENT in facts.traits:
        terms.append(("features.mobility.modifiers.elusive", _STACKING_SUM_SUM_E7961BEF, self.mobility_bonus))


def modified__modifiers__ac(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.modified.modifiers.ac, from rolls/stacking.yaml."""
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED)):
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
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED)):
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
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED)):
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
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED)):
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
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED)):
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
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED)):
        if this.fields.statistic is Statistic_WILL:
            terms.append(
                (
                    "conditions.modified.modifiers.will",
                    statistics.stacking__of(game, facts, this.fields.type),
                    this.fields.amount,
                ),
            )


def modified__modifiers__speed(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.modified.modifiers.speed, from rolls/stacking.yaml."""
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED)):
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
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED)):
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
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED)):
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
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED)):
        if this.fields.statistic is Statistic_CONSTITUTION:
            terms.append(
                (
                    "conditions.modified.modifiers.constitution",
                    statistics.stacking__of(game, facts, this.fields.type),
                    this.fields.amount,
                ),
            )


def modified__modifiers__defensive_bonus(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.modified.modifiers.defensive_bonus, from combat/expertise.yaml."""
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED)):
        if this.fields.statistic is Statistic_DEFENSIVE_BONUS:
            terms.append(
                (
                    "conditions.modified.modifiers.defensive_bonus",
                    statistics.stacking__of(game, facts, this.fields.type),
                    this.fields.amount,
                ),
            )


def modified__modifiers__defensive_penalty(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.modified.modifiers.defensive_penalty, from combat/expertise.yaml."""
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED)):
        if this.fields.statistic is Statistic_DEFENSIVE_PENALTY:
            terms.append(
                (
                    "conditions.modified.modifiers.defensive_penalty",
                    statistics.stacking__of(game, facts, this.fields.type),
                    this.fields.amount,
                ),
            )


def modified__modifiers__total_defense_bonus(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.modified.modifiers.total_defense_bonus, from combat/expertise.yaml."""
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED)):
        if this.fields.statistic is Statistic_TOTAL_DEFENSE_BONUS:
            terms.append(
                (
                    "conditions.modified.modifiers.total_defense_bonus",
                    statistics.stacking__of(game, facts, this.fields.type),
                    this.fields.amount,
                ),
            )


def modified__modifiers__total_defense_penalty(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.modified.modifiers.total_defense_penalty, from combat/expertise.yaml."""
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED)):
        if this.fields.statistic is Statistic_TOTAL_DEFENSE_PENALTY:
            terms.append(
                (
                    "conditions.modified.modifiers.total_defense_penalty",
                    statistics.stacking__of(game, facts, this.fields.type),
                    this.fields.amount,
                ),
            )


def modified__modifiers__dodge_ac(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.modified.modifiers.dodge_ac, from combat/attacks.yaml."""
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED)):
        if this.fields.statistic is Statistic_DODGE_AC:
            terms.append(
                (
                    "conditions.modified.modifiers.dodge_ac",
                    statistics.stacking__of(game, facts, this.fields.type),
                    this.fields.amount,
                ),
            )


def modified__modifiers__mab(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.modified.modifiers.mab, from maneuvers/scores.yaml."""
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED)):
        if this.fields.statistic is Statistic_MAB:
            terms.append(
                (
                    "conditions.modified.modifiers.mab",
                    statistics.stacking__of(game, facts, this.fields.type),
                    this.fields.amount,
                ),
            )


def modified__modifiers__mad(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.modified.modifiers.mad, from maneuvers/scores.yaml."""
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED)):
        if this.fields.statistic is Statistic_MAD:
            terms.append(
                (
                    "conditions.modified.modifiers.mad",
                    statistics.stacking__of(game, facts, this.fields.type),
                    this.fields.amount,
                ),
            )


def modified__modifiers__other_statistics(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.modified.modifiers.other_statistics, from rolls/modifiers.yaml."""
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED)):
        if this.fields.statistic is measured:
            terms.append(
                (
                    "conditions.modified.modifiers.other_statistics",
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
    if this.fields.statistic is Statistic_REACTION_LIMIT:
        rt.resources.regain(
            game,
            self,
            Resource_REACTION,
            formulas.reactions_added(game, facts, self, this.fields.amount, this.fields.type, this.fields.source),
        )
    if this.fields.statistic is Statistic_MAX_HP and self.hp > statistics.max_hp(game, facts, self):
        procedures.lose_hp(game, facts, self, self.hp - statistics.max_hp(game, facts, self))
    elif this.fields.statistic is Statistic_REACTION_LIMIT:
        procedures.keep_to_reaction_limit(game, facts, self)


@rt.rule("conditions.modified.on_loss")
def modified__on_loss(
    game: Game, facts: data.Facts, self: Creature, this: rt.Application[data.ModifiedFields], value: int, expired: bool
) -> None:
    """A spell, feat or item from outside these rules changes one of your numbers.

    Rule conditions.modified.on_loss, from rolls/stacking.yaml.
    """
    if this.fields.statistic is Statistic_MAX_HP and self.hp > statistics.max_hp(game, facts, self):
        procedures.lose_hp(game, facts, self, self.hp - statistics.max_hp(game, facts, self))
    elif this.fields.statistic is Statistic_REACTION_LIMIT:
        procedures.keep_to_reaction_limit(game, facts, self)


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


def pincer__modifiers__from_behind(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule features.pincer.modifiers.from_behind, from catalog/abilities.yaml."""
    if facts.target is not None and formulas.flanks(game, facts, self, facts.target):
        terms.append(("features.pincer.modifiers.from_behind", rt.UNTYPED, 2))


def unable_to_act__forbids(game: Game, facts: data.Facts, self: Creature) -> bool:
    """Rule conditions.unable_to_act.forbids, from turns/budget.yaml."""
    return True
