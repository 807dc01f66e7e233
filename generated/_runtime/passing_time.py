"""Time that passes while nobody acts. Every creature takes an empty turn each round, so that its turn rules run.

A week is 100,800 rounds, so they are not all played. Once a round has changed nothing, and has not depended on dice,
an answer or the clock, the rounds after it must go the same way. The clock then jumps to the next expiry.
"""

from __future__ import annotations

from enum import Enum
from typing import TYPE_CHECKING, Any

from . import clock, conditions
from .errors import LimitExceeded, RulesError
from .state import BaseCreature
from .values import UNSET, bounded

if TYPE_CHECKING:
    from .game import BaseGame

_TURN_KEEPING = frozenset(("_turn_open", "_turns", "current", "eventful"))
_LONG_BUSY = 100


class _Round(Enum):
    QUIET = 1
    REFRESHED = 2
    """Resources were refilled or fields reset, and nothing else happened."""
    EVENTFUL = 3


def pass_time(game: BaseGame[Any], rounds: int) -> None:
    """Moves the clock in stretches, each followed by `time_passed` and then by what has expired."""
    if rounds < 0:
        raise RulesError("time cannot run backwards")
    timeline = game._timeline
    start, goal = timeline.time, bounded(timeline.time + rounds)
    try:
        if rounds:
            game._repeat(lambda: _pass_stretch(game, goal))
    except LimitExceeded as error:
        if timeline.time - start > _LONG_BUSY:
            error.message += (
                f", after {timeline.time - start:,} rounds had passed;"
                " give a turn rule that is only for encounters `when: in_encounter()`"
            )
        raise


def _pass_stretch(game: BaseGame[Any], goal: int) -> bool:
    """True once the goal is reached."""
    timeline = game._timeline
    start = timeline.time
    game._spend(1)
    while (went := _play_round(game)) is _Round.REFRESHED and _rounds_to_spare(game, goal):
        pass
    if went is _Round.QUIET:
        _move_clock(game, _rounds_to_spare(game, goal))
    clock.announce(game, "time_passed", timeline.creatures, timeline.time - start)
    arrived = timeline.time >= goal
    # A turn that is still open gets to its end in the next round, if there is one.
    clock.expire(game, lambda until: (clock.rounds_left if arrived else clock.time_left)(game, until) <= 0)
    return bool(timeline.time >= goal)


def _move_clock(game: BaseGame[Any], rounds: int) -> None:
    game._timeline.time += rounds
    for creature in game._timeline.creatures:
        creature._turns += rounds


def _rounds_to_spare(game: BaseGame[Any], goal: int) -> int:
    """How far the clock can jump. A turn in which something expires has to be played."""
    moments = [applied.until for applied in conditions.everyones(game) if applied.until]
    left = (clock.rounds_left(game, until) - bool(until.creature) for until in moments)
    return max(0, min((goal - game._timeline.time, *left)))


def _play_round(game: BaseGame[Any]) -> _Round:
    timeline = game._timeline
    if game._in_turn_event:  # A turn rule is passing time itself, and more turns would set it off again.
        _move_clock(game, 1)
        return _Round.QUIET
    mark, timeline.eventful = len(game._journal), False
    timeline.waiting = True
    _take_turns(game)
    timeline.waiting = False
    went = _Round.EVENTFUL if timeline.eventful else _changes_since(game, mark)
    timeline.eventful = True
    timeline.time += 1
    return went


def _take_turns(game: BaseGame[Any]) -> None:
    """Each creature gets one start and one end of a turn. Those in the middle of a turn finish in the middle of one."""
    timeline = game._timeline
    current, next_up = timeline.current, timeline.cursor + 1
    creatures = dict.fromkeys((*timeline.order[next_up:], *timeline.order[:next_up], *timeline.creatures))
    under_way = [creature for creature in game._each(creatures) if creature._turn_open]
    skipped = set(under_way)
    for creature in under_way:
        clock.finish_turn(game, creature)
    for creature in creatures:
        if creature not in skipped:
            clock.begin_turn(game, creature)
            if creature._turn_open:
                clock.finish_turn(game, creature)
    for creature in under_way:
        clock.begin_turn(game, creature)
    if current and current._turn_open:
        timeline.current = current


def _changes_since(game: BaseGame[Any], mark: int) -> _Round:
    """Only how things end up counts: a resource that is filled and then emptied again has not changed."""
    before = {(thing, name): old for thing, name, old in reversed(game._journal[mark:]) if name not in _TURN_KEEPING}
    went = _Round.QUIET
    for (thing, name), old in before.items():
        if old is UNSET or getattr(thing, name) != old:
            if not isinstance(thing, BaseCreature) or (name != "_resources" and name not in game._book.reset_fields):
                return _Round.EVENTFUL
            went = _Round.REFRESHED
    return went
