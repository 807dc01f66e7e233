"""Prints the expressions of the lowered form."""

from __future__ import annotations

from collections.abc import Callable
from enum import IntEnum
from fractions import Fraction
from typing import Any

from ..ir import expressions as ir
from ..ir.shorthand import NAMED_VALUES, UNSET, Supplied
from ..ir.walk import inside
from ..model import types as ty
from ..model.expressions import Variable
from . import naming
from .lines import around, chained, enclosed, listed
from .module import Module


class Binding(IntEnum):
    """How tightly a piece of Python holds together, loosest first."""

    CHOICE, OR, AND, NOT, COMPARISON, UNION, SUM, PRODUCT, SIGN, ATOM = range(10)


CHOICE, OR, AND, NOT, COMPARISON, UNION, SUM, PRODUCT, SIGN, ATOM = Binding
Code = tuple[str, int]
"""Text, and its `Binding`."""

_BINDINGS = {"or": OR, "and": AND, "+": SUM, "-": SUM, "*": PRODUCT, "/": PRODUCT, "//": PRODUCT, "%": PRODUCT}
_IDENTITY = {"==": "is", "!=": "is not"}
_EXTREMES = {"max": ">", "min": "<"}
_GATHERED = {
    "list": ("tuple([", "])", "()"),
    "set": ("frozenset(", ")", "frozenset()"),
    "sum": ("sum(", ")", "0"),
    "any": ("any(", ")", "False"),
    "all": ("all(", ")", "True"),
    "first": ("rt.first(", ")", "None"),
    "sorted": ("rt.sorted_by(", ")", "()"),
    "map": ("rt.Map({", "})", "rt.EMPTY_MAP"),
}


def is_plain(value: ir.Expression) -> bool:
    """Whether it can be evaluated early, or twice, with no difference."""
    if type(value) in (ir.Part, ir.Read):
        return value.operands[0].type.kind != "plan" and is_plain(value.operands[0])
    return type(value) in (ir.Local, ir.Fact, ir.Named, ir.Literal, ir.Member, ir.Constant)


