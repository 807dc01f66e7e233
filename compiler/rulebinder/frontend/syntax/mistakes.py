"""Puts the parser's errors into the author's terms."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable
from typing import NamedTuple

from lark import UnexpectedInput, UnexpectedToken

from ...diagnostics.suggestions import closest, one_slip_from
from ..reading import separators
from ..reading.advice import CHOICE_HINT


class Mistake(NamedTuple):
    code: str
    message: str
    start: int
    end: int
    hint: str | None = None
    words: str | None = None
    """Two or more words in a row, which may be one name written with spaces."""
    fix: str | None = None
    """What would mend it, in place of the text from `start` to `end`."""


_BORROWED = {
    "&&": "write `and`",
    "||": "write `or`",
    "&": "write `and`",
    "|": "write `or`",
    "!": "write `not`",
    "?": CHOICE_HINT,
    "@": "names are written without it",
    "$": "names are written without it",
    "^": "there are no powers; use a table",
    "\u2264": "write `<=`",
    "\u2265": "write `>=`",
    "\u2260": "write `!=`",
}
_MISPLACED = {
    "=": "to compare, write `==`",
    "if": CHOICE_HINT + ", in parentheses when it is part of something larger",
    ":": "a named argument is written `name=value`",
    "is": "to compare, write `==` or `!=`",
    ";": "put each step on a line of its own",
    ",": "a list needs square brackets",
}
_MAYBE_SEPARATED = re.compile(r"[0-9][,.][0-9]{2}")
_DOTTED_THOUSANDS = re.compile(r"(?<![\w.])([1-9][0-9]{0,2})\.000(?![\w.])")
_QUOTED = re.compile(r"'[^']*'" '|"[^"]*"')
_WORDS_TRIED = 20
_CLOSERS = {"RPAR": "(", "RSQB": "[", "RBRACE": "{"}
_WORDS = re.compile(r"(?:[A-Za-z]\w* +)+$")


_HABITS = [
    (r"(?<![\w.)\]])\.(\d+)", r"0.\1", "a number starts with a digit"),
    (r"\b(\d+) *% *\Z", r"\1 / 100", "there are no percentages"),
    (r"\b(\d+) +([dD]\d+)\b", r"\1\2", "dice are written without a space"),
    (r"(?<=[\w)] )x(?= [\w(])", "*", "`x` does not multiply"),
    (r"=([<>])", r"\1=", "the `=` comes second"),
    (r"<>", "!=", "this is not a comparison"),
    (r"\A~\Z", "none", "`~` is not part of the language"),
]
"""What people write elsewhere, with how it is written here."""


def separated_number(text: str) -> Mistake | None:
    """`min(2,500, 3000)` and `1.000` would parse, but as other numbers than the author may have meant."""
    if not _MAYBE_SEPARATED.search(text):
        return None
    code = _QUOTED.sub(lambda quoted: " " * len(quoted[0]), text)
    if number := next(separators.grouped_numbers(code), None):
        if number.text == code.strip():
            return Mistake("syntax", separators.MESSAGE, *number[:2], f"write `{number.joined}`", fix=number.joined)
        return Mistake("syntax", separators.MESSAGE, *number[:2], number.hint, fix=number.fix)
    if dotted := _DOTTED_THOUSANDS.search(code):
        return Mistake("syntax", separators.MESSAGE, *dotted.span(), f"write `{dotted[1]}000` or `{dotted[1]}`")
    return None


def _offset(text: str, error: UnexpectedInput) -> int:
    return len(text) if isinstance(error, UnexpectedToken) and error.token.type == "$END" else error.pos_in_stream or 0


def _habit(text: str, error: UnexpectedInput) -> Mistake | None:
    at = _offset(text, error)
    for pattern, spelling, message in _HABITS:
        found = re.compile(pattern).search(text, max(0, at - 20), at + 20)
        if found and found.start() <= at <= found.end() + 1:
            fix = found.expand(spelling)
            return Mistake("syntax", message, *found.span(), f"write `{fix}`", fix=fix)
    return None


def _bad_character(text: str, at: int) -> Mistake:
    character = text[at]
    for spelling, hint in _BORROWED.items():
        if text.startswith(spelling, at):
            end, fix = at + len(spelling), None
            if word := re.fullmatch("write `(.+)`", hint):
                fix = " " * text[at - 1 : at].isalnum() + word[1] + " " * (not text[end : end + 1].isspace())
            return Mistake("syntax", f"`{spelling}` is not part of the language", at, end, hint, fix=fix)
    if character in "\"'":
        return Mistake("syntax", "this quote is never closed", at, at + 1, f"add the closing {character}")
    name = unicodedata.name(character, "unnamed").lower()
    message = f"`{character}` (U+{ord(character):04X}, {name}) cannot be used in an expression"
    return Mistake("bad-character", message, at, at + 1, "names use only a to z, digits and underscores")


def _unclosed(text: str) -> int:
    opened: list[int] = []
    for at, character in enumerate(text):
        if character in "([{":
            opened.append(at)
        elif character in ")]}" and opened:
            opened.pop()
    return opened[-1] if opened else -1


def misspelt_keyword(
    text: str, error: UnexpectedInput, keywords: frozenset[str], parses: Callable[[str], object]
) -> Mistake | None:
    """A word near the error that is one slip from a keyword, with which the text would parse."""
    at = _offset(text, error)
    words = [word for word in re.finditer(r"(?<![\w.])[A-Za-z]+\b", text) if word[0] not in keywords]
    tries = [
        (word, meant)
        for word in sorted(words, key=lambda word: abs(word.start() - at))[:_WORDS_TRIED]
        for meant in (*sorted(keywords), "sorted", "by")
        if meant == word[0].lower() != word[0] or one_slip_from(word[0], [meant])
    ]
    tries = [
        (word, meant)
        for word, meant in tries[:_WORDS_TRIED]
        if parses(text[: word.start()] + meant + text[word.end() :])
    ]
    if not tries:
        return None
    word = tries[0][0]
    meant = closest(word[0], [each for other, each in tries if other is word]) or tries[0][1]
    return Mistake("syntax", f"`{word[0]}` was not expected here", *word.span(), f"did you mean `{meant}`?", fix=meant)


def explain(text: str, error: UnexpectedInput, keywords: frozenset[str]) -> Mistake:
    if habit := _habit(text, error):
        return habit
    if not isinstance(error, UnexpectedToken):
        return _bad_character(text, error.pos_in_stream or 0)
    token, end = error.token, len(text.rstrip())
    if token.type == "$END":
        if not end:
            return Mistake("syntax", "an expression is missing here", 0, 0)
        if text[end - 1] == ".":
            return Mistake("syntax", "an expression does not end with a full stop", end - 1, end, "delete it", fix="")
        if (at := _unclosed(text)) >= 0:
            return Mistake("syntax", f"this `{text[at]}` is never closed", at, at + 1, "add the closing bracket")
        needs_else = len(re.findall(r"\bthen\b", text)) > len(re.findall(r"\belse\b", text))
        hint = CHOICE_HINT if needs_else or text.startswith("if ") else "something must follow"
        return Mistake("syntax", "the expression stops too soon", end - 1, end, hint)
    start, end = token.start_pos or 0, token.end_pos or 0
    if token in _MISPLACED:
        return Mistake(
            "syntax",
            f"`{token}` was not expected here",
            start,
            end,
            _MISPLACED[token],
            fix="==" if token == "=" else None,
        )
    if token.type in _CLOSERS and _unclosed(text[:start]) < 0:
        return Mistake("syntax", f"this `{token}` closes nothing", start, end, "delete it, or add its opening bracket")
    if token.type == "NAME":
        before = _WORDS.search(text[:start], max(0, start - 200))
        last = before[0].split()[-1] if before else ""
        for word, at in ((str(token), start), (last, len(text[:start].rstrip()) - len(last))):
            if word not in keywords and (meant := closest(word, sorted(keywords))):
                return Mistake(
                    "syntax",
                    f"`{word}` was not expected here",
                    at,
                    at + len(word),
                    f"did you mean `{meant}`?",
                    fix=meant,
                )
        if last and (rest := re.compile(r"\w+(?: +[A-Z]\w*)*").match(text, start)):
            first = len(text[:start].rstrip()) - len(last)
            words = text[first : rest.end()]
            hint = "join the words of a name with underscores, or put an operator between them"
            return Mistake("syntax", f"`{words}` is not one name", first, rest.end(), hint, words)
    if token in keywords and "NAME" in error.expected:
        return Mistake("syntax", f"`{token}` was not expected here", start, end, "it is a word of the language")
    return Mistake("syntax", f"`{token}` was not expected here", start, end, "check for a missing operator or value")
