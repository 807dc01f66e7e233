"""Follows `extends` to put a pack and its bases in order."""

from __future__ import annotations

import operator
import re
from dataclasses import replace

from ...diagnostics import Related, Report, Span, limits
from ..file_names import MANIFEST
from ..reading.nodes import Scalar
from .layers import Layer, Library, PackFiles, Reader, read_layer
from .lock import LOCK, Remote, read_lock
from .references import Address, BadAddress, is_url, parse_address, split_reference

Trail = tuple[tuple[Layer, Scalar], ...]
"""The way from the topmost pack to a base: each pack, with the item of its `extends` that leads on."""
_BOUND = re.compile(r"(<=|>=|==|!=|<|>|=)\s*(\d{1,9}(?:\.\d{1,9})*)\s*,?")
_TOO_MANY = f"this makes more than {limits.PACKS} packs in all"
_TESTS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "!=": operator.ne}


def _version(text: str) -> tuple[int, ...]:
    parts = [int(part) for part in text.split(".")]
    return (*parts, *[0] * (8 - len(parts)))


def _chain(trail: Trail, base: Layer) -> str:
    written, files = split_reference(trail[-1][1].text), base.files
    ending = " ".join(filter(None, [base.id, base.manifest.text("version")]))
    if written["bounds"] and written["name"] == base.id:
        ending = f"{base.id} {written['bounds']}"
    elif files.address and (pin := files.pins.get(files.address.repository)):
        ending += f" from {files.address.repository} at {pin.commit[:7]}"
    else:
        ending += " as bundled" if files.origin == "bundled" else f" from {files.address or files.folder}"
    return " -> ".join([*(layer.id for layer, _ in trail), ending])


def report_damaged_pins(pack: PackFiles, report: Report) -> None:
    hint = "restore it from version control, or delete it to take the newest of every base"
    message = "this file is damaged, so the versions that it names are not known"
    report.error("damaged-lock", message, Span(pack.source(LOCK), 0, 0), hint)


