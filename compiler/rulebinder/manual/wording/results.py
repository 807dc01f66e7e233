"""What an example expects, in words: a value, the result of a deed, or a refusal."""

from __future__ import annotations

from ...model import expressions as x
from ...model import rules as r
from ...model import steps as s
from ...model import types as ty
from . import calls, functions
from .narration import acts
from .patterns import bare, number
from .prose import clean, spaced
from .wording import Wording


def deed_in(words: Wording, actual: x.Expression) -> x.Expression | None:
    deed = bare(actual.owner) if isinstance(actual, x.Field) else bare(actual)
    return deed if acts(deed) and calls.is_told(words, deed) else None


def why_refused(words: Wording, reason: str | None, deed: x.Expression | None) -> str:
    if not reason:
        return ""
    rule = words.pack.rules.get(deed.path) if isinstance(deed, (x.ActionCall, x.Call)) else None
    if isinstance(rule, (r.Action, r.Routine)) and any(each.id == reason for each in rule.requires):
        return f', as the requirement "{spaced(reason)}" is not met'
    if isinstance(rule, r.Action) and reason in rule.parameters:
        return f", as that is no valid choice of {words.word(rule.parameters[reason].variable)}"
    for section, text in (("conditions", "because of the {} condition"), ("features", "because of {}")):
        if f"{section}.{reason}" in words.pack.rules:
            return f", {text.format(words.rule(f'{section}.{reason}'))}"
    if f"resources.{reason}" in words.pack.rules:
        return f", for lack of {functions.resource(words, x.Member(ty.enum('resource'), reason), True)}"
    return ", as nothing grants it" if reason == "needs_grant" else f" ({spaced(reason)})"


def attempt(words: Wording, step: s.Expect) -> str:
    """Something is done in order to see what it gives."""
    deed, actual, expected = deed_in(words, step.actual), step.actual, bare(step.expected)
    assert deed
    text, result = words.call(deed), words.noun(_worked_out(words, expected))
    if not isinstance(actual, x.Field):
        if actual.type == ty.BOOL and isinstance(expected, x.Literal):
            return words.call(deed, bool(expected.value))
        return f"{text}, and the result is {result}"
    if deed.type.kind == "result" and actual.id == "completed" and isinstance(expected, x.Literal):
        return f"{text}, {'and completes it' if expected.value else 'but does not complete it'}"
    if deed.type.kind == "result" and actual.id == "stopped_at" and isinstance(expected, x.Literal):
        stage = spaced(clean(str(expected.value)))
        return f"{text}, but is stopped at the {stage} stage" if expected.value else f"{text}, and is not stopped"
    return f"{text}, and the {words.field_name(actual)} is {result}"


def _worth(value: x.Expression) -> int | None:
    """A sum of plain numbers, worked out."""
    value = bare(value)
    if not isinstance(value, x.Binary) or value.operator not in ("+", "-", "*"):
        return number(value)
    left, right = _worth(value.left), _worth(value.right)
    if left is None or right is None:
        return None
    return {"+": left + right, "-": left - right, "*": left * right}[value.operator]


def expectations(words: Wording, actual: x.Expression, expected: x.Expression) -> list[str]:
    found, wanted = (each.items if isinstance(each, x.Collection) else [] for each in (actual, expected))
    if actual.type.kind == "list" and len(found) == len(wanted) > 1:
        return [text for pair in zip(found, wanted, strict=True) for text in expectations(words, *pair)]
    if actual.type == ty.BOOL and isinstance(expected, x.Literal):
        return [words.clause(actual, bool(expected.value))]
    if isinstance(bare(actual), x.Comprehension) and actual.type.kind == "list" and len(wanted) > 1:
        return [f"{words.noun(actual)} is, in turn, {words.noun(expected)}"]
    return [words.clause(x.Compare(ty.BOOL, [actual, _worked_out(words, expected)], ["=="]))]


def _worked_out(words: Wording, value: x.Expression) -> x.Expression:
    worth = _worth(value) if isinstance(bare(value), x.Binary) else None
    return value if worth is None else x.Literal(ty.INT, worth, f"{worth} ({words.noun(value)})")
