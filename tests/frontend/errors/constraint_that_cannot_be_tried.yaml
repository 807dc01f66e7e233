add:
  records.weapon:
    constraints:
      odd: {must: 6 // flat_part(self.damage) > 0, message: Never shown.}
#> 3:5 wrong-value: this breaks `catalog.weapon.sword`: the constraints cannot be tried on `sword`: division by zero
#>   note: it fails here (creatures.yaml:32)
