add:
  enums.trait.members: [cantrip, verbal]
  records.effect.fields:
    spell_level: {summary: Its level if it is a spell., type: optional int}
    source: {summary: Where the caster gets it from., type: spell_source, default: class_spells}
    components:
      summary: The traits that its words and gestures give to casting it.
      type: set of trait
      default: [concentrate, manipulate, verbal]
    heightening: {summary: What each higher level adds to its first damage and its healing., type: optional dice}
  records.creature.fields:
    spells: {summary: The spells that it can cast., type: list of effect, default: []}

formulas:
  casting_levels:
    summary: A class spell can go in any slot of its level or higher, while cantrips and focus spells grow with you.
    topic: Spells
    assumed: The Core Rulebook's chapter on spells, with every caster free to heighten any spell that it knows.
    phrase: the levels at which {caster} can cast {spell}
    params: {caster: creature, spell: effect}
    returns: list of int
    let:
      lowest: spell.spell_level otherwise 1
    cases:
      - {when: cantrip in spell.traits or spell.source == focus_spells, then: "[max(lowest, ceil(caster.level / 2))]"}
      - {when: spell.source == innate_spells, then: "[lowest]"}
      - else: "[level for level in caster.spell_slots if level >= lowest]"

  heightened:
    summary: A spell takes the level at which it is cast, and may harm or heal more for it.
    topic: Spells
    phrase: "{spell} at level {level}"
    params: {spell: effect, level: int}
    let:
      steps: level - (spell.spell_level otherwise 1)
      extra: spell.heightening otherwise 0
      parts: spell.damage
      added: if steps > 0 then multiply_dice(extra, steps) + (steps - 1) * flat_part(extra) else 0
    value: >-
      copy(spell, spell_level=level, healing=if spell.healing != none then spell.healing + added else none,
      damage=[if place == 1 then copy(parts[1], dice=parts[1].dice + added) else parts[place]
      for place in numbers(1, count(parts))])
    examples:
      a_higher_slot_heals_more:
        given:
          - let balm = copy(mending_draught, spell_level=1, healing=1d8 + 2, heightening=1d8 + 2)
          - let mage = new(hedge_mage, spells=[balm], hp=1)
        dice: [4, 5]
        do: mage.cast_a_spell(balm, mage, slot=2)
        expect: {mage.hp: 1 + 4 + 5 + 2 * 2}
      a_higher_slot_burns_hotter:
        given: "let mage = new(hedge_mage, spells=[searing_ray], spell_slots={1: 1, 2: 1})"
        dice: [10, 1, 2, 3, 4]
        do: mage.cast_a_spell(searing_ray, raider, slot=2)
        expect: {raider.hp: 20, "[slots_left(mage, level) for level in [1, 2]]": [1, 0]}
      only_the_first_damage_grows:
        given: let ray = copy(searing_ray, damage=searing_ray.damage + [harm(dice=1d4, type=acid)])
        expect: {"[dice_count(part.dice) for part in heightened(ray, 2).damage]": [4, 1]}
      each_level_adds_the_flat_part_too:
        given: let ray = heightened(copy(searing_ray, heightening=1d6 + 2), 4)
        expect: {"dice_count(ray.damage[1].dice)": 5, "flat_part(ray.damage[1].dice)": 6}

actions:
  cast_a_spell:
    name: Cast a Spell
    summary: Spend a spell's actions and its slot to turn it on a creature or an area.
    topic: Spells
    like: aimed_effect
    context: [effect]
    params:
      spell: {type: effect, choices: actor.spells}
      target: {type: optional creature, suggestions: "likely_targets(actor, spell)"}
      aim: {type: optional aim, suggestions: "likely_aims(actor, spell)"}
      slot: {type: int, default: "cheapest_level(actor, spell)", choices: "casting_levels(actor, spell)"}
    facts:
      traits: spell.traits + spell.components
      spell_source: spell.source
      effect: heightened(spell, slot)
    let:
      effect: heightened(spell, slot)
    requires:
      spell_available: can_pay_for(actor, spell, slot)
    examples:
      disrupted_spell:
        given:
          - let ritual = copy(searing_ray, actions=3)
          - "let mage = new(hedge_mage, spells=[ritual], spell_slots={1: 1})"
          - mage.apply(grabbed)
        dice: [4]
        expect:
          mage.cast_a_spell(ritual, raider).completed: false
          mage.remaining(action): 0
          slots_left(mage, 1): 0
          raider.hp: 30
      a_burst_catches_friend_and_foe:
        given:
          - "let mage = new(hedge_mage, spells=[cinder_burst], spell_slots={2: 1}, position=square(0, 0))"
          - let crowd = [new(raider, position=square(column, 0)) for column in [6, 7, 11]]
          - crowd[2].side = heroes
        dice: {damage: [2, 3, 5], saves: [12, 13]}
        do:
          - {refused: "mage.cast_a_spell(cinder_burst, crowd[1])", because: valid_target}
          - {refused: "mage.cast_a_spell(cinder_burst, aim=aim(toward=square(20, 0)))", because: valid_aim}
          - expect: {"likely_targets(mage, cinder_burst)": [none], "count(likely_aims(mage, cinder_burst)) > 0": true}
          - mage.cast_a_spell(cinder_burst, aim=aim(toward=square(7, 0)))
        expect: {"[each.hp for each in crowd]": [20, 25, 30]}
      a_spell_needs_a_target_that_it_can_find:
        given: ["let mage = new(hedge_mage, spells=[searing_ray], spell_slots={1: 1})", mage.apply(blinded)]
        dice: [10]
        do:
          - {refused: "mage.cast_a_spell(searing_ray, raider, distance=65)", because: in_range}
        expect:
          likely_targets(mage, searing_ray): [raider]
          likely_targets(mage, hearten): [mage]
          likely_aims(mage, hearten): [none]
          mage.cast_a_spell(searing_ray, raider).stopped_at: targeting
          slots_left(mage, 1): 0
      a_spell_reaches_the_end_of_its_range:
        do:
          - {refused: "hedge_mage.cast_a_spell(searing_ray, raider, distance=65)", because: in_range}
        expect: {"can(hedge_mage.cast_a_spell(searing_ray, raider, distance=60))": true}
