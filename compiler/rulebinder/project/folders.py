"""Reads packs from disk."""

from __future__ import annotations

import os
import re
from dataclasses import replace
from itertools import islice
from pathlib import Path

from ..assets import bundled
from ..diagnostics import Report, Source, limits
from ..frontend.file_names import (
    IGNORE,
    MANIFEST,
    is_manifest,
    is_meant_as_manifest,
    is_notice,
    is_rules,
    may_be_plain_text,
    meant_name,
)
from ..frontend.overlays.layers import PackFiles
from ..frontend.overlays.lock import LOCK
from ..frontend.reading.decoding import decode
from ..frontend.reading.nodes import Mapping
from ..frontend.reading.yaml_tree import read_yaml
from ..model.sections import FILE_KEYS
from . import store

_OPENING_BYTES = 4_096
_RULES_OPENING = re.compile(rf"(?:{'|'.join(FILE_KEYS)}):(?: +\{{|(?: +#.*| *)\n +)[\w.*]+:(?:\s|\Z)")


def names_in(folder: Path) -> list[str]:
    try:
        return sorted(os.listdir(folder))
    except (OSError, ValueError):
        return []


def is_pack(folder: Path) -> bool:
    """One whose `pack.yaml` is misnamed counts, so that it gets an error and no other pack is taken in its place."""
    return os.path.lexists(folder / MANIFEST) or any(map(is_meant_as_manifest, names_in(folder)))


def may_hold_rules(folder: Path) -> bool:
    """False for a file, a hidden folder, and a folder of installed software."""
    hidden = folder.name.startswith(".") or folder.name == "node_modules"
    return not hidden and os.path.isdir(folder) and not os.path.lexists(folder / "pyvenv.cfg")


def packs_in(folder: Path) -> list[Path]:
    """The packs directly under a folder."""
    return [folder / name for name in names_in(folder) if not name.startswith(".") and is_pack(folder / name)]


def bundled_packs() -> dict[str, Path]:
    return {pack.name: pack for pack in [*packs_in(bundled.RULES / "house"), *packs_in(bundled.RULES)]}


def _peek(path: Path) -> Source:
    """A file's text, or no text if it cannot be read. Nothing is reported."""
    return decode(_read_if_there(path) or b"", Source(path.name, ""), Report())


def _first_mapping(path: Path) -> Mapping | None:
    return next((each for each in read_yaml(_peek(path), Report()) or () if isinstance(each, Mapping)), None)


def id_of(folder: Path) -> str:
    """Empty if the pack's manifest cannot be read."""
    manifests = (_first_mapping(folder / name) for name in names_in(folder) if is_manifest(name))
    return next((manifest.text("id") for manifest in manifests if manifest is not None), "")


def looks_like_rules(path: Path) -> bool:
    """Whether most of a file's keys are sections of a pack. It goes by the text, so the YAML may have mistakes."""
    keys = re.findall(r"^\{? ?([\w-]+):", _peek(path).text, re.MULTILINE)
    return 2 * sum(key in FILE_KEYS for key in keys) > len(keys)


def _is_rules_saved_as_text(path: Path) -> bool:
    """An editor saves `rules` as `rules.txt`, or with no ending. Unlike notes, it opens with a section and an id."""
    if not may_be_plain_text(path.name):
        return False
    opening = (_read_if_there(path, _OPENING_BYTES) or b"").replace(b"\0", b"")  # This does for UTF-16 too.
    lines = opening.decode("ascii", "ignore").splitlines()
    return bool(_RULES_OPENING.match("\n".join(line for line in lines if line.strip(" -")[:1] not in ("", "#"))))


def ignored_in(root: Path) -> set[Path]:
    lines = (line.strip().replace("\\", "/").strip("/") for line in _peek(root / IGNORE).text.splitlines())
    return {root / line for line in lines if line and not line.startswith("#")}


def shown(path: Path) -> str:
    """Relative to the working folder where it is inside it."""
    absolute = Path(os.path.abspath(path))
    return (absolute.relative_to(Path.cwd()) if absolute.is_relative_to(Path.cwd()) else absolute).as_posix()


def _read(path: Path, most: int = limits.FILE_BYTES) -> bytes:
    """No more of a file than shows that it is too large."""
    with path.open("rb") as file:
        return file.read(min(os.fstat(file.fileno()).st_size, most) + 1)


def _read_if_there(path: Path, most: int = limits.FILE_BYTES) -> bytes | None:
    """One that is there but cannot be read counts as empty, which for a lock means damaged."""
    try:
        return _read(path, most) if path.is_file() and not path.is_symlink() else b"" if os.path.lexists(path) else None
    except OSError:
        return b""


