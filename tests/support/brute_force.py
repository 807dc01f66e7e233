"""Odds the slow way, by playing every sequence of faces through the ordinary game, and random rules to try it on."""

import json
import re
from collections import Counter
from fractions import Fraction

from rulebinder.runtime import DiceError, ScriptedDice
from rulebinder.runtime.describe import describe


class _Short(ScriptedDice):
    needed = 0

    def roll(self, sides):
        if not self.unused:
            self.needed = sides
            raise DiceError("short")
        return super().roll(sides)


def played_out(running, number, most_plays=10**6):
    """The chance of each label, "fails" if any play does, or None if that takes too many plays."""
    found, waiting = Counter(), [((), Fraction(1))]
    for faces, chance in waiting:
        run = running.run(number, dice := _Short(faces), strict_answers=False)
        if dice.needed:
            waiting += [((*faces, face + 1), chance / dice.needed) for face in range(dice.needed)]
        elif run.problems:
            return "fails"
        else:
            found[describe(run.value)] += chance
        if len(waiting) > most_plays:
            return None
    return dict(found)


RULES = """
records:
  purse: {fields: {coins: int, bonus: {type: dice, default: 0}}}
events:
  asking: {params: {who: creature, amount: int}, amendable: amount, cancellable: true}
questions:
  how_many: {params: {hint: int}, type: int, default: hint}
  which: {params: {hint: int}, type: int, choices: '[hint, 2]', default: 1}
formulas:
  coins_in: {params: {purse: purse}, value: purse.coins + flat_part(purse.bonus)}
  size_of: {params: {numbers: set of int}, value: count(numbers) + sum(numbers)}
  better: {params: {edge: int}, value: 'max(roll(1d3), edge)'}
conditions:
  marked: {fields: {mark: int}, instances: mark, on_loss: 'self.log += [mark]'}
  charged: {fields: {charge: int}, triggers: {zap: {event: asking, do: [event.amount += charge, charge += 1]}}}
  jumpy:
    triggers:
      flinch:
        event: hurting
        do: [event.amount += roll(1d2), {if: event.amount == 3, then: cancel}]
      haggle:
        event: asking
        do: [{for: 'pass in [1, 2]', do: [event.amount += roll(1d2) - pass, {if: event.amount == 2, then: return}]}]
      tire: {event: turn_end, do: {if: roll(1d2) == 1, then: self.remove(jumpy)}}
actions:
  push:
    params: {target: creature, force: int}
    requires: {strong: force > 1}
    check: shift(grade.low, roll(1d3) - 1)
    do:
      - for: pass in numbers(1, 2)
        do: [{if: force + rank(outcome) + roll(1d2) > 5 + pass, then: return}, target.hp -= force]
"""

_NUMBERS = """
    {n} + {n} | {n} - {n} | {n} * {n} | -({n}) | ({n}) // 2 | 7 // (abs({n}) + 1) | ({n}) % 3 | abs({n})
    max({n}, {n}) | min({n}, {n}, 3) | max([{n}, {n}]) | floor(({n}) / 2) | ceil(({n}) * 1.5) | floor(3 / 2 - ({n}))
    (if {t} then {n} else {n}) | size_of([{n}, {n}]) | sum(keys({{{n}: 1, 3: 5}})) | sum(values({{1: {n}, 2: {n}}}))
    [4, {n}, 9][{s}] | sum(numbers(1, {s})) | sum(each * 2 for each in [{n}, 2] if each > 1) | count([{n}, 2] - [{n}])
    maximum(dice({s}, 4) + {n}) | roll(dice({s} // 2, 2) + {n}) | roll(({n}) * 1d2) | floor(average(({s})d4))
    coins_in(purse(coins={n}, bonus=1d4 + {n})) | better({n}) | rank(shift(grade.low, {n})) | rank(band[{n}])
    (ask how_many({n})) | (ask which({n})) | count(path(square(0, 0), square({s}, 1))) | {c}.attack(distance={n})
    (emit asking({c}, {n})).amount | {c}.hp | {c}.guard | {c}.value(slow) | {c}.value(weak) | sum({c}.log)
    sum(values({c}.bag)) | {c}.remaining(luck_point) | count(instances({c}, marked)) | sum(each.hp for each in creatures())
    rank(known({c}.push({c}, {s} + 1).outcome))
"""
_TESTS = """
    {n} > {n} | {n} == {n} | {n} <= 2 | {n} != 2 | 1 < {n} < 4 | {n} in [1, 3] | {c}.has(slow) | ({n}) / 2 >= 1
    [{n}, 1] == [2, {n}] | can({c}.push({c}, {n})) | {n} > 1 and {n} < 3 | now() > 1 round
"""
_STEPS = """
    {v} = {n} | {v} += {n} | {v} -= {n} | {c}.hp -= {n} | {c}.hp = {n} | hurt({c}, {n}) | {c}.log += [{n}]
    {c}.bag[cut] = {n} | {c}.apply(slow, {n}) | {c}.apply(weak, {n}, until=after({s} * 1 round)) | {c}.reduce(weak, {n})
    {c}.apply(slow, until=end_of_next_turn({c}, {s})) | {c}.apply(marked, mark={n}) | {c}.remove(marked, mark={n})
    {c}.apply(charged, charge={n}) | {c}.apply(boosted, {n}, what=guard) | {c}.apply(jumpy) | {c}.apply(brittle)
    pass_time({s} * 1 round) | {c}.end_turn() | {c}.start_turn() | regain({c}, luck_point, {n})
    {c}.position = square({n}, 1) | scene.walls += [square({s}, 0)] | {c}.weapon = weapon(damage=1d2 + {n}, reach={n})
    hurt(new(rival, hp={n}), 1) | {c}.push({c}, {s} + 1) | {c}.readied = plan({c}.push({c}, {n}))
"""
_ROLLING = re.compile(r"roll|better|jumpy|(?<!\(){c}.push|known")
_HELD = [
    ("emit asking({c}, {n})", "{0}.amount += {n}", "{0}.amount"),
    ("known({c}.apply(slow, {s}))", "end({0})", "{0}.value"),
    ("known({c}.apply(charged, charge={n}))", "{0}.charge += {n}", "{0}.charge"),
    ("after({s} * 1 round)", "pass_time({s} * 1 round)", "time_left({0}) // 1 round"),
    ("new(hero, hp={n})", "{0}.hp += {n}", "{0}.hp"),
    ("purse(coins={n})", "{0}.coins -= {n}", "{0}.coins"),
    ("[{n}, {n}]", "{0}[1] = {n}", "{0}[1] * 3 + {0}[2]"),
]
"""Values other than numbers that a variable can hold: how to make one, change it and read it."""
_STATE = (
    "[hero.hp, hero.guard, hero.value(slow), rival.hp, rival.value(weak)] + values(rival.bag) + hero.log + rival.log"
)


