"""Turns the PACK arguments of a command into compiled packs."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path

import click

from .. import bundled, cache, discovery
from ..diagnostics import Diagnostic
from ..disk import write_whole
from ..folders import Folders, read_pack
from ..ir.variants import Variant
from ..overlays.layers import LOCK
from ..overlays.upstream import new_record
from ..pipeline import Compiled, compile_pack
from .failures import finish_with

with_option = click.option("--with", "extras", multiple=True, metavar="PACK", help="Lay a pack of house rules on top.")


def locate(name: str) -> Path:
    try:
        return discovery.locate(name)
    except LookupError as error:
        raise click.UsageError(str(error)) from None


def _pairs(context: click.Context, parameter: click.Parameter, given: tuple[str, ...]) -> list[tuple[str, str]]:
    if odd := [pair for pair in given if "=" not in pair]:
        raise click.BadParameter(f"write it as {parameter.metavar}, not {odd[0]}")
    return [(pair.partition("=")[0], pair.partition("=")[2]) for pair in given]


def settings_options(command: Callable[..., None]) -> Callable[..., None]:
    for name, metavar, text in (
        ("answer", "QUESTION=VALUE", "Answer a question or a reaction."),
        ("option", "NAME=VALUE", "Set one of the pack's options."),
    ):
        command = click.option(f"--{name}", f"{name}s", multiple=True, metavar=metavar, callback=_pairs, help=text)(
            command
        )
    return command


def project_here() -> discovery.Project:
    try:
        return discovery.project_here()
    except LookupError as error:
        raise click.UsageError(str(error)) from None


def chosen(names: Sequence[str]) -> list[Path]:
    """By default the packs around the working folder."""
    paths = [locate(name) for name in names] or project_here().packs
    return list({folder.resolve(): folder for folder in paths}.values())


def write_record(compiled: Compiled, accepted: tuple[str, ...] | None) -> list[str]:
    """Brings the pack's `pack.lock` up to date, and returns the places whose changes that accepts."""
    layer = compiled.layers[-1]
    text, taken = new_record(layer, compiled.merged, accepted)
    if text is not None:
        write_whole(Path(layer.key, LOCK), text)
    return taken


def compile_all(
    paths: Iterable[Path], extras: Sequence[str] = (), record: bool = True, library: Folders | None = None
) -> tuple[list[Compiled], list[Diagnostic]]:
    """A problem in a base that several packs share is listed once.

    With `record`, what an overlay newly replaces is noted in its `pack.lock`, unless it is read-only, or is
    bundled and has none.
    """
    packs: list[Compiled] = []
    found: dict[object, Diagnostic] = {}
    laid_on = [read_pack(locate(name)) for name in extras]
    for folder in paths:
        compiled, diagnostics = compile_pack(read_pack(folder), library or Folders(), laid_on)
        packs += [compiled] if compiled else []
        watched = (folder / LOCK).exists() or not bundled.is_bundled(folder)
        if compiled and record and watched and not extras:
            with suppress(OSError):
                write_record(compiled, ())
        found |= {(str(each.span), each.code, each.message): each for each in diagnostics}
    return packs, list(found.values())


def compile_sound(
    paths: Iterable[Path], style: str, extras: Sequence[str] = (), record: bool = True
) -> tuple[list[Compiled], list[Diagnostic]]:
    """The packs and their warnings. On an error the command ends."""
    packs, diagnostics = compile_all(paths, extras, record)
    if any(each.severity == "error" for each in diagnostics):
        finish_with(diagnostics, style)
    return packs, diagnostics


def prepare(pack: str, style: str, extras: Sequence[str], variant: Variant) -> cache.Prepared:
    """A pack ready to run scripts, from the cache if it is unchanged."""
    paths = [locate(name) for name in (pack, *extras)]
    entry, library = cache.Entry(paths, variant), cache.Recording()
    if found := entry.load():
        return found
    packs, diagnostics = compile_all(paths[:1], extras, library=library)
    if not packs:
        finish_with(diagnostics, style)
    return entry.store(packs[0].unit, diagnostics, library.lookups)
