actions:
  rest:
    do:
      - {id: heal, do: actor.hp += 1}
      - {id: heal, do: actor.hp += 2}
#> 5:14 duplicate: two items here have the id `heal`
#>   note: the other one (rules.yaml:4)
