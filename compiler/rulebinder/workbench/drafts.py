"""Unsaved text, kept outside the pack so that it outlasts the page and the server."""

from __future__ import annotations

import hashlib
import json
import shutil
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ..project.disk import write_whole


class Draft(NamedTuple):
    """`base` is the stamp that the file had on disk when the editing began."""

    text: str
    base: str


def stamp(content: str | bytes | None) -> str:
    """Tells versions of a file apart. A file that is not there has none."""
    data = content.encode(errors="surrogatepass") if isinstance(content, str) else content
    return "" if data is None else hashlib.sha256(data).hexdigest()[:24]


class Drafts:
    """One file for each draft. Nothing is held in memory, so two servers on one pack agree."""

    def __init__(self, home: Path, pack: Path, id: str) -> None:
        self.id = id
        self.pack, self.folder = pack, home / "drafts" / stamp(str(pack))

    def follow_a_move(self, on_disk: dict[str, bytes]) -> None:
        """Takes over the drafts of a pack that is no longer where it was, if they were made from these very files."""
        for folder in [] if self.all() else sorted(self.folder.parent.glob("*/")):
            with suppress(OSError, ValueError, LookupError, TypeError):
                kept = [json.loads(path.read_bytes()) for path in folder.glob("*.json")]
                fits = all(each["base"] == stamp(on_disk.get(each["name"])) for each in kept)
                if kept and fits and all(each["id"] == self.id and not Path(each["pack"]).exists() for each in kept):
                    for each in kept:
                        self.keep(each["name"], Draft(each["text"], each["base"]))
                    shutil.rmtree(folder)
                    return

    def all(self) -> dict[str, Draft]:
        found = {}
        for path in sorted(self.folder.glob("*.json")):
            with suppress(OSError, ValueError, LookupError, TypeError):
                kept = json.loads(path.read_bytes())
                found[kept["name"]] = Draft(kept["text"], kept["base"])
        return found

    def keep(self, name: str, draft: Draft) -> None:
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_whole(
            self.folder / f"{stamp(name)}.json",
            json.dumps({"pack": str(self.pack), "id": self.id, "name": name, **draft._asdict()}),
            is_precious=True,
        )

    def drop(self, name: str) -> None:
        (self.folder / f"{stamp(name)}.json").unlink(missing_ok=True)
