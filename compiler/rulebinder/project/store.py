"""The part of the cache that holds bases: one folder for each commit fetched, and for each bundled pack in a lock.

A folder appears in a single step and never changes. Its content is compared with the lock's hash whenever it is used.
"""

from __future__ import annotations

import os
import re
import shutil
import tempfile
from pathlib import Path

from ..frontend.overlays.lock import Pin, content_hash
from .disk import cache_folder, locked

LINK = b"\0a link"
"""Stands in for a symbolic link, so that the store holds only plain files."""
_KEPT = re.compile(
    r"(?s:.+)\.ya?ml|pack\.lock|\.rulebinderignore|(licen[cs]e|notice|copying)([.-][\w.-]+)?", re.IGNORECASE | re.ASCII
)


def is_kept(name: str) -> bool:
    """Which of a repository's files are stored. Hashes in locks depend on it, so it is part of their format."""
    return bool(_KEPT.fullmatch(name))


def _root() -> Path:
    return Path(os.path.realpath(cache_folder() / "bases"))


def place_of(pin: Pin) -> Path:
    return _root() / f"{pin.commit or 'bundled'}-{pin.content[-16:]}"


def tree_around(path: Path) -> Path | None:
    """The stored repository that a real path lies in, if it lies in one."""
    try:
        return _root() / path.relative_to(_root()).parts[0]
    except (ValueError, IndexError, RuntimeError):
        return None


def stored(pin: Pin) -> dict[str, bytes] | None:
    """None unless it is all there, and as it was fetched."""
    try:
        top = place_of(pin)
        paths = [path for path in top.rglob("*") if is_kept(path.name) and path.is_file()]
        files = {path.relative_to(top).as_posix(): path.read_bytes() for path in paths}
    except (OSError, RuntimeError):
        return None
    return files if content_hash(files) == pin.content and top.is_dir() else None


def keep(files: dict[str, bytes], commit: str = "") -> Pin:
    """Also mends a copy that has been damaged. Raises OSError."""
    pin = Pin(content_hash(files), commit)
    cache_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
    _root().mkdir(exist_ok=True)
    with locked(_root()):
        for abandoned in _root().glob(".draft-*"):
            shutil.rmtree(abandoned, ignore_errors=True)
        if stored(pin) is None:
            with tempfile.TemporaryDirectory(prefix=".draft-", dir=_root()) as scratch:
                (draft := Path(scratch, "new")).mkdir()
                for name, data in files.items():
                    (draft / name).parent.mkdir(parents=True, exist_ok=True)
                    with (draft / name).open("xb") as file:  # Some file systems take two names for one.
                        file.write(data)
                if os.path.lexists(place_of(pin)):
                    place_of(pin).rename(Path(scratch, "damaged"))
                draft.rename(place_of(pin))
    return pin
