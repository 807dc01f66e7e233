patch:
  features.flanking.summary: Your melee attacks are surer against a creature that you flank.
  features.flanking.modifiers.flanked:
    to: attack
    type: circumstance
    amount: 2
    when: is_melee_attack() and is_flanking(self, target)

examples:
  flanking_adds_to_a_prone_target_being_flat_footed:
    summary: At +9 against AC 16, a 3 hits only with +2 to the attack and -2 to the AC.
    given: [let foe = new(raider), foe.apply(prone)]
    dice: [3, 1]
    expect: {"raider.strike(foe, flanking=true).outcome": success}
  without_flanking_the_same_roll_misses:
    given: [let foe = new(raider), foe.apply(prone)]
    dice: [3]
    expect: {raider.strike(foe).outcome: failure}
