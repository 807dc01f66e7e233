"""Checked expressions in plain words."""

from __future__ import annotations

import re

from ..model import expressions as x
from ..model import rules as r
from ..model import types as ty
from .phrases import fill, is_statement, slots
from .prose import YOU, article, clean, link, name_of, possessive, says, series, spaced, unlinked

_SIGNS = {"+": ("+", 1), "-": ("-", 1), "*": ("\xd7", 2), "/": ("\xf7", 2), "//": ("\xf7", 2), "%": ("modulo", 2)}
_OPPOSITES = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">", "in": "not in", "not in": "in"}
_MIRRORED = {"<": ">", ">": "<", "<=": ">=", ">=": "<=", "==": "==", "!=": "!="}
_AMOUNTS = {"<": "less than", "<=": "at most", ">": "more than", ">=": "at least"}
_RANKS = {"<": "below {}", "<=": "{} or lower", ">": "above {}", ">=": "{} or higher"}
_FACTS = {"current_action": "the action", "traits": "the action's traits", "actor": "the acting creature"}
_LOCALS = {
    "measured": "the statistic",
    "this": "this condition",
    "value": "its value",
    "previous": "its previous value",
}
_ADJECTIVE = re.compile(r"(\w+ed|\w+ing|\w*[^aeiou]en|\w+less|\w+ous|\w+ble|\w+ful|prone|dead|hostile|\w+ly|stable)\b")
_THIRD_PERSON = ("is", "has", "can", "was", "uses", "counts", "needs", "allows", "provokes", "ignores", "knows")


def word_for(variable: x.Variable) -> str:
    """A name that is only a placeholder gives way to the kind of thing that it stands for."""
    vague = variable.name in ("each", "it", "one", "who") or len(variable.name) == 1
    return spaced(
        str(variable.type.present).replace("int", "number") if vague and not variable.type.args else variable.name
    )


