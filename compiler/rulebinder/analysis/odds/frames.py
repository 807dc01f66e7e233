"""A frame is a piece of generated code explored by itself: run down each of its paths, from the state that it found."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeVar

from ... import runtime as rt
from ...runtime.state import undo
from .batches import Batch, merged
from .loops import solved
from .parts import write
from .snapshots import Arrival, Shapes
from .worlds import Worlds

if TYPE_CHECKING:
    from .explorer import Explorer

T = TypeVar("T")
Stage = Callable[[], object]
_RUN = 60
"""The units of work for a run, besides its steps."""


@dataclass(frozen=True, slots=True)
class Jump:
    """What a stage gives to go on to another, counted from itself. Anything else is what its rule returns."""

    by: int


class Unframed(BaseException):
    """Dice have been rolled inside a rule that was not given a frame."""


class Frame:
    """Runs `stages`, merging runs after each. `loops` are the stretches of them that can jump back."""

    def __init__(self, explorer: Explorer, stages: Sequence[Stage], loops: Sequence[range], loose: list[Any]) -> None:
        self.explorer, self.stages, self.loops = explorer, stages, {loop.start: loop for loop in loops}
        self.outer = explorer.path.worlds
        timeless = bool(loops) or not self.outer.parent
        self.shapes = Shapes(explorer.game, explorer.path, explorer.memory, loose, timeless)
        size = len(self.outer.weights)
        explorer.path.spend_on(size)
        self.start = Batch(Worlds(self.outer, range(size), list(range(size)), [1] * size, 1, self.shapes.depth))

    def paths(self, batch: Batch, stage: Stage, end: Callable[[object], T]) -> list[T]:
        """What `end` makes of each way that a stage can go from a batch. The game is left as the frame found it."""
        explorer, game, path = self.explorer, self.explorer.game, self.explorer.path
        around = (path.log, path.at, explorer.framing, game._depth)
        path.spend(len(batch.writes) // 2)
        try:
            for thing, slot, value in batch.writes:
                if isinstance(thing, rt.Mutable):
                    setattr(thing, slot, value)
            return self._replay(batch, stage, end)
        finally:
            undo(game._journal, self.shapes.mark)
            for each in self.shapes.loose:
                write(*each)
            batch.worlds.known.clear()
            path.log, path.at, explorer.framing, game._depth = around
            path.worlds = self.outer
            if self.shapes.timeless:
                self.explorer.memory.clock.at_large = self.shapes.moment_held

    def _replay(self, batch: Batch, stage: Stage, end: Callable[[object], T]) -> list[T]:
        explorer, game, path = self.explorer, self.explorer.game, self.explorer.path
        loose = self.shapes.loose + [each for each in batch.writes if not isinstance(each[0], rt.Mutable)]
        mark, depth, found = len(game._journal), game._depth, list[T]()
        # The log holds only while the same rules are given frames, so it starts afresh when more are.
        path.log, explorer.framing = [], explorer.rolling
        while True:
            for each in loose:
                write(*each)
            path.at, path.worlds, game._depth = 0, batch.worlds, depth
            path.spend(_RUN + game._steps // 2)
            game._restart()
            game._answered.clear()
            try:
                found.append(end(self.run(stage)))
                if not path.turn():
                    return found
            except Unframed:
                path.log, explorer.framing, found = [], explorer.rolling, []
            undo(game._journal, mark)

    def run(self, stage: Stage) -> object:
        """A refusal is one more way for a rule to end, since a trial further out may be waiting for it."""
        outer, self.explorer.unframed = self.explorer.unframed, []
        try:
            return stage()
        except rt.Refused as refusal:
            if not self.outer.parent:
                raise
            return refusal.with_traceback(None)
        finally:
            self.explorer.unframed = outer

    def arrivals(self, batch: Batch, at: int, stage: Stage | None = None) -> list[Arrival]:
        def end(result: object) -> Arrival:
            if isinstance(result, Jump):
                return self.shapes.arrival(at + result.by, None)
            return self.shapes.arrival(None, result)

        return self.paths(batch, stage or self.stages[at], end)

    def play(self) -> tuple[list[Batch], list[Batch]]:
        """The batches that get past the last stage, and those that return before then."""
        at, returned = 0, list[Arrival]()
        onward = self.arrivals(self.start, 0, lambda: Jump(0)) if 0 in self.loops else []
        while at < len(self.stages):
            if at in self.loops:
                found = solved(self.shapes, self.outer, onward, self.loops[at], self.arrivals)
            else:
                batches = merged(self.shapes, self.outer, onward) if at else [self.start]
                found = [arrival for batch in batches for arrival in self.arrivals(batch, at)]
            at = self.loops[at].stop if at in self.loops else at + 1
            onward = [arrival for arrival in found if arrival.stage is not None]
            returned += [arrival for arrival in found if arrival.stage is None]
        return merged(self.shapes, self.outer, onward), merged(self.shapes, self.outer, returned)
