"""The `charts` key, as far as the checker goes."""

import pytest
from packs import compiled

RULE = "formulas:\n  luck:\n    value: roll(2d6)\n    charts:\n      spread:\n"


@pytest.mark.parametrize(
    ("lines", "line", "message"),
    [
        (["script: lock()"], 6, "`lock`"),
        (["script: knight.hp = 3"], 6, "this script has no value"),
        (["summary: Luck."], 5, "this needs `script`"),
        (["script: luck() + bonus", "vary: {bonus: 5..1}"], 7, "not a range"),
        (["script: luck() + bonus", "vary: {bonus: 0..500}"], 7, "not a range"),
        (["script: luck() + bonus", "vary: {bonsu: 0..2}"], 7, "does not use `bonsu`"),
        (["script: luck() + a + b", "vary: {a: 0..2, b: 0..2}"], 7, "varies one name"),
        (["script: luck()", "options: {critical_margn: 2}"], 7, "`critical_margn`"),
        (["script: luck()", "answers: {riposte: [true, false]}"], 7, "one answer to each"),
    ],
)
def test_a_mistake_is_reported_on_its_line(project, lines, line, message):
    (found,) = project.problems(project.pack("case", RULE + "".join(f"        {each}\n" for each in lines)))
    assert (found["line"], message in found["message"]) == (line, True), found


def test_overlays_patch_charts_and_are_not_blamed_for_outdating_them(project):
    project.pack("base", RULE + "        script: luck() + bonus + ogre.hp\n        vary: {bonus: 0..2}\n")
    project.pack("wider", "patch:\n  formulas.luck.charts.spread.vary.bonus: -1..5\n", ["../base"])
    project.pack("gone", "remove: [catalog.creature.ogre]\n", ["../base"])
    (wider,), (gone,) = (compiled(project.folder / id).pack.rules["formulas.luck"].charts for id in ("wider", "gone"))
    assert (wider.varies, wider.numbers, wider.stale) == ("bonus", range(-1, 6), "")
    assert "`ogre`" in gone.stale
