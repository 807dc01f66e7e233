events:
  turn_start: {phases: [expire, early, main, refersh]}
#> 2:46 misuse: the phases of `turn_start` must include `refresh`
#>   hint: did you mean `refresh`?
