"""Plays one fight. Every choice is a tactic's, and every consequence the rules'."""

from __future__ import annotations

import hashlib
import marshal
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from fractions import Fraction
from operator import itemgetter
from typing import Any

from ... import runtime as rt
from ...ir.variants import Callees
from ...python import naming
from ...python.loading import Code, loaded, module_of
from ...runtime import actions, clock
from ...runtime.account import LogLine
from ...runtime.commands import Transaction
from ...runtime.words import Speaker
from ..examples.runs import names_for_answer
from .setups import Call, MeasureCalls, Rules, Setup, TacticCalls

MOST_MOVES = 100
"""In one turn."""
_ANNOUNCED = "action_announced"
Amount = int | Fraction


class FightError(rt.RulesError):
    """The rules or a tactic failed in one of the fights. `lines` tell what led to that, once it has started."""

    lines: list[LogLine] | None = None


def seed_of(seed: int, number: int) -> int:
    """Neighbouring seeds and fights share no rolls."""
    return int.from_bytes(hashlib.blake2b(f"{seed} {number}".encode(), digest_size=8).digest())


@dataclass(eq=False)
class Fighter:
    creature: Any
    entry: str
    team: int
    tactic: TacticCalls
    measures: dict[str, Amount] = field(default_factory=dict)
    used: list[object] = field(default_factory=list)
    """The actions that it took, and the values that it took them with."""


