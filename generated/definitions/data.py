"""Records, options, facts, events, tables and catalog values.

Written by Rulebinder from the pack definitions. Change the YAML, not this file.
"""

# The code follows the shape of the rules, which may test what a type checker or linter could have foreseen.
# mypy: disable-error-code="comparison-overlap"
# ruff: noqa: B018, B023, C409, F841, FURB110, FURB136, I001, PIE800, PLR0124, PLR0133, PLR1711, PLR1714, PLR1716
# ruff: noqa: PLR1730, PLW0127, RUF034, RUF100, SIM102, SIM103, SIM109, SIM114, SIM201, SIM202, SIM208, SIM210, SIM211
# ruff: noqa: SIM220, SIM221, SIM222, SIM223, UP034

from __future__ import annotations

import dataclasses
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from .. import _runtime as rt
from . import procedures
from .enums import (
    Action,
    ActionTime,
    Activation,
    Affliction,
    AttackOutcome,
    Condition,
    Cue,
    DamageType,
    DeathRoll,
    GearSlot,
    ModifierType,
    Provocation,
    ShieldSize,
    Size,
    Statistic,
    Trait,
)

if TYPE_CHECKING:
    from .game import Creature, Game

_1D10 = rt.Dice.of(1, 10)
_1D3 = rt.Dice.of(1, 3)
_1D4 = rt.Dice.of(1, 4)
_1D6 = rt.Dice.of(1, 6)
_1D8 = rt.Dice.of(1, 8)
_2D6 = rt.Dice.of(2, 6)
_3D6 = rt.Dice.of(3, 6)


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
    kind: str = "common armor"
    """What training in it is called."""
    check_penalty: int = 0
    """How much it hinders an untrained wearer, with or without a minus."""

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
    struck_instead: Creature | None = None
    """The other grappler, if the shot strayed and hit them."""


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
class Consumable(rt.Record):
    """A potion or an oil, which works once.

    Rule records.consumable, from gear/items.yaml.
    """

    effect: rt.Behaviour[Callable[[Game, Facts, Creature], None]]
    """What it does."""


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
class Dropped(rt.Record):
    """A weapon on the ground, and its square if a grid is in use.

    Rule records.dropped, from gear/handling.yaml.
    """

    weapon: Weapon
    place: rt.Square | None = None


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
    multiplied: bool = False
    """Whether their source says that a critical hit repeats them."""


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class Focus(rt.Record):
    """An implement for magic, which can be held beside any weapon.

    Rule records.focus, from gear/slots.yaml.
    """

    grade: int = 1
    """How good it is, for choosing between two."""


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class HeldAction(rt.Record):
    """An action kept back for a trigger.

    Rule records.held_action, from turns/held_actions.yaml.
    """

    steps: tuple[rt.Plan, ...]
    """The action, or several attack actions."""
    time: ActionTime
    """The kind of action that was given up for it."""
    watched: Creature
    """Who is to trigger it."""
    cue: Cue
    """What they must do."""


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class Item(rt.Record):
    """Something that is carried and may be activated.

    Rule records.item, from gear/items.yaml.
    """

    activation: Activation = Activation.DIRECT
    """How it is set off."""
    time: ActionTime = rt.UNSET
    """The action that this takes."""
    effect: rt.Behaviour[Callable[[Game, Facts, Creature, Creature], None]]
    """What it does."""

    def __post_init__(self) -> None:
        if self.time is rt.UNSET:
            object.__setattr__(self, "time", ACTIVATION_TIME__TABLE[self.activation])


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
    size: ShieldSize = ShieldSize.FULL
    """Which kind of shield it is."""
    unfit_for: frozenset[Trait] = rt.UNSET
    """The weapon traits that it cannot be paired with."""

    def __post_init__(self) -> None:
        rt.spend(1)
        if self.durability is rt.UNSET:
            object.__setattr__(self, "durability", Durability(max_hp=10))
        if self.unfit_for is rt.UNSET:
            object.__setattr__(self, "unfit_for", frozenset({Trait.TWO_HANDED}))


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class Spell(rt.Record):
    """What a fight needs to know about a spell.

    Rule records.spell, from combat/spells.yaml.
    """

    time: ActionTime = ActionTime.STANDARD
    """The action that casting it takes."""
    somatic: bool = True
    """Whether it needs gestures."""
    attack: Weapon | None = None
    """Its damage and manner of delivery, if it makes an attack roll."""
    save: Statistic | None = None
    """The save that avoids its effect, if any."""
    dc: int = 10
    """The DC of that save."""
    effect: rt.Behaviour[Callable[[Game, Facts, Creature, Creature], None]] = rt.UNSET
    """What it does when it takes hold."""

    def __post_init__(self) -> None:
        if self.effect is rt.UNSET:
            object.__setattr__(self, "effect", RECORDS__SPELL__EFFECT_1)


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
    kind: str = "common weapon"
    """What training in it is called."""
    parry: int = 0
    """What wielding it adds to AC."""

    def __post_init__(self) -> None:
        rt.spend(1)
        if self.traits is rt.UNSET:
            object.__setattr__(self, "traits", frozenset({Trait.MELEE}))
        if self.durability is rt.UNSET:
            object.__setattr__(self, "durability", Durability())
        if self.extra_dice is rt.UNSET:
            object.__setattr__(self, "extra_dice", ())


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class ChargingFields(rt.Record):
    """Rule conditions.charging, from maneuvers/charge.yaml."""

    over: bool = False


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class CommittedFields(rt.Record):
    """Rule conditions.committed, from turns/immediate.yaml."""

    kind: Trait


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class DelayingFields(rt.Record):
    """Rule conditions.delaying, from turns/initiative.yaml."""

    stepping_in: bool = False
    has_struggled: bool = False


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class ExposedFields(rt.Record):
    """Rule conditions.exposed, from maneuvers/grapple_options.yaml."""

    ally: Creature


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class GrapplingFields(rt.Record):
    """Rule conditions.grappling, from maneuvers/grapple.yaml."""

    partner: Creature


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class ModifiedFields(rt.Record):
    """Rule conditions.modified, from rolls/stacking.yaml."""

    statistic: Statistic
    amount: int
    type: ModifierType = ModifierType.UNTYPED
    source: str = "an effect"


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class SwallowedFields(rt.Record):
    """Rule conditions.swallowed, from maneuvers/swallow_whole.yaml."""

    swallower: Creature
    cut: int = 0


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class WoundedFields(rt.Record):
    """Rule conditions.wounded, from health/wounds.yaml."""

    kind: Affliction
    taken_at: int = 0


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class Options(rt.Record):
    """The choices that a table makes before play."""

    brutality_counts_overkill: bool = True
    """Brutality counts the whole hit after reductions, and not just the HP that it took."""
    charge_needs_quick_gear: bool = False
    """The swift action of a charge works only with gear that makes it swift, such as a potion belt."""
    damage_hinders_rushes: bool = False
    """Damage from the provoked attack hinders a Shove or Trample, as it does the other maneuvers."""
    death_roll: DeathRoll = DeathRoll.ALL_ARE_EQUAL
    """Which death roll the group has agreed on for its campaign."""
    decimal_initiative: bool = False
    """A sliver of the initiative bonus is added to the result, so that ties are rarer."""
    full_defense_bars_openings: bool = False
    """A character in Full Defense makes no attacks of opportunity."""
    gentle_size_modifiers: bool = False
    """Maneuvers use the same steps of size as attacks do, with the sign turned round."""
    grapple_options_are_attacks: bool = False
    """Each grapple option takes an attack action, and not the whole standard action."""
    healing_clears_failures: bool = False
    """Failed death saves are forgotten when you regain HP."""
    hits_at_zero_fail: bool = False
    """Each hit on an incapacitated character counts as a failed death save."""
    immediates_return_on_turn: bool = False
    """Immediate actions come back as your own turn begins, and not at the top of the round."""
    lasting_feints: bool = False
    """A Feigned Strike lasts through the aggressor's next turn, and not just to the end of the round."""
    natural_rolls: bool = False
    """The lowest face of the d20 always fails an attack or save, and the highest always succeeds."""
    reach_skips_adjacent: bool = False
    """A reach weapon threatens only the outer ring of squares."""
    size_helps_melee: bool = False
    """Size modifies melee attacks as it does ranged ones."""
    size_hinders: frozenset[Action] = rt.UNSET
    """The maneuvers in which the smaller creature has the advantage."""
    stray_shots_need_ac: bool = False
    """A shot that strays to the other grappler must also reach that creature's AC."""
    strength_helps_shots: bool = True
    """A Strength bonus adds to the damage of ranged weapons."""
    strict_stacking: bool = False
    """Circumstance and dodge modifiers stop adding up, like those of any other type."""

    def __post_init__(self) -> None:
        if self.size_hinders is rt.UNSET:
            object.__setattr__(self, "size_hinders", frozenset())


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
    tumbling: bool = False
    """Whether the mover means to get through enemies by acrobatics."""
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
class TriggerMetEvent(rt.BaseEvent):
    """The trigger of a held action has come about.

    Rule events.trigger_met, from turns/held_actions.yaml.
    """

    holder: Creature
    cause_of_it: Creature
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


