conditions:
  off-guard: {summary: Not ready.}
#> 2:3 bad-id: `off-guard` is not an id
#>   hint: write `off_guard`
