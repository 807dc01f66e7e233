"""A manual arranged for the site: what has a page, and under which kind and topic."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from ...frontend.reading.nodes import ID
from ...model import rules as r
from ...model.sections import SECTIONS
from ...pipeline import Compiled
from ..blocks.block import Block
from ..blocks.contents import base_layers, manual_of
from ..wording.prose import capital, clean, name_of, series, spaced
from ..wording.wording import Wording
from .addresses import rule_address, topic_address

AT_THE_TABLE = (
    "actions", "maneuvers", "conditions", "features", "statistics",
    "resources", "damage_types", "tables", "catalog", "options",
)  # fmt: skip
"""The kinds that players look up. The rest are the workings behind them."""
_KINDS = SECTIONS | {"enums": "list", "records": "kind of thing"}
_ORDER = list(dict.fromkeys((*AT_THE_TABLE, *SECTIONS)))


@dataclass
class Topic:
    title: str
    address: str
    blocks: list[Block]


def by_kind(blocks: Iterable[Block]) -> dict[str, list[Block]]:
    kinds: dict[str, list[Block]] = {}
    for block in sorted(blocks, key=lambda block: (_ORDER.index(block.rule.section), block.title.casefold())):
        kinds.setdefault(block.rule.section, []).append(block)
    return kinds


def by_topic(blocks: Iterable[Block]) -> list[Topic]:
    """Those with no topic come last, under no title."""
    topics: dict[str, Topic] = {}
    for block in blocks:
        title = capital(clean(block.rule.topic))
        address = topic_address(title) if title else ""
        topics.setdefault(address, Topic(title, address, [])).blocks.append(block)
    return sorted(topics.values(), key=lambda topic: (not topic.title, topic.title.casefold()))


def kind_of(rule: r.Rule) -> str:
    return spaced(rule.record) if isinstance(rule, r.Entry) else _KINDS[rule.section]


def cost_of(block: Block) -> str:
    """An action's cost, where a few words can say it."""
    return dict(block.lines).get("Cost", "") if isinstance(block.rule, r.Action) else ""


class Book:
    def __init__(self, compiled: Compiled) -> None:
        self.compiled, self.pack, self.manual = compiled, compiled.pack, manual_of(compiled)
        self.words = Wording(self.pack)
        self.kinds = by_kind(block for blocks in self.manual.sections.values() for block in blocks)
        self.blocks = {block.rule.path: block for blocks in self.kinds.values() for block in blocks}
        self.addresses = {path: rule_address(path) for path in self.blocks}
        self.topics = [topic for topic in by_topic(self.blocks.values()) if topic.title]
        self.beneath = base_layers(compiled)

    @cached_property
    def title(self) -> str:
        layers = self.compiled.layers
        extras = [layer for layer in layers[:-1] if layer not in self.beneath] if layers[-1].key == "--with" else []
        laid_on = series(clean(layer.manifest.text("name")) or layer.id for layer in extras)
        return (clean(self.pack.name) or self.pack.id) + f", with {laid_on}" * bool(laid_on)

    @cached_property
    def base_title(self) -> str:
        direct = [layer for layer in self.beneath if not any(layer.key in other.ancestors for other in self.beneath)]
        return series(clean(layer.manifest.text("name")) or layer.id for layer in direct)

    def found(self, paths: Iterable[str]) -> list[Block]:
        return [self.blocks[path] for path in dict.fromkeys(paths) if path in self.blocks]

    def former_ids(self, rule: r.Rule) -> list[str]:
        return [clean(id) for id in rule.formerly]

    def other_names(self, rule: r.Rule) -> list[str]:
        """Former ids, aliases, and names that an overlay has replaced."""
        aliases = self.pack.rule(r.Enum, "enums.damage_type").aliases if rule.section == "damage_types" else {}
        names = [*self.former_ids(rule), *(alias for alias, id in aliases.items() if id == rule.id)]
        for change in self.compiled.merged.changes.get(rule.path, ()):
            if change.kind == "patch" and ".".join(change.path) == f"{rule.path}.name":
                names.append(clean(getattr(change.old, "text", "")))
        return [name for name in dict.fromkeys(map(spaced, names)) if name and name != name_of(rule)]

    def moved(self) -> dict[str, Block]:
        """The addresses that rules used to have."""
        return {
            rule_address(f"{path.rpartition('.')[0]}.{id}"): block
            for path, block in self.blocks.items()
            for id in self.former_ids(block.rule)
            if ID.fullmatch(id) and len(id) <= 80
        }
