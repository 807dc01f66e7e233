procedures:
  ward:
    params: {ally: creature}
    do:
      - ally.resistances = {fire: 2}
#> 5:9 yaml-split: YAML split this at the colon
#>   hint: put it in quotes: "ally.resistances = {fire: 2}"
