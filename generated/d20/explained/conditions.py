"""What conditions and features do.

Written by Rulebinder from the pack d20. Change the YAML, not this file.
"""

# The code follows the shape of the rules, which may test what a type checker or linter could have foreseen.
# mypy: disable-error-code="comparison-overlap"
# ruff: noqa: B018, B023, C409, F841, FURB110, FURB136, I001, PIE800, PLR0124, PLR0133, PLR1711, PLR1714, PLR1716
# ruff: noqa: PLR1730, PLW0127, RUF012, RUF034, RUF100, SIM102, SIM103, SIM109, SIM114, SIM201, SIM202, SIM208
# ruff: noqa: SIM210, SIM211, SIM220, SIM221, SIM222, SIM223, UP034

from __future__ import annotations

from typing import TYPE_CHECKING

from ... import _runtime as rt
from .. import data
from .. import statistics as _statistics
from ..enums import Condition, Statistic

if TYPE_CHECKING:
    from ..game import Creature, Game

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


def modified__modifiers__ac(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED)):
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
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED)):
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
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED)):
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
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED)):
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
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED)):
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
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED)):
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
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED)):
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
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED)):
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
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED)):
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
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED)):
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
    for this in game._each(rt.conditions.instances(self, Condition_MODIFIED)):
        if this.fields.statistic is Statistic_CONSTITUTION:
            terms.append(
                (
                    "conditions.modified.modifiers.constitution",
                    _statistics.stacking__of(game, facts, this.fields.type),
                    this.fields.amount,
                ),
            )
