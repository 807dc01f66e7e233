"""Statistics, each with just the modifiers that can reach it."""

from __future__ import annotations

from itertools import groupby

from ..model import expressions as x
from ..model import rules as r
from . import naming
from .carriers import each_instance, supplying_value
from .function import Function
from .module import Module
from .precedence import NOT

_SUPPLIED = ("self", "this", "value", "present", "base", "terms", "suppressions", "total")


def statistic(module: Module, rule: r.Statistic) -> str:
    function = Function(module, rule.path, _SUPPLIED)
    function.start(naming.function(rule.path)[1], ["self: Creature"], "int", naming.rule_docstring(rule), rule.path)
    function.line(function.probe(rule.span))
    function.steps(rule.lets)
    function.line(f"base = {function.code(rule.base)}", "terms: list[rt.Term] = []" if rule.modifiers else None)
    suppresses = any(modifier.suppresses for modifier in rule.modifiers)
    function.line("suppressions: list[rt.Suppression] = []" if suppresses else None)
    measured_at = len(function.lines)
    lasting = [modifier for modifier in rule.modifiers if not isinstance(modifier.owner, r.Condition)]
    passing = [modifier for modifier in rule.modifiers if isinstance(modifier.owner, r.Condition)]
    for modifiers, guard in ((lasting, None), (passing, "if present := self._present" if passing else None)):
        with function.block(guard):
            for owner, group in groupby(modifiers, key=lambda modifier: modifier.owner):
                function.rule = owner.path
                with each_instance(function, owner, "present"), supplying_value(function, owner):
                    for modifier in group:
                        _modifier(function, modifier)
    if "measured" in function.mentioned - {let.variable.name for let in rule.lets}:
        function.lines.insert(measured_at, f"    measured = {naming.member('statistic', rule.id)}")
    function.rule = rule.path
    total = f"rt.stacked(game, base, terms{', suppressions' * suppresses}) if terms or game._trace else base"
    total = total if rule.modifiers else "rt.stacked(game, base, ()) if game._trace else base"
    function.mentioned.discard("total")
    final = function.code(rule.final) if rule.final else None
    if final:
        function.line(f"{'total = ' * ('total' in function.mentioned)}{total}")
    function.line(f"return {final or total}")
    return str(function)


def _modifier(function: Function, modifier: r.Modifier) -> None:
    function.guarded = modifier.needs
    tests = [f"facts.{naming.attribute(fact)} is not None" for fact in modifier.needs]
    tests += [function.code(modifier.when, NOT if tests else 0)] if modifier.when else []
    with function.block(f"if {' and '.join(tests)}" if tests else None):
        function.line(function.probe(modifier.span, "this modifier"))
        if modifier.amount:
            stacking = _stacking(function, modifier.type)
            function.line(f'terms.append(("{modifier.path}", {stacking}, {function.code(modifier.amount)}))')
        for kind, bonus in modifier.suppresses:
            function.line(f'suppressions.append(("{modifier.path}", "{kind}", {bonus}))')
    function.guarded = []


def _fixed(kind: r.ModifierType) -> bool:
    return isinstance(kind.bonuses, x.Member) and isinstance(kind.penalties, x.Member)


def _spelled(function: Function, kind: r.ModifierType) -> str:
    text = f'rt.Stacking("{kind.id}", {function.code(kind.bonuses)}, {function.code(kind.penalties)})'
    if not _fixed(kind):
        return text
    function.module.constants[f"{kind.id.upper()}__STACKING"] = text
    return f"{kind.id.upper()}__STACKING"


def _stacking(function: Function, kind: x.Expression | None) -> str:
    """A constant, unless the modifier's type or that type's rule depends on the game."""
    if kind is None:
        return "rt.UNTYPED"
    if isinstance(kind, x.Member) and _fixed(rule := function.pack.rule(r.ModifierType, f"modifier_types.{kind.id}")):
        return _spelled(function, rule)
    return f"stacking__of(game, facts, {function.code(kind)})"


def stacking_lookup(module: Module) -> str:
    function = Function(module, "", ("kind",))
    function.start(
        "stacking__of", ["kind: ModifierType"], "rt.Stacking", naming.docstring("How one type of modifier stacks.")
    )
    for kind in module.pack.all(r.ModifierType):
        function.rule = kind.path
        with function.block(f"if kind is {naming.member('modifier_type', kind.id)}"):
            function.line(f"return {_spelled(function, kind)}")
    function.line("return rt.UNTYPED")
    return str(function)
