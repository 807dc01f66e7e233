"""Fills in the phrases of rules and built-in functions."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from functools import lru_cache

from .prose import (
    SMALL_WORDS,
    YOU,
    article,
    bare_verb,
    bracketed,
    is_participle,
    is_verb,
    link,
    possessive,
    predicate,
    says,
    unbracketed,
    unlinked,
    without_the,
)

_SLOT = re.compile(r"\{(\w+)('s)?\}('s)?")
_JOINERS = r"how \w+|when|whether|that|if|as|which|whom|what|where|while|once"
_BEFORE_A_SUBJECT = re.compile(rf"(?:^|\b(?:{_JOINERS}|and) )$")
_PARTICIPLE = re.compile(r" (\w*[^e]ed|been|taken|begun|fallen|chosen|seen|overcome|made|lost|won)\b")
_ADVERBS = ("again", "instead", "now", "twice", "once", "alone", "cannot", "while", "so", "but", "rather", "first")
_UNIT = re.compile(r"((?: \w+){0,2}? \w+[^siu\W])s\b")
_OWNED = re.compile(r"\bthe ((?:\w+ )?)$")
_DENIALS = {"cannot": "can", "is not": "is", "are not": "are", "has nothing": "has something", "has no": "has some"}
_DENIALS |= {"can not": "can", "have nothing": "have something", "have no": "have some"}


@lru_cache(maxsize=4096)
def slots(template: str) -> frozenset[str]:
    return frozenset(slot[1] for slot in _SLOT.finditer(template))


@lru_cache(maxsize=4096)
def is_statement(template: str) -> bool:
    """Whether a phrase has a subject and a verb, rather than naming a thing."""
    verb = re.match(r"\{\w+\}(?:'s \w+)? (\w+)", template)
    return verb is not None and is_verb(verb[1])


def said_of_several(template: str, slot: str) -> str:
    """With its verb in the plural, if `slot` is its subject."""
    return re.sub(rf"^(\{{{slot}\}} )(\w+)", lambda found: found[1] + bare_verb(found[2]), template)


def without_ending(template: str, slot: str, with_preposition: bool) -> str:
    """Leaves out a slot that was not filled, if it only adds `by {whom}` or `{count} units` at the end."""
    ending = re.search(rf" (\w+) \{{{slot}\}}$" if with_preposition else rf" (\w+) \{{{slot}\}} {slot}$", template)
    if not ending or (ending[1] in SMALL_WORDS) != with_preposition:
        return template
    return template[: ending.start() if with_preposition else ending.end(1)]


def fill(
    template: str,
    values: Mapping[str, str],
    path: str | None = None,
    truth: bool = True,
    amounts: Collection[str] = (),
    kinds: Collection[str] = (),
) -> str:
    """Verbs agree with their subjects, and the longest run of the template's own words links to `path`.

    `amounts` are the slots that hold numbers, and `kinds` those that refer to an enum's member without naming it.
    """
    template = template.removeprefix("whether ")
    for name in kinds:
        template = _referred_to(template, name)
    parts = _SLOT.split(template)
    literals, names = parts[::4], parts[1::4]
    filled = [values.get(name, name) for name in names]
    owning = [bool(inside or outside) for inside, outside in zip(parts[2::4], parts[3::4], strict=True)]
    for at, name in enumerate(names):
        before, value, after = literals[at], filled[at], literals[at + 1]
        before, value = _determined(before, value)
        if path and not owning[at] and _runs_on(value, after, at + 1 < len(names)):
            value = bracketed(value)
        if owning[at]:
            value = possessive(bracketed(value) if len(unbracketed(value).split()) > 5 else value)
        elif name in amounts:
            before, value, after = _counted(name, before, value, after, parts[4 * at])
        elif value == YOU and _BEFORE_A_SUBJECT.search(before) and (before or not at):
            after = _told_to_you(after)
            literals[at + 2 :] = [_and_you(rest) for rest in literals[at + 2 :]] if not at else literals[at + 2 :]
        elif value == YOU and at and before == " of " and _is_owned(literals[at - 1], filled[at - 1]):
            literals[at - 1], before, value = _OWNED.sub(r"your \1", literals[at - 1]), "", ""
        elif value == YOU:
            before, value = _of_you(before)
        literals[at], filled[at], literals[at + 1] = before, value, after
    said = truth or _deny(literals, parts[::4], filled, [name not in amounts for name in names], owning)
    longest = max(range(len(literals)), key=lambda position: len(literals[position].strip(" ,")))
    if path and (words := literals[longest].strip(" ,")):
        literals[longest] = literals[longest].replace(words, link(path, words))
    text = "".join(literal + value for literal, value in zip(literals, [*filled, ""], strict=True))
    return text if said else f"it is not true that {text}"


def claim(name: str, subject: str, truth: bool) -> str:
    """The `name` of something that is yes or no: what is said of `subject`, or a whole clause."""
    verb, _, rest = name.partition(" ")
    if is_verb(verb) and rest and not re.match(r"\w+ (is|are) ", name):
        denial = "" if truth else _denied(verb, f" {rest}", subject == YOU)
        if not denial or denial == f"{predicate(subject, verb, False)} {rest}":
            return says(subject, verb, rest, truth)
        return f"{subject} {_denied(predicate(subject, verb), f' {rest}', subject == YOU)}"
    literals = [name]
    return literals[0] if truth or _deny(literals, [name], [], [], []) else f"it is not true that {name}"


@lru_cache(maxsize=4096)
def _referred_to(template: str, slot: str) -> str:
    """A member's name can stand before a noun, as in `{color} paint`, but `the color` has to follow it."""
    template = re.sub(rf"\bwhen (\{{{slot}\}})(?=$|,| (?:for|in|on|with) )", r"given \1", template)
    found = re.search(rf"\{{{slot}\}} ([A-Za-z]+)\b( of\b)?", template)
    if not found or found[1] in SMALL_WORDS or is_verb(found[1]) or is_participle(found[1]) or found[1] in _ADVERBS:
        return template
    tail = f"{found[1]} (of {{{slot}}}) of" if found[2] else f"{found[1]} of {{{slot}}}"
    return template[: found.start()] + tail + template[found.end() :]