class Fight:
    """`winner` is a team's place in the list, or None while there is none. `plans` are what each turn did."""

    def __init__(self, arena: Arena, setup: Setup, seed: int, told: bool) -> None:
        self.arena, self.setup, self.told = arena, setup, told
        options = arena.function(setup.options.function)(None, None)
        self.game = arena.package.Game(seed=seed, answers=self._answer, log=told)
        self.game._options, self.game._has_host = options, False
        self.fighters: dict[Any, Fighter] = {}
        self.names: dict[str, object] = dict(setup.numbers)
        self.lines: list[LogLine] = []
        self.plans: list[list[rt.Plan]] = []
        self.winner: int | None = None
        self.rounds, self.is_over = 0, False
        self.heard: list[tuple[Fighter, MeasureCalls, Amount]] = []
        self._standing: list[Fighter] = []

    def run(self, call: Call, /, **given: object) -> Any:
        game, names = self.game, self.names
        function = self.arena.function(call.function, game._trace is not None)
        return function(game, game._no_facts, *[given[name] if name in given else names[name] for name in call.names])

    @contextmanager
    def _command(self) -> Iterator[None]:
        with Transaction(self.game):
            yield
        self.lines += self.game.log

    def _reading(self) -> Transaction:
        return Transaction(self.game, False, False)

    def _answer(self, question: rt.Question) -> object:
        fighter = self.fighters.get(question.creature)
        call = (fighter.tactic if fighter else self.arena.rules.tactics[self.setup.tactic]).answers.get(question.id)
        if call is None:
            return question.default
        return self.run(call, **names_for_answer(question))

    def gather(self) -> None:
        """Makes the creatures, and puts them in their teams and places."""
        game, setup = self.game, self.setup
        with Transaction(game, explained=False):
            for at, team in enumerate(setup.teams):
                members: list[Any] = []
                for group in team.groups:
                    places = self.run(group.places) if group.places else ()
                    for number in range(len(places) if group.size is None else group.size):
                        creature = game._create(group.label, group.entry, {})
                        members.append(creature)
                        self.fighters[creature] = Fighter(
                            creature, group.entry, at, self.arena.rules.tactics[group.tactic]
                        )
                        place = places[number] if setup.grid and number < len(places) else None
                        if join := setup.parts.get("join"):
                            self.run(
                                join, creature=creature, team=at + 1, number=len(members), place=place, grid=setup.grid
                            )
                        if group.prepare:
                            self.run(group.prepare, creature=creature)
                self.names[team.name] = tuple(members)
            self.names["fighters"] = tuple(self.fighters)
            if "setup" in setup.parts:
                self.run(setup.parts["setup"])

    def start(self) -> None:
        self._measure(lambda each: each.is_spent, 1)
        with self._command():
            if "start" in self.setup.parts:
                self.run(self.setup.parts["start"])
            else:
                clock.start_encounter(self.game, list(self.fighters))

    def play(self) -> None:
        self.gather()
        self.start()
        game = self.game
        while 0 < game.round <= self.setup.round_limit and not self.is_over:
            self.rounds = game.round
            self.plans.append([])
            self._take_turn(self.fighters.get(game.current))
            if not self.is_over:
                with self._command():
                    clock.next_turn(game)
        self._measure(lambda each: not each.event and not each.is_spent, 1)
        self._measure(lambda each: each.is_spent, -1)
        for fighter, measure, value in self.heard:
            before = fighter.measures.get(measure.id, 0)
            fighter.measures[measure.id] = max(before, value) if measure.is_test else before + value

    def _measure(self, is_due: Callable[[MeasureCalls], bool], sign: int) -> None:
        with self._reading():
            for measure in filter(is_due, self.arena.rules.measures):
                for fighter in self.fighters.values():
                    value = self.run(measure.value, self=fighter.creature)
                    fighter.measures[measure.id] = fighter.measures.get(measure.id, 0) + sign * value

    def _judge(self) -> bool:
        """Whether the fight is over. Two teams that win at once, or none left standing, leave it undecided."""
        game, out = self.game, self.setup.parts["out"]
        is_out, numbers = self.arena.function(out.function), [self.names[name] for name in out.names[:-1]]
        self._standing = [
            each
            for each in self.fighters.values()
            if each.creature in game.creatures and not is_out(game, game._no_facts, *numbers, each.creature)
        ]
        left = {each.team for each in self._standing}
        winners = {at for at, team in enumerate(self.setup.teams) if team.wins and self.run(team.wins)}
        if winners or len(left) < 2:
            self.is_over, winners = True, winners or left
            self.winner = winners.pop() if len(winners) == 1 else None
        return self.is_over

    def _take_turn(self, fighter: Fighter | None) -> None:
        game, made, last = self.game, set[str](), ""
        for _ in range(MOST_MOVES + 1):
            with self._reading():
                if (
                    self._judge()
                    or fighter is None
                    or game.current is not fighter.creature
                    or fighter not in self._standing
                ):
                    return
                foes = tuple(each.creature for each in self._standing if each.team != fighter.team)
                allies = tuple(
                    each.creature
                    for each in self.fighters.values()
                    if each.team == fighter.team and each is not fighter
                )
                goes_on = fighter.tactic.goes_on
                if goes_on and not self.run(goes_on, actor=fighter.creature, foes=foes, allies=allies):
                    return
                options = self._options(fighter, (game, game._no_facts, fighter.creature, foes, allies), made)
                option = next(options, None)
            while option and not self._perform(fighter, option[1]):
                with self._reading():
                    option = next(options, None)
            if option is None:
                return
            made.add(last := option[0])
        raise rt.RulesError(
            f"`{last}` was still being chosen after {MOST_MOVES} moves in one turn; give it `once: true`"
        )

    def _options(self, fighter: Fighter, given: tuple[Any, ...], made: set[str]) -> Iterator[tuple[str, rt.Plan]]:
        """What the tactic would do and the creature can, in the tactic's order."""
        function = self.arena.function
        for path, name, is_ranked, once in fighter.tactic.moves:
            if not (once and path in made):
                choices = function(f"{name}_choices")(*given)
                for choice in sorted(choices, key=itemgetter(0), reverse=True) if is_ranked else choices:
                    plan = function(f"{name}_plan")(*given, *choice[1:])
                    if actions.can_afford(self.game, plan):
                        yield path, plan

    def _perform(self, fighter: Fighter, plan: rt.Plan) -> bool:
        """An action that is refused part of the way through is taken back, with what was heard of it."""
        mark = len(self.heard)
        try:
            with self._command():
                actions.pay_and_perform(self.game, plan)
        except rt.Refused:
            del self.heard[mark:]
            return False
        fighter.used += plan.arguments.values()
        self.plans[-1].append(plan)
        return True

    def hear(self, measures: list[MeasureCalls], event: Any, subject: Any) -> None:
        for measure in measures if not event.cancelled else ():
            credited = self.run(measure.credit, self=subject, event=event) if measure.credit else subject
            if fighter := self.fighters.get(credited):
                self.heard.append((fighter, measure, self.run(measure.value, self=credited, event=event)))

    def abilities(self, fighter: Fighter) -> list[str]:
        with self._reading():
            lists = [self.run(call, creature=fighter.creature) for call in self.setup.abilities]
        return list(dict.fromkeys(Speaker(self.game).say(each) for found in lists for each in found))

    def used(self, fighter: Fighter) -> set[str]:
        """By name, since what is used may be a copy, such as one that has been made stronger."""
        values = {id(each): each for each in fighter.used if isinstance(each, rt.Record | rt.Member)}
        return set(map(Speaker(self.game).say, values.values()))