def _bad_link(link: Path, root: Path) -> str | None:
    """Errors quote what is read, so a link must not lead to such a file as `.git/config`, even inside the pack."""
    target = Path(os.path.realpath(link))
    if not target.is_relative_to(root):
        return "it is a link to somewhere outside the pack"
    if any(part.startswith(".") for part in target.relative_to(root).parts):
        return "it is a link to something hidden"
    return "it is a link to a file that is not YAML" if target.is_file() and not is_rules(target.name) else None


def _notices(folders: list[Path]) -> dict[str, bytes]:
    """Of those with one name, the first counts."""
    paths = [folder / name for folder in reversed(folders) for name in names_in(folder) if is_notice(name)]
    return {path.name: data for path in paths if (data := _read_if_there(path)) and data != store.LINK}


def _without_rules(folder: Path, root: Path) -> PackFiles:
    """A repository's licence covers a pack that was fetched from one of its folders."""
    pack = PackFiles(str(root), shown(folder), {}, lock=_read_if_there(root / LOCK))
    if (tree := store.tree_around(root)) is None:
        return replace(pack, notices=_notices([root]), origin="bundled" if bundled.is_bundled(root) else "folder")
    notices = _notices([each for each in (root, *root.parents) if each.is_relative_to(tree)])
    return replace(
        pack, folder=str(root), notices=notices, origin="fetched", inside="/".join(root.relative_to(tree).parts)
    )


def read_pack(folder: Path) -> PackFiles:
    """What is hidden or ignored is passed over, and so are packs inside the pack. Links may not lead out of it."""
    root = folder.resolve()
    pack = _without_rules(folder, root)
    waiting, entries, size, ignored = [root], 0, 0, ignored_in(root)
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
            path = here / entry.name
            is_folder = os.path.isdir(entry)
            if path in ignored or not (may_hold_rules(path) if is_folder else _meant_name(path)):
                continue
            if is_folder and is_pack(path):
                _note_false_manifest(path, root, pack)
            elif is_folder and not entry.is_symlink():
                waiting.append(path)
            elif not is_folder and _is_misnamed(path, root):
                reason = f"its name is `{entry.name}`; rename it to `{_meant_name(path)}`"
                pack.unreadable[path.relative_to(root).as_posix()] = reason
            else:
                size += _take(path, root, pack)
            if len(pack.files) > limits.FILES:
                return replace(pack, too_large=f"this pack has more than {limits.FILES:,} files")
            if size > limits.TOTAL_BYTES:
                return replace(pack, too_large=f"this pack holds more than {limits.TOTAL_BYTES:,} bytes of YAML")
    return pack


def _meant_name(path: Path) -> str | None:
    return meant_name(path.name) or (f"{path.stem}.yaml" if _is_rules_saved_as_text(path) else None)


def _is_misnamed(path: Path, root: Path) -> bool:
    """`pack.yaml.yaml` is what comes of typing the ending where the system hides it."""
    if is_rules(path.name):
        return path.parent == root and is_meant_as_manifest(path.name) and not is_manifest(path.name)
    return True


def _note_false_manifest(folder: Path, root: Path, pack: PackFiles) -> None:
    """Rules about a wolf pack, saved as `pack.yaml`, would hide their whole folder."""
    for name in filter(is_meant_as_manifest, [] if folder.is_symlink() else names_in(folder)):
        first = _first_mapping(folder / name)
        if first is not None and "format" not in first and "id" not in first:
            reason = "a file with this name starts a pack of its own; rename it, or give it a `format` and an `id`"
            pack.unreadable[(folder / name).relative_to(root).as_posix()] = reason


def _take(path: Path, root: Path, pack: PackFiles) -> int:
    """Adds a file to the pack, or the reason why it cannot be read, and gives its size."""
    within = path.relative_to(root).as_posix()
    try:
        if reason := path.is_symlink() and _bad_link(path, root):
            pack.unreadable[within] = reason
        elif path.is_file():
            if (data := _read(path)) == store.LINK:
                pack.unreadable[within] = "it is a link, and none is followed in a pack from a URL"
            else:
                pack.files[within] = data
        elif not path.is_dir():  # What a link to one of the pack's own folders holds is read there.
            pack.unreadable[within] = "it is not an ordinary file"
    except OSError as error:
        pack.unreadable[within] = error.strerror or "unknown reason"
    return len(pack.files.get(within, b""))
