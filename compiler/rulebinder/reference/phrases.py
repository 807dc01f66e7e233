"""Fills in the phrases of rules and built-in functions."""

from __future__ import annotations

import re
from collections.abc import Mapping

from .prose import is_verb, link, possessive, predicate

_SLOT = re.compile(r"\{(\w+)('s)?\}('s)?")
_BEFORE_A_SUBJECT = re.compile(r"(?:^|\b(?:how \w+|when|whether|that|if|as|which|what|where|while|and|once) )$")


def slots(template: str) -> set[str]:
    return {slot[1] for slot in _SLOT.finditer(template)}


def is_statement(template: str) -> bool:
    """Whether a phrase has a subject and a verb, rather than naming a thing."""
    verb = re.match(r"\{\w+\}(?:'s \w+)? (\w+)", template)
    return verb is not None and is_verb(verb[1])


def fill(template: str, values: Mapping[str, str], path: str | None = None, truth: bool = True) -> str:
    """Verbs agree with their subjects, and the longest run of the template's own words links to `path`."""
    template = template.removeprefix("whether ")
    parts = _SLOT.split(template)
    literals, filled, negated = parts[::4], [], truth
    for position, (name, inside, outside) in enumerate(zip(parts[1::4], parts[2::4], parts[3::4], strict=True)):
        value = values.get(name, name)
        if re.search(r"\b(the|a|an|its|their)\s$", literals[position]):
            value = value.removeprefix("the ")
        filled.append(possessive(value) if inside or outside else value)
        verb = re.match(r" (\w+)", literals[position + 1])
        starts_clause = _BEFORE_A_SUBJECT.search(literals[position]) and (literals[position] or not position)
        if verb and is_verb(verb[1]) and starts_clause and not (inside or outside):
            literals[position + 1] = f" {predicate(value, verb[1], negated)}{literals[position + 1][verb.end() :]}"
            negated = True
    for position, literal in enumerate(literals if not negated else ()):
        if helping := re.search(r"\b(is|are|can)\b", literal):
            literals[position] = (
                literal[: helping.start()] + predicate("", helping[1], False) + literal[helping.end() :]
            )
            negated = True
            break
    longest = max(range(len(literals)), key=lambda position: len(literals[position].strip(" ,")))
    if path and (words := literals[longest].strip(" ,")):
        literals[longest] = literals[longest].replace(words, link(path, words))
    text = "".join(literal + value for literal, value in zip(literals, [*filled, ""], strict=True))
    return text if negated else f"it is not so that {text}"
