options:
  threat: {type: int, default: 19-20}
#> 2:32 wrong-value: this looks like a range, but one value is needed
#>   hint: to subtract, write `19 - 20`; to hold a range, use the type `list of int`
