"""Records, options, facts, events, tables and catalog values.

Written by Rulebinder from the pack ffd20. Change the YAML, not this file.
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
from . import formulas, procedures, statistics
from .enums import (
    Action,
    ActionTime,
    AttackOutcome,
    Component,
    Concealment,
    Condition,
    CreatureKind,
    DamageType,
    Delivery,
    GearSlot,
    ItemKind,
    LoadLevel,
    ManeuverOutcome,
    ModifierType,
    OptionScope,
    PowerType,
    Provocation,
    Quality,
    Size,
    Skill,
    Statistic,
    Stowage,
    Trait,
    WeaponUse,
)

if TYPE_CHECKING:
    from .game import Creature, Game

_1D3 = rt.Dice.of(1, 3)
_1D4 = rt.Dice.of(1, 4)
_1D6 = rt.Dice.of(1, 6)
_1D8 = rt.Dice.of(1, 8)
_2D4 = rt.Dice.of(2, 4)
_2D6 = rt.Dice.of(2, 6)


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class Ammunition(rt.Record):
    """What a projectile weapon shoots.

    Rule records.ammunition, from attacks/weapons.yaml.
    """

    enhancement: int = 0
    """Its own magical bonus."""
    qualities: frozenset[Quality] = rt.UNSET
    """Its own material and alignment."""

    def __post_init__(self) -> None:
        if self.qualities is rt.UNSET:
            object.__setattr__(self, "qualities", frozenset())


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class Armor(rt.Record):
    """Protection that is worn.

    Rule records.armor, from combat/gear.yaml.
    """

    bonus: int
    """What it adds to AC."""
    max_dex: int | None = None
    """The largest Dex bonus to AC that it allows."""
    durability: Durability = rt.UNSET
    """How much harm it can take."""
    spell_failure: int = 0
    """The percentage chance that it spoils a spell's gestures."""

    def __post_init__(self) -> None:
        rt.spend(1)
        if self.durability is rt.UNSET:
            object.__setattr__(self, "durability", Durability(max_hp=25))


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class AttackOption(rt.Record):
    """A feat or effect that changes attacks, with the numbers from its own entry.

    Rule records.attack_option, from actions/attack_options.yaml.
    """

    label: str
    """What it is called; options of one name count once."""
    scope: OptionScope
    """Which attacks it changes."""
    only: Trait | None = None
    """The trait that an attack needs to gain from it."""
    to_hit: int = 0
    """What it adds to attack rolls."""
    to_damage: int = 0
    """What it adds to damage."""
    weapon_multiple: int = 1
    """How many times it rolls the weapon's dice."""
    damage_multiplier: int = 1
    """What it multiplies damage as a whole by."""
    stacks_with_critical: bool = False
    """Whether that multiplier joins a critical hit's."""
    extra_attacks: int = 0
    """The attacks that it adds at your best bonus."""


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class AttackResult(rt.Record):
    """How an attack turned out, what the die showed and how much damage got through.

    Rule records.attack_result, from combat/attack_roll.yaml.
    """

    outcome: AttackOutcome
    natural: int
    damage: int
    felled: bool = False
    """Whether it left a conscious target senseless or dead."""


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class Blow(rt.Record):
    """One attack that is about to be made.

    Rule records.blow, from combat/attack_roll.yaml.
    """

    attacker: Creature
    """Who makes it."""
    defender: Creature
    """Whom it is aimed at."""
    weapon: Weapon
    """What it is made with."""
    number: int = 1
    """Its place in a series of attacks."""
    traits: frozenset[Trait] = rt.UNSET
    """Its traits besides those of the weapon."""
    provoked_by: Provocation | None = None
    """What gave the opening, for an attack of opportunity."""
    weapon_multiple: int = 1
    """How many times weapon damage it deals."""

    def __post_init__(self) -> None:
        if self.traits is rt.UNSET:
            object.__setattr__(self, "traits", frozenset())


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class Boost(rt.Record):
    """A change that a power makes to one number for a while.

    Rule records.boost, from powers/types.yaml.
    """

    label: str
    """What it is called; boosts of one name count once."""
    statistic: Statistic
    """What it changes."""
    amount: int
    """By how much."""
    type: ModifierType = ModifierType.UNTYPED
    """Its type for stacking."""
    lasts: int = 10
    """For how long."""


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class DamagePart(rt.Record):
    """An amount of damage that meets defenses as one piece.

    Rule records.damage_part, from health/damage.yaml.
    """

    amount: int
    """How much there is."""
    types: frozenset[DamageType]
    """The types that all of it has."""
    nonlethal: bool = False
    """Whether it subdues and does not wound."""
    qualities: frozenset[Quality] = rt.UNSET
    """What it counts as against damage reduction."""

    def __post_init__(self) -> None:
        if self.qualities is rt.UNSET:
            object.__setattr__(self, "qualities", frozenset())


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class DamageReduction(rt.Record):
    """A toughness that takes something off physical damage, unless the attack is of the right sort.

    Rule records.damage_reduction, from damage/reduction.yaml.
    """

    amount: int
    """What it takes off."""
    unless_type: frozenset[DamageType] = rt.UNSET
    """The damage types that bypass it."""
    unless: frozenset[Quality] = rt.UNSET
    """The qualities that bypass it."""

    def __post_init__(self) -> None:
        if self.unless_type is rt.UNSET:
            object.__setattr__(self, "unless_type", frozenset())
        if self.unless is rt.UNSET:
            object.__setattr__(self, "unless", frozenset())


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class Durability(rt.Record):
    """An item's resistance to damage.

    Rule records.durability, from items.yaml.
    """

    hardness: int = 10
    """What it takes off each blow."""
    max_hp: int = 5
    """Its hit points when whole."""
    hp: int = rt.UNSET
    """The hit points that it has left."""

    def __post_init__(self) -> None:
        if self.hp is rt.UNSET:
            object.__setattr__(self, "hp", self.max_hp)


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class ExtraDamage(rt.Record):
    """Dice that ride on a hit, with types of their own.

    Rule records.extra_damage, from criticals.yaml.
    """

    dice: rt.Dice
    types: frozenset[DamageType]


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class Item(rt.Record):
    """Something small that can be used or stolen.

    Rule records.item, from actions/items.yaml.
    """

    kind: ItemKind = ItemKind.MUNDANE
    """How it is used."""
    carried: Stowage = Stowage.LOOSE
    """How it is carried."""
    power: Power | None = None
    """What using it does."""


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class ManeuverResult(rt.Record):
    """Whether a maneuver worked, and how far its total was above the defense.

    Rule records.maneuver_result, from maneuvers/basics.yaml.
    """

    outcome: ManeuverOutcome
    margin: int


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class OpposedResult(rt.Record):
    """Whether the instigator won an opposed roll, and by how much its total was higher.

    Rule records.opposed_result, from rolls/checks.yaml.
    """

    won: bool
    margin: int


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class Power(rt.Record):
    """A spell, song or special ability, with the numbers from its own entry.

    Rule records.power, from powers/types.yaml.
    """

    type: PowerType
    """What kind of power it is."""
    time: ActionTime = ActionTime.STANDARD
    """How long it takes."""
    can_be_shortened: bool = False
    """Whether someone held to a single action can use this full-round power as a standard action."""
    level: int | None = None
    """Its spell level, if it is or copies a spell."""
    gained_at: int | None = None
    """The class level that granted it."""
    mp_cost: int = rt.UNSET
    """What it costs as a spell or song."""
    components: frozenset[Component] = rt.UNSET
    """What it needs as a spell."""
    traits: frozenset[Trait] = rt.UNSET
    """What its entry adds, such as provoking or touch."""
    range: int = 30
    """How many feet it reaches, or 0 for the user alone."""
    harmless: bool = False
    """Whether spell resistance lets it through."""
    weapon_use: WeaponUse | None = None
    """How it deals weapon damage."""
    weapon_multiple: int = 1
    """How many times weapon damage it deals."""
    swordskill: bool = False
    """Whether that is Focus Sword Damage."""
    missile: Weapon | None = None
    """What it attacks with in place of a weapon."""
    attacks: int = 1
    """How many attacks it makes with the weapon or missile."""
    simultaneous: bool = False
    """Whether they all come at once."""
    damage: tuple[ExtraDamage, ...] = rt.UNSET
    """What it deals with no attack roll."""
    boost: Boost | None = None
    """The lasting bonus or penalty that it gives."""
    effect: rt.Behaviour[Callable[[Game, Facts, Creature, Creature], None]] = rt.UNSET
    """What else it does."""

    def __post_init__(self) -> None:
        if self.components is rt.UNSET:
            object.__setattr__(self, "components", frozenset({Component.VERBAL, Component.SOMATIC}))
        if self.traits is rt.UNSET:
            object.__setattr__(self, "traits", frozenset())
        if self.damage is rt.UNSET:
            object.__setattr__(self, "damage", ())
        if self.effect is rt.UNSET:
            object.__setattr__(self, "effect", RECORDS__POWER__EFFECT_1)
        if self.mp_cost is rt.UNSET:
            object.__setattr__(self, "mp_cost", self.level if self.level is not None else 0)


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class PrecisionDamage(rt.Record):
    """Extra damage from striking a weak spot, on the terms of the feature that grants it.

    Rule records.precision_damage, from damage/precision.yaml.
    """

    amount: rt.Dice
    """The dice or flat number that it adds."""
    needs_opening: bool = True
    """Whether the target must be flanked or unable to react, as for a sneak attack."""


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class Rider(rt.Record):
    """A poison, disease, stun or drain that comes with a hit.

    Rule records.rider, from damage/riders.yaml.
    """

    delivery: Delivery = Delivery.INJURY
    """How it reaches the victim."""
    save: Statistic | None = None
    """The saving throw that avoids it."""
    dc: int = 10
    """The DC of that save."""
    ability: Statistic | None = None
    """The score that it harms."""
    amount: rt.Dice = rt.UNSET
    """How much it harms that score."""
    drains: bool = False
    """Whether that harm is drain and not damage."""
    effect: rt.Behaviour[Callable[[Game, Facts, Creature], None]] = rt.UNSET
    """What else it does."""

    def __post_init__(self) -> None:
        if self.amount is rt.UNSET:
            object.__setattr__(self, "amount", rt.Dice(flat=0))
        if self.effect is rt.UNSET:
            object.__setattr__(self, "effect", RECORDS__RIDER__EFFECT_1)


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class Shield(rt.Record):
    """Protection that is held.

    Rule records.shield, from combat/gear.yaml.
    """

    bonus: int
    """What it adds to AC."""
    durability: Durability = rt.UNSET
    """How much harm it can take."""

    def __post_init__(self) -> None:
        rt.spend(1)
        if self.durability is rt.UNSET:
            object.__setattr__(self, "durability", Durability(max_hp=10))


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class Weapon(rt.Record):
    """Whatever an attack is made with.

    Rule records.weapon, from combat/gear.yaml.
    """

    damage: rt.Dice
    """What it rolls on a hit."""
    types: frozenset[DamageType]
    """The types that all of its damage has."""
    traits: frozenset[Trait] = rt.UNSET
    """What it lends to an attack."""
    enhancement: int = 0
    """Its magical bonus to hit and to damage."""
    durability: Durability = rt.UNSET
    """How much harm it can take."""
    threat: int = 20
    """The lowest face of the d20 that threatens a critical hit."""
    multiplier: int = 2
    """How many times a critical hit deals its damage."""
    extra_dice: tuple[ExtraDamage, ...] = rt.UNSET
    """Dice that a critical hit does not multiply."""
    increment: int | None = None
    """Its range increment in feet."""
    second_multiplier: int | None = None
    """The critical multiplier of a double weapon's other head."""
    masterwork: bool = False
    """Whether fine work makes it more accurate."""
    qualities: frozenset[Quality] = rt.UNSET
    """Its material and alignment."""
    bane: CreatureKind | None = None
    """The kind of creature that it is made to slay."""
    ammunition: Ammunition = rt.UNSET
    """What it is loaded with."""
    riders: tuple[Rider, ...] = rt.UNSET
    """What else a hit with it does."""
    launcher: bool = rt.UNSET
    """Whether it shoots ammunition."""

    def __post_init__(self) -> None:
        rt.spend(1)
        if self.traits is rt.UNSET:
            object.__setattr__(self, "traits", frozenset({Trait.MELEE}))
        if self.durability is rt.UNSET:
            object.__setattr__(self, "durability", Durability())
        if self.extra_dice is rt.UNSET:
            object.__setattr__(self, "extra_dice", ())
        if self.qualities is rt.UNSET:
            object.__setattr__(self, "qualities", frozenset())
        if self.ammunition is rt.UNSET:
            object.__setattr__(self, "ammunition", Ammunition())
        if self.riders is rt.UNSET:
            object.__setattr__(self, "riders", ())
        if self.launcher is rt.UNSET:
            object.__setattr__(
                self,
                "launcher",
                Trait.RANGED in self.traits and Trait.THROWN not in self.traits and Trait.SPELL not in self.traits
            )


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class WeaponOnTheGround(rt.Record):
    """A dropped weapon, and where it lies on a grid.

    Rule records.weapon_on_the_ground, from actions/gear.yaml.
    """

    weapon: Weapon
    spot: rt.Square | None = None


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class CastingFields(rt.Record):
    """Rule conditions.casting, from powers/concentration.yaml."""

    power: Power
    subject: Creature


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class CounteringFields(rt.Record):
    """Rule conditions.countering, from powers/ending.yaml."""

    power: Power


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class FeintedFields(rt.Record):
    """Rule conditions.feinted, from maneuvers/tricks.yaml."""

    feinter: Creature


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class HeldFields(rt.Record):
    """Rule conditions.held, from maneuvers/grapple.yaml."""

    holder: Creature


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class HoldingFields(rt.Record):
    """Rule conditions.holding, from maneuvers/grapple.yaml."""

    victim: Creature


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class ModifiedFields(rt.Record):
    """Rule conditions.modified, from rolls/stacking.yaml."""

    statistic: Statistic
    amount: int
    type: ModifierType = ModifierType.UNTYPED
    source: str = "an effect"
    only: Trait | None = None
    """The trait that an attack needs for this to count."""
    is_magic: bool = False
    """Whether antimagic suppresses it."""


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class ReadiedFields(rt.Record):
    """Rule conditions.readied, from actions/readying.yaml."""

    waiting: rt.Plan


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class TiedUpFields(rt.Record):
    """Rule conditions.tied_up, from maneuvers/holds.yaml."""

    dc: int


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class UnderPowerFields(rt.Record):
    """Rule conditions.under_power, from powers/ending.yaml."""

    power: Power
    user: Creature
    label: str


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class UsingOptionFields(rt.Record):
    """Rule conditions.using_option, from actions/attack_options.yaml."""

    option: AttackOption
    label: str


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class Options(rt.Record):
    """The choices that a table makes before play."""

    ability_points: int = 15
    """The points that a new character spends on ability scores."""
    launchers_lend_enhancement: bool = False
    """A projectile weapon's whole enhancement counts against damage reduction, and not just as magic."""
    nonlethal_minimum: bool = False
    """The point that a feeble hit still deals is nonlethal, as in Pathfinder 1e."""
    only_damage_disturbs: bool = False
    """An attack that misses does not test a long casting, as in Pathfinder 1e."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class Facts(rt.BaseFacts):
    """What statistics can see of the action in progress."""

    actor: Creature | None = None
    """Who is acting."""
    attack_number: int = 1
    """Which of a turn's series of attacks this is."""
    by_sight: bool = True
    """Whether a Perception check depends on seeing."""
    current_action: Action | None = None
    """The action being taken."""
    distance: int = 5
    """How many feet away the target is, when there is no grid to measure on."""
    skill: Skill | None = None
    """The skill that is being used."""
    target: Creature | None = None
    """Who the action is aimed at."""
    traits: frozenset[Trait] = rt.UNSET
    """The traits of what is being done."""
    weapon: Weapon | None = None
    """What the attack is made with."""

    def __post_init__(self) -> None:
        if self.traits is rt.UNSET:
            object.__setattr__(self, "traits", frozenset())


