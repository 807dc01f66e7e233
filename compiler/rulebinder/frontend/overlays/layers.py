"""One pack's own files, read and gathered into a single tree."""

from __future__ import annotations

import re
import shlex
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import PurePath
from typing import Literal, Protocol

from ...diagnostics import Report, Source, Span
from ...diagnostics.progress import tracked
from ...diagnostics.suggestions import closest
from ...model.sections import FILE_KEYS, SECTIONS
from ..file_names import IGNORE, MANIFEST, is_manifest
from ..reading.decoding import decode
from ..reading.nodes import Invalid, Mapping, Node, Scalar, plain
from ..reading.yaml_tree import read_yaml
from ..schema.validation import validate
from .listing import rules_in
from .lock import Lock, Pin, Pins, Remote, content_hash, read_lock
from .references import Address

FORMAT = 1
_MOST_FOREIGN_KEYS = 100
"""Looking for slips among more keys than this would be slow."""


@dataclass(frozen=True)
class PackFiles:
    """A pack as bytes. `key` tells packs apart, and `folder` is how the user would name it."""

    key: str
    folder: str
    files: dict[str, bytes]
    unreadable: dict[str, str] = field(default_factory=dict)
    """Files that could not be read, with the reason."""
    lock: bytes | None = None
    too_large: str = ""
    """The limit that stopped the folder from being read to its end."""
    notices: dict[str, bytes] = field(default_factory=dict)
    """Its licence files, by name."""
    origin: Literal["folder", "bundled", "fetched"] = "folder"
    inside: str = ""
    """For a fetched pack, its folder within the repository."""
    address: Address | None = None
    """For a fetched pack, the URL that led to its repository."""
    pins_above: Pins = field(default_factory=dict)
    """From the locks of the packs that extend this one. They come before its own."""
    refusal: str = ""
    """Why the pack that was asked for cannot be had."""

    @classmethod
    def refused(cls, reason: str) -> PackFiles:
        return cls("", "", {}, refusal=reason)

    @property
    def name(self) -> str:
        """That of its folder, which for a bundled pack is its id."""
        return PurePath(self.key).name

    @cached_property
    def own_pins(self) -> Pins:
        return (read_lock(self.lock) or Lock()).bases

    @property
    def pins(self) -> Pins:
        return self.own_pins | self.pins_above

    @cached_property
    def as_pin(self) -> Pin:
        return Pin(content_hash(self.files))

    def command(self, name: str) -> str:
        """What to type to run a command on this pack."""
        return f"rulebinder {name} {shlex.quote(self.folder)}"

    def source(self, name: str) -> Source:
        return Source(name if self.folder == "." else f"{self.folder}/{name}", "", self.key, name)


class Library(Protocol):
    """Where the packs that a pack extends come from."""

    def find(self, reference: str | Remote, beside: PackFiles) -> PackFiles | None: ...

    def ids(self, beside: PackFiles) -> list[str]:
        """What `extends` may name. An id is there once for each neighbour that has it."""
        ...


@dataclass(eq=False)
class Layer:
    files: PackFiles
    manifest: Mapping
    rules: list[tuple[str, Scalar, Node]] = field(default_factory=list)
    removes: list[Scalar] = field(default_factory=list)
    patches: list[tuple[Scalar, Node]] = field(default_factory=list)
    adds: list[tuple[Scalar, Node]] = field(default_factory=list)
    established: list[tuple[Scalar, Scalar]] = field(default_factory=list)
    """Names that no overlay can have had first, each after the path that holds it."""
    catalog_keys: dict[Scalar, Scalar] = field(default_factory=dict)
    """For the key of each catalog entry, the key of the record that it stands under."""
    ancestors: set[str] = field(default_factory=set)
    """The keys of every pack that this one builds on."""

    @property
    def key(self) -> str:
        return self.files.key

    @property
    def id(self) -> str:
        return self.manifest.text("id", self.files.folder)

    def knows(self, key: str) -> bool:
        """Whether a pack is this one, or one that it builds on."""
        return key == self.files.key or key in self.ancestors


def outermost(layers: list[Layer]) -> list[Layer]:
    """Those that none of the others builds on."""
    return [layer for layer in layers if not any(layer.key in other.ancestors for other in layers)]


Reader = Callable[[PackFiles, str, bool, Report], list[Mapping] | None]
"""`read_file`, or something that stands in for it."""


