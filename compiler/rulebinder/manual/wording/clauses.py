"""Tests as statements, or with `truth` false, as their denials."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from ...model import expressions as x
from ...model import types as ty
from . import comparisons
from .calls import is_told
from .loops import is_closed
from .names import flag
from .patterns import Test, bare, junction
from .phrases import claim
from .prose import Said, clean, is_simple, link, says, series, unbracketed

if TYPE_CHECKING:
    from .wording import Wording

_OPPOSITES = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">", "in": "not in", "not in": "in"}


def clause(words: Wording, value: x.Expression, truth: bool = True) -> str:
    joint, tests = junction(value, truth)
    if joint:
        return joined(words, joint, tests)
    value, truth = tests[0]
    match value:
        case x.Compare(operands=[left, right], operators=[sign]):
            return comparisons.compare(words, left, sign if truth else _OPPOSITES[sign], right)
        case x.Literal():
            return "always" if bool(value.value) == truth else "never"
        case x.Named():
            return says(words.noun(value), "is", "on" if truth else "off")
        case x.Field() if value.owner.type == ty.FACTS:
            return _fact(words, value.id, truth)
        case x.Field() if is_told(words, deed := bare(value.owner)):
            if value.id == "completed" and deed.type.kind == "result":
                return f"{words.call(deed)} {'to completion' if truth else 'without completing it'}"
            name = words.given_name(value)
            said = claim(name, "that", truth) if name else flag("that", value.id, truth)
            return f"{words.call(deed)} with a result {said if said.startswith('that ') else 'where ' + said}"
        case x.Field():
            heard = isinstance(value.owner, x.Local) and value.owner.variable.name == "event"
            subject = "it" if heard else words.part(value.owner)
            if value.id == "completed" and value.owner.type.kind == "result":
                return says(subject, "is", "completed", truth)
            name = words.given_name(value)
            return claim(name, subject, truth) if name else flag(subject, value.id, truth)
        case x.Fact():
            return link(f"facts.{value.id}", _fact(words, value.id, truth))
        case x.Local(variable=x.Variable(name="expired", assignable=False)) if words.you == "self":
            return "its time ran out" if truth else "its time did not run out"
        case x.Local(variable=variable) if variable in words.aliases:
            return words.clause(words.aliases[variable], truth)
        case x.Local(variable=variable):
            name = words.glossary.names.get(variable, "")
            return claim(name, "it", truth) if name else flag("it", variable.name, truth)
        case x.Choice():
            then, otherwise = (words.clause(branch, truth) for branch in (value.then, value.otherwise))
            return f"(if {words.clause(value.test)}, {then}; otherwise {otherwise})"
        case x.Binary():
            return f"{words.clause(value.left, truth)} or, if that is not stated, {side(words, value.right, truth)}"
        case x.Lookup():
            return f"{words.tight(value)} is {'yes' if truth else 'no'}"
    return words.call(value, truth)


def _fact(words: Wording, id: str, truth: bool) -> str:
    name = clean(words.pack.rules[f"facts.{id}"].name)
    return claim(name, "it", truth) if name else flag("it", id, truth)


def side(words: Wording, value: x.Expression, truth: bool, last: bool = False) -> str:
    """One of several tests, in brackets if the next could be read as part of it."""
    text = words.clause(value, truth)
    joint, tests = junction(value, truth)
    open_ended = text.startswith(("for ", "it is not true")) or not is_closed(text)
    spills = joint or isinstance(tests[0][0], x.Binary) or (open_ended and not last)
    return f"({text})" if spills and unbracketed(text) else text


def sharing(words: Wording, joint: str, tests: list[Test]) -> list[tuple[str, list[Test]]]:
    """The tests, with each run that has one subject said as one clause."""
    runs: list[tuple[list[str], list[Test]]] = []
    for test in tests:
        text = side(words, *test, last=test is tests[-1])
        previous = runs[-1][0][-1] if runs else None
        if _can_share(text) and _can_share(previous) and _subject(text) == _subject(previous):
            runs[-1][0].append(text)
            runs[-1][1].append(test)
        else:
            runs.append(([text], [test]))
    return [(_shared(joint, texts), members) for texts, members in runs]


def _subject(text: str | None) -> str:
    return text.subject if isinstance(text, Said) else ""


def _can_share(text: str | None) -> bool:
    return isinstance(text, Said) and bool(text.rest) and is_simple(text) and text.subject != "there"


def _shared(joint: str, texts: list[str]) -> str:
    said = [text for text in texts if isinstance(text, Said)]
    if len(said) < 2:
        return texts[0]
    first, rests = said[0], [each.rest for each in said]
    alike = all((each.verb, each.truth) == (first.verb, first.truth) for each in said)
    alike = (
        alike
        and first.verb in ("is", "are", "has", "have", "include", "includes")
        and not any(re.match("(not|no) ", r) for r in rests)
    )
    # Being two things at once is said in full, so that it is not taken for being their sum.
    twice = (
        first.truth and joint == "and" and first.verb in ("is", "are") and rests[0].startswith(("the ", "your ", "("))
    )
    if alike and not twice and (first.truth or joint == "and"):
        kind = re.fullmatch(r"the .+( trait| condition)", rests[0])
        if kind and all(rest.startswith("the ") and rest.endswith(kind[1]) for rest in rests):
            rests = [rest.removesuffix(kind[1]) for rest in rests[:-1]] + rests[-1:]
        rest = series(rests, joint) if first.truth else f"neither {series(rests, 'nor')}"
        return says(first.subject, first.verb, rest)
    whole = Said(f"{first.subject} {series((each.predicate for each in said), joint)}")
    whole.subject, whole.verb, whole.rest, whole.truth = first.subject, "", "", True
    return whole


def joined(words: Wording, joint: str, tests: list[Test]) -> str:
    runs = sharing(words, joint, tests)
    if len(runs) == 1:
        return runs[0][0]
    comma = "," * (not all(is_simple(text) for text, _ in runs[:-1]) or len(runs[-1][1]) > 1)
    return f"{comma} {joint} ".join(text for text, _ in runs)