class Author:
    """Writes steps that send rolls into every kind of place that a number can go."""

    def __init__(self, chance):
        self.chance, self.count = chance, 0
        self.variables, self.held = [], []
        self.depth = self.rolls = 0

    def __format__(self, kind):
        pick = self.chance.choice
        if kind in ("c", "v"):
            return pick(["hero", "rival"] if kind == "c" else self.variables)
        if kind == "s":
            return f"(({self:n}) % 3 + 1)"
        if kind == "n" and self.chance.random() < 0.35 + 0.3 * self.depth:
            if self.rolls and self.chance.random() < 0.4:
                self.rolls -= 1
                return f"roll(1d{pick([2, 3, 3, 4])})"
            return pick(["2", *self.variables * 2, *(reading for _, reading in self.held)])
        self.depth += 1
        text = self.fill(self.form(_TESTS if kind == "t" else _NUMBERS))
        self.depth -= 1
        return f"({text})"

    def form(self, text):
        """Only a few may roll, or there would be too many plays."""
        forms = [form.strip() for line in text.strip().splitlines() for form in line.split(" | ")]
        form = self.chance.choice([each for each in forms if self.rolls or not _ROLLING.search(each)])
        self.rolls -= bool(_ROLLING.search(form))
        return form

    def fill(self, form, name=""):
        for kind in "nstcv":
            form = form.replace(f"{{{kind}}}", f"{{1:{kind}}}")
        return form.format(name, self)

    def steps(self, count, in_rule, nested=False):
        steps, known = [], (len(self.variables), len(self.held))
        for _ in range(count):
            steps += self.step(in_rule, nested)
        if nested:
            del self.variables[known[0] :], self.held[known[1] :]
        return steps

    def step(self, in_rule, nested):
        self.count += 1
        name, kind = f"v{self.count}", self.chance.random()
        if kind < 0.15:
            step = f"let {name} = {self:n}"
            self.variables.append(name)
        elif kind < 0.27:
            making, *uses = self.chance.choice(_HELD)
            step = f"let {name} = {self.fill(making)}"
            self.held.append([use.replace("{0}", name) for use in uses])
        elif kind < 0.4 and self.held:
            change, reading = self.chance.choice(self.held)
            return [self.fill(change), f"{self:v} += {reading}"]
        elif kind > 0.75 and nested < 2:
            return self.compound(name, in_rule, nested + 1)
        else:
            step = self.fill(self.form(_STEPS))
        return [step]

    def compound(self, name, in_rule, nested):
        body, kind = self.steps(self.chance.randint(1, 2), in_rule, nested), self.chance.random()
        if in_rule and self.chance.random() < 0.4:
            body.append({"if": f"{self:t}", "then": f"return {self:n}"})
        if in_rule and kind < 0.7:
            return [{"if": f"{self:t}", "then": body} if kind < 0.3 else {"for": f"{name} in [1, 2]", "do": body}]
        body, until = [f"{name} += 1", *body], f"{name} == 2 or {self:t}"
        loop = {"repeat": body, "until": until} if in_rule else f"repeat ({'; '.join(body)}) until {until}"
        return [f"let {name} = 0", loop]

    def script(self, name):
        """A script, and the YAML of the procedure of this name that it calls."""
        self.variables, self.held, self.rolls = ["got"], [], 2
        steps = ["let got = given", *self.steps(3, True), f"return got + {self:n}"]
        procedure = {"params": {"hero": "creature", "rival": "creature", "given": "int"}, "returns": "int", "do": steps}
        self.variables, self.held, self.rolls = ["first"], [], 1
        steps = ["let first = roll(1d3)", *self.steps(2, False), f"first += {name}({self:c}, {self:c}, {self:n})"]
        steps += self.steps(2, False)
        kept = [each for each in self.variables + [reading for _, reading in self.held] if self.chance.random() < 0.7]
        return "; ".join([*steps, f"[{', '.join(['0', *kept])}] + {_STATE}"]), f"  {name}: {json.dumps(procedure)}\n"
