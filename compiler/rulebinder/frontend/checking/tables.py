"""Tables that are looked up, and tables that are rolled on."""

from __future__ import annotations

import re
from fractions import Fraction
from itertools import pairwise

from ...diagnostics import listed
from ...model import builtins
from ...model import expressions as x
from ...model import rules as r
from ...model import steps as s
from ...model import types as ty
from ...model.builtins import Effect
from ...model.sentences import Log, Piece, Sentence
from ...runtime.dice import Dice
from ...runtime.pools import Ways, added
from ..reading.nodes import Mapping, Node, Scalar, weight
from ..syntax import tree as t
from .ranges import is_misshapen_row, is_range_as_key, open_end, spread
from .scope import Scope
from .unit import Unit

_LOOKS_LIKE_CODE = re.compile(r"\b(?:rol+|draw|text)\w*\(|\{.*\}", re.IGNORECASE)
_MOST_WORK, _MOST_WEIGHT = 300_000, 1_000_000


def check_table(unit: Unit, table: r.Table, node: Mapping) -> None:
    if table.type.kind != "map":
        return
    scope, (keys, values) = Scope.of(unit, table, table.path, "a table", Effect.FIXED), table.type.args
    table.heading, table.lowest, table.highest = node.text("heading"), None, None
    table.rows, table.default = [], scope.read_if(node.get("default"), values)
    seen: dict[object, Scalar] = {}
    rows, ends = list(node.child("rows").pairs()), list[tuple[int, bool, Scalar]]()
    heads: list[t.Syntax] = [t.Yaml(0, 0, key) for key, _ in rows]
    for position, (key, written) in enumerate(rows):
        numbers = spread(scope, heads, position, "key", weight(written)) if keys == ty.INT else None
        if keys == ty.INT and (end := open_end(key.text)):
            numbers = range(end[0], end[0] + 1)
            ends.append((*end, key))
        elif keys == ty.INT and is_misshapen_row(scope, heads[position]):
            continue
        if keys == ty.NUMBER and is_range_as_key(scope, heads[position]):
            continue
        value = scope.read(written, values)
        for each in (
            [x.Literal(ty.INT, number) for number in numbers] if numbers is not None else [scope.read(key, keys)]
        ):
            same = _plain(each, key)
            if seen.setdefault(same, key) is not key:
                _two_rows(unit, same, key, seen[same])
            table.rows.append((each, value))
    for bound, is_upward, key in ends:
        beyond = (each for each in seen if isinstance(each, int) and (each > bound if is_upward else each < bound))
        if (number := next(beyond, None)) is not None:
            _two_rows(unit, number, key, seen[number])
        table.lowest, table.highest = (table.lowest, bound) if is_upward else (bound, table.highest)
    whole = all(not key.type.broken for key, _ in table.rows) and not node.child("rows").damaged
    whole = whole and "rows" in node
    needed = unit.members(keys.name).members if keys.kind == "enum" and table.default is None and whole else ()
    if missing := [id for id in needed if id not in seen]:
        message = f"this table has no row for {listed(missing)}"
        unit.report.error("missing-row", message, node.keys["rows"].span, "add the rows, or a `default`")


def _plain(key: x.Expression, otherwise: object) -> object:
    if isinstance(key, x.Unary) and isinstance(key.operand, x.Literal) and type(key.operand.value) is int:
        return -key.operand.value
    return key.id if isinstance(key, x.Member) else key.value if isinstance(key, x.Literal) else otherwise


def _two_rows(unit: Unit, same: object, key: Scalar, other: Scalar) -> None:
    unit.report.error("duplicate", f"`{same}` has two rows", key.span, None, (("the other", other.span),))


def _totals(dice: Dice) -> Ways:
    """Raises ValueError if there are too many to go through."""
    work, ways = 0, {dice.flat: 1}

    def pay(units: int) -> None:
        nonlocal work
        if (work := work + units) > _MOST_WORK:
            raise ValueError("these dice have too many totals for a table")

    for pool in dice.pools:
        pay(pool.sides)
        own = {pool.times * total: count for total, count in pool.ways_when_keeping(pay).items()}
        pay(len(ways) * len(own))
        ways = added(ways, own)
    return ways


def _result(scope: Scope, table: r.RandomTable, written: Node) -> x.Expression:
    """Reports words that were meant to be worked out, and would be kept as they are."""
    value = scope.read(written, table.returns)
    is_words = isinstance(value, x.Literal) and isinstance(written, Scalar) and value.value == written.text
    if is_words and isinstance(written, Scalar) and _LOOKS_LIKE_CODE.search(written.text):
        hint = """write `text("{roll(1d4)} wolves")` to work out what is in braces, or `"'...'"` for these very words"""
        scope.unit.misuse("this row is text, so nothing in it would be rolled", written, hint)
    return value


def _weighted_rows(scope: Scope, table: r.RandomTable, node: Mapping) -> list[r.Row]:
    rows, reached = [], 0
    for key, written in node.pairs():
        text = written.text if isinstance(written, Scalar) else ""
        if not re.fullmatch("[0-9]{1,7}", text) or not 0 < int(text) <= _MOST_WEIGHT - reached:
            message = f"a weight is a whole number above 0, and they add up to {_MOST_WEIGHT:,} at most"
            scope.unit.report.error("wrong-value", message, written.span)
            continue
        rows.append(r.Row(reached + 1, reached + int(text), _result(scope, table, key), key.span))
        reached += int(text)
    for row in rows:
        row.chance = Fraction((row.high or 0) - (row.low or 0) + 1, reached)
    table.die = f"1d0{reached or 1}" if reached in (66, 666) else f"1d{reached or 1}"
    return rows


