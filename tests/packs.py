"""Bundled packs as importable packages, compiled from their YAML."""

from contextlib import contextmanager
from pathlib import Path

from rulebinder.folders import Folders, bundled_packs, read_pack
from rulebinder.pipeline import compile_pack
from rulebinder.python.package import python_files
from rulebinder.running.loading import compiled_code, loaded

SAMPLER = Path(__file__).parent / "format_1/sampler"


def compiled(pack, extras=()):
    result, diagnostics = compile_pack(
        read_pack(bundled_packs().get(pack, pack)), Folders(), [read_pack(each) for each in extras]
    )
    assert result, [(str(each.span), each.message) for each in diagnostics]
    return result


@contextmanager
def imported(pack, extras=()):
    with loaded(compiled_code(python_files(compiled(pack, extras).pack))) as package:
        yield package


def duel(rules, **settings):
    game = rules.Game(**settings)
    return game, game.catalog.knight(), game.catalog.ogre()
