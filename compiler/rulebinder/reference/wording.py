"""Checked expressions in plain words."""

from __future__ import annotations

import dataclasses
import re
from collections.abc import Iterator
from functools import lru_cache

from ..model import expressions as x
from ..model import rules as r
from ..model import steps as s
from ..model import types as ty
from . import calls, clauses
from .clauses import bare
from .prose import (
    SMALL_WORDS,
    YOU,
    article,
    bracketed,
    clean,
    is_noun,
    link,
    name_of,
    plural,
    possessive,
    series,
    spaced,
    unbracketed,
    unlinked,
    without_the,
)

_SIGNS = {"+": ("+", 1), "-": ("-", 1), "*": ("\xd7", 2), "/": ("\xf7", 2), "//": ("\xf7", 2), "%": ("modulo", 2)}
_FACTS = {"current_action": "the action", "traits": "the action's traits", "actor": "the acting creature"}
_LOCALS = {
    "measured": "the statistic",
    "this": "this condition",
    "value": "its value",
    "previous": "its previous value",
}
_FIELDS = {"stopped_at": "stopping point", "until": "end time", "reactors": "creatures that have reacted"}


def word_for(variable: x.Variable) -> str:
    """A name that is only a placeholder gives way to the kind of thing that it stands for."""
    vague = variable.name in ("each", "it", "one", "who") or len(variable.name) == 1
    return (
        _kind_word(variable.type)
        if vague and not variable.type.present.args
        else spaced(variable.name).removeprefix("each ")
    )


def _kind_word(kind: ty.Type) -> str:
    kind = kind.present
    plain = {"int": "number", "application": "instance", "plan": "stored action", "bool": "answer", "dice": "amount"}
    return plain.get(kind.kind) or ("item" if kind.args or kind.kind in ("text", "family") else spaced(str(kind)))


def _within(node: object) -> Iterator[object]:
    """Every expression and step in `node`."""
    if isinstance(node, list | tuple | dict):
        for item in node.values() if isinstance(node, dict) else node:
            yield from _within(item)
    elif isinstance(node, x.Expression | x.Clause | s.Step | s.Branch):
        yield node
        yield from _within([getattr(node, field.name) for field in dataclasses.fields(node)])


@lru_cache(maxsize=1)
def _abbreviations(pack: r.Pack) -> dict[str, str]:
    """The words that the pack's own names write in capitals."""
    found = re.findall(r"\b[A-Z]{2,4}\b", " ".join(rule.name for rule in pack.rules.values()))
    return {word.lower(): word for word in found if word.lower() not in SMALL_WORDS}


