"""Where a place in a file stands in its YAML, and what the schemas say may be written there."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..diagnostics import Report, Source
from ..frontend.file_names import is_manifest
from ..frontend.reading import nodes
from ..frontend.reading.yaml_tree import read_yaml
from ..frontend.schema.schemas import ITEM, Schema, forms_at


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


def schemas_at(file: str, path: Sequence[str], present: Sequence[str] | None = None) -> list[Schema]:
    """`file` is a name within a pack."""
    return forms_at("pack.schema.json" if is_manifest(file) else "rules.schema.json", path, present)


def choices_of(forms: list[Schema]) -> list[str]:
    choices = [choice for form in forms for choice in form.get("enum", ()) if isinstance(choice, str)]
    return ["true", "false"] if "true" in choices else choices
