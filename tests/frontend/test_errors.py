"""Each file in errors/ is a rules file over skirmish, followed by the messages that it must give, after `#> `.

A line `#: file PATH` starts another file, and `#: link PATH TARGET`, `#: encoding NAME` and `#: run ARGUMENTS` do as
they say. With RECORD=1 in the environment, the messages are written afresh, to be read in the diff.
"""

import json
import os
import re
import shlex
from pathlib import Path

import pytest
from conftest import ROOT

CASES = sorted((Path(__file__).parent / "errors").glob("*.yaml"))


def messages(project, text):
    rules, *directives = re.split(r"^#: (.*)\n", text, flags=re.MULTILINE)
    project.pack("case", rules.encode())
    command = ["check", "case"]
    for directive, body in zip(directives[::2], directives[1::2], strict=True):
        match shlex.split(directive):
            case ["file", path]:
                project.write(path, body.encode())
            case ["link", path, target]:
                Path(path).symlink_to(target)
            case ["encoding", name]:
                project.write("case/rules.yaml", rules.encode(name))
            case ["run", *command]:
                pass
    result = project.run(*command, "--format", "json", exit=None)
    found, lines = json.loads(result.stdout)["diagnostics"], []
    assert result.exit_code == any(each["severity"] == "error" for each in found)
    for each in found:
        file = f"{each['file']}:".removeprefix("case/rules.yaml:")
        lines.append(f"{file}{each['line']}:{each['column']} {each['code']}: {each['message']}")
        lines += [f"  note: {note['message']} ({Path(note['file']).name}:{note['line']})" for note in each["related"]]
        lines += f"  hint: {each['hint']}".split("\n") if each["hint"] else []
    return lines


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.stem)
def test_messages(project, case):
    text, *expected = case.read_text(encoding="utf-8").rstrip("\n").split("\n#> ")
    found = messages(project, text + "\n")
    if os.environ.get("RECORD"):
        case.write_text("\n#> ".join([text, *found]) + "\n", encoding="utf-8")
    assert found
    assert found == expected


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


def test_every_code_has_a_case_and_is_in_the_manual():
    source = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "compiler").rglob("*.py"))
    raised = r'(?:\berror|\.warning|spelling\.unknown|Mistake)\(\s*"([a-z-]+)"|Diagnostic\(\s*"\w+",\s*"([a-z-]+)"'
    codes = {first or second for first, second in re.findall(raised, source)}
    documented = re.findall(
        r"^\| `([a-z-]+)` \|", (ROOT / "docs/diagnostics.md").read_text(encoding="utf-8"), re.MULTILINE
    )
    assert codes == set(documented)
    cases = "".join(case.read_text(encoding="utf-8") for case in CASES)
    assert codes == set(re.findall(r"^#> \S+:\d+ ([a-z-]+): ", cases, re.MULTILINE))
