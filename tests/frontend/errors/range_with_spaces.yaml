tables:
  threat: {key: int, value: list of int, rows: {1 - 5: 20, 6: [19 - 20]}}
#> 2:64 wrong-value: this could be a range or a subtraction
#>   hint: write `19-20` for the range, or `(19 - 20)` to subtract
