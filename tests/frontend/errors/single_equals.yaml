formulas:
  lucky:
    params: {face: int}
    value: face = 6
#> 4:17 syntax: `=` was not expected here
#>   hint: to compare, write `==`
