"""What a host program uses.

Written by Rulebinder from the pack d20_tactics. Change the YAML, not this file.
"""

# The code follows the shape of the rules, which may test what a type checker or linter could have foreseen.
# mypy: disable-error-code="comparison-overlap"
# ruff: noqa: B018, B023, C409, F841, FURB110, FURB136, I001, PIE800, PLR0124, PLR0133, PLR1711, PLR1714, PLR1716
# ruff: noqa: PLR1730, PLW0127, RUF034, RUF100, SIM102, SIM103, SIM109, SIM114, SIM201, SIM202, SIM208, SIM210, SIM211
# ruff: noqa: SIM220, SIM221, SIM222, SIM223, UP034

from __future__ import annotations

from collections.abc import Mapping, Sequence
from collections.abc import Set as AbstractSet
from fractions import Fraction
from typing import Any, TypedDict, Unpack, cast

from .. import _runtime as rt
from . import actions, creatures, data, events, formulas, procedures, statistics
from .enums import (
    Action,
    AttackOutcome,
    Condition,
    DamageType,
    Feature,
    ModifierType,
    Provocation,
    Resource,
    RollKind,
    Side,
    Size,
    Statistic,
    Trait,
)


class Creature(rt.BaseCreature):
    """A creature in a game. Its fields can be set, its statistics read, and its actions called."""

    __slots__ = (
        "armor",
        "bab",
        "base_fortitude",
        "base_hp",
        "base_reach",
        "base_reflex",
        "base_speed",
        "base_will",
        "cha",
        "con",
        "dex",
        "features",
        "flanked_by",
        "hit_dice",
        "hp",
        "int_",
        "listed_ac",
        "listed_attack",
        "natural_armor",
        "other_ready_weapons",
        "passed_enemies",
        "position",
        "shield",
        "side",
        "size",
        "str_",
        "threatened_by",
        "weapon",
        "wis",
    )
    side: Side
    """Whom it fights for."""
    size: Size
    """How big it is."""
    hit_dice: int
    """Its levels or Hit Dice."""
    base_speed: int
    """Its speed in feet before anything changes it."""
    bab: int
    """Its base attack bonus."""
    listed_attack: int | None
    """A total attack bonus from its sheet, used in place of BAB, ability, size and enhancement."""
    base_fortitude: int
    """Its Fortitude bonus before Constitution."""
    base_reflex: int
    """Its Reflex bonus before Dexterity."""
    base_will: int
    """Its Will bonus before Wisdom."""
    base_hp: int
    """The maximum hit points on its sheet."""
    hp: int
    """The hit points that it has left."""
    natural_armor: int
    """What its hide adds to AC."""
    listed_ac: int | None
    """A total AC from its sheet, used in place of the computed one."""
    str_: int
    """The Strength score on its sheet."""
    dex: int
    """The Dexterity score on its sheet."""
    con: int
    """The Constitution score on its sheet."""
    int_: int
    """The Intelligence score on its sheet."""
    wis: int
    """The Wisdom score on its sheet."""
    cha: int
    """The Charisma score on its sheet."""
    weapon: data.Weapon
    """What it is wielding."""
    armor: data.Armor | None
    """What it is wearing."""
    shield: data.Shield | None
    """The shield that it holds."""
    other_ready_weapons: tuple[data.Weapon, ...]
    """What else it can attack with at once, such as claws or a blade in its other hand."""
    base_reach: int | None
    """Its reach in feet, if unusual for its size."""
    threatened_by: frozenset[Creature]
    """Who has it in reach, when there is no grid."""
    flanked_by: frozenset[Creature]
    """Who is flanking it, when there is no grid."""
    passed_enemies: frozenset[Creature]
    """Who has already had an opening from its current movement."""
    position: rt.Square | None
    """The lowest corner of its space, if a grid is in use."""
    features: frozenset[Feature]

    def has(self, what: Condition | Feature, *, fields: Mapping[str, Any] | None = None) -> bool:
        """Whether it has a feature, or a condition whether applied or implied."""
        if isinstance(what, Feature):
            return what in self.features | _SHARED_FEATURES
        return self.value(what, fields=fields) > 0

    def value(self, condition: Condition, *, fields: Mapping[str, Any] | None = None) -> int:
        """The value of a condition, which is 0 when it is absent. `fields` picks among its applications."""
        condition = self._game._codec().read(Condition, condition)
        match = self._game._host_fields(condition, fields)
        return rt.conditions.value_of(self, condition, match) if match else self._present.get(condition, 0)

    def remaining(self, resource: Resource) -> int:
        return self._resources[self._game._codec().read(Resource, resource)]

    @rt.command
    def apply(
        self,
        condition: Condition,
        value: int = 1,
        *,
        until: rt.Moment | None = None,
        fields: Mapping[str, Any] | None = None,
    ) -> None:
        self._game._host_apply(self, condition, value, until, fields)

    @rt.command
    def remove(self, condition: Condition, *, fields: Mapping[str, Any] | None = None) -> None:
        rt.conditions.remove(self._game, data.NO_FACTS, self, condition, self._game._host_fields(condition, fields))

    @rt.command
    def reduce(self, condition: Condition, value: int = 1, *, fields: Mapping[str, Any] | None = None) -> None:
        match = self._game._host_fields(condition, fields)
        rt.conditions.reduce(self._game, data.NO_FACTS, self, condition, value, match)

    @rt.command
    def start_turn(self) -> None:
        rt.clock.start_turn(self._game, self)

    @rt.command
    def end_turn(self) -> None:
        rt.clock.end_turn(self._game, self)

    @property
    def ac(self) -> int:
        """Armor Class is the number that an attack against you needs."""
        return int(self._game.total(self, Statistic.AC))

    @property
    def attack_bonus(self) -> int:
        """What you add to the d20 when you attack."""
        return int(self._game.total(self, Statistic.ATTACK_BONUS))

    @property
    def attack_count(self) -> int:
        """A high base attack bonus gives further attacks."""
        return int(self._game.total(self, Statistic.ATTACK_COUNT))

    @property
    def cha_mod(self) -> int:
        """What Charisma adds to a roll."""
        return int(self._game.total(self, Statistic.CHA_MOD))

    @property
    def charisma(self) -> int:
        """Force of personality."""
        return int(self._game.total(self, Statistic.CHARISMA))

    @property
    def check_bonus(self) -> int:
        """What effects add to every ability check and skill check."""
        return int(self._game.total(self, Statistic.CHECK_BONUS))

    @property
    def con_mod(self) -> int:
        """What Constitution adds to a roll."""
        return int(self._game.total(self, Statistic.CON_MOD))

    @property
    def constitution(self) -> int:
        """Health and stamina."""
        return int(self._game.total(self, Statistic.CONSTITUTION))

    @property
    def damage_bonus(self) -> int:
        """What you add to a weapon's dice on a hit."""
        return int(self._game.total(self, Statistic.DAMAGE_BONUS))

    @property
    def dex_mod(self) -> int:
        """What Dexterity adds to a roll."""
        return int(self._game.total(self, Statistic.DEX_MOD))

    @property
    def dexterity(self) -> int:
        """Agility, balance and aim."""
        return int(self._game.total(self, Statistic.DEXTERITY))

    @property
    def fortitude(self) -> int:
        """Resists poison, disease and shock."""
        return int(self._game.total(self, Statistic.FORTITUDE))

    @property
    def initiative(self) -> int:
        """What you add to the roll for your place in the order."""
        return int(self._game.total(self, Statistic.INITIATIVE))

    @property
    def int_mod(self) -> int:
        """What Intelligence adds to a roll."""
        return int(self._game.total(self, Statistic.INT_MOD))

    @property
    def intelligence(self) -> int:
        """Learning and reasoning."""
        return int(self._game.total(self, Statistic.INTELLIGENCE))

    @property
    def max_hp(self) -> int:
        """The hit points that you have when unhurt."""
        return int(self._game.total(self, Statistic.MAX_HP))

    @property
    def reaction_limit(self) -> int:
        """How many reactions you have between one turn and the next."""
        return int(self._game.total(self, Statistic.REACTION_LIMIT))

    @property
    def reflex(self) -> int:
        """Gets you out of the way."""
        return int(self._game.total(self, Statistic.REFLEX))

    @property
    def speed(self) -> int:
        """How many feet one move covers."""
        return int(self._game.total(self, Statistic.SPEED))

    @property
    def str_mod(self) -> int:
        """What Strength adds to a roll."""
        return int(self._game.total(self, Statistic.STR_MOD))

    @property
    def strength(self) -> int:
        """Muscle and physical power."""
        return int(self._game.total(self, Statistic.STRENGTH))

    @property
    def touch_ac(self) -> int:
        """Your AC against an attack that only has to make contact."""
        return int(self._game.total(self, Statistic.TOUCH_AC))

    @property
    def will(self) -> int:
        """Resists attacks on the mind."""
        return int(self._game.total(self, Statistic.WILL))

    @property
    def wis_mod(self) -> int:
        """What Wisdom adds to a roll."""
        return int(self._game.total(self, Statistic.WIS_MOD))

    @property
    def wisdom(self) -> int:
        """Awareness and strength of mind."""
        return int(self._game.total(self, Statistic.WISDOM))

    @rt.command
    def attack(
        self,
        target: Creature,
        weapon: data.Weapon = rt.UNSET,
        defensively: bool = False,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[AttackOutcome, data.AttackResult]:
        """Make one attack with a weapon."""
        return actions.attack(self._game, facts, rt.Mode.PAID, self, target, weapon, defensively)

    @rt.command
    def full_attack(
        self,
        target: Creature,
        weapon: data.Weapon = rt.UNSET,
        defensively: bool = False,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[None, None]:
        """Spend the turn making your whole series of attacks, best first."""
        return actions.full_attack(self._game, facts, rt.Mode.PAID, self, target, weapon, defensively)

    @rt.command
    def move(
        self,
        route: Sequence[rt.Square] = rt.UNSET,
        feet: int = rt.UNSET,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[None, None]:
        """Travel as far as your speed, along a route of squares or, without a grid, a stated number of feet."""
        return actions.move(self._game, facts, rt.Mode.PAID, self, cast("tuple[rt.Square, ...]", route), feet)

    @rt.command
    def total_defense(self, *, facts: data.Facts = data.NO_FACTS) -> rt.ActionResult[None, None]:
        """Do nothing but defend yourself until your next turn."""
        return actions.total_defense(self._game, facts, rt.Mode.PAID, self)


class Scene(rt.Mutable):
    """What belongs to the game as a whole."""

    __slots__ = (
    )


class CreatureFields(TypedDict, total=False):
    side: Side
    size: Size
    hit_dice: int
    base_speed: int
    bab: int
    listed_attack: int | None
    base_fortitude: int
    base_reflex: int
    base_will: int
    base_hp: int
    hp: int
    natural_armor: int
    listed_ac: int | None
    str_: int
    dex: int
    con: int
    int_: int
    wis: int
    cha: int
    weapon: data.Weapon
    armor: data.Armor | None
    shield: data.Shield | None
    other_ready_weapons: Sequence[data.Weapon]
    base_reach: int | None
    threatened_by: AbstractSet[Creature]
    flanked_by: AbstractSet[Creature]
    passed_enemies: AbstractSet[Creature]
    position: rt.Square | None
    features: AbstractSet[Feature]


class Catalog:
    """Adds the catalog's creatures to a game, each under a label and with any fields changed."""

    def __init__(self, game: Game) -> None:
        self._game = game

    def recruit(self, label__: str = "recruit", /, **fields__: Unpack[CreatureFields]) -> Creature:
        """An average person with a sword and no armor."""
        return self._game._host_create(label__, creatures.recruit, fields__)


class Rules:
    """The pack's procedures and formulas."""

    _role = "rules"

    def __init__(self, game: Game) -> None:
        self._game = game

    @rt.formula
    def ability_modifier(self, score: int, *, facts: data.Facts = data.NO_FACTS) -> int:
        """A score above the average gives a bonus, and one below it a penalty."""
        return formulas.ability_modifier(self._game, facts, score)

    @rt.formula
    def ac_already_listed(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> int:
        """The parts of AC that a total on a sheet takes in, so that they do not count twice."""
        return formulas.ac_already_listed(self._game, facts, creature)

    @rt.formula
    def after_defenses(
        self,
        victim: Creature,
        part: data.DamagePart,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> int:
        """How much of one part of the damage gets through to its victim."""
        return formulas.after_defenses(self._game, facts, victim, part)

    @rt.formula
    def armor_bonus(self, wearer: Creature, *, facts: data.Facts = data.NO_FACTS) -> int:
        """Worn armor adds to AC."""
        return formulas.armor_bonus(self._game, facts, wearer)

    @rt.formula
    def attack_ability(self, attacker: Creature, *, facts: data.Facts = data.NO_FACTS) -> int:
        """Strength guides a melee attack, and Dexterity a ranged one."""
        return formulas.attack_ability(self._game, facts, attacker)

    @rt.formula
    def attack_damage(
        self,
        blow: data.Blow,
        outcome: AttackOutcome,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> tuple[data.DamagePart, ...]:
        """Everything that a hit deals, part by part."""
        return formulas.attack_damage(self._game, facts, blow, outcome)

    @rt.formula
    def attack_hits(self, blow: data.Blow, natural: int, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """An attack roll is measured against the defender's AC."""
        return formulas.attack_hits(self._game, facts, blow, natural)

    @rt.formula
    def attack_provokes(self, blow: data.Blow, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Each ranged attack gives an opening before it is made."""
        return formulas.attack_provokes(self._game, facts, blow)

    @rt.command
    def attack_series(
        self,
        attacker: Creature,
        first_target: Creature,
        arm: data.Weapon,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """Makes each of a creature's attacks in order, with a fresh choice of target after the first."""
        procedures.attack_series(self._game, facts, attacker, first_target, arm)

    @rt.formula
    def blocks_passage(self, occupant: Creature, mover: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """You can pass through the space of an ally, or of an enemy who is down."""
        return formulas.blocks_passage(self._game, facts, occupant, mover)

    @rt.formula
    def blow_traits(self, blow: data.Blow, *, facts: data.Facts = data.NO_FACTS) -> frozenset[Trait]:
        """An attack has the traits of its weapon as well as its own."""
        return formulas.blow_traits(self._game, facts, blow)

    @rt.formula
    def can_act(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Says whether a creature is in a state to do anything."""
        return formulas.can_act(self._game, facts, creature)

    @rt.formula
    def can_attack(
        self,
        attacker: Creature,
        defender: Creature,
        arm: data.Weapon,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """Says whether a creature is a possible target for a weapon."""
        return formulas.can_attack(self._game, facts, attacker, defender, arm)

    @rt.formula
    def can_follow_through(
        self,
        blow: data.Blow,
        held: data.Weapon,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """An attack that provoked is lost if the answer leaves you unable to make it, or takes its weapon away."""
        return formulas.can_follow_through(self._game, facts, blow, held)

    @rt.formula
    def can_keep_moving(self, mover: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """A movement ends early for a creature that can no longer go on."""
        return formulas.can_keep_moving(self._game, facts, mover)

    @rt.formula
    def can_threaten(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """To threaten anything you must be able to act and have a melee weapon."""
        return formulas.can_threaten(self._game, facts, creature)

    @rt.command
    def check_health(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> None:
        """Brings a creature's conditions into line with its hit points."""
        procedures.check_health(self._game, facts, creature)

    @rt.command
    def deal_damage(
        self,
        victim: Creature,
        parts: Sequence[data.DamagePart],
        source: Creature | None = None,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> int:
        """Each part of the damage meets the victim's defenses, and what is left comes off its hit points."""
        return procedures.deal_damage(self._game, facts, victim, cast("tuple[data.DamagePart, ...]", parts), source)

    @rt.formula
    def dex_to_ac(self, wearer: Creature, modifier: int, *, facts: data.Facts = data.NO_FACTS) -> int:
        """Armor can limit how much Dexterity adds to AC."""
        return formulas.dex_to_ac(self._game, facts, wearer, modifier)

    @rt.formula
    def distance_between(self, creature: Creature, other: Creature, *, facts: data.Facts = data.NO_FACTS) -> int:
        """Distance runs between the nearest squares of two creatures, or is stated."""
        return formulas.distance_between(self._game, facts, creature, other)

    @rt.formula
    def feet_between(self, start: rt.Square, end: rt.Square, *, facts: data.Facts = data.NO_FACTS) -> int:
        """The length of the shortest way from one square to another."""
        return formulas.feet_between(self._game, facts, start, end)

    @rt.formula
    def feet_for_steps(self, steps: int, diagonals: int, *, facts: data.Facts = data.NO_FACTS) -> int:
        """Every second diagonal step counts double."""
        return formulas.feet_for_steps(self._game, facts, steps, diagonals)

    @rt.formula
    def flanks(self, attacker: Creature, defender: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Two allies flank an enemy that they both threaten from opposite sides."""
        return formulas.flanks(self._game, facts, attacker, defender)

    @rt.formula
    def flat_damage(self, blow: data.Blow, outcome: AttackOutcome, *, facts: data.Facts = data.NO_FACTS) -> int:
        """The fixed amount that a hit adds to its dice."""
        return formulas.flat_damage(self._game, facts, blow, outcome)

    @rt.formula
    def has_room(self, mover: Creature, corner: rt.Square, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """You can stop only where nobody is standing, unless one of you is too small to fill a square."""
        return formulas.has_room(self._game, facts, mover, corner)

    @rt.formula
    def has_weapon_ready(self, wielder: Creature, arm: data.Weapon, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """You can attack with what you wield, with your other ready weapons or with your bare hands."""
        return formulas.has_weapon_ready(self._game, facts, wielder, arm)

    @rt.command
    def heal(self, patient: Creature, amount: int, *, facts: data.Facts = data.NO_FACTS) -> None:
        """Restores hit points, up to the maximum."""
        procedures.heal(self._game, facts, patient, amount)

    @rt.command
    def hurt(
        self,
        victim: Creature,
        amount: int,
        type: DamageType,
        source: Creature | None = None,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> int:
        """Deals damage of a single type."""
        return procedures.hurt(self._game, facts, victim, amount, type, source)

    @rt.formula
    def in_reach(
        self,
        attacker: Creature,
        defender: Creature,
        arm: data.Weapon,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """A creature is in reach when any of its squares is."""
        return formulas.in_reach(self._game, facts, attacker, defender, arm)

    @rt.command
    def initiative_order(
        self,
        combatants: Sequence[Creature],
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> tuple[Creature, ...]:
        """Everyone rolls and the highest goes first; those tied roll off among themselves as often as it takes."""
        return procedures.initiative_order(self._game, facts, cast("tuple[Creature, ...]", combatants))

    @rt.formula
    def initiative_roll(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> Fraction:
        """The roll that sets your place in the order."""
        return formulas.initiative_roll(self._game, facts, creature)

    @rt.formula
    def initiative_roll_off(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> int:
        """The roll that separates creatures who are still tied."""
        return formulas.initiative_roll_off(self._game, facts, creature)

    @rt.formula
    def is_down(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """A creature with no hit points left is out of the fight."""
        return formulas.is_down(self._game, facts, creature)

    @rt.formula
    def is_enemy(self, creature: Creature, other: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Creatures on different sides are enemies."""
        return formulas.is_enemy(self._game, facts, creature, other)

    @rt.formula
    def is_own_turn(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """In a fight you spend your actions on your own turn only."""
        return formulas.is_own_turn(self._game, facts, creature)

    @rt.formula
    def iterative_penalty(self, number: int, *, facts: data.Facts = data.NO_FACTS) -> int:
        """Each attack of a series is less accurate than the one before."""
        return formulas.iterative_penalty(self._game, facts, number)

    @rt.command
    def leave_square(self, mover: Creature, *, facts: data.Facts = data.NO_FACTS) -> None:
        """Leaving a threatened square provokes, once for each enemy in a movement."""
        procedures.leave_square(self._game, facts, mover)

    @rt.formula
    def line_away(
        self,
        mover: Creature,
        other: Creature,
        steps: int,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> tuple[rt.Square, ...]:
        """The squares that lead straight away from another creature."""
        return formulas.line_away(self._game, facts, mover, other, steps)

    @rt.command
    def lose_hp(self, victim: Creature, amount: int, *, facts: data.Facts = data.NO_FACTS) -> None:
        """Lowers hit points, with no regard to defenses."""
        procedures.lose_hp(self._game, facts, victim, amount)

    @rt.formula
    def loses_dex(self, defender: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Says whether a defender is unable to react to the attack in progress."""
        return formulas.loses_dex(self._game, facts, defender)

    @rt.formula
    def lowest_hp(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> int:
        """Hit points fall no further than this."""
        return formulas.lowest_hp(self._game, facts, creature)

    @rt.formula
    def naturals_decide(self, kind: RollKind, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Says on which rolls the die's lowest and highest faces settle the matter alone."""
        return formulas.naturals_decide(self._game, facts, kind)

    @rt.formula
    def occupants(
        self,
        mover: Creature,
        corner: rt.Square,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> tuple[Creature, ...]:
        """Who else is in the squares that a creature would fill."""
        return formulas.occupants(self._game, facts, mover, corner)

    @rt.formula
    def on_grid(self, creature: Creature, other: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Two creatures are measured on the grid when both have a position."""
        return formulas.on_grid(self._game, facts, creature, other)

    @rt.formula
    def on_opposite_sides(
        self,
        one: Creature,
        other: Creature,
        middle: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """The line between two creatures' centers passes through opposite edges or corners of a third's space."""
        return formulas.on_opposite_sides(self._game, facts, one, other, middle)

    @rt.command
    def opposed_roll(
        self,
        bonus: int,
        opposing_bonus: int,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> data.OpposedResult:
        """Both sides roll a d20, the instigator first, and the higher total wins."""
        return procedures.opposed_roll(self._game, facts, bonus, opposing_bonus)

    @rt.formula
    def opposed_tie(self, *, facts: data.Facts = data.NO_FACTS) -> rt.TieRule:
        """Says whether the instigator wins, loses or rerolls a level opposed roll."""
        return formulas.opposed_tie(self._game, facts)

    @rt.formula
    def passes_ability_check(
        self,
        creature: Creature,
        ability: Statistic,
        dc: int,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """A check that rests on one ability alone."""
        return formulas.passes_ability_check(self._game, facts, creature, ability, dc)

    @rt.formula
    def passes_check(self, bonus: int, dc: int, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Roll a d20, add a bonus and compare the total with a difficulty class."""
        return formulas.passes_check(self._game, facts, bonus, dc)

    @rt.formula
    def passes_save(
        self,
        creature: Creature,
        which: Statistic,
        dc: int,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """Roll a d20 and add a save bonus to resist an effect."""
        return formulas.passes_save(self._game, facts, creature, which, dc)

    @rt.command
    def provoke(
        self,
        provoker: Creature,
        reason: Provocation = Provocation.ACTING,
        enemies: Sequence[Creature] = rt.UNSET,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> int:
        """Gives an opening to those who threaten a creature, or to some of them, and totals the damage they deal."""
        return procedures.provoke(self._game, facts, provoker, reason, cast("tuple[Creature, ...]", enemies))

    @rt.command
    def push(self, victim: Creature, pusher: Creature, feet: int, *, facts: data.Facts = data.NO_FACTS) -> int:
        """Drives a creature straight away from another until something is in the way, and gives the feet covered."""
        return procedures.push(self._game, facts, victim, pusher, feet)

    @rt.formula
    def reach_covers(
        self,
        attacker: Creature,
        arm: data.Weapon,
        start: rt.Square,
        end: rt.Square,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """Reach is measured like distance, but the second ring of squares includes its corners."""
        return formulas.reach_covers(self._game, facts, attacker, arm, start, end)

    @rt.formula
    def reach_with(self, attacker: Creature, arm: data.Weapon, *, facts: data.Facts = data.NO_FACTS) -> int:
        """How far a creature strikes in melee, which a reach weapon extends."""
        return formulas.reach_with(self._game, facts, attacker, arm)

    @rt.command
    def resolve_attack(self, blow: data.Blow, *, facts: data.Facts = data.NO_FACTS) -> data.AttackResult:
        """Roll to hit, and deal damage if the attack lands."""
        return procedures.resolve_attack(self._game, facts, blow)

    @rt.formula
    def route_is_open(
        self,
        mover: Creature,
        route: Sequence[rt.Square],
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """A route goes from neighbor to neighbor, is not blocked, and ends where there is room."""
        return formulas.route_is_open(self._game, facts, mover, cast("tuple[rt.Square, ...]", route))

    @rt.formula
    def route_length(
        self,
        start: rt.Square,
        route: Sequence[rt.Square],
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> int:
        """The feet covered by a route, which lists each square entered."""
        return formulas.route_length(self._game, facts, start, cast("tuple[rt.Square, ...]", route))

    @rt.formula
    def route_toward(
        self,
        mover: Creature,
        other: Creature,
        feet: int,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> tuple[rt.Square, ...]:
        """The direct route to another creature, as far as there is room and distance to spare."""
        return formulas.route_toward(self._game, facts, mover, other, feet)

    @rt.formula
    def shield_bonus(self, bearer: Creature, *, facts: data.Facts = data.NO_FACTS) -> int:
        """A held shield adds to AC."""
        return formulas.shield_bonus(self._game, facts, bearer)

    @rt.formula
    def size_to_attack(self, attacker: Creature, *, facts: data.Facts = data.NO_FACTS) -> int:
        """Size changes how easily you hit."""
        return formulas.size_to_attack(self._game, facts, attacker)

    @rt.formula
    def space_at(
        self,
        creature: Creature,
        corner: rt.Square,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> tuple[rt.Square, ...]:
        """The squares that a creature would fill from a given corner."""
        return formulas.space_at(self._game, facts, creature, corner)

    @rt.formula
    def space_of(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> frozenset[rt.Square]:
        """The squares that a creature fills, which are none without a grid."""
        return formulas.space_of(self._game, facts, creature)

    @rt.command
    def start_fight(self, combatants: Sequence[Creature], *, facts: data.Facts = data.NO_FACTS) -> None:
        """Settles the order and begins the first turn."""
        procedures.start_fight(self._game, facts, cast("tuple[Creature, ...]", combatants))

    @rt.formula
    def steps_between(self, start: rt.Square, end: rt.Square, *, facts: data.Facts = data.NO_FACTS) -> int:
        """How many squares apart two squares are, with a diagonal as one."""
        return formulas.steps_between(self._game, facts, start, end)

    @rt.formula
    def strength_to_damage(self, attacker: Creature, *, facts: data.Facts = data.NO_FACTS) -> int:
        """Strength adds to damage, more so with both hands, but a bonus does not help a shot."""
        return formulas.strength_to_damage(self._game, facts, attacker)

    @rt.command
    def strike(self, blow: data.Blow, *, facts: data.Facts = data.NO_FACTS) -> data.AttackResult:
        """Makes one attack, at no cost in actions, with everything that depends on who attacks whom and with what."""
        return procedures.strike(self._game, facts, blow)

    @rt.formula
    def succeeds(
        self,
        kind: RollKind,
        natural: int,
        bonus: int,
        needed: int,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """Compares a d20 and its bonus with the number needed."""
        return formulas.succeeds(self._game, facts, kind, natural, bonus, needed)

    @rt.formula
    def suggested_routes(
        self,
        mover: Creature,
        feet: int,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> tuple[tuple[rt.Square, ...], ...]:
        """A few routes to offer a player, toward the nearest enemies and away from them."""
        return formulas.suggested_routes(self._game, facts, mover, feet)

    @rt.formula
    def threatens(self, attacker: Creature, defender: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """You threaten the enemies that you could strike in melee."""
        return formulas.threatens(self._game, facts, attacker, defender)

    @rt.formula
    def threats_to(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> tuple[Creature, ...]:
        """Everyone who threatens a creature."""
        return formulas.threats_to(self._game, facts, creature)

    @rt.formula
    def tie_succeeds(self, kind: RollKind, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Says whether a total equal to the number needed is enough."""
        return formulas.tie_succeeds(self._game, facts, kind)

    @rt.command
    def travel(
        self,
        mover: Creature,
        route: Sequence[rt.Square],
        feet: int = 0,
        safely: bool = False,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """Moves a creature square by square, provoking as it leaves each one."""
        procedures.travel(self._game, facts, mover, cast("tuple[rt.Square, ...]", route), feet, safely)

    @rt.formula
    def travel_length(
        self,
        mover: Creature,
        route: Sequence[rt.Square],
        feet: int,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> int:
        """A movement is as long as its route or, without a grid, as stated."""
        return formulas.travel_length(self._game, facts, mover, cast("tuple[rt.Square, ...]", route), feet)

    @rt.formula
    def weapon_damage(self, blow: data.Blow, outcome: AttackOutcome, *, facts: data.Facts = data.NO_FACTS) -> int:
        """A hit deals its dice and bonus, and penalties never bring that to nothing."""
        return formulas.weapon_damage(self._game, facts, blow, outcome)

    @rt.formula
    def weapon_dice(
        self,
        blow: data.Blow,
        outcome: AttackOutcome,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.Dice:
        """The dice that a hit rolls."""
        return formulas.weapon_dice(self._game, facts, blow, outcome)

    @rt.formula
    def weapon_part(
        self,
        blow: data.Blow,
        outcome: AttackOutcome,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> data.DamagePart:
        """A hit's weapon damage has the weapon's types."""
        return formulas.weapon_part(self._game, facts, blow, outcome)

    @rt.formula
    def wins_initiative_tie(
        self,
        creature: Creature,
        other: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """Of two equal results, the one with the better bonus goes first."""
        return formulas.wins_initiative_tie(self._game, facts, creature, other)


_SHARED_FEATURES: frozenset[Feature] = frozenset([Feature.OPEN_TO_ATTACK])

_RULEBOOK = rt.Rulebook(
    id="d20_tactics",
    version="1.0.0",
    package=__name__.rpartition(".")[0],
    creature=Creature,
    scene=Scene,
    options=data.Options,
    no_facts=data.NO_FACTS,
    fill_creature=creatures.fill__creature,
    fill_scene=creatures.fill__scene,
    reset_fields=(
    ),
    conditions={
        Condition.DEFENDING: rt.ConditionRule(),
        Condition.DENIED_DEX: rt.ConditionRule(),
        Condition.DOWN: rt.ConditionRule(implies={Condition.UNABLE_TO_ACT: 1}),
        Condition.FIGHTING_DEFENSIVELY: rt.ConditionRule(),
        Condition.MODIFIED: rt.ConditionRule(fields=data.ModifiedFields, instances=("statistic", "type", "source",)),
        Condition.UNABLE_TO_ACT: rt.ConditionRule(),
    },
    resources={
        Resource.MOVE_ACTION: rt.ResourceRule(creatures.move_action__max, payers=creatures.move_action__paid_with),
        Resource.REACTION: rt.ResourceRule(creatures.reaction__max),
        Resource.STANDARD_ACTION: rt.ResourceRule(
            creatures.standard_action__max, payers=creatures.standard_action__paid_with
        ),
    },
    statistics={
        Statistic.AC: statistics.ac,
        Statistic.ATTACK_BONUS: statistics.attack_bonus,
        Statistic.ATTACK_COUNT: statistics.attack_count,
        Statistic.CHA_MOD: statistics.cha_mod,
        Statistic.CHARISMA: statistics.charisma,
        Statistic.CHECK_BONUS: statistics.check_bonus,
        Statistic.CON_MOD: statistics.con_mod,
        Statistic.CONSTITUTION: statistics.constitution,
        Statistic.DAMAGE_BONUS: statistics.damage_bonus,
        Statistic.DEX_MOD: statistics.dex_mod,
        Statistic.DEXTERITY: statistics.dexterity,
        Statistic.FORTITUDE: statistics.fortitude,
        Statistic.INITIATIVE: statistics.initiative,
        Statistic.INT_MOD: statistics.int_mod,
        Statistic.INTELLIGENCE: statistics.intelligence,
        Statistic.MAX_HP: statistics.max_hp,
        Statistic.REACTION_LIMIT: statistics.reaction_limit,
        Statistic.REFLEX: statistics.reflex,
        Statistic.SPEED: statistics.speed,
        Statistic.STR_MOD: statistics.str_mod,
        Statistic.STRENGTH: statistics.strength,
        Statistic.TOUCH_AC: statistics.touch_ac,
        Statistic.WILL: statistics.will,
        Statistic.WIS_MOD: statistics.wis_mod,
        Statistic.WISDOM: statistics.wisdom,
    },
    actions={
        Action.ATTACK: rt.ActionRule(actions.attack, actions.ATTACK__TRAITS, actions.attack__candidates),
        Action.ATTACK_OF_OPPORTUNITY: rt.ActionRule(
            actions.attack_of_opportunity, actions.ATTACK_OF_OPPORTUNITY__TRAITS
        ),
        Action.FULL_ATTACK: rt.ActionRule(
            actions.full_attack, actions.FULL_ATTACK__TRAITS, actions.full_attack__candidates
        ),
        Action.MOVE: rt.ActionRule(actions.move, actions.MOVE__TRAITS, actions.move__candidates),
        Action.TOTAL_DEFENSE: rt.ActionRule(
            actions.total_defense, actions.TOTAL_DEFENSE__TRAITS, actions.total_defense__candidates
        ),
    },
    events={
        "action_announced": events.action_announced,
        "action_finished": events.action_finished,
        "condition_applying": events.condition_applying,
        "condition_changed": events.condition_changed,
        "condition_gained": events.condition_gained,
        "condition_lost": events.condition_lost,
        "encounter_end": events.encounter_end,
        "encounter_start": events.encounter_start,
        "round_end": events.round_end,
        "round_start": events.round_start,
        "time_passed": events.time_passed,
        "turn_due": events.turn_due,
        "turn_end": events.turn_end,
        "turn_start": events.turn_start,
    },
    behaviours={
    },
    layout=rt.Layout(
        packs=("d20",),
        types={
            "armor": {"bonus": "int", "max_dex": "optional int"},
            "attack_result": {"outcome": "attack_outcome", "natural": "int", "damage": "int"},
            "blow": {
                "attacker": "creature",
                "defender": "creature",
                "weapon": "weapon",
                "number": "int",
                "traits": "set of trait",
                "provoked_by": "optional provocation"
            },
            "creature": {
                "side": "side",
                "size": "size",
                "hit_dice": "int",
                "base_speed": "int",
                "bab": "int",
                "listed_attack": "optional int",
                "base_fortitude": "int",
                "base_reflex": "int",
                "base_will": "int",
                "base_hp": "int",
                "hp": "int",
                "natural_armor": "int",
                "listed_ac": "optional int",
                "str": "int",
                "dex": "int",
                "con": "int",
                "int": "int",
                "wis": "int",
                "cha": "int",
                "weapon": "weapon",
                "armor": "optional armor",
                "shield": "optional shield",
                "other_ready_weapons": "list of weapon",
                "base_reach": "optional int",
                "threatened_by": "set of creature",
                "flanked_by": "set of creature",
                "passed_enemies": "set of creature",
                "position": "optional square",
                "features": "set of feature"
            },
            "damage_part": {"amount": "int", "types": "set of damage_type"},
            "opposed_result": {"won": "bool", "margin": "int"},
            "point": {"x": "number", "y": "number"},
            "scene": {},
            "shield": {"bonus": "int"},
            "square": {"x": "int", "y": "int"},
            "weapon": {"damage": "dice", "types": "set of damage_type", "traits": "set of trait", "enhancement": "int"},
            "conditions.defending": {},
            "conditions.denied_dex": {},
            "conditions.down": {},
            "conditions.fighting_defensively": {},
            "conditions.modified": {
                "statistic": "statistic", "amount": "int", "type": "modifier_type", "source": "text"
            },
            "conditions.unable_to_act": {},
            "actions.attack": {"target": "creature", "weapon": "weapon", "defensively": "bool"},
            "actions.attack_of_opportunity": {"target": "creature"},
            "actions.full_attack": {"target": "creature", "weapon": "weapon", "defensively": "bool"},
            "actions.move": {"route": "list of square", "feet": "int"},
            "actions.total_defense": {},
            "rules.ability_modifier": {"score": "int"},
            "rules.ac_already_listed": {"creature": "creature"},
            "rules.after_defenses": {"victim": "creature", "part": "damage_part"},
            "rules.armor_bonus": {"wearer": "creature"},
            "rules.attack_ability": {"attacker": "creature"},
            "rules.attack_damage": {"blow": "blow", "outcome": "attack_outcome"},
            "rules.attack_hits": {"blow": "blow", "natural": "int"},
            "rules.attack_provokes": {"blow": "blow"},
            "rules.attack_series": {"attacker": "creature", "first_target": "creature", "arm": "weapon"},
            "rules.blocks_passage": {"occupant": "creature", "mover": "creature"},
            "rules.blow_traits": {"blow": "blow"},
            "rules.can_act": {"creature": "creature"},
            "rules.can_attack": {"attacker": "creature", "defender": "creature", "arm": "weapon"},
            "rules.can_follow_through": {"blow": "blow", "held": "weapon"},
            "rules.can_keep_moving": {"mover": "creature"},
            "rules.can_threaten": {"creature": "creature"},
            "rules.check_health": {"creature": "creature"},
            "rules.deal_damage": {"victim": "creature", "parts": "list of damage_part", "source": "optional creature"},
            "rules.dex_to_ac": {"wearer": "creature", "modifier": "int"},
            "rules.distance_between": {"creature": "creature", "other": "creature"},
            "rules.feet_between": {"start": "square", "end": "square"},
            "rules.feet_for_steps": {"steps": "int", "diagonals": "int"},
            "rules.flanks": {"attacker": "creature", "defender": "creature"},
            "rules.flat_damage": {"blow": "blow", "outcome": "attack_outcome"},
            "rules.has_room": {"mover": "creature", "corner": "square"},
            "rules.has_weapon_ready": {"wielder": "creature", "arm": "weapon"},
            "rules.heal": {"patient": "creature", "amount": "int"},
            "rules.hurt": {"victim": "creature", "amount": "int", "type": "damage_type", "source": "optional creature"},
            "rules.in_reach": {"attacker": "creature", "defender": "creature", "arm": "weapon"},
            "rules.initiative_order": {"combatants": "list of creature"},
            "rules.initiative_roll": {"creature": "creature"},
            "rules.initiative_roll_off": {"creature": "creature"},
            "rules.is_down": {"creature": "creature"},
            "rules.is_enemy": {"creature": "creature", "other": "creature"},
            "rules.is_own_turn": {"creature": "creature"},
            "rules.iterative_penalty": {"number": "int"},
            "rules.leave_square": {"mover": "creature"},
            "rules.line_away": {"mover": "creature", "other": "creature", "steps": "int"},
            "rules.lose_hp": {"victim": "creature", "amount": "int"},
            "rules.loses_dex": {"defender": "creature"},
            "rules.lowest_hp": {"creature": "creature"},
            "rules.naturals_decide": {"kind": "roll_kind"},
            "rules.occupants": {"mover": "creature", "corner": "square"},
            "rules.on_grid": {"creature": "creature", "other": "creature"},
            "rules.on_opposite_sides": {"one": "creature", "other": "creature", "middle": "creature"},
            "rules.opposed_roll": {"bonus": "int", "opposing_bonus": "int"},
            "rules.opposed_tie": {},
            "rules.passes_ability_check": {"creature": "creature", "ability": "statistic", "dc": "int"},
            "rules.passes_check": {"bonus": "int", "dc": "int"},
            "rules.passes_save": {"creature": "creature", "which": "statistic", "dc": "int"},
            "rules.provoke": {"provoker": "creature", "reason": "provocation", "enemies": "list of creature"},
            "rules.push": {"victim": "creature", "pusher": "creature", "feet": "int"},
            "rules.reach_covers": {"attacker": "creature", "arm": "weapon", "start": "square", "end": "square"},
            "rules.reach_with": {"attacker": "creature", "arm": "weapon"},
            "rules.resolve_attack": {"blow": "blow"},
            "rules.route_is_open": {"mover": "creature", "route": "list of square"},
            "rules.route_length": {"start": "square", "route": "list of square"},
            "rules.route_toward": {"mover": "creature", "other": "creature", "feet": "int"},
            "rules.shield_bonus": {"bearer": "creature"},
            "rules.size_to_attack": {"attacker": "creature"},
            "rules.space_at": {"creature": "creature", "corner": "square"},
            "rules.space_of": {"creature": "creature"},
            "rules.start_fight": {"combatants": "list of creature"},
            "rules.steps_between": {"start": "square", "end": "square"},
            "rules.strength_to_damage": {"attacker": "creature"},
            "rules.strike": {"blow": "blow"},
            "rules.succeeds": {"kind": "roll_kind", "natural": "int", "bonus": "int", "needed": "int"},
            "rules.suggested_routes": {"mover": "creature", "feet": "int"},
            "rules.threatens": {"attacker": "creature", "defender": "creature"},
            "rules.threats_to": {"creature": "creature"},
            "rules.tie_succeeds": {"kind": "roll_kind"},
            "rules.travel": {"mover": "creature", "route": "list of square", "feet": "int", "safely": "bool"},
            "rules.travel_length": {"mover": "creature", "route": "list of square", "feet": "int"},
            "rules.weapon_damage": {"blow": "blow", "outcome": "attack_outcome"},
            "rules.weapon_dice": {"blow": "blow", "outcome": "attack_outcome"},
            "rules.weapon_part": {"blow": "blow", "outcome": "attack_outcome"},
            "rules.wins_initiative_tie": {"creature": "creature", "other": "creature"},
            "options.": {},
            "facts.": {
                "actor": "optional creature",
                "attack_number": "int",
                "current_action": "optional action",
                "distance": "int",
                "target": "optional creature",
                "traits": "set of trait",
                "weapon": "optional weapon"
            },
            "questions.": {"next_target": "creature", "attack_of_opportunity": "bool"},
        },
        renamed={
        },
        places={
        },
        enums={
            "action": Action,
            "attack_outcome": AttackOutcome,
            "condition": Condition,
            "contest_outcome": rt.ContestOutcome,
            "damage_type": DamageType,
            "edge": rt.Edge,
            "feature": Feature,
            "modifier_type": ModifierType,
            "provocation": Provocation,
            "resource": Resource,
            "roll_kind": RollKind,
            "side": Side,
            "size": Size,
            "stacking_rule": rt.StackingRule,
            "statistic": Statistic,
            "tie_rule": rt.TieRule,
            "trait": Trait,
        },
    ),
)


class Game(rt.BaseGame[Creature]):
    """A game in progress. Without a seed or dice, its rolls are unpredictable; without `answers`, questions take their defaults."""

    _plain_book = _RULEBOOK
    _options: data.Options
    scene: Scene

    def __init__(
        self,
        *,
        seed: int | None = None,
        dice: rt.DiceSource | None = None,
        answers: rt.Answerer | None = None,
        options: data.Options | None = None,
        explain: bool = False,
    ) -> None:
        super().__init__(seed, dice, answers, explain, options)
        self.catalog = Catalog(self)
        self.rules: Rules = Rules(self)

    @property
    def options(self) -> data.Options:
        return self._options

    @options.setter
    def options(self, options: data.Options) -> None:
        self._require_idle()
        self._options = self._codec().read(data.Options, options)

    def creature(self, label__: str = "creature", /, **fields__: Unpack[CreatureFields]) -> Creature:
        """Adds a creature of the host's own."""
        return self._host_create(label__, None, fields__)

    def total(self, creature: Creature, statistic: Statistic, *, facts: data.Facts = data.NO_FACTS) -> int:
        """A statistic as it would be during an action with these facts."""
        with self._reading():
            read = self._codec().read
            return self._book.statistics[read(Statistic, statistic)](self, read(data.Facts, facts), self._own(creature))

    def _conditions_of(self, creature: Creature) -> frozenset[Condition]:
        return frozenset(map(Condition, creature._present))

    def _traits_of(self, action: Action) -> frozenset[Trait]:
        return self._book.actions[action].traits
