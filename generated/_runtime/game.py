"""A game in progress. Generated code uses the members with a leading underscore; hosts use the rest."""

from __future__ import annotations

import json
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, ClassVar, Generic, Self, TypeVar

from . import actions, clock, conditions, holdings, limits, resources, resuming, saves
from .account import Log
from .actions import ActionResult
from .codec import Codec
from .commands import Transaction, command
from .dice import Dice
from .errors import DiceError, LimitExceeded, RulesError
from .explain import Explanation, Trace
from .legal import legal
from .memory import Memory
from .meter import Meter
from .passing_time import pass_time
from .pieces import add_thing, free_label, sweep, take_out
from .plans import Plan
from .pools import PLAIN, Pool
from .questions import Answerer, Pending, Question
from .records import Behaviour, Record
from .rollers import DiceSource, SeededDice
from .rulebook import Carrier, Rulebook
from .state import Application, BaseCreature, Journal, Moment, Mutable, Thing, Timeline
from .values import Member, bounded
from .words import Speaker

C = TypeVar("C", bound=BaseCreature)
T = TypeVar("T")
R = TypeVar("R", bound=Record)
_SHARED = ("_book", "_kept", "_holdings", "_audiences", "_met", "_modules", "_no_facts")


class BaseGame(Meter, Generic[C]):
    _plain_book: ClassVar[Rulebook]
    _creature_class: ClassVar[Any]
    _scene_class: ClassVar[Any]
    _role = "game"
    _has_host = True
    """False where options and answers are a pack's own expressions: checked already, and part of the command's work."""
    rules: Any

    def __init__(
        self,
        seed: int | None,
        dice: DiceSource | None,
        answers: Answerer | None,
        explain: bool,
        log: bool,
        options: Any,
    ) -> None:
        if seed is not None and dice is not None:
            raise ValueError("give a seed or dice, not both")
        if seed is not None and type(seed) is not int:
            raise ValueError(f"a seed is a whole number, not {seed!r}")
        if dice is not None and not callable(getattr(dice, "roll", None)):
            raise ValueError(f"dice need a `roll` method, as ScriptedDice has, and {dice!r} has none")
        if answers is not None and not callable(answers):
            raise ValueError(f"answers is a function of a question, not {answers!r}")
        super().__init__()
        self.dice: DiceSource = SeededDice(seed) if dice is None else dice
        self.answers = answers
        self.explain = explain
        self.explanation: Explanation | None = None
        self.keeps_log = log
        self.log = Log()
        self._game = self
        self._start_remembering()
        self._trace: Trace | None = None
        self._busy, self._asking, self._in_turn_event = True, False, False
        self._has_taken_out = False
        self._journal: Journal = []
        self._timeline: Timeline[C] = Timeline(self)
        self._rolled: list[int] = []
        self._sides: list[int] = []
        self._restored: tuple[str, str] | None = None
        """The fingerprints of the save that it came from, and of what that became under today's rules."""
        self._answered: list[tuple[str, Any]] = []
        self._options: Any = self._codec().read("options.", options or {}) if self._has_host else options
        self.scene: Any = self._scene_class(self)
        self._book.fill_scene(self, self._book.no_facts, self.scene, {})
        self._busy, self._journal = False, []

    def __getstate__(self) -> dict[str, Any]:
        """A copy of a game shares its rules, and works its results out again."""
        self._require_idle()
        return {name: value for name, value in vars(self).items() if name not in _SHARED}

    def __setstate__(self, state: Mapping[str, Any]) -> None:
        vars(self).update(state)
        self._start_remembering()

    def _start_remembering(self) -> None:
        self._no_facts, self._kept = self._plain_book.no_facts, Memory(self._plain_book.reads)
        self._holdings: dict[BaseCreature, holdings.Holdings] = self._kept.open("holdings", holdings.SLOTS)
        self._audiences = self._kept.open("audiences", (*holdings.SLOTS, "creatures"))
        self._met = set[Carrier]()
        self._use(self._plain_book)

    @staticmethod
    def _explaining_book() -> Rulebook:
        raise NotImplementedError

    def _use(self, book: Rulebook) -> None:
        self._book, self._modules = book, book.modules
        self._holdings.clear()
        self._audiences.clear()

    @property
    def creatures(self) -> tuple[C, ...]:
        """Every creature, in order of creation."""
        return self._timeline.creatures

    @property
    def things(self) -> tuple[Thing[Any], ...]:
        """Every thing, in order of creation."""
        return self._timeline.things

    @property
    def order(self) -> tuple[C, ...]:
        """The turn order, which is empty outside an encounter."""
        return self._timeline.order

    @property
    def current(self) -> C | None:
        """Whose turn it is."""
        return self._timeline.current

    @property
    def round(self) -> int:
        """The round of the encounter, or 0 outside one."""
        return self._timeline.round

    @property
    def time(self) -> int:
        """How many rounds have passed since the game began."""
        self._note_eventful()
        return self._timeline.time

    def find(self, label: str) -> C:
        """The creature with this label."""
        for creature in self.creatures:
            if creature._label == label:
                return creature
        raise KeyError(label)

    def applications(self, creature: C) -> tuple[Application[Any], ...]:
        """Each direct application of a condition to a creature, with its value, duration and fields."""
        return self._own(creature)._applied

    def after(self, rounds: int) -> Moment:
        """A moment by the clock, for the `until` of `Creature.apply`."""
        return clock.after(self, self._codec().read("int", rounds))

    def start_of_next_turn(self, creature: C, turns: int = 1) -> Moment:
        return clock.start_of_next_turn(self, self._own(creature), self._codec().read("int", turns))

    def end_of_next_turn(self, creature: C, turns: int = 1) -> Moment:
        return clock.end_of_next_turn(self, self._own(creature), self._codec().read("int", turns))

    def legal_actions(self, creature: C) -> list[Plan]:
        """What the creature could do now, one plan for each way of filling in an action's parameters."""
        with self._reading(explained=False):
            return legal(self, self._own(creature))

    def plan(self, data: Mapping[str, Any] | str) -> Plan:
        """The plan that `Plan.to_dict` gave, as it was or as JSON text."""
        plan: Plan = self._codec().read("plan", json.loads(data) if isinstance(data, str) else data)
        return plan

    @command(plan="plan")
    def perform(self, plan: Plan) -> ActionResult[Any, Any]:
        """Takes an action from `legal_actions`."""
        return actions.pay_and_perform(self, plan)

    @command(order="list of creature")
    def start_encounter(self, order: Sequence[BaseCreature]) -> None:
        """Starts taking turns in this order, beginning with the first creature's."""
        clock.start_encounter(self, order)

    @command()
    def next_turn(self) -> None:
        """Ends the turn in progress and starts the next."""
        clock.next_turn(self)

    @command()
    def end_encounter(self) -> None:
        clock.end_encounter(self)

    def add_thing(self, state: R, label: str = "") -> Thing[R]:
        """Puts a thing into the game, starting from a value of its record, such as one from the catalog."""
        self._require_idle()
        layout = self._book.layout
        if (kind := next((id for id in layout.things if type(state) is layout.classes[id]), None)) is None:
            raise ValueError(f"{type(state).__name__} is not a kind of thing")
        label = self._codec().read("text", label) or self._book.catalog.names.get(id(state), kind)
        checked: R = self._codec().state_of(kind, state)
        with Transaction(self):
            return add_thing(self, kind, label, checked)

    @command(creature="creature")
    def take_out(self, creature: BaseCreature) -> None:
        """Takes a creature out of the game, and out of everything that points at it."""
        take_out(self, creature)

    @command(rounds="int")
    def pass_time(self, rounds: int) -> None:
        """Moves the clock. In each round, every creature takes a turn in which it does nothing."""
        pass_time(self, rounds)

    def resume(self, pending: Pending | str, answer: object) -> Any:
        """Answers a pending question, and returns what the command that asked it returns."""
        return resuming.resume(self, pending, answer)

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
        log: bool = False,
        accept: Collection[str] = (),
    ) -> Self:
        """The game that `save` wrote. Its dice go on where they left off, unless others are given.

        `accept` has the changes to the rules, as a `SaveError` named them, that may alter the game.
        """
        make: Any = cls
        game: Self = make(answers=answers, explain=explain, log=log)
        with Transaction(game, explained=False):
            fingerprint = saves.read(game, saved, dice, [accept] if isinstance(accept, str) else accept)
        game._restored = fingerprint, saves.fingerprint(saves.state_of(game))
        return game

    def _codec(self) -> Codec:
        return Codec(self._book.layout, self)

    def _own(self, creature: C) -> C:
        own: C = self._codec().read("creature", creature)
        return own

    def _answer(self, answers: Answerer, question: Question) -> object:
        """While a host answers, it can only read the game, and its time and its errors are its own."""
        if not self._has_host:
            return answers(question)
        self._asking = True
        try:
            return self._unmetered(lambda: answers(question))
        except Exception as error:
            vars(error)["_by_host"] = True
            raise
        finally:
            self._asking = False

    @contextmanager
    def _reading(self, explained: bool = True) -> Iterator[None]:
        """During a question, reading the game leaves the command's explanation alone."""
        trace, self._trace = self._trace, None
        try:
            with Transaction(self, False, explained):
                yield
        finally:
            self._trace = trace

    def _assigned(self, thing: Mutable, name: str, value: object) -> object:
        """What a host has assigned to a field, checked and made immutable."""
        self._require_idle()
        if isinstance(thing, Application):
            raise AttributeError("an application cannot be changed; use apply, reduce or remove")  # noqa: TRY004
        if isinstance(thing, Thing):
            return self._codec().state_of(thing._kind, value) if name == "state" else value
        owner = "scene" if thing is self.scene else "creature"
        kind = self._book.layout.fields[owner].get(name)
        if kind is None or (kind == "int" and type(value) is int and abs(value) <= limits.NUMBER):
            return value
        return self._codec().read_fields(owner, {name: value})[name]

    def _require_idle(self) -> None:
        if self._busy:
            raise RulesError("the game cannot be changed, copied or saved during a question; answer LATER first")

    def _host_create(self, label: str, entry: str | None, fields: Mapping[str, Any]) -> C:
        self._require_idle()
        label, given = self._codec().read("text", label), self._codec().read_fields("creature", fields)
        with Transaction(self):
            return self._create(label, entry, given)

    def _host_fields(self, condition: Member, fields: Mapping[str, Any] | None) -> Mapping[str, Any]:
        kind = self._book.conditions[condition].fields
        if fields and kind is None:
            raise ValueError(f"{condition} has no fields")
        return self._codec().read_fields(f"conditions.{condition}", fields) if fields else {}

    def _host_apply(
        self, creature: C, condition: Member, value: int, until: Moment | None, fields: Mapping[str, Any] | None
    ) -> None:
        kind, given = self._book.conditions[condition].fields, self._host_fields(condition, fields)
        record = self._codec().read(f"conditions.{condition}", given) if kind else None
        conditions.apply(self, self._book.no_facts, creature, condition, value, record, until)

    def _create(self, label: str, entry: str | None, fields: Mapping[str, Any]) -> C:
        book = self._book
        if entry:
            computed = book.computed.get(entry)
            plain = book.catalog.entries["creature", entry].value()
            fields = {**plain, **(computed(self, book.no_facts) if computed else {}), **fields}
        others = self._timeline.creatures
        if len(others) >= limits.CREATURES:
            raise LimitExceeded(f"a game has more than {limits.CREATURES:,} creatures")
        self._spend(len(others) + len(self._creature_class._fields))
        creature: C = self._fresh(self._creature_class(self, self._timeline.made, free_label(label, others)))
        self._timeline.made += 1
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

    def _sweep(self) -> None:
        """A rule may have stored what it had just taken out."""
        self._has_taken_out = False
        sweep(self)

    def _stored_steps(self, steps: Behaviour[T], facts: object, *arguments: object) -> T:
        with self._deeper:
            result: T = self._book.steps[steps.path](self, facts, *arguments)
            return result

    def _retry(self, attempt: Callable[[], T | None]) -> T | None:
        return next(filter(None, (attempt() for _ in range(limits.REROLLS))), None)

    def _repeat(self, done: Callable[[], bool]) -> None:
        while not done():
            pass

    def _note_eventful(self) -> None:
        """Tells `pass_time` that the next round may go differently from this one."""
        if not self._timeline.eventful:
            self._timeline.eventful = True

    def _fresh(self, thing: T) -> T:
        """A game that replays its commands, as odds do, gives back the one that it made the first time."""
        return thing

    def _roll_die(self, sides: int) -> int:
        face = self.dice.roll(sides)
        if type(face) is not int or not 0 < face <= sides:
            raise DiceError(f"the dice source gave {face!r} for a d{sides}")
        self._rolled.append(face)
        self._sides.append(sides)
        return face

    def _roll_pool(self, pool: Pool) -> list[int]:
        if self._asking:
            raise RulesError("dice cannot be rolled during a question")
        self._note_eventful()
        if pool.style is PLAIN:
            self._spend(pool.number // 4 + 1)
            return [self._roll_die(pool.sides) for _ in range(pool.number)]
        faces, before = [], len(self._rolled)
        for _ in range(pool.number):
            faces += pool.roll_one(self._roll_die)
            self._spend(len(self._rolled) - before)
            before = len(self._rolled)
        return faces

    def _roll(self, dice: Dice) -> int:
        total, shown = dice.flat, []
        for pool in dice.pools:
            shown += (faces := self._roll_pool(pool))
            total += pool.total(faces) if pool.keep or pool.style.success else pool.times * sum(faces)
        if self._trace and dice.pools:
            self._trace.note("dice", f"roll {dice} {shown}", total, about=(dice, shown))
        return bounded(total)

    def _roll_each(
        self, dice: Dice, cuts: tuple[int, ...] | None, symbols: Sequence[object] = (), name: str = ""
    ) -> tuple[int, ...]:
        """If there are `symbols`, the faces are places among them, and `name` is what they are picked from."""
        rolls = [(pool, self._roll_pool(pool)) for pool in dice.pools]
        kept = tuple(sorted((face for pool, faces in rolls for face in pool.those_kept(faces)), reverse=True))
        if self._trace and dice.pools:
            faces = [face for _, faces in rolls for face in faces]
            shown = [Speaker(self).say(symbols[at]) or "blank" for at in faces] if symbols else faces
            name = name or (f"from {len(symbols)}" if symbols else str(dice))
            label = f"roll {name} [{', '.join(map(str, shown))}]"
            self._trace.note("dice", label, None if symbols else sum(kept), about=(name, shown))
        return kept
