"""Statistics.

Written by Rulebinder from the pack skirmish. Change the YAML, not this file.
"""

# The code follows the shape of the rules, which may test what a type checker or linter could have foreseen.
# mypy: disable-error-code="comparison-overlap"
# ruff: noqa: B018, B023, C409, F841, FURB110, FURB136, I001, PIE800, PLR0124, PLR0133, PLR1711, PLR1714, PLR1716
# ruff: noqa: PLR1730, PLW0127, RUF012, RUF034, RUF100, SIM102, SIM103, SIM109, SIM114, SIM201, SIM202, SIM208
# ruff: noqa: SIM210, SIM211, SIM220, SIM221, SIM222, SIM223, UP034

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from .. import _runtime as rt
from . import data
from .enums import ModifierType, Statistic

if TYPE_CHECKING:
    from .game import Creature, Game

ModifierType_MORALE = ModifierType.MORALE
ModifierType_POSITION = ModifierType.POSITION
Statistic_ATTACK = Statistic.ATTACK
Statistic_DEFENSE = Statistic.DEFENSE

_STACKING_BEST_WORST: rt.Stacking = rt.Stacking("morale", rt.StackingRule.BEST, rt.StackingRule.WORST)
_STACKING_SUM_SUM: rt.Stacking = rt.Stacking("position", rt.StackingRule.SUM, rt.StackingRule.SUM)


@rt.rule("statistics.attack")
def attack(game: Game, facts: data.Facts, self: Creature) -> int:
    """Added to the dice when striking.

    Rule statistics.attack, from creatures.yaml.
    """
    kept: Any = game._kept["statistics.attack"]
    known: int = kept.get(self, rt.UNSET)
    if known is not rt.UNSET:
        return known
    base: int = self.might
    terms: list[rt.Term] = []
    rt.add_carried_terms(game, facts, self, Statistic_ATTACK, terms)
    return rt.keep(kept, self, rt.stacked(base, terms))


@rt.rule("statistics.defense")
def defense(game: Game, facts: data.Facts, self: Creature) -> int:
    """The number a strike needs.

    Rule statistics.defense, from creatures.yaml.
    """
    kept: Any = game._kept["statistics.defense"]
    known: int = kept.get(self, rt.UNSET)
    if known is not rt.UNSET:
        return known
    base: int = 8 + self.agility
    terms: list[rt.Term] = []
    rt.add_carried_terms(game, facts, self, Statistic_DEFENSE, terms)
    return rt.keep(kept, self, rt.stacked(base, terms))


def stacking__of(game: Game, facts: data.Facts, kind: ModifierType) -> rt.Stacking:
    """How one type of modifier stacks.

    Rule statistics.stacking.of, built in.
    """
    if kind is ModifierType_MORALE:
        return _STACKING_BEST_WORST
    if kind is ModifierType_POSITION:
        return _STACKING_SUM_SUM
    return rt.UNTYPED
