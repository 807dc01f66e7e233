"""Well-typed expressions, each with a plain Python twin where one is simple enough to serve as an oracle."""

import math
import re
from fractions import Fraction
from typing import NamedTuple

# A form is `rule's text => twin`. `<type>` is a hole, and `{n}` its twin. `$` is a name that the form binds, to an item
# of its `<@type>` hole, for its `<$type>` holes. A form after `ROLLS` or `PLAY` needs that much to be allowed.
FORMS = {
    "int": """
        0 => 0; 1 => 1; 2 => 2; 7 => 7; -3 => -3; 100 => 100
        <int> + <int> => {0} + {1}; <int> - <int> => {0} - {1}; <int> * <int> => {0} * {1}; -<int> => -{0}
        <int> // 2 => {0} // 2; <int> % 3 => {0} % 3; <int> // (<int> + 50) => {0} // ({1} + 50)
        <number> // -2 => {0} // -2; floor(<number>) => math.floor({0}); ceil(<number>) => math.ceil({0})
        abs(<int>) => abs({0}); max(<int>, <int>) => max({0}, {1}); min(<int>, <int>, <int>) => min({0}, {1}, {2})
        max(<list of int>, default=<int>) => max({0}, default={1}); min(<list of int>) => min({0})
        sum(<list of int>) => sum({0}); count(<list of int>) => len({0}); count(<set of size>) => len({0})
        sum(<$int> for $ in <@list of int>) => sum([{0} for $ in {1}])
        count($ for $ in <@list of int> if <$bool>) => len([$ for $ in {0} if {1}])
        max([<$int> for $ in <@list of int>], default=0) => max([{0} for $ in {1}], default=0)
        <optional int> otherwise <int> => otherwise({0}, lambda: {1}); known(<optional int>) => {0} + 0
        rank(<size>) => {0}; size_bonus[<size>] => {0} - 2; (<list of int>)[1] => {0}[0]
        (<map of size to int>).get(<size>, <int>) => {0}.get({1}, {2}); (<map of size to int>)[<size>] => {0}[{1}]
        twice(<int>) => 2 * {0}; less(b=<int>, a=<int>) => -{0} + {1}; pick(<bool>, <int>, <int>) => pick({0}, {1}, {2})
        less(<int>) => less({0}); <duration> // 1 round => {0}; (<square>).x; (<pair>).low; (<pair>).high
        dice_count(<dice>); maximum(<dice>); flat_part(<dice>)
        ROLLS roll(d6) => roll(6); roll(d4 + <int>) => {0} + roll(4); roll(<dice>); ask how_many(<creature>)
        PLAY (<creature>).hp; (<creature>).defense; (<creature>).value(shaken); (<creature>).remaining(action)
        (<creature>).resistances.get(fire, <int>); options.critical_margin; round_number(); scene.tally
    """,
    "number": """
        1.5 => Fraction(3, 2); 1 / 3 => Fraction(1, 3)
        <int> / 4 => Fraction({0}, 4); <number> + <int> => {0} + {1}; <int> - <number> => {0} - {1}
        <number> * <number> => {0} * {1}; <int> / <number> => {0} / {1}; <number> % 2 => {0} % 2; -<number> => -{0}
        abs(<number>) => abs({0}); max(<number>, <int>) => Fraction(max({0}, {1}))
        sum($ / 2 for $ in <@list of int>) => Fraction(sum({0}), 2); average(<dice>); center(<list of square>).x
    """,
    "bool": """
        true => True; false => False
        not <bool> => not {0}; <bool> and <bool> => {0} and {1}; <bool> or <bool> => {0} or {1}
        <bool> == <bool> => {0} == {1}; <int> < <int> => {0} < {1}; <int> == <int> => {0} == {1}
        <int> <= <int> != <int> => {0} <= {1} != {2}; <number> >= <int> => {0} >= {1}; <int> == <number> => {0} == {1}
        <size> > <size> => {0} > {1}; <size> == <size> => {0} == {1}; <size> != <size> => {0} != {1}
        <int> in <list of int> => {0} in {1}; <size> not in <set of size> => {0} not in {1}
        <size> in [small, large] => {0} in (1, 3); <size> in <map of size to int> => {0} in {1}
        <optional int> == none => {0} == None; <optional int> != <int> => {0} != {1}
        <list of int> == <list of int> => {0} == {1}; <text> == <text> => {0} == {1}
        any(<$bool> for $ in <@list of int>) => any({0} for $ in {1})
        all(<$bool> for $ in <@list of int> if <$bool>) => all({0} for $ in {1} if {2})
        <duration> > <duration> => {0} > {1}; <pair> == <pair>; <dice> == <dice>; <square> in <list of square>
        PLAY (<creature>).has(shaken); <creature> == <creature>; <optional creature> != <creature>; in_encounter()
        can((<creature>).strike(<creature>)); any(<$bool> for $ in <@list of creature>); (<creature>).has(duelist)
    """,
    "text": """'a' => 'a'; "it's" => "it's"; '' => ''""",
    "size": """
        small => 1; medium => 2; large => 3
        shift(<size>, <int>) => min(3, max(1, {0} + {1})); max(<size>, <size>) => max({0}, {1})
        first(<set of size>) otherwise medium => min({0}, default=2)
        PLAY (<creature>).size
    """,
    "duration": """
        2 rounds => 2; 0 rounds => 0
        <int> * 1 round => {0}; <duration> + <duration> => {0} + {1}; <duration> // 2 => {0} // 2
        PLAY now()
    """,
    "dice": """
        2d6; d20; 4d6kh3; d%
        <dice> + <int>; <dice> - <dice>; 2 * <dice>; -<dice>; (abs(<int>) % 5)d8; multiply_dice(<dice>, 2); <int> + d4
        sum(<$dice> for $ in <@list of int>); (<pair>).blow
    """,
    "optional int": """
        first([4, 5]) => 4; first(numbers(1, 0)) => None
        first(<list of int>) => next(iter({0}), None); last(<list of int>) => next(reversed({0}), None)
        first(<$int> for $ in <@list of int> if <$bool>) => next(({0} for $ in {1} if {2}), None)
        (<map of size to int>).get(<size>) => {0}.get({1}); if <bool> then <int> else none => {1} if {0} else None
        (<pair>).spare
    """,
    "list of int": """
        [3, 1, 2] => (3, 1, 2); numbers(1, 0) => (); numbers(-1, 2) => (-1, 0, 1, 2)
        [<int>, <int>] => ({0}, {1}); <list of int> + <list of int> => {0} + {1}
        <list of int> - <list of int> => without({0}, {1}); reversed(<list of int>) => {0}[::-1]
        [<$int> for $ in <@list of int> if <$bool>] => tuple({0} for $ in {1} if {2})
        [$ for $ in <@list of int> sorted by -$] => tuple(sorted({0}, reverse=True))
        [$ for $ in <@list of int> sorted by <$bool> then <$int>]
        [rank($) for $ in <@set of size>] => tuple(sorted({0}))
        values(<map of size to int>) => tuple(value for _, value in sorted({0}.items()))
        without_one(<list of int>, <int>)
    """,
    "set of size": """
        members(size) => frozenset([1, 2, 3]); {large} => frozenset([3])
        {<size>, <size>} => frozenset([{0}, {1}]); <set of size> + <set of size> => {0} | {1}
        <set of size> - <set of size> => {0} - {1}; {<$size> for $ in <@list of int>} => frozenset({0} for $ in {1})
    """,
    "map of size to int": """
        {small: 4, large: -1} => dict([(1, 4), (3, -1)])
        {<size>: <int>} => dict([({0}, {1})]); <map of size to int> + <map of size to int> => {0} | {1}
        {$: <$int> for $ in <@set of size>} => dict(($, {0}) for $ in sorted({1}))
        <map of size to int> - <set of size>
    """,
    "pair": """
        even; pair(1, 2)
        pair(<int>, <int>); pair(high=<int>, low=<int>, spare=<optional int>); copy(<pair>, blow=<dice>); pair(<int>)
        PLAY scene.best
    """,
    "square": "square(0, 0); square(<int> % 4, <int> % 4); first(<list of square>) otherwise square(1, 1)",
    "list of square": "block(square(0, 0), 2); path(<square>, <square>); around([<square>], 1)",
    "creature": """
        known(first(creatures())); known(last(creatures()))
        PLAY <optional creature> otherwise <creature>
    """,
    "optional creature": "current_turn(); first($ for $ in <@list of creature> if <$bool> sorted by -$.hp)",
    "list of creature": "creatures(); [<creature>, <creature>]; [$ for $ in <@list of creature> if <$bool>]",
}
PLAIN = [kind for kind in FORMS if "creature" not in kind]
ODD = [
    *[
        "none",
        "[]",
        "{}",
        "[none]",
        "[[]]",
        "[[1]]",
        "[1.5]",
        "[d4]",
        "{1:none}",
        "{1:[2]}",
        "[true]",
        "scene",
        "physical",
        "size_bonus",
        "fire",
        "attack",
        "shaken",
    ],
    *[
        "sword",
        "duelist",
        "trait.attack",
        "action",
        "morale",
        "[1,none]",
        "[1,1.5]",
        "[1,d4]",
        "[1,2]",
        "{1.5}",
        "{low:1}",
        "[sword]",
        "{fire:1}",
        "[scene]",
    ],
    "after(1 round)",
    "known(current_turn()).stand()",
    "plan(known(current_turn()).stand())",
    "known(current_turn()).apply(prone)",
    "instances(known(current_turn()), prone)",
    "emit omen(known(current_turn()), 1)",
    "center(block(square(0, 0), 2))",
]
"""Values to try where they may not belong."""
HOLE = re.compile(r"<([$@]?)([a-z][a-z ]*)>")
ORACLE = {
    "math": math,
    "Fraction": Fraction,
    "otherwise": lambda value, other: other() if value is None else value,
    "without": lambda items, others: tuple(item for item in items if item not in others),
    "pick": lambda test, one, other: one if test else other,
    "less": lambda a: a - a // 2,
}


