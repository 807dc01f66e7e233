"""The names that the rules choose among.

Written by Rulebinder from the pack pf2e. Change the YAML, not this file.
"""

# The code follows the shape of the rules, which may test what a type checker or linter could have foreseen.
# mypy: disable-error-code="comparison-overlap"
# ruff: noqa: B018, B023, C409, F841, FURB110, FURB136, I001, PIE800, PLR0124, PLR0133, PLR1711, PLR1714, PLR1716
# ruff: noqa: PLR1730, PLW0127, RUF012, RUF034, RUF100, SIM102, SIM103, SIM109, SIM114, SIM201, SIM202, SIM208
# ruff: noqa: SIM210, SIM211, SIM220, SIM221, SIM222, SIM223, UP034

from __future__ import annotations

from .. import _runtime as rt


class Ability(rt.Member):
    """The six raw talents behind every statistic.

    Rule enums.ability, from creatures/creature.yaml.
    """

    STRENGTH = 1
    DEXTERITY = 2
    CONSTITUTION = 3
    INTELLIGENCE = 4
    WISDOM = 5
    CHARISMA = 6


class Action(rt.Member):
    """Each action of the pack."""

    AID = 1
    ARREST_A_FALL = 2
    ASSIST_RECOVERY = 3
    ATTACK_OF_OPPORTUNITY = 4
    AVERT_GAZE = 5
    AVOID_NOTICE = 6
    BALANCE = 7
    BREAK_OFF_DOWNTIME = 8
    BURROW = 9
    CAST_A_SPELL = 10
    CAST_WILDLY = 11
    CLIMB = 12
    COMMAND_AN_ANIMAL = 13
    CRAWL = 14
    DEFEND = 15
    DELAY = 16
    DEMORALIZE = 17
    DETECT_MAGIC = 18
    DISARM = 19
    DRAW_WEAPON = 20
    DRINK = 21
    DROP_PRONE = 22
    ESCAPE = 23
    FEINT = 24
    FLY = 25
    FOLLOW_THE_EXPERT = 26
    FORCE_OPEN = 27
    GRAB_AN_EDGE = 28
    GRAPPLE = 29
    HIDE = 30
    HUSTLE = 31
    IMPROVISE = 32
    INTERACT = 33
    INVESTIGATE = 34
    JUST_TRAVEL = 35
    LASH_OUT = 36
    LEAN_OUT = 37
    LEAP = 38
    LEAVE_COVER = 39
    LONG_TERM_REST = 40
    MANEUVER_IN_FLIGHT = 41
    MOUNT = 42
    PICK_UP_WEAPON = 43
    POINT_OUT = 44
    PREPARE_TO_AID = 45
    RAISE_A_SHIELD = 46
    READY = 47
    REGRIP = 48
    REJOIN = 49
    RELEASE = 50
    REPEAT_A_SPELL = 51
    REQUEST = 52
    RETCH = 53
    RETRAIN_CLASS_FEATURE = 54
    RETRAIN_FEAT = 55
    RETRAIN_SKILL = 56
    ROUSE = 57
    SCOUT = 58
    SEARCH = 59
    SEEK = 60
    SEEK_OBJECTS = 61
    SENSE_MOTIVE = 62
    SHIELD_BLOCK = 63
    SHOVE = 64
    SNEAK = 65
    SPEAK = 66
    SPEND_DOWNTIME = 67
    STAND = 68
    STEEL_YOURSELF = 69
    STEP = 70
    STOW_WEAPON = 71
    STRIDE = 72
    STRIKE = 73
    SUDDEN_CHARGE = 74
    SUSTAIN_A_SPELL = 75
    SUSTAIN_ON_THE_MOVE = 76
    SWIM = 77
    TAKE_COVER = 78
    TREAT_WOUNDS = 79
    TRIP = 80
    TUMBLE_THROUGH = 81
    USE_ABILITY = 82
    USE_READIED_ACTION = 83
    WORD_OF_COURAGE = 84


