formulas:
  twice: {params: {amuont: int}, value: 2 * amount}
#> 2:45 unknown-name: there is no name `amount`
#>   note: `amuont` is defined here, and never used (rules.yaml:2)
#>   hint: did you mean `amuont`?
