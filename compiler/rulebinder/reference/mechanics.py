"""What the stat block of each kind of active rule says: actions, conditions, statistics and routines."""

from __future__ import annotations

from functools import reduce

from ..model import expressions as x
from ..model import rules as r
from ..model import steps as s
from ..model import types as ty
from .blocks import Block
from .calls import constant_of
from .clauses import bare
from .narration import guarded, led, narrate
from .outlines import demanded, is_long, listed, stated, valued
from .phrases import fill
from .prose import YOU, Item, capital, clean, name_of, plural, sentence, series, spaced, unlinked
from .wording import Wording

_TIES = {"win": "You win ties.", "lose": "The target wins ties.", "reroll": "Ties are rolled again."}
_REAPPLY = {"highest": "The highest value counts.", "add": "The values add up.", "replace": "The new replaces the old."}
_HOOKS = {
    "on_gain": "On gaining it",
    "on_change": "On gaining it, and whenever its value changes",
    "on_loss": "On losing it",
}
_STACKING = {
    "best": "Only the highest counts.",
    "worst": "Only the lowest counts.",
    "sum": "They all add up.",
    "sum_by_source": "They add up, but each source counts once.",
    "ignored": "They do not count.",
}


def _notes(words: Wording, id: str, parameter: r.Parameter) -> list[str]:
    """What there is to say about a parameter or field that its name does not."""
    default, kind = parameter.default and bare(parameter.default), parameter.type
    if default and words.noun(default) == "none":
        default, kind = None, ty.optional(kind)
    notes = [words.type(kind)]
    if unlinked(words.type(kind.present)) == words.term(id) and kind.present.kind == "creature":
        notes = ["optional"] * (kind != kind.present)
    if parameter.choices:
        among = words.noun(parameter.choices)
        picked = f"any {among.removeprefix('each ')}" if among.startswith("each ") else f"one of {among}"
        if isinstance(few := bare(parameter.choices), x.Collection) and few.items:
            picked = series(map(words.part, few.items), "or")
        notes = [*["optional"] * (kind != kind.present), picked]
    notes += [f"by default {words.noun(default)}"] if default else []
    return notes + [f"reset when {happening(words, event)}" for event in parameter.reset]


def parameters(words: Wording, named: r.Parameters) -> list[Item]:
    """A point for each, or one for them all if they are few and plain."""
    texts = []
    for id, parameter in named.items():
        name, notes = words.term(id), _notes(words, id, parameter)
        if notes and unlinked(notes[0]).removeprefix("optional ") == name:
            name, notes[0] = words.type(parameter.type.present), "optional" * notes[0].startswith("optional ")
        note = "; ".join(filter(None, notes))
        texts.append(f"{name}{f' ({note})' * bool(note)}{': ' * bool(parameter.summary)}{clean(parameter.summary)}")
    line = ", ".join(texts)
    if texts and len(unlinked(line)) < 100 and not {":", ";"} & set(unlinked(line)):
        return [Item(capital(line))]
    return [Item(capital(text)) for text in texts]


def happening(words: Wording, id: str, about: str = "") -> str:
    """An event as a clause, told to the creature that hears it."""
    event = words.pack.rule(r.Event, f"events.{id}")
    subject = next(iter(event.parameters))
    about = about or subject
    names = {name: f"the {words.term(name)}" for name in event.parameters}
    amounts = [name for name, parameter in event.parameters.items() if parameter.type in (ty.INT, ty.NUMBER)]
    names[subject] = "another creature" if about == "others" else "a creature"
    names |= {about: YOU} if about in event.parameters else {}
    phrase = clean(event.phrase) or f"{spaced(event.id)} happens to {{{subject}}}"
    aimed = (
        f" with you as the {spaced(about)}"
        if about in event.parameters and about != subject and f"{{{about}}}" not in phrase
        else ""
    )
    return fill(phrase, names, None if event.built_in else event.path, amounts=amounts) + aimed


def _hearing(words: Wording, listener: r.Listener) -> tuple[Wording, str]:
    event = words.pack.rule(r.Event, f"events.{listener.event}")
    renamed = {f"event.{next(iter(event.parameters))}": "that creature", f"event.{listener.about}": YOU}
    inner = Wording(words.pack, words.you, renamed)
    phase = f" ({spaced(listener.phase)} step)" * (listener.phase != "main")
    return inner, f"{happening(words, listener.event, listener.about)}{phase}"


