"""Long work shows a bar on a terminal, and nothing anywhere else."""

import os
import subprocess
import sys

import pytest

AT_ONCE = "from rulebinder.cli import main, progress; progress.QUIET_SECONDS = 0; main()"
COMMANDS = {
    "Writing Python": ["build", "skirmish"],
    "Writing pages": ["site", "skirmish", "--out", "site"],
    "Running examples": ["test", "skirmish"],
    "Sampling": ["odds", "skirmish", "roll(1d100000)", "--budget", "1", "--samples", "20"],
}


def on_a_terminal(*arguments):
    """What reaches standard error."""
    ours, theirs = os.openpty()
    command = [sys.executable, "-c", AT_ONCE, *arguments]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=theirs, env=os.environ | {"TERM": "xterm"}) as run:
        os.close(theirs)
        shown = b""
        try:
            while piece := os.read(ours, 65536):
                shown += piece
        except OSError:  # Linux says so when the other end closes.
            pass
    os.close(ours)
    assert run.returncode == 0
    return shown.decode()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminals")
@pytest.mark.parametrize("label", COMMANDS)
def test_a_terminal_gets_a_bar_and_its_cursor_back(project, monkeypatch, label):
    monkeypatch.setenv("XDG_CACHE_HOME", str(project.folder / "cache"))
    shown = on_a_terminal(*COMMANDS[label])
    assert label in shown
    assert shown.rindex("\x1b[?25h") > shown.rindex("\x1b[?25l")


def test_a_pipe_gets_none(project):
    done = subprocess.run([sys.executable, "-c", AT_ONCE, "build", "skirmish"], capture_output=True, check=True)
    assert done.stderr == b""
