"""What conditions and features do.

Written by Rulebinder from the pack gritty. Change the YAML, not this file.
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
from . import procedures
from ..enums import Condition, DamageType

if TYPE_CHECKING:
    from ..game import Creature, Game

Condition_SHAKEN = Condition.SHAKEN
DamageType_BLEED = DamageType.BLEED

_DICE_1D4: rt.Dice = rt.Dice.parse("1d4")


@rt.explain.rule("conditions.bleeding.triggers.drip", "self", "event")
def bleeding__triggers__drip(game: Game, facts: data.Facts, self: Creature, event: data.TurnEndEvent) -> None:
    with game._deeper:
        procedures.deal_damage(game, facts, self, game._roll(_DICE_1D4), DamageType_BLEED)


@rt.explain.rule("conditions.shaken.triggers.fade", "self", "event")
def shaken__triggers__fade(game: Game, facts: data.Facts, self: Creature, event: data.TurnEndEvent) -> None:
    with game._deeper:
        rt.conditions.reduce(game, facts, self, Condition_SHAKEN, 1)
