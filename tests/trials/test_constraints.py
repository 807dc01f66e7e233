"""Which entries the constraints of a record are tried on. Their messages are in errors/."""

BASE = """
add:
  records.creature:
    constraints:
      can_be_hit: {must: self.defense <= 12, message: Too hard to hit.}
"""


def messages(project, pack):
    return [problem["message"] for problem in project.problems(pack, exit=None)]


def test_a_house_rule_may_put_the_entries_of_its_base_outside_a_constraint(project):
    project.pack("base", BASE)
    assert messages(project, project.pack("dodgy", "patch: {statistics.defense.base: 20}", ["base"])) == []


def test_an_entry_that_an_overlay_adds_or_changes_meets_the_constraints_of_its_base(project):
    project.pack("base", BASE)
    rules = "patch: {catalog.creature.knight.agility: 9}\ncatalog: {creature: {wisp: {like: knight}}}"
    assert sorted(messages(project, project.pack("mine", rules, ["base"]))) == [
        "`wisp`: Too hard to hit.",
        "this breaks `catalog.creature.knight`: `knight`: Too hard to hit.",
    ]


def test_two_packs_can_each_add_the_first_constraint_of_a_record(project):
    for id, test in (("one", "self.might < 9"), ("two", "self.agility < 9")):
        project.pack(id, f"add:\n  records.creature.constraints:\n    {id}: {{must: {test}, message: Not {id}.}}")
    both = project.pack("both", "catalog: {creature: {titan: {like: ogre, might: 9, agility: 9}}}", ["one", "two"])
    assert messages(project, both) == ["`titan`: Not one. Not two."]
