"""What someone at the table would see of an explanation: dice, totals, answers and changes."""

from __future__ import annotations

import re
from collections.abc import Iterator
from fractions import Fraction
from itertools import groupby

from ... import runtime as rt
from ...model import expressions as x
from ...model import rules as r
from ...model import steps as s
from ...model import types as ty
from ...runtime.describe import describe
from ..blocks.listings import field_label
from ..wording.narration import acts
from ..wording.patterns import within
from ..wording.prose import Item, capital, clean, possessive, sentence, series, spaced, unlinked
from ..wording.wording import Wording

_MOST = 14
_ARROW = "\N{NO-BREAK SPACE}\N{RIGHTWARDS ARROW}\N{NO-BREAK SPACE}"
_CHANGE = re.compile(r"(.*)\.(\w+|remaining\(\w+\)): ([\w -]*) -> ([\w -]*)")
_CONDITION = re.compile(r"(.*) (is now|is no longer) (\w+)( \d+)?")
_MEMBER = re.compile(r"([^(]*)\.(\w+)(\(.*\))?")
_ROLL = re.compile(r"roll (.*) \[([\d, ]*)\]")


def _is_deed(node: object) -> bool:
    return isinstance(node, x.Expression) and acts(node)


def _rolls(node: rt.Explanation) -> bool:
    return any(each.kind == "dice" for each in node.walk())


def _gain(node: rt.Explanation) -> tuple[str, str] | None:
    """Who gains or loses a condition, and which of the two. A new value is neither."""
    parts = _CONDITION.fullmatch(node.label) if node.kind == "condition" else None
    return (parts[1], "gains" if parts[2] == "is now" else "loses") if parts and not parts[4] else None


