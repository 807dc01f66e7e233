"""The positioned tree. Scalars stay text: what they mean depends on the type expected of them."""

from __future__ import annotations

import re
import unicodedata
from array import array
from collections.abc import Iterator
from dataclasses import dataclass, field

from ...diagnostics import Span, limits

ID = re.compile(r"[a-z][a-z0-9]*(?:_[a-z0-9]+)*")
_CHARACTER, _PIECE = re.compile(r".", re.DOTALL), re.compile(r"\S+|\s")
_ESCAPE = re.compile(r"\\(?:x..|u[dD][89abAB]..\\u....|u....|U........|.)", re.DOTALL)


def composed(text: str) -> str:
    """With accents joined to their letters. Some systems store them apart, and the two must be the same text."""
    return unicodedata.normalize("NFC", text)


def _before_composing(raw: str) -> list[int]:
    """For each character of `composed(raw)`, and for its end, the offset in `raw`."""
    offsets: list[int] = []
    start = 0
    for end in range(1, len(raw) + 1):
        following = raw[end : end + 1]
        if following and unicodedata.combining(following):
            continue
        letter = composed(raw[start:end])
        if composed(letter + following) == letter + composed(following):
            offsets += [min(start + n, end - 1) for n in range(len(letter))]
            start = end
    return [*offsets, len(raw)]


@dataclass(slots=True, eq=False)
class Scalar:
    text: str
    span: Span
    style: str = ""
    inherited: Node | None = None
    """What an overlay's patch replaced, which `inherited` stands for."""

    _offsets: array[int] | None = field(default=None, init=False, repr=False)

    @property
    def empty(self) -> bool:
        return not self.text and not self.style

    def part(self, start: int, end: int) -> Span:
        """Where `text[start:end]` stands in the file, through any quotes, escapes and folded lines."""
        source, opening, closing = self.span
        at = opening + len(self.style)
        if closing - at == len(self.text) + len(self.style) and source.text.startswith(self.text, at):
            return Span(source, at + start, at + end)
        offsets = self._offsets = self._offsets or self._aligned()
        first = offsets[min(start, len(self.text))]
        last = offsets[min(end, len(self.text)) - 1] + 1 if end > start else first
        if not unicodedata.is_normalized("NFC", self.span.text):
            in_file = _before_composing(self.span.text)
            first, last = (in_file[min(offset, len(in_file) - 1)] for offset in (first, last))
        return Span(source, min(opening + first, closing), min(opening + last, closing))

    def _aligned(self) -> array[int]:
        """For each character of the text, and for its end, the offset within the span's composed text."""
        raw, offsets = composed(self.span.text), array("i")
        at = raw.find("\n") + 1 if self.style in ("|", ">") else len(self.style)
        for piece in (_CHARACTER if self.style in ("'", '"') else _PIECE).findall(self.text):
            blank = piece.isspace()
            while at < len(raw) and (
                raw.startswith("\\\n", at) and self.style == '"' or (raw[at].isspace() and not blank)
            ):
                at += 1
            offsets.extend(range(at, at + len(piece)))
            if self.style == '"' and (escape := _ESCAPE.match(raw, at)):
                at = escape.end()
            elif self.style == "'" and piece == "'":
                at += 2
            elif not blank or raw[at : at + 1].isspace():
                at += len(piece)
        offsets.append(at)
        return offsets


@dataclass(slots=True, eq=False)
class Sequence:
    items: list[Node]
    span: Span


