"""Brings a pack's bases into the cache, and works out which versions its lock should name."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ...diagnostics import Diagnostic, Report
from ...frontend.overlays.assembly import with_bases
from ...frontend.overlays.bases import report_damaged_pins
from ...frontend.overlays.layers import PackFiles
from ...frontend.overlays.lock import Lock, Pin, Pins, Remote, content_hash, read_lock
from ...frontend.overlays.references import Address
from .. import store
from ..library import Folders
from ..locks import bundled_pins
from .git import FetchError, NoSuchCommit, read_commit


class Fetched(NamedTuple):
    """`lock` is None if there are errors. `pins` has every repository, and `downloaded` those that git was asked for."""

    lock: Lock | None
    diagnostics: list[Diagnostic]
    pins: Pins = {}  # noqa: RUF012
    downloaded: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()


@dataclass
class _Fetching(Folders):
    """A library that fetches what it lacks. It follows a ref, and ignores the locks, with `newest` or if `disputed`."""

    top: PackFiles
    newest: bool
    disputed: set[str] = field(default_factory=set)
    """The repositories on which the locks of two bases disagree."""
    pins: Pins = field(default_factory=dict)
    own: set[str] = field(default_factory=set)
    """The repositories for the topmost lock to pin. The rest follow the lock of a base on this machine."""
    downloaded: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def find(self, reference: str | Remote, beside: PackFiles) -> PackFiles | None:
        if isinstance(reference, str):
            return super().find(reference, beside)
        address, name = reference.address, reference.address.repository
        pin = None if self.newest or name in self.disputed else reference.pin
        if name not in self.pins:
            try:
                self.pins[name] = self._choose(address, pin)
            except (FetchError, OSError) as error:
                return PackFiles.refused(f"`{name}` cannot be fetched: {error}")
        elif pin and pin != self.pins[name]:
            self.disputed.add(name)
        if (
            name in self.top.own_pins
            or pin != self.pins[name]
            or (beside.address and beside.address.repository in self.own)
        ):
            self.own.add(name)
        found = super().find(Remote(address, self.pins[name]), beside)
        return replace(found, refusal=found.refusal.partition("\n")[0]) if found and not pin else found

    def _choose(self, address: Address, pin: Pin | None) -> Pin:
        if pin and store.stored(pin) is not None:
            return pin
        self.downloaded.append(address.repository)
        advice = f"run `{self.top.command('update')}` to take what is there now"
        try:
            commit = read_commit(address, pin.commit if pin else "")
        except NoSuchCommit as error:
            if address.repository in self.top.own_pins and pin:
                raise FetchError(f"{error}, so its history has been rewritten; {advice}") from None
            if not pin:
                raise
            self.notes.append(
                f"{address.repository} no longer has the commit that a base's lock names, so took its newest."
            )
            commit, pin = read_commit(address), None
        if pin and (content_hash(commit.files), commit.hash) != pin:
            problem = f"commit {pin.commit[:7]} does not have the content that pack.lock names"
            raise FetchError(f"{problem}; restore the lock, or {advice}")
        return store.keep(commit.files, commit.hash)


def fetch_bases(pack: PackFiles, newest: bool = False) -> Fetched:
    """Gets what the lock names, and what a ref names where the lock is silent. It writes nothing but the cache."""
    report, library = Report(), _Fetching(pack, newest)
    if (lock := read_lock(pack.lock)) is None:
        report_damaged_pins(pack, report)
        return Fetched(None, report.errors)
    bases = with_bases(pack, library, report)
    if library.disputed:
        library.pins.clear()
        bases = with_bases(pack, library, report := Report())
    bundled, own = bundled_pins(bases[:-1]), {name: library.pins[name] for name in library.own & library.pins.keys()}
    kept = {} if newest else {id: pin for id, pin in lock.bases.items() if id in bundled}
    fresh = None if report.failed else replace(lock, bases=bundled | kept | own)
    return Fetched(fresh, report.errors, library.pins, tuple(library.downloaded), tuple(library.notes))
