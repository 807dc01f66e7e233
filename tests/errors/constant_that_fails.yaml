tables:
  share:
    key: int
    value: int
    rows:
      1: 6 // size_bonus[medium]
#> 2:3 run-failed: `share` cannot be worked out: division by zero
