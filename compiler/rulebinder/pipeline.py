"""The stages of the compiler, in order. Nothing here touches the disk or the terminal."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from .checking.pack import check_pack
from .checking.unit import Unit
from .constants import check_constants
from .diagnostics import Diagnostic, Report, Source, Span
from .file_names import is_manifest
from .ir.variants import Lowered
from .model.rules import Entry, Pack, Record
from .overlays.bases import Stack
from .overlays.blame import blamed
from .overlays.changes import Merged
from .overlays.layers import Layer, Library, PackFiles
from .overlays.merge import merge
from .overlays.templates import expand
from .overlays.upstream import check_upstream
from .python.package import package_files
from .reading.nodes import Mapping
from .running.loading import Code


@dataclass
class Compiled:
    """A checked pack. `layers` are the packs in it, bases first."""

    unit: Unit
    layers: list[Layer]
    merged: Merged
    tree: Mapping
    library: Library
    _bases: dict[str, Compiled | None] = field(default_factory=dict)

    @property
    def pack(self) -> Pack:
        return self.unit.pack

    @cached_property
    def lowered(self) -> Lowered:
        return Lowered(self.pack)

    @cached_property
    def python(self) -> dict[str, str]:
        """The generated package as it is written out, by file name."""
        return {name: text() for name, text in package_files(self.lowered).items()}

    @cached_property
    def code(self) -> Code:
        """For examples and constraints, most of which reach few of the rules."""
        return Code.of(self.lowered, form="in parts")

    def base(self, key: str) -> Compiled | None:
        """One of the layers, compiled without those above it."""
        if key not in self._bases:
            files = next(layer.files for layer in self.layers if layer.key == key)
            compiled = analyse(files, self.library, report := Report())
            self._bases[key] = None if report.failed else compiled
        return self._bases[key]


class Assembled(NamedTuple):
    """The one tree that a pack and its bases come to. `tops` are the pack itself and those laid on it."""

    tops: list[Layer]
    layers: list[Layer]
    merged: Merged
    tree: Mapping


def compile_pack(
    files: PackFiles, library: Library, extras: Sequence[PackFiles] = ()
) -> tuple[Compiled | None, list[Diagnostic]]:
    """`extras` are laid on top, as if by a pack that extended them all."""
    report = Report()
    compiled = analyse(files, library, report, extras)
    if compiled is None or not report.failed:
        return compiled, report.diagnostics
    return None, placed(report.diagnostics, compiled, lambda key: compiled.base(key) is not None)


def assemble(files: PackFiles, library: Library, report: Report, extras: Sequence[PackFiles] = ()) -> Assembled | None:
    """None if a base is missing or a limit is passed, which makes checking pointless."""
    stack = Stack(library, report)
    top = stack.load(files)  # Reads the YAML of the pack and its bases, and validates it by schema.
    layers = _with_extras(stack, top, extras)
    if not stack.sound or report.halted:
        return None
    merged = merge(layers, report)
    tree = expand(merged, report)  # Fills in templates, and validates what they and the overlays changed.
    if report.halted:
        return None
    return Assembled([top, *(stack.layers[extra.key] for extra in extras)], layers, merged, tree)


def analyse(files: PackFiles, library: Library, report: Report, extras: Sequence[PackFiles] = ()) -> Compiled | None:
    """Every stage. The result is fit to generate from only if the report has no error."""
    if (assembled := assemble(files, library, report, extras)) is None:
        return None
    tops, layers, merged, tree = assembled
    unit = check_pack(tops[0].manifest, tree, merged, report)  # Parses expressions; checks names, types and effects.
    unit.pack.built_with = [layer.id for layer in layers if layer is not tops[0] and "id" in layer.manifest]
    if not report.failed:
        check_constants(unit.pack, report)
    compiled = Compiled(unit, layers, merged, tree, library)
    if not report.failed:
        _check_constraints(compiled)
    for layer in tops:
        check_upstream(layer, merged, report)
    return compiled


def _check_constraints(compiled: Compiled) -> None:
    """A base's entry has already met the base's constraints, and a house rule may put it outside them on purpose."""
    pack, is_own = compiled.pack, compiled.merged.is_own
    constraints = [constraint for record in pack.all(Record) for constraint in record.constraints]
    new = {each for each in constraints if is_own((*each.record.split("."), "constraints", each.id), each.span)}
    own = {entry for entry in pack.all(Entry) if is_own(tuple(entry.path.split(".")), entry.span)}
    if entries := [entry for entry in pack.all(Entry) if new or (constraints and entry in own)]:
        from .running.constraints import check_entries  # Checking has no other need of the generator.

        check_entries(compiled.unit, compiled.code, entries, lambda entry, each: entry in own or each in new)


def with_bases(files: PackFiles, library: Library) -> list[PackFiles]:
    """A pack and those of its bases that can be found. Only manifests are parsed, so it is quick."""
    manifests = _Manifests(library)
    stack = Stack(manifests, Report())
    stack.load(manifests.only(files))
    return [manifests.whole[key] for key in stack.layers]


@dataclass
class _Manifests:
    library: Library
    whole: dict[str, PackFiles] = field(default_factory=dict)

    def only(self, files: PackFiles) -> PackFiles:
        self.whole[files.key] = files
        return replace(files, files={name: data for name, data in files.files.items() if is_manifest(name)})

    def find(self, reference: str, beside: PackFiles) -> PackFiles | None:
        found = self.library.find(reference, beside)
        return found and self.only(found)

    def ids(self, beside: PackFiles) -> list[str]:
        return []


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


def placed(diagnostics: list[Diagnostic], compiled: Compiled, is_sound: Callable[[str], bool]) -> list[Diagnostic]:
    """An error in a base pack stays there only if the base has errors by itself."""
    report, bases = Report(), {layer.key for layer in compiled.layers[:-1]}
    for found in diagnostics:
        key = found.span.source.pack
        caused = found.severity == "error" and found.code != "conflict" and key in bases and is_sound(key)
        report.add(blamed(found, compiled.merged, compiled.pack) if caused else found)
    return report.diagnostics
