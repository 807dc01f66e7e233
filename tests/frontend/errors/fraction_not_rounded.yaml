statistics:
  half: {base: self.might / 2}
#> 2:16 type-mismatch: expected int, but this is number
#>   hint: say how to round: `a // b` and `floor(...)` round down, and `ceil(...)` rounds up
