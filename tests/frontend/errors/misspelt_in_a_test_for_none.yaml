formulas:
  edge:
    params: {rival: optional creature}
    value: if rivla != none then rival.might else 0
#> 4:15 unknown-name: there is no name `rivla`
#>   hint: did you mean `rival`?
