"""Prints the table of docs/benchmarks.md. Name modules of this folder, such as `play`, to run only those."""

import importlib
import sys
import tempfile
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "support"))

print("| Work | Against | Ratio | Target | Met |\n|---|---|---|---|---|")
with tempfile.TemporaryDirectory() as scratch:
    # A child process starts with its parent's peak memory, so memory is measured while this one is small.
    for group in sys.argv[1:] or ["building", "refusals", "play", "chances", "edits", "imports", "fights", "workbench"]:
        for row in importlib.import_module(group).rows(Path(scratch)):
            print(row, flush=True)
