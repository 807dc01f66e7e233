"""The workbench's main paths in Chromium."""

import re

import pytest
from browsers import chromium
from serving import Server

playwright = pytest.importorskip("playwright.sync_api", reason="the workbench's browser tests need Playwright")
pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not chromium(), reason="browser tests need Chromium, on PATH or in RULEBINDER_CHROMIUM"),
]
expect = playwright.expect
expect.set_options(timeout=30_000)
LAPTOP, TABLET = {"width": 1366, "height": 768}, {"width": 768, "height": 1024}
RULES = "# Ours.\nformulas:\n  luck:\n    value: 1\n"


@pytest.fixture(scope="module")
def browser():
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=chromium())


@pytest.fixture
def server(project):
    with Server(project, project.pack("mine", RULES)) as running:
        yield running


@pytest.fixture
def visit(browser):
    """Opens the workbench. The test fails on any script error, breach of policy, or request that leaves the server."""
    problems, contexts = [], []

    def open_page(server, viewport=LAPTOP, **settings):
        contexts.append(browser.new_context(viewport=viewport, **settings))
        page = contexts[-1].new_page()
        page.on("console", lambda message: "Failed to load resource" in message.text or problems.append(message.text))
        page.on("pageerror", lambda error: problems.append(error))
        page.on("dialog", lambda dialog: dialog.accept() if dialog.type == "beforeunload" else problems.append(dialog))
        page.on(
            "request",
            lambda request: re.match(r"(blob:)?http://127\.0\.0\.1:", request.url) or problems.append(request.url),
        )
        page.goto(server.address)
        expect(page.get_by_role("region", name="Problems")).not_to_contain_text("Checking")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert problems == []


def editor(page):
    return page.locator(".cm-content")


def append(page, text):
    editor(page).focus()
    page.keyboard.press("Control+End")
    page.keyboard.insert_text(text)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def press(page, target):
    """Reaches it with Tab alone, and presses Enter."""
    expect(target).to_be_visible()
    for _ in range(150):
        if target.evaluate("element => element === document.activeElement"):
            return page.keyboard.press("Enter")
        if page.evaluate("document.activeElement.matches('.cm-content')"):
            page.keyboard.press("Escape")
        page.keyboard.press("Tab")
    raise AssertionError("the keyboard cannot reach it")


def pick_teams(page, *titles):
    panel = page.get_by_role("tabpanel")
    for number, title in enumerate(titles, 1):
        panel.get_by_label(f"Creature for team {number}").select_option(label=title)
        panel.get_by_label(f"Add to team {number}").click()


def test_errors_fixes_completion_hover_and_definition(visit, server):
    page = visit(server)
    append(page, "conditions:\n  dazed:\n    summary: Stars.\n")
    expect(page.get_by_role("heading", name="Dazed")).to_be_visible()
    append(page, "    implies: pron")
    expect(page.get_by_role("region", name="Problems")).to_contain_text("did you mean `prone`?")
    expect(page.locator(".cm-lintRange-error")).to_have_text("pron")
    expect(page.get_by_role("tabpanel")).to_contain_text("how it last stood")
    expect(page.get_by_role("tabpanel")).to_contain_text("Stars.")
    button(page, "Change to prone").click()
    expect(page.get_by_role("tabpanel").locator("article").first).to_contain_text("prone", ignore_case=True)
    page.keyboard.type("\nval")
    expect(page.get_by_role("option", name="valued")).to_be_visible()
    page.wait_for_timeout(200)  # The editor ignores keys that come just as its list opens.
    page.keyboard.press("Enter")
    page.keyboard.insert_text("true")
    expect(editor(page)).to_contain_text("valued: true")
    for key in ("ArrowUp", "End", "ArrowLeft", "F1"):
        page.keyboard.press(key)
    expect(page.locator(".wb-hover")).to_contain_text("(condition) prone")
    page.keyboard.press("F12")
    expect(page.get_by_role("region", name="Editor")).to_contain_text("Read-only")
    page.keyboard.type("zzz")
    expect(editor(page)).not_to_contain_text("zzz")


