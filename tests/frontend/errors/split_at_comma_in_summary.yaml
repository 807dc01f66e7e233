damage_types:
  acid: {summary: Burns, and keeps burning.}
#> 2:19 yaml-split: YAML split this at the comma
#>   hint: put it in quotes: "Burns, and keeps burning."
