"""Adds up the modifiers of a statistic."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from .values import Member

if TYPE_CHECKING:
    from .game import BaseGame


class StackingRule(Member):
    """How bonuses of one type, or penalties of one type, combine."""

    BEST = 1
    WORST = 2
    SUM = 3
    SUM_BY_SOURCE = 4
    IGNORED = 5


class Stacking(NamedTuple):
    type: str
    bonuses: StackingRule
    penalties: StackingRule


UNTYPED = Stacking("", StackingRule.SUM, StackingRule.SUM)

Term = tuple[str, Stacking, int]
"""A modifier that applies: its rule's path, its type and its amount."""

Suppression = tuple[str, str, bool]
"""A rule's path, the type that it cancels, and whether it cancels bonuses rather than penalties."""


def counted(terms: Sequence[Term], suppressions: Sequence[Suppression]) -> list[int]:
    """The positions of the terms that count."""
    kept: dict[object, int] = {}
    for position, (path, stacking, amount) in enumerate(terms):
        bonus = amount > 0
        how = stacking.bonuses if bonus else stacking.penalties
        if not amount or how is StackingRule.IGNORED:
            continue
        if suppressions and any(kind == stacking.type and side == bonus for _, kind, side in suppressions):
            continue
        if how is StackingRule.SUM:
            kept[position] = position
            continue
        by_source = how is StackingRule.SUM_BY_SOURCE
        slot = (stacking.type, bonus, path.rpartition(".modifiers.")[0] if by_source else "")
        rival = kept.get(slot)
        highest = bonus if by_source else how is StackingRule.BEST
        if rival is None or (amount > terms[rival][2] if highest else amount < terms[rival][2]):
            kept[slot] = position
    return list(kept.values())


def stacked(game: BaseGame[Any], base: int, terms: Sequence[Term], suppressions: Sequence[Suppression] = ()) -> int:
    kept = counted(terms, suppressions) if terms else []
    if game._trace:
        game._trace.terms(base, terms, kept, suppressions)
    for position in kept:
        base += terms[position][2]
    return base