@pytest.mark.parametrize(("viewport", "colours"), [(LAPTOP, "light"), (TABLET, "dark")])
def test_from_fork_to_handout_by_keyboard(project, visit, server, viewport, colours):
    page = visit(server, viewport, color_scheme=colours)
    page.keyboard.press("Control+k")
    page.keyboard.type("critcal margin")
    page.keyboard.press("Enter")
    press(page, button(page, "Change this rule: options.critical_margin.default"))
    expect(editor(page)).to_contain_text("options.critical_margin.default: 4")
    page.keyboard.type("1")
    expect(page.get_by_role("tabpanel")).to_contain_text("What differs from Skirmish")
    page.keyboard.press("Control+s")
    expect(page.get_by_text("Saved rules.yaml")).to_be_visible()
    assert (
        project.folder / "mine/rules.yaml"
    ).read_text() == f"{RULES}\npatch:\n  options.critical_margin.default: 1\n"

    press(page, page.get_by_role("tab", name="Rule"))
    page.keyboard.press("ArrowRight")
    with page.expect_download() as download:
        press(page, button(page, "Download a handout"))
    assert "Critical margin" in download.value.path().read_text()
    page.get_by_label("Steps, ending").fill("knight.strike(ogre).outcome")
    page.keyboard.press("Enter")
    expect(page.get_by_role("tabpanel")).to_contain_text(re.compile(r"value +before +after"))
    press(page, button(page, "Run every example"))
    expect(page.get_by_role("tabpanel")).to_contain_text(re.compile(r"[1-9]\d* changed, 0 failed"))


@pytest.mark.parametrize("colours", ["light", "dark"])
@pytest.mark.parametrize(
    "viewport", [LAPTOP, TABLET, {"width": 1024, "height": 768}], ids=["laptop", "tablet", "on its side"]
)
def test_every_tab_fits_the_window(visit, server, viewport, colours):
    page = visit(server, viewport, color_scheme=colours)
    red = int(re.findall(r"\d+", page.locator(".cm-editor").evaluate("e => getComputedStyle(e).backgroundColor"))[0])
    assert (red < 128) == (colours == "dark")
    for tab in page.get_by_role("tab").all():
        tab.click()
        for part in (page.get_by_role("tabpanel"), page.locator(".cm-scroller"), button(page, "Saved")):
            expect(part).to_be_in_viewport(ratio=0.99)
            assert part.evaluate("element => element.scrollWidth <= element.clientWidth + 1")
    if viewport != LAPTOP:
        button(page, "Files").click()
    button(page, "pack.yaml").click()
    expect(editor(page)).to_contain_text("id: mine")


def test_a_new_rule_starts_working(project, visit, server):
    page = visit(server)
    press(page, button(page, "New rule"))
    page.keyboard.press("Tab")
    page.keyboard.type("Sea legs\n")
    expect(page.get_by_role("heading", name="Sea legs")).to_be_visible()
    expect(page.get_by_role("tabpanel").get_by_text("passed", exact=True)).to_be_visible()
    button(page, "Save").click()
    expect(button(page, "Saved")).to_be_visible()
    assert "sea_legs" in project.run("show", "mine", "conditions").stdout


def test_play_undo_and_keep_as_example(project, visit, server):
    page = visit(server)
    page.get_by_role("tab", name="Play").click()
    pick_teams(page, "Ogre", "Knight")
    press(page, button(page, "Start playing"))
    press(page, button(page, "Guard"))
    expect(page.get_by_role("log")).to_contain_text("Guard")
    press(page, button(page, "Undo"))
    expect(page.get_by_role("log")).not_to_contain_text("Guard")
    page.get_by_text("Choose the dice").click()
    page.get_by_label("Faces for").fill("1, 1")
    press(page, button(page, "Strike: Knight"))
    press(page, page.get_by_role("group", name="Knight: Use riposte?").get_by_role("button", name="yes"))
    press(page, page.get_by_role("log").locator("summary", has_text="reacts"))
    expect(page.get_by_role("log")).to_contain_text("[actions.riposte]")
    page.reload()
    page.get_by_role("tab", name="Play").click()
    press(page, button(page, "Keep as example"))
    page.keyboard.type("A miss is answered")
    expect(page.get_by_label("Value of knight.remaining(reaction)")).to_have_value("0")
    page.keyboard.press("Enter")
    expect(page.get_by_text("It passes.")).to_be_visible()
    ours = [each for each in project.json("test", "mine")["examples"] if each["name"] == "a_miss_is_answered"]
    assert [each["status"] for each in ours] == ["passed"]


def test_play_on_the_grid(project, visit):
    with Server(project, project.pack("mine", extends=["ffd20"])) as server:
        page = visit(server, TABLET)
        page.get_by_role("tab", name="Play").click()
        pick_teams(page, "Recruit", "Recruit")
        button(page, "Start playing").click()
        square = page.get_by_role("group", name="Grid").locator('[tabindex="0"]')
        x, y = map(int, re.findall(r"-?\d+", square.get_attribute("aria-label"))[:2])
        square.focus()
        for key in ("ArrowDown", "ArrowDown", "Enter"):
            page.keyboard.press(key)
        page.get_by_role("group", name=f"Actions toward ({x}, {y + 2})").get_by_role("button", name="Move").click()
        expect(page.get_by_role("button", name=f"({x}, {y + 2}) Recruit")).to_be_visible()


