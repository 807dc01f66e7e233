procedures:
  bullet:
    do:
      • next_turn()
  dash:
    do:
      – next_turn()
  tight:
    do:
      -next_turn()
#> 4:7 syntax: a step starts with a plain hyphen and a space
#>   hint: write `- `
#> 7:7 syntax: a step starts with a plain hyphen and a space
#>   hint: write `- `
#> 10:7 syntax: a step starts with a plain hyphen and a space
#>   hint: write `- `
