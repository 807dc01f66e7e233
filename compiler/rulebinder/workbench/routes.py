"""What the page can ask for. Each request is a name with a JSON object of arguments."""

from __future__ import annotations

import inspect
from collections.abc import Awaitable, Callable
from typing import Any

from .documents import Documents
from .drafts import stamp
from .language import Language
from .refusals import Refusal
from .workers import Worker

QUICK_PATIENCE, SLOW_PATIENCE = 60, 600
"""Seconds after which a job is stopped."""
_WORKERS = {
    "quick": (
        "outline",
        "see",
        "see_examples",
        "see_rest",
        "index",
        "change",
        "start_rule",
        "start_play",
        "play",
        "explain",
        "keep",
    ),
    "slow": ("changes", "examples", "odds", "handout", "import_files"),
    "fights": ("simulate",),
}
"""A long job holds up only those that share its process."""


class Routes:
    def __init__(self, documents: Documents) -> None:
        self.documents, self.language = documents, Language(documents)
        patience = {"quick": QUICK_PATIENCE, "slow": SLOW_PATIENCE, "fights": None}
        self.workers = {name: Worker(documents, seconds) for name, seconds in patience.items()}
        self.direct: dict[str, Callable[..., object | Awaitable[object]]] = {
            "files": self.files,
            "read": lambda name: documents.read(name)._asdict(),
            "edit": lambda name, text, previous, base: documents.edit(name, text, previous, base)._asdict(),
            "save": lambda name: documents.save(name)._asdict(),
            "discard": documents.discard,
            "problems": self.language.problems,
            "complete": self.language.complete,
            "hover": self.language.hover,
            "definition": self.language.definition,
            "progress": lambda: {name: worker.progress for name, worker in self.workers.items()},
            "stop": lambda worker: self.workers[worker].stop(),
        }

    def files(self) -> dict[str, object]:
        """`version` changes with any text that the rules are made from."""
        own, bases = self.documents.own(), self.documents.bases()
        state = (
            [(each.name, each.stamp) for each in own],
            [(name, path.stat().st_mtime_ns) for name, path in bases.items()],
        )
        return {
            "pack": stamp(str(self.documents.root)),
            "folder": self.documents.root.name,
            "is_gone": not self.documents.root.exists(),
            "writable": self.documents.writable,
            "version": stamp(repr(state)),
            "own": [{key: value for key, value in each._asdict().items() if key != "text"} for each in own],
            "bases": list(bases),
        }

    async def answer(self, name: str, arguments: dict[str, Any], is_wanted: Callable[[], bool]) -> object:
        if worker := next((worker for worker, jobs in _WORKERS.items() if name in jobs), None):
            if name == "import_files" and not self.documents.writable:
                raise Refusal("This pack cannot be changed here. Import into a pack of your own.", 403)
            return await self.workers[worker].run(name, arguments, is_wanted)
        if name not in self.direct:
            raise Refusal(f"There is no request {name}.", 404)
        result = self.direct[name](**arguments)
        return await result if inspect.isawaitable(result) else result

    async def close(self) -> None:
        await self.language.close()
        for worker in self.workers.values():
            await worker.close()
