actions:
  taunt:
    params: {taregt: creature}
    do: actor.hp += actor.attack
#> 3:14 unknown-fact: nothing reads `taregt`, and there is no such fact for it to set
#>   hint: did you mean `target`?
