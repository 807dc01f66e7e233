"""How long the workbench's Rule tab takes to follow an edit to a house rule for `pf2e`."""

import gc
import sys
import time
from statistics import median

from timing import Row, process

from rulebinder.workbench.jobs import seeing
from rulebinder.workbench.jobs.bench import Bench

PATCHES = {
    "conditions.frightened": "conditions.frightened.modifiers.fear.amount: -value - {}",
    "conditions.dying": "statistics.fatal_dying.base: 4 + {}",
    "actions.strike": "actions.strike.cost.action: min(1, {})",
    "catalog.creature.raider": "catalog.creature.raider.level: {}",
}
PARTS = {
    "A rule's stat block": seeing.see,
    "Its examples too": seeing.see_examples,
    "Its charts and the rest too": seeing.see_rest,
}


def rows(scratch):
    (pack := scratch / "house").mkdir()
    (pack / "pack.yaml").write_text("{format: 1, id: house, extends: pf2e}")
    cold = median(
        process("-m", "rulebinder", "check", pack, XDG_CACHE_HOME=str(scratch / f"cold {n}"))[0] for n in range(3)
    )
    bench, times = Bench(pack.resolve()), {name: [] for name in PARTS}
    for path, patch in PATCHES.items():
        for number in range(1, 5):
            bench.take({"rules.yaml": f"patch:\n  {patch.format(number)}"})
            gc.collect()
            gc.disable()  # A worker collects garbage only while it is idle.
            start = time.process_time()
            for name, job in PARTS.items():
                job(bench, path=path)
                times[name] += [time.process_time() - start] * (number > 1)
            gc.enable()
            assert not bench.is_stale
    for name, taken in times.items():
        yield Row(f"{name}, after an edit in the workbench", median(taken), "a cold `check`", cold, 1 / 3)
        print(f"{name}: {median(taken):.2f} s, at most {max(taken):.2f} s", file=sys.stderr)
