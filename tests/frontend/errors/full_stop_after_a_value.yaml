catalog:
  weapon:
    axe:
      damage: 1d6
      type: slashing.
#> 5:21 syntax: an expression does not end with a full stop
#>   hint: delete it
