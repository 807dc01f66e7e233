formulas:
  calm:
    params: {angry: bool}
    value: ! angry
#> 4:12 syntax: YAML reads `!` as a tag
#>   hint: to negate, write `not`, as in `not ready`; for text that starts with `!`, use quotes
