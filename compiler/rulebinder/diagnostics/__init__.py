"""Places in a file, the problems found there, and the limits that bound the work of finding them."""

from .problems import Diagnostic, Related, listed
from .report import Report
from .spans import Source, Span

__all__ = ["Diagnostic", "Related", "Report", "Source", "Span", "listed"]
