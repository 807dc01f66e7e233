conditions:
  calm: {overrides: calm}
#> 2:21 cycle: these conditions override each other: calm -> calm
