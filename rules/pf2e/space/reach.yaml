enums:
  build:
    summary: Whether a creature stands upright or goes on all fours.
    topic: Positioning
    members: [tall, long]

add:
  records.creature.fields:
    build: {summary: "Its shape, which matters to the reach of big creatures.", type: build, default: tall}

tables:
  tall_reach:
    summary: The reach in feet of an upright creature.
    topic: Positioning
    key: size
    value: int
    rows: {tiny: 0, small: 5, medium: 5, large: 10, huge: 15, gargantuan: 20}
  long_reach:
    summary: The reach in feet of a creature that is longer than it is high.
    topic: Positioning
    key: size
    value: int
    rows: {tiny: 0, small: 5, medium: 5, large: 5, huge: 10, gargantuan: 15}

formulas:
  natural_reach:
    summary: Size and shape decide how far a creature's own limbs stretch.
    topic: Positioning
    phrase: the natural reach of {creature}
    params: {creature: creature}
    value: if creature.build == tall then tall_reach[creature.size] else long_reach[creature.size]

  reach_with:
    summary: How far away a creature can make a melee attack.
    topic: Positioning
    phrase: the reach of {attacker} with {weapon}
    params: {attacker: creature, weapon: weapon}
    value: weapon.reach otherwise natural_reach(attacker) + (if reach in weapon.traits then 5 else 0)

  is_in_reach:
    summary: Reach is counted like movement, except that one length of it stretches to a second diagonal.
    topic: Positioning
    text: With no grid and no stated distance, creatures at the same height can always reach each other.
    phrase: "{attacker} can reach {victim} with {weapon}"
    params: {attacker: creature, victim: creature, weapon: weapon}
    context: [distance]
    let:
      feet: reach_with(attacker, weapon)
    cases:
      - {id: stated, when: distance != none, then: distance <= feet}
      - id: no_grid
        when: attacker.position == none or victim.position == none
        then: abs(attacker.elevation - victim.elevation) <= feet
      - {id: second_diagonal, when: feet == 10, then: "squares_apart(attacker, victim)[1] <= 2"}
      - else: measured_distance(attacker, victim) <= feet
