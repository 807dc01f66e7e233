"""What every stage of one compile reports to."""

from __future__ import annotations

from .expansion import Expansion
from .problems import Problems
from .spelling import Spelling


class Report(Problems):
    def __init__(self) -> None:
        super().__init__()
        self.spelling = Spelling(self)
        self.expansion = Expansion(self)
