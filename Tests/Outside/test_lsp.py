"""`lintel lsp`, driven by a real language client."""

import asyncio

import pytest
import pytest_lsp
from conftest import PROGRAMS
from lsprotocol import types
from pygls.workspace import TextDocument
from pytest_lsp import ClientServerConfig, LanguageClient, client_capabilities
from sample import MANIFEST, PAY, write_sample

pytestmark = pytest.mark.asyncio


class Editor:
    def __init__(self, client, root):
        self.client = client
        self.root = root
        self.texts = {}
        self.version = 0

    def document(self, path):
        return types.TextDocumentIdentifier((self.root / path).as_uri())

    async def open(self, path, text=None):
        self.texts[path] = (self.root / path).read_text() if text is None else text
        item = types.TextDocumentItem(self.document(path).uri, "swift", 0, self.texts[path])
        self.client.text_document_did_open(types.DidOpenTextDocumentParams(item))
        return await self.findings(path)

    async def type(self, path, text):
        self.texts[path] = text
        return await self.change(path, types.TextDocumentContentChangeWholeDocument(text))

    async def change(self, path, change):
        self.version += 1
        document = types.VersionedTextDocumentIdentifier(uri=self.document(path).uri, version=self.version)
        self.client.text_document_did_change(types.DidChangeTextDocumentParams(document, [change]))
        return await self.findings(path)

    async def close(self, path):
        self.client.text_document_did_close(types.DidCloseTextDocumentParams(self.document(path)))
        return await self.findings(path)

    async def findings(self, path):
        """Each as rule, line, first and last column. The server publishes what is due before it answers a request."""
        await self.hover("no-such-file.swift", 0)
        found = self.client.diagnostics.get(self.document(path).uri, [])
        return [(d.code, d.range.start.line, d.range.start.character, d.range.end.character) for d in found]

    async def until(self, path, rules):
        async with asyncio.timeout(60):
            while [finding[0] for finding in await self.findings(path)] != rules:
                await asyncio.sleep(0.1)

    async def hover(self, path, line):
        hover = await self.client.text_document_hover_async(
            types.HoverParams(self.document(path), types.Position(line, 8))
        )
        return hover and hover.contents.value

    async def actions(self, path, line):
        place = types.Range(types.Position(line, 0), types.Position(line, 0))
        params = types.CodeActionParams(self.document(path), place, types.CodeActionContext([]))
        return await self.client.text_document_code_action_async(params)

    def result_of(self, action, path):
        """The text of the file after the action, by the client library's own reckoning."""
        [edit] = action.edit.changes[self.document(path).uri]
        text = self.texts.get(path) or (self.root / path).read_bytes().decode("utf-8-sig")
        document = TextDocument(self.document(path).uri, text)
        document.apply_change(types.TextDocumentContentChangePartial(edit.range, edit.new_text))
        return document.source


@pytest_lsp.fixture(config=ClientServerConfig(server_command=[str(PROGRAMS / "lintel"), "lsp"]))
async def client(lsp_client: LanguageClient):
    await lsp_client.initialize_session(types.InitializeParams(capabilities=client_capabilities("visual-studio-code")))
    yield
    await lsp_client.shutdown_session()


@pytest.fixture
def editor(client, tmp_path):
    return Editor(client, write_sample(tmp_path / "my bank #1 東京"))


async def test_a_forbidden_import_shows_as_it_is_typed_and_its_action_deletes_it(editor):
    assert await editor.open("Pay/Pay.swift") == []
    assert await editor.type("Pay/Pay.swift", "@preconcurrency import Cards\n" + PAY) == [
        ("forbidden-import", 0, 0, 28)
    ]
    [action] = await editor.actions("Pay/Pay.swift", 0)
    assert action.is_preferred
    assert editor.result_of(action, "Pay/Pay.swift") == PAY
    assert await editor.type("Pay/Pay.swift", PAY) == []
    assert (editor.root / "Pay/Pay.swift").read_text() == PAY


@pytest.mark.parametrize("mark, newline", [("", "\n"), ("\ufeff", "\r\n")])
async def test_an_action_declares_the_dependency(editor, mark, newline):
    manifest = MANIFEST.replace("\n", newline)
    write_sample(editor.root, {"modules.yaml": mark + manifest})
    assert await editor.open("Pay/Pay.swift", PAY + "import Net\nlet c: Client") == [("undeclared-import", 2, 0, 10)]
    declare, delete = await editor.actions("Pay/Pay.swift", 2)
    assert (declare.is_preferred, delete.is_preferred) == (True, False)
    declared = editor.result_of(declare, "modules.yaml")
    assert declared == manifest.replace("[Log]", "[Log, Net]", 1)
    assert await editor.open("modules.yaml", declared) == []
    assert await editor.findings("Pay/Pay.swift") == []
    assert await editor.close("modules.yaml") == []
    assert await editor.findings("Pay/Pay.swift") == [("undeclared-import", 2, 0, 10)]


