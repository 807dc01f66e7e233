"""Plain text with links to rules in it, and the little English grammar that the wording needs."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from ..model import rules as r

_LINK = re.compile("\x01([^\x02]*)\x02([^\x03]*)\x03")
_IRREGULAR = {"is": "are", "has": "have", "does": "do", "was": "were", "goes": "go", "dies": "die", "lies": "lie"}
_IRREGULAR["ties"] = "tie"
_HELPING = ("is", "are", "was", "were", "would", "will", "may", "must")
_NOT_VERBS = ("as", "its", "this", "plus", "less", "minus", "across", "versus", "unless", "towards", "always", "times")
_ADJECTIVE = re.compile(
    r"\w*[^e]ed|\w{3,}ing|\w*[^aeiou]en|\w+(less|ous|ble|ful|ly|al|ive|ic|ary)"
    r"|prone|dead|hostile|silent|gentle|noisy|foggy|shoddy|safe|rough|brief|understood|withheld|flown|swum|won"
)
SMALL_WORDS = frozenset(
    [
        "a",
        "about",
        "above",
        "across",
        "after",
        "against",
        "ahead",
        "along",
        "among",
        "an",
        "and",
        "are",
        "as",
        "aside",
        "at",
        "before",
        "behind",
        "below",
        "beside",
        "between",
        "by",
        "down",
        "for",
        "from",
        "if",
        "in",
        "into",
        "is",
        "less",
        "minus",
        "more",
        "of",
        "off",
        "on",
        "one",
        "only",
        "onto",
        "or",
        "out",
        "over",
        "per",
        "plus",
        "than",
        "that",
        "the",
        "through",
        "times",
        "to",
        "toward",
        "towards",
        "under",
        "until",
        "up",
        "when",
        "where",
        "wide",
        "with",
        "within",
        "without",
    ]
)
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
    return {YOU: "your", "it": "its"}.get(owner, owner + ("'" if re.search(r"[^su]s$", unlinked(owner)) else "'s"))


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
    plain = unlinked(word)
    spelt = plain[:2].isupper() and plain[0] in "FHLMNRSX"
    return "an" if spelt or re.match(r"(?i)[aei]|o(?!ne\b)|u(?!ni|s[aeu])", plain) else "a"


def is_adjective(word: str) -> bool:
    return _ADJECTIVE.fullmatch(word) is not None


def is_noun(id: str) -> bool:
    """Whether a name can follow `the`, as `next target` can and `aimed at` cannot."""
    first, last = id.split("_")[0], id.split("_")[-1]
    return SMALL_WORDS.isdisjoint((first, last)) and not re.fullmatch(
        r"\w{2,}[^e]ed|chosen|gone|using|here|there|own|mine|used|taken|given|fresh|held|dealt|drawn|further|worn|left|old",
        id,
    )


def plural(name: str) -> str:
    if name.endswith("s") or name[-2:].isupper():
        return name
    return re.sub(r"(?<=[^aeiou])y$", "ie", name) + "e" * name.endswith(("ch", "sh", "x")) + "s"


def without_the(text: str) -> str:
    return re.sub("^(\x01[^\x02]*\x02)?the ", r"\1", text)


def bracketed(text: str) -> str:
    """In one pair of brackets, whether or not it had them."""
    depth = 0
    for character in text[:-1]:
        depth += (character == "(") - (character == ")")
        if not depth:
            return f"({text})"
    return text if depth else f"({text})"


def unbracketed(text: str) -> str:
    """The words that stand outside any brackets."""
    plain, nested = unlinked(text), 1
    while nested:
        plain, nested = re.subn(r"\([^()]*\)", "", plain)
    return plain
