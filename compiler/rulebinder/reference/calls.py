"""Uses of rules and built-in functions in plain words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..model import expressions as x
from ..model import rules as r
from ..model import steps as s
from ..model import types as ty
from .clauses import bare, quantified
from .phrases import fill, is_statement, said_of_several, slots
from .prose import SMALL_WORDS, bracketed, clean, is_adjective, plural, says, series, unlinked, without_the

if TYPE_CHECKING:
    from .wording import Wording


def is_told(words: Wording, value: x.Expression) -> bool:
    """Whether a call is worded as something that happens, rather than as the thing that it gives."""
    rule = words.pack.get(r.Callable, value.path) if isinstance(value, x.Call) else None
    if rule:
        return is_statement(rule.phrase)
    return isinstance(value, x.ActionCall) and value.type != ty.PLAN


def constant_of(rule: r.Rule) -> x.Expression | None:
    """The number that a formula stands for, if that is all there is to it."""
    if isinstance(rule, r.Routine) and rule.section == "formulas" and not rule.parameters and rule.returns != ty.BOOL:
        match rule.body:
            case [s.Return(value=x.Expression() as value)] if isinstance(bare(value), x.Literal | x.DiceLiteral):
                return value
    return None


def _constant(words: Wording, rule: r.Callable) -> str:
    value = constant_of(rule)
    return f" ({words.noun(value)})" if value else ""


def _is_amount(kind: ty.Type) -> bool:
    return kind.present in (ty.INT, ty.NUMBER, ty.DICE)


def call(words: Wording, value: x.Expression, truth: bool = True) -> str:
    """What a call gives, or for one that acts, what happens."""
    if isinstance(value, x.BuiltinCall):
        return _builtin(words, value, truth)
    if isinstance(value, x.ConditionCall):
        return _condition_call(words, value, truth)
    if isinstance(value, x.StepsCall):
        return f"{words.noun(value.steps)} takes effect{words.details(value.arguments, '')}"
    if isinstance(value, x.ActionCall):
        return says(words.noun(value.actor), "uses", _action(words, value))
    assert isinstance(value, x.Call), value
    rule = words.pack.rules[value.path]
    if not isinstance(rule, r.Callable):
        return words.owned(value.arguments["self"], words.rule(rule.path)) + words.details(value.facts)
    if not rule.phrase:
        lead = {"events": "announce ", "questions": "the answer to ", "formulas": "the "}.get(rule.section, "")
        text = f"{lead * (rule.returns != ty.BOOL or rule.section != 'formulas')}{words.rule(rule.path)}"
        text += words.details(value.arguments | value.facts, "") + _constant(words, rule)
        return text + (" holds" if truth else " does not hold") * (rule.returns == ty.BOOL)
    values = {name: words.argument(argument) for name, argument in value.arguments.items()}
    for name in slots(rule.phrase) - values.keys():
        default = rule.parameters[name].default
        simple = isinstance(default, x.Literal | x.Member) and default.type != ty.NONE
        values[name] = words.noun(default) if default and simple else f"the usual {words.term(name)}"
    rest = {name: argument for name, argument in value.arguments.items() if name not in slots(rule.phrase)}
    amounts = [name for name, parameter in rule.parameters.items() if _is_amount(parameter.type)]
    phrase = clean(rule.phrase)
    for name, argument in value.arguments.items():
        if isinstance(several := bare(argument), x.Collection) and len(several.items) > 1:
            phrase = said_of_several(phrase, name)
    text = fill(phrase, values, rule.path, truth, amounts)
    return text + words.details(rest | value.facts) + _constant(words, rule)


def _action(words: Wording, value: x.ActionCall) -> str:
    rest = dict(value.arguments)
    target = f" on {words.noun(rest.pop('target'))}" if "target" in rest else ""
    return f"{words.rule(value.path)}{target}{words.details(rest | value.facts)}"


def _builtin(words: Wording, value: x.BuiltinCall, truth: bool) -> str:
    name, arguments = value.builtin.name, value.arguments
    first = arguments[0] if arguments else None
    if name in ("any", "all") and isinstance(first, x.Comprehension):
        return quantified(words, first, name == "all", truth)
    if name == "count" and first:
        items = bare(first)
        if isinstance(items, x.Comprehension) and words.picked(items):
            loop, word = words.loops(items, "").strip(), without_the(words.variable(items.clauses[0].variable))
            if loop.startswith(f"{word} creature"):
                word += " creature"
            many = f"values of {word}" if word.startswith('"') else plural(word)
            return f"the number of {many}{loop.removeprefix(word)}"
        return f"the number of {plural(words.item_word(items))} in {words.tight(items, 0)}"
    if name in ("can", "can_afford") and isinstance(first, x.ActionCall):
        return says(
            words.noun(first.actor), "can", f"{'use' if name == 'can' else 'pay for'} {_action(words, first)}", truth
        )
    if name in ("perform", "paying") and isinstance(first, x.ActionCall):
        return (
            call(words, first)
            + (" at no cost" if name == "perform" else ", paying its cost")
            + words.details(value.facts)
        )
    if "{all}" in value.builtin.words:
        limit = next((each for each in arguments if isinstance(each, x.Literal)), None)
        if limit and len(arguments) == 2:
            other = arguments[arguments[0] is limit]
            return f"{words.part(other).strip()}, but at {'least' if name == 'max' else 'most'} {words.noun(limit)}"
        word = "higher" if name == "max" else "lower"
        return f"the {word[:-1] + 'st' if len(arguments) > 2 else word} of {series(words.tight(each) for each in arguments)}"
    values = {str(position): words.argument(argument) for position, argument in enumerate(arguments)}
    if name.endswith("_of_next_turn") and not values.get("1", "1").isdigit():
        values["1"] = bracketed(values["1"])
    if name in ("floor", "ceil") and first:
        values["0"] = words.part(first)
    if name == "total" and not isinstance(arguments[1], x.Member):
        return words.owned(arguments[0], f"total for {values['1']}") + words.details(value.facts)
    if name == "instances" and not isinstance(bare(arguments[1]), x.Member):
        return words.owned(arguments[0], f"instances of {values['1']}")
    if name in ("remaining", "capacity") and not isinstance(bare(arguments[1]), x.Member):
        return words.owned(arguments[0], f"{'remainder' if name == 'remaining' else 'maximum'} of {values['1']}")
    if name in ("spend", "regain") and not values["2"].isdigit():
        return says(values["0"], f"{name}s", f"{values['1']} equal to {values['2']}") + words.details(value.facts)
    text = fill(value.builtin.words, values, None, truth) + words.details(value.facts)
    return text.replace("the first of each ", "the first ")


def _describes(words: Wording, condition: x.Expression) -> bool:
    """Whether a condition's name can follow `are`, as `hidden` can and `cover` cannot."""
    first, *rest = unlinked(words.noun(condition)).lower().replace("-", "").split() or [""]
    whole = not rest or rest[0] in SMALL_WORDS or first.endswith(("ly", "ing")) or rest[0].endswith("ly")
    return isinstance(condition, x.Member) and condition.type == ty.CONDITION and is_adjective(first) and whole