@dataclasses.dataclass(slots=True, eq=False)
class ActionAnnouncedEvent(rt.BaseEvent):
    """An action is paid for and about to happen. Cancelling it disrupts the action.

    Rule events.action_announced, built in.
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
class AttackedEvent(rt.BaseEvent):
    """An attack has been settled, whether it hit or not.

    Rule events.attacked, from combat/attack_roll.yaml.
    """

    defender: Creature
    attacker: Creature
    result: AttackResult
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
class DamagedEvent(rt.BaseEvent):
    """Damage has got through a creature's defenses.

    Rule events.damaged, from health/damage.yaml.
    """

    victim: Creature
    amount: int
    parts: tuple[DamagePart, ...]
    source: Creature | None
    cause: Facts = dataclasses.field(repr=False)


@dataclasses.dataclass(slots=True, eq=False)
class DisplacedEvent(rt.BaseEvent):
    """A maneuver has moved a creature against its will.

    Rule events.displaced, from maneuvers/shoving.yaml.
    """

    victim: Creature
    mover: Creature
    feet: int
    cause: Facts = dataclasses.field(repr=False)


@dataclasses.dataclass(slots=True, eq=False)
class DoorWorkedEvent(rt.BaseEvent):
    """A creature has opened or shut a door.

    Rule events.door_worked, from actions/gear.yaml.
    """

    creature: Creature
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
class HealedEvent(rt.BaseEvent):
    """A creature has received healing.

    Rule events.healed, from health/hit_points.yaml.
    """

    patient: Creature
    amount: int
    cause: Facts = dataclasses.field(repr=False)


@dataclasses.dataclass(slots=True, eq=False)
class ItemDamagedEvent(rt.BaseEvent):
    """A piece of a creature's gear has lost hit points.

    Rule events.item_damaged, from items.yaml.
    """

    owner: Creature
    slot: GearSlot
    amount: int
    cause: Facts = dataclasses.field(repr=False)


@dataclasses.dataclass(slots=True, eq=False)
class ManeuverTriedEvent(rt.BaseEvent):
    """A maneuver has been rolled against a creature, whether it worked or not.

    Rule events.maneuver_tried, from maneuvers/basics.yaml.
    """

    defender: Creature
    attacker: Creature
    cause: Facts = dataclasses.field(repr=False)


@dataclasses.dataclass(slots=True, eq=False)
class MovedEvent(rt.BaseEvent):
    """A creature has finished a movement of its own.

    Rule events.moved, from movement.yaml.
    """

    mover: Creature
    feet: int
    cause: Facts = dataclasses.field(repr=False)


@dataclasses.dataclass(slots=True, eq=False)
class OpeningEvent(rt.BaseEvent):
    """A threatened creature has dropped its guard; an attack that answers it records its damage here.

    Rule events.opening, from opportunity.yaml.
    """

    enemy: Creature
    provoker: Creature
    reason: Provocation
    damage: int
    cause: Facts = dataclasses.field(repr=False)


@dataclasses.dataclass(slots=True, eq=False)
class PassingEvent(rt.BaseEvent):
    """A creature is in a square that it is about to leave, part of the way along its route.

    Rule events.passing, from movement.yaml.
    """

    mover: Creature
    cause: Facts = dataclasses.field(repr=False)


@dataclasses.dataclass(slots=True, eq=False)
class PowerBegunEvent(rt.BaseEvent):
    """A creature has started to use a power.

    Rule events.power_begun, from powers/concentration.yaml.
    """

    user: Creature
    power: Power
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
    """A creature's turn is ending.

    Rule events.turn_end, built in.
    """

    creature: Creature
    cause: Facts = dataclasses.field(repr=False)


@dataclasses.dataclass(slots=True, eq=False)
class TurnStartEvent(rt.BaseEvent):
    """A creature's turn begins.

    Rule events.turn_start, built in.
    """

    creature: Creature
    cause: Facts = dataclasses.field(repr=False)


@rt.rule("catalog.power.arise.effect_1")
def catalog__power__arise__effect_1(game: Game, facts: Facts, user: Creature, subject: Creature) -> None:
    """Steps held by catalog.power.arise."""
    if Condition.DEAD in subject._present:
        subject.hp = 1
        rt.conditions.remove(game, facts, subject, Condition.DEAD)
        procedures.check_health(game, facts, subject)


CATALOG__POWER__ARISE__EFFECT_1: rt.Behaviour[Callable[[Game, Facts, Creature, Creature], None]] = rt.Behaviour(
    "catalog.power.arise.effect_1", catalog__power__arise__effect_1
)


@rt.rule("catalog.power.channel_energy.effect_1")
def catalog__power__channel_energy__effect_1(
    game: Game,
    facts: Facts,
    user: Creature,
    subject: Creature,
) -> None:
    """Steps held by catalog.power.channel_energy."""
    if CreatureKind.UNDEAD in subject.kinds:
        procedures.hurt(
            game,
            facts,
            subject,
            game._roll(_2D6) // (
                2
                if formulas.passes_save(game, facts, subject, Statistic.WILL, statistics.channel_dc(game, facts, user))
                else 1
            ),
            DamageType.HOLY,
            user
        )


CATALOG__POWER__CHANNEL_ENERGY__EFFECT_1: rt.Behaviour[Callable[[Game, Facts, Creature, Creature], None]] = rt.Behaviour(
    "catalog.power.channel_energy.effect_1", catalog__power__channel_energy__effect_1
)


@rt.rule("catalog.power.mend.effect_1")
def catalog__power__mend__effect_1(game: Game, facts: Facts, user: Creature, subject: Creature) -> None:
    """Steps held by catalog.power.mend."""
    procedures.heal(game, facts, subject, game._roll(_1D8))


CATALOG__POWER__MEND__EFFECT_1: rt.Behaviour[Callable[[Game, Facts, Creature, Creature], None]] = rt.Behaviour(
    "catalog.power.mend.effect_1", catalog__power__mend__effect_1
)


@rt.rule("catalog.power.unravel.effect_1")
def catalog__power__unravel__effect_1(
    game: Game,
    facts: Facts,
    user: Creature,
    subject: Creature,
) -> None:
    """Steps held by catalog.power.unravel."""
    procedures.dispel(game, facts, subject)


CATALOG__POWER__UNRAVEL__EFFECT_1: rt.Behaviour[Callable[[Game, Facts, Creature, Creature], None]] = rt.Behaviour(
    "catalog.power.unravel.effect_1", catalog__power__unravel__effect_1
)


@rt.rule("catalog.rider.sickening_slime.effect_1")
def catalog__rider__sickening_slime__effect_1(game: Game, facts: Facts, victim: Creature) -> None:
    """Steps held by catalog.rider.sickening_slime."""
    rt.conditions.apply(
        game, facts, victim, Condition.NAUSEATED, 1, None, until=rt.clock.turn_moment(game, victim, 1, True)
    )


CATALOG__RIDER__SICKENING_SLIME__EFFECT_1: rt.Behaviour[Callable[[Game, Facts, Creature], None]] = rt.Behaviour(
    "catalog.rider.sickening_slime.effect_1", catalog__rider__sickening_slime__effect_1
)


@rt.rule("catalog.rider.stunning_fist.effect_1")
def catalog__rider__stunning_fist__effect_1(game: Game, facts: Facts, victim: Creature) -> None:
    """Steps held by catalog.rider.stunning_fist."""
    rt.conditions.apply(
        game, facts, victim, Condition.STUNNED, 1, None, until=rt.clock.turn_moment(game, victim, 1, True)
    )


CATALOG__RIDER__STUNNING_FIST__EFFECT_1: rt.Behaviour[Callable[[Game, Facts, Creature], None]] = rt.Behaviour(
    "catalog.rider.stunning_fist.effect_1", catalog__rider__stunning_fist__effect_1
)


@rt.rule("records.power.effect_1")
def records__power__effect_1(game: Game, facts: Facts, user: Creature, subject: Creature) -> None:
    """Steps held by records.power."""


RECORDS__POWER__EFFECT_1: rt.Behaviour[Callable[[Game, Facts, Creature, Creature], None]] = rt.Behaviour(
    "records.power.effect_1", records__power__effect_1
)


@rt.rule("records.rider.effect_1")
def records__rider__effect_1(game: Game, facts: Facts, victim: Creature) -> None:
    """Steps held by records.rider."""


RECORDS__RIDER__EFFECT_1: rt.Behaviour[Callable[[Game, Facts, Creature], None]] = rt.Behaviour(
    "records.rider.effect_1", records__rider__effect_1
)


ATTACK_OPTION__CHANNEL_SMITE: AttackOption = AttackOption(
    label="Channel Smite",
    scope=OptionScope.NEXT_ATTACK,
    only=Trait.MELEE,
    to_damage=3,
)
"""Holy force in one blow.

