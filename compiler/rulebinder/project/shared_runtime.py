"""The runtime that the packs in one output folder share.

Generated code fits only the runtime that it was built with. So when a build brings a new runtime, the packs that it
does not rebuild are pointed at a copy of the old one, which stays until none of them imports it.
"""

from __future__ import annotations

import hashlib
import re

from ..assets import bundled

SHARED = "_runtime"
Files = dict[str, str]
_IMPORT = re.compile(rf"^(from \.\.+(?: import )?){SHARED}\b", re.MULTILINE)


def runtime_files() -> Files:
    return {f"{SHARED}/{path.name}": path.read_text(encoding="utf-8") for path in sorted(bundled.RUNTIME.glob("*.py"))}


def digest(runtime: Files) -> str:
    return hashlib.sha256(ascii(sorted(runtime.items())).encode()).hexdigest()[:12]


def is_old_runtime(group: str) -> bool:
    return group.startswith(f"{SHARED}_")


def set_aside(runtime: Files, modules: Files) -> tuple[str, Files, Files]:
    """A new name for the runtime, its files under that name, and the modules that import it, changed to match."""
    name = f"{SHARED}_{digest(runtime)}"
    copy = {name + file.removeprefix(SHARED): text for file, text in runtime.items()}
    return name, copy, {file: _IMPORT.sub(rf"\1{name}", text) for file, text in modules.items() if _IMPORT.search(text)}


def with_own_runtime(package: Files) -> Files:
    """A pack's files with a runtime among them, so that the package stands alone. Each import of it loses a dot."""
    inward = {file: _IMPORT.sub(lambda found: found[0].replace(".", "", 1), text) for file, text in package.items()}
    return inward | runtime_files()
