catalog:
  creature:
    imp: {max_hp: 2d6, weapon: club}
#> 3:19 type-mismatch: expected int, but this is dice
#>   hint: dice cannot be rolled here; give a number, or `floor(average(...))`
