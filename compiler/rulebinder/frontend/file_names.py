"""What a file's name says about it, and the names that Windows forbids."""

from __future__ import annotations

import re

MANIFEST = "pack.yaml"
IGNORE = ".rulebinderignore"
"""Lists the files and folders in a pack's folder that are not its rules, one path to a line."""
_YAML = r"[.,](?:ya?ml|yam|ymal|yalm|ylm|yamll|yaaml)"
_NEARLY_YAML = re.compile(rf"(.+?)(?:{_YAML})+(?:\.(?:txt|text|rtf|docx?|odt))*[ .]*", re.IGNORECASE | re.DOTALL)
_NOTICE = re.compile(r"((?i:licen[cs]e)(-[\w-]+(\.\d+)*)?|NOTICE|COPYING)(?i:\.(md|txt|rst))?", re.ASCII)
_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)


def _is_hidden(name: str) -> bool:
    """Word leaves a `~$` file beside one that is open."""
    return name.startswith((".", "~$"))


def is_manifest(name: str) -> bool:
    """Capitals make no difference, since they make none to Windows and macOS."""
    return name.lower() in (MANIFEST, "pack.yml")


def is_rules(name: str) -> bool:
    return name.lower().endswith((".yaml", ".yml")) and not _is_hidden(name)


def is_notice(name: str) -> bool:
    """`LICENSE`, `NOTICE.txt`, `LICENCE-OGL.md` and their like. A `notice.md` may well be a prop for the game."""
    return bool(_NOTICE.fullmatch(name))


def meant_name(name: str) -> str | None:
    """For a file that was meant to be YAML, the name that it should have. Notepad, for one, adds `.txt`."""
    found = _NEARLY_YAML.fullmatch(name)
    return f"{found[1]}.yaml" if found and not _is_hidden(name) else None


def may_be_plain_text(name: str) -> bool:
    """A name that ends in `~` is a backup's."""
    return bool(re.fullmatch(r"[^.]*[^.~](\.te?xt)?", name, re.IGNORECASE)) and not _is_hidden(name)


def is_meant_as_manifest(name: str) -> bool:
    return is_manifest(meant_name(name) or "")


def is_device(name: str) -> bool:
    """Windows cannot have a file or folder that is named after a device, whatever its ending."""
    return bool(_DEVICE.fullmatch(name.partition(".")[0]))


def portable(id: str) -> str:
    """An id as the name of a file or folder. No id ends in an underscore, so this collides with none."""
    return f"{id}_" if is_device(id) else id
