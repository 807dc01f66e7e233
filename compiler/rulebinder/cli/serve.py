"""`rulebinder serve`."""

from __future__ import annotations

import asyncio
import gc
import threading
import webbrowser
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

import click

from .packs import chosen
from .reporting import say


@click.command()
@click.argument("pack", required=False)
@click.option(
    "--port", type=click.IntRange(0, 65535), help="The port to listen on.  [default: 7853, or any that is free]"
)
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def serve(pack: str | None, port: int | None, no_browser: bool) -> None:
    """Open the workbench, in which to edit, read, play and simulate a pack."""
    if not (find_spec("aiohttp") and find_spec("pygls")):
        raise click.ClickException(
            "the workbench needs Rulebinder's `serve` extra; in a clone, run `pip install '.[serve]'`"
        )
    from ..workbench import server
    from ..workbench.documents import Documents

    folder, *others = chosen([pack] if pack else [])
    if others:
        raise click.UsageError(f"there are several packs here, so name one, such as {folder}")
    try:
        listener = server.listen(port)
    except OSError as error:
        raise click.ClickException(f"cannot listen on port {port}: {error.strerror}. Choose another --port.") from None
    documents = Documents(folder, Path(click.get_app_dir("rulebinder")))

    def announce(workbench: server.Workbench) -> None:
        say(f"The workbench for {documents.root.name} is at {workbench.address}")
        if not documents.writable:
            say(f"This pack can only be read. To change it: rulebinder new NAME --extends {documents.root.name}")
        say("Ctrl-C stops it. Unsaved text is kept for next time.")
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=[workbench.address_for_once], daemon=True).start()

    gc.set_threshold(10_000)  # It runs for hours, and compiles nothing itself.
    with suppress(KeyboardInterrupt):
        asyncio.run(server.serve(documents, listener, announce))
