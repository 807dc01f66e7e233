formulas:
  one: {value:1}
#> 2:14 yaml-syntax: a space must follow this colon
#>   hint: write `key: value`
