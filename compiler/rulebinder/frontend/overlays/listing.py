"""Lists the rules in a tree of sections."""

from __future__ import annotations

from collections.abc import Iterator

from ...model.sections import SECTIONS
from ..reading.nodes import Mapping, Node, Scalar


def rules_in(tree: Mapping) -> Iterator[tuple[str, Scalar, Node]]:
    """Each rule's path, key and body."""
    for section in SECTIONS:
        groups = [(section, tree.child(section))]
        if section == "catalog":
            groups = [(f"catalog.{key.text}", entries) for key, entries in tree.entries(section)]
        for prefix, rules in groups:
            for key, node in rules.pairs():
                yield f"{prefix}.{key.text}", key, node
