options:
  whole_hit_is_one_instance:
    summary: A hit meets only one weakness and one resistance, in place of one for each of its damage types.
    topic: Defences
    type: bool
    default: false

records:
  defence:
    summary: A weakness or resistance. One that names no types and no traits covers all damage.
    topic: Defences
    written: {key: types, value: amount, forms: ["all {amount}", "{types} {amount}"]}
    fields:
      amount: {summary: Its value., type: int}
      types:
        summary: The damage must be one of these.
        type: set of damage_type
        default: []
        written: {others_to: [traits]}
      traits: {summary: The damage must have all of these., type: set of trait, default: []}
      unless:
        name: exceptions
        summary: Damage that fits any one of these gets past it.
        type: list of bypass
        default: []
      doubled_if_mundane: {summary: Whether it counts twice against non-magical damage., type: bool, default: false}
  bypass:
    summary: A kind of damage that gets past a defence.
    topic: Defences
    fields:
      types: {summary: The damage must be one of these., type: set of damage_type, default: []}
      traits: {summary: The damage must have all of these., type: set of trait, default: []}

add:
  records.creature.fields:
    weaknesses: {summary: What hurts it more., type: list of defence, default: []}
    resistances: {summary: What hurts it less., type: list of defence, default: []}

formulas:
  materials:
    summary: The traits that say what a weapon is made of.
    topic: Defences
    phrase: the precious materials
    returns: set of trait
    value: "[adamantine, cold_iron, silver]"

  damage_fits:
    summary: Each damage type in a blow is one instance, and a weapon's material belongs to its physical damage only.
    topic: Defences
    phrase: the {type} damage of {blow} is among {types} and has {needed}
    params: {blow: blow, type: damage_type, types: set of damage_type, needed: set of trait}
    value: >-
      (count(types) == 0 or type in types)
      and all(mark in blow.traits and (type in physical or mark not in materials()) for mark in needed)

  strongest_defence:
    summary: Of the weaknesses or resistances that match one instance of damage, only the largest counts.
    topic: Defences
    phrase: the largest of {defences} against the {type} damage of {blow}
    params: {defences: list of defence, blow: blow, type: damage_type}
    value: >-
      max([each.amount * (if each.doubled_if_mundane and magical not in blow.traits then 2 else 1)
      for each in defences if damage_fits(blow, type, each.types, each.traits)
      and not any(damage_fits(blow, type, gap.types, gap.traits) for gap in each.unless)], default=0)

  after_defences:
    name: Order of defences
    summary: Immunity applies first, then weakness, then resistance.
    topic: Defences
    text: A defence against an alignment concerns damage of that type, never the attacker's own alignment.
    phrase: "{blow} after the defences of {victim}"
    params: {victim: creature, blow: blow}
    value: after_resistance(victim, after_weakness(victim, after_immunity(victim, blow)))
    examples:
      weakness_before_resistance:
        given:
          - raider.weaknesses = [defence(types=[fire], amount=5)]
          - raider.resistances = raider.weaknesses
        do:
          - expect: {"deal_damage(raider, 2, fire)": 2}
          - raider.immunities = [fire]
        expect: {"deal_damage(raider, 2, fire)": 0}
      one_instance_for_the_whole_hit:
        options: {whole_hit_is_one_instance: true}
        given:
          - raider.weaknesses = [defence(types=[fire], amount=3), defence(types=[slashing], amount=2)]
          - raider.resistances = [defence(amount=5)]
        expect: {"deal_blow(raider, blow(amounts={slashing: 7, fire: 4}))": 11 + 3 - 5}
