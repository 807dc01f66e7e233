statistics:
  hp: {base: 1}
#> 2:3 name-clash: this breaks `records.creature`: `hp` is already one of a creature's statistics
#>   note: it fails here (creatures.yaml:10)
#>   note: the other one (rules.yaml:2)
#>   hint: rename one of them
