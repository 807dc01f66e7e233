"""What conditions and features do, besides their modifiers.

Written by Rulebinder from the pack d20_tactics. Change the YAML, not this file.
"""

# The code follows the shape of the rules, which may test what a type checker or linter could have foreseen.
# mypy: disable-error-code="comparison-overlap"
# ruff: noqa: B018, B023, C409, F841, FURB110, FURB136, I001, PIE800, PLR0124, PLR0133, PLR1711, PLR1714, PLR1716
# ruff: noqa: PLR1730, PLW0127, RUF034, RUF100, SIM102, SIM103, SIM109, SIM114, SIM201, SIM202, SIM208, SIM210, SIM211
# ruff: noqa: SIM220, SIM221, SIM222, SIM223, UP034

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import _runtime as rt
from . import data, formulas, procedures
from .enums import Condition, Trait

if TYPE_CHECKING:
    from .game import Creature, Game

rt.quicken_enums(globals())


@rt.rule("features.open_to_attack.triggers.provoking_action")
def open_to_attack__triggers__provoking_action(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.ActionAnnouncedEvent,
) -> None:
    """An action that provokes is answered first, and is lost if that leaves you unable to act.

    Rule features.open_to_attack.triggers.provoking_action, from opportunity.yaml.
    """
    if Trait.PROVOKES not in event.traits:
        return
    with game._deeper:
        procedures.provoke(game, facts, self)
        if not formulas.can_act(game, facts, self):
            event.cancelled = True


def refuse__forbidden(game: Game, facts: data.Facts, self: Creature, despite: tuple[str, ...] = ()) -> None:
    """Refuses the action in `facts` if anything but the rules in `despite` forbids it."""
    if Condition.UNABLE_TO_ACT in self._present:
        if "unable_to_act" not in despite:
            raise rt.actions.refusal(self, facts, "unable_to_act", "unable to act forbids it")
