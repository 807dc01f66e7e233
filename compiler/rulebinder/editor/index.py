"""Which symbol each name in a pack stands for."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from ..diagnostics import Span
from ..frontend.overlays.listing import rules_in
from ..frontend.overlays.paths import named_children
from ..frontend.overlays.references import is_url, parse_address, split_reference
from ..frontend.reading.nodes import Mapping, Sequence
from ..frontend.syntax import tree as t
from ..model import expressions as x
from ..model import rules as r
from ..model import types as ty
from ..pipeline import Compiled
from . import symbols
from .notes import Bound, Inferred, Named, Note
from .symbols import Symbol, Symbols

Found = Iterator[tuple[Span, Symbol | None]]
_STEP_NOTES = 12
_DEFINING = ("params", "fields", "members", "phases", "stages", "modifiers", "triggers", "requires")


class Use(NamedTuple):
    span: Span
    symbol: Symbol


class Index:
    def __init__(self, compiled: Compiled, notes: list[Note]) -> None:
        self.compiled, self.notes, self.symbols = compiled, notes, Symbols(compiled)
        self._files: dict[tuple[str, str], list[Use]] = {}

    def uses(self, pack: str, file: str) -> list[Use]:
        """Definitions count as uses. One place has several where a template is filled in more than once."""
        if (pack, file) not in self._files:
            found = [*self._outside_expressions.get((pack, file), ())]
            for note in self._expressions.get((pack, file), ()):
                found += [Use(span, symbol) for span, symbol in self._expression(note) if symbol]
            self._files[pack, file] = found
        return self._files[pack, file]

    def at(self, pack: str, file: str, offset: int) -> Use | None:
        touching = [use for use in self.uses(pack, file) if use.span.start <= offset <= use.span.end]
        return min(touching, key=lambda use: (use.span.end == offset, use.span.end - use.span.start), default=None)

    def references(self, symbol: Symbol) -> Iterator[Use]:
        for layer in self.compiled.layers:
            for file in layer.files.files:
                yield from (use for use in self.uses(layer.key, file) if use.symbol.identity == symbol.identity)

    @cached_property
    def _expressions(self) -> dict[tuple[str, str], list[Inferred]]:
        files: dict[tuple[str, str], list[Inferred]] = {}
        for note in self.notes:
            if isinstance(note, Inferred) and note.scalar:
                files.setdefault((note.scalar.span.source.pack, note.scalar.span.source.within), []).append(note)
        return files

    @cached_property
    def _outside_expressions(self) -> dict[tuple[str, str], list[Use]]:
        found = list(self._names())
        found += [(span, symbols.local(variable.name, variable.type, span)) for variable, span in self._locals.items()]
        files: dict[tuple[str, str], list[Use]] = {}
        for span, symbol in [*found, *self._definitions(), *self._overlays()]:
            if symbol:
                files.setdefault((span.source.pack, span.source.within), []).append(Use(span, symbol))
        return files

    def _names(self) -> Found:
        for position, note in enumerate(self.notes):
            if isinstance(note, Named) and note.id in note.span.text:
                symbol = self.symbols.first(note.id, note.homes)
                if symbol is None and {"conditions", "resources"} <= set(note.homes):
                    symbol = self.symbols.first(note.id, self._refusers(position))
                yield note.span, symbol

    def _refusers(self, position: int) -> Iterator[str]:
        """Where the reason for a refusal may be defined: in the refused step, which is checked next, else anywhere."""
        after = (note.value for note in self.notes[position : position + _STEP_NOTES] if isinstance(note, Inferred))
        paths = [value.path for value in after if isinstance(value, x.Call | x.ActionCall)]
        paths += [path for path, rule in self.compiled.pack.rules.items() if isinstance(rule, r.Action | r.Routine)]
        yield from (f"{path}.requires" for path in paths)

    @cached_property
    def _locals(self) -> dict[x.Variable, Span]:
        bound = (note for note in self.notes if isinstance(note, Bound))
        return {variable: span for variable, span in bound if span.text == variable.name != "check"}

    def _definitions(self) -> Found:
        written = {path: node for path, _, node in rules_in(self.compiled.merged.tree)}
        for path, node in {**written, **self.compiled.unit.nodes}.items():
            keys = [key for key in _DEFINING if isinstance(node, Mapping) and key in node]
            parts = [f"{path}.{key}.{name}" for key in keys for name in named_children(named_children(node)[key])]
            for symbol in map(self.symbols.at, [path, *parts]):
                if symbol and symbol.span:
                    yield symbol.span, symbol
            if isinstance(own := written.get(path), Mapping) and (like := own.scalar("like")):
                yield like.span, self.symbols.first(like.text, [path.rpartition(".")[0]])
            if isinstance(entry := self.compiled.pack.rules.get(path), r.Entry) and isinstance(node, Mapping):
                home = f"records.{entry.record}.fields"
                yield from ((key.span, self.symbols.first(key.text, [home])) for key in node.keys.values())

    def _overlays(self) -> Found:
        """The packs under `extends`, and each part of the paths under `patch`, `add` and `remove`."""
        for layer in self.compiled.layers:
            for name in layer.manifest.scalars("extends"):
                word = re.split(r"[\s<>=!~^]", name.text.rstrip("/").rpartition("/")[2])[0]
                url = parse_address(split_reference(name.text)["name"]) if is_url(name.text) else None
                for base in self.compiled.layers:
                    is_at_url = url and (base.files.address, base.files.inside) == (url, url.subdirectory)
                    if base.key in layer.ancestors and (is_at_url if url else word in (base.id, base.files.name)):
                        about = " ".join(filter(None, [base.id, base.manifest.text("version")]))
                        span = base.manifest.values["id"].span
                        yield name.span, Symbol(base.id, "pack", about, base.manifest.text("summary"), span)
            for target in [*layer.removes, *(target for target, _ in [*layer.patches, *layer.adds])]:
                path, *position = target.text.split() or [""]
                for part in re.finditer(r"[^.]+", path):
                    yield target.part(*part.span()), self._at_path(path[: part.end()])
                if position:
                    span = target.part(len(target.text) - len(position[-1]), len(target.text))
                    yield span, self._at_path(f"{path}.{position[-1]}")

    def _at_path(self, path: str) -> Symbol | None:
        """A path reaches the members of an enum that is a plain list without saying `members`."""
        parent, _, name = path.rpartition(".")
        listed = isinstance(self.compiled.merged.tree.child("enums").get(parent.removeprefix("enums.")), Sequence)
        return self.symbols.at(f"{parent}.members.{name}" if listed else path)

    def _expression(self, note: Inferred) -> Found:
        scalar, node, value, _ = note
        assert scalar
        while isinstance(value, x.Known) and not isinstance(node, t.Call):
            value = value.value

        def at(name: t.Syntax) -> Span:
            return name.node.span if isinstance(name, t.Yaml) else scalar.part(name.start, name.end)

        if isinstance(node, t.Name):
            yield at(node), self._variable(value.variable, note) if isinstance(value, x.Local) else self._value(value)
        elif isinstance(node, t.Attribute):
            cast = self._variable(value.variable, note) if isinstance(value, x.Local) else None
            yield at(node.name), cast or self._value(value)
            if isinstance(node.owner, t.Name) and isinstance(value, x.Member | x.Named):
                yield at(node.owner), self.symbols.first(node.owner.id, ["enums", "records"])
        elif isinstance(node, t.Number) and node.unit:
            units = (self.symbols.at(f"time_units.{id}") for id in (node.unit.id, node.unit.id.removesuffix("s")))
            yield at(node.unit), next(filter(None, units), None)
        elif isinstance(node, t.Pairs) and isinstance(value, x.Construct):
            homes = self.symbols.argument_homes(value)
            yield from ((at(key), self.symbols.first(at(key).text, homes)) for key, _ in node.pairs)
        elif isinstance(node, t.Call):
            homes = self.symbols.argument_homes(value)
            yield from ((at(name), self.symbols.first(name.id, homes)) for name, _ in node.arguments if name)
            if isinstance(node.callee, t.Attribute):
                yield at(node.callee.name), self._method(node.callee.name.id, value)
            elif isinstance(node.callee, t.Name) and not node.verb:
                yield at(node.callee), self._function(node.callee.id, value, note)
            if isinstance(value, x.Construct) and value.entry and node.arguments:
                yield at(node.arguments[0][1]), self.symbols.at(f"catalog.creature.{value.entry}")

    def _value(self, value: x.Expression) -> Symbol | None:
        if isinstance(value, x.BuiltinCall) and value.type == ty.SCENE:
            return self.symbols.at("records.scene")
        return self.symbols.of_value(value)

    def _variable(self, variable: x.Variable, note: Inferred) -> Symbol:
        name, rule = variable.name, self.compiled.pack.rules.get(note.rule)
        if span := self._locals.get(variable):
            return symbols.local(name, variable.type, span)
        homes = [f"{note.rule}.params"] if rule else ["catalog.creature"]
        if isinstance(rule, r.Entry):
            homes = [f"records.{rule.record}.fields.{field}.params" for field in rule.fields]
        return self.symbols.first(name, homes) or symbols.local(name, variable.type)

    def _method(self, name: str, value: x.Expression) -> Symbol | None:
        if isinstance(value, x.StepsCall):
            return self.symbols.of_value(value.steps.value if isinstance(value.steps, x.Known) else value.steps)
        if isinstance(value, x.Lookup):
            return symbols.GET
        return symbols.method(name) or self.symbols.first(name, ["statistics", "actions", "maneuvers"])

    def _function(self, name: str, value: x.Expression, note: Inferred) -> Symbol | None:
        if isinstance(value, x.StepsCall) and isinstance(value.steps, x.Local):
            return self._variable(value.steps.variable, note)
        return self.symbols.first(name, ["formulas", "procedures", "records"]) or symbols.function(name)
