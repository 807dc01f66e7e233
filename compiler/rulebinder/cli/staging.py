"""Asks git whether a commit would hold all that a build read and wrote."""

from __future__ import annotations

import os
import subprocess
from collections.abc import Iterable
from pathlib import Path

import click


def unstaged(paths: Iterable[Path]) -> list[str]:
    """Those that git does not track, or that differ from what is staged. Files that git ignores do not count."""
    command = ["git", "ls-files", "-z", "--others", "--modified", "--exclude-standard", ":/"]
    try:
        listed = subprocess.run(command, capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        raise click.ClickException("--staged needs git, and a working folder inside a repository") from None
    wanted = set(map(os.path.realpath, paths))
    return sorted({name for name in os.fsdecode(listed).split("\0") if name and os.path.realpath(name) in wanted})
