"""Works out what each function can do and what it reads, itself or through everything that it calls."""

from __future__ import annotations

from dataclasses import dataclass, field

from ...model.builtins import Effect
from .. import expressions as ir
from .. import primitives as p
from .. import statements as st
from ..program import Program
from ..shorthand import FACTS
from ..walk import inside, statements_in


@dataclass(slots=True)
class Summary:
    """`reads` has slots of the game's state, and carried groups, whose own reads only the runtime can add up."""

    is_pure: bool = True
    """It changes nothing, rolls nothing and asks nothing."""
    may_roll: bool = False
    reads: set[str] = field(default_factory=set)
    facts: set[str] = field(default_factory=set)
    has_loops: bool = False
    invokes: list[str] = field(default_factory=list)
    """The functions that it calls by name."""
    reaches: dict[str, bool] = field(default_factory=dict)
    """Every function and group that it can call, and whether it passes its facts on."""


Summaries = dict[str, Summary]


def _passes_facts(value: ir.Expression) -> bool:
    return any(
        operand is FACTS
        or (type(operand) is ir.Use and operand.primitive is p.CHANGED and operand.operands[0] is FACTS)
        for operand in value.operands
    )


def summary_of(block: st.Block) -> Summary:
    """Of the block itself, and not of what it calls."""
    summary, values = Summary(), list[ir.Expression]()
    for statement in statements_in(block):
        values += statement.values
        if type(statement) in (st.For, st.Repeat):
            summary.has_loops = True
        elif type(statement) is st.Write:
            summary.is_pure = False
    for value in inside(values):
        if type(value) is ir.Read:
            summary.reads.add(value.slot)
        elif type(value) is ir.Fact:
            summary.facts.add(value.id)
        elif type(value) is ir.Invoke:
            summary.invokes.append(value.key)
            summary.reaches[value.key] = summary.reaches.get(value.key) or _passes_facts(value)
        elif type(value) is ir.Use:
            primitive = value.primitive
            summary.reads.update(primitive.reads)
            for key in primitive.runs:
                summary.reaches[key] = summary.reaches.get(key) or _passes_facts(value)
            if primitive.effect > Effect.READS:
                summary.is_pure, summary.may_roll = False, True
        elif type(value) in (ir.Roll, ir.Ask):
            summary.is_pure, summary.may_roll = False, summary.may_roll or type(value) is ir.Roll
        elif type(value) is ir.Each:
            summary.has_loops = True
    return summary


def summarise(program: Program, known: Summaries | None = None) -> Summaries:
    """Callees come before their callers. `known` has the summaries of a program that this one calls into.

    The part of an action that a trial runs is under the action's key with `.trial` added.
    """
    own: Summaries = {name: Summary(reaches=dict.fromkeys(keys, True)) for name, keys in program.groups.items()}
    for key, function in program.functions.items():
        own[key] = summary_of(function.body)
        for at, statement in enumerate(function.body):
            if type(statement) is st.TrialEnds:
                own[f"{key}.trial"] = summary_of(function.body[:at])
    summaries = {**(known or {}), **{key: own[key] for key in _callees_first(own)}}
    # Rules never call each other in a circle by name, but can through a group, so this goes on until nothing changes.
    while sum([_take_in_callees(program, key, summaries) for key in summaries if key in own]):
        pass
    return summaries


def _take_in_callees(program: Program, key: str, summaries: Summaries) -> bool:
    summary = summaries[key]
    before = (summary.is_pure, summary.may_roll, len(summary.reads), len(summary.facts))
    for name in summary.invokes:
        summary.is_pure &= summaries[name].is_pure
        summary.may_roll |= summaries[name].may_roll
    for name, passes_facts in summary.reaches.items():
        if name in program.carried:
            summary.reads.add(name)
        elif summary.is_pure or key.endswith(".trial"):
            summary.reads |= summaries[name].reads
        if passes_facts and summary.is_pure:
            summary.facts |= summaries[name].facts
    return before != (summary.is_pure, summary.may_roll, len(summary.reads), len(summary.facts))


def _callees_first(summaries: Summaries) -> list[str]:
    """On a stack of our own, which no chain of rules can overflow."""
    order: dict[str, None] = {}
    opened: set[str] = set()
    waiting = list(reversed(summaries))
    while waiting:
        if (key := waiting[-1]) in opened or key not in summaries:
            order.update({key: None} if key in summaries else {})
            waiting.pop()
        else:
            opened.add(key)
            waiting += (name for name in summaries[key].invokes if name not in opened)
    return list(order)
