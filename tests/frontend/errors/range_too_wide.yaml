tables:
  wealth: {key: int, value: int, rows: {1-5000: 1}}
#> 2:41 too-large: the ends of a range can be at most 1,000 apart
#>   hint: to subtract, write `(1 - 5000)`
