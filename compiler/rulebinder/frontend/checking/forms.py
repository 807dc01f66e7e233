"""Matches a line of text, such as `3 red apples`, to a record's form, such as `{count} {colour} apples`."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ...diagnostics import listed
from ...model import rules as r
from ...model import types as ty
from ..reading.nodes import Mapping, Node, Scalar, Sequence
from ..syntax import tree as t
from ..syntax.mistakes import Mistake
from ..syntax.parser import children, parse
from .unit import Unit
from .written import HOLE, enum_of, record_in

_LONGEST = 200
_DEEPEST = 3


def names_in(unit: Unit, kind: ty.Type) -> set[str]:
    """The words that can stand for members where this type is expected."""
    if (enum := enum_of(kind)) is None:
        return set()
    members = unit.members(enum)
    groups = unit.ids({"damage_type": "damage_groups", "statistic": "families"}.get(enum, ""))
    return {*members.members, *members.aliases, *members.former_members, *groups}


def is_expression(unit: Unit, text: str) -> bool:
    """`5 apples` parses, as a number with a unit, but is no expression unless that is a unit of time."""
    syntax = parse(text, "expression")
    nodes = [syntax] if isinstance(syntax, t.Syntax) else []
    for node in nodes:
        nodes += children(node)
        if isinstance(node, t.Number) and node.unit:
            ids = (node.unit.id, node.unit.id.removesuffix("s"))
            if not any(f"time_units.{id}" in unit.pack.rules or id in unit.renamed for id in ids):
                return False
    return bool(nodes)


def matched(unit: Unit, record: r.Record, forms: list[str], text: Scalar) -> Mapping | None:
    """The fields that the text gives, by the first form that it fits.

    If it fits none, a form that it would fit but for an unknown word is taken, so that the error is about that word.
    """
    if not forms or len(text.text) > _LONGEST or is_expression(unit, text.text):
        return None
    tries = (_fields(unit, record, form, text, strict, 0) for strict in (True, False) for form in forms)
    return next(filter(None, tries), None)


def is_reported_misfit(unit: Unit, forms: list[str], text: Scalar) -> bool:
    """For text that fits no form. Words side by side were meant as one, and any other slip is the parser's to explain."""
    syntax = parse(text.text, "expression")
    if not (forms and isinstance(syntax, Mistake) and syntax.words):
        return False
    hint = f"write it as {listed(forms, 'or')}"
    unit.report.error("syntax", "this fits none of the ways to write it", text.span, hint)
    return True


def items_of(record: r.Record, text: Scalar) -> list[Scalar]:
    """The text, cut at the word that joins several of this record."""
    joint, start, items = record.written.joined_by, 0, []
    for gap in re.finditer(rf"\s{re.escape(joint)}\s", text.text, re.IGNORECASE) if joint else ():
        items.append(_piece(text, start, gap.start()))
        start = gap.end()
    return [*items, _piece(text, start, len(text.text))] if items else [text]


def _piece(text: Scalar, start: int, end: int) -> Scalar:
    return Scalar(text.text[start:end].strip(), text.part(start, end))


def _pattern(unit: Unit, record: r.Record, form: str, strict: bool) -> Iterator[str]:
    for at, part in enumerate(HOLE.split(form)):
        if at % 2 == 0:
            yield r"\s+".join(map(re.escape, re.split(r"\s+", part)))
        elif not enum_of((field := record.fields[part]).type):
            yield f"(?P<{part}>.+?)"
        elif strict:
            kinds = [field.type, *(record.fields[other].type for other in field.written.others_to)]
            longest_first = sorted((word for kind in kinds for word in names_in(unit, kind)), key=len, reverse=True)
            yield f"(?P<{part}>{'|'.join(longest_first).replace('_', '[_ -]')})"
        else:
            yield rf"(?P<{part}>[^\W\d]\w*)"


def _fields(unit: Unit, record: r.Record, form: str, text: Scalar, strict: bool, depth: int) -> Mapping | None:
    found = re.fullmatch("".join(_pattern(unit, record, form, strict)), text.text, re.IGNORECASE)
    if found is None:
        return None
    fields = Mapping(text.span)
    for id in found.groupdict():
        value = _value(unit, record.fields[id].type, _piece(text, *found.span(id)), strict, depth)
        if value is None:
            return None
        fields.put(Scalar(id, value.span), value)
    return fields


def _value(unit: Unit, kind: ty.Type, piece: Scalar, strict: bool, depth: int) -> Node | None:
    """What fills one hole, or None if this cannot."""
    if enum_of(kind):
        return Scalar(re.sub("[ -]", "_", piece.text.lower()), piece.span)
    if kind.present == ty.TEXT or is_expression(unit, piece.text):
        return piece
    if (inner := record_in(unit, kind)) is None or depth == _DEEPEST:
        return None
    items: list[Node] = []
    for item in items_of(inner, piece) if kind.present.kind == "list" else [piece]:
        tries = (
            _fields(unit, inner, form, item, exact, depth + 1)
            for exact in dict.fromkeys((True, strict))
            for form in inner.written.forms
        )
        if (fields := next(filter(None, tries), None)) is None:
            return None
        items.append(fields)
    return Sequence(items, piece.span) if kind.present.kind == "list" else items[0]
