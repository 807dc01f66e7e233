"""`rulebinder build`."""

from __future__ import annotations

import keyword
import sys
from collections import Counter
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

import click

from ..diagnostics import Diagnostic
from ..folders import is_pack
from ..output import Difference, Files, Output, OutputError
from ..pipeline import Compiled
from ..python.layout import laid_out
from ..reference.pages import reference_files
from .packs import chosen, compile_all, compile_sound, local_packs, locate, with_option
from .reporting import annotate, as_json, counted, format_option, print_diagnostics, print_json, say, tally

Generated = tuple[str, Files]
"""A pack's id and its files."""


def package_name(id: str) -> str:
    return f"{id}_" if keyword.iskeyword(id) or id == "docs" else id


def _generate(compiled: Compiled) -> Generated:
    id = compiled.pack.id
    python = {f"{package_name(id)}/{name}": laid_out(text) for name, text in compiled.python.items()}
    return id, python | {f"docs/{id}/{name}": text for name, text in reference_files(compiled).items()}


def _deliver(packs: list[Generated], out: Path, complete: bool, checking: bool = False) -> Difference:
    if twice := [id for id, count in Counter(id for id, _ in packs).items() if count > 1]:
        raise click.UsageError(f"two of these packs have the id {twice[0]}, so their output would collide")
    try:
        output = Output(out, dict(packs), complete)
        return output.difference() if checking else output.write()
    except (OutputError, OSError) as error:
        raise click.ClickException(f"cannot {'read' if checking else 'write'} the output: {error}") from None


def _built(packs: list[Generated], out: Path, difference: Difference) -> str:
    written = counted(len(difference.stale + difference.missing), "file")
    return f"Built {', '.join(id for id, _ in packs)} in {out}: {written} written, {len(difference.left_over)} removed"


def _watch(names: tuple[str, ...], out: Path, extras: tuple[str, ...]) -> None:
    """Packs whose inputs are unchanged are not compiled again."""
    from .watching import changes  # A single build has no need of watchfiles.

    first, complete = chosen(names), not names and bool(local_packs())
    finds_packs = complete and not is_pack(Path())
    known: dict[Path, tuple[object, list[Generated], list[Diagnostic]]] = {}
    for inputs in changes(
        local_packs if finds_packs else lambda: first, list(map(locate, extras)), [Path("rules")] * finds_packs
    ):
        try:
            if lost := [str(folder) for folder in inputs if not is_pack(folder)] or ["rules"] * (not inputs):
                raise click.ClickException(f"there is no longer a pack in {lost[0]}")
            for folder, layers in inputs.items():
                if folder not in known or known[folder][0] != layers:
                    compiled, diagnostics = compile_all([folder], extras)
                    known[folder] = layers, list(map(_generate, compiled)), diagnostics
            problems = {(str(each.span), each.message): each for folder in inputs for each in known[folder][2]}
            print_diagnostics(list(problems.values()), "text")
            if not all(known[folder][1] for folder in inputs):
                raise click.ClickException(tally(list(problems.values())))
            packs = [pack for folder in inputs for pack in known[folder][1]]
            say(_built(packs, out, _deliver(packs, out, complete)))
        except click.ClickException as error:
            say(f"Not built: {error.message}. {out} is as it was.", err=True)
        say("Watching for changes; Ctrl-C stops.")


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
@click.option("--watch", "watching", is_flag=True, help="Build again whenever a pack or one of its bases is saved.")
@with_option
@format_option("github")
def build(
    packs: tuple[str, ...], out: Path, checking: bool, watching: bool, extras: tuple[str, ...], style: str
) -> None:
    """Write the packs as Python and Markdown."""
    if watching:
        if checking or style != "text":
            raise click.UsageError(f"--watch cannot be used with {'--check' if checking else f'--format {style}'}")
        with suppress(KeyboardInterrupt):
            _watch(packs, out, extras)
        return
    compiled, warnings = compile_sound(chosen(packs), style, extras, record=not checking)
    print_diagnostics(warnings, style)
    generated = list(map(_generate, compiled))
    difference = _deliver(generated, out, not packs and bool(local_packs()), checking)
    if style == "json":
        print_json(diagnostics=[as_json(found) for found in warnings], **asdict(difference))
    elif checking:
        _print_difference(out, difference, style)
        names = ", ".join(id for id, _ in generated)
        say(f"{out} is out of date; run `rulebinder build`" if difference else f"{out} is up to date with {names}")
    else:
        say(_built(generated, out, difference))
    sys.exit(1 if checking and difference else 0)
