from rulebinder.assets import bundled
from rulebinder.project.folders import packs_in

HOUSE = [pack.name for pack in packs_in(bundled.RULES / "house")]

ALL_AT_ONCE = """
    examples:
      every_house_rule_in_one_strike:
        summary: >-
          3 + 2 trained + 2 flanking, with no level, and a 19 is 26 against AC 16. The sword's 1d8 + 3 gives 11 + 5,
          and the flame's 1d6 gives 6 + 2. Resistance takes 5 in all, and the victim's shadow answers for 4.
        given:
          - "let blade = copy(longsword, extra=[harm(dice=1d6, type=fire)])"
          - "let hero = new(adventurer, level=9, strength=3, weapons=[blade], weapon_ranks={martial: trained})"
          - let foe = new(raider, resistances=[defence(amount=5)], features=[shadow_touched])
        dice: [19, 2, 2, 4]
        do:
          - expect: {hero.attack: 5}
          - hero.strike(foe, flanking=true)
        expect: {foe.hp: 30 - (16 + 8 - 5), hero.max_hp - hero.hp: 4, hero.has(gloomy): true}
"""


def test_all_five_stack(project):
    assert len(HOUSE) == 5
    examples = project.json("test", project.pack("table", ALL_AT_ONCE, HOUSE))["examples"]
    assert [each["status"] for each in examples if each["name"] == "every_house_rule_in_one_strike"] == ["passed"]
