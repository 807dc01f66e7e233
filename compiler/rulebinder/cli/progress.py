"""Shows a bar for each long loop, once a command has been at work for a while. Only a terminal gets one."""

from __future__ import annotations

import time
from collections.abc import Collection, Iterator
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from rich.progress import Progress

QUIET_SECONDS = 1.0


class Bars:
    """A bar goes as its loop ends, so none is left among what the command prints."""

    def __init__(self) -> None:
        self.shown_from = time.monotonic() + QUIET_SECONDS
        self.display: Progress | None = None

    def __call__(self, label: str, items: Collection[Any]) -> Iterator[Any]:
        task = None
        try:
            for done, item in enumerate(items):
                if task is None and time.monotonic() >= self.shown_from:
                    self.display = self.display or _started()
                    task = self.display.add_task(label, total=len(items))
                if task is not None and self.display:
                    self.display.update(task, completed=done)
                yield item
        finally:
            if task is not None and self.display:
                self.display.remove_task(task)
                if not self.display.tasks:
                    self.close()

    def close(self) -> None:
        if self.display:
            self.display.stop()
            self.display = None


def _started() -> Progress:
    from rich.console import Console  # A quick command never needs it.
    from rich.progress import BarColumn, MofNCompleteColumn, Progress

    columns = "{task.description}", BarColumn(), MofNCompleteColumn()
    display = Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False)
    display.start()
    return display
