"""Puts YAML's own errors into the author's terms."""

from __future__ import annotations

import re

from ...diagnostics import Diagnostic, Source, Span

_CONFLICT = re.compile(r"^(?:<{7}|>{7})(?: .*)?$", re.MULTILINE)
_LINE = re.compile(r"(?P<lead>\s*(?:- +)*(?:[\w.()*]+: +)?)(?P<value>(?:.*\S)?)\s*")
_SUBSCRIPT = re.compile(r"(?:[:,] +|\[)([^,:{}\[]*\w\[[^\]]*\][^,}\]]*)")
_OTHER_MARKS = re.compile(r"^ *(?:(//)|\w+(\uff1a))", re.MULTILINE)
_MARKS = {"//": ("a comment starts with `#`", "#"), "\uff1a": ("this is a full-width colon", ":")}
_MISALIGNED = ("expected key", "'-' indicator", "block sequence", "expected <block end>")
_LONGEST_LINE = 500
CHOICE_HINT = "a choice is written `if a then b else c`"


def quoted(text: str) -> str:
    text = " ".join(text.split())
    return "'" + text.replace("'", "''") + "'" if '"' in text or "\\" in text else f'"{text}"'


def split_error(span: Span, at: str) -> Diagnostic:
    if ":" in span.text.partition("?")[2]:
        return Diagnostic("error", "syntax", "`? :` is not part of the language", span, CHOICE_HINT)
    fixed = quoted(span.text)
    return Diagnostic(
        "error", "yaml-split", f"YAML split this at the {at}", span, f"put it in quotes: {fixed}", (), fixed
    )


def conflict_markers(source: Source) -> Diagnostic | None:
    if marker := _CONFLICT.search(source.text):
        hint = "keep the lines you want and delete the <<<<<<<, ======= and >>>>>>> lines"
        span = Span(source, *marker.span())
        return Diagnostic("error", "merge-conflict", "this file has an unfinished merge in it", span, hint)
    return None


def explain(source: Source, at: int, problem: str, context_at: int | None) -> Diagnostic:
    """`at` is where the parser gave up, and `context_at` where the thing it was reading began."""
    here = Span(source, min(at, len(source.text)), min(at + 1, len(source.text)))
    line, start = source.line(here.line), source.line_starts[here.line - 1]
    parts = _LINE.fullmatch(line)
    assert parts
    text = parts["value"]
    value = Span(source, start + parts.start("value"), start + parts.end("value"))

    def error(code: str, message: str, hint: str | None, span: Span = here) -> Diagnostic:
        return Diagnostic("error", code, message, span, hint)

    above = source.line_starts[max(0, here.line - 2)]
    if (gap := source.text.find(":\xa0", above, start + len(line))) >= 0:
        return error(
            "bad-character",
            "a no-break space follows this colon",
            "use an ordinary space",
            Span(source, gap + 1, gap + 2),
        )
    if odd := _OTHER_MARKS.search(source.text, above, start + min(len(line), _LONGEST_LINE)):
        message, fix = _MARKS[odd[odd.lastindex or 0]]
        span = Span(source, *odd.span(odd.lastindex or 0))
        return Diagnostic("error", "yaml-syntax", message, span, f"write `{fix}`", (), fix)
    if text.startswith("```"):
        return error("yaml-syntax", "this is a Markdown code fence", "delete the lines that start with backticks")
    if blank := re.match(r" *([\t\xa0])", line):
        kind = "a tab" if blank[1] == "\t" else "a no-break space"
        span = Span(source, start + blank.start(1), start + blank.end(1))
        return error("indentation", f"this line is indented with {kind}", "indent with ordinary spaces", span)
    if here.text == "\t":
        return Diagnostic("error", "yaml-syntax", "a tab cannot stand here", here, "use a space", (), " ")
    if word := re.compile(r"@(\w[\w.]*)").match(source.text, here.start):
        return error("syntax", "names are written without `@`", f"write `{word[1]}`")
    if "escape" in problem:
        return error("yaml-syntax", "a backslash in double quotes starts an escape", "use single quotes, or write \\\\")
    if opened := _opened(source, context_at, here, problem):
        return opened
    if text.startswith(("'", '"')) and here.start > value.start:
        bare = re.sub(r"""['"](\w+)['"]""", r"\1", text)
        hint = f"names need no quotes: {bare}" if bare != text else f"quote all of it: {quoted(text)}"
        return error("yaml-syntax", "YAML stops reading at the closing quote", hint, value)
    if here.text == ":" and re.match(r"\w+:\S", source.text[max(0, here.start - 1) : here.start + 2]):
        return Diagnostic(
            "error", "yaml-syntax", "a space must follow this colon", here, "write `key: value`", (), ": "
        )
    if text.startswith(("{", "[")) and (inner := _SUBSCRIPT.search(line[:_LONGEST_LINE])) and here.text == "[":
        return split_error(Span(source, start + inner.start(1), start + inner.end(1)), "bracket")
    if text.startswith(("{", "[")) and here.start > value.start and "flow" not in problem:
        return split_error(value, "bracket")
    if here.text == ":" and here.start > value.start:
        return split_error(value, "colon")
    if text[:1] in tuple("*&%`|>") and here.start >= value.start:
        return error("yaml-syntax", f"YAML gives `{text[0]}` a meaning of its own here", f"quote it: {quoted(text)}")
    if here.text == ":" or any(words in problem for words in _MISALIGNED):
        first = start + len(line) - len(line.lstrip())
        hint = "items of one list, and keys of one mapping, must start in the same column"
        return error(
            "indentation", "this line does not line up with the ones above", hint, Span(source, first, first + 1)
        )
    return error("yaml-syntax", f"this is not valid YAML: {problem}", None)


def _opened(source: Source, context_at: int | None, here: Span, problem: str) -> Diagnostic | None:
    """An error whose cause is on an earlier line than the one where the parser noticed."""
    if context_at is None:
        return None
    span = Span(source, context_at, context_at + 1)
    if "could not find expected ':'" in problem:
        return Diagnostic("error", "yaml-syntax", "this line has no `:` after its key", span, "write `key: value`")
    closer = {"[": "]", "{": "}", '"': '"', "'": "'"}.get(span.text)
    if closer and (span.line < here.line or here.start == len(source.text)) and here.text != "[":
        rest = source.line(span.line)[span.column :].partition(" #")[2]
        if closer in rest and closer in "]}":
            message = f"this `{span.text}` is never closed, because the `#` after it starts a comment"
            return Diagnostic("error", "yaml-syntax", message, span, "put the text that holds the `#` in quotes")
        return Diagnostic("error", "yaml-syntax", f"this `{span.text}` is never closed", span, f"add the `{closer}`")
    return None
