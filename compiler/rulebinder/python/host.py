"""Prints the classes that a host program uses."""

from __future__ import annotations

from typing import NamedTuple

from ..ir.program import Program
from ..ir.shorthand import UNSET
from ..model import rules as r
from . import naming
from .data import entry_lines, own_enums, own_records
from .expressions import Expressions
from .layout import owner_of
from .lines import listed, statement
from .module import Module, import_line, render

RUNTIME_EXPORTS = [
    "LATER", "ActionResult", "AnswerError", "Application", "ContestOutcome", "Dice", "DiceError", "DiceSource", "Edge",
    "Explanation", "LimitExceeded", "Moment", "Pending", "Plan", "Point", "Question", "Refused", "RulesError",
    "SaveError", "ScriptedDice", "SeededDice", "Square",
]  # fmt: skip
_INDENT = "    "


class _Field(NamedTuple):
    name: str
    annotation: str
    lenient: str
    doc: list[str]


def _fields(module: Module, id: str) -> list[_Field]:
    return [
        _Field(
            naming.attribute(name),
            module.annotation(f.type),
            module.annotation(f.type, True),
            naming.docstring(f.summary),
        )
        for name, f in module.pack.rule(r.Record, f"records.{id}").fields.items()
    ]


def _method(module: Module, program: Program, rule: r.Callable, *leading: str) -> str:
    """A command that hands its arguments on to the rule's function."""
    function, parameters, arguments, defaults = program.functions[rule.path], ["self"], [], False
    printer = Expressions(module)
    printer.in_constant = True
    for variable, default in function.parameters[len(leading) :]:
        name, lenient, exact = (
            naming.variable(variable.name),
            *(module.annotation(variable.type, b) for b in (True, False)),
        )
        parameters += ["*"] * (defaults and default is None and "*" not in parameters)
        defaults = defaults or default is not None
        parameters.append(f"{name}: {lenient}" + (f" = {printer.code(default or UNSET)}" if default else ""))
        # `command` has made the host's collections immutable by now.
        arguments.append(name if exact == lenient else f'{module.need("cast")}("{exact}", {name})')
    parameters += ["*"] * ("*" not in parameters) + ["facts: data.Facts = _NO_FACTS"]
    returns = module.annotation(function.returns)
    head = listed(f"{naming.attribute(rule.id)}(", parameters, f") -> {returns}:")
    call = listed(
        f"self._game._modules.{'.'.join(naming.function(rule.path))}(",
        ["self._game", "facts", *leading, *arguments],
        ")",
    )
    return "\n".join([
        f'{_INDENT}@rt.{"formula" if rule.section == "formulas" else "command"}("{owner_of(rule)}")',
        statement(_INDENT, "def ", head),
        *(2 * _INDENT + line for line in naming.docstring(rule.summary)),
        statement(2 * _INDENT, f"result__: {returns} = " * (returns != "None"), call),
        *[f"{2 * _INDENT}return result__"] * (returns != "None"),
    ])  # fmt: skip


def game(module: Module, program: Program, with_rules: bool) -> list[str]:
    pack = module.pack
    module.names |= {"rt", "data", "_catalog", "Any", "Callable", "Mapping", "Protocol", "TypedDict", "Unpack"}
    module.enums |= {"Condition", "Feature", "Resource", "Statistic"}
    module.siblings.add("book")
    actions = (each for each in pack.all(r.Action) if with_rules and not each.is_reaction)
    creatures = (each for each in pack.all(r.Entry) if each.record == "creature")
    return [
        render(
            "game",
            member=module.member,
            docstring=naming.docstring,
            creature_fields=_fields(module, "creature"),
            scene_fields=_fields(module, "scene"),
            statistics=pack.all(r.Statistic),
            action_methods=[_method(module, program, action, "rt.PAID", "self") for action in actions],
            rule_methods=[_method(module, program, rule) for rule in pack.all(r.Routine) if with_rules],
            entries=[line for entry in creatures for line in entry_lines(module, program, entry, "_entry")],
        ).rstrip()
    ]


def package(pack: r.Pack) -> str:
    """The catalog comes first: `data` names it, and it needs `data` to be whole."""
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
