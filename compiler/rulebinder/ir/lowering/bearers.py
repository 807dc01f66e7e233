"""What the parts of a condition can see of it: `this`, the application, and `value`."""

from __future__ import annotations

from collections.abc import Callable

from ...model import rules as r
from ...model import types as ty
from .. import primitives as p
from .. import statements as st
from ..shorthand import let, member, use
from .calls import value_of
from .steps import Body


def has_fields(carrier: r.Rule) -> bool:
    return isinstance(carrier, r.Condition) and carrier.record is not None


def application_type(carrier: r.Rule) -> ty.Type:
    return ty.Type("application", carrier.id) if has_fields(carrier) else ty.NONE


def with_value(body: Body, carrier: r.Rule, lower: Callable[[], st.Block]) -> st.Block:
    """What `lower` gives, with `value` defined ahead of it if it turns out to be read."""
    value = body.supply("value", ty.INT)
    block = lower()
    if "value" not in body.mentioned:
        return block
    if has_fields(carrier):
        return [let(value.variable, use(p.INSTANCE_VALUE, ty.INT, body.given("this"))), *block]
    return [let(value.variable, value_of(body.given("self"), member("condition", carrier.id))), *block]


def for_each_instance(body: Body, carrier: r.Rule, lower: Callable[[], st.Block]) -> st.Block:
    """What `lower` gives, run once for each instance of a carrier that `self` is known to have."""
    if not has_fields(carrier):
        return with_value(body, carrier, lower)
    this = body.supply("this", application_type(carrier))
    instances = use(p.INSTANCES, ty.list_of(this.type), body.given("self"), member("condition", carrier.id))
    return [st.For((instances,), (with_value(body, carrier, lower),), variable=this.variable)]
