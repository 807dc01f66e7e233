"""Finds modifiers, listeners and prohibitions through what a creature has, so unused rules cost it nothing."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from .rulebook import Carrier, Listener
from .state import BaseCreature
from .values import EMPTY_SET, Member

if TYPE_CHECKING:
    from .game import BaseGame
    from .stacking import Term

SLOTS = ("_present", "features")
"""The slots that say what a creature has."""
_MOST_KINDS = 1_000


class Holdings:
    """All that some features and conditions give, in the order that it is used."""

    __slots__ = ("carriers", "forbids", "grants", "listeners", "modifiers")

    def __init__(self, carriers: list[Carrier]) -> None:
        self.carriers = frozenset(carriers)
        self.modifiers: dict[Member, list[Callable[..., None]]] = {}
        self.listeners: dict[str, dict[Listener, None]] = {}
        for carrier in carriers:
            for modifier in carrier.modifiers:
                for statistic in modifier.statistics:
                    self.modifiers.setdefault(statistic, []).append(modifier.run)
            for listener in carrier.listeners:
                self.listeners.setdefault(listener.event, {})[listener] = None
        self.grants = frozenset(action for carrier in carriers for action in carrier.grants)
        self.forbids = sorted((each for carrier in carriers for each in carrier.forbids), key=lambda each: each.rule)


def holdings_of(game: BaseGame[Any], creature: BaseCreature) -> Holdings:
    """Callers look in `game._holdings` first."""
    book = game._book
    # The default of one field may read a statistic before `features` is set.
    features, conditions = key = getattr(creature, "features", EMPTY_SET), frozenset(creature._present)
    if (holdings := book.holdings.get(key)) is None:
        held = [None, *sorted(features, key=str), *sorted(conditions, key=str)]
        holdings = Holdings([book.carriers[each] for each in held if each in book.carriers])
        if len(book.holdings) > _MOST_KINDS:
            book.holdings.clear()
        book.holdings[key] = holdings
    game._spend(1 + (len(features) + len(conditions)) // 20)
    for carrier in holdings.carriers - game._met:
        game._met.add(carrier)
        for modifier in carrier.modifiers:
            for statistic in modifier.statistics:
                game._kept.widen(f"modifiers.{statistic}", modifier.reads)
        for prohibition in carrier.forbids:
            game._kept.widen("forbids", prohibition.reads)
    game._holdings[creature] = holdings
    return holdings


def add_carried_terms(
    game: BaseGame[Any], facts: object, creature: BaseCreature, statistic: Member, terms: list[Term]
) -> None:
    if modifiers := (game._holdings.get(creature) or holdings_of(game, creature)).modifiers.get(statistic):
        game._spend(len(modifiers))
        for modifier in modifiers:
            modifier(game, facts, creature, statistic, terms)


def has_feature(creature: Any, feature: Member) -> bool:
    return feature in creature.features or feature in creature._game._book.shared_features
