statistics:
  speed: {base: 5 + agility}
#> 2:21 unknown-name: `agility` belongs to a creature
#>   hint: write `self.agility`
