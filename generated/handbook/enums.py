"""The names that the rules choose among.

Written by Rulebinder from the pack handbook. Change the YAML, not this file.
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
    ATTEMPT_MANEUVER = 3
    CAST_SPELL = 4
    DRIVE_BACK = 5
    FULL_ATTACK = 6
    MOVE = 7
    OTHER_ACTION = 8
    START_CONTEST = 9
    TOTAL_DEFENSE = 10


class ActionCost(rt.Member):
    """How much of a turn something takes.

    Rule enums.action_cost, from turns/actions.yaml.
    """

    FREE = 1
    MOVE = 2
    STANDARD = 3
    FULL_ROUND = 4


class AttackOutcome(rt.Member):
    """How an attack turns out.

    Rule enums.attack_outcome, from combat/attack_roll.yaml.
    """

    MISS = 1
    HIT = 2


class Condition(rt.Member):
    """Each condition of the pack."""

    DEFENDING = 1
    DOWN = 2
    EXTRA_REACTIONS = 3
    FIGHTING_DEFENSIVELY = 4
    MODIFIED = 5
    RESISTANT = 6
    UNABLE_TO_ACT = 7


class ContestedCheckOutcome(rt.Member):
    """How a contested check turns out for the one who started it.

    Rule enums.contested_check_outcome, from rolls/contests.yaml.
    """

    LOST = 1
    DRAWN = 2
    WON = 3


class DamageType(rt.Member):
    """Each damage type of the pack."""

    ACID = 1
    BLUNT = 2
    COLD = 3
    CORRUPT = 4
    ELECTRIC = 5
    FIRE = 6
    HOLY = 7
    MAGIC = 8
    NEGATIVE_ENERGY = 9
    PIERCING = 10
    POISON = 11
    POSITIVE_ENERGY = 12
    PSYCHIC = 13
    SLASHING = 14
    SONIC = 15
    BLUDGEONING = BLUNT
    DIVINE = HOLY
    ELECTRICITY = ELECTRIC
    FORCE = MAGIC
    LIGHTNING = ELECTRIC
    NECROTIC = CORRUPT
    RADIANT = HOLY
    THUNDER = SONIC


class Encumbrance(rt.Member):
    """How much a creature's load weighs it down.

    Rule enums.encumbrance, from movement/encumbrance.yaml.
    """

    UNENCUMBERED = 1
    ENCUMBERED = 2
    HEAVILY_ENCUMBERED = 3


class Feature(rt.Member):
    """Each feature of the pack."""

    BULWARK = 1
    EXPOSURE = 2
    MOBILITY = 3
    OPEN_TO_ATTACK = 4
    PINCER = 5
    POINT_BLANK_SHOT = 6
    UNSLOWED_BY_ARMOR = 7
    UNSLOWED_BY_LOAD = 8


class ManeuverOutcome(rt.Member):
    """How a maneuver turns out.

    Rule enums.maneuver_outcome, from maneuvers/checks.yaml.
    """

    FAILURE = 1
    SUCCESS = 2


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

    FREE_ACTION = 1
    MOVE_ACTION = 2
    REACTION = 3
    STANDARD_ACTION = 4


class Response(rt.Member):
    """What a type of damage does to a creature.

    Rule enums.response, from damage/life.yaml.
    """

    HEALED = 1
    UNAFFECTED = 2
    HARMED = 3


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
    DEFENSIVE_BONUS = 10
    DEFENSIVE_PENALTY = 11
    DEX_MOD = 12
    DEXTERITY = 13
    DODGE_AC = 14
    FORTITUDE = 15
    INT_MOD = 16
    INTELLIGENCE = 17
    MAB = 18
    MAD = 19
    MAX_HP = 20
    REACTION_LIMIT = 21
    REFLEX = 22
    SPEED = 23
    STR_MOD = 24
    STRENGTH = 25
    TOTAL_DEFENSE_BONUS = 26
    TOTAL_DEFENSE_PENALTY = 27
    WILL = 28
    WIS_MOD = 29
    WISDOM = 30


class Trait(rt.Member):
    """Labels on actions and weapons that other rules look for.

    Rule enums.trait, from combat/gear.yaml.
    """

    ATTACK = 1
    MELEE = 2
    RANGED = 3
    TWO_HANDED = 4
    UNARMED = 5
    FULL_ROUND = 6
    MOVEMENT = 7
    PROVOKES = 8
    OPPORTUNITY = 9
    REACH = 10
    AGAINST_MOVEMENT = 11


class Vitality(rt.Member):
    """What keeps a creature going.

    Rule enums.vitality, from damage/life.yaml.
    """

    LIVING = 1
    UNDEAD = 2
    LIFELESS = 3
