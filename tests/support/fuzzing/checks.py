"""What must hold of any pack."""

import subprocess
import sys
from fractions import Fraction
from functools import cache
from itertools import cycle

from conftest import ROOT
from packs import as_written

from rulebinder.analysis.examples.results import run_examples
from rulebinder.analysis.examples.runs import Run, runner
from rulebinder.cli.reporting import as_json, as_text
from rulebinder.diagnostics import Report
from rulebinder.frontend.checking.scope import Scope
from rulebinder.frontend.checking.steps import check_steps
from rulebinder.frontend.overlays.layers import PackFiles
from rulebinder.frontend.reading.nodes import Scalar
from rulebinder.frontend.scripts import script_span
from rulebinder.manual.markdown.pages import reference_files
from rulebinder.model.builtins import Effect
from rulebinder.pipeline import compile_pack
from rulebinder.project.library import Folders
from rulebinder.project.output import Output

from .damage import as_files
from .expressions import ORACLE
from .programs import SHARED

FACES = (1, 2, 2, 1, 1, 1, 2, 1, 2, 2, 2)


class Library(Folders):
    find_once = staticmethod(
        cache(lambda reference: Folders().find(reference, PackFiles(str(ROOT / "tests/x"), "", {})))
    )

    def find(self, reference, beside):
        return self.find_once(reference)


def compile_files(files):
    return compile_pack(PackFiles(str(ROOT / "tests/fuzzed"), "fuzzed", files), Library())


def builds_or_explains(files):
    """The pack, if it builds. Then its reference is written and its examples run, whether or not they pass."""
    compiled, diagnostics = compile_files(files)
    for found in diagnostics:
        assert 0 <= found.span.start <= len(found.span.source.text)
        assert as_text(found) and as_json(found)
    assert (compiled is None) == any(found.severity == "error" for found in diagnostics)
    if compiled:
        for name, text in compiled.python.items():
            compile(text, name, "exec")
        reference_files(compiled)
        run_examples(compiled, excuse=False)
    return compiled


def program_files(rules):
    return as_files({"pack.yaml": {"format": "1", "id": "fuzzed", "extends": "skirmish"} | rules})


@cache
def _shared_unit():
    return compile_files(program_files(SHARED))[0].unit


def are_steps(lines):
    """Whether a procedure could have these steps. This is much quicker than compiling a pack to see."""
    unit = _shared_unit()
    unit.report = Report()
    scope = Scope.of(unit, unit.pack.rules["procedures.deal_damage"], "trial", "a procedure", Effect.CHANGES)
    for line in lines:
        check_steps(scope, Scalar(line, script_span(line)))
    return not unit.report.failed


class Faces:
    def __init__(self):
        self.faces, self.rolled = cycle(FACES), []

    def roll(self, sides):
        self.rolled.append(sides)
        return min(sides, next(self.faces))


class Finding(Run):
    found = Run.NO_VALUE

    def expect(self, actual, expected):
        self.found = actual
        super().expect(actual, expected)


def _by_the_oracle(twin):
    dice = Faces()
    names = {**ORACLE, "roll": dice.roll}
    try:
        exec(twin, names)  # noqa: S102
    except (ArithmeticError, LookupError, TypeError, ValueError):
        return Run.NO_VALUE, None
    return names["found"], dice.rolled


def runs_as_it_should(program):
    """It passes the checker; explaining changes nothing; and values and rolls are those of the twins."""
    compiled, diagnostics = compile_files(program_files(program.rules))
    assert compiled, "\n".join(map(as_text, diagnostics))
    reference_files(compiled)
    examples = compiled.pack.examples
    code = as_written(compiled)
    with runner(compiled.pack, [each.script for each in examples], code) as running:
        for number, example in enumerate(examples):
            plain, explained = (running.run(number, Faces(), how, run=Finding(running.marks)) for how in (False, True))
            if any("more than" in problem.message or "limit" in problem.message for problem in plain.problems):
                continue
            assert plain.observed == explained.observed, example.id
            if twin := program.twins.get(example.id):
                value, rolled = _by_the_oracle(twin)
                assert plain.found == value, (example.id, plain.found, value, plain.problems)
                assert isinstance(plain.found, Fraction) == isinstance(value, Fraction), example.id
                assert rolled in (None, plain.game.dice.rolled), example.id
    return compiled


def complaints(packages, folder):
    """What `mypy --strict` and ruff say of the packs' Python."""
    groups = {
        f"pack_{number}": {f"pack_{number}/{name}": text for name, text in files.items()}
        for number, files in enumerate(packages)
    }
    Output(folder / "fuzzed", groups, complete=True).write()
    commands = [
        ("mypy", "--strict", "--cache-dir", ROOT / ".mypy_cache/fuzzed"),
        ("ruff", "check", "--no-cache", "--output-format", "concise"),
    ]
    results = [
        subprocess.run([sys.executable, "-m", *each, "fuzzed"], cwd=folder, capture_output=True, text=True, check=False)
        for each in commands
    ]
    return "".join(result.stdout + result.stderr for result in results if result.returncode)