@rt.rule("catalog.consumable.healing_draught.effect_1")
def catalog__consumable__healing_draught__effect_1(game: Game, facts: Facts, user: Creature) -> None:
    """Steps held by catalog.consumable.healing_draught."""
    procedures.heal(game, facts, user, game._roll(_1D8))


CATALOG__CONSUMABLE__HEALING_DRAUGHT__EFFECT_1: rt.Behaviour[Callable[[Game, Facts, Creature], None]] = rt.Behaviour(
    "catalog.consumable.healing_draught.effect_1", catalog__consumable__healing_draught__effect_1
)


@rt.rule("catalog.consumable.keen_oil.effect_1")
def catalog__consumable__keen_oil__effect_1(game: Game, facts: Facts, user: Creature) -> None:
    """Steps held by catalog.consumable.keen_oil."""
    rt.conditions.apply(
        game,
        facts,
        user,
        Condition.MODIFIED,
        1,
        ModifiedFields(statistic=Statistic.DAMAGE_BONUS, amount=1, type=ModifierType.ENHANCEMENT),
        until=rt.clock.after(game, 10)
    )


CATALOG__CONSUMABLE__KEEN_OIL__EFFECT_1: rt.Behaviour[Callable[[Game, Facts, Creature], None]] = rt.Behaviour(
    "catalog.consumable.keen_oil.effect_1", catalog__consumable__keen_oil__effect_1
)


