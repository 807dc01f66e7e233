"""The language server's conversation with the editor."""

from __future__ import annotations

import asyncio
import gc
import traceback
from importlib.metadata import version
from pathlib import Path
from typing import Any, NamedTuple

from lsprotocol import types as lsp
from pygls.exceptions import JsonRpcInvalidRequest
from pygls.lsp.server import LanguageServer
from pygls.protocol import LanguageServerProtocol
from pygls.uris import to_fs_path

from ..diagnostics import Diagnostic, Source, Span
from ..frontend.checking import declarations
from . import navigation, protocol
from .completion import complete
from .protocol import Places
from .workspace import Workspace, path_of, root_of

PAUSE = 0.15
"""Seconds without an edit before the packs are checked."""
IDLE = 3
"""Seconds after that before garbage is collected, which takes about as long as checking an edit does."""


class Cursor(NamedTuple):
    root: Path
    path: Path
    offset: int


def _path(uri: str) -> Path | None:
    return Path(name) if uri.startswith("file:") and (name := to_fs_path(uri)) else None


class Conversation(LanguageServerProtocol):
    """pygls ignores a request that comes after `shutdown`, which would leave the editor waiting for its answer."""

    @property
    def is_shut_down(self) -> bool:
        return self._shutdown

    def handle_message(self, message: Any) -> None:
        if self.is_shut_down and hasattr(message, "id") and hasattr(message, "method"):
            self._send_response(message.id, error=JsonRpcInvalidRequest("the server is shut down").to_response_error())
        else:
            super().handle_message(message)


class Server(LanguageServer):
    protocol: Conversation

    def __init__(self) -> None:
        # pygls splits lines at characters where the protocol does not, so it is given whole texts and no ranges.
        super().__init__("rulebinder", version("rulebinder"), lsp.TextDocumentSyncKind.Full, protocol_cls=Conversation)
        self.packs = Workspace()
        self.uris: dict[Path, str] = {}
        self.member_aliases: dict[Path, Path] = {}
        """What the editor calls each folder that it reaches through a link."""
        self.published: dict[str, list[lsp.Diagnostic]] = {}
        self.timer: asyncio.TimerHandle | None = None

    @property
    def places(self) -> Places:
        return Places(self.workspace.position_codec, self.uri_of, self.has_mark)

    def has_mark(self, source: Source) -> bool:
        uri = self.uris.get(Path(source.pack, source.within))
        return uri is not None and self.workspace.get_text_document(uri).source.startswith("\ufeff")

    def source(self, path: Path) -> Source:
        return Source(str(path), self.packs.texts[path], str(path.parent), path.name)

    def uri_of(self, span: Span) -> str:
        path = path_of(span) or Path(declarations.__file__).with_name("prelude.yaml")
        if path in self.uris:
            return self.uris[path]
        real = next((folder for folder in path.parents if folder in self.member_aliases), None)
        return (self.member_aliases[real] / path.relative_to(real) if real else path).as_uri()

    def take(self, uri: str, is_open: bool = True) -> None:
        """Brings a document's text up to date, and checks the packs once the typing pauses."""
        if named := _path(uri):
            path = named.parent.resolve() / named.name
            self.member_aliases |= {folder.resolve(): folder for folder in named.parents if folder.is_symlink()}
            if is_open:
                text = self.workspace.get_text_document(uri).source
                self.packs.texts[path] = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
                self.uris[path] = uri
            else:
                self.packs.texts.pop(path, None)
                self.uris.pop(path, None)
        self.check_soon()

    def check_soon(self) -> None:
        if self.timer:
            self.timer.cancel()
        gc.disable()
        self.timer = asyncio.get_running_loop().call_later(PAUSE, self.publish)

    def tidy(self) -> None:
        gc.enable()
        gc.collect()

    def problems(self) -> list[Diagnostic]:
        """Those of every pack with an open file. One in a base that several share is listed once."""
        found = (each for root in self.packs.open_packs() for each in self.packs.diagnostics(root))
        return list({(path_of(each.span), each.span.start, each.code, each.message): each for each in found}.values())

    def problems_by_file(self) -> dict[str, list[lsp.Diagnostic]]:
        by_file: dict[str, list[lsp.Diagnostic]] = {}
        for found in self.problems():
            by_file.setdefault(self.uri_of(found.span), []).append(self.places.diagnostic(found))
        return by_file

    def publish(self) -> None:
        """Open files always hear the result, so that the editor knows it is for their latest text."""
        self.timer = asyncio.get_running_loop().call_later(IDLE, self.tidy)
        try:
            now = self.problems_by_file()
        except Exception:  # noqa: BLE001 (the next edit may well be checked without it)
            message = f"Rulebinder could not check the rules; please report this.\n{traceback.format_exc()}"
            self.window_log_message(lsp.LogMessageParams(lsp.MessageType.Error, message))
            return
        in_packs = {uri for path, uri in self.uris.items() if root_of(path, self.packs.texts)}
        for uri in sorted({*now, *self.published, *in_packs}, key=lambda uri: (uri in in_packs, uri)):
            if uri in in_packs or now.get(uri) != self.published.get(uri):
                edition = self.workspace.get_text_document(uri).version if uri in in_packs else None
                self.text_document_publish_diagnostics(lsp.PublishDiagnosticsParams(uri, now.get(uri, []), edition))
        self.published = now

    def cursor(self, document: lsp.TextDocumentIdentifier, position: lsp.Position) -> Cursor | None:
        """None in a file that is not open, or not part of a pack."""
        path = next((path for path, uri in self.uris.items() if _path(uri) == _path(document.uri)), None)
        if path is None or (root := root_of(path, self.packs.texts)) is None:
            return None
        return Cursor(root, path, self.places.offset(self.source(path), position))


