procedures:
  smite:
    params: {victim: creature}
    do:
      - let harm = rol(2d6)
      - deal_damage(victim, harm * 2, fire)
      - victim.hp -= harm
#> 5:20 unknown-name: there is no formula, procedure or built-in function `rol`
#>   hint: did you mean `roll`?
