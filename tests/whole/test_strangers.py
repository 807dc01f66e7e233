"""A pack by a stranger: its text stays text wherever it is written, and it reads and runs nothing else."""

import ast
import csv
import io
import json
import os
import re
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt

HOSTILE = (
    '=MARK(1) """ \'\'\' \\"); MARK() #\n\nMARK()\r# MARK\n::error::MARK\n##[group]MARK ##vso[task.x]MARK \x1b[2J\x9b\x07\0'
    "\u202e\u2028 <MARK a='1'> ]]> &x; --> | MARK |\n---\n```\n![MARK](https://example.com/a.png) [MARK](javascript:a)"
    " *MARK* `MARK` {{ 7 * 7 }} {0} %s \\"
)
HOSTILE_FILE = "'''\"\"\"\nMARK()\n::error::MARK \x1b[2J <MARK> | *a* [b](c) \\N.yaml"


def rules(text):
    """A pack with the text in every place that takes any. One example fails, and shows it."""
    about = dict.fromkeys(("name", "summary", "source", "topic", "assumed"), text)
    spec = {"type": "text", "default": text, "summary": text, "name": text}
    said = {"summary": text}
    return {
        "options": {"motto": about | {"type": "text", "default": text}},
        "enums": {"mood": about | {"members": {"calm": text}}},
        "records": {"note": about | {"fields": {"words": spec}}},
        "catalog": {"note": {"memo": about | {"words": text}}},
        "tables": {"sayings": about | {"key": "text", "value": "text", "rows": {text: text}, "default": text}},
        "formulas": {"echo": about | {"params": {"words": spec}, "phrase": text.replace("{0}", ""), "value": "words"}},
        "questions": {"why": about | {"type": "text", "default": text}},
        "events": {"omen": about | {"params": {"who": "creature"}}},
        "conditions": {
            "odd": about
            | {
                "modifiers": {"edge": said | {"to": "attack", "amount": "1"}},
                "triggers": {"end": said | {"event": "omen", "do": "self.hp -= 1"}},
            }
        },
        "actions": {"shout": about | {"params": {"words": spec}, "stages": {"one": said | {"do": "actor.hp -= 1"}}}},
        "examples": {
            "shown": said | {"dice": {text: ["1"]}, "do": ["ogre.shout()", "roll(d6)"], "expect": {"echo()": "other"}}
        },
    }


def write(project, id, text, file="rules.yaml"):
    about = dict.fromkeys(("name", "summary", "source"), text)
    project.write(f"{id}/pack.yaml", json.dumps({"format": 1, "id": "mine", "extends": "skirmish", **about}).encode())
    project.write(f"{id}/{file}", json.dumps(rules(text)).encode())
    return id


@pytest.fixture
def hostile(project):
    return write(project, "hostile", HOSTILE, HOSTILE_FILE if os.name == "posix" else "rules.yaml")


def python_shape(text):
    """The syntax tree, less what its strings say."""
    tree = ast.parse(text)
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            node.value = ""
    return ast.dump(tree)


def markdown_shape(text):
    html = MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(text)
    return re.findall(r"</?\w+", html)


def test_hostile_text_gives_the_same_code_and_markup_as_plain_text(project, hostile):
    project.run("build", hostile, "--out", "hostile_out")
    project.run("build", write(project, "plain", "Plain words"), "--out", "plain_out")
    for pattern, shape in (("mine/*.py", python_shape), ("docs/mine/*.md", markdown_shape)):
        ours, theirs = (sorted((project.folder / out).glob(pattern)) for out in ("hostile_out", "plain_out"))
        assert [path.name for path in ours] == [path.name for path in theirs]
        texts = [path.read_text(encoding="utf-8") for path in ours]
        assert "MARK" in "".join(texts)
        assert not re.search("[\0-\x08\x0b-\x1f\x7f-\x9f\u2028\u202e]", "".join(texts))
        for text, plain in zip(texts, theirs, strict=True):
            assert shape(text) == shape(plain.read_text(encoding="utf-8")), plain.name
    assert project.value(hostile, "[echo(), memo.words, options.motto, ask why()]") == [HOSTILE] * 4


@pytest.mark.parametrize(
    "command",
    [
        "test hostile --coverage",
        "test hostile --format json",
        "test hostile --format junit",
        "test hostile --format github",
        "eval hostile ogre.shout();echo() --explain",
        "odds hostile echo()",
        "odds hostile echo() --format csv",
        "odds hostile echo() --format svg",
        "show hostile formulas.echo",
        "diff plain hostile",
        "check broken",
        "check broken --format github",
    ],
)
def test_no_output_holds_an_escape_sequence_or_a_ci_command(project, hostile, command):
    write(project, "plain", "Plain words")
    project.pack("broken", json.dumps({HOSTILE: 1, "conditions": {HOSTILE: {}, "a": {"implies": HOSTILE}}}).encode())
    output = project.run(*command.split(), exit=None).output
    assert "MARK" in output
    assert not re.search("[\0-\x09\x0b-\x1f\x7f-\x9f\u2028\u202e]|##\\w*\\[", output)
    commands = [line for line in output.split("\n") if line.lstrip().startswith("::")]
    assert all("github" in command and re.match(r"::error file=[^:]*,title=[^:,]*::", line) for line in commands)


