"""Which parts of a pack call which: cycles, effects and orders of evaluation."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from ...diagnostics import Report, Span
from ...model.builtins import Effect

_VERBS = {
    Effect.READS: "depends on the game in play",
    Effect.ROLLS: "rolls dice",
    Effect.ASKS: "asks a question",
    Effect.CHANGES: "changes the game",
}
_HINTS = {
    Effect.FIXED: "it is worked out before any game starts, from literals, tables and catalog entries",
    Effect.READS: "it can be read any number of times; roll, ask or change things in steps and store the result",
    Effect.ASKS: "make it a procedure",
}


@dataclass(eq=False)
class Part:
    """A body of expressions or steps. `what` names it in messages, and `allowed` is the most that it may do."""

    id: str
    what: str
    allowed: Effect
    effects: list[tuple[Effect, Span]] = field(default_factory=list)
    calls: list[tuple[str, Span]] = field(default_factory=list)
    reads: set[str] = field(default_factory=set)
    """The paths of the fields that it reads."""


class Graph:
    def __init__(self) -> None:
        self.parts: dict[str, Part] = {}
        self.reached: dict[str, tuple[Effect, Span | None]] = {}

    def part(self, id: str, what: str, allowed: Effect) -> Part:
        self.parts[id] = Part(id, what, allowed)
        return self.parts[id]

    def fields_read(self, id: str) -> set[str]:
        """The fields that a part reads, itself or through what it calls."""
        queue, seen = [id], {id}
        for current in queue:
            fresh = {callee for callee, _ in self.parts[current].calls if callee in self.parts} - seen
            seen |= fresh
            queue += fresh
        return {path for each in seen for path in self.parts[each].reads}

    def check(self, report: Report) -> list[str]:
        """Reports cycles and forbidden effects in parts not checked before. Returns them, callees first."""
        order = []
        for start in sorted(self.parts.keys() - self.reached.keys()):
            if start in self.reached:
                continue
            path: dict[str, Iterator[tuple[str, Span]]] = {start: iter(self.parts[start].calls)}
            while path:
                current = next(reversed(path))
                for callee, span in path[current]:
                    if callee in path:
                        _report_cycle(list(path)[list(path).index(callee) :], span, report)
                    elif callee in self.parts and callee not in self.reached:
                        path[callee] = iter(self.parts[callee].calls)
                        break
                else:
                    del path[current]
                    self._settle(self.parts[current], report)
                    order.append(current)
        return order

    def _settle(self, part: Part, report: Report) -> None:
        """An effect that is reported here goes no further, so that callers are not blamed too."""
        found: list[tuple[Effect, Span, Span | None]] = [(effect, span, None) for effect, span in part.effects]
        found += [(self.reached[id][0], span, self.reached[id][1]) for id, span in part.calls if id in self.reached]
        self.reached[part.id] = (Effect.FIXED, None)
        for effect, span, origin in sorted(found, key=lambda each: -each[0]):
            if effect > part.allowed:
                message = f"this {_VERBS[effect]}, which is not allowed in {part.what}"
                related = (("because of this", origin),) if origin else ()
                report.error("effect", message, span, _HINTS[part.allowed], related)
            elif effect > self.reached[part.id][0]:
                self.reached[part.id] = (effect, origin or span)


def _report_cycle(loop: Iterable[str], span: Span, report: Report) -> None:
    names = list(dict.fromkeys(id.partition("#")[0] for id in loop))
    hint = "break the loop; for something that repeats, use a `repeat` step or an event"
    report.error("cycle", f"these depend on each other: {' -> '.join([*names, names[0]])}", span, hint)