Rule catalog.attack_option.channel_smite, from catalog/gear.yaml.
"""

CRITICAL_PROTECTION_BY_KIND__TABLE: Mapping[CreatureKind, int] = rt.Map({
    CreatureKind.AEON: 100,
    CreatureKind.ELEMENTAL: 100,
    CreatureKind.INCORPOREAL: 100,
    CreatureKind.OOZE: 100,
    CreatureKind.SWARM: 100,
    CreatureKind.PROTEAN: 50,
})
"""The percentage chance that a critical hit on each kind of creature is only a hit.

Rule tables.critical_protection_by_kind, from creatures/kinds.yaml.
"""

SPACE_WIDTH__TABLE: Mapping[Size, int] = rt.Map({
    Size.LARGE: 2,
    Size.HUGE: 3,
    Size.GARGANTUAN: 4,
    Size.COLOSSAL: 6,
})
"""How many squares wide a creature's space is.

Rule tables.space_width, from space.yaml.
"""

NATURAL_REACH__TABLE: Mapping[Size, int] = rt.Map({
    Size.FINE: 0,
    Size.DIMINUTIVE: 0,
    Size.TINY: 0,
    Size.SMALL: 5,
    Size.MEDIUM: 5,
    Size.LARGE: 10,
    Size.HUGE: 15,
    Size.GARGANTUAN: 20,
    Size.COLOSSAL: 30,
})
"""How many feet an upright creature of each size reaches.

