"""Parameters and fields, as the list of what a rule is given."""

from __future__ import annotations

import re

from ...model import expressions as x
from ...model import rules as r
from ...model import types as ty
from ..wording.effects import happening
from ..wording.patterns import bare
from ..wording.prose import Item, capital, clean, series, unlinked
from ..wording.wording import Wording


def _notes(words: Wording, id: str, parameter: r.Parameter) -> list[str]:
    """What there is to say about a parameter or field that its name does not."""
    default, kind = parameter.default and bare(parameter.default), parameter.type
    if default and words.noun(default) == "none":
        default, kind = None, ty.optional(kind)
    notes = [words.type(kind)]
    if unlinked(words.type(kind.present)) == words.term(id) and kind.present.kind == "creature":
        notes = ["optional"] * (kind != kind.present)
    if parameter.choices:
        among = words.noun(parameter.choices)
        picked = f"any {among.removeprefix('each ')}" if among.startswith("each ") else f"one of {among}"
        if isinstance(bare(parameter.choices), x.Comprehension) and re.match(r"the [\w ]+ of each ", among):
            picked = among.replace(" of each ", " of any ", 1)
        if isinstance(few := bare(parameter.choices), x.Collection) and few.items:
            picked = series(map(words.part, few.items), "or")
        notes = [*["optional"] * (kind != kind.present), picked]
    notes += [f"by default {words.noun(default)}"] if default else []
    return notes + [f"reset when {happening(words, event)}" for event in parameter.reset]


def parameters(words: Wording, named: r.Parameters) -> list[Item]:
    """A point for each, or one for them all if they are few and plain."""
    texts = []
    for id, parameter in named.items():
        name, notes = words.glossary.names.get(parameter.variable) or words.term(id), _notes(words, id, parameter)
        if notes and unlinked(notes[0]).removeprefix("optional ") == name:
            name, notes[0] = words.type(parameter.type.present), "optional" * notes[0].startswith("optional ")
        note = "; ".join(filter(None, notes))
        texts.append(f"{name}{f' ({note})' * bool(note)}{': ' * bool(parameter.summary)}{clean(parameter.summary)}")
    line = ", ".join(texts)
    if texts and len(unlinked(line)) < 100 and not {":", ";"} & set(unlinked(line)):
        return [Item(capital(line))]
    return [Item(capital(text)) for text in texts]
