"""Runs the tables that Lark makes from the grammar, several times faster than Lark's own loop.

A name or number climbs ten rules of precedence, each of which only hands it on. Here those steps touch neither the
values nor a callback, and tokens carry offsets alone. Text that does not parse is left to Lark, which says why.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import Any

from lark import Lark

_Reduction = tuple[int, str, Callable[[list[Any]], Any] | None]
"""How many values a rule takes, its name, and what builds its value, unless it hands one on."""


class Word(str):
    """What the grammar's callbacks need of a token."""

    __slots__ = ("end_pos", "start_pos")
    start_pos: int
    end_pos: int


class Automaton:
    def __init__(self, lark: Lark) -> None:
        tables: Any = lark.parse_interactive("", lark.options.start[0]).parser_state.parse_conf
        self.first, self.last = tables.parse_table.start_states, tables.parse_table.end_states
        reductions: dict[int, _Reduction] = {}
        for rule, build in tables.callbacks.items():
            hands_on = rule.options.expand1 and not rule.alias and [s.is_term for s in rule.expansion] == [False]
            reductions[id(rule)] = len(rule.expansion), str(rule.origin.name), None if hands_on else build
        self.moves: dict[int, dict[str, Any]] = {
            state: {str(symbol): to if isinstance(to, int) else reductions[id(to)] for symbol, (_, to) in row.items()}
            for state, row in tables.states.items()
        }
        """For each state and symbol, the next state or a reduction."""
        terminals = sorted(lark.terminals, key=lambda each: (-each.priority, -each.pattern.max_width))
        self.keywords = {each.pattern.value: each.name for each in terminals if each.pattern.value.isalpha()}
        others = (
            each for each in terminals if not each.pattern.value.isalpha() and each.name not in lark.ignore_tokens
        )
        patterns = "|".join(f"(?P<{each.name}>{each.pattern.to_regexp()})" for each in others)
        self.scan = re.compile(rf"\s*(?:{patterns}|(?P<stray>\S))").finditer

    def _tokens(self, text: str) -> Iterator[tuple[str, Word | None]]:
        for found in self.scan(text.rstrip()):
            kind = found.lastgroup or ""
            word = Word(written := found[kind])
            word.start_pos, word.end_pos = found.span(kind)
            yield self.keywords.get(written, kind), word
        yield "$END", None

    def run(self, text: str, start: str) -> Any:
        """What the callbacks build, or None if the text does not parse."""
        moves, last = self.moves, self.last[start]
        states: list[int] = [self.first[start]]
        values: list[Any] = []
        for kind, word in self._tokens(text):
            move = moves[states[-1]].get(kind)
            while type(move) is tuple:
                size, name, build = move
                if build:
                    values[-size:] = [build(values[-size:])]
                    del states[len(states) - size + 1 :]
                state = states[-1] = moves[states[-2]][name]
                if state == last and word is None:
                    return values[-1]
                move = moves[state].get(kind)
            if move is None:
                break
            states.append(move)
            values.append(word)
        return None
