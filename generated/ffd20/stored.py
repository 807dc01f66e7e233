"""The steps that fields hold.

Written by Rulebinder from the pack ffd20. Change the YAML, not this file.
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
from .enums import Condition, CreatureKind, DamageType, Statistic

if TYPE_CHECKING:
    from .game import Creature, Game

Condition_DEAD = Condition.DEAD
Condition_NAUSEATED = Condition.NAUSEATED
Condition_STUNNED = Condition.STUNNED
CreatureKind_UNDEAD = CreatureKind.UNDEAD
DamageType_HOLY = DamageType.HOLY
Statistic_WILL = Statistic.WILL

_DICE_1D8: rt.Dice = rt.Dice.parse("1d8")
_DICE_2D6: rt.Dice = rt.Dice.parse("2d6")


@rt.rule("catalog.power.arise.effect_1")
def catalog__power__arise__effect_1(game: Game, facts: data.Facts, user: Creature, subject: Creature) -> None:
    """Steps held by catalog.power.arise.

    Rule catalog.power.arise.effect_1, from catalog/powers.yaml.
    """
    if Condition_DEAD in subject._present:
        subject.hp = 1
        rt.conditions.remove(game, facts, subject, Condition_DEAD)
        procedures.check_health(game, facts, subject)


@rt.rule("catalog.power.channel_energy.effect_1")
def catalog__power__channel_energy__effect_1(game: Game, facts: data.Facts, user: Creature, subject: Creature) -> None:
    """Steps held by catalog.power.channel_energy.

    Rule catalog.power.channel_energy.effect_1, from catalog/powers.yaml.
    """
    if CreatureKind_UNDEAD in subject.kinds:
        procedures.hurt(
            game,
            facts,
            subject,
            game._roll(_DICE_2D6)
            // (
                2
                if formulas.passes_save(game, facts, subject, Statistic_WILL, statistics.channel_dc(game, facts, user))
                else 1
            ),
            DamageType_HOLY,
            user,
        )


@rt.rule("catalog.power.mend.effect_1")
def catalog__power__mend__effect_1(game: Game, facts: data.Facts, user: Creature, subject: Creature) -> None:
    """Steps held by catalog.power.mend.

    Rule catalog.power.mend.effect_1, from catalog/powers.yaml.
    """
    procedures.heal(game, facts, subject, game._roll(_DICE_1D8))


@rt.rule("catalog.power.unravel.effect_1")
def catalog__power__unravel__effect_1(game: Game, facts: data.Facts, user: Creature, subject: Creature) -> None:
    """Steps held by catalog.power.unravel.

    Rule catalog.power.unravel.effect_1, from catalog/powers.yaml.
    """
    procedures.dispel(game, facts, subject)


@rt.rule("catalog.rider.sickening_slime.effect_1")
def catalog__rider__sickening_slime__effect_1(game: Game, facts: data.Facts, victim: Creature) -> None:
    """Steps held by catalog.rider.sickening_slime.

    Rule catalog.rider.sickening_slime.effect_1, from catalog/gear.yaml.
    """
    rt.conditions.apply(
        game, facts, victim, Condition_NAUSEATED, 1, None, until=rt.clock.end_of_next_turn(game, victim)
    )


@rt.rule("catalog.rider.stunning_fist.effect_1")
def catalog__rider__stunning_fist__effect_1(game: Game, facts: data.Facts, victim: Creature) -> None:
    """Steps held by catalog.rider.stunning_fist.

    Rule catalog.rider.stunning_fist.effect_1, from catalog/gear.yaml.
    """
    rt.conditions.apply(game, facts, victim, Condition_STUNNED, 1, None, until=rt.clock.end_of_next_turn(game, victim))


@rt.rule("records.power.effect_1")
def records__power__effect_1(game: Game, facts: data.Facts, user: Creature, subject: Creature) -> None:
    """Steps held by records.power.

    Rule records.power.effect_1, from powers/types.yaml.
    """


@rt.rule("records.rider.effect_1")
def records__rider__effect_1(game: Game, facts: data.Facts, victim: Creature) -> None:
    """Steps held by records.rider.

    Rule records.rider.effect_1, from damage/riders.yaml.
    """
