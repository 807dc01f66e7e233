"""Lists, sets, maps and records written out, and comprehensions."""

from __future__ import annotations

from ...diagnostics import Span, listed
from ...model import expressions as x
from ...model import rules as r
from ...model import types as ty
from ...model.builtins import Effect
from ..reading.nodes import Scalar
from ..syntax import tree as t
from .loops import bind_loop
from .operators import unify
from .ranges import has_range, is_range_as_key, spread
from .scope import Scope, infer

_UNTYPED = "say what it holds, as in `let names as list of text = []`"
Written = list[tuple[str, Span, t.Syntax]]
"""Field or argument names, with where each stands and its value."""


def record_fields(scope: Scope, record: r.Record, written: Written, whole: Span | None) -> x.Arguments:
    """The values of a record's fields. With `whole`, those that have no default must all be there."""
    values: x.Arguments = {}
    scope.rule.uses.add(record.path)
    places: dict[str, Span] = {}
    for name, span, node in written:
        name = scope.unit.current(name, span, record.fields, record.path)
        # An overlay's value under a former id replaces the one that a base gives under the new id.
        if name in values and places[name].source.pack == span.source.pack:
            scope.unit.report.error("duplicate", f"`{name}` is given twice", span)
        elif name in record.fields:
            values[name], places[name] = scope.expect(node, record.fields[name].type), span
        else:
            scope.unit.unknown(f"field of {record.id} called", name, span, record.fields)
            whole = None
    if whole:
        if missing := [name for name, field in record.fields.items() if name not in values and field.default is None]:
            scope.unit.report.error("missing-field", f"this {record.id} needs {listed(missing)}", whole)
        scope.part.calls += [(f"{record.path}.fields.{name}", whole) for name in record.fields if name not in values]
    return values


def _goal(expected: ty.Type | None, *kinds: str) -> ty.Type | None:
    return expected.present if expected and expected.present.kind in (*kinds, "error") else None


def _shaped(scope: Scope, node: t.Syntax, kind: str, item: ty.Type) -> ty.Type:
    if kind == "set" and not ty.is_key(item):
        return scope.error(
            "type-mismatch", f"values of {item} have no order, which a set needs", node, "use a list"
        ).type
    return ty.ERROR if item.broken else ty.Type(kind, args=(item,))


def _is_plain_value(scope: Scope, name: str) -> bool:
    return any(not isinstance(each, x.Group) for each in scope.unit.values.get(name, ()))


@infer.register
def _collection(node: t.Collection, scope: Scope, expected: ty.Type | None) -> x.Expression:
    if expected and expected.present in (ty.SQUARE, ty.POINT) and len(node.items) == 2:
        record = scope.unit.pack.rule(r.Record, f"records.{expected.present}")
        written = [(name, scope.at(item), item) for name, item in zip("xy", node.items, strict=True)]
        return x.Construct(expected.present, record_fields(scope, record, written, None))
    goal = _goal(expected, "list", "set")
    if goal == ty.ERROR:
        return x.INVALID
    if goal is None and has_range(scope, node.items):
        goal = ty.set_of(ty.INT) if node.braces else ty.list_of(ty.INT)
    if goal is None:
        if not node.items:
            return scope.error("unknown-type", "an empty list has no type here", node, _UNTYPED)
        kind, items = unify(scope, [(scope, item) for item in node.items], None)
        return x.Collection(_shaped(scope, node, "set" if node.braces else "list", kind), items)
    items = []
    for position, item in enumerate(node.items):
        numbers = spread(scope, node.items, position, "item") if goal.item.present in (ty.INT, ty.NUMBER) else None
        if numbers is not None:
            items += [scope.fit(x.Literal(ty.INT, number), goal.item, item) for number in numbers]
            continue
        name = item.id if isinstance(item, t.Name) else scope.written(item)
        if name in scope.unit.renamed and name not in scope.names and not _is_plain_value(scope, name):
            name = scope.unit.current_id(name, scope.at(item), "damage_groups", "families")
        groups = [each for each in scope.unit.values.get(name, ()) if isinstance(each, x.Group)]
        group = next((each for each in groups if each.type.item.enum == goal.item.enum), None)
        if group and name not in scope.names:
            if not scope.unit.report.expansion.add(len(group.members), scope.at(item)):
                return x.INVALID
            scope.rule.uses.add(group.path)
            scope.noted(item, group)
            items += [scope.fit(x.Member(ty.enum(goal.item.enum or ""), id), goal.item, item) for id in group.members]
        else:
            items.append(scope.expect(item, goal.item))
    return x.Collection(goal, items)