class Expressions:
    """Prints the expressions of one function, and names its variables."""

    def __init__(self, module: Module) -> None:
        self.module = module
        self.names: dict[Variable, str] = {}
        self.taken: set[str] = set()
        self.may_name = False
        """Whether Python allows a `:=` here."""
        self.in_constant = False
        self.temporaries = 0

    def name(self, variable: Variable, is_parameter: bool = False) -> str:
        """Two variables never share a name, even in different branches, since their types may differ.

        Callers may name a parameter, so it keeps its name even where that hides a function of the module.
        """
        if (name := self.names.get(variable)) is None:
            name = base = variable.name if type(variable) is Supplied else naming.variable(variable.name)
            count = 1
            while name in self.taken or (name in self.module.functions and not is_parameter):
                count += 1
                name = f"{base}__{count}"
            self.taken.add(name)
            self.names[variable] = name
        return name

    def code(self, value: ir.Expression, binding: int = CHOICE) -> str:
        text, holds = _PRINTERS[type(value)](self, value)
        return text if holds >= binding else enclosed("(", text, ")")

    def without_naming(self, value: ir.Expression, binding: int = CHOICE) -> str:
        may_name, self.may_name = self.may_name, False
        text = self.code(value, binding)
        self.may_name = may_name
        return text

    def once(self, value: ir.Expression) -> tuple[str, str] | None:
        """Code for a value that is needed twice: its first use, and its second. None where Python allows no `:=`."""
        if is_plain(value):
            return (text := self.code(value, ATOM)), text
        if not self.may_name:
            return None
        text, name = self.code(value), "_items" if value.type.kind in ("list", "set", "map") else "_found"
        self.temporaries += 1
        name += f"_{self.temporaries}" * (self.temporaries > 1)
        return enclosed("(", around(f"{name} := ", text), ")"), name

    def arguments(self, call: ir.Call, spell: Callable[[str], str], skip: int = 0) -> list[str]:
        texts = [self.code(operand) for operand in call.operands[skip:]]
        for back, name in enumerate(reversed(call.names), 1):
            texts[-back] = around(f"{spell(name)}=", texts[-back])
        return texts

    def loop(self, variable: Variable, items: str, steps: int) -> str:
        counted = listed("game._each(", [items, *[str(steps)] * (steps > 1)], ")")
        return around(f"for {self.name(variable)} in ", counted)

    def _literal(self, value: ir.Literal) -> Code:
        match value.value:
            case str(text) if value.type.kind == "dice":
                return f'{self.module.runtime("Dice.parse")}("{text}")', ATOM
            case str(text):
                return naming.string(text), ATOM
            case Fraction(numerator=above, denominator=below):
                return f"{self.module.need('Fraction')}({above}{f', {below}' * (below > 1)})", ATOM
        return repr(value.value), SIGN if isinstance(value.value, int) and value.value < 0 else ATOM

    def _member(self, value: ir.Member) -> Code:
        spell = self.module.member if self.in_constant else self.module.quick_member
        return spell(value.type.enum or "", value.id), ATOM

    def _label(self, value: ir.Label) -> Code:
        return f'"{naming.variable(value.id) if value.of_parameter else naming.attribute(value.id)}"', ATOM

    def _local(self, value: ir.Local) -> Code:
        return self.names.get(value.variable) or self.name(value.variable), ATOM

    def _fact(self, value: ir.Fact) -> Code:
        return f"facts.{naming.attribute(value.id)}", ATOM

    def _named(self, value: ir.Named) -> Code:
        if value.type.kind == "steps":
            return f"{self.module.runtime('Behaviour')}({naming.string(value.path)})", ATOM
        section, *ids = map(naming.attribute, value.path.split("."))
        if section == "catalog":
            return ".".join([self.module.need("_catalog"), *ids]), ATOM
        return self.module.data(f"tables.{ids[0]}") if ids else "game._no_facts", ATOM

    def _constant(self, value: ir.Constant) -> Code:
        (inner,) = value.operands
        if self.in_constant or (type(inner) is ir.Collection and not inner.operands):
            return self.code(inner), ATOM
        self.in_constant = True
        text = self.code(inner)
        self.in_constant = False
        return self.module.constant(_words_for(inner), inner.type, text), ATOM

    def _part(self, value: ir.Part | ir.Read) -> Code:
        owner, id = value.operands[0], value.id if isinstance(value, ir.Part) else value.slot
        text = around("", self.code(owner, ATOM), f".{naming.attribute(id)}")
        # The runtime's classes cannot name the pack's own.
        if self.module.typed and (owner.type.kind == "plan" or (owner.type.kind, id) == ("application", "bearer")):
            return listed(f"{self.module.need('cast')}(", [f'"{self.module.annotation(value.type)}"', text], ")"), ATOM
        return text, ATOM

    def _roll(self, value: ir.Roll) -> Code:
        return listed("game._roll(", [self.code(value.operands[0])], ")"), ATOM

    def _ask(self, value: ir.Ask) -> Code:
        fixed = ["game", f'"{value.id}"', naming.string(value.prompt), f'"{value.type}"']
        return listed(f"{self.module.runtime('ask')}(", [*fixed, *map(self.code, value.operands)], ")"), ATOM

    def _operation(self, value: ir.Operation) -> Code:
        operator, first = value.operator, value.operands[0]
        match operator:
            case "not":
                return around("not ", self.code(first, SIGN)), NOT
            case "negate":
                return around("-", self.code(first, ATOM)), SIGN
            case "item":
                return enclosed(f"{self.code(first, ATOM)}[", self.code(value.operands[1]), "]"), ATOM
            case "otherwise":
                return self._otherwise(value)
            case "union":
                return f"{self.code(first, UNION)} | {self.code(value.operands[1], SUM)}", UNION
        binding = _BINDINGS[operator]
        # `and` inside `or` gets brackets too, for the reader's sake.
        tighter = NOT if binding == OR else binding + 1
        operands = list(value.operands)
        signs = [operator] * (len(operands) - 1)
        while type(left := operands[0]) is ir.Operation and _BINDINGS.get(left.operator) == binding:
            operands[:1], signs[:0] = left.operands, [left.operator] * (len(left.operands) - 1)
        items = [self.code(operands[0], NOT if binding == OR else binding)]
        items += (around(f"{sign} ", self.code(each, tighter)) for sign, each in zip(signs, operands[1:], strict=True))
        return chained(items), binding

    def _otherwise(self, value: ir.Operation) -> Code:
        left, right = value.operands
        if type(left) is not ir.Literal and (twice := self.once(left)):
            return chained(
                [twice[1], around("if ", twice[0], " is not None"), around("else ", self.code(right))]
            ), CHOICE
        if value.type.kind != "optional" and is_plain(right):
            return listed(f"{self.module.runtime('otherwise')}(", [self.code(left), self.code(right)], ")"), ATOM
        name = self.module.runtime("first_known" if value.type.kind == "optional" else "or_else")
        return listed(f"{name}(", [self.code(left), around("lambda: ", self.without_naming(right))], ")"), ATOM

    def _comparison(self, value: ir.Comparison) -> Code:
        last = value.operands[-1]
        is_unique = last is UNSET or last.type.kind == "none"
        is_unique = is_unique or all(
            each.type.present.kind in ("enum", "family", "creature") for each in value.operands
        )
        items = [self.code(value.operands[0], UNION)]
        for operator, operand in zip(value.operators, value.operands[1:], strict=True):
            sign = _IDENTITY.get(operator, operator) if is_unique else operator
            items.append(around(f"{sign} ", self.code(operand, UNION)))
        return chained(items), COMPARISON

    def _choice(self, value: ir.Choice) -> Code:
        test, then, otherwise = value.operands
        parts = self.code(then, OR), around("if ", self.code(test, OR)), around("else ", self.code(otherwise))
        return chained(parts), CHOICE

    def _collection(self, value: ir.Collection) -> Code:
        kind, items = value.type.kind, [self.code(operand) for operand in value.operands]
        if kind == "set":
            return listed("frozenset({", items, "})") if items else self.module.runtime("EMPTY_SET"), ATOM
        if kind != "map" and value.type != NAMED_VALUES:
            return enclosed("(", items[0], ",)") if len(items) == 1 else listed("(", items, ")"), ATOM
        pairs = [around(f"{key}: ", item) for key, item in zip(items[::2], items[1::2], strict=True)]
        if kind != "map":
            return listed("{", pairs, "}"), ATOM
        return listed(self.module.runtime("Map({"), pairs, "})") if pairs else self.module.runtime("EMPTY_MAP"), ATOM

    def _gather(self, value: ir.Gather) -> Code:
        """Starting a comprehension takes longer than many a whole rule, and most have nothing to go through."""
        inner = value.operands[0]
        source = inner.operands[0]
        is_ordering = type(source) is ir.Use and source.primitive.name == "ordered"
        is_written_out = type(source) in (ir.Collection, ir.Constant)
        twice = None if is_written_out else self.once(source.operands[0] if is_ordering else source)
        may_name, self.may_name = self.may_name, False
        clauses: list[str] = []
        while isinstance(inner, ir.Each | ir.Where):
            if isinstance(inner, ir.Where):
                clauses.append(around("if ", self.code(inner.operands[0], OR)))
            elif twice and not clauses:
                items = f"{self.module.runtime('ordered')}({twice[1]})" if is_ordering else twice[1]
                clauses.append(self.loop(inner.variable, items, inner.steps))
            else:
                clauses.append(self.loop(inner.variable, self.code(inner.operands[0]), inner.steps))
            inner = inner.operands[1]
        if value.into == "map":
            item = around(f"{self.code(inner.operands[0], OR)}: ", self.code(inner.operands[1]))
        else:
            item = self.code(inner)
        self.may_name = may_name
        head, tail, empty = _GATHERED[value.into]
        self.module.names.update(["rt"] if head.startswith("rt.") else [])
        text = enclosed(head, chained([item, *clauses]), tail)
        return (chained([text, around("if ", twice[0]), f"else {empty}"]), CHOICE) if twice else (text, ATOM)

    def _later(self, value: ir.Later) -> Code:
        return around("lambda: ", self.without_naming(value.operands[0])), CHOICE

    def _new(self, value: ir.New) -> Code:
        is_result = value.type.kind == "result"
        kind = self.module.runtime("ActionResult") if is_result else self.module.annotation(value.type)
        return listed(f"{kind}(", self.arguments(value, naming.attribute), ")"), ATOM

    def _invoke(self, value: ir.Invoke) -> Code:
        name = self.module.function(value.key)
        if name in self.taken:
            self.module.hidden.add(name)
            name = f"{name}__rule"
        return listed(f"{name}(", ["game", *self.arguments(value, naming.variable)], ")"), ATOM

    def _use(self, value: ir.Use) -> Code:
        name, home, operands = value.primitive.name, value.primitive.home, value.operands
        if home == "operand":
            head = f"{self.code(operands[0], ATOM)}.{name}("
            return listed(head, self.arguments(value, naming.attribute, 1), ")"), ATOM
        if home == "python" and name == "list":
            return "[]", ATOM
        if home == "python" and name in _EXTREMES and len(operands) == 2 and all(map(is_plain, operands)):
            first, second = (self.code(operand, UNION) for operand in operands)
            return chained([second, f"if {second} {_EXTREMES[name]} {first}", f"else {first}"]), CHOICE
        if home == "python":
            name = self.module.need(name)
        else:
            name = self.module.runtime(name) if home == "runtime" else f"{self.module.need(home)}.{name}"
        return listed(f"{name}(", self.arguments(value, naming.attribute), ")"), ATOM

    def _provided(self, value: ir.Provided) -> Code:
        return self.module.runtime(value.name), ATOM


