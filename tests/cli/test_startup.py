"""A command does only the work that it needs."""

import subprocess
import sys


def test_check_imports_nothing_that_only_other_commands_use():
    command = [sys.executable, "-X", "importtime", "-m", "rulebinder", "check", "skirmish"]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stderr.splitlines()
    imported = {line.rpartition("|")[2].strip() for line in lines}
    assert "rulebinder.frontend.checking" in imported
    assert not imported & {
        "jinja2",
        "jsonschema",
        "markdown_it",
        "pygls",
        "watchfiles",
        "rulebinder.analysis.odds",
        "rich",
    }
