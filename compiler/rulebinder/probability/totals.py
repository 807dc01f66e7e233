"""How many ways dice have of making each total."""

from __future__ import annotations

from collections import Counter
from functools import lru_cache
from math import comb

from ..runtime.dice import Dice, Pool

MAX_WORK = 5_000_000
Ways = dict[int, int]


class TooMuchWork(Exception):
    """An exact answer is past the budget."""


def _plain(number: int, sides: int) -> Ways:
    """The coefficients of p = (1 + x + ... + x^(s-1))^n.

    With q = (1 - x^s) / (1 - x), the identity p' q = n q' p ties each coefficient to three earlier ones. The list
    is symmetric, so only half of it is worked out.
    """
    top = number * (sides - 1)
    ways = [0] * sides + [1]
    for k in range(1, top // 2 + 1):
        ways.append(
            (
                (k - 1 + number) * ways[-1]
                + (k - sides - number * sides) * ways[-sides]
                + (top + sides + 1 - k) * ways[-sides - 1]
            )
            // k
        )
    half = ways[sides:]
    return dict(enumerate(half + half[: (top + 1) // 2][::-1], number))


def _highest(number: int, sides: int, kept: int) -> Ways:
    """By the lowest kept face: the dice above it are a plain roll of a smaller die, and the rest only need counting."""
    ways: Counter[int] = Counter()
    for lowest in range(1, sides + 1):
        for above in range(kept if lowest < sides else 1):
            rest = number - above
            others = sum(comb(rest, equal) * (lowest - 1) ** (rest - equal) for equal in range(kept - above, rest + 1))
            scale = comb(number, above) * others
            for total, count in _plain(above, sides - lowest).items() if above else [(0, 1)]:
                ways[total + kept * lowest] += scale * count
    return dict(sorted(ways.items()))


def _pool(pool: Pool) -> Ways:
    number, sides, kept = pool.number, pool.sides, pool.kept
    size = number * sides * (1 + number // 20)
    if (size if kept == number else size * kept * sides) > MAX_WORK:
        raise TooMuchWork
    ways = _plain(number, sides) if kept == number else _highest(number, sides, kept)
    flip = kept * (sides + 1) if pool.keep < 0 and kept < number else 0
    return {pool.times * (flip - total if flip else total): count for total, count in ways.items()}


@lru_cache(maxsize=512)
def ways_of(dice: Dice) -> list[tuple[int, int]]:
    ways: Ways = {dice.flat: 1}
    for part in map(_pool, dice.pools):
        if len(ways) * len(part) > MAX_WORK:
            raise TooMuchWork
        joined: Ways = {}
        for total, count in ways.items():
            for more, times in part.items():
                joined[total + more] = joined.get(total + more, 0) + count * times
        ways = joined
    return sorted(ways.items())
