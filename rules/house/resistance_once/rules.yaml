patch:
  formulas.resistance_to_all.summary: Resistance to all damage is used up across the types in a blow.
  formulas.resistance_to_all.value: max(0, inherited - damage_before(blow, type))

examples:
  a_flaming_sword_loses_five_in_all:
    given: raider.resistances = [defence(amount=5)]
    expect: {"deal_blow(raider, blow(amounts={slashing: 7, fire: 4}))": 7 + 4 - 5}
