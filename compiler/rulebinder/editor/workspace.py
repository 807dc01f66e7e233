"""The packs on disk, with the editor's unsaved text in place of their files."""

from __future__ import annotations

import os
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from ..diagnostics import Diagnostic, Span
from ..frontend.file_names import is_manifest, is_rules
from ..frontend.overlays.assembly import with_bases
from ..frontend.overlays.layers import PackFiles
from ..frontend.overlays.lock import Remote
from ..pipeline import Compiled, placed
from ..project.folders import ignored_in, is_pack, read_pack
from ..project.library import Folders
from .incremental import Run, recompile
from .index import Index
from .memory import Memory
from .mending import readable

Texts = dict[Path, str]
_MOST_FOLDERS = 5_000


def path_of(span: Span) -> Path | None:
    """None for what is built in."""
    return Path(span.source.pack, span.source.within) if span.source.pack else None


def root_of(path: Path, texts: Texts) -> Path | None:
    """The folder of the pack that a file is part of."""
    for folder in path.parents if is_rules(path.name) else ():
        if is_pack(folder) or any(each.parent == folder and is_manifest(each.name) for each in texts):
            return folder if ignored_in(folder).isdisjoint([path, *path.parents]) else None
        if folder.name.startswith("."):
            break
    return None


@dataclass
class Unsaved(Folders):
    """A library in which `texts` stand for the files at their paths. With `mend`, broken YAML is blanked out."""

    texts: Texts
    mend: bool = False
    lookups: list[tuple[str | Remote, PackFiles, PackFiles | None]] = field(default_factory=list)

    def pack(self, root: Path) -> PackFiles:
        return self._edited(read_pack(root))

    def find(self, reference: str | Remote, beside: PackFiles) -> PackFiles | None:
        found = super().find(reference, beside)
        self.lookups.append((reference, beside, found and self._edited(found)))
        return self.lookups[-1][2]

    def _edited(self, pack: PackFiles) -> PackFiles:
        root, files = Path(pack.key), dict(pack.files)
        for path, text in self.texts.items():
            if root_of(path, self.texts) == root:
                text = readable(text) if self.mend else text
                files[path.relative_to(root).as_posix()] = text.encode(errors="surrogatepass")
        return replace(pack, files=files)


@dataclass
class Analysis:
    """One pack as it stood at one moment."""

    files: PackFiles
    library: Unsaved
    run: Run
    compiled: Compiled | None

    @cached_property
    def index(self) -> Index | None:
        return Index(self.compiled, self.run.notes) if self.compiled else None

    def is_current(self, files: PackFiles, library: Unsaved) -> bool:
        lookups = self.library.lookups
        return files == self.files and all(library.find(name, beside) == found for name, beside, found in lookups)


class Workspace:
    """Paths are real ones, with links resolved. Each question reads the disk again, so no answer is stale."""

    def __init__(self) -> None:
        self.texts: Texts = {}
        self.folders: list[Path] = []
        self._memories: dict[Path, Memory] = {}
        self._latest: dict[tuple[Path, bool], Analysis] = {}

    def memory(self, root: Path) -> Memory:
        return self._memories.setdefault(root, Memory())

    def open_packs(self) -> list[Path]:
        return sorted({root for path in self.texts if (root := root_of(path, self.texts))})

    def analysis(self, root: Path, mend: bool = False) -> Analysis:
        files = Unsaved(self.texts, mend).pack(root)
        for kept in (self._latest.get((root, mend)), self._latest.get((root, not mend))):
            if kept and kept.is_current(files, Unsaved(self.texts, mend)):
                return kept
        library = Unsaved(self.texts, mend)
        self._latest[root, mend] = Analysis(files, library, *recompile(self.memory(root), files, library))
        return self._latest[root, mend]

    def index(self, root: Path) -> Index | None:
        """Of the pack as far as it can be read, so that one broken line does not hide the rest of its file."""
        return self.analysis(root, mend=True).index

    def recent_index(self, root: Path) -> Index | None:
        """One that may be a few edits old, which is good enough for describing names and costs no compile."""
        kept = (self._latest.get((root, mend)) for mend in (False, True))
        whole = next(
            (each for each in kept if each and each.compiled and not each.run.report.spelling.unread_words), None
        )
        return whole.index if whole else self.index(root)

    def diagnostics(self, root: Path) -> list[Diagnostic]:
        """What `rulebinder check` would say if everything were saved."""
        analysis, sound = self.analysis(root), dict[str, bool]()

        def is_sound(key: str) -> bool:
            if key not in sound and (compiled := analysis.compiled):
                # Where a lock above chooses a base's own bases, it cannot be checked as it lies on disk.
                is_pinned = any(layer.files.address for layer in compiled.layers)
                sound[key] = bool(compiled.base(key)) if is_pinned else not self.analysis(Path(key)).run.report.failed
            return sound[key]

        found = analysis.run.report.diagnostics
        return placed(found, analysis.compiled, is_sound) if analysis.compiled else found

    def packs_that_say(self, word: str) -> Iterator[Path]:
        """The packs that are open or in the editor's folders, and have a word somewhere in their own files."""
        roots = set(self.open_packs())
        for top in self.folders:
            for _, (parent, folders, names) in zip(range(_MOST_FOLDERS), os.walk(top), strict=False):
                folders[:] = [
                    name for name in folders if name[0] != "." and name not in ("node_modules", "site-packages")
                ]
                if any(map(is_manifest, names)):
                    roots.add(Path(parent).resolve())
        for root in sorted(roots):
            if any(word.encode() in data.replace(b"\0", b"") for data in Unsaved(self.texts).pack(root).files.values()):
                yield root

    def builds_on(self, root: Path, base: Path) -> bool:
        library = Unsaved(self.texts)
        return any(files.key == str(base) for files in with_bases(library.pack(root), library))
