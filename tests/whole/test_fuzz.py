"""Any input gives diagnostics or a build, and whatever passes the checker gives sound Python.

The same few inputs are tried on every run. `FUZZ=100 pytest -m slow tests/whole/test_fuzz.py` tries 100 times as many, all new,
and shrinks any that fails.
"""

import os

import pytest
from fuzzing import checks, damage, programs
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator
from packs import compiled

from rulebinder.frontend.schema.schemas import fits, linked
from rulebinder.frontend.scripts import PackError, compile_script

pytestmark = pytest.mark.slow

TIMES = int(os.environ.get("FUZZ", "0"))
RANDOMS = st.randoms(use_true_random=False)
SOUP = st.lists(st.sampled_from(damage.words()) | st.sampled_from(damage.SIGNS) | st.text(max_size=2), max_size=9)
JSON = st.recursive(
    st.sampled_from(damage.words()) | st.text(max_size=5) | st.none(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(damage.keys()), inner, max_size=3),
)
MANIFEST = b"format: 1\nid: fuzzed\nextends: skirmish\n"


def tried(count):
    return settings(
        max_examples=count * (TIMES or 1),
        derandomize=not TIMES,
        database=None,
        deadline=None,
        print_blob=True,
        phases=[Phase.generate, Phase.shrink] if TIMES else [Phase.generate],
        suppress_health_check=list(HealthCheck),
    )


@tried(60)
@given(
    st.binary() | st.lists(st.sampled_from(damage.YAML) | st.text(max_size=3)).map("".join).map(str.encode),
    st.booleans(),
)
def test_any_bytes(data, as_manifest):
    checks.builds_or_explains({"pack.yaml": data} if as_manifest else {"pack.yaml": MANIFEST, "rules.yaml": data})


@tried(30)
@given(RANDOMS)
def test_a_pack_with_damaged_bytes(random):
    checks.builds_or_explains(damage.changed_bytes(random))


@tried(60)
@given(RANDOMS)
def test_any_overlay(random):
    checks.builds_or_explains(damage.as_files(damage.overlay(random)))


def test_any_expression():
    unit = compiled("skirmish").unit

    @tried(300)
    @given(SOUP.map(" ".join) | st.text())
    def checked_or_explained(text):
        try:
            assert compile_script(unit, text).steps
        except PackError as error:
            assert all(found.span.start <= len(text) for found in error.diagnostics)

    checked_or_explained()


@tried(100)
@given(RANDOMS.map(damage.changed_rule) | JSON)
def test_the_two_schema_libraries_agree(data):
    assert fits(data, "rules.schema.json") == Draft202012Validator(linked("rules.schema.json")).is_valid(data)


def test_what_passes_the_checker_is_sound_python(tmp_path):
    """mypy is slow to start, so it reads all the packs at the end."""
    built = []

    @tried(60)
    @given(RANDOMS)
    def changed(random):
        built.append(checks.builds_or_explains(damage.as_files(damage.changed_tree(random))))

    @tried(3)
    @given(RANDOMS)
    def renamed(random):
        built.append(checks.builds_or_explains(damage.as_files(damage.renamed(random, programs.AWKWARD))))

    @tried(10)
    @given(RANDOMS)
    def well_typed(random):
        built.append(checks.runs_as_it_should(programs.program(random)))

    @tried(3)
    @given(RANDOMS)
    def careless(random):
        rules = programs.careless_program(random, checks.are_steps).rules
        built.append(checks.builds_or_explains(checks.program_files(rules)))

    packages = []
    for make in (changed, renamed, well_typed, careless):
        built.clear()
        make()
        assert any(built)
        packages += [each.python for each in built if each][-5 * (TIMES or 1) :]
    assert checks.complaints(packages, tmp_path) == ""
