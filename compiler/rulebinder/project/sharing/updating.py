"""Moves a pack to the newest versions of its bases, and finds out what that does to it."""

from __future__ import annotations

import json
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ...analysis.comparison import ChangedExample, Difference, changed_examples, changed_rules
from ...diagnostics import Diagnostic, Report, Span
from ...frontend.file_names import MANIFEST
from ...frontend.overlays.assembly import Assembled, assemble
from ...frontend.overlays.layers import Layer, PackFiles
from ...frontend.overlays.lock import Lock, Pin, Pins, Remote
from ...frontend.overlays.paths import overlap
from ...frontend.overlays.references import parse_address
from ...pipeline import compile_pack
from .. import store
from ..library import Folders
from ..locks import lock_update
from .fetching import fetch_bases
from .git import FetchError, read_commit


class Moved(NamedTuple):
    """A repository or a bundled pack. It is None on the side where the pack does not use it."""

    base: str
    before: Pin | None
    after: Pin | None


class Touched(NamedTuple):
    """A patch, addition or removal of the pack's own, at a place that has changed upstream."""

    path: str
    kind: str
    span: Span


@dataclass
class Update:
    """`lock` is the text to write, and None if the pack would no longer build."""

    diagnostics: list[Diagnostic]
    lock: str | None = None
    moved: list[Moved] = field(default_factory=list)
    changes: list[Difference] = field(default_factory=list)
    touched: list[Touched] = field(default_factory=list)
    examples: list[ChangedExample] = field(default_factory=list)
    not_compared: str = ""
    """Why the rules or the examples could not be set beside their earlier versions."""


@dataclass
class _Earlier(Folders):
    """The bases as `pins` name them. What is no longer in the cache is fetched, if it can be."""

    pins: Pins
    lost: set[str] = field(default_factory=set)

    def find(self, reference: str | Remote, beside: PackFiles) -> PackFiles | None:
        if isinstance(reference, Remote):
            return super().find(self._at_hand(reference), beside)
        found = super().find(reference, beside)
        if found is None or found.origin != "bundled" or found.name not in self.pins:
            return found
        if (pin := self.pins[found.name]) == found.as_pin:
            return found
        if (files := store.stored(pin)) is None:
            self.lost.add(found.name)
            return None
        return replace(found, files=files)

    def _at_hand(self, remote: Remote) -> Remote:
        address = remote.address
        # After `@v1` is changed to `@v2` in `extends`, the version to compare with is that of `@v1`.
        pin = self.pins.get(address.repository) or self.pins.get(address.among(self.pins)) or remote.pin
        if pin and store.stored(pin) is None:
            try:
                store.keep(read_commit(address, pin.commit).files, pin.commit)
            except (FetchError, OSError):
                self.lost.add(address.repository)
        return Remote(address, pin)


def _moved(old: Pins, new: Pins) -> list[Moved]:
    dropped = {name: pin for name, pin in old.items() if name not in new}
    moved = [
        Moved(name, old.get(name) or (dropped.get(parse_address(name).among(dropped)) if pin.commit else None), pin)
        for name, pin in new.items()
        if old.get(name) != pin and (pin.commit or name in old)
    ]
    taken = [each.before for each in moved]
    return moved + [Moved(name, pin, None) for name, pin in dropped.items() if pin.commit and pin not in taken]


def _without_own_rules(top: Layer, library: Folders) -> Assembled | None:
    """What the bases come to by themselves, since a patch would hide a change under it."""
    manifest = {"format": 1, "id": top.id, "extends": [each.text for each in top.manifest.scalars("extends")]}
    return assemble(replace(top.files, files={MANIFEST: json.dumps(manifest).encode()}), library, Report())


def _touched(sides: list[Assembled], changes: list[Difference]) -> list[Touched]:
    places = [change.path for change in changes] + [str(c.before) for c in changes if c.kind == "renamed"]
    found = {
        (own.span.source.path, own.span.start, own.path): Touched(".".join(own.path), own.kind, own.span)
        for side in sides
        for history in side.merged.changes.values()
        for own in history
        if own.layer is side.tops[0] and any(overlap(own.path, tuple(place.split("."))) for place in places)
    }
    return [found[key] for key in sorted(found)]


def update_bases(pack: PackFiles) -> Update:
    """It writes nothing but the cache."""
    fetched, earlier = fetch_bases(pack, newest=True), _Earlier(pack.own_pins)
    if fetched.lock is None:
        return Update(fetched.diagnostics)
    moved = _moved(pack.own_pins, fetched.lock.bases)
    old = compile_pack(pack, earlier)[0] if any(each.before for each in moved) else None
    # A patch that no command has yet noted is noted against the version that it was written for.
    noted = (old and lock_update(old)) or Lock()
    lock = replace(fetched.lock, replaced=noted.replaced | fetched.lock.replaced)
    renewed = replace(pack, lock=lock.text.encode())
    new, diagnostics = compile_pack(renewed, Folders())
    update = Update(diagnostics, (lock_update(new) or lock).text if new else None, moved)
    if not any(each.before and each.after for each in moved):
        return update
    before, after = assemble(pack, earlier, Report()), assemble(renewed, Folders(), Report())
    bases = (
        before and after and (_without_own_rules(before.tops[0], earlier), _without_own_rules(after.tops[0], Folders()))
    )
    if before and after and bases and bases[0] and bases[1]:
        update.changes = changed_rules(bases[0].tree, bases[1].tree)
        update.touched = _touched([before, after], update.changes)
    if old and new:
        update.examples = changed_examples(old, new)
    elif earlier.lost:
        update.not_compared = f"the earlier version of {', '.join(sorted(earlier.lost))} is no longer to be had"
    elif new:
        update.not_compared = "the pack as it is now does not build on the earlier version"
    return update
