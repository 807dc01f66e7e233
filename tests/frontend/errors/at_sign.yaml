formulas:
  twice:
    params: {level: int}
    value: @level
#> 4:12 syntax: names are written without `@`
#>   hint: write `level`
