records:
  badge: {fields: {motto: text}}
formulas:
  motto_of: {params: {badge: badge}, returns: text, value: bagde.motto}
#> 4:60 unknown-name: there is no name `bagde`
#>   hint: did you mean `badge`? If it is meant as text, put it in quotes