Rule tables.natural_reach, from reach.yaml.
"""

WEAPON__UNARMED_STRIKE: Weapon = Weapon(
    damage=_1D3,
    types=frozenset({DamageType.BLUDGEONING}),
    traits=frozenset({Trait.MELEE, Trait.UNARMED, Trait.LIGHT, Trait.NONLETHAL}),
)
"""A punch or kick.

Rule catalog.weapon.unarmed_strike, from combat/gear.yaml.
"""

ENHANCEMENT_EQUIVALENT__TABLE: Mapping[Quality, int] = rt.Map({
    Quality.MAGIC: 1,
    Quality.COLD_IRON: 3,
    Quality.SILVER: 3,
    Quality.ADAMANTINE: 4,
    Quality.GOOD: 5,
    Quality.EVIL: 5,
    Quality.LAWFUL: 5,
    Quality.CHAOTIC: 5,
})
"""The enhancement bonus that stands in for each quality.

Rule tables.enhancement_equivalent, from damage/reduction.yaml.
"""

PRECISION_PROTECTION_BY_KIND__TABLE: Mapping[CreatureKind, int] = rt.Map({
    CreatureKind.ELEMENTAL: 100,
    CreatureKind.INCORPOREAL: 100,
    CreatureKind.OOZE: 100,
    CreatureKind.SWARM: 100,
    CreatureKind.TROOP: 100,
    CreatureKind.PROTEAN: 50,
})
"""The percentage chance that each kind of creature takes no precision damage.

