"""What the stat block of each kind of data says: tables, records, catalog entries and the like."""

from __future__ import annotations

from itertools import groupby

from ...model import expressions as x
from ...model import rules as r
from ...model import types as ty
from ..wording.narration import narrate
from ..wording.outlines import listed
from ..wording.prose import Item, capital, clean, series, spaced
from ..wording.wording import Wording
from .block import Block
from .mechanics import parameters


def table(block: Block, pack: r.Pack, rule: r.Table) -> None:
    words = Wording(pack)
    block.table.append([capital(words.type(rule.type.item)), capital(spaced(rule.id))])
    for _, group in groupby(rule.rows, key=lambda row: id(row[1])):
        rows = list(group)
        keys = [words.noun(key) for key, _ in rows]
        spread = len(rows) > 1 and rule.type.item == ty.INT
        block.table.append([f"{keys[0]} to {keys[-1]}" if spread else ", ".join(keys), words.noun(rows[0][1])])
    block.table += [["any other", words.noun(rule.default)]] if rule.default else []


def _holds_steps(value: x.Expression) -> bool:
    parts = (
        value.items
        if isinstance(value, x.Collection)
        else value.fields.values()
        if isinstance(value, x.Construct)
        else ()
    )
    return isinstance(value, x.Steps) or any(map(_holds_steps, parts))


def _spread(words: Wording, value: x.Expression) -> list[Item]:
    """A value with steps in it, as nested points."""
    if isinstance(value, x.Steps):
        return narrate(words, value.body) or [Item("Nothing happens.")]
    if isinstance(value, x.Collection):
        named = [(f"{spaced(value.type.item.name)} {number}", item) for number, item in enumerate(value.items, 1)]
    else:
        named = (
            [(spaced(name), field) for name, field in value.fields.items()] if isinstance(value, x.Construct) else []
        )
    return [
        Item(f"{capital(name)}:", _spread(words, part))
        if _holds_steps(part)
        else Item(f"{capital(name)}: {words.noun(part)}")
        for name, part in named
    ]


def field_label(words: Wording, id: str, field: r.Parameter | None) -> str:
    """The name of a yes-or-no field is a clause about its owner."""
    return clean(field.name).replace("{self}", "it") if field and field.name else words.term(id)


def entry(block: Block, pack: r.Pack, rule: r.Entry) -> None:
    words = Wording(pack)
    block.line("Kind", words.rule(f"records.{rule.record}"))
    fields = pack.rule(r.Record, f"records.{rule.record}").fields
    for id, value in rule.fields.items():
        label = capital(field_label(words, id, fields[id]))
        if _holds_steps(value):
            block.part(label, _spread(words, value))
        elif len(items := listed(words, value)) > 1 or items[0].children:
            block.part(label, items)
        else:
            block.line(label, words.noun(value))


def record(block: Block, pack: r.Pack, rule: r.Record) -> None:
    block.part("Fields", parameters(Wording(pack, "", {"self": "it"}), rule.fields))
    block.part("Checked in the catalog", [Item(clean(constraint.message)) for constraint in rule.constraints])


def enum(block: Block, pack: r.Pack, rule: r.Enum) -> None:
    if any(rule.members.values()):
        block.part(
            "In order",
            [Item(f"{capital(spaced(id))}{': ' * bool(text)}{clean(text)}") for id, text in rule.members.items()],
        )
    else:
        block.line("In order", ", ".join(map(spaced, rule.members)))


def grouping(block: Block, pack: r.Pack, rule: r.Grouping) -> None:
    kind = "statistic" if rule.section == "families" else "damage_type"
    block.line("Members", series(Wording(pack).member(kind, id) for id in rule.members))


def setting(block: Block, pack: r.Pack, rule: r.Setting) -> None:
    words = Wording(pack)
    if rule.section == "time_units":
        block.line("Length", words.noun(rule.value))
    else:
        block.line("Kind", words.type(rule.type))
        block.line("By default", words.noun(rule.value))


def damage_type(block: Block, pack: r.Pack, rule: r.Rule) -> None:
    groups = (group.path for group in pack.all(r.Grouping, "damage_groups") if rule.id in group.members)
    aliases = pack.rule(r.Enum, "enums.damage_type").aliases
    block.line("Groups", series(map(Wording(pack).rule, groups)))
    block.line("Also called", series((spaced(alias) for alias, id in aliases.items() if id == rule.id), "or"))
