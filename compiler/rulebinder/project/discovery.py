"""Finds the packs that a command is about: by their names, or around the working folder."""

from __future__ import annotations

import os
from collections import deque
from pathlib import Path
from typing import NamedTuple

from ..diagnostics import limits
from ..diagnostics.suggestions import closest
from ..frontend.file_names import is_meant_as_manifest, is_rules
from ..frontend.overlays.references import is_url
from .folders import bundled_packs, id_of, is_pack, looks_like_rules, may_hold_rules, names_in, packs_in

RULES = "rules"


class Project(NamedTuple):
    """The packs that a command takes when it is given none. `root` is where their output belongs."""

    root: Path
    packs: list[Path]


def packs_of(folder: Path) -> list[Path]:
    """The folder itself if it is a pack, else the packs directly under its `rules/`."""
    return [folder] if is_pack(folder) else packs_in(folder / RULES)


def project_here() -> Project:
    """Never a bundled pack, which would pass in place of the user's own. Raises LookupError."""
    here = Path()
    if not is_pack(here):
        _refuse_lost_manifests(here / RULES)
    if packs := packs_of(here):
        return Project(here, packs)
    if Path.cwd().name == RULES and (packs := packs_in(here)):
        _refuse_lost_manifests(here)
        return Project(Path(".."), packs)
    if packs := _below(here):
        return Project(here, packs)
    for height, folder in enumerate(Path.cwd().parents, 1):
        if is_pack(folder):
            root = Path(*[".."] * height)
            return Project(root, [root])
    raise LookupError(
        "there is no pack.yaml in, above or below this folder. Name a pack, or start one with `rulebinder new`."
    )


def _below(top: Path) -> list[Path]:
    packs, waiting, seen = [], deque([top]), 0
    while waiting:
        names = names_in(folder := waiting.popleft())
        if (seen := seen + len(names)) > limits.FOLDER_ENTRIES:
            raise LookupError("there are too many files below this folder to look for packs. Name the pack.")
        for child in filter(may_hold_rules, map(folder.joinpath, names)):
            if is_pack(child):
                packs.append(child)
            elif not child.is_symlink():
                waiting.append(child)
    for parent in {pack.parent for pack in packs} - {top}:
        _refuse_lost_manifests(parent)
    return sorted(packs)


def _holds_rules(folder: Path) -> bool:
    return any(looks_like_rules(folder / name) for name in names_in(folder) if is_rules(name))


def _refuse_lost_manifests(shelf: Path) -> None:
    """In a folder of packs, rules that belong to none would go unchecked."""
    for folder in filter(may_hold_rules, map(shelf.joinpath, names_in(shelf))):
        if not is_pack(folder) and _holds_rules(folder) and packs_in(shelf):
            raise LookupError(f"the folder {folder} holds rules and has no pack.yaml. Add one, or name the packs.")


def locate(name: str) -> Path:
    """A folder, else a pack under `rules/` here, else a bundled one, else one nearby with that id."""
    if is_url(name):
        raise LookupError(
            "a git URL goes in a pack's `extends`. Start such a pack with `rulebinder new DIR --extends URL`."
        )
    path, id = Path(name), name.removeprefix("house/")
    if is_meant_as_manifest(path.name) and os.path.isfile(path):
        return path.parent
    if is_pack(path):
        return path
    if _holds_rules(path) and not is_pack(path.parent):
        raise LookupError(f"the folder {name} has no pack.yaml")
    local = [*packs_in(Path(RULES)), *packs_in(Path(RULES, "house"))]
    found = [pack for pack in local if pack.name == id][:1] or _with_id(id, local)
    if found := found or [pack for known, pack in bundled_packs().items() if known == id]:
        return found[0]
    if os.path.isdir(path) and len(inside := packs_of(path)) == 1:
        return inside[0]
    nearby = _nearby()
    if found := _with_id(id, nearby):
        return found[0]
    if os.path.isdir(path):
        raise LookupError(f"the folder {name} has no pack.yaml")
    known = {*bundled_packs(), *(pack.name for pack in local), *map(id_of, nearby)} - {""}
    meant = closest(name, sorted(known))
    hint = f"Did you mean {meant}?" if meant else f"The packs are {', '.join(sorted(known))}."
    raise LookupError(f"{name} is neither a pack's folder nor a pack's id. {hint}")


def _nearby() -> list[Path]:
    try:
        return project_here().packs
    except LookupError:
        return []


def _with_id(id: str, packs: list[Path]) -> list[Path]:
    found = [pack for pack in packs if id_of(pack) == id]
    if len(found) > 1:
        raise LookupError(f"both {found[0]} and {found[1]} hold a pack {id}. Name the folder that you mean.")
    return found
