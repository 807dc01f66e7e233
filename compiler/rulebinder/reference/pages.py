"""A pack as Markdown pages."""

from __future__ import annotations

from ..pipeline import Compiled


def reference_files(compiled: Compiled) -> dict[str, str]:
    return {}
