"""Reports a word that is not known, with the one that was probably meant."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Sequence

from .problems import Problems, listed
from .spans import Span
from .suggestions import closest, one_slip_from

_ADVISED = 200
"""After this many errors, nothing is suggested."""
_COMPARISONS = 25_000
"""After this many words have been compared in one compile, only a word one slip away is suggested."""


class Spelling:
    def __init__(self, problems: Problems) -> None:
        self.problems = problems
        self.unread_words: set[str] = set()
        """Words in text that could not be read. Any may be a definition, so none is reported as unknown."""
        self.listener: Callable[[str, Sequence[str]], None] | None = None
        """Told of each unknown word and its choices, which is how an editor completes one."""
        self._compared = 0

    def unknown(
        self,
        code: str,
        message: str,
        word: str,
        span: Span,
        known: Iterable[str],
        hint: str | None = None,
        likely: Iterable[str] = (),
        if_new: str = "",
    ) -> str | None:
        """Reports a word that is none of `known`, and returns the one that was probably meant.

        One of `likely` is preferred to any other that is as near. `if_new` says how to make the word exist.
        """
        if self.problems.halted:
            return None
        choices = sorted(set(known)) if self.problems.error_count < _ADVISED else []
        if self.listener:
            self.listener(word, choices)
        if word in self.unread_words:
            return None
        meant = one_slip_from(word, sorted(likely)) or self.suggest(word, choices)
        if meant:
            hint = f"did you mean `{meant}`?"
        elif hint is None and choices and len(choices) <= 16:
            hint = f"the choices here are {listed(choices)}"
        if if_new:
            hint = (
                f"{hint} If it is new, {if_new}"
                if meant
                else "; ".join(filter(None, [hint, f"if it is new, {if_new}"]))
            )
        self.problems.error(code, message, span, hint, fix=meant)
        return meant

    def suggest(self, word: str, choices: Collection[str]) -> str | None:
        if (meant := one_slip_from(word, choices)) and word.islower() or self._compared > _COMPARISONS:
            return meant
        self._compared += len(choices)
        return closest(word, choices)
