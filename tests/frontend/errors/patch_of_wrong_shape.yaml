patch:
  conditions.shaken.valued: [1]
#> 2:29 wrong-value: this must be `true` or `false`