Rule tables.precision_protection_by_kind, from creatures/kinds.yaml.
"""

ATTACK_OPTION__WEAPON_OF_THE_CHOSEN: AttackOption = AttackOption(
    label="Weapon of the Chosen",
    scope=OptionScope.NEXT_ATTACK,
    to_hit=1,
)
"""A god guides one blow.

Rule catalog.attack_option.weapon_of_the_chosen, from catalog/gear.yaml.
"""

LOAD_BY_STRENGTH__TABLE: Mapping[int, int] = rt.Map({
    11: 115,
    12: 130,
    13: 150,
    14: 175,
    15: 200,
    16: 230,
    17: 260,
    18: 300,
    19: 350,
    20: 400,
    21: 460,
    22: 520,
    23: 600,
    24: 700,
    25: 800,
    26: 920,
    27: 1040,
    28: 1200,
    29: 1400,
})
"""The most pounds that a Medium biped of above average Strength can carry.

Rule tables.load_by_strength, from creatures/load.yaml.
"""

LOAD_BY_GREAT_STRENGTH__TABLE: Mapping[int, int] = rt.Map({
    30: 4,
    31: 4,
    32: 4,
    33: 4,
    34: 4,
    35: 4,
    36: 4,
    37: 4,
    38: 4,
    39: 4,
    40: 16,
    41: 16,
    42: 16,
    43: 16,
    44: 16,
    45: 16,
    46: 16,
    47: 16,
    48: 16,
    49: 16,
    50: 64,
    51: 64,
    52: 64,
    53: 64,
    54: 64,
    55: 64,
    56: 64,
    57: 64,
    58: 64,
    59: 64,
    60: 256,
    61: 256,
    62: 256,
    63: 256,
    64: 256,
    65: 256,
    66: 256,
    67: 256,
    68: 256,
    69: 256,
    70: 1024,
    71: 1024,
    72: 1024,
    73: 1024,
    74: 1024,
    75: 1024,
    76: 1024,
    77: 1024,
    78: 1024,
    79: 1024,
    80: 4096,
    81: 4096,
    82: 4096,
    83: 4096,
    84: 4096,
    85: 4096,
    86: 4096,
    87: 4096,
    88: 4096,
    89: 4096,
})
"""How the load grows for scores beyond the table.

Rule tables.load_by_great_strength, from creatures/load.yaml.
"""

LOAD_BY_SIZE__TABLE: Mapping[Size, Fraction] = rt.Map({
    Size.FINE: Fraction(1, 8),
    Size.DIMINUTIVE: Fraction(1, 4),
    Size.TINY: Fraction(1, 2),
    Size.SMALL: Fraction(3, 4),
    Size.MEDIUM: Fraction(1),
    Size.LARGE: Fraction(2),
    Size.HUGE: Fraction(4),
    Size.GARGANTUAN: Fraction(8),
    Size.COLOSSAL: Fraction(16),
})
"""How size scales what can be carried.

Rule tables.load_by_size, from creatures/load.yaml.
"""

LOAD_ON_FOUR_LEGS__TABLE: Mapping[Size, Fraction] = rt.Map({
    Size.FINE: Fraction(2),
    Size.DIMINUTIVE: Fraction(2),
    Size.SMALL: Fraction(4, 3),
})
"""How much more a creature of each size carries on four legs or more.

Rule tables.load_on_four_legs, from creatures/load.yaml.
"""

SIZE_MODIFIER__TABLE: Mapping[Size, int] = rt.Map({
    Size.FINE: 8,
    Size.DIMINUTIVE: 4,
    Size.TINY: 2,
    Size.SMALL: 1,
    Size.MEDIUM: 0,
    Size.LARGE: -1,
    Size.HUGE: -2,
    Size.GARGANTUAN: -4,
    Size.COLOSSAL: -8,
})
"""Smaller creatures hit more easily and are harder to hit.

Rule tables.size_modifier, from creatures/creature.yaml.
"""

MISS_CHANCE__TABLE: Mapping[Concealment, int] = rt.Map({
    Concealment.IN_PLAIN_SIGHT: 0,
    Concealment.PARTLY_CONCEALED: 20,
    Concealment.TOTALLY_CONCEALED: 50,
})
"""The percentage of hits that concealment turns into misses.

Rule tables.miss_chance, from attacks/attack_rolls.yaml.
"""

ATTACK_OPTION__ARCANE_STRIKE: AttackOption = AttackOption(
    label="Arcane Strike",
    scope=OptionScope.WHOLE_ROUND,
    to_damage=1,
)
"""Magic in every blow.

Rule catalog.attack_option.arcane_strike, from catalog/gear.yaml.
"""

ATTACK_OPTION__IMPROVED_WEAPON_OF_THE_CHOSEN: AttackOption = AttackOption(
    label="Improved Weapon of the Chosen",
    scope=OptionScope.WHOLE_ROUND,
    to_hit=1,
)
"""A god guides every blow.

Rule catalog.attack_option.improved_weapon_of_the_chosen, from catalog/gear.yaml.
"""

RIDER__SICKENING_SLIME: Rider = Rider(
    effect=CATALOG__RIDER__SICKENING_SLIME__EFFECT_1,
)
"""A filth that turns the stomach.

Rule catalog.rider.sickening_slime, from catalog/gear.yaml.
"""

WEAPON__PLAIN_BOW: Weapon = Weapon(
    damage=_1D8,
    types=frozenset({DamageType.PIERCING}),
    traits=frozenset({Trait.RANGED, Trait.TWO_HANDED}),
    increment=60,
)
"""A bow and its arrows.

Rule catalog.weapon.plain_bow, from combat/gear.yaml.
"""

WEAPON__FANGS: Weapon = Weapon(
    damage=_1D6,
    types=frozenset({DamageType.PIERCING}),
    traits=frozenset({Trait.MELEE, Trait.UNARMED, Trait.NATURAL}),
)
"""A beast's bite.

