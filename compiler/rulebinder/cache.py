"""Keeps a checked pack and its compiled code in the user's cache folder, so that `eval` and `odds` start quickly."""

from __future__ import annotations

import hashlib
import marshal
import os
import pickle
import stat
import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from . import bundled
from .checking.unit import Unit
from .diagnostics import Diagnostic
from .disk import write_whole
from .folders import Folders, read_pack
from .ir.variants import Lowered, Variant
from .overlays.layers import PackFiles
from .running.loading import Code

MOST_ENTRIES = 32
Lookup = tuple[str, str, bytes | None]
"""A reference in `extends`, the pack that made it, and the digest of what it led to."""


def folder() -> Path:
    chosen = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA")
    return (Path(chosen) if chosen and os.path.isabs(chosen) else Path.home() / ".cache") / "rulebinder"


def _is_private() -> bool:
    """Entries are code, so a folder that anyone else can write to is not used. Windows keeps each user's apart."""
    if sys.platform == "win32":
        return True
    status = folder().stat()
    return status.st_uid == os.geteuid() and not status.st_mode & (stat.S_IWGRP | stat.S_IWOTH)


def _digest(*parts: object) -> bytes:
    return hashlib.sha256(repr(parts).encode()).digest()


def _pack_digest(files: PackFiles | None) -> bytes | None:
    if files is None:
        return None
    return _digest(files.key, files.folder, sorted(files.files.items()), files.unreadable, files.lock)


@cache
def _compiler_digest() -> bytes:
    sources = [path for kind in ("py", "jinja", "lark") for path in Path(__file__).parent.rglob(f"*.{kind}")]
    sources += [*bundled.SCHEMAS.glob("*.json"), *Path(__file__).parent.glob("checking/*.yaml")]
    return _digest(sys.version, [path.read_bytes() for path in sorted(sources)])


@dataclass
class Recording(Folders):
    """Notes what each `extends` led to, since a cached pack is good only while they all lead to the same."""

    lookups: list[Lookup] = field(default_factory=list)

    def find(self, reference: str, beside: PackFiles) -> PackFiles | None:
        found = super().find(reference, beside)
        self.lookups.append((reference, beside.key, _pack_digest(found)))
        return found


@dataclass
class Prepared:
    unit: Unit
    warnings: list[Diagnostic]
    code: Code


class Entry:
    """The place in the cache for a pack as it now stands. Anything wrong with it counts as a miss."""

    def __init__(self, packs: Sequence[Path], variant: Variant) -> None:
        self.variant = variant
        self.name = _digest(_compiler_digest(), variant, [_pack_digest(read_pack(pack)) for pack in packs]).hex()

    def load(self) -> Prepared | None:
        try:
            data = (folder() / self.name).read_bytes() if _is_private() else b""
        except (OSError, RuntimeError):
            return None
        if hashlib.sha256(data[32:]).digest() != data[:32]:
            return None
        lookups, unit, warnings, callees, code = pickle.loads(data[32:])
        for reference, beside, digest in lookups:
            if _pack_digest(Folders().find(reference, PackFiles(beside, "", {}))) != digest:
                return None
        return Prepared(unit, warnings, Code(self.variant, callees, {}, marshal.loads(code)))

    def store(self, unit: Unit, warnings: list[Diagnostic], lookups: list[Lookup]) -> Prepared:
        code = Code.of(Lowered(unit.pack), "odds" if self.variant == "odds" else "play")
        files = {name: code.file(name) for name in code.files if self.variant == "explained" or "/" not in name}
        unit.keep_only_what_scripts_need()
        with suppress(OSError, RuntimeError):
            data = pickle.dumps((lookups, unit, warnings, code.callees, marshal.dumps(files)), pickle.HIGHEST_PROTOCOL)
            folder().mkdir(mode=0o700, parents=True, exist_ok=True)
            if _is_private():
                write_whole(folder() / self.name, hashlib.sha256(data).digest() + data)
                for old in sorted(folder().glob("?" * 64), key=os.path.getmtime)[:-MOST_ENTRIES]:
                    old.unlink()
        return Prepared(unit, warnings, code)
