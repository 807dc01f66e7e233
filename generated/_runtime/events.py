"""Tells an event to those who can hear it."""

from __future__ import annotations

from dataclasses import dataclass, field
from operator import itemgetter
from typing import TYPE_CHECKING, Any

from .holdings import holdings_of
from .rulebook import Rule
from .state import BaseCreature
from .values import Member

if TYPE_CHECKING:
    from .game import BaseGame


@dataclass(slots=True, eq=False, kw_only=True)
class BaseEvent:
    cancelled: bool = False
    reactors: frozenset[Any] = frozenset()
    _offered: frozenset[object] = field(default=frozenset(), repr=False)


_Order = tuple[int, int, str, int]
"""The stage, the creature's number, the rule and the listener's place in it."""
_Turn = tuple[_Order, BaseCreature, Rule, str, bool, Member | None]
"""One creature's turn to hear, with the listener's `run`, `about`, `others` and `condition`."""


def _audience(game: BaseGame[Any], id: str, subject: BaseCreature) -> list[_Turn]:
    creatures, turns = game._timeline.creatures, []
    for creature in creatures if id in game._book.overheard else (subject,):
        for each in (game._holdings.get(creature) or holdings_of(game, creature)).listeners.get(id, ()):
            if not each.of_subject or (creature is subject) != each.others:
                order = (each.stage, creature._serial, each.rule, each.position)
                turns.append((order, creature, each.run, each.about, each.others, each.condition))
    game._spend(1 + len(turns) + len(creatures) // 10 * (id in game._book.overheard))
    turns.sort(key=itemgetter(0))
    game._audiences.setdefault(subject, {})[id] = turns
    return turns


def announce(game: BaseGame[Any], id: str, event: BaseEvent, subject: BaseCreature) -> None:
    """A listener may change what creatures have. Then the audience is found again, and goes on from that listener."""
    audiences = game._audiences
    known = audiences.get(subject)
    if known is None or (turns := known.get(id)) is None:
        turns, known = _audience(game, id, subject), audiences[subject]
    if not turns:
        return
    game._spend(len(turns))
    facts, creatures = game._no_facts, game._timeline.creatures
    stage, present = -1, 0
    while True:
        for order, creature, run, about, others, condition in turns:
            if about and (getattr(event, about) is creature) == others:
                continue
            if condition is None:
                run(game, facts, creature, event)
            else:
                for applied in creature._active.get(condition, ()):
                    if applied in creature._applied and not event.cancelled:
                        run(game, facts, creature, event, applied)
            if event.cancelled:
                return
            if audiences.get(subject) is not known:
                break
        else:
            return
        if order[0] != stage:
            stage, present = order[0], len(creatures)
        creatures = game._timeline.creatures
        turns, known = _after(order, present, _audience(game, id, subject)), audiences[subject]


def _after(last: _Order, present: int, turns: list[_Turn]) -> list[_Turn]:
    """The turns still to come. Only the `present` creatures, which were there as the stage began, hear the rest of it."""
    return [turn for turn in turns if (order := turn[0]) > last and (order[0] > last[0] or order[1] < present)]
