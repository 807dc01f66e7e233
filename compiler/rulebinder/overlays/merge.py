"""Applies each pack in turn: remove, define, patch, add."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass, field

from ..diagnostics import Diagnostic, Related, Report, Span, listed
from ..reading.nodes import Invalid, Mapping, Node, Scalar, Sequence, as_items, clone
from ..sections import ABOUT, ILLUSTRATIONS, SECTIONS, rule_depth
from .inheritance import inherit
from .layers import Layer
from .paths import Missing, Path, Place, name_of, named_children, overlap, resolve

_POSITION = re.compile(r"(?P<path>.*?)(?:\s+(?P<side>before|after)\s+(?P<anchor>\S+))?", re.DOTALL)
_DONE = {"define": "defines", "remove": "removes", "patch": "patches", "add": "adds"}
_BLOCKS = {"if", "for", "repeat", "cases", "expect", "refused", "id"}
_MOST_CONFLICTS = 20
_CHANGE_HINT = "change it with `patch`, or list it under `remove` to replace it whole"


@dataclass(eq=False)
class Change:
    """`kind` is `define`, `remove`, `patch` or `add`. An addition to a list has no name, and `appends`."""

    layer: Layer
    kind: str
    path: Path
    span: Span
    old: Node | None = None
    new: Node | None = None
    appends: bool = False
    former_ids: tuple[str, ...] = ()
    settled: list[Change] = field(default_factory=list)
    """The changes that lost a conflict which this one settles."""

    @property
    def rule(self) -> str:
        return ".".join(self.path[: rule_depth(self.path[0])])


@dataclass
class Merged:
    tree: Mapping
    changes: dict[str, list[Change]] = field(default_factory=dict)
    """What was done to each rule, in order."""
    removed: dict[str, Span] = field(default_factory=dict)

    def is_own(self, path: Path, span: Span) -> bool:
        """Whether the topmost pack wrote what is at `path` and `span`, or changed something inside it."""
        top = self.tree.span.source.pack
        changes = self.changes.get(".".join(path[: rule_depth(path[0])]), ())
        return span.source.pack == top or any(c.layer.key == top and c.path[: len(path)] == path for c in changes)


def merge(layers: list[Layer], report: Report) -> Merged:
    merger = _Merger(Merged(Mapping(layers[-1].manifest.span)), report)
    for layer in layers:
        merger.apply(layer)
    merger.report_conflicts()
    return merger.merged


class _Merger:
    def __init__(self, merged: Merged, report: Report) -> None:
        self.merged, self.report = merged, report
        self.conflicts: list[tuple[Change, Change]] = []
        self.inserted_after: dict[tuple[Path, str], str] = {}

    def apply(self, layer: Layer) -> None:
        for target in layer.removes:
            for place in self.places(layer, "remove", target, target.text):
                self.record(
                    Change(layer, "remove", place.path, target.span, place.node, former_ids=self.former_ids(place))
                )
                self.merged.removed[place.path[-1]] = target.span
                place.replace(None)
        for path, key, node in layer.rules:
            self.define(layer, tuple(path.split(".")), key, node)
        for target, node in layer.patches:
            for place in self.places(layer, "patch", target, target.text):
                self.record(
                    Change(
                        layer,
                        "patch",
                        place.path,
                        target.span,
                        clone(place.node),
                        node,
                        former_ids=self.former_ids(place),
                    )
                )
                self.warn_of_dropped_keys(place, target, node)
                place.replace(_keeping_id(place, inherit(node, place.node, place.path[-1])))
        for target, node in layer.adds:
            parts = _POSITION.fullmatch(target.text)
            assert parts
            for place in self.places(layer, "add", target, parts["path"]):
                self.add(layer, target, place, clone(node), parts)

    def warn_of_dropped_keys(self, place: Place, target: Scalar, node: Node) -> None:
        """Nesting keys under a rule's path looks like changing just those keys, but replaces the rule."""
        if (
            len(place.path) == rule_depth(place.path[0])
            and isinstance(place.node, Mapping)
            and isinstance(node, Mapping)
        ):
            lost = [key for key in place.node.values if key not in node and key not in (*ABOUT, *ILLUSTRATIONS)]
            if lost and node.values:
                hint = f"to change one key, patch `{target.text}.{next(iter(node.values))}`; to replace the rule, remove it and define it"
                self.report.warning(
                    "whole-rule-patch", f"this replaces the whole rule, dropping {listed(lost)}", target.span, hint
                )

    def by_strangers(self, layer: Layer, path: Path, *kinds: str) -> list[Change]:
        """What packs that `layer` does not know of have done at or above a path."""
        history = self.merged.changes.get(".".join(path[: rule_depth(path[0])]), ())
        own = {layer.key, *layer.ancestors}
        return [
            c
            for c in history
            if c.layer.key not in own and c.kind in kinds and not c.appends and path[: len(c.path)] == c.path
        ]

    def former_ids(self, place: Place) -> tuple[str, ...]:
        rule = self.merged.tree
        for name in place.path[: rule_depth(place.path[0])]:
            rule = rule.child(name)
        return tuple(name.text for name in rule.scalars("formerly"))

    def record(self, change: Change) -> bool:
        """Notes a change, settling or raising conflicts. True if it meets a change by an unrelated pack."""
        layer, history = change.layer, self.merged.changes.setdefault(change.rule, [])
        if change.kind != "add":
            change.settled = [first for first, second in self.conflicts if _settles(change, first, second)]
            self.conflicts = [pair for pair in self.conflicts if not _settles(change, *pair)]
        rivals = [
            other
            for other in history
            if other.layer is not layer and other.layer.key not in layer.ancestors and _collide(other, change)
        ]
        self.conflicts += [(other, change) for other in rivals]
        history.append(change)
        return bool(rivals)

    def places(self, layer: Layer, kind: str, target: Scalar, text: str) -> list[Place]:
        found = resolve(self.merged.tree, text)
        if isinstance(found, Missing):
            self.missing(layer, kind, target, text, found)
            return []
        if len(found[0].path) < rule_depth(found[0].path[0]):
            hint = "name a rule, or use `*` for all of them; to add a rule, define it in its section"
            self.report.error("missing-target", f"`{text}` is a whole section", target.span, hint)
            return []
        if "*" in text.split("."):
            found = [place for place in found if not self.by_strangers(layer, place.path, "define", "add")]
        for place in found:
            if place.former:
                new = place.path[rule_depth(place.path[0]) - 1]
                start = text.index(f".{place.former}") + 1
                span = target.part(start, start + len(place.former))
                message = f"`{place.former}` has been renamed `{new}`"
                self.report.add(Diagnostic("warning", "renamed", message, span, "use the new id", (), new))
        return found

    def missing(self, layer: Layer, kind: str, target: Scalar, text: str, miss: Missing) -> None:
        path, span = tuple(text.split(".")), target.part(miss.start, miss.start + len(miss.part))
        probe = Change(layer, kind, path, target.span)
        earlier = [
            c
            for c in self.merged.changes.get(probe.rule, ())
            if c.kind in ("remove", "patch") and overlap(c.path, path)
        ]
        rival = earlier and earlier[-1].layer is not layer and earlier[-1].layer.key not in layer.ancestors
        if rival or (kind == "remove" and any(_settles(probe, *pair) for pair in self.conflicts)):
            self.record(probe)
            return
        if isinstance(miss.node, Invalid) or miss.part in self.report.unread_words:
            return
        where = ".".join(miss.found)
        related: Related = tuple((f"`{c.layer.id}` {_DONE[c.kind]} it here", c.span) for c in earlier[-1:])
        if not related and miss.found and len(miss.found) >= rule_depth(miss.found[0]):
            related = ((f"`{where}` is here", miss.node.span),)
        if miss.meant:
            hint = f"did you mean `{miss.meant}`?"
        elif isinstance(miss.node, Mapping) and "like" in miss.node:
            hint = (
                f"what it does not say comes from `{miss.node.text('like')}`; patch that, or `add` the key to `{where}`"
            )
        elif miss.part.isdigit():
            hint = "paths do not count positions; patch the whole list, with `inherited` for its old items"
        elif related and not earlier and isinstance(miss.node, Mapping):
            hint = f"it has {listed(miss.choices)}; to give it a new key, use `add` on `{where}`"
        else:
            hint = (
                f"`rulebinder show PACK {where}` lists what can be changed"
                if where
                else f"paths start with {listed(SECTIONS, 'or')}"
            )
        message = (
            f"there is no `{miss.part}` {f'in `{where}` ' if where else ''}to {kind if kind != 'add' else 'add to'}"
        )
        self.report.add(Diagnostic("error", "missing-target", message, span, hint, related, miss.meant))

    def define(self, layer: Layer, path: Path, key: Scalar, node: Node) -> None:
        parent = self.merged.tree
        for name in path[:-1]:
            if name not in parent:
                parent.put(Scalar(name, key.span), Mapping(key.span))
            parent = parent.child(name)
        self.put(Change(layer, "define", path, key.span, new=node), parent, key, clone(node))

    def put(self, change: Change, parent: Mapping, key: Scalar, node: Node) -> None:
        """Gives a mapping a key. One that it already has is a conflict, its settlement, or a silent redefinition."""
        settles = any(_settles(change, *pair) for pair in self.conflicts)
        if key.text in parent and not settles and not self.record(change):
            related = (("already defined here", parent.keys[key.text].span),)
            self.report.error("redefined", f"`{'.'.join(change.path)}` already exists", key.span, _CHANGE_HINT, related)
            return
        if key.text not in parent or settles:
            self.record(change)
        self.merged.removed.pop(key.text, None)
        parent.put(key, node)

    def add(self, layer: Layer, target: Scalar, place: Place, node: Node, parts: re.Match[str]) -> None:
        if (
            isinstance(place.node, Mapping)
            and place.path[0] == "enums"
            and len(place.path) == 2
            and isinstance(node, Sequence)
        ):
            place = Place(place.node, (*place.path, "members"), place.node.values.get("members", Invalid(node.span)))
        if isinstance(place.node, Invalid) or isinstance(node, Invalid):
            return
        holder, node = _alike(place.path[-1], place.node, node)
        place.replace(holder)
        if isinstance(holder, Sequence):
            # Two packs that each bring in the same name agree.
            own = {layer.key, *layer.ancestors}
            shared = {
                item.text
                for item in holder.items
                if isinstance(item, Scalar) and name_of(item) and item.span.source.pack not in own
            }
            node = Sequence(
                [item for item in as_items(node) if not (isinstance(item, Scalar) and item.text in shared)], node.span
            )
        anchor = parts["anchor"]
        if (
            anchor
            and anchor not in named_children(holder)
            and self.by_strangers(layer, (*place.path, anchor), "patch", "remove")
        ):
            self.record(Change(layer, "add", place.path, target.span))
            return
        if anchor and anchor not in named_children(holder):
            message = f"there is no `{anchor}` in `{'.'.join(place.path)}`"
            self.report.unknown(
                "missing-target", message, anchor, target.part(*parts.span("anchor")), named_children(holder)
            )
            return
        # Several additions after one member keep the order in which they are made.
        after = self.inserted_after.get((place.path, anchor), anchor) if parts["side"] == "after" else None
        anchor = after if after in named_children(holder) else anchor
        if isinstance(holder, Sequence):
            self.record(Change(layer, "add", place.path, target.span, new=node, appends=True))
            at = holder.items.index(named_children(holder)[anchor]) + bool(after) if anchor else len(holder.items)
            holder.items[at:at] = as_items(node)
            added = [name for item in as_items(node) if (name := name_of(item))]
        elif isinstance(node, Mapping):
            added = [name for name in node.values if name not in holder]
            order = list(holder.values)
            at = order.index(anchor) + bool(after) if anchor else len(order)
            for key, value in node.pairs():
                self.put(Change(layer, "add", (*place.path, key.text), key.span, new=value), holder, key, clone(value))
            holder.values = {name: holder.values[name] for name in [*order[:at], *added, *order[at:]]}
        else:
            related = (("the mapping", holder.span),)
            self.report.error(
                "wrong-shape", f"`{parts['path']}` is a mapping, so add keys to it", node.span, None, related
            )
            return
        if after and added:
            self.inserted_after[place.path, parts["anchor"]] = added[-1]

    def report_conflicts(self) -> None:
        per_pair = Counter((first.layer, second.layer) for first, second in self.conflicts)
        for first, second in self.conflicts:
            if (count := per_pair[first.layer, second.layer]) > _MOST_CONFLICTS:
                message = f"`{first.layer.id}` and `{second.layer.id}` both set {count} places, and cannot be combined"
                related = (("the other pack", first.layer.manifest.span),)
                self.report.error(
                    "conflict", message, second.layer.manifest.span, "is one a copy of the other?", related
                )
                continue
            place = ".".join(min(first.path, second.path))
            message = f"`{first.layer.id}` and `{second.layer.id}` both change `{place}`"
            means = "remove or redefine" if "remove" in (first.kind, second.kind) else "patch, remove or redefine"
            hint = f"in a pack that extends both, {means} `{place}` to say which holds"
            other = ((f"`{first.layer.id}` {_DONE[first.kind]} it here", first.span),)
            self.report.error("conflict", message, second.span, hint, other)


