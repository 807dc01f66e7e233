formulas:
  both:
    params: {a: bool, b: bool}
    value: a && b
#> 4:14 syntax: `&&` is not part of the language
#>   hint: write `and`
