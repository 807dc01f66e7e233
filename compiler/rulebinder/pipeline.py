"""The stages of the compiler, in order. Nothing here touches the disk or the terminal."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from .checking.pack import check_pack
from .checking.unit import Unit
from .diagnostics import Diagnostic, Report, Source, Span
from .model.rules import Pack
from .overlays.bases import Stack
from .overlays.blame import blamed
from .overlays.layers import Layer, Library, PackFiles
from .overlays.merge import Merged, merge
from .overlays.templates import expand
from .overlays.upstream import check_upstream
from .reading.nodes import Mapping


@dataclass
class Compiled:
    """A pack that has no errors. `layers` are the packs in it, bases first."""

    unit: Unit
    layers: list[Layer]
    merged: Merged
    tree: Mapping
    library: Library
    _bases: dict[str, Compiled | None] = field(default_factory=dict)

    @property
    def pack(self) -> Pack:
        return self.unit.pack

    def base(self, key: str) -> Compiled | None:
        """One of the layers, compiled without those above it."""
        if key not in self._bases:
            files = next(layer.files for layer in self.layers if layer.key == key)
            self._bases[key] = compile_pack(files, self.library)[0]
        return self._bases[key]


def compile_pack(
    files: PackFiles, library: Library, extras: Sequence[PackFiles] = ()
) -> tuple[Compiled | None, list[Diagnostic]]:
    """`extras` are laid on top, as if by a pack that extended them all."""
    report = Report()
    stack = Stack(library, report)
    top = stack.load(files)  # Reads the YAML of the pack and its bases, and validates it by schema.
    layers = _with_extras(stack, top, extras)
    if not stack.sound:
        return None, report.diagnostics
    merged = merge(layers, report)
    tree = expand(merged, report)  # Fills in templates, and validates what they and the overlays changed.
    unit = check_pack(top.manifest, tree, merged, report)  # Parses expressions; checks names, types and effects.
    for layer in (top, *(stack.layers[extra.key] for extra in extras)):
        check_upstream(layer, merged, report)
    compiled = Compiled(unit, layers, merged, tree, library)
    return (None, _placed(report.diagnostics, compiled)) if report.failed else (compiled, report.diagnostics)


def _with_extras(stack: Stack, top: Layer, extras: Sequence[PackFiles]) -> list[Layer]:
    for extra in extras:
        layer = stack.load(extra)
        if not layer.ancestors and layer.key not in {top.key, *top.ancestors}:
            layer.ancestors = {top.key, *top.ancestors}
    layers = list(stack.layers.values())
    if extras:
        manifest = Mapping(Span(Source("--with", "", "--with"), 0, 0))
        layers.append(Layer(PackFiles("--with", "--with", {}), manifest, ancestors=set(stack.layers)))
    return layers


def _placed(diagnostics: list[Diagnostic], compiled: Compiled) -> list[Diagnostic]:
    """An error in a base pack stays there only if the base has errors by itself."""
    report, bases = Report(), {layer.key for layer in compiled.layers[:-1]}
    for found in diagnostics:
        key = found.span.source.pack
        caused = found.severity == "error" and found.code != "conflict" and key in bases and compiled.base(key)
        report.add(blamed(found, compiled.merged, compiled.pack) if caused else found)
    return report.diagnostics
