"""Compiles a pack again after an edit, without repeating the work that the edit cannot have changed.

Every stage still runs. Three things are remembered: a file while its bytes are the same, and the check of a rule's body
or of an example while its text and all that it read of other rules are the same. Whatever gave a diagnostic is never
remembered, so each diagnostic comes from the checker in this very run.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any

from ..diagnostics import Diagnostic, Report, Span
from ..frontend.checking.examples import check_example
from ..frontend.checking.graph import Part
from ..frontend.checking.pack import check_body
from ..frontend.checking.scope import Scope
from ..frontend.checking.unit import Unit
from ..frontend.overlays.layers import Library, PackFiles, read_file
from ..frontend.reading.nodes import Mapping, Scalar
from ..frontend.syntax import tree as t
from ..model import expressions as x
from ..model import rules as r
from ..model import types as ty
from ..pipeline import Compiled, analyse
from . import dependencies
from .dependencies import Declared, Key
from .memory import KeptFile, Memory, Piece, PieceName
from .notes import WITH_NAMES, Bound, Inferred, Named, Note


class _Report(Report):
    """Counts each time that it is told of a problem or asked about one, even where it then keeps quiet."""

    uses = 0

    def add(self, diagnostic: Diagnostic) -> None:
        self.uses += 1
        super().add(diagnostic)

    @property
    def failed(self) -> bool:
        self.uses += 1
        return super().failed


def _copied(values: dict[str, Any]) -> dict[str, Any]:
    """Later passes append to the lists of a rule."""
    return {name: list(value) if type(value) is list else value for name, value in values.items()}


def _copied_parts(parts: dict[str, Part]) -> Iterable[tuple[str, Part]]:
    """Later passes add the calls of a statistic's modifiers."""
    for id, part in parts.items():
        yield id, replace(part, calls=list(part.calls)) if id.startswith("statistics.") else part


def _spent(report: Report, expanded: int) -> bool:
    """Counts remembered work toward the limit on expansion. Work that would pass it is done again, to be reported."""
    within = not report.halted and report.expansion.values + expanded <= report.expansion.limit
    report.expansion.values += expanded * within
    return within


