"""The ids that rules, members, fields and parameters used to have, and the overlays that still use them."""

from __future__ import annotations

from collections.abc import Container, Iterable
from typing import TYPE_CHECKING, NamedTuple

from ...diagnostics import Diagnostic, Span

if TYPE_CHECKING:
    from .unit import Unit


class Rename(NamedTuple):
    """`pack` did the renaming. `owner` is the path of the rule that has this field or parameter, if it is one."""

    new: str
    pack: str
    owner: str = ""
    only_for: frozenset[str] = frozenset()
    """Where an overlay has taken the id for something of its own, the packs in which it still means `new`."""


def find_rename(unit: Unit, word: str, known: Container[str], owners: Iterable[str] = ("",)) -> Rename | None:
    """What a word that is not among the `known` ones has become."""
    found = (each for each in unit.renamed.get(word, ()) if each.owner in owners and each.new in known)
    found = (each for each in found if not each.only_for)
    return None if word not in unit.renamed or word in known else next(found, None)


def follow(unit: Unit, word: str, span: Span, known: Container[str], owners: Iterable[str] = ("",)) -> str:
    """Today's id for a former one, and any other word as it is.

    An overlay is warned, since its base changed under it. The pack that did the renaming has to finish the job, and a
    script is written for today's rules, so for them it is an error.
    """
    for each in unit.renamed.get(word, ()):
        if span.source.pack in each.only_for and each.owner in owners and each.new in known:
            return each.new
    if word in unit.removed or (rename := find_rename(unit, word, known, owners)) is None:
        return word
    message, hint = f"`{word}` has been renamed `{rename.new}`", f"write `{rename.new}`"
    fix = rename.new if span.text == word else None
    if span.source.pack in ("", rename.pack):
        unit.report.error("unknown-name", message, span, hint, fix=fix)
    else:
        unit.report.add(Diagnostic("warning", "renamed", message, span, hint, (), fix))
    return rename.new
