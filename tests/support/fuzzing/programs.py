"""Well-typed packs over skirmish, with an example that runs each rule."""

import builtins
import keyword
import re
from itertools import count

from rulebinder.frontend.reading.nodes import ID
from rulebinder.frontend.syntax.parser import KEYWORDS

from .expressions import FORMS, PLAIN, TWINNED, Expressions

PYTHON_WORDS = """game facts rt data math enums formulas procedures statistics conditions actions events questions
    cls annotations dataclasses functools operator typing mode found items key values name terms modifiers chain
    fraction dice_source trace book journal options_ args kwargs index real mro fields replace copy each left right"""
AWKWARD = sorted({*filter(ID.fullmatch, [*keyword.kwlist, *dir(builtins), *PYTHON_WORDS.split()])} - KEYWORDS)
"""Ids that mean something to Python, or that generated code might use for itself."""

SHARED = {
    "records": {
        "pair": {
            "fields": {
                "low": "int",
                "high": {"type": "int", "default": "self.low + 1"},
                "spare": "optional int",
                "blow": {"type": "dice", "default": "d4"},
            }
        },
        "scene": {"fields": {"tally": {"type": "int", "default": "0"}, "best": {"type": "pair", "default": "even"}}},
    },
    "catalog": {"pair": {"even": {"low": "2"}}},
    "formulas": {
        "twice": {"params": {"a": "int"}, "value": "a + a"},
        "less": {"params": {"a": "int", "b": {"type": "int", "default": "a // 2"}}, "value": "a - b"},
        "pick": {"params": {"test": "bool", "a": "int", "b": "int"}, "value": "if test then a else b"},
    },
    "questions": {"how_many": {"params": {"who": "creature"}, "type": "int", "default": "2"}},
    "events": {"omen": {"params": {"who": "creature", "amount": "int"}, "amendable": "amount", "cancellable": "true"}},
}
STEPS = """
    (<creature>).hp -= <int>; (<creature>).size = <size>; (<creature>).resistances[fire] = <int>; scene.tally += <int>
    (<creature>).weapon.damage = <dice>; scene.best.spare = <optional int>; scene.best = <pair>; pass_time(1 round)
    (<creature>).apply(shaken, abs(<int>)); (<creature>).reduce(shaken, 1); (<creature>).remove(shaken)
    (<creature>).apply(exposed, until=after(<duration>)); deal_damage(<creature>, <int>, fire); emit omen(<creature>, <int>)
    (<creature>).strike(<creature>); (<creature>).start_turn(); regain(<creature>, action, 1); new(ogre, might=<int>)
"""


