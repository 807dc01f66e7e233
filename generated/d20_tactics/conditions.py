"""What conditions and features do.

Written by Rulebinder from the pack d20_tactics. Change the YAML, not this file.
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
from .enums import Condition, Statistic, Trait

if TYPE_CHECKING:
    from .game import Creature, Game

Condition_MODIFIED = Condition.MODIFIED
Statistic_AC = Statistic.AC
Statistic_ATTACK_BONUS = Statistic.ATTACK_BONUS
Statistic_CONSTITUTION = Statistic.CONSTITUTION
Statistic_DAMAGE_BONUS = Statistic.DAMAGE_BONUS
Statistic_DEXTERITY = Statistic.DEXTERITY
Statistic_FORTITUDE = Statistic.FORTITUDE
Statistic_INITIATIVE = Statistic.INITIATIVE
Statistic_REFLEX = Statistic.REFLEX
Statistic_SPEED = Statistic.SPEED
Statistic_STRENGTH = Statistic.STRENGTH
Statistic_WILL = Statistic.WILL
Trait_PROVOKES = Trait.PROVOKES

_STACKING_SUM_SUM: rt.Stacking = rt.Stacking("dodge", rt.StackingRule.SUM, rt.StackingRule.SUM)
_STACKING_SUM_SUM_BC6B985A: rt.Stacking = rt.Stacking("circumstance", rt.StackingRule.SUM, rt.StackingRule.SUM)


def defending__modifiers__guarded(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.defending.modifiers.guarded, from combat/stances.yaml."""
    terms.append(("conditions.defending.modifiers.guarded", _STACKING_SUM_SUM, 4))


def fighting_defensively__modifiers__cautious(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.fighting_defensively.modifiers.cautious, from combat/stances.yaml."""
    terms.append(("conditions.fighting_defensively.modifiers.cautious", _STACKING_SUM_SUM_BC6B985A, -4))


def fighting_defensively__modifiers__guarded(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.fighting_defensively.modifiers.guarded, from combat/stances.yaml."""
    terms.append(("conditions.fighting_defensively.modifiers.guarded", _STACKING_SUM_SUM, 2))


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


def modified__modifiers__initiative(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.modified.modifiers.initiative, from rolls/stacking.yaml."""
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED)):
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


def unable_to_act__forbids(game: Game, facts: data.Facts, self: Creature) -> bool:
    """Rule conditions.unable_to_act.forbids, from turns/budget.yaml."""
    return True
