"""Checked steps as lists of sentences."""

from __future__ import annotations

from collections.abc import Sequence

from ..model import expressions as x
from ..model import rules as r
from ..model import steps as s
from ..model import types as ty
from .calls import is_told
from .clauses import bare
from .outlines import stated, tested, valued
from .prose import SMALL_WORDS, Item, capital, sentence, spaced, unlinked
from .wording import Wording


def narrate(words: Wording, steps: Sequence[s.Step]) -> list[Item]:
    return [item for step in steps for item in _step(words, step)]


def led(lead: str, items: list[Item], joint: str = ",") -> Item:
    """One short point joins its lead, and anything longer goes under it."""
    if len(items) == 1 and not items[0].children and not items[0].text.startswith(("If ", "Otherwise")):
        return Item(f"{capital(lead)}{joint} {_lowered(items[0].text)}")
    return Item(f"{capital(lead)}:", items or [Item("Nothing happens.")])


def guarded(
    words: Wording, lead: str, test: x.Expression, body: list[Item], truth: bool = True, joint: str = ","
) -> list[Item]:
    """Steps that depend on a test. A long test is listed first, and the steps follow it."""
    head = tested(words, lead, test, truth)
    return [head, led("then", body, "")] if head.children else [led(head.text, body, joint)]


def _lowered(text: str) -> str:
    path, opens, rest = text.partition("\x02")
    if text.startswith("\x01") and unlinked(text).split()[0].lower() in SMALL_WORDS:
        return path + opens + _lowered(rest)
    return text[0].lower() + text[1:] if text[1:2].islower() or text[1:2] == " " else text


def _step(words: Wording, step: s.Step) -> list[Item]:
    match step:
        case s.If():
            items: list[Item] = []
            for branch in step.branches:
                items += guarded(words, "otherwise, if " if items else "if ", branch.test, narrate(words, branch.body))
            return items + ([led("otherwise", narrate(words, step.otherwise))] if step.otherwise else [])
        case s.For():
            words.set_apart(step.variable, step.body)
            return [led(f"for {words.each(step.variable, step.source)}", narrate(words, step.body))]
        case s.Repeat():
            return [Item(f"Do this, and repeat it until {words.clause(step.until)}:", narrate(words, step.body))]
        case s.ExpectRefusal():
            reason = f" ({spaced(step.reason)})" if step.reason else ""
            return [led(f"not allowed{reason}", narrate(words, step.body), ":")]
        case s.Let() if not _acts(step.value):
            return [_naming(words, step)]
        case s.Return(value=x.Expression() as value):
            if value.type == ty.BOOL and not isinstance(value, x.Literal):
                return [stated(words, value, lead="the result is whether ")]
            return [valued(words, "the result is ", value)]
        case s.Assign():
            return [_assignment(words, step.place, step.value)]
        case s.Expect(actual=x.Collection(items=actual), expected=x.Collection(items=expected)) if (
            len(actual) == len(expected) > 1 and step.actual.type.kind == "list"
        ):
            return [Item(sentence(_expectation(words, *pair))) for pair in zip(actual, expected, strict=True)]
    return [Item(sentence(_line(words, step)))]


def _naming(words: Wording, step: s.Let) -> Item:
    if step.value.type != ty.BOOL:
        words.set_apart(step.variable, step.value, "resulting")
        verb = "start as" if step.variable.assigned else "be"
        return valued(words, f"let {words.variable(step.variable)} {verb} ", step.value)
    flag = x.Local(ty.BOOL, step.variable)
    if isinstance(step.value, x.Literal):
        return stated(words, flag, bool(step.value.value), "at first, " * step.variable.assigned)
    return stated(words, step.value, lead=f"{words.clause(flag)} if ")


def _acts(value: x.Expression) -> bool:
    if isinstance(value, x.Call):
        return value.path.startswith(("procedures.", "events."))
    return (
        isinstance(value, x.ActionCall)
        and value.type != ty.PLAN
        or isinstance(value, x.ConditionCall)
        and value.verb == "apply"
    )


def _deed(words: Wording, value: x.Expression) -> str:
    """Raising an event only tells the rules that hear it: it does not make it so."""
    event = words.pack.get(r.Event, value.path) if isinstance(value, x.Call) else None
    return "announce that " * bool(event and event.phrase) + words.call(value)


def _line(words: Wording, step: s.Step) -> str:
    match step:
        case s.Let() if step.value.type == ty.BOOL:
            return f"{words.clause(x.Local(ty.BOOL, step.variable))} if {words.call(step.value)}"
        case s.Let():
            return f"{_deed(words, step.value)}; call the result {words.variable(step.variable)}"
        case s.Do():
            return (
                _deed(words, step.value)
                if isinstance(step.value, x.Call | x.ActionCall | x.BuiltinCall | x.ConditionCall)
                else words.noun(step.value)
            )
        case s.Return():
            return "stop here"
        case s.Expect():
            return _expectation(words, step.actual, step.expected)
    return "the triggering event is cancelled"


def _assignment(words: Wording, place: x.Expression, value: x.Expression) -> Item:
    if place.type == ty.BOOL:
        if isinstance(value, x.Literal):
            return stated(words, place, bool(value.value), "from now on, ")
        return stated(words, value, lead=f"from now on, {words.clause(place)} if and only if ")
    name = words.noun(place)
    if (
        isinstance(value, x.Binary)
        and value.operator in ("+", "-")
        and unlinked(words.noun(value.left)) == unlinked(name)
    ):
        if not value.type.args:
            return valued(words, f"{'increase' if value.operator == '+' else 'reduce'} {name} by ", value.right)
        change = words.part(value.right)
        return Item(f"Add {change} to {name}." if value.operator == "+" else f"Take {change} out of {name}.")
    empty = value.type == ty.NONE or (isinstance(value, x.Collection) and not value.items)
    if empty or (isinstance(value, x.Pairs) and not value.pairs):
        return Item(f"Clear {name}.")
    return valued(words, f"set {name} to ", value)


def _expectation(words: Wording, actual: x.Expression, expected: x.Expression) -> str:
    if actual.type == ty.BOOL and isinstance(expected, x.Literal):
        return f"now {words.clause(actual, bool(expected.value))}"
    if isinstance(actual, x.Field) and is_told(words, bare(actual.owner)):
        return f"{words.call(bare(actual.owner))}, and the {words.field_name(actual)} is {words.noun(expected)}"
    return (
        f"{words.call(actual)}, giving {words.noun(expected)}"
        if _acts(actual)
        else f"now {words.tight(actual, 0)} is {words.noun(expected)}"
    )