class Acuity(rt.Member):
    """How much a sense can tell.

    Rule enums.acuity, from senses/senses.yaml.
    """

    USELESS = 1
    VAGUE = 2
    IMPRECISE = 3
    PRECISE = 4


class ArmorCategory(rt.Member):
    """The groups in which armor training comes.

    Rule enums.armor_category, from creatures/equipment.yaml.
    """

    UNARMORED = 1
    LIGHT = 2
    MEDIUM = 3
    HEAVY = 4


class AttackScope(rt.Member):
    """Which of a foe's attacks catch a creature off its guard.

    Rule enums.attack_scope, from conditions/exposure.yaml.
    """

    ALL_ATTACKS = 1
    MELEE_ATTACKS = 2


class Attitude(rt.Member):
    """How a creature feels about one character.

    Rule enums.attitude, from social/attitudes.yaml.
    """

    HOSTILE = 1
    UNFRIENDLY = 2
    INDIFFERENT = 3
    FRIENDLY = 4
    HELPFUL = 5


class Build(rt.Member):
    """Whether a creature stands upright or goes on all fours.

    Rule enums.build, from space/reach.yaml.
    """

    TALL = 1
    LONG = 2


class ChoiceKind(rt.Member):
    """How deeply a choice is part of a character.

    Rule enums.choice_kind, from downtime/character_choices.yaml.
    """

    MINOR_OPTION = 1
    MAJOR_OPTION = 2
    INBORN_OPTION = 3
    FIXED_FOR_LIFE = 4


class Condition(rt.Member):
    """Each condition of the pack."""

    AFFLICTED = 1
    AT_STAGE = 2
    AVOIDING_NOTICE = 3
    AWAKE = 4
    BLINDED = 5
    BROKEN = 6
    CLINGING = 7
    CLUMSY = 8
    COMMANDED = 9
    CONCEALED = 10
    CONFUSED = 11
    CONTROLLED = 12
    DAZZLED = 13
    DEAD = 14
    DEAFENED = 15
    DEFENDING = 16
    DELAYING = 17
    DETECTING_MAGIC = 18
    DOOMED = 19
    DRAINED = 20
    DYING = 21
    ENCUMBERED = 22
    ENFEEBLED = 23
    EXHAUSTED_STRUGGLE = 24
    FASCINATED = 25
    FATIGUED = 26
    FLAT_FOOTED = 27
    FLAT_FOOTED_TO = 28
    FLEEING = 29
    FOLLOWING_THE_EXPERT = 30
    FORTUNATE = 31
    FRIENDLY = 32
    FRIGHTENED = 33
    GAZE_AVERTED = 34
    GRABBED = 35
    HELD = 36
    HELPFUL = 37
    HIDDEN = 38
    HOLDING_BREATH = 39
    HOSTILE = 40
    HUSTLING = 41
    IMMOBILIZED = 42
    IN_DOWNTIME = 43
    IN_FORCE = 44
    IN_HIDING = 45
    INCUBATING = 46
    INDIFFERENT = 47
    INVESTED = 48
    INVESTIGATING = 49
    INVISIBLE = 50
    JAMMED_BONDS = 51
    KEPT_UP = 52
    LEANING_OUT = 53
    LEAVING_TRACKS = 54
    LOCATED = 55
    LOOSE_GRIP = 56
    MAGICAL_SLEEP = 57
    MODIFIED = 58
    MOUNTED = 59
    OBSERVED = 60
    OCCUPIED = 61
    ON_A_MARCH = 62
    OUTLINED = 63
    PARALYZED = 64
    PASSING_THROUGH = 65
    PERSISTENT_DAMAGE = 66
    PETRIFIED = 67
    PLUMMETING = 68
    PRONE = 69
    QUICKENED = 70
    READIED = 71
    READY_TO_AID = 72
    REGENERATION_STOPPED = 73
    REPEATING_A_SPELL = 74
    RESTRAINED = 75
    RESUMED_TURN = 76
    RETRAINING_A_CLASS_FEATURE = 77
    RETRAINING_A_FEAT = 78
    RETRAINING_A_SKILL = 79
    RIDDEN = 80
    SCOUTING = 81
    SEARCHING = 82
    SHIELD_RAISED = 83
    SHORT_OF_SLEEP = 84
    SHRUGGING_OFF = 85
    SICKENED = 86
    SLOWED = 87
    SNEAKING = 88
    STABLE = 89
    STUNNED = 90
    STUNNED_FOR_A_TIME = 91
    STUPEFIED = 92
    SUFFOCATING = 93
    SUSTAINING = 94
    SUSTAINING_ON_THE_MOVE = 95
    TAKING_COVER = 96
    TEMPORARILY_IMMUNE = 97
    TEMPORARY_HP = 98
    UNABLE_TO_REACT = 99
    UNCONSCIOUS = 100
    UNDER_EFFECT = 101
    UNDETECTED = 102
    UNFORTUNATE = 103
    UNFRIENDLY = 104
    UNNOTICED = 105
    WOUNDED = 106
    WRONG_FOOTED = 107