def _words_for(value: ir.Expression) -> str:
    """What to call a constant: its kind, and the values in it."""
    if isinstance(value, ir.Literal) and value.type == ty.DICE:
        return f"dice {value.value}".replace("+", "plus").replace("-", "minus")
    leaves = (e for e in inside([value]) if isinstance(e, ir.Literal | ir.Member | ir.Named) and e.type != ty.TEXT)
    words = (
        str(e.value) if isinstance(e, ir.Literal) else e.id if isinstance(e, ir.Member) else e.path for e in leaves
    )
    return " ".join([value.type.name if value.type.kind == "record" else value.type.kind, *words])


_PRINTERS: dict[type, Callable[[Expressions, Any], Code]] = {
    ir.Literal: Expressions._literal,
    ir.Member: Expressions._member,
    ir.Label: Expressions._label,
    ir.Local: Expressions._local,
    ir.Fact: Expressions._fact,
    ir.Named: Expressions._named,
    ir.Constant: Expressions._constant,
    ir.Part: Expressions._part,
    ir.Read: Expressions._part,
    ir.Roll: Expressions._roll,
    ir.Ask: Expressions._ask,
    ir.Operation: Expressions._operation,
    ir.Comparison: Expressions._comparison,
    ir.Choice: Expressions._choice,
    ir.Collection: Expressions._collection,
    ir.Gather: Expressions._gather,
    ir.Later: Expressions._later,
    ir.New: Expressions._new,
    ir.Invoke: Expressions._invoke,
    ir.Use: Expressions._use,
    ir.Provided: Expressions._provided,
}
