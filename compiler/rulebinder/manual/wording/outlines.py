"""Tests and values that are too long for a sentence, as nested points."""

from __future__ import annotations

from ...model import expressions as x
from ...model import rules as r
from ...model import types as ty
from . import loops
from .calls import is_told
from .clauses import sharing
from .details import fields_of
from .functions import GATHERERS
from .names import noun_for
from .patterns import Test, bare, is_local, is_place, junction, same, sides, terms
from .prose import Item, capital, sentence, series, unlinked
from .wording import Wording

_HEADS = {"and": "all of these are true", "or": "at least one of these is true"}


def is_long(text: str) -> bool:
    """Each bracket costs the reader as much as a few words."""
    plain = unlinked(text)
    return len(plain) + 20 * plain.count("(") > 130


def _each_of(words: Wording, joint: str, tests: list[Test], alone: bool = False) -> list[Item]:
    """A point for each test, or for a few short ones that have one subject. `alone` allows just one point."""
    items: list[Item] = []
    for text, run in sharing(words, joint, tests):
        items += (
            [Item(sentence(text))]
            if 1 < len(run) < len(tests) + alone and not is_long(text)
            else [stated(words, *t) for t in run]
        )
    return items


def tested(words: Wording, lead: str, test: x.Expression, truth: bool = True) -> Item:
    """`lead` followed by the test. It has points under it if it is long, and is otherwise an unfinished sentence."""
    text = words.clause(test, truth)
    joint, tests = junction(test, truth)
    test, holds = tests[0]
    if not lead and joint == "or" and _is_absence(test, holds):
        rest = [each if true else x.Unary(ty.BOOL, "not", each) for each, true in tests[1:]]
        while len(rest) > 1:
            rest[:2] = [x.Binary(ty.BOOL, "or", *rest[:2])]
        return tested(words, f"if {words.clause(test, not holds)}, ", rest[0])
    if joint and (is_long(text) or (len(tests) > 3 and len(sharing(words, joint, tests)) > 3)):
        return Item(capital(f"{lead}{_HEADS[joint]}:"), _each_of(words, joint, tests))
    if not joint and isinstance(test, x.Choice) and (is_long(text) or not lead):
        return Item(capital(f"{lead}whichever case fits is true:"), cases(words, test, holds))
    if not joint and is_long(text) and isinstance(test, x.BuiltinCall) and test.builtin.name in ("any", "all"):
        items, every = bare(test.arguments[0]), test.builtin.name == "all"
        if isinstance(items, x.Comprehension) and junction(items.item)[0]:
            word = ("every" if holds else "some") if every else ("some" if holds else "no")
            return tested(words, f"{lead}for {loops.loops(words, items, word)}, ", items.item, holds or not every)
    return Item(lead + text)


def _is_absence(test: x.Expression, truth: bool) -> bool:
    """Whether it says that something is missing, so that the tests after it are about when it is there."""
    missing = isinstance(test, x.Compare) and test.operators == ["==" if truth else "!="]
    return missing and isinstance(test, x.Compare) and test.operands[1].type == ty.NONE


def stated(words: Wording, test: x.Expression, truth: bool = True, lead: str = "") -> Item:
    item = tested(words, lead, test, truth)
    return Item(sentence(item.text), item.children)


def demanded(words: Wording, tests: list[x.Expression]) -> list[Item]:
    """A point for each thing that must be true."""
    split = [(junction(test), test) for test in tests]
    flat = [each for (joint, parts), test in split for each in (parts if joint == "and" else [(test, True)])]
    points = _each_of(words, "and", flat, alone=True)
    return [each for item in points for each in (item.children if item.text.startswith("Whichever case") else [item])]


def valued(words: Wording, lead: str, value: x.Expression) -> Item:
    """`lead` followed by the value, as a sentence or as points."""
    value = bare(value)
    text = words.noun(value)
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
            chosen = alternatives(words, [test for test, _ in _branches(value)[0]])
            return (f"whichever goes with {chosen[0]}" if chosen else ""), cases(words, value)
        case x.Collection() if len(value.items) > 1:
            return "", [_point(words, item) for item in value.items]
        case x.Pairs():
            return "", [valued(words, f"{words.noun(key)}: ", item) for key, item in value.pairs]
        case x.Construct() if value.type not in (ty.SQUARE, ty.POINT):
            head = words.noun(x.Construct(value.type, {}, value.base, value.entry))
            return f"{head}{', but' * bool(value.base)} with", _fields(words, value)
        case x.Binary(operator="+"):
            head = "all of these together" if value.type.args else "the sum of these"
            return head, [_point(words, term) for term in terms(value)]
        case x.Binary(operator="-") if not value.type.args:
            taken: list[x.Expression] = []
            while pair := sides("-", value):
                value, taken = pair[0], [pair[1], *taken]
            if len(taken) > 1:
                return f"{words.tight(value, 1)}, less each of these", [_point(words, term) for term in taken]
        case x.Binary(operator="otherwise"):
            return "the first of these that there is", [_point(words, each) for each in _fallbacks(value)]
        case x.BuiltinCall(arguments=[_, _, *_]) if "{all}" in value.builtin.words:
            return _extreme(words, value)
        case x.BuiltinCall(arguments=[items, *rest]) if value.builtin.name in (*GATHERERS, "first"):
            name = GATHERERS.get(value.builtin.name, "first")
            fallback = "".join(f" ({words.noun(each)} if none)" for each in rest)
            if sides("+", items):
                return f"the {name} of all these{fallback}", [_point(words, term) for term in terms(items)]
            if isinstance(items := bare(items), x.Comprehension):
                head, points = _looped(words, items)
                return f"the {name}{fallback} of {head}", points * head.startswith("these")
        case x.Comprehension():
            return _looped(words, value)
    return "", []


