"""The parts of a rule, and the patch that changes one."""

from __future__ import annotations

from ...diagnostics import Span
from ...frontend.overlays.changes import rule_of
from ...frontend.overlays.paths import Missing, Path, named_children, resolve
from ...frontend.overlays.spelling import as_data, one_line
from ...frontend.reading.nodes import Node, Scalar
from ...model.sections import ABOUT, ILLUSTRATIONS, MARKS
from ...pipeline import Compiled
from ..refusals import Refusal
from .bench import Bench
from .inserting import edit, file_for

_GLIMPSE = 160
Json = dict[str, object]


def _own_place(compiled: Compiled, path: Path) -> Span | None:
    """Where the pack itself has written something at a path or inside it. A new patch there would have that laid on top."""
    top, found = compiled.layers[-1], resolve(compiled.merged.tree, ".".join(path))
    if not isinstance(found, Missing) and found[0].node.span.source.pack == top.key:
        return found[0].node.span
    changes = compiled.merged.changes.get(rule_of(path), ())
    return next((each.span for each in changes if each.layer is top and each.path[: len(path)] == path), None)


def _part(bench: Bench, compiled: Compiled, path: Path, node: Node) -> Json:
    """What a rule has from one that it is `like` is not there to patch, so it can only be overridden whole."""
    is_written = not isinstance(resolve(compiled.merged.tree, ".".join(path)), Missing)
    children = named_children(node) if is_written else {}
    inner = [
        (name, child) for name, child in children.items() if not (isinstance(child, Scalar) and child.text == name)
    ]
    own = _own_place(compiled, path)
    return {
        "path": ".".join(path),
        "title": path[-1].replace("_", " "),
        "value": one_line(as_data(node))[:_GLIMPSE],
        "own": own and bench.place(own),
        "parts": [_part(bench, compiled, (*path, name), child) for name, child in inner],
    }


def parts_of(bench: Bench, compiled: Compiled, rule: str) -> list[Json]:
    """Those that decide play come before the words."""
    found = resolve(compiled.tree, rule) if rule in compiled.pack.rules else None
    if not isinstance(found, list):
        return []
    keys = {key: node for key, node in named_children(found[0].node).items() if key not in (*ILLUSTRATIONS, "formerly")}
    ordered = sorted(keys, key=lambda key: key in (*ABOUT, *MARKS, "says", "log", "phrase"))
    parts = [(found[0].path + (key,), keys[key]) for key in ordered] or [(found[0].path, found[0].node)]
    return [_part(bench, compiled, *each) for each in parts]


def patch_of(compiled: Compiled, path: str) -> tuple[list[str], object]:
    """The keys under which an overlay replaces what is at `path`, and the value that is there now."""
    if _own_place(compiled, tuple(path.split("."))):
        raise Refusal(f"This pack already changes {path}. Edit it there.")
    if isinstance(written := resolve(compiled.merged.tree, path), Missing):
        if isinstance(taken := resolve(compiled.tree, path), Missing):
            raise Refusal(f"The rules no longer have {path}.")
        *rule, key = taken[0].path
        keys, node = ["add", ".".join(rule), key], taken[0].node
    else:
        keys, node = ["patch", path], written[0].node
    return keys, as_data(node, in_lines=True)


def change(bench: Bench, path: str) -> Json:
    keys, value = patch_of(bench.sound(), path)
    return edit(*file_for(bench, keys[:1], "rules.yaml"), keys, value, is_for_value=True)
