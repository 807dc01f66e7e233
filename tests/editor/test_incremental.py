"""The language server's diagnostics after an edit are those of a cold `check`."""

import os
import random
import re

import pytest
from packs import SAMPLER, compiled

from rulebinder.assets import bundled
from rulebinder.diagnostics import limits
from rulebinder.editor.workspace import Unsaved, Workspace
from rulebinder.manual.markdown.pages import reference_files
from rulebinder.pipeline import compile_pack
from rulebinder.project.folders import read_pack

EDITS = int(os.environ.get("RULEBINDER_EDITS", "25"))


def told(diagnostics):
    return [
        (str(d.span), d.span.end, d.severity, d.code, d.message, d.hint, d.replacement, [(a, str(b)) for a, b in d.related])
        for d in diagnostics
    ]  # fmt: skip


def agreed(workspace, root):
    library = Unsaved(workspace.texts)
    found = told(workspace.diagnostics(root))
    assert found == told(compile_pack(library.pack(root), library)[1])
    return found


def slip(text, chance):
    """Changes a word to another, or loses a line or a block, or repeats a line, or breaks the YAML."""
    lines, kind = text.split("\n"), chance.random()
    at = chance.randrange(len(lines))
    if kind < 0.5:
        words = list(re.finditer(r"\w+", text))
        word = chance.choice(words)
        new = chance.choice([chance.choice(words)[0], word[0] + "x", "int", "bool", "true", "1d6"])
        return text[: word.start()] + new + text[word.end() :]
    if kind < 0.85:
        depth = len(lines[at]) - len(lines[at].lstrip())
        end = next((n for n in range(at + 1, len(lines)) if lines[n][: depth + 1].strip()), len(lines))
        return "\n".join(lines[:at] + lines[end:])
    return "\n".join([*lines[: at + 1], lines[at] if kind < 0.93 else " [", *lines[at + 1 :]])


@pytest.mark.parametrize(
    "packs", [[SAMPLER], [bundled.RULES / "gritty", bundled.RULES / "skirmish"]], ids=["own", "base"]
)
def test_any_run_of_edits_gives_the_diagnostics_of_a_cold_check(packs):
    files = {pack.resolve() / name: data.decode() for pack in packs for name, data in read_pack(pack).files.items()}
    workspace, chance, faulty, reused = Workspace(), random.Random(1), 0, 0
    for _ in range(EDITS):
        if chance.random() < 0.6:
            workspace.texts.clear()
            assert agreed(workspace, packs[0].resolve()) == []
        (path,) = chance.choices(sorted(files), [len(files[path]) for path in sorted(files)])
        workspace.texts[path] = slip(workspace.texts.get(path, files[path]), chance)
        faulty += bool(agreed(workspace, packs[0].resolve()))
        reused += workspace.analysis(packs[0].resolve()).run.reused
    assert faulty > EDITS / 3 and reused > EDITS * 10


USERS = """
formulas:
  doubled: {value: luck() * 2}
  next_size: {params: {c: creature}, value: "if c.mood == calm then doubled() else 0"}
  blank: {value: note(words=1)}
statistics:
  nerve: {base: doubled()}
procedures:
  dare: {params: {c: creature}, do: [let tried = c.gamble(), {if: tried.outcome == hit, then: c.hp = 1}]}
tables:
  cheer: {key: mood, value: int, rows: {calm: 1, wild: 2}}
examples:
  refusal: {do: [{refused: ogre.gamble(), because: awake}], answers: {sure: true}}
  wait: {do: pass_time(1 watch), expect: {ogre.nerve: 2}}
"""
USED = """
enums: {mood: [calm, wild]}
add: {records.creature.fields: {mood: {type: mood, default: calm}}}
records: {note: {fields: {words: int}}}
time_units: {watch: 10 rounds}
questions: {sure: {type: bool, default: true}}
formulas: {luck: {value: 1}}
actions: {gamble: {requires: {awake: actor.hp > 0}, check: "test(1, 8)"}}
"""


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("value: 1}", "value: true}", "type-mismatch"),
        ("value: 1}", "value: roll(1d6)}", "effect"),
        ("value: 1}", "value: doubled()}", "cycle"),
        ("luck: {", "luck: {params: {n: int}, ", "arguments"),
        ("[calm, wild]", "[calm, wild, glum]", "missing-row"),
        ("{mood: {type", "{temper: {type", "unknown-name"),
        ("{words: int}", "{words: int, more: int}", "missing-field"),
        ('"test(1, 8)"', "actor.mood", "type-mismatch"),
        ("awake:", "alert:", "unknown-name"),
        ("type: bool, default: true", "type: int, default: 1", "type-mismatch"),
        ("watch:", "vigil:", "unknown-name"),
    ],
)
def test_a_change_reaches_its_users_in_a_file_that_did_not_change(project, old, new, code):
    root = (project.folder / project.pack("mine", USERS)).resolve()
    used, workspace = project.write("mine/used.yaml", USED).resolve(), Workspace()
    assert agreed(workspace, root) == []
    workspace.texts[used] = USED.replace(old, new)
    assert code in [found[3] for found in agreed(workspace, root) if code == "cycle" or "rules.yaml" in found[0]]
    workspace.texts[used] = USED
    assert agreed(workspace, root) == []


def test_remembered_work_counts_toward_the_limit_on_expansion(project, monkeypatch):
    monkeypatch.setattr(limits, "EXPANDED_VALUES", 1500)
    table = "tables: {%s: {key: int, value: int, rows: {1-900: 1}}}"
    root = (project.folder / project.pack("mine", table % "second", extends=[])).resolve()
    workspace = Workspace()
    assert agreed(workspace, root) == []
    workspace.texts[root / "more.yaml"] = table % "first"
    assert [found[3] for found in agreed(workspace, root)] == ["too-large"]
    workspace.texts.clear()
    assert agreed(workspace, root) == []


def test_a_pack_checked_again_still_has_the_steps_that_its_values_hold():
    root, workspace = SAMPLER.resolve(), Workspace()
    workspace.analysis(root)
    workspace.texts[root / "empty.yaml"] = ""
    again = workspace.analysis(root)
    assert again.run.checked < again.run.reused / 10
    assert again.compiled.pack.steps.keys() == compiled(SAMPLER).pack.steps.keys() != set()


def test_only_the_edited_file_is_checked_again(project):
    root = (project.folder / project.pack("mine", USERS)).resolve()
    used, workspace = project.write("mine/used.yaml", USED).resolve(), Workspace()
    everything = workspace.analysis(root).run.checked
    workspace.texts[used] = USED.replace("value: 1}", "value: 2}")
    assert workspace.analysis(root).run.checked < 10 < everything / 5
    workspace.texts[used] = USED + "conditions: {unused: {}}"
    assert workspace.analysis(root).run.checked < 12


@pytest.mark.parametrize("id", ["lowtide", "ffd20", pytest.param("pf2e_library", marks=pytest.mark.slow)])
def test_a_game_checked_again_gives_the_code_and_manual_of_a_cold_build(id):
    root, workspace = (bundled.RULES / id).resolve(), Workspace()
    workspace.analysis(root)
    workspace.texts[root / "empty.yaml"] = ""
    again, cold = workspace.analysis(root).compiled, compiled(id)
    assert again.python == cold.python and reference_files(again) == reference_files(cold)
