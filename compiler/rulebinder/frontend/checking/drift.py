"""Finds where an overlay has changed a rule in a way that the words for it do not show."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from ...diagnostics import Report, listed
from ...model import expressions as x
from ...model import rules as r
from ...model.sections import SAID_AS, WORDING, rule_depth
from ..overlays.changes import Change, Merged
from ..overlays.layers import Layer
from ..overlays.lock import Lock, read_lock
from ..overlays.paths import overlap
from ..overlays.spelling import as_data
from ..reading.nodes import Mapping, Node, Scalar, Sequence
from .passages import (
    LIVE,
    Number,
    is_constant,
    node_at,
    number_spans,
    numbers_in,
    passages_of,
    path_of,
    places_in,
    written_out,
)
from .unit import Unit

_PROCEDURAL = ("actions", "maneuvers", "conditions", "features", "statistics", "resources", "formulas", "procedures")
_SELF_WORDED = (
    "traits",
    "needs_grant",
    "implies",
    "also_applies",
    "grants",
    "overrides",
    "families",
    "context",
)
_FARTHEST = 4
"""How many helpers may stand between a passage and a rule that it speaks for."""


@dataclass
class Drift:
    """`changes` to one rule by one pack, and the rules whose words they leave behind."""

    rule: r.Rule
    changes: list[Change]
    passages: list[r.Rule]

    @property
    def fingerprint(self) -> str:
        """What the lock holds once its author has accepted just these changes."""
        written = [[each.kind, each.path, as_data(each.new, WORDING)] for each in self.changes]
        return hashlib.sha256(json.dumps(written, sort_keys=True).encode()).hexdigest()[:16]


def words_itself(pack: r.Pack, rule: r.Carrier, modifier: r.Modifier) -> bool:
    """Whether a modifier is plain enough to give to players as it stands, and the rule's `text` does not give it."""
    amount = modifier.amount.operand if isinstance(modifier.amount, x.Unary) else modifier.amount
    is_plain = isinstance(amount, x.Literal) or (isinstance(amount, x.Local) and amount.variable.name == "value")
    is_typed = modifier.type is None or isinstance(modifier.type, x.Member)
    return (
        is_plain
        and is_typed
        and not modifier.when
        and f"this.modifiers.{modifier.id}.amount" not in rule.text
        and not any(pack.rules[path].helper for path in modifier.targets if path.startswith("statistics."))
    )


def has_plain_maximum(resource: r.Resource) -> bool:
    return isinstance(resource.maximum, x.Literal)


def has_prose(rule: r.Rule) -> bool:
    return bool(rule.text or (isinstance(rule, r.Action) and rule.says))


def _shape(node: Node | None) -> object:
    """What is written, less its numbers and its wording."""
    if isinstance(node, Scalar):
        text = written_out(node)
        edges = [0, *(edge for span in number_spans(text) for edge in span), len(text)]
        return ["".join(text[start:end].split()) for start, end in zip(edges[::2], edges[1::2], strict=True)]
    if isinstance(node, Mapping):
        return {key: _shape(value) for key, value in node.values.items() if key not in WORDING}
    return [_shape(item) for item in node.items] if isinstance(node, Sequence) else None


def _said_as(rule: r.Rule, change: Change) -> str:
    """The key under an action's `says` that would speak for what has changed."""
    part, *rest = (*change.path[2:], "", "") if isinstance(rule, r.Action) else ("", "")
    return rest[0] if part == "outcomes" else SAID_AS.get(part, "")


