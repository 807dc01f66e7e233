"""Doing what a hint says mends the problem."""

import re

import pytest

CHARM = "records: {charm: {fields: {kinds: set of %s}}}\ncatalog: {charm: {lucky: {kinds: [ogre]}}}\n"


@pytest.mark.parametrize(
    ("enum", "own", "extends"),
    [
        ("trait", "", ["skirmish"]),
        ("trait", "", []),
        ("mood", "enums: {mood: [calm]}\n", ["skirmish"]),
        ("mood", "enums: {mood: {members: {calm: At ease.}}}\n", ["skirmish"]),
    ],
)
def test_an_unknown_member_can_be_added_as_the_hint_says(project, enum, own, extends):
    (found,) = project.problems(project.pack("mine", own + CHARM % enum, extends))
    project.write("mine/more.yaml", re.search("if it is new, write `(.*)`", found["hint"])[1])
    assert project.value("mine", "lucky.kinds") == ["ogre"]


def test_the_steps_of_a_field_reach_a_fact_through_a_formula(project):
    rules = """
        facts: {power: {type: int, default: 1}}
        records: {charm: {fields: {result: {type: steps, params: {victim: creature}}}}}
        catalog: {charm: {sear: {result: victim.hp -= %s}}}
        formulas: {its_power: {context: power, value: power}}
        procedures: {use: {params: {victim: creature}, do: sear.result(victim)}}
    """
    (found,) = project.problems(project.pack("mine", rules % "power"))
    assert "move this into a formula" in found["hint"]
    project.pack("mine", rules % "its_power()")
    assert project.value("mine", "use(ogre, power=7); ogre.max_hp - ogre.hp") == 7
