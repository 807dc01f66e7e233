"""Adds an entry to a YAML file as a text edit, which leaves everything else in the file as it is."""

from __future__ import annotations

from typing import NamedTuple

from ...diagnostics import Report, Source, Span
from ...frontend.file_names import is_manifest
from ...frontend.overlays.spelling import as_yaml
from ...frontend.reading.nodes import Mapping, Node, Scalar, Sequence
from ...frontend.reading.yaml_tree import read_yaml
from ...importing.writing import FILE
from ..drafts import stamp
from .bench import Bench, position


class Insertion(NamedTuple):
    at: int
    text: str

    def into(self, old: str) -> str:
        return old[: self.at] + self.text + old[self.at :]


def _documents(text: str) -> list[Mapping]:
    return [each for each in read_yaml(Source("", text), Report()) or () if isinstance(each, Mapping)]


def _keys_along(node: Node | None, keys: list[str]) -> list[Scalar]:
    """As far as the keys are there."""
    if keys and isinstance(node, Mapping) and keys[0] in node:
        return [node.keys[keys[0]], *_keys_along(node.get(keys[0]), keys[1:])]
    return []


def _nested(keys: list[str], value: object, indent: int) -> str:
    for key in reversed(keys):
        value = {key: value}
    return "".join(f"{' ' * indent}{line}".rstrip() + "\n" for line in as_yaml(value))


def _under(text: str, key: Scalar, keys: list[str], value: object) -> Insertion:
    """After the last line that is indented under a key."""
    lines, depth = text.split("\n"), key.span.column - 1
    last, indents = key.span.line, []
    for number, line in enumerate(lines[last:], last + 1):
        indent, is_comment = len(line) - len(line.lstrip()), line.lstrip().startswith("#")
        if line.strip() and indent > depth:
            last = number
            indents += [indent] * (not is_comment)
        elif line.strip() and not is_comment:
            break
    at = len("\n".join(lines[:last]))
    return Insertion(at, "\n" + _nested(keys, value, indents[0] if indents else depth + 2).removesuffix("\n"))


def insertion(text: str, keys: list[str], value: object) -> Insertion:
    """Puts a value at a path of keys. Where the file's layout does not allow that, it starts a new YAML document."""
    found = max((_keys_along(each, keys[:-1]) for each in _documents(text)), key=len, default=[])
    gap = "" if not text or text.endswith("\n\n") else "\n" if text.endswith("\n") else "\n\n"
    first = (
        _under(text, found[-1], keys[len(found) :], value)
        if found
        else Insertion(len(text), gap + _nested(keys, value, 0))
    )
    before, after = Report(), Report()
    read_yaml(Source("", text), before)
    documents = read_yaml(Source("", first.into(text)), after) or ()
    if after.error_count <= before.error_count and any(len(_keys_along(each, keys)) == len(keys) for each in documents):
        return first
    return Insertion(len(text), f"{gap}---\n{_nested(keys, value, 0)}")


def file_for(bench: Bench, keys: list[str], usual: str) -> tuple[str, str]:
    """The name and text of the pack's file that already has such entries, or else of the `usual` one."""
    texts = {name: text for name, text in bench.own_texts().items() if name != FILE}
    names = sorted(texts, key=lambda name: (name != usual, is_manifest(name), name))
    holders = (
        name for name in names if any(len(_keys_along(each, keys)) == len(keys) for each in _documents(texts[name]))
    )
    name = next(holders, usual)
    return name, texts.get(name, "")


def _first_value(node: Node) -> Span:
    """What can be typed over and still leave sound YAML."""
    if isinstance(node, Scalar):
        return node.part(0, len(node.text))
    inside = (
        list(node.values.values()) if isinstance(node, Mapping) else node.items if isinstance(node, Sequence) else []
    )
    return _first_value(inside[0]) if inside and not node.span.text.startswith("[") else node.span


def edit(file: str, text: str, keys: list[str], value: object, is_for_value: bool = False) -> dict[str, object]:
    """What the page needs in order to make the insertion, and to put the cursor after the new key or select its value."""
    made = insertion(text, keys, value)
    new = made.into(text)
    holder = next(each for each in _documents(new) if len(_keys_along(each, keys)) == len(keys))
    for key in keys[:-1]:
        holder = holder.child(key)
    span = _first_value(holder.values[keys[-1]]) if is_for_value else holder.keys[keys[-1]].span
    start = span.start if is_for_value else span.end + 1
    selection = {"start": position(new, start), "end": position(new, max(start, span.end))}
    return {"file": file, "stamp": stamp(text), "at": position(text, made.at), "text": made.text, "range": selection}
