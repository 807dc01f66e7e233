"""The command line. Exit 0 is clean, 1 is findings, a refusal or a limit, and 2 is misuse."""

from __future__ import annotations

import atexit
import gc
import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module

import click

from ..diagnostics.progress import TRACKER
from .progress import Bars

_COMMANDS = {
    "accept": "accept.accept",
    "build": "build.build",
    "check": "check.check",
    "diff": "diff.diff",
    "eval": "evaluate.evaluate",
    "fetch": "fetch.fetch",
    "import": "importing.import_",
    "lsp": "lsp.lsp",
    "new": "new.new",
    "odds": "odds.odds",
    "package": "package.package",
    "serve": "serve.serve",
    "show": "show.show",
    "simulate": "simulate.simulate",
    "site": "site.site",
    "test": "testing.test",
    "update": "update.update",
}
"""The module of this package that holds each command, and its function there."""


@contextmanager
def _showing_progress() -> Iterator[None]:
    bars = Bars()
    token = TRACKER.set(bars if sys.stderr.isatty() else None)
    try:
        yield
    finally:
        TRACKER.reset(token)
        bars.close()


class _Commands(click.Group):
    """Imports only the command that is run."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        # A name that is no command loads them all, for click to suggest the closest.
        for place in [_COMMANDS[cmd_name]] if cmd_name in _COMMANDS else _COMMANDS.values():
            module, _, function = place.partition(".")
            self.add_command(getattr(import_module(f".{module}", __name__), function))
        return super().get_command(ctx, cmd_name)

    def invoke(self, ctx: click.Context) -> object:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                # A terminal knows its own encoding. Whatever reads a pipe or a file expects UTF-8.
                stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")
        try:
            with _showing_progress():
                return super().invoke(ctx)
        except click.ClickException as error:
            from .failures import print_failure
            from .reporting import EMPTY_JSON, STYLE, say

            print_failure(error.format_message(), ctx.meta.get(STYLE, "text"), ctx.meta.get(EMPTY_JSON, {}))
            error.show(shown := io.StringIO())
            say(shown.getvalue().rstrip(), err=True)  # It may quote the name of a stranger's file.
            ctx.exit(error.exit_code)


@click.group(cls=_Commands)
@click.version_option(package_name="rulebinder")
def main() -> None:
    """Compiles tabletop rules written as YAML into typed Python and a reference manual.

    PACK is a folder or the id of a bundled pack.
    """
    # A compile makes millions of objects and frees few, so frequent collections only rescan them.
    gc.set_threshold(1_000_000, 50, 100)
    atexit.register(gc.freeze)