class Wording:
    """`you` is the name that the reader stands for, and `renamed` gives other names their words."""

    def __init__(self, pack: r.Pack, you: str = "", renamed: dict[str, str] | None = None) -> None:
        self.pack, self.you, self.renamed = pack, you, renamed or {}

    def rule(self, path: str, text: str = "") -> str:
        rule = self.pack.rules[path]
        text = text or name_of(rule)
        return text if rule.built_in else link(path, text)

    def type(self, kind: ty.Type) -> str:
        if kind.args:
            joint = {"optional": "optional {}", "map": "{1} for each {0}"}.get(kind.kind, kind.kind + " of {}")
            return joint.format(*map(self.type, kind.args))
        section = {"enum": "enums", "family": "families", "record": "records"}.get(kind.kind)
        plain = {"int": "whole number", "bool": "yes or no", "plan": "stored action"}
        return self.rule(f"{section}.{kind.name}") if section else plain.get(kind.kind, kind.kind)

    def member(self, enum: str, id: str) -> str:
        rule = self.pack.member_rule(enum, id)
        return spaced(id) if isinstance(rule, r.Enum) else self.rule(rule.path)

    def variable(self, variable: x.Variable) -> str:
        name = variable.name
        if name == self.you:
            return YOU
        if name in self.renamed:
            return self.renamed[name]
        return _LOCALS[name] if name in _LOCALS and not variable.assignable else f"the {word_for(variable)}"

    def tight(self, value: x.Expression, level: int = 3) -> str:
        """In brackets if it could be read as spilling into what follows."""
        while isinstance(value, x.Convert | x.Known):
            value = value.value
        text = self.noun(value)
        if isinstance(value, x.Binary) and value.operator in _SIGNS and not value.type.args:
            loose = _SIGNS[value.operator][1] < level or value.operator == "//"
        else:
            loose = isinstance(value, x.Choice | x.Binary | x.Compare | x.Comprehension) or ", " in unlinked(text)
            gathers = isinstance(value, x.BuiltinCall) and value.builtin.name in ("max", "min", "sum", "count")
            loose = loose or (gathers and (level > 0 or " where " in text))
        return f"({text})" if loose else text

    def part(self, value: x.Expression) -> str:
        """As one argument among others."""
        return (
            self.tight(value, 0)
            if isinstance(value, x.Choice | x.Binary) and value.type != ty.BOOL
            else self.noun(value)
        )

    def noun(self, value: x.Expression) -> str:
        match value:
            case x.Literal(value=bool()):
                return "yes" if value.value else "no"
            case x.Literal(value=str() as text):
                return f'"{clean(text)}"'
            case x.Literal():
                return value.written or str(value.value).lower()
            case x.DiceLiteral():
                keep = f", keeping the {'highest' if value.keep > 0 else 'lowest'} {abs(value.keep)}" * bool(value.keep)
                count = self.noun(value.count)
                return f"{count}d{value.sides}{keep}" if count.isdigit() else f"({count}) d{value.sides}{keep}"
            case x.Member():
                return self.member(value.type.enum or "", value.id)
            case x.Group():
                return f"every {self.rule(value.path)}" if value.path.startswith("enums.") else self.rule(value.path)
            case x.Named():
                return (
                    f"the {self.rule(value.path)} option"
                    if value.path.startswith("options.")
                    else self.rule(value.path)
                )
            case x.Local():
                return self.variable(value.variable)
            case x.Fact():
                return YOU if value.id == self.you else _FACTS.get(value.id) or f"the {self.rule(f'facts.{value.id}')}"
            case x.Known() | x.Convert():
                return self.noun(value.value)
            case x.Field() if value.type != ty.BOOL:
                return self.field(value)
            case x.Lookup():
                return self._lookup(value)
            case x.Unary(operator="-"):
                return f"minus {self.tight(value.operand)}"
            case x.Binary() if value.type != ty.BOOL or value.operator == "otherwise":
                return self._binary(value)
            case x.Choice():
                rest = "; " if isinstance(value.otherwise, x.Choice) else ", otherwise "
                return f"{self.part(value.then)} if {self.clause(value.test)}{rest}{self.noun(value.otherwise)}"
            case x.Collection():
                return series(map(self.part, value.items)) or "none"
            case x.Pairs():
                return ", ".join(f"{self.noun(key)} {self.tight(item)}" for key, item in value.pairs) or "none"
            case x.Comprehension():
                return self._comprehension(value)
            case x.Construct():
                return self._construct(value)
            case x.Steps():
                return "steps of its own" if value.body else "nothing"
        if value.type == ty.BOOL:
            return f"whether {self.clause(value)}"
        rule = self.pack.get(r.Callable, value.path) if isinstance(value, x.Call) else None
        acts = isinstance(value, x.ActionCall) and value.type != ty.PLAN or (rule and is_statement(rule.phrase))
        return f"the result when {self.call(value)}" if acts else self.call(value)

    def field(self, value: x.Field) -> str:
        owner, name = value.owner, spaced(value.id)
        while isinstance(owner, x.Known):
            owner = owner.value
        if owner.type == ty.FACTS:
            return f"the {name} behind it"
        if owner.type.kind == "event" and isinstance(owner, x.Local) and owner.variable.name == "event":
            return self.renamed.get(f"event.{value.id}", f"the {name}")
        if isinstance(owner, x.Local) and owner.variable.name == "this":
            return f"its {name}"
        return self.owned(owner, name)

    def owned(self, owner: x.Expression, thing: str) -> str:
        text = self.noun(owner)
        return (
            f"{possessive(text)} {thing}" if len(unlinked(text).split()) < 5 else f"the {thing} of {self.tight(owner)}"
        )

    def _lookup(self, value: x.Lookup) -> str:
        key, default = self.part(value.key), value.default
        fallback = f" (or {self.noun(default)})" if default and default.type != ty.NONE else ""
        if isinstance(value.owner, x.Named) and value.owner.path.startswith("tables."):
            return f"the {self.noun(value.owner)} for {key}{fallback}"
        if value.owner.type.kind == "list":
            return f"item {key} of {self.noun(value.owner)}"
        return f"the entry for {key} in {self.noun(value.owner)}{fallback}"

    def _binary(self, value: x.Binary) -> str:
        if value.operator == "otherwise":
            return f"{self.part(value.left)} if there is one, otherwise {self.noun(value.right)}"
        if value.type.args:
            return f"{self.noun(value.left)} {'together with' if value.operator == '+' else 'without'} {self.part(value.right)}"
        sign, level = _SIGNS[value.operator]
        rounded = ", rounded down" * (value.operator == "//")
        if sign == "\xf7" and isinstance(value.right, x.Literal) and value.right.value == 2:
            return f"half of {self.tight(value.left)}{rounded}"
        return f"{self.tight(value.left, level)} {sign} {self.tight(value.right, level + 1)}{rounded}"

    def ranging(self, variable: x.Variable, source: x.Expression) -> str:
        among = self.part(source)
        if among == "all creatures":
            return word_for(variable) + " creature" * (word_for(variable) == "other")
        return f"{word_for(variable)} {among.removeprefix('the numbers ') if among.startswith('the numbers ') else f'among {among}'}"

    def _loops(self, value: x.Comprehension, word: str) -> str:
        loops = []
        for clause in value.clauses:
            test = f" where {self.clause(clause.test)}" if clause.test else ""
            loops.append(f"{word} {self.ranging(clause.variable, clause.source)}{test}")
        return " and ".join(loops)

    def _comprehension(self, value: x.Comprehension) -> str:
        orders = [
            f"highest {self.noun(key.operand)}" if isinstance(key, x.Unary) and key.operator == "-" else self.noun(key)
            for key in value.order
        ]
        order = f", in order of {', then '.join(orders).replace('highest the ', 'highest ')}" * bool(orders)
        item = value.item.value if isinstance(value.item, x.Known | x.Convert) else value.item
        if isinstance(item, x.Local) and len(value.clauses) == 1 and not value.key:
            return self._loops(value, "each") + order
        key = f"{self.part(value.key)} paired with " if value.key else ""
        return f"{key}{self.part(item)} for {self._loops(value, 'each')}{order}"

    def details(self, values: x.Arguments, lead: str = "with ") -> str:
        def one(name: str, value: x.Expression) -> str:
            if isinstance(value, x.Literal) and value.type == ty.BOOL:
                return f"{'' if value.value else 'not '}{spaced(name)}"
            text = self.tight(value, 0)
            return text if unlinked(text) == f"the {spaced(name)}" else f"{spaced(name)}: {text}"

        return f" ({lead}{'; '.join(one(name, value) for name, value in values.items())})" if values else ""

    def _construct(self, value: x.Construct) -> str:
        if value.type in (ty.SQUARE, ty.POINT) and not value.base:
            return f"({', '.join(self.noun(value.fields[axis]) for axis in 'xy')})"
        if value.base:
            return self.noun(value.base) + self.details(value.fields, "but with ")
        if value.entry:
            return f"a new {self.rule(f'catalog.creature.{value.entry}')}{self.details(value.fields)}"
        kind = self.rule(f"records.{value.type}")
        return f"{article(kind)} {kind}{self.details(value.fields, '')}"

    def call(self, value: x.Expression, truth: bool = True) -> str:
        """What a call gives, or for one that acts, what happens."""
        if isinstance(value, x.BuiltinCall):
            return self._builtin(value, truth)
        if isinstance(value, x.ConditionCall):
            return self._condition_call(value, truth)
        if isinstance(value, x.StepsCall):
            return f"{self.noun(value.steps)} takes effect{self.details(value.arguments, '')}"
        if isinstance(value, x.ActionCall):
            return says(self.noun(value.actor), "uses", self._action(value))
        assert isinstance(value, x.Call), value
        rule = self.pack.rules[value.path]
        if not isinstance(rule, r.Callable):
            return self.owned(value.arguments["self"], self.rule(rule.path)) + self.details(value.facts)
        if not rule.phrase:
            lead = {"events": "announce ", "questions": "the answer to ", "formulas": "the "}.get(rule.section, "")
            text = f"{lead * (rule.returns != ty.BOOL or rule.section != 'formulas')}{self.rule(rule.path)}"
            text += self.details(value.arguments | value.facts, "")
            return text + (" holds" if truth else " does not hold") * (rule.returns == ty.BOOL)
        values = {name: self.part(argument) for name, argument in value.arguments.items()}
        for name in slots(rule.phrase) - values.keys():
            default = rule.parameters[name].default
            simple = isinstance(default, x.Literal | x.Member) and default.type != ty.NONE
            values[name] = self.noun(default) if default and simple else f"the usual {spaced(name)}"
        rest = {name: argument for name, argument in value.arguments.items() if name not in slots(rule.phrase)}
        return fill(clean(rule.phrase), values, rule.path, truth) + self.details(rest | value.facts)

    def _action(self, value: x.ActionCall) -> str:
        rest = dict(value.arguments)
        target = f" on {self.noun(rest.pop('target'))}" if "target" in rest else ""
        return f"{self.rule(value.path)}{target}{self.details(rest | value.facts)}"

    def _builtin(self, value: x.BuiltinCall, truth: bool) -> str:
        name, arguments = value.builtin.name, value.arguments
        first = arguments[0] if arguments else None
        if name in ("any", "all") and isinstance(first, x.Comprehension):
            word = {("any", True): "some", ("any", False): "no", ("all", True): "every", ("all", False): "some"}[
                name, truth
            ]
            return f"for {self._loops(first, word)}, {self.clause(first.item, truth or name == 'any')}"
        if name in ("can", "can_afford") and isinstance(first, x.ActionCall):
            return says(
                self.noun(first.actor), "can", f"{'use' if name == 'can' else 'pay for'} {self._action(first)}", truth
            )
        if "{all}" in value.builtin.words:
            limit = next((each for each in arguments if isinstance(each, x.Literal)), None)
            if limit and len(arguments) == 2:
                other = arguments[arguments[0] is limit]
                return f"{self.part(other).strip()}, but at {'least' if name == 'max' else 'most'} {self.noun(limit)}"
            word = "higher" if name == "max" else "lower"
            return f"the {word[:-1] + 'st' if len(arguments) > 2 else word} of {series(self.tight(each) for each in arguments)}"
        values = {str(position): self.part(argument) for position, argument in enumerate(arguments)}
        if name == "roll" and isinstance(first, x.Binary):
            values["0"] = self.tight(first)
        if name == "total" and not isinstance(arguments[1], x.Member):
            return self.owned(arguments[0], f"total for {values['1']}") + self.details(value.facts)
        text = fill(value.builtin.words, values, None, truth) + self.details(value.facts)
        return text.replace("the number of each ", "the number of every ").replace("the first of each ", "the first ")

    def state(self, subject: str, condition: x.Expression, truth: bool = True) -> str:
        """`are prone` where the name reads as an adjective, and `have cover` where it does not."""
        name = self.noun(condition)
        adjective = condition.type == ty.CONDITION and _ADJECTIVE.match(
            unlinked(name).lower().replace("-", "").replace("flat ", "")
        )
        if adjective and isinstance(condition, x.Member):
            return says(subject, "is", name, truth)
        return says(subject, "has", f"the {name} {condition.type}" if isinstance(condition, x.Member) else name, truth)

    def _condition_call(self, value: x.ConditionCall, truth: bool) -> str:
        subject, name, fields = self.noun(value.creature), self.noun(value.condition), self.details(value.fields, "")
        amount, rest = value.arguments.get("value"), ""
        if value.verb == "has":
            return self.state(subject, value.condition, truth) + fields
        if value.verb == "value":
            return self.owned(value.creature, f"{name} value") + fields
        if value.verb == "reduce":
            return f"{self.owned(value.creature, name)}{fields} falls by {self.noun(amount) if amount else 1}"
        if value.verb == "remove":
            return says(subject, "loses", name + fields)
        if until := value.arguments.get("until"):
            timed = isinstance(until, x.BuiltinCall) and until.builtin.name == "after"
            rest += (
                f" for {self.noun(until.arguments[0])}"
                if timed and isinstance(until, x.BuiltinCall)
                else f" until {self.noun(until)}"
            )
        if linked := value.arguments.get("linked_to"):
            rest += f", ending when {self.noun(linked)} does"
        size = (
            ""
            if amount is None
            else f" {self.noun(amount)}"
            if isinstance(amount, x.Literal)
            else f" equal to {self.part(amount)}"
        )
        return says(subject, "gains", f"{name}{size}{fields}{rest}")

    def clause(self, value: x.Expression, truth: bool = True) -> str:
        """A test as a statement, or with `truth` false, as its denial."""
        match value:
            case x.Known():
                return self.clause(value.value, truth)
            case x.Unary():
                return self.clause(value.operand, not truth)
            case x.Binary(operator="and" | "or"):
                joint = "and" if (value.operator == "and") == truth else "or"
                return f" {joint} ".join(self._side(side, value.operator, truth) for side in (value.left, value.right))
            case x.Compare():
                triples = zip(value.operands, value.operators, value.operands[1:], strict=False)
                tests = [
                    self._compare(left, sign if truth else _OPPOSITES[sign], right) for left, sign, right in triples
                ]
                return series(tests, "and" if truth else "or")
            case x.Literal():
                return "always" if bool(value.value) == truth else "never"
            case x.Named():
                return f"{self.noun(value)} is {'on' if truth else 'off'}"
            case x.Field():
                on_event = value.owner.type.kind in ("event", "facts") and isinstance(value.owner, x.Local | x.Field)
                return self._flag("it" if on_event else self.noun(value.owner), value.id, truth)
            case x.Local(variable=x.Variable(name=name)) | x.Fact(id=name):
                return self._flag("it", name, truth)
            case x.Choice():
                return f"(if {self.clause(value.test)}, {self.clause(value.then, truth)}; otherwise {self.clause(value.otherwise, truth)})"
            case x.Binary() | x.Lookup():
                return f"{self.tight(value)} is {'yes' if truth else 'no'}"
        return self.call(value, truth)

    def _side(self, value: x.Expression, operator: str, truth: bool) -> str:
        mixed = isinstance(value, x.Binary) and value.operator in ("and", "or") and value.operator != operator
        text = self.clause(value, truth)
        return f"({text})" if mixed or text.startswith("for ") else text

    def _flag(self, subject: str, id: str, truth: bool) -> str:
        first, _, rest = spaced(id).partition(" ")
        if first in _THIRD_PERSON:
            return says(subject, first, rest, truth)
        if first.endswith("ly") and subject == "it":
            return says(subject, "is", f"done {spaced(id)}", truth)
        if _ADJECTIVE.match(first) or first.endswith(("al", "ive", "ic")) or first in ("in", "on", "at", "under"):
            return says(subject, "is", spaced(id), truth)
        return says(subject, "is", f'marked "{spaced(id)}"', truth)

    def _compare(self, left: x.Expression, sign: str, right: x.Expression) -> str:
        if isinstance(left, x.Literal) and not isinstance(right, x.Literal) and sign in _MIRRORED:
            left, sign, right = right, _MIRRORED[sign], left
        if (
            isinstance(left, x.BuiltinCall)
            and left.builtin.name == "count"
            and right == x.Literal(ty.INT, 0)
            and sign in ("==", "!=", ">", "<=")
        ):
            items, none = left.arguments[0], sign in ("==", "<=")
            if isinstance(items, x.Comprehension):
                return f"there is {self._loops(items, 'no' if none else 'some')}"
            return f"there is {'nothing' if none else 'something'} among {self.part(items)}"
        subject = self.tight(left, 0)
        if sign in ("in", "not in"):
            return self._membership(left, right, sign == "in")
        if right.type == ty.NONE or (isinstance(right, x.Collection) and not right.items):
            thing = unlinked(subject)
            if (
                thing.startswith(("the ", "your "))
                and "'" not in thing
                and len(thing.split()) < 5
                and right.type == ty.NONE
            ):
                noun = subject.partition(" ")[2]
                amount = "no" if sign == "==" else article(noun)
                return f"there is {amount} {noun}" if thing.startswith("the ") else f"you have {amount} {noun}"
            return says(
                subject, "is", "empty" if right.type != ty.NONE else "set", (sign == "==") == (right.type != ty.NONE)
            )
        other = self.tight(right, 0)
        if sign in ("==", "!="):
            if other == YOU:
                subject, other = other, subject
            return says(subject, "is", other, sign == "==")
        return says(subject, "is", _RANKS[sign].format(other) if left.type.enum else f"{_AMOUNTS[sign]} {other}")

    def _membership(self, item: x.Expression, group: x.Expression, truth: bool) -> str:
        if isinstance(group, x.Collection):
            return says(self.noun(item), "is", series(map(self.noun, group.items), "or"), truth)
        if isinstance(group, x.Group):
            return says(self.noun(item), "is", self.noun(group), truth)
        if isinstance(item, x.Member) and isinstance(group, x.Field | x.Fact) and group.id == "traits":
            owned = isinstance(group, x.Field) and group.owner.type.kind not in ("event", "facts")
            return says(
                self.noun(group.owner) if owned and isinstance(group, x.Field) else "the action",
                "has",
                f"the {self.noun(item)} trait",
                truth,
            )
        return says(self.tight(item, 0), "is", f"among {self.tight(group, 0)}", truth)
