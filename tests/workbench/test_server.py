"""Nothing is lost, and no one else gets in."""

import asyncio
import base64
import json
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import aiohttp
import pytest
from serving import Server

from rulebinder.workbench import server as workbench
from rulebinder.workbench.documents import Documents
from rulebinder.workbench.refusals import Refusal
from rulebinder.workbench.workers import Worker

LUCK = "formulas:\n  luck: {value: 1}  # Ours.\n"


@pytest.fixture
def server(project):
    project.pack("base", "formulas: {fate: {value: 1}}")
    with Server(project, project.pack("mine", LUCK, ["base"])) as running:
        yield running


def test_it_needs_the_token_and_its_own_host_and_origin(server):
    own = f"127.0.0.1:{server.port}"
    for path, body in (("/", None), ("/app.js", None), ("/style.css", None), ("/api/files", "{}")):
        allowed = f"{path}?{server.query}"
        assert server.request(allowed, body, Origin=f"http://{own}")[0] == 200
        refused = [
            server.request(each, body) for each in (path, f"{path}?token=", f"{path}?token=%C3%A9", f"{path}?once=")
        ]
        refused += [
            server.request(allowed, body, Host=host) for host in (f"example.invalid:{server.port}", "127.0.0.1")
        ]
        refused += [
            server.request(allowed, body, Origin=origin)
            for origin in ("http://example.invalid", "null", "http://127.0.0.1:1")
        ]
        assert {status for status, _ in refused} == {403}
        assert not any(server.query[6:] in text for _, text in refused)


def test_it_listens_on_loopback_and_says_if_the_port_is_taken(project):
    with workbench.listen(0) as listener:
        host, port = listener.getsockname()
        assert (listener.family, host) == (socket.AF_INET, "127.0.0.1")
        assert "Choose another --port" in project.run("serve", "skirmish", "--port", port, exit=1).stderr


def test_it_reads_and_writes_only_the_pack_s_own_yaml(project, server):
    secret = project.write("secret.yaml", "password: hunter2")
    for name in ("mine/.hidden.yaml", "mine/notes.txt", "mine/ignored.yaml", "mine/inner/rules.yaml"):
        project.write(name, "password: hunter2")
    project.write("mine/inner/pack.yaml", "{format: 1, id: inner}")
    project.write("mine/.rulebinderignore", "ignored.yaml")
    (project.folder / "mine/link.yaml").symlink_to(secret)
    (project.folder / "mine/out").symlink_to(project.folder)
    before = {path: path.read_bytes() for path in project.folder.rglob("*.*") if path.is_file()}
    names = ["../secret.yaml", str(secret), "link.yaml", "out/secret.yaml", "out/new.yaml", ".hidden.yaml", "notes.txt"]
    names += [
        "ignored.yaml",
        "inner/rules.yaml",
        "inner/new.yaml",
        "pack.lock",
        "new.py",
        "/base/../secret.yaml",
        "a/pack.yaml",
    ]
    for name in [*names, "/base/rules.yaml"]:
        asked = {"edit": {"text": "x", "previous": "", "base": ""}, "save": {}}
        asked |= {"read": {}, "hover": {"line": 0, "character": 1}} if name in names else {}
        for request, arguments in asked.items():
            status, text = server.request(f"/api/{request}?{server.query}", json.dumps({"name": name, **arguments}))
            assert status in (400, 403, 404) and "hunter2" not in text, (request, name)
    assert before == {path: path.read_bytes() for path in project.folder.rglob("*.*") if path.is_file()}
    assert not server.ask("read", name="/base/rules.yaml")["writable"]


def test_a_bundled_pack_is_only_read(project):
    with Server(project, "skirmish") as server:
        server.ask("edit", 403, name="pack.yaml", text="x", previous="", base="")
        server.ask("import_files", 403, files=[])
        assert "Prone" in server.ask("see", path="conditions.prone")["html"]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("# Café\nx: 1\n".encode(), "# Café\nx: 2\n".encode()),
        ("\ufeff# Café\r\nx: 1".encode(), "\ufeff# Café\r\nx: 2".encode()),
        ("# Café\nx: 1\n".encode("cp1252"), "# Café\nx: 2\n".encode()),
        ("# Café\nx: 1\n".encode("utf-16"), "# Café\nx: 2\n".encode()),
    ],
)
def test_a_save_changes_only_what_was_edited(project, old, new):
    project.pack("mine")
    (path := project.write("mine/rules.yaml", old)).chmod(0o640)
    documents = Documents(path.parent, project.folder / ".home")
    known = documents.read("rules.yaml")
    documents.edit("rules.yaml", known.text.replace("1", "2"), known.stamp, known.base)
    assert path.read_bytes() == old and not documents.save("rules.yaml").unsaved
    assert path.read_bytes() == new and path.stat().st_mode & 0o777 == 0o640


