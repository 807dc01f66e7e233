"""The names that the rules choose among.

Written by Rulebinder from the pack gritty. Change the YAML, not this file.
"""

# The code follows the shape of the rules, which may test what a type checker or linter could have foreseen.
# mypy: disable-error-code="comparison-overlap"
# ruff: noqa: B018, B023, C409, F841, FURB110, FURB136, I001, PIE800, PLR0124, PLR0133, PLR1711, PLR1714, PLR1716
# ruff: noqa: PLR1730, PLW0127, RUF012, RUF034, RUF100, SIM102, SIM103, SIM109, SIM114, SIM201, SIM202, SIM208
# ruff: noqa: SIM210, SIM211, SIM220, SIM221, SIM222, SIM223, UP034

from __future__ import annotations

from .. import _runtime as rt


class Action(rt.Member):
    """Each action of the pack."""

    GUARD = 1
    RIPOSTE = 2
    STAND = 3
    STRIKE = 4


class Condition(rt.Member):
    """Each condition of the pack."""

    BLEEDING = 1
    DOWN = 2
    EXPOSED = 3
    GUARDED = 4
    PRONE = 5
    SHAKEN = 6


class DamageType(rt.Member):
    """Each damage type of the pack."""

    BLEED = 1
    CRUSHING = 2
    FIRE = 3
    SLASHING = 4
    BLUNT = CRUSHING


class Feature(rt.Member):
    """Each feature of the pack."""

    DUELIST = 1


class ModifierType(rt.Member):
    """Each modifier type of the pack."""

    MORALE = 1
    POSITION = 2


class Resource(rt.Member):
    """Each resource of the pack."""

    ACTION = 1
    REACTION = 2


class Result(rt.Member):
    """Rule enums.result, from basics.yaml."""

    MISS = 1
    HIT = 2
    CRITICAL_HIT = 3


class Size(rt.Member):
    """Rule enums.size, from basics.yaml."""

    SMALL = 1
    MEDIUM = 2
    LARGE = 3


class Statistic(rt.Member):
    """Each statistic of the pack."""

    ATTACK = 1
    DEFENSE = 2


class Trait(rt.Member):
    """Rule enums.trait, from basics.yaml."""

    ATTACK = 1
    MOVE = 2
