"""What conditions and features do, besides their modifiers.

Written by Rulebinder from the pack handbook. Change the YAML, not this file.
"""

# The code follows the shape of the rules, which may test what a type checker or linter could have foreseen.
# mypy: disable-error-code="comparison-overlap"
# ruff: noqa: B018, B023, C409, F841, FURB110, FURB136, I001, PIE800, PLR0124, PLR0133, PLR1711, PLR1714, PLR1716
# ruff: noqa: PLR1730, PLW0127, RUF034, RUF100, SIM102, SIM103, SIM109, SIM114, SIM201, SIM202, SIM208, SIM210, SIM211
# ruff: noqa: SIM220, SIM221, SIM222, SIM223, UP034

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import _runtime as rt
from . import data, formulas, procedures, statistics
from .enums import Condition, Resource, Statistic, Trait

if TYPE_CHECKING:
    from .game import Creature, Game

rt.quicken_enums(globals())


@rt.rule("features.exposure.triggers.hazard")
def exposure__triggers__hazard(
    game: Game,
    facts: data.Facts,
    self: Creature,
    event: data.TurnStartEvent,
) -> None:
    """You endure your surroundings as each of your turns begins.

    Rule features.exposure.triggers.hazard, from damage/environment.yaml.
    """
    if not (
        self.environment is not None and formulas.feels_surroundings(game, facts, self, rt.known(self.environment).type)
    ):
        return
    with game._deeper:
        procedures.endure(game, facts, self, rt.known(self.environment))


@rt.rule("conditions.extra_reactions.on_change")
def extra_reactions__on_change(
    game: Game,
    facts: data.Facts,
    self: Creature,
    value: int,
    previous: int,
) -> None:
    """An effect has raised your limit on Reactions by this condition's value.

    Rule conditions.extra_reactions.on_change, from turns/reactions.yaml.
    """
    rt.resources.regain(game, self, Resource.REACTION, max(0, value - previous))
    procedures.keep_to_reaction_limit(game, facts, self)


@rt.rule("conditions.extra_reactions.on_loss")
def extra_reactions__on_loss(
    game: Game,
    facts: data.Facts,
    self: Creature,
    this: None,
    value: int,
    expired: bool,
) -> None:
    """An effect has raised your limit on Reactions by this condition's value.

    Rule conditions.extra_reactions.on_loss, from turns/reactions.yaml.
    """
    procedures.keep_to_reaction_limit(game, facts, self)


@rt.rule("conditions.modified.on_gain")
def modified__on_gain(
    game: Game,
    facts: data.Facts,
    self: Creature,
    this: rt.Application[data.ModifiedFields],
    value: int,
) -> None:
    """A spell, feat or item from outside these rules changes one of your numbers.

    Rule conditions.modified.on_gain, from rolls/stacking.yaml.
    """
    if this.fields.statistic is Statistic.REACTION_LIMIT:
        rt.resources.regain(
            game,
            self,
            Resource.REACTION,
            formulas.reactions_added(game, facts, self, this.fields.amount, this.fields.type, this.fields.source)
        )
    if this.fields.statistic is Statistic.MAX_HP and self.hp > statistics.max_hp(game, facts, self):
        procedures.lose_hp(game, facts, self, self.hp - statistics.max_hp(game, facts, self))
    elif this.fields.statistic is Statistic.REACTION_LIMIT:
        procedures.keep_to_reaction_limit(game, facts, self)


@rt.rule("conditions.modified.on_loss")
def modified__on_loss(
    game: Game,
    facts: data.Facts,
    self: Creature,
    this: rt.Application[data.ModifiedFields],
    value: int,
    expired: bool,
) -> None:
    """A spell, feat or item from outside these rules changes one of your numbers.

    Rule conditions.modified.on_loss, from rolls/stacking.yaml.
    """
    if this.fields.statistic is Statistic.MAX_HP and self.hp > statistics.max_hp(game, facts, self):
        procedures.lose_hp(game, facts, self, self.hp - statistics.max_hp(game, facts, self))
    elif this.fields.statistic is Statistic.REACTION_LIMIT:
        procedures.keep_to_reaction_limit(game, facts, self)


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
    if Condition.DEFENDING in self._present:
        if (
            not facts.traits.isdisjoint((Trait.ATTACK,))
            and "defending" not in despite
            and game._timeline.current is self
        ):
            raise rt.actions.refusal(self, facts, "defending", "defending forbids it")
    if Condition.UNABLE_TO_ACT in self._present:
        if "unable_to_act" not in despite:
            raise rt.actions.refusal(self, facts, "unable_to_act", "unable to act forbids it")
