patch:
  formulas.resistance_to_all.summary: Resistance to all damage is used up across the types in a blow.
  formulas.resistance_to_all.value: max(0, inherited - resistance_used_before(victim, blow, type))

formulas:
  resistance_used_before:
    summary: Damage that gets past the resistance, or meets a better one, uses up none of it.
    topic: Defences
    phrase: the resistance of {victim} that {blow} uses up before its {type} damage
    params: {victim: creature, blow: blow, type: damage_type}
    let:
      general: "[each for each in resistances_of(victim) if count(each.types) == 0]"
    value: >-
      sum(blow.amounts[other] for other in blow.amounts
      if other < type and strongest_defence(general, blow, other) > specific_resistance(victim, blow, other))

examples:
  a_flaming_sword_loses_five_in_all:
    given: raider.resistances = [defence(amount=5)]
    expect: {"deal_blow(raider, blow(amounts={slashing: 7, fire: 4}))": 7 + 4 - 5}
  force_leaves_a_shade_all_its_resistance:
    expect: {"deal_blow(barrow_shade, blow(amounts={force: 4, slashing: 7}, traits=[magical]))": 4 + 7 - 3}
