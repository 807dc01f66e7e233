"""The built-in functions: for each, its signature, its effect, its Python and its words in the reference.

`T` and `V` stand for any type, `E` for an enum and `O` for a type with an order. A pack's own names shadow these.
"""

from __future__ import annotations

from enum import IntEnum
from typing import NamedTuple


class Effect(IntEnum):
    """Each level may do everything that those before it may."""

    FIXED = 0
    READS = 1
    ROLLS = 2
    ASKS = 3
    CHANGES = 4


class Builtin(NamedTuple):
    signature: str
    effect: Effect
    python: str
    words: str

    @property
    def name(self) -> str:
        return self.signature.partition("(")[0]

    @property
    def parameters(self) -> list[tuple[str, str]]:
        inside = self.signature[self.signature.index("(") + 1 : self.signature.index(")")]
        return [(part.partition(": ")[0], part.partition(": ")[2]) for part in inside.split(", ") if part]

    @property
    def returns(self) -> str:
        return self.signature.partition(" -> ")[2]


_F, _R, _ROLLS, _C = Effect.FIXED, Effect.READS, Effect.ROLLS, Effect.CHANGES

_NUMBERS = [
    ("abs(value: int) -> int", _F, "abs({0})", "{0} without its sign"),
    ("abs(value: number) -> number", _F, "abs({0})", "{0} without its sign"),
    ("floor(value: number) -> int", _F, "math.floor({0})", "{0}, rounded down"),
    ("ceil(value: number) -> int", _F, "math.ceil({0})", "{0}, rounded up"),
    ("max(items: list of O) -> O", _F, "max(rt.filled(rt.searched({0})))", "the highest of {0}"),
    (
        "max(items: list of O, default: O) -> O",
        _F,
        "max(rt.searched({0}), default={1})",
        "the highest of {0} ({1} if there is none)",
    ),
    ("min(items: list of O) -> O", _F, "min(rt.filled(rt.searched({0})))", "the lowest of {0}"),
    (
        "min(items: list of O, default: O) -> O",
        _F,
        "min(rt.searched({0}), default={1})",
        "the lowest of {0} ({1} if there is none)",
    ),
    ("rank(member: E) -> int", _F, "int({0})", "the rank of {0}"),
    ("shift(member: E, steps: int) -> E", _F, "rt.shift({0}, {1})", "{0} moved {1} along its scale"),
]
_COLLECTIONS = [
    ("sum(items: list of int) -> int", _F, "sum(rt.searched({0}))", "the sum of {0}"),
    (
        "sum(items: list of number) -> number",
        _F,
        "rt.bounded_fraction(sum(rt.sized({0}), Fraction()))",
        "the sum of {0}",
    ),
    ("sum(items: list of duration) -> duration", _F, "sum(rt.searched({0}))", "the sum of {0}"),
    ("sum(items: list of dice) -> dice", _F, "rt.Dice.sum({0})", "the sum of {0}"),
    ("count(items: list of T) -> int", _F, "len({0})", "the number of {0}"),
    ("any(items: list of bool) -> bool", _F, "any(rt.searched({0}))", "any of {0} holds"),
    ("all(items: list of bool) -> bool", _F, "all(rt.searched({0}))", "all of {0} hold"),
    ("first(items: list of T) -> optional T", _F, "rt.first({0})", "the first of {0}"),
    ("last(items: list of T) -> optional T", _F, "rt.first(reversed({0}))", "the last of {0}"),
    ("reversed(items: list of T) -> list of T", _F, "rt.sized({0!s}[::-1])", "{0} in reverse"),
    (
        "without_one(items: list of T, item: T) -> list of T",
        _F,
        "rt.without_one({0}, {1})",
        "{0} with {1} taken out once",
    ),
    ("numbers(low: int, high: int) -> list of int", _F, "rt.numbers({0}, {1})", "the numbers from {0} to {1}"),
    ("keys(entries: map of T to V) -> list of T", _F, "rt.ordered({0})", "what {0} has entries for"),
    ("values(entries: map of T to V) -> list of V", _F, "rt.values_of({0})", "the values in {0}"),
]
_DICE = [
    ("roll(dice: dice) -> int", _ROLLS, "game._roll({0})", "a roll of {0}"),
    ("dice(count: int, sides: int) -> dice", _F, "rt.Dice.of({0}, {1})", "{0} dice of {1} sides"),
    ("multiply_dice(dice: dice, times: int) -> dice", _F, "{0!s}.repeated({1})", "{0} with {1} times as many dice"),
    ("dice_count(dice: dice) -> int", _F, "{0!s}.count", "the number of dice in {0}"),
    ("die_size(dice: dice) -> int", _F, "{0!s}.sides", "the die size of {0}"),
    ("flat_part(dice: dice) -> int", _F, "{0!s}.flat", "the flat part of {0}"),
    ("maximum(dice: dice) -> int", _F, "{0!s}.maximum", "the most that {0} can roll"),
    ("minimum(dice: dice) -> int", _F, "{0!s}.minimum", "the least that {0} can roll"),
    ("average(dice: dice) -> number", _F, "{0!s}.average", "the average of {0}"),
]
_CREATURES = [
    ("creatures() -> list of creature", _R, "game._timeline.creatures", "all creatures"),
    ("total(creature: creature, statistic: statistic) -> int", _R, "game._book.statistics[{1}](game, {facts}, {0})", "{0's} {1}"),
    ("conditions_of(creature: creature) -> set of condition", _R, "game._conditions_of({0})", "{0's} conditions"),
    ("capacity(creature: creature, resource: resource) -> int", _R, "rt.resources.capacity(game, {0}, {1})", "{0's} maximum {1}"),
    ("spend(creature: creature, resource: resource, amount: int)", _C, "rt.resources.spend(game, facts, {0}, {1}, {2})", "{0} spends {2} {1}"),
    ("regain(creature: creature, resource: resource, amount: int)", _C, "rt.resources.regain(game, {0}, {1}, {2})", "{0} regains {2} {1}"),
    ("refill(creature: creature, resource: resource)", _C, "rt.resources.refill(game, {0}, {1})", "refill {0's} {1}"),
    ("set_remaining(creature: creature, resource: resource, amount: int)", _C, "rt.resources.set_remaining(game, {0}, {1}, {2})", "set {0's} remaining {1} to {2}"),
]  # fmt: skip
_PLANS = [
    ("can(plan: plan) -> bool", _R, "bool(rt.actions.trial(game, {0}, rt.Mode.FREE{given}))", "{0} is allowed"),
    ("can_afford(plan: plan) -> bool", _R, "bool(rt.actions.trial(game, {0}, rt.Mode.PAID{given}))", "{0} is allowed, cost included"),
    ("cost_of(plan: plan, resource: resource) -> int", _R, "rt.actions.cost_of(game, {0}, {1}{given})", "the {1} cost of {0}"),
    ("perform(plan: plan) -> result", _C, "rt.actions.perform(game, {0}, rt.Mode.FREE{given})", "carry out {0} at no cost"),
    ("pay_and_perform(plan: plan) -> result", _C, "rt.actions.perform(game, {0}, rt.Mode.PAID{given})", "carry out {0}, paying its cost"),
    ("traits_of(action: action) -> set of trait", _R, "game._traits_of({0})", "the traits of {0}"),
]  # fmt: skip
_TIME = [
    ("now() -> duration", _R, "game.time", "the time on the clock"),
    ("after(duration: duration) -> moment", _R, "rt.clock.after(game, {0})", "{0} from now"),
    ("start_of_next_turn(creature: creature) -> moment", _R, "rt.clock.turn_moment(game, {0}, 1, False)", "the start of {0's} next turn"),
    ("start_of_next_turn(creature: creature, turns: int) -> moment", _R, "rt.clock.turn_moment(game, {0}, {1}, False)", "the start of the last of {0's} next {1} turns"),
    ("end_of_next_turn(creature: creature) -> moment", _R, "rt.clock.turn_moment(game, {0}, 1, True)", "the end of {0's} next turn"),
    ("end_of_next_turn(creature: creature, turns: int) -> moment", _R, "rt.clock.turn_moment(game, {0}, {1}, True)", "the end of the last of {0's} next {1} turns"),
    ("end_of_turn(creature: creature) -> moment", _R, "rt.clock.end_of_turn(game, {0})", "the end of {0's} turn"),
    ("time_left(moment: moment) -> duration", _R, "rt.clock.time_left(game, {0})", "the time left until {0}"),
    ("pass_time(duration: duration)", _C, "rt.passing_time.pass_time(game, {0})", "let {0} pass"),
    ("time_is_passing() -> bool", _R, "game._timeline.waiting", "time is passing with nobody acting"),
    ("start_encounter(order: list of creature)", _C, "rt.clock.start_encounter(game, {0})", "start an encounter in this order: {0}"),
    ("end_encounter()", _C, "rt.clock.end_encounter(game)", "end the encounter"),
    ("next_turn()", _C, "rt.clock.next_turn(game)", "go on to the next turn"),
    ("resume_turn(creature: creature)", _C, "rt.clock.resume_turn(game, {0})", "{0} goes on with the turn left unfinished"),
    ("in_encounter() -> bool", _R, "(game._timeline.round > 0)", "an encounter is under way"),
    ("round_number() -> int", _R, "game.round", "the number of the round"),
    ("current_turn() -> optional creature", _R, "game._timeline.current", "the creature whose turn it is"),
    ("turn_order() -> list of creature", _R, "game._timeline.order", "the turn order"),
    ("set_turn_order(order: list of creature)", _C, "rt.clock.set_order(game, {0})", "change the turn order to {0}"),
    ("place_before(creature: creature, other: creature)", _C, "rt.clock.place(game, {0}, {1}, False)", "{0} moves to just before {1} in the turn order"),
    ("place_after(creature: creature, other: creature)", _C, "rt.clock.place(game, {0}, {1}, True)", "{0} moves to just after {1} in the turn order"),
]  # fmt: skip
_GRID = [
    ("block(corner: square, width: int) -> list of square", _F, "rt.grid.block({0}, {1})", "the block {1} wide from {0}"),
    ("around(area: list of square, steps: int) -> list of square", _F, "rt.grid.around({0}, {1})", "the squares up to {1} from {0}"),
    ("center(area: list of square) -> point", _F, "rt.grid.center({0})", "the center of {0}"),
    ("path(start: square, end: square) -> list of square", _F, "rt.grid.path({0}, {1})", "the direct path from {0} to {1}"),
    ("squares_crossed(start: point, end: point) -> list of square", _F, "rt.grid.crossed({0}, {1})", "the squares on the line from {0} to {1}"),
    ("edges_crossed(start: point, end: point, area: list of square) -> set of edge", _F, "rt.grid.edges_crossed({0}, {1}, {2})", "the edges of {2} that the line from {0} to {1} crosses"),
]  # fmt: skip

