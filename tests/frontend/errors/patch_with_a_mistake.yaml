patch:
  statistics.defense.base: inherited + self.agilty
#> 2:45 unknown-name: there is no field, statistic or action called `agilty`
#>   hint: did you mean `agility`?
