"""Waits for the files of packs to change."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from watchfiles import watch

from ..frontend.overlays.assembly import with_bases
from ..frontend.overlays.layers import PackFiles
from ..project.folders import read_pack
from ..project.library import Folders

Inputs = dict[Path, list[PackFiles]]
"""For each pack to build, all that goes into it."""
_TICK_MS = 250
_TICKS_BETWEEN_LOOKS = 20


def _inputs(packs: Sequence[Path], extras: Sequence[Path]) -> Inputs:
    """`pack.lock` is left out, since a build writes it. A new pin shows as a base that differs."""
    return {
        pack: [
            replace(files, lock=None, pins_above={})
            for top in (pack, *extras)
            for files in with_bases(read_pack(top), Folders())
        ]
        for pack in packs
    }


def _folders(inputs: Inputs, also: Sequence[Path]) -> list[Path]:
    found = {Path(files.key) for layers in inputs.values() for files in layers} | {path.resolve() for path in also}
    return sorted(folder for folder in found if folder.is_dir())


def changes(packs: Callable[[], Sequence[Path]], extras: Sequence[Path], also: Sequence[Path]) -> Iterator[Inputs]:
    """The inputs now, and again whenever they differ. New packs may turn up in the folders of `also`.

    An event only prompts a look at the files, so it does not matter how an editor saves them. A look every few seconds
    finds what no event tells of, such as a missing base that is put back.
    """
    seen = _inputs(packs(), extras)
    yield seen
    while True:
        folders = _folders(seen, also)
        events = watch(*folders, rust_timeout=_TICK_MS, yield_on_timeout=True, ignore_permission_denied=True)
        try:
            for tick, happened in enumerate(events):
                if not happened and tick % _TICKS_BETWEEN_LOOKS:
                    continue
                if (now := _inputs(packs(), extras)) != seen:
                    seen = now
                    yield seen
                if _folders(seen, also) != folders:
                    break
        except FileNotFoundError:
            continue  # A folder went while the watch was being set up.
