"""Uses of rules and built-in functions in plain words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..model import expressions as x
from ..model import rules as r
from ..model import steps as s
from ..model import types as ty
from . import arithmetic, loops
from .details import details, fields_of
from .names import item_word
from .phrases import fill, is_statement, said_of_several, slots
from .prose import (
    SMALL_WORDS,
    clean,
    is_adjective,
    is_plural,
    name_of,
    ordinal,
    plural,
    says,
    unlinked,
)
from .shapes import bare, given_to, number

if TYPE_CHECKING:
    from .wording import Wording

GATHERERS = {"max": "highest", "min": "lowest", "sum": "total"}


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
        return f"{words.noun(value.steps)} takes effect{details(words, value.arguments)}"
    if isinstance(value, x.ActionCall):
        return says(words.noun(value.actor), "uses", action(words, value))
    assert isinstance(value, x.Call), value
    rule = words.pack.rules[value.path]
    if not isinstance(rule, r.Callable):
        return words.owned(value.arguments["self"], words.rule(rule.path)) + details(words, value.facts)
    if not rule.phrase:
        lead = {"events": "announce ", "questions": "the answer to ", "formulas": "the "}.get(rule.section, "")
        text = f"{lead * (rule.returns != ty.BOOL or rule.section != 'formulas')}{words.rule(rule.path)}"
        text += details(words, value.arguments | value.facts, rule.parameters) + _constant(words, rule)
        return text + (" holds" if truth else " does not hold") * (rule.returns == ty.BOOL)
    values = {name: words.argument(argument) for name, argument in value.arguments.items()}
    for name in slots(rule.phrase) - values.keys():
        default = rule.parameters[name].default
        simple = isinstance(default, x.Literal | x.Member) and words.noun(default) != "none"
        unset = isinstance(default, x.Literal) and default.value is None
        word = words.word(rule.parameters[name].variable)
        values[name] = (
            words.noun(default) if default and simple else f"{'no particular' if unset else 'the usual'} {word}"
        )
    rest = {name: argument for name, argument in value.arguments.items() if name not in slots(rule.phrase)}
    amounts = [name for name, parameter in rule.parameters.items() if _is_amount(parameter.type)]
    phrase = clean(rule.phrase)
    for name, argument in value.arguments.items():
        if isinstance(several := bare(argument), x.Collection) and len(several.items) > 1:
            phrase = said_of_several(phrase, name)
    kinds = [name for name, each in value.arguments.items() if _is_unnamed_kind(words, each)]
    text = fill(phrase, values, rule.path, truth, amounts, kinds)
    return text + details(words, rest | value.facts, rule.parameters) + _constant(words, rule)


def _is_unnamed_kind(words: Wording, value: x.Expression) -> bool:
    return value.type.present.enum is not None and not isinstance(words.resolved(value), x.Member)


def resource(words: Wording, which: x.Member, many: bool) -> str:
    name = name_of(words.pack.rules[path := f"resources.{which.id}"])
    return words.rule(path, plural(name) if many else name)


def action(words: Wording, value: x.ActionCall) -> str:
    rest, declared = dict(value.arguments), words.pack.rule(r.Action, value.path).parameters
    target = f" on {words.noun(rest.pop('target'))}" if "target" in rest else ""
    return f"{words.rule(value.path)}{target}{details(words, rest | value.facts, declared)}"


def _builtin(words: Wording, value: x.BuiltinCall, truth: bool) -> str:
    name, arguments = value.builtin.name, value.arguments
    first = words.resolved(arguments[0]) if arguments else None
    if "{all}" in value.builtin.words:
        return arithmetic.extreme(words, name == "max", arguments)
    if first and (text := _of_a_list(words, value, first, truth) or _of_numbers(words, name, arguments)):
        return text
    if name in ("can", "can_afford") and isinstance(first, x.ActionCall):
        deed = f"{'use' if name == 'can' else 'pay for'} {action(words, first)}"
        return says(words.noun(first.actor), "can", deed + details(words, value.facts), truth)
    if name in ("perform", "paying") and isinstance(first, x.ActionCall):
        cost = " at no cost" if name == "perform" else ", paying its cost"
        return call(words, first) + cost + details(words, value.facts)
    text = _of_a_creature(words, name, arguments)
    if not text:
        values = {str(position): words.argument(argument) for position, argument in enumerate(arguments)}
        text = fill(value.builtin.words, values, None, truth)
    return text + details(words, value.facts) if value.facts else text


def _of_a_list(words: Wording, value: x.BuiltinCall, items: x.Expression, truth: bool) -> str:
    name, rest = value.builtin.name, value.arguments[1:]
    if name == "count":
        return loops.count(words, items)
    if name in ("first", "last") and not isinstance(items, x.Comprehension):
        whole = words.argument(items)
        return f"the {name} {'' if is_plural(whole) else item_word(items) + ' '}of {whole}"
    if name == "sum" and (entries := given_to("values", items)):
        return f"the total of {words.argument(entries[0])}"
    if not isinstance(items, x.Comprehension):
        return ""
    if name in ("any", "all"):
        return loops.quantified(words, items, name == "all", truth)
    if name in GATHERERS:
        return loops.gathered(words, items, GATHERERS[name]) + "".join(
            f" ({words.noun(each)} if none)" for each in rest
        )
    return loops.first(words, items) if name == "first" else ""


def _of_numbers(words: Wording, name: str, arguments: list[x.Expression]) -> str:
    match name, arguments:
        case "abs", [value]:
            return arithmetic.magnitude(words, value)
        case "shift", [member, by]:
            return arithmetic.shifted(words, member, by)
        case (("floor" | "ceil"), [value]):
            return f"{words.part(value)}, rounded {'down' if name == 'floor' else 'up'}"
        case "dice", [count, sides]:
            size = words.argument(sides)
            if number(count) == 1:
                return f"a die with as many sides as {size}"
            return f"as many dice as {words.argument(count)}, each with as many sides as {size}"
        case "multiply_dice", [dice, by] if number(by) is None:
            return f"{words.argument(dice)} with its number of dice multiplied by {words.argument(by)}"
        case "around", [area, by]:
            reach = words.argument(by)
            reach = f"{reach} square{'s' * (reach != '1')}" if reach.isdigit() else f"{reach} in squares"
            return f"the squares within {reach} of {words.argument(area)}"
        case "block", [corner, width] if number(width) is not None:
            return f"the {number(width)} by {number(width)} block of squares from {words.argument(corner)}"
        case "block", [corner, width]:
            return f"the block of squares from {words.argument(corner)} that is as wide as {words.argument(width)}"
    return ""


def _of_a_creature(words: Wording, name: str, arguments: list[x.Expression]) -> str:
    if len(arguments) < 2 or arguments[0].type.present != ty.CREATURE:
        return ""
    creature, which = arguments[0], words.resolved(arguments[1])
    named, text = isinstance(which, x.Member), words.argument(which)
    if name == "total":
        return words.owned(creature, text if named else f"total for {text}")
    if name == "instances":
        return words.owned(creature, f"{text} conditions" if named else f"instances of {text}")
    if name.endswith("_of_next_turn"):
        edge, count = name.partition("_")[0], number(which)
        turn = f"{ordinal(count)} turn from now" if count and count > 1 else "next turn" if count == 1 else ""
        if turn:
            return f"the {edge} of {words.owned(creature, turn)}"
        return f"the {edge} of {words.owned(creature, 'turn')}, as many turns from now as {text}"
    if which.type.present.name != "resource":
        return ""
    amount = arguments[2] if len(arguments) > 2 else None
    if isinstance(which, x.Member):
        text = resource(words, which, number(amount) != 1 or name == "set_remaining")
    left = words.owned(creature, f"remaining {text}" if named else f"remainder of {text}")
    if name in ("remaining", "capacity"):
        return left if name == "remaining" else words.owned(creature, f"maximum {'' if named else 'of '}{text}")
    if amount is None:
        return says(words.argument(creature), "regains", f"all {'spent ' if named else 'of '}{text}")
    size = words.argument(amount)
    if name == "set_remaining":
        lost = number(amount) == 0 and named
        return says(words.argument(creature), "loses", f"any remaining {text}") if lost else f"set {left} to {size}"
    counted = f"{size} {'' if named else 'of '}{text}" if size.isdigit() else f"{text} equal to {size}"
    return says(words.argument(creature), f"{name}s", counted)


def _describes(words: Wording, condition: x.Expression) -> bool:
    """Whether a condition's name can follow `are`, as `hidden` can and `cover` cannot."""
    first, *rest = unlinked(words.noun(condition)).lower().replace("-", "").split() or [""]
    whole = not rest or rest[0] in SMALL_WORDS or first.endswith(("ly", "ing")) or rest[0].endswith("ly")
    return isinstance(condition, x.Member) and condition.type == ty.CONDITION and is_adjective(first) and whole


def _titled(words: Wording, condition: x.Expression) -> str:
    name = words.noun(condition)
    return f"the {name} {condition.type}" if isinstance(condition, x.Member) else name


def _condition_call(words: Wording, value: x.ConditionCall, truth: bool) -> str:
    subject, name = words.part(value.creature), words.noun(value.condition)
    kind = ty.Type("application", value.condition.id if isinstance(value.condition, x.Member) else "")
    fields = details(words, value.fields, fields_of(words, kind))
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
