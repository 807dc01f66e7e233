"""Turns the PACK arguments of a command into compiled packs."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ..diagnostics import Diagnostic
from ..frontend.overlays.layers import PackFiles
from ..frontend.overlays.lock import LOCK
from ..project import discovery
from ..project.building import Built, build_pack
from ..project.checking import check_files
from ..project.disk import write_whole
from ..project.folders import read_pack
from ..project.library import Folders
from ..project.locks import lock_update, update_lock
from .failures import finish_with

if TYPE_CHECKING:
    from ..ir.variants import Variant
    from ..pipeline import Compiled
    from ..project.preparing import Prepared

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


option_option = click.option(
    "--option", "options", multiple=True, metavar="NAME=VALUE", callback=_pairs, help="Set one of the pack's options."
)
_answer_option = click.option(
    "--answer",
    "answers",
    multiple=True,
    metavar="QUESTION=VALUE",
    callback=_pairs,
    help="Answer a question or a reaction.",
)


def settings_options(command: Callable[..., None]) -> Callable[..., None]:
    return option_option(_answer_option(command))


def project_here() -> discovery.Project:
    try:
        return discovery.project_here()
    except LookupError as error:
        raise click.UsageError(str(error)) from None


def chosen(names: Sequence[str]) -> list[Path]:
    """By default the packs around the working folder."""
    paths = [locate(name) for name in names] or project_here().packs
    return list({folder.resolve(): folder for folder in paths}.values())


def save_lock(pack: PackFiles, text: str) -> None:
    """Fetching takes a while, and what another command wrote meanwhile must not be lost."""
    folder = Path(pack.key)
    if pack.origin != "folder":
        return
    if read_pack(folder).lock != pack.lock:
        raise click.ClickException(f"{pack.source(LOCK).path} was changed meanwhile; try again")
    try:
        write_whole(folder / LOCK, text)
    except OSError as error:
        raise click.ClickException(f"cannot write {pack.source(LOCK).path}: {error.strerror}") from None


def _once_each(found: Iterable[Diagnostic]) -> list[Diagnostic]:
    """A problem in a base that several packs share is listed once."""
    return list({(str(each.span), each.code, each.message): each for each in found}.values())


def compile_all(
    paths: Iterable[Path], extras: Sequence[str] = (), record: bool = True
) -> tuple[list[Compiled], list[Diagnostic]]:
    """With `record`, what an overlay newly replaces is noted in its `pack.lock`."""
    from ..pipeline import compile_pack  # Most of the time to start, which a build from the cache is spared.

    packs: list[Compiled] = []
    found: list[Diagnostic] = []
    laid_on = [read_pack(locate(name)) for name in extras]
    for folder in paths:
        compiled, diagnostics = compile_pack(read_pack(folder), Folders(), laid_on)
        packs += [compiled] if compiled else []
        found += diagnostics
        if compiled and record:
            update_lock(folder, lock_update(compiled))
    return packs, _once_each(found)


def check_all(paths: Iterable[Path], extras: Sequence[str]) -> list[Diagnostic]:
    found: list[Diagnostic] = []
    laid_on = [read_pack(locate(name)) for name in extras]
    for folder in paths:
        diagnostics, lock = check_files(read_pack(folder), laid_on)
        found += diagnostics
        update_lock(folder, lock)
    return _once_each(found)


def build_all(
    paths: Iterable[Path], extras: Sequence[str], record: bool = True
) -> tuple[list[Built], list[Diagnostic]]:
    """As `compile_all`, but gives each pack's files."""
    packs: list[Built] = []
    found: list[Diagnostic] = []
    laid_on = [read_pack(locate(name)) for name in extras]
    for folder in paths:
        built, diagnostics = build_pack(read_pack(folder), laid_on)
        packs += [built._replace(source=folder)] if built else []
        found += diagnostics
        if built and record:
            update_lock(folder, built.lock)
    return packs, _once_each(found)


def compile_sound(
    paths: Iterable[Path], style: str, extras: Sequence[str] = (), record: bool = True
) -> tuple[list[Compiled], list[Diagnostic]]:
    """The packs and their warnings. On an error the command ends."""
    packs, diagnostics = compile_all(paths, extras, record)
    if any(each.severity == "error" for each in diagnostics):
        finish_with(diagnostics, style)
    return packs, diagnostics


def prepare(pack: str, style: str, extras: Sequence[str], variant: Variant) -> Prepared:
    """A pack ready to run scripts. On an error the command ends."""
    from ..project.preparing import prepare_pack

    files, *laid_on = (read_pack(locate(name)) for name in (pack, *extras))
    prepared, diagnostics = prepare_pack(files, laid_on, variant)
    if prepared is None:
        finish_with(diagnostics, style)
    return prepared
