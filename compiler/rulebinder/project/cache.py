"""Keeps what was made from a pack in the user's cache folder, for as long as the pack and the compiler are the same."""

from __future__ import annotations

import hashlib
import os
import pickle
import stat
import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Generic, TypeVar

from ..assets import bundled
from ..frontend.overlays.layers import PackFiles
from ..frontend.overlays.lock import Remote
from .disk import cache_folder, write_whole
from .library import Folders

T = TypeVar("T")
MOST_ENTRIES = 32
_Lookup = tuple[str | Remote, str, bytes | None]
"""A reference in `extends`, the pack that made it, and the digest of what it led to."""


def _is_private() -> bool:
    """Entries are code, so a folder that anyone else can write to is not used. Windows keeps each user's apart."""
    if sys.platform == "win32":
        return True
    status = cache_folder().stat()
    return status.st_uid == os.geteuid() and not status.st_mode & (stat.S_IWGRP | stat.S_IWOTH)


def _digest(*parts: object) -> bytes:
    return hashlib.sha256(repr(parts).encode()).digest()


def _contents(files: dict[str, bytes]) -> list[tuple[str, bytes]]:
    return sorted((name, hashlib.sha256(data).digest()) for name, data in files.items())


def _pack_digest(pack: PackFiles | None) -> bytes | None:
    if pack is None:
        return None
    contents = _contents(pack.files), _contents(pack.notices)
    return _digest(pack.key, pack.folder, contents, pack.unreadable, pack.too_large, pack.lock)


@cache
def _compiler_digest() -> bytes:
    paths = [path for path in bundled.SOURCE.rglob("*.*") if path.suffix in (".py", ".jinja", ".lark")]
    paths += [*bundled.SCHEMAS.glob("*.json"), *bundled.SOURCE.glob("frontend/checking/*.yaml")]
    return _digest(sys.version, _contents({str(path): path.read_bytes() for path in paths}))


@dataclass
class _Recording(Folders):
    """Notes what each `extends` led to, since an entry is good only while they all lead to the same."""

    lookups: list[_Lookup] = field(default_factory=list)

    def find(self, reference: str | Remote, beside: PackFiles) -> PackFiles | None:
        found = super().find(reference, beside)
        self.lookups.append((reference, beside.key, _pack_digest(found)))
        return found


class Entry(Generic[T]):
    """The place for one `kind` of result from a pack and those laid on it. Anything wrong with it counts as a miss.

    What is stored must have been compiled from these very `packs`, with their bases from `library`.
    """

    def __init__(self, packs: Sequence[PackFiles], kind: str) -> None:
        self.library = _Recording()
        self.name = _digest(kind, [pack.key for pack in packs]).hex()
        self.inputs = _digest(_compiler_digest(), [_pack_digest(pack) for pack in packs])

    def load(self) -> T | None:
        try:
            data = (cache_folder() / self.name).read_bytes() if _is_private() else b""
        except (OSError, RuntimeError):
            return None
        seal, body = data[:32], memoryview(data)[32:]
        if seal != self._seal(body):
            return None
        lookups, value = pickle.loads(body)
        for reference, beside, digest in lookups:
            if _pack_digest(Folders().find(reference, PackFiles(beside, "", {}))) != digest:
                return None
        kept: T = value
        return kept

    def store(self, value: T) -> T:
        if any(isinstance(each, Remote) and each.address.private_url for each, _, _ in self.library.lookups):
            return value  # An entry holds the text of pack.yaml, and so would hold the password.
        with suppress(OSError, RuntimeError):
            cache_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
            if _is_private():
                body = pickle.dumps((self.library.lookups, value), pickle.HIGHEST_PROTOCOL)
                write_whole(cache_folder() / self.name, self._seal(body) + body)
                for old in sorted(cache_folder().glob("?" * 64), key=os.path.getmtime)[:-MOST_ENTRIES]:
                    old.unlink()
        return value

    def _seal(self, body: Any) -> bytes:
        """It fits only an entry that is whole, and was made from the same inputs."""
        return _digest(self.inputs, hashlib.sha256(body).digest())
