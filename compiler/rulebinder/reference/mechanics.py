"""What the stat block of each kind of active rule says: actions, conditions, statistics and routines."""

from __future__ import annotations

from ..model import expressions as x
from ..model import rules as r
from ..model import steps as s
from ..model import types as ty
from .blocks import Block
from .narration import led, narrate
from .phrases import fill
from .prose import YOU, Item, capital, clean, name_of, sentence, series, spaced
from .wording import Wording

_TIES = {"win": "You win ties.", "lose": "The target wins ties.", "reroll": "Ties are rolled again."}
_REAPPLY = {"highest": "The highest value counts.", "add": "The values add up.", "replace": "The new replaces the old."}
_HOOKS = {"on_gain": "On gaining it", "on_change": "When its value changes", "on_loss": "On losing it"}
_STACKING = {
    "best": "Only the highest counts.",
    "worst": "Only the lowest counts.",
    "sum": "They all add up.",
    "sum_by_source": "They add up, but each source counts once.",
    "ignored": "They do not count.",
}


def parameters(words: Wording, listed: r.Parameters) -> list[Item]:
    items = []
    for id, parameter in listed.items():
        default = parameter.default if parameter.default and parameter.default.type != ty.NONE else None
        notes = [words.type(parameter.type)]
        notes += [f"one of {words.noun(parameter.choices)}"] if parameter.choices else []
        notes += [f"by default {words.noun(default)}"] if default else []
        notes += [f"reset when {happening(words, event)}" for event in parameter.reset]
        items.append(
            Item(
                f"{capital(spaced(id))} ({'; '.join(notes)}){': ' * bool(parameter.summary)}{clean(parameter.summary)}"
            )
        )
    return items


def happening(words: Wording, id: str, about: str = "") -> str:
    """An event as a clause, told to the creature that hears it."""
    event = words.pack.rule(r.Event, f"events.{id}")
    subject = next(iter(event.parameters))
    about = about or subject
    names = {name: f"the {spaced(name)}" for name in event.parameters}
    names[subject] = "another creature" if about == "others" else "a creature"
    names |= {about: YOU} if about in event.parameters else {}
    phrase = clean(event.phrase) or f"{spaced(event.id)} happens to {{{subject}}}"
    aimed = (
        f" with you as the {spaced(about)}"
        if about in event.parameters and about != subject and f"{{{about}}}" not in phrase
        else ""
    )
    return fill(phrase, names, None if event.built_in else event.path) + aimed


def _hearing(words: Wording, listener: r.Listener) -> tuple[Wording, str]:
    event = words.pack.rule(r.Event, f"events.{listener.event}")
    renamed = {f"event.{next(iter(event.parameters))}": "that creature", f"event.{listener.about}": YOU}
    inner = Wording(words.pack, words.you, renamed)
    phase = f" ({spaced(listener.phase)} step)" * (listener.phase != "main")
    test = f", if {inner.clause(listener.when)}" if listener.when else ""
    return inner, f"{happening(words, listener.event, listener.about)}{phase}{test}"


def modifier(pack: r.Pack, rule: r.Modifier, with_targets: bool = True) -> str:
    words, effects = Wording(pack, "self"), []
    targets = f" to {series(map(words.rule, rule.targets))}" * with_targets
    if amount := rule.amount:
        named = isinstance(rule.type, x.Member)
        kind = f"{words.noun(rule.type)} " if rule.type and named else "untyped " * (rule.type is None)
        varying = f", of {words.noun(rule.type)}" if rule.type and not named else ""
        if isinstance(amount, x.Literal) and isinstance(amount.value, int):
            effects.append(f"{amount.value:+} {kind}{'bonus' if amount.value >= 0 else 'penalty'}{targets}{varying}")
        else:
            size = amount.operand if isinstance(amount, x.Unary) else amount
            sense = "penalty" if size is not amount else "bonus" if isinstance(size, x.Local) else "modifier"
            effects.append(f"{kind}{sense}{targets} equal to {words.part(size)}{varying}")
    for bonus in (True, False):
        if kinds := [words.member("modifier_type", id) for id, side in rule.suppresses if side == bonus]:
            effects.append(f"{series(kinds)} {'bonuses' if bonus else 'penalties'}{targets} do not count")
    return "; ".join(effects) + (f", when {words.clause(rule.when)}" if rule.when else "")


def _noted(text: str, summary: str) -> Item:
    return Item(f"{sentence(text)} {clean(summary)}".rstrip())


