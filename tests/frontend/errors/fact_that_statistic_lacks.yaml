facts:
  distance: {type: int}
conditions:
  distant:
    modifiers:
      far: {to: attack, amount: -1, when: distance > 3}
#> 6:43 unknown-fact: the fact `distance` cannot be read here
#>   hint: it must be in the `context` of `attack`, or this could never apply