@rt.rule("catalog.item.spark_wand.effect_1")
def catalog__item__spark_wand__effect_1(
    game: Game,
    facts: Facts,
    user: Creature,
    target: Creature,
) -> None:
    """Steps held by catalog.item.spark_wand."""
    procedures.hurt(game, facts, target, game._roll(_1D4), DamageType.FIRE, user)


CATALOG__ITEM__SPARK_WAND__EFFECT_1: rt.Behaviour[Callable[[Game, Facts, Creature, Creature], None]] = rt.Behaviour(
    "catalog.item.spark_wand.effect_1", catalog__item__spark_wand__effect_1
)


@rt.rule("catalog.spell.dread_word.effect_1")
def catalog__spell__dread_word__effect_1(
    game: Game,
    facts: Facts,
    caster: Creature,
    target: Creature,
) -> None:
    """Steps held by catalog.spell.dread_word."""
    rt.conditions.apply(
        game,
        facts,
        target,
        Condition.MODIFIED,
        1,
        ModifiedFields(statistic=Statistic.ATTACK_BONUS, amount=-2, source="dread"),
        until=rt.clock.after(game, 10)
    )


CATALOG__SPELL__DREAD_WORD__EFFECT_1: rt.Behaviour[Callable[[Game, Facts, Creature, Creature], None]] = rt.Behaviour(
    "catalog.spell.dread_word.effect_1", catalog__spell__dread_word__effect_1
)


@rt.rule("catalog.spell.sudden_ward.effect_1")
def catalog__spell__sudden_ward__effect_1(
    game: Game,
    facts: Facts,
    caster: Creature,
    target: Creature,
) -> None:
    """Steps held by catalog.spell.sudden_ward."""
    rt.conditions.apply(
        game,
        facts,
        target,
        Condition.MODIFIED,
        1,
        ModifiedFields(statistic=Statistic.AC, amount=2, type=ModifierType.DEFLECTION),
        until=rt.clock.turn_moment(game, caster, 1, False)
    )


CATALOG__SPELL__SUDDEN_WARD__EFFECT_1: rt.Behaviour[Callable[[Game, Facts, Creature, Creature], None]] = rt.Behaviour(
    "catalog.spell.sudden_ward.effect_1", catalog__spell__sudden_ward__effect_1
)


@rt.rule("records.spell.effect_1")
def records__spell__effect_1(game: Game, facts: Facts, caster: Creature, target: Creature) -> None:
    """Steps held by records.spell."""


RECORDS__SPELL__EFFECT_1: rt.Behaviour[Callable[[Game, Facts, Creature, Creature], None]] = rt.Behaviour(
    "records.spell.effect_1", records__spell__effect_1
)


TIME_TRAITS__TABLE: Mapping[ActionTime, frozenset[Trait]] = rt.Map({
    ActionTime.FREE: frozenset({Trait.FREE}),
    ActionTime.IMMEDIATE: frozenset({Trait.IMMEDIATE}),
    ActionTime.FULL_ROUND: frozenset({Trait.FULL_ROUND}),
})
"""The traits that go with each kind of action.

Rule tables.time_traits, from turns/budget.yaml.
"""

