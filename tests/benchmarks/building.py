"""The compiler itself, each run in a new process."""

from statistics import median

from synthetic import write_pack
from timing import Row, process

LOAD = "import pathlib, sys; from ruamel.yaml import YAML; [YAML().load(f) for f in pathlib.Path(sys.argv[1]).glob('*.yaml')]"
RUNS = range(5)


def rows(scratch):
    packs = {size: write_pack(scratch / f"pack_{size}", size) for size in (500, 5000, 3000)}
    builds, loads = {size: [] for size in packs}, []
    for run in RUNS:
        for size, pack in packs.items():
            builds[size].append(process("-m", "rulebinder", "build", pack, "--out", scratch / f"out_{size}_{run}"))
        loads.append(process("-c", LOAD, packs[3000])[0])
    time, memory = ({size: median(run[part] for run in runs) for size, runs in builds.items()} for part in (0, 1))
    loading = median(loads)
    yield Row("Cold `build` of 3,000 rules", time[3000], "ruamel's round-trip load", loading, 1)
    yield Row("Time for 5,000 rules", time[5000], "500 rules", time[500], 12)
    yield Row("Memory for 5,000 rules", memory[5000], "500 rules", memory[500], 12)
    yield Row("Memory for 5,000 rules", memory[5000], "500 MB", 500, 1)
    command = ("-m", "rulebinder", "eval", "pf2e", "raider.strike(adventurer); adventurer.hp", "--seed", "1")
    cold, warm = ([process(*command, XDG_CACHE_HOME=str(scratch / f"cache_{run}")) for run in RUNS] for _ in range(2))
    assert len({run[2] for run in cold + warm}) == 1
    yield Row(
        "`eval` on an unchanged `pf2e`",
        median(run[0] for run in warm),
        "a cold run",
        median(run[0] for run in cold),
        1 / 3,
    )
