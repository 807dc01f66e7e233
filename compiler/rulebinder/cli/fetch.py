"""`rulebinder fetch`."""

from __future__ import annotations

import click

from ..diagnostics import Diagnostic
from ..frontend.overlays.lock import read_lock
from ..project.folders import read_pack
from ..project.sharing.fetching import fetch_bases
from .failures import finish_with
from .packs import chosen, save_lock
from .reporting import format_option, print_json, say


@click.command()
@click.argument("packs", nargs=-1, metavar="[PACK]...")
@format_option("github", bases=[])
def fetch(packs: tuple[str, ...], style: str) -> None:
    """Get the bases that come from git, exactly as pack.lock names them.

    One that the lock does not name yet is taken as its ref has it now, and added to the lock.
    """
    bases: list[dict[str, object]] = []
    errors: list[Diagnostic] = []
    for folder in chosen(packs):
        pack = read_pack(folder)
        lock, diagnostics, pins, downloaded, notes = fetch_bases(pack)
        errors += diagnostics
        if lock is None:
            continue
        if pins and lock != read_lock(pack.lock):
            save_lock(pack, lock.text)
        for note in notes:
            say(note, err=True)
        for name, pin in pins.items():
            bases.append({"pack": pack.folder, "base": name, **pin._asdict(), "downloaded": name in downloaded})
            if style != "json":
                say(f"{'Fetched' if name in downloaded else 'Already have'} {name} at {pin.commit[:7]}")
    if errors:
        finish_with(errors, style)
    if style == "json":
        print_json(bases=bases, diagnostics=[])
    elif not bases:
        say("Nothing to fetch: no base comes from a git URL.")