@lru_cache(maxsize=4096)
def _determined(before: str, value: str) -> tuple[str, str]:
    """One determiner, where both the template and the value bring their own."""
    found = re.search(r"\b(the|an?|its|your|their) $", before)
    if not found:
        return before, without_the(value) if re.search(
            r"\b(the|its|your) (\w+ed|first|last|next|new|same) $", before
        ) else value
    opening, indefinite = before[: found.start()], found[1] in ("a", "an")
    if unlinked(value).startswith(("its ", "your ")) or (indefinite and value != without_the(value)):
        return (opening, value) if indefinite or found[1] == "the" else (before, value)
    if indefinite and unlinked(value)[:1].isalpha():
        return f"{opening}{article(value)} ", value
    return before, without_the(value)


def _runs_on(value: str, after: str, more: bool) -> bool:
    """Whether a value is so long that the reader would miss where the template takes over again."""
    length = len(unbracketed(value).split())
    return length > 8 if after.strip() else more and length > 4


def _is_owned(before: str, thing: str) -> bool:
    found = _OWNED.search(before)
    return found is not None and SMALL_WORDS.isdisjoint(found[1].split()) and len(unlinked(thing).split()) < 4


@lru_cache(maxsize=4096)
def _counted(name: str, before: str, value: str, after: str, written: str) -> tuple[str, str, str]:
    """A number that is given in words, between its label and its unit: `up to the range in yards`."""
    plain = unlinked(value)
    counts = plain == "1" and written.strip() and before.split()[-1:] != [name]
    if counts and (many := _UNIT.match(after)) and SMALL_WORDS.isdisjoint(many[1].split()):
        return before, value, many[1] + after[many.end() :]
    if not plain[:1].isalpha() or re.match(r"d\d", plain):
        return before, value, after
    label, unit = (before.split() or [""])[-1], re.match(r" ([A-Za-z]+)", after)
    if (
        (measure := re.match(r" \w+ (up|down|away)\b", after))
        and name in plain.lower().split()[1::]
        and name not in measure[0]
    ):
        return before, value, after[measure.end() :]
    if unit and (
        plain.split()[-1] == unit[1] or (plain.startswith(f"the {unit[1]} that ") and unit[1] not in SMALL_WORDS)
    ):
        return before, value, after[unit.end() :]
    if plain.endswith(" amount") and (after == " " or (unit and unit[1] not in SMALL_WORDS and not is_verb(unit[1]))):
        return before, value, f" of{after}"
    if label == name and plain.lower() != f"the {name}" and re.search(r"\ban? \w+ $", before):
        return before, f"of {value}", after
    if plain.lower() == f"the {name}" and label.lower() == name:
        return re.sub(r"(\b(the|an?) )?\w+ $", "", before), value, after
    if re.search(r"\b(at|against|with|for) \w+ $", before) and label.lower() == name:
        return f"{before.removesuffix(label + ' ')}{article(label)} {label} equal to ", value, after
    if (
        not unit
        or unit[1] in SMALL_WORDS
        or _is_action(unit[1], name)
        or not written
        or re.search(r"\bthat \w+ $", before)
    ):
        return before, value, after
    label = (written.split() or [""])[-1]
    leads_in = label in ("", *SMALL_WORDS) or is_verb(label) or label.endswith(("ed", "en"))
    return before, value, f" in{after}" if leads_in and label not in ("a", "an", "the") else after


