"""Makes a pack ready to run scripts, or takes it from the cache, so that `eval` and `odds` start quickly."""

from __future__ import annotations

import marshal
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from ..diagnostics import Diagnostic
from ..frontend.checking.unit import Unit
from ..frontend.overlays.layers import PackFiles
from ..ir.variants import Callees, Variant
from ..pipeline import compile_pack
from ..python.loading import Code
from .cache import Entry
from .locks import lock_update, update_lock


class Prepared(NamedTuple):
    unit: Unit
    warnings: list[Diagnostic]
    code: Code


def prepare_pack(
    pack: PackFiles, extras: Sequence[PackFiles], variant: Variant
) -> tuple[Prepared | None, list[Diagnostic]]:
    """`Prepared` is None if there are errors."""
    entry = Entry[tuple[Unit, list[Diagnostic], Callees, bytes]]([pack, *extras], variant)
    plain: Variant = "odds" if variant == "odds" else "play"
    if not (kept := entry.load()):
        compiled, diagnostics = compile_pack(pack, entry.library, extras)
        if compiled is None:
            return None, diagnostics
        update_lock(Path(pack.key), lock_update(compiled))
        code = Code.of(compiled.lowered, plain)
        files = {name: code.file(name) for name in code.files if variant == "explained" or "/" not in name}
        compiled.unit.keep_only_what_scripts_need()
        kept = entry.store((compiled.unit, diagnostics, code.callees, marshal.dumps(files)))
    unit, warnings, callees, bytecode = kept
    return Prepared(unit, warnings, Code(plain, callees, {}, marshal.loads(bytecode))), warnings
