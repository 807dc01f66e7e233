formulas:
  one:
    // the least
    value: 1
#> 3:5 yaml-syntax: a comment starts with `#`
#>   hint: write `#`