def carrier(block: Block, pack: r.Pack, rule: r.Carrier) -> None:
    words = Wording(pack, "self")
    if isinstance(rule, r.Feature) and rule.everyone:
        block.line("Who has it", "Every creature.")
    if isinstance(rule, r.Condition):
        _condition(block, words, rule)
    block.line("Grants", series(words.member("action", id) for id in rule.grants))
    if rule.forbids is not None:
        what = f"{series(map(spaced, rule.forbids), 'or')} actions" if rule.forbids else "any action"
        block.line(
            "Forbids", sentence(what + (f" when {words.clause(rule.forbids_when)}" if rule.forbids_when else ""))
        )
    effects = [_noted(modifier(pack, each), each.summary) for each in rule.modifiers]
    for trigger in rule.triggers:
        inner, when = _hearing(words, trigger)
        effects.append(led(f"when {when}", narrate(inner, trigger.body), ":"))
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


def _requirements(words: Wording, listed: list[r.Requirement]) -> list[Item]:
    return [Item(sentence(words.clause(requirement.test))) for requirement in listed]


def _fact(words: Wording, id: str, value: x.Expression) -> str:
    fact = x.Fact(value.type, id)
    if isinstance(value, x.Binary) and value.operator == "+" and id == "traits" and value.left == fact:
        return f"the action also has {words.noun(value.right)}"
    if value.type == ty.BOOL:
        return f"{words.clause(fact)} when {words.clause(value)}"
    return f"{words.noun(fact)} is {words.noun(value)}"


def action(block: Block, pack: r.Pack, rule: r.Action) -> None:
    words = Wording(pack, "actor")
    costs = []
    for id, amount in rule.cost.items():
        name = name_of(pack.rules[f"resources.{id}"])
        one = isinstance(amount, x.Literal) and amount.value == 1
        costs.append(
            f"{words.tight(amount)} {words.rule(f'resources.{id}', name + 's' * (not one and not name.endswith('s')))}"
        )
    block.line("Cost", series(costs) or "Free")
    block.line("Traits", ", ".join(map(spaced, rule.traits)))
    if rule.needs_grant:
        block.line(
            "Granted by",
            series((words.rule(c.path) for c in rule.granted_by), "or") or "Nothing yet",
        )
    block.line("Allowed despite", "Any condition" if "all" in rule.despite else series(map(words.rule, rule.despite)))
    triggers = []
    for reaction in rule.reactions:
        inner, when = _hearing(words, reaction)
        default = f"; by default taken only if {inner.clause(reaction.default)}" if reaction.default else ""
        triggers.append(
            Item(
                sentence(
                    f"{when}{inner.details(reaction.arguments, '')}{default.replace('taken only if never', 'not taken')}"
                )
            )
        )
    block.part("Trigger", triggers)
    block.part("You choose", [] if rule.is_reaction else parameters(words, rule.parameters))
    facts = [Item(sentence(_fact(words, id, value))) for id, value in rule.facts.items()]
    block.part("Where", facts + narrate(words, rule.lets))
    block.part("Requirements", _requirements(words, rule.requires))
    for stage in rule.stages:
        stop = [*narrate(words, stage.otherwise), Item("The action ends.")]
        items = narrate(words, stage.body) + (
            [led(f"if {words.clause(stage.must, False)}", stop)] if stage.must else []
        )
        block.part(capital(spaced(stage.id)), ([Item(clean(stage.summary))] if stage.summary else []) + items)
    if rule.check:
        block.part("Check", [Item(sentence(words.noun(rule.check).removeprefix("the result when ")))])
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
    block.part("Then" if rule.outcome_type else "Effect", narrate(words, rule.body))


def statistic(block: Block, pack: r.Pack, rule: r.Statistic) -> None:
    words = Wording(pack, "self", {"total": "the total"})
    block.part("Where", narrate(words, rule.lets))
    block.line("Base", sentence(words.noun(rule.base)))
    block.line("Finally", sentence(words.noun(rule.final)) if rule.final else "")
    block.line(
        "Counts among", series(words.rule(f.path) for f in pack.all(r.Grouping, "families") if rule.id in f.members)
    )
    block.part("Modifiers", [_noted(modifier(pack, m, False), m.summary) for m in rule.modifiers if m.owner is rule])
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
        holds = only.value.type == ty.BOOL and not isinstance(only.value, x.Literal)
        block.part(
            "True when" if holds else "Result", [Item(sentence((words.clause if holds else words.noun)(only.value)))]
        )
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
