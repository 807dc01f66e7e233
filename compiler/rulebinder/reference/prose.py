"""Plain text with links to rules in it, and the little English grammar that the wording needs."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from ..model import rules as r

_LINK = re.compile("\x01([^\x02]*)\x02([^\x03]*)\x03")
_IRREGULAR = {"is": "are", "has": "have", "does": "do", "was": "were", "goes": "go", "dies": "die", "lies": "lie"}
_HELPING = ("is", "are", "was", "were", "would", "will", "may", "must")
_NOT_VERBS = ("as", "its", "this", "plus", "less", "minus", "across", "versus", "unless", "towards", "always", "times")
YOU = "you"


@dataclass
class Item:
    """One point of a list, with any points under it."""

    text: str
    children: list[Item] = field(default_factory=list)


def clean(text: str) -> str:
    """An author's text on one line, with nothing in it that could pass for a link."""
    return "".join(character for character in " ".join(text.split()) if character.isprintable())


def link(path: str, text: str) -> str:
    return f"\x01{path}\x02{text}\x03"


def pieces(text: str) -> Iterator[tuple[str, str | None]]:
    """Each run of text, with the path that it links to."""
    parts = _LINK.split(text)
    for position in range(0, len(parts), 3):
        yield parts[position], None
        if position + 2 < len(parts):
            yield parts[position + 2], parts[position + 1]


def unlinked(text: str) -> str:
    return _LINK.sub(r"\2", text)


def spaced(id: str) -> str:
    return id.replace("_", " ")


def name_of(rule: r.Rule) -> str:
    return clean(rule.name) or spaced(rule.id)


def capital(text: str) -> str:
    at = text.index("\x02") + 1 if text.startswith("\x01") else 0
    return text[:at] + text[at : at + 1].upper() + text[at + 1 :]


def sentence(text: str) -> str:
    return capital(text) + "." * (not unlinked(text).endswith((".", ":", "?", "!")))


def series(words: Iterable[str], joint: str = "and") -> str:
    items = list(words)
    return f"{', '.join(items[:-1])} {joint} {items[-1]}" if len(items) > 1 else "".join(items)


def possessive(owner: str) -> str:
    return {YOU: "your", "it": "its"}.get(owner, f"{owner}'s")


def bare_verb(verb: str) -> str:
    if verb in _IRREGULAR or not verb.endswith("s") or verb.endswith("ss") or verb in _NOT_VERBS:
        return _IRREGULAR.get(verb, verb)
    return re.sub(r"ies$", "y", verb) if verb.endswith("ies") else re.sub(r"(?<=ch|sh|ss|zz)es$|(?<=x)es$|s$", "", verb)


def predicate(subject: str, verb: str, truth: bool = True) -> str:
    """`verb` is in the third person singular, and is made to agree with `subject`."""
    agreed = bare_verb(verb) if subject == YOU else verb
    if truth:
        return agreed
    if verb in _HELPING or verb == "can":
        return "cannot" if verb == "can" else f"{agreed} not"
    return f"{'do' if subject == YOU else 'does'} not {bare_verb(verb)}"


def says(subject: str, verb: str, rest: str = "", truth: bool = True) -> str:
    return f"{subject} {predicate(subject, verb, truth)} {rest}".rstrip()


def is_verb(word: str) -> bool:
    return word in (*_HELPING, "can") or bare_verb(word) != word


def article(word: str) -> str:
    return "an" if unlinked(word)[:1].lower() in "aeio" else "a"
