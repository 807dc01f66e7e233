"""Brings a pack's bases into the cache, and works out which versions its lock should name."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ...diagnostics import Diagnostic, Report, Span
from ...frontend.overlays.assembly import with_bases
from ...frontend.overlays.layers import PackFiles
from ...frontend.overlays.lock import LOCK, Lock, Pin, Pins, Remote, content_hash, read_lock
from ...frontend.overlays.references import Address
from .. import store
from ..library import Folders
from ..locks import bundled_pins
from .git import FetchError, read_commit


class Fetched(NamedTuple):
    """`lock` is None if there are errors. `downloaded` names the repositories that git was asked for."""

    lock: Lock | None
    downloaded: list[str]
    diagnostics: list[Diagnostic]


@dataclass
class _Fetching(Folders):
    """A library that fetches what it lacks. With `newest`, it follows each ref and ignores the locks."""

    top: PackFiles
    newest: bool
    pins: Pins = field(default_factory=dict)
    downloaded: list[str] = field(default_factory=list)

    def find(self, reference: str | Remote, beside: PackFiles) -> PackFiles | None:
        if isinstance(reference, str):
            return super().find(reference, beside)
        address, pin = reference
        if address.repository not in self.pins:
            try:
                self.pins[address.repository] = self._choose(address, None if self.newest else pin)
            except (FetchError, OSError) as error:
                return PackFiles.refused(f"`{address.repository}` cannot be fetched: {error}")
        return super().find(Remote(address, self.pins[address.repository]), beside)

    def _choose(self, address: Address, pin: Pin | None) -> Pin:
        if pin and store.stored(pin) is not None:
            return pin
        self.downloaded.append(address.repository)
        if pin:
            try:
                return self._exactly(address, pin)
            except FetchError:
                if address.repository in self.top.own_pins:
                    raise  # Whereas a base's lock only says what its author last tried.
        commit = read_commit(address)
        return store.keep(commit.files, commit.hash)

    def _exactly(self, address: Address, pin: Pin) -> Pin:
        commit = read_commit(address, pin.commit)
        if (content_hash(commit.files), commit.hash) != pin:
            advice = f"restore the lock, or run `{self.top.command('update')}` to take what is there now"
            raise FetchError(f"commit {pin.commit[:7]} does not have the content that pack.lock names; {advice}")
        return store.keep(commit.files, commit.hash)


def fetch_bases(pack: PackFiles, newest: bool = False) -> Fetched:
    """Gets what the lock names, and what a ref names where the lock is silent. It writes nothing but the cache."""
    report, library = Report(), _Fetching(pack, newest)
    if (lock := read_lock(pack.lock)) is None:
        hint = "restore it from version control, or delete it to take the newest of every base"
        message = "this file is damaged, so the versions that it names are not known"
        report.error("damaged-lock", message, Span(pack.source(LOCK), 0, 0), hint)
        return Fetched(None, [], report.errors)
    bundled = bundled_pins(with_bases(pack, library, report)[:-1])
    kept = {} if newest else {id: pin for id, pin in lock.bases.items() if id in bundled}
    fresh = None if report.failed else replace(lock, bases=bundled | kept | library.pins)
    return Fetched(fresh, library.downloaded, report.errors)