class Run:
    """One compile, as the compiler's observer. With `remember` off it uses the memory and adds nothing to it."""

    def __init__(self, memory: Memory, remember: bool = True) -> None:
        self.memory, self.remember = memory, remember
        self.report = _Report()
        self.notes: list[Note] = []
        self.reused = self.checked = 0
        self._declared: Declared = {}
        self._changes: dict[int, tuple[Declared, set[Key]]] = {}
        self._inferring: set[str] = set()
        self._faulty: set[PieceName] = set()
        self._met: set[PieceName] = set()

    def compile(self, files: PackFiles, library: Library) -> Compiled | None:
        """The pack, errors or not, unless a base is missing."""
        self.report.spelling.listener = self.unknown
        try:
            compiled = analyse(files, library, self.report, observer=self)
        finally:
            self.report.spelling.listener = (
                None  # Without this cycle a run is freed when dropped, and not in a long pause.
            )
        if compiled and self.remember and not self.report.spelling.unread_words:
            self.memory.pieces = {name: piece for name, piece in self.memory.pieces.items() if name in self._met}
        return compiled

    def read_file(self, files: PackFiles, name: str, is_manifest: bool, report: Report) -> list[Mapping] | None:
        state = (files.files[name], files.folder, is_manifest)
        kept = self.memory.files.get((files.key, name))
        if kept is None or kept.state != state:
            alone = Report()  # The shared one keeps quiet about words from files that could not be read.
            documents = read_file(files, name, is_manifest, alone)
            if documents is None or alone.diagnostics or alone.spelling.unread_words:
                return read_file(files, name, is_manifest, report)
            kept = KeptFile(state, alone.expansion.values, documents)
            if self.remember:
                self.memory.files[files.key, name] = kept
        return kept.documents if _spent(report, kept.expanded) else read_file(files, name, is_manifest, report)

    def declared(self, unit: Unit) -> None:
        self._inferring = {rule.path for rule in unit.pack.all(r.Routine) if rule.returns == ty.ERROR}
        self._declared = dependencies.watch(unit, self.memory.reads)

    def check_body(self, unit: Unit, rule: r.Rule, node: Mapping) -> None:
        def check() -> dict[str, Any]:
            check_body(unit, rule, node)
            return _copied(vars(rule))

        body = node
        if "examples" in node and not isinstance(rule, r.Entry):
            body = node.copy()
            body.drop("examples")
        spelling = dependencies.spelling(body, [rule.span])
        vars(rule).update(_copied(self._piece(unit, (rule.path, None), spelling, check)))

    def check_example(self, unit: Unit, rule: str, key: Scalar, node: Mapping, inherited: bool) -> r.Example:
        def check() -> r.Example:
            _ = unit.reasons, unit.answer_types  # Made once from every rule, of which an example uses a name or two.
            self.memory.reads.clear()
            return check_example(unit, rule, key, node, inherited)

        example: r.Example = self._piece(
            unit, (rule, key.text), dependencies.spelling(node, [key.span, inherited]), check
        )
        return example

    def _piece(self, unit: Unit, name: PieceName, spelling: list[object], check: Callable[[], Any]) -> Any:
        self._met.add(name)
        piece = self.memory.pieces.get(name)
        if piece and piece.spelling == spelling and self._holds(unit, piece) and _spent(self.report, piece.expanded):
            self.reused += 1
            piece.declared = self._declared if self.remember else piece.declared
        else:
            piece = self._check(unit, name, spelling, check)
        unit.graph.parts.update(_copied_parts(piece.parts))
        unit.pack.steps.update(piece.steps)
        self.notes += piece.notes
        return piece.result

    def _holds(self, unit: Unit, piece: Piece) -> bool:
        """Asks for the other rules that the check needed in the order that it did, so it defers just as that did."""
        if id(piece.declared) not in self._changes:
            self._changes[id(piece.declared)] = piece.declared, dependencies.changes(piece.declared, self._declared)
        if not piece.reads.keys().isdisjoint(self._changes[id(piece.declared)][1]):
            return False
        return all(self._learn(unit, kind, id) == value for kind, id, value in piece.learnt)

    def _learn(self, unit: Unit, kind: str, id: str) -> object:
        if kind == "named":
            return id in unit.reasons, unit.answer_types.get(id)
        unit.need(unit.pack.rules[id])
        return dependencies.inferred(unit.pack.rules[id])

    def _check(self, unit: Unit, name: PieceName, spelling: list[object], check: Callable[[], Any]) -> Piece:
        parts: dict[str, Part] = {}
        steps: dict[str, x.Steps] = {}
        notes: list[Note] = []
        gathered = unit.graph.parts, unit.pack.steps, self.notes
        unit.graph.parts, unit.pack.steps, self.notes = parts, steps, notes
        self.memory.reads.clear()
        uses, expanded = self.report.uses, self.report.expansion.values
        try:
            result = check()
        finally:
            unit.graph.parts, unit.pack.steps, self.notes = gathered
            if self.report.uses > uses:
                self._faulty.add(name)  # Also if it is deferred: checking mends the tree, and may not complain twice.
        self.checked += 1
        reads = dict(self.memory.reads)
        piece = Piece(
            spelling, self._declared, reads, [], parts, steps, notes, self.report.expansion.values - expanded, result
        )
        if self.remember and name not in self._faulty and not (self.report.spelling.unread_words or self.report.halted):
            asked = [("rule", id) for kind, id in reads if id and (kind == "needs" or id in self._inferring)]
            if name[1] is None:
                reads |= {("rules", name[0]): None, (name[0], None): None}
            else:
                asked += [("named", note.id) for note in notes if isinstance(note, Named)]
            reads[dependencies.SHARED] = None
            piece.learnt = [(kind, id, self._learn(unit, kind, id)) for kind, id in dict.fromkeys(asked)]
            self.memory.pieces[name] = piece
        return piece

    def needs(self, rule: r.Rule) -> None:
        self.memory.reads["needs", rule.path] = None

    def inferred(self, scope: Scope, node: t.Syntax, expected: ty.Type | None, value: x.Expression) -> None:
        if type(node) in WITH_NAMES:
            self.notes.append(Inferred(scope.scalar, node, value, scope.rule.path))

    def named(self, span: Span, id: str, homes: Sequence[str]) -> None:
        self.notes.append(Named(span, id, homes))

    def bound(self, variable: x.Variable, span: Span) -> None:
        self.notes.append(Bound(variable, span))

    def unknown(self, word: str, choices: Sequence[str]) -> None:
        self.report.uses += 1


def recompile(memory: Memory, files: PackFiles, library: Library) -> tuple[Run, Compiled | None]:
    """Rules that depend on each other see one another half checked, which only a run from nothing repeats exactly."""
    run = Run(memory)
    compiled = run.compile(files, library)
    if run.reused and any(found.code == "cycle" for found in run.report.diagnostics):
        run = Run(Memory(memory.files))
        compiled = run.compile(files, library)
    return run, compiled
