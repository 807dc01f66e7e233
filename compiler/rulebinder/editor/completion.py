"""What could be written at the cursor.

Keys come from the schemas. For anything else, a name that no pack defines is put at the cursor and the pack is
compiled: the checker then says what it looked for there, and in what scope.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from ..diagnostics import Report
from ..frontend.checking.names import fits, member_names, member_types
from ..frontend.checking.scope import Scope
from ..frontend.overlays.assembly import assemble
from ..frontend.overlays.paths import Missing, named_children, resolve
from ..frontend.reading.nodes import Mapping
from ..frontend.schema.schemas import keys_of
from ..frontend.syntax import tree as t
from ..frontend.syntax.parser import KEYWORDS
from ..model import builtins
from ..model import expressions as x
from ..model import rules as r
from ..model import types as ty
from ..model.sections import SECTIONS
from . import outline, symbols
from .incremental import Run
from .mending import MARK, expressions, readings
from .outline import Spot
from .probe import Probe
from .symbols import Symbol, Symbols
from .workspace import Unsaved, Workspace

NEAR, FITTING, OTHER, WORD = range(4)
"""The order in which offers are listed."""


class Offer(NamedTuple):
    """`suffix` is what follows the name when it is taken, such as the colon of a key."""

    symbol: Symbol
    rank: int = FITTING
    suffix: str = ""


def complete(workspace: Workspace, root: Path, path: Path, offset: int) -> tuple[int, list[Offer]]:
    """Where the word at the cursor starts, and what could stand in its place."""
    text, file = workspace.texts[path], path.relative_to(root).as_posix()
    start = offset - len(re.split(r"\W", text[max(0, offset - 100) : offset])[-1])
    end = offset + len(re.split(r"\W", text[offset : offset + 100])[0])
    if text[start:offset][:1].isdigit():
        return start, []
    index = workspace.recent_index(root)
    offers: dict[tuple[str, str], Offer] = {}
    for marked, spot in readings(text, start, end):
        ended = re.match(r"[^\n]*?:(\s|$)" if spot.is_key else r" *=(?!=)", text[end:]) is not None
        found = _Completer(workspace, root, path, index.symbols if index else None).offers(file, marked, spot)
        for offer in found:
            offers.setdefault((offer.symbol.name, offer.suffix), offer._replace(suffix="") if ended else offer)
    return start, [offer for offer in offers.values() if MARK not in offer.symbol.name]


class _Completer:
    """`known` describes what is offered. It is of the pack without the mark, and so has every inferred type."""

    def __init__(self, workspace: Workspace, root: Path, path: Path, known: Symbols | None) -> None:
        self.workspace, self.root, self.path, self.known = workspace, root, path, known

    def offers(self, file: str, text: str, spot: Spot) -> Iterator[Offer]:
        if spot.is_rule_path:
            yield from self._paths(text, spot)
            return
        present = [key for key in spot.holder.keys if MARK not in key] if isinstance(spot.holder, Mapping) else []
        forms = outline.schemas_at(file, spot.place, present if spot.is_key else None)
        if spot.is_key and spot.scalar.text == MARK:
            for key, description in keys_of(forms).items():
                if key not in present:
                    yield Offer(Symbol(key, "key", "", description), FITTING, ": ")
        if spot.is_key and any(form.get("additionalProperties") is False for form in forms):
            return
        if not spot.is_key and (choices := outline.choices_of(forms)):
            yield from (Offer(Symbol(choice, "choice", "")) for choice in choices)
            return
        span, is_key = spot.scalar.span, spot.is_key
        for way in expressions(spot.scalar.text):
            quoted = " ".join(way.split()).replace("'", "''")
            probed = text if way == spot.scalar.text else f"{text[: span.start]}'{quoted}'{text[span.end :]}"
            suffix = "=" if f"{MARK}=0" in way else ": " if is_key and way == MARK else ""
            yield from self._names(probed, spot, suffix)

    def _library(self, text: str) -> Unsaved:
        return Unsaved({**self.workspace.texts, self.path: text}, mend=True)

    def _describe(self, name: str, homes: Sequence[str], kind: str = "name") -> Symbol:
        found = self.known.first(name, homes) if self.known else None
        return found._replace(name=name) if found else Symbol(name, kind, "")

    def _paths(self, text: str, spot: Spot) -> Iterator[Offer]:
        """The next part of a path into the merged rules, or the member that an addition goes before or after."""
        library, written = self._library(text), spot.scalar.text.partition(MARK)[0]
        assembled = assemble(
            library.pack(self.root), library, Report(), read=Run(self.workspace.memory(self.root), False).read_file
        )
        if assembled is None:
            return
        path, *position = written.split(" ")
        if len(position) == 1:
            yield from (Offer(Symbol(word, "keyword", ""), FITTING, " ") for word in ("before", "after"))
            return
        parent, tree = path if position else path.rpartition(".")[0], assembled.merged.tree
        places = resolve(tree, parent) if parent else []
        holders = [] if isinstance(places, Missing) else [(".".join(p.path), p.node) for p in places] or [("", tree)]
        for home, node in holders:
            yield from (Offer(self._describe(name, [home], "part")) for name in named_children(node))

    def _names(self, text: str, spot: Spot, suffix: str) -> Iterator[Offer]:
        probe, library = Probe(self.workspace.memory(self.root)), self._library(text)
        probe.ask(library.pack(self.root), library)
        if probe.found and isinstance(probe.found[1], t.Name):
            yield from self._bare(probe.found[0], probe.found[2], spot)
        elif probe.found and not probe.owner.broken:
            yield from self._members(probe.found[0], probe.owner)
        else:
            homes = [*probe.homes, *(self.known.argument_homes(probe.around) if self.known and probe.around else ())]
            homes += [f"records.{spot.place[1]}.fields"] if spot.place[:1] == ("catalog",) and spot.place[1:] else []
            homes += [".".join(spot.place[:-2])] if spot.place[-1:] == ("like",) else []
            # A link's path is completed a part at a time, like any other.
            typed = re.split(r"[^\w.]", spot.scalar.text.partition(MARK)[0])[-1] if "" in probe.homes else ""
            for choice in probe.choices or ():
                if "" in probe.homes:
                    if choice.startswith(typed):
                        yield Offer(self._describe(choice[len(typed) :].partition(".")[0], [typed[:-1]], "part"))
                    continue
                symbol = self._describe(choice, homes or (["facts"] if suffix else list(SECTIONS)))
                symbol = symbols.function(choice) or symbol if not (homes or suffix or symbol.path) else symbol
                yield Offer(symbol, OTHER if symbol.kind == "fact" and suffix == "=" else FITTING, suffix)

    def _members(self, scope: Scope, owner: ty.Type) -> Iterator[Offer]:
        kinds = member_types(scope, owner)
        for name in member_names(scope, owner):
            symbol = self.known.member(owner, name) if self.known else None
            built_in = symbols.built_in_member(name, kinds[name]) if name in kinds else symbols.method(name)
            yield Offer(symbol or built_in or Symbol(name, "name", ""))
        if owner.kind == "map":
            yield Offer(symbols.GET)

    def _bare(self, scope: Scope, expected: ty.Type | None, spot: Spot) -> Iterator[Offer]:
        """Where a member or a record is expected, names of other types are left out. Elsewhere they come last."""
        unit, goal = scope.unit, expected.present if expected and not expected.broken else None
        item = goal.item if goal and goal.kind in ("list", "set") else goal
        narrow = item is not None and bool(item.enum or item.kind == "record")
        for name, value in scope.names.items():
            found = self.known.first(name, [f"{scope.rule.path}.params"]) if self.known else None
            own = symbols.local(name, value.type)
            yield Offer(found or (own if own.summary else own._replace(kind="local")), OTHER if narrow else NEAR)
        yield from (Offer(self._describe(fact, ["facts"]), OTHER if narrow else NEAR) for fact in sorted(scope.facts))
        for name, meanings in unit.values.items():
            fitting = [value for value in meanings if expected and goal and fits(scope, value, expected)]
            for value in (fitting or [each for each in meanings if not narrow or each.type.kind == "map"])[:1]:
                if value.type != ty.CREATURE or scope.script:
                    symbol = self._value(value) or Symbol(name, "name", f"{name}: {value.type}")
                    cast = value.type == ty.CREATURE
                    yield Offer(symbol._replace(name=name), FITTING if fitting else NEAR if cast else OTHER)
        for routine in unit.pack.all(r.Routine):
            checked = (self.known and self.known.pack.get(r.Routine, routine.path)) or routine
            if not (narrow and expected) or fits(scope, x.Expression(checked.returns), expected):
                yield Offer(self._describe(routine.id, [routine.section]), OTHER if narrow else FITTING)
        for record in unit.pack.all(r.Record):
            if record.id != "scene" and (not narrow or str(item) == record.id):
                yield Offer(self._describe(record.id, ["records"]), OTHER)
        functions = map(symbols.function, [*builtins.FUNCTIONS, *builtins.SPECIAL_FORMS])
        yield from (Offer(symbol, WORD if narrow else OTHER) for symbol in functions if symbol)
        words = KEYWORDS - (set() if spot.path[0] == "patch" else {"inherited"}) | {"options", "scene"}
        yield from (Offer(Symbol(word, "keyword", ""), WORD) for word in sorted(words))

    def _value(self, value: x.Expression) -> Symbol | None:
        exists = self.known and (not value.type.enum or f"enums.{value.type.enum}" in self.known.pack.rules)
        return self.known.of_value(value) if self.known and exists else None
