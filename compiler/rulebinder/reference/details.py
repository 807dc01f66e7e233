"""Named arguments, records and maps in words."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from ..model import expressions as x
from ..model import rules as r
from ..model import types as ty
from .names import flag, noun_for
from .phrases import claim
from .prose import (
    PREPOSITIONS,
    Said,
    article,
    bracketed,
    clean,
    is_participle,
    is_plural,
    is_simple,
    series,
    singular,
    unlinked,
)
from .shapes import bare, number

if TYPE_CHECKING:
    from .wording import Wording


def pairs(words: Wording, value: x.Pairs) -> str:
    def pair(key: x.Expression, item: x.Expression) -> str:
        name, text = words.noun(key), words.tight(item)
        if text[:1].isdigit() and key.type != ty.INT:
            return f"{name} {text}"
        if key.type == item.type == ty.INT:
            return f"{name} \u2192 {text}"
        return f"{text} {'at' if key.type == ty.SQUARE else 'for'} {name}"

    return ", ".join(pair(key, item) for key, item in value.pairs) or "none"


def _manner(words: Wording, id: str, value: x.Expression, name: str) -> str:
    """A yes-or-no argument, said as `quietly` or `not quietly`."""

    def said(truth: bool) -> str:
        if name:
            return claim(name, "it", truth).removeprefix("it is ")
        text = flag("it", id, truth)
        if isinstance(text, Said) and text.subject == "it":
            return text.removeprefix("it is ").replace("done ", "", 1)
        return "not " * (not truth) + words.term(id)

    if isinstance(value, x.Literal):
        return said(bool(value.value))
    if words.clause(value) == (claim(name, "it", True) if name else flag("it", id, True)):
        return f"{said(True)}, if that is so here"
    return f"{said(True)} if {words.clause(value)}" if value.type == ty.BOOL else f"{said(True)}: {words.noun(value)}"


def _detail(words: Wording, id: str, value: x.Expression, given: str) -> tuple[bool, str]:
    """One argument, and whether it follows `with`."""
    if value.type.present == ty.BOOL:
        return False, _manner(words, id, value, given)
    text, name = words.noun(value), given or words.term(noun_for(id, value.type))
    plain = unlinked(text)
    if plain in (f"the {name}", name, f"the {name} involved") and not isinstance(value, x.Member):
        return True, text
    if isinstance(value, x.Construct) and not value.base and plain.partition(" ")[2].startswith(f"{name} ("):
        return True, text
    if (isinstance(value, x.Field) and words.field_name(value) == name) or plain.startswith(f"the {name} of "):
        return True, words.part(value)
    if plain == "none":
        return True, f"no {name}"
    if value.type.present == ty.MOMENT and id in ("ends", "until"):
        return False, f"until {text}"
    if not given and (id == "using" or id.rpartition("_")[2] in PREPOSITIONS) and number(value) is None:
        return False, f"{words.term(id)} {text}"
    if isinstance(value, x.Pairs) and is_participle(id):
        return True, f"{id} {text}"
    if re.fullmatch(r"[-(\d][-\d\s,+d)]*", plain) and not value.type.args:
        return True, f"{text} {name}" if is_plural(name) and plain.isdigit() and plain != "1" else f"{name} {text}"
    if isinstance(value, x.Literal):
        return True, f"{name} {text}"
    members = [bare(item) for item in value.items] if isinstance(value, x.Collection) else [value]
    if all(isinstance(member, x.Member) and _describes(member, id) for member in members):
        if len(members) == 1 and value.type.args and name.endswith("s"):
            return True, f"the {text} {singular(name)}"
        return True, text if plain.endswith(name) else f"{text} {name}"
    if len(plain.split()) < 7 and is_simple(text) and not isinstance(value, (x.Binary, x.Pairs)):
        only = isinstance(value, x.Collection) and len(value.items) == 1 and is_plural(name)
        return True, f"{text} as the {'only ' + singular(name) if only else name}"
    return True, f"{name}: {bracketed(text) if '; ' in text and isinstance(value, x.Choice) else text}"


def _describes(member: x.Member, id: str) -> bool:
    """Whether it can stand before the name of what it is, as in `large size`."""
    if member.type in (ty.TRAIT, ty.FEATURE, ty.DAMAGE_TYPE):
        return True
    plain = "_" not in member.id and not member.id.endswith(("s", "ing"))
    return plain and member.type.name == id and member.type not in (ty.STATISTIC, ty.CONDITION, ty.ACTION)


def details(words: Wording, values: x.Arguments, declared: r.Parameters | None = None, lead: str = "") -> str:
    """Named arguments in brackets, or nothing if there are none."""
    if not values:
        return ""
    things: list[str] = []
    manners: list[str] = []
    for id, value in values.items():
        given = words.glossary.names.get(declared[id].variable, "") if declared and id in declared else ""
        if not given and not (declared and id in declared) and (fact := words.pack.rules.get(f"facts.{id}")):
            given = clean(fact.name)
        follows, text = _detail(words, id, words.resolved(value), given)
        (things if follows else manners).append(text)
    things.sort(key=lambda text: ": " in text)
    simple = all(is_simple(text) and ": " not in text for text in things[:-1]) and all(map(is_simple, things[-1:]))
    together = series(things) if simple else "; ".join(things)
    return f" ({lead}{'; '.join([f'with {together}'] * bool(things) + manners)})"


def fields_of(words: Wording, kind: ty.Type) -> r.Parameters:
    record = words.pack.record_of(kind.present)
    return record.fields if record else {}


def construct(words: Wording, value: x.Construct) -> str:
    rest = details(words, value.fields, fields_of(words, value.type), "but " * bool(value.base))
    if value.base:
        return words.part(value.base) + rest
    if value.entry:
        return f"a new {words.rule(f'catalog.creature.{value.entry}')}{rest}"
    kind = words.rule(f"records.{value.type}")
    return f"{article(kind)} {kind}{rest}"
