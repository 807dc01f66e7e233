"""Makes a wheel of a pack's generated code, which needs nothing else installed."""

from __future__ import annotations

import sys
import tempfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

from ...manual.markdown.pages import credits_page
from ...manual.wording.prose import clean
from ...pipeline import Compiled
from ..building import package_name
from ..disk import write_whole
from ..shared_runtime import with_own_runtime


def import_name(id: str) -> str:
    """At the top of `site-packages`, a package must not share its name with one of Python's, or with ours."""
    return f"{id}_" if id in sys.stdlib_module_names or id == "rulebinder" else package_name(id)


def write_wheel(compiled: Compiled, out: Path, laid_on: list[str]) -> Path:
    """`laid_on` has the ids of house rules, which become part of the version. The same pack gives the same bytes."""
    pack, name = compiled.pack, import_name(compiled.pack.id)
    notices = {f"{credit.id}/{file}": text for credit in pack.credits for file, text in credit.files.items()}
    notices["CREDITS.md"] = credits_page(pack)
    code = with_own_runtime(compiled.python) | {"py.typed": "", "CREDITS.md": notices["CREDITS.md"]}
    project = {
        "name": name.strip("_") + "-rules" * (name != pack.id),
        "version": (pack.version or "0") + f"+{'.'.join(laid_on)}" * bool(laid_on),
        "description": clean(pack.summary or pack.name),
        "readme": {"text": notices["CREDITS.md"], "content-type": "text/markdown"},
        "license-files": [f"notices/{file}" for file in notices],
        "requires-python": ">=3.11",
        "classifiers": ["Typing :: Typed"],
    }
    build = {"ignore-vcs": True, "targets": {"wheel": {"packages": [f"code/{name}"]}}}
    with tempfile.TemporaryDirectory(prefix="rulebinder-") as scratch:
        for folder, files in ((f"code/{name}", code), ("notices", notices)):
            for file, text in files.items():
                write_whole(Path(scratch, folder, file), text)
        builder = WheelBuilder(scratch, config={"project": project, "tool": {"hatch": {"build": build}}})
        (wheel,) = map(Path, builder.build(directory=str(Path(scratch, "dist")), versions=["standard"]))
        write_whole(out / wheel.name, wheel.read_bytes())
    return out / wheel.name
