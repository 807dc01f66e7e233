"""How many ways dice have of making each total."""

from __future__ import annotations

from collections import Counter
from math import comb

from ...runtime.pools import PLAIN, Pool, Ways, added
from .worlds import Spend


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
    """By the lowest kept face: the dice above it are a plain roll of a smaller die, and the rest only need counting.

    A polynomial is held as one integer, `width` bits to a coefficient, so that Python multiplies it in one step.
    """
    width, dropped, ways = (sides**number).bit_length(), number - kept, 0
    choices = [(comb(rest - 1, dropped), comb(number, rest)) for rest in range(dropped + 1, number + 1)]
    higher = 0  # One die that is above the lowest kept face, by how far.
    for lowest in range(sides, 0, -1):
        here, others, too_low = 0, lowest**dropped, (lowest - 1) ** (dropped + 1)
        for last_straws, places in choices:
            # With one more die: the ways for none to be above the lowest face, and at most `dropped` below it.
            others = others * lowest - last_straws * too_low
            here = here * higher + places * others
        ways, higher = (ways << kept * width) + here, (higher + 1) << width
    mask = (1 << width) - 1
    return {kept + at: ways >> at * width & mask for at in range(kept * (sides - 1) + 1)}


def _unusual(pool: Pool, spend: Spend) -> Ways:
    spend(pool.sides)
    if pool.kept < pool.number:
        return pool.ways_when_keeping(spend)
    die = Counter[int]()
    for value, count in pool.die().items():
        die[pool.score(value)] += count
    low, size = min(die), 1 + pool.number * sum(die.values()).bit_length() // 8
    totals = pool.number * (max(die) - low) + 1
    spend(totals + int((totals * size) ** 1.5) // 3000)
    # As in `_highest`, a polynomial is one integer.
    power = sum(count << 8 * size * (score - low) for score, count in die.items()) ** pool.number
    packed = power.to_bytes(totals * size, "little")
    ways = ((at, int.from_bytes(packed[at * size : (at + 1) * size], "little")) for at in range(totals))
    return {pool.number * low + at: count for at, count in ways if count}


def _pool(pool: Pool, spend: Spend) -> Ways:
    number, sides, kept = pool.number, pool.sides, pool.kept
    if not kept or not pool.times:
        return {0: 1}
    if pool.style != PLAIN:
        return {pool.times * total: count for total, count in _unusual(pool, spend).items()}
    size = number * sides * (1 + number // 20)
    spend((size if kept == number else size * kept * sides) // 4)
    ways = _plain(number, sides) if kept == number else _highest(number, sides, kept)
    flip = kept * (sides + 1) if pool.keep < 0 and kept < number else 0
    if pool.times == 1 and not flip:
        return ways
    return {pool.times * (flip - total if flip else total): count for total, count in ways.items()}


def ways_of(pools: tuple[Pool, ...], spend: Spend) -> tuple[list[int], list[int]]:
    """The totals in order, and the ways of making each."""
    ways = _pool(pools[0], spend)
    for part in (_pool(pool, spend) for pool in pools[1:]):
        spend(len(ways) * len(part) * (1 + max(ways.values()).bit_length() // 500) // 4)
        ways = added(ways, part)
    totals = sorted(ways)
    return totals, [ways[total] for total in totals]
