"""A handful of dice of one kind: how it is written, and what each of its dice can come to."""

from __future__ import annotations

import operator
import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import comb
from typing import NamedTuple

from . import limits
from .errors import LimitExceeded
from .meter import spend

Ways = dict[int, int]
"""How many ways there are of getting each number."""

_AVERAGED = 1_000_000
_NAMED_FACES = {
    "f": (-1, 0, 1),
    "66": tuple(10 * tens + ones for tens in range(1, 7) for ones in range(1, 7)),
    "666": tuple(100 * a + 10 * b + c for a in range(1, 7) for b in range(1, 7) for c in range(1, 7)),
}
_TESTS = {"": operator.eq, "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_TEST = r"(?:[<>]=?|=)?\d{1,9}"
NOTATION = re.compile(
    r"(?:(?P<number>\d{1,19})|\((?P<bracketed>\d{1,19})\))?"
    r"d(?P<sides>\d{1,19}|%|f|\{-?\d{1,18}(?:,-?\d{1,18})*\})"
    rf"(?:(?P<reroll>r[or]?)(?P<rerolled>{_TEST}))?(?:min(?P<floor>\d{{1,9}}))?(?P<explodes>!!?)?"
    rf"(?:(?P<picks>k[hl]?|d[hl])(?P<picked>\d{{0,19}}))?(?:cs(?P<success>{_TEST}))?"
)


def _passes(test: str, face: int) -> bool:
    sign = test.rstrip("0123456789")
    return bool(_TESTS[sign](face, int(test[len(sign) :])))


@dataclass(frozen=True, slots=True)
class Style:
    """All that can be unusual about a die, each part as it is written. A test is such as `1` or `>=5`."""

    faces: tuple[int, ...] = ()
    name: str = ""
    """For faces that have one: `f`, `66` or `666`."""
    reroll: str = ""
    rerolled: str = ""
    floor: int = 0
    explodes: str = ""
    drops: bool = False
    """The pool's `keep` is how many are left out, from the other end."""
    success: str = ""


PLAIN = Style()


class Pool(NamedTuple):
    """`keep` is how many of the highest count, or of the lowest if negative; 0 keeps all."""

    number: int
    sides: int
    keep: int = 0
    times: int = 1
    style: Style = PLAIN

    @staticmethod
    def written(parts: re.Match[str]) -> Pool:
        """From a match of `NOTATION`. Raises ValueError, saying why, for dice that make no sense."""
        name, picks = parts["sides"], parts["picks"] or ""
        faces = tuple(map(int, name[1:-1].split(","))) if name[0] == "{" else _NAMED_FACES.get(name, ())
        sides, picked = len(faces) or int(name.replace("%", "100")), int(parts["picked"] or 1) if picks else 0
        rerolled, success = (re.sub("^=", "", parts[key] or "") for key in ("rerolled", "success"))
        style = Style(
            faces, name * (name in _NAMED_FACES), parts["reroll"] or "", rerolled, int(parts["floor"] or 0),
            parts["explodes"] or "", picks.startswith("d"), success,
        )  # fmt: skip
        if picks and not picked:
            raise ValueError("keep or drop at least one die")
        keep, number = -picked if picks in ("kl", "dh") else picked, int(parts["number"] or parts["bracketed"] or 1)
        pool = Pool(number, sides, keep, 1, PLAIN if style == PLAIN else style)
        if problem := pool._problem():
            raise ValueError(problem)
        return pool

    def _problem(self) -> str:
        style, test = self.style, self.style.rerolled
        if style.reroll == "r":
            return (
                f"`r{test}` differs from tool to tool: write `ro{test}` to reroll once, or `rr{test}` until it is not"
            )
        if style.faces and (style.reroll or style.floor or style.explodes):
            return "only numbered dice can reroll, explode or have a floor"
        if self.sides > limits.STYLED_SIDES and (style.reroll or style.floor or style.explodes or style.success):
            return f"dice that reroll, explode, count or have a floor have at most {limits.STYLED_SIDES:,} sides"
        if style.reroll == "rr" and all(_passes(test, face) for face in range(1, self.sides + 1)):
            return "every face would be rerolled, for ever"
        if style.floor > self.sides:
            return "the floor is above the highest face"
        if style.explodes and self.sides < 2:
            return "a die with one side would always explode"
        if style.explodes == "!" and self.keep:
            return "to keep or drop dice that explode, write `!!`, so that each chain is one die"
        return ""

    @property
    def kept(self) -> int:
        if self.style.drops:
            return max(0, self.number - abs(self.keep))
        return min(abs(self.keep), self.number) if self.keep else self.number

    def roll_one(self, roll: Callable[[int], int]) -> list[int]:
        """What one die shows: a number, and one more for each die that `!` adds."""
        style, sides = self.style, self.sides
        if style.name.isdigit():
            return [int("".join(str(roll(6)) for _ in style.name))]
        face = roll(sides)
        while style.reroll and _passes(style.rerolled, face):
            face = roll(sides)
            if style.reroll == "ro":
                break
        chain = [style.faces[face - 1] if style.faces else max(face, style.floor)]
        while style.explodes and chain[-1] == sides and len(chain) <= limits.EXPLOSIONS:
            chain.append(roll(sides))
        return [sum(chain)] if style.explodes == "!!" else chain

    def chain_of(self, value: int) -> list[int]:
        """What `roll_one` gave, from its sum."""
        tops = min((value - 1) // self.sides, limits.EXPLOSIONS) if self.style.explodes == "!" else 0
        return [self.sides] * tops + [value - tops * self.sides]

    def die(self) -> Ways:
        """The chances of each sum of `roll_one`."""
        style, sides = self.style, self.sides
        spend(sides * (limits.EXPLOSIONS if style.explodes else 1) // 10)
        if style.faces:
            return dict(Counter(style.faces))
        again = {face for face in range(1, sides + 1) if style.reroll and _passes(style.rerolled, face)}
        ways = Counter[int]()
        for face in range(1, sides + 1):
            stands = face not in again
            ways[max(face, style.floor)] += stands * sides + len(again) if style.reroll == "ro" else stands
        if style.explodes:
            top = ways.pop(sides)
            ways = Counter({face: count * sides**limits.EXPLOSIONS for face, count in ways.items()})
            for extra in range(1, limits.EXPLOSIONS + 1):
                for face in range(1, sides + (extra == limits.EXPLOSIONS)):
                    ways[extra * sides + face] = top * sides ** (limits.EXPLOSIONS - extra)
        return dict(+ways)

    def score(self, value: int) -> int:
        """What a die that came to this adds to the total."""
        test = self.style.success
        return sum(_passes(test, face) for face in self.chain_of(value)) if test else value

    def those_kept(self, faces: Sequence[int]) -> Sequence[int]:
        return sorted(faces, reverse=self.keep > 0)[: self.kept] if self.keep else faces

    def total(self, faces: Sequence[int]) -> int:
        return self.times * sum(map(self.score, self.those_kept(faces)))

    def bounds(self) -> tuple[int, int]:
        """The totals with the worst dice and with the best."""
        scores = (1, self.sides) if self.style == PLAIN else [self.score(value) for value in self.die()]
        return self.times * self.kept * min(scores), self.times * self.kept * max(scores)

    def ways_when_keeping(self, pay: Callable[[int], None]) -> Ways:
        """Goes through the faces from best to worst, choosing how many dice show each, until enough are kept."""
        die, number, kept = self.die(), self.number, self.kept
        done, partial, worse = Counter[int](), {(0, 0): 1}, sum(die.values())
        for value in sorted(die, reverse=self.keep > 0):
            weight, score, following = die[value], self.score(value), Counter[tuple[int, int]]()
            worse -= weight
            pay(len(partial) * (1 + kept) * (1 + number * weight.bit_length() // 500))
            for (placed, total), count in partial.items():
                left, enough = number - placed, (weight + worse) ** (number - placed)
                for shown in range(kept - placed):
                    ways = comb(left, shown) * weight**shown
                    following[placed + shown, total + shown * score] += count * ways
                    enough -= ways * worse ** (left - shown)
                done[total + (kept - placed) * score] += count * enough
            partial = following
        return dict(+done)

    def average(self) -> Fraction:
        number, sides, kept = self.number, self.sides, self.kept
        if kept < number and number * number * sides > _AVERAGED:
            raise LimitExceeded(f"{self} is too large to average")
        if self.style != PLAIN:
            if kept < number:
                ways, each = list(self.ways_when_keeping(spend).items()), 1
            else:
                ways, each = [(self.score(value), count) for value, count in self.die().items()], number
            return Fraction(self.times * each * sum(n * count for n, count in ways), sum(count for _, count in ways))
        if kept == number:
            return Fraction(self.times * number * (sides + 1), 2)
        spend(number * sides * (1 + number // 100) // 4)
        # For each face, every kept die that reaches it adds 1 to the total.
        reaching = sum(
            min(reach, kept) * comb(number, reach) * (sides - below) ** reach * below ** (number - reach)
            for below in range(sides)
            for reach in range(1, number + 1)
        )
        highest = Fraction(reaching, sides**number)
        return self.times * (highest if self.keep > 0 else kept * (sides + 1) - highest)

    def notation(self) -> str:
        """All that follows the number of dice. A 0 in front tells a die of 66 sides from two d6s read as digits."""
        style = self.style
        own = "{" + ",".join(map(str, style.faces)) + "}" if style.faces else ""
        sides = style.name.upper() or own or "0" * (self.sides in (66, 666)) + str(self.sides)
        picks = ("dl", "dh") if style.drops else ("kh", "kl")
        keep = f"{picks[self.keep < 0]}{abs(self.keep)}" if self.keep else ""
        floor, success = f"min{style.floor}" * bool(style.floor), f"cs{style.success}" * bool(style.success)
        return f"d{sides}{style.reroll}{style.rerolled}{floor}{style.explodes}{keep}{success}"

    def __str__(self) -> str:
        """Saves from the first release spell 66 sides `1d66`, so dice of digits never have a bare number in front."""
        number = f"({self.number})" * (self.number != 1) if self.style.name.isdigit() else self.number
        return f"{abs(self.times)} * " * (abs(self.times) != 1) + f"{number}{self.notation()}"


def added(first: Ways, second: Ways) -> Ways:
    """The ways of making each sum of two rolls."""
    joined: Ways = {}
    for total, count in first.items():
        for more, times in second.items():
            joined[total + more] = joined.get(total + more, 0) + count * times
    return joined
