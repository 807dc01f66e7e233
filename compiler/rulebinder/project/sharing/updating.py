"""Moves a pack to the newest versions of its bases, and finds out what that does to it."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ...analysis.comparison import ChangedExample, Difference, changed_examples, changed_rules
from ...diagnostics import Diagnostic, Report, Span
from ...frontend.overlays.assembly import Assembled, assemble, with_bases, without_own_rules
from ...frontend.overlays.credits import credits_of
from ...frontend.overlays.layers import PackFiles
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
    credits: list[Difference] = field(default_factory=list)
    """The changes to each base's version, source and licence."""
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
        pin = self.pins.get(address.repository) or remote.pin
        if pin and store.stored(pin) is None:
            try:
                store.keep(read_commit(address, pin.commit).files, pin.commit)
            except (FetchError, OSError):
                self.lost.add(address.repository)
        return Remote(address, pin)


def _moved(old: Pins, new: Pins) -> list[Moved]:
    """Where `extends` has a new ref, or one URL in place of another, the new is set beside the old."""
    dropped = {name: pin for name, pin in old.items() if pin.commit and name not in new}
    added = [name for name, pin in new.items() if pin.commit and name not in old]
    only = "".join(dropped) if len(dropped) == len(added) == 1 else ""
    moved = [Moved(name, old[name], pin) for name, pin in new.items() if old.get(name, pin) != pin]
    moved += [Moved(name, dropped.pop(parse_address(name).among(dropped) or only, None), new[name]) for name in added]
    return moved + [Moved(name, pin, None) for name, pin in dropped.items()]


def _credits(side: Assembled) -> dict[str, dict[str, object]]:
    return {
        each.id: {"version": each.version, "source": each.source, "licence": each.licence or each.text}
        | {name: text.splitlines() for name, text in each.files.items()}
        for each in credits_of(side.layers, side.tops[0])[1:]
    }


def _changed_credits(before: Assembled, after: Assembled) -> list[Difference]:
    old, new = _credits(before), _credits(after)
    keys = ((id, key) for id in new if id in old for key in old[id] | new[id])
    both = (Difference(f"{id}.{key}", "changed", old[id].get(key), new[id].get(key)) for id, key in keys)
    return [each for each in both if each.before != each.after]


def _touched(sides: list[Assembled], changes: list[Difference]) -> list[Touched]:
    """A change that both sides have goes by its path on the later one."""
    paths = [change.path for change in changes] + [str(each.before) for each in changes if each.kind == "renamed"]
    found: dict[tuple[str, int], set[tuple[str, str]]] = {}
    spans: dict[tuple[str, int], Span] = {}
    for side in sides:
        here: dict[tuple[str, int], set[tuple[str, str]]] = {}
        for own in (each for history in side.merged.changes.values() for each in history if each.layer is side.tops[0]):
            if any(overlap(own.path, tuple(path.split("."))) for path in paths):
                spans[key := (own.span.source.path, own.span.start)] = own.span
                here.setdefault(key, set()).add((".".join(own.path), own.kind))
        found |= here
    return [Touched(*each, spans[key]) for key in sorted(found) for each in sorted(found[key])]


def _compare_rules(update: Update, pack: PackFiles, earlier: _Earlier, renewed: PackFiles) -> None:
    """It needs only the YAML, so it can also show why a pack would no longer build."""
    before, after = assemble(pack, earlier, Report()), assemble(renewed, Folders(), Report())
    if before and after:
        old = assemble(without_own_rules(before.tops[0]), earlier, Report())
        new = assemble(without_own_rules(after.tops[0]), Folders(), Report())
        update.changes = changed_rules(old.tree, new.tree) if old and new else []
        update.touched, update.credits = _touched([before, after], update.changes), _changed_credits(before, after)


def update_bases(pack: PackFiles) -> Update:
    """It writes nothing but the cache."""
    fetched = fetch_bases(pack, newest=True)
    if fetched.lock is None:
        return Update(fetched.diagnostics)
    in_use = {
        name: pin
        for base in with_bases(pack, Folders())
        if base.origin == "folder"
        for name, pin in base.own_pins.items()
        if pin.commit
    }
    moved = _moved(in_use | pack.own_pins, fetched.lock.bases)
    earlier = _Earlier(pack.own_pins | {each.base: each.before for each in moved if each.before})
    is_comparable = any(each.before and each.after for each in moved)
    old = compile_pack(pack, earlier)[0] if is_comparable else None
    # A patch that no command has yet noted is noted against the version that it was written for.
    noted = (old and lock_update(old)) or Lock()
    lock = replace(fetched.lock, replaced=noted.replaced | fetched.lock.replaced)
    renewed = replace(pack, lock=lock.text.encode())
    new, diagnostics = compile_pack(renewed, Folders())
    update = Update(diagnostics, (lock_update(new) or lock).text if new else None, moved)
    if is_comparable:
        _compare_rules(update, pack, earlier, renewed)
    if old and new:
        update.examples = changed_examples(old, new)
    elif earlier.lost:
        update.not_compared = f"the earlier version of {', '.join(sorted(earlier.lost))} is no longer to be had"
    elif new and is_comparable:
        update.not_compared = "the pack as it is now does not build on the earlier version"
    elif any(each.before for each in moved):
        update.not_compared = "`extends` names other bases than it did"
    return update