def _is_action(word: str, slot: str) -> bool:
    """Whether what follows a number is a verb, and not a unit in the plural."""
    return word != slot and word in (
        "succeeds",
        "fails",
        "beats",
        "counts",
        "gives",
        "comes",
        "makes",
        "reaches",
        "has",
    )


@lru_cache(maxsize=4096)
def _told_to_you(rest: str) -> str:
    """What follows the subject `you`. An `it` is you too, until something else has been named."""
    verb = re.match(r" (\w+)", rest)
    if not verb or not is_verb(verb[1]):
        return rest
    own, *others = re.split(r"(?= (?:the|a|an) )", rest[verb.end() :], maxsplit=1)
    own = _and_you(own)
    own = re.sub(r"\bitself\b", "yourself", re.sub(r"\bits\b", "your", own))
    own = re.sub(r"\bit (\w+)", lambda it: f"you {predicate(YOU, it[1])}" if is_verb(it[1]) else it[0], own)
    return f" {predicate(YOU, verb[1])}{own}{''.join(others)}"


def _and_you(rest: str) -> str:
    """A second verb has the same subject as the first."""
    verbs = r"is|has|regains|gains|loses|takes|becomes|falls|stands"
    return re.sub(rf"(?<= and )({verbs})\b", lambda verb: bare_verb(verb[0]), rest)


def _of_you(before: str) -> tuple[str, str]:
    owned = re.search(r"\bthe ((?:[\w-]+ ){1,3})of $", before)
    if owned and SMALL_WORDS.isdisjoint(owned[1].split()):
        return f"{before[: owned.start()]}your {owned[1].rstrip()}", ""
    return before, "yours" if re.search(r"\b(is|are) an? \w+ of $", before) else YOU


def _deny(literals: list[str], written: list[str], filled: list[str], things: list[bool], owning: list[bool]) -> bool:
    """Turns the main verb about, if it can be told for sure which that is."""
    if literals[0].startswith("nothing "):
        literals[0] = "some" + literals[0].removeprefix("no")
        return True
    for at, literal in enumerate(literals):
        main = re.split(rf"\b(?:{_JOINERS})\b", literal)[0]
        verb = re.search(r"\b(is|are|can|cannot|may|has|succeeds|overlaps|stops)\b", main)
        first = re.match(r" (\w+)" if at else r"(?:the|an?) \w+ (\w+)(?= $)", written[at])
        if first and is_verb(first[1]) and (not at or (things[at - 1] and not owning[at - 1])):
            verb = re.match(r" (\w+)" if at else r"(?:the|an?) \w+ (\w+)", literal)
            if not verb:
                return False
        if verb:
            start, end = verb.span(1)
            you = at == 1 and not written[0] and filled[0] == YOU
            literals[at] = literal[:start] + _denied(verb[1], literal[end:], you)
            return True
        if main != literal:
            break
    return False


def _denied(verb: str, rest: str, you: bool) -> str:
    for denial, opposite in _DENIALS.items():
        if re.match(rf"{denial}\b", verb + rest):
            return opposite + (verb + rest).removeprefix(denial)
    if verb in ("has", "have") and _PARTICIPLE.match(rest):
        return f"{verb} not{rest}"
    return predicate(YOU if you else "", verb, False) + rest
