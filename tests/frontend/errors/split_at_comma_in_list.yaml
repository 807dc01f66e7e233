procedures:
  calm:
    params: {self: creature}
    do: [self.reduce(shaken, 2)]
#> 4:10 yaml-split: YAML split this at the comma
#>   hint: put it in quotes: "self.reduce(shaken, 2)"
