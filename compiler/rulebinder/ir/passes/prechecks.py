"""Gives each action a quick test of the requirements that none of its parameters can change.

Listing what a creature can do then passes over an action that is ruled out, without working out any way of taking it.
"""

from __future__ import annotations

from collections.abc import Iterator

from ...model import types as ty
from .. import expressions as ir
from .. import primitives as p
from .. import statements as st
from ..program import Function, Program
from ..shorthand import FACTS, GAME, joined, negated
from ..walk import inside
from .effects import Summaries, summary_of


def prechecks(program: Program, summaries: Summaries) -> Iterator[Function]:
    """Each is under its action's key with `.precheck` added, and is false if the action is sure to be refused."""
    for key, candidates in program.functions.items():
        if key.endswith(".candidates"):
            action = program.functions[key.rpartition(".")[0]]
            if passes := joined("and", map(negated, _refusals(action, summaries))):
                summary, actor = "False if no use of it can be legal.", action.parameters[1]
                yield Function(
                    f"{action.key}.precheck", candidates.span, summary, [actor], ty.BOOL, [st.Return((passes,))]
                )


def _refusals(action: Function, summaries: Summaries) -> Iterator[ir.Expression]:
    """The tests that refuse the action, and need only its actor and facts that it does not set."""
    known, own_facts = {GAME.variable, FACTS.variable, action.parameters[1].variable}, set[str]()
    for statement in action.body:
        match statement:
            case st.TrialEnds():
                return
            case st.SetFact():
                own_facts.add(statement.id)
            case st.Assign(values=(_, ir.Use(primitive=p.CHANGED) as copy)):
                own_facts.update(copy.names)
            case st.If(values=(test,), blocks=([*_, st.Return(values=(ir.Use(primitive=p.REFUSE),))],)):
                nodes = inside([test])
                used = {node.variable for node in nodes if isinstance(node, ir.Local)}
                used -= {node.variable for node in nodes if isinstance(node, ir.Each)}
                own = summary_of([st.Do((test,))])
                facts = own.facts.union(*(summaries[name].facts for name, passed in own.reaches.items() if passed))
                if used <= known and facts.isdisjoint(own_facts):
                    yield test
