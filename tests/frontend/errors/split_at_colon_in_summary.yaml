damage_types:
  acid:
    summary: Hit: 5 damage
#> 3:14 yaml-split: YAML split this at the colon
#>   hint: put it in quotes: "Hit: 5 damage"
