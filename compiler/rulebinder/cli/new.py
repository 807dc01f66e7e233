"""`rulebinder new`."""

from __future__ import annotations

import os
import shlex
import sys
from dataclasses import replace
from pathlib import Path

import click

from ..frontend.file_names import IGNORE, MANIFEST, is_device, is_meant_as_manifest
from ..frontend.overlays.assembly import with_bases
from ..frontend.overlays.layers import PackFiles
from ..frontend.overlays.lock import LOCK, Lock
from ..frontend.overlays.references import BadAddress, is_url, parse_address, split_reference
from ..pipeline import compile_pack
from ..project import starter
from ..project.folders import id_of, looks_like_rules, names_in, read_pack, shown
from ..project.library import Folders
from ..project.locks import bundled_pins
from ..project.sharing.fetching import fetch_bases
from ..project.starter.automation import WORKFLOW, automation, installed_from, packs_to_name, repository_top
from .failures import finish_with
from .packs import compile_sound, locate
from .reporting import counted, say


def _reference(base: Path, folder: Path) -> str:
    """The shortest name under which a pack in `folder` finds `base`."""
    base, home = base.resolve(), folder.resolve()
    for name in (id_of(base), base.name):
        if (found := Folders().find(name, PackFiles(str(home), "", {}))) and found.key == str(base):
            return name
    try:
        path = Path(os.path.relpath(base, home)).as_posix()
    except ValueError:  # No relative path leads from one Windows drive to another.
        return base.as_posix()
    return path if "/" in path or path.startswith(".") else f"./{path}"


def _on_url(id: str, url: str, folder: Path) -> dict[str, str]:
    """The base is fetched, and must build. Any password serves that one fetch, and is left out of the pack."""
    try:
        address = parse_address((parts := split_reference(url))["name"])
    except BadAddress as error:
        raise click.UsageError(str(error)) from None
    pack = PackFiles(str(folder.resolve()), shown(folder), {MANIFEST: starter.fresh(id, url)[MANIFEST].encode()})
    lock, problems, _, _, notes = fetch_bases(pack)
    if lock:
        _, problems = compile_pack(replace(pack, lock=lock.text.encode()), Folders())
    errors = [each for each in problems if each.severity == "error"]
    if [each.code for each in errors] == ["not-fetched"]:
        raise click.ClickException(errors[0].message)
    if errors or lock is None:
        finish_with(errors, "text")
    for note in notes:
        say(note)
    if address.private_url:
        say("Left the credentials out of the URL. From now on, git will use its own or ask for them.")
    return starter.fresh(id, f"{address} {parts['bounds'] or ''}".strip()) | {LOCK: lock.text}


def _overlay(id: str, base: str, folder: Path) -> dict[str, str]:
    if is_url(base):
        return _on_url(id, base, folder)
    lock = Lock(bundled_pins(with_bases(read_pack(found := locate(base)), Folders())))
    return starter.fresh(id, _reference(found, folder)) | {LOCK: lock.text}


def _copy(id: str, original: str, folder: Path) -> dict[str, str]:
    (compiled,), _ = compile_sound([locate(original)], "text", record=False)

    def relink(name: str) -> str:
        if is_url(name):
            return str(parse_address(name))
        found = Folders().find(name, compiled.layers[-1].files)
        return _reference(Path(found.key), folder) if found else name

    return starter.copied(id, compiled, relink)


def _other_yaml(folder: Path) -> list[str]:
    """The files already in the folder that would be taken for rules, and are something else."""
    there = read_pack(folder)
    if there.too_large:
        raise click.ClickException(f"{folder} holds too many other files; start the pack in a folder of its own")
    names = sorted({*there.files, *there.unreadable} - {"."})
    return [name for name in names if not looks_like_rules(folder / name)]


def _write(folder: Path, files: dict[str, str]) -> None:
    try:
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            with (folder / name).open("xb") as file:
                file.write(text.encode())
    except OSError as error:
        raise click.ClickException(f"cannot write the pack: {error}") from None


def _automate(folder: Path) -> None:
    top, source = repository_top(folder), installed_from()
    files = automation(source, named := packs_to_name(top, folder))
    kept = [name for name in files if os.path.lexists(top / name)]
    _write(top, {name: text for name, text in files.items() if name not in kept})
    for name in kept:
        say(f"Kept your {name} as it is.")
    if named and WORKFLOW in kept:
        say(f"Its commands will not find {named[-1]} by themselves, so name the packs there.")
    if top != folder.resolve() and (written := [name for name in files if name not in kept]):
        say(f"Wrote {', '.join(written)} at the top of the repository.")
    if WORKFLOW not in kept and "https://" not in source:
        say("For CI on GitHub, set the repository variable RULEBINDER_SOURCE to where pip can get Rulebinder.")


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--extends", "base", metavar="PACK|URL", help="Start an overlay, which keeps getting this pack's fixes.")
@click.option("--copy", "original", metavar="PACK", help="Start from a full copy of this pack.")
def new(folder: Path, base: str | None, original: str | None) -> None:
    """Start a pack that already builds. No existing file is overwritten.

    A URL is written git+https://HOST/PATH@REF#subdirectory=FOLDER, where @REF and what follows it can be left out.
    """
    if base and original:
        raise click.UsageError("give --extends or --copy, not both")
    if sys.platform == "win32" and is_device(folder.name):
        raise click.UsageError(f"Windows keeps the name {folder.name} for a device; call the folder {folder.name}_")
    id = starter.id_for(folder.resolve().name)
    files = _copy(id, original, folder) if original else _overlay(id, base, folder) if base else starter.fresh(id, None)
    if others := _other_yaml(folder):
        files[IGNORE] = starter.ignore_list(others)
    taken = [*filter(is_meant_as_manifest, names_in(folder)), *(n for n in files if os.path.lexists(folder / n))]
    if taken:
        raise click.ClickException(f"{folder / taken[0]} already exists; nothing was written")
    _write(folder, files)
    _automate(folder)
    if others:
        say(f"Listed {counted(len(others), 'file')} in {IGNORE} as not being rules, such as {others[0]}.")
    say(f"Started {id} in {folder}. Next: rulebinder test {shlex.quote(str(folder))}")
