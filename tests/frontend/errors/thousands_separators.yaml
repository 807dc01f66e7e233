options:
  prices:
    type: list of int
    default: [1,000, 3,000]
  least:
    type: int
    default: min(2,500, 3000)
  corner:
    type: square
    default: square(1,100)
  dotted: {type: int, default: 2.000}
  labels: {type: list of text, default: [Costs 1,000 gp, Free]}
tables:
  xp: {key: int, value: int, rows: {1: 1,000, 2: 3,500, 1,000-2,000: 7}}
#> 4:15 syntax: numbers have no separators
#>   hint: write `1000`
#> 4:22 syntax: numbers have no separators
#>   hint: write `3000`
#> 7:18 syntax: numbers have no separators
#>   hint: write `2500` for one number, or `2, 500` for several
#> 10:21 syntax: numbers have no separators
#>   hint: write `1100` for one number, or `1, 100` for several
#> 11:32 syntax: numbers have no separators
#>   hint: write `2000` or `2`
#> 12:42 yaml-split: YAML split this at the comma
#>   hint: if it is text, put it in quotes: "Costs 1,000 gp"; if not, write `1000`
#> 14:40 syntax: numbers have no separators
#>   hint: write `1000`
#> 14:50 syntax: numbers have no separators
#>   hint: write `3500` for one number, or `3, 500` for several
#> 14:57 syntax: numbers have no separators
#>   hint: write `1000`