class Cover(rt.Member):
    """How much stands between a creature and what threatens it.

    Rule enums.cover, from space/cover.yaml.
    """

    NO_COVER = 1
    LESSER = 2
    STANDARD = 3
    GREATER = 4


class Cue(rt.Member):
    """What a readied action waits for.

    Rule enums.cue, from turns/ready.yaml.
    """

    MOVEMENT = 1
    AN_ATTACK = 2
    ANY_ACTION = 3
    START_OF_TURN = 4
    END_OF_TURN = 5
    SOMETHING_ELSE = 6


class DamageType(rt.Member):
    """Each damage type of the pack."""

    ACID = 1
    BLEED = 2
    BLUDGEONING = 3
    CHAOTIC = 4
    COLD = 5
    ELECTRICITY = 6
    EVIL = 7
    FIRE = 8
    FORCE = 9
    GOOD = 10
    LAWFUL = 11
    MENTAL = 12
    NEGATIVE = 13
    PIERCING = 14
    POISON = 15
    POSITIVE = 16
    SLASHING = 17
    SONIC = 18
    TYPELESS = 19


class Degree(rt.Member):
    """How well a check went.

    Rule enums.degree, from checks/degrees.yaml.
    """

    CRITICAL_FAILURE = 1
    FAILURE = 2
    SUCCESS = 3
    CRITICAL_SUCCESS = 4


class Detection(rt.Member):
    """How much one creature knows of where another is.

    Rule enums.detection, from senses/detection.yaml.
    """

    UNNOTICED = 1
    UNDETECTED = 2
    HIDDEN = 3
    OBSERVED = 4


class FeatKind(rt.Member):
    """The sorts of feat, each of which has its own slots.

    Rule enums.feat_kind, from downtime/character_choices.yaml.
    """

    ANCESTRY_FEAT = 1
    CLASS_FEAT = 2
    GENERAL_FEAT = 3
    SKILL_FEAT = 4


