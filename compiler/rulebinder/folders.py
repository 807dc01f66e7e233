"""Finds packs on disk and reads their files."""

from __future__ import annotations

import os
from pathlib import Path

from . import bundled
from .diagnostics import closest
from .overlays.layers import LOCK, MANIFESTS, PackFiles
from .reading.decoding import MAX_BYTES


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


def _read_lock(path: Path) -> bytes | None:
    """One that is there but cannot be read counts as empty, and so as damaged."""
    try:
        return path.read_bytes() if path.is_file() and not path.is_symlink() else b"" if os.path.lexists(path) else None
    except OSError:
        return b""


def read_pack(folder: Path) -> PackFiles:
    """Hidden files and folders are passed over, and so are packs inside the pack. Links may not lead out of it."""
    root = folder.resolve()
    pack = PackFiles(str(root), shown(folder), {}, lock=_read_lock(root / LOCK))

    def unreadable(error: OSError) -> None:
        pack.unreadable[Path(error.filename).relative_to(root).as_posix()] = error.strerror or "unknown reason"

    for parent, folders, names in os.walk(root, onerror=unreadable):
        here = Path(parent)
        folders[:] = [name for name in folders if not name.startswith(".") and not is_pack(here / name)]
        links = [name for name in folders if (here / name).is_symlink()]
        for name in [name for name in names if name.lower().endswith((".yaml", ".yml")) and name[0] != "."] + links:
            path = here / name
            within = path.relative_to(root).as_posix()
            try:
                if not Path(os.path.realpath(path)).is_relative_to(root):
                    pack.unreadable[within] = "it is a link to somewhere outside the pack"
                elif path.is_file():
                    with path.open("rb") as file:
                        pack.files[within] = file.read(MAX_BYTES + 1)
                elif name not in links:
                    pack.unreadable[within] = "it is not an ordinary file"
            except OSError as error:
                pack.unreadable[within] = error.strerror or "unknown reason"
    return pack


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
