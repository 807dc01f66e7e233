patch:
  conditions.shakn.valued: false
#> 2:14 missing-target: there is no `shakn` in `conditions` to patch
#>   hint: did you mean `shaken`?
