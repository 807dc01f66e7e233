"""Comparisons in words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...model import expressions as x
from ...model import rules as r
from ...model import types as ty
from . import calls, functions, loops
from .arithmetic import steps
from .geometry import on_one_axis
from .names import is_noun, item_word
from .patterns import bare, given_to, number, sides
from .prose import YOU, article, is_plural, is_said, is_simple, says, series, unlinked, without_the

if TYPE_CHECKING:
    from .wording import Wording

_MIRRORED = {"<": ">", ">": "<", "<=": ">=", ">=": "<=", "==": "==", "!=": "!="}
_AMOUNTS = {"<": "less than ", "<=": "at most ", ">": "more than ", ">=": "at least ", "==": "", "!=": "other than "}
_RANKS = {
    "<": "below {}",
    "<=": "{} or lower",
    ">": "above {}",
    ">=": "{} or higher",
    "==": "{}",
    "!=": "other than {}",
}
_LEVELS = {"<=": "no higher than {}", ">=": "no lower than {}"}


def _is_fixed(words: Wording, value: x.Expression) -> bool:
    value = bare(value)
    named = isinstance(value, x.Call) and calls.constant_of(words.pack.rules[value.path]) is not None
    return named or isinstance(value, (x.Literal, x.Member))


def compare(words: Wording, left: x.Expression, sign: str, right: x.Expression) -> str:
    if sign in ("in", "not in"):
        return _membership(words, left, bare(right), sign == "in")
    if _is_fixed(words, left) and not _is_fixed(words, right):
        left, sign, right = right, _MIRRORED[sign], left
    equality, left, right = sign in ("==", "!="), bare(left), bare(right)
    if (items := given_to("count", left)) and number(right) == 0 and sign in ("==", "!=", ">", "<="):
        return _any_among(words, bare(items[0]), sign in ("!=", ">"))
    if isinstance(right, (x.Collection, x.Pairs)) and words.noun(right) == "none" and left.type.kind != "optional":
        return _any_among(words, left, sign == "!=")
    if isinstance(right, x.Literal) and right.value is None:
        return _present(words, left, sign == "!=")
    if left.type == right.type == ty.BOOL and equality:
        if isinstance(right, x.Literal):
            text = words.clause(left, bool(right.value) == (sign == "=="))
            return text if is_simple(text) else f"({text})"
        pair = f"{words.clause(left)}; {words.clause(right)}"
        return f"{'both or neither' if sign == '==' else 'just one'} of these is true ({pair})"
    if idiom := _idiom(words, left, sign, right):
        return idiom
    other = words.noun(right) if isinstance(right, (x.Collection, x.Pairs)) else words.tight(right, 0)
    if left.type.present.enum:
        bound = (_RANKS if isinstance(right, x.Member) else _RANKS | _LEVELS)[sign].format(other)
    else:
        bound = _AMOUNTS[sign] + other
    deed = bare(left.owner) if isinstance(left, x.Field) else left
    if calls.is_told(words, deed):
        name = words.field_name(left) if isinstance(left, x.Field) else "result"
        joint = "" if bound.startswith(("below", "above", "other than")) else "of "
        return f"{words.call(deed)} with {article(name)} {name} {joint}{bound}"
    subject = words.tight(left, 0)
    if not equality:
        return is_said(subject, bound)
    for one, whose in ((left, right), (right, left)):
        if isinstance(one, x.BuiltinCall) and one.builtin.name == "current_turn":
            return says("it", "is", words.owned(whose, "turn"), sign == "==")
    if other == YOU:
        subject, other = other, subject
    return is_said(subject, other, sign == "==")


def _idiom(words: Wording, left: x.Expression, sign: str, right: x.Expression) -> str:
    """What has a shorter name than its arithmetic: one row, odd or even, steps on a scale, how much is left."""
    equality, count = sign in ("==", "!="), number(right)
    if equality and (found := on_one_axis(left, right)):
        return says(words.part(found[1]), "is", f"in the same {found[0]} as {words.part(found[2])}", sign == "==")
    if equality and (pair := sides("%", left)) and number(pair[1]) == 2 and count in (0, 1):
        return f"{words.tight(pair[0], 0)} is {'odd' if (count == 1) == (sign == '==') else 'even'}"
    if (held := given_to("remaining", left)) and count is not None and isinstance(held[1], x.Member) and sign != "!=":
        amount = "no" if count == 0 and sign in ("==", "<=") else f"{_AMOUNTS[sign]}{count}"
        amount, count = ("at least 1", 1) if amount == "more than 0" else (amount, count)
        return says(words.tight(held[0], 0), "has", f"{amount} {functions.resource(words, held[1], count != 1)} left")
    ranks, gap = [left, right], None
    if pair := sides("-", left):
        ranks, gap = pair, right
    elif pair := sides("+", right):
        ranks, gap = [left, pair[0]], pair[1]
    one, other = (given_to("rank", each) for each in ranks)
    if gap and one and other and one[0].type == other[0].type and sign != "!=":
        size = steps(str(number(gap))) if number(gap) is not None else f"{words.argument(gap)} in steps"
        return is_said(words.tight(one[0], 0), f"{_AMOUNTS[sign]}{size} above {words.tight(other[0], 0)}")
    return ""


def _has(words: Wording, value: x.Expression) -> x.Field | None:
    """The field, if its owner can be said to have one."""
    if isinstance(value, x.Field) and value.owner.type.kind not in ("event", "facts"):
        plain = is_noun(value.id) or words.given_name(value) or "_" not in value.id
        return value if plain and '"' not in words.field_name(value) else None
    return None


def _any_among(words: Wording, items: x.Expression, truth: bool) -> str:
    amount, items = "at least one" if truth else "no", bare(next(iter(given_to("keys", items)), items))
    if isinstance(items, x.Comprehension):
        if loops.picked(words, items) and items.clauses[0].test:
            return loops.exists(words, items.clauses[0], truth)
        return f"there is {loops.loops(words, items, 'a' if truth else 'no')}"
    if (field := _has(words, items)) and (is_plural(name := words.field_name(field)) or not truth):
        return says(words.part(field.owner), "has", f"{'some' if truth else 'no'} {name}")
    if held := given_to("conditions_of", items):
        return says(words.part(held[0]), "has", f"{'some' if truth else 'no'} conditions")
    text = words.part(items)
    if is_plural(text) and unlinked(text).startswith("the ") and "'" not in unlinked(text).split()[1]:
        return f"there are {'some' if truth else 'no'} {without_the(text)}"
    return f"there is {amount} {item_word(items)} {'among' if is_plural(text) else 'in'} {text}"


def _present(words: Wording, value: x.Expression, truth: bool) -> str:
    found = given_to("first", value)
    if found and isinstance(items := bare(found[0]), x.Comprehension) and items.item.type.kind != "optional":
        return _any_among(words, items, truth)
    fact = words.pack.get(r.Setting, f"facts.{value.id}") if isinstance(value, x.Fact) else None
    if (fact.type if fact else value.type).present == ty.BOOL:
        asked = x.Fact(ty.BOOL, fact.id) if fact else value
        return says("it", "is", f"stated whether {words.clause(asked)}", truth)
    subject = words.tight(value, 0)
    if field := _has(words, value):
        name = words.field_name(field)
        return says(words.part(field.owner), "has", f"{_some(name) if truth else 'no'} {name}")
    thing = unlinked(subject)
    if thing.startswith("the ") and "'" not in thing.split()[1] and not isinstance(value, x.Lookup):
        name = without_the(subject)
        return f"there {'are' if is_plural(name) else 'is'} {_some(name) if truth else 'no'} {name}"
    return is_said(subject, "set", truth)


def _some(name: str) -> str:
    return "some" if is_plural(name) else article(name)


def _membership(words: Wording, item: x.Expression, group: x.Expression, truth: bool) -> str:
    subject = words.tight(item, 0)
    if isinstance(group, x.Collection) and group.items:
        if truth or len(group.items) == 1:
            either = len(group.items) > 1 and not all(
                isinstance(bare(each), (x.Member, x.Literal)) for each in group.items
            )
            return says(subject, "is", "either " * either + series(map(words.part, group.items), "or"), truth)
        return says(subject, "is", "neither " + series(map(words.part, group.items), "nor"))
    if isinstance(group, x.Group):
        return says(subject, "is", f"in the {words.rule(group.path)} group", truth)
    if isinstance(group, x.Field) and group.id == "reactors" and group.owner.type.kind == "event":
        return says(subject, "has", f"{'' if truth else 'not '}already reacted to it")
    if isinstance(item, x.Member) and isinstance(group, (x.Field, x.Fact)) and group.id == "traits":
        owner = "the action"
        if isinstance(group, x.Field) and group.owner.type.kind not in ("event", "facts"):
            owner = words.part(group.owner)
        return says(owner, "has", f"the {subject} trait", truth)
    whole = words.tight(group, 0)
    if isinstance(group, x.Field) and group.type.kind == "map" and not is_noun(group.id) and "_" not in group.id:
        entry = subject if isinstance(item, x.Member) else f"value of {subject}"
        return says(words.part(group.owner), "has", f"{article(group.id) if truth else 'no'} {group.id} {entry}")
    if isinstance(item, x.Member):
        thing = f"the {subject} trait" if item.type == ty.TRAIT else "the " * (item.type.name == "edge") + subject
        return says(whole, "includes", thing, truth, is_plural(whole))
    return says(subject, "is", f"{'among' if is_plural(whole) else 'in'} {whole}", truth)
