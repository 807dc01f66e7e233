"""Parts of the merged tree as plain data and as YAML text, for people to read."""

from __future__ import annotations

import re

from ..reading.advice import quoted
from ..reading.nodes import Mapping, Node, Scalar, Sequence

_NEEDS_QUOTES = re.compile(r"""^[\[\]{}'"*&!|>%@`#,?:]|^-( |$)|: | #|:$|^$""")


def as_data(node: Node | None, skip: tuple[str, ...] = (), in_lines: bool = False) -> object:
    """Text is put on one line unless it is wanted `in_lines`, and `inherited` is filled in.

    Keys in `skip` are left out at the top level.
    """
    if isinstance(node, Scalar):
        if in_lines and "\n" in node.text.strip():
            return node.text.strip()
        text = " ".join(node.text.split())
        if node.inherited is None:
            return text
        old = one_line(as_data(node.inherited))
        return re.sub(r"\binherited\b", lambda _: old if re.fullmatch(r"[\w.]+", old) else f"({old})", text)
    if isinstance(node, Sequence):
        return [as_data(item, (), in_lines) for item in node.items]
    if isinstance(node, Mapping):
        return {name: as_data(value, (), in_lines) for name, value in node.values.items() if name not in skip}
    return None


def one_line(data: object) -> str:
    if isinstance(data, dict):
        return "{" + ", ".join(f"{name}: {one_line(value)}" for name, value in data.items()) + "}"
    return f"[{', '.join(map(one_line, data))}]" if isinstance(data, list) else str(data)


def _scalar(data: object) -> str:
    return quoted(data) if isinstance(data, str) and _NEEDS_QUOTES.search(data) else one_line(data)


def as_yaml(data: object) -> list[str]:
    """Lines that can be pasted into a patch."""
    if isinstance(data, dict) and data:
        lines = []
        for name, value in data.items():
            inner = as_yaml(value)
            if bool(value) and not isinstance(value, str) and not _is_short(value):
                lines += [f"{_scalar(name)}:", *(f"  {line}".rstrip() for line in inner)]
            else:
                lines += [f"{_scalar(name)}: {inner[0]}", *inner[1:]]
        return lines
    if isinstance(data, list) and data and not _is_short(data):
        return [f"{'  ' if number else '- '}{line}" for item in data for number, line in enumerate(as_yaml(item))]
    if isinstance(data, str) and "\n" in data:
        return ["|", *(f"  {line}".rstrip() for line in data.split("\n"))]
    return [_scalar(data)]


def _is_short(data: object) -> bool:
    return isinstance(data, list) and all(isinstance(item, str) and re.fullmatch(r"\w+", item) for item in data)


def labelled(label: str, data: object) -> list[str]:
    lines, indent = as_yaml(data), label.removesuffix(label.lstrip())
    return [f"{label}: {lines[0]}"] if len(lines) == 1 else [f"{label}:", *(f"{indent}  {line}" for line in lines)]
