"""Starts a new rule as a copy of a small one that works."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from anyascii import anyascii

from ...analysis.examples.results import run_examples
from ...frontend.overlays.spelling import as_data, one_line
from ...frontend.reading.nodes import ID
from ...frontend.schema.errors import snake_case
from ...model import rules as r
from ...model.sections import ABOUT, MARKS, SECTIONS
from ...pipeline import Compiled
from ..refusals import Refusal
from .bench import Bench
from .inserting import edit, file_for, insertion

_USUAL = ("conditions", "actions", "features", "catalog.creature")
_LEFT_BEHIND = (*(key for key in (*ABOUT, *MARKS) if key != "summary"), "formerly", "charts", "says", "log", "phrase")
_MOST_TRIES = 4


def kinds_of(compiled: Compiled) -> dict[str, list[r.Rule]]:
    """For each kind of rule, those to copy, best first: what the packs name as `starters`, then the smallest."""
    pack, kinds = compiled.pack, dict[str, list[r.Rule]]()

    def size(rule: r.Rule) -> tuple[bool, bool, int]:
        node = compiled.unit.nodes[rule.path]
        does_nothing = not node.values.keys() - {*_LEFT_BEHIND, "summary", "examples"}
        is_unusual = any(key in node for key in ("needs_grant", "trigger", "everyone", "like"))
        return does_nothing or is_unusual, not rule.examples, len(one_line(as_data(node, _LEFT_BEHIND)))

    for home in _USUAL:
        rules = [
            each
            for each in pack.all(r.Rule)
            if each.path == f"{home}.{each.id}" and not each.helper and not each.built_in
        ]
        if rules:
            kinds[SECTIONS.get(home, home.rpartition(".")[2])] = sorted(rules, key=size)
    for layer in compiled.layers:
        for kind, path in layer.manifest.child("starters").pairs():
            if rule := pack.rules.get(str(as_data(path))):
                kinds.setdefault(kind.text.replace("_", " "), []).insert(0, rule)
    return kinds


def _renamed(data: Any, old: r.Rule, id: str, name: str) -> Any:
    if isinstance(data, dict):
        renamed = {_renamed(key, old, id, name): _renamed(value, old, id, name) for key, value in data.items()}
        return renamed | {key: value for key, value in data.items() if key == "summary"}
    if isinstance(data, list):
        return [_renamed(each, old, id, name) for each in data]
    if " " in (spaced := old.id.replace("_", " ")) and str(data).lower() == spaced:
        return name
    return re.sub(rf"\b{old.id}\b", id, str(data))


def _copies(compiled: Compiled, rules: list[r.Rule], id: str, name: str) -> Iterator[tuple[list[str], dict[str, Any]]]:
    """Each with the shortest of its examples, and then without, since an example may need more than the rule."""
    for rule in rules[:_MOST_TRIES]:
        keys = [*rule.path.split(".")[:-1], id]
        written = compiled.merged.tree
        for key in rule.path.split("."):
            written = written.child(key)
        data = _renamed(as_data(written, _LEFT_BEHIND, in_lines=True), rule, id, name)
        examples = sorted(data.pop("examples", {}).values(), key=lambda each: len(one_line(each)))
        data = ({"name": name} if name.lower() != id.replace("_", " ") else {}) | data
        for example in [each for each in examples if re.search(rf"\b{id}\b", one_line(each))][:1]:
            yield keys, data | {"examples": {"it_works": {k: v for k, v in example.items() if k not in ABOUT}}}
        yield keys, data


def start_rule(bench: Bench, kind: str, name: str) -> dict[str, object]:
    compiled, id = bench.sound(), snake_case(anyascii(name := " ".join(name.split())))
    if not ID.fullmatch(id):
        raise Refusal("Give it a name that starts with a letter.")
    if taken := next((path for path, rule in compiled.pack.rules.items() if rule.id == id), None):
        raise Refusal(f"That name is taken by {taken}. Choose another.")
    for keys, data in _copies(compiled, kinds_of(compiled).get(kind, []), id, name):
        file, text = file_for(bench, keys[:-1], f"{snake_case(kind)}s.yaml")
        tried = bench.attempt(bench.workspace.texts | {bench.root / file: insertion(text, keys, data).into(text)})
        results = run_examples(tried, {(".".join(keys), "it_works")}, excuse=False)[0] if tried else []
        if tried and not any(each.problems for each in results):
            return edit(file, text, keys, data)
    raise Refusal(f"No {kind} of this pack works under the name `{id}`. Try another name.")