class Form(NamedTuple):
    text: str
    twin: str | None
    needs: str


def _forms(table):
    needs = ""
    for text in filter(None, map(str.strip, re.split(r"[;\n]", table))):
        if text.startswith(("ROLLS ", "PLAY ")):
            needs, text = text.split(" ", 1)
        text, _, twin = text.partition(" => ")
        yield Form(text, twin or None, needs)


_FORMS = {kind: list(_forms(table)) for kind, table in FORMS.items()}
TWINNED = [kind for kind, forms in _FORMS.items() if forms[0].twin]


class Expressions:
    """`allowed` holds `ROLLS` and `PLAY`, and `TWIN` keeps to forms that have one.

    With `ODD`, some holes get a value of any type. `fresh` gives an unused name.
    """

    def __init__(self, random, fresh, allowed):
        self.random, self.fresh, self.allowed = random, fresh, {"", *allowed}

    def make(self, kind, names, depth):
        """The text and its twin. `names` gives the type of each name in reach."""
        if "ODD" in self.allowed and self.random.randrange(3) == 2:
            if self.random.randrange(2):
                return self.random.choice(ODD), ""
            kind = self.random.choice(list(FORMS))
        local = [name for name, known in names.items() if known == kind]
        if local and self.random.randrange(4) < (1 if depth else 3):
            name = self.random.choice(local)
            return name, f"_{name}"
        forms = [
            form for form in _FORMS[kind] if form.needs in self.allowed and (form.twin or "TWIN" not in self.allowed)
        ]
        if depth and not kind.startswith("optional"):
            forms += [Form(f"if <bool> then <{kind}> else <{kind}>", "{1} if {0} else {2}", "")]
            tested = (name for name, known in names.items() if known == f"optional {kind}")
            forms += [
                Form(f"if {n} != none then {n} else <{kind}>", f"{{0}} if _{n} is None else _{n}", "") for n in tested
            ]
        form = self.random.choice([form for form in forms if bool(HOLE.search(form.text)) == bool(depth)] or forms)
        name, holes = self.fresh() if "$" in form.text else "", HOLE.findall(form.text)
        bound = next(({name: hole.partition(" of ")[2]} for mark, hole in holes if mark == "@"), {})
        parts = [
            self.make(hole, names | bound if mark == "$" else names, self.random.randrange(depth) if depth else 0)
            for mark, hole in holes
        ]
        texts = (text if text.isidentifier() else f"({text})" for text, _ in parts)
        text = HOLE.sub(lambda _: next(texts), re.sub(r"(?<!<)\$", name, form.text))
        return text, (form.twin or "").replace("$", f"_{name}").format(*(f"({twin})" for _, twin in parts))
