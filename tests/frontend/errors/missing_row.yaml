tables:
  reach: {key: size, value: int, rows: {small: 1, medium: 1}}
#> 2:34 missing-row: this table has no row for `large`
#>   hint: add the rows, or a `default`
