"""Works out which functions must count their work, so that most need not.

Rules never call each other in a circle, but a few dozen that each call the next twice would still run for years. So a
function that can enter many rules spends some steps as it starts, and is a single rule to those that call it.
"""

from __future__ import annotations

from ..model import expressions as x
from ..model import rules as r
from ..model import steps as s
from ..model.builtins import Effect
from ..model.walk import walk

MANY = 2_000
_STEPS = 50
_CALLS_ANY_RULE = ("total", "capacity", "spend", "regain", "refill")


def parts_of(rule: r.Rule) -> list[object]:
    """What runs when a rule is called, short of other rules."""
    parts: list[object] = []
    if isinstance(rule, r.Callable):
        parts += [(each.default, each.choices) for each in rule.parameters.values()]
    if isinstance(rule, r.Routine | r.Action):
        parts += [rule.body, *(requirement.test for requirement in rule.requires)]
    if isinstance(rule, r.Event):
        parts += [(each.when, each.arguments) for each in rule.listeners]
        parts += [each.body for each in rule.listeners if not can_raise_events(each.body)]
    if isinstance(rule, r.Question):
        parts += [rule.asks, rule.choices, rule.default]
    if isinstance(rule, r.Statistic):
        parts += [rule.lets, rule.base, rule.final, *((each.when, each.amount, each.type) for each in rule.modifiers)]
    if isinstance(rule, r.Action):
        parts += [rule.facts, rule.lets, rule.cost, rule.check, *(outcome.body for outcome in rule.outcomes)]
        parts += [(stage.body, stage.must, stage.otherwise) for stage in rule.stages]
        parts += [(rule.contest.actor, rule.contest.target)] if rule.contest else []
    return parts


class Effort:
    def __init__(self, pack: r.Pack) -> None:
        self.pack = pack
        self.entered: dict[str, int] = {}

    def charge(self, path: str) -> int:
        """The steps that a rule spends as it starts."""
        waiting = [(path, self._callees(parts_of(self.pack.rules[path])))] if path not in self.entered else []
        while waiting:
            current, callees = waiting[-1]
            self.entered.setdefault(current, 1)
            if fresh := next((each for each in callees if each and each not in self.entered), None):
                waiting.append((fresh, self._callees(parts_of(self.pack.rules[fresh]))))
            else:
                self.entered[current] = 1 + sum(map(self._weight, callees))
                waiting.pop()
        return _STEPS if self.entered[path] >= MANY else 0

    def _weight(self, path: str | None) -> int:
        return MANY if path is None else 1 if self.entered[path] >= MANY else self.entered[path]

    @staticmethod
    def _callees(parts: list[object]) -> list[str | None]:
        """None stands for a rule that is chosen in play."""
        return [
            None if isinstance(node, x.BuiltinCall) else node.path
            for node in walk(parts)
            if isinstance(node, x.Call | x.ActionCall)
            or (isinstance(node, x.BuiltinCall) and node.builtin.name in _CALLS_ANY_RULE)
        ]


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
