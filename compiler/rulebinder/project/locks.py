"""Keeps `pack.lock` up to date with what an overlay replaces, and with the bundled packs that it builds on."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from ..frontend.checking.drift import find_drift
from ..frontend.overlays.layers import PackFiles
from ..frontend.overlays.lock import LOCK, Lock, Pins, Record, read_lock
from ..frontend.overlays.upstream import new_record
from . import store
from .disk import write_whole

if TYPE_CHECKING:
    from ..pipeline import Compiled


def bundled_pins(bases: Iterable[PackFiles]) -> Pins:
    """It also keeps a copy of each bundled pack, for `update` to compare with after an upgrade has replaced it."""
    pins = {}
    for base in bases:
        if base.origin == "bundled":
            pins[base.name] = base.as_pin
            with suppress(OSError, RuntimeError):
                if not store.place_of(base.as_pin).is_dir():
                    store.keep(base.files)
    return pins


def lock_update(compiled: Compiled) -> Lock | None:
    """The lock with what the pack newly replaces or builds on, if there is any. Only the user's own packs keep one.

    With `--with` there is never any, since the top layer is then an empty one that only joins the packs.
    """
    *bases, layer = compiled.layers
    if layer.key == "--with" or layer.files.origin != "folder" or (old := read_lock(layer.files.lock)) is None:
        return None
    pins = bundled_pins(base.files for base in bases) | old.bases
    lock = replace(old, bases=pins, replaced=new_record(layer, compiled.merged, old.replaced, ())[0])
    return None if lock == old else lock


def update_lock(folder: Path, lock: Lock | None) -> None:
    """A pack that is read-only goes without."""
    if lock is not None:
        with suppress(OSError):
            write_whole(folder / LOCK, lock.text)


def accept_changes(compiled: Compiled, accepted: tuple[str, ...] | None) -> list[str]:
    """Brings the lock up to date, and returns the places whose changes that accepts. None accepts them all."""
    layer = compiled.layers[-1]
    old = read_lock(layer.files.lock)
    if old is None and accepted is not None:
        return []
    known = old or Lock()
    stale = {each.rule.path: each.fingerprint for each in find_drift(compiled.unit, compiled.merged, [layer])}
    wanted = (path for path in stale if accepted is None or any(f"{each}.".startswith(f"{path}.") for each in accepted))
    words: Record = {path: known.accepted[path] for path in stale if path in known.accepted}
    words |= {path: stale[path] for path in wanted}
    # A bundled pack changes with its bases, so it notes nothing that it replaces.
    is_own = layer.files.origin == "folder"
    record, taken = new_record(layer, compiled.merged, known.replaced, accepted) if is_own else ({}, [])
    taken += [f"{path}, whose words are still true" for path in words if words[path] != known.accepted.get(path)]
    if (lock := Lock(known.bases, record, words)) != old:
        write_whole(Path(layer.key, LOCK), lock.text)
    return taken
