formulas:
  one:
    value:1
#> 3:5 wrong-shape: this must be a mapping of keys to values, not one line of text
#>   hint: a space must follow the colon