def _applies(rule: r.Modifier) -> x.Expression | None:
    """Its own test, after one for each fact that it cannot do without."""
    tests: list[x.Expression] = [
        x.Compare(ty.BOOL, [x.Fact(ty.NONE, id), x.Literal(ty.NONE, None)], ["!="]) for id in rule.needs
    ]
    tests += [rule.when] if rule.when else []
    return reduce(lambda left, right: x.Binary(ty.BOOL, "and", left, right), tests) if tests else None


def modifier(pack: r.Pack, rule: r.Modifier, with_targets: bool = True) -> Item:
    words, effects = Wording(pack, "self"), []
    targets = f" to {series(map(words.rule, rule.targets))}" * with_targets
    size, lead, when = None, "", _applies(rule)
    if amount := rule.amount:
        named = isinstance(rule.type, x.Member)
        kind = f"{words.noun(rule.type)} " if rule.type and named else "untyped " * (rule.type is None)
        varying = f", of {words.noun(rule.type)}" if rule.type and not named else ""
        fixed = constant_of(pack.rules[amount.path]) if isinstance(amount, x.Call) else amount
        if isinstance(fixed, x.Literal) and isinstance(fixed.value, int):
            number = words.rule(amount.path, f"{fixed.value:+}") if isinstance(amount, x.Call) else f"{fixed.value:+}"
            effects.append(f"{number} {kind}{'bonus' if fixed.value >= 0 else 'penalty'}{targets}{varying}")
        else:
            size = amount.operand if isinstance(amount, x.Unary) else amount
            sense = "penalty" if size is not amount else "bonus" if isinstance(size, x.Local) else "modifier"
            lead = f"{kind}{sense}{targets}{varying}{',' * bool(varying)} equal to "
            effects.append(lead + (words.part(size) if when or rule.suppresses else words.noun(size)))
    for bonus in (True, False):
        if kinds := [words.member("modifier_type", id) for id, side in rule.suppresses if side == bonus]:
            effects.append(f"{series(kinds)} {'bonuses' if bonus else 'penalties'}{targets} do not count")
    text = "; ".join(effects)
    item = stated(words, when, lead=f"{text}, when ") if when else Item(sentence(text))
    if size and len(effects) == 1 and is_long(text):
        item = valued(words, lead, size)
        if when:
            item = Item(
                f"{capital(lead.removesuffix(' equal to ').rstrip(','))}:",
                [stated(words, when, lead="only when "), valued(words, "equal to ", size)],
            )
    return _noted(item, clean(rule.summary))


def _noted(item: Item, note: str) -> Item:
    if item.children and note:
        return Item(f"{sentence(note)} {item.text}", item.children)
    return Item(f"{item.text} {note}".rstrip(), item.children)


def carrier(block: Block, pack: r.Pack, rule: r.Carrier) -> None:
    words = Wording(pack, "self")
    if isinstance(rule, r.Feature) and rule.everyone:
        block.line("Who has it", "Every creature.")
    if isinstance(rule, r.Condition):
        _condition(block, words, rule)
    block.line("Grants", series(words.member("action", id) for id in rule.grants))
    if rule.forbids is not None:
        what = f"{series(map(spaced, rule.forbids), 'or')} actions" if rule.forbids else "any action"
        test = rule.forbids_when
        block.brief("Forbids", [stated(words, test, lead=f"{what} when ") if test else Item(sentence(what))])
    effects = [modifier(pack, each) for each in rule.modifiers]
    for trigger in rule.triggers:
        inner, when = _hearing(words, trigger)
        body = narrate(inner, trigger.body)
        items = (
            guarded(inner, f"when {when}, if ", trigger.when, body, joint=":")
            if trigger.when
            else [led(f"when {when}", body, ":")]
        )
        if trigger.when and len(items) > 1:
            items = [Item(f"When {when}:", guarded(inner, "if ", trigger.when, body))]
        effects.append(_noted(items[0], clean(trigger.summary)))
    for hook, steps in rule.hooks.items() if isinstance(rule, r.Condition) else ():
        effects.append(led(_HOOKS[hook], narrate(words, steps)))
    block.part("Effects", effects)


def _condition(block: Block, words: Wording, rule: r.Condition) -> None:
    def named(ids: list[str]) -> str:
        return series(words.member("condition", id) for id in ids)

    if rule.valued or rule.reapply == "replace":
        block.line("Gained again", _REAPPLY[rule.reapply])
    block.line("Counts once for each", series(map(spaced, rule.instances)))
    block.line("Includes", series(f"{named([id])}{f' {value}' * (value > 1)}" for id, value in rule.implies.items()))
    block.line("Also gives", named(rule.also_applies) and f"{named(rule.also_applies)}, which stays when this ends")
    block.line("Overrides", named(rule.overrides))
    block.line("Ends when", series((happening(words, id) for id in rule.ends_on), "or"))
    block.part("Records", parameters(words, rule.record.fields) if rule.record else [])


