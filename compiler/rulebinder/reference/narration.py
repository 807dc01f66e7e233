"""Checked steps as lists of sentences."""

from __future__ import annotations

from collections.abc import Sequence

from ..model import expressions as x
from ..model import steps as s
from ..model import types as ty
from .prose import Item, capital, sentence, spaced, unlinked
from .wording import Wording


def narrate(words: Wording, steps: Sequence[s.Step]) -> list[Item]:
    return [item for step in steps for item in _step(words, step)]


def led(lead: str, items: list[Item], joint: str = ",") -> Item:
    """One short point joins its lead, and anything longer goes under it."""
    if len(items) == 1 and not items[0].children and not items[0].text.startswith(("If ", "Otherwise")):
        return Item(f"{capital(lead)}{joint} {_lowered(items[0].text)}")
    return Item(f"{capital(lead)}:", items or [Item("Nothing happens.")])


def _lowered(text: str) -> str:
    return text[0].lower() + text[1:] if text[1:2].islower() or text[1:2] == " " else text


def _step(words: Wording, step: s.Step) -> list[Item]:
    match step:
        case s.If():
            leads = [f"{'otherwise, if' if n else 'if'} {words.clause(b.test)}" for n, b in enumerate(step.branches)]
            items = [led(lead, narrate(words, branch.body)) for lead, branch in zip(leads, step.branches, strict=True)]
            return items + ([led("otherwise", narrate(words, step.otherwise))] if step.otherwise else [])
        case s.For():
            return [led(f"for each {words.ranging(step.variable, step.source)}", narrate(words, step.body))]
        case s.Repeat():
            return [Item(f"Repeat until {words.clause(step.until)}:", narrate(words, step.body))]
        case s.ExpectRefusal():
            reason = f" ({spaced(step.reason)})" if step.reason else ""
            return [led(f"not allowed{reason}", narrate(words, step.body), ":")]
    return [Item(sentence(_line(words, step)))]


def _acts(value: x.Expression) -> bool:
    if isinstance(value, x.Call):
        return value.path.startswith(("procedures.", "events."))
    return (
        isinstance(value, x.ActionCall)
        and value.type != ty.PLAN
        or isinstance(value, x.ConditionCall)
        and value.verb == "apply"
    )


def _line(words: Wording, step: s.Step) -> str:
    match step:
        case s.Let() if _acts(step.value):
            return f"{words.call(step.value)}; call this the {spaced(step.variable.name)}"
        case s.Let() if step.value.type == ty.BOOL and not isinstance(step.value, x.Literal):
            return f"{words.clause(x.Local(ty.BOOL, step.variable))} when {words.clause(step.value)}"
        case s.Let():
            return f"let {words.variable(step.variable)} {'start as' if step.variable.assigned else 'be'} {words.noun(step.value)}"
        case s.Assign():
            return _assignment(words, step.place, step.value)
        case s.Do():
            return (
                words.call(step.value)
                if isinstance(step.value, x.Call | x.ActionCall | x.BuiltinCall | x.ConditionCall)
                else words.noun(step.value)
            )
        case s.Return():
            return f"the result is {words.noun(step.value)}" if step.value else "stop here"
        case s.Expect():
            return _expectation(words, step.actual, step.expected)
    return "what set this off does not happen"


def _assignment(words: Wording, place: x.Expression, value: x.Expression) -> str:
    if place.type == ty.BOOL:
        if isinstance(value, x.Literal):
            return f"now {words.clause(place, bool(value.value))}"
        return f"now {words.clause(place)} only if {words.clause(value)}"
    name = words.noun(place)
    if (
        isinstance(value, x.Binary)
        and value.operator in ("+", "-")
        and unlinked(words.noun(value.left)) == unlinked(name)
    ):
        change = words.noun(value.right)
        if value.type.args:
            return f"add {change} to {name}" if value.operator == "+" else f"take {change} out of {name}"
        return f"{'increase' if value.operator == '+' else 'reduce'} {name} by {change}"
    empty = value.type == ty.NONE or (isinstance(value, x.Collection) and not value.items)
    return (
        f"clear {name}"
        if empty or (isinstance(value, x.Pairs) and not value.pairs)
        else f"set {name} to {words.noun(value)}"
    )


def _expectation(words: Wording, actual: x.Expression, expected: x.Expression) -> str:
    if actual.type == ty.BOOL and isinstance(expected, x.Literal):
        return f"now {words.clause(actual, bool(expected.value))}"
    return (
        f"{words.call(actual)}, giving {words.noun(expected)}"
        if _acts(actual)
        else f"now {words.tight(actual, 0)} is {words.noun(expected)}"
    )
