"""The steps that fields hold.

Written by Rulebinder from the pack definitions. Change the YAML, not this file.
"""

# The code follows the shape of the rules, which may test what a type checker or linter could have foreseen.
# mypy: disable-error-code="comparison-overlap"
# ruff: noqa: B018, B023, C409, F841, FURB110, FURB136, I001, PIE800, PLR0124, PLR0133, PLR1711, PLR1714, PLR1716
# ruff: noqa: PLR1730, PLW0127, RUF012, RUF034, RUF100, SIM102, SIM103, SIM109, SIM114, SIM201, SIM202, SIM208
# ruff: noqa: SIM210, SIM211, SIM220, SIM221, SIM222, SIM223, UP034

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import _runtime as rt
from . import data
from . import procedures
from .enums import Condition, DamageType, ModifierType, Statistic

if TYPE_CHECKING:
    from .game import Creature, Game

Condition_MODIFIED = Condition.MODIFIED
DamageType_FIRE = DamageType.FIRE
ModifierType_DEFLECTION = ModifierType.DEFLECTION
ModifierType_ENHANCEMENT = ModifierType.ENHANCEMENT
Statistic_AC = Statistic.AC
Statistic_ATTACK_BONUS = Statistic.ATTACK_BONUS
Statistic_DAMAGE_BONUS = Statistic.DAMAGE_BONUS

_DICE_1D4: rt.Dice = rt.Dice.parse("1d4")
_DICE_1D8: rt.Dice = rt.Dice.parse("1d8")


@rt.rule("catalog.consumable.healing_draught.effect_1")
def catalog__consumable__healing_draught__effect_1(game: Game, facts: data.Facts, user: Creature) -> None:
    """Steps held by catalog.consumable.healing_draught.

    Rule catalog.consumable.healing_draught.effect_1, from gear/items.yaml.
    """
    procedures.heal(game, facts, user, game._roll(_DICE_1D8))


@rt.rule("catalog.consumable.keen_oil.effect_1")
def catalog__consumable__keen_oil__effect_1(game: Game, facts: data.Facts, user: Creature) -> None:
    """Steps held by catalog.consumable.keen_oil.

    Rule catalog.consumable.keen_oil.effect_1, from gear/items.yaml.
    """
    rt.conditions.apply(
        game,
        facts,
        user,
        Condition_MODIFIED,
        1,
        data.ModifiedFields(statistic=Statistic_DAMAGE_BONUS, amount=1, type=ModifierType_ENHANCEMENT),
        until=rt.clock.after(game, 10),
    )


@rt.rule("catalog.item.spark_wand.effect_1")
def catalog__item__spark_wand__effect_1(game: Game, facts: data.Facts, user: Creature, target: Creature) -> None:
    """Steps held by catalog.item.spark_wand.

    Rule catalog.item.spark_wand.effect_1, from gear/items.yaml.
    """
    procedures.hurt(game, facts, target, game._roll(_DICE_1D4), DamageType_FIRE, user)


@rt.rule("catalog.spell.dread_word.effect_1")
def catalog__spell__dread_word__effect_1(game: Game, facts: data.Facts, caster: Creature, target: Creature) -> None:
    """Steps held by catalog.spell.dread_word.

    Rule catalog.spell.dread_word.effect_1, from combat/spells.yaml.
    """
    rt.conditions.apply(
        game,
        facts,
        target,
        Condition_MODIFIED,
        1,
        data.ModifiedFields(statistic=Statistic_ATTACK_BONUS, amount=-2, source="dread"),
        until=rt.clock.after(game, 10),
    )


@rt.rule("catalog.spell.sudden_ward.effect_1")
def catalog__spell__sudden_ward__effect_1(game: Game, facts: data.Facts, caster: Creature, target: Creature) -> None:
    """Steps held by catalog.spell.sudden_ward.

    Rule catalog.spell.sudden_ward.effect_1, from combat/spells.yaml.
    """
    rt.conditions.apply(
        game,
        facts,
        target,
        Condition_MODIFIED,
        1,
        data.ModifiedFields(statistic=Statistic_AC, amount=2, type=ModifierType_DEFLECTION),
        until=rt.clock.start_of_next_turn(game, caster),
    )


@rt.rule("records.spell.effect_1")
def records__spell__effect_1(game: Game, facts: data.Facts, caster: Creature, target: Creature) -> None:
    """Steps held by records.spell.

    Rule records.spell.effect_1, from combat/spells.yaml.
    """
