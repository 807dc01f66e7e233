"""What someone at the table would see of an explanation: dice, totals, answers and changes."""

from __future__ import annotations

import re
from collections.abc import Iterator
from fractions import Fraction

from .. import runtime as rt
from ..model import rules as r
from ..model import steps as s
from ..reference.prose import Item, capital, clean, possessive, sentence, series, spaced
from ..reference.wording import Wording
from ..runtime.describe import describe

_MOST = 14
_ARROW = "\N{NO-BREAK SPACE}\N{RIGHTWARDS ARROW}\N{NO-BREAK SPACE}"
_CHANGE = re.compile(r"(.*)\.(\w+|remaining\(\w+\)): ([\w -]*) -> ([\w -]*)")
_CONDITION = re.compile(r"(.*) (is now|is no longer) (\w+)( \d+)?")
_MEMBER = re.compile(r"([^(]*)\.(\w+)(\(.*\))?")
_ROLL = re.compile(r"roll (.*) \[([\d, ]*)\]")


class Teller:
    """`names` holds what the example calls each creature that it names, by the creature's label."""

    def __init__(self, words: Wording, names: dict[str, str]) -> None:
        self.words, self.pack, self.names = words, words.pack, names

    def tell(self, nodes: list[rt.Explanation], step: s.Step) -> list[Item]:
        """What a step says in so many words is not told again."""
        if isinstance(step, s.ExpectRefusal):
            return []
        lines = list(self._lines(nodes, True))
        said = isinstance(step, s.Assign) or (len(nodes) == 1 and nodes[0].kind in ("condition", "change"))
        lines = [] if said and len(lines) == 1 else lines
        rest = [f"And {len(lines) - _MOST} more."] * (len(lines) > _MOST + 1)
        return [Item(text) for text in (lines[:_MOST] + rest if rest else lines)]

    def instead(self, message: str, actual: str | None) -> str:
        if actual is None:
            return sentence(f"in this pack it stops here: {clean(message)}")
        return f"In this pack {'that is not so' if actual in ('true', 'false') else f'it is {self._value(actual)}'}."

    def _lines(self, nodes: list[rt.Explanation], outermost: bool = False) -> Iterator[str]:
        told: set[str] = set()
        for position, node in enumerate(nodes):
            if node.kind == "statistic":
                rolled = any(child.kind == "dice" for each in nodes[position:] for child in each.walk())
                line = self._statistic(node, rolled)
                yield from [line] if line and line not in told else []
                told.add(line)
                continue
            follows_roll = position > 0 and nodes[position - 1].kind == "dice"
            if line := self._line(node, follows_roll, outermost and len(nodes) == 1):
                yield sentence(line)
            yield from self._lines(node.children)

    def _who(self, label: str) -> str:
        label = clean(label)
        return self.names.get(label) or ("" if re.search(r" \d+$", label) else "the ") + spaced(label)

    def _value(self, text: str) -> str:
        return self.names.get(text) or {"true": "yes", "false": "no"}.get(text, spaced(clean(text)))

    def _rule(self, path: str | None) -> str:
        owner = ".".join((path or "").split(".")[:2])
        return self.words.rule(owner) if owner in self.pack.rules else ""

    def _line(self, node: rt.Explanation, follows_roll: bool, alone: bool) -> str:
        if node.kind == "dice" and (roll := _ROLL.fullmatch(node.label)):
            faces = roll[2].split(", ")
            shown = f" (the {'dice show' if faces[1:] else 'die shows'} {series(faces)})"
            return f"roll {roll[1]}: {node.value}{shown * (faces != [str(node.value)])}"
        if node.kind == "contest":
            return f"the contest is {node.label}"
        if node.kind == "question":
            return f"{clean(node.label).rpartition(' (')[0].rstrip('.')}: {self._value(describe(node.value))}".replace(
                "?:", "?"
            )
        if node.kind == "condition" and (parts := _CONDITION.fullmatch(node.label)):
            who, condition = self._who(parts[1]), self._rule(f"conditions.{parts[3]}")
            if parts[4]:
                return f"{possessive(who)} {condition} value is now{parts[4]}"
            return f"{who} {'gains' if parts[2] == 'is now' else 'loses'} the {condition} condition"
        if node.kind == "change" and (parts := _CHANGE.fullmatch(node.label)):
            return self._change(*parts.groups())
        if node.kind == "action" and not alone and (parts := _MEMBER.fullmatch(node.label)):
            return f"{self._who(parts[1])} uses {self._rule(node.rule)}"
        judges = follows_roll and (node.rule or "").startswith("formulas.")
        if judges and node.value is not None and "{" not in str(node.value):
            numbers = re.findall(r"(\w+)=(-?\d+)(?=, |\)$)", node.label)
            given = ", ".join(f"{self.words.term(name)} {number}" for name, number in numbers)
            return f"{self._rule(node.rule)}{f' ({given})' * bool(given)}: {self._value(describe(node.value))}"
        return ""

    def _change(self, owner: str, name: str, old: str, new: str) -> str:
        if not name.startswith("remaining("):
            what = f"{possessive(self._who(owner))} {self.words.term(name)}"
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
