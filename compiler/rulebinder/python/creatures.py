"""What makes a creature: the defaults of its fields, its resources, and the creatures of the catalog."""

from __future__ import annotations

from collections.abc import Iterator

from ..model import expressions as x
from ..model import rules as r
from . import naming
from .function import Function
from .module import Module


def _fill(module: Module, record: r.Record) -> str:
    function = Function(module, record.path, ("self", "given"))
    doc = naming.docstring(f"Sets the fields of a new {record.id}: those given, and then the defaults.")
    function.start(f"fill__{record.id}", [f"self: {record.id.title()}", "given: Mapping[str, Any]"], "None", doc)
    required = [naming.attribute(id) for id, field in record.fields.items() if field.default is None]
    function.line(f"self._fill(given, ({''.join(f'{naming.string(name)}, ' for name in required).rstrip()}))")
    function.pay_for([field.default for field in record.fields.values()])
    for id in record.fill_order:
        if default := record.fields[id].default:
            with function.block(f'if "{naming.attribute(id)}" not in given'):
                function.line(f"self.{naming.attribute(id)} = {function.code(default)}")
    return str(function)


def _amount(module: Module, resource: r.Resource, part: str, value: x.Expression) -> str:
    function = Function(module, resource.path, ("self",))
    doc = naming.rule_docstring(resource, f"{resource.path}.{part}")
    function.start(f"{resource.id}__{part}", ["self: Creature"], "int", doc)
    function.pay_for(value)
    function.line(f"return {function.code(value)}")
    return str(function)


def _payers(module: Module, resource: r.Resource) -> str:
    function = Function(module, resource.path, ("self",))
    doc = naming.rule_docstring(resource, f"{resource.path}.paid_with")
    function.start(f"{resource.id}__paid_with", ["self: Creature"], "Iterator[Resource]", doc)
    function.pay_for([when for _, when in resource.payers])
    for id, when in resource.payers:
        with function.block(f"if {function.code(when)}" if when else None):
            function.line(f"yield {naming.member('resource', id)}")
    return str(function)


def _entry(module: Module, entry: r.Entry) -> str:
    function = Function(module, entry.path)
    function.start(naming.function(entry.path)[1], [], "Mapping[str, object]", naming.rule_docstring(entry))
    fields = (f'    "{naming.attribute(id)}": {function.code(value)},' for id, value in entry.fields.items())
    function.pay_for(entry.fields)
    function.line("return {", *fields, "}")
    return str(function)


def creature_entries(pack: r.Pack) -> list[r.Entry]:
    return [entry for entry in pack.all(r.Entry) if entry.record == "creature"]


def creature_functions(module: Module) -> Iterator[str]:
    pack = module.pack
    yield from (_fill(module, pack.rule(r.Record, f"records.{id}")) for id in ("creature", "scene"))
    for resource in pack.all(r.Resource):
        yield _amount(module, resource, "max", resource.maximum)
        if resource.start:
            yield _amount(module, resource, "start", resource.start)
        if resource.payers:
            yield _payers(module, resource)
    yield from (_entry(module, entry) for entry in creature_entries(pack))
