formulas:
  pick:
    value: true ? 1 : 2
#> 3:12 syntax: `? :` is not part of the language
#>   hint: a choice is written `if a then b else c`
