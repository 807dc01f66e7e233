tables:
  luck: {key: int, value: list of int, rows: {5-3: 1, -5--8: 2, 9 - 7: 3, 10: 20-19, 11: [1, 4-2]}}
#> 2:47 wrong-value: this range runs backward
#>   hint: write `3-5`; to subtract, write `(5 - 3)`
#> 2:55 wrong-value: this range runs backward
#>   hint: write `-8--5`; to subtract, write `(-5 - -8)`
#> 2:65 wrong-value: this range runs backward
#>   hint: write `7-9`; to subtract, write `(9 - 7)`
#> 2:79 wrong-value: this range runs backward
#>   hint: write `19-20`; to subtract, write `(20 - 19)`
#> 2:94 wrong-value: this range runs backward
#>   hint: write `2-4`; to subtract, write `(4 - 2)`
