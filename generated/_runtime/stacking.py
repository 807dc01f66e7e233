"""Adds up the modifiers of a statistic."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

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


@dataclass(frozen=True, slots=True)
class Stacking:
    type: str
    bonuses: StackingRule
    penalties: StackingRule


_BEST, _WORST, _SUM, _SUM_BY_SOURCE, _IGNORED = StackingRule
UNTYPED = Stacking("", StackingRule.SUM, StackingRule.SUM)

Term = tuple[str, Stacking, int]
"""A modifier that applies: its rule's path, its type and its amount."""

Suppression = tuple[str, str, bool]
"""A rule's path, the type that it cancels, and whether it cancels bonuses rather than penalties."""


def counted(terms: Sequence[Term], suppressions: Sequence[Suppression]) -> Collection[int]:
    """The positions of the terms that count."""
    kept: dict[object, int] = {}
    for position, (path, stacking, amount) in enumerate(terms):
        if not amount:
            continue
        bonus = amount > 0
        how = stacking.bonuses if bonus else stacking.penalties
        if how is _IGNORED:
            continue
        if suppressions and (stacking.type, bonus) in [suppression[1:] for suppression in suppressions]:
            continue
        if how is _SUM:
            kept[position] = position
            continue
        by_source = how is _SUM_BY_SOURCE
        slot = (stacking.type, bonus, path.rpartition(".modifiers.")[0] if by_source else "")
        rival = kept.get(slot)
        highest = bonus if by_source else how is _BEST
        if rival is None or (amount > terms[rival][2] if highest else amount < terms[rival][2]):
            kept[slot] = position
    return kept.values()


def stacked(game: BaseGame[Any], base: int, terms: Sequence[Term], suppressions: Sequence[Suppression] = ()) -> int:
    kept = counted(terms, suppressions)
    if game._trace:
        game._trace.terms(base, terms, kept, suppressions)
    for position in kept:
        base += terms[position][2]
    return base
