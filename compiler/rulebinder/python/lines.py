"""Pieces of Python text that remember where they may be broken, for when a line turns out too long."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

WIDTH = 120
_SHORT = 30
"""Nothing this short is ever broken, so it stays a plain string."""


class _Breakable(str):
    """`items` stand between `head` and `tail`, with `gap` between them. With no `tail` they are not in brackets."""

    head: str
    items: Sequence[str]
    gap: str
    tail: str


def _made(head: str, items: Sequence[str], gap: str, tail: str) -> str:
    text = f"{head}{f'{gap} '.join(items)}{tail}"
    if len(text) <= _SHORT:
        return text
    piece = _Breakable(text)
    piece.head, piece.items, piece.gap, piece.tail = head, items, gap, tail
    return piece


def listed(head: str, items: Sequence[str], tail: str) -> str:
    """Items with commas between them. `head` ends with an opening bracket, and `tail` starts with a closing one."""
    return _made(head, items, ",", tail)


def enclosed(head: str, inside: str, tail: str) -> str:
    """One thing in brackets, which takes no comma after it."""
    return _made(head, (inside,), "", tail)


def chained(items: Sequence[str]) -> str:
    """Items with spaces between them, such as `a`, `and b`, `and c`. It can be broken only inside brackets."""
    return _made("", items, "", "")


def around(before: str, code: str, after: str = "") -> str:
    if type(code) is not _Breakable:
        return f"{before}{code}{after}"
    if code.tail:
        return _made(before + code.head, code.items, code.gap, code.tail + after)
    items = list(code.items)
    items[0] = around(before, items[0])
    items[-1] = around("", items[-1], after)
    return chained(items)


def statement(indent: str, before: str, code: str, after: str = "") -> str:
    """One line, or several if it is too long."""
    if len(indent) + len(before) + len(code) + len(after) <= WIDTH or type(code) is not _Breakable:
        return f"{indent}{before}{code}{after}"
    whole = around(before, code, after) if code.tail else enclosed(f"{before}(", code, f"){after}")
    return "\n".join(_lines(whole, indent))


def _lines(code: str, indent: str) -> Iterator[str]:
    if len(indent) + len(code) <= WIDTH or type(code) is not _Breakable:
        yield indent + code
    elif not code.tail:
        for item in code.items:
            yield from _lines(item, indent)
    else:
        inner = indent + "    "
        yield indent + code.head
        if len(inner) + len(together := f"{code.gap} ".join(code.items)) <= WIDTH:
            yield inner + together
        else:
            for item in code.items:
                yield from _lines(around("", item, code.gap), inner)
        yield indent + code.tail
