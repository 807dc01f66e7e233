actions:
  shout:
    requires:
      fiery: 'attack' in traits
#> 4:14 yaml-syntax: YAML stops reading at the closing quote
#>   hint: names need no quotes: attack in traits
