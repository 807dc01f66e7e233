import json
import re

import pytest
from markdown_it import MarkdownIt
from packs import SAMPLER, compiled

from rulebinder.folders import bundled_packs
from rulebinder.reference.pages import reference_files


def pages(pack):
    return {
        name: re.sub(r"\[([^\]]*)\]\([^)]*\)", r"\1", text) for name, text in reference_files(compiled(pack)).items()
    }


def test_mechanics_are_put_into_words():
    found = pages("skirmish")
    assert "-2 position penalty to defense." in found["conditions.md"]
    assert "Morale penalty to attack and defense equal to its value." in found["conditions.md"]
    assert "You gain guarded until the start of your next turn." in found["actions.md"]
    assert "The target is not prone." in found["maneuvers.md"]


def test_prose_follows_the_yaml_and_an_overlay_is_marked(project):
    project.pack("mine", "patch:\n  conditions.exposed.modifiers.open_guard.amount: -3\n")
    found = pages(project.folder / "mine")
    assert "-3 position penalty to defense." in found["conditions.md"]
    assert "amount is changed (it was -2)" in found["conditions.md"]
    assert "expected ogre.defense to be 6, but it is 5" in found["maneuvers.md"]
    assert "**Changed:** exposed" in found["README.md"]


@pytest.mark.parametrize(
    "pack", [*(p for p in bundled_packs() if "house" not in bundled_packs()[p].parts[-2]), SAMPLER], ids=str
)
def test_every_link_leads_somewhere(pack):
    files = reference_files(compiled(pack))
    anchors = {name: set(re.findall(r'<a id="([^"]+)">', text)) for name, text in files.items()}
    for name, text in files.items():
        for page, anchor in re.findall(r"\]\(([\w.]*)(?:#([\w-]+))?\)", text):
            assert (page or name) in files
            assert not anchor or anchor in anchors[page or name]


def test_a_packs_text_never_becomes_markup(project):
    nasty = "<script>x</script> [a](javascript:x) ![b](https://example.com/b.png) | \n# c\n```"
    text = "<img src=x>\n\n# Heading\n\n[ref][1] <javascript:x> *kept* [prone](conditions.prone)\n\n[1]: data:x\n\n```\nopen"
    about = {key: nasty for key in ("name", "summary", "topic", "source", "assumed")}
    project.pack("mine", json.dumps({"damage_types": {"acid": {**about, "text": text}}}))
    files = reference_files(compiled(project.folder / "mine"))
    html = MarkdownIt("commonmark").render(files["damage_types.md"] + files["README.md"])
    assert set(re.findall(r"<(\w+)", html)) <= {
        "a",
        "p",
        "h1",
        "h2",
        "em",
        "strong",
        "blockquote",
        "pre",
        "code",
        "ul",
        "li",
        "br",
    }
    assert all(re.fullmatch(r"[\w.]*(#[\w-]+)?", href) for href in re.findall(r'href="([^"]*)"', html))
    assert html.count("<h1>") == 2
    assert '<em>kept</em> <a href="conditions.md#conditions-prone">prone</a>' in html
