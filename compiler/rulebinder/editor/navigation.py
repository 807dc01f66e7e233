"""Hover, definition and references."""

from __future__ import annotations

from pathlib import Path

from ..diagnostics import Source, Span
from ..frontend.schema.schemas import keys_of
from . import outline
from .index import Use
from .mending import readable
from .symbols import Symbol
from .workspace import Workspace, path_of


def use_at(workspace: Workspace, root: Path, path: Path, offset: int) -> Use | None:
    index = workspace.index(root)
    return index.at(str(root), path.relative_to(root).as_posix(), offset) if index else None


def key_at(workspace: Workspace, root: Path, path: Path, offset: int) -> Use | None:
    """A key of the format, described as its schema does."""
    file = path.relative_to(root).as_posix()
    for spot in outline.spots(Source(file, readable(workspace.texts[path]), str(root), file)):
        if spot.is_key and spot.scalar.span.start <= offset <= spot.scalar.span.end:
            description = keys_of(outline.schemas_at(file, spot.place)).get(spot.scalar.text)
            return Use(spot.scalar.span, Symbol(spot.scalar.text, "key", "", description)) if description else None
    return None


def references(workspace: Workspace, root: Path, symbol: Symbol, with_definition: bool) -> list[Span]:
    """In this pack and its bases, and in every pack of the workspace that builds on the one that defines the symbol."""
    roots = [root]
    if symbol.path and symbol.span and symbol.span.source.pack:
        home = Path(symbol.span.source.pack)
        others = (other for other in workspace.packs_that_say(symbol.name) if other != root)
        roots += [other for other in others if workspace.builds_on(other, home)]
    found: dict[tuple[Path | None, int], Span] = {}
    for index in filter(None, map(workspace.index, roots)):
        found |= {(path_of(use.span), use.span.start): use.span for use in index.references(symbol)}
    if symbol.span and not with_definition:
        found.pop((path_of(symbol.span), symbol.span.start), None)
    return [found[place] for place in sorted(found)]
