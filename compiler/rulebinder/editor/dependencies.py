"""What one rule's check can learn of the others, and which of that it did learn.

The checker finds other rules in a few dictionaries. Here those note each key that is read, and each entry is reduced
to a value that compares equal while nothing but its place or its prose has changed.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import fields
from functools import cache
from typing import Any

from ..frontend.checking.unit import Unit
from ..frontend.reading.nodes import Mapping, Node, Scalar, Sequence
from ..model import expressions as x
from ..model import rules as r
from ..model import types as ty
from ..model.sections import ABOUT, MARKS, SECTIONS

Key = tuple[str, str | None]
"""A dictionary's name, and one of its keys or None for all of them."""
Reads = dict[Key, None]
"""In the order in which they were first read."""
Declared = dict[Key, object]
SHARED: Key = ("shared", None)
"""What any check may read without going through a dictionary."""
_UNSEEN = {"span", "uses", "phrase", "log", "says", "layout", *ABOUT, *MARKS}


class _Watched(dict[str, Any]):
    def __init__(self, name: str, entries: dict[str, Any], reads: Reads) -> None:
        super().__init__(entries)
        self.name, self.reads = name, reads

    def __getitem__(self, key: str) -> Any:
        self.reads[self.name, key] = None
        return dict.__getitem__(self, key)

    def __contains__(self, key: Any) -> bool:
        self.reads[self.name, key] = None
        return dict.__contains__(self, key)

    def get(self, key: str, default: Any = None) -> Any:
        self.reads[self.name, key] = None
        return dict.get(self, key, default)

    def _all(self, view: Callable[[Any], Any]) -> Any:
        self.reads[self.name, None] = None
        return view(self)

    def __iter__(self) -> Iterator[str]:
        yield from self.keys()

    def __len__(self) -> int:
        return len(self.keys())

    def keys(self) -> Any:
        return self._all(dict.keys)

    def values(self) -> Any:
        return self._all(dict.values)

    def items(self) -> Any:
        return self._all(dict.items)


@cache
def _seen(kind: type) -> list[str]:
    return [each.name for each in fields(kind) if each.name not in _UNSEEN]


def _essence(value: Any) -> object:
    if isinstance(value, str | int | ty.Type | x.Expression | None):
        return value
    if isinstance(value, list | tuple):
        return [_essence(item) for item in value] if value else None
    if isinstance(value, dict):
        return [(key, _essence(item)) for key, item in value.items()] if value else None
    if hasattr(value, "__dataclass_fields__"):
        return [_essence(getattr(value, name)) for name in _seen(value.__class__)]
    return set(value) if isinstance(value, set) else value


def _watched_ids(rules: list[tuple[str, str]], reads: Reads) -> Callable[..., list[str]]:
    """Stands in for `Unit.ids`, which would count as reading every rule whole."""

    @cache
    def within(sections: tuple[str, ...]) -> list[str]:
        return [id for section, id in rules if section in sections]

    def ids(*sections: str) -> list[str]:
        reads.update({("ids", section): None for section in sections})
        return list(within(sections))

    return ids


def watch(unit: Unit, reads: Reads) -> Declared:
    """Makes a unit note what is read of it, and returns what there is to read. No body has been checked yet."""
    declared: Declared = {
        SHARED: [unit.top, unit.facts, unit.renamed, unit.established, _essence(unit.pack.step_fields)]
    }
    for path, rule in unit.pack.rules.items():
        # Most rules use one of the creature's fields or one condition, and should not depend on all of them.
        inner = "fields" if isinstance(rule, r.Record) else "members" if isinstance(rule, r.Enum) else None
        kind: type = type(rule)
        own = [_essence(getattr(rule, name, None)) for name in _seen(kind) if name != inner]
        declared["rules", path] = [own, unit.nodes[path].damaged]
        if inner:
            entries = getattr(rule, inner)
            declared |= {(path, id): _essence(entry) if inner == "fields" else True for id, entry in entries.items()}
            declared[path, None] = list(entries)
            setattr(rule, inner, _Watched(path, entries, reads))
    declared |= {("values", name): meanings for name, meanings in unit.values.items()}
    declared |= {("ids", section): unit.ids(section) for section in SECTIONS}
    vars(unit)["ids"] = _watched_ids([(rule.section, rule.id) for rule in unit.pack.rules.values()], reads)
    unit.pack.rules = _Watched("rules", unit.pack.rules, reads)
    unit.values = _Watched("values", unit.values, reads)
    return declared


def changes(old: Declared, new: Declared) -> set[Key]:
    changed = {key for key, value in new.items() if old.get(key) != value} | (old.keys() - new.keys())
    return changed | {(name, None) for name, _ in changed} | ({("rules", None)} if changed else set())


def inferred(rule: r.Rule) -> object:
    """What others can learn from a rule's body, by `Unit.need`."""
    if isinstance(rule, r.Action):
        stages = [stage.id for stage in rule.stages]
        return rule.outcome_type, rule.check and rule.check.type, rule.contest is not None, stages
    if isinstance(rule, r.Entry):
        return object()  # A record that is like it takes its very text, so nothing is the same twice.
    return rule.returns if isinstance(rule, r.Callable) else rule.value if isinstance(rule, r.Setting) else None


def spelling(node: Node, found: list[object]) -> list[object]:
    """Adds what a node says and where. Its file must also be the very same reading for two to be equal."""
    if type(node) is Scalar:
        found += node.text, node.span
        if node.inherited:
            spelling(node.inherited, found)
    elif type(node) is Mapping:
        found += node.span, node.damaged, len(node.values)
        for name, value in node.values.items():
            found += name, node.keys[name].span
            spelling(value, found)
    elif type(node) is Sequence:
        found += node.span, len(node.items)
        for item in node.items:
            spelling(item, found)
    else:
        found.append(node.span)
    return found
