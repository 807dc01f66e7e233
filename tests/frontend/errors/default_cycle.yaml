records:
  pair:
    fields:
      a: {type: int, default: self.b}
      b: {type: int, default: self.a}
#> 4:7 cycle: these defaults depend on each other: a -> b -> a
#>   hint: give one of them a fixed default, or none
