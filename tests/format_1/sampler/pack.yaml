format: 1
id: sampler
name: Sampler
version: 1.10
summary: Uses every mechanism of the language, with examples worked out from the language reference.

options:
  strict: {summary: Luck never stacks., type: bool, default: no}

time_units:
  minute: 10 rounds
  hour: 60 minutes

enums:
  trait: [attack, move, loud]
  grade: [low, middle, high]
  side:
    members: {heroes: The players' side., villains: Everyone else.}

damage_groups:
  edged: {}
damage_types:
  cut: {groups: edged, aliases: [slash]}
  stab: {groups: edged}
  burn: {}

records:
  weapon:
    fields:
      damage: dice
      reach: {type: int, default: 1}
      long_reach: {type: int, default: self.reach * 2}
      traits: {type: set of trait, default: []}
      threat: {type: list of int, default: 19-20}
      label: {type: text, default: "it's \"plain\""}
  creature:
    fields:
      hp: {type: int, default: self.max_hp}
      vigor: {type: int, default: 2}
      side: {type: side, default: heroes}
      weapon: {type: weapon, default: sword}
      spare: optional weapon
      bag: {type: map of damage_type to int, default: {}}
      swings: {type: int, default: 0, reset: turn_end}
      readied: optional plan
      position: optional square
      log: {type: list of int, default: []}
      class: {type: int, default: 0}
      int: {type: int, default: 0}
  scene:
    fields:
      walls: {type: set of square, default: []}

catalog:
  weapon:
    sword: {damage: 1d8}
    pike: {like: sword, reach: 2, traits: loud}
  creature:
    hero: {}
    rival: {side: villains, vigor: 3}
    scout: {like: rival, features: [watchful]}
