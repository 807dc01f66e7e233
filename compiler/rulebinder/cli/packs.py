"""Turns the PACK arguments of a command into compiled packs."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

import click

from .. import bundled
from ..diagnostics import Diagnostic, closest
from ..folders import Folders, bundled_packs, is_pack, packs_in, read_pack
from ..output import write_whole
from ..overlays.layers import LOCK
from ..overlays.upstream import new_record
from ..pipeline import Compiled, compile_pack
from .reporting import finish_with

with_option = click.option("--with", "extras", multiple=True, metavar="PACK", help="Lay a pack of house rules on top.")


def locate(name: str) -> Path:
    """A folder, else a pack under `rules/` here, else a bundled one."""
    local = {pack.name: pack for pack in [*packs_in(Path("rules/house")), *packs_in(Path("rules"))]}
    known = {**bundled_packs(), **local}
    path = Path(name)
    if path.name in ("pack.yaml", "pack.yml") and path.is_file():
        return path.parent
    if is_pack(path):
        return path
    if found := known.get(name.removeprefix("house/")):
        return found
    if path.is_dir():
        raise click.UsageError(f"the folder {name} has no pack.yaml")
    meant = closest(name, known)
    hint = f"Did you mean {meant}?" if meant else f"The packs are {', '.join(sorted(known))}."
    raise click.UsageError(f"{name} is neither a pack's folder nor a pack's id. {hint}")


def local_packs() -> list[Path]:
    return [Path()] if is_pack(Path()) else packs_in(Path("rules"))


def chosen(names: Sequence[str]) -> list[Path]:
    """By default the pack in the working folder, else those under `rules/`, else the bundled ones."""
    folders = [locate(name) for name in names] or local_packs() or packs_in(bundled.RULES)
    return list({folder.resolve(): folder for folder in folders}.values())


def write_record(compiled: Compiled, accepted: tuple[str, ...] | None) -> list[str]:
    """Brings the pack's `pack.lock` up to date, and returns the places whose changes that accepts."""
    layer = compiled.layers[-1]
    text, taken = new_record(layer, compiled.merged, accepted)
    if text is not None:
        write_whole(Path(layer.key, LOCK), text)
    return taken


def compile_all(
    folders: Iterable[Path], extras: Sequence[str] = (), record: bool = True
) -> tuple[list[Compiled], list[Diagnostic]]:
    """A problem in a base that several packs share is listed once.

    With `record`, what an overlay newly replaces is noted in its `pack.lock`, unless it is bundled or read-only.
    """
    packs: list[Compiled] = []
    found: dict[object, Diagnostic] = {}
    laid_on = [read_pack(locate(name)) for name in extras]
    for folder in folders:
        compiled, diagnostics = compile_pack(read_pack(folder), Folders(), laid_on)
        packs += [compiled] if compiled else []
        if compiled and record and not extras and not folder.resolve().is_relative_to(bundled.RULES.resolve()):
            with suppress(OSError):
                write_record(compiled, ())
        found |= {(str(each.span), each.code, each.message): each for each in diagnostics}
    return packs, list(found.values())


def compile_sound(
    folders: Iterable[Path], style: str, extras: Sequence[str] = (), record: bool = True, **empty: object
) -> tuple[list[Compiled], list[Diagnostic]]:
    """The packs and their warnings. On an error the command ends, with the keys in `empty` added to its JSON."""
    packs, diagnostics = compile_all(folders, extras, record)
    if any(each.severity == "error" for each in diagnostics):
        finish_with(diagnostics, style, **empty)
    return packs, diagnostics
