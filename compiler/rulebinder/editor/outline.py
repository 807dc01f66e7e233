"""Where a place in a file stands in its YAML, and what the schemas say may be written there."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from ..diagnostics import Report, Source
from ..overlays.layers import MANIFESTS
from ..reading import nodes
from ..reading.yaml_tree import read_yaml
from ..shapes import linked

Schema = dict[str, Any]
ITEM = "-"
"""Stands in a path for a member of a list."""


class Spot(NamedTuple):
    """A scalar, and the keys that lead to what holds it. A key's own name is not among them."""

    path: tuple[str, ...]
    holder: nodes.Mapping | nodes.Sequence
    scalar: nodes.Scalar
    is_key: bool

    @property
    def is_rule_path(self) -> bool:
        """Whether the scalar is a path into the rules, as under `patch`."""
        return self.path in (("patch",), ("add",)) if self.is_key else self.path in (("remove",), ("remove", ITEM))

    @property
    def place(self) -> tuple[str, ...]:
        """The path in the merged rules, which differs under `patch` and `add`."""
        if len(self.path) > 1 and self.path[0] in ("patch", "add"):
            return (*self.path[1].partition(" ")[0].split("."), *self.path[2:])
        return self.path


def _spots(node: nodes.Node, path: tuple[str, ...]) -> Iterator[Spot]:
    children: list[tuple[str, nodes.Node]] = []
    if isinstance(node, nodes.Mapping):
        yield from (Spot(path, node, key, True) for key in node.keys.values())
        children = list(node.values.items())
    elif isinstance(node, nodes.Sequence):
        children = [(ITEM, item) for item in node.items]
    for name, child in children:
        if isinstance(child, nodes.Scalar) and isinstance(node, nodes.Mapping | nodes.Sequence):
            yield Spot((*path, name), node, child, False)
        yield from _spots(child, (*path, name))


def spots(source: Source, report: Report | None = None) -> Iterator[Spot]:
    """Every scalar of a file, as written."""
    for document in read_yaml(source, report or Report()) or ():
        yield from _spots(document, ())


def _forms(schema: Any, present: Sequence[str] | None = None) -> Iterator[Schema]:
    """A schema and its alternatives. The keys that are `present` choose among the kinds of step."""
    if isinstance(schema, dict):
        yield schema
        branches = ["then", "else"]
        if present is not None and (needed := schema.get("if", {}).get("required")):
            branches = ["then" if set(needed) <= set(present) else "else"]
        for part in [*schema.get("allOf", ()), *(schema.get(branch) for branch in branches)]:
            yield from _forms(part, present)


def schemas_at(file: str, path: Sequence[str], present: Sequence[str] | None = None) -> list[Schema]:
    """`file` is a name within a pack. A part of the path may also be the id of a list's member, or `*`."""
    found: list[Any] = [linked("pack.schema.json" if file in MANIFESTS else "rules.schema.json")]
    for name in path:
        forms = [form for schema in found for form in _forms(schema)]
        found = [form["properties"][name] for form in forms if name in form.get("properties", ())]
        if not found and name != ITEM:
            found = [other for form in forms if isinstance(other := form.get("additionalProperties"), dict)]
        found = found or [form["items"] for form in forms if "items" in form]
    return [form for schema in found for form in _forms(schema, present)]


def keys_of(forms: list[Schema]) -> dict[str, str]:
    """The keys that the forms have by name, each with its description."""
    return {key: schema.get("description", "") for form in forms for key, schema in form.get("properties", {}).items()}


def choices_of(forms: list[Schema]) -> list[str]:
    choices = [choice for form in forms for choice in form.get("enum", ()) if isinstance(choice, str)]
    return ["true", "false"] if "true" in choices else choices
