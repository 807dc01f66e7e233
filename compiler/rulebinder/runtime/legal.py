"""Lists what a creature can do now."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Any, NamedTuple

from . import resources
from .actions import TRIAL, Allowed
from .errors import Refused, RulesError
from .holdings import holdings_of
from .maps import Map
from .memory import keep
from .plans import Plan
from .rulebook import ActionRule
from .state import BaseCreature
from .values import Member

if TYPE_CHECKING:
    from .game import BaseGame


class _Use(NamedTuple):
    """A use of an action that is legal but for its cost."""

    plan: Plan
    cost: Mapping[Member, int]
    facts: object


def legal(game: BaseGame[Any], actor: BaseCreature) -> list[Plan]:
    """Paying is tried last and afresh, since what a creature has left changes more often than anything else."""
    book, plans = game._book, []
    granted = (game._holdings.get(actor) or holdings_of(game, actor)).grants
    for action in sorted({*book.open_to_all, *granted}, key=str) if granted else book.open_to_all:
        game._restart()
        rule = book.actions[action]
        if rule.reads is None:
            uses = _uses(game, actor, action, rule)
        else:
            name = f"uses.{action}"
            kept = game._kept[name] if name in game._kept else game._kept.open(name, rule.reads)
            uses = kept[actor] if actor in kept else keep(kept, actor, _uses(game, actor, action, rule))
        plans += [plan for plan, cost, facts in uses if resources.can_pay(game, facts, actor, cost)]
    return plans


def _uses(game: BaseGame[Any], actor: BaseCreature, action: Member, rule: ActionRule) -> list[_Use]:
    no_facts, uses = game._book.no_facts, dict[object, _Use]()
    # An action's own tests come in an order that guards each from errors, so a precheck that fails proves nothing.
    with suppress(RulesError, ZeroDivisionError):
        if rule.precheck and not rule.precheck(game, no_facts, actor):
            return []
    for arguments in rule.candidates(game, no_facts, actor) if rule.candidates else ():
        try:
            allowed: Allowed | None = rule.run(game, no_facts, TRIAL, actor, **arguments)
        except Refused:
            continue
        if allowed:
            uses.setdefault(tuple(arguments.values()), _Use(Plan(actor, action, Map(arguments), no_facts), *allowed))
    return list(uses.values())
