"""What is kept of a pack from one compile to the next."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ..frontend.checking.graph import Part
from ..frontend.reading.nodes import Mapping
from ..model.expressions import Steps
from .dependencies import Declared, Reads
from .notes import Note

PieceName = tuple[str, str | None]
"""A rule's path, and the id of one of its examples or None for its body."""


class KeptFile(NamedTuple):
    """A file that was read without a diagnostic. `expanded` is what it adds to `Report.expanded`."""

    state: object
    expanded: int
    documents: list[Mapping]


@dataclass
class Piece:
    """A body or an example that was checked without a diagnostic."""

    spelling: list[object]
    declared: Declared
    reads: Reads
    learnt: list[tuple[str, str, object]]
    """What it read that is known only once bodies are checked."""
    parts: dict[str, Part]
    steps: dict[str, Steps]
    notes: list[Note]
    expanded: int
    result: Any


@dataclass
class Memory:
    """What is kept of one pack between runs."""

    files: dict[tuple[str, str], KeptFile] = field(default_factory=dict)
    pieces: dict[PieceName, Piece] = field(default_factory=dict)
    reads: Reads = field(default_factory=dict)
