formulas:
  cheat:
    params: {hero: creature}
    value: hero.guard()
#> 4:12 effect: this changes the game, which is not allowed in a formula
#>   hint: make it a procedure
