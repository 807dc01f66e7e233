tables:
  ladders: {key: int, value: list of int, rows: {1-900: "numbers(1, 99999)"}}
#> 2:3 too-large: `ladders` cannot be worked out: it took more than 1,000,000 steps