def _fields(words: Wording, value: x.Construct) -> list[Item]:
    declared = fields_of(words, value.type)
    names = {id: id in declared and words.glossary.names.get(declared[id].variable) for id in value.fields}
    return [
        valued(words, f"{names[id] or words.term(id if item.type == ty.BOOL else noun_for(id, item.type))}: ", item)
        for id, item in value.fields.items()
    ]


def _fallbacks(value: x.Expression) -> list[x.Expression]:
    pair = sides("otherwise", value)
    return [*_fallbacks(pair[0]), *_fallbacks(pair[1])] if pair else [value]


def _extreme(words: Wording, value: x.BuiltinCall) -> tuple[str, list[Item]]:
    highest = value.builtin.name == "max"
    others = [argument for argument in value.arguments if not isinstance(argument, x.Literal)]
    if len(value.arguments) == 2 and len(others) == 1:
        head, points = _points(words, bare(others[0]))
        limit = next(argument for argument in value.arguments if isinstance(argument, x.Literal))
        return (
            f"{head or 'whichever fits'} (but at {'least' if highest else 'most'} {words.noun(limit)} in all)",
            points,
        )
    return f"the {'highest' if highest else 'lowest'} of these", [_point(words, each) for each in value.arguments]


def _looped(words: Wording, value: x.Comprehension) -> tuple[str, list[Item]]:
    """The loop comes first, and under it what is kept or what is made of each."""
    plain = loops.picked(words, value) or loops.keeps_entries(value)
    *outer, last = value.clauses
    joint, tests = junction(last.test) if last.test else ("", [])
    unfiltered = x.Comprehension(value.type, value.item, [*outer, x.Clause(last.variable, last.source, None)], [], None)
    head, order = loops.loops(words, unfiltered, "each"), loops.order(words, value)
    name = not outer and not value.key and loops.property_of(words, value.item, last.variable)
    if plain or name:
        head = f"the entry for {head}" if value.key else f"the {name} of {head}" if name else head
        return (f"{head}{order}, where {_HEADS[joint]}", _each_of(words, joint, tests)) if joint else ("", [])
    item = _point(words, value.item)
    if value.key and not is_local(value.key, last.variable):
        item = valued(words, f"for {words.part(value.key)}: ", value.item)
    if last.test and is_long(whole := loops.loops(words, value, "each")):
        return f"these, one for {head}{order}", [item, stated(words, last.test, lead="leave it out unless ")]
    return f"these, one for {whole if last.test else head}{order}", [item]


def _branches(value: x.Expression) -> tuple[list[tuple[x.Expression, x.Expression]], x.Expression]:
    found = []
    while isinstance(value := bare(value), x.Choice):
        found.append((value.test, value.then))
        value = value.otherwise
    return found, value


def alternatives(words: Wording, tests: list[x.Expression]) -> tuple[str, list[str]] | None:
    """If the tests only ask which of some values one thing has: that thing, the values of each test, and the rest."""
    subjects, labels, named = [], [], []
    for test in map(bare, tests):
        if not isinstance(test, x.Compare) or test.operators not in (["=="], ["in"]):
            return None
        subject, against = test.operands[0], bare(test.operands[1])
        values = against.items if isinstance(against, x.Collection) and test.operators == ["in"] else [against]
        if not values or not all(isinstance(bare(each), (x.Member, x.Literal)) for each in values):
            return None
        subjects.append(subject)
        named += [each.id for each in map(bare, values) if isinstance(each, x.Member)]
        labels.append(series(map(words.noun, values), "or"))
    alike = len(tests) > 1 and is_place(subjects[0]) and all(same(subjects[0], each) for each in subjects)
    if not alike:
        return None
    enum = words.pack.get(r.Enum, f"enums.{subjects[0].type.name}") if subjects[0].type.kind == "enum" else None
    left = [id for id in enum.members if id not in named] if enum else []
    return words.noun(subjects[0]), [
        *labels,
        words.member(enum.id, left[0]) if enum and len(left) == 1 else "any other",
    ]


def cases(words: Wording, value: x.Expression, truth: bool = True) -> list[Item]:
    """A point for each way that a chain of choices can go."""

    def outcome(lead: str, then: x.Expression) -> Item:
        return stated(words, then, truth, lead) if then.type == ty.BOOL else valued(words, lead, then)

    branches, last = _branches(value)
    items: list[Item] = []
    if value.type != ty.BOOL and (chosen := alternatives(words, [test for test, _ in branches])):
        results = [*(then for _, then in branches), last]
        return [outcome(f"{label}: ", then) for label, then in zip(chosen[1], results, strict=True)]
    for test, then in branches:
        head = tested(words, "otherwise, if " if items else "if ", test)
        items += [head, outcome("then: ", then)] if head.children else [outcome(f"{head.text}: ", then)]
    return [*items, outcome("otherwise: ", last)]
