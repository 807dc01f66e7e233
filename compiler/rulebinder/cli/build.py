"""`rulebinder build`."""

from __future__ import annotations

import sys
from collections import Counter
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import NamedTuple

import click

from ..project.building import Built
from ..project.discovery import packs_of
from ..project.folders import is_pack
from ..project.output import Difference, Output, OutputError
from .failures import finish_with
from .packs import build_all, chosen, locate, project_here, with_option
from .reporting import annotate, as_json, counted, format_option, print_diagnostics, print_json, say, tally
from .staging import unstaged


class Destination(NamedTuple):
    """`root` is the folder of the project. A build is `complete` if it was given no pack and so took them all."""

    out: Path
    root: Path
    complete: bool

    def output(self, packs: list[Built]) -> Output:
        if twice := [id for id, count in Counter(pack.id for pack in packs).items() if count > 1]:
            folders = " and ".join(str(pack.source) for pack in packs if pack.id == twice[0])
            raise click.UsageError(f"{folders} have the id {twice[0]}, so their output would collide")
        # A way that left the project would differ between clones, and then prove nothing about its pack.
        root, sources = self.root.resolve(), {pack.id: pack.source for pack in packs}
        found = {folder.resolve() for folder in (sources.values() if self.complete else packs_of(root))}
        own = [id for id, folder in sources.items() if folder.resolve() in found]
        own = [id for id in own if all(each.resolve().is_relative_to(root) for each in (sources[id], self.out))]
        return Output(self.out, {pack.id: pack.files for pack in packs}, self.complete, sources=sources, own=own)

    def deliver(self, packs: list[Built], checking: bool = False) -> Difference:
        try:
            output = self.output(packs)
            return output.difference() if checking else output.write()
        except (OutputError, OSError) as error:
            raise click.ClickException(f"cannot {'read' if checking else 'write'} the output: {error}") from None


def _built(packs: list[Built], out: Path, difference: Difference) -> str:
    ids, written = ", ".join(pack.id for pack in packs), counted(len(difference.stale + difference.missing), "file")
    return f"Built {ids} in {out}: {written} written, {len(difference.left_over)} removed"


def _watch(first: list[Path], destination: Destination, extras: tuple[str, ...]) -> None:
    from .watching import changes  # A single build has no need of watchfiles.

    out, finds_packs = destination.out, destination.complete and not is_pack(destination.root)
    shelves = sorted({folder.parent for folder in first}) if finds_packs else []

    def packs_now() -> list[Path]:
        with suppress(click.UsageError):
            return chosen(()) if finds_packs else first
        return []

    for inputs in changes(packs_now, list(map(locate, extras)), shelves):
        try:
            if lost := [folder for folder in inputs or chosen(()) if not is_pack(folder)]:
                raise click.ClickException(f"there is no longer a pack in {lost[0]}")
            packs, problems = build_all(inputs, extras)
            print_diagnostics(problems, "text")
            if not inputs or len(packs) < len(inputs):
                raise click.ClickException(tally(problems))
            say(_built(packs, out, destination.deliver(packs)))
        except click.ClickException as error:
            say(f"Not built: {error.message.rstrip('.')}. {out} is as it was.", err=True)
        say("Watching for changes; Ctrl-C stops.")


def _require_staged(packs: list[Built], written: list[Path]) -> None:
    """pre-commit notices a tracked file that a hook changes, but not a file that git has never been given."""
    if names := unstaged([*(path for pack in packs for path in pack.read), *written]):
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
    generated, warnings = build_all(folders, extras, record=not checking)
    if len(generated) < len(folders):
        finish_with(warnings, style)
    print_diagnostics(warnings, style)
    difference = destination.deliver(generated, checking)
    if staged:
        _require_staged(generated, [*destination.output(generated).paths(), *map(out.joinpath, difference.left_over)])
    if style == "json":
        print_json(diagnostics=[as_json(found) for found in warnings], **asdict(difference))
    elif checking:
        _print_difference(out, difference, style)
        names = ", ".join(pack.id for pack in generated)
        say(f"{out} is out of date; run `rulebinder build`" if difference else f"{out} is up to date with {names}")
    else:
        say(_built(generated, out, difference))
    sys.exit(1 if checking and difference else 0)
