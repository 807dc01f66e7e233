"""The contents of `pack.lock`."""

from __future__ import annotations

import hashlib
import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from ...diagnostics import limits
from .references import Address

LOCK = "pack.lock"
Record = dict[str, object]
_CONTENT = re.compile(r"sha256:[\da-f]{64}", re.ASCII)
_COMMIT = re.compile(r"([\da-f]{40}|[\da-f]{64})?", re.ASCII)


class Pin(NamedTuple):
    """One version of a base. That of a bundled pack has no commit."""

    content: str
    commit: str = ""


Pins = dict[str, Pin]
"""By a git URL with its ref, or by the id of a bundled pack."""


class Remote(NamedTuple):
    """A pack to take from a repository, at the version that a lock names, if one does."""

    address: Address
    pin: Pin | None


@dataclass(frozen=True)
class Lock:
    bases: Pins = field(default_factory=dict)
    replaced: Record = field(default_factory=dict)
    """What stood at each place that the pack replaces, when its author last looked."""
    accepted: Record = field(default_factory=dict)
    """The changes whose words the author has accepted as still true."""

    @property
    def text(self) -> str:
        pins = {name: {k: v for k, v in sorted(pin._asdict().items()) if v} for name, pin in self.bases.items()}
        parts: dict[str, Mapping[str, object]] = {"bases": pins, "replaced": self.replaced, "accepted": self.accepted}
        kept = {name: dict(sorted(part.items())) for name, part in parts.items() if part or name == "replaced"}
        return json.dumps({"format": 1, **kept}, indent=1, ensure_ascii=False) + "\n"


def content_hash(files: dict[str, bytes]) -> str:
    """Locks hold it, so the way that it is worked out is part of their format."""
    listing = sorted((name, hashlib.sha256(data).hexdigest()) for name, data in files.items())
    return f"sha256:{hashlib.sha256(json.dumps(listing).encode()).hexdigest()}"


def _is_data(value: object, levels: int) -> bool:
    """Whether it could have come from a pack's YAML."""
    if isinstance(value, dict | list):
        parts = [*value, *value.values()] if isinstance(value, dict) else value
        return levels > 0 and all(_is_data(part, levels - 1) for part in parts)
    return value is None or (isinstance(value, str) and not re.search("[\ud800-\udfff]", value))


def read_lock(data: bytes | None) -> Lock | None:
    """None if it is damaged. A pack that has none has an empty one."""
    if data is None:
        return Lock()
    try:
        found = {"bases": {}, "accepted": {}} | json.loads(data)
        parts = [found[name] for name in ("bases", "replaced", "accepted")]
        if not all(isinstance(part, dict) and _is_data(part, limits.YAML_DEPTH) for part in parts):
            return None
        pins = {name: Pin(each["content"], each.get("commit", "")) for name, each in found["bases"].items()}
        if all(_CONTENT.fullmatch(pin.content) and _COMMIT.fullmatch(pin.commit) for pin in pins.values()):
            return Lock(pins, found["replaced"], found["accepted"])
    except (ValueError, LookupError, TypeError, RecursionError):
        pass
    return None
