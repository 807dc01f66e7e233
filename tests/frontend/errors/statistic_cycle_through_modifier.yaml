conditions:
  bold:
    modifiers:
      nerve: {to: attack, amount: self.attack}
#> 4:35 cycle: these depend on each other: statistics.attack -> conditions.bold.modifiers.nerve -> statistics.attack
#>   hint: break the loop; for something that repeats, use a `repeat` step or an event
