"""Brings an output folder in step with what was generated, touching only files that a build wrote.

One build writes at a time. It drafts every file in a scratch folder, claims the new names in the ledger, and only then
moves the drafts into place. So a full disk changes nothing, and a build that is cut short leaves whole files, all
accounted for: a claim whose draft is still there was never made good, and the next build withdraws it.
"""

from __future__ import annotations

import hashlib
import json
import os
import re
import shutil
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from . import bundled
from .disk import locked

LEDGER, SITE_LEDGER = ".rulebinder.json", ".rulebinder-site.json"
"""Lists, for each pack, the files that were written for it."""
SHARED = "_runtime"
_INIT = '"""Rules compiled by Rulebinder."""\n'
_PACKAGE_NAME = re.compile(r"(docs/)?\w+/[\w-]+\.(py|md)|__init__\.py", re.ASCII)
_SITE_NAME = re.compile(r"(\w[\w-]*/)*\w[\w.-]*\.(html|css|js|json|svg|txt)", re.ASCII)
Files = dict[str, str]
Ledger = dict[str, list[str]]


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
    """`groups` holds the files of each pack. When it is `complete`, packs that are not in it are left over.

    A `package` also gets the runtime and an `__init__.py`. Any other folder is a web site.
    """

    def __init__(self, folder: Path, groups: dict[str, Files], complete: bool, package: bool = True) -> None:
        self.folder, self.groups, self.complete, self.package = folder, groups, complete, package
        self.ledger, self.allowed = (LEDGER, _PACKAGE_NAME) if package else (SITE_LEDGER, _SITE_NAME)
        self.drafts = folder / f"{self.ledger.removesuffix('.json')}-drafts"
        if odd := [name for files in groups.values() for name in files if not self.allowed.fullmatch(name)]:
            raise OutputError(f"{odd[0]!r} is not a name that a generated file may have")

    def difference(self) -> Difference:
        return self._compare(*self._plan(self._read_ledger()))

    def write(self) -> Difference:
        self.folder.mkdir(parents=True, exist_ok=True)
        with locked(self.folder):
            self._refuse_links([self.ledger, self.drafts.name])
            self._clear_drafts()
            before = self._read_ledger()
            files, owned, after = self._plan(before)
            if found := self._compare(files, owned, after):
                changed = [name for name in found.stale + found.missing if name != self.ledger]
                self._refuse_links([*changed, *found.left_over])
                self._refuse_foreign([name for name in found.stale if name != self.ledger], owned)
                try:
                    self._replace({name: files[name] for name in changed}, found.left_over, before, after)
                finally:
                    self._clear_drafts()
        return found

    def _plan(self, before: Ledger) -> tuple[Files, set[str], Ledger]:
        """The files that should be there, the names that earlier builds own, and the ledger to be."""
        groups, owned = dict(self.groups), _names(before)
        if self.package:
            groups[SHARED] = runtime_files()
            init = "__init__.py"
            if init in owned or not os.path.lexists(self.folder / init) or self._holds(init, _INIT):
                groups[SHARED][init] = _INIT
        after = ({} if self.complete else before) | {group: sorted(files) for group, files in groups.items()}
        return {name: text for files in groups.values() for name, text in files.items()}, owned, after

    def _compare(self, files: Files, owned: set[str], after: Ledger) -> Difference:
        found = Difference()
        for name, text in sorted({**files, self.ledger: _ledger_text(after)}.items()):
            if not self._holds(name, text):
                (found.stale if os.path.lexists(self.folder / name) else found.missing).append(name)
        gone = ((name, self.folder / name) for name in sorted(owned - _names(after)))
        found.left_over = [name for name, path in gone if path.is_file() and not path.is_symlink()]
        return found

    def _holds(self, name: str, text: str) -> bool:
        path = self.folder / name
        return path.is_file() and path.read_bytes().replace(b"\r\n", b"\n") == text.encode()

    def _read_ledger(self) -> Ledger:
        """A damaged ledger counts as empty, and names that no build writes are ignored."""
        try:
            groups = json.loads((self.folder / self.ledger).read_text(encoding="utf-8"))["files"]
            return {group: list(filter(self.allowed.fullmatch, names)) for group, names in groups.items()}
        except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
            return {}

    def _refuse_links(self, names: list[str]) -> None:
        paths = {path for name in map(PurePosixPath, names) for path in (name, *name.parents[:-1])}
        root = self.folder.resolve()
        for path in sorted(paths):
            if Path(os.path.realpath(root / path)) != root / path or (root / path).is_symlink():
                raise OutputError(f"{self.folder / path} is a link, and a build follows none in case it leads out")

    def _refuse_foreign(self, names: list[str], owned: set[str]) -> None:
        foreign = [name for name in names if name not in owned or not (self.folder / name).is_file()]
        if foreign and not owned and (self.folder / self.ledger).exists():
            raise OutputError(
                f"{self.folder / self.ledger} is damaged; restore it, or delete what earlier builds wrote"
            )
        if foreign:
            raise OutputError(
                f"{self.folder / foreign[0]} was not written by a build; move it, or choose another --out"
            )

    def _draft(self, name: str, new: bool) -> Path:
        return self.drafts / f"{'new' if new else 'again'}-{hashlib.sha256(name.encode()).hexdigest()}"

    def _draft_ledger(self, name: str, groups: Ledger) -> Path:
        with (self.drafts / name).open("xb") as file:
            file.write(_ledger_text(groups).encode())
            file.flush()
            os.fsync(file.fileno())  # Any other file that a power cut empties is simply stale.
        return self.drafts / name

    def _replace(self, files: Files, left_over: list[str], before: Ledger, after: Ledger) -> None:
        self.drafts.mkdir()
        owned = _names(before)
        drafts = {name: self._draft(name, name not in owned) for name in files}
        for name, draft in drafts.items():
            draft.write_bytes(files[name].encode())
        both = {group: sorted({*before.get(group, ()), *after.get(group, ())}) for group in before | after}
        claims, final = self._draft_ledger("claims", both), self._draft_ledger("final", after)
        for parent in sorted({(self.folder / name).parent for name in files}):
            parent.mkdir(parents=True, exist_ok=True)
        if both != before:
            claims.replace(self.folder / self.ledger)
        for name, draft in drafts.items():
            _forget_bytecode(self.folder / name)
            draft.replace(self.folder / name)
        for name in left_over:
            self._remove(self.folder / name)
        if not self._holds(self.ledger, _ledger_text(after)):
            final.replace(self.folder / self.ledger)

    def _clear_drafts(self) -> None:
        if not self.drafts.exists():
            return
        claimed, waiting = self._read_ledger(), set(self.drafts.iterdir())
        written = {
            group: [name for name in names if self._draft(name, True) not in waiting]
            for group, names in claimed.items()
        }
        if written != claimed:
            (self.drafts / "written").unlink(missing_ok=True)
            kept = {group: names for group, names in written.items() if names}
            self._draft_ledger("written", kept).replace(self.folder / self.ledger)
        shutil.rmtree(self.drafts)

    def _remove(self, path: Path) -> None:
        _forget_bytecode(path)
        path.unlink(missing_ok=True)
        for folder in (path.parent / "__pycache__", *path.parents[: len(path.relative_to(self.folder).parts) - 1]):
            if folder.is_dir() and not folder.is_symlink() and not any(folder.iterdir()):
                folder.rmdir()


def _forget_bytecode(path: Path) -> None:
    """Python would keep using it for a module rewritten within a second at the same size."""
    cache = path.parent / "__pycache__"
    if path.suffix == ".py" and not cache.is_symlink():
        for cached in cache.glob(f"{path.stem}.*.pyc"):
            cached.unlink(missing_ok=True)


def _names(ledger: Ledger) -> set[str]:
    return {name for names in ledger.values() for name in names}


def _ledger_text(groups: Ledger) -> str:
    return json.dumps({"format": 1, "files": groups}, indent=1, sort_keys=True) + "\n"
