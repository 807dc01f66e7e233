import codecs

import pytest
from lark import Lark
from lark.parsers import lalr_analysis

from rulebinder.syntax.parser import GRAMMAR, STARTS

RULES = "catalog:\n  weapon:\n    axe: &axe {summary: Épée 剣, damage: 1D6 − 1, type: blunt}\n    maul: {<<: *axe, damage: 2d6}\n"
SAVED = {
    "plain": RULES.encode(),
    "crlf": RULES.replace("\n", "\r\n").encode(),
    "bom": RULES.encode("utf-8-sig"),
    "utf-16": RULES.encode("utf-16"),
    "utf-16 without a bom": RULES.encode("utf-16-le"),
    "utf-16 big-endian": codecs.BOM_UTF16_BE + RULES.encode("utf-16-be"),
    "document marks": f"---\n{RULES}...\n---\n".encode(),
    "no-break spaces": RULES.replace("1D6 − 1", "1D6\xa0−\xa01").encode(),
}


@pytest.mark.parametrize("how", SAVED)
def test_files_as_people_save_them(project, how):
    project.pack("mine", "# nothing here\n")
    project.write("mine/my gear/Äxte.YML", SAVED[how])
    expected = [{"damage": "1d6 - 1", "type": "crushing"}, {"damage": "2d6", "type": "crushing"}]
    assert project.value("mine", "[axe, maul]") == expected


def test_windows_1252_is_refused_with_its_line(project):
    project.pack("mine", "damage_types:\n  acid: {summary: Brûle.}\n".encode("cp1252"))
    (found,) = project.problems("mine")
    assert (found["code"], found["line"], found["column"]) == ("encoding", 2, 21)


def test_a_newer_format_is_refused(project):
    project.write("mine/pack.yaml", "format: 2\nid: mine\nnovelty: 1\n")
    assert [found["code"] for found in project.problems("mine")] == ["newer-format"]


def test_the_grammar_has_no_conflicts(monkeypatch):
    conflicts = []
    monkeypatch.setattr(lalr_analysis.logger, "warning", lambda *message: conflicts.append(message))
    Lark(GRAMMAR, parser="lalr", lexer="basic", start=STARTS, debug=True)
    assert conflicts == []
    Lark('start: start "+" start | "a"', parser="lalr", debug=True)
    assert conflicts
