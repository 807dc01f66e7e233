"""`rulebinder accept`."""

from __future__ import annotations

import click

from ..project.locks import accept_changes
from .packs import chosen, compile_sound
from .reporting import say


@click.command()
@click.argument("pack", required=False)
@click.argument("paths", nargs=-1, metavar="[PATH]...")
def accept(pack: str | None, paths: tuple[str, ...]) -> None:
    """Keep your version of what a base pack has changed, and stop the warnings.

    With PATHs, only the changes at or under them are accepted.
    """
    folder, *others = chosen([pack] if pack else [])
    if others:
        raise click.UsageError(f"there are several packs here, so name one, such as {folder}")
    (compiled,), _ = compile_sound([folder], "text", record=False)
    try:
        accepted = accept_changes(compiled, paths or None)
    except OSError as error:
        raise click.ClickException(f"cannot write pack.lock: {error}") from None
    if paths and not accepted:
        raise click.ClickException(f"no base pack has changed what {compiled.pack.id} replaces at {', '.join(paths)}")
    say("\n".join(f"Accepted the change to {path}" for path in accepted) or "Nothing to accept.")
