formulas:
  pair:
    value: [1, 2] + [3]
#> 3:12 yaml-split: YAML split this at the bracket
#>   hint: put it in quotes: "[1, 2] + [3]"
