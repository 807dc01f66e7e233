"""What the stat block of each kind of active rule says: actions, conditions, statistics and routines."""

from __future__ import annotations

from itertools import takewhile

from ...model import expressions as x
from ...model import rules as r
from ...model import steps as s
from ...model import types as ty
from ..wording.effects import happening, hearing, modifier, modifiers, noted
from ..wording.narration import defined, narrate, upon
from ..wording.outlines import cases, demanded, listed, stated
from ..wording.patterns import junction
from ..wording.prose import Item, capital, clean, sentence, series, spaced
from ..wording.wording import Wording
from .actions import action
from .block import Block
from .parameters import parameters

__all__ = [
    "action",
    "carrier",
    "event",
    "modifier",
    "modifier_type",
    "parameters",
    "question",
    "resource",
    "routine",
    "statistic",
]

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
    effects = modifiers(pack, rule.modifiers)
    for trigger in rule.triggers:
        inner, when = hearing(words, trigger)
        effects.append(noted(upon(inner, f"when {when}", trigger.when, trigger.body, ":"), clean(trigger.summary)))
    for hook, steps in rule.hooks.items() if isinstance(rule, r.Condition) else ():
        effects.append(upon(words, _HOOKS[hook], None, steps))
    block.part("Effects", effects)


def _condition(block: Block, words: Wording, rule: r.Condition) -> None:
    def named(ids: list[str]) -> str:
        return series(words.member("condition", id) for id in ids)

    if rule.valued or rule.reapply == "replace":
        block.line("Gained again", _REAPPLY[rule.reapply])
    block.line("Counts once for each", series(map(spaced, rule.instances)))
    block.line("Includes", series(f"{named([id])}{f' {value}' * (value > 1)}" for id, value in rule.implies.items()))
    block.line("Also gives", named(rule.also_applies) and f"{named(rule.also_applies)}, which stays when this ends")
    recorded = [f"the {spaced(id)} that it records" for id in rule.overriding_fields]
    block.line("Overrides", series([*(named([id]) for id in rule.overrides), *recorded]))
    block.line("Ends when", series((happening(words, id) for id in rule.ends_on), "or"))
    block.part("Records", parameters(words, rule.record.fields) if rule.record else [])


def statistic(block: Block, pack: r.Pack, rule: r.Statistic) -> None:
    words = Wording(pack, "self", {"total": "the total"})
    uses = [
        rule.base,
        rule.final,
        [[each.amount, each.when] for each in rule.modifiers if each.owner.path == rule.path],
    ]
    block.part("Where", defined(words, rule.lets, uses))
    if rule.lets:
        block.part("Base", listed(words, rule.base))
    elif rule.base != x.Literal(ty.INT, 0):
        block.brief("Base", listed(words, rule.base))
    block.line("Counts among", series(map(words.rule, words.glossary.families.get(rule.id, ()))))
    block.part("Modifiers", [modifier(pack, m, False) for m in rule.modifiers if m.owner.path == rule.path])
    block.part("Finally", listed(words, rule.final) if rule.final else [])
    block.line(
        "Modified by",
        ", ".join(dict.fromkeys(words.rule(m.owner.path) for m in rule.modifiers if m.owner.path != rule.path)),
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
    block.part("Requirements", demanded(words, [requirement.test for requirement in rule.requires]))
    lets = list(takewhile(lambda step: isinstance(step, s.Let), rule.body)) if rule.section == "formulas" else []
    value = _as_value(rule.body[len(lets) :]) if rule.section == "formulas" or len(rule.body) == 1 else None
    if not value:
        block.part("Result" if rule.section == "formulas" else "Steps", narrate(words, rule.body))
        return
    block.part("Where", defined(words, [let for let in lets if isinstance(let, s.Let)], value))
    if value.type != ty.BOOL or isinstance(value, x.Literal):
        block.part("Result", listed(words, value))
    elif isinstance(value, x.Choice) and not (junction(value)[0] and not isinstance(value.otherwise, x.Choice)):
        block.part("True when", cases(words, value))
    else:
        block.part("True when", [stated(words, value)])


def _as_value(steps: list[s.Step]) -> x.Expression | None:
    """Steps that only pick what to return, as one chain of choices."""
    match steps:
        case [s.Return(value=value)]:
            return value
        case [s.If() as step, *rest] if not (step.otherwise and rest):
            value = _as_value(step.otherwise or rest)
            for branch in reversed(step.branches):
                then, spans = _as_value(branch.body), (branch.span, branch.span)
                value = value and then and x.Choice(_either(then, value), branch.test, then, value, spans)
            return value
    return None


def _either(one: x.Expression, other: x.Expression) -> ty.Type:
    return one.type if one.type == other.type else ty.optional(other.type if one.type == ty.NONE else one.type)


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
