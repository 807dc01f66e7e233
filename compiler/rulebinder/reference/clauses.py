"""Tests as statements, or with `truth` false, as their denials."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from ..model import expressions as x
from ..model import types as ty
from .prose import (
    SMALL_WORDS,
    YOU,
    article,
    is_adjective,
    is_noun,
    link,
    plural,
    says,
    series,
    spaced,
    unlinked,
    without_the,
)

if TYPE_CHECKING:
    from .wording import Wording

_OPPOSITES = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">", "in": "not in", "not in": "in"}
_MIRRORED = {"<": ">", ">": "<", "<=": ">=", ">=": "<=", "==": "==", "!=": "!="}
_AMOUNTS = {"<": "less than", "<=": "at most", ">": "more than", ">=": "at least"}
_RANKS = {"<": "below {}", "<=": "{} or lower", ">": "above {}", ">=": "{} or higher"}
_THIRD_PERSON = re.compile(
    r"is|has|can|was|(use|count|need|allow|provoke|ignore|know|involve|include|enable|help|recover|stack|follow|want)s"
)
Test = tuple[x.Expression, bool]


def bare(value: x.Expression) -> x.Expression:
    while isinstance(value, x.Known | x.Convert):
        value = value.value
    return value


def junction(value: x.Expression, truth: bool = True) -> tuple[str, list[Test]]:
    """The tests that `and` or `or` joins, with each `not` moved inside. A lone test has no joint."""
    value = bare(value)
    if isinstance(value, x.Unary):
        return junction(value.operand, not truth)
    sides: list[x.Expression]
    if isinstance(value, x.Compare) and len(value.operators) > 1:
        both, sides = True, [x.Compare(ty.BOOL, value.operands[n : n + 2], [s]) for n, s in enumerate(value.operators)]
    elif isinstance(value, x.Binary) and value.operator in ("and", "or"):
        both, sides = value.operator == "and", [value.left, value.right]
    else:
        return "", [(value, truth)]
    joint, tests = "and" if both == truth else "or", []
    for side in sides:
        inner, parts = junction(side, truth)
        tests += parts if inner in ("", joint) else [(side, truth)]
    return joint, tests


def clause(words: Wording, value: x.Expression, truth: bool = True) -> str:
    joint, tests = junction(value, truth)
    if joint:
        return f" {joint} ".join(_side(words, *test) for test in tests)
    value, truth = tests[0]
    match value:
        case x.Compare(operands=[left, right], operators=[sign]):
            return _compare(words, left, sign if truth else _OPPOSITES[sign], right)
        case x.Literal():
            return "always" if bool(value.value) == truth else "never"
        case x.Named():
            return f"{words.noun(value)} is {'on' if truth else 'off'}"
        case x.Field():
            on_event = value.owner.type.kind in ("event", "facts") and isinstance(value.owner, x.Local | x.Field)
            return _flag("it" if on_event else words.part(value.owner), value.id, truth)
        case x.Fact():
            return link(f"facts.{value.id}", _flag("it", value.id, truth))
        case x.Local(variable=x.Variable(name="expired", assignable=False)):
            return "its time ran out" if truth else "its time did not run out"
        case x.Local(variable=x.Variable(name=name)):
            return says(f'"{spaced(name)}"', "applies", "", truth)
        case x.Choice():
            then, otherwise = (clause(words, branch, truth) for branch in (value.then, value.otherwise))
            return f"(if {clause(words, value.test)}, {then}; otherwise {otherwise})"
        case x.Binary():
            return f"{clause(words, value.left, truth)}, or that is not stated and {_side(words, value.right, truth)}"
        case x.Lookup():
            return f"{words.tight(value)} is {'yes' if truth else 'no'}"
    return words.call(value, truth)


def _side(words: Wording, value: x.Expression, truth: bool) -> str:
    text = clause(words, value, truth)
    joint, tests = junction(value, truth)
    spills = (
        joint or isinstance(tests[0][0], x.Binary) or text.startswith(("for ", "it is not true")) or " where " in text
    )
    return f"({text})" if spills and not isinstance(bare(value), x.Choice) else text


def quantified(words: Wording, items: x.Comprehension, every: bool, truth: bool) -> str:
    word = ("every" if truth else "some") if every else ("some" if truth else "no")
    holds = truth or not every
    ranging, text = words.loops(items, word), clause(words, items.item, holds)
    subject = words.variable(items.clauses[0].variable)
    simple = len(items.clauses) == 1 and not items.clauses[0].test and not junction(items.item)[0]
    once = text.startswith(f"{subject} ") and text.count(subject) == 1 and len(unlinked(ranging).split()) < 9
    if simple and once and (word == "some" or not re.search(r"\b(not|cannot|no)\b", unlinked(text))):
        return ranging + text.removeprefix(subject)
    return f"for {ranging}, {text}"


def _flag(subject: str, id: str, truth: bool) -> str:
    """A yes-or-no name as something said of `subject`, and quoted where it is not plainly English."""
    name = spaced(id)
    first, _, rest = name.partition(" ")
    if _THIRD_PERSON.fullmatch(first):
        if first == "has" and rest and is_adjective(rest.split()[0]):
            return says(subject, "has", "not " * (not truth) + rest)
        return says(subject, first, rest, truth)
    if first.endswith("ly") and subject == "it":
        return says(subject, "is", name if rest else f"done {name}", truth)
    described = is_adjective(first) and (not rest or rest.split()[0] in SMALL_WORDS or first.endswith("ing"))
    if described or first in ("in", "on", "at", "under", "by", "from", "immune"):
        return says(subject, "is", name, truth)
    return says(f'"{name}"', "applies", f"to {subject}" * (subject != "it"), truth)


def _compare(words: Wording, left: x.Expression, sign: str, right: x.Expression) -> str:
    if isinstance(left, x.Literal | x.Member) and not isinstance(right, x.Literal | x.Member) and sign in _MIRRORED:
        left, sign, right = right, _MIRRORED[sign], left
    if sign in ("in", "not in"):
        return _membership(words, left, bare(right), sign == "in")
    counts = isinstance(left, x.BuiltinCall) and left.builtin.name == "count" and right == x.Literal(ty.INT, 0)
    if counts and isinstance(left, x.BuiltinCall) and sign in ("==", "!=", ">", "<="):
        return _any_among(words, bare(left.arguments[0]), sign in ("!=", ">"))
    if isinstance(right, x.Collection) and not right.items and left.type.kind in ("list", "set"):
        return _any_among(words, bare(left), sign == "!=")
    if right.type == ty.NONE:
        return _present(words, bare(left), sign == "!=")
    if left.type == right.type == ty.BOOL and sign in ("==", "!="):
        if isinstance(right, x.Literal):
            return _side(words, left, bool(right.value) == (sign == "=="))
        pair = f"{clause(words, left)}; {clause(words, right)}"
        return f"{'both or neither' if sign == '==' else 'just one'} of these is true ({pair})"
    subject, other = words.tight(left, 0), words.tight(right, 0)
    verb = "are" if left.type.present == ty.INT and _is_plural(subject) else "is"
    if sign in ("==", "!="):
        if other == YOU:
            subject, other = other, subject
        return says(subject, verb, other, sign == "==")
    return says(subject, verb, _RANKS[sign].format(other) if left.type.enum else f"{_AMOUNTS[sign]} {other}")


def _is_plural(subject: str) -> bool:
    words = without_the(unlinked(subject)).split()
    plain = len(words) < 4 and SMALL_WORDS.isdisjoint(words) and all(word[0].isalpha() for word in words)
    return plain and re.search(r"[^siu']s$", unlinked(subject)) is not None


def _any_among(words: Wording, items: x.Expression, truth: bool) -> str:
    amount = "at least one" if truth else "no"
    if isinstance(items, x.Comprehension):
        return f"there is {words.loops(items, amount)}"
    return f"there is {amount} {words.item_word(items)} among {words.part(items)}"


def _present(words: Wording, value: x.Expression, truth: bool) -> str:
    subject = words.tight(value, 0)
    if isinstance(value, x.Field) and is_noun(value.id) and value.owner.type.kind not in ("event", "facts"):
        name = words.term(value.id)
        amount = "no" if not truth else "some" if plural(name) == name and not name.isupper() else article(name)
        return says(words.part(value.owner), "has", f"{amount} {name}")
    thing = unlinked(subject)
    if thing.startswith("the ") and "'" not in thing and (len(thing.split()) < 5 or " whose " in thing):
        name = without_the(subject)
        return f"there is {article(name) if truth else 'no'} {name}"
    return says(subject, "is", "set", truth)


def _membership(words: Wording, item: x.Expression, group: x.Expression, truth: bool) -> str:
    subject = words.tight(item, 0)
    if isinstance(group, x.Collection) and group.items:
        choices = series(map(words.part, group.items), "or")
        if truth or len(group.items) == 1:
            return says(subject, "is", choices, truth)
        return says(subject, "is", "neither " + series(map(words.part, group.items), "nor"))
    if isinstance(group, x.Group):
        return says(subject, "is", f"in the {words.rule(group.path)} group", truth)
    if isinstance(item, x.Member) and isinstance(group, x.Field | x.Fact) and group.id == "traits":
        owner = "the action"
        if isinstance(group, x.Field) and group.owner.type.kind not in ("event", "facts"):
            owner = words.part(group.owner)
        return says(owner, "has", f"the {subject} trait", truth)
    if isinstance(item, x.Member) and item.type == ty.TRAIT:
        subject = f"the {subject} trait"
    return says(subject, "is", f"among {words.tight(group, 0)}", truth)