ACTIVATION_TIME__TABLE: Mapping[Activation, ActionTime] = rt.Map({
    Activation.COMMAND: ActionTime.FREE,
    Activation.MOTION: ActionTime.MOVE,
    Activation.DIRECT: ActionTime.STANDARD,
})
"""The action that sets an item off, unless its entry differs.

Rule tables.activation_time, from gear/items.yaml.
"""

ITEM__SPARK_WAND: Item = Item(
    effect=CATALOG__ITEM__SPARK_WAND__EFFECT_1,
)
"""A wand that spits a spark.

Rule catalog.item.spark_wand, from gear/items.yaml.
"""

CONSUMABLE__KEEN_OIL: Consumable = Consumable(
    effect=CATALOG__CONSUMABLE__KEEN_OIL__EFFECT_1,
)
"""An oil that sharpens a weapon for a while.

Rule catalog.consumable.keen_oil, from gear/items.yaml.
"""

WEAPON__UNARMED_STRIKE: Weapon = Weapon(
    damage=_1D3,
    types=frozenset({DamageType.BLUDGEONING}),
    traits=frozenset({Trait.MELEE, Trait.UNARMED}),
)
"""A punch or kick.

Rule catalog.weapon.unarmed_strike, from combat/gear.yaml.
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

LONG_REACH__TABLE: Mapping[Size, int] = rt.Map({
    Size.HUGE: 10,
    Size.GARGANTUAN: 15,
    Size.COLOSSAL: 20,
})
"""How many feet a big creature reaches if it is long and not upright.

Rule tables.long_reach, from combat/space.yaml.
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

BASH_DIE__TABLE: Mapping[ShieldSize, rt.Dice] = rt.Map({
    ShieldSize.BUCKLER: _1D4,
    ShieldSize.FULL: _1D6,
    ShieldSize.TOWER: _1D10,
})
"""What each kind of shield deals in a bash.

Rule tables.bash_die, from combat/attack_actions.yaml.
"""

SHIELD__SMALL_BUCKLER: Shield = Shield(
    bonus=1,
    size=ShieldSize.BUCKLER,
    unfit_for=frozenset(),
)
"""A plate strapped to the arm.

Rule catalog.shield.small_buckler, from gear/slots.yaml.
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

USUAL_WOUND__TABLE: Mapping[DamageType, Affliction] = rt.Map({
    DamageType.SLASHING: Affliction.GASH,
    DamageType.PIERCING: Affliction.PUNCTURE,
    DamageType.FIRE: Affliction.BURN,
})
"""The wound to suggest for each type of damage.

Rule tables.usual_wound, from health/wounds.yaml.
"""

SPELL__EMBER_DART: Spell = Spell(
    attack=Weapon(
        damage=_1D6,
        types=frozenset({DamageType.FIRE}),
        traits=frozenset({Trait.RANGED, Trait.TOUCH, Trait.USABLE_PRONE})
    ),
)
"""A mote of fire, thrown from afar.

Rule catalog.spell.ember_dart, from combat/spells.yaml.
"""

SPELL__SEARING_PALM: Spell = Spell(
    attack=Weapon(damage=_3D6, types=frozenset({DamageType.FIRE}), traits=frozenset({Trait.MELEE, Trait.TOUCH})),
)
"""A burning touch.

Rule catalog.spell.searing_palm, from combat/spells.yaml.
"""

SPELL__DREAD_WORD: Spell = Spell(
    somatic=False,
    save=Statistic.WILL,
    dc=14,
    effect=CATALOG__SPELL__DREAD_WORD__EFFECT_1,
)
"""A word that makes the hand shake.

Rule catalog.spell.dread_word, from combat/spells.yaml.
"""

SPELL__SUDDEN_WARD: Spell = Spell(
    time=ActionTime.IMMEDIATE,
    effect=CATALOG__SPELL__SUDDEN_WARD__EFFECT_1,
)
"""A shimmer that turns blows aside for a moment.

Rule catalog.spell.sudden_ward, from combat/spells.yaml.
"""

WEAPON__PLAIN_MAUL: Weapon = Weapon(
    damage=_2D6,
    types=frozenset({DamageType.BLUDGEONING}),
    traits=frozenset({Trait.MELEE, Trait.TWO_HANDED}),
    kind="hammer",
)
"""A hammer for both hands.

