"""Values in Markdown, and catalog entries as stat blocks."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

from ... import runtime as rt
from ...model import expressions as x
from ...model import rules as r
from ...model import steps as s
from ...model import types as ty
from ...python import naming
from ...runtime.words import Speaker, filled
from ..blocks.listings import field_label
from ..wording import markup
from ..wording.narration import narrate
from ..wording.prose import Item, capital, clean, link, name_of, series, spaced
from ..wording.wording import Wording
from .values import FAILED, Values

Lines = list[tuple[str, str]]
"""Labels, each with its Markdown."""
_DEEPEST = 6


def as_markdown(words: str) -> str:
    """For generated wording. A link keeps its rule's path, as an author's does."""
    return markup.inline(words, lambda path: path)


def _run_on(items: list[Item]) -> str:
    return " ".join(f"{as_markdown(item.text)} {_run_on(item.children)}".strip() for item in items)


class Scribe(Speaker):
    """Words values for the manual, with links. `game` holds any creature that they are about."""

    def __init__(self, pack: r.Pack, values: Values) -> None:
        """What a `Speaker` takes from a game is put off until it is wanted, since a game needs the pack's code."""
        self.pack, self.values, self.wording, self.depth = pack, values, Wording(pack), 0

    @cached_property
    def game(self) -> Any:
        return self.values.package.Game(seed=0)

    @cached_property
    def words(self) -> Any:  # type: ignore[override]
        return self.game._book.words

    @cached_property
    def catalog(self) -> Any:
        return self.game._book.catalog

    @cached_property
    def _kinds(self) -> dict[type, str]:
        layout = self.catalog.layout
        enums = {made: id for id, made in layout.enums.items() if f"enums.{id}" in self.pack.rules}
        return {made: id for id, made in layout.classes.items()} | enums

    def creature(self, creature: rt.BaseCreature) -> str:
        return markup.escape(clean(super().creature(creature)))

    def member(self, member: rt.Member) -> str:
        enum = self.pack.get(r.Enum, f"enums.{self._kinds.get(type(member))}")
        if enum is None or enum.id == "modifier_type":
            return spaced(member.id)
        if enum.built_in:
            return as_markdown(self.wording.member(enum.id, member.id))
        is_explained = enum.id == "trait" and enum.members[member.id]
        return as_markdown(link(f"{enum.path}.{member.id}", spaced(member.id))) if is_explained else spaced(member.id)

    def record(self, record: rt.Record) -> str:
        rule = self.pack.get(r.Record, f"records.{self._kinds.get(type(record))}")
        if rule and id(record) in self.catalog.names:
            entry = self.pack.rules[f"catalog.{rule.id}.{self.catalog.names[id(record)]}"]
            return as_markdown(link(entry.path, name_of(entry)))
        if rule is None or self.depth == _DEEPEST:
            return "\N{HORIZONTAL ELLIPSIS}"
        self.depth += 1
        try:
            return self._phrase(rule, record) or self._run_in(rule, record)
        finally:
            self.depth -= 1

    def _phrase(self, rule: r.Record, value: object) -> str:
        pieces = (
            self.values.run(f"phrase_{rule.id}", value, game=self.game) if rule.layout and rule.layout.phrase else None
        )
        return "" if pieces is FAILED else filled(pieces, self.say)

    def _run_in(self, rule: r.Record, record: rt.Record) -> str:
        """Its stat block on one line, after its name."""
        name = getattr(record, naming.attribute(rule.written.key)) if rule.is_named_by_its_key else None
        lines = _on_one_line(self._own_lines(rule, record))
        return f"**{capital(self.say(name))}** {lines}" if name else lines or spaced(rule.id)

    def _own_lines(self, rule: r.Record, record: rt.Record) -> Lines:
        return self.lines(rule, record, [id for id in rule.fields if not _is_usual(record, naming.attribute(id))], "; ")

    def _variants(self, rule: r.Record, holder: rt.Record, id: str) -> list[str]:
        """Each with just the lines in which it differs from the record that holds it."""
        plain = {naming.attribute(each): rt.EMPTY_MAP for each, field in rule.fields.items() if field.written.variants}
        usual, texts = self._own_lines(rule, rt.changed(holder, **plain)), []
        for key, variant in sorted(getattr(holder, naming.attribute(id)).items(), key=lambda pair: pair[0]):
            lines = [line for line in self._own_lines(rule, rt.changed(variant, **plain)) if line not in usual]
            texts += [f"**{self.say(key)}:** {_on_one_line(lines)}"] * bool(lines)
        return texts

    def say(self, value: Any, style: str = "") -> str:
        if isinstance(value, str):
            return markup.escape(clean(value))
        if isinstance(value, rt.Behaviour):
            return self._steps(self.pack.steps[value.path])
        if isinstance(value, Mapping):
            return ", ".join(f"{self.say(key)} {self._amount(key, value[key], style)}".strip() for key in sorted(value))
        if isinstance(value, frozenset) and (groups := self._as_groups(value)):
            return series(groups)
        if isinstance(value, tuple | frozenset):
            items = [self.say(each, style) for each in (sorted(value) if isinstance(value, frozenset) else value)]
            return ("; " if any(", " in each for each in items) else ", ").join(filter(None, items))
        return super().say(value, style)

    def _amount(self, key: object, amount: object, style: str) -> str:
        is_bare = self._kinds.get(type(key)) == "condition" and not self.game._book.conditions[key].valued
        return "" if is_bare and amount == 1 else self.say(amount, style)

    def _as_groups(self, members: frozenset[Any]) -> list[str]:
        """Statistics and damage types go by the names of the families and groups that they fill."""
        section = {"statistic": "families", "damage_type": "damage_groups"}.get(
            self._kinds.get(type(next(iter(members), None)), "")
        )
        left, names = {each.id: each for each in members} if section else {}, []
        for group in sorted(self.pack.all(r.Grouping, section) if section else (), key=lambda each: -len(each.members)):
            if len(group.members) > 1 and left.keys() >= set(group.members):
                names.append(as_markdown(self.wording.rule(group.path)))
                left = {id: each for id, each in left.items() if id not in group.members}
        return names and names + [self.say(each) for each in sorted(left.values())]

    def _steps(self, steps: x.Steps) -> str:
        match steps.body:
            case [s.Return(value=x.Literal(value=True))]:
                return ""
            case [s.Return(value=x.Expression() as value)]:
                return as_markdown(self.wording.clause(value) if value.type == ty.BOOL else self.wording.noun(value))
        return _run_on(narrate(Wording(self.pack), steps.body))

    def lines(self, rule: r.Record, value: object, given: list[str], joint: str = "") -> Lines:
        """The lines that its record lays out, and then any `given` field that those say nothing of."""
        layout, lines = rule.layout, Lines()
        for number, line in enumerate(layout.lines if layout else ()):
            rows = self.values.run(f"line_{number}_{rule.id}", value, game=self.game)
            texts = [text for row in (() if rows is FAILED else rows) if (text := filled(row, self.say))]
            lines += [(clean(line.label), _listed(texts, joint))] * bool(texts)
        spoken = {*(layout.fields if layout else ()), *[rule.written.key] * rule.is_named_by_its_key}
        for id in (id for id in given if id not in spoken and not rule.fields[id].helper):
            field, held = rule.fields[id], getattr(value, naming.attribute(id))
            is_long = isinstance(held, tuple) and any(self._is_written_out(each) for each in held)
            style = "t" * (field.type.present == ty.DURATION)
            if field.written.variants and isinstance(value, rt.Record):
                texts = self._variants(rule, value, id)
            else:
                texts = [text for each in (held if is_long else [held]) if (text := self.say(each, style))]
            lines += [(capital(field_label(self.wording, id, field)), _listed(texts, joint))] * bool(texts)
        return lines

    def _is_written_out(self, value: object) -> bool:
        return isinstance(value, rt.Record) and id(value) not in self.catalog.names

    def stat_block(self, entry: r.Entry) -> Lines:
        rule = self.pack.rule(r.Record, f"records.{entry.record}")
        value, self.game = self.values.of_entry(entry)
        if value is FAILED:
            return []
        lines = self.lines(rule, value, list(entry.fields))
        if entry.record == "creature" and not (rule.layout and rule.layout.lines):
            lines.insert(0, ("Statistics", ", ".join(self._statistics(value))))
        return [line for line in lines if line[1]]

    def _statistics(self, creature: object) -> Iterator[str]:
        """For a pack that lays out no stat block of its own."""
        for rule in (each for each in self.pack.all(r.Statistic) if not each.helper):
            try:
                yield f"{as_markdown(self.wording.rule(rule.path))} {self.say(getattr(creature, naming.attribute(rule.id)))}"
            except rt.RulesError:
                continue


def _on_one_line(lines: Lines) -> str:
    return "; ".join(f"*{markup.escape(label)}* {text}" for label, text in lines)


def _listed(texts: list[str], joint: str) -> str:
    return joint.join(texts) if joint or len(texts) == 1 else "\n".join(f"- {text}" for text in texts)


def _is_usual(record: rt.Record, name: str) -> bool:
    kind = type(record)
    if name in kind._late:
        return bool(getattr(record, name) == kind._late[name](record))
    return name not in kind._required and bool(getattr(record, name) == kind._defaults.get(name))
