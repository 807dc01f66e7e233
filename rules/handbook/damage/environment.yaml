records:
  environment:
    summary: Surroundings that are full of one type of energy.
    topic: Resistance
    fields:
      type: {summary: Its energy., type: damage_type}
      damage: {summary: What one exposure deals., type: dice}
      penalty: {summary: What else one exposure does., type: steps, params: {victim: creature}}

add:
  records.creature.fields:
    environment: {summary: The hostile surroundings that it is in., type: optional environment}

formulas:
  is_comfortable:
    summary: Enough resistance lets you live at ease amid that energy.
    topic: Resistance
    source: Handbook, shared rules chapter
    text: |
      The handbook names one figure, and anything higher is taken to do as well. It stops all damage from the
      surroundings, however great, but attacks are only reduced as usual.
    params: {creature: creature, type: damage_type}
    phrase: "{creature} is at ease amid {type}"
    value: energy_resistance(creature, type) >= 5

procedures:
  endure:
    summary: Hostile surroundings deal their damage and penalty to anyone who is not at ease there.
    topic: Resistance
    source: Handbook, shared rules chapter
    params: {victim: creature, surroundings: environment}
    phrase: "{victim} endures {surroundings}"
    do:
      - let at_ease = is_comfortable(victim, surroundings.type)
      - id: damage
        if: not at_ease or response_to_type(victim, surroundings.type) == healed
        then: hurt(victim, roll(surroundings.damage), surroundings.type)
      - id: penalty
        if: not at_ease
        then: surroundings.penalty(victim)
    examples:
      comfortable_in_cold:
        given:
          - 'let hardy = new(recruit, resistances={cold: 5}, environment=killing_frost)'
          - 'let chilly = new(recruit, resistances={cold: 4}, environment=killing_frost)'
        do: [hardy.start_turn(), chilly.start_turn()]
        expect: {hardy.hp: 20, hardy.attack_bonus: 0, chilly.hp: 16, chilly.attack_bonus: -2}

features:
  exposure:
    summary: You endure your surroundings as each of your turns begins.
    topic: Resistance
    assumed: The chapter does not say how often a hazard strikes.
    text: For a slower hazard, leave `environment` empty and use [endure](procedures.endure) when it is due.
    everyone: true
    triggers:
      hazard:
        event: turn_start
        when: self.environment != none
        do: endure(self, known(self.environment))
