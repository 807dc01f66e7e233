"""Tries out what a package works out as it is imported: tables, catalog values, options and facts."""

from __future__ import annotations

from .diagnostics import Report
from .ir.variants import Lowered
from .model import expressions as x
from .model import rules as r
from .model import types as ty
from .model.walk import walk

_FEW_RECORDS = 20


def _can_fail(node: object) -> bool:
    if isinstance(node, x.Binary) and node.operator in ("/", "//", "%"):
        return not isinstance(node.right, x.Literal)
    if isinstance(node, x.Binary):
        return node.operator == "*" or (node.operator in ("+", "-") and node.type != ty.INT and not _is_flat(node))
    if isinstance(node, x.DiceLiteral):
        return not isinstance(node.count, x.Literal)
    return isinstance(node, x.BuiltinCall | x.Lookup | x.Known)


def _is_flat(node: x.Binary) -> bool:
    return isinstance(node.right, x.Convert) and isinstance(node.right.value, x.Literal)


def _is_plainly_sound(pack: r.Pack) -> bool:
    """As nearly every pack is, which saves generating any code."""
    values: list[object] = []
    defaults: list[object] = []
    for rule in pack.rules.values():
        if isinstance(rule, r.Table):
            values += rule.rows
        elif isinstance(rule, r.Setting):
            values.append(rule.value)
        elif isinstance(rule, r.Entry) and rule.record != "creature":
            values.append(rule.fields)
        elif isinstance(rule, r.Record) and rule.id != "creature":
            defaults += (field.default for field in rule.fields.values())
    # Defaults that make records, whose defaults make records, can multiply.
    made = sum(isinstance(node, x.Construct) for node in walk(defaults))
    return made <= _FEW_RECORDS and not any(map(_can_fail, walk(values, defaults)))


def check_constants(pack: r.Pack, report: Report) -> None:
    """For a pack with no other error. The first that fails is reported, since later ones may rest on it."""
    if _is_plainly_sound(pack):
        return
    from .running.trial_import import first_failure  # Checking has no other need of the generator.

    if failure := first_failure(Lowered(pack)):
        rule, code, reason = failure
        report.error(code, f"`{rule.id}` cannot be worked out: {reason}", rule.span)