def _alike(key: str, holder: Node, addition: Node) -> tuple[Mapping | Sequence, Node]:
    """What is added to and what is added, with any short form written out so that the two can be joined."""

    def keyed(node: Node) -> Mapping:
        if isinstance(node, Mapping):
            return node
        names = [item for item in as_items(node) if isinstance(item, Scalar)]
        value = "1" if key == "implies" else ""
        return Mapping(node.span, {n.text: Scalar(value, n.span) for n in names}, {n.text: n for n in names})

    if key in ("members", "implies") and Mapping in (type(holder), type(addition)):
        return keyed(holder), keyed(addition)
    if isinstance(holder, Scalar) and holder.empty and isinstance(addition, Mapping):
        return Mapping(holder.span), addition
    one_step = isinstance(holder, Mapping) and not isinstance(addition, Mapping) and holder.values.keys() & _BLOCKS
    if isinstance(holder, Mapping | Sequence) and not one_step:
        return holder, addition
    return Sequence(as_items(holder), holder.span), addition


def _keeping_id(place: Place, node: Node) -> Node:
    """A patched step or case keeps its name, so that later packs can still find it. A case keeps its test too."""
    if not (isinstance(place.parent, Sequence) and isinstance(place.node, Mapping)):
        return node
    if not isinstance(node, Mapping) and place.path[-2] == "cases":
        case = place.node.copy()
        case.values["then" if "then" in case else "else"] = node
        return case
    if not isinstance(node, Mapping):
        node = Mapping(node.span, {"do": node}, {"do": Scalar("do", node.span)})
    if "id" not in node:
        node.put(place.node.keys["id"], place.node.values["id"])
    return node


def _collide(earlier: Change, later: Change) -> bool:
    if not overlap(earlier.path, later.path) or earlier.kind == later.kind == "remove":
        return False
    # Appending to a list leaves its members alone.
    return not any(
        a.appends and (b.appends or len(b.path) > len(a.path)) for a, b in ((earlier, later), (later, earlier))
    )


def _settles(change: Change, first: Change, second: Change) -> bool:
    place = min(first.path, second.path)
    knows_both = {first.layer.key, second.layer.key} <= change.layer.ancestors
    return knows_both and place[: len(change.path)] == change.path
