"""An editor: pygls's own client, talking to `rulebinder lsp` over standard input and output."""

import asyncio
import sys
import textwrap
from pathlib import Path

from lsprotocol import types as lsp
from pygls.lsp.client import LanguageClient
from pygls.uris import to_fs_path

CURSOR = "\u2038"
PATIENCE = 60


def units(text):
    return len(text.encode("utf-16-le")) // 2


class Editor:
    def __init__(self, folder, encodings=None):
        self.loop = asyncio.new_event_loop()
        self.client = LanguageClient("tests", "1")
        self.texts, self.versions, self.heard, self.logged = {}, {}, {}, []
        self.client.feature(lsp.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)(
            lambda params: self.heard.update({params.uri: params})
        )
        self.client.feature(lsp.WINDOW_LOG_MESSAGE)(lambda params: self.logged.append(params.message))
        self.wait(self.client.start_io(sys.executable, "-m", "rulebinder", "lsp"))
        hover = lsp.HoverClientCapabilities(content_format=[lsp.MarkupKind.Markdown])
        capabilities = lsp.ClientCapabilities(
            text_document=lsp.TextDocumentClientCapabilities(hover=hover),
            general=lsp.GeneralClientCapabilities(position_encodings=encodings),
        )
        self.wait(self.client.initialize_async(lsp.InitializeParams(capabilities, root_uri=folder.as_uri())))
        self.client.initialized(lsp.InitializedParams())

    def wait(self, work):
        return self.loop.run_until_complete(asyncio.wait_for(work, PATIENCE))

    def until(self, holds):
        async def poll():
            while not holds():
                assert not self.logged, self.logged[0]
                await asyncio.sleep(0.01)

        self.wait(poll())

    def quit(self):
        self.wait(self.client.shutdown_async(None))
        self.exit()

    def exit(self):
        """Gives the server's exit code."""
        self.client.exit(None)
        code = self.wait(self.client._server.wait())
        self.wait(self.client.stop())
        self.loop.close()
        return code

    def type(self, path, text):
        """Opens or changes a file without saving it. The cursor goes where the text marks it."""
        self.uri, text = path.as_uri(), textwrap.dedent(text).lstrip("\n")
        before = text.partition(CURSOR)[0].split("\n")
        self.position = lsp.Position(len(before) - 1, units(before[-1]))
        self.texts[self.uri], version = text.replace(CURSOR, ""), self.versions.get(self.uri, 0) + 1
        self.versions[self.uri] = version
        if version == 1:
            item = lsp.TextDocumentItem(self.uri, "yaml", version, self.texts[self.uri])
            self.client.text_document_did_open(lsp.DidOpenTextDocumentParams(item))
        else:
            change = lsp.TextDocumentContentChangeWholeDocument(self.texts[self.uri])
            document = lsp.VersionedTextDocumentIdentifier(version, self.uri)
            self.client.text_document_did_change(lsp.DidChangeTextDocumentParams(document, [change]))
        return self

    def close(self, uri):
        self.client.text_document_did_close(lsp.DidCloseTextDocumentParams(lsp.TextDocumentIdentifier(uri)))
        del self.texts[uri], self.versions[uri]

    def problems(self, path=None):
        """Those of a file, by default the last one typed in, once the server has seen that typing."""
        self.until(lambda: self.uri in self.heard and self.heard[self.uri].version == self.versions[self.uri])
        self.hover()  # Its answer comes after the rest of that round of diagnostics.
        heard = self.heard.get(path.as_uri() if path else self.uri)
        return list(heard.diagnostics) if heard else []

    @property
    def here(self):
        return {"text_document": lsp.TextDocumentIdentifier(self.uri), "position": self.position}

    def offers(self):
        items = self.wait(self.client.text_document_completion_async(lsp.CompletionParams(**self.here))) or []
        return {item.text_edit.new_text: item for item in sorted(items, key=lambda item: item.sort_text)}

    def hover(self):
        found = self.wait(self.client.text_document_hover_async(lsp.HoverParams(**self.here)))
        return found and found.contents.value

    def definition(self):
        found = self.wait(self.client.text_document_definition_async(lsp.DefinitionParams(**self.here)))
        return found and self.shown(found)

    def references(self, with_definition=True):
        params = lsp.ReferenceParams(lsp.ReferenceContext(with_definition), **self.here)
        return list(map(self.shown, self.wait(self.client.text_document_references_async(params))))

    def fixes(self):
        """The text that each quick fix at the cursor would leave."""
        at, context = lsp.Range(self.position, self.position), lsp.CodeActionContext([])
        params = lsp.CodeActionParams(lsp.TextDocumentIdentifier(self.uri), at, context)
        edits = [
            fix.edit.changes[self.uri][0] for fix in self.wait(self.client.text_document_code_action_async(params))
        ]
        return [edit.new_text.join(self.cut(self.uri, edit.range)[::2]) for edit in edits]

    def cut(self, uri, place):
        """The text before a range, in it and after it."""
        text = self.texts.get(uri) or Path(to_fs_path(uri)).read_text(encoding="utf-8")
        lines, data = text.split("\n"), text.encode("utf-16-le")
        start, end = (
            2 * (sum(units(line) + 1 for line in lines[: at.line]) + at.character) for at in (place.start, place.end)
        )
        return [part.decode("utf-16-le") for part in (data[:start], data[start:end], data[end:])]

    def shown(self, location):
        """The pack and file, and the line with the range in marks."""
        before, inside, after = self.cut(location.uri, location.range)
        line = before.split("\n")[-1] + f"<{inside}>" + after.split("\n")[0]
        return f"{'/'.join(location.uri.split('/')[-2:])}: {line.strip()}"
