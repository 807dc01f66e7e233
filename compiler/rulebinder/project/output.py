"""Brings an output folder in step with what was generated, touching only files that a build wrote.

One build writes at a time. It drafts every file in a scratch folder, claims the new names in the ledger, and only then
moves the drafts into place. So a full disk changes nothing, and a build that is cut short leaves whole files, all
accounted for: a claim whose draft is still there was never made good, and the next build withdraws it.
"""

from __future__ import annotations

import hashlib
import os
import re
import shutil
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath

from ..frontend.file_names import is_device
from .disk import locked
from .folders import is_pack
from .ledger import Ledger, read_ledger
from .shared_runtime import SHARED, digest, is_old_runtime, runtime_files, set_aside

LEDGER, SITE_LEDGER = ".rulebinder.json", ".rulebinder-site.json"
_PACKAGE_MARKERS = {"__init__.py": '"""Rules compiled by Rulebinder."""\n', "py.typed": ""}
"""Once the user has put anything else in one of these, it is theirs."""
_PACKAGE_NAME = re.compile(r"(docs/\w+|\w+(/explained)?)/[\w-]+\.(py|md)|__init__\.py|py\.typed", re.ASCII)
_SITE_NAME = re.compile(r"(\w[\w-]*/)*\w[\w.-]*\.(html|css|js|json|svg|txt)", re.ASCII)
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