class Feature(rt.Member):
    """Each feature of the pack."""

    AQUATIC_COMBAT = 1
    BORN_LEADER = 2
    BREATHING = 3
    BUOYANCY = 4
    CHARGER = 5
    CHOOSING_TARGETS = 6
    CONDITION_IMMUNITY = 7
    ENVENOMED_ATTACKS = 8
    EXPEDITIOUS_SEARCH = 9
    EXPLOITING_A_LOOSE_GRIP = 10
    FLANKING = 11
    FOOTFALLS = 12
    FOREWARNED = 13
    FREE_STRIDES = 14
    HAZARDOUS_TERRAIN = 15
    HEALING_OVER_TIME = 16
    INANIMATE = 17
    IRON_NERVES = 18
    LEGENDARY_SNEAK = 19
    LINGERING_HARM = 20
    MOVING_ON_THE_SPOT = 21
    NATURAL_ATHLETE = 22
    NEEDING_SLEEP = 23
    OBEYING_COMMANDS = 24
    ONLY_OBJECTS_BREAK = 25
    OPPORTUNIST = 26
    POOR_FOOTING = 27
    REPEATED_ATTACKS = 28
    RIDE = 29
    RISK_OF_LOSING_ACTIONS = 30
    RUNNING_ITS_COURSE = 31
    SHIELD_TRAINING = 32
    SIGHTLESSNESS = 33
    SPENDING_SPELLS = 34
    SPLASHING = 35
    STAYING_ALOFT = 36
    SWIFT_SNEAK = 37
    TAKING_SHELTER = 38
    TAKING_TURNS = 39
    THROWING_THINGS = 40
    TOUCH_OF_WATER = 41
    TOUGHNESS = 42
    TREADING_WATER = 43
    UNSEEN_ATTACKERS = 44
    WORDLESS_THREATS = 45


class Gait(rt.Member):
    """A way of getting about.

    Rule enums.gait, from movement/courses.yaml.
    """

    WALKING = 1
    BALANCING = 2
    LEAPING = 3
    BURROWING = 4
    CLIMBING = 5
    FLYING = 6
    SWIMMING = 7


class GearSlot(rt.Member):
    """Which of a creature's things is harmed.

    Rule enums.gear_slot, from damage/items.yaml.
    """

    WORN_ARMOR = 1
    HELD_SHIELD = 2
    FIRST_WEAPON = 3


class HarmKind(rt.Member):
    """How a portion of damage is delivered.

    Rule enums.harm_kind, from damage/rolling.yaml.
    """

    DIRECT = 1
    PRECISION = 2
    SPLASH = 3
    PERSISTENT = 4


class Impact(rt.Member):
    """How much of an attack or effect lands.

    Rule enums.impact, from damage/rolling.yaml.
    """

    AVOIDED = 1
    HALVED = 2
    FULL = 3
    DOUBLED = 4


class Impression(rt.Member):
    """What a creature comes away believing about another.

    Rule enums.impression, from social/sense_motive.yaml.
    """

    FALSE_MOTIVE = 1
    THE_LIE = 2
    SEEMS_NORMAL = 3
    SEEMS_OFF = 4
    TRUE_MOTIVE = 5


class LightLevel(rt.Member):
    """How well lit a place is.

    Rule enums.light_level, from senses/light.yaml.
    """

    MAGICAL_DARKNESS = 1
    DARKNESS = 2
    DIM_LIGHT = 3
    BRIGHT_LIGHT = 4


class LightWeakness(rt.Member):
    """What bright light does to a creature's eyes.

    Rule enums.light_weakness, from senses/light.yaml.
    """

    UNBOTHERED = 1
    DAZZLED_BY_LIGHT = 2
    BLINDED_BY_LIGHT = 3


class MassiveDamageRule(rt.Member):
    """Which blows can kill by their size alone.

    Rule enums.massive_damage_rule, from health/knockout.yaml.
    """

    ANY_BLOW = 1
    LETHAL_BLOWS = 2
    NO_BLOW = 3


class Misbehaviour(rt.Member):
    """What an animal does about a botched command.

    Rule enums.misbehaviour, from movement/commanding.yaml.
    """

    LIES_DOWN = 1
    SOMETHING_ELSE = 2


class ModifierType(rt.Member):
    """Each modifier type of the pack."""

    CIRCUMSTANCE = 1
    FLAT_DC = 2
    ITEM = 3
    PACE = 4
    PROFICIENCY = 5
    STATUS = 6
    UNTYPED = 7