class Program:
    def __init__(self, random):
        self.random, self.numbers, self.used = random, count(), set()
        self.rules = {section: dict(rules) for section, rules in SHARED.items()}
        self.twins = {}
        """For some examples, Python that gives what they should find."""

    def fresh(self):
        name = self.random.choice(AWKWARD) if self.random.randrange(3) == 2 else ""
        name = name if name and name not in self.used else f"name_{next(self.numbers)}"
        self.used.add(name)
        return name

    def both(self, kind, names, *allowed, depth=3):
        return Expressions(self.random, self.fresh, allowed).make(kind, names, self.random.randint(0, depth))

    def text(self, kind, names, *allowed, depth=3):
        return self.both(kind, names, *allowed, depth=depth)[0]

    def parameters(self, kinds):
        return {self.fresh(): self.random.choice(kinds) for _ in range(self.random.randint(0, 3))}

    def add(self, section, rule):
        self.used, id = set(), f"rule_{next(self.numbers)}"
        self.rules.setdefault(section, {})[id] = rule
        return id

    def example(self, *steps, value="knight.hp"):
        """Its expectation is there to be worked out, and need not hold."""
        given = ["let cast = [knight, ogre]", *steps, f"let found = {value}"]
        return self.add("examples", {"given": given, "expect": {"found": "found"}})

    def formula(self, twinned):
        kinds, allowed = (TWINNED, ["TWIN"]) if twinned else (list(FORMS), ["PLAY"])
        kind, params = self.random.choice(kinds), self.parameters(kinds)
        allowed += ["ROLLS"] * self.random.randrange(2)
        given = [self.both(each, {}, *allowed, depth=1) for each in params.values()]
        let, let_kind = self.fresh(), self.random.choice(kinds)
        bound, names = self.both(let_kind, params, *allowed), params | {let: let_kind}
        test, then, last = (self.both(each, names, *allowed) for each in ("bool", kind, kind))
        cases = kind != "text" and self.random.randrange(2)
        body = {"cases": [{"when": test[0], "then": then[0]}, {"else": last[0]}]} if cases else {"value": last[0]}
        if self.random.randrange(2):
            body["let"] = {let: bound[0]}
        else:
            params, given = names, [*given, bound := self.both(let_kind, {}, *allowed, depth=1)]
        body |= {"returns": kind} if kind != "text" else {}  # Where text is expected, a value is not an expression.
        id = self.add("formulas", {"params": params, **body})
        example = self.example(value=f"{id}({', '.join(text for text, _ in given)})")
        if twinned:
            lines = [f"_{name} = {twin}" for name, (_, twin) in zip(params, given, strict=True)]
            lines += [f"_{let} = {bound[1]}"] * ("let" in body)
            self.twins[example] = "\n".join(
                [*lines, f"found = ({then[1]}) if ({test[1]}) else ({last[1]})" if cases else f"found = {last[1]}"]
            )

    def steps(self, names, depth=2, lets=(), returns=None):
        names, lets, steps = dict(names), list(lets), []

        def value(kind):
            return self.text(kind, names, "PLAY", "ROLLS", depth=2)

        def inner(**more):
            return self.steps(names | more, depth - 1, lets, returns)

        for _ in range(self.random.randint(1, 3)):
            match self.random.randrange(9 if depth else 5):
                case 1 | 2:
                    name, kind = self.fresh(), self.random.choice(list(FORMS))
                    steps.append(f"let {name} as {kind} = {value(kind)}")
                    names[name] = kind
                    lets.append(name)
                case 3 if lets:
                    name = self.random.choice(lets)
                    sign = (
                        self.random.choice(["=", "+=", "-="]) if names[name] in ("int", "dice", "set of size") else "="
                    )
                    steps.append(f"{name} {sign} {value(names[name])}")
                case 5:
                    steps.append({"if": value("bool"), "then": inner(), "else": inner()})
                case 6:
                    name, kind = self.fresh(), self.random.choice(["list of int", "set of size", "list of creature"])
                    steps.append({"for": f"{name} in {value(kind)}", "do": inner(**{name: kind.partition(" of ")[2]})})
                case 7:
                    steps.append({"repeat": inner(), "until": f"({value('bool')}) or roll(d2) == 1"})
                case 8:
                    steps.append({"if": value("bool"), "then": f"return {value(returns) if returns else ''}".strip()})
                case _:
                    step = self.random.choice([each.strip() for each in re.split("[;\n]", STEPS) if each.strip()])
                    steps.append(re.sub(r"<([a-z ]+)>", lambda hole: f"({value(hole[1])})", step))
        return steps

    def arguments(self, params):
        return ", ".join(self.text(kind, {}, "PLAY", depth=1) for kind in params.values())

    def procedure(self):
        kind, params = self.random.choice(list(FORMS)), self.parameters(list(FORMS))
        steps = [*self.steps(params, returns=kind), f"return {self.text(kind, params, 'PLAY')}"]
        id = self.add("procedures", {"params": params, "returns": kind, "do": steps})
        self.example(value=f"{id}({self.arguments(params)})")

    def action(self):
        params = self.parameters(list(FORMS))
        names = params | {"actor": "creature"}
        rule = {
            "params": params,
            "requires": {"fit": f"({self.text('bool', names, 'PLAY')}) or actor.hp > 0"},
            "cost": {"action": f"abs({self.text('int', names, 'PLAY', depth=1)}) % 2"},
            "check": self.text("size", names, "PLAY", "ROLLS"),
            "outcomes": {"small": self.steps(names, 1), "large": {"same_as": "small"}},
            "do": self.steps(names | {"outcome": "size"}, 1),
        }
        self.example(f"knight.{self.add('actions', rule)}({self.arguments(params)})")

    def condition(self):
        names = {"self": "creature", "value": "int"}
        statistic = self.add("statistics", {"base": self.text("int", {"self": "creature"}, "PLAY")})
        amounts = [{"amount": self.text("int", names, "PLAY"), "when": self.text("bool", names, "PLAY")} for _ in "ab"]
        trigger = {"event": "turn_end", "when": self.text("bool", names, "PLAY"), "do": self.steps(names, 1)}
        rule = {
            "valued": "true",
            "modifiers": {
                id: {"to": statistic, "type": "morale", **each} for id, each in zip("ab", amounts, strict=True)
            },
            "triggers": {"late": trigger},
        }
        self.example(
            f"knight.apply({self.add('conditions', rule)}, 2)", "knight.end_turn()", value=f"knight.{statistic}"
        )

    def table(self):
        kind = self.random.choice(PLAIN)
        rows = {"1": Expressions(self.random, self.fresh, []).make(kind, {}, 0)[0]}
        self.example(value=f"{self.add('tables', {'key': 'int', 'value': kind, 'rows': rows})}[1]")


def careless_program(random, accepts, tries=40):
    """Expressions made without regard to type. Those that `accepts` go into procedures."""
    made = Program(random)
    for _ in range(tries):
        text = Expressions(random, made.fresh, ["ODD", "PLAY", "ROLLS"]).make(random.choice(list(FORMS)), {}, 1)[0]
        steps = [f"let one = {text}", "let same = one == one", "let both = [one, one]"]
        if kept := next((n for n in (3, 1) if accepts(steps[:n])), 0):
            made.example(f"{made.add('procedures', {'do': steps[:kept]})}()")
    return made


def program(random, rules=8):
    made = Program(random)
    for _ in range(rules):
        kinds = [lambda: made.formula(True)] * 3 + [lambda: made.formula(False), made.procedure]
        random.choice([*kinds, made.action, made.condition, made.table])()
    return made
