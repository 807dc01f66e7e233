formulas:
  reach:
    params: {held: optional weapon}
    value: held.damage
#> 4:12 maybe-none: `held` may be none here
#>   hint: test `held != none` first, or write `held otherwise ...`, or `known(held)` if it cannot be
