"""Enums, records, tables and catalog values."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ..model import expressions as x
from ..model import rules as r
from ..model import types as ty
from ..model.walk import walk
from . import naming
from .function import Function, is_simple
from .module import Module, render


class Class(NamedTuple):
    name: str
    decorator: str
    base: str
    doc: list[str]
    fields: list[str]
    late: list[tuple[str, str]]
    """Fields whose defaults are worked out when an instance is made."""
    counted: bool = False
    """Those defaults make records of their own, so the work can multiply."""


def own_enums(pack: r.Pack) -> list[r.Enum]:
    return [enum for enum in pack.all(r.Enum) if not naming.from_runtime(enum.id)]


def own_records(pack: r.Pack) -> list[r.Record]:
    records = [
        each for each in pack.all(r.Record) if not naming.from_runtime(each.id) and each.id not in ("creature", "scene")
    ]
    return records + [condition.record for condition in pack.all(r.Condition) if condition.record]


def enums(module: Module) -> str:
    def doc(enum: r.Enum) -> list[str]:
        return (
            naming.docstring(f"Each {enum.id.replace('_', ' ')} of the pack.")
            if enum.built_in
            else naming.rule_docstring(enum)
        )

    return render("enums", enums=[(naming.class_name(enum.id), doc(enum), enum) for enum in own_enums(module.pack)])


def _class(module: Module, name: str, doc: list[str], fields: r.Parameters, order: list[str], base: str = "") -> Class:
    function, lines, late = Function(module, "", ("self",)), [], {}
    for id, field in fields.items():
        line = f"{naming.attribute(id)}: {function.annotation(field.type)}"
        if field.default and is_simple(field.default):
            line += f" = {function.code(field.default)}"
        elif field.default:
            line += " = rt.UNSET"
            late[id] = function.code(field.default)
        lines += [line, *naming.docstring(field.summary)]
    options = "frozen=True, kw_only=True" + ", slots=True, eq=False" * (not base)
    counted = any(isinstance(node, x.Construct) for node in walk([field.default for field in fields.values()]))
    in_order = [(naming.attribute(id), late[id]) for id in order if id in late]
    return Class(name, options, base or "rt.Record", doc, lines, in_order, counted)


def _settings(module: Module, section: str, doc: str, base: str = "") -> Class:
    rules = module.pack.all(r.Setting, section)
    fields = {
        rule.id: r.Parameter(x.Variable(rule.id, rule.type), rule.span, rule.summary, rule.value) for rule in rules
    }
    return _class(module, section.title(), naming.docstring(doc), fields, list(fields), base)


def _event_class(module: Module, event: r.Event) -> Class:
    fields = [f"{naming.attribute(id)}: {naming.annotation(module.pack, p.type)}" for id, p in event.parameters.items()]
    fields.append("cause: Facts = dataclasses.field(repr=False)")
    return Class(
        f"{naming.camel(event.id)}Event",
        "slots=True, eq=False",
        "rt.BaseEvent",
        naming.rule_docstring(event),
        fields,
        [],
    )


def _steps(module: Module, steps: x.Steps) -> str:
    owner = steps.path.rpartition(".")[0]
    function, name = Function(module, owner), steps.path.replace(".", "__")
    parameters = [function.parameter(variable) for variable in steps.parameters]
    function.start(
        name, parameters, function.annotation(steps.returns), naming.docstring(f"Steps held by {owner}."), steps.path
    )
    function.pay_for(steps.body)
    if steps.body:
        function.branch(steps.body, steps.body[0].span, "these steps")
    return f'{function}\n\n\n{name.upper()}: {function.annotation(steps.type)} = rt.Behaviour("{steps.path}", {name})'


def _constants(module: Module) -> Iterator[tuple[r.Rule, str]]:
    for path in module.pack.constants:
        rule, function, name = (
            module.pack.rules[path],
            Function(module, path),
            naming.constant(path),
        )
        if isinstance(rule, r.Table):
            head, tail = f"{name}: {function.annotation(rule.type)} = rt.Map({{", "})"
            lines = [f"{function.code(key)}: {function.code(value)}" for key, value in rule.rows]
        elif isinstance(rule, r.Entry) and rule.record != "creature":
            kind = function.annotation(ty.Type("record", rule.record))
            head, tail, lines = f"{name}: {kind} = {kind}(", ")", function.named(rule.fields)
        else:
            continue
        yield rule, "\n".join([head, *(f"    {line}," for line in lines), tail, *naming.rule_docstring(rule)])


def _records(module: Module) -> list[Class]:
    return [
        _class(module, naming.record_class(record), naming.rule_docstring(record), record.fields, record.fill_order)
        for record in own_records(module.pack)
    ]


def data(module: Module) -> str:
    pack, classes = module.pack, _records(module)
    classes.append(_settings(module, "options", "The choices that a table makes before play."))
    classes.append(_settings(module, "facts", "What statistics can see of the action in progress.", "rt.BaseFacts"))
    classes += [_event_class(module, event) for event in pack.all(r.Event)]
    steps = [_steps(module, pack.steps[path]) for path in sorted(pack.steps)]
    constants = [text for _, text in _constants(module)]
    return render("data", classes=classes, steps=steps, constants=[*constants, "NO_FACTS = Facts()"])


def values_only(module: Module, rules: list[r.Rule]) -> str:
    """The module with no steps in it. Before each value it tells `__hit__` where in `rules` its rule is."""
    pack, function = module.pack, Function(module, "")
    values = [*_constants(module), *((rule, function.code(rule.value)) for rule in pack.all(r.Setting))]
    rules += (rule for rule, _ in values)
    constants = [f"__hit__({number})\n{text}" for number, (_, text) in enumerate(values)]
    steps = [f"{path.replace('.', '__').upper()} = object()" for path in pack.steps]
    return render("data", classes=_records(module), steps=steps, constants=constants)
