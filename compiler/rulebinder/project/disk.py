"""Ways of writing that hold up when the process is killed, the disk fills or another process is writing too."""

from __future__ import annotations

import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


def cache_folder() -> Path:
    chosen = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA")
    return (Path(chosen) if chosen and os.path.isabs(chosen) else Path.home() / ".cache") / "rulebinder"


def write_whole(path: Path, content: str | bytes, is_precious: bool = False) -> None:
    """The file is either as it was or complete, whenever the process stops.

    One that `is_precious` cannot be made again, so it also outlasts a power cut and keeps its permissions.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".rulebinder-", dir=path.parent) as scratch:
        with (draft := Path(scratch, "draft")).open("wb") as file:
            file.write(content.encode() if isinstance(content, str) else content)
            if is_precious:
                file.flush()
                os.fsync(file.fileno())
        if is_precious and path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Waits until no other process holds the folder. The system frees it when its holder ends, however that is."""
    if sys.platform == "win32":
        from filelock import FileLock

        with FileLock(folder / ".rulebinder.lock"):
            yield
    else:
        import fcntl

        # Locking the folder itself leaves no lock file among files that are committed.
        handle = os.open(folder, os.O_RDONLY)
        try:
            with suppress(OSError):  # Some network file systems lock nothing.
                fcntl.flock(handle, fcntl.LOCK_EX)
            yield
        finally:
            os.close(handle)
