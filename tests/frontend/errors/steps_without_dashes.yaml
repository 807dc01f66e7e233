actions:
  rest:
    do:
      actor.hp = 1
      actor.hp = 2
#> 4:7 syntax: these lines are read as one step
#>   hint: start each step with `- `
