"""Runs a script once for each way that its dice can fall, and records the ways as a graph.

Each run replays a log of the one before, up to the last roll that has a total left to try. Three things keep that cheap:

- A roll branches on its totals, not its faces.
- A call that the log shows as finished is not run again: its result and the state after it are put in place.
- A run stops where an earlier one has been. Runs meet when a rule that rolled returns, between the steps of a script,
  and at the top of a loop. Meeting itself at the top of a loop is how a run closes a cycle, which `chain` then solves.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field, fields
from typing import Any

from .. import runtime as rt
from ..runtime import limits
from ..runtime.state import Snapshot, roll_back, snapshot
from .chain import Node
from .keys import Keys
from .totals import TooMuchWork, ways_of


class _Met(BaseException):
    """This run has reached a place that is already in the graph."""


class _Rolls(BaseException):
    """A rule that was being run unwatched has rolled."""


@dataclass(eq=False, slots=True)
class _Call:
    """`end` is its place in the log once it has finished, and `met` the places inside it that runs have reached."""

    events: Sequence[object] = ()
    watched: bool = True
    rolled: bool = False
    end: int | None = None
    result: object = None
    refusal: rt.Refused | None = None
    state: Snapshot | None = None
    met: dict[Hashable, Node] = field(default_factory=dict)


@dataclass(eq=False, slots=True)
class _Roll:
    ways: list[tuple[int, int]]
    node: Node
    inside: tuple[_Call, ...]
    chosen: int = 0


class Explorer:
    """`budget` is the most log entries to write or replay. `rolling` is the rules that have been seen to roll."""

    def __init__(self, game_class: Any, settings: Mapping[str, Any], absolute: set[str], budget: int) -> None:
        self.keys, self.budget = Keys(absolute), budget
        self.game: rt.BaseGame[Any] = _branching(game_class, self)(**settings)
        self.log: list[Any] = []
        self.at = 0
        self.inside = [_Call()]
        self.rolling: set[object] = set()
        self.unwatched = 0
        self.entering = False
        self.root = self.tip = Node()
        self.weight = 1

    def explore(self, script: Callable[[Any], object]) -> Node:
        start, outermost, ends = snapshot(self.game._timeline, self.game.scene), self.inside[0], dict[Hashable, Node]()
        while True:
            roll_back(start)
            self.at, self.inside, self.unwatched, self.entering = 0, [outermost], 0, False
            self.game._restart()
            self.game._busy, self.game._has_host, self.game._depth, self.game._journal = True, False, 0, []
            try:
                value = script(self.game)
                self.join(ends.setdefault(self.keys.of(value), Node(value=value)))
            except _Met:
                pass
            except _Rolls:
                continue
            self.budget -= 1 + self.game._steps // 4
            if not self.backtrack():
                return self.root

    def backtrack(self) -> bool:
        while self.log:
            roll = self.log[-1]
            if isinstance(roll, _Roll) and roll.chosen + 1 < len(roll.ways):
                roll.chosen += 1
                self.tip, self.weight = roll.node, roll.ways[roll.chosen][1]
                for call in roll.inside:
                    call.end = None
                return True
            self.log.pop()
        return False

    def join(self, node: Node) -> None:
        self.tip.edges[node] = self.tip.edges.get(node, 0) + self.weight
        self.tip, self.weight = node, 1

    def replayed(self) -> Any:
        """The next entry of the log, or None where this run goes past its end."""
        self.budget -= 1
        if self.budget < 0:
            raise TooMuchWork
        self.at += 1
        return self.log[self.at - 1] if self.at <= len(self.log) else None

    def roll(self, dice: rt.Dice) -> int:
        if not dice.pools:
            return dice.flat
        if self.unwatched:
            raise _Rolls
        if (roll := self.replayed()) is None:
            self.log.append(roll := _Roll(ways_of(dice), Node(), tuple(self.inside)))
            self.join(roll.node)
            self.weight = roll.ways[0][1]
            for call in self.inside:
                call.rolled = True
        total: int = roll.ways[roll.chosen][0]
        return total

    def meet(self, place: object, values: Sequence[object]) -> None:
        if self.unwatched or self.replayed():
            return
        self.log.append(True)
        call = self.inside[-1]
        key = (place, *map(self.keys.of, (*values, *call.events)), self.keys.state(self.game))
        known = key in call.met
        self.join(call.met.setdefault(key, Node()))
        if known:
            raise _Met

    def fresh(self, thing: rt.Mutable) -> rt.Mutable:
        """A replay makes things anew, but the log's states refer to those of the first run."""
        if self.unwatched:
            return thing
        if (first := self.replayed()) is None:
            self.log.append(thing)
            return thing
        assert isinstance(first, rt.Mutable)
        first._write(type(thing)._read(thing))
        return first

    def call(self, name: object, run: Callable[[], object], arguments: Sequence[object], pure: bool) -> Any:
        start, events = self.at, [argument for argument in arguments if isinstance(argument, rt.BaseEvent)]
        if (call := self.replayed()) is None:
            self.log.append(call := _Call(events, name in self.rolling))
        elif call.end is None:
            call.events = events
        else:
            # Each replay makes its events anew, so what a listener did to one is done again.
            for event, heard in zip(events, call.events, strict=True):
                for part in fields(event):
                    setattr(event, part.name, getattr(heard, part.name))
            self.at, self.entering = call.end, False
            roll_back(call.state or [])
            if call.refusal:
                raise call.refusal
            return copy(call.result) if isinstance(call.result, rt.BaseEvent) else call.result
        self.inside.append(call)
        self.unwatched += not call.watched
        try:
            call.result, call.refusal = run(), None
            if call.rolled:
                self.meet("return", [call.result])
        except rt.Refused as refusal:
            call.refusal = refusal
        except _Rolls:
            if not call.watched:
                self.rolling.add(name)
                del self.log[start:]
            raise
        self.unwatched -= not call.watched
        self.inside.pop()
        call.events = [copy(event) for event in events]
        call.end, call.state = self.at, None if pure else snapshot(self.game._timeline, self.game.scene)
        if call.refusal:
            raise call.refusal
        return copy(call.result) if isinstance(call.result, rt.BaseEvent) else call.result

    def retry(self, attempt: Callable[[], object]) -> Any:
        def loop() -> object:
            for _ in range(limits.REROLLS):
                self.meet("again", ())
                if (result := attempt()) is not None:
                    return result
            return None

        self.rolling.add("retry")
        return loop() if self.unwatched else self.call("retry", loop, (), False)


