"""The file in an output folder that says what builds wrote there."""

from __future__ import annotations

import json
import re
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class Ledger:
    files: dict[str, list[str]] = field(default_factory=dict)
    """For each pack, the names of the files that were written for it."""
    sources: dict[str, str] = field(default_factory=dict)
    """For the packs of the project that holds the output folder, the way from that folder to theirs."""
    runtime: str = ""
    """The digest of the runtime that was last written."""

    @property
    def names(self) -> set[str]:
        return {name for names in self.files.values() for name in names}

    @property
    def text(self) -> str:
        notes = {key: value for key, value in (("sources", self.sources), ("runtime", self.runtime)) if value}
        return json.dumps({"format": 1, "files": self.files, **notes}, indent=1, sort_keys=True) + "\n"


def read_ledger(path: Path, allowed: re.Pattern[str]) -> Ledger:
    """A damaged ledger counts as empty, and names that no build writes are ignored."""
    try:
        found = json.loads(path.read_bytes())
        files = {group: list(filter(allowed.fullmatch, names)) for group, names in found["files"].items()}
        sources = {group: way for group, way in found.get("sources", {}).items() if way.isprintable()}
        return Ledger(files, sources, str(found.get("runtime", "")))
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return Ledger()
