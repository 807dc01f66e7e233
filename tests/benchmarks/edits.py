"""The language server's work after an edit to one file of `pf2e`, which it has checked once already."""

import gc
import re
import time
from statistics import median

from timing import Row, process

from rulebinder import bundled
from rulebinder.editor.workspace import Workspace

PACK = (bundled.RULES / "pf2e").resolve()
FILES = 12
EDITS = {
    "a number changed": lambda text: re.sub(r"(?<= )\d+$", lambda found: str(int(found[0]) + 1), text, count=1, flags=re.MULTILINE),
    "a name misspelt": lambda text: text.replace(".has(", ".has(x", 1),
    "a rule added": lambda text: text + "---\nconditions: {newly_added: {summary: New.}}\n",
    "a field added": lambda text: text + "---\nadd: {records.creature.fields: {newly_added: {type: int, default: 0}}}\n",
    "the YAML broken": lambda text: text + "[\n",
}  # fmt: skip


def rows(scratch):
    gc.set_threshold(200_000, 50, 100)  # As the command line does.
    cold = median(process("-m", "rulebinder", "check", PACK)[0] for _ in range(3))
    workspace, files = Workspace(), sorted(PACK.rglob("*/*.yaml"))
    times = {name: [] for name in EDITS}
    for path in files[:: len(files) // FILES]:
        for name, edit in EDITS.items():
            workspace.texts.clear()
            assert workspace.diagnostics(PACK) == []
            text = path.read_text(encoding="utf-8")
            workspace.texts[path] = edit(text)
            start = time.process_time()
            found = workspace.diagnostics(PACK)
            if edit(text) != text:
                times[name].append(time.process_time() - start)
                assert found or name not in ("a name misspelt", "the YAML broken")
    every = [taken for each in times.values() for taken in each]
    slowest = max(times, key=lambda name: median(times[name]))
    yield Row("Diagnostics after an edit to one `pf2e` file", median(every), "a cold `check`", cold, 1 / 3)
    yield Row(f"The slowest kind of edit: {slowest}", median(times[slowest]), "a cold `check`", cold, 1 / 3)