@infer.register
def _pairs(node: t.Pairs, scope: Scope, expected: ty.Type | None) -> x.Expression:
    goal = _goal(expected, "map", "record", "set", "list")
    if goal == ty.ERROR:
        return x.INVALID
    if goal and goal.kind in ("set", "list"):
        if not node.pairs:
            return x.Collection(goal, [])
        goal = goal.item if goal.item.kind == "record" else None
    if goal and (record := scope.unit.pack.record_of(goal)):
        written = [(scope.written(key), scope.at(key), value) for key, value in node.pairs]
        return x.Construct(goal, record_fields(scope, record, written, None if node.damaged else scope.at(node)))
    if not (goal and goal.item == ty.TEXT) and [key for key, _ in node.pairs if is_range_as_key(scope, key)]:
        return x.INVALID
    if goal:
        keys = [scope.expect(key, goal.item) for key, _ in node.pairs]
        values = [scope.expect(value, goal.args[1]) for _, value in node.pairs]
    elif expected and isinstance(scope.scalar, Scalar) and not scope.scalar.text:
        hint = "if it is one expression with a colon in it, put it in quotes"
        return scope.error("type-mismatch", f"expected {expected}, but this is a mapping", node, hint)
    elif not node.pairs:
        return scope.error("unknown-type", "an empty map has no type here", node, _UNTYPED)
    else:
        key_type, keys = unify(scope, [(scope, key) for key, _ in node.pairs], None)
        value_type, values = unify(scope, [(scope, value) for _, value in node.pairs], None)
        goal = ty.map_of(key_type, value_type) if _shaped(scope, node, "set", key_type).args else ty.ERROR
    first: dict[object, int] = {}
    for position, key in enumerate(keys):
        same = key.id if isinstance(key, x.Member) else key.value if isinstance(key, x.Literal) else (position,)
        if first.setdefault(same, position) != position:
            scope.error("duplicate", "this key is given twice", node.pairs[position][0])
    return x.Pairs(goal, list(zip(keys, values, strict=True)))


@infer.register
def _generator(node: t.Generator, scope: Scope, expected: ty.Type | None) -> x.Expression:
    scope.does(Effect.READS, node)
    inner, clauses = scope.child(), []
    for clause in node.clauses:
        variable, source = bind_loop(inner, clause)
        test = inner.expect(clause.test, ty.BOOL) if clause.test else None
        inner = inner.child(test)
        clauses.append(x.Clause(variable, source, test))
    order = [inner.value(key) for key in node.order]
    for key, written in zip(order, node.order, strict=True):
        if not ty.is_key(key.type) and key.type != ty.BOOL:
            inner.error("type-mismatch", f"values of {key.type} have no order", written)
    if node.key:
        goal = _goal(expected, "map")
        key = inner.expect(node.key, goal.item) if goal and goal.args else inner.value(node.key)
        item = inner.expect(node.item, goal.args[1]) if goal and goal.args else inner.check(node.item)
        keys = _shaped(scope, node.key, "set", key.type)
        return x.Comprehension(ty.map_of(key.type, item.type) if keys.args else keys, item, clauses, order, key)
    goal = _goal(expected, "list", "set")
    if goal and goal.args:
        return x.Comprehension(goal, inner.expect(node.item, goal.item), clauses, order, None)
    item = inner.check(node.item, goal)
    return x.Comprehension(
        _shaped(scope, node, "set" if node.braces else "list", item.type), item, clauses, order, None
    )
