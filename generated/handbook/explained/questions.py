"""Questions.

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

if TYPE_CHECKING:
    from ..game import Creature, Game


@rt.explain.rule("questions.next_target", "attacker", "previous", "candidates")
def next_target(
    game: Game, facts: data.Facts, attacker: Creature, previous: Creature, candidates: tuple[Creature, ...]
) -> Creature:
    return rt.ask(
        game,
        "next_target",
        "Whom does your next attack go for?",
        "creature",
        attacker,
        {"attacker": attacker, "previous": previous, "candidates": candidates},
        previous,
        candidates,
    )


@rt.explain.rule("questions.out_of_the_fight", "creature")
def out_of_the_fight(game: Game, facts: data.Facts, creature: Creature) -> bool:
    return rt.ask(
        game,
        "out_of_the_fight",
        "This creature has no hit points left. Is it out of the fight?",
        "bool",
        None,
        {"creature": creature},
        True,
    )


@rt.explain.rule("questions.who_defends", "one", "other")
def who_defends(game: Game, facts: data.Facts, one: Creature, other: Creature) -> Creature | None:
    return rt.ask(
        game,
        "who_defends",
        "The totals are level. Does either contestant count as the defender?",
        "optional creature",
        None,
        {"one": one, "other": other},
        None,
        (None, one, other),
    )
