"""Records, options, facts, events, tables and catalog values.

Written by Rulebinder from the pack pf2e. Change the YAML, not this file.
"""

# The code follows the shape of the rules, which may test what a type checker or linter could have foreseen.
# mypy: disable-error-code="comparison-overlap"
# ruff: noqa: B018, B023, C409, F841, FURB110, FURB136, I001, PIE800, PLR0124, PLR0133, PLR1711, PLR1714, PLR1716
# ruff: noqa: PLR1730, PLW0127, RUF034, RUF100, SIM102, SIM103, SIM109, SIM114, SIM201, SIM202, SIM208, SIM210, SIM211
# ruff: noqa: SIM220, SIM221, SIM222, SIM223, UP034

from __future__ import annotations

import dataclasses
from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import TYPE_CHECKING

from .. import _runtime as rt
from . import formulas
from .enums import (
    Action,
    Acuity,
    ArmorCategory,
    AttackScope,
    ChoiceKind,
    Condition,
    Cover,
    Cue,
    DamageType,
    Degree,
    Detection,
    FeatKind,
    Feature,
    Gait,
    HarmKind,
    Impact,
    LightLevel,
    MassiveDamageRule,
    ModifierType,
    ProficiencyRank,
    Pursuit,
    Secrecy,
    SenseKind,
    Shape,
    Size,
    SpellSource,
    Statistic,
    TargetKind,
    Terrain,
    Trait,
    Vision,
    WeaponCategory,
    Wind,
    WoundedRule,
)

if TYPE_CHECKING:
    from .game import Creature, Game

