"""The pack as a worker has it: compiled with the unsaved text, or as it last was without errors."""

from __future__ import annotations

from functools import lru_cache
from pathlib import Path

from ...diagnostics import Span
from ...editor.workspace import Unsaved, Workspace
from ...frontend.overlays.assembly import without_own_rules
from ...frontend.overlays.layers import outermost
from ...frontend.reading.decoding import any_text
from ...pipeline import Compiled, compile_pack
from ...project.folders import id_of
from ..refusals import Refusal

_id_of = lru_cache(64)(id_of)


class Bench:
    def __init__(self, root: Path) -> None:
        self.root, self.workspace = root, Workspace()
        self.is_stale = False
        """Whether the text has errors, so that `compiled` gave an earlier state."""
        self._good: Compiled | None = None

    def take(self, texts: dict[str, str]) -> None:
        self.workspace.texts = {self.root / name: text for name, text in texts.items()}

    def own_texts(self) -> dict[str, str]:
        return {name: any_text(data) for name, data in Unsaved(self.workspace.texts).pack(self.root).files.items()}

    def attempt(self, texts: dict[Path, str]) -> Compiled | None:
        """The pack with these in place of the unsaved texts, unless it then has errors."""
        unsaved, self.workspace.texts = self.workspace.texts, texts
        try:
            analysis = self.workspace.analysis(self.root)
        finally:
            self.workspace.texts = unsaved
        return None if analysis.run.report.failed else analysis.compiled

    def compiled(self) -> Compiled:
        now = self.attempt(self.workspace.texts)
        self.is_stale = now is None
        if (now := now or self._good or self.attempt({})) is None:
            raise Refusal("The pack has errors. This will appear once they are mended.")
        if now is not self._good:
            if self._good and _beneath(self._good) == _beneath(now):
                now.bases = self._good.bases
            self._good = now
        return now

    def sound(self) -> Compiled:
        """For a job whose result would mislead if it came from earlier rules."""
        compiled = self.compiled()
        if self.is_stale:
            raise Refusal("The pack has errors. Mend them first.")
        return compiled

    def beneath(self) -> Compiled:
        """The game without this pack's changes."""
        compiled = self.compiled()
        *bases, top = compiled.layers
        direct = outermost(bases)
        if len(direct) > 1 and top.key not in compiled.bases:
            compiled.bases[top.key] = compile_pack(without_own_rules(top), compiled.library)[0]
        found = compiled.base(direct[0].key) if len(direct) == 1 else compiled.bases.get(top.key)
        if found is None:
            raise Refusal("There is nothing to compare with: this pack has no base that builds by itself.")
        return found

    def place(self, span: Span) -> dict[str, object] | None:
        """As the page names files, and counts in them. What is built in has no place."""
        source, pack = span.source, Path(span.source.pack)
        if not source.pack:
            return None
        file = source.within if pack == self.root else f"/{_id_of(pack)}/{source.within}"
        return {
            "file": file,
            "range": {"start": position(source.text, span.start), "end": position(source.text, span.end)},
        }


def position(text: str, offset: int) -> dict[str, int]:
    """A browser counts columns in UTF-16."""
    line = text[text.rfind("\n", 0, offset) + 1 : offset]
    return {"line": text.count("\n", 0, offset), "character": len(line.encode("utf-16-le", "surrogatepass")) // 2}


def _beneath(compiled: Compiled) -> list[object]:
    return [(each.key, each.files.files) for each in compiled.layers[:-1]]
