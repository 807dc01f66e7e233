tables:
  luck: {key: int, value: int, rows: {1-9: 0, 10+: 1}}
#> 2:47 wrong-value: a row cannot be open-ended
#>   hint: give the table a `default` instead
