formulas:
  lucky:
    params: {face: int}
    value: if face == 6 then 1
#> 4:30 syntax: the expression stops too soon
#>   hint: a choice is written `if a then b else c`
