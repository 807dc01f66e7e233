formulas:
  twice: {params: {amuont: int}, value: 2 * amount}
#> 2:20 unknown-name: nothing uses `amuont`, and nothing defines `amount`
#>   note: used here (rules.yaml:2)
#>   hint: did you mean `amount`?
