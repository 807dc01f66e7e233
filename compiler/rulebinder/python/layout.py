"""Breaks the long lines of generated code. It only adds line ends, indentation and redundant brackets."""

from __future__ import annotations

import re

WIDTH = 120
_STRING = re.compile(r'"(?:[^"\\]|\\.)*"')
_ESCAPE = re.compile(r"\\.")
_BRACKET = re.compile(r"[(\[{]|[)\]}]")
_STATEMENT = re.compile(r"(?:return |(?:el)?if |[\w.]+(?:: [^=]+)? = )?")
_CLAUSE = re.compile(r" (?=for |if )")
_OPERATORS = [re.compile(rf" (?=(?:{words}) )") for words in ("if|else", "or", "and", r"\+|-")]


def _outline(code: str) -> tuple[str, list[tuple[int, int]]]:
    """The code with its strings and the insides of its brackets blanked out, and where those insides are."""
    bare = _STRING.sub(lambda found: "_" * len(found[0]), code)
    insides, depth, start = [], 0, 0
    for bracket in _BRACKET.finditer(bare):
        if bracket[0] in "([{":
            start, depth = start if depth else bracket.end(), depth + 1
        elif not (depth := depth - 1):
            insides.append((start, bracket.start()))
    for first, last in insides:
        bare = bare[:first] + "_" * (last - first) + bare[last:]
    return bare, insides


def _split(code: str, outline: str, gap: re.Pattern[str]) -> list[str]:
    cuts = [found.start() for found in gap.finditer(outline)]
    return [code[start + 1 : end] for start, end in zip([-1, *cuts], [*cuts, len(code)], strict=True)]


def _by_operator(code: str, outline: str) -> list[str]:
    return next((parts for gap in _OPERATORS if len(parts := _split(code, outline, gap)) > 1), [code])


def _enclosed(code: str, indent: str) -> list[str]:
    """Lines for code that stands inside brackets, and so may break anywhere."""
    if len(indent + code) <= WIDTH:
        return [indent + code]
    outline, _ = _outline(code)
    parts = _split(code, outline, _CLAUSE if " for " in outline else re.compile("(?<=,) "))
    parts = parts if len(parts) > 1 else _by_operator(code, outline)
    return [line for part in parts for line in _enclosed(part, indent)] if len(parts) > 1 else _opened(code, indent)


def _opened(code: str, indent: str) -> list[str]:
    """Lines for code broken open at its largest pair of brackets."""
    start, end = max(_outline(code)[1], key=lambda inside: inside[1] - inside[0], default=(0, 0))
    if end - start < 20:
        return [indent + code]
    return [indent + code[:start], *_enclosed(code[start:end], indent + "    "), indent + code[end:]]


def _statement(line: str) -> list[str]:
    code = line.lstrip()
    indent, head = line[: -len(code)], _STATEMENT.match(code)
    assert head
    if _outline(code)[0].count("(") != _outline(code)[0].count(")") or code.startswith(("#", '"""')):
        return [line]
    if code.endswith(","):
        return _enclosed(code, indent)
    tail = ":" * code.endswith(":")
    value = code[head.end() : len(code) - len(tail)]
    if head[0] and len(_by_operator(value, _outline(value)[0])) > 1:
        return [f"{indent}{head[0]}(", *_enclosed(value, indent + "    "), f"{indent}){tail}"]
    return _opened(code, indent)


def laid_out(text: str) -> str:
    lines, in_docstring = [], False
    for line in text.split("\n"):
        lines += [line] if in_docstring or len(line) <= WIDTH else _statement(line)
        if '"""' in line:
            in_docstring ^= _ESCAPE.sub("", line).count('"""') % 2 == 1
    return "\n".join(lines)
