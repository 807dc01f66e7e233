formulas:
  power:
    params: {hero: creature}
    value: >-
      hero.might
      + hero.agilty
#> 6:14 unknown-name: there is no field, statistic or action called `agilty`
#>   hint: did you mean `agility`?
