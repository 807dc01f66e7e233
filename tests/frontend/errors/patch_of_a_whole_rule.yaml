patch:
  catalog.creature.ogre: {max_hp: 35}
#> 2:3 missing-field: this breaks a base pack: this creature needs `weapon`
#>   note: it fails here (creatures.yaml:36)
#> 2:3 whole-rule-patch: this replaces the whole rule, dropping `might`, `size`, `weapon` and `resistances`
#>   hint: to change one key, patch `catalog.creature.ogre.max_hp`; to replace the rule, remove it and define it
