"""The stages of the compiler, in order. Nothing here touches the disk or the terminal."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeVar

from .diagnostics import Diagnostic, Report
from .diagnostics.progress import tracked
from .frontend.checking.drift import find_drift, unaccepted, warn_of_drift
from .frontend.checking.observer import Observer
from .frontend.checking.pack import check_pack
from .frontend.checking.unit import Unit
from .frontend.overlays.assembly import assemble
from .frontend.overlays.blame import blamed
from .frontend.overlays.changes import Merged
from .frontend.overlays.credits import credits_of
from .frontend.overlays.layers import Layer, Library, PackFiles
from .frontend.overlays.upstream import check_upstream
from .frontend.reading.nodes import Mapping
from .ir.variants import Lowered
from .model.rules import Pack
from .python.loading import Code
from .python.package import package_files
from .trials.constants import check_constants
from .trials.constraints import check_constraints

T = TypeVar("T")


@dataclass
class Compiled:
    """A checked pack. `layers` are the packs in it, bases first."""

    unit: Unit
    layers: list[Layer]
    merged: Merged
    tree: Mapping
    library: Library
    bases: dict[str, Compiled | None] = field(default_factory=dict)
    """Those that `base` has given so far."""
    kept: dict[object, Any] = field(default_factory=dict)
    """What later stages have made from it, and may be asked for again."""

    @property
    def pack(self) -> Pack:
        return self.unit.pack

    @cached_property
    def lowered(self) -> Lowered:
        return Lowered(self.pack)

    @cached_property
    def python(self) -> dict[str, str]:
        """The generated package as it is written out, by file name."""
        return {name: text() for name, text in tracked("Writing Python", package_files(self.lowered).items())}

    @cached_property
    def code(self) -> Code:
        """For examples and constraints, most of which reach few of the rules."""
        return Code.of(self.lowered, form="in parts")

    @cached_property
    def odds_code(self) -> Code:
        return Code.of(self.lowered, "odds", "in parts")

    def once(self, key: object, make: Callable[[Compiled], T]) -> T:
        """What `make` gives for this pack, which is kept for the next time that `key` is asked for."""
        if key not in self.kept:
            self.kept[key] = make(self)
        made: T = self.kept[key]
        return made

    def base(self, key: str) -> Compiled | None:
        """One of the layers, compiled without those above it."""
        if key not in self.bases:
            files = next(layer.files for layer in self.layers if layer.key == key)
            compiled = analyse(files, self.library, report := Report())
            self.bases[key] = None if report.failed else compiled
        return self.bases[key]


def compile_pack(
    files: PackFiles, library: Library, extras: Sequence[PackFiles] = ()
) -> tuple[Compiled | None, list[Diagnostic]]:
    """`extras` are laid on top, as if by a pack that extended them all."""
    report = Report()
    compiled = analyse(files, library, report, extras)
    if compiled is None or not report.failed:
        return compiled, report.diagnostics
    return None, placed(report.diagnostics, compiled, lambda key: compiled.base(key) is not None)


def analyse(
    files: PackFiles,
    library: Library,
    report: Report,
    extras: Sequence[PackFiles] = (),
    observer: Observer | None = None,
) -> Compiled | None:
    """Every stage. The result is fit to generate from only if the report has no error."""
    # Reads the YAML, validates it by schema, merges overlays and fills in templates.
    assembled = assemble(files, library, report, extras, observer.read_file if observer else None)
    if assembled is None:
        return None
    tops, layers, merged, tree = assembled
    # Parses expressions, and checks names, types and effects.
    unit = check_pack(tops[0].manifest, tree, merged, report, observer)
    unit.pack.built_with = [layer.id for layer in layers if layer is not tops[0] and "id" in layer.manifest]
    unit.pack.credits = credits_of(layers, tops[0])
    compiled = Compiled(unit, layers, merged, tree, library)
    # Lowers the pack, and runs as much of it as shows that its values can be made and meet their constraints.
    if not report.failed:
        check_constants(unit.pack, report)
    if not report.failed:
        check_constraints(unit, merged, lambda: compiled.code)
    for layer in tops:
        check_upstream(layer, merged, report)
    for drift in unaccepted(find_drift(unit, merged, tops), layers) if not report.failed else ():
        warn_of_drift(drift, report)
    return compiled


def placed(diagnostics: list[Diagnostic], compiled: Compiled, is_sound: Callable[[str], bool]) -> list[Diagnostic]:
    """An error in a base pack stays there only if the base has errors by itself."""
    report, bases = Report(), {layer.key for layer in compiled.layers[:-1]}
    for found in diagnostics:
        key = found.span.source.pack
        caused = found.severity == "error" and found.code != "conflict" and key in bases and is_sound(key)
        report.add(blamed(found, compiled.merged, compiled.pack) if caused else found)
    return report.diagnostics