class Output:
    """`groups` holds the files of each pack.

    A `package` also gets the runtime and an `__init__.py`. Any other folder is a web site, and holds only `groups`.
    `sources` has the folder of each pack that is being built, and `own` names those that belong to the project around
    the output folder. When a package is `complete`, the output of such a pack is left over once that pack is gone.
    """

    def __init__(
        self,
        folder: Path,
        groups: dict[str, Files],
        complete: bool,
        package: bool = True,
        sources: dict[str, Path] | None = None,
        own: Iterable[str] = (),
    ) -> None:
        self.folder, self.groups, self.complete, self.package = folder, groups, complete, package
        self.sources, self.own = {id: path.resolve() for id, path in (sources or {}).items()}, list(own)
        self.ledger, self.allowed = (LEDGER, _PACKAGE_NAME) if package else (SITE_LEDGER, _SITE_NAME)
        self.drafts = folder / f"{self.ledger.removesuffix('.json')}-drafts"
        for name in (name for files in groups.values() for name in files):
            if not self.allowed.fullmatch(name) or any(map(is_device, name.split("/"))):
                raise OutputError(f"{name!r} is not a name that a generated file may have")

    def difference(self) -> Difference:
        """Where a pack came from makes no difference to whether its output is up to date."""
        before = self._read_ledger()
        files, owned, after = self._plan(before)
        return self._compare(files, owned, replace(after, sources=before.sources))

    def write(self) -> Difference:
        self.folder.mkdir(parents=True, exist_ok=True)
        with locked(self.folder):
            self._refuse_links([self.ledger, self.drafts.name])
            self._clear_drafts()
            before = self._read_ledger()
            files, owned, after = self._plan(before)
            if found := self._compare(files, owned, after):
                differing = {*found.stale, *found.missing}
                changed = {name: text for name, text in files.items() if name in differing}
                self._refuse_links([*changed, *found.left_over])
                self._refuse_foreign([name for name in found.stale if name != self.ledger], owned)
                try:
                    self._replace(changed, found.left_over, before, after)
                finally:
                    self._clear_drafts()
        return found

    def paths(self) -> list[Path]:
        """Every file that builds have written."""
        return [self.folder / name for name in (self.ledger, *self._read_ledger().names)]

    def _plan(self, before: Ledger) -> tuple[Files, set[str], Ledger]:
        """The files that should be there in the order of writing, those that builds own, and the ledger to be."""
        if self.package:
            return self._plan_package(before)
        kept = {} if self.complete else before.files
        return _files_of(self.groups), before.names, Ledger(kept | _names_of(self.groups))

    def _plan_package(self, before: Ledger) -> tuple[Files, set[str], Ledger]:
        runtime = runtime_files()
        markers = {
            name: text
            for name, text in _PACKAGE_MARKERS.items()
            if self._holds(name, text) or not os.path.lexists(self.folder / name)
        }
        groups = self.groups | {SHARED: runtime | markers}
        kept = {id: names for id, names in before.files.items() if id not in groups and self._stays(id, before)}
        modules = self._read(name for id in kept if not is_old_runtime(id) for name in kept[id] if name.endswith(".py"))
        kept = {id: kept[id] for id in kept if not is_old_runtime(id) or any(id in text for text in modules.values())}
        first: Files = {}
        if modules and before.runtime != digest(runtime):
            old = self._read(name for name in before.files.get(SHARED, ()) if name.startswith(f"{SHARED}/"))
            name, copy, changed = set_aside(old, modules)
            if old and changed and old != runtime:
                first, kept[name] = copy | changed, sorted(copy)
        sources = {
            id: way for id, way in before.sources.items() if id in kept or self._source(way) == self.sources.get(id)
        }
        sources |= {id: Path(os.path.relpath(self.sources[id], self.folder.resolve())).as_posix() for id in self.own}
        after = Ledger(kept | _names_of(groups), sources, digest(runtime))
        return first | _files_of(groups), before.names - _PACKAGE_MARKERS.keys(), after

    def _stays(self, id: str, before: Ledger) -> bool:
        """Output goes only if its pack is known to be gone or to have a new id, or the user has deleted all of it."""
        if self.complete and id in before.sources:
            source = self._source(before.sources[id])
            if not is_pack(source) or source in self.sources.values():
                return False
        return any(os.path.lexists(self.folder / name) for name in before.files[id])

    def _source(self, way: str) -> Path:
        return Path(os.path.realpath(self.folder.resolve() / way))

    def _read(self, names: Iterable[str]) -> Files:
        """Those that are there. Nothing is read through a link, since it might be copied."""
        root = self.folder.resolve()
        paths = {name: root / name for name in names if os.path.realpath(root / name) == str(root / name)}
        return {name: path.read_text("utf-8", "replace") for name, path in paths.items() if path.is_file()}

    def _compare(self, files: Files, owned: set[str], after: Ledger) -> Difference:
        found = Difference()
        for name, text in sorted({**files, self.ledger: after.text}.items()):
            if not self._holds(name, text):
                (found.stale if os.path.lexists(self.folder / name) else found.missing).append(name)
        gone = ((name, self.folder / name) for name in sorted(owned - after.names))
        found.left_over = [name for name, path in gone if path.is_file() and not path.is_symlink()]
        return found

    def _holds(self, name: str, text: str) -> bool:
        path = self.folder / name
        return path.is_file() and path.read_bytes().replace(b"\r\n", b"\n") == text.encode()

    def _read_ledger(self) -> Ledger:
        return read_ledger(self.folder / self.ledger, self.allowed)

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

    def _draft_ledger(self, name: str, ledger: Ledger) -> Path:
        with (self.drafts / name).open("xb") as file:
            file.write(ledger.text.encode())
            file.flush()
            os.fsync(file.fileno())  # Any other file that a power cut empties is simply stale.
        return self.drafts / name

    def _replace(self, files: Files, left_over: list[str], before: Ledger, after: Ledger) -> None:
        self.drafts.mkdir()
        owned = before.names
        drafts = {name: self._draft(name, name not in owned) for name in files}
        for name, draft in drafts.items():
            draft.write_bytes(files[name].encode())
        old, new = before.files, after.files
        both = replace(before, files={group: sorted({*old.get(group, ()), *new.get(group, ())}) for group in old | new})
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
        if not self._holds(self.ledger, after.text):
            final.replace(self.folder / self.ledger)

    def _clear_drafts(self) -> None:
        if not self.drafts.exists():
            return
        claimed, waiting = self._read_ledger(), set(self.drafts.iterdir())
        written = {
            group: [name for name in names if self._draft(name, True) not in waiting]
            for group, names in claimed.files.items()
        }
        if written != claimed.files:
            (self.drafts / "written").unlink(missing_ok=True)
            kept = {group: names for group, names in written.items() if names}
            self._draft_ledger("written", replace(claimed, files=kept)).replace(self.folder / self.ledger)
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


def _files_of(groups: dict[str, Files]) -> Files:
    return {name: text for files in groups.values() for name, text in files.items()}


def _names_of(groups: dict[str, Files]) -> dict[str, list[str]]:
    return {group: sorted(files) for group, files in groups.items()}
