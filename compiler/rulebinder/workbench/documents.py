"""The files that the page may see: the pack's own YAML, which it can change, and that of the bases, which it cannot.

One of the pack's own goes by its name in the pack. A base's goes by `/ID/NAME`. No other name leads anywhere.
"""

from __future__ import annotations

import codecs
import os
import re
from pathlib import Path
from typing import NamedTuple

from ..diagnostics import limits
from ..editor.workspace import Texts, Unsaved, root_of
from ..frontend.file_names import is_device, is_meant_as_manifest
from ..frontend.overlays.assembly import with_bases
from ..frontend.overlays.layers import PackFiles
from ..frontend.reading.decoding import any_text
from ..project.disk import locked, write_whole
from ..project.folders import id_of, read_pack
from .drafts import Draft, Drafts, stamp
from .refusals import Refusal

_NEW_NAME = re.compile(r"(\w[\w -]{0,60}/){0,6}\w[\w -]{0,60}\.yaml")


class Document(NamedTuple):
    """`stamp` is that of `text`, and `disk` that of the file. `base` is what `disk` was when the editing began."""

    name: str
    text: str
    stamp: str
    disk: str
    base: str
    unsaved: bool
    writable: bool


def _base_files(packs: list[PackFiles]) -> dict[str, Path]:
    named = ((id_of(Path(each.key)), each) for each in packs)
    return {f"/{id}/{name}": Path(each.key, name) for id, each in named for name in sorted(each.files)}


class Documents:
    def __init__(self, root: Path, home: Path) -> None:
        self.root, self.drafts = root.resolve(), Drafts(home, root.resolve(), id_of(root))
        pack = read_pack(self.root)
        self.writable = pack.origin == "folder"
        self.drafts.follow_a_move(pack.files)

    def texts(self) -> Texts:
        return {self.root / name: draft.text for name, draft in self.drafts.all().items()}

    def bases(self) -> dict[str, Path]:
        library = Unsaved(self.texts())
        return _base_files(with_bases(library.pack(self.root), library)[-2::-1])

    def name_of(self, path: Path, bases: dict[str, Path]) -> str | None:
        if root_of(path, self.texts()) == self.root:
            return path.relative_to(self.root).as_posix()
        return next((name for name, each in bases.items() if each == path), None)

    def own(self) -> list[Document]:
        on_disk, drafts = read_pack(self.root).files, self.drafts.all()
        return [self._document(name, on_disk.get(name), drafts.get(name)) for name in sorted({*on_disk, *drafts})]

    def _document(self, name: str, data: bytes | None, draft: Draft | None) -> Document:
        text, disk = draft.text if draft else any_text(data or b""), stamp(data)
        return Document(name, text, stamp(text), disk, draft.base if draft else disk, bool(draft), self.writable)

    def read(self, name: str) -> Document:
        if name.startswith("/") and (path := self.bases().get(name)):
            return self._document(name, path.read_bytes(), None)._replace(writable=False)
        data, draft = read_pack(self.root).files.get(name), self.drafts.all().get(name)
        if data is None and draft is None:
            raise Refusal(f"{name} is not a file of this pack.", 404)
        return self._document(name, data, draft)

    def _on_disk(self, name: str) -> bytes | None:
        """Also refuses any name that the pack may not write to."""
        if not self.writable or name.startswith("/"):
            raise Refusal(
                "This file belongs to a base, which cannot be changed here. Patch it from a pack of your own.", 403
            )
        if (data := (on_disk := read_pack(self.root).files).get(name)) is not None:
            return data
        path, drafts = self.root / name, self.drafts.all()
        if name not in drafts and (
            is_meant_as_manifest(path.name) or name.lower() in map(str.lower, [*on_disk, *drafts])
        ):
            raise Refusal(f"The name {name} is taken. Choose another.")
        if name not in drafts and (not _NEW_NAME.fullmatch(name) or any(map(is_device, name.split("/")))):
            raise Refusal("A file's name is made of letters, digits, spaces, - and _, and ends in .yaml.")
        is_inside = root_of(path, self.texts()) == self.root or not self.root.exists()
        if os.path.lexists(path) or Path(os.path.realpath(path)) != path or not is_inside:
            raise Refusal(f"{name} would not be one of this pack's files. Choose another name.", 403)
        return None

    def edit(self, name: str, text: str, previous: str, base: str) -> Document:
        """Keeps unsaved text. `previous` is the stamp of the text that it was made from."""
        data, draft = self._on_disk(name), self.drafts.all().get(name)
        if len(text.encode()) > limits.FILE_BYTES:
            raise Refusal(f"A file holds at most {limits.FILE_BYTES:,} bytes.", 413)
        if draft and stamp(draft.text) not in (previous, stamp(text)):
            theirs = self._document(name, data, draft)._asdict()
            raise Refusal(f"{name} has been edited in another window.", 409, theirs=theirs)
        if data is not None and text == any_text(data):
            self.drafts.drop(name)
        else:
            self.drafts.keep(name, Draft(text, base))
        return self.read(name)

    def save(self, name: str) -> Document:
        if not self.root.exists():
            raise Refusal(
                "The pack's folder has been moved or deleted. Your text is kept: serve the pack where it is now."
            )
        with locked(self.root):
            data, draft = self._on_disk(name), self.drafts.all().get(name)
            if draft is None:
                return self.read(name)
            if stamp(data) != draft.base:
                what = "deleted" if data is None else "changed"
                theirs = self._document(name, data, None)._asdict()
                raise Refusal(f"{name} has been {what} on disk since you began to edit it.", 409, theirs=theirs)
            path = (self.root / name).resolve()  # A link within the pack stays a link.
            if data is not None and not os.access(path, os.W_OK):
                raise Refusal(f"{name} is read-only. Your text is kept, unsaved.", 403)
            write_whole(path, _as_it_was_kept(draft.text, data or b""), is_precious=True)
            self.drafts.drop(name)
        return self.read(name)

    def discard(self, name: str) -> None:
        self.drafts.drop(name)


def _as_it_was_kept(text: str, old: bytes) -> bytes:
    """In UTF-8, with the line endings and any byte order mark that the file had."""
    ending = "\r\n" if 2 * old.count(b"\r") > old.count(b"\n") else "\n"
    return text.replace("\n", ending).encode("utf-8-sig" if old.startswith(codecs.BOM_UTF8) else "utf-8")