class ProficiencyRank(rt.Member):
    """How well trained a creature is at something.

    Rule enums.proficiency_rank, from checks/modifiers.yaml.
    """

    UNTRAINED = 1
    TRAINED = 2
    EXPERT = 3
    MASTER = 4
    LEGENDARY = 5


class Pursuit(rt.Member):
    """What a creature spends its days of downtime on.

    Rule enums.pursuit, from downtime/downtime.yaml.
    """

    RESTING = 1
    CRAFTING_ITEMS = 2
    WORKING = 3
    LEARNING_SPELLS = 4
    RETRAINING = 5
    TRADING = 6
    RUNNING_A_VENTURE = 7


class Resource(rt.Member):
    """Each resource of the pack."""

    ACTION = 1
    EXTRA_ACTION = 2
    FOCUS_POINT = 3
    HERO_POINT = 4
    REACTION = 5


class Reversal(rt.Member):
    """What a creature does to someone who has botched a Grapple.

    Rule enums.reversal, from attacks/maneuvers.yaml.
    """

    KNOCK_PRONE = 1
    GRAB_BACK = 2


class Secrecy(rt.Member):
    """How much the player learns of a check.

    Rule enums.secrecy, from checks/rolling.yaml.
    """

    IN_THE_OPEN = 1
    BEHIND_THE_SCREEN = 2
    UNSUSPECTED = 3


class SenseKind(rt.Member):
    """What a sense picks up.

    Rule enums.sense_kind, from senses/senses.yaml.
    """

    SIGHT = 1
    HEARING = 2
    SMELL = 3
    VIBRATION = 4
    OTHER_SENSE = 5


class Shape(rt.Member):
    """The forms that an area takes.

    Rule enums.shape, from space/areas.yaml.
    """

    BURST = 1
    CONE = 2
    EMANATION = 3
    LINE = 4


class Side(rt.Member):
    """Whom a creature fights for.

    Rule enums.side, from creatures/creature.yaml.
    """

    HEROES = 1
    FOES = 2


class Size(rt.Member):
    """How big a creature is.

    Rule enums.size, from creatures/creature.yaml.
    """

    TINY = 1
    SMALL = 2
    MEDIUM = 3
    LARGE = 4
    HUGE = 5
    GARGANTUAN = 6


class SpellSource(rt.Member):
    """Where a creature's spells come from.

    Rule enums.spell_source, from attacks/spellcasting.yaml.
    """

    CLASS_SPELLS = 1
    FOCUS_SPELLS = 2
    INNATE_SPELLS = 3


class Statistic(rt.Member):
    """Each statistic of the pack."""

    AC = 1
    ACROBATICS = 2
    ACTION_LOSS_DC = 3
    ACTIONS_REGAINED = 4
    ARCANA = 5
    ATHLETICS = 6
    ATTACK = 7
    BREATH = 8
    BROKEN_THRESHOLD = 9
    BURROW_SPEED = 10
    CAREFUL_SEARCH_SPEED = 11
    CLIMB_SPEED = 12
    COUNTERACT_MODIFIER = 13
    CRAFTING = 14
    DAMAGE_BONUS = 15
    DECEPTION = 16
    DIPLOMACY = 17
    FATAL_DYING = 18
    FLY_SPEED = 19
    FORTITUDE = 20
    FORTUNE_EFFECTS = 21
    HARDNESS = 22
    INTIMIDATION = 23
    LORE = 24
    MAX_HP = 25
    MEDICINE = 26
    MISFORTUNE_EFFECTS = 27
    NATURE = 28
    OCCULTISM = 29
    PERCEPTION = 30
    PERFORMANCE = 31
    REACTIONS_REGAINED = 32
    RECOVERY_DC = 33
    REFLEX = 34
    RELIGION = 35
    SOCIETY = 36
    SPEED = 37
    SPELL_ATTACK = 38
    SPELL_DC = 39
    STEALTH = 40
    SURVIVAL = 41
    SWIM_SPEED = 42
    TARGETING_DC = 43
    THIEVERY = 44
    TRAVEL_PACE = 45
    WILL = 46


