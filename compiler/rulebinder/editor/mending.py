"""Makes text that is half typed readable, so that the checker can be asked about the rest. Nothing here is reported."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache

from ..diagnostics import Report, Source
from ..frontend.reading.yaml_tree import read_yaml
from ..frontend.syntax import tree as t
from ..frontend.syntax.mistakes import Mistake
from ..frontend.syntax.parser import KEYWORDS, Start, children, parse
from ..model.builtins import FUNCTIONS
from .outline import Spot, spots

MARK = "zzcursorzz"
"""A name that no pack defines. It stands where the cursor is, and the checker says what could stand there instead."""
_MOST_BLANKED = 12
_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_TOKEN = re.compile(r"""\w+|"[^"]*"|'[^']*'|\S""")
_STARTS: tuple[Start, ...] = ("expression", "script", "loop")


def _problem_line(text: str) -> int | None:
    """Where the YAML stops being readable, counting from 0."""
    report = Report()
    return None if read_yaml(Source("", text), report) is not None else report.diagnostics[-1].span.line - 1


@lru_cache(maxsize=64)
def readable(text: str) -> str:
    """The text with the lines that are not YAML turned to spaces. Every other place stays where it was."""
    lines = text.split("\n")
    for _ in range(_MOST_BLANKED):
        if (number := _problem_line("\n".join(lines))) is None:
            return "\n".join(lines)
        # YAML often notices a line or two late, so the best line to lose is one whose loss gets it further.
        near = [at for at in range(min(number, len(lines) - 1), -1, -1) if lines[at].strip()][:4]
        trials = [[*lines[:at], " " * len(lines[at]), *lines[at + 1 :]] for at in near if MARK not in lines[at]]
        if not trials:
            break
        lines = max(trials, key=lambda trial: len(lines) if (at := _problem_line("\n".join(trial))) is None else at)
    return text


def _finished(start: str) -> str:
    """The start of an expression, with whatever it still needs in order to end."""
    needed: list[str] = []
    previous = "("
    for token in _TOKEN.findall(start):
        follows_value = previous in ")]}" or (previous[0].isalnum() and previous not in KEYWORDS - {"none"})
        if token in _CLOSERS:
            needed.append(_CLOSERS[token])
        elif token == "if" and not follows_value:
            needed += [" else 0", " then 0"]
        elif token == "repeat":
            needed.append(" until true")
        elif needed and token == needed[-1].split()[0]:
            needed.pop()
        previous = token
    return start + "()" * bool(re.search(rf"\b(emit|ask) +{MARK}$", start)) + "".join(reversed(needed))


def _parsed(text: str) -> t.Syntax | None:
    return next((tree for start in _STARTS if not isinstance(tree := parse(text, start), Mistake)), None)


def _padded(text: str, tree: t.Syntax) -> str:
    """The checker looks at a built-in function's arguments only if there are enough of them."""
    around, at = [tree], text.index(MARK)
    for node in around:
        around += [child for child in children(node) if child.start <= at < child.end]
        if isinstance(node, t.Call) and isinstance(node.callee, t.Name) and node.arguments:
            needed = min((len(form.parameters) for form in FUNCTIONS.get(node.callee.id, ())), default=0)
            missing = (2 if node.callee.id == "instances" else needed) - len(node.arguments)
            label, last = node.arguments[-1]
            text = text if label else text[: last.end] + ", 0" * missing + text[last.end :]
    return text


def expressions(text: str) -> list[str]:
    """Ways to read a scalar that holds the mark: as a name and, where one could start, as an argument's name."""
    before, _, after = text.partition(MARK)
    ways = []
    for mark in [MARK, f"{MARK}=0"] if re.search(r"[(,]\s*$", before) and "(" in before else [MARK]:
        trials = [before + mark + after, _finished(before + mark + after), _finished(before + mark)]
        ways += [_padded(trial, tree) for trial in trials if (tree := _parsed(trial))][:1]
    return ways or [text]


def _closed(line: str) -> str:
    """A line that ends at the mark, with its brackets and quotes closed."""
    needed: list[str] = []
    for found in re.finditer(r"""[][(){}]|(?<![\w)])["']|["'](?!\w)""", line):
        if needed and found[0] == needed[-1]:
            needed.pop()
        elif found[0] in "([{\"'":
            needed.append(_CLOSERS.get(found[0], found[0]))
    return line + "".join(reversed(needed))


def _marked_spot(text: str) -> tuple[str, Spot] | None:
    """Where the mark stands. If YAML split the expression around it, that is quoted as the compiler advises."""
    for _ in range(2):
        report = Report()
        found = next((spot for spot in spots(Source("", text), report) if MARK in spot.scalar.text), None)
        split = [each for each in report.diagnostics if each.replacement and MARK in each.span.text]
        if not split:
            return (text, found) if found else None
        text = f"{text[: split[0].span.start]}{split[0].replacement}{text[split[0].span.end :]}"
    return None


def readings(text: str, start: int, end: int) -> Iterator[tuple[str, Spot]]:
    """The file with the mark in place of `text[start:end]`, read as a value and as a key where each is possible."""
    first, last = text.rfind("\n", 0, start) + 1, (text + "\n").index("\n", end)
    lead, rest = text[first:start] + MARK, text[end:last]
    as_value = [lead + rest, _closed(lead + rest), _closed(lead)]
    own, brace, outer = _closed(lead)[len(lead) :].partition("}")
    as_key = [f"{lead}: 0{rest}"] * (not own) + [f"{lead}{own}: 0{brace}{outer}"]
    seen: set[bool] = set()
    for lines in (as_value, as_key):
        texts = [text[:first] + line + text[last:] for line in dict.fromkeys(lines)]
        # Other lines are blanked only if no way of ending this one is enough.
        trials = (mend(each) for mend in (str, readable) for each in texts)
        found = next(filter(None, map(_marked_spot, trials)), None)
        if found and found[1].is_key not in seen:
            seen.add(found[1].is_key)
            yield found
        if True in seen or ": " in (re.split("[{,]", lead)[-1] if brace else lead):
            break