async def test_an_edit_to_swift_shows_in_the_manifest(editor):
    await editor.open("modules.yaml")
    assert await editor.open("Pay/Pay.swift", "import Log\n") == [("unused-import", 0, 0, 10)]
    assert await editor.type("Pay/Pay.swift", "") == []
    assert await editor.findings("modules.yaml") == [("unused-dependency", 5, 74, 77)]
    [action] = await editor.actions("modules.yaml", 5)
    assert "Log" not in editor.result_of(action, "modules.yaml").splitlines()[5]


async def test_an_unsaved_re_export_reaches_other_modules(editor):
    await editor.open("Pay/Pay.swift")
    log = (editor.root / "Log/Log.swift").read_text()
    await editor.open("Log/Log.swift", log + "@_exported import Cards")
    assert await editor.findings("Pay/Pay.swift") == [("leaked-import", 0, 0, 10)]
    await editor.type("Log/Log.swift", log)
    assert await editor.findings("Pay/Pay.swift") == []


async def test_columns_count_utf16(editor):
    text = '\ufeff/* 😀é */ import Cards\r\nimport Log\rfunc f(_: Card, _: Logger) { _ = "👩‍👩‍👧"; print(1) }'
    assert await editor.open("Pay/Pay.swift", text) == [("forbidden-import", 0, 11, 23), ("print-call", 2, 45, 50)]
    name = types.Range(types.Position(0, 18), types.Position(0, 23))
    findings = await editor.change("Pay/Pay.swift", types.TextDocumentContentChangePartial(name, "Net"))
    assert findings[0] == ("undeclared-import", 0, 11, 21)


async def test_a_hover_gives_kind_owner_uses_and_the_fix(editor):
    await editor.open("Pay/Pay.swift", "import Cards\nimport Foundation\nlet card: Card\n" + PAY)
    hover = await editor.hover("Pay/Pay.swift", 0)
    for part in ["kind `feature`", "`@bank/cards`", "uses `Card`.", "`forbidden-import`", "behind a protocol"]:
        assert part in hover
    assert [await editor.hover("Pay/Pay.swift", line) for line in (1, 2, 99)] == [None] * 3


async def test_a_broken_manifest_is_shown_and_the_last_good_one_holds(editor):
    await editor.open("Pay/Pay.swift")
    await editor.open("modules.yaml")
    assert await editor.type("modules.yaml", MANIFEST.replace("[Log]", "[Lgo]", 1)) == [("cannot-check", 5, 74, 77)]
    assert await editor.type("Pay/Pay.swift", "import Cards\n" + PAY) == [("forbidden-import", 0, 0, 12)]
    assert await editor.open("Pay/New.swift", "import Cards") == [("cannot-check", 0, 0, 6)]
    assert await editor.type("modules.yaml", MANIFEST) == []


async def test_nothing_looks_checked_until_the_manifest_is_repaired_on_disk(editor):
    write_sample(editor.root, {"modules.yaml": "modules: [a"})
    assert await editor.open("Pay/Pay.swift") == [("cannot-check", 0, 0, 6)]
    await editor.until("modules.yaml", ["cannot-check"])
    write_sample(editor.root)
    await editor.until("Pay/Pay.swift", [])
    assert await editor.findings("modules.yaml") == []


async def test_it_follows_the_disk_with_no_word_from_the_editor(editor):
    assert await editor.open("Pay/Pay.swift") == []
    (editor.root / "Log/Export.swift").write_text("@_exported import Cards")
    await editor.until("Pay/Pay.swift", ["leaked-import"])
    (editor.root / "Log/Export.swift").write_text("")
    await editor.until("Pay/Pay.swift", [])
    (editor.root / "modules.yaml").write_text(MANIFEST.replace("[Log]", "[]", 1))
    await editor.until("Pay/Pay.swift", ["undeclared-import"])
    entry = '{"rule": "undeclared-import", "module": "Pay", "target": "Log", "count": 1}'
    (editor.root / "lintel-baseline.json").write_text(f'{{"version": 1, "entries": [{entry}]}}')
    await editor.until("Pay/Pay.swift", [])


async def test_a_new_file_is_checked_saved_or_not_and_one_outside_is_not(editor):
    await editor.open("Pay/Pay.swift")
    assert await editor.open("Pay/New/Deep/New.swift", "import Cards") == [("forbidden-import", 0, 0, 12)]
    assert await editor.close("Pay/New/Deep/New.swift") == []
    (editor.root / "Pay/Saved.swift").write_text("import Cards")
    assert await editor.open("Pay/Saved.swift") == [("forbidden-import", 0, 0, 12)]
    assert await editor.open("../Elsewhere.swift", "import Cards") == []


async def test_a_forbidden_use_shows_as_it_is_typed(editor):
    folders = "".join(f"  {name}: {{kind: feature, path: Pay/{name}, part_of: Pay}}\n" for name in ["Send", "Split"])
    files = {"modules.yaml": MANIFEST + folders, "Pay/Send/Send.swift": "", "Pay/Split/Bill.swift": "struct Bill {}"}
    write_sample(editor.root, files)
    assert await editor.open("Pay/Send/Send.swift") == []
    assert await editor.type("Pay/Send/Send.swift", "var bill: Bill?") == [("forbidden-use", 0, 10, 14)]
    assert await editor.type("Pay/Send/Send.swift", "var bill: Int?") == []
