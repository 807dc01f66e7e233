"""Medians of processor time, and the rows of the table."""

import os
import statistics
import subprocess
import sys
import time
from dataclasses import dataclass


@dataclass
class Row:
    work: str
    ours: float
    peer: str
    theirs: float
    limit: float
    """The most that ours may be, as a multiple of theirs."""

    def __str__(self):
        ratio = self.ours / self.theirs
        return f"| {self.work} | {self.peer} | {ratio:.3g} | {self.limit:.3g} | {'yes' if ratio <= self.limit else '**no**'} |"


def timed(work, calls=1):
    """Seconds for one call."""
    start = time.process_time()
    for _ in range(calls):
        work()
    return (time.process_time() - start) / calls


def median(work, calls=1, runs=5):
    return statistics.median(timed(work, calls) for _ in range(runs))


def in_turns(*measures, runs=9):
    """The median of each measure. They take turns, so that a slow spell of the machine falls on all alike."""
    rounds = [[measure() for measure in measures] for _ in range(runs)]
    return [statistics.median(times) for times in zip(*rounds, strict=True)]


def process(*arguments, **environment):
    """Runs Python afresh. Gives its processor time, its peak memory in MB and what it printed."""
    # As in an installed package, our own modules are read as bytecode.
    environment["PYTHONDONTWRITEBYTECODE"] = ""
    child = subprocess.Popen(
        [sys.executable, *map(str, arguments)], stdout=subprocess.PIPE, env=os.environ | environment
    )
    output = child.stdout.read().decode()
    _, status, usage = os.wait4(child.pid, 0)
    assert status == 0, output
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10), output
