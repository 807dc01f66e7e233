conditons:
  dazed: {summary: Reeling.}
procedures:
  daze:
    params: {victim: creature}
    do: victim.apply(dazed)
#> 1:1 unknown-key: `conditons` is not a key here
#>   hint: did you mean `conditions`?
