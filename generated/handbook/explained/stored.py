"""The steps that fields hold.

Written by Rulebinder from the pack handbook. Change the YAML, not this file.
"""

# The code follows the shape of the rules, which may test what a type checker or linter could have foreseen.
# mypy: disable-error-code="comparison-overlap"
# ruff: noqa: B018, B023, C409, F841, FURB110, FURB136, I001, PIE800, PLR0124, PLR0133, PLR1711, PLR1714, PLR1716
# ruff: noqa: PLR1730, PLW0127, RUF012, RUF034, RUF100, SIM102, SIM103, SIM109, SIM114, SIM201, SIM202, SIM208
# ruff: noqa: SIM210, SIM211, SIM220, SIM221, SIM222, SIM223, UP034

from __future__ import annotations

from typing import TYPE_CHECKING

from ... import _runtime as rt
from .. import data
from ..enums import Condition, Statistic

if TYPE_CHECKING:
    from ..game import Creature, Game

Condition_MODIFIED = Condition.MODIFIED
Statistic_ATTACK_BONUS = Statistic.ATTACK_BONUS


@rt.explain.rule("catalog.environment.killing_frost.penalty_1", "victim")
def catalog__environment__killing_frost__penalty_1(game: Game, facts: data.Facts, victim: Creature) -> None:
    rt.conditions.apply(
        game,
        facts,
        victim,
        Condition_MODIFIED,
        1,
        data.ModifiedFields(statistic=Statistic_ATTACK_BONUS, amount=-2, source="killing frost"),
        until=rt.clock.start_of_next_turn(game, victim),
    )


@rt.explain.rule("records.environment.penalty_1", "victim")
def records__environment__penalty_1(game: Game, facts: data.Facts, victim: Creature) -> None:
    pass
