procedures:
  daze:
    params: {foe: creature}
    returns: int
    do:
      - elt blow = foe.might
      - retrun blow + 1
#> 6:9 syntax: `elt` was not expected here
#>   hint: did you mean `let`?
#> 7:9 syntax: `retrun` was not expected here
#>   hint: did you mean `return`?
