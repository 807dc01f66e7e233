formulas:
  best:
    value: max(1, 2
#> 3:15 syntax: this `(` is never closed
#>   hint: add the closing bracket
