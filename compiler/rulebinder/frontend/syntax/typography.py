"""Reads the dashes, signs and quotes of a word processor as the plain ones, except inside quoted text."""

from __future__ import annotations

import re

_SIGNS = str.maketrans(dict.fromkeys("‐‑‒–—―−﹣－", "-") | {"×": "*", "÷": "/"})
_STRAY_QUOTES = str.maketrans("“”‘’", "\"\"''")
_PIECE = re.compile(
    r"""
    (?P<quoted>
        "[^"]*" | '[^']*'
      | „[^“”]*[“”] | [“”][^“”]*”
      | [‘’](?:[^‘’]|’(?=\w))*+’      # A closing quote with a letter after it is an apostrophe.
      | ["“”][^"“”]*["“”] | ['‘’][^'‘’]*['‘’]  # Autocorrect may have changed only one of the two.
    )
    | [^"'„“”‘’]+ | .
    """,
    re.VERBOSE | re.DOTALL,
)


def _plain(piece: re.Match[str]) -> str:
    if not piece["quoted"]:
        return piece[0].translate(_SIGNS).translate(_STRAY_QUOTES)
    inside = piece[0][1:-1]
    quote = "'" if '"' in inside else '"'
    return quote + inside + quote


def plain_signs(text: str) -> str:
    """The result is as long as the text, so offsets still match the file."""
    return text if text.isascii() else _PIECE.sub(_plain, text)
