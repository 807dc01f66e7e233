"""`rulebinder new`."""

from __future__ import annotations

import os
import shlex
from pathlib import Path

import click

from .. import starter
from ..folders import Folders, is_pack
from ..overlays.layers import PackFiles
from .packs import compile_sound, locate
from .reporting import say


def _reference(base: Path, folder: Path) -> str:
    """The shortest name under which a pack in `folder` finds `base`."""
    base, home = base.resolve(), folder.resolve()
    found = Folders().find(base.name, PackFiles(str(home), "", {}))
    return base.name if found and found.key == str(base) else Path(os.path.relpath(base, home)).as_posix()


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--extends", "base", metavar="PACK", help="Start an overlay, which keeps getting this pack's fixes.")
@click.option("--copy", "original", metavar="PACK", help="Start from a full copy of this pack.")
def new(folder: Path, base: str | None, original: str | None) -> None:
    """Start a pack that already builds. No existing file is overwritten."""
    if base and original:
        raise click.UsageError("give --extends or --copy, not both")
    id = starter.id_for(folder.resolve().name)
    if original:
        (compiled,), _ = compile_sound([locate(original)], "text", record=False)

        def relink(name: str) -> str:
            found = Folders().find(name, compiled.layers[-1].files)
            return _reference(Path(found.key), folder) if found else name

        files = starter.copied(id, compiled, relink)
    else:
        files = starter.fresh(id, _reference(locate(base), folder) if base else None)
    taken = [name for name in files if os.path.lexists(folder / name)]
    if taken or is_pack(folder):
        raise click.ClickException(f"{folder / (taken or ['pack.yml'])[0]} already exists; nothing was written")
    try:
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            with (folder / name).open("xb") as file:
                file.write(text.encode())
    except OSError as error:
        raise click.ClickException(f"cannot write the pack: {error}") from None
    say(f"Started {id} in {folder}. Next: rulebinder test {shlex.quote(str(folder))}")
