patch:
  formulas.critical_damage.summary: A critical hit deals the most that the dice and modifiers could, plus a roll.
  formulas.critical_damage.value: (times - 1) * maximum(dice) + roll_damage(dice)

examples:
  the_weakest_critical_hit_beats_the_best_ordinary_one:
    summary: The blade deals 1d8 + 4, and its die shows 1.
    given: let foe = new(raider)
    dice: [20, 1]
    do: raider.strike(foe)
    expect: {foe.hp: 30 - (12 + 5)}
