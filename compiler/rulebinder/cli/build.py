"""`rulebinder build`."""

from __future__ import annotations

import keyword
import sys
from dataclasses import asdict
from pathlib import Path

import click

from ..output import Difference, Files, Output, OutputError
from ..pipeline import Compiled
from ..python.layout import laid_out
from ..reference.pages import reference_files
from .packs import chosen, compile_sound, local_packs, with_option
from .reporting import annotate, as_json, counted, format_option, print_diagnostics, print_json, say


def package_name(id: str) -> str:
    return f"{id}_" if keyword.iskeyword(id) or id == "docs" else id


def _generate(packs: list[Compiled]) -> dict[str, Files]:
    groups: dict[str, Files] = {}
    for compiled in packs:
        id = compiled.pack.id
        if id in groups:
            raise click.UsageError(f"two of these packs have the id {id}, so their output would collide")
        groups[id] = {f"{package_name(id)}/{name}": laid_out(text) for name, text in compiled.python.items()}
        groups[id] |= {f"docs/{id}/{name}": text for name, text in reference_files(compiled).items()}
    return groups


def _print_difference(out: Path, difference: Difference, style: str) -> None:
    for state, names in asdict(difference).items():
        for path in ((out / name).as_posix() for name in names):
            if style == "github":
                annotate("error", state.replace("_", " "), "run `rulebinder build` and commit the result", file=path)
            else:
                say(f"{state.replace('_', ' ')}: {path}")


@click.command()
@click.argument("packs", nargs=-1, metavar="[PACK]...")
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="generated",
    show_default=True,
    help="Where to write.",
)
@click.option("--check", "checking", is_flag=True, help="Write nothing, and fail if the output is out of date.")
@with_option
@format_option("github")
def build(packs: tuple[str, ...], out: Path, checking: bool, extras: tuple[str, ...], style: str) -> None:
    """Write the packs as Python and Markdown."""
    compiled, warnings = compile_sound(chosen(packs), style, extras, record=not checking)
    print_diagnostics(warnings, style)
    groups = _generate(compiled)
    try:
        output = Output(out, groups, complete=not packs and bool(local_packs()))
        difference = output.difference() if checking else output.write()
    except (OutputError, OSError) as error:
        raise click.ClickException(f"cannot {'read' if checking else 'write'} the output: {error}") from None
    names = ", ".join(groups)
    if style == "json":
        print_json(diagnostics=[as_json(found) for found in warnings], **asdict(difference))
    elif checking:
        _print_difference(out, difference, style)
        say(f"{out} is out of date; run `rulebinder build`" if difference else f"{out} is up to date with {names}")
    else:
        written = counted(len(difference.stale + difference.missing), "file")
        say(f"Built {names} in {out}: {written} written, {len(difference.left_over)} removed")
    sys.exit(1 if checking and difference else 0)