def _ranged_rows(scope: Scope, table: r.RandomTable, node: Mapping) -> list[r.Row] | None:
    """In order. None if a key has been reported."""
    pairs, rows = list(node.pairs()), list[r.Row]()
    heads: list[t.Syntax] = [t.Yaml(0, 0, key) for key, _ in pairs]
    for position, (key, written) in enumerate(pairs):
        value, numbers = _result(scope, table, written), spread(scope, heads, position, "key")
        if end := open_end(key.text):
            rows.append(r.Row(end[0] if end[1] else None, None if end[1] else end[0], value, key.span))
        elif numbers:
            rows.append(r.Row(numbers[0], numbers[-1], value, key.span))
        elif numbers is None and not is_misshapen_row(scope, heads[position]):
            if isinstance(number := _plain(read := scope.read(key, ty.INT), None), int):
                rows.append(r.Row(number, number, value, key.span))
            elif not read.type.broken:
                scope.unit.misuse("a row of a table with a `die` has a plain number or a range", key)
    is_whole = len(rows) == len(pairs) and not node.damaged
    return sorted(rows, key=lambda row: (row.low is not None, row.low)) if is_whole else None


def _check_cover(unit: Unit, table: r.RandomTable, rows: list[r.Row], die: Node, place: Scalar) -> None:
    try:
        dice = Dice.parse(die.text if isinstance(die, Scalar) else "")
        ways, table.die = _totals(dice), str(dice)
    except ValueError as problem:
        return unit.report.error(
            "wrong-value", str(problem), die.span, "write plain dice, such as `2d6`, `d100` or `d66`"
        )
    for row, following in pairwise(rows):
        if row.high is None or following.low is None or following.low <= row.high:
            number = following.high if following.low is None else following.low
            unit.report.error("duplicate", f"`{number}` has two rows", following.span, None, (("the other", row.span),))
    scale, missing, waiting = sum(ways.values()), [], list(reversed(rows))
    for total in sorted(ways):
        while waiting and waiting[-1].high is not None and waiting[-1].high < total:
            waiting.pop()
        if waiting and (waiting[-1].low is None or waiting[-1].low <= total):
            waiting[-1].chance += Fraction(ways[total], scale)
        else:
            missing.append(str(total))
    if missing:
        numbers = listed(missing[:8] + ["others"] * (len(missing) > 8))
        unit.report.error("missing-row", f"{table.die} can roll {numbers}, for which there is no row", place.span)
    return None


def _choice(total: x.Expression, rows: list[r.Row]) -> list[s.Step]:
    """Halves the rows each time, so that a long table is neither slow nor deeply nested."""
    if len(rows) == 1:
        return [s.Return(rows[0].span, rows[0].value)]
    lower, upper = rows[: len(rows) // 2], rows[len(rows) // 2 :]
    test = x.Compare(ty.BOOL, [total, x.Literal(ty.INT, lower[-1].high)], ["<="])
    return [s.If(rows[0].span, [s.Branch(test, _choice(total, lower), lower[-1].span)], _choice(total, upper))]


def check_random_table(unit: Unit, table: r.RandomTable, node: Mapping) -> None:
    """It becomes a procedure, which rolls unless it is given a result."""
    scope = Scope.of(unit, table, table.path, "a table", Effect.CHANGES)
    table.heading, table.is_weighted = node.text("heading"), "weights" in node
    for extra in node.values.keys() & ({"die", "rows", "default"} if table.is_weighted else {"default"}):
        unit.misuse(
            "a table to roll on has a `die` and `rows` for all that it can roll, or else `weights`", node.keys[extra]
        )
    if "key" in node and node.text("key") != "int":
        unit.misuse("the keys of a table to roll on are whole numbers", node.values["key"])
    place = node.keys.get("weights") or node.keys.get("rows") or node.keys["die"]
    if table.is_weighted:
        table.rows = _weighted_rows(scope, table, node.child("weights"))
        if not node.child("weights").values and not node.damaged:
            unit.report.error("missing-row", "this table has nothing to roll", place.span)
    elif (rows := _ranged_rows(scope, table, node.child("rows"))) is not None:
        _check_cover(unit, table, rows, node.values["die"], place)
        table.rows = rows
    if table.rows and table.die:
        scope.does(Effect.ROLLS, t.Yaml(0, 0, place))
        given, total = table.parameters["result"].variable, x.Variable("total", ty.INT)
        dice = x.BuiltinCall(ty.DICE, builtins.PARSE_DICE, [x.Literal(ty.TEXT, table.die)])
        rolled = x.BuiltinCall(ty.INT, builtins.FUNCTIONS["roll"][0], [dice])
        first = s.Let(table.span, total, x.Binary(ty.INT, "otherwise", x.Local(given.type, given), rolled), "")
        name = " ".join((table.name or table.id.replace("_", " ")).split()).replace("{", "{{").replace("}", "}}")
        result = x.Variable("found", table.returns)
        table.log = Log(Sentence([Piece(name + " gives {}", [x.Local(table.returns, result)])]), result, None)
        table.body = [first, *_choice(x.Local(ty.INT, total), table.rows)]
