"""Tests and values that are too long for a sentence, as nested points."""

from __future__ import annotations

from ..model import expressions as x
from ..model import types as ty
from .calls import is_told
from .clauses import bare, junction
from .prose import Item, capital, sentence, unlinked
from .wording import Wording

_HEADS = {"and": "all of these are true", "or": "at least one of these is true"}


def is_long(text: str) -> bool:
    """Each bracket costs the reader as much as a few words."""
    plain = unlinked(text)
    return len(plain) + 20 * plain.count("(") > 130


def tested(words: Wording, lead: str, test: x.Expression, truth: bool = True) -> Item:
    """`lead` followed by the test. It has points under it if it is long, and is otherwise an unfinished sentence."""
    text = words.clause(test, truth)
    joint, tests = junction(test, truth)
    test, holds = tests[0]
    if is_long(text):
        if joint:
            return Item(capital(f"{lead}{_HEADS[joint]}:"), [stated(words, *each) for each in tests])
        if isinstance(test, x.Choice):
            cases = [
                _finished(tested(words, f"if {words.clause(test.test)}: ", test.then, holds)),
                _finished(tested(words, "otherwise: ", test.otherwise, holds)),
            ]
            return Item(capital(f"{lead}whichever case fits is true:"), cases)
        if isinstance(test, x.BuiltinCall) and test.builtin.name in ("any", "all"):
            items, every = bare(test.arguments[0]), test.builtin.name == "all"
            if isinstance(items, x.Comprehension) and junction(items.item)[0]:
                word = ("every" if holds else "some") if every else ("some" if holds else "no")
                return tested(words, f"{lead}for {words.loops(items, word)}, ", items.item, holds or not every)
    return Item(lead + text)


def _finished(item: Item) -> Item:
    return Item(sentence(item.text), item.children)


def stated(words: Wording, test: x.Expression, truth: bool = True, lead: str = "") -> Item:
    return _finished(tested(words, lead, test, truth))


def demanded(words: Wording, test: x.Expression) -> list[Item]:
    """A point for each thing that must be true."""
    joint, tests = junction(test)
    return [stated(words, *each) for each in (tests if joint == "and" else [(test, True)])]


def valued(words: Wording, lead: str, value: x.Expression) -> Item:
    """`lead` followed by the value, as a sentence or as points."""
    value, text = bare(value), words.noun(value)
    chain = isinstance(value, x.Choice) and (isinstance(bare(value.otherwise), x.Choice) or len(unlinked(text)) > 90)
    head, points = _points(words, value) if chain or is_long(text) else ("", [])
    if not points and not lead and is_told(words, value):
        return Item(sentence(words.call(value)))
    if not points:
        return Item(sentence(lead + text))
    return Item(capital((lead + head).rstrip(": ") + ":") if lead or head else "", points)


def listed(words: Wording, value: x.Expression) -> list[Item]:
    """A value that stands under a label."""
    item = valued(words, "", value)
    return [item] if item.text else item.children


def _point(words: Wording, value: x.Expression) -> Item:
    item = valued(words, "", value)
    return Item(item.text or ("Whichever fits:" if isinstance(bare(value), x.Choice) else "These:"), item.children)


def _points(words: Wording, value: x.Expression) -> tuple[str, list[Item]]:
    match value:
        case x.Choice():
            return "", _cases(words, value)
        case x.Collection() if len(value.items) > 1:
            return "", [_point(words, item) for item in value.items]
        case x.Pairs():
            return "", [valued(words, f"{words.noun(key)}: ", item) for key, item in value.pairs]
        case x.Construct() if value.type not in (ty.SQUARE, ty.POINT):
            head = words.noun(x.Construct(value.type, {}, value.base, value.entry))
            fields = [valued(words, f"{words.term(id)}: ", item) for id, item in value.fields.items()]
            return f"{head}{', but' * bool(value.base)} with", fields
        case x.Binary(operator="+"):
            head = "all of these together" if value.type.args else "the sum of these"
            return head, [_point(words, term) for term in _terms(value)]
        case x.BuiltinCall(arguments=[_, _, *_]) if "{all}" in value.builtin.words:
            if not any(isinstance(argument, x.Literal) for argument in value.arguments):
                head = f"the {'highest' if value.builtin.name == 'max' else 'lowest'} of these"
                return head, [_point(words, argument) for argument in value.arguments]
        case x.Comprehension(clauses=[*outer, x.Clause(test=x.Expression() as test) as last]) if junction(test)[0]:
            loops = [*outer, x.Clause(last.variable, last.source, None)]
            head = words.noun(x.Comprehension(value.type, value.item, loops, value.order, value.key))
            joint, tests = junction(test)
            return f"{head}, where {_HEADS[joint]}", [stated(words, *each) for each in tests]
    return "", []


def _terms(value: x.Expression) -> list[x.Expression]:
    value = bare(value)
    return [*_terms(value.left), value.right] if isinstance(value, x.Binary) and value.operator == "+" else [value]


def _cases(words: Wording, value: x.Expression) -> list[Item]:
    items: list[Item] = []
    while isinstance(value, x.Choice):
        test = tested(words, "otherwise, if " if items else "if ", value.test)
        if test.children:
            items += [test, valued(words, "then: ", value.then)]
        else:
            items.append(valued(words, f"{test.text}: ", value.then))
        value = bare(value.otherwise)
    return [*items, valued(words, "otherwise: ", value)]