Rule catalog.weapon.fangs, from catalog/gear.yaml.
"""

WEAPON__MACE: Weapon = Weapon(
    damage=_1D8,
    types=frozenset({DamageType.BLUDGEONING}),
)
"""A weighted club.

Rule catalog.weapon.mace, from catalog/gear.yaml.
"""

WEAPON__PLAIN_MAUL: Weapon = Weapon(
    damage=_2D6,
    types=frozenset({DamageType.BLUDGEONING}),
    traits=frozenset({Trait.MELEE, Trait.TWO_HANDED}),
)
"""A hammer for both hands.

Rule catalog.weapon.plain_maul, from combat/gear.yaml.
"""

POWER__MEND: Power = Power(
    type=PowerType.SPELL,
    level=1,
    range=5,
    harmless=True,
    effect=CATALOG__POWER__MEND__EFFECT_1,
)
"""A healing touch.

Rule catalog.power.mend, from catalog/powers.yaml.
"""

ITEM__HEALING_POTION: Item = Item(
    kind=ItemKind.POTION,
    power=POWER__MEND,
)
"""A draught that closes wounds.

Rule catalog.item.healing_potion, from catalog/gear.yaml.
"""

ITEM__MENDING_SCROLL: Item = Item(
    kind=ItemKind.SCROLL,
    power=POWER__MEND,
)
"""A healing spell in writing.

Rule catalog.item.mending_scroll, from catalog/gear.yaml.
"""

ITEM__MENDING_WAND: Item = Item(
    kind=ItemKind.DEVICE,
    carried=Stowage.FASTENED,
    power=POWER__MEND,
)
"""A rod that heals at a touch.

Rule catalog.item.mending_wand, from catalog/gear.yaml.
"""

POWER__WARD: Power = Power(
    type=PowerType.SPELL,
    level=1,
    harmless=True,
    boost=Boost(label="Ward", statistic=Statistic.AC, amount=2, type=ModifierType.DEFLECTION),
)
"""A spell that turns blows aside.

Rule catalog.power.ward, from catalog/powers.yaml.
"""

SKILL_ABILITY__TABLE: Mapping[Skill, Statistic] = rt.Map({
    Skill.CLIMB: Statistic.STR_MOD,
    Skill.SWIM: Statistic.STR_MOD,
    Skill.ACROBATICS: Statistic.DEX_MOD,
    Skill.DISABLE_DEVICE: Statistic.DEX_MOD,
    Skill.ESCAPE_ARTIST: Statistic.DEX_MOD,
    Skill.FLY: Statistic.DEX_MOD,
    Skill.RIDE: Statistic.DEX_MOD,
    Skill.SLEIGHT_OF_HAND: Statistic.DEX_MOD,
    Skill.STEALTH: Statistic.DEX_MOD,
    Skill.APPRAISE: Statistic.INT_MOD,
    Skill.CRAFT: Statistic.INT_MOD,
    Skill.KNOWLEDGE: Statistic.INT_MOD,
    Skill.LINGUISTICS: Statistic.INT_MOD,
    Skill.SPELLCRAFT: Statistic.INT_MOD,
    Skill.HEAL: Statistic.WIS_MOD,
    Skill.PERCEPTION: Statistic.WIS_MOD,
    Skill.PROFESSION: Statistic.WIS_MOD,
    Skill.SENSE_MOTIVE: Statistic.WIS_MOD,
    Skill.SURVIVAL: Statistic.WIS_MOD,
    Skill.BLUFF: Statistic.CHA_MOD,
    Skill.DIPLOMACY: Statistic.CHA_MOD,
    Skill.DISGUISE: Statistic.CHA_MOD,
    Skill.HANDLE_ANIMAL: Statistic.CHA_MOD,
    Skill.INTIMIDATE: Statistic.CHA_MOD,
    Skill.PERFORM: Statistic.CHA_MOD,
    Skill.USE_MAGIC_DEVICE: Statistic.CHA_MOD,
})
"""The ability modifier that each skill adds.

Rule tables.skill_ability, from rolls/skills.yaml.
"""

LOAD_CHECK_PENALTY__TABLE: Mapping[LoadLevel, int] = rt.Map({
    LoadLevel.UNBURDENED: 0,
    LoadLevel.BURDENED: -3,
    LoadLevel.HEAVILY_BURDENED: -6,
    LoadLevel.OVERLOADED: -6,
})
"""What a load takes off the skills of Strength and Dexterity.

Rule tables.load_check_penalty, from creatures/load.yaml.
"""

ITEM__ROPE: Item = Item(
    carried=Stowage.FASTENED,
)
"""Enough cord to bind one creature.

Rule catalog.item.rope, from catalog/gear.yaml.
"""

WEAPON__PLAIN_SWORD: Weapon = Weapon(
    damage=_1D8,
    types=frozenset({DamageType.SLASHING}),
)
"""A blade for one hand.

Rule catalog.weapon.plain_sword, from combat/gear.yaml.
"""

SHIELD__PLAIN_SHIELD: Shield = Shield(
    bonus=2,
)
"""A board with a handle.

Rule catalog.shield.plain_shield, from combat/gear.yaml.
"""

POWER__ARISE: Power = Power(
    type=PowerType.SPELL,
    level=5,
    time=ActionTime.ONE_ROUND,
    harmless=True,
    effect=CATALOG__POWER__ARISE__EFFECT_1,
)
"""A long prayer that calls back the dead.

Rule catalog.power.arise, from catalog/powers.yaml.
"""

POWER__INNER_WARD: Power = Power(
    type=PowerType.SPELL_LIKE,
    level=1,
    harmless=True,
    boost=Boost(label="Ward", statistic=Statistic.AC, amount=2, type=ModifierType.DEFLECTION),
)
"""The ward as a spell-like ability.

Rule catalog.power.inner_ward, from catalog/powers.yaml.
"""

POWER__ROOTED_STANCE: Power = Power(
    type=PowerType.EXTRAORDINARY,
    time=ActionTime.FULL_ROUND,
    range=0,
    boost=Boost(label="Rooted Stance", statistic=Statistic.CMD, amount=6, lasts=10),
    traits=frozenset({Trait.NO_STEP}),
)
"""A whole turn spent planting your feet.

Rule catalog.power.rooted_stance, from catalog/powers.yaml.
"""

POWER__WITHERING_TOUCH: Power = Power(
    type=PowerType.SPELL,
    level=2,
    range=5,
    missile=Weapon(
        damage=rt.Dice(flat=0),
        types=frozenset({DamageType.SHADOW}),
        traits=frozenset({Trait.MELEE, Trait.TOUCH, Trait.SPELL}),
        riders=(Rider(delivery=Delivery.TOUCH, ability=Statistic.STRENGTH, amount=_1D4),)
    ),
)
"""A touch that saps the muscles.

