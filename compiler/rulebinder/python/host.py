"""The classes that a host program uses, and the tables that tie the rules to the runtime."""

from __future__ import annotations

from typing import NamedTuple

from ..model import rules as r
from ..model import types as ty
from . import naming
from .actions import is_listable, traits_constant
from .creatures import creature_entries
from .data import own_enums, own_records
from .function import Function, is_simple, signature
from .module import Module, import_line, render
from .saving import layout

RUNTIME_EXPORTS = [
    "LATER", "ActionResult", "AnswerError", "Application", "ContestOutcome", "Dice", "DiceError", "DiceSource", "Edge",
    "Explanation", "LimitExceeded", "Moment", "Pending", "Plan", "Point", "Question", "Refused", "RulesError",
    "SaveError", "ScriptedDice", "SeededDice", "Square",
]  # fmt: skip


class Field(NamedTuple):
    name: str
    annotation: str
    lenient: str
    doc: list[str]


def _fields(pack: r.Pack, id: str) -> list[Field]:
    return [
        Field(
            naming.attribute(name),
            naming.annotation(pack, f.type),
            naming.annotation(pack, f.type, True),
            naming.docstring(f.summary),
        )
        for name, f in pack.rule(r.Record, f"records.{id}").fields.items()
    ]


def _method(module: Module, rule: r.Callable, returns: ty.Type, lead: str) -> str:
    """A command that hands its arguments on to the rule's function."""
    function, parameters, arguments, defaults = Function(module, rule.path), ["self"], [], False
    for id, parameter in rule.parameters.items():
        name, default = naming.variable(id), parameter.default
        parameters += ["*"] * (defaults and default is None and "*" not in parameters)
        defaults = defaults or default is not None
        value = "" if default is None else f" = {function.code(default) if is_simple(default) else 'rt.UNSET'}"
        parameters.append(f"{name}: {naming.annotation(module.pack, parameter.type, True)}{value}")
        # `command` has made the host's collections immutable by now.
        exact = function.annotation(parameter.type)
        arguments.append(
            f'cast("{exact}", {name})' if exact != naming.annotation(module.pack, parameter.type, True) else name
        )
    parameters += ["*"] * ("*" not in parameters) + ["facts: data.Facts = data.NO_FACTS"]
    function.line(
        "@rt.formula" if rule.section == "formulas" else "@rt.command",
        *signature(naming.attribute(rule.id), parameters, function.annotation(returns)),
    )
    function.depth += 1
    call = f"{function.refer(rule.path)}({', '.join([lead, *arguments])})"
    function.line(*naming.docstring(rule.summary), call if returns == ty.NOTHING else f"return {call}")
    return str(function)


def _condition_rule(function: Function, condition: r.Condition) -> list[str]:
    def members(ids: list[str]) -> str:
        return f"({', '.join(naming.member('condition', id) for id in ids)},)" if ids else ""

    def names(ids: list[str]) -> str:
        return f"({', '.join(naming.string(naming.attribute(id)) for id in ids)},)" if ids else ""

    implies = ", ".join(f"{naming.member('condition', id)}: {value}" for id, value in condition.implies.items())
    parts = {
        "valued": "True" * condition.valued,
        "reapply": f'"{condition.reapply}"' * (condition.reapply != "highest"),
        "fields": f"data.{naming.record_class(condition.record)}" if condition.record else "",
        "instances": names(condition.instances),
        "implies": f"{{{implies}}}" * bool(implies),
        "also_applies": members(condition.also_applies),
        "overrides": members(condition.overrides),
        "overriding_fields": names(condition.overriding_fields),
        **{hook: function.refer(f"{condition.path}.{hook}") for hook in condition.hooks},
    }
    return [f"{name}={value}" for name, value in parts.items() if value]


def game(module: Module) -> str:
    pack, function = module.pack, Function(module, "")
    actions = pack.all(r.Action)
    return render(
        "game",
        pack=pack,
        member=naming.member,
        refer=function.refer,
        docstring=naming.docstring,
        creature_fields=_fields(pack, "creature"),
        reset_fields=[
            naming.attribute(id) for id, field in pack.rule(r.Record, "records.creature").fields.items() if field.reset
        ],
        scene_fields=_fields(pack, "scene"),
        statistics=pack.all(r.Statistic),
        action_methods=[
            _method(module, action, ty.Type("result", action.id), "self._game, facts, rt.Mode.PAID, self")
            for action in actions
            if not action.is_reaction
        ],
        rule_methods=[_method(module, rule, rule.returns, "self._game, facts") for rule in pack.all(r.Routine)],
        entries=creature_entries(pack),
        conditions=[(condition.id, _condition_rule(function, condition)) for condition in pack.all(r.Condition)],
        resources=pack.all(r.Resource),
        actions=[(action, traits_constant(action), is_listable(action)) for action in actions],
        events=[event for event in pack.all(r.Event) if event.built_in],
        behaviours=[path.replace(".", "__").upper() for path in sorted(pack.steps)],
        layout=layout(pack),
        shared=[feature.id for feature in pack.all(r.Feature) if feature.everyone],
    )


def catalog(module: Module) -> str:
    """The catalog's values under their records: `catalog.weapon.sword`."""
    groups: dict[str, list[tuple[str, str]]] = {}
    for entry in module.pack.all(r.Entry):
        if entry.record != "creature":
            groups.setdefault(naming.attribute(entry.record), []).append(
                (naming.attribute(entry.id), naming.constant(entry.path))
            )
    return render("catalog", groups=sorted(groups.items()))


def package(pack: r.Pack) -> str:
    sources = {
        ".._runtime": RUNTIME_EXPORTS,
        ".": ["catalog"],
        ".data": sorted(["Facts", "Options", *(naming.record_class(record) for record in own_records(pack))]),
        ".enums": sorted(naming.class_name(enum.id) for enum in own_enums(pack)),
        ".game": ["Creature", "Game", "Scene"],
    }
    doc = naming.docstring(
        pack.name or pack.id, pack.summary, "Written by Rulebinder. Change the YAML, not this package."
    )
    imports = [import_line(source, names) for source, names in sources.items()]
    return render(
        "package", doc=doc, imports=imports, names=sorted(name for names in sources.values() for name in names)
    )