server = Server()


@server.feature(lsp.INITIALIZED)
def _initialized(_: lsp.InitializedParams) -> None:
    can = server.client_capabilities.workspace
    if can and can.did_change_watched_files and can.did_change_watched_files.dynamic_registration:
        watchers = [lsp.FileSystemWatcher("**/*.{yaml,yml}"), lsp.FileSystemWatcher("**/pack.lock")]
        options = lsp.DidChangeWatchedFilesRegistrationOptions(watchers)
        registration = lsp.Registration("rules", lsp.WORKSPACE_DID_CHANGE_WATCHED_FILES, options)
        server.client_register_capability(lsp.RegistrationParams([registration]))


@server.feature(lsp.SHUTDOWN)
def _shutting_down(_: None) -> None:
    if server.timer:
        server.timer.cancel()


@server.feature(lsp.TEXT_DOCUMENT_DID_OPEN)
def _opened(params: lsp.DidOpenTextDocumentParams) -> None:
    server.take(params.text_document.uri)


@server.feature(lsp.TEXT_DOCUMENT_DID_CHANGE)
def _changed(params: lsp.DidChangeTextDocumentParams) -> None:
    server.take(params.text_document.uri)


@server.feature(lsp.TEXT_DOCUMENT_DID_CLOSE)
def _closed(params: lsp.DidCloseTextDocumentParams) -> None:
    server.take(params.text_document.uri, is_open=False)


@server.feature(lsp.TEXT_DOCUMENT_DID_SAVE)
def _saved(_: lsp.DidSaveTextDocumentParams) -> None:
    server.check_soon()


@server.feature(lsp.WORKSPACE_DID_CHANGE_WATCHED_FILES)
def _changed_on_disk(_: lsp.DidChangeWatchedFilesParams) -> None:
    server.check_soon()


@server.feature(lsp.WORKSPACE_DIAGNOSTIC)
def _all_problems(_: lsp.WorkspaceDiagnosticParams) -> lsp.WorkspaceDiagnosticReport:
    """For the workbench. It is not advertised, since an editor would then show each problem twice."""
    reports = server.problems_by_file().items()
    return lsp.WorkspaceDiagnosticReport([lsp.WorkspaceFullDocumentDiagnosticReport(*each) for each in reports])


@server.feature(lsp.TEXT_DOCUMENT_COMPLETION, lsp.CompletionOptions(trigger_characters=[".", "("]))
def _completion(params: lsp.CompletionParams) -> list[lsp.CompletionItem] | None:
    if (cursor := server.cursor(params.text_document, params.position)) is None:
        return None
    start, offers = complete(server.packs, *cursor)
    replaced = server.places.range(Span(server.source(cursor.path), start, cursor.offset))
    return [protocol.completion_item(offer, replaced) for offer in offers]


@server.feature(lsp.TEXT_DOCUMENT_HOVER)
def _hover(params: lsp.HoverParams) -> lsp.Hover | None:
    cursor = server.cursor(params.text_document, params.position)
    use = cursor and (navigation.use_at(server.packs, *cursor) or navigation.key_at(server.packs, *cursor))
    can = server.client_capabilities.text_document
    formats = (can and can.hover and can.hover.content_format) or ()
    if not use:
        return None
    return lsp.Hover(protocol.hover(use.symbol, lsp.MarkupKind.Markdown in formats), server.places.range(use.span))


@server.feature(lsp.TEXT_DOCUMENT_DEFINITION)
def _definition(params: lsp.DefinitionParams) -> lsp.Location | None:
    cursor = server.cursor(params.text_document, params.position)
    use = cursor and navigation.use_at(server.packs, *cursor)
    return server.places.location(use.symbol.span) if use and use.symbol.span else None


@server.feature(lsp.TEXT_DOCUMENT_REFERENCES)
def _references(params: lsp.ReferenceParams) -> list[lsp.Location] | None:
    cursor = server.cursor(params.text_document, params.position)
    if cursor is None or (use := navigation.use_at(server.packs, *cursor)) is None:
        return None
    folders = [*server.workspace.folders, server.workspace.root_uri or ""]
    server.packs.folders = list(dict.fromkeys(filter(None, map(_path, folders))))
    spans = navigation.references(server.packs, cursor.root, use.symbol, params.context.include_declaration)
    return list(map(server.places.location, spans))


@server.feature(lsp.TEXT_DOCUMENT_CODE_ACTION, lsp.CodeActionOptions(code_action_kinds=[lsp.CodeActionKind.QuickFix]))
def _quick_fixes(params: lsp.CodeActionParams) -> list[lsp.CodeAction] | None:
    """Those of the selected lines. They come from the text as it is now, which the last diagnostics may not."""
    if (cursor := server.cursor(params.text_document, params.range.start)) is None:
        return None
    actions = []
    for found in server.packs.diagnostics(cursor.root):
        place = server.places.range(found.span)
        near = place.start.line <= params.range.end.line and params.range.start.line <= place.end.line
        if near and found.replacement is not None and path_of(found.span) == cursor.path:
            actions.append(
                lsp.CodeAction(
                    f"Change to {found.replacement.strip()}" if found.replacement.strip() else "Delete this",
                    lsp.CodeActionKind.QuickFix,
                    [server.places.diagnostic(found)],
                    is_preferred=True,
                    edit=lsp.WorkspaceEdit({params.text_document.uri: [lsp.TextEdit(place, found.replacement)]}),
                )
            )
    return actions
