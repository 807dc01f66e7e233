formulas:
  half: {params: {n: int}, value: round(n / 2)}
  burn: {params: {n: int}, value: roll(nd6)}
#> 2:35 unknown-name: there is no `round`
#>   hint: say which way: `floor(...)` or `ceil(...)`
#> 3:40 unknown-name: there is no name `nd6`
#>   hint: write `(n)d6`
