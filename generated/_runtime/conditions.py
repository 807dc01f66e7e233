"""Applying and removing conditions, and working out which are present."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from .errors import RulesError
from .rulebook import ConditionRule
from .state import Application, BaseCreature, Moment
from .values import Member, bounded

if TYPE_CHECKING:
    from .game import BaseGame

F = TypeVar("F")
Applied = Application[Any]
_UNANNOUNCED = -1
Match = Mapping[str, object] | None


def _key(rule: ConditionRule, fields: object) -> tuple[object, ...]:
    return tuple(getattr(fields, name) for name in rule.instances)


def _matching(creature: BaseCreature, condition: Member, match: Match) -> list[Applied]:
    wanted = (match or {}).items()
    creature._game._spend(len(creature._applied) // 10)
    return [
        applied
        for applied in creature._applied
        if applied.condition is condition and all(getattr(applied.fields, name) == value for name, value in wanted)
    ]


def everyones(game: BaseGame[Any]) -> list[Applied]:
    """Every application in the game."""
    found = [applied for creature in game._timeline.creatures for applied in creature._applied]
    game._spend(1 + (len(game._timeline.creatures) + len(found)) // 20)
    return found


def _combined(rule: ConditionRule, applications: Iterable[Applied]) -> int:
    values = [applied.value for applied in applications]
    return sum(values) if rule.reapply == "add" else max(values, default=0)


def value_of(creature: BaseCreature, condition: Member, match: Match) -> int:
    """The value of the applications whose fields match."""
    if condition not in creature._present:
        return 0
    return _combined(creature._game._book.conditions[condition], _matching(creature, condition, match))


def instance_value(applied: Applied) -> int:
    rule = applied.bearer._game._book.conditions[applied.condition]
    return value_of(applied.bearer, applied.condition, {name: getattr(applied.fields, name) for name in rule.instances})


def instances(creature: BaseCreature, condition: Member) -> tuple[Applied, ...]:
    return creature._active.get(condition, ())


def present(game: BaseGame[Any], creature: BaseCreature) -> frozenset[Any]:
    return frozenset(creature._present)


def apply(
    game: BaseGame[Any],
    facts: object,
    creature: BaseCreature,
    condition: Member,
    value: int,
    fields: F,
    until: Moment | None = None,
    linked_to: Applied | None = None,
    named: bool = False,
) -> Application[F] | None:
    if value <= 0:
        return None
    event = game._book.events["condition_applying"](game, facts, creature, condition, value)
    if event.cancelled or event.amount <= 0 or (linked_to and linked_to not in linked_to.bearer._applied):
        return None
    rule = game._book.conditions[condition]
    value = bounded(event.amount) if rule.valued else 1
    if rule.fields and fields is None:
        try:
            fields = rule.fields()
        except TypeError:
            raise RulesError(f"{condition} cannot be applied without its fields") from None
    rivals = [old for old in _matching(creature, condition, None) if _key(rule, old.fields) == _key(rule, fields)]
    for twin in rivals if rule.reapply != "replace" and not named else ():
        if not twin.named and (twin.until, twin.linked_to, twin.fields) == (until, linked_to, fields):
            twin.value = bounded(twin.value + value) if rule.reapply == "add" else max(twin.value, value)
            settle(game, facts, creature)
            return twin
    applied = game._fresh(Application(creature, condition, value, until, linked_to, fields))
    applied.named = named
    needless = [old for old in rivals if rule.reapply == "highest" and _is_needless(game, old, applied)]
    creature._applied = (*(old for old in creature._applied if old not in needless), applied)
    if rule.reapply == "replace" and rivals:
        end(game, facts, rivals)
    else:
        settle(game, facts, creature)
    return applied


def _is_needless(game: BaseGame[Any], old: Applied, new: Applied) -> bool:
    """Whether `old` can never matter again, since `new` is as strong and lasts as long. A named one may end early."""
    if old.named or new.named or old.value > new.value or (old.linked_to, old.fields) != (new.linked_to, new.fields):
        return False
    if new.until and not (old.until and new.until.is_no_sooner_than(old.until)):
        return False
    return not any(other.linked_to is old for other in everyones(game))


def remove(game: BaseGame[Any], facts: object, creature: BaseCreature, condition: Member, match: Match = None) -> None:
    if creature._applied:
        end(game, facts, _matching(creature, condition, match))


def end_on(game: BaseGame[Any], creature: BaseCreature, event: str) -> None:
    """Removes the conditions that end on an event, in the order of their ids."""
    rules, done = game._book.conditions, ""
    while due := [
        a.condition for a in creature._applied if event in rules[a.condition].ends_on and a.condition.id > done
    ]:
        condition = min(due, key=str)
        remove(game, game._book.no_facts, creature, condition)
        done = condition.id


def reduce(
    game: BaseGame[Any], facts: object, creature: BaseCreature, condition: Member, amount: int, match: Match = None
) -> None:
    """Lowers every application, or, where applications add up, their sum, oldest first."""
    applications = _matching(creature, condition, match)
    if amount <= 0 or not applications:
        return
    adds = game._book.conditions[condition].reapply == "add"
    spent = []
    for applied in applications:
        taken = min(applied.value, amount)
        amount -= taken if adds else 0
        if taken == applied.value:
            spent.append(applied)
        else:
            applied.value -= taken
    end(game, facts, spent)
    settle(game, facts, creature)


def end(game: BaseGame[Any], facts: object, applications: Iterable[Applied], expired: bool = False) -> None:
    """Ends these applications and all that are linked to them."""
    ending = [applied for applied in applications if applied in applied.bearer._applied]
    for applied in ending:
        ending += (linked for linked in everyones(game) if linked.linked_to is applied and linked not in ending)
    bearers = sorted({applied.bearer for applied in ending})
    for bearer in bearers:
        bearer._applied = tuple(applied for applied in bearer._applied if applied not in ending)
    for bearer in bearers:
        settle(game, facts, bearer, expired)


def _closure(
    rules: Mapping[Member, ConditionRule], values: Mapping[Member, int], off: set[Member]
) -> dict[Member, int]:
    present = {condition: value for condition, value in values.items() if condition not in off}
    queue = list(present)
    for condition in queue:
        for implied, value in rules[condition].implies.items():
            if implied not in off:
                if implied not in present:
                    queue.append(implied)
                present[implied] = max(value, present.get(implied, 0))
    return present


def work_out(rules: Mapping[Member, ConditionRule], creature: BaseCreature) -> None:
    """Derives the conditions present, and the strongest application of each instance, from the applications."""
    groups: dict[Member, list[Applied]] = {}
    for applied in creature._applied:
        groups.setdefault(applied.condition, []).append(applied)
    values = {condition: _combined(rules[condition], group) for condition, group in groups.items()}
    present = _closure(rules, values, set())
    overridden = {weaker for condition in present for weaker in rules[condition].overrides}
    for applied in creature._applied:
        for name in rules[applied.condition].overriding_fields:
            overridden |= getattr(applied.fields, name) - {applied.condition}
    if overridden:
        present = _closure(rules, values, overridden)
    active: dict[Member, tuple[Applied, ...]] = {}
    for condition in groups.keys() & present.keys():
        strongest: dict[object, Applied] = {}
        for applied in groups[condition]:
            key = _key(rules[condition], applied.fields)
            if key not in strongest or applied.value >= strongest[key].value:
                strongest[key] = applied
        active[condition] = tuple(strongest.values())
    creature._active = active
    if present != creature._present:  # Setting it makes the game forget most of the results that it has kept.
        creature._present = present


def _by_key(rule: ConditionRule, active: tuple[Applied, ...], value: int) -> dict[object, Applied | None]:
    if rule.fields is None:
        return {(): None} if value else {}
    return {_key(rule, applied.fields): applied for applied in active}


def _told(creature: BaseCreature, condition: Member) -> None:
    creature._untold = {other: told for other, told in creature._untold.items() if other is not condition}


def settle(game: BaseGame[Any], facts: object, creature: BaseCreature, expired: bool = False) -> None:
    """Brings a creature's conditions up to date, then runs the hooks and events for losses, gains and changes."""
    rules, events = game._book.conditions, game._book.events
    before, active_before = creature._present, creature._active
    game._spend(3 + len(creature._applied))
    work_out(rules, creature)
    after, active_after = creature._present, creature._active
    if game._trace:
        game._trace.conditions(creature, before, after)

    def run(hook: Callable[..., None] | None, *arguments: object) -> None:
        if hook:
            with game._deeper:
                hook(game, game._book.no_facts, creature, *arguments)

    # What an earlier hook does to a condition before its gain is announced goes unheard, so no loss comes without one.
    gained = [each for each in after if each not in before and creature._untold.get(each) != _UNANNOUNCED]
    if gained:
        creature._untold = {**creature._untold, **dict.fromkeys(gained, _UNANNOUNCED)}
    for condition in sorted(before.keys() | after.keys(), key=lambda condition: (condition in after, condition)):
        rule, previous, value = rules[condition], before.get(condition, 0), after.get(condition, 0)
        active = active_after.get(condition, ())
        if condition in gained:
            for other in rule.also_applies if condition in creature._present else ():
                with game._deeper:
                    apply(game, facts, creature, other, 1, None)
            _told(creature, condition)
            value, active = creature._present.get(condition, 0), creature._active.get(condition, ())
        if creature._untold.get(condition) == _UNANNOUNCED or (previous == value and not (value and rule.instances)):
            continue
        old = _by_key(rule, active_before.get(condition, ()), previous)
        new = _by_key(rule, active, value)
        if not value:
            events["condition_lost"](game, facts, creature, condition)
        for key, applied in old.items():
            if key not in new:
                run(rule.on_loss, applied, applied.value if applied and rule.instances else previous, expired)
        if not value:
            continue
        # A hook may change or end what is being announced. Listeners then hear of the change once, as it ends up.
        creature._untold = {condition: previous, **creature._untold}
        for key, applied in new.items():
            if key not in old and condition in creature._present:
                run(rule.on_gain, applied, instance_value(applied) if applied else value)
        if not previous and condition in creature._present:
            events["condition_gained"](game, facts, creature, condition, creature._present[condition])
        value = creature._present.get(condition, 0)
        previous = creature._untold.get(condition, value)
        _told(creature, condition)
        if value and previous != value:
            run(rule.on_change, value, previous)
            if creature._present.get(condition) == value:
                events["condition_changed"](game, facts, creature, condition, value, previous)
