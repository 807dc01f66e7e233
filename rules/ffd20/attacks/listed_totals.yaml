# A total from a sheet describes the creature at its best. These rules keep it in step with what happens in play.
add:
  statistics.attack_bonus.modifiers:
    ability_since_listed:
      when: self.listed_attack != none and maneuver not in traits
      amount: attack_ability(self) - ability_modifier(if ranged in traits then self.dex else self.str)
    bane_since_listed:
      when: self.listed_attack != none and maneuver not in traits and is_bane(weapon)
      amount: 2
  statistics.attack_bonus.examples:
    a_listed_attack_follows_strength_and_bane:
      given: let veteran = new(recruit, str=16, listed_attack=9, weapon=copy(plain_sword, bane=animal))
      do: veteran.apply(exhausted)
      expect:
        veteran.attack_bonus(traits=[melee]): 9 - 3
        veteran.attack_bonus(traits=[ranged]): 9 - 3
        veteran.attack_bonus(traits=[melee], weapon=veteran.weapon, target=ridge_wolf): 9 - 3 + 2
    a_listed_attack_leaves_a_trip_its_enhancement:
      given: let veteran = new(recruit, listed_attack=9, weapon=copy(plain_sword, enhancement=2))
      dice: [8]
      do: veteran.trip(bruiser)
      expect: {bruiser.has(prone): true}
  statistics.ac.examples:
    a_listed_ac_misses_lost_gear:
      given: let guard = new(bruiser, listed_ac=17, armor=plain_mail, shield=plain_shield)
      answers: {which_gear: [armor]}
      dice: [15, 8]
      do:
        - guard.drop_item(shield)
        - expect: {guard.ac: 15}
        - new(recruit, str=70).sunder(guard)
      expect: {guard.ac: 10, guard.touch_ac: 10}

patch:
  statistics.attack_bonus.modifiers.magic_weapon.when: inherited or maneuver in traits
  formulas.ac_already_listed.value: >-
    inherited
    + (if creature.shield == none and creature.dropped_shield != none then creature.dropped_shield.bonus else 0)
