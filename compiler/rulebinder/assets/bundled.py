"""Finds the packs and schemas that ship with Rulebinder, in an installed wheel or in the checkout."""

from pathlib import Path

SOURCE = Path(__file__).resolve().parents[1]
_DATA = SOURCE / "_data" if (SOURCE / "_data").is_dir() else SOURCE.parents[1]

RULES = _DATA / "rules"
SCHEMAS = _DATA / "schemas"
RUNTIME = SOURCE / "runtime"


def is_bundled(folder: Path) -> bool:
    """In a checkout, the user's own packs may stand beside those that ship, which `bundled.txt` lists."""
    listed = (RULES / "bundled.txt").read_text(encoding="utf-8").splitlines()
    return folder.resolve() in [RULES.resolve() / name for name in listed]
