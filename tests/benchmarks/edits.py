"""The language server's work after an edit to one file of `pf2e`, which it has checked once already."""

import gc
import re
import sys
import time
from statistics import median

from timing import Row, process

from rulebinder.assets import bundled
from rulebinder.editor.workspace import Workspace

PACK = (bundled.RULES / "pf2e").resolve()
FILES = 8
EDITS = {
    "a number changed": lambda text: re.sub(r"(?<= )\d+$", lambda found: str(int(found[0]) + 1), text, count=1, flags=re.MULTILINE),
    "a name misspelt": lambda text: text.replace(".has(", ".has(x", 1),
    "a rule added": lambda text: text + "---\nconditions: {newly_added: {summary: New.}}\n",
    "a field added": lambda text: text + "---\nadd: {records.creature.fields: {newly_added: {type: int, default: 0}}}\n",
    "the YAML broken": lambda text: text + "[\n",
}  # fmt: skip


def _after_edit(workspace, path, text):
    """Like the server, this collects garbage between edits and not during them."""
    workspace.texts.clear()
    assert workspace.diagnostics(PACK) == []
    workspace.texts[path] = text
    gc.collect()
    gc.disable()
    start = time.process_time()
    found = workspace.diagnostics(PACK)
    taken = time.process_time() - start
    gc.enable()
    return taken, found


def rows(scratch):
    workspace, files = Workspace(), sorted(PACK.rglob("*/*.yaml"))
    times, colds = {name: [] for name in EDITS}, []
    for path in files[:: len(files) // FILES][:FILES]:
        colds.append(process("-m", "rulebinder", "check", PACK)[0])
        text = path.read_text(encoding="utf-8")
        for name, edit in EDITS.items():
            if edit(text) != text:
                taken, found = _after_edit(workspace, path, edit(text))
                assert found or name not in ("a name misspelt", "the YAML broken")
                times[name].append(taken)
    every, cold = [taken for each in times.values() for taken in each], median(colds)
    slowest = max(times, key=lambda name: median(times[name]))
    yield Row("Diagnostics after an edit to one `pf2e` file", median(every), "a cold `check`", cold, 1 / 3)
    yield Row(f"The slowest kind of edit: {slowest}", median(times[slowest]), "a cold `check`", cold, 1 / 3)
    print(f"slowest single edit: {max(every) / cold:.2f} of a cold check", file=sys.stderr)
