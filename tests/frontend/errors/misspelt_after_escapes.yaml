formulas:
  named:
    value: "\"\u00e9\" == \"e\" or flase"
#> 3:36 unknown-name: there is no name `flase`
#>   hint: did you mean `false`?
