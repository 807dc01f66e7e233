catalog:
  affliction:
    fen_adder_venom:
      summary: A snake's venom that saps the limbs.
      label: fen adder venom
      traits: poison
      dc: 17
      maximum_duration: 6 rounds
      stages:
        - {damage: [{dice: 1d6, type: poison}], conditions: {enfeebled: 1}}
        - {damage: [{dice: 1d8, type: poison}], conditions: {enfeebled: 2}}
        - {damage: [{dice: 2d6, type: poison}], conditions: {enfeebled: 2, sickened: 1}}
    grave_fever:
      summary: A wasting sickness caught from the restless dead.
      label: grave fever
      traits: disease
      level: 4
      dc: 18
      onset: 1 day
      stages:
        - {conditions: {enfeebled: 1}, interval: 1 day}
        - {conditions: {enfeebled: 2}, interval: 1 day}
        - {conditions: {enfeebled: 2, drained: 1}, interval: 1 day}
        - {result: victim.apply(dead), interval: 1 day}
