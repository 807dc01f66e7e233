"""What a host program uses.

Written by Rulebinder from the pack definitions. Change the YAML, not this file.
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
    Activation,
    Affliction,
    AttackOutcome,
    Condition,
    Cue,
    DamageType,
    DeathRoll,
    Errand,
    Feature,
    GearSlot,
    ModifierType,
    Provocation,
    Recollection,
    Resource,
    RollKind,
    ShieldSize,
    Side,
    Size,
    Statistic,
    Struggle,
    Trait,
)


class Creature(rt.BaseCreature):
    """A creature in a game. Its fields can be set, its statistics read, and its actions called."""

    __slots__ = (
        "armor",
        "attacks_made",
        "bab",
        "bagged_items",
        "base_fortitude",
        "base_hp",
        "base_reach",
        "base_reflex",
        "base_speed",
        "base_will",
        "bonus_dice",
        "cha",
        "con",
        "damage_reduction",
        "dex",
        "dropped_weapons",
        "extra_counterspells",
        "extra_immediates",
        "extra_opportunities",
        "failed_death_saves",
        "features",
        "felling_damage",
        "focus",
        "free_actions_taken",
        "has_potion_belt",
        "held",
        "hit_dice",
        "hp",
        "initiative_bonus",
        "injuries",
        "int_",
        "items",
        "listed_ac",
        "listed_attack",
        "listed_grapple",
        "long_bodied",
        "natural_armor",
        "nonlethal_damage",
        "oils",
        "on_the_move",
        "other_ready_weapons",
        "passed_enemies",
        "pocketed_items",
        "position",
        "potions",
        "preferred_ability",
        "prefers_both_hands",
        "resisting_with",
        "shield",
        "side",
        "size",
        "skill_bonuses",
        "spare_focus",
        "spare_shield",
        "spells",
        "stowed_weapons",
        "str_",
        "subjects_recalled",
        "swallow_gap",
        "threatened_by",
        "time_recovering",
        "tried_submission",
        "unarmed_die",
        "unarmed_fixation",
        "untrained_in",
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
    passed_enemies: frozenset[Creature]
    """Who has already had an opening from its current movement."""
    position: rt.Square | None
    """The lowest corner of its space, if a grid is in use."""
    nonlethal_damage: int
    """The nonlethal damage that it has built up."""
    attacks_made: int
    """How many attack actions it has used this turn."""
    damage_reduction: int
    """What its sheet takes off physical damage."""
    injuries: tuple[Affliction, ...]
    """The lasting injuries that it has suffered."""
    extra_opportunities: int
    """The further attacks of opportunity that Battle Prowess gives."""
    extra_counterspells: int
    """The further counterspells that its feats give each round."""
    extra_immediates: int
    """The further immediate actions that its feats give each round."""
    failed_death_saves: int
    """How many death saves it has failed."""
    felling_damage: int
    """The damage of the hit that last incapacitated it."""
    focus: data.Focus | None
    """The focus that it holds."""
    spare_shield: data.Shield | None
    """A second shield in its primary slot; the better one counts."""
    spare_focus: data.Focus | None
    """A second focus in its primary slot, which adds nothing."""
    free_actions_taken: frozenset[Action]
    """The free actions that it has used this turn."""
    subjects_recalled: frozenset[str]
    """What it has already tried to recall."""
    held: data.HeldAction | None
    """What it is holding until its next turn."""
    initiative_bonus: int
    """What its sheet adds to initiative besides Dexterity."""
    listed_grapple: int | None
    """The grapple modifier on its sheet, if not the usual one."""
    long_bodied: bool
    """Whether it is long and not upright."""
    potions: tuple[data.Consumable, ...]
    """The potions that it carries."""
    oils: tuple[data.Consumable, ...]
    """The oils that it carries."""
    has_potion_belt: bool
    """Whether its potions hang from a potion belt."""
    items: tuple[data.Item, ...]
    """The items that it has ready to use."""
    pocketed_items: tuple[data.Item, ...]
    """The items on its belt or in an easy pocket."""
    bagged_items: tuple[data.Item, ...]
    """The items in its bag."""
    preferred_ability: Statistic | None
    """Whether it has chosen Strength or Dexterity for melee attacks; otherwise the higher is used."""
    unarmed_fixation: int
    """What Weapon Fixation (Unarmed) and later feats add to hit."""
    resisting_with: Statistic
    """The roll that it last chose for resisting a maneuver."""
    skill_bonuses: Mapping[Statistic, int]
    """The skill bonuses on its sheet."""
    spells: tuple[data.Spell, ...]
    """The spells that it can cast."""
    stowed_weapons: tuple[data.Weapon, ...]
    """The weapons that it has sheathed."""
    dropped_weapons: tuple[data.Dropped, ...]
    """The weapons that have been knocked from its hands."""
    on_the_move: bool
    """Whether the last thing that it did, apart from free actions, was to move."""
    swallow_gap: int
    """How many sizes smaller its prey must be, which a feat can lower."""
    time_recovering: int
    """How far it is into a day of natural recovery."""
    tried_submission: bool
    """Whether it has tried a Submission since its turn began."""
    unarmed_die: rt.Dice
    """What its unarmed attacks deal."""
    prefers_both_hands: bool
    """Whether it puts both hands to a one-handed weapon, when it has no shield."""
    bonus_dice: tuple[data.ExtraDamage, ...]
    """The imbuements and other dice that ride on its hits."""
    untrained_in: frozenset[str]
    """The kinds of weapon and armor that it has no training in."""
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
    def acrobatics(self) -> int:
        """Gets you through an enemy's square."""
        return int(self._game.total(self, Statistic.ACROBATICS))

    @property
    def attack_bonus(self) -> int:
        """What you add to the d20 when you attack."""
        return int(self._game.total(self, Statistic.ATTACK_BONUS))

    @property
    def attack_count(self) -> int:
        """A high base attack bonus gives further attacks."""
        return int(self._game.total(self, Statistic.ATTACK_COUNT))

    @property
    def beguile(self) -> int:
        """Misleads an opponent."""
        return int(self._game.total(self, Statistic.BEGUILE))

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
    def daily_hp_recovery(self) -> int:
        """The HP that come back each day without treatment, however poor your Constitution."""
        return int(self._game.total(self, Statistic.DAILY_HP_RECOVERY))

    @property
    def daily_nld_recovery(self) -> int:
        """Non-lethal damage fades much faster than HP return."""
        return int(self._game.total(self, Statistic.DAILY_NLD_RECOVERY))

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
    def dexterity_contest(self) -> int:
        """What you add to an opposed Dexterity roll."""
        return int(self._game.total(self, Statistic.DEXTERITY_CONTEST))

    @property
    def discern_intent(self) -> int:
        """Sees through a trick."""
        return int(self._game.total(self, Statistic.DISCERN_INTENT))

    @property
    def escape_artist(self) -> int:
        """Slips you out of a hold."""
        return int(self._game.total(self, Statistic.ESCAPE_ARTIST))

    @property
    def fatal_failures(self) -> int:
        """How many failed death saves kill you, whether or not they come in a row."""
        return int(self._game.total(self, Statistic.FATAL_FAILURES))

    @property
    def fortitude(self) -> int:
        """Resists poison, disease and shock."""
        return int(self._game.total(self, Statistic.FORTITUDE))

    @property
    def grapple_modifier(self) -> int:
        """What you add to a grapple check."""
        return int(self._game.total(self, Statistic.GRAPPLE_MODIFIER))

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
    def knowledge(self) -> int:
        """Recalls what you have learned."""
        return int(self._game.total(self, Statistic.KNOWLEDGE))

    @property
    def level_check(self) -> int:
        """Experience and Wisdom, pitted against a trick."""
        return int(self._game.total(self, Statistic.LEVEL_CHECK))

    @property
    def max_hp(self) -> int:
        """The hit points that you have when unhurt."""
        return int(self._game.total(self, Statistic.MAX_HP))

    @property
    def reflex(self) -> int:
        """Gets you out of the way."""
        return int(self._game.total(self, Statistic.REFLEX))

    @property
    def riding(self) -> int:
        """Keeps you in the saddle."""
        return int(self._game.total(self, Statistic.RIDING))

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
    def strength_contest(self) -> int:
        """What you add to an opposed Strength roll."""
        return int(self._game.total(self, Statistic.STRENGTH_CONTEST))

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
    def activate_item(
        self,
        used: data.Item,
        target: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[None, None]:
        """Set off an item, which provokes if that is done by motion."""
        return actions.activate_item(self._game, facts, rt.Mode.PAID, self, used, target)

    @rt.command
    def apply_oil(
        self,
        oil: data.Consumable,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[None, None]:
        """Spread an oil on your gear."""
        return actions.apply_oil(self._game, facts, rt.Mode.PAID, self, oil)

    @rt.command
    def attack(
        self,
        target: Creature,
        weapon: data.Weapon = rt.UNSET,
        defensively: bool = False,
        recklessly: bool = False,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[AttackOutcome, data.AttackResult]:
        """Spend one attack action on an attack with a weapon."""
        return actions.attack(self._game, facts, rt.Mode.PAID, self, target, weapon, defensively, recklessly)

    @rt.command
    def cast_spell(
        self,
        magic: data.Spell,
        target: Creature,
        signless: bool = rt.UNSET,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[None, None]:
        """Cast a spell that you know at a creature."""
        return actions.cast_spell(self._game, facts, rt.Mode.PAID, self, magic, target, signless)

    @rt.command
    def charge(
        self,
        target: Creature,
        feet: int | None = None,
        defensively: bool = False,
        recklessly: bool = False,
        attacks: Sequence[rt.Plan] = rt.UNSET,
        ending: rt.Square | None = None,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[None, None]:
        """Run straight at a defender along a clear line, and make all your attacks if you then threaten them."""
        return actions.charge(
            self._game,
            facts,
            rt.Mode.PAID,
            self,
            target,
            feet,
            defensively,
            recklessly,
            cast("tuple[rt.Plan, ...]", attacks),
            ending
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
    def delay(self, *, facts: data.Facts = data.NO_FACTS) -> rt.ActionResult[None, None]:
        """Do nothing for now, and take your turn later in the round."""
        return actions.delay(self._game, facts, rt.Mode.PAID, self)

    @rt.command
    def disarm(
        self,
        target: Creature,
        defensively: bool = False,
        recklessly: bool = False,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[rt.ContestOutcome, None]:
        """With a free hand or a disarming weapon, knock the defender's weapon to the floor."""
        return actions.disarm(self._game, facts, rt.Mode.PAID, self, target, defensively, recklessly)

    @rt.command
    def draw_weapon(
        self,
        drawn: data.Weapon,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[None, None]:
        """Draw a weapon while standing still."""
        return actions.draw_weapon(self._game, facts, rt.Mode.PAID, self, drawn)

    @rt.command
    def draw_while_moving(
        self,
        drawn: data.Weapon,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[None, None]:
        """Draw a weapon for free as part of the movement that you have just made."""
        return actions.draw_while_moving(self._game, facts, rt.Mode.PAID, self, drawn)

    @rt.command
    def drink_potion(
        self,
        potion: data.Consumable,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[None, None]:
        """Drink a potion, which is quicker and safe if it hangs from a potion belt."""
        return actions.drink_potion(self._game, facts, rt.Mode.PAID, self, potion)

    @rt.command
    def drop_prone(self, *, facts: data.Facts = data.NO_FACTS) -> rt.ActionResult[None, None]:
        """Throw yourself to the ground."""
        return actions.drop_prone(self._game, facts, rt.Mode.PAID, self)

    @rt.command
    def feigned_strike(
        self,
        target: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[rt.ContestOutcome, None]:
        """Trick a defender within reach into being flat-footed."""
        return actions.feigned_strike(self._game, facts, rt.Mode.PAID, self, target)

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
        recklessly: bool = False,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[None, None]:
        """Spend your standard action on all your attacks at once, best first."""
        return actions.full_attack(self._game, facts, rt.Mode.PAID, self, target, weapon, defensively, recklessly)

    @rt.command
    def grab_item(self, wanted: data.Item, *, facts: data.Facts = data.NO_FACTS) -> rt.ActionResult[None, None]:
        """Take an item from a belt loop or an easy pocket."""
        return actions.grab_item(self._game, facts, rt.Mode.PAID, self, wanted)

    @rt.command
    def grapple(
        self,
        target: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[rt.ContestOutcome, None]:
        """Seize a defender and take control of them."""
        return actions.grapple(self._game, facts, rt.Mode.PAID, self, target)

    @rt.command
    def grapple_break(
        self,
        target: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[rt.ContestOutcome, None]:
        """Break one of the defender's bones."""
        return actions.grapple_break(self._game, facts, rt.Mode.PAID, self, target)

    @rt.command
    def grapple_expose(
        self,
        target: Creature,
        ally: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[rt.ContestOutcome, None]:
        """Hold a pinned defender helpless for one of your allies."""
        return actions.grapple_expose(self._game, facts, rt.Mode.PAID, self, target, ally)

    @rt.command
    def grapple_move(
        self,
        target: Creature,
        route: Sequence[rt.Square] = rt.UNSET,
        feet: int = rt.UNSET,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[rt.ContestOutcome, None]:
        """Haul the defender a short way."""
        return actions.grapple_move(
            self._game, facts, rt.Mode.PAID, self, target, cast("tuple[rt.Square, ...]", route), feet
        )

    @rt.command
    def grapple_pin(
        self,
        target: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[rt.ContestOutcome, None]:
        """Hold the defender so that they cannot attack."""
        return actions.grapple_pin(self._game, facts, rt.Mode.PAID, self, target)

    @rt.command
    def grapple_submission(
        self,
        target: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[rt.ContestOutcome, None]:
        """Choke the defender, round after round, until they faint."""
        return actions.grapple_submission(self._game, facts, rt.Mode.PAID, self, target)

    @rt.command
    def hold_action(
        self,
        watched: Creature,
        first_step: rt.Plan,
        cue: Cue = Cue.ACTS,
        time: ActionTime = ActionTime.STANDARD,
        further: Sequence[rt.Plan] = rt.UNSET,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[None, None]:
        """Give up an action now, naming what you will do with it and what will set it off."""
        return actions.hold_action(
            self._game, facts, rt.Mode.PAID, self, watched, first_step, cue, time, cast("tuple[rt.Plan, ...]", further)
        )

    @rt.command
    def let_go(self, *, facts: data.Facts = data.NO_FACTS) -> rt.ActionResult[None, None]:
        """Release the defender of a grapple that you control."""
        return actions.let_go(self._game, facts, rt.Mode.PAID, self)

    @rt.command
    def move(
        self,
        route: Sequence[rt.Square] = rt.UNSET,
        feet: int = rt.UNSET,
        tumbling: bool = False,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[None, None]:
        """Travel as far as your speed, along a route of squares or, without a grid, a stated number of feet."""
        return actions.move(self._game, facts, rt.Mode.PAID, self, cast("tuple[rt.Square, ...]", route), feet, tumbling)

    @rt.command
    def pick_up_weapon(
        self,
        lying: data.Dropped,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[None, None]:
        """Take back a weapon of yours that lies within a step."""
        return actions.pick_up_weapon(self._game, facts, rt.Mode.PAID, self, lying)

    @rt.command
    def pull_free(self, victim: Creature, *, facts: data.Facts = data.NO_FACTS) -> rt.ActionResult[None, None]:
        """Drag a victim out of a swallower that can no longer resist."""
        return actions.pull_free(self._game, facts, rt.Mode.PAID, self, victim)

    @rt.command
    def recall_knowledge(
        self,
        subject: str,
        dc: int,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[Recollection, Recollection]:
        """Try once to recall something about a subject, at any time and for no action at all."""
        return actions.recall_knowledge(self._game, facts, rt.Mode.PAID, self, subject, dc)

    @rt.command
    def retrieve_item(
        self,
        wanted: data.Item,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[None, None]:
        """Fetch an item from a tidy bag."""
        return actions.retrieve_item(self._game, facts, rt.Mode.PAID, self, wanted)

    @rt.command
    def run_down(
        self,
        target: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[rt.ContestOutcome, None]:
        """As part of a trample, knock over and crush one enemy in your way."""
        return actions.run_down(self._game, facts, rt.Mode.PAID, self, target)

    @rt.command
    def shatter(
        self,
        target: Creature,
        slot: GearSlot,
        defensively: bool = False,
        recklessly: bool = False,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[rt.ContestOutcome, None]:
        """Lower your guard to strike at the defender's weapon, shield or armor."""
        return actions.shatter(self._game, facts, rt.Mode.PAID, self, target, slot, defensively, recklessly)

    @rt.command
    def shield_bash(
        self,
        target: Creature,
        weapon: data.Weapon = rt.UNSET,
        defensively: bool = False,
        recklessly: bool = False,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[AttackOutcome, data.AttackResult]:
        """Spend one attack action on a blow with your shield."""
        return actions.shield_bash(self._game, facts, rt.Mode.PAID, self, target, weapon, defensively, recklessly)

    @rt.command
    def shove(
        self,
        target: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[rt.ContestOutcome, None]:
        """Drive the defender straight back, the farther the better you roll."""
        return actions.shove(self._game, facts, rt.Mode.PAID, self, target)

    @rt.command
    def speak(self, *, facts: data.Facts = data.NO_FACTS) -> rt.ActionResult[None, None]:
        """Say as much as fits into a round."""
        return actions.speak(self._game, facts, rt.Mode.PAID, self)

    @rt.command
    def stand_up(self, *, facts: data.Facts = data.NO_FACTS) -> rt.ActionResult[None, None]:
        """Get back on your feet."""
        return actions.stand_up(self._game, facts, rt.Mode.PAID, self)

    @rt.command
    def swallow_whole(
        self,
        target: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[rt.ContestOutcome, None]:
        """Gulp down a defender much smaller than you."""
        return actions.swallow_whole(self._game, facts, rt.Mode.PAID, self, target)

    @rt.command
    def total_defense(
        self,
        target: Creature = rt.UNSET,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[None, None]:
        """Give your whole turn to avoiding blows."""
        return actions.total_defense(self._game, facts, rt.Mode.PAID, self, target)

    @rt.command
    def trample(
        self,
        target: Creature,
        route: Sequence[rt.Square] = rt.UNSET,
        others: Sequence[Creature] = rt.UNSET,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[None, None]:
        """Run through the squares of your enemies, trying to flatten each one on the way."""
        return actions.trample(
            self._game,
            facts,
            rt.Mode.PAID,
            self,
            target,
            cast("tuple[rt.Square, ...]", route),
            cast("tuple[Creature, ...]", others)
        )

    @rt.command
    def trip(
        self,
        target: Creature,
        defensively: bool = False,
        recklessly: bool = False,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[rt.ContestOutcome, None]:
        """Sweep the defender off their feet."""
        return actions.trip(self._game, facts, rt.Mode.PAID, self, target, defensively, recklessly)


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
    passed_enemies: AbstractSet[Creature]
    position: rt.Square | None
    nonlethal_damage: int
    attacks_made: int
    damage_reduction: int
    injuries: Sequence[Affliction]
    extra_opportunities: int
    extra_counterspells: int
    extra_immediates: int
    failed_death_saves: int
    felling_damage: int
    focus: data.Focus | None
    spare_shield: data.Shield | None
    spare_focus: data.Focus | None
    free_actions_taken: AbstractSet[Action]
    subjects_recalled: AbstractSet[str]
    held: data.HeldAction | None
    initiative_bonus: int
    listed_grapple: int | None
    long_bodied: bool
    potions: Sequence[data.Consumable]
    oils: Sequence[data.Consumable]
    has_potion_belt: bool
    items: Sequence[data.Item]
    pocketed_items: Sequence[data.Item]
    bagged_items: Sequence[data.Item]
    preferred_ability: Statistic | None
    unarmed_fixation: int
    resisting_with: Statistic
    skill_bonuses: Mapping[Statistic, int]
    spells: Sequence[data.Spell]
    stowed_weapons: Sequence[data.Weapon]
    dropped_weapons: Sequence[data.Dropped]
    on_the_move: bool
    swallow_gap: int
    time_recovering: int
    tried_submission: bool
    unarmed_die: rt.Dice
    prefers_both_hands: bool
    bonus_dice: Sequence[data.ExtraDamage]
    untrained_in: AbstractSet[str]
    features: AbstractSet[Feature]


class Catalog:
    """Adds the catalog's creatures to a game, each under a label and with any fields changed."""

    def __init__(self, game: Game) -> None:
        self._game = game

    def bandit(self, label__: str = "bandit", /, **fields__: Unpack[CreatureFields]) -> Creature:
        """A hardy robber with a sword and no armor."""
        return self._game._host_create(label__, creatures.bandit, fields__)

    def bog_gulper(self, label__: str = "bog_gulper", /, **fields__: Unpack[CreatureFields]) -> Creature:
        """A vast toad that eats small folk whole."""
        return self._game._host_create(label__, creatures.bog_gulper, fields__)

    def gate_warden(self, label__: str = "gate_warden", /, **fields__: Unpack[CreatureFields]) -> Creature:
        """A veteran in mail who punishes every opening."""
        return self._game._host_create(label__, creatures.gate_warden, fields__)

    def hedge_mage(self, label__: str = "hedge_mage", /, **fields__: Unpack[CreatureFields]) -> Creature:
        """A caster who can also unravel the spells of others."""
        return self._game._host_create(label__, creatures.hedge_mage, fields__)

    def marsh_scout(self, label__: str = "marsh_scout", /, **fields__: Unpack[CreatureFields]) -> Creature:
        """A small archer with a belt of potions."""
        return self._game._host_create(label__, creatures.marsh_scout, fields__)

    def pit_wrestler(self, label__: str = "pit_wrestler", /, **fields__: Unpack[CreatureFields]) -> Creature:
        """A brawler who fights with bare hands."""
        return self._game._host_create(label__, creatures.pit_wrestler, fields__)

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

    @rt.command
    def announce_held_trigger(
        self,
        holder: Creature,
        cause_of_it: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """The Definition Master says that what a holder described has happened, and who brought it about."""
        procedures.announce_held_trigger(self._game, facts, holder, cause_of_it)

    @rt.command
    def anoint(self, user: Creature, oil: data.Consumable, *, facts: data.Facts = data.NO_FACTS) -> None:
        """Uses up an oil."""
        procedures.anoint(self._game, facts, user, oil)

    @rt.formula
    def are_attack_actions(
        self,
        attacker: Creature,
        steps: Sequence[rt.Plan],
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """A charge or a held action can take in as many attack actions as you have."""
        return formulas.are_attack_actions(self._game, facts, attacker, cast("tuple[rt.Plan, ...]", steps))

    @rt.formula
    def armor_bonus(self, wearer: Creature, *, facts: data.Facts = data.NO_FACTS) -> int:
        """Worn armor adds to AC."""
        return formulas.armor_bonus(self._game, facts, wearer)

    @rt.formula
    def armor_spoils_spell(self, caster: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Armor that you are not trained in may make a spell fail."""
        return formulas.armor_spoils_spell(self._game, facts, caster)

    @rt.formula
    def attack_ability(self, attacker: Creature, *, facts: data.Facts = data.NO_FACTS) -> int:
        """A shot relies on Dexterity, and a melee attack on your choice of Strength or Dexterity."""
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
        """A shot gives an opening, and so does an attack with a weapon that you do not know."""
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
    def attacks_for_grapple_option(self, *, facts: data.Facts = data.NO_FACTS) -> int:
        """A grapple option uses up an attack action only if the table says so."""
        return formulas.attacks_for_grapple_option(self._game, facts)

    @rt.command
    def begin_grapple(
        self,
        aggressor: Creature,
        defender: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """Locks two creatures together, with the aggressor in control."""
        procedures.begin_grapple(self._game, facts, aggressor, defender)

    @rt.formula
    def better_ability(self, attacker: Creature, *, facts: data.Facts = data.NO_FACTS) -> int:
        """Shield bashes and maneuvers use Strength or Dexterity, whichever serves you better."""
        return formulas.better_ability(self._game, facts, attacker)

    @rt.formula
    def blocks_passage(self, occupant: Creature, mover: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """An enemy who is not down blocks your way, unless you try acrobatics."""
        return formulas.blocks_passage(self._game, facts, occupant, mover)

    @rt.formula
    def blow_traits(self, blow: data.Blow, *, facts: data.Facts = data.NO_FACTS) -> frozenset[Trait]:
        """An attack has the traits of its weapon as well as its own."""
        return formulas.blow_traits(self._game, facts, blow)

    @rt.formula
    def brutality_dc(self, victim: Creature, *, facts: data.Facts = data.NO_FACTS) -> int:
        """The save is as hard as the hit that felled you."""
        return formulas.brutality_dc(self._game, facts, victim)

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
    def can_be_held(
        self,
        holder: Creature,
        steps: Sequence[rt.Plan],
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """You may hold one action of your own that is neither free nor full-round, or several attack actions."""
        return formulas.can_be_held(self._game, facts, holder, cast("tuple[rt.Plan, ...]", steps))

    @rt.formula
    def can_drag(
        self,
        aggressor: Creature,
        defender: Creature,
        route: Sequence[rt.Square],
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """Both grapplers move together, so each needs room all the way."""
        return formulas.can_drag(self._game, facts, aggressor, defender, cast("tuple[rt.Square, ...]", route))

    @rt.formula
    def can_end_charge(
        self,
        charger: Creature,
        defender: Creature,
        ending: rt.Square,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """A charge may head for any square from which you reach the defender, short of running past them."""
        return formulas.can_end_charge(self._game, facts, charger, defender, ending)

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
        """To threaten you must be able to act, be free of holds and wield a melee weapon that you are trained in."""
        return formulas.can_threaten(self._game, facts, creature)

    @rt.formula
    def can_wield(self, wielder: Creature, arm: data.Weapon, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """A weapon needs the primary slot, and must suit any shield in the other."""
        return formulas.can_wield(self._game, facts, wielder, arm)

    @rt.command
    def carry_out(self, steps: Sequence[rt.Plan], *, facts: data.Facts = data.NO_FACTS) -> None:
        """Takes some actions that are already paid for, leaving out any that are no longer possible."""
        procedures.carry_out(self._game, facts, cast("tuple[rt.Plan, ...]", steps))

    @rt.command
    def check_health(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> None:
        """Brings a creature's conditions into line with its hit points."""
        procedures.check_health(self._game, facts, creature)

    @rt.formula
    def confirms_critical(self, blow: data.Blow, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Roll the same attack again, and the hit is critical if that would land too."""
        return formulas.confirms_critical(self._game, facts, blow)

    @rt.formula
    def could_break_hold(
        self,
        defender: Creature,
        aggressor: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """While time passes, a defender keeps struggling only if the best roll could win."""
        return formulas.could_break_hold(self._game, facts, defender, aggressor)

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

    @rt.formula
    def damage_to_cut_free(self, swallower: Creature, *, facts: data.Facts = data.NO_FACTS) -> Fraction:
        """Cutting your way out takes a share of the swallower's health."""
        return formulas.damage_to_cut_free(self._game, facts, swallower)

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

    @rt.command
    def die(self, victim: Creature, *, facts: data.Facts = data.NO_FACTS) -> None:
        """Ends a creature's life."""
        procedures.die(self._game, facts, victim)

    @rt.formula
    def distance_between(self, creature: Creature, other: Creature, *, facts: data.Facts = data.NO_FACTS) -> int:
        """Distance runs between the nearest squares of two creatures, or is stated."""
        return formulas.distance_between(self._game, facts, creature, other)

    @rt.formula
    def drawable_weapons(
        self,
        wielder: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> tuple[data.Weapon, ...]:
        """The sheathed weapons that a creature's slots have room for."""
        return formulas.drawable_weapons(self._game, facts, wielder)

    @rt.formula
    def drinking_time(self, drinker: Creature, *, facts: data.Facts = data.NO_FACTS) -> ActionTime:
        """A potion belt makes drinking quicker."""
        return formulas.drinking_time(self._game, facts, drinker)

    @rt.command
    def drop_weapon(self, owner: Creature, *, facts: data.Facts = data.NO_FACTS) -> None:
        """A weapon that is knocked away lands beside its owner."""
        procedures.drop_weapon(self._game, facts, owner)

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

    @rt.command
    def end_grapple(self, grappler: Creature, *, facts: data.Facts = data.NO_FACTS) -> None:
        """Parts a creature from its grapple, if it is in one, along with any pin or submission."""
        procedures.end_grapple(self._game, facts, grappler)

    @rt.formula
    def enemies_underfoot(
        self,
        runner: Creature,
        corner: rt.Square,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> tuple[Creature, ...]:
        """The enemies who are not down in the squares that a runner would fill."""
        return formulas.enemies_underfoot(self._game, facts, runner, corner)

    @rt.command
    def equip(
        self,
        wielder: Creature,
        weapons: Sequence[data.Weapon] = rt.UNSET,
        shields: Sequence[data.Shield] = rt.UNSET,
        foci: Sequence[data.Focus] = rt.UNSET,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """Fills the primary and offhand slots, of which only the primary takes a weapon."""
        procedures.equip(
            self._game,
            facts,
            wielder,
            cast("tuple[data.Weapon, ...]", weapons),
            cast("tuple[data.Shield, ...]", shields),
            cast("tuple[data.Focus, ...]", foci)
        )

    @rt.formula
    def errands_open(self, charger: Creature, *, facts: data.Facts = data.NO_FACTS) -> tuple[Errand, ...]:
        """A charger may swap weapons, drink a potion or apply an oil, given the means."""
        return formulas.errands_open(self._game, facts, charger)

    @rt.formula
    def extra_dice(self, blow: data.Blow, *, facts: data.Facts = data.NO_FACTS) -> tuple[data.ExtraDamage, ...]:
        """The dice that are rolled once, after the weapon's own."""
        return formulas.extra_dice(self._game, facts, blow)

    @rt.command
    def fail_death_save(self, victim: Creature, *, facts: data.Facts = data.NO_FACTS) -> None:
        """Records a failure, and kills a character who has too many."""
        procedures.fail_death_save(self._game, facts, victim)

    @rt.formula
    def feet_between(self, start: rt.Square, end: rt.Square, *, facts: data.Facts = data.NO_FACTS) -> int:
        """The length of the shortest way from one square to another."""
        return formulas.feet_between(self._game, facts, start, end)

    @rt.formula
    def feet_for_steps(self, steps: int, diagonals: int, *, facts: data.Facts = data.NO_FACTS) -> int:
        """Every second diagonal step counts double."""
        return formulas.feet_for_steps(self._game, facts, steps, diagonals)

    @rt.formula
    def fits_grapple(self, arm: data.Weapon, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Only unarmed attacks and close-quarters weapons work in a grapple."""
        return formulas.fits_grapple(self._game, facts, arm)

    @rt.formula
    def flat_damage(self, blow: data.Blow, outcome: AttackOutcome, *, facts: data.Facts = data.NO_FACTS) -> int:
        """The fixed amount that a hit adds to its dice."""
        return formulas.flat_damage(self._game, facts, blow, outcome)

    @rt.formula
    def gap_in_reach(
        self,
        attacker: Creature,
        arm: data.Weapon,
        start: rt.Square,
        end: rt.Square,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """A Small creature's reach weapon misses the far corners."""
        return formulas.gap_in_reach(self._game, facts, attacker, arm, start, end)

    @rt.formula
    def gets_past(self, mover: Creature, occupant: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Getting through an enemy's square takes acrobatics, and through an ally's takes consent."""
        return formulas.gets_past(self._game, facts, mover, occupant)

    @rt.formula
    def grapple_option_cost(self, aggressor: Creature, *, facts: data.Facts = data.NO_FACTS) -> int:
        """A grapple option takes your standard action, unless the table lets attack actions pay for it."""
        return formulas.grapple_option_cost(self._game, facts, aggressor)

    @rt.formula
    def grips_with_both_hands(self, wielder: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """A one-handed weapon can be held in two, if you have no shield and are not grappling."""
        return formulas.grips_with_both_hands(self._game, facts, wielder)

    @rt.formula
    def has_free_hand(self, wielder: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """A hand is free when a slot is empty and no two-handed weapon needs it."""
        return formulas.has_free_hand(self._game, facts, wielder)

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
    def hit_other_grappler(self, stray: data.Blow, natural: int, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """A stray shot is an ordinary hit on the other grappler."""
        return procedures.hit_other_grappler(self._game, facts, stray, natural)

    @rt.command
    def hit_while_down(self, victim: Creature, *, facts: data.Facts = data.NO_FACTS) -> None:
        """A further hit sets a stabilized character dying again."""
        procedures.hit_while_down(self._game, facts, victim)

    @rt.formula
    def holds_back_submission(self, aggressor: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """A Submission that you hold for a trigger keeps the count going, unless the trigger never comes."""
        return formulas.holds_back_submission(self._game, facts, aggressor)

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
    def immediate_kind(self, labels: AbstractSet[Trait], *, facts: data.Facts = data.NO_FACTS) -> Trait | None:
        """An immediate action is an attack of opportunity, a counterspell or one of all the rest."""
        return formulas.immediate_kind(self._game, facts, cast("frozenset[Trait]", labels))

    @rt.formula
    def immune_to_criticals(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Says whether critical hits on a creature are only ordinary hits."""
        return formulas.immune_to_criticals(self._game, facts, creature)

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

    @rt.formula
    def in_step(
        self,
        aggressor: Creature,
        defender: Creature,
        spot: rt.Square,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.Square:
        """The aggressor keeps the same place beside a defender who is moved."""
        return formulas.in_step(self._game, facts, aggressor, defender, spot)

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
    def is_armed(self, wielder: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """A creature is armed while a weapon fills its primary slot."""
        return formulas.is_armed(self._game, facts, wielder)

    @rt.formula
    def is_clear_lane(
        self,
        charger: Creature,
        lane: Sequence[rt.Square],
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """A lane is clear when the charger has room in each of its squares."""
        return formulas.is_clear_lane(self._game, facts, charger, cast("tuple[rt.Square, ...]", lane))

    @rt.formula
    def is_down(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """A creature with no hit points left is out of the fight."""
        return formulas.is_down(self._game, facts, creature)

    @rt.formula
    def is_enemy(self, creature: Creature, other: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Creatures on different sides are enemies."""
        return formulas.is_enemy(self._game, facts, creature, other)

    @rt.formula
    def is_entangled(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """A creature that is grappling or swallowed threatens nobody."""
        return formulas.is_entangled(self._game, facts, creature)

    @rt.formula
    def is_knocked_out(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """You pass out once your non-lethal damage reaches the HP that you have left."""
        return formulas.is_knocked_out(self._game, facts, creature)

    @rt.formula
    def is_massive(self, victim: Creature, amount: int, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """A hit is massive when what gets through is a large share of your maximum HP."""
        return formulas.is_massive(self._game, facts, victim, amount)

    @rt.formula
    def is_own_turn(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """In a fight you spend your actions on your own turn only."""
        return formulas.is_own_turn(self._game, facts, creature)

    @rt.formula
    def is_threat(self, blow: data.Blow, natural: int, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """A hit threatens to be critical when the die is in the weapon's range."""
        return formulas.is_threat(self._game, facts, blow, natural)

    @rt.formula
    def is_trained(self, user: Creature, kind: str, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """A creature is trained in all gear but the kinds that its sheet leaves out."""
        return formulas.is_trained(self._game, facts, user, kind)

    @rt.formula
    def is_unhurt(self, patient: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """With all your HP and no non-lethal damage, you have nothing to recover from."""
        return formulas.is_unhurt(self._game, facts, patient)

    @rt.formula
    def iterative_penalty(self, number: int, *, facts: data.Facts = data.NO_FACTS) -> int:
        """Each attack of a series is less accurate than the one before."""
        return formulas.iterative_penalty(self._game, facts, number)

    @rt.formula
    def kept_apart(self, attacker: Creature, defender: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """A swallowed creature can strike only at its swallower, and nothing outside can strike at it."""
        return formulas.kept_apart(self._game, facts, attacker, defender)

    @rt.formula
    def lands_touch(self, aggressor: Creature, defender: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Most maneuvers begin with a melee touch attack, which cannot be a critical hit."""
        return formulas.lands_touch(self._game, facts, aggressor, defender)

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

    @rt.formula
    def line_of_charge(
        self,
        charger: Creature,
        defender: Creature,
        ending: rt.Square | None = None,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> tuple[rt.Square, ...]:
        """A charge runs straight to the square that you name, or else straight up to its defender."""
        return formulas.line_of_charge(self._game, facts, charger, defender, ending)

    @rt.formula
    def line_through(
        self,
        start: rt.Square,
        aim: rt.Square,
        steps: int,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> tuple[rt.Square, ...]:
        """The squares of a straight run from one square toward another, and on past it."""
        return formulas.line_through(self._game, facts, start, aim, steps)

    @rt.command
    def lose_hp(self, victim: Creature, amount: int, *, facts: data.Facts = data.NO_FACTS) -> None:
        """Lowers hit points, with no regard to defenses."""
        procedures.lose_hp(self._game, facts, victim, amount)

    @rt.command
    def lose_item(self, owner: Creature, slot: GearSlot, *, facts: data.Facts = data.NO_FACTS) -> None:
        """Takes a destroyed piece of gear from its owner."""
        procedures.lose_item(self._game, facts, owner, slot)

    @rt.formula
    def loses_dex(self, defender: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Says whether a defender is unable to react to the attack in progress."""
        return formulas.loses_dex(self._game, facts, defender)

    @rt.formula
    def lowest_hp(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> int:
        """Hit points fall no further than this."""
        return formulas.lowest_hp(self._game, facts, creature)

    @rt.command
    def make_death_save(self, victim: Creature, *, facts: data.Facts = data.NO_FACTS) -> None:
        """Success stabilizes you, and failure brings you closer to death."""
        procedures.make_death_save(self._game, facts, victim)

    @rt.formula
    def massive_damage_dc(self, attacker: Creature, *, facts: data.Facts = data.NO_FACTS) -> int:
        """A mightier attacker's blow is harder to withstand."""
        return formulas.massive_damage_dc(self._game, facts, attacker)

    @rt.formula
    def meets_cue(
        self,
        awaited: Cue,
        labels: AbstractSet[Trait],
        completed: bool,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """A maneuver or spell sets off a held action even if it fails, but a charge that falls short is no attack."""
        return formulas.meets_cue(self._game, facts, awaited, cast("frozenset[Trait]", labels), completed)

    @rt.formula
    def melee_arm(self, aggressor: Creature, *, facts: data.Facts = data.NO_FACTS) -> data.Weapon:
        """A maneuver has the reach of your melee weapon, or else of your bare hands."""
        return formulas.melee_arm(self._game, facts, aggressor)

    @rt.formula
    def naturals_decide(self, kind: RollKind, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Says on which rolls the die's lowest and highest faces settle the matter alone."""
        return formulas.naturals_decide(self._game, facts, kind)

    @rt.command
    def neglect_wound(self, victim: Creature, kind: Affliction, *, facts: data.Facts = data.NO_FACTS) -> None:
        """A wound left untreated either becomes an injury or stays a wound for another day."""
        procedures.neglect_wound(self._game, facts, victim, kind)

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
    def offhand_items_held(self, wielder: Creature, *, facts: data.Facts = data.NO_FACTS) -> int:
        """Counts the shields and foci in both slots."""
        return formulas.offhand_items_held(self._game, facts, wielder)

    @rt.formula
    def on_grid(self, creature: Creature, other: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Two creatures are measured on the grid when both have a position."""
        return formulas.on_grid(self._game, facts, creature, other)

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
    def paid_for(self, step: rt.Plan, time: ActionTime, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """A held action must cost no more than the action that was given up for it."""
        return formulas.paid_for(self._game, facts, step, time)

    @rt.formula
    def partner_of(self, grappler: Creature, *, facts: data.Facts = data.NO_FACTS) -> Creature | None:
        """The other creature in a grapple."""
        return formulas.partner_of(self._game, facts, grappler)

    @rt.command
    def passable_part(
        self,
        mover: Creature,
        route: Sequence[rt.Square],
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> tuple[rt.Square, ...]:
        """A mover who fails to get past someone stops in the last square that had room."""
        return procedures.passable_part(self._game, facts, mover, cast("tuple[rt.Square, ...]", route))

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
    def passes_death_save(self, victim: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Makes whichever death roll the group has chosen."""
        return formulas.passes_death_save(self._game, facts, victim)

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
    def percentile_needed(self, victim: Creature, *, facts: data.Facts = data.NO_FACTS) -> int:
        """The percentile roll that you need rises with each failure."""
        return formulas.percentile_needed(self._game, facts, victim)

    @rt.formula
    def points_recovered(
        self,
        rate: int,
        days: Fraction,
        head_start: Fraction,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> int:
        """A daily rate gives whole points, and what is left over counts toward the next."""
        return formulas.points_recovered(self._game, facts, rate, days, head_start)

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
    def provoke_defender(
        self,
        aggressor: Creature,
        defender: Creature,
        damage_hinders: bool,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """A maneuver gives an opening to its defender alone, if the defender threatens the aggressor."""
        procedures.provoke_defender(self._game, facts, aggressor, defender, damage_hinders)

    @rt.command
    def push(self, victim: Creature, pusher: Creature, feet: int, *, facts: data.Facts = data.NO_FACTS) -> int:
        """Drives a creature straight away from another until something is in the way, and gives the feet covered."""
        return procedures.push(self._game, facts, victim, pusher, feet)

    @rt.command
    def put_in_hand(self, wielder: Creature, arm: data.Weapon, *, facts: data.Facts = data.NO_FACTS) -> None:
        """A listed AC follows the Parry bonus of the weapon that you hold."""
        procedures.put_in_hand(self._game, facts, wielder, arm)

    @rt.command
    def put_off_turn(self, waiter: Creature, *, facts: data.Facts = data.NO_FACTS) -> None:
        """A delayed turn is yet to be taken, so whatever lasts until its end goes on."""
        procedures.put_off_turn(self._game, facts, waiter)

    @rt.command
    def quaff(self, user: Creature, potion: data.Consumable, *, facts: data.Facts = data.NO_FACTS) -> None:
        """Uses up a potion."""
        procedures.quaff(self._game, facts, user, potion)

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
    def ready_weapon(self, wielder: Creature, arm: data.Weapon, *, facts: data.Facts = data.NO_FACTS) -> None:
        """Puts a weapon in the primary slot, and sheathes whatever was there."""
        procedures.ready_weapon(self._game, facts, wielder, arm)

    @rt.command
    def recover(
        self,
        patient: Creature,
        days: Fraction,
        head_start: Fraction = rt.UNSET,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """Gives a creature the benefit of some days of natural recovery."""
        procedures.recover(self._game, facts, patient, days, head_start)

    @rt.command
    def renew_immediates(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> None:
        """Gives back a creature's immediate action, with any that its feats add."""
        procedures.renew_immediates(self._game, facts, creature)

    @rt.command
    def resist_massive_damage(
        self,
        victim: Creature,
        attacker: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """Make a Fortitude save at once, or lose all your HP and fail a death save."""
        procedures.resist_massive_damage(self._game, facts, victim, attacker)

    @rt.command
    def resolve_attack(self, blow: data.Blow, *, facts: data.Facts = data.NO_FACTS) -> data.AttackResult:
        """Roll to hit, and deal damage if the attack lands."""
        return procedures.resolve_attack(self._game, facts, blow)

    @rt.command
    def resolve_spell(
        self,
        caster: Creature,
        magic: data.Spell,
        victim: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """A spell takes hold if any attack that it makes hits, and any save against it fails."""
        procedures.resolve_spell(self._game, facts, caster, magic, victim)

    @rt.formula
    def rounds_to_faint(self, *, facts: data.Facts = data.NO_FACTS) -> int:
        """How long a Submission must be kept up."""
        return formulas.rounds_to_faint(self._game, facts)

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

    @rt.command
    def run_errand(self, charger: Creature, *, facts: data.Facts = data.NO_FACTS) -> None:
        """A charge leaves room for one swift action, of a few kinds only."""
        procedures.run_errand(self._game, facts, charger)

    @rt.formula
    def run_limit(self, runner: Creature, *, facts: data.Facts = data.NO_FACTS) -> int:
        """A charge or a trample covers more ground than a move."""
        return formulas.run_limit(self._game, facts, runner)

    @rt.command
    def runs_down_all(
        self,
        runner: Creature,
        enemies: Sequence[Creature],
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """Runs down each of some enemies in turn, and says whether the runner got through them all."""
        return procedures.runs_down_all(self._game, facts, runner, cast("tuple[Creature, ...]", enemies))

    @rt.command
    def set_item_hp(self, owner: Creature, slot: GearSlot, hp: int, *, facts: data.Facts = data.NO_FACTS) -> None:
        """Records how many hit points a piece of gear has left."""
        procedures.set_item_hp(self._game, facts, owner, slot, hp)

    @rt.formula
    def share_of_turn(self, time: ActionTime, part: ActionTime, *, facts: data.Facts = data.NO_FACTS) -> int:
        """An action uses its own part of the turn, and a full-round action uses every part."""
        return formulas.share_of_turn(self._game, facts, time, part)

    @rt.formula
    def shield_as_weapon(self, bearer: Creature, *, facts: data.Facts = data.NO_FACTS) -> data.Weapon:
        """A shield strikes as a blunt weapon with an ordinary critical hit."""
        return formulas.shield_as_weapon(self._game, facts, bearer)

    @rt.formula
    def shield_bonus(self, bearer: Creature, *, facts: data.Facts = data.NO_FACTS) -> int:
        """A held shield adds to AC."""
        return formulas.shield_bonus(self._game, facts, bearer)

    @rt.formula
    def shield_fits(self, guard: data.Shield, arm: data.Weapon, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """A shield's entry says which weapons it can be held with."""
        return formulas.shield_fits(self._game, facts, guard, arm)

    @rt.formula
    def shortest_charge(self, *, facts: data.Facts = data.NO_FACTS) -> int:
        """A charge needs a run-up."""
        return formulas.shortest_charge(self._game, facts)

    @rt.formula
    def shortest_open_lane(
        self,
        charger: Creature,
        defender: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.Square | None:
        """The nearest square, if any, that a clear charge can end in."""
        return formulas.shortest_open_lane(self._game, facts, charger, defender)

    @rt.formula
    def shot_strays(self, blow: data.Blow, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """A shot at one grappler may find the other."""
        return formulas.shot_strays(self._game, facts, blow)

    @rt.formula
    def shove_distance(self, margin: int, *, facts: data.Facts = data.NO_FACTS) -> int:
        """A shove always moves its defender a square, and more for a wide margin."""
        return formulas.shove_distance(self._game, facts, margin)

    @rt.formula
    def size_in_maneuver(
        self,
        creature: Creature,
        attempt: Action | None = None,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> int:
        """Size helps in most maneuvers, though a table may have it hinder in some."""
        return formulas.size_in_maneuver(self._game, facts, creature, attempt)

    @rt.formula
    def size_to_attack(self, attacker: Creature, *, facts: data.Facts = data.NO_FACTS) -> int:
        """Size changes how easily you hit."""
        return formulas.size_to_attack(self._game, facts, attacker)

    @rt.formula
    def skill_bonus(self, creature: Creature, skill: Statistic, *, facts: data.Facts = data.NO_FACTS) -> int:
        """A skill roll adds the bonus on your sheet."""
        return formulas.skill_bonus(self._game, facts, creature, skill)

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
    def spell_traits(
        self,
        magic: data.Spell,
        signless: bool,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> frozenset[Trait]:
        """Casting provokes unless the spell is quick or is delivered by a melee touch."""
        return formulas.spell_traits(self._game, facts, magic, signless)

    @rt.command
    def stabilize(self, victim: Creature, *, facts: data.Facts = data.NO_FACTS) -> None:
        """Stops a dying character's bleeding."""
        procedures.stabilize(self._game, facts, victim)

    @rt.formula
    def stance_is_open(
        self,
        fighter: Creature,
        defensively: bool,
        recklessly: bool,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """A stance is chosen with the first attack action of a turn, and can only be named again after that."""
        return formulas.stance_is_open(self._game, facts, fighter, defensively, recklessly)

    @rt.formula
    def standard_for_attack(self, attacker: Creature, *, facts: data.Facts = data.NO_FACTS) -> int:
        """The first attack action of a turn takes your standard action, and the rest come with it."""
        return formulas.standard_for_attack(self._game, facts, attacker)

    @rt.command
    def start_fight(self, combatants: Sequence[Creature], *, facts: data.Facts = data.NO_FACTS) -> None:
        """Settles the order and begins the first turn."""
        procedures.start_fight(self._game, facts, cast("tuple[Creature, ...]", combatants))

    @rt.formula
    def stats_matter_dc(self, victim: Creature, *, facts: data.Facts = data.NO_FACTS) -> int:
        """The save is harder with more Hit Dice, and easier with a better Constitution."""
        return formulas.stats_matter_dc(self._game, facts, victim)

    @rt.formula
    def steps_between(self, start: rt.Square, end: rt.Square, *, facts: data.Facts = data.NO_FACTS) -> int:
        """How many squares apart two squares are, with a diagonal as one."""
        return formulas.steps_between(self._game, facts, start, end)

    @rt.command
    def stop_dying(self, patient: Creature, *, facts: data.Facts = data.NO_FACTS) -> None:
        """A character who has HP again is out of danger."""
        procedures.stop_dying(self._game, facts, patient)

    @rt.formula
    def strength_to_damage(self, attacker: Creature, *, facts: data.Facts = data.NO_FACTS) -> int:
        """Strength adds to a weapon's damage, and counts for more, good or bad, with both hands."""
        return formulas.strength_to_damage(self._game, facts, attacker)

    @rt.command
    def strike(self, blow: data.Blow, *, facts: data.Facts = data.NO_FACTS) -> data.AttackResult:
        """Makes one attack, at no cost in actions, with everything that depends on who attacks whom and with what."""
        return procedures.strike(self._game, facts, blow)

    @rt.command
    def struggle_against(
        self,
        defender: Creature,
        aggressor: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """As their turn begins, the defender may try once to escape or to take control, for no action."""
        procedures.struggle_against(self._game, facts, defender, aggressor)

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
    def suffer_lethal_hit(
        self,
        victim: Creature,
        parts: Sequence[data.DamagePart],
        hp_before: int,
        attacker: Creature | None = None,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """Settles what a hit does besides taking HP, from massive damage to wounds."""
        procedures.suffer_lethal_hit(
            self._game, facts, victim, cast("tuple[data.DamagePart, ...]", parts), hp_before, attacker
        )

    @rt.formula
    def suggested_endings(
        self,
        charger: Creature,
        defender: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> tuple[rt.Square | None, ...]:
        """When the direct line is blocked, a player is offered the shortest charge that is open."""
        return formulas.suggested_endings(self._game, facts, charger, defender)

    @rt.formula
    def suggested_holds(
        self,
        holder: Creature,
        watched: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> tuple[rt.Plan, ...]:
        """The held actions to offer a player, which are attacks on a given enemy."""
        return formulas.suggested_holds(self._game, facts, holder, watched)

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

    @rt.formula
    def swallower_of(self, victim: Creature, *, facts: data.Facts = data.NO_FACTS) -> Creature | None:
        """The creature that another is inside."""
        return formulas.swallower_of(self._game, facts, victim)

    @rt.command
    def take_nonlethal(self, victim: Creature, amount: int, *, facts: data.Facts = data.NO_FACTS) -> None:
        """Nonlethal damage is tallied on its own, and healing removes as much of it as it is worth in hit points."""
        procedures.take_nonlethal(self._game, facts, victim, amount)

    @rt.command
    def take_stance(
        self,
        fighter: Creature,
        defensively: bool,
        recklessly: bool,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """With your first attack of a turn you may fight defensively, recklessly or both, until your next turn."""
        procedures.take_stance(self._game, facts, fighter, defensively, recklessly)

    @rt.command
    def take_wound(
        self,
        victim: Creature,
        types: AbstractSet[DamageType],
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """The hit that incapacitates you leaves a wound to match."""
        procedures.take_wound(self._game, facts, victim, cast("frozenset[DamageType]", types))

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
    def touching_with(
        self,
        aggressor: Creature,
        defender: Creature,
        unaided: bool,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> data.Weapon:
        """The touch of a Trip or Disarm is made with your weapon only if your body alone will not do."""
        return formulas.touching_with(self._game, facts, aggressor, defender, unaided)

    @rt.formula
    def traits_for(
        self,
        time: ActionTime,
        careless: bool,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> frozenset[Trait]:
        """Quick actions never provoke, whatever they are used for."""
        return formulas.traits_for(self._game, facts, time, careless)

    @rt.command
    def trample_along(
        self,
        runner: Creature,
        route: Sequence[rt.Square],
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """A runner goes square by square, stopping before an enemy who stands firm or an ally who bars the way."""
        procedures.trample_along(self._game, facts, runner, cast("tuple[rt.Square, ...]", route))

    @rt.formula
    def trample_damage(self, runner: Creature, *, facts: data.Facts = data.NO_FACTS) -> int:
        """Trampling deals your unarmed die with extra weight from Strength."""
        return formulas.trample_damage(self._game, facts, runner)

    @rt.formula
    def trample_route(
        self,
        runner: Creature,
        defender: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> tuple[rt.Square, ...]:
        """Unless you name a route, you run straight through the defender to the first square with room."""
        return formulas.trample_route(self._game, facts, runner, defender)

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

    @rt.command
    def treat_wound(self, patient: Creature, kind: Affliction, *, facts: data.Facts = data.NO_FACTS) -> None:
        """Proper care ends a wound before it can worsen."""
        procedures.treat_wound(self._game, facts, patient, kind)

    @rt.command
    def unsheathe(self, wielder: Creature, arm: data.Weapon, *, facts: data.Facts = data.NO_FACTS) -> None:
        """Readies one of the weapons that a creature has sheathed."""
        procedures.unsheathe(self._game, facts, wielder, arm)

    @rt.formula
    def usable_weapon(self, attacker: Creature, *, facts: data.Facts = data.NO_FACTS) -> data.Weapon:
        """You can use the weapon that you hold, unless a grapple leaves you only your bare hands."""
        return formulas.usable_weapon(self._game, facts, attacker)

    @rt.formula
    def usual_reach(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> int:
        """Reach goes by size, and a long body reaches less far than an upright one."""
        return formulas.usual_reach(self._game, facts, creature)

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
    def weapons_at_hand(
        self,
        attacker: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> tuple[data.Weapon, ...]:
        """The weapons to offer a player, who falls back on bare hands when a grapple rules out the one held."""
        return formulas.weapons_at_hand(self._game, facts, attacker)

    @rt.formula
    def wears_untrained_armor(self, wearer: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Armor hinders only a wearer who has no training in it."""
        return formulas.wears_untrained_armor(self._game, facts, wearer)

    @rt.formula
    def wins_initiative_tie(
        self,
        creature: Creature,
        other: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """A better bonus does not settle a tie, which always goes to a roll-off."""
        return formulas.wins_initiative_tie(self._game, facts, creature, other)


_SHARED_FEATURES: frozenset[Feature] = frozenset(
    [
        Feature.ATTACK_SEQUENCE,
        Feature.FREE_ACTIONS,
        Feature.GEAR_IN_HAND,
        Feature.IMMEDIATE_ACTIONS,
        Feature.NATURAL_RECOVERY,
        Feature.OPEN_TO_ATTACK,
        Feature.UNTRAINED_ARMOR,
        Feature.UNTRAINED_WEAPON,
        Feature.WATCHING_FOR_TRIGGERS
    ]
)

_RULEBOOK = rt.Rulebook(
    id="definitions",
    version="1.0.0",
    package=__name__.rpartition(".")[0],
    creature=Creature,
    scene=Scene,
    options=data.Options,
    no_facts=data.NO_FACTS,
    fill_creature=creatures.fill__creature,
    fill_scene=creatures.fill__scene,
    reset_fields=(
        "attacks_made",
        "free_actions_taken",
        "held",
        "on_the_move",
        "tried_submission",
    ),
    conditions={
        Condition.BEING_DIGESTED: rt.ConditionRule(on_loss=conditions.being_digested__on_loss),
        Condition.CHARGING: rt.ConditionRule(fields=data.ChargingFields),
        Condition.COMMITTED: rt.ConditionRule(fields=data.CommittedFields),
        Condition.DEAD: rt.ConditionRule(
            implies={Condition.DOWN: 1}, overrides=(Condition.DYING, Condition.STABILIZED,)
        ),
        Condition.DEFENDING: rt.ConditionRule(),
        Condition.DELAYING: rt.ConditionRule(fields=data.DelayingFields),
        Condition.DENIED_DEX: rt.ConditionRule(),
        Condition.DOWN: rt.ConditionRule(
            implies={Condition.UNABLE_TO_ACT: 1, Condition.UNCONSCIOUS: 1},
            on_gain=conditions.down__on_gain,
            on_loss=conditions.down__on_loss
        ),
        Condition.DYING: rt.ConditionRule(),
        Condition.EXPOSED: rt.ConditionRule(fields=data.ExposedFields, instances=("ally",)),
        Condition.FIGHTING_DEFENSIVELY: rt.ConditionRule(),
        Condition.FIGHTING_RECKLESSLY: rt.ConditionRule(),
        Condition.FLAT_FOOTED: rt.ConditionRule(implies={Condition.DENIED_DEX: 1}),
        Condition.GRAPPLING: rt.ConditionRule(fields=data.GrapplingFields),
        Condition.HELPLESS: rt.ConditionRule(implies={Condition.DENIED_DEX: 1}),
        Condition.HOLDING_BREATH: rt.ConditionRule(on_loss=conditions.holding_breath__on_loss),
        Condition.IN_CONTROL: rt.ConditionRule(),
        Condition.IN_SUBMISSION: rt.ConditionRule(valued=True, reapply="replace"),
        Condition.KNOCKED_OUT: rt.ConditionRule(implies={Condition.UNCONSCIOUS: 1}),
        Condition.MODIFIED: rt.ConditionRule(
            fields=data.ModifiedFields,
            instances=("statistic", "type", "source",),
            on_gain=conditions.modified__on_gain,
            on_loss=conditions.modified__on_loss
        ),
        Condition.OFF_BALANCE: rt.ConditionRule(),
        Condition.OVERREACHING: rt.ConditionRule(),
        Condition.PINNED: rt.ConditionRule(),
        Condition.PRONE: rt.ConditionRule(),
        Condition.SMOTHERED: rt.ConditionRule(implies={Condition.UNCONSCIOUS: 1}),
        Condition.STABILIZED: rt.ConditionRule(),
        Condition.SWALLOWED: rt.ConditionRule(
            fields=data.SwallowedFields, on_gain=conditions.swallowed__on_gain, on_loss=conditions.swallowed__on_loss
        ),
        Condition.TRAMPLING: rt.ConditionRule(),
        Condition.TURN_SPENT: rt.ConditionRule(),
        Condition.UNABLE_TO_ACT: rt.ConditionRule(),
        Condition.UNCONSCIOUS: rt.ConditionRule(implies={Condition.HELPLESS: 1, Condition.UNABLE_TO_ACT: 1}),
        Condition.WOUNDED: rt.ConditionRule(
            fields=data.WoundedFields, instances=("kind", "taken_at",), on_loss=conditions.wounded__on_loss
        ),
    },
    resources={
        Resource.ATTACK_ACTION: rt.ResourceRule(
            creatures.attack_action__max, payers=creatures.attack_action__paid_with
        ),
        Resource.COUNTER_ATTEMPT: rt.ResourceRule(
            creatures.counter_attempt__max, payers=creatures.counter_attempt__paid_with
        ),
        Resource.IMMEDIATE_ACTION: rt.ResourceRule(creatures.immediate_action__max),
        Resource.MOVE_ACTION: rt.ResourceRule(creatures.move_action__max, payers=creatures.move_action__paid_with),
        Resource.OPPORTUNITY_ATTACK: rt.ResourceRule(
            creatures.opportunity_attack__max, payers=creatures.opportunity_attack__paid_with
        ),
        Resource.STANDARD_ACTION: rt.ResourceRule(
            creatures.standard_action__max, payers=creatures.standard_action__paid_with
        ),
        Resource.SWIFT_ACTION: rt.ResourceRule(creatures.swift_action__max, payers=creatures.swift_action__paid_with),
    },
    statistics={
        Statistic.AC: statistics.ac,
        Statistic.ACROBATICS: statistics.acrobatics,
        Statistic.ATTACK_BONUS: statistics.attack_bonus,
        Statistic.ATTACK_COUNT: statistics.attack_count,
        Statistic.BEGUILE: statistics.beguile,
        Statistic.CHA_MOD: statistics.cha_mod,
        Statistic.CHARISMA: statistics.charisma,
        Statistic.CHECK_BONUS: statistics.check_bonus,
        Statistic.CON_MOD: statistics.con_mod,
        Statistic.CONSTITUTION: statistics.constitution,
        Statistic.DAILY_HP_RECOVERY: statistics.daily_hp_recovery,
        Statistic.DAILY_NLD_RECOVERY: statistics.daily_nld_recovery,
        Statistic.DAMAGE_BONUS: statistics.damage_bonus,
        Statistic.DEX_MOD: statistics.dex_mod,
        Statistic.DEXTERITY: statistics.dexterity,
        Statistic.DEXTERITY_CONTEST: statistics.dexterity_contest,
        Statistic.DISCERN_INTENT: statistics.discern_intent,
        Statistic.ESCAPE_ARTIST: statistics.escape_artist,
        Statistic.FATAL_FAILURES: statistics.fatal_failures,
        Statistic.FORTITUDE: statistics.fortitude,
        Statistic.GRAPPLE_MODIFIER: statistics.grapple_modifier,
        Statistic.INITIATIVE: statistics.initiative,
        Statistic.INT_MOD: statistics.int_mod,
        Statistic.INTELLIGENCE: statistics.intelligence,
        Statistic.KNOWLEDGE: statistics.knowledge,
        Statistic.LEVEL_CHECK: statistics.level_check,
        Statistic.MAX_HP: statistics.max_hp,
        Statistic.REFLEX: statistics.reflex,
        Statistic.RIDING: statistics.riding,
        Statistic.SPEED: statistics.speed,
        Statistic.STR_MOD: statistics.str_mod,
        Statistic.STRENGTH: statistics.strength,
        Statistic.STRENGTH_CONTEST: statistics.strength_contest,
        Statistic.TOUCH_AC: statistics.touch_ac,
        Statistic.WILL: statistics.will,
        Statistic.WIS_MOD: statistics.wis_mod,
        Statistic.WISDOM: statistics.wisdom,
    },
    actions={
        Action.ACTIVATE_ITEM: rt.ActionRule(
            actions.activate_item, actions.ACTIVATE_ITEM__TRAITS, actions.activate_item__candidates
        ),
        Action.APPLY_OIL: rt.ActionRule(actions.apply_oil, actions.APPLY_OIL__TRAITS, actions.apply_oil__candidates),
        Action.ATTACK: rt.ActionRule(actions.attack, actions.ATTACK__TRAITS, actions.attack__candidates),
        Action.ATTACK_OF_OPPORTUNITY: rt.ActionRule(
            actions.attack_of_opportunity, actions.ATTACK_OF_OPPORTUNITY__TRAITS
        ),
        Action.CAST_SPELL: rt.ActionRule(
            actions.cast_spell, actions.CAST_SPELL__TRAITS, actions.cast_spell__candidates
        ),
        Action.CHARGE: rt.ActionRule(actions.charge, actions.CHARGE__TRAITS, actions.charge__candidates),
        Action.COUNTERSPELL: rt.ActionRule(actions.counterspell, actions.COUNTERSPELL__TRAITS),
        Action.COUP_DE_GRACE: rt.ActionRule(
            actions.coup_de_grace, actions.COUP_DE_GRACE__TRAITS, actions.coup_de_grace__candidates
        ),
        Action.DELAY: rt.ActionRule(actions.delay, actions.DELAY__TRAITS, actions.delay__candidates),
        Action.DISARM: rt.ActionRule(actions.disarm, actions.DISARM__TRAITS, actions.disarm__candidates),
        Action.DRAW_WEAPON: rt.ActionRule(
            actions.draw_weapon, actions.DRAW_WEAPON__TRAITS, actions.draw_weapon__candidates
        ),
        Action.DRAW_WHILE_MOVING: rt.ActionRule(
            actions.draw_while_moving, actions.DRAW_WHILE_MOVING__TRAITS, actions.draw_while_moving__candidates
        ),
        Action.DRINK_POTION: rt.ActionRule(
            actions.drink_potion, actions.DRINK_POTION__TRAITS, actions.drink_potion__candidates
        ),
        Action.DROP_PRONE: rt.ActionRule(
            actions.drop_prone, actions.DROP_PRONE__TRAITS, actions.drop_prone__candidates
        ),
        Action.FEIGNED_STRIKE: rt.ActionRule(
            actions.feigned_strike, actions.FEIGNED_STRIKE__TRAITS, actions.feigned_strike__candidates
        ),
        Action.FIVE_FOOT_STEP: rt.ActionRule(
            actions.five_foot_step, actions.FIVE_FOOT_STEP__TRAITS, actions.five_foot_step__candidates
        ),
        Action.FULL_ATTACK: rt.ActionRule(
            actions.full_attack, actions.FULL_ATTACK__TRAITS, actions.full_attack__candidates
        ),
        Action.GRAB_ITEM: rt.ActionRule(actions.grab_item, actions.GRAB_ITEM__TRAITS, actions.grab_item__candidates),
        Action.GRAPPLE: rt.ActionRule(actions.grapple, actions.GRAPPLE__TRAITS, actions.grapple__candidates),
        Action.GRAPPLE_BREAK: rt.ActionRule(
            actions.grapple_break, actions.GRAPPLE_BREAK__TRAITS, actions.grapple_break__candidates
        ),
        Action.GRAPPLE_EXPOSE: rt.ActionRule(
            actions.grapple_expose, actions.GRAPPLE_EXPOSE__TRAITS, actions.grapple_expose__candidates
        ),
        Action.GRAPPLE_MOVE: rt.ActionRule(
            actions.grapple_move, actions.GRAPPLE_MOVE__TRAITS, actions.grapple_move__candidates
        ),
        Action.GRAPPLE_PIN: rt.ActionRule(
            actions.grapple_pin, actions.GRAPPLE_PIN__TRAITS, actions.grapple_pin__candidates
        ),
        Action.GRAPPLE_SUBMISSION: rt.ActionRule(
            actions.grapple_submission, actions.GRAPPLE_SUBMISSION__TRAITS, actions.grapple_submission__candidates
        ),
        Action.HOLD_ACTION: rt.ActionRule(
            actions.hold_action, actions.HOLD_ACTION__TRAITS, actions.hold_action__candidates
        ),
        Action.LET_GO: rt.ActionRule(actions.let_go, actions.LET_GO__TRAITS, actions.let_go__candidates),
        Action.MOVE: rt.ActionRule(actions.move, actions.MOVE__TRAITS, actions.move__candidates),
        Action.PICK_UP_WEAPON: rt.ActionRule(
            actions.pick_up_weapon, actions.PICK_UP_WEAPON__TRAITS, actions.pick_up_weapon__candidates
        ),
        Action.PULL_FREE: rt.ActionRule(actions.pull_free, actions.PULL_FREE__TRAITS, actions.pull_free__candidates),
        Action.RECALL_KNOWLEDGE: rt.ActionRule(actions.recall_knowledge, actions.RECALL_KNOWLEDGE__TRAITS),
        Action.RELEASE_HELD_ACTION: rt.ActionRule(actions.release_held_action, actions.RELEASE_HELD_ACTION__TRAITS),
        Action.RETRIEVE_ITEM: rt.ActionRule(
            actions.retrieve_item, actions.RETRIEVE_ITEM__TRAITS, actions.retrieve_item__candidates
        ),
        Action.RUN_DOWN: rt.ActionRule(actions.run_down, actions.RUN_DOWN__TRAITS, actions.run_down__candidates),
        Action.SHATTER: rt.ActionRule(actions.shatter, actions.SHATTER__TRAITS, actions.shatter__candidates),
        Action.SHIELD_BASH: rt.ActionRule(
            actions.shield_bash, actions.SHIELD_BASH__TRAITS, actions.shield_bash__candidates
        ),
        Action.SHOVE: rt.ActionRule(actions.shove, actions.SHOVE__TRAITS, actions.shove__candidates),
        Action.SPEAK: rt.ActionRule(actions.speak, actions.SPEAK__TRAITS, actions.speak__candidates),
        Action.STAND_UP: rt.ActionRule(actions.stand_up, actions.STAND_UP__TRAITS, actions.stand_up__candidates),
        Action.SWALLOW_WHOLE: rt.ActionRule(
            actions.swallow_whole, actions.SWALLOW_WHOLE__TRAITS, actions.swallow_whole__candidates
        ),
        Action.TOTAL_DEFENSE: rt.ActionRule(
            actions.total_defense, actions.TOTAL_DEFENSE__TRAITS, actions.total_defense__candidates
        ),
        Action.TRAMPLE: rt.ActionRule(actions.trample, actions.TRAMPLE__TRAITS, actions.trample__candidates),
        Action.TRIP: rt.ActionRule(actions.trip, actions.TRIP__TRAITS, actions.trip__candidates),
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
        data.CATALOG__CONSUMABLE__HEALING_DRAUGHT__EFFECT_1.path: data.CATALOG__CONSUMABLE__HEALING_DRAUGHT__EFFECT_1,
        data.CATALOG__CONSUMABLE__KEEN_OIL__EFFECT_1.path: data.CATALOG__CONSUMABLE__KEEN_OIL__EFFECT_1,
        data.CATALOG__ITEM__SPARK_WAND__EFFECT_1.path: data.CATALOG__ITEM__SPARK_WAND__EFFECT_1,
        data.CATALOG__SPELL__DREAD_WORD__EFFECT_1.path: data.CATALOG__SPELL__DREAD_WORD__EFFECT_1,
        data.CATALOG__SPELL__SUDDEN_WARD__EFFECT_1.path: data.CATALOG__SPELL__SUDDEN_WARD__EFFECT_1,
        data.RECORDS__SPELL__EFFECT_1.path: data.RECORDS__SPELL__EFFECT_1,
    },
    layout=rt.Layout(
        packs=("d20", "d20_tactics", "d20_classic"),
        types={
            "armor": {
                "bonus": "int",
                "max_dex": "optional int",
                "durability": "durability",
                "kind": "text",
                "check_penalty": "int"
            },
            "attack_result": {
                "outcome": "attack_outcome", "natural": "int", "damage": "int", "struck_instead": "optional creature"
            },
            "blow": {
                "attacker": "creature",
                "defender": "creature",
                "weapon": "weapon",
                "number": "int",
                "traits": "set of trait",
                "provoked_by": "optional provocation"
            },
            "consumable": {"effect": "steps"},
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
                "passed_enemies": "set of creature",
                "position": "optional square",
                "nonlethal_damage": "int",
                "attacks_made": "int",
                "damage_reduction": "int",
                "injuries": "list of affliction",
                "extra_opportunities": "int",
                "extra_counterspells": "int",
                "extra_immediates": "int",
                "failed_death_saves": "int",
                "felling_damage": "int",
                "focus": "optional focus",
                "spare_shield": "optional shield",
                "spare_focus": "optional focus",
                "free_actions_taken": "set of action",
                "subjects_recalled": "set of text",
                "held": "optional held_action",
                "initiative_bonus": "int",
                "listed_grapple": "optional int",
                "long_bodied": "bool",
                "potions": "list of consumable",
                "oils": "list of consumable",
                "has_potion_belt": "bool",
                "items": "list of item",
                "pocketed_items": "list of item",
                "bagged_items": "list of item",
                "preferred_ability": "optional statistic",
                "unarmed_fixation": "int",
                "resisting_with": "statistic",
                "skill_bonuses": "map of statistic to int",
                "spells": "list of spell",
                "stowed_weapons": "list of weapon",
                "dropped_weapons": "list of dropped",
                "on_the_move": "bool",
                "swallow_gap": "int",
                "time_recovering": "duration",
                "tried_submission": "bool",
                "unarmed_die": "dice",
                "prefers_both_hands": "bool",
                "bonus_dice": "list of extra_damage",
                "untrained_in": "set of text",
                "features": "set of feature"
            },
            "damage_part": {"amount": "int", "types": "set of damage_type", "nonlethal": "bool"},
            "dropped": {"weapon": "weapon", "place": "optional square"},
            "durability": {"hardness": "int", "max_hp": "int", "hp": "int"},
            "extra_damage": {"dice": "dice", "types": "set of damage_type", "multiplied": "bool"},
            "focus": {"grade": "int"},
            "held_action": {"steps": "list of plan", "time": "action_time", "watched": "creature", "cue": "cue"},
            "item": {"activation": "activation", "time": "action_time", "effect": "steps"},
            "opposed_result": {"won": "bool", "margin": "int"},
            "point": {"x": "number", "y": "number"},
            "scene": {},
            "shield": {"bonus": "int", "durability": "durability", "size": "shield_size", "unfit_for": "set of trait"},
            "spell": {
                "time": "action_time",
                "somatic": "bool",
                "attack": "optional weapon",
                "save": "optional statistic",
                "dc": "int",
                "effect": "steps"
            },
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
                "kind": "text",
                "parry": "int"
            },
            "conditions.being_digested": {},
            "conditions.charging": {"over": "bool"},
            "conditions.committed": {"kind": "trait"},
            "conditions.dead": {},
            "conditions.defending": {},
            "conditions.delaying": {"stepping_in": "bool", "has_struggled": "bool"},
            "conditions.denied_dex": {},
            "conditions.down": {},
            "conditions.dying": {},
            "conditions.exposed": {"ally": "creature"},
            "conditions.fighting_defensively": {},
            "conditions.fighting_recklessly": {},
            "conditions.flat_footed": {},
            "conditions.grappling": {"partner": "creature"},
            "conditions.helpless": {},
            "conditions.holding_breath": {},
            "conditions.in_control": {},
            "conditions.in_submission": {},
            "conditions.knocked_out": {},
            "conditions.modified": {
                "statistic": "statistic", "amount": "int", "type": "modifier_type", "source": "text"
            },
            "conditions.off_balance": {},
            "conditions.overreaching": {},
            "conditions.pinned": {},
            "conditions.prone": {},
            "conditions.smothered": {},
            "conditions.stabilized": {},
            "conditions.swallowed": {"swallower": "creature", "cut": "int"},
            "conditions.trampling": {},
            "conditions.turn_spent": {},
            "conditions.unable_to_act": {},
            "conditions.unconscious": {},
            "conditions.wounded": {"kind": "affliction", "taken_at": "duration"},
            "actions.activate_item": {"used": "item", "target": "creature"},
            "actions.apply_oil": {"oil": "consumable"},
            "actions.attack": {"target": "creature", "weapon": "weapon", "defensively": "bool", "recklessly": "bool"},
            "actions.attack_of_opportunity": {"target": "creature"},
            "actions.cast_spell": {"magic": "spell", "target": "creature", "signless": "bool"},
            "actions.charge": {
                "target": "creature",
                "feet": "optional int",
                "defensively": "bool",
                "recklessly": "bool",
                "attacks": "list of plan",
                "ending": "optional square"
            },
            "actions.counterspell": {},
            "actions.coup_de_grace": {"target": "creature", "weapon": "weapon"},
            "actions.delay": {},
            "actions.disarm": {"target": "creature", "defensively": "bool", "recklessly": "bool"},
            "actions.draw_weapon": {"drawn": "weapon"},
            "actions.draw_while_moving": {"drawn": "weapon"},
            "actions.drink_potion": {"potion": "consumable"},
            "actions.drop_prone": {},
            "actions.feigned_strike": {"target": "creature"},
            "actions.five_foot_step": {"route": "list of square"},
            "actions.full_attack": {
                "target": "creature", "weapon": "weapon", "defensively": "bool", "recklessly": "bool"
            },
            "actions.grab_item": {"wanted": "item"},
            "actions.grapple": {"target": "creature"},
            "actions.grapple_break": {"target": "creature"},
            "actions.grapple_expose": {"target": "creature", "ally": "creature"},
            "actions.grapple_move": {"target": "creature", "route": "list of square", "feet": "int"},
            "actions.grapple_pin": {"target": "creature"},
            "actions.grapple_submission": {"target": "creature"},
            "actions.hold_action": {
                "watched": "creature",
                "first_step": "plan",
                "cue": "cue",
                "time": "action_time",
                "further": "list of plan"
            },
            "actions.let_go": {},
            "actions.move": {"route": "list of square", "feet": "int", "tumbling": "bool"},
            "actions.pick_up_weapon": {"lying": "dropped"},
            "actions.pull_free": {"victim": "creature"},
            "actions.recall_knowledge": {"subject": "text", "dc": "int"},
            "actions.release_held_action": {},
            "actions.retrieve_item": {"wanted": "item"},
            "actions.run_down": {"target": "creature"},
            "actions.shatter": {"target": "creature", "slot": "gear_slot", "defensively": "bool", "recklessly": "bool"},
            "actions.shield_bash": {
                "target": "creature", "weapon": "weapon", "defensively": "bool", "recklessly": "bool"
            },
            "actions.shove": {"target": "creature"},
            "actions.speak": {},
            "actions.stand_up": {},
            "actions.swallow_whole": {"target": "creature"},
            "actions.total_defense": {"target": "creature"},
            "actions.trample": {"target": "creature", "route": "list of square", "others": "list of creature"},
            "actions.trip": {"target": "creature", "defensively": "bool", "recklessly": "bool"},
            "rules.ability_modifier": {"score": "int"},
            "rules.ac_already_listed": {"creature": "creature"},
            "rules.after_defenses": {"victim": "creature", "part": "damage_part"},
            "rules.announce_held_trigger": {"holder": "creature", "cause_of_it": "creature"},
            "rules.anoint": {"user": "creature", "oil": "consumable"},
            "rules.are_attack_actions": {"attacker": "creature", "steps": "list of plan"},
            "rules.armor_bonus": {"wearer": "creature"},
            "rules.armor_spoils_spell": {"caster": "creature"},
            "rules.attack_ability": {"attacker": "creature"},
            "rules.attack_damage": {"blow": "blow", "outcome": "attack_outcome"},
            "rules.attack_hits": {"blow": "blow", "natural": "int"},
            "rules.attack_provokes": {"blow": "blow"},
            "rules.attack_series": {"attacker": "creature", "first_target": "creature", "arm": "weapon"},
            "rules.attacks_for_grapple_option": {},
            "rules.begin_grapple": {"aggressor": "creature", "defender": "creature"},
            "rules.better_ability": {"attacker": "creature"},
            "rules.blocks_passage": {"occupant": "creature", "mover": "creature"},
            "rules.blow_traits": {"blow": "blow"},
            "rules.brutality_dc": {"victim": "creature"},
            "rules.can_act": {"creature": "creature"},
            "rules.can_attack": {"attacker": "creature", "defender": "creature", "arm": "weapon"},
            "rules.can_be_held": {"holder": "creature", "steps": "list of plan"},
            "rules.can_drag": {"aggressor": "creature", "defender": "creature", "route": "list of square"},
            "rules.can_end_charge": {"charger": "creature", "defender": "creature", "ending": "square"},
            "rules.can_follow_through": {"blow": "blow", "held": "weapon"},
            "rules.can_keep_moving": {"mover": "creature"},
            "rules.can_threaten": {"creature": "creature"},
            "rules.can_wield": {"wielder": "creature", "arm": "weapon"},
            "rules.carry_out": {"steps": "list of plan"},
            "rules.check_health": {"creature": "creature"},
            "rules.confirms_critical": {"blow": "blow"},
            "rules.could_break_hold": {"defender": "creature", "aggressor": "creature"},
            "rules.critical_multiplier": {"blow": "blow", "outcome": "attack_outcome"},
            "rules.damage_item": {"owner": "creature", "slot": "gear_slot", "amount": "int"},
            "rules.damage_to_cut_free": {"swallower": "creature"},
            "rules.deal_damage": {"victim": "creature", "parts": "list of damage_part", "source": "optional creature"},
            "rules.dex_to_ac": {"wearer": "creature", "modifier": "int"},
            "rules.die": {"victim": "creature"},
            "rules.distance_between": {"creature": "creature", "other": "creature"},
            "rules.drawable_weapons": {"wielder": "creature"},
            "rules.drinking_time": {"drinker": "creature"},
            "rules.drop_weapon": {"owner": "creature"},
            "rules.durability_of": {"owner": "creature", "slot": "gear_slot"},
            "rules.end_grapple": {"grappler": "creature"},
            "rules.enemies_underfoot": {"runner": "creature", "corner": "square"},
            "rules.equip": {
                "wielder": "creature", "weapons": "list of weapon", "shields": "list of shield", "foci": "list of focus"
            },
            "rules.errands_open": {"charger": "creature"},
            "rules.extra_dice": {"blow": "blow"},
            "rules.fail_death_save": {"victim": "creature"},
            "rules.feet_between": {"start": "square", "end": "square"},
            "rules.feet_for_steps": {"steps": "int", "diagonals": "int"},
            "rules.fits_grapple": {"arm": "weapon"},
            "rules.flat_damage": {"blow": "blow", "outcome": "attack_outcome"},
            "rules.gap_in_reach": {"attacker": "creature", "arm": "weapon", "start": "square", "end": "square"},
            "rules.gets_past": {"mover": "creature", "occupant": "creature"},
            "rules.grapple_option_cost": {"aggressor": "creature"},
            "rules.grips_with_both_hands": {"wielder": "creature"},
            "rules.has_free_hand": {"wielder": "creature"},
            "rules.has_room": {"mover": "creature", "corner": "square"},
            "rules.has_weapon_ready": {"wielder": "creature", "arm": "weapon"},
            "rules.heal": {"patient": "creature", "amount": "int"},
            "rules.hit_other_grappler": {"stray": "blow", "natural": "int"},
            "rules.hit_while_down": {"victim": "creature"},
            "rules.holds_back_submission": {"aggressor": "creature"},
            "rules.hurt": {"victim": "creature", "amount": "int", "type": "damage_type", "source": "optional creature"},
            "rules.immediate_kind": {"labels": "set of trait"},
            "rules.immune_to_criticals": {"creature": "creature"},
            "rules.in_reach": {"attacker": "creature", "defender": "creature", "arm": "weapon"},
            "rules.in_step": {"aggressor": "creature", "defender": "creature", "spot": "square"},
            "rules.initiative_order": {"combatants": "list of creature"},
            "rules.initiative_roll": {"creature": "creature"},
            "rules.initiative_roll_off": {"creature": "creature"},
            "rules.is_armed": {"wielder": "creature"},
            "rules.is_clear_lane": {"charger": "creature", "lane": "list of square"},
            "rules.is_down": {"creature": "creature"},
            "rules.is_enemy": {"creature": "creature", "other": "creature"},
            "rules.is_entangled": {"creature": "creature"},
            "rules.is_knocked_out": {"creature": "creature"},
            "rules.is_massive": {"victim": "creature", "amount": "int"},
            "rules.is_own_turn": {"creature": "creature"},
            "rules.is_threat": {"blow": "blow", "natural": "int"},
            "rules.is_trained": {"user": "creature", "kind": "text"},
            "rules.is_unhurt": {"patient": "creature"},
            "rules.iterative_penalty": {"number": "int"},
            "rules.kept_apart": {"attacker": "creature", "defender": "creature"},
            "rules.lands_touch": {"aggressor": "creature", "defender": "creature"},
            "rules.leave_square": {"mover": "creature"},
            "rules.line_away": {"mover": "creature", "other": "creature", "steps": "int"},
            "rules.line_of_charge": {"charger": "creature", "defender": "creature", "ending": "optional square"},
            "rules.line_through": {"start": "square", "aim": "square", "steps": "int"},
            "rules.lose_hp": {"victim": "creature", "amount": "int"},
            "rules.lose_item": {"owner": "creature", "slot": "gear_slot"},
            "rules.loses_dex": {"defender": "creature"},
            "rules.lowest_hp": {"creature": "creature"},
            "rules.make_death_save": {"victim": "creature"},
            "rules.massive_damage_dc": {"attacker": "creature"},
            "rules.meets_cue": {"awaited": "cue", "labels": "set of trait", "completed": "bool"},
            "rules.melee_arm": {"aggressor": "creature"},
            "rules.naturals_decide": {"kind": "roll_kind"},
            "rules.neglect_wound": {"victim": "creature", "kind": "affliction"},
            "rules.occupants": {"mover": "creature", "corner": "square"},
            "rules.offhand_items_held": {"wielder": "creature"},
            "rules.on_grid": {"creature": "creature", "other": "creature"},
            "rules.open_to_coup": {"victim": "creature", "attacker": "creature"},
            "rules.opposed_roll": {"bonus": "int", "opposing_bonus": "int"},
            "rules.opposed_tie": {},
            "rules.paid_for": {"step": "plan", "time": "action_time"},
            "rules.partner_of": {"grappler": "creature"},
            "rules.passable_part": {"mover": "creature", "route": "list of square"},
            "rules.passes_ability_check": {"creature": "creature", "ability": "statistic", "dc": "int"},
            "rules.passes_check": {"bonus": "int", "dc": "int"},
            "rules.passes_death_save": {"victim": "creature"},
            "rules.passes_save": {"creature": "creature", "which": "statistic", "dc": "int"},
            "rules.percentile_needed": {"victim": "creature"},
            "rules.points_recovered": {"rate": "int", "days": "number", "head_start": "number"},
            "rules.provoke": {"provoker": "creature", "reason": "provocation", "enemies": "list of creature"},
            "rules.provoke_defender": {"aggressor": "creature", "defender": "creature", "damage_hinders": "bool"},
            "rules.push": {"victim": "creature", "pusher": "creature", "feet": "int"},
            "rules.put_in_hand": {"wielder": "creature", "arm": "weapon"},
            "rules.put_off_turn": {"waiter": "creature"},
            "rules.quaff": {"user": "creature", "potion": "consumable"},
            "rules.reach_covers": {"attacker": "creature", "arm": "weapon", "start": "square", "end": "square"},
            "rules.reach_with": {"attacker": "creature", "arm": "weapon"},
            "rules.ready_weapon": {"wielder": "creature", "arm": "weapon"},
            "rules.recover": {"patient": "creature", "days": "number", "head_start": "number"},
            "rules.renew_immediates": {"creature": "creature"},
            "rules.resist_massive_damage": {"victim": "creature", "attacker": "creature"},
            "rules.resolve_attack": {"blow": "blow"},
            "rules.resolve_spell": {"caster": "creature", "magic": "spell", "victim": "creature"},
            "rules.rounds_to_faint": {},
            "rules.route_is_open": {"mover": "creature", "route": "list of square"},
            "rules.route_length": {"start": "square", "route": "list of square"},
            "rules.route_toward": {"mover": "creature", "other": "creature", "feet": "int"},
            "rules.run_errand": {"charger": "creature"},
            "rules.run_limit": {"runner": "creature"},
            "rules.runs_down_all": {"runner": "creature", "enemies": "list of creature"},
            "rules.set_item_hp": {"owner": "creature", "slot": "gear_slot", "hp": "int"},
            "rules.share_of_turn": {"time": "action_time", "part": "action_time"},
            "rules.shield_as_weapon": {"bearer": "creature"},
            "rules.shield_bonus": {"bearer": "creature"},
            "rules.shield_fits": {"guard": "shield", "arm": "weapon"},
            "rules.shortest_charge": {},
            "rules.shortest_open_lane": {"charger": "creature", "defender": "creature"},
            "rules.shot_strays": {"blow": "blow"},
            "rules.shove_distance": {"margin": "int"},
            "rules.size_in_maneuver": {"creature": "creature", "attempt": "optional action"},
            "rules.size_to_attack": {"attacker": "creature"},
            "rules.skill_bonus": {"creature": "creature", "skill": "statistic"},
            "rules.space_at": {"creature": "creature", "corner": "square"},
            "rules.space_of": {"creature": "creature"},
            "rules.spell_traits": {"magic": "spell", "signless": "bool"},
            "rules.stabilize": {"victim": "creature"},
            "rules.stance_is_open": {"fighter": "creature", "defensively": "bool", "recklessly": "bool"},
            "rules.standard_for_attack": {"attacker": "creature"},
            "rules.start_fight": {"combatants": "list of creature"},
            "rules.stats_matter_dc": {"victim": "creature"},
            "rules.steps_between": {"start": "square", "end": "square"},
            "rules.stop_dying": {"patient": "creature"},
            "rules.strength_to_damage": {"attacker": "creature"},
            "rules.strike": {"blow": "blow"},
            "rules.struggle_against": {"defender": "creature", "aggressor": "creature"},
            "rules.succeeds": {"kind": "roll_kind", "natural": "int", "bonus": "int", "needed": "int"},
            "rules.suffer_lethal_hit": {
                "victim": "creature",
                "parts": "list of damage_part",
                "hp_before": "int",
                "attacker": "optional creature"
            },
            "rules.suggested_endings": {"charger": "creature", "defender": "creature"},
            "rules.suggested_holds": {"holder": "creature", "watched": "creature"},
            "rules.suggested_routes": {"mover": "creature", "feet": "int"},
            "rules.suggested_steps": {"mover": "creature"},
            "rules.swallower_of": {"victim": "creature"},
            "rules.take_nonlethal": {"victim": "creature", "amount": "int"},
            "rules.take_stance": {"fighter": "creature", "defensively": "bool", "recklessly": "bool"},
            "rules.take_wound": {"victim": "creature", "types": "set of damage_type"},
            "rules.threatens": {"attacker": "creature", "defender": "creature"},
            "rules.threats_to": {"creature": "creature"},
            "rules.tie_succeeds": {"kind": "roll_kind"},
            "rules.touching_with": {"aggressor": "creature", "defender": "creature", "unaided": "bool"},
            "rules.traits_for": {"time": "action_time", "careless": "bool"},
            "rules.trample_along": {"runner": "creature", "route": "list of square"},
            "rules.trample_damage": {"runner": "creature"},
            "rules.trample_route": {"runner": "creature", "defender": "creature"},
            "rules.travel": {"mover": "creature", "route": "list of square", "feet": "int", "safely": "bool"},
            "rules.travel_length": {"mover": "creature", "route": "list of square", "feet": "int"},
            "rules.treat_wound": {"patient": "creature", "kind": "affliction"},
            "rules.unsheathe": {"wielder": "creature", "arm": "weapon"},
            "rules.usable_weapon": {"attacker": "creature"},
            "rules.usual_reach": {"creature": "creature"},
            "rules.weapon_damage": {"blow": "blow", "outcome": "attack_outcome"},
            "rules.weapon_dice": {"blow": "blow", "outcome": "attack_outcome"},
            "rules.weapon_part": {"blow": "blow", "outcome": "attack_outcome"},
            "rules.weapons_at_hand": {"attacker": "creature"},
            "rules.wears_untrained_armor": {"wearer": "creature"},
            "rules.wins_initiative_tie": {"creature": "creature", "other": "creature"},
            "options.": {
                "brutality_counts_overkill": "bool",
                "charge_needs_quick_gear": "bool",
                "damage_hinders_rushes": "bool",
                "death_roll": "death_roll",
                "decimal_initiative": "bool",
                "full_defense_bars_openings": "bool",
                "gentle_size_modifiers": "bool",
                "grapple_options_are_attacks": "bool",
                "healing_clears_failures": "bool",
                "hits_at_zero_fail": "bool",
                "immediates_return_on_turn": "bool",
                "lasting_feints": "bool",
                "natural_rolls": "bool",
                "reach_skips_adjacent": "bool",
                "size_helps_melee": "bool",
                "size_hinders": "set of action",
                "stray_shots_need_ac": "bool",
                "strength_helps_shots": "bool",
                "strict_stacking": "bool"
            },
            "facts.": {
                "actor": "optional creature",
                "attack_number": "int",
                "current_action": "optional action",
                "distance": "int",
                "target": "optional creature",
                "traits": "set of trait",
                "tumbling": "bool",
                "weapon": "optional weapon"
            },
            "questions.": {
                "acrobatics_dc": "int",
                "can_supply_components": "bool",
                "charge_errand": "errand",
                "counter_succeeds": "bool",
                "free_action_fits": "bool",
                "how_to_struggle": "struggle",
                "lets_pass": "bool",
                "next_target": "creature",
                "resist_with": "statistic",
                "stop_delaying": "bool",
                "where_weapon_lands": "square",
                "which_flask": "consumable",
                "which_weapon": "weapon",
                "which_wound": "affliction",
                "wound_worsens": "bool",
                "attack_of_opportunity": "bool",
                "counterspell": "bool",
                "release_held_action": "bool"
            },
        },
        renamed={
        },
        places={
            "catalog.spell.dread_word.effect_1": rt.Place(
                "catalog.spell.dread_word",
                ("spell.effect",),
                "b029c3dc5728e9df",
                {},
                {"spell.somatic": False, "spell.save": "will", "spell.dc": 14}
            ),
            "catalog.consumable.healing_draught.effect_1": rt.Place(
                "catalog.consumable.healing_draught", ("consumable.effect",), "cdbb89479f7edc12", {}, {}
            ),
            "catalog.consumable.keen_oil.effect_1": rt.Place(
                "catalog.consumable.keen_oil", ("consumable.effect",), "14f33ad38eb23334", {}, {}
            ),
            "catalog.item.spark_wand.effect_1": rt.Place(
                "catalog.item.spark_wand", ("item.effect",), "4e0264047397bdb0", {}, {}
            ),
            "catalog.spell.sudden_ward.effect_1": rt.Place(
                "catalog.spell.sudden_ward", ("spell.effect",), "f2aa82b7a0b3ecdc", {}, {"spell.time": "immediate"}
            ),
            "records.spell.effect_1": rt.Place("records.spell", ("spell.effect",), "4f53cda18c2baa0c", {}, {}),
        },
        enums={
            "action": Action,
            "action_time": ActionTime,
            "activation": Activation,
            "affliction": Affliction,
            "attack_outcome": AttackOutcome,
            "condition": Condition,
            "contest_outcome": rt.ContestOutcome,
            "cue": Cue,
            "damage_type": DamageType,
            "death_roll": DeathRoll,
            "edge": rt.Edge,
            "errand": Errand,
            "feature": Feature,
            "gear_slot": GearSlot,
            "modifier_type": ModifierType,
            "provocation": Provocation,
            "recollection": Recollection,
            "resource": Resource,
            "roll_kind": RollKind,
            "shield_size": ShieldSize,
            "side": Side,
            "size": Size,
            "stacking_rule": rt.StackingRule,
            "statistic": Statistic,
            "struggle": Struggle,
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
