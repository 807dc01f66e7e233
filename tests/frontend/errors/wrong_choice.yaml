conditions:
  dazed: {valued: true, reapply: higest}
#> 2:34 wrong-value: this must be `highest`, `add` or `replace`
#>   hint: did you mean `highest`?