def test_drop_a_sheet_and_simulate_with_it(visit, server):
    page = visit(server)
    files = page.evaluate_handle(
        """() => { const files = new DataTransfer();
        files.items.add(new File(["Name;Max HP;Weapon\\n<b>Imp</b>;3;Sword\\n"], "imps.csv")); return files; }"""
    )
    editor(page).dispatch_event("drop", {"dataTransfer": files})
    expect(page.get_by_role("tabpanel")).to_contain_text("Wrote imported.yaml: 1 added")
    page.get_by_role("tab", name="Simulate").click()
    pick_teams(page, "Knight", "<b>Imp</b>")
    page.get_by_role("spinbutton", name="Fights").fill("1000000")
    page.get_by_role("tabpanel").get_by_role("button", name="Simulate").click()
    expect(page.get_by_role("progressbar", name="Playing batches of fights")).to_have_attribute(
        "value", re.compile("[1-9]")
    )
    button(page, "Stop").click()
    expect(page.frame_locator("iframe").get_by_role("row", name="<b>Imp</b>").first).to_be_visible()


def test_unsaved_text_outlasts_a_reload_and_a_restart(project, visit, server):
    page = visit(server)
    append(page, "# Before the reload.\n")
    page.reload()
    expect(editor(page)).to_contain_text("Before the reload")
    server.stop()
    append(page, "# While it was down.\n")
    expect(page.get_by_role("alert").first).to_contain_text("Your text is kept")
    with Server(project, "mine", server.port) as again:
        page.goto(again.address)
        expect(editor(page)).to_contain_text("While it was down")
        assert (project.folder / "mine/rules.yaml").read_text() == RULES
        button(page, "Save").click()
        expect(button(page, "Saved")).to_be_visible()
    assert (project.folder / "mine/rules.yaml").read_text() == RULES + "# Before the reload.\n# While it was down.\n"


@pytest.mark.parametrize(
    ("answer", "stands"), [("Cancel", "Later"), ("Take what is on disk", "Later"), ("Overwrite it with mine", "Mine")]
)
def test_a_change_on_disk_is_followed_or_asked_about(project, visit, server, answer, stands):
    page, path = visit(server), project.folder / "mine/rules.yaml"
    path.write_text("# Theirs.\n")
    expect(editor(page)).to_have_text("# Theirs.")
    append(page, "# Mine.\n")
    path.write_text("# Later.\n")
    page.keyboard.press("Control+s")
    expect(page.get_by_role("dialog")).to_contain_text("# Later.")
    button(page, answer).click()
    expect(button(page, "Save" if answer == "Cancel" else "Saved")).to_be_visible()
    assert stands in path.read_text()
    if answer == "Take what is on disk":
        editor(page).press("Control+z")
    expect(editor(page)).to_contain_text("Mine")


def test_a_pack_s_text_stays_text(project, visit):
    attack = "<img src=x onerror=alert(1)>"
    rules = f"conditions:\n  odd: {{name: '{attack}', summary: '{attack}', text: '{attack}'}}"
    with Server(project, project.pack("mine", rules)) as server:
        page = visit(server)
        expect(page.get_by_role("heading", name=attack)).to_be_visible()
        page.get_by_role("tab", name="Changes").click()
        expect(page.get_by_role("tabpanel")).to_contain_text(attack)
        assert page.locator("img:not(.cm-editor *)").count() == 0


def test_two_windows_each_keep_what_was_typed_while_the_server_was_down(project, visit, server):
    first = visit(server)
    second = first.context.new_page()
    second.goto(server.address)
    expect(editor(second)).to_contain_text("luck")
    server.stop()
    for page, text in ((first, "# First.\n"), (second, "# Second.\n")):
        append(page, text)
        expect(button(page, "Save")).to_be_visible()
    with Server(project, "mine", server.port) as again:
        page = first.context.new_page()
        page.goto(again.address)
        expect(page.get_by_role("dialog")).to_contain_text("# Second.")
        button(page, "Take that text").click()
        expect(editor(page)).to_contain_text("# Second.")
        editor(page).press("Control+z")
        expect(editor(page)).to_contain_text("# First.")


def test_undo_brings_back_a_whole_text_and_a_deleted_file_is_closed(project, visit, server):
    page, path = visit(server), project.folder / "mine/rules.yaml"
    append(page, "# Mine.\n")
    page.keyboard.press("Control+s")
    expect(page.get_by_text("Saved rules.yaml")).to_be_visible()
    path.write_text("# Another branch.\n")
    expect(editor(page)).to_have_text("# Another branch.")
    page.keyboard.press("Control+z")
    expect(editor(page)).to_have_text((RULES + "# Mine.").replace("\n", ""))
    expect(page.get_by_text("Unsaved", exact=True)).to_be_visible()  # The server has the draft.
    page.keyboard.press("Control+y")
    expect(button(page, "Saved")).to_be_visible()
    path.unlink()
    expect(editor(page)).to_contain_text("id: mine")
