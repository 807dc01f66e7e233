"""`rulebinder package`."""

from __future__ import annotations

from pathlib import Path

import click

from ..project.folders import id_of
from ..project.sharing.wheels import import_name, write_wheel
from .packs import compile_sound, locate, with_option
from .reporting import as_json, format_option, print_diagnostics, print_json, say


@click.command()
@click.argument("pack")
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), required=True, help="Where to write.")
@with_option
@format_option("github")
def package(pack: str, out: Path, extras: tuple[str, ...], style: str) -> None:
    """Make a wheel of the generated Python, which installs and plays without Rulebinder."""
    (compiled,), warnings = compile_sound([locate(pack)], style, extras)
    print_diagnostics(warnings, style)
    try:
        wheel = write_wheel(compiled, out, [id_of(locate(name)) for name in extras])
    except OSError as error:
        raise click.ClickException(f"cannot write the wheel: {error}") from None
    name = import_name(compiled.pack.id)
    if style == "json":
        print_json(diagnostics=[as_json(found) for found in warnings], wheel=wheel.as_posix(), package=name)
    else:
        say(f"Wrote {wheel}. Install it with pip, and then `import {name}`.")
