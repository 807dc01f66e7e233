"""How long a pack that passes a limit takes to be refused, in a new process under a cap of 1 GB."""

import resource

import oversized
from timing import Row

SECONDS = 5


def seconds(scratch, case):
    pack, words = oversized.write(scratch / case, case)
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    result = oversized.capped("import rulebinder.__main__", "check", pack)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    assert words in result.stdout, result.stdout[-500:] + result.stderr[-500:]
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def rows(scratch):
    time, case = max((seconds(scratch, case), case) for case in oversized.CASES)
    yield Row(f"Slowest refusal of {len(oversized.CASES)} oversized packs ({case})", time, f"{SECONDS} s", SECONDS, 1)
