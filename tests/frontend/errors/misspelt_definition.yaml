conditions:
  dzaed: {valued: true}
procedures:
  daze:
    params: {victim: creature}
    do:
      - victim.apply(dazed)
      - victim.reduce(dazed, 1)
#> 2:3 unknown-name: nothing uses `dzaed`, and nothing defines `dazed`
#>   note: used here (rules.yaml:7)
#>   note: used here (rules.yaml:8)
#>   hint: did you mean `dazed`?
