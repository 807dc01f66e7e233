"""The names that the rules choose among.

Written by Rulebinder from the pack ffd20. Change the YAML, not this file.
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

    ACTIVATE_OPTION = 1
    ATTACK = 2
    ATTACK_OF_OPPORTUNITY = 3
    BULL_RUSH = 4
    CHARGE = 5
    CLEAVE = 6
    CLEAVING_FINISH = 7
    COUP_DE_GRACE = 8
    DIG_OUT = 9
    DIRTY_TRICK = 10
    DISARM = 11
    DISMISS = 12
    DRAG = 13
    DRAW_WEAPON = 14
    DRINK_POTION = 15
    DROP_ITEM = 16
    DROP_PRONE = 17
    ESCAPE_BONDS = 18
    ESCAPE_GRAPPLE = 19
    FEINT = 20
    FIRST_AID = 21
    FIVE_FOOT_STEP = 22
    FULL_ATTACK = 23
    GRAPPLE = 24
    LET_GO = 25
    MAINTAIN_GRAPPLE = 26
    MOVE = 27
    OVERRUN = 28
    PICK_UP = 29
    READ_SCROLL = 30
    READY = 31
    READY_COUNTERSPELL = 32
    REPOSITION = 33
    RUN = 34
    SHAKE_OFF_TRICK = 35
    SHEATHE_WEAPON = 36
    SPEAK = 37
    STAND_UP = 38
    STEAL = 39
    SUNDER = 40
    TAKE_READIED_ACTION = 41
    TIE_UP = 42
    TOTAL_DEFENSE = 43
    TRIP = 44
    USE_MAGIC_ITEM = 45
    USE_POWER = 46
    WITHDRAW = 47
    WORK_DOOR = 48


class ActionTime(rt.Member):
    """How long a power takes to use.

    Rule enums.action_time, from powers/types.yaml.
    """

    NO_ACTION = 1
    FREE = 2
    SWIFT = 3
    IMMEDIATE = 4
    MOVE = 5
    STANDARD = 6
    FULL_ROUND = 7
    ONE_ROUND = 8


class AttackForm(rt.Member):
    """What a melee attack can be spent on.

    Rule enums.attack_form, from actions/further_attacks.yaml.
    """

    STRIKE = 1
    TRIP = 2
    DISARM = 3
    SUNDER = 4
    BULL_RUSH = 5
    OVERRUN = 6


class AttackOutcome(rt.Member):
    """How an attack turns out.

    Rule enums.attack_outcome, from combat/attack_roll.yaml.
    """

    MISS = 1
    HIT = 2
    CRITICAL_HIT = 3


class CastingClass(rt.Member):
    """The classes that cast spells or perform songs.

    Rule enums.casting_class, from powers/casters.yaml.
    """

    BLACK_MAGE = 1
    BLUE_MAGE = 2
    TIME_MAGE = 3
    ASTROLOGIAN = 4
    CLERIC = 5
    GEOMANCER = 6
    WHITE_MAGE = 7
    BARD = 8
    DARK_KNIGHT = 9
    HOLY_KNIGHT = 10
    ILLUSIONIST = 11
    NECROMANCER = 12
    SUMMONER = 13
    DRUID = 14
    RED_MAGE = 15


class Component(rt.Member):
    """What casting a spell calls for.

    Rule enums.component, from powers/types.yaml.
    """

    VERBAL = 1
    SOMATIC = 2


class Concealment(rt.Member):
    """How hard a creature is to see.

    Rule enums.concealment, from attacks/attack_rolls.yaml.
    """

    IN_PLAIN_SIGHT = 1
    PARTLY_CONCEALED = 2
    TOTALLY_CONCEALED = 3


class Condition(rt.Member):
    """Each condition of the pack."""

    BLINDED = 1
    CASTING = 2
    CHARGING = 3
    COMATOSE = 4
    COUNTERING = 5
    DAZED = 6
    DAZZLED = 7
    DEAD = 8
    DEAFENED = 9
    DEFENDING = 10
    DENIED_DEX = 11
    DISABLED = 12
    DOWN = 13
    DYING = 14
    ENTANGLED = 15
    EXHAUSTED = 16
    FATIGUED = 17
    FEINTED = 18
    FIGHTING_DEFENSIVELY = 19
    FLAT_FOOTED = 20
    FOOTING_SET = 21
    FRIGHTENED = 22
    GRAPPLED = 23
    HELD = 24
    HELPLESS = 25
    HOLDING = 26
    IMMOBILE = 27
    IN_ANTIMAGIC = 28
    KNOCKED_OUT = 29
    MODIFIED = 30
    NAUSEATED = 31
    OVEREXTENDED = 32
    PARALYZED = 33
    PINNED = 34
    PRONE = 35
    READIED = 36
    REELING = 37
    RIGID = 38
    SHAKEN = 39
    SICKENED = 40
    STABLE = 41
    STAGGERED = 42
    STUNNED = 43
    TIED_UP = 44
    TRICKED = 45
    UNABLE_TO_ACT = 46
    UNCONSCIOUS = 47
    UNDER_POWER = 48
    USING_OPTION = 49


class CreatureKind(rt.Member):
    """The types and subtypes of creature that the rules tell apart.

    Rule enums.creature_kind, from creatures/kinds.yaml.
    """

    HUMANOID = 1
    ANIMAL = 2
    MONSTER = 3
    CONSTRUCT = 4
    UNDEAD = 5
    AEON = 6
    ELEMENTAL = 7
    INCORPOREAL = 8
    OOZE = 9
    PROTEAN = 10
    SWARM = 11
    TROOP = 12


class DamageType(rt.Member):
    """Each damage type of the pack."""

    BLUDGEONING = 1
    EARTH = 2
    FIRE = 3
    HOLY = 4
    ICE = 5
    LIGHTNING = 6
    NON_ELEMENTAL = 7
    PIERCING = 8
    SHADOW = 9
    SLASHING = 10
    WATER = 11
    WIND = 12


class Delivery(rt.Member):
    """How an effect that comes with a hit reaches its victim.

    Rule enums.delivery, from damage/riders.yaml.
    """

    INJURY = 1
    TOUCH = 2
    CONTACT = 3
    INHALED = 4
    INGESTED = 5
    ENERGY_DRAIN = 6


class EscapeMethod(rt.Member):
    """The ways out of a hold or a rope.

    Rule enums.escape_method, from maneuvers/grapple.yaml.
    """

    FORCE = 1
    GUILE = 2


class Feature(rt.Member):
    """Each feature of the pack."""

    BOUND_BY_SCORES = 1
    BRUISES_FADE = 2
    CLEAVER = 3
    FINISHER = 4
    KEEPS_PACE = 5
    OPEN_TO_ATTACK = 6
    WITHIN_REASON = 7


class GearSlot(rt.Member):
    """The pieces of a creature's gear that can be attacked.

    Rule enums.gear_slot, from items.yaml.
    """

    WEAPON = 1
    ARMOR = 2
    SHIELD = 3


class Handling(rt.Member):
    """The choices that you make about a weapon as you attack with it.

    Rule enums.handling, from attacks/weapons.yaml.
    """

    OFF_HAND = 1
    BOTH_HANDS = 2
    SUBDUING = 3
    SECOND_HEAD = 4


class HoldOption(rt.Member):
    """What you can do with a hold that you have kept.

    Rule enums.hold_option, from maneuvers/holds.yaml.
    """

    DAMAGE = 1
    MOVE = 2
    PIN = 3
    TIE_UP = 4


class ItemKind(rt.Member):
    """How a small item is used.

    Rule enums.item_kind, from actions/items.yaml.
    """

    MUNDANE = 1
    POTION = 2
    SCROLL = 3
    DEVICE = 4


class LoadLevel(rt.Member):
    """How much what you carry weighs you down.

    Rule enums.load_level, from creatures/load.yaml.
    """

    UNBURDENED = 1
    BURDENED = 2
    HEAVILY_BURDENED = 3
    OVERLOADED = 4


class ManeuverOutcome(rt.Member):
    """How a maneuver turns out.

    Rule enums.maneuver_outcome, from maneuvers/basics.yaml.
    """

    FAILURE = 1
    SUCCESS = 2


class ModifierType(rt.Member):
    """Each modifier type of the pack."""

    ABILITY = 1
    ARMOR = 2
    CIRCUMSTANCE = 3
    COMPETENCE = 4
    DEFLECTION = 5
    DODGE = 6
    ENHANCEMENT = 7
    INSIGHT = 8
    LUCK = 9
    MORALE = 10
    NATURAL_ARMOR = 11
    PROFANE = 12
    RACIAL = 13
    RESISTANCE = 14
    SACRED = 15
    SHIELD = 16
    UNTYPED = 17


class OptionScope(rt.Member):
    """Which attacks an option changes.

    Rule enums.option_scope, from actions/attack_options.yaml.
    """

    ATTACK_ACTION = 1
    FULL_ATTACK = 2
    NEXT_ATTACK = 3
    WHOLE_ROUND = 4


class PowerType(rt.Member):
    """The kinds of power, which differ in how magical they are.

    Rule enums.power_type, from powers/types.yaml.
    """

    EXTRAORDINARY = 1
    SUPERNATURAL = 2
    SPELL_LIKE = 3
    SPELL = 4
    SONG = 5


class Provocation(rt.Member):
    """What a creature was doing when it gave an opening.

    Rule enums.provocation, from opportunity.yaml.
    """

    MOVING = 1
    ATTACKING = 2
    ACTING = 3


class Quality(rt.Member):
    """What, besides its damage type, can carry an attack past damage reduction.

    Rule enums.quality, from damage/reduction.yaml.
    """

    MAGIC = 1
    COLD_IRON = 2
    SILVER = 3
    ADAMANTINE = 4
    GOOD = 5
    EVIL = 6
    LAWFUL = 7
    CHAOTIC = 8


class Resource(rt.Member):
    """Each resource of the pack."""

    FINISHING_BLOW = 1
    IMMEDIATE_ACTION = 2
    MOVE_ACTION = 3
    MP = 4
    REACTION = 5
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
    STABILIZATION = 5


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


class Skill(rt.Member):
    """The things that a character can train in.

    Rule enums.skill, from rolls/skills.yaml.
    """

    ACROBATICS = 1
    APPRAISE = 2
    BLUFF = 3
    CLIMB = 4
    CRAFT = 5
    DIPLOMACY = 6
    DISABLE_DEVICE = 7
    DISGUISE = 8
    ESCAPE_ARTIST = 9
    FLY = 10
    HANDLE_ANIMAL = 11
    HEAL = 12
    INTIMIDATE = 13
    KNOWLEDGE = 14
    LINGUISTICS = 15
    PERCEPTION = 16
    PERFORM = 17
    PROFESSION = 18
    RIDE = 19
    SENSE_MOTIVE = 20
    SLEIGHT_OF_HAND = 21
    SPELLCRAFT = 22
    STEALTH = 23
    SURVIVAL = 24
    SWIM = 25
    USE_MAGIC_DEVICE = 26


class Statistic(rt.Member):
    """Each statistic of the pack."""

    AC = 1
    ATTACK_BONUS = 2
    ATTACK_COUNT = 3
    CHA_MOD = 4
    CHANNEL_DC = 5
    CHARISMA = 6
    CHECK_BONUS = 7
    CMB = 8
    CMD = 9
    CON_HP_SHIFT = 10
    CON_MOD = 11
    CONCENTRATION = 12
    CONSTITUTION = 13
    DAMAGE_BONUS = 14
    DEATH_THRESHOLD = 15
    DEX_MOD = 16
    DEXTERITY = 17
    FORTITUDE = 18
    HEAVY_LOAD = 19
    INITIATIVE = 20
    INT_MOD = 21
    INTELLIGENCE = 22
    LIGHT_LOAD = 23
    MAX_HP = 24
    MEDIUM_LOAD = 25
    REACTION_LIMIT = 26
    REFLEX = 27
    SKILL_BONUS = 28
    SPEED = 29
    STR_MOD = 30
    STRENGTH = 31
    TOUCH_AC = 32
    WILL = 33
    WIS_MOD = 34
    WISDOM = 35


class Stowage(rt.Member):
    """How a small item is carried.

    Rule enums.stowage, from actions/items.yaml.
    """

    LOOSE = 1
    FASTENED = 2
    CLOSELY_WORN = 3
    PACKED = 4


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
    ATTACK_SERIES = 15
    LIGHT = 16
    OFF_HAND = 17
    THROWN = 18
    COMPOSITE = 19
    MECHANICAL = 20
    SPLASH = 21
    NATURAL = 22
    SUBDUING = 23
    SPELL = 24
    MAGICAL = 25
    GESTURES = 26
    MANEUVER = 27
    GRAPPLING = 28
    MENTAL = 29
    MOVE_EQUIVALENT = 30
    QUICK = 31
    FREE = 32
    TRIVIAL = 33
    IMMEDIATE = 34
    NO_STEP = 35
    SECONDARY = 36
    SPRINT = 37
    WEAPON_ABILITY = 38
    NO_ROLL = 39
    FOCUS_SWORD = 40


class Trick(rt.Member):
    """What a dirty trick can leave its victim.

    Rule enums.trick, from maneuvers/tricks.yaml.
    """

    SICKENED = 1
    SHAKEN = 2
    ENTANGLED = 3
    DEAFENED = 4
    DAZZLED = 5
    BLINDED = 6


class WeaponUse(rt.Member):
    """How a power delivers weapon damage.

    Rule enums.weapon_use, from powers/types.yaml.
    """

    MELEE_ROLL = 1
    RANGED_ROLL = 2
    NO_ROLL = 3
