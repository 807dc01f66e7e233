"""Where a pack's generated code meets the explorer."""

from __future__ import annotations

from types import ModuleType
from typing import TYPE_CHECKING, Any

from .. import runtime as rt
from .columns import highest, lowest
from .frames import Jump

if TYPE_CHECKING:
    from .explorer import Explorer


def branching(package: ModuleType) -> Any:
    """The package's game, with the places where it rolls, calls, loops or reads the clock led through an explorer.

    The package must have been generated with `meeting`. Its `max` and `min` are replaced by ones that know columns.
    """
    for module in vars(package).values():
        if isinstance(module, ModuleType) and module.__package__ == package.__name__:
            vars(module).update(max=highest, min=lowest)

    class Branching(package.Game):  # type: ignore[misc, name-defined]
        _has_host, _Jump = False, Jump

        def __init__(self, explorer: Explorer, options: object, answers: rt.Answerer) -> None:
            self._rolling, self._clock = explorer.rolling, explorer.memory.clock
            self._roll, self._fresh, self._retry = explorer.roll, explorer.fresh, explorer.retry
            self._repeat = explorer.repeat
            self._needs_frame, self._call, self._loop = explorer.needs_frame, explorer.call, explorer.loop
            super().__init__(seed=0, options=options, answers=answers)

        @property
        def time(self) -> Any:
            self._clock.observe("time")
            self._note_eventful()
            return self._timeline.time

        @property
        def round(self) -> Any:
            self._clock.observe("round")
            return self._timeline.round

    return Branching