def _titled(words: Wording, condition: x.Expression) -> str:
    name = words.noun(condition)
    return f"the {name} {condition.type}" if isinstance(condition, x.Member) else name


def _condition_call(words: Wording, value: x.ConditionCall, truth: bool) -> str:
    subject, name, fields = words.noun(value.creature), words.noun(value.condition), words.details(value.fields, "")
    amount, rest = value.arguments.get("value"), ""
    if value.verb == "has":
        if _describes(words, value.condition):
            return says(subject, "is", name + fields, truth)
        return says(subject, "has", _titled(words, value.condition) + fields, truth)
    if value.verb == "value":
        named = isinstance(bare(value.condition), x.Member)
        return words.owned(value.creature, f"{name} value" if named else f"value of {name}") + fields
    if value.verb == "reduce":
        level = x.ConditionCall(ty.INT, "value", value.creature, value.condition, {}, value.fields)
        return f"{_condition_call(words, level, True)} falls by {words.noun(amount) if amount else 1}"
    if value.verb == "remove":
        return says(subject, "loses", _titled(words, value.condition) + fields)
    if until := value.arguments.get("until"):
        timed = isinstance(until, x.BuiltinCall) and until.builtin.name == "after"
        rest += (
            f" for {words.part(until.arguments[0])}"
            if timed and isinstance(until, x.BuiltinCall)
            else f" until {words.part(until)}"
        )
    if linked := value.arguments.get("linked_to"):
        rest += f", ending when {words.noun(linked)} does"
    size = (
        ""
        if amount is None
        else f" {words.noun(amount)}"
        if isinstance(amount, x.Literal)
        else f" with a value equal to {words.part(amount)}"
    )
    if not size and _describes(words, value.condition) and "ing" not in unlinked(name):
        return says(subject, "becomes", f"{name}{fields}{rest}")
    return says(subject, "gains", f"{name + size if size else _titled(words, value.condition)}{fields}{rest}")