Rule catalog.weapon.plain_maul, from combat/gear.yaml.
"""

WEAPON__DAGGER: Weapon = Weapon(
    kind="dagger",
    damage=_1D4,
    types=frozenset({DamageType.PIERCING}),
    traits=frozenset({Trait.MELEE, Trait.CLOSE_QUARTERS}),
)
"""A short blade.

Rule catalog.weapon.dagger, from gear/slots.yaml.
"""

WEAPON__PLAIN_SWORD: Weapon = Weapon(
    damage=_1D8,
    types=frozenset({DamageType.SLASHING}),
    kind="sword",
)
"""A blade for one hand.

Rule catalog.weapon.plain_sword, from combat/gear.yaml.
"""

CONSUMABLE__HEALING_DRAUGHT: Consumable = Consumable(
    effect=CATALOG__CONSUMABLE__HEALING_DRAUGHT__EFFECT_1,
)
"""A potion that closes small wounds.

Rule catalog.consumable.healing_draught, from gear/items.yaml.
"""

WEAPON__PLAIN_BOW: Weapon = Weapon(
    damage=_1D8,
    types=frozenset({DamageType.PIERCING}),
    traits=frozenset({Trait.RANGED, Trait.TWO_HANDED}),
    kind="bow",
)
"""A bow and its arrows.

Rule catalog.weapon.plain_bow, from combat/gear.yaml.
"""

SHIELD__PLAIN_SHIELD: Shield = Shield(
    bonus=2,
)
"""A board with a handle.

Rule catalog.shield.plain_shield, from combat/gear.yaml.
"""

SHIELD__TOWER_SHIELD: Shield = Shield(
    bonus=4,
    size=ShieldSize.TOWER,
)
"""A wall to carry.

Rule catalog.shield.tower_shield, from gear/slots.yaml.
"""

ARMOR__PLAIN_MAIL: Armor = Armor(
    bonus=5,
    max_dex=2,
    kind="mail",
    check_penalty=4,
)
"""A coat of metal rings.

Rule catalog.armor.plain_mail, from combat/gear.yaml.
"""

FOCUS__CARVED_FOCUS: Focus = Focus(
)
"""A rod cut with signs.

Rule catalog.focus.carved_focus, from gear/slots.yaml.
"""

WEAPON__BLUNT_STRIKER: Weapon = Weapon(
    kind="striker",
    damage=_1D4,
    types=frozenset({DamageType.BLUDGEONING}),
    traits=frozenset({Trait.MELEE, Trait.CLOSE_QUARTERS}),
)
"""A weight for the fist.

Rule catalog.weapon.blunt_striker, from gear/slots.yaml.
"""

WEAPON__HOOKED_BLADE: Weapon = Weapon(
    kind="sword",
    damage=_1D6,
    types=frozenset({DamageType.SLASHING}),
    traits=frozenset({Trait.MELEE, Trait.DISARMING}),
    threat=19,
    parry=1,
)
"""A sword with a notch for catching others.

Rule catalog.weapon.hooked_blade, from gear/slots.yaml.
"""

WEAPON__PLAIN_PIKE: Weapon = Weapon(
    damage=_1D8,
    types=frozenset({DamageType.PIERCING}),
    traits=frozenset({Trait.MELEE, Trait.TWO_HANDED, Trait.REACH}),
    kind="polearm",
)
"""A point on a long pole.

Rule catalog.weapon.plain_pike, from reach.yaml.
"""

WEAPON__TWO_HANDED_SWORD: Weapon = Weapon(
    kind="sword",
    damage=_1D8,
    types=frozenset({DamageType.SLASHING}),
    traits=frozenset({Trait.MELEE, Trait.TWO_HANDED}),
)
"""A long blade.

Rule catalog.weapon.two_handed_sword, from gear/slots.yaml.
"""

MANEUVER_SIZE__TABLE: Mapping[Size, int] = rt.Map({
    Size.FINE: -16,
    Size.DIMINUTIVE: -12,
    Size.TINY: -8,
    Size.SMALL: -4,
    Size.MEDIUM: 0,
    Size.LARGE: 4,
    Size.HUGE: 8,
    Size.GARGANTUAN: 12,
    Size.COLOSSAL: 16,
})
"""What size adds to the opposed roll of a maneuver.

Rule tables.maneuver_size, from maneuvers/template.yaml.
"""

CUE_TRAIT__TABLE: Mapping[Cue, Trait | None] = rt.Map({
    Cue.MOVES: Trait.MOVEMENT,
    Cue.ATTACKS: Trait.ATTACK,
    Cue.CASTS: Trait.SPELL,
})
"""The trait of the actions that meet each trigger.

Rule tables.cue_trait, from turns/held_actions.yaml.
"""

NO_FACTS = Facts()
