"""The compiler's places, diagnostics and symbols in the terms of the Language Server Protocol."""

from __future__ import annotations

import re
from collections.abc import Callable

from lsprotocol import types as lsp
from pygls.workspace import PositionCodec

from ..diagnostics import Diagnostic, Source, Span
from .completion import Offer
from .symbols import Symbol

_K = lsp.CompletionItemKind
_KINDS = {
    "key": _K.Property, "part": _K.Property, "field": _K.Field, "built-in field": _K.Field, "statistic": _K.Field,
    "local": _K.Variable, "parameter": _K.Variable, "fact": _K.Variable, "built-in name": _K.Variable,
    "formula": _K.Function, "procedure": _K.Function, "built-in function": _K.Function, "question": _K.Function,
    "action": _K.Method, "maneuver": _K.Method, "built-in method": _K.Method, "event": _K.Event, "enum": _K.Enum,
    "record": _K.Struct, "table": _K.Constant, "option": _K.Constant, "catalog entry": _K.Constant,
    "keyword": _K.Keyword, "unit of time": _K.Unit, "name": _K.Value, "choice": _K.Value,
}  # fmt: skip


class Places:
    """Counts columns as the editor does: in UTF-16, unless it asked for another encoding."""

    def __init__(self, codec: PositionCodec, uri_of: Callable[[Span], str], has_mark: Callable[[Source], bool]) -> None:
        self.width, self.uri_of, self.has_mark = codec.client_num_units, uri_of, has_mark

    def _lead(self, source: Source, line: int) -> int:
        """The width of a byte order mark that the editor has in its text, and the compiler does not."""
        return self.width("\ufeff") if line == 0 and self.has_mark(source) else 0

    def position(self, source: Source, offset: int) -> lsp.Position:
        span = Span(source, offset, offset)
        before = source.text[offset - span.column + 1 : offset]
        return lsp.Position(span.line - 1, self._lead(source, span.line - 1) + self.width(before))

    def offset(self, source: Source, position: lsp.Position) -> int:
        if position.line >= len(source.line_starts):
            return len(source.text)
        offset, units = source.line_starts[position.line], self._lead(source, position.line)
        for character in source.line(position.line + 1):
            if (units := units + self.width(character)) > position.character:
                break
            offset += 1
        return offset

    def range(self, span: Span) -> lsp.Range:
        return lsp.Range(self.position(span.source, span.start), self.position(span.source, span.end))

    def location(self, span: Span) -> lsp.Location:
        return lsp.Location(self.uri_of(span), self.range(span))

    def diagnostic(self, found: Diagnostic) -> lsp.Diagnostic:
        """A problem with a whole block is marked on its first line, as on the command line."""
        line_end = found.span.source.text.find("\n", found.span.start, found.span.end)
        related = [lsp.DiagnosticRelatedInformation(self.location(span), label) for label, span in found.related]
        return lsp.Diagnostic(
            self.range(found.span._replace(end=line_end) if line_end >= 0 else found.span),
            f"{found.message}\nhint: {found.hint}" if found.hint else found.message,
            lsp.DiagnosticSeverity.Error if found.severity == "error" else lsp.DiagnosticSeverity.Warning,
            code=found.code,
            source="rulebinder",
            related_information=related or None,
        )


def _as_text(text: str) -> str:
    """A pack's words, with nothing left in them that Markdown would act on."""
    return re.sub(r"[\\`*_\[\]<>&#|~]|^[-+=]|(?<=^\d)[.)]", r"\\\g<0>", " ".join(text.split()))


def _origin(symbol: Symbol) -> str:
    owner = symbol.path.rsplit(".", 2)[0] if symbol.kind in ("field", "parameter", "member", "phase", "stage") else ""
    return f"{symbol.kind} of {owner}" if owner else symbol.path if symbol.kind == "part" else symbol.kind


def hover(symbol: Symbol, markdown: bool) -> lsp.MarkupContent:
    heading = f"({_origin(symbol)}) {symbol.signature}".replace("`", "'") if symbol.signature else ""
    if not markdown:
        return lsp.MarkupContent(lsp.MarkupKind.PlainText, "\n\n".join(filter(None, [heading, symbol.summary])))
    # The schemas' own descriptions are Markdown.
    summary = symbol.summary if symbol.kind == "key" else _as_text(symbol.summary)
    parts = [f"```text\n{heading}\n```" if heading else "", summary]
    return lsp.MarkupContent(lsp.MarkupKind.Markdown, "\n\n".join(filter(None, parts)))


def completion_item(offer: Offer, replaced: lsp.Range) -> lsp.CompletionItem:
    symbol = offer.symbol
    signature = symbol.signature.partition("\n")[0]
    return lsp.CompletionItem(
        symbol.name + "=" * (offer.suffix == "="),
        kind=_KINDS.get(symbol.kind, _K.EnumMember),
        detail=signature if signature not in ("", symbol.name) else symbol.kind,
        documentation=symbol.summary or None,
        sort_text=f"{offer.rank}{symbol.name}",
        text_edit=lsp.TextEdit(replaced, symbol.name + offer.suffix),
    )
