"""Statistics, each with the modifiers that can reach it.

Written by Rulebinder from the pack skirmish. Change the YAML, not this file.
"""

# The code follows the shape of the rules, which may test what a type checker or linter could have foreseen.
# mypy: disable-error-code="comparison-overlap"
# ruff: noqa: B018, B023, C409, F841, FURB110, FURB136, I001, PIE800, PLR0124, PLR0133, PLR1711, PLR1714, PLR1716
# ruff: noqa: PLR1730, PLW0127, RUF034, RUF100, SIM102, SIM103, SIM109, SIM114, SIM201, SIM202, SIM208, SIM210, SIM211
# ruff: noqa: SIM220, SIM221, SIM222, SIM223, UP034

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import _runtime as rt
from . import data
from .enums import Condition

if TYPE_CHECKING:
    from .game import Creature, Game

MORALE__STACKING = rt.Stacking("morale", rt.StackingRule.BEST, rt.StackingRule.WORST)
POSITION__STACKING = rt.Stacking("position", rt.StackingRule.SUM, rt.StackingRule.SUM)

rt.quicken_enums(globals())


@rt.rule("statistics.attack")
def attack(game: Game, facts: data.Facts, self: Creature) -> int:
    """Added to the dice when striking.

    Rule statistics.attack, from creatures.yaml.
    """
    base = self.might
    terms: list[rt.Term] = []
    if present := self._present:
        if Condition.SHAKEN in present:
            value = self._present[Condition.SHAKEN]
            terms.append(("conditions.shaken.modifiers.nerves", MORALE__STACKING, -value))
    return rt.stacked(game, base, terms) if terms or game._trace else base


@rt.rule("statistics.defense")
def defense(game: Game, facts: data.Facts, self: Creature) -> int:
    """The number a strike needs.

    Rule statistics.defense, from creatures.yaml.
    """
    base = 8 + self.agility
    terms: list[rt.Term] = []
    if present := self._present:
        if Condition.EXPOSED in present:
            terms.append(("conditions.exposed.modifiers.open_guard", POSITION__STACKING, -2))
        if Condition.GUARDED in present:
            terms.append(("conditions.guarded.modifiers.raised_guard", POSITION__STACKING, 2))
        if Condition.SHAKEN in present:
            value = self._present[Condition.SHAKEN]
            terms.append(("conditions.shaken.modifiers.nerves", MORALE__STACKING, -value))
    return rt.stacked(game, base, terms) if terms or game._trace else base
