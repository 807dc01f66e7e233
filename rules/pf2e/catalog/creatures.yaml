catalog:
  creature:
    adventurer:
      summary: A player character with no talents or gear, to build on.
      level: 2
      side: heroes
      player_character: true
      ancestry_hp: 10
      class_hp: 10
    shield_bearer:
      summary: A player character who fights with sword and shield.
      like: adventurer
      level: 3
      strength: 4
      dexterity: 1
      constitution: 2
      ranks: {perception: expert, fortitude: expert, athletics: trained, intimidation: trained}
      weapon_ranks: {unarmed: trained, simple: trained, martial: trained}
      armor_ranks: {unarmored: trained, light: trained, medium: trained}
      weapons: [longsword]
      armor: chain_mail
      shield: steel_shield
      features: [shield_training]
      potions: [mending_draught]
    hedge_mage:
      summary: A player character who throws fire.
      like: adventurer
      level: 3
      class_hp: 6
      dexterity: 2
      intelligence: 4
      key_ability: intelligence
      ranks: {will: expert, arcana: trained}
      weapons: [dagger]
      abilities: [ember_dart]
      spells: [spark, searing_ray, cinder_burst, hearten, binding_word, unravel]
      spell_slots: {1: 3, 2: 2}
    raider:
      summary: A bandit with a notched blade.
      level: 2
      printed: {ac: 16, max_hp: 30, perception: 6, fortitude: 8, reflex: 6, will: 5, athletics: 9}
      weapons: [{attack: 9, damage: 1d8 + 4, type: slashing}]
    pike_guard:
      summary: A drilled soldier who charges in and lets nobody slip past.
      level: 2
      printed: {ac: 17, max_hp: 30, perception: 7, fortitude: 8, reflex: 6, will: 6, athletics: 8}
      weapons: [{attack: 9, damage: 1d8 + 3, type: piercing, traits: reach, hands: 2}]
      stowed: [{attack: 8, damage: 1d4 + 3, type: piercing, traits: agile}]
      features: [opportunist, charger]
    fen_adder:
      summary: A venomous snake that hunts by smell.
      level: 1
      size: small
      traits: animal
      hands: 0
      senses: [keen_scent]
      printed: {ac: 16, max_hp: 16, perception: 7, fortitude: 5, reflex: 9, will: 4, stealth: 7}
      weapons: [{attack: 8, damage: 1d6, type: piercing, traits: [finesse, unarmed], affliction: fen_adder_venom}]
    marsh_brute:
      summary: A roaring giant whose wounds close unless they are seared.
      level: 5
      size: large
      vision: low_light_vision
      printed: {ac: 19, max_hp: 100, perception: 9, fortitude: 15, reflex: 9, will: 7, athletics: 13}
      weapons: [{attack: 13, damage: 2d8 + 5, type: bludgeoning, traits: unarmed}]
      abilities: [dread_roar]
      regeneration: 10
      regeneration_stopped_by: [acid, fire]
    barrow_shade:
      summary: A restless spirit that common steel barely troubles.
      level: 3
      traits: [undead, evil]
      vision: darkvision
      printed: {ac: 18, max_hp: 25, perception: 9, fortitude: 6, reflex: 10, will: 9, stealth: 10}
      weapons: [{attack: 10, damage: 2d6 + 2, type: negative, traits: [finesse, magical, unarmed]}]
      immunities: poison
      trait_immunities: [death, disease, precision]
      condition_immunities: unconscious
      resistances:
        - {amount: 3, doubled_if_mundane: true, unless: [{types: [force, positive]}, {traits: ghost_touch}]}
    clay_sentinel:
      summary: A mindless guardian of fired earth.
      level: 4
      traits: construct
      printed: {ac: 19, max_hp: 45, perception: 8, fortitude: 12, reflex: 6, will: 8, athletics: 12}
      weapons: [{attack: 12, damage: 2d6 + 5, type: bludgeoning, traits: unarmed}]
      immunities: [mental, poison]
      trait_immunities: [death, disease, mental, nonlethal]
      weaknesses: [{types: sonic, amount: 5}]
      resistances: [{types: physical, amount: 3, unless: [{types: bludgeoning}, {traits: adamantine}]}]
