conditions:
  flat: {formerly: prone}
#> 2:20 name-clash: `prone` is already the id of a rule that still exists
#>   note: the other one (conditions.yaml:37)
#>   hint: rename one of them
