"""One budget for all that copies YAML, so that aliases, templates and patches are bounded however they are combined."""

from __future__ import annotations

from . import limits
from .problems import Problems
from .spans import Span

_HINT = "aliases, `like`, `inherited`, `*`, ranges and groups are all written out in full"


class Expansion:
    def __init__(self, problems: Problems) -> None:
        self.problems = problems
        self.values = 0
        """How many have been copied to write the pack out in full."""
        self.limit = limits.EXPANDED_VALUES

    def allow_for(self, size: int) -> None:
        """A pack with more bytes of YAML may copy more."""
        self.limit += size // limits.BYTES_FOR_A_COPIED_VALUE

    def add(self, values: int, span: Span) -> bool:
        """Counts values that are about to be copied, and says whether they may be."""
        self.values += values
        if self.values > self.limit:
            message = (
                f"with this, the rules expand by more than {limits.EXPANDED_VALUES:,} values beyond their own size"
            )
            self.problems.halt(message, span, _HINT)
        return not self.problems.halted
