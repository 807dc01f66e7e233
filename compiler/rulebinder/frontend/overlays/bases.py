"""Follows `extends` to put a pack and its bases in order."""

from __future__ import annotations

import operator
import re

from ...diagnostics import Related, Report, Span, limits
from ..file_names import MANIFEST
from ..reading.nodes import Scalar
from .layers import Layer, Library, PackFiles, Reader, read_layer

_REFERENCE = re.compile(r"\s*(?P<name>(?:[^<>=!~^]*[^<>=!~^\s])?)\s*(?P<bounds>[<>=!~^].*)?", re.DOTALL)
_BOUND = re.compile(r"(<=|>=|==|!=|<|>|=)\s*(\d{1,9}(?:\.\d{1,9})*)\s*,?")
_TOO_MANY = f"this makes more than {limits.PACKS} packs in all"
_TESTS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "!=": operator.ne}


def _version(text: str) -> tuple[int, ...]:
    parts = [int(part) for part in text.split(".")]
    return (*parts, *[0] * (8 - len(parts)))


class Stack:
    """Each pack once, bases first. `sound` is false if a base is missing, which makes checking pointless."""

    def __init__(self, library: Library, report: Report, read: Reader | None = None) -> None:
        self.library, self.report, self.read = library, report, read
        self.layers: dict[str, Layer] = {}
        self.sound = True
        self.sizes: list[int] = []

    def load(self, files: PackFiles, trail: tuple[tuple[Layer, Scalar], ...] = ()) -> Layer:
        if files.key in self.layers:
            return self.layers[files.key]
        self._count(files, trail[-1][1].span if trail else Span(files.source(MANIFEST), 0, 0))
        layer = read_layer(files, self.report, self.read)
        self.sound &= "id" in layer.manifest and not self.report.halted
        references = layer.manifest.scalars("extends")
        if len(references) > limits.PACKS:
            self.report.halt(_TOO_MANY, references[limits.PACKS].span)
        for reference in references:
            if not self.report.halted and (base := self._base(layer, reference, (*trail, (layer, reference)))):
                layer.ancestors |= {base.key, *base.ancestors}
            else:
                self.sound = False
        self.layers[files.key] = layer
        return layer

    def _count(self, files: PackFiles, span: Span) -> None:
        self.sizes.append(sum(map(len, files.files.values())))
        self.report.expansion.allow_for(self.sizes[-1])
        if len(self.sizes) > limits.PACKS:
            self.report.halt(_TOO_MANY, span)
        elif sum(self.sizes) > limits.TOTAL_BYTES:
            self.report.halt(f"this pack and its bases hold more than {limits.TOTAL_BYTES:,} bytes of YAML", span)

    def _base(self, layer: Layer, reference: Scalar, trail: tuple[tuple[Layer, Scalar], ...]) -> Layer | None:
        parts = _REFERENCE.fullmatch(reference.text)
        assert parts
        name, span = parts["name"], reference.part(*parts.span("name"))
        # A pack that is already in the stack keeps its id, so house rules also fit a local copy of their base.
        loaded = next((each.files for each in self.layers.values() if each.id == name), None)
        files = loaded or self.library.find(name, layer.files)
        if files is None and self.library.ids(layer.files).count(name) > 1:
            message = f"several neighbouring folders hold a pack `{name}`"
            self.report.error("ambiguous-name", message, span, "write the name of the folder that you mean")
            return None
        if files is None:
            hint = "name a pack in a neighbouring folder or a bundled one, or give a relative path"
            self.report.spelling.unread_words.discard(name)
            self.report.spelling.unknown(
                "unknown-pack", f"there is no pack `{name}`", name, span, self.library.ids(layer.files), hint
            )
            return None
        keys = [each.key for each, _ in trail]
        if files.key in keys:
            loop = trail[keys.index(files.key) :]
            names = " -> ".join(each.id for each, _ in (*loop, loop[0]))
            related: Related = tuple((f"`{each.id}` extends it here", place.span) for each, place in loop[1:])
            self.report.error("cycle", f"these packs extend each other: {names}", loop[0][1].span, None, related)
            return None
        if len(trail) > limits.EXTENDS_DEPTH:
            self.report.halt(f"packs extend one another more than {limits.EXTENDS_DEPTH} deep", span)
            return None
        base = self.load(files, trail)
        if parts["bounds"]:
            self._check_bounds(base, reference, parts.start("bounds"))
        return base

    def _check_bounds(self, base: Layer, reference: Scalar, start: int) -> None:
        bounds, span = reference.text[start:], reference.part(start, len(reference.text))
        version = base.manifest.scalar("version")
        if _BOUND.sub("", bounds).strip():
            self.report.error("wrong-value", "these are not version bounds", span, "write them like `>=1.2 <2`")
            return
        actual = _version(version.text if version else "0")
        if not all(_TESTS.get(sign, operator.eq)(actual, _version(limit)) for sign, limit in _BOUND.findall(bounds)):
            message = f"`{base.id}` is at version {version.text if version else 0}, outside `{bounds}`"
            related = (("its version", version.span),) if version else ()
            self.report.error("version", message, span, "see what changed, then widen the bounds", related)
