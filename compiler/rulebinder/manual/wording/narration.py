"""Checked steps as lists of sentences."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from ...model import expressions as x
from ...model import rules as r
from ...model import steps as s
from ...model import types as ty
from . import loops
from .calls import is_told
from .names import is_noun, is_vague, kind_word
from .outlines import alternatives, stated, tested, valued
from .patterns import bare, given_to, is_local, mentions, number, same, sides, within
from .prose import Item, Said, capital, is_plural, lowered, sentence, times
from .wording import Wording

Teller = Callable[[Wording, Sequence[s.Step]], list[Item]]


def narrate(words: Wording, steps: Sequence[s.Step]) -> list[Item]:
    return [item for at, step in enumerate(steps) for item in tell(words, step, steps[at + 1 :], narrate)]


def led(lead: str, items: list[Item], joint: str = ",") -> Item:
    """One short point joins its lead, and anything longer goes under it."""
    if len(items) == 1 and not items[0].children and not items[0].text.startswith(("If ", "Otherwise")):
        return Item(f"{capital(lead)}{joint} {lowered(items[0].text)}")
    return Item(f"{capital(lead)}:", items or [Item("Nothing happens.")])


def guarded(
    words: Wording, lead: str, test: x.Expression, body: list[Item], truth: bool = True, joint: str = ","
) -> list[Item]:
    """Steps that depend on a test. A long test is listed first, and the steps follow it."""
    head = tested(words, lead, test, truth)
    return [head, led("then", body, "")] if head.children else [led(head.text, body, joint)]


def unnested(test: x.Expression | None, body: list[s.Step]) -> tuple[x.Expression | None, list[s.Step]]:
    """Steps that are all under one further `if` take that as part of their test."""
    while len(body) == 1 and isinstance(inner := body[0], s.If) and len(inner.branches) == 1 and not inner.otherwise:
        more, body = inner.branches[0].test, inner.branches[0].body
        test = x.Binary(ty.BOOL, "and", test, more) if test else more
    return test, body


def upon(words: Wording, lead: str, test: x.Expression | None, steps: list[s.Step], joint: str = ",") -> Item:
    """What follows from something, if a test is met."""
    test, steps = unnested(test, steps)
    return _under(words, lead, test, narrate(words, steps), joint)


def _under(words: Wording, lead: str, test: x.Expression | None, body: list[Item], joint: str) -> Item:
    items = guarded(words, f"{lead}, if ", test, body, joint=joint) if test else [led(lead, body, joint)]
    return Item(f"{capital(lead)}:", guarded(words, "if ", test, body)) if test and len(items) > 1 else items[0]


def tell(words: Wording, step: s.Step, later: Sequence[s.Step], inner: Teller) -> list[Item]:
    """One step. `later` are those that can use a name that it makes, and `inner` words any steps inside it."""
    match step:
        case s.If():
            return _branching(words, step, inner)
        case s.For():
            head, (test, body) = _loop(words, step), unnested(None, step.body)
            return [_under(words, head, test, inner(words, body), ",")]
        case s.Repeat():
            return [Item(f"Do this, and repeat it until {words.clause(step.until)}:", inner(words, step.body))]
        case s.Let() if not acts(step.value):
            return [naming(words, step, later)]
        case s.Let() if step.value.type == ty.BOOL:
            return [Item(sentence(f"{words.clause(x.Local(ty.BOOL, step.variable))} if {words.call(step.value)}"))]
        case s.Let():
            name = christen(words, step, later)
            return [Item(sentence(f"{_deed(words, step.value)}; call the result {name}"))]
        case s.Return(value=x.Expression() as value):
            if is_told(words, bare(value)) and value.type != ty.BOOL:
                return [Item(sentence(f"{words.call(bare(value))}, and that gives the result"))]
            if value.type == ty.BOOL and not isinstance(value, x.Literal):
                return [stated(words, value, lead="the result is whether ")]
            return [valued(words, "the result is ", value)]
        case s.Return():
            return [Item("Stop here.")]
        case s.Assign():
            return [_assignment(words, step.place, step.value)]
        case s.Do(value=x.Call() | x.ActionCall() | x.BuiltinCall() | x.ConditionCall() | x.StepsCall()):
            return [Item(sentence(_in_order(words, step.value)))]
        case s.Do():
            return [Item(sentence(words.noun(step.value)))]
    assert isinstance(step, s.Cancel), step
    return [Item(sentence(words.cancelling))]


def _branching(words: Wording, step: s.If, inner: Teller) -> list[Item]:
    test, body = unnested(None, [step])
    if test:
        return guarded(words, "if ", test, inner(words, body))
    if chosen := alternatives(words, [branch.test for branch in step.branches]):
        bodies = zip(chosen[1], [*(branch.body for branch in step.branches), step.otherwise], strict=True)
        return [
            Item(f"Depending on {chosen[0]}:", [led(name, inner(words, body), ":") for name, body in bodies if body])
        ]
    items: list[Item] = []
    for branch in step.branches:
        items += guarded(words, "otherwise, if " if items else "if ", branch.test, inner(words, branch.body))
    return items + ([led("otherwise", inner(words, step.otherwise))] if step.otherwise else [])


def _loop(words: Wording, step: s.For) -> str:
    source, bounds = bare(step.source), given_to("numbers", step.source)
    if not mentions(step.body, step.variable):
        if bounds and number(bounds[0]) == 1:
            count = words.argument(bounds[1])
            return f"{times(count)} over" if count.isdigit() else f"as many times as {count}"
        if isinstance(source, x.Collection) and all(number(item) is not None for item in source.items):
            return f"{times(str(len(source.items)))} over"
    loops.name_loop(words, step.variable, step.body)
    if isinstance(source, x.Comprehension) and not source.key and len(source.clauses) == 1:
        # A loop that only filters its source shares a name with the filter.
        clause = source.clauses[0]
        if isinstance(item := bare(source.item), x.Local) and item.variable is clause.variable:
            words.set_apart(clause.variable, (), word=words.word(step.variable))
            return f"for {loops.ranging(words, clause, 'each')}{loops.order(words, source)}"
    return f"for {loops.ranging(words, x.Clause(step.variable, source, None), 'each')}"


def christen(words: Wording, step: s.Let, later: object) -> str:
    """Settles what a new name is called."""
    name, kind = step.variable.name, step.variable.type
    vague = name in ("result", "own", "mine") or is_vague(name)
    scope = step.value if is_noun(name) and not vague else (step.value, later)
    word = ("amount" if kind.present == ty.INT else kind_word(kind)) * vague
    words.set_apart(step.variable, scope, "resulting", word="outcome" if word == "result" else word)
    return words.variable(step.variable)


def naming(words: Wording, step: s.Let, later: object, plainly: bool = False) -> Item:
    """`plainly` says what the name is, as a definition does, where a step would say to let it be so."""
    if step.value.type != ty.BOOL:
        name, value = christen(words, step, later), bare(step.value)
        ending = "" if is_plural(name) else "s"
        if step.variable.assigned:
            if isinstance(value, (x.Collection, x.Pairs)) and words.noun(value) == "none":
                return Item(sentence(f"{name} start{ending} empty"))
            return valued(words, f"{name} start{ending} as ", value)
        return valued(words, f"{name} {'is' if ending else 'are'} " if plainly else f"let {name} be ", value)
    flag = x.Local(ty.BOOL, step.variable)
    if isinstance(step.value, x.Literal):
        return stated(words, flag, bool(step.value.value), "at first, " * step.variable.assigned)
    said = words.clause(flag)
    described = isinstance(said, Said) and said.subject == "it" and said.verb == "is"
    return stated(words, step.value, lead=f"{said.replace('it is', 'it counts as', 1) if described else said} if ")


def defined(words: Wording, lets: Sequence[s.Let], scope: object) -> list[Item]:
    """What a rule names before it starts. A name for a fixed member or entry gives way to that."""
    items = []
    for at, let in enumerate(lets):
        value = bare(let.value)
        fixed = isinstance(value, (x.Member, x.Named))
        fixed = fixed or (
            isinstance(value, x.Literal) and value.type == ty.BOOL and _is_only_passed(let.variable, (lets, scope))
        )
        if fixed and not let.variable.assigned:
            words.aliases[let.variable] = value
        elif acts(value):
            items += narrate(words, [let])
        elif mentions((lets[at + 1 :], scope), let.variable) or not _only_reads(value):
            items.append(naming(words, let, (lets[at + 1 :], scope), True))
    return items


def _is_only_passed(variable: x.Variable, scope: object) -> bool:
    nodes = list(within(scope))
    passed = [each for node in nodes if isinstance(node, x.Call) for each in node.arguments.values()]
    reads = sum(isinstance(node, x.Local) and node.variable is variable for node in nodes)
    return reads == sum(is_local(each, variable) for each in passed)


def _only_reads(value: x.Expression) -> bool:
    return isinstance(value, (x.Field, x.Local, x.Literal))


def acts(value: x.Expression) -> bool:
    if isinstance(value, x.Call):
        return value.path.startswith(("procedures.", "events."))
    taken = isinstance(value, x.ActionCall) and value.type != ty.PLAN
    return taken or (isinstance(value, x.ConditionCall) and value.verb == "apply")


def _deed(words: Wording, value: x.Expression) -> str:
    """Raising an event only tells the rules that hear it: it does not make it so."""
    event = words.pack.get(r.Event, value.path) if isinstance(value, x.Call) else None
    return "announce that " * bool(event and event.phrase) + words.call(value)


def _in_order(words: Wording, value: x.Expression) -> str:
    """Something that is done only to be handed to another rule is told first."""
    if isinstance(value, x.Call) and not value.facts:
        busy = [
            name for name, each in value.arguments.items() if not isinstance(bare(each), (x.Local, x.Literal, x.Member))
        ]
        if len(busy) == 1 and acts(first := bare(value.arguments[busy[0]])) and is_told(words, first):
            result = x.Variable("result", first.type)
            words.set_apart(result, value, word="amount" if first.type == ty.INT else "result")
            rest = replace(value, arguments=value.arguments | {busy[0]: x.Local(first.type, result)})
            return f"{words.call(first)}, which gives {words.variable(result)}; then {_deed(words, rest)}"
    return _deed(words, value)


def _is_itself(place: x.Expression, value: x.Expression) -> bool:
    value = bare(value)
    if isinstance(place, x.Lookup) and isinstance(value, x.Lookup):
        return same(place.owner, value.owner) and place.key == value.key and number(value.default) in (None, 0)
    return same(place, value)


def _assignment(words: Wording, place: x.Expression, value: x.Expression) -> Item:
    if place.type == ty.BOOL:
        if isinstance(value, x.Literal):
            return stated(words, place, bool(value.value), "from now on, ")
        return stated(words, value, lead=f"from now on, {words.clause(place)} if and only if ")
    name, value, limit = words.noun(place), bare(value), ""
    for function, operator, bound in (("max", "-", "less"), ("min", "+", "more")):
        pair = given_to(function, value)
        for change, other in (pair, pair[::-1]) if len(pair) == 2 else ():
            if (parts := sides(operator, change)) and _is_itself(place, parts[0]):
                value, limit = bare(change), f", leaving it no {bound} than {words.part(other)}"
    if isinstance(value, x.Binary) and value.operator in ("+", "-") and _is_itself(place, value.left):
        more = value.operator == "+"
        if value.type.args:
            items = words.part(value.right)
            return Item(f"Add {items} to {name}." if more else f"Take {items} out of {name}.")
        lead = f"{'increase' if more else 'reduce'} {name} by "
        return Item(sentence(lead + words.part(value.right) + limit)) if limit else valued(words, lead, value.right)
    if (pair := given_to("without_one", value)) and _is_itself(place, pair[0]):
        return Item(f"Take {words.part(pair[1])} out of {name}, just once.")
    if words.noun(value) == "none" and isinstance(value, (x.Literal, x.Collection, x.Pairs)):
        return Item(f"Clear {name}.")
    return valued(words, f"set {name} to ", value)
