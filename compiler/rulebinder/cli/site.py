"""`rulebinder site`."""

from __future__ import annotations

from pathlib import Path

import click

from ..manual.site.book import Book
from ..manual.site.pages import PackSite, shared_files
from ..project.output import Files, Output, OutputError
from .failures import finish_with
from .packs import chosen, compile_sound, with_option
from .reporting import as_json, counted, format_option, print_diagnostics, print_json, say


@click.command()
@click.argument("packs", nargs=-1, metavar="[PACK]...")
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), required=True, help="Where to write.")
@click.option(
    "--handout",
    type=click.Choice(["game", "changes"]),
    help="For the players: the game without its secrets, or only the house rules.",
)
@with_option
@format_option("github")
def site(packs: tuple[str, ...], out: Path, handout: str | None, extras: tuple[str, ...], style: str) -> None:
    """Write the reference as a static web site."""
    compiled, diagnostics = compile_sound(chosen(packs), style, extras, record=False)
    ids = [each.pack.id for each in compiled]
    if twice := [id for id in ids if ids.count(id) > 1]:
        raise click.UsageError(f"two of these packs have the id {twice[0]}, so their pages would collide")
    sites = [PackSite(Book(each, handout), len(compiled) == 1) for each in compiled]
    if handout == "changes" and (whole := [each.book.pack.id for each in sites if not each.book.beneath]):
        raise click.UsageError(f"{whole[0]} is a whole game, so it has no house rules to hand out")
    diagnostics += {(str(found.span), found.message): found for each in sites for found in each.problems}.values()
    if any(found.severity == "error" for found in diagnostics):
        finish_with(diagnostics, style)
    print_diagnostics(diagnostics, style)
    groups: dict[str, Files] = {".": shared_files(sites)} | {each.folder: each.files() for each in sites}
    try:
        Output(out, groups, complete=True, package=False).write()
    except (OutputError, OSError) as error:
        raise click.ClickException(f"cannot write the site: {error}") from None
    pages, front = sum(name.endswith(".html") for files in groups.values() for name in files), out / "index.html"
    if style == "json":
        print_json(diagnostics=[as_json(found) for found in diagnostics], pages=pages, index=front.as_posix())
    else:
        say(f"Wrote {counted(pages, 'page')} for {', '.join(ids)}. Open {front}")