def _branching(game_class: Any, explorer: Explorer) -> Any:
    """The generated game, with the places where it rolls, calls, loops or reads the clock led through `explorer`."""

    class Branching(game_class):  # type: ignore[misc]
        _roll = staticmethod(explorer.roll)
        _fresh = staticmethod(explorer.fresh)
        _retry = staticmethod(explorer.retry)

        def _step(self) -> bool:
            self._spend(1)
            if explorer.entering or explorer.unwatched:
                explorer.entering = False
                return False
            return True

        def _explained(self, function: Any, *arguments: object) -> Any:
            def run() -> object:
                explorer.entering = True
                return function(*arguments)

            return explorer.call(function, run, arguments, function.rule.startswith(("formulas.", "statistics.")))

        def _create(self, label: str, fields: Mapping[str, Any]) -> Any:
            create = super()._create
            return (
                create(label, fields)
                if explorer.unwatched
                else explorer.call("create", lambda: create(label, fields), (), False)
            )

        def _meet(self, place: int, names: tuple[str, ...], values: Mapping[str, object]) -> None:
            explorer.meet(place, [values.get(name) for name in names])

        @property
        def time(self) -> int:
            explorer.keys.observe("time")
            return int(self._timeline.time)

        @property
        def round(self) -> int:
            explorer.keys.observe("round")
            return int(self._timeline.round)

    return Branching
