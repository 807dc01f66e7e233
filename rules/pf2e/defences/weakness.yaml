formulas:
  after_weakness:
    name: Weakness
    summary: A weakness adds its value to matching damage, provided that there is some.
    topic: Defences
    phrase: "{blow} after the weaknesses of {victim}"
    params: {victim: creature, blow: blow}
    cases:
      - {when: count(victim.weaknesses) == 0, then: blow}
      - else: >-
          copy(blow, amounts={type: blow.amounts[type] + weakness_to(victim, blow, type) for type in blow.amounts})
    examples:
      weakness_examples:
        given:
          - >-
            raider.weaknesses = [defence(types=[fire], amount=5), defence(types=[slashing], amount=3),
            defence(traits=[cold_iron], amount=7), defence(traits=[water], amount=4)]
        dice: [3, 4]
        do:
          - expect:
              deal_damage(raider, roll(2d6), fire): 12
              deal_damage(raider, 6, slashing, [cold_iron]): 13
          - resolve_effect(effect(label='bucket', traits=[water]), [raider])
        expect: {raider.hp: 30 - 12 - 13 - 4}

  weakness_to:
    summary: What a creature's weaknesses add to one type of damage in a blow.
    topic: Defences
    phrase: the weakness of {victim} to the {type} damage of {blow}
    params: {victim: creature, blow: blow, type: damage_type}
    let:
      sorest: first(each for each in blow.amounts sorted by -strongest_defence(victim.weaknesses, blow, each))
    cases:
      - {when: options.whole_hit_is_one_instance and type != sorest, then: 0}
      - else: strongest_defence(victim.weaknesses, blow, type)

procedures:
  expose_to:
    summary: Something harmless in itself, such as water, deals the value of a weakness to it.
    topic: Defences
    phrase: "{victim} is touched by {marks}"
    params: {victim: creature, marks: set of trait}
    do:
      - "let touch = blow(amounts={typeless: 0}, traits=marks)"
      - let amount = strongest_defence([each for each in victim.weaknesses if count(each.traits) > 0], touch, typeless)
      - if: amount > 0
        then: deal_damage(victim, amount, typeless)
