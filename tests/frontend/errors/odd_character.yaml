formulas:
  half:
    value: 7 · 2
#> 3:14 bad-character: `·` (U+00B7, middle dot) cannot be used in an expression
#>   hint: names use only a to z, digits and underscores
