import json
import re
import sys

import oversized
import pytest
from conftest import ROOT
from oversized import chain, lines, nested

from rulebinder.diagnostics import limits
from rulebinder.project import folders

pytestmark = pytest.mark.slow

CHECK_EACH = """
import json, sys
from click.testing import CliRunner
from rulebinder.cli import main
results = (CliRunner().invoke(main, ["check", pack]) for pack in sys.argv[1:])
print(json.dumps([(repr(result.exception), result.stdout) for result in results]))
"""


@pytest.fixture(scope="module")
def refusals(tmp_path_factory):
    """For each case, the words wanted, how `check` ended and what it printed. One process does them all, to be quick."""
    packs, words = zip(
        *(oversized.write(tmp_path_factory.mktemp("case"), case) for case in oversized.CASES), strict=True
    )
    results = json.loads(oversized.capped(CHECK_EACH, *packs).stdout)
    return {case: (wanted, *result) for case, wanted, result in zip(oversized.CASES, words, results, strict=True)}


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces a cap on memory")
@pytest.mark.parametrize("case", oversized.CASES)
def test_past_a_limit_the_refusal_names_it_within_a_gigabyte(refusals, case):
    words, ending, output = refusals[case]
    assert ending == "SystemExit(1)"
    assert words in output


def test_a_folder_of_other_files_is_not_searched_for_ever(project, monkeypatch):
    monkeypatch.setattr(limits, "FOLDER_ENTRIES", 5)
    project.pack("mine")
    for number in range(6):
        project.write(f"mine/art/{number}.png", b"")
    assert "more than 5 files and folders" in folders.read_pack(project.folder / "mine").too_large
    assert [found["code"] for found in project.problems("mine")] == ["too-large"]


DEEP = limits.EXPRESSION_DEPTH - 2
LOOPS = "".join(f"{{for: 'n{n} in numbers(1, 1)', do: " for n in range(limits.STEP_DEPTH))
AT_THE_LIMIT = {
    "sum": f"formulas: {{f: {{value: 1{' + 1' * DEEP}}}}}",
    "calls": f"formulas: {{g: {{params: {{n: int}}, value: n + 1}}, f: {{value: {nested('g(@)', DEEP, '1')}}}}}",
    "products": f"formulas: {{f: {{let: {{n: 1}}, value: {nested('abs(n * @)', DEEP // 2, '1')}}}}}",
    "choices": f"formulas: {{f: {{value: {nested('if false then 0 else @', DEEP, '1')}}}}}",
    "lists": f"formulas: {{f: {{value: {nested('[@]', 44, repr(nested('[@]', 50, '1')))}}}}}",
    "cases": f"formulas:\n f:\n  cases:\n{lines('  - {when: now() > @ rounds, then: @}', limits.CASES - 1)}  - else: 1",
    "loops": f"procedures: {{f: {{do: {LOOPS}'pass_time({nested('abs(@)', DEEP - 2, '1')} * 1 round)'{'}' * limits.STEP_DEPTH}}}}}",
    "clauses": f"formulas: {{f: {{value: 'sum(1 {lines('for n@ in numbers(1, 1)', 100).replace(chr(10), ' ')})'}}}}",
    "a chain of rules": "formulas:\n  f: {value: g0()}\n" + lines("  g@: {value: g$() + 1}", 100) + "  g100: {value: 1}",
}  # fmt: skip


@pytest.mark.parametrize("case", AT_THE_LIMIT)
def test_up_to_a_limit_a_pack_builds_and_runs(project, case):
    project.run("build", project.pack("mine", AT_THE_LIMIT[case].encode(), extends=[]))
    project.run("eval", "mine", "f()")


def test_the_longest_chain_of_patches_builds_and_runs(project):
    for name, text in chain(limits.EXTENDS_DEPTH - 1, "patch: {formulas.f.value: inherited + 1}").items():
        project.write(f"big/{name}".replace("big/../", ""), text)
    project.run("build", "big")
    assert project.value("big", "f()") == limits.EXTENDS_DEPTH


def test_every_limit_is_in_the_manual():
    stated = set(re.findall(r"\d+(?:,\d{3})*", (ROOT / "docs/limits.md").read_text(encoding="utf-8")))
    assert {f"{number:,}" for name, number in vars(limits).items() if name.isupper()} <= stated
