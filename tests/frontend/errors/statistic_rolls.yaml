statistics:
  luck:
    base: critical_damage(1d4)
#> 3:11 effect: this rolls dice, which is not allowed in a statistic
#>   note: because of this (damage.yaml:14)
#>   hint: it can be read any number of times; roll, ask or change things in steps and store the result