def read_layer(files: PackFiles, report: Report, read: Reader | None = None) -> Layer:
    manifest = min(filter(is_manifest, files.files), key=str.swapcase, default=MANIFEST)
    layer = Layer(files, Mapping(Span(files.source(manifest), 0, 0), damaged=True))
    for name, reason in files.unreadable.items():
        report.error("unreadable", f"this cannot be read: {reason}", Span(files.source(name), 0, 0))
    seen: dict[str, Scalar] = {}
    read = read or read_file
    if files.too_large:
        report.halt(files.too_large, layer.manifest.span, "split it into packs, or move out what is not rules")
    for name in tracked("Reading files", sorted(files.files)):
        if report.halted or (documents := read(files, name, name == manifest, report)) is None:
            return layer
        if name == manifest and documents:
            layer.manifest = documents[0]
        for document in documents:
            report.expansion.add(document.aliased, document.span)
            _gather(layer, document, seen, report)
    # File names mean nothing, so changes run in an order that comes from their content.
    layer.patches.sort(key=lambda patch: (patch[0].text.count("."), "*" not in patch[0].text, patch[0].text))
    layer.adds.sort(key=lambda add: (add[0].text.split()[:1], " " in add[0].text, add[0].text, str(plain(add[1]))))
    return layer


def read_file(files: PackFiles, name: str, is_manifest: bool, report: Report) -> list[Mapping] | None:
    """A file's documents, validated, or None if it says that the pack is of a newer format."""
    source = decode(files.files[name], files.source(name), report)
    documents = read_yaml(source, report)
    if documents == [] and is_manifest:
        documents = [Mapping(Span(source, 0, 0))]
    found: list[Mapping] = []
    for document in documents or ():
        if not isinstance(document, Mapping):
            if not isinstance(document, Invalid):
                hint = "start with a section, such as `actions:`"
                report.error("wrong-shape", "a rules file is a mapping of sections", document.span, hint)
            found.append(Mapping(document.span, damaged=True))
            continue
        heads = is_manifest and not found
        if heads and not _known_format(document, report):
            return None
        if not is_manifest and _is_foreign(document):
            key, _ = next(iter(document.pairs()))
            hint = f"if another program reads this file, put its path on a line of `{IGNORE}`, beside pack.yaml"
            hint += f"\nrules go under {', '.join(FILE_KEYS)}"
            report.error("unknown-key", f"`{key.text}` is no section, and this file has none", key.span, hint)
            report.spelling.unread_words |= set(re.findall(r"\w+", source.text))
            found.append(Mapping(document.span, damaged=True))
            continue
        validate(document, "pack.schema.json" if heads else "rules.schema.json", report, unexpanded=True)
        found.append(document)
    return found


def _is_foreign(document: Mapping) -> bool:
    """No key is a section or a slip for one, as in a `docker-compose.yml`."""
    keys = list(document.values)
    if document.damaged or not 0 < len(keys) <= _MOST_FOREIGN_KEYS:
        return False
    return not any(key in FILE_KEYS or closest(key, FILE_KEYS) for key in keys)


def _known_format(manifest: Mapping, report: Report) -> bool:
    written = manifest.text("format")
    if written.isascii() and written.isdigit() and len(written) < 9 and int(written) > FORMAT:
        message = f"this pack has format {written}, and this Rulebinder reads format {FORMAT}"
        report.error("newer-format", message, manifest.values["format"].span, "upgrade Rulebinder")
        return False
    return True


def _gather(layer: Layer, document: Mapping, seen: dict[str, Scalar], report: Report) -> None:
    def is_first(name: str, key: Scalar, what: str) -> bool:
        if (first := seen.setdefault(name, key)) is not key:
            report.error("duplicate", what, key.span, "keep one of them", (("the other one", first.span),))
        return first is key

    for path, key, node in rules_in(document):
        if is_first(path, key, f"the {SECTIONS[path.partition('.')[0]]} `{key.text}` is defined twice"):
            layer.rules.append((path, key, node))
    for record, entries in document.entries("catalog"):
        layer.catalog_keys |= dict.fromkeys(entries.keys.values(), record)
    for key, node in document.child("patch").pairs():
        if is_first(f"patch {key.text}", key, f"`{key.text}` is patched twice"):
            layer.patches.append((key, node))
    layer.adds += document.child("add").pairs()
    layer.removes += document.scalars("remove")
    lists = document.child("established")
    layer.established += ((holder, name) for holder in lists.keys.values() for name in lists.scalars(holder.text))
