"""Estimates how much work each piece of a rule is, so that the limit on steps bounds time on any machine.

Work is counted in operations, about one for each node of an expression. A loop spends steps on each pass, in proportion
to its body. A function that is much work spends steps as it starts, and is then a single operation to its callers. All
other code counts nothing as it runs, since whatever calls it has paid for it.
"""

from __future__ import annotations

from ..model import expressions as x
from ..model import rules as r
from ..model import steps as s
from ..model import types as ty
from ..model.builtins import Effect
from ..model.walk import children, walk

_STEP = 100
"""Operations in a step."""
_MUCH = 1_000
_SLOW_VALUES = {"number": 30, "dice": 40, "list": 10, "set": 10, "map": 10}
"""What it costs to make a value of each of these kinds."""
_CALL, _RUNTIME_CALL = 3, 50
_CALLS_ANY_RULE = ("total", "capacity", "spend", "regain", "refill", "can", "can_afford", "cost_of")
_SELDOM = 4
"""Most modifiers and listeners find that they do not apply, so only this fraction of each is counted."""


class Effort:
    def __init__(self, pack: r.Pack) -> None:
        self.pack = pack
        self.of_rule: dict[str, int] = {}

    def on_entry(self, *parts: object) -> int:
        """The steps that a function made of these parts spends as it starts."""
        return self._steps(self._cost_with_callees(parts))

    def on_entering(self, rule: r.Rule) -> int:
        self._measure([rule.path])
        return self._steps(self.of_rule[rule.path])

    def each_pass(self, *parts: object) -> int:
        return 1 + self._cost_with_callees(parts) // _STEP

    @staticmethod
    def _steps(cost: int) -> int:
        return cost // _STEP if cost >= _MUCH else 0

    def _cost_with_callees(self, parts: object) -> int:
        self._measure(_callees(parts))
        return self._cost(parts)

    def _measure(self, paths: list[str]) -> None:
        """Callees first, on a stack of our own, which no chain of rules can overflow."""
        waiting, opened = list(paths), set[str]()
        while waiting:
            if (path := waiting[-1]) in self.of_rule:
                waiting.pop()
                continue
            always, seldom = _parts_of(self.pack.rules[path])
            if path in opened:
                self.of_rule[path] = self._cost(always) + len(seldom) + self._cost(seldom) // _SELDOM
            else:
                opened.add(path)
                waiting += (callee for callee in _callees((always, seldom)) if callee not in opened)

    def _cost(self, node: object) -> int:
        match node:
            case None | x.Steps():
                return 0
            case list() | tuple():
                return sum(map(self._cost, node))
            case dict():
                return sum(map(self._cost, node.values()))
            case s.If():
                bodies = (node.otherwise, *(branch.body for branch in node.branches))
                return self._cost([branch.test for branch in node.branches]) + max(map(self._cost, bodies))
            case x.Choice():
                return self._cost(node.test) + max(self._cost(node.then), self._cost(node.otherwise))
            case s.For():
                return _CALL + self._cost(node.source)
            case x.Comprehension():
                return _CALL + self._cost(node.clauses[0].source)
            case s.Repeat():
                return 1
        return self._own_cost(node) + sum(map(self._cost, children(node)))

    def _own_cost(self, node: object) -> int:
        match node:
            case x.Call() | x.ActionCall():
                cost = self.of_rule.get(node.path, _MUCH)
                return _CALL + (cost if cost < _MUCH else 0) + _RUNTIME_CALL * bool(node.facts)
            case x.BuiltinCall() if node.builtin.name in _CALLS_ANY_RULE:
                return _MUCH // _SELDOM
            case x.BuiltinCall() | x.ConditionCall() | x.StepsCall() if can_raise_events(node):
                return _RUNTIME_CALL
            case x.Construct() if node.type.kind == "record":
                return _CALL * (2 + len(self.pack.rule(r.Record, f"records.{node.type.name}").fields))
            case x.BuiltinCall() | x.Binary() | x.Convert() | x.Unary():
                return _SLOW_VALUES.get(node.type.kind, 1)
            case x.Compare():
                return _SLOW_VALUES.get(node.operands[-1].type.kind, 1)
            case s.Assign() if not isinstance(node.place, x.Local):
                return 10 if node.place.type == ty.INT else _RUNTIME_CALL
        return 1


def _parts_of(rule: r.Rule) -> tuple[list[object], list[object]]:
    """What runs whenever a rule is called, and what runs only for a creature that has some other rule."""
    always: list[object] = []
    seldom: list[object] = []
    if isinstance(rule, r.Callable):
        always += [(each.default, each.choices) for each in rule.parameters.values()]
    if isinstance(rule, r.Routine | r.Action):
        always += [rule.body, *(requirement.test for requirement in rule.requires)]
    if isinstance(rule, r.Event):
        seldom += [(each.when, each.arguments, each.body) for each in rule.listeners]
    if isinstance(rule, r.Question):
        always += [rule.asks, rule.choices, rule.default]
    if isinstance(rule, r.Statistic):
        always += [rule.lets, rule.base, rule.final]
        seldom += [(each.when, each.amount, each.type) for each in rule.modifiers]
    if isinstance(rule, r.Action):
        always += [rule.facts, rule.lets, rule.cost]
        seldom += [rule.check, *(outcome.body for outcome in rule.outcomes)]
        seldom += [(stage.body, stage.must, stage.otherwise) for stage in rule.stages]
        seldom += [(rule.contest.actor, rule.contest.target)] if rule.contest else []
    return always, seldom


def _callees(parts: object) -> list[str]:
    return [node.path for node in walk(parts) if isinstance(node, x.Call | x.ActionCall)]


def can_raise_events(*parts: object) -> bool:
    for node in walk(parts):
        if isinstance(node, x.ActionCall | x.StepsCall):
            return True
        if isinstance(node, s.Assign) and any(
            isinstance(part, x.Field) and part.owner.type.kind == "application" for part in walk(node.place)
        ):
            return True
        if isinstance(node, x.Call) and node.path.startswith(("procedures.", "events.")):
            return True
        if isinstance(node, x.ConditionCall) and node.verb not in ("has", "value"):
            return True
        if isinstance(node, x.BuiltinCall) and node.builtin.effect == Effect.CHANGES:
            return True
    return False