@dataclass(slots=True, eq=False)
class Mapping:
    span: Span
    values: dict[str, Node] = field(default_factory=dict)
    keys: dict[str, Scalar] = field(default_factory=dict)
    damaged: bool = False
    """An entry was dropped after an error, so a missing key is not a second mistake."""
    aliased: int = 0
    """For a whole document, the `weight` of what its aliases copy."""

    def put(self, key: Scalar, value: Node) -> None:
        self.keys[key.text], self.values[key.text] = key, value

    def drop(self, name: str) -> None:
        del self.keys[name], self.values[name]

    def copy(self) -> Mapping:
        return Mapping(self.span, dict(self.values), dict(self.keys), self.damaged)

    def pairs(self) -> Iterator[tuple[Scalar, Node]]:
        return ((self.keys[name], value) for name, value in list(self.values.items()))

    def get(self, name: str) -> Node | None:
        return self.values.get(name)

    def __contains__(self, name: str) -> bool:
        return name in self.values

    def child(self, name: str) -> Mapping:
        return as_mapping(self.values.get(name), self.span)

    def entries(self, name: str) -> list[tuple[Scalar, Mapping]]:
        return [(key, as_mapping(value, key.span)) for key, value in self.child(name).pairs()]

    def scalar(self, name: str) -> Scalar | None:
        value = self.values.get(name)
        return value if isinstance(value, Scalar) else None

    def text(self, name: str, default: str = "") -> str:
        value = self.scalar(name)
        return value.text if value else default

    def flag(self, name: str, if_invalid: bool = True) -> bool:
        """Most flags allow something, so one that was already reported counts as set."""
        return if_invalid if isinstance(self.get(name), Invalid) else self.text(name).lower() in ("true", "yes")

    def scalars(self, name: str) -> list[Scalar]:
        """The names under a key, which may hold one name or a list of them."""
        return [item for item in as_items(self.values.get(name)) if isinstance(item, Scalar)]


@dataclass(slots=True, eq=False)
class Invalid:
    """Stands where something already reported used to be, and is accepted everywhere in silence."""

    span: Span


Node = Scalar | Sequence | Mapping | Invalid


def as_mapping(node: Node | None, span: Span) -> Mapping:
    return node if isinstance(node, Mapping) else Mapping(span, damaged=isinstance(node, Invalid))


def as_items(node: Node | None) -> list[Node]:
    if node is None or (isinstance(node, Scalar) and node.empty):
        return []
    return node.items if isinstance(node, Sequence) else [node]


def plain(node: Node) -> object:
    """The tree as JSON data. A key with nothing after it reads as an empty mapping."""
    if type(node) is Scalar:
        return node.text if node.text or node.style else {}
    if type(node) is Mapping:
        return {name: plain(value) for name, value in node.values.items()}
    return [plain(item) for item in node.items] if type(node) is Sequence else None


def clone(node: Node) -> Node:
    """A copy that can be changed in place without changing the original."""
    if isinstance(node, Sequence):
        return Sequence([clone(item) for item in node.items], node.span)
    if isinstance(node, Mapping):
        return Mapping(node.span, {k: clone(v) for k, v in node.values.items()}, dict(node.keys), node.damaged)
    return node


def _children(node: Node) -> list[Node]:
    return (
        node.items
        if isinstance(node, Sequence)
        else [*node.keys.values(), *node.values.values()]
        if isinstance(node, Mapping)
        else []
    )


def texts_in(node: Node) -> Iterator[str]:
    if isinstance(node, Scalar):
        yield node.text
    for child in _children(node):
        yield from texts_in(child)


def weight(node: Node) -> int:
    """How many values it has when written out in full. Long text counts as several."""
    if not isinstance(node, Scalar):
        return 1 + sum(map(weight, _children(node)))
    inherited = node.text.count("inherited") * weight(node.inherited) if node.inherited else 0
    return 1 + len(node.text) // limits.CHARACTERS_IN_A_VALUE + inherited


def height(node: Node) -> int:
    """How many levels it has, counting those that `inherited` stands for."""
    below = [node.inherited] if isinstance(node, Scalar) and node.inherited else _children(node)
    return 1 + max(map(height, below), default=0)


def mentions(node: Node, word: str) -> int:
    """How often a word is written under a node, in keys or values."""
    return len(re.findall(rf"\b{re.escape(word)}\b", " ".join(texts_in(node))))
