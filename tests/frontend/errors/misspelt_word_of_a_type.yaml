options:
  weak_to: {type: set fo damage_type, default: []}
#> 2:23 bad-type: this is not a type
#>   hint: did you mean `of`?
