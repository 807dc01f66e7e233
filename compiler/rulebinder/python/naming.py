"""Python spellings for ids, types and text. An id never ends in `_` or holds `__`, so neither can collide with one."""

from __future__ import annotations

import keyword
import re
from functools import cache

from ..model import rules as r
from ..model import types as ty

MODULES = ("actions", "conditions", "creatures", "data", "events", "formulas", "procedures", "questions", "statistics")
_IN_CLASSES = {
    *keyword.kwlist,
    "bool",
    "int",
    "str",
    "tuple",
    "frozenset",
    "property",
    "mro",
    "dataclasses",
    "annotations",
    "rt",
    "data",
    "self",
}
_IN_FUNCTIONS = _IN_CLASSES | {
    *MODULES,
    "game",
    "facts",
    "mode",
    "math",
    "cast",
    "dict",
    "list",
    "object",
    "annotations",
}
_IN_FUNCTIONS |= {"abs", "all", "any", "len", "max", "min", "reversed", "sum", "l", "locals", "enumerate"}
_CLASSES = {
    "Any", "Callable", "Mapping", "Sequence", "Iterator", "AbstractSet", "Fraction", "TypedDict", "Unpack", "None", "True",
    "False", "Game", "Rules", "Catalog", "Options", "Facts", "Creature", "Scene", "Dice", "Plan", "Moment", "Question",
    "Pending", "Refused", "RulesError", "LimitExceeded", "DiceError", "AnswerError", "SaveError", "Explanation",
    "SeededDice", "ScriptedDice", "DiceSource", "ActionResult", "Application", "Ellipsis", "NotImplemented",
}  # fmt: skip
# Ours, and those of Python's own built-in classes.
_ENDINGS = ("Event", "Fields", "Error", "Warning", "Exception", "ExceptionGroup", "Exit", "Iteration", "Interrupt")
_FROM_RUNTIME = {"stacking_rule", "contest_outcome", "tie_rule", "edge", "square", "point"}
_SIMPLE = {
    "int": "int", "duration": "int", "number": "Fraction", "bool": "bool", "text": "str", "dice": "rt.Dice",
    "moment": "rt.Moment", "plan": "rt.Plan", "creature": "Creature", "scene": "Scene", "facts": "data.Facts",
    "none": "None", "nothing": "None",
}  # fmt: skip


def attribute(id: str) -> str:
    return f"{id}_" if id in _IN_CLASSES else id


def variable(id: str) -> str:
    return f"{id}_" if id in _IN_FUNCTIONS else id


@cache
def camel(id: str) -> str:
    return re.sub(r"(?:^|_)([a-z])", lambda letter: letter[1].upper(), id)


def class_name(id: str) -> str:
    name = camel(id)
    return f"{name}_" if name in _CLASSES or name.endswith(_ENDINGS) or name.isupper() else name


def from_runtime(id: str) -> bool:
    return id in _FROM_RUNTIME


@cache
def enum_class(id: str) -> str:
    return f"rt.{camel(id)}" if id in _FROM_RUNTIME else class_name(id)


def member(enum: str, id: str) -> str:
    return f"{enum_class(enum)}.{id.upper()}"


def record_class(record: r.Record) -> str:
    return f"{camel(record.id)}Fields" if record.section == "conditions" else class_name(record.id)


def constant(path: str) -> str:
    """The name in the `data` module of a table or a catalog entry."""
    return "__".join(path.split(".")[1:]).upper() + ("__TABLE" if path.startswith("tables.") else "")


@cache
def function(path: str) -> tuple[str, str]:
    """The module and the name of the function for a rule, or for part of one."""
    section, *parts = path.split(".")
    module = {"maneuvers": "actions", "features": "conditions", "catalog": "creatures"}.get(section, section)
    parts = parts[1:] if section == "catalog" else parts
    return module, variable(parts[0]) if len(parts) == 1 else "__".join(parts)


def string(text: str) -> str:
    """A literal in double quotes that holds nothing but printable characters."""
    if text.isprintable() and "\\" not in text and '"' not in text:
        return f'"{text}"'
    escaped = (c if c.isprintable() and c != "\\" else c.encode("unicode_escape").decode() for c in text)
    return '"' + "".join(escaped).replace('"', '\\"') + '"'


def docstring(*paragraphs: str) -> list[str]:
    lines = [string(" ".join(paragraph.split()))[1:-1] for paragraph in paragraphs if paragraph.strip()]
    if len(lines) < 2:
        return [f'"""{line}"""' for line in lines]
    return [f'"""{lines[0]}', *(part for line in lines[1:] for part in ("", line)), '"""']


def rule_docstring(rule: r.Rule, path: str = "", summary: str | None = None) -> list[str]:
    where = rule.span.source.within
    origin = f"Rule {path or rule.path}, " + (f"from {where}." if where else "built in.")
    return docstring(rule.summary if summary is None else summary, origin)


def annotation(pack: r.Pack, kind: ty.Type, lenient: bool = False) -> str:
    """A `lenient` annotation accepts the collections that a host is likely to have."""
    args = [annotation(pack, arg, lenient) for arg in kind.args]
    match kind.kind:
        case "optional":
            return f"{args[0]} | None"
        case "list":
            return f"Sequence[{args[0]}]" if lenient else f"tuple[{args[0]}, ...]"
        case "set":
            return f"AbstractSet[{args[0]}]" if lenient else f"frozenset[{args[0]}]"
        case "map":
            return f"Mapping[{args[0]}, {args[1]}]"
        case "enum" | "family":
            return enum_class(kind.enum or "")
        case "record":
            return f"rt.{camel(kind.name)}" if kind.name in _FROM_RUNTIME else f"data.{class_name(kind.name)}"
        case "event":
            return " | ".join(f"data.{camel(id)}Event" for id in kind.name.split("|"))
        case "application":
            record = pack.record_of(kind)
            return f"rt.Application[{f'data.{record_class(record)}' if record else 'Any'}]"
        case "result":
            action = pack.action(kind.name)
            parts = [action.outcome_type, action.check.type if action.check else None] if action else []
            inside = ", ".join(annotation(pack, part or ty.NONE) for part in parts) or "Any, Any"
            return f"rt.ActionResult[{inside}]"
        case "steps":
            signature = pack.step_fields[kind.name]
            inputs = ["Game", "data.Facts", *(annotation(pack, p.type) for p in signature.parameters.values())]
            return f"rt.Behaviour[Callable[[{', '.join(inputs)}], {annotation(pack, signature.returns)}]]"
    return _SIMPLE[kind.kind]
