"""The compiler itself, each run in a new process."""

from statistics import median

from synthetic import write_library, write_pack
from timing import Row, process

LOAD = "import pathlib, sys; from ruamel.yaml import YAML; [YAML().load(f) for f in pathlib.Path(sys.argv[1]).glob('*.yaml')]"
RUNS = range(5)


def build(pack, folder):
    """Into `folder`, which also has the cache."""
    return process("-m", "rulebinder", "build", pack, "--out", folder / "out", XDG_CACHE_HOME=str(folder))


def rebuilding_rows(scratch):
    pack, cold, same, edited = write_library(scratch / "library", 3000), [], [], []
    part = pack / "part_0.yaml"
    text = part.read_text()
    for run in range(3):
        part.write_text(text)
        cold.append(build(pack, scratch / f"library_{run}")[0])
        same.append(build(pack, scratch / f"library_{run}")[0])
        part.write_text(text.replace("amount: 1", "amount: 7", 1))
        edited.append(build(pack, scratch / f"library_{run}")[0])
    yield Row("`build` of `pf2e` and 6,000 entries, with no change", median(same), "a cold build", median(cold), 0.1)
    yield Row("The same, with one rule changed", median(edited), "a cold build", median(cold), 0.25)


def rows(scratch):
    packs = {size: write_pack(scratch / f"pack_{size}", size) for size in (500, 5000, 3000)}
    builds, loads = {size: [] for size in packs}, []
    for run in RUNS:
        for size, pack in packs.items():
            builds[size].append(build(pack, scratch / f"out_{size}_{run}"))
        loads.append(process("-c", LOAD, packs[3000])[0])
    time, memory = ({size: median(run[part] for run in runs) for size, runs in builds.items()} for part in (0, 1))
    loading = median(loads)
    yield Row("Cold `build` of 3,000 rules", time[3000], "ruamel's round-trip load", loading, 0.6)
    yield Row("Time for 5,000 rules", time[5000], "500 rules", time[500], 12)
    yield Row("Memory for 5,000 rules", memory[5000], "500 rules", memory[500], 12)
    yield Row("Memory for 5,000 rules", memory[5000], "500 MB", 500, 1)
    yield from rebuilding_rows(scratch)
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
