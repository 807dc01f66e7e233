procedures:
  burn:
    params: {victim: creature}
    do: deal_damage(victim, 1d6, fire)
#> 4:29 type-mismatch: expected int, but this is dice
#>   hint: dice are not a number until they are rolled: write `roll(...)`
