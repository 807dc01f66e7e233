"""Bytes to text."""

from __future__ import annotations

import codecs
from dataclasses import replace

from ...diagnostics import Report, Source, Span, limits

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def _encoding(data: bytes) -> str:
    """As the YAML specification says: by the byte order mark, else by the zero bytes of the first character."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    return "utf-16-be" if data[:1] == b"\0" else "utf-16-le" if data[1:2] == b"\0" else "utf-8"


def _tidy(text: str) -> str:
    """Every character keeps the line and column at which an editor shows it."""
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def any_text(data: bytes) -> str:
    """For a file that is to be read whatever its encoding."""
    from bs4.dammit import UnicodeDammit  # Slow to import, and most commands have no need of it.

    return (
        _tidy(UnicodeDammit(data, user_encodings=[_encoding(data), "windows-1252"]).unicode_markup or "")
        if data
        else ""
    )


def decode(data: bytes, place: Source, report: Report) -> Source:
    """`place` with its text filled in. A byte that cannot be decoded is reported, and the rest is still read."""
    if len(data) > limits.FILE_BYTES:
        report.error(
            "too-large", f"this file is over {limits.FILE_BYTES:,} bytes", Span(place, 0, 0), "split it in two"
        )
        return place
    encoding = _encoding(data)
    try:
        return replace(place, text=_tidy(data.decode(encoding)))
    except UnicodeDecodeError as problem:
        source = replace(place, text=_tidy(data.decode(encoding, "replace")))
        at = source.text.index("\ufffd")
        message = f"this file is not {encoding.upper()}: the byte 0x{problem.object[problem.start]:02X} is no character"
        hint = "it was probably saved as Windows-1252 or ANSI; save it again as UTF-8"
        report.error("encoding", message, Span(source, at, at + 1), hint)
        return source
