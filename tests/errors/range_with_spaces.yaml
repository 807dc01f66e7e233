tables:
  threat: {key: int, value: list of int, rows: {1 - 5: 20, 6: 19 - 20}}
#> 2:49 wrong-value: with spaces, this is a subtraction
#>   hint: write `1-5`
#> 2:63 wrong-value: with spaces, this is a subtraction
#>   hint: write `19-20`
