"""Formulas.

Written by Rulebinder from the pack gritty. Change the YAML, not this file.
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
from .enums import Result

if TYPE_CHECKING:
    from .game import Game

Result_CRITICAL_HIT = Result.CRITICAL_HIT
Result_HIT = Result.HIT
Result_MISS = Result.MISS

_DICE_2D6: rt.Dice = rt.Dice.parse("2d6")


@rt.rule("formulas.critical_damage")
def critical_damage(game: Game, facts: data.Facts, damage: rt.Dice) -> int:
    """A critical hit doubles what the dice show.

    Rule formulas.critical_damage, from damage.yaml.
    """
    return 2 * game._roll(damage)


@rt.rule("formulas.grade")
def grade(game: Game, facts: data.Facts, total: int, needed: int) -> Result:
    """Compares a total with the number it needed.

    Rule formulas.grade, from basics.yaml.
    """
    if total >= needed + game._options.critical_margin:
        return Result_CRITICAL_HIT
    if total >= needed:
        return Result_HIT
    return Result_MISS


@rt.rule("formulas.test")
def test(game: Game, facts: data.Facts, bonus: int, needed: int) -> Result:
    """Rolls two dice, adds a bonus and grades the total.

    Rule formulas.test, from basics.yaml.
    """
    return grade(game, facts, game._roll(_DICE_2D6) + bonus, needed)
