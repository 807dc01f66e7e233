"""Bundled packs as importable packages, compiled from their YAML."""

from contextlib import contextmanager
from pathlib import Path

from rulebinder.pipeline import compile_pack
from rulebinder.project.folders import bundled_packs, read_pack
from rulebinder.project.library import Folders
from rulebinder.python.loading import Code, loaded

SAMPLER = Path(__file__).parents[1] / "format_1/sampler"


def compiled(pack, extras=()):
    result, diagnostics = compile_pack(
        read_pack(bundled_packs().get(pack, pack)), Folders(), [read_pack(each) for each in extras]
    )
    assert result, [(str(each.span), each.message) for each in diagnostics]
    return result


def as_written(pack):
    """The code that `build` writes. Commands that run a pack from memory print it more sparely."""
    return Code.of(pack.lowered, form="written")


@contextmanager
def imported(pack, extras=()):
    with loaded(as_written(compiled(pack, extras))) as package:
        yield package


def duel(rules, **settings):
    game = rules.Game(**settings)
    return game, game.catalog.knight(), game.catalog.ogre()