Rule catalog.power.withering_touch, from catalog/powers.yaml.
"""

POWER__FLYING_CUT: Power = Power(
    type=PowerType.EXTRAORDINARY,
    weapon_use=WeaponUse.RANGED_ROLL,
)
"""A stroke sent through the air.

Rule catalog.power.flying_cut, from catalog/powers.yaml.
"""

POWER__SHOCK_WAVE: Power = Power(
    type=PowerType.SUPERNATURAL,
    weapon_use=WeaponUse.NO_ROLL,
)
"""A stroke that cannot be dodged.

Rule catalog.power.shock_wave, from catalog/powers.yaml.
"""

POWER__MEASURED_CUT: Power = Power(
    type=PowerType.EXTRAORDINARY,
    weapon_use=WeaponUse.MELEE_ROLL,
)
"""A practiced melee stroke.

Rule catalog.power.measured_cut, from catalog/powers.yaml.
"""

POWER__FLAME_BOLT: Power = Power(
    type=PowerType.SPELL,
    level=1,
    range=60,
    missile=Weapon(
        damage=_2D6, types=frozenset({DamageType.FIRE}), traits=frozenset({Trait.RANGED, Trait.TOUCH, Trait.SPELL})
    ),
)
"""A dart of fire.

Rule catalog.power.flame_bolt, from catalog/powers.yaml.
"""

ARMOR__PLAIN_MAIL: Armor = Armor(
    bonus=5,
    max_dex=2,
)
"""A coat of metal rings.

Rule catalog.armor.plain_mail, from combat/gear.yaml.
"""

ATTACK_OPTION__CRUSHING_BLOW: AttackOption = AttackOption(
    label="Crushing Blow",
    scope=OptionScope.ATTACK_ACTION,
    damage_multiplier=2,
    stacks_with_critical=True,
)
"""A blow that multiplies all its damage, even on a critical hit.

Rule catalog.attack_option.crushing_blow, from catalog/gear.yaml.
"""

ATTACK_OPTION__GREATER_WEAPON_OF_THE_CHOSEN: AttackOption = AttackOption(
    label="Greater Weapon of the Chosen",
    scope=OptionScope.ATTACK_ACTION,
    to_hit=1,
)
"""A god guides your attack action.

Rule catalog.attack_option.greater_weapon_of_the_chosen, from catalog/gear.yaml.
"""

ATTACK_OPTION__HASTED_ATTACK: AttackOption = AttackOption(
    label="Haste",
    scope=OptionScope.FULL_ATTACK,
    extra_attacks=1,
)
"""The added attack of haste.

Rule catalog.attack_option.hasted_attack, from catalog/gear.yaml.
"""

ATTACK_OPTION__VITAL_STRIKE: AttackOption = AttackOption(
    label="Vital Strike",
    scope=OptionScope.ATTACK_ACTION,
    weapon_multiple=2,
)
"""One heavier blow.

Rule catalog.attack_option.vital_strike, from catalog/gear.yaml.
"""

WEAPON__GANDASA: Weapon = Weapon(
    damage=_2D4,
    types=frozenset({DamageType.SLASHING}),
    multiplier=3,
)
"""A heavy chopping blade.

Rule catalog.weapon.gandasa, from catalog/gear.yaml.
"""

RIDER__NUMBING_VENOM: Rider = Rider(
    save=Statistic.FORTITUDE,
    dc=13,
    ability=Statistic.DEXTERITY,
    amount=_1D3,
)
"""A poison for blades.

Rule catalog.rider.numbing_venom, from catalog/gear.yaml.
"""

WEAPON__DAGGER: Weapon = Weapon(
    damage=_1D4,
    types=frozenset({DamageType.PIERCING}),
    threat=19,
    traits=frozenset({Trait.MELEE, Trait.LIGHT}),
)
"""A knife for fighting.

Rule catalog.weapon.dagger, from catalog/gear.yaml.
"""

POWER__TWIN_SPARKS: Power = Power(
    type=PowerType.SPELL,
    level=1,
    attacks=2,
    simultaneous=True,
    missile=Weapon(
        damage=_1D6, types=frozenset({DamageType.LIGHTNING}), traits=frozenset({Trait.RANGED, Trait.TOUCH, Trait.SPELL})
    ),
)
"""Two sparks that fly at once.

Rule catalog.power.twin_sparks, from catalog/powers.yaml.
"""

POWER__CINDER_STORM: Power = Power(
    type=PowerType.SPELL,
    level=2,
    damage=(
        ExtraDamage(dice=_2D6, types=frozenset({DamageType.PIERCING})),
        ExtraDamage(dice=_2D6, types=frozenset({DamageType.FIRE}))
    ),
)
"""A hail of burning splinters.

Rule catalog.power.cinder_storm, from catalog/powers.yaml.
"""

POWER__UNRAVEL: Power = Power(
    type=PowerType.SPELL,
    level=3,
    harmless=True,
    effect=CATALOG__POWER__UNRAVEL__EFFECT_1,
)
"""A spell that undoes spells.

Rule catalog.power.unravel, from catalog/powers.yaml.
"""

WEAPON__FLAMING_SHORTSWORD: Weapon = Weapon(
    damage=_1D6,
    types=frozenset({DamageType.PIERCING}),
    threat=19,
    traits=frozenset({Trait.MELEE, Trait.LIGHT}),
    enhancement=2,
    extra_dice=(ExtraDamage(dice=_1D6, types=frozenset({DamageType.FIRE})),),
)
"""An enchanted Shortsword wreathed in fire.

Rule catalog.weapon.flaming_shortsword, from catalog/gear.yaml.
"""

POWER__SHINING_EDGE: Power = Power(
    type=PowerType.SUPERNATURAL,
    weapon_use=WeaponUse.MELEE_ROLL,
    swordskill=True,
)
"""A swordskill that rolls to hit.

Rule catalog.power.shining_edge, from catalog/powers.yaml.
"""

POWER__DISTANT_EDGE: Power = Power(
    type=PowerType.SUPERNATURAL,
    weapon_use=WeaponUse.NO_ROLL,
    swordskill=True,
)
"""A swordskill that always lands.

Rule catalog.power.distant_edge, from catalog/powers.yaml.
"""

POWER__SUDDEN_WARD: Power = Power(
    type=PowerType.SPELL_LIKE,
    level=1,
    harmless=True,
    boost=Boost(label="Ward", statistic=Statistic.AC, amount=2, type=ModifierType.DEFLECTION),
    time=ActionTime.IMMEDIATE,
)
"""The ward raised at any moment.

