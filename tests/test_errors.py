"""Each file in errors/ is a rules file over skirmish, followed by the messages that it must give, after `#> `."""

import re
from pathlib import Path

import pytest
from conftest import ROOT

CASES = sorted((Path(__file__).parent / "errors").glob("*.yaml"))


def messages(project, rules):
    lines = []
    for found in project.problems(project.pack("case", rules)):
        assert found["file"] == "case/rules.yaml"
        lines.append(f"{found['line']}:{found['column']} {found['code']}: {found['message']}")
        lines += [f"  note: {each['message']} ({Path(each['file']).name}:{each['line']})" for each in found["related"]]
        lines += [f"  hint: {found['hint']}"] if found["hint"] else []
    return lines


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.stem)
def test_messages(project, case):
    rules, *expected = case.read_text(encoding="utf-8").rstrip("\n").split("\n#> ")
    assert messages(project, rules + "\n") == expected


def test_the_terminal_shows_the_line_with_a_caret_under_the_mistake(project):
    project.pack("case", 'statistics:\n  speed: {summary: "速い", base: 5 + self.agilty}\n')
    assert project.run("check", "case", exit=1).stdout.splitlines()[1:5] == [
        " --> case/rules.yaml:2:41",
        '2 |   speed: {summary: "速い", base: 5 + self.agilty}',
        "  |                                           ^^^^^^",
        "hint: did you mean `agility`?",
    ]


def test_a_rule_in_two_files_names_both(project):
    project.pack("case", "damage_types:\n  acid: {}\n")
    project.write("case/more/acid.yml", b"\n\ndamage_types: {acid: {}}\n")
    (found,) = project.problems("case")
    assert {(each["file"], each["line"]) for each in (found, *found["related"])} == {
        ("case/rules.yaml", 2),
        ("case/more/acid.yml", 3),
    }


def test_an_unreadable_file_causes_no_errors_elsewhere(project):
    project.pack("case", "conditions:\n  dazed: {implies: reeling}\n")
    project.write("case/broken.yaml", "conditions:\n  reeling:\n    summary: Hit: hard\n")
    assert [found["file"] for found in project.problems("case")] == ["case/broken.yaml"]


def test_every_code_is_in_the_manual():
    source = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "compiler").rglob("*.py"))
    raised = r'(?:\berror|\.warning|report\.unknown|Mistake)\(\s*"([a-z-]+)"|Diagnostic\(\s*"\w+",\s*"([a-z-]+)"'
    codes = {first or second for first, second in re.findall(raised, source)}
    documented = re.findall(
        r"^\| `([a-z-]+)` \|", (ROOT / "docs/diagnostics.md").read_text(encoding="utf-8"), re.MULTILINE
    )
    assert codes == set(documented)
