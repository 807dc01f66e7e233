"""Finds the files to import, and writes the result into the pack."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from ..diagnostics import limits
from ..importing.containers import DATA, NOTES, SHEETS, Unreadable
from ..importing.importer import File, Outcome, import_files
from ..importing.writing import FILE
from .checking import check_files
from .disk import locked, write_whole
from .folders import ignored_in, is_pack, read_pack, shown
from .library import Folders


class ImportRefused(Exception):
    """Nothing can be imported."""


def _read(path: Path) -> bytes:
    try:
        if not path.is_file():
            raise Unreadable("it is not a file" if path.exists() else "there is no such file")
        if path.stat().st_size > limits.IMPORTED_FILE_BYTES:
            raise Unreadable(f"it is over {limits.IMPORTED_FILE_BYTES:,} bytes")
        return path.read_bytes()
    except OSError as error:
        raise Unreadable(f"it cannot be read: {error.strerror}") from None


def _inside(folder: Path) -> Iterator[Path]:
    """Passes over what is hidden, packs, and kinds of file that hold no entries. A closed folder is given as it is."""
    closed: list[OSError] = []
    entries = 0
    for here, folders, names in os.walk(folder, onerror=closed.append):
        if (entries := entries + len(folders) + len(names)) > limits.FOLDER_ENTRIES:
            raise ImportRefused(f"{shown(folder)} holds more than {limits.FOLDER_ENTRIES:,} files and folders")
        folders[:] = sorted(each for each in folders if not each.startswith(".") and not is_pack(Path(here, each)))
        wanted = (name for name in sorted(names) if Path(name).suffix.lower() in (*NOTES, *DATA, *SHEETS))
        yield from (Path(here, name) for name in wanted if not name.startswith((".", "~$")))
    yield from (Path(error.filename) for error in closed)


def files_at(sources: Sequence[Path]) -> list[File]:
    found = (path for source in sources for path in (_inside(source) if source.is_dir() else [source]))
    paths = list({os.path.abspath(path): path for path in found}.values())
    if len(paths) > limits.IMPORTED_FILES:
        raise ImportRefused(f"that is more than {limits.IMPORTED_FILES:,} files; import a part at a time")
    sizes = (os.path.getsize(path) for path in paths if os.path.isfile(path))
    if sum(size for size in sizes if size <= limits.IMPORTED_FILE_BYTES) > limits.IMPORTED_BYTES:
        raise ImportRefused(f"those files hold more than {limits.IMPORTED_BYTES:,} bytes; import a part at a time")
    return [File(shown(path), partial(_read, path)) for path in paths]


def import_into(folder: Path, files: list[File], wanted: str = "") -> Outcome:
    target = folder / FILE
    if not files:
        raise ImportRefused("there are no Markdown, JSON, YAML, CSV or xlsx files there")
    with locked(folder):
        pack = read_pack(folder)
        if target.resolve() in ignored_in(folder.resolve()) or target.is_symlink():
            raise ImportRefused(f"{shown(target)} must be a plain file that the pack does not ignore")
        outcome = import_files(files, pack, Folders(), lambda each: check_files(each)[0], wanted)
        if outcome.text is not None:
            if read_pack(folder).files.get(FILE) != pack.files.get(FILE):
                raise ImportRefused(f"{shown(target)} was changed meanwhile, so nothing was imported; try again")
            try:
                write_whole(target, outcome.text)
            except OSError as error:
                raise ImportRefused(f"{shown(target)} cannot be written: {error.strerror}") from None
    return outcome
