"""`rulebinder new`."""

from __future__ import annotations

import os
import shlex
import sys
from pathlib import Path

import click

from ..frontend.file_names import IGNORE, is_device, is_meant_as_manifest
from ..frontend.overlays.layers import PackFiles
from ..project import starter
from ..project.folders import Folders, id_of, looks_like_rules, names_in, read_pack, shown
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


def _other_yaml(folder: Path) -> list[str]:
    """The files already in the folder that would be taken for rules, and are something else."""
    there = read_pack(folder)
    if there.too_large:
        raise click.ClickException(f"{folder} holds too many other files; start the pack in a folder of its own")
    names = sorted({*there.files, *there.unreadable} - {"."})
    return [name for name in names if not looks_like_rules(folder / name)]


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--extends", "base", metavar="PACK", help="Start an overlay, which keeps getting this pack's fixes.")
@click.option("--copy", "original", metavar="PACK", help="Start from a full copy of this pack.")
def new(folder: Path, base: str | None, original: str | None) -> None:
    """Start a pack that already builds. No existing file is overwritten."""
    if base and original:
        raise click.UsageError("give --extends or --copy, not both")
    if sys.platform == "win32" and is_device(folder.name):
        raise click.UsageError(f"Windows keeps the name {folder.name} for a device; call the folder {folder.name}_")
    id = starter.id_for(folder.resolve().name)
    if original:
        (compiled,), _ = compile_sound([locate(original)], "text", record=False)

        def relink(name: str) -> str:
            found = Folders().find(name, compiled.layers[-1].files)
            return _reference(Path(found.key), folder) if found else name

        files = starter.copied(id, compiled, relink)
    else:
        files = starter.fresh(id, _reference(locate(base), folder) if base else None)
    if others := _other_yaml(folder):
        files[IGNORE] = starter.ignore_list(others)
    taken = [*filter(is_meant_as_manifest, names_in(folder)), *(n for n in files if os.path.lexists(folder / n))]
    if taken:
        raise click.ClickException(f"{folder / taken[0]} already exists; nothing was written")
    automation = starter.automation()
    kept = [name for name in automation if os.path.lexists(folder / name)]
    files |= {name: text for name, text in automation.items() if name not in kept}
    try:
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            with (folder / name).open("xb") as file:
                file.write(text.encode())
    except OSError as error:
        raise click.ClickException(f"cannot write the pack: {error}") from None
    for name in kept:
        say(f"Kept your {name} as it is.")
    if others:
        say(f"Listed {counted(len(others), 'file')} in {IGNORE} as not being rules, such as {others[0]}.")
    top = next((each for each in (folder.resolve(), *folder.resolve().parents) if (each / ".git").exists()), None)
    if top and top != folder.resolve():
        say(f"To use .github and .pre-commit-config.yaml, move them to the top of the repository, {shown(top)}.")
    say(f"Started {id} in {folder}. Next: rulebinder test {shlex.quote(str(folder))}")
