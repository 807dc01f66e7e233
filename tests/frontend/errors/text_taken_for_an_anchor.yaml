damage_types:
  acid:
    summary: &c. and the like
#> 3:14 yaml-syntax: YAML gives `&` a meaning of its own here
#>   hint: quote it: "&c. and the like"