class Wording:
    """`you` is the name that the reader stands for, and `renamed` gives other names their words."""

    def __init__(self, pack: r.Pack, you: str = "", renamed: dict[str, str] | None = None) -> None:
        self.pack, self.you, self.renamed = pack, you, renamed or {}
        self._same: dict[x.Variable, x.Variable] = {}
        self._apart: dict[x.Variable, str] = {}

    def set_apart(self, variable: x.Variable, scope: object, *adjectives: str) -> None:
        """Qualifies a new name if something else in `scope` would go by the same words."""
        if variable in self._apart:
            return
        word, taken = word_for(variable), set()
        for node in _within(scope):
            if isinstance(node, x.Local) and node.variable is not variable and node.variable.name != self.you:
                taken.add(self._apart.get(node.variable) or word_for(node.variable))
            elif isinstance(node, x.Fact) or (isinstance(node, x.Field) and node.owner.type.kind == "event"):
                taken.add(spaced(node.id))
        names = [word, *(f"{adjective} {word}" for adjective in adjectives or ("listed", "further", "third"))]
        self._apart[variable] = next((name for name in names if name not in taken), names[-1])

    def term(self, id: str) -> str:
        capitals = _abbreviations(self.pack)
        return " ".join(capitals.get(word, word) for word in id.split("_"))

    def item_word(self, items: x.Expression) -> str:
        return _kind_word(items.type.present.item) if items.type.present.args else "item"

    def rule(self, path: str, text: str = "") -> str:
        rule = self.pack.rules[path]
        text = text or clean(rule.name) or self.term(rule.id)
        return text if rule.built_in else link(path, text)

    def type(self, kind: ty.Type, many: bool = False) -> str:
        if kind.kind in ("list", "set"):
            return f"{kind.kind}{'s' * many} of {self.type(kind.item, True)}"
        if kind.args:
            return ("optional {}" if kind.kind == "optional" else "{1} for each {0}").format(*map(self.type, kind.args))
        section = {"enum": "enums", "family": "families", "record": "records"}.get(kind.kind)
        plain = {"int": "whole number", "bool": "yes or no", "plan": "stored action"}
        name = name_of(self.pack.rules[f"{section}.{kind.name}"]) if section else plain.get(kind.kind, kind.kind)
        name = plural(name) if many and kind.kind not in ("bool", "dice") else name
        return self.rule(f"{section}.{kind.name}", name) if section else name

    def member(self, enum: str, id: str) -> str:
        rule = self.pack.member_rule(enum, id)
        return spaced(id) if isinstance(rule, r.Enum) else self.rule(rule.path)

    def variable(self, variable: x.Variable) -> str:
        variable = self._same.get(variable, variable)
        name = variable.name
        if name == self.you:
            return YOU
        if name in self.renamed:
            return self.renamed[name]
        if name in _LOCALS and not variable.assignable:
            return _LOCALS[name]
        word = (self._apart.get(variable) or word_for(variable)).replace(" ", "_")
        return f"the {self.term(word)}" if is_noun(word) else f'"{self.term(word)}"'

    def tight(self, value: x.Expression, level: int = 3) -> str:
        """In brackets if it could be read as spilling into what follows."""
        value = bare(value)
        text = self.noun(value)
        if isinstance(value, x.Binary) and value.operator in _SIGNS and not value.type.args:
            loose = _SIGNS[value.operator][1] < level or value.operator == "//"
        else:
            loose = isinstance(value, x.Choice | x.Binary | x.Compare | x.Comprehension) or ", " in unbracketed(text)
            gathers = isinstance(value, x.BuiltinCall) and value.builtin.name in ("max", "min", "sum", "count")
            loose = loose or (gathers and (level > 0 or " where " in text))
        return bracketed(text) if loose else text

    def part(self, value: x.Expression) -> str:
        """As one argument among others."""
        value = bare(value)
        qualified = isinstance(value, x.BuiltinCall) and value.builtin.name in ("max", "min", "floor", "ceil")
        compound = isinstance(value, x.Choice | x.Binary) and value.type != ty.BOOL
        return self.tight(value, 0) if qualified or compound else self.noun(value)

    def argument(self, value: x.Expression) -> str:
        """In the middle of a phrase, where a sum would run into the words around it."""
        value = bare(value)
        if calls.is_told(self, bare(value.owner) if isinstance(value, x.Field) else value):
            return bracketed(self.noun(value))
        return self.tight(value) if isinstance(bare(value), x.Binary) and value.type != ty.BOOL else self.part(value)

    def noun(self, value: x.Expression) -> str:
        match value:
            case x.Literal(value=bool()):
                return "yes" if value.value else "no"
            case x.Literal(value=str() as text):
                return f'"{clean(text)}"'
            case x.Literal():
                return value.written or str(value.value).lower()
            case x.DiceLiteral():
                keep = f", keeping the {'highest' if value.keep > 0 else 'lowest'} {abs(value.keep)}" * bool(value.keep)
                count = self.noun(value.count)
                return f"{count if count.isdigit() else bracketed(count) + ' '}d{value.sides}{keep}"
            case x.Member():
                return self.member(value.type.enum or "", value.id)
            case x.Group():
                return f"every {self.rule(value.path)}" if value.path.startswith("enums.") else self.rule(value.path)
            case x.Named():
                return (
                    f"the {self.rule(value.path)} option"
                    if value.path.startswith("options.")
                    else self.rule(value.path)
                )
            case x.Local() | x.Fact() if value.type == ty.BOOL:
                return f"whether {self.clause(value)}"
            case x.Local():
                return self.variable(value.variable)
            case x.Fact() if value.id not in (self.you, *_FACTS) and not is_noun(value.id):
                return '"{}"'.format(self.rule(f"facts.{value.id}"))
            case x.Fact():
                return YOU if value.id == self.you else _FACTS.get(value.id) or f"the {self.rule(f'facts.{value.id}')}"
            case x.Known() | x.Convert():
                return self.noun(value.value)
            case x.Field() if value.type != ty.BOOL:
                return self.field(value)
            case x.Lookup():
                return self._lookup(value)
            case x.Unary(operator="-"):
                return f"minus {self.tight(value.operand)}"
            case x.Binary() if value.type != ty.BOOL or value.operator == "otherwise":
                return self._binary(value)
            case x.Choice():
                rest = "; " if isinstance(value.otherwise, x.Choice) else ", otherwise "
                return f"{self.tight(value.then, 1)} if {self.clause(value.test)}{rest}{self.noun(value.otherwise)}"
            case x.Collection():
                return series(map(self.part, value.items)) or "none"
            case x.Pairs():
                return ", ".join(self._pair(key, item) for key, item in value.pairs) or "none"
            case x.Comprehension():
                return self._comprehension(value)
            case x.Construct():
                return self._construct(value)
            case x.Steps():
                return "steps of its own" if value.body else "nothing"
        if value.type == ty.BOOL:
            return f"whether {self.clause(value)}"
        return f"the result when {self.call(value)}" if calls.is_told(self, value) else self.call(value)

    def _pair(self, key: x.Expression, item: x.Expression) -> str:
        text = self.tight(item)
        return (
            f"{self.noun(key)} {text}"
            if text[:1].isdigit() and key.type != ty.INT
            else f"{self.noun(key)} \u2192 {text}"
        )

    def field_name(self, value: x.Field) -> str:
        own = value.owner.type.present.kind in ("result", "application", "event")
        name = self.term(value.id)
        return _FIELDS[value.id] if own and value.id in _FIELDS else name if is_noun(value.id) else f'"{name}"'

    def field(self, value: x.Field) -> str:
        owner, name = bare(value.owner), self.field_name(value)
        if owner.type == ty.FACTS:
            return f"the {name} involved"
        if owner.type.kind == "event" and isinstance(owner, x.Local) and owner.variable.name == "event":
            # A reaction's steps stand apart from its trigger, and have an actor and a target of their own.
            apart = self.you == "actor" and not self.renamed
            return self.renamed.get(f"event.{value.id}", f"the triggering event's {name}" if apart else f"the {name}")
        if isinstance(owner, x.Local) and owner.variable.name == "this":
            return f"its {name}"
        return self.owned(owner, name)

    def owned(self, owner: x.Expression, thing: str) -> str:
        text = self.noun(owner)
        if calls.is_told(self, bare(owner)):
            return f"the {thing} when {self.call(bare(owner))}"
        short = len(unlinked(text).split()) < 5 and not unlinked(text).endswith((" you", " involved", '"', ")"))
        return f"{possessive(text)} {thing}" if short else f"the {thing} of {self.tight(owner)}"

    def _lookup(self, value: x.Lookup) -> str:
        key, default = self.part(value.key), value.default
        fallback = f" (or {self.noun(default)})" if default and default.type != ty.NONE else ""
        if isinstance(value.owner, x.Named) and value.owner.path.startswith("tables."):
            table = self.noun(value.owner)
            joint = "" if unlinked(table).rpartition(" ")[2] in ("for", "of", "at", "by") else " for"
            return f"the {table}{joint} {self.argument(value.key)}{fallback}"
        if value.owner.type.kind == "list":
            place = f"item {key} of" if key.isdigit() else f"the item numbered {self.argument(value.key)} in"
            return f"{place} {self.tight(value.owner, 0)}{fallback}"
        if isinstance(bare(value.owner), x.Field):
            return f"{self.noun(value.owner)} for {self.argument(value.key)}{fallback}"
        return f"the entry for {key} in {self.tight(value.owner, 0)}{fallback}"

    def _binary(self, value: x.Binary) -> str:
        if value.operator == "otherwise":
            return f"{self.part(value.left)} if there is one, otherwise {self.noun(value.right)}"
        if value.type.args:
            left = (
                self.noun(value.left)
                if isinstance(value.left, x.Binary) and value.left.operator == "+"
                else self.tight(value.left, 0)
            )
            return f"{left} {'together with' if value.operator == '+' else 'without'} {self.part(value.right)}"
        sign, level = _SIGNS[value.operator]
        rounded = ", rounded down" * (value.operator == "//")
        if sign == "\xf7" and isinstance(value.right, x.Literal) and value.right.value == 2:
            return f"half of {self.tight(value.left)}{rounded}"
        return f"{self.tight(value.left, level)} {sign} {self.tight(value.right, level + 1)}{rounded}"

    def ranging(self, variable: x.Variable, source: x.Expression) -> str:
        among, word = self.part(source), without_the(self.variable(variable))
        if among == "all creatures":
            return word + " creature" * (word == "other")
        if among.startswith("the numbers from "):
            return f"{word} {among.removeprefix('the numbers ')}"
        return f"{word} among {self.tight(source, 0) if isinstance(bare(source), x.Comprehension) else among}"

    def each(self, variable: x.Variable, source: x.Expression) -> str:
        """The head of a loop. One that only filters its source shares a name with the filter."""
        source = bare(source)
        if isinstance(source, x.Comprehension) and (picked := self.picked(source)):
            self._same[picked] = variable
            return self.noun(source)
        return f"each {self.ranging(variable, source)}"

    def picked(self, value: x.Comprehension) -> x.Variable | None:
        """The variable of a comprehension that gives its items unchanged."""
        item, first = bare(value.item), value.clauses[0].variable
        plain = isinstance(item, x.Local) and item.variable is first and len(value.clauses) == 1 and not value.key
        return first if plain else None

    def _set_loops_apart(self, value: x.Comprehension) -> None:
        for clause in value.clauses:
            self.set_apart(clause.variable, value)

    def loops(self, value: x.Comprehension, word: str) -> str:
        self._set_loops_apart(value)
        loops = []
        for clause in value.clauses:
            test = f" where {self.clause(clause.test)}" if clause.test else ""
            loops.append(f"{word} {self.ranging(clause.variable, clause.source)}{test}")
        return " and ".join(loops)

    def _comprehension(self, value: x.Comprehension) -> str:
        self._set_loops_apart(value)
        orders = [
            f"highest {self.noun(key.operand)}" if isinstance(key, x.Unary) and key.operator == "-" else self.noun(key)
            for key in value.order
        ]
        order = f", in order of {', then '.join(orders).replace('highest the ', 'highest ')}" * bool(orders)
        if self.picked(value):
            return self.loops(value, "each") + order
        key = f"{self.part(value.key)} paired with " if value.key else ""
        return f"{key}{self.part(value.item)} for {self.loops(value, 'each')}{order}"

    def details(self, values: x.Arguments, lead: str = "with ") -> str:
        def one(id: str, value: x.Expression) -> str:
            name, value = self.term(id), bare(value)
            if isinstance(value, x.Literal) and value.type == ty.BOOL:
                return f"{name}: {self.noun(value)}" if lead or not value.value else name
            if isinstance(value, x.Local) and value.type == ty.BOOL and value.variable.name == id:
                return f'"{name}" as given'
            text = self.noun(value)
            if unlinked(text) in (f"the {name}", f'"{name}"', f"the {name} involved", f'the "{name}" involved'):
                return text
            return f"{name}: {bracketed(text) if isinstance(value, x.Choice) and '; ' in text else text}"

        named = [one(id, value) for id, value in values.items()]
        return f" ({lead}{'; '.join(named)})" if named else ""

    def _construct(self, value: x.Construct) -> str:
        if value.type in (ty.SQUARE, ty.POINT) and not value.base:
            return f"({', '.join(self.tight(value.fields[axis], 0) for axis in 'xy')})"
        if value.base:
            return self.part(value.base) + self.details(value.fields, "but with ")
        if value.entry:
            return f"a new {self.rule(f'catalog.creature.{value.entry}')}{self.details(value.fields)}"
        kind = self.rule(f"records.{value.type}")
        return f"{article(kind)} {kind}{self.details(value.fields, '')}"

    def clause(self, value: x.Expression, truth: bool = True) -> str:
        return clauses.clause(self, value, truth)

    def call(self, value: x.Expression, truth: bool = True) -> str:
        return calls.call(self, value, truth)
