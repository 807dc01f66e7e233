"""A manual arranged for the site: what has a page, and under which kind and topic."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from ...frontend.overlays.layers import outermost
from ...frontend.reading.nodes import ID
from ...model import rules as r
from ...model.sections import FOR_PLAYERS, SECTIONS
from ...pipeline import Compiled
from ..blocks.block import Block
from ..blocks.contents import base_layers
from ..players.reading import readable_manual
from ..wording.prose import capital, clean, name_of, series, spaced
from ..wording.wording import Wording
from .addresses import rule_address, topic_address
from .markup import plain_text

_KINDS = SECTIONS | {"enums": "list", "records": "kind of thing"}
_ORDER = list(dict.fromkeys((*FOR_PLAYERS, *SECTIONS)))


@dataclass
class Topic:
    title: str
    address: str
    blocks: list[Block]


def _place(block: Block) -> tuple[int, int, str]:
    order = block.rule.order if isinstance(block.rule, r.Chapter) else 0
    return _ORDER.index(block.rule.section), order, block.title.casefold()


def for_players(blocks: Iterable[Block]) -> list[Block]:
    return [block for block in blocks if not block.rule.helper]


def by_kind(blocks: Iterable[Block]) -> dict[str, list[Block]]:
    kinds: dict[str, list[Block]] = {}
    for block in sorted(blocks, key=_place):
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
    costs = (line.text for line in block.front.before if line.label == "Cost" and isinstance(block.rule, r.Action))
    cost = plain_text(next(costs, "")).removesuffix(".")
    return cost if len(cost) < 30 else ""


class Book:
    def __init__(
        self, compiled: Compiled, handout: str | None = None, only: Collection[str] | None = None, worked: bool = True
    ) -> None:
        """A `handout` is of the whole `game`, or only of its `changes`. Examples are left out unless they are `worked`."""
        self.compiled, self.pack, self.handout, self.only = compiled, compiled.pack, handout, only
        examples: Literal["all", "none"] = "all" if worked and handout != "changes" else "none"
        self.manual = readable_manual(compiled, handout is not None, examples, only)
        self.words = Wording(self.pack)
        self.kinds = by_kind(block for blocks in self.manual.sections.values() for block in blocks)
        self.blocks = {block.rule.path: block for blocks in self.kinds.values() for block in blocks}
        self.addresses = {path: rule_address(path) for path in self.blocks}
        for enum in (block.rule for block in self.kinds.get("enums", ()) if isinstance(block.rule, r.Enum)):
            self.addresses |= {
                f"{enum.path}.{id}": f"{self.addresses[enum.path]}#{enum.id}-{id}" for id in enum.members
            }
        self.chapters = self.kinds.get("chapters", [])
        self.topics = [topic for topic in by_topic(self.blocks.values()) if topic.title]
        self.beneath = base_layers(compiled)

    @cached_property
    def title(self) -> str:
        layers = self.compiled.layers
        extras = [layer for layer in layers[:-1] if layer not in self.beneath] if layers[-1].key == "--with" else []
        laid_on = series(clean(layer.manifest.text("name")) or layer.id for layer in extras)
        return (clean(self.pack.name) or self.pack.id) + f", with {laid_on}" * bool(laid_on)

    @cached_property
    def purpose(self) -> str:
        """What the house rules say of themselves."""
        return " ".join(
            clean(each.manifest.text("summary")) for each in self.compiled.layers if each not in self.beneath
        )

    @cached_property
    def base_title(self) -> str:
        return series(clean(layer.manifest.text("name")) or layer.id for layer in outermost(self.beneath))

    def covered_by(self, chapter: r.Chapter) -> list[Block]:
        topics = {clean(topic).casefold() for topic in chapter.topics}
        return [block for block in for_players(self.blocks.values()) if clean(block.rule.topic).casefold() in topics]

    def chapter_on(self, rule: r.Rule) -> Block | None:
        return next(
            (each for each in self.chapters if rule.topic and rule.topic in getattr(each.rule, "topics", ())), None
        )

    def found(self, paths: Iterable[str]) -> list[Block]:
        return [self.blocks[path] for path in dict.fromkeys(paths) if path in self.blocks]

    def former_ids(self, rule: r.Rule) -> list[str]:
        return [clean(id) for id in rule.formerly]

    def other_names(self, rule: r.Rule) -> list[str]:
        """Former ids, aliases, and names that an overlay has replaced."""
        names = [*self.former_ids(rule), *map(clean, rule.aliases)]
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