def _requirements(words: Wording, requirements: list[r.Requirement]) -> list[Item]:
    return [item for requirement in requirements for item in demanded(words, requirement.test)]


def _fact(words: Wording, id: str, value: x.Expression) -> Item:
    fact = x.Fact(value.type, id)
    if isinstance(value, x.Binary) and value.operator == "+" and id == "traits" and value.left == fact:
        return valued(words, "the action also has ", value.right)
    if value.type != ty.BOOL:
        return valued(words, f"{words.noun(fact)} {'are' if id == 'traits' else 'is'} ", value)
    if isinstance(value, x.Literal):
        return stated(words, fact, bool(value.value))
    return stated(words, value, lead=f"{words.clause(fact)} if ")


def _price(words: Wording, id: str, amount: x.Expression) -> str:
    path, amount, nothing = f"resources.{id}", bare(amount), x.Literal(ty.INT, 0)
    name = name_of(words.pack.rules[path])
    if isinstance(amount, x.Literal):
        return f"{words.noun(amount)} {words.rule(path, name if amount.value == 1 else plural(name))}"
    if isinstance(amount, x.Choice) and nothing in (amount.then, amount.otherwise):
        due = amount.otherwise == nothing
        price = _price(words, id, amount.then if due else amount.otherwise)
        return f"{price}, {'if' if due else 'unless'} {words.clause(amount.test)}"
    return f"{words.rule(path, plural(name))} equal to {words.part(amount)}"


def _trigger(words: Wording, reaction: r.Listener) -> Item:
    inner, when = _hearing(words, reaction)
    item = stated(inner, reaction.when, lead=f"{when}, and ") if reaction.when else Item(sentence(when))
    notes = [f"{inner.term(id)}: {inner.noun(value)}" for id, value in reaction.arguments.items()]
    notes = [f"Use it with {'; '.join(notes)}."] * bool(notes)
    notes += [f"The choice falls to {inner.noun(reaction.asks)}."] if reaction.asks else []
    if isinstance(reaction.default, x.Literal):
        notes += ["By default it is not taken."] * (not reaction.default.value)
    elif reaction.default:
        notes.append(f"By default it is taken only if {inner.clause(reaction.default)}.")
    note = " ".join([*notes, clean(reaction.summary)]).strip()
    if item.children and reaction.when and note:
        return Item(f"{capital(when)}:", [stated(inner, reaction.when, lead="only if "), Item(note)])
    return _noted(item, note)


def _is_plain_target(id: str, parameter: r.Parameter) -> bool:
    return (
        id == "target"
        and parameter.type == ty.CREATURE
        and not (parameter.choices or parameter.default or parameter.summary)
    )


def action(block: Block, pack: r.Pack, rule: r.Action) -> None:
    words = Wording(pack, "actor")
    costs = [_price(words, id, amount) for id, amount in rule.cost.items()]
    if len(costs) > 1 and not all(isinstance(amount, x.Literal) for amount in rule.cost.values()):
        block.part("Cost", [Item(sentence(cost)) for cost in costs])
    else:
        block.line("Cost", capital(series(costs)) or "Free")
    block.line("Traits", ", ".join(map(spaced, rule.traits)))
    if rule.needs_grant:
        block.line(
            "Granted by",
            series((words.rule(c.path) for c in rule.granted_by), "or") or "Nothing yet",
        )
    block.line("Allowed despite", "Any condition" if "all" in rule.despite else series(map(words.rule, rule.despite)))
    block.part("Trigger", [_trigger(words, reaction) for reaction in rule.reactions])
    chosen = {id: each for id, each in rule.parameters.items() if not _is_plain_target(id, each)}
    if rule.is_reaction:
        block.part(
            "Given", parameters(words, {id: each for id, each in chosen.items() if each.default or each.choices})
        )
    else:
        block.part("You choose", parameters(words, chosen))
    lets = [let for let in rule.lets if rule.facts.get(let.variable.name) != let.value]
    facts = [_fact(words, id, value) for id, value in rule.facts.items()]
    block.part("Where", facts + narrate(words, lets))
    block.part("Requirements", _requirements(words, rule.requires))
    for stage in rule.stages:
        stop = [*narrate(words, stage.otherwise), Item("The action ends.")]
        items = narrate(words, stage.body) + (guarded(words, "if ", stage.must, stop, False) if stage.must else [])
        block.part(capital(spaced(stage.id)), ([Item(clean(stage.summary))] if stage.summary else []) + items)
    if rule.check:
        block.part("Check", listed(words, rule.check))
    if contest := rule.contest:
        ties = (
            _TIES[contest.ties.id]
            if isinstance(contest.ties, x.Member)
            else sentence(f"on a tie: {words.noun(contest.ties)}")
        )
        sides = [f"You: {words.noun(contest.actor)}.", f"The target: {words.noun(contest.target)}.", ties]
        block.part("Contest", [Item(side) for side in sides])
    for outcome in rule.outcomes:
        block.part(
            capital(series(map(spaced, outcome.members), "or")),
            narrate(words, outcome.body) or [Item("Nothing happens.")],
        )
    block.part("Whatever the outcome" if rule.outcome_type else "Effect", narrate(words, rule.body))