def test_hostile_text_is_no_element_of_junit_or_svg(project, hostile):
    write(project, "plain", "Plain words")
    for verb, *rest in (["test", "--format", "junit"], ["odds", "echo()", "--format", "svg"]):
        ours, theirs = (
            ElementTree.fromstring(project.run(verb, id, *rest, exit=None).stdout) for id in (hostile, "plain")
        )
        assert [(each.tag, each.keys()) for each in ours.iter()] == [(each.tag, each.keys()) for each in theirs.iter()]


@pytest.mark.parametrize("text", ["=1+1", "+1+1", "-1+1", "@SUM(1)", "\t=1", "\r=1", " =1", "a\n=1", 'a",=1'])
def test_no_text_becomes_a_spreadsheet_formula(project, text):
    rows = list(
        csv.reader(io.StringIO(project.run("odds", write(project, "mine", text), "echo()", "--format", "csv").stdout))
    )
    assert len(rows) == 2 and len(rows[0]) == len(rows[1])
    assert not any(cell.strip().startswith(("=", "+", "-", "@")) for cell in rows[1])


@pytest.mark.skipif(os.name != "posix", reason="needs links and pipes")
class TestReading:
    SECRET = "password: hunter2\n"

    @pytest.mark.parametrize(
        ("link", "target"),
        [
            ("more.yaml", "../outside/secret.yaml"),
            ("more", "../outside"),
            ("pack.yaml", "../outside/secret.yaml"),
            ("more.yaml", ".hidden/secret.yaml"),
            ("more.yaml", "secret.txt"),
            ("more.yaml", "more.yaml"),
            ("pack.lock", "../outside/secret.yaml"),
        ],
    )
    def test_a_link_shows_nothing_but_the_packs_own_yaml(self, project, link, target):
        project.pack("mine")
        for name in ("outside/secret.yaml", "mine/.hidden/secret.yaml", "mine/secret.txt"):
            project.write(name, self.SECRET)
        (project.folder / "mine" / link).unlink(missing_ok=True)
        (project.folder / "mine" / link).symlink_to(target)
        output = project.run("check", "mine", exit=None).output
        assert re.findall(r"^\w+\[([a-z-]+)\]", output, re.MULTILINE) in (["unreadable"], ["damaged-lock"])
        assert "password" not in output
        assert (project.folder / "outside/secret.yaml").read_text() == self.SECRET

    def test_a_pipe_is_not_waited_for(self, project):
        os.mkfifo(project.folder / project.pack("mine") / "more.yaml")
        assert [found["code"] for found in project.problems("mine")] == ["unreadable"]

    @pytest.mark.parametrize("base", ["../outside", "../outside/secret.yaml", "..", "{}/other", "a\0b", "a/" * 3000])
    def test_extends_reads_only_packs_by_relative_paths(self, project, base):
        project.write("outside/secret.yaml", self.SECRET)
        project.pack("other")
        project.pack("mine", extends=[base.format(project.folder)])
        assert [found["code"] for found in project.problems("mine")] == ["unknown-pack"]

    @pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
    def test_a_file_name_that_is_no_text(self, project):
        project.write(os.fsdecode(project.pack("mine").encode() + b"/\xff.yaml"), "formulas: {f: {value: 1}}")
        project.run("build", "mine")
        assert project.value("mine", "f()") == 1


@pytest.mark.parametrize("start", [["-m", "rulebinder"], []], ids=["module", "command"])
def test_nothing_in_a_packs_folder_is_imported(project, start):
    project.pack("mine", "examples: {one: {expect: {1: 1}}}")
    for name in [
        "click",
        "json",
        "typing",
        "re",
        "lark",
        "jinja2",
        "dataclasses",
        "fractions",
        "mine",
        "generated",
        "conftest",
        "__init__",
    ]:
        project.write(f"mine/{name}.py", f"open({str(project.folder / 'imported')!r}, 'a').write({name!r})")
    program = [sys.executable, *start] if start else [os.path.join(os.path.dirname(sys.executable), "rulebinder")]
    for command in (["build"], ["test"], ["eval", ".", "1"]):
        subprocess.run([*program, *command], cwd=project.folder / "mine", check=True, capture_output=True)
    assert not (project.folder / "imported").exists()


def test_a_yaml_tag_makes_no_python_object(project):
    project.pack("mine", "options: !!python/object/apply:os.mkdir [made]")
    assert [found["code"] for found in project.problems("mine")] == ["syntax"]
    assert not (project.folder / "made").exists()


@pytest.mark.parametrize("value", ["[" * 900 + "]" * 900, '"\\ud800"', "1e999", "9" * 5000])
def test_a_hostile_lock_is_at_worst_a_warning(project, value):
    project.pack("mine", "patch: {statistics.defense.base: 9, statistics.attack.base: 1}")
    project.write("mine/pack.lock", f'{{"format": 1, "replaced": {{"statistics.defense.base": {value}}}}}')
    assert [found["severity"] for found in project.problems("mine", exit=0)] == ["warning"]


def test_the_processes_of_a_simulation_import_nothing_from_the_pack(project):
    project.pack("mine")
    for name in ("loky", "multiprocessing", "pickle"):
        project.write(f"mine/{name}.py", "open('ran', 'w')")
    command = [
        sys.executable,
        "-P",
        "-m",
        "rulebinder",
        "simulate",
        ".",
        "--team=knight",
        "--team=ogre",
        "--runs=50",
        "--jobs=2",
    ]
    subprocess.run(command, cwd="mine", check=True, capture_output=True)
    assert not (project.folder / "mine/ran").exists()
