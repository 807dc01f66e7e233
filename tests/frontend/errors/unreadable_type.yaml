records:
  bag:
    fields: {things: "list[int]"}
#> 3:27 bad-type: this is not a type
#>   hint: types look like `int`, `optional creature`, `list of dice`, `set of trait` or `map of size to int`
