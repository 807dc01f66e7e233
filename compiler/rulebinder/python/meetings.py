"""Works out which locals still matter at each place where the runs of an odds calculation can meet."""

from __future__ import annotations

import re

MEET = "game._meet()"
_STRING = re.compile(r'"(?:[^"\\]|\\.)*"')
_NAME = re.compile(r"(?<![\w.])[a-z]\w*")
_CONSTANT = {"game", "facts", "run__"}


def prologue(name: str, arguments: list[str]) -> list[str]:
    """The first lines of a rule, which let the explorer stand between it and its caller."""
    return ["if game._step():", f"    return game._explained({name}, {', '.join(arguments)})"]


def _names(lines: list[str]) -> set[str]:
    return set(_NAME.findall(_STRING.sub("", "\n".join(lines))))


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _reach(lines: list[str], at: int) -> int:
    """The first line that can run after this one: the top of the outermost loop around it."""
    first, depth = at, _indent(lines[at])
    for number in range(at - 1, -1, -1):
        if lines[number].strip() and _indent(lines[number]) < depth:
            depth = _indent(lines[number])
            first = number if lines[number].lstrip().startswith(("for ", "while ")) else first
    return first


def with_meetings(lines: list[str]) -> list[str]:
    """A local matters if it is named both above the place and in a line that can follow it, or in a lambda."""
    deferred = [line for line in lines if "run__.answers" in line]
    filled = list(lines)
    for at in (at for at, line in enumerate(lines) if line.strip() == MEET):
        live = sorted(_names(lines[:at]) & _names(lines[_reach(lines, at) :] + deferred) - _CONSTANT)
        filled[at] = lines[at].replace("()", f"({at}, {tuple(live)!r}, locals())")
    return filled
