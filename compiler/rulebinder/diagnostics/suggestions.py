"""Finds the word that was probably meant."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable
from difflib import SequenceMatcher
from os.path import commonprefix

_KEYBOARD = "qwertyuiop asdfghjkl zxcvbnm"
_MOST_COMPARED = 5_000


def _slip_cost(typed: str, word: str) -> int | None:
    """If one slip of the fingers turns `word` into `typed`, a number that is lower for a likelier kind of slip."""
    if abs(len(typed) - len(word)) > 1 or typed == word:
        return None
    at = len(commonprefix((typed, word)))
    if len(typed) > len(word):
        return None if typed[at + 1 :] != word[at:] else 0 if at and typed[at] == typed[at - 1] else 4
    if len(typed) < len(word):
        return 1 if typed[at:] == word[at + 1 :] else None
    if typed[at + 1 :] == word[at + 1 :]:
        return 2 if typed[at] + word[at] in _KEYBOARD or word[at] + typed[at] in _KEYBOARD else 3
    return 0 if typed[at : at + 2] == word[at : at + 2][::-1] and typed[at + 2 :] == word[at + 2 :] else None


def one_slip_from(typed: str, choices: Iterable[str]) -> str | None:
    """The choice that a single letter dropped, added, changed or swapped would most likely explain."""
    # A slip leaves one half of the word alone, which is much quicker to test.
    head, tail = typed[: max(0, len(typed) // 2 - 1)], typed[len(typed) // 2 + 1 :]
    alike = (choice for choice in choices if choice.startswith(head) or choice.endswith(tail))
    near = [(cost, choice) for choice in alike if (cost := _slip_cost(typed, choice)) is not None]
    # Any letter is one change from any other.
    return min(near, key=lambda found: found[0])[1] if near and len(typed) + max(len(c) for _, c in near) > 2 else None


def closest(word: str, choices: Iterable[str]) -> str | None:
    """The choice most like `word`, ignoring case and separators."""
    typed = unicodedata.normalize("NFKD", word[:100]).lower().replace("-", "_").replace(" ", "_")
    others = [choice for choice in choices if choice != word]
    if meant := typed if typed in others else one_slip_from(typed, others):
        return meant
    matcher = SequenceMatcher(None, "", typed)
    best, best_score = None, 0.68
    for choice in others[:_MOST_COMPARED]:
        matcher.set_seq1(choice[:100])
        if matcher.real_quick_ratio() < 0.6 or matcher.quick_ratio() < 0.6:
            continue
        score = matcher.ratio()
        score = (score + 1) / 2 if sorted(choice) == sorted(typed) else score
        if score > best_score:
            best, best_score = choice, score
    return best
