"""Finds packs on disk and reads their files."""

from __future__ import annotations

import os
from dataclasses import replace
from itertools import islice
from pathlib import Path

from . import bundled, limits
from .overlays.layers import LOCK, MANIFESTS, PackFiles
from .suggestions import closest


def is_pack(folder: Path) -> bool:
    return any(os.path.lexists(folder / name) for name in MANIFESTS)


def packs_in(folder: Path) -> list[Path]:
    """The packs directly under a folder."""
    try:
        return sorted(child for child in folder.iterdir() if not child.name.startswith(".") and is_pack(child))
    except OSError:
        return []


def bundled_packs() -> dict[str, Path]:
    return {pack.name: pack for pack in [*packs_in(bundled.RULES / "house"), *packs_in(bundled.RULES)]}


def locate(name: str) -> Path:
    """A folder, else a pack under `rules/` here, else a bundled one."""
    local = {pack.name: pack for pack in [*packs_in(Path("rules/house")), *packs_in(Path("rules"))]}
    known = {**bundled_packs(), **local}
    path = Path(name)
    if path.name in ("pack.yaml", "pack.yml") and path.is_file():
        return path.parent
    if is_pack(path):
        return path
    if found := known.get(name.removeprefix("house/")):
        return found
    if path.is_dir():
        raise LookupError(f"the folder {name} has no pack.yaml")
    meant = closest(name, known)
    hint = f"Did you mean {meant}?" if meant else f"The packs are {', '.join(sorted(known))}."
    raise LookupError(f"{name} is neither a pack's folder nor a pack's id. {hint}")


def shown(path: Path) -> str:
    """Relative to the working folder where it is inside it."""
    absolute = Path(os.path.abspath(path))
    return (absolute.relative_to(Path.cwd()) if absolute.is_relative_to(Path.cwd()) else absolute).as_posix()


def _read(path: Path) -> bytes:
    """No more of a file than shows that it is too large."""
    with path.open("rb") as file:
        return file.read(min(os.fstat(file.fileno()).st_size, limits.FILE_BYTES) + 1)


def _read_lock(path: Path) -> bytes | None:
    """One that is there but cannot be read counts as empty, and so as damaged."""
    try:
        return _read(path) if path.is_file() and not path.is_symlink() else b"" if os.path.lexists(path) else None
    except OSError:
        return b""


def _is_rules(name: str) -> bool:
    """Word leaves a `~$` file beside one that is open."""
    return name.lower().endswith((".yaml", ".yml")) and not name.startswith((".", "~$"))


def _bad_link(link: Path, root: Path) -> str | None:
    """Errors quote what is read, so a link must not lead to such a file as `.git/config`, even inside the pack."""
    target = Path(os.path.realpath(link))
    if not target.is_relative_to(root):
        return "it is a link to somewhere outside the pack"
    if any(part.startswith(".") for part in target.relative_to(root).parts):
        return "it is a link to something hidden"
    return "it is a link to a file that is not YAML" if target.is_file() and not _is_rules(target.name) else None


def read_pack(folder: Path) -> PackFiles:
    """Hidden files and folders are passed over, and so are packs inside the pack. Links may not lead out of it."""
    root = folder.resolve()
    pack = PackFiles(str(root), shown(folder), {}, lock=_read_lock(root / LOCK))
    waiting, entries, size = [root], 0, 0
    while waiting:
        here = waiting.pop()
        try:
            with os.scandir(here) as listing:
                found = list(islice(listing, limits.FOLDER_ENTRIES + 1))
        except OSError as error:
            pack.unreadable[here.relative_to(root).as_posix()] = error.strerror or "unknown reason"
            continue
        if (entries := entries + len(found)) > limits.FOLDER_ENTRIES:
            return replace(pack, too_large=f"this folder holds more than {limits.FOLDER_ENTRIES:,} files and folders")
        for entry in sorted(found, key=lambda entry: entry.name):
            is_folder = not entry.name.startswith(".") and os.path.isdir(entry)
            if not (is_folder or _is_rules(entry.name)) or (is_folder and is_pack(here / entry.name)):
                continue
            if is_folder and not entry.is_symlink():
                waiting.append(here / entry.name)
                continue
            size += _take(here / entry.name, root, pack)
            if len(pack.files) > limits.FILES:
                return replace(pack, too_large=f"this pack has more than {limits.FILES:,} files")
            if size > limits.TOTAL_BYTES:
                return replace(pack, too_large=f"this pack holds more than {limits.TOTAL_BYTES:,} bytes of YAML")
    return pack


def _take(path: Path, root: Path, pack: PackFiles) -> int:
    """Adds a file to the pack, or the reason why it cannot be read, and gives its size."""
    within = path.relative_to(root).as_posix()
    try:
        if reason := path.is_symlink() and _bad_link(path, root):
            pack.unreadable[within] = reason
        elif path.is_file():
            pack.files[within] = _read(path)
        elif not path.is_dir():  # What a link to one of the pack's own folders holds is read there.
            pack.unreadable[within] = "it is not an ordinary file"
    except OSError as error:
        pack.unreadable[within] = error.strerror or "unknown reason"
    return len(pack.files.get(within, b""))


class Folders:
    """The library of packs on this machine: a pack's neighbours first, then the bundled ones."""

    def find(self, reference: str, beside: PackFiles) -> PackFiles | None:
        home = Path(beside.key)
        if "\0" in reference or not reference or Path(reference).is_absolute():
            return None
        if "/" in reference or reference.startswith("."):
            candidates = [home / reference]
        else:
            # Bundled house rules sit one folder below the packs that they change.
            above = [home.parents[1] / reference] if home.parent.name == "house" else []
            neighbours = [folder for folder in [home.parent / reference, *above] if folder != home]
            candidates = [*neighbours, *filter(None, [bundled_packs().get(reference)])]
        return next((read_pack(folder) for folder in candidates if is_pack(folder)), None)

    def ids(self, beside: PackFiles) -> list[str]:
        return [*(pack.name for pack in packs_in(Path(beside.key).parent)), *bundled_packs()]
