"""What the workers give the page: a rule's page, patches and new rules."""

import re

import pytest
from packs import compiled

from rulebinder.analysis.comparison import changed_rules
from rulebinder.manual.site.addresses import rule_address
from rulebinder.manual.site.book import Book
from rulebinder.manual.site.pages import PackSite, site_of_rule
from rulebinder.workbench.jobs import comparing, forking, seeing, starters
from rulebinder.workbench.jobs.bench import Bench
from rulebinder.workbench.jobs.inserting import insertion
from rulebinder.workbench.refusals import Refusal

SLOW = pytest.mark.slow


def bench_of(project, base="skirmish", rules=""):
    return Bench((project.folder / project.pack("mine", rules, [base])).resolve())


def make(bench, edit):
    """Makes an edit as the page does, and gives the text that it selects."""
    lines = bench.own_texts().get(edit["file"], "").split("\n")
    line, column = edit["at"].values()
    lines[line] = lines[line][:column] + edit["text"] + lines[line][column:]
    text = bench.workspace.texts[bench.root / edit["file"]] = "\n".join(lines)
    start, end = edit["range"].values()
    return text.split("\n")[start["line"]][start["character"] : end["character"]]


@pytest.mark.parametrize(("id", "every"), [("gritty", 1), ("lowtide", 1), pytest.param("d20_classic", 7, marks=SLOW)])
def test_a_page_made_alone_is_the_site_s_page(id, every):
    pack = compiled(id)
    site = PackSite(Book(pack))
    pages = site.files()
    for path in list(site.book.blocks)[::every]:
        whole = (
            pages[f"{id}/{rule_address(path)}"].partition('<main id="main" tabindex="-1">')[2].partition("</main>")[0]
        )
        alone = site_of_rule(pack, pack.pack.rules[path]).content(path)
        assert site_of_rule(pack, pack.pack.rules[path], is_brief=True).stat_block(path) in alone
        assert alone.strip() == re.sub(r'href="(\.\./)+', 'href="', whole).strip(), path


RULES = """
# Our rules.
patch:
  statistics.defense.base: 9

conditions:
  dazed:
    summary: Stars.
    examples:
      it_shows: {given: ogre.apply(dazed), expect: {ogre.has(dazed): true}}
  dull: {summary: Yawn.}
examples:
  loose: {expect: {ogre.hp: 1}}
"""


def test_the_page_follows_the_cursor_and_outlasts_an_error(project):
    bench = bench_of(project, rules=RULES)
    found = [seeing.see(bench, "rules.yaml", line)["path"] for line in (0, 2, 5, 8, 9, 11)]
    assert found == [*["statistics.defense"] * 2, *["conditions.dazed"] * 2, "conditions.dull", "examples.loose"]
    assert [each["status"] for each in seeing.see_examples(bench, "examples.loose")] == ["failed"]
    assert "changed" in [each["status"] for each in seeing.see_examples(bench, "conditions.shaken")]
    for summary, shown, stale in (("Birds.", "Birds.", False), ("Bees: [", "Birds.", True)):
        bench.take({"rules.yaml": RULES.lstrip().replace("Stars.", summary)})
        page = seeing.see(bench, "rules.yaml", 8)
        assert (
            shown in page["html"]
            and page["stale"] == stale
            and seeing.see_examples(bench, page["path"])[0]["status"] == "passed"
        )


def test_a_patch_has_the_current_value_selected(project):
    bench = bench_of(project, rules=RULES)
    assert make(bench, forking.change(bench, "options.critical_margin.default")) == "4"
    assert bench.own_texts()["rules.yaml"] == RULES.lstrip().replace(
        ": 9\n", ": 9\n  options.critical_margin.default: 4\n"
    )
    (part,) = (
        each for each in seeing.see(bench, path="options.critical_margin")["parts"] if each["title"] == "default"
    )
    assert part["own"]["range"]["start"]["line"] == 3


def parts_at(parts, depth):
    return [inner for part in parts for inner in parts_at(part["parts"], depth - 1)] if depth else parts


