facts:
  weapon: {type: weapon}
  distance: {type: int, default: 1}

modifier_types:
  luck:
    bonuses: if options.strict then best else sum_by_source
    penalties: worst
  dodge: {bonuses: sum, penalties: sum}

families:
  rolls: {}
  saves: {within: rolls}

statistics:
  max_hp: {base: 5 * self.vigor}
  attack:
    families: rolls
    context: [weapon, distance]
    base: 1
    modifiers:
      far: {amount: weapon.reach - distance, when: distance > weapon.reach}
      repeated: {amount: -2 * self.swings}
  grit: {families: saves, base: self.vigor}
  guard: {base: 5, final: 'max(4, total)'}

conditions:
  boosted:
    valued: true
    fields: {kind: {type: modifier_type, default: luck}, what: statistic}
    instances: [kind, what]
    modifiers:
      boost: {to: [guard, rolls], type: kind, amount: value, when: what == measured}
  blessed:
    modifiers:
      small: {to: [rolls, guard], type: luck, amount: 1}
      large: {to: guard, type: luck, amount: 2}
  cornered:
    modifiers:
      stuck: {to: guard, suppresses_bonuses: dodge, amount: -3, when: attack in traits}

examples:
  one_source_counts_once:
    given: [hero.apply(blessed), 'hero.apply(boosted, 4, what=guard)']
    expect:
      hero.guard: 11
      total(hero, grit): 3
      hero.attack: 2
  an_option_changes_stacking:
    options: {strict: true}
    given: [hero.apply(blessed), 'hero.apply(boosted, 4, what=guard)']
    expect: {hero.guard: 9}
  suppression_and_a_floor:
    given: [hero.apply(cornered), 'hero.apply(boosted, 4, what=guard, kind=dodge)']
    expect:
      hero.guard: 9
      hero.guard(traits=[attack]): 4
  a_modifier_waits_for_its_fact:
    expect:
      hero.attack(distance=4): 1
      hero.attack(distance=4, weapon=pike): -1
      rival.hp: 15
