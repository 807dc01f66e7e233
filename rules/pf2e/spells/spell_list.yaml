catalog:
  effect:
    spark:
      summary: A cantrip that flicks a spark at a foe.
      label: spark
      spell_level: 1
      traits: [attack, cantrip, fire, magical]
      damage: [{dice: 1d4, type: fire}]
      heightening: 1d4
    searing_ray:
      summary: A spell that lances one creature with heat.
      label: searing ray
      spell_level: 1
      traits: [attack, fire, magical]
      range: 60
      damage: [{dice: 2d6, type: fire}]
      heightening: 2d6
    cinder_burst:
      summary: A spell that fills an area with burning ash.
      label: cinder burst
      spell_level: 2
      traits: [fire, magical]
      range: 60
      template: {shape: burst, feet: 10}
      save: reflex
      damage: [{dice: 3d6, type: fire}]
      heightening: 2d6
    hearten:
      summary: A spell that steadies a friend's hand and nerve.
      label: hearten
      spell_level: 1
      traits: [emotion, magical, mental]
      helpful: true
      duration: 3 rounds
      modifiers: [{amount: 1, affects: [attack, will]}]
    binding_word:
      summary: A spell that tangles a creature's limbs for as long as the caster keeps at it.
      label: binding word
      spell_level: 2
      traits: [magical, mental]
      save: will
      sustained: true
      conditions: {clumsy: 2}
    unravel:
      summary: A spell that picks apart other magic.
      label: unravel
      spell_level: 2
      traits: magical
      counteracts: magical
    mending_draught:
      summary: A potion that closes wounds.
      label: mending draught
      level: 1
      traits: [healing, magical]
      helpful: true
      healing: 1d8
