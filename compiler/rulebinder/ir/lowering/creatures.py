"""What makes a creature or the scene: the defaults of its fields, and a creature's resources."""

from __future__ import annotations

from collections.abc import Iterator

from ...model import rules as r
from ...model import types as ty
from ...model.expressions import Variable
from .. import expressions as ir
from .. import primitives as p
from .. import statements as st
from ..program import Function, Parameter
from ..shorthand import NAMED_VALUES, compare, do, local, member, row, when
from .steps import Body


def fill(pack: r.Pack, record: r.Record) -> Function:
    body = Body(pack)
    thing, given = body.supply("self", ty.Type(record.id)), local(Variable("given", NAMED_VALUES))
    required = row(ir.Label(ty.TEXT, (), id) for id, field in record.fields.items() if field.default is None)
    block = [do(p.FILL, thing, given, required)]
    for id in record.fill_order:
        if default := record.fields[id].default:
            missing = compare(ir.Label(ty.TEXT, (), id), "not in", given)
            block += when(missing, [st.Write((thing, body.value(default)), slot=id)])
    summary = f"Sets the fields of a new {record.id}: those given, and then the defaults."
    parameters = [Parameter(thing.variable), Parameter(given.variable)]
    return Function(f"{record.path}.fill", record.span, summary, parameters, ty.NOTHING, block)


def resource_functions(pack: r.Pack, resource: r.Resource) -> Iterator[Function]:
    body = Body(pack, resource.path)
    parameters = [Parameter(body.supply("self", ty.CREATURE).variable)]

    def function(part: str, returns: ty.Type, block: st.Block) -> Function:
        return Function(f"{resource.path}.{part}", resource.span, resource.summary, parameters, returns, block)

    yield function("max", ty.INT, [st.Return((body.value(resource.maximum),))])
    if resource.start:
        yield function("start", ty.INT, [st.Return((body.value(resource.start),))])
    if resource.payers:
        block: st.Block = []
        for id, test in resource.payers:
            block += when(body.optional(test), [st.Yield((member("resource", id),))])
        yield function("paid_with", ty.Type("iterator", args=(ty.enum("resource"),)), block)
