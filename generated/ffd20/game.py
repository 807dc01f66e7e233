"""What a host program uses.

Written by Rulebinder from the pack ffd20. Change the YAML, not this file.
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
from . import actions, conditions, creatures, data, events, formulas, procedures, statistics
from .enums import (
    Action,
    ActionTime,
    AttackForm,
    AttackOutcome,
    CastingClass,
    Component,
    Concealment,
    Condition,
    CreatureKind,
    DamageType,
    Delivery,
    EscapeMethod,
    Feature,
    GearSlot,
    Handling,
    HoldOption,
    ItemKind,
    LoadLevel,
    ManeuverOutcome,
    ModifierType,
    OptionScope,
    PowerType,
    Provocation,
    Quality,
    Resource,
    RollKind,
    Side,
    Size,
    Skill,
    Statistic,
    Stowage,
    Trait,
    Trick,
    WeaponUse,
)


class Creature(rt.BaseCreature):
    """A creature in a game. Its fields can be set, its statistics read, and its actions called."""

    __slots__ = (
        "ability_damage",
        "ability_drain",
        "armor",
        "attack_options",
        "bab",
        "bab_shares",
        "base_fortitude",
        "base_hp",
        "base_mp",
        "base_reach",
        "base_reflex",
        "base_speed",
        "base_will",
        "bonus_mp",
        "caster_level",
        "casting_class",
        "cha",
        "con",
        "con_hp_counted",
        "concealment",
        "cornered",
        "critical_protection",
        "dex",
        "dropped_at",
        "dropped_shield",
        "dropped_weapon",
        "extra_swift_actions",
        "features",
        "feet_moved",
        "flanked_by",
        "flying",
        "free_actions_taken",
        "highest_spell_level",
        "hit_dice",
        "hit_die_faces",
        "hp",
        "improved_maneuvers",
        "int_",
        "items",
        "kinds",
        "lacks",
        "legs",
        "listed_ac",
        "listed_attack",
        "natural_armor",
        "nonlethal_damage",
        "other_ready_weapons",
        "other_weapons_dropped",
        "own_casting_ability",
        "passed_enemies",
        "position",
        "pounds_carried",
        "powers",
        "precision",
        "precision_protection",
        "racial_languages",
        "reductions",
        "shield",
        "side",
        "size",
        "skills",
        "spell_resistance",
        "stowed_weapon",
        "str_",
        "temporary_hp",
        "threatened_by",
        "time_recovering",
        "trained_unarmed",
        "trivial_steps_taken",
        "weapon",
        "weapons_dropped_earlier",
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
    nonlethal_damage: int
    """The nonlethal damage that it has built up."""
    attack_options: tuple[data.AttackOption, ...]
    """The attack options that its feats grant."""
    bab_shares: tuple[int, ...]
    """The base attack bonus from each class or creature type."""
    racial_languages: frozenset[str]
    """The languages of its people."""
    casting_class: CastingClass | None
    """The class that it casts or sings as."""
    own_casting_ability: Statistic
    """The ability that it casts with, where no class settles that."""
    caster_level: int
    """Its caster level."""
    highest_spell_level: int
    """The highest level of spell that its class lets it cast."""
    base_mp: int
    """The MP that its class gives."""
    bonus_mp: Mapping[int, int]
    """The bonus MP for each casting ability modifier, which holds until the next one listed."""
    con_hp_counted: int
    """How much of its current hit points already reflects changes to Constitution."""
    hit_die_faces: tuple[int, ...]
    """What each of its Hit Dice showed, if the sheet keeps that."""
    concealment: Concealment
    """How well it is hidden from attackers."""
    cornered: bool
    """Whether it has nowhere to flee to."""
    extra_swift_actions: int
    """The further swift actions that its features grant."""
    free_actions_taken: int
    """Its free actions this turn."""
    trivial_steps_taken: int
    """Its non-actions this turn."""
    feet_moved: int
    """How far it has moved this turn."""
    improved_maneuvers: frozenset[Action]
    """The maneuvers that it has the Improved feat for."""
    items: tuple[data.Item, ...]
    """The small things that it carries."""
    kinds: frozenset[CreatureKind]
    """Its type and subtypes."""
    critical_protection: int | None
    """Its percentage chance to ignore a critical hit, if its entry overrides its type."""
    precision_protection: int | None
    """Its percentage chance to ignore precision damage, if its entry or the GM overrides its type."""
    legs: int
    """How many legs it stands on."""
    flying: bool
    """Whether it is in the air."""
    lacks: frozenset[Statistic]
    """The ability scores that it does not have at all."""
    ability_damage: Mapping[Statistic, int]
    """The damage that each score has taken."""
    ability_drain: Mapping[Statistic, int]
    """The points drained from each score."""
    other_weapons_dropped: tuple[data.WeaponOnTheGround, ...]
    """Those of its other ready weapons that lie on the ground."""
    pounds_carried: int
    """The weight of all that it carries, wears and wields."""
    powers: tuple[data.Power, ...]
    """Its spells, songs and special abilities."""
    spell_resistance: int | None
    """Its spell resistance, if it has any."""
    precision: tuple[data.PrecisionDamage, ...]
    """The precision damage that its features grant."""
    reductions: tuple[data.DamageReduction, ...]
    """Its damage reduction from each source."""
    skills: Mapping[Skill, int]
    """Its bonus in each trained skill, before the ability modifier."""
    stowed_weapon: data.Weapon | None
    """The weapon in its sheath."""
    dropped_weapon: data.Weapon | None
    """Its weapon that lies on the ground."""
    dropped_shield: data.Shield | None
    """Its shield that lies on the ground."""
    dropped_at: Mapping[GearSlot, rt.Square]
    """Where its dropped gear lies, on a grid."""
    weapons_dropped_earlier: tuple[data.WeaponOnTheGround, ...]
    """The weapons that it dropped before the latest, oldest first."""
    temporary_hp: int
    """Extra hit points that are lost first."""
    time_recovering: int
    """The time since its nonlethal damage last faded."""
    trained_unarmed: bool
    """Whether its bare hands count as weapons."""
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
    def channel_dc(self) -> int:
        """Charisma makes a cleric's channeled energy harder for the undead to resist."""
        return int(self._game.total(self, Statistic.CHANNEL_DC))

    @property
    def charisma(self) -> int:
        """Force of personality."""
        return int(self._game.total(self, Statistic.CHARISMA))

    @property
    def check_bonus(self) -> int:
        """What effects add to every ability check and skill check."""
        return int(self._game.total(self, Statistic.CHECK_BONUS))

    @property
    def cmb(self) -> int:
        """Your combat maneuver bonus, which favors the strong and the large."""
        return int(self._game.total(self, Statistic.CMB))

    @property
    def cmd(self) -> int:
        """Your combat maneuver defense adds skill, Strength and size to the parts of AC that are not armor."""
        return int(self._game.total(self, Statistic.CMD))

    @property
    def con_hp_shift(self) -> int:
        """A change in your Constitution modifier counts once for each Hit Die."""
        return int(self._game.total(self, Statistic.CON_HP_SHIFT))

    @property
    def con_mod(self) -> int:
        """What Constitution adds to a roll."""
        return int(self._game.total(self, Statistic.CON_MOD))

    @property
    def concentration(self) -> int:
        """What you add, besides your caster level, to keep hold of a spell."""
        return int(self._game.total(self, Statistic.CONCENTRATION))

    @property
    def constitution(self) -> int:
        """Health and stamina."""
        return int(self._game.total(self, Statistic.CONSTITUTION))

    @property
    def damage_bonus(self) -> int:
        """What you add to a weapon's dice on a hit."""
        return int(self._game.total(self, Statistic.DAMAGE_BONUS))

    @property
    def death_threshold(self) -> int:
        """You die when your hit points are as far below zero as your Constitution is above it."""
        return int(self._game.total(self, Statistic.DEATH_THRESHOLD))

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
    def heavy_load(self) -> int:
        """The most pounds that you can carry."""
        return int(self._game.total(self, Statistic.HEAVY_LOAD))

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
    def light_load(self) -> int:
        """The most pounds that count as a light load."""
        return int(self._game.total(self, Statistic.LIGHT_LOAD))

    @property
    def max_hp(self) -> int:
        """The hit points that you have when unhurt."""
        return int(self._game.total(self, Statistic.MAX_HP))

    @property
    def medium_load(self) -> int:
        """The most pounds that count as a medium load."""
        return int(self._game.total(self, Statistic.MEDIUM_LOAD))

    @property
    def reaction_limit(self) -> int:
        """How many reactions you have between one turn and the next."""
        return int(self._game.total(self, Statistic.REACTION_LIMIT))

    @property
    def reflex(self) -> int:
        """Gets you out of the way."""
        return int(self._game.total(self, Statistic.REFLEX))

    @property
    def skill_bonus(self) -> int:
        """What you add to the d20 when you use a skill."""
        return int(self._game.total(self, Statistic.SKILL_BONUS))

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
    def activate_option(
        self,
        option: data.AttackOption,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[None, None]:
        """Switch on an option for your next attack, or for the round."""
        return actions.activate_option(self._game, facts, rt.Mode.PAID, self, option)

    @rt.command
    def attack(
        self,
        target: Creature,
        weapon: data.Weapon = rt.UNSET,
        defensively: bool = False,
        handling: AbstractSet[Handling] = rt.UNSET,
        using: Sequence[data.AttackOption] = rt.UNSET,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[AttackOutcome, data.AttackResult]:
        """Make one attack with a weapon."""
        return actions.attack(
            self._game,
            facts,
            rt.Mode.PAID,
            self,
            target,
            weapon,
            defensively,
            cast("frozenset[Handling]", handling),
            cast("tuple[data.AttackOption, ...]", using)
        )

    @rt.command
    def bull_rush(
        self,
        target: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[ManeuverOutcome, data.ManeuverResult]:
        """Drive a creature straight back, as a standard action or at the end of a charge."""
        return actions.bull_rush(self._game, facts, rt.Mode.PAID, self, target)

    @rt.command
    def charge(
        self,
        target: Creature,
        feet: int = rt.UNSET,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[None, None]:
        """Rush at a creature and make one melee attack, more accurate but leaving you open."""
        return actions.charge(self._game, facts, rt.Mode.PAID, self, target, feet)

    @rt.command
    def cleave(
        self,
        target: Creature,
        weapon: data.Weapon = rt.UNSET,
        defensively: bool = False,
        handling: AbstractSet[Handling] = rt.UNSET,
        using: Sequence[data.AttackOption] = rt.UNSET,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[None, None]:
        """Make a melee attack and, if it hits, another at a foe beside the first, leaving yourself open."""
        return actions.cleave(
            self._game,
            facts,
            rt.Mode.PAID,
            self,
            target,
            weapon,
            defensively,
            cast("frozenset[Handling]", handling),
            cast("tuple[data.AttackOption, ...]", using)
        )

    @rt.command
    def coup_de_grace(
        self,
        target: Creature,
        weapon: data.Weapon = rt.UNSET,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[None, None]:
        """Deal a sure critical hit to a helpless creature, which must then save or die."""
        return actions.coup_de_grace(self._game, facts, rt.Mode.PAID, self, target, weapon)

    @rt.command
    def dig_out(self, item: data.Item, *, facts: data.Facts = data.NO_FACTS) -> rt.ActionResult[None, None]:
        """Fetch an item from your pack."""
        return actions.dig_out(self._game, facts, rt.Mode.PAID, self, item)

    @rt.command
    def dirty_trick(
        self,
        target: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[ManeuverOutcome, data.ManeuverResult]:
        """Hamper a creature for a short while by underhand means."""
        return actions.dirty_trick(self._game, facts, rt.Mode.PAID, self, target)

    @rt.command
    def disarm(
        self,
        target: Creature,
        using: Sequence[data.AttackOption] = rt.UNSET,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[ManeuverOutcome, data.ManeuverResult]:
        """Knock something from a creature's hands in place of a melee attack."""
        return actions.disarm(
            self._game, facts, rt.Mode.PAID, self, target, cast("tuple[data.AttackOption, ...]", using)
        )

    @rt.command
    def dismiss(
        self,
        target: Creature,
        power: data.Power,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[None, None]:
        """End one of your own spells early."""
        return actions.dismiss(self._game, facts, rt.Mode.PAID, self, target, power)

    @rt.command
    def drag(
        self,
        target: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[ManeuverOutcome, data.ManeuverResult]:
        """Pull a creature along as you back away, as far as your movement allows."""
        return actions.drag(self._game, facts, rt.Mode.PAID, self, target)

    @rt.command
    def draw_weapon(self, *, facts: data.Facts = data.NO_FACTS) -> rt.ActionResult[None, None]:
        """Take your weapon from its sheath."""
        return actions.draw_weapon(self._game, facts, rt.Mode.PAID, self)

    @rt.command
    def drink_potion(self, item: data.Item, *, facts: data.Facts = data.NO_FACTS) -> rt.ActionResult[None, None]:
        """Swallow a potion and gain its effect."""
        return actions.drink_potion(self._game, facts, rt.Mode.PAID, self, item)

    @rt.command
    def drop_item(self, slot: GearSlot, *, facts: data.Facts = data.NO_FACTS) -> rt.ActionResult[None, None]:
        """Let go of something that you hold."""
        return actions.drop_item(self._game, facts, rt.Mode.PAID, self, slot)

    @rt.command
    def drop_prone(self, *, facts: data.Facts = data.NO_FACTS) -> rt.ActionResult[None, None]:
        """Throw yourself to the ground."""
        return actions.drop_prone(self._game, facts, rt.Mode.PAID, self)

    @rt.command
    def escape_bonds(self, *, facts: data.Facts = data.NO_FACTS) -> rt.ActionResult[None, None]:
        """Work free of the rope that binds you."""
        return actions.escape_bonds(self._game, facts, rt.Mode.PAID, self)

    @rt.command
    def escape_grapple(
        self,
        target: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[None, None]:
        """Break a hold on you, and either get free or become the holder."""
        return actions.escape_grapple(self._game, facts, rt.Mode.PAID, self, target)

    @rt.command
    def feint(self, target: Creature, *, facts: data.Facts = data.NO_FACTS) -> rt.ActionResult[None, None]:
        """Bluff a creature into dropping its guard against your next melee attack."""
        return actions.feint(self._game, facts, rt.Mode.PAID, self, target)

    @rt.command
    def first_aid(self, target: Creature, *, facts: data.Facts = data.NO_FACTS) -> rt.ActionResult[None, None]:
        """Stabilize a dying creature with a Heal check."""
        return actions.first_aid(self._game, facts, rt.Mode.PAID, self, target)

    @rt.command
    def five_foot_step(
        self,
        route: Sequence[rt.Square] = rt.UNSET,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[None, None]:
        """Shift one square without provoking."""
        return actions.five_foot_step(self._game, facts, rt.Mode.PAID, self, cast("tuple[rt.Square, ...]", route))

    @rt.command
    def full_attack(
        self,
        target: Creature,
        weapon: data.Weapon = rt.UNSET,
        defensively: bool = False,
        handling: AbstractSet[Handling] = rt.UNSET,
        using: Sequence[data.AttackOption] = rt.UNSET,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[None, None]:
        """Spend the turn making your whole series of attacks, best first."""
        return actions.full_attack(
            self._game,
            facts,
            rt.Mode.PAID,
            self,
            target,
            weapon,
            defensively,
            cast("frozenset[Handling]", handling),
            cast("tuple[data.AttackOption, ...]", using)
        )

    @rt.command
    def grapple(
        self,
        target: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[ManeuverOutcome, data.ManeuverResult]:
        """Seize a creature, leaving you both grappled."""
        return actions.grapple(self._game, facts, rt.Mode.PAID, self, target)

    @rt.command
    def let_go(self, *, facts: data.Facts = data.NO_FACTS) -> rt.ActionResult[None, None]:
        """Release the creature that you hold."""
        return actions.let_go(self._game, facts, rt.Mode.PAID, self)

    @rt.command
    def maintain_grapple(
        self,
        target: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[ManeuverOutcome, data.ManeuverResult]:
        """Keep your hold for another round, and move, hurt, pin or tie up your victim."""
        return actions.maintain_grapple(self._game, facts, rt.Mode.PAID, self, target)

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
    def overrun(
        self,
        target: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[ManeuverOutcome, data.ManeuverResult]:
        """Push through a creature's space as you move or charge, and perhaps knock it down."""
        return actions.overrun(self._game, facts, rt.Mode.PAID, self, target)

    @rt.command
    def pick_up(self, *, facts: data.Facts = data.NO_FACTS) -> rt.ActionResult[None, None]:
        """Take up the weapon that you dropped, or else the shield, or else another of your ready weapons."""
        return actions.pick_up(self._game, facts, rt.Mode.PAID, self)

    @rt.command
    def read_scroll(
        self,
        item: data.Item,
        target: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[None, None]:
        """Cast the spell written on a scroll, which is used up even if the casting is spoiled."""
        return actions.read_scroll(self._game, facts, rt.Mode.PAID, self, item, target)

    @rt.command
    def ready(self, waiting: rt.Plan, *, facts: data.Facts = data.NO_FACTS) -> rt.ActionResult[None, None]:
        """Name an action to take before your next turn, when something that you describe happens."""
        return actions.ready(self._game, facts, rt.Mode.PAID, self, waiting)

    @rt.command
    def ready_counterspell(
        self,
        power: data.Power,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[None, None]:
        """Hold a spell ready, to spend on cancelling the next enemy casting of the same one before your next turn."""
        return actions.ready_counterspell(self._game, facts, rt.Mode.PAID, self, power)

    @rt.command
    def reposition(
        self,
        target: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[ManeuverOutcome, data.ManeuverResult]:
        """Steer a creature to another spot near you."""
        return actions.reposition(self._game, facts, rt.Mode.PAID, self, target)

    @rt.command
    def run(
        self,
        route: Sequence[rt.Square] = rt.UNSET,
        feet: int = rt.UNSET,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[None, None]:
        """Cover a great distance by the direct way, with no thought for defense."""
        return actions.run(self._game, facts, rt.Mode.PAID, self, cast("tuple[rt.Square, ...]", route), feet)

    @rt.command
    def shake_off_trick(self, *, facts: data.Facts = data.NO_FACTS) -> rt.ActionResult[None, None]:
        """Rid yourself of what a dirty trick did."""
        return actions.shake_off_trick(self._game, facts, rt.Mode.PAID, self)

    @rt.command
    def sheathe_weapon(self, *, facts: data.Facts = data.NO_FACTS) -> rt.ActionResult[None, None]:
        """Put your weapon away."""
        return actions.sheathe_weapon(self._game, facts, rt.Mode.PAID, self)

    @rt.command
    def speak(self, *, facts: data.Facts = data.NO_FACTS) -> rt.ActionResult[None, None]:
        """Say a few words, on anyone's turn."""
        return actions.speak(self._game, facts, rt.Mode.PAID, self)

    @rt.command
    def stand_up(self, *, facts: data.Facts = data.NO_FACTS) -> rt.ActionResult[None, None]:
        """Get back on your feet."""
        return actions.stand_up(self._game, facts, rt.Mode.PAID, self)

    @rt.command
    def steal(
        self,
        target: Creature,
        item: data.Item,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[ManeuverOutcome, data.ManeuverResult]:
        """Snatch something that a creature is not holding, has not packed and does not wear closely."""
        return actions.steal(self._game, facts, rt.Mode.PAID, self, target, item)

    @rt.command
    def sunder(
        self,
        target: Creature,
        using: Sequence[data.AttackOption] = rt.UNSET,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[ManeuverOutcome, data.ManeuverResult]:
        """Strike a creature's gear in place of a melee attack."""
        return actions.sunder(
            self._game, facts, rt.Mode.PAID, self, target, cast("tuple[data.AttackOption, ...]", using)
        )

    @rt.command
    def take_readied_action(self, *, facts: data.Facts = data.NO_FACTS) -> rt.ActionResult[None, None]:
        """Take the action that you readied, and from now on go just ahead of whoever set it off."""
        return actions.take_readied_action(self._game, facts, rt.Mode.PAID, self)

    @rt.command
    def tie_up(self, target: Creature, *, facts: data.Facts = data.NO_FACTS) -> rt.ActionResult[None, None]:
        """Bind a creature that is pinned or helpless."""
        return actions.tie_up(self._game, facts, rt.Mode.PAID, self, target)

    @rt.command
    def total_defense(self, *, facts: data.Facts = data.NO_FACTS) -> rt.ActionResult[None, None]:
        """Do nothing but defend yourself until your next turn."""
        return actions.total_defense(self._game, facts, rt.Mode.PAID, self)

    @rt.command
    def trip(
        self,
        target: Creature,
        using: Sequence[data.AttackOption] = rt.UNSET,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[ManeuverOutcome, data.ManeuverResult]:
        """Knock a creature down in place of a melee attack."""
        return actions.trip(self._game, facts, rt.Mode.PAID, self, target, cast("tuple[data.AttackOption, ...]", using))

    @rt.command
    def use_magic_item(
        self,
        item: data.Item,
        target: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[None, None]:
        """Activate a wand or another device."""
        return actions.use_magic_item(self._game, facts, rt.Mode.PAID, self, item, target)

    @rt.command
    def use_power(
        self,
        power: data.Power,
        target: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[None, None]:
        """Cast a spell, perform a song or use a special ability."""
        return actions.use_power(self._game, facts, rt.Mode.PAID, self, power, target)

    @rt.command
    def withdraw(
        self,
        route: Sequence[rt.Square] = rt.UNSET,
        feet: int = rt.UNSET,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[None, None]:
        """Back away, without provoking as you leave your first square."""
        return actions.withdraw(self._game, facts, rt.Mode.PAID, self, cast("tuple[rt.Square, ...]", route), feet)

    @rt.command
    def work_door(self, *, facts: data.Facts = data.NO_FACTS) -> rt.ActionResult[None, None]:
        """Open or shut a door."""
        return actions.work_door(self._game, facts, rt.Mode.PAID, self)


class Scene(rt.Mutable):
    """What belongs to the game as a whole."""

    __slots__ = (
        "free_action_limit",
        "hazards",
        "trivial_step_limit",
    )
    free_action_limit: int | None
    """The free actions allowed in a turn, if the GM sets a limit."""
    trivial_step_limit: int | None
    """The non-actions allowed in a turn, if the GM sets a limit."""
    hazards: frozenset[rt.Square]
    """The squares that are dangerous to be in."""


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
    nonlethal_damage: int
    attack_options: Sequence[data.AttackOption]
    bab_shares: Sequence[int]
    racial_languages: AbstractSet[str]
    casting_class: CastingClass | None
    own_casting_ability: Statistic
    caster_level: int
    highest_spell_level: int
    base_mp: int
    bonus_mp: Mapping[int, int]
    con_hp_counted: int
    hit_die_faces: Sequence[int]
    concealment: Concealment
    cornered: bool
    extra_swift_actions: int
    free_actions_taken: int
    trivial_steps_taken: int
    feet_moved: int
    improved_maneuvers: AbstractSet[Action]
    items: Sequence[data.Item]
    kinds: AbstractSet[CreatureKind]
    critical_protection: int | None
    precision_protection: int | None
    legs: int
    flying: bool
    lacks: AbstractSet[Statistic]
    ability_damage: Mapping[Statistic, int]
    ability_drain: Mapping[Statistic, int]
    other_weapons_dropped: Sequence[data.WeaponOnTheGround]
    pounds_carried: int
    powers: Sequence[data.Power]
    spell_resistance: int | None
    precision: Sequence[data.PrecisionDamage]
    reductions: Sequence[data.DamageReduction]
    skills: Mapping[Skill, int]
    stowed_weapon: data.Weapon | None
    dropped_weapon: data.Weapon | None
    dropped_shield: data.Shield | None
    dropped_at: Mapping[GearSlot, rt.Square]
    weapons_dropped_earlier: Sequence[data.WeaponOnTheGround]
    temporary_hp: int
    time_recovering: int
    trained_unarmed: bool
    features: AbstractSet[Feature]


class Catalog:
    """Adds the catalog's creatures to a game, each under a label and with any fields changed."""

    def __init__(self, game: Game) -> None:
        self._game = game

    def axe_captain(self, label__: str = "axe_captain", /, **fields__: Unpack[CreatureFields]) -> Creature:
        """A veteran who carves through a crowd."""
        return self._game._host_create(label__, creatures.axe_captain, fields__)

    def bruiser(self, label__: str = "bruiser", /, **fields__: Unpack[CreatureFields]) -> Creature:
        """An untrained brawler who can take a great deal of punishment."""
        return self._game._host_create(label__, creatures.bruiser, fields__)

    def cave_slime(self, label__: str = "cave_slime", /, **fields__: Unpack[CreatureFields]) -> Creature:
        """A mindless mass that only an edge can easily part."""
        return self._game._host_create(label__, creatures.cave_slime, fields__)

    def cutpurse(self, label__: str = "cutpurse", /, **fields__: Unpack[CreatureFields]) -> Creature:
        """A thief who waits for an opening."""
        return self._game._host_create(label__, creatures.cutpurse, fields__)

    def hedge_mage(self, label__: str = "hedge_mage", /, **fields__: Unpack[CreatureFields]) -> Creature:
        """A self-taught black mage."""
        return self._game._host_create(label__, creatures.hedge_mage, fields__)

    def recruit(self, label__: str = "recruit", /, **fields__: Unpack[CreatureFields]) -> Creature:
        """An average person with a sword and no armor."""
        return self._game._host_create(label__, creatures.recruit, fields__)

    def ridge_wolf(self, label__: str = "ridge_wolf", /, **fields__: Unpack[CreatureFields]) -> Creature:
        """A lean hunter of the high passes."""
        return self._game._host_create(label__, creatures.ridge_wolf, fields__)

    def sword_saint(self, label__: str = "sword_saint", /, **fields__: Unpack[CreatureFields]) -> Creature:
        """A duelist whose will does the cutting."""
        return self._game._host_create(label__, creatures.sword_saint, fields__)

    def temple_healer(self, label__: str = "temple_healer", /, **fields__: Unpack[CreatureFields]) -> Creature:
        """A white mage who can raise the fallen."""
        return self._game._host_create(label__, creatures.temple_healer, fields__)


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
    def as_handled(
        self,
        arm: data.Weapon,
        ways: AbstractSet[Handling],
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> data.Weapon:
        """How you hold a weapon changes what it does for that attack."""
        return formulas.as_handled(self._game, facts, arm, cast("frozenset[Handling]", ways))

    @rt.formula
    def at_least_one(self, part: data.DamagePart, *, facts: data.Facts = data.NO_FACTS) -> data.DamagePart:
        """Penalties never bring a damage roll to nothing."""
        return formulas.at_least_one(self._game, facts, part)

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

    @rt.command
    def attack_or_maneuver(self, blow: data.Blow, *, facts: data.Facts = data.NO_FACTS) -> int:
        """Makes one attack or a maneuver in its place, and gives the damage dealt."""
        return procedures.attack_or_maneuver(self._game, facts, blow)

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
        """Makes each of your attacks, best first, with a fresh choice of target and the chance of a step between them."""
        procedures.attack_series(self._game, facts, attacker, first_target, arm)

    @rt.command
    def attempt_maneuver(
        self,
        attacker: Creature,
        defender: Creature,
        adjustment: int = 0,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> data.ManeuverResult:
        """Without the Improved feat a maneuver provokes from its target, and the damage comes off the roll."""
        return procedures.attempt_maneuver(self._game, facts, attacker, defender, adjustment)

    @rt.command
    def bind(self, binder: Creature, victim: Creature, *, facts: data.Facts = data.NO_FACTS) -> None:
        """Your rope holds better the better you grapple."""
        procedures.bind(self._game, facts, binder, victim)

    @rt.formula
    def blocks_passage(self, occupant: Creature, mover: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """You can pass through the space of an ally, or of an enemy who is down."""
        return formulas.blocks_passage(self._game, facts, occupant, mover)

    @rt.formula
    def blow_traits(self, blow: data.Blow, *, facts: data.Facts = data.NO_FACTS) -> frozenset[Trait]:
        """An attack has the traits of its weapon as well as its own."""
        return formulas.blow_traits(self._game, facts, blow)

    @rt.formula
    def breaks_out(
        self,
        escaper: Creature,
        dc: int,
        adjustment: int = 0,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """An escape uses a maneuver check or Escape Artist, as you choose."""
        return formulas.breaks_out(self._game, facts, escaper, dc, adjustment)

    @rt.formula
    def bypasses(
        self,
        part: data.DamagePart,
        reduction: data.DamageReduction,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """Damage of a listed type or quality ignores the reduction."""
        return formulas.bypasses(self._game, facts, part, reduction)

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
    def can_be_precise(self, blow: data.Blow, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Precision damage needs a damaging attack roll, made from close by at a target that can be seen."""
        return formulas.can_be_precise(self._game, facts, blow)

    @rt.formula
    def can_be_tripped(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """There is no tripping an ooze, a creature in flight or one with no legs."""
        return formulas.can_be_tripped(self._game, facts, creature)

    @rt.formula
    def can_flee(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """You can flee while you can move and have somewhere to go."""
        return formulas.can_flee(self._game, facts, creature)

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
    def can_go_on(self, creature: Creature, is_move: bool = False, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """The helpless, pinned and rigid can make no bodily effort, and the nauseated only a move action."""
        return formulas.can_go_on(self._game, facts, creature, is_move)

    @rt.formula
    def can_handle(
        self,
        wielder: Creature,
        arm: data.Weapon,
        ways: AbstractSet[Handling],
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """A weapon can be handled only in the ways that suit it, and with the hands that you have free."""
        return formulas.can_handle(self._game, facts, wielder, arm, cast("frozenset[Handling]", ways))

    @rt.formula
    def can_keep_moving(self, mover: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """A movement ends early for a creature that can no longer go on."""
        return formulas.can_keep_moving(self._game, facts, mover)

    @rt.formula
    def can_maneuver_with(
        self,
        wielder: Creature,
        arm: data.Weapon,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """A maneuver is made with a melee weapon that you could attack with, however you handle it."""
        return formulas.can_maneuver_with(self._game, facts, wielder, arm)

    @rt.formula
    def can_spring(self, waiting: rt.Plan, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """A readied action must still be possible, and take no more than a standard action."""
        return formulas.can_spring(self._game, facts, waiting)

    @rt.formula
    def can_threaten(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """To threaten anything you must be able to act and have a melee weapon."""
        return formulas.can_threaten(self._game, facts, creature)

    @rt.formula
    def can_wield(self, wielder: Creature, arm: data.Weapon, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """A weapon for both hands cannot be used while you hold a shield or are grappled."""
        return formulas.can_wield(self._game, facts, wielder, arm)

    @rt.formula
    def caster_level_of(self, user: Creature, power: data.Power, *, facts: data.Facts = data.NO_FACTS) -> int:
        """An ability from a class that copies no spell is used at the level that granted it."""
        return formulas.caster_level_of(self._game, facts, user, power)

    @rt.formula
    def casting_ability(self, caster: Creature, *, facts: data.Facts = data.NO_FACTS) -> Statistic:
        """Each class casts with one mental ability."""
        return formulas.casting_ability(self._game, facts, caster)

    @rt.formula
    def chance_comes_up(self, percent: int, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Something with a percentage chance happens on a low percentile roll."""
        return formulas.chance_comes_up(self._game, facts, percent)

    @rt.formula
    def chance_to_ignore_criticals(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> int:
        """A creature's own entry, or else its best protected type, says how often it ignores a critical hit."""
        return formulas.chance_to_ignore_criticals(self._game, facts, creature)

    @rt.formula
    def chance_to_ignore_precision(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> int:
        """A creature's own entry, or else its best protected type, says how often it ignores precision damage."""
        return formulas.chance_to_ignore_precision(self._game, facts, creature)

    @rt.formula
    def charge_route(
        self,
        mover: Creature,
        quarry: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> tuple[rt.Square, ...]:
        """A charge heads for its target and stops as soon as that is in reach."""
        return formulas.charge_route(self._game, facts, mover, quarry)

    @rt.command
    def check_abilities(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> None:
        """With no Constitution left you die, with no Dexterity you cannot move, and without any other you pass out."""
        procedures.check_abilities(self._game, facts, creature)

    @rt.command
    def check_health(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> None:
        """Brings a creature's conditions into line with its hit points."""
        procedures.check_health(self._game, facts, creature)

    @rt.formula
    def combined_multiplier(self, multipliers: Sequence[int], *, facts: data.Facts = data.NO_FACTS) -> int:
        """Multipliers on one game value are added together, each after the first counting one less."""
        return formulas.combined_multiplier(self._game, facts, cast("tuple[int, ...]", multipliers))

    @rt.formula
    def concealment_from(
        self,
        defender: Creature,
        attacker: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> Concealment:
        """Everything has total concealment from an attacker who cannot see."""
        return formulas.concealment_from(self._game, facts, defender, attacker)

    @rt.formula
    def concentrates(
        self,
        user: Creature,
        power: data.Power,
        dc: int,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """Keeping a spell takes a check that is harder for a higher spell level, and the die alone never settles it."""
        return formulas.concentrates(self._game, facts, user, power, dc)

    @rt.formula
    def confirms_critical(self, blow: data.Blow, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Roll the same attack again, and the hit is critical if that would land too."""
        return formulas.confirms_critical(self._game, facts, blow)

    @rt.formula
    def critical_multiplier(
        self,
        blow: data.Blow,
        outcome: AttackOutcome,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> int:
        """A critical hit repeats the weapon's dice and the fixed bonuses."""
        return formulas.critical_multiplier(self._game, facts, blow, outcome)

    @rt.command
    def damage_item(
        self,
        owner: Creature,
        slot: GearSlot,
        amount: int,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> int:
        """An item takes only the damage that exceeds its hardness."""
        return procedures.damage_item(self._game, facts, owner, slot, amount)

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

    @rt.command
    def deal_weapon_damage(
        self,
        user: Creature,
        power: data.Power,
        subject: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """An ability deals weapon damage through a melee attack, a ranged attack or no roll at all."""
        procedures.deal_weapon_damage(self._game, facts, user, power, subject)

    @rt.formula
    def deals_damage(self, blow: data.Blow, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Some attacks only deliver an effect, and have no damage for anything to add to."""
        return formulas.deals_damage(self._game, facts, blow)

    @rt.formula
    def degrees(self, margin: int, *, facts: data.Facts = data.NO_FACTS) -> int:
        """A maneuver does more the further its total passes the defense."""
        return formulas.degrees(self._game, facts, margin)

    @rt.formula
    def dex_to_ac(self, wearer: Creature, modifier: int, *, facts: data.Facts = data.NO_FACTS) -> int:
        """Armor can limit how much Dexterity adds to AC."""
        return formulas.dex_to_ac(self._game, facts, wearer, modifier)

    @rt.formula
    def dex_under_load(self, carrier: Creature, modifier: int, *, facts: data.Facts = data.NO_FACTS) -> int:
        """A load limits how much Dexterity adds to AC, as armor does."""
        return formulas.dex_under_load(self._game, facts, carrier, modifier)

    @rt.formula
    def dice_multiplier(
        self,
        blow: data.Blow,
        outcome: AttackOutcome,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> int:
        """A multiple of weapon damage repeats the weapon's dice alone, on top of whatever multiplies the whole."""
        return formulas.dice_multiplier(self._game, facts, blow, outcome)

    @rt.command
    def die(self, victim: Creature, *, facts: data.Facts = data.NO_FACTS) -> None:
        """Ends a creature's life."""
        procedures.die(self._game, facts, victim)

    @rt.command
    def dispel(self, subject: Creature, *, facts: data.Facts = data.NO_FACTS) -> None:
        """Dispelling ends spells and spell-like abilities, and leaves other powers alone."""
        procedures.dispel(self._game, facts, subject)

    @rt.formula
    def distance_between(self, creature: Creature, other: Creature, *, facts: data.Facts = data.NO_FACTS) -> int:
        """Distance runs between the nearest squares of two creatures, or is stated."""
        return formulas.distance_between(self._game, facts, creature, other)

    @rt.command
    def drop_everything(self, owner: Creature, *, facts: data.Facts = data.NO_FACTS) -> None:
        """All that you hold falls to the ground."""
        procedures.drop_everything(self._game, facts, owner)

    @rt.formula
    def durability_of(
        self,
        owner: Creature,
        slot: GearSlot,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> data.Durability | None:
        """The durability of a piece of gear, if the creature has one."""
        return formulas.durability_of(self._game, facts, owner, slot)

    @rt.formula
    def ending_of(self, boost: data.Boost, *, facts: data.Facts = data.NO_FACTS) -> rt.Moment:
        """In a fight, a short boost ends just before the place in the order where it began."""
        return formulas.ending_of(self._game, facts, boost)

    @rt.formula
    def enemies_in_reach(
        self,
        attacker: Creature,
        arm: data.Weapon = rt.UNSET,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> tuple[Creature, ...]:
        """The standing enemies that a creature could attack with a weapon."""
        return formulas.enemies_in_reach(self._game, facts, attacker, arm)

    @rt.formula
    def enhancement_of(self, arm: data.Weapon, *, facts: data.Facts = data.NO_FACTS) -> int:
        """A weapon uses the better of its own enhancement and its ammunition's, and more against its bane."""
        return formulas.enhancement_of(self._game, facts, arm)

    @rt.formula
    def extra_dice(self, blow: data.Blow, *, facts: data.Facts = data.NO_FACTS) -> tuple[data.ExtraDamage, ...]:
        """The dice that are rolled once, after the weapon's own."""
        return formulas.extra_dice(self._game, facts, blow)

    @rt.formula
    def extra_types(
        self,
        arm: data.Weapon,
        extra: data.ExtraDamage,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> frozenset[DamageType]:
        """Physical dice that ride on a physical weapon count as the weapon's, and meet damage reduction with it."""
        return formulas.extra_types(self._game, facts, arm, extra)

    @rt.formula
    def feet_between(self, start: rt.Square, end: rt.Square, *, facts: data.Facts = data.NO_FACTS) -> int:
        """The length of the shortest way from one square to another."""
        return formulas.feet_between(self._game, facts, start, end)

    @rt.formula
    def feet_for_steps(self, steps: int, diagonals: int, *, facts: data.Facts = data.NO_FACTS) -> int:
        """Every second diagonal step counts double."""
        return formulas.feet_for_steps(self._game, facts, steps, diagonals)

    @rt.formula
    def feint_dc(self, defender: Creature, *, facts: data.Facts = data.NO_FACTS) -> int:
        """A feint is resisted by fighting sense, or by trained Sense Motive where that is better."""
        return formulas.feint_dc(self._game, facts, defender)

    @rt.formula
    def feint_penalty(self, defender: Creature, *, facts: data.Facts = data.NO_FACTS) -> int:
        """Creatures unlike people are harder to fool, and animal minds harder still."""
        return formulas.feint_penalty(self._game, facts, defender)

    @rt.formula
    def flanks(self, attacker: Creature, defender: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Two allies flank an enemy that they both threaten from opposite sides."""
        return formulas.flanks(self._game, facts, attacker, defender)

    @rt.formula
    def flat_damage(self, blow: data.Blow, outcome: AttackOutcome, *, facts: data.Facts = data.NO_FACTS) -> int:
        """The fixed amount that a hit adds to its dice, multiplied along with the whole."""
        return formulas.flat_damage(self._game, facts, blow, outcome)

    @rt.command
    def follow_constitution(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> None:
        """Current hit points rise and fall along with the maximum when Constitution changes."""
        procedures.follow_constitution(self._game, facts, creature)

    @rt.command
    def follow_modifiers(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> None:
        """When an outside bonus comes or goes, your scores have their effect and your hit points keep to the maximum."""
        procedures.follow_modifiers(self._game, facts, creature)

    @rt.formula
    def forms_open_to(self, blow: data.Blow, *, facts: data.Facts = data.NO_FACTS) -> tuple[AttackForm, ...]:
        """Some maneuvers can replace any melee attack, and others only the attack of a charge."""
        return formulas.forms_open_to(self._game, facts, blow)

    @rt.formula
    def gear_of(self, owner: Creature, *, facts: data.Facts = data.NO_FACTS) -> tuple[GearSlot, ...]:
        """The pieces of gear that a creature holds or wears."""
        return formulas.gear_of(self._game, facts, owner)

    @rt.command
    def give_up_item(self, owner: Creature, item: data.Item, *, facts: data.Facts = data.NO_FACTS) -> None:
        """One item leaves a creature's belongings."""
        procedures.give_up_item(self._game, facts, owner, item)

    @rt.command
    def grant_boost(
        self,
        user: Creature,
        power: data.Power,
        subject: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """A power's bonus or penalty stays until its time is up or the power is ended."""
        procedures.grant_boost(self._game, facts, user, power, subject)

    @rt.formula
    def grappling_with(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> tuple[Creature, ...]:
        """Whoever holds a creature, or is held by it."""
        return formulas.grappling_with(self._game, facts, creature)

    @rt.formula
    def grip_penalty(self, grappler: Creature, *, facts: data.Facts = data.NO_FACTS) -> int:
        """A humanoid grapples poorly with anything in its hands."""
        return formulas.grip_penalty(self._game, facts, grappler)

    @rt.formula
    def handling_combinations(self, *, facts: data.Facts = data.NO_FACTS) -> tuple[frozenset[Handling], ...]:
        """Any grip can go with either head, and with striking to wound or not."""
        return formulas.handling_combinations(self._game, facts)

    @rt.command
    def harm_ability(
        self,
        victim: Creature,
        score: Statistic,
        amount: int,
        drains: bool = False,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """Drain lowers a score itself, while damage is counted against it."""
        procedures.harm_ability(self._game, facts, victim, score, amount, drains)

    @rt.formula
    def has_dropped(self, owner: Creature, arm: data.Weapon, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Another ready weapon that is knocked from your hand makes no more attacks."""
        return formulas.has_dropped(self._game, facts, owner, arm)

    @rt.formula
    def has_free_hand(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """A hand is free unless a weapon or shield takes it up."""
        return formulas.has_free_hand(self._game, facts, creature)

    @rt.formula
    def has_opening(self, blow: data.Blow, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """A sneak attack needs a target that is flanked or cannot react."""
        return formulas.has_opening(self._game, facts, blow)

    @rt.formula
    def has_room(self, mover: Creature, corner: rt.Square, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """You can stop only where nobody is standing, unless one of you is too small to fill a square."""
        return formulas.has_room(self._game, facts, mover, corner)

    @rt.formula
    def has_score(self, creature: Creature, score: Statistic, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Undead and constructs have no Constitution, and others may lack any score but Wisdom or Charisma."""
        return formulas.has_score(self._game, facts, creature, score)

    @rt.formula
    def has_weapon_ready(self, wielder: Creature, arm: data.Weapon, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """You can attack with what you wield, with your other ready weapons or with your bare hands."""
        return formulas.has_weapon_ready(self._game, facts, wielder, arm)

    @rt.command
    def haul(self, holder: Creature, victim: Creature, *, facts: data.Facts = data.NO_FACTS) -> None:
        """You both move a short way, and a victim put in danger gets a free and easier try at escaping."""
        procedures.haul(self._game, facts, holder, victim)

    @rt.command
    def heal(self, patient: Creature, amount: int, *, facts: data.Facts = data.NO_FACTS) -> None:
        """Restores hit points, up to the maximum."""
        procedures.heal(self._game, facts, patient, amount)

    @rt.formula
    def heals_naturally(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Rest does nothing for the dead, for constructs or for mindless undead."""
        return formulas.heals_naturally(self._game, facts, creature)

    @rt.formula
    def held_gear(self, owner: Creature, *, facts: data.Facts = data.NO_FACTS) -> tuple[GearSlot, ...]:
        """The pieces of gear that a creature has in its hands."""
        return formulas.held_gear(self._game, facts, owner)

    @rt.formula
    def hit_die_worth(self, creature: Creature, face: int, *, facts: data.Facts = data.NO_FACTS) -> int:
        """Each Hit Die adds your Constitution modifier, and is always worth something."""
        return formulas.hit_die_worth(self._game, facts, creature, face)

    @rt.command
    def hit_without_roll(self, blow: data.Blow, *, facts: data.Facts = data.NO_FACTS) -> int:
        """Without an attack roll a weapon deals its dice and general flat bonuses, and nothing else that is rolled."""
        return procedures.hit_without_roll(self._game, facts, blow)

    @rt.formula
    def hp_change_at(self, creature: Creature, modifier: int, *, facts: data.Facts = data.NO_FACTS) -> int:
        """Each Hit Die follows the Constitution modifier, but stays worth something."""
        return formulas.hp_change_at(self._game, facts, creature, modifier)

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
    def ignores_hardness(self, arm: data.Weapon, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Real adamantine cuts through hardness, which no enhancement does."""
        return formulas.ignores_hardness(self._game, facts, arm)

    @rt.formula
    def immune_to_criticals(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Says whether critical hits on a creature are only ordinary hits."""
        return formulas.immune_to_criticals(self._game, facts, creature)

    @rt.formula
    def in_force(
        self,
        bearer: Creature,
        limit: Trait | None = None,
        *,
        from_magic: bool,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """An outside bonus may be limited to some attacks, and a magical one lapses where magic is suppressed."""
        return formulas.in_force(self._game, facts, bearer, limit, from_magic)

    @rt.formula
    def in_range(
        self,
        attacker: Creature,
        defender: Creature,
        arm: data.Weapon,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """A projectile carries more increments than a thrown weapon does."""
        return formulas.in_range(self._game, facts, attacker, defender, arm)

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
    def is_able_to_cast(self, caster: Creature, level: int, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """A spell or song asks for a casting ability that rises with its level."""
        return formulas.is_able_to_cast(self._game, facts, caster, level)

    @rt.formula
    def is_bane(self, arm: data.Weapon, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """A bane weapon is stronger against one kind of creature."""
        return formulas.is_bane(self._game, facts, arm)

    @rt.formula
    def is_bare_handed(self, attacker: Creature, arm: data.Weapon, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Fists without training threaten nobody, and attacking with them provokes."""
        return formulas.is_bare_handed(self._game, facts, attacker, arm)

    @rt.formula
    def is_botched(self, margin: int, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """A trip or disarm that falls far short rebounds on you."""
        return formulas.is_botched(self._game, facts, margin)

    @rt.formula
    def is_broken(self, state: data.Durability | None = None, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """A badly damaged weapon hits less often, less hard and less critically, and damaged armor protects less."""
        return formulas.is_broken(self._game, facts, state)

    @rt.formula
    def is_cast(self, power: data.Power, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Only true spells and songs cost MP, need components and can counter or be countered."""
        return formulas.is_cast(self._game, facts, power)

    @rt.formula
    def is_down(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """A creature whose hit points are negative is out of the fight."""
        return formulas.is_down(self._game, facts, creature)

    @rt.formula
    def is_enemy(self, creature: Creature, other: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Creatures on different sides are enemies."""
        return formulas.is_enemy(self._game, facts, creature, other)

    @rt.formula
    def is_in_a_long_casting(self, user: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """A power that takes a round leaves you no attention for threatening anyone."""
        return formulas.is_in_a_long_casting(self._game, facts, user)

    @rt.formula
    def is_knocked_out(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """You pass out when your nonlethal damage is more than the hit points that you have left."""
        return formulas.is_knocked_out(self._game, facts, creature)

    @rt.formula
    def is_legal_purchase(self, scores: Sequence[int], *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Bought scores must all be on the table and within the budget."""
        return formulas.is_legal_purchase(self._game, facts, cast("tuple[int, ...]", scores))

    @rt.formula
    def is_magical(self, power: data.Power, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Every power but an extraordinary one is magic."""
        return formulas.is_magical(self._game, facts, power)

    @rt.formula
    def is_near_dropped(self, owner: Creature, slot: GearSlot, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """On a grid, you must be in or beside the square where a thing fell to pick it up."""
        return formulas.is_near_dropped(self._game, facts, owner, slot)

    @rt.formula
    def is_own_turn(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """In a fight you spend your actions on your own turn only."""
        return formulas.is_own_turn(self._game, facts, creature)

    @rt.formula
    def is_strenuous(self, marks: AbstractSet[Trait], *, facts: data.Facts = data.NO_FACTS) -> bool:
        """An action is a real effort when it takes your standard action."""
        return formulas.is_strenuous(self._game, facts, cast("frozenset[Trait]", marks))

    @rt.formula
    def is_tested_by_attacks(self, power: data.Power, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """A spell that takes a round is put at risk by any attack, and a quicker one only by damage."""
        return formulas.is_tested_by_attacks(self._game, facts, power)

    @rt.formula
    def is_threat(self, blow: data.Blow, natural: int, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """A hit threatens to be critical when the die is in the weapon's range."""
        return formulas.is_threat(self._game, facts, blow, natural)

    @rt.formula
    def is_used_up(self, creature: Creature, score: Statistic, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """A score is gone when drain empties it or damage matches it, but passing penalties never go that far."""
        return formulas.is_used_up(self._game, facts, creature, score)

    @rt.formula
    def items_to_hand(
        self,
        owner: Creature,
        kind: ItemKind,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> tuple[data.Item, ...]:
        """An item can be used unless it is packed away."""
        return formulas.items_to_hand(self._game, facts, owner, kind)

    @rt.formula
    def iterative_penalty(self, number: int, *, facts: data.Facts = data.NO_FACTS) -> int:
        """Each attack of a series is less accurate than the one before."""
        return formulas.iterative_penalty(self._game, facts, number)

    @rt.formula
    def joined_by_type(
        self,
        parts: Sequence[data.DamagePart],
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> tuple[data.DamagePart, ...]:
        """Everything of one type in a hit makes a single total."""
        return formulas.joined_by_type(self._game, facts, cast("tuple[data.DamagePart, ...]", parts))

    @rt.formula
    def keeps_standard_action(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """If you become staggered after taking your move action, that was your one action for the turn."""
        return formulas.keeps_standard_action(self._game, facts, creature)

    @rt.command
    def land_hit(self, blow: data.Blow, outcome: AttackOutcome, *, facts: data.Facts = data.NO_FACTS) -> int:
        """A hit deals its damage and then its other effects, but those that need a wound fail if the blow is absorbed."""
        return procedures.land_hit(self._game, facts, blow, outcome)

    @rt.command
    def leave_square(self, mover: Creature, *, facts: data.Facts = data.NO_FACTS) -> None:
        """Leaving a threatened square provokes, once for each enemy in a movement."""
        procedures.leave_square(self._game, facts, mover)

    @rt.command
    def let_fall(self, owner: Creature, slot: GearSlot, *, facts: data.Facts = data.NO_FACTS) -> None:
        """Something held falls to the ground."""
        procedures.let_fall(self._game, facts, owner, slot)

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

    @rt.formula
    def load_for(self, score: int, *, facts: data.Facts = data.NO_FACTS) -> int:
        """The top load of a Medium biped follows from Strength."""
        return formulas.load_for(self._game, facts, score)

    @rt.formula
    def load_of(self, carrier: Creature, *, facts: data.Facts = data.NO_FACTS) -> LoadLevel:
        """More than a light load slows you and hampers your Dexterity, and more than a heavy one pins you in place."""
        return formulas.load_of(self._game, facts, carrier)

    @rt.command
    def loose_missiles(
        self,
        user: Creature,
        power: data.Power,
        subject: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """A power attacks with its missile, which is made of magic if the power works like a spell."""
        procedures.loose_missiles(self._game, facts, user, power, subject)

    @rt.command
    def lose_hp(self, victim: Creature, amount: int, *, facts: data.Facts = data.NO_FACTS) -> None:
        """Lowers hit points, with no regard to defenses."""
        procedures.lose_hp(self._game, facts, victim, amount)

    @rt.formula
    def loses_dex(self, defender: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Says whether a defender is unable to react to the attack in progress."""
        return formulas.loses_dex(self._game, facts, defender)

    @rt.formula
    def lost_to_concealment(
        self,
        attacker: Creature,
        defender: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """A hit on a concealed creature may turn out to have missed."""
        return formulas.lost_to_concealment(self._game, facts, attacker, defender)

    @rt.command
    def make_power_attacks(
        self,
        power: data.Power,
        blow: data.Blow,
        rolled: bool,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """Attacks that come in turn each get bonus damage, but of those that come at once only one does."""
        procedures.make_power_attacks(self._game, facts, power, blow, rolled)

    @rt.formula
    def maneuver_roll(
        self,
        attacker: Creature,
        defender: Creature,
        adjustment: int = 0,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> data.ManeuverResult:
        """Roll as for an attack, with CMB against CMD, though there is no failing against the helpless."""
        return formulas.maneuver_roll(self._game, facts, attacker, defender, adjustment)

    @rt.command
    def mark_dropped(
        self,
        owner: Creature,
        slot: GearSlot,
        spot: rt.Square | None = None,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """Records the square that a dropped thing lies in, if any."""
        procedures.mark_dropped(self._game, facts, owner, slot, spot)

    @rt.formula
    def melee_weapon_of(self, attacker: Creature, *, facts: data.Facts = data.NO_FACTS) -> data.Weapon:
        """Without a melee weapon that you are free to swing, you use your hands."""
        return formulas.melee_weapon_of(self._game, facts, attacker)

    @rt.formula
    def melee_weapons_of(
        self,
        wielder: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> tuple[data.Weapon, ...]:
        """You threaten with every melee weapon that you are free to use, and with your bare hands if trained."""
        return formulas.melee_weapons_of(self._game, facts, wielder)

    @rt.formula
    def miscasts(self, user: Creature, power: data.Power, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Being held or entangled calls for concentration, deafness spoils words and armor spoils gestures."""
        return formulas.miscasts(self._game, facts, user, power)

    @rt.formula
    def modifier_from(self, creature: Creature, score: Statistic, *, facts: data.Facts = data.NO_FACTS) -> int:
        """Ability damage wears a modifier down as far as that of no points, and a missing score gives none."""
        return formulas.modifier_from(self._game, facts, creature, score)

    @rt.command
    def move_together(
        self,
        leader: Creature,
        follower: Creature,
        route: Sequence[rt.Square],
        feet: int,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> int:
        """Two creatures move in step until something is in the way, which gives the feet covered."""
        return procedures.move_together(self._game, facts, leader, follower, cast("tuple[rt.Square, ...]", route), feet)

    @rt.formula
    def movement_left(self, mover: Creature, *, facts: data.Facts = data.NO_FACTS) -> int:
        """What remains of a move or charge that you have begun, or a whole move if you still have the action."""
        return formulas.movement_left(self._game, facts, mover)

    @rt.formula
    def naturals_decide(self, kind: RollKind, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Says on which rolls the die's lowest and highest faces settle the matter alone."""
        return formulas.naturals_decide(self._game, facts, kind)

    @rt.formula
    def needs_component(self, power: data.Power, part: Component, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """A spell-like ability drops the components of the spell that it copies."""
        return formulas.needs_component(self._game, facts, power, part)

    @rt.formula
    def not_too_big(self, attacker: Creature, defender: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """You cannot shift or topple a creature that is much bigger than you."""
        return formulas.not_too_big(self._game, facts, attacker, defender)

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

    @rt.command
    def offer_step(self, mover: Creature, *, facts: data.Facts = data.NO_FACTS) -> None:
        """A 5-foot step can come in the middle of an action."""
        procedures.offer_step(self._game, facts, mover)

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

    @rt.formula
    def open_to_coup(self, victim: Creature, attacker: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Only a helpless creature that can suffer critical hits can be finished off."""
        return formulas.open_to_coup(self._game, facts, victim, attacker)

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
    def option_applies(self, option: data.AttackOption, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """An option passes over attacks that it does not suit, and bonus damage goes on one simultaneous attack only."""
        return formulas.option_applies(self._game, facts, option)

    @rt.formula
    def options_fit(
        self,
        attacker: Creature,
        chosen: Sequence[data.AttackOption],
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """Options for the attack action and those for a full attack go with that action only, as many as you like."""
        return formulas.options_fit(self._game, facts, attacker, cast("tuple[data.AttackOption, ...]", chosen))

    @rt.formula
    def options_in_use(
        self,
        attacker: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> tuple[data.AttackOption, ...]:
        """The options that change the attack in progress."""
        return formulas.options_in_use(self._game, facts, attacker)

    @rt.formula
    def other_weapon_nearby(
        self,
        owner: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> data.WeaponOnTheGround | None:
        """On a grid, another ready weapon is picked up from your own square or one beside it."""
        return formulas.other_weapon_nearby(self._game, facts, owner)

    @rt.formula
    def overrun_length(self, mover: Creature, other: Creature, *, facts: data.Facts = data.NO_FACTS) -> int:
        """An overrun crosses the whole of its target's space and comes out on the far side."""
        return formulas.overrun_length(self._game, facts, mover, other)

    @rt.command
    def pass_through(self, mover: Creature, other: Creature, *, facts: data.Facts = data.NO_FACTS) -> None:
        """You cross a creature's space, which ends your move."""
        procedures.pass_through(self._game, facts, mover, other)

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

    @rt.formula
    def passes_skill_check(
        self,
        creature: Creature,
        used: Skill,
        dc: int,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """Roll a d20 and add your skill bonus, aiming to reach the number that the GM names."""
        return formulas.passes_skill_check(self._game, facts, creature, used, dc)

    @rt.formula
    def percentile_roll(self, *, facts: data.Facts = data.NO_FACTS) -> int:
        """One ten-sided die gives the tens and another the units, and two zeros make the highest result."""
        return formulas.percentile_roll(self._game, facts)

    @rt.formula
    def power_provokes(self, power: data.Power, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """A power provokes if its entry says so, or if it works like a spell and is not quick."""
        return formulas.power_provokes(self._game, facts, power)

    @rt.formula
    def power_reaches(
        self,
        user: Creature,
        power: data.Power,
        subject: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """A power needs its target within range, or within reach if it strikes in melee."""
        return formulas.power_reaches(self._game, facts, user, power, subject)

    @rt.formula
    def power_traits(self, power: data.Power, *, facts: data.Facts = data.NO_FACTS) -> frozenset[Trait]:
        """A power's type, time and components decide which other rules take notice of it."""
        return formulas.power_traits(self._game, facts, power)

    @rt.formula
    def precision_parts(
        self,
        blow: data.Blow,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> tuple[data.DamagePart, ...]:
        """Precision damage has the type of its attack, and is never multiplied."""
        return formulas.precision_parts(self._game, facts, blow)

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
    def qualities_for(self, enhancement: int, *, facts: data.Facts = data.NO_FACTS) -> frozenset[Quality]:
        """A strong enough enhancement counts as materials and alignments, but never as a damage type."""
        return formulas.qualities_for(self._game, facts, enhancement)

    @rt.formula
    def qualities_of(self, arm: data.Weapon, *, facts: data.Facts = data.NO_FACTS) -> frozenset[Quality]:
        """A weapon has its own qualities and those of its enhancement, but a launcher lends only magic and alignment."""
        return formulas.qualities_of(self._game, facts, arm)

    @rt.formula
    def range_penalty(self, arm: data.Weapon, feet: int, *, facts: data.Facts = data.NO_FACTS) -> int:
        """A shot grows less accurate with each range increment after the first, whole or not."""
        return formulas.range_penalty(self._game, facts, arm, feet)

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
    def recover_weapon(self, owner: Creature, *, facts: data.Facts = data.NO_FACTS) -> None:
        """You take up the weapon that you dropped last."""
        procedures.recover_weapon(self._game, facts, owner)

    @rt.formula
    def reduction_against(
        self,
        victim: Creature,
        part: data.DamagePart,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> int:
        """Only physical damage is reduced, and only by the best reduction that it fails to bypass."""
        return formulas.reduction_against(self._game, facts, victim, part)

    @rt.formula
    def resists(
        self,
        subject: Creature,
        user: Creature,
        power: data.Power,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """A caster level check must reach a creature's spell resistance."""
        return formulas.resists(self._game, facts, subject, user, power)

    @rt.command
    def resolve_attack(self, blow: data.Blow, *, facts: data.Facts = data.NO_FACTS) -> data.AttackResult:
        """Roll to hit, and deal damage if the attack lands."""
        return procedures.resolve_attack(self._game, facts, blow)

    @rt.command
    def rest(
        self,
        sleepers: Sequence[Creature],
        in_bed_all_day: bool = False,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """A night's sleep restores hit points by level and eases ability damage, and a day in bed does more."""
        procedures.rest(self._game, facts, cast("tuple[Creature, ...]", sleepers), in_bed_all_day)

    @rt.command
    def restore_ability(
        self,
        patient: Creature,
        score: Statistic,
        amount: int,
        drains: bool = False,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """Takes ability damage away, or drain if the cure is strong enough for that."""
        procedures.restore_ability(self._game, facts, patient, score, amount, drains)

    @rt.formula
    def rolled_hit_points(
        self,
        creature: Creature,
        hit_dice: Sequence[rt.Dice],
        from_class: bool = True,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> int:
        """Your hit points are the total of your Hit Dice, and the first from a class is not rolled but counts in full."""
        return formulas.rolled_hit_points(
            self._game, facts, creature, cast("tuple[rt.Dice, ...]", hit_dice), from_class
        )

    @rt.formula
    def rolled_scores(self, *, facts: data.Facts = data.NO_FACTS) -> tuple[int, ...]:
        """Each score is the best few of a handful of dice, and the player assigns them."""
        return formulas.rolled_scores(self._game, facts)

    @rt.formula
    def rope_at_hand(self, owner: Creature, *, facts: data.Facts = data.NO_FACTS) -> data.Item | None:
        """Any rope will do for tying someone up, unless it is packed away."""
        return formulas.rope_at_hand(self._game, facts, owner)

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
    def rush_distance(self, mover: Creature, *, facts: data.Facts = data.NO_FACTS) -> int:
        """A charge or withdrawal goes farther than a move, unless you are held to a single action."""
        return formulas.rush_distance(self._game, facts, mover)

    @rt.formula
    def safe_spots(
        self,
        attacker: Creature,
        victim: Creature,
        feet: int,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> tuple[rt.Square, ...]:
        """A repositioned creature must end somewhere safe, no more than a step outside your reach."""
        return formulas.safe_spots(self._game, facts, attacker, victim, feet)

    @rt.command
    def set_constitution(self, creature: Creature, score: int, *, facts: data.Facts = data.NO_FACTS) -> None:
        """A lasting change to Constitution changes the hit points on the sheet too."""
        procedures.set_constitution(self._game, facts, creature, score)

    @rt.command
    def set_item_hp(self, owner: Creature, slot: GearSlot, hp: int, *, facts: data.Facts = data.NO_FACTS) -> None:
        """Records how many hit points a piece of gear has left."""
        procedures.set_item_hp(self._game, facts, owner, slot, hp)

    @rt.formula
    def sheet_score(self, creature: Creature, score: Statistic, *, facts: data.Facts = data.NO_FACTS) -> int:
        """The lasting score that a creature was created with."""
        return formulas.sheet_score(self._game, facts, creature, score)

    @rt.formula
    def shield_bonus(self, bearer: Creature, *, facts: data.Facts = data.NO_FACTS) -> int:
        """A held shield adds to AC."""
        return formulas.shield_bonus(self._game, facts, bearer)

    @rt.formula
    def size_to_attack(self, attacker: Creature, *, facts: data.Facts = data.NO_FACTS) -> int:
        """Size changes how easily you hit."""
        return formulas.size_to_attack(self._game, facts, attacker)

    @rt.formula
    def skill_points(self, creature: Creature, from_class: int, *, facts: data.Facts = data.NO_FACTS) -> int:
        """Intelligence adjusts the skill points of each level, though never to nothing."""
        return formulas.skill_points(self._game, facts, creature, from_class)

    @rt.command
    def smash(self, blow: data.Blow, slot: GearSlot, *, facts: data.Facts = data.NO_FACTS) -> None:
        """A blow damages a piece of gear, and the attacker chooses whether to finish it off."""
        procedures.smash(self._game, facts, blow, slot)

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

    @rt.formula
    def speed_divisor(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> int:
        """Each thing that halves your speed halves it again."""
        return formulas.speed_divisor(self._game, facts, creature)

    @rt.formula
    def speed_under_load(self, carrier: Creature, feet: int, *, facts: data.Facts = data.NO_FACTS) -> int:
        """A load takes about a third off your speed."""
        return formulas.speed_under_load(self._game, facts, carrier, feet)

    @rt.formula
    def spell_level_of(self, user: Creature, power: data.Power, *, facts: data.Facts = data.NO_FACTS) -> int:
        """An ability that copies no spell counts as the highest level that its user can cast."""
        return formulas.spell_level_of(self._game, facts, user, power)

    @rt.formula
    def spells_on(
        self,
        subject: Creature,
        user: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> tuple[data.Power, ...]:
        """The spells that one creature is keeping up on another."""
        return formulas.spells_on(self._game, facts, subject, user)

    @rt.formula
    def square_beyond(self, mover: Creature, other: Creature, *, facts: data.Facts = data.NO_FACTS) -> rt.Square:
        """An overrun ends in the first free square beyond its target."""
        return formulas.square_beyond(self._game, facts, mover, other)

    @rt.command
    def squeeze(self, holder: Creature, victim: Creature, *, facts: data.Facts = data.NO_FACTS) -> None:
        """You hurt the held creature with your body or a weapon for one hand, lethally or not."""
        procedures.squeeze(self._game, facts, holder, victim)

    @rt.command
    def stabilize(self, patient: Creature, *, facts: data.Facts = data.NO_FACTS) -> None:
        """A dying creature stops losing hit points."""
        procedures.stabilize(self._game, facts, patient)

    @rt.formula
    def stabilizes(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """A Constitution check stops the bleeding, and is harder the worse you are hurt."""
        return formulas.stabilizes(self._game, facts, creature)

    @rt.command
    def start_fight(self, combatants: Sequence[Creature], *, facts: data.Facts = data.NO_FACTS) -> None:
        """Settles the order and begins the first turn."""
        procedures.start_fight(self._game, facts, cast("tuple[Creature, ...]", combatants))

    @rt.command
    def starting_languages(
        self,
        learner: Creature,
        on_offer: Sequence[str],
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> frozenset[str]:
        """You begin with Common, the languages of your people, and further ones for a high Intelligence."""
        return procedures.starting_languages(self._game, facts, learner, cast("tuple[str, ...]", on_offer))

    @rt.formula
    def steps_between(self, start: rt.Square, end: rt.Square, *, facts: data.Facts = data.NO_FACTS) -> int:
        """How many squares apart two squares are, with a diagonal as one."""
        return formulas.steps_between(self._game, facts, start, end)

    @rt.formula
    def strength_to_damage(self, attacker: Creature, *, facts: data.Facts = data.NO_FACTS) -> int:
        """How much of your Strength adds to damage depends on how the attack is made."""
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

    @rt.command
    def suffer_rider(
        self,
        victim: Creature,
        rider: data.Rider,
        critical_spell: bool,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """An effect takes hold unless it is saved against, and a spell's critical hit doubles its harm to a score."""
        procedures.suffer_rider(self._game, facts, victim, rider, critical_spell)

    @rt.formula
    def suggested_handling(
        self,
        wielder: Creature,
        arm: data.Weapon,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> tuple[frozenset[Handling], ...]:
        """The ways of handling a weapon to offer a player, leaving out those that change nothing."""
        return formulas.suggested_handling(self._game, facts, wielder, arm)

    @rt.formula
    def suggested_options(
        self,
        attacker: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> tuple[tuple[data.AttackOption, ...], ...]:
        """The combinations of options to offer a player."""
        return formulas.suggested_options(self._game, facts, attacker)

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
    def suggested_steps(
        self,
        mover: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> tuple[tuple[rt.Square, ...], ...]:
        """The single steps to offer a player."""
        return formulas.suggested_steps(self._game, facts, mover)

    @rt.command
    def take_effect(
        self,
        user: Creature,
        power: data.Power,
        subject: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """A power does its work, unless antimagic or spell resistance stops it."""
        procedures.take_effect(self._game, facts, user, power, subject)

    @rt.command
    def take_hold(self, holder: Creature, victim: Creature, *, facts: data.Facts = data.NO_FACTS) -> None:
        """One creature gets a grip on another, which lapses unless it is renewed on the next turn."""
        procedures.take_hold(self._game, facts, holder, victim)

    @rt.command
    def take_in_hand(self, owner: Creature, arm: data.Weapon, *, facts: data.Facts = data.NO_FACTS) -> None:
        """Taking up a weapon leaves your claws, bite or trained fists ready beside it."""
        procedures.take_in_hand(self._game, facts, owner, arm)

    @rt.command
    def take_nonlethal(self, victim: Creature, amount: int, *, facts: data.Facts = data.NO_FACTS) -> None:
        """Nonlethal damage is tallied on its own, and healing removes as much of it as it is worth in hit points."""
        procedures.take_nonlethal(self._game, facts, victim, amount)

    @rt.command
    def take_up(
        self,
        attacker: Creature,
        chosen: Sequence[data.AttackOption],
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """Puts attack options into effect."""
        procedures.take_up(self._game, facts, attacker, cast("tuple[data.AttackOption, ...]", chosen))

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

    @rt.formula
    def traits_in_place_of(self, blow: data.Blow, *, facts: data.Facts = data.NO_FACTS) -> frozenset[Trait]:
        """A maneuver that replaces an attack is part of the same charge, full attack or opening, and of nothing else."""
        return formulas.traits_in_place_of(self._game, facts, blow)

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
    def understands_speech(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Language is beyond a mind no better than an animal's."""
        return formulas.understands_speech(self._game, facts, creature)

    @rt.formula
    def weapon_against(
        self,
        attacker: Creature,
        defender: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> data.Weapon:
        """An opening is answered with the first of your melee weapons that reaches."""
        return formulas.weapon_against(self._game, facts, attacker, defender)

    @rt.formula
    def weapon_damage(self, blow: data.Blow, outcome: AttackOutcome, *, facts: data.Facts = data.NO_FACTS) -> int:
        """A hit rolls its dice and adds its flat bonuses."""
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
    def whole_damage_multiplier(
        self,
        blow: data.Blow,
        outcome: AttackOutcome,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> int:
        """Effects that multiply damage as a whole join a critical hit's multiplier only if their entries allow it."""
        return formulas.whole_damage_multiplier(self._game, facts, blow, outcome)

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

    @rt.formula
    def wins_skill_contest(
        self,
        creature: Creature,
        used: Skill,
        opponent: Creature,
        opposing: Skill,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """The other creature's skill roll sets the number that yours has to reach."""
        return formulas.wins_skill_contest(self._game, facts, creature, used, opponent, opposing)

    @rt.formula
    def works_like_a_spell(self, power: data.Power, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Spells and spell-like abilities can be dispelled, resisted and disrupted, and other powers cannot."""
        return formulas.works_like_a_spell(self._game, facts, power)


_SHARED_FEATURES: frozenset[Feature] = frozenset(
    [Feature.BOUND_BY_SCORES, Feature.BRUISES_FADE, Feature.KEEPS_PACE, Feature.OPEN_TO_ATTACK, Feature.WITHIN_REASON]
)

_RULEBOOK = rt.Rulebook(
    id="ffd20",
    version="1.0.0",
    package=__name__.rpartition(".")[0],
    creature=Creature,
    scene=Scene,
    options=data.Options,
    no_facts=data.NO_FACTS,
    fill_creature=creatures.fill__creature,
    fill_scene=creatures.fill__scene,
    reset_fields=(
        "free_actions_taken",
        "trivial_steps_taken",
        "feet_moved",
    ),
    conditions={
        Condition.BLINDED: rt.ConditionRule(implies={Condition.DENIED_DEX: 1}),
        Condition.CASTING: rt.ConditionRule(fields=data.CastingFields),
        Condition.CHARGING: rt.ConditionRule(),
        Condition.COMATOSE: rt.ConditionRule(implies={Condition.UNCONSCIOUS: 1}),
        Condition.COUNTERING: rt.ConditionRule(fields=data.CounteringFields),
        Condition.DAZED: rt.ConditionRule(implies={Condition.UNABLE_TO_ACT: 1}),
        Condition.DAZZLED: rt.ConditionRule(),
        Condition.DEAD: rt.ConditionRule(implies={Condition.DOWN: 1}),
        Condition.DEAFENED: rt.ConditionRule(),
        Condition.DEFENDING: rt.ConditionRule(),
        Condition.DENIED_DEX: rt.ConditionRule(),
        Condition.DISABLED: rt.ConditionRule(implies={Condition.STAGGERED: 1}),
        Condition.DOWN: rt.ConditionRule(implies={Condition.UNABLE_TO_ACT: 1, Condition.UNCONSCIOUS: 1}),
        Condition.DYING: rt.ConditionRule(),
        Condition.ENTANGLED: rt.ConditionRule(),
        Condition.EXHAUSTED: rt.ConditionRule(overrides=(Condition.FATIGUED,)),
        Condition.FATIGUED: rt.ConditionRule(),
        Condition.FEINTED: rt.ConditionRule(fields=data.FeintedFields, instances=("feinter",)),
        Condition.FIGHTING_DEFENSIVELY: rt.ConditionRule(),
        Condition.FLAT_FOOTED: rt.ConditionRule(implies={Condition.DENIED_DEX: 1}),
        Condition.FOOTING_SET: rt.ConditionRule(),
        Condition.FRIGHTENED: rt.ConditionRule(implies={Condition.SHAKEN: 1}),
        Condition.GRAPPLED: rt.ConditionRule(implies={Condition.IMMOBILE: 1}),
        Condition.HELD: rt.ConditionRule(fields=data.HeldFields, implies={Condition.GRAPPLED: 1}),
        Condition.HELPLESS: rt.ConditionRule(implies={Condition.DENIED_DEX: 1}),
        Condition.HOLDING: rt.ConditionRule(fields=data.HoldingFields, implies={Condition.GRAPPLED: 1}),
        Condition.IMMOBILE: rt.ConditionRule(),
        Condition.IN_ANTIMAGIC: rt.ConditionRule(
            on_gain=conditions.in_antimagic__on_gain, on_loss=conditions.in_antimagic__on_loss
        ),
        Condition.KNOCKED_OUT: rt.ConditionRule(implies={Condition.UNCONSCIOUS: 1}),
        Condition.MODIFIED: rt.ConditionRule(
            fields=data.ModifiedFields,
            instances=("statistic", "type", "source",),
            on_gain=conditions.modified__on_gain,
            on_loss=conditions.modified__on_loss
        ),
        Condition.NAUSEATED: rt.ConditionRule(),
        Condition.OVEREXTENDED: rt.ConditionRule(),
        Condition.PARALYZED: rt.ConditionRule(implies={Condition.HELPLESS: 1, Condition.IMMOBILE: 1}),
        Condition.PINNED: rt.ConditionRule(
            implies={Condition.IMMOBILE: 1, Condition.DENIED_DEX: 1}, overrides=(Condition.GRAPPLED,)
        ),
        Condition.PRONE: rt.ConditionRule(),
        Condition.READIED: rt.ConditionRule(fields=data.ReadiedFields),
        Condition.REELING: rt.ConditionRule(implies={Condition.STAGGERED: 1}),
        Condition.RIGID: rt.ConditionRule(implies={Condition.IMMOBILE: 1, Condition.DENIED_DEX: 1}),
        Condition.SHAKEN: rt.ConditionRule(),
        Condition.SICKENED: rt.ConditionRule(),
        Condition.STABLE: rt.ConditionRule(),
        Condition.STAGGERED: rt.ConditionRule(),
        Condition.STUNNED: rt.ConditionRule(
            implies={Condition.UNABLE_TO_ACT: 1, Condition.DENIED_DEX: 1}, on_gain=conditions.stunned__on_gain
        ),
        Condition.TIED_UP: rt.ConditionRule(fields=data.TiedUpFields, implies={Condition.PINNED: 1}),
        Condition.TRICKED: rt.ConditionRule(),
        Condition.UNABLE_TO_ACT: rt.ConditionRule(),
        Condition.UNCONSCIOUS: rt.ConditionRule(implies={Condition.HELPLESS: 1, Condition.UNABLE_TO_ACT: 1}),
        Condition.UNDER_POWER: rt.ConditionRule(fields=data.UnderPowerFields, instances=("user", "label",)),
        Condition.USING_OPTION: rt.ConditionRule(fields=data.UsingOptionFields, instances=("label",)),
    },
    resources={
        Resource.FINISHING_BLOW: rt.ResourceRule(creatures.finishing_blow__max),
        Resource.IMMEDIATE_ACTION: rt.ResourceRule(creatures.immediate_action__max),
        Resource.MOVE_ACTION: rt.ResourceRule(creatures.move_action__max, payers=creatures.move_action__paid_with),
        Resource.MP: rt.ResourceRule(creatures.mp__max),
        Resource.REACTION: rt.ResourceRule(creatures.reaction__max),
        Resource.STANDARD_ACTION: rt.ResourceRule(
            creatures.standard_action__max, payers=creatures.standard_action__paid_with
        ),
        Resource.SWIFT_ACTION: rt.ResourceRule(creatures.swift_action__max, payers=creatures.swift_action__paid_with),
    },
    statistics={
        Statistic.AC: statistics.ac,
        Statistic.ATTACK_BONUS: statistics.attack_bonus,
        Statistic.ATTACK_COUNT: statistics.attack_count,
        Statistic.CHA_MOD: statistics.cha_mod,
        Statistic.CHANNEL_DC: statistics.channel_dc,
        Statistic.CHARISMA: statistics.charisma,
        Statistic.CHECK_BONUS: statistics.check_bonus,
        Statistic.CMB: statistics.cmb,
        Statistic.CMD: statistics.cmd,
        Statistic.CON_HP_SHIFT: statistics.con_hp_shift,
        Statistic.CON_MOD: statistics.con_mod,
        Statistic.CONCENTRATION: statistics.concentration,
        Statistic.CONSTITUTION: statistics.constitution,
        Statistic.DAMAGE_BONUS: statistics.damage_bonus,
        Statistic.DEATH_THRESHOLD: statistics.death_threshold,
        Statistic.DEX_MOD: statistics.dex_mod,
        Statistic.DEXTERITY: statistics.dexterity,
        Statistic.FORTITUDE: statistics.fortitude,
        Statistic.HEAVY_LOAD: statistics.heavy_load,
        Statistic.INITIATIVE: statistics.initiative,
        Statistic.INT_MOD: statistics.int_mod,
        Statistic.INTELLIGENCE: statistics.intelligence,
        Statistic.LIGHT_LOAD: statistics.light_load,
        Statistic.MAX_HP: statistics.max_hp,
        Statistic.MEDIUM_LOAD: statistics.medium_load,
        Statistic.REACTION_LIMIT: statistics.reaction_limit,
        Statistic.REFLEX: statistics.reflex,
        Statistic.SKILL_BONUS: statistics.skill_bonus,
        Statistic.SPEED: statistics.speed,
        Statistic.STR_MOD: statistics.str_mod,
        Statistic.STRENGTH: statistics.strength,
        Statistic.TOUCH_AC: statistics.touch_ac,
        Statistic.WILL: statistics.will,
        Statistic.WIS_MOD: statistics.wis_mod,
        Statistic.WISDOM: statistics.wisdom,
    },
    actions={
        Action.ACTIVATE_OPTION: rt.ActionRule(
            actions.activate_option, actions.ACTIVATE_OPTION__TRAITS, actions.activate_option__candidates
        ),
        Action.ATTACK: rt.ActionRule(actions.attack, actions.ATTACK__TRAITS, actions.attack__candidates),
        Action.ATTACK_OF_OPPORTUNITY: rt.ActionRule(
            actions.attack_of_opportunity, actions.ATTACK_OF_OPPORTUNITY__TRAITS
        ),
        Action.BULL_RUSH: rt.ActionRule(actions.bull_rush, actions.BULL_RUSH__TRAITS, actions.bull_rush__candidates),
        Action.CHARGE: rt.ActionRule(actions.charge, actions.CHARGE__TRAITS, actions.charge__candidates),
        Action.CLEAVE: rt.ActionRule(actions.cleave, actions.CLEAVE__TRAITS, actions.cleave__candidates),
        Action.CLEAVING_FINISH: rt.ActionRule(actions.cleaving_finish, actions.CLEAVING_FINISH__TRAITS),
        Action.COUP_DE_GRACE: rt.ActionRule(
            actions.coup_de_grace, actions.COUP_DE_GRACE__TRAITS, actions.coup_de_grace__candidates
        ),
        Action.DIG_OUT: rt.ActionRule(actions.dig_out, actions.DIG_OUT__TRAITS, actions.dig_out__candidates),
        Action.DIRTY_TRICK: rt.ActionRule(
            actions.dirty_trick, actions.DIRTY_TRICK__TRAITS, actions.dirty_trick__candidates
        ),
        Action.DISARM: rt.ActionRule(actions.disarm, actions.DISARM__TRAITS, actions.disarm__candidates),
        Action.DISMISS: rt.ActionRule(actions.dismiss, actions.DISMISS__TRAITS, actions.dismiss__candidates),
        Action.DRAG: rt.ActionRule(actions.drag, actions.DRAG__TRAITS, actions.drag__candidates),
        Action.DRAW_WEAPON: rt.ActionRule(
            actions.draw_weapon, actions.DRAW_WEAPON__TRAITS, actions.draw_weapon__candidates
        ),
        Action.DRINK_POTION: rt.ActionRule(
            actions.drink_potion, actions.DRINK_POTION__TRAITS, actions.drink_potion__candidates
        ),
        Action.DROP_ITEM: rt.ActionRule(actions.drop_item, actions.DROP_ITEM__TRAITS, actions.drop_item__candidates),
        Action.DROP_PRONE: rt.ActionRule(
            actions.drop_prone, actions.DROP_PRONE__TRAITS, actions.drop_prone__candidates
        ),
        Action.ESCAPE_BONDS: rt.ActionRule(
            actions.escape_bonds, actions.ESCAPE_BONDS__TRAITS, actions.escape_bonds__candidates
        ),
        Action.ESCAPE_GRAPPLE: rt.ActionRule(
            actions.escape_grapple, actions.ESCAPE_GRAPPLE__TRAITS, actions.escape_grapple__candidates
        ),
        Action.FEINT: rt.ActionRule(actions.feint, actions.FEINT__TRAITS, actions.feint__candidates),
        Action.FIRST_AID: rt.ActionRule(actions.first_aid, actions.FIRST_AID__TRAITS, actions.first_aid__candidates),
        Action.FIVE_FOOT_STEP: rt.ActionRule(
            actions.five_foot_step, actions.FIVE_FOOT_STEP__TRAITS, actions.five_foot_step__candidates
        ),
        Action.FULL_ATTACK: rt.ActionRule(
            actions.full_attack, actions.FULL_ATTACK__TRAITS, actions.full_attack__candidates
        ),
        Action.GRAPPLE: rt.ActionRule(actions.grapple, actions.GRAPPLE__TRAITS, actions.grapple__candidates),
        Action.LET_GO: rt.ActionRule(actions.let_go, actions.LET_GO__TRAITS, actions.let_go__candidates),
        Action.MAINTAIN_GRAPPLE: rt.ActionRule(
            actions.maintain_grapple, actions.MAINTAIN_GRAPPLE__TRAITS, actions.maintain_grapple__candidates
        ),
        Action.MOVE: rt.ActionRule(actions.move, actions.MOVE__TRAITS, actions.move__candidates),
        Action.OVERRUN: rt.ActionRule(actions.overrun, actions.OVERRUN__TRAITS, actions.overrun__candidates),
        Action.PICK_UP: rt.ActionRule(actions.pick_up, actions.PICK_UP__TRAITS, actions.pick_up__candidates),
        Action.READ_SCROLL: rt.ActionRule(
            actions.read_scroll, actions.READ_SCROLL__TRAITS, actions.read_scroll__candidates
        ),
        Action.READY: rt.ActionRule(actions.ready, actions.READY__TRAITS, actions.ready__candidates),
        Action.READY_COUNTERSPELL: rt.ActionRule(
            actions.ready_counterspell, actions.READY_COUNTERSPELL__TRAITS, actions.ready_counterspell__candidates
        ),
        Action.REPOSITION: rt.ActionRule(
            actions.reposition, actions.REPOSITION__TRAITS, actions.reposition__candidates
        ),
        Action.RUN: rt.ActionRule(actions.run, actions.RUN__TRAITS, actions.run__candidates),
        Action.SHAKE_OFF_TRICK: rt.ActionRule(
            actions.shake_off_trick, actions.SHAKE_OFF_TRICK__TRAITS, actions.shake_off_trick__candidates
        ),
        Action.SHEATHE_WEAPON: rt.ActionRule(
            actions.sheathe_weapon, actions.SHEATHE_WEAPON__TRAITS, actions.sheathe_weapon__candidates
        ),
        Action.SPEAK: rt.ActionRule(actions.speak, actions.SPEAK__TRAITS, actions.speak__candidates),
        Action.STAND_UP: rt.ActionRule(actions.stand_up, actions.STAND_UP__TRAITS, actions.stand_up__candidates),
        Action.STEAL: rt.ActionRule(actions.steal, actions.STEAL__TRAITS, actions.steal__candidates),
        Action.SUNDER: rt.ActionRule(actions.sunder, actions.SUNDER__TRAITS, actions.sunder__candidates),
        Action.TAKE_READIED_ACTION: rt.ActionRule(
            actions.take_readied_action, actions.TAKE_READIED_ACTION__TRAITS, actions.take_readied_action__candidates
        ),
        Action.TIE_UP: rt.ActionRule(actions.tie_up, actions.TIE_UP__TRAITS, actions.tie_up__candidates),
        Action.TOTAL_DEFENSE: rt.ActionRule(
            actions.total_defense, actions.TOTAL_DEFENSE__TRAITS, actions.total_defense__candidates
        ),
        Action.TRIP: rt.ActionRule(actions.trip, actions.TRIP__TRAITS, actions.trip__candidates),
        Action.USE_MAGIC_ITEM: rt.ActionRule(
            actions.use_magic_item, actions.USE_MAGIC_ITEM__TRAITS, actions.use_magic_item__candidates
        ),
        Action.USE_POWER: rt.ActionRule(actions.use_power, actions.USE_POWER__TRAITS, actions.use_power__candidates),
        Action.WITHDRAW: rt.ActionRule(actions.withdraw, actions.WITHDRAW__TRAITS, actions.withdraw__candidates),
        Action.WORK_DOOR: rt.ActionRule(actions.work_door, actions.WORK_DOOR__TRAITS, actions.work_door__candidates),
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
        data.CATALOG__POWER__ARISE__EFFECT_1.path: data.CATALOG__POWER__ARISE__EFFECT_1,
        data.CATALOG__POWER__CHANNEL_ENERGY__EFFECT_1.path: data.CATALOG__POWER__CHANNEL_ENERGY__EFFECT_1,
        data.CATALOG__POWER__MEND__EFFECT_1.path: data.CATALOG__POWER__MEND__EFFECT_1,
        data.CATALOG__POWER__UNRAVEL__EFFECT_1.path: data.CATALOG__POWER__UNRAVEL__EFFECT_1,
        data.CATALOG__RIDER__SICKENING_SLIME__EFFECT_1.path: data.CATALOG__RIDER__SICKENING_SLIME__EFFECT_1,
        data.CATALOG__RIDER__STUNNING_FIST__EFFECT_1.path: data.CATALOG__RIDER__STUNNING_FIST__EFFECT_1,
        data.RECORDS__POWER__EFFECT_1.path: data.RECORDS__POWER__EFFECT_1,
        data.RECORDS__RIDER__EFFECT_1.path: data.RECORDS__RIDER__EFFECT_1,
    },
    layout=rt.Layout(
        packs=("d20", "d20_tactics", "d20_classic"),
        types={
            "ammunition": {"enhancement": "int", "qualities": "set of quality"},
            "armor": {"bonus": "int", "max_dex": "optional int", "durability": "durability", "spell_failure": "int"},
            "attack_option": {
                "label": "text",
                "scope": "option_scope",
                "only": "optional trait",
                "to_hit": "int",
                "to_damage": "int",
                "weapon_multiple": "int",
                "damage_multiplier": "int",
                "stacks_with_critical": "bool",
                "extra_attacks": "int"
            },
            "attack_result": {"outcome": "attack_outcome", "natural": "int", "damage": "int", "felled": "bool"},
            "blow": {
                "attacker": "creature",
                "defender": "creature",
                "weapon": "weapon",
                "number": "int",
                "traits": "set of trait",
                "provoked_by": "optional provocation",
                "weapon_multiple": "int"
            },
            "boost": {
                "label": "text", "statistic": "statistic", "amount": "int", "type": "modifier_type", "lasts": "duration"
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
                "nonlethal_damage": "int",
                "attack_options": "list of attack_option",
                "bab_shares": "list of int",
                "racial_languages": "set of text",
                "casting_class": "optional casting_class",
                "own_casting_ability": "statistic",
                "caster_level": "int",
                "highest_spell_level": "int",
                "base_mp": "int",
                "bonus_mp": "map of int to int",
                "con_hp_counted": "int",
                "hit_die_faces": "list of int",
                "concealment": "concealment",
                "cornered": "bool",
                "extra_swift_actions": "int",
                "free_actions_taken": "int",
                "trivial_steps_taken": "int",
                "feet_moved": "int",
                "improved_maneuvers": "set of action",
                "items": "list of item",
                "kinds": "set of creature_kind",
                "critical_protection": "optional int",
                "precision_protection": "optional int",
                "legs": "int",
                "flying": "bool",
                "lacks": "set of statistic",
                "ability_damage": "map of statistic to int",
                "ability_drain": "map of statistic to int",
                "other_weapons_dropped": "list of weapon_on_the_ground",
                "pounds_carried": "int",
                "powers": "list of power",
                "spell_resistance": "optional int",
                "precision": "list of precision_damage",
                "reductions": "list of damage_reduction",
                "skills": "map of skill to int",
                "stowed_weapon": "optional weapon",
                "dropped_weapon": "optional weapon",
                "dropped_shield": "optional shield",
                "dropped_at": "map of gear_slot to square",
                "weapons_dropped_earlier": "list of weapon_on_the_ground",
                "temporary_hp": "int",
                "time_recovering": "duration",
                "trained_unarmed": "bool",
                "features": "set of feature"
            },
            "damage_part": {
                "amount": "int", "types": "set of damage_type", "nonlethal": "bool", "qualities": "set of quality"
            },
            "damage_reduction": {"amount": "int", "unless_type": "set of damage_type", "unless": "set of quality"},
            "durability": {"hardness": "int", "max_hp": "int", "hp": "int"},
            "extra_damage": {"dice": "dice", "types": "set of damage_type"},
            "item": {"kind": "item_kind", "carried": "stowage", "power": "optional power"},
            "maneuver_result": {"outcome": "maneuver_outcome", "margin": "int"},
            "opposed_result": {"won": "bool", "margin": "int"},
            "point": {"x": "number", "y": "number"},
            "power": {
                "type": "power_type",
                "time": "action_time",
                "can_be_shortened": "bool",
                "level": "optional int",
                "gained_at": "optional int",
                "mp_cost": "int",
                "components": "set of component",
                "traits": "set of trait",
                "range": "int",
                "harmless": "bool",
                "weapon_use": "optional weapon_use",
                "weapon_multiple": "int",
                "swordskill": "bool",
                "missile": "optional weapon",
                "attacks": "int",
                "simultaneous": "bool",
                "damage": "list of extra_damage",
                "boost": "optional boost",
                "effect": "steps"
            },
            "precision_damage": {"amount": "dice", "needs_opening": "bool"},
            "rider": {
                "delivery": "delivery",
                "save": "optional statistic",
                "dc": "int",
                "ability": "optional statistic",
                "amount": "dice",
                "drains": "bool",
                "effect": "steps"
            },
            "scene": {
                "free_action_limit": "optional int", "trivial_step_limit": "optional int", "hazards": "set of square"
            },
            "shield": {"bonus": "int", "durability": "durability"},
            "square": {"x": "int", "y": "int"},
            "weapon": {
                "damage": "dice",
                "types": "set of damage_type",
                "traits": "set of trait",
                "enhancement": "int",
                "durability": "durability",
                "threat": "int",
                "multiplier": "int",
                "extra_dice": "list of extra_damage",
                "increment": "optional int",
                "second_multiplier": "optional int",
                "masterwork": "bool",
                "qualities": "set of quality",
                "bane": "optional creature_kind",
                "ammunition": "ammunition",
                "riders": "list of rider",
                "launcher": "bool"
            },
            "weapon_on_the_ground": {"weapon": "weapon", "spot": "optional square"},
            "conditions.blinded": {},
            "conditions.casting": {"power": "power", "subject": "creature"},
            "conditions.charging": {},
            "conditions.comatose": {},
            "conditions.countering": {"power": "power"},
            "conditions.dazed": {},
            "conditions.dazzled": {},
            "conditions.dead": {},
            "conditions.deafened": {},
            "conditions.defending": {},
            "conditions.denied_dex": {},
            "conditions.disabled": {},
            "conditions.down": {},
            "conditions.dying": {},
            "conditions.entangled": {},
            "conditions.exhausted": {},
            "conditions.fatigued": {},
            "conditions.feinted": {"feinter": "creature"},
            "conditions.fighting_defensively": {},
            "conditions.flat_footed": {},
            "conditions.footing_set": {},
            "conditions.frightened": {},
            "conditions.grappled": {},
            "conditions.held": {"holder": "creature"},
            "conditions.helpless": {},
            "conditions.holding": {"victim": "creature"},
            "conditions.immobile": {},
            "conditions.in_antimagic": {},
            "conditions.knocked_out": {},
            "conditions.modified": {
                "statistic": "statistic",
                "amount": "int",
                "type": "modifier_type",
                "source": "text",
                "only": "optional trait",
                "is_magic": "bool"
            },
            "conditions.nauseated": {},
            "conditions.overextended": {},
            "conditions.paralyzed": {},
            "conditions.pinned": {},
            "conditions.prone": {},
            "conditions.readied": {"waiting": "plan"},
            "conditions.reeling": {},
            "conditions.rigid": {},
            "conditions.shaken": {},
            "conditions.sickened": {},
            "conditions.stable": {},
            "conditions.staggered": {},
            "conditions.stunned": {},
            "conditions.tied_up": {"dc": "int"},
            "conditions.tricked": {},
            "conditions.unable_to_act": {},
            "conditions.unconscious": {},
            "conditions.under_power": {"power": "power", "user": "creature", "label": "text"},
            "conditions.using_option": {"option": "attack_option", "label": "text"},
            "actions.activate_option": {"option": "attack_option"},
            "actions.attack": {
                "target": "creature",
                "weapon": "weapon",
                "defensively": "bool",
                "handling": "set of handling",
                "using": "list of attack_option"
            },
            "actions.attack_of_opportunity": {"target": "creature"},
            "actions.bull_rush": {"target": "creature"},
            "actions.charge": {"target": "creature", "feet": "int"},
            "actions.cleave": {
                "target": "creature",
                "weapon": "weapon",
                "defensively": "bool",
                "handling": "set of handling",
                "using": "list of attack_option"
            },
            "actions.cleaving_finish": {},
            "actions.coup_de_grace": {"target": "creature", "weapon": "weapon"},
            "actions.dig_out": {"item": "item"},
            "actions.dirty_trick": {"target": "creature"},
            "actions.disarm": {"target": "creature", "using": "list of attack_option"},
            "actions.dismiss": {"target": "creature", "power": "power"},
            "actions.drag": {"target": "creature"},
            "actions.draw_weapon": {},
            "actions.drink_potion": {"item": "item"},
            "actions.drop_item": {"slot": "gear_slot"},
            "actions.drop_prone": {},
            "actions.escape_bonds": {},
            "actions.escape_grapple": {"target": "creature"},
            "actions.feint": {"target": "creature"},
            "actions.first_aid": {"target": "creature"},
            "actions.five_foot_step": {"route": "list of square"},
            "actions.full_attack": {
                "target": "creature",
                "weapon": "weapon",
                "defensively": "bool",
                "handling": "set of handling",
                "using": "list of attack_option"
            },
            "actions.grapple": {"target": "creature"},
            "actions.let_go": {},
            "actions.maintain_grapple": {"target": "creature"},
            "actions.move": {"route": "list of square", "feet": "int"},
            "actions.overrun": {"target": "creature"},
            "actions.pick_up": {},
            "actions.read_scroll": {"item": "item", "target": "creature"},
            "actions.ready": {"waiting": "plan"},
            "actions.ready_counterspell": {"power": "power"},
            "actions.reposition": {"target": "creature"},
            "actions.run": {"route": "list of square", "feet": "int"},
            "actions.shake_off_trick": {},
            "actions.sheathe_weapon": {},
            "actions.speak": {},
            "actions.stand_up": {},
            "actions.steal": {"target": "creature", "item": "item"},
            "actions.sunder": {"target": "creature", "using": "list of attack_option"},
            "actions.take_readied_action": {},
            "actions.tie_up": {"target": "creature"},
            "actions.total_defense": {},
            "actions.trip": {"target": "creature", "using": "list of attack_option"},
            "actions.use_magic_item": {"item": "item", "target": "creature"},
            "actions.use_power": {"power": "power", "target": "creature"},
            "actions.withdraw": {"route": "list of square", "feet": "int"},
            "actions.work_door": {},
            "rules.ability_modifier": {"score": "int"},
            "rules.ac_already_listed": {"creature": "creature"},
            "rules.after_defenses": {"victim": "creature", "part": "damage_part"},
            "rules.armor_bonus": {"wearer": "creature"},
            "rules.as_handled": {"arm": "weapon", "ways": "set of handling"},
            "rules.at_least_one": {"part": "damage_part"},
            "rules.attack_ability": {"attacker": "creature"},
            "rules.attack_damage": {"blow": "blow", "outcome": "attack_outcome"},
            "rules.attack_hits": {"blow": "blow", "natural": "int"},
            "rules.attack_or_maneuver": {"blow": "blow"},
            "rules.attack_provokes": {"blow": "blow"},
            "rules.attack_series": {"attacker": "creature", "first_target": "creature", "arm": "weapon"},
            "rules.attempt_maneuver": {"attacker": "creature", "defender": "creature", "adjustment": "int"},
            "rules.bind": {"binder": "creature", "victim": "creature"},
            "rules.blocks_passage": {"occupant": "creature", "mover": "creature"},
            "rules.blow_traits": {"blow": "blow"},
            "rules.breaks_out": {"escaper": "creature", "dc": "int", "adjustment": "int"},
            "rules.bypasses": {"part": "damage_part", "reduction": "damage_reduction"},
            "rules.can_act": {"creature": "creature"},
            "rules.can_attack": {"attacker": "creature", "defender": "creature", "arm": "weapon"},
            "rules.can_be_precise": {"blow": "blow"},
            "rules.can_be_tripped": {"creature": "creature"},
            "rules.can_flee": {"creature": "creature"},
            "rules.can_follow_through": {"blow": "blow", "held": "weapon"},
            "rules.can_go_on": {"creature": "creature", "is_move": "bool"},
            "rules.can_handle": {"wielder": "creature", "arm": "weapon", "ways": "set of handling"},
            "rules.can_keep_moving": {"mover": "creature"},
            "rules.can_maneuver_with": {"wielder": "creature", "arm": "weapon"},
            "rules.can_spring": {"waiting": "plan"},
            "rules.can_threaten": {"creature": "creature"},
            "rules.can_wield": {"wielder": "creature", "arm": "weapon"},
            "rules.caster_level_of": {"user": "creature", "power": "power"},
            "rules.casting_ability": {"caster": "creature"},
            "rules.chance_comes_up": {"percent": "int"},
            "rules.chance_to_ignore_criticals": {"creature": "creature"},
            "rules.chance_to_ignore_precision": {"creature": "creature"},
            "rules.charge_route": {"mover": "creature", "quarry": "creature"},
            "rules.check_abilities": {"creature": "creature"},
            "rules.check_health": {"creature": "creature"},
            "rules.combined_multiplier": {"multipliers": "list of int"},
            "rules.concealment_from": {"defender": "creature", "attacker": "creature"},
            "rules.concentrates": {"user": "creature", "power": "power", "dc": "int"},
            "rules.confirms_critical": {"blow": "blow"},
            "rules.critical_multiplier": {"blow": "blow", "outcome": "attack_outcome"},
            "rules.damage_item": {"owner": "creature", "slot": "gear_slot", "amount": "int"},
            "rules.deal_damage": {"victim": "creature", "parts": "list of damage_part", "source": "optional creature"},
            "rules.deal_weapon_damage": {"user": "creature", "power": "power", "subject": "creature"},
            "rules.deals_damage": {"blow": "blow"},
            "rules.degrees": {"margin": "int"},
            "rules.dex_to_ac": {"wearer": "creature", "modifier": "int"},
            "rules.dex_under_load": {"carrier": "creature", "modifier": "int"},
            "rules.dice_multiplier": {"blow": "blow", "outcome": "attack_outcome"},
            "rules.die": {"victim": "creature"},
            "rules.dispel": {"subject": "creature"},
            "rules.distance_between": {"creature": "creature", "other": "creature"},
            "rules.drop_everything": {"owner": "creature"},
            "rules.durability_of": {"owner": "creature", "slot": "gear_slot"},
            "rules.ending_of": {"boost": "boost"},
            "rules.enemies_in_reach": {"attacker": "creature", "arm": "weapon"},
            "rules.enhancement_of": {"arm": "weapon"},
            "rules.extra_dice": {"blow": "blow"},
            "rules.extra_types": {"arm": "weapon", "extra": "extra_damage"},
            "rules.feet_between": {"start": "square", "end": "square"},
            "rules.feet_for_steps": {"steps": "int", "diagonals": "int"},
            "rules.feint_dc": {"defender": "creature"},
            "rules.feint_penalty": {"defender": "creature"},
            "rules.flanks": {"attacker": "creature", "defender": "creature"},
            "rules.flat_damage": {"blow": "blow", "outcome": "attack_outcome"},
            "rules.follow_constitution": {"creature": "creature"},
            "rules.follow_modifiers": {"creature": "creature"},
            "rules.forms_open_to": {"blow": "blow"},
            "rules.gear_of": {"owner": "creature"},
            "rules.give_up_item": {"owner": "creature", "item": "item"},
            "rules.grant_boost": {"user": "creature", "power": "power", "subject": "creature"},
            "rules.grappling_with": {"creature": "creature"},
            "rules.grip_penalty": {"grappler": "creature"},
            "rules.handling_combinations": {},
            "rules.harm_ability": {"victim": "creature", "score": "statistic", "amount": "int", "drains": "bool"},
            "rules.has_dropped": {"owner": "creature", "arm": "weapon"},
            "rules.has_free_hand": {"creature": "creature"},
            "rules.has_opening": {"blow": "blow"},
            "rules.has_room": {"mover": "creature", "corner": "square"},
            "rules.has_score": {"creature": "creature", "score": "statistic"},
            "rules.has_weapon_ready": {"wielder": "creature", "arm": "weapon"},
            "rules.haul": {"holder": "creature", "victim": "creature"},
            "rules.heal": {"patient": "creature", "amount": "int"},
            "rules.heals_naturally": {"creature": "creature"},
            "rules.held_gear": {"owner": "creature"},
            "rules.hit_die_worth": {"creature": "creature", "face": "int"},
            "rules.hit_without_roll": {"blow": "blow"},
            "rules.hp_change_at": {"creature": "creature", "modifier": "int"},
            "rules.hurt": {"victim": "creature", "amount": "int", "type": "damage_type", "source": "optional creature"},
            "rules.ignores_hardness": {"arm": "weapon"},
            "rules.immune_to_criticals": {"creature": "creature"},
            "rules.in_force": {"bearer": "creature", "limit": "optional trait", "from_magic": "bool"},
            "rules.in_range": {"attacker": "creature", "defender": "creature", "arm": "weapon"},
            "rules.in_reach": {"attacker": "creature", "defender": "creature", "arm": "weapon"},
            "rules.initiative_order": {"combatants": "list of creature"},
            "rules.initiative_roll": {"creature": "creature"},
            "rules.initiative_roll_off": {"creature": "creature"},
            "rules.is_able_to_cast": {"caster": "creature", "level": "int"},
            "rules.is_bane": {"arm": "weapon"},
            "rules.is_bare_handed": {"attacker": "creature", "arm": "weapon"},
            "rules.is_botched": {"margin": "int"},
            "rules.is_broken": {"state": "optional durability"},
            "rules.is_cast": {"power": "power"},
            "rules.is_down": {"creature": "creature"},
            "rules.is_enemy": {"creature": "creature", "other": "creature"},
            "rules.is_in_a_long_casting": {"user": "creature"},
            "rules.is_knocked_out": {"creature": "creature"},
            "rules.is_legal_purchase": {"scores": "list of int"},
            "rules.is_magical": {"power": "power"},
            "rules.is_near_dropped": {"owner": "creature", "slot": "gear_slot"},
            "rules.is_own_turn": {"creature": "creature"},
            "rules.is_strenuous": {"marks": "set of trait"},
            "rules.is_tested_by_attacks": {"power": "power"},
            "rules.is_threat": {"blow": "blow", "natural": "int"},
            "rules.is_used_up": {"creature": "creature", "score": "statistic"},
            "rules.items_to_hand": {"owner": "creature", "kind": "item_kind"},
            "rules.iterative_penalty": {"number": "int"},
            "rules.joined_by_type": {"parts": "list of damage_part"},
            "rules.keeps_standard_action": {"creature": "creature"},
            "rules.land_hit": {"blow": "blow", "outcome": "attack_outcome"},
            "rules.leave_square": {"mover": "creature"},
            "rules.let_fall": {"owner": "creature", "slot": "gear_slot"},
            "rules.line_away": {"mover": "creature", "other": "creature", "steps": "int"},
            "rules.load_for": {"score": "int"},
            "rules.load_of": {"carrier": "creature"},
            "rules.loose_missiles": {"user": "creature", "power": "power", "subject": "creature"},
            "rules.lose_hp": {"victim": "creature", "amount": "int"},
            "rules.loses_dex": {"defender": "creature"},
            "rules.lost_to_concealment": {"attacker": "creature", "defender": "creature"},
            "rules.make_power_attacks": {"power": "power", "blow": "blow", "rolled": "bool"},
            "rules.maneuver_roll": {"attacker": "creature", "defender": "creature", "adjustment": "int"},
            "rules.mark_dropped": {"owner": "creature", "slot": "gear_slot", "spot": "optional square"},
            "rules.melee_weapon_of": {"attacker": "creature"},
            "rules.melee_weapons_of": {"wielder": "creature"},
            "rules.miscasts": {"user": "creature", "power": "power"},
            "rules.modifier_from": {"creature": "creature", "score": "statistic"},
            "rules.move_together": {
                "leader": "creature", "follower": "creature", "route": "list of square", "feet": "int"
            },
            "rules.movement_left": {"mover": "creature"},
            "rules.naturals_decide": {"kind": "roll_kind"},
            "rules.needs_component": {"power": "power", "part": "component"},
            "rules.not_too_big": {"attacker": "creature", "defender": "creature"},
            "rules.occupants": {"mover": "creature", "corner": "square"},
            "rules.offer_step": {"mover": "creature"},
            "rules.on_grid": {"creature": "creature", "other": "creature"},
            "rules.on_opposite_sides": {"one": "creature", "other": "creature", "middle": "creature"},
            "rules.open_to_coup": {"victim": "creature", "attacker": "creature"},
            "rules.opposed_roll": {"bonus": "int", "opposing_bonus": "int"},
            "rules.opposed_tie": {},
            "rules.option_applies": {"option": "attack_option"},
            "rules.options_fit": {"attacker": "creature", "chosen": "list of attack_option"},
            "rules.options_in_use": {"attacker": "creature"},
            "rules.other_weapon_nearby": {"owner": "creature"},
            "rules.overrun_length": {"mover": "creature", "other": "creature"},
            "rules.pass_through": {"mover": "creature", "other": "creature"},
            "rules.passes_ability_check": {"creature": "creature", "ability": "statistic", "dc": "int"},
            "rules.passes_check": {"bonus": "int", "dc": "int"},
            "rules.passes_save": {"creature": "creature", "which": "statistic", "dc": "int"},
            "rules.passes_skill_check": {"creature": "creature", "used": "skill", "dc": "int"},
            "rules.percentile_roll": {},
            "rules.power_provokes": {"power": "power"},
            "rules.power_reaches": {"user": "creature", "power": "power", "subject": "creature"},
            "rules.power_traits": {"power": "power"},
            "rules.precision_parts": {"blow": "blow"},
            "rules.provoke": {"provoker": "creature", "reason": "provocation", "enemies": "list of creature"},
            "rules.push": {"victim": "creature", "pusher": "creature", "feet": "int"},
            "rules.qualities_for": {"enhancement": "int"},
            "rules.qualities_of": {"arm": "weapon"},
            "rules.range_penalty": {"arm": "weapon", "feet": "int"},
            "rules.reach_covers": {"attacker": "creature", "arm": "weapon", "start": "square", "end": "square"},
            "rules.reach_with": {"attacker": "creature", "arm": "weapon"},
            "rules.recover_weapon": {"owner": "creature"},
            "rules.reduction_against": {"victim": "creature", "part": "damage_part"},
            "rules.resists": {"subject": "creature", "user": "creature", "power": "power"},
            "rules.resolve_attack": {"blow": "blow"},
            "rules.rest": {"sleepers": "list of creature", "in_bed_all_day": "bool"},
            "rules.restore_ability": {"patient": "creature", "score": "statistic", "amount": "int", "drains": "bool"},
            "rules.rolled_hit_points": {"creature": "creature", "hit_dice": "list of dice", "from_class": "bool"},
            "rules.rolled_scores": {},
            "rules.rope_at_hand": {"owner": "creature"},
            "rules.route_is_open": {"mover": "creature", "route": "list of square"},
            "rules.route_length": {"start": "square", "route": "list of square"},
            "rules.route_toward": {"mover": "creature", "other": "creature", "feet": "int"},
            "rules.rush_distance": {"mover": "creature"},
            "rules.safe_spots": {"attacker": "creature", "victim": "creature", "feet": "int"},
            "rules.set_constitution": {"creature": "creature", "score": "int"},
            "rules.set_item_hp": {"owner": "creature", "slot": "gear_slot", "hp": "int"},
            "rules.sheet_score": {"creature": "creature", "score": "statistic"},
            "rules.shield_bonus": {"bearer": "creature"},
            "rules.size_to_attack": {"attacker": "creature"},
            "rules.skill_points": {"creature": "creature", "from_class": "int"},
            "rules.smash": {"blow": "blow", "slot": "gear_slot"},
            "rules.space_at": {"creature": "creature", "corner": "square"},
            "rules.space_of": {"creature": "creature"},
            "rules.speed_divisor": {"creature": "creature"},
            "rules.speed_under_load": {"carrier": "creature", "feet": "int"},
            "rules.spell_level_of": {"user": "creature", "power": "power"},
            "rules.spells_on": {"subject": "creature", "user": "creature"},
            "rules.square_beyond": {"mover": "creature", "other": "creature"},
            "rules.squeeze": {"holder": "creature", "victim": "creature"},
            "rules.stabilize": {"patient": "creature"},
            "rules.stabilizes": {"creature": "creature"},
            "rules.start_fight": {"combatants": "list of creature"},
            "rules.starting_languages": {"learner": "creature", "on_offer": "list of text"},
            "rules.steps_between": {"start": "square", "end": "square"},
            "rules.strength_to_damage": {"attacker": "creature"},
            "rules.strike": {"blow": "blow"},
            "rules.succeeds": {"kind": "roll_kind", "natural": "int", "bonus": "int", "needed": "int"},
            "rules.suffer_rider": {"victim": "creature", "rider": "rider", "critical_spell": "bool"},
            "rules.suggested_handling": {"wielder": "creature", "arm": "weapon"},
            "rules.suggested_options": {"attacker": "creature"},
            "rules.suggested_routes": {"mover": "creature", "feet": "int"},
            "rules.suggested_steps": {"mover": "creature"},
            "rules.take_effect": {"user": "creature", "power": "power", "subject": "creature"},
            "rules.take_hold": {"holder": "creature", "victim": "creature"},
            "rules.take_in_hand": {"owner": "creature", "arm": "weapon"},
            "rules.take_nonlethal": {"victim": "creature", "amount": "int"},
            "rules.take_up": {"attacker": "creature", "chosen": "list of attack_option"},
            "rules.threatens": {"attacker": "creature", "defender": "creature"},
            "rules.threats_to": {"creature": "creature"},
            "rules.tie_succeeds": {"kind": "roll_kind"},
            "rules.traits_in_place_of": {"blow": "blow"},
            "rules.travel": {"mover": "creature", "route": "list of square", "feet": "int", "safely": "bool"},
            "rules.travel_length": {"mover": "creature", "route": "list of square", "feet": "int"},
            "rules.understands_speech": {"creature": "creature"},
            "rules.weapon_against": {"attacker": "creature", "defender": "creature"},
            "rules.weapon_damage": {"blow": "blow", "outcome": "attack_outcome"},
            "rules.weapon_dice": {"blow": "blow", "outcome": "attack_outcome"},
            "rules.weapon_part": {"blow": "blow", "outcome": "attack_outcome"},
            "rules.whole_damage_multiplier": {"blow": "blow", "outcome": "attack_outcome"},
            "rules.wins_initiative_tie": {"creature": "creature", "other": "creature"},
            "rules.wins_skill_contest": {
                "creature": "creature", "used": "skill", "opponent": "creature", "opposing": "skill"
            },
            "rules.works_like_a_spell": {"power": "power"},
            "options.": {
                "ability_points": "int",
                "launchers_lend_enhancement": "bool",
                "nonlethal_minimum": "bool",
                "only_damage_disturbs": "bool"
            },
            "facts.": {
                "actor": "optional creature",
                "attack_number": "int",
                "by_sight": "bool",
                "current_action": "optional action",
                "distance": "int",
                "skill": "optional skill",
                "target": "optional creature",
                "traits": "set of trait",
                "weapon": "optional weapon"
            },
            "questions.": {
                "attack_form": "attack_form",
                "bonus_damage_attack": "int",
                "bonus_language": "text",
                "destination": "square",
                "destroys_item": "bool",
                "escape_method": "escape_method",
                "fastening": "int",
                "hold_option": "hold_option",
                "next_target": "creature",
                "put_in_hazard": "bool",
                "spares_victim": "bool",
                "step_between_attacks": "list of square",
                "steps_aside": "bool",
                "takes_over": "bool",
                "which_gear": "gear_slot",
                "which_trick": "trick",
                "attack_of_opportunity": "bool",
                "cleaving_finish": "bool"
            },
        },
        renamed={
        },
        places={
            "catalog.power.arise.effect_1": rt.Place(
                "catalog.power.arise",
                ("power.effect",),
                "1851766928345201",
                {},
                {"power.type": "spell", "power.level": 5, "power.time": "one_round", "power.harmless": True}
            ),
            "catalog.power.channel_energy.effect_1": rt.Place(
                "catalog.power.channel_energy",
                ("power.effect",),
                "aeed881f38108245",
                {},
                {"power.type": "supernatural"}
            ),
            "catalog.power.mend.effect_1": rt.Place(
                "catalog.power.mend",
                ("power.effect",),
                "a240c26058f9fdd6",
                {},
                {"power.type": "spell", "power.level": 1, "power.range": 5, "power.harmless": True}
            ),
            "catalog.rider.sickening_slime.effect_1": rt.Place(
                "catalog.rider.sickening_slime", ("rider.effect",), "79fc7c5e84bb1a12", {}, {}
            ),
            "catalog.rider.stunning_fist.effect_1": rt.Place(
                "catalog.rider.stunning_fist",
                ("rider.effect",),
                "92e544af239c3f46",
                {},
                {"rider.save": "fortitude", "rider.dc": 13}
            ),
            "catalog.power.unravel.effect_1": rt.Place(
                "catalog.power.unravel",
                ("power.effect",),
                "d58810fc39047120",
                {},
                {"power.type": "spell", "power.level": 3, "power.harmless": True}
            ),
            "records.power.effect_1": rt.Place("records.power", ("power.effect",), "4f53cda18c2baa0c", {}, {}),
            "records.rider.effect_1": rt.Place("records.rider", ("rider.effect",), "4f53cda18c2baa0c", {}, {}),
        },
        enums={
            "action": Action,
            "action_time": ActionTime,
            "attack_form": AttackForm,
            "attack_outcome": AttackOutcome,
            "casting_class": CastingClass,
            "component": Component,
            "concealment": Concealment,
            "condition": Condition,
            "contest_outcome": rt.ContestOutcome,
            "creature_kind": CreatureKind,
            "damage_type": DamageType,
            "delivery": Delivery,
            "edge": rt.Edge,
            "escape_method": EscapeMethod,
            "feature": Feature,
            "gear_slot": GearSlot,
            "handling": Handling,
            "hold_option": HoldOption,
            "item_kind": ItemKind,
            "load_level": LoadLevel,
            "maneuver_outcome": ManeuverOutcome,
            "modifier_type": ModifierType,
            "option_scope": OptionScope,
            "power_type": PowerType,
            "provocation": Provocation,
            "quality": Quality,
            "resource": Resource,
            "roll_kind": RollKind,
            "side": Side,
            "size": Size,
            "skill": Skill,
            "stacking_rule": rt.StackingRule,
            "statistic": Statistic,
            "stowage": Stowage,
            "tie_rule": rt.TieRule,
            "trait": Trait,
            "trick": Trick,
            "weapon_use": WeaponUse,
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
