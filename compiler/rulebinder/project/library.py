"""Finds the packs that a pack extends, with no use of the network."""

from __future__ import annotations

import os
import re
from pathlib import Path, PurePath

from ..diagnostics.problems import listed
from ..frontend.file_names import is_manifest
from ..frontend.overlays.layers import PackFiles
from ..frontend.overlays.lock import Remote
from . import store
from .folders import bundled_packs, id_of, is_pack, packs_in, read_pack

_MOST_SUGGESTED = 8


def may_follow(reference: PurePath, home: PurePath) -> bool:
    """A path in `extends` is relative, unless it is to another Windows drive, where no relative path leads."""
    other_drive = re.fullmatch("[A-Za-z]:", reference.drive) and reference.drive.lower() != home.drive.lower()
    return not reference.is_absolute() or bool(other_drive)


class Folders:
    """The packs on this machine. A name means a neighbouring folder, else a bundled pack, else a neighbour's id."""

    def find(self, reference: str | Remote, beside: PackFiles) -> PackFiles | None:
        if isinstance(reference, Remote):
            return _fetched(reference)
        home = Path(beside.key)
        if "\0" in reference or not reference or not may_follow(Path(reference), home):
            return None
        if "/" in reference or reference.startswith("."):
            candidates = _within_reach([home / reference], home)
        else:
            # Bundled house rules sit one folder below the packs that they change.
            above = [home.parents[1] / reference] if home.parent.name == "house" else []
            neighbours = _within_reach([each for each in [home.parent / reference, *above] if each != home], home)
            candidates = [*neighbours, *filter(None, [bundled_packs().get(reference)])]
            if not any(map(is_pack, candidates)):
                holders = [folder for folder in _neighbours(home) if id_of(folder) == reference]
                candidates = holders if len(holders) == 1 else []
        return next((read_pack(folder) for folder in candidates if is_pack(folder)), None)

    def ids(self, beside: PackFiles) -> list[str]:
        neighbours = _neighbours(Path(beside.key))
        return [*(name for pack in neighbours for name in sorted({pack.name, id_of(pack)}) if name), *bundled_packs()]


def _within_reach(folders: list[Path], home: Path) -> list[Path]:
    """A pack that was fetched reaches nothing outside its repository, which holds no links."""
    if (tree := store.tree_around(home)) is None:
        return folders
    return [folder for folder in map(Path, map(os.path.normpath, folders)) if folder.is_relative_to(tree)]


def _neighbours(home: Path) -> list[Path]:
    return _within_reach([folder for folder in packs_in(home.parent) if folder != home], home)


def _fetched(remote: Remote) -> PackFiles | None:
    if remote.pin is None or (files := store.stored(remote.pin)) is None:
        return None
    wanted = remote.address.subdirectory
    packs = sorted({folder for folder, _, name in (path.rpartition("/") for path in files) if is_manifest(name)})
    if wanted in packs:
        return read_pack(store.place_of(remote.pin) / wanted)
    ways = [f"#subdirectory={each}" for each in packs if each][:_MOST_SUGGESTED]
    advice = f"; end the URL with {listed(ways, 'or')}" if ways else "; leave out `#subdirectory`" if packs else ""
    place = f"in `{wanted}` of" if wanted else "at the top of"
    later = f"That is at the locked commit, {remote.pin.commit[:7]}. If it has changed since, run `rulebinder update`."
    return PackFiles.refused(f"there is no pack.yaml {place} `{remote.address.repository}`{advice}\n{later}")
