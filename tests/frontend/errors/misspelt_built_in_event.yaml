events:
  turn_strat: {phases: [expire, early, main, refresh]}
#> 2:3 unknown-name: there is no built-in event `turn_strat`
#>   hint: did you mean `turn_start`?
