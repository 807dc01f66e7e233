"""Finds the packs and schemas that ship with Rulebinder, in an installed wheel or in the checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parents[1]

RULES = _DATA / "rules"
SCHEMAS = _DATA / "schemas"
RUNTIME = _PACKAGE / "runtime"