class Arena:
    """A pack's code, loaded until `close`, with its events passed on to the fight in hand."""

    def __init__(self, rules: Rules, code: Code | None = None) -> None:
        """`code` takes the place of the bytecode, in the process that compiled it."""
        self.rules, self._closing = rules, ExitStack()
        code = code or Code("play", Callees({}, {}), {}, marshal.loads(rules.bytecode))
        self.package = self._closing.enter_context(loaded(code))
        self._scripts = [vars(module_of(self.package, "scripts"))]
        if "explained/scripts.py" in code.compiled:
            self._scripts.append(vars(module_of(self.package, "explained.scripts")))
        self.fight: Fight | None = None
        for id in {each.event for each in rules.measures if each.event} | {_ANNOUNCED}:
            self._overhear(id, [each for each in rules.measures if each.event == id])

    def close(self) -> None:
        self._closing.close()

    def function(self, name: str, explained: bool = False) -> Callable[..., Any]:
        function: Callable[..., Any] = self._scripts[explained][name]
        return function

    def _overhear(self, id: str, measures: list[MeasureCalls]) -> None:
        """This copy of the package is our own, so the event's function is simply replaced. Other games pay nothing."""
        events, table = module_of(self.package, "events"), self.package.Game._plain_book.events
        name = naming.function(f"events.{id}")[1]
        announce = getattr(events, name)

        def announce_and_note(game: Any, facts: Any, *arguments: Any, **named: Any) -> Any:
            event = announce(game, facts, *arguments, **named)
            subject = arguments[0] if arguments else next(iter(named.values()))
            if self.fight and (fighter := self.fight.fighters.get(subject)) and id == _ANNOUNCED:
                fighter.used += (getattr(facts, each) for each in self.rules.facts_of_use)
            if self.fight and measures:
                self.fight.hear(measures, event, subject)
            return event

        setattr(events, name, announce_and_note)
        if id in table:
            table[id] = announce_and_note

    def gathered(self, case: int) -> Fight:
        """A fight whose creatures are in place, and which has not started."""
        fight = Fight(self, self.rules.setups[case], 0, False)
        try:
            fight.gather()
        except rt.RulesError as error:
            raise FightError(f"the fight cannot be set up: {error}") from None
        return fight

    def play(self, case: int, seed: int, number: int, told: bool = False) -> Fight:
        fight = self.fight = Fight(self, self.rules.setups[case], seed_of(seed, number), told)
        try:
            fight.play()
        except rt.RulesError as error:
            rules = f" (in {error.rules[-1]})" if error.rules else ""
            failure = FightError(f"fight {number} failed in round {fight.rounds}: {error}{rules}")
            failure.lines = fight.lines
            raise failure from None
        finally:
            self.fight = None
        return fight
