"""Rules run in processes of their own, so that one which runs away can be stopped and the window goes on."""

from __future__ import annotations

import asyncio
import json
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from ..diagnostics import limits
from .documents import Documents
from .refusals import Refusal

_GRACE = 3
"""Seconds that a job has to stop by itself."""


class Worker:
    """Does one job at a time, and keeps what it has compiled for the next. With no `patience`, a job has no time limit."""

    def __init__(self, documents: Documents, patience: float | None) -> None:
        self.documents, self.patience, self.turn = documents, patience, asyncio.Lock()
        self.process: asyncio.subprocess.Process | None = None
        self.deadline: asyncio.Timeout | None = None
        self.progress: object = None

    async def _started(self) -> asyncio.subprocess.Process:
        if self.process is None or self.process.returncode is not None:
            self.process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-m", f"{__package__}.jobs"),
                stdin=asyncio.subprocess.PIPE,
                stdout=asyncio.subprocess.PIPE,
                cwd=self.documents.root,
                env=os.environ | {"PYTHONSAFEPATH": "1"},  # A pack's folder is no place to import Python from.
                limit=8 * limits.TOTAL_BYTES,
                start_new_session=True,
            )
        return self.process

    async def run(self, job: str, arguments: dict[str, Any], is_wanted: Callable[[], bool] = lambda: True) -> object:
        """A job that is no longer wanted when its turn comes is not done."""
        async with self.turn:
            if not is_wanted():
                raise Refusal("It is no longer wanted.", 410)
            process, texts = (
                await self._started(),
                {name: each.text for name, each in self.documents.drafts.all().items()},
            )
            assert process.stdin and process.stdout
            process.stdin.write(json.dumps({"job": job, "arguments": arguments, "texts": texts}).encode() + b"\n")
            try:
                async with asyncio.timeout(self.patience) as self.deadline:
                    while "progress" in (reply := json.loads(await process.stdout.readline() or b"{}")):
                        self.progress = reply["progress"]
            except TimeoutError:
                await self.close()
                raise Refusal("That took too long, and was stopped. A rule may be running away.", 503) from None
            finally:
                self.progress = self.deadline = None
            if "result" not in reply:
                raise Refusal(reply.get("refusal", "The process that runs the rules was stopped. Try again."))
            return reply["result"]

    def stop(self) -> None:
        """Asks the job in hand to give what it has so far."""
        if self.process and self.process.stdin and self.deadline and not self.deadline.expired():
            self.process.stdin.write(b"stop\n")
            self.deadline.reschedule(asyncio.get_running_loop().time() + _GRACE)

    async def close(self) -> None:
        if process := self.process:
            self.process = None
            with suppress(ProcessLookupError):
                process.kill() if sys.platform == "win32" else os.killpg(process.pid, signal.SIGKILL)
            await process.wait()
