remove:
  - conditions.modified.examples.different_types_add_up
  - conditions.modified.examples.a_changed_score_carries_through

add:
  conditions.modified.examples:
    bonus_stacking:
      summary: One luck bonus counts, as do both Circumstance bonuses and both untyped penalties, each only once.
      given:
        - recruit.apply(modified, statistic=attack_bonus, amount=3, type=luck, source="charm")
        - recruit.apply(modified, statistic=attack_bonus, amount=2, type=luck, source="omen")
        - recruit.apply(modified, statistic=attack_bonus, amount=2, type=circumstance, source="high ground")
        - recruit.apply(modified, statistic=attack_bonus, amount=2, type=circumstance, source="high ground")
        - recruit.apply(modified, statistic=attack_bonus, amount=4, type=circumstance, source="distraction")
        - recruit.apply(modified, statistic=attack_bonus, amount=-1, source="smoke")
        - recruit.apply(modified, statistic=attack_bonus, amount=-1, source="mud")
      expect: {recruit.attack_bonus: 7}
    different_types_add_up:
      given:
        - recruit.apply(modified, statistic=ac, amount=2, type=deflection)
        - recruit.apply(modified, statistic=ac, amount=1, type=insight)
      expect: {recruit.ac: 13}
    a_changed_score_carries_through:
      given:
        - for: raised in [strength, dexterity, constitution]
          do: recruit.apply(modified, statistic=raised, amount=4)
        - for: raised in [damage_bonus, fortitude, reflex, will, speed]
          do: recruit.apply(modified, statistic=raised, amount=5)
      expect: {recruit.damage_bonus: 7, recruit.fortitude: 7, recruit.reflex: 7, recruit.will: 5, recruit.speed: 35}
  formulas.ability_modifier.examples:
    ability_modifier:
      expect: {ability_modifier(18): 4, ability_modifier(11): 0, ability_modifier(9): -1}
  formulas.passes_save.examples:
    bab_and_saves:
      summary: BAB and saves come from the sheet, and Hit Dice add nothing to them.
      given: let veteran = new(recruit, hit_dice=9, bab=4, base_fortitude=3, base_reflex=1, base_will=2)
      expect: {veteran.attack_bonus: 4, veteran.fortitude: 3, veteran.reflex: 1, veteran.will: 2}
