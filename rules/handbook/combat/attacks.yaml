remove:
  - tables.size_modifier
  - enums.trait.members.touch
  - statistics.touch_ac
  - statistics.ac.modifiers.touched
  - statistics.ac.modifiers.cannot_react
  - statistics.ac.examples.every_part_of_ac
  - statistics.ac.examples.a_listed_ac_still_responds
  - formulas.loses_dex
  - conditions.denied_dex
  - procedures.strike.examples.a_touch_gets_past_armor

statistics:
  dodge_ac:
    name: Dodge AC
    summary: The part of your AC that comes from getting out of the way.
    topic: Defense
    assumed: The handbook gives bonuses to Dodge AC without defining it, so all of it is taken to count toward AC.
    base: 0

patch:
  formulas.size_to_attack.value: -combat_scaling[attacker.size]
  statistics.ac.summary: Armor Class is the number that an attack against you has to beat.
  statistics.ac.text: A listed AC already includes gear, size and Dexterity. Conditions still change it.
  statistics.ac.modifiers.size.amount: -combat_scaling[self.size]
  formulas.ac_already_listed.value: >-
    armor_bonus(creature) + shield_bonus(creature) + creature.natural_armor - combat_scaling[creature.size]
    + dex_to_ac(creature, ability_modifier(creature.dex))

add:
  conditions.modified.modifiers:
    dodge_ac: {to: dodge_ac, type: type, amount: amount, when: statistic == dodge_ac}
  statistics.ac.modifiers:
    dodging: {type: dodge, amount: self.dodge_ac}
  statistics.ac.examples:
    armor_class_a:
      given:
        - let guard = new(recruit, size=small, dex=14, natural_armor=1, armor=plain_mail, shield=plain_shield)
        - guard.apply(modified, statistic=dodge_ac, amount=1)
      expect: {guard.ac: 22}
    armor_class_b:
      summary: A total from the sheet takes the place of the sum.
      expect: {"new(recruit, listed_ac=20, size=large, dex=14, armor=plain_mail).ac": 20}
  statistics.attack_bonus:
    name: Attack Bonus (AB)
  statistics.attack_bonus.examples:
    attack_bonus:
      given: let giant = new(recruit, size=large, bab=4, str=18, dex=12)
      expect: {"giant.attack_bonus(traits=[melee])": 7, "giant.attack_bonus(traits=[ranged])": 4}
  procedures.attack_series.examples:
    full_attack_sequence:
      summary: Three attacks each reach the same total, which hits, and a Standard Action then gives just one.
      given: ["recruit.bab = 11", "let foe = new(recruit, side=foes, listed_ac=15)"]
      dice: {first: [5, 1], second: [10, 2], third: [15, 3], standard: [5, 4]}
      do: [recruit.full_attack(foe), recruit.start_turn(), recruit.attack(foe)]
      expect: {foe.hp: 10}
