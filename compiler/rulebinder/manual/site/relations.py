"""What the rest of a pack does to a rule, which its own stat block does not say."""

from __future__ import annotations

from functools import cached_property
from itertools import islice

from ...model import rules as r
from ..blocks import mechanics
from ..blocks.block import Block
from ..wording.prose import Item, pieces
from .book import Book

MOST_BROUGHT = 20


def brought_by(pack: r.Pack, rule: r.Rule) -> list[str]:
    """The paths of the conditions that come with this one, nearest first."""
    queue = [rule.id] if isinstance(rule, r.Condition) else []
    for id in islice(queue, MOST_BROUGHT):
        condition = pack.rule(r.Condition, f"conditions.{id}")
        queue += [other for other in (*condition.implies, *condition.also_applies) if other not in queue]
    return [f"conditions.{id}" for id in queue[1 : 1 + MOST_BROUGHT]]


class Relations:
    def __init__(self, book: Book) -> None:
        self.book, self.pack = book, book.pack

    def used_by(self, block: Block) -> list[Block]:
        return self.book.found(path for user in block.used_by for _, path in pieces(user) if path)

    def options(self, rule: r.Rule) -> list[Block]:
        return self.book.found(sorted(path for path in rule.uses - {rule.path} if path.startswith("options.")))

    def modified_by(self, rule: r.Rule) -> list[tuple[Block, list[Item]]]:
        """Each rule that has modifiers to a statistic or a family, with what they do."""
        owners: dict[str, list[Item]] = {}
        for modifier in rule.modifiers if isinstance(rule, r.Statistic) else self._aimed.get(rule.path, ()):
            if modifier.owner.path != rule.path:
                owners.setdefault(modifier.owner.path, []).append(mechanics.modifier(self.pack, modifier, False))
        found = sorted(self.book.found(owners), key=lambda block: (block.rule.section, block.title.casefold()))
        return [(block, owners[block.rule.path]) for block in found]

    @cached_property
    def _aimed(self) -> dict[str, list[r.Modifier]]:
        aimed: dict[str, list[r.Modifier]] = {}
        for carrier in self.pack.all(r.Carrier):
            for modifier in carrier.modifiers:
                for path in modifier.targets:
                    aimed.setdefault(path, []).append(modifier)
        return aimed

    def brought(self, rule: r.Rule) -> list[Block]:
        return self.book.found(brought_by(self.pack, rule))

    def forbidden_by(self, rule: r.Rule) -> list[Block]:
        """What always stands in an action's way."""
        if not isinstance(rule, r.Action) or "all" in rule.despite:
            return []
        return self.book.found(
            carrier.path
            for carrier in self.pack.forbidders
            if not carrier.forbids_when and carrier.path not in rule.despite
            if not carrier.forbids or set(carrier.forbids) & set(rule.traits)
        )

    @cached_property
    def by_trait(self) -> dict[str, list[Block]]:
        traits: dict[str, list[Block]] = {}
        for block in self.book.blocks.values():
            for trait in block.rule.traits if isinstance(block.rule, r.Action) else ():
                traits.setdefault(trait, []).append(block)
        return dict(sorted(traits.items()))
