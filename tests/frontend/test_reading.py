import codecs
import json
import unicodedata

import pytest
from lark import Lark
from lark.parsers import lalr_analysis
from packs import compiled

from rulebinder.frontend.syntax.parser import GRAMMAR, STARTS

RULES = "catalog:\n  weapon:\n    axe: &axe {summary: Épée 剣, damage: 1D6 − 1, type: blunt}\n    maul: {<<: *axe, damage: 2d6}\n"
AXE = {"summary": "Épée 剣", "damage": "1d6 - 1", "type": "blunt"}
SAVED = {
    "plain": RULES.encode(),
    "crlf": RULES.replace("\n", "\r\n").encode(),
    "bom": RULES.encode("utf-8-sig"),
    "utf-16": RULES.encode("utf-16"),
    "utf-16 without a bom": RULES.encode("utf-16-le"),
    "utf-16 big-endian": codecs.BOM_UTF16_BE + RULES.encode("utf-16-be"),
    "document marks": f"---\n{RULES}...\n---\n".encode(),
    "old mac line ends": RULES.replace("\n", "\r").encode(),
    "mixed line ends, and none at the end": RULES.replace("\n", "\r\n", 2).rstrip().encode(),
    "utf-32": RULES.encode("utf-32"),
    "accents apart from their letters": unicodedata.normalize("NFD", RULES).encode(),
    "trailing spaces and comments": RULES.replace("\n", "  \n   \n# a note\n").encode(),
    "json": json.dumps(
        {"catalog": {"weapon": {"axe": AXE, "maul": AXE | {"damage": "2d6"}}}}, ensure_ascii=False
    ).encode(),
    "no-break spaces": RULES.replace("1D6 − 1", "1D6\xa0−\xa01").encode(),
}


@pytest.mark.parametrize("how", SAVED)
def test_files_as_people_save_them(project, how):
    project.pack("mine", "# nothing here\n")
    project.write("mine/my gear/Äxte.YML", SAVED[how])
    expected = [{"damage": "1d6 - 1", "type": "crushing"}, {"damage": "2d6", "type": "crushing"}]
    assert project.value("mine", "[axe, maul]") == expected
    assert compiled(project.folder / "mine").pack.rules["catalog.weapon.axe"].summary == "Épée 剣"


@pytest.mark.parametrize("content", [b"", b"\n", codecs.BOM_UTF8, codecs.BOM_UTF16_LE, b"---\n", b"conditions:\n"])
def test_an_empty_file_or_section_adds_nothing(project, content):
    assert project.problems(project.pack("mine", content), exit=0) == []


def test_what_editors_and_archives_leave_behind_is_passed_over(project):
    project.pack("mine")
    for name in ("~$rules.yaml", "._rules.yaml", "rules.yaml~", "rules.yaml.bak", ".git/x.yaml"):
        project.write(f"mine/{name}", b"\xff\x00: [")
    assert project.problems("mine", exit=0) == []


@pytest.mark.parametrize(
    ("kind", "typed", "meant"),
    [
        ("int", "+2", 2),
        ("int", "010", 10),
        ("int", "'12'", 12),
        ("int", "\u22122", -2),
        ("int", "\u20142", -2),
        ("int", "5 \u2011 3 \xd7 2", -1),
        ("number", "1.10", "11/10"),
        ("bool", "no", False),
        ("bool", "TRUE", True),
        ("text", "no", "no"),
        ("text", "1.10", "1.10"),
        ("text", "2024-01-02", "2024-01-02"),
        ("list of int", "19-20", [19, 20]),
        ("list of int", "19\u201320", [19, 20]),
        ("dice", "2D6+1", "2d6 + 1"),
        ("bool", "\u201ca\u201d == \u2018a\u2019", True),
        ("weapon", '{"damage": 1d4, "type": fire}', {"damage": "1d4", "type": "fire"}),
        ("set of damage_type", '["energy"]', ["fire"]),
    ],
)
def test_values_are_read_as_meant(project, kind, typed, meant):
    project.pack("mine", f"options:\n  it:\n    type: {kind}\n    default: {typed}\n")
    assert project.value("mine", "options.it") == meant


def test_a_version_keeps_its_last_zero(project):
    assert compiled(project.folder / project.pack("mine", version="1.10")).pack.version == "1.10"


def test_the_grammar_has_no_conflicts(monkeypatch):
    conflicts = []
    monkeypatch.setattr(lalr_analysis.logger, "warning", lambda *message: conflicts.append(message))
    Lark(GRAMMAR, parser="lalr", lexer="basic", start=STARTS, debug=True)
    assert conflicts == []
    Lark('start: start "+" start | "a"', parser="lalr", debug=True)
    assert conflicts
