"""A worker: reads jobs as lines of JSON, and answers each with its progress and then its result."""

from __future__ import annotations

import gc
import json
import os
import sys
import threading
import time
import traceback
from collections.abc import Callable, Collection, Iterator
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any

from ...analysis.simulation.batches import ClusterError
from ...analysis.simulation.requests import RequestError
from ...diagnostics.progress import TRACKER
from ...frontend.scripts import PackError
from ...project.imports import ImportRefused
from ...runtime import RulesError
from ..refusals import Refusal
from . import comparing, fighting, forking, importing, playing, seeing, starters
from .bench import Bench

JOBS: list[Callable[..., object]] = [
    *(seeing.outline, seeing.see, seeing.see_examples, seeing.see_rest, seeing.index, seeing.examples),
    *(forking.change, starters.start_rule),
    *(playing.start_play, playing.play, playing.explain, playing.keep),
    *(comparing.changes, comparing.odds, comparing.handout, fighting.simulate, importing.import_files),
]
_BETWEEN_REPORTS, _IDLE = 0.1, 2


class Conversation:
    def __init__(self) -> None:
        # Whatever else is printed, here or by a child process, must not get among the replies.
        self.replies, self.requests = os.fdopen(os.dup(1), "w"), os.fdopen(os.dup(0), "rb")
        os.dup2(2, 1)
        self.waiting: SimpleQueue[bytes] = SimpleQueue()
        self.stopping, self.reported = threading.Event(), 0.0

    def listen(self) -> None:
        for line in self.requests:
            if line == b"stop\n":
                self.stopping.set()
            else:
                self.stopping.clear()
                self.waiting.put(line)
        self.stopping.set()  # The server has gone.
        self.waiting.put(b"")

    def reply(self, **parts: object) -> None:
        print(json.dumps(parts), file=self.replies, flush=True)

    def track(self, label: str, items: Collection[Any]) -> Iterator[Any]:
        for done, item in enumerate(items):
            if self.stopping.is_set():
                raise KeyboardInterrupt
            if time.monotonic() - self.reported > _BETWEEN_REPORTS:
                self.reported = time.monotonic()
                self.reply(progress={"label": label, "done": done, "total": len(items)})
            yield item

    def next_request(self) -> bytes:
        """Garbage is collected only while there is nothing to do, since that takes as long as a job does."""
        try:
            return self.waiting.get(timeout=_IDLE)
        except Empty:
            gc.collect()
            return self.waiting.get()

    def answer(self, bench: Bench, request: dict[str, Any]) -> None:
        try:
            bench.take(request["texts"])
            (job,) = (each for each in JOBS if each.__name__ == request["job"])
            self.reply(result=job(bench, **request["arguments"]))
        except PackError as error:
            self.reply(refusal="\n".join(each.with_hint for each in error.diagnostics))
        except (Refusal, RequestError, RulesError, ImportRefused, ClusterError) as error:
            self.reply(refusal=str(error))
        except KeyboardInterrupt:
            self.reply(refusal="Stopped.")
        except Exception as error:  # noqa: BLE001 (the window must go on)
            traceback.print_exc()
            self.reply(refusal=f"Rulebinder itself failed here; please report this. {error!r}")


def main() -> None:
    gc.set_threshold(3_000_000, 10, 10)
    conversation, bench = Conversation(), Bench(Path.cwd().resolve())
    threading.Thread(target=conversation.listen, daemon=True).start()
    TRACKER.set(conversation.track)
    try:
        while line := conversation.next_request():
            conversation.answer(bench, json.loads(line))
    except BrokenPipeError:
        sys.exit(0)


if __name__ == "__main__":
    main()
