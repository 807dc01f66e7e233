conditions:
  dazed: {valued: ture}
#> 2:19 wrong-value: this must be `true` or `false`
#>   hint: did you mean `true`?
