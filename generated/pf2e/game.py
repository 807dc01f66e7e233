"""What a host program uses.

Written by Rulebinder from the pack pf2e. Change the YAML, not this file.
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
    Ability,
    Action,
    Acuity,
    ArmorCategory,
    AttackScope,
    Attitude,
    Build,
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
    GearSlot,
    HarmKind,
    Impact,
    Impression,
    LightLevel,
    LightWeakness,
    MassiveDamageRule,
    Misbehaviour,
    ModifierType,
    ProficiencyRank,
    Pursuit,
    Resource,
    Reversal,
    Secrecy,
    SenseKind,
    Shape,
    Side,
    Size,
    SpellSource,
    Statistic,
    Surroundings,
    TargetKind,
    Terrain,
    Thoroughness,
    Trait,
    Vision,
    WeaponCategory,
    Wind,
    WoundedRule,
)


class Creature(rt.BaseCreature):
    """A creature in a game. Its fields can be set, its statistics read, and its actions called."""

    __slots__ = (
        "abilities",
        "actions_commanded",
        "actions_lost",
        "actions_taken",
        "air_cut_off",
        "air_left",
        "ancestry_hp",
        "armor",
        "armor_ranks",
        "aroma",
        "attacks_made",
        "breathes_in",
        "build",
        "can_be_stood_on",
        "casting_abilities",
        "casting_ranks",
        "character_choices",
        "charisma",
        "class_hp",
        "commands_heeded",
        "condition_immunities",
        "constitution",
        "dawdles_at",
        "dexterity",
        "diagonals_moved",
        "digs_through_rock",
        "dropped",
        "elevation",
        "exerted",
        "fast_healing",
        "feats",
        "features",
        "feet_moved",
        "feet_pushed",
        "focus_pool",
        "footing",
        "hands",
        "has_charged",
        "has_flown",
        "has_swum",
        "healers_tools",
        "helped_this_round",
        "hp",
        "ignores_difficult_terrain",
        "immune_to_critical_hits",
        "immunities",
        "impressions",
        "initiative",
        "initiative_statistic",
        "innate_spells_spent",
        "intelligence",
        "just_entered_water",
        "key_ability",
        "knockout_time",
        "last_completed",
        "last_known_position",
        "last_prepared",
        "last_rest",
        "level",
        "light_radius",
        "light_weakness",
        "lighting",
        "makes_way_for",
        "master",
        "objects_found",
        "objects_suspected",
        "openings_given",
        "player_character",
        "position",
        "potions",
        "printed",
        "propped_up",
        "purse",
        "ranks",
        "recovers_before_healing",
        "regeneration",
        "regeneration_stopped_by",
        "resistances",
        "resting_places",
        "senses",
        "shares_initiative_with",
        "shield",
        "side",
        "silent",
        "size",
        "skill_increases",
        "slots_spent",
        "sneak_damage",
        "spell_slots",
        "spellbook",
        "spells",
        "steed",
        "stirring",
        "stowed",
        "strength",
        "time_awake",
        "trait_immunities",
        "traits",
        "travel_mode",
        "true_side",
        "uses_dying_rules",
        "vision",
        "water_has_stung",
        "weaknesses",
        "weapon_ranks",
        "weapons",
        "wisdom",
        "worn_items",
    )
    level: int
    """Its overall power."""
    side: Side
    """Whom it fights for."""
    size: Size
    """How big it is."""
    traits: frozenset[Trait]
    """What kind of being it is and its alignment."""
    player_character: bool
    """Whether a player runs it."""
    strength: int
    """Its Strength modifier."""
    dexterity: int
    """Its Dexterity modifier."""
    constitution: int
    """Its Constitution modifier."""
    intelligence: int
    """Its Intelligence modifier."""
    wisdom: int
    """Its Wisdom modifier."""
    charisma: int
    """Its Charisma modifier."""
    printed: Mapping[Statistic, int]
    """Totals from a stat block, which stand in for ability and proficiency."""
    ranks: Mapping[Statistic, ProficiencyRank]
    """Its training in Perception, saves and skills."""
    abilities: tuple[data.Effect, ...]
    """The effects that it can produce at will."""
    actions_lost: int
    """The actions that it has lost this turn."""
    actions_taken: int
    """How many things it has done so far on this turn of its own."""
    ancestry_hp: int
    """Hit Points from its ancestry."""
    class_hp: int
    """Hit Points from its class at each level."""
    hp: int
    """Its current Hit Points."""
    attacks_made: int
    """Its attacks so far this turn."""
    breathes_in: frozenset[Surroundings]
    """Where it can breathe besides the open air."""
    air_cut_off: bool
    """Whether something other than water or earth keeps air from it."""
    air_left: int
    """The rounds of air that it has while holding its breath."""
    exerted: bool
    """Whether it has attacked or cast a spell this turn."""
    build: Build
    """Its shape, which matters to the reach of big creatures."""
    commands_heeded: int
    """The commands that it has stored up toward a longer activity."""
    actions_commanded: int
    """The actions that it has spent on commands since its last turn of this encounter."""
    diagonals_moved: int
    """The diagonals that it has taken this turn."""
    digs_through_rock: bool
    """Whether it can burrow through more than loose earth."""
    dropped: tuple[data.Weapon, ...]
    """Weapons that it has let fall or thrown."""
    resting_places: tuple[data.RestingPlace, ...]
    """Where those weapons lie on the grid."""
    fast_healing: int
    """Hit Points that it regains each turn."""
    regeneration: int
    """Hit Points that it regenerates each turn."""
    regeneration_stopped_by: frozenset[DamageType]
    """The damage that halts its regeneration."""
    feats: tuple[data.Feat, ...]
    """The feats that it has taken."""
    skill_increases: tuple[data.SkillIncrease, ...]
    """When it gained each rank in its skills. A rank that is not listed dates from its creation."""
    character_choices: tuple[data.CharacterChoice, ...]
    """Its other choices."""
    feet_moved: int
    """The feet that it has covered during its latest action."""
    feet_pushed: int
    """How far it was last pushed."""
    footing: data.Ground
    """The ground that it is on wherever no map says otherwise."""
    ignores_difficult_terrain: bool
    """Whether bad ground slows it less."""
    has_charged: bool
    """Whether it has used Sudden Charge this turn."""
    has_flown: bool
    """Whether it has flown since its last turn ended."""
    has_swum: bool
    """Whether it has made a successful Swim this turn."""
    just_entered_water: bool
    """Whether its latest action took it into the water."""
    water_has_stung: bool
    """Whether its weakness to water has been set off since it last got in."""
    healers_tools: bool
    """Whether it carries healer's tools."""
    helped_this_round: bool
    """Whether it has had help recovering."""
    immunities: frozenset[DamageType]
    """The damage types that it ignores."""
    trait_immunities: frozenset[Trait]
    """The traits whose effects it ignores."""
    condition_immunities: frozenset[Condition]
    """The conditions that it cannot gain."""
    immune_to_critical_hits: bool
    """Whether critical hits fail to double damage to it."""
    impressions: Mapping[Creature, Impression]
    """What it has made of each creature. The GM clears an entry when the situation has changed markedly."""
    initiative_statistic: Statistic
    """What it rolls for initiative."""
    initiative: int
    """Its latest initiative result."""
    shares_initiative_with: Creature | None
    """A creature whose initiative it uses in place of rolling."""
    key_ability: Ability
    """The ability that its class relies on."""
    casting_abilities: Mapping[SpellSource, Ability]
    """The ability for each source of spells that names its own."""
    casting_ranks: Mapping[SpellSource, ProficiencyRank]
    """Its rank with each source of spells in which it is better than trained."""
    last_completed: str | None
    """The long activity that it finished last."""
    last_known_position: rt.Square | None
    """Where it was when it last vanished or began to Sneak."""
    last_rest: int | None
    """When its last full rest ended."""
    makes_way_for: Mapping[Creature, bool]
    """Whom its player or the GM has said that it will or will not let by."""
    can_be_stood_on: bool
    """Whether the GM lets smaller creatures stand on it when it is down."""
    master: Creature | None
    """The character whose familiar or animal companion it is."""
    objects_found: frozenset[str]
    """The labels of the hidden objects that it has found."""
    objects_suspected: frozenset[str]
    """The labels of those to which it has only a clue."""
    openings_given: frozenset[Creature]
    """Who has already had the chance to react to its latest action."""
    position: rt.Square | None
    """The lowest corner square of its space when a grid is in use."""
    elevation: int
    """Its height in feet above the level of the map."""
    potions: tuple[data.Effect, ...]
    """The potions and elixirs that it has to hand."""
    propped_up: bool
    """Whether its position keeps it from falling when it passes out."""
    knockout_time: int
    """How long it takes to come round unaided from no Hit Points."""
    purse: int
    """Its money in copper pieces."""
    recovers_before_healing: bool
    """Whether its player puts the recovery check ahead of healing as its turn starts."""
    senses: tuple[data.Sense, ...]
    """Its special senses. Each replaces the ordinary one of its kind."""
    silent: bool
    """Whether it makes no sound."""
    aroma: Fraction
    """What the GM multiplies the range of smell by, for its odour and the wind. With 0 it has no smell."""
    stirring: bool
    """Whether it has moved since its last turn began."""
    sneak_damage: rt.Dice | None
    """Precision damage that it deals to flat-footed creatures."""
    spell_slots: Mapping[int, int]
    """Its daily spell slots of each level."""
    slots_spent: Mapping[int, int]
    """The slots of each level that it has used today."""
    innate_spells_spent: frozenset[str]
    """The innate spells that it has cast today."""
    focus_pool: int
    """The most Focus Points that it can have."""
    spells: tuple[data.Effect, ...]
    """The spells that it can cast."""
    steed: Creature | None
    """The creature that it is riding."""
    time_awake: int
    """How long it has gone without sleep. It stands still while the awake condition keeps the count."""
    travel_mode: Statistic
    """The Speed that it travels by."""
    dawdles_at: int | None
    """The feet per minute to which it chooses to slow down."""
    true_side: Side | None
    """The side that it returns to when it is no longer controlled."""
    uses_dying_rules: bool
    """Whether it is knocked out and dying where an ordinary creature would be dead."""
    vision: Vision
    """How little light its eyes need."""
    light_weakness: LightWeakness
    """What bright light does to its eyes."""
    light_radius: int
    """The radius in feet of the light that it carries."""
    lighting: LightLevel | None
    """The light where it stands, as the GM states it."""
    weaknesses: tuple[data.Defence, ...]
    """What hurts it more."""
    resistances: tuple[data.Defence, ...]
    """What hurts it less."""
    weapons: tuple[data.Weapon, ...]
    """The weapons in its hands and its natural attacks."""
    stowed: tuple[data.Weapon, ...]
    """Weapons that it carries but has not drawn."""
    armor: data.Armor
    """What it wears."""
    shield: data.Shield | None
    """The shield on its arm."""
    hands: int
    """How many hands it has."""
    weapon_ranks: Mapping[WeaponCategory, ProficiencyRank]
    """Its training with weapons."""
    armor_ranks: Mapping[ArmorCategory, ProficiencyRank]
    """Its training in armor."""
    worn_items: tuple[data.WornItem, ...]
    """The magic items that it could invest."""
    spellbook: tuple[data.Effect, ...]
    """The spells from which a prepared caster picks each day."""
    last_prepared: int | None
    """When it last finished its daily preparations."""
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
        """The DC of attacks against you."""
        return int(self._game.total(self, Statistic.AC))

    @property
    def acrobatics(self) -> int:
        """Balance and nimble movement."""
        return int(self._game.total(self, Statistic.ACROBATICS))

    @property
    def action_loss_dc(self) -> int:
        """The flat check that you must pass or lose the action that you have begun."""
        return int(self._game.total(self, Statistic.ACTION_LOSS_DC))

    @property
    def actions_regained(self) -> int:
        """The actions that you get as your turn starts."""
        return int(self._game.total(self, Statistic.ACTIONS_REGAINED))

    @property
    def arcana(self) -> int:
        """Knowledge of arcane magic."""
        return int(self._game.total(self, Statistic.ARCANA))

    @property
    def athletics(self) -> int:
        """Climbing, swimming and wrestling."""
        return int(self._game.total(self, Statistic.ATHLETICS))

    @property
    def attack(self) -> int:
        """What you add to the die when attacking with a weapon or unarmed."""
        return int(self._game.total(self, Statistic.ATTACK))

    @property
    def breath(self) -> int:
        """The rounds for which you can hold your breath."""
        return int(self._game.total(self, Statistic.BREATH))

    @property
    def broken_threshold(self) -> int:
        """The Hit Points at which an unattended object breaks."""
        return int(self._game.total(self, Statistic.BROKEN_THRESHOLD))

    @property
    def burrow_speed(self) -> int:
        """How many feet you dig with one action, if you can dig at all."""
        return int(self._game.total(self, Statistic.BURROW_SPEED))

    @property
    def careful_search_speed(self) -> int:
        """The most feet per minute at which you can Search each spot before reaching it."""
        return int(self._game.total(self, Statistic.CAREFUL_SEARCH_SPEED))

    @property
    def climb_speed(self) -> int:
        """How many feet you climb with one action and no check, if you are a natural climber."""
        return int(self._game.total(self, Statistic.CLIMB_SPEED))

    @property
    def counteract_modifier(self) -> int:
        """A spell counteracts with your casting ability and proficiency, and only such modifiers as name this check."""
        return int(self._game.total(self, Statistic.COUNTERACT_MODIFIER))

    @property
    def crafting(self) -> int:
        """Making and mending things."""
        return int(self._game.total(self, Statistic.CRAFTING))

    @property
    def damage_bonus(self) -> int:
        """What you add to the damage of a Strike or spell."""
        return int(self._game.total(self, Statistic.DAMAGE_BONUS))

    @property
    def deception(self) -> int:
        """Misleading others."""
        return int(self._game.total(self, Statistic.DECEPTION))

    @property
    def diplomacy(self) -> int:
        """Winning others over."""
        return int(self._game.total(self, Statistic.DIPLOMACY))

    @property
    def fatal_dying(self) -> int:
        """The dying value at which you die."""
        return int(self._game.total(self, Statistic.FATAL_DYING))

    @property
    def fly_speed(self) -> int:
        """How many feet you fly with one action, if you can fly at all."""
        return int(self._game.total(self, Statistic.FLY_SPEED))

    @property
    def fortitude(self) -> int:
        """The save against what saps the body."""
        return int(self._game.total(self, Statistic.FORTITUDE))

    @property
    def fortune_effects(self) -> int:
        """How many effects let you roll this check twice and keep the better die."""
        return int(self._game.total(self, Statistic.FORTUNE_EFFECTS))

    @property
    def hardness(self) -> int:
        """What comes off each blow against a creature that is also an object, such as a statue."""
        return int(self._game.total(self, Statistic.HARDNESS))

    @property
    def intimidation(self) -> int:
        """Cowing others."""
        return int(self._game.total(self, Statistic.INTIMIDATION))

    @property
    def lore(self) -> int:
        """Knowledge of one narrow subject."""
        return int(self._game.total(self, Statistic.LORE))

    @property
    def max_hp(self) -> int:
        """Your Hit Points when unhurt."""
        return int(self._game.total(self, Statistic.MAX_HP))

    @property
    def medicine(self) -> int:
        """Tending the hurt and the sick."""
        return int(self._game.total(self, Statistic.MEDICINE))

    @property
    def misfortune_effects(self) -> int:
        """How many effects make you roll this check twice and keep the worse die."""
        return int(self._game.total(self, Statistic.MISFORTUNE_EFFECTS))

    @property
    def nature(self) -> int:
        """Knowledge of animals and the wild."""
        return int(self._game.total(self, Statistic.NATURE))

    @property
    def occultism(self) -> int:
        """Knowledge of the mysterious."""
        return int(self._game.total(self, Statistic.OCCULTISM))

    @property
    def perception(self) -> int:
        """How well you notice what your senses can reach."""
        return int(self._game.total(self, Statistic.PERCEPTION))

    @property
    def performance(self) -> int:
        """Holding an audience."""
        return int(self._game.total(self, Statistic.PERFORMANCE))

    @property
    def reactions_regained(self) -> int:
        """The reactions that you get as your turn starts."""
        return int(self._game.total(self, Statistic.REACTIONS_REGAINED))

    @property
    def recovery_dc(self) -> int:
        """The flat check to cling to life, which gets harder as you slip away."""
        return int(self._game.total(self, Statistic.RECOVERY_DC))

    @property
    def reflex(self) -> int:
        """The save for getting out of the way."""
        return int(self._game.total(self, Statistic.REFLEX))

    @property
    def religion(self) -> int:
        """Knowledge of gods and faiths."""
        return int(self._game.total(self, Statistic.RELIGION))

    @property
    def society(self) -> int:
        """Knowledge of peoples and their ways."""
        return int(self._game.total(self, Statistic.SOCIETY))

    @property
    def speed(self) -> int:
        """How many feet you cover on land with one action."""
        return int(self._game.total(self, Statistic.SPEED))

    @property
    def spell_attack(self) -> int:
        """What you add to the die when a spell attacks AC."""
        return int(self._game.total(self, Statistic.SPELL_ATTACK))

    @property
    def spell_dc(self) -> int:
        """What the targets of your spells save against."""
        return int(self._game.total(self, Statistic.SPELL_DC))

    @property
    def stealth(self) -> int:
        """Going unseen and unheard."""
        return int(self._game.total(self, Statistic.STEALTH))

    @property
    def survival(self) -> int:
        """Tracking and living off the land."""
        return int(self._game.total(self, Statistic.SURVIVAL))

    @property
    def swim_speed(self) -> int:
        """How many feet you swim with one action and no check, if you are a natural swimmer."""
        return int(self._game.total(self, Statistic.SWIM_SPEED))

    @property
    def targeting_dc(self) -> int:
        """The flat check that others must pass to target you."""
        return int(self._game.total(self, Statistic.TARGETING_DC))

    @property
    def thievery(self) -> int:
        """Locks, traps and pockets."""
        return int(self._game.total(self, Statistic.THIEVERY))

    @property
    def travel_pace(self) -> int:
        """The percentage of your full travel speed that your activity leaves you."""
        return int(self._game.total(self, Statistic.TRAVEL_PACE))

    @property
    def will(self) -> int:
        """The save against what assails the mind."""
        return int(self._game.total(self, Statistic.WILL))

    @rt.command
    def assist_recovery(
        self,
        target: Creature,
        type: DamageType,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[None, None]:
        """Give yourself or a creature beside you an extra flat check against persistent damage, once a round."""
        return actions.assist_recovery(self._game, facts, rt.Mode.PAID, self, target, type)

    @rt.command
    def avert_gaze(self, *, facts: data.Facts = data.NO_FACTS) -> rt.ActionResult[None, None]:
        """Look away from danger until your next turn."""
        return actions.avert_gaze(self._game, facts, rt.Mode.PAID, self)

    @rt.command
    def avoid_notice(self, *, facts: data.Facts = data.NO_FACTS) -> rt.ActionResult[None, None]:
        """Travel stealthily, so as to be unseen when a fight starts."""
        return actions.avoid_notice(self._game, facts, rt.Mode.PAID, self)

    @rt.command
    def balance(
        self,
        route: Sequence[rt.Square] = rt.UNSET,
        feet: int = rt.UNSET,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[Degree, Degree]:
        """Pick your way along narrow or uneven ground."""
        return actions.balance(self._game, facts, rt.Mode.PAID, self, cast("tuple[rt.Square, ...]", route), feet)

    @rt.command
    def break_off_downtime(self, *, facts: data.Facts = data.NO_FACTS) -> rt.ActionResult[None, None]:
        """Give up your pursuit, losing the day in hand and any unfinished retraining."""
        return actions.break_off_downtime(self._game, facts, rt.Mode.PAID, self)

    @rt.command
    def burrow(
        self,
        route: Sequence[rt.Square] = rt.UNSET,
        feet: int = rt.UNSET,
        rise: int = 0,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[None, None]:
        """Dig through loose earth, leaving no tunnel, as far as your burrow Speed."""
        return actions.burrow(self._game, facts, rt.Mode.PAID, self, cast("tuple[rt.Square, ...]", route), feet, rise)

    @rt.command
    def cast_a_spell(
        self,
        spell: data.Effect,
        target: Creature | None = None,
        aim: data.Aim | None = None,
        slot: int = rt.UNSET,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[None, None]:
        """Spend a spell's actions and its slot to turn it on a creature or an area."""
        return actions.cast_a_spell(self._game, facts, rt.Mode.PAID, self, spell, target, aim, slot)

    @rt.command
    def cast_wildly(
        self,
        spell: data.Effect,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[None, None]:
        """Cast an offensive cantrip at a random creature."""
        return actions.cast_wildly(self._game, facts, rt.Mode.PAID, self, spell)

    @rt.command
    def climb(
        self,
        route: Sequence[rt.Square] = rt.UNSET,
        feet: int = 0,
        rise: int = rt.UNSET,
        dc: int | None = rt.UNSET,
        rolled: bool = False,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[Degree, Degree]:
        """Work your way up, down or along a wall or a steep slope, as far as your check allows."""
        return actions.climb(
            self._game, facts, rt.Mode.PAID, self, cast("tuple[rt.Square, ...]", route), feet, rise, dc, rolled
        )

    @rt.command
    def command_an_animal(
        self,
        target: Creature,
        order: rt.Plan,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[Degree, Degree]:
        """Spend your action to have an animal take one of its own."""
        return actions.command_an_animal(self._game, facts, rt.Mode.PAID, self, target, order)

    @rt.command
    def crawl(
        self,
        route: Sequence[rt.Square] = rt.UNSET,
        feet: int = rt.UNSET,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[None, None]:
        """Drag yourself one square without getting up."""
        return actions.crawl(self._game, facts, rt.Mode.PAID, self, cast("tuple[rt.Square, ...]", route), feet)

    @rt.command
    def defend(self, *, facts: data.Facts = data.NO_FACTS) -> rt.ActionResult[None, None]:
        """Travel slowly with your shield up."""
        return actions.defend(self._game, facts, rt.Mode.PAID, self)

    @rt.command
    def delay(self, *, facts: data.Facts = data.NO_FACTS) -> rt.ActionResult[None, None]:
        """As your turn begins, put it off until after someone else's."""
        return actions.delay(self._game, facts, rt.Mode.PAID, self)

    @rt.command
    def demoralize(
        self,
        target: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[Degree, Degree]:
        """Frighten a creature with a threat, which you cannot try on it again for a while."""
        return actions.demoralize(self._game, facts, rt.Mode.PAID, self, target)

    @rt.command
    def detect_magic(self, *, facts: data.Facts = data.NO_FACTS) -> rt.ActionResult[None, None]:
        """Travel slowly while casting the spell that senses magic."""
        return actions.detect_magic(self._game, facts, rt.Mode.PAID, self)

    @rt.command
    def disarm(
        self,
        target: Creature,
        weapon: data.Weapon = rt.UNSET,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[Degree, Degree]:
        """Try to knock a weapon out of a creature's hand."""
        return actions.disarm(self._game, facts, rt.Mode.PAID, self, target, weapon)

    @rt.command
    def draw_weapon(self, gear: data.Weapon, *, facts: data.Facts = data.NO_FACTS) -> rt.ActionResult[None, None]:
        """Interact to take out a weapon that you have stowed."""
        return actions.draw_weapon(self._game, facts, rt.Mode.PAID, self, gear)

    @rt.command
    def drink(self, potion: data.Effect, *, facts: data.Facts = data.NO_FACTS) -> rt.ActionResult[None, None]:
        """Swallow a potion that you have to hand."""
        return actions.drink(self._game, facts, rt.Mode.PAID, self, potion)

    @rt.command
    def drop_prone(self, *, facts: data.Facts = data.NO_FACTS) -> rt.ActionResult[None, None]:
        """Throw yourself to the ground."""
        return actions.drop_prone(self._game, facts, rt.Mode.PAID, self)

    @rt.command
    def escape(
        self,
        holder: Creature | None = rt.UNSET,
        using: Statistic = Statistic.ATHLETICS,
        snare: str | None = None,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[Degree, Degree]:
        """Try to break or slip one hold, with an unarmed attack, Acrobatics or Athletics."""
        return actions.escape(self._game, facts, rt.Mode.PAID, self, holder, using, snare)

    @rt.command
    def feint(self, target: Creature, *, facts: data.Facts = data.NO_FACTS) -> rt.ActionResult[Degree, Degree]:
        """Mislead a nearby foe so that it is open to your melee attacks."""
        return actions.feint(self._game, facts, rt.Mode.PAID, self, target)

    @rt.command
    def fly(
        self,
        route: Sequence[rt.Square] = rt.UNSET,
        feet: int = rt.UNSET,
        rise: int = 0,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[None, None]:
        """Move through the air as far as your fly Speed, or hover where you are."""
        return actions.fly(self._game, facts, rt.Mode.PAID, self, cast("tuple[rt.Square, ...]", route), feet, rise)

    @rt.command
    def follow_the_expert(
        self,
        leader: Creature,
        skill: Statistic,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[None, None]:
        """Copy an ally's use of a skill, counting your level even if untrained and gaining a bonus for their rank."""
        return actions.follow_the_expert(self._game, facts, rt.Mode.PAID, self, leader, skill)

    @rt.command
    def force_open(
        self,
        crowbar: bool = False,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[Degree, Degree]:
        """Try to burst the bonds that hold you, which is harder without a crowbar."""
        return actions.force_open(self._game, facts, rt.Mode.PAID, self, crowbar)

    @rt.command
    def grapple(self, target: Creature, *, facts: data.Facts = data.NO_FACTS) -> rt.ActionResult[Degree, Degree]:
        """Try to get or keep a hold on a creature."""
        return actions.grapple(self._game, facts, rt.Mode.PAID, self, target)

    @rt.command
    def hide(
        self,
        viewers: Sequence[Creature] = rt.UNSET,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[None, None]:
        """Use cover or concealment to become hidden from those who observe you."""
        return actions.hide(self._game, facts, rt.Mode.PAID, self, cast("tuple[Creature, ...]", viewers))

    @rt.command
    def hustle(
        self,
        companions: Sequence[Creature] = rt.UNSET,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[None, None]:
        """Travel faster for a short while, alone or with companions."""
        return actions.hustle(self._game, facts, rt.Mode.PAID, self, cast("tuple[Creature, ...]", companions))

    @rt.command
    def improvise(
        self,
        actions_: int = 1,
        marks: AbstractSet[Trait] = rt.UNSET,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[None, None]:
        """Do something that no action covers, at the cost and with the traits that its rule or the GM gives."""
        return actions.improvise(self._game, facts, rt.Mode.PAID, self, actions_, cast("frozenset[Trait]", marks))

    @rt.command
    def interact(
        self,
        skill: Statistic | None = None,
        dc: int = 10,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[None, None]:
        """Use your hands on an object or the terrain, with a skill check if the GM calls for one."""
        return actions.interact(self._game, facts, rt.Mode.PAID, self, skill, dc)

    @rt.command
    def investigate(self, skill: Statistic, *, facts: data.Facts = data.NO_FACTS) -> rt.ActionResult[None, None]:
        """Travel slowly, drawing on one field of knowledge for clues."""
        return actions.investigate(self._game, facts, rt.Mode.PAID, self, skill)

    @rt.command
    def just_travel(self, *, facts: data.Facts = data.NO_FACTS) -> rt.ActionResult[None, None]:
        """Give up your exploration activity and go at full speed."""
        return actions.just_travel(self._game, facts, rt.Mode.PAID, self)

    @rt.command
    def lash_out(self, *, facts: data.Facts = data.NO_FACTS) -> rt.ActionResult[None, None]:
        """Strike a random creature, or yourself if there is nobody else, or babble if you cannot attack."""
        return actions.lash_out(self._game, facts, rt.Mode.PAID, self)

    @rt.command
    def lean_out(self, *, facts: data.Facts = data.NO_FACTS) -> rt.ActionResult[None, None]:
        """Lean round a corner for a clearer line to your targets."""
        return actions.lean_out(self._game, facts, rt.Mode.PAID, self)

    @rt.command
    def leap(
        self,
        route: Sequence[rt.Square] = rt.UNSET,
        feet: int = rt.UNSET,
        rise: int = 0,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[None, None]:
        """Jump a short way across, or a shorter way up, clearing whatever lies between."""
        return actions.leap(self._game, facts, rt.Mode.PAID, self, cast("tuple[rt.Square, ...]", route), feet, rise)

    @rt.command
    def leave_cover(self, *, facts: data.Facts = data.NO_FACTS) -> rt.ActionResult[None, None]:
        """Stop Taking Cover."""
        return actions.leave_cover(self._game, facts, rt.Mode.PAID, self)

    @rt.command
    def long_term_rest(self, days: int = 1, *, facts: data.Facts = data.NO_FACTS) -> rt.ActionResult[None, None]:
        """Do nothing but rest for whole days and nights."""
        return actions.long_term_rest(self._game, facts, rt.Mode.PAID, self, days)

    @rt.command
    def maneuver_in_flight(
        self,
        route: Sequence[rt.Square] = rt.UNSET,
        feet: int = rt.UNSET,
        rise: int = 0,
        dc: int = 20,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[Degree, Degree]:
        """Try a feat of flying for which the GM asks a check, such as a sharp reversal or a narrow gap."""
        return actions.maneuver_in_flight(
            self._game, facts, rt.Mode.PAID, self, cast("tuple[rt.Square, ...]", route), feet, rise, dc
        )

    @rt.command
    def mount(
        self,
        target: Creature,
        landing: rt.Square | None = rt.UNSET,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[None, None]:
        """Get onto a willing, larger creature next to you, or get off the one that you are riding."""
        return actions.mount(self._game, facts, rt.Mode.PAID, self, target, landing)

    @rt.command
    def pick_up_weapon(
        self,
        owner: Creature,
        gear: data.Weapon,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[None, None]:
        """Interact to take up a weapon that you, or someone else, let fall."""
        return actions.pick_up_weapon(self._game, facts, rt.Mode.PAID, self, owner, gear)

    @rt.command
    def point_out(self, target: Creature, *, facts: data.Facts = data.NO_FACTS) -> rt.ActionResult[None, None]:
        """Show your allies where a creature is that you have detected and they have not."""
        return actions.point_out(self._game, facts, rt.Mode.PAID, self, target)

    @rt.command
    def prepare_to_aid(
        self,
        ally: Creature,
        task: Statistic,
        using: Statistic = rt.UNSET,
        dc: int = rt.UNSET,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[None, None]:
        """Get set to help a willing ally with a skill check or attack roll."""
        return actions.prepare_to_aid(self._game, facts, rt.Mode.PAID, self, ally, task, using, dc)

    @rt.command
    def raise_a_shield(self, *, facts: data.Facts = data.NO_FACTS) -> rt.ActionResult[None, None]:
        """Put your shield to use until your next turn starts."""
        return actions.raise_a_shield(self._game, facts, rt.Mode.PAID, self)

    @rt.command
    def ready(
        self,
        deed: rt.Plan,
        cue: Cue = Cue.MOVEMENT,
        watched: Creature | None = None,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[None, None]:
        """End your turn with a single action or free action prepared, to be used as a reaction on a cue."""
        return actions.ready(self._game, facts, rt.Mode.PAID, self, deed, cue, watched)

    @rt.command
    def regrip(self, gear: data.Weapon, *, facts: data.Facts = data.NO_FACTS) -> rt.ActionResult[None, None]:
        """Interact to put your second hand back on a weapon."""
        return actions.regrip(self._game, facts, rt.Mode.PAID, self, gear)

    @rt.command
    def release(
        self,
        gear: data.Weapon | None = rt.UNSET,
        one_hand: bool = False,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[None, None]:
        """Let go of something, or take one hand off it, without setting off reactions to manipulate actions."""
        return actions.release(self._game, facts, rt.Mode.PAID, self, gear, one_hand)

    @rt.command
    def repeat_a_spell(
        self,
        spell: data.Effect,
        tiring_after: int | None = None,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[None, None]:
        """Travel slowly while casting a quick spell over and over."""
        return actions.repeat_a_spell(self._game, facts, rt.Mode.PAID, self, spell, tiring_after)

    @rt.command
    def request(
        self,
        target: Creature,
        demanding: bool = False,
        dc: int = rt.UNSET,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[Degree, Degree]:
        """Ask a favour of a creature that thinks well of you."""
        return actions.request(self._game, facts, rt.Mode.PAID, self, target, demanding, dc)

    @rt.command
    def retch(self, *, facts: data.Facts = data.NO_FACTS) -> rt.ActionResult[Degree, Degree]:
        """Try to throw off your nausea with a Fortitude save against whatever caused it."""
        return actions.retch(self._game, facts, rt.Mode.PAID, self)

    @rt.command
    def retrain_class_feature(
        self,
        old: data.CharacterChoice,
        replacement: data.CharacterChoice,
        days: int = rt.UNSET,
        fee: int = 0,
        extraordinary: bool = False,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[None, None]:
        """Remake a class choice, which takes longer for a large one."""
        return actions.retrain_class_feature(
            self._game, facts, rt.Mode.PAID, self, old, replacement, days, fee, extraordinary
        )

    @rt.command
    def retrain_feat(
        self,
        old: data.Feat,
        replacement: data.Feat,
        fee: int = 0,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[None, None]:
        """Trade a feat for another of its sort that you could have taken in its place at the time."""
        return actions.retrain_feat(self._game, facts, rt.Mode.PAID, self, old, replacement, fee)

    @rt.command
    def retrain_skill(
        self,
        lowered: Statistic,
        raised: Statistic,
        fee: int = 0,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[None, None]:
        """Lower one skill by a rank to raise another, to no higher than the rank that you give up."""
        return actions.retrain_skill(self._game, facts, rt.Mode.PAID, self, lowered, raised, fee)

    @rt.command
    def rouse(self, target: Creature, *, facts: data.Facts = data.NO_FACTS) -> rt.ActionResult[None, None]:
        """Interact with a sleeper to shake it awake."""
        return actions.rouse(self._game, facts, rt.Mode.PAID, self, target)

    @rt.command
    def scout(self, *, facts: data.Facts = data.NO_FACTS) -> rt.ActionResult[None, None]:
        """Travel slowly, keeping watch so that your party is quicker to act."""
        return actions.scout(self._game, facts, rt.Mode.PAID, self)

    @rt.command
    def search(self, *, facts: data.Facts = data.NO_FACTS) -> rt.ActionResult[None, None]:
        """Travel slowly, looking for what is hidden."""
        return actions.search(self._game, facts, rt.Mode.PAID, self)

    @rt.command
    def seek(
        self,
        toward: rt.Square | None = None,
        shape: Shape = Shape.CONE,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[None, None]:
        """Scan your surroundings for creatures that you do not observe."""
        return actions.seek(self._game, facts, rt.Mode.PAID, self, toward, shape)

    @rt.command
    def seek_objects(
        self,
        corner: rt.Square | None = rt.UNSET,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[None, None]:
        """Search a small patch next to you for secret doors, hazards and other hidden things."""
        return actions.seek_objects(self._game, facts, rt.Mode.PAID, self, corner)

    @rt.command
    def sense_motive(
        self,
        target: Creature,
        dc: int = rt.UNSET,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[Degree, Degree]:
        """Judge whether a creature is behaving as it should, once until the situation changes."""
        return actions.sense_motive(self._game, facts, rt.Mode.PAID, self, target, dc)

    @rt.command
    def shove(self, target: Creature, *, facts: data.Facts = data.NO_FACTS) -> rt.ActionResult[Degree, Degree]:
        """Try to push a creature away from you."""
        return actions.shove(self._game, facts, rt.Mode.PAID, self, target)

    @rt.command
    def sneak(
        self,
        route: Sequence[rt.Square] = rt.UNSET,
        feet: int = rt.UNSET,
        viewers: Sequence[Creature] = rt.UNSET,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[None, None]:
        """Move quietly at a reduced pace, so that those from whom you are hidden lose track of you."""
        return actions.sneak(
            self._game,
            facts,
            rt.Mode.PAID,
            self,
            cast("tuple[rt.Square, ...]", route),
            feet,
            cast("tuple[Creature, ...]", viewers)
        )

    @rt.command
    def speak(self, *, facts: data.Facts = data.NO_FACTS) -> rt.ActionResult[None, None]:
        """Say a few words, which takes no action but needs you able to act."""
        return actions.speak(self._game, facts, rt.Mode.PAID, self)

    @rt.command
    def spend_downtime(
        self,
        pursuit: Pursuit,
        days: int,
        daily_income: int = 0,
        daily_cost: int = 0,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[None, None]:
        """Give some days to a pursuit, at whatever income and cost of living the GM sets."""
        return actions.spend_downtime(self._game, facts, rt.Mode.PAID, self, pursuit, days, daily_income, daily_cost)

    @rt.command
    def stand(self, *, facts: data.Facts = data.NO_FACTS) -> rt.ActionResult[None, None]:
        """Get up from the ground."""
        return actions.stand(self._game, facts, rt.Mode.PAID, self)

    @rt.command
    def step(
        self,
        route: Sequence[rt.Square] = rt.UNSET,
        feet: int = rt.UNSET,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[None, None]:
        """Shift one square so carefully that nobody can react."""
        return actions.step(self._game, facts, rt.Mode.PAID, self, cast("tuple[rt.Square, ...]", route), feet)

    @rt.command
    def stow_weapon(self, gear: data.Weapon, *, facts: data.Facts = data.NO_FACTS) -> rt.ActionResult[None, None]:
        """Interact to put away a weapon that you hold."""
        return actions.stow_weapon(self._game, facts, rt.Mode.PAID, self, gear)

    @rt.command
    def stride(
        self,
        route: Sequence[rt.Square] = rt.UNSET,
        feet: int = rt.UNSET,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[None, None]:
        """Walk or run as far as your Speed."""
        return actions.stride(self._game, facts, rt.Mode.PAID, self, cast("tuple[rt.Square, ...]", route), feet)

    @rt.command
    def strike(
        self,
        target: Creature,
        weapon: data.Weapon = rt.UNSET,
        lethal: bool = rt.UNSET,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[Degree, Degree]:
        """Attack one creature with a weapon that you wield or an unarmed attack."""
        return actions.strike(self._game, facts, rt.Mode.PAID, self, target, weapon, lethal)

    @rt.command
    def sudden_charge(
        self,
        target: Creature,
        first_route: Sequence[rt.Square] = rt.UNSET,
        second_route: Sequence[rt.Square] | None = None,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[None, None]:
        """As your turn's first attack, Stride twice and then make a melee Strike if your foe is in reach."""
        return actions.sudden_charge(
            self._game,
            facts,
            rt.Mode.PAID,
            self,
            target,
            cast("tuple[rt.Square, ...]", first_route),
            cast("tuple[rt.Square, ...] | None", second_route)
        )

    @rt.command
    def sustain_a_spell(
        self,
        effect: data.Effect | None = rt.UNSET,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[None, None]:
        """Keep one spell going until the end of your next turn, though keeping it too long ends it and tires you."""
        return actions.sustain_a_spell(self._game, facts, rt.Mode.PAID, self, effect)

    @rt.command
    def sustain_on_the_move(
        self,
        spell: data.Effect,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[None, None]:
        """Travel slowly while Sustaining a spell, which ends if you turn to another activity."""
        return actions.sustain_on_the_move(self._game, facts, rt.Mode.PAID, self, spell)

    @rt.command
    def swim(
        self,
        route: Sequence[rt.Square] = rt.UNSET,
        feet: int = rt.UNSET,
        rise: int = 0,
        dc: int | None = rt.UNSET,
        rolled: bool = False,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[Degree, Degree]:
        """Move through water as far as your check allows, with no check if it is calm."""
        return actions.swim(
            self._game, facts, rt.Mode.PAID, self, cast("tuple[rt.Square, ...]", route), feet, rise, dc, rolled
        )

    @rt.command
    def take_cover(
        self,
        sheltered: bool | None = None,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[None, None]:
        """Make the most of the cover that you have, duck behind something nearby, or hug the ground."""
        return actions.take_cover(self._game, facts, rt.Mode.PAID, self, sheltered)

    @rt.command
    def treat_wounds(
        self,
        target: Creature,
        tier: ProficiencyRank = ProficiencyRank.TRAINED,
        dc_adjustment: int = 0,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[Degree, Degree]:
        """Spend some minutes patching up a living creature, which then cannot be treated again for a while."""
        return actions.treat_wounds(self._game, facts, rt.Mode.PAID, self, target, tier, dc_adjustment)

    @rt.command
    def trip(self, target: Creature, *, facts: data.Facts = data.NO_FACTS) -> rt.ActionResult[Degree, Degree]:
        """Try to knock a creature off its feet."""
        return actions.trip(self._game, facts, rt.Mode.PAID, self, target)

    @rt.command
    def tumble_through(
        self,
        target: Creature,
        route: Sequence[rt.Square] = rt.UNSET,
        feet: int = rt.UNSET,
        gait: Gait = Gait.WALKING,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[None, None]:
        """Stride, fly or swim through the space of one foe."""
        return actions.tumble_through(
            self._game, facts, rt.Mode.PAID, self, target, cast("tuple[rt.Square, ...]", route), feet, gait
        )

    @rt.command
    def use_ability(
        self,
        effect: data.Effect,
        target: Creature | None = None,
        aim: data.Aim | None = None,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.ActionResult[None, None]:
        """Turn one of your special abilities on a creature or an area."""
        return actions.use_ability(self._game, facts, rt.Mode.PAID, self, effect, target, aim)


class Scene(rt.Mutable):
    """What belongs to the game as a whole."""

    __slots__ = (
        "deep_darkness",
        "extra_tiny_creatures",
        "foggy",
        "gravity",
        "hidden_objects",
        "impassable",
        "lamps",
        "light",
        "mist",
        "noise_dcs",
        "noisy",
        "obstacles",
        "rough_air_dc",
        "terrain",
        "walls",
        "wind_toward",
    )
    noise_dcs: tuple[int, ...]
    """The DCs to hear whatever is going on besides a battle."""
    extra_tiny_creatures: int
    """How many more Tiny creatures the GM lets into a square."""
    foggy: bool
    """Whether mist or smoke hangs over everything."""
    mist: frozenset[rt.Square]
    """Squares filled with mist or smoke."""
    hidden_objects: tuple[data.HiddenObject, ...]
    """What there is to find here."""
    light: LightLevel
    """The light wherever no source brightens it."""
    lamps: Mapping[rt.Square, int]
    """The radius in feet of each light that nobody carries."""
    deep_darkness: frozenset[rt.Square]
    """Squares under magical darkness that defeats darkvision."""
    noisy: bool
    """Whether it is too loud to place anyone by ear without Seeking."""
    obstacles: Mapping[rt.Square, data.Obstacle]
    """Squares that give cover."""
    rough_air_dc: int | None
    """The GM's harder DC to Arrest a Fall in rough air."""
    terrain: Mapping[rt.Square, data.Ground]
    """The ground of any square that is not plain."""
    impassable: frozenset[rt.Square]
    """Squares that an object makes impassable without blocking the view."""
    walls: frozenset[rt.Square]
    """Squares filled by a solid barrier."""
    wind_toward: rt.Square
    """The direction in which a strong wind blows across the grid."""
    gravity: bool
    """Whether there is an up and a down."""


class CreatureFields(TypedDict, total=False):
    level: int
    side: Side
    size: Size
    traits: AbstractSet[Trait]
    player_character: bool
    strength: int
    dexterity: int
    constitution: int
    intelligence: int
    wisdom: int
    charisma: int
    printed: Mapping[Statistic, int]
    ranks: Mapping[Statistic, ProficiencyRank]
    abilities: Sequence[data.Effect]
    actions_lost: int
    actions_taken: int
    ancestry_hp: int
    class_hp: int
    hp: int
    attacks_made: int
    breathes_in: AbstractSet[Surroundings]
    air_cut_off: bool
    air_left: int
    exerted: bool
    build: Build
    commands_heeded: int
    actions_commanded: int
    diagonals_moved: int
    digs_through_rock: bool
    dropped: Sequence[data.Weapon]
    resting_places: Sequence[data.RestingPlace]
    fast_healing: int
    regeneration: int
    regeneration_stopped_by: AbstractSet[DamageType]
    feats: Sequence[data.Feat]
    skill_increases: Sequence[data.SkillIncrease]
    character_choices: Sequence[data.CharacterChoice]
    feet_moved: int
    feet_pushed: int
    footing: data.Ground
    ignores_difficult_terrain: bool
    has_charged: bool
    has_flown: bool
    has_swum: bool
    just_entered_water: bool
    water_has_stung: bool
    healers_tools: bool
    helped_this_round: bool
    immunities: AbstractSet[DamageType]
    trait_immunities: AbstractSet[Trait]
    condition_immunities: AbstractSet[Condition]
    immune_to_critical_hits: bool
    impressions: Mapping[Creature, Impression]
    initiative_statistic: Statistic
    initiative: int
    shares_initiative_with: Creature | None
    key_ability: Ability
    casting_abilities: Mapping[SpellSource, Ability]
    casting_ranks: Mapping[SpellSource, ProficiencyRank]
    last_completed: str | None
    last_known_position: rt.Square | None
    last_rest: int | None
    makes_way_for: Mapping[Creature, bool]
    can_be_stood_on: bool
    master: Creature | None
    objects_found: AbstractSet[str]
    objects_suspected: AbstractSet[str]
    openings_given: AbstractSet[Creature]
    position: rt.Square | None
    elevation: int
    potions: Sequence[data.Effect]
    propped_up: bool
    knockout_time: int
    purse: int
    recovers_before_healing: bool
    senses: Sequence[data.Sense]
    silent: bool
    aroma: Fraction
    stirring: bool
    sneak_damage: rt.Dice | None
    spell_slots: Mapping[int, int]
    slots_spent: Mapping[int, int]
    innate_spells_spent: AbstractSet[str]
    focus_pool: int
    spells: Sequence[data.Effect]
    steed: Creature | None
    time_awake: int
    travel_mode: Statistic
    dawdles_at: int | None
    true_side: Side | None
    uses_dying_rules: bool
    vision: Vision
    light_weakness: LightWeakness
    light_radius: int
    lighting: LightLevel | None
    weaknesses: Sequence[data.Defence]
    resistances: Sequence[data.Defence]
    weapons: Sequence[data.Weapon]
    stowed: Sequence[data.Weapon]
    armor: data.Armor
    shield: data.Shield | None
    hands: int
    weapon_ranks: Mapping[WeaponCategory, ProficiencyRank]
    armor_ranks: Mapping[ArmorCategory, ProficiencyRank]
    worn_items: Sequence[data.WornItem]
    spellbook: Sequence[data.Effect]
    last_prepared: int | None
    features: AbstractSet[Feature]


class Catalog:
    """Adds the catalog's creatures to a game, each under a label and with any fields changed."""

    def __init__(self, game: Game) -> None:
        self._game = game

    def adventurer(self, label__: str = "adventurer", /, **fields__: Unpack[CreatureFields]) -> Creature:
        """A player character with no talents or gear, to build on."""
        return self._game._host_create(label__, creatures.adventurer, fields__)

    def barrow_shade(self, label__: str = "barrow_shade", /, **fields__: Unpack[CreatureFields]) -> Creature:
        """A restless spirit that common steel barely troubles."""
        return self._game._host_create(label__, creatures.barrow_shade, fields__)

    def clay_sentinel(self, label__: str = "clay_sentinel", /, **fields__: Unpack[CreatureFields]) -> Creature:
        """A mindless guardian of fired earth."""
        return self._game._host_create(label__, creatures.clay_sentinel, fields__)

    def fen_adder(self, label__: str = "fen_adder", /, **fields__: Unpack[CreatureFields]) -> Creature:
        """A venomous snake that hunts by smell."""
        return self._game._host_create(label__, creatures.fen_adder, fields__)

    def hedge_mage(self, label__: str = "hedge_mage", /, **fields__: Unpack[CreatureFields]) -> Creature:
        """A player character who throws fire."""
        return self._game._host_create(label__, creatures.hedge_mage, fields__)

    def marsh_brute(self, label__: str = "marsh_brute", /, **fields__: Unpack[CreatureFields]) -> Creature:
        """A roaring giant whose wounds close unless they are seared."""
        return self._game._host_create(label__, creatures.marsh_brute, fields__)

    def pike_guard(self, label__: str = "pike_guard", /, **fields__: Unpack[CreatureFields]) -> Creature:
        """A drilled soldier who charges in and lets nobody slip past."""
        return self._game._host_create(label__, creatures.pike_guard, fields__)

    def raider(self, label__: str = "raider", /, **fields__: Unpack[CreatureFields]) -> Creature:
        """A bandit with a notched blade."""
        return self._game._host_create(label__, creatures.raider, fields__)

    def riding_horse(self, label__: str = "riding_horse", /, **fields__: Unpack[CreatureFields]) -> Creature:
        """A steady horse that will carry a rider into a fight."""
        return self._game._host_create(label__, creatures.riding_horse, fields__)

    def shield_bearer(self, label__: str = "shield_bearer", /, **fields__: Unpack[CreatureFields]) -> Creature:
        """A player character who fights with sword and shield."""
        return self._game._host_create(label__, creatures.shield_bearer, fields__)


class Rules:
    """The pack's procedures and formulas."""

    _role = "rules"

    def __init__(self, game: Game) -> None:
        self._game = game

    @rt.formula
    def ability_modifier(self, creature: Creature, ability: Ability, *, facts: data.Facts = data.NO_FACTS) -> int:
        """Looks up one of a creature's six ability modifiers."""
        return formulas.ability_modifier(self._game, facts, creature, ability)

    @rt.formula
    def actions_left(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> int:
        """The extra action counts among those that a creature can lose."""
        return formulas.actions_left(self._game, facts, creature)

    @rt.formula
    def after_defences(
        self,
        victim: Creature,
        blow: data.Blow,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> data.Blow:
        """Immunity applies first, then weakness, then resistance."""
        return formulas.after_defences(self._game, facts, victim, blow)

    @rt.formula
    def after_immunity(
        self,
        victim: Creature,
        blow: data.Blow,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> data.Blow:
        """Damage that a creature is immune to is removed, and the rest of the blow still lands."""
        return formulas.after_immunity(self._game, facts, victim, blow)

    @rt.formula
    def after_resistance(
        self,
        victim: Creature,
        blow: data.Blow,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> data.Blow:
        """A resistance takes its value off matching damage, down to nothing."""
        return formulas.after_resistance(self._game, facts, victim, blow)

    @rt.formula
    def after_weakness(
        self,
        victim: Creature,
        blow: data.Blow,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> data.Blow:
        """A weakness adds its value to matching damage, provided that there is some."""
        return formulas.after_weakness(self._game, facts, victim, blow)

    @rt.formula
    def aid_dc(self, *, facts: data.Facts = data.NO_FACTS) -> int:
        """The usual DC to Aid, which the GM may change for a hard or easy task."""
        return formulas.aid_dc(self._game, facts)

    @rt.formula
    def aiding_rank(
        self,
        helper: Creature,
        statistic: Statistic,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> ProficiencyRank:
        """Help given with an attack roll goes by your training with the weapon."""
        return formulas.aiding_rank(self._game, facts, helper, statistic)

    @rt.formula
    def aims_at_the_right_place(
        self,
        attacker: Creature,
        victim: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """To target an undetected creature you must guess where it is."""
        return formulas.aims_at_the_right_place(self._game, facts, attacker, victim)

    @rt.formula
    def aims_for(
        self,
        source: Creature,
        area: data.Area,
        range: int,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> tuple[data.Aim, ...]:
        """The obvious ways to place an area are at each foe, or without a grid over one foe or all of them."""
        return formulas.aims_for(self._game, facts, source, area, range)

    @rt.formula
    def allies_unaware_of(
        self,
        guide: Creature,
        subject: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> tuple[Creature, ...]:
        """The allies for whom a creature is still undetected."""
        return formulas.allies_unaware_of(self._game, facts, guide, subject)

    @rt.formula
    def approach_to(
        self,
        mover: Creature,
        course: data.Course,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> data.Course:
        """The part of a course that comes before the space of the foe to be crossed."""
        return formulas.approach_to(self._game, facts, mover, course)

    @rt.formula
    def are_opposite(
        self,
        attacker: Creature,
        partner: Creature,
        defender: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """The line between two flankers' centres must pass through opposite sides or corners of the foe's space."""
        return formulas.are_opposite(self._game, facts, attacker, partner, defender)

    @rt.formula
    def as_thrown(self, weapon: data.Weapon, *, facts: data.Facts = data.NO_FACTS) -> data.Weapon:
        """A melee weapon counts as a ranged one when it is thrown."""
        return formulas.as_thrown(self._game, facts, weapon)

    @rt.formula
    def attack_ability(
        self,
        attacker: Creature,
        weapon: data.Weapon,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> Ability:
        """Melee attacks use Strength, ranged ones Dexterity, and finesse weapons the better of the two."""
        return formulas.attack_ability(self._game, facts, attacker, weapon)

    @rt.formula
    def attack_options(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> tuple[data.Weapon, ...]:
        """A creature can attack with what it wields, throw what is made for throwing, or punch."""
        return formulas.attack_options(self._game, facts, creature)

    @rt.command
    def attack_with(
        self,
        user: Creature,
        victim: Creature,
        effect: data.Effect,
        harms: Sequence[data.Harm],
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """A spell attack is rolled against AC, and a critical hit doubles its damage."""
        procedures.attack_with(self._game, facts, user, victim, effect, cast("tuple[data.Harm, ...]", harms))

    @rt.formula
    def attacks_so_far(self, attacker: Creature, *, facts: data.Facts = data.NO_FACTS) -> int:
        """The attacks that count against a creature's next one, which a rider and its mount share."""
        return formulas.attacks_so_far(self._game, facts, attacker)

    @rt.formula
    def attitude_of(self, creature: Creature, other: Creature, *, facts: data.Facts = data.NO_FACTS) -> Attitude:
        """A creature is indifferent to a character until something changes its mind."""
        return formulas.attitude_of(self._game, facts, creature, other)

    @rt.command
    def award_hero_point(self, hero: Creature, points: int = 1, *, facts: data.Facts = data.NO_FACTS) -> None:
        """The GM rewards a heroic deed."""
        procedures.award_hero_point(self._game, facts, hero, points)

    @rt.command
    def begin_downtime(
        self,
        creature: Creature,
        pursuit: Pursuit,
        days: int,
        daily_balance: int = 0,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """Downtime runs a day at a time as the clock moves, so a whole party can spend it side by side."""
        procedures.begin_downtime(self._game, facts, creature, pursuit, days, daily_balance)

    @rt.command
    def begin_game_night(self, *, facts: data.Facts = data.NO_FACTS) -> None:
        """Each player character starts play with a fresh Hero Point."""
        procedures.begin_game_night(self._game, facts)

    @rt.command
    def begin_lasting_effect(
        self,
        victim: Creature,
        effect: data.Effect,
        dc: int | None = None,
        user: Creature | None = None,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """A lasting effect stays on its target, and a sustained one only while its user keeps it up."""
        procedures.begin_lasting_effect(self._game, facts, victim, effect, dc, user)

    @rt.command
    def begin_long_activity(
        self,
        worker: Creature,
        label: str,
        time: int,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """Outside an encounter, a creature can work at one activity that takes minutes, hours or days."""
        procedures.begin_long_activity(self._game, facts, worker, label, time)

    @rt.command
    def begin_retraining(
        self,
        pupil: Creature,
        days: int,
        fee: int,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """Retraining costs whatever the teacher asks and takes up all your days."""
        procedures.begin_retraining(self._game, facts, pupil, days, fee)

    @rt.command
    def begin_sustaining(
        self,
        caster: Creature,
        effect: data.Effect,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """A sustained spell lasts at first until the end of your next turn."""
        procedures.begin_sustaining(self._game, facts, caster, effect)

    @rt.command
    def begin_waking_day(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> None:
        """Starts counting the time that a living creature goes without rest."""
        procedures.begin_waking_day(self._game, facts, creature)

    @rt.command
    def bind_wounds(
        self,
        healer: Creature,
        patient: Creature,
        healing: rt.Dice,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """A successful treatment heals and ends the wounded condition, and heals more if it is prolonged."""
        procedures.bind_wounds(self._game, facts, healer, patient, healing)

    @rt.command
    def break_gear(self, bearer: Creature, slot: GearSlot, *, facts: data.Facts = data.NO_FACTS) -> None:
        """An ability that says so can break what a creature wears or holds outright."""
        procedures.break_gear(self._game, facts, bearer, slot)

    @rt.formula
    def burst_squares(
        self,
        corner: rt.Square,
        feet: int,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> tuple[rt.Square, ...]:
        """A burst spreads every way from a corner of the grid."""
        return formulas.burst_squares(self._game, facts, corner, feet)

    @rt.formula
    def calls_for_a_save(
        self,
        victim: Creature,
        effect: data.Effect,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """Nobody saves against an effect that would heal it and deal it no damage."""
        return formulas.calls_for_a_save(self._game, facts, victim, effect)

    @rt.formula
    def can_be_caught_out(self, defender: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """A creature that is immune to being flat-footed never takes the penalty, whatever would cause it."""
        return formulas.can_be_caught_out(self._game, facts, defender)

    @rt.formula
    def can_be_forced(
        self,
        victim: Creature,
        corner: rt.Square,
        into_danger: bool,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """Forced movement halts at a wall or another creature, and only a push or pull leads into danger."""
        return formulas.can_be_forced(self._game, facts, victim, corner, into_danger)

    @rt.formula
    def can_be_targeted(self, victim: Creature, attacker: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Attacks and other effects aimed at a creature need a clear path to one that is not dead."""
        return formulas.can_be_targeted(self._game, facts, victim, attacker)

    @rt.formula
    def can_dig(self, digger: Creature, ground: data.Ground, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Burrowing works in earth and sand, but in rock only for those made for it."""
        return formulas.can_dig(self._game, facts, digger, ground)

    @rt.formula
    def can_grow_sleepy(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Only the living tire, and only until they are short of sleep."""
        return formulas.can_grow_sleepy(self._game, facts, creature)

    @rt.formula
    def can_harm(self, type: DamageType, victim: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Damage does nothing to a creature that is immune to it or is the wrong sort of being."""
        return formulas.can_harm(self._game, facts, type, victim)

    @rt.formula
    def can_keep_moving(self, mover: Creature, began_prone: bool, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """A move ends early if the mover is felled, seized or put out of action."""
        return formulas.can_keep_moving(self._game, facts, mover, began_prone)

    @rt.formula
    def can_pay_for(
        self,
        caster: Creature,
        spell: data.Effect,
        level: int,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """Cantrips are free, and other spells need a slot, a Focus Point or their one daily use."""
        return formulas.can_pay_for(self._game, facts, caster, spell, level)

    @rt.formula
    def can_see(self, viewer: Creature, subject: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """A creature in view is seen unless it is invisible and nothing outlines it."""
        return formulas.can_see(self._game, facts, viewer, subject)

    @rt.formula
    def can_stay_unseen(self, hider: Creature, viewer: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """You need no screen from a creature that has no way to observe you."""
        return formulas.can_stay_unseen(self._game, facts, hider, viewer)

    @rt.formula
    def can_take_a_command(self, beast: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """However many commands it gets in a round of an encounter, an animal has only so many actions."""
        return formulas.can_take_a_command(self._game, facts, beast)

    @rt.formula
    def captives_of(self, holder: Creature, *, facts: data.Facts = data.NO_FACTS) -> tuple[Creature, ...]:
        """The creatures that one keeps hold of by its own strength."""
        return formulas.captives_of(self._game, facts, holder)

    @rt.formula
    def casting_ability(
        self,
        caster: Creature,
        origin: SpellSource,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> Ability:
        """Class spells use the key ability and innate spells Charisma, unless their source names another."""
        return formulas.casting_ability(self._game, facts, caster, origin)

    @rt.formula
    def casting_levels(
        self,
        caster: Creature,
        spell: data.Effect,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> tuple[int, ...]:
        """A class spell can go in any slot of its level or higher, while cantrips and focus spells grow with you."""
        return formulas.casting_levels(self._game, facts, caster, spell)

    @rt.formula
    def casting_modifier(
        self,
        caster: Creature,
        origin: SpellSource,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> int:
        """Each source of spells has its own ability and proficiency."""
        return formulas.casting_modifier(self._game, facts, caster, origin)

    @rt.command
    def catch_hold(
        self,
        faller: Creature,
        edge: data.Handhold,
        cushion: int,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """Catching an edge ends a fall and softens it, and does not leave you prone."""
        procedures.catch_hold(self._game, facts, faller, edge, cushion)

    @rt.formula
    def caught_in(
        self,
        source: Creature,
        area: data.Area,
        aim: data.Aim,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> tuple[Creature, ...]:
        """The GM's word or else the grid says who is inside an area, and an emanation may spare its source."""
        return formulas.caught_in(self._game, facts, source, area, aim)

    @rt.formula
    def caught_on_grid(
        self,
        source: Creature,
        area: data.Area,
        aim: data.Aim,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> tuple[Creature, ...]:
        """A creature is caught if any one of its squares is in the area and open to the origin."""
        return formulas.caught_on_grid(self._game, facts, source, area, aim)

    @rt.command
    def change_light(self, level: LightLevel, *, facts: data.Facts = data.NO_FACTS) -> None:
        """The surrounding light changes, and the GM may rule that going from dark to bright dazzles."""
        procedures.change_light(self._game, facts, level)

    @rt.formula
    def cheapest_level(self, caster: Creature, spell: data.Effect, *, facts: data.Facts = data.NO_FACTS) -> int:
        """Unless told otherwise, a caster uses the lowest slot that will do."""
        return formulas.cheapest_level(self._game, facts, caster, spell)

    @rt.command
    def check(
        self,
        roller: Creature,
        statistic: Statistic,
        dc: int,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> Degree:
        """Roll a d20, add the statistic and compare the total with the DC."""
        return procedures.check(self._game, facts, roller, statistic, dc)

    @rt.formula
    def check_die(
        self,
        roller: Creature,
        statistic: Statistic | None = None,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.Dice:
        """At most one fortune and one misfortune effect touch a roll, and together they cancel."""
        return formulas.check_die(self._game, facts, roller, statistic)

    @rt.formula
    def clears_the_ground(
        self,
        start: rt.Point,
        height: Fraction,
        finish: rt.Point,
        subject: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """A line is stopped by ground that rises above it anywhere between its two ends."""
        return formulas.clears_the_ground(self._game, facts, start, height, finish, subject)

    @rt.formula
    def climb_distance(self, climber: Creature, result: Degree, *, facts: data.Facts = data.NO_FACTS) -> int:
        """A faster creature climbs farther, and a natural climber covers its climb Speed."""
        return formulas.climb_distance(self._game, facts, climber, result)

    @rt.command
    def climb_into_saddle(self, rider: Creature, steed: Creature, *, facts: data.Facts = data.NO_FACTS) -> None:
        """A rider takes its mount's space, and the mount follows it in the order of turns."""
        procedures.climb_into_saddle(self._game, facts, rider, steed)

    @rt.formula
    def combined_multiplier(self, multipliers: Sequence[int], *, facts: data.Facts = data.NO_FACTS) -> int:
        """Multipliers merge, each after the first adding one less than its value."""
        return formulas.combined_multiplier(self._game, facts, cast("tuple[int, ...]", multipliers))

    @rt.command
    def command_result(
        self,
        handler: Creature,
        beast: Creature,
        order: rt.Plan,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> Degree:
        """An animal that dislikes you or cannot hear you never obeys, and a helpful one is easier to direct."""
        return procedures.command_result(self._game, facts, handler, beast, order)

    @rt.formula
    def cone_squares(
        self,
        start: rt.Square,
        toward: rt.Square,
        feet: int,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> tuple[rt.Square, ...]:
        """A cone is a quarter circle that starts at an edge or a corner of its source's square."""
        return formulas.cone_squares(self._game, facts, start, toward, feet)

    @rt.command
    def contract(
        self,
        victim: Creature,
        affliction: data.Affliction,
        stage: int,
        dc: int,
        level: int,
        critical: bool = False,
        source: Creature | None = None,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """A new affliction begins at once, or after its onset."""
        procedures.contract(self._game, facts, victim, affliction, stage, dc, level, critical, source)

    @rt.formula
    def could_be_woken_by_noise(self, sleeper: Creature, dc: int, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Noise cannot wake the suffocating, the magically asleep or anyone with no Hit Points."""
        return formulas.could_be_woken_by_noise(self._game, facts, sleeper, dc)

    @rt.command
    def counteract(
        self,
        user: Creature,
        subject: Creature,
        label: str,
        own: int,
        statistic: Statistic = Statistic.COUNTERACT_MODIFIER,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """Tries to end an effect against its caster's DC, or an affliction against its own."""
        procedures.counteract(self._game, facts, user, subject, label, own, statistic)

    @rt.command
    def counteract_check(
        self,
        user: Creature,
        statistic: Statistic,
        dc: int,
        own: int,
        opposed: int,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """The degree of the check and the gap between the two counteract levels decide whether the target ends."""
        return procedures.counteract_check(self._game, facts, user, statistic, dc, own, opposed)

    @rt.formula
    def counteract_level(self, level: int, is_spell: bool = False, *, facts: data.Facts = data.NO_FACTS) -> int:
        """A spell counts as its level, and anything else as half its level, rounded up."""
        return formulas.counteract_level(self._game, facts, level, is_spell)

    @rt.command
    def counteract_with(
        self,
        user: Creature,
        subject: Creature,
        effect: data.Effect,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """An effect that counteracts picks one thing of the right kind on its target."""
        procedures.counteract_with(self._game, facts, user, subject, effect)

    @rt.formula
    def counteractable(
        self,
        subject: Creature,
        marks: AbstractSet[Trait],
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> tuple[str, ...]:
        """The lasting effects and afflictions on a creature that bear certain traits."""
        return formulas.counteractable(self._game, facts, subject, cast("frozenset[Trait]", marks))

    @rt.formula
    def course_cost(self, mover: Creature, course: data.Course, *, facts: data.Facts = data.NO_FACTS) -> Fraction:
        """The feet of Speed that a whole course uses up."""
        return formulas.course_cost(self._game, facts, mover, course)

    @rt.formula
    def cover_against(
        self,
        defender: Creature,
        attacker: Creature | None = None,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> Cover:
        """Taking Cover improves on the cover that a creature has, and never lowers it."""
        return formulas.cover_against(self._game, facts, defender, attacker)

    @rt.formula
    def cover_along_line(
        self,
        start: rt.Point,
        defender: Creature,
        attacker: Creature | None = None,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> Cover:
        """Cover is whatever lies on the line to the target's centre."""
        return formulas.cover_along_line(self._game, facts, start, defender, attacker)

    @rt.formula
    def cover_among(
        self,
        crossed: Sequence[rt.Square],
        defender: Creature,
        attacker: Creature | None = None,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> Cover:
        """The best cover in the squares that a line crosses is the one that counts."""
        return formulas.cover_among(self._game, facts, cast("tuple[rt.Square, ...]", crossed), defender, attacker)

    @rt.formula
    def cover_from_creature(
        self,
        blocker: Creature,
        defender: Creature,
        attacker: Creature | None = None,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> Cover:
        """A creature in the way gives lesser cover, or standard if it dwarfs both attacker and target."""
        return formulas.cover_from_creature(self._game, facts, blocker, defender, attacker)

    @rt.formula
    def cover_from_square(
        self,
        spot: rt.Square,
        defender: Creature,
        attacker: Creature | None = None,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> Cover:
        """A wall or higher ground gives standard cover, and an obstacle whatever the GM has ruled for it."""
        return formulas.cover_from_square(self._game, facts, spot, defender, attacker)

    @rt.formula
    def cover_in_place(
        self,
        defender: Creature,
        attacker: Creature | None = None,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> Cover:
        """Cover is judged from an area's origin or the attacker's centre, unless the GM states it."""
        return formulas.cover_in_place(self._game, facts, defender, attacker)

    @rt.formula
    def critical_damage(self, dice: rt.Dice, *, facts: data.Facts = data.NO_FACTS) -> int:
        """A critical hit doubles the dice and modifiers together."""
        return formulas.critical_damage(self._game, facts, dice)

    @rt.formula
    def critical_extra_damage(self, weapon: data.Weapon, *, facts: data.Facts = data.NO_FACTS) -> int:
        """Deadly and fatal weapons add dice to a critical hit after it is doubled."""
        return formulas.critical_extra_damage(self._game, facts, weapon)

    @rt.formula
    def critical_margin(self, *, facts: data.Facts = data.NO_FACTS) -> int:
        """How far from the DC a result must be to turn critical."""
        return formulas.critical_margin(self._game, facts)

    @rt.formula
    def damage_after_save(
        self,
        rolled: Sequence[data.Harm],
        type: DamageType,
        share: Impact,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> int:
        """A save halves or doubles the total of each type, apart from splash and what only a critical failure brings."""
        return formulas.damage_after_save(self._game, facts, cast("tuple[data.Harm, ...]", rolled), type, share)

    @rt.formula
    def damage_before(self, blow: data.Blow, type: DamageType, *, facts: data.Facts = data.NO_FACTS) -> int:
        """When one amount is spread over a blow, it is spent on the types in alphabetical order."""
        return formulas.damage_before(self._game, facts, blow, type)

    @rt.formula
    def damage_fits(
        self,
        blow: data.Blow,
        type: DamageType,
        types: AbstractSet[DamageType],
        needed: AbstractSet[Trait],
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """Each damage type in a blow is one instance, and a weapon's material belongs to its physical damage only."""
        return formulas.damage_fits(
            self._game, facts, blow, type, cast("frozenset[DamageType]", types), cast("frozenset[Trait]", needed)
        )

    @rt.command
    def damage_gear(
        self,
        bearer: Creature,
        slot: GearSlot,
        amount: int,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """An ability that says so can damage what a creature wears or holds."""
        procedures.damage_gear(self._game, facts, bearer, slot, amount)

    @rt.formula
    def damaged(
        self,
        body: data.Durability,
        amount: int,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> data.Durability:
        """An item loses as Hit Points whatever gets past its Hardness."""
        return formulas.damaged(self._game, facts, body, amount)

    @rt.command
    def days_to_cover(
        self,
        party: Sequence[Creature],
        miles: int,
        going: Terrain = Terrain.NORMAL,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> Fraction:
        """Tells how many days of marching a trip will take, at the pace of the slowest who is not being carried."""
        return procedures.days_to_cover(self._game, facts, cast("tuple[Creature, ...]", party), miles, going)

    @rt.formula
    def dc_as_listed(
        self,
        dc: int,
        level: int | None = None,
        source: Creature | None = None,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> int:
        """The DC that an effect or affliction lists is used as it stands, whatever its level and source."""
        return formulas.dc_as_listed(self._game, facts, dc, level, source)

    @rt.formula
    def dc_from(self, user: Creature | None = None, *, level: int, facts: data.Facts = data.NO_FACTS) -> int:
        """An effect with no DC of its own uses its user's spell DC, or else one that the GM sets by level."""
        return formulas.dc_from(self._game, facts, user, level)

    @rt.formula
    def dc_of(self, creature: Creature, statistic: Statistic, *, facts: data.Facts = data.NO_FACTS) -> int:
        """A check's modifier, as it stands now, sets the DC that others roll against."""
        return formulas.dc_of(self._game, facts, creature, statistic)

    @rt.formula
    def dc_of_effect(
        self,
        effect: data.Effect,
        user: Creature | None = None,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> int | None:
        """An effect has a DC if it lists one, has a user or allows a save."""
        return formulas.dc_of_effect(self._game, facts, effect, user)

    @rt.command
    def deal_blow(self, victim: Creature, blow: data.Blow, *, facts: data.Facts = data.NO_FACTS) -> int:
        """Damage meets the victim's defences, and what gets through comes off its Hit Points."""
        return procedures.deal_blow(self._game, facts, victim, blow)

    @rt.command
    def deal_damage(
        self,
        victim: Creature,
        amount: int,
        type: DamageType,
        marks: AbstractSet[Trait] = rt.UNSET,
        critical: bool = False,
        source: Creature | None = None,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> int:
        """Deals an amount of one type."""
        return procedures.deal_damage(
            self._game, facts, victim, amount, type, cast("frozenset[Trait]", marks), critical, source
        )

    @rt.formula
    def decision_maker(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> Creature:
        """A creature's choices are its own, unless another controls it."""
        return formulas.decision_maker(self._game, facts, creature)

    @rt.formula
    def degree_against(self, rolled: data.CheckRoll, dc: int, *, facts: data.Facts = data.NO_FACTS) -> Degree:
        """One roll can be compared with several DCs."""
        return formulas.degree_against(self._game, facts, rolled, dc)

    @rt.formula
    def degree_by_total(self, total: int, dc: int, *, facts: data.Facts = data.NO_FACTS) -> Degree:
        """Meeting the DC succeeds, and a wide margin either way is critical."""
        return formulas.degree_by_total(self._game, facts, total, dc)

    @rt.formula
    def degree_of(self, natural: int, total: int, dc: int, *, facts: data.Facts = data.NO_FACTS) -> Degree:
        """The total sets the degree, and then the face of the die may shift it."""
        return formulas.degree_of(self._game, facts, natural, total, dc)

    @rt.command
    def descend(self, faller: Creature, feet: int, *, facts: data.Facts = data.NO_FACTS) -> None:
        """A faller loses height, down to the ground at most."""
        procedures.descend(self._game, facts, faller, feet)

    @rt.formula
    def detection_by_senses(
        self,
        subject: Creature,
        viewer: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> Detection:
        """Senses work by themselves, except that it takes a precise one to place an invisible creature."""
        return formulas.detection_by_senses(self._game, facts, subject, viewer)

    @rt.formula
    def detection_of(
        self,
        subject: Creature,
        viewer: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> Detection:
        """Each creature detects each other as well as its senses allow, unless stealth or the GM says otherwise."""
        return formulas.detection_of(self._game, facts, subject, viewer)

    @rt.command
    def dictate(self, controller: Creature, order: rt.Plan, *, facts: data.Facts = data.NO_FACTS) -> None:
        """A controlled creature spends its own actions on what its controller picks."""
        procedures.dictate(self._game, facts, controller, order)

    @rt.command
    def die_if_past_saving(self, victim: Creature, *, facts: data.Facts = data.NO_FACTS) -> None:
        """A creature dies as soon as its dying value is fatal."""
        procedures.die_if_past_saving(self._game, facts, victim)

    @rt.command
    def dismount(
        self,
        rider: Creature,
        landing: rt.Square | None = rt.UNSET,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """A rider comes down beside its mount, and falls if that is in the air."""
        procedures.dismount(self._game, facts, rider, landing)

    @rt.formula
    def dismounting_spaces(self, rider: Creature, *, facts: data.Facts = data.NO_FACTS) -> tuple[rt.Square, ...]:
        """A rider gets off into a free space beside its mount."""
        return formulas.dismounting_spaces(self._game, facts, rider)

    @rt.formula
    def distance_between(self, origin: Creature, other: Creature, *, facts: data.Facts = data.NO_FACTS) -> int:
        """The GM's word comes first, then the grid, and failing both creatures are side by side but for height."""
        return formulas.distance_between(self._game, facts, origin, other)

    @rt.formula
    def distance_to_corner(
        self,
        source: Creature,
        corner: rt.Square,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> int:
        """The range to a burst is counted from the edge of its source's space."""
        return formulas.distance_to_corner(self._game, facts, source, corner)

    @rt.formula
    def drained_hp(self, victim: Creature, steps: int, *, facts: data.Facts = data.NO_FACTS) -> int:
        """Each step of drained costs more the higher your level."""
        return formulas.drained_hp(self._game, facts, victim, steps)

    @rt.command
    def drift(self, floater: Creature, *, facts: data.Facts = data.NO_FACTS) -> None:
        """Water carries off a creature that is not swimming, or without a current lets it sink toward the bed."""
        procedures.drift(self._game, facts, floater)

    @rt.command
    def drop_everything(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> None:
        """Every held weapon falls to the ground."""
        procedures.drop_everything(self._game, facts, creature)

    @rt.command
    def drop_other_attitudes(
        self,
        creature: Creature,
        other: Creature,
        mood: Attitude,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """A creature has one attitude at a time toward each character."""
        procedures.drop_other_attitudes(self._game, facts, creature, other, mood)

    @rt.command
    def drop_weapon(self, creature: Creature, weapon: data.Weapon, *, facts: data.Facts = data.NO_FACTS) -> None:
        """One weapon leaves a creature's hand and falls in its space."""
        procedures.drop_weapon(self._game, facts, creature, weapon)

    @rt.formula
    def drops_guard(
        self,
        action: Action,
        marks: AbstractSet[Trait],
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """Manipulate actions other than Release, and ranged attacks, leave a creature open."""
        return formulas.drops_guard(self._game, facts, action, cast("frozenset[Trait]", marks))

    @rt.formula
    def dying_from(self, blow: data.Blow, *, facts: data.Facts = data.NO_FACTS) -> int:
        """A critical hit, or a critically failed save, brings death closer than other damage does."""
        return formulas.dying_from(self._game, facts, blow)

    @rt.formula
    def effect_harms(
        self,
        effect: data.Effect,
        user: Creature | None = None,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> tuple[data.Harm, ...]:
        """The user's damage bonus is added once, to the first damage that an effect deals."""
        return formulas.effect_harms(self._game, facts, effect, user)

    @rt.formula
    def emanation_squares(
        self,
        space: Sequence[rt.Square],
        feet: int,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> tuple[rt.Square, ...]:
        """An emanation spreads from every side of its source's space."""
        return formulas.emanation_squares(self._game, facts, cast("tuple[rt.Square, ...]", space), feet)

    @rt.command
    def end_game_night(self, *, facts: data.Facts = data.NO_FACTS) -> None:
        """Unspent Hero Points are lost when play ends."""
        procedures.end_game_night(self._game, facts)

    @rt.formula
    def ending_of(
        self,
        effect: data.Effect,
        victim: Creature,
        user: Creature | None = None,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.Moment | None:
        """Rounds count down as the creator's turns start, and the target's turns as each of them ends."""
        return formulas.ending_of(self._game, facts, effect, victim, user)

    @rt.formula
    def ends_by_its_own_rules(self, condition: Condition, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Some conditions stay after their cause has gone, until their own rules end them."""
        return formulas.ends_by_its_own_rules(self._game, facts, condition)

    @rt.formula
    def ends_in_the_clear(
        self,
        mover: Creature,
        course: data.Course,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """Whether a creature has room where its course ends."""
        return formulas.ends_in_the_clear(self._game, facts, mover, course)

    @rt.command
    def enter_stage(
        self,
        victim: Creature,
        label: str,
        stage: int,
        critical: bool = False,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """Reaching a stage brings its effects, and going past the last one repeats it."""
        procedures.enter_stage(self._game, facts, victim, label, stage, critical)

    @rt.formula
    def escapes_exposure(
        self,
        victim: Creature,
        affliction: data.Affliction,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """Exposure does nothing to the immune, and of the afflictions that you already have only poisons build up."""
        return formulas.escapes_exposure(self._game, facts, victim, affliction)

    @rt.formula
    def examines_spot(self, explorer: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Someone going too fast to be thorough examines a spot only if the GM finds that likely."""
        return formulas.examines_spot(self._game, facts, explorer)

    @rt.command
    def expend(self, caster: Creature, spell: data.Effect, *, facts: data.Facts = data.NO_FACTS) -> None:
        """Casting uses up whatever pays for the spell."""
        procedures.expend(self._game, facts, caster, spell)

    @rt.command
    def expose_to(
        self,
        victim: Creature,
        marks: AbstractSet[Trait],
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """Something harmless in itself, such as water, deals the value of a weakness to it."""
        procedures.expose_to(self._game, facts, victim, cast("frozenset[Trait]", marks))

    @rt.command
    def expose_to_affliction(
        self,
        victim: Creature,
        affliction: data.Affliction,
        source: Creature | None = None,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """A failed save on exposure starts an affliction, or worsens a poison that is already at work."""
        procedures.expose_to_affliction(self._game, facts, victim, affliction, source)

    @rt.formula
    def extra_harms(
        self,
        attacker: Creature,
        victim: Creature,
        weapon: data.Weapon,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> tuple[data.Harm, ...]:
        """Further damage comes from the weapon, and from an attacker who exploits a flat-footed victim."""
        return formulas.extra_harms(self._game, facts, attacker, victim, weapon)

    @rt.formula
    def extremities(
        self,
        space: Sequence[rt.Square],
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> tuple[rt.Point, ...]:
        """Lines to or from a space may use its middle square or a spot just inside any corner."""
        return formulas.extremities(self._game, facts, cast("tuple[rt.Square, ...]", space))

    @rt.formula
    def face_crossings(
        self,
        start: Sequence[Fraction],
        finish: Sequence[Fraction],
        creature: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> tuple[tuple[Fraction, ...], ...]:
        """For each direction in which a line runs, how far along it meets the nearer and the farther face of a creature's space, as shares of its length."""
        return formulas.face_crossings(
            self._game, facts, cast("tuple[Fraction, ...]", start), cast("tuple[Fraction, ...]", finish), creature
        )

    @rt.command
    def fall(
        self,
        faller: Creature,
        feet: int = rt.UNSET,
        diving: bool = False,
        edge: data.Handhold | None = rt.UNSET,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """A creature drops to the ground, or by a stated distance, with no reactions from others."""
        procedures.fall(self._game, facts, faller, feet, diving, edge)

    @rt.formula
    def falling_damage(self, feet: int, cushion: int = 0, *, facts: data.Facts = data.NO_FACTS) -> int:
        """A short drop is harmless, and a longer one hurts in proportion, up to a limit."""
        return formulas.falling_damage(self._game, facts, feet, cushion)

    @rt.formula
    def far_side(self, mover: Creature, foe: Creature, *, facts: data.Facts = data.NO_FACTS) -> rt.Square:
        """The space just beyond a foe."""
        return formulas.far_side(self._game, facts, mover, foe)

    @rt.formula
    def feet_across(self, columns: int, rows: int, *, facts: data.Facts = data.NO_FACTS) -> int:
        """Every second diagonal counts double."""
        return formulas.feet_across(self._game, facts, columns, rows)

    @rt.formula
    def feet_fallen_in(self, round_of_fall: int, *, facts: data.Facts = data.NO_FACTS) -> int:
        """A faller gathers speed after the first round."""
        return formulas.feet_fallen_in(self._game, facts, round_of_fall)

    @rt.formula
    def feet_in_three_directions(
        self,
        columns: int,
        rows: int,
        levels: int,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> int:
        """A distance with height in it is counted along its two longest directions."""
        return formulas.feet_in_three_directions(self._game, facts, columns, rows, levels)

    @rt.formula
    def feet_per_minute(
        self,
        traveller: Creature,
        going: Terrain = Terrain.NORMAL,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> Fraction:
        """Travel speed follows from Speed, activity and terrain, all multiplied together and never rounded."""
        return formulas.feet_per_minute(self._game, facts, traveller, going)

    @rt.formula
    def feet_within(
        self,
        mover: Creature,
        allowance: int,
        gait: Gait = Gait.WALKING,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> int:
        """Without a grid, a creature goes as far as it can unless told otherwise."""
        return formulas.feet_within(self._game, facts, mover, allowance, gait)

    @rt.command
    def find(
        self,
        subject: Creature,
        viewer: Creature,
        state: Detection,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """A viewer learns more of where a creature is, though only a precise sense can observe it."""
        procedures.find(self._game, facts, subject, viewer, state)

    @rt.command
    def finish_effect(
        self,
        victim: Creature,
        effect: data.Effect,
        share: Impact,
        dc: int | None = None,
        user: Creature | None = None,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """After its damage, an effect has its other results and leaves any temporary immunity."""
        procedures.finish_effect(self._game, facts, victim, effect, share, dc, user)

    @rt.command
    def flat_check(self, roller: Creature, dc: int, *, facts: data.Facts = data.NO_FACTS) -> Degree:
        """A bare d20 against a DC, left unrolled when the result is certain."""
        return procedures.flat_check(self._game, facts, roller, dc)

    @rt.formula
    def flat_footed_penalty(self, *, facts: data.Facts = data.NO_FACTS) -> int:
        """What being off your guard costs your AC."""
        return formulas.flat_footed_penalty(self._game, facts)

    @rt.formula
    def foes_of(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> tuple[Creature, ...]:
        """Everyone on another side who is neither dead nor an unattended object."""
        return formulas.foes_of(self._game, facts, creature)

    @rt.command
    def follow_course(
        self,
        mover: Creature,
        course: data.Course,
        allowance: int,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """A creature goes pace by pace until it arrives, runs out of Speed or is stopped."""
        return procedures.follow_course(self._game, facts, mover, course, allowance)

    @rt.formula
    def footing_of(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> Creature:
        """A rider takes up the space of its mount."""
        return formulas.footing_of(self._game, facts, creature)

    @rt.formula
    def footprint(
        self,
        mover: Creature,
        corner: rt.Square,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> tuple[rt.Square, ...]:
        """The squares that a creature would fill somewhere else."""
        return formulas.footprint(self._game, facts, mover, corner)

    @rt.command
    def force_along(
        self,
        victim: Creature,
        route: Sequence[rt.Square],
        into_danger: bool = False,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> int:
        """A creature is moved whatever its Speed, with no reactions, as far as there is room."""
        return procedures.force_along(self._game, facts, victim, cast("tuple[rt.Square, ...]", route), into_danger)

    @rt.formula
    def free_hands(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> int:
        """Hands that hold no weapon, shield or creature."""
        return formulas.free_hands(self._game, facts, creature)

    @rt.formula
    def free_spaces_beside(
        self,
        mover: Creature,
        other: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> tuple[rt.Square, ...]:
        """The places next to one creature where another has room, nearest first."""
        return formulas.free_spaces_beside(self._game, facts, mover, other)

    @rt.formula
    def free_stride_routes(
        self,
        mover: Creature,
        feet: int,
        leader: Creature | None = None,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> tuple[tuple[rt.Square, ...], ...]:
        """A free Stride goes the same way as the creature that it follows, or else to any square nearby."""
        return formulas.free_stride_routes(self._game, facts, mover, feet, leader)

    @rt.command
    def gain_temporary_hp(
        self,
        creature: Creature,
        amount: int,
        ends: rt.Moment | None = None,
        cause: str | None = None,
        serial: int = 0,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """Pools do not add, so you keep either the old or the new, each with its own duration."""
        procedures.gain_temporary_hp(self._game, facts, creature, amount, ends, cause, serial)

    @rt.command
    def give_opening(self, mover: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Each creature that threatens a mover has one chance to react to the whole action."""
        return procedures.give_opening(self._game, facts, mover)

    @rt.formula
    def gives_you_away(self, deed: Action, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Any action but the stealthy few reveals you, unless the GM finds it unobtrusive."""
        return formulas.gives_you_away(self._game, facts, deed)

    @rt.command
    def grant_modifier(
        self,
        creature: Creature,
        amount: int,
        kind: ModifierType,
        affects: AbstractSet[Statistic],
        ends: rt.Moment | None = None,
        single_use: bool = False,
        cause: str | None = None,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """Gives a bonus or penalty that lasts for a time, or for one check."""
        procedures.grant_modifier(
            self._game, facts, creature, amount, kind, cast("frozenset[Statistic]", affects), ends, single_use, cause
        )

    @rt.formula
    def grid_distance(self, start: rt.Square, end: rt.Square, *, facts: data.Facts = data.NO_FACTS) -> int:
        """Distance between squares is counted as if walking over open ground."""
        return formulas.grid_distance(self._game, facts, start, end)

    @rt.formula
    def ground_at(
        self,
        mover: Creature,
        corner: rt.Square | None = None,
        *,
        elevation: int,
        facts: data.Facts = data.NO_FACTS,
    ) -> data.Ground:
        """Below a narrow surface lies a plain floor."""
        return formulas.ground_at(self._game, facts, mover, corner, elevation)

    @rt.formula
    def ground_under(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> data.Ground:
        """The ground where a creature now is."""
        return formulas.ground_under(self._game, facts, creature)

    @rt.formula
    def halve(self, amount: int, *, facts: data.Facts = data.NO_FACTS) -> int:
        """Halved damage rounds down."""
        return formulas.halve(self._game, facts, amount)

    @rt.formula
    def hands_on(self, gear: data.Weapon, *, facts: data.Facts = data.NO_FACTS) -> int:
        """A weapon that takes two hands to wield can be carried in one."""
        return formulas.hands_on(self._game, facts, gear)

    @rt.formula
    def has_clear_view(self, viewer: Creature, subject: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Seeing takes working eyes, enough light and nothing solid in the way."""
        return formulas.has_clear_view(self._game, facts, viewer, subject)

    @rt.formula
    def has_line_of_effect(
        self,
        origin: Creature,
        subject: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """Only a wholly solid barrier keeps an effect from its target."""
        return formulas.has_line_of_effect(self._game, facts, origin, subject)

    @rt.formula
    def has_line_of_sight(
        self,
        viewer: Creature,
        subject: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """A solid barrier blocks the view."""
        return formulas.has_line_of_sight(self._game, facts, viewer, subject)

    @rt.formula
    def has_poor_footing(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Balancing leaves you flat-footed, as does climbing or swimming without the matching Speed."""
        return formulas.has_poor_footing(self._game, facts, creature)

    @rt.formula
    def has_room(
        self,
        mover: Creature,
        corner: rt.Square | None = None,
        *,
        elevation: int,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """A creature can stay only where it may share with everyone present."""
        return formulas.has_room(self._game, facts, mover, corner, elevation)

    @rt.formula
    def has_shelter(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """There is shelter next to a wall or obstacle, or wherever a creature has cover from a foe."""
        return formulas.has_shelter(self._game, facts, creature)

    @rt.formula
    def has_usable_shield(self, bearer: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """A broken shield gives no protection."""
        return formulas.has_usable_shield(self._game, facts, bearer)

    @rt.command
    def hasten_onset(
        self,
        victim: Creature,
        label: str,
        stages: int,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """A poison will begin at a higher stage, though no sooner."""
        procedures.hasten_onset(self._game, facts, victim, label, stages)

    @rt.formula
    def hazards_under(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> tuple[data.Harm, ...]:
        """Each different hazard under a creature counts once, however many of its squares it fills."""
        return formulas.hazards_under(self._game, facts, creature)

    @rt.formula
    def heading(self, origin: Creature, other: Creature, *, facts: data.Facts = data.NO_FACTS) -> rt.Square:
        """The direction of one creature from another, straight if their spaces share a row or column."""
        return formulas.heading(self._game, facts, origin, other)

    @rt.formula
    def heading_along(self, offset: int, other_offset: int, *, facts: data.Facts = data.NO_FACTS) -> int:
        """A cone points in the nearest of the eight directions, so a slight offset on one axis is ignored."""
        return formulas.heading_along(self._game, facts, offset, other_offset)

    @rt.command
    def heal(
        self,
        patient: Creature,
        amount: int,
        from_rest: bool = False,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """Healing restores Hit Points up to the maximum and ends dying, and all but rest wakes the patient."""
        procedures.heal(self._game, facts, patient, amount, from_rest)

    @rt.command
    def heed(
        self,
        beast: Creature,
        handler: Creature,
        order: rt.Plan,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """An animal acts at once when it has been given as many commands as the action costs."""
        procedures.heed(self._game, facts, beast, handler, order)

    @rt.formula
    def height_between(self, origin: Creature, other: Creature, *, facts: data.Facts = data.NO_FACTS) -> int:
        """The difference in height between two creatures is measured from the top square of the lower."""
        return formulas.height_between(self._game, facts, origin, other)

    @rt.formula
    def heightened(self, spell: data.Effect, level: int, *, facts: data.Facts = data.NO_FACTS) -> data.Effect:
        """A spell takes the level at which it is cast, and may harm or heal more for it."""
        return formulas.heightened(self._game, facts, spell, level)

    @rt.formula
    def held_weapons(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> tuple[data.Weapon, ...]:
        """The weapons that are not part of a creature's body."""
        return formulas.held_weapons(self._game, facts, creature)

    @rt.formula
    def hit_damage(self, dice: rt.Dice, doubled: bool, *, facts: data.Facts = data.NO_FACTS) -> int:
        """Rolls the damage of an attack that has hit."""
        return formulas.hit_damage(self._game, facts, dice, doubled)

    @rt.command
    def hit_the_ground(self, faller: Creature, amount: int, *, facts: data.Facts = data.NO_FACTS) -> None:
        """A fall that hurts leaves you prone, and whoever is beneath may share the damage."""
        procedures.hit_the_ground(self._game, facts, faller, amount)

    @rt.formula
    def hold_dc(
        self,
        holder: Creature | None = None,
        dc: int | None = None,
        *,
        statistic: Statistic,
        facts: data.Facts = data.NO_FACTS,
    ) -> int:
        """A hold has its own DC, or else uses one of its holder's."""
        return formulas.hold_dc(self._game, facts, holder, dc, statistic)

    @rt.formula
    def holders_of(self, victim: Creature, *, facts: data.Facts = data.NO_FACTS) -> tuple[Creature | None, ...]:
        """Whoever has hold of a creature, with nobody standing for a bond or hazard."""
        return formulas.holders_of(self._game, facts, victim)

    @rt.formula
    def hustle_limit(self, group: Sequence[Creature], *, facts: data.Facts = data.NO_FACTS) -> int:
        """A group can Hustle for as long as its least hardy member can."""
        return formulas.hustle_limit(self._game, facts, cast("tuple[Creature, ...]", group))

    @rt.command
    def impose(
        self,
        victim: Creature,
        condition: Condition,
        value: int,
        dc: int | None = None,
        user: Creature | None = None,
        cause: str | None = None,
        serial: int = 0,
        timed: bool = False,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """Gives a condition that knows who caused it, and that ends with its cause if that is a lasting one."""
        procedures.impose(self._game, facts, victim, condition, value, dc, user, cause, serial, timed)

    @rt.formula
    def impression_from(
        self,
        subject: Creature,
        result: Degree,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> Impression:
        """The better the check, the nearer the truth."""
        return formulas.impression_from(self._game, facts, subject, result)

    @rt.formula
    def increment_through_water(
        self,
        attacker: Creature,
        victim: Creature,
        weapon: data.Weapon,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> int:
        """Water shortens the range increment of a piercing attack."""
        return formulas.increment_through_water(self._game, facts, attacker, victim, weapon)

    @rt.formula
    def increments_to(
        self,
        attacker: Creature,
        victim: Creature,
        weapon: data.Weapon,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> int:
        """A range increment counts as soon as it is entered."""
        return formulas.increments_to(self._game, facts, attacker, victim, weapon)

    @rt.command
    def inflict_persistent(
        self,
        victim: Creature,
        dice: rt.Dice,
        type: DamageType,
        share: Impact = Impact.FULL,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """Different types of persistent damage coexist, but of one type only the worst stays."""
        procedures.inflict_persistent(self._game, facts, victim, dice, type, share)

    @rt.formula
    def initiative_leader(
        self,
        creature: Creature,
        combatants: Sequence[Creature],
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> Creature:
        """A creature rolls for itself unless its initiative partner is in the fight."""
        return formulas.initiative_leader(self._game, facts, creature, cast("tuple[Creature, ...]", combatants))

    @rt.formula
    def initiative_order(
        self,
        combatants: Sequence[Creature],
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> tuple[Creature, ...]:
        """Higher results go first, and foes win ties with player characters."""
        return formulas.initiative_order(self._game, facts, cast("tuple[Creature, ...]", combatants))

    @rt.command
    def injure(
        self,
        victim: Creature,
        amount: int,
        blow: data.Blow,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """Damage costs Hit Points, and a creature left with none is knocked out or killed."""
        procedures.injure(self._game, facts, victim, amount, blow)

    @rt.command
    def interrupt_regeneration(
        self,
        victim: Creature,
        blow: data.Blow,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """The right damage halts regeneration at once, until the creature's next turn is over."""
        procedures.interrupt_regeneration(self._game, facts, victim, blow)

    @rt.command
    def invest_items(self, wearer: Creature, *, facts: data.Facts = data.NO_FACTS) -> None:
        """Yesterday's investments lapse, and the items that you choose, up to the limit, start working."""
        procedures.invest_items(self._game, facts, wearer)

    @rt.formula
    def investment_limit(self, *, facts: data.Facts = data.NO_FACTS) -> int:
        """How many magic items anyone can have invested."""
        return formulas.investment_limit(self._game, facts)

    @rt.formula
    def is_ally(self, other: Creature, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """An ally is someone on your side other than yourself, and the confused have none."""
        return formulas.is_ally(self._game, facts, other, creature)

    @rt.formula
    def is_aloft(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """A creature in the air is aloft unless it is climbing or riding."""
        return formulas.is_aloft(self._game, facts, creature)

    @rt.formula
    def is_at_hand(self, creature: Creature, place: rt.Square, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """A creature can pick up what lies within the reach of its bare hands."""
        return formulas.is_at_hand(self._game, facts, creature, place)

    @rt.formula
    def is_balancing(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """A creature on narrow or uneven ground must keep its balance."""
        return formulas.is_balancing(self._game, facts, creature)

    @rt.formula
    def is_behind_high_ground(
        self,
        subject: Creature,
        starts: Sequence[rt.Point],
        height: Fraction,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """A ridge, a cliff or the side of a pit cuts a creature off when no line to its top gets over or around it."""
        return formulas.is_behind_high_ground(self._game, facts, subject, cast("tuple[rt.Point, ...]", starts), height)

    @rt.formula
    def is_being_carried(self, traveller: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Someone who is dead, unconscious, paralyzed or petrified does not walk."""
        return formulas.is_being_carried(self._game, facts, traveller)

    @rt.formula
    def is_biding_time(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """While time passes outside an encounter, a creature that regains any action has one for staying put."""
        return formulas.is_biding_time(self._game, facts, creature)

    @rt.formula
    def is_blind(self, viewer: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Standing in light that your eyes cannot use is as bad as being blinded."""
        return formulas.is_blind(self._game, facts, viewer)

    @rt.formula
    def is_blind_guess(self, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """The GM rolls an attack on an undetected creature in secret, and never says why it missed."""
        return formulas.is_blind_guess(self._game, facts)

    @rt.formula
    def is_broken(self, body: data.Durability, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """An item at or under its Broken Threshold cannot be used normally and gives no bonuses."""
        return formulas.is_broken(self._game, facts, body)

    @rt.formula
    def is_buried(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """A burrower that is below the surface has solid earth all around it."""
        return formulas.is_buried(self._game, facts, creature)

    @rt.formula
    def is_clear_way(self, mover: Creature, course: data.Course, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """A course is given in squares on a grid and in feet without one, and each pace of it must be open."""
        return formulas.is_clear_way(self._game, facts, mover, course)

    @rt.formula
    def is_closed_to(
        self,
        victim: Creature,
        marks: AbstractSet[Trait],
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """Visual effects pass by a creature that cannot see, and auditory ones a creature that cannot hear."""
        return formulas.is_closed_to(self._game, facts, victim, cast("frozenset[Trait]", marks))

    @rt.formula
    def is_concealed_from(
        self,
        subject: Creature,
        viewer: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """A creature is concealed if an effect says so, or if it is hard to see and nothing else senses it precisely."""
        return formulas.is_concealed_from(self._game, facts, subject, viewer)

    @rt.formula
    def is_destroyed(self, body: data.Durability, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """An item with no Hit Points left is destroyed."""
        return formulas.is_destroyed(self._game, facts, body)

    @rt.formula
    def is_diagonal(self, course: data.Course, pace: data.Pace, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """A pace is diagonal if it crosses a corner of the grid, or slants through air, water or earth."""
        return formulas.is_diagonal(self._game, facts, course, pace)

    @rt.formula
    def is_dragged_by_water(
        self,
        attacker: Creature,
        victim: Creature,
        weapon: data.Weapon,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """Water drags at slashing and bludgeoning attacks, going by the weapon's main type."""
        return formulas.is_dragged_by_water(self._game, facts, attacker, victim, weapon)

    @rt.formula
    def is_due_a_rest(self, sleeper: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """A full rest helps only once a day."""
        return formulas.is_due_a_rest(self._game, facts, sleeper)

    @rt.formula
    def is_eyeless(self, viewer: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """A creature whose sight tells it nothing has no view of anything, and visual effects pass it by."""
        return formulas.is_eyeless(self._game, facts, viewer)

    @rt.formula
    def is_flanking(self, attacker: Creature, defender: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Whether an attacker and an ally have a foe between them."""
        return formulas.is_flanking(self._game, facts, attacker, defender)

    @rt.formula
    def is_flat_footed_by_flanking(
        self,
        defender: Creature,
        attacker: Creature,
        weapon: data.Weapon,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """Flanking leaves a creature flat-footed to the flanker's melee attacks."""
        return formulas.is_flat_footed_by_flanking(self._game, facts, defender, attacker, weapon)

    @rt.formula
    def is_flat_footed_to(
        self,
        defender: Creature,
        attacker: Creature,
        weapon: data.Weapon,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """A creature can be flat-footed to everything, or only to some attackers."""
        return formulas.is_flat_footed_to(self._game, facts, defender, attacker, weapon)

    @rt.formula
    def is_flight(
        self,
        runner: Creature,
        source: Creature | None = None,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """Unless the GM rules otherwise, running away means breaking free or moving, and on a grid gaining ground."""
        return formulas.is_flight(self._game, facts, runner, source)

    @rt.formula
    def is_grounded(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Standing, burrowing and climbing keep a creature in touch with the ground, unlike flying and swimming."""
        return formulas.is_grounded(self._game, facts, creature)

    @rt.formula
    def is_hard_to_see(self, subject: Creature, viewer: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Mist, dim light and dazzled eyes all blur what a viewer sees."""
        return formulas.is_hard_to_see(self._game, facts, subject, viewer)

    @rt.formula
    def is_harmful_to(
        self,
        bearer: Creature,
        effect: data.Effect,
        user: Creature | None = None,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """An effect is harmful if it comes from a foe, or brings a penalty or a harmful condition."""
        return formulas.is_harmful_to(self._game, facts, bearer, effect, user)

    @rt.formula
    def is_hidden_from(self, subject: Creature, viewer: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Whether a viewer knows, at best, only where a creature is."""
        return formulas.is_hidden_from(self._game, facts, subject, viewer)

    @rt.formula
    def is_hostile_act(
        self,
        aggressor: Creature,
        victim: Creature,
        marks: AbstractSet[Trait],
        effect: data.Effect | None = None,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """An action is hostile if it attacks a foe, works on its mind or turns a harmful effect on it."""
        return formulas.is_hostile_act(self._game, facts, aggressor, victim, cast("frozenset[Trait]", marks), effect)

    @rt.formula
    def is_immune_to(
        self,
        victim: Creature,
        marks: AbstractSet[Trait],
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """Immunity to a trait blocks everything that bears it."""
        return formulas.is_immune_to(self._game, facts, victim, cast("frozenset[Trait]", marks))

    @rt.formula
    def is_in_range(
        self,
        attacker: Creature,
        victim: Creature,
        weapon: data.Weapon,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """A melee attack is limited by reach, and a ranged one by its last increment."""
        return formulas.is_in_range(self._game, facts, attacker, victim, weapon)

    @rt.formula
    def is_in_reach(
        self,
        attacker: Creature,
        victim: Creature,
        weapon: data.Weapon,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """Reach is counted like movement, except that one length of it stretches to a second diagonal."""
        return formulas.is_in_reach(self._game, facts, attacker, victim, weapon)

    @rt.formula
    def is_in_straight_cone(
        self,
        ahead: int,
        aside: int,
        feet: int,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """Each row of a straight cone is a square wider on both sides, as far as its length allows."""
        return formulas.is_in_straight_cone(self._game, facts, ahead, aside, feet)

    @rt.formula
    def is_inert_to(
        self,
        victim: Creature,
        marks: AbstractSet[Trait],
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """What works on flesh or on the mind does nothing to an object."""
        return formulas.is_inert_to(self._game, facts, victim, cast("frozenset[Trait]", marks))

    @rt.formula
    def is_inside(
        self,
        mover: Creature,
        spot: data.Spot,
        other: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """Without a grid, a foe that is being crossed fills the first stretch of the way."""
        return formulas.is_inside(self._game, facts, mover, spot, other)

    @rt.formula
    def is_lasting(self, effect: data.Effect, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Most effects are over at once, unless they have a duration, an ending or modifiers to give."""
        return formulas.is_lasting(self._game, facts, effect)

    @rt.formula
    def is_level_with(
        self,
        subject: Creature,
        area: data.Area,
        height: int,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """An area reaches as far up and down as it spreads, and a line as far as it is wide."""
        return formulas.is_level_with(self._game, facts, subject, area, height)

    @rt.formula
    def is_living(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Undead, constructs and objects are not alive."""
        return formulas.is_living(self._game, facts, creature)

    @rt.formula
    def is_massive(self, victim: Creature, blow: data.Blow, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """A single blow far beyond a creature's maximum Hit Points is massive."""
        return formulas.is_massive(self._game, facts, victim, blow)

    @rt.formula
    def is_melee_attack(self, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """An attack is melee if made with a melee weapon, or with a spell that works by touch."""
        return formulas.is_melee_attack(self._game, facts)

    @rt.formula
    def is_mended_by(self, patient: Creature, effect: data.Effect, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Positive energy heals only the living, and negative energy only the undead."""
        return formulas.is_mended_by(self._game, facts, patient, effect)

    @rt.formula
    def is_muscle_powered(self, weapon: data.Weapon, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Strength bears on the damage of melee, thrown and propulsive weapons, but not of bombs."""
        return formulas.is_muscle_powered(self._game, facts, weapon)

    @rt.formula
    def is_object(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Unattended objects and petrified creatures are things, which neither heal nor sicken."""
        return formulas.is_object(self._game, facts, creature)

    @rt.formula
    def is_on_the_slope(
        self,
        source: Creature,
        area: data.Area,
        aim: data.Aim,
        subject: Creature,
        spot: rt.Square,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """A line keeps its width as it climbs or drops toward its mark, while a cone spreads up and down."""
        return formulas.is_on_the_slope(self._game, facts, source, area, aim, subject, spot)

    @rt.formula
    def is_open_pace(
        self,
        mover: Creature,
        course: data.Course,
        pace: data.Pace,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """A pace needs fitting surroundings, no wall and nobody who blocks the way."""
        return formulas.is_open_pace(self._game, facts, mover, course, pace)

    @rt.formula
    def is_over_or_under(
        self,
        source: Creature,
        area: data.Area,
        aim: data.Aim,
        subject: Creature,
        spot: rt.Square,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """A cone or line that points straight up or down keeps its usual shape."""
        return formulas.is_over_or_under(self._game, facts, source, area, aim, subject, spot)

    @rt.formula
    def is_own_turn(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """In an encounter, only the creature whose turn it is can spend actions."""
        return formulas.is_own_turn(self._game, facts, creature)

    @rt.formula
    def is_poised_against(self, watcher: Creature, mover: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """A creature threatens the foes in its reach, which without a grid is all of them unless the GM says not."""
        return formulas.is_poised_against(self._game, facts, watcher, mover)

    @rt.formula
    def is_proof_against(
        self,
        victim: Creature,
        marks: AbstractSet[Trait],
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """Immunity to a type of damage also stops an action or affliction that has the matching trait."""
        return formulas.is_proof_against(self._game, facts, victim, cast("frozenset[Trait]", marks))

    @rt.formula
    def is_regenerating(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Working regeneration holds dying just short of fatal."""
        return formulas.is_regenerating(self._game, facts, creature)

    @rt.formula
    def is_screened_from(self, hider: Creature, viewer: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Hiding takes concealment, or cover that is better than lesser."""
        return formulas.is_screened_from(self._game, facts, hider, viewer)

    @rt.formula
    def is_sealed_corner(self, here: rt.Square, there: rt.Square, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Two walls that touch at a corner leave no gap between them."""
        return formulas.is_sealed_corner(self._game, facts, here, there)

    @rt.formula
    def is_submerged(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """A swimmer is submerged once it is below the surface."""
        return formulas.is_submerged(self._game, facts, creature)

    @rt.formula
    def is_swift_flight(self, pace: data.Pace, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """A tailwind or a straight descent doubles the distance flown, but the two do not combine."""
        return formulas.is_swift_flight(self._game, facts, pace)

    @rt.formula
    def is_taking_it_easy(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """A creature is resting whenever it is not fighting, travelling, exploring or busy with a long activity."""
        return formulas.is_taking_it_easy(self._game, facts, creature)

    @rt.formula
    def is_temporarily_immune(
        self,
        victim: Creature,
        label: str,
        user: Creature | None = None,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """A passing immunity holds against everyone, unless it is tied to one user."""
        return formulas.is_temporarily_immune(self._game, facts, victim, label, user)

    @rt.formula
    def is_timed_by(
        self,
        effect: data.Effect,
        condition: Condition,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """A condition with an ending of its own also ends with an effect whose duration can be for nothing else."""
        return formulas.is_timed_by(self._game, facts, effect, condition)

    @rt.formula
    def is_to_whole_blow(self, weakness: data.Defence, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """A weakness that names only traits, and no material, concerns a blow as a whole and so counts once."""
        return formulas.is_to_whole_blow(self._game, facts, weakness)

    @rt.formula
    def is_too_dark(self, viewer: Creature, subject: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Nothing can be seen in darkness without the eyes for it."""
        return formulas.is_too_dark(self._game, facts, viewer, subject)

    @rt.formula
    def is_unbarred(self, mover: Creature, pace: data.Pace, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """A pace leads to the next square, and neither into a wall nor between two that meet at a corner."""
        return formulas.is_unbarred(self._game, facts, mover, pace)

    @rt.formula
    def is_unwalled(
        self,
        starts: Sequence[rt.Point],
        space: Sequence[rt.Square],
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """One straight line that misses every wall is enough."""
        return formulas.is_unwalled(
            self._game, facts, cast("tuple[rt.Point, ...]", starts), cast("tuple[rt.Square, ...]", space)
        )

    @rt.formula
    def is_valid_aim(
        self,
        source: Creature,
        area: data.Area,
        aim: data.Aim,
        range: int,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """A burst needs a centre in range and in line of effect, and a cone or line must point away from its source."""
        return formulas.is_valid_aim(self._game, facts, source, area, aim, range)

    @rt.formula
    def is_waiting_for(
        self,
        waiter: Creature,
        happening: Cue,
        subject: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """A readied action watches one creature, or else every foe."""
        return formulas.is_waiting_for(self._game, facts, waiter, happening, subject)

    @rt.formula
    def is_walled(self, mover: Creature, corner: rt.Square, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Walls and bulky objects close a square to everyone."""
        return formulas.is_walled(self._game, facts, mover, corner)

    @rt.formula
    def is_withheld(self, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """The GM rolls a secret check and keeps the number from the player."""
        return formulas.is_withheld(self._game, facts)

    @rt.command
    def journey(
        self,
        party: Sequence[Creature],
        hours: int,
        going: Terrain = Terrain.NORMAL,
        skill: Statistic | None = None,
        dc: int = 15,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> Fraction:
        """Longer travel is counted in hours and miles, with a check each hour where the going calls for a skill."""
        return procedures.journey(self._game, facts, cast("tuple[Creature, ...]", party), hours, going, skill, dc)

    @rt.command
    def keep_falling(
        self,
        faller: Creature,
        feet: int,
        left: int,
        diving: bool,
        round_of_fall: int,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """Each round of a fall either reaches the ground or goes on into the next."""
        procedures.keep_falling(self._game, facts, faller, feet, left, diving, round_of_fall)

    @rt.command
    def keep_footing(self, balancer: Creature, *, facts: data.Facts = data.NO_FACTS) -> None:
        """A jolt on narrow or uneven ground calls for a Reflex save to stay up."""
        procedures.keep_footing(self._game, facts, balancer)

    @rt.formula
    def kills_outright(self, victim: Creature, blow: data.Blow, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Massive damage kills at once, as does a death effect that takes the last Hit Point."""
        return formulas.kills_outright(self._game, facts, victim, blow)

    @rt.command
    def knock_out(self, victim: Creature, blow: data.Blow, *, facts: data.Facts = data.NO_FACTS) -> None:
        """Dropping to no Hit Points leaves you dying, and worse off if you were wounded."""
        procedures.knock_out(self._game, facts, victim, blow)

    @rt.formula
    def knowledge_skills(self, *, facts: data.Facts = data.NO_FACTS) -> tuple[Statistic, ...]:
        """The skills with which you can Recall Knowledge."""
        return formulas.knowledge_skills(self._game, facts)

    @rt.formula
    def lacks_air(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """There is no air underwater or underground, except for those who breathe there."""
        return formulas.lacks_air(self._game, facts, creature)

    @rt.formula
    def lamplight_on(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> tuple[LightLevel, ...]:
        """Each fixed light shines on the nearest part of a creature, unless a wall is in the way."""
        return formulas.lamplight_on(self._game, facts, creature)

    @rt.command
    def land_harms(
        self,
        victim: Creature,
        hit: data.Blow,
        harms: Sequence[data.Harm],
        doubled: bool,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """The extra damage of a hit joins its main damage, so defences meet each type once."""
        procedures.land_harms(self._game, facts, victim, hit, cast("tuple[data.Harm, ...]", harms), doubled)

    @rt.command
    def land_on(self, victim: Creature, amount: int, *, facts: data.Facts = data.NO_FACTS) -> None:
        """A creature under a falling creature or object saves to take less of the faller's damage."""
        procedures.land_on(self._game, facts, victim, amount)

    @rt.command
    def land_strike(
        self,
        attacker: Creature,
        victim: Creature,
        weapon: data.Weapon,
        critical: bool,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """A hit deals the weapon's damage, and then does whatever else the weapon does."""
        procedures.land_strike(self._game, facts, attacker, victim, weapon, critical)

    @rt.formula
    def last_placed(
        self,
        sneaker: Creature,
        viewers: Sequence[Creature],
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.Square | None:
        """Those who lose track of a creature remember where one of them last placed it."""
        return formulas.last_placed(self._game, facts, sneaker, cast("tuple[Creature, ...]", viewers))

    @rt.formula
    def lasting_troubles(self, *, facts: data.Facts = data.NO_FACTS) -> tuple[Condition, ...]:
        """Delaying is no way to wait out a harmful condition."""
        return formulas.lasting_troubles(self._game, facts)

    @rt.formula
    def leap_length(self, leaper: Creature, *, facts: data.Facts = data.NO_FACTS) -> int:
        """Faster creatures leap farther, and the slowest cannot leap across at all."""
        return formulas.leap_length(self._game, facts, leaper)

    @rt.command
    def lend_aid(
        self,
        ally: Creature,
        task: Statistic,
        amount: int,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """Help changes only the check that it was given for."""
        procedures.lend_aid(self._game, facts, ally, task, amount)

    @rt.formula
    def lessened(self, blow: data.Blow, amount: int, *, facts: data.Facts = data.NO_FACTS) -> data.Blow:
        """Takes one amount off a whole blow."""
        return formulas.lessened(self._game, facts, blow, amount)

    @rt.formula
    def lets_pass(self, other: Creature, mover: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """A creature chooses whom to let by, which is its allies unless it says otherwise."""
        return formulas.lets_pass(self._game, facts, other, mover)

    @rt.formula
    def level_bonus(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> int:
        """The part of proficiency that grows with experience."""
        return formulas.level_bonus(self._game, facts, creature)

    @rt.formula
    def level_of(
        self,
        effect: data.Effect,
        user: Creature | None = None,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> int:
        """An effect with no level of its own takes that of the creature behind it."""
        return formulas.level_of(self._game, facts, effect, user)

    @rt.formula
    def levels_from(self, level: int, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> int:
        """Height is counted in levels of one square, and a creature fills as many as it is wide."""
        return formulas.levels_from(self._game, facts, level, creature)

    @rt.formula
    def lies_within(
        self,
        creature: Creature,
        squares: AbstractSet[rt.Square],
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """An area of darkness or mist covers a creature only if it covers all of it."""
        return formulas.lies_within(self._game, facts, creature, cast("frozenset[rt.Square]", squares))

    @rt.formula
    def light_on(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> LightLevel:
        """A creature stands in the brightest light that reaches it."""
        return formulas.light_on(self._game, facts, creature)

    @rt.formula
    def light_shed(self, radius: int, feet: int, *, facts: data.Facts = data.NO_FACTS) -> LightLevel:
        """A light is bright within its radius, and dim for as far again."""
        return formulas.light_shed(self._game, facts, radius, feet)

    @rt.formula
    def likely_aims(
        self,
        user: Creature,
        effect: data.Effect,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> tuple[data.Aim | None, ...]:
        """Only an effect with an area needs aiming."""
        return formulas.likely_aims(self._game, facts, user, effect)

    @rt.formula
    def likely_lines(
        self,
        mover: Creature,
        allowance: int,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> tuple[tuple[rt.Square, ...], ...]:
        """The direct way to the nearest foe, and the four straight lines."""
        return formulas.likely_lines(self._game, facts, mover, allowance)

    @rt.formula
    def likely_orders(self, beast: Creature, *, facts: data.Facts = data.NO_FACTS) -> tuple[rt.Plan, ...]:
        """An animal is most often told to move or to attack."""
        return formulas.likely_orders(self._game, facts, beast)

    @rt.formula
    def likely_targets(
        self,
        user: Creature,
        effect: data.Effect,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> tuple[Creature | None, ...]:
        """Helpful effects are meant for your own side and others for your foes, while an area is aimed instead."""
        return formulas.likely_targets(self._game, facts, user, effect)

    @rt.formula
    def limit_of_seeking(
        self,
        seeker: Creature,
        subject: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> Detection:
        """Seeking reveals no more than your sharpest sense can, but always may place a creature that is in view."""
        return formulas.limit_of_seeking(self._game, facts, seeker, subject)

    @rt.formula
    def line_height_at(
        self,
        spot: rt.Square,
        defender: Creature,
        attacker: Creature | None = None,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> Fraction:
        """The line from a target to its attacker, or to the origin of an area, climbs or drops evenly along the way."""
        return formulas.line_height_at(self._game, facts, spot, defender, attacker)

    @rt.formula
    def line_squares(
        self,
        start: rt.Square,
        toward: rt.Square,
        feet: int,
        width: int = 5,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> tuple[rt.Square, ...]:
        """A line runs straight out from its source and takes in every square that it crosses."""
        return formulas.line_squares(self._game, facts, start, toward, feet, width)

    @rt.formula
    def long_rest_healing(self, sleeper: Creature, *, facts: data.Facts = data.NO_FACTS) -> int:
        """Resting through the day as well as the night heals faster."""
        return formulas.long_rest_healing(self._game, facts, sleeper)

    @rt.command
    def look_for(
        self,
        seeker: Creature,
        objects: Sequence[data.HiddenObject],
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """One Perception roll is compared with the DC of each hidden object."""
        procedures.look_for(self._game, facts, seeker, cast("tuple[data.HiddenObject, ...]", objects))

    @rt.command
    def look_for_creatures(
        self,
        seeker: Creature,
        subjects: Sequence[Creature],
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """One Perception roll is compared with the Stealth DC of each creature that you do not observe."""
        procedures.look_for_creatures(self._game, facts, seeker, cast("tuple[Creature, ...]", subjects))

    @rt.command
    def lose_actions(self, loser: Creature, amount: int, *, facts: data.Facts = data.NO_FACTS) -> None:
        """When your actions differ, you pick which of them to lose."""
        procedures.lose_actions(self._game, facts, loser, amount)

    @rt.command
    def lose_air(self, creature: Creature, rounds: int, *, facts: data.Facts = data.NO_FACTS) -> None:
        """A creature that runs out of held breath begins to suffocate."""
        procedures.lose_air(self._game, facts, creature, rounds)

    @rt.command
    def lose_footing(self, balancer: Creature, *, facts: data.Facts = data.NO_FACTS) -> None:
        """You fall off a narrow surface, or fall prone on uneven ground."""
        procedures.lose_footing(self._game, facts, balancer)

    @rt.command
    def lose_hp(self, victim: Creature, amount: int, *, facts: data.Facts = data.NO_FACTS) -> None:
        """Damage comes off temporary Hit Points first, and never takes Hit Points below nothing."""
        procedures.lose_hp(self._game, facts, victim, amount)

    @rt.formula
    def main_weapon(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> data.Weapon:
        """Unless told otherwise, a creature attacks with the first weapon that it can use."""
        return formulas.main_weapon(self._game, facts, creature)

    @rt.command
    def make_daily_preparations(self, party: Sequence[Creature], *, facts: data.Facts = data.NO_FACTS) -> None:
        """After resting, you take a while to regain spells and daily abilities and to invest your magic items."""
        procedures.make_daily_preparations(self._game, facts, cast("tuple[Creature, ...]", party))

    @rt.command
    def make_due_affliction_saves(self, victim: Creature, *, facts: data.Facts = data.NO_FACTS) -> None:
        """You save against each affliction whose interval ends with this turn."""
        procedures.make_due_affliction_saves(self._game, facts, victim)

    @rt.command
    def make_move(
        self,
        mover: Creature,
        course: data.Course,
        allowance: int,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """At the end of a move, a creature with nothing to hold it up falls, and one in another's space must go on."""
        return procedures.make_move(self._game, facts, mover, course, allowance)

    @rt.command
    def make_noise(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> None:
        """Speaking or making a loud noise tells everyone who can hear where you are."""
        procedures.make_noise(self._game, facts, creature)

    @rt.command
    def make_room(self, mover: Creature, *, facts: data.Facts = data.NO_FACTS) -> None:
        """A creature that is left where it cannot stay is put in the nearest free space, or else falls prone."""
        procedures.make_room(self._game, facts, mover)

    @rt.command
    def manages_to_target(
        self,
        attacker: Creature,
        victim: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """One flat check covers everything that makes a creature hard to pick out."""
        return procedures.manages_to_target(self._game, facts, attacker, victim)

    @rt.formula
    def mapped_ground(
        self,
        mover: Creature,
        corner: rt.Square | None = None,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> data.Ground:
        """The map gives the ground, and a creature that covers several squares has the worst of those that bear it."""
        return formulas.mapped_ground(self._game, facts, mover, corner)

    @rt.formula
    def materials(self, *, facts: data.Facts = data.NO_FACTS) -> frozenset[Trait]:
        """The traits that say what a weapon is made of."""
        return formulas.materials(self._game, facts)

    @rt.formula
    def may_cross(self, mover: Creature, other: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """You can pass through a willing creature or one of very different size, and through anyone if Tiny."""
        return formulas.may_cross(self._game, facts, mover, other)

    @rt.formula
    def may_prepare(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """You can prepare only after a rest, and only once a day."""
        return formulas.may_prepare(self._game, facts, creature)

    @rt.formula
    def may_reroll(
        self,
        roller: Creature,
        statistic: Statistic | None = None,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """A reroll is a fortune effect, so it needs a check that you know of and that fortune has not touched."""
        return formulas.may_reroll(self._game, facts, roller, statistic)

    @rt.formula
    def may_share(self, mover: Creature, other: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """You can stay in the space of a prone creature that is no bigger and lets you, and anywhere if Tiny."""
        return formulas.may_share(self._game, facts, mover, other)

    @rt.formula
    def measured_distance(self, origin: Creature, other: Creature, *, facts: data.Facts = data.NO_FACTS) -> int:
        """On a grid, the distance between creatures runs between their nearest squares."""
        return formulas.measured_distance(self._game, facts, origin, other)

    @rt.formula
    def meets_a_wall(self, crossed: Sequence[rt.Square], *, facts: data.Facts = data.NO_FACTS) -> bool:
        """A line is stopped by a wall that it enters, or by a corner where two walls touch."""
        return formulas.meets_a_wall(self._game, facts, cast("tuple[rt.Square, ...]", crossed))

    @rt.formula
    def meets_restriction(
        self,
        subject: Creature,
        kind: TargetKind,
        user: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """An effect that names a kind of target works on no other."""
        return formulas.meets_restriction(self._game, facts, subject, kind, user)

    @rt.formula
    def middle_of(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> tuple[Fraction, ...]:
        """The centre of a creature's space, in squares along, across and up."""
        return formulas.middle_of(self._game, facts, creature)

    @rt.formula
    def miles_for(self, feet: Fraction, *, facts: data.Facts = data.NO_FACTS) -> Fraction:
        """Over long distances, feet are turned into miles at a round figure."""
        return formulas.miles_for(self._game, facts, feet)

    @rt.formula
    def miles_per_day(
        self,
        traveller: Creature,
        going: Terrain = Terrain.NORMAL,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> Fraction:
        """How far a creature travels in a day's march."""
        return formulas.miles_per_day(self._game, facts, traveller, going)

    @rt.formula
    def miles_per_hour(
        self,
        traveller: Creature,
        going: Terrain = Terrain.NORMAL,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> Fraction:
        """How far a creature travels in an hour."""
        return formulas.miles_per_hour(self._game, facts, traveller, going)

    @rt.command
    def move_initiative(self, victim: Creature, *, facts: data.Facts = data.NO_FACTS) -> None:
        """A creature that is knocked out moves to just ahead of the turn in progress."""
        procedures.move_initiative(self._game, facts, victim)

    @rt.formula
    def multiple_attack_penalty(
        self,
        attacker: Creature,
        weapon: data.Weapon | None = None,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> int:
        """The second attack of a turn is less accurate and later ones still less, though agile weapons suffer less."""
        return formulas.multiple_attack_penalty(self._game, facts, attacker, weapon)

    @rt.formula
    def natural_reach(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> int:
        """Size and shape decide how far a creature's own limbs stretch."""
        return formulas.natural_reach(self._game, facts, creature)

    @rt.formula
    def natural_shift(self, natural: int, *, facts: data.Facts = data.NO_FACTS) -> int:
        """The die's best face improves the degree and its worst face worsens it."""
        return formulas.natural_shift(self._game, facts, natural)

    @rt.formula
    def nearby_handhold(self, faller: Creature, *, facts: data.Facts = data.NO_FACTS) -> data.Handhold | None:
        """Whatever can be climbed can be caught."""
        return formulas.nearby_handhold(self._game, facts, faller)

    @rt.formula
    def needs_only_the_mind(self, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Unless the GM rules otherwise, an action is purely mental if it takes concentration and no sound or motion."""
        return formulas.needs_only_the_mind(self._game, facts)

    @rt.formula
    def neighbouring_routes(
        self,
        mover: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> tuple[tuple[rt.Square, ...], ...]:
        """The single squares around a creature."""
        return formulas.neighbouring_routes(self._game, facts, mover)

    @rt.formula
    def noise_dc(self, *, facts: data.Facts = data.NO_FACTS) -> int | None:
        """A sleeper listens for the loudest thing around, and a battle is very loud."""
        return formulas.noise_dc(self._game, facts)

    @rt.command
    def note_detection(
        self,
        subject: Creature,
        viewer: Creature,
        state: Detection,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """A creature's state toward one viewer is replaced."""
        procedures.note_detection(self._game, facts, subject, viewer, state)

    @rt.formula
    def noted_detection(
        self,
        subject: Creature,
        viewer: Creature | None = None,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> Detection | None:
        """The state that a creature's conditions give it toward one viewer, or with no viewer toward everyone."""
        return formulas.noted_detection(self._game, facts, subject, viewer)

    @rt.formula
    def notices_aura(self, explorer: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Detecting magic finds an aura along the way with no check."""
        return formulas.notices_aura(self._game, facts, explorer)

    @rt.formula
    def obeys_unrolled(
        self,
        handler: Creature,
        beast: Creature,
        order: rt.Plan,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """A skilled rider's mount obeys without a check."""
        return formulas.obeys_unrolled(self._game, facts, handler, beast, order)

    @rt.formula
    def occupants(
        self,
        mover: Creature,
        corner: rt.Square | None = None,
        *,
        elevation: int,
        facts: data.Facts = data.NO_FACTS,
    ) -> tuple[Creature, ...]:
        """Whoever is already in a space, counting a rider as part of its mount."""
        return formulas.occupants(self._game, facts, mover, corner, elevation)

    @rt.formula
    def offensive_cantrips(
        self,
        caster: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> tuple[data.Effect, ...]:
        """The cantrips with which a creature can do damage."""
        return formulas.offensive_cantrips(self._game, facts, caster)

    @rt.formula
    def offset_of(self, pace: data.Pace, *, facts: data.Facts = data.NO_FACTS) -> rt.Square:
        """How a pace changes a creature's square."""
        return formulas.offset_of(self._game, facts, pace)

    @rt.formula
    def once_broken(self, body: data.Durability, *, facts: data.Facts = data.NO_FACTS) -> data.Durability:
        """An effect that breaks an item outright brings it down to its Broken Threshold."""
        return formulas.once_broken(self._game, facts, body)

    @rt.formula
    def one_square_allowance(self, mover: Creature, *, facts: data.Facts = data.NO_FACTS) -> int:
        """Step and Crawl count toward a turn's diagonals, and cannot afford the costly ones."""
        return formulas.one_square_allowance(self._game, facts, mover)

    @rt.formula
    def opportunity_weapon(
        self,
        watcher: Creature,
        mover: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> data.Weapon | None:
        """The first melee attack with which one creature can reach another."""
        return formulas.opportunity_weapon(self._game, facts, watcher, mover)

    @rt.formula
    def origin_height(
        self,
        source: Creature,
        area: data.Area,
        aim: data.Aim,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> Fraction:
        """A burst spreads from the middle of its level, never from inside a hill, and other areas from their source."""
        return formulas.origin_height(self._game, facts, source, area, aim)

    @rt.formula
    def origin_of(
        self,
        source: Creature,
        area: data.Area,
        aim: data.Aim,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.Point | None:
        """A burst spreads from its corner, and any other area from its source."""
        return formulas.origin_of(self._game, facts, source, area, aim)

    @rt.formula
    def overlaps(
        self,
        mover: Creature,
        corner: rt.Square,
        elevation: int,
        other: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """Two spaces overlap when they share a square at the same height."""
        return formulas.overlaps(self._game, facts, mover, corner, elevation, other)

    @rt.formula
    def pace_cost(
        self,
        mover: Creature,
        course: data.Course,
        pace: data.Pace,
        diagonals: int,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> Fraction:
        """A pace costs its length and its terrain, and every second diagonal of a turn costs a square more."""
        return formulas.pace_cost(self._game, facts, mover, course, pace, diagonals)

    @rt.formula
    def pace_costs(
        self,
        mover: Creature,
        course: data.Course,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> tuple[Fraction, ...]:
        """The count of diagonals runs on through all the moves of a turn."""
        return formulas.pace_costs(self._game, facts, mover, course)

    @rt.formula
    def pace_of_party(
        self,
        party: Sequence[Creature],
        going: Terrain,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> Fraction:
        """A party goes as fast as its slowest member who is not being carried."""
        return formulas.pace_of_party(self._game, facts, cast("tuple[Creature, ...]", party), going)

    @rt.formula
    def paces_of(
        self,
        mover: Creature,
        course: data.Course,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> tuple[data.Pace, ...]:
        """A course is taken one square at a time."""
        return formulas.paces_of(self._game, facts, mover, course)

    @rt.command
    def pass_aura(self, party: Sequence[Creature], *, facts: data.Facts = data.NO_FACTS) -> tuple[Creature, ...]:
        """Tells who notices a magical aura that the party passes."""
        return procedures.pass_aura(self._game, facts, cast("tuple[Creature, ...]", party))

    @rt.command
    def pass_clue(
        self,
        party: Sequence[Creature],
        dc: int,
        relevant: Sequence[Statistic] = rt.UNSET,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> Mapping[Creature, Degree]:
        """Everyone who is Investigating with a relevant skill makes a secret check to Recall Knowledge."""
        return procedures.pass_clue(
            self._game, facts, cast("tuple[Creature, ...]", party), dc, cast("tuple[Statistic, ...]", relevant)
        )

    @rt.command
    def pass_hidden_object(
        self,
        party: Sequence[Creature],
        thing: data.HiddenObject,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """Everyone who is Searching gets a free secret Seek for each hidden thing that the party passes."""
        procedures.pass_hidden_object(self._game, facts, cast("tuple[Creature, ...]", party), thing)

    @rt.formula
    def passes_at_the_height_of(
        self,
        origin: Creature,
        other: Creature,
        blocker: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """A sloping line can clear a creature that stands on its path, by going over or under it."""
        return formulas.passes_at_the_height_of(self._game, facts, origin, other, blocker)

    @rt.formula
    def passes_through_water(
        self,
        attacker: Creature,
        victim: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """An attack passes through water if either party is submerged."""
        return formulas.passes_through_water(self._game, facts, attacker, victim)

    @rt.formula
    def patches_under(
        self,
        mover: Creature,
        corner: rt.Square | None = None,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> tuple[data.Ground, ...]:
        """A creature that covers several squares stands on the highest of them."""
        return formulas.patches_under(self._game, facts, mover, corner)

    @rt.formula
    def patron_of(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> Creature:
        """A familiar or animal companion draws on its master's Hero Points."""
        return formulas.patron_of(self._game, facts, creature)

    @rt.command
    def pay_off_stun(self, victim: Creature, *, facts: data.Facts = data.NO_FACTS) -> None:
        """Each action lost to being stunned lowers its value."""
        procedures.pay_off_stun(self._game, facts, victim)

    @rt.formula
    def persistent_dc(self, *, facts: data.Facts = data.NO_FACTS) -> int:
        """The flat check that ends persistent damage."""
        return formulas.persistent_dc(self._game, facts)

    @rt.formula
    def persistent_limit(self, *, facts: data.Facts = data.NO_FACTS) -> int:
        """Persistent damage burns out by itself in time."""
        return formulas.persistent_limit(self._game, facts)

    @rt.formula
    def picks_up(
        self,
        viewer: Creature,
        subject: Creature,
        sense: data.Sense,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """Each kind of sense needs something to work on, within its range."""
        return formulas.picks_up(self._game, facts, viewer, subject, sense)

    @rt.command
    def place(
        self,
        mover: Creature,
        corner: rt.Square | None = None,
        *,
        elevation: int,
        leaping: bool = False,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """Puts a creature somewhere new, along with anyone riding it."""
        procedures.place(self._game, facts, mover, corner, elevation, leaping)

    @rt.formula
    def points_up_or_down(
        self,
        source: Creature,
        area: data.Area,
        aim: data.Aim,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """A cone or line whose mark is right over or under its source points straight up or down."""
        return formulas.points_up_or_down(self._game, facts, source, area, aim)

    @rt.formula
    def proficiency_bonus(
        self,
        creature: Creature,
        training: ProficiencyRank,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> int:
        """Training adds your level and a bonus for your rank, while the untrained add nothing."""
        return formulas.proficiency_bonus(self._game, facts, creature, training)

    @rt.command
    def push(self, pusher: Creature, victim: Creature, feet: int, *, facts: data.Facts = data.NO_FACTS) -> int:
        """Moves a creature away from another, once any hold on it is overcome."""
        return procedures.push(self._game, facts, pusher, victim, feet)

    @rt.formula
    def push_heading(self, pusher: Creature, victim: Creature, *, facts: data.Facts = data.NO_FACTS) -> rt.Square:
        """A push goes straight away from the pusher, who picks the way if the two share a space."""
        return formulas.push_heading(self._game, facts, pusher, victim)

    @rt.command
    def put_off_turn(self, waiter: Creature, *, facts: data.Facts = data.NO_FACTS) -> None:
        """A Delayed turn ends for now, but no harmful condition, effect or penalty runs out with it."""
        procedures.put_off_turn(self._game, facts, waiter)

    @rt.formula
    def qualifies_for(
        self,
        character: Creature,
        feat: data.Feat,
        level: int,
        others: Sequence[data.Feat],
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """A feat needs a high enough level, and its prerequisites met by that level."""
        return formulas.qualifies_for(self._game, facts, character, feat, level, cast("tuple[data.Feat, ...]", others))

    @rt.command
    def quicken(
        self,
        creature: Creature,
        deeds: AbstractSet[Action],
        ends: rt.Moment | None = None,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """Makes a creature quickened, with an extra action that is good only for the listed actions."""
        procedures.quicken(self._game, facts, creature, cast("frozenset[Action]", deeds), ends)

    @rt.formula
    def quickened_for(
        self,
        creature: Creature,
        deed: Action | None = None,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """The extra action pays for anything that one of its sources allows, but not for an activity containing it."""
        return formulas.quickened_for(self._game, facts, creature, deed)

    @rt.command
    def raise_from_death(self, corpse: Creature, amount: int, *, facts: data.Facts = data.NO_FACTS) -> None:
        """Powerful magic returns a dead creature to life."""
        procedures.raise_from_death(self._game, facts, corpse, amount)

    @rt.formula
    def random_creature(self, candidates: Sequence[Creature], *, facts: data.Facts = data.NO_FACTS) -> Creature:
        """Each candidate is as likely as any other."""
        return formulas.random_creature(self._game, facts, cast("tuple[Creature, ...]", candidates))

    @rt.formula
    def range_increment(
        self,
        attacker: Creature,
        victim: Creature,
        weapon: data.Weapon,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> int:
        """The distance over which a ranged weapon loses no accuracy."""
        return formulas.range_increment(self._game, facts, attacker, victim, weapon)

    @rt.formula
    def rank_at_level(
        self,
        character: Creature,
        statistic: Statistic,
        level: int,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> ProficiencyRank:
        """A character's past rank leaves out the increases that came later."""
        return formulas.rank_at_level(self._game, facts, character, statistic, level)

    @rt.formula
    def rank_in(
        self,
        creature: Creature,
        statistic: Statistic,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> ProficiencyRank:
        """Everyone is trained in Perception, in saves and in any skill that their stat block lists."""
        return formulas.rank_in(self._game, facts, creature, statistic)

    @rt.formula
    def reach_with(self, attacker: Creature, weapon: data.Weapon, *, facts: data.Facts = data.NO_FACTS) -> int:
        """How far away a creature can make a melee attack."""
        return formulas.reach_with(self._game, facts, attacker, weapon)

    @rt.formula
    def reaches_in_height(
        self,
        source: Creature,
        area: data.Area,
        aim: data.Aim,
        subject: Creature,
        spot: rt.Square,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """Height counts toward an area's size as a diagonal does, and a cone or line slopes toward its mark."""
        return formulas.reaches_in_height(self._game, facts, source, area, aim, subject, spot)

    @rt.command
    def recover_overnight(self, sleeper: Creature, amount: int, *, facts: data.Facts = data.NO_FACTS) -> None:
        """A night's rest restores Hit Points and eases whatever rest can ease."""
        procedures.recover_overnight(self._game, facts, sleeper, amount)

    @rt.command
    def recovers_heroically(self, victim: Creature, fatal: bool, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Spend all your Hero Points to stop dying without becoming more wounded."""
        return procedures.recovers_heroically(self._game, facts, victim, fatal)

    @rt.command
    def recovery_check(self, victim: Creature, *, facts: data.Facts = data.NO_FACTS) -> None:
        """As its turn starts, a dying creature rolls a flat check to see whether it rallies or sinks."""
        procedures.recovery_check(self._game, facts, victim)

    @rt.command
    def release_thrown(
        self,
        thrower: Creature,
        weapon: data.Weapon,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """A thrown weapon lands on the ground, except for a bomb, which is used up."""
        procedures.release_thrown(self._game, facts, thrower, weapon)

    @rt.formula
    def relies_on_sight(self, viewer: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Most creatures have no working precise sense but sight."""
        return formulas.relies_on_sight(self._game, facts, viewer)

    @rt.command
    def repair(self, thing: Creature, amount: int, *, facts: data.Facts = data.NO_FACTS) -> None:
        """Repairs restore the Hit Points of an object that has not been destroyed."""
        procedures.repair(self._game, facts, thing, amount)

    @rt.formula
    def resistance_to(
        self,
        victim: Creature,
        blow: data.Blow,
        type: DamageType,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> int:
        """Only the best resistance counts against one type of damage."""
        return formulas.resistance_to(self._game, facts, victim, blow, type)

    @rt.formula
    def resistance_to_all(
        self,
        victim: Creature,
        blow: data.Blow,
        type: DamageType,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> int:
        """Resistance to all damage applies in full to each type in a blow."""
        return formulas.resistance_to_all(self._game, facts, victim, blow, type)

    @rt.formula
    def resistances_from_water(
        self,
        creature: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> tuple[data.Defence, ...]:
        """Being in water protects against acid and fire."""
        return formulas.resistances_from_water(self._game, facts, creature)

    @rt.formula
    def resistances_of(self, victim: Creature, *, facts: data.Facts = data.NO_FACTS) -> tuple[data.Defence, ...]:
        """Every resistance that a creature has at the moment."""
        return formulas.resistances_of(self._game, facts, victim)

    @rt.command
    def resolve_effect(
        self,
        effect: data.Effect,
        victims: Sequence[Creature],
        user: Creature | None = None,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """An effect attacks each of its victims, or else rolls its damage once and lets each of them save."""
        procedures.resolve_effect(self._game, facts, effect, cast("tuple[Creature, ...]", victims), user)

    @rt.command
    def rest(self, party: Sequence[Creature], length: int = 4800, *, facts: data.Facts = data.NO_FACTS) -> None:
        """A long enough sleep lifts tiredness, and a full night also heals and eases some conditions."""
        procedures.rest(self._game, facts, cast("tuple[Creature, ...]", party), length)

    @rt.formula
    def rest_healing(self, sleeper: Creature, *, facts: data.Facts = data.NO_FACTS) -> int:
        """Rest heals more for higher level and Constitution."""
        return formulas.rest_healing(self._game, facts, sleeper)

    @rt.command
    def restore_spells(self, caster: Creature, *, facts: data.Facts = data.NO_FACTS) -> None:
        """Daily preparations bring back slots, Focus Points and innate spells."""
        procedures.restore_spells(self._game, facts, caster)

    @rt.command
    def resume_afflictions(self, victim: Creature, *, facts: data.Facts = data.NO_FACTS) -> None:
        """Once their victim is flesh again, afflictions go on from where they stopped."""
        procedures.resume_afflictions(self._game, facts, victim)

    @rt.command
    def review_feats(self, character: Creature, *, facts: data.Facts = data.NO_FACTS) -> None:
        """A feat works only while its prerequisites are met, so losing one may silence a whole chain."""
        procedures.review_feats(self._game, facts, character)

    @rt.command
    def review_hiding(self, hider: Creature, *, facts: data.Facts = data.NO_FACTS) -> None:
        """A creature that has lost its cover or concealment is observed again."""
        procedures.review_hiding(self._game, facts, hider)

    @rt.formula
    def riders_of(self, steed: Creature, *, facts: data.Facts = data.NO_FACTS) -> tuple[Creature, ...]:
        """Whoever is on a creature's back."""
        return formulas.riders_of(self._game, facts, steed)

    @rt.formula
    def rise_of(self, pace: data.Pace, *, facts: data.Facts = data.NO_FACTS) -> int:
        """How a pace changes a creature's elevation."""
        return formulas.rise_of(self._game, facts, pace)

    @rt.command
    def roll_against(
        self,
        roller: Creature,
        modifier: int,
        dc: int,
        statistic: Statistic | None = None,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> Degree:
        """Rolls the die of any check, with the chance of a Hero Point reroll."""
        return procedures.roll_against(self._game, facts, roller, modifier, dc, statistic)

    @rt.command
    def roll_check(
        self,
        roller: Creature,
        statistic: Statistic,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> data.CheckRoll:
        """Rolls a check that has no DC, or several."""
        return procedures.roll_check(self._game, facts, roller, statistic)

    @rt.formula
    def roll_damage(self, dice: rt.Dice, *, facts: data.Facts = data.NO_FACTS) -> int:
        """However large the penalties, a damage roll deals something before multipliers and defences."""
        return formulas.roll_damage(self._game, facts, dice)

    @rt.formula
    def roll_degree(self, die: rt.Dice, modifier: int, dc: int, *, facts: data.Facts = data.NO_FACTS) -> Degree:
        """Rolls the die once and grades it."""
        return formulas.roll_degree(self._game, facts, die, modifier, dc)

    @rt.command
    def roll_initiative(self, roller: Creature, *, facts: data.Facts = data.NO_FACTS) -> None:
        """Initiative is a Perception check, unless what the creature was doing calls for a skill."""
        procedures.roll_initiative(self._game, facts, roller)

    @rt.formula
    def route_toward(
        self,
        mover: Creature,
        quarry: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> tuple[rt.Square, ...]:
        """The direct way to another creature, for as far as one Stride goes."""
        return formulas.route_toward(self._game, facts, mover, quarry)

    @rt.formula
    def routes_through(
        self,
        mover: Creature,
        foe: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> tuple[tuple[rt.Square, ...], ...]:
        """The likely way through a foe leads up to it and straight out of the far side."""
        return formulas.routes_through(self._game, facts, mover, foe)

    @rt.formula
    def routes_within(
        self,
        mover: Creature,
        allowance: int,
        gait: Gait = Gait.WALKING,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> tuple[tuple[rt.Square, ...], ...]:
        """Any route may be taken, but the likely ones lead to the nearest foes or straight across the map."""
        return formulas.routes_within(self._game, facts, mover, allowance, gait)

    @rt.formula
    def runs_right_through(
        self,
        origin: Creature,
        other: Creature,
        subject: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """The line between two creatures' centres enters a third's space by one face and leaves by the opposite one."""
        return formulas.runs_right_through(self._game, facts, origin, other, subject)

    @rt.formula
    def saddle_partners(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> tuple[Creature, ...]:
        """A rider's mount, or a mount's riders."""
        return formulas.saddle_partners(self._game, facts, creature)

    @rt.command
    def save_against(
        self,
        victim: Creature,
        effect: data.Effect,
        rolled: Sequence[data.Harm],
        dc: int | None = None,
        user: Creature | None = None,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """The victim's save, if one is allowed, decides how much of an effect lands."""
        procedures.save_against(self._game, facts, victim, effect, cast("tuple[data.Harm, ...]", rolled), dc, user)

    @rt.command
    def save_against_stage(
        self,
        victim: Creature,
        label: str,
        stage: int,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """A save moves the affliction up or down, and going below the first stage cures it."""
        procedures.save_against_stage(self._game, facts, victim, label, stage)

    @rt.formula
    def scaled(self, amount: int, impact: Impact, *, facts: data.Facts = data.NO_FACTS) -> int:
        """Damage is totalled before it is halved or doubled."""
        return formulas.scaled(self._game, facts, amount, impact)

    @rt.command
    def seize(
        self,
        victim: Creature,
        grip: Condition,
        holder: Creature | None = None,
        dc: int | None = None,
        ends: rt.Moment | None = None,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """Puts a creature in a hold that it can Escape, in place of any earlier hold by the same holder."""
        procedures.seize(self._game, facts, victim, grip, holder, dc, ends)

    @rt.formula
    def senses_of(self, viewer: Creature, *, facts: data.Facts = data.NO_FACTS) -> tuple[data.Sense, ...]:
        """A creature has ordinary sight, hearing and smell, except where it lists something else."""
        return formulas.senses_of(self._game, facts, viewer)

    @rt.formula
    def senses_without_sight(
        self,
        viewer: Creature,
        subject: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """A precise sense other than sight is not fooled by anything that only hinders the eyes."""
        return formulas.senses_without_sight(self._game, facts, viewer, subject)

    @rt.command
    def set_attitude(
        self,
        creature: Creature,
        mood: Attitude,
        other: Creature,
        supernatural: bool = False,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """Changes how a creature feels about a character, which for a player character takes magic."""
        procedures.set_attitude(self._game, facts, creature, mood, other, supernatural)

    @rt.command
    def settle_duplicates(self, victim: Creature, label: str, *, facts: data.Facts = data.NO_FACTS) -> None:
        """Of several copies of one effect only the highest in level applies, or among equals the newest."""
        procedures.settle_duplicates(self._game, facts, victim, label)

    @rt.formula
    def settled_detection(
        self,
        subject: Creature,
        viewer: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> Detection:
        """A state noted toward one viewer takes precedence over one noted toward everyone."""
        return formulas.settled_detection(self._game, facts, subject, viewer)

    @rt.formula
    def share_a_grid(self, origin: Creature, other: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Geometry applies only between creatures that both have a position."""
        return formulas.share_a_grid(self._game, facts, origin, other)

    @rt.formula
    def share_a_surface(self, viewer: Creature, subject: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Tremors pass between creatures that are both on or in something solid."""
        return formulas.share_a_surface(self._game, facts, viewer, subject)

    @rt.formula
    def sharpest_sense(
        self,
        viewer: Creature,
        subject: Creature,
        seeking: bool = False,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> Acuity:
        """The best of the senses that pick a creature up decides how well it can be detected."""
        return formulas.sharpest_sense(self._game, facts, viewer, subject, seeking)

    @rt.formula
    def sheet_modifier(
        self,
        creature: Creature,
        statistic: Statistic,
        ability: int,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> int:
        """A statistic starts from its printed total, or else from ability and proficiency."""
        return formulas.sheet_modifier(self._game, facts, creature, statistic, ability)

    @rt.command
    def shove_back(
        self,
        pusher: Creature,
        victim: Creature,
        feet: int,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """You push a creature away, and may follow it for the same distance."""
        procedures.shove_back(self._game, facts, pusher, victim, feet)

    @rt.command
    def show_where(self, ally: Creature, subject: Creature, *, facts: data.Facts = data.NO_FACTS) -> None:
        """An ally who follows your words finds the creature, while one who cannot must read your gesture."""
        procedures.show_where(self._game, facts, ally, subject)

    @rt.formula
    def shrugs_off(
        self,
        victim: Creature,
        effect: data.Effect,
        user: Creature | None = None,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """Immunity to an effect's trait blocks all of it, unless it also deals damage of some other type."""
        return formulas.shrugs_off(self._game, facts, victim, effect, user)

    @rt.command
    def slip_from(
        self,
        hider: Creature,
        viewer: Creature,
        state: Detection,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """Stealth makes a creature hidden or undetected, for as long as it stays in hiding."""
        procedures.slip_from(self._game, facts, hider, viewer, state)

    @rt.formula
    def slots_left(self, caster: Creature, level: int, *, facts: data.Facts = data.NO_FACTS) -> int:
        """The slots of one level that a caster has yet to use today."""
        return formulas.slots_left(self._game, facts, caster, level)

    @rt.formula
    def slowest_speed(self, *, facts: data.Facts = data.NO_FACTS) -> int:
        """Penalties never stop a creature altogether."""
        return formulas.slowest_speed(self._game, facts)

    @rt.command
    def sneak_along(
        self,
        sneaker: Creature,
        viewers: Sequence[Creature],
        way: data.Course,
        allowance: int,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """You can Sneak past only those who do not observe you, and Taking Cover is no help on the move."""
        return procedures.sneak_along(self._game, facts, sneaker, cast("tuple[Creature, ...]", viewers), way, allowance)

    @rt.command
    def sneak_past(
        self,
        sneaker: Creature,
        viewer: Creature,
        result: Degree,
        began: Detection = Detection.HIDDEN,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """Success leaves you undetected, failure hidden, and critical failure or open ground observed."""
        procedures.sneak_past(self._game, facts, sneaker, viewer, result, began)

    @rt.formula
    def soft_landing(self, ground: data.Ground, diving: bool, *, facts: data.Facts = data.NO_FACTS) -> int:
        """Water or snow shortens a fall, more so for a dive, but never by more than its depth."""
        return formulas.soft_landing(self._game, facts, ground, diving)

    @rt.formula
    def solid_cover_bonus(self, grade: Cover, *, facts: data.Facts = data.NO_FACTS) -> int:
        """Lesser cover is too slight to help with anything but AC."""
        return formulas.solid_cover_bonus(self._game, facts, grade)

    @rt.formula
    def solid_height(self, spot: rt.Square, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> int:
        """The ground of a square is solid up to its surface, or to the bed of its water or the floor under its span."""
        return formulas.solid_height(self._game, facts, spot, creature)

    @rt.formula
    def space_of(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> tuple[rt.Square, ...]:
        """The squares that a creature fills, of which there are none without a grid."""
        return formulas.space_of(self._game, facts, creature)

    @rt.formula
    def specific_resistance(
        self,
        victim: Creature,
        blow: data.Blow,
        type: DamageType,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> int:
        """The best of a creature's resistances that name a type of damage."""
        return formulas.specific_resistance(self._game, facts, victim, blow, type)

    @rt.formula
    def speed_for(self, mover: Creature, gait: Gait, *, facts: data.Facts = data.NO_FACTS) -> int:
        """Each way of moving has its own Speed."""
        return formulas.speed_for(self._game, facts, mover, gait)

    @rt.command
    def splash_only(
        self,
        attacker: Creature,
        victim: Creature,
        weapon: data.Weapon,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """An ordinary miss still splashes its target."""
        procedures.splash_only(self._game, facts, attacker, victim, weapon)

    @rt.formula
    def splash_radius(self, *, facts: data.Facts = data.NO_FACTS) -> int:
        """How far from its target a splash weapon spatters."""
        return formulas.splash_radius(self._game, facts)

    @rt.formula
    def splashed_with(self, victim: Creature, *, facts: data.Facts = data.NO_FACTS) -> tuple[Creature, ...]:
        """A splash reaches everyone close to its target, friend or foe."""
        return formulas.splashed_with(self._game, facts, victim)

    @rt.formula
    def spoils_sleep(self, armor: data.Armor, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """Armor is too uncomfortable to sleep well in."""
        return formulas.spoils_sleep(self._game, facts, armor)

    @rt.formula
    def spot_after(
        self,
        mover: Creature,
        course: data.Course,
        paces: int,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> data.Spot:
        """Walkers follow the ground, climbers go up before across and across before down, and others slant."""
        return formulas.spot_after(self._game, facts, mover, course, paces)

    @rt.formula
    def squares_across(self, course: data.Course, *, facts: data.Facts = data.NO_FACTS) -> int:
        """How many paces of a course go across the ground."""
        return formulas.squares_across(self._game, facts, course)

    @rt.formula
    def squares_along(
        self,
        start: rt.Point,
        finish: rt.Point,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> tuple[tuple[rt.Square, ...], ...]:
        """A line crosses one run of squares, unless it follows a grid line and so has a run on either side."""
        return formulas.squares_along(self._game, facts, start, finish)

    @rt.formula
    def squares_apart(
        self,
        origin: Creature,
        other: Creature,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> tuple[int, ...]:
        """The gaps between two creatures' nearest squares in length, breadth and height, widest first."""
        return formulas.squares_apart(self._game, facts, origin, other)

    @rt.formula
    def squares_from_line(self, grid_line: int, coordinate: int, *, facts: data.Facts = data.NO_FACTS) -> int:
        """Counting from a grid line, the square on either side of it is the first."""
        return formulas.squares_from_line(self._game, facts, grid_line, coordinate)

    @rt.formula
    def squares_in(
        self,
        source: Creature,
        area: data.Area,
        aim: data.Aim,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> tuple[rt.Square, ...]:
        """An area is counted out on the grid like movement, and only a burst can overlap its source."""
        return formulas.squares_in(self._game, facts, source, area, aim)

    @rt.command
    def stabilize(self, victim: Creature, *, facts: data.Facts = data.NO_FACTS) -> None:
        """A creature with no Hit Points lies unconscious, but in no danger."""
        procedures.stabilize(self._game, facts, victim)

    @rt.formula
    def stage_of(self, victim: Creature, label: str, *, facts: data.Facts = data.NO_FACTS) -> int:
        """The stage that an affliction has reached, which is none during its onset."""
        return formulas.stage_of(self._game, facts, victim, label)

    @rt.command
    def start_fight(self, combatants: Sequence[Creature], *, facts: data.Facts = data.NO_FACTS) -> None:
        """Everyone rolls initiative once, and takes turns in that order round after round."""
        procedures.start_fight(self._game, facts, cast("tuple[Creature, ...]", combatants))

    @rt.formula
    def starting_square(self, source: Creature, aim: data.Aim, *, facts: data.Facts = data.NO_FACTS) -> rt.Square:
        """Unless told otherwise, a cone or line leaves from the square of its source that is nearest its mark."""
        return formulas.starting_square(self._game, facts, source, aim)

    @rt.formula
    def state_after_seeking(
        self,
        state: Detection,
        result: Degree,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> Detection:
        """A success brings a creature one step nearer to being observed, and a critical success all the way."""
        return formulas.state_after_seeking(self._game, facts, state, result)

    @rt.formula
    def statue_ac(self, *, facts: data.Facts = data.NO_FACTS) -> int:
        """The AC of a petrified creature, whatever it was before."""
        return formulas.statue_ac(self._game, facts)

    @rt.formula
    def steady_minutes(
        self,
        party: Sequence[Creature],
        minutes: int,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> int:
        """A party's pace holds until a condition of theirs runs out, or for a minute if someone is in a bad way."""
        return formulas.steady_minutes(self._game, facts, cast("tuple[Creature, ...]", party), minutes)

    @rt.command
    def steal_up(self, sneaker: Creature, rolled: data.CheckRoll, *, facts: data.Facts = data.NO_FACTS) -> None:
        """A Stealth roll for initiative is compared with each foe's Perception DC, whatever that foe rolled."""
        procedures.steal_up(self._game, facts, sneaker, rolled)

    @rt.formula
    def stealth_degree(
        self,
        hider: Creature,
        rolled: data.CheckRoll,
        viewer: Creature,
        shelter: Cover,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> Degree:
        """One Stealth roll is compared with each viewer's Perception DC, with the cover that you have from it."""
        return formulas.stealth_degree(self._game, facts, hider, rolled, viewer, shelter)

    @rt.formula
    def straight_route(
        self,
        start: rt.Square,
        direction: rt.Square,
        feet: int,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> tuple[rt.Square, ...]:
        """The squares in one direction, as far as a distance allows."""
        return formulas.straight_route(self._game, facts, start, direction, feet)

    @rt.formula
    def strength_damage(
        self,
        attacker: Creature,
        weapon: data.Weapon,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> int:
        """Strength adds to melee and thrown damage, and in part to that of propulsive weapons."""
        return formulas.strength_damage(self._game, facts, attacker, weapon)

    @rt.formula
    def strike_traits(
        self,
        weapon: data.Weapon,
        lethal: bool,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> frozenset[Trait]:
        """A Strike has its weapon's traits, is magical with runes, and is as lethal as the attacker chose."""
        return formulas.strike_traits(self._game, facts, weapon, lethal)

    @rt.formula
    def strongest_defence(
        self,
        defences: Sequence[data.Defence],
        blow: data.Blow,
        type: DamageType,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> int:
        """Of the weaknesses or resistances that match one instance of damage, only the largest counts."""
        return formulas.strongest_defence(self._game, facts, cast("tuple[data.Defence, ...]", defences), blow, type)

    @rt.command
    def suffer_persistent_damage(self, victim: Creature, *, facts: data.Facts = data.NO_FACTS) -> None:
        """All persistent damage lands as one blow, and a flat check follows for each type."""
        procedures.suffer_persistent_damage(self._game, facts, victim)

    @rt.formula
    def suffers_from_light(
        self,
        viewer: Creature,
        weakness: LightWeakness,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """Bright light dazzles or blinds some creatures."""
        return formulas.suffers_from_light(self._game, facts, viewer, weakness)

    @rt.formula
    def suits_a_sneak(self, weapon: data.Weapon, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """A sneak attack needs a ranged weapon, or an agile or finesse one in melee or thrown."""
        return formulas.suits_a_sneak(self._game, facts, weapon)

    @rt.formula
    def suits_gait(
        self,
        mover: Creature,
        gait: Gait,
        pace: data.Pace,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """Each way of moving needs its own surroundings, so changing between them takes a new action."""
        return formulas.suits_gait(self._game, facts, mover, gait, pace)

    @rt.formula
    def surroundings_at(
        self,
        ground: data.Ground,
        elevation: int,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> Surroundings:
        """Above the surface is air, and below it water or earth."""
        return formulas.surroundings_at(self._game, facts, ground, elevation)

    @rt.formula
    def surroundings_of(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> Surroundings:
        """Whether a creature is on land, in the air, in water or underground."""
        return formulas.surroundings_of(self._game, facts, creature)

    @rt.command
    def suspend_afflictions(self, victim: Creature, *, facts: data.Facts = data.NO_FACTS) -> None:
        """The onset, interval and duration of an affliction stand still in a statue."""
        procedures.suspend_afflictions(self._game, facts, victim)

    @rt.formula
    def sustain_limit(self, *, facts: data.Facts = data.NO_FACTS) -> int:
        """How long anyone can Sustain a spell that lists no limit of its own."""
        return formulas.sustain_limit(self._game, facts)

    @rt.formula
    def sustained_by(self, caster: Creature, *, facts: data.Facts = data.NO_FACTS) -> tuple[data.Effect, ...]:
        """The effects that a creature is keeping up."""
        return formulas.sustained_by(self._game, facts, caster)

    @rt.formula
    def swim_distance(self, swimmer: Creature, result: Degree, *, facts: data.Facts = data.NO_FACTS) -> int:
        """A faster creature swims farther, and a natural swimmer covers its swim Speed."""
        return formulas.swim_distance(self._game, facts, swimmer, result)

    @rt.command
    def take_breath(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> None:
        """A creature holds its breath when the air is gone, and recovers as soon as it is back."""
        procedures.take_breath(self._game, facts, creature)

    @rt.command
    def take_hold(
        self,
        victim: Creature,
        effect: data.Effect,
        dc: int | None = None,
        user: Creature | None = None,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """Healing, conditions, afflictions and counteracting reach only those who have not saved."""
        procedures.take_hold(self._game, facts, victim, effect, dc, user)

    @rt.command
    def take_offence(self, creature: Creature, offender: Creature, *, facts: data.Facts = data.NO_FACTS) -> None:
        """A hostile act costs as much goodwill as the GM sees fit."""
        procedures.take_offence(self._game, facts, creature, offender)

    @rt.command
    def take_pace(
        self,
        mover: Creature,
        course: data.Course,
        pace: data.Pace,
        leaping: bool,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """One pace moves a creature on and counts toward its diagonals."""
        procedures.take_pace(self._game, facts, mover, course, pace, leaping)

    @rt.formula
    def terrain_felt(
        self,
        mover: Creature,
        course: data.Course,
        pace: data.Pace,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> Terrain:
        """Blindness or a foe's space makes a pace difficult, and ignoring difficult terrain eases it by one grade."""
        return formulas.terrain_felt(self._game, facts, mover, course, pace)

    @rt.formula
    def terrain_in_flight(self, pace: data.Pace, *, facts: data.Facts = data.NO_FACTS) -> Terrain:
        """Gaining height and flying into the wind are each difficult terrain, and together greater."""
        return formulas.terrain_in_flight(self._game, facts, pace)

    @rt.formula
    def terrain_met(
        self,
        mover: Creature,
        course: data.Course,
        pace: data.Pace,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> Terrain:
        """How hard a pace is depends on the ground entered and on the way of moving."""
        return formulas.terrain_met(self._game, facts, mover, course, pace)

    @rt.formula
    def thoroughness_of(self, explorer: Creature, *, facts: data.Facts = data.NO_FACTS) -> Thoroughness:
        """The slower you go, the surer you are to examine everything, and to do so in time."""
        return formulas.thoroughness_of(self._game, facts, explorer)

    @rt.formula
    def threatens(self, attacker: Creature, defender: Creature, *, facts: data.Facts = data.NO_FACTS) -> bool:
        """To flank, a creature must be fit to make a melee Strike against the foe from where it stands."""
        return formulas.threatens(self._game, facts, attacker, defender)

    @rt.formula
    def time_up(
        self,
        length: int,
        creator: Creature | None = None,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.Moment:
        """In a fight, a short time runs out on the turn of whoever set it going, not at the top of a round."""
        return formulas.time_up(self._game, facts, length, creator)

    @rt.formula
    def tiny_creatures_in_a_square(self, *, facts: data.Facts = data.NO_FACTS) -> int:
        """Only so many Tiny creatures fit in one square."""
        return formulas.tiny_creatures_in_a_square(self._game, facts)

    @rt.formula
    def top_of(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> int:
        """The height in feet of the top of a creature's space."""
        return formulas.top_of(self._game, facts, creature)

    @rt.command
    def topple(self, balancer: Creature, *, facts: data.Facts = data.NO_FACTS) -> None:
        """A fall while you Balance ends your turn, if it is your turn."""
        procedures.topple(self._game, facts, balancer)

    @rt.formula
    def torchlight_on(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> tuple[LightLevel, ...]:
        """A carried light shines on its bearer and on those nearby, unless a wall is in the way."""
        return formulas.torchlight_on(self._game, facts, creature)

    @rt.formula
    def total_of(self, blow: data.Blow, *, facts: data.Facts = data.NO_FACTS) -> int:
        """All the damage in a blow, whatever its types."""
        return formulas.total_of(self._game, facts, blow)

    @rt.command
    def travel(
        self,
        party: Sequence[Creature],
        minutes: int,
        going: Terrain = Terrain.NORMAL,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> Fraction:
        """A party moves at the pace of its slowest member, which may change as the minutes go by."""
        return procedures.travel(self._game, facts, cast("tuple[Creature, ...]", party), minutes, going)

    @rt.formula
    def trimmed_route(
        self,
        mover: Creature,
        route: Sequence[rt.Square],
        allowance: int,
        gait: Gait,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> tuple[rt.Square, ...]:
        """As much of a route as a creature can pay for before it meets anyone who blocks the way."""
        return formulas.trimmed_route(self._game, facts, mover, cast("tuple[rt.Square, ...]", route), allowance, gait)

    @rt.formula
    def unarmed_attack(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> data.Weapon:
        """A creature's first natural attack, or else its fist."""
        return formulas.unarmed_attack(self._game, facts, creature)

    @rt.command
    def unleash(
        self,
        user: Creature,
        effect: data.Effect,
        subject: Creature | None = None,
        aim: data.Aim | None = None,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """An effect reaches its target, or everyone caught in its area."""
        procedures.unleash(self._game, facts, user, effect, subject, aim)

    @rt.command
    def use_up_modifiers(
        self,
        roller: Creature,
        statistic: Statistic,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """A modifier meant for one check ends with that check."""
        procedures.use_up_modifiers(self._game, facts, roller, statistic)

    @rt.formula
    def virulent_change(self, outcome: Degree, half_recovered: bool, *, facts: data.Facts = data.NO_FACTS) -> int:
        """A virulent affliction gives up one stage at most, for a critical success or two successes running."""
        return formulas.virulent_change(self._game, facts, outcome, half_recovered)

    @rt.command
    def wake(self, sleeper: Creature, *, facts: data.Facts = data.NO_FACTS) -> None:
        """Only a creature with Hit Points can be woken."""
        procedures.wake(self._game, facts, sleeper)

    @rt.formula
    def waking_limit(self, *, facts: data.Facts = data.NO_FACTS) -> int:
        """How long anyone can stay up without tiring."""
        return formulas.waking_limit(self._game, facts)

    @rt.formula
    def water_drags_at_spell(
        self,
        attacker: Creature,
        victim: Creature,
        effect: data.Effect,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> bool:
        """Water drags at a spell attack as it does at a weapon, going by its first type of damage."""
        return formulas.water_drags_at_spell(self._game, facts, attacker, victim, effect)

    @rt.formula
    def weakness_to(
        self,
        victim: Creature,
        blow: data.Blow,
        type: DamageType,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> int:
        """What a creature's weaknesses add to one type of damage in a blow."""
        return formulas.weakness_to(self._game, facts, victim, blow, type)

    @rt.formula
    def weapon_damage(
        self,
        attacker: Creature,
        weapon: data.Weapon,
        doubled: bool,
        extras: bool,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> int:
        """A hit deals the weapon's dice and the attacker's damage bonus."""
        return formulas.weapon_damage(self._game, facts, attacker, weapon, doubled, extras)

    @rt.formula
    def weapon_dice(self, weapon: data.Weapon, critical: bool, *, facts: data.Facts = data.NO_FACTS) -> rt.Dice:
        """Striking runes add dice of the weapon's own size, and a fatal critical hit enlarges them all."""
        return formulas.weapon_dice(self._game, facts, weapon, critical)

    @rt.formula
    def width_of(self, creature: Creature, *, facts: data.Facts = data.NO_FACTS) -> int:
        """A creature's size decides how wide its space is."""
        return formulas.width_of(self._game, facts, creature)

    @rt.formula
    def wind_on(self, pace: data.Pace, *, facts: data.Facts = data.NO_FACTS) -> Wind:
        """The wind is with a pace or against it, unless it blows straight across."""
        return formulas.wind_on(self._game, facts, pace)

    @rt.formula
    def with_weapon_dice(
        self,
        damage: rt.Dice,
        sides: int,
        runes: int,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> rt.Dice | None:
        """Only the weapon's own dice, the largest, change size. One other kind of die can be added or taken off."""
        return formulas.with_weapon_dice(self._game, facts, damage, sides, runes)

    @rt.formula
    def without_one(
        self,
        carried: Sequence[data.Weapon],
        gear: data.Weapon,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> tuple[data.Weapon, ...]:
        """Of several identical weapons, only one is taken."""
        return formulas.without_one(self._game, facts, cast("tuple[data.Weapon, ...]", carried), gear)

    @rt.command
    def worsen_dying(self, victim: Creature, amount: int, *, facts: data.Facts = data.NO_FACTS) -> None:
        """Dying rises, unless Hero Points or regeneration hold it back."""
        procedures.worsen_dying(self._game, facts, victim, amount)

    @rt.formula
    def worst_ground(self, patches: Sequence[data.Ground], *, facts: data.Facts = data.NO_FACTS) -> data.Ground:
        """Mixed ground has the drawbacks of all its parts, though there is no drop if any part is solid."""
        return formulas.worst_ground(self._game, facts, cast("tuple[data.Ground, ...]", patches))

    @rt.formula
    def wounds_added(self, victim: Creature, occasion: WoundedRule, *, facts: data.Facts = data.NO_FACTS) -> int:
        """Old wounds bring death closer on the occasions that the table has agreed."""
        return formulas.wounds_added(self._game, facts, victim, occasion)


_SHARED_FEATURES: frozenset[Feature] = frozenset(
    [
        Feature.AQUATIC_COMBAT,
        Feature.BREATHING,
        Feature.BUOYANCY,
        Feature.CHOOSING_TARGETS,
        Feature.CONDITION_IMMUNITY,
        Feature.ENVENOMED_ATTACKS,
        Feature.EXPLOITING_A_LOOSE_GRIP,
        Feature.FLANKING,
        Feature.FOOTFALLS,
        Feature.FOREWARNED,
        Feature.FREE_STRIDES,
        Feature.HAZARDOUS_TERRAIN,
        Feature.HEALING_OVER_TIME,
        Feature.LINGERING_HARM,
        Feature.MOVING_ON_THE_SPOT,
        Feature.NATURAL_ATHLETE,
        Feature.NEEDING_SLEEP,
        Feature.OBEYING_COMMANDS,
        Feature.ONLY_OBJECTS_BREAK,
        Feature.POOR_FOOTING,
        Feature.REPEATED_ATTACKS,
        Feature.RISK_OF_LOSING_ACTIONS,
        Feature.RUNNING_ITS_COURSE,
        Feature.SIGHTLESSNESS,
        Feature.SPENDING_SPELLS,
        Feature.SPLASHING,
        Feature.STAYING_ALOFT,
        Feature.TAKING_SHELTER,
        Feature.TAKING_TURNS,
        Feature.THROWING_THINGS,
        Feature.TOUCH_OF_WATER,
        Feature.TREADING_WATER,
        Feature.UNSEEN_ATTACKERS,
        Feature.WORDLESS_THREATS
    ]
)

_RULEBOOK = rt.Rulebook(
    id="pf2e",
    version="1.0.0",
    package=__name__.rpartition(".")[0],
    creature=Creature,
    scene=Scene,
    options=data.Options,
    no_facts=data.NO_FACTS,
    fill_creature=creatures.fill__creature,
    fill_scene=creatures.fill__scene,
    reset_fields=(
        "actions_lost",
        "actions_taken",
        "attacks_made",
        "exerted",
        "actions_commanded",
        "diagonals_moved",
        "feet_moved",
        "feet_pushed",
        "has_charged",
        "has_flown",
        "has_swum",
        "just_entered_water",
        "helped_this_round",
        "openings_given",
        "stirring",
    ),
    conditions={
        Condition.AFFLICTED: rt.ConditionRule(fields=data.AfflictedFields, instances=("label",)),
        Condition.AT_STAGE: rt.ConditionRule(
            valued=True, fields=data.AtStageFields, instances=("label",), on_loss=conditions.at_stage__on_loss
        ),
        Condition.AVOIDING_NOTICE: rt.ConditionRule(
            fields=data.AvoidingNoticeFields,
            on_gain=conditions.avoiding_notice__on_gain,
            on_loss=conditions.avoiding_notice__on_loss
        ),
        Condition.AWAKE: rt.ConditionRule(on_loss=conditions.awake__on_loss),
        Condition.BLINDED: rt.ConditionRule(overrides=(Condition.DAZZLED,)),
        Condition.BROKEN: rt.ConditionRule(on_gain=conditions.broken__on_gain),
        Condition.CLINGING: rt.ConditionRule(),
        Condition.CLUMSY: rt.ConditionRule(valued=True),
        Condition.COMMANDED: rt.ConditionRule(fields=data.CommandedFields, on_loss=conditions.commanded__on_loss),
        Condition.CONCEALED: rt.ConditionRule(fields=data.ConcealedFields, instances=("viewer",)),
        Condition.CONFUSED: rt.ConditionRule(implies={Condition.FLAT_FOOTED: 1, Condition.UNABLE_TO_REACT: 1}),
        Condition.CONTROLLED: rt.ConditionRule(
            reapply="replace",
            fields=data.ControlledFields,
            on_change=conditions.controlled__on_change,
            on_loss=conditions.controlled__on_loss
        ),
        Condition.DAZZLED: rt.ConditionRule(),
        Condition.DEAD: rt.ConditionRule(also_applies=(Condition.PRONE,), on_gain=conditions.dead__on_gain),
        Condition.DEAFENED: rt.ConditionRule(),
        Condition.DEFENDING: rt.ConditionRule(),
        Condition.DELAYING: rt.ConditionRule(fields=data.DelayingFields, implies={Condition.UNABLE_TO_REACT: 1}),
        Condition.DETECTING_MAGIC: rt.ConditionRule(),
        Condition.DOOMED: rt.ConditionRule(valued=True, on_change=conditions.doomed__on_change),
        Condition.DRAINED: rt.ConditionRule(valued=True, on_change=conditions.drained__on_change),
        Condition.DYING: rt.ConditionRule(
            valued=True,
            reapply="replace",
            also_applies=(Condition.UNCONSCIOUS,),
            on_gain=conditions.dying__on_gain,
            on_change=conditions.dying__on_change,
            on_loss=conditions.dying__on_loss
        ),
        Condition.ENCUMBERED: rt.ConditionRule(implies={Condition.CLUMSY: 1}),
        Condition.ENFEEBLED: rt.ConditionRule(valued=True),
        Condition.EXHAUSTED_STRUGGLE: rt.ConditionRule(),
        Condition.FASCINATED: rt.ConditionRule(fields=data.FascinatedFields),
        Condition.FATIGUED: rt.ConditionRule(on_gain=conditions.fatigued__on_gain),
        Condition.FLAT_FOOTED: rt.ConditionRule(),
        Condition.FLAT_FOOTED_TO: rt.ConditionRule(fields=data.FlatFootedToFields, instances=("foe", "scope",)),
        Condition.FLEEING: rt.ConditionRule(fields=data.FleeingFields),
        Condition.FOLLOWING_THE_EXPERT: rt.ConditionRule(),
        Condition.FORTUNATE: rt.ConditionRule(fields=data.FortunateFields, instances=("only",)),
        Condition.FRIENDLY: rt.ConditionRule(
            fields=data.FriendlyFields, instances=("toward",), on_gain=conditions.friendly__on_gain
        ),
        Condition.FRIGHTENED: rt.ConditionRule(valued=True),
        Condition.GAZE_AVERTED: rt.ConditionRule(),
        Condition.GRABBED: rt.ConditionRule(implies={Condition.FLAT_FOOTED: 1, Condition.IMMOBILIZED: 1}),
        Condition.HELD: rt.ConditionRule(fields=data.HeldFields, instances=("holder", "snare",)),
        Condition.HELPFUL: rt.ConditionRule(
            fields=data.HelpfulFields, instances=("toward",), on_gain=conditions.helpful__on_gain
        ),
        Condition.HIDDEN: rt.ConditionRule(
            fields=data.HiddenFields, instances=("viewer",), on_gain=conditions.hidden__on_gain
        ),
        Condition.HOLDING_BREATH: rt.ConditionRule(),
        Condition.HOSTILE: rt.ConditionRule(
            fields=data.HostileFields, instances=("toward",), on_gain=conditions.hostile__on_gain
        ),
        Condition.HUSTLING: rt.ConditionRule(),
        Condition.IMMOBILIZED: rt.ConditionRule(),
        Condition.IN_DOWNTIME: rt.ConditionRule(
            fields=data.InDowntimeFields,
            on_gain=conditions.in_downtime__on_gain,
            on_loss=conditions.in_downtime__on_loss
        ),
        Condition.IN_FORCE: rt.ConditionRule(fields=data.InForceFields, instances=("label", "serial",)),
        Condition.IN_HIDING: rt.ConditionRule(fields=data.InHidingFields, instances=("viewer",)),
        Condition.INCUBATING: rt.ConditionRule(
            valued=True, fields=data.IncubatingFields, instances=("label",), on_loss=conditions.incubating__on_loss
        ),
        Condition.INDIFFERENT: rt.ConditionRule(
            fields=data.IndifferentFields, instances=("toward",), on_gain=conditions.indifferent__on_gain
        ),
        Condition.INVESTED: rt.ConditionRule(fields=data.InvestedFields),
        Condition.INVESTIGATING: rt.ConditionRule(fields=data.InvestigatingFields),
        Condition.INVISIBLE: rt.ConditionRule(
            on_gain=conditions.invisible__on_gain, on_loss=conditions.invisible__on_loss
        ),
        Condition.JAMMED_BONDS: rt.ConditionRule(),
        Condition.KEPT_UP: rt.ConditionRule(
            fields=data.KeptUpFields, instances=("label",), on_loss=conditions.kept_up__on_loss
        ),
        Condition.LEANING_OUT: rt.ConditionRule(),
        Condition.LEAVING_TRACKS: rt.ConditionRule(),
        Condition.LOCATED: rt.ConditionRule(fields=data.LocatedFields, instances=("viewer",)),
        Condition.LOOSE_GRIP: rt.ConditionRule(fields=data.LooseGripFields, instances=("slot",)),
        Condition.MAGICAL_SLEEP: rt.ConditionRule(
            also_applies=(Condition.UNCONSCIOUS,), on_loss=conditions.magical_sleep__on_loss
        ),
        Condition.MODIFIED: rt.ConditionRule(
            fields=data.ModifiedFields,
            instances=("serial",),
            on_gain=conditions.modified__on_gain,
            on_loss=conditions.modified__on_loss
        ),
        Condition.MOUNTED: rt.ConditionRule(),
        Condition.OBSERVED: rt.ConditionRule(
            fields=data.ObservedFields, instances=("viewer",), on_gain=conditions.observed__on_gain
        ),
        Condition.OCCUPIED: rt.ConditionRule(fields=data.OccupiedFields, on_loss=conditions.occupied__on_loss),
        Condition.ON_A_MARCH: rt.ConditionRule(),
        Condition.OUTLINED: rt.ConditionRule(on_gain=conditions.outlined__on_gain),
        Condition.PARALYZED: rt.ConditionRule(implies={Condition.FLAT_FOOTED: 1}),
        Condition.PASSING_THROUGH: rt.ConditionRule(),
        Condition.PERSISTENT_DAMAGE: rt.ConditionRule(
            reapply="replace", fields=data.PersistentDamageFields, instances=("type",)
        ),
        Condition.PETRIFIED: rt.ConditionRule(
            implies={Condition.BLINDED: 1, Condition.DEAFENED: 1},
            on_gain=conditions.petrified__on_gain,
            on_loss=conditions.petrified__on_loss
        ),
        Condition.PLUMMETING: rt.ConditionRule(fields=data.PlummetingFields, on_loss=conditions.plummeting__on_loss),
        Condition.PRONE: rt.ConditionRule(implies={Condition.FLAT_FOOTED: 1}, on_gain=conditions.prone__on_gain),
        Condition.QUICKENED: rt.ConditionRule(fields=data.QuickenedFields, instances=("only",)),
        Condition.READIED: rt.ConditionRule(reapply="replace", fields=data.ReadiedFields),
        Condition.READY_TO_AID: rt.ConditionRule(
            reapply="replace", fields=data.ReadyToAidFields, instances=("ally", "task",)
        ),
        Condition.REGENERATION_STOPPED: rt.ConditionRule(),
        Condition.REPEATING_A_SPELL: rt.ConditionRule(
            fields=data.RepeatingASpellFields, on_loss=conditions.repeating_a_spell__on_loss
        ),
        Condition.RESTRAINED: rt.ConditionRule(
            implies={Condition.FLAT_FOOTED: 1, Condition.IMMOBILIZED: 1}, overrides=(Condition.GRABBED,)
        ),
        Condition.RESUMED_TURN: rt.ConditionRule(fields=data.ResumedTurnFields),
        Condition.RETRAINING_A_CLASS_FEATURE: rt.ConditionRule(fields=data.RetrainingAClassFeatureFields),
        Condition.RETRAINING_A_FEAT: rt.ConditionRule(fields=data.RetrainingAFeatFields),
        Condition.RETRAINING_A_SKILL: rt.ConditionRule(fields=data.RetrainingASkillFields),
        Condition.RIDDEN: rt.ConditionRule(),
        Condition.SCOUTING: rt.ConditionRule(),
        Condition.SEARCHING: rt.ConditionRule(),
        Condition.SHIELD_RAISED: rt.ConditionRule(),
        Condition.SHORT_OF_SLEEP: rt.ConditionRule(implies={Condition.FATIGUED: 1}),
        Condition.SHRUGGING_OFF: rt.ConditionRule(
            reapply="replace", fields=data.ShruggingOffFields, overriding_fields=("immunities",)
        ),
        Condition.SICKENED: rt.ConditionRule(valued=True, fields=data.SickenedFields),
        Condition.SLOWED: rt.ConditionRule(valued=True),
        Condition.SNEAKING: rt.ConditionRule(fields=data.SneakingFields, instances=("viewer",)),
        Condition.STABLE: rt.ConditionRule(also_applies=(Condition.UNCONSCIOUS,), on_loss=conditions.stable__on_loss),
        Condition.STUNNED: rt.ConditionRule(
            valued=True, overrides=(Condition.SLOWED,), on_gain=conditions.stunned__on_gain
        ),
        Condition.STUNNED_FOR_A_TIME: rt.ConditionRule(implies={Condition.STUNNED: 1}),
        Condition.STUPEFIED: rt.ConditionRule(valued=True),
        Condition.SUFFOCATING: rt.ConditionRule(fields=data.SuffocatingFields, implies={Condition.UNCONSCIOUS: 1}),
        Condition.SUSTAINING: rt.ConditionRule(fields=data.SustainingFields, instances=("label",)),
        Condition.SUSTAINING_ON_THE_MOVE: rt.ConditionRule(
            fields=data.SustainingOnTheMoveFields, on_loss=conditions.sustaining_on_the_move__on_loss
        ),
        Condition.TAKING_COVER: rt.ConditionRule(fields=data.TakingCoverFields),
        Condition.TEMPORARILY_IMMUNE: rt.ConditionRule(
            fields=data.TemporarilyImmuneFields, instances=("label", "user",)
        ),
        Condition.TEMPORARY_HP: rt.ConditionRule(valued=True, reapply="replace"),
        Condition.UNABLE_TO_REACT: rt.ConditionRule(),
        Condition.UNCONSCIOUS: rt.ConditionRule(
            implies={Condition.BLINDED: 1, Condition.FLAT_FOOTED: 1},
            on_gain=conditions.unconscious__on_gain,
            on_loss=conditions.unconscious__on_loss
        ),
        Condition.UNDER_EFFECT: rt.ConditionRule(
            fields=data.UnderEffectFields, instances=("serial",), on_loss=conditions.under_effect__on_loss
        ),
        Condition.UNDETECTED: rt.ConditionRule(
            fields=data.UndetectedFields, instances=("viewer",), on_gain=conditions.undetected__on_gain
        ),
        Condition.UNFORTUNATE: rt.ConditionRule(fields=data.UnfortunateFields, instances=("only",)),
        Condition.UNFRIENDLY: rt.ConditionRule(
            fields=data.UnfriendlyFields, instances=("toward",), on_gain=conditions.unfriendly__on_gain
        ),
        Condition.UNNOTICED: rt.ConditionRule(
            fields=data.UnnoticedFields, instances=("viewer",), on_gain=conditions.unnoticed__on_gain
        ),
        Condition.WOUNDED: rt.ConditionRule(valued=True, reapply="replace", fields=data.WoundedFields),
        Condition.WRONG_FOOTED: rt.ConditionRule(
            fields=data.WrongFootedFields, instances=("foe",), on_gain=conditions.wrong_footed__on_gain
        ),
    },
    resources={
        Resource.ACTION: rt.ResourceRule(creatures.action__max, payers=creatures.action__paid_with),
        Resource.EXTRA_ACTION: rt.ResourceRule(creatures.extra_action__max, start=creatures.extra_action__start),
        Resource.FOCUS_POINT: rt.ResourceRule(creatures.focus_point__max),
        Resource.HERO_POINT: rt.ResourceRule(creatures.hero_point__max, start=creatures.hero_point__start),
        Resource.REACTION: rt.ResourceRule(creatures.reaction__max, payers=creatures.reaction__paid_with),
    },
    statistics={
        Statistic.AC: statistics.ac,
        Statistic.ACROBATICS: statistics.acrobatics,
        Statistic.ACTION_LOSS_DC: statistics.action_loss_dc,
        Statistic.ACTIONS_REGAINED: statistics.actions_regained,
        Statistic.ARCANA: statistics.arcana,
        Statistic.ATHLETICS: statistics.athletics,
        Statistic.ATTACK: statistics.attack,
        Statistic.BREATH: statistics.breath,
        Statistic.BROKEN_THRESHOLD: statistics.broken_threshold,
        Statistic.BURROW_SPEED: statistics.burrow_speed,
        Statistic.CAREFUL_SEARCH_SPEED: statistics.careful_search_speed,
        Statistic.CLIMB_SPEED: statistics.climb_speed,
        Statistic.COUNTERACT_MODIFIER: statistics.counteract_modifier,
        Statistic.CRAFTING: statistics.crafting,
        Statistic.DAMAGE_BONUS: statistics.damage_bonus,
        Statistic.DECEPTION: statistics.deception,
        Statistic.DIPLOMACY: statistics.diplomacy,
        Statistic.FATAL_DYING: statistics.fatal_dying,
        Statistic.FLY_SPEED: statistics.fly_speed,
        Statistic.FORTITUDE: statistics.fortitude,
        Statistic.FORTUNE_EFFECTS: statistics.fortune_effects,
        Statistic.HARDNESS: statistics.hardness,
        Statistic.INTIMIDATION: statistics.intimidation,
        Statistic.LORE: statistics.lore,
        Statistic.MAX_HP: statistics.max_hp,
        Statistic.MEDICINE: statistics.medicine,
        Statistic.MISFORTUNE_EFFECTS: statistics.misfortune_effects,
        Statistic.NATURE: statistics.nature,
        Statistic.OCCULTISM: statistics.occultism,
        Statistic.PERCEPTION: statistics.perception,
        Statistic.PERFORMANCE: statistics.performance,
        Statistic.REACTIONS_REGAINED: statistics.reactions_regained,
        Statistic.RECOVERY_DC: statistics.recovery_dc,
        Statistic.REFLEX: statistics.reflex,
        Statistic.RELIGION: statistics.religion,
        Statistic.SOCIETY: statistics.society,
        Statistic.SPEED: statistics.speed,
        Statistic.SPELL_ATTACK: statistics.spell_attack,
        Statistic.SPELL_DC: statistics.spell_dc,
        Statistic.STEALTH: statistics.stealth,
        Statistic.SURVIVAL: statistics.survival,
        Statistic.SWIM_SPEED: statistics.swim_speed,
        Statistic.TARGETING_DC: statistics.targeting_dc,
        Statistic.THIEVERY: statistics.thievery,
        Statistic.TRAVEL_PACE: statistics.travel_pace,
        Statistic.WILL: statistics.will,
    },
    actions={
        Action.AID: rt.ActionRule(actions.aid, actions.AID__TRAITS),
        Action.ARREST_A_FALL: rt.ActionRule(actions.arrest_a_fall, actions.ARREST_A_FALL__TRAITS),
        Action.ASSIST_RECOVERY: rt.ActionRule(
            actions.assist_recovery, actions.ASSIST_RECOVERY__TRAITS, actions.assist_recovery__candidates
        ),
        Action.ATTACK_OF_OPPORTUNITY: rt.ActionRule(
            actions.attack_of_opportunity, actions.ATTACK_OF_OPPORTUNITY__TRAITS
        ),
        Action.AVERT_GAZE: rt.ActionRule(
            actions.avert_gaze, actions.AVERT_GAZE__TRAITS, actions.avert_gaze__candidates
        ),
        Action.AVOID_NOTICE: rt.ActionRule(
            actions.avoid_notice, actions.AVOID_NOTICE__TRAITS, actions.avoid_notice__candidates
        ),
        Action.BALANCE: rt.ActionRule(actions.balance, actions.BALANCE__TRAITS, actions.balance__candidates),
        Action.BREAK_OFF_DOWNTIME: rt.ActionRule(
            actions.break_off_downtime, actions.BREAK_OFF_DOWNTIME__TRAITS, actions.break_off_downtime__candidates
        ),
        Action.BURROW: rt.ActionRule(actions.burrow, actions.BURROW__TRAITS, actions.burrow__candidates),
        Action.CAST_A_SPELL: rt.ActionRule(
            actions.cast_a_spell, actions.CAST_A_SPELL__TRAITS, actions.cast_a_spell__candidates
        ),
        Action.CAST_WILDLY: rt.ActionRule(
            actions.cast_wildly, actions.CAST_WILDLY__TRAITS, actions.cast_wildly__candidates
        ),
        Action.CLIMB: rt.ActionRule(actions.climb, actions.CLIMB__TRAITS, actions.climb__candidates),
        Action.COMMAND_AN_ANIMAL: rt.ActionRule(
            actions.command_an_animal, actions.COMMAND_AN_ANIMAL__TRAITS, actions.command_an_animal__candidates
        ),
        Action.CRAWL: rt.ActionRule(actions.crawl, actions.CRAWL__TRAITS, actions.crawl__candidates),
        Action.DEFEND: rt.ActionRule(actions.defend, actions.DEFEND__TRAITS, actions.defend__candidates),
        Action.DELAY: rt.ActionRule(actions.delay, actions.DELAY__TRAITS, actions.delay__candidates),
        Action.DEMORALIZE: rt.ActionRule(
            actions.demoralize, actions.DEMORALIZE__TRAITS, actions.demoralize__candidates
        ),
        Action.DETECT_MAGIC: rt.ActionRule(
            actions.detect_magic, actions.DETECT_MAGIC__TRAITS, actions.detect_magic__candidates
        ),
        Action.DISARM: rt.ActionRule(actions.disarm, actions.DISARM__TRAITS, actions.disarm__candidates),
        Action.DRAW_WEAPON: rt.ActionRule(
            actions.draw_weapon, actions.DRAW_WEAPON__TRAITS, actions.draw_weapon__candidates
        ),
        Action.DRINK: rt.ActionRule(actions.drink, actions.DRINK__TRAITS, actions.drink__candidates),
        Action.DROP_PRONE: rt.ActionRule(
            actions.drop_prone, actions.DROP_PRONE__TRAITS, actions.drop_prone__candidates
        ),
        Action.ESCAPE: rt.ActionRule(actions.escape, actions.ESCAPE__TRAITS, actions.escape__candidates),
        Action.FEINT: rt.ActionRule(actions.feint, actions.FEINT__TRAITS, actions.feint__candidates),
        Action.FLY: rt.ActionRule(actions.fly, actions.FLY__TRAITS, actions.fly__candidates),
        Action.FOLLOW_THE_EXPERT: rt.ActionRule(
            actions.follow_the_expert, actions.FOLLOW_THE_EXPERT__TRAITS, actions.follow_the_expert__candidates
        ),
        Action.FORCE_OPEN: rt.ActionRule(
            actions.force_open, actions.FORCE_OPEN__TRAITS, actions.force_open__candidates
        ),
        Action.GRAB_AN_EDGE: rt.ActionRule(actions.grab_an_edge, actions.GRAB_AN_EDGE__TRAITS),
        Action.GRAPPLE: rt.ActionRule(actions.grapple, actions.GRAPPLE__TRAITS, actions.grapple__candidates),
        Action.HIDE: rt.ActionRule(actions.hide, actions.HIDE__TRAITS, actions.hide__candidates),
        Action.HUSTLE: rt.ActionRule(actions.hustle, actions.HUSTLE__TRAITS, actions.hustle__candidates),
        Action.IMPROVISE: rt.ActionRule(actions.improvise, actions.IMPROVISE__TRAITS, actions.improvise__candidates),
        Action.INTERACT: rt.ActionRule(actions.interact, actions.INTERACT__TRAITS, actions.interact__candidates),
        Action.INVESTIGATE: rt.ActionRule(
            actions.investigate, actions.INVESTIGATE__TRAITS, actions.investigate__candidates
        ),
        Action.JUST_TRAVEL: rt.ActionRule(
            actions.just_travel, actions.JUST_TRAVEL__TRAITS, actions.just_travel__candidates
        ),
        Action.LASH_OUT: rt.ActionRule(actions.lash_out, actions.LASH_OUT__TRAITS, actions.lash_out__candidates),
        Action.LEAN_OUT: rt.ActionRule(actions.lean_out, actions.LEAN_OUT__TRAITS, actions.lean_out__candidates),
        Action.LEAP: rt.ActionRule(actions.leap, actions.LEAP__TRAITS, actions.leap__candidates),
        Action.LEAVE_COVER: rt.ActionRule(
            actions.leave_cover, actions.LEAVE_COVER__TRAITS, actions.leave_cover__candidates
        ),
        Action.LONG_TERM_REST: rt.ActionRule(
            actions.long_term_rest, actions.LONG_TERM_REST__TRAITS, actions.long_term_rest__candidates
        ),
        Action.MANEUVER_IN_FLIGHT: rt.ActionRule(
            actions.maneuver_in_flight, actions.MANEUVER_IN_FLIGHT__TRAITS, actions.maneuver_in_flight__candidates
        ),
        Action.MOUNT: rt.ActionRule(actions.mount, actions.MOUNT__TRAITS, actions.mount__candidates),
        Action.PICK_UP_WEAPON: rt.ActionRule(
            actions.pick_up_weapon, actions.PICK_UP_WEAPON__TRAITS, actions.pick_up_weapon__candidates
        ),
        Action.POINT_OUT: rt.ActionRule(actions.point_out, actions.POINT_OUT__TRAITS, actions.point_out__candidates),
        Action.PREPARE_TO_AID: rt.ActionRule(
            actions.prepare_to_aid, actions.PREPARE_TO_AID__TRAITS, actions.prepare_to_aid__candidates
        ),
        Action.RAISE_A_SHIELD: rt.ActionRule(
            actions.raise_a_shield, actions.RAISE_A_SHIELD__TRAITS, actions.raise_a_shield__candidates
        ),
        Action.READY: rt.ActionRule(actions.ready, actions.READY__TRAITS, actions.ready__candidates),
        Action.REGRIP: rt.ActionRule(actions.regrip, actions.REGRIP__TRAITS, actions.regrip__candidates),
        Action.REJOIN: rt.ActionRule(actions.rejoin, actions.REJOIN__TRAITS),
        Action.RELEASE: rt.ActionRule(actions.release, actions.RELEASE__TRAITS, actions.release__candidates),
        Action.REPEAT_A_SPELL: rt.ActionRule(
            actions.repeat_a_spell, actions.REPEAT_A_SPELL__TRAITS, actions.repeat_a_spell__candidates
        ),
        Action.REQUEST: rt.ActionRule(actions.request, actions.REQUEST__TRAITS, actions.request__candidates),
        Action.RETCH: rt.ActionRule(actions.retch, actions.RETCH__TRAITS, actions.retch__candidates),
        Action.RETRAIN_CLASS_FEATURE: rt.ActionRule(
            actions.retrain_class_feature, actions.RETRAIN_CLASS_FEATURE__TRAITS
        ),
        Action.RETRAIN_FEAT: rt.ActionRule(actions.retrain_feat, actions.RETRAIN_FEAT__TRAITS),
        Action.RETRAIN_SKILL: rt.ActionRule(
            actions.retrain_skill, actions.RETRAIN_SKILL__TRAITS, actions.retrain_skill__candidates
        ),
        Action.ROUSE: rt.ActionRule(actions.rouse, actions.ROUSE__TRAITS, actions.rouse__candidates),
        Action.SCOUT: rt.ActionRule(actions.scout, actions.SCOUT__TRAITS, actions.scout__candidates),
        Action.SEARCH: rt.ActionRule(actions.search, actions.SEARCH__TRAITS, actions.search__candidates),
        Action.SEEK: rt.ActionRule(actions.seek, actions.SEEK__TRAITS, actions.seek__candidates),
        Action.SEEK_OBJECTS: rt.ActionRule(
            actions.seek_objects, actions.SEEK_OBJECTS__TRAITS, actions.seek_objects__candidates
        ),
        Action.SENSE_MOTIVE: rt.ActionRule(
            actions.sense_motive, actions.SENSE_MOTIVE__TRAITS, actions.sense_motive__candidates
        ),
        Action.SHIELD_BLOCK: rt.ActionRule(actions.shield_block, actions.SHIELD_BLOCK__TRAITS),
        Action.SHOVE: rt.ActionRule(actions.shove, actions.SHOVE__TRAITS, actions.shove__candidates),
        Action.SNEAK: rt.ActionRule(actions.sneak, actions.SNEAK__TRAITS, actions.sneak__candidates),
        Action.SPEAK: rt.ActionRule(actions.speak, actions.SPEAK__TRAITS, actions.speak__candidates),
        Action.SPEND_DOWNTIME: rt.ActionRule(actions.spend_downtime, actions.SPEND_DOWNTIME__TRAITS),
        Action.STAND: rt.ActionRule(actions.stand, actions.STAND__TRAITS, actions.stand__candidates),
        Action.STEEL_YOURSELF: rt.ActionRule(actions.steel_yourself, actions.STEEL_YOURSELF__TRAITS),
        Action.STEP: rt.ActionRule(actions.step, actions.STEP__TRAITS, actions.step__candidates),
        Action.STOW_WEAPON: rt.ActionRule(
            actions.stow_weapon, actions.STOW_WEAPON__TRAITS, actions.stow_weapon__candidates
        ),
        Action.STRIDE: rt.ActionRule(actions.stride, actions.STRIDE__TRAITS, actions.stride__candidates),
        Action.STRIKE: rt.ActionRule(actions.strike, actions.STRIKE__TRAITS, actions.strike__candidates),
        Action.SUDDEN_CHARGE: rt.ActionRule(
            actions.sudden_charge, actions.SUDDEN_CHARGE__TRAITS, actions.sudden_charge__candidates
        ),
        Action.SUSTAIN_A_SPELL: rt.ActionRule(
            actions.sustain_a_spell, actions.SUSTAIN_A_SPELL__TRAITS, actions.sustain_a_spell__candidates
        ),
        Action.SUSTAIN_ON_THE_MOVE: rt.ActionRule(
            actions.sustain_on_the_move, actions.SUSTAIN_ON_THE_MOVE__TRAITS, actions.sustain_on_the_move__candidates
        ),
        Action.SWIM: rt.ActionRule(actions.swim, actions.SWIM__TRAITS, actions.swim__candidates),
        Action.TAKE_COVER: rt.ActionRule(
            actions.take_cover, actions.TAKE_COVER__TRAITS, actions.take_cover__candidates
        ),
        Action.TREAT_WOUNDS: rt.ActionRule(
            actions.treat_wounds, actions.TREAT_WOUNDS__TRAITS, actions.treat_wounds__candidates
        ),
        Action.TRIP: rt.ActionRule(actions.trip, actions.TRIP__TRAITS, actions.trip__candidates),
        Action.TUMBLE_THROUGH: rt.ActionRule(
            actions.tumble_through, actions.TUMBLE_THROUGH__TRAITS, actions.tumble_through__candidates
        ),
        Action.USE_ABILITY: rt.ActionRule(
            actions.use_ability, actions.USE_ABILITY__TRAITS, actions.use_ability__candidates
        ),
        Action.USE_READIED_ACTION: rt.ActionRule(actions.use_readied_action, actions.USE_READIED_ACTION__TRAITS),
        Action.WORD_OF_COURAGE: rt.ActionRule(actions.word_of_courage, actions.WORD_OF_COURAGE__TRAITS),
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
        data.CATALOG__AFFLICTION__GRAVE_FEVER__RESULT_1.path: data.CATALOG__AFFLICTION__GRAVE_FEVER__RESULT_1,
        data.CATALOG__EFFECT__DREAD_ROAR__RESULT_1.path: data.CATALOG__EFFECT__DREAD_ROAR__RESULT_1,
        data.CATALOG__EFFECT__STOLEN_SIGHT__RESULT_1.path: data.CATALOG__EFFECT__STOLEN_SIGHT__RESULT_1,
        data.RECORDS__AFFLICTION_STAGE__RESULT_1.path: data.RECORDS__AFFLICTION_STAGE__RESULT_1,
        data.RECORDS__EFFECT__RESULT_1.path: data.RECORDS__EFFECT__RESULT_1,
        data.RECORDS__WEAPON__ON_HIT_1.path: data.RECORDS__WEAPON__ON_HIT_1,
    },
    layout=rt.Layout(
        packs=(),
        types={
            "affliction": {
                "label": "text",
                "traits": "set of trait",
                "level": "optional int",
                "notes": "optional text",
                "save": "statistic",
                "dc": "optional int",
                "onset": "optional duration",
                "maximum_duration": "optional duration",
                "stages": "list of affliction_stage"
            },
            "affliction_stage": {
                "damage": "list of harm",
                "conditions": "map of condition to int",
                "interval": "duration",
                "result": "steps"
            },
            "aim": {
                "toward": "optional square",
                "start": "optional square",
                "elevation": "optional int",
                "caught": "optional list of creature"
            },
            "area": {"shape": "shape", "feet": "int", "width": "int", "includes_source": "optional bool"},
            "armor": {
                "category": "armor_category",
                "bonus": "int",
                "dexterity_cap": "optional int",
                "potency": "int",
                "shoddy": "bool",
                "body": "durability"
            },
            "blow": {
                "amounts": "map of damage_type to int",
                "traits": "set of trait",
                "critical": "bool",
                "source": "optional creature"
            },
            "bypass": {"types": "set of damage_type", "traits": "set of trait"},
            "character_choice": {
                "label": "text", "kind": "choice_kind", "level": "int", "gives": "set of feature", "taken_at": "int"
            },
            "check_roll": {"natural": "int", "total": "int"},
            "course": {
                "gait": "gait",
                "route": "list of square",
                "feet": "int",
                "rise": "int",
                "at_best": "terrain",
                "through": "optional creature"
            },
            "creature": {
                "level": "int",
                "side": "side",
                "size": "size",
                "traits": "set of trait",
                "player_character": "bool",
                "strength": "int",
                "dexterity": "int",
                "constitution": "int",
                "intelligence": "int",
                "wisdom": "int",
                "charisma": "int",
                "printed": "map of statistic to int",
                "ranks": "map of statistic to proficiency_rank",
                "abilities": "list of effect",
                "actions_lost": "int",
                "actions_taken": "int",
                "ancestry_hp": "int",
                "class_hp": "int",
                "hp": "int",
                "attacks_made": "int",
                "breathes_in": "set of surroundings",
                "air_cut_off": "bool",
                "air_left": "int",
                "exerted": "bool",
                "build": "build",
                "commands_heeded": "int",
                "actions_commanded": "int",
                "diagonals_moved": "int",
                "digs_through_rock": "bool",
                "dropped": "list of weapon",
                "resting_places": "list of resting_place",
                "fast_healing": "int",
                "regeneration": "int",
                "regeneration_stopped_by": "set of damage_type",
                "feats": "list of feat",
                "skill_increases": "list of skill_increase",
                "character_choices": "list of character_choice",
                "feet_moved": "int",
                "feet_pushed": "int",
                "footing": "ground",
                "ignores_difficult_terrain": "bool",
                "has_charged": "bool",
                "has_flown": "bool",
                "has_swum": "bool",
                "just_entered_water": "bool",
                "water_has_stung": "bool",
                "healers_tools": "bool",
                "helped_this_round": "bool",
                "immunities": "set of damage_type",
                "trait_immunities": "set of trait",
                "condition_immunities": "set of condition",
                "immune_to_critical_hits": "bool",
                "impressions": "map of creature to impression",
                "initiative_statistic": "statistic",
                "initiative": "int",
                "shares_initiative_with": "optional creature",
                "key_ability": "ability",
                "casting_abilities": "map of spell_source to ability",
                "casting_ranks": "map of spell_source to proficiency_rank",
                "last_completed": "optional text",
                "last_known_position": "optional square",
                "last_rest": "optional duration",
                "makes_way_for": "map of creature to bool",
                "can_be_stood_on": "bool",
                "master": "optional creature",
                "objects_found": "set of text",
                "objects_suspected": "set of text",
                "openings_given": "set of creature",
                "position": "optional square",
                "elevation": "int",
                "potions": "list of effect",
                "propped_up": "bool",
                "knockout_time": "duration",
                "purse": "int",
                "recovers_before_healing": "bool",
                "senses": "list of sense",
                "silent": "bool",
                "aroma": "number",
                "stirring": "bool",
                "sneak_damage": "optional dice",
                "spell_slots": "map of int to int",
                "slots_spent": "map of int to int",
                "innate_spells_spent": "set of text",
                "focus_pool": "int",
                "spells": "list of effect",
                "steed": "optional creature",
                "time_awake": "duration",
                "travel_mode": "statistic",
                "dawdles_at": "optional int",
                "true_side": "optional side",
                "uses_dying_rules": "bool",
                "vision": "vision",
                "light_weakness": "light_weakness",
                "light_radius": "int",
                "lighting": "optional light_level",
                "weaknesses": "list of defence",
                "resistances": "list of defence",
                "weapons": "list of weapon",
                "stowed": "list of weapon",
                "armor": "armor",
                "shield": "optional shield",
                "hands": "int",
                "weapon_ranks": "map of weapon_category to proficiency_rank",
                "armor_ranks": "map of armor_category to proficiency_rank",
                "worn_items": "list of worn_item",
                "spellbook": "list of effect",
                "last_prepared": "optional duration",
                "features": "set of feature"
            },
            "defence": {
                "amount": "int",
                "types": "set of damage_type",
                "traits": "set of trait",
                "unless": "list of bypass",
                "doubled_if_mundane": "bool"
            },
            "durability": {"hardness": "int", "max_hp": "int", "hp": "int", "broken_threshold": "int"},
            "effect": {
                "label": "text",
                "traits": "set of trait",
                "level": "optional int",
                "actions": "int",
                "range": "int",
                "template": "optional area",
                "area": "bool",
                "helpful": "bool",
                "save": "optional statistic",
                "dc": "optional int",
                "damage": "list of harm",
                "healing": "optional dice",
                "conditions": "map of condition to int",
                "affliction": "optional affliction",
                "immunity": "optional duration",
                "result": "steps",
                "counteracts": "set of trait",
                "duration": "optional duration",
                "target_turns": "optional int",
                "ended_by": "set of trait",
                "modifiers": "list of effect_modifier",
                "restricted_to": "target_kind",
                "spell_level": "optional int",
                "source": "spell_source",
                "components": "set of trait",
                "heightening": "optional dice",
                "sustained": "bool"
            },
            "effect_modifier": {"amount": "int", "kind": "modifier_type", "affects": "set of statistic"},
            "feat": {
                "label": "text",
                "kind": "feat_kind",
                "level": "int",
                "needs_ranks": "map of statistic to proficiency_rank",
                "needs_feats": "list of text",
                "gives": "set of feature",
                "taken_at": "int"
            },
            "ground": {
                "terrain": "terrain",
                "height": "int",
                "hazard": "optional harm",
                "balance_dc": "optional int",
                "drop": "int",
                "climb_dc": "optional int",
                "incline": "bool",
                "water_depth": "int",
                "swim_dc": "optional int",
                "current": "optional square",
                "soft_depth": "int",
                "rock": "bool"
            },
            "handhold": {"dc": "int", "after": "int"},
            "harm": {"dice": "dice", "type": "optional damage_type", "kind": "harm_kind", "critical_only": "bool"},
            "hidden_object": {"label": "text", "dc": "int", "position": "optional square"},
            "obstacle": {"grade": "cover", "shelters_up_to": "size", "loophole": "bool", "top": "optional int"},
            "pace": {"start": "spot", "finish": "spot"},
            "point": {"x": "number", "y": "number"},
            "resting_place": {"gear": "weapon", "place": "square"},
            "scene": {
                "noise_dcs": "list of int",
                "extra_tiny_creatures": "int",
                "foggy": "bool",
                "mist": "set of square",
                "hidden_objects": "list of hidden_object",
                "light": "light_level",
                "lamps": "map of square to int",
                "deep_darkness": "set of square",
                "noisy": "bool",
                "obstacles": "map of square to obstacle",
                "rough_air_dc": "optional int",
                "terrain": "map of square to ground",
                "impassable": "set of square",
                "walls": "set of square",
                "wind_toward": "square",
                "gravity": "bool"
            },
            "sense": {"kind": "sense_kind", "acuity": "acuity", "range": "optional int"},
            "shield": {"bonus": "int", "body": "durability"},
            "skill_increase": {"skill": "statistic", "reached": "proficiency_rank", "level": "int"},
            "spot": {"square": "optional square", "across": "int", "elevation": "int", "ground": "ground"},
            "square": {"x": "int", "y": "int"},
            "weapon": {
                "damage": "dice",
                "type": "damage_type",
                "attack": "optional int",
                "traits": "set of trait",
                "category": "weapon_category",
                "hands": "int",
                "half_held": "bool",
                "range": "int",
                "throw": "int",
                "reach": "optional int",
                "deadly": "optional dice",
                "fatal": "optional dice",
                "potency": "int",
                "striking": "int",
                "shoddy": "bool",
                "extra": "list of harm",
                "body": "durability",
                "carries": "optional effect",
                "on_hit": "steps",
                "affliction": "optional affliction"
            },
            "worn_item": {"label": "text", "bonus": "int", "affects": "set of statistic"},
            "conditions.afflicted": {
                "label": "text",
                "affliction": "affliction",
                "dc": "int",
                "level": "int",
                "half_recovered": "bool",
                "time_owed": "optional duration"
            },
            "conditions.at_stage": {"label": "text", "counts_turns": "bool", "time_owed": "optional duration"},
            "conditions.avoiding_notice": {"usual_initiative": "statistic"},
            "conditions.awake": {},
            "conditions.blinded": {},
            "conditions.broken": {},
            "conditions.clinging": {},
            "conditions.clumsy": {},
            "conditions.commanded": {"handler": "creature"},
            "conditions.concealed": {"viewer": "optional creature"},
            "conditions.confused": {},
            "conditions.controlled": {"controller": "creature"},
            "conditions.dazzled": {},
            "conditions.dead": {},
            "conditions.deafened": {},
            "conditions.defending": {},
            "conditions.delaying": {"actions_saved": "int", "extra_saved": "int"},
            "conditions.detecting_magic": {},
            "conditions.doomed": {},
            "conditions.drained": {},
            "conditions.dying": {},
            "conditions.encumbered": {},
            "conditions.enfeebled": {},
            "conditions.exhausted_struggle": {},
            "conditions.fascinated": {"subject": "optional creature"},
            "conditions.fatigued": {},
            "conditions.flat_footed": {},
            "conditions.flat_footed_to": {"foe": "creature", "scope": "attack_scope"},
            "conditions.fleeing": {"source": "optional creature"},
            "conditions.following_the_expert": {},
            "conditions.fortunate": {"only": "optional statistic"},
            "conditions.friendly": {"toward": "creature"},
            "conditions.frightened": {},
            "conditions.gaze_averted": {},
            "conditions.grabbed": {},
            "conditions.held": {"holder": "optional creature", "dc": "optional int", "snare": "optional text"},
            "conditions.helpful": {"toward": "creature"},
            "conditions.hidden": {"viewer": "optional creature"},
            "conditions.holding_breath": {},
            "conditions.hostile": {"toward": "creature"},
            "conditions.hustling": {},
            "conditions.immobilized": {},
            "conditions.in_downtime": {
                "pursuit": "pursuit", "days_left": "int", "daily_balance": "int", "disturbed": "bool"
            },
            "conditions.in_force": {"label": "text", "serial": "int"},
            "conditions.in_hiding": {"viewer": "creature", "stated_cover": "optional cover"},
            "conditions.incubating": {"label": "text", "time_owed": "optional duration"},
            "conditions.indifferent": {"toward": "creature"},
            "conditions.invested": {"items": "list of worn_item"},
            "conditions.investigating": {"skill": "statistic"},
            "conditions.invisible": {},
            "conditions.jammed_bonds": {},
            "conditions.kept_up": {"label": "text"},
            "conditions.leaning_out": {},
            "conditions.leaving_tracks": {},
            "conditions.located": {"viewer": "creature"},
            "conditions.loose_grip": {"gear": "weapon", "slot": "int"},
            "conditions.magical_sleep": {},
            "conditions.modified": {
                "amount": "int",
                "kind": "modifier_type",
                "affects": "set of statistic",
                "single_use": "bool",
                "serial": "int",
                "cause": "optional text"
            },
            "conditions.mounted": {},
            "conditions.observed": {"viewer": "optional creature"},
            "conditions.occupied": {"label": "text"},
            "conditions.on_a_march": {},
            "conditions.outlined": {},
            "conditions.paralyzed": {},
            "conditions.passing_through": {},
            "conditions.persistent_damage": {"type": "damage_type", "dice": "dice", "share": "impact"},
            "conditions.petrified": {},
            "conditions.plummeting": {"feet": "int", "left": "int", "diving": "bool"},
            "conditions.prone": {},
            "conditions.quickened": {"only": "optional action"},
            "conditions.readied": {
                "deed": "plan", "cue": "cue", "watched": "optional creature", "attacks_before": "int"
            },
            "conditions.ready_to_aid": {"ally": "creature", "task": "statistic", "using": "statistic", "dc": "int"},
            "conditions.regeneration_stopped": {},
            "conditions.repeating_a_spell": {"spell": "effect"},
            "conditions.restrained": {},
            "conditions.resumed_turn": {"actions_saved": "int", "extra_saved": "int"},
            "conditions.retraining_a_class_feature": {"old": "character_choice", "replacement": "character_choice"},
            "conditions.retraining_a_feat": {"old": "feat", "replacement": "feat"},
            "conditions.retraining_a_skill": {"lowered": "statistic", "raised": "statistic"},
            "conditions.ridden": {},
            "conditions.scouting": {},
            "conditions.searching": {},
            "conditions.shield_raised": {},
            "conditions.short_of_sleep": {},
            "conditions.shrugging_off": {"immunities": "set of condition"},
            "conditions.sickened": {"dc": "optional int"},
            "conditions.slowed": {},
            "conditions.sneaking": {"viewer": "creature", "began": "detection", "cover_kept": "cover"},
            "conditions.stable": {},
            "conditions.stunned": {},
            "conditions.stunned_for_a_time": {},
            "conditions.stupefied": {},
            "conditions.suffocating": {"saves_made": "int"},
            "conditions.sustaining": {"label": "text", "effect": "effect", "begun": "duration"},
            "conditions.sustaining_on_the_move": {"spell": "effect"},
            "conditions.taking_cover": {"sheltered": "bool"},
            "conditions.temporarily_immune": {"label": "text", "user": "optional creature"},
            "conditions.temporary_hp": {},
            "conditions.unable_to_react": {},
            "conditions.unconscious": {},
            "conditions.under_effect": {
                "label": "text",
                "effect": "effect",
                "level": "int",
                "dc": "optional int",
                "user": "optional creature",
                "serial": "int"
            },
            "conditions.undetected": {"viewer": "optional creature"},
            "conditions.unfortunate": {"only": "optional statistic"},
            "conditions.unfriendly": {"toward": "creature"},
            "conditions.unnoticed": {"viewer": "optional creature"},
            "conditions.wounded": {"rest_taken": "duration"},
            "conditions.wrong_footed": {"foe": "creature"},
            "actions.aid": {"ally": "creature", "task": "statistic"},
            "actions.arrest_a_fall": {"dc": "int"},
            "actions.assist_recovery": {"target": "creature", "type": "damage_type"},
            "actions.attack_of_opportunity": {
                "target": "creature", "weapon": "weapon", "distance": "optional int", "handling": "bool"
            },
            "actions.avert_gaze": {},
            "actions.avoid_notice": {},
            "actions.balance": {"route": "list of square", "feet": "int"},
            "actions.break_off_downtime": {},
            "actions.burrow": {"route": "list of square", "feet": "int", "rise": "int"},
            "actions.cast_a_spell": {
                "spell": "effect", "target": "optional creature", "aim": "optional aim", "slot": "int"
            },
            "actions.cast_wildly": {"spell": "effect"},
            "actions.climb": {
                "route": "list of square", "feet": "int", "rise": "int", "dc": "optional int", "rolled": "bool"
            },
            "actions.command_an_animal": {"target": "creature", "order": "plan"},
            "actions.crawl": {"route": "list of square", "feet": "int"},
            "actions.defend": {},
            "actions.delay": {},
            "actions.demoralize": {"target": "creature"},
            "actions.detect_magic": {},
            "actions.disarm": {"target": "creature", "weapon": "weapon"},
            "actions.draw_weapon": {"gear": "weapon"},
            "actions.drink": {"potion": "effect"},
            "actions.drop_prone": {},
            "actions.escape": {"holder": "optional creature", "using": "statistic", "snare": "optional text"},
            "actions.feint": {"target": "creature"},
            "actions.fly": {"route": "list of square", "feet": "int", "rise": "int"},
            "actions.follow_the_expert": {"leader": "creature", "skill": "statistic"},
            "actions.force_open": {"crowbar": "bool"},
            "actions.grab_an_edge": {"edge": "handhold"},
            "actions.grapple": {"target": "creature"},
            "actions.hide": {"viewers": "list of creature"},
            "actions.hustle": {"companions": "list of creature"},
            "actions.improvise": {"actions": "int", "marks": "set of trait"},
            "actions.interact": {"skill": "optional statistic", "dc": "int"},
            "actions.investigate": {"skill": "statistic"},
            "actions.just_travel": {},
            "actions.lash_out": {},
            "actions.lean_out": {},
            "actions.leap": {"route": "list of square", "feet": "int", "rise": "int"},
            "actions.leave_cover": {},
            "actions.long_term_rest": {"days": "int"},
            "actions.maneuver_in_flight": {"route": "list of square", "feet": "int", "rise": "int", "dc": "int"},
            "actions.mount": {"target": "creature", "landing": "optional square"},
            "actions.pick_up_weapon": {"owner": "creature", "gear": "weapon"},
            "actions.point_out": {"target": "creature"},
            "actions.prepare_to_aid": {"ally": "creature", "task": "statistic", "using": "statistic", "dc": "int"},
            "actions.raise_a_shield": {},
            "actions.ready": {"deed": "plan", "cue": "cue", "watched": "optional creature"},
            "actions.regrip": {"gear": "weapon"},
            "actions.rejoin": {},
            "actions.release": {"gear": "optional weapon", "one_hand": "bool"},
            "actions.repeat_a_spell": {"spell": "effect", "tiring_after": "optional duration"},
            "actions.request": {"target": "creature", "demanding": "bool", "dc": "int"},
            "actions.retch": {},
            "actions.retrain_class_feature": {
                "old": "character_choice",
                "replacement": "character_choice",
                "days": "int",
                "fee": "int",
                "extraordinary": "bool"
            },
            "actions.retrain_feat": {"old": "feat", "replacement": "feat", "fee": "int"},
            "actions.retrain_skill": {"lowered": "statistic", "raised": "statistic", "fee": "int"},
            "actions.rouse": {"target": "creature"},
            "actions.scout": {},
            "actions.search": {},
            "actions.seek": {"toward": "optional square", "shape": "shape"},
            "actions.seek_objects": {"corner": "optional square"},
            "actions.sense_motive": {"target": "creature", "dc": "int"},
            "actions.shield_block": {},
            "actions.shove": {"target": "creature"},
            "actions.sneak": {"route": "list of square", "feet": "int", "viewers": "list of creature"},
            "actions.speak": {},
            "actions.spend_downtime": {"pursuit": "pursuit", "days": "int", "daily_income": "int", "daily_cost": "int"},
            "actions.stand": {},
            "actions.steel_yourself": {},
            "actions.step": {"route": "list of square", "feet": "int"},
            "actions.stow_weapon": {"gear": "weapon"},
            "actions.stride": {"route": "list of square", "feet": "int"},
            "actions.strike": {"target": "creature", "weapon": "weapon", "lethal": "bool"},
            "actions.sudden_charge": {
                "target": "creature", "first_route": "list of square", "second_route": "optional list of square"
            },
            "actions.sustain_a_spell": {"effect": "optional effect"},
            "actions.sustain_on_the_move": {"spell": "effect"},
            "actions.swim": {
                "route": "list of square", "feet": "int", "rise": "int", "dc": "optional int", "rolled": "bool"
            },
            "actions.take_cover": {"sheltered": "optional bool"},
            "actions.treat_wounds": {"target": "creature", "tier": "proficiency_rank", "dc_adjustment": "int"},
            "actions.trip": {"target": "creature"},
            "actions.tumble_through": {"target": "creature", "route": "list of square", "feet": "int", "gait": "gait"},
            "actions.use_ability": {"effect": "effect", "target": "optional creature", "aim": "optional aim"},
            "actions.use_readied_action": {},
            "actions.word_of_courage": {},
            "rules.ability_modifier": {"creature": "creature", "ability": "ability"},
            "rules.actions_left": {"creature": "creature"},
            "rules.after_defences": {"victim": "creature", "blow": "blow"},
            "rules.after_immunity": {"victim": "creature", "blow": "blow"},
            "rules.after_resistance": {"victim": "creature", "blow": "blow"},
            "rules.after_weakness": {"victim": "creature", "blow": "blow"},
            "rules.aid_dc": {},
            "rules.aiding_rank": {"helper": "creature", "statistic": "statistic"},
            "rules.aims_at_the_right_place": {"attacker": "creature", "victim": "creature"},
            "rules.aims_for": {"source": "creature", "area": "area", "range": "int"},
            "rules.allies_unaware_of": {"guide": "creature", "subject": "creature"},
            "rules.approach_to": {"mover": "creature", "course": "course"},
            "rules.are_opposite": {"attacker": "creature", "partner": "creature", "defender": "creature"},
            "rules.as_thrown": {"weapon": "weapon"},
            "rules.attack_ability": {"attacker": "creature", "weapon": "weapon"},
            "rules.attack_options": {"creature": "creature"},
            "rules.attack_with": {
                "user": "creature", "victim": "creature", "effect": "effect", "harms": "list of harm"
            },
            "rules.attacks_so_far": {"attacker": "creature"},
            "rules.attitude_of": {"creature": "creature", "other": "creature"},
            "rules.award_hero_point": {"hero": "creature", "points": "int"},
            "rules.begin_downtime": {
                "creature": "creature", "pursuit": "pursuit", "days": "int", "daily_balance": "int"
            },
            "rules.begin_game_night": {},
            "rules.begin_lasting_effect": {
                "victim": "creature", "effect": "effect", "dc": "optional int", "user": "optional creature"
            },
            "rules.begin_long_activity": {"worker": "creature", "label": "text", "time": "duration"},
            "rules.begin_retraining": {"pupil": "creature", "days": "int", "fee": "int"},
            "rules.begin_sustaining": {"caster": "creature", "effect": "effect"},
            "rules.begin_waking_day": {"creature": "creature"},
            "rules.bind_wounds": {"healer": "creature", "patient": "creature", "healing": "dice"},
            "rules.break_gear": {"bearer": "creature", "slot": "gear_slot"},
            "rules.burst_squares": {"corner": "square", "feet": "int"},
            "rules.calls_for_a_save": {"victim": "creature", "effect": "effect"},
            "rules.can_be_caught_out": {"defender": "creature"},
            "rules.can_be_forced": {"victim": "creature", "corner": "square", "into_danger": "bool"},
            "rules.can_be_targeted": {"victim": "creature", "attacker": "creature"},
            "rules.can_dig": {"digger": "creature", "ground": "ground"},
            "rules.can_grow_sleepy": {"creature": "creature"},
            "rules.can_harm": {"type": "damage_type", "victim": "creature"},
            "rules.can_keep_moving": {"mover": "creature", "began_prone": "bool"},
            "rules.can_pay_for": {"caster": "creature", "spell": "effect", "level": "int"},
            "rules.can_see": {"viewer": "creature", "subject": "creature"},
            "rules.can_stay_unseen": {"hider": "creature", "viewer": "creature"},
            "rules.can_take_a_command": {"beast": "creature"},
            "rules.captives_of": {"holder": "creature"},
            "rules.casting_ability": {"caster": "creature", "origin": "spell_source"},
            "rules.casting_levels": {"caster": "creature", "spell": "effect"},
            "rules.casting_modifier": {"caster": "creature", "origin": "spell_source"},
            "rules.catch_hold": {"faller": "creature", "edge": "handhold", "cushion": "int"},
            "rules.caught_in": {"source": "creature", "area": "area", "aim": "aim"},
            "rules.caught_on_grid": {"source": "creature", "area": "area", "aim": "aim"},
            "rules.change_light": {"level": "light_level"},
            "rules.cheapest_level": {"caster": "creature", "spell": "effect"},
            "rules.check": {"roller": "creature", "statistic": "statistic", "dc": "int"},
            "rules.check_die": {"roller": "creature", "statistic": "optional statistic"},
            "rules.clears_the_ground": {"start": "point", "height": "number", "finish": "point", "subject": "creature"},
            "rules.climb_distance": {"climber": "creature", "result": "degree"},
            "rules.climb_into_saddle": {"rider": "creature", "steed": "creature"},
            "rules.combined_multiplier": {"multipliers": "list of int"},
            "rules.command_result": {"handler": "creature", "beast": "creature", "order": "plan"},
            "rules.cone_squares": {"start": "square", "toward": "square", "feet": "int"},
            "rules.contract": {
                "victim": "creature",
                "affliction": "affliction",
                "stage": "int",
                "dc": "int",
                "level": "int",
                "critical": "bool",
                "source": "optional creature"
            },
            "rules.could_be_woken_by_noise": {"sleeper": "creature", "dc": "int"},
            "rules.counteract": {
                "user": "creature", "subject": "creature", "label": "text", "own": "int", "statistic": "statistic"
            },
            "rules.counteract_check": {
                "user": "creature", "statistic": "statistic", "dc": "int", "own": "int", "opposed": "int"
            },
            "rules.counteract_level": {"level": "int", "is_spell": "bool"},
            "rules.counteract_with": {"user": "creature", "subject": "creature", "effect": "effect"},
            "rules.counteractable": {"subject": "creature", "marks": "set of trait"},
            "rules.course_cost": {"mover": "creature", "course": "course"},
            "rules.cover_against": {"defender": "creature", "attacker": "optional creature"},
            "rules.cover_along_line": {"start": "point", "defender": "creature", "attacker": "optional creature"},
            "rules.cover_among": {"crossed": "list of square", "defender": "creature", "attacker": "optional creature"},
            "rules.cover_from_creature": {
                "blocker": "creature", "defender": "creature", "attacker": "optional creature"
            },
            "rules.cover_from_square": {"spot": "square", "defender": "creature", "attacker": "optional creature"},
            "rules.cover_in_place": {"defender": "creature", "attacker": "optional creature"},
            "rules.critical_damage": {"dice": "dice"},
            "rules.critical_extra_damage": {"weapon": "weapon"},
            "rules.critical_margin": {},
            "rules.damage_after_save": {"rolled": "list of harm", "type": "damage_type", "share": "impact"},
            "rules.damage_before": {"blow": "blow", "type": "damage_type"},
            "rules.damage_fits": {
                "blow": "blow", "type": "damage_type", "types": "set of damage_type", "needed": "set of trait"
            },
            "rules.damage_gear": {"bearer": "creature", "slot": "gear_slot", "amount": "int"},
            "rules.damaged": {"body": "durability", "amount": "int"},
            "rules.days_to_cover": {"party": "list of creature", "miles": "int", "going": "terrain"},
            "rules.dc_as_listed": {"dc": "int", "level": "optional int", "source": "optional creature"},
            "rules.dc_from": {"user": "optional creature", "level": "int"},
            "rules.dc_of": {"creature": "creature", "statistic": "statistic"},
            "rules.dc_of_effect": {"effect": "effect", "user": "optional creature"},
            "rules.deal_blow": {"victim": "creature", "blow": "blow"},
            "rules.deal_damage": {
                "victim": "creature",
                "amount": "int",
                "type": "damage_type",
                "marks": "set of trait",
                "critical": "bool",
                "source": "optional creature"
            },
            "rules.decision_maker": {"creature": "creature"},
            "rules.degree_against": {"rolled": "check_roll", "dc": "int"},
            "rules.degree_by_total": {"total": "int", "dc": "int"},
            "rules.degree_of": {"natural": "int", "total": "int", "dc": "int"},
            "rules.descend": {"faller": "creature", "feet": "int"},
            "rules.detection_by_senses": {"subject": "creature", "viewer": "creature"},
            "rules.detection_of": {"subject": "creature", "viewer": "creature"},
            "rules.dictate": {"controller": "creature", "order": "plan"},
            "rules.die_if_past_saving": {"victim": "creature"},
            "rules.dismount": {"rider": "creature", "landing": "optional square"},
            "rules.dismounting_spaces": {"rider": "creature"},
            "rules.distance_between": {"origin": "creature", "other": "creature"},
            "rules.distance_to_corner": {"source": "creature", "corner": "square"},
            "rules.drained_hp": {"victim": "creature", "steps": "int"},
            "rules.drift": {"floater": "creature"},
            "rules.drop_everything": {"creature": "creature"},
            "rules.drop_other_attitudes": {"creature": "creature", "other": "creature", "mood": "attitude"},
            "rules.drop_weapon": {"creature": "creature", "weapon": "weapon"},
            "rules.drops_guard": {"action": "action", "marks": "set of trait"},
            "rules.dying_from": {"blow": "blow"},
            "rules.effect_harms": {"effect": "effect", "user": "optional creature"},
            "rules.emanation_squares": {"space": "list of square", "feet": "int"},
            "rules.end_game_night": {},
            "rules.ending_of": {"effect": "effect", "victim": "creature", "user": "optional creature"},
            "rules.ends_by_its_own_rules": {"condition": "condition"},
            "rules.ends_in_the_clear": {"mover": "creature", "course": "course"},
            "rules.enter_stage": {"victim": "creature", "label": "text", "stage": "int", "critical": "bool"},
            "rules.escapes_exposure": {"victim": "creature", "affliction": "affliction"},
            "rules.examines_spot": {"explorer": "creature"},
            "rules.expend": {"caster": "creature", "spell": "effect"},
            "rules.expose_to": {"victim": "creature", "marks": "set of trait"},
            "rules.expose_to_affliction": {
                "victim": "creature", "affliction": "affliction", "source": "optional creature"
            },
            "rules.extra_harms": {"attacker": "creature", "victim": "creature", "weapon": "weapon"},
            "rules.extremities": {"space": "list of square"},
            "rules.face_crossings": {"start": "list of number", "finish": "list of number", "creature": "creature"},
            "rules.fall": {"faller": "creature", "feet": "int", "diving": "bool", "edge": "optional handhold"},
            "rules.falling_damage": {"feet": "int", "cushion": "int"},
            "rules.far_side": {"mover": "creature", "foe": "creature"},
            "rules.feet_across": {"columns": "int", "rows": "int"},
            "rules.feet_fallen_in": {"round_of_fall": "int"},
            "rules.feet_in_three_directions": {"columns": "int", "rows": "int", "levels": "int"},
            "rules.feet_per_minute": {"traveller": "creature", "going": "terrain"},
            "rules.feet_within": {"mover": "creature", "allowance": "int", "gait": "gait"},
            "rules.find": {"subject": "creature", "viewer": "creature", "state": "detection"},
            "rules.finish_effect": {
                "victim": "creature",
                "effect": "effect",
                "share": "impact",
                "dc": "optional int",
                "user": "optional creature"
            },
            "rules.flat_check": {"roller": "creature", "dc": "int"},
            "rules.flat_footed_penalty": {},
            "rules.foes_of": {"creature": "creature"},
            "rules.follow_course": {"mover": "creature", "course": "course", "allowance": "int"},
            "rules.footing_of": {"creature": "creature"},
            "rules.footprint": {"mover": "creature", "corner": "square"},
            "rules.force_along": {"victim": "creature", "route": "list of square", "into_danger": "bool"},
            "rules.free_hands": {"creature": "creature"},
            "rules.free_spaces_beside": {"mover": "creature", "other": "creature"},
            "rules.free_stride_routes": {"mover": "creature", "feet": "int", "leader": "optional creature"},
            "rules.gain_temporary_hp": {
                "creature": "creature",
                "amount": "int",
                "ends": "optional moment",
                "cause": "optional text",
                "serial": "int"
            },
            "rules.give_opening": {"mover": "creature"},
            "rules.gives_you_away": {"deed": "action"},
            "rules.grant_modifier": {
                "creature": "creature",
                "amount": "int",
                "kind": "modifier_type",
                "affects": "set of statistic",
                "ends": "optional moment",
                "single_use": "bool",
                "cause": "optional text"
            },
            "rules.grid_distance": {"start": "square", "end": "square"},
            "rules.ground_at": {"mover": "creature", "corner": "optional square", "elevation": "int"},
            "rules.ground_under": {"creature": "creature"},
            "rules.halve": {"amount": "int"},
            "rules.hands_on": {"gear": "weapon"},
            "rules.has_clear_view": {"viewer": "creature", "subject": "creature"},
            "rules.has_line_of_effect": {"origin": "creature", "subject": "creature"},
            "rules.has_line_of_sight": {"viewer": "creature", "subject": "creature"},
            "rules.has_poor_footing": {"creature": "creature"},
            "rules.has_room": {"mover": "creature", "corner": "optional square", "elevation": "int"},
            "rules.has_shelter": {"creature": "creature"},
            "rules.has_usable_shield": {"bearer": "creature"},
            "rules.hasten_onset": {"victim": "creature", "label": "text", "stages": "int"},
            "rules.hazards_under": {"creature": "creature"},
            "rules.heading": {"origin": "creature", "other": "creature"},
            "rules.heading_along": {"offset": "int", "other_offset": "int"},
            "rules.heal": {"patient": "creature", "amount": "int", "from_rest": "bool"},
            "rules.heed": {"beast": "creature", "handler": "creature", "order": "plan"},
            "rules.height_between": {"origin": "creature", "other": "creature"},
            "rules.heightened": {"spell": "effect", "level": "int"},
            "rules.held_weapons": {"creature": "creature"},
            "rules.hit_damage": {"dice": "dice", "doubled": "bool"},
            "rules.hit_the_ground": {"faller": "creature", "amount": "int"},
            "rules.hold_dc": {"holder": "optional creature", "dc": "optional int", "statistic": "statistic"},
            "rules.holders_of": {"victim": "creature"},
            "rules.hustle_limit": {"group": "list of creature"},
            "rules.impose": {
                "victim": "creature",
                "condition": "condition",
                "value": "int",
                "dc": "optional int",
                "user": "optional creature",
                "cause": "optional text",
                "serial": "int",
                "timed": "bool"
            },
            "rules.impression_from": {"subject": "creature", "result": "degree"},
            "rules.increment_through_water": {"attacker": "creature", "victim": "creature", "weapon": "weapon"},
            "rules.increments_to": {"attacker": "creature", "victim": "creature", "weapon": "weapon"},
            "rules.inflict_persistent": {
                "victim": "creature", "dice": "dice", "type": "damage_type", "share": "impact"
            },
            "rules.initiative_leader": {"creature": "creature", "combatants": "list of creature"},
            "rules.initiative_order": {"combatants": "list of creature"},
            "rules.injure": {"victim": "creature", "amount": "int", "blow": "blow"},
            "rules.interrupt_regeneration": {"victim": "creature", "blow": "blow"},
            "rules.invest_items": {"wearer": "creature"},
            "rules.investment_limit": {},
            "rules.is_ally": {"other": "creature", "creature": "creature"},
            "rules.is_aloft": {"creature": "creature"},
            "rules.is_at_hand": {"creature": "creature", "place": "square"},
            "rules.is_balancing": {"creature": "creature"},
            "rules.is_behind_high_ground": {"subject": "creature", "starts": "list of point", "height": "number"},
            "rules.is_being_carried": {"traveller": "creature"},
            "rules.is_biding_time": {"creature": "creature"},
            "rules.is_blind": {"viewer": "creature"},
            "rules.is_blind_guess": {},
            "rules.is_broken": {"body": "durability"},
            "rules.is_buried": {"creature": "creature"},
            "rules.is_clear_way": {"mover": "creature", "course": "course"},
            "rules.is_closed_to": {"victim": "creature", "marks": "set of trait"},
            "rules.is_concealed_from": {"subject": "creature", "viewer": "creature"},
            "rules.is_destroyed": {"body": "durability"},
            "rules.is_diagonal": {"course": "course", "pace": "pace"},
            "rules.is_dragged_by_water": {"attacker": "creature", "victim": "creature", "weapon": "weapon"},
            "rules.is_due_a_rest": {"sleeper": "creature"},
            "rules.is_eyeless": {"viewer": "creature"},
            "rules.is_flanking": {"attacker": "creature", "defender": "creature"},
            "rules.is_flat_footed_by_flanking": {"defender": "creature", "attacker": "creature", "weapon": "weapon"},
            "rules.is_flat_footed_to": {"defender": "creature", "attacker": "creature", "weapon": "weapon"},
            "rules.is_flight": {"runner": "creature", "source": "optional creature"},
            "rules.is_grounded": {"creature": "creature"},
            "rules.is_hard_to_see": {"subject": "creature", "viewer": "creature"},
            "rules.is_harmful_to": {"bearer": "creature", "effect": "effect", "user": "optional creature"},
            "rules.is_hidden_from": {"subject": "creature", "viewer": "creature"},
            "rules.is_hostile_act": {
                "aggressor": "creature", "victim": "creature", "marks": "set of trait", "effect": "optional effect"
            },
            "rules.is_immune_to": {"victim": "creature", "marks": "set of trait"},
            "rules.is_in_range": {"attacker": "creature", "victim": "creature", "weapon": "weapon"},
            "rules.is_in_reach": {"attacker": "creature", "victim": "creature", "weapon": "weapon"},
            "rules.is_in_straight_cone": {"ahead": "int", "aside": "int", "feet": "int"},
            "rules.is_inert_to": {"victim": "creature", "marks": "set of trait"},
            "rules.is_inside": {"mover": "creature", "spot": "spot", "other": "creature"},
            "rules.is_lasting": {"effect": "effect"},
            "rules.is_level_with": {"subject": "creature", "area": "area", "height": "int"},
            "rules.is_living": {"creature": "creature"},
            "rules.is_massive": {"victim": "creature", "blow": "blow"},
            "rules.is_melee_attack": {},
            "rules.is_mended_by": {"patient": "creature", "effect": "effect"},
            "rules.is_muscle_powered": {"weapon": "weapon"},
            "rules.is_object": {"creature": "creature"},
            "rules.is_on_the_slope": {
                "source": "creature", "area": "area", "aim": "aim", "subject": "creature", "spot": "square"
            },
            "rules.is_open_pace": {"mover": "creature", "course": "course", "pace": "pace"},
            "rules.is_over_or_under": {
                "source": "creature", "area": "area", "aim": "aim", "subject": "creature", "spot": "square"
            },
            "rules.is_own_turn": {"creature": "creature"},
            "rules.is_poised_against": {"watcher": "creature", "mover": "creature"},
            "rules.is_proof_against": {"victim": "creature", "marks": "set of trait"},
            "rules.is_regenerating": {"creature": "creature"},
            "rules.is_screened_from": {"hider": "creature", "viewer": "creature"},
            "rules.is_sealed_corner": {"here": "square", "there": "square"},
            "rules.is_submerged": {"creature": "creature"},
            "rules.is_swift_flight": {"pace": "pace"},
            "rules.is_taking_it_easy": {"creature": "creature"},
            "rules.is_temporarily_immune": {"victim": "creature", "label": "text", "user": "optional creature"},
            "rules.is_timed_by": {"effect": "effect", "condition": "condition"},
            "rules.is_to_whole_blow": {"weakness": "defence"},
            "rules.is_too_dark": {"viewer": "creature", "subject": "creature"},
            "rules.is_unbarred": {"mover": "creature", "pace": "pace"},
            "rules.is_unwalled": {"starts": "list of point", "space": "list of square"},
            "rules.is_valid_aim": {"source": "creature", "area": "area", "aim": "aim", "range": "int"},
            "rules.is_waiting_for": {"waiter": "creature", "happening": "cue", "subject": "creature"},
            "rules.is_walled": {"mover": "creature", "corner": "square"},
            "rules.is_withheld": {},
            "rules.journey": {
                "party": "list of creature",
                "hours": "int",
                "going": "terrain",
                "skill": "optional statistic",
                "dc": "int"
            },
            "rules.keep_falling": {
                "faller": "creature", "feet": "int", "left": "int", "diving": "bool", "round_of_fall": "int"
            },
            "rules.keep_footing": {"balancer": "creature"},
            "rules.kills_outright": {"victim": "creature", "blow": "blow"},
            "rules.knock_out": {"victim": "creature", "blow": "blow"},
            "rules.knowledge_skills": {},
            "rules.lacks_air": {"creature": "creature"},
            "rules.lamplight_on": {"creature": "creature"},
            "rules.land_harms": {"victim": "creature", "hit": "blow", "harms": "list of harm", "doubled": "bool"},
            "rules.land_on": {"victim": "creature", "amount": "int"},
            "rules.land_strike": {"attacker": "creature", "victim": "creature", "weapon": "weapon", "critical": "bool"},
            "rules.last_placed": {"sneaker": "creature", "viewers": "list of creature"},
            "rules.lasting_troubles": {},
            "rules.leap_length": {"leaper": "creature"},
            "rules.lend_aid": {"ally": "creature", "task": "statistic", "amount": "int"},
            "rules.lessened": {"blow": "blow", "amount": "int"},
            "rules.lets_pass": {"other": "creature", "mover": "creature"},
            "rules.level_bonus": {"creature": "creature"},
            "rules.level_of": {"effect": "effect", "user": "optional creature"},
            "rules.levels_from": {"level": "int", "creature": "creature"},
            "rules.lies_within": {"creature": "creature", "squares": "set of square"},
            "rules.light_on": {"creature": "creature"},
            "rules.light_shed": {"radius": "int", "feet": "int"},
            "rules.likely_aims": {"user": "creature", "effect": "effect"},
            "rules.likely_lines": {"mover": "creature", "allowance": "int"},
            "rules.likely_orders": {"beast": "creature"},
            "rules.likely_targets": {"user": "creature", "effect": "effect"},
            "rules.limit_of_seeking": {"seeker": "creature", "subject": "creature"},
            "rules.line_height_at": {"spot": "square", "defender": "creature", "attacker": "optional creature"},
            "rules.line_squares": {"start": "square", "toward": "square", "feet": "int", "width": "int"},
            "rules.long_rest_healing": {"sleeper": "creature"},
            "rules.look_for": {"seeker": "creature", "objects": "list of hidden_object"},
            "rules.look_for_creatures": {"seeker": "creature", "subjects": "list of creature"},
            "rules.lose_actions": {"loser": "creature", "amount": "int"},
            "rules.lose_air": {"creature": "creature", "rounds": "int"},
            "rules.lose_footing": {"balancer": "creature"},
            "rules.lose_hp": {"victim": "creature", "amount": "int"},
            "rules.main_weapon": {"creature": "creature"},
            "rules.make_daily_preparations": {"party": "list of creature"},
            "rules.make_due_affliction_saves": {"victim": "creature"},
            "rules.make_move": {"mover": "creature", "course": "course", "allowance": "int"},
            "rules.make_noise": {"creature": "creature"},
            "rules.make_room": {"mover": "creature"},
            "rules.manages_to_target": {"attacker": "creature", "victim": "creature"},
            "rules.mapped_ground": {"mover": "creature", "corner": "optional square"},
            "rules.materials": {},
            "rules.may_cross": {"mover": "creature", "other": "creature"},
            "rules.may_prepare": {"creature": "creature"},
            "rules.may_reroll": {"roller": "creature", "statistic": "optional statistic"},
            "rules.may_share": {"mover": "creature", "other": "creature"},
            "rules.measured_distance": {"origin": "creature", "other": "creature"},
            "rules.meets_a_wall": {"crossed": "list of square"},
            "rules.meets_restriction": {"subject": "creature", "kind": "target_kind", "user": "creature"},
            "rules.middle_of": {"creature": "creature"},
            "rules.miles_for": {"feet": "number"},
            "rules.miles_per_day": {"traveller": "creature", "going": "terrain"},
            "rules.miles_per_hour": {"traveller": "creature", "going": "terrain"},
            "rules.move_initiative": {"victim": "creature"},
            "rules.multiple_attack_penalty": {"attacker": "creature", "weapon": "optional weapon"},
            "rules.natural_reach": {"creature": "creature"},
            "rules.natural_shift": {"natural": "int"},
            "rules.nearby_handhold": {"faller": "creature"},
            "rules.needs_only_the_mind": {},
            "rules.neighbouring_routes": {"mover": "creature"},
            "rules.noise_dc": {},
            "rules.note_detection": {"subject": "creature", "viewer": "creature", "state": "detection"},
            "rules.noted_detection": {"subject": "creature", "viewer": "optional creature"},
            "rules.notices_aura": {"explorer": "creature"},
            "rules.obeys_unrolled": {"handler": "creature", "beast": "creature", "order": "plan"},
            "rules.occupants": {"mover": "creature", "corner": "optional square", "elevation": "int"},
            "rules.offensive_cantrips": {"caster": "creature"},
            "rules.offset_of": {"pace": "pace"},
            "rules.once_broken": {"body": "durability"},
            "rules.one_square_allowance": {"mover": "creature"},
            "rules.opportunity_weapon": {"watcher": "creature", "mover": "creature"},
            "rules.origin_height": {"source": "creature", "area": "area", "aim": "aim"},
            "rules.origin_of": {"source": "creature", "area": "area", "aim": "aim"},
            "rules.overlaps": {"mover": "creature", "corner": "square", "elevation": "int", "other": "creature"},
            "rules.pace_cost": {"mover": "creature", "course": "course", "pace": "pace", "diagonals": "int"},
            "rules.pace_costs": {"mover": "creature", "course": "course"},
            "rules.pace_of_party": {"party": "list of creature", "going": "terrain"},
            "rules.paces_of": {"mover": "creature", "course": "course"},
            "rules.pass_aura": {"party": "list of creature"},
            "rules.pass_clue": {"party": "list of creature", "dc": "int", "relevant": "list of statistic"},
            "rules.pass_hidden_object": {"party": "list of creature", "thing": "hidden_object"},
            "rules.passes_at_the_height_of": {"origin": "creature", "other": "creature", "blocker": "creature"},
            "rules.passes_through_water": {"attacker": "creature", "victim": "creature"},
            "rules.patches_under": {"mover": "creature", "corner": "optional square"},
            "rules.patron_of": {"creature": "creature"},
            "rules.pay_off_stun": {"victim": "creature"},
            "rules.persistent_dc": {},
            "rules.persistent_limit": {},
            "rules.picks_up": {"viewer": "creature", "subject": "creature", "sense": "sense"},
            "rules.place": {"mover": "creature", "corner": "optional square", "elevation": "int", "leaping": "bool"},
            "rules.points_up_or_down": {"source": "creature", "area": "area", "aim": "aim"},
            "rules.proficiency_bonus": {"creature": "creature", "training": "proficiency_rank"},
            "rules.push": {"pusher": "creature", "victim": "creature", "feet": "int"},
            "rules.push_heading": {"pusher": "creature", "victim": "creature"},
            "rules.put_off_turn": {"waiter": "creature"},
            "rules.qualifies_for": {"character": "creature", "feat": "feat", "level": "int", "others": "list of feat"},
            "rules.quicken": {"creature": "creature", "deeds": "set of action", "ends": "optional moment"},
            "rules.quickened_for": {"creature": "creature", "deed": "optional action"},
            "rules.raise_from_death": {"corpse": "creature", "amount": "int"},
            "rules.random_creature": {"candidates": "list of creature"},
            "rules.range_increment": {"attacker": "creature", "victim": "creature", "weapon": "weapon"},
            "rules.rank_at_level": {"character": "creature", "statistic": "statistic", "level": "int"},
            "rules.rank_in": {"creature": "creature", "statistic": "statistic"},
            "rules.reach_with": {"attacker": "creature", "weapon": "weapon"},
            "rules.reaches_in_height": {
                "source": "creature", "area": "area", "aim": "aim", "subject": "creature", "spot": "square"
            },
            "rules.recover_overnight": {"sleeper": "creature", "amount": "int"},
            "rules.recovers_heroically": {"victim": "creature", "fatal": "bool"},
            "rules.recovery_check": {"victim": "creature"},
            "rules.release_thrown": {"thrower": "creature", "weapon": "weapon"},
            "rules.relies_on_sight": {"viewer": "creature"},
            "rules.repair": {"thing": "creature", "amount": "int"},
            "rules.resistance_to": {"victim": "creature", "blow": "blow", "type": "damage_type"},
            "rules.resistance_to_all": {"victim": "creature", "blow": "blow", "type": "damage_type"},
            "rules.resistances_from_water": {"creature": "creature"},
            "rules.resistances_of": {"victim": "creature"},
            "rules.resolve_effect": {"effect": "effect", "victims": "list of creature", "user": "optional creature"},
            "rules.rest": {"party": "list of creature", "length": "duration"},
            "rules.rest_healing": {"sleeper": "creature"},
            "rules.restore_spells": {"caster": "creature"},
            "rules.resume_afflictions": {"victim": "creature"},
            "rules.review_feats": {"character": "creature"},
            "rules.review_hiding": {"hider": "creature"},
            "rules.riders_of": {"steed": "creature"},
            "rules.rise_of": {"pace": "pace"},
            "rules.roll_against": {
                "roller": "creature", "modifier": "int", "dc": "int", "statistic": "optional statistic"
            },
            "rules.roll_check": {"roller": "creature", "statistic": "statistic"},
            "rules.roll_damage": {"dice": "dice"},
            "rules.roll_degree": {"die": "dice", "modifier": "int", "dc": "int"},
            "rules.roll_initiative": {"roller": "creature"},
            "rules.route_toward": {"mover": "creature", "quarry": "creature"},
            "rules.routes_through": {"mover": "creature", "foe": "creature"},
            "rules.routes_within": {"mover": "creature", "allowance": "int", "gait": "gait"},
            "rules.runs_right_through": {"origin": "creature", "other": "creature", "subject": "creature"},
            "rules.saddle_partners": {"creature": "creature"},
            "rules.save_against": {
                "victim": "creature",
                "effect": "effect",
                "rolled": "list of harm",
                "dc": "optional int",
                "user": "optional creature"
            },
            "rules.save_against_stage": {"victim": "creature", "label": "text", "stage": "int"},
            "rules.scaled": {"amount": "int", "impact": "impact"},
            "rules.seize": {
                "victim": "creature",
                "grip": "condition",
                "holder": "optional creature",
                "dc": "optional int",
                "ends": "optional moment"
            },
            "rules.senses_of": {"viewer": "creature"},
            "rules.senses_without_sight": {"viewer": "creature", "subject": "creature"},
            "rules.set_attitude": {
                "creature": "creature", "mood": "attitude", "other": "creature", "supernatural": "bool"
            },
            "rules.settle_duplicates": {"victim": "creature", "label": "text"},
            "rules.settled_detection": {"subject": "creature", "viewer": "creature"},
            "rules.share_a_grid": {"origin": "creature", "other": "creature"},
            "rules.share_a_surface": {"viewer": "creature", "subject": "creature"},
            "rules.sharpest_sense": {"viewer": "creature", "subject": "creature", "seeking": "bool"},
            "rules.sheet_modifier": {"creature": "creature", "statistic": "statistic", "ability": "int"},
            "rules.shove_back": {"pusher": "creature", "victim": "creature", "feet": "int"},
            "rules.show_where": {"ally": "creature", "subject": "creature"},
            "rules.shrugs_off": {"victim": "creature", "effect": "effect", "user": "optional creature"},
            "rules.slip_from": {"hider": "creature", "viewer": "creature", "state": "detection"},
            "rules.slots_left": {"caster": "creature", "level": "int"},
            "rules.slowest_speed": {},
            "rules.sneak_along": {
                "sneaker": "creature", "viewers": "list of creature", "way": "course", "allowance": "int"
            },
            "rules.sneak_past": {"sneaker": "creature", "viewer": "creature", "result": "degree", "began": "detection"},
            "rules.soft_landing": {"ground": "ground", "diving": "bool"},
            "rules.solid_cover_bonus": {"grade": "cover"},
            "rules.solid_height": {"spot": "square", "creature": "creature"},
            "rules.space_of": {"creature": "creature"},
            "rules.specific_resistance": {"victim": "creature", "blow": "blow", "type": "damage_type"},
            "rules.speed_for": {"mover": "creature", "gait": "gait"},
            "rules.splash_only": {"attacker": "creature", "victim": "creature", "weapon": "weapon"},
            "rules.splash_radius": {},
            "rules.splashed_with": {"victim": "creature"},
            "rules.spoils_sleep": {"armor": "armor"},
            "rules.spot_after": {"mover": "creature", "course": "course", "paces": "int"},
            "rules.squares_across": {"course": "course"},
            "rules.squares_along": {"start": "point", "finish": "point"},
            "rules.squares_apart": {"origin": "creature", "other": "creature"},
            "rules.squares_from_line": {"grid_line": "int", "coordinate": "int"},
            "rules.squares_in": {"source": "creature", "area": "area", "aim": "aim"},
            "rules.stabilize": {"victim": "creature"},
            "rules.stage_of": {"victim": "creature", "label": "text"},
            "rules.start_fight": {"combatants": "list of creature"},
            "rules.starting_square": {"source": "creature", "aim": "aim"},
            "rules.state_after_seeking": {"state": "detection", "result": "degree"},
            "rules.statue_ac": {},
            "rules.steady_minutes": {"party": "list of creature", "minutes": "int"},
            "rules.steal_up": {"sneaker": "creature", "rolled": "check_roll"},
            "rules.stealth_degree": {
                "hider": "creature", "rolled": "check_roll", "viewer": "creature", "shelter": "cover"
            },
            "rules.straight_route": {"start": "square", "direction": "square", "feet": "int"},
            "rules.strength_damage": {"attacker": "creature", "weapon": "weapon"},
            "rules.strike_traits": {"weapon": "weapon", "lethal": "bool"},
            "rules.strongest_defence": {"defences": "list of defence", "blow": "blow", "type": "damage_type"},
            "rules.suffer_persistent_damage": {"victim": "creature"},
            "rules.suffers_from_light": {"viewer": "creature", "weakness": "light_weakness"},
            "rules.suits_a_sneak": {"weapon": "weapon"},
            "rules.suits_gait": {"mover": "creature", "gait": "gait", "pace": "pace"},
            "rules.surroundings_at": {"ground": "ground", "elevation": "int"},
            "rules.surroundings_of": {"creature": "creature"},
            "rules.suspend_afflictions": {"victim": "creature"},
            "rules.sustain_limit": {},
            "rules.sustained_by": {"caster": "creature"},
            "rules.swim_distance": {"swimmer": "creature", "result": "degree"},
            "rules.take_breath": {"creature": "creature"},
            "rules.take_hold": {
                "victim": "creature", "effect": "effect", "dc": "optional int", "user": "optional creature"
            },
            "rules.take_offence": {"creature": "creature", "offender": "creature"},
            "rules.take_pace": {"mover": "creature", "course": "course", "pace": "pace", "leaping": "bool"},
            "rules.terrain_felt": {"mover": "creature", "course": "course", "pace": "pace"},
            "rules.terrain_in_flight": {"pace": "pace"},
            "rules.terrain_met": {"mover": "creature", "course": "course", "pace": "pace"},
            "rules.thoroughness_of": {"explorer": "creature"},
            "rules.threatens": {"attacker": "creature", "defender": "creature"},
            "rules.time_up": {"length": "duration", "creator": "optional creature"},
            "rules.tiny_creatures_in_a_square": {},
            "rules.top_of": {"creature": "creature"},
            "rules.topple": {"balancer": "creature"},
            "rules.torchlight_on": {"creature": "creature"},
            "rules.total_of": {"blow": "blow"},
            "rules.travel": {"party": "list of creature", "minutes": "int", "going": "terrain"},
            "rules.trimmed_route": {"mover": "creature", "route": "list of square", "allowance": "int", "gait": "gait"},
            "rules.unarmed_attack": {"creature": "creature"},
            "rules.unleash": {
                "user": "creature", "effect": "effect", "subject": "optional creature", "aim": "optional aim"
            },
            "rules.use_up_modifiers": {"roller": "creature", "statistic": "statistic"},
            "rules.virulent_change": {"outcome": "degree", "half_recovered": "bool"},
            "rules.wake": {"sleeper": "creature"},
            "rules.waking_limit": {},
            "rules.water_drags_at_spell": {"attacker": "creature", "victim": "creature", "effect": "effect"},
            "rules.weakness_to": {"victim": "creature", "blow": "blow", "type": "damage_type"},
            "rules.weapon_damage": {"attacker": "creature", "weapon": "weapon", "doubled": "bool", "extras": "bool"},
            "rules.weapon_dice": {"weapon": "weapon", "critical": "bool"},
            "rules.width_of": {"creature": "creature"},
            "rules.wind_on": {"pace": "pace"},
            "rules.with_weapon_dice": {"damage": "dice", "sides": "int", "runes": "int"},
            "rules.without_one": {"carried": "list of weapon", "gear": "weapon"},
            "rules.worsen_dying": {"victim": "creature", "amount": "int"},
            "rules.worst_ground": {"patches": "list of ground"},
            "rules.wounds_added": {"victim": "creature", "occasion": "wounded_rule"},
            "options.": {
                "always_step_one_square": "bool",
                "cones_start_at_a_corner": "bool",
                "critical_hits_roll_twice": "bool",
                "critical_immunity_keeps_extras": "bool",
                "halving_leaves_one": "bool",
                "leaning_out": "bool",
                "light_armor_allows_sleep": "bool",
                "massive_damage": "massive_damage_rule",
                "reactions_before_first_turn": "bool",
                "ride_covers_only_movement": "bool",
                "shield_block_comes_first": "bool",
                "stun_is_paid_at_once": "bool",
                "whole_hit_is_one_instance": "bool",
                "wounded_adds": "wounded_rule"
            },
            "facts.": {
                "about_fascination": "optional bool",
                "actor": "optional creature",
                "area_height": "optional number",
                "area_origin": "optional point",
                "at_random": "bool",
                "check_made": "optional statistic",
                "cover": "optional cover",
                "current_action": "optional action",
                "distance": "optional int",
                "earlier_attacks": "optional int",
                "effect": "optional effect",
                "enables_attack": "optional bool",
                "flanking": "optional bool",
                "helps_to_flee": "optional bool",
                "involves_sound": "bool",
                "lethal": "optional bool",
                "mount_in_the_way": "bool",
                "multiplier": "int",
                "needs_hearing": "bool",
                "needs_sight": "bool",
                "observer": "optional creature",
                "on_cue": "optional creature",
                "provokes": "bool",
                "purely_mental": "optional bool",
                "rolling_initiative": "bool",
                "route": "optional list of square",
                "search_penalty": "optional int",
                "secrecy": "optional secrecy",
                "spell_source": "spell_source",
                "steadying": "bool",
                "target": "optional creature",
                "threatened_by": "optional set of creature",
                "traits": "set of trait",
                "understood": "bool",
                "unobtrusive": "bool",
                "walled_off": "optional bool",
                "weapon": "optional weapon",
                "wind": "optional wind"
            },
            "questions.": {
                "accepts_aid": "bool",
                "accepts_effect": "bool",
                "assisted_dc": "int",
                "demeanor_is_false": "bool",
                "demeanor_is_odd": "bool",
                "displaced_to": "square",
                "free_stride_route": "list of square",
                "give_up_extra_action": "bool",
                "glare_rounds": "int",
                "goodwill_lost": "int",
                "grapple_reversal": "reversal",
                "guess_square": "square",
                "guessed_right": "bool",
                "hourly_progress": "number",
                "include_source": "bool",
                "is_landed_on": "bool",
                "is_likely_spot": "bool",
                "items_to_invest": "list of worn_item",
                "misunderstood_as": "misbehaviour",
                "only_a_clue": "bool",
                "placed_to_detect": "bool",
                "prolong_treatment": "bool",
                "pushed_toward": "square",
                "shove_distance": "int",
                "sleep_in_armor": "bool",
                "spells_to_prepare": "list of effect",
                "spend_hero_point": "bool",
                "stays_put": "bool",
                "take_new_temporary_hp": "bool",
                "takes_free_stride": "bool",
                "unlisted_dc": "int",
                "use_heroic_recovery": "bool",
                "what_to_counteract": "text",
                "who_is_splashed": "list of creature",
                "aid": "bool",
                "arrest_a_fall": "bool",
                "attack_of_opportunity": "bool",
                "grab_an_edge": "bool",
                "rejoin": "bool",
                "shield_block": "bool",
                "steel_yourself": "bool",
                "use_readied_action": "bool",
                "word_of_courage": "bool"
            },
        },
        renamed={
        },
        places={
            "catalog.effect.dread_roar.result_1": rt.Place(
                "catalog.effect.dread_roar",
                ("effect.result",),
                "f92f6b2cd86fd581",
                {"effect.label": "dread roar"},
                {"effect.actions": 1, "effect.immunity": 10}
            ),
            "catalog.affliction.grave_fever.result_1": rt.Place(
                "catalog.affliction.grave_fever",
                ("affliction.stages", "[]", "affliction_stage.result"),
                "d453d07ee126aa3f",
                {"affliction.label": "grave fever"},
                {
                    "affliction.level": 4,
                    "affliction.dc": 18,
                    "affliction.onset": 14400,
                    "affliction_stage.interval": 14400
                }
            ),
            "catalog.effect.stolen_sight.result_1": rt.Place(
                "catalog.effect.stolen_sight",
                ("effect.result",),
                "83810200f2815d21",
                {"effect.label": "stolen sight"},
                {"effect.immunity": 10}
            ),
            "records.affliction_stage.result_1": rt.Place(
                "records.affliction_stage", ("affliction_stage.result",), "4f53cda18c2baa0c", {}, {}
            ),
            "records.effect.result_1": rt.Place("records.effect", ("effect.result",), "4f53cda18c2baa0c", {}, {}),
            "records.weapon.on_hit_1": rt.Place("records.weapon", ("weapon.on_hit",), "4f53cda18c2baa0c", {}, {}),
        },
        enums={
            "ability": Ability,
            "action": Action,
            "acuity": Acuity,
            "armor_category": ArmorCategory,
            "attack_scope": AttackScope,
            "attitude": Attitude,
            "build": Build,
            "choice_kind": ChoiceKind,
            "condition": Condition,
            "contest_outcome": rt.ContestOutcome,
            "cover": Cover,
            "cue": Cue,
            "damage_type": DamageType,
            "degree": Degree,
            "detection": Detection,
            "edge": rt.Edge,
            "feat_kind": FeatKind,
            "feature": Feature,
            "gait": Gait,
            "gear_slot": GearSlot,
            "harm_kind": HarmKind,
            "impact": Impact,
            "impression": Impression,
            "light_level": LightLevel,
            "light_weakness": LightWeakness,
            "massive_damage_rule": MassiveDamageRule,
            "misbehaviour": Misbehaviour,
            "modifier_type": ModifierType,
            "proficiency_rank": ProficiencyRank,
            "pursuit": Pursuit,
            "resource": Resource,
            "reversal": Reversal,
            "secrecy": Secrecy,
            "sense_kind": SenseKind,
            "shape": Shape,
            "side": Side,
            "size": Size,
            "spell_source": SpellSource,
            "stacking_rule": rt.StackingRule,
            "statistic": Statistic,
            "surroundings": Surroundings,
            "target_kind": TargetKind,
            "terrain": Terrain,
            "thoroughness": Thoroughness,
            "tie_rule": rt.TieRule,
            "trait": Trait,
            "vision": Vision,
            "weapon_category": WeaponCategory,
            "wind": Wind,
            "wounded_rule": WoundedRule,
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