_1D10 = rt.Dice.of(1, 10)
_1D4 = rt.Dice.of(1, 4)
_1D6 = rt.Dice.of(1, 6)
_1D8 = rt.Dice.of(1, 8)
_2D6 = rt.Dice.of(2, 6)
_3D6 = rt.Dice.of(3, 6)
_6D6 = rt.Dice.of(6, 6)


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class Affliction(rt.Record):
    """A poison, disease, curse or the like, which runs its course in stages.

    Rule records.affliction, from afflictions/afflictions.yaml.
    """

    label: str
    """What it is called."""
    traits: frozenset[Trait]
    """Its kind and any other traits."""
    level: int | None = None
    """Its level if not that of whatever causes it."""
    notes: str | None = None
    """Anything unusual about it."""
    save: Statistic = Statistic.FORTITUDE
    """The save against it."""
    dc: int | None = None
    """The DC of that save if not the caster's spell DC."""
    onset: int | None = None
    """How long it takes to begin."""
    maximum_duration: int | None = None
    """How long it can last."""
    stages: tuple[AfflictionStage, ...]
    """Its stages from the mildest up."""


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class AfflictionStage(rt.Record):
    """What one stage of an affliction does, and for how long.

    Rule records.affliction_stage, from afflictions/afflictions.yaml.
    """

    damage: tuple[Harm, ...] = rt.UNSET
    """The damage on reaching it."""
    conditions: Mapping[Condition, int] = rt.UNSET
    """The conditions that it brings and their values."""
    interval: int = 1
    """The time until the next save."""
    result: rt.Behaviour[Callable[[Game, Facts, Creature], None]] = rt.UNSET
    """What else it does."""

    def __post_init__(self) -> None:
        if self.damage is rt.UNSET:
            object.__setattr__(self, "damage", ())
        if self.conditions is rt.UNSET:
            object.__setattr__(self, "conditions", rt.EMPTY_MAP)
        if self.result is rt.UNSET:
            object.__setattr__(self, "result", RECORDS__AFFLICTION_STAGE__RESULT_1)


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class Aim(rt.Record):
    """Where an area is placed.

    Rule records.aim, from space/areas.yaml.
    """

    toward: rt.Square | None = None
    """The square that a cone or line points at, or whose lowest corner is the centre of a burst."""
    start: rt.Square | None = None
    """Which square of a big source a cone or line leaves from."""
    elevation: int | None = None
    """The height in feet of the area, or of the mark of a cone or line, if not that of its source."""
    caught: tuple[Creature, ...] | None = None
    """Who is inside, as the GM states it."""


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class Area(rt.Record):
    """The ground that an effect covers, which difficult terrain and lesser cover never shorten.

    Rule records.area, from space/areas.yaml.
    """

    shape: Shape
    """Its form."""
    feet: int
    """Its radius or length."""
    width: int = 5
    """The width of a line in feet."""
    includes_source: bool | None = None
    """Whether an emanation affects its source. If this is not given, its creator chooses."""


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class Armor(rt.Record):
    """A suit of armor.

    Rule records.armor, from creatures/equipment.yaml.
    """

    category: ArmorCategory
    """The training that it uses."""
    bonus: int
    """Its item bonus to AC."""
    dexterity_cap: int | None = None
    """The most Dexterity that counts toward AC."""
    potency: int = 0
    """What its potency rune adds to its bonus."""
    shoddy: bool = False
    """Whether it is badly made."""
    body: Durability = rt.UNSET
    """How much it can withstand."""

    def __post_init__(self) -> None:
        rt.spend(1)
        if self.body is rt.UNSET:
            object.__setattr__(self, "body", Durability(hardness=9, max_hp=36))


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class Blow(rt.Record):
    """All the rolled damage of one hit or effect.

    Rule records.blow, from damage/dealing.yaml.
    """

    amounts: Mapping[DamageType, int]
    """How much of each type."""
    traits: frozenset[Trait] = rt.UNSET
    """The traits and materials behind it."""
    critical: bool = False
    """Whether it came of a critical hit or a critically failed save."""
    source: Creature | None = None
    """Who dealt it."""

    def __post_init__(self) -> None:
        if self.traits is rt.UNSET:
            object.__setattr__(self, "traits", frozenset())


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class Bypass(rt.Record):
    """A kind of damage that gets past a defence.

    Rule records.bypass, from defences/defences.yaml.
    """

    types: frozenset[DamageType] = rt.UNSET
    """The damage must be one of these."""
    traits: frozenset[Trait] = rt.UNSET
    """The damage must have all of these."""

    def __post_init__(self) -> None:
        if self.types is rt.UNSET:
            object.__setattr__(self, "types", frozenset())
        if self.traits is rt.UNSET:
            object.__setattr__(self, "traits", frozenset())


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class CharacterChoice(rt.Record):
    """Something picked in building a character that is neither a feat nor a skill.

    Rule records.character_choice, from downtime/character_choices.yaml.
    """

    label: str
    """What was picked."""
    kind: ChoiceKind
    """How hard it is to change."""
    level: int = 1
    """The lowest level at which it can be picked."""
    gives: frozenset[Feature] = rt.UNSET
    """What it does for its owner."""
    taken_at: int = rt.UNSET
    """The level at which its owner picked it."""

    def __post_init__(self) -> None:
        if self.gives is rt.UNSET:
            object.__setattr__(self, "gives", frozenset())
        if self.taken_at is rt.UNSET:
            object.__setattr__(self, "taken_at", self.level)


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class CheckRoll(rt.Record):
    """A rolled check that has yet to be compared with a DC.

    Rule records.check_roll, from checks/degrees.yaml.
    """

    natural: int
    """The face of the die."""
    total: int
    """The die with its modifier."""


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class Course(rt.Record):
    """The way that a creature means to go with one action.

    Rule records.course, from movement/courses.yaml.
    """

    gait: Gait = Gait.WALKING
    """How it moves."""
    route: tuple[rt.Square, ...] = rt.UNSET
    """The squares that it enters on a grid."""
    feet: int = 0
    """The feet across that it covers without a grid."""
    rise: int = 0
    """The feet that it goes up or when negative down."""
    at_best: Terrain = Terrain.NORMAL
    """The easiest terrain that the way can count as."""
    through: Creature | None = None
    """A foe whose space it may cross."""

    def __post_init__(self) -> None:
        if self.route is rt.UNSET:
            object.__setattr__(self, "route", ())


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class Defence(rt.Record):
    """A weakness or resistance. One that names no types and no traits covers all damage.

    Rule records.defence, from defences/defences.yaml.
    """

    amount: int
    """Its value."""
    types: frozenset[DamageType] = rt.UNSET
    """The damage must be one of these."""
    traits: frozenset[Trait] = rt.UNSET
    """The damage must have all of these."""
    unless: tuple[Bypass, ...] = rt.UNSET
    """Damage that fits any one of these gets past it."""
    doubled_if_mundane: bool = False
    """Whether it counts twice against non-magical damage."""

    def __post_init__(self) -> None:
        if self.types is rt.UNSET:
            object.__setattr__(self, "types", frozenset())
        if self.traits is rt.UNSET:
            object.__setattr__(self, "traits", frozenset())
        if self.unless is rt.UNSET:
            object.__setattr__(self, "unless", ())


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class Durability(rt.Record):
    """How much punishment an item can take.

    Rule records.durability, from damage/items.yaml.
    """

    hardness: int
    """What it takes off each blow."""
    max_hp: int
    """Its Hit Points when whole."""
    hp: int = rt.UNSET
    """Its Hit Points now."""
    broken_threshold: int = rt.UNSET
    """The Hit Points at which it breaks."""

    def __post_init__(self) -> None:
        if self.hp is rt.UNSET:
            object.__setattr__(self, "hp", self.max_hp)
        if self.broken_threshold is rt.UNSET:
            object.__setattr__(self, "broken_threshold", self.max_hp // 2)


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class Effect(rt.Record):
    """What a spell, hazard or special ability does to those it reaches.

    Rule records.effect, from effects/effects.yaml.
    """

    label: str
    """What it is called."""
    traits: frozenset[Trait] = rt.UNSET
    """Its traits. With the attack trait it needs a spell attack."""
    level: int | None = None
    """Its level if it is no spell and does not take its user's."""
    actions: int = 2
    """The actions that it takes to use."""
    range: int = 30
    """Its range in feet."""
    template: Area | None = None
    """The shape and size of the area that it fills."""
    area: bool = rt.UNSET
    """Whether it fills an area and so needs no targeting."""
    helpful: bool = False
    """Whether it is meant for friends."""
    save: Statistic | None = None
    """The save against it."""
    dc: int | None = None
    """The DC of that save if not the user's spell DC."""
    damage: tuple[Harm, ...] = rt.UNSET
    """Its damage. A save against this is a basic save."""
    healing: rt.Dice | None = None
    """The Hit Points that it restores."""
    conditions: Mapping[Condition, int] = rt.UNSET
    """The conditions that it gives to anyone who does not save, and their values."""
    affliction: Affliction | None = None
    """An affliction to which it exposes its victims."""
    immunity: int | None = None
    """How long a victim is immune to it afterward."""
    result: rt.Behaviour[Callable[[Game, Facts, Creature, Impact, Creature | None], None]] = rt.UNSET
    """What else it does to anyone who does not wholly avoid it."""
    counteracts: frozenset[Trait] = rt.UNSET
    """It counteracts one effect or affliction with any of these."""
    duration: int | None = None
    """How long it lasts."""
    target_turns: int | None = None
    """How many of its target's turns it lasts through."""
    ended_by: frozenset[Trait] = rt.UNSET
    """It ends when its target takes an action with one of these."""
    modifiers: tuple[EffectModifier, ...] = rt.UNSET
    """Its bonuses and penalties."""
    restricted_to: TargetKind = TargetKind.ANY_CREATURE
    """Whom it may target."""
    spell_level: int | None = None
    """Its level if it is a spell."""
    source: SpellSource = SpellSource.CLASS_SPELLS
    """Where the caster gets it from."""
    components: frozenset[Trait] = rt.UNSET
    """The traits that its words and gestures give to casting it."""
    heightening: rt.Dice | None = None
    """What each higher level adds to its first damage and its healing."""
    sustained: bool = False
    """Whether it needs Sustaining. Its duration is then its own limit."""

    def __post_init__(self) -> None:
        if self.traits is rt.UNSET:
            object.__setattr__(self, "traits", frozenset())
        if self.damage is rt.UNSET:
            object.__setattr__(self, "damage", ())
        if self.conditions is rt.UNSET:
            object.__setattr__(self, "conditions", rt.EMPTY_MAP)
        if self.result is rt.UNSET:
            object.__setattr__(self, "result", RECORDS__EFFECT__RESULT_1)
        if self.counteracts is rt.UNSET:
            object.__setattr__(self, "counteracts", frozenset())
        if self.ended_by is rt.UNSET:
            object.__setattr__(self, "ended_by", frozenset())
        if self.modifiers is rt.UNSET:
            object.__setattr__(self, "modifiers", ())
        if self.components is rt.UNSET:
            object.__setattr__(self, "components", frozenset({Trait.CONCENTRATE, Trait.MANIPULATE, Trait.VERBAL}))
        if self.area is rt.UNSET:
            object.__setattr__(self, "area", self.template is not None)


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class EffectModifier(rt.Record):
    """A bonus or penalty that an effect gives for as long as it lasts.

    Rule records.effect_modifier, from effects/durations.yaml.
    """

    amount: int
    """Its size."""
    kind: ModifierType = ModifierType.STATUS
    """Its type."""
    affects: frozenset[Statistic]
    """What it applies to."""


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class Feat(rt.Record):
    """A talent that a character picks on reaching some level.

    Rule records.feat, from downtime/character_choices.yaml.
    """

    label: str
    """What it is called."""
    kind: FeatKind
    """Its sort."""
    level: int = 1
    """The lowest level at which it can be taken."""
    needs_ranks: Mapping[Statistic, ProficiencyRank] = rt.UNSET
    """The training that it requires."""
    needs_feats: tuple[str, ...] = rt.UNSET
    """The names of the feats that it requires."""
    gives: frozenset[Feature] = rt.UNSET
    """What it does for its owner."""
    taken_at: int = rt.UNSET
    """The level at which its owner took it."""

    def __post_init__(self) -> None:
        if self.needs_ranks is rt.UNSET:
            object.__setattr__(self, "needs_ranks", rt.EMPTY_MAP)
        if self.needs_feats is rt.UNSET:
            object.__setattr__(self, "needs_feats", ())
        if self.gives is rt.UNSET:
            object.__setattr__(self, "gives", frozenset())
        if self.taken_at is rt.UNSET:
            object.__setattr__(self, "taken_at", self.level)


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class Ground(rt.Record):
    """What a square is like to cross, climb or land on.

    Rule records.ground, from movement/ground.yaml.
    """

    terrain: Terrain = Terrain.NORMAL
    """How hard it is to cross."""
    height: int = 0
    """The elevation of its surface in feet."""
    hazard: Harm | None = None
    """The damage dealt to anyone who enters it."""
    balance_dc: int | None = None
    """The DC to Balance if it is uneven or narrow."""
    drop: int = 0
    """How far a narrow surface is above the floor."""
    climb_dc: int | None = None
    """The DC to Climb a wall or slope here or to catch hold of it."""
    incline: bool = False
    """Whether it is too steep to walk on."""
    water_depth: int = 0
    """The feet of water below its surface if too deep to wade."""
    swim_dc: int | None = None
    """The DC to Swim unless the water is calm."""
    current: rt.Square | None = None
    """The squares by which the water carries a drifter."""
    soft_depth: int = 0
    """The feet of snow or the like that would break a fall."""
    rock: bool = False
    """Whether it is denser than dirt."""


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class Handhold(rt.Record):
    """An edge that a falling creature might catch.

    Rule records.handhold, from movement/falling.yaml.
    """

    dc: int
    """The DC to catch it."""
    after: int = 0
    """The feet fallen before reaching it."""


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class Harm(rt.Record):
    """A portion of damage that has yet to be rolled.

    Rule records.harm, from damage/rolling.yaml.
    """

    dice: rt.Dice
    """How much."""
    type: DamageType | None = None
    """Its type if not that of the attack."""
    kind: HarmKind = HarmKind.DIRECT
    """How it is delivered."""
    critical_only: bool = False
    """Whether only a critical hit deals it. It is not doubled."""


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class HiddenObject(rt.Record):
    """A secret door, hazard or stashed item.

    Rule records.hidden_object, from senses/seeking.yaml.
    """

    label: str
    """What it is called."""
    dc: int
    """The DC to find it."""
    position: rt.Square | None = None
    """Its square when a grid is in use."""


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class Obstacle(rt.Record):
    """Terrain or an object that gives cover without blocking line of effect.

    Rule records.obstacle, from space/cover.yaml.
    """

    grade: Cover = Cover.STANDARD
    """The cover that it gives."""
    shelters_up_to: Size = Size.GARGANTUAN
    """The biggest creature that it can shelter."""
    loophole: bool = False
    """Whether someone right beside it can attack past it freely."""
    top: int | None = None
    """The elevation of its top in feet, unless it reaches the ceiling."""


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class Pace(rt.Record):
    """One square of movement, or as much without a grid.

    Rule records.pace, from movement/courses.yaml.
    """

    start: Spot
    """Where it begins."""
    finish: Spot
    """Where it ends."""


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class RestingPlace(rt.Record):
    """Where on the grid a weapon lies.

    Rule records.resting_place, from creatures/dropped_gear.yaml.
    """

    gear: Weapon
    """The weapon."""
    place: rt.Square
    """Its square."""


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class Sense(rt.Record):
    """One way of perceiving.

    Rule records.sense, from senses/senses.yaml.
    """

    kind: SenseKind
    """What it picks up."""
    acuity: Acuity
    """How much it can tell."""
    range: int | None = None
    """How many feet it reaches, if it has a limit."""


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class Shield(rt.Record):
    """A shield, which protects only while raised.

    Rule records.shield, from creatures/equipment.yaml.
    """

    bonus: int = 2
    """Its circumstance bonus to AC."""
    body: Durability
    """How much it can withstand."""


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class SkillIncrease(rt.Record):
    """One step up in a skill, with the level that granted it.

    Rule records.skill_increase, from downtime/character_choices.yaml.
    """

    skill: Statistic
    """The skill."""
    reached: ProficiencyRank
    """The rank that it brought the skill to."""
    level: int
    """The level that granted it."""


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class Spot(rt.Record):
    """A place along a course.

    Rule records.spot, from movement/courses.yaml.
    """

    square: rt.Square | None = None
    """Its square on a grid."""
    across: int
    """The feet across from the start."""
    elevation: int
    """How high it is."""
    ground: Ground
    """The ground there."""


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class Weapon(rt.Record):
    """A weapon or unarmed attack.

    Rule records.weapon, from creatures/equipment.yaml.
    """

    damage: rt.Dice
    """Its die, or the whole damage of a printed Strike."""
    type: DamageType
    """The type of that damage."""
    attack: int | None = None
    """The modifier of a printed Strike. Ability and runes are then left out."""
    traits: frozenset[Trait] = rt.UNSET
    """Its traits and its material."""
    category: WeaponCategory = rt.UNSET
    """The training that it uses."""
    hands: int = rt.UNSET
    """The hands that it fills."""
    half_held: bool = False
    """Whether a hand has been taken off it so that it is not wielded."""
    range: int = 0
    """The range increment of a ranged weapon in feet."""
    throw: int = 0
    """The range increment of a melee weapon that can be thrown."""
    reach: int | None = None
    """A printed reach in feet."""
    deadly: rt.Dice | None = None
    """The die of its deadly trait."""
    fatal: rt.Dice | None = None
    """The die of its fatal trait."""
    potency: int = 0
    """The bonus of its potency rune."""
    striking: int = 0
    """The dice added by its striking rune."""
    shoddy: bool = False
    """Whether it is badly made."""
    extra: tuple[Harm, ...] = rt.UNSET
    """Further damage that comes with it."""
    body: Durability = rt.UNSET
    """How much it can withstand."""
    carries: Effect | None = None
    """An effect that each hit delivers."""
    on_hit: rt.Behaviour[Callable[[Game, Facts, Creature, Creature, bool], None]] = rt.UNSET
    """What else a hit does."""
    affliction: Affliction | None = None
    """A poison or disease to which each hit exposes its victim."""

    def __post_init__(self) -> None:
        rt.spend(1)
        if self.traits is rt.UNSET:
            object.__setattr__(self, "traits", frozenset())
        if self.extra is rt.UNSET:
            object.__setattr__(self, "extra", ())
        if self.body is rt.UNSET:
            object.__setattr__(self, "body", Durability(hardness=5, max_hp=20))
        if self.on_hit is rt.UNSET:
            object.__setattr__(self, "on_hit", RECORDS__WEAPON__ON_HIT_1)
        if self.category is rt.UNSET:
            object.__setattr__(
                self, "category", WeaponCategory.UNARMED if Trait.UNARMED in self.traits else WeaponCategory.SIMPLE
            )
        if self.hands is rt.UNSET:
            object.__setattr__(self, "hands", 0 if Trait.UNARMED in self.traits else 1)


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class WornItem(rt.Record):
    """A magic item that is worn, and works only while invested.

    Rule records.worn_item, from exploration/preparations.yaml.
    """

    label: str
    """What it is called."""
    bonus: int = 1
    """Its item bonus."""
    affects: frozenset[Statistic]
    """What the bonus applies to."""


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class AfflictedFields(rt.Record):
    """Rule conditions.afflicted, from afflictions/afflictions.yaml."""

    label: str
    affliction: Affliction
    dc: int
    level: int
    half_recovered: bool = False
    time_owed: int | None = None


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class AtStageFields(rt.Record):
    """Rule conditions.at_stage, from afflictions/stages.yaml."""

    label: str
    counts_turns: bool
    time_owed: int | None = None


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class AvoidingNoticeFields(rt.Record):
    """Rule conditions.avoiding_notice, from senses/avoiding_notice.yaml."""

    usual_initiative: Statistic


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class CommandedFields(rt.Record):
    """Rule conditions.commanded, from movement/commanding.yaml."""

    handler: Creature


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class ConcealedFields(rt.Record):
    """Rule conditions.concealed, from senses/concealment.yaml."""

    viewer: Creature | None = None
    """Whom it applies to, or else everyone."""


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class ControlledFields(rt.Record):
    """Rule conditions.controlled, from conditions/compulsions.yaml."""

    controller: Creature


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class DelayingFields(rt.Record):
    """Rule conditions.delaying, from turns/delay.yaml."""

    actions_saved: int
    extra_saved: int


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class FascinatedFields(rt.Record):
    """Rule conditions.fascinated, from conditions/compulsions.yaml."""

    subject: Creature | None = None


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class FlatFootedToFields(rt.Record):
    """Rule conditions.flat_footed_to, from conditions/exposure.yaml."""

    foe: Creature
    scope: AttackScope = AttackScope.ALL_ATTACKS


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class FleeingFields(rt.Record):
    """Rule conditions.fleeing, from conditions/compulsions.yaml."""

    source: Creature | None = None


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class FortunateFields(rt.Record):
    """Rule conditions.fortunate, from checks/fortune.yaml."""

    only: Statistic | None = None


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class FriendlyFields(rt.Record):
    """Rule conditions.friendly, from social/attitudes.yaml."""

    toward: Creature


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class HeldFields(rt.Record):
    """Rule conditions.held, from conditions/holds.yaml."""

    holder: Creature | None = None
    dc: int | None = None
    snare: str | None = None
    """The spell or other effect that does the holding, if any."""


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class HelpfulFields(rt.Record):
    """Rule conditions.helpful, from social/attitudes.yaml."""

    toward: Creature


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class HiddenFields(rt.Record):
    """Rule conditions.hidden, from senses/detection.yaml."""

    viewer: Creature | None = None
    """Whom it applies to, or else everyone."""


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class HostileFields(rt.Record):
    """Rule conditions.hostile, from social/attitudes.yaml."""

    toward: Creature


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class InDowntimeFields(rt.Record):
    """Rule conditions.in_downtime, from downtime/downtime.yaml."""

    pursuit: Pursuit
    days_left: int
    daily_balance: int
    disturbed: bool = False


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class InForceFields(rt.Record):
    """Rule conditions.in_force, from effects/durations.yaml."""

    label: str
    serial: int


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class InHidingFields(rt.Record):
    """Rule conditions.in_hiding, from senses/hiding.yaml."""

    viewer: Creature
    stated_cover: Cover | None = None


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class IncubatingFields(rt.Record):
    """Rule conditions.incubating, from afflictions/afflictions.yaml."""

    label: str
    time_owed: int | None = None


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class IndifferentFields(rt.Record):
    """Rule conditions.indifferent, from social/attitudes.yaml."""

    toward: Creature


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class InvestedFields(rt.Record):
    """Rule conditions.invested, from exploration/preparations.yaml."""

    items: tuple[WornItem, ...]


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class InvestigatingFields(rt.Record):
    """Rule conditions.investigating, from exploration/searching.yaml."""

    skill: Statistic


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class KeptUpFields(rt.Record):
    """Rule conditions.kept_up, from spells/sustaining.yaml."""

    label: str


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class LocatedFields(rt.Record):
    """Rule conditions.located, from senses/detection.yaml."""

    viewer: Creature


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class LooseGripFields(rt.Record):
    """Rule conditions.loose_grip, from attacks/disarm.yaml."""

    gear: Weapon
    slot: int


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class ModifiedFields(rt.Record):
    """Rule conditions.modified, from checks/temporary_modifiers.yaml."""

    amount: int
    kind: ModifierType
    affects: frozenset[Statistic]
    single_use: bool
    serial: int
    cause: str | None = None


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class ObservedFields(rt.Record):
    """Rule conditions.observed, from senses/detection.yaml."""

    viewer: Creature | None = None
    """Whom it applies to, or else everyone."""


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class OccupiedFields(rt.Record):
    """Rule conditions.occupied, from turns/activities.yaml."""

    label: str


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class PersistentDamageFields(rt.Record):
    """Rule conditions.persistent_damage, from damage/persistent.yaml."""

    type: DamageType
    dice: rt.Dice
    share: Impact = Impact.FULL


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class PlummetingFields(rt.Record):
    """Rule conditions.plummeting, from movement/falling.yaml."""

    feet: int
    left: int
    diving: bool


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class QuickenedFields(rt.Record):
    """Rule conditions.quickened, from turns/gaining_and_losing.yaml."""

    only: Action | None = None


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class ReadiedFields(rt.Record):
    """Rule conditions.readied, from turns/ready.yaml."""

    deed: rt.Plan
    cue: Cue
    watched: Creature | None = None
    attacks_before: int


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class ReadyToAidFields(rt.Record):
    """Rule conditions.ready_to_aid, from turns/aid.yaml."""

    ally: Creature
    task: Statistic
    using: Statistic
    dc: int


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class RepeatingASpellFields(rt.Record):
    """Rule conditions.repeating_a_spell, from exploration/activities.yaml."""

    spell: Effect


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class ResumedTurnFields(rt.Record):
    """Rule conditions.resumed_turn, from turns/delay.yaml."""

    actions_saved: int
    extra_saved: int


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class RetrainingAClassFeatureFields(rt.Record):
    """Rule conditions.retraining_a_class_feature, from downtime/retraining.yaml."""

    old: CharacterChoice
    replacement: CharacterChoice


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class RetrainingAFeatFields(rt.Record):
    """Rule conditions.retraining_a_feat, from downtime/retraining.yaml."""

    old: Feat
    replacement: Feat


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class RetrainingASkillFields(rt.Record):
    """Rule conditions.retraining_a_skill, from downtime/retraining.yaml."""

    lowered: Statistic
    raised: Statistic


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class ShruggingOffFields(rt.Record):
    """Rule conditions.shrugging_off, from defences/condition_immunity.yaml."""

    immunities: frozenset[Condition]


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class SickenedFields(rt.Record):
    """Rule conditions.sickened, from conditions/weakened.yaml."""

    dc: int | None = None


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class SneakingFields(rt.Record):
    """Rule conditions.sneaking, from senses/sneaking.yaml."""

    viewer: Creature
    began: Detection
    cover_kept: Cover


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class SuffocatingFields(rt.Record):
    """Rule conditions.suffocating, from movement/breath.yaml."""

    saves_made: int = 0


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class SustainingFields(rt.Record):
    """Rule conditions.sustaining, from spells/sustaining.yaml."""

    label: str
    effect: Effect
    begun: int


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class SustainingOnTheMoveFields(rt.Record):
    """Rule conditions.sustaining_on_the_move, from exploration/repeating.yaml."""

    spell: Effect


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class TakingCoverFields(rt.Record):
    """Rule conditions.taking_cover, from space/taking_cover.yaml."""

    sheltered: bool


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class TemporarilyImmuneFields(rt.Record):
    """Rule conditions.temporarily_immune, from defences/immunity.yaml."""

    label: str
    user: Creature | None = None


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class UnderEffectFields(rt.Record):
    """Rule conditions.under_effect, from effects/durations.yaml."""

    label: str
    effect: Effect
    level: int
    dc: int | None = None
    user: Creature | None = None
    serial: int


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class UndetectedFields(rt.Record):
    """Rule conditions.undetected, from senses/detection.yaml."""

    viewer: Creature | None = None
    """Whom it applies to, or else everyone."""


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class UnfortunateFields(rt.Record):
    """Rule conditions.unfortunate, from checks/fortune.yaml."""

    only: Statistic | None = None


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class UnfriendlyFields(rt.Record):
    """Rule conditions.unfriendly, from social/attitudes.yaml."""

    toward: Creature


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class UnnoticedFields(rt.Record):
    """Rule conditions.unnoticed, from senses/detection.yaml."""

    viewer: Creature | None = None
    """Whom it applies to, or else everyone."""


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class WoundedFields(rt.Record):
    """Rule conditions.wounded, from health/dying.yaml."""

    rest_taken: int = 0


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class WrongFootedFields(rt.Record):
    """Rule conditions.wrong_footed, from social/pressure.yaml."""

    foe: Creature


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class Options(rt.Record):
    """The choices that a table makes before play."""

    always_step_one_square: bool = False
    """Step and Crawl can take a diagonal even when it is the turn's costly one."""
    cones_start_at_a_corner: bool = False
    """A cone aimed along the grid starts two squares wide, in place of one."""
    critical_hits_roll_twice: bool = False
    """A critical hit rolls its dice twice and doubles the flat part, in place of doubling the total."""
    critical_immunity_keeps_extras: bool = True
    """Immunity to critical hits removes only the doubling, and leaves deadly dice, rune effects and the like."""
    halving_leaves_one: bool = False
    """Halving never takes damage down to nothing."""
    leaning_out: bool = False
    """A creature may spend an action to attack from the edge of its space, so as to get past cover."""
    light_armor_allows_sleep: bool = False
    """Sleeping in light armor does not leave you fatigued."""
    massive_damage: MassiveDamageRule = MassiveDamageRule.ANY_BLOW
    """Which blows can kill by their size alone."""
    reactions_before_first_turn: bool = True
    """Creatures can react in an encounter before they have had a turn."""
    ride_covers_only_movement: bool = False
    """The Ride feat spares the check only when the command is a move action."""
    shield_block_comes_first: bool = False
    """Shield Block applies before immunity, weakness and resistance, in place of after them."""
    stun_is_paid_at_once: bool = False
    """A creature stunned on its own turn pays the condition off from the actions that it has left."""
    whole_hit_is_one_instance: bool = False
    """A hit meets only one weakness and one resistance, in place of one for each of its damage types."""
    wounded_adds: WoundedRule = WoundedRule.ON_DAMAGE
    """When the wounded value is added to dying."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class Facts(rt.BaseFacts):
    """What statistics can see of the action in progress."""

    about_fascination: bool | None = None
    """The GM's ruling on whether this action has to do with what fascinates the creature."""
    actor: Creature | None = None
    """Who is acting."""
    area_height: Fraction | None = None
    """The height in feet from which an area spreads."""
    area_origin: rt.Point | None = None
    """The point from which an area spreads."""
    at_random: bool = False
    """Whether chance picked this action's target."""
    check_made: Statistic | None = None
    """The statistic being rolled, which a flat check lacks."""
    cover: Cover | None = None
    """The target's cover, as the GM states it."""
    current_action: Action | None = None
    """The action being taken."""
    distance: int | None = None
    """Feet to the target, as the GM states it."""
    earlier_attacks: int | None = None
    """For an attack made as a reaction, how many attacks count against it. It then adds none of its own."""
    effect: Effect | None = None
    """The spell or other effect being resolved."""
    enables_attack: bool | None = None
    """The GM's ruling on whether this action readies a confused creature to attack."""
    flanking: bool | None = None
    """Whether the attacker flanks the target, as the GM states it."""
    helps_to_flee: bool | None = None
    """The GM's ruling on whether this action gets a fleeing creature away as fast as it can go."""
    involves_sound: bool = False
    """Whether sound is one of several things that this Perception check goes by."""
    lethal: bool | None = None
    """Whether the attacker means to kill."""
    mount_in_the_way: bool = False
    """Whether the target's mount comes between it and the attacker, as the GM states it."""
    multiplier: int = 1
    """How many times over an ability makes this attack deal its damage, apart from any critical hit."""
    needs_hearing: bool = False
    """Whether this Perception check depends on hearing."""
    needs_sight: bool = False
    """Whether this Perception check depends on seeing."""
    observer: Creature | None = None
    """The creature whose notice is being avoided."""
    on_cue: Creature | None = None
    """The creature whose readied action this is."""
    provokes: bool = True
    """Whether this movement lets others react to it."""
    purely_mental: bool | None = None
    """The GM's ruling on whether this action needs nothing but the mind."""
    rolling_initiative: bool = False
    """Whether this check is for initiative."""
    route: tuple[rt.Square, ...] | None = None
    """The squares that this move enters."""
    search_penalty: int | None = None
    """The GM's penalty, as a negative number, for Seeking somewhere far away."""
    secrecy: Secrecy | None = None
    """The GM's ruling on whether this check is secret, whatever its traits."""
    spell_source: SpellSource = SpellSource.CLASS_SPELLS
    """Where the spell in use comes from."""
    steadying: bool = False
    """Whether this save is itself an attempt to stay upright or catch hold."""
    target: Creature | None = None
    """Who the action is aimed at."""
    threatened_by: frozenset[Creature] | None = None
    """Who has the mover within reach, as the GM states it."""
    traits: frozenset[Trait] = rt.UNSET
    """The traits of what is being done."""
    understood: bool = True
    """Whether the speaker uses a language that the listener knows, as the GM states it."""
    unobtrusive: bool = False
    """Whether the GM rules that this action is too slight to give away a hiding creature."""
    walled_off: bool | None = None
    """Whether a solid barrier lies across every path to the target, as the GM states it."""
    weapon: Weapon | None = None
    """The weapon or unarmed attack in use."""
    wind: Wind | None = None
    """How the wind meets this flight, as the GM states it."""

    def __post_init__(self) -> None:
        if self.traits is rt.UNSET:
            object.__setattr__(self, "traits", frozenset())


@dataclasses.dataclass(slots=True, eq=False)
class ActionAnnouncedEvent(rt.BaseEvent):
    """An action has been paid for, and can be answered or disrupted before it takes effect.

    Rule events.action_announced, from turns/turns.yaml.
    """

    actor: Creature
    action: Action
    traits: frozenset[Trait]
    target: Creature | None
    cause: Facts = dataclasses.field(repr=False)


@dataclasses.dataclass(slots=True, eq=False)
class ActionFinishedEvent(rt.BaseEvent):
    """An action is over, whether or not it was completed.

    Rule events.action_finished, built in.
    """

    actor: Creature
    action: Action
    traits: frozenset[Trait]
    target: Creature | None
    completed: bool
    cause: Facts = dataclasses.field(repr=False)


@dataclasses.dataclass(slots=True, eq=False)
class ActivityChangedEvent(rt.BaseEvent):
    """A creature has given up whatever it was doing as it explored.

    Rule events.activity_changed, from exploration/activities.yaml.
    """

    explorer: Creature
    cause: Facts = dataclasses.field(repr=False)


@dataclasses.dataclass(slots=True, eq=False)
class AttackHitEvent(rt.BaseEvent):
    """An attack roll has hit, and its damage has been dealt.

    Rule events.attack_hit, from attacks/strike.yaml.
    """

    victim: Creature
    attacker: Creature
    critical: bool
    cause: Facts = dataclasses.field(repr=False)


@dataclasses.dataclass(slots=True, eq=False)
class CheckDueEvent(rt.BaseEvent):
    """A creature is about to roll a check.

    Rule events.check_due, from checks/rolling.yaml.
    """

    roller: Creature
    statistic: Statistic
    cause: Facts = dataclasses.field(repr=False)


@dataclasses.dataclass(slots=True, eq=False)
class CheckRolledEvent(rt.BaseEvent):
    """A check has been rolled, and abilities may now adjust its degree.

    Rule events.check_rolled, from checks/rolling.yaml.
    """

    roller: Creature
    statistic: Statistic
    outcome: Degree
    withheld: bool
    cause: Facts = dataclasses.field(repr=False)


@dataclasses.dataclass(slots=True, eq=False)
class ConditionApplyingEvent(rt.BaseEvent):
    """A condition is about to be applied. Listeners may change the amount, or cancel it.

    Rule events.condition_applying, built in.
    """

    creature: Creature
    condition: Condition
    amount: int
    cause: Facts = dataclasses.field(repr=False)


@dataclasses.dataclass(slots=True, eq=False)
class ConditionChangedEvent(rt.BaseEvent):
    """A condition that is present has a new value. Gaining it counts.

    Rule events.condition_changed, built in.
    """

    creature: Creature
    condition: Condition
    value: int
    previous: int
    cause: Facts = dataclasses.field(repr=False)


@dataclasses.dataclass(slots=True, eq=False)
class ConditionGainedEvent(rt.BaseEvent):
    """A condition has become present.

    Rule events.condition_gained, built in.
    """

    creature: Creature
    condition: Condition
    value: int
    cause: Facts = dataclasses.field(repr=False)


@dataclasses.dataclass(slots=True, eq=False)
class ConditionLostEvent(rt.BaseEvent):
    """A condition is no longer present.

    Rule events.condition_lost, built in.
    """

    creature: Creature
    condition: Condition
    cause: Facts = dataclasses.field(repr=False)


@dataclasses.dataclass(slots=True, eq=False)
class CueCalledEvent(rt.BaseEvent):
    """The GM declares that what a creature was waiting for has happened.

    Rule events.cue_called, from turns/ready.yaml.
    """

    waiter: Creature
    cause: Facts = dataclasses.field(repr=False)


@dataclasses.dataclass(slots=True, eq=False)
class DamageIncomingEvent(rt.BaseEvent):
    """Damage is about to land, and can still be lessened.

    Rule events.damage_incoming, from damage/dealing.yaml.
    """

    victim: Creature
    blow: Blow
    cause: Facts = dataclasses.field(repr=False)


@dataclasses.dataclass(slots=True, eq=False)
class DamageTakenEvent(rt.BaseEvent):
    """A creature has taken damage.

    Rule events.damage_taken, from damage/dealing.yaml.
    """

    victim: Creature
    amount: int
    blow: Blow
    cause: Facts = dataclasses.field(repr=False)


@dataclasses.dataclass(slots=True, eq=False)
class DowntimeAbandonedEvent(rt.BaseEvent):
    """A creature has given up its pursuit before the end.

    Rule events.downtime_abandoned, from downtime/downtime.yaml.
    """

    creature: Creature
    cause: Facts = dataclasses.field(repr=False)


@dataclasses.dataclass(slots=True, eq=False)
class DowntimeFinishedEvent(rt.BaseEvent):
    """A creature has put in all the days that its pursuit needed.

    Rule events.downtime_finished, from downtime/downtime.yaml.
    """

    creature: Creature
    pursuit: Pursuit
    cause: Facts = dataclasses.field(repr=False)


@dataclasses.dataclass(slots=True, eq=False)
class EncounterEndEvent(rt.BaseEvent):
    """An encounter is over. It happens once for each creature that was in the turn order.

    Rule events.encounter_end, built in.
    """

    creature: Creature
    cause: Facts = dataclasses.field(repr=False)


@dataclasses.dataclass(slots=True, eq=False)
class EncounterStartEvent(rt.BaseEvent):
    """An encounter begins. It happens once for each creature in the turn order.

    Rule events.encounter_start, built in.
    """

    creature: Creature
    cause: Facts = dataclasses.field(repr=False)


@dataclasses.dataclass(slots=True, eq=False)
class FallingEvent(rt.BaseEvent):
    """A creature has begun to fall, and may yet catch hold of something or slow itself.

    Rule events.falling, from movement/falling.yaml.
    """

    faller: Creature
    feet: int
    edge: Handhold | None
    gentle: bool
    cause: Facts = dataclasses.field(repr=False)


@dataclasses.dataclass(slots=True, eq=False)
class HealedEvent(rt.BaseEvent):
    """A creature has been healed.

    Rule events.healed, from health/hit_points.yaml.
    """

    patient: Creature
    amount: int
    cause: Facts = dataclasses.field(repr=False)


@dataclasses.dataclass(slots=True, eq=False)
class InitiativeRolledEvent(rt.BaseEvent):
    """A creature has rolled initiative.

    Rule events.initiative_rolled, from turns/initiative.yaml.
    """

    roller: Creature
    rolled: CheckRoll
    cause: Facts = dataclasses.field(repr=False)


@dataclasses.dataclass(slots=True, eq=False)
class LongActivityCompletedEvent(rt.BaseEvent):
    """A creature has put in all the time that an activity needs.

    Rule events.long_activity_completed, from turns/activities.yaml.
    """

    worker: Creature
    label: str
    cause: Facts = dataclasses.field(repr=False)


@dataclasses.dataclass(slots=True, eq=False)
class MovedEvent(rt.BaseEvent):
    """A creature has entered a new square, willingly or not.

    Rule events.moved, from movement/moving.yaml.
    """

    mover: Creature
    leaping: bool
    cause: Facts = dataclasses.field(repr=False)


@dataclasses.dataclass(slots=True, eq=False)
class OpeningGivenEvent(rt.BaseEvent):
    """A creature's movement lets those who have it in reach react.

    Rule events.opening_given, from movement/reactions.yaml.
    """

    mover: Creature
    watchers: frozenset[Creature]
    cause: Facts = dataclasses.field(repr=False)


@dataclasses.dataclass(slots=True, eq=False)
class PreparedEvent(rt.BaseEvent):
    """A creature has made its daily preparations, which refreshes anything limited by the day.

    Rule events.prepared, from exploration/preparations.yaml.
    """

    creature: Creature
    cause: Facts = dataclasses.field(repr=False)


@dataclasses.dataclass(slots=True, eq=False)
class RestedEvent(rt.BaseEvent):
    """A creature has had a full night's rest.

    Rule events.rested, from health/hit_points.yaml.
    """

    sleeper: Creature
    cause: Facts = dataclasses.field(repr=False)


@dataclasses.dataclass(slots=True, eq=False)
class RoundEndEvent(rt.BaseEvent):
    """A round is over. It happens once for each creature in the turn order.

    Rule events.round_end, built in.
    """

    creature: Creature
    cause: Facts = dataclasses.field(repr=False)


@dataclasses.dataclass(slots=True, eq=False)
class RoundStartEvent(rt.BaseEvent):
    """A round begins. It happens once for each creature in the turn order.

    Rule events.round_start, built in.
    """

    creature: Creature
    cause: Facts = dataclasses.field(repr=False)


@dataclasses.dataclass(slots=True, eq=False)
class StrideOfferedEvent(rt.BaseEvent):
    """A creature may Stride a short way for free, perhaps only after another creature.

    Rule events.stride_offered, from space/forced_movement.yaml.
    """

    mover: Creature
    feet: int
    following: Creature | None
    cause: Facts = dataclasses.field(repr=False)


@dataclasses.dataclass(slots=True, eq=False)
class TimePassedEvent(rt.BaseEvent):
    """The clock has moved. It happens once for each creature.

    Rule events.time_passed, built in.
    """

    creature: Creature
    elapsed: int
    cause: Facts = dataclasses.field(repr=False)


@dataclasses.dataclass(slots=True, eq=False)
class TurnDueEvent(rt.BaseEvent):
    """A creature's place in the turn order has come up. Cancelling it skips the turn.

    Rule events.turn_due, built in.
    """

    creature: Creature
    counts: bool
    cause: Facts = dataclasses.field(repr=False)


@dataclasses.dataclass(slots=True, eq=False)
class TurnEndEvent(rt.BaseEvent):
    """Persistent damage, afflictions and easing conditions come first, then triggered actions, breath and expiry.

    Rule events.turn_end, from turns/turns.yaml.
    """

    creature: Creature
    cause: Facts = dataclasses.field(repr=False)


@dataclasses.dataclass(slots=True, eq=False)
class TurnStartEvent(rt.BaseEvent):
    """Durations run down, then come healing, triggered actions, recovery and waking, and last of all new actions.

    Rule events.turn_start, from turns/turns.yaml.
    """

    creature: Creature
    cause: Facts = dataclasses.field(repr=False)


@rt.rule("catalog.affliction.grave_fever.result_1")
def catalog__affliction__grave_fever__result_1(game: Game, facts: Facts, victim: Creature) -> None:
    """Steps held by catalog.affliction.grave_fever."""
    rt.conditions.apply(game, facts, victim, Condition.DEAD, 1, None)


CATALOG__AFFLICTION__GRAVE_FEVER__RESULT_1: rt.Behaviour[Callable[[Game, Facts, Creature], None]] = rt.Behaviour(
    "catalog.affliction.grave_fever.result_1", catalog__affliction__grave_fever__result_1
)


@rt.rule("catalog.effect.dread_roar.result_1")
def catalog__effect__dread_roar__result_1(
    game: Game,
    facts: Facts,
    victim: Creature,
    impact: Impact,
    user: Creature | None,
) -> None:
    """Steps held by catalog.effect.dread_roar."""
    rt.conditions.apply(game, facts, victim, Condition.FRIGHTENED, 2, None)


CATALOG__EFFECT__DREAD_ROAR__RESULT_1: rt.Behaviour[Callable[[Game, Facts, Creature, Impact, Creature | None], None]] = rt.Behaviour(
    "catalog.effect.dread_roar.result_1", catalog__effect__dread_roar__result_1
)


@rt.rule("catalog.effect.stolen_sight.result_1")
def catalog__effect__stolen_sight__result_1(
    game: Game,
    facts: Facts,
    victim: Creature,
    impact: Impact,
    user: Creature | None,
) -> None:
    """Steps held by catalog.effect.stolen_sight."""
    rt.conditions.apply(game, facts, victim, Condition.BLINDED, 1, None, until=formulas.time_up(game, facts, 1, user))


CATALOG__EFFECT__STOLEN_SIGHT__RESULT_1: rt.Behaviour[Callable[[Game, Facts, Creature, Impact, Creature | None], None]] = rt.Behaviour(
    "catalog.effect.stolen_sight.result_1", catalog__effect__stolen_sight__result_1
)


@rt.rule("records.affliction_stage.result_1")
def records__affliction_stage__result_1(game: Game, facts: Facts, victim: Creature) -> None:
    """Steps held by records.affliction_stage."""


RECORDS__AFFLICTION_STAGE__RESULT_1: rt.Behaviour[Callable[[Game, Facts, Creature], None]] = rt.Behaviour(
    "records.affliction_stage.result_1", records__affliction_stage__result_1
)


@rt.rule("records.effect.result_1")
def records__effect__result_1(
    game: Game,
    facts: Facts,
    victim: Creature,
    impact: Impact,
    user: Creature | None,
) -> None:
    """Steps held by records.effect."""


RECORDS__EFFECT__RESULT_1: rt.Behaviour[
    Callable[[Game, Facts, Creature, Impact, Creature | None], None]
] = rt.Behaviour("records.effect.result_1", records__effect__result_1)


@rt.rule("records.weapon.on_hit_1")
def records__weapon__on_hit_1(
    game: Game,
    facts: Facts,
    attacker: Creature,
    victim: Creature,
    critical: bool,
) -> None:
    """Steps held by records.weapon."""


RECORDS__WEAPON__ON_HIT_1: rt.Behaviour[
    Callable[[Game, Facts, Creature, Creature, bool], None]
] = rt.Behaviour("records.weapon.on_hit_1", records__weapon__on_hit_1)


SQUARES_WIDE__TABLE: Mapping[Size, int] = rt.Map({
    Size.TINY: 1,
    Size.SMALL: 1,
    Size.MEDIUM: 1,
    Size.LARGE: 2,
    Size.HUGE: 3,
    Size.GARGANTUAN: 4,
})
"""How many squares a creature of each size takes up along one side.

Rule tables.squares_wide, from space/grid.yaml.
"""

CLEAR_SIGHT_FROM__TABLE: Mapping[Vision, LightLevel] = rt.Map({
    Vision.NORMAL_VISION: LightLevel.BRIGHT_LIGHT,
    Vision.LOW_LIGHT_VISION: LightLevel.DIM_LIGHT,
    Vision.DARKVISION: LightLevel.DARKNESS,
    Vision.GREATER_DARKVISION: LightLevel.MAGICAL_DARKNESS,
})
"""The least light in which each kind of vision sees clearly.

Rule tables.clear_sight_from, from senses/light.yaml.
"""

DETECTION_BY_ACUITY__TABLE: Mapping[Acuity, Detection] = rt.Map({
    Acuity.USELESS: Detection.UNNOTICED,
    Acuity.VAGUE: Detection.UNDETECTED,
    Acuity.IMPRECISE: Detection.HIDDEN,
    Acuity.PRECISE: Detection.OBSERVED,
})
"""The most that a sense of each grade can reveal.

Rule tables.detection_by_acuity, from senses/detection.yaml.
"""

SENSE__ORDINARY_SIGHT: Sense = Sense(
    kind=SenseKind.SIGHT,
    acuity=Acuity.PRECISE,
)
"""The eyes of most creatures.

Rule catalog.sense.ordinary_sight, from senses/senses.yaml.
"""

SENSE__ORDINARY_HEARING: Sense = Sense(
    kind=SenseKind.HEARING,
    acuity=Acuity.IMPRECISE,
)
"""The ears of most creatures.

Rule catalog.sense.ordinary_hearing, from senses/senses.yaml.
"""

SENSE__ORDINARY_SMELL: Sense = Sense(
    kind=SenseKind.SMELL,
    acuity=Acuity.VAGUE,
    range=30,
)
"""The nose of most creatures.

Rule catalog.sense.ordinary_smell, from senses/senses.yaml.
"""

CRITICAL_AID_BONUS__TABLE: Mapping[ProficiencyRank, int] = rt.Map({
    ProficiencyRank.UNTRAINED: 2,
    ProficiencyRank.TRAINED: 2,
    ProficiencyRank.EXPERT: 2,
    ProficiencyRank.MASTER: 3,
    ProficiencyRank.LEGENDARY: 4,
})
"""Outstanding help is worth more from the highly trained.

Rule tables.critical_aid_bonus, from turns/aid.yaml.
"""

WEAPON__FIST: Weapon = Weapon(
    damage=_1D4,
    type=DamageType.BLUDGEONING,
    traits=frozenset({Trait.AGILE, Trait.FINESSE, Trait.NONLETHAL, Trait.UNARMED}),
)
"""Rule catalog.weapon.fist, from catalog/gear.yaml."""

RANK_BONUS__TABLE: Mapping[ProficiencyRank, int] = rt.Map({
    ProficiencyRank.UNTRAINED: 0,
    ProficiencyRank.TRAINED: 2,
    ProficiencyRank.EXPERT: 4,
    ProficiencyRank.MASTER: 6,
    ProficiencyRank.LEGENDARY: 8,
})
"""What each rank of training is worth.

Rule tables.rank_bonus, from checks/modifiers.yaml.
"""

TALL_REACH__TABLE: Mapping[Size, int] = rt.Map({
    Size.TINY: 0,
    Size.SMALL: 5,
    Size.MEDIUM: 5,
    Size.LARGE: 10,
    Size.HUGE: 15,
    Size.GARGANTUAN: 20,
})
"""The reach in feet of an upright creature.

Rule tables.tall_reach, from space/reach.yaml.
"""

LONG_REACH__TABLE: Mapping[Size, int] = rt.Map({
    Size.TINY: 0,
    Size.SMALL: 5,
    Size.MEDIUM: 5,
    Size.LARGE: 5,
    Size.HUGE: 10,
    Size.GARGANTUAN: 15,
})
"""The reach in feet of a creature that is longer than it is high.

Rule tables.long_reach, from space/reach.yaml.
"""

BROKEN_ARMOR_PENALTY__TABLE: Mapping[ArmorCategory, int] = rt.Map({
    ArmorCategory.UNARMORED: 0,
    ArmorCategory.LIGHT: -1,
    ArmorCategory.MEDIUM: -2,
    ArmorCategory.HEAVY: -3,
})
"""Broken armor hampers its wearer, the more so the heavier it is.

Rule tables.broken_armor_penalty, from attacks/armor_class.yaml.
"""

COVER_BONUS__TABLE: Mapping[Cover, int] = rt.Map({
    Cover.NO_COVER: 0,
    Cover.LESSER: 1,
    Cover.STANDARD: 2,
    Cover.GREATER: 4,
})
"""What each grade of cover is worth.

Rule tables.cover_bonus, from space/cover.yaml.
"""

HARMS_ONLY__TABLE: Mapping[DamageType, Trait | None] = rt.Map({
    DamageType.POSITIVE: Trait.UNDEAD,
    DamageType.CHAOTIC: Trait.LAWFUL,
    DamageType.LAWFUL: Trait.CHAOTIC,
    DamageType.EVIL: Trait.GOOD,
    DamageType.GOOD: Trait.EVIL,
})
"""Some damage hurts only creatures with a certain trait.

Rule tables.harms_only, from damage/types.yaml.
"""

MATCHING_TRAIT__TABLE: Mapping[DamageType, Trait | None] = rt.Map({
    DamageType.ACID: Trait.ACID,
    DamageType.COLD: Trait.COLD,
    DamageType.ELECTRICITY: Trait.ELECTRICITY,
    DamageType.FIRE: Trait.FIRE,
    DamageType.SONIC: Trait.SONIC,
    DamageType.POSITIVE: Trait.POSITIVE,
    DamageType.NEGATIVE: Trait.NEGATIVE,
    DamageType.FORCE: Trait.FORCE,
    DamageType.MENTAL: Trait.MENTAL,
    DamageType.POISON: Trait.POISON,
})
"""Immunity to a damage type extends to effects with the trait of the same name.

Rule tables.matching_trait, from damage/types.yaml.
"""

SPARES__TABLE: Mapping[DamageType, frozenset[Trait]] = rt.Map({
    DamageType.NEGATIVE: frozenset({Trait.UNDEAD, Trait.CONSTRUCT}),
    DamageType.BLEED: frozenset({Trait.UNDEAD, Trait.CONSTRUCT, Trait.BLOODLESS}),
})
"""Some damage passes over creatures with certain traits.

Rule tables.spares, from damage/types.yaml.
"""

DC_FOR_LEVEL__TABLE: Mapping[int, int] = rt.Map({
    0: 14,
    1: 15,
    2: 16,
    3: 18,
    4: 19,
    5: 20,
    6: 22,
    7: 23,
    8: 24,
    9: 26,
    10: 27,
    11: 28,
    12: 30,
    13: 31,
    14: 32,
    15: 34,
    16: 35,
    17: 36,
    18: 38,
    19: 39,
    20: 40,
    21: 42,
    22: 44,
    23: 46,
    24: 48,
    25: 50,
})
"""A fair DC for something that lists none.

Rule tables.dc_for_level, from effects/effects.yaml.
"""

BASIC_SAVE__TABLE: Mapping[Degree, Impact] = rt.Map({
    Degree.CRITICAL_SUCCESS: Impact.AVOIDED,
    Degree.SUCCESS: Impact.HALVED,
    Degree.FAILURE: Impact.FULL,
    Degree.CRITICAL_FAILURE: Impact.DOUBLED,
})
"""How much of an effect lands for each degree of the save against it.

Rule tables.basic_save, from effects/resolution.yaml.
"""

COUNTERACT_REACH__TABLE: Mapping[Degree, int | None] = rt.Map({
    Degree.CRITICAL_SUCCESS: 3,
    Degree.SUCCESS: 1,
    Degree.FAILURE: -1,
    Degree.CRITICAL_FAILURE: None,
})
"""How many counteract levels above your own each degree can end.

Rule tables.counteract_reach, from effects/counteracting.yaml.
"""

STAGES_ON_EXPOSURE__TABLE: Mapping[Degree, int] = rt.Map({
    Degree.CRITICAL_SUCCESS: 0,
    Degree.SUCCESS: 0,
    Degree.FAILURE: 1,
    Degree.CRITICAL_FAILURE: 2,
})
"""The stages that an initial save adds.

Rule tables.stages_on_exposure, from afflictions/afflictions.yaml.
"""

SHARE_OF_A_FALL__TABLE: Mapping[Degree, Fraction] = rt.Map({
    Degree.CRITICAL_SUCCESS: Fraction(0),
    Degree.SUCCESS: Fraction(1, 4),
    Degree.FAILURE: Fraction(1, 2),
    Degree.CRITICAL_FAILURE: Fraction(1),
})
"""How much of a faller's damage the creature beneath takes, by its save.

Rule tables.share_of_a_fall, from movement/falling.yaml.
"""

EFFECT__EMBER_DART: Effect = Effect(
    label="ember dart",
    traits=frozenset({Trait.ATTACK, Trait.FIRE, Trait.MAGICAL}),
    damage=(Harm(dice=_2D6, type=DamageType.FIRE),),
)
"""Rule catalog.effect.ember_dart, from catalog/gear.yaml."""

TERRAIN_COST__TABLE: Mapping[Terrain, int] = rt.Map({
    Terrain.NORMAL: 0,
    Terrain.DIFFICULT: 5,
    Terrain.GREATER_DIFFICULT: 10,
})
"""The extra feet that it takes to enter a square, on a diagonal as on a straight line.

Rule tables.terrain_cost, from movement/ground.yaml.
"""

WEAPON__SHORTBOW: Weapon = Weapon(
    damage=_1D6,
    type=DamageType.PIERCING,
    category=WeaponCategory.MARTIAL,
    range=60,
    deadly=_1D10,
)
"""Rule catalog.weapon.shortbow, from catalog/gear.yaml."""

WEAPON__MACE: Weapon = Weapon(
    damage=_1D6,
    type=DamageType.BLUDGEONING,
)
"""Rule catalog.weapon.mace, from catalog/gear.yaml."""

WEAPON__SLING: Weapon = Weapon(
    damage=_1D6,
    type=DamageType.BLUDGEONING,
    traits=frozenset({Trait.PROPULSIVE}),
    range=50,
)
"""Rule catalog.weapon.sling, from catalog/gear.yaml."""

TRAVEL_SHARE__TABLE: Mapping[Terrain, Fraction] = rt.Map({
    Terrain.NORMAL: Fraction(1),
    Terrain.DIFFICULT: Fraction(1, 2),
    Terrain.GREATER_DIFFICULT: Fraction(1, 3),
})
"""The share of the usual distance that is covered over each kind of ground.

Rule tables.travel_share, from exploration/travel.yaml.
"""

EFFECT__CINDER_BURST: Effect = Effect(
    label="cinder burst",
    spell_level=2,
    traits=frozenset({Trait.FIRE, Trait.MAGICAL}),
    range=60,
    template=Area(shape=Shape.BURST, feet=10),
    save=Statistic.REFLEX,
    damage=(Harm(dice=_3D6, type=DamageType.FIRE),),
    heightening=_2D6,
)
"""A spell that fills an area with burning ash.

Rule catalog.effect.cinder_burst, from spells/spell_list.yaml.
"""

EFFECT__SEARING_RAY: Effect = Effect(
    label="searing ray",
    spell_level=1,
    traits=frozenset({Trait.ATTACK, Trait.FIRE, Trait.MAGICAL}),
    range=60,
    damage=(Harm(dice=_2D6, type=DamageType.FIRE),),
    heightening=_2D6,
)
"""A spell that lances one creature with heat.

Rule catalog.effect.searing_ray, from spells/spell_list.yaml.
"""

EFFECT__HEARTEN: Effect = Effect(
    label="hearten",
    spell_level=1,
    traits=frozenset({Trait.EMOTION, Trait.MAGICAL, Trait.MENTAL}),
    helpful=True,
    duration=3,
    modifiers=(EffectModifier(amount=1, affects=frozenset({Statistic.ATTACK, Statistic.WILL})),),
)
"""A spell that steadies a friend's hand and nerve.

Rule catalog.effect.hearten, from spells/spell_list.yaml.
"""

EFFECT__SPARK: Effect = Effect(
    label="spark",
    spell_level=1,
    traits=frozenset({Trait.ATTACK, Trait.CANTRIP, Trait.FIRE, Trait.MAGICAL}),
    damage=(Harm(dice=_1D4, type=DamageType.FIRE),),
    heightening=_1D4,
)
"""A cantrip that flicks a spark at a foe.

Rule catalog.effect.spark, from spells/spell_list.yaml.
"""

EFFECT__DREAD_ROAR: Effect = Effect(
    label="dread roar",
    traits=frozenset({Trait.AUDITORY, Trait.EMOTION, Trait.FEAR, Trait.MENTAL}),
    actions=1,
    immunity=10,
    result=CATALOG__EFFECT__DREAD_ROAR__RESULT_1,
)
"""Rule catalog.effect.dread_roar, from catalog/gear.yaml."""

EFFECT__DETECT_MAGIC: Effect = Effect(
    label="detect magic",
    spell_level=1,
    traits=frozenset({Trait.CANTRIP, Trait.MAGICAL}),
    helpful=True,
)
"""A cantrip that senses whether there is magic nearby.

Rule catalog.effect.detect_magic, from exploration/searching.yaml.
"""

WEAPON__CROSSBOW: Weapon = Weapon(
    damage=_1D8,
    type=DamageType.PIERCING,
    range=120,
    hands=2,
)
"""Rule catalog.weapon.crossbow, from catalog/gear.yaml."""

EFFECT__MENDING_DRAUGHT: Effect = Effect(
    label="mending draught",
    level=1,
    traits=frozenset({Trait.HEALING, Trait.MAGICAL}),
    helpful=True,
    healing=_1D8,
)
"""A potion that closes wounds.

Rule catalog.effect.mending_draught, from spells/spell_list.yaml.
"""

EXPERT_GUIDANCE__TABLE: Mapping[ProficiencyRank, int] = rt.Map({
    ProficiencyRank.EXPERT: 2,
    ProficiencyRank.MASTER: 3,
    ProficiencyRank.LEGENDARY: 4,
})
"""The bonus for copying an ally of each rank.

Rule tables.expert_guidance, from exploration/following.yaml.
"""

WEAPON__LONGSPEAR: Weapon = Weapon(
    damage=_1D8,
    type=DamageType.PIERCING,
    traits=frozenset({Trait.REACH}),
    hands=2,
)
"""Rule catalog.weapon.longspear, from catalog/gear.yaml."""

OBSTACLE__NARROW_PILLAR: Obstacle = Obstacle(
    shelters_up_to=Size.MEDIUM,
)
"""Rule catalog.obstacle.narrow_pillar, from space/cover.yaml."""

LEAP_BY_SPEED__TABLE: Mapping[int, int] = rt.Map({
    0: 0,
    1: 0,
    2: 0,
    3: 0,
    4: 0,
    5: 0,
    6: 0,
    7: 0,
    8: 0,
    9: 0,
    10: 0,
    11: 0,
    12: 0,
    13: 0,
    14: 0,
    15: 10,
    16: 10,
    17: 10,
    18: 10,
    19: 10,
    20: 10,
    21: 10,
    22: 10,
    23: 10,
    24: 10,
    25: 10,
    26: 10,
    27: 10,
    28: 10,
    29: 10,
})
"""The feet that a Leap covers at each Speed.

Rule tables.leap_by_speed, from movement/on_foot.yaml.
"""

WEAPON__SPEAR: Weapon = Weapon(
    damage=_1D6,
    type=DamageType.PIERCING,
    throw=20,
)
"""Rule catalog.weapon.spear, from catalog/gear.yaml."""

WEAPON__LONGSWORD: Weapon = Weapon(
    damage=_1D8,
    type=DamageType.SLASHING,
    category=WeaponCategory.MARTIAL,
)
"""Rule catalog.weapon.longsword, from catalog/gear.yaml."""

WEAPON__DAGGER: Weapon = Weapon(
    damage=_1D4,
    type=DamageType.PIERCING,
    traits=frozenset({Trait.AGILE, Trait.FINESSE}),
    throw=10,
)
"""Rule catalog.weapon.dagger, from catalog/gear.yaml."""

RETRAINING_DAYS__TABLE: Mapping[ChoiceKind, int] = rt.Map({
    ChoiceKind.MINOR_OPTION: 7,
})
"""The fewest days that it takes to remake each kind of class choice.

Rule tables.retraining_days, from downtime/retraining.yaml.
"""

OBSTACLE__PORTCULLIS: Obstacle = Obstacle(
    grade=Cover.STANDARD,
)
"""Rule catalog.obstacle.portcullis, from space/cover.yaml."""

WEAPON__JAVELIN: Weapon = Weapon(
    damage=_1D6,
    type=DamageType.PIERCING,
    traits=frozenset({Trait.THROWN}),
    range=30,
)
"""Rule catalog.weapon.javelin, from catalog/gear.yaml."""

EFFECT__BINDING_WORD: Effect = Effect(
    label="binding word",
    spell_level=2,
    traits=frozenset({Trait.MAGICAL, Trait.MENTAL}),
    save=Statistic.WILL,
    sustained=True,
    conditions=rt.Map({Condition.CLUMSY: 2}),
)
"""A spell that tangles a creature's limbs for as long as the caster keeps at it.

Rule catalog.effect.binding_word, from spells/spell_list.yaml.
"""

TREATMENT_DC__TABLE: Mapping[ProficiencyRank, int] = rt.Map({
    ProficiencyRank.EXPERT: 20,
    ProficiencyRank.MASTER: 30,
    ProficiencyRank.LEGENDARY: 40,
})
"""The DC to Treat Wounds at each level of ambition.

Rule tables.treatment_dc, from health/treat_wounds.yaml.
"""

TREATMENT_BONUS__TABLE: Mapping[ProficiencyRank, int] = rt.Map({
    ProficiencyRank.EXPERT: 10,
    ProficiencyRank.MASTER: 30,
    ProficiencyRank.LEGENDARY: 50,
})
"""The extra healing that a more ambitious treatment gives.

Rule tables.treatment_bonus, from health/treat_wounds.yaml.
"""

SPEED_OF_GAIT__TABLE: Mapping[Gait, Statistic] = rt.Map({
    Gait.BURROWING: Statistic.BURROW_SPEED,
    Gait.CLIMBING: Statistic.CLIMB_SPEED,
    Gait.FLYING: Statistic.FLY_SPEED,
    Gait.SWIMMING: Statistic.SWIM_SPEED,
})
"""The Speed that each way of moving uses.

Rule tables.speed_of_gait, from movement/tumbling.yaml.
"""

AFFLICTION__FEN_ADDER_VENOM: Affliction = Affliction(
    label="fen adder venom",
    traits=frozenset({Trait.POISON}),
    dc=17,
    maximum_duration=6,
    stages=(
        AfflictionStage(damage=(Harm(dice=_1D6, type=DamageType.POISON),), conditions=rt.Map({Condition.ENFEEBLED: 1})),
        AfflictionStage(damage=(Harm(dice=_1D8, type=DamageType.POISON),), conditions=rt.Map({Condition.ENFEEBLED: 2})),
        AfflictionStage(
            damage=(Harm(dice=_2D6, type=DamageType.POISON),),
            conditions=rt.Map({Condition.ENFEEBLED: 2, Condition.SICKENED: 1})
        )
    ),
)
"""A snake's venom that saps the limbs.

Rule catalog.affliction.fen_adder_venom, from afflictions/samples.yaml.
"""

AFFLICTION__GRAVE_FEVER: Affliction = Affliction(
    label="grave fever",
    traits=frozenset({Trait.DISEASE}),
    level=4,
    dc=18,
    onset=14400,
    stages=(
        AfflictionStage(conditions=rt.Map({Condition.ENFEEBLED: 1}), interval=14400),
        AfflictionStage(conditions=rt.Map({Condition.ENFEEBLED: 2}), interval=14400),
        AfflictionStage(conditions=rt.Map({Condition.ENFEEBLED: 2, Condition.DRAINED: 1}), interval=14400),
        AfflictionStage(result=CATALOG__AFFLICTION__GRAVE_FEVER__RESULT_1, interval=14400)
    ),
)
"""A wasting sickness caught from the restless dead.

Rule catalog.affliction.grave_fever, from afflictions/samples.yaml.
"""

ARMOR__CHAIN_MAIL: Armor = Armor(
    category=ArmorCategory.MEDIUM,
    bonus=4,
    dexterity_cap=1,
)
"""Rule catalog.armor.chain_mail, from catalog/gear.yaml."""

ARMOR__FULL_PLATE: Armor = Armor(
    category=ArmorCategory.HEAVY,
    bonus=6,
    dexterity_cap=0,
)
"""Rule catalog.armor.full_plate, from catalog/gear.yaml."""

ARMOR__LEATHER_ARMOR: Armor = Armor(
    category=ArmorCategory.LIGHT,
    bonus=1,
    dexterity_cap=4,
    body=Durability(hardness=4, max_hp=16),
)
"""Rule catalog.armor.leather_armor, from catalog/gear.yaml."""

ARMOR__NO_ARMOR: Armor = Armor(
    category=ArmorCategory.UNARMORED,
    bonus=0,
)
"""Rule catalog.armor.no_armor, from catalog/gear.yaml."""

SENSE__KEEN_SCENT: Sense = Sense(
    kind=SenseKind.SMELL,
    acuity=Acuity.IMPRECISE,
    range=30,
)
"""A nose that finds where prey is.

Rule catalog.sense.keen_scent, from senses/senses.yaml.
"""

EFFECT__UNRAVEL: Effect = Effect(
    label="unravel",
    spell_level=2,
    traits=frozenset({Trait.MAGICAL}),
    counteracts=frozenset({Trait.MAGICAL}),
)
"""A spell that picks apart other magic.

Rule catalog.effect.unravel, from spells/spell_list.yaml.
"""

SHIELD__STEEL_SHIELD: Shield = Shield(
    body=Durability(hardness=5, max_hp=20),
)
"""Rule catalog.shield.steel_shield, from catalog/gear.yaml."""

EFFECT__FLAME_WAVE: Effect = Effect(
    label="flame wave",
    traits=frozenset({Trait.FIRE, Trait.MAGICAL}),
    area=True,
    save=Statistic.REFLEX,
    damage=(Harm(dice=_6D6, type=DamageType.FIRE),),
)
"""Rule catalog.effect.flame_wave, from catalog/gear.yaml."""

EFFECT__STOLEN_SIGHT: Effect = Effect(
    label="stolen sight",
    traits=frozenset({Trait.MAGICAL}),
    immunity=10,
    result=CATALOG__EFFECT__STOLEN_SIGHT__RESULT_1,
)
"""Rule catalog.effect.stolen_sight, from catalog/gear.yaml."""

OBSTACLE__ARROW_SLIT: Obstacle = Obstacle(
    grade=Cover.GREATER,
    loophole=True,
)
"""Rule catalog.obstacle.arrow_slit, from space/cover.yaml."""

SENSE__ECHOLOCATION: Sense = Sense(
    kind=SenseKind.HEARING,
    acuity=Acuity.PRECISE,
    range=40,
)
"""Hearing as sharp as sight.

Rule catalog.sense.echolocation, from senses/senses.yaml.
"""

SENSE__NO_SIGHT: Sense = Sense(
    kind=SenseKind.SIGHT,
    acuity=Acuity.USELESS,
)
"""For a creature without eyes.

Rule catalog.sense.no_sight, from senses/senses.yaml.
"""

SENSE__TREMORSENSE: Sense = Sense(
    kind=SenseKind.VIBRATION,
    acuity=Acuity.IMPRECISE,
    range=30,
)
"""A feel for movement in the ground.

Rule catalog.sense.tremorsense, from senses/senses.yaml.
"""

SHIELD__WOODEN_SHIELD: Shield = Shield(
    body=Durability(hardness=3, max_hp=12),
)
"""Rule catalog.shield.wooden_shield, from catalog/gear.yaml."""

WEAPON__CLUB: Weapon = Weapon(
    damage=_1D6,
    type=DamageType.BLUDGEONING,
    throw=10,
)
"""Rule catalog.weapon.club, from catalog/gear.yaml."""

WEAPON__COMPOSITE_SHORTBOW: Weapon = Weapon(
    damage=_1D6,
    type=DamageType.PIERCING,
    category=WeaponCategory.MARTIAL,
    range=60,
    deadly=_1D10,
    traits=frozenset({Trait.PROPULSIVE}),
)
"""Rule catalog.weapon.composite_shortbow, from catalog/gear.yaml."""

WEAPON__FIRE_POT: Weapon = Weapon(
    damage=_1D8,
    type=DamageType.FIRE,
    category=WeaponCategory.MARTIAL,
    traits=frozenset({Trait.BOMB, Trait.THROWN}),
    range=20,
    extra=(Harm(dice=rt.Dice(flat=1), type=DamageType.FIRE, kind=HarmKind.SPLASH),),
)
"""Rule catalog.weapon.fire_pot, from catalog/gear.yaml."""

WEAPON__FLAMING_PICK: Weapon = Weapon(
    damage=_1D6,
    type=DamageType.PIERCING,
    category=WeaponCategory.MARTIAL,
    fatal=_1D10,
    traits=frozenset({Trait.MAGICAL}),
    extra=(
        Harm(dice=_1D6, type=DamageType.FIRE),
        Harm(dice=_1D10, type=DamageType.FIRE, kind=HarmKind.PERSISTENT, critical_only=True)
    ),
)
"""Rule catalog.weapon.flaming_pick, from catalog/gear.yaml."""

WEAPON__PICK: Weapon = Weapon(
    damage=_1D6,
    type=DamageType.PIERCING,
    category=WeaponCategory.MARTIAL,
    fatal=_1D10,
)
"""Rule catalog.weapon.pick, from catalog/gear.yaml."""

WEAPON__RAPIER: Weapon = Weapon(
    damage=_1D6,
    type=DamageType.PIERCING,
    category=WeaponCategory.MARTIAL,
    traits=frozenset({Trait.FINESSE}),
    deadly=_1D8,
)
"""Rule catalog.weapon.rapier, from catalog/gear.yaml."""

WEAPON__SHORTSWORD: Weapon = Weapon(
    damage=_1D6,
    type=DamageType.PIERCING,
    category=WeaponCategory.MARTIAL,
    traits=frozenset({Trait.AGILE, Trait.FINESSE}),
)
"""Rule catalog.weapon.shortsword, from catalog/gear.yaml."""

STAGE_CHANGE__TABLE: Mapping[Degree, int] = rt.Map({
    Degree.CRITICAL_SUCCESS: -2,
    Degree.SUCCESS: -1,
    Degree.FAILURE: 1,
    Degree.CRITICAL_FAILURE: 2,
})
"""How the save at the end of an interval moves an affliction's stage.

Rule tables.stage_change, from afflictions/stages.yaml.
"""

RECOVERY_CHANGE__TABLE: Mapping[Degree, int] = rt.Map({
    Degree.CRITICAL_SUCCESS: -2,
    Degree.SUCCESS: -1,
    Degree.FAILURE: 1,
    Degree.CRITICAL_FAILURE: 2,
})
"""How a recovery check changes the dying value.

Rule tables.recovery_change, from health/dying.yaml.
"""

COUNTS_AS__TABLE: Mapping[Condition, Condition | None] = rt.Map({
    Condition.FLAT_FOOTED_TO: Condition.FLAT_FOOTED,
    Condition.STUNNED_FOR_A_TIME: Condition.STUNNED,
})
"""Immunity to a condition covers its other forms.

Rule tables.counts_as, from defences/condition_immunity.yaml.
"""

NO_FACTS = Facts()
