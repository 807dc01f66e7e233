"""Turns a request into the setups and bytecode that fights are played from."""

from __future__ import annotations

import marshal
import re
from collections.abc import Iterator
from functools import partial
from typing import Any

from ...frontend.checking.encounters import MOST_FIGHTERS
from ...frontend.checking.unit import Unit
from ...frontend.scripts import compile_script
from ...ir.lowering.fights import move_functions, options_function, part_function
from ...ir.program import Function
from ...ir.variants import Outside
from ...model import rules as r
from ...model.fights import USUAL, Encounter, Measure, Member, Part, Team, answers_of, fallbacks
from ...python import naming
from ...python.loading import Code
from ...python.package import function_files
from .requests import Case, Request, RequestError, encounter_for
from .setups import Call, Group, MeasureCalls, MoveCalls, Rules, Setup, Side, TacticCalls

ROUND_LIMIT = 50


class Compiler:
    """Lowers each part that is used, once. `unfit` gathers what was left out because it no longer fits the rules."""

    def __init__(self, unit: Unit, has_tactics: bool = True) -> None:
        """A fight that people play has no tactics, and needs nobody to say when it is over."""
        self.unit, self.pack, self.has_tactics = unit, unit.pack, has_tactics
        self.functions: list[Function] = []
        self.tactics: dict[str, TacticCalls] = {}
        self.unfit: list[str] = []
        self._calls: dict[object, Call] = {}

    def call(self, part: Part) -> Call:
        if part not in self._calls:
            self._calls[part] = Call(f"part_{len(self.functions)}", tuple(each.name for each in part.parameters))
            self.functions.append(part_function(self.pack, self._calls[part].function, part))
        return self._calls[part]

    def maybe(self, part: Part | None) -> Call | None:
        return self.call(part) if part else None

    def tactic(self, id: str) -> str:
        if not self.has_tactics:
            self.tactics[id] = TacticCalls()
        elif not id:
            raise RequestError(f"no tactic is named; give `encounters.{USUAL}` a `tactic`, or the teams one each")
        if id not in self.tactics:
            answers = {question: self.call(part) for question, part in answers_of(self.pack, id).items()}
            calls = self.tactics[id] = TacticCalls(answers=answers)
            for tactic in fallbacks(self.pack, id):
                calls.goes_on = calls.goes_on or self.maybe(tactic.goes_on)
                self.unfit += tactic.unfit
                for move in tactic.moves:
                    name = f"move_{len(self.functions)}"
                    self.functions += move_functions(self.pack, name, move)
                    calls.moves.append(MoveCalls(f"{tactic.path}.moves.{move.id}", name, bool(move.best), move.once))
        return id

    def measures(self) -> list[MeasureCalls]:
        """In the order in which they are written."""
        order = self.unit.pack_order
        rules = sorted(self.pack.all(Measure), key=lambda each: (order.get(each.span.source.pack, 0), each.span.start))
        self.unfit += [problem for each in rules for problem in each.unfit]
        return [
            MeasureCalls(
                each.id, self.call(each.value), each.event, self.maybe(each.credit), each.is_spent, each.is_test
            )
            for each in rules
            if each.value and not each.unfit
        ]

    def _group(self, member: Member, tactic: str, values: Case) -> Group:
        entry = str(values[member.entry]) if isinstance(values.get(member.entry), str) else member.entry
        count = values.get(member.count) if isinstance(member.count, str) else member.count
        size = None if count is None else int(count)
        tactic = self.tactic(member.tactic or tactic)
        return Group(entry, size, member.label or entry, tactic, self.maybe(member.places), self.maybe(member.prepare))

    def _side(self, team: Team, tactic: str, values: Case, is_typed: bool) -> Side:
        groups = [self._group(each, team.tactic or tactic, values) for each in team.members]
        name = re.sub(r"\w+", lambda word: str(values.get(word[0], word[0])), team.name) if is_typed else team.name
        sizes = [1 if each.size is None else each.size for each in groups]
        if min(sizes, default=0) < 0 or not 0 < sum(sizes) <= MOST_FIGHTERS:
            raise RequestError(f"the team `{name}` must have from 1 to {MOST_FIGHTERS} creatures")
        return Side(name, groups, self.maybe(team.wins))

    def _options(self, request: Request, case: Case, usual: Encounter, own: Encounter) -> Call:
        swept = [(name, str(value)) for name, value in case.items() if f"options.{name}" in self.pack.rules]
        if (key := tuple(swept)) not in self._calls:
            given = compile_script(self.unit, "0", [*request.options, *swept]).options
            call = self._calls[key] = Call(f"options_{len(self.functions)}")
            self.functions.append(options_function(self.pack, call.function, usual.options | own.options | given))
        return self._calls[key]

    def setups(self, request: Request, cases: list[Case]) -> Iterator[Setup]:
        own, usual = encounter_for(self.unit, request, cases[0])
        parts = {id: self.call(part) for id, part in (usual.parts | own.parts).items()}
        if "out" not in parts and self.has_tactics:
            raise RequestError(
                f"the pack does not say when a creature is out of a fight; give `encounters.{USUAL}` an `out`"
            )
        tactic, abilities = own.tactic or usual.tactic, [self.call(each) for each in own.abilities or usual.abilities]
        has_places = any(each.places for team in own.teams for each in team.members)
        grid = next(each for each in (request.grid, own.grid, has_places or usual.grid, False) if each is not None)
        limit = request.round_limit or own.round_limit or usual.round_limit or ROUND_LIMIT
        for case in cases:
            values: Case = {**usual.numbers, **own.numbers, **case}
            teams = [self._side(team, tactic, values, bool(request.teams)) for team in own.teams]
            numbers = {name: value for name, value in values.items() if isinstance(value, int)}
            referee = self.tactic(tactic or teams[0].groups[0].tactic)
            yield Setup(
                teams, numbers, self._options(request, case, usual, own), parts, abilities, referee, grid, limit
            )

    def code_with_parts(self, code: Code, told: bool) -> Code:
        outside, files = Outside(self.functions, code.callees), dict[str, Any]()
        for folder in ("", "explained/")[: 1 + told]:
            program = partial(outside.variant, "explained" if folder else "play")
            files |= function_files(self.pack, ["scripts.all"], program, folder, typed=False)
        return Code("play", code.callees, {**code.files, **files}, dict(code.compiled))


def compile_fights(unit: Unit, code: Code, request: Request, cases: list[Case], told: bool) -> tuple[Rules, list[str]]:
    """Also gives what was left out. Only fights that are to be `told` need the code that explains itself."""
    compiler = Compiler(unit)
    setups, measures = list(compiler.setups(request, cases)), compiler.measures()
    whole = compiler.code_with_parts(code, told)
    names = [name for name in {**whole.files, **whole.compiled} if told or "/" not in name]
    bytecode = marshal.dumps({name: whole.file(name) for name in names})
    facts = [each.id for each in unit.pack.all(r.Setting, "facts") if each.type.present.kind == "record"]
    uses = [naming.attribute(id) for id in ("current_action", *facts)]
    return Rules(bytecode, compiler.tactics, measures, setups, uses), list(dict.fromkeys(compiler.unfit))
