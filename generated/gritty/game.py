"""What a host program uses.

Written by Rulebinder from the pack gritty. Change the YAML, not this file.
"""

# The code follows the shape of the rules, which may test what a type checker or linter could have foreseen.
# mypy: disable-error-code="comparison-overlap"
# ruff: noqa: B018, B023, C409, F841, FURB110, FURB136, I001, PIE800, PLR0124, PLR0133, PLR1711, PLR1714, PLR1716
# ruff: noqa: PLR1730, PLW0127, RUF034, RUF100, SIM102, SIM103, SIM109, SIM114, SIM201, SIM202, SIM208, SIM210, SIM211
# ruff: noqa: SIM220, SIM221, SIM222, SIM223, UP034

from __future__ import annotations

from collections.abc import Mapping
from collections.abc import Set as AbstractSet
from typing import Any, TypedDict, Unpack

from .. import _runtime as rt
from . import actions, creatures, data, events, formulas, procedures, statistics
from .enums import (
    Action,
    Condition,
    DamageType,
    Feature,
    ModifierType,
    Resource,
    Result,
    Size,
    Statistic,
    Trait,
)


class Creature(rt.BaseCreature):
    """A creature in a game. Its fields can be set, its statistics read, and its actions called."""

    __slots__ = (
        "agility",
        "features",
        "hp",
        "max_hp",
        "might",
        "resistances",
        "size",
        "weapon",
    )
    max_hp: int
    hp: int
    might: int
    agility: int
    size: Size
    weapon: data.Weapon
    resistances: Mapping[DamageType, int]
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
    def attack(self) -> int:
        """Added to the dice when striking."""
        return int(self._game.total(self, Statistic.ATTACK))

    @property
    def defense(self) -> int:
        """The number a strike needs."""
        return int(self._game.total(self, Statistic.DEFENSE))

    @rt.command
    def guard(self, *, facts: data.Facts = data.NO_FACTS) -> rt.ActionResult[None, None]:
        """Raise your guard until your next turn."""
        return actions.guard(self._game, facts, rt.Mode.PAID, self)

    @rt.command
    def stand(self, *, facts: data.Facts = data.NO_FACTS) -> rt.ActionResult[None, None]:
        """Get back on your feet."""
        return actions.stand(self._game, facts, rt.Mode.PAID, self)

    @rt.command
    def strike(self, target: Creature, *, facts: data.Facts = data.NO_FACTS) -> rt.ActionResult[Result, Result]:
        """Attack one creature with your weapon."""
        return actions.strike(self._game, facts, rt.Mode.PAID, self, target)


class Scene(rt.Mutable):
    """What belongs to the game as a whole."""

    __slots__ = (
    )


class CreatureFields(TypedDict, total=False):
    max_hp: int
    hp: int
    might: int
    agility: int
    size: Size
    weapon: data.Weapon
    resistances: Mapping[DamageType, int]
    features: AbstractSet[Feature]


class Catalog:
    """Adds the catalog's creatures to a game, each under a label and with any fields changed."""

    def __init__(self, game: Game) -> None:
        self._game = game

    def knight(self, label__: str = "knight", /, **fields__: Unpack[CreatureFields]) -> Creature:
        return self._game._host_create(label__, creatures.knight, fields__)

    def ogre(self, label__: str = "ogre", /, **fields__: Unpack[CreatureFields]) -> Creature:
        return self._game._host_create(label__, creatures.ogre, fields__)


class Rules:
    """The pack's procedures and formulas."""

    _role = "rules"

    def __init__(self, game: Game) -> None:
        self._game = game

    @rt.formula
    def critical_damage(self, damage: rt.Dice, *, facts: data.Facts = data.NO_FACTS) -> int:
        """A critical hit doubles what the dice show."""
        return formulas.critical_damage(self._game, facts, damage)

    @rt.command
    def deal_damage(
        self,
        victim: Creature,
        amount: int,
        type: DamageType,
        *,
        facts: data.Facts = data.NO_FACTS,
    ) -> None:
        """Takes off the victim's resistance, then lowers its hit points."""
        procedures.deal_damage(self._game, facts, victim, amount, type)

    @rt.formula
    def grade(self, total: int, needed: int, *, facts: data.Facts = data.NO_FACTS) -> Result:
        """Compares a total with the number it needed."""
        return formulas.grade(self._game, facts, total, needed)

    @rt.formula
    def test(self, bonus: int, needed: int, *, facts: data.Facts = data.NO_FACTS) -> Result:
        """Rolls two dice, adds a bonus and grades the total."""
        return formulas.test(self._game, facts, bonus, needed)


_SHARED_FEATURES: frozenset[Feature] = frozenset([])

_RULEBOOK = rt.Rulebook(
    id="gritty",
    version="0.1.0",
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
        Condition.BLEEDING: rt.ConditionRule(),
        Condition.DOWN: rt.ConditionRule(also_applies=(Condition.PRONE,)),
        Condition.EXPOSED: rt.ConditionRule(),
        Condition.GUARDED: rt.ConditionRule(),
        Condition.PRONE: rt.ConditionRule(implies={Condition.EXPOSED: 1}),
        Condition.SHAKEN: rt.ConditionRule(valued=True),
    },
    resources={
        Resource.ACTION: rt.ResourceRule(creatures.action__max),
        Resource.REACTION: rt.ResourceRule(creatures.reaction__max),
    },
    statistics={
        Statistic.ATTACK: statistics.attack,
        Statistic.DEFENSE: statistics.defense,
    },
    actions={
        Action.GUARD: rt.ActionRule(actions.guard, actions.GUARD__TRAITS, actions.guard__candidates),
        Action.RIPOSTE: rt.ActionRule(actions.riposte, actions.RIPOSTE__TRAITS),
        Action.STAND: rt.ActionRule(actions.stand, actions.STAND__TRAITS, actions.stand__candidates),
        Action.STRIKE: rt.ActionRule(actions.strike, actions.STRIKE__TRAITS, actions.strike__candidates),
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
        packs=("skirmish",),
        types={
            "creature": {
                "max_hp": "int",
                "hp": "int",
                "might": "int",
                "agility": "int",
                "size": "size",
                "weapon": "weapon",
                "resistances": "map of damage_type to int",
                "features": "set of feature"
            },
            "point": {"x": "number", "y": "number"},
            "scene": {},
            "square": {"x": "int", "y": "int"},
            "weapon": {"damage": "dice", "type": "damage_type"},
            "conditions.bleeding": {},
            "conditions.down": {},
            "conditions.exposed": {},
            "conditions.guarded": {},
            "conditions.prone": {},
            "conditions.shaken": {},
            "actions.guard": {},
            "actions.riposte": {},
            "actions.stand": {},
            "actions.strike": {"target": "creature"},
            "rules.critical_damage": {"damage": "dice"},
            "rules.deal_damage": {"victim": "creature", "amount": "int", "type": "damage_type"},
            "rules.grade": {"total": "int", "needed": "int"},
            "rules.test": {"bonus": "int", "needed": "int"},
            "options.": {"critical_margin": "int"},
            "facts.": {
                "actor": "optional creature",
                "current_action": "optional action",
                "target": "optional creature",
                "traits": "set of trait"
            },
            "questions.": {"riposte": "bool"},
        },
        renamed={
        },
        places={
        },
        enums={
            "action": Action,
            "condition": Condition,
            "contest_outcome": rt.ContestOutcome,
            "damage_type": DamageType,
            "edge": rt.Edge,
            "feature": Feature,
            "modifier_type": ModifierType,
            "resource": Resource,
            "result": Result,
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
