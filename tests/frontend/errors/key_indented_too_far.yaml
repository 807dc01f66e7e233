conditions:
  dazed:
    summary: Reeling.
     valued: true
#> 4:6 indentation: this line does not line up with the ones above
#>   hint: items of one list, and keys of one mapping, must start in the same column