class Surroundings(rt.Member):
    """What a creature has around it or under its feet.

    Rule enums.surroundings, from movement/ground.yaml.
    """

    ON_LAND = 1
    IN_THE_AIR = 2
    IN_WATER = 3
    UNDERGROUND = 4


class TargetKind(rt.Member):
    """Whom an effect may be aimed at.

    Rule enums.target_kind, from space/targets.yaml.
    """

    ANY_CREATURE = 1
    ALLY = 2
    WILLING_CREATURE = 3
    LIVING_CREATURE = 4
    UNDEAD_CREATURE = 5


class Terrain(rt.Member):
    """How hard a stretch of ground is to cross.

    Rule enums.terrain, from movement/ground.yaml.
    """

    NORMAL = 1
    DIFFICULT = 2
    GREATER_DIFFICULT = 3


class Thoroughness(rt.Member):
    """How much a moving creature can be sure of examining.

    Rule enums.thoroughness, from exploration/searching.yaml.
    """

    LIKELY_SPOTS = 1
    EVERYTHING = 2
    EVERYTHING_IN_ADVANCE = 3


class Trait(rt.Member):
    """A keyword on an action, effect, weapon or creature that other rules refer to.

    Rule enums.trait, from creatures/creature.yaml.
    """

    ATTACK = 1
    AUDITORY = 2
    CONCENTRATE = 3
    MANIPULATE = 4
    MOVE = 5
    SECRET = 6
    VISUAL = 7
    DEATH = 8
    DISEASE = 9
    EMOTION = 10
    FEAR = 11
    HEALING = 12
    MAGICAL = 13
    MENTAL = 14
    NONLETHAL = 15
    POISON = 16
    PRECISION = 17
    SLEEP = 18
    ACID = 19
    COLD = 20
    ELECTRICITY = 21
    FIRE = 22
    FORCE = 23
    NEGATIVE = 24
    POSITIVE = 25
    SONIC = 26
    WATER = 27
    AGILE = 28
    BOMB = 29
    FINESSE = 30
    PROPULSIVE = 31
    REACH = 32
    THROWN = 33
    UNARMED = 34
    ADAMANTINE = 35
    COLD_IRON = 36
    GHOST_TOUCH = 37
    SILVER = 38
    AMPHIBIOUS = 39
    ANIMAL = 40
    BLOODLESS = 41
    CONSTRUCT = 42
    DRAGON = 43
    UNDEAD = 44
    CHAOTIC = 45
    EVIL = 46
    GOOD = 47
    LAWFUL = 48
    CANTRIP = 49
    VERBAL = 50
    CURSE = 51
    VIRULENT = 52
    DOWNTIME = 53
    EXPLORATION = 54


class Vision(rt.Member):
    """How little light a creature's eyes need.

    Rule enums.vision, from senses/light.yaml.
    """

    NORMAL_VISION = 1
    LOW_LIGHT_VISION = 2
    DARKVISION = 3
    GREATER_DARKVISION = 4


class WeaponCategory(rt.Member):
    """The groups in which weapon training comes.

    Rule enums.weapon_category, from creatures/equipment.yaml.
    """

    UNARMED = 1
    SIMPLE = 2
    MARTIAL = 3
    ADVANCED = 4


class Wind(rt.Member):
    """How the wind meets a flier.

    Rule enums.wind, from movement/flying.yaml.
    """

    CALM = 1
    HEADWIND = 2
    TAILWIND = 3


class WoundedRule(rt.Member):
    """The occasions on which wounded is added to dying. Each includes those before it.

    Rule enums.wounded_rule, from health/dying.yaml.
    """

    ON_GAINING = 1
    ON_DAMAGE = 2
    ON_EVERY_INCREASE = 3
