formulas:
  worth:
    params: {waepon: weapon}
    value: maximum(weapon.damage) + minimum(weapon.damage)
#> 3:14 unknown-name: nothing uses `waepon`, and nothing defines `weapon`
#>   note: used here (rules.yaml:4)
#>   note: used here (rules.yaml:4)
#>   hint: did you mean `weapon`?
