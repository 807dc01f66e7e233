"""Shares fights out in batches, among this process, other processes or the workers of a Dask cluster."""

from __future__ import annotations

import gc
import hashlib
import os
import pickle
import signal
import sys
import threading
import warnings
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import contextmanager
from functools import partial
from importlib.metadata import version
from itertools import islice
from typing import Any, NamedTuple

from ...diagnostics.progress import tracked
from .arena import Arena, Fight
from .setups import Rules
from .tallies import Tallies, Tally

_MOST_IN_A_BATCH, _WORTH_SHARING = 50, 40
_loaded: dict[str, list[Arena]] = {}
"""In a worker, the packs of the work in hand."""
_alone = threading.Lock()
"""A Dask worker may have several threads, and an arena holds one fight at a time."""


class ClusterError(Exception):
    """The work cannot be shared out."""


class Batch(NamedTuple):
    case: int
    first: int
    last: int


class Work(NamedTuple):
    """`packs` is a pickled list of `Rules`, which only the same `software` can run."""

    key: str
    packs: bytes
    software: str


def _software() -> str:
    return f"Rulebinder {version('rulebinder')} on Python {sys.version_info.major}.{sys.version_info.minor}"


def _play(arenas: list[Arena], seed: int, batch: Batch) -> Tallies:
    gc.collect(1)  # A finished game is full of cycles, and the command line collects those very seldom.
    tallies = Tallies([Tally() for _ in arenas])
    for arena, tally in zip(arenas, tallies.packs, strict=True):
        tally.meet(arena.gathered(batch.case))
    for number in range(batch.first, batch.last + 1):
        fights: list[Fight] = [arena.play(batch.case, seed, number) for arena in arenas]
        for fight, tally in zip(fights, tallies.packs, strict=True):
            tally.note(number, fight)
        tallies.pairs[tuple(each.winner for each in fights)] += 1
        tallies.round_gaps[fights[-1].rounds - fights[0].rounds] += 1
    return tallies


def _load(work: Work) -> None:
    if work.software != _software():
        raise ClusterError(f"a worker has {_software()}, and needs {work.software}")
    if work.key not in _loaded:
        for arena in (each for arenas in _loaded.values() for each in arenas):
            arena.close()
        _loaded.clear()
        _loaded[work.key] = [Arena(rules) for rules in pickle.loads(work.packs)]


def _start_process(work: Work) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the process that reports.
    _load(work)


def _play_in_process(key: str, seed: int, batch: Batch) -> Tallies:
    return _play(_loaded[key], seed, batch)


def _play_on_cluster(work: Work, seed: int, batch: Batch) -> Tallies:
    with _alone:
        _load(work)
        return _play(_loaded[work.key], seed, batch)


Submit = Callable[[Batch], Callable[[], Tallies]]
"""Starts a batch, and gives a function that waits for it."""


@contextmanager
def _here(packs: list[Rules], seed: int) -> Iterator[tuple[Submit, int]]:
    arenas = [Arena(rules) for rules in packs]
    try:
        yield (lambda batch: partial(_play, arenas, seed, batch)), 1
    finally:
        for arena in arenas:
            arena.close()


@contextmanager
def _in_processes(work: Work, seed: int, jobs: int) -> Iterator[tuple[Submit, int]]:
    import loky

    # A new Python looks for modules in the working folder first, and that may be a stranger's pack.
    usual, os.environ["PYTHONSAFEPATH"] = os.environ.get("PYTHONSAFEPATH", ""), "1"
    pool = loky.ProcessPoolExecutor(jobs, initializer=_start_process, initargs=(work,))
    try:
        yield (lambda batch: pool.submit(_play_in_process, work.key, seed, batch).result), jobs
    except loky.BrokenProcessPool:
        raise ClusterError("a process that was playing fights was stopped, perhaps for want of memory") from None
    finally:
        pool.shutdown(wait=True, kill_workers=True)
        os.environ["PYTHONSAFEPATH"] = usual


@contextmanager
def _on_cluster(work: Work, seed: int, address: str) -> Iterator[tuple[Submit, int]]:
    """The rules are sent as a task's result and not scattered, so that the scheduler can make them again."""
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise ClusterError("a cluster needs Dask; install Rulebinder with its `cluster` extra") from None
    try:
        client: Any = Client(address, timeout=10, set_as_default=False)  # type: ignore[no-untyped-call]
        client.wait_for_workers(1, timeout=30)
    except (OSError, ValueError) as error:
        raise ClusterError(f"no worker can be reached through {address}: {error}") from None
    with client, warnings.catch_warnings(action="ignore", category=UserWarning):
        shared = client.submit(Work._make, list(work), key=f"rulebinder-{work.key}")
        try:
            yield (
                (lambda batch: client.submit(_play_on_cluster, shared, seed, batch, pure=False).result),
                sum(client.nthreads().values()),
            )
        except (KilledWorker, OSError, CancelledError) as error:
            raise ClusterError(f"the cluster at {address} stopped before the fights were done: {error}") from None


class _Batches(Sequence[Batch]):
    """In order of case and fight, and made only as they are wanted."""

    def __init__(self, cases: int, runs: int, workers: int) -> None:
        self.runs, self.size = runs, max(1, min(_MOST_IN_A_BATCH, runs, runs * cases // (16 * workers)))
        self.in_a_case = -(-runs // self.size)
        self.total = cases * self.in_a_case

    def __len__(self) -> int:
        return self.total

    def __getitem__(self, at: Any) -> Any:
        if not 0 <= at < self.total:
            raise IndexError
        case, number = divmod(at, self.in_a_case)
        return Batch(case, number * self.size + 1, min(self.runs, (number + 1) * self.size))


def play_all(packs: list[Rules], runs: int, seed: int, jobs: int, scheduler: str, into: list[Tallies]) -> None:
    """Adds each case's tallies to `into`. Batches are taken in order, so if this is interrupted it has the first fights."""
    cases, data = len(packs[0].setups), pickle.dumps(packs)
    work = Work(hashlib.sha256(data).hexdigest()[:32], data, _software())
    is_small = jobs == 1 or runs * cases < _WORTH_SHARING
    place = (
        _on_cluster(work, seed, scheduler)
        if scheduler
        else _here(packs, seed)
        if is_small
        else _in_processes(work, seed, jobs)
    )
    with place as (submit, workers):
        batches = _Batches(cases, runs, workers)
        ahead = map(submit, batches)
        waiting = deque(islice(ahead, 4 * workers))
        for batch in tracked("Playing batches of fights", batches):
            tallies = waiting.popleft()()
            waiting.extend(islice(ahead, 1))
            with _uninterrupted():
                if batch.case == len(into):
                    into.append(tallies)
                else:
                    into[batch.case].add(tallies)


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Puts off Ctrl-C, which would otherwise leave half a batch in the sums."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    caught: list[int] = []
    usual = signal.signal(signal.SIGINT, lambda number, _: caught.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
    if caught:
        signal.raise_signal(signal.SIGINT)