class Teller:
    """`names` holds what the example calls each creature that it names, by the creature's label."""

    def __init__(self, words: Wording, names: dict[str, str]) -> None:
        self.words, self.pack, self.names = words, words.pack, names

    def tell(self, steps: list[tuple[s.Step, list[rt.Explanation]]]) -> list[Item]:
        """What a step says in so many words is not told again."""
        lines: list[str] = []
        for step, nodes in steps:
            own = [] if isinstance(step, s.ExpectRefusal) else list(self._lines(nodes))
            said = isinstance(step, s.Assign) or (len(nodes) == 1 and nodes[0].kind in ("condition", "change"))
            lines += [] if said and len(own) == 1 else own
        rest = [f"And {len(lines) - _MOST} more."] * (len(lines) > _MOST + 1)
        return [Item(text) for text in (lines[:_MOST] + rest if rest else lines)]

    def instead(self, surprises: list[tuple[s.Step, str, str | None]]) -> str:
        """Each is a step, how it failed, and the value that it found, if it got that far."""
        clauses = []
        for step, message, actual in surprises:
            if actual is None:
                clauses.append(f"it stops here ({clean(message)})")
            elif isinstance(step, s.Expect) and step.actual.type == ty.BOOL:
                clauses.append(self.words.clause(step.actual, actual == "true"))
            else:
                found = series(actual[1:-1].split(", ")) or "none" if re.fullmatch(r"\[[\w, -]*\]", actual) else actual
                clauses.append(f"{self._subject(step)} is {self._value(found)}")
        return sentence(f"in this pack {series(clauses)}") if clauses else ""

    def _subject(self, step: s.Step) -> str:
        if not isinstance(step, s.Expect):
            return "it"
        if not any(map(_is_deed, within(step.actual))):
            return self.words.noun(step.actual)
        return f"the {self.words.field_name(step.actual) if isinstance(step.actual, x.Field) else 'result'}"

    def _lines(self, nodes: list[rt.Explanation], parent: rt.Explanation | None = None) -> Iterator[str]:
        rolled = any(node.kind == "statistic" for node in nodes) and any(map(_rolls, nodes))
        told: set[str] = set()
        for (kind, gain), group in groupby(enumerate(nodes), lambda each: (each[1].kind, _gain(each[1]))):
            if gain:
                names = [self._rule(f"conditions.{node.label.rpartition(' ')[2]}") for _, node in group]
                yield sentence(f"{self._who(gain[0])} {gain[1]} the {series(names)} condition{'s' * (len(names) > 1)}")
                continue
            for position, node in group:
                if kind == "statistic":
                    yield from {self._statistic(node, rolled)} - told - {""}
                    told.add(self._statistic(node, rolled))
                    continue
                inner = list(self._lines(node.children, node))
                if kind == "action":
                    # The step names its own action, and one that was only tried out comes to nothing.
                    line = self._action(node) if inner and (parent or len(nodes) > 1) else ""
                elif kind == "dice":
                    line = self._roll(node, parent)
                else:
                    line = self._line(node, position > 0 and nodes[position - 1].kind == "dice")
                yield from [sentence(line)] * bool(line) + inner

    def _who(self, label: str) -> str:
        label = clean(label)
        return self.names.get(label) or ("" if re.search(r" \d+$", label) else "the ") + spaced(label)

    def _value(self, text: str) -> str:
        return self.names.get(text) or {"true": "yes", "false": "no"}.get(text, spaced(clean(text)))

    def _rule(self, path: str | None) -> str:
        owner = ".".join((path or "").split(".")[:2])
        return self.words.rule(owner) if owner in self.pack.rules else ""

    def _action(self, node: rt.Explanation) -> str:
        parts = _MEMBER.fullmatch(node.label)
        return f"{self._who(parts[1])} uses {self._rule(node.rule)}" if parts else ""

    def _roll(self, node: rt.Explanation, parent: rt.Explanation | None) -> str:
        if not (roll := _ROLL.fullmatch(node.label)):
            return ""
        faces, purpose = roll[2].split(", "), self._rule(parent.rule) if parent and parent.kind == "rule" else ""
        purpose = f" ({purpose})" * (bool(purpose) and not unlinked(purpose).lower().startswith("roll"))
        shown = f" (the {'dice show' if faces[1:] else 'die shows'} {series(faces)})"
        return f"roll {roll[1]}{purpose}: {node.value}{shown * (faces != [str(node.value)])}"

    def _line(self, node: rt.Explanation, follows_roll: bool) -> str:
        if node.kind == "contest":
            return f"the contest is {node.label}"
        if node.kind == "question":
            return f"{sentence(clean(node.label).rpartition(' (')[0])} {capital(self._value(describe(node.value)))}"
        if node.kind == "condition" and (parts := _CONDITION.fullmatch(node.label)):
            return f"{possessive(self._who(parts[1]))} {self._rule(f'conditions.{parts[3]}')} value is now{parts[4]}"
        if node.kind == "change" and (parts := _CHANGE.fullmatch(node.label)):
            return self._change(*parts.groups())
        judges = follows_roll and (node.rule or "").startswith("formulas.")
        if judges and node.value is not None and "{" not in str(node.value):
            numbers = re.findall(r"(\w+)=(-?\d+)(?=, |\)$)", node.label)
            given = ", ".join(f"{self.words.term(name)} {number}" for name, number in numbers)
            return f"{self._rule(node.rule)}{f' ({given})' * bool(given)}: {self._value(describe(node.value))}"
        return ""

    def _change(self, owner: str, name: str, old: str, new: str) -> str:
        """A yes-or-no field is the rules' own note to themselves."""
        if new in ("true", "false"):
            return ""
        if not name.startswith("remaining("):
            record = self.pack.rule(r.Record, f"records.{'scene' if owner == 'scene' else 'creature'}")
            what = f"{possessive(self._who(owner))} {field_label(self.words, name, record.fields.get(name))}"
            return f"{what}: {self._value(old)}{_ARROW}{self._value(new)}"
        resource = self._rule(f"resources.{name[10:-1]}")
        return f"{possessive(self._who(owner))} remaining {resource}: {old}{_ARROW}{new}"

    def _statistic(self, node: rt.Explanation, rolled: bool) -> str:
        """Only one that has modifiers, or that goes into a roll, is worth a line."""
        parts, terms = _MEMBER.fullmatch(node.label), []
        for child in node.children:
            if child.kind in ("modifier", "adjustment", "suppressed") and isinstance(child.value, int | Fraction):
                kind, _, reason = spaced(child.label).partition(", suppressed")
                source = self._rule(child.rule)
                origin = f" from {source}" * (bool(source) and source != self._rule(node.rule))
                fate = f" that does not {'stack' if 'stack' in reason else 'count'}" * bool(reason)
                terms.append(f"{child.value:+} {kind.removeprefix('untyped ')}{origin}{fate}")
        if not parts or not (terms or rolled) or not self.pack.get(r.Statistic, node.rule or ""):
            return ""
        base = [f"base {child.value}" for child in node.children if child.kind == "base" and child.value]
        working = f" ({', '.join(base + terms)})" * bool(terms)
        return f"{capital(possessive(self._who(parts[1])))} {self._rule(node.rule)} is {node.value}{working}."
