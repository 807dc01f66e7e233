"""`rulebinder lsp`."""

from __future__ import annotations

from importlib.util import find_spec

import click


@click.command()
@click.option("--stdio", is_flag=True, hidden=True, expose_value=False, help="Some editors always pass this.")
def lsp() -> None:
    """Run the language server, for an editor to talk to on standard input and output."""
    if find_spec("pygls") is None:
        raise click.ClickException(
            "the language server needs Rulebinder's `lsp` extra; in a clone, run `pip install '.[lsp]'`"
        )
    from ..editor.server import server

    server.start_io()
    if not server.protocol.is_shut_down:
        raise SystemExit(1)  # As the protocol asks. pygls means to do the same, but swallows its own exit code.
