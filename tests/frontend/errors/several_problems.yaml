statistics:
  speed: {base: 5 + self.agilty, sumary: How fast.}
formulas:
  loud: {value: 1 + true}
#> 2:26 unknown-name: there is no field, statistic or action called `agilty`
#>   hint: did you mean `agility`?
#> 2:34 unknown-key: `sumary` is not a key here
#>   hint: did you mean `summary`?
#> 4:17 type-mismatch: `+` cannot join int and bool