def test_a_save_that_fails_keeps_the_file_and_the_text(project, monkeypatch):
    documents = Documents(project.folder / project.pack("mine", LUCK), project.folder / ".home")
    known = documents.read("rules.yaml")
    documents.edit("rules.yaml", "# New.", known.stamp, known.base)

    def fail(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", fail)
    with pytest.raises(OSError, match="No space"):
        documents.save("rules.yaml")
    assert (documents.root / "rules.yaml").read_text() == LUCK and documents.read("rules.yaml").text == "# New."


@pytest.mark.parametrize("theirs", ["# Theirs.\n", None])
def test_a_file_changed_or_deleted_on_disk_is_not_overwritten_unasked(project, server, theirs):
    path, ours = project.folder / "mine/rules.yaml", server.edit("rules.yaml", "# Ours.\n")
    path.write_text(theirs) if theirs else path.unlink()
    other = server.ask("save", 409, name="rules.yaml")["theirs"]
    assert other["text"] == (theirs or "") and (path.read_text() == theirs if theirs else not path.exists())
    server.ask("edit", name="rules.yaml", text=ours["text"], previous=ours["stamp"], base=other["disk"])
    server.ask("save", name="rules.yaml")
    assert path.read_text() == "# Ours.\n"


def test_one_window_does_not_overwrite_another_s_unsaved_text(server):
    known = server.ask("read", name="rules.yaml")
    server.edit("rules.yaml", "# First.")
    refusal = server.ask("edit", 409, name="rules.yaml", text="# Second.", previous=known["stamp"], base=known["base"])
    assert refusal["theirs"]["text"] == "# First."


def test_unsaved_text_outlasts_a_killed_server(project, server):
    server.edit("rules.yaml", LUCK.replace("1", "oops"))
    server.process.kill()
    with Server(project, "mine") as again:
        assert again.ask("read", name="rules.yaml")["text"] == LUCK.replace("1", "oops")
        assert again.ask("see", path="formulas.luck")["stale"]
        assert [(each["file"], each["code"]) for each in again.ask("problems", name="pack.yaml")] == [
            ("rules.yaml", "unknown-name")
        ]
    assert (project.folder / "mine/rules.yaml").read_text() == LUCK


@pytest.mark.slow
def test_a_long_job_holds_up_nothing_else_and_can_be_stopped(server):
    endless = "procedures:\n  spin:\n    do: [{repeat: let one = 1, until: false}]\n    examples: {on: {do: spin(), expect: {1: 1}}}"
    with ThreadPoolExecutor() as threads, ExitStack() as ending:
        ending.callback(server.ask, "stop", worker="fights")
        fights = threads.submit(
            server.ask, "simulate", encounter="", teams=["knight", "ogre"], grid=False, runs=10**8, compare=True
        )
        while (
            "fights" not in (server.ask("progress")["fights"] or {}).get("label", "")
            or not server.ask("progress")["fights"]["done"]
        ):
            assert not fights.done()
            time.sleep(0.1)
        server.edit("rules.yaml", endless)
        (example,) = server.ask("see_examples", path="procedures.spin")
        assert example["status"] == "failed" and "1,000,000" in example["problems"][0]
        server.ask("stop", worker="fights")
        assert fights.result()["stopped"] and "before" in fights.result()["comparison"]


def test_a_job_that_overruns_is_stopped_and_the_next_one_works(project):
    async def overrun():
        worker = Worker(Documents(project.folder / project.pack("mine"), project.folder / ".home"), 0.01)
        with pytest.raises(Refusal, match="took too long"):
            await worker.run("examples", {})
        worker.patience = None
        result = await worker.run("examples", {})
        await worker.close()
        return result

    assert asyncio.run(overrun())["others"] == []


def test_no_python_in_the_pack_s_folder_is_run(project, server):
    for name in ("json", "rulebinder", "loky", "pickle"):
        project.write(f"mine/{name}.py", "open('ran', 'w')")
    sheet = base64.b64encode(b"Name,Max HP,Weapon\nImp,3,Sword\n").decode()
    assert server.ask("import_files", files=[{"name": "a.csv", "content": sheet}])["entries"] == [
        "catalog.creature.imp"
    ]
    assert (
        "Who wins"
        in server.ask("simulate", encounter="", teams=["imp", "ogre"], grid=False, runs=50, compare=False)["html"]
    )
    assert not list(project.folder.rglob("ran"))


def test_the_address_that_the_browser_is_given_works_once(project):
    async def visit_twice():
        listener = workbench.listen(0)
        documents, ready = Documents(project.folder / project.pack("mine"), project.folder / ".home"), asyncio.Queue()
        serving = asyncio.create_task(workbench.serve(documents, listener, ready.put_nowait))
        running, seen = await ready.get(), []
        async with aiohttp.ClientSession() as client:
            for _ in range(2):
                async with client.get(running.address_for_once) as response:
                    seen.append((response.status, str(response.url) == running.address))
        serving.cancel()
        return seen

    assert asyncio.run(visit_twice()) == [(200, True), (403, False)]


def test_unsaved_text_follows_a_folder_that_is_moved(project):
    documents = Documents(project.folder / project.pack("mine", LUCK), project.folder / ".home")
    known = documents.read("rules.yaml")
    documents.root.rename("moved")
    documents.edit("rules.yaml", "# Typed after the move.", known.stamp, known.base)
    with pytest.raises(Refusal, match="has been moved"):
        documents.save("rules.yaml")
    assert (
        not Documents(project.folder / project.pack("other", LUCK), project.folder / ".home").read("rules.yaml").unsaved
    )
    assert (
        Documents(project.folder / "moved", project.folder / ".home").read("rules.yaml").text
        == "# Typed after the move."
    )