def statistic(block: Block, pack: r.Pack, rule: r.Statistic) -> None:
    words = Wording(pack, "self", {"total": "the total"})
    block.part("Where", narrate(words, rule.lets))
    if rule.lets:
        block.part("Base", listed(words, rule.base))
    elif rule.base != x.Literal(ty.INT, 0):
        block.brief("Base", listed(words, rule.base))
    block.line(
        "Counts among", series(words.rule(f.path) for f in pack.all(r.Grouping, "families") if rule.id in f.members)
    )
    block.part("Modifiers", [modifier(pack, m, False) for m in rule.modifiers if m.owner is rule])
    block.part("Finally", listed(words, rule.final) if rule.final else [])
    block.line(
        "Modified by", ", ".join(dict.fromkeys(words.rule(m.owner.path) for m in rule.modifiers if m.owner is not rule))
    )


def modifier_type(block: Block, pack: r.Pack, rule: r.ModifierType) -> None:
    for label, how in (("Bonuses", rule.bonuses), ("Penalties", rule.penalties)):
        block.line(label, _STACKING[how.id] if isinstance(how, x.Member) else sentence(Wording(pack).noun(how)))


def resource(block: Block, pack: r.Pack, rule: r.Resource) -> None:
    words = Wording(pack, "self")
    block.line("Maximum", capital(words.noun(rule.maximum)))
    block.line("Starts at", words.noun(rule.start) if rule.start else "")
    block.line("Refills when", series((happening(words, id) for id in rule.refresh), "or"))
    payers = (
        words.member("resource", id) + (f" (if {words.clause(when)})" if when else "") for id, when in rule.payers
    )
    block.line("Paid with", ", then ".join(payers))


def routine(block: Block, pack: r.Pack, rule: r.Routine) -> None:
    words = Wording(pack)
    block.part("Given", parameters(words, rule.parameters))
    block.part("Requirements", _requirements(words, rule.requires))
    only = rule.body[0] if len(rule.body) == 1 else None
    if isinstance(only, s.Return) and only.value:
        if only.value.type == ty.BOOL and not isinstance(only.value, x.Literal):
            block.part("True when", [stated(words, only.value)])
        else:
            block.part("Result", listed(words, only.value))
    else:
        block.part("Result" if rule.section == "formulas" else "Steps", narrate(words, rule.body))


def event(block: Block, pack: r.Pack, rule: r.Event) -> None:
    words = Wording(pack)
    block.line(
        "Steps, in order", ", ".join(spaced(phase) for phase in rule.phases) * (rule.phases != ["main", "refresh"])
    )
    block.line(
        "Listeners may",
        series([*(f"change the {spaced(id)}" for id in rule.amendable), *["cancel it"] * rule.cancellable], "or"),
    )
    block.line("Heard by", ", ".join(dict.fromkeys(words.rule(listener.owner.path) for listener in rule.listeners)))
    block.part("Given", parameters(words, rule.parameters))


def question(block: Block, pack: r.Pack, rule: r.Question) -> None:
    words = Wording(pack)
    block.line("Decided by", f"The player of {words.noun(rule.asks)}" if rule.asks else "The referee")
    block.line("Answer", capital(f"one of {words.noun(rule.choices)}" if rule.choices else words.type(rule.returns)))
    block.line("By default", capital(words.noun(rule.default)))
    block.part("Given", parameters(words, rule.parameters))
