"""Comprehensions in words: each, some, the first, the highest and the number of."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from ...model import expressions as x
from ...model import types as ty
from .indexes import counted_through, run_of
from .names import is_noun, item_word, kind_word
from .patterns import bare, given_to, is_local, junction, number, same
from .prose import (
    Said,
    article,
    is_plural,
    is_simple,
    occurrences,
    plural,
    possessive,
    unbracketed,
    unlinked,
    without_the,
)

if TYPE_CHECKING:
    from .wording import Wording

_OF = {"some": "at least one of", "no": "none of", "every": "every one of", "all": "all of"}


def is_closed(text: str) -> bool:
    """Whether it ends in no test that more words could be taken to belong to."""
    return re.search(r" (where|whose|that (is|has|does|can|cannot)|for each|for any) ", unbracketed(text)) is None


def name_loop(words: Wording, variable: x.Variable, scope: object) -> None:
    name, counts = variable.name, variable.type in (ty.INT, ty.NUMBER)
    idle = not is_noun(name) and (name in ("own", "mine") or not counts)
    words.set_apart(variable, scope, word=kind_word(variable.type) * idle)


def _prepare(words: Wording, value: x.Comprehension) -> None:
    for clause in (each for each in value.clauses if not words.is_named(each.variable)):
        if items := counted_through(clause, value):
            words.places[clause.variable] = items
            words.set_apart(clause.variable, value, word=item_word(items))
        elif isinstance(group := bare(clause.source), x.Group) and group.path.startswith("enums."):
            words.set_apart(clause.variable, value, word=kind_word(clause.variable.type))
        name_loop(words, clause.variable, value)


def _is_item(words: Wording, value: x.Expression | None, variable: x.Variable) -> bool:
    if value is None or variable not in words.places:
        return is_local(value, variable)
    value = bare(value)
    return isinstance(value, x.Lookup) and is_local(value.key, variable) and same(value.owner, words.places[variable])


def picked(words: Wording, value: x.Comprehension) -> bool:
    """Whether a comprehension gives its items unchanged."""
    _prepare(words, value)
    return len(value.clauses) == 1 and not value.key and _is_item(words, value.item, value.clauses[0].variable)


def property_of(words: Wording, value: x.Expression, variable: x.Variable) -> str:
    """The name of the field or statistic of the item, if that is all that `value` is."""
    value = bare(value)
    if isinstance(value, x.Field) and value.type != ty.BOOL and _is_item(words, value.owner, variable):
        return words.field_name(value)
    if isinstance(value, x.Call) and not value.facts and value.path.startswith("statistics."):
        return words.rule(value.path) * _is_item(words, value.arguments["self"], variable)
    return "place" * (variable in words.places and is_local(value, variable))


def _source(words: Wording, clause: x.Clause) -> str:
    if clause.variable in words.places:
        return run_of(words, words.places[clause.variable], *given_to("numbers", clause.source))
    source = bare(next(iter(given_to("keys", clause.source)), clause.source))
    return words.tight(source, 0) if isinstance(source, x.Comprehension) else words.part(source)


def _relative(words: Wording, variable: x.Variable, test: x.Expression, truth: bool) -> str:
    """A test as `that is ...` or `whose ...`, if it is about the item and names it once."""
    subject, text = words.variable(variable), words.clause(test, truth)
    if isinstance(text, Said) and text.subject == subject and occurrences(subject, text) == 1:
        return f"that {text.predicate}"
    joint, tests = junction(test, truth)
    parts, own = [words.clause(*each) for each in tests] if joint else [text], f"{possessive(subject)} "
    if all(isinstance(part, Said) and part.startswith(own) and occurrences(subject, part) == 1 for part in parts):
        return f" {joint} ".join(f"whose {part.removeprefix(own)}" for part in parts)
    return ""


def ranging(words: Wording, clause: x.Clause, lead: str, rest: str | None = None, truth: bool = True) -> str:
    """`lead` is `each`, `some`, `the first` or the like. The item goes unnamed if `rest` is given and has no need."""
    among, subject = _source(words, clause), words.variable(clause.variable)
    word, plain, counting, test = without_the(subject), unlinked(among), lead == "the number of", ""
    if clause.test:
        near = is_simple(among) and not re.search(r" (of|for|from|between|at|in|on|along|within) ", plain)
        test = _relative(words, clause.variable, clause.test, truth) if near else ""
        if not test or (counting and test.startswith("that ") and not re.fullmatch(r"that is (?!.* is ).*", test)):
            test = f"where {words.clause(clause.test, truth)}"
        test = " " + (test.replace("that is ", "that are ", 1) if counting and test.startswith("that ") else test)
    named = f"other {kind_word(clause.variable.type)}" if word == "other" else word
    if counting:
        named = plural(named) if is_noun(named.replace(" ", "_")) else f"values of {named}"
    head = f"{article(word) if lead == 'a' else 'every' if lead == 'all' else lead} {named}".replace(
        "an other", "another"
    )
    if among == "all creatures" or (among.startswith("every ") and plain.endswith(word)):
        return head + test
    if among.startswith("the numbers from "):
        return f"{head} {among.removeprefix('the numbers ')}{test}"
    if among.startswith("every "):
        return f"{head} of {among}{test}"
    alike = plain.endswith(f" {plural(word)}")
    many = (alike or is_plural(among) or plain.endswith(" conditions")) and not _is_map(clause.source)
    unnamed = rest is not None and not occurrences(subject, rest + test)
    if many and lead not in ("a", "the") and (unnamed or (alike and lead not in ("some", "no"))):
        return f"{_OF.get(lead) or lead.removesuffix(' of') + ' of'} {among}{test}"
    return f"{head} {'among' if many or isinstance(bare(clause.source), x.Collection) else 'in'} {among}{test}"


def _is_map(source: x.Expression) -> bool:
    return bare(source).type.present.kind == "map" or bool(given_to("keys", source))


def loops(words: Wording, value: x.Comprehension, lead: str, rest: str | None = None) -> str:
    _prepare(words, value)
    alone = len(value.clauses) == 1
    return " and ".join(ranging(words, clause, lead, rest if alone else None) for clause in value.clauses)


def _orders(words: Wording, value: x.Comprehension) -> list[str]:
    """Each key, as `highest ...`, `lowest ...` or `those where ... last`."""
    found = []
    for key in map(bare, value.order):
        falling = isinstance(key, x.Unary) and key.operator == "-"
        key = bare(key.operand) if falling and isinstance(key, x.Unary) else key
        key = next(iter(given_to("rank", key)), key)
        if isinstance(key, x.Choice) and {number(key.then), number(key.otherwise)} == {0, 1}:
            falling = falling == (number(key.then) == 1)
            key = key.test
        if key.type == ty.BOOL:
            found.append(f"those where {words.clause(key)} {'first' if falling else 'last'}")
            continue
        name = property_of(words, key, value.clauses[0].variable) * (len(value.clauses) == 1)
        if not name:
            text = words.tight(key)
            plain = re.match(r"the (?!\w+est )(\w+ ){1,2}(from|of|to|between|in) ", unlinked(text))
            name = without_the(text) if plain else f"value of {text}"
        found.append(f"{'highest' if falling else 'lowest'} {name}")
    return found


def order(words: Wording, value: x.Comprehension) -> str:
    keys = [key if key.startswith("those ") else f"{key} first" for key in _orders(words, value)]
    return f" ({', then '.join(keys)})" * bool(keys)


def _over(words: Wording, value: x.Comprehension, lead: str, ending: str) -> str:
    """The item, said of each or of the first."""
    variable, alone = value.clauses[0].variable, len(value.clauses) == 1
    if picked(words, value):
        return loops(words, value, lead, ending) + ending
    if alone and not value.key and (name := property_of(words, value.item, variable)):
        return f"the {name} of {loops(words, value, lead, ending)}{ending}"
    item, subject = words.part(value.item), words.variable(variable)
    if value.key and not (alone and _is_item(words, value.key, variable)):
        item = f"{words.part(value.key)} paired with {item}"
    elif alone and not value.key and isinstance(value.item, x.Call) and item.endswith(f" {subject}"):
        start = item.removesuffix(subject)
        if not occurrences(subject, start) and not start.endswith(" and "):
            return f"{start}{loops(words, value, lead, ending)}{ending}"
    return f"{item} for {loops(words, value, lead, item + ending)}{ending}"


def keeps_entries(value: x.Comprehension) -> bool:
    """Whether it only leaves out some entries of a map."""
    clause, item = value.clauses[0], bare(value.item)
    keyed = len(value.clauses) == 1 and is_local(value.key, clause.variable) and isinstance(item, x.Lookup)
    return (
        keyed and isinstance(item, x.Lookup) and is_local(item.key, clause.variable) and same(item.owner, clause.source)
    )


def comprehension(words: Wording, value: x.Comprehension) -> str:
    plain, clause = picked(words, value), value.clauses[0]
    if plain and not clause.test and not value.order:
        return _source(words, clause)
    source = bare(clause.source)
    if plain and clause.test and isinstance(source, x.Collection) and len(source.items) == 1:
        words.aliases[clause.variable] = source.items[0]
        return f"{words.part(source.items[0])} if {words.clause(clause.test)}, otherwise none"
    if keeps_entries(value) and clause.test:
        kept = without_the(words.variable(clause.variable))
        return f"{words.part(source)}, keeping each {kept} where {words.clause(clause.test)}"
    return _over(words, value, "each", order(words, value))


def first(words: Wording, value: x.Comprehension) -> str:
    _prepare(words, value)
    keys, clause = _orders(words, value), value.clauses[0]
    if keys and picked(words, value) and not clause.test and not any(key.startswith("those ") for key in keys):
        return f"{ranging(words, clause, 'the')} with the {', then the '.join(keys)}"
    return _over(words, value, "the first", order(words, value))


def gathered(words: Wording, value: x.Comprehension, word: str) -> str:
    """`word` is `highest`, `lowest` or `total`."""
    _prepare(words, value)
    if len(value.clauses) == 1 and (name := property_of(words, value.item, value.clauses[0].variable)):
        return f"the {word} {name} of {loops(words, value, 'all' if word == 'total' else 'any', '')}"
    if picked(words, value):
        return f"the {word} of {comprehension(words, value)}"
    item = words.argument(value.item)
    if word == "total":
        return f"the total of {item} for {loops(words, value, 'each', item)}"
    return f"the {word} value of {item} for {loops(words, value, 'any', item)}"


def count(words: Wording, items: x.Expression) -> str:
    items = bare(items)
    if isinstance(items, x.Comprehension) and picked(words, items):
        return loops(words, items, "the number of", "")
    text, things = words.tight(items, 0), plural(item_word(items))
    if given_to("keys", items):
        return f"the number of entries in {words.tight(given_to('keys', items)[0], 0)}"
    if is_plural(text) and not _is_map(items):
        return "the number of " + (text if "'" in text else without_the(text))
    return f"the number of {things} in {text}"


def quantified(words: Wording, items: x.Comprehension, every: bool, truth: bool) -> str:
    _prepare(words, items)
    clause, holds = items.clauses[0], truth or not every
    lead = ("every" if truth else "some") if every else ("some" if truth else "no")
    text, subject = words.clause(items.item, holds), words.variable(clause.variable)
    if len(items.clauses) > 1 or clause.test:
        return f"for {loops(words, items, lead)}, {text}"
    once = text.startswith(f"{subject} ") and occurrences(subject, text) == 1
    if once and (isinstance(text, Said) or not junction(items.item)[0]):
        head = ranging(words, clause, lead, "")
        denied = re.search(r"\b(not|cannot|no|neither)\b", unlinked(text))
        if len(unlinked(head).split()) < 14 and is_closed(head) and (lead == "some" or not denied):
            return head + text.removeprefix(subject)
    if lead == "every":
        return f"for {ranging(words, clause, lead)}, {text}"
    return exists(words, x.Clause(clause.variable, clause.source, items.item), lead == "some", holds)


def exists(words: Wording, clause: x.Clause, truth: bool, holds: bool = True) -> str:
    return f"there is {ranging(words, clause, 'a' if truth else 'no', None, holds)}"
