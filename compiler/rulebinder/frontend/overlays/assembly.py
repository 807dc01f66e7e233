"""Reads a pack with its bases, and makes one tree of them."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ...diagnostics import Report, Source, Span
from ..file_names import MANIFEST, is_manifest
from ..reading.nodes import Mapping
from .bases import Stack
from .changes import Merged
from .layers import Layer, Library, PackFiles, Reader
from .lock import Remote
from .merge import merge
from .templates import expand


class Assembled(NamedTuple):
    """The one tree that a pack and its bases come to. `tops` are the pack itself and those laid on it."""

    tops: list[Layer]
    layers: list[Layer]
    merged: Merged
    tree: Mapping


def assemble(
    files: PackFiles, library: Library, report: Report, extras: Sequence[PackFiles] = (), read: Reader | None = None
) -> Assembled | None:
    """None if a base is missing or a limit is passed, which makes checking pointless."""
    stack = Stack(library, report, read)
    top = stack.load(files)  # Reads the YAML of the pack and its bases, and validates it by schema.
    layers = _with_extras(stack, top, extras)
    if not stack.sound or report.halted:
        return None
    merged = merge(layers, report)
    tree = expand(merged, report)  # Fills in templates, and validates what they and the overlays changed.
    if report.halted:
        return None
    return Assembled([top, *(stack.layers[extra.key] for extra in extras)], layers, merged, tree)


def without_own_rules(top: Layer) -> PackFiles:
    """A pack that only joins the same bases, and so shows what they come to by themselves."""
    manifest = {"format": 1, "id": top.id, "extends": [each.text for each in top.manifest.scalars("extends")]}
    return replace(top.files, files={MANIFEST: json.dumps(manifest).encode()})


def with_bases(files: PackFiles, library: Library, report: Report | None = None) -> list[PackFiles]:
    """Those of a pack's bases that can be found, and then the pack. Only manifests are parsed, so it is quick."""
    manifests = _Manifests(library)
    stack = Stack(manifests, report or Report())
    stack.load(manifests.only(files))
    return [manifests.whole[key] for key in stack.layers]


@dataclass
class _Manifests:
    library: Library
    whole: dict[str, PackFiles] = field(default_factory=dict)

    def only(self, files: PackFiles) -> PackFiles:
        self.whole[files.key] = files
        # The hash of the rest lets two versions of one pack be told apart.
        manifests = {name: data for name, data in files.files.items() if is_manifest(name)}
        return replace(files, files=manifests | {"rest.yaml": f"# {files.as_pin.content}".encode()}, unreadable={})

    def find(self, reference: str | Remote, beside: PackFiles) -> PackFiles | None:
        found = self.library.find(reference, beside)
        return found and self.only(found)

    def ids(self, beside: PackFiles) -> list[str]:
        return []


def _with_extras(stack: Stack, top: Layer, extras: Sequence[PackFiles]) -> list[Layer]:
    for extra in extras:
        layer = stack.load(replace(extra, pins_above=top.files.pins))
        if not layer.ancestors and layer.key not in {top.key, *top.ancestors}:
            layer.ancestors = {top.key, *top.ancestors}
    layers = list(stack.layers.values())
    if extras:
        manifest = Mapping(Span(Source("--with", "", "--with"), 0, 0))
        layers.append(Layer(PackFiles("--with", "--with", {}), manifest, ancestors=set(stack.layers)))
    return layers