Rule catalog.power.sudden_ward, from catalog/powers.yaml.
"""

POWER__BRACE: Power = Power(
    type=PowerType.EXTRAORDINARY,
    time=ActionTime.NO_ACTION,
    range=0,
    boost=Boost(label="Brace", statistic=Statistic.CMD, amount=2, lasts=1),
)
"""A shift of weight against being moved.

Rule catalog.power.brace, from catalog/powers.yaml.
"""

POWER__CHANNEL_ENERGY: Power = Power(
    type=PowerType.SUPERNATURAL,
    effect=CATALOG__POWER__CHANNEL_ENERGY__EFFECT_1,
)
"""Holy light that sears the undead.

Rule catalog.power.channel_energy, from catalog/powers.yaml.
"""

POWER__DRAGON_KICK: Power = Power(
    type=PowerType.EXTRAORDINARY,
    weapon_use=WeaponUse.MELEE_ROLL,
    weapon_multiple=2,
)
"""A monk's mighty blow.

Rule catalog.power.dragon_kick, from catalog/powers.yaml.
"""

POWER__MARCHING_SONG: Power = Power(
    type=PowerType.SONG,
    level=2,
    components=frozenset({Component.VERBAL}),
    harmless=True,
    boost=Boost(label="Marching Song", statistic=Statistic.ATTACK_BONUS, amount=1, type=ModifierType.MORALE),
)
"""A tune that steadies the arm.

Rule catalog.power.marching_song, from catalog/powers.yaml.
"""

POWER__QUICK_WARD: Power = Power(
    type=PowerType.SPELL_LIKE,
    level=1,
    harmless=True,
    boost=Boost(label="Ward", statistic=Statistic.AC, amount=2, type=ModifierType.DEFLECTION),
    time=ActionTime.SWIFT,
)
"""The ward raised in a moment.

Rule catalog.power.quick_ward, from catalog/powers.yaml.
"""

POWER__RAGING_DEMON: Power = Power(
    type=PowerType.EXTRAORDINARY,
    weapon_use=WeaponUse.MELEE_ROLL,
    weapon_multiple=3,
)
"""A monk's mightiest blow.

Rule catalog.power.raging_demon, from catalog/powers.yaml.
"""

POWER__SPIRIT_WARD: Power = Power(
    type=PowerType.SUPERNATURAL,
    level=1,
    harmless=True,
    boost=Boost(label="Ward", statistic=Statistic.AC, amount=2, type=ModifierType.DEFLECTION),
)
"""The ward as a supernatural ability.

Rule catalog.power.spirit_ward, from catalog/powers.yaml.
"""

RIDER__STUNNING_FIST: Rider = Rider(
    save=Statistic.FORTITUDE,
    dc=13,
    effect=CATALOG__RIDER__STUNNING_FIST__EFFECT_1,
)
"""A monk's blow to a nerve.

Rule catalog.rider.stunning_fist, from catalog/gear.yaml.
"""

WEAPON__CROSSBOW: Weapon = Weapon(
    damage=_1D8,
    types=frozenset({DamageType.PIERCING}),
    traits=frozenset({Trait.RANGED, Trait.MECHANICAL, Trait.USABLE_PRONE}),
    threat=19,
    increment=80,
)
"""A bow on a stock.

Rule catalog.weapon.crossbow, from catalog/gear.yaml.
"""

WEAPON__FIRE_FLASK: Weapon = Weapon(
    damage=_1D6,
    types=frozenset({DamageType.FIRE}),
    traits=frozenset({Trait.RANGED, Trait.THROWN, Trait.TOUCH, Trait.SPLASH}),
    increment=10,
)
"""Oil that ignites as the glass breaks.

Rule catalog.weapon.fire_flask, from catalog/gear.yaml.
"""

WEAPON__FLAMING_GANDASA: Weapon = Weapon(
    damage=_2D4,
    types=frozenset({DamageType.SLASHING}),
    multiplier=3,
    enhancement=2,
    extra_dice=(ExtraDamage(dice=_1D6, types=frozenset({DamageType.FIRE})),),
)
"""An enchanted Gandasa wreathed in fire.

Rule catalog.weapon.flaming_gandasa, from catalog/gear.yaml.
"""

WEAPON__HOOK_HAMMER: Weapon = Weapon(
    damage=_1D6,
    types=frozenset({DamageType.BLUDGEONING, DamageType.PIERCING}),
    traits=frozenset({Trait.MELEE, Trait.TWO_HANDED}),
    multiplier=3,
    second_multiplier=4,
)
"""A double weapon with a different head at each end.

Rule catalog.weapon.hook_hammer, from catalog/gear.yaml.
"""

WEAPON__PLAIN_PIKE: Weapon = Weapon(
    damage=_1D8,
    types=frozenset({DamageType.PIERCING}),
    traits=frozenset({Trait.MELEE, Trait.TWO_HANDED, Trait.REACH}),
)
"""A point on a long pole.

Rule catalog.weapon.plain_pike, from reach.yaml.
"""

WEAPON__SAP: Weapon = Weapon(
    damage=_1D6,
    types=frozenset({DamageType.BLUDGEONING}),
    traits=frozenset({Trait.MELEE, Trait.LIGHT, Trait.NONLETHAL}),
)
"""A bag of shot.

Rule catalog.weapon.sap, from catalog/gear.yaml.
"""

WEAPON__SHORTSWORD: Weapon = Weapon(
    damage=_1D6,
    types=frozenset({DamageType.PIERCING}),
    threat=19,
    traits=frozenset({Trait.MELEE, Trait.LIGHT}),
)
"""A short stabbing blade.

Rule catalog.weapon.shortsword, from catalog/gear.yaml.
"""

WEAPON__SLING: Weapon = Weapon(
    damage=_1D4,
    types=frozenset({DamageType.BLUDGEONING}),
    traits=frozenset({Trait.RANGED, Trait.THROWN}),
    launcher=True,
    increment=50,
)
"""A strap and some stones.

Rule catalog.weapon.sling, from catalog/gear.yaml.
"""

WEAPON__THROWING_AXE: Weapon = Weapon(
    damage=_1D6,
    types=frozenset({DamageType.SLASHING}),
    traits=frozenset({Trait.RANGED, Trait.THROWN}),
    increment=10,
)
"""A hatchet to hurl.

Rule catalog.weapon.throwing_axe, from catalog/gear.yaml.
"""

SCORE_COST__TABLE: Mapping[int, int] = rt.Map({
    7: -4,
    8: -2,
    9: -1,
    10: 0,
    11: 1,
    12: 2,
    13: 3,
    14: 5,
    15: 7,
    16: 10,
    17: 13,
    18: 17,
})
"""What each starting score costs in points.

Rule tables.score_cost, from creatures/building.yaml.
"""

NO_FACTS = Facts()
