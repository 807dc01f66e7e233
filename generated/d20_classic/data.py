"""Records, options, facts, events, tables and catalog values.

Written by Rulebinder from the pack d20_classic. Change the YAML, not this file.
"""

# The code follows the shape of the rules, which may test what a type checker or linter could have foreseen.
# mypy: disable-error-code="comparison-overlap"
# ruff: noqa: B018, B023, C409, F841, FURB110, FURB136, I001, PIE800, PLR0124, PLR0133, PLR1711, PLR1714, PLR1716
# ruff: noqa: PLR1730, PLW0127, RUF034, RUF100, SIM102, SIM103, SIM109, SIM114, SIM201, SIM202, SIM208, SIM210, SIM211
# ruff: noqa: SIM220, SIM221, SIM222, SIM223, UP034

from __future__ import annotations

import dataclasses
from collections.abc import Mapping
from typing import TYPE_CHECKING

from .. import _runtime as rt
from .enums import (
    Action,
    AttackOutcome,
    Condition,
    DamageType,
    GearSlot,
    ModifierType,
    Provocation,
    Size,
    Statistic,
    Trait,
)

if TYPE_CHECKING:
    from .game import Creature

_1D3 = rt.Dice.of(1, 3)
_1D8 = rt.Dice.of(1, 8)
_2D6 = rt.Dice.of(2, 6)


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

    def __post_init__(self) -> None:
        rt.spend(1)
        if self.durability is rt.UNSET:
            object.__setattr__(self, "durability", Durability(max_hp=25))


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class AttackResult(rt.Record):
    """How an attack turned out, what the die showed and how much damage got through.

    Rule records.attack_result, from combat/attack_roll.yaml.
    """

    outcome: AttackOutcome
    natural: int
    damage: int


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

    def __post_init__(self) -> None:
        if self.traits is rt.UNSET:
            object.__setattr__(self, "traits", frozenset())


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
class OpposedResult(rt.Record):
    """Whether the instigator won an opposed roll, and by how much its total was higher.

    Rule records.opposed_result, from rolls/checks.yaml.
    """

    won: bool
    margin: int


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

    def __post_init__(self) -> None:
        rt.spend(1)
        if self.traits is rt.UNSET:
            object.__setattr__(self, "traits", frozenset({Trait.MELEE}))
        if self.durability is rt.UNSET:
            object.__setattr__(self, "durability", Durability())
        if self.extra_dice is rt.UNSET:
            object.__setattr__(self, "extra_dice", ())


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class ModifiedFields(rt.Record):
    """Rule conditions.modified, from rolls/stacking.yaml."""

    statistic: Statistic
    amount: int
    type: ModifierType = ModifierType.UNTYPED
    source: str = "an effect"


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class Options(rt.Record):
    """The choices that a table makes before play."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class Facts(rt.BaseFacts):
    """What statistics can see of the action in progress."""

    actor: Creature | None = None
    """Who is acting."""
    attack_number: int = 1
    """Which of a turn's series of attacks this is."""
    current_action: Action | None = None
    """The action being taken."""
    distance: int = 5
    """How many feet away the target is, when there is no grid to measure on."""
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
    traits=frozenset({Trait.MELEE, Trait.UNARMED}),
)
"""A punch or kick.

Rule catalog.weapon.unarmed_strike, from combat/gear.yaml.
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

WEAPON__PLAIN_MAUL: Weapon = Weapon(
    damage=_2D6,
    types=frozenset({DamageType.BLUDGEONING}),
    traits=frozenset({Trait.MELEE, Trait.TWO_HANDED}),
)
"""A hammer for both hands.

Rule catalog.weapon.plain_maul, from combat/gear.yaml.
"""

WEAPON__PLAIN_BOW: Weapon = Weapon(
    damage=_1D8,
    types=frozenset({DamageType.PIERCING}),
    traits=frozenset({Trait.RANGED}),
)
"""A bow and its arrows.

Rule catalog.weapon.plain_bow, from combat/gear.yaml.
"""

ARMOR__PLAIN_MAIL: Armor = Armor(
    bonus=5,
    max_dex=2,
)
"""A coat of metal rings.

Rule catalog.armor.plain_mail, from combat/gear.yaml.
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

WEAPON__PLAIN_PIKE: Weapon = Weapon(
    damage=_1D8,
    types=frozenset({DamageType.PIERCING}),
    traits=frozenset({Trait.MELEE, Trait.TWO_HANDED, Trait.REACH}),
)
"""A point on a long pole.

Rule catalog.weapon.plain_pike, from reach.yaml.
"""

NO_FACTS = Facts()
