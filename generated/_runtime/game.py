"""A game in progress. Generated code uses the members with a leading underscore; hosts use the rest."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, ClassVar, Generic, ParamSpec, Self, TypeVar

from . import actions, clock, commands, conditions, limits, resources, saves
from .actions import ActionResult, Mode, Plan
from .codec import Codec
from .commands import Transaction, command
from .dice import Dice
from .errors import DiceError, LimitExceeded, RulesError
from .explain import Explanation, Trace
from .questions import Answerer, Pending
from .rollers import DiceSource, SeededDice
from .rulebook import Rulebook
from .state import Application, BaseCreature, Moment, Timeline
from .values import Member, bounded

C = TypeVar("C", bound=BaseCreature)
T = TypeVar("T")
Items = TypeVar("Items", bound=Collection[Any])
P = ParamSpec("P")


class _Deeper:
    """Counts one level of events, hooks or stored actions setting each other off."""

    __slots__ = ("game",)

    def __init__(self, game: BaseGame[Any]) -> None:
        self.game = game

    def __enter__(self) -> None:
        if self.game._depth >= limits.EVENT_DEPTH:
            raise LimitExceeded(f"rules set each other off more than {limits.EVENT_DEPTH} levels deep")
        self.game._depth += 1

    def __exit__(self, *error: object) -> None:
        self.game._depth -= 1


class BaseGame(Generic[C]):
    _book: ClassVar[Rulebook]
    _role = "game"
    rules: Any

    def __init__(
        self, seed: int | None, dice: DiceSource | None, answers: Answerer | None, explain: bool, options: Any
    ) -> None:
        if seed is not None and dice is not None:
            raise ValueError("give a seed or dice, not both")
        if seed is not None and type(seed) is not int:
            raise ValueError(f"a seed is a whole number, not {seed!r}")
        self.dice: DiceSource = SeededDice(seed) if dice is None else dice
        self.answers = answers
        self.explain = explain
        self.explanation: Explanation | None = None
        self._game = self
        self._timeline = Timeline()
        self._trace: Trace | None = None
        self._busy = False
        self._steps = self._depth = 0
        self._rolled: list[int] = []
        self._answered: list[tuple[str, Any, Any]] = []
        self._nesting = _Deeper(self)
        self.options: Any = self._codec().read(self._book.options, options or {})
        self.scene: Any = self._book.scene()
        self._book.fill_scene(self, self._book.no_facts, self.scene, {})

    @property
    def creatures(self) -> tuple[C, ...]:
        """Every creature, in order of creation."""
        return self._timeline.creatures

    @property
    def order(self) -> tuple[C, ...]:
        """The turn order, which is empty outside an encounter."""
        return self._timeline.order

    @property
    def current(self) -> C | None:
        """Whose turn it is."""
        current: C | None = self._timeline.current
        return current

    @property
    def round(self) -> int:
        """The round of the encounter, or 0 outside one."""
        return self._timeline.round

    @property
    def time(self) -> int:
        """How many rounds have passed since the game began."""
        return self._timeline.time

    def find(self, label: str) -> C:
        """The creature with this label."""
        for creature in self.creatures:
            if creature._label == label:
                return creature
        raise KeyError(label)

    def applications(self, creature: C) -> tuple[Application[Any], ...]:
        """Each direct application of a condition to a creature, with its value, duration and fields."""
        return creature._applied

    def after(self, rounds: int) -> Moment:
        """A moment by the clock, for the `until` of `Creature.apply`."""
        return Moment(self._timeline.time + rounds)

    def start_of_next_turn(self, creature: C, turns: int = 1) -> Moment:
        return clock.turn_moment(self, creature, turns, False)

    def end_of_next_turn(self, creature: C, turns: int = 1) -> Moment:
        return clock.turn_moment(self, creature, turns, True)

    def legal_actions(self, creature: C) -> list[Plan]:
        """What the creature could do now, one plan for each way of filling in an action's parameters."""
        return self._query(actions.legal, self, self._codec().read(BaseCreature, creature))

    @command
    def perform(self, plan: Plan) -> ActionResult[Any, Any]:
        """Takes an action from `legal_actions`."""
        return actions.perform(self, plan, Mode.PAID)

    @command
    def start_encounter(self, order: Sequence[BaseCreature]) -> None:
        """Starts taking turns in this order, beginning with the first creature's."""
        clock.start_encounter(self, order)

    @command
    def next_turn(self) -> None:
        """Ends the turn in progress and starts the next."""
        clock.next_turn(self)

    @command
    def end_encounter(self) -> None:
        clock.end_encounter(self)

    @command
    def pass_time(self, rounds: int) -> None:
        clock.pass_time(self, rounds)

    def resume(self, pending: Pending | str, answer: object) -> Any:
        """Answers a pending question, and returns what the command that asked it returns."""
        return commands.resume(self, pending, answer)

    def save(self) -> str:
        """The whole game as JSON text."""
        self._require_idle()
        return saves.write(self)

    @classmethod
    def restore(
        cls,
        saved: str | bytes,
        *,
        dice: DiceSource | None = None,
        answers: Answerer | None = None,
        explain: bool = False,
    ) -> Self:
        """The game that `save` wrote. Its dice go on where they left off, unless others are given."""
        make: Any = cls
        game: Self = make(answers=answers, explain=explain)
        saves.read(game, saved, dice)
        return game

    def _codec(self) -> Codec:
        return Codec(self)

    def _query(self, function: Callable[P, T], *arguments: P.args, **named: P.kwargs) -> T:
        """Reads the game. During a question it leaves the command's explanation and count of steps alone."""
        trace, steps, self._trace = self._trace, self._steps, None
        try:
            with Transaction(self, changes=False):
                return function(*arguments, **named)
        finally:
            self._trace, self._steps = trace, steps

    def _require_idle(self) -> None:
        if self._busy:
            raise RulesError("the game cannot be changed or saved during a question; answer LATER first")

    def _host_create(self, label: str, entry: Callable[..., Mapping[str, Any]] | None, fields: Mapping[str, Any]) -> C:
        self._require_idle()
        given = self._codec().read_fields(self._book.creature, fields)
        with Transaction(self):
            return self._create(label, {**(entry(self, self._book.no_facts) if entry else {}), **given})

    def _host_apply(
        self, creature: C, condition: Member, value: int, until: Moment | None, fields: Mapping[str, Any] | None
    ) -> None:
        kind = self._book.conditions[condition].fields
        if fields and kind is None:
            raise ValueError(f"{condition} has no fields")
        record = self._codec().read(kind, fields or {}) if kind else None
        conditions.apply(self, self._book.no_facts, creature, condition, value, record, until)

    def _create(self, label: str, fields: Mapping[str, Any]) -> C:
        book, others = self._book, self._each(self._timeline.creatures)
        taken = {creature._label for creature in others}
        free = next(name for n in range(1, len(taken) + 2) if (name := f"{label} {n}" if n > 1 else label) not in taken)
        creature: C = book.creature(self, len(others), free)
        creature._resources = dict.fromkeys(book.resources, 0)
        trace, self._trace = self._trace, None
        try:
            book.fill_creature(self, book.no_facts, creature, fields)
            for resource in book.resources:
                resources.set_remaining(self, creature, resource, resources.starting_amount(self, creature, resource))
        finally:
            self._trace = trace
        self._timeline.creatures += (creature,)
        return creature

    def _step(self) -> bool:
        """Counts a rule being entered. True means that it should run through `_explained`."""
        self._steps += 1
        if self._steps > limits.STEPS:
            self._spend(0)
        return self._trace is not None and self._trace.wants_call()

    def _explained(self, function: Callable[P, T], *arguments: P.args, **named: P.kwargs) -> T:
        assert self._trace
        result: T = self._trace.call(function, arguments)
        return result

    def _spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > limits.STEPS:
            raise LimitExceeded(f"a command took more than {limits.STEPS:,} steps")

    def _each(self, items: Items) -> Items:
        self._spend(len(items))
        return items

    def _deeper(self) -> _Deeper:
        return self._nesting

    def _nested(self, function: Callable[P, T], *arguments: P.args, **named: P.kwargs) -> T:
        with self._nesting:
            return function(*arguments, **named)

    def _retry(self, attempt: Callable[[], T | None]) -> T | None:
        return next(filter(None, (attempt() for _ in range(limits.REROLLS))), None)

    def _fresh(self, application: T) -> T:
        """A game that replays its commands, as odds do, gives back the one that it made the first time."""
        return application

    def _roll(self, dice: Dice) -> int:
        total, first = dice.flat, len(self._rolled)
        for pool in dice.pools:
            self._spend(pool.number)
            faces = [self.dice.roll(pool.sides) for _ in range(pool.number)]
            for face in faces:
                if type(face) is not int or not 1 <= face <= pool.sides:
                    raise DiceError(f"the dice source gave {face!r} for a d{pool.sides}")
            self._rolled += faces
            total += pool.total(faces)
        if self._trace and dice.pools:
            self._trace.note("dice", f"roll {dice} {self._rolled[first:]}", total)
        return bounded(total)