class Stack:
    """Each pack once, bases first. `sound` is false if a base is missing, which makes checking pointless."""

    def __init__(self, library: Library, report: Report, read: Reader | None = None) -> None:
        self.library, self.report, self.read = library, report, read
        self.layers: dict[str, Layer] = {}
        self.trails: dict[str, Trail] = {}
        """The first way by which each pack was reached."""
        self.sound = True
        self.sizes: list[int] = []

    def load(self, files: PackFiles, trail: Trail = ()) -> Layer:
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
        if trail and (twin := self._twin(layer, trail)):
            return twin
        self.layers[files.key], self.trails[files.key] = layer, trail
        if trail and files.origin == "bundled":
            self._check_bundled(layer, *trail[0])
        return layer

    def _count(self, files: PackFiles, span: Span) -> None:
        self.sizes.append(sum(map(len, files.files.values())))
        self.report.expansion.allow_for(self.sizes[-1])
        if len(self.sizes) > limits.PACKS:
            self.report.halt(_TOO_MANY, span)
        elif sum(self.sizes) > limits.TOTAL_BYTES:
            self.report.halt(f"this pack and its bases hold more than {limits.TOTAL_BYTES:,} bytes of YAML", span)

    def _base(self, layer: Layer, reference: Scalar, trail: Trail) -> Layer | None:
        parts = split_reference(reference.text)
        name, span = parts["name"], reference.part(*parts.span("name"))
        files = self._from_url(layer, name, span, trail) if is_url(name) else self._from_name(layer, name, span)
        if files is None:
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
        base = self.load(replace(files, pins_above=layer.files.pins), trail)
        if parts["bounds"]:
            self._check_bounds(base, trail, parts.start("bounds"))
        return base

    def _from_name(self, layer: Layer, name: str, span: Span) -> PackFiles | None:
        # A pack that is already in the stack keeps its id, so house rules also fit a local copy of their base.
        loaded = next((each.files for each in self.layers.values() if each.id == name), None)
        address = layer.files.address
        files = self.library.find(name, layer.files) if address or not loaded else None
        if files and address and files.origin == "fetched":
            return _labelled(files, address, layer.files.folder.removesuffix(layer.files.inside).rstrip("/"))
        if files := loaded or files:
            return files
        if self.library.ids(layer.files).count(name) > 1:
            message = f"several neighbouring folders hold a pack `{name}`"
            self.report.error("ambiguous-name", message, span, "write the name of the folder that you mean")
            return None
        hint = "name a pack in a neighbouring folder or a bundled one, or give a relative path or a git URL"
        if address:
            hint = "a pack from a URL can extend only those in its own repository, bundled ones and other URLs"
        self.report.spelling.unread_words.discard(name)
        self.report.spelling.unknown(
            "unknown-pack", f"there is no pack `{name}`", name, span, self.library.ids(layer.files), hint
        )
        return None

    def _from_url(self, layer: Layer, url: str, span: Span, trail: Trail) -> PackFiles | None:
        try:
            address = parse_address(url)
            if address.is_local and layer.files.address and not layer.files.address.is_local:
                raise BadAddress("a pack from the network cannot extend one on this machine")
        except BadAddress as error:
            self.report.error("bad-url", str(error), span)
            return None
        files = self.library.find(Remote(address, layer.files.pins.get(address.repository)), layer.files)
        top = trail[0][0].files
        if files is None and read_lock(top.lock) is None:
            report_damaged_pins(top, self.report)
        elif files is None:
            hint = f"run `{top.command('fetch')}`"
            if address.repository not in top.pins and address.among(top.pins):
                hint = f"run `{top.command('update')}`, which shows what the new ref changes"
            self.report.error("not-fetched", f"`{address.repository}` has not been fetched", span, hint)
        elif files.refusal:
            self.report.error("not-fetched", files.refusal, span)
        else:
            return _labelled(files, address, address.repository.partition("://")[2].lstrip("/"))
        return None

    def _twin(self, layer: Layer, trail: Trail) -> Layer | None:
        """The same pack, if it has already come from another place. Unless the two are alike, that is an error."""
        for other in self.layers.values():
            is_fetched = "fetched" in (other.files.origin, layer.files.origin)
            if other.id == layer.id and is_fetched and not layer.knows(other.key):
                if (other.files.files, other.ancestors) != (layer.files.files, layer.ancestors):
                    self._report_two_versions(other, layer, trail)
                    self.sound = False
                return other
        return None

    def _report_two_versions(self, first: Layer, second: Layer, trail: Trail) -> None:
        earlier, span = self.trails[first.key], trail[-1][1].span
        chains = [_chain(earlier, first) if earlier else first.id, _chain(trail, second)]
        advice = (
            f"run `{trail[0][0].files.command('update')}`, and if they still differ, name one version in both places"
        )
        if first.files.origin == "bundled":
            advice = "to use a fork in place of the bundled pack, list the fork first in `extends`"
        hint = "\n  ".join([advice, *chains])
        related = (("the other one is asked for here", earlier[-1][1].span),) if earlier else ()
        self.report.error("version", f"two different versions of `{first.id}` are needed", span, hint, related)

    def _check_bounds(self, base: Layer, trail: Trail, start: int) -> None:
        reference = trail[-1][1]
        bounds, span = reference.text[start:], reference.part(start, len(reference.text))
        version = base.manifest.scalar("version")
        if _BOUND.sub("", bounds).strip():
            self.report.error("wrong-value", "these are not version bounds", span, "write them like `>=1.2 <2`")
            return
        actual = _version(version.text if version else "0")
        if not all(_TESTS.get(sign, operator.eq)(actual, _version(limit)) for sign, limit in _BOUND.findall(bounds)):
            message = f"`{base.id}` is at version {version.text if version else 0}, outside `{bounds}`"
            related = (("its version", version.span),) if version else ()
            ways = [self.trails[base.key], trail] if self.trails[base.key] not in ((), trail) else []
            hint = "\n  ".join(["see what changed, then widen the bounds", *(_chain(way, base) for way in ways)])
            self.report.error("version", message, span, hint, related)

    def _check_bundled(self, base: Layer, top: Layer, reference: Scalar) -> None:
        """No lock can hold a bundled pack back, since it comes with Rulebinder."""
        pin = top.files.own_pins.get(base.id)
        if pin and pin != base.files.as_pin:
            message = f"the bundled pack `{base.id}` has changed since pack.lock was written"
            hint = f"run `{top.files.command('update')}` to see what that does to this pack"
            self.report.warning("base-upgraded", message, reference.span, hint)


def _labelled(files: PackFiles, address: Address, repository: str) -> PackFiles:
    """Messages name a fetched pack by its repository, and not by its place in the cache."""
    return replace(files, address=address, folder=f"{repository}/{files.inside}".rstrip("/"))
