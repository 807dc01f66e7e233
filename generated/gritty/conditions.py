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

from .. import _runtime as rt
from . import data
from . import procedures
from .enums import Condition, DamageType, Statistic

if TYPE_CHECKING:
    from .game import Creature, Game

Condition_SHAKEN = Condition.SHAKEN
DamageType_BLEED = DamageType.BLEED

_DICE_1D4: rt.Dice = rt.Dice.parse("1d4")
_STACKING_BEST_WORST: rt.Stacking = rt.Stacking("morale", rt.StackingRule.BEST, rt.StackingRule.WORST)
_STACKING_SUM_SUM: rt.Stacking = rt.Stacking("position", rt.StackingRule.SUM, rt.StackingRule.SUM)


@rt.rule("conditions.bleeding.triggers.drip")
def bleeding__triggers__drip(game: Game, facts: data.Facts, self: Creature, event: data.TurnEndEvent) -> None:
    """You lose a little blood at the end of each of your turns.

    Rule conditions.bleeding.triggers.drip, from house_rules.yaml.
    """
    with game._deeper:
        procedures.deal_damage(game, facts, self, game._roll(_DICE_1D4), DamageType_BLEED)


def down__forbids(game: Game, facts: data.Facts, self: Creature) -> bool:
    """Rule conditions.down.forbids, from conditions.yaml."""
    return True


def exposed__modifiers__open_guard(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.exposed.modifiers.open_guard, from conditions.yaml."""
    terms.append(("conditions.exposed.modifiers.open_guard", _STACKING_SUM_SUM, -2))


def guarded__modifiers__raised_guard(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.guarded.modifiers.raised_guard, from conditions.yaml."""
    terms.append(("conditions.guarded.modifiers.raised_guard", _STACKING_SUM_SUM, 2))


def shaken__modifiers__nerves(
    game: Game, facts: data.Facts, self: Creature, measured: Statistic, terms: list[rt.Term]
) -> None:
    """Rule conditions.shaken.modifiers.nerves, from conditions.yaml."""
    value: int = self._present.get(Condition_SHAKEN, 0)
    terms.append(("conditions.shaken.modifiers.nerves", _STACKING_BEST_WORST, -value * 2))


@rt.rule("conditions.shaken.triggers.fade")
def shaken__triggers__fade(game: Game, facts: data.Facts, self: Creature, event: data.TurnEndEvent) -> None:
    """Fear spoils both your aim and your guard, then fades.

    Rule conditions.shaken.triggers.fade, from conditions.yaml.
    """
    with game._deeper:
        rt.conditions.reduce(game, facts, self, Condition_SHAKEN, 1)
