tables:
  share:
    key: int
    value: int
    rows:
      1: 6 // size_bonus[medium]
#> 2:3 wrong-value: `share` cannot be worked out: division by zero
