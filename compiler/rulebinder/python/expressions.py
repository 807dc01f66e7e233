"""Checked expressions as Python expressions."""

from __future__ import annotations

import re
from collections.abc import Callable
from fractions import Fraction

from ..diagnostics import Span
from ..model import expressions as x
from ..model import rules as r
from ..model import types as ty
from ..model.walk import is_plain
from . import naming
from .module import Module, Probe

CHOICE, OR, AND, NOT, COMPARISON, UNION, SUM, PRODUCT, SIGN, ATOM = range(10)
_LEVELS = {"or": OR, "and": AND, "+": SUM, "-": SUM, "*": PRODUCT, "/": PRODUCT, "//": PRODUCT, "%": PRODUCT}
_COLLECTION_OPERATORS = {
    ("list", "+"): "rt.joined({}, {})",
    ("list", "-"): "rt.without({}, {})",
    ("set", "+"): "rt.sized({} | {})",
    ("set", "-"): "rt.sized({} - {})",
    ("map", "+"): "rt.sized({{**{}, **{}}})",
    ("map", "-"): "rt.without_keys({}, {})",
}
_SLOT = re.compile(r"\{(\d|all|facts|given)(!s)?\}")
_LAZY = {
    "sum({0})": ("sum({})", "0"),
    "any({0})": ("any({})", "False"),
    "all({0})": ("all({})", "True"),
    "rt.first({0})": ("rt.first({})", "None"),
}
_COLLECTED = {"list": ("tuple([{}])", "()"), "set": ("frozenset({})", "frozenset()"), "map": ("", "{}")}
_EXTREMES = {"max({all})": ">", "min({all})": "<"}
_IDENTITY = {"==": "is", "!=": "is not"}
Code = tuple[str, int]
"""Text, and how tightly it binds."""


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
        if value.type.args and is_nested(value.type) and _gathers(value):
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
                return f"game.options.{naming.attribute(path.partition('.')[2])}", ATOM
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
                return self._binary(value)
            case x.Compare():
                return self._compare(value), COMPARISON
            case x.Choice():
                then, otherwise = (
                    self._probed(value.then, value.spans[0], OR),
                    self._probed(value.otherwise, value.spans[1], CHOICE),
                )
                return f"{then} if {self.code(value.test, OR)} else {otherwise}", CHOICE
            case x.Collection():
                items = ", ".join(self.code(item) for item in value.items)
                if value.type.kind == "set":
                    return self._set(value, items), ATOM
                return f"({items}{',' * (len(value.items) == 1)})", ATOM
            case x.Pairs():
                return "{" + ", ".join(f"{self.code(key)}: {self.code(item)}" for key, item in value.pairs) + "}", ATOM
            case x.Comprehension():
                return self._comprehension(value)
            case x.Construct():
                return self._construct(value), ATOM
            case x.Steps():
                return f"data.{value.path.replace('.', '__').upper()}", ATOM
            case x.BuiltinCall():
                return self._builtin(value)
            case x.ConditionCall():
                return self._condition_call(value)
        return self._call(value), ATOM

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

    def _once(self, value: x.Expression) -> tuple[str, str] | None:
        """Code for a value that is needed twice: its first use, and its second. None where Python allows no `:=`."""
        if is_plain(value):
            return (text := self.code(value, ATOM)), text
        if not self.in_body or self.deferred or self.nested:
            return None
        text, name = self.code(value), "_items" if value.type.kind in ("list", "set", "map") else "_found"
        self.temporaries += 1
        name += f"_{self.temporaries}" * (self.temporaries > 1)
        return f"({name} := {text})", name

    def _otherwise(self, value: x.Binary) -> Code:
        if not isinstance(value.left, x.Literal) and (left := self._once(value.left)):
            return f"{left[1]} if {left[0]} is not None else {self.code(value.right)}", CHOICE
        if value.type.kind == "optional":
            return f"rt.first_known({self.code(value.left)}, {self.later(value.right)})", ATOM
        if is_plain(value.right):
            return f"rt.otherwise({self.code(value.left)}, {self.code(value.right)})", ATOM
        return f"rt.or_else({self.code(value.left)}, {self.later(value.right)})", ATOM

    def _binary(self, value: x.Binary) -> Code:
        operator, kind, left, right = value.operator, value.type.kind, value.left, value.right
        if operator == "otherwise":
            return self._otherwise(value)
        if form := _COLLECTION_OPERATORS.get((kind, operator)):
            level = CHOICE if kind == "list" else PRODUCT
            return form.format(self.code(left, level), self.code(right, level)), ATOM
        if operator == "/" and ty.NUMBER not in (left.type, right.type):
            return f"Fraction({self.code(left)}, {self.code(right)})", ATOM
        if (kind, operator) == ("dice", "+") and isinstance(right, x.Convert):
            return f"{self.code(left, ATOM)}.plus({self.code(right.value)})", ATOM
        level = _LEVELS[operator]
        # `and` inside `or` gets brackets too, for the reader's sake.
        sides = [level + (level == OR and _is_and(left)) * 2, level + 1 + (level == OR)]
        text = f"{self.code(left, sides[0])} {operator} {self.code(right, sides[1])}"
        grows = kind == "number" or (operator == "*" and kind != "dice")
        if grows and not any(isinstance(side, x.Literal) for side in (left, right)):
            return bounded(value.type, text), ATOM
        return text, level

    def _compare(self, value: x.Compare) -> str:
        with_none = any(operand.type == ty.NONE for operand in value.operands) and len(value.operands) == 2
        if with_none:
            subject = next((operand for operand in value.operands if operand.type != ty.NONE), value.operands[0])
            subject = subject.value if isinstance(subject, x.Known) and subject.proved else subject
            return f"{self.code(subject, UNION)} {'is' if value.operators == ['=='] else 'is not'} None"
        text = self.code(value.operands[0], UNION)
        unique = all(operand.type.present.kind in ("enum", "family", "creature") for operand in value.operands)
        for operator, operand in zip(value.operators, value.operands[1:], strict=True):
            if operator.endswith("in") and isinstance(operand, x.Collection):
                operand = x.Collection(ty.list_of(operand.type.item), operand.items)
            text += f" {_IDENTITY.get(operator, operator) if unique else operator} {self.code(operand, UNION)}"
        return text

    def _set(self, value: x.Collection, items: str) -> str:
        text = f"frozenset({{{items}}})" if items else "frozenset()"
        members = [item.id for item in value.items if isinstance(item, x.Member)]
        if not self.in_body or self.module.name == "data" or not 0 < len(members) == len(value.items) <= 3:
            return text
        name = f"_{'__'.join([value.type.item.enum or '', *members]).upper()}__SET"
        self.module.constants[name] = text
        return name

    def loop(self, variable: x.Variable, source: x.Expression) -> str:
        items = self.code(source)
        return f"for {self.declare(variable)} in game._each({items})"

    def _comprehension(self, value: x.Comprehension, used_by: tuple[str, str] | None = None) -> Code:
        """`used_by` is what takes the items as they come, and its value for none.

        Starting a comprehension takes longer than many a whole rule, and most have nothing to go through.
        """
        source = value.clauses[0].source
        unordered = _before_ordering(source)
        once = None if isinstance(source, x.Collection | x.Group) else self._once(unordered or source)
        self.nested += 1
        loops = ""
        for clause in value.clauses:
            if once and not loops:
                items = f"rt.ordered({once[1]})" if unordered else once[1]
                loops = f" for {self.declare(clause.variable)} in game._each({items})"
            else:
                loops += f" {self.loop(clause.variable, clause.source)}"
            loops += f" if {self.code(clause.test, OR)}" if clause.test else ""
        form, empty = used_by or _COLLECTED[value.type.kind]
        if value.key:
            text = f"{{{self.code(value.key, OR)}: {self.code(value.item)}{loops}}}"
        elif value.order:
            keys = "".join(f"{self.code(key)}, " for key in value.order).rstrip()
            text = f"rt.sorted_by((({keys}), {self.code(value.item)}){loops})"
            text = f"frozenset({text})" if value.type.kind == "set" else text
        else:
            text = form.format(self.code(value.item) + loops)
        self.nested -= 1
        text = f"rt.sized({text})" if len(value.clauses) > 1 and not used_by else text
        return (f"{text} if {once[0]} else {empty}", CHOICE) if once else (text, ATOM)

    def _construct(self, value: x.Construct) -> str:
        if value.type == ty.CREATURE:
            fields = self.mapping(value.fields)
            if value.entry:
                entry = f"{self.refer(f'catalog.creature.{value.entry}')}(game, facts)"
                fields = f"{{**{entry}, {fields[1:]}" if value.fields else entry
            return f'game._create("{value.entry or "creature"}", {fields})'
        if value.base:
            return f"rt.changed({', '.join([self.code(value.base), *self.named(value.fields)])})"
        return f"{self.annotation(value.type)}({', '.join(self.named(value.fields))})"

    def _builtin(self, value: x.BuiltinCall) -> Code:
        python, arguments = value.builtin.python, value.arguments
        only = arguments[0] if arguments else None
        if python in _LAZY and isinstance(only, x.Comprehension) and only.type.kind == "list" and not only.order:
            return self._comprehension(only, _LAZY[python])
        if python == "len({0})" and only and (unordered := _before_ordering(only)):
            arguments = [unordered]
        if python in _EXTREMES and len(arguments) == 2 and all(map(is_plain, arguments)) and not self.module.meeting:
            first, second = (self.code(argument, UNION) for argument in arguments)
            return f"{second} if {second} {_EXTREMES[python]} {first} else {first}", CHOICE

        def fill(slot: re.Match[str]) -> str:
            if slot[1] == "facts":
                return self.facts(value.facts)
            if slot[1] == "given":
                return "".join(f", {fact}" for fact in self.named(value.facts))
            if slot[1] == "all":
                return ", ".join(self.code(argument) for argument in arguments)
            return self.code(arguments[int(slot[1])], ATOM if slot[2] else CHOICE)

        return _SLOT.sub(fill, python), ATOM

    def _condition_call(self, value: x.ConditionCall) -> Code:
        creature, condition = self.code(value.creature, ATOM), self.code(value.condition, UNION)
        match = [self.mapping(value.fields)] if value.fields else []
        if value.condition.type == ty.FEATURE:
            shared = (
                isinstance(value.condition, x.Member)
                and self.pack.rule(r.Feature, f"features.{value.condition.id}").everyone
            )
            return ("True", ATOM) if shared else (f"{condition} in {creature}.features", COMPARISON)
        if value.verb in ("has", "value") and match:
            text = f"rt.conditions.value_of({creature}, {condition}, {match[0]})"
            if value.verb == "has" and all(map(is_plain, (value.creature, value.condition, *value.fields.values()))):
                return f"{condition} in {creature}._present and {text} > 0", AND
            return (f"{text} > 0", COMPARISON) if value.verb == "has" else (text, ATOM)
        if value.verb in ("has", "value"):
            has = value.verb == "has"
            return (
                (f"{condition} in {creature}._present", COMPARISON)
                if has
                else (f"{creature}._present.get({condition}, 0)", ATOM)
            )
        rest = dict(value.arguments)
        amount = [self.code(rest.pop("value", x.Literal(ty.INT, 1)))] if value.verb != "remove" else []
        if value.verb == "apply":
            record = self.pack.record_of(value.type.item)
            fields = f"data.{naming.record_class(record)}({', '.join(self.named(value.fields))})" if record else "None"
            match = [fields, *self.named(rest), *["named=True"] * (value is not self.discarded)]
        return f"rt.conditions.{value.verb}({', '.join(['game', 'facts', creature, condition, *amount, *match])})", ATOM

    def _call(self, value: x.Expression) -> str:
        if isinstance(value, x.StepsCall):
            order = self.pack.step_fields[value.steps.type.name].parameters
            parts = [
                f"{self.code(value.steps, ATOM)}.run",
                "game",
                "facts",
                *(self.code(value.arguments[n]) for n in order),
            ]
            return f"game._nested({', '.join(parts)})"
        assert isinstance(value, x.Call | x.ActionCall), value
        rule = self.pack.rules[value.path]
        parameters = list(rule.parameters) if isinstance(rule, r.Callable) else ["self"]
        if isinstance(value, x.Call):
            parts = [self.facts(value.facts)]
        elif value.mode == "plan":
            actor, arguments = self.code(value.actor), self.mapping(value.arguments, naming.variable)
            return f"rt.Plan({actor}, {naming.member('action', rule.id)}, {arguments}, {self.facts(value.facts, 'data.NO_FACTS')})"
        else:
            parts = [self.facts(value.facts, "data.NO_FACTS"), f"rt.Mode.{value.mode.upper()}", self.code(value.actor)]
        return f"{self.refer(value.path)}({', '.join(['game', *parts, *self.arguments(value.arguments, parameters)])})"


def bounded(kind: ty.Type, text: str) -> str:
    return f"rt.bounded{'_fraction' * (kind == ty.NUMBER)}({text})"


def is_nested(kind: ty.Type) -> bool:
    """Whether it is a collection of collections."""
    return kind.kind in _COLLECTED and kind.args[-1].present.kind in _COLLECTED


def _gathers(value: x.Expression) -> bool:
    """Whether it puts several values together in a new collection."""
    if isinstance(value, x.Collection | x.Pairs):
        return len(value.items if isinstance(value, x.Collection) else value.pairs) > 1
    return isinstance(value, x.Comprehension) or (isinstance(value, x.Binary) and value.operator == "+")


def _before_ordering(value: x.Expression) -> x.Expression | None:
    """The set or map that a list is made from, where that is all that the list is."""
    if isinstance(value, x.Convert) and value.type.kind == "list":
        return value.value
    return value.arguments[0] if isinstance(value, x.BuiltinCall) and value.builtin.name == "keys" else None


def _is_and(value: x.Expression) -> bool:
    return isinstance(value, x.Binary) and value.operator == "and"
