"""The things that names stand for, and how each is described."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from ..diagnostics import Span
from ..frontend.checking.special_forms import SHAPES
from ..frontend.overlays.paths import named_children
from ..frontend.reading.nodes import Mapping, Node, Scalar
from ..model import builtins
from ..model import expressions as x
from ..model import rules as r
from ..model import types as ty
from ..model.sections import SECTIONS, rule_depth
from ..pipeline import Compiled

_SUPPLIED = {
    "self": "The creature that this rule belongs to.",
    "actor": "The creature that is taking the action.",
    "event": "The event that is being answered.",
    "value": "The value of this condition.",
    "this": "This application of the condition.",
    "outcome": "How the check or contest came out.",
    "check": "What the check gave.",
    "margin": "The actor's total in the contest, less the target's.",
    "total": "The statistic with its modifiers added.",
    "measured": "The statistic that is being worked out.",
    "previous": "The value that the condition had before.",
    "expired": "Whether the condition ran out by itself.",
}
_VERBS = {
    "has": ("has(condition_or_feature) -> bool", "Whether the creature has it."),
    "value": ("value(condition) -> int", "The value of a condition, or 0 if it is absent."),
    "apply": ("apply(condition, value: int, until: moment, linked_to: application)", "Gives the creature a condition."),
    "remove": ("remove(condition)", "Ends every direct application of a condition."),
    "reduce": ("reduce(condition, value: int)", "Lowers a condition's value, and removes it at 0."),
}
_PARTS = {"params": "parameter", "fields": "field", "members": "member", "phases": "phase", "stages": "stage"}


class Symbol(NamedTuple):
    """`span` is where it is defined, if anywhere. `path` is set for rules and their parts."""

    name: str
    kind: str
    signature: str
    summary: str = ""
    span: Span | None = None
    path: str = ""

    @property
    def identity(self) -> object:
        """The same in every pack that has this symbol."""
        place = self.span and (self.span.source.pack, self.span.source.within, self.span.start)
        return self.path or place or (self.kind, self.name)


GET = Symbol("get", "built-in method", "get(key, default)", "The entry for a key, else the default, else none.")


def _typed(name: str, kind: ty.Type) -> str:
    return name if kind.broken or kind == ty.NOTHING else f"{name}: {kind}"


def local(name: str, kind: ty.Type, span: Span | None = None) -> Symbol:
    """With no `span`, a name that the language supplies."""
    if span:
        return Symbol(name, "local", _typed(name, kind), span=span)
    return Symbol(name, "built-in name", _typed(name, kind), _SUPPLIED.get(name, ""))


def built_in_member(name: str, kind: ty.Type) -> Symbol:
    return Symbol(name, "built-in field", _typed(name, kind))


def function(name: str) -> Symbol | None:
    if name in SHAPES:
        return Symbol(name, "built-in function", SHAPES[name])
    return _from_forms(name, "built-in function", builtins.FUNCTIONS[name]) if name in builtins.FUNCTIONS else None


def method(name: str) -> Symbol | None:
    if name in _VERBS:
        return Symbol(name, "built-in method", *_VERBS[name])
    found = _from_forms(name, "built-in method", [builtins.METHODS[name]]) if name in builtins.METHODS else None
    return found and found._replace(signature=found.signature.replace("creature: creature", "").replace("(, ", "("))


def _from_forms(name: str, kind: str, forms: list[builtins.Builtin]) -> Symbol:
    words = forms[0].words
    for position, (parameter, _) in enumerate(forms[0].parameters):
        words = words.replace(f"{{{position}}}", parameter).replace(f"{{{position}'s}}", f"{parameter}'s")
    return Symbol(name, kind, "\n".join(form.signature for form in forms), f"{words[:1].upper()}{words[1:]}.")


def _signature(rule: r.Rule) -> str:
    if isinstance(rule, r.Callable):
        inside = ", ".join(_typed(id, p.type) + " = ..." * (p.default is not None) for id, p in rule.parameters.items())
        returns = (
            rule.outcome_type if isinstance(rule, r.Action) else None if isinstance(rule, r.Event) else rule.returns
        )
        return f"{rule.id}({inside})" + (f" -> {returns}" if returns not in (None, ty.NOTHING, ty.ERROR) else "")
    if isinstance(rule, r.Setting | r.Table):
        return _typed(rule.id, rule.type)
    if isinstance(rule, r.Enum | r.Grouping):
        members = list(rule.members)
        return f"{rule.id}: [{', '.join(members[:12])}{', ...' * (len(members) > 12)}]"
    if isinstance(rule, r.Entry):
        return f"{rule.id}: {rule.record}"
    if isinstance(rule, r.Statistic):
        return f"{rule.id}: int"
    return f"{rule.id} (has a value)" if isinstance(rule, r.Condition) and rule.valued else rule.id


class Symbols:
    """Looks up paths, such as `conditions.hidden` or `records.creature.fields.size`, in one compiled pack."""

    def __init__(self, compiled: Compiled) -> None:
        self.compiled, self.pack = compiled, compiled.pack
        self._found: dict[str, Symbol | None] = {}

    def at(self, path: str) -> Symbol | None:
        if path not in self._found:
            self._found[path] = self._look_up(path)
        return self._found[path]

    def first(self, id: str, homes: Iterable[str]) -> Symbol | None:
        return next(filter(None, (self.at(f"{home}.{id}" if home else id) for home in homes)), None)

    def of_value(self, value: x.Expression) -> Symbol | None:
        """What a bare name stands for, unless it is a local."""
        if isinstance(value, x.Member):
            enum = value.type.enum or ""
            rule = self.pack.member_rule(enum, value.id)
            return self.at(f"{rule.path}.members.{value.id}" if isinstance(rule, r.Enum) else rule.path)
        if isinstance(value, x.Group | x.Named | x.Call | x.ActionCall):
            return self.at(value.path)
        if isinstance(value, x.Field):
            return self.member(value.owner.type, value.id) or built_in_member(value.id, value.type)
        return self.at(f"facts.{value.id}") if isinstance(value, x.Fact) else None

    def member(self, owner: ty.Type, id: str) -> Symbol | None:
        """What follows a dot, where the pack defines it."""
        homes = [f"{record.path}.fields"] if (record := self.pack.record_of(owner)) else []
        homes += ["statistics", "actions", "maneuvers"] if owner == ty.CREATURE else ["facts"] * (owner == ty.FACTS)
        homes += [f"events.{name}.params" for name in owner.name.split("|") if owner.kind == "event"]
        return self.first(id, homes)

    def argument_homes(self, call: x.Expression) -> list[str]:
        """Where the names of a call's arguments, or of a record's fields, are defined."""
        if isinstance(call, x.Call | x.ActionCall):
            return [f"{call.path}.params", "facts"]
        if isinstance(call, x.Construct) and (record := self.pack.record_of(call.type)):
            return [f"{record.path}.fields"]
        if isinstance(call, x.ConditionCall) and isinstance(call.condition, x.Member):
            return [f"conditions.{call.condition.id}.fields"]
        if isinstance(call, x.StepsCall):
            record_path, _, field = call.steps.type.name.rpartition(".")
            return [f"{record_path}.fields.{field}.params"]
        return ["facts"] if isinstance(call, x.BuiltinCall) and call.facts else []

    def _look_up(self, path: str) -> Symbol | None:
        parts = path.split(".")
        depth = rule_depth(parts[0])
        if parts[0] not in SECTIONS or len(parts) < depth:
            return None
        rule_path, inside = ".".join(parts[:depth]), parts[depth:]
        rule = self.pack.rules.get(rule_path)
        if rule and not inside:
            # A rule that the compiler supplies for a pack that lacks it has no text of its own.
            span = rule.span if rule.span.text.strip("\"'") == rule.id else None
            return Symbol(rule.id, SECTIONS[rule.section], _signature(rule), rule.summary, span, path)
        # Templates, and what an overlay has taken out, are found only where they were written.
        versions = [(rule.span, self.compiled.unit.nodes[rule_path])] if rule else []
        changes = self.compiled.merged.changes.get(rule_path, [])
        written = [(change.span, change.new) for change in changes[::-1] if change.kind == "define" and change.new]
        for span, node in [*versions, *written]:
            if found := _descend(span, node, inside):
                return self._part(path, rule, inside, *found)
        return None

    def _part(self, path: str, rule: r.Rule | None, inside: list[str], span: Span, node: Node) -> Symbol:
        name = path.rpartition(".")[2]
        summary = node.text("summary") if isinstance(node, Mapping) else ""
        kind = _PARTS.get(inside[-2], "part") if len(inside) > 1 else "part" if inside else SECTIONS[path.split(".")[0]]
        if isinstance(rule, r.Enum) and kind == "member":
            return Symbol(name, kind, f"{name}: {rule.id}", rule.members.get(name, ""), span, path)
        if kind in ("parameter", "field"):
            declared = node.text("type") if isinstance(node, Mapping) else node.text if isinstance(node, Scalar) else ""
            return Symbol(name, kind, f"{name}: {declared}", summary, span, path)
        return Symbol(name, kind, name, summary, span, path)


def _descend(span: Span, node: Node, path: list[str]) -> tuple[Span, Node] | None:
    """The place of the last name on a path, and what it names."""
    for name in path:
        if (child := named_children(node).get(name)) is None:
            return None
        id = child.scalar("id") if isinstance(child, Mapping) else None
        span, node = node.keys[name].span if isinstance(node, Mapping) else (id or child).span, child
    return span, node
