"""Makes the files of a pack's build, or takes them from the cache."""

from __future__ import annotations

import keyword
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ..diagnostics import Diagnostic
from ..frontend.file_names import IGNORE, portable
from ..frontend.overlays.layers import PackFiles
from ..frontend.overlays.lock import LOCK, Lock
from .cache import Entry
from .locks import lock_update
from .output import Files

if TYPE_CHECKING:
    from ..pipeline import Compiled


class Built(NamedTuple):
    """`read` has every file that it was made from, and `lock` its new `pack.lock`, if that is to change."""

    id: str
    source: Path
    files: Files
    warnings: list[Diagnostic]
    read: list[Path]
    lock: Lock | None


def package_name(id: str) -> str:
    return f"{id}_" if keyword.iskeyword(id) or id == "docs" else portable(id)


def _files(compiled: Compiled) -> Files:
    from ..manual.markdown.pages import reference_files

    id = compiled.pack.id
    python = {f"{package_name(id)}/{name}": text for name, text in compiled.python.items()}
    return python | {f"docs/{portable(id)}/{name}": text for name, text in reference_files(compiled).items()}


def build_pack(pack: PackFiles, extras: Sequence[PackFiles]) -> tuple[Built | None, list[Diagnostic]]:
    """`Built` is None if there are errors."""
    entry = Entry[Built]([pack, *extras], "build")
    if built := entry.load():
        return built, built.warnings
    from ..pipeline import compile_pack  # Most of the time to start, which a build from the cache is spared.

    compiled, diagnostics = compile_pack(pack, entry.library, extras)
    if compiled is None:
        return None, diagnostics
    read = [Path(each.key, name) for each in compiled.layers for name in (*each.files.files, LOCK, IGNORE)]
    built = Built(compiled.pack.id, Path(pack.folder), _files(compiled), diagnostics, read, lock_update(compiled))
    return entry.store(built), diagnostics
