procedures:
  judge:
    do:
      - let best = critical-hit
#> 4:20 unknown-name: there is no name `critical-hit`
#>   hint: did you mean `critical_hit`?
