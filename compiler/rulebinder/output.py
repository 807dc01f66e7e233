"""Brings an output folder in step with what was generated, touching only files that a build wrote."""

from __future__ import annotations

import json
import os
import re
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

from . import bundled

LEDGER = ".rulebinder.json"
"""Lists, for each pack, the files that were written for it."""
SHARED = "_runtime"
_INIT = '"""Rules compiled by Rulebinder."""\n'
_GENERATED_NAME = re.compile(r"(docs/)?\w+/[\w-]+\.(py|md)|__init__\.py", re.ASCII)
Files = dict[str, str]


class OutputError(Exception):
    pass


@dataclass
class Difference:
    stale: list[str] = field(default_factory=list)
    missing: list[str] = field(default_factory=list)
    left_over: list[str] = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(self.stale or self.missing or self.left_over)


def runtime_files() -> Files:
    return {f"{SHARED}/{path.name}": path.read_text(encoding="utf-8") for path in sorted(bundled.RUNTIME.glob("*.py"))}


class Output:
    """`groups` holds the files of each pack. When it is `complete`, packs that are not in it are left over."""

    def __init__(self, folder: Path, groups: dict[str, Files], complete: bool) -> None:
        self.folder = folder
        self.before = self._read_ledger()
        self.owned = {name for names in self.before.values() for name in names}
        shared = runtime_files()
        if (
            "__init__.py" in self.owned
            or not os.path.lexists(folder / "__init__.py")
            or self._holds("__init__.py", _INIT)
        ):
            shared["__init__.py"] = _INIT
        groups = {**groups, SHARED: shared}
        self.files = {name: text for files in groups.values() for name, text in files.items()}
        kept = {} if complete else self.before
        self.after = {**kept, **{group: sorted(files) for group, files in groups.items()}}

    def _read_ledger(self) -> dict[str, list[str]]:
        """A damaged ledger counts as empty, and names that no build writes are ignored."""
        try:
            groups = json.loads((self.folder / LEDGER).read_text(encoding="utf-8"))["files"]
            return {
                group: [name for name in names if _GENERATED_NAME.fullmatch(name)] for group, names in groups.items()
            }
        except (OSError, ValueError, LookupError, TypeError, AttributeError):
            return {}

    def _holds(self, name: str, text: str) -> bool:
        path = self.folder / name
        return path.is_file() and path.read_bytes().replace(b"\r\n", b"\n") == text.encode()

    def difference(self) -> Difference:
        found = Difference()
        for name, text in sorted({**self.files, LEDGER: _ledger_text(self.after)}.items()):
            if not self._holds(name, text):
                (found.stale if os.path.lexists(self.folder / name) else found.missing).append(name)
        wanted = {name for names in self.after.values() for name in names}
        found.left_over = sorted(name for name in self.owned - wanted if os.path.lexists(self.folder / name))
        return found

    def write(self) -> Difference:
        found = self.difference()
        if not found:
            return found
        changed = [name for name in found.stale + found.missing if name != LEDGER]
        for name in [*changed, *found.left_over]:
            if not (self.folder / name).parent.resolve().is_relative_to(self.folder.resolve()):
                raise OutputError(f"{self.folder / name} is behind a link that leads out of the output folder")
        if foreign := [name for name in found.stale if name != LEDGER and name not in self.owned]:
            raise OutputError(
                f"{self.folder / foreign[0]} was not written by a build; move it, or choose another --out"
            )
        # The ledger claims new files before they exist, so that a build which is cut short leaves none unaccounted for.
        claimed = {
            group: sorted({*self.before.get(group, ()), *self.after.get(group, ())})
            for group in self.before | self.after
        }
        if claimed != self.before:
            write_whole(self.folder / LEDGER, _ledger_text(claimed))
        for name in changed:
            write_whole(self.folder / name, self.files[name])
        for name in found.left_over:
            self._remove(self.folder / name)
        if not self._holds(LEDGER, _ledger_text(self.after)):
            write_whole(self.folder / LEDGER, _ledger_text(self.after))
        return found

    def _remove(self, path: Path) -> None:
        path.unlink(missing_ok=True)
        for cached in path.parent.glob(f"__pycache__/{path.stem}.*.pyc"):
            cached.unlink(missing_ok=True)
        for folder in (path.parent / "__pycache__", path.parent):
            if folder != self.folder and folder.is_dir() and not any(folder.iterdir()):
                folder.rmdir()


def _ledger_text(groups: dict[str, list[str]]) -> str:
    return json.dumps({"format": 1, "files": groups}, indent=1, sort_keys=True) + "\n"


def write_whole(path: Path, content: str | bytes) -> None:
    """The file is either as it was or complete, whenever the process stops."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".rulebinder-", dir=path.parent) as scratch:
        draft = Path(scratch, "draft")
        draft.write_bytes(content.encode() if isinstance(content, str) else content)
        draft.replace(path)
