tables:
  costs: {key: int, value: int, rows: {1: 5}}
  prices: {key: int, value: int, rows: {1: "costs[7]"}}
#> 3:3 wrong-value: `prices` cannot be worked out: there is no entry for 7
