"""The command line. Exit 0 is clean, 1 is findings, a refusal or a limit, and 2 is misuse."""

from __future__ import annotations

import gc

import click

from .accept import accept
from .build import build
from .check import check
from .diff import diff
from .evaluate import evaluate
from .new import new
from .odds import odds
from .show import show
from .testing import test


@click.group(commands=[build, check, test, evaluate, odds, new, show, diff, accept])
@click.version_option(package_name="rulebinder")
def main() -> None:
    """Compiles tabletop rules written as YAML into typed Python and a reference manual.

    PACK is a folder or the id of a bundled pack.
    """
    # A compile makes millions of objects and frees few, so frequent collections only rescan them.
    gc.set_threshold(200_000, 50, 100)
