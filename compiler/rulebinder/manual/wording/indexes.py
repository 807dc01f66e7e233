"""Items of lists, entries of maps and tables, and runs of a list, in words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...model import expressions as x
from ...model import types as ty
from .names import is_noun, item_word
from .patterns import bare, given_to, is_local, is_place, number, same, sides, within
from .prose import is_participle, is_plural, ordinal, plural, unlinked

if TYPE_CHECKING:
    from .wording import Wording


def _is_length(value: x.Expression, items: x.Expression) -> bool:
    return any(same(each, items) for each in given_to("count", value))


def counted_through(clause: x.Clause, scope: object) -> x.Expression | None:
    """The list that a loop over numbers picks its items from."""
    bounds = given_to("numbers", clause.source)
    found = [
        node.owner
        for node in (within(scope) if bounds else ())
        if isinstance(node, x.Lookup) and node.owner.type.kind == "list"
        if is_local(node.key, clause.variable) and is_place(node.owner)
    ]
    return next((each for each in found if _is_length(bounds[1], each)), found[0] if found else None)


def run_of(words: Wording, items: x.Expression, low: x.Expression, high: x.Expression) -> str:
    """The items from one place in a list to another."""
    whole, word, start, end = words.part(items), item_word(items), number(low), number(high)
    of = f"of {whole}" if is_plural(whole) else f"{word} of {whole}"
    if _is_length(high, items):
        if start in (1, 2):
            return whole if start == 1 else f"all but the first {of}"
        skipped = sides("+", low)
        if skipped and number(skipped[1]) == 1:
            return f"the {plural(word)} of {whole} after {_place(words, skipped[0])}"
    short = sides("-", high)
    if start == 1 and short and number(short[1]) == 1:
        if _is_length(short[0], items):
            return f"all but the last {of}"
        return f"the {plural(word)} of {whole} before {_place(words, short[0])}"
    if start == 1 and end and end > 1:
        return f"the first {end} {plural(word)} of {whole}"
    since = f" from {_place(words, low)}" * (start != 1)
    return f"the {plural(word)} of {whole}{since} {'on' if _is_length(high, items) else 'up to ' + _place(words, high)}"


def _place(words: Wording, value: x.Expression) -> str:
    text = words.argument(value)
    if unlinked(text).endswith(" place"):
        return text
    return f"place {text}" if text.isdigit() else f"the place numbered by {text}"


def lookup(words: Wording, value: x.Lookup) -> str:
    owner, key, default = bare(value.owner), words.argument(value.key), value.default
    fallback = f" ({words.noun(default)} if none)" if default and default.type != ty.NONE else ""
    if isinstance(owner, x.Named) and owner.path.startswith("tables."):
        table = words.noun(owner)
        joint = "" if unlinked(table).rpartition(" ")[2] in ("for", "of", "at", "by") else " for"
        return f"the {table}{joint} {key}{fallback}"
    if owner.type.kind == "list":
        return _item(words, owner, bare(value.key)) + fallback
    if isinstance(owner, x.Field) and is_participle(owner.id):
        named = isinstance(words.resolved(value.key), x.Member)
        return words.owned(owner.owner, f"{owner.id} {key if named else 'value of ' + key}") + fallback
    if isinstance(owner, x.Field) and is_noun(owner.id):
        return f"{words.noun(owner)} for {key}{fallback}"
    return f"the entry for {key} in {words.tight(owner, 0)}{fallback}"


def _item(words: Wording, items: x.Expression, key: x.Expression) -> str:
    word, whole = item_word(items), words.tight(items, 0)
    if isinstance(key, x.Local) and key.variable in words.places:
        own = same(words.places[key.variable], items)
        return words.variable(key.variable) if own else f"the {word} at {words.noun(key)} in {whole}"
    if isinstance(key, x.Binary) and key.operator in "+-" and number(key.right) == 1:
        counter = bare(key.left)
        if isinstance(counter, x.Local) and same(words.places.get(counter.variable, key), items):
            return f"the one {'after' if key.operator == '+' else 'before'} {words.variable(counter.variable)}"
    which = "last" if _is_length(key, items) else ordinal(at) if (at := number(key)) else ""
    if which:
        return f"the {which} of {whole}" if is_plural(whole) else f"the {which} {word} of {whole}"
    return f"the {word} in {whole} at {_place(words, key)}"
