"""What all actions share: paying, results, contests, stored actions and reactions."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from . import clock, limits, resources
from .errors import LimitExceeded, Refused
from .maps import Map
from .questions import ask
from .state import BaseCreature
from .values import Member

if TYPE_CHECKING:
    from .explain import Explanation
    from .game import BaseGame

O = TypeVar("O")
R = TypeVar("R")


class Mode(Enum):
    """How an action is taken. A trial stops after the checks, having changed nothing."""

    FREE = 1
    PAID = 2
    REACTION = 3
    TRIAL = 4
    PAID_TRIAL = 5


_FREE, _PAID, _TRIAL, _PAID_TRIAL = Mode.FREE, Mode.PAID, Mode.TRIAL, Mode.PAID_TRIAL


class ContestOutcome(Member):
    LOSE = 1
    WIN = 2


class TieRule(Member):
    LOSE = 1
    WIN = 2
    REROLL = 3


@dataclass(slots=True)
class ActionResult(Generic[O, R]):
    """How an action went. `outcome` and `check` are None if it has no check or stopped before it."""

    completed: bool = False
    stopped_at: str | None = None
    outcome: O | None = None
    check: R | None = None
    margin: int = 0
    explanation: Explanation | None = field(default=None, repr=False, compare=False)
    _cost: Mapping[Any, int] = field(default_factory=dict, repr=False, compare=False)


@dataclass(frozen=True, slots=True)
class Plan:
    """An action with its arguments, not yet taken."""

    actor: Any
    action: Any
    arguments: Mapping[str, Any]
    facts: Any

    def __str__(self) -> str:
        from .describe import describe

        arguments = ", ".join(f"{name.rstrip('_')}={describe(value)}" for name, value in self.arguments.items())
        return f"{self.actor}.{self.action}({arguments})"


@dataclass(slots=True, eq=False, kw_only=True)
class BaseEvent:
    cancelled: bool = False
    reactors: frozenset[Any] = frozenset()
    _offered: frozenset[object] = field(default=frozenset(), repr=False)


def refusal(actor: BaseCreature, facts: Any, reason: str, why: str) -> Refused:
    return Refused(reason, f"{actor} cannot {facts.current_action.id.replace('_', ' ')}: {why}")


def begin(
    game: BaseGame[Any], facts: Any, actor: BaseCreature, mode: Mode, cost: Mapping[Any, int], result: Any
) -> bool:
    """Pays for an action and announces it. False means that it goes no further: a trial, or disrupted."""
    result._cost = cost
    left = actor._resources
    if mode is not _FREE and mode is not _TRIAL:
        try:
            left = resources.after_paying(game, facts, actor, cost)
        except Refused as short:
            raise refusal(actor, facts, short.reason, short.message) from None
    if mode is _TRIAL or mode is _PAID_TRIAL:
        return False
    actor._resources = left
    if mode is _PAID and not game._timeline.round:
        clock.open_turn(game, actor)
    announce = game._book.events["action_announced"]
    if announce(game, facts, actor, facts.current_action, facts.traits, facts.target).cancelled:
        finish(game, facts, actor, result, "announcement")
        return False
    return True


def finish(game: BaseGame[Any], facts: Any, actor: BaseCreature, result: R, stopped_at: str | None = None) -> R:
    done: Any = result
    done.completed, done.stopped_at = stopped_at is None, stopped_at
    announce = game._book.events["action_finished"]
    announce(game, facts, actor, facts.current_action, facts.traits, facts.target, stopped_at is None)
    return result


def contest(
    game: BaseGame[Any], actor: Callable[[], int], target: Callable[[], int], ties: TieRule
) -> tuple[ContestOutcome, int]:
    def attempt() -> tuple[ContestOutcome, int] | None:
        ours, theirs = actor(), target()
        if game._trace:
            game._trace.note("contest", f"{ours} against {theirs}")
        if ours == theirs and ties is TieRule.REROLL:
            return None
        won = ours > theirs or (ours == theirs and ties is TieRule.WIN)
        return ContestOutcome.WIN if won else ContestOutcome.LOSE, ours - theirs

    if (result := game._retry(attempt)) is None:
        raise LimitExceeded(f"a contest was still tied after {limits.REROLLS:,} rolls")
    return result


def perform(game: BaseGame[Any], plan: Plan, mode: Mode, **facts: object) -> ActionResult[Any, Any]:
    with game._deeper:
        run = game._book.actions[plan.action].run
        result: ActionResult[Any, Any] = run(
            game, plan.facts._but(**facts) if facts else plan.facts, mode, plan.actor, **plan.arguments
        )
        return result


def trial(game: BaseGame[Any], plan: Plan, mode: Mode, **facts: object) -> ActionResult[Any, Any] | None:
    """The result of a trial, or None if the action would be refused. Trials stay out of explanations."""
    trace, game._trace = game._trace, None
    try:
        return perform(game, plan, Mode.TRIAL if mode is Mode.FREE else Mode.PAID_TRIAL, **facts)
    except Refused:
        return None
    finally:
        game._trace = trace


def cost_of(game: BaseGame[Any], plan: Plan, resource: Member, **facts: object) -> int:
    return perform(game, plan, Mode.TRIAL, **facts)._cost.get(resource, 0)


def offer(game: BaseGame[Any], plan: Plan, default: bool, prompt: str, asks: object) -> None:
    """Asks whether to take a reaction that its actor is able to take, and takes it."""
    event, offering = plan.arguments["event"], (plan.actor, plan.action)
    if offering in event._offered or not trial(game, plan, Mode.REACTION):
        return
    event._offered |= {offering}
    if ask(game, plan.action.id, prompt, asks, plan.arguments, "bool", bool, default):
        perform(game, plan, Mode.REACTION)
        event.reactors |= {plan.actor}


def legal(game: BaseGame[Any], actor: BaseCreature) -> list[Plan]:
    plans = []
    for action, rule in game._book.actions.items():
        game._restart()
        for arguments in rule.candidates(game, game._book.no_facts, actor) if rule.candidates else ():
            plan = Plan(actor, action, Map(arguments), game._book.no_facts)
            if trial(game, plan, Mode.PAID):
                plans.append(plan)
    return plans
