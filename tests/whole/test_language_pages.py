import re

import pytest
from conftest import ROOT

from rulebinder.frontend.checking.declarations import prelude
from rulebinder.model import builtins

PAGES = {page.name: page.read_text(encoding="utf-8") for page in sorted((ROOT / "docs/language").glob("*.md"))}


@pytest.mark.parametrize("name", [name for name, text in PAGES.items() if "```yaml" in text])
def test_snippets_compile_and_their_examples_pass(project, name):
    project.pack("page")
    for number, snippet in enumerate(re.findall(r"```yaml\n(.*?)```", PAGES[name], re.DOTALL)):
        project.write(f"page/{number}.yaml", snippet)
    assert {example["status"] for example in project.json("test", "page")["examples"]} == {"passed"}


def test_every_built_in_is_documented():
    functions = [*builtins.FUNCTIONS, *builtins.SPECIAL_FORMS]
    assert [name for name in functions if f"`{name}(" not in PAGES["functions.md"]] == []
    assert [name for name in prelude().child("events").values if f"`{name}`" not in PAGES["events.md"]] == []
