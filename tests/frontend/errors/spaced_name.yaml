procedures:
  judge:
    do:
      - let best = Critical Hit
#> 4:20 syntax: `Critical Hit` is not one name
#>   hint: did you mean `critical_hit`?
