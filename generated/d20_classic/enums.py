"""The names that the rules choose among.

Written by Rulebinder from the pack d20_classic. Change the YAML, not this file.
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

    ATTACK = 1
    ATTACK_OF_OPPORTUNITY = 2
    COUP_DE_GRACE = 3
    DROP_PRONE = 4
    FIVE_FOOT_STEP = 5
    FULL_ATTACK = 6
    MOVE = 7
    STAND_UP = 8
    TOTAL_DEFENSE = 9


class AttackOutcome(rt.Member):
    """How an attack turns out.

    Rule enums.attack_outcome, from combat/attack_roll.yaml.
    """

    MISS = 1
    HIT = 2
    CRITICAL_HIT = 3


class Condition(rt.Member):
    """Each condition of the pack."""

    DEAD = 1
    DEFENDING = 2
    DENIED_DEX = 3
    DOWN = 4
    FIGHTING_DEFENSIVELY = 5
    FLAT_FOOTED = 6
    HELPLESS = 7
    KNOCKED_OUT = 8
    MODIFIED = 9
    PRONE = 10
    UNABLE_TO_ACT = 11
    UNCONSCIOUS = 12


class DamageType(rt.Member):
    """Each damage type of the pack."""

    BLUDGEONING = 1
    FIRE = 2
    PIERCING = 3
    SLASHING = 4


class Feature(rt.Member):
    """Each feature of the pack."""

    OPEN_TO_ATTACK = 1


class GearSlot(rt.Member):
    """The pieces of a creature's gear that can be attacked.

    Rule enums.gear_slot, from items.yaml.
    """

    WEAPON = 1
    ARMOR = 2
    SHIELD = 3


class ModifierType(rt.Member):
    """Each modifier type of the pack."""

    ABILITY = 1
    ARMOR = 2
    CIRCUMSTANCE = 3
    DEFLECTION = 4
    DODGE = 5
    ENHANCEMENT = 6
    INSIGHT = 7
    LUCK = 8
    NATURAL_ARMOR = 9
    SHIELD = 10
    UNTYPED = 11


class Provocation(rt.Member):
    """What a creature was doing when it gave an opening.

    Rule enums.provocation, from opportunity.yaml.
    """

    MOVING = 1
    ATTACKING = 2
    ACTING = 3


class Resource(rt.Member):
    """Each resource of the pack."""

    IMMEDIATE_ACTION = 1
    MOVE_ACTION = 2
    REACTION = 3
    STANDARD_ACTION = 4
    SWIFT_ACTION = 5


class RollKind(rt.Member):
    """What a d20 is being rolled for.

    Rule enums.roll_kind, from rolls/checks.yaml.
    """

    CHECK = 1
    ATTACK = 2
    SAVE = 3
    MANEUVER = 4


class Side(rt.Member):
    """Creatures on one side are allies, and all others are their enemies.

    Rule enums.side, from creatures/creature.yaml.
    """

    PARTY = 1
    FOES = 2


class Size(rt.Member):
    """How big a creature is.

    Rule enums.size, from creatures/creature.yaml.
    """

    FINE = 1
    DIMINUTIVE = 2
    TINY = 3
    SMALL = 4
    MEDIUM = 5
    LARGE = 6
    HUGE = 7
    GARGANTUAN = 8
    COLOSSAL = 9


class Statistic(rt.Member):
    """Each statistic of the pack."""

    AC = 1
    ATTACK_BONUS = 2
    ATTACK_COUNT = 3
    CHA_MOD = 4
    CHARISMA = 5
    CHECK_BONUS = 6
    CON_MOD = 7
    CONSTITUTION = 8
    DAMAGE_BONUS = 9
    DEX_MOD = 10
    DEXTERITY = 11
    FORTITUDE = 12
    INITIATIVE = 13
    INT_MOD = 14
    INTELLIGENCE = 15
    MAX_HP = 16
    REACTION_LIMIT = 17
    REFLEX = 18
    SPEED = 19
    STR_MOD = 20
    STRENGTH = 21
    TOUCH_AC = 22
    WILL = 23
    WIS_MOD = 24
    WISDOM = 25


class Trait(rt.Member):
    """Labels on actions and weapons that other rules look for.

    Rule enums.trait, from combat/gear.yaml.
    """

    ATTACK = 1
    MELEE = 2
    RANGED = 3
    TOUCH = 4
    TWO_HANDED = 5
    UNARMED = 6
    FULL_ROUND = 7
    MOVEMENT = 8
    PROVOKES = 9
    OPPORTUNITY = 10
    REACH = 11
    NONLETHAL = 12
    USABLE_PRONE = 13
