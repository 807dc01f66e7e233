formulas:
  one：
    value: 1
#> 2:6 yaml-syntax: this is a full-width colon
#>   hint: write `:`
