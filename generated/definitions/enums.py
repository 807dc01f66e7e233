"""The names that the rules choose among.

Written by Rulebinder from the pack definitions. Change the YAML, not this file.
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

    ACTIVATE_ITEM = 1
    APPLY_OIL = 2
    ATTACK = 3
    ATTACK_OF_OPPORTUNITY = 4
    CAST_SPELL = 5
    CHARGE = 6
    COUNTERSPELL = 7
    COUP_DE_GRACE = 8
    DELAY = 9
    DISARM = 10
    DRAW_WEAPON = 11
    DRAW_WHILE_MOVING = 12
    DRINK_POTION = 13
    DROP_PRONE = 14
    FEIGNED_STRIKE = 15
    FIVE_FOOT_STEP = 16
    FULL_ATTACK = 17
    GRAB_ITEM = 18
    GRAPPLE = 19
    GRAPPLE_BREAK = 20
    GRAPPLE_EXPOSE = 21
    GRAPPLE_MOVE = 22
    GRAPPLE_PIN = 23
    GRAPPLE_SUBMISSION = 24
    HOLD_ACTION = 25
    LET_GO = 26
    MOVE = 27
    PICK_UP_WEAPON = 28
    PULL_FREE = 29
    RECALL_KNOWLEDGE = 30
    RELEASE_HELD_ACTION = 31
    RETRIEVE_ITEM = 32
    RUN_DOWN = 33
    SHATTER = 34
    SHIELD_BASH = 35
    SHOVE = 36
    SPEAK = 37
    STAND_UP = 38
    SWALLOW_WHOLE = 39
    TOTAL_DEFENSE = 40
    TRAMPLE = 41
    TRIP = 42


class ActionTime(rt.Member):
    """The kinds of action that a spell, ability or item can take.

    Rule enums.action_time, from turns/budget.yaml.
    """

    FREE = 1
    IMMEDIATE = 2
    SWIFT = 3
    MOVE = 4
    STANDARD = 5
    FULL_ROUND = 6


class Activation(rt.Member):
    """How an item is set off.

    Rule enums.activation, from gear/items.yaml.
    """

    COMMAND = 1
    MOTION = 2
    DIRECT = 3


class Affliction(rt.Member):
    """The wounds and injuries that are recorded, whose effects the Definition Master supplies.

    Rule enums.affliction, from health/wounds.yaml.
    """

    BRUISE = 1
    GASH = 2
    PUNCTURE = 3
    BURN = 4
    BROKEN_BONE = 5


class AttackOutcome(rt.Member):
    """How an attack turns out.

    Rule enums.attack_outcome, from combat/attack_roll.yaml.
    """

    MISS = 1
    HIT = 2
    CRITICAL_HIT = 3


class Condition(rt.Member):
    """Each condition of the pack."""

    BEING_DIGESTED = 1
    CHARGING = 2
    COMMITTED = 3
    DEAD = 4
    DEFENDING = 5
    DELAYING = 6
    DENIED_DEX = 7
    DOWN = 8
    DYING = 9
    EXPOSED = 10
    FIGHTING_DEFENSIVELY = 11
    FIGHTING_RECKLESSLY = 12
    FLAT_FOOTED = 13
    GRAPPLING = 14
    HELPLESS = 15
    HOLDING_BREATH = 16
    IN_CONTROL = 17
    IN_SUBMISSION = 18
    KNOCKED_OUT = 19
    MODIFIED = 20
    OFF_BALANCE = 21
    OVERREACHING = 22
    PINNED = 23
    PRONE = 24
    SMOTHERED = 25
    STABILIZED = 26
    SWALLOWED = 27
    TRAMPLING = 28
    TURN_SPENT = 29
    UNABLE_TO_ACT = 30
    UNCONSCIOUS = 31
    WOUNDED = 32


class Cue(rt.Member):
    """What a held action waits for a creature to do.

    Rule enums.cue, from turns/held_actions.yaml.
    """

    ACTS = 1
    MOVES = 2
    ATTACKS = 3
    CASTS = 4
    DESCRIBED = 5


class DamageType(rt.Member):
    """Each damage type of the pack."""

    BLUDGEONING = 1
    CRUSHING = 2
    FIRE = 3
    PIERCING = 4
    SLASHING = 5


class DeathRoll(rt.Member):
    """The ways in which a group can roll death saves.

    Rule enums.death_roll, from health/death_saves.yaml.
    """

    ALL_ARE_EQUAL = 1
    STATS_MATTER = 2
    BRUTALITY = 3


class Errand(rt.Member):
    """What the one swift action of a charge can be spent on.

    Rule enums.errand, from maneuvers/charge.yaml.
    """

    NOTHING = 1
    SWAPPING_WEAPONS = 2
    DRINKING_A_POTION = 3
    APPLYING_AN_OIL = 4


class Feature(rt.Member):
    """Each feature of the pack."""

    ATTACK_SEQUENCE = 1
    COUNTERSPELLER = 2
    FREE_ACTIONS = 3
    GEAR_IN_HAND = 4
    IMMEDIATE_ACTIONS = 5
    NATURAL_RECOVERY = 6
    OPEN_TO_ATTACK = 7
    SIGNLESS_SPELL = 8
    UNTRAINED_ARMOR = 9
    UNTRAINED_WEAPON = 10
    WATCHING_FOR_TRIGGERS = 11
    WEAPON_OFFENSIVE_TRAINING = 12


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
    PARRY = 10
    SHIELD = 11
    TRAINING = 12
    UNTYPED = 13


class Provocation(rt.Member):
    """What a creature was doing when it gave an opening.

    Rule enums.provocation, from opportunity.yaml.
    """

    MOVING = 1
    ATTACKING = 2
    ACTING = 3


class Recollection(rt.Member):
    """How a knowledge check turns out.

    Rule enums.recollection, from turns/budget.yaml.
    """

    FORGOTTEN = 1
    RECALLED = 2


class Resource(rt.Member):
    """Each resource of the pack."""

    ATTACK_ACTION = 1
    COUNTER_ATTEMPT = 2
    IMMEDIATE_ACTION = 3
    MOVE_ACTION = 4
    OPPORTUNITY_ATTACK = 5
    STANDARD_ACTION = 6
    SWIFT_ACTION = 7


class RollKind(rt.Member):
    """What a d20 is being rolled for.

    Rule enums.roll_kind, from rolls/checks.yaml.
    """

    CHECK = 1
    ATTACK = 2
    SAVE = 3
    MANEUVER = 4


class ShieldSize(rt.Member):
    """The kinds of shield.

    Rule enums.shield_size, from gear/slots.yaml.
    """

    BUCKLER = 1
    FULL = 2
    TOWER = 3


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
    ACROBATICS = 2
    ATTACK_BONUS = 3
    ATTACK_COUNT = 4
    BEGUILE = 5
    CHA_MOD = 6
    CHARISMA = 7
    CHECK_BONUS = 8
    CON_MOD = 9
    CONSTITUTION = 10
    DAILY_HP_RECOVERY = 11
    DAILY_NLD_RECOVERY = 12
    DAMAGE_BONUS = 13
    DEX_MOD = 14
    DEXTERITY = 15
    DEXTERITY_CONTEST = 16
    DISCERN_INTENT = 17
    ESCAPE_ARTIST = 18
    FATAL_FAILURES = 19
    FORTITUDE = 20
    GRAPPLE_MODIFIER = 21
    INITIATIVE = 22
    INT_MOD = 23
    INTELLIGENCE = 24
    KNOWLEDGE = 25
    LEVEL_CHECK = 26
    MAX_HP = 27
    REFLEX = 28
    RIDING = 29
    SPEED = 30
    STR_MOD = 31
    STRENGTH = 32
    STRENGTH_CONTEST = 33
    TOUCH_AC = 34
    WILL = 35
    WIS_MOD = 36
    WISDOM = 37


class Struggle(rt.Member):
    """What a grappled defender can try as their turn begins.

    Rule enums.struggle, from maneuvers/grapple.yaml.
    """

    ESCAPING = 1
    TAKING_CONTROL = 2
    WAITING = 3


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
    ATTACK_ACTION = 14
    BASH = 15
    DISARMING = 16
    CLOSE_QUARTERS = 17
    FREE = 18
    IMMEDIATE = 19
    COUNTERING = 20
    MANEUVER = 21
    SPELL = 22
    SOMATIC = 23