@pytest.mark.parametrize("depth", [0, 1, 2])
@pytest.mark.parametrize("base", ["skirmish", "lowtide", pytest.param("pf2e_library", marks=SLOW)])
def test_a_fresh_patch_of_any_part_changes_nothing(project, base, depth):
    bench = bench_of(project, base)
    before = bench.compiled()
    paths = [
        part["path"] for rule in before.pack.rules for part in parts_at(forking.parts_of(bench, before, rule), depth)
    ]
    assert len(paths) > 10
    edits = [insertion("", *forking.patch_of(before, path)).text for path in paths]
    project.write("mine/rules.yaml", "---\n".join(edits).encode())
    after = compiled(project.folder / "mine")
    # Only small values are asserted on: on a failure, pytest would spell out a whole game.
    # A rule that overrides a part of its template rightly loses what the template `says` of that part.
    changed = [
        each.path
        for each in changed_rules(before.tree, after.tree)
        if not (each.kind == "removed" and ".says." in each.path)
    ]
    reworded = [path for path, rule in before.pack.rules.items() if rule.text != after.pack.rules[path].text]
    assert (changed, reworded) == ([], [])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", "patch:\n  a.b: 1\n"),
        ("enums: {}", "enums: {}\n\npatch:\n  a.b: 1\n"),
        ("patch:\n  # x.y: 1\n\n# Next.\nadd:\n", "patch:\n  # x.y: 1\n  a.b: 1\n\n# Next.\nadd:\n"),
        ("patch:  # Ours.\n    x: |\n        Words.\n", "patch:  # Ours.\n    x: |\n        Words.\n    a.b: 1\n"),
        ("patch: {x: 1}\n", "patch: {x: 1}\n\n---\npatch:\n  a.b: 1\n"),
        ("{enums: {}}\n", "{enums: {}}\n\n---\npatch:\n  a.b: 1\n"),
    ],
)
def test_an_insertion_keeps_the_layout_around_it(text, expected):
    assert insertion(text, ["patch", "a.b"], "1").into(text) == expected


@pytest.mark.parametrize(
    "base",
    [
        "skirmish",
        "lowtide",
        *(pytest.param(id, marks=SLOW) for id in ("pf2e", "pf2e_library", "ffd20", "handbook", "definitions")),
    ],
)
def test_every_kind_of_new_rule_works_as_it_comes(project, base):
    bench = bench_of(project, base)
    kinds = seeing.outline(bench)["kinds"]
    assert {"condition", "action", "creature", *["feat", "spell"] * (base not in ("skirmish", "lowtide"))} <= set(kinds)
    for kind in kinds:
        edit = starters.start_rule(bench, kind, f"Our {kind}")
        make(bench, edit)
        page = seeing.see(bench, edit["file"], edit["range"]["start"]["line"])
        assert page["path"].endswith(f".our_{kind}") and not page["stale"]
        assert all(each["status"] == "passed" for each in seeing.see_examples(bench, page["path"]))
    with pytest.raises(Refusal, match="taken by conditions.our_condition"):
        starters.start_rule(bench, "action", "our condition")


def test_a_misspelt_starter_is_an_error(project):
    project.write("mine/pack.yaml", "{format: 1, id: mine, extends: skirmish, starters: {hex: conditions.shakn}}")
    assert "conditions.shaken" in project.problems("mine")[0]["hint"]


def test_odds_are_set_beside_those_of_the_bases(project):
    project.pack("other", "formulas: {luck: {value: 1}}")
    bench = Bench(
        (project.folder / project.pack("mine", "patch: {formulas.luck.value: 2}", ["other", "gritty"])).resolve()
    )
    assert comparing.odds(bench, "luck()")["table"].split()[:3] == ["value", "before", "after"]
    assert '<link rel="stylesheet"' not in comparing.handout(bench) and "<script" not in comparing.handout(bench)


@pytest.mark.parametrize(
    ("rules", "path"),
    [
        ("patch: {actions.strike.cost.action: inherited + 1}", "actions.strike.cost"),
        ("add: {actions.strike.traits: [move]}", "actions.strike.traits"),
    ],
)
def test_a_part_that_the_pack_changes_inside_gets_no_second_patch(project, rules, path):
    bench = bench_of(project, rules=rules)
    (part,) = (each for each in seeing.see(bench, path="actions.strike")["parts"] if each["path"] == path)
    assert part["own"]["file"] == "rules.yaml"
    with pytest.raises(Refusal, match="already changes"):
        forking.change(bench, path)


@pytest.mark.parametrize(("part", "selected"), [("cost", "1"), ("traits", "[attack]")])
def test_a_patch_of_a_list_or_mapping_can_be_typed_over(project, part, selected):
    bench = bench_of(project)
    assert make(bench, forking.change(bench, f"actions.strike.{part}")) == selected
