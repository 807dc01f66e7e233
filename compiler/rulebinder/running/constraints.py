"""Tries the constraints of records on the catalog's entries, and on the records inside them."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from types import ModuleType
from typing import Any

from .. import runtime as rt
from ..checking.unit import Unit
from ..model import rules as r
from ..python import naming
from ..python.constraints import constraint_module
from ..runtime.commands import Transaction
from .loading import Code, compiled_code, loaded


def check_entries(
    unit: Unit, code: Code, entries: list[r.Entry], applies: Callable[[r.Entry, r.Constraint], bool]
) -> None:
    """`code` is the pack's own."""
    pack = unit.pack
    constraints = [constraint for record in pack.all(r.Record) for constraint in record.constraints]
    with loaded(code | compiled_code({"constraints.py": constraint_module(pack, constraints)})) as package:
        tests: dict[type, list[tuple[r.Constraint, Callable[..., bool]]]] = {}
        for number, constraint in enumerate(constraints):
            record = pack.rules[constraint.record].id
            kind = package.Creature if record == "creature" else getattr(package, naming.class_name(record))
            tests.setdefault(kind, []).append((constraint, getattr(package.constraints, f"holds_{number}")))
        named = {id(_value(package, entry)) for entry in pack.all(r.Entry) if entry.record != "creature"}
        for entry in entries:
            game = package.Game(seed=0)
            broken: dict[str, list[r.Constraint]] = {}
            try:
                with Transaction(game):
                    made = _value(package, entry) if entry.record != "creature" else _created(package, game, entry)
                    for field, value in _with_parts(entry, rt.within_extent(made), named):
                        for constraint, holds in tests.get(type(value), ()):
                            if applies(entry, constraint) and not holds(game, package.data.NO_FACTS, value):
                                broken.setdefault(field, []).append(constraint)
            except (rt.RulesError, ZeroDivisionError) as error:
                code_word = "too-large" if isinstance(error, rt.LimitExceeded) else "wrong-value"
                reason = str(error) if isinstance(error, rt.RulesError) else "division by zero"
                unit.report.error(code_word, f"the constraints cannot be tried on `{entry.id}`: {reason}", entry.span)
                if code_word == "too-large":
                    return
            for field, failed in broken.items():
                _report(unit, entry, field, list(dict.fromkeys(failed)))


def _value(package: ModuleType, entry: r.Entry) -> object:
    return getattr(package.data, naming.constant(entry.path))


def _created(package: ModuleType, game: Any, entry: r.Entry) -> object:
    fields = getattr(package.creatures, naming.function(entry.path)[1])(game, package.data.NO_FACTS)
    return game._create(entry.id, fields)


def _with_parts(entry: r.Entry, value: object, named: set[int]) -> Iterator[tuple[str, object]]:
    """The entry's value, and each record written in it with the field that holds it.

    `named` has the other entries, which answer for themselves.
    """
    yield "", value
    for field in entry.fields:
        parts = [rt.within_extent(getattr(value, naming.attribute(field)))]
        for part in parts:
            if isinstance(part, tuple | Mapping):
                parts += part.values() if isinstance(part, Mapping) else part
            elif isinstance(part, rt.Record) and id(part) not in named:
                parts += (getattr(part, name) for name in part.__slots__)
                yield field, part


def _report(unit: Unit, entry: r.Entry, field: str, failed: list[r.Constraint]) -> None:
    record = unit.pack.rules[failed[0].record].id.replace("_", " ")
    where = f"the {record} in `{entry.id}.{field}`" if field else f"`{entry.id}`"
    span = unit.nodes[entry.path].keys[field].span if field else entry.span
    notes = tuple(("the constraint", constraint.span) for constraint in failed)
    unit.report.error("constraint", f"{where}: {' '.join(each.message for each in failed)}", span, None, notes)
