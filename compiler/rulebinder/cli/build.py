"""`rulebinder build`."""

from __future__ import annotations

import keyword
import sys
from collections import Counter
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import NamedTuple

import click

from ..diagnostics import Diagnostic
from ..discovery import packs_of
from ..file_names import IGNORE, portable
from ..folders import is_pack
from ..output import Difference, Files, Output, OutputError
from ..overlays.layers import LOCK
from ..pipeline import Compiled
from ..reference.pages import reference_files
from .packs import chosen, compile_all, compile_sound, locate, project_here, with_option
from .reporting import annotate, as_json, counted, format_option, print_diagnostics, print_json, say, tally
from .staging import unstaged


class Generated(NamedTuple):
    id: str
    source: Path
    files: Files


class Destination(NamedTuple):
    """`root` is the folder of the project. A build is `complete` if it was given no pack and so took them all."""

    out: Path
    root: Path
    complete: bool

    def output(self, packs: list[Generated]) -> Output:
        if twice := [id for id, count in Counter(pack.id for pack in packs).items() if count > 1]:
            folders = " and ".join(str(pack.source) for pack in packs if pack.id == twice[0])
            raise click.UsageError(f"{folders} have the id {twice[0]}, so their output would collide")
        # A way that left the project would differ between clones, and then prove nothing about its pack.
        root, sources = self.root.resolve(), {pack.id: pack.source for pack in packs}
        found = {folder.resolve() for folder in (sources.values() if self.complete else packs_of(root))}
        own = [id for id, folder in sources.items() if folder.resolve() in found]
        own = [id for id in own if all(each.resolve().is_relative_to(root) for each in (sources[id], self.out))]
        return Output(self.out, {pack.id: pack.files for pack in packs}, self.complete, sources=sources, own=own)

    def deliver(self, packs: list[Generated], checking: bool = False) -> Difference:
        try:
            output = self.output(packs)
            return output.difference() if checking else output.write()
        except (OutputError, OSError) as error:
            raise click.ClickException(f"cannot {'read' if checking else 'write'} the output: {error}") from None


def package_name(id: str) -> str:
    return f"{id}_" if keyword.iskeyword(id) or id == "docs" else portable(id)


def _generate(compiled: Compiled, source: Path) -> Generated:
    id = compiled.pack.id
    python = {f"{package_name(id)}/{name}": text for name, text in compiled.python.items()}
    pages = {f"docs/{portable(id)}/{name}": text for name, text in reference_files(compiled).items()}
    return Generated(id, source, python | pages)


def _built(packs: list[Generated], out: Path, difference: Difference) -> str:
    ids, written = ", ".join(pack.id for pack in packs), counted(len(difference.stale + difference.missing), "file")
    return f"Built {ids} in {out}: {written} written, {len(difference.left_over)} removed"


def _watch(first: list[Path], destination: Destination, extras: tuple[str, ...]) -> None:
    """Packs whose inputs are unchanged are not compiled again."""
    from .watching import changes  # A single build has no need of watchfiles.

    out, finds_packs = destination.out, destination.complete and not is_pack(destination.root)
    shelves = sorted({folder.parent for folder in first}) if finds_packs else []

    def packs_now() -> list[Path]:
        with suppress(click.UsageError):
            return chosen(()) if finds_packs else first
        return []

    known: dict[Path, tuple[object, list[Generated], list[Diagnostic]]] = {}
    for inputs in changes(packs_now, list(map(locate, extras)), shelves):
        try:
            if lost := [folder for folder in inputs or chosen(()) if not is_pack(folder)]:
                raise click.ClickException(f"there is no longer a pack in {lost[0]}")
            for folder, layers in inputs.items():
                if folder not in known or known[folder][0] != layers:
                    compiled, diagnostics = compile_all([folder], extras)
                    known[folder] = layers, [_generate(each, folder) for each in compiled], diagnostics
            problems = {(str(each.span), each.message): each for folder in inputs for each in known[folder][2]}
            print_diagnostics(list(problems.values()), "text")
            if not inputs or not all(known[folder][1] for folder in inputs):
                raise click.ClickException(tally(list(problems.values())))
            packs = [pack for folder in inputs for pack in known[folder][1]]
            say(_built(packs, out, destination.deliver(packs)))
        except click.ClickException as error:
            say(f"Not built: {error.message.rstrip('.')}. {out} is as it was.", err=True)
        say("Watching for changes; Ctrl-C stops.")


def _require_staged(compiled: list[Compiled], written: list[Path]) -> None:
    """pre-commit notices a tracked file that a hook changes, but not a file that git has never been given."""
    layers = [layer.files for each in compiled for layer in each.layers]
    read = [Path(pack.key, name) for pack in layers for name in (*pack.files, LOCK, IGNORE)]
    if names := unstaged([*read, *written]):
        listed = "".join(f"\n  {name}" for name in names[:10]) + "\n  ..." * (len(names) > 10)
        raise click.ClickException(f"the commit would lack {counted(len(names), 'file')}; `git add` these:{listed}")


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
    help="Where to write.  [default: generated]",
)
@click.option("--check", "checking", is_flag=True, help="Write nothing, and fail if the output is out of date.")
@click.option("--watch", "watching", is_flag=True, help="Build again whenever a pack or one of its bases is saved.")
@click.option("--staged", is_flag=True, help="Then fail if git has not staged the rules, their locks and the output.")
@with_option
@format_option("github")
def build(
    packs: tuple[str, ...],
    out: Path | None,
    checking: bool,
    watching: bool,
    staged: bool,
    extras: tuple[str, ...],
    style: str,
) -> None:
    """Write the packs as Python and Markdown."""
    if watching and (
        other := "--check" if checking else "--staged" if staged else f"--format {style}" * (style != "text")
    ):
        raise click.UsageError(f"--watch cannot be used with {other}")
    root, folders = Path() if packs else project_here().root, chosen(packs)
    out = out or root / "generated"
    destination = Destination(out, root, complete=not packs)
    if watching:
        with suppress(KeyboardInterrupt):
            _watch(folders, destination, extras)
        return
    compiled, warnings = compile_sound(folders, style, extras, record=not checking)
    print_diagnostics(warnings, style)
    generated = list(map(_generate, compiled, folders))
    difference = destination.deliver(generated, checking)
    if staged:
        _require_staged(compiled, [*destination.output(generated).paths(), *map(out.joinpath, difference.left_over)])
    if style == "json":
        print_json(diagnostics=[as_json(found) for found in warnings], **asdict(difference))
    elif checking:
        _print_difference(out, difference, style)
        names = ", ".join(pack.id for pack in generated)
        say(f"{out} is out of date; run `rulebinder build`" if difference else f"{out} is up to date with {names}")
    else:
        say(_built(generated, out, difference))
    sys.exit(1 if checking and difference else 0)