class _Finder:
    def __init__(self, unit: Unit, merged: Merged) -> None:
        self.unit, self.pack, self.merged = unit, unit.pack, merged

    @cached_property
    def printed(self) -> tuple[set[Scalar], set[tuple[Scalar, int]], str]:
        """What live parts print: whole places, single numbers, and the text of all their expressions."""
        whole, single, texts = set(), set(), []
        for rule in self.pack.rules.values():
            for text in passages_of(self.unit, rule):
                texts.append(text.text)
                for place in places_in(text.text):
                    node, which = node_at(self.unit, path_of(rule, place))[0], int(place["which"] or 1)
                    if isinstance(node, Scalar) and not place["which"] and is_constant(self.unit, node):
                        whole.add(node)
                    elif node and 1 <= which <= len(numbers := numbers_in(node)):
                        single.add(numbers[which - 1][:2])
        return whole, single, "\n".join(texts)

    @cached_property
    def included(self) -> set[str]:
        return {part["inside"].strip() for part in LIVE.finditer(self.printed[2]) if part["mark"] == ">"}

    @cached_property
    def users(self) -> dict[str, list[r.Rule]]:
        users: dict[str, list[r.Rule]] = {}
        for rule in self.pack.all(r.Rule):
            for path in rule.uses if rule.section in _PROCEDURAL else ():
                users.setdefault(path, []).append(rule)
        return users

    def new_numbers(self, change: Change) -> list[Number] | None:
        """The numbers that a change gives, or None if it does more than that."""
        now = node_at(self.unit, change.path)[0]
        if change.kind != "patch" or not (now and change.old) or _shape(change.old) != _shape(now):
            return None
        return [new for old, new in zip(numbers_in(change.old), numbers_in(now), strict=True) if old.text != new.text]

    def is_shown(self, rule: r.Rule, change: Change) -> bool:
        inside = change.path[rule_depth(change.path[0]) :]
        if any(part in WORDING for part in inside[:1] + inside[-1:]) or (inside and inside[0] in _SELF_WORDED):
            return True
        if inside[:1] == ("max",) and isinstance(rule, r.Resource) and has_plain_maximum(rule):
            return True
        if inside[:1] == ("modifiers",) and isinstance(rule, r.Carrier):
            return self._is_modifier_shown(rule, change) or self._is_printed(rule, change)
        return self._is_printed(rule, change)

    def _is_modifier_shown(self, rule: r.Carrier, change: Change) -> bool:
        touched = [each for each in rule.modifiers if change.path[3:4] in ((), (each.id,))]
        return not rule.text or (bool(touched) and all(words_itself(self.pack, rule, each) for each in touched))

    def _is_printed(self, rule: r.Rule, change: Change) -> bool:
        whole, single, texts = self.printed
        now = node_at(self.unit, change.path)[0]
        # Words around a live number, such as "plus your level", are wrong once that number is all that there is.
        was_whole = change.old is not None and is_constant(self.unit, change.old)
        if (now in whole and was_whole) or (
            isinstance(rule, r.Routine) and not rule.parameters and f"{rule.id}()" in texts
        ):
            return True
        numbers = self.new_numbers(change)
        return numbers is not None and all(each[:2] in single or each.holder in whole for each in numbers)

    def nearest_passages(self, rule: r.Rule) -> list[r.Rule]:
        """The prose that players read of a rule. For a helper, that may belong to the nearest rules that use it."""
        level, seen, own = [rule], {rule.path}, [rule] * has_prose(rule)
        for _ in range(_FARTHEST + 1):
            if found := [each for each in level if has_prose(each) and (not each.helper or each.path in self.included)]:
                return list(dict.fromkeys(found + own))
            users = (user for each in level if each.helper for user in self.users.get(each.path, ()))
            level = [user for user in dict.fromkeys(users) if user.path not in seen]
            seen |= {user.path for user in level}
        return own

    def is_rewritten(self, rule: r.Rule, since: Layer, *key: str) -> bool:
        """Whether that pack, or one built on it, has written what is at this key of the rule."""
        wanted = (*rule.path.split("."), *key)
        later = (each for each in self.merged.changes.get(rule.path, ()) if each.layer.knows(since.key))
        return any(each.kind != "remove" and overlap(each.path, wanted) for each in later)

    def _is_resaid(self, rule: r.Rule, change: Change) -> bool:
        """A part of an action words itself unless `says` speaks for it, and then those words must be new too."""
        part = _said_as(rule, change)
        return bool(part) and (
            part not in getattr(rule, "says", ()) or self.is_rewritten(rule, change.layer, "says", part)
        )

    def drift(self, rule: r.Rule, changes: list[Change]) -> Drift | None:
        layer = changes[0].layer
        changes = [each for each in changes if not (self.is_shown(rule, each) or self._is_resaid(rule, each))]
        if not changes:
            return None
        passages = self.nearest_passages(rule)
        if not has_prose(rule) and self.is_rewritten(rule, layer, "summary"):
            return None
        is_said = any(_said_as(rule, each) for each in changes)
        if not is_said and any(self.is_rewritten(each, layer, key) for each in passages for key in ("text", "says")):
            return None
        # A summary has no numbers, so only a change of another kind can make it wrong.
        if passages and rule not in passages and any(self.new_numbers(each) is None for each in changes):
            passages += [rule] * bool(rule.summary)
        return Drift(rule, changes, passages) if passages else None


def find_drift(unit: Unit, merged: Merged, layers: list[Layer]) -> Iterator[Drift]:
    """What these packs have changed of their bases' rules, whether or not they have accepted it."""
    finder = _Finder(unit, merged)
    for path, changes in merged.changes.items():
        rule = unit.pack.rules.get(path)
        for layer in (
            layers if rule and rule.section in _PROCEDURAL and changes[0].layer is not changes[-1].layer else ()
        ):
            own = [each for each in changes if each.layer is layer and each.layer is not changes[0].layer]
            if rule and own and (found := finder.drift(rule, own)):
                yield found


def unaccepted(drifts: Iterator[Drift], layers: list[Layer]) -> list[Drift]:
    """A pack may accept its own, or those of its bases."""
    accepted = [(read_lock(layer.files.lock) or Lock()).accepted for layer in layers]
    return [each for each in drifts if not any(record.get(each.rule.path) == each.fingerprint for record in accepted)]


def warn_of_drift(drift: Drift, report: Report) -> None:
    change, first = drift.changes[0], drift.passages[0]
    named = [each.path for each in drift.passages[:3]] + [f"{len(drift.passages) - 3} more"] * (len(drift.passages) > 3)
    message = f"this changes `{drift.rule.path}` in a way that the words of {listed(named)} do not show"
    part = _said_as(drift.rule, change) if first is drift.rule else ""
    place = f"{first.path}.{f'says.{part}' if part else 'text' if first.text else 'says'}"
    accept = f"rulebinder accept {change.layer.files.folder}"
    hint = f"say what it now does, by patching `{place}`; if those words are still true, run `{accept}`"
    report.warning("stale-words", message, change.span, hint, (("the words", first.span),))
