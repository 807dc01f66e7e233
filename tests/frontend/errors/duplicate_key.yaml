damage_types:
  acid: {summary: One.}
  acid: {summary: Two.}
#> 3:3 duplicate: `acid` is written twice
#>   note: first written here (rules.yaml:2)
#>   hint: keep one of them