FUNCTIONS: dict[str, list[Builtin]] = {}
for _row in _NUMBERS + _COLLECTIONS + _DICE + _CREATURES + _PLANS + _TIME + _GRID:
    FUNCTIONS.setdefault(Builtin(*_row).name, []).append(Builtin(*_row))

METHODS = {
    builtin.name: builtin
    for builtin in (
        Builtin("remaining(creature: creature, resource: resource) -> int", _R, "{0!s}._resources[{1}]", "{0's} remaining {1}"),
        Builtin("start_turn(creature: creature)", _C, "rt.clock.start_turn(game, {0})", "start {0's} turn"),
        Builtin("end_turn(creature: creature)", _C, "rt.clock.end_turn(game, {0})", "end {0's} turn"),
    )
}  # fmt: skip
CONDITION_VERBS = ("has", "value", "apply", "remove", "reduce")
CREATURE_MEMBERS = (*CONDITION_VERBS, *METHODS, "features")

# The checker gives these their types itself.
HIGHEST = Builtin("max(values)", _F, "max({all})", "the highest of {all}")
LOWEST = Builtin("min(values)", _F, "min({all})", "the lowest of {all}")
INSTANCES = Builtin("instances(creature, condition)", _R, "rt.conditions.instances({0}, {1})", "{0's} {1} conditions")
END = Builtin("end(application)", _C, "rt.conditions.end(game, facts, [{0}])", "{0} ends")
SCENE = Builtin("scene()", _R, "game.scene", "the scene")
SPECIAL_FORMS = ("new", "copy", "known", "plan", "members", "instances", "end")
