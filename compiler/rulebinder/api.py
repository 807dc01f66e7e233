"""The Python counterpart of `rulebinder odds`."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from os import PathLike, fspath

from .analysis.odds.distribution import BUDGET, SAMPLES, Odds, odds_of
from .frontend.scripts import PackError, compile_measurement
from .pipeline import compile_pack
from .project.discovery import locate
from .project.folders import Folders, read_pack
from .runtime.describe import describe


def odds(
    pack: str | PathLike[str],
    script: str,
    *,
    options: Mapping[str, object] | None = None,
    answers: Mapping[str, object] | None = None,
    overlays: Sequence[str | PathLike[str]] = (),
    budget: int = BUDGET,
    samples: int = SAMPLES,
    seed: int = 0,
) -> Odds:
    """The distribution of a script's value.

    Raises LookupError for a pack that is not there, PackError for errors in it or in the script, and RulesError if the
    script can be refused or fail.
    """
    if samples < 1:
        raise ValueError("samples must be at least 1")
    files, *extras = (read_pack(locate(fspath(name))) for name in (pack, *overlays))
    compiled, diagnostics = compile_pack(files, Folders(), extras)
    if compiled is None:
        raise PackError(diagnostics)
    chosen, given = ([(name, describe(value)) for name, value in (each or {}).items()] for each in (options, answers))
    return odds_of(compiled.pack, [compile_measurement(compiled.unit, script, chosen, given)], budget, samples, seed)[0]
