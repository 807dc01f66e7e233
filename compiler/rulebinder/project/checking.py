"""Finds a pack's problems, or takes them from the cache."""

from __future__ import annotations

from collections.abc import Sequence

from ..diagnostics import Diagnostic
from ..frontend.overlays.layers import PackFiles
from ..frontend.overlays.lock import Lock
from .cache import Entry
from .locks import lock_update


def check_files(pack: PackFiles, extras: Sequence[PackFiles] = ()) -> tuple[list[Diagnostic], Lock | None]:
    """Also gives its new `pack.lock`, if that is to change."""
    entry = Entry[tuple[list[Diagnostic], Lock | None]]([pack, *extras], "check")
    if found := entry.load():
        return found
    from ..pipeline import compile_pack  # Most of the time to start, which a check from the cache is spared.

    compiled, diagnostics = compile_pack(pack, entry.library, extras)
    return entry.store((diagnostics, lock_update(compiled))) if compiled else (diagnostics, None)
