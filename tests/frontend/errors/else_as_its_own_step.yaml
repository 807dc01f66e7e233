actions:
  rest:
    do:
      - if: actor.hp > 0
        then: actor.hp += 1
      - else: actor.hp = 1
#> 6:9 misuse: this is not a whole step
#>   hint: `else` belongs to the step above: delete the `-` in front of it
