"""Checked expressions as Python expressions."""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction

from ..diagnostics import Span
from ..model import expressions as x
from ..model import rules as r
from ..model import types as ty
from ..model.walk import is_plain
from . import naming
from .calls import builtin_call, condition_call, construction, rule_call
from .collections import comprehension, gathers, is_nested, set_literal
from .module import Module, Probe
from .operators import binary, comparison
from .precedence import ATOM, CHOICE, COMPARISON, NOT, OR, SIGN, UNION, Code


class Expressions:
    """Spells the expressions of one generated function, and names its variables."""

    def __init__(self, module: Module, rule: str, taken: tuple[str, ...] = ()) -> None:
        self.module, self.pack, self.rule = module, module.pack, rule
        self.names: dict[x.Variable, str] = {}
        self.taken = set(taken)
        self.mentioned: set[str] = set()
        self.guarded: list[str] = []
        self.in_body = self.deferred = False
        self.nested = self.temporaries = 0
        self.discarded: x.Expression | None = None
        """The expression that is a step by itself, and whose value nothing keeps."""

    def declare(self, variable: x.Variable) -> str:
        """Two variables never share a name, even in different branches, since their types may differ."""
        name = base = naming.variable(variable.name)
        count = 1
        while name in self.taken or name in self.module.functions:
            count += 1
            name = f"{base}__{count}"
        self.taken.add(name)
        self.names[variable] = name
        return name

    def visible(self, function: str) -> str:
        """The name of one of the module's functions, or an alias for it where a parameter hides it."""
        if function in self.taken and function in self.module.functions:
            self.module.aliases.add(function)
            return f"{function}__rule"
        return function

    def refer(self, path: str) -> str:
        module, name = naming.function(path)
        return self.visible(name) if module == self.module.name else f"{module}.{name}"

    def annotation(self, kind: ty.Type) -> str:
        return naming.annotation(self.pack, kind)

    def probe(self, span: Span, label: str = "") -> str | None:
        if self.module.probes is None:
            return None
        self.module.probes.append(Probe(self.rule, span, label))
        return f"__hit__({len(self.module.probes) - 1})"

    def code(self, value: x.Expression, level: int = CHOICE) -> str:
        text, binds = self._spell(value)
        if value.type.args and is_nested(value.type) and gathers(value):
            return f"rt.within_extent({text})"
        return text if binds >= level else f"({text})"

    def later(self, value: x.Expression) -> str:
        """A lambda, inside which a type checker forgets what is known not to be None."""
        deferred, self.deferred = self.deferred, True
        text = self.code(value)
        self.deferred = deferred
        return f"lambda: {text}"

    def named(self, values: x.Arguments) -> list[str]:
        return [f"{naming.attribute(name)}={self.code(value)}" for name, value in values.items()]

    def mapping(self, values: x.Arguments, spell: Callable[[str], str] = naming.attribute) -> str:
        return "{" + ", ".join(f'"{spell(name)}": {self.code(value)}' for name, value in values.items()) + "}"

    def facts(self, given: x.Arguments, start: str = "facts") -> str:
        return f"{start}._but({', '.join(self.named(given))})" if given else start

    def arguments(self, given: x.Arguments, parameters: list[str]) -> list[str]:
        """By position for as long as they come in order."""
        texts, in_order = [], True
        for position, (name, value) in enumerate(given.items()):
            in_order = in_order and parameters[position] == name
            texts.append(self.code(value) if in_order else f"{naming.variable(name)}={self.code(value)}")
        return texts

    def _spell(self, value: x.Expression) -> Code:
        match value:
            case x.Literal(value=Fraction() as number):
                return f"Fraction({number.numerator}{f', {number.denominator}' * (number.denominator > 1)})", ATOM
            case x.Literal(value=str() as text):
                return naming.string(text), ATOM
            case x.Literal():
                return repr(value.value), SIGN if isinstance(value.value, int) and value.value < 0 else ATOM
            case x.DiceLiteral():
                return self._dice(value), ATOM
            case x.Member():
                return naming.member(value.type.enum or "", value.id), ATOM
            case x.Group():
                members: list[x.Expression] = [x.Member(value.type.item, id) for id in value.members]
                name = f"_{value.path.replace('.', '__').upper()}"
                kind = self.annotation(value.type)
                listed = self.code(x.Collection(ty.list_of(value.type.item), members))
                self.module.constants[f"{name}: {kind}"] = (
                    f"frozenset({listed})" if value.type.kind == "set" else listed
                )
                return name, ATOM
            case x.Named(path=path) if path.startswith("options."):
                return f"game._options.{naming.attribute(path.partition('.')[2])}", ATOM
            case x.Named():
                return f"data.{naming.constant(value.path)}", ATOM
            case x.Local():
                self.mentioned.add(value.variable.name)
                return self.names.get(value.variable, value.variable.name), ATOM
            case x.Fact():
                return f"facts.{naming.attribute(value.id)}", ATOM
            case x.Field():
                return self._field(value), ATOM
            case x.Lookup():
                return self._lookup(value), ATOM
            case x.Known():
                return self._known(value), ATOM
            case x.Convert():
                form = {"number": "Fraction({})", "dice": "rt.Dice(flat={})", "list": "rt.ordered({})"}
                return form.get(value.type.kind, "rt.sized(frozenset({}))").format(self.code(value.value)), ATOM
            case x.Unary(operator="not", operand=x.ConditionCall(fields=fields) as call) if (
                call.condition.type == ty.CONDITION and not fields
            ):
                return (
                    f"{self.code(call.condition, UNION)} not in {self.code(call.creature, ATOM)}._present",
                    COMPARISON,
                )
            case x.Unary(operator="not"):
                return f"not {self.code(value.operand, SIGN)}", NOT
            case x.Unary():
                return f"-{self.code(value.operand, ATOM)}", SIGN
            case x.Binary():
                return binary(self, value)
            case x.Compare():
                return comparison(self, value), COMPARISON
            case x.Choice():
                then, otherwise = (
                    self._probed(value.then, value.spans[0], OR),
                    self._probed(value.otherwise, value.spans[1], CHOICE),
                )
                return f"{then} if {self.code(value.test, OR)} else {otherwise}", CHOICE
            case x.Collection():
                items = ", ".join(self.code(item) for item in value.items)
                if value.type.kind == "set":
                    return set_literal(self, value, items), ATOM
                return f"({items}{',' * (len(value.items) == 1)})", ATOM
            case x.Pairs():
                pairs = ", ".join(f"{self.code(key)}: {self.code(item)}" for key, item in value.pairs)
                return f"rt.Map({{{pairs}}})" if pairs else "rt.EMPTY_MAP", ATOM
            case x.Comprehension():
                return comprehension(self, value)
            case x.Construct():
                return construction(self, value), ATOM
            case x.Steps():
                return f"data.{value.path.replace('.', '__').upper()}", ATOM
            case x.BuiltinCall():
                return builtin_call(self, value)
            case x.ConditionCall():
                return condition_call(self, value)
        return rule_call(self, value), ATOM

    def _probed(self, value: x.Expression, span: Span, level: int) -> str:
        hit = self.probe(span, "this choice")
        return f"({hit}, {self.code(value)})[1]" if hit else self.code(value, level)

    def _dice(self, value: x.DiceLiteral) -> str:
        count = self.code(value.count)
        text = f"rt.Dice.of({count}, {value.sides}{f', {value.keep}' * bool(value.keep)})"
        if not count.isdigit():
            return text
        name = f"_{count}D{value.sides}" + f"K{'H' if value.keep > 0 else 'L'}{abs(value.keep)}" * bool(value.keep)
        self.module.constants[name] = text
        return name

    def _field(self, value: x.Field) -> str:
        owner, name, kind = self.code(value.owner, ATOM), naming.attribute(value.id), value.owner.type.kind
        if kind == "application" and value.id not in ("value", "until", "bearer"):
            return f"{owner}.fields.{name}"
        untyped = kind == "plan" or (kind, value.id) == ("application", "bearer")
        return f'cast("{self.annotation(value.type)}", {owner}.{name})' if untyped else f"{owner}.{name}"

    def _lookup(self, value: x.Lookup) -> str:
        owner, key = self.code(value.owner, ATOM), self.code(value.key)
        table = self.pack.get(r.Table, value.owner.path) if isinstance(value.owner, x.Named) else None
        default = value.default or (table.default if table else None)
        if isinstance(default, x.Literal) and default.value is None:
            return f"{owner}.get({key})"
        if default:
            return f"{owner}.get({key}, {self.code(default)})"
        if table and table.type.item.kind == "enum":
            return f"{owner}[{key}]"
        return f"rt.{'item' if value.owner.type.kind == 'list' else 'lookup'}({owner}, {key})"

    def _known(self, value: x.Known) -> str:
        inner = value.value
        steady = isinstance(inner, x.Local) and not inner.variable.assigned
        steady = steady or (isinstance(inner, x.Fact) and inner.id in self.guarded)
        return self.code(inner) if steady and value.proved and not self.deferred else f"rt.known({self.code(inner)})"

    def once(self, value: x.Expression) -> tuple[str, str] | None:
        """Code for a value that is needed twice: its first use, and its second. None where Python allows no `:=`."""
        if is_plain(value):
            return (text := self.code(value, ATOM)), text
        if not self.in_body or self.deferred or self.nested:
            return None
        text, name = self.code(value), "_items" if value.type.kind in ("list", "set", "map") else "_found"
        self.temporaries += 1
        name += f"_{self.temporaries}" * (self.temporaries > 1)
        return f"({name} := {text})", name

    def loop(self, variable: x.Variable, items: str, *each_pass: object) -> str:
        steps = self.module.effort.each_pass(*each_pass)
        return f"for {self.declare(variable)} in game._each({items}{f', {steps}' * (steps > 1)})"
