"""Talks to the language server for the page, which therefore names only documents and never a path."""

from __future__ import annotations

import asyncio
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any

from lsprotocol import converters
from lsprotocol import types as lsp
from pygls.lsp.client import LanguageClient
from pygls.uris import to_fs_path

from ..frontend.file_names import MANIFEST, is_manifest
from .documents import Documents
from .refusals import Refusal

PATIENCE = 120
"""Seconds to wait for the language server before it is started afresh."""
_plain = converters.get_converter().unstructure


class Language:
    def __init__(self, documents: Documents) -> None:
        self.documents, self.turn = documents, asyncio.Lock()
        self.client: LanguageClient | None = None
        self.sent: dict[Path, str] = {}
        self.versions = count(1)

    async def _started(self) -> LanguageClient:
        if self.client is None or self.client.stopped:
            self.client, self.sent = LanguageClient("workbench", "1"), {}
            for notice in (lsp.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS, lsp.WINDOW_LOG_MESSAGE):
                self.client.feature(notice)(lambda _: None)  # The page asks for problems when it wants them.
            await self.client.start_io(sys.executable, "-P", "-m", "rulebinder", "lsp")
            await self.client.initialize_async(lsp.InitializeParams(lsp.ClientCapabilities()))
            self.client.initialized(lsp.InitializedParams())
        return self.client

    async def close(self) -> None:
        if (client := self.client) and client._server:
            self.client = None
            with suppress(ProcessLookupError):
                client._server.kill()
            await client.stop()  # type: ignore[no-untyped-call]

    def _send(self, client: LanguageClient, texts: dict[Path, str]) -> None:
        for path in self.sent.keys() - texts.keys():
            client.text_document_did_close(lsp.DidCloseTextDocumentParams(lsp.TextDocumentIdentifier(path.as_uri())))
        for path, text in texts.items():
            uri, version = path.as_uri(), next(self.versions)
            if path not in self.sent:
                client.text_document_did_open(
                    lsp.DidOpenTextDocumentParams(lsp.TextDocumentItem(uri, "yaml", version, text))
                )
            elif self.sent[path] != text:
                change = lsp.TextDocumentContentChangeWholeDocument(text)
                client.text_document_did_change(
                    lsp.DidChangeTextDocumentParams(lsp.VersionedTextDocumentIdentifier(version, uri), [change])
                )
        self.sent = texts

    @asynccontextmanager
    async def _asking(self, name: str) -> AsyncIterator[tuple[LanguageClient, lsp.TextDocumentIdentifier]]:
        """With the drafts open, and the document that is asked about. The manifest is too, so that the pack is checked."""
        async with self.turn:
            documents = self.documents
            own = [each for each in documents.own() if each.unsaved or each.name == name or is_manifest(each.name)]
            texts = {documents.root / each.name: each.text for each in own}
            path = documents.bases().get(name) if name.startswith("/") else documents.root / (name or MANIFEST)
            if name and path not in texts:
                text = documents.read(name).text  # This refuses a name that leads nowhere.
                texts |= {path: text} if path else {}
            assert path
            try:
                async with asyncio.timeout(PATIENCE):
                    self._send(client := await self._started(), texts)
                    yield client, lsp.TextDocumentIdentifier(path.as_uri())
            except (TimeoutError, RuntimeError):
                await self.close()
                raise Refusal("Checking the rules did not finish, and was stopped.", 503) from None

    def _name(self, uri: str, bases: dict[str, Path]) -> str | None:
        return self.documents.name_of(Path(to_fs_path(uri) or ""), bases)

    async def problems(self, name: str) -> list[dict[str, Any]]:
        """Those of the whole pack. The ones in the named document come with their fixes."""
        async with self._asking("" if name.startswith("/") else name) as (client, document):
            reports = await client.workspace_diagnostic_async(lsp.WorkspaceDiagnosticParams([]))
            whole = lsp.Range(lsp.Position(0, 0), lsp.Position(2**30, 0))
            actions = await client.text_document_code_action_async(
                lsp.CodeActionParams(document, whole, lsp.CodeActionContext([]))
            )
        fixes = [each for each in actions or () if isinstance(each, lsp.CodeAction) and each.edit and each.edit.changes]
        bases = self.documents.bases() if reports.items else {}
        files = {report.uri: self._name(report.uri, bases) for report in reports.items}
        return [
            {
                **_plain(found),
                "relatedInformation": None,
                "file": files[report.uri],
                "fixes": [
                    {"title": each.title, **_plain(each.edit)["changes"][document.uri][0]}
                    for each in fixes
                    if report.uri == document.uri and found in (each.diagnostics or ())
                ],
            }
            for report in reports.items
            if isinstance(report, lsp.WorkspaceFullDocumentDiagnosticReport)
            for found in report.items
        ]

    async def complete(self, name: str, line: int, character: int) -> object:
        async with self._asking(name) as (client, document):
            found = await client.text_document_completion_async(
                lsp.CompletionParams(document, lsp.Position(line, character))
            )
        return _plain(found or [])

    async def hover(self, name: str, line: int, character: int) -> object:
        async with self._asking(name) as (client, document):
            return _plain(
                await client.text_document_hover_async(lsp.HoverParams(document, lsp.Position(line, character)))
            )

    async def definition(self, name: str, line: int, character: int) -> object:
        async with self._asking(name) as (client, document):
            found = await client.text_document_definition_async(
                lsp.DefinitionParams(document, lsp.Position(line, character))
            )
        if isinstance(found, lsp.Location) and (file := self._name(found.uri, self.documents.bases())):
            return {"file": file, "range": _plain(found.range)}
        return None
